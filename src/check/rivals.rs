//! Rival readings: publishers disagree on "right of", "between" and "either", so a puzzle may only have been misread.

use crate::base::budget::Abortable;
use crate::base::problem::Span;
use crate::clue::{self, Connective, Expression, Link, LinkKind, Manner, Syntax, Word};
use crate::model::ClueId;
use crate::model::Rule;
use crate::model::Statement;
use crate::resolve::Resolved;
use crate::solve::{Solver, Verdict};

#[derive(Debug)]
pub struct RivalReading {
    /// Completes "The puzzle has one solution if …".
    pub description: &'static str,
    /// Each clue that changes, with its new rule.
    pub edits: Vec<(ClueId, String)>,
}

/// What to put in place of a node's own words, given the clue's text.
type Rewrite = fn(&Expression, &str) -> Option<(Span, String)>;

const READINGS: [(&str, Rewrite); 8] = [
    ("\"left of\" and \"right of\" mean directly beside", |node, _| placing(node, true)),
    ("\"left of\" and \"right of\" mean anywhere on that side", |node, _| placing(node, false)),
    ("\"between\" means in the order given", |node, text| {
        between(node, text, |[a, b, c]| format!("{b} before {a} before {c}"))
    }),
    ("\"between\" means directly between", |node, text| {
        between(node, text, |[a, b, c]| format!("({a} next_to {b} and {a} next_to {c} and {b} != {c})"))
    }),
    ("\"between\" means directly between, in the order given", |node, text| {
        between(node, text, |[a, b, c]| format!("{b} left_of {a} left_of {c}"))
    }),
    ("\"between\" means somewhere between, in either order", unordered),
    ("\"either\" and \"or\" mean one but not both", |node, text| options(node, text, true)),
    ("\"either\" and \"or\" allow both", |node, text| options(node, text, false)),
];
/// Each clue is tried alone only if there are no more than this many to try.
const MOST_TRIED_ALONE: usize = 40;
const MOST_REPORTED: usize = 3;

pub fn find(
    resolved: &Resolved,
    solver: &mut Solver,
    rules: &[ClueId],
    found: &mut Vec<RivalReading>,
) -> Abortable<()> {
    let puzzle = &resolved.puzzle;
    let mut edits: [Vec<(ClueId, String, Rule)>; READINGS.len()] = Default::default();
    for &clue in rules {
        solver.budget.check()?;
        let text = &puzzle.clues[clue].rule;
        let Ok(Some(tree)) = clue::parse(text, resolved.names.labels()) else { continue };
        for ((_, rewrite), edits) in READINGS.iter().zip(&mut edits) {
            let edited =
                rewritten(&tree, text, *rewrite).and_then(|edited| Some((resolved.statement(&edited).ok()?, edited)));
            edits.extend(edited.map(|(statement, edited)| (clue, edited, solver.add(statement))));
        }
    }
    let whole =
        edits.iter().enumerate().filter(|(_, edits)| !edits.is_empty()).map(|(reading, edits)| (reading, &edits[..]));
    let alone = edits.iter().enumerate().filter(|(_, edits)| (2..=MOST_TRIED_ALONE).contains(&edits.len()));
    for (reading, edits) in
        whole.chain(alone.flat_map(|(reading, edits)| edits.chunks(1).map(move |edit| (reading, edit))))
    {
        let description = READINGS[reading].0;
        if found.len() == MOST_REPORTED
            || found.iter().any(|other| other.description == description && other.edits.len() > 1)
        {
            continue;
        }
        let replaced = |&rule: &ClueId| {
            edits.binary_search_by_key(&rule, |(clue, ..)| *clue).map_or(rule.into(), |index| edits[index].2)
        };
        let changed: Vec<Rule> = rules.iter().map(replaced).collect();
        let (verdict, solution) = solver.verdict(&changed)?;
        let stated =
            puzzle.intended_statement().filter(|_| !puzzle.only_answers_count).unwrap_or(Statement::And(Vec::new()));
        if verdict == Verdict::Unique && solution.is_some_and(|solution| puzzle.holds(&stated, &solution)) {
            found.push(RivalReading {
                description,
                edits: edits.iter().map(|(clue, edited, _)| (*clue, edited.clone())).collect(),
            });
        }
    }
    Ok(())
}

fn rewritten(tree: &Expression, text: &str, rewrite: Rewrite) -> Option<String> {
    let mut changes: Vec<(Span, String)> = Vec::new();
    tree.visit(&mut |node| changes.extend(rewrite(node, text)));
    changes.sort_by_key(|(span, _)| span.start);
    let (mut edited, mut copied) = (String::new(), 0);
    for (span, replacement) in &changes {
        if span.start >= copied {
            edited.extend([&text[copied..span.start], replacement]);
            copied = span.end;
        }
    }
    edited.push_str(&text[copied..]);
    let is_wrapped =
        matches!(&changes[..], [(span, replacement)] if span.len() == text.len() && replacement.starts_with('('));
    (!changes.is_empty()).then(|| if is_wrapped { edited[1..edited.len() - 1].to_owned() } else { edited })
}

fn only_link(node: &Expression) -> Option<(&Expression, &Link)> {
    match &node.syntax {
        Syntax::Chain(first, links) if links.len() == 1 => Some((first, &links[0])),
        _ => None,
    }
}

/// Whether a link is about the left side, and whether it is direct. Words such as "directly" leave no doubt.
fn side_of(link: &Link) -> Option<(bool, bool)> {
    match link.kind {
        LinkKind::Placed { manner: manner @ (Manner::Unsaid | Manner::Somewhere), word, by: None, .. } => match word {
            Word::LeftOf | Word::RightOf => Some((word == Word::LeftOf, manner == Manner::Unsaid)),
            Word::Before | Word::After => Some((word == Word::Before, false)),
            _ => None,
        },
        _ => None,
    }
}

fn placing(node: &Expression, direct: bool) -> Option<(Span, String)> {
    let (_, link) = only_link(node)?;
    let (is_left, _) = side_of(link).filter(|&(_, is_direct)| is_direct != direct)?;
    // `somewhere left_of` still implies a row, which `before` would not.
    Some((
        link.words.clone(),
        format!("{}{}", if direct { "" } else { "somewhere " }, if is_left { "left_of" } else { "right_of" }),
    ))
}

fn between(node: &Expression, text: &str, write: fn([&str; 3]) -> String) -> Option<(Span, String)> {
    let (middle, link @ Link { kind: LinkKind::Between { ends, .. }, negated: false, .. }) = only_link(node)? else {
        return None;
    };
    Some((middle.span.start..link.span.end, write([middle, &ends.0, &ends.1].map(|node| &text[node.span.clone()]))))
}

fn unordered(node: &Expression, text: &str) -> Option<(Span, String)> {
    let Syntax::Chain(first, links) = &node.syntax else { return None };
    let [inner, outer] = &links[..] else { return None };
    side_of(inner).filter(|&side| Some(side) == side_of(outer))?;
    let [a, b, c] = [inner.chains_from()?, first, outer.chains_from()?].map(|node| &text[node.span.clone()]);
    // Were this the only clue to imply a row, `between` would lose it.
    let implies_row = matches!(inner.kind, LinkKind::Placed { word: Word::LeftOf | Word::RightOf, .. });
    let rewritten = if implies_row {
        format!("({b} somewhere left_of {a} before {c} or {c} before {a} before {b})")
    } else {
        format!("{a} between {b} and {c}")
    };
    Some((first.span.start..outer.span.end, rewritten))
}

fn options(node: &Expression, text: &str, exclusive: bool) -> Option<(Span, String)> {
    let written = |node: &Expression| &text[node.span.clone()];
    if let Syntax::Logic(connective, parts) = &node.syntax {
        let (from, to) = if exclusive { (Connective::Or, " xor ") } else { (Connective::Xor, " or ") };
        return (*connective == from && parts.len() == 2)
            .then(|| (parts[0].span.end..parts[1].span.start, to.to_owned()));
    }
    let (_, link) = only_link(node).filter(|(_, link)| !link.negated)?;
    match &link.kind {
        LinkKind::Either(a, b) if !exclusive => {
            Some((link.span.clone(), format!("in {{{}, {}}}", written(a), written(b))))
        }
        LinkKind::In(Expression { syntax: Syntax::Set(members), .. }) if exclusive && members.len() == 2 => {
            Some((link.span.clone(), format!("= either {} or {}", written(&members[0]), written(&members[1]))))
        }
        _ => None,
    }
}
