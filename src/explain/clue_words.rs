//! A move that reads one or two clues, as English: what was seen on the board, what the clues say, and what follows.
//!
//! A short clue is *cited*, as a clause of the sentence: "Ann is next to Bob (clue 3)". Any other is *quoted*, and the
//! sentence is built around it: "by clue 3 (“…”)".

use super::board_words::BoardWords;
use super::clause::{SplitClause, join};
use super::grouping::Gist;
use crate::base::text::{list, shorten};
use crate::deduce::{BoardLine, CluePart, Fact, Node, PartId, Unknown};
use crate::model::{Attribute, Rule, Statement};

/// How many things a step says that it saw on the board.
const MOST_OBSERVATIONS: usize = 6;
/// A clue of this many bytes is too long to cite.
const TOO_LONG_TO_CITE: usize = 200;
/// A quoted clue is cut short after this many characters.
const LONGEST_QUOTE: usize = 240;

/// The reasoning of a move whose cause is one clue or two, up to and including its conclusion.
pub fn reasoning(words: &BoardWords, gist: &Gist) -> String {
    let parts = gist.main.cause.clue_parts();
    let mut rules: Vec<Rule> = parts.iter().map(|&part| words.parts.rule_of(part)).collect();
    rules.dedup();
    let seen = observations(words, &parts, gist);
    let last_subject = seen.last().and_then(|clause| clause.subject.as_deref());
    let cited: Option<Vec<SplitClause>> = rules.iter().map(|&rule| cite(words, rule, last_subject)).collect();
    match cited {
        Some(cited) if gist.main.ending.is_some() => contradiction_with_cited(&cited, &seen),
        Some(cited) if seen.is_empty() && is_its_own_conclusion(words, parts[0]) => join(&cited),
        Some(cited) => {
            let runs_on = seen.last().is_some_and(|last| last.shares_subject_with(&cited[0]));
            let reasons = if runs_on { [seen, cited] } else { [cited, seen] };
            format!("{}, so {}", join(&reasons.concat()), words.facts(&gist.conclusions))
        }
        None => with_quotes(words, &rules, &seen, gist),
    }
}

fn contradiction_with_cited(cited: &[SplitClause], seen: &[SplitClause]) -> String {
    if seen.is_empty() {
        format!("{}, which cannot be", join(cited))
    } else {
        format!("{}, yet {}: a contradiction", join(cited), join(seen))
    }
}

fn with_quotes(words: &BoardWords, rules: &[Rule], seen: &[SplitClause], gist: &Gist) -> String {
    let quotes: Vec<String> = rules.iter().map(|&rule| quote(words, rule)).collect();
    let quotes = list(&quotes, "and");
    match gist.main.ending {
        Some(_) if seen.is_empty() => format!("{quotes} cannot be true"),
        Some(_) => format!("{}, which contradicts {quotes}", join(seen)),
        None if seen.is_empty() => format!("by {quotes}, {}", words.facts(&gist.conclusions)),
        None => format!("{}, so by {quotes}, {}", join(seen), words.facts(&gist.conclusions)),
    }
}

/// Whether a part is the whole of its clue, and says just what is to be marked, as "Ann has the dog" does.
fn is_its_own_conclusion(words: &BoardWords, part: PartId) -> bool {
    let parts = words.parts;
    matches!(parts.part(part), CluePart::Cell(_) | CluePart::Line { .. })
        && parts.parts_of(parts.rule_of(part)).len() == 1
}

/// A clue as a clause with its number; `None` if it is not simple enough, or is one of the player's facts. "Ann is left
/// of Bob" is turned round if that gives it the same subject as the clause before it.
fn cite(words: &BoardWords, rule: Rule, last_subject: Option<&str>) -> Option<SplitClause> {
    let Rule::Clue(clue) = rule else { return None };
    let statement = words.puzzle.clues[clue].statement.as_ref().expect("a clue that has parts has a statement");
    if statement.is_compound() || statement.ranges_over_people() {
        return None;
    }
    let mentioned: Vec<Attribute> = statement.items().into_iter().map(Attribute::from).collect();
    let as_clause = |statement: &Statement| words.clause_about(&mentioned, words.english.statement(statement));
    let mut clause = as_clause(statement);
    if let Statement::Placed(a, relation, b) = statement
        && clause.subject.as_deref() != last_subject
    {
        let turned = as_clause(&Statement::Placed(b.clone(), relation.converse(), a.clone()));
        if turned.subject.as_deref() == last_subject {
            clause = turned;
        }
    }
    can_stand_in_a_sentence(&clause.to_string()).then(|| clause.with_note(&format!("clue {}", clue.number())))
}

/// English sets statements that lie inside others apart with square brackets and semicolons.
fn can_stand_in_a_sentence(text: &str) -> bool {
    text.len() < TOO_LONG_TO_CITE && !text.contains(['[', ';'])
}

/// A clue by its number, with the words that a player is shown for it.
fn quote(words: &BoardWords, rule: Rule) -> String {
    match rule {
        Rule::Clue(clue) => {
            let shown = words.english.clue(clue);
            format!("clue {} (“{}”)", clue.number(), shorten(shown.trim_end_matches('.'), LONGEST_QUOTE))
        }
        Rule::Added(_) => "what you know".into(),
    }
}

/// What the premises show of the cells and lines that a move looked at, with nothing said twice.
fn observations(words: &BoardWords, parts: &[PartId], gist: &Gist) -> Vec<SplitClause> {
    let mut cells_said = words.parts.blank.clone();
    let mut clauses = Vec::new();
    for unknown in looked_at(words, parts, gist) {
        let clause = match unknown {
            Unknown::Line(line) => words.line(&gist.premises, line),
            Unknown::Cell(who, item) => match gist.premises.mark(who, item) {
                Some(holds) if cells_said.mark(who, item).is_none() => {
                    let fact = Fact { who, item, holds };
                    cells_said.record(&words.parts.frame, fact);
                    Some(words.fact(fact))
                }
                _ => None,
            },
        };
        if let Some(clause) = clause
            && !clauses.contains(&clause)
        {
            clauses.push(clause);
        }
        if clauses.len() > MOST_OBSERVATIONS {
            return vec![SplitClause::whole("the earlier steps have settled enough of it")];
        }
    }
    clauses
}

/// The cells and lines that a move looked at, in the order in which to speak of them.
fn looked_at(words: &BoardWords, parts: &[PartId], gist: &Gist) -> Vec<Unknown> {
    let mut unknowns = Vec::new();
    // The people of whom it matters whether any two are the same.
    let mut compared: Vec<Node> = Vec::new();
    for &part in parts {
        match words.parts.part(part) {
            CluePart::Cell(fact) => unknowns.push(Unknown::Cell(fact.who, fact.item)),
            CluePart::Line { line, .. } => unknowns.push(Unknown::Line(*line)),
            CluePart::Related(related) => {
                unknowns.extend(related.lines.map(Unknown::Line));
                if related.allows_same_item() || parts.len() > 1 {
                    compared.extend(related.people());
                }
            }
            CluePart::Between { middle, ends: [a, b], positions } => {
                unknowns.extend([*middle, *a, *b].map(|who| Unknown::Line(BoardLine { who, band: *positions })));
            }
            CluePart::Among { who, options } => unknowns.extend(looked_at_among(*who, options, gist)),
            CluePart::Cases(cases) => unknowns.extend(&cases.unknowns),
        }
    }
    for (index, &later) in compared.iter().enumerate() {
        unknowns.extend(compared[..index].iter().map(|&earlier| Unknown::Cell(earlier, later)));
    }
    // What is found about one line alone never rests on that line.
    if let Some(line) = only_line(words, &gist.found) {
        unknowns.retain(|&unknown| unknown != Unknown::Line(line));
    }
    unknowns
}

/// Which options are left to someone, and whether each of those could have the items that the move crossed out.
fn looked_at_among(who: Node, options: &[Node], gist: &Gist) -> Vec<Unknown> {
    let mut unknowns: Vec<Unknown> = options.iter().map(|&option| Unknown::Cell(who, option)).collect();
    for &option in options.iter().filter(|&&option| gist.premises.may(who, option)) {
        let crosses = gist.found.iter().filter(|fact| !fact.holds);
        unknowns.extend(crosses.map(|cross| Unknown::Cell(option, cross.item)));
    }
    unknowns
}

/// The line in which all of some facts lie, if there is one.
fn only_line(words: &BoardWords, facts: &[Fact]) -> Option<BoardLine> {
    let frame = &words.parts.frame;
    let line = facts.first()?.line(frame);
    facts.iter().all(|fact| fact.line(frame) == line).then_some(line)
}
