//! What `check` finds is held against brute force on the edited file itself, so that its lists are known to be whole.

use super::brute_force::brute_force;
use super::draft::Draft;
use super::{load, rounds};
use crate::base::budget::Budget;
use crate::base::random::Random;
use crate::check::{Brief, Findings, review};
use crate::model::ClueId;
use crate::resolve::Resolved;
use crate::solve::Verdict;

struct Reviewed {
    draft: Draft,
    resolved: Resolved,
    text: String,
}

fn without(clues: &[ClueId], left_out: &[ClueId]) -> Vec<ClueId> {
    clues.iter().copied().filter(|clue| !left_out.contains(clue)).collect()
}

fn each_deleted(findings: &Findings) -> Vec<ClueId> {
    findings.deletions.as_ref().unwrap().iter().map(|(clue, _)| *clue).collect()
}

impl Reviewed {
    fn all_clues(&self) -> Vec<ClueId> {
        self.resolved.puzzle.clue_ids().collect()
    }

    /// How many solutions the file has with these clues in place of its own.
    fn count_with(&self, clues: Vec<String>) -> usize {
        let edited = load(&self.draft.with_clues(clues).text()).puzzle;
        brute_force(&edited).len()
    }

    fn count_with_only(&self, kept: &[ClueId]) -> usize {
        self.count_with(kept.iter().map(|&clue| self.draft.clues[clue].clone()).collect())
    }

    /// Those of the clues whose deletion alone leaves a wanted number of solutions.
    fn deletable(&self, clues: &[ClueId], is_wanted: fn(usize) -> bool) -> Vec<ClueId> {
        clues.iter().copied().filter(|&clue| is_wanted(self.count_with_only(&without(clues, &[clue])))).collect()
    }

    fn judge_none(&self, findings: Findings) {
        let conflict = findings.conflict.clone().unwrap();
        assert_eq!(self.count_with_only(&conflict), 0, "{}", self.text);
        assert_eq!(self.deletable(&conflict, |count| count > 0), conflict, "{}", self.text);
        assert_eq!(each_deleted(&findings), self.deletable(&self.all_clues(), |count| count > 0), "{}", self.text);
    }

    fn judge_several(&self, findings: Findings) {
        let mut clues = self.draft.clues.clone();
        assert_eq!(findings.count, Some(self.count_with(clues.clone()).into()), "{}", self.text);
        clues.extend(findings.suggestions.unwrap().0.iter().map(|clue| self.resolved.notation().clue(clue)));
        assert_eq!(self.count_with(clues.clone()), 1, "{clues:?}\n{}", self.text);
    }

    fn judge_unique(&self, findings: Findings) {
        assert_eq!(each_deleted(&findings), self.deletable(&self.all_clues(), |count| count == 1), "{}", self.text);
        let kept = without(&self.all_clues(), &findings.removable.unwrap().0);
        assert_eq!(self.count_with_only(&kept), 1, "{}", self.text);
        assert_eq!(self.deletable(&kept, |count| count == 1), [], "{}", self.text);
    }
}

fn random_draft(random: &mut Random) -> Draft {
    let blank = Draft::small(random);
    let mut draft = if random.one_in(2) {
        blank.tightened(12, random)
    } else {
        blank.with_random_clues(1 + random.below(4), random)
    };
    // A question that names a seat stops a circle from rotating, whatever becomes of the clues.
    if draft.head.contains("circle") && random.one_in(2) {
        draft.add_questions(&["position(Ann)".into()]);
    }
    draft
}

#[test]
fn every_finding_does_what_it_promises() {
    let mut verdicts = Vec::new();
    for mut random in rounds(5, 60) {
        let draft = random_draft(&mut random);
        let text = draft.text();
        let file = Reviewed { resolved: load(&text), draft, text };
        let review = review(&file.resolved, Brief::default(), &Budget::UNLIMITED).unwrap();
        assert!(review.is_complete, "{}", file.text);
        match review.outcome.verdict {
            Verdict::None => file.judge_none(review.findings),
            Verdict::Several => file.judge_several(review.findings),
            Verdict::Unique => file.judge_unique(review.findings),
            Verdict::Unknown => panic!("no verdict on {}", file.text),
        }
        verdicts.push(review.outcome.verdict);
    }
    for verdict in [Verdict::None, Verdict::Several, Verdict::Unique] {
        assert!(verdicts.iter().filter(|&&seen| seen == verdict).count() > verdicts.len() / 10, "few are {verdict:?}");
    }
}
