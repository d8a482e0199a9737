//! What publishers variously mean by "right of", "above", "between" and "either".

use super::rewording::{
    Between, Nearness, Rewording, apply_outermost, chain_as_between, connective_as, either_as_set, height_as,
    height_in_any_column, links, set_as_either, side_as, side_in_any_row, side_in_same_row,
};
use crate::clue::{Connective, Expression, Link, LinkKind, Manner};
use crate::model::Layout;

/// One meaning of some words that have several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Convention {
    SidesAreDirect,
    SidesAreAnywhere,
    SidesAreInAnyRow,
    HeightsAreDirect,
    HeightsAreAnywhere,
    HeightsAreInAnyColumn,
    BetweenIsOrdered,
    BetweenIsDirect,
    BetweenIsDirectAndOrdered,
    BetweenIsUnordered,
    OrIsExclusive,
    OrIsInclusive,
}

impl Convention {
    /// In the order in which they are tried.
    pub const ALL: [Convention; 12] = [
        Convention::SidesAreDirect,
        Convention::SidesAreAnywhere,
        Convention::HeightsAreDirect,
        Convention::HeightsAreAnywhere,
        Convention::SidesAreInAnyRow,
        Convention::HeightsAreInAnyColumn,
        Convention::BetweenIsOrdered,
        Convention::BetweenIsDirect,
        Convention::BetweenIsDirectAndOrdered,
        Convention::BetweenIsUnordered,
        Convention::OrIsExclusive,
        Convention::OrIsInclusive,
    ];

    /// Completes "The puzzle has one solution if …".
    pub fn description(self) -> &'static str {
        match self {
            Convention::SidesAreDirect => "\"left of\" and \"right of\" mean directly beside",
            Convention::SidesAreAnywhere => "\"left of\" and \"right of\" mean anywhere on that side",
            Convention::SidesAreInAnyRow => "\"left of\" and \"right of\" mean anywhere on that side, in any row",
            Convention::HeightsAreDirect => "\"above\" and \"below\" mean directly above and below",
            Convention::HeightsAreAnywhere => "\"above\" and \"below\" mean somewhere above and below",
            Convention::HeightsAreInAnyColumn => "\"above\" and \"below\" mean higher and lower, in any column",
            Convention::BetweenIsOrdered => "\"between\" means in the order given",
            Convention::BetweenIsDirect => "\"between\" means directly between",
            Convention::BetweenIsDirectAndOrdered => "\"between\" means directly between, in the order given",
            Convention::BetweenIsUnordered => "\"between\" means somewhere between, in either order",
            Convention::OrIsExclusive => "\"either\" and \"or\" mean one but not both",
            Convention::OrIsInclusive => "\"either\" and \"or\" allow both",
        }
    }

    /// A clue as it would have been written under this convention, or `None` if that would be no different. The spans
    /// of `tree` are offsets in `text`.
    pub fn rewrite(self, tree: &Expression, text: &str, layout: Layout) -> Option<String> {
        let mut changes = Vec::new();
        tree.visit(&mut |node| match self.change(node, text, layout) {
            Some(change) => changes.push(change),
            None => changes.extend(links(node).iter().filter_map(|link| self.change_to_link(link, layout))),
        });
        match &changes[..] {
            [] => None,
            [only] if only.span == tree.span => Some(only.words.clone()),
            _ => Some(apply_outermost(changes, text, &tree.span)),
        }
    }

    /// A change that takes more than new words for a relation.
    fn change(self, node: &Expression, text: &str, layout: Layout) -> Option<Rewording> {
        let is_grid = matches!(layout, Layout::Grid { .. });
        let has_rows_and_columns = matches!(layout, Layout::Grid { rows: 2.., columns: 2.. });
        match self {
            Convention::SidesAreAnywhere if is_grid => side_in_same_row(node, text),
            Convention::SidesAreInAnyRow if has_rows_and_columns => side_in_any_row(node, text),
            Convention::HeightsAreInAnyColumn if has_rows_and_columns => height_in_any_column(node, text),
            Convention::BetweenIsOrdered => {
                let Between { span, manner, people: [a, b, c] } = Between::of(node, text)?;
                (manner != Manner::Directly).then(|| Rewording::plain(span, format!("{b} before {a} before {c}")))
            }
            Convention::BetweenIsDirectAndOrdered => {
                let Between { span, people: [a, b, c], .. } = Between::of(node, text)?;
                Some(Rewording::plain(span, format!("{b} left_of {a} left_of {c}")))
            }
            Convention::BetweenIsUnordered => chain_as_between(node, text),
            Convention::OrIsExclusive => {
                connective_as(node, Connective::Or, "xor").or_else(|| set_as_either(node, text))
            }
            Convention::OrIsInclusive => {
                connective_as(node, Connective::Xor, "or").or_else(|| either_as_set(node, text))
            }
            _ => None,
        }
    }

    /// New words for one relation, which may be denied or be part of a chain.
    fn change_to_link(self, link: &Link, layout: Layout) -> Option<Rewording> {
        let words = match self {
            Convention::SidesAreDirect => side_as(Nearness::Directly, link)?,
            Convention::SidesAreAnywhere => side_as(Nearness::Somewhere, link)?,
            Convention::HeightsAreDirect => height_as(Nearness::Directly, link, layout)?,
            Convention::HeightsAreAnywhere => height_as(Nearness::Somewhere, link, layout)?,
            // In a circle, `between` is direct already.
            Convention::BetweenIsDirect if layout.is_line() => match link.kind {
                LinkKind::Between { manner: Manner::Unsaid | Manner::Somewhere, .. } => "directly between",
                _ => return None,
            },
            _ => return None,
        };
        Some(Rewording::plain(link.words.clone(), words.to_owned()))
    }
}
