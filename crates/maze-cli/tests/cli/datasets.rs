//! Mazes as data.

use crate::Sandbox;

#[test]
fn arrays_keys_and_parts() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "maze-cli generate --rooms 2x3 --seed 1 --count 2 --solution -o m.npy; head -c 128 m.npy | tail -c 118 | tr -s ' '",
        "tail -c +129 m.npy | od -An -v -tu1 -w7",
        "maze-cli solve fixtures/handouts/rowan.txt --distances --format npy | tail -c +129 | od -An -v -td4 -w20",
        "maze-cli convert fixtures/handouts/rowan.txt fixtures/handouts/deitel.txt -o mixed.npy",
        "maze-cli generate --shape circle -o m.npy",
        r##"echo '{"id":12345678901234567890123,"grid":["#.#","#.#"],"length":9,"path":"a.png","seed":7}' | tee m.jsonl | maze-cli solve -f json"##,
        "maze-cli stats m.jsonl --format json",
        r#"printf '{\n "tags": [\n  "a b"\n ],\n "maze": [[1,0,1],[1,0,1],[1,0,1]]\n}\n' | maze-cli convert -f json"#,
        "maze-cli generate --rooms 1x9 --split test --seed 1",
    ]));
}

#[test]
fn an_array_is_the_same_however_it_is_reached() {
    Sandbox::new().output(
        "set -e
         maze-cli generate --rooms 5 --seed 1 --count 3000 --split test --solution -o direct.npy
         maze-cli generate --rooms 5 --seed 1 --count 3000 --split test --solution -f npy | cmp - direct.npy
         maze-cli generate --rooms 5 --seed 1 --count 3000 --split test > m.txt
         maze-cli solve m.txt -o solved.npy && cmp solved.npy direct.npy
         maze-cli solve m.txt -f npy | cmp - direct.npy",
    );
}
