//! The little grammar of nouns and sentences that is needed. It goes by spelling, since the words are an author's.

use crate::base::text::capitalize;

/// A clause with a capital, and with a full stop unless it already ends as a sentence does.
pub fn sentence(clause: &str) -> String {
    let stop = if clause.ends_with(['.', '?', '!']) { "" } else { "." };
    [&capitalize(clause), stop].concat()
}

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

pub fn plural(noun: &str) -> String {
    let ends_in_hiss = ["s", "x", "ch", "sh"].iter().any(|ending| noun.ends_with(ending));
    match noun {
        "person" => "people".into(),
        "child" => "children".into(),
        "man" => "men".into(),
        "woman" => "women".into(),
        _ if ends_in_hiss => format!("{noun}es"),
        _ => match noun.strip_suffix('y') {
            Some(stem) if !stem.ends_with(VOWELS) => format!("{stem}ies"),
            _ => format!("{noun}s"),
        },
    }
}

/// "Ann's age" for an owner of one word, and otherwise "the age of the dog owner".
pub fn possessive(owner: &str, noun: &str) -> String {
    let is_one_word = !owner.contains(' ');
    if is_one_word { format!("{owner}'s {noun}") } else { format!("the {noun} of {owner}") }
}

/// The word with "a" or "an" in front.
pub fn with_article(word: &str) -> String {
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
}
