//! What one question is about.

use super::cue::Nominee;
use crate::score::key::{AnswerKey, Expected, KeyColumn};
use crate::score::tokens::{Folded, LexemeKind};
use crate::score::words::{WordRole, is_same_noun, number_of, role_of, stem};
use std::mem::discriminant;

pub struct Topic<'a> {
    pub key: &'a AnswerKey,
    pub index: usize,
    pub expected: &'a Expected,
    /// In the order of their openings, so that most words are soon seen to be no label.
    labels: Vec<KnownLabel<'a>>,
    /// The labels and the numbers that the question names.
    pub subjects: Vec<String>,
    /// The stems of its other words, but for fillers.
    pub asked: Vec<String>,
    /// The categories of the subjects.
    pub subject_columns: Vec<usize>,
    /// The role, such as "culprit", that the question asks about in other words.
    pub role: Option<&'a str>,
    pub is_negated: bool,
}

/// One way to write an item.
pub struct KnownLabel<'a> {
    text: &'a str,
    opening: (u8, u8),
    pub column: usize,
    pub item: usize,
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
                self.labels.push(KnownLabel { text: label, opening: opening(label), column: index, item });
                if let Some(text) = column.short_form(item) {
                    self.labels.push(KnownLabel { text, opening: opening(text), column: index, item });
                }
            }
        }
        self.labels.sort_by_key(|label| label.opening);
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

    /// The longest label that starts here. Of equals, it is one that could be the answer.
    pub fn label_at(&self, text: &Folded, index: usize) -> Option<(&KnownLabel<'a>, usize)> {
        let word = text.word(index);
        let opening = opening(word);
        let first = self.labels.partition_point(|label| label.opening < opening);
        let starting_alike = self.labels[first..].iter().take_while(|label| label.opening == opening);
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

    pub fn full_text(&self, label: &KnownLabel) -> &'a str {
        &self.key.columns[label.column].items[label.item]
    }
}

/// The first byte, and the second if both are letters. A label opens as its first word does.
fn opening(text: &str) -> (u8, u8) {
    match *text.as_bytes() {
        [first, second, ..] if first.is_ascii_alphabetic() && second.is_ascii_alphabetic() => (first, second),
        [first, ..] => (first, 0),
        [] => (0, 0),
    }
}

fn is_role(column: &KeyColumn) -> bool {
    column.index_of("yes").is_some() && column.index_of("no").is_some()
}

/// The digits for a word such as "third".
pub fn ordinal(word: &str) -> Option<String> {
    word.ends_with(['t', 'd', 'h']).then(|| number_of(word)).flatten().map(|number| number.to_string())
}
