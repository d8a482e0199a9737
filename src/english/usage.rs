//! How one category is spoken of: in the author's phrases, or else in stock phrases that suit its name and its labels.
//!
//! A guess must never make a sentence wrong or give it two readings. So where there is doubt a category gets no
//! phrases, and is spoken of plainly: "Ann's motive is greed".

use super::glossary::{Comparatives, GLOSSARY, LabelKind, LetterCase, PhraseSubjects, StockPhrases};
use super::grammar::{humanize, split_last_word, with_article};
use super::labels::{self, place_of_yes};
use super::naming::{Naming, noun_of};
use super::nouns::{in_case, is_adjective, is_person_noun, singular_of};
use super::numerals::{NumberForm, TimeStep};
use super::phrases::{fill, without_gaps};
use crate::base::calendar::TimeKind;
use crate::base::text::loose;
use crate::model::{Category, CategoryId, Phrases, Puzzle};
use rustc_hash::FxHashSet;

pub struct Usage {
    /// "pet", "number of pages".
    pub noun: String,
    pub style: UsageStyle,
    /// Its `words` are not used.
    pub phrases: Phrases,
    /// For each item, the word that goes into the gap of a phrase.
    pub words: Vec<String>,
    /// Phrases that only the glossary has. Each pair is for less and then more.
    pub simply: Option<[String; 2]>,
    pub extremes: Option<[String; 2]>,
    pub bound: Option<String>,
    /// "amount paid by".
    pub value: Option<String>,
    /// Absent if the items are compared only by their order in the list.
    pub comparatives: Option<Comparatives>,
    pub form: Option<NumberForm>,
    pub time_step: Option<TimeStep>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UsageStyle {
    Noun,
    /// The labels need no other words round them.
    Name,
    /// The category is called by a verb, such as `brought`.
    Verb,
    /// The items are what people are: honest, or a baker.
    Trait,
    /// The items say how many of something each person has.
    Count,
    /// The items are a yes, which is at this place, and a no. `does` is for the yes.
    YesOrNo(usize),
}

/// What choosing a category's phrases goes by.
pub struct UsageChooser<'a> {
    pub puzzle: &'a Puzzle,
    pub id: CategoryId,
    pub naming: Naming,
    /// The author's phrases.
    pub given: &'a Phrases,
    /// The category is the positions, which have phrases of their own.
    pub is_places: bool,
    pub person: &'a str,
    /// The positions are houses, and so may have colors.
    pub has_houses: bool,
}

impl UsageChooser<'_> {
    pub fn usage(&self) -> Usage {
        let category = self.category();
        let noun = noun_of(category);
        let form = NumberForm::of(category);
        let mut usage = Usage {
            comparatives: comparatives(category, &noun, form.as_ref()),
            noun,
            style: UsageStyle::Noun,
            phrases: self.given.clone(),
            words: category.labels.clone(),
            simply: None,
            extremes: None,
            bound: None,
            value: None,
            form,
            time_step: TimeStep::of(category),
        };
        let Phrases { who, does, place, more, less, .. } = self.given;
        let is_worded = who.is_some() || does.is_some() || place.is_some();
        let has_comparisons = more.is_some() || less.is_some();
        if who.as_deref() == Some("{}") || (who.is_none() && does.is_none() && self.naming.includes(self.id)) {
            usage.style = UsageStyle::Name;
        } else if !is_worded && category.knight_and_knave().is_some() {
            usage.phrases.who = Some("the {lower}".into());
            usage.phrases.does = Some("is {a lower}".into());
        } else if category.is_role || self.is_places || has_comparisons {
            // There is nothing to add.
        } else if !is_worded {
            self.guess_phrases(&mut usage);
        } else if usage.form.is_some()
            && does.as_ref().is_some_and(|does| does.starts_with("is {") || does.starts_with("weighs {"))
            && let Some((stock, _)) =
                self.stock_phrases(&usage).filter(|(stock, _)| stock.of == PhraseSubjects::Anything)
        {
            // Someone who "is 30" is older than others. Someone who "lifted 30 kg" is not heavier.
            self.add_comparisons(&mut usage, stock);
        }
        for (index, word) in &self.given.words {
            usage.words[*index].clone_from(word);
        }
        usage
    }

    fn category(&self) -> &Category {
        self.puzzle.category(self.id)
    }

    fn others(&self) -> impl Iterator<Item = (CategoryId, &Category)> {
        self.puzzle.category_ids().zip(self.puzzle.categories()).filter(|(id, _)| *id != self.id)
    }

    fn guess_phrases(&self, usage: &mut Usage) {
        let category = self.category();
        let noun = without_gaps(&usage.noun);
        let are = |kind| labels::are(kind, category, usage.form.as_ref());
        let lists = &GLOSSARY.lists;
        let is_partner = |id: CategoryId| lists.partners.has(&noun_of(self.puzzle.category(id)));
        if let Some(yes) = place_of_yes(category) {
            usage.style = UsageStyle::YesOrNo(yes);
            usage.noun = humanize(&category.name);
            usage.phrases.does = Some(without_gaps(&yes_phrase(&usage.noun)));
        } else if self.has_houses
            && matches!(noun.as_str(), "color" | "colour" | "house color")
            && are(LabelKind::Colors)
        {
            usage.phrases.place = Some("the {} house".into());
            self.set_case(usage, LetterCase::Lower);
        } else if lists.verbs.has(&noun) && !category.is_numeric() {
            let is_of_things = are(LabelKind::Common) && category.labels.iter().all(|label| !label.ends_with("ing"));
            usage.style = UsageStyle::Verb;
            usage.phrases.does = Some(format!("{noun} {}", if is_of_things { "the {}" } else { "{}" }));
            if is_of_things {
                self.set_case(usage, LetterCase::Known);
            }
        } else if is_partner(self.id) && self.naming.names.is_some_and(is_partner) {
            usage.phrases.who = Some("{}'s partner".into());
            usage.phrases.does = Some("is paired with {}".into());
        } else if self.naming.names.is_none()
            && self.id.index() == 0
            && are(LabelKind::Numbers)
            && is_person_noun(&noun)
        {
            usage.phrases.who = Some(format!("{noun} {{}}"));
        } else if let Some((stock, noun)) = self.stock_phrases(usage) {
            self.add_stock_phrases(usage, stock, &noun);
        } else if are(LabelKind::Numbers) && self.is_count(&noun) {
            self.add_phrases_of_counts(usage);
        }
    }

    /// The glossary's phrases for this category and what `<noun>` is in them, unless they could be taken for another's.
    fn stock_phrases(&self, usage: &Usage) -> Option<(&'static StockPhrases, String)> {
        let (stock, noun) = self.stock_for(self.category(), usage.form.as_ref())?;
        let is_named =
            |phrase: &String| phrase.split(' ').any(|word| word == "<noun>" || word == split_last_word(&noun).1);
        if stock.does.iter().all(is_named) && stock.more.is_none() {
            return Some((stock, noun));
        }
        let is_confusable = if self.category().is_numeric() || self.category().timeline.is_some() {
            self.others().any(|(id, other)| self.has_same_phrases(id, other, stock))
        } else {
            let labels: FxHashSet<String> = self.category().labels.iter().map(|label| loose(label)).collect();
            self.others().any(|(_, other)| other.labels.iter().any(|label| labels.contains(&loose(label))))
        };
        (!is_confusable).then_some((stock, noun))
    }

    fn stock_for(&self, category: &Category, form: Option<&NumberForm>) -> Option<(&'static StockPhrases, String)> {
        let name = noun_of(category);
        let holders =
            if GLOSSARY.lists.things.has(self.person) { PhraseSubjects::Things } else { PhraseSubjects::People };
        GLOSSARY.phrases.iter().find_map(|stock| {
            let noun = stock.noun_in(&name).filter(|_| stock.of == holders || stock.of == PhraseSubjects::Anything)?;
            // "The Red Team team" and "the soft drink drinker" have a word twice.
            let repeats_noun = |label: &String| {
                let last = format!(" {}", split_last_word(label).1.to_lowercase());
                let first = format!(" {}", label.split(' ').next().unwrap_or_default().to_lowercase());
                let does = stock.does.as_deref().unwrap_or_default().replace("<noun>", noun);
                let is_in_who = last.len() > " the".len() && stock.who.as_ref().is_some_and(|who| who.contains(&last));
                does.ends_with(&last) || does.ends_with(&first) || is_in_who
            };
            let suits = stock.labels.iter().all(|&kind| labels::are(kind, category, form));
            (suits && !category.labels.iter().any(repeats_noun)).then(|| (stock, without_gaps(noun)))
        })
    }

    /// Whether "paid more" could be about another category too.
    fn has_same_phrases(&self, id: CategoryId, other: &Category, stock: &StockPhrases) -> bool {
        let verb_of = |phrase: &Option<String>| Some(phrase.as_ref()?.split(' ').next()?.to_owned());
        let is_same_as_given = self.puzzle.wording.categories.get(id.index()).is_some_and(|given| {
            let has_same_verb =
                verb_of(&given.does).is_some_and(|verb| verb != "is" && Some(verb) == verb_of(&stock.does));
            has_same_verb || (given.more.is_some() && given.more == stock.more)
        });
        let others_stock = self.stock_for(other, NumberForm::of(other).as_ref());
        is_same_as_given || others_stock.is_some_and(|(own, _)| own.more.is_some() && own.more == stock.more)
    }

    fn add_stock_phrases(&self, usage: &mut Usage, stock: &StockPhrases, noun: &str) {
        let category = self.category();
        let the = if category.times.iter().all(|times| times.most <= 1) { "the {}" } else { "{any}" };
        let at = match category.timeline.as_ref().map(|timeline| timeline.kind()) {
            Some(TimeKind::Clock) => "at",
            Some(TimeKind::Weekday | TimeKind::Date) => "on",
            Some(TimeKind::Month) | None => "in",
        };
        let person = without_gaps(self.person);
        let complete = |phrase: &String| {
            phrase.replace("{the}", the).replace("<at>", at).replace("<person>", &person).replace("<noun>", noun)
        };
        if let Some(noun) = &stock.noun {
            usage.noun = complete(noun);
        }
        usage.phrases.who = stock.who.as_ref().map(complete);
        usage.phrases.does = stock.does.as_ref().map(complete);
        if stock.does.as_deref() == Some("is {any}") {
            usage.style = UsageStyle::Trait;
        }
        self.add_comparisons(usage, stock);
        if let Some(case) = stock.case {
            self.set_case(usage, case);
        }
    }

    fn add_comparisons(&self, usage: &mut Usage, stock: &StockPhrases) {
        let pair = |less: &Option<String>, more: &Option<String>| Some([less.clone()?, more.clone()?]);
        usage.phrases.more.clone_from(&stock.more);
        usage.phrases.less.clone_from(&stock.less);
        usage.phrases.unit = self.given.unit.clone().or_else(|| stock.unit.clone());
        usage.simply = pair(&stock.simply_less, &stock.simply_more);
        usage.extremes = pair(&stock.least, &stock.most);
        usage.bound.clone_from(&stock.bound);
        usage.value.clone_from(&stock.value);
    }

    /// Labels that differ only in their capitals must keep them.
    fn set_case(&self, usage: &mut Usage, case: LetterCase) {
        let words: Vec<String> = usage.words.iter().map(|label| in_case(label, case)).collect();
        if words.iter().collect::<FxHashSet<_>>().len() == words.len() {
            usage.words = words;
        }
    }

    /// Whether a plural such as `pages` says how many each person has, and is not just the heading of a list.
    fn is_count(&self, noun: &str) -> bool {
        let has_plural_name = |category: &Category| singular_of(&humanize(&category.name)).is_some();
        let is_only_plural = !self.others().any(|(_, other)| has_plural_name(other) && !other.is_numeric());
        let is_measure = Comparatives::of_noun(split_last_word(noun).1).is_some();
        has_plural_name(self.category()) && (GLOSSARY.lists.counted.has(noun) || (is_only_plural && !is_measure))
    }

    fn add_phrases_of_counts(&self, usage: &mut Usage) {
        let things = without_gaps(&humanize(&self.category().name));
        let (one, many) = (format!("{{}} {}", without_gaps(&usage.noun)), format!("{{}} {things}"));
        for word in &mut usage.words {
            *word = fill(if word == "1" { &one } else { &many }, &[&word]);
        }
        usage.noun = format!("number of {things}");
        usage.style = UsageStyle::Count;
        usage.comparatives = Comparatives::of_noun("size");
        usage.phrases.who = Some(format!("the {} with {{}}", without_gaps(self.person)));
        usage.phrases.does = Some("has {}".into());
        usage.phrases.more = Some("has {} more than".into());
        usage.phrases.less = Some("has {} fewer than".into());
        usage.phrases.unit.get_or_insert((one, many));
        usage.simply = Some(["fewer", "more"].map(|more| format!("has {more} {things} than")));
        usage.extremes = Some(["fewest", "most"].map(|most| format!("has the {most} {things}")));
        usage.bound = Some("has {}".into());
    }
}

/// What is said of someone who has the yes of a category: "is married", "wears glasses".
fn yes_phrase(name: &str) -> String {
    let is_verb = |word: &str| matches!(word, "is" | "was" | "has" | "can" | "plays") || GLOSSARY.lists.verbs.has(word);
    if is_adjective(name) {
        format!("is {name}")
    } else if is_person_noun(name) && !name.contains(' ') {
        format!("is {}", with_article(name))
    } else if name.split_once(' ').is_some_and(|(first, _)| is_verb(first)) {
        name.to_owned()
    } else {
        format!("has a yes for “{name}”")
    }
}

/// Natural words are used only where the labels bear them out: with `values` of its own, a later year may be worth less.
fn comparatives(category: &Category, noun: &str, form: Option<&NumberForm>) -> Option<Comparatives> {
    let longer = Comparatives::of_noun("duration");
    let by_name = Comparatives::of_noun(split_last_word(noun).1);
    let is_rank = ["rank", "ranking", "place", "seed", "position", "standing"].contains(&split_last_word(noun).1);
    Some(match form {
        // `3:45` may be how long something took.
        _ if category.is_timed() && by_name == longer => longer?,
        _ if category.is_timed() => Comparatives::LATER,
        _ if !category.is_numeric() => return None,
        None => Comparatives::GREATER,
        Some(form) if form.is_numbering || is_rank => Comparatives::NUMBERED,
        Some(form) if form.is_duration() && noun != "age" => longer?,
        Some(form) if form.is_money() => Comparatives::of_noun("price")?,
        Some(_) => by_name.unwrap_or(Comparatives::GREATER),
    })
}
