//! The rows of clues: what each shows, and how typed words become a clue.
//!
//! Words that have several readings, or a doubtful one, get no rule until the author chooses one.

use super::clue_rows::{ClueRow, ClueWords};
use super::fault::{EditFailure, EditFault};
use super::gloss::{Gloss, glosses, reads_english};
use super::open_file::{MOST_ROWS, OpenFile};
use super::renaming::keeps_names;
use super::tables;
use crate::base::budget::Abortable;
use crate::base::problem::Span;
use crate::clue::is_safe_name;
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

/// Whether words have signs that English does not.
fn looks_like_rule(words: &str) -> bool {
    let is_call = words.match_indices('(').any(|(at, _)| words[..at].ends_with(char::is_alphabetic));
    // A sentence may start with "#1", and must not be lost as a comment.
    let is_comment = words == "#" || words.starts_with("# ");
    words.contains(['=', '_', '{', '<', '>']) || is_comment || is_call
}

/// "Ann is left of Bob" is a rule too, but one whose author may not know that it means "directly".
fn looks_like_sentence(words: &str) -> bool {
    words.ends_with(['.', '!']) || words.split(' ').any(|word| word.eq_ignore_ascii_case("is"))
}

fn is_out_of_place(gloss: &Gloss, resolved: &Resolved) -> bool {
    gloss.needs_row && !resolved.may_become_row()
}

/// What a row is to hold, once `typed` has taken the place of the `old` words.
fn reworded(old: &ClueWords, old_gloss: &Gloss, typed: &str, gloss: &Gloss, resolved: Option<&Resolved>) -> ClueWords {
    let only_rule = ClueWords { rule: typed.to_owned(), ..ClueWords::default() };
    let with_rule = |rule: &str| ClueWords { rule: rule.to_owned(), text: typed.to_owned(), is_unread: false };
    let unread = ClueWords { is_unread: true, ..with_rule("") };
    let is_read_as_english = looks_like_sentence(typed) && !gloss.readings.is_empty();
    if typed.is_empty() || looks_like_rule(typed) || (gloss.is_rule && !is_read_as_english) {
        return only_rule;
    }
    let Some(resolved) = resolved else { return unread };
    // A reading that was chosen, or a rule for words that cannot be read, stays while the words are only polished.
    if !old.text.is_empty() && !old.rule.is_empty() && gloss.is_read_as(old_gloss) {
        return with_rule(&old.rule);
    }
    match gloss.sure_reading() {
        Some(reading) if !is_out_of_place(gloss, resolved) => with_rule(&reading.rule),
        _ if gloss.is_flavor => with_rule(""),
        _ => unread,
    }
}

/// The rule for "Ann is the oldest" names an age, so it goes stale when a greater one is listed. This gives the reading
/// that differs from such a rule only in its names and numbers, or an empty rule if there are several to choose from.
fn reranked<'g>(rule: &str, gloss: &'g Gloss, resolved: Option<&Resolved>) -> Option<&'g str> {
    if !gloss.speaks_of_ranks || rule.is_empty() {
        return None;
    }
    let statement = resolved?.statement(rule).ok();
    if gloss.readings.iter().any(|reading| Some(&reading.statement) == statement.as_ref()) {
        return None;
    }
    let mut alike =
        gloss.readings.iter().filter(|reading| signs_and_keywords(&reading.rule).eq(signs_and_keywords(rule)));
    let first = alike.next()?;
    Some(if alike.next().is_some() { "" } else { &first.rule })
}

fn signs_and_keywords(rule: &str) -> impl Iterator<Item = &str> {
    let is_sign = |word: &str| word.chars().all(|c| "=!<>+-".contains(c));
    let is_keyword = |word: &str| word.chars().all(|c| c.is_ascii_lowercase() || c == '_') && !is_safe_name(word);
    rule.split_whitespace().filter(move |word| is_sign(word) || is_keyword(word))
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

    /// Now that the lists or the layout have changed, tries again with each clue that could not be read, and with each
    /// whose words may have come to mean something else.
    pub fn reread_clues(&mut self) -> Abortable<()> {
        let all_words: Vec<ClueWords> = self.clues.rows.iter().map(ClueRow::words).collect();
        let glosses = self.glosses(&all_words.iter().map(|words| words.text.as_str()).collect::<Vec<_>>())?;
        for (row, (words, gloss)) in all_words.into_iter().zip(&glosses).enumerate() {
            if words.is_unread && words.rule.is_empty() && (gloss.is_settled || gloss.is_rule) {
                self.reword(row, gloss, &words.text, gloss);
            } else if let Some(rule) = reranked(&words.rule, gloss, self.survey.resolved.as_ref()) {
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

    pub fn clue_views(&mut self) -> Abortable<Vec<ClueView>> {
        let all_words: Vec<ClueWords> = self.clues.rows.iter().map(ClueRow::words).collect();
        let glosses = self.glosses(&all_words.iter().map(|words| words.text.as_str()).collect::<Vec<_>>())?;
        let resolved = self.survey.resolved.as_ref();
        let english = resolved.map(|resolved| English::new(&resolved.puzzle));
        let mut written = self.survey.clues().into_iter().enumerate().peekable();
        let mut views = Vec::new();
        for ((row, words), gloss) in self.clues.rows.iter().zip(all_words).zip(glosses) {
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
