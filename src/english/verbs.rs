//! Saying and denying: the small words that differ between the two, and changes to the verb of a predicate.
//!
//! A predicate may be an author's phrase, of which nothing is known but its text. So the changes go by spelling.

use super::grammar::plural;

pub fn is(holds: bool) -> &'static str {
    if holds { "is" } else { "is not" }
}

pub fn was(holds: bool) -> &'static str {
    if holds { "was" } else { "was not" }
}

pub fn has(holds: bool) -> &'static str {
    if holds { "has" } else { "does not have" }
}

/// One is "somewhere" to the left, but not "anywhere" to the left.
pub fn somewhere(holds: bool) -> &'static str {
    if holds { "somewhere" } else { "anywhere" }
}

/// Common verbs in the past tense, each with its plain form. No rule gets from one to the other: "baked", "visited".
const PAST_TENSES: [(&str, &str); 34] = [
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

/// "owns the dog" as "does not own the dog"; `None` if the verb is one that the rules cannot be sure of.
pub fn negate(predicate: &str) -> Option<String> {
    match predicate.split_once(' ') {
        Some((verb, rest)) => Some(format!("{} {rest}", negate_verb(verb)?)),
        None => negate_verb(predicate),
    }
}

fn negate_verb(verb: &str) -> Option<String> {
    if let Some((_, plain)) = PAST_TENSES.iter().find(|(past, _)| *past == verb) {
        return Some(format!("did not {plain}"));
    }
    match verb {
        "is" | "was" | "will" | "must" | "could" => Some(format!("{verb} not")),
        "can" => Some("cannot".into()),
        _ => Some(format!("does not {}", plain_form(verb)?)),
    }
}

/// "owns" as "own"; `None` if the word does not look like a verb in the present tense.
fn plain_form(verb: &str) -> Option<String> {
    /// After these, the ending is "es": "goes", "teaches".
    const STEMS_BEFORE_ES: [&str; 5] = ["o", "ch", "sh", "ss", "x"];
    let has_gap = verb.contains('{');
    if has_gap {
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
        verb.strip_suffix('s').map(str::to_owned)
    }
}

/// Turns a predicate about one person into words that can follow "people": "has a dog" into "with a dog".
///
/// "is a knave" becomes "who are knaves" only if the predicate names one thing, unlike "is a knave or a spy".
pub fn said_of_many(predicate: &str, things_named: usize) -> String {
    if let Some(possession) = predicate.strip_prefix("has ") {
        format!("with {possession}")
    } else if let Some(group) = predicate.strip_prefix("is one of the ") {
        format!("among the {group}")
    } else if let Some(noun) = predicate.strip_prefix("is a ").or(predicate.strip_prefix("is an "))
        && things_named == 1
    {
        format!("who are {}", plural(noun))
    } else {
        format!("each of whom {predicate}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn verbs_are_negated_or_left_alone() {
        assert_eq!(negate("studies art").unwrap(), "does not study art");
        assert_eq!(negate("ties knots").unwrap(), "does not tie knots");
        assert_eq!(negate("teaches art").unwrap(), "does not teach art");
        assert_eq!(negate("bought art").unwrap(), "did not buy art");
        assert_eq!(negate("is {a}").unwrap(), "is not {a}");
        assert_eq!(negate("swam laps"), None);
    }

    #[test]
    fn predicates_are_said_of_many() {
        assert_eq!(said_of_many("has the pet Dog", 1), "with the pet Dog");
        assert_eq!(said_of_many("is one of the twins", 2), "among the twins");
        assert_eq!(said_of_many("is a spy", 1), "who are spies");
        assert_eq!(said_of_many("is a knave or a spy", 2), "each of whom is a knave or a spy");
    }
}
