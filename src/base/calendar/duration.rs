//! Lengths of time, such as `30 minutes` and `1 hour 15 min`.

use super::moment::TimeKind;
use super::timeline::{POINTS_IN_MONTH, Tick};
use crate::base::number::{self, Number};
use num_traits::{CheckedAdd, CheckedMul};

const MINUTE: i128 = 60;
const HOUR: i128 = 60 * MINUTE;
const DAY: i128 = 24 * HOUR;

/// A month is no fixed number of seconds, so the two kinds cannot be turned into one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duration {
    Seconds {
        seconds: Number,
        /// The shortest unit that it was written in.
        unit: i128,
    },
    Months(Number),
}

impl Duration {
    /// One of a unit of time.
    pub fn of_unit(unit: &str) -> Option<Duration> {
        let seconds = |unit: i128| Duration::Seconds { seconds: Number::from_integer(unit), unit };
        let unit = unit.trim_end_matches('.').to_lowercase();
        // `hs` and `ms` are not plurals.
        Some(match unit.strip_suffix('s').filter(|singular| singular.len() > 1).unwrap_or(&unit) {
            "second" | "sec" => seconds(1),
            "minute" | "min" => seconds(MINUTE),
            "hour" | "hr" | "h" => seconds(HOUR),
            "day" => seconds(DAY),
            "week" | "wk" => seconds(7 * DAY),
            "fortnight" => seconds(14 * DAY),
            "month" => Duration::Months(Number::ONE),
            "year" | "yr" => Duration::Months(Number::from_integer(12)),
            _ => return None,
        })
    }

    /// One or more numbers, each with a unit of time.
    pub fn read(text: &str) -> Option<Duration> {
        let mut total: Option<Duration> = None;
        let mut rest = text.trim();
        while !rest.is_empty() {
            let (count, after_count) = number::split_leading(rest)?;
            let after_count = after_count.trim_start();
            let (unit, after_unit) = after_count.split_at(after_count.find(' ').unwrap_or(after_count.len()));
            let part = Duration::of_unit(unit)?.times(count)?;
            total = Some(total.map_or(Some(part), |total| total.plus(part))?);
            rest = after_unit.trim_start();
        }
        total
    }

    fn times(self, count: Number) -> Option<Duration> {
        Some(match self {
            Duration::Seconds { seconds, unit } => Duration::Seconds { seconds: seconds.checked_mul(&count)?, unit },
            Duration::Months(months) => Duration::Months(months.checked_mul(&count)?),
        })
    }

    fn plus(self, other: Duration) -> Option<Duration> {
        let sum = |a: Number, b: Number| a.checked_add(&b).filter(number::within_limit);
        match (self, other) {
            (Duration::Seconds { seconds: a, unit: first }, Duration::Seconds { seconds: b, unit: second }) => {
                Some(Duration::Seconds { seconds: sum(a, b)?, unit: first.min(second) })
            }
            (Duration::Months(a), Duration::Months(b)) => Some(Duration::Months(sum(a, b)?)),
            _ => None,
        }
    }

    /// How many of a unit it is, if that is a fixed number.
    pub fn in_unit(self, unit: Duration) -> Option<Number> {
        match (self, unit) {
            (Duration::Seconds { seconds: length, .. }, Duration::Seconds { seconds: one, .. })
            | (Duration::Months(length), Duration::Months(one)) => length.checked_mul(&one.recip()),
            _ => None,
        }
    }

    /// Its length on a timeline, and what is counted there. `None` if its unit does not suit the timeline.
    ///
    /// Seconds suit no clock, since someone who writes them means `3:45` as minutes and seconds.
    pub fn on_timeline(self, kind: TimeKind) -> Option<(Number, Tick)> {
        let scaled = |length: Number, above: i128, below: i128| length.checked_mul(&Number::new(above, below));
        match (self, kind) {
            (Duration::Seconds { seconds, unit: MINUTE..DAY }, TimeKind::Clock) => {
                Some((scaled(seconds, 1, MINUTE)?, Tick::Minute))
            }
            (Duration::Seconds { seconds, unit: DAY.. }, TimeKind::Weekday | TimeKind::Date) => {
                Some((scaled(seconds, 1, DAY)?, Tick::Day))
            }
            (Duration::Months(months), TimeKind::Month | TimeKind::Date) => {
                Some((scaled(months, POINTS_IN_MONTH.into(), 1)?, Tick::PartOfMonth))
            }
            _ => None,
        }
    }
}
