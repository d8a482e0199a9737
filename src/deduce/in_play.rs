//! Which parts of clues a run may use, and which of those could show something new.
//!
//! A part is *watched* at each grade at which it could show more once one of its rows changes. After such a change it
//! is *unread* at those grades, until it is read at each. Both are sets of bits, with 64 parts to a word.

use super::grade::Grade;
use super::part::CluePart;
use super::part_set::{PartBits, PartId, SparseParts};
use crate::base::mask::Mask;
use std::ops::{Index, IndexMut};

/// The grades at which a single clue can be read.
pub const CLUE_GRADES: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];

/// One word of parts for each of `CLUE_GRADES`.
#[derive(Clone, Copy, Default)]
struct PartsByGrade([u64; CLUE_GRADES.len()]);

impl Index<Grade> for PartsByGrade {
    type Output = u64;

    fn index(&self, grade: Grade) -> &u64 {
        &self.0[grade as usize]
    }
}

impl IndexMut<Grade> for PartsByGrade {
    fn index_mut(&mut self, grade: Grade) -> &mut u64 {
        &mut self.0[grade as usize]
    }
}

/// The state of 64 parts.
#[derive(Clone, Copy, Default)]
struct PartWord {
    watched: PartsByGrade,
    unread: PartsByGrade,
}

#[derive(Clone, Default)]
pub struct PartsInPlay {
    /// It reaches only as far as the last part that has been in play.
    words: Vec<PartWord>,
}

impl PartsInPlay {
    /// Becomes a copy of another, in the room that it has already.
    pub fn copy_from(&mut self, other: &Self) {
        self.words.clone_from(&other.words);
    }

    /// Brings a part into play. Every part is read at least once at the easy grade.
    #[inline]
    pub fn insert(&mut self, id: PartId, part: &CluePart) {
        if self.words.len() <= id.word() {
            self.words.resize(id.word() + 1, PartWord::default());
        }
        let word = &mut self.words[id.word()];
        word.unread[Grade::Easy] |= id.bit();
        for grade in CLUE_GRADES {
            if part.is_worth_rereading(grade) {
                word.watched[grade] |= id.bit();
                word.unread[grade] |= id.bit();
            }
        }
    }

    pub fn remove(&mut self, part: PartId) {
        let word = &mut self.words[part.word()];
        for grade in CLUE_GRADES {
            word.watched[grade] &= !part.bit();
            word.unread[grade] &= !part.bit();
        }
    }

    /// Notes that a row which these parts read has changed. They need not be in play.
    #[inline]
    pub fn wake(&mut self, parts: &SparseParts) {
        for &PartBits { word, bits } in parts.words() {
            let Some(word) = self.words.get_mut(word) else { break };
            for grade in CLUE_GRADES {
                word.unread[grade] |= word.watched[grade] & bits;
            }
        }
    }

    #[inline]
    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    /// The first part in one word that is unread at a grade. From here on it counts as read.
    #[inline]
    pub fn take_unread(&mut self, word: usize, grade: Grade) -> Option<PartId> {
        let unread = &mut self.words[word].unread[grade];
        let bit = unread.members().next()?;
        *unread &= !u64::bit(bit);
        Some(PartId::new(64 * word + bit))
    }

    /// The first part from this one on that is unread at a grade. It stays unread.
    pub fn next_unread(&self, from: PartId, grade: Grade) -> Option<PartId> {
        self.words.iter().enumerate().skip(from.word()).find_map(|(index, word)| {
            let passed = if index == from.word() { from.bit() - 1 } else { 0 };
            (word.unread[grade] & !passed).members().next().map(|bit| PartId::new(64 * index + bit))
        })
    }

    pub fn note_read(&mut self, part: PartId, grade: Grade) {
        self.words[part.word()].unread[grade] &= !part.bit();
    }

    /// In one word, counts as read at the easy grade all the parts that will be read at the medium one.
    #[inline]
    pub fn leave_to_medium(&mut self, word: usize) {
        let word = &mut self.words[word];
        word.unread[Grade::Easy] &= !word.watched[Grade::Medium];
    }

    #[inline]
    pub fn is_watched(&self, part: PartId, grade: Grade) -> bool {
        self.words.get(part.word()).is_some_and(|word| word.watched[grade].meets(part.bit()))
    }

    /// The parts that are watched at a grade, in order.
    pub fn watched(&self, grade: Grade) -> impl Iterator<Item = PartId> {
        self.words
            .iter()
            .enumerate()
            .flat_map(move |(index, word)| word.watched[grade].members().map(move |bit| PartId::new(64 * index + bit)))
    }
}
