//! The drafts that an author goes through on the way to a puzzle.

use toml_edit::{Array, DocumentMut, Item};

/// A puzzle file, finished or not.
pub struct Draft {
    pub name: String,
    pub text: String,
}

/// The puzzle cut to every number of clues. Then, since authors make mistakes, the whole of it with its first, middle
/// or last clue denied.
pub fn drafts_of(puzzle: &Draft) -> Vec<Draft> {
    let analysis = puzzle::Input::new(puzzle.text.as_str()).analyze().expect("there is no budget to run out");
    let Ok(mut document) = puzzle.text.parse::<DocumentMut>() else {
        eprintln!("{} is left out, since it is not TOML", puzzle.name);
        return Vec::new();
    };
    remove_clues(&mut document);
    let mut with_clues = |rules: &[String], stage: String| {
        document["clues"] = toml_edit::value(Array::from_iter(rules));
        Draft { name: format!("{}, {stage}", puzzle.name), text: document.to_string() }
    };

    let rules: Vec<String> = analysis.clues().iter().filter_map(|clue| clue.rule().map(String::from)).collect();
    let mut drafts = Vec::new();
    for kept in 0..=rules.len() {
        drafts.push(with_clues(&rules[..kept], format!("{kept} of {} clues", rules.len())));
    }
    if rules.len() >= 3 {
        for wrong in [0, rules.len() / 2, rules.len() - 1] {
            let mut mistaken = rules.clone();
            mistaken[wrong] = format!("not ({})", rules[wrong]);
            drafts.push(with_clues(&mistaken, format!("clue {} denied", wrong + 1)));
        }
    }
    drafts
}

/// The clues may stand below any heading.
fn remove_clues(document: &mut DocumentMut) {
    if document.remove("clues").is_none() {
        for (_, item) in document.iter_mut() {
            if let Item::Table(table) = item {
                table.remove("clues");
            }
        }
    }
}
