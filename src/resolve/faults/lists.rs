//! Lists that leave words out.

use super::logic::not_a_statement;
use super::remark::{FaultOrigin, InClue};
use super::snippet::{Snippet, WrittenRelation, certain_if, join_texts, set_of};
use crate::base::code::Code;
use crate::base::problem::{Certainty, Fix, Problem};
use crate::base::text::code;
use crate::clue::Connective;

pub enum ListFault<'a> {
    Objects(ShortenedList<'a>),
    /// `A and B = C`. The `names` are those before the relation's own subject.
    Subjects {
        names: Vec<Snippet<'a>>,
        relation: WrittenRelation<'a>,
        connective: Connective,
    },
    /// `options` are the names round each `nor`, if the words are nothing more than that.
    NeitherNor {
        whole: Snippet<'a>,
        has_neither: bool,
        options: Option<Vec<Snippet<'a>>>,
        relation: Option<WrittenRelation<'a>>,
    },
}

/// `A = B or C`
pub struct ShortenedList<'a> {
    /// `A = B`. A `not` in front of it counts as part of it.
    pub relation: WrittenRelation<'a>,
    pub verb: ListVerb,
    pub connective: Connective,
    /// `B`, `C` and any more bare names that follow.
    pub options: Vec<Snippet<'a>>,
    pub shape: ListShape,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListVerb {
    Equals,
    Position,
    Other,
}

pub enum ListShape {
    /// The relation is in brackets or is part of a chain, so it is not clear what the list continues.
    Tangled,
    Plain,
    /// It stands by itself, and `A` cannot be more than one of the options.
    Alternatives,
}

impl InClue for ListFault<'_> {
    fn cause(&self) -> FaultOrigin {
        if let ListFault::NeitherNor { .. } = self { FaultOrigin::UnknownName } else { FaultOrigin::Own }
    }
}

impl From<ListFault<'_>> for Problem {
    fn from(fault: ListFault) -> Self {
        match fault {
            ListFault::Objects(list) => not_a_statement(list.options[1]).help(list.help()).with_fixes(list.fixes()),
            ListFault::Subjects { names, relation, connective } => {
                let of_each = names.iter().map(|name| relation.whole.with(relation.subject, name.text()));
                let way =
                    of_each.chain([relation.whole.text().to_owned()]).collect::<Vec<_>>().join(connective.spaced());
                not_a_statement(names[0])
                    .help(format!("say it of each in full: {}", code(&way)))
                    .with_fixes([names[0].through(relation.whole).offer_joined(way)])
            }
            ListFault::NeitherNor { whole, has_neither, options, relation } => {
                let fix = options
                    .zip(relation)
                    .and_then(|(options, relation)| none_of(whole, has_neither, &options, relation));
                let help = fix.as_ref().map_or("write `A not in {B, C}`, or `A not next_to {B, C}`", |fix| &fix.title);
                whole
                    .problem(Code::UnknownWord, "`neither` and `nor` are not words of the clue language")
                    .help(help)
                    .with_fixes(fix)
            }
        }
    }
}

/// That a relation holds of none of some options, which stand at one end of it.
fn none_of(words: Snippet, has_neither: bool, options: &[Snippet], relation: WrittenRelation) -> Option<Fix> {
    // "Not … nor" and "neither … nor" each deny it once.
    if has_neither == relation.is_negated {
        return None;
    }
    if words.span() == relation.subject.span() && has_neither {
        let of_each: Vec<String> = options.iter().map(|option| relation.denied_of(option.text())).collect();
        return Some(relation.whole.offer_joined(of_each.join(" and ")));
    }
    let follows_words = relation.words.span().end <= words.span().start
        && matches!(&*relation.words.until(words).text().trim().to_ascii_lowercase(), "" | "not");
    let takes_a_set = !relation.words.text().to_ascii_lowercase().contains(['<', '>', '≤', '≥'])
        && !["between", "either"].iter().any(|word| relation.words.text().to_ascii_lowercase().ends_with(word));
    (follows_words && takes_a_set)
        .then(|| relation.subject.through(words).fix(denied_of_all(relation, options), Certainty::Certain))
}

/// `A not in {B, C}`, or `A not next_to {B, C}`.
fn denied_of_all(relation: WrittenRelation, options: &[Snippet]) -> String {
    let words = relation.words.text();
    let is_equality = ["=", "==", "!=", "<>", "≠", "is"].contains(&&*words.to_ascii_lowercase());
    format!("{} not {} {}", relation.subject.text(), if is_equality { "in" } else { words }, set_of(options))
}

impl ShortenedList<'_> {
    /// "Not next to B or C" is next to neither.
    fn is_neither(&self) -> bool {
        self.verb != ListVerb::Other && self.relation.is_negated
    }

    fn is_choice(&self) -> bool {
        self.verb == ListVerb::Equals && matches!(self.connective, Connective::Or | Connective::Xor)
    }

    fn in_full(&self) -> String {
        let of_each = self.options.iter().map(|option| self.relation.whole.with(self.options[0], option.text()));
        let connective = if self.relation.is_negated { Connective::And } else { self.connective };
        of_each.collect::<Vec<_>>().join(connective.spaced())
    }

    fn help(&self) -> String {
        let [a, b, c] = [self.relation.subject, self.options[0], self.options[1]];
        if self.is_neither() {
            format!("for none of them, write {}", code(denied_of_all(self.relation, &self.options)))
        } else if self.is_choice() {
            format!(
                "write `{a} in {{{b}, {c}}}` for at least one of them, or `{a} = either {b} or {c}` for exactly one"
            )
        } else if let ListShape::Tangled = self.shape {
            "say it in full on each side".into()
        } else {
            format!("say it in full on each side: {}", code(self.in_full()))
        }
    }

    fn fixes(&self) -> Vec<Fix> {
        let is_certain = match self.shape {
            ListShape::Tangled => return Vec::new(),
            ListShape::Plain => false,
            ListShape::Alternatives => self.connective == Connective::Or,
        };
        let whole = self.relation.whole.through(self.options[self.options.len() - 1]);
        if self.is_neither() {
            return vec![whole.fix(denied_of_all(self.relation, &self.options), certain_if(is_certain))];
        }
        if !self.is_choice() {
            return vec![whole.offer_joined(self.in_full())];
        }
        let list = WrittenRelation { whole, ..self.relation };
        let mut fixes = vec![list.as_membership(&set_of(&self.options), certain_if(is_certain))];
        if !is_certain && self.options.len() == 2 {
            let subject = self.relation.subject.text();
            fixes.push(whole.offer(format!("{subject} = either {}", join_texts(&self.options, " or "))));
        }
        fixes
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;

    #[test]
    fn a_shortened_list_of_alternatives_becomes_a_set() {
        assert_certain(&in_row("Ann != Dog or Fox or Sea Lion"), "Ann not in {Dog, Fox, Sea Lion}");
        assert_certain(&in_row("if weight(Cy) = 20 or 30 then Cy = Dog"), "if weight(Cy) in {20, 30} then Cy = Dog");
    }

    #[test]
    fn any_other_shortened_list_is_left_to_the_author() {
        assert_possible(&in_row("Ann = Dog or 30"), &["Ann in {Dog, 30}", "Ann = either Dog or 30"]);
        assert_possible(&in_row("Ann != Dog and Fox"), &["Ann not in {Dog, Fox}"]);
        assert_possible(&in_row("Ann at 1 or last"), &["Ann at 1 or Ann at last"]);
        assert_possible(
            &in_row("Cy = Dog and Ann next_to Bob or Cy"),
            &["Cy = Dog and (Ann next_to Bob or Ann next_to Cy)"],
        );
        assert_possible(&in_row("Ann and Bob next_to Cy"), &["Ann next_to Cy and Bob next_to Cy"]);
        assert_possible(&in_row("(Ann != Dog) or Fox"), &[]);
        assert_possible(&in_row("Ann left_of Bob by 2 or Cy"), &[]);
        assert_none_certain(&in_row("Ann != Bob or Cy or Marian = Dog"));
        assert_none_certain(&in_row("pet(Ann) = Dog or Bob has Fox"));
    }

    #[test]
    fn a_denial_is_of_the_whole_list() {
        assert_possible(&in_row("Ann not next_to Bob or Cy"), &["Ann not next_to {Bob, Cy}"]);
        assert_possible(&in_row("Ann is not at 1 or 4"), &["Ann not at {1, 4}"]);
        assert_possible(&in_row("not Ann = Dog or Fox"), &["Ann not in {Dog, Fox}"]);
        assert_possible(&in_row("not Ann left_of Bob or Cy"), &["Ann not left_of {Bob, Cy}"]);
    }

    #[test]
    fn neither_nor_denies_each() {
        assert_certain(&in_row("Ann is neither the Sea Lion nor 30"), "Ann not in {Sea Lion, 30}");
        assert_certain(&in_row("Ann not next_to Bob nor Cy"), "Ann not next_to {Bob, Cy}");
        assert_certain(&in_row("Ann left_of neither Bob nor Cy by 2"), "Ann not left_of {Bob, Cy} by 2");
        assert_possible(&in_row("Neither Ann nor Bob is Dog"), &["Ann != Dog and Bob != Dog"]);
        assert_possible(&in_row("neither Ann nor Bob is next to Cy"), &["Ann not next to Cy and Bob not next to Cy"]);
        assert_possible(&in_row("Ann is neither Dog nor tall"), &[]);
        assert_possible(&in_row("Ann is not neither Dog nor Fox"), &[]);
    }
}
