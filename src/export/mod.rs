//! A puzzle as a MiniZinc model with the same number of solutions.
//!
//! It is written from the statements, not from the solver's constraints. That keeps it readable, and makes another
//! solver's agreement an independent check of the compiler.

mod statements;

use crate::base::number::{Number, scaled};
use crate::base::text::printable;
use crate::model::CategoryId;
use crate::model::{Layout, Miss, Puzzle, Side, Statement};
use std::collections::{BTreeMap, HashSet};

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
            .categories()
            .iter()
            .map(|category| [name(&category.name, "at"), name(&category.name, "value")])
            .collect();
        let items = puzzle
            .categories()
            .iter()
            .map(|category| category.labels.iter().map(|label| name(&category.name, label)).collect())
            .collect();
        Model {
            puzzle,
            arrays,
            items,
            scale: match &puzzle.kind {
                crate::model::PuzzleKind::Guess(game) => game.answer_reach.map_or(1, |(.., denominator)| denominator),
                crate::model::PuzzleKind::Grid(_) => 1,
            },
            variables: 0,
        }
    }

    fn declare_grid(&self) -> Vec<String> {
        let (puzzle, people) = (self.puzzle, self.puzzle.people());
        let mut lines = vec![format!("\ninclude \"alldifferent.mzn\";\n\nset of int: PLACE = 1..{people};")];
        if let Layout::Grid { columns, .. } = puzzle.layout() {
            lines.push(format!("array[PLACE] of int: grid_row = [(p - 1) div {columns} + 1 | p in PLACE];"));
            lines.push(format!("array[PLACE] of int: grid_column = [(p - 1) mod {columns} + 1 | p in PLACE];"));
        }
        for (index, category) in puzzle.category_ids().zip(puzzle.categories()) {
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
            for (item, (name, times)) in puzzle.logic_grid().items(index).zip(items.iter().zip(&category.times)) {
                let number = item.index + 1;
                if puzzle.logic_grid().is_definite(item) {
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
        let first = &self.items[puzzle.logic_grid().naming()][0];
        let pin = |why: &str, category: CategoryId| {
            format!("\n% {why}\nconstraint forall(p in PLACE)({}[p] = p);", self.arrays[category][0])
        };
        lines.extend(match puzzle.order() {
            Some(order) => Some(pin("These items are the places.", order)),
            None if puzzle.rotates() => Some(format!("\n% Rotations are one solution.\nconstraint {first} = 1;")),
            None => (!puzzle.has_positions())
                .then(|| pin("The people have no order, so one is fixed.", puzzle.logic_grid().naming())),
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
            format!("\nset of int: PLACE = 1..{};  % the guessers", puzzle.people()),
            format!("% Guesses, amounts and the answer are all multiplied by {}.", self.scale),
            format!("array[PLACE] of int: guess = {};", array(puzzle.guesses().iter().map(|guess| whole(guess.value)))),
            format!(
                "var {{{}}}: answer;",
                candidates
                    .filter(|answers| !answers.is_empty())
                    .unwrap_or(vec![Number::ZERO])
                    .into_iter()
                    .map(whole)
                    .collect::<Vec<_>>()
                    .join(", ")
            ),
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
        self.puzzle.categories().iter().zip(&self.arrays).map(line).collect()
    }
}
