//! The warning that a clue depends on the order of a list, which is probably not the order that was meant.

use crate::base::calendar::TimeKind;
use crate::base::code::Code;
use crate::base::problem::{Certainty, Edit, Fix, Problem, Span};
use crate::base::text::code;
use crate::file::{CategoryEntry, Named, quoted_key};
use crate::model::Category;

pub struct ListOrderWarning<'a> {
    /// The words that depend on the list.
    pub words: Span,
    pub entry: &'a Named<CategoryEntry>,
    pub category: &'a Category,
    pub disorder: Disorder,
    /// They speak of positions, which `values` would not change.
    pub is_as_positions: bool,
}

/// A place in a list is that of the first of two neighbours. `rungs` are what the labels are worth in English.
pub enum Disorder {
    Times(TimeKind),
    Digits(usize),
    Falls { at: usize, rungs: Vec<i64> },
    Skips { at: usize, rungs: Vec<i64> },
}

impl From<ListOrderWarning<'_>> for Problem {
    fn from(ListOrderWarning { words, entry, category, disorder, is_as_positions }: ListOrderWarning) -> Self {
        let name = code(&category.name);
        let label = |place: usize| code(&category.labels[place]);
        let (message, rungs) = match disorder {
            Disorder::Times(kind) => (
                format!("this goes by the order in which {name} is listed, and its {} do not rise", kind.plural()),
                None,
            ),
            Disorder::Digits(at) => (counts_as_less(&name, label(at), label(at + 1), is_as_positions), None),
            Disorder::Falls { at, rungs } => {
                (counts_as_less(&name, label(at), label(at + 1), is_as_positions), Some(rungs))
            }
            Disorder::Skips { at, rungs } => {
                let pair = format!("{} and {}", label(at), label(at + 1));
                (
                    format!("this goes by the order in which {name} is listed, so {pair} count as one step apart"),
                    Some(rungs),
                )
            }
        };
        let skips = rungs.as_ref().is_some_and(|rungs| rungs.is_sorted());
        let values = rungs.map(|rungs| rungs.iter().map(i64::to_string).collect::<Vec<_>>().join(", "));
        let key = quoted_key(&category.name);
        let with_values = format!("`{key} = {{ items = […], values = [{}] }}`", values.as_deref().unwrap_or("…"));
        let help = match (is_as_positions, skips) {
            (true, true) => format!("to count the gaps too, give it `values`, {with_values}, and use those in clues"),
            (true, false) => {
                "list the items from the first position to the last, which on floors is from the lowest".into()
            }
            (false, true) => format!("say what each item is worth: {with_values}"),
            (false, false) => {
                format!("list the items from the least to the greatest, or say what each is worth: {with_values}")
            }
        };
        let fix = values.filter(|_| !is_as_positions).and_then(|values| add_values(entry, &values));
        Problem::new(Code::ListOrder, message, words).also(entry.span.clone(), "the list").help(help).with_fixes(fix)
    }
}

fn counts_as_less(name: &str, earlier: String, later: String, is_as_positions: bool) -> String {
    let relation = if is_as_positions { "comes before" } else { "counts as less than" };
    format!("this goes by the order in which {name} is listed, so {earlier} {relation} {later}")
}

fn add_values(entry: &Named<CategoryEntry>, values: &str) -> Option<Fix> {
    let list = entry.value.bare_list.as_ref()?;
    let insert = |offset: usize, replacement: String| Edit { span: offset..offset, replacement };
    let edits = vec![insert(list.start, "{ items = ".into()), insert(list.end, format!(", values = [{values}] }}"))];
    Some(Fix { title: format!("add `values = [{values}]`"), edits, certainty: Certainty::Possible })
}
