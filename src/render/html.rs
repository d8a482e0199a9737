//! One self-contained page. maud escapes all that an author wrote; the script and style are fixed text.

use super::secret::{self, Cell, id};
use super::staircase::Staircase;
use super::{Handout, Unrenderable};
use crate::base::budget::Budget;
use crate::base::number;
use crate::base::text::{capitalize, fingerprint, paragraphs, printable};
use crate::english::English;
use crate::model::Attribute;
use crate::model::CategoryId;
use crate::model::{Ask, ItemId, Layout, Puzzle};
use maud::{DOCTYPE, Markup, PreEscaped, html};

const SCRIPT: &str = include_str!("../../web/page.js");
const STYLE: &str = include_str!("../../web/page.css");
/// A bigger staircase gives way to a table, and a bigger table is refused: no browser would make it playable.
const MOST_STAIRCASE_CELLS: usize = 10_000;
const MOST_CELLS: usize = 100_000;

struct Page<'a> {
    handout: &'a Handout,
    puzzle: &'a Puzzle,
    english: English<'a>,
    /// The cells drawn so far, in the order of the page.
    cells: Vec<Cell>,
}

pub fn page(handout: &Handout, budget: &Budget) -> Result<String, Unrenderable> {
    let puzzle = &handout.puzzle;
    if puzzle.people() * puzzle.categories().iter().map(|category| category.len()).sum::<usize>() > MOST_CELLS {
        return Err(Unrenderable::refused(
            "this puzzle's board would have more than 100,000 cells".into(),
            "make it smaller, or render it as a PDF".into(),
        ));
    }
    let mut page = Page { handout, puzzle, english: English::new(puzzle), cells: Vec::new() };
    let board = page.board();
    let (secret, english) = (secret::secret(handout, &page.cells, budget)?, &page.english);
    let markup = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";
                title { (printable(handout.title())) }
                style { (PreEscaped(STYLE)) }
            }
            body { main data-key=(progress_key(puzzle)) data-secret=(secret) {
                header {
                    h1 dir="auto" { (printable(handout.title())) }
                    p.byline {
                        @if let Some(grade) = handout.grade { span.grade { (capitalize(grade.name())) } }
                        (printable(&handout.credit().join(" · ")))
                    }
                    @for paragraph in puzzle.story.iter().flat_map(|story| paragraphs(story)) { p dir="auto" { (paragraph) } }
                    @for note in handout.notes(english) { p.note { (printable(&note)) } }
                }
                section.clues aria-labelledby="clues" {
                    h2 #clues { "Clues" }
                    ol { @for clue in puzzle.clue_ids() {
                        li { button.clue type="button" aria-pressed="false" dir="auto" title="Strike out this clue" { (printable(&english.clue(clue))) } }
                    } }
                    (page.questions())
                }
                section.play aria-label="Board" {
                    (board)
                    @if !puzzle.is_guess() {
                        p.how { "Click or tap a cell once for no, and twice for yes. With a keyboard: arrows to move, then Y, N or Delete." }
                    }
                    noscript { p { "Marking the board needs JavaScript. The page can be printed as it is." } }
                    div.controls {
                        div #status role="status" aria-live="polite" {}
                        div.buttons {
                            button #undo type="button" { "Undo" }
                            button #check type="button" { "Any mistakes?" }
                            button #hint type="button" { "Hint" }
                            button #reset type="button" { "Start again" }
                        }
                    }
                }
            } script type="module" { (PreEscaped(SCRIPT)) } }
        }
    };
    Ok(markup.into_string() + "\n")
}

/// Saved progress is found again by this, so it must stay the same for the same puzzle in every release. It therefore
/// rests only on what the author wrote.
fn progress_key(puzzle: &Puzzle) -> String {
    let categories =
        puzzle.categories().iter().flat_map(|category| [&category.name].into_iter().chain(&category.labels)).cloned();
    let guesses = puzzle.guesses().iter().map(|guess| format!("{}={}", guess.name, number::show(guess.value)));
    let parts = [puzzle.layout().name().to_owned(), puzzle.title.clone().unwrap_or_default()]
        .into_iter()
        .chain(categories)
        .chain(guesses);
    format!(
        "puzzle:v1:{:016x}",
        fingerprint(&parts.chain(puzzle.clues.iter().map(|clue| clue.rule.clone())).collect::<Vec<_>>().join("\n"))
    )
}

impl Page<'_> {
    fn board(&mut self) -> Markup {
        let puzzle = self.puzzle;
        let cells = || {
            (puzzle.people() * puzzle.logic_grid().ordinary().count())
                * puzzle.categories().iter().map(|category| category.len()).sum::<usize>()
                / 2
        };
        match puzzle.layout() {
            _ if puzzle.is_guess() => self.guesses(),
            Layout::None if cells() <= MOST_STAIRCASE_CELLS => self.staircase(),
            Layout::None | Layout::Row => self.table(),
            Layout::Circle => html! { (self.round_table()) div.seats { (self.seats()) } },
            Layout::Grid { columns, .. } => {
                html! { div.scroll { div.seats.floor style={ "--columns: " (columns) } { (self.seats()) } } }
            }
        }
    }

    fn heading(&self, category: CategoryId) -> String {
        printable(&capitalize(&self.english.category_noun(category))).into_owned()
    }

    fn label(&self, attribute: impl Into<Attribute>) -> String {
        let attribute = attribute.into();
        match attribute.item() {
            Some(item) if self.puzzle.category(item.category).is_role => self.heading(item.category),
            Some(item) if !self.english.is_places(item.category) => printable(self.puzzle.label(item)).into_owned(),
            _ => printable(&capitalize(&self.english.landmark(attribute))).into_owned(),
        }
    }

    /// A column's person: a position, or with no layout a name.
    fn column(&self, index: usize) -> Attribute {
        self.puzzle.logic_grid().row_axis().at(index)
    }

    fn cell(&mut self, who: Attribute, item: ItemId, shows_label: bool) -> Markup {
        self.cells.push((who, item));
        let category = &self.puzzle.categories()[item.category];
        let is_given = self.handout.seated() == Some((item, who.index));
        html! {
            button.cell type="button" tabindex="-1" dir="auto" data-who=(id(self.puzzle, who)) data-item=(id(self.puzzle, item.into())) data-most=(category.times[item.index].most)
                data-given[is_given] aria-label={ (self.label(who)) " and " (self.label(item)) } {
                @if shows_label { (self.label(item)) }
            }
        }
    }

    fn choices(&mut self, who: Attribute, category: CategoryId) -> Markup {
        html! { div.choices { @for item in self.handout.lines(category) { (self.cell(who, item, true)) } } }
    }

    fn table(&mut self) -> Markup {
        let people = 0..self.puzzle.people();
        html! { div.scroll { table.houses {
            thead { tr { td {} @for column in people.clone() { th scope="col" { (self.label(self.column(column))) } } } }
            tbody { @for category in self.handout.asked() { tr {
                th scope="row" { span { (self.heading(category)) } }
                @for column in people.clone() { td { (self.choices(self.column(column), category)) } }
            } } }
        } } }
    }

    fn seats(&mut self) -> Markup {
        html! { @for seat in 0..self.puzzle.people() {
            div.seat role="group" aria-label=(self.label(self.column(seat))) {
                h3 { (self.label(self.column(seat))) }
                @for category in self.handout.asked() { (self.choices(self.column(seat), category)) }
            }
        } }
    }

    fn round_table(&self) -> Markup {
        let size = (150.0 / self.puzzle.people() as f32).min(13.0);
        html! { svg.round viewBox="-80 -80 160 160" role="img" aria-label="The seats from above, in order anticlockwise" {
            circle.top r=(58.0 - size) {}
            @for seat in 0..self.puzzle.people() {
                @let (x, y) = self.handout.seat_point(seat);
                g transform=(format!("translate({:.1} {:.1})", 63.0 * x, 63.0 * y)) {
                    circle r=(size) {}
                    text font-size=(size) { (seat + 1) }
                }
            }
        } }
    }

    fn staircase(&mut self) -> Markup {
        let (stairs, handout) = (Staircase::new(self.puzzle), self.handout);
        html! { div.scroll { table.staircase {
            thead {
                tr { td colspan="2" rowspan="2" {} @for &category in &stairs.across {
                    th.group scope="colgroup" colspan=(handout.lines(category).count()) { @if !self.puzzle.categories()[category].is_role { span { (self.heading(category)) } } }
                } }
                tr { @for item in stairs.across.iter().flat_map(|&category| handout.lines(category)) {
                    th.upright.first[item.index == 0] scope="col" { span { (self.label(item)) } }
                } }
            }
            @for (step, &category) in stairs.down.iter().enumerate() { tbody { @for who in handout.lines(category) { tr {
                @if who.index == 0 { th.group.upright scope="rowgroup" rowspan=(self.puzzle.people()) { span { (self.heading(category)) } } }
                th scope="row" { (self.label(who)) }
                @for item in stairs.across[..stairs.reach(step)].iter().flat_map(|&category| handout.lines(category)) {
                    td.first[item.index == 0] { (self.cell(who.into(), item, false)) }
                }
            } } } }
        } } }
    }

    /// The question that a guess puzzle's box answers.
    fn asks_for_number(ask: &Ask) -> bool {
        *ask == Ask::Number(crate::model::Quantity::Answer)
    }

    fn guesses(&self) -> Markup {
        let question = self.puzzle.questions.iter().position(|question| Self::asks_for_number(&question.ask));
        html! {
            table.guesses { tbody { @for guess in self.puzzle.guesses() {
                tr { th scope="row" { (printable(&guess.name)) } td { (number::show(guess.value)) } }
            } } }
            label.number {
                (question.map_or("What is the number?".into(), |index| printable(&self.puzzle.questions[index].wording)))
                input #number type="text" inputmode="decimal" autocomplete="off" data-question=[question];
            }
        }
    }

    fn questions(&self) -> Markup {
        let boxed = self.puzzle.questions.iter().position(|question| Self::asks_for_number(&question.ask));
        let questions: Vec<_> =
            self.puzzle.questions.iter().enumerate().filter(|(index, _)| Some(*index) != boxed).collect();
        html! { @if !questions.is_empty() {
            h2 { @if questions.len() == 1 { "Question" } @else { "Questions" } }
            @for (index, question) in questions { label.question {
                span dir="auto" { (printable(&question.wording)) }
                @match &question.ask {
                    Ask::Number(_) => { input type="text" autocomplete="off" data-question=(index); }
                    Ask::Truth(_) => { select data-question=(index) { option {} option { "yes" } option { "no" } } }
                    Ask::Item(category, _) => {
                        select data-question=(index) { option {} @for label in &self.puzzle.categories()[*category].labels { option value=(printable(label)) { (printable(label)) } } }
                    }
                }
            } }
        } }
    }
}
