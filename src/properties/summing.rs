//! Sums and counts against brute force.
//!
//! Clues from the whole language seldom make a search think hard about a sum. Here every clue is about one, and says
//! what is true or nearly true of some grid, so that the search meets conflicts and has to explain them.

use super::brute_force::brute_force;
use super::solving::{TUNINGS, assert_solutions_are};
use super::{load, rounds};
use crate::base::budget::Budget;
use crate::base::random::Random;
use crate::model::{Answer, Puzzle, Solution};
use crate::resolve;
use serde_json::json;

const NAMES: [&str; 5] = ["Ann", "Bob", "Cy", "Di", "Ed"];

/// Categories of numbers. Some give few enough totals to have a variable for them, and some far too many.
const COSTS: [&str; 10] = [
    "[1, 2, 3, 4, 5]",
    "[0, 1, 2, 6, 12]",
    "[21, 22, 24, 27, 31]",
    "[-40, -7, 0, 33, 90]",
    "[1.5, 2.25, 8, 9.75, 30]",
    "[3, 70, 9000, 9000000000, 20000000001]",
    "{ items = [0, 1, 50], times = 'any' }",
    "{ items = [1, 2, 4, 7, 8, 9], times = 'at most once' }",
    "{ items = [2, 9, 45], times = [2, 1, 2] }",
    "{ items = [-6, 4, 10, 80], times = 'at least once' }",
];

const TEAMS: [&str; 5] = [
    "{ items = ['Home', 'Away'], times = [2, 3] }",
    "{ items = ['Home', 'Away'], times = 'any' }",
    "{ items = ['Home', 'Away'], times = 'at least once' }",
    "{ items = ['Home', 'Away', 'Bench'], times = [2, 2, 1] }",
    "{ items = ['Home', 'Away', 'Bench'], times = 'at least once' }",
];

/// In these forms `P` is a name, `S` is a set, and `N` is one of the `SUMS`.
const SETS: [&str; 5] = ["Home", "Away", "{Home, P}", "{P, P, P}", "{Ann, Bob, Cy, Di}"];
const SUMS: [&str; 19] = [
    "sum(x: cost(x))",
    "sum(x in S: cost(x))",
    "sum(x in S: cost(x))",
    "sum(x in S: cost(x) * cost(x) mod 7 + 1)",
    "sum(x in S: abs(cost(x) - cost(P)))",
    "sum(x: cost(x) * count(team(x) = team(P)))",
    "(cost(P) + cost(P) + cost(P))",
    "(cost(P) + 2 * cost(P) - 3 * cost(P) - cost(P))",
    "count(x in S: cost(x) > cost(P))",
    "count(S)",
    "count(x in S: x in {Ann, Bob, Cy})",
    "count(x in S: any(y in S: cost(y) < cost(x)))",
    "sum(x in S: cost(x) + count(x in {Ann, Ed}))",
    "(cost(Ann) * cost(Bob) * cost(Di) * cost(P))",
    "(2 * cost(Ann) * cost(Bob) * cost(Cy) * cost(Di) * cost(Ed))",
    "max(x: cost(x) * count(x in S))",
    "min(cost(P), cost(P) - cost(P))",
    "(cost(P) mod 11) * (cost(P) mod 5 - 2)",
    "count(P = Home, P = Away, cost(P) < cost(P))",
];
const NUMBERS: [&str; 9] =
    ["N", "N", "N", "N + N", "N - N", "abs(N - N)", "(N) mod 3", "(N + N) mod -4", "7 - 2 * (N) / 3"];
const LISTS: [&str; 5] = [
    "name(Home)",
    "who(x: cost(x) > cost(P))",
    "cost(x in S: x != P)",
    "team(x: cost(x) <= cost(P))",
    "who(x in S: all(y in S: cost(y) <= cost(x)))",
];

fn filled(forms: &[&str], random: &mut Random) -> String {
    let form = random.pick(forms).unwrap();
    let mut text = String::new();
    for letter in form.chars() {
        text += &match letter {
            'P' => filled(&NAMES, random),
            'S' => filled(&SETS, random),
            'N' => filled(&SUMS, random),
            other => other.into(),
        };
    }
    text
}

/// A file with no clues or questions yet.
struct Blank(String);

impl Blank {
    fn new(random: &mut Random) -> Self {
        let costs = random.pick(&COSTS).unwrap();
        let teams = random.pick(&TEAMS).unwrap();
        // Which category is pinned decides which variables the sums run over.
        let layout = if costs.starts_with('[') && random.one_in(3) { "order = 'cost'" } else { "layout = 'none'" };
        Blank(format!("{layout}\n[categories]\nname = {}\ncost = {costs}\nteam = {teams}\n", json!(NAMES)))
    }

    fn with(&self, clues: &[String], questions: &[String]) -> String {
        let questions: String = questions.iter().zip(1..).map(|(ask, n)| format!("q{n} = {}\n", json!(ask))).collect();
        format!("clues = {}\n{}[questions]\n{questions}", json!(clues), self.0)
    }

    /// Some numbers, with nothing in them that could pass the limit on arithmetic.
    fn numbers(&self, count: usize, random: &mut Random) -> Vec<String> {
        let is_accepted = |number: &String| {
            let text = self.with(&[], std::slice::from_ref(number));
            resolve::load(&text, &Budget::UNLIMITED).is_ok()
        };
        std::iter::repeat_with(|| filled(&NUMBERS, random)).filter(is_accepted).take(count).collect()
    }
}

/// A clue that compares one of the numbers with the value that it has in a grid. They are the questions of `asking`.
fn comparison(numbers: &[String], asking: &Puzzle, grid: &Solution, random: &mut Random) -> String {
    let index = random.below(numbers.len());
    let Answer::Number(value) = asking.answer(&asking.questions[index].ask, grid) else {
        panic!("{} is a number", numbers[index])
    };
    let sign = random.pick(&["=", "=", "=", "<=", ">=", "!=", "<"]).unwrap();
    format!("{} * ({}) {sign} {}", value.denom(), numbers[index], value.numer())
}

#[test]
fn sums_agree_with_brute_force() {
    let mut solvable = 0;
    let mut played = 0;
    for mut random in rounds(20, 5) {
        let blank = Blank::new(&mut random);
        let numbers = blank.numbers(4, &mut random);
        let asking = load(&blank.with(&[], &numbers)).puzzle;
        let grids = brute_force(&asking);
        let planted = random.pick(&grids).unwrap();

        let mut clues = Vec::new();
        for _ in 0..=random.below(4) {
            let mut clue = comparison(&numbers, &asking, planted, &mut random);
            if random.one_in(3) {
                let other = comparison(&numbers, &asking, random.pick(&grids).unwrap(), &mut random);
                clue = format!("({clue}) {} ({other})", random.pick(&["or", "xor", "iff"]).unwrap());
            }
            clues.push(clue);
        }
        let text = blank.with(&clues, &[&numbers[..], &[filled(&LISTS, &mut random)]].concat());
        let puzzle = load(&text).puzzle;
        let mut expected: Vec<Solution> =
            grids.into_iter().filter(|grid| puzzle.all_hold(puzzle.statements(), grid)).collect();
        expected.sort();
        for tuning in TUNINGS {
            assert_solutions_are(&expected, &puzzle, tuning, &text);
        }
        solvable += usize::from(!expected.is_empty());
        played += 1;
    }
    assert!(3 * solvable > played);
}
