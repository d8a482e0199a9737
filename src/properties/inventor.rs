//! Random puzzle files, with clues from the whole language.

use super::load;
use crate::base::budget::Budget;
use crate::base::random::Random;
use crate::file::{quoted, write};
use crate::resolve;
use crate::solve::{Solver, Verdict};

const NAMES: [&str; 7] = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus"];
const PETS: [&str; 7] = ["Dog", "Fox", "Eel", "Yak", "Owl", "Rock and Roll", "Ox"];
const AGES: [&str; 7] = ["20", "22.5", "25", "-30", "40", "45", "50"];

#[derive(Clone)]
pub struct Draft {
    pub head: String,
    pub clues: Vec<String>,
    /// Each category's name, items, and the rest of its table.
    pub categories: Vec<(&'static str, Vec<String>, String)>,
    pub tail: String,
    people: usize,
    /// A circle whose clues are to name no seat.
    turns: bool,
}

impl Draft {
    pub fn text(&self) -> String {
        let categories = self
            .categories
            .iter()
            .map(|(name, items, rest)| format!("{name} = {{ items = [{}]{rest} }}\n", items.join(", ")));
        let clues = write::strings(&self.clues);
        format!("{}clues = {clues}\n[categories]\n{}{}", self.head, categories.collect::<String>(), self.tail)
    }

    /// A puzzle with no clues, that is small enough to solve by brute force.
    pub fn small(random: &mut Random) -> Draft {
        Draft::blank(random, true)
    }

    pub fn blank(random: &mut Random, is_small: bool) -> Draft {
        let people = if is_small { 2 + random.below(3) } else { 4 + random.below(3) };
        let words = |words: &[&str]| words.iter().map(|word| quoted(word)).collect::<Vec<_>>();
        let times = [
            "\"any\"".into(),
            "\"at least once\"".into(),
            format!("[1, {}]", people - 1),
            format!("[{}, {}]", people / 2, people.div_ceil(2)),
        ];
        let scores = if people == 2 && random.one_in(2) { 70 } else { people + 1 };
        let mut extras = vec![
            ("pet", words(&PETS[..people]), String::new()),
            ("age", AGES[..people].iter().map(|age| age.to_string()).collect(), String::new()),
            ("kind", words(&["Knight", "Knave"]), format!(", times = {}", random.pick(&times).unwrap())),
            (
                "score",
                (101..101 + scores).map(|score| score.to_string()).collect(),
                ", times = \"at most once\"".into(),
            ),
            ("likes", words(&PETS[..people]), String::new()),
        ];
        random.shuffle(&mut extras);
        let is_crowded = is_small && (people == 4 || scores == 70);
        extras.truncate(if is_crowded { 1 } else { 2 + usize::from(!is_small && random.one_in(2)) });
        let has_age = extras.iter().any(|(name, ..)| *name == "age");
        let mut head = match random.below(6) {
            0 | 1 => "layout = \"none\"\n".into(),
            2 => "layout = \"circle\"\n".into(),
            3 if people % 2 == 0 => format!("layout = {{ rows = 2, columns = {} }}\n", people / 2),
            4 if has_age => "order = \"age\"\n".into(),
            _ => "layout = \"row\"\n".to_owned(),
        };
        if random.one_in(4) {
            head += "roles = [\"boss\"]\n";
        }
        let categories = [("name", words(&NAMES[..people]), String::new())].into_iter().chain(extras).collect();
        Draft {
            turns: head.contains("circle") && !random.one_in(3),
            head,
            clues: Vec::new(),
            categories,
            tail: "[groups]\npals = [\"Ann\", \"Bob\"]\n".into(),
            people,
        }
    }

    /// A clue that this puzzle accepts.
    pub fn clue(&self, random: &mut Random) -> String {
        let blank = Draft { clues: Vec::new(), ..self.clone() };
        let resolved = load(&blank.text());
        let still_turns =
            |clue: &String| load(&Draft { clues: vec![clue.clone()], ..self.clone() }.text()).puzzle.rotates();
        let mut inventor = Inventor { draft: self, random, variables: 0 };
        std::iter::repeat_with(|| inventor.statement(2))
            .find(|clue| resolved.statement(clue).is_ok() && (!self.turns || still_turns(clue)))
            .unwrap()
    }

    pub fn with_clues(mut self, count: usize, random: &mut Random) -> Draft {
        self.clues = (0..count).map(|_| self.clue(random)).collect();
        self
    }

    /// Adds clues that leave some solution, until there is only one or there are `most` clues.
    pub fn tightened(mut self, most: usize, random: &mut Random) -> Draft {
        for _ in 0..6 * most {
            self.clues.push(self.clue(random));
            let resolved = resolve::load(&self.text(), &Budget::UNLIMITED).unwrap();
            match Solver::new(&resolved.puzzle, &Budget::UNLIMITED).verdict(&resolved.puzzle.rules()).unwrap().0 {
                Verdict::None => _ = self.clues.pop(),
                Verdict::Several if self.clues.len() < most => {}
                _ => break,
            }
        }
        self
    }
}

struct Inventor<'a> {
    draft: &'a Draft,
    random: &'a mut Random,
    variables: usize,
}

impl Inventor<'_> {
    /// Fills in one of some forms: P is a person, S a set, N a number, Q a statement, C a comparison, K a category.
    fn one_of(&mut self, forms: &[&str], depth: usize) -> String {
        let (form, outer, mut text) = (*self.random.pick(forms).unwrap(), self.variables, String::new());
        for c in form.chars() {
            text += &match c {
                'P' => self.person(),
                'S' => self.one_of(&["{P, P}", "{P, P, P}", "pals", "Knight", "{Knave, P}"], 0),
                'N' => self.number(depth.saturating_sub(1)),
                'Q' => self.statement(depth.saturating_sub(1)),
                'C' => self.one_of(&["=", "!=", "<", "<=", ">", ">="], 0),
                'K' => self.random.pick(&self.draft.categories).unwrap().0.into(),
                'D' => (1 + self.random.below(self.draft.people)).to_string(),
                'X' => format!("x{outer}"),
                ':' => {
                    self.variables += 1;
                    ":".into()
                }
                other => other.into(),
            };
        }
        self.variables = outer;
        text
    }

    fn person(&mut self) -> String {
        let (name, items, _) = self.random.pick(&self.draft.categories).unwrap();
        match self.random.below(12) {
            0..6 if self.variables > 0 => format!("x{}", self.random.below(self.variables)),
            6 => self.random.pick(&["boss", "pals", "1", "2"]).unwrap().to_string(),
            _ => format!("{name}.{}", self.random.pick(items).unwrap().replace('"', "'")),
        }
    }

    fn number(&mut self, depth: usize) -> String {
        const PLAIN: [&str; 12] = [
            "age(P)",
            "age(P)",
            "score(P)",
            "score(P)",
            "position(P)",
            "distance(P, P)",
            "row(P)",
            "column(P)",
            "count(S)",
            "D",
            "2.5",
            "103",
        ];
        const NESTED: [&str; 16] = [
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
        ];
        let forms = if depth == 0 || self.random.one_in(2) { &PLAIN[..] } else { &NESTED[..] };
        self.one_of(forms, depth)
    }

    fn statement(&mut self, depth: usize) -> String {
        const PLAIN: [&str; 32] = [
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
        ];
        const NESTED: [&str; 13] = [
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
            "N C N",
        ];
        let forms = if depth == 0 || !self.random.one_in(3) { &PLAIN[..] } else { &NESTED[..] };
        let goes_deeper = forms.len() == NESTED.len() && self.random.one_in(4);
        self.one_of(forms, depth + usize::from(goes_deeper))
    }
}
