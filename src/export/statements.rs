//! Statements and quantities as MiniZinc expressions, each of which is safe to use as an operand.

use super::arithmetic::{ScaledInteger, function_name};
use super::guesses;
use super::identifiers::Identifiers;
use super::layout;
use super::syntax::{self, and, array, bool_to_int, infix, or, over_places};
use crate::model::{
    Binder, CategoryId, Comparison, Fold, Member, Miss, Person, Puzzle, Quantity, Relation, Saying, Set, Shorthand,
    Spot, Statement,
};

pub struct Translator<'a> {
    puzzle: &'a Puzzle,
    identifiers: &'a Identifiers,
    /// How many quantifiers enclose the part that is being translated.
    depth: usize,
}

/// A quantifier whose body has been translated.
struct TranslatedQuantifier<T> {
    variable: String,
    /// The condition that the variable is in the quantifier's set, if it has one.
    is_in: Option<String>,
    body: T,
}

impl TranslatedQuantifier<String> {
    /// Applies a function to the bodies at all the places. `operator` joins the body to the condition, if there is one.
    fn apply(self, function: &str, operator: &str) -> String {
        let body = match self.is_in {
            Some(is_in) => infix(&is_in, operator, &self.body),
            None => self.body,
        };
        over_places(function, &self.variable, &body)
    }
}

fn variable_name(depth: usize) -> String {
    format!("x{}", depth + 1)
}

fn is_someone(person: &Person) -> bool {
    matches!(person, Person::Someone(_))
}

// People and sets.
impl<'a> Translator<'a> {
    pub fn new(puzzle: &'a Puzzle, identifiers: &'a Identifiers) -> Self {
        Translator { puzzle, identifiers, depth: 0 }
    }

    /// The expression for a definite person's place.
    fn place(&self, person: &Person) -> String {
        match person {
            Person::Item(item) => self.identifiers.item(*item).to_owned(),
            Person::Seat(position) => (position + 1).to_string(),
            Person::Guesser(guesser) => (guesser.index() + 1).to_string(),
            Person::Variable(depth) => variable_name(*depth),
            Person::Someone(_) => unreachable!("\"someone\" stands only where each member of the set is tried"),
        }
    }

    /// The expression for the number of a definite person's item in a category.
    fn item_of(&self, category: CategoryId, person: &Person) -> String {
        self.identifiers.item_at(category, &self.place(person))
    }

    /// That the person at a place is in a set.
    fn is_in(&self, place: &str, set: &Set) -> String {
        or(set.members.iter().map(|member| match member {
            Member::One(person) => infix(place, "=", &self.place(person)),
            Member::Holders(item) => {
                infix(&self.identifiers.item_at(item.category, place), "=", self.identifiers.item(*item))
            }
        }))
    }

    /// A relation among people, of whom any may be "someone". `relation` is handed the expressions for their places.
    ///
    /// Each "someone" gets a variable of its own, and an `exists` around the whole.
    fn relate<const N: usize>(&self, people: [&Person; N], relation: impl Fn(&[String; N]) -> String) -> String {
        let places: [String; N] = std::array::from_fn(|index| match people[index] {
            Person::Someone(_) => format!("s{}", index + 1),
            definite => self.place(definite),
        });
        let mut expression = format!("({})", relation(&places));
        for (person, place) in people.into_iter().zip(&places) {
            if let Person::Someone(set) = person {
                expression = over_places("exists", place, &format!("{} /\\ {expression}", self.is_in(place, set)));
            }
        }
        expression
    }

    fn quantify<T>(&mut self, binder: &Binder, body: impl FnOnce(&mut Self) -> T) -> TranslatedQuantifier<T> {
        let variable = variable_name(self.depth);
        let is_in = binder.within.as_ref().map(|set| self.is_in(&variable, set));
        self.depth += 1;
        let body = body(self);
        self.depth -= 1;
        TranslatedQuantifier { variable, is_in, body }
    }
}

// Statements.
impl Translator<'_> {
    pub fn statement(&mut self, statement: &Statement) -> String {
        match statement {
            Statement::Same(person, Person::Someone(set))
            | Statement::Same(Person::Someone(set), person)
            | Statement::In(person, set) => self.is_in(&self.place(person), set),
            Statement::Same(a, b) => self.same_place(a, b),
            Statement::At(person, Spot::Position(position)) => self.same_place(person, &Person::Seat(*position)),
            Statement::At(person, Spot::End) => self.at_end(person),
            Statement::Placed(a, relation, b) => self.placed(a, *relation, b),
            Statement::Between(middle, a, b) => self.between(middle, a, b),
            Statement::Flanked(middle, a, b) => self.flanked(middle, a, b),
            Statement::Has(person, category, indices) => self.has(person, *category, indices),
            Statement::SameLabel(a, b) => self.same_label(a, b),
            Statement::Compare(a, comparison, b) => self.compare(a, *comparison, b),
            Statement::Odd(quantity) => self.quantity(quantity).odd(),
            Statement::Even(quantity) => self.quantity(quantity).even(),
            Statement::Not(inner) => format!("(not {})", self.statement(inner)),
            Statement::And(parts) => and(self.statements(parts)),
            Statement::Or(parts) => or(self.statements(parts)),
            Statement::Xor(sides) => self.connect(sides, "xor"),
            Statement::Iff(sides) => self.connect(sides, "<->"),
            Statement::If(parts, None) => self.connect(parts, "->"),
            Statement::If(parts, Some(otherwise)) => self.if_else(parts, otherwise),
            Statement::All(binder, body) => self.quantify(binder, |this| this.statement(body)).apply("forall", "->"),
            Statement::Any(binder, body) => self.quantify(binder, |this| this.statement(body)).apply("exists", "/\\"),
            Statement::Says(saying) => self.says(saying),
            Statement::Guessed(person, miss) => self.guessed(person, *miss),
            Statement::Counted(count, miss) => self.counted(*count, *miss),
            Statement::Shorthand(shorthand) => self.shorthand(shorthand),
        }
    }

    fn statements(&mut self, statements: &[Statement]) -> Vec<String> {
        statements.iter().map(|statement| self.statement(statement)).collect()
    }

    fn same_place(&self, a: &Person, b: &Person) -> String {
        self.relate([a, b], |[a, b]| format!("{a} = {b}"))
    }

    fn at_end(&self, person: &Person) -> String {
        self.relate([person], |[place]| layout::at_end(self.puzzle.logic_grid(), place))
    }

    fn placed(&self, a: &Person, relation: Relation, b: &Person) -> String {
        self.relate([a, b], |[a, b]| layout::placed(self.puzzle.logic_grid(), a, relation, b))
    }

    fn between(&self, middle: &Person, a: &Person, b: &Person) -> String {
        self.relate([middle, a, b], |[middle, a, b]| layout::between(middle, a, b))
    }

    fn has(&self, person: &Person, category: CategoryId, indices: &[usize]) -> String {
        infix(&self.item_of(category, person), "in", &syntax::set(indices.iter().map(|index| index + 1)))
    }

    fn flanked(&self, middle: &Person, a: &Person, b: &Person) -> String {
        self.relate([middle, a, b], |[middle, a, b]| layout::flanked(self.puzzle.logic_grid(), middle, a, b))
    }

    /// Each person's item is turned into a number for its label, unless it is that number already.
    fn same_label(&self, (first, a): &(CategoryId, Person), (second, b): &(CategoryId, Person)) -> String {
        let [of_first, of_second] = self.puzzle.category(*first).label_numbers(self.puzzle.category(*second));
        let label_number = |item: String, numbers: Vec<usize>| {
            if numbers.iter().copied().eq(0..numbers.len()) {
                item
            } else {
                format!("{}[{item}]", array(numbers.into_iter().map(|number| number + 1)))
            }
        };
        let a = label_number(self.item_of(*first, a), of_first);
        infix(&a, "=", &label_number(self.item_of(*second, b), of_second))
    }

    fn says(&mut self, saying: &Saying) -> String {
        let is_truthful = self.statement(&saying.honesty.truthful);
        let said = self.statement(&saying.said);
        let Some(lying) = &saying.honesty.lying else { return infix(&is_truthful, "<->", &said) };
        let if_lying = infix(&self.statement(lying), "->", &format!("(not {said})"));
        and([infix(&is_truthful, "->", &said), if_lying])
    }

    fn compare(&mut self, a: &Quantity, comparison: Comparison, b: &Quantity) -> String {
        self.quantity(a).compares(comparison, self.quantity(b))
    }

    fn connect(&mut self, [a, b]: &[Statement; 2], operator: &str) -> String {
        infix(&self.statement(a), operator, &self.statement(b))
    }

    fn if_else(&mut self, [condition, then]: &[Statement; 2], otherwise: &Statement) -> String {
        let condition = self.statement(condition);
        let then = self.statement(then);
        let otherwise = self.statement(otherwise);
        and([infix(&condition, "->", &then), or([condition, otherwise])])
    }

    fn guessed(&self, person: &Person, miss: Miss) -> String {
        self.relate([person], |[place]| guesses::missed(self.puzzle.guess_game(), place, miss))
    }

    /// What a counted clue says by itself. `guesses::dealing` adds what such clues say together.
    fn counted(&self, count: usize, miss: Miss) -> String {
        infix(&guesses::count_missed(self.puzzle.guess_game(), miss), ">=", &count.to_string())
    }

    /// A shorthand is written as its meaning, unless it has a form of its own here.
    fn shorthand(&mut self, shorthand: &Shorthand) -> String {
        match shorthand {
            Shorthand::Either(who, first, second) if is_someone(first) || is_someone(second) => {
                infix(&self.same_place(who, first), "xor", &self.same_place(who, second))
            }
            Shorthand::Pairing(left, right) => self.pairing(left, right),
            Shorthand::Distinct(people) => self.all_differ(people),
            _ => and(shorthand.meaning().map(|part| self.statement(&part))),
        }
    }

    /// The two lists are equally long. So if those on the left differ and are all on the right, the converse follows.
    fn pairing(&self, left: &[Person], right: &[Person]) -> String {
        let mut parts = vec![self.all_differ(left)];
        for person in left {
            parts.push(or(right.iter().map(|other| self.same_place(person, other))));
        }
        and(parts)
    }

    fn all_differ(&self, people: &[Person]) -> String {
        let mut pairs = Vec::new();
        for (index, later) in people.iter().enumerate() {
            for earlier in &people[..index] {
                pairs.push(infix(&self.place(earlier), "!=", &self.place(later)));
            }
        }
        and(pairs)
    }
}

// Quantities.
impl Translator<'_> {
    fn quantity(&mut self, quantity: &Quantity) -> ScaledInteger {
        match quantity {
            Quantity::Constant(value) => ScaledInteger::constant(*value),
            Quantity::Label(item) => ScaledInteger::constant(self.puzzle.value(*item)),
            Quantity::Value(category, person) => self.value(*category, person),
            Quantity::Time(category, person, times) => self.time(*category, person, times),
            Quantity::Literal(literal) => ScaledInteger::constant(literal.value),
            Quantity::Position(person) => ScaledInteger::whole(self.place(person)),
            Quantity::Row(person) => ScaledInteger::whole(layout::row(&self.place(person))),
            Quantity::Column(person) => ScaledInteger::whole(layout::column(&self.place(person))),
            Quantity::Distance(a, b) => ScaledInteger::whole(self.distance(a, b)),
            Quantity::CountTrue(parts) => ScaledInteger::whole(self.count_true(parts)),
            Quantity::CountIn(set) => ScaledInteger::whole(over_places("sum", "p", &self.is_in("p", set))),
            Quantity::CountWho(binder, body) => ScaledInteger::whole(self.count_who(binder, body)),
            Quantity::Over(fold, binder, body) => self.fold_over(*fold, binder, body),
            Quantity::Of(fold, parts) => ScaledInteger::fold(*fold, self.quantities(parts)),
            Quantity::Product(parts) => ScaledInteger::product(self.quantities(parts)),
            Quantity::Negative(inner) => self.quantity(inner).negative(),
            Quantity::Quotient(dividend, divisor) => self.quantity(dividend).divided_by(*divisor),
            Quantity::Modulo(dividend, divisor) => self.quantity(dividend).modulo(*divisor),
            Quantity::Abs(inner) => self.quantity(inner).abs(),
            Quantity::Answer => self.on_scale_of_guesses("answer".into()),
            Quantity::Guess(person) => self.on_scale_of_guesses(format!("guess[{}]", self.place(person))),
        }
    }

    fn quantities(&mut self, quantities: &[Quantity]) -> Vec<ScaledInteger> {
        quantities.iter().map(|quantity| self.quantity(quantity)).collect()
    }

    fn value(&self, category: CategoryId, person: &Person) -> ScaledInteger {
        let numerator = format!("{}[{}]", self.identifiers.value_array(category), self.item_of(category, person));
        ScaledInteger { numerator, denominator: self.puzzle.category(category).denominator }
    }

    fn time(&self, category: CategoryId, person: &Person, times: &[i128]) -> ScaledInteger {
        ScaledInteger::whole(format!("{}[{}]", array(times), self.item_of(category, person)))
    }

    fn distance(&self, a: &Person, b: &Person) -> String {
        layout::distance(self.puzzle.logic_grid(), &self.place(a), &self.place(b))
    }

    fn count_true(&mut self, parts: &[Statement]) -> String {
        syntax::sum(self.statements(parts).iter().map(|part| bool_to_int(part)))
    }

    fn count_who(&mut self, binder: &Binder, body: &Statement) -> String {
        self.quantify(binder, |this| this.statement(body)).apply("sum", "/\\")
    }

    /// Only a sum can be over a set, so it does no harm that someone outside the set counts as 0.
    fn fold_over(&mut self, fold: Fold, binder: &Binder, body: &Quantity) -> ScaledInteger {
        let TranslatedQuantifier { variable, is_in, body } = self.quantify(binder, |this| this.quantity(body));
        let at_each_place = match is_in {
            Some(is_in) => infix(&bool_to_int(&is_in), "*", &body.numerator),
            None => body.numerator,
        };
        let numerator = over_places(function_name(fold), &variable, &at_each_place);
        ScaledInteger { numerator, denominator: body.denominator }
    }

    fn on_scale_of_guesses(&self, numerator: String) -> ScaledInteger {
        ScaledInteger { numerator, denominator: guesses::denominator(self.puzzle.guess_game()) }
    }
}
