//! Differences between times or dates, which need a unit: `time(Ann) = time(Bob) + 30 minutes`.

use crate::base::calendar::{Tick, TimeKind};
use crate::base::number::{Number, as_count, whole};
use crate::base::text::counted;
use crate::model::{Category, LogicGrid, Quantity, Scale, WrittenValue};
use std::sync::Arc;

/// What the differences in a category are counted in, if it is of evenly spaced times or dates that have no `values`.
pub fn tick_of(category: &Category) -> Option<Tick> {
    // The days between two dates on either side of the end of February depend on the year.
    let timeline = category.timeline.as_ref().filter(|timeline| !timeline.assumes_common_year())?;
    let tick = match timeline.kind() {
        TimeKind::Clock => Tick::Minute,
        TimeKind::Date | TimeKind::Weekday => Tick::Day,
        TimeKind::Month => return None,
    };
    let mut steps =
        timeline.in_ticks(tick).zip(timeline.in_ticks(tick).skip(1)).map(|(earlier, later)| later - earlier);
    let first = steps.next()?;
    (category.scale == Scale::Ranks && steps.all(|step| step == first)).then_some(tick)
}

/// Two people's values as moments, and so many places in their list as a length of time. `None` if they are not such.
pub fn difference(grid: &LogicGrid, values: [&Quantity; 2], places: Number) -> Option<[Quantity; 3]> {
    let [Quantity::Value(id, first), Quantity::Value(_, second)] = values else { return None };
    let category = &grid.categories[*id];
    let tick = tick_of(category)?;
    let ticks: Arc<[i128]> = category.timeline.as_ref()?.in_ticks(tick).map(i128::from).collect();
    let length = usize::try_from(ticks[1] - ticks[0]).ok()? * as_count(places)?;
    let literal = WrittenValue { text: in_words(length, tick), value: whole(length) };
    let [first, second] = [first, second].map(|person| Quantity::Time(*id, person.clone(), Arc::clone(&ticks)));
    Some([first, second, Quantity::Literal(Box::new(literal))])
}

fn in_words(length: usize, tick: Tick) -> String {
    match tick {
        Tick::Minute if length.is_multiple_of(60) => counted(length / 60, "hour"),
        Tick::Minute => counted(length, "minute"),
        Tick::Day | Tick::PartOfMonth => counted(length, "day"),
    }
}
