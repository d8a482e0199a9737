//! The English words that people put into clues, and what the clue language has for them. They serve only for help:
//! no clue is accepted because of them.

use super::place_words::PlaceWord;
use crate::base::number::ordinal_in_digits;
use crate::base::spelling::nearest;
use crate::base::text::loose;
use crate::clue::Manner;

const ARTICLES: &str = "a an the";
const BEING: &str = "is am are was were be does do did lives live lived sits sit sat stands stand stood works seated \
                     located placed standing sitting living finished came comes";
const HAVING: &str = "has have had owns own owned keeps keep likes like drinks drink eats eat wears wear plays play \
                      drives drive";
/// With the articles and the verbs, these can go from round a name without changing who is meant.
const PADDING: &str = "person one man woman owner house who that with of";
const DENIALS: &str = "never no isn't aren't wasn't hasn't doesn't don't didn't cannot can't isnt doesnt";
const PLACES: &str = "place house seat floor door spot position space row column chair storey story step";
const COUNTS: &str = "one two three four five six seven eight nine ten";

fn is_among(word: &str, words: &str) -> bool {
    let word = loose(word);
    words.split_whitespace().any(|own| own == word)
}

pub fn is_article(word: &str) -> bool {
    is_among(word, ARTICLES)
}

pub fn is_padding(word: &str) -> bool {
    [ARTICLES, BEING, HAVING, PADDING].iter().any(|words| is_among(word, words))
}

pub fn is_first_person(word: &str) -> bool {
    is_among(word, "i me myself")
}

fn is_place_noun(word: &str) -> bool {
    is_among(word, PLACES) || word.strip_suffix('s').is_some_and(|word| is_among(word, PLACES))
}

/// A whole number, in digits or as a word.
pub fn count_of(word: &str) -> Option<usize> {
    word.parse().ok().or_else(|| Some(1 + COUNTS.split(' ').position(|count| count.eq_ignore_ascii_case(word))?))
}

/// The number of `second` or `2nd`.
fn ordinal_of(word: &str) -> Option<usize> {
    match PlaceWord::called(word) {
        Some(PlaceWord::Ordinal(position)) => Some(position + 1),
        _ => ordinal_in_digits(word),
    }
}

/// The number in `2 places` or `two`.
pub fn distance_of(words: &[&str]) -> Option<usize> {
    match words {
        [count] => count_of(count),
        [count, noun] if is_place_noun(noun) => count_of(count),
        _ => None,
    }
}

/// How surely some English words mean a relation.
pub enum Sense {
    Only,
    /// It is sure between a person and an item, but `Ann has Bob` means something else.
    Having,
    /// `near` need not be next to.
    OneOfSeveral,
    /// `left` may be directly or somewhere to the left.
    DirectlyOrSomewhere,
}

/// The relation that some words stand for, where they come between two names.
pub fn relation_of(words: &[&str]) -> Option<(&'static str, Sense)> {
    let words = match words {
        [verb @ .., last] if is_article(last) && !verb.is_empty() => verb,
        _ => words,
    };
    let is_verb = |word: &str| is_among(word, BEING) || is_among(word, HAVING);
    Some(match loose(&words.concat()).as_str() {
        "beside" | "adjacent" | "adjacentto" | "neighbor" | "neighbour" | "neighbors" | "neighbours" => {
            ("next_to", Sense::Only)
        }
        "besides" | "near" | "next" => ("next_to", Sense::OneOfSeveral),
        "left" | "totheleftof" | "ontheleftof" => ("left_of", Sense::DirectlyOrSomewhere),
        "right" | "totherightof" | "ontherightof" => ("right_of", Sense::DirectlyOrSomewhere),
        "has" | "owns" | "equals" => ("=", Sense::Having),
        "isn't" | "hasn't" => ("!=", Sense::Having),
        "across" | "acrossfrom" | "facing" | "faces" => ("opposite", Sense::OneOfSeveral),
        "under" | "beneath" => ("below", Sense::OneOfSeveral),
        "over" => ("above", Sense::OneOfSeveral),
        _ => match *words {
            [verb] if is_verb(verb) => ("=", Sense::OneOfSeveral),
            [denial, verb] if is_among(denial, DENIALS) && is_among(verb, HAVING) => ("!=", Sense::OneOfSeveral),
            _ => return None,
        },
    })
}

/// What is said between a name and a relation of position, as in `Ann [lives two doors to the] left of Bob`.
pub struct LeadIn {
    pub is_denied: bool,
    pub manner: Manner,
    pub distance: Option<usize>,
    /// "To the left of" may or may not be directly.
    pub is_vague: bool,
}

impl LeadIn {
    /// `None` if there is a word that might change the meaning in some other way.
    pub fn read(words: &[&str]) -> Option<Self> {
        let mut lead_in = LeadIn { is_denied: false, manner: Manner::Unsaid, distance: None, is_vague: false };
        for &word in words {
            let is_slip_for_not = word.len() == 3 && nearest(word, ["not"]).is_some();
            match loose(word).as_str() {
                "to" | "on" | "the" => lead_in.is_vague = true,
                "somewhere" | "anywhere" | "further" | "farther" => lead_in.manner = Manner::Somewhere,
                "directly" | "immediately" | "just" => lead_in.manner = Manner::Directly,
                "exactly" => {}
                _ if is_among(word, BEING) || (is_place_noun(word) && lead_in.distance.is_some()) => {}
                _ if (is_among(word, DENIALS) || is_slip_for_not) && !lead_in.is_denied => lead_in.is_denied = true,
                _ if lead_in.distance.is_none() => {
                    lead_in.distance = Some(count_of(word).or_else(|| ordinal_of(word))?)
                }
                _ => return None,
            }
        }
        Some(lead_in)
    }
}

/// What to write after `at` for words such as `on the top floor`, `position 2` and `2nd`.
pub fn place_of(words: &[&str]) -> Option<String> {
    let is_padding =
        |word: &&str| is_among(word, "the an on of far very") || is_among(word, BEING) || is_place_noun(word);
    let rest: Vec<&str> = words.iter().copied().filter(|word| !is_padding(word)).collect();
    let place = loose(&rest.concat());
    let number = count_of(&place).or_else(|| ordinal_of(&place));
    let is_far = words.iter().any(|word| is_among(word, "far"));
    Some(match place.as_str() {
        _ if PlaceWord::called(&place).is_some() => place,
        "ground" | "lowest" => "bottom".into(),
        "highest" => "top".into(),
        "centre" | "center" => "middle".into(),
        "leftmost" | "leftend" => "first".into(),
        "rightmost" | "rightend" => "last".into(),
        "left" if is_far => "first".into(),
        "right" if is_far => "last".into(),
        "oneend" | "eitherend" | "ends" | "oneends" => "end".into(),
        _ if rest.len() == 1 && (rest.len() < words.len() || count_of(&place).is_none()) => number?.to_string(),
        _ => return None,
    })
}

/// For words such as `is lying` and `tells the truth`: whether they call someone truthful.
pub fn honesty_of(words: &[&str]) -> Option<bool> {
    let rest: Vec<&str> = words.iter().copied().filter(|word| !is_article(word) && !is_among(word, BEING)).collect();
    match loose(&rest.concat()).as_str() {
        "truthful" | "honest" | "tellstruth" | "tellingtruth" | "toldtruth" | "truthteller" => Some(true),
        "lying" | "lies" | "lied" | "liar" => Some(false),
        _ => None,
    }
}

/// The category that a word such as `older` is most likely about, and whether it means more of that.
pub fn comparative(word: &str) -> Option<(&'static str, bool)> {
    const PAIRS: [(&str, &str, &str); 6] = [
        ("age", "older", "younger"),
        ("height", "taller", "shorter"),
        ("weight", "heavier", "lighter"),
        ("price", "dearer", "cheaper"),
        ("speed", "faster", "slower"),
        ("time", "later", "earlier"),
    ];
    PAIRS.iter().find_map(|&(category, more, less)| {
        [(more, true), (less, false)]
            .iter()
            .find(|(own, _)| own.eq_ignore_ascii_case(word))
            .map(|&(_, is_more)| (category, is_more))
    })
}

/// The same for a word such as `oldest`.
pub fn superlative(word: &str) -> Option<(&'static str, bool)> {
    comparative(&format!("{}er", word.strip_suffix("est")?))
}

/// The words, without the articles and the verbs that add nothing.
pub fn gist(words: &[&str]) -> Vec<String> {
    let is_empty = |word: &&str| [ARTICLES, BEING, HAVING, "on of"].iter().any(|words| is_among(word, words));
    words.iter().copied().filter(|word| !is_empty(word)).map(loose).collect()
}

/// The function with a variable that another word stands for, with a `not` if it needs one.
pub fn quantifier_of(word: &str) -> Option<&'static str> {
    Some(match loose(word).as_str() {
        "none" | "no" | "noone" | "nobody" => "not any",
        "every" | "each" | "forall" | "everyone" => "all",
        "some" | "exists" | "someone" => "any",
        "total" => "sum",
        "number" | "howmany" => "count",
        _ => return None,
    })
}
