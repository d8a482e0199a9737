//! Loose sheets: each puzzle from the top of a page, then the answers on pages of their own, and a foot for every page.

use super::answers::{RunningOrder, lay_out_answers, lay_out_explanations};
use super::design::PageDesign;
use super::margin_text::foot;
use super::pages::Pages;
use super::paint::LaidOut;
use super::puzzle_page::lay_out_puzzle;
use super::settings::BookSettings;
use super::typesetter::Typesetter;
use super::words::{PuzzleWords, Voice};
use crate::render::handout::Handout;
use crate::render::refusal::Unrenderable;

pub fn lay_out_sheets(
    typesetter: &Typesetter,
    handouts: &[&Handout],
    settings: &BookSettings,
) -> Result<LaidOut, Unrenderable> {
    let design = PageDesign::new(settings, handouts.len());
    let blank = Pages::new(typesetter, design, Voice::of_book(handouts));
    let mut order = RunningOrder { puzzles: Vec::new(), is_numbered: handouts.len() > 1 };
    let mut pages = Vec::new();
    for (index, handout) in handouts.iter().enumerate() {
        let words = PuzzleWords::new(handout);
        let laid_out = lay_out_puzzle(&blank, &words, order.number(index), settings.edition);
        pages.extend(laid_out.map_err(|error| error.within(&handout.name))?);
        order.puzzles.push(words);
    }
    let opened = |message: &str| -> Result<Pages, Unrenderable> {
        let mut part = blank.fresh();
        part.opening(&blank.voice.say(message)).map_err(|error| error.within("a heading"))?;
        Ok(part)
    };
    if !settings.omits_answers {
        let mut answers = opened("print-answers")?;
        lay_out_answers(&mut answers, &order)?;
        pages.extend(answers.finish());
    }
    if order.has_explanations() {
        let mut explanations = opened("print-explanations")?;
        lay_out_explanations(&mut explanations, &order)?;
        pages.extend(explanations.finish());
    }
    if pages.is_empty() {
        pages.push(Vec::new());
    }
    for (index, page) in pages.iter_mut().enumerate() {
        page.extend(foot(&blank, index, settings.given_title()).map_err(|error| error.within("the title"))?);
    }
    Ok(LaidOut { pages, design })
}
