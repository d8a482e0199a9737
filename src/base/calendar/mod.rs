//! Times of day, weekdays, months and dates, as they are written in English.
//!
//! `moment` reads one label, `timeline` puts a list of them in order, and `duration` reads the time between two.

mod duration;
mod moment;
mod timeline;

pub use duration::Duration;
pub use moment::{MINUTES_IN_HALF_DAY, Moment, TimeKind};
pub use timeline::{Tick, Timeline};
