//! Drops what a list has twice.

use rustc_hash::FxHashSet;
use std::hash::Hash;

/// Nearly every list in a walk is shorter than this, and is quicker to search than to hash.
const LONGEST_SEARCHED: usize = 32;

/// Keeps the first entry that has each key, in order.
pub fn drop_repeats<T: Copy, K: Eq + Hash>(list: &mut Vec<T>, key: impl Fn(T) -> K) {
    if list.len() > LONGEST_SEARCHED {
        let mut listed = FxHashSet::default();
        return list.retain(|&entry| listed.insert(key(entry)));
    }
    let mut kept = 0;
    for index in 0..list.len() {
        let entry = list[index];
        if list[..kept].iter().all(|&earlier| key(earlier) != key(entry)) {
            list[kept] = entry;
            kept += 1;
        }
    }
    list.truncate(kept);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_and_long_lists_keep_the_first_of_each() {
        for length in [7, 3 * LONGEST_SEARCHED] {
            let mut list: Vec<usize> = (0..length).collect();
            drop_repeats(&mut list, |entry| entry / 2 % 3);
            assert_eq!(list, [0, 2, 4]);
        }
    }
}
