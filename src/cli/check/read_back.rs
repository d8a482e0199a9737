//! What a file really says, in English.

use crate::cli::console::{BOLD, DIM, PLAIN, Page};
use crate::english::{English, sentence};
use crate::model::Clue;
use serde_json::{Value, json};

fn meaning(english: &English, clue: &Clue) -> String {
    clue.statement.as_ref().map_or_else(
        || "This has no rule, so it constrains nothing.".into(),
        |statement| sentence(&english.statement(statement)),
    )
}

fn categories(english: &English) -> Vec<String> {
    let puzzle = english.puzzle();
    let category = |(index, category): (crate::model::CategoryId, &crate::model::Category)| {
        let notes: Vec<String> =
            english.sharing(index).into_iter().chain((!category.is_role).then(|| english.values(index))).collect();
        format!(
            "{}: {} ({})",
            category.name,
            if category.is_role { "a role".into() } else { english.items(index) },
            notes.join("; ")
        )
    };
    let guesses = puzzle
        .guesses()
        .iter()
        .map(|guess| format!("{} guessed {}", guess.name, crate::base::number::show(guess.value)));
    puzzle.category_ids().zip(puzzle.categories()).map(category).chain(guesses).chain(english.groups()).collect()
}

pub fn show(page: &mut Page, english: &English) {
    let puzzle = english.puzzle();
    page.say(english.layout());
    page.gap();
    categories(english).iter().for_each(|line| page.hang("  ", PLAIN, line));
    page.gap();
    let digits = puzzle.clues.len().to_string().len();
    for (index, clue) in puzzle.clues.iter().enumerate() {
        page.hang(
            &format!("  {:>digits$}. ", index + 1),
            DIM,
            if clue.rule.is_empty() { clue.text.as_deref().unwrap_or_default() } else { &clue.rule },
        );
        page.hang(&" ".repeat(digits + 4), PLAIN, meaning(english, clue));
    }
    for question in &puzzle.questions {
        page.gap();
        page.hang("  ", BOLD, &question.wording);
        page.hang("  asks: ", PLAIN, english.question(&question.ask));
    }
    page.gap();
}

pub fn json(english: &English) -> Value {
    let puzzle = english.puzzle();
    json!({
        "layout": english.layout(),
        "categories": categories(english),
        "clues": puzzle.clues.iter().map(|clue| meaning(english, clue)).collect::<Value>(),
        "questions": puzzle.questions.iter().map(|question| english.question(&question.ask)).collect::<Value>(),
    })
}
