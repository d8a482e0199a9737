//! The way back: a statement as a clue that resolves to the same meaning.

use super::lexicon::{Lexicon, spell_name};
use super::names::Names;
use crate::base::number::{self, Number};
use crate::base::text::loose;
use crate::clue::kept_apart;
use crate::model::{
    Ask, Binder, CategoryId, Direction, Fold, ItemId, Layout, Member, Miss, Person, Puzzle, Quantity, Relation, Roster,
    Set, Shorthand, Side, Spot, Statement,
};

/// Writes the statements of one puzzle as clues.
#[derive(Clone, Copy)]
pub struct Notation<'a> {
    pub puzzle: &'a Puzzle,
    pub names: &'a Names,
}

impl<'a> Notation<'a> {
    pub fn clue(self, statement: &Statement) -> String {
        kept_apart(self.writer().statement(statement), self.names.labels())
    }

    pub fn question(self, ask: &Ask) -> String {
        let mut writer = self.writer();
        let question = match ask {
            Ask::Item(category, person) => writer.value(*category, person),
            Ask::Everyone(roster, binder, fits) => {
                let function = match *roster {
                    Roster::Category(category) => writer.lexicon.spell_category(category),
                    Roster::Guessers => "who".into(),
                };
                match (fits, &binder.within) {
                    (Statement::In(Person::Variable(0), set), None)
                        if set.members.iter().all(|member| *member != Member::One(Person::Variable(0))) =>
                    {
                        format!("{function}({{{}}})", writer.members(set))
                    }
                    _ => writer.quantified(&function, binder, |this| this.statement(fits)),
                }
            }
            Ask::Number(quantity) => writer.quantity(quantity),
            Ask::Truth(statement) => writer.statement(statement),
        };
        kept_apart(question, self.names.labels())
    }

    fn writer(self) -> ClueWriter<'a> {
        ClueWriter { lexicon: Lexicon { puzzle: self.puzzle, names: self.names }, variables: Vec::new() }
    }
}

/// Whether a relation is written as it is, or denied.
#[derive(Clone, Copy)]
enum Assertion {
    Affirmed,
    Denied,
}

struct ClueWriter<'a> {
    lexicon: Lexicon<'a>,
    /// The spelling of each variable in force, from the outermost.
    variables: Vec<String>,
}

impl ClueWriter<'_> {
    fn item(&self, item: ItemId) -> String {
        self.lexicon.spell(item)
    }

    fn person(&self, person: &Person) -> String {
        let puzzle = self.lexicon.puzzle;
        match person {
            Person::Item(item) => self.item(*item),
            Person::Guesser(guesser) => spell_name(&puzzle.guess(*guesser).name),
            Person::Seat(position) => match puzzle.order() {
                Some(order) => self.item(order.item(*position)),
                None => (position + 1).to_string(),
            },
            Person::Variable(depth) => self.variables[*depth].clone(),
            Person::Someone(set) => self.set(set),
        }
    }

    fn people(&self, people: &[Person]) -> String {
        people.iter().map(|person| self.person(person)).collect::<Vec<_>>().join(", ")
    }

    fn members(&self, set: &Set) -> String {
        let member = |member: &Member| match member {
            Member::One(person) => self.person(person),
            Member::Holders(item) => self.item(*item),
        };
        set.members.iter().map(member).collect::<Vec<_>>().join(", ")
    }

    fn set(&self, set: &Set) -> String {
        match (&set.name, &set.members[..]) {
            (Some(name), _) => spell_name(name),
            (None, [_]) => self.members(set),
            (None, _) => format!("{{{}}}", self.members(set)),
        }
    }

    fn value(&self, category: CategoryId, person: &Person) -> String {
        format!("{}({})", self.lexicon.spell_category(category), self.person(person))
    }

    /// `function(x in set: body)`
    fn quantified(&mut self, function: &str, binder: &Binder, body: impl FnOnce(&mut Self) -> String) -> String {
        // A definition that is used inside a quantifier may have a variable of the same name.
        let is_free = |name: &String| {
            !self.lexicon.names.is_taken(name) && self.variables.iter().all(|outer| loose(outer) != loose(name))
        };
        let numbered = (2_usize..).map(|number| format!("x{number}"));
        let free = std::iter::once(spell_name(&binder.name)).chain(numbered).find(is_free);
        let variable = free.expect("only so many names are taken");
        let head = match &binder.within {
            Some(set) => format!("{variable} in {}", self.set(set)),
            None => variable.clone(),
        };
        self.variables.push(variable);
        let body = body(self);
        self.variables.pop();
        format!("{function}({head}: {body})")
    }

    /// `None` unless the statement is a relation that has a spelling of its own for its denial.
    fn relation(&self, statement: &Statement, assertion: Assertion) -> Option<String> {
        let (equals, not) = match assertion {
            Assertion::Affirmed => ("=", ""),
            Assertion::Denied => ("!=", "not "),
        };
        let person = |person: &Person| self.person(person);
        Some(match statement {
            Statement::Same(a, b) => format!("{} {equals} {}", person(a), person(b)),
            Statement::In(a, set) => format!("{} {not}in {}", person(a), self.set(set)),
            Statement::At(a, Spot::End) if !self.lexicon.names.find("end").is_empty() => {
                let ends =
                    [0, self.lexicon.puzzle.people() - 1].map(|end| Statement::At(a.clone(), Spot::Position(end)));
                let [first, last] = ends.map(|at_end| self.relation(&at_end, assertion));
                let connective = if let Assertion::Affirmed = assertion { "or" } else { "and" };
                format!("({} {connective} {})", first?, last?)
            }
            Statement::At(a, Spot::End) => format!("{} {not}at end", person(a)),
            Statement::At(a, Spot::Position(position)) => match self.lexicon.puzzle.order() {
                Some(_) => format!("{} {equals} {}", person(a), person(&Person::Seat(*position))),
                None => format!("{} {not}at {}", person(a), position + 1),
            },
            Statement::Placed(a, relation, b) => {
                let by = match relation {
                    Relation::Offset(_, places @ 2..) => format!(" by {places}"),
                    _ => String::new(),
                };
                format!(
                    "{} {not}{} {}{by}",
                    person(a),
                    relation_words(*relation, self.lexicon.puzzle.layout()),
                    person(b)
                )
            }
            Statement::Between(a, b, c) => format!("{} {not}between {} and {}", person(a), person(b), person(c)),
            Statement::Flanked(a, b, c) => {
                format!("{} {not}directly between {} and {}", person(a), person(b), person(c))
            }
            Statement::Has(a, category, indices) => {
                let items: Vec<String> = indices.iter().map(|&index| self.item(category.item(index))).collect();
                match &items[..] {
                    [item] => format!("{} {equals} {item}", self.value(*category, a)),
                    _ => format!("{} {not}in {{{}}}", self.value(*category, a), items.join(", ")),
                }
            }
            Statement::SameLabel((first, a), (second, b)) => {
                format!("{} {equals} {}", self.value(*first, a), self.value(*second, b))
            }
            Statement::Guessed(a, miss) => format!("{} {not}{}", person(a), miss_words(*miss)),
            _ => return None,
        })
    }

    /// A statement inside another, in brackets if it needs them.
    fn part(&mut self, statement: &Statement) -> String {
        let text = self.statement(statement);
        if statement.is_compound() { format!("({text})") } else { text }
    }

    fn joined(&mut self, parts: &[Statement], word: &str) -> String {
        parts.iter().map(|part| self.part(part)).collect::<Vec<_>>().join(word)
    }

    fn statement(&mut self, statement: &Statement) -> String {
        match statement {
            Statement::Shorthand(Shorthand::Either(a, b, c)) => {
                format!("{} = either {} or {}", self.person(a), self.person(b), self.person(c))
            }
            Statement::Shorthand(Shorthand::Pairing(left, right)) => {
                format!("{{{}}} = {{{}}}", self.people(left), self.people(right))
            }
            Statement::Shorthand(Shorthand::Distinct(people)) => format!("distinct({})", self.people(people)),
            Statement::Compare(a, comparison, b) => {
                format!("{} {} {}", self.quantity(a), comparison.symbol(), self.quantity(b))
            }
            Statement::Odd(a) => format!("odd({})", self.quantity(a)),
            Statement::Even(a) => format!("even({})", self.quantity(a)),
            Statement::Not(inner) => {
                self.relation(inner, Assertion::Denied).unwrap_or_else(|| format!("not ({})", self.statement(inner)))
            }
            Statement::And(parts) => self.joined(parts, " and "),
            Statement::Or(parts) => self.joined(parts, " or "),
            Statement::Xor(parts) => self.joined(&parts[..], " xor "),
            Statement::Iff(parts) => self.joined(&parts[..], " iff "),
            Statement::If(parts, None) => format!("if {}", self.joined(&parts[..], " then ")),
            Statement::If(parts, Some(otherwise)) => {
                format!("if {} else {}", self.joined(&parts[..], " then "), self.part(otherwise))
            }
            Statement::All(binder, body) => self.quantified("all", binder, |this| this.statement(body)),
            Statement::Any(binder, body) => self.quantified("any", binder, |this| this.statement(body)),
            // Brackets keep the speaker `Simon` from being read as the start of `Simon Says`.
            Statement::Says(saying) if self.lexicon.names.labels().has_any_with_says() => {
                format!("({}) says {}", self.person(&saying.speaker), self.part(&saying.said))
            }
            Statement::Says(saying) => format!("{} says {}", self.person(&saying.speaker), self.part(&saying.said)),
            Statement::Counted(count, miss) => format!("{count} {}", miss_words(*miss)),
            Statement::Same(..)
            | Statement::In(..)
            | Statement::At(..)
            | Statement::Placed(..)
            | Statement::Between(..)
            | Statement::Flanked(..)
            | Statement::Has(..)
            | Statement::SameLabel(..)
            | Statement::Guessed(..) => {
                let written = |assertion| self.relation(statement, assertion).expect("each of these is a relation");
                if relates_to_a_list(statement) {
                    format!("not ({})", written(Assertion::Denied))
                } else {
                    written(Assertion::Affirmed)
                }
            }
        }
    }

    /// A quantity inside arithmetic, in brackets if it needs them.
    fn factor(&mut self, quantity: &Quantity) -> String {
        let text = self.quantity(quantity);
        if quantity.is_compound() { format!("({text})") } else { text }
    }

    fn quantity(&mut self, quantity: &Quantity) -> String {
        match quantity {
            Quantity::Constant(value) => constant(*value),
            Quantity::Label(item) => self.item(*item),
            Quantity::Value(category, a) | Quantity::Time(category, a, _) => self.value(*category, a),
            Quantity::Literal(literal) => spell_name(&literal.text),
            Quantity::Position(a) if self.is_position_hidden() => {
                let counted = position_by_counting(a, self.variables.len(), self.lexicon.puzzle);
                self.factor(&counted)
            }
            Quantity::Position(a) => format!("position({})", self.person(a)),
            Quantity::Row(a) => format!("row({})", self.person(a)),
            Quantity::Column(a) => format!("column({})", self.person(a)),
            Quantity::Distance(a, b) => format!("distance({}, {})", self.person(a), self.person(b)),
            Quantity::CountTrue(parts) => format!("count({})", self.joined(parts, ", ")),
            Quantity::CountIn(set) => format!("count({})", self.set(set)),
            Quantity::CountWho(binder, body) => self.quantified("count", binder, |this| this.statement(body)),
            Quantity::Over(fold, binder, body) => self.quantified(fold_name(*fold), binder, |this| this.quantity(body)),
            Quantity::Of(Fold::Sum, terms) => self.sum(terms),
            Quantity::Of(fold, parts) => {
                let parts: Vec<String> = parts.iter().map(|part| self.quantity(part)).collect();
                format!("{}({})", fold_name(*fold), parts.join(", "))
            }
            Quantity::Negative(a) => format!("-{}", self.factor(a)),
            Quantity::Product(parts) => parts.iter().map(|part| self.factor(part)).collect::<Vec<_>>().join(" * "),
            Quantity::Quotient(a, divisor) => format!("{} / {}", self.factor(a), constant(*divisor)),
            Quantity::Modulo(a, divisor) => format!("{} mod {}", self.factor(a), constant(*divisor)),
            Quantity::Abs(a) => format!("abs({})", self.quantity(a)),
            Quantity::Answer => "answer".into(),
            Quantity::Guess(a) => format!("guess({})", self.person(a)),
        }
    }

    /// Whether `position(Ann)` would be read as Ann's item in some category, which is not the number of her position.
    fn is_position_hidden(&self) -> bool {
        let puzzle = self.lexicon.puzzle;
        match *self.lexicon.names.categories_called("position") {
            [] => false,
            [category] => puzzle.order() != Some(category) || !puzzle.category(category).counts_from_one(),
            _ => true,
        }
    }

    fn sum(&mut self, terms: &[Quantity]) -> String {
        let mut text = String::new();
        for term in terms {
            text += &match term {
                _ if text.is_empty() => self.factor(term),
                Quantity::Negative(inner) => format!(" - {}", self.factor(inner)),
                _ => format!(" + {}", self.factor(term)),
            };
        }
        text
    }
}

/// Someone's position, without the function for it. `depth` is how many variables are in force.
fn position_by_counting(person: &Person, depth: usize, puzzle: &Puzzle) -> Quantity {
    let anyone = Person::Variable(depth);
    let count = |fits: Statement| Quantity::CountWho(Binder { name: "x".into(), within: None }, Box::new(fits));
    let constant = |value: usize| Quantity::Constant(number::whole(value));
    if puzzle.layout().is_line() {
        return Quantity::Of(
            Fold::Sum,
            vec![count(Statement::Placed(anyone, Relation::Before, person.clone())), constant(1)],
        );
    }
    let if_there = |position: usize| {
        let is_there =
            [Statement::Same(anyone.clone(), person.clone()), Statement::At(anyone.clone(), Spot::Position(position))];
        Quantity::Product(vec![constant(position + 1), count(Statement::And(is_there.into()))])
    };
    Quantity::Of(Fold::Sum, (0..puzzle.people()).map(if_there).collect())
}

fn fold_name(fold: Fold) -> &'static str {
    match fold {
        Fold::Sum => "sum",
        Fold::Min => "min",
        Fold::Max => "max",
    }
}

/// A fraction is a division, and so gets brackets.
fn constant(value: Number) -> String {
    let text = number::show(value);
    if text.contains('/') { format!("({text})") } else { text }
}

/// Whether it is a relation of position to someone in a list such as `{Ann, Bob}`. Only its denial can be written.
fn relates_to_a_list(statement: &Statement) -> bool {
    let is_list =
        |person: &&Person| matches!(person, Person::Someone(Set { name: None, members }) if members.len() > 1);
    matches!(statement, Statement::Placed(..) | Statement::Between(..) | Statement::Flanked(..))
        && statement.people().iter().any(is_list)
}

fn relation_words(relation: Relation, layout: Layout) -> &'static str {
    let is_on_floors = layout == Layout::Floors;
    match relation {
        Relation::Offset(Direction::Left, 1) if is_on_floors => "directly below",
        Relation::Offset(Direction::Right, 1) if is_on_floors => "directly above",
        Relation::Offset(Direction::Left, _) if is_on_floors => "below",
        Relation::Offset(Direction::Right, _) if is_on_floors => "above",
        Relation::Before if is_on_floors => "somewhere below",
        Relation::After if is_on_floors => "somewhere above",
        Relation::Offset(Direction::Left, _) => "left_of",
        Relation::Offset(Direction::Right, _) => "right_of",
        Relation::Offset(Direction::Above, _) => "above",
        Relation::Offset(Direction::Below, _) => "below",
        Relation::NextTo => "next_to",
        Relation::Before => "before",
        Relation::After => "after",
        Relation::Over => "somewhere above",
        Relation::Under => "somewhere below",
        Relation::Opposite => "opposite",
    }
}

fn miss_words(miss: Miss) -> String {
    if miss == Miss::EXACT {
        return "exact".into();
    }
    let word = match miss.side {
        Side::High => "too_high",
        Side::Low => "too_low",
        Side::Either => "off_by",
    };
    match miss.amount {
        Some(amount) => format!("{word} {}", number::show(amount)),
        None => word.into(),
    }
}
