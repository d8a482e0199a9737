//! Where on a board it is worth trying the hard patterns and what-ifs, and in what order.

use super::board::{Board, Fact};
use super::clue_parts::ClueParts;
use super::frame::{BandId, BoardLine, Frame, Node, Surface};
use super::grade::Grade;
use super::in_play::PartsInPlay;
use super::moves::Cause;
use super::part::CluePart;
use super::part_set::PartId;
use super::patterns::{RelationEnd, Subset};
use super::{blocks, chains, liars};
use crate::base::mask::Mask;

/// The kinds of hard move that are not one clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// A last cell or a head count that is not in view.
    LastOption,
    CrossElimination,
    Subset,
    TwoClues,
    Chain,
    Blocks,
    Liars,
    TwoStatements,
}

impl Pattern {
    /// From the quickest to look for to the slowest.
    pub const ALL: [Pattern; 8] = [
        Pattern::LastOption,
        Pattern::CrossElimination,
        Pattern::Subset,
        Pattern::TwoClues,
        Pattern::Chain,
        Pattern::Blocks,
        Pattern::Liars,
        Pattern::TwoStatements,
    ];

    /// The moves of this kind that could find something.
    pub fn moves(self, parts: &ClueParts, board: &Board, in_play: &PartsInPlay) -> Vec<Cause> {
        let frame = &parts.frame;
        let relations = || relations_in_ordinary_bands(parts, in_play);
        let is_in_play = |part| in_play.is_watched(part, Grade::Hard);
        match self {
            Pattern::LastOption => last_options(frame, board),
            Pattern::CrossElimination => cross_eliminations(frame, board),
            Pattern::Subset => tight_subsets(frame, board).into_iter().map(Cause::Subset).collect(),
            Pattern::TwoClues => meetings(parts, board, &relations()),
            Pattern::Chain => {
                let chains = chains::candidates(parts, board, &relations());
                chains.into_iter().map(|chain| Cause::Chain(Box::new(chain))).collect()
            }
            Pattern::Blocks => blocks::candidates(parts, board, &relations()).into_iter().map(Cause::Blocks).collect(),
            Pattern::Liars => {
                liars::counts(parts, board, is_in_play).into_iter().map(|count| Cause::Liars(Box::new(count))).collect()
            }
            Pattern::TwoStatements => {
                let statements: Vec<_> = parts.testimonies().iter().filter(|said| is_in_play(said.part)).collect();
                liars::pairs(&statements).into_iter().map(Cause::TwoStatements).collect()
            }
        }
    }
}

fn last_options(frame: &Frame, board: &Board) -> Vec<Cause> {
    let mut moves = Vec::new();
    if frame.in_view == Surface::Staircase {
        return moves;
    }
    for who in board.leading_people(frame).filter(|&who| !board.has_lines_for(frame, who)) {
        let lines = frame.band_ids().map(|band| BoardLine { who, band });
        moves.extend(lines.filter(|&line| board.is_down_to_last_cell(frame, line)).map(Cause::LastCell));
    }
    for everyone in frame.ordinary_bands().filter(|&band| frame.has_shared && !frame.in_view.is_side(frame, band)) {
        let is_shared = |&item: &Node| !frame.is_definite(item) && frame.times(item).most > 0;
        moves.extend((0..frame.len()).filter(is_shared).map(|item| Cause::HeadCount { item, everyone }));
    }
    moves
}

/// A line with several choices left. These sort with the shortest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct OpenLine {
    choices: usize,
    line: BoardLine,
}

/// The lines from which cross-elimination could find something, in the order of the board. An ordinary line with
/// nothing crossed out says only that its person is someone.
fn cross_eliminations(frame: &Frame, board: &Board) -> Vec<Cause> {
    let mut moves = Vec::with_capacity(frame.len());
    for who in board.leading_people(frame) {
        for (id, band) in frame.bands().filter(|(_, band)| band.fits_one_word()) {
            let line = BoardLine { who, band: id };
            let choices = board.choices(frame, line).len();
            if choices > 1 && (choices < frame.people || !band.is_ordinary) {
                moves.push(Cause::CrossElimination(line));
            }
        }
    }
    moves
}

/// The pairs, and then the triples, of people who have no more items of some band between them than they need.
fn tight_subsets(frame: &Frame, board: &Board) -> Vec<Subset> {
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

fn relations_in_ordinary_bands(parts: &ClueParts, in_play: &PartsInPlay) -> Vec<PartId> {
    let is_one = |&part: &PartId| match parts.part(part) {
        CluePart::Related(related) => related.is_in_ordinary_band(&parts.frame),
        _ => false,
    };
    in_play.watched(Grade::Medium).filter(is_one).collect()
}

/// Each two ends of relations that meet in one person.
fn meetings(parts: &ClueParts, board: &Board, relations: &[PartId]) -> Vec<Cause> {
    let mut ends = Vec::with_capacity(2 * relations.len());
    for &part in relations {
        for (side, who) in parts.relation(part).people().into_iter().enumerate() {
            ends.push((board.first_known(&parts.frame, who), RelationEnd { part, side }));
        }
    }
    ends.sort_unstable();
    let mut meetings = Vec::with_capacity(ends.len());
    for at_one_person in ends.chunk_by(|(who, _), (other, _)| who == other) {
        for (index, &(_, first)) in at_one_person.iter().enumerate() {
            meetings.extend(at_one_person[index + 1..].iter().map(|&(_, second)| Cause::TwoClues([first, second])));
        }
    }
    meetings
}

/// The unmarked cells of a surface's lines that have at most `longest` of them, each as a yes. The shortest lines come
/// first, and among equals those of the anchor.
pub fn unmarked_cells(frame: &Frame, surface: Surface, board: &Board, longest: usize) -> Vec<Fact> {
    let unmarked =
        |line: BoardLine| frame.nodes_of(line.band).filter(move |&item| board.mark(line.who, item).is_none());
    let mut lines = Vec::new();
    for leader in board.leading_people(frame) {
        let who = board.known_of(leader).find(|&item| surface.is_side(frame, frame.band_of(item))).unwrap_or(leader);
        for line in frame.band_ids().map(|band| BoardLine { who, band }).filter(|&line| surface.has_line(frame, line)) {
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
            let row = board.leader(line.who).min(board.leader(item));
            let column = board.leader(line.who).max(board.leader(item));
            let word = &mut listed[row * frame.width + column / 64];
            if !word.has(column % 64) {
                *word |= u64::bit(column % 64);
                cells.push(Fact::yes(line.who, item));
            }
        }
    }
    cells
}
