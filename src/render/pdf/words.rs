//! Where a PDF's words come from: the phrase book for its own, and `English` for what it says of a puzzle.

use super::style::WritingDirection;
use crate::base::text::capitalize;
use crate::deduce::Grade;
use crate::english::English;
use crate::explain::{Step, StepWords};
use crate::language::{PhraseBook, PhraseValue};
use crate::model::{Answer, Ask, Axis, ClueId, Solution};
use crate::render::handout::{GivenSeat, Handout};

fn phrase_book(_handout: &Handout) -> &PhraseBook {
    PhraseBook::english()
}

fn language_tag(_handout: &Handout) -> &str {
    "en"
}

fn base_direction(_handout: &Handout) -> WritingDirection {
    WritingDirection::LeftToRight
}

/// The language of a puzzle, or of a book's own pages, and what a PDF says for itself in it.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    book: &'a PhraseBook,
    /// A tag such as `en`.
    pub language: &'a str,
    pub direction: WritingDirection,
}

impl<'a> Voice<'a> {
    pub fn of(handout: &'a Handout) -> Self {
        Voice { book: phrase_book(handout), language: language_tag(handout), direction: base_direction(handout) }
    }

    /// That of the first puzzle, if there is one.
    pub fn of_book(handouts: &[&'a Handout]) -> Self {
        match handouts.first() {
            Some(first) => Voice::of(first),
            None => Voice { book: PhraseBook::english(), language: "en", direction: WritingDirection::LeftToRight },
        }
    }

    pub fn say(self, message: &str) -> String {
        self.say_with(message, &[])
    }

    /// A message that is missing, or that needs some other variable, shows as its name.
    pub fn say_with(self, message: &str, values: &[(&str, PhraseValue)]) -> String {
        let value_of = |name: &str| values.iter().find(|(own, _)| *own == name).map(|(_, value)| value.clone());
        let said = self.book.patterns(message).first().and_then(|pattern| self.book.fill(pattern, value_of));
        debug_assert!(said.is_some(), "the phrase book cannot say {message}");
        said.unwrap_or_else(|| message.to_owned())
    }

    pub fn grade(self, grade: Grade) -> String {
        self.say(&format!("print-grade-{}", grade.name()))
    }

    /// The marker of an entry in a numbered list.
    pub fn list_number(self, number: usize) -> String {
        self.say_with("print-list-number", &[("number", number.into())])
    }

    /// "a, b and c".
    pub fn all_of(self, parts: impl IntoIterator<Item = impl ToString>) -> String {
        self.list("print-list-and", parts)
    }

    /// "a, b or c".
    pub fn one_of(self, parts: impl IntoIterator<Item = impl ToString>) -> String {
        self.list("print-list-or", parts)
    }

    fn list(self, message: &str, parts: impl IntoIterator<Item = impl ToString>) -> String {
        let mut parts: Vec<String> = parts.into_iter().map(|part| part.to_string()).collect();
        let last = parts.pop().unwrap_or_default();
        if parts.is_empty() {
            return last;
        }
        self.say_with(message, &[("first", parts.join(", ").into()), ("last", last.into())])
    }
}

/// What is said of one puzzle.
pub struct PuzzleWords<'a> {
    pub handout: &'a Handout,
    pub voice: Voice<'a>,
    english: English<'a>,
}

impl<'a> PuzzleWords<'a> {
    pub fn new(handout: &'a Handout) -> Self {
        PuzzleWords { handout, voice: Voice::of(handout), english: English::new(&handout.puzzle) }
    }

    /// Its title, after its number if it has one.
    pub fn title(&self, number: Option<usize>) -> String {
        let title = self.handout.title();
        let Some(number) = number else { return title.to_owned() };
        self.voice.say_with("print-numbered-title", &[("number", number.into()), ("title", title.into())])
    }

    pub fn clue(&self, clue: ClueId) -> String {
        self.english.clue(clue).to_string()
    }

    /// What a player must be told besides the story and the clues.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = self.english.notes();
        if let Some(GivenSeat { who, seat }) = self.handout.given_seat() {
            let fact = self.english.same(who, self.english.seat(seat), true);
            let label = self.handout.puzzle.label(who);
            let values = [("fact", fact.into()), ("who", label.into()), ("seat", (seat + 1).into())];
            notes.push(self.voice.say_with("print-given-seat", &values));
        }
        notes
    }

    /// What a category's items, or the positions, are called: "pet", "seat".
    pub fn noun(&self, axis: impl Into<Axis>) -> String {
        self.english.category_noun(axis)
    }

    pub fn heading(&self, axis: impl Into<Axis>) -> String {
        capitalize(&self.noun(axis))
    }

    pub fn answer(&self, ask: &Ask, answer: &Answer) -> String {
        self.english.answer(ask, answer)
    }

    /// The solution of a guess puzzle, as sentences.
    pub fn solution(&self, solution: &Solution) -> Vec<String> {
        self.english.solution(solution)
    }

    /// Each line of a step, after how deep it lies in what-ifs. These are always in English.
    pub fn step(&self, step: &Step) -> Vec<(usize, String)> {
        StepWords::new(&self.english).lines(step)
    }
}
