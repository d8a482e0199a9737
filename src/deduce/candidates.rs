//! Where on a board it is worth trying the hard patterns and what-ifs, and in what order.

use super::board::{Board, Fact};
use super::clue_parts::ClueParts;
use super::frame::{BandId, BoardLine, Frame, Node};
use super::part::CluePart;
use super::part_set::PartId;
use super::patterns::{RelationEnd, Subset};
use crate::base::mask::Mask;

/// A line with several choices left. These sort with the shortest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct OpenLine {
    choices: usize,
    pub line: BoardLine,
}

/// The lines from which cross-elimination could find something, in the order of the board. An ordinary line with
/// nothing crossed out says only that its person is someone.
pub fn open_lines(frame: &Frame, board: &Board) -> Vec<OpenLine> {
    let mut lines = Vec::new();
    for who in board.leading_people(frame) {
        for (id, band) in frame.bands().filter(|(_, band)| band.fits_one_word()) {
            let line = BoardLine { who, band: id };
            let choices = board.choices(frame, line).len();
            if choices > 1 && (choices < frame.people || !band.is_ordinary) {
                lines.push(OpenLine { choices, line });
            }
        }
    }
    lines
}

/// The pairs, and then the triples, of people who have no more items of some band between them than they need.
pub fn tight_subsets(frame: &Frame, board: &Board) -> Vec<Subset> {
    let mut subsets = Vec::new();
    for everyone in frame.ordinary_bands() {
        for items in frame.ordinary_bands().filter(|&items| items != everyone) {
            add_tight_subsets(frame, board, everyone, items, &mut subsets);
        }
    }
    subsets.sort_by_key(|subset| subset.members.len());
    subsets
}

/// A subset tells something only if it leaves out someone who is still undecided.
fn add_tight_subsets(frame: &Frame, board: &Board, everyone: BandId, items: BandId, subsets: &mut Vec<Subset>) {
    let names = frame.band(everyone);
    let choices = |person: usize| board.choices(frame, BoardLine { who: names.node(person), band: items });
    let undecided = u64::of((0..frame.people).filter(|&person| !choices(person).is_single()));
    if undecided.len() <= 2 {
        return;
    }
    let with_few_choices = u64::of(undecided.members().filter(|&person| choices(person).len() <= 3));
    let after = |person: usize| (with_few_choices & !u64::below(person + 1)).members();
    for first in with_few_choices.members() {
        for second in after(first) {
            let pair = u64::of([first, second]);
            let used = choices(first) | choices(second);
            if used.len() == 2 {
                subsets.push(Subset { everyone, members: pair, items });
            } else if used.len() == 3 && undecided.len() > 3 {
                for third in after(second).filter(|&third| choices(third).is_within(used)) {
                    subsets.push(Subset { everyone, members: pair | u64::bit(third), items });
                }
            }
        }
    }
}

/// The ends of the relations that are within an ordinary band, sorted by the leader of the person at each.
pub struct EndsByPerson(Vec<(Node, RelationEnd)>);

impl EndsByPerson {
    pub fn new(parts: &ClueParts, board: &Board, in_play: impl Iterator<Item = PartId>) -> Self {
        let mut ends = Vec::new();
        for part in in_play {
            if let CluePart::Related(related) = parts.part(part)
                && related.is_in_ordinary_band(&parts.frame)
            {
                for (side, who) in related.people().into_iter().enumerate() {
                    ends.push((board.leader(who), RelationEnd { part, side }));
                }
            }
        }
        ends.sort_unstable();
        EndsByPerson(ends)
    }

    /// Each two ends that meet in one person.
    pub fn meetings(&self) -> impl Iterator<Item = [RelationEnd; 2]> {
        let at_each_person = self.0.chunk_by(|(who, _), (other, _)| who == other);
        at_each_person.flat_map(|ends| {
            ends.iter()
                .enumerate()
                .flat_map(move |(index, &(_, first))| ends[index + 1..].iter().map(move |&(_, second)| [first, second]))
        })
    }
}

/// The unmarked cells of the lines that have at most `longest` of them, each as a yes. The shortest lines come first,
/// and among equals those of the anchor.
pub fn unmarked_cells(frame: &Frame, board: &Board, longest: usize) -> Vec<Fact> {
    let unmarked =
        |line: BoardLine| frame.nodes_of(line.band).filter(move |&item| board.mark(line.who, item).is_none());
    let mut lines = Vec::new();
    for who in board.leading_people(frame) {
        for band in frame.band_ids() {
            let line = BoardLine { who, band };
            let choices = unmarked(line).count();
            if (1..=longest).contains(&choices) {
                lines.push(OpenLine { choices, line });
            }
        }
    }
    lines.sort_by_key(|open| (open.choices, open.line.band != frame.anchor));

    // Many cells ask whether the same two classes are one. Only the first is listed, and noted in a square of bits.
    let mut listed = vec![0_u64; frame.len() * frame.width];
    let mut cells = Vec::new();
    for OpenLine { line, .. } in lines {
        for item in unmarked(line) {
            let row = line.who.min(board.leader(item));
            let column = line.who.max(board.leader(item));
            let word = &mut listed[row * frame.width + column / 64];
            if !word.has(column % 64) {
                *word |= u64::bit(column % 64);
                cells.push(Fact::yes(line.who, item));
            }
        }
    }
    cells
}
