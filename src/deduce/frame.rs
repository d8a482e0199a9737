//! Where each item lies on a board. Positions are one more category, and absent with no layout.

use crate::base::mask::Mask;

use crate::model::{Attribute, Axis, LogicGrid, Times};

/// An item's row of the board, and its bit in every row.
pub type Node = usize;

/// A category's place within a row. One of up to 64 items never straddles two words.
#[derive(Clone, Copy, Debug)]
pub struct Band {
    pub axis: Axis,
    pub start: Node,
    pub size: usize,
    pub word: usize,
    /// Its bits in that word.
    pub bits: u64,
    pub is_ordinary: bool,
}

pub struct Frame {
    pub bands: Vec<Band>,
    /// Words in a row.
    pub width: usize,
    pub people: usize,
    /// The category by which a finished board is read off: the positions, or else the names.
    pub anchor: usize,
    /// For each node, its category and how many hold it. Padding between bands is held by no one.
    nodes: Vec<(usize, Times)>,
    /// The items that exactly one person holds.
    pub definite: Vec<u64>,
    pub has_shared: bool,
}

impl Frame {
    /// A board of more items than this would take over 64 MB.
    const MOST_NODES: usize = 16_384;

    /// `None` if the board would be too big to be of use.
    pub fn new(grid: &LogicGrid) -> Option<Self> {
        let (mut bands, mut nodes) = (Vec::new(), Vec::new());
        for (category, axis) in grid.axes().enumerate() {
            let size = grid.size(axis);
            if nodes.len() % 64 + size > 64 {
                nodes.resize(nodes.len().next_multiple_of(64), (category, Times::exactly(0)));
            }
            let start = nodes.len();
            bands.push(Band {
                axis,
                start,
                size,
                word: start / 64,
                bits: u64::below(size) << (start % 64),
                is_ordinary: grid.is_ordinary(axis),
            });
            nodes.extend((0..size).map(|index| (category, grid.times(axis.at(index)))));
        }
        let definite = nodes
            .chunks(64)
            .map(|chunk| u64::of((0..chunk.len()).filter(|&bit| chunk[bit].1 == Times::ONCE)))
            .collect();
        let anchor = grid.axis_index(grid.row_axis());
        let has_shared = bands.iter().any(|band| !band.is_ordinary);
        (nodes.len() <= Self::MOST_NODES).then(|| Frame {
            bands,
            width: nodes.len().div_ceil(64),
            people: grid.people,
            anchor,
            nodes,
            definite,
            has_shared,
        })
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn band_of(&self, axis: Axis) -> usize {
        match axis {
            Axis::Category(category) => category.index(),
            Axis::Position => self.bands.len() - 1,
        }
    }

    pub fn node(&self, item: Attribute) -> Node {
        self.bands[self.band_of(item.axis)].start + item.index
    }

    pub fn item(&self, node: Node) -> Attribute {
        let category = self.category(node);
        Attribute { axis: self.bands[category].axis, index: node - self.bands[category].start }
    }

    pub fn category(&self, node: Node) -> usize {
        self.nodes[node].0
    }

    pub fn times(&self, node: Node) -> Times {
        self.nodes[node].1
    }

    pub fn is_definite(&self, node: Node) -> bool {
        self.definite[node / 64].has(node % 64)
    }

    pub fn nodes_of(&self, category: usize) -> std::ops::Range<Node> {
        self.bands[category].start..self.bands[category].start + self.bands[category].size
    }

    pub fn ordinary(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.bands.len()).filter(|&category| self.bands[category].is_ordinary)
    }

    pub fn people_nodes(&self) -> impl Iterator<Item = Node> {
        nodes_in(&self.definite)
    }
}

pub fn nodes_in(row: &[u64]) -> impl Iterator<Item = Node> {
    row.iter().enumerate().flat_map(|(word, bits)| bits.members().map(move |bit| 64 * word + bit))
}
