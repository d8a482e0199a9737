//! The rule for a whole sentence. Each method gives `None` if its part has no meaning in this puzzle.

use super::build::split_phrase;
use super::context::{Context, Who};
use super::kind::Kind;
use super::people::Trait;
use super::relations::Related;
use super::rule::RuleText;
use super::symbol::Symbol;
use super::tree::{Bound, Conjunction, Group, HowMany, ListOrder, Phrase, Predicate, Proposition, Relating, Tie};
use crate::base::number::{self, Number, whole};

impl Context<'_> {
    pub fn claim(&mut self, claim: &Proposition) -> Option<RuleText> {
        Some(match claim {
            Proposition::Says { speaker, said, is_quoted } => self.says(*speaker, said, *is_quoted)?,
            Proposition::If { condition, then } => RuleText::compound(format!(
                "if {} then {}",
                self.claim(condition)?.as_part(),
                self.claim(then)?.as_part()
            )),
            Proposition::Iff(sides) => RuleText::joined(self.claims(&sides[..])?, "iff")?,
            Proposition::Not(inner) => self.claim(inner)?.denied_if(true),
            Proposition::All(parts) => RuleText::joined(self.claims(parts)?, "and")?,
            Proposition::Any(parts, exclusion) => {
                let parts = self.claims(parts)?;
                self.one_of(parts, *exclusion)?
            }
            Proposition::Mixed(groups) => {
                self.assume("“and” is taken to bind more tightly than “or”".into());
                let groups = groups.iter().map(|group| RuleText::joined(self.claims(group)?, "and"));
                RuleText::joined(groups.collect::<Option<_>>()?, "or")?
            }
            Proposition::Pairing { left, right } => {
                self.clause(|this| this.pairing(left, right).map(|rule| vec![rule]))?
            }
            Proposition::RollCall { count, people } if *count == whole(people.len()) => {
                self.clause(|this| this.distinct(people).map(|rule| vec![rule]))?
            }
            Proposition::RollCall { .. } => return None,
            Proposition::Counted { quota, noun, among, predicates } => {
                // "None of whom" is about some people who have been named.
                if matches!(&self.symbols[*noun..], [of, whom, ..] if of.kind == Kind::Of && whom.kind == Kind::Who) {
                    return None;
                }
                // "$10 separated Ann and Bob" counts no people.
                if self.symbols[noun - 1].word.text.contains(number::is_currency) {
                    return None;
                }
                if among.is_empty() {
                    self.doubt_counted(*noun);
                }
                self.counted(*quota, among, predicates)?
            }
            Proposition::Outdoing { subject, relating, quota, noun } => self.clause(|this| {
                this.doubt_counted(*noun);
                let subject = this.person(subject)?;
                let variable = this.new_variable();
                let object = Who::Variable(variable.clone());
                let fits = this.related(&Related { subject: &subject, relating, object: &object, is_denied: false })?;
                let HowMany::Count(bound, count) = *quota else { return None };
                Some(vec![this.count(&variable, &fits, bound, count)])
            })?,
            Proposition::Balance { sides, noun } => {
                self.clause(|this| this.balance(sides, *noun).map(|rule| vec![rule]))?
            }
            Proposition::Mutual { people, tie, is_denied } => {
                self.clause(|this| this.mutual(people, tie, *is_denied))?
            }
            Proposition::Simple { subjects, predicates, order } => {
                self.clause(|this| this.simple(subjects.as_ref(), predicates, *order))?
            }
        })
    }

    fn claims(&mut self, claims: &[Proposition]) -> Option<Vec<RuleText>> {
        claims.iter().map(|claim| self.claim(claim)).collect()
    }

    /// What a clause says, with all that its descriptions take for granted.
    pub fn clause(&mut self, read: impl FnOnce(&mut Self) -> Option<Vec<RuleText>>) -> Option<RuleText> {
        let outer = (std::mem::take(&mut self.granted), std::mem::take(&mut self.unnamed));
        let said = read(self)?;
        let granted = std::mem::replace(&mut self.granted, outer.0);
        let unnamed = std::mem::replace(&mut self.unnamed, outer.1);
        let rule = RuleText::joined([granted, said].concat(), "and")?;
        if unnamed.is_empty() {
            return Some(rule);
        }
        self.assume("someone who is only described is taken to be anyone who fits".into());
        Some(RuleText::simple(format!("any({}: {})", unnamed.join(", "), rule.text)))
    }

    fn says(&mut self, speaker: usize, said: &Proposition, is_quoted: bool) -> Option<RuleText> {
        let speaker = Who::Item(self.item(speaker));
        let name = self.spell(&speaker);
        let me = self.speaker.clone().filter(|_| !is_quoted).unwrap_or(speaker.clone());
        let outer = (self.speaker.replace(me), self.last_subject.replace(speaker));
        // A knave who says two things has lied twice, but one who joins them by "and" need only have lied once.
        let is_two_sentences = self.symbols.windows(2).any(|pair| pair[0].word.is(".") && pair[1].kind != Kind::Quote);
        let parts = match said {
            Proposition::All(parts) if is_two_sentences => parts,
            _ => std::slice::from_ref(said),
        };
        let said = self.claims(parts);
        (self.speaker, self.last_subject) = outer;
        if self.puzzle().honesty.is_none() {
            self.assume(format!("what {name} says is taken to be true"));
            return RuleText::joined(said.filter(|_| is_quoted)?, "and");
        }
        if is_two_sentences {
            self.assume("each clause is taken to be a statement of its own".into());
        }
        RuleText::joined(
            said?.iter().map(|part| RuleText::compound(format!("{name} says {}", part.text))).collect(),
            "and",
        )
    }

    fn people(&mut self, phrases: &[Phrase]) -> Option<Vec<Who>> {
        phrases.iter().map(|phrase| self.person(phrase)).collect()
    }

    fn distinct(&mut self, phrases: &[Phrase]) -> Option<RuleText> {
        let people = self.people(phrases)?;
        self.all_different(&people)
    }

    fn all_different(&self, people: &[Who]) -> Option<RuleText> {
        Who::may_be_one(people).then(|| RuleText::simple(format!("distinct({})", self.listed(people))))
    }

    fn pairing(&mut self, left: &[Phrase], right: &[Phrase]) -> Option<RuleText> {
        let people = self.people(left)?;
        let traits: Vec<Vec<Trait>> = right.iter().map(|phrase| self.traits(phrase)).collect::<Option<_>>()?;
        if traits.iter().all(|traits| matches!(traits[..], [Trait::Is(_)])) {
            let others = self.people(right)?;
            return Some(RuleText::simple(format!("{{{}}} = {{{}}}", self.listed(&people), self.listed(&others))));
        }
        // "One is a knight and the other is a knave."
        let ([a, b], [first, second]) = (&people[..], &traits[..]) else { return None };
        let mut way = |one: &Who, other: &Who| {
            let facts = first.iter().map(|own| (one, own)).chain(second.iter().map(|own| (other, own)));
            RuleText::joined(facts.map(|(who, own)| self.is(who, own, false)).collect::<Option<_>>()?, "and")
        };
        let ways = vec![way(a, b)?, way(b, a)?];
        RuleText::joined(ways, "or").filter(|_| !first.is_empty() && !second.is_empty())
    }

    fn mutual(&mut self, phrases: &[Phrase], tie: &Tie, is_denied: bool) -> Option<Vec<RuleText>> {
        if phrases.is_empty() {
            let [first, second] = self.last_pair.clone()?;
            return Some(vec![self.tied([&first, &second], tie, is_denied)?]);
        }
        let people = self.people(phrases)?;
        self.last_pair = people.clone().try_into().ok();
        if let Tie::Differ(words) = tie
            && !is_denied
            && self.shared_category(words).is_none()
            && self.is_about_identity(words)
        {
            return Some(vec![self.all_different(&people)?]);
        }
        let [first, second] = &people[..] else { return None };
        Some(vec![self.tied([first, second], tie, is_denied)?])
    }

    fn counted(&mut self, quota: HowMany, among: &[Phrase], predicates: &[Predicate]) -> Option<RuleText> {
        let (mut among, mut predicates) = (among.to_vec(), predicates.to_vec());
        predicates.splice(0..0, among.last_mut().and_then(said_after_first_atom));
        // "Everyone who has a dog …" and "all knights …" are not about everyone.
        let is_narrowed = |first: &Predicate| {
            let mut lead = self.symbols[first.symbols.clone()]
                .iter()
                .take_while(|symbol| symbol.kind != Kind::Be && !symbol.may_be_verb());
            among.is_empty()
                && self.symbols[first.symbols.start - 1].kind == Kind::All
                && self.symbols[first.symbols.start.saturating_sub(2)].kind != Kind::Be
                && lead.any(|symbol| !symbol.kind.is_noun())
        };
        if matches!(quota, HowMany::Everyone) && predicates.first().is_some_and(is_narrowed) {
            return None;
        }
        self.clause(|this| {
            let people = this.people(&among)?;
            let variable = this.new_variable();
            let who = Who::Variable(variable.clone());
            let fits = this.clause(|this| this.all_said_of(&who, &predicates, None))?;
            let head = if people.is_empty() { variable } else { format!("{variable} in {{{}}}", this.listed(&people)) };
            Some(vec![match quota {
                HowMany::Everyone => RuleText::simple(format!("all({head}: {})", fits.text)),
                HowMany::Count(bound, count) => this.count(&head, &fits, bound, count),
            }])
        })
    }

    fn balance(&mut self, sides: &[(Relating, Phrase); 2], noun: usize) -> Option<RuleText> {
        self.doubt_counted(noun);
        let variable = self.new_variable();
        let subject = Who::Variable(variable.clone());
        let mut counts = Vec::new();
        for (relating, object) in sides {
            let object = self.person(object)?;
            let fits = self.related(&Related { subject: &subject, relating, object: &object, is_denied: false })?;
            counts.push(format!("count({variable}: {})", fits.text));
        }
        Some(RuleText::simple(counts.join(" = ")))
    }

    /// "Two of the girls" may not be about everyone. `start` is the index of the word after the number.
    pub fn doubt_counted(&mut self, start: usize) {
        let is_lead = |symbol: &&Symbol| matches!(symbol.kind, Kind::Of | Kind::Determiner | Kind::Number);
        let noun = start + self.symbols[start..].iter().take_while(is_lead).count();
        let Some(symbol) = self.symbols.get(noun).filter(|symbol| matches!(symbol.kind, Kind::Person | Kind::Word))
        else {
            return;
        };
        let is_a_verb = noun == start && symbol.kind == Kind::Word && symbol.word.text.ends_with("ed");
        if !is_a_verb && !self.cast.nouns_for_all.contains(&symbol.word.stem) {
            self.assume(format!("{} is taken to cover everyone", self.quoted(&(noun..noun + 1))));
        }
    }

    fn count(&mut self, head: &str, fits: &RuleText, bound: Option<Bound>, count: Number) -> RuleText {
        let options = ["exactly", "at least"].map(|how| format!("a number of people is taken to be {how} so many"));
        let is_least = bound.is_none() && count != Number::ZERO && self.choose("so many".into(), options.into()) == 1;
        let sign = if is_least { ">=" } else { Bound::sign(bound) };
        RuleText::simple(format!("count({head}: {}) {sign} {}", fits.text, number::show(count)))
    }

    fn simple(
        &mut self,
        subjects: Option<&Group>,
        predicates: &[Predicate],
        order: Option<ListOrder>,
    ) -> Option<Vec<RuleText>> {
        let subject = match subjects {
            Some(Group { phrases, .. }) if let [only] = &phrases[..] => {
                Some(only).filter(|only| !only.atoms.is_empty())
            }
            Some(group) => return self.of_several(group, predicates, order),
            None => None,
        };
        let Some(subject) = subject else { return self.of_someone_described(predicates, order) };
        let who = self.person(subject)?;
        self.last_subject = Some(who.clone());
        self.all_said_of(&who, predicates, order)
    }

    /// "The man next to Ann drinks tea", where the subject is named only after its description.
    fn of_someone_described(&mut self, predicates: &[Predicate], order: Option<ListOrder>) -> Option<Vec<RuleText>> {
        let mut predicates = predicates.to_vec();
        let subject =
            match predicates.first_mut()?.objects.phrases.last_mut().and_then(|object| split_phrase(object, 1)) {
                Some(rest) => self.person(&rest)?,
                // "The man next to Ann is not Bob" says nothing of anyone else who is next to her.
                None if predicates.len() > 1 => self.holder(&[])?,
                None => return None,
            };
        self.all_said_of(&subject, &predicates, order)
    }

    fn of_several(
        &mut self,
        subjects: &Group,
        predicates: &[Predicate],
        order: Option<ListOrder>,
    ) -> Option<Vec<RuleText>> {
        if let (Conjunction::And, [Predicate { relation: None, is_denied: false, objects, .. }]) =
            (subjects.conjunction, predicates)
            && objects.conjunction == Conjunction::And
            && objects.phrases.len() == subjects.phrases.len()
        {
            return self.matched(&subjects.phrases, &objects.phrases, order);
        }
        let people = self.people(&subjects.phrases)?;
        // "Ann and the doctor are old friends."
        if predicates.is_empty() && subjects.conjunction == Conjunction::And {
            let last = subjects.phrases.last()?;
            let rest = last.atoms.last()?.symbols.end..last.symbols.end;
            self.symbols[rest.clone()].iter().find(|symbol| symbol.may_be_verb())?;
            self.assume(format!("{} is taken to show only that these are different people", self.quoted(&rest)));
            return Some(vec![self.distinct(&subjects.phrases)?]);
        }
        if subjects.conjunction == Conjunction::Nor {
            return self.of_none(&people, predicates, order);
        }
        // Two people cannot both be what only one can be. So in "Ann and Bob came with the doctor", that is a third.
        for predicate in predicates.iter().filter(|predicate| {
            subjects.conjunction == Conjunction::And && predicate.relation.is_none() && !predicate.is_denied
        }) {
            if let [object] = &predicate.objects.phrases[..]
                && let Some(Trait::Is(other)) = self.traits(object)?.into_iter().find(|own| matches!(own, Trait::Is(_)))
            {
                self.symbols[object.symbols.clone()]
                    .iter()
                    .find(|symbol| symbol.word.is("with") && predicates.len() == 1 && object.atoms.len() == 1)?;
                self.assume(format!(
                    "{} is taken to show only that these are different people",
                    self.quoted(&object.symbols)
                ));
                return Some(vec![RuleText::simple(format!(
                    "distinct({}, {})",
                    self.listed(&people),
                    self.spell(&other)
                ))]);
            }
        }
        let each = people
            .iter()
            .map(|who| RuleText::joined(self.all_said_of(who, predicates, order)?, "and"))
            .collect::<Option<Vec<_>>>()?;
        match subjects.conjunction {
            Conjunction::Or(exclusion) => Some(vec![self.one_of(each, exclusion)?]),
            _ => Some(each),
        }
    }

    /// "Ann and Bob have the dog and the fox."
    fn matched(&mut self, left: &[Phrase], right: &[Phrase], order: Option<ListOrder>) -> Option<Vec<RuleText>> {
        let options =
            ["in some order", "in the order given"].map(|order| format!("two lists are taken to match {order}"));
        if !order
            .map_or_else(|| self.choose("two lists".into(), options.into()) == 1, |order| order == ListOrder::AsSaid)
        {
            return Some(vec![self.pairing(left, right)?]);
        }
        let mut rules = Vec::new();
        for (who, phrase) in self.people(left)?.iter().zip(right) {
            for own in self.traits(phrase)? {
                rules.push(self.is(who, &own, false)?);
            }
        }
        Some(rules)
    }

    fn of_none(&mut self, people: &[Who], predicates: &[Predicate], order: Option<ListOrder>) -> Option<Vec<RuleText>> {
        let [predicate @ Predicate { is_denied: false, .. }] = predicates else { return None };
        let denied = [Predicate { is_denied: true, ..predicate.clone() }];
        let mut rules = Vec::new();
        for who in people {
            rules.extend(self.all_said_of(who, &denied, order)?);
        }
        const OPTIONS: [&str; 2] =
            ["“neither … nor” is taken to be about two people", "“neither … nor” may be about one person twice"];
        if Who::may_be_one(people) && self.follow_convention("neither", OPTIONS) == 0 {
            if let (None, [object]) = (&predicate.relation, &predicate.objects.phrases[..])
                && let [Trait::Is(other)] = &self.traits(object)?[..]
            {
                return Some(vec![RuleText::simple(format!(
                    "distinct({}, {})",
                    self.listed(people),
                    self.spell(other)
                ))]);
            }
            rules.push(RuleText::simple(format!("distinct({})", self.listed(people))));
        }
        Some(rules)
    }
}

/// A phrase runs on as far as it can, so the last of a list has taken in what is said of them all.
fn said_after_first_atom(last: &mut Phrase) -> Option<Predicate> {
    let rest = split_phrase(last, 1)?;
    let symbols = rest.symbols.clone();
    Some(Predicate {
        symbols,
        joiner: None,
        is_denied: false,
        relation: None,
        objects: Group { phrases: vec![rest], conjunction: Conjunction::And },
    })
}
