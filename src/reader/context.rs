//! What is known while one sentence is given its meaning.

use super::cast::Cast;
use super::doubts::{Choices, Doubt};
use super::kind::Kind;
use super::rule::RuleText;
use super::symbol::Symbol;
use crate::base::number::{self, Number};
use crate::model::{CategoryId, ItemId, Puzzle, Times};
use crate::resolve::Lexicon;
use std::ops::Range;

/// One person, as a rule can speak of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    Item(ItemId),
    /// From 0.
    Seat(usize),
    Variable(String),
    /// No one, but a number that stands where a person would in a comparison.
    Figure(Number),
}

impl Who {
    /// Whether two of some people could be the same. Two items of one category cannot, nor can two seats.
    pub fn may_be_one(people: &[Who]) -> bool {
        let are_of_a_kind = |pair: &[Who]| match pair {
            [Who::Item(a), Who::Item(b)] => a.category == b.category,
            _ => matches!(pair, [Who::Seat(_), Who::Seat(_)]),
        };
        !people.windows(2).all(are_of_a_kind)
    }
}

pub struct Context<'a> {
    pub cast: &'a Cast<'a>,
    pub lexicon: Lexicon<'a>,
    pub sentence: &'a str,
    pub symbols: &'a [Symbol],
    pub choices: &'a Choices,
    pub doubts: Vec<Doubt>,
    /// What the descriptions in the clause so far take for granted: "the man with the fox in the red house".
    pub granted: Vec<RuleText>,
    /// What is said in passing anywhere in the sentence. It holds even if it stands inside an "if" or an "or".
    pub asides: Vec<RuleText>,
    /// The variables for people in the clause so far who are only described.
    pub unnamed: Vec<String>,
    /// How many variables have been made.
    pub variables: usize,
    pub speaker: Option<Who>,
    /// Whom "he" or "she" would be.
    pub last_subject: Option<Who>,
    /// Whom "they" would be.
    pub last_pair: Option<[Who; 2]>,
}

impl<'a> Context<'a> {
    pub fn new(
        cast: &'a Cast<'a>,
        sentence: &'a str,
        symbols: &'a [Symbol],
        choices: &'a Choices,
        last_subject: Option<Who>,
    ) -> Self {
        Context {
            cast,
            lexicon: cast.lexicon,
            sentence,
            symbols,
            choices,
            doubts: Vec::new(),
            granted: Vec::new(),
            asides: Vec::new(),
            unnamed: Vec::new(),
            variables: 0,
            speaker: None,
            last_subject,
            last_pair: None,
        }
    }

    pub fn puzzle(&self) -> &'a Puzzle {
        self.cast.puzzle
    }

    /// Some symbols as they were written, in quotes.
    pub fn quoted(&self, symbols: &Range<usize>) -> String {
        let (first, last) = (&self.symbols[symbols.start], &self.symbols[symbols.end - 1]);
        let (start, end) = (first.span().start.min(last.span().start), first.span().end.max(last.span().end));
        format!("“{}”", &self.sentence[start..end])
    }

    /// The index of the option to take.
    pub fn choose(&mut self, topic: String, options: Vec<String>) -> usize {
        self.record(topic, options, false)
    }

    /// The same, where the first option is what is always meant unless the clues show otherwise.
    pub fn follow_convention(&mut self, topic: &str, options: [&str; 2]) -> usize {
        self.record(topic.into(), options.map(String::from).into(), true)
    }

    pub fn assume(&mut self, assumption: String) {
        self.record(assumption.clone(), vec![assumption], false);
    }

    fn record(&mut self, topic: String, options: Vec<String>, is_convention: bool) -> usize {
        let chosen = self.choices.of(&topic).min(options.len() - 1);
        if self.doubts.iter().all(|doubt| doubt.topic != topic) {
            self.doubts.push(Doubt { topic, options, chosen, is_convention });
        }
        chosen
    }

    pub fn new_variable(&mut self) -> String {
        loop {
            self.variables += 1;
            let name = if self.variables == 1 { "x".into() } else { format!("x{}", self.variables) };
            if !self.lexicon.names.is_taken(&name) {
                return name;
            }
        }
    }

    pub fn spell(&self, who: &Who) -> String {
        match (who, self.puzzle().order()) {
            (Who::Item(item), _) => self.lexicon.spell(*item),
            (Who::Seat(position), Some(order)) => self.lexicon.spell(order.item(*position)),
            (Who::Seat(position), None) => (position + 1).to_string(),
            (Who::Variable(name), _) => name.clone(),
            (Who::Figure(value), _) => number::show(*value),
        }
    }

    pub fn listed(&self, people: &[Who]) -> String {
        people.iter().map(|who| self.spell(who)).collect::<Vec<_>>().join(", ")
    }

    /// The nouns in "Ann's age" and "the age of Ann", by their indices.
    pub fn owned_nouns(&self) -> impl Iterator<Item = usize> + use<'a> {
        let symbols = self.symbols;
        let is_owned = move |&index: &usize| {
            let is_before_of =
                symbols[index - 1].word.is("the") && symbols.get(index + 1).is_some_and(|next| next.kind == Kind::Of);
            symbols[index].kind.is_noun() && (symbols[index - 1].is_possessive || is_before_of)
        };
        (1..symbols.len()).filter(is_owned)
    }

    /// The category with an order that a noun is the name of.
    pub fn measure_named(&self, noun: usize) -> Option<CategoryId> {
        self.category_named(noun).filter(|id| self.cast.profiles[id.index()].dimension.is_some())
    }

    pub fn category_named(&self, noun: usize) -> Option<CategoryId> {
        let is_named = |id: &CategoryId| {
            let profile = &self.cast.profiles[id.index()];
            profile.name == [&*self.symbols[noun].word.stem]
        };
        self.puzzle().category_ids().find(is_named)
    }

    /// Whether just one person has an item.
    pub fn is_definite(&self, item: ItemId) -> bool {
        self.puzzle().category(item.category).times[item.index] == Times::ONCE
    }
}
