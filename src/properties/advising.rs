//! Each piece of advice is followed in the text of a random file. The new file must load, and must have the verdict and
//! the grade that the advice claimed.

use super::draft::Draft;
use super::rounds;
use crate::base::random::Random;
use crate::{
    CheckOptions, CheckReport, Effect, ExplainOptions, Grade, Input, LayoutChange, Puzzle, Suggestion, Verdict,
};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// A puzzle file, whose clues can be edited.
#[derive(Clone)]
struct File {
    above: String,
    clues: Vec<String>,
    below: String,
    /// The first clue is set aside, as with `--without 1`.
    skips_first: bool,
}

impl File {
    fn of(draft: &Draft) -> Self {
        let text = draft.text();
        let below = text[text.find("[categories]").unwrap()..].to_owned();
        File { above: draft.head.clone(), clues: draft.clues.clone(), below, skips_first: false }
    }

    fn text(&self) -> String {
        format!("{}clues = {}\n{}", self.above, json!(self.clues), self.below)
    }

    fn try_to_load(&self) -> Result<Puzzle, crate::Error> {
        let input = Input::new(self.text());
        if self.skips_first { input.without_clue(1).load() } else { input.load() }
    }

    fn load(&self) -> Puzzle {
        self.try_to_load().unwrap_or_else(|error| panic!("{error}\n{}", self.text()))
    }

    /// `deleted` are the numbers of clues.
    fn edited(&self, deleted: &[usize], added: &[Suggestion]) -> File {
        let kept = (1..).zip(&self.clues).filter(|(number, _)| !deleted.contains(number)).map(|(_, clue)| clue.clone());
        File { clues: kept.chain(added.iter().map(|clue| clue.rule().to_owned())).collect(), ..self.clone() }
    }

    /// The people who start a clue with `says`.
    fn speakers(&self) -> BTreeSet<&str> {
        let in_play = self.clues.iter().skip(usize::from(self.skips_first));
        let before_says = in_play.filter_map(|clue| Some(clue.split_once(" says ")?.0));
        before_says.filter(|words| words.starts_with("name.") && !words.contains(' ')).collect()
    }
}

/// What a file comes to, found without any of the advice.
#[derive(Debug, PartialEq)]
struct Truth {
    verdict: Verdict,
    grade: Option<Grade>,
}

impl Truth {
    fn of(puzzle: &Puzzle) -> Self {
        let verdict = puzzle.solve().verdict();
        let explained = (verdict == Verdict::Unique).then(|| puzzle.explain(&ExplainOptions::default()).unwrap());
        Truth { verdict, grade: explained.and_then(|explained| explained.grade()) }
    }
}

/// Follows the advice about one file, and notes what sorts of advice there were.
struct Follower<'a> {
    file: &'a File,
    report: CheckReport,
    seen: &'a mut BTreeSet<&'static str>,
}

impl Follower<'_> {
    fn follow_all(&mut self) {
        let (file, report) = (self.file, self.report.clone());
        for deletion in report.deletions().unwrap_or_default() {
            self.expect("a deletion", file.edited(&[deletion.clue()], &[]), deletion.effect());
        }
        if let Some(added) = report.suggestions() {
            assert_eq!(report.after_suggestions().unwrap().verdict(), Verdict::Unique, "{}", file.text());
            self.expect("suggestions", file.edited(&[], added), report.after_suggestions().unwrap());
        }
        if let Some(deleted @ [_, ..]) = report.removable() {
            self.expect("removable", file.edited(deleted, &[]), report.after_removable().unwrap());
        }
        for reading in report.readings() {
            let mut reworded = file.clone();
            for edit in reading.edits() {
                reworded.clues[edit.clue() - 1] = edit.rule().to_owned();
            }
            let is_sound = reading.effect().verdict() == Verdict::Unique;
            let advice = if is_sound { "a reading" } else { "a reading that only allows what is stated" };
            self.expect(advice, reworded, reading.effect());
        }
        if let Some(deleted @ [_, ..]) = report.safely_removable() {
            self.expect_harmless("safely removable", &file.edited(deleted, &[]), report.grade().unwrap());
        }
        if let Some(plan) = report.plan().filter(|plan| plan.is_found()) {
            let deleted: Vec<usize> = plan.deleted().map(|(number, _)| number).collect();
            let edited = file.edited(&deleted, plan.added());
            self.expect_harmless("a plan", &edited, plan.grade());
            assert_eq!(edited.load().check().unwrap().is_as_stated(), Some(true), "{}", self.both(&edited));
        }
    }

    fn both(&self, edited: &File) -> String {
        format!("{}\nskips the first: {}; became {:?}", self.file.text(), self.file.skips_first, edited.clues)
    }

    fn expect(&mut self, advice: &'static str, mut edited: File, claimed: &Effect) {
        self.seen.insert(advice);
        self.seen.extend(claimed.layout_change().map(LayoutChange::name));
        let context = format!("{advice}: {claimed:?}\n{}", self.both(&edited));
        if claimed.layout_change() == Some(LayoutChange::NeedsRow) {
            assert!(edited.try_to_load().is_err(), "{context}");
            edited.above += "layout = 'row'\n";
        }
        let puzzle = edited.try_to_load().unwrap_or_else(|error| panic!("{error}\n{context}"));
        let mut truth = Truth::of(&puzzle);
        // Only a review that says it was hurried may leave an effect unknown.
        if self.report.is_hurried() {
            truth.grade = truth.grade.filter(|_| claimed.grade().is_some());
            if claimed.verdict() == Verdict::Unknown {
                return;
            }
        }
        assert_eq!(truth, Truth { verdict: claimed.verdict(), grade: claimed.grade() }, "{context}");
        if claimed.is_as_stated().is_some() {
            assert_eq!(puzzle.check().unwrap().is_as_stated(), claimed.is_as_stated(), "{context}");
        }
        if !claimed.silenced().is_empty() {
            self.seen.insert("a silenced speaker");
        }
    }

    /// The file must be sound, and keep its layout and its speakers.
    fn expect_harmless(&mut self, advice: &'static str, edited: &File, grade: Grade) {
        self.seen.insert(advice);
        let context = format!("{advice}\n{}", self.both(edited));
        let puzzle = edited.try_to_load().unwrap_or_else(|error| panic!("{error}\n{context}"));
        assert_eq!(Truth::of(&puzzle), Truth { verdict: Verdict::Unique, grade: Some(grade) }, "{context}");
        assert_eq!(json!(puzzle.solve())["layout"], json!(self.report)["layout"], "{context}");
        // A speaker may also speak in the middle of a clue.
        for speaker in self.file.speakers().difference(&edited.speakers()) {
            let name = speaker.trim_start_matches("name.").trim_matches('\'');
            let may_speak = |clue: &String| clue.contains(name) && clue.contains("says");
            assert!(edited.clues.iter().any(may_speak), "{speaker} is silenced by {context}");
        }
    }
}

/// Returns the sorts of advice that came up.
fn follow_advice(rounds: impl Iterator<Item = Random>, make: fn(&mut Random) -> File) -> BTreeSet<&'static str> {
    let mut seen = BTreeSet::new();
    for mut random in rounds {
        let file = make(&mut random);
        // A search for a plan is slow when there is none, so few rounds ask for one.
        let wanted = if random.one_in(3) { Grade::Easy } else { *random.pick(Grade::ALL).unwrap() };
        let options =
            if random.one_in(4) { CheckOptions::default().with_grade(wanted) } else { CheckOptions::default() };
        let report = file.load().check_with(&options).unwrap_or_else(|error| panic!("{error}\n{}", file.text()));
        Follower { file: &file, report, seen: &mut seen }.follow_all();
    }
    seen
}

/// Makes a change to a file, unless the file would then be refused.
fn change_if_accepted(file: &mut File, change: impl FnOnce(&mut File)) {
    let mut changed = file.clone();
    change(&mut changed);
    if changed.try_to_load().is_ok() {
        *file = changed;
    }
}

/// Writes one of the file's solutions into it.
fn state_solution(file: &mut File) {
    let report = json!(file.load().solve());
    let Some(Value::Object(columns)) = report["solutions"].get(0) else { return };
    let lines: String = columns.iter().map(|(category, items)| format!("{category} = {items}\n")).collect();
    change_if_accepted(file, |file| file.below += &format!("[solution]\n{lines}"));
}

/// A puzzle that was sound or nearly so, and that an author has then worked on.
fn worked_on(blank: &Draft, most_clues: usize, random: &mut Random) -> File {
    let mut draft = blank.tightened(most_clues, random);
    let only_answers_count = random.one_in(5);
    if only_answers_count {
        draft.add_questions(&[format!("{}(Ann)", draft.categories[1].name)]);
        draft.head += "unique = 'answers'\n";
    }
    let mut file = File::of(&draft);
    if random.one_in(2) {
        state_solution(&mut file);
    }
    match random.below(5) {
        0 => file.clues.push(blank.random_clue(random)),
        1 => file.clues.truncate(random.below(file.clues.len() + 1)),
        2 => {
            let misread = |clue: &String| clue.replace(" before ", " left_of ").replace(" after ", " right_of ");
            change_if_accepted(&mut file, |file| file.clues = file.clues.iter().map(misread).collect());
        }
        _ => {}
    }
    if random.one_in(2) {
        change_if_accepted(&mut file, |file| file.above = file.above.replace("layout = 'row'\n", ""));
    }
    if random.one_in(6) {
        change_if_accepted(&mut file, |file| file.skips_first = true);
    }
    file
}

#[test]
fn advice_about_a_small_grid_does_what_it_claims() {
    let seen = follow_advice(rounds(11, 40), |random| worked_on(&Draft::small(random), 10, random));
    let usual = ["a deletion", "suggestions", "removable", "safely removable", "a plan", "a silenced speaker"];
    assert!(seen.is_superset(&usual.into()), "{seen:?}");
}

#[test]
#[ignore = "slow without optimisation"]
fn advice_about_a_large_grid_does_what_it_claims() {
    let seen = follow_advice(rounds(12, 6), |random| worked_on(&Draft::large(random), 25, random));
    assert!(seen.is_superset(&["suggestions", "a plan"].into()), "{seen:?}");
}

/// Adds about one clue for each of the people, who take the place of each `P` in a form.
fn add_clues(file: &mut File, forms: &[&str], people: &[&str], random: &mut Random) {
    for _ in 0..people.len() {
        let mut named = people.to_vec();
        random.shuffle(&mut named);
        let form = random.pick(forms).unwrap().to_string();
        let clue = named.iter().fold(form, |clue, name| clue.replacen('P', name, 1));
        change_if_accepted(file, |file| file.clues.push(clue));
    }
}

/// A few clues about where three people are, so that the layout often hangs on just one of them.
fn placing_file(random: &mut Random) -> File {
    const FORMS: [&str; 13] = [
        "P at 1",
        "P at 2",
        "P = 3",
        "P next_to 1",
        "P directly between P and P",
        "leads(P)",
        "P left_of P",
        "P right_of P",
        "P next_to P",
        "P before P",
        "P between P and P",
        "P = P",
        "P = either P or P",
    ];
    let (categories, people): (&str, &[&str]) = if random.one_in(2) {
        ("[categories]\nname = ['Ann', 'Bob', 'Cy']\n", &["Ann", "Bob", "Cy"])
    } else {
        (
            "[categories]\nname = ['Ann', 'Bob', 'Cy']\npet = ['Dog', 'Fox', 'Eel']\n",
            &["Ann", "Bob", "Cy", "Dog", "Fox"],
        )
    };
    let above = if random.one_in(3) { "layout = 'circle'\n" } else { "" };
    let below = format!("{categories}[definitions]\n'leads(x)' = 'x at 1'\n");
    let mut file = File { above: above.into(), clues: Vec::new(), below, skips_first: false };
    add_clues(&mut file, &FORMS, people, random);
    // Here one clue places everyone.
    if random.one_in(6) {
        file.clues = vec!["Cy left_of Ann left_of Bob".into()];
        change_if_accepted(&mut file, |file| file.clues.extend(["Ann = Dog".into(), "Bob = Fox".into()]));
    }
    if random.one_in(3) {
        change_if_accepted(&mut file, |file| file.below += "[solution]\nname = ['Ann', 'Bob', 'Cy']\n");
    }
    file
}

#[test]
fn advice_that_touches_the_layout_does_what_it_claims() {
    let seen = follow_advice(rounds(13, 60), placing_file);
    assert!(seen.is_superset(&["needs-row", "no-positions", "rotates", "a reading"].into()), "{seen:?}");
}

/// Clues whose words publishers disagree on, in each layout, so that there is often another reading.
fn misread_file(random: &mut Random) -> File {
    const LAYOUTS: [&str; 6] = [
        "'row'",
        "'circle'",
        "'floors'",
        "{ rows = 4, columns = 1 }",
        "{ rows = 2, columns = 2 }",
        "{ rows = 1, columns = 4 }",
    ];
    const FORMS: [&str; 14] = [
        "P at 1",
        "P above P",
        "P not below P",
        "P above P above P",
        "P directly below P",
        "P somewhere above P",
        "P left_of P",
        "P not right_of P",
        "not P left_of P or P at 4",
        "P before P before P",
        "P between P and P",
        "P not between P and P",
        "P directly between P and P",
        "P at 2 xor P next_to P",
    ];
    let above = format!("layout = {}\n", random.pick(&LAYOUTS).unwrap());
    let below = "[categories]\nname = ['Ann', 'Bob', 'Cy', 'Di']\n".to_owned();
    let mut file = File { above, clues: Vec::new(), below, skips_first: false };
    for _ in 0..2 {
        add_clues(&mut file, &FORMS, &["Ann", "Bob", "Cy", "Di"], random);
    }
    file.clues.truncate(2 + random.below(3));
    if random.one_in(2) {
        file.below += "[solution]\nname = ['Ann', 'Bob', 'Cy', 'Di']\n";
    }
    file
}

#[test]
fn another_reading_does_what_it_claims() {
    let seen = follow_advice(rounds(15, 40), misread_file);
    assert!(seen.is_superset(&["a reading", "a reading that only allows what is stated"].into()), "{seen:?}");
}

fn guess_file(random: &mut Random) -> File {
    const WHO: [&str; 6] = ["Ann", "Bob", "Cy", "1", "1", "2"];
    const HOW: [&str; 7] = ["exact", "too_high", "too_low", "off_by 1", "off_by 2", "too_high by 1", "too_low by 3"];
    let guess = |name| format!("{name} = {}\n", 10 + random.below(6));
    let mut below = format!("[guesses]\n{}", ["Ann", "Bob", "Cy", "Di"].map(guess).concat());
    if random.one_in(4) {
        below += &format!("[solution]\nanswer = {}\n", 10 + random.below(6));
    }
    loop {
        let count = 1 + random.below(4);
        let clue = |_| format!("{} {}", random.pick(&WHO).unwrap(), random.pick(&HOW).unwrap());
        let file = File {
            above: String::new(),
            clues: (0..count).map(clue).collect(),
            below: below.clone(),
            skips_first: false,
        };
        if file.try_to_load().is_ok() {
            return file;
        }
    }
}

#[test]
fn advice_about_guesses_does_what_it_claims() {
    let seen = follow_advice(rounds(14, 100), guess_file);
    assert!(seen.is_superset(&["a deletion", "suggestions", "safely removable", "a plan"].into()), "{seen:?}");
}
