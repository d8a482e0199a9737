//! Random edits must leave a file that forms can show, with its comments and its other keys, and never cause a panic.

use super::fuzzing::damaged;
use super::rounds;
use crate::base::random::Random;
use crate::file::comments;
use crate::{Editor, Error, ErrorKind, ExplainOptions, Field, HandoutOptions, Input};
use serde_json::Value;

const LISTS: &str = r#"
# The lists.
[categories] # heading
name = ["Ann", "Bob", "Cy"] # people
# About pets.
pet = [
  "Dog", # barks
  "Fox",
  "Eel",
]
age = { from = 20, to = 40, step = 10 }

[questions]
# Asked first.
"Who owns the dog?" = { ask = "name(Dog)", answer = "Ann" } # answered

[solution]
name = ["Ann", "Bob", "Cy"] # stated
pet = ["Dog", "Fox", "Eel"]
age = [20, 30, 40]
"#;
const CLUE_LISTS: [&str; 4] = [
    "clues = [ # opening\n  # above\n  'Ann = Dog', # beside\n  { rule = 'Bob = 30', text = 'Bob is 30.' },\n  # closing\n]",
    "clues = \"\"\"\nAnn = Dog\n# a remark\nBob left of Cy\nage(Eel) > age(Fox)\n\"\"\" # after",
    "# first\n[[clues]] # heading\nrule = 'Ann = Dog' # beside\n\n[[clues]]\n# within\ntext = 'It rained.'",
    "wording.person = 'owner' # dotted\nwording.pet.does = 'keeps the {}'\nwording.pet.words = { Dog = 'hound' }",
];
const OTHER_KINDS: [&str; 3] = [
    include_str!("../../puzzles/pumpkins.toml"),
    include_str!("../../puzzles/knights.toml"),
    include_str!("../../puzzles/whodunit.toml"),
];
const OTHER_KEYS: &str = "\n[meta] # ours\nshelf = { row = 3, mark = 'a # b' }\n";

const CLUES: [&str; 12] = [
    "Ann owns the dog.",
    "Bob is left of Cy.",
    "The fox is next to the eel.",
    "Cy is older than Bob.",
    "It rained all day.",
    "Bob != Fox",
    "Ann = Fox",
    "age(Cy) =",
    "Ann = Yak",
    "2 off_by 1",
    "# a remark",
    "# a remark\nCy = Eel",
];
const NAMES: [&str; 10] = ["pet", "Pet", "animal", "age", "person", "clues", "row", "2x2", "es", "any"];
const ITEMS: [&str; 7] =
    ["Zoe, Bob, Cy", "Cat, Fox, Eel", "1, 2, 3", "Ann, Bob", "Dog; Fox; Eel; Yak", "O'Neil, not, 红", "Ann 26, Bob 24"];
const QUESTIONS: [&str; 5] = ["Who owns the fox?", "How old is Cy?", "Why?", "pet(Ann)", "answer"];
const ODD_TEXTS: [&str; 8] = ["", " ", "\"\"\"", "'''", "a\\", "a\n[b]\nc = 1", "#", "\u{0}\r\u{7f}"];
const FIELDS: [Field; 9] = [
    Field::Title,
    Field::Story,
    Field::Language,
    Field::Layout,
    Field::Order,
    Field::Roles,
    Field::Guesses,
    Field::Person,
    Field::Verb,
];

fn sample(random: &mut Random) -> String {
    let puzzle = if random.one_in(4) {
        random.pick(&OTHER_KINDS).unwrap().to_string()
    } else {
        format!("{}\n{LISTS}", random.pick(&CLUE_LISTS).unwrap())
    };
    let puzzle = if random.one_in(4) { damaged_but_editable(&puzzle, random) } else { puzzle };
    format!("# The top.\n{puzzle}{OTHER_KEYS}")
}

fn damaged_but_editable(text: &str, random: &mut Random) -> String {
    let editors = std::iter::repeat_with(|| Input::new(damaged(text, random)).edit());
    editors.flatten().find(|editor| editor.form().is_ok()).unwrap().text().to_owned()
}

fn typed(usual: &[&str], random: &mut Random) -> String {
    match random.below(6) {
        0 => random.pick(&ODD_TEXTS).unwrap().to_string(),
        1 => damaged(random.pick(usual).unwrap(), random),
        _ => random.pick(usual).unwrap().to_string(),
    }
}

fn edit_at_random(editor: &mut Editor, random: &mut Random) -> Result<(), Error> {
    let row = if random.one_in(20) { usize::MAX } else { random.below(4) };
    match random.below(24) {
        0 | 1 => editor.set(*random.pick(&FIELDS).unwrap(), &typed(&NAMES, random)),
        2 => editor.add_category(),
        3 => editor.rename_category(row, &typed(&NAMES, random)),
        4 | 5 => editor.set_items(row, &typed(&ITEMS, random)),
        6 => editor.set_sharing(row, &typed(&["any", "at most once", ""], random)),
        7 => editor.remove_category(row),
        8 if random.one_in(3) => editor.confirm_clue(row),
        8 => editor.choose_reading(row, random.below(2)),
        9 => editor.set_rule(row, &typed(&CLUES, random)),
        10 => editor.add_clue(&typed(&CLUES, random), &typed(&CLUES, random)),
        11 | 12 => editor.switch_clue(row, random.one_in(3)),
        13 => editor.move_clue(row, random.below(3)),
        14 => editor.remove_clue(row),
        15 => editor.write_question(row, &typed(&QUESTIONS, random)),
        16 => editor.set_ask(row, &typed(&QUESTIONS, random)),
        17 => editor.remove_question(row),
        18 => editor.forget_solution(),
        _ => editor.write_clue(row, &typed(&CLUES, random)),
    }
}

fn assert_keeps_comments_and_other_keys(original: &str, edited: &str) {
    let parsed = |text: &str| text.parse::<toml::Table>().unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(parsed(edited).get("meta"), parsed(original).get("meta"), "{edited}");
    let [before, after] = [original, edited].map(comments);
    for comment in &before {
        let count = |comments: &[&str]| comments.iter().filter(|own| *own == comment).count();
        assert_eq!(count(&after), count(&before), "{comment}\n{edited}");
    }
}

/// The rows that have numbers must be the file's clues.
fn assert_form_shows_each_clue(editor: &Editor) {
    let text = editor.text();
    let form = serde_json::to_value(editor.form().unwrap_or_else(|error| panic!("{error}\n{text}"))).unwrap();
    let rows: Vec<&Value> = form["clues"].as_array().unwrap().iter().filter(|row| row["number"].is_u64()).collect();
    let clues = Input::new(text).analyze().unwrap().clues();
    assert_eq!(rows.len(), clues.len(), "{text}");
    for (row, clue) in rows.iter().zip(clues) {
        assert!(row["rule"].as_str().unwrap().contains(clue.rule().unwrap_or_default().trim()), "{row}\n{text}");
    }
}

/// Says whether the file has errors, and yet parts that could be checked.
fn survives_checking(text: &str) -> bool {
    let analysis = Input::new(text).analyze().unwrap();
    let is_partial = !analysis.is_valid();
    let Ok(puzzle) = analysis.into_good_parts() else {
        assert!(is_partial, "{text}");
        return false;
    };
    let checked = puzzle.check().unwrap_or_else(|error| panic!("{error}\n{text}"));
    let explained = puzzle.explain(&ExplainOptions::default().with_boards());
    let explained = explained.unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(explained.outcome().verdict(), checked.outcome().verdict(), "{text}");
    if is_partial {
        assert!(puzzle.export().is_err() && puzzle.handout(&HandoutOptions::default().forced()).is_err(), "{text}");
    }
    is_partial
}

#[test]
fn random_edits_keep_the_rest_of_a_file() {
    let mut partial_puzzles = 0;
    for mut random in rounds(71, 16) {
        let original = sample(&mut random);
        let mut editor = Input::new(original.as_str()).edit().unwrap();
        for _ in 0..=random.below(6) {
            let before = editor.text().to_owned();
            if let Err(error) = edit_at_random(&mut editor, &mut random) {
                assert_eq!((error.kind(), editor.text()), (ErrorKind::Refused, before.as_str()), "{error}");
            }
            assert_keeps_comments_and_other_keys(&original, editor.text());
        }
        assert_form_shows_each_clue(&editor);
        partial_puzzles += usize::from(survives_checking(editor.text()));
    }
    assert!(partial_puzzles > 1);
}
