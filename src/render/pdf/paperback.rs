//! The interior of a paperback: its parts in order, each starting on a right-hand page, and the numbers that tie them.
//!
//! The *body* is all that follows the contents. It is laid out first, so that the contents know where things are.

use super::answers::{RunningOrder, lay_out_answers, lay_out_explanations};
use super::contents::{ContentsLine, lay_out_contents};
use super::design::{PageDesign, is_right_hand};
use super::error::TypesetResult;
use super::example::lay_out_example;
use super::front_pages::{chapter_page, copyright_page, dedication_page, notes_page, title_page};
use super::graded_hints::{hints_for, lay_out_hints};
use super::graphic::PageContent;
use super::margin_text::{foot, references, running_head};
use super::pages::Pages;
use super::paint::LaidOut;
use super::puzzle_page::lay_out_puzzle;
use super::settings::{BookSettings, Edition};
use super::style::TextStyle;
use super::typesetter::Typesetter;
use super::words::{PuzzleWords, Voice};
use crate::render::handout::Handout;
use crate::render::refusal::Unrenderable;

const FRONT_MATTER: &str = "the title, the author or the front matter";

pub fn lay_out_paperback(
    typesetter: &Typesetter,
    handouts: &[&Handout],
    settings: &BookSettings,
    title: &str,
) -> Result<LaidOut, Unrenderable> {
    let mut sorted = handouts.to_vec();
    sorted.sort_by_key(|handout| (handout.grade.is_none(), handout.grade, handout.score));
    let mut order = RunningOrder { puzzles: Vec::new(), is_numbered: true };
    for handout in sorted {
        typesetter.budget.check()?;
        order.puzzles.push(PuzzleWords::new(handout));
    }

    // The inside margin depends on the number of pages, which depends on the margin. It only ever grows, so this ends.
    let mut page_count = handouts.len();
    loop {
        let design = PageDesign::new(settings, page_count);
        let blank = Pages::new(typesetter, design, Voice::of_book(handouts));
        let pages = Paperback { blank, order: &order, settings, title }.lay_out()?;
        page_count = page_count.max(pages.len());
        if PageDesign::new(settings, page_count) == design {
            return Ok(LaidOut { pages, design });
        }
    }
}

/// What a page has in its margins.
enum PageDress {
    /// Nothing: it is blank, or for display.
    Bare,
    /// Only its number, at the foot.
    Opening,
    /// A running head. On the right that is this name of its part, and on the left the book's title.
    Running(String),
}

/// Pages in order, of which the first is a right-hand one.
#[derive(Default)]
struct Gathering {
    pages: Vec<(PageContent, PageDress)>,
    contents: Vec<ContentsLine>,
}

impl Gathering {
    fn is_next_on_right(&self) -> bool {
        is_right_hand(self.pages.len())
    }

    fn finish_leaf(&mut self) {
        if !self.is_next_on_right() {
            self.add_bare(vec![PageContent::new()]);
        }
    }

    fn add_bare(&mut self, pages: Vec<PageContent>) {
        self.pages.extend(pages.into_iter().map(|page| (page, PageDress::Bare)));
    }

    fn add_running(&mut self, part: &str, pages: Vec<PageContent>) {
        self.pages.extend(pages.into_iter().map(|page| (page, PageDress::Running(part.to_owned()))));
    }

    /// Adds a part from the next right-hand page, and returns the index of that.
    fn add_part(&mut self, name: &str, pages: Vec<PageContent>) -> usize {
        self.finish_leaf();
        let start = self.pages.len();
        self.contents.push(ContentsLine { title: name.to_owned(), number: None, page: start });
        self.add_running(name, pages);
        self.pages[start].1 = PageDress::Opening;
        start
    }
}

/// The indices of the pages of the body that have to do with one puzzle.
struct PuzzlePlaces {
    last_page: usize,
    hints: Vec<usize>,
    answer: Option<usize>,
}

struct Paperback<'a> {
    /// A page with nothing on it, from which each part starts.
    blank: Pages<'a>,
    order: &'a RunningOrder<'a>,
    settings: &'a BookSettings,
    title: &'a str,
}

impl<'a> Paperback<'a> {
    fn lay_out(&self) -> Result<Vec<PageContent>, Unrenderable> {
        let mut body = Gathering::default();
        self.add_introductions(&mut body).map_err(|error| error.within(FRONT_MATTER))?;
        let mut places = self.add_chapters(&mut body)?;
        self.add_back(&mut body, &mut places)?;
        body.finish_leaf();
        self.bind(body, &places).map_err(|error| error.within(FRONT_MATTER))
    }

    /// The name of a part, and a page with that for its heading.
    fn opened(&self, message: &str) -> TypesetResult<(String, Pages<'a>)> {
        let name = self.blank.voice.say(message);
        let mut pages = self.blank.fresh();
        pages.opening(&name)?;
        Ok((name, pages))
    }

    fn add_introductions(&self, body: &mut Gathering) -> TypesetResult<()> {
        let own = &self.settings.front_matter;
        let style = TextStyle::plain(self.blank.design.body_size());
        if let Some(introduction) = &own.introduction {
            let (name, mut pages) = self.opened("print-introduction")?;
            pages.prose(introduction, style)?;
            body.add_part(&name, pages.finish());
        }
        let (name, mut pages) = self.opened("print-how-to-play")?;
        let rules = own.how_to_play.clone().unwrap_or_else(|| pages.voice.say("print-how-to-play-text"));
        // Smaller type is used only if that gets it all onto one page.
        let mut chosen = style;
        for style in pages.design.body_sizes.map(TextStyle::plain) {
            let height = pages.height_of(|pages| {
                pages.prose(&rules, style)?;
                lay_out_example(pages, style)
            })?;
            if height <= pages.room() {
                chosen = style;
                break;
            }
        }
        pages.prose(&rules, chosen)?;
        pages.keep_together(pages.height_of(|pages| lay_out_example(pages, chosen))?);
        lay_out_example(&mut pages, chosen)?;
        body.add_part(&name, pages.finish());
        Ok(())
    }

    fn add_chapters(&self, body: &mut Gathering) -> Result<Vec<PuzzlePlaces>, Unrenderable> {
        let voice = self.blank.voice;
        let mut places = Vec::new();
        for chapter in self.order.puzzles.chunk_by(|one, next| one.handout.grade == next.handout.grade) {
            let grade = chapter[0].handout.grade;
            let name = grade.map_or_else(|| voice.say("print-chapter-ungraded"), |grade| voice.grade(grade));
            let opening = chapter_page(&self.blank, &name, grade, places.len()..places.len() + chapter.len());
            body.add_part(&name, opening.map_err(|error| error.within("a heading"))?);
            for words in chapter {
                let added = self.add_puzzle(body, &name, words, places.len() + 1);
                added.map_err(|error| error.within(&words.handout.name))?;
                places.push(PuzzlePlaces { last_page: body.pages.len() - 1, hints: Vec::new(), answer: None });
            }
        }
        Ok(places)
    }

    fn add_puzzle(
        &self,
        body: &mut Gathering,
        chapter: &str,
        words: &PuzzleWords<'a>,
        number: usize,
    ) -> TypesetResult<()> {
        let pages = lay_out_puzzle(&self.blank, words, Some(number), Edition::Paperback)?;
        if pages.len() > 1 && body.is_next_on_right() {
            body.add_running(chapter, notes_page(&self.blank)?);
        }
        body.contents.push(ContentsLine { title: words.title(None), number: Some(number), page: body.pages.len() });
        body.add_running(chapter, pages);
        Ok(())
    }

    /// Adds the hints, the answers and the explanations, or those of them that the book has.
    fn add_back(&self, body: &mut Gathering, places: &mut [PuzzlePlaces]) -> Result<(), Unrenderable> {
        let opened = |message| self.opened(message).map_err(|error| error.within("a heading"));
        let mut hints = Vec::new();
        for words in &self.order.puzzles {
            self.blank.typesetter.budget.check()?;
            hints.push(hints_for(words));
        }
        if hints.iter().any(|own| !own.is_empty()) {
            let (name, mut pages) = opened("print-hints")?;
            let found = lay_out_hints(&mut pages, &self.order.puzzles, &hints)?;
            let start = body.add_part(&name, pages.finish());
            for (place, own) in places.iter_mut().zip(found) {
                place.hints = own.into_iter().map(|page| start + page).collect();
            }
        }
        if !self.settings.omits_answers && !places.is_empty() {
            let (name, mut pages) = opened("print-answers")?;
            let found = lay_out_answers(&mut pages, self.order)?;
            let start = body.add_part(&name, pages.finish());
            for (place, page) in places.iter_mut().zip(found) {
                place.answer = Some(start + page);
            }
        }
        if self.order.has_explanations() {
            let (name, mut pages) = opened("print-explanations")?;
            lay_out_explanations(&mut pages, self.order)?;
            body.add_part(&name, pages.finish());
        }
        Ok(())
    }

    /// The pages up to the end of the contents. There is an even number of them.
    fn front(&self, contents: &[ContentsLine]) -> TypesetResult<Gathering> {
        let blank = &self.blank;
        let mut front = Gathering::default();
        front.add_bare(title_page(blank, self.title, self.settings, self.order.puzzles.len())?);
        front.add_bare(copyright_page(blank, self.title, self.settings)?);
        front.finish_leaf();
        if let Some(dedication) = &self.settings.front_matter.dedication {
            front.add_bare(dedication_page(blank, dedication)?);
            front.finish_leaf();
        }
        let length = lay_out_contents(blank, contents, 0)?.len().next_multiple_of(2);
        front.add_part(
            &blank.voice.say("print-contents"),
            lay_out_contents(blank, contents, front.pages.len() + length)?,
        );
        front.finish_leaf();
        Ok(front)
    }

    /// Puts the front before the body, and writes in the margins now that every page has its number.
    fn bind(&self, mut body: Gathering, places: &[PuzzlePlaces]) -> TypesetResult<Vec<PageContent>> {
        let front = self.front(&body.contents)?;
        let number_of = |page: usize| front.pages.len() + page + 1;
        for (place, words) in places.iter().zip(&self.order.puzzles) {
            let hints: Vec<usize> = place.hints.iter().copied().map(number_of).collect();
            let blank = Pages::new(self.blank.typesetter, self.blank.design, words.voice);
            body.pages[place.last_page].0.extend(references(&blank, &hints, place.answer.map(number_of))?);
        }
        let mut pages = Vec::new();
        for (index, (content, dress)) in front.pages.into_iter().chain(body.pages).enumerate() {
            let margins = match &dress {
                PageDress::Bare => PageContent::new(),
                PageDress::Opening => foot(&self.blank, index, None)?,
                PageDress::Running(part) if is_right_hand(index) => running_head(&self.blank, index, part)?,
                PageDress::Running(_) => running_head(&self.blank, index, self.title)?,
            };
            pages.push(content.into_iter().chain(margins).collect());
        }
        Ok(pages)
    }
}
