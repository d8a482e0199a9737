//! The cells that a player has. A board has every item against every item, but a page or a book draws only some.

use super::board::Fact;
use super::frame::{BandId, BoardLine, Frame, Node, Surface};

impl Surface {
    /// Whether a band is drawn against every other.
    pub fn is_side(self, frame: &Frame, band: BandId) -> bool {
        match self {
            Surface::Table => band == frame.anchor,
            Surface::Staircase => frame.band(band).is_ordinary,
        }
    }

    /// The items of those bands. Every cell lies in the row of one of them.
    pub fn side_nodes(self, frame: &Frame) -> impl Iterator<Item = Node> {
        frame.band_ids().filter(move |&band| self.is_side(frame, band)).flat_map(|band| frame.nodes_of(band))
    }

    pub fn has_line(self, frame: &Frame, line: BoardLine) -> bool {
        self.is_side(frame, line.band) || self.is_side(frame, frame.band_of(line.who))
    }

    pub fn has_cell(self, frame: &Frame, fact: Fact) -> bool {
        self.has_line(frame, fact.line(frame))
    }
}
