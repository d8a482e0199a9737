//! Whom a phrase is about, and what it is to be what an atom says.

use super::context::{Context, Who};
use super::kind::Kind;
use super::lexicon::{Dimension, WORDS, deed_of};
use super::mentions::is_placeholder;
use super::rule::RuleText;
use super::symbol::Symbol;
use super::tree::{Atom, AtomKind, Phrase};
use crate::model::{ItemId, Layout};
use std::ops::Range;

/// An atom, once it is known which item or place it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trait {
    Is(Who),
    /// An item that several people may have, or no one.
    Shared(ItemId),
    AtEnd,
    Parity {
        is_odd: bool,
    },
    /// In any of these positions, from 0.
    Within(Range<usize>),
    Honest(bool),
}

impl Context<'_> {
    pub fn traits(&mut self, phrase: &Phrase) -> Option<Vec<Trait>> {
        for pair in phrase.atoms.windows(2) {
            self.doubt_link(&pair[0], &pair[1], phrase);
        }
        let mut atoms = &phrase.atoms[..];
        // In "… the day after she visited Ann", one person has done it all, and is none of the puzzle's people.
        if let [pronoun @ Atom { kind: AtomKind::Pronoun, .. }, rest @ ..] = atoms
            && !rest.is_empty()
        {
            let is_compared = self.symbols[..pronoun.symbols.start]
                .last()
                .is_some_and(|word| matches!(word.kind, Kind::Than | Kind::Direction));
            if is_compared || self.last_subject.is_none() {
                self.assume(format!("{} is taken to be someone in the story", self.quoted(&pronoun.symbols)));
                atoms = rest;
            }
        }
        atoms.iter().map(|atom| self.trait_of(atom)).collect()
    }

    /// The one person whom some traits are of. That they have the others is taken for granted.
    pub fn holder(&mut self, traits: &[Trait]) -> Option<Who> {
        let people = traits.iter().filter_map(|own| if let Trait::Is(who) = own { Some(who) } else { None });
        let who = match people.min_by_key(|who| matches!(who, Who::Seat(_))) {
            Some(who) => who.clone(),
            None => {
                let variable = self.new_variable();
                self.unnamed.push(variable.clone());
                Who::Variable(variable)
            }
        };
        let own = Trait::Is(who.clone());
        for other in traits.iter().filter(|other| **other != own) {
            let fact = self.is(&who, other, false)?;
            self.granted.push(fact);
        }
        Some(who)
    }

    /// `None` if the two cannot be one person, which shows that the sentence has been misread.
    pub fn is(&mut self, who: &Who, what: &Trait, is_denied: bool) -> Option<RuleText> {
        let (equals, not) = if is_denied { ("!=", "not ") } else { ("=", "") };
        let subject = self.spell(who);
        Some(RuleText::simple(match (who, what) {
            (Who::Item(a), Trait::Is(Who::Item(b))) if a.category == b.category => return None,
            (Who::Seat(_), Trait::Is(Who::Seat(_))) => return None,
            (Who::Seat(position), Trait::Is(other)) if self.puzzle().order().is_none() => {
                format!("{} {not}at {}", self.spell(other), position + 1)
            }
            (_, Trait::Is(Who::Seat(position))) if self.puzzle().order().is_none() => {
                format!("{subject} {not}at {}", position + 1)
            }
            (_, Trait::Is(other)) => format!("{subject} {equals} {}", self.spell(other)),
            (_, Trait::Shared(item)) => format!("{subject} {equals} {}", self.lexicon.spell(*item)),
            (_, Trait::AtEnd) => {
                let ends = [0, self.puzzle().people() - 1].map(|end| self.spell(&Who::Seat(end)));
                if self.lexicon.names.find("end").is_empty() {
                    format!("{subject} {not}at end")
                } else {
                    format!("{subject} {not}in {{{}}}", ends.join(", "))
                }
            }
            (_, Trait::Parity { is_odd }) => {
                format!("{}(position({subject}))", if *is_odd != is_denied { "odd" } else { "even" })
            }
            (_, Trait::Within(seats)) => {
                let seats: Vec<String> = seats.clone().map(|seat| (seat + 1).to_string()).collect();
                format!("position({subject}) {not}in {{{}}}", seats.join(", "))
            }
            (_, Trait::Honest(true)) => format!("{not}truthful({subject})"),
            (_, Trait::Honest(false)) => format!("{not}lying({subject})"),
        }))
    }

    fn trait_of(&mut self, atom: &Atom) -> Option<Trait> {
        let people = self.puzzle().people();
        let is_line = self.puzzle().layout().is_line();
        Some(match atom.kind {
            AtomKind::Item => {
                let item = self.item(atom.symbols.start);
                if self.is_definite(item) { Trait::Is(Who::Item(item)) } else { Trait::Shared(item) }
            }
            AtomKind::Me => Trait::Is(self.speaker.clone()?),
            AtomKind::Pronoun => {
                let who = self.last_subject.clone()?;
                if !self.follows_one_person(atom) {
                    self.assume(format!("{} is taken to be {}", self.quoted(&atom.symbols), self.spell(&who)));
                }
                Trait::Is(who)
            }
            AtomKind::Honest(is_truthful) => Trait::Honest(is_truthful),
            AtomKind::Superlative(nth) => Trait::Is(self.extreme(atom, nth)?),
            AtomKind::Place { number, is_from_last }
                if self.puzzle().has_positions() && (1..=people).contains(&number) =>
            {
                let number = number + usize::from(self.is_above_ground_floor(atom));
                let from_first = number - 1;
                let seat =
                    if is_from_last != self.is_upside_down(atom) { people.checked_sub(number)? } else { from_first };
                Trait::Is(Who::Seat(Some(seat).filter(|&seat| seat < people)?))
            }
            AtomKind::Outer { count, is_from_last } if is_line && (1..people).contains(&count) => {
                Trait::Within(if is_from_last != self.is_upside_down(atom) { people - count..people } else { 0..count })
            }
            AtomKind::Parity { is_odd }
                if self.puzzle().has_positions()
                    && self.puzzle().order().is_none_or(|order| self.puzzle().category(order).counts_from_one()) =>
            {
                Trait::Parity { is_odd }
            }
            AtomKind::End if is_line => Trait::AtEnd,
            AtomKind::Middle if is_line && people % 2 == 1 => Trait::Is(Who::Seat(people / 2)),
            AtomKind::Figure
            | AtomKind::Place { .. }
            | AtomKind::Outer { .. }
            | AtomKind::Parity { .. }
            | AtomKind::End
            | AtomKind::Middle => return None,
        })
    }

    /// Whether the sentence has named just one person before a pronoun, and done so in its first words.
    fn follows_one_person(&self, pronoun: &Atom) -> bool {
        let earlier = &self.symbols[..pronoun.symbols.start];
        let names = |symbol: &Symbol| self.cast.is_a_name(&symbol.items);
        let is_someone = |symbol: &Symbol| {
            names(symbol)
                || symbol.kind == Kind::Person
                || !(symbol.kind.is_soft()
                    || matches!(symbol.kind, Kind::Item | Kind::Not | Kind::Or | Kind::And | Kind::But | Kind::Comma))
        };
        let is_single = !self.symbols[pronoun.symbols.start].word.is("they");
        is_single
            && self.speaker.is_none()
            && earlier.split_first().is_some_and(|(first, rest)| names(first) && !rest.iter().any(is_someone))
    }

    /// The top of a building is its last position, but the top of a list is its first.
    fn is_upside_down(&mut self, atom: &Atom) -> bool {
        let is_upright =
            self.symbols[atom.symbols.clone()].iter().any(|symbol| matches!(symbol.kind, Kind::Top | Kind::Bottom));
        let options = ["the top is taken to be the first place", "the top is taken to be the last place"];
        is_upright
            && self.puzzle().layout() != Layout::Floors
            && self.choose("top".into(), options.map(String::from).into()) == 0
    }

    /// Where there is a ground floor, the first floor may be the one above it.
    fn is_above_ground_floor(&mut self, atom: &Atom) -> bool {
        let is_counted_up = matches!(&self.symbols[atom.symbols.clone()], [only] if only.kind == Kind::Ordinal);
        let options = [
            "the first floor is taken to be above the ground floor",
            "the first floor is taken to be the ground floor",
        ];
        is_counted_up
            && self.puzzle().layout() == Layout::Floors
            && self.cast.wording.contains("ground")
            && self.choose("ground".into(), options.map(String::from).into()) == 0
    }

    /// The item that the symbol at an index mentions.
    pub fn item(&mut self, index: usize) -> ItemId {
        let symbol = &self.symbols[index];
        let written = self.quoted(&(index..index + 1));
        let taken_for = |item: &ItemId| {
            let (label, category) = (self.puzzle().label(*item), &self.puzzle().category(item.category).name);
            match symbol.items.len() {
                1 => format!("{written} is taken to be {label}"),
                _ => format!("{written} is taken to be {label} in {category}"),
            }
        };
        let options: Vec<String> = symbol.items.iter().map(taken_for).collect();
        if options.len() == 1 && !symbol.is_doubtful {
            return symbol.items[0];
        }
        // The same words round a label mean the same item each time.
        let is_content = |near: &&Symbol| near.kind.is_noun();
        let before =
            self.symbols[..index].iter().rev().take(2).find(is_content).filter(|near| near.kind != Kind::Person);
        let after = self.symbols.get(index + 1).filter(is_content);
        let [before, after] = [before, after].map(|near| near.map_or("", |near| &near.word.stem));
        symbol.items[self.choose(format!("{before} {} {after}", symbol.word.stem), options)]
    }

    /// Whoever has the most or the least of something, or the `nth` most.
    fn extreme(&mut self, atom: &Atom, nth: usize) -> Option<Who> {
        let index = atom.symbols.end - 1;
        let nouns = self.symbols[index + 1..].iter().take(3).take_while(|symbol| symbol.kind.is_soft()).count();
        let verbs =
            self.symbols[..atom.symbols.start].iter().rev().take(2).take_while(|symbol| symbol.kind.is_soft()).count();
        let scale = self.scale(index, &(atom.symbols.start - verbs..index + 1 + nouns), None, &[])?;
        let from_end = nth.checked_sub(1).filter(|&from_end| from_end < self.puzzle().people())?;
        let Some(id) = scale.category else {
            return Some(Who::Seat(if scale.is_greater { self.puzzle().people() - nth } else { from_end }));
        };
        let category = Some(self.puzzle().category(id)).filter(|category| category.is_ordinary)?;
        let mut places: Vec<usize> = (0..category.len()).collect();
        places.sort_by_key(|&place| category.values[place]);
        if scale.is_greater {
            places.reverse();
        }
        // Where items have been gathered from the clues, it is not known where those lie that no clue names.
        let named = places.iter().copied().filter(|&place| !is_placeholder(&category.labels[place])).nth(from_end);
        let options = [places[from_end], named.unwrap_or(places[from_end])];
        if options[0] == options[1] {
            return Some(Who::Item(id.item(options[0])));
        }
        let written = self.quoted(&atom.symbols);
        let described =
            options.iter().map(|&place| format!("{written} is taken to be {}", category.labels[place])).collect();
        Some(Who::Item(id.item(options[self.choose(self.symbols[index].word.text.clone(), described)])))
    }

    /// "Ann likes the doctor" does not say that she is the doctor, as "Ann likes tea" says that she is the tea drinker.
    fn doubt_link(&mut self, first: &Atom, second: &Atom, phrase: &Phrase) {
        let between = first.symbols.end..second.symbols.start;
        let Some(start) = self.start_as_person(second, between.start) else { return };
        if self.start_as_person(first, phrase.symbols.start).is_none() {
            return;
        }
        let link = self.symbols[between.start..start].iter().rfind(|symbol| symbol.kind != Kind::Determiner);
        if link.is_some_and(|link| !matches!(link.kind, Kind::Be | Kind::Person | Kind::As)) {
            self.assume(format!(
                "{} is taken to be about one person",
                self.quoted(&(first.symbols.start..second.symbols.end))
            ));
        }
    }

    /// Where the words start that make an atom a person, and not a thing. They start at `earliest` or later.
    fn start_as_person(&self, atom: &Atom, earliest: usize) -> Option<usize> {
        let index = atom.symbols.start;
        let symbol = &self.symbols[index];
        let is_for_people = |noun: &Symbol| {
            noun.kind == Kind::Person || (noun.kind == Kind::Word && self.cast.is_noun_for_people(&noun.word))
        };
        let is_person = |at: usize| self.symbols.get(at).is_some_and(|noun| is_for_people(noun) && !noun.is_possessive);
        if let Some(noun) =
            (earliest + 1..index).rev().find(|&at| is_person(at) && self.symbols[at - 1].kind == Kind::Determiner)
        {
            return Some(noun);
        }
        let is_name = self.cast.is_a_name(&symbol.items);
        let is_doer = symbol.items.iter().any(|&item| {
            let is_other_form = !self.puzzle().label(item).eq_ignore_ascii_case(&symbol.word.text);
            (is_other_form && deed_of(&symbol.word.text).is_some()) || WORDS.class(&symbol.word.stem) == Some("job")
        });
        // "The 10-year-old", with no noun after it.
        let is_of_an_age = symbol.items.iter().any(|&item| self.cast.profile(item).dimension == Some(Dimension::Age))
            && index > 0
            && self.symbols[index - 1].word.is("the")
            && self.symbols[index + 1..]
                .iter()
                .find(|later| !matches!(&*later.word.stem, "year" | "old"))
                .is_none_or(|next| !next.kind.is_noun() || next.may_be_verb());
        // In "40 visitors" and "the bear banner", the noun is the category's own, and no word for these people.
        let is_categorys_own = |noun: &Symbol| {
            !self.cast.nouns_for_all.contains(&noun.word.stem)
                && symbol.items.iter().any(|&item| self.cast.profile(item).name.contains(&noun.word.stem))
                && !is_name
        };
        let is_before_person = is_person(atom.symbols.end) && !is_categorys_own(&self.symbols[atom.symbols.end]);
        (is_before_person || (!symbol.is_possessive && (is_name || is_doer || is_of_an_age))).then_some(index)
    }
}
