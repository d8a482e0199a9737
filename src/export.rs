//! A puzzle as a MiniZinc model with the same number of solutions.
//!
//! It is written from the statements, not from the solver's constraints. That keeps it readable, and makes another
//! solver's agreement an independent check of the compiler.

use crate::base::number::{Number, scaled};
use crate::base::text::printable;
use crate::model::{
    Binder, Direction, Fold, Item, Layout, Member, Miss, Person, Puzzle, Quantity, Relation, Set, Side, Spot, Statement,
};
use num_integer::Integer;
use std::collections::{BTreeMap, HashSet};

/// An integer expression, and what it must be divided by.
type Scaled = (String, i128);

struct Model<'a> {
    puzzle: &'a Puzzle,
    /// For each category, the array of who has what, and the array of its values.
    arrays: Vec<[String; 2]>,
    /// For each item, the variable that says where its holder is, or the number that stands for a shared one.
    items: Vec<Vec<String>>,
    /// What guesses and the answer are multiplied by, to make them whole.
    scale: i128,
    variables: usize,
}

pub fn minizinc(puzzle: &Puzzle) -> String {
    let mut model = Model::new(puzzle);
    let mut lines = vec![
        format!("% {}", printable(puzzle.title.as_deref().unwrap_or("A logic puzzle"))),
        "% List every solution with: minizinc --all-solutions FILE".into(),
    ];
    lines.extend(if puzzle.is_guess() { model.declare_guesses() } else { model.declare_grid() });
    for (index, clue) in puzzle.clues.iter().enumerate() {
        lines.push(format!(
            "\n% Clue {}: {}",
            index + 1,
            printable(if clue.rule.is_empty() { clue.text.as_deref().unwrap_or_default() } else { &clue.rule })
        ));
        lines.extend(clue.statement.iter().map(|statement| format!("constraint {};", model.statement(statement))));
    }
    lines.extend(model.dealing());
    lines.push(format!("\nsolve satisfy;\n\noutput [{}];\n", model.output().join(",\n        ")));
    lines.join("\n")
}

fn string(text: &str) -> String {
    format!("\"{}\"", printable(text).replace('\\', "\\\\").replace('"', "\\\""))
}

fn array(parts: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", parts.into_iter().collect::<Vec<_>>().join(", "))
}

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

impl<'a> Model<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let mut taken = HashSet::new();
        // Every name has an underscore inside it, which keeps it clear of MiniZinc's keywords.
        let mut name = |first: &str, second: &str| {
            let clean = |part: &str| {
                part.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).take(40).collect::<String>()
            };
            let base = format!(
                "{}{}__{}",
                if first.starts_with(|c: char| c.is_ascii_alphabetic()) { "" } else { "c" },
                clean(first),
                clean(second)
            );
            (1..)
                .map(|copy| if copy == 1 { base.clone() } else { format!("{base}_{copy}") })
                .find(|name| taken.insert(name.clone()))
                .unwrap_or_default()
        };
        let arrays = puzzle
            .categories
            .iter()
            .map(|category| [name(&category.name, "at"), name(&category.name, "value")])
            .collect();
        let items = puzzle
            .categories
            .iter()
            .map(|category| category.labels.iter().map(|label| name(&category.name, label)).collect())
            .collect();
        Model {
            puzzle,
            arrays,
            items,
            scale: puzzle.answer_reach.map_or(1, |(.., denominator)| denominator),
            variables: 0,
        }
    }

    fn declare_grid(&self) -> Vec<String> {
        let (puzzle, people) = (self.puzzle, self.puzzle.people);
        let mut lines = vec![format!("\ninclude \"alldifferent.mzn\";\n\nset of int: PLACE = 1..{people};")];
        if let Layout::Grid { columns, .. } = puzzle.layout {
            lines.push(format!("array[PLACE] of int: grid_row = [(p - 1) div {columns} + 1 | p in PLACE];"));
            lines.push(format!("array[PLACE] of int: grid_column = [(p - 1) mod {columns} + 1 | p in PLACE];"));
        }
        for (index, category) in puzzle.categories.iter().enumerate() {
            let ([held, values], items) = (&self.arrays[index], &self.items[index]);
            lines.push(format!(
                "\n% {}: the number of the item at each place, and the place of each item that one person holds",
                printable(&category.name)
            ));
            lines.push(format!("array[PLACE] of var 1..{}: {held};", category.len()));
            lines.push(format!(
                "array[1..{}] of int: {values} = {};",
                category.len(),
                array(category.values.iter().map(|&value| scaled(value, category.denominator).to_string()))
            ));
            for (item, (name, times)) in puzzle.items(index).zip(items.iter().zip(&category.times)) {
                let number = item.index + 1;
                if puzzle.is_definite(item) {
                    lines.push(format!(
                        "var PLACE: {name};  constraint forall(p in PLACE)({held}[p] = {number} <-> {name} = p);"
                    ));
                } else {
                    let is_bounded = times.least > 0 || (times.most < people && times.most != 1);
                    let count =
                        format!("  constraint sum(p in PLACE)({held}[p] = {name}) in {}..{};", times.least, times.most);
                    lines.push(format!("int: {name} = {number};{}", if is_bounded { &count } else { "" }));
                }
            }
            if category.times.iter().all(|times| times.most <= 1) {
                lines.push(format!("constraint alldifferent({held});"));
            }
        }
        let first = &self.items[puzzle.naming()][0];
        let pin = |why: &str, category: usize| {
            format!("\n% {why}\nconstraint forall(p in PLACE)({}[p] = p);", self.arrays[category][0])
        };
        lines.extend(match puzzle.order {
            Some(order) => Some(pin("These items are the places.", order)),
            None if puzzle.rotates => Some(format!("\n% Rotations are one solution.\nconstraint {first} = 1;")),
            None => {
                (!puzzle.has_positions()).then(|| pin("The people have no order, so one is fixed.", puzzle.naming()))
            }
        });
        lines
    }

    fn declare_guesses(&self) -> Vec<String> {
        let puzzle = self.puzzle;
        let whole = |value: Number| scaled(value, self.scale).to_string();
        let candidates = puzzle
            .statements()
            .find(|statement| statement.bounds_answer())
            .map(|statement| puzzle.answers_allowed_by(statement));
        vec![
            format!("\nset of int: PLACE = 1..{};  % the guessers", puzzle.people),
            format!("% Guesses, amounts and the answer are all multiplied by {}.", self.scale),
            format!("array[PLACE] of int: guess = {};", array(puzzle.guesses.iter().map(|guess| whole(guess.value)))),
            format!("var {{{}}}: answer;", candidates.into_iter().flatten().map(whole).collect::<Vec<_>>().join(", ")),
        ]
    }

    /// Counted clues use each guess at most once. This says so without naming who made which error, which would
    /// multiply the solutions.
    fn dealing(&self) -> Vec<String> {
        let mut demands: BTreeMap<Option<Number>, [usize; 3]> = BTreeMap::new();
        for statement in self.puzzle.statements() {
            if let Statement::Counted(count, miss) = statement {
                demands.entry(miss.amount).or_default()[miss.side as usize] += count;
            }
        }
        let fitting = |side: Side, amount: Option<Number>| self.fitting(Miss { side, amount });
        let [open_high, open_low, _] = demands.remove(&None).unwrap_or_default();
        let (mut lines, mut highs, mut lows, mut all) =
            (Vec::new(), vec![open_high.to_string()], vec![open_low.to_string()], open_high + open_low);
        for (amount, [high, low, either]) in demands {
            lines.push(format!("constraint {} >= {};", fitting(Side::Either, amount), high + low + either));
            if amount != Miss::EXACT.amount {
                lines.push(format!(
                    "constraint {} >= {high} /\\ {} >= {low};",
                    fitting(Side::High, amount),
                    fitting(Side::Low, amount)
                ));
                highs.push(format!("{high} + max(0, {} - {})", either + low, fitting(Side::Low, amount)));
                lows.push(format!("{low} + max(0, {} - {})", either + high, fitting(Side::High, amount)));
                all += high + low + either;
            }
        }
        if open_high + open_low > 0 {
            lines.push(format!("constraint {} >= {};", fitting(Side::High, None), highs.join(" + ")));
            lines.push(format!("constraint {} >= {};", fitting(Side::Low, None), lows.join(" + ")));
            lines.push(format!("constraint {} >= {all};", fitting(Side::Either, None)));
        }
        lines.splice(
            0..0,
            (!lines.is_empty()).then(|| "\n% Counted clues describe different guesses from one another.".to_owned()),
        );
        lines
    }

    fn output(&self) -> Vec<String> {
        if self.puzzle.is_guess() {
            return vec![format!(
                "\"answer: \\(answer){}\\n\"",
                if self.scale == 1 { String::new() } else { format!("/{}", self.scale) }
            )];
        }
        let line = |(category, [held, _]): (&crate::model::Category, &[String; 2])| {
            let labels = array(category.labels.iter().map(|label| string(label)));
            format!(
                "{} ++ join(\", \", [{labels}[fix({held}[p])] | p in PLACE]) ++ \"\\n\"",
                string(&format!("{}: ", category.name))
            )
        };
        self.puzzle.categories.iter().zip(&self.arrays).map(line).collect()
    }

    fn place(&self, person: &Person) -> String {
        match person {
            Person::Item(item) => self.items[item.category][item.index].clone(),
            Person::Seat(position) => (position + 1).to_string(),
            Person::Variable(depth) => format!("x{}", depth + 1),
            Person::Someone(_) => String::new(),
        }
    }

    fn item_at(&self, category: usize, place: &str) -> String {
        format!("{}[{place}]", self.arrays[category][0])
    }

    fn is_in(&self, place: &str, set: &Set) -> String {
        let is = |member: &Member| match member {
            Member::One(person) => format!("({place} = {})", self.place(person)),
            Member::Holders(Item { category, index }) => {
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
        match self.puzzle.layout {
            Layout::Circle => format!("min(abs({a} - {b}), {} - abs({a} - {b}))", self.puzzle.people),
            Layout::Grid { .. } => {
                format!("(abs(grid_row[{a}] - grid_row[{b}]) + abs(grid_column[{a}] - grid_column[{b}]))")
            }
            Layout::Row | Layout::None => format!("abs({a} - {b})"),
        }
    }

    fn placed(&self, a: &str, relation: Relation, b: &str) -> String {
        let people = self.puzzle.people;
        match (relation, self.puzzle.layout) {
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

    fn fitting(&self, miss: Miss) -> String {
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

    fn statement(&mut self, statement: &Statement) -> String {
        let same = |a: &Person, b: &Person| self.relate([a, b], |[a, b]| format!("{a} = {b}"));
        match statement {
            Statement::Same(a, Person::Someone(set))
            | Statement::Same(Person::Someone(set), a)
            | Statement::In(a, set) => self.is_in(&self.place(a), set),
            Statement::Same(a, b) => same(a, b),
            Statement::Either(a, b, c) => format!("({} xor {})", same(a, b), same(a, c)),
            Statement::Pairing(left, right) => {
                let matched = left.iter().map(|a| joined(right.iter().map(|b| same(a, b)), " \\/ ", "false"));
                joined([self.all_differ(left)].into_iter().chain(matched), " /\\ ", "true")
            }
            Statement::Distinct(people) => self.all_differ(people),
            Statement::At(a, Spot::Position(position)) => same(a, &Person::Seat(*position)),
            Statement::At(a, Spot::End) => self.relate([a], |[a]| format!("{a} in {{1, {}}}", self.puzzle.people)),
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
                let [own, other] = [first, second].map(|&category| &self.puzzle.categories[category].labels);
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
            Quantity::Label(item) => constant(self.puzzle.categories[item.category].values[item.index]),
            Quantity::Value(category, a) => (
                format!("{}[{}]", self.arrays[*category][1], self.item_at(*category, &self.place(a))),
                self.puzzle.categories[*category].denominator,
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
