//! Settles who lies: some knaves, or one culprit.

use super::read_back::read_back_as;
use crate::base::budget::Budget;
use crate::base::number::whole;
use crate::base::random::Random;
use crate::generate::refusal::Refusal;
use crate::generate::sketch::{Sketch, new_question};
use crate::model::{
    Ask, Category, CategoryId, Definition, Person, Phrases, Puzzle, PuzzleKind, Scale, Solution, Times,
};
use crate::resolve::Names;

/// Adds a last category, which says who is a knight. There is at least one knight, and at least one knave.
pub fn with_knights(mut sketch: Sketch, random: &mut Random, budget: &Budget) -> Result<Sketch, Refusal> {
    let people = sketch.puzzle.people();
    let say = |message| sketch.puzzle.wording.language.book().say(message, &[]);
    let kinds = Category {
        name: unused(&sketch.puzzle, &say("liars-category")),
        labels: vec![say("liars-knight"), say("liars-knave")],
        values: vec![whole(1), whole(2)],
        denominator: 1,
        scale: Scale::Steps,
        timeline: None,
        unit: None,
        times: vec![Times { least: 0, most: people }; 2],
        is_ordinary: false,
        is_role: false,
    };
    // Only the English words say by themselves who tells the truth.
    if kinds.knight_and_knave().is_none() {
        let someone = unused(&sketch.puzzle, "x");
        let text = format!("{someone} = {}.{}", kinds.name, kinds.labels[0]);
        sketch.puzzle.definitions.push(Definition { key: format!("truthful({someone})"), text });
    }
    let mut column = vec![0; people];
    while column.iter().all(|&kind| kind == column[0]) {
        column.fill_with(|| random.below(2));
    }
    with_category(sketch, kinds, column, budget)
}

/// Adds a last category for the role of the culprit, who alone lies, and the question of who that is.
pub fn with_culprit(
    mut sketch: Sketch,
    question: Option<String>,
    random: &mut Random,
    budget: &Budget,
) -> Result<Sketch, Refusal> {
    let people = sketch.puzzle.people();
    let language = sketch.puzzle.wording.language.clone();
    let (role, someone) =
        (unused(&sketch.puzzle, &language.book().say("mystery-role", &[])), unused(&sketch.puzzle, "x"));
    sketch
        .puzzle
        .definitions
        .push(Definition { key: format!("truthful({someone})"), text: format!("{someone} != {role}") });
    let mut column = vec![Category::NON_HOLDER; people];
    column[random.below(people)] = Category::HOLDER;
    let mut sketch = with_category(sketch, Category::role(&role, people), column, budget)?;

    let grid = sketch.puzzle.logic_grid();
    let culprit = CategoryId::new(grid.categories.len() - 1).item(Category::HOLDER);
    let ask = Ask::Item(grid.naming(), Person::Item(culprit));
    let wording = question.unwrap_or_else(|| language.book().say("mystery-question", &[]));
    sketch.puzzle.questions.push(new_question(wording, ask));
    Ok(sketch)
}

/// The name, with a number after it if the puzzle has it already.
fn unused(puzzle: &Puzzle, name: &str) -> String {
    let names = Names::new(puzzle);
    let mut choices = std::iter::once(name.to_owned()).chain((2_usize..).map(|number| format!("{name}{number}")));
    choices.find(|choice| !names.is_taken(choice)).expect("only so many names are taken")
}

fn with_category(sketch: Sketch, category: Category, column: Vec<usize>, budget: &Budget) -> Result<Sketch, Refusal> {
    let Sketch { mut puzzle, solution } = sketch;
    let mut grid = puzzle.logic_grid().clone();
    grid.categories.push(category);
    puzzle.kind = PuzzleKind::Grid(grid);
    puzzle.wording.categories.resize(puzzle.categories().len(), Phrases::default());
    let mut solution = solution.grid().clone();
    solution.columns.push(column);
    Ok(Sketch { puzzle: read_back_as(&puzzle, &puzzle.kind, budget)?, solution: Solution::Grid(solution) })
}
