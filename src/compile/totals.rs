//! Sets of whole numbers, for saying what a sum may come to.

use super::range::Range;
use crate::model::Comparison;
use num_integer::Integer;

/// Further from 0 than any arithmetic of a file can reach, but near enough to be added to without overflow.
const FAR: i128 = i128::MAX / 4;

/// A set of whole numbers.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Totals {
    /// They rise, none is empty, and there is a gap between each and the next.
    runs: Vec<Range>,
    /// How many numbers the widest of those gaps has.
    widest_gap: i128,
}

/// A stretch of numbers that a set lacks. An end is `None` if the set has nothing on that side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MissingStretch {
    pub least: Option<i128>,
    pub most: Option<i128>,
}

impl Totals {
    /// The numbers in any of the ranges, which may be empty, overlap, and come in any order.
    pub fn of(ranges: impl IntoIterator<Item = Range>) -> Self {
        let mut runs: Vec<Range> = ranges.into_iter().filter(|range| range.least <= range.most).collect();
        runs.sort_by_key(|run| run.least);
        runs.dedup_by(|next, kept| {
            let touches = next.least <= kept.most + 1;
            if touches {
                kept.most = kept.most.max(next.most);
            }
            touches
        });
        let widest_gap = runs.windows(2).map(|pair| pair[1].least - pair[0].most - 1).max().unwrap_or(0);
        Totals { runs, widest_gap }
    }

    pub fn all() -> Self {
        Totals::of([Range { least: -FAR, most: FAR }])
    }

    pub fn only(number: i128) -> Self {
        Totals::of([Range::point(number)])
    }

    /// The numbers that compare so with 0.
    pub(super) fn comparing(comparison: Comparison) -> Self {
        let by_sign = [Range { least: -FAR, most: -1 }, Range::point(0), Range { least: 1, most: FAR }];
        Totals::of(by_sign.into_iter().filter(|range| comparison.holds(range.least, 0)))
    }

    /// How much narrower a range can be made and still be sure to meet the set. It must meet the set now.
    pub fn slack_in(&self, range: Range) -> i128 {
        let first = self.runs[self.run_reaching(range.least)].least.max(range.least);
        let last = self.runs[self.runs.partition_point(|run| run.least <= range.most) - 1].most.min(range.most);
        let to_fit_in_a_gap = if self.covers(Range { least: first, most: last }) { 0 } else { self.widest_gap };
        (range.most - first).min(last - range.least).min(range.width() - to_fit_in_a_gap).max(0)
    }

    /// The index of the first run that does not end before this number.
    fn run_reaching(&self, number: i128) -> usize {
        self.runs.partition_point(|run| run.most < number)
    }

    /// Whether it has some number of the range.
    pub fn meets(&self, range: Range) -> bool {
        self.runs.get(self.run_reaching(range.least)).is_some_and(|run| run.least <= range.most)
    }

    /// Whether it has every number of the range.
    pub fn covers(&self, range: Range) -> bool {
        let run = self.runs.get(self.run_reaching(range.least));
        run.is_some_and(|run| run.least <= range.least && range.most <= run.most)
    }

    /// The gap that a number is in. The set must lack the number.
    pub fn gap_at(&self, number: i128) -> MissingStretch {
        let (below, above) = self.runs.split_at(self.run_reaching(number));
        MissingStretch { least: below.last().map(|run| run.most + 1), most: above.first().map(|run| run.least - 1) }
    }

    /// The parts of its runs that lie within a range.
    pub fn runs_within(&self, range: Range) -> impl Iterator<Item = Range> {
        let overlapping =
            self.runs[self.run_reaching(range.least)..].iter().take_while(move |run| run.least <= range.most);
        overlapping.map(move |run| Range { least: run.least.max(range.least), most: run.most.min(range.most) })
    }

    pub fn intersection(&self, other: &Totals) -> Self {
        Totals::of(other.runs.iter().flat_map(|&run| self.runs_within(run)))
    }

    pub fn complement(&self) -> Self {
        let starts = std::iter::once(-FAR).chain(self.runs.iter().map(|run| run.most + 1));
        let ends = self.runs.iter().map(|run| run.least - 1).chain([FAR]);
        Totals::of(starts.zip(ends).map(|(least, most)| Range { least, most }))
    }

    /// The numbers `n` for which `factor * n + constant` is in the set. The factor is not 0.
    pub(super) fn before_scaling(&self, factor: i128, constant: i128) -> Self {
        Totals::of(self.runs.iter().map(|run| {
            let shifted = run.plus(Range::point(-constant)).times(Range::point(factor.signum()));
            let divisor = factor.abs();
            Range {
                least: Integer::div_ceil(&shifted.least, &divisor),
                most: Integer::div_floor(&shifted.most, &divisor),
            }
        }))
    }

    /// The numbers whose size is in the set.
    pub(super) fn before_abs(&self) -> Self {
        let sizes = self.runs_within(Range { least: 0, most: FAR });
        Totals::of(sizes.flat_map(|run| [run, run.times(Range::point(-1))]))
    }

    /// The numbers whose remainder is in the set. It has at least those that are among the `dividends`.
    pub(super) fn before_modulo(&self, divisor: i128, dividends: Range) -> Self {
        let remainders = Range::around([0, divisor - divisor.signum()]);
        let quotients = Range::around([dividends.least, dividends.most].map(|end| Integer::div_floor(&end, &divisor)));
        Totals::of((quotients.least..=quotients.most).flat_map(|quotient| {
            self.runs_within(remainders).map(move |run| run.plus(Range::point(quotient * divisor)))
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TRIED: Range = Range { least: -20, most: 20 };

    fn assert_has_just(set: &Totals, is_member: impl Fn(i128) -> bool) {
        for number in TRIED.least..=TRIED.most {
            assert_eq!(set.meets(Range::point(number)), is_member(number), "{number} in {set:?}");
        }
    }

    #[test]
    fn each_operation_is_undone_exactly() {
        let members = [-7, -2, -1, 0, 2, 3, 4, 9];
        let set = Totals::of(members.map(Range::point));
        let has = |number: i128| members.contains(&number);
        assert_has_just(&set.complement(), |number| !has(number));
        assert_has_just(&set.intersection(&Totals::comparing(Comparison::Less)), |number| has(number) && number < 0);
        assert_has_just(&set.before_abs(), |number| has(number.abs()));
        for operand in [-5, -3, -1, 1, 2, 6] {
            assert_has_just(&set.before_scaling(operand, 3), |number| has(operand * number + 3));
            assert_has_just(&set.before_modulo(operand, TRIED), |number| has(number.mod_floor(&operand)));
        }
    }

    #[test]
    fn a_gap_runs_to_the_nearest_members() {
        let set = Totals::of([Range { least: 9, most: 12 }, Range { least: 1, most: 3 }]);
        assert_eq!(set.gap_at(0), MissingStretch { least: None, most: Some(0) });
        assert_eq!(set.gap_at(6), MissingStretch { least: Some(4), most: Some(8) });
        assert_eq!(set.gap_at(20), MissingStretch { least: Some(13), most: None });
    }

    #[test]
    fn a_range_that_is_narrowed_by_its_slack_still_meets_the_set() {
        let set = Totals::of([-7, -2, -1, 0, 2, 3, 4, 9].map(Range::point));
        let ranges = || (-9..=11).flat_map(|least| (least..=11).map(move |most| Range { least, most }));
        for wide in ranges().filter(|&range| set.meets(range)) {
            for narrow in ranges().filter(|range| wide.least <= range.least && range.most <= wide.most) {
                assert!(set.meets(narrow) || wide.width() - narrow.width() > set.slack_in(wide), "{wide:?} {narrow:?}");
            }
        }
        assert_eq!(set.slack_in(Range { least: 1, most: 7 }), 3);
    }
}
