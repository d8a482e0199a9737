//! One self-contained page. maud escapes all that an author wrote; the script and style are fixed text.

use super::handout::Handout;
use super::html_board::{DrawnBoard, draw_board};
use super::refusal::Unrenderable;
use super::secret::{NO_ONE, secret};
use crate::base::budget::{Abortable, Budget};
use crate::base::number;
use crate::base::text::{capitalize, fingerprint, paragraphs, printable};
use crate::english::English;
use crate::model::{Ask, GuessGame, Puzzle, PuzzleKind, Quantity};
use maud::{DOCTYPE, Markup, PreEscaped, html};

const SCRIPT: &str = include_str!("../../web/page.js");
const STYLE: &str = include_str!("../../web/page.css");
/// The page may load nothing from anywhere.
const SECURITY_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub fn page(handout: &Handout, budget: &Budget) -> Result<String, Unrenderable> {
    let puzzle = &handout.puzzle;
    let english = English::new(puzzle);
    let board = match &puzzle.kind {
        PuzzleKind::Grid(grid) => draw_board(grid, handout.given_seat(), &english, budget)?,
        PuzzleKind::Guess(game) => DrawnBoard { markup: guesses(puzzle, game), cells: Vec::new() },
    };
    let secret = secret(handout, &english, &board.cells, budget)?;
    let markup = html! {
        (DOCTYPE)
        html lang="en" {
            (head(handout))
            body {
                main data-key=(progress_key(puzzle)) data-secret=(secret) {
                    (header(handout, &english))
                    section.clues aria-labelledby="clues" {
                        (clues(puzzle, &english, budget)?)
                        (questions(puzzle, budget)?)
                    }
                    section.play aria-label="Board" {
                        (board.markup)
                        (controls())
                    }
                }
                script type="module" { (PreEscaped(SCRIPT)) }
            }
        }
    };
    Ok(markup.into_string() + "\n")
}

/// Saved progress is found again by this, so it must stay the same for the same puzzle in every release. It therefore
/// rests only on what the author wrote.
fn progress_key(puzzle: &Puzzle) -> String {
    let mut lines = vec![puzzle.layout().name().to_owned(), puzzle.title.clone().unwrap_or_default()];
    match &puzzle.kind {
        PuzzleKind::Grid(grid) => {
            for category in &grid.categories {
                lines.push(category.name.clone());
                lines.extend_from_slice(&category.labels);
            }
        }
        PuzzleKind::Guess(game) => {
            for guess in &game.guesses {
                lines.push(format!("{}={}", guess.name, number::show(guess.value)));
            }
        }
    }
    lines.extend(puzzle.clues.iter().map(|clue| clue.rule.clone()));
    format!("puzzle:v1:{:016x}", fingerprint(&lines.join("\n")))
}

fn head(handout: &Handout) -> Markup {
    html! {
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            meta http-equiv="Content-Security-Policy" content=(SECURITY_POLICY);
            title { (printable(handout.title())) }
            style { (PreEscaped(STYLE)) }
        }
    }
}

fn header(handout: &Handout, english: &English) -> Markup {
    html! {
        header {
            h1 dir="auto" { (printable(handout.title())) }
            p.byline {
                @if let Some(grade) = handout.grade {
                    span.grade { (capitalize(grade.name())) }
                }
                (printable(&handout.credits().join(" · ")))
            }
            @if let Some(story) = &handout.puzzle.story {
                @for paragraph in paragraphs(story) {
                    p dir="auto" { (paragraph) }
                }
            }
            @for note in handout.notes(english) {
                p.note { (printable(&note)) }
            }
        }
    }
}

fn clues(puzzle: &Puzzle, english: &English, budget: &Budget) -> Abortable<Markup> {
    Ok(html! {
        h2 #clues { "Clues" }
        ol {
            @for clue in puzzle.clue_ids() {
                @let () = budget.check()?;
                li {
                    button.clue type="button" aria-pressed="false" dir="auto" title="Strike out this clue" {
                        (printable(&english.clue(clue)))
                    }
                }
            }
        }
    })
}

/// The index of the question that asks for a guess puzzle's number. It labels the box for that number, and so is left
/// out of the list of questions.
fn number_question(puzzle: &Puzzle) -> Option<usize> {
    puzzle.questions.iter().position(|question| question.ask == Ask::Number(Quantity::Answer))
}

fn questions(puzzle: &Puzzle, budget: &Budget) -> Abortable<Markup> {
    let left_out = number_question(puzzle);
    let listed: Vec<usize> = (0..puzzle.questions.len()).filter(|&index| Some(index) != left_out).collect();
    Ok(html! {
        @match listed.len() {
            0 => {}
            1 => { h2 { "Question" } }
            _ => { h2 { "Questions" } }
        }
        @for index in listed {
            @let () = budget.check()?;
            (question(puzzle, index))
        }
    })
}

/// A question, and where the player types or picks its answer.
fn question(puzzle: &Puzzle, index: usize) -> Markup {
    let wording = printable(&puzzle.questions[index].wording);
    let field = match puzzle.questions[index].ask {
        Ask::Number(_) => html! {
            input type="text" autocomplete="off" data-question=(index);
        },
        Ask::Truth(_) => html! {
            select data-question=(index) {
                option {}
                option { "yes" }
                option { "no" }
            }
        },
        Ask::Item(category, _) => html! {
            select data-question=(index) {
                option {}
                @for label in &puzzle.category(category).labels {
                    option value=(printable(label)) { (printable(label)) }
                }
            }
        },
        Ask::Everyone(roster, ..) => return tick_boxes(&wording, index, &puzzle.entries(roster)),
    };
    html! {
        label.question {
            span dir="auto" { (wording) }
            (field)
        }
    }
}

/// A question whose answer is any number of a list's entries.
fn tick_boxes(wording: &str, question: usize, entries: &[&str]) -> Markup {
    html! {
        fieldset.question data-question=(question) {
            legend dir="auto" { (wording) }
            @for (place, entry) in entries.iter().enumerate() {
                label dir="auto" { input type="checkbox" value=(place); (printable(entry)) }
            }
            label { input type="checkbox" value=(NO_ONE); "no one" }
        }
    }
}

/// What a guess puzzle has for a board: the guesses, and a box for the number.
fn guesses(puzzle: &Puzzle, game: &GuessGame) -> Markup {
    let question = number_question(puzzle);
    let wording = match question {
        Some(index) => &puzzle.questions[index].wording,
        None => "What is the number?",
    };
    html! {
        table.guesses {
            tbody {
                @for guess in &game.guesses {
                    tr {
                        th scope="row" { (printable(&guess.name)) }
                        td { (number::show(guess.value)) }
                    }
                }
            }
        }
        label.number {
            (printable(wording))
            input #number type="text" inputmode="decimal" autocomplete="off" data-question=[question];
        }
    }
}

fn controls() -> Markup {
    html! {
        noscript {
            p { "Marking the board needs JavaScript. The page can be printed as it is." }
        }
        div.controls {
            div #status role="status" aria-live="polite" {}
            div.buttons {
                button #undo type="button" { "Undo" }
                button #check type="button" { "Any mistakes?" }
                button #hint type="button" { "Hint" }
                button #reset type="button" { "Start again" }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::testing::{TRIO, assert_stops_at_check, explained, with_many_clues};

    #[test]
    fn a_page_of_very_many_clues_can_be_cancelled() {
        let handout = with_many_clues(100_000);
        assert_stops_at_check(5_000, |budget| page(&handout, budget));
    }

    #[test]
    fn saved_progress_keeps_its_cell_ids() {
        let in_a_row = explained(&format!("layout = \"row\"\n{TRIO}"));
        let page = page(&in_a_row, &Budget::UNLIMITED).unwrap();
        // The positions count as the axis after the last category.
        assert!(page.contains(r#"data-who="2.0" data-item="1.2" data-most="1" aria-label="Position 1 and Eel""#));
    }
}
