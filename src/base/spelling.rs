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

/// The only candidate that `name` is a part or a longer form of: `Lion` of `Sea Lion`, `Tues` of `Tuesday`, and the
/// other way round.
pub fn longer_or_shorter<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let is_related = |candidate: &&str| {
        let is_one_word = name.chars().all(char::is_alphabetic);
        candidate.len() <= LONGEST && (is_part_of(name, candidate) || (is_one_word && abbreviates(candidate, name)))
    };
    let mut related = candidates.into_iter().take(MOST_TRIED).filter(is_related);
    related.next().filter(|_| related.next().is_none())
}

/// Whether `part` is some of the words of `whole`, or the number or the letters that it starts with.
fn is_part_of(part: &str, whole: &str) -> bool {
    let spaced = |text: &str| format!(" {} ", text.to_lowercase());
    let is_its_number = part.ends_with(|c: char| c.is_ascii_digit())
        && whole.strip_prefix(part).is_some_and(|rest| rest.starts_with(|c: char| !c.is_ascii_digit()));
    part.len() < whole.len() && (spaced(whole).contains(&spaced(part)) || is_its_number || abbreviates(part, whole))
}

fn abbreviates(short: &str, long: &str) -> bool {
    const FEWEST_LETTERS: usize = 3;
    let is_letters = short.chars().all(char::is_alphabetic) && short.chars().count() >= FEWEST_LETTERS;
    is_letters && short.len() < long.len() && long.to_lowercase().starts_with(&short.to_lowercase())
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
    let is_certain = has_tried_all && close.len() == 1 && is_slip_of_the_fingers(name, meant);
    Some(Correction { meant, certainty: if is_certain { Certainty::Certain } else { Certainty::Possible } })
}

/// Whether two names differ in only one word, and there by what is hardly ever anything but a slip.
///
/// `Team F` for `Team E` and `Room 12` for `Room 21` are not slips: each may well be something else, which the author
/// forgot to list.
fn is_slip_of_the_fingers(typed: &str, meant: &str) -> bool {
    let words = |name: &str| -> Vec<String> { name.split([' ', '_', '-']).map(loose).collect() };
    let (typed, meant) = (words(typed), words(meant));
    let differing: Vec<(&String, &String)> = typed.iter().zip(&meant).filter(|(a, b)| a != b).collect();
    let [(typed_word, meant_word)] = differing[..] else { return false };
    let are_letters = typed_word.chars().chain(meant_word.chars()).all(char::is_alphabetic);
    typed.len() == meant.len() && are_letters && is_mistyped_word(typed_word, meant_word)
}

/// Each kind of slip counts only where it seldom turns one real word into another.
fn is_mistyped_word(typed: &str, meant: &str) -> bool {
    if strsim::osa_distance(typed, meant) != 1 {
        return false;
    }
    let is_swap = strsim::levenshtein(typed, meant) == 2;
    let (typed, meant): (Vec<char>, Vec<char>) = (typed.chars().collect(), meant.chars().collect());
    let first_difference = typed.iter().zip(&meant).take_while(|(a, b)| a == b).count();
    let longer = if typed.len() > meant.len() { &typed } else { &meant };
    let is_at_start = first_difference == 0;
    let is_at_end = first_difference == longer.len() - 1;
    if is_swap {
        // `Dgo`, but not `Amy` for `May`.
        meant.len() >= if is_at_start { 5 } else { 3 }
    } else if typed.len() == meant.len() {
        // `Norwegion`, but not `Moose` for `Mouse`, `Iceland` for `Ireland`, or `Gabriela` for `Gabriele`.
        meant.len() >= 8 && !is_at_start && !is_at_end
    } else {
        // `Gren`, `Coffe` and `Snail`, but not `Eight` for `Weight` or `Daniela` for `Daniel`.
        let is_plural_or_doubled = matches!(longer[..], [.., before, last] if last == 's' || last == before);
        meant.len() >= 5 && !is_at_start && (!is_at_end || is_plural_or_doubled)
    }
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
        let slips = [
            ("Dgo", "Dog"),
            ("Norwegan", "Norwegian"),
            ("Norwegion", "Norwegian"),
            ("Coffe", "Coffee"),
            ("Snail", "Snails"),
            ("rigth_of", "right_of"),
            ("sea lino", "Sea Lion"),
        ];
        for (typed, meant) in slips {
            assert_eq!(certainty(typed, &[meant, "Tea"]), Some(Certainty::Certain), "{typed}");
        }
    }

    #[test]
    fn a_name_that_could_be_something_else_is_only_possible() {
        for (typed, meant) in [
            ("Cat", "Rat"),
            ("Team F", "Team E"),
            ("Room 12", "Room 21"),
            ("unmarried", "married"),
            ("Harry", "Larry"),
            ("Amy", "May"),
            ("Moose", "Mouse"),
            ("Iceland", "Ireland"),
            ("Gabriela", "Gabriele"),
            ("Daniela", "Daniel"),
            ("Daniel", "Daniela"),
            ("Eight", "Weight"),
            ("store", "story"),
        ] {
            assert_eq!(certainty(typed, &[meant, "Owl"]), Some(Certainty::Possible), "{typed}");
        }
        assert_eq!(certainty("Marion", &["Marian", "Mario"]), Some(Certainty::Possible));
        assert_eq!(certainty("Zebra", &["Dog", "Fox"]), None);
    }
}
