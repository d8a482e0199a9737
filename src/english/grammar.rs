//! The little English grammar that the phrases need.

use crate::base::text::{capitalize, list, loose};

pub fn sentence(clause: &str) -> String {
    let stop = if clause.ends_with(['.', '?', '!']) { "" } else { "." };
    format!("{}{stop}", capitalize(clause))
}

pub fn number_word(number: usize) -> String {
    const WORDS: [&str; 13] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    WORDS.get(number).map_or_else(|| number.to_string(), |word| word.to_string())
}

pub fn is_word_for_people(category: &str) -> bool {
    const WORDS: [&str; 30] = [
        "name",
        "firstname",
        "lastname",
        "first",
        "last",
        "surname",
        "person",
        "people",
        "who",
        "suspect",
        "guest",
        "friend",
        "player",
        "student",
        "pupil",
        "child",
        "kid",
        "man",
        "men",
        "woman",
        "women",
        "boy",
        "girl",
        "customer",
        "owner",
        "islander",
        "neighbor",
        "neighbour",
        "contestant",
        "tenant",
    ];
    let name = loose(category);
    WORDS.contains(&name.as_str()) || name.strip_suffix('s').is_some_and(|name| WORDS.contains(&name))
}

/// `MusicGenre` and `music_genre` as "music genre".
pub fn humanize(name: &str) -> String {
    let mut words = String::new();
    let mut previous = ' ';
    let is_acronym = !name.contains(char::is_lowercase);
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

pub fn plural(noun: &str) -> String {
    let consonant_y = noun.strip_suffix('y').filter(|rest| !rest.ends_with(['a', 'e', 'i', 'o', 'u']));
    match (noun, consonant_y) {
        ("person", _) => "people".into(),
        ("child", _) => "children".into(),
        ("man" | "woman", _) => noun.replace("man", "men"),
        (_, Some(rest)) => format!("{rest}ies"),
        _ if noun.ends_with(['s', 'x']) || noun.ends_with("ch") || noun.ends_with("sh") => format!("{noun}es"),
        _ => format!("{noun}s"),
    }
}

/// "a" or "an" in front, by how the word is most likely said.
pub fn with_article(word: &str) -> String {
    let lower = word.to_lowercase();
    let starts = |beginnings: &[&str]| beginnings.iter().any(|beginning| lower.starts_with(beginning));
    let letters = word.chars().take_while(|c| c.is_alphabetic()).count();
    let digits = word.chars().take_while(char::is_ascii_digit).count();
    let takes_an = if letters > 0 && word.chars().take(letters).all(char::is_uppercase) {
        lower.starts_with(['a', 'e', 'f', 'h', 'i', 'l', 'm', 'n', 'o', 'r', 's', 'x'])
    } else if digits > 0 {
        starts(&["8"]) || (digits % 3 == 2 && starts(&["11", "18"]))
    } else {
        starts(&["hour", "honest", "honor", "honour", "heir"])
            || (lower.starts_with(['a', 'e', 'i', 'o', 'u', 'é'])
                && !starts(&["uni", "use", "uk", "eu", "ewe", "one", "uti", "ura", "uru", "uga"]))
    };
    format!("{} {word}", if takes_an { "an" } else { "a" })
}

/// Puts words into a phrase's slot, as a list joined by `conjunction`.
pub fn fill(phrase: &str, words: &[&str], conjunction: &str) -> String {
    type Shape = fn(&str) -> String;
    let slots: [(&str, Shape); 4] = [
        ("{}", str::to_owned),
        ("{lower}", str::to_lowercase),
        ("{a}", with_article),
        ("{a lower}", |word| with_article(&word.to_lowercase())),
    ];
    let found = slots.iter().find_map(|(slot, shape)| Some((phrase.split_once(slot)?, shape)));
    found.map_or_else(
        || phrase.to_owned(),
        |((before, after), shape)| {
            format!("{before}{}{after}", list(&words.iter().map(|word| shape(word)).collect::<Vec<_>>(), conjunction))
        },
    )
}

/// "owns the dog" as "does not own the dog"; `None` if the verb is one that the rules cannot be sure of.
pub fn negate(predicate: &str) -> Option<String> {
    const PAST: [(&str, &str); 34] = [
        ("bought", "buy"),
        ("brought", "bring"),
        ("wore", "wear"),
        ("won", "win"),
        ("paid", "pay"),
        ("took", "take"),
        ("had", "have"),
        ("came", "come"),
        ("went", "go"),
        ("made", "make"),
        ("ate", "eat"),
        ("drank", "drink"),
        ("sat", "sit"),
        ("stood", "stand"),
        ("chose", "choose"),
        ("found", "find"),
        ("caught", "catch"),
        ("grew", "grow"),
        ("rode", "ride"),
        ("saw", "see"),
        ("sold", "sell"),
        ("spent", "spend"),
        ("left", "leave"),
        ("got", "get"),
        ("arrived", "arrive"),
        ("baked", "bake"),
        ("used", "use"),
        ("carried", "carry"),
        ("scored", "score"),
        ("played", "play"),
        ("ordered", "order"),
        ("finished", "finish"),
        ("visited", "visit"),
        ("picked", "pick"),
    ];
    let (verb, rest) =
        predicate.split_once(' ').map_or((predicate, String::new()), |(verb, rest)| (verb, format!(" {rest}")));
    if let Some((_, plain)) = PAST.iter().find(|(past, _)| *past == verb) {
        return Some(format!("did not {plain}{rest}"));
    }
    let plain = match verb {
        "is" | "was" | "will" | "must" | "could" => return Some(format!("{verb} not{rest}")),
        "can" => return Some(format!("cannot{rest}")),
        "has" => "have".to_owned(),
        _ if verb.contains('{') => return None,
        _ if verb.len() > 4 && verb.ends_with("ies") => format!("{}y", &verb[..verb.len() - 3]),
        _ if ["oes", "ches", "shes", "sses", "xes"].iter().any(|ending| verb.ends_with(ending)) => {
            verb[..verb.len() - 2].to_owned()
        }
        _ => verb.strip_suffix('s')?.to_owned(),
    };
    Some(format!("does not {plain}{rest}"))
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
    fn verbs_are_negated_or_left_alone() {
        assert_eq!(negate("studies art").unwrap(), "does not study art");
        assert_eq!(negate("teaches art").unwrap(), "does not teach art");
        assert_eq!(negate("bought art").unwrap(), "did not buy art");
        assert_eq!(negate("is {a}").unwrap(), "is not {a}");
        assert_eq!(negate("swam laps"), None);
    }
}
