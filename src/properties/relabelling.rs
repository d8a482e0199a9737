//! Whatever the labels, a clue that the program writes is read back with the same meaning.

use super::brute_force::brute_force;
use super::draft::Draft;
use super::{load, rounds};
use crate::base::budget::Budget;
use crate::base::code::Code;
use crate::base::random::Random;
use crate::model::{Person, Piece, Quantity, Statement};
use crate::resolve::{self, Resolved};
use crate::{Generator, Input, Recipe, Theme, Verdict};
use serde_json::json;

/// A `|` divides them.
const ODD_LABELS: &str = "at 2|at 1|at|End|end|first|top|middle|directly|Go Somewhere|says|Simon|Simon Says|x|x0|X1|x0: x0|or else|\
    not at|and not|if|Left|next to|left_of|2|1.|-3|1e3|1,000|$5|7:30|5 lbs|’|'Tis|5' 6\"|“|say \"hi\"|_|a=b|= Ann|C#|Dog.|\
    Mr. Smith|Rock|Roll|Rock and Roll|yes|no|answer|odd|count|pet(Ann)|age.20|in {|אב|élan|ÉLAN|sea lion|Sea_Lion|clues";
const ODD_CATEGORIES: [&str; 10] =
    ["position", "at", "max", "all", "age (years)", "first", "left", "directly", "who", "house"];

fn odd_labels(count: usize, random: &mut Random) -> Vec<String> {
    let mut labels: Vec<&str> = ODD_LABELS.split('|').collect();
    random.shuffle(&mut labels);
    labels[..count].iter().map(|label| json!(label).to_string()).collect()
}

/// The same puzzle under other names. `None` if it is refused, as it is when two labels are too much alike.
fn relabelled(draft: &Draft, random: &mut Random) -> Option<(Resolved, String)> {
    let mut odd = draft.clone();
    let pets = odd_labels(draft.people, random);
    for category in &mut odd.categories {
        match category.name {
            "name" => category.items = odd_labels(draft.people, random),
            "pet" | "likes" => category.items.clone_from(&pets),
            _ => {}
        }
        if category.name == "pet" {
            category.name = random.pick(&ODD_CATEGORIES).unwrap();
        }
    }
    let text = odd.text();
    Some((resolve::load(&text, &Budget::UNLIMITED).ok()?, text))
}

/// Whether a statement needs the items of a list of words to be numbers, or labels to be the same as before. A bare
/// number for a position does too, and only an author writes that.
fn depends_on_labels(statement: &Statement, tame: &Resolved) -> bool {
    let mut depends = false;
    statement.visit(&mut |piece| {
        depends |= match piece {
            Piece::Quantity(Quantity::Value(category, _)) => !tame.puzzle.category(*category).is_numeric(),
            Piece::Statement(Statement::SameLabel(..)) | Piece::Person(Person::Seat(_)) => true,
            _ => false,
        }
    });
    depends
}

#[test]
fn a_clue_that_is_written_out_means_the_same_whatever_the_labels() {
    let mut compared = 0;
    for mut random in rounds(21, 60) {
        let draft = Draft { tail: String::new(), rotates: false, ..Draft::small(&mut random) };
        let tame = load(&draft.text());
        let Some((odd, text)) = relabelled(&draft, &mut random) else { continue };
        let grids = brute_force(&odd.puzzle);
        for _ in 0..8 {
            let statement = tame.statement(&draft.random_clue(&mut random)).unwrap();
            if depends_on_labels(&statement, &tame) {
                continue;
            }
            let written = odd.notation().clue(&statement);
            let again = match odd.statement(&written) {
                Err(problems) if problems[0].code == Code::TwoNumbers => continue,
                other => other.unwrap_or_else(|problems| panic!("{written}\n{}\n{text}", problems[0].message)),
            };
            for grid in grids.iter().step_by(1 + grids.len() / 50) {
                assert_eq!(odd.puzzle.holds(&statement, grid), odd.puzzle.holds(&again, grid), "{written}\n{text}");
            }
            compared += 1;
        }
    }
    assert!(compared > 200, "{compared}");
}

#[test]
fn a_puzzle_that_is_generated_can_be_solved_whatever_the_labels() {
    let mut generated = 0;
    for mut random in rounds(22, 12) {
        let layout = random.pick(&["row", "circle", "none", "floors"]).unwrap();
        let mut text = format!("layout = '{layout}'\n[categories]\n");
        let mut categories = ODD_CATEGORIES;
        random.shuffle(&mut categories);
        for category in &categories[..3] {
            text += &format!("'{category}' = [{}]\n", odd_labels(4, &mut random).join(", "));
        }
        let Ok(theme) = Input::new(text.as_str()).load() else { continue };
        let recipe = Recipe::default().with_theme(Theme::of(&theme));
        let file = Generator::new(recipe, 1).unwrap().make(1).unwrap().text().to_owned();
        let puzzle = Input::new(file.as_str()).load().unwrap_or_else(|error| panic!("{error}\n{file}"));
        assert_eq!(puzzle.run(2).unwrap().verdict(), Verdict::Unique, "{file}");
        generated += 1;
    }
    assert!(generated > 6);
}
