//! The little grammar of nouns and sentences that is needed. It goes by spelling, since the words are an author's.

use crate::base::text::capitalize;

/// A clause with a capital, and with a period unless it already ends as a sentence does.
pub fn sentence(clause: &str) -> String {
    let stop = if clause.ends_with(['.', '?', '!']) { "" } else { "." };
    let (brackets, words) = clause.split_at(clause.len() - clause.trim_start_matches('(').len());
    [brackets, &capitalize(words), stop].concat()
}

/// "third", for a small number.
pub fn ordinal_word(number: usize) -> Option<&'static str> {
    ORDINALS.get(number.checked_sub(1)?).copied()
}

pub const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/// A count as it is written before a noun: "no", "one", "twelve", "13".
pub fn number_word(number: usize) -> String {
    const WORDS: [&str; 13] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    match WORDS.get(number) {
        Some(&word) => word.to_owned(),
        None => number.to_string(),
    }
}

/// `MusicGenre` and `music_genre` as "music genre". An acronym keeps its capitals.
pub fn humanize(name: &str) -> String {
    let is_acronym = !name.contains(char::is_lowercase);
    let mut words = String::new();
    let mut previous = ' ';
    for c in name.chars() {
        if c.is_uppercase() && previous.is_lowercase() {
            words.push(' ');
        }
        match c {
            '_' | '-' => words.push(' '),
            _ if is_acronym => words.push(c),
            _ => words.extend(c.to_lowercase()),
        }
        previous = c;
    }
    words
}

const VOWELS: [char; 5] = ['a', 'e', 'i', 'o', 'u'];

/// Each singular with its plural.
const IRREGULAR_NOUNS: [(&str, &str); 20] = [
    ("person", "people"),
    ("child", "children"),
    ("man", "men"),
    ("woman", "women"),
    ("gentleman", "gentlemen"),
    ("fisherman", "fishermen"),
    ("wife", "wives"),
    ("thief", "thieves"),
    ("elf", "elves"),
    ("dwarf", "dwarves"),
    ("wolf", "wolves"),
    ("werewolf", "werewolves"),
    ("shelf", "shelves"),
    ("scarf", "scarves"),
    ("knife", "knives"),
    ("mouse", "mice"),
    ("foot", "feet"),
    ("hero", "heroes"),
    ("superhero", "superheroes"),
    ("bus", "buses"),
];

/// Some words as all but the last, with the space that follows them, and the last.
pub fn split_last_word(words: &str) -> (&str, &str) {
    words.split_at(words.rfind(' ').map_or(0, |space| space + 1))
}

pub fn plural(noun: &str) -> String {
    let (start, last) = split_last_word(noun);
    if let Some((_, many)) = IRREGULAR_NOUNS.iter().find(|(one, _)| *one == last) {
        return [start, many].concat();
    }
    let ends_in_hiss = ["s", "x", "ch", "sh"].iter().any(|ending| noun.ends_with(ending));
    match noun.strip_suffix('y') {
        _ if ends_in_hiss => format!("{noun}es"),
        Some(stem) if !stem.ends_with(VOWELS) => format!("{stem}ies"),
        _ => format!("{noun}s"),
    }
}

/// The singular of a noun, if it looks like an English plural.
pub fn singular(noun: &str) -> Option<String> {
    const ENDING_IN_E: [&str; 11] =
        ["lie", "movie", "cookie", "smoothie", "brownie", "zombie", "calorie", "pie", "tie", "quiche", "niche"];
    const NOT_PLURAL: [&str; 5] = ["ss", "us", "is", "ics", "'s"];
    let (start, last) = split_last_word(noun);
    if let Some((one, _)) = IRREGULAR_NOUNS.iter().find(|(_, many)| many.eq_ignore_ascii_case(last)) {
        return Some([start, one].concat());
    }
    let stem = last.strip_suffix('s').filter(|stem| stem.len() > 1 && stem.is_ascii())?;
    if NOT_PLURAL.iter().any(|ending| last.ends_with(ending)) {
        return None;
    }
    let has_long_ending = ["sse", "xe", "che", "she", "atoe"].iter().any(|ending| stem.ends_with(ending));
    Some(match stem.strip_suffix("ie") {
        _ if ENDING_IN_E.contains(&stem) => [start, stem].concat(),
        Some(root) => format!("{start}{root}y"),
        None if has_long_ending => [start, &stem[..stem.len() - 1]].concat(),
        None => [start, stem].concat(),
    })
}

/// The word with "a" or "an" in front.
pub fn with_article(word: &str) -> String {
    if word.starts_with("no ") {
        return word.to_owned();
    }
    let article = if starts_with_vowel_sound(word) { "an" } else { "a" };
    format!("{article} {word}")
}

/// Judges by how the word is most likely said.
fn starts_with_vowel_sound(word: &str) -> bool {
    /// The letters whose names start with a vowel, as "ess" does.
    const VOWEL_NAMED_LETTERS: [char; 12] = ['a', 'e', 'f', 'h', 'i', 'l', 'm', 'n', 'o', 'r', 's', 'x'];
    const SILENT_H: [&str; 5] = ["hour", "honest", "honor", "honour", "heir"];
    /// These are spelt with a vowel, but said with a "y" or a "w".
    const SAID_WITH_CONSONANT: [&str; 10] = ["uni", "use", "uk", "eu", "ewe", "one", "uti", "ura", "uru", "uga"];

    let lower = word.to_lowercase();
    let starts_with_any = |beginnings: &[&str]| beginnings.iter().any(|beginning| lower.starts_with(beginning));
    let letters = word.chars().take_while(|c| c.is_alphabetic()).count();
    let digits = word.chars().take_while(char::is_ascii_digit).count();
    let is_spelt_out = letters > 0 && word.chars().take(letters).all(char::is_uppercase);
    if is_spelt_out {
        lower.starts_with(VOWEL_NAMED_LETTERS)
    } else if digits > 0 {
        // Digits are read in threes from the right: 11 and 11000 start with "eleven", but 110 starts with "one".
        let leads_with_two_digits = digits % 3 == 2;
        lower.starts_with('8') || (leads_with_two_digits && starts_with_any(&["11", "18"]))
    } else {
        let starts_with_vowel = lower.starts_with(VOWELS) || lower.starts_with('é');
        starts_with_any(&SILENT_H) || (starts_with_vowel && !starts_with_any(&SAID_WITH_CONSONANT))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn articles_follow_the_sound() {
        let words = ["owl", "unicorn", "hour", "SUV", "8-ball", "dog"].map(with_article);
        assert_eq!(words, ["an owl", "a unicorn", "an hour", "an SUV", "an 8-ball", "a dog"]);
    }

    #[test]
    fn plurals_follow_the_spelling() {
        let nouns = ["woman", "spy", "day", "box", "bench", "house"].map(plural);
        assert_eq!(nouns, ["women", "spies", "days", "boxes", "benches", "houses"]);
    }

    #[test]
    fn singulars_are_found_only_for_plurals() {
        let nouns = ["pets", "hobbies", "movies", "dishes", "classes", "young children", "houses"];
        let singulars = ["pet", "hobby", "movie", "dish", "class", "young child", "house"];
        assert_eq!(nouns.map(|noun| singular(noun).unwrap()), singulars);
        assert_eq!(["class", "status", "physics", "país", "s"].map(singular), [const { None }; 5]);
    }
}
