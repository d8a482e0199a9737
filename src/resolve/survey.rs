//! The ways in: all that can be learnt from a file, or just the puzzle of a file that should be valid.

use super::analysis::analyse;
use super::outline::{self, ClueSource, Declaration, WrittenClue};
use super::resolved::Resolved;
use super::respelling;
use super::trial::{TrialReading, Trials};
use crate::base::budget::{Abort, Abortable, Budget};
use crate::base::code::Code;
use crate::base::problem::{Problem, Problems, Span};
use crate::file::{self, ClueEntry, Document, Named, QuestionEntry, Source, Text};
use std::sync::Arc;

/// Clues and questions to read as if they came after the file's own.
#[derive(Clone, Copy, Debug, Default)]
pub struct Additions<'a> {
    pub clues: &'a [String],
    pub questions: &'a [String],
}

/// All that could be read from a file, whatever its errors.
#[derive(Debug, Default)]
pub struct Survey {
    /// Present if the categories, guesses, roles, groups and layout are sound, and so always if there are no errors.
    pub resolved: Option<Resolved>,
    /// In file order.
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
    /// Absent if the file is not TOML.
    document: Option<Document>,
    clues: Arc<[ClueSource]>,
    clue_is_valid: Vec<bool>,
    terms: u64,
}

impl Survey {
    /// Every name that the file declares, in file order.
    pub fn declarations(&self) -> Vec<Declaration> {
        self.document.as_ref().map(outline::declarations).unwrap_or_default()
    }

    pub fn is_toml(&self) -> bool {
        self.document.is_some()
    }

    /// Where the key of the list of clues is, if there is one.
    pub fn clues_key(&self) -> Option<Span> {
        self.document.as_ref()?.clues_key.clone()
    }

    /// Every clue in order. A bad one keeps its place, so that the numbers stay true.
    pub fn clues(&self) -> Vec<WrittenClue> {
        self.clues.iter().zip(&self.clue_is_valid).map(|(clue, &is_valid)| clue.written(is_valid)).collect()
    }

    /// The rules that have errors, of clues with no `text`.
    pub fn invalid_rules(&self) -> impl Iterator<Item = &Text> {
        let invalid =
            self.clues.iter().zip(&self.clue_is_valid).filter(|(clue, is_valid)| !**is_valid && clue.text.is_none());
        invalid.filter_map(|(clue, _)| clue.rule.as_ref())
    }

    fn into_valid(self) -> Result<Resolved, Failure> {
        if !self.errors.is_empty() {
            return Err(Failure::Invalid(self.errors));
        }
        Ok(self.resolved.expect("a file with no errors has sound declarations"))
    }
}

/// Why `load` gave no puzzle.
#[derive(Debug)]
pub enum Failure {
    Invalid(Vec<Problem>),
    Aborted(Abort),
}

impl From<Abort> for Failure {
    fn from(abort: Abort) -> Self {
        Failure::Aborted(abort)
    }
}

/// Reads the source's file. The additions are appended to the source, so that errors can point at them.
pub fn survey(source: &mut Source, additions: Additions, budget: &Budget) -> Abortable<Survey> {
    let mut errors = Problems::default();
    let mut document = file::read(source.file().text, &mut errors);
    if let Some(document) = &mut document {
        append(additions, source, document);
    }
    let mut survey = survey_document(document, errors, budget)?;
    respelling::doubt_deliberate_spellings(&mut survey.errors, &survey.clues, source);
    // While the declarations have errors, a good fix may bring to light errors that were there all along.
    if survey.resolved.is_some() && additions.clues.is_empty() && additions.questions.is_empty() {
        try_fixes(&mut survey, source.file().text, budget)?;
    }
    Ok(survey)
}

/// Reads the text of a file that should be valid.
pub fn load(text: &str, budget: &Budget) -> Result<Resolved, Failure> {
    survey_text(text, budget)?.into_valid()
}

/// The same as `survey` with no additions, but its fixes are not tried out.
pub fn survey_text(text: &str, budget: &Budget) -> Abortable<Survey> {
    let mut errors = Problems::default();
    let document = file::read(text, &mut errors);
    survey_document(document, errors, budget)
}

fn try_fixes(survey: &mut Survey, text: &str, budget: &Budget) -> Abortable<()> {
    let mut trials = Trials::new(text, &survey.errors, |changed: &str| {
        let Survey { errors, clues, terms, .. } = survey_text(changed, budget)?;
        let clues = clues.iter().filter_map(|clue| Some((clue.span(), clue.rule_words()?.to_owned()))).collect();
        Ok(TrialReading { errors, clues, terms })
    });
    for problem in survey.errors.iter_mut().chain(&mut survey.warnings) {
        trials.try_fixes(problem)?;
    }
    if let Some(resolved) = &mut survey.resolved {
        resolved.warnings.clone_from(&survey.warnings);
    }
    Ok(())
}

fn append(additions: Additions, source: &mut Source, document: &mut Document) {
    for clue in additions.clues {
        document.clues.push(ClueEntry::of_rule(source.append("--with", clue)));
    }
    for question in additions.questions {
        let ask = source.append("--ask", question);
        let span = ask.span.clone();
        document.questions.push(Named { name: question.clone(), span, value: QuestionEntry { ask, answer: None } });
    }
}

/// There is no document if the file is not TOML.
fn survey_document(document: Option<Document>, errors: Problems, budget: &Budget) -> Abortable<Survey> {
    let Some(mut document) = document else {
        return Ok(Survey { errors: errors.into_sorted(), ..Survey::default() });
    };
    let mut analysis = analyse(&mut document, errors, budget)?;
    blame_stray_keys(&document, &mut analysis.errors);
    let clues: Arc<[ClueSource]> = analysis.clues.into();
    let resolved = analysis.puzzle.map(|(puzzle, names)| Resolved {
        puzzle: Arc::new(puzzle),
        names,
        warnings: analysis.warnings.clone(),
        sources: Arc::clone(&clues),
    });
    let errors = analysis.errors.into_sorted();
    Ok(Survey {
        resolved,
        errors,
        warnings: analysis.warnings,
        document: Some(document),
        clues,
        clue_is_valid: analysis.clue_is_valid,
        terms: analysis.terms,
    })
}

/// A key such as `layout` that is typed below a heading becomes an entry of that table. Whatever is then wrong with
/// the entry, the author needs to hear only that the line is in the wrong place.
fn blame_stray_keys(document: &Document, errors: &mut Problems) {
    for error in errors.iter_mut().filter(|error| error.code != Code::Limit) {
        if let Some((_, misplaced)) = document.strays.iter().find(|(span, _)| span.contains(&error.start())) {
            *error = misplaced.clone();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::ClueId;
    use crate::resolve::outline::NameKind;

    const GRID: &str = "[categories]\nname = ['Ann', 'Bob']\npet = ['Dog', 'Fox']\nage = { from = 20, to = 21 }\n";
    const GUESSES: &str = "[guesses]\nAnn = 26\nBob = 24\n";

    fn surveyed(top: &str, tables: &str) -> Survey {
        let mut source = Source::new("test.toml", format!("{top}\n{tables}"));
        survey(&mut source, Additions::default(), &Budget::UNLIMITED).unwrap()
    }

    fn codes(problems: &[Problem]) -> Vec<Code> {
        problems.iter().map(|problem| problem.code).collect()
    }

    /// Which clues are valid. The puzzle must have statements for just those.
    fn validity(survey: &Survey) -> Vec<bool> {
        let valid: Vec<bool> = survey.clues().iter().map(|clue| clue.is_valid).collect();
        let clues = &survey.resolved.as_ref().unwrap().puzzle.clues;
        assert_eq!(clues.iter().map(|clue| clue.statement.is_some()).collect::<Vec<_>>(), valid);
        valid
    }

    #[test]
    fn a_bad_clue_keeps_its_place() {
        let survey = surveyed("clues = ['Ann =', '#note', 'Ann = Yak', '3. age(Bob) != 7 # why']", GRID);
        assert_eq!(codes(&survey.errors), [Code::Syntax, Code::UnknownItem]);
        assert_eq!(codes(&survey.warnings), [Code::NoSuchNumber]);
        assert_eq!(validity(&survey), [false, false, true]);
        let rules: Vec<String> = survey.clues().into_iter().filter_map(|clue| clue.rule).collect();
        assert_eq!(rules, ["Ann =", "Ann = Yak", "age(Bob) != 7"]);
        let resolved = survey.resolved.unwrap();
        let (tree, text) = resolved.tree(ClueId::new(2)).unwrap();
        assert_eq!(&text[tree.span.clone()], "age(Bob) != 7");
        assert!(resolved.tree(ClueId::new(0)).is_none());
    }

    #[test]
    fn so_does_an_entry_of_the_wrong_type() {
        let clues = "clues = [5, { rule = 5, text = 'x' }, { rlue = 'Ann = Dog' }, {}, { text = '' }, 'Ann = Dog']";
        assert_eq!(validity(&surveyed(clues, GRID)), [false, false, false, true]);
    }

    #[test]
    fn declarations_come_in_file_order_even_if_they_are_unsound() {
        let survey = surveyed("roles = ['cook']\nclues = ['Ann = Dog']", &format!("{GRID}[groups]\nmen = ['Yak']"));
        assert!(survey.resolved.is_none());
        assert!(survey.clues()[0].is_valid);
        let declarations = survey.declarations();
        let names: Vec<&str> = declarations.iter().map(|declaration| declaration.name.as_str()).collect();
        assert_eq!(names, ["cook", "name", "Ann", "Bob", "pet", "Dog", "Fox", "age", "20", "21", "men"]);
        assert_eq!((declarations[5].kind, declarations[5].category.as_deref()), (NameKind::Item, Some("pet")));
    }

    #[test]
    fn a_file_with_no_people_still_has_clues() {
        let survey = surveyed("clues = ['Ann = Dog', '#note', { text = 'Hello' }]", "");
        assert!(survey.resolved.is_none());
        assert_eq!(survey.clues().iter().map(|clue| clue.is_valid).collect::<Vec<_>>(), [false, true]);
    }

    #[test]
    fn arithmetic_past_the_limit_is_left_out_though_another_error_hides_it() {
        let survey = surveyed("clues = ['Ann = Yak', 'age(Ann) * 1000000000000000 > 1', 'Ann = Dog']", GRID);
        assert_eq!(codes(&survey.errors), [Code::UnknownItem]);
        assert_eq!(validity(&survey), [false, false, true]);
    }

    #[test]
    fn clues_are_still_read_after_a_limit_has_ended_the_errors() {
        let survey = surveyed("clues = ['age(Ann) > 10000000000000000', 'Ann = Yak', 'Ann = Dog']", GRID);
        assert_eq!(codes(&survey.errors), [Code::Limit]);
        assert_eq!(validity(&survey), [false, false, true]);
    }

    #[test]
    fn a_flood_of_errors_loses_no_clue() {
        let survey = surveyed(&format!("clues = [{}]", "'Ann =', '#note', ".repeat(200)), GRID);
        assert_eq!(survey.errors.last().unwrap().code, Code::TooManyErrors);
        assert_eq!(validity(&survey), [false; 200]);
    }

    #[test]
    fn a_guess_puzzle_keeps_the_clues_that_fit_its_guesses() {
        let clues = "clues = ['Yak exact', '3 off_by 1', 'Ann off_by 1000000000000000', 'Bob off_by 2', 'answer > 3']";
        assert_eq!(validity(&surveyed(clues, GUESSES)), [false, false, false, true, true]);
    }

    #[test]
    fn bad_questions_answers_and_solutions_are_left_out() {
        let rest = "[questions]\na = 'pet(Yak)'\nb = { ask = 'pet(Ann)', answer = 'Yak' }\n[solution]\npet = ['Dog']";
        let puzzle = surveyed("", &format!("{GRID}{rest}")).resolved.unwrap().puzzle;
        assert_eq!(puzzle.questions.len(), 1);
        assert!(puzzle.questions[0].stated.is_none() && puzzle.intended.is_none());
    }

    #[test]
    fn the_deepest_clue_fits_the_stack_of_a_test_thread() {
        let deepest = (0..63).fold("age(Ann) = 20".to_owned(), |inner, _| {
            format!("1 + 2 * count(Ann = Dog or Bob = Dog and {inner}) > 1")
        });
        assert_eq!(validity(&surveyed(&format!("clues = ['{deepest}']"), GRID)), [true]);
    }

    #[test]
    fn additions_become_parts_of_the_source() {
        let mut source = Source::new("test.toml", GRID.to_owned());
        let additions = Additions { clues: &["Ann = Dog".to_owned()], questions: &["pet(Yak)".to_owned()] };
        let survey = survey(&mut source, additions, &Budget::UNLIMITED).unwrap();
        assert_eq!(source.part(survey.clues()[0].span.start).name, "--with");
        assert_eq!(source.part(survey.errors[0].start()).name, "--ask");
    }
}
