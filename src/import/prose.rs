//! The steps from a puzzle in English to a draft of its file.

use super::choose::{Chosen, choose};
use super::draft::{Draft, DraftCategory, DraftClue, Understanding};
use super::fault::{ImportFailure, ImportFault};
use super::outline::{Outline, Passage, Role, outline};
use super::setting::LayoutWords;
use super::{categories, gather, setting};
use crate::base::budget::Budget;
use crate::base::limits;
use crate::base::text::capitalize;
use crate::model::Layout;
use crate::reader::{Interpretation, ParsedClue, Reader};
use crate::resolve::{self, Failure, Resolved};
use crate::solve::Verdict;

const MOST_OPENING_SENTENCES: usize = 12;
/// How many other ways to read the clues are tried, for the likeliest categories and for any others.
const MOST_READINGS: usize = 128;
const MOST_READINGS_OF_OTHER_CASTS: usize = 4;

const GATHERED: &str =
    "the items that have no list are those that the clues name, sorted into categories by the words round them";

struct Attempt {
    /// How many other ways to read the clues are tried.
    most_tried: usize,
    may_have_layout: bool,
}

pub fn import(text: &str, budget: &Budget) -> Result<Draft, ImportFailure> {
    let outline = outline(text);
    let lower = text.to_lowercase();
    let mut likeliest = None;
    for (index, cast) in casts(&outline, &lower)?.into_iter().enumerate() {
        let most_tried = if index == 0 { MOST_READINGS } else { MOST_READINGS_OF_OTHER_CASTS };
        let (draft, verdict) =
            with_clues(cast.clone(), &outline, Attempt { most_tried, may_have_layout: true }, budget)?;
        if verdict == Verdict::Unique {
            return Ok(draft);
        }
        // A stray word such as "top" may have led to positions that no clue is about.
        if index == 0
            && verdict == Verdict::Several
            && draft.layout != Layout::None
            && draft.order.is_none()
            && draft.categories.len() > 1
        {
            let (unplaced, verdict) =
                with_clues(cast, &outline, Attempt { most_tried, may_have_layout: false }, budget)?;
            if verdict == Verdict::Unique
                && unplaced.clues.iter().map(|clue| &clue.rule).eq(draft.clues.iter().map(|clue| &clue.rule))
            {
                return Ok(unplaced);
            }
        }
        likeliest.get_or_insert(draft);
    }
    likeliest.ok_or(ImportFault::NoItems.into())
}

/// Drafts with only their categories, from the likeliest. There are several only if items had to be gathered.
fn casts(outline: &Outline, lower: &str) -> Result<Vec<Draft>, ImportFault> {
    if outline.lists.len() > limits::CATEGORIES {
        return Err(ImportFault::TooManyLists { lists: outline.lists.len() });
    }
    let mut draft = Draft { title: outline.title.clone(), ..Draft::default() };
    if let Some(people) = outline.people {
        draft.categories =
            outline.lists.iter().map(|list| categories::of_list(list, people, lower, &mut draft.assumptions)).collect();
    }
    let kinds = setting::kinds_of_speaker(lower, outline.people.unwrap_or(0), &mut draft);
    let first_clue = outline.passages.iter().position(|passage| passage.role == Role::Clue);
    let is_story = |&(index, passage): &(usize, &Passage)| match passage.role {
        Role::Story => true,
        Role::Setting => kinds.is_none(),
        Role::Unknown => kinds.is_none() && first_clue.is_some_and(|first_clue| index < first_clue),
        Role::Clue | Role::Question => false,
    };
    let (story, clues): (Vec<_>, Vec<_>) = outline.passages.iter().enumerate().partition(is_story);
    let [story, clues]: [Vec<&str>; 2] =
        [story, clues].map(|passages| passages.into_iter().map(|(_, passage)| &*passage.text).collect());
    let mut ways = match (&kinds, outline.lists.len()) {
        (Some(_), 0) => Vec::from_iter(gather::speakers(&clues).map(|names| vec![names])),
        (None, 0 | 1) => gather::categories(&story, &clues, outline.people, &draft.categories),
        _ => Vec::new(),
    };
    if ways.is_empty() && draft.categories.is_empty() {
        return Err(ImportFault::NoItems);
    }
    if !draft.categories.is_empty() {
        ways.insert(0, Vec::new());
    }
    let with = |gathered: Vec<DraftCategory>| {
        let mut draft = draft.clone();
        if !gathered.is_empty() {
            draft.assumptions.push(GATHERED.into());
        }
        draft.categories.extend(gathered.into_iter().chain(kinds.clone()));
        categories::tell_apart(&mut draft.categories);
        draft
    };
    Ok(ways.into_iter().map(with).collect())
}

fn load(draft: &Draft, budget: &Budget) -> Result<Resolved, ImportFailure> {
    resolve::load(&draft.text(), budget).map_err(|failure| match failure {
        Failure::Invalid(mut problems) => ImportFault::BadLists { cause: problems.swap_remove(0).message }.into(),
        Failure::Aborted(abort) => abort.into(),
    })
}

fn with_clues(
    mut draft: Draft,
    outline: &Outline,
    attempt: Attempt,
    budget: &Budget,
) -> Result<(Draft, Verdict), ImportFailure> {
    let headings: Vec<String> = draft.categories.iter().map(|category| category.heading.clone()).collect();
    // The reader takes the words of the story to be the puzzle's own. For now, that is all before the first clue.
    let has_marked_clues = outline.has_marked_clues();
    let is_story = |passage: &&Passage| has_marked_clues || matches!(passage.role, Role::Story | Role::Setting);
    let opening = outline.passages.iter().take_while(|passage| passage.role != Role::Clue).take(MOST_OPENING_SENTENCES);
    draft.story = story_of(&opening.filter(is_story).collect::<Vec<_>>());
    let mut resolved = load(&draft, budget)?;
    if attempt.may_have_layout {
        lay_out(&mut draft, outline, &resolved, &headings);
    }
    if draft.layout != Layout::None || draft.categories.len() > headings.len() {
        resolved = load(&draft, budget)?;
    }
    let reader = Reader::new(&resolved, &headings).ok_or(ImportFault::NoItems)?;
    let mut clues: Vec<(&Passage, ParsedClue)> = Vec::new();
    let mut story: Vec<&Passage> = Vec::new();
    for passage in &outline.passages {
        budget.check()?;
        match passage.role {
            Role::Clue => clues.push((passage, reader.parse(&passage.text))),
            Role::Unknown | Role::Setting => match reader.parse(&passage.text) {
                parsed if is_a_clue(&reader, passage, &parsed, has_marked_clues, !clues.is_empty()) => {
                    clues.push((passage, parsed))
                }
                _ => story.push(passage),
            },
            Role::Question if add_questions(&mut draft, &reader, &passage.text) => {}
            Role::Question | Role::Story => story.push(passage),
        }
    }
    let parsed: Vec<&ParsedClue> = clues.iter().map(|(_, parsed)| parsed).collect();
    let Chosen { clues: interpretations, verdict, has_rival, .. } =
        choose(&reader, &resolved.puzzle, &parsed, attempt.most_tried, budget)?;
    for ((passage, _), interpretation) in clues.iter().zip(interpretations) {
        draft.clues.push(clue(passage, interpretation, has_marked_clues));
    }
    if has_rival {
        draft
            .assumptions
            .push("the likeliest reading is the right one, though another gives a different solution".into());
    }
    draft.story = story_of(&story);
    Ok((draft, verdict))
}

fn lay_out(draft: &mut Draft, outline: &Outline, resolved: &Resolved, headings: &[String]) {
    let Some(reader) = Reader::new(resolved, headings) else { return };
    let mut wording = LayoutWords { story: String::new(), clues: Vec::new() };
    let has_marked_clues = outline.has_marked_clues();
    for passage in &outline.passages {
        let may_be_clue =
            passage.role == Role::Clue || (matches!(passage.role, Role::Unknown | Role::Setting) && !has_marked_clues);
        match may_be_clue.then(|| reader.words_round_mentions(&passage.text)).flatten() {
            Some(words) => wording.clues.push(words),
            None => wording.story += &format!(" {}", passage.text.to_lowercase()),
        }
    }
    setting::lay_out(draft, &wording, &reader, &resolved.puzzle);
    categories::tell_apart(&mut draft.categories);
}

/// For a sentence that has no number or bullet.
fn is_a_clue(
    reader: &Reader,
    passage: &Passage,
    sentence: &ParsedClue,
    has_marked_clues: bool,
    follows_clues: bool,
) -> bool {
    let mentions = reader.definite_mentions(sentence);
    let interpretation = reader.interpret(sentence, &Default::default());
    let is_read = interpretation.rule.is_some();
    if mentions == 0 {
        // "The oldest is in the middle", or "Exactly two of them are knights".
        let is_among_clues = follows_clues && !has_marked_clues && passage.role == Role::Unknown;
        let is_read = is_read && (interpretation.is_sure() || follows_clues || !has_marked_clues);
        return sentence.ranks_or_counts() && (is_read || is_among_clues);
    }
    if has_marked_clues && !passage.is_marked {
        (interpretation.is_sure() && sentence.unknown_words().count() <= 1) || (is_read && follows_clues)
    } else {
        is_read || follows_clues || mentions > 1 || sentence.has_speech() || passage.is_marked
    }
}

fn clue(passage: &Passage, interpretation: Interpretation, has_marked_clues: bool) -> DraftClue {
    let Interpretation { rule, doubts, unread } = interpretation;
    let mut assumptions: Vec<String> =
        doubts.iter().filter(|doubt| doubt.is_guess()).map(|doubt| doubt.assumption().to_owned()).collect();
    if rule.is_some() {
        assumptions.extend(unread.iter().map(|sentence| format!("“{sentence}” is ignored")));
    }
    if has_marked_clues && !passage.is_marked {
        assumptions.push("this sentence of the story is taken for a clue".into());
    }
    let understanding = match (&rule, assumptions.is_empty(), unread.is_empty()) {
        (Some(_), true, _) => Understanding::Sure,
        (Some(_), false, _) => Understanding::Assumed,
        (None, _, false) => Understanding::Unread,
        (None, _, true) => Understanding::Flavor,
    };
    DraftClue { text: passage.text.clone(), rule: rule.map(|(text, _)| text), understanding, assumptions }
}

/// "Who has the dog, and who has the fox?" is two questions. Says whether all were understood.
fn add_questions(draft: &mut Draft, reader: &Reader, text: &str) -> bool {
    let text = ["and ", "And ", "So ", "So, ", "Now, "].iter().find_map(|word| text.strip_prefix(word)).unwrap_or(text);
    let mut parts = text.trim_end_matches('?').split(" and wh");
    let first = parts.next().map(str::to_owned);
    let wordings = first
        .into_iter()
        .chain(parts.map(|part| format!("wh{part}")))
        .map(|part| capitalize(part.trim_end_matches(',')) + "?");
    let Some(questions) =
        wordings.map(|wording| Some((reader.question(&wording)?, wording))).collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    for (ask, wording) in questions {
        if draft.questions.iter().all(|(earlier, _)| *earlier != wording) {
            draft.questions.push((wording, ask));
        }
    }
    true
}

fn story_of(passages: &[&Passage]) -> Option<String> {
    let mut story = String::new();
    // A sentence that ends in a colon led to a list, which is no longer in the story.
    for passage in passages.iter().filter(|passage| !passage.text.ends_with(':')) {
        if !story.is_empty() {
            story += if passage.starts_paragraph { "\n\n" } else { " " };
        }
        story += &passage.text;
    }
    (!story.is_empty()).then_some(story)
}
