//! Changes to offer for a list that is likely not as its author meant it.

use super::lists;
use crate::import::in_rising_order;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct ListMend {
    reason: String,
    title: &'static str,
    /// As they would be typed.
    items: String,
}

/// For "Ann, Bob and Cy". The last item may as well be "fish and chips", so the other lists' lengths decide.
pub fn parted(items: &[String], all_lists: &[Vec<String>]) -> Option<ListMend> {
    let (last, earlier) = items.split_last()?;
    let (first, second) = last.strip_prefix("and ").map(|only| ("", only)).or_else(|| last.split_once(" and "))?;
    let fits_another = all_lists.iter().filter(|list| list.len() == items.len()).count() > 1;
    if fits_another && !first.is_empty() {
        return None;
    }
    let parts = [first, second].into_iter().filter(|part| !part.is_empty()).map(str::to_owned);
    let mended: Vec<String> = earlier.iter().cloned().chain(parts).collect();
    let reason = format!("“{last}” is taken as one item");
    Some(ListMend { reason, title: "Leave out the “and”", items: lists::join(&mended) })
}

/// For "$3, $1, $2" and "Monday, Friday, Tuesday". Bare numbers have their values in any order.
pub fn sorted(items: &[String]) -> Option<ListMend> {
    let are_bare = items.iter().all(|item| lists::number(item).is_some());
    let mended = Some(in_rising_order(items)).filter(|mended| !are_bare && mended != items)?;
    let reason = "clues can compare these only if they go from the least to the greatest".to_owned();
    Some(ListMend { reason, title: "Put them in order", items: lists::join(&mended) })
}
