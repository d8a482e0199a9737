//! Each limit in `docs/language.md` is exact, and is named when a file passes it.

use crate::call::{on, trio};
use serde_json::json;

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

fn crowd(people: usize) -> String {
    format!("[categories]\nn = {{ from = 1, to = {people} }}\n")
}

fn with_one_clue(clue: &str) -> String {
    trio("", &[clue], "age = [20, 30, 40]")
}

#[track_caller]
fn assert_limit(most: usize, name: &str, file_of_size: impl Fn(usize) -> String) {
    assert_ne!(on(file_of_size(most), &["run", "--json"]).json()["verdict"], "error", "{name}");
    on(file_of_size(most + 1), &["run"]).expect(2, name);
}

#[test]
fn on_what_a_file_declares() {
    assert_limit(64, "64 people", crowd);
    assert_limit(256, "256 categories", |count| {
        format!("[categories]\n{}", lines(count, |index| format!("c{index} = ['i{index}']")))
    });
    assert_limit(1_000, "1,000 items", |count| crowd(2) + &format!("m = {{ from = 1, to = {count}, times = 'any' }}"));
    assert_limit(1_000, "1,000 guesses", |count| {
        format!("clues = ['1 exact']\n[guesses]\n{}", lines(count, |index| format!("g{index} = {index}")))
    });
    assert_limit(1_000, "1,000 groups", |count| {
        trio("", &[], &format!("[groups]\n{}", lines(count, |index| format!("g{index} = ['Ann']"))))
    });
    assert_limit(1_000, "1,000 questions", |count| {
        trio("", &[], &format!("[questions]\n{}", lines(count, |index| format!("q{index} = 'pet(Ann)'"))))
    });
}

#[test]
fn on_the_size_of_a_file() {
    assert_limit(100_000, "100,000 clues", |count| trio("", &vec!["Ann = Dog"; count], ""));
    on(vec![b'#'; (16 << 20) + 1], &["run"]).expect(2, "16 MiB");
}

#[test]
fn on_a_clue() {
    assert_limit(65_536, "64 KiB", |bytes| with_one_clue(&format!("Ann ={}Dog", " ".repeat(bytes - "Ann =Dog".len()))));
    assert_limit(64, "nested more than 64", |depth| {
        with_one_clue(&format!("{}Ann = Dog{}", "(".repeat(depth), ")".repeat(depth)))
    });
    // 31 is the greatest number whose fourth power is under a million.
    assert_limit(31, "1,000,000 terms", |people| {
        format!("clues = ['all(a: all(b: all(c: all(d: a = a))))']\n{}", crowd(people))
    });
    // The greatest age is 40.
    assert_limit(25, "10^15", |factor| with_one_clue(&format!("age(Ann) * {factor} * 1,000,000,000,000 > 0")));
}

#[test]
fn deep_operators_are_refused_but_long_flat_ones_are_not() {
    for deep in [
        "not ".repeat(10_000) + "Ann = Dog",
        "if Ann = Dog then Bob = Fox else ".repeat(1_000) + "Ann = Fox",
        format!("age(Ann){} = 1", " mod 7".repeat(5_000)),
        format!("age(Ann) = {}1", "-".repeat(20_000)),
    ] {
        on(with_one_clue(&deep), &["run"]).expect(2, "nested more than 64");
    }
    for flat in [
        vec!["Ann = Dog"; 4_000].join(" or "),
        vec!["age(Ann)"; 5_000].join(" + ") + " > 0",
        format!("age(Ann){} > 0", " * 1".repeat(10_000)),
    ] {
        on(with_one_clue(&flat), &["run"]).expect(3, "Several");
    }
}

#[test]
fn an_error_in_a_huge_line_is_shown_with_only_what_is_near_it() {
    let mut clues = vec!["Ann = Dog"; 20_000];
    clues.push("Ann = Dgo");
    let shown = on(trio("", &clues, ""), &["run"]);
    shown.expect(2, "[-:2:240017]");
    assert!(shown.err.len() < 1_000 && shown.err.contains("Ann = Dgo"), "{}", shown.err);
}

#[test]
fn a_flood_of_errors_is_cut_short() {
    let flood = on(trio("", &["Ann = Dgo"; 5_000], ""), &["run", "--json"]).json();
    assert_eq!((flood["errors"].as_array().unwrap().len(), &flood["complete"]), (51, &json!(false)));
}
