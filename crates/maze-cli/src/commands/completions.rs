use std::io::Write;

use clap::Args;
use clap_complete::Shell;

use crate::{files::destination::Destination, report::Status};

/// Print a completion script for a shell
#[derive(Args)]
#[command(after_help = "\
Examples:
  source <(maze-cli completions bash)
  maze-cli completions fish > ~/.config/fish/completions/maze-cli.fish")]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self, mut cli: clap::Command) -> anyhow::Result<Status> {
        // The generator panics if its writer fails, so it gets one that cannot.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut cli, "maze-cli", &mut script);
        Destination::write_whole(None, |out| out.write_all(&script))?;
        Ok(Status::Done)
    }
}
