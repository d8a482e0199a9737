//! Clues that are partly in English, for which the clue to write can be worked out: `Ann's age`, `Bob is lying`,
//! `Ann lives two doors to the left of Bob`. The parser reads the English words as names.

use super::scope::{Resolution, Scope};
use crate::base::number;
use crate::base::text::is_apostrophe;
use crate::clue::{Expression, Link, LinkKind, Manner, Syntax, Word};
use crate::model::{Layout, Spot};
use crate::resolve::definitions::{LYING, TRUTHFUL};
use crate::resolve::faults::snippet::{Snippet, phrase, texts};
use crate::resolve::faults::words::WordFault;
use crate::resolve::lexicon::spell_name;
use crate::resolve::place_words::PlaceWord;
use crate::resolve::stock_words::{self, LeadIn};

/// What is said of someone: `lies` in `Bob lies`, or `older than Ann` in `Bob is not older than Ann`.
struct SaidOfSomeone<'a> {
    subject: Snippet<'a>,
    words: Vec<Snippet<'a>>,
    is_denied: bool,
    /// The subject, the words and all that is between them.
    whole: Snippet<'a>,
}

impl SaidOfSomeone<'_> {
    fn not(&self) -> &'static str {
        if self.is_denied { "not " } else { "" }
    }
}

impl<'a> Scope<'a> {
    /// `words` are those of a name that is not known.
    pub(super) fn english_meant(&self, words: &[Snippet<'a>]) -> Option<WordFault<'a>> {
        if let Some(speaker) = self.speaker
            && let Some(&pronoun) =
                words.iter().find(|word| stock_words::is_first_person(word.text()) && !self.is_known(word.text()))
        {
            return Some(WordFault::Pronoun { pronoun, speaker });
        }
        if let Some(way) = self.possession(words) {
            return Some(WordFault::English { words: phrase(words)?, way });
        }
        let of_predicate = self.predicate(words).and_then(|predicate| {
            let way = self
                .defined_use(&predicate)
                .or_else(|| self.at_a_place(&predicate))
                .or_else(|| self.property(&predicate));
            match way {
                Some(way) => Some(WordFault::English { words: predicate.whole, way }),
                None => self.comparison_in_words(&predicate),
            }
        });
        of_predicate.or_else(|| self.of_anyone(words)).or_else(|| self.number_in_words(words))
    }

    /// The same, for a name that stands where a category's item belongs.
    pub(super) fn english_for_item(&self, name: Snippet<'a>) -> Option<WordFault<'a>> {
        let predicate = self.predicate(&name.words()?)?;
        Some(WordFault::English { words: predicate.whole, way: self.property(&predicate)? })
    }

    /// How many of some words make the longest known name at their start, if one word at least must be left.
    pub(super) fn known_start(&self, words: &[Snippet]) -> usize {
        (1..words.len()).rev().find(|&length| self.are_known(&words[..length])).unwrap_or(0)
    }

    fn predicate(&self, words: &[Snippet<'a>]) -> Option<SaidOfSomeone<'a>> {
        let node = phrase(words)?;
        let is_link =
            |words: Snippet| ["=", "==", "!=", "is", "at", "in"].contains(&&*words.text().to_ascii_lowercase());
        if let Some(relation) = self.relation
            && is_link(relation.words)
            && relation.words.span().end <= node.span().start
            && relation.whole.span().end == node.span().end
        {
            let (subject, whole) = (relation.subject, relation.whole);
            return Some(SaidOfSomeone { subject, words: words.to_vec(), is_denied: relation.is_negated, whole });
        }
        let (subject, rest) = words.split_at(self.known_start(words));
        Some(SaidOfSomeone { subject: phrase(subject)?, words: rest.to_vec(), is_denied: false, whole: node })
    }

    /// `Ann's age` and `the age of Ann` as `age(Ann)`.
    fn possession(&self, words: &[Snippet]) -> Option<String> {
        let words = match words {
            [article, rest @ ..] if stock_words::is_article(article.text()) => rest,
            _ => words,
        };
        (1..words.len()).find_map(|middle| {
            let (front, back) = (phrase(&words[..middle])?.text(), phrase(&words[middle..])?.text());
            let (category, person) = match front.strip_suffix('s').and_then(|front| front.strip_suffix(is_apostrophe)) {
                Some(owner) => (back, owner),
                None => (front, back.strip_prefix("of ")?),
            };
            (self.names.has_category(category) && self.is_known(person)).then(|| format!("{category}({person})"))
        })
    }

    /// `Bob is lying` as `lying(Bob)`, and `Ann near Bob` as `near(Ann, Bob)`, if those are defined.
    fn defined_use(&self, predicate: &SaidOfSomeone) -> Option<String> {
        let definitions = &self.names.definitions;
        let words = &predicate.words;
        let of_honesty =
            stock_words::honesty_of(&texts(words)).map(|is_truthful| if is_truthful { TRUTHFUL } else { LYING });
        let mut uses = vec![(of_honesty.unwrap_or(phrase(words)?.text()), vec![predicate.subject.text()])];
        for middle in (1..words.len()).filter(|&middle| self.are_known(&words[middle..])) {
            uses.push((
                phrase(&words[..middle])?.text(),
                vec![predicate.subject.text(), phrase(&words[middle..])?.text()],
            ));
        }
        uses.into_iter().find_map(|(name, people)| {
            let defined = definitions.get(definitions.find(name)?);
            let call = format!("{}{}({})", predicate.not(), spell_name(&defined.name), people.join(", "));
            (defined.variables.len() == people.len()).then_some(call)
        })
    }

    fn at_a_place(&self, predicate: &SaidOfSomeone) -> Option<String> {
        let place = stock_words::place_of(&texts(&predicate.words))?;
        let is_of_a_person = !predicate.subject.text().contains('(');
        (self.grid().is_some() && is_of_a_person)
            .then(|| format!("{} {}at {place}", predicate.subject.text(), predicate.not()))
    }

    /// `is even`, `is the oldest`, `has the same pet as Bob` and their like.
    fn property(&self, predicate: &SaidOfSomeone) -> Option<String> {
        let (subject, not) = (predicate.subject.text(), predicate.not());
        let equals = if predicate.is_denied { "!=" } else { "=" };
        let gist = stock_words::gist(&texts(&predicate.words));
        let last = predicate.words.last()?.text();
        let function = |name: &str| match self.lexicon().category(name) {
            Ok(category) => Some(self.lexicon().spell_category(category)),
            Err(_) => ["row", "column", "floor", "position"].contains(&name).then(|| name.to_owned()),
        };
        Some(match gist.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [parity @ ("odd" | "even")] if subject.contains('(') => format!("{not}{parity}({subject})"),
            [parity @ ("odd" | "even"), noun] => {
                format!("{not}{parity}({}({subject}))", function(noun).unwrap_or_else(|| "position".into()))
            }
            ["same", noun, "as", _] if self.is_known(last) => {
                format!("{0}({subject}) {equals} {0}({last})", function(noun)?)
            }
            ["corner"] if let Layout::Grid { rows, columns } = self.puzzle.layout() => {
                format!("{not}(row({subject}) in {{1, {rows}}} and column({subject}) in {{1, {columns}}})")
            }
            ["it" | "guilty"] => {
                let mut roles = self.puzzle.categories().iter().filter(|category| category.is_role);
                format!("{subject} {equals} {}", spell_name(&roles.next().filter(|_| roles.next().is_none())?.name))
            }
            [word] => {
                let (category, is_most) = stock_words::superlative(word)?;
                let (function, x) = (function(category)?, self.free_variable());
                format!("{function}({subject}) {equals} {}({x}: {function}({x}))", if is_most { "max" } else { "min" })
            }
            _ => return None,
        })
    }

    /// `nobody exact` as `not any(x: x exact)`.
    fn of_anyone(&self, words: &[Snippet<'a>]) -> Option<WordFault<'a>> {
        let node = phrase(words)?;
        let relation = self.relation.filter(|relation| relation.subject.span() == node.span())?;
        let quantifier =
            stock_words::quantifier_of(node.text()).filter(|meant| matches!(*meant, "not any" | "any" | "all"))?;
        let x = self.free_variable();
        Some(WordFault::English {
            words: relation.whole,
            way: format!("{quantifier}({x}: {})", relation.whole.with(node, &x)),
        })
    }

    /// `two` as `2`, and `first` or `top` as the number of that position.
    fn number_in_words(&self, words: &[Snippet<'a>]) -> Option<WordFault<'a>> {
        let word = match words {
            [word] => word.text(),
            [article, word] if stock_words::is_article(article.text()) => word.text(),
            _ => return None,
        };
        let number = match PlaceWord::called(word).and_then(|place| place.spot(self.puzzle.people())) {
            Some(Spot::Position(position)) if self.puzzle.layout().is_line() => position + 1,
            _ => stock_words::count_of(word).filter(|_| !number::is_plain(word))?,
        };
        Some(WordFault::English { words: phrase(words)?, way: number.to_string() })
    }

    /// That two people are of one kind or, with `!=` for the sign, are not.
    pub(super) fn of_one_kind(&self, first: &str, sign: &str, second: &str) -> String {
        match self.puzzle.categories().iter().find(|category| !category.is_ordinary && !category.is_role) {
            Some(kinds) => format!("{0}({first}) {sign} {0}({second})", spell_name(&kinds.name)),
            None => format!("({TRUTHFUL}({first}) {} {TRUTHFUL}({second}))", if sign == "=" { "iff" } else { "xor" }),
        }
    }

    /// Refuses `Ann and Bob are different`, where someone says it.
    pub(super) fn refuse_likeness(&mut self, parts: &[Expression]) -> Resolution<()> {
        let ([first, last], Some(_)) = (parts, self.speaker) else { return Ok(()) };
        let Some(words) = self.words_if_unknown(last) else { return Ok(()) };
        let (second, rest) = words.split_at(self.known_start(&words));
        let sign = match stock_words::gist(&texts(rest)).first().map(String::as_str) {
            Some("different") => "!=",
            Some("same" | "alike") => "=",
            _ => return Ok(()),
        };
        let Some(second) = phrase(second) else { return Ok(()) };
        let first = self.written(first);
        let way = self.of_one_kind(first.text(), sign, second.text());
        self.fail(WordFault::English { words: first.through(self.written(last)), way })
    }

    /// `Ann is older than Bob`, or `Ann is 2 years older than Bob`.
    fn comparison_in_words(&self, predicate: &SaidOfSomeone<'a>) -> Option<WordFault<'a>> {
        let than = predicate.words.iter().position(|word| word.text().eq_ignore_ascii_case("than"))?;
        let (adjective, amount) = predicate.words[..than].split_last()?;
        let (subject, other) = (predicate.subject.text(), phrase(&predicate.words[than + 1..])?.text());
        let way = stock_words::comparative(adjective.text()).and_then(|(category, is_more)| {
            let function = self.lexicon().spell_category(self.lexicon().category(category).ok()?);
            let (left, right) = (format!("{function}({subject})"), format!("{function}({other})"));
            let Some(amount) = phrase(amount) else {
                let sign = match (is_more, predicate.is_denied) {
                    (true, false) => ">",
                    (true, true) => "<=",
                    (false, false) => "<",
                    (false, true) => ">=",
                };
                return Some(format!("{left} {sign} {right}"));
            };
            let (count, unit) = amount.text().split_at(amount.text().find(' ').unwrap_or(amount.text().len()));
            let count = stock_words::count_of(count).filter(|_| unit.trim() != "times")?;
            let equals = if predicate.is_denied { "!=" } else { "=" };
            Some(format!("{left} {equals} {right} {} {count}{unit}", if is_more { "+" } else { "-" }))
        });
        let words = predicate.whole;
        Some(match way {
            Some(way) => WordFault::English { words, way },
            None => WordFault::Comparative { words, functions: self.functions_of_a_person() },
        })
    }

    /// Refuses a relation of position that has English words in front of it.
    pub(super) fn refuse_lead_in(&mut self, first: &Expression, links: &[Link]) -> Resolution<()> {
        let (subject, lead_in, link, is_denied) = match links {
            [link] => {
                let Some(words) = self.words_if_unknown(first) else { return Ok(()) };
                let (subject, lead_in) = words.split_at(self.known_start(&words));
                (phrase(subject), lead_in.to_vec(), link, false)
            }
            [Link { kind: LinkKind::Equal(between), negated, .. }, link] => {
                let Some(words) = self.words_if_unknown(between) else { return Ok(()) };
                (Some(self.written(first)), words, link, *negated)
            }
            _ => return Ok(()),
        };
        let is_of_position = matches!(link.kind, LinkKind::Placed { .. } | LinkKind::Between { .. } | LinkKind::At(_));
        let Some(subject) = subject.filter(|_| is_of_position) else { return Ok(()) };
        let words = phrase(&lead_in).expect("a word is left after a known name");
        let Some(mut lead_in) = LeadIn::read(&texts(&lead_in)) else {
            if stock_words::count_of(lead_in[0].text()).is_none() {
                return Ok(());
            }
            return self.fail(WordFault::Comparative { words, functions: self.functions_of_a_person() });
        };
        if [is_denied, lead_in.is_denied, link.negated].into_iter().filter(|&denies| denies).count() > 1 {
            return Ok(());
        }
        lead_in.is_denied |= is_denied || link.negated;
        let ways = self.ways_to_place(subject, &lead_in, link);
        self.fail(WordFault::LeadIn { words, whole: subject.through(self.snippet(&link.span)), ways })
    }

    fn words_if_unknown(&self, node: &Expression) -> Option<Vec<Snippet<'a>>> {
        let Syntax::Name { text, quoted: false } = &node.syntax else { return None };
        if self.is_known(text) { None } else { self.written(node).words() }
    }

    /// One clue, or else the one for "directly" and the one for "somewhere".
    fn ways_to_place(&self, subject: Snippet, lead_in: &LeadIn, link: &Link) -> Vec<String> {
        let relation = self.snippet(&(link.words.start..link.span.end)).text();
        let not = if lead_in.is_denied { "not " } else { "" };
        let way = |manner: &str| format!("{} {not}{manner}{relation}", subject.text());
        let is_open = matches!(
            link.kind,
            LinkKind::Placed { manner: Manner::Unsaid, word: Word::LeftOf | Word::RightOf, by: None, .. }
        );
        match (lead_in.distance, lead_in.manner) {
            (Some(distance), _) => vec![format!("{} by {distance}", way(""))],
            (None, Manner::Directly) => vec![way("directly ")],
            (None, Manner::Somewhere) => vec![way("somewhere ")],
            (None, Manner::Unsaid) if lead_in.is_vague && is_open && self.puzzle.layout() == Layout::Row => {
                vec![way("directly "), way("somewhere ")]
            }
            (None, Manner::Unsaid) => vec![way("")],
        }
    }

    pub(super) fn is_known(&self, text: &str) -> bool {
        !self.names.find(text).is_empty() || self.variable(text).is_some() || number::is_plain(text)
    }

    pub(super) fn are_known(&self, words: &[Snippet]) -> bool {
        phrase(words).is_some_and(|phrase| self.is_known(phrase.text()))
    }
}

#[cfg(test)]
mod tests {
    use crate::resolve::faults::testing::*;

    const ISLAND: &str = r#"
[categories]
name = ["Ann", "Bob"]
kind = { items = ["Knight", "Knave"], times = "any" }
[definitions]
"trusts(a, b)" = "truthful(a) iff truthful(b)"
"#;

    #[test]
    fn words_before_a_relation_keep_their_meaning() {
        for (clue, expected) in [
            ("Ann lives next to Bob", &["Ann next to Bob"][..]),
            ("Ann nto next_to Bob", &["Ann not next_to Bob"]),
            ("Ann does not sit next_to Bob", &["Ann not next_to Bob"]),
            ("Ann 2 places left_of Bob", &["Ann left_of Bob by 2"]),
            ("Ann is not two doors to the left of Bob", &["Ann not left of Bob by 2"]),
            ("Ann is somewhere to the left of Bob", &["Ann somewhere left of Bob"]),
            ("Ann is to the left of Bob", &["Ann directly left of Bob", "Ann somewhere left of Bob"]),
            ("Ann second to the left of Bob", &["Ann left of Bob by 2"]),
            ("Ann rarely next_to Bob", &[]),
            ("Ann is two days before Bob", &[]),
        ] {
            assert_possible(&in_row(clue), expected);
        }
    }

    #[test]
    fn a_place_in_words_gets_its_at() {
        assert_possible(&in_row("Ann is not last"), &["Ann not at last"]);
        assert_possible(&in_row("Ann in the first house"), &["Ann at first"]);
        assert_possible(&in_row("Ann at position 2"), &["Ann at 2"]);
        assert_possible(&in_row("Ann is on the far right"), &["Ann at last"]);
        let on_floors = |clue| with_clue("layout = \"floors\"", clue, CATEGORIES);
        assert_possible(&on_floors("Ann lives on the ground floor"), &["Ann at bottom"]);
        assert_possible(&on_floors("Ann above Bob by two floors"), &["Ann above Bob by 2"]);
    }

    #[test]
    fn someones_item_becomes_a_call() {
        for clue in ["Ann's weight > 30", "the weight of Ann > 30", "Ann.weight > 30"] {
            assert_possible(&in_row(clue), &["weight(Ann) > 30"]);
        }
    }

    #[test]
    fn a_comparative_is_offered_only_if_its_category_is_known() {
        assert_possible(&in_row("Ann is heavier than Bob"), &["weight(Ann) > weight(Bob)"]);
        assert_possible(&in_row("Ann is not lighter than Bob"), &["weight(Ann) >= weight(Bob)"]);
        assert_possible(&in_row("Ann is ten kilos lighter than Bob"), &["weight(Ann) = weight(Bob) - 10"]);
        assert_possible(&in_row("Ann is older than Bob"), &[]);
    }

    #[test]
    fn what_speakers_say_is_put_into_the_language() {
        for (clue, expected) in [
            ("Ann says I am a Knave", "Ann says Ann = Knave"),
            ("Ann says Bob is lying", "Ann says lying(Bob)"),
            ("Ann said that Bob lies", "Ann says lying(Bob)"),
            ("Ann: Bob is not telling the truth", "Ann says not truthful(Bob)"),
            ("Ann says 'Bob = Knave'", "Ann says Bob = Knave"),
            ("Ann says Ann and Bob are different", "Ann says kind(Ann) != kind(Bob)"),
            ("Ann says Ann != Bob", "Ann says kind(Ann) != kind(Bob)"),
            ("Ann trusts Bob", "trusts(Ann, Bob)"),
            ("none(x: x = Knave)", "not any(x: x = Knave)"),
        ] {
            assert_possible(&with_clue("", clue, ISLAND), &[expected]);
        }
    }

    #[test]
    fn what_is_said_of_someone_gets_its_function() {
        for (clue, expected) in [
            ("weight(Ann) is not odd", "not odd(weight(Ann))"),
            ("Ann at an even position", "even(position(Ann))"),
            ("weight(Ann) not before weight(Bob)", "weight(Ann) >= weight(Bob)"),
            ("Ann is the heaviest", "weight(Ann) = max(x: weight(x))"),
            ("all(x: weight(x) <= max(weight))", "all(x: weight(x) <= max(y: weight(y)))"),
            ("Ann has the same team as Bob", "team(Ann) = team(Bob)"),
            ("nobody left_of Ann", "not any(x: x left_of Ann)"),
            ("all(x next_to Ann: x = Home)", "all(x: if x next_to Ann then (x = Home))"),
            ("pet(last) = Dog", "pet(4) = Dog"),
        ] {
            assert_possible(&in_row(clue), &[expected]);
        }
        assert_possible(&in_guesses("one off_by 6"), &["1 off_by 6"]);
    }

    #[test]
    fn help_does_not_change_a_unit_or_turn_a_ranking_over() {
        let tables =
            "[categories]\nname = [\"Ann\", \"Bob\"]\nprice = [\"$1.50\", \"$2\"]\nmedal = [\"Gold\", \"Silver\"]";
        assert_possible(
            &with_clue("", "price(Ann) = price(Bob) + 50 cents", tables),
            &["price(Ann) = price(Bob) + $0.5"],
        );
        assert_possible(&with_clue("order = \"medal\"", "Ann above Bob", tables), &["Ann before Bob", "Ann after Bob"]);
    }
}
