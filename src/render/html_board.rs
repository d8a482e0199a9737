//! The board of a logic grid on a page: a staircase, a table, or a card for each seat.

use super::board::{asked_categories, seat_direction, shown_items};
use super::cell::{BoardCell, attribute_id};
use super::handout::GivenSeat;
use super::refusal::{RenderRefusal, Unrenderable};
use super::staircase::Staircase;
use crate::base::budget::{Abortable, Budget};
use crate::base::text::{capitalize, printable};
use crate::english::English;
use crate::model::{Attribute, Category, CategoryId, ItemId, Layout, LogicGrid};
use maud::{Markup, html};

/// A bigger staircase gives way to a table.
const MOST_STAIRCASE_CELLS: usize = 10_000;
/// A bigger table is refused, since no browser would make it playable.
const MOST_CELLS: usize = 100_000;

pub struct DrawnBoard {
    pub markup: Markup,
    /// In the order of the markup, which is how the script matches them with their right marks.
    pub cells: Vec<BoardCell>,
}

pub fn draw_board(
    grid: &LogicGrid,
    given_seat: Option<GivenSeat>,
    english: &English,
    budget: &Budget,
) -> Result<DrawnBoard, Unrenderable> {
    let table_cells = grid.people * grid.categories.iter().map(Category::len).sum::<usize>();
    if table_cells > MOST_CELLS {
        return Err(RenderRefusal::BoardTooBig { most_cells: MOST_CELLS }.into());
    }
    // A staircase is about half of a table for each ordinary category.
    let staircase_cells = table_cells * grid.ordinary().count() / 2;

    let mut writer = BoardWriter { grid, given_seat, english, budget, cells: Vec::new() };
    let markup = html! {
        @match grid.layout {
            Layout::None if staircase_cells <= MOST_STAIRCASE_CELLS => { (writer.staircase()?) }
            Layout::None | Layout::Row => { (writer.table()?) }
            Layout::Floors => {
                div.seats.storeys { (writer.seat_cards()?) }
            }
            Layout::Circle => {
                (round_table(grid))
                div.seats { (writer.seat_cards()?) }
            }
            Layout::Grid { columns, .. } => {
                div.scroll {
                    div.seats.floor style={ "--columns: " (columns) } { (writer.seat_cards()?) }
                }
            }
        }
        p.how {
            "Click or tap a cell once for no, and twice for yes. With a keyboard: arrows to move, then Y, N or Delete."
        }
    };
    Ok(DrawnBoard { markup, cells: writer.cells })
}

/// A picture of the numbered seats.
fn round_table(grid: &LogicGrid) -> Markup {
    /// How far the middle of a seat is from that of the table.
    const SEAT_DISTANCE: f32 = 63.0;
    /// The gap between a seat and the table.
    const CLEARANCE: f32 = 5.0;
    let seat_radius = (150.0 / grid.people as f32).min(13.0);
    html! {
        svg.round viewBox="-80 -80 160 160" role="img" aria-label="The seats from above, in order anticlockwise" {
            circle.top r=(SEAT_DISTANCE - CLEARANCE - seat_radius) {}
            @for seat in 0..grid.people {
                @let (x, y) = seat_direction(grid, seat);
                g transform=(format!("translate({:.1} {:.1})", SEAT_DISTANCE * x, SEAT_DISTANCE * y)) {
                    circle r=(seat_radius) {}
                    text font-size=(seat_radius) { (seat + 1) }
                }
            }
        }
    }
}

/// What a cell shows until it is marked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CellFace {
    /// Nothing, since the headings of its row and column say what it is.
    Blank,
    ItemLabel,
}

struct BoardWriter<'a> {
    grid: &'a LogicGrid,
    given_seat: Option<GivenSeat>,
    english: &'a English<'a>,
    budget: &'a Budget,
    /// The cells written so far.
    cells: Vec<BoardCell>,
}

impl BoardWriter<'_> {
    /// A column for each person, and a row for each category.
    fn table(&mut self) -> Abortable<Markup> {
        let people = self.people();
        Ok(html! {
            div.scroll {
                table.houses {
                    thead {
                        tr {
                            td {}
                            @for &who in &people {
                                th scope="col" { (self.label(who)) }
                            }
                        }
                    }
                    tbody {
                        @for category in asked_categories(self.grid) {
                            tr {
                                th scope="row" { span { (self.heading(category)) } }
                                @for &who in &people {
                                    td { (self.choices(who, category)?) }
                                }
                            }
                        }
                    }
                }
            }
        })
    }

    fn seat_cards(&mut self) -> Abortable<Markup> {
        let categories = asked_categories(self.grid);
        let mut seats = self.people();
        if self.grid.layout == Layout::Floors {
            seats.reverse();
        }
        Ok(html! {
            @for seat in seats {
                @let label = self.label(seat);
                div.seat role="group" aria-label=(label) {
                    h3 { (label) }
                    @for &category in &categories {
                        (self.choices(seat, category)?)
                    }
                }
            }
        })
    }

    /// A cell for each item of a category that someone might have.
    fn choices(&mut self, who: Attribute, category: CategoryId) -> Abortable<Markup> {
        Ok(html! {
            div.choices {
                @for item in shown_items(self.grid, category) {
                    (self.cell(BoardCell { who, item }, CellFace::ItemLabel)?)
                }
            }
        })
    }

    fn staircase(&mut self) -> Abortable<Markup> {
        let staircase = Staircase::new(self.grid);
        Ok(html! {
            div.scroll {
                table.staircase {
                    (self.staircase_headings(&staircase.across))
                    @for (stair, &category) in staircase.down.iter().enumerate() {
                        (self.stair(category, staircase.met_by(stair))?)
                    }
                }
            }
        })
    }

    /// The names of the categories, and under them their items. A role's one item is labelled with the role's name.
    fn staircase_headings(&self, across: &[CategoryId]) -> Markup {
        html! {
            thead {
                tr {
                    td colspan="2" rowspan="2" {}
                    @for &category in across {
                        th.group scope="colgroup" colspan=(shown_items(self.grid, category).len()) {
                            @if !self.grid.categories[category].is_role {
                                span { (self.heading(category)) }
                            }
                        }
                    }
                }
                tr {
                    @for item in self.items_of(across) {
                        th.upright.first[item.index == 0] scope="col" { span { (self.label(item.into())) } }
                    }
                }
            }
        }
    }

    /// The rows in which one category down the side meets some of those across.
    fn stair(&mut self, category: CategoryId, across: &[CategoryId]) -> Abortable<Markup> {
        let columns = self.items_of(across);
        Ok(html! {
            tbody {
                @for who in shown_items(self.grid, category) {
                    tr {
                        @if who.index == 0 {
                            th.group.upright scope="rowgroup" rowspan=(self.grid.people) {
                                span { (self.heading(category)) }
                            }
                        }
                        th scope="row" { (self.label(who.into())) }
                        @for &item in &columns {
                            td.first[item.index == 0] {
                                (self.cell(BoardCell { who: who.into(), item }, CellFace::Blank)?)
                            }
                        }
                    }
                }
            }
        })
    }

    fn cell(&mut self, cell: BoardCell, face: CellFace) -> Abortable<Markup> {
        self.budget.check()?;
        self.cells.push(cell);
        let is_given = self.given_seat == Some(GivenSeat { who: cell.item, seat: cell.who.index });
        let item = Attribute::from(cell.item);
        let item_label = self.label(item);
        Ok(html! {
            button.cell type="button" tabindex="-1" dir="auto"
                data-who=(attribute_id(self.grid, cell.who))
                data-item=(attribute_id(self.grid, item))
                data-most=(self.grid.times(item).most)
                data-given[is_given]
                aria-label={ (self.label(cell.who)) " and " (item_label) }
            {
                @if face == CellFace::ItemLabel { (item_label) }
            }
        })
    }

    /// Each person, by their position, or with no layout by their name.
    fn people(&self) -> Vec<Attribute> {
        let axis = self.grid.row_axis();
        (0..self.grid.people).map(|index| axis.at(index)).collect()
    }

    fn items_of(&self, categories: &[CategoryId]) -> Vec<ItemId> {
        categories.iter().flat_map(|&category| shown_items(self.grid, category)).collect()
    }

    fn heading(&self, category: CategoryId) -> String {
        printable(&capitalize(&self.english.category_noun(category))).into_owned()
    }

    /// A role's "yes" goes by the name of the role, and a place by a phrase such as "House 1".
    fn label(&self, attribute: Attribute) -> String {
        match attribute.item() {
            Some(item) if self.grid.categories[item.category].is_role => self.heading(item.category),
            Some(item) if !self.english.is_places(item.category) => printable(self.grid.label(item)).into_owned(),
            _ => printable(&capitalize(&self.english.landmark(attribute))).into_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::testing::{assert_stops_at_check, without_clues};

    #[test]
    fn the_budget_is_checked_for_each_cell_of_any_board() {
        for layout in ["none", "row", "circle"] {
            for (people, categories) in [(10, 6), (64, 20)] {
                let puzzle = without_clues(layout, people, categories).puzzle;
                let english = English::new(&puzzle);
                assert_stops_at_check(600, |budget| draw_board(puzzle.logic_grid(), None, &english, budget));
            }
        }
    }
}
