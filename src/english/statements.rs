//! Each kind of statement as a clause, and each kind of quantity as the words for a number.
//!
//! The two can contain each other to any depth. Brackets mark where such nesting would otherwise be ambiguous.

use super::comparisons::{Disparity, count_qualifier};
use super::grammar::sentence;
use super::guesses;
use super::people::Speaker;
use super::verbs::said_of_many;
use super::verbs::{is, was};
use super::vocabulary::English;
use crate::base::number::{self, Number};
use crate::base::text::list;
use crate::model::{Binder, ClueId, Comparison, Fold, Person, Quantity, Saying, Shorthand, Statement};

impl English<'_> {
    /// What a player is shown for a clue: its `text`, or else its rule in English.
    pub fn clue(&self, clue: ClueId) -> String {
        let clue = &self.puzzle.clues[clue];
        match (&clue.text, &clue.statement) {
            (Some(text), _) => text.clone(),
            (None, Some(statement)) => sentence(&self.statement(statement)),
            (None, None) => clue.rule.clone(),
        }
    }

    pub fn statement(&self, statement: &Statement) -> String {
        Speaker::new(self).statement(statement)
    }
}

/// A statement with its `not`s taken off, and whether it then holds.
fn without_negations(mut statement: &Statement) -> (&Statement, bool) {
    let mut holds = true;
    while let Statement::Not(inner) = statement {
        statement = inner;
        holds = !holds;
    }
    (statement, holds)
}

/// Whether a reader could not tell where a statement's words end, if other words followed them.
fn is_open_ended(statement: &Statement) -> bool {
    let (statement, holds) = without_negations(statement);
    match statement {
        Statement::All(..) | Statement::Any(..) => true,
        Statement::Shorthand(Shorthand::Either(..) | Shorthand::Pairing(..)) => true,
        // These are denied by "it is not true that", which could be taken to reach further.
        Statement::Shorthand(Shorthand::Distinct(_)) | Statement::Counted(..) => !holds,
        _ => statement.is_compound(),
    }
}

// Statements.
impl Speaker<'_> {
    /// A simple statement is denied in its own words: "Ann does not own the dog". Any other has "it is not true that"
    /// put in front.
    fn statement(&mut self, statement: &Statement) -> String {
        let (statement, holds) = without_negations(statement);
        match statement {
            Statement::Same(a, b) => self.same(a, b, holds),
            Statement::In(person, set) => self.is_in(person, set, holds),
            Statement::Has(person, category, indices) => self.has(person, (*category).into(), indices, holds),
            Statement::At(person, spot) => self.at(person, *spot, holds),
            Statement::Placed(a, relation, b) => self.placed(a, *relation, b, holds),
            Statement::Between(middle, a, b) => self.between(middle, a, b, holds),
            Statement::Flanked(middle, a, b) => self.flanked(middle, a, b, holds),
            Statement::Says(saying) => self.says(saying, holds),
            Statement::SameLabel(a, b) => self.same_label(a, b, holds),
            Statement::Compare(a, comparison, b) if holds => self.compare(a, *comparison, b),
            Statement::Compare(a, comparison, b) => self.compare(a, comparison.negated(), b),
            Statement::Odd(quantity) => format!("{} {} odd", self.quantity(quantity), is(holds)),
            Statement::Even(quantity) => format!("{} {} even", self.quantity(quantity), is(holds)),
            Statement::Guessed(person, miss) => self.guessed(person, *miss, holds),
            _ if !holds => format!("it is not true that {}", self.part(statement)),
            Statement::Shorthand(Shorthand::Either(who, first, second)) => self.either(who, first, second),
            Statement::Shorthand(Shorthand::Pairing(left, right)) => self.pairing(left, right),
            Statement::Shorthand(Shorthand::Distinct(people)) => self.distinct(people),
            Statement::Counted(count, miss) => guesses::counted(*count, *miss),
            Statement::And(parts) => self.join_parts(parts, ", and "),
            Statement::Or(parts) => self.or(parts),
            Statement::Xor(sides) => format!("either {}, but not both", self.join_parts(&sides[..], " or ")),
            Statement::Iff(sides) => self.join_parts(&sides[..], " if and only if "),
            Statement::If(parts, otherwise) => self.conditional(parts, otherwise.as_deref()),
            Statement::All(binder, body) => self.quantified("every", binder, body),
            Statement::Any(binder, body) => self.quantified("at least one", binder, body),
            Statement::Not(_) => unreachable!("the negations have been taken off"),
        }
    }

    /// What is said follows a colon if it has parts, so that none of them seems to be the author's own.
    fn says(&mut self, saying: &Saying, holds: bool) -> String {
        let speaker = self.person(&saying.speaker);
        let says = if holds { "says" } else { "could not say" };
        let said = self.statement(&saying.said);
        let has_parts = is_open_ended(&saying.said) && without_negations(&saying.said).0.speaker().is_none();
        if has_parts { format!("{speaker} {says}: {said}") } else { format!("{speaker} {says} that {said}") }
    }

    /// "is a knave", for `x: x = Knave`. `None` unless the statement is simple, and has the variable as its subject.
    pub fn predicate_of(&mut self, binder: &Binder, statement: &Statement) -> Option<String> {
        let predicate = self.with_variable(binder, |this| this.said_of_innermost(statement))?;
        Some(match &binder.within {
            Some(set) => format!("{} and {predicate}", self.member_does(set)),
            None => predicate,
        })
    }

    fn said_of_innermost(&self, statement: &Statement) -> Option<String> {
        let (statement, holds) = without_negations(statement);
        let is_subject = |person: &Person| self.is_innermost(person);
        if statement.people().into_iter().filter(|person| is_subject(person)).count() != 1 {
            return None;
        }
        Some(match statement {
            Statement::Same(a, other) | Statement::Same(other, a) if is_subject(a) => {
                self.person_predicate(other, holds)
            }
            Statement::In(a, set) if is_subject(a) => self.set_predicate(set, holds),
            Statement::Has(_, category, indices) => self.english.does(*category, indices, holds),
            Statement::Placed(a, relation, other) if is_subject(a) => self.is_placed(*relation, other, holds),
            Statement::Placed(other, relation, a) if is_subject(a) => self.is_placed(relation.converse(), other, holds),
            Statement::Guessed(a, miss) if is_subject(a) => format!("{} {}", was(holds), English::miss(*miss)),
            _ => return None,
        })
    }

    /// "for which person x is it true that …"
    pub fn for_which(&mut self, binder: &Binder, statement: &Statement) -> String {
        let statement = self.with_variable(binder, |this| this.statement(statement));
        format!("for which {} is it true that {statement}", self.binder(binder))
    }

    /// "each person x for whom (…)"
    pub fn each_such_that(&mut self, binder: &Binder, statement: &Statement) -> String {
        let statement = self.with_variable(binder, |this| this.statement(statement));
        format!("each {} for whom ({statement})", self.binder(binder))
    }

    /// A statement that is inside another, with brackets if it needs them.
    fn part(&mut self, statement: &Statement) -> String {
        let text = self.statement(statement);
        if is_open_ended(statement) { format!("({text})") } else { text }
    }

    fn join_parts(&mut self, parts: &[Statement], separator: &str) -> String {
        let mut texts = Vec::with_capacity(parts.len());
        for part in parts {
            texts.push(self.part(part));
        }
        texts.join(separator)
    }

    fn or(&mut self, parts: &[Statement]) -> String {
        match parts {
            [a, b] => format!("{}, or {}, or both", self.part(a), self.part(b)),
            _ => format!("at least one of these is true: {}", self.join_parts(parts, "; ")),
        }
    }

    fn conditional(&mut self, [condition, then]: &[Statement; 2], otherwise: Option<&Statement>) -> String {
        let if_then = format!("if {}, then {}", self.part(condition), self.part(then));
        match otherwise {
            Some(otherwise) => format!("{if_then}; otherwise, {}", self.part(otherwise)),
            None => if_then,
        }
    }

    fn quantified(&mut self, how_many: &str, binder: &Binder, body: &Statement) -> String {
        let body = self.with_variable(binder, |this| this.statement(body));
        format!("for {how_many} {}: {body}", self.binder(binder))
    }

    /// Some comparisons have a plainer form than "this number is less than that one", and those are tried first.
    fn compare(&mut self, a: &Quantity, comparison: Comparison, b: &Quantity) -> String {
        if let Some(text) = self.comparison_of_places(a, comparison, b) {
            text
        } else if let Some(disparity) = Disparity::stated_by(a, comparison, b) {
            self.disparity(&disparity)
        } else if let (Quantity::CountTrue(parts), Quantity::Constant(count)) = (a, b)
            && let Some(qualifier) = count_qualifier(comparison)
        {
            self.so_many_are_true(qualifier, *count, parts)
        } else if let (Quantity::CountWho(binder, fits), Quantity::Constant(count)) = (a, b)
            && let Some(qualifier) = count_qualifier(comparison)
            && let Some(predicate) = self.predicate_of(binder, fits)
        {
            self.so_many_people(qualifier, *count, &predicate)
        } else {
            let verb = self.comparison_verb(a, comparison, b);
            format!("{} {verb} {}", self.quantity(a), self.quantity(b))
        }
    }

    /// "exactly one person is a knave", or "there are at most 2 people with a dog".
    fn so_many_people(&self, qualifier: &str, count: Number, predicate: &str) -> String {
        if count == Number::ZERO && qualifier == "exactly" {
            return format!("no one {predicate}");
        }
        if count == Number::ONE {
            return format!("{qualifier} one {} {predicate}", self.english.person_noun());
        }
        let described = said_of_many(predicate, 2);
        let comma = if described.starts_with("each") { "," } else { "" };
        format!("there are {qualifier} {} {}{comma} {described}", number::show(count), self.english.people_noun())
    }

    /// "at most 2 of these are true: […]".
    fn so_many_are_true(&mut self, qualifier: &str, count: Number, parts: &[Statement]) -> String {
        let are = if count == Number::ONE { "is" } else { "are" };
        format!("{qualifier} {} of these {are} true: [{}]", number::show(count), self.join_parts(parts, "; "))
    }
}

// Quantities.
impl Speaker<'_> {
    pub fn quantity(&mut self, quantity: &Quantity) -> String {
        match quantity {
            Quantity::Constant(value) => number::show(*value),
            Quantity::Label(item) => self.english.puzzle.label(*item).to_owned(),
            Quantity::Value(category, person) | Quantity::Time(category, person, _) => self.value(*category, person),
            Quantity::Literal(literal) => literal.text.clone(),
            Quantity::Position(person) => self.position_number(person),
            Quantity::Row(person) => self.owned_by(person, "row"),
            Quantity::Column(person) => self.owned_by(person, "column"),
            Quantity::Distance(a, b) => self.distance(a, b),
            Quantity::CountTrue(parts) => {
                format!("the number of true statements among [{}]", self.join_parts(parts, "; "))
            }
            Quantity::CountIn(set) => format!("the number of {}", self.members(set)),
            Quantity::CountWho(binder, body) => self.count_who(binder, body),
            Quantity::Over(fold, binder, body) => self.fold_over(*fold, binder, body),
            Quantity::Of(Fold::Sum, parts) => self.sum(parts),
            Quantity::Of(fold, parts) => format!("the {} of {}", fold_noun(*fold), list(&self.operands(parts), "and")),
            Quantity::Product(parts) => self.operands(parts).join(" times "),
            Quantity::Negative(inner) => format!("minus {}", self.operand(inner)),
            Quantity::Quotient(dividend, divisor) => {
                format!("{} divided by {}", self.operand(dividend), number::show(*divisor))
            }
            Quantity::Modulo(dividend, divisor) => {
                format!("the remainder when {} is divided by {}", self.operand(dividend), number::show(*divisor))
            }
            Quantity::Abs(inner) => self.absolute_value(inner),
            Quantity::Answer => "the answer".into(),
            Quantity::Guess(person) => self.owned_by(person, "guess"),
        }
    }

    /// A quantity that is inside other arithmetic, with brackets if it needs them.
    fn operand(&mut self, quantity: &Quantity) -> String {
        let text = self.quantity(quantity);
        let needs_brackets = quantity.is_compound() || matches!(quantity, Quantity::Abs(_) | Quantity::Of(..));
        if needs_brackets { format!("({text})") } else { text }
    }

    fn operands(&mut self, quantities: &[Quantity]) -> Vec<String> {
        quantities.iter().map(|quantity| self.operand(quantity)).collect()
    }

    fn count_who(&mut self, binder: &Binder, body: &Statement) -> String {
        let body = self.with_variable(binder, |this| this.statement(body));
        format!("the number of choices of a {} for which ({body})", self.binder(binder))
    }

    fn fold_over(&mut self, fold: Fold, binder: &Binder, body: &Quantity) -> String {
        let body = self.with_variable(binder, |this| this.operand(body));
        format!("the {} of {body} over every {}", fold_noun(fold), self.binder(binder))
    }

    fn sum(&mut self, parts: &[Quantity]) -> String {
        let (first, rest) = parts.split_first().expect("a sum of quantities has at least one");
        let mut text = self.operand(first);
        for part in rest {
            let (operator, operand) = match part {
                Quantity::Negative(subtracted) => (" minus ", &**subtracted),
                added => (" plus ", added),
            };
            text += operator;
            text += &self.operand(operand);
        }
        text
    }

    fn absolute_value(&mut self, inner: &Quantity) -> String {
        if let Quantity::Of(Fold::Sum, parts) = inner
            && let [first, Quantity::Negative(second)] = &parts[..]
        {
            format!("the difference between {} and {}", self.operand(first), self.operand(second))
        } else {
            format!("the absolute value of {}", self.operand(inner))
        }
    }
}

fn fold_noun(fold: Fold) -> &'static str {
    match fold {
        Fold::Sum => "total",
        Fold::Min => "least",
        Fold::Max => "greatest",
    }
}
