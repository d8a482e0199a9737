//! Fixing changes what is certainly wrong, and not one byte more.

use crate::files::{ZEBRA, trio};
use puzzle::{Input, Puzzle};

/// A file with slips in its TOML and in its clues, among comments and uneven layout.
const DAMAGED: &str = "\
# Zoë’s “party” && so on
title   =   “Café”    # curly

clues = [
\t\"Zoë = Dgo && Bob = Fox\",   # two slips
    'Bob  !=  Eel'
]
[categories]
name = [ \"Zoë\",\"Bob\" , 'Cy' ]
pet=[\"Dog\", \"Fox\", \"Eel\"]";

fn mended() -> String {
    DAMAGED.replace("“Café”", "\"Café\"").replace("Dgo &&", "Dog and")
}

fn fixed(file: impl Into<Vec<u8>>) -> Vec<u8> {
    Input::new(file).fix().unwrap().bytes().to_vec()
}

#[test]
fn comments_layout_encoding_and_line_ends_are_kept() {
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    let line_ends: [fn(&str) -> String; 4] = [
        |text| text.into(),
        |text| text.replace('\n', "\r\n"),
        |text| text.replace('\n', "\r"),
        |text| text.replacen('\n', "\r\n", 4),
    ];
    for encode in encodings {
        for end_lines in line_ends {
            assert_eq!(fixed(encode(&end_lines(DAMAGED))), encode(&end_lines(&mended())));
        }
    }
    assert!(Puzzle::parse(&mended()).is_ok());
}

#[test]
fn each_change_says_what_it_did() {
    let report = Input::new(DAMAGED).fix().unwrap();
    let lines: Vec<usize> = report.changes().iter().map(|change| change.line()).collect();
    assert_eq!(lines, [2, 5, 5]);
    let last = &report.changes()[2];
    assert_eq!(last.before(), "\"Zoë = Dgo and Bob = Fox\",   # two slips");
    assert_eq!(last.after(), "\"Zoë = Dog and Bob = Fox\",   # two slips");
    assert!(last.message().contains("`Dgo`"));
}

#[test]
fn what_could_mean_two_things_is_left() {
    let unsure = [trio(&["Ann = Dox"]), trio(&["Ann Dog"]), trio(&["Ann = Giraffe"]), trio(&["Ann = 21"])];
    for file in unsure {
        assert!(Puzzle::parse(&file).is_err(), "{file}");
        assert_eq!(fixed(file.as_str()), file.as_bytes());
    }
}

#[test]
fn a_file_without_errors_is_left() {
    for file in [ZEBRA, &trio(&["Ann = Dog", "Dog = Ann", "age(Ann) != 25"])] {
        assert_eq!(Input::new(file).fix().unwrap().changes(), []);
    }
}

#[test]
fn more_slips_than_are_reported_at_once_are_all_mended() {
    assert_eq!(fixed(trio(&["Ann = Dog && Bob = Fox"; 120])), trio(&["Ann = Dog and Bob = Fox"; 120]).as_bytes());
}

#[test]
fn a_spelling_that_is_written_twice_was_meant() {
    let with_clues =
        |clues: &str| format!("clues = [{clues}]\n[categories]\nname = ['Ann', 'Bob']\npet = ['Rabit', 'Dog']");
    for clues in ["'Ann = Rabbit', 'Bob != rabbit'", "{ rule = 'Ann = Rabbit', text = 'The rabbit is Ann’s.' }"] {
        assert_eq!(Input::new(with_clues(clues)).fix().unwrap().changes(), [], "{clues}");
    }
    let once = "{ rule = 'Ann = Rabbit', text = 'Ann has no dog.' }";
    assert_eq!(fixed(with_clues(once)), with_clues(&once.replace("Rabbit", "Rabit")).as_bytes());
}

#[test]
fn a_fix_of_an_added_clue_is_not_made_on_the_file() {
    let input = Input::new(trio(&[])).with_clue("Ann = Dgo");
    let errors = input.clone().analyze().unwrap().errors();
    assert_eq!(input.apply(&errors[0].fixes()[0]), None);
}
