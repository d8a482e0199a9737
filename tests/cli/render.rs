//! What can be told of pages and books without a browser or a PDF reader. `web/test` and `tests/outside` do the rest.

use crate::call::{Called, ZEBRA, on, puzzle, text, trio};
use crate::scratch::Scratch;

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

#[test]
fn a_font_with_no_outlines_is_refused() {
    let mut font = include_bytes!("../../fonts/Caladea-Regular.ttf").to_vec();
    let outlines = font.windows(4).position(|tag| tag == b"glyf").unwrap();
    font[outlines..outlines + 4].copy_from_slice(b"glyx");
    let scratch = with_a_puzzle();
    scratch.write("bare.ttf", font);
    render_in(&scratch, "--font bare.ttf").expect(2, "cannot use bare.ttf as a font: it has no outlines");
}

fn with_a_puzzle() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("trio.toml", sound_trio(""));
    scratch
}

fn render_in(scratch: &Scratch, flags: &str) -> Called {
    scratch.puzzle(&format!("render trio.toml -o out.pdf {flags}").split(' ').collect::<Vec<_>>())
}

#[test]
fn a_silly_paper_is_refused_in_words() {
    let scratch = with_a_puzzle();
    render_in(&scratch, "--paper foolscap").expect(2, "`foolscap` is not a size of paper");
    render_in(&scratch, "--paper 148x210").expect(2, "for millimetres, write 148x210mm");
}

#[test]
fn a_slip_in_the_front_matter_is_named() {
    let scratch = with_a_puzzle();
    render_in(&scratch, "--book --front-matter front.toml").expect(2, "cannot use front.toml as front matter");
    let slips = [
        ("dedicaton = 'For Ada'", "did you mean `dedication`?"),
        ("copyright = 2026", "`copyright` in front.toml must be text"),
        ("title = 'Mine'\nsubtitle = Puzzles", "line 2 of front.toml is not TOML"),
        ("dedication = '红'", "the font has no “红”"),
    ];
    for (front_matter, complaint) in slips {
        scratch.write("front.toml", front_matter);
        render_in(&scratch, "--book --front-matter front.toml").expect(2, complaint);
    }
    assert!(!scratch.path("out.pdf").exists());
}

#[test]
fn flags_that_do_not_go_together_are_refused() {
    let scratch = with_a_puzzle();
    render_in(&scratch, "--book --worksheet").expect(2, "cannot be used with");
    render_in(&scratch, "--front-matter trio.toml").expect(2, "--book");
    scratch.puzzle(&["render", "trio.toml", "-o", "out.html", "--worksheet"]).expect(2, "are for PDFs");
}

#[test]
fn a_book_is_the_same_bytes_each_time() {
    let scratch = with_a_puzzle();
    let [first, second] = [(); 2].map(|()| {
        render_in(&scratch, "--book --paper 6x9").expect(0, "Wrote");
        scratch.bytes("out.pdf")
    });
    assert!(first == second);
}
