//! Statements and quantities as MiniZinc expressions.

use super::{Model, array};
use crate::base::number::{Number, scaled};
use crate::model::CategoryId;
use crate::model::Shorthand;
use crate::model::{
    Binder, Direction, Fold, ItemId, Layout, Member, Miss, Person, Quantity, Relation, Set, Side, Spot, Statement,
};
use num_integer::Integer;

/// An integer expression, and what it must be divided by.
type Scaled = (String, i128);

fn joined(parts: impl IntoIterator<Item = String>, operator: &str, if_none: &str) -> String {
    match &parts.into_iter().collect::<Vec<_>>()[..] {
        [] => if_none.into(),
        [only] => only.clone(),
        parts => format!("({})", parts.join(operator)),
    }
}

fn rescaled((text, scale): Scaled, to: i128) -> String {
    if scale == to { text } else { format!("({} * {text})", to / scale) }
}

fn constant(value: Number) -> Scaled {
    (if *value.numer() < 0 { format!("({})", value.numer()) } else { value.numer().to_string() }, *value.denom())
}

/// MiniZinc's `mod` takes the sign of the dividend; ours takes that of the divisor.
fn modulo(value: &str, divisor: i128) -> String {
    format!("((({value} mod ({divisor})) + ({divisor})) mod ({divisor}))")
}

impl Model<'_> {
    fn place(&self, person: &Person) -> String {
        match person {
            Person::Item(item) => self.items[item.category][item.index].clone(),
            Person::Seat(position) => (position + 1).to_string(),
            Person::Guesser(guesser) => (guesser.index() + 1).to_string(),
            Person::Variable(depth) => format!("x{}", depth + 1),
            Person::Someone(_) => String::new(),
        }
    }

    fn item_at(&self, category: CategoryId, place: &str) -> String {
        format!("{}[{place}]", self.arrays[category][0])
    }

    fn is_in(&self, place: &str, set: &Set) -> String {
        let is = |member: &Member| match member {
            Member::One(person) => format!("({place} = {})", self.place(person)),
            Member::Holders(ItemId { category, index }) => {
                format!("({} = {})", self.item_at(*category, place), self.items[*category][*index])
            }
        };
        joined(set.members.iter().map(is), " \\/ ", "false")
    }

    /// `test` gets the places of the people, with each "someone" tried as everyone.
    fn relate<const N: usize>(&self, people: [&Person; N], test: impl Fn(&[String; N]) -> String) -> String {
        let places: [String; N] = std::array::from_fn(|index| {
            if let Person::Someone(_) = people[index] { format!("s{}", index + 1) } else { self.place(people[index]) }
        });
        people.iter().zip(&places).fold(format!("({})", test(&places)), |body, (person, place)| match person {
            Person::Someone(set) => format!("exists({place} in PLACE)({} /\\ {body})", self.is_in(place, set)),
            _ => body,
        })
    }

    fn distance(&self, a: &str, b: &str) -> String {
        match self.puzzle.layout() {
            Layout::Circle => format!("min(abs({a} - {b}), {} - abs({a} - {b}))", self.puzzle.people()),
            Layout::Grid { .. } => {
                format!("(abs(grid_row[{a}] - grid_row[{b}]) + abs(grid_column[{a}] - grid_column[{b}]))")
            }
            Layout::Row | Layout::None => format!("abs({a} - {b})"),
        }
    }

    fn placed(&self, a: &str, relation: Relation, b: &str) -> String {
        let people = self.puzzle.people();
        match (relation, self.puzzle.layout()) {
            (Relation::Offset(Direction::Left, by), Layout::Circle) => {
                format!("{b} - {a} in {{{by}, {by} - {people}}}")
            }
            (Relation::Offset(Direction::Left, by), Layout::Grid { .. }) => {
                format!("{a} + {by} = {b} /\\ grid_row[{a}] = grid_row[{b}]")
            }
            (Relation::Offset(Direction::Left, by), _) => format!("{a} + {by} = {b}"),
            (Relation::Offset(Direction::Above, by), Layout::Grid { columns, .. }) => {
                format!("{a} + {} = {b}", by * columns)
            }
            (Relation::Offset(Direction::Above, _), _) => "false".into(),
            (Relation::Offset(..) | Relation::After, _) => self.placed(b, relation.converse(), a),
            (Relation::Before, _) => format!("{a} < {b}"),
            (Relation::NextTo, _) => format!("{} = 1", self.distance(a, b)),
            (Relation::Opposite, _) => format!("{} = {}", self.distance(a, b), people / 2),
        }
    }

    fn misses(&self, guesser: &str, miss: Miss) -> String {
        match (miss.side, miss.amount.map(|amount| scaled(amount, self.scale))) {
            (side, None) => format!("guess[{guesser}] {} answer", [">", "<", "!="][side as usize]),
            (Side::High, Some(amount)) => format!("guess[{guesser}] = answer + {amount}"),
            (Side::Low, Some(amount)) => format!("guess[{guesser}] = answer - {amount}"),
            (Side::Either, Some(amount)) => format!("abs(guess[{guesser}] - answer) = {amount}"),
        }
    }

    pub fn fitting(&self, miss: Miss) -> String {
        format!("sum(g in PLACE)({})", self.misses("g", miss))
    }

    /// The generator of a quantifier, the condition for being in its set, and its body.
    fn bound<T>(&mut self, binder: &Binder, body: impl FnOnce(&mut Self) -> T) -> (String, Option<String>, T) {
        let variable = self.place(&Person::Variable(self.variables));
        let is_in = binder.within.as_ref().map(|set| self.is_in(&variable, set));
        self.variables += 1;
        let body = body(self);
        self.variables -= 1;
        (format!("({variable} in PLACE)"), is_in, body)
    }

    fn all_differ(&self, people: &[Person]) -> String {
        let pairs = people.iter().enumerate().flat_map(|(index, b)| people[..index].iter().map(move |a| (a, b)));
        joined(pairs.map(|(a, b)| format!("({} != {})", self.place(a), self.place(b))), " /\\ ", "true")
    }

    fn connect(&mut self, parts: &[Statement], operator: &str, if_none: &str) -> String {
        joined(parts.iter().map(|part| self.statement(part)).collect::<Vec<_>>(), operator, if_none)
    }

    pub fn statement(&mut self, statement: &Statement) -> String {
        let same = |a: &Person, b: &Person| self.relate([a, b], |[a, b]| format!("{a} = {b}"));
        match statement {
            Statement::Same(a, Person::Someone(set))
            | Statement::Same(Person::Someone(set), a)
            | Statement::In(a, set) => self.is_in(&self.place(a), set),
            Statement::Same(a, b) => same(a, b),
            Statement::Shorthand(Shorthand::Either(a, b, c)) => format!("({} xor {})", same(a, b), same(a, c)),
            Statement::Shorthand(Shorthand::Pairing(left, right)) => {
                let matched = left.iter().map(|a| joined(right.iter().map(|b| same(a, b)), " \\/ ", "false"));
                joined([self.all_differ(left)].into_iter().chain(matched), " /\\ ", "true")
            }
            Statement::Shorthand(Shorthand::Distinct(people)) => self.all_differ(people),
            Statement::At(a, Spot::Position(position)) => same(a, &Person::Seat(*position)),
            Statement::At(a, Spot::End) => self.relate([a], |[a]| format!("{a} in {{1, {}}}", self.puzzle.people())),
            Statement::Placed(a, relation, b) => self.relate([a, b], |[a, b]| self.placed(a, *relation, b)),
            Statement::Between(a, b, c) => {
                self.relate([a, b, c], |[a, b, c]| format!("({b} < {a} /\\ {a} < {c}) \\/ ({c} < {a} /\\ {a} < {b})"))
            }
            Statement::Has(a, category, indices) => {
                format!(
                    "({} in {{{}}})",
                    self.item_at(*category, &self.place(a)),
                    indices.iter().map(|index| (index + 1).to_string()).collect::<Vec<_>>().join(", ")
                )
            }
            Statement::SameLabel((first, a), (second, b)) => {
                let [own, other] = [first, second].map(|&category| &self.puzzle.categories()[category].labels);
                let (a, b) = (self.item_at(*first, &self.place(a)), self.item_at(*second, &self.place(b)));
                let twins = other
                    .iter()
                    .map(|label| own.iter().position(|twin| twin == label).map_or(0, |index| index + 1).to_string());
                if own == other { format!("({a} = {b})") } else { format!("({a} = {}[{b}])", array(twins)) }
            }
            Statement::Compare(a, comparison, b) => {
                let (a, b) = (self.quantity(a), self.quantity(b));
                let scale = a.1.lcm(&b.1);
                format!("({} {} {})", rescaled(a, scale), comparison.symbol(), rescaled(b, scale))
            }
            Statement::Odd(a) | Statement::Even(a) => {
                let (value, scale) = self.quantity(a);
                format!(
                    "({} = {})",
                    modulo(&value, 2 * scale),
                    if let Statement::Odd(_) = statement { scale } else { 0 }
                )
            }
            Statement::Not(inner) => format!("(not {})", self.statement(inner)),
            Statement::And(parts) => self.connect(parts, " /\\ ", "true"),
            Statement::Or(parts) => self.connect(parts, " \\/ ", "false"),
            Statement::Xor(parts) => self.connect(&parts[..], " xor ", ""),
            Statement::Iff(parts) => self.connect(&parts[..], " <-> ", ""),
            Statement::If(parts, None) => self.connect(&parts[..], " -> ", ""),
            Statement::If(parts, Some(otherwise)) => format!(
                "({} /\\ ({} \\/ {}))",
                self.connect(&parts[..], " -> ", ""),
                self.statement(&parts[0]),
                self.statement(otherwise)
            ),
            Statement::All(binder, body) | Statement::Any(binder, body) => {
                let (over, is_in, body) = self.bound(binder, |this| this.statement(body));
                let (name, operator) =
                    if let Statement::All(..) = statement { ("forall", " -> ") } else { ("exists", " /\\ ") };
                format!("{name}{over}({})", joined(is_in.into_iter().chain([body]), operator, ""))
            }
            Statement::Guessed(a, miss) => self.relate([a], |[a]| self.misses(a, *miss)),
            Statement::Counted(count, miss) => format!("({} >= {count})", self.fitting(*miss)),
        }
    }

    fn quantity(&mut self, quantity: &Quantity) -> Scaled {
        let name = |fold: &Fold| ["sum", "min", "max"][*fold as usize];
        match quantity {
            Quantity::Constant(value) => constant(*value),
            Quantity::Label(item) => constant(self.puzzle.categories()[item.category].values[item.index]),
            Quantity::Value(category, a) => (
                format!("{}[{}]", self.arrays[*category][1], self.item_at(*category, &self.place(a))),
                self.puzzle.categories()[*category].denominator,
            ),
            Quantity::Position(a) => (self.place(a), 1),
            Quantity::Row(a) => (format!("grid_row[{}]", self.place(a)), 1),
            Quantity::Column(a) => (format!("grid_column[{}]", self.place(a)), 1),
            Quantity::Distance(a, b) => (self.distance(&self.place(a), &self.place(b)), 1),
            Quantity::CountTrue(parts) => (
                joined(
                    parts.iter().map(|part| format!("bool2int({})", self.statement(part))).collect::<Vec<_>>(),
                    " + ",
                    "0",
                ),
                1,
            ),
            Quantity::CountIn(set) => (format!("sum(p in PLACE)({})", self.is_in("p", set)), 1),
            Quantity::CountWho(binder, body) => {
                let (over, is_in, body) = self.bound(binder, |this| this.statement(body));
                (format!("sum{over}({})", joined(is_in.into_iter().chain([body]), " /\\ ", "")), 1)
            }
            Quantity::Over(fold, binder, body) => {
                let (over, is_in, (body, scale)) = self.bound(binder, |this| this.quantity(body));
                (
                    format!(
                        "{}{over}({})",
                        name(fold),
                        joined(is_in.map(|is_in| format!("bool2int({is_in})")).into_iter().chain([body]), " * ", "")
                    ),
                    scale,
                )
            }
            Quantity::Of(fold, parts) => {
                let parts: Vec<Scaled> = parts.iter().map(|part| self.quantity(part)).collect();
                let scale = parts.iter().fold(1, |common, (_, scale)| scale.lcm(&common));
                let parts = parts.into_iter().map(|part| rescaled(part, scale));
                (
                    if *fold == Fold::Sum {
                        joined(parts, " + ", "0")
                    } else {
                        format!("{}({})", name(fold), array(parts))
                    },
                    scale,
                )
            }
            Quantity::Product(parts) => {
                let (texts, scales): (Vec<String>, Vec<i128>) = parts.iter().map(|part| self.quantity(part)).unzip();
                (joined(texts, " * ", "1"), scales.iter().product())
            }
            Quantity::Quotient(a, divisor) => {
                self.quantity(&Quantity::Product(vec![(**a).clone(), Quantity::Constant(divisor.recip())]))
            }
            Quantity::Modulo(a, divisor) => {
                let value = self.quantity(a);
                let scale = value.1.lcm(divisor.denom());
                (modulo(&rescaled(value, scale), scaled(*divisor, scale)), scale)
            }
            Quantity::Negative(a) | Quantity::Abs(a) => {
                let (value, scale) = self.quantity(a);
                (if let Quantity::Abs(_) = quantity { format!("abs({value})") } else { format!("(-{value})") }, scale)
            }
            Quantity::Answer => ("answer".into(), self.scale),
            Quantity::Guess(a) => (format!("guess[{}]", self.place(a)), self.scale),
        }
    }
}
