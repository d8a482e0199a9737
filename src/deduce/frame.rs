//! Where each item lies on a board.
//!
//! A board is a square of every item against every item, and each of its rows is a few words of bits. The items of one
//! axis lie side by side in a *band*. Positions have a band like any category, so here they count as items too.
//!
//! An item is *definite* if exactly one person holds it, and so can stand for that person. Any other is *shared*.

use crate::base::mask::Mask;
use crate::model::{Attribute, Axis, LogicGrid, Times};
use std::cmp::Ordering;
use std::ops::Range;

/// An item's row of the board, and its bit in every row.
pub type Node = usize;

/// A band of the board. Bands are in the order of `LogicGrid::axes`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BandId(usize);

/// The cells of one person's row that lie in one band, such as Ann against each of the pets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BoardLine {
    pub who: Node,
    pub band: BandId,
}

/// The place of an axis within a row. A band of up to 64 items never straddles two words, and a longer one begins at
/// the start of a word.
#[derive(Clone, Copy, Debug)]
pub struct Band {
    pub axis: Axis,
    /// The node of its first item.
    pub start: Node,
    pub size: usize,
    /// The word in which it starts.
    pub word: usize,
    /// Its bits in that word.
    pub bits: u64,
    /// Whether it has one item for each person.
    pub is_ordinary: bool,
    /// Whether it is a role's, with the two items `Category::HOLDER` and `Category::NON_HOLDER`.
    pub is_role: bool,
}

/// A way along the order of a band.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    /// To later positions, or to greater values.
    Up,
    Down,
}

impl Band {
    /// The node of the item at this place in the band.
    #[inline]
    pub fn node(&self, index: usize) -> Node {
        self.start + index
    }

    /// For one item of a band that has two, the other.
    pub fn other_of_two(&self, item: Node) -> Node {
        self.node(usize::from(item == self.start))
    }

    #[inline]
    pub fn fits_one_word(&self) -> bool {
        self.size <= 64
    }

    /// Whether a node is one of its items.
    #[inline]
    pub fn has(&self, node: Node) -> bool {
        (self.start..self.start + self.size).contains(&node)
    }
}

/// What a node stands for. The padding between bands is made of nodes that no one holds.
#[derive(Clone, Copy)]
struct NodeEntry {
    band: BandId,
    times: Times,
    /// The items of its band that are beyond it, for each `Heading`. None are if the band is not ordinary.
    beyond: [u64; 2],
}

/// Which cells a player's board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// Every item against the positions, or against the names.
    Table,
    /// Every category against every other, unless neither has one item for each person.
    Staircase,
}

/// The shape that all the boards of one puzzle have.
pub struct Frame {
    bands: Vec<Band>,
    nodes: Vec<NodeEntry>,
    /// How many words there are in a row.
    pub width: usize,
    pub people: usize,
    /// The band by which a finished board is read off: the positions, or else the names.
    pub anchor: BandId,
    /// The band that people are named by.
    pub naming: BandId,
    /// The cells in which a player may try a what-if.
    pub surface: Surface,
    /// The cells in which last cells and head counts are easy. Elsewhere they take notes, which makes them hard unless
    /// there are very few people.
    pub in_view: Surface,
    /// The definite items, as a row of bits.
    pub definite: Vec<u64>,
    /// Whether any band can have shared items.
    pub has_shared: bool,
    /// Whether any band is a role's.
    pub has_roles: bool,
}

impl Frame {
    /// A board of more items than this would take over 64 MB.
    const MOST_NODES: usize = 16_384;

    /// `None` if the board would be too big to be of use.
    pub fn new(grid: &LogicGrid) -> Option<Self> {
        let mut bands = Vec::new();
        let mut nodes = Vec::new();
        for axis in grid.axes() {
            let band = BandId(bands.len());
            let size = grid.size(axis);
            if nodes.len() % 64 + size > 64 {
                let padding = NodeEntry { band, times: Times::exactly(0), beyond: [0; 2] };
                nodes.resize(nodes.len().next_multiple_of(64), padding);
            }
            let start = nodes.len();
            let bits = u64::below(size) << (start % 64);
            let is_role = axis.category().is_some_and(|category| grid.categories[category].is_role);
            bands.push(Band {
                axis,
                start,
                size,
                word: start / 64,
                bits,
                is_ordinary: grid.is_ordinary(axis),
                is_role,
            });
            let entry = |attribute| NodeEntry { band, times: grid.times(attribute), beyond: beyond(grid, attribute) };
            nodes.extend((0..size).map(|index| entry(axis.at(index))));
        }
        if nodes.len() > Self::MOST_NODES {
            return None;
        }
        let definite_bits = |word: &[NodeEntry]| u64::of((0..word.len()).filter(|&bit| word[bit].times == Times::ONCE));
        Some(Frame {
            width: nodes.len().div_ceil(64),
            people: grid.people,
            anchor: BandId(grid.axis_index(grid.row_axis())),
            naming: BandId(grid.axis_index(grid.naming().into())),
            surface: if grid.has_positions() { Surface::Table } else { Surface::Staircase },
            in_view: if grid.has_positions() && grid.people > 3 { Surface::Table } else { Surface::Staircase },
            definite: nodes.chunks(64).map(definite_bits).collect(),
            has_shared: bands.iter().any(|band| !band.is_ordinary),
            has_roles: bands.iter().any(|band| band.is_role),
            bands,
            nodes,
        })
    }

    /// How many nodes there are, with the padding.
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    #[inline]
    pub fn band(&self, band: BandId) -> &Band {
        &self.bands[band.0]
    }

    #[inline]
    pub fn bands(&self) -> impl ExactSizeIterator<Item = (BandId, &Band)> {
        self.bands.iter().enumerate().map(|(index, band)| (BandId(index), band))
    }

    pub fn band_ids(&self) -> impl ExactSizeIterator<Item = BandId> + Clone + use<> {
        (0..self.bands.len()).map(BandId)
    }

    /// The bands that have one item for each person. Each is one way of naming everyone.
    pub fn ordinary_bands(&self) -> impl Iterator<Item = BandId> + Clone {
        self.band_ids().filter(|&band| self.band(band).is_ordinary)
    }

    pub fn band_along(&self, axis: Axis) -> BandId {
        match axis {
            Axis::Category(category) => BandId(category.index()),
            Axis::Position => BandId(self.bands.len() - 1),
        }
    }

    pub fn band_of(&self, node: Node) -> BandId {
        self.nodes[node].band
    }

    pub fn node(&self, attribute: Attribute) -> Node {
        self.band(self.band_along(attribute.axis)).node(attribute.index)
    }

    pub fn attribute(&self, node: Node) -> Attribute {
        let band = self.band(self.band_of(node));
        band.axis.at(node - band.start)
    }

    /// The line that says what someone has along an axis.
    pub fn line_along(&self, who: Attribute, axis: Axis) -> BoardLine {
        BoardLine { who: self.node(who), band: self.band_along(axis) }
    }

    /// The line of someone's row in which an item lies.
    pub fn line_through(&self, who: Node, item: Node) -> BoardLine {
        BoardLine { who, band: self.band_of(item) }
    }

    /// How many people hold an item.
    pub fn times(&self, node: Node) -> Times {
        self.nodes[node].times
    }

    /// The places in a band that are beyond one of them.
    #[inline]
    pub fn beyond(&self, band: BandId, place: usize, heading: Heading) -> u64 {
        self.nodes[self.band(band).node(place)].beyond[heading as usize]
    }

    pub fn is_definite(&self, node: Node) -> bool {
        self.definite[node / 64].has(node % 64)
    }

    pub fn nodes_of(&self, band: BandId) -> Range<Node> {
        let band = self.band(band);
        band.start..band.start + band.size
    }

    pub fn definite_nodes(&self) -> impl Iterator<Item = Node> {
        nodes_in(&self.definite)
    }
}

/// The attributes that come after one, and those that come before it. Seats and rooms have no order.
fn beyond(grid: &LogicGrid, attribute: Attribute) -> [u64; 2] {
    let is_position = grid.has_positions() && attribute.axis == grid.position_axis();
    if !grid.is_ordinary(attribute.axis) || (is_position && !grid.layout.is_line()) {
        return [0; 2];
    }
    let compare = |index: usize| match attribute.axis {
        Axis::Category(category) if !is_position => {
            let values = &grid.categories[category].values;
            values[index].cmp(&values[attribute.index])
        }
        _ => index.cmp(&attribute.index),
    };
    [Ordering::Greater, Ordering::Less].map(|side| u64::of((0..grid.people).filter(|&index| compare(index) == side)))
}

/// The nodes whose bits are set in a row, in order.
#[inline]
pub fn nodes_in(row: &[u64]) -> impl Iterator<Item = Node> {
    nodes_from(0, row[0], |word| row.get(word).copied())
}

/// The nodes whose bits are set in one word, and then in each later word for as long as `later` gives one. It is several
/// times as quick as a `flat_map` over the words, since there is nearly always only one.
#[inline]
pub(super) fn nodes_from(
    mut word: usize,
    mut bits: u64,
    later: impl Fn(usize) -> Option<u64>,
) -> impl Iterator<Item = Node> {
    std::iter::from_fn(move || {
        while bits == 0 {
            word += 1;
            bits = later(word)?;
        }
        let node = 64 * word + bits.first();
        bits &= bits - 1;
        Some(node)
    })
}

/// Sets a node's bit in a row.
#[inline]
pub fn add_to_row(row: &mut [u64], node: Node) {
    row[node / 64] |= u64::bit(node % 64);
}
