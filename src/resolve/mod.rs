//! A document and its syntax trees to the model: names, types, and every diagnostic about them.

mod categories;
mod comparison;
mod guesses;
mod layout;
mod names;
mod notation;
mod people;
mod placing;
mod quantity;
mod scale;
mod scope;
mod stated;
mod statement;
mod wording;

pub use names::{Entity, Names};
pub use notation::Notation;
pub use scale::of_labels as scale_of;

use crate::base::budget::{Abort, Budget};
use crate::base::code::Code;
use crate::base::limits;
use crate::base::problem::{Problem, Problems, Span};
use crate::clue::{self, Expression};
use crate::file::{Document, Text};
use crate::model::PuzzleKind;
use crate::model::{Ask, Clue, Piece, Puzzle, Question, Statement};
use scope::Scope;

/// A puzzle that has been read without errors.
#[derive(Debug)]
pub struct Resolved {
    pub puzzle: Puzzle,
    pub names: Names,
    pub warnings: Vec<Problem>,
    /// Where each clue's `text` is.
    pub text_spans: Vec<Option<Span>>,
}

#[derive(Debug)]
pub enum Failure {
    Invalid(Vec<Problem>),
    OutOfTime,
}

impl From<Abort> for Failure {
    fn from(_: Abort) -> Self {
        Failure::OutOfTime
    }
}

/// Reads a puzzle file's text.
pub fn load(text: &str, budget: &Budget) -> Result<Resolved, Failure> {
    let mut problems = Problems::default();
    let document = crate::file::read(text, &mut problems);
    resolve(document, problems, budget)
}

/// `problems` are the errors found while reading the document.
pub fn resolve(document: Option<Document>, mut problems: Problems, budget: &Budget) -> Result<Resolved, Failure> {
    let Some(mut document) = document else { return Err(Failure::Invalid(problems.into_sorted())) };
    let resolved = resolve_document(&mut document, &mut problems, budget)?;
    for problem in problems.iter_mut().filter(|problem| problem.code != Code::Limit) {
        if let Some((_, misplaced)) = document.strays.iter().find(|(span, _)| span.contains(&problem.start())) {
            *problem = misplaced.clone();
        }
    }
    resolved.filter(|_| problems.is_empty()).ok_or_else(|| Failure::Invalid(problems.into_sorted()))
}

fn resolve_document(
    document: &mut Document,
    problems: &mut Problems,
    budget: &Budget,
) -> Result<Option<Resolved>, Abort> {
    let mut warnings = std::mem::take(&mut document.warnings);
    let errors = problems.len();
    let kind = if document.guesses.is_empty() {
        categories::declare(document, problems).map(PuzzleKind::Grid)
    } else {
        Some(PuzzleKind::Guess(guesses::declare(document, problems)))
    };
    let Some(kind) = kind.filter(|_| !problems.hit_limit()) else { return Ok(None) };
    let mut puzzle = Puzzle {
        title: document.title.take(),
        story: document.story.take(),
        author: document.author.take(),
        source: document.source.take(),
        only_answers_count: document.unique_answers.is_some(),
        ..Puzzle::new(kind)
    };
    let mut names = Names::new(&puzzle);
    names.declare_roles_and_groups(document, &mut puzzle, problems);
    let has_gaps = document.has_gaps || problems.len() > errors;

    let mut parse = |text: &Text| -> Result<Parsed, Abort> {
        budget.check()?;
        let parsed = if problems.is_flooded() { Ok(None) } else { clue::parse(&text.value, names.labels()) };
        Ok(problems
            .keep(parsed.map_err(|problem| text.place_problem(problem)))
            .map_or(Parsed::Broken, |node| node.map_or(Parsed::Blank, Parsed::Tree)))
    };
    let clue_trees = document.clues.iter().map(|clue| clue.rule.as_ref().map_or(Ok(Parsed::Blank), &mut parse));
    let clue_trees: Vec<Parsed> = clue_trees.collect::<Result<_, _>>()?;
    let question_trees: Vec<Parsed> =
        document.questions.iter().map(|question| parse(&question.value.ask)).collect::<Result<_, _>>()?;

    let clue_texts = document.clues.iter().map(|clue| clue.rule.as_ref());
    let texts = clue_texts.chain(document.questions.iter().map(|question| Some(&question.value.ask)));
    let trees = clue_trees.iter().chain(&question_trees).zip(texts).filter_map(|(tree, text)| tree.node().zip(text));
    layout::settle(document, &names, trees, &mut puzzle, problems);

    let mut scope = Scope::new(&puzzle, &names);
    // With a category missing, a name that is not found may well be right.
    let mut report = |problem: Problem, text: &Text| {
        if !(has_gaps
            && matches!(
                problem.code,
                Code::UnknownItem
                    | Code::UnknownCategory
                    | Code::UnknownFunction
                    | Code::UnknownNumber
                    | Code::UnknownWord
            ))
        {
            problems.push(text.place_problem(problem));
        }
        problems.is_flooded() || problems.hit_limit()
    };
    let (mut clues, mut text_spans) = (Vec::new(), Vec::new());
    for (entry, tree) in document.clues.iter().zip(clue_trees) {
        budget.check()?;
        let text = entry.text.as_ref().map(|text| text.value.trim().to_owned());
        let clue = match (tree.node(), &entry.rule, &entry.text) {
            (Some(node), Some(rule), _) => {
                let (statement, found) = scope.within(&rule.value, |scope| scope.clue(node));
                warnings.extend(found.warnings.into_iter().map(|warning| rule.place_problem(warning)));
                if found.errors.into_iter().any(|problem| report(problem, rule)) {
                    return Ok(None);
                }
                Clue {
                    statement,
                    rule: rule.value[node.span.clone()].to_owned(),
                    text,
                    span: rule.place(&node.span),
                    speaks: found.speaks,
                }
            }
            (None, _, Some(written)) => Clue { text, span: written.span.clone(), ..Clue::default() },
            _ => continue,
        };
        clues.push(clue);
        text_spans.push(entry.text.as_ref().map(|text| text.span.clone()));
    }
    let mut questions = Vec::new();
    for (entry, tree) in document.questions.iter().zip(&question_trees) {
        let ask = &entry.value.ask;
        if let Parsed::Blank = tree {
            report(
                Problem::new(Code::EmptyQuestion, "this question asks nothing", 0..0)
                    .help("write what to ask, such as `pet(Ann)`"),
                ask,
            );
        }
        let Some(node) = tree.node() else { continue };
        let (question, found) = scope.within(&ask.value, |scope| scope.ask(node));
        if found.errors.into_iter().any(|problem| report(problem, ask)) {
            return Ok(None);
        }
        warnings.extend(found.warnings.into_iter().map(|warning| ask.place_problem(warning)));
        let span = ask.place(&node.span);
        questions.extend(question.map(|ask| {
            (entry, Question { wording: entry.name.clone(), ask, stated: None, span, speaks: found.speaks })
        }));
    }
    let names_a_seat = scope.names_a_seat();
    if let PuzzleKind::Grid(grid) = &mut puzzle.kind {
        grid.rotates &= !names_a_seat;
    }
    puzzle.clues = clues;
    for (entry, question) in questions {
        let stated = entry
            .value
            .answer
            .as_ref()
            .and_then(|answer| problems.keep(stated::answer(&question.ask, answer, &puzzle, &names)));
        puzzle.questions.push(Question { stated, ..question });
    }
    if !has_gaps {
        puzzle.intended = stated::solution(document, &puzzle, &names, problems);
    }
    puzzle.wording = wording::resolve(document, &puzzle, &names, &mut warnings);
    if problems.is_empty() {
        check_whole(document, &mut puzzle, problems);
    }
    Ok(Some(Resolved { puzzle, names, warnings, text_spans }))
}

enum Parsed {
    Blank,
    Broken,
    Tree(Expression),
}

impl Parsed {
    fn node(&self) -> Option<&Expression> {
        match self {
            Parsed::Tree(node) => Some(node),
            Parsed::Blank | Parsed::Broken => None,
        }
    }
}

/// What can be judged only when every clue has been read.
fn check_whole(document: &Document, puzzle: &mut Puzzle, problems: &mut Problems) {
    if let Some(extra) = puzzle.clues.get(limits::CLUES) {
        problems.push(Problem::limit("more than 100,000 clues", extra.span.clone()));
    }
    if let Some(span) = document.unique_answers.clone().filter(|_| puzzle.questions.is_empty()) {
        let problem = Problem::new(Code::NoQuestions, "`unique = \"answers\"` needs at least one question", span);
        problems.push(problem.help("add `[questions]` with a line such as `\"Who has the dog?\" = \"name(Dog)\"`"));
    }
    if puzzle.is_guess() {
        guesses::check_bounds(document, puzzle, problems);
    }
    if !problems.is_empty() {
        return;
    }
    for clue in &puzzle.clues {
        if clue.statement.as_ref().is_some_and(|statement| !is_within_reach(puzzle, statement)) {
            problems.push(Problem::number_too_big(clue.span.clone()));
        }
    }
    for question in &puzzle.questions {
        let fits = match &question.ask {
            Ask::Item(..) => true,
            Ask::Number(quantity) => is_within_reach(puzzle, &Statement::Odd(quantity.clone())),
            Ask::Truth(statement) => is_within_reach(puzzle, statement),
        };
        if !fits {
            problems.push(Problem::number_too_big(question.span.clone()));
        }
    }
}

fn is_within_reach(puzzle: &Puzzle, statement: &Statement) -> bool {
    let mut fits = true;
    statement.visit(&mut |piece: Piece| fits = fits && puzzle.is_within_reach(piece));
    fits
}

impl Resolved {
    pub fn notation(&self) -> Notation<'_> {
        Notation { puzzle: &self.puzzle, names: &self.names }
    }

    /// Reads one more statement about this puzzle, without letting it change the layout. Spans are offsets in `text`.
    pub fn statement(&self, text: &str) -> Result<Statement, Vec<Problem>> {
        let blank = || Problem::new(Code::Syntax, "this says nothing", 0..0).help("write a clue, such as `Ann = Dog`");
        let node = clue::parse(text, self.names.labels())
            .and_then(|node| node.ok_or_else(blank))
            .map_err(|problem| vec![problem])?;
        let mut scope = Scope::new(&self.puzzle, &self.names);
        match scope.within(text, |scope| scope.statement(&node)) {
            (Some(statement), _) if is_within_reach(&self.puzzle, &statement) => Ok(statement),
            (Some(_), _) => Err(vec![Problem::number_too_big(node.span)]),
            (None, found) => Err(found.errors),
        }
    }
}
