//! Where people are from one another: `left_of`, `above`, `between` and their kin.

use super::scope::{Resolution, Scope};
use crate::base::number::as_count;
use crate::clue::{Expression, Link, Manner, Syntax, Word};
use crate::model::{Direction, Layout, LogicGrid, Person, Relation, Statement};
use crate::resolve::faults::layout_mismatch::{LayoutMismatch, NeededLayout};
use crate::resolve::faults::positions::PositionFault;
use crate::resolve::faults::readings::ReadingWarning;
use crate::resolve::faults::snippet::WrittenRelation;
use crate::resolve::faults::words::WordFault;
use crate::resolve::list_order::Aspect;
use crate::resolve::stock_words::distance_of;

/// The parts of a link such as `directly left_of Bob by 2`.
#[derive(Clone, Copy)]
pub struct Placement<'n> {
    pub manner: Manner,
    pub word: Word,
    pub other: &'n Expression,
    pub by: Option<&'n Expression>,
}

impl<'a> Scope<'a> {
    pub(super) fn placed(&mut self, left: &Expression, link: &Link, placement: Placement) -> Resolution<Statement> {
        let written = self.written_relation(left, link);
        if let (Syntax::Call { .. }, Word::Before | Word::After, Manner::Unsaid | Manner::Somewhere, None) =
            (&left.syntax, placement.word, placement.manner, placement.by)
        {
            let signs = if link.negated { [">=", "<="] } else { ["<", ">"] };
            let sign = signs[usize::from(placement.word == Word::After)];
            let way = format!("{} {sign} {}", written.subject.text(), self.written(placement.other).text());
            return self.fail(WordFault::English { words: written.whole, way });
        }
        let relation = self.relation_of_position(written, placement);
        let first = self.person(left);
        let second = self.related_person(written, placement.other);
        let relation = relation?;
        let aspect =
            if matches!(relation, Relation::Before | Relation::After) { Aspect::Ranks } else { Aspect::Distances };
        self.rely_on_positions(aspect, &link.words);
        Ok(Statement::Placed(first?, relation, second?))
    }

    /// Whom a relation is to. One that is denied may be to a set, and is then denied of everyone in it.
    fn related_person(&mut self, relation: WrittenRelation<'a>, node: &Expression) -> Resolution<Person> {
        match &node.syntax {
            Syntax::Set(_) if relation.is_negated => Ok(Person::Someone(self.set(node)?)),
            Syntax::Set(members) => self.fail_set_in_relation(relation, node, members),
            _ => self.person(node),
        }
    }

    fn relation_of_position(&mut self, written: WrittenRelation<'a>, placement: Placement) -> Resolution<Relation> {
        let relation = match placement.word {
            Word::LeftOf | Word::RightOf | Word::Before | Word::After => self.sideways(written, placement)?,
            Word::Above | Word::Below => self.upright(written, placement)?,
            Word::NextTo | Word::Opposite if placement.manner == Manner::Somewhere => {
                return self.fail(PositionFault::SomewhereMisplaced { words: written.words });
            }
            Word::NextTo => self.need_positions(&written.words.span()).map(|_| Relation::NextTo)?,
            Word::Opposite => self.opposite(written, placement.other)?,
            Word::Exact | Word::OffBy | Word::TooHigh | Word::TooLow => {
                unreachable!("the grammar keeps the words for guesses out of relations of position")
            }
        };
        match placement.by {
            Some(by) => self.relation_by(relation, written, placement.word, by),
            None => Ok(relation),
        }
    }

    fn sideways(&mut self, written: WrittenRelation<'a>, placement: Placement) -> Resolution<Relation> {
        let grid = self.need_positions(&written.words.span())?;
        let is_left = matches!(placement.word, Word::LeftOf | Word::Before);
        let is_direct = match placement.manner {
            Manner::Unsaid => matches!(placement.word, Word::LeftOf | Word::RightOf),
            Manner::Directly => true,
            Manner::Somewhere => false,
        };
        match (grid.layout, is_direct) {
            (Layout::Floors, _) => self.fail(LayoutMismatch::SidewaysOnFloors { words: written.words }),
            (Layout::Grid { .. }, false) if placement.by.is_none() && self.is_definite(placement.other) => {
                self.fail(LayoutMismatch::SomewhereAcrossGrid {
                    relation: written,
                    other: self.written(placement.other),
                    is_left,
                })
            }
            (_, true) => Ok(Relation::Offset(if is_left { Direction::Left } else { Direction::Right }, 1)),
            (_, false) => {
                self.need_layout(&written.words.span(), NeededLayout::Row)?;
                Ok(if is_left { Relation::Before } else { Relation::After })
            }
        }
    }

    fn upright(&mut self, written: WrittenRelation<'a>, placement: Placement) -> Resolution<Relation> {
        let words = written.words;
        let grid = self.need_positions(&words.span())?;
        let is_above = placement.word == Word::Above;
        let is_bare = placement.manner == Manner::Unsaid && placement.by.is_none();
        let [upwards, downwards] = match (grid.layout, placement.manner) {
            (Layout::Grid { .. }, Manner::Somewhere) => [Relation::Over, Relation::Under],
            (Layout::Grid { .. }, _) => [Direction::Above, Direction::Below].map(|way| Relation::Offset(way, 1)),
            (Layout::Floors, _) if is_bare => return self.fail(LayoutMismatch::BareOnFloors { words }),
            (Layout::Floors, Manner::Somewhere) => [Relation::After, Relation::Before],
            (Layout::Floors, _) => [Direction::Right, Direction::Left].map(|way| Relation::Offset(way, 1)),
            _ => {
                return self.fail(LayoutMismatch::NoHeight {
                    words,
                    is_bare,
                    grid,
                    stated: self.stated_layout.clone(),
                });
            }
        };
        Ok(if is_above { upwards } else { downwards })
    }

    fn opposite(&mut self, relation: WrittenRelation<'a>, other: &Expression) -> Resolution<Relation> {
        let other = self.written(other);
        if let Layout::Grid { rows, columns } = self.puzzle.layout()
            && (rows == 2 || columns == 2)
        {
            return self.fail(LayoutMismatch::OppositeInGrid {
                relation,
                other,
                has_two_rows: rows == 2,
                has_two_columns: columns == 2,
            });
        }
        let &LogicGrid { people, .. } = self.need_layout(&relation.words.span(), NeededLayout::Circle)?;
        if people % 2 == 1 {
            return self.fail(PositionFault::OppositeInOddCircle { relation, other, people });
        }
        Ok(Relation::Opposite)
    }

    /// A relation with a distance, as in `left_of Bob by 2`.
    fn relation_by(
        &mut self,
        relation: Relation,
        written: WrittenRelation,
        word: Word,
        by: &Expression,
    ) -> Resolution<Relation> {
        let Relation::Offset(direction, _) = relation else {
            let direct = match word {
                Word::LeftOf | Word::Before => Some("left_of"),
                Word::RightOf | Word::After => Some("right_of"),
                Word::Above => Some("above"),
                Word::Below => Some("below"),
                _ => None,
            };
            return self.fail(PositionFault::TakesNoBy { words: written.words, by: self.written(by), direct });
        };
        if let Syntax::Name { text, .. } = &by.syntax
            && let Some(places) = distance_of(&text.split(' ').collect::<Vec<_>>())
        {
            return self.fail(WordFault::English { words: self.written(by), way: places.to_string() });
        }
        let people = self.puzzle.people();
        match as_count(self.number(by)?) {
            Some(places) if (1..people).contains(&places) => Ok(Relation::Offset(direction, places)),
            _ => self.fail(PositionFault::NoSuchDistance { by: self.written(by), people }),
        }
    }

    pub(super) fn between(
        &mut self,
        middle: &Expression,
        link: &Link,
        manner: Manner,
        (first, second): &(Expression, Expression),
    ) -> Resolution<Statement> {
        let relation = self.written_relation(middle, link);
        let ends = [self.written(first), self.written(second)];
        if !self.could_be_person(middle) {
            return self.fail(PositionFault::BetweenNumbers { relation, ends });
        }
        let layout = self.puzzle.layout();
        let is_direct = manner == Manner::Directly || (manner == Manner::Unsaid && layout == Layout::Circle);
        let has_layout = if is_direct {
            self.need_positions(&link.words)
        } else {
            self.need_layout(&link.words, NeededLayout::Line)
        };
        let middle = self.person(middle);
        let [first, second] = [first, second].map(|end| self.related_person(relation, end));
        has_layout?;
        if !is_direct {
            self.rely_on_positions(Aspect::Ranks, &link.words);
            return Ok(Statement::Between(middle?, first?, second?));
        }
        if let Layout::Grid { rows: 2.., columns: 2.. } = layout {
            self.warn(ReadingWarning::RoundACorner {
                words: relation.words,
                people: [relation.subject, ends[0], ends[1]],
            });
        }
        self.rely_on_positions(Aspect::Distances, &link.words);
        Ok(Statement::Flanked(middle?, first?, second?))
    }
}
