//! Sets of small numbers as bits. One word serves every puzzle but those with more than 64 items in a category.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Not};

/// A set of numbers from 0, in which bit `n` says whether `n` is a member.
pub trait Mask:
    Copy + Eq + Hash + Debug + Send + Sync + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self> + 'static
{
    const EMPTY: Self;

    fn bit(index: usize) -> Self;
    /// The numbers from 0 up to, but not including, `end`.
    fn below(end: usize) -> Self;
    fn from_word(word: u64) -> Self;
    fn from_wide(wide: &Wide) -> Self;
    fn words(&self) -> &[u64];
    fn has(self, index: usize) -> bool;
    fn len(self) -> usize;
    /// The least member; past the end if there is none.
    fn first(self) -> usize;
    fn members(self) -> impl Iterator<Item = usize>;

    /// The greatest member; 0 if there is none.
    fn last(self) -> usize {
        for (index, word) in self.words().iter().enumerate().rev() {
            if let Some(highest_bit) = word.checked_ilog2() {
                return 64 * index + highest_bit as usize;
            }
        }
        0
    }

    /// The members below 64.
    fn word(self) -> u64 {
        self.words()[0]
    }

    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    fn is_single(self) -> bool {
        self.len() == 1
    }

    /// Whether the two have a member in common.
    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    fn is_within(self, other: Self) -> bool {
        !self.meets(!other)
    }

    fn of(members: impl IntoIterator<Item = usize>) -> Self {
        members.into_iter().fold(Self::EMPTY, |mask, index| mask | Self::bit(index))
    }
}

impl Mask for u64 {
    const EMPTY: u64 = 0;

    fn bit(index: usize) -> u64 {
        1 << index
    }

    fn below(end: usize) -> u64 {
        if end >= 64 { !0 } else { (1 << end) - 1 }
    }

    fn from_word(word: u64) -> u64 {
        word
    }

    fn from_wide(wide: &Wide) -> u64 {
        wide.0[0]
    }

    fn words(&self) -> &[u64] {
        std::slice::from_ref(self)
    }

    fn has(self, index: usize) -> bool {
        (self >> index) & 1 == 1
    }

    fn len(self) -> usize {
        self.count_ones() as usize
    }

    fn is_single(self) -> bool {
        self != 0 && without_first(self) == 0
    }

    fn first(self) -> usize {
        self.trailing_zeros() as usize
    }

    fn members(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let first = (self != 0).then(|| self.first());
            self = without_first(self);
            first
        })
    }
}

/// Subtracting one flips the lowest set bit and every bit below it.
#[inline]
fn without_first(word: u64) -> u64 {
    word & word.wrapping_sub(1)
}

/// The numbers greater than the least member. Negating a word flips just the bits above its lowest set bit.
pub fn after_first(word: u64) -> u64 {
    word ^ word.wrapping_neg()
}

/// The numbers less than the greatest member.
pub fn before_last(word: u64) -> u64 {
    (u64::MAX >> 1).checked_shr(word.leading_zeros()).unwrap_or(0)
}

/// Room for the 1,000 items that a category may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wide([u64; 16]);

impl Wide {
    pub fn from_words(words: &[u64]) -> Wide {
        Wide(std::array::from_fn(|index| words.get(index).copied().unwrap_or(0)))
    }
}

impl BitAnd for Wide {
    type Output = Wide;
    fn bitand(self, other: Wide) -> Wide {
        Wide(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl BitOr for Wide {
    type Output = Wide;
    fn bitor(self, other: Wide) -> Wide {
        Wide(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl Not for Wide {
    type Output = Wide;
    fn not(self) -> Wide {
        Wide(self.0.map(|word| !word))
    }
}

impl Mask for Wide {
    const EMPTY: Wide = Wide([0; 16]);

    fn bit(index: usize) -> Wide {
        Wide::of([index])
    }

    fn below(end: usize) -> Wide {
        Wide(std::array::from_fn(|index| u64::below(end.saturating_sub(64 * index))))
    }

    fn from_word(word: u64) -> Wide {
        Wide::from_words(&[word])
    }

    fn from_wide(wide: &Wide) -> Wide {
        *wide
    }

    fn words(&self) -> &[u64] {
        &self.0
    }

    fn has(self, index: usize) -> bool {
        self.0[index / 64].has(index % 64)
    }

    fn len(self) -> usize {
        self.0.iter().map(|word| word.len()).sum()
    }

    fn first(self) -> usize {
        match self.0.iter().position(|&word| word != 0) {
            Some(index) => 64 * index + self.0[index].first(),
            None => 64 * self.0.len(),
        }
    }

    fn members(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(index, word)| word.members().map(move |bit| 64 * index + bit))
    }

    fn of(members: impl IntoIterator<Item = usize>) -> Wide {
        let mut wide = Wide::EMPTY;
        for index in members {
            wide.0[index / 64] |= u64::bit(index % 64);
        }
        wide
    }
}
