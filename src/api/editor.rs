//! Changing a file as forms do.

use super::error::Error;
use super::form::Form;
use super::input::Input;
use super::verdict::Verdict;
use crate::base::budget::Budget;
use crate::edit::{EditFailure, EditFault, Field, OpenFile};
use crate::file::{self, Source};
use std::sync::Arc;

/// Changes a puzzle file as forms do, and keeps its comments and all else that they do not show. The file may have errors.
///
/// Rows are those of its [`Form`], counted from 0. A clue's row is not its number, since a row may be blank or off.
///
/// ```
/// let file = "# Ours.\n[categories]\nname = ['Ann', 'Bob']\npet = ['Dog', 'Fox']\n";
/// let mut editor = puzzle::Input::new(file).edit()?;
/// editor.write_clue(0, "Ann doesn't own the fox.")?;
/// editor.set_items(0, "Zoe, Bob")?;
/// assert!(editor.text().contains(r#"{ rule = "Zoe != Fox", text = "Zoe doesn't own the fox." }"#));
/// assert!(editor.text().contains("# Ours."));
/// # Ok::<(), puzzle::Error>(())
/// ```
///
/// # Errors
///
/// A change is refused, and the text stays as it was, if:
///
/// - the file is not TOML, or has more than 256 KiB or 500 rows of one kind;
/// - there is no such row;
/// - two categories, questions or guessers would have the same name, or a category or question would be called `clues`;
/// - what is to be changed has the wrong kind of value, such as `categories = 5`;
/// - the budget runs out.
#[derive(Clone, Debug)]
pub struct Editor {
    text: String,
    budget: Budget,
}

impl Input {
    /// An editor for the file.
    ///
    /// # Errors
    ///
    /// The bytes are not text, or there are too many.
    pub fn edit(self) -> Result<Editor, Error> {
        match file::decode(self.bytes) {
            Ok(text) => Ok(Editor { text, budget: self.budget }),
            Err((readable, problem)) => Err(Error::invalid(&[problem], &Arc::new(Source::new(self.name, readable)))),
        }
    }
}

fn failed(failure: EditFailure) -> Error {
    match failure {
        EditFailure::Refused(fault) => Error::refused(fault.into()),
        EditFailure::Aborted(abort) => Error::aborted(abort, Verdict::Unknown),
    }
}

impl Editor {
    /// The file as it stands, with `\n` line ends and no byte-order mark.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The file as forms show it.
    ///
    /// # Errors
    ///
    /// The file is not TOML, or is too big for forms; or the budget ran out.
    pub fn form(&self) -> Result<Form, Error> {
        let file = OpenFile::open(&self.text, &self.budget).map_err(failed)?;
        Form::new(file, &Source::new("-", self.text.clone())).map_err(failed)
    }

    /// Sets a field to the text that was typed for it. Empty text unsets it.
    pub fn set(&mut self, field: Field, text: &str) -> Result<(), Error> {
        self.change_lists(|file| file.set_field(field, text))
    }

    /// Adds a category with no items.
    pub fn add_category(&mut self) -> Result<(), Error> {
        self.change(|file| Ok(file.add_category()?))
    }

    /// Renames a category, also in the rules that use it.
    pub fn rename_category(&mut self, row: usize, name: &str) -> Result<(), Error> {
        self.change_lists(|file| file.rename_category(row, name))
    }

    /// Sets a category's items, from a list with commas, semicolons or line ends between them.
    ///
    /// An item that is typed over gets its new name in the story, the clues, the questions and the `[solution]`. A clue in
    /// which that is not safe keeps the old name, and so has an error. A clue such as "Ann is the oldest" gets the rule
    /// that now fits its words.
    pub fn set_items(&mut self, row: usize, list: &str) -> Result<(), Error> {
        self.change_lists(|file| file.set_items(row, list))
    }

    /// Sets how many people have each of a category's items: `any`, `at most once`, `at least once`, or empty for one.
    pub fn set_sharing(&mut self, row: usize, times: &str) -> Result<(), Error> {
        self.change_lists(|file| file.set_sharing(row, times))
    }

    /// Deletes a category, with its wording and its part of the `[solution]`.
    pub fn remove_category(&mut self, row: usize) -> Result<(), Error> {
        self.change_lists(|file| file.remove_category(row))
    }

    /// Puts a rule or an English sentence in a row of the clues, and adds rows up to that one if need be.
    ///
    /// A sentence becomes the clue's `text`. It gets a rule if it has one reading, with no caveat, and is otherwise
    /// marked `unread`. A rule that the row has stays, if the new words are read just as the old ones were. Words that
    /// cannot be read must still have each name that the old ones had, and no new word such as "not".
    pub fn write_clue(&mut self, row: usize, words: &str) -> Result<(), Error> {
        self.change(|file| file.write_clue(row, words))
    }

    /// Gives a clue the rule of one of its readings, counted from 0.
    pub fn choose_reading(&mut self, row: usize, reading: usize) -> Result<(), Error> {
        self.change(|file| file.choose_reading(row, reading))
    }

    /// Deletes the notes on what [`Input::import`] assumed for a clue. Choosing a reading or setting a rule does too.
    pub fn confirm_clue(&mut self, row: usize) -> Result<(), Error> {
        self.change(|file| Ok(file.confirm_clue(row)?))
    }

    /// Sets a clue's rule, and leaves its text.
    pub fn set_rule(&mut self, row: usize, rule: &str) -> Result<(), Error> {
        self.change(|file| Ok(file.set_rule(row, rule)?))
    }

    /// Adds a clue at the end, such as a [`Suggestion`](crate::Suggestion). The sentence is used only in an English puzzle.
    pub fn add_clue(&mut self, rule: &str, sentence: &str) -> Result<(), Error> {
        self.change(|file| {
            file.add_clue(rule, sentence);
            Ok(())
        })
    }

    /// Switches a clue on or off. One that is off is a comment in the file: `# off: "Ann = Dog"`.
    pub fn switch_clue(&mut self, row: usize, is_on: bool) -> Result<(), Error> {
        self.change(|file| Ok(file.switch_clue(row, is_on)?))
    }

    /// Moves a clue to another row, with its comments.
    pub fn move_clue(&mut self, from: usize, to: usize) -> Result<(), Error> {
        self.change(|file| Ok(file.move_clue(from, to)?))
    }

    /// Deletes a row of the clues.
    pub fn remove_clue(&mut self, row: usize) -> Result<(), Error> {
        self.change(|file| Ok(file.remove_clue(row)?))
    }

    /// Words a question in English, and reads what it asks. The row after the last is a new question.
    pub fn write_question(&mut self, row: usize, words: &str) -> Result<(), Error> {
        self.change(|file| Ok(file.write_question(row, words)?))
    }

    /// Sets what a question asks, such as `pet(Ann)`, and leaves its words.
    pub fn set_ask(&mut self, row: usize, ask: &str) -> Result<(), Error> {
        self.change(|file| Ok(file.set_ask(row, ask)?))
    }

    /// Deletes a question.
    pub fn remove_question(&mut self, row: usize) -> Result<(), Error> {
        self.change(|file| Ok(file.remove_question(row)?))
    }

    /// Deletes the `[solution]`, and the stated answer to each question.
    pub fn forget_solution(&mut self) -> Result<(), Error> {
        self.change(|file| {
            file.forget_solution();
            Ok(())
        })
    }

    fn change(&mut self, change: impl FnOnce(&mut OpenFile) -> Result<(), EditFailure>) -> Result<(), Error> {
        self.text = self.changed(&self.text, change)?;
        Ok(())
    }

    /// A change after which words that could not be read may make sense.
    fn change_lists(&mut self, change: impl FnOnce(&mut OpenFile) -> Result<(), EditFault>) -> Result<(), Error> {
        let mut own_rules = Vec::new();
        let changed = self.changed(&self.text, |file| {
            own_rules = file.rows_with_own_rules()?;
            Ok(change(file)?)
        })?;
        self.text = self.changed(&changed, |file| {
            file.reread_clues(&own_rules)?;
            Ok(file.reread_questions()?)
        })?;
        Ok(())
    }

    fn changed(
        &self,
        text: &str,
        change: impl FnOnce(&mut OpenFile) -> Result<(), EditFailure>,
    ) -> Result<String, Error> {
        let mut file = OpenFile::open(text, &self.budget).map_err(failed)?;
        change(&mut file).map_err(failed)?;
        file.finish().map_err(|fault| failed(fault.into()))
    }
}
