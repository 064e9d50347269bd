use std::path::Path;

use maze_gen::{Mask, Stencil};
use maze_io::Outline;

use super::input::Input;
use crate::report::Message;

/// The mask that has this name or is in this file, and whether it is a text.
pub fn load(name: &Path) -> Result<(Mask, bool), Message> {
    if let Some(stencil) = name.to_str().and_then(|name| name.parse::<Stencil>().ok()) {
        return Ok((stencil.into(), false));
    }
    let Input { source, bytes, .. } =
        Input::open(name).map_err(|it| it.help("a mask is heart, star or a file"))?;
    let outline = Outline::read(bytes).map_err(|error| Message::from(error).about(&source))?;
    let mask = Mask::new(outline.cells).map_err(|error| Message::from(error).about(&source))?;
    if mask.other_pieces() > 0 {
        let pieces = mask.other_pieces() + 1;
        Message::note(format_args!("the mask is in {pieces} pieces, and only the largest is used"))
            .about(&source)
            .print();
    }
    Ok((mask, outline.is_text))
}
