//! What the extension of an output's name promises.

use std::path::Path;

use crate::report::Message;

const PICTURES: [&str; 11] = ["png", "svg", "pdf", "gif", "jpg", "jpeg", "bmp", "webp", "tif", "tiff", "eps"];
/// Well known to mean a format that nothing here writes.
const FOREIGN: [&str; 22] = [
    "gz", "bz2", "xz", "zst", "zip", "tar", "7z", "npy", "npz", "parquet", "pkl", "tmx", "dxf", "stl",
    "html", "htm", "xml", "xlsx", "xls", "ods", "docx", "mp4",
];

/// A file's extension, in lower case.
pub fn of(path: Option<&Path>) -> String {
    path.and_then(Path::extension).map_or_default(|extension| extension.to_string_lossy().to_lowercase())
}

/// Refuses to put something else in a file that is named as a picture, or as a format that is not ours.
pub fn refuse_other_formats(extension: &str, help: &str) -> Result<(), Message> {
    if PICTURES.contains(&extension) || FOREIGN.contains(&extension) {
        return Err(Message::error(format_args!("this command cannot write a .{extension} file")).help(help));
    }
    Ok(())
}
