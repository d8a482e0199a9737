use crate::call::{on, trio};
use serde_json::json;

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

#[test]
fn each_limit_is_named_and_the_size_below_it_works() {
    let crowd = |people: usize| format!("[categories]\nn = {{ from = 1, to = {people} }}\n");
    let clue = |clue: String| trio("", &[&clue], "age = [20, 30, 40]");
    type FileOfSize<'a> = &'a dyn Fn(usize) -> String;
    let limits: [(usize, &str, FileOfSize); 11] = [
        (64, "64 people", &crowd),
        (256, "256 categories", &|count| {
            format!("[categories]\n{}", lines(count, |index| format!("c{index} = [\"i{index}\"]")))
        }),
        (1_000, "1,000 items", &|count| crowd(2) + &format!("m = {{ from = 1, to = {count}, times = \"any\" }}")),
        (1_000, "1,000 guesses", &|count| {
            format!("clues = [\"1 exact\"]\n[guesses]\n{}", lines(count, |index| format!("g{index} = {index}")))
        }),
        (1_000, "1,000 groups", &|count| {
            trio("", &[], &format!("[groups]\n{}", lines(count, |index| format!("g{index} = [\"Ann\"]"))))
        }),
        (1_000, "1,000 questions", &|count| {
            trio("", &[], &format!("[questions]\n{}", lines(count, |index| format!("q{index} = \"pet(Ann)\""))))
        }),
        (100_000, "100,000 clues", &|count| trio("", &vec!["Ann = Dog"; count], "")),
        (65_536, "64 KiB", &|bytes| clue(format!("Ann ={}Dog", " ".repeat(bytes - 8)))),
        (64, "nested more than 64", &|depth| clue(format!("{}Ann = Dog{}", "(".repeat(depth), ")".repeat(depth)))),
        (31, "1,000,000 terms", &|people| {
            format!("clues = [\"all(a: all(b: all(c: all(d: a = a))))\"]\n{}", crowd(people))
        }),
        (25, "10^15", &|factor| clue(format!("age(Ann) * {factor} * 1,000,000,000,000 > 0"))),
    ];
    for (most, name, file) in limits {
        assert_ne!(on(file(most), &["run", "--json"]).json()["verdict"], "error", "{name}");
        on(file(most + 1), &["run"]).expect(2, name);
    }
    on(vec![b'#'; (16 << 20) + 1], &["run"]).expect(2, "16 MiB");
}

#[test]
fn deep_operators_are_refused_but_long_flat_ones_are_not() {
    let clue = |clue: String| on(trio("", &[&clue], "age = [20, 30, 40]"), &["run"]);
    for deep in [
        "not ".repeat(10_000) + "Ann = Dog",
        "if Ann = Dog then Bob = Fox else ".repeat(1_000) + "Ann = Fox",
        format!("age(Ann){} = 1", " mod 7".repeat(5_000)),
        format!("age(Ann) = {}1", "-".repeat(20_000)),
    ] {
        clue(deep).expect(2, "nested more than 64");
    }
    for flat in [
        vec!["Ann = Dog"; 4_000].join(" or "),
        vec!["age(Ann)"; 5_000].join(" + ") + " > 0",
        format!("age(Ann){} > 0", " * 1".repeat(10_000)),
    ] {
        clue(flat).expect(3, "Several");
    }
}

#[test]
fn a_huge_line_is_a_window_and_a_flood_is_capped() {
    let mut clues = vec!["Ann = Dog"; 20_000];
    clues.push("Ann = Dgo");
    let shown = on(trio("", &clues, ""), &["run"]);
    shown.expect(2, "[-:2:240017]");
    assert!(shown.err.len() < 1_000 && shown.err.contains("Ann = Dgo"), "{}", shown.err);
    let flood = on(trio("", &vec!["Ann = Dgo"; 5_000], ""), &["run", "--json"]).json();
    assert_eq!((flood["errors"].as_array().unwrap().len(), &flood["complete"]), (51, &json!(false)));
}
