//! The way in: a clue of one or more sentences, to a rule and what had to be assumed for it.

use super::cast::Cast;
use super::context::{Context, Who};
use super::doubts::{Choices, Doubt};
use super::kind::Kind;
use super::lexicon::{Dimension, WORDS};
use super::mentions::Latitude;
use super::rule::RuleText;
use super::sentence::{self, MOST_WORDS, ParsedSentence};
use super::symbol::Symbol;
use super::symbols::symbols;
use super::words::{Token, sentences, tokens};
use crate::clue::kept_apart;
use crate::model::{CategoryId, ItemId, Person, Spot, Statement};
use crate::resolve::Resolved;

/// Reads English about one puzzle.
pub struct Reader<'p> {
    pub(super) cast: Cast<'p>,
    pub(super) resolved: &'p Resolved,
}

/// A clue whose structure is known. Its meaning may still depend on choices.
pub struct ParsedClue<'t>(Vec<ParsedSentence<'t>>);

/// What a clue was taken to mean.
#[derive(Clone, Debug, Default)]
pub struct Interpretation {
    /// Absent if nothing was read.
    pub rule: Option<(String, Statement)>,
    pub doubts: Vec<Doubt>,
    /// The sentences that may state a fact, and were not read.
    pub unread: Vec<String>,
}

impl Interpretation {
    /// Whether it has a rule, and that rests on no guess.
    pub fn is_sure(&self) -> bool {
        self.rule.is_some() && self.unread.is_empty() && !self.doubts.iter().any(Doubt::is_guess)
    }
}

impl<'p> Reader<'p> {
    /// `headings` has any other text that is about each category. There is no reader for a guess puzzle.
    pub fn new(resolved: &'p Resolved, headings: &[String]) -> Option<Self> {
        (!resolved.puzzle.categories().is_empty()).then(|| Reader { cast: Cast::new(resolved, headings), resolved })
    }

    /// What a category measures, if its items have an order.
    pub fn dimension(&self, category: CategoryId) -> Option<Dimension> {
        self.cast.profiles[category.index()].dimension
    }

    /// The kind and the text of each word or mention. `None` if nothing is mentioned.
    pub fn words_round_mentions(&self, text: &str) -> Option<Vec<(Kind, String)>> {
        let words = tokens(text);
        let symbols = symbols(text, &words[..words.len().min(MOST_WORDS)], &self.cast, Latitude::Usual);
        let has_mention = symbols.iter().any(|symbol| symbol.kind == Kind::Item);
        has_mention.then(|| symbols.into_iter().map(|symbol| (symbol.kind, symbol.word.text)).collect())
    }

    /// How many of a clue's mentions are of an item that just one person has.
    pub fn definite_mentions(&self, clue: &ParsedClue) -> usize {
        let is_definite = |item: &ItemId| self.cast.puzzle.category(item.category).times[item.index].most == 1;
        clue.symbols().filter(|symbol| symbol.kind == Kind::Item && symbol.items.iter().any(is_definite)).count()
    }

    /// Whether a clue has so few words that neither the lists nor the puzzle have that they can hardly hide a meaning.
    pub fn is_plain(&self, clue: &ParsedClue) -> bool {
        const MOST_UNKNOWN: usize = 2;
        let is_unknown = |word: &&Token| !self.cast.is_own_word(word) && !WORDS.ties(&word.stem);
        // "The girl with the dog" may say more than the items can show.
        let may_name_a_group = |symbol: &Symbol| {
            let is_gendered = WORDS.of_story("gendered").contains(&symbol.word.text);
            (is_gendered || symbol.kind == Kind::Word) && !self.cast.nouns_for_all.contains(&symbol.word.stem)
        };
        let may_be_about_a_group = !self.cast.puzzle.groups.is_empty() && clue.symbols().any(may_name_a_group);
        // Where nothing else relates two mentions, one such word may be the whole meaning.
        let is_bare =
            clue.symbols().all(|symbol| symbol.kind.is_soft() || matches!(symbol.kind, Kind::Item | Kind::Not));
        let may_link = |word: &Token| WORDS.may_be_verb(&word.text, Kind::Word) || word.text.ends_with("en");
        let unknown: Vec<&Token> = clue.unknown_words().filter(is_unknown).collect();
        let may_hide_a_meaning = unknown.len() > MOST_UNKNOWN || (is_bare && unknown.into_iter().any(may_link));
        !may_hide_a_meaning && !clue.has_gender() && !may_be_about_a_group
    }

    /// A clue's text with each mistyped name put right. `None` if it seems to have none.
    pub fn respelled(&self, text: &str, clue: &ParsedClue) -> Option<String> {
        // A sentence that makes sense as it stands may well have a word that is close to a name.
        let is_suspect = |word: &Token| {
            clue.0.iter().any(|sentence| {
                let is_in_doubt =
                    |symbol: &Symbol| symbol.is_doubtful || (symbol.kind == Kind::Word && !sentence.has_claim());
                sentence.symbols.iter().any(|symbol| symbol.word.is(&word.text) && is_in_doubt(symbol))
            })
        };
        let mut respelled = text.to_owned();
        for word in tokens(text).iter().rev().filter(|word| is_suspect(word)) {
            if let Some(item) = self.cast.mistyped_for(word) {
                respelled.replace_range(word.span.clone(), self.cast.puzzle.label(item));
            }
        }
        (respelled != text).then_some(respelled)
    }

    pub fn parse<'t>(&self, clue: &'t str) -> ParsedClue<'t> {
        ParsedClue(sentences(clue).into_iter().flat_map(|span| sentence::parse(&clue[span], &self.cast)).collect())
    }

    pub fn interpret(&self, clue: &ParsedClue, choices: &Choices) -> Interpretation {
        let mut interpretation = Interpretation::default();
        let mut rules = Vec::new();
        let mut last_subject = None;
        for sentence in &clue.0 {
            let mut context = Context::new(&self.cast, sentence.text, &sentence.symbols, choices, last_subject.take());
            match sentence.rule(&mut context).and_then(|rule| Some((self.statement(&rule)?, rule))) {
                Some(read) => {
                    rules.push(read);
                    interpretation.doubts.append(&mut context.doubts);
                }
                None if sentence.may_state_a_fact() => {
                    interpretation.unread.push(sentence.text.to_owned());
                    context.last_subject = sentence.only_mention().map(Who::Item);
                }
                None => {}
            }
            last_subject = context.last_subject;
        }
        interpretation.rule = match rules.len() {
            1 => rules.pop().map(|(whole, _)| whole),
            _ => RuleText::joined(rules.into_iter().map(|(_, rule)| rule).collect(), "and")
                .and_then(|rule| self.statement(&rule)),
        };
        interpretation
    }

    /// The language has the last word on whether a rule means anything.
    fn statement(&self, rule: &RuleText) -> Option<(String, Statement)> {
        let text = kept_apart(rule.text.clone(), self.resolved.names.labels());
        let statement = self.resolved.statement(&text).ok().filter(|statement| !makes_two_one(statement))?;
        Some((text, statement))
    }
}

/// Whether a statement gives someone two items of one category, or two positions, or everyone one item.
/// No clue means that, so a sentence such as "Ann prefers the dog to the cat" has been misread.
fn makes_two_one(statement: &Statement) -> bool {
    let parts = match statement {
        Statement::And(parts) => parts,
        Statement::All(_, each) => return matches!(**each, Statement::Same(Person::Variable(_), Person::Item(_))),
        _ => return false,
    };
    let mut ties = Vec::new();
    for part in parts {
        match part {
            Statement::Same(a, b) => ties.extend([(a, b.clone()), (b, a.clone())]),
            Statement::At(person, Spot::Position(seat)) => ties.push((person, Person::Seat(*seat))),
            _ => {}
        }
    }
    let are_rivals = |a: &Person, b: &Person| match (a, b) {
        (Person::Item(a), Person::Item(b)) => a.category == b.category && a != b,
        (Person::Seat(a), Person::Seat(b)) => a != b,
        _ => false,
    };
    let has_rival = |(person, own): &(&Person, Person)| {
        !matches!(person, Person::Someone(_))
            && ties.iter().any(|(same, other)| same == person && are_rivals(own, other))
    };
    ties.iter().any(has_rival) || parts.iter().any(makes_two_one)
}

impl ParsedClue<'_> {
    fn symbols(&self) -> impl Iterator<Item = &Symbol> {
        self.0.iter().flat_map(|sentence| &sentence.symbols)
    }

    /// Whether it has a superlative or a place, or says how many have some item.
    pub fn ranks_or_counts(&self) -> bool {
        let has = |kinds: &[Kind]| self.symbols().any(|symbol| kinds.contains(&symbol.kind));
        let counts = has(&[Kind::Number, Kind::One, Kind::Nobody])
            && self.symbols().filter(|symbol| symbol.kind == Kind::Item).count() == 1;
        counts || has(&[Kind::Superlative, Kind::Ordinal, Kind::Middle, Kind::NextTo, Kind::Than])
    }

    /// The words, such as "not" and "left", that do more than mention items and tie them together.
    pub fn frame(&self) -> Vec<String> {
        let is_of_frame = |symbol: &&Symbol| !symbol.kind.is_soft() && !matches!(symbol.kind, Kind::Item | Kind::Comma);
        self.symbols().filter(is_of_frame).map(|symbol| symbol.word.text.clone()).collect()
    }

    /// Whether it has words such as "oldest" and "last", whose rule has an item or a place that a longer list may change.
    pub fn speaks_of_ranks(&self) -> bool {
        use Kind::*;
        let is_from_right =
            |symbol: &Symbol| symbol.kind == Right && self.symbols().any(|other| matches!(other.kind, Ordinal | Far));
        self.symbols().any(|symbol| {
            matches!(symbol.kind, Superlative | Last | Middle | End | Top | Rightmost) || is_from_right(symbol)
        })
    }

    /// Whether someone says something in it.
    pub fn has_speech(&self) -> bool {
        self.symbols().any(|symbol| matches!(symbol.kind, Kind::Says | Kind::Quote))
    }

    /// The words that were taken to add nothing, though they are in no list.
    pub fn unknown_words(&self) -> impl Iterator<Item = &Token> {
        let is_unknown = |symbol: &&Symbol| symbol.kind == Kind::Word && WORDS.dimensions(&symbol.word.stem).is_empty();
        self.symbols().filter(is_unknown).map(|symbol| &symbol.word)
    }

    /// Whether it has "his" or "her", which may tell something that the items do not.
    fn has_gender(&self) -> bool {
        self.symbols().any(|symbol| WORDS.kind(&symbol.word.text) == Some(Kind::Gendered))
    }
}
