//! Turns the words of a response into cues for one question.

use super::cue::{Cue, CueKind, Nominee};
use super::topic::{KnownLabel, Topic, ordinal};
use crate::score::key::Expected;
use crate::score::tokens::{Folded, LexemeKind};
use crate::score::words::{WordRole, is_culprit, number_of, role_of, stem};

impl Topic<'_> {
    pub fn cues<'t>(&self, text: &'t Folded) -> Vec<Cue<'t>> {
        let mut cues = Vec::with_capacity(text.lexemes.len());
        let mut index = 0;
        while index < text.lexemes.len() {
            let (kind, length) = self.cue_at(text, index);
            cues.push(Cue { kind, word: text.word(index) });
            index += length;
        }
        cues
    }

    /// The cue that starts at this lexeme, and how many it takes up.
    fn cue_at(&self, text: &Folded, index: usize) -> (CueKind, usize) {
        let word = text.word(index);
        let is_numeral = match text.lexemes[index].kind {
            LexemeKind::Sign(sign) => return (CueKind::Sign(sign), 1),
            LexemeKind::Bullet(number) => return (CueKind::Bullet(number), 1),
            kind => kind == LexemeKind::Numeral,
        };
        for (number, question) in self.key.questions.iter().enumerate() {
            if let Some(length) = text.length_of(&question.text, index) {
                return (CueKind::Echo(number), length);
            }
        }
        if is_numeral && matches!(text.word_before(index), "clue" | "clues" | "step" | "statement") {
            return (CueKind::Word(WordRole::Filler), 1);
        }
        let label = self.label_at(text, index);
        if label.is_none_or(|(_, length)| length == 1)
            && let Some((nominee, length)) = self.value_at(text, index)
            && !self.subjects.iter().any(|subject| subject == word)
        {
            return (CueKind::Nominee(nominee), length);
        }
        match label {
            Some((label, length)) => (self.cue_of_label(label, word), length),
            None if is_numeral => (self.cue_of_number(word), 1),
            None => self.cue_of_word(text, index),
        }
    }

    fn cue_of_label(&self, label: &KnownLabel, word: &str) -> CueKind {
        if let Some(bit) = bit_of(&self.subjects, self.full_text(label)) {
            CueKind::Subject(bit)
        } else if self.answer_column() == Some(label.column) {
            CueKind::Nominee(Nominee::Item(label.item))
        } else if self.subject_columns.contains(&label.column) {
            CueKind::Sibling
        } else {
            bit_of(&self.subjects, word).map_or(CueKind::Aside, CueKind::Subject)
        }
    }

    fn cue_of_number(&self, digits: &str) -> CueKind {
        match bit_of(&self.subjects, digits) {
            Some(bit) => CueKind::Subject(bit),
            None if self.has_numeric_subject() => CueKind::Sibling,
            None => CueKind::Aside,
        }
    }

    fn cue_of_word(&self, text: &Folded, index: usize) -> (CueKind, usize) {
        let word = text.word(index);
        let role = role_in_context(text, index);
        if role == WordRole::Filler {
            return (CueKind::Word(role), 1);
        }
        if let Some(length) = self.role.and_then(|role| text.length_of(role, index).or(is_culprit(word).then_some(1))) {
            return (CueKind::Synonym, length);
        }
        let kind = if let Some(bit) = bit_of(&self.asked, stem(word)) {
            CueKind::Asked(bit)
        } else if role != WordRole::Unknown {
            CueKind::Word(role)
        } else if let Some(digits) = ordinal(word).filter(|_| self.has_numeric_subject()) {
            self.cue_of_number(&digits)
        } else if self.is_other_category(word) {
            CueKind::Aside
        } else {
            CueKind::Word(role)
        };
        (kind, 1)
    }

    fn is_other_category(&self, word: &str) -> bool {
        let is_other = |index| self.answer_column() != Some(index) && !self.subject_columns.contains(&index);
        self.key.columns.iter().enumerate().any(|(index, column)| *column.name == *word && is_other(index))
    }

    /// A nominee that is no item.
    fn value_at(&self, text: &Folded, index: usize) -> Option<(Nominee, usize)> {
        let (word, next) = (text.word(index), text.word(index + 1));
        let as_text = |value: &str, length| Some((Nominee::Text(value.into()), length));
        match self.expected {
            Expected::Items { is_list: false, .. } => None,
            Expected::Items { column, .. } => match (word, next) {
                _ if self.key.columns[*column].index_of(word).is_some() => None,
                ("no", "one") => Some((Nominee::Nobody, 2)),
                ("nobody" | "none", _) => Some((Nominee::Nobody, 1)),
                _ => None,
            },
            Expected::YesOrNo(_) => match (word, text.lexemes.get(index + 1)?.kind) {
                (_, LexemeKind::Word | LexemeKind::Numeral) if !matches!(next, "or" | "and" | "because") => None,
                ("yes" | "true", _) => as_text("yes", 1),
                ("no" | "false", _) => as_text("no", 1),
                _ => None,
            },
            Expected::Number { unit, .. } => {
                let (digits, length) = number_at(text, index)?;
                as_text(&digits, length + text.length_of(unit, index + length).unwrap_or(0))
            }
            Expected::Phrase(phrase) => match text.length_of(phrase, index) {
                Some(length) => as_text(phrase, length),
                None => number_at(text, index).and_then(|(digits, length)| as_text(&digits, length)),
            },
        }
    }
}

fn role_in_context(text: &Folded, index: usize) -> WordRole {
    match text.word(index) {
        "but" if matches!(text.word_before(index), "anyone" | "everyone" | "all" | "anything") => WordRole::Negates,
        "so" if matches!(text.word(index + 1), "is" | "was" | "did" | "does") => WordRole::Hedges,
        "one"
            if text.word_before(index) == "in"
                && matches!(text.word(index + 1), "solution" | "arrangement" | "version") =>
        {
            WordRole::Hedges
        }
        "would" if text.word(index + 1) == "have" && text.word(index + 2) != "to" => WordRole::Supposes,
        word => role_of(word),
    }
}

fn bit_of(words: &[String], word: &str) -> Option<u64> {
    words.iter().position(|listed| listed == word).map(|index| 1 << index)
}

/// The digits of a number in digits or in words, and how many lexemes it takes up.
fn number_at(text: &Folded, index: usize) -> Option<(String, usize)> {
    let word = text.word(index);
    if text.lexemes[index].kind == LexemeKind::Numeral {
        return Some((word.into(), 1));
    }
    if word == "one" && matches!(text.word_before(index), "the" | "no" | "which" | "that" | "this") {
        return None;
    }
    let number = number_of(word)?;
    Some(match number_of(text.word(index + 1)) {
        Some(units @ 1..10) if number >= 20 => ((number + units).to_string(), 2),
        _ => (number.to_string(), 1),
    })
}
