//! A question for a puzzle whose theme has none.

use crate::base::random::Random;
use crate::english::English;
use crate::generate::sketch::new_question;
use crate::model::{
    Ask, CategoryId, Direction, ItemId, LogicGrid, Person, Puzzle, Quantity, Question, Relation, Statement,
};

pub fn draw(puzzle: &Puzzle, grid: &LogicGrid, random: &mut Random) -> Question {
    let ask = draw_ask(grid, random);
    new_question(English::new(puzzle).question(&ask), ask)
}

/// The first of these that the grid allows: who has some item; what someone has; where someone is.
fn draw_ask(grid: &LogicGrid, random: &mut Random) -> Ask {
    let is_order = |category: CategoryId| Some(category) == grid.order;
    let names = grid.ordinary().find(|&category| !is_order(category)).unwrap_or(grid.naming());
    let others: Vec<CategoryId> =
        grid.category_ids().filter(|&category| category != names && !is_order(category)).collect();
    let held_by_one: Vec<ItemId> =
        others.iter().flat_map(|&category| grid.items(category)).filter(|&item| grid.is_definite(item)).collect();
    let named = |index: usize| Person::Item(names.item(index));

    if let Some(&item) = random.pick(&held_by_one) {
        Ask::Item(names, Person::Item(item))
    } else if let Some(&shared) = others.first() {
        Ask::Item(shared, named(random.below(grid.people)))
    } else if grid.rotates {
        // The seats of a circle that turns have no numbers, so where someone is can only be asked of a pair.
        Ask::Truth(Statement::Placed(named(0), Relation::Offset(Direction::Left, 1), named(1)))
    } else {
        Ask::Number(Quantity::Position(named(random.below(grid.people))))
    }
}
