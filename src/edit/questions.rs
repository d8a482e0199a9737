//! The rows of questions. A question's words are its key, and what it asks is read from them if that can be done.

use super::fault::EditFault;
use super::gloss::reads_english;
use super::open_file::OpenFile;
use super::renaming::keeps_names;
use super::tables;
use crate::base::problem::Span;
use crate::base::text::tidy;
use crate::english::English;
use crate::file::write;
use crate::reader::Reader;
use serde::Serialize;
use toml_edit::{Item, TableLike};

const QUESTIONS: &str = "questions";

#[derive(Clone, Debug, Serialize)]
pub struct QuestionView {
    words: String,
    ask: String,
    /// What it asks follows from its words.
    read: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    meaning: Option<String>,
    #[serde(skip)]
    pub span: Option<Span>,
}

impl OpenFile<'_> {
    /// The row after the last is a new question.
    pub fn write_question(&mut self, row: usize, typed: &str) -> Result<(), EditFault> {
        let words = tidy(typed);
        self.check_name_is_free(QUESTIONS, row, &words)?;
        let ask = self.read_question(&words);
        let Ok(old_words) = self.key_under(QUESTIONS, row) else {
            let questions = tables::heading(&mut self.toml, QUESTIONS)?;
            tables::set(questions, &words, write::string(&ask.unwrap_or_default()));
            return Ok(());
        };
        // What the author has written for words that cannot be read stays, as it does when the words are only polished.
        let is_polished = self.survey.resolved.is_some()
            && ask == self.read_question(&old_words)
            && (ask.is_some() || keeps_names(&old_words, &words, &self.survey));
        if words != old_words && !is_polished {
            self.set_ask(row, &ask.unwrap_or_default())?;
        }
        tables::rename(tables::heading(&mut self.toml, QUESTIONS)?, &old_words, &words)
    }

    /// Tries again with each question that asks nothing yet.
    pub fn reread_questions(&mut self) -> Result<(), EditFault> {
        for (row, words) in self.keys_under(QUESTIONS).iter().enumerate() {
            if self.ask_of(words).is_empty()
                && let Some(ask) = self.read_question(words)
            {
                self.set_ask(row, &ask)?;
            }
        }
        Ok(())
    }

    /// Any stated answer goes, since it was to another question.
    pub fn set_ask(&mut self, row: usize, ask: &str) -> Result<(), EditFault> {
        let words = self.key_under(QUESTIONS, row)?;
        if self.ask_of(&words) == ask.trim() {
            return Ok(());
        }
        let (questions, ask) = (tables::heading(&mut self.toml, QUESTIONS)?, write::string(ask.trim()));
        match tables::child_mut(questions, &words) {
            Some(long) => {
                tables::set(long, "ask", ask);
                forget_answer(long);
            }
            None => tables::set(questions, &words, ask),
        }
        Ok(())
    }

    pub fn remove_question(&mut self, row: usize) -> Result<(), EditFault> {
        let words = self.key_under(QUESTIONS, row)?;
        tables::remove(tables::heading(&mut self.toml, QUESTIONS)?, &words);
        Ok(())
    }

    /// Whether the file has a `[solution]`, or an answer to any question.
    pub fn states_solution(&self) -> bool {
        let has_answer = |words: &String| {
            self.question(words).and_then(Item::as_table_like).is_some_and(|long| tables::get(long, "answer").is_some())
        };
        tables::get(self.toml.as_table(), "solution").is_some() || self.keys_under(QUESTIONS).iter().any(has_answer)
    }

    pub fn forget_solution(&mut self) {
        tables::remove(self.toml.as_table_mut(), "solution");
        let Some(questions) = tables::child_mut(self.toml.as_table_mut(), QUESTIONS) else { return };
        for (_, question) in questions.iter_mut() {
            if let Some(long) = question.as_table_like_mut() {
                forget_answer(long);
            }
        }
    }

    pub fn question_views(&self) -> Vec<QuestionView> {
        let view = |words: String| {
            let meaning = self.survey.resolved.as_ref().and_then(|resolved| {
                let question = resolved.puzzle.questions.iter().find(|question| question.wording == tidy(&words))?;
                Some(English::new(&resolved.puzzle).question_asked(question))
            });
            let (ask, read) = (self.ask_of(&words), self.read_question(&words).is_some());
            QuestionView { ask, read, meaning, span: self.span_under(QUESTIONS, &words), words }
        };
        self.keys_under(QUESTIONS).into_iter().map(view).collect()
    }

    fn question(&self, words: &str) -> Option<&Item> {
        tables::child(self.toml.as_table(), QUESTIONS)?.get(words)
    }

    pub(super) fn ask_of(&self, words: &str) -> String {
        match self.question(words) {
            Some(long) if let Some(long) = long.as_table_like() => tables::text_at(long, "ask"),
            short => short.and_then(Item::as_value).map(tables::text_of).unwrap_or_default(),
        }
    }

    fn read_question(&self, words: &str) -> Option<String> {
        let resolved = self.survey.resolved.as_ref().filter(|resolved| reads_english(resolved))?;
        Reader::new(resolved, &[])?.question(words)
    }
}

fn forget_answer(question: &mut dyn TableLike) {
    if tables::remove(question, "answer").is_some() {
        question.fmt();
    }
}
