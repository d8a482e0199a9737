//! Tests that need other programs: MiniZinc with Gecode, poppler, and Python with jsonschema.
//! They fail if those are missing.
//!
//! Run them with `cargo test --test outside`.

mod printing;

use printing::attribute;
use serde_json::Value;
use std::path::Path;
use std::process::Command;

const PAGE_BREAK: char = '\u{c}';

fn output(program: &str, arguments: &[&str]) -> String {
    let output = Command::new(program)
        .args(arguments)
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap_or_else(|error| panic!("cannot run {program}: {error}"));
    assert!(output.status.success(), "{program} {arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn puzzle(arguments: &[&str]) -> String {
    output(env!("CARGO_BIN_EXE_puzzle"), arguments)
}

fn write(folder: &Path, name: &str, text: &str) -> String {
    std::fs::write(folder.join(name), text).unwrap();
    folder.join(name).to_str().unwrap().to_owned()
}

/// The language cases: each has a `file`, and a `count` if the file is valid.
fn cases() -> Vec<Value> {
    let texts = [
        include_str!("../data/language.toml"),
        include_str!("../data/pitfalls.toml"),
        include_str!("../data/additions.toml"),
    ];
    texts.iter().flat_map(|text| toml::from_str::<Value>(text).unwrap()["case"].as_array().unwrap().clone()).collect()
}

#[test]
fn minizinc_finds_as_many_solutions() {
    let folder = tempfile::tempdir().unwrap();
    let listable = cases().into_iter().filter(|case| case["count"].as_u64().is_some_and(|count| count < 10_000));
    for (index, case) in listable.enumerate() {
        write(folder.path(), &format!("{index}.toml"), case["file"].as_str().unwrap());
    }
    let counts = puzzle(&["count", "--json", "puzzles", folder.path().to_str().unwrap()]);
    assert!(counts.lines().count() > 150);
    for report in counts.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let model = puzzle(&["export", report["file"].as_str().unwrap(), "--to", "minizinc"]);
        let found = output(
            "minizinc",
            &["--solver", "gecode", "--all-solutions", "--non-unique", &write(folder.path(), "model.mzn", &model)],
        );
        assert!(found.contains("====="), "{found}");
        assert_eq!(found.matches("----------").count().to_string(), report["count"], "{model}");
    }
}

/// Whether Python's jsonschema finds each of these puzzle files to fit the schema.
fn fit_the_schema(files: &[String]) -> bool {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new("jsonschema");
    for (index, file) in files.iter().enumerate() {
        let as_json = toml::from_str::<Value>(file).unwrap().to_string();
        command.arg("--instance").arg(write(folder.path(), &format!("{index}.json"), &as_json));
    }
    let schema = write(folder.path(), "schema.json", &puzzle(&["schema"]));
    command.arg(schema).status().expect("jsonschema is installed").success()
}

#[test]
fn the_schema_accepts_valid_files_and_not_a_misspelt_key() {
    let valid_cases = cases().into_iter().filter(|case| case["count"].is_u64());
    let mut files: Vec<String> = valid_cases.map(|case| case["file"].as_str().unwrap().to_owned()).collect();
    for line in puzzle(&["count", "--json", "puzzles"]).lines() {
        let report: Value = serde_json::from_str(line).unwrap();
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(report["file"].as_str().unwrap());
        files.push(std::fs::read_to_string(path).unwrap());
    }
    files.extend([&["new", "-"][..], &["generate"], &["generate", "--kind", "guess"]].map(puzzle));
    assert!(fit_the_schema(&files));
    assert!(!fit_the_schema(&["cluse = []".into()]));
    assert!(!fit_the_schema(&["layout = \"ring\"".into()]));
}

/// Whether Python, which reads only TOML 1.0, accepts each of these texts.
fn are_toml_1_0(texts: &[String]) -> bool {
    const READ_EACH: &str = "import sys, tomllib\nfor path in sys.argv[1:]: tomllib.load(open(path, 'rb'))";
    let folder = tempfile::tempdir().unwrap();
    let paths = texts.iter().enumerate().map(|(index, text)| write(folder.path(), &format!("{index}.toml"), text));
    Command::new("python3").args(["-c", READ_EACH]).args(paths).status().expect("Python is installed").success()
}

fn texts_in(folder: &str, extension: &str) -> Vec<String> {
    let paths =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let wanted = paths.filter(|path| path.extension().is_some_and(|own| own == extension));
    wanted.map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn what_is_written_and_what_the_manual_shows_is_toml_1_0() {
    let mut texts = [texts_in("puzzles", "toml"), texts_in("themes", "toml")].concat();
    for page in [texts_in("docs", "md"), texts_in(".", "md")].concat() {
        let blocks = page.split("```").skip(1).step_by(2).filter_map(|block| block.strip_prefix("toml\n"));
        // One example is of slips for `--fix` to mend.
        texts.extend(blocks.filter(|block| !block.starts_with("# slips.toml")).map(str::to_owned));
    }
    let folder = tempfile::tempdir().unwrap();
    let escapes = r#"
        title = "An \e escape, a \x07 bell and \"quotes\""
        categories = {
            "my name" = ["Ann", "O'Neill", "5' 6\""],
            "größe" = { items = ["a\\b", "é", "C#"], values = [1, 2.5, 4], },
        }"#;
    let theme = write(folder.path(), "theme.toml", escapes);
    let calls = [&["new", "-"][..], &["generate"], &["generate", "--kind", "guess"], &["generate", "--theme", &theme]];
    texts.extend(calls.map(puzzle));
    assert!(texts.len() > 20);
    assert!(are_toml_1_0(&texts));
    assert!(!are_toml_1_0(&[escapes.into()]));
}

/// A book's text, after checking that every word lies within the margins and every font is embedded.
fn read_back(arguments: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = write(folder.path(), "book.pdf", "");
    puzzle(&[&["render", "-o", &path], arguments].concat());
    let boxes = output("pdftotext", &["-bbox", &path, "-"]);
    let page = boxes.lines().find(|line| line.contains("<page ")).unwrap();
    for word in boxes.lines().filter(|line| line.contains("<word ")) {
        assert!(attribute(word, "xMin") > 40.0 && attribute(word, "xMax") < attribute(page, "width") - 40.0, "{word}");
        assert!(attribute(word, "yMin") > 36.0 && attribute(word, "yMax") < attribute(page, "height") - 20.0, "{word}");
    }
    // Both lists start with two lines of headings. Each font must be embedded, a subset, and mapped to Unicode.
    assert!(output("pdffonts", &[&path]).lines().skip(2).all(|font| font.contains("yes yes yes")));
    assert_eq!(output("pdfimages", &["-list", &path]).lines().count(), 2);
    output("pdfinfo", &[&path]) + &output("pdftotext", &["-layout", &path, "-"])
}

#[test]
fn a_book_has_a_page_each_and_the_answers_at_the_back() {
    let files =
        ["zebra", "flea-market", "round-table", "floor-plan", "pumpkins"].map(|name| format!("puzzles/{name}.toml"));
    let with =
        |flags: &[&str]| read_back(&files.iter().map(String::as_str).chain(flags.iter().copied()).collect::<Vec<_>>());
    let book = with(&[]);
    let pages: Vec<&str> = book.split(PAGE_BREAK).collect();
    assert!(book.contains("(A4)"));
    assert!(pages[0].contains("Hard") && pages[0].contains("The dog belongs to the Spaniard."));
    assert!(pages[4].contains("5. The Pumpkin Cart") && pages[4].trim_end().ends_with('5'));
    assert!(pages[5].contains("Who owns the zebra? Japanese"));
    assert!(!book.contains("Clue 8 says"));

    let bare = with(&["--no-answers", "--paper", "letter"]);
    assert!(bare.contains("(letter)"));
    assert_eq!(bare.matches(PAGE_BREAK).count(), 5);

    assert!(with(&["--steps"]).contains("Clue 8 says: “Whoever has the middle house drinks milk.”"));
}

#[test]
fn long_names_markup_and_big_grids_are_never_clipped() {
    let folder = tempfile::tempdir().unwrap();
    let long = "Bartholomew Featherstonehaugh-Cholmondeley the Third of Upper Wallop and Nether Wallop";
    let awkward = format!(
        "title = \"{}\"\nstory = \"<b>(bold)</b> \\\\ Ελλάς\"\nclues = [\"'{long}' = Dog\"]\n[categories]\nname = [\"{long}\", \"Bob\"]\npet = [\"Dog\", \"{}\"]",
        "W".repeat(120),
        "x".repeat(400)
    );
    let text = read_back(&[&write(folder.path(), "awkward.toml", &awkward), "--steps"]);
    assert!(text.contains("<b>(bold)</b> \\ Ελλάς") && text.contains("Nether Wallop"), "{text}");
    for layout in ["none", "circle"] {
        let big = puzzle(&["generate", "--seed", "1", "--size", "12x10", "--difficulty", "easy", "--layout", layout]);
        let text = read_back(&[&write(folder.path(), "big.toml", &big), "--no-answers"]);
        assert!(text.contains(&format!("{}. ", big.matches("rule =").count())));
    }
}

#[test]
fn a_tile_of_a_staircase_has_only_the_rows_that_meet_it() {
    let folder = tempfile::tempdir().unwrap();
    let category =
        |name: usize| format!("c{name} = {:?}\n", (0..16).map(|item| format!("i{name}x{item}y")).collect::<Vec<_>>());
    let file =
        write(folder.path(), "wide.toml", &format!("[categories]\n{}", (0..4).map(category).collect::<String>()));
    // The third category runs across once, and down beside only the first of the two tiles.
    assert_eq!(read_back(&[&file, "--force", "--no-answers"]).matches("i2x7y").count(), 2);
}
