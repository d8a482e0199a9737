//! A run of puzzles with no repeats.

use super::generated::Generated;
use super::generator::Generator;
use crate::api::error::Error;
use crate::base::code::Code;
use crate::base::problem::Problem;
use crate::base::text::counted;
use rustc_hash::FxHashSet;

/// How many puzzles are tried for one number before it is taken that there are no more to find.
const VARIANTS: u64 = 200;

/// Keeps a run of puzzles free of repeats. It remembers eight bytes of each puzzle.
///
/// ```
/// use puzzle::{Generator, Recipe, Series};
///
/// let generator = Generator::new(Recipe::default(), 7)?;
/// let mut series = Series::new(&generator);
/// for number in 1..=3 {
///     // This call can be made on any thread, and the next in the order of the numbers.
///     let made = generator.make(number)?;
///     let made = series.replace_if_repeat(&made)?.unwrap_or(made);
///     assert!(made.text().contains("[solution]"));
/// }
/// # Ok::<(), puzzle::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Series<'a> {
    generator: &'a Generator,
    fingerprints: FxHashSet<u64>,
}

impl<'a> Series<'a> {
    /// A run that has no puzzles yet.
    pub fn new(generator: &'a Generator) -> Self {
        Series { generator, fingerprints: FxHashSet::default() }
    }

    /// Takes a puzzle into the run. If it differs from an earlier one only in its story or the order of its clues, this
    /// returns another with the same number to use in its place.
    ///
    /// # Errors
    ///
    /// The recipe allows no more different puzzles; or as for [`Generator::make`].
    pub fn replace_if_repeat(&mut self, puzzle: &Generated) -> Result<Option<Generated>, Error> {
        if self.fingerprints.insert(puzzle.made.fingerprint) {
            return Ok(None);
        }
        for variant in 1..VARIANTS {
            let stand_in = self.generator.make_variant(puzzle.number, variant)?;
            if self.fingerprints.insert(stand_in.made.fingerprint) {
                return Ok(Some(stand_in));
            }
        }
        let message = format!("only {} could be found", counted(self.fingerprints.len(), "different puzzle"));
        Err(Error::refused(Problem::unplaced(Code::UnmetRequest, message).help("ask for fewer, or for bigger ones")))
    }
}
