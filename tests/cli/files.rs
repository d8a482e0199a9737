//! Files as people save them.

use crate::call::{on, trio};

const CLEAN: &str = r#"clues = """
Zoë = Café au lait
Bob left_of Zoë
"""
[categories]
name = ["Zoë", "Bob"]
drink = ["Café au lait", "Tea"]
"#;

#[test]
fn they_give_the_same_result_as_clean_ones() {
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let texts = [
        marked.clone(),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace(" = ", "\t=\t"),
        CLEAN.replace("Bob left_of Zoë", "Bob\u{a0}left\u{a0}of\u{a0}Zoë"),
        CLEAN.replace("clues", "Clues").replace("categories", "CATEGORIES"),
        CLEAN.replace("\"Bob\"", "\" Bob \""),
        CLEAN.replace('é', "e\u{301}").replace('ë', "e\u{308}"),
    ];
    let mut files: Vec<Vec<u8>> = texts.map(String::into_bytes).into();
    files.extend([utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), utf16(CLEAN, u16::to_le_bytes)]);

    let expected = on(CLEAN, &["run", "--json"]);
    expected.expect(0, "Café au lait");
    for bytes in files {
        assert_eq!(on(&bytes, &["run", "--json"]).shown(), expected.shown(), "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_legacy_encoding_is_named() {
    on(CLEAN.chars().map(|c| c as u8).collect::<Vec<u8>>(), &["run"]).expect(2, "legacy encoding");
}

#[test]
fn places_count_characters_through_marks_escapes_and_line_ends() {
    let file = format!(
        "\u{feff}{}",
        CLEAN.replace("Bob left_of Zoë", "Zoë left_of \\u0042ob and Zoë = Tae").replace('\n', "\r\n")
    );
    let error = on(file, &["run", "--json"]).json()["errors"][0].take();
    assert_eq!(
        ["line", "column", "end_line", "end_column"].map(|field| error[field].as_u64().unwrap()),
        [3, 32, 3, 35]
    );
}

#[test]
fn control_characters_never_reach_the_terminal() {
    const NASTY: &str = "\\u001b[2J\\u0007\\u009b\\u202e";
    let valid = r#"
title = "NASTY"
clues = [{ text = "NASTY" }]
[categories]
"aNASTY" = ["bNASTY", "c"]
d = [1, 2]
[questions]
"NASTY" = "d(c)"
"#;
    let in_a_comment = trio("# \u{1b}[2J", &[], "");
    let in_errors = trio("\"NASTY\" = 1 # \u{9b}\u{202e}", &["Ann = \u{1b}"], "");
    let calls =
        ["run", "run --prose", "run --json", "check --read-back", "explain --boards", "export", "generate --theme"];
    let is_unsafe = |c: char| (c.is_control() && c != '\n') || c == '\u{202e}';
    for file in [valid, &in_a_comment, &in_errors] {
        for call in calls {
            let shown = on(file.replace("NASTY", NASTY), &call.split(' ').collect::<Vec<_>>()).shown();
            assert!(!shown.contains(is_unsafe), "{call}: {shown:?}");
        }
    }
}
