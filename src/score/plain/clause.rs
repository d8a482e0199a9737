//! Sums up what one clause says about the question.

use super::cue::{Cue, CueKind, Nominee};
use super::topic::Topic;
use crate::score::key::Expected;
use crate::score::words::{WordRole, is_approval, is_assurance, number_of};

/// A clause that restates the question may have this many words of its own, as "the proud owner of" has.
const MOST_OWN_WORDS: usize = 2;

/// How a clause bears on the question. The examples are for "Who sold figs?".
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bearing {
    /// "Ann sold figs."
    Restates,
    /// "Ann sold plums."
    Contrasts,
    /// "It is Ann."
    Bare,
    /// "Ann lives next to the fig seller."
    Unrelated,
}

pub struct Digest {
    /// In order, and each only once.
    pub nominees: Vec<Nominee>,
    pub bearing: Bearing,
    /// It has "answer" or the like ahead of any nominee.
    pub announces: bool,
    /// It says that the answer itself is coming. "Solution:" and "that answer" may lead to something else.
    pub promises: bool,
    pub is_negated: bool,
    pub is_hedged: bool,
    pub retracts: bool,
    pub tally: CueTally,
}

/// The cues of a clause, counted.
#[derive(Clone, Copy, Default)]
pub struct CueTally {
    roles: u16,
    subjects: u64,
    asked: u64,
    has_synonym: bool,
    pub has_sibling: bool,
    pub has_aside: bool,
    pub words: usize,
    pub unknown_words: usize,
    /// How many separate lists of nominees there are.
    lists: usize,
}

impl CueTally {
    fn of(cues: &[Cue]) -> CueTally {
        let mut tally = CueTally::default();
        let mut is_in_list = false;
        for cue in cues {
            match cue.kind {
                CueKind::Nominee(_) => tally.lists += usize::from(!is_in_list),
                CueKind::Subject(bit) => tally.subjects |= bit,
                CueKind::Asked(bit) => tally.asked |= bit,
                CueKind::Synonym => tally.has_synonym = true,
                CueKind::Sibling => tally.has_sibling = true,
                CueKind::Aside => tally.has_aside = true,
                CueKind::Word(role) => {
                    tally.roles |= 1 << role as u16;
                    tally.words += 1;
                    tally.unknown_words += usize::from(role == WordRole::Unknown);
                }
                CueKind::Sign(_) | CueKind::Bullet(_) | CueKind::Echo(_) => {}
            }
            let joins = || cue.is_sign(',') || cue.is_any_of(&["and", "or", "nor", "maybe", "perhaps", "possibly"]);
            is_in_list = cue.is_nominee() || is_in_list && joins();
        }
        tally
    }

    pub fn has(&self, role: WordRole) -> bool {
        self.roles & 1 << role as u16 != 0
    }

    /// Whether it names a part of the puzzle that the question is not about.
    pub fn strays(&self) -> bool {
        self.has_sibling || self.has_aside
    }

    fn covers(&self, topic: &Topic) -> bool {
        let (subjects, asked) = topic.all_bits();
        if subjects == 0 {
            return self.has_synonym || asked != 0 && self.asked == asked;
        }
        // A number alone may be a house or an age, and a name alone does not say how the two are related.
        let is_vague = topic.has_numeric_subject() && self.unknown_words > 0 || topic.is_about_a_peer();
        self.subjects == subjects && (!is_vague || self.asked != 0)
    }
}

impl Digest {
    /// With `is_announced`, an earlier clause has promised the answer.
    pub fn of(cues: &[Cue], topic: &Topic, is_announced: bool) -> Digest {
        let first_nominee = cues.iter().position(Cue::is_nominee);
        let announces = is_announced || announces(&cues[..first_nominee.unwrap_or(cues.len())]);
        let whole = CueTally::of(cues);
        let core = without_trimmings(cues, topic, announces);
        let tally = if core.len() == cues.len() { whole } else { CueTally::of(core) };
        let bearing = bearing(core, &tally, topic, announces);

        let mut nominees = Vec::new();
        for cue in core {
            if let CueKind::Nominee(nominee) = &cue.kind {
                nominees.push(nominee.clone());
            }
        }
        nominees.sort();
        nominees.dedup();

        let has_negation = whole.has(WordRole::Negates);
        let only_adds = |cue: &Cue| bearing != Bearing::Bare && cue.is_any_of(&["also", "too"]);
        // The cross in "Bob: knave ❌" may deny that, or only go with it.
        let is_crossed =
            bearing == Bearing::Contrasts && cues.last().is_some_and(|cue| cue.has_role(WordRole::Negates));
        Digest {
            nominees,
            bearing,
            announces,
            promises: is_announced || announces && promises(cues),
            is_negated: has_negation != (topic.is_negated && bearing == Bearing::Restates),
            is_hedged: is_crossed || cues.iter().any(|cue| cue.has_role(WordRole::Hedges) && !only_adds(cue)),
            retracts: retracts(cues, has_negation),
            tally,
        }
    }
}

/// "That is wrong", "that is not right", or no more than "no" or "perhaps not".
fn retracts(cues: &[Cue], has_negation: bool) -> bool {
    if !has_negation {
        let is_about_others = || cues.iter().any(|cue| cue.is_any_of(&["other", "else", "otherwise"]));
        return cues.iter().any(|cue| cue.has_role(WordRole::Retracts)) && !is_about_others();
    }
    let adds_nothing = |cue: &Cue| {
        matches!(
            cue.kind,
            CueKind::Sign(_)
                | CueKind::Word(WordRole::Filler | WordRole::Negates | WordRole::Hedges | WordRole::Reconsiders)
        )
    };
    cues.iter().all(adds_nothing)
        || cues.iter().any(|cue| matches!(cue.kind, CueKind::Word(_)) && is_assurance(cue.word))
}

/// Whether the words promise an answer, as "the answer is" and "solution:" do, and "this answer is correct" does not.
fn announces(lead: &[Cue]) -> bool {
    let Some(index) = lead.iter().position(|cue| cue.has_role(WordRole::Announces)) else { return false };
    let after = &lead[index + 1..];
    let is_link = |cue: &Cue| cue.is_sign(':') || cue.is_any_of(&["is", "are", "be"]);
    let is_linked = after.iter().all(|cue| cue.has_role(WordRole::Filler)) && lead[index].word == "answer"
        || after.iter().any(is_link);
    is_linked && !after.iter().any(|cue| matches!(cue.kind, CueKind::Word(_)) && is_approval(cue.word))
}

fn promises(cues: &[Cue]) -> bool {
    let index = cues.iter().position(|cue| cue.is_any_of(&["answer", "answers"]));
    index.is_some_and(|index| !cues[..index].last().is_some_and(|cue| cue.is_any_of(&["that", "this"])))
}

/// The clause without a preamble such as "after all that work:", and without a description after the nominee, as in
/// "the answer is Ann in house 3".
fn without_trimmings<'s, 'a>(cues: &'s [Cue<'a>], topic: &Topic, announces: bool) -> &'s [Cue<'a>] {
    let Some(first) = cues.iter().position(Cue::is_nominee) else { return cues };
    let last = cues.iter().rposition(Cue::is_nominee).unwrap_or(first);
    let (lead, tail) = (&cues[..first], &cues[last + 1..]);

    let is_in_a_list = lead.iter().any(|cue| matches!(cue.kind, CueKind::Bullet(_)));
    let describes = match tail {
        [sign, next, ..] if sign.is_sign(':') => !next.is_item(),
        [word, ..] => word.is_any_of(&["in", "with", "from", "at", "on", "by", "who", "based"]),
        [] => false,
    };
    let is_complete = announces && !is_in_a_list || CueTally::of(lead).covers(topic);
    let end = if describes && is_complete && !CueTally::of(tail).has_sibling { last + 1 } else { cues.len() };

    let start = if announces {
        // Only what follows "the answer to this riddle is" matters.
        let marker = lead.iter().rposition(|cue| cue.has_role(WordRole::Announces)).unwrap_or(0);
        let link = lead[marker..].iter().position(|cue| cue.is_sign(':') || cue.is_any_of(&["is", "are", "be"]));
        link.map(|link| marker + link).filter(|&link| !CueTally::of(&lead[..link]).strays()).unwrap_or(0)
    } else {
        let colon = lead.iter().rposition(|cue| cue.is_sign(':'));
        let is_preamble = |&colon: &usize| {
            let rest = CueTally::of(&cues[colon..end]);
            !CueTally::of(&lead[..colon]).strays() && (rest.covers(topic) || rest.has_sibling)
        };
        colon.filter(is_preamble).unwrap_or(0)
    };
    &cues[start..end]
}

fn bearing(cues: &[Cue], tally: &CueTally, topic: &Topic, announces: bool) -> Bearing {
    let is_tangled = tally.has(WordRole::Relates) || tally.has_aside || tally.unknown_words > MOST_OWN_WORDS;
    if is_tangled || is_about_a_belonging(cues) || has_foreign_unit(cues, topic) {
        Bearing::Unrelated
    } else if tally.has_sibling {
        if tally.subjects == 0 && tally.lists == 1 { Bearing::Contrasts } else { Bearing::Unrelated }
    } else if tally.covers(topic) {
        let is_in_order = !topic.is_about_a_peer() || is_in_asking_order(cues);
        let is_meant = announces || topic.has_numeric_subject() || !has_unknown_lead(cues);
        if tally.lists == 1 && is_in_order && is_meant { Bearing::Restates } else { Bearing::Unrelated }
    } else if tally.subjects != 0 || tally.lists > 1 && !announces && !tally.has(WordRole::Hedges) {
        Bearing::Unrelated
    } else if tally.unknown_words == 0 || announces && has_only_labels_unknown(cues, topic) {
        // Some of the question's words are not enough for a name, since "Ann had cake" does not say who took it.
        if tally.asked == 0 || announces || topic.answer_column() != Some(0) {
            Bearing::Bare
        } else {
            Bearing::Unrelated
        }
    } else {
        Bearing::Unrelated
    }
}

/// Whether it starts with words that may not stand by it, as "I doubt" does and "the trader who" does not.
fn has_unknown_lead(cues: &[Cue]) -> bool {
    let lead = cues.iter().take_while(|cue| !cue.is_nominee() && !cue.is_item() && !cue.is_any_of(&["the"]));
    lead.take_while(|cue| !matches!(cue.kind, CueKind::Asked(_)))
        .any(|cue| cue.has_role(WordRole::Unknown) && number_of(cue.word).is_none())
}

/// "Ann's neighbor sold figs."
fn is_about_a_belonging(cues: &[Cue]) -> bool {
    cues.windows(3).any(|run| run[0].is_nominee() && run[1].word == "s" && run[2].has_role(WordRole::Unknown))
}

/// "45 hours", where the answer is in minutes, or "9:30 p.m." where the label is "9:30 a.m.".
fn has_foreign_unit(cues: &[Cue], topic: &Topic) -> bool {
    let is_count = matches!(topic.expected, Expected::Number { unit, .. } if unit.is_empty());
    let is_number = |cue: &Cue| cue.is_nominee() && cue.word.starts_with(|c: char| c.is_ascii_digit());
    !is_count && cues.windows(2).any(|pair| is_number(&pair[0]) && pair[1].has_role(WordRole::Unknown))
}

/// Whether the unknown words only label the nominee, as in "name: Ann" and "67 marbles", and unlike "Ann lied".
fn has_only_labels_unknown(cues: &[Cue], topic: &Topic) -> bool {
    let mut from_nominee = cues.iter().skip_while(|cue| !cue.is_nominee());
    matches!(topic.expected, Expected::Number { .. }) || !from_nominee.any(|cue| cue.has_role(WordRole::Unknown))
}

/// For "Who is left of Ann?", it is "Bob is left of Ann" or "left of Ann is Bob", and not "Ann is left of Bob".
fn is_in_asking_order(cues: &[Cue]) -> bool {
    let lead = &cues[..cues.iter().position(Cue::is_nominee).unwrap_or(0)];
    !lead.iter().any(Cue::is_item) || lead.last().is_some_and(|cue| cue.is_any_of(&["is", "was"]) || cue.is_sign(':'))
}
