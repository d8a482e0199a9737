//! What a category's labels are like, which decides the phrases that suit them.

use super::glossary::{GLOSSARY, LabelKind};
use super::grammar::ORDINALS;
use super::nouns::{is_adjective, is_common, is_person_noun, is_plural, may_be_person_noun};
use super::numerals::NumberForm;
use crate::base::number::{ordinal_in_digits, whole};
use crate::model::Category;

pub fn are(kind: LabelKind, category: &Category, form: Option<&NumberForm>) -> bool {
    let all = |test: &dyn Fn(&str) -> bool| category.labels.iter().all(|label| test(label));
    // No list has every word, so a third of the labels may speak for the rest.
    let enough =
        |test: &dyn Fn(&str) -> bool| 3 * category.labels.iter().filter(|label| test(label)).count() >= category.len();
    match kind {
        LabelKind::Words => !category.is_numeric() && all(&is_bare_word),
        LabelKind::Common => {
            are(LabelKind::Words, category, form)
                && enough(&|label| label.starts_with(char::is_lowercase) || is_common(label))
        }
        LabelKind::Singular => all(&|label| !is_plural(label)),
        LabelKind::Colors => are(LabelKind::Words, category, form) && enough(&|label| GLOSSARY.lists.colors.has(label)),

        LabelKind::Persons => {
            enough(&is_person_noun) && all(&|label| may_be_person_noun(label) && !is_adjective(label))
        }
        LabelKind::Traits => all(&|label| is_adjective(label) || is_person_noun(label)),
        LabelKind::Numbers => form.is_some_and(NumberForm::is_bare),
        LabelKind::Measures => form.is_some_and(|form| !form.is_numbering),
        LabelKind::Ordinals => are_ordinals(category),
        LabelKind::Moments => category.is_timed(),
    }
}

/// Whether a phrase can put its own words round a label. It cannot if the label has an article, or names nothing.
fn is_bare_word(label: &str) -> bool {
    let first = label.split(' ').next().unwrap_or_default().to_lowercase();
    let has_article = label.contains(' ') && matches!(first.as_str(), "the" | "a" | "an");
    !has_article && !matches!(first.as_str(), "no" | "yes" | "none" | "nothing")
}

/// Whether the labels are ordinals, each worth its own number.
fn are_ordinals(category: &Category) -> bool {
    let number_of = |label: &str| {
        let in_words = ORDINALS.iter().position(|word| word.eq_ignore_ascii_case(label));
        in_words.map(|index| index + 1).or_else(|| ordinal_in_digits(label))
    };
    category.labels.iter().zip(&category.values).all(|(label, &value)| number_of(label).map(whole) == Some(value))
}

/// The place of "yes", if the labels are a yes and a no.
pub fn place_of_yes(category: &Category) -> Option<usize> {
    let [first, second] = &category.labels[..] else { return None };
    match [first.to_lowercase().as_str(), second.to_lowercase().as_str()] {
        ["yes", "no"] | ["true", "false"] => Some(0),
        ["no", "yes"] | ["false", "true"] => Some(1),
        _ => None,
    }
}
