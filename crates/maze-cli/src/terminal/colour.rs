use std::io;

use anstream::{AutoStream, ColorChoice};

/// Whether stdout is a terminal with colours, unless `NO_COLOR` or `CLICOLOR_FORCE` says otherwise.
pub fn stdout_takes_colour() -> bool {
    // Making the stream is what switches a Windows console to escape codes.
    matches!(AutoStream::auto(io::stdout()).current_choice(), ColorChoice::AlwaysAnsi)
}
