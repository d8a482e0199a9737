//! The questions on a page, with the fields in which the player answers them.

use super::phrases::PagePhrases;
use super::secret::{NO, NO_ONE, YES};
use crate::base::budget::{Abortable, Budget};
use crate::base::number;
use crate::base::text::printable;
use crate::model::{Ask, GuessGame, Puzzle, Quantity};
use maud::{Markup, html};

/// A guess puzzle's number is saved under this if no question asks for it. Other answers go by their question's index.
const NUMBER_KEY: &str = "number";

/// The index of the question that asks for a guess puzzle's number. It labels the box for that number, and so is left
/// out of the list of questions.
fn number_question(puzzle: &Puzzle) -> Option<usize> {
    puzzle.questions.iter().position(|question| question.ask == Ask::Number(Quantity::Answer))
}

pub fn questions(puzzle: &Puzzle, phrases: &PagePhrases, budget: &Budget) -> Abortable<Markup> {
    let left_out = number_question(puzzle);
    let listed: Vec<usize> = (0..puzzle.questions.len()).filter(|&index| Some(index) != left_out).collect();
    let heading = if listed.len() == 1 { phrases.get("question") } else { phrases.get("questions") };
    Ok(html! {
        @if !listed.is_empty() {
            section.questions aria-labelledby="questions" {
                h2 #questions { (heading) }
                @for index in listed {
                    @let () = budget.check()?;
                    (question(puzzle, index, phrases))
                }
            }
        }
    })
}

/// What a guess puzzle has for a board: the guesses, and a box for the number.
pub fn guesses(puzzle: &Puzzle, game: &GuessGame, phrases: &PagePhrases) -> Markup {
    let (key, wording) = match number_question(puzzle) {
        Some(index) => (index.to_string(), puzzle.questions[index].wording.clone()),
        None => (NUMBER_KEY.to_owned(), phrases.get("what-is-the-number")),
    };
    html! {
        dl.guesses {
            @for guess in &game.guesses {
                div {
                    dt dir="auto" { (printable(&guess.name)) }
                    dd { (number::show(guess.value)) }
                }
            }
        }
        (answer_box(&key, &wording, &number_field(&key), phrases))
    }
}

fn question(puzzle: &Puzzle, index: usize, phrases: &PagePhrases) -> Markup {
    let key = index.to_string();
    let field = match puzzle.questions[index].ask {
        Ask::Number(_) => number_field(&key),
        Ask::Truth(_) => menu(&key, [(YES, &*phrases.get("answer-yes")), (NO, &*phrases.get("answer-no"))]),
        Ask::Item(category, _) => {
            menu(&key, puzzle.category(category).labels.iter().map(|label| (label.as_str(), label.as_str())))
        }
        Ask::Everyone(roster, ..) => tick_boxes(&key, &puzzle.entries(roster), phrases),
    };
    answer_box(&key, &puzzle.questions[index].wording, &field, phrases)
}

/// A question's wording, its field, and a button that asks whether the answer is right.
fn answer_box(key: &str, wording: &str, field: &Markup, phrases: &PagePhrases) -> Markup {
    html! {
        div.question data-question=(key) {
            p.wording id=(wording_id(key)) dir=(phrases.authors_direction) { (printable(wording)) }
            div.answer {
                (field)
                button.action type="button" aria-describedby=(wording_id(key)) { (phrases.get("check")) }
            }
        }
    }
}

fn wording_id(key: &str) -> String {
    format!("question-{key}")
}

/// It takes any text, since a player may well type a unit or a currency sign.
fn number_field(key: &str) -> Markup {
    html! {
        span.blank {
            input type="text" autocomplete="off" enterkeyhint="done" aria-labelledby=(wording_id(key));
        }
    }
}

/// `options` are each a value and its label.
fn menu<'a>(key: &str, options: impl IntoIterator<Item = (&'a str, &'a str)>) -> Markup {
    html! {
        span.blank {
            select aria-labelledby=(wording_id(key)) {
                option {}
                @for (value, label) in options {
                    option value=(printable(value)) { (printable(label)) }
                }
            }
        }
    }
}

/// For a question whose answer is any number of a list's entries.
fn tick_boxes(key: &str, entries: &[&str], phrases: &PagePhrases) -> Markup {
    html! {
        div.tick-boxes role="group" aria-labelledby=(wording_id(key)) {
            @for (place, entry) in entries.iter().enumerate() {
                label dir="auto" { input type="checkbox" value=(place); (printable(entry)) }
            }
            label { input type="checkbox" value=(NO_ONE); (phrases.get("no-one")) }
        }
    }
}
