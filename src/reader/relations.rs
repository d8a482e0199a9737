//! The rule for one relation between two people.

use super::context::{Context, Who};
use super::kind::Kind;
use super::people::Trait;
use super::rule::RuleText;
use super::symbol::Symbol;
use super::tree::{Adverb, Amount, Bound, Relating, RelatingKind, Tie};
use crate::base::number::{self, Number};
use crate::model::{CategoryId, Layout};
use std::ops::Range;

/// One relation, with those whom it relates.
pub struct Related<'a> {
    pub subject: &'a Who,
    pub relating: &'a Relating,
    pub object: &'a Who,
    pub is_denied: bool,
}

impl Context<'_> {
    /// For any relation but "between".
    pub fn related(&mut self, related: &Related) -> Option<RuleText> {
        let Related { subject, relating, object, is_denied } = *related;
        self.last_pair = Some([subject.clone(), object.clone()]);
        // "Five runners from first to fifth" is no distance between two positions.
        if matches!((subject, object), (Who::Seat(_), Who::Seat(_))) && matches!(relating.kind, RelatingKind::Away) {
            return None;
        }
        let tie = match &relating.kind {
            RelatingKind::Compared(word) => return self.compared(related, *word),
            RelatingKind::Equalled { word, factor, bound } => return self.equalled(related, *word, *factor, *bound),
            RelatingKind::Sideways { is_left } => return self.sideways(related, *is_left),
            RelatingKind::Away => Tie::Apart(relating.amount.clone()?),
            RelatingKind::NextTo => Tie::Beside,
            RelatingKind::Opposite => Tie::Facing,
            RelatingKind::Alike => Tie::Alike(relating.symbols.clone()),
            RelatingKind::Unlike => Tie::Differ(relating.symbols.clone()),
            RelatingKind::Between(_) => return None,
        };
        self.tied([subject, object], &tie, is_denied)
    }

    fn placed(&self, [subject, object]: [&Who; 2], words: &str, is_denied: bool) -> RuleText {
        RuleText::simple(format!(
            "{} {}{words} {}",
            self.spell(subject),
            if is_denied { "not " } else { "" },
            self.spell(object)
        ))
    }

    pub fn tied(&mut self, people: [&Who; 2], tie: &Tie, is_denied: bool) -> Option<RuleText> {
        let [a, b] = people.map(|who| self.spell(who));
        let distance = |amount: &Amount, more: Number| {
            RuleText::simple(format!(
                "distance({a}, {b}) {} {}",
                Bound::sign(amount.bound),
                number::show(amount.value + more)
            ))
            .denied_if(is_denied)
        };
        Some(match tie {
            Tie::Beside => {
                const OPTIONS: [&str; 2] =
                    ["“not next to” may be about one person twice", "“not next to” is taken to be about two people"];
                let rule = self.placed(people, "next_to", is_denied);
                let are_definite = people.iter().all(|who| matches!(who, Who::Item(item) if self.is_definite(*item)));
                if is_denied
                    && are_definite
                    && Who::may_be_one(&people.map(Who::clone))
                    && self.follow_convention("not next to", OPTIONS) == 1
                {
                    self.granted.push(RuleText::simple(format!("{a} != {b}")));
                }
                rule
            }
            Tie::Facing => self.placed(people, "opposite", is_denied),
            Tie::Apart(amount) if self.is_in_places(amount) => distance(amount, Number::ZERO),
            Tie::Apart(amount) => {
                let (function, margin) = self.gap(amount)?;
                RuleText::simple(format!(
                    "abs({function}({a}) - {function}({b})) {} {margin}",
                    Bound::sign(amount.bound)
                ))
                .denied_if(is_denied)
            }
            Tie::Separated(amount) if self.is_in_places(amount) => {
                let number = amount
                    .symbols
                    .clone()
                    .find(|&index| matches!(self.symbols[index].kind, Kind::Number | Kind::One | Kind::Nobody))?;
                self.doubt_counted(number + 1);
                if self.puzzle().layout() == Layout::Circle {
                    self.assume("those between two people are counted the short way around".into());
                }
                distance(amount, Number::ONE)
            }
            Tie::Separated(_) => return None,
            Tie::Alike(words) | Tie::Differ(words) => {
                let sign = if matches!(tie, Tie::Alike(_)) != is_denied { "=" } else { "!=" };
                let is_of_parity = self.symbols[words.clone()].iter().any(|symbol| symbol.word.is("parity"));
                RuleText::simple(match self.shared_category(words) {
                    _ if is_of_parity => format!("position({a}) mod 2 {sign} position({b}) mod 2"),
                    _ if let Some(line) = self.line_of_grid(words) => format!("{line}({a}) {sign} {line}({b})"),
                    // "Both knights or both knaves" leaves out any spies.
                    Some(id) if self.symbols[words.start].kind == Kind::All && self.puzzle().category(id).len() > 2 => {
                        return None;
                    }
                    Some(id) => format!("{0}({a}) {sign} {0}({b})", self.lexicon.spell_category(id)),
                    None if matches!(people, [Who::Item(a), Who::Item(b)] if a.category == b.category) => return None,
                    None if self.is_about_identity(words) => format!("{a} {sign} {b}"),
                    None => return None,
                })
            }
        })
    }

    /// "row" or "column", if the people are on a grid and some words name one.
    fn line_of_grid(&self, words: &Range<usize>) -> Option<&'static str> {
        let is_named = |line: &&str| self.symbols[words.clone()].iter().any(|symbol| symbol.word.stem == *line);
        ["row", "column"].into_iter().find(is_named).filter(|_| matches!(self.puzzle().layout(), Layout::Grid { .. }))
    }

    /// Whether to be alike in what some words name is to be one person. So it is with a house, but not with a gender.
    pub fn is_about_identity(&self, words: &Range<usize>) -> bool {
        let is_known = |symbol: &Symbol| symbol.kind != Kind::Word || self.cast.is_own_word(&symbol.word);
        let mut earlier = self.symbols[..words.start]
            .iter()
            .rev()
            .filter(|symbol| !matches!(symbol.kind, Kind::Determiner | Kind::All | Kind::Not));
        let own = &self.symbols[words.clone()];
        let is_vague =
            own.iter().any(|symbol| symbol.word.is("parity") || matches!(&*symbol.word.stem, "gender" | "sex"));
        !is_vague && (earlier.next().is_some_and(|verb| verb.kind == Kind::Be) || own.iter().all(is_known))
    }

    /// The category of shared items in which some words say that people are alike or differ.
    pub fn shared_category(&self, words: &Range<usize>) -> Option<CategoryId> {
        let puzzle = self.puzzle();
        let shared: Vec<CategoryId> = puzzle
            .category_ids()
            .filter(|&id| !puzzle.category(id).is_ordinary && !puzzle.category(id).is_role)
            .collect();
        let is_named = |id: &&CategoryId| {
            self.symbols[words.clone()].iter().any(|symbol| self.cast.profiles[id.index()].is_cued_by(&symbol.word))
        };
        let is_for_people =
            |symbol: &Symbol| symbol.kind == Kind::Person || self.cast.nouns_for_all.contains(&symbol.word.stem);
        let is_of_people = self.symbols[words.clone()].iter().any(is_for_people);
        let is_of_another = words.clone().any(|noun| self.category_named(noun).is_some());
        shared
            .iter()
            .find(is_named)
            .or(shared
                .first()
                .filter(|_| shared.len() == 1 && puzzle.honesty.is_some() && !is_of_people && !is_of_another))
            .copied()
    }

    fn is_in_places(&self, amount: &Amount) -> bool {
        let is_measure = |symbol: &Symbol| {
            let mut profiles = self
                .puzzle()
                .category_ids()
                .filter(|&id| Some(id) != self.puzzle().order())
                .map(|id| &self.cast.profiles[id.index()]);
            symbol.kind != Kind::Slot && profiles.any(|profile| profile.is_measured_by(&symbol.word))
        };
        self.puzzle().has_positions() && !self.symbols[amount.symbols.clone()].iter().any(is_measure)
    }

    /// The function and the margin for "two years apart".
    fn gap(&mut self, amount: &Amount) -> Option<(String, String)> {
        let unit = &self.symbols[amount.symbols.clone()].get(1)?.word;
        let mut fitting = self.puzzle().category_ids().filter(|id| {
            let profile = &self.cast.profiles[id.index()];
            profile.dimension.is_some()
                && (profile.is_cued_by(unit) || profile.is_measured_by(unit))
                && self.margin(Some(*id), amount).is_some()
        });
        let id = fitting.next().filter(|_| fitting.next().is_none())?;
        Some((self.lexicon.spell_category(id), self.margin(Some(id), amount)?))
    }

    fn sideways(&mut self, related: &Related, is_left: bool) -> Option<RuleText> {
        let Related { subject, relating, object, is_denied } = *related;
        let mut is_left = is_left;
        if self.puzzle().layout() == Layout::Circle {
            let options = ["everyone is taken to face the middle", "everyone is taken to face outwards"];
            is_left ^= self.follow_convention("facing", options) == 1;
        }
        let (direct, anywhere) =
            if is_left { ("left_of", "somewhere left_of") } else { ("right_of", "somewhere right_of") };
        if let Some(amount) = &relating.amount {
            return self.is_in_places(amount).then(|| self.offset(related, direct, amount))?;
        }
        let is_direct = match relating.adverb {
            Some(adverb) => adverb == Adverb::Directly,
            None if self.puzzle().layout() != Layout::Row => true,
            None => {
                let options = ["somewhere on that side", "directly on that side"];
                self.choose(
                    "left of".into(),
                    options.map(|option| format!("“left of” and “right of” are taken to mean {option}")).into(),
                ) == 1
            }
        };
        Some(self.placed([subject, object], if is_direct { direct } else { anywhere }, is_denied))
    }

    fn offset(&self, related: &Related, words: &str, amount: &Amount) -> Option<RuleText> {
        if amount.bound.is_some_and(|bound| bound != Bound::Exactly) {
            return None;
        }
        let words = if amount.value == Number::ONE && matches!(words, "above" | "below") {
            &format!("directly {words}")
        } else {
            words
        };
        let rule = self.placed([related.subject, related.object], words, related.is_denied);
        Some(if amount.value == Number::ONE {
            rule
        } else {
            RuleText::simple(format!("{} by {}", rule.text, number::show(amount.value)))
        })
    }

    fn compared(&mut self, related: &Related, word: usize) -> Option<RuleText> {
        let Related { subject, relating, object, is_denied } = *related;
        if matches!(self.puzzle().layout(), Layout::Grid { .. })
            && !matches!(object, Who::Figure(_))
            && matches!(&*self.symbols[word].word.text, "above" | "below")
        {
            return self.on_grid(related, word);
        }
        // What is in front of a house, or behind it, is most likely in its garden.
        let is_of_a_house = self.symbols[word..].iter().take(5).any(|symbol| symbol.word.is("house"));
        if is_of_a_house
            && matches!(&*self.symbols[word].word.text, "in front of" | "behind")
            && relating.amount.is_none()
        {
            let written = self.quoted(&relating.symbols);
            let options = ["at that house", "at another house in the row"]
                .map(|place| format!("{written} is taken to mean {place}"));
            if self.choose("in front of a house".into(), options.into()) == 0 {
                return self.is(subject, &Trait::Is(object.clone()), is_denied);
            }
        }
        let around = self.words_of(relating);
        let scale = self.scale(word, &around, relating.amount.as_ref(), &[subject, object])?;
        let is_direct = relating.adverb == Some(Adverb::Directly) && relating.amount.is_none();
        let Some(id) = scale.category.filter(|&id| {
            !is_direct || Some(id) != self.puzzle().order() || !self.puzzle().category(id).values.is_sorted()
        }) else {
            return self.by_position(related, scale.is_greater);
        };
        let [a, b] = [subject, object].map(|who| self.quantity(id, who));
        let margin = if is_direct { Some(self.step(id)?) } else { scale.margin };
        let Some(margin) = margin else {
            let sign = [["<", ">"], [">=", "<="]][usize::from(is_denied)][usize::from(scale.is_greater)];
            return Some(RuleText::simple(format!("{a} {sign} {b}")));
        };
        let sign = match (relating.amount.as_ref().and_then(|amount| amount.bound), scale.is_greater) {
            (Some(Bound::AtLeast), true) => ">=",
            (Some(Bound::AtLeast), false) => "<=",
            (Some(Bound::MoreThan), true) => ">",
            (Some(Bound::MoreThan), false) => "<",
            (Some(Bound::AtMost | Bound::LessThan), _) => return None,
            (Some(Bound::Exactly) | None, _) => "=",
        };
        Some(
            RuleText::simple(format!("{a} {sign} {b} {} {margin}", if scale.is_greater { "+" } else { "-" }))
                .denied_if(is_denied),
        )
    }

    fn equalled(&mut self, related: &Related, word: usize, factor: Number, bound: Option<Bound>) -> Option<RuleText> {
        let Related { subject, relating, object, is_denied } = *related;
        let scale = self.scale(word, &self.words_of(relating), None, &[subject, object])?;
        let [a, b] = [subject, object].map(|who| match scale.category {
            Some(id) => self.quantity(id, who),
            None => format!("position({})", self.spell(who)),
        });
        let [more, less] = if scale.is_greater { [">", "<"] } else { ["<", ">"] };
        Some(RuleText::simple(match (bound, is_denied) {
            (None, false) if factor != Number::ONE && scale.is_greater && scale.category.is_some() => {
                format!("{a} = {} * {b}", number::show(factor))
            }
            _ if factor != Number::ONE => return None,
            (None, true) => format!("{a} {less} {b}"),
            (Some(Bound::AtLeast), false) => format!("{a} {more}= {b}"),
            (Some(Bound::AtMost), false) => format!("{a} {less}= {b}"),
            _ => return None,
        }))
    }

    /// Someone's value in a category. For one of its own numbers, that is just the number.
    fn quantity(&self, id: CategoryId, who: &Who) -> String {
        let category = self.puzzle().category(id);
        match who {
            Who::Item(item) if item.category == id && category.is_numeric() && category.timeline.is_none() => {
                number::show(category.values[item.index])
            }
            Who::Figure(value) => number::show(*value),
            _ => format!("{}({})", self.lexicon.spell_category(id), self.spell(who)),
        }
    }

    /// The words that may say what is compared: those since the last mention, unless they are still about that mention.
    fn words_of(&self, relating: &Relating) -> Range<usize> {
        let since_mention = self.symbols[..relating.symbols.start].iter().rposition(|symbol| symbol.kind == Kind::Item);
        let start = since_mention.map_or(0, |mention| {
            // All of "the 25-year-old" is one word.
            let joined = self.symbols[mention + 1..].iter().take_while(|symbol| symbol.word.is_hyphenated).count();
            mention + 1 + joined.max(usize::from(self.is_its_own_word(mention)))
        });
        start.min(relating.symbols.start)..relating.symbols.end
    }

    /// Whether the word after a mention belongs to it, as "degrees" does in "at 350 degrees".
    pub fn is_its_own_word(&self, mention: usize) -> bool {
        let Some(next) = self.symbols.get(mention + 1) else { return false };
        let mut profiles = self.symbols[mention].items.iter().map(|&item| self.cast.profile(item));
        next.kind.is_noun()
            && profiles.any(|profile| profile.is_cued_by(&next.word) || profile.is_measured_by(&next.word))
    }

    /// What lies between each item and the next, if that is always the same.
    fn step(&self, id: CategoryId) -> Option<String> {
        let values = &self.puzzle().category(id).values;
        let step = *values.get(1)? - values[0];
        (step > Number::ZERO && values.windows(2).all(|pair| pair[1] - pair[0] == step)).then(|| number::show(step))
    }

    fn by_position(&mut self, related: &Related, is_greater: bool) -> Option<RuleText> {
        let Related { subject, relating, object, is_denied } = *related;
        let is_on_floors = self.puzzle().layout() == Layout::Floors;
        let side = usize::from(is_greater);
        if let Some(amount) = &relating.amount {
            return self.offset(
                related,
                if is_on_floors { ["below", "above"][side] } else { ["left_of", "right_of"][side] },
                amount,
            );
        }
        let is_bare_above = is_on_floors && self.symbols[relating.symbols.end - 1].kind == Kind::Direction;
        let is_direct = match relating.adverb {
            Some(adverb) => adverb == Adverb::Directly,
            None => is_bare_above && self.is_above_direct(false),
        };
        let words = match (is_on_floors, is_direct) {
            (true, true) => ["directly below", "directly above"],
            (true, false) => ["somewhere below", "somewhere above"],
            (false, true) => ["left_of", "right_of"],
            (false, false) => ["before", "after"],
        };
        Some(self.placed([subject, object], words[side], is_denied))
    }

    fn is_above_direct(&mut self, is_likely: bool) -> bool {
        let mut options =
            ["at any height", "directly"].map(|option| format!("“above” and “below” are taken to mean {option}"));
        if is_likely {
            options.reverse();
        }
        (self.choose("above".into(), options.into()) == 0) == is_likely
    }

    fn on_grid(&mut self, related: &Related, word: usize) -> Option<RuleText> {
        let text = &self.symbols[word].word.text;
        if let Some(amount) = &related.relating.amount {
            return self.offset(related, text, amount);
        }
        let is_direct =
            related.relating.adverb.map_or_else(|| self.is_above_direct(true), |adverb| adverb == Adverb::Directly);
        let words = format!("{} {text}", if is_direct { "directly" } else { "somewhere" });
        Some(self.placed([related.subject, related.object], &words, related.is_denied))
    }

    /// The category in "Ann's age is between …", unless it gives the positions.
    fn measured_between(&self, relating: &Relating) -> Option<CategoryId> {
        let noun = self.owned_nouns().take_while(|&noun| noun < relating.symbols.start).last()?;
        self.measure_named(noun).filter(|&id| Some(id) != self.puzzle().order())
    }

    pub fn between(&mut self, related: &Related, first: &Who, is_in_order: bool) -> Option<RuleText> {
        if let Some(id) = self.measured_between(related.relating) {
            let [middle, first, last] = [related.subject, first, related.object].map(|who| self.quantity(id, who));
            return Some(
                RuleText::compound(format!("{first} < {middle} < {last} or {last} < {middle} < {first}"))
                    .denied_if(related.is_denied),
            );
        }
        let [middle, first, last] = [related.subject, first, related.object].map(|who| self.spell(who));
        let is_direct = match related.relating.adverb {
            Some(Adverb::Directly) => true,
            Some(_) if self.puzzle().layout() == Layout::Circle => {
                self.assume("at a round table, “between” is taken to mean next to both".into());
                true
            }
            Some(_) => false,
            None if self.puzzle().layout() == Layout::Circle => true,
            None => {
                let options = ["somewhere between", "next to both"];
                self.choose(
                    "between".into(),
                    options.map(|option| format!("“between” is taken to mean {option}")).into(),
                ) == 1
            }
        };
        let not = if related.is_denied { "not " } else { "" };
        Some(match (is_in_order, is_direct) {
            (true, true) => {
                RuleText::simple(format!("{first} left_of {middle} left_of {last}")).denied_if(related.is_denied)
            }
            (true, false) => {
                RuleText::simple(format!("{first} before {middle} before {last}")).denied_if(related.is_denied)
            }
            (false, true) => RuleText::simple(format!("{middle} {not}directly between {first} and {last}")),
            (false, false) => RuleText::simple(format!("{middle} {not}between {first} and {last}")),
        })
    }
}
