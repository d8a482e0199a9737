//! What is said of one person.

use super::build::split_phrase;
use super::context::{Context, Who};
use super::kind::Kind;
use super::people::Trait;
use super::relations::Related;
use super::rule::RuleText;
use super::tree::{Atom, AtomKind, Conjunction, Group, KindOfOr, ListOrder, Phrase, Predicate, Relating, RelatingKind};

impl Context<'_> {
    /// The one person whom a phrase is about.
    pub fn person(&mut self, phrase: &Phrase) -> Option<Who> {
        let traits = self.traits(phrase)?;
        let who = self.holder(&traits).filter(|_| !traits.is_empty())?;
        if !phrase.aside.is_empty() {
            let unnamed = self.unnamed.len();
            let said = self.all_said_of(&who, &phrase.aside, None)?;
            let stands_alone =
                !matches!(who, Who::Variable(_)) && self.unnamed.len() == unnamed && self.speaker.is_none();
            if stands_alone { &mut self.asides } else { &mut self.granted }.extend(said);
            // In "Ann is next to Bob, who is last, and has the dog", the dog may be Ann's.
            let after_comma = |later: &&Predicate| {
                later.joiner.is_some_and(|joiner| {
                    self.symbols[joiner - 1..=joiner].iter().any(|symbol| symbol.kind == Kind::Comma)
                })
            };
            let is_subject = self.symbols[..phrase.symbols.start].iter().all(|symbol| symbol.kind != Kind::Item);
            if let Some(later) = phrase.aside.iter().find(after_comma).filter(|_| !is_subject) {
                self.assume(format!("{} is taken to be about {}", self.quoted(&later.symbols), self.spell(&who)));
            }
        }
        Some(who)
    }

    /// One rule for each predicate that says anything.
    pub fn all_said_of(
        &mut self,
        subject: &Who,
        predicates: &[Predicate],
        order: Option<ListOrder>,
    ) -> Option<Vec<RuleText>> {
        let mut rules: Vec<RuleText> = Vec::new();
        let mut earlier: Option<&Predicate> = None;
        let mut rest = predicates;
        while let [predicate, later @ ..] = rest {
            let is_of_object =
                later.first().is_some_and(|next| next.joiner.is_none() && self.is_left_open(&predicate.objects));
            let own = self.with_what_is_left_out(predicate, earlier);
            let rule = if is_of_object {
                self.with_described_object(subject, &own, &later[..1])?
            } else if own.relation.is_none() && own.objects.phrases.iter().all(|phrase| phrase.atoms.is_empty()) {
                // "… and was very pleased." A denial of nothing, though, is of something that has not been understood.
                let is_closing = predicate.joiner.is_some() && !own.is_denied && own.objects.phrases.len() == 1;
                is_closing.then(|| self.assume(format!("{} is ignored", self.quoted(&own.symbols))))?;
                rest = later;
                continue;
            } else {
                self.said_of(subject, &own, order)?
            };
            // In "Ann is first, and young Hill is not last", a new clause has been taken for more about Ann.
            let may_have_own_subject =
                earlier.is_some_and(|earlier| earlier.joiner.is_some() && earlier.relation.is_none());
            if predicate.joiner.is_none() && may_have_own_subject {
                self.assume(format!(
                    "{} is taken to be about {}",
                    self.quoted(&predicate.symbols),
                    self.spell(subject)
                ));
            }
            if predicate.joiner.is_some_and(|joiner| self.symbols[joiner].kind == Kind::Or) {
                if predicates.len() > 2 || predicates[0].is_denied {
                    return None;
                }
                let first = rules.pop()?;
                rules.push(RuleText::joined(vec![first, rule], "or")?);
            } else {
                rules.push(rule);
            }
            earlier = Some(predicate);
            rest = &later[usize::from(is_of_object)..];
        }
        Some(rules)
    }

    /// Whether the object ends as "the man" or "the doctor who" does, so that what follows describes it.
    fn is_left_open(&self, objects: &Group) -> bool {
        let [object] = &objects.phrases[..] else { return false };
        let end = object.atoms.last().map_or(object.symbols.start, |atom| atom.symbols.end);
        object.atoms.is_empty() || self.symbols[end..object.symbols.end].iter().any(|symbol| symbol.kind == Kind::Who)
    }

    /// "… is next to the man who is left of Bob."
    fn with_described_object(
        &mut self,
        subject: &Who,
        predicate: &Predicate,
        description: &[Predicate],
    ) -> Option<RuleText> {
        let traits = self.traits(&predicate.objects.phrases[0])?;
        // "… does not live next to Bob" has only a verb between its `not` and its relation.
        if predicate.relation.is_none() && traits.is_empty() {
            return self.said_of(
                subject,
                &Predicate { is_denied: predicate.is_denied ^ description[0].is_denied, ..description[0].clone() },
                None,
            );
        }
        let object = self.holder(&traits)?;
        let described = self.all_said_of(&object, description, None)?;
        self.granted.extend(described);
        match &predicate.relation {
            Some(relating) => {
                self.related(&Related { subject, relating, object: &object, is_denied: predicate.is_denied })
            }
            None => self.is(subject, &Trait::Is(object), predicate.is_denied),
        }
    }

    /// In "next to Ann, but not Bob", the relation goes for Bob too.
    fn with_what_is_left_out(&mut self, predicate: &Predicate, earlier: Option<&Predicate>) -> Predicate {
        let has_no_verb = self.symbols[predicate.symbols.start].kind == Kind::Not
            && self
                .symbols
                .get(predicate.symbols.start + 1)
                .is_some_and(|next| matches!(next.kind, Kind::Determiner | Kind::Item));
        let relation = earlier
            .and_then(|earlier| earlier.relation.clone())
            .filter(|_| has_no_verb && predicate.relation.is_none());
        if let Some(relation) = &relation {
            self.assume(format!(
                "{} is taken to go with {} too",
                self.quoted(&relation.symbols),
                self.quoted(&predicate.symbols)
            ));
        }
        Predicate { relation: relation.or_else(|| predicate.relation.clone()), ..predicate.clone() }
    }

    fn said_of(&mut self, subject: &Who, predicate: &Predicate, order: Option<ListOrder>) -> Option<RuleText> {
        let Group { phrases, conjunction } = &predicate.objects;
        if predicate.is_denied && matches!(conjunction, Conjunction::Nor | Conjunction::Or(KindOfOr::NotBoth)) {
            return None;
        }
        if *conjunction == Conjunction::Or(KindOfOr::NotBoth) && phrases.len() > 2 {
            return None;
        }
        if predicate.is_denied && *conjunction == Conjunction::And && phrases.len() > 1 {
            self.assume(format!("{} is taken to deny each", self.quoted(&predicate.symbols)));
        }
        // In "… is left of Bob, or it belongs to Cy", Cy is no second object.
        if predicate.relation.is_some() && phrases[1..].iter().any(|later| self.starts_a_clause(later)) {
            return None;
        }
        let is_denied = predicate.is_denied || *conjunction == Conjunction::Nor;
        let rules = match &predicate.relation {
            Some(relating) => phrases
                .iter()
                .map(|object| self.relation_to(subject, relating, object, is_denied, order))
                .collect::<Option<_>>()?,
            None if let Some(shorter) = self.in_or_out(subject, predicate, is_denied) => return Some(shorter),
            None => phrases
                .iter()
                .map(|object| self.identity(subject, object, is_denied, predicate))
                .collect::<Option<_>>()?,
        };
        if predicate.relation.is_some() && *conjunction == Conjunction::And && !is_denied {
            self.keep_apart(phrases)?;
        }
        match conjunction {
            Conjunction::Or(exclusion) if !is_denied => self.one_of(rules, *exclusion),
            _ => RuleText::joined(rules, "and"),
        }
    }

    fn starts_a_clause(&self, phrase: &Phrase) -> bool {
        let mut words = self.symbols[phrase.symbols.clone()].iter().skip_while(|symbol| symbol.word.is("it"));
        words.next().is_some_and(|first| first.kind != Kind::Word && first.may_be_verb())
    }

    /// In "next to both the Dane and the doctor", those are two people.
    fn keep_apart(&mut self, phrases: &[Phrase]) -> Option<()> {
        const OPTIONS: [&str; 2] =
            ["“both … and” is taken to be about two people", "“both … and” may be about one person twice"];
        let mut people = Vec::new();
        for phrase in phrases.iter().filter(|_| phrases.len() > 1) {
            match self.traits(phrase)?.into_iter().next() {
                Some(Trait::Is(who)) if people.contains(&who) => return None,
                Some(Trait::Is(who)) => people.push(who),
                _ => self.assume(OPTIONS[1].into()),
            }
        }
        if Who::may_be_one(&people) && self.follow_convention("both", OPTIONS) == 0 {
            self.granted.push(RuleText::simple(format!("distinct({})", self.listed(&people))));
        }
        Some(())
    }

    pub fn one_of(&mut self, rules: Vec<RuleText>, exclusion: KindOfOr) -> Option<RuleText> {
        if self.is_exclusive(exclusion) { RuleText::exactly_one(rules) } else { RuleText::joined(rules, "or") }
    }

    fn is_exclusive(&mut self, exclusion: KindOfOr) -> bool {
        const OPTIONS: [&str; 2] =
            ["“either … or” is taken to mean one and not both", "“either … or” is taken to allow both"];
        match exclusion {
            // What a liar says is denied, so there the stricter reading is not the safer one.
            KindOfOr::Either if self.speaker.is_some() => {
                self.choose("either, in speech".into(), [OPTIONS[1], OPTIONS[0]].map(String::from).into()) == 1
            }
            KindOfOr::Either => self.follow_convention("either", OPTIONS) == 0,
            KindOfOr::NotBoth => true,
            KindOfOr::Unsaid | KindOfOr::OrBoth => false,
        }
    }

    /// The language's own forms for "is A or B" and "is neither A nor B".
    fn in_or_out(&mut self, subject: &Who, predicate: &Predicate, is_denied: bool) -> Option<RuleText> {
        let Group { phrases, conjunction } = &predicate.objects;
        let is_one_item = |phrase: &Phrase| {
            phrase.aside.is_empty()
                && matches!(&phrase.atoms[..], [atom] if self.symbols[atom.symbols.start].kind == Kind::Item)
        };
        if phrases.len() < 2
            || !phrases.iter().all(is_one_item)
            || *conjunction == Conjunction::And
            || matches!(subject, Who::Seat(_))
        {
            return None;
        }
        let items: Vec<_> = phrases.iter().map(|phrase| self.item(phrase.atoms[0].symbols.start)).collect();
        if items.iter().any(|item| matches!(subject, Who::Item(own) if own.category == item.category)) {
            return None;
        }
        if (1..items.len()).any(|index| items[..index].contains(&items[index])) {
            return None;
        }
        let are_of_one_category = items.iter().all(|item| item.category == items[0].category);
        let (subject, items): (_, Vec<String>) =
            (self.spell(subject), items.iter().map(|&item| self.lexicon.spell(item)).collect());
        Some(RuleText::simple(match (conjunction, &items[..]) {
            _ if is_denied => format!("{subject} not in {{{}}}", items.join(", ")),
            (Conjunction::Or(exclusion), _) if are_of_one_category || !self.is_exclusive(*exclusion) => {
                format!("{subject} in {{{}}}", items.join(", "))
            }
            (_, [first, second]) => format!("{subject} = either {first} or {second}"),
            _ => return None,
        }))
    }

    fn identity(&mut self, subject: &Who, object: &Phrase, is_denied: bool, predicate: &Predicate) -> Option<RuleText> {
        let traits = self.traits(object)?;
        if traits.len() > 1 && (is_denied || predicate.joiner.is_some() || predicate.objects.phrases.len() > 1) {
            self.assume(format!("{} is taken to be about one person", self.quoted(&object.symbols)));
        }
        let rule = match &traits[..] {
            [only] => self.is(subject, only, is_denied)?,
            _ => {
                RuleText::joined(traits.iter().map(|own| self.is(subject, own, false)).collect::<Option<_>>()?, "and")?
                    .denied_if(is_denied)
            }
        };
        if !object.aside.is_empty() {
            self.person(object)?;
        }
        Some(rule)
    }

    fn relation_to(
        &mut self,
        subject: &Who,
        relating: &Relating,
        object: &Phrase,
        is_denied: bool,
        order: Option<ListOrder>,
    ) -> Option<RuleText> {
        if let [Atom { kind: AtomKind::Figure, symbols }] = &object.atoms[..] {
            let object = Who::Figure(self.symbols[symbols.start].value?);
            let compares = matches!(relating.kind, RelatingKind::Compared(_) | RelatingKind::Equalled { .. });
            if !compares || relating.amount.is_some() || relating.adverb.is_some() {
                return None;
            }
            return self.related(&Related { subject, relating, object: &object, is_denied });
        }
        let mut object = object.clone();
        // "The Dane next to the cat owner drinks tea" has no mark where its description ends.
        if object.atoms.len() > 1 && !self.has_verb_before(relating) {
            let words = self.quoted(&(object.atoms[1].symbols.start..object.symbols.end));
            let options = ["the subject", "the one who was last named"]
                .map(|whom| format!("{words} is taken to be about {whom}"));
            if self.choose(words.clone(), options.into()) == 0 {
                let rest = split_phrase(&mut object, 1)?;
                for own in self.traits(&rest)? {
                    let fact = self.is(subject, &own, false)?;
                    self.granted.push(fact);
                }
            }
        }
        // "Next to a knight" is to anyone who is one, and "not next to a knight" to no one who is.
        let object = match &self.traits(&object)?[..] {
            [Trait::Shared(item)] if !matches!(relating.kind, RelatingKind::Compared(_)) => Who::Item(*item),
            _ => self.person(&object)?,
        };
        let related = Related { subject, relating, object: &object, is_denied };
        match &relating.kind {
            RelatingKind::Between(first) => {
                let first = self.person(first)?;
                self.between(&related, &first, order == Some(ListOrder::AsSaid))
            }
            _ => self.related(&related),
        }
    }

    /// Whether a relation comes after the verb of its clause, as far as that can be told.
    fn has_verb_before(&self, relating: &Relating) -> bool {
        let since_mention =
            self.symbols[..relating.symbols.start].iter().rev().take_while(|symbol| symbol.kind != Kind::Item);
        let kinds: Vec<Kind> = since_mention.map(|symbol| symbol.kind).collect();
        kinds.iter().any(|kind| matches!(kind, Kind::Be | Kind::Plain | Kind::Not)) && !kinds.contains(&Kind::Who)
    }
}
