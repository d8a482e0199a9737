//! The steps from a document to a puzzle. Each goes on past errors, and keeps whatever is good.

use super::define::{self, Origin};
use super::definitions::{DefinitionId, DefinitionState};
use super::error_log::ErrorLog;
use super::expressions::scope::{Remarks, Resolution, Scope};
use super::faults::remark::{FaultOrigin, Remark};
use super::faults::stated::BlankFault;
use super::lexicon::Lexicon;
use super::list_order::{self, Reliance};
use super::names::Names;
use super::outline::ClueSource;
use super::phrasebook::phrase_in;
use super::{bounds, categories, groups, guesses, label_readings, layout, stated, upside_down, wording};
use crate::base::budget::{Abortable, Budget};
use crate::base::code::Code;
use crate::base::problem::{Problem, Problems, Span};
use crate::clue::{self, Expression, Labels};
use crate::file::{ClueEntry, Document, Named, QuestionEntry, Text};
use crate::model::{Clue, Definition, Puzzle, PuzzleKind, Question, Speaks};

/// All that came of reading a document.
pub struct DocumentAnalysis {
    /// Present if the declarations are sound.
    pub puzzle: Option<(Puzzle, Names)>,
    pub clues: Vec<ClueSource>,
    /// For each clue, whether it was read to the end and found sound.
    pub clue_is_valid: Vec<bool>,
    pub errors: Problems,
    pub warnings: Vec<Problem>,
    /// The terms that quantifiers and definitions came to, as a measure of the work.
    pub terms: u64,
}

/// `errors` are those that were found in reading the document. What the puzzle needs is moved out of the document,
/// which keeps its declarations.
pub fn analyse(document: &mut Document, errors: Problems, budget: &Budget) -> Abortable<DocumentAnalysis> {
    let warnings = std::mem::take(&mut document.warnings);
    let mut resolver = Resolver {
        errors: ErrorLog::new(errors),
        warnings,
        has_gaps: document.has_gaps,
        has_asked_for_truthful: false,
        file_terms: 0,
        reliances: Vec::new(),
        budget,
    };
    let entries = std::mem::take(&mut document.clues);
    let Some((mut puzzle, mut names)) = resolver.declare(document) else {
        let clues = unread_clues(entries, budget)?;
        return Ok(resolver.finish(None, clues, &[]));
    };

    let mut origins = resolver.declare_definitions(&document.definitions, &puzzle, &mut names);

    // The layout depends on what the clues and questions speak of, so all are parsed before any is resolved.
    resolver.parse_definitions(&mut origins, &names)?;
    let definition_order = define::put_in_order(&origins, &mut names, &mut resolver.errors);
    let clues = resolver.parse_clues(entries, &names)?;
    let questions = resolver.parse_questions(&document.questions, &names)?;
    let errors_before_layout = resolver.errors.found();
    let doubt = layout::settle(document, trees(&clues, &questions), &mut puzzle, &names, &mut resolver.errors);
    resolver.warnings.extend(doubt);
    let layout_is_sound = resolver.errors.found() == errors_before_layout;
    if let PuzzleKind::Grid(grid) = &puzzle.kind {
        let every_tree = trees(&clues, &questions).chain(origins.iter().filter_map(Origin::tree));
        resolver.warnings.extend(upside_down::warning(document, grid, every_tree).map(Problem::from));
    }

    let stated_layout = document.layout.as_ref().map(|(_, span)| span.clone());
    for id in definition_order {
        budget.check()?;
        let scope = Scope::new(Lexicon { puzzle: &puzzle, names: &names }, stated_layout.clone());
        names.definitions.get_mut(id).state = resolver.definition(scope, id, &origins[id]);
    }
    let as_written = |entry: &Named<Text>| Definition { key: entry.name.clone(), text: entry.value.value.clone() };
    puzzle.definitions = document.definitions.iter().map(as_written).collect();
    puzzle.honesty = define::honesty(&names);
    resolver.resolve_statements(&clues, &questions, stated_layout, &mut puzzle, &names)?;
    resolver.warnings.extend(list_order::warnings(&resolver.reliances, &puzzle, document));
    if !resolver.has_gaps {
        puzzle.intended = stated::solution(document, Lexicon { puzzle: &puzzle, names: &names }, &mut resolver.errors);
    }
    puzzle.wording = wording::resolve(document, Lexicon { puzzle: &puzzle, names: &names }, &mut resolver.warnings);
    let is_bounded = bounds::enforce(document, &mut puzzle, &mut resolver.errors).is_ok();

    let has_statement: Vec<bool> = puzzle.clues.iter().map(|clue| clue.statement.is_some()).collect();
    let is_sound = !resolver.has_gaps && layout_is_sound && is_bounded;
    Ok(resolver.finish(is_sound.then_some((puzzle, names)), clues, &has_statement))
}

/// What came of parsing a rule or a question.
enum Parsed {
    /// It is empty, or only a comment.
    Blank,
    /// It has a syntax error, or was passed over because there are too many errors already.
    Unreadable,
    Tree(Expression),
}

impl Parsed {
    /// Tells only whether the text is a comment, which is all that the numbering of clues needs.
    fn skim(text: &Text, labels: &Labels) -> Self {
        let is_comment = text.value.contains('#') && matches!(clue::parse(&text.value, labels), Ok(None));
        if is_comment || text.value.trim().is_empty() { Parsed::Blank } else { Parsed::Unreadable }
    }
}

struct ParsedQuestion<'a> {
    entry: &'a Named<QuestionEntry>,
    parsed: Parsed,
}

/// The entries that are clues. One with no text, whose rule is missing or only a comment, is not.
fn clue_sources(
    entries: Vec<ClueEntry>,
    mut parse: impl FnMut(&Text) -> Abortable<Parsed>,
) -> Abortable<Vec<ClueSource>> {
    let mut clues = Vec::with_capacity(entries.len());
    for ClueEntry { rule, text, malformed, .. } in entries {
        let (rule, tree) = match rule.as_ref().map_or(Ok(Parsed::Blank), &mut parse)? {
            Parsed::Tree(tree) => (rule, Some(tree)),
            Parsed::Unreadable => (rule, None),
            Parsed::Blank if text.is_some() || malformed.is_some() => (None, None),
            Parsed::Blank => continue,
        };
        clues.push(ClueSource { rule, tree, text, malformed });
    }
    Ok(clues)
}

/// The clues of a file that declares no one for them to be about.
fn unread_clues(entries: Vec<ClueEntry>, budget: &Budget) -> Abortable<Vec<ClueSource>> {
    let labels = Labels::default();
    clue_sources(entries, |rule| {
        if rule.value.contains('#') {
            budget.check()?;
        }
        Ok(Parsed::skim(rule, &labels))
    })
}

/// Each syntax tree, with the text that it was parsed from.
fn trees<'a>(
    clues: &'a [ClueSource],
    questions: &'a [ParsedQuestion],
) -> impl Iterator<Item = (&'a Expression, &'a Text)> {
    let of_clues = clues.iter().filter_map(|clue| clue.tree.as_ref().zip(clue.rule.as_ref()));
    let of_questions = questions.iter().filter_map(|question| match &question.parsed {
        Parsed::Tree(tree) => Some((tree, &question.entry.value.ask)),
        Parsed::Blank | Parsed::Unreadable => None,
    });
    of_clues.chain(of_questions)
}

/// What the steps share.
struct Resolver<'a> {
    errors: ErrorLog,
    warnings: Vec<Problem>,
    /// Some declaration could not be read, so a name that is not found may well be right.
    has_gaps: bool,
    /// One error has said that `says` needs a definition, which is enough.
    has_asked_for_truthful: bool,
    /// The terms that have been expanded so far.
    file_terms: u64,
    /// The lists whose order something depends on, each with the first place in the file that does.
    reliances: Vec<(Reliance, Span)>,
    budget: &'a Budget,
}

impl Resolver<'_> {
    /// A puzzle with its people, roles and groups. `None` if the file does not say who the people are.
    fn declare(&mut self, document: &mut Document) -> Option<(Puzzle, Names)> {
        // A flood of errors ends the reading of the document, perhaps before its declarations.
        self.has_gaps |= self.errors.is_flooded();
        let errors_before = self.errors.found();
        let kind = if document.guesses.is_empty() {
            PuzzleKind::Grid(categories::declare(document, &mut self.errors)?)
        } else {
            PuzzleKind::Guess(guesses::declare(document, &mut self.errors))
        };
        self.errors.close_if_past_a_limit();
        let mut puzzle = Puzzle {
            title: document.title.take(),
            story: document.story.take(),
            author: document.author.take(),
            source: document.source.take(),
            ..Puzzle::new(kind)
        };
        let mut names = Names::new(&puzzle);
        self.declare_roles_and_groups(document, &mut puzzle, &mut names);
        self.has_gaps |= self.errors.found() > errors_before;
        names.may_be_incomplete |= self.has_gaps;
        Some((puzzle, names))
    }

    fn declare_roles_and_groups(&mut self, document: &Document, puzzle: &mut Puzzle, names: &mut Names) {
        if let PuzzleKind::Grid(grid) = &mut puzzle.kind
            && let Err(too_many) = groups::declare_roles(&document.roles, grid, names, &mut self.errors)
        {
            self.errors.push(too_many);
            return;
        }
        // Any error so far, and any key below the wrong heading, may be a declaration that was not understood.
        let has_misplaced_key =
            !document.strays.is_empty() || self.warnings.iter().any(|warning| warning.code == Code::MisplacedKey);
        names.may_be_incomplete = self.errors.found() > 0 || has_misplaced_key;
        groups::declare_groups(&document.groups, puzzle, names, &mut self.errors);
    }

    fn declare_definitions<'d>(
        &mut self,
        entries: &'d [Named<Text>],
        puzzle: &Puzzle,
        names: &mut Names,
    ) -> Vec<Origin<'d>> {
        let errors_before = self.errors.found();
        let origins = define::declare(entries, puzzle, names, &mut self.errors);
        self.has_gaps |= self.errors.found() > errors_before;
        names.may_be_incomplete |= self.has_gaps;
        origins
    }

    fn parse_definitions(&mut self, origins: &mut [Origin], names: &Names) -> Abortable<()> {
        for origin in origins {
            let Origin::Written { entry, tree } = origin else { continue };
            match self.parse(&entry.value, names)? {
                Parsed::Tree(parsed) => *tree = Some(parsed),
                Parsed::Blank => self.errors.push(Remark::new(BlankFault::Definition).placed_in(&entry.value)),
                Parsed::Unreadable => {}
            }
        }
        Ok(())
    }

    fn parse_clues(&mut self, entries: Vec<ClueEntry>, names: &Names) -> Abortable<Vec<ClueSource>> {
        clue_sources(entries, |rule| self.parse(rule, names))
    }

    fn parse_questions<'d>(
        &mut self,
        entries: &'d [Named<QuestionEntry>],
        names: &Names,
    ) -> Abortable<Vec<ParsedQuestion<'d>>> {
        entries.iter().map(|entry| Ok(ParsedQuestion { entry, parsed: self.parse(&entry.value.ask, names)? })).collect()
    }

    fn parse(&mut self, text: &Text, names: &Names) -> Abortable<Parsed> {
        let labels = names.labels();
        self.budget.check()?;
        if self.errors.is_flooded() || self.errors.is_hopeless() {
            return Ok(Parsed::skim(text, labels));
        }
        Ok(match clue::parse(&text.value, labels) {
            Ok(Some(tree)) => Parsed::Tree(tree),
            Ok(None) => Parsed::Blank,
            Err(problem) => {
                self.errors.push_with(|| {
                    let phrase = phrase_in(&text.value, names).filter(|_| problem.code == Code::Syntax);
                    text.place_problem(phrase.map_or(problem, Problem::from))
                });
                Parsed::Unreadable
            }
        })
    }

    /// Gives the puzzle its clues, and its questions with their answers.
    fn resolve_statements(
        &mut self,
        clues: &[ClueSource],
        questions: &[ParsedQuestion],
        stated_layout: Option<Span>,
        puzzle: &mut Puzzle,
        names: &Names,
    ) -> Abortable<()> {
        let mut scope = Scope::new(Lexicon { puzzle, names }, stated_layout);
        scope.file_terms = self.file_terms;
        let mut resolved_clues = Vec::with_capacity(clues.len());
        for source in clues {
            self.budget.check()?;
            resolved_clues.push(self.clue(&mut scope, source));
        }
        let mut resolved_questions = Vec::new();
        for question in questions {
            self.budget.check()?;
            if let Some(resolved) = self.question(&mut scope, question) {
                resolved_questions.push((resolved, &question.entry.value.answer));
            }
        }
        self.file_terms = scope.file_terms;
        if scope.names_a_seat
            && let PuzzleKind::Grid(grid) = &mut puzzle.kind
        {
            grid.rotates = false;
        }
        puzzle.clues = resolved_clues;
        for (mut question, answer) in resolved_questions {
            if let Some(answer) = answer {
                question.stated = self.errors.keep(stated::answer(&question.ask, answer, Lexicon { puzzle, names }));
            }
            puzzle.questions.push(question);
        }
        Ok(())
    }

    fn definition<'t>(&mut self, mut scope: Scope<'t>, id: DefinitionId, origin: &'t Origin) -> DefinitionState {
        let (text, tree) = match origin {
            Origin::Written { entry, tree: Some(tree) } if !self.errors.is_hopeless() => (&entry.value, tree),
            Origin::Written { .. } => return DefinitionState::Faulty,
            Origin::OppositeOf(other) => return define::opposite_of(*other, scope.lexicon().names),
            Origin::Being(kind) => return define::being(kind),
        };
        scope.file_terms = self.file_terms;
        let (template, mut remarks) = scope.within(&text.value, |scope| scope.template(id, tree));
        let lacks_only_layout = remarks.errors.iter().all(|error| error.cause == FaultOrigin::NoLayout);
        remarks.errors.retain(|error| error.cause != FaultOrigin::NoLayout);
        self.report(remarks, text);
        match template {
            Some(template) => {
                self.file_terms = scope.file_terms;
                DefinitionState::Sound(Box::new(template))
            }
            None if lacks_only_layout => DefinitionState::NeedsPositions,
            None => DefinitionState::Faulty,
        }
    }

    fn clue<'t>(&mut self, scope: &mut Scope<'t>, source: &'t ClueSource) -> Clue {
        let (statement, speaks) = match (&source.rule, &source.tree) {
            (Some(rule), Some(tree)) => self.resolve(scope, rule, |scope| scope.clue(tree)),
            _ => (None, Speaks::default()),
        };
        if let (Some(rule), Some(statement)) = (&source.rule, &statement)
            && let Some(warning) = label_readings::warning(&rule.value, statement, scope.lexicon())
        {
            self.warnings.push(Remark::new(warning).placed_in(rule));
        }
        let rule = source.rule_words().unwrap_or_default().to_owned();
        Clue { statement, rule, text: source.text_for_players(), span: source.span(), speaks }
    }

    fn question<'t>(&mut self, scope: &mut Scope<'t>, question: &ParsedQuestion<'t>) -> Option<Question> {
        let text = &question.entry.value.ask;
        match &question.parsed {
            Parsed::Tree(tree) => {
                let (ask, speaks) = self.resolve(scope, text, |scope| scope.ask(tree));
                let wording = question.entry.name.clone();
                Some(Question { wording, ask: ask?, stated: None, span: text.place(&tree.span), speaks })
            }
            Parsed::Blank => {
                self.errors.push(Remark::new(BlankFault::Question).placed_in(text));
                None
            }
            Parsed::Unreadable => None,
        }
    }

    /// Resolves one clue or question, and moves what is wrong with it to its place in the file.
    fn resolve<'t, T>(
        &mut self,
        scope: &mut Scope<'t>,
        text: &'t Text,
        resolve: impl FnOnce(&mut Scope<'t>) -> Resolution<T>,
    ) -> (Option<T>, Speaks) {
        if self.errors.is_hopeless() {
            return (None, Speaks::default());
        }
        let terms_before = scope.file_terms;
        let seat_named_before = std::mem::take(&mut scope.names_a_seat);
        let (resolved, remarks) = scope.within(&text.value, resolve);
        let speaks = Speaks { of_seat: scope.names_a_seat, ..remarks.speaks };
        scope.names_a_seat |= seat_named_before;
        self.report(remarks, text);
        if resolved.is_none() && !self.errors.is_showing() {
            // It is left out of the puzzle, so its terms must not count against the clues that follow.
            scope.file_terms = terms_before;
        }
        (resolved, speaks)
    }

    fn report(&mut self, remarks: Remarks, text: &Text) {
        self.warnings.extend(remarks.warnings.into_iter().map(|warning| warning.placed_in(text)));
        for (reliance, words) in remarks.reliances {
            if self.reliances.iter().all(|(earlier, _)| *earlier != reliance) {
                self.reliances.push((reliance, text.place(&words)));
            }
        }
        for error in remarks.errors {
            let is_blamed_elsewhere = match error.cause {
                FaultOrigin::UnknownName => self.has_gaps,
                FaultOrigin::FaultyDefinition => true,
                FaultOrigin::NoTruthful => self.has_gaps || std::mem::replace(&mut self.has_asked_for_truthful, true),
                FaultOrigin::Own | FaultOrigin::NoLayout => false,
            };
            // Once nothing more is shown, every error counts towards giving up.
            if !is_blamed_elsewhere || !self.errors.is_showing() {
                self.errors.push_with(|| error.placed_in(text));
            }
            self.errors.close_if_past_a_limit();
        }
    }

    /// `has_statement` is empty if no clue was resolved.
    fn finish(
        self,
        puzzle: Option<(Puzzle, Names)>,
        clues: Vec<ClueSource>,
        has_statement: &[bool],
    ) -> DocumentAnalysis {
        let is_valid =
            |(index, clue): (usize, &ClueSource)| clue.is_only_text() || has_statement.get(index) == Some(&true);
        let clue_is_valid = clues.iter().enumerate().map(is_valid).collect();
        DocumentAnalysis {
            puzzle,
            clues,
            clue_is_valid,
            errors: self.errors.into_shown(),
            warnings: self.warnings,
            terms: self.file_terms,
        }
    }
}
