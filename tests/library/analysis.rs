//! A file with errors still yields the rest of itself.

use crate::files::trio;
use puzzle::{Analysis, Code, Diagnostic, ErrorKind, Input, NameKind, Place};
use serde_json::json;

fn analyzed(file: impl Into<Vec<u8>>) -> Analysis {
    Input::new(file).analyze().unwrap()
}

fn codes(diagnostics: &[Diagnostic]) -> Vec<Code> {
    diagnostics.iter().map(Diagnostic::kind).collect()
}

fn text_at<'a>(analysis: &'a Analysis, place: &Place) -> &'a str {
    &analysis.text()[place.bytes()]
}

#[test]
fn one_bad_clue_hides_no_name_clue_or_warning() {
    let analysis = analyzed(trio(&["Ann = Dog", "Bob = Yak", "Dog = Ann", "age(Cy) != 25"]));
    assert_eq!(codes(&analysis.errors()), [Code::UnknownItem]);
    assert_eq!(codes(&analysis.warnings().unwrap()), [Code::DuplicateClue, Code::AlwaysTrue, Code::NoSuchNumber]);

    let clues = analysis.clues();
    assert_eq!(clues.iter().map(|clue| clue.is_valid()).collect::<Vec<_>>(), [true, false, true, true]);
    assert_eq!((clues[2].number(), text_at(&analysis, clues[2].place())), (3, "Dog = Ann"));

    let names = analysis.names();
    let fox = names.iter().find(|name| name.name() == "Fox").unwrap();
    assert_eq!((names.len(), fox.kind(), fox.category()), (12, NameKind::Item, Some("pet")));
    assert_eq!((fox.place().line(), text_at(&analysis, fox.place()).trim_matches('\'')), (4, "Fox"));

    assert_eq!(analysis.into_puzzle().unwrap_err().kind(), ErrorKind::Invalid);
}

#[test]
fn places_are_in_the_decoded_text_and_count_characters() {
    let file =
        "\u{feff}clues = ['Zoë = Dog', 'Zoë =']\r\n[categories]\r\nname = ['Zoë', 'Bob']\r\npet = ['Dog', 'Fox']";
    let analysis = analyzed(file.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    let clues = analysis.clues();
    let place = clues[1].place();
    assert_eq!((text_at(&analysis, place), place.column(), place.end_column()), ("Zoë =", 24, 29));
}

#[test]
fn a_file_that_is_not_toml_or_not_text_has_only_its_error() {
    for file in [&b"clues = ["[..], b"title = '\xe9'"] {
        let analysis = analyzed(file);
        assert_eq!(analysis.errors().len(), 1);
        assert!(analysis.names().is_empty() && analysis.clues().is_empty() && analysis.warnings().unwrap().is_empty());
    }
}

#[test]
fn its_json_has_the_errors_with_their_fixes_and_all_the_rest() {
    let report = serde_json::to_value(analyzed(trio(&["Ann = Dgo"]))).unwrap();
    assert_eq!(report["verdict"], "error");
    let fix = &report["errors"][0]["fixes"][0];
    assert_eq!(fix["certain"], true);
    assert_eq!(
        fix["edits"],
        json!([{ "line": 1, "column": 17, "end_line": 1, "end_column": 20, "replacement": "Dog" }])
    );
    assert_eq!((&report["clues"][0]["rule"], &report["clues"][0]["valid"]), (&json!("Ann = Dgo"), &json!(false)));
    assert_eq!((&report["names"][0]["kind"], &report["names"][0]["name"]), (&json!("category"), &json!("name")));
}
