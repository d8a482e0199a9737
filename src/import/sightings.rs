//! Picks out what look like items in clues that come with no lists, and notes what the words round each say of it.

use crate::base::calendar::Moment;
use crate::base::number::{self, Number, is_currency};
use crate::reader::{Kind, Token, WORDS, deed_of, stem, tokens};
use rustc_hash::FxHashSet;

/// One place where an item is named.
#[derive(Clone, Debug)]
pub struct Sighting {
    pub label: String,
    /// The same for every form of the label.
    pub key: String,
    pub value: Option<Number>,
    pub signs: Vec<Sign>,
    /// The label with the word after it, if that could be part of it.
    pub longer: Option<String>,
    /// It has no capital, where most items do.
    pub is_faint: bool,
    /// The index of its sentence, if that is all about one person.
    pub portrait: Option<usize>,
}

/// Something that the items of one category tend to share. Each word is a stem. The earlier kinds are the surer.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Sign {
    /// "lbs", or "price".
    Unit(String),
    /// "shirt", in "the Red shirt".
    Noun(String),
    /// "color", for "red".
    Class(String),
    /// It stands for a person by itself, as "Ann" does.
    Name,
    /// "smoke", in "smokes Kools" and in "the Kools smoker".
    Verb(String),
    /// It stands for a person after "the", as "the Pianist" does.
    Title,
    /// It ends in -ing.
    Activity,
}

struct Tagged {
    token: Token,
    kind: Option<Kind>,
}

fn words_of(sentence: &str) -> Vec<Tagged> {
    let tokens = tokens(sentence);
    let mut kinds = Vec::with_capacity(tokens.len());
    while kinds.len() < tokens.len() {
        let rest = &tokens[kinds.len()..];
        match WORDS.longest_entry(rest.iter().map(|word| &*word.text)) {
            // "Afraid of" is a verb like any other here.
            Some((_, Kind::Paraphrased, entry)) if WORDS.kind(&rest[0].text).is_none() || entry == rest[0].text => {
                kinds.push(Some(Kind::Plain))
            }
            Some((length, kind, _)) => kinds.extend(std::iter::repeat_n(Some(kind), length)),
            None if rest[0].is("one") || rest[0].is("ones") => kinds.push(Some(Kind::Person)),
            None if rest[0].is("'s") => kinds.push(Some(Kind::Possessive)),
            None => kinds.push((!rest[0].is_word()).then_some(Kind::Comma)),
        }
    }
    tokens.into_iter().zip(kinds).map(|(token, kind)| Tagged { token, kind }).collect()
}

/// The stems of words that the story has. They are not items.
#[derive(Default)]
pub struct Backdrop {
    /// The nouns by which it calls its people, such as "musician".
    pub people: FxHashSet<String>,
    pub words: FxHashSet<String>,
}

pub fn sightings(sentences: &[&str], backdrop: &Backdrop) -> Vec<Sighting> {
    let split: Vec<Vec<Tagged>> = sentences.iter().map(|sentence| words_of(sentence)).collect();
    let inner = || split.iter().flat_map(|words| words.iter().skip(1));
    let is_small_item = |word: &Token| {
        !word.is_capitalized && WORDS.class(&word.stem).is_some() && !backdrop.people.contains(&word.stem)
    };
    let small_items = inner().filter(|word| is_small_item(&word.token)).count();
    let by_capitals = inner().filter(|word| word.token.is_capitalized).count() > 3 * small_items;
    let mut found = Vec::new();
    for (index, (sentence, words)) in sentences.iter().zip(&split).enumerate() {
        let is_plain =
            |word: &Tagged| word.kind.is_none_or(|kind| kind.is_soft() || kind == Kind::Nothing) || word.token.is(".");
        let portrait = words.iter().all(is_plain).then_some(index);
        found.extend(SightingFinder { sentence, words, backdrop, by_capitals, portrait }.all());
    }
    found
}

struct SightingFinder<'a> {
    sentence: &'a str,
    words: &'a [Tagged],
    backdrop: &'a Backdrop,
    /// Many puzzles give every item a capital. Then a word without one is seldom an item.
    by_capitals: bool,
    portrait: Option<usize>,
}

impl SightingFinder<'_> {
    fn all(&self) -> Vec<Sighting> {
        let mut found = Vec::new();
        let mut start = 0;
        while start < self.words.len() {
            if let Some((length, sighting)) = self.measure(start) {
                found.push(sighting);
                start += length;
            } else if self.is_of_item(start) {
                let end = (start + 1..self.words.len())
                    .find(|&index| !self.goes_on(start, index))
                    .unwrap_or(self.words.len());
                found.extend(self.named(start, end));
                start = end;
            } else {
                start += 1;
            }
        }
        found
    }

    /// Whether a word is part of the label that has started earlier.
    fn goes_on(&self, start: usize, index: usize) -> bool {
        let token = &self.words[index].token;
        let is_tied = self.sentence[self.words[index - 1].token.span.end..].starts_with('&')
            || (token.is("&") && self.sentence[..token.span.start].ends_with(char::is_alphabetic));
        let is_possessive =
            |index: usize| self.words.get(index).is_some_and(|word| word.kind == Some(Kind::Possessive));
        let is_owner = is_possessive(index)
            && start > 0
            && self.words.get(index + 1).is_some_and(|next| next.token.is_capitalized);
        token.is_hyphenated
            || is_tied
            || is_owner
            || (self.is_of_item(index) && token.is_capitalized == self.words[start].token.is_capitalized)
    }

    fn is_person(&self, word: &Tagged) -> bool {
        word.kind == Some(Kind::Person) || self.backdrop.people.contains(&word.token.stem)
    }

    fn is_of_item(&self, index: usize) -> bool {
        let Tagged { token, kind } = &self.words[index];

        if !token.is_word()
            || token.value().is_some()
            || WORDS.of_story("question").contains(&token.text)
            || self.backdrop.people.contains(&token.stem)
        {
            return false;
        }
        let has_class = WORDS.class(&token.stem).is_some();
        let is_of_story = self.backdrop.words.contains(&token.stem) && !has_class;
        if token.is_capitalized && self.sentence.contains(char::is_lowercase) && (index > 0 || kind.is_none()) {
            return !token.is("i") && !is_of_story && !matches!(&*token.text, "mr" | "mrs" | "ms" | "miss" | "dr");
        }
        let previous = index.checked_sub(1).map(|previous| &self.words[previous]);
        let is_subject = |word: &Tagged| {
            word.kind == Some(Kind::Who) || self.is_person(word) || (word.token.is_capitalized && word.kind.is_none())
        };
        let is_verb = previous.is_some_and(is_subject)
            && (WORDS.may_be_verb(&token.text, Kind::Word) || token.text.ends_with("ing"));
        if self.by_capitals && previous.is_some_and(|previous| previous.token.is_capitalized && previous.kind.is_none())
        {
            return false;
        }
        has_class || (kind.is_none() && !is_verb && !is_of_story)
    }

    /// A time, a height in feet and inches, or a number. It comes with how many words it takes.
    fn measure(&self, index: usize) -> Option<(usize, Sighting)> {
        let first = &self.words[index].token;
        let has_half = self.words.get(index + 1).is_some_and(|next| next.token.is("am") || next.token.is("pm"));
        let length = 1 + usize::from(has_half);
        let label = &self.sentence[first.span.start..self.words[index + length - 1].token.span.end];
        let (value, unit) = match (Moment::read(label), first.text.split_once('\'')) {
            (Some(Moment::Clock { minutes, .. }), _) => (Number::from_integer(minutes.into()), "time".into()),
            (_, Some((feet, inches))) => (
                number::whole(12 * usize::from(feet.parse::<u8>().ok()?) + usize::from(inches.parse::<u8>().ok()?)),
                "height".into(),
            ),
            _ => self.number(index)?,
        };
        let signs = [Sign::Unit(unit.clone())]
            .into_iter()
            .chain(self.lead(index, index + length).filter(|sign| matches!(sign, Sign::Verb(_))))
            .collect();
        Some((
            length,
            Sighting {
                label: label.to_owned(),
                key: format!("{value} {unit}"),
                value: Some(value),
                signs,
                longer: None,
                is_faint: false,
                portrait: self.portrait,
            },
        ))
    }

    /// The value and the unit of a number that is not an amount or a position.
    fn number(&self, index: usize) -> Option<(Number, String)> {
        let token = &self.words[index].token;
        let (previous, next) = (index.checked_sub(1).map(|previous| &self.words[previous]), self.words.get(index + 1));
        let digits = token.text.trim_end_matches(char::is_alphabetic);
        let value = number::parse(digits).filter(|_| number::is_plain(digits))?;
        let is_slot = |word: Option<&Tagged>| {
            word.is_some_and(|word| word.kind == Some(Kind::Slot) && word.token.stem != "floor")
        };
        let is_amount = self.words[index + 1..]
            .iter()
            .take(2)
            .any(|word| matches!(word.kind, Some(Kind::Comparative | Kind::Direction | Kind::Apart)));
        if is_slot(previous) || is_slot(next) || is_amount || token.is_hyphenated {
            return None;
        }
        let has_sign = token.text.contains(is_currency)
            || previous.is_some_and(|previous| previous.token.text.contains(is_currency));
        let ending = &token.text[digits.len()..];
        let unit = match next.filter(|next| next.token.is_word() && next.token.number().is_none()) {
            _ if has_sign => "price",
            _ if ending == "s" => "decade",
            _ if !ending.is_empty() && WORDS.ordinal(&token.text).is_none() => ending,
            Some(noun)
                if noun.token.stem == "year" && self.words.get(index + 2).is_some_and(|old| old.token.is("old")) =>
            {
                "age"
            }
            Some(noun) if noun.kind == Some(Kind::Slot) || !WORDS.dimensions(&noun.token.stem).is_empty() => {
                &noun.token.stem
            }
            Some(noun) if noun.kind.is_none() && !self.is_person(noun) && !noun.token.is_capitalized => {
                &noun.token.stem
            }
            _ if digits.len() == 4 => "year",
            Some(noun) if noun.kind == Some(Kind::Person) && noun.token.text.ends_with('s') => &noun.token.stem,
            _ => "number",
        };
        Some((value, unit.to_owned()))
    }

    fn named(&self, start: usize, mut end: usize) -> Option<Sighting> {
        let class_at = |index: usize| WORDS.class(&self.words[index].token.stem);
        // In "red shirt", the item is red.
        if end - start == 2
            && !self.words[start].token.is_capitalized
            && class_at(start) == Some("color")
            && class_at(start + 1).is_none()
        {
            end -= 1;
        }
        let own = &self.words[start..end];
        let lead = self.lead(start, end);
        let class = class_at(end - 1).filter(|&class| own.len() == 1 || matches!(class, "drink" | "breed"));
        let is_faint = self.by_capitals && !own[0].token.is_capitalized;
        let is_before_item =
            self.words.get(end).is_some_and(|next| next.token.is_capitalized || next.kind == Some(Kind::Possessive));
        let is_companion = start > 1
            && self.words[start - 1].kind == Some(Kind::Gendered)
            && self.words[start - 2].kind == Some(Kind::And);
        if is_faint && (is_before_item || is_companion || (class.is_none() && !matches!(lead, Some(Sign::Verb(_))))) {
            return None;
        }
        let activity = own.iter().any(|word| word.token.text.ends_with("ing")).then_some(Sign::Activity);
        let signs = [class.map(|class| Sign::Class(class.into())), self.follower(start, end), lead, activity];
        let root = |word: &Tagged| {
            WORDS.synonyms(&word.token.text).first().map_or(word.token.stem.clone(), |first| stem(first))
        };
        let label = self.sentence[own[0].token.span.start..own[own.len() - 1].token.span.end].to_owned();
        let may_be_part = |next: &&Tagged| {
            start > 0
                && !self.is_person(next)
                && (next.kind.is_none() || WORDS.is_class(&next.token.text))
                && !WORDS.may_be_verb(&next.token.text, Kind::Word)
        };
        let longer = self
            .words
            .get(end)
            .filter(may_be_part)
            .map(|next| self.sentence[own[0].token.span.start..next.token.span.end].to_owned());
        let is_faint = is_faint && class.is_none();
        Some(Sighting {
            label,
            key: own.iter().map(root).collect(),
            value: None,
            longer,
            signs: signs.into_iter().flatten().collect(),
            is_faint,
            portrait: self.portrait,
        })
    }

    /// What the word after an item shows.
    fn follower(&self, start: usize, end: usize) -> Option<Sign> {
        let next = self.words.get(end)?;
        if next.kind == Some(Kind::Possessive) {
            // In "Todd's girlfriend", Todd is not one of the people.
            let relative = self.words.get(end + 1).filter(|noun| {
                noun.token.text.ends_with("friend") || WORDS.class(&noun.token.stem) == Some("relative")
            })?;
            return Some(Sign::Noun(relative.token.stem.clone()));
        }
        if self.is_person(next) {
            return deed_of(&next.token.text).filter(|deed| deed != "own" && next.kind.is_some()).map(Sign::Verb);
        }
        let is_subject = start == 0 || self.words[start - 1].kind == Some(Kind::Of);
        let is_noun = next.kind.is_none() && next.token.number().is_none() && !next.token.text.ends_with("ed");
        (is_noun && !is_subject).then(|| Sign::Noun(next.token.stem.clone()))
    }

    /// What the words in front of an item show.
    fn lead(&self, start: usize, end: usize) -> Option<Sign> {
        use Kind::*;
        let verb =
            |word: &Tagged| Sign::Verb(stem(WORDS.synonyms(&word.token.text).first().unwrap_or(&word.token.text)));
        let is_article = |word: &Tagged| matches!(word.kind, Some(Determiner | Gendered));
        let is_link = |word: &&Tagged| {
            is_article(word)
                || matches!(word.kind, Some(Preposition | Be | By | Of | From | Not | As | Comparative))
                || matches!(&*word.token.text, "with" | "about" | "for")
        };
        let links: Vec<&Tagged> = self.words[..start].iter().rev().take_while(is_link).collect();
        let is_capitalized = self.words[start].token.is_capitalized;
        let has_article = links.first().is_some_and(|link| is_article(link));
        let is_agent = !has_article && is_capitalized && links.first().is_some_and(|link| link.kind == Some(By));
        // In "whose favorite drink is Tea", the word before the "is" is a noun.
        let is_owned = |word: &Tagged| {
            word.kind == Some(Possessive) || matches!(&*word.token.text, "whose" | "favorite" | "favourite")
        };
        let is_after_noun = self.words[..start - links.len()].iter().nth_back(1).is_some_and(is_owned);
        let follows_be = links.iter().any(|link| link.kind == Some(Be)) && !is_after_noun;
        match (self.words[..start - links.len()].last(), &self.words[end..]) {
            _ if is_agent => Some(Sign::Name),
            (Some(word), _) if self.is_person(word) || word.kind == Some(Who) => {
                links.iter().find(|link| !is_article(link)).map(|link| Sign::Verb(link.token.text.clone()))
            }
            (Some(word), _)
                if word.kind.is_none_or(|kind| matches!(kind, Plain | Blocking | Doubtful) && !follows_be)
                    && !word.token.is_capitalized =>
            {
                Some(verb(word))
            }
            // "Coffee is drunk in …"
            (None, [be, participle, ..])
                if be.kind == Some(Be)
                    && participle.kind == Some(Plain)
                    && WORDS.may_be_verb(&participle.token.text, Plain)
                    && !participle.token.is("born") =>
            {
                Some(verb(participle))
            }
            _ if has_article => Some(Sign::Title),
            _ => is_capitalized.then_some(Sign::Name),
        }
    }
}
