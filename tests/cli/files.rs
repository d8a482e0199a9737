//! Files as people save them.

use crate::call::{on, trio};

const CLEAN: &str = "clues = \"\"\"\nZoë = Café au lait\nBob left_of Zoë\n\"\"\"\n[categories]\nname = [\"Zoë\", \"Bob\"]\ndrink = [\"Café au lait\", \"Tea\"]\n";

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
    let expected = on(CLEAN, &["run", "--json"]);
    expected.expect(0, "Café au lait");
    for bytes in texts.map(String::into_bytes).into_iter().chain([
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
    ]) {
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
    let valid = format!(
        "title = \"{NASTY}\"\nclues = [{{ text = \"{NASTY}\" }}]\n[categories]\n\"a{NASTY}\" = [\"b{NASTY}\", \"c\"]\nd = [1, 2]\n[questions]\n\"{NASTY}\" = \"d(c)\""
    );
    for file in
        [valid, trio("# \u{1b}[2J", &[], ""), trio(&format!("\"{NASTY}\" = 1 # \u{9b}\u{202e}"), &["Ann = \u{1b}"], "")]
    {
        for arguments in [
            &["run"][..],
            &["run", "--prose"],
            &["run", "--json"],
            &["check", "--read-back"],
            &["explain", "--boards"],
            &["export"],
            &["generate", "--theme"],
        ] {
            let shown = on(&file, arguments).shown();
            assert!(
                !shown.contains(|c: char| (c.is_control() && c != '\n') || c == '\u{202e}'),
                "{arguments:?}: {shown:?}"
            );
        }
    }
}
