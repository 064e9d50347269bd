use maze_nav::Size;

/// The most pixels in a picture, read or written. Its sides have the same limit as a maze's.
pub const MAX_PIXELS: u64 = 1_000_000_000;

/// The size of a picture in pixels, if it is within the limits.
pub fn picture_size(height: usize, width: usize) -> Option<Size> {
    Size::new(height, width).ok().filter(|size| size.tiles() as u64 <= MAX_PIXELS)
}
