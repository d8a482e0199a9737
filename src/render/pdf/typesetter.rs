//! Measures text, and breaks it into lines.

use super::error::TypesetResult;
use super::fonts::Fonts;
use super::style::{FontStyle, TextStyle};
use crate::base::budget::Budget;
use crate::base::text::{printable, shorten};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use textwrap::WordSeparator;

/// The width in ems of each word that has been measured. Shaping is slow, and most words come up again.
type WordWidths = RefCell<FxHashMap<String, f32>>;

pub struct Typesetter<'a> {
    fonts: &'a Fonts<'a>,
    pub budget: &'a Budget,
    /// In the order of `FontStyle`.
    widths: [WordWidths; 3],
}

impl<'a> Typesetter<'a> {
    pub fn new(fonts: &'a Fonts<'a>, budget: &'a Budget) -> Self {
        Typesetter { fonts, budget, widths: Default::default() }
    }

    pub fn width(&self, text: &str, style: TextStyle) -> TypesetResult<f32> {
        let mut ems = 0.0;
        for word in text.split_inclusive(' ') {
            ems += self.word_width(word, style.font)?;
        }
        Ok(ems * style.size)
    }

    /// The width of the widest of some texts, or 0 if there are none.
    pub fn widest<'t>(&self, texts: impl IntoIterator<Item = &'t String>, style: TextStyle) -> TypesetResult<f32> {
        let mut widest: f32 = 0.0;
        for text in texts {
            widest = widest.max(self.width(text, style)?);
        }
        Ok(widest)
    }

    fn word_width(&self, word: &str, font_style: FontStyle) -> TypesetResult<f32> {
        self.budget.check()?;
        let mut widths = self.widths[font_style as usize].borrow_mut();
        if let Some(&width) = widths.get(word) {
            return Ok(width);
        }
        let width = self.fonts.measure(word, font_style, self.budget)?;
        widths.insert(word.to_owned(), width);
        Ok(width)
    }

    /// Breaks text into lines no wider than `room`. A word that is too wide for a line may break at any character.
    pub fn wrap(&self, text: &str, style: TextStyle, room: f32) -> TypesetResult<Vec<String>> {
        let text = printable(text);
        let mut filler = LineFiller { typesetter: self, style, room, lines: Vec::new(), used: 0.0 };
        for word in WordSeparator::UnicodeBreakProperties.find_words(&text) {
            let with_spaces = [word.word, word.whitespace].concat();
            if self.width(word.word, style)? > room {
                for character in with_spaces.split_inclusive(|_: char| true) {
                    filler.add(character)?;
                }
            } else {
                filler.add(&with_spaces)?;
            }
        }
        Ok(filler.finish())
    }

    /// As much of some text as fits on one line, with an ellipsis if that is not all of it.
    pub fn shortened(&self, text: &str, style: TextStyle, room: f32) -> TypesetResult<String> {
        if self.width(text, style)? <= room {
            return Ok(text.to_owned());
        }
        // Hardly any character is narrower than a quarter of an em.
        let most_characters = (4.0 * room / style.size) as usize;
        for kept in (0..most_characters).rev() {
            let short = shorten(text, kept);
            if self.width(&short, style)? <= room {
                return Ok(short.into_owned());
            }
        }
        Ok(String::new())
    }
}

/// Puts as much on each line as will fit.
struct LineFiller<'a> {
    typesetter: &'a Typesetter<'a>,
    style: TextStyle,
    room: f32,
    lines: Vec<String>,
    /// The width of the last line so far.
    used: f32,
}

impl LineFiller<'_> {
    /// Adds text that must not be broken. Spaces at its end may hang over the end of the line, and text with no width,
    /// such as an accent, always stays with what came before it.
    fn add(&mut self, piece: &str) -> TypesetResult<()> {
        let visible_width = self.typesetter.width(piece.trim_end(), self.style)?;
        let overflows = visible_width > 0.0 && self.used + visible_width > self.room;
        match self.lines.last_mut() {
            Some(line) if !overflows => line.push_str(piece),
            _ => {
                self.lines.push(piece.to_owned());
                self.used = 0.0;
            }
        }
        self.used += self.typesetter.width(piece, self.style)?;
        Ok(())
    }

    fn finish(mut self) -> Vec<String> {
        for line in &mut self.lines {
            line.truncate(line.trim_end().len());
        }
        self.lines
    }
}
