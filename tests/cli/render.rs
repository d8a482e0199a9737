//! What can be told of pages and books without a browser or a PDF reader. `web/test` and `tests/outside` do the rest.

use crate::call::{ZEBRA, on, puzzle, text, trio};

#[test]
fn an_unsound_puzzle_is_refused_with_the_reason_unless_forced() {
    let folder = tempfile::tempdir().unwrap();
    for (name, file, status, reason) in
        [("a.html", "none", 1, "cannot all be true"), ("b.pdf", "several", 3, "Add this clue")]
    {
        let (output, file) = (folder.path().join(name), format!("puzzles/flawed/{file}.toml"));
        puzzle(&["render", &file, "-o", text(&output)]).expect(status, reason);
        assert!(!output.exists());
        puzzle(&["render", &file, "--force", "-o", text(&output)]).expect(0, "Wrote");
    }
    puzzle(&["render", ZEBRA, "-o", ZEBRA]).expect(2, "end its name in .html");
    puzzle(&["render", "puzzles", "-o", "all.html"]).expect(2, "a page holds one puzzle");
}

#[test]
fn a_page_keeps_text_as_text_and_its_secrets_and_its_key() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("page.html");
    on(
        trio("title = \"</title><script>alert(1)</script>\"", &["Ann = Dog", "Bob = Fox"], ""),
        &["render", "-o", text(&output)],
    )
    .expect(0, "Wrote");
    let page = std::fs::read_to_string(&output).unwrap();
    assert!(
        page.matches("<script").count() == 1
            && page.contains("&lt;script&gt;alert(1)")
            && !page.contains("Cy has")
            && !page.contains("http://")
            && !page.contains("https://")
    );
    // Players' saved progress is found by this key, so it may never change.
    assert!(page.contains("data-key=\"puzzle:v1:c31bac9a83fd39b1\""));
}

#[test]
fn a_character_that_the_font_lacks_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("book.pdf");
    on(trio("story = \"红\"", &["Ann = Dog", "Bob = Fox"], ""), &["render", "-o", text(&output)])
        .expect(2, "--font FILE");
    puzzle(&["render", ZEBRA, "--font", ZEBRA, "-o", text(&output)]).expect(2, "as a font");
    assert!(!output.exists());
}
