//! A time or an amount whose unit is missing, or does not suit what it is compared with.

use super::arithmetic::ask_for_values;
use super::remark::InClue;
use super::snippet::Snippet;
use crate::base::calendar::{Duration, Moment, TimeKind};
use crate::base::code::Code;
use crate::base::number::{self, is_currency};
use crate::base::problem::{Certainty, Fix, Problem};
use crate::base::text::{code, list};
use crate::model::Category;

/// `amount` is the place of the literal whose `text` it is, and `whole` is all of the comparison.
pub enum UnitFault<'a> {
    /// `category` is the first in the comparison, if it has any.
    NotOwnUnit {
        amount: Snippet<'a>,
        text: &'a str,
        category: Option<&'a Category>,
    },
    NotOnTimeline {
        amount: Snippet<'a>,
        text: &'a str,
        category: &'a Category,
        kind: TimeKind,
    },
    /// `numbers` are those that are added, taken away or compared.
    NeedsUnit {
        whole: Snippet<'a>,
        numbers: Vec<Snippet<'a>>,
        category: &'a Category,
        kind: TimeKind,
    },
    MomentAsLength {
        whole: Snippet<'a>,
        category: &'a Category,
    },
    DifferentTimes {
        whole: Snippet<'a>,
        first: &'a Category,
        second: &'a Category,
    },
}

impl InClue for UnitFault<'_> {}

impl From<UnitFault<'_>> for Problem {
    fn from(fault: UnitFault) -> Self {
        match fault {
            UnitFault::NotOwnUnit { amount, text, category } => not_own_unit(amount, text, category),
            UnitFault::NotOnTimeline { amount, text, category, kind } => not_on_timeline(amount, text, category, kind),
            UnitFault::NeedsUnit { whole, numbers, category, kind } => needs_unit(whole, &numbers, category, kind),
            UnitFault::MomentAsLength { whole, category } => {
                whole.problem(Code::Unit, "this uses a moment as if it were a length of time").help(format!(
                    "compare a moment with a moment, or take one from another for the time between them; or {}",
                    ask_for_values(category)
                ))
            }
            UnitFault::DifferentTimes { whole, first, second } => {
                let names = format!("{} and {}", code(&first.name), code(&second.name));
                whole
                    .problem(Code::NeedsValues, format!("it is not clear how the times of {names} line up"))
                    .help(format!("write the items of both in the same way; or {}", ask_for_values(second)))
            }
        }
    }
}

/// The digits that an amount starts with.
fn size_of(amount: &str) -> Option<&str> {
    let (_, unit) = number::split_leading(amount.trim_start_matches(is_currency))?;
    Some(&amount[..amount.len() - unit.len()])
}

fn not_own_unit(amount: Snippet, text: &str, category: Option<&Category>) -> Problem {
    let is_time = Moment::read(text).is_some();
    match (category, size_of(text).filter(|_| !is_time)) {
        (Some(category @ Category { unit: Some(unit), .. }), Some(_)) => amount
            .problem(Code::Unit, format!("the items of {} are in {}", code(&category.name), code(unit)))
            .help(format!("write the amount in {} too", code(unit))),
        (Some(category), _) if category.labels.iter().all(|label| Moment::read(label).is_some()) => amount
            .problem(Code::Unit, format!("the items of {} are not in rising order", code(&category.name)))
            .help("list them from the earliest to the latest"),
        (Some(category), Some(size)) if let Some(in_currency) = small_change(category, text, size) => amount
            .problem(
                Code::Unit,
                format!("the items of {} are not in {}", code(&category.name), code(text[size.len()..].trim())),
            )
            .help(format!("write {}", code(&in_currency)))
            .with_fixes((amount.text() == text).then(|| amount.offer(in_currency))),
        (_, Some(size)) => {
            let message = match category {
                Some(category) if category.labels.iter().any(|label| !number::is_plain(label)) => {
                    format!("the items of {} are not all in one unit", code(&category.name))
                }
                Some(category) => format!("the items of {} have no unit", code(&category.name)),
                None => "nothing here has a unit".into(),
            };
            let help = match category {
                Some(category) if !category.is_numeric() => {
                    format!(", for that many steps in the list; or {}", ask_for_values(category))
                }
                Some(_) => ", if that is the unit of their values; or else turn it into that unit".into(),
                None => String::new(),
            };
            let fix = (amount.text() == text).then(|| amount.offer(size));
            amount.problem(Code::Unit, message).help(format!("write {}{help}", code(size))).with_fixes(fix)
        }
        (_, None) => amount
            .problem(Code::Unit, format!("{} is a time, and nothing else here is", code(text)))
            .help("compare it with a category of times, such as `[\"7pm\", \"7:30pm\"]` or `[\"May 3\", \"May 10\"]`"),
    }
}

/// `50 cents` as `$0.5`, beside items that are in dollars.
fn small_change(category: &Category, amount: &str, size: &str) -> Option<String> {
    let sign = category.labels[0].chars().find(|&c| is_currency(c) && c != '¢')?;
    let unit = amount[size.len()..].trim().to_ascii_lowercase();
    let hundredths = number::parse(size).filter(|_| ["c", "cent", "cents", "p", "penny", "pence"].contains(&&*unit))?;
    Some(format!("{sign}{}", number::show(hundredths / number::whole(100))))
}

fn not_on_timeline(amount: Snippet, text: &str, category: &Category, kind: TimeKind) -> Problem {
    let name = code(&category.name);
    if Moment::read(text).is_some() {
        return amount
            .problem(Code::Unit, format!("it is not clear where {} lies among the items of {name}", code(text)))
            .help(format!("write it as they are written, as in {}", code(&category.labels[0])));
    }
    let units: Vec<String> = kind.units().iter().map(|unit| format!("{unit}s")).collect();
    let is_mixed = Duration::read(text).and_then(|duration| duration.on_timeline(kind)).is_some();
    let help = if is_mixed {
        "months differ in length, so count in months or in days, and not in both".into()
    } else {
        format!("write the amount in {}; or {}", list(&units, "or"), ask_for_values(category))
    };
    amount
        .problem(Code::Unit, format!("{} does not suit {name}, whose items are {}", code(text), kind.plural()))
        .help(help)
}

fn needs_unit(whole: Snippet, numbers: &[Snippet], category: &Category, kind: TimeKind) -> Problem {
    let with_unit = |number: &str, unit: &str| format!("{number} {unit}{}", if number == "1" { "" } else { "s" });
    let about = format!("the items of {} are {}", code(&category.name), kind.plural());
    let [number] = numbers else {
        let example = code(format!("… * 2 {}s", kind.units()[0]));
        return whole
            .problem(Code::Unit, format!("{about}, so a plain number cannot be reckoned with them"))
            .help(format!("give each amount a unit, as in {example}; or {}", ask_for_values(category)));
    };
    let ways: Vec<String> = kind.units().iter().map(|unit| with_unit(number.text(), unit)).collect();
    let offer = |way: &String| -> Fix { number.fix(way.as_str(), Certainty::Possible) };
    let can_take_unit = number::is_plain(number.text()) && !number.text().contains(is_currency);
    number
        .problem(Code::Unit, format!("{about}, so {} needs a unit", number.quoted()))
        .help(format!(
            "write {}; or {}",
            list(&ways.iter().map(code).collect::<Vec<_>>(), "or"),
            ask_for_values(category)
        ))
        .with_fixes(ways.iter().filter(|_| can_take_unit).map(offer))
}
