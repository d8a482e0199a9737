//! The words of position: which layouts they need, and what they come to.

use super::names::Names;
use super::names::{Entity, ambiguous, qualified};
use super::scope::{Resolution, Scope};
use crate::base::code::Code;
use crate::base::number::{self, as_count};
use crate::base::problem::{Problem, Span};
use crate::base::text::code;
use crate::clue::{Expression, Link, LinkKind, Manner, Syntax, Word};
use crate::model::{Direction, ItemId, Layout, Relation, Spot, Statement};

const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

pub fn is_place_word(text: &str) -> bool {
    ORDINALS.iter().chain(&["last", "middle", "end"]).any(|word| word.eq_ignore_ascii_case(text))
}

fn place_word(node: &Expression) -> Option<&str> {
    match &node.syntax {
        Syntax::Name { text, quoted: false } if is_place_word(text) => Some(text),
        _ => None,
    }
}

/// The first words in a clue that speak of position firmly enough to infer a row.
pub fn speaks(tree: &Expression, names: &Names) -> Option<Span> {
    let mut found = None;
    tree.visit(&mut |node| {
        let here = match &node.syntax {
            Syntax::Call { function, arguments } => {
                let is_hidden = arguments.len() == 1 && !names.categories_called(function).is_empty();
                let is_positional =
                    ["position", "distance", "row", "column"].iter().any(|name| name.eq_ignore_ascii_case(function));
                (is_positional && !is_hidden).then(|| node.span.clone())
            }
            Syntax::Chain(_, links) => {
                links.iter().find(|link| link_speaks(link, names)).map(|link| link.words.clone())
            }
            _ => None,
        };
        found = found.take().or(here);
    });
    found
}

fn link_speaks(link: &Link, names: &Names) -> bool {
    match &link.kind {
        LinkKind::At(Expression { syntax: Syntax::Number { text, .. }, .. }) => !text.contains(number::is_currency),
        LinkKind::At(place) => place_word(place).is_some_and(|word| names.find(word).is_empty()),
        LinkKind::Placed { word, .. } => !matches!(word, Word::Before | Word::After),
        _ => false,
    }
}

impl Scope<'_> {
    /// Refuses words of position unless the layout is one that `fits`.
    pub fn need_layout(
        &mut self,
        span: &Span,
        fits: impl Fn(Layout) -> bool,
        needs: &str,
        help: &str,
    ) -> Resolution<()> {
        let words = code(self.written(span));
        self.remarks.speaks.of_sequence = true;
        match self.puzzle.layout() {
            Layout::None if self.puzzle.is_guess() => self.refuse(
                Code::NoPositions,
                span,
                format!("{words} speaks of position, and a guess puzzle has none"),
                "compare guesses with `guess(Ann) < guess(Bob)`",
            ),
            Layout::None if self.puzzle.logic_grid().layout_is_inferred => {
                let example = self
                    .puzzle
                    .logic_grid()
                    .ordinary()
                    .last()
                    .map_or("day", |category| &self.puzzle.categories()[category].name);
                let help = format!(
                    "if the people stand in a row, add `layout = \"row\"` at the top of the file; if it is about a category, name that one, as in `order = \"{example}\"`"
                );
                self.refuse(
                    Code::UnclearOrder,
                    span,
                    format!("{words} needs to know what the people are in order of"),
                    help,
                )
            }
            Layout::None => {
                let message =
                    format!("{words} speaks of position, but with `layout = \"none\"` there are no positions");
                self.refuse(
                    Code::NoPositions,
                    span,
                    message,
                    "change the layout, or compare a category: `age(Ann) < age(Bob)`",
                )
            }
            layout if fits(layout) => Ok(()),
            layout => self.refuse(
                Code::WrongLayout,
                span,
                format!("{words} needs {needs}, and this puzzle is a {}", layout.name()),
                help,
            ),
        }
    }

    pub fn need_grid(&mut self, span: &Span) -> Resolution<()> {
        let help =
            "add `layout = { rows = 2, columns = 3 }`; for floors, compare a category: `floor(Ann) > floor(Bob)`";
        self.need_layout(span, |layout| matches!(layout, Layout::Grid { .. }), "a grid", help)
    }

    fn need_row(&mut self, span: &Span) -> Resolution<()> {
        let help = match self.puzzle.layout() {
            Layout::Circle => {
                "a circle has no ends; use `next_to`, `left_of`, `right_of` or a seat's number, as in `A next_to B and A next_to C`"
            }
            _ => "use `next_to` or a place's number, or compare `row(…)` and `column(…)`",
        };
        self.need_layout(span, |layout| layout == Layout::Row, "a row", help)
    }

    pub fn at(&mut self, left: &Expression, link: &Link, place: &Expression) -> Resolution<Statement> {
        let spot = match (&place.syntax, place_word(place)) {
            (Syntax::Number { text, .. }, _) if !text.contains(number::is_currency) => {
                self.numbered_spot(left, link, place, text)
            }
            (_, Some(word)) if self.names.find(word).is_empty() => self.worded_spot(link, place, word),
            (_, word) => {
                word.map(|word| self.check_place_item(place, word)).transpose()?;
                if let Syntax::Set(_) = place.syntax {
                    return self.refuse(
                        Code::NotAPerson,
                        &place.span,
                        "`at` takes one place",
                        format!("write `{} in {}`", self.quote(left), self.quote(place)),
                    );
                }
                return self.same(left, place);
            }
        };
        let person = self.person(left)?;
        self.note_seat();
        Ok(Statement::At(person, spot?))
    }

    /// `at first` is ambiguous when an item is called `first`, unless that item is the first position.
    fn check_place_item(&mut self, place: &Expression, word: &str) -> Resolution<()> {
        let [Entity::Item(item), ..] = *self.names.find(word) else { return Ok(()) };
        let agrees =
            Some(item.category) == self.puzzle.order() && self.spot_called(word) == Some(Spot::Position(item.index));
        if agrees || self.puzzle.layout() != Layout::Row {
            return Ok(());
        }
        let choices = [
            format!("{} for the item", code(format!("at {}", qualified(self.puzzle, item)))),
            "the position's number".into(),
        ];
        self.fail(ambiguous(word, &choices, &place.span))
    }

    fn spot_called(&self, word: &str) -> Option<Spot> {
        let people = self.puzzle.people();
        match word.to_ascii_lowercase().as_str() {
            "end" => Some(Spot::End),
            "last" => Some(Spot::Position(people - 1)),
            "middle" => (people % 2 == 1).then_some(Spot::Position(people / 2)),
            word => ORDINALS.iter().take(people).position(|ordinal| *ordinal == word).map(Spot::Position),
        }
    }

    fn worded_spot(&mut self, link: &Link, place: &Expression, word: &str) -> Resolution<Spot> {
        self.need_row(&(link.words.start..place.span.end))?;
        let people = self.puzzle.people();
        match self.spot_called(word) {
            Some(spot) => Ok(spot),
            None if word.eq_ignore_ascii_case("middle") => {
                let help = format!("for either of the middle two, write `in {{{}, {}}}`", people / 2, people / 2 + 1);
                self.refuse(Code::NoMiddle, &place.span, format!("a row of {people} has no middle"), help)
            }
            None => self.refuse(
                Code::NoSuchPosition,
                &place.span,
                format!("there is no {word} position"),
                format!("positions are 1 to {people}"),
            ),
        }
    }

    fn numbered_spot(&mut self, left: &Expression, link: &Link, place: &Expression, text: &str) -> Resolution<Spot> {
        self.need_layout(&link.words, |_| true, "", "")?;
        let (puzzle, value) = (self.puzzle, self.number(place)?);
        let position =
            as_count(value).filter(|position| (1..=puzzle.people()).contains(position)).map(|position| position - 1);
        let as_item = |item: ItemId| code(format!("{} = {}", self.quote(left), qualified(puzzle, item)));
        if let Some(order) = puzzle.order() {
            let category = &puzzle.categories()[order];
            let labelled = category.labels.iter().position(|label| label == text);
            if (category.is_numeric() && !category.counts_from_one()) || (labelled.is_some() && labelled != position) {
                let message = format!(
                    "the items of {} are not numbered 1 to {}, so `at {text}` is unclear",
                    code(&category.name),
                    puzzle.people()
                );
                let who = self.quote(left);
                return self.refuse(
                    Code::AmbiguousNumber,
                    &place.span,
                    message,
                    format!("write `{who} = {text}` for the item, or `position({who}) = {text}` for the place in line"),
                );
            }
        }
        let item = self.names.with_value(value).iter().copied().find(|item| Some(item.category) != puzzle.order());
        let Some(position) = position else {
            let help = item.map_or(String::new(), |item| format!("; for the item, write {}", as_item(item)));
            return self.refuse(
                Code::NoSuchPosition,
                &place.span,
                format!("there is no position {text}"),
                format!("positions are 1 to {}{help}", puzzle.people()),
            );
        };
        if let Some(item) = item.filter(|_| puzzle.logic_grid().layout_is_inferred) {
            let message = format!(
                "`at {text}` is read as position {text} in a row, though {} has that number too",
                code(&puzzle.categories()[item.category].name)
            );
            let help =
                format!("for the item, write {}; if you do mean the position, add `layout = \"row\"`", as_item(item));
            self.remarks.warnings.push(Problem::new(Code::PositionOrItem, message, place.span.clone()).help(help));
        }
        Ok(Spot::Position(position))
    }

    pub fn placed(
        &mut self,
        left: &Expression,
        link: &Link,
        (manner, word): (Manner, Word),
        right: &Expression,
        by: Option<&Expression>,
    ) -> Resolution<Statement> {
        let relation = self.relation(link, manner, word, by);
        let (a, b) = (self.person(left), self.person(right));
        Ok(Statement::Placed(a?, relation?, b?))
    }

    fn relation(&mut self, link: &Link, manner: Manner, word: Word, by: Option<&Expression>) -> Resolution<Relation> {
        let (span, people) = (&link.words, self.puzzle.people());
        let relation = match (word, manner) {
            (Word::LeftOf, Manner::Somewhere) | (Word::Before, Manner::Unsaid | Manner::Somewhere) => Relation::Before,
            (Word::RightOf, Manner::Somewhere) | (Word::After, Manner::Unsaid | Manner::Somewhere) => Relation::After,
            (Word::LeftOf | Word::Before, _) => Relation::Offset(Direction::Left, 1),
            (Word::RightOf | Word::After, _) => Relation::Offset(Direction::Right, 1),
            (_, Manner::Somewhere) => {
                let help = "`somewhere` goes with `left_of` and `right_of`; on a grid, compare `row(A) < row(B)`";
                return self.refuse(Code::Syntax, span, format!("{} has no meaning", code(self.written(span))), help);
            }
            (Word::Above, _) => Relation::Offset(Direction::Above, 1),
            (Word::Below, _) => Relation::Offset(Direction::Below, 1),
            (Word::Opposite, _) => Relation::Opposite,
            _ => Relation::NextTo,
        };
        match relation {
            Relation::Before | Relation::After => self.need_row(span)?,
            Relation::Offset(Direction::Above | Direction::Below, _) => self.need_grid(span)?,
            Relation::Opposite => {
                self.need_layout(span, |layout| layout == Layout::Circle, "a circle", "add `layout = \"circle\"`")?
            }
            _ => self.need_layout(span, |_| true, "", "")?,
        }
        if relation == Relation::Opposite && people % 2 == 1 {
            let message = format!("`opposite` needs an even number of people, and there are {people}");
            return self.refuse(
                Code::NoOpposite,
                span,
                message,
                format!("for the two farthest seats, write `distance(A, B) = {}`", people / 2),
            );
        }
        let Some(by) = by else { return Ok(relation) };
        let Relation::Offset(direction, _) = relation else {
            let help = "write `A left_of B by 2` or `distance(A, B) = 2` for places; for values use arithmetic: `day(A) = day(B) - 2`";
            return self.refuse(
                Code::Syntax,
                &by.span,
                format!("{} does not take `by`", code(self.written(span))),
                help,
            );
        };
        match as_count(self.number(by)?).filter(|places| (1..people).contains(places)) {
            Some(places) => Ok(Relation::Offset(direction, places)),
            None => self.refuse(
                Code::NoSuchDistance,
                &by.span,
                format!("no one is {} places away", self.quote(by)),
                format!("`by` takes 1 to {}", people - 1),
            ),
        }
    }

    pub fn between(
        &mut self,
        middle: &Expression,
        link: &Link,
        manner: Manner,
        ends: &(Expression, Expression),
    ) -> Resolution<Statement> {
        let [a, b, c] = [middle, &ends.0, &ends.1].map(|node| self.quote(node));
        if !self.could_be_person(middle) && !matches!(middle.syntax, Syntax::Set(_)) {
            return self.refuse(
                Code::NotAPerson,
                &link.words,
                "`between` is about people in a row, not numbers",
                format!("write `{b} < {a} < {c}`, or with `<=`"),
            );
        }
        if manner == Manner::Directly {
            let help = format!("write `{a} next_to {b} and {a} next_to {c} and {b} != {c}`");
            return self.refuse(Code::Syntax, &link.words, "`between` means somewhere between", help);
        }
        let layout = self.need_row(&link.words);
        let (a, b, c) = (self.person(middle), self.person(&ends.0), self.person(&ends.1));
        layout?;
        Ok(Statement::Between(a?, b?, c?))
    }
}
