//! Files that are accepted and keep their meaning, but which `check` warns may not say what was meant; and files whose
//! odd labels must not confuse what the program writes.

use crate::call::{each_field, on, strings, trio};
use serde_json::{Value, json};

fn warnings(file: &str) -> Value {
    on(file, &["check", "--json"]).json()["warnings"].clone()
}

fn codes(file: &str) -> Value {
    each_field(&warnings(file), "code")
}

fn count(file: &str, clue: &str) -> Value {
    on(file, &["count", "--json", "--with", clue]).json()["count"].clone()
}

#[test]
fn a_doubtful_order_is_warned_of_only_where_a_clue_depends_on_it() {
    for (category, items, clue) in [
        ("grade", r#"["A", "B", "C"]"#, "grade(Ann) > grade(Bob)"),
        ("mark", r#"["A+", "A", "B-"]"#, "mark(Ann) = max(x: mark(x))"),
        ("time", r#"["9:30pm", "7:30pm", "8:15pm"]"#, "time(Ann) < time(Bob)"),
        ("day", r#"["Friday", "Tuesday", "Monday"]"#, "day(Ann) < day(Bob)"),
        ("rank", r#"["first", "second", "fourth"]"#, "rank(Ann) = rank(Bob) + 1"),
        ("size", r#"["small", "large", "medium"]"#, "size(Ann) > size(Bob)"),
    ] {
        let list = format!("{category} = {items}");
        assert_eq!(codes(&trio("", &[clue], &list)), json!(["list-order"]), "{list}");
        assert_eq!(codes(&trio("", &["Ann = Dog"], &list)), json!([]), "{list}");
    }
}

#[test]
fn an_order_that_is_likely_meant_gets_no_warning() {
    for (list, clue) in [
        (r#"grade = ["C", "B", "A"]"#, "grade(Ann) > grade(Bob)"),
        (r#"grade = { items = ["A", "B", "C"], values = [3, 2, 1] }"#, "grade(Ann) > grade(Bob)"),
        (r#"door = ["A", "B", "C"]"#, "door(Ann) < door(Bob)"),
        (r#"time = ["11pm", "11:30pm", "1am"]"#, "time(Ann) < time(Bob)"),
        (r#"rank = ["first", "second", "fourth"]"#, "rank(Ann) < rank(Bob)"),
    ] {
        assert_eq!(codes(&trio("", &[clue], list)), json!([]), "{list}");
    }
}

#[test]
fn floors_written_as_a_grid_keep_their_meaning_and_are_offered_the_layout() {
    let top = "layout = { rows = 3, columns = 1 }\norder = \"floor\"";
    let file = trio(top, &["Ann above Bob", "floor(Bob) = 2"], "floor = [1, 2, 3]");
    on(&file, &["run", "--ask", "floor(Ann)"]).expect(3, "floor(Ann): 1");
    let edits = &warnings(&file)[0]["fixes"][0]["edits"];
    assert_eq!(each_field(edits, "replacement"), json!(["\"floors\"", "directly "]));
}

#[test]
fn a_label_that_differs_from_a_denial_only_in_case_is_warned_of_both_ways() {
    let plea = r#"plea = ["Guilty", "Not Guilty", "No Contest"]"#;
    for (clue, solutions) in [("Ann is Not Guilty", "12"), ("Ann is not Guilty", "24")] {
        assert_eq!(count(&trio("", &[], plea), clue), solutions);
        assert_eq!(codes(&trio("", &[clue], plea)), json!(["other-reading"]), "{clue}");
    }
    assert_eq!(codes(&trio("", &["Ann = 'Not Guilty'", "Bob != Guilty"], plea)), json!([]));
}

#[test]
fn other_readings_of_accepted_clues_are_warned_of() {
    let kinds = r#"kind = { items = ["Knight", "Knave"], times = "any" }"#;
    assert_eq!(codes(&trio("", &["Ann says Bob = Knave and Bob says Cy = Knave"], kinds)), json!(["other-reading"]));
    assert_eq!(codes(&trio("", &["(Ann says Bob = Knave) and Bob says Cy = Knave"], kinds)), json!([]));
    assert_eq!(codes(&trio("", &["Ann is 2 left_of Bob"], "")), json!(["other-reading"]));
    assert_eq!(codes(&trio("", &["Ann = 2 left_of Bob"], "")), json!([]));
    assert_eq!(codes(&trio("", &["Ann at end"], "house = [2, 4, 6]")), json!(["other-reading"]));
    assert_eq!(codes(&trio("order = \"house\"", &["Ann at end"], "house = [2, 4, 6]")), json!([]));
    let dates = r#"date = ["February 22", "March 1", "March 8"]"#;
    assert_eq!(codes(&trio("", &["date(Ann) = date(Bob) + 1 week"], dates)), json!(["other-reading"]));
}

#[test]
fn the_order_that_is_offered_is_a_category_that_has_one() {
    let help = |lists: &str| {
        on(trio("", &["Ann before Bob"], lists), &["run", "--json"]).json()["errors"][0]["help"].to_string()
    };
    let one = help("day = [\"Mon\", \"Tues\", \"Wed\"]\ngum = [\"mint\", \"lime\", \"cola\"]");
    assert!(one.contains("day") && !one.contains("gum"), "{one}");
    let several = help("day = [\"Mon\", \"Tues\", \"Wed\"]\nage = [7, 8, 9]");
    assert!(several.contains("day") && several.contains("age"), "{several}");
}

#[test]
fn an_item_that_at_most_one_has_can_be_asked_about() {
    let file =
        trio("", &["Ann = spy"], r#"type = { items = ["knight", "knave", "spy", "fool"], times = "at most once" }"#);
    on(file, &["run", "--ask", "name(spy)"]).expect(3, "name(spy): Ann");
}

#[test]
fn facts_with_odd_labels_can_be_read_back() {
    let file = r#"
layout = "circle"
categories = { "age (years)" = ["odd", "at 2", "count"], "house" = ["at 2", "count", "_"], "things" = ["Mr. Smith", "odd", "count"] }
clues = ["house.count = 'age (years)'.'at 2'", "'age (years)'.count left_of house.'at 2'", "'age (years)'.count = things.count", "things.odd = house.count"]
"#;
    let report = on(file, &["explain", "--json"]).json();
    let facts: Vec<&str> =
        report["steps"].as_array().unwrap().iter().flat_map(|step| strings(&step["facts"])).collect();
    assert!(facts.len() > 5);
    for fact in facts {
        assert!(count(file, fact).as_str().is_some_and(|count| count != "0"), "{fact}");
    }
}

#[test]
fn suggestions_with_odd_labels_can_be_read_back() {
    let file = |clues: &[&str]| {
        let lists = r#""max" = ["2", "no", "or else"], "at" = ["2.5", "yes", "’"], "abs" = ["true", "’", "Ann"]"#;
        format!("layout = \"row\"\ncategories = {{ {lists} }}\nclues = {}", json!(clues))
    };
    let report = on(file(&[]), &["check", "--json"]).json();
    assert_eq!(on(file(&strings(&report["suggestions"])), &["run"]).status, 0);
    assert_eq!(count(&file(&["no left_of 'at'.“’”"]), "'or else' = Ann"), "16");
}

#[test]
fn a_theme_with_odd_labels_gives_a_file_that_can_be_solved() {
    for theme in [
        "layout = \"row\"\n[categories]\nname = [\"Ann\", \"Bob\", \"Cy\", \"directly\"]\nrole = [\"Center\", \"End\", \"Guard\", \"Tackle\"]",
        "roles = [\"clues\"]\n[categories]\nname = [\"Ann\", \"Bob\", \"Cy\"]\npet = [\"Dog\", \"Fox\", \"somewhere\"]",
    ] {
        for seed in ["1", "2", "3"] {
            let made = on(theme, &["generate", "--seed", seed, "--theme"]);
            assert_eq!(on(&made.out, &["check"]).status, 0, "{}", made.out);
        }
    }
}
