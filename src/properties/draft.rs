//! Random puzzle files, in parts that a test can change.

use crate::base::random::Random;
use serde_json::json;

const NAMES: [&str; 6] = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"];
const PETS: [&str; 6] = ["Dog", "Fox", "Eel", "Yak", "Owl", "Rock and Roll"];
const AGES: [&str; 6] = ["20", "22.5", "25", "-30", "40", "45"];
/// Unevenly spaced, and across midnight.
const TIMES: [&str; 6] = ["11pm", "11:30pm", "12:15am", "12:45am", "1am", "2am"];
const WEIGHTS: [&str; 6] = ["5 lbs", "10 lbs", "12.5 lbs", "15 lbs", "20 lbs", "30 lbs"];
/// Too many items for one word of bits.
const MANY_SCORES: usize = 70;

#[derive(Clone)]
pub struct Draft {
    /// The lines above the clues.
    pub head: String,
    pub clues: Vec<String>,
    pub categories: Vec<DraftCategory>,
    /// The tables below the categories.
    pub tail: String,
    pub people: usize,
    /// It is a circle, and its clues are to name no seat.
    pub rotates: bool,
}

#[derive(Clone)]
pub struct DraftCategory {
    pub name: &'static str,
    /// As TOML values.
    pub items: Vec<String>,
    /// As a TOML value.
    times: Option<String>,
}

impl DraftCategory {
    fn of_words(name: &'static str, words: &[&str]) -> Self {
        DraftCategory { name, items: words.iter().map(|word| format!("'{word}'")).collect(), times: None }
    }

    fn of_numbers(name: &'static str, numbers: impl Iterator<Item = impl ToString>) -> Self {
        DraftCategory { name, items: numbers.map(|number| number.to_string()).collect(), times: None }
    }

    fn used(self, times: &str) -> Self {
        DraftCategory { times: Some(times.to_owned()), ..self }
    }

    fn line(&self) -> String {
        let (name, items) = (self.name, self.items.join(", "));
        match &self.times {
            Some(times) => format!("'{name}' = {{ items = [{items}], times = {times} }}\n"),
            None => format!("'{name}' = [{items}]\n"),
        }
    }
}

/// One category of every sort, in a random order.
fn assorted_categories(people: usize, scores: usize, random: &mut Random) -> Vec<DraftCategory> {
    let shares = [
        "'any'".to_owned(),
        "'at least once'".to_owned(),
        format!("[1, {}]", people - 1),
        format!("[{}, {}]", people / 2, people.div_ceil(2)),
    ];
    let mut categories = vec![
        DraftCategory::of_words("pet", &PETS[..people]),
        DraftCategory::of_numbers("age", AGES[..people].iter()),
        if random.one_in(3) {
            DraftCategory::of_words("weight", &WEIGHTS[..people])
        } else {
            DraftCategory::of_words("time", &TIMES[..people])
        },
        DraftCategory::of_words("kind", &["Knight", "Knave"]).used(random.pick(&shares).unwrap()),
        DraftCategory::of_numbers("score", 101..101 + scores).used("'at most once'"),
        // The same labels as `pet`.
        DraftCategory::of_words("likes", &PETS[..people]),
    ];
    random.shuffle(&mut categories);
    categories
}

/// Definitions that use one another, in no order. Knights and knaves may be left to their usual ways.
fn definitions(categories: &[DraftCategory], random: &mut Random) -> String {
    let DraftCategory { name, items, .. } = &categories[1];
    let has_knights = categories.iter().any(|category| category.name == "kind");
    let honesty = match random.below(3) {
        0 if has_knights => "",
        1 => "'truthful(x)' = 'marked(x)'\n'lying(x)' = 'x = Bob and not marked(x)'\n",
        _ => "'truthful(x)' = 'not marked(x)'\n",
    };
    format!(
        "[definitions]\n{honesty}alibi = 'alike(Ann, Bob) or marks > 1'\n'alike(a, b)' = 'marked(a) iff marked(b)'\n\
         marks = 'count(x0: marked(x0))'\n'others(x)' = 'count(y: y != x and marked(y))'\n\
         'marked(x)' = \"x = {name}.{}\"\n",
        items[0]
    )
}

impl Draft {
    /// A puzzle with no clues, that is small enough to solve by brute force.
    pub fn small(random: &mut Random) -> Draft {
        let people = 2 + random.below(3);
        let scores = if people == 2 && random.one_in(2) { MANY_SCORES } else { people + 1 };
        let mut categories = assorted_categories(people, scores, random);
        categories.truncate(if people == 4 || scores == MANY_SCORES { 1 } else { 2 });
        Draft::blank(people, categories, random)
    }

    /// A puzzle with no clues, of the size that people solve.
    pub fn large(random: &mut Random) -> Draft {
        let people = 4 + random.below(3);
        let mut categories = assorted_categories(people, people + 1, random);
        categories.truncate(if random.one_in(2) { 3 } else { 2 });
        Draft::blank(people, categories, random)
    }

    fn blank(people: usize, mut categories: Vec<DraftCategory>, random: &mut Random) -> Draft {
        const CIRCLE: &str = "layout = 'circle'\n";
        let has_age = categories.iter().any(|category| category.name == "age");
        let layout = match random.below(7) {
            0 | 1 => "layout = 'none'\n".to_owned(),
            2 => CIRCLE.to_owned(),
            3 if people.is_multiple_of(2) => format!("layout = {{ rows = 2, columns = {} }}\n", people / 2),
            4 if has_age => "order = 'age'\n".to_owned(),
            5 => "layout = 'floors'\n".to_owned(),
            _ => "layout = 'row'\n".to_owned(),
        };
        let roles = if random.one_in(4) { "roles = ['boss']\n" } else { "" };
        categories.insert(0, DraftCategory::of_words("name", &NAMES[..people]));
        Draft {
            rotates: layout == CIRCLE && !random.one_in(3),
            head: layout + roles,
            clues: Vec::new(),
            tail: format!("[groups]\npals = ['Ann', 'Bob']\n{}", definitions(&categories, random)),
            categories,
            people,
        }
    }

    pub fn text(&self) -> String {
        let categories: String = self.categories.iter().map(DraftCategory::line).collect();
        format!("{}clues = {}\n[categories]\n{categories}{}", self.head, json!(self.clues), self.tail)
    }

    /// The same file, with other clues.
    pub fn with_clues(&self, clues: Vec<String>) -> Draft {
        Draft { clues, ..self.clone() }
    }

    pub fn add_questions(&mut self, asks: &[String]) {
        self.tail += "[questions]\n";
        for (index, ask) in asks.iter().enumerate() {
            self.tail += &format!("q{index} = {}\n", json!(ask));
        }
    }
}
