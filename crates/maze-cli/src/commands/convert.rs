use clap::Args;
use maze_io::AnySheet;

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
        let output = self.output.open(&encoding, None, self.input.protected())?;
        let options = self.input.read.options();
        batch::over_entries(self.input.entries(), output, |entry, _, buffer| {
            let mut sheet = entry.into_sheet(&options)?;
            if let (AnySheet::Tiles(sheet), Some(_)) = (&mut sheet, encoding.format) {
                // The ends then show as S and E, and only where the openings do not tell them.
                sheet.letters.clear();
            }
            Ok((encoding.encode(sheet, buffer)?, None))
        })
    }
}
