//! One self-contained page. maud escapes all that an author wrote; the script and style are fixed text.

use super::handout::Handout;
use super::html_assets::{script, style};
use super::html_board::{DrawnBoard, draw_board};
use super::html_controls::{controls, pane};
use super::html_questions::{guesses, questions};
use super::phrases::PagePhrases;
use super::refusal::Unrenderable;
use super::secret::secret;
use super::setup::setup;
use crate::base::budget::{Abortable, Budget};
use crate::base::number;
use crate::base::text::{fingerprint, paragraphs, printable};
use crate::model::{Clue, Puzzle, PuzzleKind};
use crate::sentences::PlayerWords;
use maud::{DOCTYPE, Markup, PreEscaped, html};

/// The page may load nothing from anywhere.
const SECURITY_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub fn page(handout: &Handout, budget: &Budget) -> Result<String, Unrenderable> {
    let puzzle = &handout.puzzle;
    let words = PlayerWords::new(puzzle);
    let phrases = &PagePhrases::new(&puzzle.wording.language);
    let board = match &puzzle.kind {
        PuzzleKind::Grid(grid) => draw_board(grid, &words, phrases, budget)?,
        PuzzleKind::Guess(game) => {
            DrawnBoard { markup: guesses(puzzle, game, phrases), cells: Vec::new(), is_staircase: false }
        }
    };
    let secret = secret(handout, &words, &board.cells, budget)?;
    let setup = setup(handout, &words, &board, phrases);
    let reading = html! {
        (header(handout, &words, phrases))
        (clues(handout, phrases, budget)?)
        (questions(puzzle, phrases, budget)?)
    };
    let markup = html! {
        (DOCTYPE)
        html lang=(puzzle.wording.language.tag()) {
            (head(handout))
            body {
                // A board to mark shares the screen with the clues. Anything else is one column of text.
                main.split[!board.cells.is_empty()]
                    data-key=(progress_key(puzzle)) data-setup=(setup) data-secret=(secret)
                {
                    div.reading { (pane(&reading)) }
                    section.board aria-label=(phrases.get("board")) { (pane(&board.markup)) }
                    (controls(&board, phrases))
                }
                script type="module" { (PreEscaped(script())) }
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
            style { (PreEscaped(style())) }
        }
    }
}

fn header(handout: &Handout, words: &PlayerWords, phrases: &PagePhrases) -> Markup {
    let author = handout.puzzle.author.iter().map(|author| phrases.fill("by", &[("author", author)]));
    let source = handout.puzzle.source.iter().map(|source| phrases.fill("from", &[("source", source)]));
    let credits: Vec<String> = author.chain(source).collect();
    html! {
        header {
            h1 dir=(phrases.authors_direction) { (printable(handout.title())) }
            p.byline dir=(phrases.direction) {
                @if let Some(grade) = handout.grade {
                    span.grade { (phrases.fill("grade", &[("grade", grade.name())])) }
                }
                (printable(&credits.join(" · ")))
            }
            @if let Some(story) = &handout.puzzle.story {
                @for paragraph in paragraphs(story) {
                    p dir=(phrases.authors_direction) { (paragraph) }
                }
            }
            @for note in words.notes() {
                p.note dir=(phrases.direction) { (printable(&note)) }
            }
        }
    }
}

fn clues(handout: &Handout, phrases: &PagePhrases, budget: &Budget) -> Abortable<Markup> {
    let direction = |clue: &Clue| if clue.text.is_some() { phrases.authors_direction } else { phrases.direction };
    Ok(html! {
        section.clues aria-labelledby="clues" dir=(phrases.direction) {
            h2 #clues { (phrases.get("clues")) }
            ol {
                @for (clue, sentence) in handout.puzzle.clues.iter().zip(&handout.clues) {
                    @let () = budget.check()?;
                    li {
                        button.clue type="button" aria-pressed="false" dir=(direction(clue)) title=(phrases.get("strike-clue")) {
                            (printable(sentence))
                        }
                    }
                }
            }
        }
    })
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
        assert!(page.contains(r#"data-who="2.0" data-item="1.2" aria-label="Position 1 and Eel""#));
    }
}
