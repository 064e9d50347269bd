use clap::Args;

use crate::{
    files::batch,
    options::{input::InputArgs, output::OutputArgs, values::literal_help},
    report::Status,
};

/// Write mazes in another format, without solving them
#[derive(Args)]
#[command(after_help = literal_help("\
Examples:
  maze-cli convert maze.txt --format array        a C or Java initialiser
  maze-cli convert scan.png -o maze.txt
  maze-cli convert many.txt -o 'maze-{n}.svg'"))]
pub struct Convert {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    output: OutputArgs,
}

impl Convert {
    pub fn run(self) -> anyhow::Result<Status> {
        self.input.require("convert")?;
        let encoding = self.output.encoding()?;
        let output = self.output.open(&encoding, self.input.protected())?;
        batch::over_mazes(self.input.mazes(), output, |mut item, buffer| {
            if encoding.format.is_some() {
                // The ends then show as S and E, and only where the openings do not tell them.
                item.sheet.letters.clear();
            }
            Ok((encoding.encode(item.sheet, buffer)?, None))
        })
    }
}
