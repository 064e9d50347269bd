use std::{fs, path::Path};

use maze_io::samples;

#[test]
fn the_built_in_mazes_are_the_fixtures() {
    let fixture = |name| {
        fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures").join(name)).unwrap()
    };
    assert_eq!(samples::ROWAN, fixture("handouts/rowan.txt"));
    assert_eq!(samples::DEITEL, fixture("handouts/deitel.txt"));
    assert_eq!(samples::THIRTEEN, fixture("mazes/thirteen.txt"));
}
