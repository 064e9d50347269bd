//! Shapes, masks and paper, as users meet them.

use crate::Sandbox;

#[test]
fn a_shape_reads_back() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "maze-cli generate --shape triangle --rooms 3 --seed 1 | tee m.json",
        "maze-cli solve m.json --start top-right --end centre",
        "sed 's/,/,\\n/g' m.json | maze-cli stats",
        "maze-cli convert m.json | cmp - m.json && maze-cli convert m.json -o m.svg && head -2 m.svg",
        "maze-cli trace m.json",
        "maze-cli solve m.json --method left-hand",
        "maze-cli solve m.json --start 1,1",
        "maze-cli convert m.json --format grid",
    ]));
}

#[test]
fn a_damaged_shape_is_refused_with_its_cause() {
    let record = r#"{"shape":"triangle","rooms":[[0,0],[0,1],[1,1],[2,1]],"passages":[[0,2],[1,2],[2,3]],"start":0,"end":3}"#;
    let changes = [
        ("", ""),
        ("[0,2],", ""),
        ("triangle", "square"),
        ("[0,0],", ""),
        ("[0,2]", "[0,1]"),
        ("[2,3]", "[2,4]"),
        ("[2,3]", "[2,\"3\"]"),
        (r#","end":3"#, ""),
        (":3}", ":3,\"doors\":[[2,0]]}"),
        (r#"]],"start":0,"end":3}"#, ""),
    ];
    let scripts =
        changes.map(|(from, to)| format!("echo '{}' | maze-cli solve", record.replacen(from, to, 1)));
    insta::assert_snapshot!(Sandbox::new().transcript(&scripts));
}

#[test]
fn masks_and_options_that_do_not_go_together() {
    insta::assert_snapshot!(Sandbox::new().transcript(&[
        "printf '\\357\\273\\277##  #\\r\\n###\\r\\n' > m.txt; maze-cli generate --mask m.txt --seed 1 --solution",
        "echo '# # #' | maze-cli generate --mask -",
        "echo > empty; maze-cli generate --mask empty",
        "maze-cli generate --mask hart",
        "maze-cli generate --mask star --rooms 1",
        "maze-cli generate --mask heart --rooms 9x9",
        "maze-cli generate --mask heart --rooms 900000",
        "maze-cli generate --mask heart --shape circle",
        "maze-cli generate --shape circle --rows 9",
        "maze-cli generate --shape circle --algorithm eller",
        "maze-cli generate --algorithm deitel --ends rooms",
        "maze-cli generate --rooms 1 --ends far-rooms",
        "maze-cli generate --title Sam",
        "maze-cli generate --title 迷路 -o m.pdf",
        "maze-cli generate --font m.txt -o m.pdf",
        "maze-cli book --gutter 7in -o m.pdf",
        "maze-cli book --max-size 5 --seed 1 -o m.pdf",
    ]));
}

#[test]
fn our_own_pictures_are_solved() {
    let sandbox = Sandbox::new();
    for options in ["--mask heart", "--mask star --wall-width 0.3", "--rooms 9 --colours red,black,green"] {
        let made = format!("maze-cli generate {options} --seed 5");
        let plain = format!(
            "maze-cli generate {} --seed 5",
            options.split(' ').take(2).collect::<Vec<_>>().join(" ")
        );
        let solved = sandbox.output(&format!("{made} --solution -o m.png && maze-cli solve m.png"));
        assert_eq!(solved, sandbox.output(&format!("{plain} --solution")), "{options}");
    }
    for shape in ["circle", "hexagon", "triangle"] {
        let made = format!("maze-cli generate --shape {shape} --rooms 5 --seed 5");
        assert!(
            sandbox
                .output(&format!("{made} -o m.png && maze-cli solve m.png -f json"))
                .contains(r#""solved":true"#)
        );
    }
}
