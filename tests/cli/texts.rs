//! English inside a puzzle file: where a rule belongs, with no rule, and beside a rule that says something else.

use crate::call::{each_field, on, puzzle};
use crate::scratch::Scratch;
use serde_json::{Value, json};

const CATEGORIES: &str =
    "[categories]\nname = [\"Ann\", \"Bob\", \"Cy\"]\npet = [\"Dog\", \"Fox\", \"Eel\"]\nage = [7, 8, 9]\n";

fn fixed(clues: &str) -> String {
    let scratch = Scratch::new();
    scratch.write("a.toml", format!("{clues}\n{CATEGORIES}"));
    scratch.puzzle(&["check", "--fix", "a.toml"]);
    scratch.read("a.toml").strip_suffix(CATEGORIES).unwrap().trim_end().to_owned()
}

fn warnings(rule: &str, text: &str) -> Value {
    let groups = if rule.contains("girls") { "[groups]\ngirls = [\"Ann\"]\n" } else { "" };
    let file = format!("layout = \"row\"\nclues = [{{ rule = {rule:?}, text = {text:?} }}]\n{CATEGORIES}\n{groups}");
    on(file, &["check", "--json"]).json()["warnings"].clone()
}

#[test]
fn an_english_clue_is_an_error_that_shows_its_rule() {
    let file = format!("clues = [\"Ann does not own the dog.\"]\n{CATEGORIES}");
    on(&file, &["run"]).expect(2, "its rule is `Ann != Dog`");
    assert_eq!(each_field(&on(&file, &["run", "--json"]).json()["errors"], "code"), json!(["english-clue"]));
}

#[test]
fn fix_gives_it_the_rule_in_every_form_of_list() {
    let entry = "{ rule = \"Ann != Dog\", text = \"Ann does not own the dog.\" }";
    assert_eq!(
        fixed("clues = [\n  'Ann does not own the dog.',  # first\n]"),
        format!("clues = [\n  {entry},  # first\n]")
    );
    assert_eq!(fixed("clues = [{ rule = \"Ann does not own the dog.\" }]"), format!("clues = [{entry}]"));
    assert_eq!(
        fixed("[[clues]]\nrule = \"Ann does not own the dog.\""),
        "[[clues]]\nrule = \"Ann != Dog\"\ntext = \"Ann does not own the dog.\""
    );
    assert_eq!(
        fixed("clues = \"\"\"\nAnn does not own the dog.\nBob = Fox\nCy lives next door to Bob.\n\"\"\""),
        format!(
            "clues = [\n  {entry},\n  \"Bob = Fox\",\n  {{ rule = \"Cy next_to Bob\", text = \"Cy lives next door to Bob.\" }},\n]"
        )
    );
}

#[test]
fn fix_leaves_a_sentence_with_two_readings_to_its_author() {
    let clues = "clues = [\"Ann lives to the left of Bob.\"]";
    assert_eq!(fixed(clues), clues);
    on(format!("{clues}\n{CATEGORIES}"), &["run"]).expect(2, "`Ann somewhere left_of Bob`, or `Ann left_of Bob`");
}

#[test]
fn a_text_with_no_rule_is_warned_of_only_if_it_surely_states_a_fact() {
    let codes = |text: &str| {
        let file = format!("clues = [{{ text = {text:?} }}]\n{CATEGORIES}");
        each_field(&on(file, &["check", "--json"]).json()["warnings"], "code")
    };
    assert_eq!(codes("Ann is older than Bob."), json!(["text-without-rule"]));
    assert_eq!(codes("Ann was late again."), json!([]));
    assert_eq!(codes("Ann wishes she had a fox."), json!([]));
}

#[test]
fn a_text_that_says_otherwise_is_shown_with_an_arrangement() {
    for (rule, text) in [
        ("Ann = Dog", "Ann does not own the dog."),
        ("Ann left_of Bob", "Ann is directly to the right of Bob."),
        ("Ann before Bob", "Ann is directly to the left of Bob."),
        ("age(Ann) > age(Fox)", "Ann is younger than the owner of the fox."),
        ("age(Ann) = age(Bob) + 1", "Ann is two years older than Bob."),
        ("Ann = Dog", "Bob has the dog."),
        ("Ann = Dog", "Ann adopted the fox."),
    ] {
        assert_eq!(each_field(&warnings(rule, text), "code"), json!(["text-mismatch"]), "{text}");
    }
    let help = warnings("Ann at 1", "Ann is not in the middle.")[0]["help"].clone();
    assert_eq!(
        help,
        "the text is read as `Ann not at 2`. An example that fits the text and not the rule: Ann in position 3"
    );
}

#[test]
fn an_arrangement_has_the_puzzles_own_word_for_a_position() {
    for (head, tail, place) in [
        ("layout = 'row'", "[wording]\nposition = 'desk'\npreposition = 'at'", "Ann at desk 3"),
        ("", "house = [1, 2, 3]", "Ann in house 3"),
        ("layout = 'floors'", "", "Ann on floor 3"),
    ] {
        let file = format!(
            "{head}\nclues = [{{ rule = 'Ann at 1', text = 'Ann is not in the middle.' }}]\n{CATEGORIES}{tail}"
        );
        let help = on(file, &["check", "--json"]).json()["warnings"][0]["help"].to_string();
        assert!(help.ends_with(&format!(" {place}\"")), "{help}");
    }
}

#[test]
fn our_own_english_raises_no_alarm_as_a_text() {
    let tunes = "music_genre = ['jazz', 'folk', 'soul']\nshow = ['musical', 'opera', 'ballet']";
    let knights = "kind = { items = ['Knight', 'Knave'], times = 'any' }";
    for (layout, more, rule, text) in [
        ("'floors'", "", "age.7 somewhere above Bob", "The 7-year-old is somewhere above Bob."),
        ("{ rows = 1, columns = 3 }", "", "row(Ann) = row(Dog)", "Ann is in the same row as the dog owner."),
        ("'row'", tunes, "jazz = Ann", "The person whose music genre is jazz is Ann."),
        ("'row'", knights, "pet(Ann) != pet(Bob)", "Ann does not have the same pet as Bob."),
        (
            "'row'",
            "",
            "Ann = Dog or Bob = Dog or Cy = Eel",
            "At least one of the following is true: Ann owns the dog; Bob owns the dog; Cy owns the eel.",
        ),
    ] {
        let file = format!("layout = {layout}\nclues = [{{ rule = {rule:?}, text = {text:?} }}]\n{CATEGORIES}{more}");
        let codes = each_field(&on(file, &["check", "--json"]).json()["warnings"], "code");
        assert!(!codes.as_array().unwrap().contains(&json!("text-mismatch")), "{text}");
    }
}

#[test]
fn a_text_that_may_say_the_same_raises_no_alarm() {
    for (rule, text) in [
        ("Ann in {Fox, Eel}", "Ann does not own the dog."),
        ("Bob right_of Ann", "Ann is directly to the left of Bob."),
        ("Ann left_of Bob", "Ann is to the left of Bob."),
        ("Ann before Bob", "Ann is to the left of Bob."),
        ("Ann = Dog or Ann = age.7", "Ann either has the dog or is 7."),
        ("Ann != Dog and age.7 != Dog", "Neither Ann nor the 7-year-old has the dog."),
        ("Ann != Dog", "Ann is allergic to dogs."),
        ("Ann != Dog", "Ann was bitten by the dog."),
        ("Ann != Dog", "Ann chased the dog."),
        ("Bob = Dog", "Ann's brother has the dog."),
        ("Dog in girls and Dog = age.7", "The girl with the dog is 7."),
        ("Ann = Fox", "Unlike Bob, Ann has a fox."),
        ("Ann != Dog", "Dogs make Ann sneeze."),
        ("Ann != age.8", "Ann visited the 8-year-old."),
        ("Ann next_to Dog", "Ann lives by the dog."),
        ("age(Ann) > 7", "Ann is over 7."),
        ("Ann != Dog", "Ann helped the dog's owner."),
        ("Ann right_of Bob", "Ann is the speaker after Bob."),
        ("Ann next_to Dog", "Ann's floor is the dog owner's ceiling."),
        ("abs(age(Ann) - age(Dog)) = 2", "Only $2 separated Ann and the dog."),
    ] {
        assert_eq!(warnings(rule, text), json!([]), "{text}");
    }
}

#[test]
fn the_bundled_puzzles_raise_no_alarm() {
    let reports = puzzle(&["check", "--json", "puzzles"]).lines();
    assert!(reports.len() > 5);
    for report in reports {
        assert_eq!(report["warnings"], json!([]), "{}", report["file"]);
    }
}
