//! The words that decide whether a sentence gives an answer. All of them are folded.

/// What a word does to the clause that it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordRole {
    /// It adds nothing: "it must be Ann".
    Filler,
    /// It announces an answer.
    Announces,
    Negates,
    /// It offers a second answer, or does not stand by the first.
    Hedges,
    /// The sentence is only supposed, or is someone else's.
    Supposes,
    /// It sets one person or number against another, so the clause does not say who is who.
    Relates,
    /// It starts a clause that draws a conclusion.
    Concludes,
    /// It starts a clause that gives a reason.
    Justifies,
    /// The writer may be about to change the answer.
    Reconsiders,
    /// What came before is wrong.
    Retracts,
    Unknown,
}

pub fn role_of(word: &str) -> WordRole {
    match word {
        "a" | "an" | "the" | "it" | "its" | "is" | "are" | "was" | "were" | "be" | "been" | "s" | "m" | "d" | "ll"
        | "i" | "we" | "my" | "our" | "that" | "this" | "there" | "they" | "them" | "must" | "has" | "have" | "had"
        | "do" | "does" | "did" | "to" | "of" | "in" | "on" | "at" | "with" | "by" | "for" | "who" | "whose"
        | "what" | "where" | "when" | "how" | "many" | "much" | "one" | "ones" | "person" | "people" | "only"
        | "just" | "exactly" | "indeed" | "clearly" | "definitely" | "certainly" | "probably" | "likely" | "most"
        | "think" | "believe" | "conclude" | "deduce" | "find" | "get" | "know" | "can" | "will" | "should"
        | "leaves" | "leaving" | "means" | "meaning" | "follows" | "final" | "finally" | "correct" | "then" | "now"
        | "well" | "ok" | "okay" | "sure" | "yes" | "and" | "both" | "elimination" | "process" | "number" | "total"
        | "dollars" | "n" | "x" | "belongs" | "belong" | "json" | "text" | "mean" | "meant" | "here" | "see"
        | "shows" | "tells" | "us" | "confirms" | "implies" | "actual" | "true" | "real" | "exact" => WordRole::Filler,
        "answer" | "answers" | "conclusion" | "solution" | "result" | "verdict" => WordRole::Announces,
        "not" | "no" | "never" | "neither" | "nor" | "cannot" | "except" | "excluding" | "without" | "innocent"
        | "eliminated" | "excluded" | "ruled" | "rules" | "unlikely" | "hardly" | "false" => WordRole::Negates,
        "or" | "either" | "maybe" | "perhaps" | "possibly" | "possible" | "possibility" | "might" | "may" | "could"
        | "also" | "too" | "alternatively" | "alternative" | "equally" | "candidates" | "options" | "among"
        | "another" | "unless" | "vs" | "versus" => WordRole::Hedges,
        "if" | "suppose" | "supposing" | "assume" | "assuming" | "assumption" | "try" | "trying" | "case"
        | "whether" | "otherwise" | "says" | "said" | "claims" | "claimed" | "insists" | "declares" | "states"
        | "accuses" | "guessed" | "example" | "option" | "scenario" | "hypothesis" | "test" | "testing"
        | "consider" => WordRole::Supposes,
        "next" | "left" | "right" | "beside" | "between" | "before" | "after" | "above" | "below" | "adjacent"
        | "opposite" | "across" | "near" | "behind" | "ahead" | "than" | "apart" | "away" | "different" | "differs"
        | "other" | "else" | "neighbors" | "least" | "over" | "under" | "about" | "around" | "off" | "hundred"
        | "thousand" | "million" | "half" | "minus" | "saw" | "knows" | "+" | "≤" | "≥" => WordRole::Relates,
        "so" | "therefore" | "thus" | "hence" | "consequently" => WordRole::Concludes,
        "because" | "since" | "as" | "given" | "which" | "while" | "whereas" => WordRole::Justifies,
        "wait" | "actually" | "hmm" | "but" | "however" | "correction" | "sorry" | "oops" | "instead" | "rather"
        | "edit" | "update" | "reconsider" | "recheck" | "though" | "although" => WordRole::Reconsiders,
        "wrong" | "mistake" | "mistaken" | "incorrect" | "error" | "contradiction" | "contradicts" | "violates"
        | "violated" | "fails" | "breaks" | "impossible" | "scratch" | "redo" | "retract" | "disregard" | "ignore"
        | "invalid" | "inconsistent" | "conflict" | "conflicts" | "unsure" | "unsolvable" | "ambiguous"
        | "undetermined" => WordRole::Retracts,
        // A picture that is no label is only an ornament.
        _ if !word.is_ascii() && !word.contains(char::is_alphanumeric) => WordRole::Filler,
        _ => WordRole::Unknown,
    }
}

/// Whether "not" in front of the word takes an answer back, as in "that is not right" and "I cannot tell".
pub fn is_assurance(word: &str) -> bool {
    matches!(word, "right" | "correct" | "work" | "sure" | "certain" | "tell" | "determine" | "determined" | "know")
}

/// Whether the word says that an answer has been checked, as in "this answer is consistent".
pub fn is_approval(word: &str) -> bool {
    matches!(word, "consistent" | "correct" | "right" | "unique" | "valid" | "verified" | "confirmed" | "satisfies")
}

/// Whether the word says that a grid above it is to be changed.
pub fn is_amendment(word: &str) -> bool {
    matches!(word, "actually" | "correction" | "corrected" | "revised" | "swap" | "swapped" | "instead" | "oops")
}

/// Whether the word stands for whoever did the deed in a mystery.
pub fn is_culprit(word: &str) -> bool {
    matches!(word, "culprit" | "thief" | "guilty" | "perpetrator")
}

/// Whether a name can do without this first word.
pub fn is_title(word: &str) -> bool {
    matches!(
        word,
        "mr" | "mrs" | "ms" | "miss" | "dr" | "prof" | "professor" | "colonel" | "captain" | "lady" | "lord" | "sir"
    ) || word == "the"
}

/// The number that a word such as "seven", "forty" or "third" stands for.
pub fn number_of(word: &str) -> Option<usize> {
    const SMALL: [&str; 20] = [
        "zero",
        "one",
        "two",
        "three",
        "four",
        "five",
        "six",
        "seven",
        "eight",
        "nine",
        "ten",
        "eleven",
        "twelve",
        "thirteen",
        "fourteen",
        "fifteen",
        "sixteen",
        "seventeen",
        "eighteen",
        "nineteen",
    ];
    const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
    const ORDINALS: [&str; 12] = [
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh",
        "twelfth",
    ];
    let index_in = |words: &[&str]| words.iter().position(|&listed| listed == word);
    index_in(&SMALL)
        .or_else(|| index_in(&TENS).map(|index| 20 + 10 * index))
        .or_else(|| index_in(&ORDINALS).map(|index| index + 1))
}

/// Whether two words are the same, or one is the plural of the other.
pub fn is_same_noun(one: &str, other: &str) -> bool {
    let is_plural_of = |plural: &str, singular: &str| {
        matches!(plural.strip_prefix(singular), Some("s" | "es"))
            || plural.strip_suffix("ies").is_some_and(|stem| singular.strip_suffix('y') == Some(stem))
    };
    one == other || is_plural_of(one, other) || is_plural_of(other, one)
}

/// The word without its ending, so that "lives" meets "living", and "stole" meets "took".
pub fn stem(word: &str) -> &str {
    match word {
        "stole" | "stolen" | "took" | "taken" | "take" | "steal" => "took",
        "house" | "position" | "seat" | "spot" => "position",
        _ => {
            let stripped = ["ing", "ed", "er", "es", "s", "e"].iter().find_map(|ending| word.strip_suffix(ending));
            stripped.filter(|stem| stem.len() > 2).unwrap_or(word)
        }
    }
}
