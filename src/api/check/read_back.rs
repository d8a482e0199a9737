//! What a file really says, in English.

use crate::api::puzzle::Puzzle;
use crate::base::number;
use crate::english::English;
use crate::model::{CategoryId, Clue};
use serde::Serialize;

/// What a file really says, in English, for its author to hold against what they meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ReadBack {
    layout: String,
    categories: Vec<String>,
    clues: Vec<Paraphrase>,
    questions: Vec<Paraphrase>,
}

/// A clue or a question, and what it was taken to mean. It serialises as the meaning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Paraphrase {
    #[serde(skip)]
    written: String,
    meaning: String,
}

impl Puzzle {
    /// Says the layout, the categories, each clue and each question in English. It does not solve the puzzle.
    ///
    /// ```
    /// let puzzle = puzzle::Puzzle::parse("clues = ['Ann left_of Bob']\n[categories]\nname = ['Ann', 'Bob']")?;
    /// assert_eq!(puzzle.read_back().clues()[0].meaning(), "Ann is directly to the left of Bob.");
    /// # Ok::<(), puzzle::ParseError>(())
    /// ```
    pub fn read_back(&self) -> ReadBack {
        let puzzle = self.loaded.model();
        let english = self.loaded.english();
        let mut categories: Vec<String> = puzzle.category_ids().map(|category| describe(category, &english)).collect();
        for guess in puzzle.guesses() {
            categories.push(format!("{} guessed {}", guess.name, number::show(guess.value)));
        }
        categories.extend(english.groups());
        categories.extend(english.honesty());
        let questions = puzzle.questions.iter().map(|question| Paraphrase {
            written: question.wording.clone(),
            meaning: english.question_asked(question),
        });
        ReadBack {
            layout: english.layout(),
            categories,
            clues: puzzle.clues.iter().map(|clue| paraphrase(clue, &english)).collect(),
            questions: questions.collect(),
        }
    }
}

/// A category's items, how they are shared, and what they are worth.
fn describe(id: CategoryId, english: &English) -> String {
    let category = english.puzzle().category(id);
    let mut notes = Vec::from_iter(english.sharing(id));
    let items = if category.is_role {
        "a role".into()
    } else {
        notes.push(english.values(id));
        english.items(id)
    };
    format!("{}: {items} ({})", category.name, notes.join("; "))
}

fn paraphrase(clue: &Clue, english: &English) -> Paraphrase {
    let (written, meaning) = match english.rule(clue) {
        Some(meaning) => (clue.rule.clone(), meaning),
        None if clue.rule.is_empty() => {
            (clue.text.clone().unwrap_or_default(), "This has no rule, so it constrains nothing.".into())
        }
        None => (clue.rule.clone(), "This is set aside, so it constrains nothing.".into()),
    };
    Paraphrase { written, meaning }
}

impl ReadBack {
    /// How the people are arranged.
    pub fn layout(&self) -> &str {
        &self.layout
    }

    /// A line for each category, role, guess and group, and one for who tells the truth if anyone speaks.
    pub fn categories(&self) -> &[String] {
        &self.categories
    }

    /// Each clue, in order.
    pub fn clues(&self) -> &[Paraphrase] {
        &self.clues
    }

    /// Each question, in order.
    pub fn questions(&self) -> &[Paraphrase] {
        &self.questions
    }
}

impl Paraphrase {
    /// A clue's rule, or else its text; or a question's wording.
    pub fn written(&self) -> &str {
        &self.written
    }

    /// What it means, in English.
    pub fn meaning(&self) -> &str {
        &self.meaning
    }
}
