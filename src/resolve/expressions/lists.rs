//! Lists that leave words out, as English lets them: `Ann = Dog or Fox`, and `Ann and Bob next_to Cy`. Which words
//! those are is not always clear, so each such list is an error.

use super::scope::{Resolution, Scope};
use crate::clue::{Connective, Expression, Link, LinkKind, Syntax};
use crate::resolve::faults::lists::{ListFault, ListShape, ListVerb, ShortenedList};
use crate::resolve::place_words::PlaceWord;

/// The relation that a statement ends with.
struct LastRelation<'n> {
    subject: &'n Expression,
    link: &'n Link,
    /// Where a `not` in front of it starts.
    not: Option<usize>,
    /// It is in brackets, or is part of a chain.
    is_tangled: bool,
}

impl<'n> LastRelation<'n> {
    fn of(node: &'n Expression) -> Option<Self> {
        match &node.syntax {
            Syntax::Chain(subject, links) => {
                let is_tangled = links.len() > 1 || node.span.start != subject.span.start;
                Some(LastRelation { subject, link: links.last()?, not: None, is_tangled })
            }
            Syntax::Not(inner) => {
                let last = LastRelation::of(inner)?;
                let is_tangled =
                    last.is_tangled || last.link.negated || last.not.is_some() || node.span.end != last.link.span.end;
                Some(LastRelation { not: Some(node.span.start), is_tangled, ..last })
            }
            Syntax::Logic(_, parts) => {
                let last = LastRelation::of(parts.last()?)?;
                Some(LastRelation { is_tangled: last.is_tangled || node.span.end != last.link.span.end, ..last })
            }
            _ => None,
        }
    }
}

impl Scope<'_> {
    pub(super) fn refuse_shortened_list(&mut self, connective: Connective, parts: &[Expression]) -> Resolution<()> {
        let is_change = |pair: &[Expression]| self.is_statement(&pair[0]) != self.is_statement(&pair[1]);
        match parts.windows(2).position(is_change) {
            Some(start) if self.is_statement(&parts[start]) => self.refuse_objects(connective, parts, start),
            Some(end) => self.refuse_subjects(connective, &parts[..=end], &parts[end + 1]),
            None => self.refuse_unknown_beside_names(parts),
        }
    }

    /// In `Ann and Bob are Home`, it is the last part that is at fault, and not `Ann`.
    fn refuse_unknown_beside_names(&mut self, parts: &[Expression]) -> Resolution<()> {
        if parts.iter().all(|part| self.could_be_person(part)) {
            self.refuse_likeness(parts)?;
            self.each(parts, Self::person)?;
        }
        Ok(())
    }

    /// `parts[start]` is the statement that the list goes on from.
    fn refuse_objects(&mut self, connective: Connective, parts: &[Expression], start: usize) -> Resolution<()> {
        let Some(LastRelation { subject, link, not, is_tangled }) = LastRelation::of(&parts[start]) else {
            return Ok(());
        };
        let (first, verb) = match &link.kind {
            LinkKind::Equal(first) => (first, ListVerb::Equals),
            LinkKind::At(first) | LinkKind::Placed { right: first, .. } => (first, ListVerb::Position),
            LinkKind::Order { right: first, .. } => (first, ListVerb::Other),
            _ => return Ok(()),
        };
        let bare_names = parts[start + 1..].iter().take_while(|part| self.could_be_person(part));
        let options: Vec<&Expression> = std::iter::once(first).chain(bare_names).collect();
        if options.len() < 2 {
            return Ok(());
        }
        if self.could_be_person(subject) {
            let is_place =
                |option: &Expression| matches!(link.kind, LinkKind::At(_)) && PlaceWord::of(option).is_some();
            let is_name = |option: &&Expression| matches!(option.syntax, Syntax::Name { .. }) && !is_place(option);
            self.each(options[..2].iter().copied().filter(is_name), Self::person)?;
        }
        let stands_alone = options.len() == parts.len() && matches!(parts[start].syntax, Syntax::Chain(..));
        let shape = if is_tangled || first.span.end != link.span.end {
            ListShape::Tangled
        } else if stands_alone && verb == ListVerb::Equals && self.are_alternatives(subject, options.iter().copied()) {
            ListShape::Alternatives
        } else {
            ListShape::Plain
        };
        let mut relation = self.written_relation(subject, link);
        if let Some(not) = not {
            relation.whole = self.snippet(&(not..link.span.end));
            relation.is_negated = true;
        }
        self.fail(ListFault::Objects(ShortenedList {
            relation,
            verb,
            connective,
            options: self.written_each(options),
            shape,
        }))
    }

    fn refuse_subjects(&mut self, connective: Connective, names: &[Expression], last: &Expression) -> Resolution<()> {
        let Syntax::Chain(subject, links) = &last.syntax else { return Ok(()) };
        let are_people = names
            .iter()
            .chain([&**subject])
            .all(|name| self.could_be_person(name) && self.trial().person(name).is_ok());
        if !are_people || links.len() > 1 || last.span.start != subject.span.start {
            return Ok(());
        }
        let (names, relation) = (self.written_each(names), self.written_relation(subject, &links[0]));
        self.fail(ListFault::Subjects { names, relation, connective })
    }
}
