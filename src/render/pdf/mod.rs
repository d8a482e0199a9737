//! A book of puzzles: a page each, and the answers at the back.

mod fonts;
mod grids;
mod pages;
mod paint;

use fonts::Fonts;
pub use pages::Paper;

use super::{Handout, Unrenderable};
use crate::base::number;
use crate::base::text::{capitalize, list, paragraphs};
use crate::english::English;
use crate::model::Solution;
use crate::solve::Verdict;
use pages::{Pages, Style};

pub struct BookSettings {
    pub paper: Paper,
    pub has_answers: bool,
    pub title: Option<String>,
    /// Font files to use before the built-in fonts. Each has passed `is_font`.
    pub fonts: Vec<std::sync::Arc<Vec<u8>>>,
}

/// Type sizes to try in turn, to get a puzzle and its grid onto one page.
const SIZES: [f32; 3] = [11.0, 10.0, 9.0];

pub fn is_font(file: &[u8]) -> bool {
    Fonts::new(&[file.to_vec()]).is_ok()
}

pub fn book(
    handouts: &[&Handout],
    options: &BookSettings,
    budget: &crate::base::budget::Budget,
) -> Result<Vec<u8>, Unrenderable> {
    budget.check()?;
    let files: Vec<Vec<u8>> = options.fonts.iter().map(|file| file.to_vec()).collect();
    let fonts = &Fonts::new(&files).expect("each file has passed `is_font`");
    let mut book = Pages::new(fonts, options.paper);
    let heading = |index: usize| {
        if handouts.len() > 1 {
            format!("{}. {}", index + 1, handouts[index].title())
        } else {
            handouts[index].title().to_owned()
        }
    };
    for (index, handout) in handouts.iter().enumerate() {
        let set = |size: f32| {
            let mut pages = Pages::new(fonts, options.paper);
            puzzle(&mut pages, handout, &heading(index), size);
            pages
        };
        book.append(SIZES.into_iter().map(set).find(|pages| pages.len() == 1).unwrap_or_else(|| set(SIZES[1])));
        fonts.check(&handout.name)?;
    }
    if options.has_answers || handouts.iter().any(|handout| !handout.steps.is_empty()) {
        book.turn();
        book.paragraph(if options.has_answers { "Answers" } else { "Explanations" }, Style::bold(18.0), 0.0);
        for (index, handout) in handouts.iter().enumerate() {
            answer(&mut book, handout, &heading(index), options.has_answers);
            fonts.check(&handout.name)?;
        }
    }
    book.number(options.title.as_deref());
    fonts.check("the title")?;
    let title =
        options.title.as_deref().or(handouts.first().filter(|_| handouts.len() == 1).map(|handout| handout.title()));
    paint::pdf(&book, title.unwrap_or("Logic puzzles"))
}

fn puzzle(pages: &mut Pages, handout: &Handout, heading: &str, size: f32) {
    let (puzzle, english, body) = (&handout.puzzle, English::new(&handout.puzzle), Style::plain(size));
    pages.turn();
    pages.paragraph(heading, Style::bold(size * 1.7), 0.0);
    let byline: Vec<String> =
        handout.grade.map(|grade| capitalize(grade.name())).into_iter().chain(handout.credit()).collect();
    pages.paragraph(&byline.join("  ·  "), body.faint(), 0.0);
    pages.rule();
    for paragraph in puzzle.story.iter().flat_map(|story| paragraphs(story)) {
        pages.paragraph(&paragraph, body, 0.0);
        pages.skip(size * 0.4);
    }
    pages.paragraph(&handout.notes(&english).join(" "), body, 0.0);
    pages.skip(size * 0.7);
    let indent = pages.fonts.width(&format!("{}.  ", puzzle.clues.len()), body);
    for clue in puzzle.clue_ids() {
        pages.item(&format!("{}.", clue.number()), &english.clue(clue), body, indent);
        pages.skip(size * 0.2);
    }
    pages.skip(size * 0.6);
    for question in &puzzle.questions {
        pages.paragraph(&format!("{}   ________________", question.wording), Style::bold(size), 0.0);
        pages.skip(size * 0.4);
    }
    pages.skip(size * 0.8);
    if puzzle.is_guess() {
        let guesses =
            puzzle.guesses().iter().map(|guess| vec![guess.name.clone(), number::show(guess.value), String::new()]);
        pages.table(
            &[vec!["Name".into(), "Guess".into(), "Your working".into()]]
                .into_iter()
                .chain(guesses)
                .collect::<Vec<_>>(),
            body,
            26.0,
        );
        pages.answer_box("The number:", Style::bold(size));
    } else {
        grids::blank(pages, handout, &english);
    }
}

fn answer(pages: &mut Pages, handout: &Handout, heading: &str, shows_answers: bool) {
    let (Handout { puzzle, outcome, .. }, english, body) = (handout, English::new(&handout.puzzle), Style::plain(9.0));
    pages.skip(14.0);
    pages.need((60.0 + 15.0 * puzzle.people() as f32).min(300.0));
    pages.paragraph(heading, Style::bold(12.0), 0.0);
    pages.skip(3.0);
    if shows_answers {
        match (outcome.verdict, outcome.solutions.len()) {
            (Verdict::None, _) => pages.paragraph("This puzzle has no solution.", body, 0.0),
            (_, 2..) => pages.paragraph("More than one arrangement fits the clues. This is one of them.", body, 0.0),
            _ => {}
        }
        if let Some(solution) = outcome.solutions.first() {
            let rows = if let Solution::Grid(_) = solution {
                grids::summary(handout, &english, Some(solution))
            } else {
                Vec::new()
            };
            if rows.is_empty() || !pages.suits_table(&rows) {
                english.solution(solution).iter().for_each(|sentence| pages.paragraph(sentence, body, 0.0));
            } else {
                pages.table(&rows, body, 0.0);
            }
            pages.skip(4.0);
        }
        for (question, answers) in
            puzzle.questions.iter().zip(&outcome.answers).filter(|(_, answers)| !answers.values.is_empty())
        {
            let values: Vec<String> = answers.values.iter().map(|answer| puzzle.show_answer(answer)).collect();
            pages.paragraph(&format!("{} {}", question.wording, list(&values, "or")), Style::bold(9.0), 0.0);
        }
    }
    pages.skip(4.0);
    for (index, step) in handout.steps.iter().enumerate() {
        for (line, (depth, text)) in step.lines(&english).iter().enumerate() {
            let lead = if line == 0 {
                format!("{}.", index + 1)
            } else if *depth > 0 {
                "–".into()
            } else {
                String::new()
            };
            pages.item(&lead, text, body, 24.0 + 14.0 * *depth as f32);
        }
        pages.skip(2.0);
    }
}
