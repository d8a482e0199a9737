//! The marks on a board.
//!
//! Items known to be one person form a class, and only the class's leader has a row. So whatever is marked for one of
//! them is marked for all, and that bookkeeping needs no moves of its own. A shared item is always a class by itself.
//!
//! A player's paper does no such bookkeeping. It is the same type, but marked only with `write`, so that every item
//! stays a class by itself. The rules read both alike.

use super::frame::{BoardLine, Frame, Node, Surface, add_to_row, nodes_from, nodes_in};
use crate::base::mask::{Mask, Wide};

/// That a person has an item, or does not. `who` is always a definite item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fact {
    pub who: Node,
    pub item: Node,
    pub holds: bool,
}

impl Fact {
    pub fn yes(who: Node, item: Node) -> Self {
        Fact { who, item, holds: true }
    }

    pub fn no(who: Node, item: Node) -> Self {
        Fact { who, item, holds: false }
    }

    pub fn negated(self) -> Self {
        Fact { holds: !self.holds, ..self }
    }

    /// The line in which its cell lies.
    pub fn line(self, frame: &Frame) -> BoardLine {
        frame.line_through(self.who, self.item)
    }
}

/// A cell is marked yes if its bit is set in `sure`, and no if its bit is clear in `open`.
#[derive(Debug)]
pub struct Board {
    /// How many words there are in a row.
    width: usize,
    /// For each leader, a row of the items that may go with it.
    open: Vec<u64>,
    /// For each leader, a row of the items that do, itself included.
    sure: Vec<u64>,
    /// For each node, the leader of its class.
    leaders: Vec<u16>,
    /// The nodes whose rows have changed since someone last took note of them, as one row.
    touched: Vec<u64>,
}

impl Clone for Board {
    fn clone(&self) -> Self {
        Board {
            width: self.width,
            open: self.open.clone(),
            sure: self.sure.clone(),
            leaders: self.leaders.clone(),
            touched: self.touched.clone(),
        }
    }

    /// Copies a board of the same frame without allocating, which a derived `Clone` would not do.
    fn clone_from(&mut self, other: &Self) {
        self.open.clone_from(&other.open);
        self.sure.clone_from(&other.sure);
        self.leaders.clone_from(&other.leaders);
        self.touched.clone_from(&other.touched);
    }
}

impl Board {
    /// A blank board: each item goes with itself, not with the rest of its band, and perhaps with any other that
    /// someone can hold. Every row counts as touched.
    pub fn new(frame: &Frame) -> Self {
        let width = frame.width;
        let mut held = vec![0; width];
        for node in (0..frame.len()).filter(|&node| frame.times(node).most > 0) {
            add_to_row(&mut held, node);
        }
        let mut open = vec![0; frame.len() * width];
        let mut sure = vec![0; frame.len() * width];
        for band in frame.band_ids() {
            let mut of_other_bands = held.clone();
            for node in frame.nodes_of(band) {
                of_other_bands[node / 64] &= !u64::bit(node % 64);
            }
            for node in frame.nodes_of(band).filter(|&node| frame.times(node).most > 0) {
                let row = node * width..(node + 1) * width;
                open[row.clone()].copy_from_slice(&of_other_bands);
                add_to_row(&mut open[row.clone()], node);
                add_to_row(&mut sure[row], node);
            }
        }
        Board { width, open, sure, leaders: (0..frame.len() as u16).collect(), touched: held }
    }

    #[inline]
    pub fn leader(&self, node: Node) -> Node {
        self.leaders[node].into()
    }

    /// One node for each class of definite items.
    pub fn leading_people(&self, frame: &Frame) -> impl Iterator<Item = Node> {
        frame.definite_nodes().filter(|&who| self.leader(who) == who)
    }

    /// One word of the items that may go with a node.
    #[inline]
    pub fn open(&self, node: Node, word: usize) -> u64 {
        self.open[self.leader(node) * self.width + word]
    }

    /// One word of the items that are known to go with a node.
    #[inline]
    pub fn sure(&self, node: Node, word: usize) -> u64 {
        self.sure[self.leader(node) * self.width + word]
    }

    /// Whether a cell is not crossed out.
    #[inline]
    pub fn may(&self, who: Node, item: Node) -> bool {
        self.open(who, item / 64).has(item % 64)
    }

    /// Whether a cell is marked yes.
    #[inline]
    pub fn does(&self, who: Node, item: Node) -> bool {
        self.sure(who, item / 64).has(item % 64)
    }

    /// Whether a cell is marked yes or no; `None` if it is not marked.
    pub fn mark(&self, who: Node, item: Node) -> Option<bool> {
        if self.does(who, item) {
            Some(true)
        } else if self.may(who, item) {
            None
        } else {
            Some(false)
        }
    }

    pub fn shows(&self, fact: Fact) -> bool {
        self.mark(fact.who, fact.item) == Some(fact.holds)
    }

    /// The items of a line that are not crossed out, by their places in its band. The band must fit one word.
    #[inline]
    pub fn choices(&self, frame: &Frame, line: BoardLine) -> u64 {
        let band = frame.band(line.band);
        (self.open(line.who, band.word) & band.bits) >> (band.start % 64)
    }

    /// The item of a line that is marked yes, if any, as a set of places in its band. The band must fit one word.
    #[inline]
    pub fn held(&self, frame: &Frame, line: BoardLine) -> u64 {
        let band = frame.band(line.band);
        (self.sure(line.who, band.word) & band.bits) >> (band.start % 64)
    }

    /// The first definite item that is known to go with a definite item, which may be that item itself.
    #[inline]
    pub fn first_known(&self, frame: &Frame, who: Node) -> Node {
        self.known_of(who).find(|&item| frame.is_definite(item)).unwrap_or(who)
    }

    /// The same as `choices`, for a band of any size.
    pub fn wide_choices(&self, frame: &Frame, line: BoardLine) -> Wide {
        let band = frame.band(line.band);
        if band.fits_one_word() {
            return Wide::from_word(self.choices(frame, line));
        }
        let first_word = self.leader(line.who) * self.width + band.word;
        Wide::from_words(&self.open[first_word..][..band.size.div_ceil(64)]) & Wide::below(band.size)
    }

    /// The items of a line that are not crossed out.
    #[inline]
    pub fn open_items(&self, frame: &Frame, line: BoardLine) -> impl Iterator<Item = Node> {
        items_in(frame, line, move |word| self.open(line.who, word))
    }

    #[inline]
    pub fn yes_in(&self, frame: &Frame, line: BoardLine) -> Option<Node> {
        items_in(frame, line, |word| self.sure(line.who, word)).next()
    }

    /// The items that are open in a line, but that some board has crossed out for `other`.
    #[inline]
    pub fn open_but_crossed_for(
        &self,
        frame: &Frame,
        line: BoardLine,
        other: Node,
        other_board: &Board,
    ) -> impl Iterator<Item = Node> {
        items_in(frame, line, move |word| self.open(line.who, word) & !other_board.open(other, word))
    }

    /// Whether a line has no yes yet, and at most one cell that is not crossed out.
    #[inline]
    pub fn is_down_to_last_cell(&self, frame: &Frame, line: BoardLine) -> bool {
        if frame.band(line.band).fits_one_word() {
            return self.choices(frame, line).len() <= 1 && self.held(frame, line) == 0;
        }
        self.yes_in(frame, line).is_none() && self.open_items(frame, line).nth(1).is_none()
    }

    /// Whether all of someone's lines are in view, and not only that of their position.
    #[inline]
    pub fn has_lines_for(&self, frame: &Frame, who: Node) -> bool {
        frame.in_view == Surface::Staircase || self.held(frame, BoardLine { who, band: frame.anchor }) != 0
    }

    /// Everything that is known to go with a node.
    pub fn known_of(&self, node: Node) -> impl Iterator<Item = Node> {
        nodes_in(&self.sure[self.leader(node) * self.width..][..self.width])
    }

    /// Whether a node's row has any mark that some board lacks for `other`.
    #[inline]
    pub fn knows_more_of(&self, node: Node, other: Node, other_board: &Board) -> bool {
        (0..self.width).any(|word| {
            let yeses = self.sure(node, word) & !other_board.sure(other, word);
            let crosses = other_board.open(other, word) & !self.open(node, word);
            yeses | crosses != 0
        })
    }

    /// Whether everyone has an item in every band.
    pub fn is_full(&self, frame: &Frame) -> bool {
        let count_known = |who: Node| (0..self.width).map(|word| self.sure(who, word).len()).sum::<usize>();
        frame.nodes_of(frame.anchor).all(|who| count_known(who) == frame.bands().len())
    }

    /// One word of the members of a leader's class. A person's shared items go with them, but are not members.
    #[inline]
    fn class(&self, frame: &Frame, leader: Node, word: usize) -> u64 {
        let sure = self.sure[leader * self.width + word];
        if frame.has_shared && frame.is_definite(leader) { sure & frame.definite[word] } else { sure }
    }

    /// Crosses out some cells in one word of a row, none of which may be marked yes.
    #[inline]
    pub fn exclude(&mut self, frame: &Frame, who: Node, word: usize, items: u64) {
        let who = self.leader(who);
        if self.width == 1 && !frame.has_shared {
            return self.exclude_on_small_board(who, items);
        }
        loop {
            // Crossing out one item crosses out its whole class, which may take others of these with it.
            let left = items & self.open[who * self.width + word];
            if left == 0 {
                return;
            }
            self.separate(frame, who, self.leader(64 * word + left.first()));
        }
    }

    /// The same for the commonest board, on which a row is one word and a class is all that goes with its leader.
    #[inline]
    fn exclude_on_small_board(&mut self, leader: Node, items: u64) {
        let class = self.sure[leader];
        let mut left = items & self.open[leader];
        while left != 0 {
            let other_leader = self.leader(left.first());
            let other_class = self.sure[other_leader];
            self.open[leader] &= !other_class;
            self.open[other_leader] &= !class;
            self.touched[0] |= class | other_class;
            left &= !other_class;
        }
    }

    /// Crosses out each of two classes in the row of the other.
    #[inline]
    fn separate(&mut self, frame: &Frame, leader: Node, other_leader: Node) {
        let width = self.width;
        for word in 0..width {
            let class = self.class(frame, leader, word);
            let other_class = self.class(frame, other_leader, word);
            self.open[leader * width + word] &= !other_class;
            self.open[other_leader * width + word] &= !class;
            self.touched[word] |= class | other_class;
        }
    }

    /// Marks a cell yes. It must not be crossed out.
    pub fn join(&mut self, frame: &Frame, who: Node, item: Node) {
        let width = self.width;
        let leader = self.leader(who);
        if !frame.is_definite(item) {
            for other in frame.nodes_of(frame.band_of(item)).filter(|&other| other != item) {
                self.exclude(frame, who, other / 64, u64::bit(other % 64));
            }
            self.sure[leader * width + item / 64] |= u64::bit(item % 64);
        } else if leader != self.leader(item) {
            self.merge(frame, leader, self.leader(item));
        }
        for word in 0..width {
            self.touched[word] |= self.sure[leader * width + word];
        }
    }

    /// Makes one class of two, given by their leaders. Whatever is crossed out for either is crossed out for both.
    #[inline]
    fn merge(&mut self, frame: &Frame, kept: Node, absorbed: Node) {
        let width = self.width;
        for word in 0..width {
            self.exclude(frame, kept, word, !self.open[absorbed * width + word]);
            self.exclude(frame, absorbed, word, !self.open[kept * width + word]);
        }
        for word in 0..width {
            let joining = self.sure[absorbed * width + word];
            self.sure[kept * width + word] |= joining;
            for bit in (joining & frame.definite[word]).members() {
                self.leaders[64 * word + bit] = kept as u16;
            }
        }
    }

    /// Marks one cell and no other, on a board that has only ever been marked in this way.
    #[inline]
    pub fn write(&mut self, frame: &Frame, fact: Fact) {
        for (row, node) in [(fact.who, fact.item), (fact.item, fact.who)] {
            let word = row * self.width + node / 64;
            if !fact.holds {
                self.open[word] &= !u64::bit(node % 64);
            } else if frame.is_definite(row) {
                self.sure[word] |= u64::bit(node % 64);
            }
            add_to_row(&mut self.touched, row);
        }
    }

    /// Writes crosses in some cells of one word of a row, on the same kind of board.
    #[inline]
    pub fn write_crosses(&mut self, who: Node, word: usize, items: u64) {
        let items = items & self.open[who * self.width + word];
        if items == 0 {
            return;
        }
        self.open[who * self.width + word] &= !items;
        for bit in items.members() {
            self.open[(64 * word + bit) * self.width + who / 64] &= !u64::bit(who % 64);
        }
        self.touched[word] |= items;
        add_to_row(&mut self.touched, who);
    }

    /// Becomes like another board again, from which it must differ only in the touched rows, and takes note of those.
    pub fn reset_touched(&mut self, other: &Board) {
        // Copying a small board whole is quicker than picking out its rows.
        if self.width == 1 {
            self.open.copy_from_slice(&other.open);
            self.sure.copy_from_slice(&other.sure);
            return self.clear_touched();
        }
        for node in nodes_in(&self.touched) {
            for word in node * self.width..(node + 1) * self.width {
                self.open[word] = other.open[word];
                self.sure[word] = other.sure[word];
            }
        }
        self.clear_touched();
    }

    /// Takes note of the first touched node in one word, if there is one.
    #[inline]
    pub fn take_touched(&mut self, word: usize) -> Option<Node> {
        let bit = self.touched[word].members().next()?;
        self.touched[word] &= !u64::bit(bit);
        Some(64 * word + bit)
    }

    /// Takes note of every touched node.
    pub fn clear_touched(&mut self) {
        self.touched.fill(0);
    }
}

/// The items of a line's band whose bits are set in a row, which is given a word at a time.
#[inline]
fn items_in<R: Fn(usize) -> u64>(frame: &Frame, line: BoardLine, row: R) -> impl Iterator<Item = Node> + use<R> {
    let band = frame.band(line.band);
    let end = band.start + band.size;
    nodes_from(band.word, row(band.word) & band.bits, move |word| {
        (64 * word < end).then(|| row(word) & u64::below(end - 64 * word))
    })
}
