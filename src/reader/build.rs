//! Turns what the grammar has found into a tree. Each method takes a pair of the rule that it is named after.

use super::grammar::{self, Rule};
use super::kind::Kind;
use super::symbol::Symbol;
use super::tree::*;
use crate::base::number::{Number, as_count, whole};
use pest::iterators::Pair;
use std::ops::Range;

type Node<'a> = Pair<'a, Rule>;

/// The claim, and the symbols of any remark after it. `None` if the sentence has no structure that the grammar knows.
pub fn claim(symbols: &[Symbol]) -> Option<(Proposition, Option<Range<usize>>)> {
    let characters: String = symbols.iter().map(|symbol| char::from(symbol.kind as u8)).collect();
    let mut nodes = grammar::sentence(&characters)?;
    let claim = Builder { symbols }.claim(nodes.next()?)?;
    Some((claim, nodes.find(|node| node.as_rule() == Rule::remark).map(|remark| range(&remark))))
}

fn range(node: &Node) -> Range<usize> {
    node.as_span().start()..node.as_span().end()
}

fn children<'a>(node: &Node<'a>, rule: Rule) -> impl Iterator<Item = Node<'a>> + use<'a> {
    node.clone().into_inner().filter(move |child| child.as_rule() == rule)
}

fn child<'a>(node: &Node<'a>, rule: Rule) -> Option<Node<'a>> {
    children(node, rule).next()
}

fn end_of_quota(node: &Node) -> usize {
    let is_quota = |part: &Node| matches!(part.as_rule(), Rule::number | Rule::nobody | Rule::everyone | Rule::us);
    node.clone().into_inner().find(is_quota).map_or(range(node).start, |quota| range(&quota).end)
}

struct Builder<'a> {
    symbols: &'a [Symbol],
}

impl Builder<'_> {
    /// The kind of a node's last symbol.
    fn kind(&self, node: &Node) -> Kind {
        self.symbols[range(node).end - 1].kind
    }

    fn value(&self, node: &Node) -> Option<Number> {
        self.symbols[range(node).start].value
    }

    fn claim(&self, node: Node) -> Option<Proposition> {
        let inner = || node.clone().into_inner();
        Some(match node.as_rule() {
            Rule::quoting | Rule::reporting => {
                let is_speaker = |part: &Node| matches!(part.as_rule(), Rule::speaker | Rule::phrase);
                let speaker = range(&child(&inner().find(is_speaker)?, Rule::item)?).start;
                let said = inner().find(|part| !is_speaker(part))?;
                let is_quoted =
                    node.as_rule() == Rule::quoting || self.symbols[range(&said).start - 1].kind == Kind::Colon;
                Proposition::Says { speaker, said: Box::new(self.claim(said)?), is_quoted }
            }
            Rule::conditional => {
                let mut parts = inner().map(|part| self.claim(part).map(Box::new));
                Proposition::If { condition: parts.next()??, then: parts.next()?? }
            }
            Rule::compound => self.compound(&node)?,
            Rule::joined | Rule::unbroken => self.joined(&node)?,
            Rule::denial => Proposition::Not(Box::new(self.claim(inner().next()?)?)),
            Rule::pairing => {
                let mut left = self.phrases(&node)?;
                Proposition::Pairing { right: left.split_off(2), left }
            }
            Rule::roll_call => {
                Proposition::RollCall { count: self.value(&child(&node, Rule::number)?)?, people: self.phrases(&node)? }
            }
            Rule::gap => {
                let HowMany::Count(bound, value) = self.quota(&node)? else { return None };
                let people = self.phrases(&node)?;
                let amount = Amount { symbols: range(&node).start..people[0].symbols.start, value, bound };
                Proposition::Mutual { people, tie: Tie::Separated(amount), is_denied: false }
            }
            Rule::counted => Proposition::Counted {
                quota: self.quota(&node)?,
                noun: end_of_quota(&node),
                among: self.phrases(&node)?,
                predicates: self.predicates(&node)?,
            },
            Rule::outdoing => {
                let (subject, relation) = (self.phrase(&inner().next()?)?, inner().nth(1)?);
                Proposition::Outdoing {
                    subject,
                    relating: self.relation(&relation, None)?,
                    quota: self.quota(&node)?,
                    noun: end_of_quota(&node),
                }
            }
            Rule::balance => {
                let mut parts = inner();
                let mut side = || Some((self.relation(&parts.next()?, None)?, self.phrase(&parts.next()?)?));
                Proposition::Balance { sides: Box::new([side()?, side()?]), noun: range(&node).start + 1 }
            }
            Rule::mutual => self.mutual(&node)?,
            Rule::simple => self.simple(&node)?,
            _ => return None,
        })
    }

    fn compound(&self, node: &Node) -> Option<Proposition> {
        let mut parts = children(node, Rule::joined).map(|part| self.claim(part));
        let first = parts.next()??;
        let Some(link) = child(node, Rule::link) else { return Some(first) };
        let second = parts.next()??;
        // In "A if B, and C", it is not clear whether C is part of the condition.
        let after_link = &self.symbols[range(&link).end..range(node).end];
        let has_break = after_link.windows(2).any(|pair| (pair[0].kind, pair[1].kind) == (Kind::Comma, Kind::And));
        if has_break && matches!(second, Proposition::All(_)) {
            return None;
        }
        Some(match self.kind(&link) {
            Kind::Iff => Proposition::Iff(Box::new([first, second])),
            Kind::OnlyIf => Proposition::If { condition: Box::new(first), then: Box::new(second) },
            Kind::If => Proposition::If { condition: Box::new(second), then: Box::new(first) },
            _ => Proposition::Any(vec![first, second], KindOfOr::OrBoth),
        })
    }

    fn joined(&self, node: &Node) -> Option<Proposition> {
        let mut groups = vec![Vec::new()];
        let mut has_and = false;
        for part in node.clone().into_inner() {
            match (part.as_rule(), self.kind(&part)) {
                (Rule::joiner, Kind::Or) => groups.push(Vec::new()),
                (Rule::joiner, kind) => has_and |= kind != Kind::Comma,
                (Rule::either | Rule::both, _) => {}
                // Without a verb, "the Dane in the red house or Bob has the fox" does not start with a clause.
                _ if !self.has_verb(&part)
                    && range(&part).end < range(node).end
                    && child(node, Rule::joiner).is_some() =>
                {
                    return None;
                }
                _ => groups.last_mut()?.push(self.claim(part)?),
            }
        }
        Some(match &mut groups[..] {
            [claims] if claims.len() == 1 => claims.pop()?,
            // The "or" that goes with the "either" has been taken into a clause.
            [_] if child(node, Rule::either).is_some() => return None,
            [claims] => Proposition::All(std::mem::take(claims)),
            _ if has_and => Proposition::Mixed(groups),
            _ => Proposition::Any(groups.concat(), self.exclusion(node, child(node, Rule::either).is_some())),
        })
    }

    /// Whether a node may have a verb besides those of its relative clauses.
    fn has_verb(&self, node: &Node) -> bool {
        let symbols = &self.symbols[range(node)];
        let starts_verb = |&index: &usize| {
            symbols[index].may_be_verb()
                && (index == 0 || !symbols[index - 1].may_be_verb() || symbols[index].kind == Kind::Be)
        };
        let relatives = symbols.iter().filter(|symbol| symbol.kind == Kind::Who).count();
        (0..symbols.len()).filter(starts_verb).count() > relatives
            || symbols.iter().any(|symbol| matches!(symbol.kind, Kind::Not | Kind::Truthful | Kind::Lying))
    }

    /// "But not both" ends the sentence, so the grammar may have put it in an inner node.
    fn exclusion(&self, node: &Node, has_either: bool) -> KindOfOr {
        match self.kind(node) {
            Kind::NotBoth => KindOfOr::NotBoth,
            Kind::OrBoth => KindOfOr::OrBoth,
            _ if has_either => KindOfOr::Either,
            _ => KindOfOr::Unsaid,
        }
    }

    fn bound(&self, node: &Node) -> Option<Bound> {
        Some(match self.kind(&child(node, Rule::bound)?) {
            Kind::AtLeast => Bound::AtLeast,
            Kind::AtMost => Bound::AtMost,
            Kind::MoreThan => Bound::MoreThan,
            Kind::LessThan => Bound::LessThan,
            _ => Bound::Exactly,
        })
    }

    fn quota(&self, node: &Node) -> Option<HowMany> {
        Some(match child(node, Rule::number) {
            Some(number) => HowMany::Count(self.bound(node), self.value(&number)?),
            None if child(node, Rule::nobody).is_some() => HowMany::Count(Some(Bound::Exactly), Number::ZERO),
            None => HowMany::Everyone,
        })
    }

    fn amount(&self, node: &Node) -> Option<Amount> {
        let amount = child(node, Rule::amount)?;
        let number = child(&amount, Rule::number)?;
        Some(Amount {
            symbols: range(&number).start..range(&amount).end,
            value: self.value(&number)?,
            bound: self.bound(&amount),
        })
    }

    fn mutual(&self, node: &Node) -> Option<Proposition> {
        let last = node.clone().into_inner().next_back()?;
        let words = range(&last).start..range(node).end;
        let tie = match last.as_rule() {
            Rule::differ => Tie::Differ(words),
            Rule::alike => Tie::Alike(words),
            Rule::beside => Tie::Beside,
            Rule::facing => Tie::Facing,
            _ => match child(&last, Rule::separated) {
                Some(separated) => Tie::Separated(self.amount(&separated)?),
                None => Tie::Apart(self.amount(&last)?),
            },
        };
        Some(Proposition::Mutual { people: self.phrases(node)?, tie, is_denied: child(node, Rule::not).is_some() })
    }

    fn simple(&self, node: &Node) -> Option<Proposition> {
        let first = node.clone().into_inner().next()?;
        let mut subjects = match first.as_rule() {
            Rule::none_of => Some(Group { phrases: self.phrases(&first)?, conjunction: Conjunction::Nor }),
            Rule::one_of => {
                let exclusion = self.exclusion(node, child(&first, Rule::either).is_some());
                Some(Group { phrases: self.phrases(&first)?, conjunction: Conjunction::Or(exclusion) })
            }
            Rule::all_of => Some(Group { phrases: self.all_of(&first)?, conjunction: Conjunction::And }),
            Rule::described => Some(Group { phrases: vec![self.described(&first)?], conjunction: Conjunction::And }),
            _ => None,
        };
        let mut predicates = self.predicates(node)?;
        // An aside runs on as far as it can, so in "Ann, who is last, has the dog" it has taken in the main verb.
        if let Some([subject]) = subjects.as_mut().map(|group| &mut group.phrases[..])
            && let Some(main) = subject
                .aside
                .iter()
                .position(|said| said.joiner.is_some_and(|joiner| self.symbols[joiner].kind == Kind::Comma))
        {
            subject.aside[main].joiner = None;
            predicates.splice(0..0, subject.aside.split_off(main));
        }
        // A phrase runs on as far as it can, so the last of the subjects has taken in what is said of them all.
        if let Some(Group { phrases, .. }) = &mut subjects {
            let tail = child(node, Rule::tail);
            let kept = if phrases.len() > 1 {
                1
            } else if tail.is_some() {
                phrases[0].atoms.len().checked_sub(1)?
            } else {
                usize::MAX
            };
            if let Some(rest) = split_phrase(phrases.last_mut()?, kept) {
                let symbols = rest.symbols.clone();
                let objects = self.with_tail(rest, tail, node)?;
                predicates.insert(0, Predicate { symbols, joiner: None, is_denied: false, relation: None, objects });
            } else if tail.is_some() {
                return None;
            }
        }
        let is_as_said = |order: Node| self.kind(&order) == Kind::InThatOrder;
        let order = child(node, Rule::order)
            .map(|order| if is_as_said(order) { ListOrder::AsSaid } else { ListOrder::Unknown });
        Some(Proposition::Simple { subjects, predicates, order })
    }

    /// In "A and B are both knaves", the phrase after "both" is part of the last one.
    fn all_of(&self, node: &Node) -> Option<Vec<Phrase>> {
        let mut phrases = self.phrases(node)?;
        if let Some(rest) = phrases.pop_if(|last| self.symbols[last.symbols.start - 1].kind == Kind::All) {
            let last = phrases.last_mut()?;
            last.symbols.end = rest.symbols.end;
            last.atoms.extend(rest.atoms);
        }
        Some(phrases)
    }

    fn predicates(&self, node: &Node) -> Option<Vec<Predicate>> {
        let mut predicates = Vec::new();
        for part in node.clone().into_inner() {
            match part.as_rule() {
                Rule::predicate => predicates.push(self.predicate(&part)?),
                Rule::continued => {
                    let joiner = range(&child(&part, Rule::joiner)?).end - 1;
                    predicates
                        .push(Predicate { joiner: Some(joiner), ..self.predicate(&child(&part, Rule::predicate)?)? });
                }
                _ => {}
            }
        }
        Some(predicates)
    }

    fn predicate(&self, node: &Node) -> Option<Predicate> {
        let objects = match child(node, Rule::choice) {
            Some(choice) => {
                let is_neither = child(&choice, Rule::neither).is_some();
                let conjunction =
                    if is_neither { Conjunction::Nor } else { Conjunction::Or(self.exclusion(node, true)) };
                Group { phrases: self.listed(&choice)?, conjunction }
            }
            None => self.with_tail(self.described(&child(node, Rule::described)?)?, child(node, Rule::tail), node)?,
        };
        let not_a_relation = [Rule::not, Rule::choice, Rule::described, Rule::tail, Rule::by, Rule::both];
        let relation = match node.clone().into_inner().find(|part| !not_a_relation.contains(&part.as_rule())) {
            Some(relation) => Some(self.relation(&relation, child(node, Rule::by))?),
            None => None,
        };
        Some(Predicate {
            symbols: range(node),
            joiner: None,
            is_denied: child(node, Rule::not).is_some(),
            relation,
            objects,
        })
    }

    fn with_tail(&self, first: Phrase, tail: Option<Node>, whole: &Node) -> Option<Group> {
        let Some(tail) = tail else { return Some(Group { phrases: vec![first], conjunction: Conjunction::And }) };
        let conjunction = match self.kind(&child(&tail, Rule::last)?) {
            Kind::And => Conjunction::And,
            _ => Conjunction::Or(self.exclusion(whole, false)),
        };
        Some(Group { phrases: [vec![first], self.listed(&tail)?].concat(), conjunction })
    }

    fn relation(&self, node: &Node, by: Option<Node>) -> Option<Relating> {
        let kind = match node.as_rule() {
            Rule::compared => RelatingKind::Compared(range(&child(node, Rule::comparative)?).start),
            Rule::equalled => {
                let factor = match child(node, Rule::multiple)
                    .map(|multiple| &*self.symbols[range(&multiple).start].word.text)
                {
                    Some("half") => Number::new(1, 2),
                    Some("twice" | "double") => whole(2),
                    Some(_) => whole(3),
                    None => Number::ONE,
                };
                RelatingKind::Equalled {
                    word: range(&child(node, Rule::positive)?).start,
                    factor,
                    bound: self.bound(node),
                }
            }
            Rule::directed => RelatingKind::Compared(range(&child(node, Rule::direction)?).start),
            Rule::sideways => RelatingKind::Sideways { is_left: self.kind(&child(node, Rule::side)?) == Kind::Left },
            Rule::away => RelatingKind::Away,
            Rule::next_to => RelatingKind::NextTo,
            Rule::opposite => RelatingKind::Opposite,
            Rule::between => RelatingKind::Between(self.phrase(&child(node, Rule::phrase)?)?),
            Rule::same_as => RelatingKind::Alike,
            _ => RelatingKind::Unlike,
        };
        let counted = child(node, Rule::ordinal)
            .and_then(|ordinal| Some(Amount { symbols: range(&ordinal), value: self.value(&ordinal)?, bound: None }));
        let amount = self.amount(node).or(counted).or_else(|| self.amount(&by?));
        // "Exactly to the left of" is directly.
        let adverb = children(node, Rule::adverb).next().map(|adverb| match self.kind(&adverb) {
            Kind::Somewhere => Adverb::Somewhere,
            _ => Adverb::Directly,
        });
        Some(Relating { symbols: range(node), kind, adverb, amount })
    }

    fn described(&self, node: &Node) -> Option<Phrase> {
        self.listed(node)?.pop()
    }

    /// A node's phrases. Any aside is about the last of them.
    fn listed(&self, node: &Node) -> Option<Vec<Phrase>> {
        let mut phrases = self.phrases(node)?;
        if let Some(aside) = child(node, Rule::aside).or_else(|| child(node, Rule::relative_aside)) {
            let phrase = phrases.last_mut()?;
            phrase.aside = self.predicates(&aside)?;
            if let Some(name) = child(&aside, Rule::phrase) {
                let objects = self.with_tail(self.phrase(&name)?, None, &name)?;
                phrase.aside.push(Predicate {
                    symbols: range(&name),
                    joiner: None,
                    is_denied: false,
                    relation: None,
                    objects,
                });
            }
        }
        Some(phrases)
    }

    fn phrases(&self, node: &Node) -> Option<Vec<Phrase>> {
        children(node, Rule::phrase).map(|phrase| self.phrase(&phrase)).collect()
    }

    fn phrase(&self, node: &Node) -> Option<Phrase> {
        let atoms = node.clone().into_inner().map(|atom| Some(Atom { symbols: range(&atom), kind: self.atom(&atom)? }));
        Some(Phrase { symbols: range(node), atoms: atoms.collect::<Option<_>>()?, aside: Vec::new() })
    }

    fn atom(&self, node: &Node) -> Option<AtomKind> {
        let has = |kinds: &[Kind]| self.symbols[range(node)].iter().any(|symbol| kinds.contains(&symbol.kind));
        let is_from_last = has(&[Kind::Right, Kind::Rightmost, Kind::Top]);
        Some(match node.as_rule() {
            Rule::item => AtomKind::Item,
            Rule::figure => AtomKind::Figure,
            Rule::me => AtomKind::Me,
            Rule::pronoun => AtomKind::Pronoun,
            Rule::honesty => AtomKind::Honest(has(&[Kind::Truthful])),
            Rule::superlative => {
                AtomKind::Superlative(child(node, Rule::ordinal).map_or(Some(1), |nth| as_count(self.value(&nth)?))?)
            }
            Rule::parity => AtomKind::Parity { is_odd: self.symbols[range(node).start].word.text.starts_with("odd") },
            Rule::outer_places => {
                if child(node, Rule::ordinal).is_some_and(|ordinal| self.value(&ordinal) != Some(Number::ONE)) {
                    return None;
                }
                let count = as_count(self.value(&child(node, Rule::number)?)?)?;
                AtomKind::Outer { count, is_from_last: is_from_last || has(&[Kind::Last]) }
            }
            Rule::either_end => AtomKind::End,
            Rule::middle => AtomKind::Middle,
            Rule::side_end | Rule::height => AtomKind::Place { number: 1, is_from_last },
            _ => {
                let counted = child(node, Rule::number).or_else(|| child(node, Rule::ordinal));
                let number = counted.map_or(Some(1), |number| as_count(self.value(&number)?))?;
                let is_from_the_end = child(node, Rule::start).is_some_and(|start| self.kind(&start) == Kind::End);
                // "The last house on the left" may be either, and "the last on the right" is the last.
                if has(&[Kind::Last]) && has(&[Kind::Left]) {
                    return None;
                }
                AtomKind::Place { number, is_from_last: is_from_last || is_from_the_end || has(&[Kind::Last]) }
            }
        })
    }
}

/// Cuts a phrase after so many atoms, and returns the rest. `None` if there is no more.
pub fn split_phrase(phrase: &mut Phrase, kept: usize) -> Option<Phrase> {
    if kept == 0 || kept >= phrase.atoms.len() {
        return None;
    }
    let atoms = phrase.atoms.split_off(kept);
    let cut = phrase.atoms[kept - 1].symbols.end;
    let symbols = cut..std::mem::replace(&mut phrase.symbols.end, cut);
    Some(Phrase { symbols, atoms, aside: std::mem::take(&mut phrase.aside) })
}
