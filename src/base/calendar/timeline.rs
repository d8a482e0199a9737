//! A list of moments in rising order, and what each is worth as a number.
//!
//! Most moments come round again: `2am` may be before `11pm` or after it. A list is taken to pass midnight, the end of
//! the week or the end of the year if that makes it rise, and the step there is short. So `11pm, 2am` rises, and
//! `9:30pm, 7:30pm` does not.

use super::moment::{MINUTES_IN_DAY, MINUTES_IN_HALF_DAY, Moment, TimeKind, day_number};

/// Months and dates are kept on a calendar in which every month has 31 days, so that "a month later" is always the same
/// step. Real days are worked out from that when they are wanted.
pub(super) const POINTS_IN_MONTH: i64 = 31;
const POINTS_IN_YEAR: i64 = 12 * POINTS_IN_MONTH;

/// Dates that give no year are put in this one, or in the leap year if one of them is the 29th of February.
const COMMON_YEAR: i64 = 2002;
const LEAP_YEAR: i64 = 2004;

const SUNDAY: i64 = 6;

/// What is counted when moments are turned into numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tick {
    Minute,
    Day,
    /// A thirty-first of a month.
    PartOfMonth,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline {
    kind: TimeKind,
    /// Rising. They are minutes for a clock, days for a week, and otherwise parts of a month.
    points: Vec<i64>,
    /// After how many points the labels come round again. Those with a year never do.
    cycle: Option<i64>,
}

impl Timeline {
    /// `None` unless the labels are all moments of one kind, in rising order.
    pub fn of_labels(labels: &[String]) -> Option<Timeline> {
        let moments: Vec<Moment> = labels.iter().map(|label| Moment::read(label)).collect::<Option<_>>()?;
        Timeline::of_moments(&moments)
    }

    pub fn of_moments(moments: &[Moment]) -> Option<Timeline> {
        let first = *moments.first()?;
        let kind = first.kind();
        let is_like_first =
            |moment: &Moment| moment.kind() == kind && moment.year().is_some() == first.year().is_some();
        if !moments.iter().all(is_like_first) {
            return None;
        }
        let points: Vec<i64> = moments.iter().map(|&moment| point_of(moment)).collect();
        let cycle = match kind {
            TimeKind::Clock => return clock(moments, &points),
            TimeKind::Weekday => Some(7),
            TimeKind::Month | TimeKind::Date if first.year().is_some() => None,
            TimeKind::Month | TimeKind::Date => Some(POINTS_IN_YEAR),
        };
        let mut timeline = Timeline::rising(kind, &points, cycle)?;
        if let Some(leap_day) = moments.iter().position(|moment| moment.is_leap_day() && moment.year().is_none()) {
            let years = LEAP_YEAR - timeline.points[leap_day].div_euclid(POINTS_IN_YEAR);
            timeline = timeline.moved_by(years * POINTS_IN_YEAR);
        }
        Some(timeline)
    }

    /// The points with a cycle added to those that come after the turn, if they then rise and span less than a cycle.
    fn rising(kind: TimeKind, points: &[i64], cycle: Option<i64>) -> Option<Timeline> {
        let mut rising = vec![points[0]];
        let mut turn = 0;
        for pair in points.windows(2) {
            if pair[1] <= pair[0] {
                let cycle = cycle?;
                let is_short_step = 2 * (pair[1] + cycle - pair[0]) <= cycle + 1;
                let starts_the_week = kind == TimeKind::Weekday && pair[0] == SUNDAY && rising.len() == 1;
                if !is_short_step && !starts_the_week {
                    return None;
                }
                turn += cycle;
            }
            rising.push(pair[1] + turn);
        }
        let span = rising[rising.len() - 1] - rising[0];
        cycle.is_none_or(|cycle| span < cycle).then_some(Timeline { kind, points: rising, cycle })
    }

    pub fn kind(&self) -> TimeKind {
        self.kind
    }

    pub fn has_years(&self) -> bool {
        self.cycle.is_none()
    }

    /// Only the moments at these places in the list, which must rise.
    pub fn subset(&self, places: &[usize]) -> Timeline {
        Timeline { points: places.iter().map(|&place| self.points[place]).collect(), ..*self }
    }

    fn moved_by(&self, points: i64) -> Timeline {
        Timeline { points: self.points.iter().map(|point| point + points).collect(), ..*self }
    }

    fn first(&self) -> i64 {
        self.points[0]
    }

    fn last(&self) -> i64 {
        self.points[self.points.len() - 1]
    }

    /// How far it is from the nearer end of this timeline to that of another; 0 if they overlap.
    fn gap_to(&self, other: &Timeline) -> i64 {
        (other.first() - self.last()).max(self.first() - other.last()).max(0)
    }

    /// Another timeline, moved by whole cycles to where it belongs beside this one. `None` if the two are of different
    /// kinds, or if it could belong in two places.
    ///
    /// Beside `10pm, 11pm`, the time `1am` is in the next day. Beside `6am, 7am`, the time `9pm` is in the same day: the
    /// evening before is nearer, but not near.
    pub fn align(&self, other: &Timeline) -> Option<Timeline> {
        if self.kind != other.kind {
            return None;
        }
        let cycle = match (self.cycle, other.cycle) {
            (None, None) => return Some(other.clone()),
            (Some(_), None) => return None,
            (None, Some(cycle)) => cycle,
            (Some(own), Some(others)) => own.min(others),
        };
        let turn_of = |point: i64| point.div_euclid(cycle);
        let in_turn = |turn: i64| other.moved_by((turn - turn_of(other.first())) * cycle);
        let turns = turn_of(self.first()) - 1..=turn_of(self.last()) + 1;
        let places: Vec<Timeline> = turns.map(in_turn).collect();
        let nearest = places.iter().min_by_key(|place| self.gap_to(place))?;
        if places.iter().filter(|place| self.gap_to(place) == 0).count() > 1 {
            return None;
        }
        let is_within_one_turn = |timeline: &Timeline| turn_of(timeline.first()) == turn_of(timeline.last());
        let may_share_a_turn = cycle != MINUTES_IN_HALF_DAY && is_within_one_turn(self) && is_within_one_turn(other);
        if may_share_a_turn && 4 * self.gap_to(nearest) > cycle {
            return Some(in_turn(turn_of(self.first())));
        }
        Some(nearest.clone())
    }

    /// Each moment as a number of ticks, from an origin that all aligned timelines share.
    pub fn in_ticks(&self, tick: Tick) -> impl Iterator<Item = i64> {
        let wants_real_days = self.kind == TimeKind::Date && tick == Tick::Day;
        self.points.iter().map(move |&point| if wants_real_days { real_day(point) } else { point })
    }

    /// Whether it has dates with no year on both sides of the end of February, and so takes the year to be a common one.
    pub fn assumes_common_year(&self) -> bool {
        let leap_day_of = |year: i64| year * POINTS_IN_YEAR + POINTS_IN_MONTH + 28;
        let passes = |year: i64| self.first() < leap_day_of(year) && leap_day_of(year) < self.last();
        self.kind == TimeKind::Date && self.cycle.is_some() && (passes(COMMON_YEAR) || passes(COMMON_YEAR + 1))
    }
}

fn point_of(moment: Moment) -> i64 {
    let start_of =
        |year: Option<i64>, month: i64| year.unwrap_or(COMMON_YEAR) * POINTS_IN_YEAR + month * POINTS_IN_MONTH;
    match moment {
        Moment::Clock { minutes, .. } => minutes,
        Moment::Weekday(day) => day,
        Moment::Month { year, month } => start_of(year, month),
        Moment::Date { year, month, day } => start_of(year, month) + day - 1,
    }
}

fn real_day(point: i64) -> i64 {
    let in_year = point.rem_euclid(POINTS_IN_YEAR);
    day_number(point.div_euclid(POINTS_IN_YEAR), in_year / POINTS_IN_MONTH, in_year % POINTS_IN_MONTH + 1)
}

/// `11:30, 12:00, 1:00` is on a clock of twelve hours, and `11:30, 12:00, 13:00` on one of twenty-four.
fn clock(moments: &[Moment], minutes: &[i64]) -> Option<Timeline> {
    let on_clock_of = |cycle: i64| {
        let points: Vec<i64> = minutes.iter().map(|minutes| minutes % cycle).collect();
        Timeline::rising(TimeKind::Clock, &points, Some(cycle))
    };
    let fits_twelve_hours =
        |(moment, minutes): (&Moment, &i64)| moment.is_either_half() || minutes % MINUTES_IN_HALF_DAY == 0;
    let may_be_twelve_hours =
        moments.iter().any(|moment| moment.is_either_half()) && moments.iter().zip(minutes).all(fits_twelve_hours);
    if may_be_twelve_hours {
        // `1:00, 12:00` does not rise on that clock, but does on the other.
        on_clock_of(MINUTES_IN_HALF_DAY).or_else(|| on_clock_of(MINUTES_IN_DAY).filter(|_| minutes.is_sorted()))
    } else if moments.iter().any(|moment| moment.is_either_half()) {
        // In `11:30am, 1:00, 2:00`, taking `1:00` as it stands would put it in the night.
        let is_plainly_in_order = minutes.is_sorted() && !has_step_of_half_a_day(minutes);
        on_clock_of(MINUTES_IN_DAY).filter(|_| is_plainly_in_order).or_else(|| on_clock_of(MINUTES_IN_HALF_DAY))
    } else {
        on_clock_of(MINUTES_IN_DAY)
    }
}

fn has_step_of_half_a_day(minutes: &[i64]) -> bool {
    minutes.windows(2).any(|pair| pair[1] - pair[0] > MINUTES_IN_HALF_DAY)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn timeline(labels: &str) -> Option<Timeline> {
        Timeline::of_labels(&labels.split("; ").map(String::from).collect::<Vec<_>>())
    }

    fn steps(labels: &str, tick: Tick) -> Vec<i64> {
        let ticks: Vec<i64> = timeline(labels).expect(labels).in_ticks(tick).collect();
        ticks.windows(2).map(|pair| pair[1] - pair[0]).collect()
    }

    #[test]
    fn a_list_may_pass_noon_midnight_and_the_ends_of_weeks_months_and_years() {
        assert_eq!(steps("11:30am; noon; 1pm", Tick::Minute), [30, 60]);
        assert_eq!(steps("11pm; midnight; 2am", Tick::Minute), [60, 120]);
        assert_eq!(steps("11:30; 12:00; 12:30; 1:15", Tick::Minute), [30, 30, 45]);
        assert_eq!(steps("9:00; 12:00; 15:00; 23:30", Tick::Minute), [180, 180, 510]);
        assert_eq!(steps("23:30; 0:15; 1:00", Tick::Minute), [45, 45]);
        assert_eq!(steps("7:00; 7:30; 8:00pm", Tick::Minute), [30, 30]);
        assert_eq!(steps("Fri; Sun; Tue", Tick::Day), [2, 2]);
        assert_eq!(steps("Sunday; Friday; Saturday", Tick::Day), [5, 1]);
        assert_eq!(steps("Dec 30; Jan 2; March 1", Tick::Day), [3, 58]);
        assert_eq!(steps("Dec 31; Feb 29; March 1", Tick::Day), [60, 1]);
        assert_eq!(steps("Feb 28, 2024; March 1, 2024", Tick::Day), [2]);
        assert_eq!(steps("November; February", Tick::PartOfMonth), [3 * POINTS_IN_MONTH]);
    }

    #[test]
    fn a_list_that_falls_or_goes_round_twice_is_no_timeline() {
        let lists = [
            "9:30pm; 7:30pm",
            "9pm; 10pm; 8pm",
            "7pm; 7:00pm",
            "Wed; Tue; Mon",
            "May; April",
            "Jan; May; Sep; Feb",
            "May 2021; June 2020",
            "May; 7pm",
        ];
        for labels in lists {
            assert_eq!(timeline(labels), None, "{labels}");
        }
    }

    #[test]
    fn another_moment_is_put_where_it_belongs() {
        let minutes_after_first = |labels: &str, other: &str| {
            let list = timeline(labels).unwrap();
            Some(list.align(&timeline(other).unwrap())?.first() - list.first())
        };
        assert_eq!(minutes_after_first("7pm; 8pm", "7:15pm"), Some(15));
        assert_eq!(minutes_after_first("7pm; 8pm", "7:15"), Some(15));
        assert_eq!(minutes_after_first("7:00; 8:00", "7:15pm"), Some(15));
        assert_eq!(minutes_after_first("10pm; 11pm", "1am"), Some(180));
        assert_eq!(minutes_after_first("1am; 2am", "11pm"), Some(-120));
        assert_eq!(minutes_after_first("6am; 7am", "9pm"), Some(900));
        assert_eq!(minutes_after_first("6am; 10pm", "7:15"), None);
        assert_eq!(minutes_after_first("May 2020; June 2021", "June"), None);
    }
}
