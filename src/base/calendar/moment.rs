//! Reads one time of day, weekday, month or date.

pub const MINUTES_IN_DAY: i64 = 24 * 60;
pub const MINUTES_IN_HALF_DAY: i64 = 12 * 60;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const MOST_DAYS_IN_MONTH: [i64; 12] = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/// No moment takes more bytes than this to write, so a longer text need not be looked at.
const LONGEST: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Clock {
        /// Since midnight.
        minutes: i64,
        /// It is like `7:30`, which may be in the morning or in the evening.
        is_either_half: bool,
    },
    /// From 0, which is Monday.
    Weekday(i64),
    /// Months count from 0.
    Month { year: Option<i64>, month: i64 },
    /// Months count from 0, and days from 1.
    Date { year: Option<i64>, month: i64, day: i64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeKind {
    Clock,
    Weekday,
    Month,
    Date,
}

impl TimeKind {
    /// "times of day"
    pub fn plural(self) -> &'static str {
        match self {
            TimeKind::Clock => "times of day",
            TimeKind::Weekday => "days of the week",
            TimeKind::Month => "months",
            TimeKind::Date => "dates",
        }
    }

    /// The units that lie between two moments of this kind, from the shortest.
    pub fn units(self) -> &'static [&'static str] {
        match self {
            TimeKind::Clock => &["minute", "hour"],
            TimeKind::Weekday => &["day"],
            TimeKind::Month => &["month"],
            TimeKind::Date => &["day", "week", "month"],
        }
    }
}

impl Moment {
    pub fn read(text: &str) -> Option<Moment> {
        if text.len() > LONGEST {
            return None;
        }
        let text = text.trim().to_lowercase();
        clock(&text).or_else(|| iso_date(&text)).or_else(|| in_words(&text))
    }

    pub fn kind(self) -> TimeKind {
        match self {
            Moment::Clock { .. } => TimeKind::Clock,
            Moment::Weekday(_) => TimeKind::Weekday,
            Moment::Month { .. } => TimeKind::Month,
            Moment::Date { .. } => TimeKind::Date,
        }
    }

    pub(super) fn year(self) -> Option<i64> {
        match self {
            Moment::Month { year, .. } | Moment::Date { year, .. } => year,
            Moment::Clock { .. } | Moment::Weekday(_) => None,
        }
    }

    pub(super) fn is_either_half(self) -> bool {
        matches!(self, Moment::Clock { is_either_half: true, .. })
    }

    pub(super) fn is_leap_day(self) -> bool {
        matches!(self, Moment::Date { month: 1, day: 29, .. })
    }
}

/// The number that the text starts with, how many digits it has, and the rest.
fn leading_number(text: &str) -> Option<(i64, usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = text.len() - rest.len();
    Some((text[..digits].parse().ok()?, digits, rest))
}

/// `7pm`, `7:30 p.m.`, `19:30`, `19.30 uhr`, `19h30`, `7 o'clock`, `noon`.
fn clock(text: &str) -> Option<Moment> {
    let at = |minutes| Some(Moment::Clock { minutes, is_either_half: false });
    match text.strip_prefix("12:00").or(text.strip_prefix("12")).unwrap_or(text).trim_start() {
        "noon" | "midday" => return at(MINUTES_IN_HALF_DAY),
        "midnight" => return at(0),
        _ => {}
    }
    let (hour, hour_digits @ 1..=2, rest) = leading_number(text)? else { return None };
    let (minute, after) = match rest.strip_prefix([':', '.', 'h']).and_then(leading_number) {
        Some((minute @ 0..60, 2, after)) => (minute, after),
        Some(_) => return None,
        None => (0, rest),
    };
    // Without a word after them, `7` and `7.30` are plain numbers.
    let has_minutes = after.len() < rest.len() && !rest.starts_with('.');
    let ending: String = after.chars().filter(|c| c.is_alphanumeric()).collect();
    let may_be_either_half = (1..=12).contains(&hour) && !(hour_digits == 2 && hour < 10);
    match (ending.as_str(), hour) {
        ("am", 1..=12) => at(hour % 12 * 60 + minute),
        ("pm", 1..=12) => at(hour % 12 * 60 + minute + MINUTES_IN_HALF_DAY),
        ("uhr" | "oclock", 0..=24) => on_the_clock(hour, minute, may_be_either_half),
        ("", 0..=24) if has_minutes && after.is_empty() => on_the_clock(hour, minute, may_be_either_half),
        _ => None,
    }
}

fn on_the_clock(hour: i64, minute: i64, is_either_half: bool) -> Option<Moment> {
    let minutes = hour * 60 + minute;
    (minutes <= MINUTES_IN_DAY).then_some(Moment::Clock { minutes: minutes % MINUTES_IN_DAY, is_either_half })
}

/// `2024-04-27`. Other dates in digits are not read, since `3/4` is in March for some and in April for others.
fn iso_date(text: &str) -> Option<Moment> {
    let (year, 4, rest) = leading_number(text)? else { return None };
    let (month @ 1..=12, 2, rest) = leading_number(rest.strip_prefix('-')?)? else { return None };
    let (day, 2, "") = leading_number(rest.strip_prefix('-')?)? else { return None };
    date(Some(year), month - 1, day)
}

/// `tues`, `april`, `april 2024`, `27th of april`, `mon, apr. 27, 2024`.
fn in_words(text: &str) -> Option<Moment> {
    let is_filler = |word: &&str| matches!(*word, "" | "the" | "of");
    let words: Vec<&str> = text.split([' ', ',', '.']).filter(|word| !is_filler(word)).collect();
    let weekday = place_in(&WEEKDAYS, words.first()?);
    let words = match (weekday, &words[1..]) {
        (Some(weekday), []) => return Some(Moment::Weekday(weekday)),
        (Some(_), rest) => rest,
        (None, _) => &words[..],
    };
    let (year, words) = match leading_number(words[words.len() - 1]) {
        Some((year, 4, "")) => (Some(year), &words[..words.len() - 1]),
        _ => (None, words),
    };
    match *words {
        [month] if weekday.is_none() => Some(Moment::Month { year, month: place_in(&MONTHS, month)? }),
        [first, second] => match place_in(&MONTHS, first) {
            Some(month) => date(year, month, day_of_month(second)?),
            None => date(year, place_in(&MONTHS, second)?, day_of_month(first)?),
        },
        _ => None,
    }
}

/// Which of the names a word is, in full or cut to three letters or more.
fn place_in(names: &[&str], word: &str) -> Option<i64> {
    let word = if word == "weds" { "wed" } else { word };
    (0..).zip(names).find(|(_, name)| word.len() >= 3 && name.starts_with(word)).map(|(place, _)| place)
}

fn day_of_month(word: &str) -> Option<i64> {
    match leading_number(word)? {
        (day, 1..=2, "" | "st" | "nd" | "rd" | "th") => Some(day),
        _ => None,
    }
}

fn date(year: Option<i64>, month: i64, day: i64) -> Option<Moment> {
    let date = Moment::Date { year, month, day };
    let is_in_month = (1..=MOST_DAYS_IN_MONTH[month as usize]).contains(&day);
    let is_in_year = !date.is_leap_day() || year.is_none_or(is_leap_year);
    (is_in_month && is_in_year).then_some(date)
}

pub(super) fn is_leap_year(year: i64) -> bool {
    year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)
}

/// How many days lie between the start of the year 1 and a date.
pub(super) fn day_number(year: i64, month: i64, day: i64) -> i64 {
    let past_years = year - 1;
    let leap_days = past_years.div_euclid(4) - past_years.div_euclid(100) + past_years.div_euclid(400);
    let mut in_past_months: i64 = MOST_DAYS_IN_MONTH[..month as usize].iter().sum();
    if month > 1 && !is_leap_year(year) {
        in_past_months -= 1;
    }
    past_years * 365 + leap_days + in_past_months + day - 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_of_day_are_read_in_their_usual_forms() {
        let minutes = |text| match Moment::read(text) {
            Some(Moment::Clock { minutes, .. }) => Some(minutes),
            _ => None,
        };
        for text in ["7:30pm", "7:30 PM", "7.30 p.m.", "19:30", "19.30 Uhr", "19h30"] {
            assert_eq!(minutes(text), Some(19 * 60 + 30), "{text}");
        }
        assert_eq!(["12am", "midnight", "24:00"].map(minutes), [Some(0); 3]);
        assert_eq!(["12pm", "Noon", "12 noon"].map(minutes), [Some(720); 3]);
        for text in ["7", "7.30", "13pm", "7:60", "7:3", "7h", "25:00", "7:30:15", "1:30 scale"] {
            assert_eq!(minutes(text), None, "{text}");
        }
    }

    #[test]
    fn dates_are_read_in_their_usual_forms() {
        for text in ["April 27", "27 April", "Apr. 27th", "the 27th of April", "Mon, April 27"] {
            assert_eq!(Moment::read(text), Some(Moment::Date { year: None, month: 3, day: 27 }), "{text}");
        }
        for text in ["April 27, 2024", "2024-04-27"] {
            assert_eq!(Moment::read(text), Some(Moment::Date { year: Some(2024), month: 3, day: 27 }), "{text}");
        }
        assert_eq!(Moment::read("Sept 1999"), Some(Moment::Month { year: Some(1999), month: 8 }));
        assert_eq!(Moment::read("Weds."), Some(Moment::Weekday(2)));
        for text in ["April 31", "Feb 29, 2023", "4/27", "Ma", "Sun 2020", "2020", "of", ""] {
            assert_eq!(Moment::read(text), None, "{text}");
        }
    }

    #[test]
    fn days_are_counted_across_leap_years() {
        assert_eq!(day_number(2024, 2, 1) - day_number(2024, 1, 28), 2);
        assert_eq!(day_number(1900, 2, 1) - day_number(1900, 1, 28), 1);
        assert_eq!(day_number(2001, 0, 1) - day_number(2000, 0, 1), 366);
    }
}
