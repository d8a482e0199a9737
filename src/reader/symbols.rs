//! Turns a sentence into what the grammar reads: one symbol for each word, set phrase or mention of an item.

use super::cast::Cast;
use super::kind::Kind;
use super::lexicon::{WORDS, stem};
use super::mentions::{ItemMention, Latitude};
use super::profile::Profile;
use super::symbol::Symbol;
use super::words::{POSSESSIVE, Token, tokens};
use super::{hazards, marks, rewrites, senses, speech};
use crate::base::number::is_currency;

pub fn symbols(sentence: &str, words: &[Token], cast: &Cast, latitude: Latitude) -> Vec<Symbol> {
    let mut symbols = marks::without_idle_marks(Scanner { sentence, cast, latitude }.scan(words, true));
    senses::settle(&mut symbols, cast);
    hazards::mark(&mut symbols, cast);
    speech::simplify(&mut symbols, cast);
    rewrites::simplify(&mut symbols, cast);
    symbols
}

struct Scanner<'a> {
    sentence: &'a str,
    cast: &'a Cast<'a>,
    latitude: Latitude,
}

impl Scanner<'_> {
    fn scan(&self, words: &[Token], may_paraphrase: bool) -> Vec<Symbol> {
        let mut symbols = Vec::with_capacity(words.len());
        let mut start = 0;
        while start < words.len() {
            let (length, symbol) = self.symbol_at(words, start);
            match WORDS.paraphrase(&symbol.word.text).filter(|_| symbol.kind == Kind::Paraphrased) {
                Some(paraphrase) if may_paraphrase => {
                    let instead: Vec<Token> = tokens(&paraphrase.words)
                        .into_iter()
                        .map(|word| Token { span: symbol.span(), ..word })
                        .collect();
                    let mut instead = self.scan(&instead, false);
                    instead[0].taken_as = paraphrase.is_loose.then_some(&paraphrase.words);
                    symbols.extend(instead);
                }
                _ => symbols.push(symbol),
            }
            start += length;
        }
        symbols
    }

    /// It comes with how many words it takes.
    fn symbol_at(&self, words: &[Token], start: usize) -> (usize, Symbol) {
        let rest = &words[start..];
        let word = &rest[0];
        let entry = WORDS.longest_entry(rest.iter().map(|word| &*word.text));
        let entry_length = entry.as_ref().map_or(0, |(length, ..)| *length);
        if let Some(ItemMention { length, items, is_guess }) =
            self.cast.mention_at(self.sentence, words, start, self.latitude)
            && length >= entry_length
        {
            return (length, Symbol { items, is_doubtful: is_guess, ..Symbol::new(Kind::Item, &rest[..length]) });
        }
        let (length, kind) =
            entry.map_or_else(|| (1, kind_of_unlisted(word, &words[..start])), |(length, kind, _)| (length, kind));
        let mut symbol = Symbol::new(kind, &rest[..length]);
        // Such as a time that is not in the list.
        symbol.is_doubtful = kind == Kind::Word
            && word.text.starts_with(|c: char| c.is_ascii_digit() || is_currency(c))
            && !word.is_hyphenated;
        let is_loose = kind == Kind::Paraphrased
            && WORDS.paraphrase(&symbol.word.text).is_some_and(|paraphrase| paraphrase.is_loose);
        if is_loose || matches!(kind, Kind::Blocking | Kind::Doubtful) {
            // In a puzzle about mothers, "mother" is a word like any other.
            let marriage = WORDS.of_story("marriage");
            let is_about_marriage = |profile: &Profile| marriage.iter().any(|own| profile.cues.contains(&stem(own)));
            let is_of_a_category = self.cast.profiles.iter().any(|profile| {
                profile.is_cued_by(word) || (marriage.contains(&word.text) && is_about_marriage(profile))
            });
            // "Ann was married in May" names no partner.
            let is_a_wedding = word.is("married")
                && rest.get(1).is_some_and(|next| {
                    !next.is("to") && !next.is_capitalized && WORDS.kind(&next.text) != Some(Kind::Determiner)
                });
            let is_of_the_story = (kind == Kind::Doubtful || is_a_wedding)
                && self.cast.wording.contains(&word.stem)
                && !matches!(&*word.text, "only" | "too" | "so");
            let is_the_puzzles_own = (length == 1 || is_loose)
                && (is_of_a_category
                    || (self.cast.nouns_for_all.contains(&word.stem) && !is_someones(words, start))
                    || is_of_the_story
                    || (word.is_capitalized && start > 0 && words[start - 1].is_word()));
            symbol.is_doubtful = !is_the_puzzles_own;
            if is_the_puzzles_own || kind == Kind::Doubtful {
                symbol.kind = Kind::Word;
            }
        }
        (length, symbol)
    }
}

/// Among five sisters, "the sister with the dog" is one person, but "Ann's sister" and "a sister of Ann" are about two.
fn is_someones(words: &[Token], noun: usize) -> bool {
    let is_owner =
        |word: &Token| word.is(POSSESSIVE) || word.is("whose") || WORDS.kind(&word.text) == Some(Kind::Gendered);
    words[..noun].iter().rev().take(2).any(is_owner)
        || words.get(noun + 1).is_some_and(|next| next.is("of") || next.is("to"))
}

fn kind_of_unlisted(word: &Token, earlier: &[Token]) -> Kind {
    let is_in_quotes = || earlier.iter().filter(|earlier| earlier.is("\"")).count() % 2 == 1;
    match &*word.text {
        "," | ";" => Kind::Comma,
        ":" => Kind::Colon,
        "\"" => Kind::Quote,
        "&" => Kind::And,
        POSSESSIVE => Kind::Possessive,
        "one" => Kind::One,
        "ones" => Kind::Person,
        "(" | ")" | "%" | "°" => Kind::Word,
        "<" | ">" | "+" => Kind::Blocking,
        // One sentence of a speech has ended.
        "." | "!"
            if is_in_quotes() && earlier.last().is_some_and(|last| WORDS.kind(&last.text) != Some(Kind::Person)) =>
        {
            Kind::Comma
        }
        // As in "Formula-1".
        text if word.is_hyphenated
            && text.starts_with(|c: char| c.is_ascii_digit())
            && earlier.last().is_some_and(|last| last.is_capitalized) =>
        {
            Kind::Word
        }
        _ if word.number().is_some() => Kind::Number,
        text if WORDS.ordinal(text).is_some() => Kind::Ordinal,
        _ if word.is_word() => Kind::Word,
        _ => Kind::Nothing,
    }
}
