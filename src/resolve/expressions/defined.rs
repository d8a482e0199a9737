//! Definitions: what one means, and where it is used. `says` is a use of `truthful` and `lying`.
//!
//! A definition is resolved once, into a template. Each use is a copy of that, filled in with the people that it names.

use super::scope::{Reported, Resolution, Scope};
use crate::base::limits;
use crate::base::problem::Span;
use crate::base::text::loose;
use crate::clue::{Expression, Syntax};
use crate::model::{Filling, Honesty, Person, Piece, Saying, Statement};
use crate::resolve::definitions::{Defined, DefinitionBody, DefinitionId, DefinitionState, LYING, TRUTHFUL, Template};
use crate::resolve::faults::arithmetic::ArithmeticFault;
use crate::resolve::faults::definitions::UseFault;
use crate::resolve::faults::limits::LimitFault;
use crate::resolve::faults::logic::LogicFault;
use crate::resolve::faults::readings::ReadingWarning;
use crate::resolve::operand::Operand;

impl<'a> Scope<'a> {
    /// The template of a definition that has this body.
    pub fn template(&mut self, id: DefinitionId, body: &Expression) -> Resolution<Template> {
        let Defined { name, variables, .. } = self.names.definitions.get(id);
        self.variables = variables.iter().map(|name| loose(name)).collect();
        let meaning = self.meaning(body);
        self.variables.clear();
        let meaning = meaning?;
        if matches!(meaning, DefinitionBody::Number(_)) && [TRUTHFUL, LYING].contains(&loose(name).as_str()) {
            return self.fail(UseFault::NotAboutOnePerson { body: self.written(body), name });
        }
        Ok(Template {
            terms: self.clue_terms.max(terms_for_size(&meaning)),
            meaning,
            depth: self.deepest,
            speaks: self.remarks.speaks,
            names_a_seat: self.names_a_seat,
        })
    }

    fn meaning(&mut self, body: &Expression) -> Resolution<DefinitionBody> {
        if self.is_statement(body) {
            return self.statement(body).map(DefinitionBody::Statement);
        }
        let is_number = matches!(body.syntax, Syntax::Number { .. }) || self.literal(body).is_some();
        let is_people = matches!(body.syntax, Syntax::Set(_)) || (self.could_be_person(body) && !is_number);
        if is_people {
            self.set(body)?;
            return self.fail(UseFault::DefinesPeople { body: self.written(body) });
        }
        self.operand(body).map(DefinitionBody::Number)
    }

    pub(super) fn is_defined_statement(&self, node: &Expression) -> bool {
        self.names.definition_in(node).is_some_and(|id| self.names.definitions.get(id).statement().is_some())
    }

    pub(super) fn defined_statement(&mut self, id: DefinitionId, node: &Expression) -> Resolution<Statement> {
        let people = self.people_given_to(id, node)?;
        self.remarks.speaks.of_honesty |=
            [TRUTHFUL, LYING].contains(&loose(&self.names.definitions.get(id).name).as_str());
        match self.use_template(id, &node.span)? {
            DefinitionBody::Statement(template) => Ok(template.filled(self.filling(&people))),
            DefinitionBody::Number(_) => self.fail(LogicFault::ValueAlone { node: self.written(node) }),
        }
    }

    pub(super) fn defined_number(&mut self, id: DefinitionId, node: &Expression) -> Resolution<Operand> {
        let people = self.people_given_to(id, node)?;
        match self.use_template(id, &node.span)? {
            DefinitionBody::Number(template) => {
                Ok(Operand { quantity: template.quantity.filled(self.filling(&people)), ..*template })
            }
            DefinitionBody::Statement(_) => {
                let statement = self.written(node);
                self.fail(ArithmeticFault::StatementAsNumber { statement, place: statement })
            }
        }
    }

    fn filling<'p>(&self, people: &'p [Person]) -> Filling<'p> {
        Filling { people, depth: self.variables.len() }
    }

    fn people_given_to(&mut self, id: DefinitionId, node: &Expression) -> Resolution<Vec<Person>> {
        let defined = self.names.definitions.get(id);
        let arguments = match &node.syntax {
            Syntax::Call { arguments, .. } => &arguments[..],
            _ => &[],
        };
        if arguments.len() != defined.variables.len() {
            return self.fail(UseFault::Arguments { node: self.written(node), defined });
        }
        self.each(arguments, |scope, argument| match argument.syntax {
            Syntax::Number { .. } if scope.trial().person(argument).is_err() => {
                scope.fail(UseFault::NumberForPerson { argument: scope.written(argument), defined })
            }
            _ => scope.definite(argument),
        })
    }

    /// Charges one use of a definition to this clue.
    fn use_template(&mut self, id: DefinitionId, span: &Span) -> Resolution<&'a DefinitionBody> {
        let defined = self.names.definitions.get(id);
        let template = match &defined.state {
            DefinitionState::Sound(template) => template,
            DefinitionState::NeedsPositions if self.need_positions(span).is_err() => return Err(Reported),
            DefinitionState::NeedsPositions | DefinitionState::Faulty => {
                return self.fail(UseFault::Faulty { node: self.snippet(span), defined });
            }
        };
        self.spend_in_file(template.terms, span)?;
        let depth = self.depth + template.depth;
        if depth > limits::NESTING {
            return self.fail(LimitFault::DefinedDepth { span: span.clone() });
        }
        self.deepest = self.deepest.max(depth);
        self.remarks.speaks.of_sequence |= template.speaks.of_sequence;
        self.names_a_seat |= template.names_a_seat;
        Ok(&template.meaning)
    }

    pub(super) fn says(&mut self, speaker: &Expression, said: &Expression) -> Resolution<Statement> {
        let words = self.snippet(&(speaker.span.end..said.span.start)).trimmed();
        let Some(ids) = self.names.definitions.honesty else {
            return self.fail(UseFault::NoTruthful { words, lexicon: self.lexicon() });
        };
        self.warn_of_second_speaker(speaker, said);
        let written = said;
        let who = self.definite(speaker);
        // Unless lying is the opposite of telling the truth, the compiler writes out what is said once for each.
        let copies = if ids.lying.is_some() { 2 } else { 1 };
        let outer_speaker = self.speaker.replace(self.written(speaker));
        let said = self.repeated(copies, |scope| scope.statement(said));
        self.speaker = outer_speaker;
        let (speaker, said) = (who?, said?);

        self.warn_of_sameness(written, &said);
        let mut of_speaker = |id: DefinitionId| match self.use_template(id, &words.span())? {
            DefinitionBody::Statement(template) => Ok(template.filled(self.filling(std::slice::from_ref(&speaker)))),
            DefinitionBody::Number(_) => unreachable!("`truthful` and `lying` are sound only as statements"),
        };
        let honesty = Honesty { truthful: of_speaker(ids.truthful)?, lying: ids.lying.map(of_speaker).transpose()? };
        Ok(Statement::Says(Box::new(Saying { speaker, said, honesty })))
    }

    /// `Ann says Bob != Cy` says only that they are two people. It is most likely about their kinds.
    fn warn_of_sameness(&mut self, node: &Expression, said: &Statement) {
        let (same, sign) = match said {
            Statement::Not(inner) => (&**inner, "!="),
            _ => (said, "="),
        };
        if let Statement::Same(Person::Item(a), Person::Item(b)) = same
            && a.category == b.category
            && a != b
        {
            let [a, b] = [a, b].map(|&item| self.lexicon().spell(item));
            self.warn(ReadingWarning::SamePerson { said: self.written(node), way: self.of_one_kind(&a, sign, &b) });
        }
    }

    /// In `Ann says P and Bob says Q`, Ann says it all.
    fn warn_of_second_speaker(&mut self, speaker: &Expression, said: &Expression) {
        let Syntax::Logic(_, parts) = &said.syntax else { return };
        let [.., previous, last] = &parts[..] else { return };
        let Syntax::Says { speaker: second, .. } = &last.syntax else { return };
        let has_brackets = said.span.start != parts[0].span.start || last.span.start != second.span.start;
        if !has_brackets {
            self.warn(ReadingWarning::SecondSpeaker {
                first: self.written(speaker),
                first_saying: self.written(speaker).through(self.written(previous)),
                all_said: self.written(said),
                second_saying: self.written(last),
            });
        }
    }
}

/// What a copy of a template costs for its size alone. Arithmetic and `not` make no terms, but copies of them take room.
fn terms_for_size(meaning: &DefinitionBody) -> u64 {
    const SIZE_OF_A_TERM: u64 = 16;
    let mut size: u64 = 0;
    let mut add = |piece: Piece| {
        size += match piece {
            Piece::Statement(_) | Piece::Quantity(_) => 4,
            Piece::Item(_) | Piece::Person(_) => 1,
        }
    };
    match meaning {
        DefinitionBody::Statement(statement) => statement.visit(&mut add),
        DefinitionBody::Number(operand) => operand.quantity.visit(&mut add),
    }
    size.div_ceil(SIZE_OF_A_TERM)
}
