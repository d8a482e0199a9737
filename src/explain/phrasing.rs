//! One move as English: what was seen on the board, the clue, and what follows.

use crate::base::mask::{Mask, Wide};
use crate::base::text::{list, shorten};
use crate::deduce::{Board, Cause, CluePart, ClueParts, Ending, Fact, Inference, Node, Unknown};
use crate::english::{English, number_word};
use crate::model::Rule;
use crate::model::{Attribute, Puzzle, Statement};

pub struct Phrasing<'a> {
    pub puzzle: &'a Puzzle,
    pub english: English<'a>,
    pub readings: &'a ClueParts<'a>,
}

/// Clauses joined by "and". A subject that repeats is said once.
fn joined(clauses: &[(String, String)]) -> String {
    let mut groups: Vec<(&str, Vec<&str>)> = Vec::new();
    for (subject, clause) in clauses {
        match (groups.last_mut(), clause.strip_prefix(subject.as_str()).and_then(|rest| rest.strip_prefix(' '))) {
            (Some((last, predicates)), Some(predicate)) if last == subject => predicates.push(predicate),
            (_, Some(_)) => groups.push((subject, vec![clause])),
            (_, None) => groups.push(("", vec![clause])),
        }
    }
    let has_inner_and = groups.iter().any(|(_, parts)| {
        parts.len() > 1 || parts[0].contains(" or ") || parts[0].contains(" and ") || parts[0].ends_with(')')
    });
    let groups: Vec<String> = groups.iter().map(|(_, parts)| list(parts, "and")).collect();
    match groups.split_last() {
        Some((last, rest)) if has_inner_and && !rest.is_empty() => format!("{}, and {last}", rest.join(", ")),
        _ => list(&groups, "and"),
    }
}

impl Phrasing<'_> {
    fn axis(&self, band: usize) -> crate::model::Axis {
        self.readings.frame.bands[band].axis
    }

    fn item(&self, node: Node) -> Attribute {
        self.readings.frame.item(node)
    }

    /// A clause about one of these people, with the words of its subject.
    fn clause(&self, about: &[Attribute], text: String) -> (String, String) {
        let names = about.iter().filter(|item| self.puzzle.logic_grid().is_definite(**item));
        let mut subjects = names.flat_map(|&item| [self.english.who(item), self.english.landmark(item)]);
        (
            subjects
                .find(|subject| text.strip_prefix(subject.as_str()).is_some_and(|rest| rest.starts_with(' ')))
                .unwrap_or_default(),
            text,
        )
    }

    fn cell(&self, who: Node, item: Node, holds: bool) -> (String, String) {
        let (who, item) = (self.item(who), self.item(item));
        self.clause(&[who, item], self.english.same(who, item, holds))
    }

    fn items(&self, who: Node, category: usize, items: Wide, holds: bool) -> (String, String) {
        const MOST_LISTED: usize = 7;
        let (who, indices) = (self.item(who), items.members().collect::<Vec<usize>>());
        let Some(own) = self
            .axis(category)
            .category()
            .map(|category| self.puzzle.category(category))
            .filter(|_| indices.len() > MOST_LISTED)
        else {
            return self.clause(&[who], self.english.has(who, self.axis(category), &indices, holds));
        };
        let mut runs: Vec<String> = (indices.chunk_by(|a, b| a + 1 == *b))
            .map(|run| match run {
                [first, .., last] => format!("{} to {}", own.labels[*first], own.labels[*last]),
                _ => own.labels[run[0]].clone(),
            })
            .collect();
        if runs.len() > MOST_LISTED {
            runs.splice(MOST_LISTED - 1.., ["some others".to_owned()]);
        }
        let noun = self.english.category_noun(self.axis(category));
        (
            String::new(),
            format!(
                "the {noun} of {} is {}{}",
                self.english.who(who),
                if holds { "" } else { "not " },
                list(&runs, "or")
            ),
        )
    }

    /// What the board shows of one line, by its open cells or its crossed ones, whichever are fewer.
    fn line(&self, board: &Board, who: Node, category: usize) -> Option<(String, String)> {
        let frame = &self.readings.frame;
        let (open, all) = (board.wide_line(frame, who, category), self.readings.blank.wide_line(frame, who, category));
        let crossed = all & !open;
        (!crossed.is_empty()).then(|| {
            if open.len() <= crossed.len() && !open.is_empty() {
                self.items(who, category, open, true)
            } else {
                self.items(who, category, crossed, false)
            }
        })
    }

    pub fn conclusions(&self, facts: &[Fact]) -> String {
        let frame = &self.readings.frame;
        let mut facts = facts.to_vec();
        facts.sort_by_key(|fact| !fact.holds);
        let same_line = |a: &Fact, b: &Fact| {
            !a.holds && !b.holds && a.who == b.who && frame.category(a.item) == frame.category(b.item)
        };
        let clauses = facts.chunk_by(same_line).map(|run| match run {
            [fact] => self.cell(fact.who, fact.item, fact.holds),
            _ => {
                let (who, category) = (run[0].who, frame.category(run[0].item));
                let crossed = Wide::of(run.iter().map(|fact| self.item(fact.item).index));
                let open = self.readings.blank.wide_line(frame, who, category) & !crossed;
                if open.len() < crossed.len() && !open.is_empty() {
                    self.items(who, category, open, true)
                } else {
                    self.items(who, category, crossed, false)
                }
            }
        });
        joined(&clauses.collect::<Vec<_>>())
    }

    /// What a move looked at, as far as `board` shows it.
    fn observations(&self, parts: &[usize], facts: &[Fact], board: &Board) -> Vec<(String, String)> {
        let mut looks: Vec<Unknown> = Vec::new();
        let mut people: Vec<Node> = Vec::new();
        for part in parts.iter().map(|&part| &self.readings.parts[part]) {
            match part {
                CluePart::Cell(a, b, _) => looks.push(Unknown::Cell(*a, *b)),
                CluePart::Line(who, category, _) => looks.push(Unknown::Line(*who, *category)),
                CluePart::Pair(places, _, diagonal) => {
                    looks.extend(places.map(|(who, category)| Unknown::Line(who, category)));
                    people.extend(places.iter().filter(|_| *diagonal != 0 || parts.len() > 1).map(|(who, _)| who));
                }
                CluePart::Between(nodes, category) => looks.extend(nodes.map(|who| Unknown::Line(who, *category))),
                CluePart::Among(nodes) => {
                    looks.extend(nodes[1..].iter().map(|&option| Unknown::Cell(nodes[0], option)));
                    let options = nodes[1..].iter().filter(|&&option| board.may(nodes[0], option));
                    looks.extend(options.flat_map(|&option| {
                        facts.iter().filter(|fact| !fact.holds).map(move |fact| Unknown::Cell(option, fact.item))
                    }));
                }
                CluePart::Cases(cases) => looks.extend(&cases.unknowns),
            }
        }
        looks.extend(
            people.iter().enumerate().flat_map(|(index, &a)| people[..index].iter().map(move |&b| Unknown::Cell(b, a))),
        );
        // What is found about one line alone never rests on that line.
        let is_about =
            |look: &Unknown, fact: &Fact| *look == Unknown::Line(fact.who, self.readings.frame.category(fact.item));
        looks.retain(|look| facts.is_empty() || !facts.iter().all(|fact| is_about(look, fact)));
        let mut said = self.readings.blank.clone();
        let mut clauses = Vec::new();
        for look in looks {
            let clause = match look {
                Unknown::Line(who, category) => self.line(board, who, category),
                Unknown::Cell(a, b) => board.mark(a, b).filter(|_| said.mark(a, b).is_none()).map(|holds| {
                    said.record(&self.readings.frame, Fact { who: a, item: b, holds });
                    self.cell(a, b, holds)
                }),
            };
            clauses.extend(clause.filter(|clause| !clauses.contains(clause)));
        }
        clauses
    }

    /// A clue in a form that can stand inside a sentence, starting from `subject` if it can be turned that way.
    fn cited(&self, clue: Rule, subject: &str) -> Option<(String, String)> {
        let Rule::Clue(clue) = clue else { return None };
        let statement = self.puzzle.clues[clue].statement.as_ref()?;
        let mut forms = vec![statement.clone()];
        if let Statement::Placed(a, relation, b) = statement {
            forms.push(Statement::Placed(b.clone(), relation.converse(), a.clone()));
        }
        let items: Vec<Attribute> = statement.items().into_iter().map(Attribute::from).collect();
        let mut clauses: Vec<(String, String)> =
            forms.iter().map(|form| self.clause(&items, self.english.statement(form))).collect();
        let (subject, text) = clauses.swap_remove(clauses.iter().position(|(own, _)| own == subject).unwrap_or(0));
        let is_simple = !statement.is_compound()
            && !statement.ranges_over_people()
            && !text.contains(['[', ';'])
            && text.len() < 200;
        is_simple.then(|| (subject, format!("{text} (clue {})", clue.number())))
    }

    /// A clue that is too long to work into a sentence.
    fn quoted(&self, clue: Rule) -> String {
        let Rule::Clue(clue) = clue else {
            return "what you know".into();
        };
        format!("clue {} (“{}”)", clue.number(), shorten(self.english.clue(clue).trim_end_matches('.'), 240))
    }

    fn by_clues(
        &self,
        parts: &[usize],
        facts: &[Fact],
        conclusion: &str,
        ending: Option<Ending>,
        board: &Board,
    ) -> String {
        const MOST_SEEN: usize = 6;
        let mut clues: Vec<Rule> = parts.iter().map(|&part| self.readings.rule_of(part)).collect();
        clues.dedup();
        let mut seen = self.observations(parts, facts, board);
        if seen.len() > MOST_SEEN {
            seen = vec![(String::new(), "the earlier steps have settled enough of it".into())];
        }
        let subject = seen.last().map_or(String::new(), |(subject, _)| subject.clone());
        let cited: Option<Vec<(String, String)>> = clues.iter().map(|&clue| self.cited(clue, &subject)).collect();
        let quoted = || list(&clues.iter().map(|&clue| self.quoted(clue)).collect::<Vec<_>>(), "and");
        match (cited, ending) {
            (Some(cited), Some(_)) if seen.is_empty() => format!("{}, which cannot be", joined(&cited)),
            (Some(cited), Some(_)) => format!("{}, yet {}: a contradiction", joined(&cited), joined(&seen)),
            (None, Some(_)) if seen.is_empty() => format!("{} cannot be true", quoted()),
            (None, Some(_)) => format!("{}, which contradicts {}", joined(&seen), quoted()),
            (Some(cited), None)
                if seen.is_empty()
                    && matches!(self.readings.parts[parts[0]], CluePart::Cell(..) | CluePart::Line(..))
                    && self.readings.parts_of(clues[0]).len() == 1 =>
            {
                joined(&cited)
            }
            (Some(cited), None) => {
                let shares_subject = !subject.is_empty() && cited[0].0 == subject;
                format!(
                    "{}, so {conclusion}",
                    joined(&if shares_subject { [seen, cited] } else { [cited, seen] }.concat())
                )
            }
            (None, None) if seen.is_empty() => format!("by {}, {conclusion}", quoted()),
            (None, None) => format!("{}, so by {}, {conclusion}", joined(&seen), quoted()),
        }
    }

    /// The last cells that a move leads to. The first is told with its line, so that a player knows where to look.
    pub fn eliminations(&self, first: &Cause, facts: &[Fact]) -> String {
        let (&Cause::LastCell(who, category), [found, more @ ..]) = (first, facts) else {
            return format!("going by how many can have each item, {}", self.conclusions(facts));
        };
        let left = if self.english.is_name(self.axis(category)) {
            format!("no one else to be {}", self.english.who(self.item(who)))
        } else {
            format!(
                "no other {} for {}",
                self.english.category_noun(self.axis(category)),
                self.english.landmark(self.item(who))
            )
        };
        let in_turn = if more.is_empty() { String::new() } else { format!("; in turn, {}", self.conclusions(more)) };
        format!("that leaves {left}, so {}{in_turn}", self.conclusions(&[*found]))
    }

    /// `board` shows the move's premises and nothing else.
    pub fn reasoning(&self, inference: &Inference, facts: &[Fact], conclusion: &str, board: &Board) -> String {
        let (frame, english) = (&self.readings.frame, &self.english);
        let so = match inference.ending {
            Some(Ending::Against(fact)) => format!(
                ", so {}; yet {}: a contradiction",
                self.conclusions(&[fact]),
                self.conclusions(&[Fact { holds: !fact.holds, ..fact }])
            ),
            Some(Ending::Impossible) => ": a contradiction".into(),
            None => format!(", so {conclusion}"),
        };
        let supposed = || self.conclusions(&Vec::from_iter(facts.first().map(|fact| Fact { holds: true, ..*fact })));
        match inference.cause {
            Cause::Clue(part, _) => self.by_clues(&[part], facts, conclusion, inference.ending, board),
            Cause::TwoClues(ends) => {
                self.by_clues(&ends.map(|(part, _)| part), facts, conclusion, inference.ending, board)
            }
            Cause::LastCell(who, category) => {
                let (other, who) = (if inference.ending.is_some() { "" } else { "other " }, self.item(who));
                if english.is_name(self.axis(category)) {
                    format!("no one {}is left to be {}{so}", other.replace("other", "else"), english.who(who))
                } else {
                    format!(
                        "no {other}{} is left for {}{so}",
                        english.category_noun(self.axis(category)),
                        english.landmark(who)
                    )
                }
            }
            Cause::Quota(item, category) => {
                let (times, what) =
                    (frame.times(item), english.does(self.axis(frame.category(item)), &[self.item(item).index], true));
                let named = |test: &dyn Fn(Node) -> bool| {
                    Vec::from_iter(
                        frame.nodes_of(category).filter(|&who| test(who)).map(|who| english.who(self.item(who))),
                    )
                };
                let (holders, candidates) = (named(&|who| board.does(who, item)), named(&|who| board.may(who, item)));
                if holders.len() >= times.most {
                    let each = if holders.len() > 1 { "each of " } else { "" };
                    format!("{each}{} {what}, and only {} can{so}", list(&holders, "and"), number_word(times.most))
                } else if candidates.is_empty() {
                    format!("there must be someone who {what}, and no one is left{so}")
                } else {
                    format!(
                        "only {} could be someone who {what}, and there must be {}{so}",
                        list(&candidates, "and"),
                        number_word(times.least)
                    )
                }
            }
            Cause::Carry(who, item) => {
                let others: Vec<Fact> = facts.iter().map(|fact| Fact { who: fact.item, item, holds: false }).collect();
                format!("{}, but {}{so}", self.cell(who, item, true).1, self.conclusions(&others))
            }
            Cause::Cross(who, category) => {
                let open = board.wide_line(frame, who, category);
                let against = inference
                    .ending
                    .and_then(|ending| if let Ending::Against(fact) = ending { Some(fact) } else { None });
                let others = facts.iter().chain(&against).map(|fact| match frame.is_definite(fact.item) {
                    true => self.items(fact.item, category, open, false).1,
                    false => format!(
                        "no one who {} {}",
                        english.does(self.axis(category), &Vec::from_iter(open.members()), true),
                        english.does(self.axis(frame.category(fact.item)), &[self.item(fact.item).index], true)
                    ),
                });
                format!(
                    "{}, but {}{so}",
                    self.items(who, category, open, true).1,
                    list(&others.collect::<Vec<_>>(), "and")
                )
            }
            Cause::Subset([own, other], members) => {
                let people = || members.members().map(|index| frame.bands[own].start + index);
                let used = people().fold(0, |used, who| used | board.line(frame, who, other));
                let names = list(&Vec::from_iter(people().map(|who| english.who(self.item(who)))), "and");
                let verdict =
                    if used.len() < members.len() { "which is too few to go round" } else { "which uses those up" };
                format!(
                    "each of {names} {}, {verdict}{so}",
                    english.does(self.axis(other), &Vec::from_iter(used.members()), true)
                )
            }
            Cause::WhatIf(_) | Cause::Supposed => format!("supposing that {} leads to a contradiction{so}", supposed()),
            Cause::Viewpoint => format!("turning the circle changes nothing, so say that {}", supposed()),
            Cause::Search => {
                format!("no technique goes further, but a search through the remaining cases shows that {}", supposed())
            }
        }
    }
}
