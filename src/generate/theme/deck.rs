//! Which built-in theme, story and title a puzzle gets.
//!
//! The themes that suit a request are shuffled once into a *deck*, and the puzzles of a run go round that in *laps*. In
//! each lap a theme has its next story and its next title. So nothing comes again until it must, and yet no puzzle
//! needs to know what any other got.

use super::built_in::BuiltInTheme;
use crate::base::random::Random;
use crate::language::PhraseBook;

/// No title comes twice among this many puzzles in a row.
const TITLE_SPAN: usize = 100;
/// Each theme starts from a story and a title that are chosen by a number below this. Every short list's length divides it.
const STARTS: usize = 840;

/// One puzzle's place in the deck.
#[derive(Clone, Copy)]
pub struct ThemeTurn {
    pub theme: &'static BuiltInTheme,
    /// The first puzzle of a seed is number 1, and is in lap 0.
    lap: i128,
    start: usize,
    deck_size: usize,
}

impl ThemeTurn {
    /// There must be a theme, and `random` must be the same for every puzzle of the run.
    pub fn of(number: u64, mut themes: Vec<&'static BuiltInTheme>, random: &mut Random) -> Self {
        random.shuffle(&mut themes);
        let starts: Vec<usize> = themes.iter().map(|_| random.below(STARTS)).collect();
        let dealt_before = i128::from(number) - 1;
        let deck_size = themes.len();
        let place = wrapped(dealt_before, deck_size);
        ThemeTurn {
            theme: themes[place],
            lap: dealt_before.div_euclid(deck_size as i128),
            start: starts[place],
            deck_size,
        }
    }

    /// This lap's one of some choices, of which there must be at least one.
    pub fn pick<'a, T>(&self, choices: &'a [T]) -> &'a T {
        &choices[wrapped(self.lap + self.start as i128, choices.len())]
    }

    /// A title that was picked from so many. If it would come again too soon, it is made a sequel.
    pub fn unrepeated(&self, title: &str, titles: usize, book: &PhraseBook) -> String {
        let parts = TITLE_SPAN.div_ceil(self.deck_size * titles);
        match wrapped(self.lap.div_euclid(titles as i128), parts) {
            0 => title.to_owned(),
            earlier => book.say("sequel", &[("title", title), ("number", &(earlier + 1).to_string())]),
        }
    }
}

/// Where so many steps lead, round a ring of this length.
fn wrapped(steps: i128, length: usize) -> usize {
    steps.rem_euclid(length as i128) as usize
}
