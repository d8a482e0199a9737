//! Paperbacks and worksheets, read back with poppler.

use super::{PAGE_BREAK, output, puzzle, write};
use serde_json::Value;
use tempfile::TempDir;

struct Printed {
    folder: TempDir,
    path: String,
    /// The lines of each page that have any text, with single spaces.
    pages: Vec<Vec<String>>,
}

impl Printed {
    /// Renders the puzzles that are in a folder.
    fn new(folder: TempDir, flags: &[&str]) -> Self {
        let path = write(folder.path(), "out.pdf", "");
        puzzle(&[&["render", folder.path().to_str().unwrap(), "-o", &path], flags].concat());
        let text = output("pdftotext", &["-layout", &path, "-"]);
        let tidied = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
        let lines = |page: &str| page.lines().map(tidied).filter(|line| !line.is_empty()).collect();
        Printed { folder, path, pages: text.split_terminator(PAGE_BREAK).map(lines).collect() }
    }

    /// Page numbers count from 1.
    fn has_line(&self, page: usize, start: &str) -> bool {
        self.pages[page - 1].iter().any(|line| line.starts_with(start))
    }

    fn as_xml(&self) -> String {
        output("pdftohtml", &["-xml", "-stdout", "-zoom", "1", "-i", &self.path])
    }

    fn least_type_size(&self) -> f32 {
        let xml = self.as_xml();
        xml.lines().filter(|line| line.contains("<fontspec")).map(|line| attribute(line, "size")).fold(99.0, f32::min)
    }
}

pub fn attribute(line: &str, name: &str) -> f32 {
    let (_, rest) = line.split_once(&format!("{name}=\"")).unwrap();
    rest.split_once('"').unwrap().0.parse().unwrap()
}

fn generated(flags: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let call = ["generate", "--seed", "1", "-o", folder.path().to_str().unwrap()];
    puzzle(&call.into_iter().chain(flags.split(' ')).collect::<Vec<_>>());
    folder
}

fn numbers_in(line: &str) -> Vec<usize> {
    line.split(|character: char| !character.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

#[test]
fn a_paperback_is_fit_for_the_printer() {
    let puzzles = generated("--size 4x3,6x5 --difficulty easy,medium,hard --count 12 --layout none");
    let book = Printed::new(puzzles, &["--book", "--paper", "6x9", "--title", "Rainy Days", "--author", "A. Setter"]);
    assert!(book.has_line(1, "Rainy Days") && book.has_line(2, "Copyright © A. Setter"));
    assert!(book.pages.len().is_multiple_of(2));
    assert!(book.least_type_size() >= 7.0);
    let fonts = output("pdffonts", &[&book.path]);
    assert!(fonts.contains("Caladea") && fonts.lines().skip(2).all(|font| font.contains("yes yes yes")), "{fonts}");
    // Each puzzle has one to fill in and one for its answer, and the worked example has one.
    let tags = output("pdfinfo", &["-struct", &book.path]);
    assert_eq!(tags.lines().filter(|line| line.split_whitespace().next() == Some("Table")).count(), 2 * 12 + 1);
    assert_has_mirrored_margins(&book);
    let starts = assert_contents_are_true(&book);
    assert_each_puzzle_is_whole_and_leads_to_its_answer(&book, &starts);
    assert_scores_rise(&book, &starts);
}

fn assert_has_mirrored_margins(book: &Printed) {
    let boxes = output("pdftotext", &["-bbox", &book.path, "-"]);
    for (index, page) in boxes.split("<page ").skip(1).enumerate() {
        assert_eq!([attribute(page, "width"), attribute(page, "height")], [432.0, 648.0]);
        let [left, right] = if index % 2 == 0 { [45.0, 36.0] } else { [36.0, 45.0] };
        for word in page.lines().filter(|line| line.contains("<word ")) {
            assert!(attribute(word, "xMin") >= left && attribute(word, "xMax") <= 432.0 - right, "{index}: {word}");
            assert!(attribute(word, "yMin") >= 27.0 && attribute(word, "yMax") <= 648.0 - 27.0, "{index}: {word}");
        }
    }
}

/// Returns each puzzle's heading and first page.
fn assert_contents_are_true(book: &Printed) -> Vec<(String, usize)> {
    let mut puzzles = Vec::new();
    let mut parts = Vec::new();
    assert_eq!(book.pages[2][0], "Contents");
    assert!(book.pages[3].is_empty());
    for (title, page) in book.pages[2].iter().filter_map(|line| line.rsplit_once(' ')) {
        let page: usize = page.parse().unwrap();
        assert!(book.has_line(page, title), "{title} is not on page {page}");
        if title.starts_with(|character: char| character.is_ascii_digit()) {
            puzzles.push((title.to_owned(), page));
        } else {
            assert_eq!(page % 2, 1, "{title} opens on the left");
            parts.push(title);
        }
    }
    assert_eq!(parts, ["How to Play", "Easy", "Medium", "Hard", "Hints", "Answers"]);
    assert_eq!(puzzles.len(), 12);
    puzzles
}

fn assert_each_puzzle_is_whole_and_leads_to_its_answer(book: &Printed, starts: &[(String, usize)]) {
    let mut spreads = 0;
    for (index, (heading, first)) in starts.iter().enumerate() {
        let last = (*first..).find(|&page| book.has_line(page, "Hints: pages")).unwrap();
        assert!(last == *first || (last == first + 1 && first % 2 == 0), "{heading} is on pages {first} to {last}");
        spreads += last - first;

        let references = numbers_in(book.pages[last - 1].last().unwrap());
        let [nudge, second, third, answer] = references[..] else { panic!("{heading}: {references:?}") };
        assert!(nudge < second && second < third);
        assert!(book.has_line(nudge, &format!("{}. Look at clue", index + 1)));
        assert!(
            book.has_line(second, &format!("{}. ", index + 1)) && book.has_line(third, &format!("{}. ", index + 1))
        );
        assert!(book.has_line(answer, heading), "the answer to {heading} is not on page {answer}");
    }
    assert!(spreads > 0);
}

fn assert_scores_rise(book: &Printed, starts: &[(String, usize)]) {
    let mut ranks = vec![(0, 0); starts.len()];
    for file in book.folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if file.extension().is_some_and(|extension| extension == "toml") {
            let read: Value = toml::from_str(&std::fs::read_to_string(&file).unwrap()).unwrap();
            let ending = format!(". {}", read["title"].as_str().unwrap());
            let place = starts.iter().position(|(heading, _)| heading.ends_with(&ending)).unwrap();
            let report: Value = serde_json::from_str(&puzzle(&["explain", "--json", file.to_str().unwrap()])).unwrap();
            let grade = ["easy", "medium", "hard"].iter().position(|&name| read["meta"]["difficulty"] == name).unwrap();
            ranks[place] = (grade, report["score"].as_u64().unwrap());
        }
    }
    assert!(ranks.is_sorted(), "{ranks:?}");
}

#[test]
fn an_author_s_front_matter_is_printed_as_text() {
    let folder = generated("--size 4x3");
    let text = "subtitle = '{ $count } <b>'\ncopyright = 'Mine'\ndedication = 'For Ada'\nintroduction = 'Hello.'\n\
                how-to-play = 'Think.'";
    let front = write(folder.path(), "front.txt", text);
    let book = Printed::new(folder, &["--book", "--front-matter", &front]);
    for (page, line) in [(1, "{ $count } <b>"), (2, "Mine"), (3, "For Ada"), (7, "Hello."), (9, "Think.")] {
        assert!(book.has_line(page, line), "{line}");
    }
    assert!(!book.pages.concat().contains(&"Explanations".to_owned()));
}

#[test]
fn a_worksheet_has_a_name_and_a_date_but_no_grade_or_answer() {
    let sheets = Printed::new(generated("--size 4x3 --difficulty easy"), &["--worksheet", "--large-print"]);
    let (answers, sheet) = sheets.pages.split_last().unwrap();
    assert_eq!([&sheet[0][0], &answers[0]], ["Name Date", "Answers"]);
    assert!(!sheets.pages.concat().concat().contains("Easy"));
    assert!(sheets.least_type_size() >= 12.0);
}

#[test]
fn every_pdf_has_a_title_a_language_bookmarks_and_tags() {
    for flags in [&[][..], &["--worksheet"], &["--book"]] {
        let printed = Printed::new(generated("--size 4x3"), &[flags, &["--title", "Club"]].concat());
        let info = output("pdfinfo", &[&printed.path]).replace(' ', "");
        assert!(info.contains("Title:Club") && info.contains("Tagged:yes"), "{info}");
        assert!(String::from_utf8_lossy(&std::fs::read(&printed.path).unwrap()).replace(' ', "").contains("/Lang(en)"));
        assert!(printed.as_xml().contains(">Answers</item>"));
        let tags = output("pdfinfo", &["-struct", &printed.path]);
        assert!(["H1", "LBody", "Figure", "TH"].iter().all(|tag| tags.contains(tag)), "{tags}");
    }
}

#[test]
fn an_english_clue_that_starts_with_a_hebrew_name_runs_from_the_left() {
    let folder = tempfile::tempdir().unwrap();
    write(
        folder.path(),
        "two.toml",
        "layout = 'row'\nclues = ['דנה left_of יוסי']\n[categories]\nname = ['דנה', 'יוסי']",
    );
    let printed = Printed::new(folder, &["--no-answers"]);
    let boxes = output("pdftotext", &["-bbox", &printed.path, "-"]);
    // The clue is above the grid, and each name has a letter that the other lacks.
    let place_of = |letter: char| {
        let words = boxes.lines().filter(|line| line.contains(letter));
        let highest = words.min_by(|one, other| attribute(one, "yMin").total_cmp(&attribute(other, "yMin")));
        attribute(highest.unwrap(), "xMin")
    };
    assert!(place_of('ד') < place_of('ס'));
}

#[test]
fn a_book_in_another_language_has_no_english() {
    for (theme, language, contents) in [("excursion", "es", "Índice"), ("schulfest", "de", "Inhalt")] {
        let puzzles = generated(&format!("--theme {theme} --layout circle --size 4x3 --difficulty easy,hard"));
        let book = Printed::new(puzzles, &["--book"]);
        let text = book.pages.concat().join(" ");
        let is_english = |word: &&str| ["the", "is", "of", "and", "page", "hints", "answers", "clue"].contains(word);
        assert_eq!(text.to_lowercase().split(' ').find(is_english), None, "{text}");
        assert!(text.contains(contents));
        let bytes = std::fs::read(&book.path).unwrap();
        assert!(String::from_utf8_lossy(&bytes).replace(' ', "").contains(&format!("/Lang({language})")));
    }
}
