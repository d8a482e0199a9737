//! The numbers of the parts of clues, and sets of them as bits, with 64 parts to a word.

use crate::base::mask::Mask;

/// A part of a clue, by its place among the parts of all the clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PartId(u32);

impl PartId {
    /// The limits on a file keep the parts far fewer than 2^32.
    pub const fn new(index: usize) -> Self {
        PartId(index as u32)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The word of a set that it is in.
    pub const fn word(self) -> usize {
        self.index() / 64
    }

    /// Its bit in that word.
    pub fn bit(self) -> u64 {
        u64::bit(self.index() % 64)
    }
}

/// One word of a set of parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartBits {
    pub word: usize,
    pub bits: u64,
}

/// A set of parts that keeps only the words that have members. It grows and shrinks at its high end.
#[derive(Clone, Debug, Default)]
pub struct SparseParts(Vec<PartBits>);

impl SparseParts {
    /// Adds a part, which must not come before any member.
    pub fn push(&mut self, part: PartId) {
        match self.0.last_mut() {
            Some(last) if last.word == part.word() => last.bits |= part.bit(),
            _ => self.0.push(PartBits { word: part.word(), bits: part.bit() }),
        }
    }

    /// Removes this part, and all that come after it.
    pub fn remove_from(&mut self, first: PartId) {
        while self.0.last().is_some_and(|last| last.word > first.word()) {
            self.0.pop();
        }
        if let Some(last) = self.0.last_mut().filter(|last| last.word == first.word()) {
            last.bits &= u64::below(first.index() % 64);
            if last.bits == 0 {
                self.0.pop();
            }
        }
    }

    pub fn words(&self) -> &[PartBits] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_words_with_members_are_kept() {
        let mut parts = SparseParts::default();
        for index in [1, 3, 3, 130, 131, 400] {
            parts.push(PartId::new(index));
        }
        parts.remove_from(PartId::new(131));
        assert_eq!(parts.words(), [PartBits { word: 0, bits: 0b1010 }, PartBits { word: 2, bits: 0b100 }]);
        parts.remove_from(PartId::new(129));
        assert_eq!(parts.words(), [PartBits { word: 0, bits: 0b1010 }]);
    }
}
