//! Where words have several readings: which there are, and which is taken.

use rustc_hash::FxHashMap;

/// One thing that had to be assumed in reading a clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    /// Doubts with the same topic are settled alike in every clue.
    pub topic: String,
    /// What can be assumed, each as a clause, from the likeliest. There may be just one.
    pub options: Vec<String>,
    pub chosen: usize,
    /// The first option is what puzzles mean by the words as a rule, so taking it is no guess.
    pub is_convention: bool,
}

impl Doubt {
    pub fn is_guess(&self) -> bool {
        !self.is_convention || self.chosen > 0
    }

    pub fn assumption(&self) -> &str {
        &self.options[self.chosen]
    }
}

/// The option to take for each topic. For any other, it is the first.
#[derive(Clone, Debug, Default)]
pub struct Choices(FxHashMap<String, usize>);

impl Choices {
    pub fn of(&self, topic: &str) -> usize {
        self.0.get(topic).copied().unwrap_or(0)
    }

    /// Every other way to settle some doubts, from those that differ least from the likeliest, up to `most` of them.
    pub fn others(doubts: &[&Doubt], most: usize) -> Vec<Choices> {
        // Each is kept with the first doubt that may still be changed, so that none comes up twice.
        let mut found = vec![(Choices::default(), 0)];
        let mut next = 0;
        while next < found.len() && found.len() <= most {
            let (base, first_open) = found[next].clone();
            for (index, doubt) in doubts.iter().enumerate().skip(first_open) {
                for option in 1..doubt.options.len() {
                    let mut choices = base.clone();
                    choices.0.insert(doubt.topic.clone(), option);
                    found.push((choices, index + 1));
                }
            }
            next += 1;
        }
        found.into_iter().skip(1).take(most).map(|(choices, _)| choices).collect()
    }
}
