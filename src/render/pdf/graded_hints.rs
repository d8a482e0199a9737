//! A paperback's hints. The first says where to start, and the others give away a fact from a third and from two thirds
//! of the way through the explanation. No round faces another, so that looking up one does not show the next.

use super::design::is_right_hand;
use super::error::TypesetResult;
use super::front_pages::rule_for_notes;
use super::graphic::Structure;
use super::pages::Pages;
use super::style::TextStyle;
use super::words::PuzzleWords;
use crate::base::number::{self, Number};
use crate::base::text::capitalize;
use crate::explain::{CellMark, Technique};
use crate::model::{Attribute, LogicGrid, PuzzleKind, Solution};
use crate::render::refusal::Unrenderable;

const ROUNDS: [&str; 3] = ["print-hints-first", "print-hints-second", "print-hints-third"];

/// Up to one hint for each round. Only a sound puzzle has any.
pub fn hints_for(words: &PuzzleWords) -> Vec<String> {
    const MOST_CLUES_NAMED: usize = 4;
    let handout = words.handout;
    let Some(first) = handout.steps.iter().find(|step| !step.clues.is_empty() && handout.is_sound()) else {
        return Vec::new();
    };
    let clues = &first.clues[..first.clues.len().min(MOST_CLUES_NAMED)];
    let listed = words.voice.all_of(clues.iter().map(|clue| clue.number()));
    let mut hints =
        vec![words.voice.say_with("page-hint-clues-only", &[("count", clues.len().into()), ("clues", listed.into())])];
    match &handout.puzzle.kind {
        PuzzleKind::Grid(grid) => {
            hints.extend(telling_marks(words, grid).into_iter().map(|mark| say_mark(words, grid, mark)))
        }
        PuzzleKind::Guess(_) => {
            let bounding =
                handout.puzzle.clues[clues[0]].statement.as_ref().filter(|statement| statement.bounds_answer());
            if let Some(statement) = bounding {
                hints.extend(narrowing_hints(words, &handout.puzzle.answers_allowed_by(statement)));
            }
        }
    }
    hints
}

/// The marks to give away. A yes that takes some thought is best, then any yes, and then a no.
fn telling_marks(words: &PuzzleWords, grid: &LogicGrid) -> Vec<CellMark> {
    let marks_where = |is_wanted: fn(Technique, CellMark) -> bool| -> Vec<CellMark> {
        let steps = words.handout.steps.iter().filter(|step| step.technique != Technique::Viewpoint);
        let marks = steps.flat_map(|step| step.marks.iter().filter(move |&&mark| is_wanted(step.technique, mark)));
        marks.copied().filter(|mark| !grid.is_role_denial(mark.item) && !grid.is_role_denial(mark.who)).collect()
    };
    let choices = [
        marks_where(|technique, mark| mark.holds && technique != Technique::Direct),
        marks_where(|_, mark| mark.holds),
        marks_where(|_, _| true),
    ];
    let marks = choices.iter().find(|marks| marks.len() >= 2).unwrap_or(&choices[2]);
    let mut places = vec![marks.len().saturating_sub(1) / 3, 2 * marks.len() / 3];
    places.dedup();
    places.into_iter().filter_map(|place| marks.get(place).copied()).collect()
}

fn say_mark(words: &PuzzleWords, grid: &LogicGrid, mark: CellMark) -> String {
    // A name comes first, and a place last.
    let mut ends = [mark.who, mark.item];
    ends.sort_by_key(|end| end.axis);
    let [who, item] = ends.map(|end| name_of(words, grid, end));
    let message = if mark.holds { "print-hint-yes" } else { "print-hint-no" };
    capitalize(&words.voice.say_with(message, &[("who", who.into()), ("item", item.into())]))
}

/// An item's label, with its category if the label is only a number or is also in another category.
fn name_of(words: &PuzzleWords, grid: &LogicGrid, attribute: Attribute) -> String {
    let noun = words.noun(attribute.axis);
    let Some(item) = attribute.item() else {
        return words
            .voice
            .say_with("print-hint-place", &[("noun", noun.into()), ("number", (attribute.index + 1).into())]);
    };
    if grid.categories[item.category].is_role {
        return words.heading(item.category);
    }
    let label = grid.label(item);
    let uses = grid.categories.iter().flat_map(|category| &category.labels).filter(|other| *other == label).count();
    if uses == 1 && label.contains(char::is_alphabetic) {
        return label.to_owned();
    }
    words.voice.say_with("print-hint-item", &[("label", label.into()), ("noun", noun.into())])
}

/// For a guess puzzle: the numbers that the first clue allows, and then one of them that is wrong.
fn narrowing_hints(words: &PuzzleWords, candidates: &[Number]) -> Vec<String> {
    const MOST_LISTED: usize = 12;
    let voice = words.voice;
    let (Some(&least), Some(&most)) = (candidates.iter().min(), candidates.iter().max()) else { return Vec::new() };
    let mut hints = Vec::new();
    if candidates.len() > MOST_LISTED {
        let values = [("least", number::show(least).into()), ("most", number::show(most).into())];
        hints.push(voice.say_with("print-hint-range", &values));
    } else if candidates.len() > 1 {
        let numbers = voice.one_of(candidates.iter().map(|&candidate| number::show(candidate)));
        hints.push(voice.say_with("print-hint-candidates", &[("numbers", numbers.into())]));
    }
    // With only two, ruling one out would be the answer.
    if let Some(Solution::Number(answer)) = words.handout.outcome.solutions.first()
        && let Some(&wrong) = candidates.iter().find(|&candidate| candidate != answer)
        && candidates.len() > 2
    {
        hints.push(voice.say_with("print-hint-not", &[("number", number::show(wrong).into())]));
    }
    hints
}

/// Lays out the hints of each puzzle, round by round, from a right-hand page. It returns the indices of the pages that
/// each puzzle's are on.
pub fn lay_out_hints<'a>(
    pages: &mut Pages<'a>,
    puzzles: &[PuzzleWords<'a>],
    hints: &[Vec<String>],
) -> Result<Vec<Vec<usize>>, Unrenderable> {
    let style = TextStyle::plain(pages.design.body_sizes[2]);
    let mut places = vec![Vec::new(); puzzles.len()];
    let round_count = hints.iter().map(Vec::len).max().unwrap_or(0);
    for (round, message) in ROUNDS.iter().enumerate().take(round_count) {
        let indent =
            start_round(pages, round, message, puzzles.len(), style).map_err(|error| error.within("a heading"))?;
        pages.within(Structure::List, |pages| -> Result<(), Unrenderable> {
            for (index, words) in puzzles.iter().enumerate() {
                let Some(hint) = hints[index].get(round) else { continue };
                let book_voice = std::mem::replace(&mut pages.voice, words.voice);
                let page = lay_out_hint(pages, index + 1, hint, style, indent);
                pages.voice = book_voice;
                places[index].push(page.map_err(|error| error.within(&words.handout.name))?);
            }
            Ok(())
        })?;
    }
    Ok(places)
}

/// Returns the indent of the round's list.
fn start_round(pages: &mut Pages, round: usize, message: &str, puzzles: usize, style: TextStyle) -> TypesetResult<f32> {
    if round == 0 {
        pages.prose(&pages.voice.say("print-hints-text"), TextStyle::italic(style.size).centred())?;
        pages.move_down(style.size * 0.6);
    } else {
        pages.turn_page();
        pages.use_one_column();
        if is_right_hand(pages.page()) {
            rule_for_notes(pages)?;
            pages.turn_page();
        }
    }
    let title = pages.voice.say(message);
    pages.make_room(style.size * 6.0);
    pages.bookmark(2, &title);
    pages.heading(2, &title, TextStyle::bold(style.size * 1.3).centred())?;
    pages.move_down(style.size);
    if puzzles as f32 * style.size * 1.6 > pages.room() {
        pages.use_columns(style.size * 16.0);
    }
    pages.list_indent(puzzles, style)
}

/// Returns the index of the page on which it starts.
fn lay_out_hint(pages: &mut Pages, number: usize, hint: &str, style: TextStyle, indent: f32) -> TypesetResult<usize> {
    let marker = pages.voice.list_number(number);
    pages.keep_together(pages.height_of(|pages| pages.list_entry(&marker, hint, style, indent))?);
    let page = pages.page();
    pages.list_entry(&marker, hint, style, indent)?;
    pages.move_down(style.size * 0.2);
    Ok(page)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::testing::{explained, without_clues};

    #[test]
    fn the_facts_that_hints_give_are_true_and_in_no_clue() {
        let handout = explained(include_str!("../../../puzzles/zebra.toml"));
        let words = PuzzleWords::new(&handout);
        let grid = handout.puzzle.logic_grid();
        let marks = telling_marks(&words, grid);
        assert_eq!(marks.len(), 2);
        for mark in marks {
            assert!(handout.puzzle.holds(&mark.to_statement(grid), &handout.outcome.solutions[0]));
            let mut direct = handout.steps.iter().filter(|step| step.technique == Technique::Direct);
            assert!(direct.all(|step| !step.marks.contains(&mark)));
        }
        let hints = hints_for(&words);
        assert!(hints[0].starts_with("Look at clue") && hints[2].contains(" go together."), "{hints:?}");
    }

    #[test]
    fn a_guess_puzzle_has_its_candidates_for_a_hint() {
        let handout = explained(include_str!("../../../puzzles/pumpkins.toml"));
        let hints = hints_for(&PuzzleWords::new(&handout));
        assert!(hints[1].starts_with("The number is ") && hints[1].contains(" or "), "{hints:?}");
    }

    #[test]
    fn an_unsound_puzzle_has_no_hints() {
        assert!(hints_for(&PuzzleWords::new(&without_clues("row", 3, 2))).is_empty());
    }
}
