//! What `check` promises is tried on the edited file itself, by brute force.

use super::inventor::Draft;
use super::{brute_force, load, rounds};
use crate::base::budget::Budget;
use crate::check::review;
use crate::model::{ClueId, PuzzleKind};
use crate::solve::Verdict;

#[test]
fn every_finding_does_what_it_promises() {
    let mut verdicts = [0; 4];
    for mut random in rounds(5, 300) {
        let blank = Draft::blank(&mut random, true);
        let mut draft = if random.one_in(2) {
            blank.tightened(12, &mut random)
        } else {
            blank.with_clues(1 + random.below(4), &mut random)
        };
        draft.tail +=
            if draft.head.contains("circle") && random.one_in(2) { "[questions]\nq = \"position(Ann)\"\n" } else { "" };
        let (text, resolved) = (draft.text(), load(&draft.text()));
        let review = review(&resolved, &Budget::UNLIMITED).unwrap();
        let count = |keep: &dyn Fn(ClueId) -> bool, added: &[String]| {
            let clues = draft
                .clues
                .iter()
                .enumerate()
                .filter(|(clue, _)| keep(ClueId::new(*clue)))
                .map(|(_, clue)| clue)
                .chain(added)
                .cloned()
                .collect();
            let mut edited = draft.clone();
            edited.clues = clues;
            let mut puzzle = load(&edited.text()).puzzle;
            if let PuzzleKind::Grid(grid) = &mut puzzle.kind {
                grid.rotates &= resolved.puzzle.rotates();
            }
            brute_force(&puzzle).len()
        };
        let (findings, all) = (&review.findings, ClueId::all(draft.clues.len()));
        assert!(review.is_complete, "{text}");
        match review.outcome.verdict {
            Verdict::None => {
                let conflict = findings.conflict.as_ref().unwrap();
                assert_eq!(count(&|clue| conflict.contains(&clue), &[]), 0, "{text}");
                assert!(
                    conflict.iter().all(|&out| count(&|clue| clue != out && conflict.contains(&clue), &[]) > 0),
                    "{text}"
                );
                assert_eq!(
                    findings.fixes,
                    Some(all.filter(|&out| count(&|clue| clue != out, &[]) > 0).collect()),
                    "{text}"
                );
            }
            Verdict::Several => {
                let added: Vec<String> =
                    findings.suggestions.as_ref().unwrap().iter().map(|clue| resolved.notation().clue(clue)).collect();
                assert_eq!(count(&|_| true, &added), 1, "{added:?}\n{text}");
                assert_eq!(findings.count, Some(count(&|_| true, &[]).into()), "{text}");
            }
            _ => {
                let removable = findings.removable.as_ref().unwrap();
                assert_eq!(
                    findings.redundant,
                    Some(all.clone().filter(|&out| count(&|clue| clue != out, &[]) == 1).collect()),
                    "{text}"
                );
                assert_eq!(count(&|clue| !removable.contains(&clue), &[]), 1, "{text}");
                assert!(
                    all.filter(|out| !removable.contains(out))
                        .all(|out| count(&|clue| clue != out && !removable.contains(&clue), &[]) > 1),
                    "{text}"
                );
            }
        }
        verdicts[review.outcome.verdict as usize] += 1;
    }
    assert!(verdicts[..3].iter().all(|&count| count > 30), "{verdicts:?}");
}
