//! Steps as English. Each sentence is built from data, and none is searched or changed once it is made.

mod cells;
mod guesses;
mod patterns;
mod points;

use super::explanation::Unsettled;
use super::point::{Citation, LineClaim, PointReason, StepPoint};
use super::step::Step;
use crate::base::text::{list, shorten};
use crate::english::{English, sentence};
use crate::model::ClueId;

/// A quoted clue is cut short after this many characters.
const LONGEST_QUOTE: usize = 400;
/// A step with no more points than this, apart from last cells, is one paragraph.
const MOST_IN_ONE_PARAGRAPH: usize = 3;
/// How many choices are listed for a line that the steps leave open. More are only counted.
const MOST_CHOICES_LISTED: usize = 8;

#[derive(Clone, Copy)]
pub struct StepWords<'a> {
    english: &'a English<'a>,
    /// How many seats on everyone is, in a circle that turns.
    turn: usize,
}

impl<'a> StepWords<'a> {
    pub fn new(english: &'a English<'a>) -> Self {
        StepWords { english, turn: 0 }
    }

    /// The words for a player who has seated everyone so many seats further round.
    pub fn turned(self, turn: usize) -> Self {
        StepWords { turn, ..self }
    }

    /// A step without any steps inside it.
    pub fn text(&self, step: &Step) -> String {
        self.paragraphs(&step.points, false).join(" ")
    }

    /// A step with all the steps inside it, as lines. Each comes with how deep it lies in what-ifs.
    pub fn lines(&self, step: &Step) -> Vec<(usize, String)> {
        let mut lines = Vec::new();
        if let Some(supposed) = step.suppose {
            let supposed = self.claims(&[LineClaim::of_cell(supposed.who, supposed.item, supposed.holds)]);
            lines.push((0, sentence(&format!("suppose that {supposed}"))));
        }
        for (depth, line) in step.steps.iter().flat_map(|inner| self.lines(inner)) {
            lines.push((depth + 1, line));
        }
        lines.extend(self.paragraphs(&step.points, true).into_iter().map(|paragraph| (0, paragraph)));
        lines
    }

    /// A long step has a paragraph for each conclusion that it works out.
    fn paragraphs(&self, points: &[StepPoint], follows_own_steps: bool) -> Vec<String> {
        let ends_paragraph = |point: &StepPoint, next: &StepPoint| {
            let is_quotation = match &point.reason {
                PointReason::Seen(seen) => seen.is_empty() && !point.sources.is_empty(),
                reason => matches!(reason, PointReason::DifferentPeople),
            };
            !is_quotation && !next.is_follow_up()
        };
        let mut groups: Vec<&[StepPoint]> = points.chunk_by(|point, next| !ends_paragraph(point, next)).collect();
        if points.iter().filter(|point| !point.is_follow_up()).count() <= MOST_IN_ONE_PARAGRAPH {
            groups = vec![points];
        }
        let mut quoted = Vec::new();
        groups.into_iter().map(|group| self.paragraph(group, &mut quoted, follows_own_steps)).collect()
    }

    /// A clue is quoted the first time that a step reads it, and named by its number after that.
    fn paragraph(&self, points: &[StepPoint], quoted: &mut Vec<ClueId>, follows_own_steps: bool) -> String {
        let mut sentences = Vec::new();
        for (index, point) in points.iter().enumerate() {
            let mut again = Vec::new();
            for source in &point.sources {
                match source {
                    Citation::Clue(clue) if quoted.contains(clue) => again.push(clue.number()),
                    Citation::Clue(clue) => {
                        quoted.push(*clue);
                        sentences.push(self.quotation(*clue));
                    }
                    Citation::Known(fact) => {
                        sentences.push(sentence(&format!("you know that {}", self.english.statement(fact))));
                    }
                }
            }
            match &point.reason {
                PointReason::Refuted(_) if follows_own_steps => sentences.push(self.following("", point)),
                _ => sentences.extend(self.point(point, &again, points[..index].last())),
            }
        }
        sentences.join(" ")
    }

    fn quotation(&self, clue: ClueId) -> String {
        let words = self.english.clue(clue);
        let words = shorten(words.trim(), LONGEST_QUOTE);
        // An author's own text need not end as a sentence does.
        let stop = if words.ends_with(char::is_alphanumeric) { "." } else { "" };
        format!("Clue {} says: “{words}{stop}”", clue.number())
    }

    /// "House 2: pet (Dog or Fox); age (9 choices)."
    pub fn unsettled(&self, unsettled: &Unsettled) -> String {
        let (who, lines) = match unsettled {
            Unsettled::Answer(answers) => return format!("The answer: {}.", guesses::listed(answers, "or")),
            Unsettled::Person(who, lines) => (*who, lines),
        };
        let mut parts = Vec::new();
        for (axis, items) in lines {
            let choices = if items.len() > MOST_CHOICES_LISTED {
                format!("{} choices", items.len())
            } else {
                list(&items.iter().map(|&index| self.bare_label(axis.at(index))).collect::<Vec<_>>(), "or")
            };
            parts.push(format!("{} ({choices})", self.english.category_noun(*axis)));
        }
        sentence(&format!("{}: {}", self.landmark(who), parts.join("; ")))
    }
}
