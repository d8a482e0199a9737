//! What a name that is not found was most likely meant to be.

use super::problem::Certainty;
use super::text::{code, list, loose};

/// Longer names, and candidates past this many, are not compared, which keeps an error quick to report.
const LONGEST: usize = 80;
const MOST_TRIED: usize = 5_000;

/// The name that was most likely meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Correction<'a> {
    pub meant: &'a str,
    pub certainty: Certainty,
}

/// The candidates that are close enough to `name` to be offered, each with how many slips away it is.
fn close_to<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Vec<(usize, &'a str)> {
    if name.len() > LONGEST {
        return Vec::new();
    }
    let name = loose(name);
    let allowed = name.chars().count().div_ceil(3);
    candidates
        .into_iter()
        .filter(|candidate| candidate.len() <= LONGEST)
        .take(MOST_TRIED)
        .map(|candidate| (strsim::osa_distance(&name, &loose(candidate)), candidate))
        .filter(|&(distance, candidate)| distance <= allowed && distance < candidate.chars().count())
        .collect()
}

/// The candidate that `name` is most likely a slip for.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let (_, meant) = close_to(name, candidates).into_iter().min_by_key(|&(distance, _)| distance)?;
    Some(meant)
}

/// The same as `nearest`, with how sure that is. It is certain only if no other candidate is close, and the two differ
/// by a slip of the fingers.
pub fn correction<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str> + Clone) -> Option<Correction<'a>> {
    let close = close_to(name, candidates.clone());
    let &(_, meant) = close.iter().min_by_key(|&&(distance, _)| distance)?;
    let has_tried_all = candidates.into_iter().nth(MOST_TRIED).is_none();
    let is_slip = is_slip_of_the_fingers(name, meant) && !starts_differently(name, meant);
    let is_certain = has_tried_all && close.len() == 1 && is_slip;
    Some(Correction { meant, certainty: if is_certain { Certainty::Certain } else { Certainty::Possible } })
}

/// Whether two names differ in one word, and there only by two letters swapped, or by one letter in a long word.
///
/// `Cat` for `Rat`, `Team F` for `Team E` and `Room 12` for `Room 21` are not such slips: each may well be something
/// else, which the author forgot to list.
fn is_slip_of_the_fingers(typed: &str, meant: &str) -> bool {
    const LONG_WORD: usize = 5;
    const SHORTEST_SWAPPED: usize = 3;
    let words = |name: &str| -> Vec<String> { name.split([' ', '_', '-']).map(loose).collect() };
    let (typed, meant) = (words(typed), words(meant));
    let differing: Vec<(&String, &String)> = typed.iter().zip(&meant).filter(|(a, b)| a != b).collect();
    let [(typed_word, meant_word)] = differing[..] else { return false };
    let are_letters = typed_word.chars().chain(meant_word.chars()).all(char::is_alphabetic);
    if typed.len() != meant.len() || !are_letters || strsim::osa_distance(typed_word, meant_word) != 1 {
        return false;
    }
    let is_swap = strsim::levenshtein(typed_word, meant_word) == 2;
    meant_word.chars().count() >= if is_swap { SHORTEST_SWAPPED } else { LONG_WORD }
}

/// Whether two names differ in their first letter, other than by swapping it with the second. Few people mistype that
/// letter, and many real words differ only there: `height` and `weight`, `Harry` and `Larry`.
fn starts_differently(typed: &str, meant: &str) -> bool {
    let start = |name: &str| -> Vec<char> { loose(name).chars().take(2).collect() };
    let (typed, meant) = (start(typed), start(meant));
    typed.first() != meant.first() && !typed.iter().eq(meant.iter().rev())
}

/// "did you mean …?", or else the choices that there are. `what` names them: "the categories".
pub fn suggest<'a>(name: &str, what: &str, candidates: impl Iterator<Item = &'a str> + Clone) -> String {
    match nearest(name, candidates.clone()) {
        Some(meant) => format!("did you mean {}?", code(meant)),
        None => choices(what, candidates),
    }
}

/// "the categories are `name` and `pet`". A long list is cut short.
pub fn choices<'a>(what: &str, mut candidates: impl Iterator<Item = &'a str>) -> String {
    const SHOWN: usize = 14;
    let listed: Vec<String> = candidates.by_ref().take(SHOWN).map(code).collect();
    if candidates.next().is_some() {
        format!("{what} are {}, …", listed.join(", "))
    } else {
        format!("{what} are {}", list(&listed, "and"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn certainty(name: &str, candidates: &[&str]) -> Option<Certainty> {
        correction(name, candidates.iter().copied()).map(|correction| correction.certainty)
    }

    #[test]
    fn a_slip_of_the_fingers_with_one_candidate_is_certain() {
        for (typed, meant) in
            [("Dgo", "Dog"), ("Norwegan", "Norwegian"), ("rigth_of", "right_of"), ("sea lino", "Sea Lion")]
        {
            assert_eq!(certainty(typed, &[meant, "Tea"]), Some(Certainty::Certain), "{typed}");
        }
    }

    #[test]
    fn a_name_that_could_be_something_else_is_only_possible() {
        for (typed, meant) in
            [("Cat", "Rat"), ("Team F", "Team E"), ("Room 12", "Room 21"), ("unmarried", "married"), ("Harry", "Larry")]
        {
            assert_eq!(certainty(typed, &[meant, "Owl"]), Some(Certainty::Possible), "{typed}");
        }
        assert_eq!(certainty("Marion", &["Marian", "Mario"]), Some(Certainty::Possible));
        assert_eq!(certainty("Zebra", &["Dog", "Fox"]), None);
    }
}
