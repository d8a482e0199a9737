//! A program that was written against the release `d92b0f1`. It uses every public item that the release had.

use crate::files::{NONE, SEVERAL, ZEBRA};
use puzzle::{Answer, Count, Diagnostic, ParseError, Puzzle, Report, Solution, Verdict};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::ControlFlow;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

/// This is a test for the compiler, as are the types of the variables below.
const _: () = {
    const fn plain<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    const fn comparable<T: Eq>() {}
    const fn hashable<T: Eq + Hash>() {}
    const fn ordered<T: Ord>() {}
    const fn copied<T: Copy>() {}
    const fn displayed<T: Display>() {}
    const fn error<T: std::error::Error>() {}

    plain::<Puzzle>();
    plain::<Report>();
    plain::<Solution>();
    hashable::<Solution>();
    plain::<Answer>();
    comparable::<Answer>();
    plain::<Count>();
    hashable::<Count>();
    ordered::<Count>();
    displayed::<Count>();
    plain::<ParseError>();
    error::<ParseError>();
    plain::<Diagnostic>();
    displayed::<Diagnostic>();
    plain::<Verdict>();
    hashable::<Verdict>();
    copied::<Verdict>();

    #[cfg(feature = "cli")]
    let _: fn() -> std::process::ExitCode = puzzle::run_command_line;
};

#[test]
fn solving() {
    let puzzle: Puzzle = Puzzle::parse(ZEBRA).unwrap();
    let title: Option<&str> = puzzle.title();
    assert_eq!(title, Some("The Zebra Puzzle"));

    let report: Report = puzzle.solve();
    assert!(report.verdict() == Verdict::Unique && report.is_complete());

    let solutions: &[Solution] = report.solutions();
    let categories: Vec<(&str, &[String])> = solutions[0].categories().collect();
    let pets: Option<&[String]> = solutions[0].items("pet");
    assert_eq!(categories[4], ("pet", pets.unwrap()));
    assert_eq!(pets.unwrap(), ["Fox", "Horse", "Snails", "Dog", "Zebra"]);
    assert_eq!(solutions[0].items("Pet"), None);

    let answers: &[Answer] = report.answers();
    let (question, values): (&str, &[String]) = (answers[1].question(), answers[1].values());
    assert_eq!(question, "Who owns the zebra?");
    assert_eq!(values, ["Japanese"]);

    // Results of separate readings of one file are equal.
    let again = Puzzle::parse(ZEBRA).unwrap().solve();
    assert_eq!((again.solutions(), again.answers()), (solutions, answers));
}

#[test]
fn verdicts() {
    let verdict = |file: &str| Puzzle::parse(file).unwrap().solve().verdict();
    assert_eq!([ZEBRA, NONE, SEVERAL].map(verdict), [Verdict::Unique, Verdict::None, Verdict::Several]);
    let all = [Verdict::Unique, Verdict::None, Verdict::Several, Verdict::Unknown];
    assert_eq!(all.map(|verdict| verdict as u8), [0, 1, 2, 3]);
}

#[test]
fn listing_and_counting() {
    let puzzle = Puzzle::parse(SEVERAL).unwrap();
    assert_eq!(puzzle.solve().solutions().len(), 2);

    let mut seen = std::collections::HashSet::new();
    let is_in_time: bool = puzzle.for_each_solution(|solution: Solution| {
        seen.insert(solution);
        ControlFlow::Continue(())
    });
    assert!(is_in_time && seen.len() == 11);
    assert!(puzzle.for_each_solution(|_| ControlFlow::Break(())));

    let count: Count = puzzle.count().unwrap();
    assert_eq!((count.to_u64(), count.to_string().as_str()), (Some(11), "11"));
}

#[test]
fn running_out_of_time() {
    let puzzle: Puzzle = Puzzle::parse(SEVERAL).unwrap().with_time_limit(Duration::ZERO);
    let report = puzzle.solve();
    assert!(report.verdict() == Verdict::Unknown && !report.is_complete());
    assert_eq!(puzzle.count(), None);
    assert!(!puzzle.for_each_solution(|_| ControlFlow::Continue(())));

    // A later limit takes the place of an earlier one.
    assert_eq!(puzzle.with_time_limit(Duration::MAX).solve().verdict(), Verdict::Several);
}

#[test]
fn errors() {
    let file = "clues = ['Ann = Dgo', 'Bob = Fxo']\n[categories]\nname = ['Ann', 'Bob']\npet = ['Dog', 'Fox']";
    let error: ParseError = Puzzle::parse(file).unwrap_err();
    let [first, second]: &[Diagnostic] = error.diagnostics() else { panic!("{error}") };
    let (code, line, column): (&str, usize, usize) = (first.code(), first.line(), first.column());
    assert_eq!((code, line, column), ("unknown-item", 1, 17));

    let (message, help): (&str, Option<&str>) = (first.message(), first.help());
    assert_eq!(first.to_string(), format!("1:17: {message} ({})", help.unwrap()));
    assert_eq!(error.to_string(), format!("{first}\n{second}"));
}
