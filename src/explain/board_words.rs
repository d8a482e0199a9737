//! The people, cells and lines of a board, as English.

use super::clause::{SplitClause, join};
use crate::base::mask::{Mask, Wide};
use crate::base::text::list;
use crate::deduce::{BandId, Board, BoardLine, ClueParts, Fact, Node};
use crate::english::{English, sentence};
use crate::model::{Attribute, Axis, Category, LogicGrid, Puzzle};

/// How many items, or ranges of them, one clause lists.
const MOST_LISTED: usize = 7;
/// How many choices are listed for a line that the steps leave open. More are only counted.
const MOST_CHOICES_LISTED: usize = 8;

pub struct BoardWords<'a> {
    pub puzzle: &'a Puzzle,
    pub grid: &'a LogicGrid,
    pub parts: &'a ClueParts<'a>,
    pub english: English<'a>,
}

impl<'a> BoardWords<'a> {
    pub fn new(puzzle: &'a Puzzle, grid: &'a LogicGrid, parts: &'a ClueParts<'a>) -> Self {
        BoardWords { puzzle, grid, parts, english: English::new(puzzle) }
    }

    fn axis(&self, band: BandId) -> Axis {
        self.parts.frame.band(band).axis
    }

    fn attribute(&self, node: Node) -> Attribute {
        self.parts.frame.attribute(node)
    }

    /// "the dog owner".
    pub fn who(&self, node: Node) -> String {
        self.english.who(self.attribute(node))
    }

    /// "the blue house", or for an item that does not describe a place, its holder.
    pub fn landmark(&self, node: Node) -> String {
        self.english.landmark(self.attribute(node))
    }

    /// "Ann, Bob and the dog owner".
    pub fn people(&self, people: impl IntoIterator<Item = Node>) -> String {
        let names: Vec<String> = people.into_iter().map(|who| self.who(who)).collect();
        list(&names, "and")
    }

    /// "pet".
    pub fn noun(&self, band: BandId) -> String {
        self.english.category_noun(self.axis(band))
    }

    /// Whether a band's items are people's names.
    pub fn is_names(&self, band: BandId) -> bool {
        self.english.is_name(self.axis(band))
    }

    /// "owns the dog".
    pub fn has_item(&self, item: Node) -> String {
        let Attribute { axis, index } = self.attribute(item);
        self.english.does(axis, &[index], true)
    }

    /// "owns the dog or fox".
    pub fn has_one_of(&self, band: BandId, items: Wide) -> String {
        let indices: Vec<usize> = items.members().collect();
        self.english.does(self.axis(band), &indices, true)
    }

    /// Some text as a clause, whose subject may be the holder of one of these attributes.
    pub fn clause_about(&self, attributes: &[Attribute], text: String) -> SplitClause {
        let people = attributes.iter().copied().filter(|&attribute| self.grid.is_definite(attribute));
        SplitClause::new(text, people.flat_map(|who| [self.english.who(who), self.english.landmark(who)]))
    }

    /// "Ann does not own the dog".
    pub fn fact(&self, fact: Fact) -> SplitClause {
        let who = self.attribute(fact.who);
        let item = self.attribute(fact.item);
        self.clause_about(&[who, item], self.english.same(who, item, fact.holds))
    }

    /// "Ann owns the dog or fox".
    pub fn one_of(&self, line: BoardLine, items: Wide) -> SplitClause {
        self.among_items(line, items, true)
    }

    /// "Ann does not own the dog or fox".
    pub fn none_of(&self, line: BoardLine, items: Wide) -> SplitClause {
        self.among_items(line, items, false)
    }

    /// That a line has its yes among some items, or that it does not.
    fn among_items(&self, line: BoardLine, items: Wide, holds: bool) -> SplitClause {
        let indices: Vec<usize> = items.members().collect();
        match self.axis(line.band) {
            Axis::Category(category) if indices.len() > MOST_LISTED => {
                let is = if holds { "is" } else { "is not" };
                let ranges = as_ranges(&self.grid.categories[category], &indices);
                SplitClause::whole(format!("the {} of {} {is} {ranges}", self.noun(line.band), self.who(line.who)))
            }
            axis => {
                let who = self.attribute(line.who);
                self.clause_about(&[who], self.english.has(who, axis, &indices, holds))
            }
        }
    }

    /// The items of a line that are open before any move.
    fn all_choices(&self, line: BoardLine) -> Wide {
        self.parts.blank.wide_choices(&self.parts.frame, line)
    }

    /// What a board shows of one line, by its open cells or its crossed ones, whichever are fewer. `None` if nothing in
    /// it is crossed out.
    pub fn line(&self, board: &Board, line: BoardLine) -> Option<SplitClause> {
        let open = board.wide_choices(&self.parts.frame, line);
        let crossed = self.all_choices(line) & !open;
        if crossed.is_empty() {
            None
        } else if open.len() <= crossed.len() && !open.is_empty() {
            Some(self.one_of(line, open))
        } else {
            Some(self.none_of(line, crossed))
        }
    }

    /// Several facts in one clause, with each yes first. Crosses that are made together in one line are said together.
    pub fn facts(&self, facts: &[Fact]) -> String {
        let frame = &self.parts.frame;
        let mut facts = facts.to_vec();
        facts.sort_by_key(|fact| !fact.holds);
        let are_crosses_in_one_line = |a: &Fact, b: &Fact| !a.holds && !b.holds && a.line(frame) == b.line(frame);
        let as_clause = |together: &[Fact]| match together {
            [fact] => self.fact(*fact),
            crosses => self.crosses(crosses),
        };
        let clauses: Vec<SplitClause> = facts.chunk_by(are_crosses_in_one_line).map(as_clause).collect();
        join(&clauses)
    }

    /// Several crosses in one line, or what they leave if that is less to say.
    fn crosses(&self, crosses: &[Fact]) -> SplitClause {
        let line = crosses[0].line(&self.parts.frame);
        let crossed = Wide::of(crosses.iter().map(|cross| self.attribute(cross.item).index));
        let open = self.all_choices(line) & !crossed;
        if open.len() < crossed.len() && !open.is_empty() {
            self.one_of(line, open)
        } else {
            self.none_of(line, crossed)
        }
    }

    /// A sentence for each person of whom a board leaves something open: "House 2: pet (Dog or Fox); age (9 choices)."
    pub fn still_open(&self, board: &Board) -> Vec<String> {
        let frame = &self.parts.frame;
        let mut sentences = Vec::new();
        for who in frame.nodes_of(frame.anchor) {
            let mut open_lines = Vec::new();
            for band in frame.band_ids() {
                let choices = board.wide_choices(frame, BoardLine { who, band });
                if choices.len() > 1 {
                    open_lines.push(format!("{} ({})", self.noun(band), self.choices(band, choices)));
                }
            }
            if !open_lines.is_empty() {
                sentences.push(sentence(&format!("{}: {}", self.landmark(who), open_lines.join("; "))));
            }
        }
        sentences
    }

    fn choices(&self, band: BandId, choices: Wide) -> String {
        if choices.len() > MOST_CHOICES_LISTED {
            return format!("{} choices", choices.len());
        }
        let label = |index: usize| match self.axis(band) {
            Axis::Category(category) => self.grid.label(category.item(index)).to_owned(),
            Axis::Position => (index + 1).to_string(),
        };
        let labels: Vec<String> = choices.members().map(label).collect();
        list(&labels, "or")
    }
}

/// Many items of a category, with those that are side by side as a range: "1 to 5, 8 or 10 to 20".
fn as_ranges(category: &Category, indices: &[usize]) -> String {
    let as_range = |side_by_side: &[usize]| match side_by_side {
        [first, .., last] => format!("{} to {}", category.labels[*first], category.labels[*last]),
        alone => category.labels[alone[0]].clone(),
    };
    let mut ranges: Vec<String> = indices.chunk_by(|a, b| a + 1 == *b).map(as_range).collect();
    if ranges.len() > MOST_LISTED {
        ranges.truncate(MOST_LISTED - 1);
        ranges.push("some others".to_owned());
    }
    list(&ranges, "or")
}
