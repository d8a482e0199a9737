//! Matches a clue's brackets while it is masked, and refuses nesting that would overflow the parser's stack.

use super::fault::{Bracket, ClueFault};
use super::words::{first_word, is_among};
use crate::base::limits;
use crate::base::text::is_space;

#[derive(Default)]
pub struct Nesting {
    open: Vec<OpenBracket>,
    /// How many brackets, `if`s and `says`es the parser will be inside at this place. The two words last to the end of
    /// their argument.
    depth: usize,
}

struct OpenBracket {
    bracket: Bracket,
    offset: usize,
    depth_outside: usize,
}

impl Nesting {
    pub fn keyword(&mut self, keyword: &str, offset: usize) -> Result<(), ClueFault> {
        if is_among(keyword, &["if", "says"]) { self.deepen(offset) } else { Ok(()) }
    }

    /// `rest` is the clue from the punctuation mark on.
    pub fn punctuation(&mut self, rest: &str, offset: usize) -> Result<(), ClueFault> {
        match rest.as_bytes()[0] {
            b'(' => self.open(Bracket::Round, offset),
            b'{' => self.open(Bracket::Curly, offset),
            b')' => self.close(Bracket::Round, offset),
            b'}' => self.close(Bracket::Curly, offset),
            b',' => {
                self.comma(&rest[1..]);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// `end` is where the clue's last token ends.
    pub fn finish(&self, end: usize) -> Result<(), ClueFault> {
        match self.open.last() {
            Some(open) => Err(ClueFault::UnclosedBracket { bracket: open.bracket, offset: open.offset, gap: end..end }),
            None => Ok(()),
        }
    }

    fn deepen(&mut self, offset: usize) -> Result<(), ClueFault> {
        self.depth += 1;
        if self.depth > limits::NESTING { Err(ClueFault::TooDeep { span: offset..offset + 1 }) } else { Ok(()) }
    }

    fn open(&mut self, bracket: Bracket, offset: usize) -> Result<(), ClueFault> {
        self.open.push(OpenBracket { bracket, offset, depth_outside: self.depth });
        self.deepen(offset)
    }

    fn close(&mut self, bracket: Bracket, offset: usize) -> Result<(), ClueFault> {
        let Some(open) = self.open.pop() else { return Err(ClueFault::UnopenedBracket { bracket, offset }) };
        if open.bracket != bracket {
            // If an outer bracket is waiting for this one, then one was left out. Otherwise this is the wrong kind.
            let is_awaited = self.open.last().is_some_and(|outer| outer.bracket == bracket);
            let gap = if is_awaited { offset..offset } else { offset..offset + 1 };
            return Err(ClueFault::UnclosedBracket { bracket: open.bracket, offset: open.offset, gap });
        }
        self.depth = open.depth_outside;
        Ok(())
    }

    /// A comma starts a new argument, unless it belongs to an `if` or to a number.
    fn comma(&mut self, after: &str) {
        let Some(open) = self.open.last() else { return };
        let is_in_number = after.starts_with(|c: char| c.is_ascii_digit());
        let is_in_if = is_among(first_word(after.trim_start_matches(is_space)), &["then", "else"]);
        if !is_in_number && !is_in_if {
            self.depth = open.depth_outside + 1;
        }
    }
}
