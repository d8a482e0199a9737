//! Random clues from the whole language.
//!
//! A clue is made by filling in forms. In a form, each of these letters stands for something random:
//!
//! | P | S | N | Q | C | K | D | X, Y |
//! | --- | --- | --- | --- | --- | --- | --- | --- |
//! | a person | a set | a number | a statement | a comparison | a category | a position | new variables |

use super::draft::Draft;
use super::{load, solver};
use crate::base::random::Random;
use crate::model::{Puzzle, Statement};
use crate::resolve::Resolved;
use crate::solve::Verdict;

const SETS: [&str; 5] = ["{P, P}", "{P, P, P}", "pals", "Knight", "{Knave, P}"];
const COMPARISONS: [&str; 6] = ["=", "!=", "<", "<=", ">", ">="];
const PLAIN_NUMBERS: &[&str] = &[
    "age(P)",
    "age(P)",
    "score(P)",
    "score(P)",
    "position(P)",
    "distance(P, P)",
    "row(P)",
    "column(P)",
    "count(S)",
    "floor(P)",
    "marks",
    "others(P)",
    "D",
    "2.5",
    "103",
];
const NESTED_NUMBERS: &[&str] = &[
    "(N + N)",
    "(N - N)",
    "(N * N)",
    "(N / 2)",
    "(N mod 3)",
    "(N mod -2.5)",
    "abs(N - N)",
    "(-N)",
    "min(N, N)",
    "max(N, N)",
    "count(Q, Q, Q)",
    "count(X: Q)",
    "count(X in S: Q)",
    "sum(X in S: N)",
    "max(X: N)",
    "min(X: N)",
    "count(X, Y: Q)",
    "sum(X, Y in S: N)",
];
const PLAIN_STATEMENTS: &[&str] = &[
    "P = P",
    "P != P",
    "P in S",
    "P not in S",
    "P = either P or P",
    "{P, P} = {P, P}",
    "distinct(P, P, P)",
    "P at D",
    "P not at D",
    "P at end",
    "P left_of P",
    "P right_of P by 2",
    "P not left_of P",
    "P above P",
    "P below P",
    "P next_to P",
    "P not next_to P",
    "P before P",
    "P not after P",
    "P between P and P",
    "P not between P and P",
    "P opposite P",
    "P before P before P",
    "K(P) = P",
    "K(P) in {P, P}",
    "K(P) C K(P)",
    "K(P) = K(P) + 1",
    "N C N",
    "N C N",
    "N in {N, N}",
    "odd(N)",
    "even(N)",
    "P not next_to S",
    "P not before {P, P}",
    "{P, P} not left_of P",
    "P != {P, P}",
    "P not at {D, D}",
    "P directly between P and P",
    "P not directly between P and S",
    "P at top",
    "P not at bottom",
    "P directly above P",
    "P somewhere above P",
    "P not somewhere below S",
    "P below P by 2",
    "alibi",
    "alike(P, P)",
    "time(P) = time(P) + 30 minutes",
    "time(P) - time(P) C 1 hour",
    "time(P) C 11:45pm",
    "weight(P) C weight(P) + 5 lbs",
];
const NESTED_STATEMENTS: &[&str] = &[
    "not (Q)",
    "(Q) and (Q)",
    "(Q) or (Q)",
    "(Q) or (Q) or (Q)",
    "(Q) xor (Q)",
    "(Q) iff (Q)",
    "if (Q) then (Q)",
    "if (Q) then (Q) else (Q)",
    "all(X: Q)",
    "any(X: Q)",
    "all(X in S: Q)",
    "any(X in S: Q)",
    "all(X, Y in S: Q)",
    "any(X, Y: Q)",
    "P says Q",
    "P says Q",
    "N C N",
];

impl Draft {
    pub fn with_random_clues(&self, count: usize, random: &mut Random) -> Draft {
        let inventor = Inventor::new(self);
        self.with_clues((0..count).map(|_| inventor.clue(random).text).collect())
    }

    /// A clue that this puzzle accepts.
    pub fn random_clue(&self, random: &mut Random) -> String {
        Inventor::new(self).clue(random).text
    }

    /// Takes random clues that leave some solution, until there is only one or there are `most` clues.
    pub fn tightened(&self, most: usize, random: &mut Random) -> Draft {
        let inventor = Inventor::new(self);
        let mut solver = solver(inventor.puzzle());
        let (mut clues, mut rules) = (Vec::new(), Vec::new());
        for _ in 0..6 * most {
            let clue = inventor.clue(random);
            rules.push(solver.add(clue.statement));
            let (verdict, _) = solver.verdict(&rules).unwrap();
            if verdict == Verdict::None {
                rules.pop();
                continue;
            }
            clues.push(clue.text);
            if verdict == Verdict::Unique || clues.len() == most {
                break;
            }
        }
        self.with_clues(clues)
    }
}

pub struct InventedClue {
    pub text: String,
    pub statement: Statement,
}

/// Invents clues for one draft.
pub struct Inventor<'a> {
    draft: &'a Draft,
    /// The draft without its clues.
    blank: Resolved,
}

impl<'a> Inventor<'a> {
    pub fn new(draft: &'a Draft) -> Self {
        let mut blank = load(&draft.with_clues(Vec::new()).text());
        if !draft.rotates {
            blank.puzzle = blank.puzzle.with_fixed_seats().into();
        }
        Inventor { draft, blank }
    }

    /// The puzzle with no clues. It rotates only if the clues will name no seat.
    pub fn puzzle(&self) -> &Puzzle {
        &self.blank.puzzle
    }

    /// Many forms do not suit a given puzzle, so this tries until one does.
    pub fn clue(&self, random: &mut Random) -> InventedClue {
        loop {
            let text = FormFiller { draft: self.draft, random, variables: 0 }.statement(2);
            if let Ok(statement) = self.blank.statement(&text)
                && !self.stops_rotation(&text)
            {
                return InventedClue { text, statement };
            }
        }
    }

    fn stops_rotation(&self, clue: &str) -> bool {
        self.draft.rotates && !load(&self.draft.with_clues(vec![clue.to_owned()]).text()).puzzle.rotates()
    }
}

/// In its methods, `depth` is how much further nested forms may go.
struct FormFiller<'a> {
    draft: &'a Draft,
    random: &'a mut Random,
    /// How many variables are in scope. They are called `x0`, `x1` and so on.
    variables: usize,
}

impl FormFiller<'_> {
    fn one_of(&mut self, forms: &[&str], depth: usize) -> String {
        let form = *self.random.pick(forms).unwrap();
        let outer_variables = self.variables;
        let mut text = String::new();
        for letter in form.chars() {
            text += &match letter {
                'P' => self.person(),
                'S' => self.one_of(&SETS, 0),
                'N' => self.number(depth.saturating_sub(1)),
                'Q' => self.statement(depth.saturating_sub(1)),
                'C' => self.one_of(&COMPARISONS, 0),
                'K' => self.random.pick(&self.draft.categories).unwrap().name.into(),
                'D' => (1 + self.random.below(self.draft.people)).to_string(),
                'X' => format!("x{outer_variables}"),
                'Y' => format!("x{}", outer_variables + 1),
                other => other.into(),
            };
            // New variables are in scope from their colon to the end of the form.
            if letter == ':' {
                self.variables += form.matches(['X', 'Y']).count();
            }
        }
        self.variables = outer_variables;
        text
    }

    fn person(&mut self) -> String {
        let category = self.random.pick(&self.draft.categories).unwrap();
        match self.random.below(12) {
            0..6 if self.variables > 0 => format!("x{}", self.random.below(self.variables)),
            6 => self.random.pick(&["boss", "pals", "1", "2"]).unwrap().to_string(),
            _ => format!("{}.{}", category.name, self.random.pick(&category.items).unwrap()),
        }
    }

    fn number(&mut self, depth: usize) -> String {
        if depth == 0 || self.random.one_in(2) {
            self.one_of(PLAIN_NUMBERS, depth)
        } else {
            self.one_of(NESTED_NUMBERS, depth)
        }
    }

    fn statement(&mut self, depth: usize) -> String {
        if depth == 0 || !self.random.one_in(3) {
            return self.one_of(PLAIN_STATEMENTS, depth);
        }
        let depth = if self.random.one_in(4) { depth + 1 } else { depth };
        self.one_of(NESTED_STATEMENTS, depth)
    }
}
