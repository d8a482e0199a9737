//! The rows of clues: what each shows, and the changes to them.

use super::clue_rows::{ClueRow, ClueWords};
use super::fault::{EditFailure, EditFault};
use super::gloss::{Gloss, glosses, reads_english};
use super::open_file::{MOST_ROWS, OpenFile};
use super::renaming::keeps_names;
use super::ruling::{is_out_of_place, reranked, reworded};
use super::tables;
use crate::base::budget::Abortable;
use crate::base::problem::Span;
use crate::english::English;
use crate::file::write;
use crate::model::Clue;
use crate::resolve::{Resolved, WrittenClue};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct ClueView {
    /// What the author typed: its text, or else its rule.
    words: String,
    rule: String,
    state: ClueState,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    meaning: Option<String>,
    readings: Vec<ReadingView>,
    /// The readings differ by more than a convention.
    ambiguous: bool,
    assumptions: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    respelled: Option<String>,
    #[serde(skip)]
    pub span: Option<Span>,
}

#[derive(Clone, Debug, Serialize)]
struct ReadingView {
    meaning: String,
    caveats: Vec<String>,
    chosen: bool,
}

/// [`Form`](crate::Form) says what each stands for.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
enum ClueState {
    Off,
    Blank,
    Waiting,
    Faulty,
    Rule,
    Read,
    OwnRule,
    Unchosen,
    NeedsLayout,
    Unread,
    Flavor,
}

impl OpenFile<'_> {
    /// Rows are added, if need be, until there is this one.
    pub fn write_clue(&mut self, row: usize, typed: &str) -> Result<(), EditFailure> {
        while self.clues.rows.len() <= row.min(MOST_ROWS) {
            self.clues.push(ClueRow::blank());
        }
        let old = self.row(row)?.words();
        let typed = typed.trim();
        if !typed.is_empty() && typed == old.text && !old.rule.is_empty() {
            return Ok(());
        }
        let both = self.glosses(&[&old.text, typed])?;
        let is_only_polished = both[0].frame == both[1].frame && keeps_names(&old.text, typed, &self.survey);
        if both[1].readings.is_empty() && !is_only_polished {
            self.set_rule(row, "")?;
        }
        self.reword(row, &both[0], typed, &both[1]);
        Ok(())
    }

    /// The rows whose rules `reread_clues` would replace even with the lists as they are, so the author has set them.
    pub fn rows_with_own_rules(&mut self) -> Abortable<Vec<usize>> {
        let rows = self.glossed_rows()?;
        let is_own = |&row: &usize| reranked(&rows[row].0.rule, &rows[row].1, self.survey.resolved.as_ref()).is_some();
        Ok((0..rows.len()).filter(is_own).collect())
    }

    /// Now that the lists or the layout have changed, tries again with each clue that could not be read, and with each
    /// whose words may have come to mean something else. The rows in `own_rules` keep theirs.
    pub fn reread_clues(&mut self, own_rules: &[usize]) -> Abortable<()> {
        for (row, (words, gloss)) in self.glossed_rows()?.into_iter().enumerate() {
            if words.is_unread && words.rule.is_empty() && (gloss.is_settled || gloss.is_rule) {
                self.reword(row, &gloss, &words.text, &gloss);
            } else if !own_rules.contains(&row)
                && let Some(rule) = reranked(&words.rule, &gloss, self.survey.resolved.as_ref())
            {
                self.clues.rows[row].set_words(&ClueWords {
                    rule: rule.to_owned(),
                    is_unread: rule.is_empty(),
                    ..words
                });
            }
        }
        Ok(())
    }

    fn reword(&mut self, row: usize, old_gloss: &Gloss, typed: &str, gloss: &Gloss) {
        let row = &mut self.clues.rows[row];
        let words = reworded(&row.words(), old_gloss, typed, gloss, self.survey.resolved.as_ref());
        if words.rule != row.words().rule || !gloss.is_read_as(old_gloss) {
            row.forget_assumptions();
        }
        row.set_words(&words);
        if !words.rule.is_empty() && !words.text.is_empty() {
            self.stand_in_row_for(gloss);
        }
    }

    /// A layout that is only implied would be lost when the clue that implies it is switched off.
    fn stand_in_row_for(&mut self, gloss: &Gloss) {
        if gloss.needs_row && self.survey.resolved.as_ref().is_some_and(Resolved::may_become_row) {
            tables::set(self.toml.as_table_mut(), "layout", write::string("row"));
        }
    }

    pub fn choose_reading(&mut self, row: usize, reading: usize) -> Result<(), EditFailure> {
        let text = self.row(row)?.words().text;
        let gloss = self.glosses(&[&text])?.remove(0);
        self.set_rule(row, &gloss.readings.get(reading).ok_or(EditFault::NoSuchRow)?.rule)?;
        self.stand_in_row_for(&gloss);
        Ok(())
    }

    pub fn confirm_clue(&mut self, row: usize) -> Result<(), EditFault> {
        self.row(row).map(ClueRow::forget_assumptions)
    }

    pub fn set_rule(&mut self, row: usize, rule: &str) -> Result<(), EditFault> {
        let row = self.row(row)?;
        row.forget_assumptions();
        let (rule, text) = (rule.trim().to_owned(), row.words().text);
        row.set_words(&ClueWords { is_unread: rule.is_empty() && !text.is_empty(), rule, text });
        Ok(())
    }

    /// It takes the place of a blank row at the end. The English `sentence` is its text, unless players read another language.
    pub fn add_clue(&mut self, rule: &str, sentence: &str) {
        if self.clues.rows.last().is_none_or(|last| last.words() != ClueWords::default() || !last.is_on) {
            self.clues.push(ClueRow::blank());
        }
        let text = if self.survey.resolved.as_ref().is_some_and(reads_english) { sentence } else { "" };
        if let Some(row) = self.clues.rows.last_mut() {
            row.set_words(&ClueWords { rule: rule.to_owned(), text: text.to_owned(), is_unread: false });
        }
    }

    pub fn switch_clue(&mut self, row: usize, is_on: bool) -> Result<(), EditFault> {
        let row = self.row(row)?;
        if !row.can_be_off() {
            return Err(EditFault::OddValue { key: "clues" });
        }
        row.is_on = is_on;
        Ok(())
    }

    pub fn move_clue(&mut self, from: usize, to: usize) -> Result<(), EditFault> {
        self.row(from.max(to))?;
        let moved = self.clues.rows.remove(from);
        self.clues.rows.insert(to, moved);
        Ok(())
    }

    pub fn remove_clue(&mut self, row: usize) -> Result<(), EditFault> {
        self.row(row)?;
        self.clues.remove(row);
        Ok(())
    }

    fn row(&mut self, row: usize) -> Result<&mut ClueRow, EditFault> {
        self.clues.rows.get_mut(row).ok_or(EditFault::NoSuchRow)
    }

    /// Nothing can be read while the lists have errors.
    fn glosses(&mut self, texts: &[&str]) -> Abortable<Vec<Gloss>> {
        match &mut self.survey.resolved {
            Some(resolved) => glosses(resolved, texts, self.budget),
            None => Ok(texts.iter().map(|_| Gloss::default()).collect()),
        }
    }

    fn glossed_rows(&mut self) -> Abortable<Vec<(ClueWords, Gloss)>> {
        let all_words: Vec<ClueWords> = self.clues.rows.iter().map(ClueRow::words).collect();
        let glosses = self.glosses(&all_words.iter().map(|words| words.text.as_str()).collect::<Vec<_>>())?;
        Ok(all_words.into_iter().zip(glosses).collect())
    }

    pub fn clue_views(&mut self) -> Abortable<Vec<ClueView>> {
        let glossed = self.glossed_rows()?;
        let resolved = self.survey.resolved.as_ref();
        let english = resolved.map(|resolved| English::new(&resolved.puzzle));
        let mut written = self.survey.clues().into_iter().enumerate().peekable();
        let mut views = Vec::new();
        for (row, (words, gloss)) in self.clues.rows.iter().zip(glossed) {
            let (index, clue) = written.next_if(|(_, clue)| is_written_in(row, clue)).unzip();
            let modeled: Option<&Clue> =
                resolved.zip(index).and_then(|(resolved, index)| resolved.puzzle.clues.get(index));
            let meaning = english.as_ref().zip(modeled).and_then(|(english, clue)| english.rule(clue));
            let state = match (&clue, resolved) {
                _ if !row.is_on => ClueState::Off,
                (None, _) => ClueState::Blank,
                (_, None) => ClueState::Waiting,
                (Some(clue), Some(resolved)) => state_of(clue, &gloss, resolved),
            };
            let statement = modeled.and_then(|clue| clue.statement.as_ref());
            let ambiguous = !gloss.is_settled && !gloss.readings.is_empty();
            let readings = gloss.readings.into_iter().map(|reading| ReadingView {
                chosen: statement == Some(&reading.statement) || meaning.as_ref() == Some(&reading.meaning),
                meaning: reading.meaning,
                caveats: reading.caveats,
            });
            views.push(ClueView {
                readings: readings.collect(),
                ambiguous,
                assumptions: if meaning.is_some() { row.assumptions() } else { Vec::new() },
                respelled: gloss.respelled.filter(|_| row.is_on),
                words: if words.text.is_empty() { words.rule.clone() } else { words.text },
                rule: words.rule,
                state,
                number: index.map(|index| index + 1),
                meaning,
                span: clue.map(|clue| clue.extent),
            });
        }
        Ok(views)
    }
}

/// Whether a row is the next of the file's clues. A row that is blank, or only a comment, is no clue.
fn is_written_in(row: &ClueRow, next: &WrittenClue) -> bool {
    let ClueWords { rule, text, .. } = row.words();
    let starts_with_label =
        || next.rule.as_ref().is_some_and(|own| own.starts_with('#') && rule.starts_with(own.trim()));
    let has_rule = rule.lines().any(|line| !line.trim().is_empty() && !line.trim().starts_with('#'));
    row.is_on && (has_rule || starts_with_label() || !text.is_empty() || row.is_malformed())
}

fn state_of(clue: &WrittenClue, gloss: &Gloss, resolved: &Resolved) -> ClueState {
    let is_read = !gloss.readings.is_empty();
    match (&clue.rule, &clue.text) {
        _ if !clue.is_valid => ClueState::Faulty,
        (Some(_), None) => ClueState::Rule,
        (Some(_), Some(_)) if is_read => ClueState::Read,
        (Some(_), Some(_)) => ClueState::OwnRule,
        (None, _) if is_out_of_place(gloss, resolved) => ClueState::NeedsLayout,
        (None, _) if is_read => ClueState::Unchosen,
        (None, _) if gloss.is_flavor => ClueState::Flavor,
        (None, _) => ClueState::Unread,
    }
}
