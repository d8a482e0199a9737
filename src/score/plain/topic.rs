//! What one question is about, and so what each word of a response means for it.

use super::cue::{Cue, CueKind, Nominee};
use crate::score::key::{AnswerKey, Expected, KeyColumn};
use crate::score::tokens::{Folded, LexemeKind};
use crate::score::words::{WordRole, is_culprit, is_same_noun, number_of, role_of, stem};
use std::mem::discriminant;

pub struct Topic<'a> {
    key: &'a AnswerKey,
    pub index: usize,
    pub expected: &'a Expected,
    labels: Vec<KnownLabel<'a>>,
    /// The labels and the numbers that the question names.
    subjects: Vec<String>,
    /// The stems of its other words, but for fillers.
    asked: Vec<String>,
    /// The categories of the subjects.
    subject_columns: Vec<usize>,
    /// The role, such as "culprit", that the question asks about in other words.
    role: Option<&'a str>,
    pub is_negated: bool,
}

/// One way to write an item.
struct KnownLabel<'a> {
    text: &'a str,
    column: usize,
    item: usize,
}

impl<'a> Topic<'a> {
    pub fn new(key: &'a AnswerKey, index: usize) -> Topic<'a> {
        let expected = &key.questions[index].expected;
        let mut topic = Topic {
            key,
            index,
            expected,
            labels: Vec::new(),
            subjects: Vec::new(),
            asked: Vec::new(),
            subject_columns: Vec::new(),
            role: None,
            is_negated: false,
        };
        topic.list_labels();
        topic.study_question();
        if let (Expected::Items { column, items, is_list: false }, true) = (expected, topic.subjects.is_empty()) {
            let row = key.columns[*column].solution.iter().position(|item| items.contains(item));
            let is_held =
                |role: &&KeyColumn| is_role(role) && row.map(|row| role.solution[row]) == role.index_of("yes");
            topic.role = key.columns.iter().find(is_held).map(|role| &*role.name);
        }
        topic
    }

    fn list_labels(&mut self) {
        for (index, column) in self.key.columns.iter().enumerate() {
            if is_role(column) && self.answer_column() != Some(index) {
                continue;
            }
            for (item, label) in column.items.iter().enumerate() {
                self.labels.push(KnownLabel { text: label, column: index, item });
                if let Some(text) = column.short_form(item) {
                    self.labels.push(KnownLabel { text, column: index, item });
                }
            }
        }
    }

    fn study_question(&mut self) {
        let question = Folded::of(&self.key.questions[self.index].text);
        let mut offered = Vec::new();
        let mut index = 0;
        while let Some(lexeme) = question.lexemes.get(index) {
            let word = question.word(index);
            if let Some((label, length)) = self.label_at(&question, index) {
                let (column, text) = (label.column, self.full_text(label).to_owned());
                if self.answer_column() == Some(column) {
                    offered.push(text);
                } else {
                    self.subject_columns.push(column);
                    self.subjects.push(text);
                }
                index += length;
                continue;
            }
            match (lexeme.kind, role_of(word)) {
                (LexemeKind::Numeral, _) => self.subjects.push(word.into()),
                (LexemeKind::Word, _) if let Some(number) = ordinal(word) => self.subjects.push(number),
                (LexemeKind::Word, WordRole::Negates) => self.is_negated = true,
                (LexemeKind::Word, WordRole::Filler | WordRole::Justifies | WordRole::Hedges) => {}
                (LexemeKind::Word, _) => self.asked.push(stem(word).into()),
                _ => {}
            }
            index += 1;
        }
        // "Who sits next to Ann?" is about Ann. "Is Ann or Bob older?" offers both as answers.
        if offered.len() == 1 {
            self.subjects.append(&mut offered);
        }
        for words in [&mut self.subjects, &mut self.asked] {
            words.sort();
            words.dedup();
            words.truncate(u64::BITS as usize - 1);
        }
    }

    pub fn answer_column(&self) -> Option<usize> {
        match self.expected {
            Expected::Items { column, .. } => Some(*column),
            _ => None,
        }
    }

    pub fn question_count(&self) -> usize {
        self.key.questions.len()
    }

    /// How many items there are to choose from, if the question asks for everyone who fits.
    pub fn list_length(&self) -> Option<usize> {
        match self.expected {
            Expected::Items { column, is_list: true, .. } => Some(self.key.columns[*column].items.len()),
            _ => None,
        }
    }

    /// Whether an answer on its own could be meant for no other question.
    pub fn is_alone_of_its_kind(&self) -> bool {
        let is_alike = |other: &Expected| match other {
            Expected::Items { column, .. } => self.answer_column() == Some(*column),
            _ => discriminant(other) == discriminant(self.expected),
        };
        self.key.questions.iter().filter(|question| is_alike(&question.expected)).count() == 1
    }

    /// The bits of all the subjects, and of all the other words.
    pub fn all_bits(&self) -> (u64, u64) {
        ((1 << self.subjects.len()) - 1, (1 << self.asked.len()) - 1)
    }

    pub fn has_numeric_subject(&self) -> bool {
        self.subjects.iter().any(|subject| subject.bytes().all(|byte| byte.is_ascii_digit()))
    }

    /// Whether the subject is of the same category as the answer, so that only their order tells them apart.
    pub fn is_about_a_peer(&self) -> bool {
        let is_peer =
            |column: usize| self.subjects.iter().any(|text| self.key.columns[column].index_of(text).is_some());
        self.answer_column().is_some_and(is_peer)
    }

    /// The nominees of a right answer, in order.
    pub fn right_answer(&self) -> Vec<Nominee> {
        match self.expected {
            Expected::Items { items, .. } => items.iter().copied().map(Nominee::Item).collect(),
            Expected::YesOrNo(is_yes) => vec![Nominee::Text(if *is_yes { "yes" } else { "no" }.into())],
            Expected::Number { digits: text, .. } | Expected::Phrase(text) => vec![Nominee::Text(text.clone())],
        }
    }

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

    /// The longest label that starts here. Of equals, it is one that could be the answer.
    fn label_at(&self, text: &Folded, index: usize) -> Option<(&KnownLabel<'a>, usize)> {
        let word = text.word(index);
        let starting_alike =
            self.labels.iter().filter(|label| label.text.as_bytes().first() == word.as_bytes().first());
        let found = starting_alike.filter_map(|label| {
            let could_be_answer = self.answer_column() == Some(label.column);
            match text.length_of(label.text, index) {
                Some(length) => Some((label, (length, true, could_be_answer))),
                None => {
                    (word.len() > 2 && is_same_noun(word, label.text)).then_some((label, (1, false, could_be_answer)))
                }
            }
        });
        let (label, (length, ..)) = found.max_by_key(|&(_, rank)| rank)?;
        // A name such as Will or May is an ordinary word in "it will be Ann".
        let is_ordinary = length == 1
            && word.is_ascii()
            && role_of(word) != WordRole::Unknown
            && !text.lexemes[index].is_capitalized
            && text.lexemes.get(index + 1).is_some_and(|next| next.kind == LexemeKind::Word);
        (!is_ordinary).then_some((label, length))
    }

    fn full_text(&self, label: &KnownLabel) -> &'a str {
        &self.key.columns[label.column].items[label.item]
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
        "would" if text.word(index + 1) == "have" && text.word(index + 2) != "to" => WordRole::Supposes,
        word => role_of(word),
    }
}

fn is_role(column: &KeyColumn) -> bool {
    column.index_of("yes").is_some() && column.index_of("no").is_some()
}

fn bit_of(words: &[String], word: &str) -> Option<u64> {
    words.iter().position(|listed| listed == word).map(|index| 1 << index)
}

/// The digits for a word such as "third".
fn ordinal(word: &str) -> Option<String> {
    word.ends_with(['t', 'd', 'h']).then(|| number_of(word)).flatten().map(|number| number.to_string())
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
