//! Names and bare numbers, where a person is expected.

use super::names::{Entity, ambiguous, members_of, person_for, qualified};
use super::scope::{Resolution, Scope};
use crate::base::code::Code;
use crate::base::number::{self, Number, as_count};
use crate::base::problem::{Problem, Span};
use crate::base::spelling::nearest;
use crate::base::text::{code, list, loose};
use crate::clue::{Expression, RELATION_WORDS, Syntax};
use crate::model::CategoryId;
use crate::model::{ItemId, Person, Set};

impl Scope<'_> {
    /// Whether the node is a name or a bare number, which could stand for a person.
    pub fn could_be_person(&self, node: &Expression) -> bool {
        match &node.syntax {
            Syntax::Name { .. } => !self.is_answer(node),
            Syntax::Number { .. } => !self.puzzle.is_guess(),
            Syntax::Qualified { .. } => true,
            _ => false,
        }
    }

    pub fn is_answer(&self, node: &Expression) -> bool {
        self.puzzle.is_guess()
            && matches!(&node.syntax, Syntax::Name { text, quoted: false } if text.eq_ignore_ascii_case("answer"))
    }

    /// A person, or someone in a group or with a shared item.
    pub fn person(&mut self, node: &Expression) -> Resolution<Person> {
        match &node.syntax {
            Syntax::Name { text, quoted } => {
                if let Some(depth) = self.variable(text) {
                    return Ok(Person::Variable(depth));
                }
                match self.names.find(text) {
                    [] if !quoted => self.fail(self.unknown_name(text, &node.span)),
                    found => self
                        .keep(self.names.only(self.puzzle, found, text, &node.span))
                        .map(|entity| person_for(self.puzzle, entity)),
                }
            }
            Syntax::Qualified { .. } => self.qualified_item(node).map(|item| self.puzzle.logic_grid().holder(item)),
            Syntax::Number { text, .. } => self.numbered_person(text, node),
            Syntax::Set(members) => {
                let [first, last] = [members.first(), members.last()]
                    .map(|member| member.map_or_else(String::new, |member| self.quote(member)));
                let help = format!(
                    "say it of each, joined by `or` (one of them) or `and` (all of them): `… {first} or … {last}`; or use `in {{…}}`, `any` or `all`"
                );
                self.refuse(Code::NotAPerson, &node.span, "a set cannot stand for a person here", help)
            }
            Syntax::Call { arguments, .. } if arguments.len() == 1 && self.could_be_person(&arguments[0]) => {
                let help = format!(
                    "to speak of the person, write {}; to compare values, use `=`, `<` or `>`",
                    code(self.quote(&arguments[0]))
                );
                self.refuse(Code::NotAPerson, &node.span, format!("{} is not a person", code(self.quote(node))), help)
            }
            _ => self.refuse(
                Code::NotAPerson,
                &node.span,
                format!("{} is not a person", code(self.quote(node))),
                "name someone by one of their items",
            ),
        }
    }

    pub fn qualified_item(&mut self, node: &Expression) -> Resolution<ItemId> {
        let Syntax::Qualified { category, item } = &node.syntax else {
            return self.refuse(Code::Syntax, &node.span, "this is not an item", "");
        };
        let category = self.keep(self.names.category(self.puzzle, category, &node.span))?;
        self.keep(self.names.item_in(self.puzzle, category, item, &node.span))
    }

    /// Exactly one person.
    pub fn definite(&mut self, node: &Expression) -> Resolution<Person> {
        match self.person(node)? {
            Person::Someone(_) => self.indefinite(node),
            person => Ok(person),
        }
    }

    pub fn indefinite<T>(&mut self, node: &Expression) -> Resolution<T> {
        let name = self.quote(node);
        let help =
            format!("say whether you mean every one, `all(x in {name}: …)`, or at least one, `any(x in {name}: …)`");
        self.refuse(
            Code::NotOnePerson,
            &node.span,
            format!("{} can be more than one person, and one is needed here", code(&name)),
            help,
        )
    }

    pub fn set(&mut self, node: &Expression) -> Resolution<Set> {
        match &node.syntax {
            Syntax::Set(members) => Ok(Set::of(self.each(members, Self::person)?.iter().flat_map(members_of))),
            Syntax::Logic(..) => self.refuse(
                Code::Syntax,
                &node.span,
                "this is not a set",
                "list its members in curly brackets: `{Ann, Bob}`",
            ),
            _ => Ok(match self.person(node)? {
                Person::Someone(set) => set,
                person => Set::of(members_of(&person)),
            }),
        }
    }

    pub fn number(&mut self, node: &Expression) -> Resolution<Number> {
        let Syntax::Number { text, in_brackets } = &node.syntax else {
            return self.refuse(
                Code::NotANumber,
                &node.span,
                "a plain number belongs here",
                "write a number, such as `2`",
            );
        };
        let unsigned = text.trim_start_matches('-');
        if *in_brackets
            && text.contains(',')
            && self.names.exactly(text).is_empty()
            && self.names.exactly(unsigned).is_empty()
        {
            let help = format!(
                "for two numbers add a space, `{}`; for one drop the comma, `{}`",
                text.replace(',', ", "),
                text.replace(',', "")
            );
            return self.refuse(
                Code::AmbiguousNumber,
                &node.span,
                format!("inside brackets, {} could be one number or two", code(text)),
                help,
            );
        }
        self.keep(number::parse(text).ok_or_else(|| Problem::number_too_big(node.span.clone())))
    }

    /// Refuses a number that is the label of an item with another value, in the given category or in any.
    pub fn check_label(
        &mut self,
        text: &str,
        value: Number,
        category: Option<CategoryId>,
        span: &Span,
    ) -> Resolution<()> {
        for entity in self.names.exactly(text) {
            let Entity::Item(item) = *entity else { continue };
            let owner = &self.puzzle.categories()[item.category];
            if category.is_none_or(|category| category == item.category)
                && owner.is_numeric()
                && owner.values[item.index] != value
            {
                let worth = number::show(owner.values[item.index]);
                let help = format!("for that item write {}, or its value, {worth}", code(qualified(self.puzzle, item)));
                return self.refuse(
                    Code::AmbiguousNumber,
                    span,
                    format!("{} is the label of an item whose value is {worth}", code(text)),
                    help,
                );
            }
        }
        Ok(())
    }

    fn numbered_person(&mut self, text: &str, node: &Expression) -> Resolution<Person> {
        let (puzzle, span) = (self.puzzle, &node.span);
        let value = self.number(node)?;
        self.check_label(text, value, None, span)?;
        let mut found: Vec<Entity> = self.names.with_value(value).iter().copied().map(Entity::Item).collect();
        found.extend(self.names.exactly(text).iter().filter(|entity| !found.contains(entity)).collect::<Vec<_>>());
        let currency = text.chars().find(|&c| number::is_currency(c));
        let has_sign = |entity: &Entity| matches!(entity, Entity::Item(item) if currency.is_some_and(|sign| puzzle.label(*item).contains(sign)));
        if found.iter().any(has_sign) {
            found.retain(has_sign);
        }
        // A numeric order has its own numbers for the positions, and those are among the items already.
        let order = puzzle.order().map(|order| (order, &puzzle.categories()[order]));
        let numbers_positions =
            puzzle.has_positions() && currency.is_none() && !order.is_some_and(|(_, order)| order.is_numeric());
        let seat = as_count(value)
            .filter(|seat| numbers_positions && (1..=puzzle.people()).contains(seat))
            .map(|seat| seat - 1);
        let seat = seat.filter(|&index| {
            !order.is_some_and(|(category, _)| found.contains(&Entity::Item(ItemId { category, index })))
        });
        match (&found[..], seat) {
            ([], Some(seat)) => {
                self.note_seat();
                self.remarks.speaks.of_sequence = true;
                Ok(Person::Seat(seat))
            }
            ([], None) => {
                let help = match nearest(text, self.names.all()) {
                    _ if puzzle.is_guess() => {
                        "name a guesser; a number of guesses goes in a clue of its own, such as `2 off_by 3`".into()
                    }
                    _ if numbers_positions => format!("positions run from 1 to {}", puzzle.people()),
                    _ if as_count(value).is_some_and(|seat| seat <= puzzle.people()) && !puzzle.has_positions() => {
                        format!("for a position, write `at {text}`")
                    }
                    Some(nearest) => format!("did you mean {}?", code(nearest)),
                    None => "a bare number stands for the person whose item has that value".into(),
                };
                self.refuse(Code::UnknownNumber, span, format!("no item is {text}"), help)
            }
            (_, None) => {
                self.keep(self.names.only(puzzle, &found, text, span)).map(|entity| person_for(puzzle, entity))
            }
            (_, Some(_)) => {
                let items =
                    found.iter().filter_map(|entity| if let Entity::Item(item) = entity { Some(*item) } else { None });
                let mut choices: Vec<String> =
                    items.map(|item| format!("{} for the item", code(qualified(puzzle, item)))).collect();
                choices.push(format!("`at {text}` for the position"));
                self.fail(ambiguous(text, &choices, span))
            }
        }
    }

    /// A name that is not found is often several names with a mistyped or English relation between them.
    pub fn unknown_name(&self, text: &str, span: &Span) -> Problem {
        const MOST_WORDS: usize = 12;
        let words: Vec<&str> = self.written(span).split(' ').collect();
        if words.len() > MOST_WORDS {
            return self.names.unknown(text, span);
        }
        let is_known = |words: &[&str]| {
            !self.names.find(&words.join(" ")).is_empty()
                || self.variable(&words.join(" ")).is_some()
                || matches!(words, [word] if number::is_plain(word))
        };
        let start = (1..words.len()).rev().find(|&length| is_known(&words[..length])).unwrap_or(0);
        let end = (start + 1..words.len()).find(|&from| is_known(&words[from..])).unwrap_or(words.len());
        let middle = words[start..end].join(" ");
        let offset = span.start + words[..start].iter().map(|word| word.len() + 1).sum::<usize>();
        let at_middle = |help: String| {
            Problem::new(
                Code::UnknownWord,
                format!("{} is not a word of the clue language", code(&middle)),
                offset..offset + middle.len(),
            )
            .help(help)
        };
        let between_names = start > 0 && end < words.len();
        if loose(&middle).contains("neither") || words.iter().any(|word| word.eq_ignore_ascii_case("nor")) {
            return Problem::new(
                Code::UnknownWord,
                "`neither` and `nor` are not words of the clue language",
                span.clone(),
            )
            .help("write `A not in {B, C}`");
        }
        if !between_names && nearest(text, self.names.all()).is_some() {
            return self.names.unknown(text, span);
        }
        if let Some(meant) =
            (words.len() > 1).then(|| synonym(&middle).or_else(|| nearest(&middle, RELATION_WORDS))).flatten()
        {
            return at_middle(format!("did you mean `{meant}`?"));
        }
        if between_names {
            let relations: Vec<String> = ["=", "!="].iter().chain(&RELATION_WORDS[..6]).map(code).collect();
            return at_middle(format!(
                "relate the two with {}; a sentence for players goes in `{{ rule = \"…\", text = \"…\" }}`",
                list(&relations, "or")
            ));
        }
        let problem = self.names.unknown(text, span);
        if let [category] = self.names.categories_called(text) {
            let example = format!(
                "{}({})",
                super::names::Names::quote(&self.puzzle.categories()[*category].name),
                self.names.all().next().unwrap_or("Ann")
            );
            problem.help(format!("{} is a category; say whose: {}", code(text), code(example)))
        } else if text.contains('-') && text.split('-').all(|part| is_known(&[part]) || part == "answer") {
            problem.help(format!("to subtract, put spaces round the sign: {}", code(text.replace('-', " - "))))
        } else if end < words.len() || start > 0 {
            let known = if start > 0 { &words[..start] } else { &words[end..] };
            problem.help(format!("did you mean {}, without {}?", code(known.join(" ")), code(&middle)))
        } else {
            problem
        }
    }
}

fn synonym(words: &str) -> Option<&'static str> {
    Some(match loose(words).as_str() {
        "beside" | "besides" | "adjacent" | "adjacentto" | "near" | "next" | "neighbor" | "neighbour" | "neighbors"
        | "neighbours" => "next_to",
        "left" | "totheleftof" | "ontheleftof" => "left_of",
        "right" | "totherightof" | "ontherightof" => "right_of",
        "has" | "owns" | "equals" | "are" | "was" | "drinks" | "likes" => "=",
        "isn't" | "hasn't" => "!=",
        "across" | "acrossfrom" | "facing" | "faces" => "opposite",
        "under" | "beneath" => "below",
        "over" => "above",
        _ => return None,
    })
}
