//! Each kind of statement as a clause. Brackets mark where nesting would otherwise be ambiguous.

use super::comparisons::{Disparity, qualifier, value_of};
use super::grammar::{number_word, sentence};
use super::guesses;
use super::honesty::without_negations;
use super::people::Speaker;
use super::quantifiers::{Domain, HeadCount};
use super::usage::UsageStyle;
use super::verbs::is;
use super::vocabulary::English;
use crate::base::number::{Number, as_count};
use crate::base::text::list;
use crate::model::{Binder, CategoryId, Clue, ClueId, Comparison, Person, Quantity, Saying, Shorthand, Statement};

impl English<'_> {
    /// What a player is shown for a clue: its `text`, or else its rule in English.
    pub fn clue(&self, clue: ClueId) -> String {
        let clue = &self.puzzle.clues[clue];
        clue.text.clone().or_else(|| self.rule(clue)).unwrap_or_else(|| clue.rule.clone())
    }

    /// A clue's rule as a sentence, unless it constrains nothing.
    pub fn rule(&self, clue: &Clue) -> Option<String> {
        let speaker = Speaker { names_honesty: clue.speaks.of_honesty, ..Speaker::new(self) };
        Some(sentence(&speaker.clause(clue.statement.as_ref()?).text))
    }

    pub fn statement(&self, statement: &Statement) -> String {
        Speaker::new(self).clause(statement).text
    }
}

/// The words for a statement.
pub struct StatementWords {
    pub text: String,
    /// A reader could not tell where they end, if other words followed them.
    is_open_ended: bool,
    /// They may have a colon or a semicolon, and so need brackets even in a list.
    has_list: bool,
}

fn closed(text: String) -> StatementWords {
    StatementWords { text, is_open_ended: false, has_list: false }
}

fn open(text: String) -> StatementWords {
    StatementWords { text, is_open_ended: true, has_list: false }
}

fn listing(text: String) -> StatementWords {
    StatementWords { text, is_open_ended: true, has_list: true }
}

impl StatementWords {
    /// As they stand inside another statement.
    fn enclosed(&self) -> String {
        if self.is_open_ended { format!("({})", self.text) } else { self.text.clone() }
    }
}

fn as_list(clauses: &[StatementWords]) -> String {
    let entry = |clause: &StatementWords| if clause.has_list { clause.enclosed() } else { clause.text.clone() };
    clauses.iter().map(entry).collect::<Vec<_>>().join("; ")
}

impl Speaker<'_> {
    pub fn clause(self, statement: &Statement) -> StatementWords {
        let (statement, holds) = without_negations(statement);
        self.said(statement, holds)
    }

    /// A simple statement is denied in its own words: "Ann does not own the dog". Any other has "it is not true that"
    /// put in front.
    fn said(self, statement: &Statement, holds: bool) -> StatementWords {
        if let Some((person, predicate)) = self.honesty_stated_by(statement, holds) {
            return closed(predicate.of(&self.referent(&person)));
        }
        match statement {
            Statement::Not(inner) => self.said(inner, !holds),
            Statement::Same(a, b) => closed(self.same(a, b, holds)),
            Statement::In(person, set) => closed(self.is_in(person, set, holds)),
            Statement::Has(person, category, indices) => closed(self.has(person, (*category).into(), indices, holds)),
            Statement::At(person, spot) => closed(self.at(person, *spot, holds)),
            Statement::Placed(a, relation, b) => closed(self.placed(a, *relation, b, holds)),
            Statement::Between(middle, a, b) => {
                closed(self.located(middle, holds, |this, holds| this.between(a, b, holds)))
            }
            Statement::Flanked(middle, a, b) => {
                closed(self.located(middle, holds, |this, holds| this.flanked(a, b, holds)))
            }
            Statement::Says(saying) => listing(self.says(saying, holds)),
            Statement::SameLabel(a, b) => closed(self.same_label(a, b, holds)),
            Statement::Compare(a, comparison, b) if holds => self.compare(a, *comparison, b),
            Statement::Compare(a, comparison, b) => self.compare(a, comparison.negated(), b),
            // "An even number of houses away" would seem to rule out that the two are one person.
            Statement::Odd(Quantity::Distance(a, b)) if self.english.puzzle.layout().is_line() => {
                closed(self.located(a, holds, |this, _| this.at_odd_distance(b)))
            }
            Statement::Odd(quantity) => closed(format!("{} {} odd", self.quantity(quantity), is(holds))),
            Statement::Even(quantity) => closed(format!("{} {} even", self.quantity(quantity), is(holds))),
            Statement::Guessed(person, miss) => {
                closed(self.about(person, holds, |this, holds| this.missing(*miss, holds)))
            }
            Statement::All(binder, body) if holds => self.all(binder, body),
            Statement::All(binder, body) => self.count(binder, body, false, HeadCount::SOME),
            Statement::Any(binder, body) if holds => self.count(binder, body, true, HeadCount::SOME),
            Statement::Any(binder, body) => self.count(binder, body, true, HeadCount::exactly(0)),
            Statement::Or(parts) if !holds => {
                let denials: Vec<String> = parts.iter().map(|part| self.said(part, false).enclosed()).collect();
                open(denials.join(", and "))
            }
            Statement::And(parts) if !holds && parts.len() == 2 => {
                open(format!("it is not true both that {}", self.parts(parts, " and that ")))
            }
            _ if !holds => open(format!("it is not true that {}", self.said(statement, true).enclosed())),
            Statement::Shorthand(Shorthand::Either(who, first, second)) => open(self.either(who, first, second)),
            Statement::Shorthand(Shorthand::Pairing(left, right)) => open(self.pairing(left, right)),
            Statement::Shorthand(Shorthand::Distinct(people)) => closed(self.distinct(people)),
            Statement::Counted(count, miss) => closed(guesses::counted(*count, *miss)),
            Statement::And(parts) => self.and(parts),
            Statement::Or(parts) => self.or(parts),
            Statement::Xor(sides) => open(format!("either {}, but not both", self.parts(&sides[..], " or "))),
            Statement::Iff(sides) => {
                open(format!("{} if and only if {}", self.clause(&sides[0]).enclosed(), self.set_off(&sides[1])))
            }
            Statement::If(parts, None) => open(self.conditional(parts, None)),
            Statement::If(parts, otherwise) => listing(self.conditional(parts, otherwise.as_deref())),
        }
    }

    fn and(self, parts: &[Statement]) -> StatementWords {
        if let Some(text) = self.with_one_subject(parts) {
            return open(text);
        }
        let clauses: Vec<StatementWords> = parts.iter().map(|part| self.clause(part)).collect();
        if clauses.iter().any(|clause| clause.is_open_ended) {
            let all = if parts.len() == 2 { "both" } else { "all" };
            listing(format!("{all} of the following are true: {}", as_list(&clauses)))
        } else {
            open(clauses.iter().map(|clause| clause.text.as_str()).collect::<Vec<_>>().join(", and "))
        }
    }

    fn or(self, parts: &[Statement]) -> StatementWords {
        match self.placed_either_way(parts).or_else(|| self.one_of_numbers(parts)) {
            Some(text) => open(text),
            None if parts.len() == 2 => open(format!("{}, or both", self.parts(parts, ", or "))),
            None => listing(self.so_many_are_true(HeadCount::SOME, parts)),
        }
    }

    /// "Ann is 20 or 30 years old", for `age(Ann) in {20, 30}`.
    fn one_of_numbers(self, parts: &[Statement]) -> Option<String> {
        let Some(Statement::Compare(quantity, ..)) = parts.first() else { return None };
        let number_in = |part: &Statement| match part {
            Statement::Compare(same, Comparison::Equal, Quantity::Constant(number)) if same == quantity => {
                Some(*number)
            }
            _ => None,
        };
        let numbers: Vec<Number> = parts.iter().map(number_in).collect::<Option<_>>()?;
        if let Quantity::Value(category, person) = quantity
            && let Some(indices) =
                numbers.iter().map(|&number| self.english.place_of_value(*category, number)).collect::<Option<Vec<_>>>()
        {
            return Some(self.has(person, (*category).into(), &indices, true));
        }
        let denomination = self.english.denomination(quantity);
        let amounts: Vec<String> = numbers.iter().map(|&number| self.english.amount(denomination, number)).collect();
        Some(format!("{} is {}", self.quantity(quantity), list(&amounts, "or")))
    }

    pub fn list_of(self, parts: &[Statement]) -> String {
        as_list(&parts.iter().map(|part| self.clause(part)).collect::<Vec<_>>())
    }

    fn parts(self, parts: &[Statement], separator: &str) -> String {
        parts.iter().map(|part| self.clause(part).enclosed()).collect::<Vec<_>>().join(separator)
    }

    /// A statement that "if" or "then" sets off, so that it needs no brackets to join simple ones.
    fn set_off(self, statement: &Statement) -> String {
        let (parts, conjunction, end) = match statement {
            _ if self.honesty_stated_by(statement, true).is_some() => return self.clause(statement).text,
            Statement::And(parts) => (parts, " and ", ""),
            Statement::Or(parts) if parts.len() == 2 => (parts, " or ", " (or both)"),
            _ => return self.clause(statement).enclosed(),
        };
        self.parts(parts, conjunction) + end
    }

    fn conditional(self, [condition, then]: &[Statement; 2], otherwise: Option<&Statement>) -> String {
        let if_then = format!("if {}, then {}", self.set_off(condition), self.set_off(then));
        match otherwise {
            Some(otherwise) => format!("{if_then}; otherwise, {}", self.set_off(otherwise)),
            None => if_then,
        }
    }

    /// What is said follows a colon if it has parts, so that none of them seems to be the author's own.
    fn says(self, saying: &Saying, holds: bool) -> String {
        let speaker = self.person(&saying.speaker);
        let says = if holds { "says" } else { "could not say" };
        let said = self.clause(&saying.said);
        let has_parts = said.is_open_ended && without_negations(&saying.said).0.speaker().is_none();
        format!("{speaker} {says}{} {}", if has_parts { ":" } else { " that" }, said.text)
    }

    fn same_label(self, (first, a): &(CategoryId, Person), (second, b): &(CategoryId, Person), holds: bool) -> String {
        if self.english.style(*first) == UsageStyle::Verb {
            format!("{} {} the same as {}", self.value(*first, a), is(holds), self.value(*second, b))
        } else {
            self.matching(*first, (*second, b), holds).of(&self.referent(a))
        }
    }

    fn all(self, binder: &Binder, body: &Statement) -> StatementWords {
        if let Some(text) = self.said_of_all(binder, body, true) {
            return closed(text);
        }
        let (whom, speaker, body) = match body {
            Statement::All(second, body) if second.within.is_none() && binder.within.is_none() => {
                let [x, y] = [self, self.inside()].map(Speaker::variable);
                let pair = format!("{} {} and {}", self.english.people_noun(), self.person(&x), self.person(&y));
                let differ = Statement::Same(x, y).negated();
                match &**body {
                    Statement::If(parts, None) if parts[0] == differ => {
                        (format!("any two different {pair}"), self.inside().inside(), &parts[1])
                    }
                    body => (format!("any {pair} (who may be the same)"), self.inside().inside(), body),
                }
            }
            _ => (format!("every {}", self.binder(binder)), self.inside(), body),
        };
        let body = speaker.clause(body);
        listing(format!("for {whom}{} {}", if body.is_open_ended { ":" } else { "," }, body.text))
    }

    /// That the body is true of so many people, or if it is not to hold, false of them.
    fn count(self, binder: &Binder, body: &Statement, holds: bool, count: HeadCount) -> StatementWords {
        if let Some(text) = self.said_of_count(binder, body, holds, count) {
            return closed(text);
        }
        let (bound, number) = (qualifier(count.comparison, "fewer"), number_word(count.number));
        let there_are = match count.number {
            0 => format!("there is no {}", self.binder(binder)),
            1 => format!("there is {bound} one {}", self.binder(binder)),
            _ => format!("there are {bound} {number} {}", self.with_domain(&self.english.people_noun(), binder)),
        };
        let body = self.inside().said(body, holds);
        listing(format!(
            "{there_are} {} {}",
            if body.is_open_ended { "for whom this is true:" } else { "such that" },
            body.text
        ))
    }

    /// Some comparisons have a plainer form than "this number is less than that one", and those are tried first.
    fn compare(self, a: &Quantity, comparison: Comparison, b: &Quantity) -> StatementWords {
        if matches!(a, Quantity::Constant(_)) && !matches!(b, Quantity::Constant(_)) {
            return self.compare(b, comparison.converse(), a);
        }
        if let Quantity::Constant(number) = b
            && let Some(count) = as_count(*number).and_then(|number| HeadCount::new(comparison, number))
        {
            match a {
                Quantity::CountTrue(parts) => return listing(self.so_many_are_true(count, parts)),
                Quantity::CountWho(binder, body) => return self.count(binder, body, true, count),
                Quantity::CountIn(set)
                    if let Some(text) = self.count_of(&Domain::Everyone, &self.member(set), count) =>
                {
                    return closed(text);
                }
                _ => {}
            }
        }
        closed(if let Some(text) = self.gap_stated_by(a, comparison, b) {
            text
        } else if let Some((subject, whereabouts, holds)) = self.whereabouts_by(a, comparison, b) {
            self.located(subject, holds, |_, _| whereabouts.clone())
        } else if let Some(disparity) = Disparity::stated_by(a, comparison, b) {
            self.differing(disparity).of(&self.referent(disparity.subject))
        } else if let Some(((_, subject), predicate)) = value_of(a).zip(self.valued(a, comparison, b)) {
            predicate.of(&self.referent(subject))
        } else if comparison == Comparison::Equal
            && let Some(sum) = self.offset_product(b)
        {
            format!("{} is {sum}", self.quantity(a))
        } else {
            format!(
                "{} {} {}",
                self.held_against(a, b),
                self.comparison_verb(a, comparison, b),
                self.held_against(b, a)
            )
        })
    }

    /// "at most two of these statements are true: …".
    fn so_many_are_true(self, count: HeadCount, parts: &[Statement]) -> String {
        let how_many = match count.number {
            0 => "none".into(),
            number => format!("{} {}", qualifier(count.comparison, "fewer"), number_word(number)),
        };
        let are = if count.number <= 1 { "is" } else { "are" };
        format!("{how_many} of the following {are} true: {}", self.list_of(parts))
    }
}
