//! The lines of the board that each rule reads.

use super::repeats::drop_repeats;
use crate::deduce::{BoardLine, Cases, Cause, CluePart, ClueParts, Unknown};

/// The lines that a rule reads whole, each once.
pub fn lines_read_by(parts: &ClueParts, cause: &Cause) -> Vec<BoardLine> {
    let mut lines = match cause {
        &Cause::Clue { part, .. } => match parts.part(part) {
            CluePart::Cell(_) | CluePart::Among { .. } => Vec::new(),
            CluePart::Line { line, .. } => vec![*line],
            CluePart::Related(related) => related.lines.to_vec(),
            &CluePart::Between { middle, ends: [a, b], positions } => {
                [a, b, middle].map(|who| BoardLine { who, band: positions }).to_vec()
            }
            CluePart::Cases(cases) => lines_of(cases),
        },
        Cause::LastCell(line) | Cause::CrossElimination(line) => vec![*line],
        Cause::HeadCount { .. } | Cause::Transitivity { .. } => Vec::new(),
        Cause::Subset(subset) => subset.people(&parts.frame).map(|who| BoardLine { who, band: subset.items }).collect(),
        Cause::TwoClues(_) | Cause::Chain(_) => {
            let start = if let Cause::Chain(chain) = cause { Some(chain.start) } else { None };
            cause.clue_parts().into_iter().flat_map(|part| parts.relation(part).lines).chain(start).collect()
        }
        Cause::Blocks(pieces) => pieces.iter().flat_map(|piece| piece.lines(parts)).collect(),
        Cause::TwoStatements(hearing) => lines_of(&hearing.cases(parts, None)),
        Cause::Liars(_) => Vec::new(),
    };
    drop_repeats(&mut lines, |line| line);
    lines
}

fn lines_of(cases: &Cases) -> Vec<BoardLine> {
    let as_line = |unknown: &Unknown| if let Unknown::Line(line) = unknown { Some(*line) } else { None };
    cases.unknowns.iter().filter_map(as_line).collect()
}
