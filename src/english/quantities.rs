//! Each kind of quantity as the words for a number. Brackets mark where nesting would otherwise be ambiguous.

use super::amounts::{Denomination, is_fixed};
use super::comparisons::{as_difference, value_of};
use super::glossary::Comparatives;
use super::grammar::plural;
use super::people::Speaker;
use super::predicate::Ending;
use super::quantifiers::Domain;
use crate::base::number::{self, Number, whole};
use crate::base::text::list;
use crate::model::{Binder, Fold, Person, Piece, Quantity, Statement};
use num_traits::Signed;

impl Speaker<'_> {
    pub fn quantity(self, quantity: &Quantity) -> String {
        self.quantity_in(quantity, Denomination::Plain)
    }

    /// One side of a comparison, whose numbers take their unit from the other side.
    pub fn held_against(self, quantity: &Quantity, other: &Quantity) -> String {
        self.quantity_in(quantity, self.english.denomination(other))
    }

    /// Whose a quantity is and what it is called, if it is one person's: Ann, and "age".
    pub fn as_owned(self, quantity: &Quantity) -> Option<(&Person, String)> {
        Some(match quantity {
            Quantity::Value(category, person) | Quantity::Time(category, person, _) => {
                (person, self.value_noun(*category))
            }
            Quantity::Position(person) => (person, self.position_number()),
            Quantity::Row(person) => (person, "row number".into()),
            Quantity::Column(person) => (person, "column number".into()),
            Quantity::Guess(person) => (person, "guess".into()),
            _ => return None,
        })
    }

    /// `denomination` is what the quantity is a number of, if it is a plain one.
    fn quantity_in(self, quantity: &Quantity, denomination: Denomination) -> String {
        match quantity {
            Quantity::Constant(value) => self.english.amount(denomination, *value),
            Quantity::Label(item) => self.english.puzzle.label(*item).to_owned(),
            Quantity::Literal(literal) => literal.text.clone(),
            Quantity::Value(category, person) | Quantity::Time(category, person, _) => self.value(*category, person),
            Quantity::Position(_) | Quantity::Row(_) | Quantity::Column(_) | Quantity::Guess(_) => {
                let (owner, noun) = self.as_owned(quantity).expect("each of these is one person's");
                self.referent(owner).owning(&noun)
            }
            Quantity::Distance(a, b) => self.distance(a, b),
            Quantity::CountTrue(parts) => format!("the number of true statements among ({})", self.list_of(parts)),
            Quantity::CountIn(set) => match self.domain(Some(set)) {
                Domain::Among(group) => format!("the number of {} among {group}", self.english.people_noun()),
                Domain::Kind(kind) => format!("the number of {}", plural(&kind)),
                _ => format!("the number of {}", self.people_who(&self.member(set))),
            },
            Quantity::CountWho(binder, body) => self.count_who(binder, body),
            Quantity::Over(fold, binder, body) => self.fold_over(*fold, binder, body),
            Quantity::Of(Fold::Sum, parts) => self.sum(parts, self.english.denomination(quantity).of_addend()),
            Quantity::Of(fold, parts) => {
                let denomination = self.english.denomination(quantity);
                let operands: Vec<String> = parts.iter().map(|part| self.operand_in(part, denomination)).collect();
                format!("the {} of {}", self.superlative(*fold, quantity), list(&operands, "and"))
            }
            Quantity::Product(parts) => self.product(parts),
            Quantity::Negative(inner) => format!("minus {}", self.operand(inner)),
            Quantity::Quotient(dividend, divisor) if *divisor == whole(2) => {
                format!("half of {}", self.operand(dividend))
            }
            Quantity::Quotient(dividend, divisor) => {
                format!("{} divided by {}", self.before_number(dividend), number::show(*divisor))
            }
            Quantity::Modulo(dividend, divisor) => {
                format!("the remainder when {} is divided by {}", self.operand(dividend), number::show(*divisor))
            }
            Quantity::Abs(inner) => match as_difference(inner) {
                Some((a, b)) => format!("the difference between {} and {}", self.operand(a), self.operand(b)),
                None => format!("the absolute value of {}", self.operand(inner)),
            },
            Quantity::Answer => "the answer".into(),
        }
    }

    /// A quantity that is inside other arithmetic, with brackets if it needs them.
    fn operand(self, quantity: &Quantity) -> String {
        self.operand_in(quantity, Denomination::Plain)
    }

    fn operand_in(self, quantity: &Quantity, denomination: Denomination) -> String {
        let text = self.quantity_in(quantity, denomination);
        let needs_brackets = match quantity {
            Quantity::Abs(_) | Quantity::Of(..) | Quantity::Negative(_) => true,
            // "The number of people who are older than Ann, plus 1" has a number at its end that the 1 could be added to.
            Quantity::CountWho(..) => true,
            Quantity::Over(_, _, body) => self.noun_of(&self.variable(), body).is_none(),
            _ => quantity.is_compound(),
        };
        if needs_brackets { format!("({text})") } else { text }
    }

    /// "person X", or "person X who is a knave".
    pub fn binder(self, binder: &Binder) -> String {
        self.with_domain(self.english.person_noun(), binder)
    }

    /// A noun for the person of a quantifier, with their letter and their set.
    pub fn with_domain(self, noun: &str, binder: &Binder) -> String {
        let variable = format!("{noun} {}", self.person(&self.variable()));
        match self.domain(binder.within.as_ref()) {
            Domain::Everyone => variable,
            Domain::Among(group) => format!("{variable} among {group}"),
            Domain::Kind(kind) => format!("{variable} among the {}", plural(&kind)),
            Domain::Described(_) => {
                let set = binder.within.iter().map(|set| self.member(set).one);
                format!("{variable} (one who {})", set.collect::<String>())
            }
        }
    }

    fn count_who(self, binder: &Binder, body: &Statement) -> String {
        match self.predicate_within(binder, body).filter(|fits| fits.many.is_some()) {
            Some(fits) => format!("the number of {}", self.people_who(&fits)),
            None => {
                let people = self.with_domain(&self.english.people_noun(), binder);
                format!("the number of {people} such that ({})", self.inside().clause(body).text)
            }
        }
    }

    fn fold_over(self, fold: Fold, binder: &Binder, body: &Quantity) -> String {
        let word = self.superlative(fold, body);
        if let Some(noun) = self.noun_of(&self.variable(), body) {
            let whom = match self.domain(binder.within.as_ref()) {
                Domain::Everyone => format!("all the {}", self.english.people_noun()),
                Domain::Among(group) => group,
                Domain::Kind(kind) => format!("the {}", plural(&kind)),
                described => self.subject(&described, "every", false).text,
            };
            let value = value_of(body).and_then(|(category, _)| self.english.usage(category).value.clone());
            return format!("the {word} {} {whom}", value.unwrap_or_else(|| format!("{noun} of")));
        }
        if let (Fold::Sum, Quantity::CountWho(second, fits)) = (fold, body) {
            let pair = format!("{} and then any {}", self.binder(binder), self.inside().binder(second));
            return format!(
                "the number of ways to pick any {pair} so that ({})",
                self.inside().inside().clause(fits).text
            );
        }
        format!("the {word}, over every {}, of {}", self.binder(binder), self.inside().operand(body))
    }

    /// "total", "latest".
    fn superlative(self, fold: Fold, of: &Quantity) -> &'static str {
        let words = match (of, self.english.denomination(of)) {
            (Quantity::Time(category, ..), _) => self.english.usage(*category).comparatives,
            (_, Denomination::Value(category)) => self.english.usage(category).comparatives,
            _ => None,
        };
        let words = words.unwrap_or(Comparatives::GREATER);
        match fold {
            Fold::Sum => "total",
            Fold::Min => words.least,
            Fold::Max => words.most,
        }
    }

    /// "10 less than twice Bob's age". It is only for equations, since "at most 10 less than" has two readings.
    pub fn offset_product(self, quantity: &Quantity) -> Option<String> {
        let Quantity::Of(Fold::Sum, parts) = quantity else { return None };
        let [product @ Quantity::Product(_), offset] = &parts[..] else { return None };
        let offset = constant_of(offset)?;
        let amount = self.english.amount(self.english.denomination(quantity).of_addend(), offset.abs());
        Some(format!("{amount} {} than {}", if offset.is_negative() { "less" } else { "more" }, self.quantity(product)))
    }

    /// Whether a quantity's words may end in a number that says whom it is about, as in "the person who paid $5".
    fn names_by_number(self, quantity: &Quantity) -> bool {
        let mut has_number = false;
        quantity.visit(&mut |piece| {
            has_number |= match piece {
                Piece::Item(item) => self.english.puzzle.label(item).contains(|c: char| c.is_ascii_digit()),
                Piece::Person(person) => matches!(person, Person::Seat(_)),
                _ => false,
            }
        });
        has_number
    }

    /// An operand that more arithmetic could seem to be part of. "The age of the person in house 3 plus 1" might be
    /// about house 4.
    fn before_number(self, quantity: &Quantity) -> String {
        let is_open = match quantity {
            Quantity::Distance(..) | Quantity::CountIn(_) => true,
            Quantity::Over(_, binder, _) => matches!(self.domain(binder.within.as_ref()), Domain::Described(_)),
            _ => self.as_owned(quantity).is_some_and(|(owner, _)| self.referent(owner).ending != Ending::Closed),
        };
        if is_open { format!("({})", self.quantity(quantity)) } else { self.operand(quantity) }
    }

    /// Operands, each with the words that stand before it.
    fn chain(self, terms: &[(&str, &Quantity)], denomination: Denomination) -> String {
        let mut text = String::new();
        for (index, (operator, operand)) in terms.iter().enumerate() {
            let may_run_on =
                terms.get(index + 1).is_some_and(|(_, next)| is_fixed(next) || self.names_by_number(operand))
                    && !is_fixed(operand);
            text += if index == 0 { "" } else { operator };
            text += &if may_run_on { self.before_number(operand) } else { self.operand_in(operand, denomination) };
        }
        text
    }

    fn sum(self, parts: &[Quantity], denomination: Denomination) -> String {
        let terms = parts.iter().enumerate().map(|(index, part)| match part {
            Quantity::Negative(subtracted) if index > 0 => (" minus ", &**subtracted),
            added => (" plus ", added),
        });
        self.chain(&terms.collect::<Vec<_>>(), denomination)
    }

    fn product(self, parts: &[Quantity]) -> String {
        match parts {
            [Quantity::Constant(factor), other] | [other, Quantity::Constant(factor)] if *factor == whole(2) => {
                format!("twice {}", self.operand(other))
            }
            _ => self.chain(&parts.iter().map(|part| (" times ", part)).collect::<Vec<_>>(), Denomination::Plain),
        }
    }
}

fn constant_of(quantity: &Quantity) -> Option<Number> {
    match quantity {
        Quantity::Constant(value) => Some(*value),
        Quantity::Negative(inner) => constant_of(inner).map(|value| -value),
        _ => None,
    }
}
