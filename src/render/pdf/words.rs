//! Where a PDF's words come from: the phrase book for its own, and `PlayerWords` for what it says of a puzzle.

use super::style::WritingDirection;
use crate::base::number;
use crate::base::text::capitalize;
use crate::deduce::Grade;
use crate::english::English;
use crate::explain::{Step, StepWords};
use crate::language::{Language, PhraseValue};
use crate::model::{Answer, Ask, Axis, Solution};
use crate::render::handout::{GivenSeat, Handout};
use crate::sentences::PlayerWords;
use std::sync::LazyLock;

/// The language of a puzzle, or of a book's own pages, and what a PDF says for itself in it.
#[derive(Clone, Copy)]
pub struct Voice<'a> {
    language: &'a Language,
    pub direction: WritingDirection,
}

impl<'a> Voice<'a> {
    fn new(language: &'a Language) -> Self {
        let direction =
            if language.is_right_to_left() { WritingDirection::RightToLeft } else { WritingDirection::LeftToRight };
        Voice { language, direction }
    }

    pub fn of(handout: &'a Handout) -> Self {
        Voice::new(&handout.puzzle.wording.language)
    }

    /// That of the first puzzle, if there is one.
    pub fn of_book(handouts: &[&'a Handout]) -> Self {
        handouts.first().map_or_else(Voice::english, |first| Voice::of(first))
    }

    fn english() -> Self {
        static ENGLISH: LazyLock<Language> = LazyLock::new(Language::default);
        Voice::new(&ENGLISH)
    }

    /// Such as `en`.
    pub fn tag(self) -> String {
        self.language.tag().to_string()
    }

    pub fn say(self, message: &str) -> String {
        self.say_with(message, &[])
    }

    pub fn say_with(self, message: &str, values: &[(&str, PhraseValue)]) -> String {
        self.language.book().say_with(message, values)
    }

    pub fn grade(self, grade: Grade) -> String {
        self.say_with("page-grade", &[("grade", grade.name().into())])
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
    words: PlayerWords<'a>,
}

impl<'a> PuzzleWords<'a> {
    pub fn new(handout: &'a Handout) -> Self {
        PuzzleWords { handout, voice: Voice::of(handout), words: PlayerWords::new(&handout.puzzle) }
    }

    /// Its title, after its number if it has one.
    pub fn title(&self, number: Option<usize>) -> String {
        let title = self.handout.title();
        let Some(number) = number else { return title.to_owned() };
        self.voice.say_with("print-numbered-title", &[("number", number.into()), ("title", title.into())])
    }

    /// What a player must be told besides the story and the clues.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = self.words.notes();
        if let Some(GivenSeat { who, seat }) = self.handout.given_seat() {
            notes.push(self.voice.say_with("print-given-seat", &[("fact", self.words.seated(who, seat).into())]));
        }
        notes
    }

    /// What a category's items, or the positions, are called: "pet", "seat".
    pub fn noun(&self, axis: impl Into<Axis>) -> String {
        self.words.noun(axis)
    }

    pub fn heading(&self, axis: impl Into<Axis>) -> String {
        capitalize(&self.noun(axis))
    }

    pub fn answer(&self, ask: &Ask, answer: &Answer) -> String {
        self.words.answer(ask, answer)
    }

    /// The solution of a guess puzzle, as sentences.
    pub fn solution(&self, solution: &Solution) -> Vec<String> {
        match (self.words.english(), solution) {
            (Some(english), _) => english.solution(solution),
            (None, Solution::Number(answer)) => {
                vec![self.voice.say_with("print-hint-candidates", &[("numbers", number::show(*answer).into())])]
            }
            (None, Solution::Grid(_)) => Vec::new(),
        }
    }

    /// The steps of an explanation are always in English.
    pub fn voice_of_steps(&self) -> Voice<'a> {
        if self.words.english().is_some() { self.voice } else { Voice::english() }
    }

    /// Each line of a step, after how deep it lies in what-ifs.
    pub fn step(&self, step: &Step) -> Vec<(usize, String)> {
        match self.words.english() {
            Some(english) => StepWords::new(english).lines(step),
            None => StepWords::new(&English::new(&self.handout.puzzle)).lines(step),
        }
    }
}
