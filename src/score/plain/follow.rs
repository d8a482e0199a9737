//! Follows a text clause by clause, to see which answer stands at its end.

use super::clause::{Bearing, Digest};
use super::cue::{Cue, CueKind, Nominee};
use super::roll_call::RollCall;
use super::sentences;
use super::standing::{Firmness, StandingAnswer};
use super::topic::Topic;
use crate::score::key::Expected;
use crate::score::tokens::Folded;
use crate::score::words::WordRole;

/// What a text says to one question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    Right,
    Wrong,
    /// It hedges, or takes its answer back.
    Unclear,
    Absent,
}

pub fn reply(topic: &Topic, text: &Folded) -> Reply {
    let cues = sentences::tidy(&topic.cues(text), topic.question_count() > 1);
    let mut listener = Listener {
        topic,
        standing: StandingAnswer::default(),
        roll_call: RollCall::default(),
        addressed: None,
        is_opening: true,
        was_supposing: false,
    };
    for sentence in cues.split_inclusive(sentences::ends_sentence) {
        listener.hear_sentence(sentence);
    }
    listener.close_roll_call();
    match listener.standing.settled() {
        Some(answer) if answer == topic.right_answer() => Reply::Right,
        Some(_) => Reply::Wrong,
        None if listener.standing.is_attempted => Reply::Unclear,
        None => Reply::Absent,
    }
}

struct Listener<'a> {
    topic: &'a Topic<'a>,
    standing: StandingAnswer,
    roll_call: RollCall,
    /// The question that the text is answering here, if it has said so by number or by an echo.
    addressed: Option<usize>,
    /// This is the first sentence of the text, or of the answer to a question.
    is_opening: bool,
    /// The last sentence was a supposition.
    was_supposing: bool,
}

/// What the earlier clauses of a sentence mean for the next.
#[derive(Default)]
struct SentenceSoFar {
    is_question: bool,
    is_list_entry: bool,
    is_final: bool,
    is_supposing: bool,
    is_justifying: bool,
    is_reconsidering: bool,
    /// The answer has been promised, and not yet given.
    is_announced: bool,
    /// A name with no verb would be only one more detail, as in "house 2, Ann".
    has_details: bool,
    /// It denies something else, so "it" is about that: "Bob did not sell plums, so it was Ann".
    denies_another_thing: bool,
    has_answer: bool,
}

impl Listener<'_> {
    fn hear_sentence(&mut self, sentence: &[Cue]) {
        let Some((end, body)) = sentence.split_last() else { return };
        if let CueKind::Echo(question) = end.kind {
            self.close_roll_call();
            if question == self.topic.index {
                self.standing.start_afresh();
            }
            self.addressed = Some(question);
            self.is_opening = true;
            return;
        }
        let Some(first) = body.first() else { return };
        let bullet =
            body.iter().find_map(|cue| if let CueKind::Bullet(number) = cue.kind { Some(number) } else { None });
        if let (Some(Some(number)), true) = (bullet, self.topic.question_count() > 1) {
            self.addressed = number.checked_sub(1);
            self.is_opening = true;
        }

        let mut so_far = SentenceSoFar {
            is_question: end.is_sign('?'),
            is_list_entry: bullet.is_some(),
            is_final: body.iter().any(|cue| cue.is_any_of(&["final"])),
            is_supposing: self.was_supposing && first.is_any_of(&["then"]) || ends_in_its_speaker(body),
            ..SentenceSoFar::default()
        };
        for clause in sentences::clauses(body) {
            self.hear_clause(clause, &mut so_far);
        }
        if so_far.has_answer && self.topic.list_length().is_some() && lists_a_stranger(body) {
            self.close_roll_call();
            self.standing.withdraw();
        }
        if so_far.is_announced && self.topic.question_count() == 1 {
            // The promised answer never came, or is none that the puzzle has.
            self.close_roll_call();
            self.standing.withdraw();
        }
        if self.is_opening {
            self.standing.secure();
            self.roll_call.secure();
        }
        if !so_far.has_answer {
            self.standing.note_step();
        }
        if end.is_sign('\n') && !self.is_opening {
            self.addressed = None;
        }
        self.was_supposing = so_far.is_supposing;
        self.is_opening = false;
    }

    fn hear_clause(&mut self, clause: &[Cue], so_far: &mut SentenceSoFar) {
        let has = |role| clause.iter().any(|cue| cue.has_role(role));
        if has(WordRole::Concludes) {
            so_far.is_supposing = false;
            so_far.is_justifying = false;
            self.standing.note_step();
        }
        so_far.is_justifying |= has(WordRole::Justifies);
        so_far.is_supposing |= has(WordRole::Supposes);
        if has(WordRole::Reconsiders) {
            if !clause.iter().any(|cue| cue.is_any_of(&["but"])) {
                self.close_roll_call();
            }
            so_far.is_reconsidering = true;
            self.standing.doubt();
        }
        if so_far.is_supposing {
            self.close_roll_call();
            self.standing.note_supposition();
            return;
        }

        let digest = Digest::of(clause, self.topic, so_far.is_announced);
        so_far.is_announced = digest.promises && (digest.nominees.is_empty() || digest.is_negated);
        if digest.retracts {
            self.close_roll_call();
            let is_elsewhere = digest.tally.strays() || self.addressed.is_some_and(|index| index != self.topic.index);
            if digest.nominees.is_empty() && !is_elsewhere || self.standing.includes_any(&digest.nominees) {
                self.standing.retract();
            }
        } else if !digest.nominees.is_empty() && self.is_to_the_point(clause, &digest, so_far) {
            let is_list = digest.bearing == Bearing::Bare || names_everyone_who_fits(clause, &digest);
            self.hear_answer(&digest, is_list, so_far);
        } else if !digest.nominees.is_empty() || digest.tally.strays() {
            self.hear_digression(&digest, so_far);
        }
        so_far.has_details |= digest.tally.strays() || digest.tally.unknown_words > 0 && !digest.nominees.is_empty();
        so_far.denies_another_thing |= digest.is_negated && digest.tally.strays();
    }

    fn is_to_the_point(&self, clause: &[Cue], digest: &Digest, so_far: &SentenceSoFar) -> bool {
        match digest.bearing {
            Bearing::Restates => {
                !matches!(self.topic.expected, Expected::YesOrNo(_)) || digest.tally.unknown_words == 0
            }
            Bearing::Contrasts => self.topic.list_length().is_some(),
            Bearing::Unrelated => false,
            Bearing::Bare => {
                let is_mine =
                    self.addressed.map_or(self.topic.is_alone_of_its_kind(), |index| index == self.topic.index);
                let has_verb =
                    || clause.iter().any(|cue| cue.is_any_of(&["is", "s", "was", "be", "are", "leaves", "leaving"]));
                let is_detail = so_far.has_details && !digest.tally.has(WordRole::Concludes) && !has_verb()
                    || so_far.is_list_entry && !self.is_opening;
                is_mine && (digest.announces || digest.is_hedged || !is_detail && !so_far.denies_another_thing)
            }
        }
    }

    fn hear_answer(&mut self, digest: &Digest, is_list: bool, so_far: &mut SentenceSoFar) {
        let is_bare = digest.bearing == Bearing::Bare;
        let firmness = match digest.announces {
            true if so_far.is_final => Firmness::Final,
            true => Firmness::Announced,
            false if is_bare && digest.tally.words > 0 => Firmness::Implied,
            false => Firmness::Stated,
        };
        let is_fragile = is_bare && !digest.announces && !matches!(self.topic.expected, Expected::YesOrNo(_));
        let is_hedged = digest.is_hedged || so_far.is_question;
        so_far.has_answer |= !digest.is_negated;

        if self.topic.list_length().is_some() {
            if is_hedged || digest.announces || !self.roll_call.admits(digest) {
                self.close_roll_call();
            }
            if is_hedged || digest.nominees.len() > 1 && digest.nominees.contains(&Nominee::Nobody) {
                self.standing.contest(firmness);
            } else {
                self.roll_call.add(digest, is_list, firmness, is_fragile);
            }
        } else if digest.is_negated {
            if self.standing.includes_any(&digest.nominees) {
                self.standing.withdraw();
            }
        } else if is_hedged || digest.nominees.len() > 1 {
            self.standing.contest(firmness);
        } else {
            self.standing.offer(digest.nominees.clone(), firmness, is_fragile);
        }
    }

    /// Hears a clause that names parts of the puzzle, and does not answer the question.
    fn hear_digression(&mut self, digest: &Digest, so_far: &SentenceSoFar) {
        if so_far.is_justifying || digest.is_negated {
            return;
        }
        self.close_roll_call();
        let is_second_thought = so_far.is_reconsidering && !digest.tally.strays();
        let is_offhand = !digest.tally.strays() && digest.tally.unknown_words <= 1 || so_far.has_answer;
        if digest.promises && digest.bearing != Bearing::Bare && self.topic.question_count() == 1 {
            self.standing.withdraw();
        } else if (digest.is_hedged && is_offhand || is_second_thought)
            && self.standing.leaves_out_any(&digest.nominees)
        {
            self.standing.contest(Firmness::Implied);
        } else if digest.bearing == Bearing::Contrasts && self.standing.includes_any(&digest.nominees) {
            // "Answer: Ann, plums" goes on to list the solution, and "Ann sold plums" undoes "Ann sold figs".
            self.standing.contest(Firmness::Implied);
        } else if so_far.has_answer && digest.nominees.is_empty() && digest.tally.has_sibling && digest.tally.words == 0
        {
            self.standing.withdraw();
        } else if self.topic.question_count() == 1 {
            self.standing.move_on();
        }
    }

    fn close_roll_call(&mut self) {
        if let Some(everyone) = self.topic.list_length() {
            self.roll_call.close(everyone, &mut self.standing);
        }
    }
}

/// "Ann and Cy are knights", "the knight is Ann" and "only Ann is a knight" leave no one out. "Ann is a knight" may.
fn names_everyone_who_fits(clause: &[Cue], digest: &Digest) -> bool {
    let is_subject_first = clause.iter().take_while(|cue| !cue.is_nominee()).any(Cue::is_item);
    let is_exclusive = clause.iter().any(|cue| cue.is_any_of(&["only", "the"]));
    digest.nominees.len() > 1 || digest.nominees == [Nominee::Nobody] || is_subject_first || is_exclusive
}

/// Whether a list has an entry that is none of the puzzle's, as "Ann, Cy and Zed" has.
fn lists_a_stranger(sentence: &[Cue]) -> bool {
    let joins = |cue: &Cue| cue.is_sign(',') || cue.is_any_of(&["and"]);
    let entries: Vec<&[Cue]> =
        sentence.split(|cue| joins(cue) || cue.is_sign(':')).filter(|entry| !entry.is_empty()).collect();
    let is_stranger =
        |entry: &[Cue]| matches!(entry, [only] if only.has_role(WordRole::Unknown) && !only.word.ends_with("ly"));
    entries.windows(2).any(|pair| pair[0].last().is_some_and(Cue::is_nominee) && is_stranger(pair[1]))
}

/// As in: "The culprit is Ann," says Bob.
fn ends_in_its_speaker(sentence: &[Cue]) -> bool {
    let [.., comma, one, other] = sentence else { return false };
    let is_speaker =
        |verb: &Cue, name: &Cue| verb.has_role(WordRole::Supposes) && (name.is_nominee() || name.is_item());
    comma.is_sign(',') && (is_speaker(one, other) || is_speaker(other, one))
}
