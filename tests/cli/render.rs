//! What can be told of pages and books without a browser or a PDF reader. `web/test` and `tests/outside` do the rest.

use crate::call::{ZEBRA, on, puzzle, text, trio};

/// A sound puzzle, with more lines at the top.
fn sound_trio(top: &str) -> String {
    trio(top, &["Ann = Dog", "Bob = Fox"], "")
}

fn page_of(file: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("page.html");
    on(file, &["render", "-o", text(&output)]).expect(0, "Wrote");
    std::fs::read_to_string(&output).unwrap()
}

fn page_with_markup_in_its_title() -> String {
    page_of(&sound_trio("title = \"</title><script>alert(1)</script>\""))
}

#[track_caller]
fn assert_refused_unless_forced(file: &str, output_name: &str, status: i32, reason: &str) {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join(output_name);
    puzzle(&["render", file, "-o", text(&output)]).expect(status, reason);
    assert!(!output.exists());
    puzzle(&["render", file, "--force", "-o", text(&output)]).expect(0, "Wrote");
}

#[test]
fn an_unsound_puzzle_is_refused_with_the_reason_unless_forced() {
    assert_refused_unless_forced("puzzles/flawed/none.toml", "a.html", 1, "cannot all be true");
    assert_refused_unless_forced("puzzles/flawed/several.toml", "b.pdf", 3, "Add this clue");
}

#[test]
fn the_output_must_be_a_book_or_the_page_of_one_puzzle() {
    puzzle(&["render", ZEBRA, "-o", ZEBRA]).expect(2, "end its name in .html");
    puzzle(&["render", "puzzles", "-o", "all.html"]).expect(2, "a page holds one puzzle");
}

#[test]
fn a_page_keeps_text_as_text() {
    let page = page_with_markup_in_its_title();
    assert_eq!(page.matches("<script").count(), 1);
    assert!(page.contains("&lt;script&gt;alert(1)"));
}

#[test]
fn a_page_hides_its_solution_and_needs_no_network() {
    let page = page_with_markup_in_its_title();
    assert!(!page.contains("Cy has"));
    assert!(!page.contains("http://"));
    assert!(!page.contains("https://"));
}

/// Players' saved progress is found by this key, so it may never change.
#[test]
fn a_page_keeps_its_key() {
    assert!(page_with_markup_in_its_title().contains("data-key=\"puzzle:v1:c31bac9a83fd39b1\""));
}

#[test]
fn a_board_of_too_many_cells_is_refused() {
    let mut file = String::from("clues = []\n[categories]\n");
    for category in 0..25 {
        let labels: Vec<String> = (0..64).map(|person| format!("c{category}p{person}")).collect();
        file += &format!("c{category} = {labels:?}\n");
    }
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("page.html");
    let called = on(file, &["render", "--force", "-o", text(&output)]);
    called.expect(2, "this puzzle's board would have more than 100,000 cells");
    assert!(!output.exists());
}

#[test]
fn a_character_that_the_font_lacks_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("book.pdf");
    let in_story = on(sound_trio("story = \"红\""), &["render", "-o", text(&output)]);
    in_story.expect(2, "the font has no “红” (U+7EA2), which is in Puzzle");
    in_story.expect(2, "--font FILE");
    puzzle(&["render", ZEBRA, "--title", "红", "-o", text(&output)]).expect(2, "which is in the title");
    assert!(!output.exists());
}

#[test]
fn a_file_that_is_not_a_font_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("book.pdf");
    puzzle(&["render", ZEBRA, "--font", ZEBRA, "-o", text(&output)]).expect(2, "as a font");
    assert!(!output.exists());
}
