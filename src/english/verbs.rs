//! Saying and denying: the small words that differ between the two, and changes to the verb of a phrase.
//!
//! A phrase may be an author's, of which nothing is known but its text. So the changes go by spelling.

use rustc_hash::FxHashMap;
use std::sync::LazyLock;

pub fn is(holds: bool) -> &'static str {
    if holds { "is" } else { "is not" }
}

/// One is "somewhere" to the left, but not "anywhere" to the left.
pub fn somewhere(holds: bool) -> &'static str {
    if holds { "somewhere" } else { "anywhere" }
}

/// Common verbs in the past tense, each with its plain form. No rule gets from one to the other: "baked", "visited".
static PAST_TENSES: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    let pairs = include_str!("../../words/past-tenses.txt").lines().filter(|line| !line.starts_with('#'));
    pairs.flat_map(|line| line.split(',')).filter_map(|pair| pair.trim().split_once(' ')).collect()
});

/// Words that may start a phrase and end in "s", but are no verbs.
const NOT_VERBS: [&str; 12] = [
    "always",
    "sometimes",
    "perhaps",
    "besides",
    "afterwards",
    "nowadays",
    "towards",
    "upstairs",
    "downstairs",
    "as",
    "his",
    "its",
];

/// A "not" in front of the verb would not deny the whole of a phrase that has one of these.
const WORDS_WITH_SCOPE: [&str; 12] =
    ["and", "but", "or", "not", "no", "never", "only", "some", "also", "still", "always", "sometimes"];

/// A phrase as its first word and the rest, which starts with a space unless it is empty.
fn split_verb(phrase: &str) -> (&str, &str) {
    phrase.split_at(phrase.find(' ').unwrap_or(phrase.len()))
}

/// Whether a phrase is known to be in the past tense.
pub fn is_past(phrase: &str) -> bool {
    let (verb, _) = split_verb(phrase);
    verb == "was" || PAST_TENSES.contains_key(verb)
}

/// A phrase as it is said after "I": "am 30", "do not own the dog". `None` if the rules cannot be sure.
pub fn of_oneself(phrase: &str) -> Option<String> {
    match split_verb(phrase) {
        ("is", rest) => Some(format!("am{rest}")),
        ("was", _) => Some(phrase.to_owned()),
        _ => of_many(phrase),
    }
}

/// "owns the {}" as "does not own the {}"; `None` if the rules cannot be sure of the phrase.
pub fn negate(phrase: &str) -> Option<String> {
    if phrase.split(' ').any(|word| WORDS_WITH_SCOPE.contains(&word) || word.ends_with("n't")) {
        return None;
    }
    let (verb, rest) = split_verb(phrase);
    let is_helper = match verb {
        "has" | "had" => is_perfect(rest)?,
        _ => matches!(verb, "is" | "was" | "will"),
    };
    let denial = match PAST_TENSES.get(verb) {
        _ if is_helper => format!("{verb} not"),
        _ if verb == "can" => "cannot".into(),
        Some(plain) => format!("did not {plain}"),
        None => format!("does not {}", plain_form(verb)?),
    };
    Some(denial + rest)
}

/// Whether the words after "has" make a tense of it, as "adopted the {}" does. `None` if that is unclear: "has painted
/// {}" may be about pictures or about nails.
fn is_perfect(rest: &str) -> Option<bool> {
    const PARTICIPLES: [&str; 24] = [
        "been", "got", "gotten", "done", "gone", "seen", "won", "worn", "eaten", "taken", "given", "chosen", "written",
        "driven", "ridden", "grown", "flown", "drawn", "stolen", "read", "met", "lost", "built", "kept",
    ];
    const AFTER_A_VERB: [&str; 12] = ["the", "a", "an", "{a}", "{a", "to", "in", "on", "at", "for", "from", "with"];
    let mut words = rest.split_whitespace();
    let Some(first) = words.next() else { return Some(false) };
    if matches!(first, "just" | "already" | "once" | "often") || first.ends_with("ly") {
        return None;
    }
    let may_be_participle = PARTICIPLES.contains(&first)
        || PAST_TENSES.contains_key(first)
        || (first.ends_with("ed") && first.len() > "red".len());
    if !may_be_participle {
        return Some(false);
    }
    (first == "been" || words.next().is_some_and(|next| AFTER_A_VERB.contains(&next))).then_some(true)
}

/// "owns" as "own"; `None` if the word does not look like a verb in the present tense.
fn plain_form(verb: &str) -> Option<String> {
    /// After these, the ending is "es": "goes", "teaches".
    const STEMS_BEFORE_ES: [&str; 8] = ["go", "do", "ch", "sh", "ss", "x", "zz", "focus"];
    if !verb.bytes().all(|byte| byte.is_ascii_lowercase()) || NOT_VERBS.contains(&verb) {
        None
    } else if verb == "has" {
        Some("have".into())
    } else if let Some(stem) = verb.strip_suffix("ies")
        // "Studies" comes from "study", but "ties" from "tie".
        && stem.len() > 1
    {
        Some(format!("{stem}y"))
    } else if let Some(stem) = verb.strip_suffix("es")
        && STEMS_BEFORE_ES.iter().any(|ending| stem.ends_with(ending))
    {
        Some(stem.to_owned())
    } else {
        verb.strip_suffix('s').filter(|stem| stem.len() > 1 && !stem.ends_with(['s', 'u'])).map(str::to_owned)
    }
}

/// A phrase as it is said of several people: "own the {}", "are {plural lower}". `None` if the rules cannot be sure.
pub fn of_many(phrase: &str) -> Option<String> {
    let (verb, rest) = split_verb(phrase);
    if rest.split(' ').any(|word| matches!(word, "and" | "but" | "or" | "their" | "his" | "her" | "its")) {
        return None;
    }
    let be = match verb {
        "is" => "are",
        "was" => "were",
        "did" | "will" | "can" | "cannot" => return Some(phrase.to_owned()),
        _ if PAST_TENSES.contains_key(verb) => return Some(phrase.to_owned()),
        _ => return Some(plain_form(verb)? + rest),
    };
    let (not, complement) = rest.strip_prefix(" not").map_or(("", rest), |complement| (" not", complement));
    let complement = match complement {
        " {a}" | " {any}" => " {plural}",
        " {a lower}" => " {plural lower}",
        // Several people cannot be "the baker", or "a {} fan".
        _ if matches!(complement.split_whitespace().next(), Some("the" | "a" | "an" | "{a}" | "{a" | "someone")) => {
            return None;
        }
        _ => complement,
    };
    Some([be, not, complement].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn verbs_are_negated() {
        for (phrase, denial) in [
            ("studies art", "does not study art"),
            ("ties knots", "does not tie knots"),
            ("teaches art", "does not teach art"),
            ("canoes on the {}", "does not canoe on the {}"),
            ("bought art", "did not buy art"),
            ("is {a}", "is not {a}"),
            ("has red {}", "does not have red {}"),
            ("has rescued the {}", "has not rescued the {}"),
            ("had been to {}", "had not been to {}"),
        ] {
            assert_eq!(negate(phrase).unwrap(), denial);
        }
    }

    #[test]
    fn doubtful_phrases_are_left_alone() {
        for phrase in [
            "swam laps",
            "always feeds the {}",
            "sometimes rides {a}",
            "has painted {}",
            "has just sold the {}",
            "has no {}",
            "owns the {} and feeds it",
            "doesn't like {}",
            "must wear {}",
        ] {
            assert_eq!(negate(phrase), None, "{phrase}");
        }
    }

    #[test]
    fn phrases_are_said_of_many() {
        assert_eq!(of_many("owns {a}").unwrap(), "own {a}");
        assert_eq!(of_many("does not own {a}").unwrap(), "do not own {a}");
        assert_eq!(of_many("is not {a lower}").unwrap(), "are not {plural lower}");
        assert_eq!(of_many("paid {}").unwrap(), "paid {}");
        assert_eq!(of_many("is a {} fan"), None);
    }
}
