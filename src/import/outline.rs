//! Sorts pasted text into its title, its lists, and the passages that are story, clues or questions.

use super::inline_lists;
use super::items::{cleaned, could_be_item, items_of};
use super::lines::{Line, lines};
use super::lists::{self, ItemList};
use super::markers::Marker;
use crate::base::text::is_word_char;
use crate::base::{limits, number::as_count};
use crate::reader::{Kind, Token, WORDS, sentences, tokens};
use rustc_hash::{FxHashMap, FxHashSet};

/// How many sentences may set out a puzzle, if nothing shows where its clues start.
const MOST_OPENING_SENTENCES: usize = 8;

#[derive(Debug, Default)]
pub struct Outline {
    pub title: Option<String>,
    pub lists: Vec<ItemList>,
    pub passages: Vec<Passage>,
    /// How many people there are, if the text shows that.
    pub people: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Passage {
    pub text: String,
    pub role: Role,
    pub starts_paragraph: bool,
    /// It has a number or a bullet, whatever its role.
    pub is_marked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It has a number or a bullet.
    Clue,
    /// It has a list in it, or tells the reader what to do.
    Story,
    Question,
    /// It comes before the clues, and speaks of all the people. It may still state a fact.
    Setting,
    /// Only reading it can tell.
    Unknown,
}

pub fn outline(text: &str) -> Outline {
    let mut lines = lines(text);
    let mut outline = Outline::default();
    if lines.len() > 1 && is_title(&lines[0], &lines[1]) {
        let title = lines.remove(0).text;
        outline.title =
            Some(title.strip_prefix("Title:").unwrap_or(&title).trim_matches([' ', ':', '[', ']']).to_owned());
    }
    let usual_length = commonest(lines.iter().filter_map(|line| Some(lists::headed(&line.text, None)?.items.len())));
    let mut rest = &lines[..];
    let mut follows_list = false;
    while let [line, later @ ..] = rest {
        rest = later;
        if let Some((list, taken)) = list_below(line, later, usual_length, std::mem::take(&mut follows_list)) {
            follows_list = taken == 1;
            outline.lists.push(list);
            rest = &later[taken..];
        } else if let Some((columns, taken)) = table(line, later) {
            outline.lists.extend(columns);
            rest = &later[taken..];
        } else if let Some(list) = lists::headed(&line.text, usual_length).filter(|list| {
            (!is_clues_heading(&list.heading) || list.heading.to_lowercase().starts_with("categor"))
                && sentences(&line.text).len() == 1
        }) {
            outline.lists.push(list);
        } else if !is_clues_heading(&line.text) && line.marker != Some(Marker::Heading) {
            outline.add_passages(line);
        }
    }
    outline.drop_list_of_headings();
    outline.add_lists_in_prose(text);
    outline.mark_setting();
    outline
}

fn commonest(lengths: impl Iterator<Item = usize>) -> Option<usize> {
    let mut counts: FxHashMap<usize, usize> = FxHashMap::default();
    for length in lengths {
        *counts.entry(length).or_default() += 1;
    }
    counts.into_iter().max_by_key(|&(length, count)| (count, length)).map(|(length, _)| length)
}

fn is_title(line: &Line, next: &Line) -> bool {
    const MOST_WORDS: usize = 10;
    let is_short = line.text.split(' ').count() <= MOST_WORDS && !line.text.ends_with(['.', ',']);
    let is_set_apart = line.marker == Some(Marker::Heading)
        || (line.marker.is_none() && (next.starts_paragraph || !line.text.ends_with(':') || next.text.len() > 60));
    is_short
        && is_set_apart
        && lists::headed(&line.text, None).is_none()
        && !is_clues_heading(&line.text)
        && !(next.marker.is_some() && (line.text.ends_with(':') || is_an_item(next)))
}

fn is_an_item(line: &Line) -> bool {
    const MOST_WORDS: usize = 4;
    could_be_item(&line.text)
        && line.text.split(' ').count() <= MOST_WORDS
        && !line.text.ends_with([':', '.', '?'])
        && !line.text.contains(": ")
}

/// "Clues:", or "The rules".
fn is_clues_heading(line: &str) -> bool {
    let words = tokens(line);
    let is_label = |word: &str| {
        WORDS.of_story("clues").iter().any(|label| label == word)
            || matches!(word, "categories" | "question" | "questions")
    };
    words.iter().filter(|word| word.is_word()).count() <= 3 && words.iter().any(|word| is_label(&word.text))
}

/// A heading with its items on the next line, or one on each line. It comes with how many lines it takes.
fn list_below(heading: &Line, later: &[Line], length: Option<usize>, follows_list: bool) -> Option<(ItemList, usize)> {
    let is_heading = heading.text.ends_with(':')
        || heading.marker == Some(Marker::Heading)
        || ((heading.starts_paragraph || follows_list) && could_be_item(&heading.text));
    if !is_heading || is_clues_heading(&heading.text) || heading.text.len() > 80 || heading.text.ends_with('.') {
        return None;
    }
    let list = |items| ItemList { heading: heading.text.trim_end_matches(':').to_owned(), items, is_in_prose: false };
    let first = later.first().filter(|first| lists::headed(&first.text, None).is_none())?;
    if let Some(items) =
        items_of(&first.text, length).filter(|_| first.marker.is_none() && first.text.contains([',', '·', '•']))
    {
        return Some((list(items), 1));
    }
    let is_item = |&(index, line): &(usize, &Line)| {
        is_an_item(line)
            && line.marker.is_some() == first.marker.is_some()
            && (index == 0 || !line.starts_paragraph)
            && line.marker != Some(Marker::Heading)
    };
    let items: Vec<String> =
        later.iter().enumerate().take_while(is_item).map(|(_, line)| cleaned(&line.text)).collect();
    let taken = items.len();
    (taken > 1).then(|| (list(items), taken))
}

/// A table with a heading for each column, in Markdown or with tabs. It comes with how many more lines it takes.
fn table(headings: &Line, later: &[Line]) -> Option<(Vec<ItemList>, usize)> {
    let separator = ['|', '\t'].into_iter().find(|&separator| headings.text.contains(separator))?;
    let cells = |line: &Line| -> Vec<String> { line.text.trim_matches('|').split(separator).map(cleaned).collect() };
    let names = cells(headings);
    let taken = later.iter().take_while(|line| cells(line).len() == names.len()).count();
    let rows: Vec<Vec<String>> =
        later[..taken].iter().filter(|line| line.text.contains(is_word_char)).map(cells).collect();
    let column = |(index, heading): (usize, String)| {
        let items = rows.iter().map(|row| row[index].clone()).filter(|item| !item.is_empty()).collect();
        ItemList { heading, items, is_in_prose: false }
    };
    let columns: Vec<ItemList> =
        names.into_iter().enumerate().map(column).filter(|list| list.items.len() > 1).collect();
    (!columns.is_empty() && !headings.text.contains(':')).then_some((columns, taken))
}

fn starts_with_any(sentence: &str, list: &str) -> bool {
    let lower = sentence.trim_start_matches(|c| !is_word_char(c)).to_lowercase();
    let lower =
        ["so ", "so, ", "and ", "now, ", "now "].iter().find_map(|word| lower.strip_prefix(word)).unwrap_or(&lower);
    WORDS
        .of_story(list)
        .iter()
        .any(|words| lower.strip_prefix(words.as_str()).is_some_and(|rest| !rest.starts_with(is_word_char)))
}

impl Outline {
    /// Whether the clues have numbers or bullets, so that the other sentences are most likely story.
    pub fn has_marked_clues(&self) -> bool {
        self.passages.iter().any(|passage| passage.role == Role::Clue)
    }

    fn add_passages(&mut self, line: &Line) {
        // An exam may number the sentences that set out the puzzle, along with its clues.
        let is_early = self.passages.iter().all(|passage| passage.role != Role::Clue)
            && self.passages.len() < MOST_OPENING_SENTENCES;
        let sets_out = is_early
            && self.lists.is_empty()
            && is_setting(&line.text)
            && !line.text.contains(" one who ")
            && !has_speech(&line.text);
        if line.marker.is_some() && !line.text.ends_with('?') && !sets_out {
            let text = line.text.clone();
            return self.passages.push(Passage { text, role: Role::Clue, starts_paragraph: false, is_marked: true });
        }
        for (index, span) in sentences(&line.text).into_iter().enumerate() {
            let mut text = &line.text[span];
            // "The question is: who owns the fish?", and "Clues: Ann is first."
            if let Some((lead, rest)) = text.split_once(": ")
                && (is_clues_heading(lead) || (text.ends_with('?') && starts_with_any(rest, "question")))
            {
                text = rest.trim();
            }
            let role = match text {
                _ if text.ends_with('?') && !starts_with_any(text, "task") => Role::Question,
                _ if starts_with_any(text, "task") || text.ends_with(':') => Role::Story,
                _ => Role::Unknown,
            };
            let starts_with_pronoun = tokens(text)
                .first()
                .is_some_and(|first| WORDS.kind(&first.text) == Some(Kind::Pronoun) && !first.is("they"));
            match self.passages.last_mut() {
                Some(last) if starts_with_pronoun && index > 0 && last.role == Role::Unknown => {
                    last.text = format!("{} {text}", last.text)
                }
                _ => self.passages.push(Passage {
                    text: text.to_owned(),
                    role,
                    starts_paragraph: line.starts_paragraph && index == 0,
                    is_marked: line.marker.is_some(),
                }),
            }
        }
    }

    fn mark_setting(&mut self) {
        let early = &self.passages[..self.passages.len().min(MOST_OPENING_SENTENCES)];
        let first_clue = self.passages.iter().position(|passage| passage.role == Role::Clue);
        let last_paragraph = early.iter().rposition(|passage| passage.starts_paragraph).filter(|&start| start > 0);
        let end = first_clue.or(last_paragraph).unwrap_or(early.len());
        for passage in &mut self.passages[..end] {
            if passage.role == Role::Unknown && is_setting(&passage.text) {
                passage.role = Role::Setting;
            }
        }
    }

    /// As in "Each has three attributes: Job, Pet, Sport".
    fn drop_list_of_headings(&mut self) {
        let stems = |text: &str| tokens(text).into_iter().map(|word| word.stem).collect::<Vec<_>>();
        let headings: FxHashSet<Vec<String>> = self.lists.iter().map(|list| stems(&list.heading)).collect();
        self.lists.retain(|list| {
            2 * list.items.iter().filter(|item| headings.contains(&stems(item))).count() <= list.items.len()
        });
    }

    /// A list inside a sentence counts if it is as long as the others, is new, and is made use of.
    fn add_lists_in_prose(&mut self, text: &str) {
        let mut words: FxHashMap<String, usize> = FxHashMap::default();
        let prose = || self.passages.iter().enumerate().filter(|(_, passage)| passage.role != Role::Clue);
        let mut found: Vec<(usize, ItemList)> = Vec::new();
        for (index, passage) in prose() {
            found.extend(inline_lists::in_sentence(&passage.text).into_iter().map(|list| (index, list)));
        }
        if !found.is_empty() {
            for word in tokens(text) {
                *words.entry(word.stem).or_default() += 1;
            }
        }
        let is_of_places =
            |list: &ItemList| list.items.iter().all(|item| WORDS.kind(item).is_some_and(|kind| !kind.is_content()));
        // "Three friends: Ann, Bob and Cy" are the people, however few of them the clues name.
        let is_counted = |index: usize, list: &ItemList| {
            list.are_names() && stated_count(&self.passages[index].text) == Some(list.items.len())
        };
        found.retain(|(index, list)| {
            !is_of_places(list)
                && (list.is_used_in(&words) || list.is_of_measures() || is_counted(*index, list))
                && !list.items.iter().any(|item| is_kind_of_speaker(item))
        });
        let stated = prose().take(4).find_map(|(_, passage)| stated_count(&passage.text));
        let of_headed = commonest(self.lists.iter().map(|list| list.items.len()));
        let of_prose = commonest(found.iter().map(|(_, list)| list.items.len()).filter(|&length| length > 2));
        let fits_stated = stated.filter(|&stated| {
            of_prose.is_none()
                || found.iter().any(|(_, list)| list.items.len() == stated)
                || stated > of_prose.unwrap_or(0)
        });
        self.people = of_headed.or(fits_stated).or(of_prose).or(found.first().map(|_| 2));
        let has_headed = of_headed.is_some();
        let mut in_prose = Vec::new();
        for (index, list) in found {
            let is_new = || !self.lists.iter().chain(&in_prose).any(|other| list.overlaps(other));
            let is_set_off = !has_headed || self.passages[index].text.contains([':', '(']) || list.are_names();
            if Some(list.items.len()) == self.people && in_prose.len() < limits::CATEGORIES && is_set_off && is_new() {
                self.passages[index].role = Role::Story;
                in_prose.push(list);
            }
        }
        // The people are most often named in the story, ahead of any lists.
        self.lists.splice(0..0, in_prose);
    }
}

/// Whether it starts like `Ann says …`.
fn has_speech(sentence: &str) -> bool {
    tokens(sentence).get(1).is_some_and(|second| second.is(":") || WORDS.kind(&second.text) == Some(Kind::Says))
}

pub fn is_kind_of_speaker(item: &str) -> bool {
    matches!(item.to_lowercase().trim_end_matches('s'), "knight" | "knave" | "liar" | "truth-teller")
}

/// The number in "Five friends" or "There are 4 houses".
fn stated_count(sentence: &str) -> Option<usize> {
    const MOST: usize = 20;
    let words = tokens(sentence);
    words.iter().enumerate().find_map(|(index, word)| {
        let count = as_count(word.number()?).filter(|count| (2..=MOST).contains(count))?;
        let is_plural = |noun: &&Token| {
            noun.text.ends_with('s')
                || matches!(&*noun.text, "people" | "men" | "women" | "children")
                || noun.text.ends_with("men")
        };
        let noun = words[index + 1..].iter().take(3).find(is_plural)?;
        (WORDS.dimensions(&noun.stem).is_empty() || WORDS.kind(&noun.text) == Some(Kind::Slot)).then_some(count)
    })
}

/// Whether a sentence speaks of all the people, as "Five friends are side by side" and "Each has a pet" do.
fn is_setting(sentence: &str) -> bool {
    let words = tokens(sentence);
    let is_of_all = |word: &Token| {
        matches!(
            &*word.text,
            "each" | "they" | "their" | "everyone" | "different" | "same" | "you" | "puzzle" | "riddle"
        )
    };
    let starts_with_count = words.iter().take(3).any(|word| WORDS.cardinal(&word.text).is_some_and(|count| count > 2))
        || words.first().is_some_and(|first| first.number().is_some());
    let is_relation = words.iter().any(|word| word.is("between") || word.is("other") || word.is("than"));
    (words.iter().any(is_of_all) || starts_with_count || words.first().is_some_and(|first| first.is("there")))
        && !is_relation
}
