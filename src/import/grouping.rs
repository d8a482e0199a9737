//! Sorts things into groups of a given size, so that those that are alike come together.

/// How much speaks for each two things being in one group. A negative number speaks against it.
pub struct Affinities(pub Vec<Vec<i32>>);

/// The indices of the things in each group.
pub type Grouping = Vec<Vec<usize>>;

/// What each gap in a group costs, beyond the first.
const COST_OF_GAP: i32 = 12;
/// A grouping that is worse than the best by more than this is not worth trying.
const MOST_LOSS: i32 = 24;

/// One thing goes to another group, and perhaps one from there comes back.
#[derive(Clone, Copy)]
struct Move {
    from: usize,
    leaving: usize,
    to: usize,
    returning: Option<usize>,
}

impl Affinities {
    /// The best grouping that is found, and then those that are one move away from it, from the best.
    pub fn groupings(&self, size: usize, most: usize) -> Vec<Grouping> {
        let mut best = self.merged(size);
        let mut moves = self.moves(&best, size);
        // Each move gains something, so there are only so many.
        while let Some(&(_, gainful)) = moves.first().filter(|(gain, _)| *gain > 0) {
            best = gainful.made_on(&best);
            moves = self.moves(&best, size);
        }
        let others = moves.iter().take_while(|(gain, _)| *gain >= -MOST_LOSS).map(|(_, other)| other.made_on(&best));
        std::iter::once(best.clone()).chain(others).take(most).collect()
    }

    fn between(&self, first: &[usize], second: &[usize]) -> i32 {
        first.iter().flat_map(|&a| second.iter().filter(move |&&b| b != a).map(move |&b| self.0[a][b])).sum()
    }

    /// Starts with each thing alone, and keeps joining the two groups that are most alike on average.
    fn merged(&self, size: usize) -> Grouping {
        let mut groups: Grouping = (0..self.0.len()).map(|thing| vec![thing]).collect();
        loop {
            let pairs = (0..groups.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
            let likeness = |(first, second): (usize, usize)| {
                let pairs = i32::try_from(groups[first].len() * groups[second].len()).unwrap_or(i32::MAX);
                100 * self.between(&groups[first], &groups[second]) / pairs
            };
            let fitting = pairs.filter(|&(first, second)| groups[first].len() + groups[second].len() <= size);
            let Some((first, second)) =
                fitting.rev().max_by_key(|&pair| likeness(pair)).filter(|&pair| likeness(pair) > 0)
            else {
                return groups;
            };
            let joined = groups.remove(second);
            groups[first].extend(joined);
        }
    }

    /// Each with what it gains, from the best.
    fn moves(&self, groups: &Grouping, size: usize) -> Vec<(i32, Move)> {
        let cost = |length: usize| {
            if length == 0 { 0 } else { COST_OF_GAP * i32::try_from((size - 1).saturating_sub(length)).unwrap_or(0) }
        };
        let mut moves = Vec::new();
        for (from, own) in groups.iter().enumerate() {
            for (to, other) in groups.iter().enumerate().filter(|(to, _)| *to != from) {
                for &leaving in own {
                    let gain = self.between(&[leaving], other) - self.between(&[leaving], own);
                    if other.len() < size {
                        let saved = cost(own.len()) + cost(other.len()) - cost(own.len() - 1) - cost(other.len() + 1);
                        moves.push((gain + saved, Move { from, leaving, to, returning: None }));
                    }
                    for &returning in other.iter().filter(|_| from < to && own.len() + other.len() > 2) {
                        let back = self.between(&[returning], own) - self.between(&[returning], other);
                        moves.push((
                            gain + back - 2 * self.0[leaving][returning],
                            Move { from, leaving, to, returning: Some(returning) },
                        ));
                    }
                }
            }
        }
        moves.sort_by_key(|(gain, _)| -gain);
        moves
    }
}

impl Move {
    fn made_on(self, groups: &Grouping) -> Grouping {
        let mut groups = groups.clone();
        groups[self.from].retain(|&thing| thing != self.leaving);
        groups[self.to].retain(|&thing| Some(thing) != self.returning);
        groups[self.to].push(self.leaving);
        groups[self.from].extend(self.returning);
        groups.retain(|group| !group.is_empty());
        groups
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thing_that_is_like_nothing_fills_a_gap_unless_it_is_kept_out() {
        // 0 to 2 are alike, and so are 3 to 5. 6 is like none, and cannot go with 0.
        let affinity = |a: usize, b: usize| match (a.min(b), a.max(b)) {
            (0, 6) => -100,
            (low, high) => 10 * i32::from(low / 3 == high / 3),
        };
        let affinities = Affinities((0..7).map(|a| (0..7).map(|b| affinity(a, b)).collect()).collect());
        assert_eq!(affinities.groupings(4, 1), [[vec![0, 1, 2], vec![3, 4, 5, 6]]]);
    }
}
