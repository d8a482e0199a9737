//! The marks on a board.
//!
//! Items known to be one person form a class, and only the class's leader has a row. So whatever is marked for one of
//! them is marked for all, and that bookkeeping needs no moves of its own. A shared item is always a class by itself.

use super::frame::{Frame, Node, nodes_in};
use crate::base::mask::{Mask, Wide};

/// That a person has an item, or does not. `who` is always a definite item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact {
    pub who: Node,
    pub item: Node,
    pub holds: bool,
}

/// What a rule sees on a board. It is always news there.
#[derive(Clone, Copy, Debug)]
pub enum Finding {
    Yes(Node, Node),
    /// The person has none of these items, which lie in one word of a row.
    No {
        who: Node,
        word: usize,
        items: u64,
    },
    Impossible,
}

#[derive(Debug)]
pub struct Board {
    width: usize,
    /// For each leader, the items that may go with it.
    open: Vec<u64>,
    /// For each leader, the items that do, itself included.
    sure: Vec<u64>,
    leaders: Vec<u16>,
    /// The nodes whose rows have changed, until someone takes note of them.
    pub touched: Vec<u64>,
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

    fn clone_from(&mut self, other: &Self) {
        self.open.clone_from(&other.open);
        self.sure.clone_from(&other.sure);
        self.leaders.clone_from(&other.leaders);
        self.touched.clone_from(&other.touched);
    }
}

impl Board {
    pub fn new(frame: &Frame) -> Self {
        let width = frame.width;
        let row_of = |nodes: &mut dyn Iterator<Item = Node>| {
            let mut row = vec![0; width];
            nodes.for_each(|node| row[node / 64] |= u64::bit(node % 64));
            row
        };
        let held = row_of(&mut (0..frame.len()).filter(|&node| frame.times(node).most > 0));
        let (mut open, mut sure) = (vec![0; frame.len() * width], vec![0; frame.len() * width]);
        for category in 0..frame.bands.len() {
            let own = row_of(&mut frame.nodes_of(category));
            for node in frame.nodes_of(category).filter(|&node| frame.times(node).most > 0) {
                (0..width).for_each(|word| open[node * width + word] = held[word] & !own[word]);
                open[node * width + node / 64] |= u64::bit(node % 64);
                sure[node * width + node / 64] = u64::bit(node % 64);
            }
        }
        Board { width, open, sure, leaders: (0..frame.len() as u16).collect(), touched: held }
    }

    #[inline]
    pub fn leader(&self, node: Node) -> Node {
        self.leaders[node].into()
    }

    #[inline]
    pub fn open(&self, node: Node, word: usize) -> u64 {
        self.open[self.leader(node) * self.width + word]
    }

    #[inline]
    pub fn sure(&self, node: Node, word: usize) -> u64 {
        self.sure[self.leader(node) * self.width + word]
    }

    #[inline]
    pub fn may(&self, who: Node, item: Node) -> bool {
        self.open(who, item / 64).has(item % 64)
    }

    #[inline]
    pub fn does(&self, who: Node, item: Node) -> bool {
        self.sure(who, item / 64).has(item % 64)
    }

    /// Whether a cell is marked yes or no.
    pub fn mark(&self, who: Node, item: Node) -> Option<bool> {
        if self.does(who, item) { Some(true) } else { (!self.may(who, item)).then_some(false) }
    }

    pub fn shows(&self, fact: Fact) -> bool {
        self.mark(fact.who, fact.item) == Some(fact.holds)
    }

    /// The items still open to someone in a category of at most 64, by index.
    #[inline]
    pub fn line(&self, frame: &Frame, who: Node, category: usize) -> u64 {
        let band = &frame.bands[category];
        (self.open(who, band.word) & band.bits) >> (band.start % 64)
    }

    pub fn wide_line(&self, frame: &Frame, who: Node, category: usize) -> Wide {
        let band = &frame.bands[category];
        if band.size <= 64 {
            Wide::from_word(self.line(frame, who, category))
        } else {
            Wide::from_words(&self.open[self.leader(who) * self.width + band.word..][..band.size.div_ceil(64)])
                & Wide::below(band.size)
        }
    }

    /// The word of a node's class that has the people in it, or the shared item alone.
    #[inline]
    fn class(&self, frame: &Frame, leader: Node, word: usize) -> u64 {
        let sure = self.sure[leader * self.width + word];
        if frame.has_shared && frame.is_definite(leader) { sure & frame.definite[word] } else { sure }
    }

    /// Crosses out cells, none of which may be marked yes.
    #[inline]
    pub fn exclude(&mut self, frame: &Frame, who: Node, word: usize, items: u64) {
        let (who, width) = (self.leader(who), self.width);
        while let item @ ..64 = (items & self.open[who * width + word]).first() {
            let other = self.leader(64 * word + item);
            for at in 0..width {
                let (mine, theirs) = (self.class(frame, who, at), self.class(frame, other, at));
                self.open[who * width + at] &= !theirs;
                self.open[other * width + at] &= !mine;
                self.touched[at] |= mine | theirs;
            }
        }
    }

    /// Marks an open cell yes.
    pub fn join(&mut self, frame: &Frame, who: Node, item: Node) {
        let (width, kept, gone) = (self.width, self.leader(who), self.leader(item));
        if !frame.is_definite(item) {
            for other in frame.nodes_of(frame.category(item)).filter(|&other| other != item) {
                self.exclude(frame, who, other / 64, u64::bit(other % 64));
            }
            self.sure[kept * width + item / 64] |= u64::bit(item % 64);
        } else if kept != gone {
            for word in 0..width {
                self.exclude(frame, kept, word, !self.open[gone * width + word]);
                self.exclude(frame, gone, word, !self.open[kept * width + word]);
            }
            for word in 0..width {
                let joining = self.sure[gone * width + word];
                self.sure[kept * width + word] |= joining;
                (joining & frame.definite[word]).members().for_each(|bit| self.leaders[64 * word + bit] = kept as u16);
            }
        }
        (0..width).for_each(|word| self.touched[word] |= self.sure[kept * width + word]);
    }

    /// Marks a fact, which must not contradict the board.
    pub fn record(&mut self, frame: &Frame, fact: Fact) {
        if fact.holds {
            self.join(frame, fact.who, fact.item)
        } else {
            self.exclude(frame, fact.who, fact.item / 64, u64::bit(fact.item % 64))
        }
    }

    pub fn is_full(&self, frame: &Frame) -> bool {
        frame
            .nodes_of(frame.anchor)
            .all(|node| (0..self.width).map(|word| self.sure(node, word).len()).sum::<usize>() == frame.bands.len())
    }

    /// Everything that is known to go with a node.
    pub fn known_of(&self, node: Node) -> impl Iterator<Item = Node> {
        nodes_in(&self.sure[self.leader(node) * self.width..][..self.width])
    }
}

/// Where a rule puts what it finds. Whatever the board already shows is left out.
pub struct Finder<'a> {
    pub frame: &'a Frame,
    pub board: &'a Board,
    pub findings: &'a mut Vec<Finding>,
}

impl Finder<'_> {
    #[inline]
    pub fn line(&self, who: Node, category: usize) -> u64 {
        self.board.line(self.frame, who, category)
    }

    #[inline]
    pub fn rule_out(&mut self, who: Node, word: usize, items: u64) {
        let items = items & self.board.open(who, word);
        if items != 0 {
            self.findings.push(Finding::No { who, word, items });
        }
    }

    /// Keeps someone to these items of a category of at most 64.
    #[inline]
    pub fn confine(&mut self, who: Node, category: usize, allowed: u64) {
        let band = &self.frame.bands[category];
        self.rule_out(who, band.word, band.bits & !(allowed << (band.start % 64)));
    }

    #[inline]
    pub fn mark(&mut self, who: Node, item: Node, holds: bool) {
        if !holds {
            self.rule_out(who, item / 64, u64::bit(item % 64));
        } else if !self.board.does(who, item) {
            self.findings.push(Finding::Yes(who, item));
        }
    }

    pub fn impossible(&mut self) {
        self.findings.push(Finding::Impossible);
    }
}
