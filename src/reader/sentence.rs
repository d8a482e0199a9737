//! One sentence: its structure, found with as few guesses as will do, and then its rule.

use super::cast::Cast;
use super::context::{Context, Who};
use super::doubts::Choices;
use super::kind::Kind;
use super::mentions::Latitude;
use super::rule::RuleText;
use super::symbol::Symbol;
use super::symbols::symbols;
use super::tree::Proposition;
use super::words::{Token, tokens};
use super::{build, stretches};
use crate::base::problem::Span;
use crate::model::ItemId;
use std::ops::Range;

/// A longer sentence is not read. This and the other bounds here limit the time for each sentence, so the time for a text
/// is linear in its length.
pub const MOST_WORDS: usize = 120;
/// The same goes for a sentence with more marks than this that open a statement inside another.
const MOST_NESTING: usize = 8;
const MOST_CUTS: usize = 3;

pub struct ParsedSentence<'t> {
    pub text: &'t str,
    pub symbols: Vec<Symbol>,
    /// With the symbols of any remark after it.
    claim: Option<(Proposition, Option<Range<usize>>)>,
    /// It is only a guess that this part of a sentence can stand alone.
    is_fragment: bool,
}

/// There is more than one if the sentence has to be read in parts.
pub fn parse<'t>(text: &'t str, cast: &Cast) -> Vec<ParsedSentence<'t>> {
    let words = tokens(text);
    let as_written =
        ParsedSentence::new(text, symbols(text, &words[..words.len().min(MOST_WORDS)], cast, Latitude::Usual), cast);
    if words.len() > MOST_WORDS {
        return vec![ParsedSentence { claim: None, ..as_written }];
    }
    // The entries of "exactly one of the following is true: A; B" are no facts, so none may be read on its own.
    let is_list_of_claims = words.iter().skip_while(|word| !word.is(":")).any(|word| word.is(";"))
        && words.iter().take_while(|word| !word.is(":")).any(|word| word.is("true") || word.is("false"));
    if is_list_of_claims {
        return vec![ParsedSentence { claim: None, ..as_written }];
    }
    // A semicolon mostly parts two sentences, but it may part the entries of a list.
    if let Some(semicolon) = words.iter().find(|word| word.is(";") && !text.contains(['"', '“'])) {
        let [first, rest] = [&text[..semicolon.span.start], &text[semicolon.span.end..]].map(str::trim);
        let first = whole(first, cast);
        if first.claim.is_some() || as_written.claim.is_none() {
            return std::iter::once(first).chain(parse(rest, cast)).collect();
        }
    }
    let whole = stretched(as_written, &words, cast);
    if whole.claim.is_some() {
        return vec![whole];
    }
    let gist = || stretches::gist(&whole.symbols, cast).map(|symbols| ParsedSentence::new(text, symbols, cast));
    gist()
        .filter(|gist| gist.claim.is_some())
        .map(|gist| vec![gist])
        .or_else(|| in_parts(&whole, cast))
        .unwrap_or_else(|| vec![whole])
}

fn whole<'t>(text: &'t str, cast: &Cast) -> ParsedSentence<'t> {
    let words = tokens(text);
    stretched(ParsedSentence::new(text, symbols(text, &words, cast, Latitude::Usual), cast), &words, cast)
}

/// If a sentence makes no sense, looks for its items more narrowly or more widely, and then passes over some words.
fn stretched<'t>(as_written: ParsedSentence<'t>, words: &[Token], cast: &Cast) -> ParsedSentence<'t> {
    if as_written.claim.is_some() {
        return as_written;
    }
    let text = as_written.text;
    let with_other_items =
        [Latitude::Narrow, Latitude::Wide].into_iter().map(|latitude| symbols(text, words, cast, latitude));
    let others = with_other_items.chain(stretches::stretches(&as_written.symbols, cast));
    let found = others.map(|symbols| ParsedSentence::new(text, symbols, cast)).find(|other| other.claim.is_some());
    found.unwrap_or(as_written)
}

/// Cuts a sentence at an "and" or a "but", so that what cannot be read does not take the rest with it.
fn in_parts<'t>(sentence: &ParsedSentence<'t>, cast: &Cast) -> Option<Vec<ParsedSentence<'t>>> {
    use Kind::*;
    let ties_clauses = |symbol: &Symbol| {
        matches!(
            symbol.kind,
            If | Iff | OnlyIf | Unless | ItIsFalse | Says | Quote | TheOther | Between | NotBoth | OrBoth
        )
    };
    if sentence.symbols.iter().any(ties_clauses) {
        return None;
    }
    let is_cut = |pair: &&[Symbol]| {
        pair[1].kind == But || (pair[0].kind == Comma && (pair[1].kind == And || pair[1].word.is("so")))
    };
    let cuts: Vec<Span> = sentence.symbols.windows(2).filter(is_cut).map(|pair| pair[1].span()).collect();
    cuts.into_iter().take(MOST_CUTS).find_map(|cut| {
        let texts = [sentence.text[..cut.start].trim_end_matches([' ', ',']), sentence.text[cut.end..].trim_start()];
        let parts = texts.map(|text| ParsedSentence { is_fragment: true, ..whole(text, cast) });
        // "… but she changed her mind" takes back what came before.
        let names_items = parts.iter().all(|part| part.symbols.iter().any(|symbol| symbol.kind == Item));
        (names_items && parts.iter().any(|part| part.claim.is_some())).then(|| parts.into())
    })
}

impl<'t> ParsedSentence<'t> {
    /// It has a claim only if that means something in the puzzle.
    fn new(text: &'t str, symbols: Vec<Symbol>, cast: &Cast) -> Self {
        let opens = |symbol: &&Symbol| {
            matches!(symbol.kind, Kind::Says | Kind::Colon | Kind::Quote | Kind::ItIsFalse | Kind::Who)
        };
        let claim = (symbols.iter().filter(opens).count() <= MOST_NESTING).then(|| build::claim(&symbols)).flatten();
        let mut sentence = ParsedSentence { text, symbols, claim, is_fragment: false };
        // Whom a pronoun is, is not known yet. Anyone will do to see whether the rest makes sense.
        let anyone = Some(Who::Variable("x".into()));
        if sentence.rule(&mut Context::new(cast, text, &sentence.symbols, &Choices::default(), anyone)).is_none() {
            sentence.claim = None;
        }
        sentence
    }

    pub fn has_claim(&self) -> bool {
        self.claim.is_some()
    }

    pub fn rule(&self, context: &mut Context) -> Option<RuleText> {
        let (claim, remark) = self.claim.as_ref()?;
        let rule = context.claim(claim).filter(|_| !context.mixes_up_nouns())?;
        if let Some(remark) = remark {
            context.assume(format!("{} is ignored", context.quoted(&(remark.start + 1..remark.end))));
        }
        for (index, symbol) in self.symbols.iter().enumerate() {
            // The "not" of "wouldn't" is a symbol of its own.
            let is_contracted = self
                .symbols
                .get(index + 1)
                .is_some_and(|not| not.kind == Kind::Not && not.span().start < symbol.span().end);
            let written = || match symbol.taken_as {
                None if is_contracted => format!("“{}”", symbol.word.text),
                _ => context.quoted(&(index..index + 1)),
            };
            match symbol.taken_as {
                Some(words) => context.assume(format!("{} is taken to mean “{words}”", written())),
                None if symbol.is_doubtful && symbol.kind != Kind::Item => {
                    context.assume(format!("{} is ignored", written()))
                }
                None if symbol.is_strange_link && symbol.kind == Kind::Word => {
                    context.assume(format!("{} is taken to tie a person to an item", written()))
                }
                None => {}
            }
        }
        if self.is_fragment {
            context.assume(format!("“{}” is taken to hold by itself", self.text));
        }
        RuleText::joined([std::mem::take(&mut context.asides), vec![rule]].concat(), "and")
    }

    /// The item that it starts with, if it mentions no other. A later "she" is most likely about that one.
    pub fn only_mention(&self) -> Option<ItemId> {
        let (first, rest) = self.symbols.split_first()?;
        let is_alone = !first.is_possessive && rest.iter().all(|symbol| symbol.kind != Kind::Item);
        first.items.first().copied().filter(|_| is_alone && first.items.len() == 1)
    }

    pub fn may_state_a_fact(&self) -> bool {
        use Kind::*;
        let is_idle = |kind: Kind| kind.is_soft() || matches!(kind, Comma | Colon | And | But | Quote | Us | All);
        !self.symbols.iter().all(|symbol| is_idle(symbol.kind) && !symbol.is_doubtful)
    }
}
