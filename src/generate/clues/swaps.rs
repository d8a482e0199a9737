//! A quick way to know that a clue is needed: a near miss of the solution that breaks that clue and no other.
//!
//! A near miss has two people swap one item, all but one, or all. Trying those takes far less time than a search for a
//! second solution takes to set up, and accounts for about half of the clues.

use crate::generate::sketch::Sketch;
use crate::model::{CategoryId, Solution, Statement};

/// For each of some proposed clues, whether the puzzle is sure to have several solutions without it.
pub fn surely_needed(sketch: &Sketch, clues: &[Statement]) -> Vec<bool> {
    let puzzle = &sketch.puzzle;
    let (grid, solution) = (puzzle.logic_grid(), sketch.solution.grid());
    let mut is_needed = vec![false; clues.len()];
    // A proposed clue is only about those whom it names, but one about a shared item could be about anyone.
    let positions_in = |clue: &Statement| -> Option<Vec<usize>> {
        clue.items().into_iter().map(|item| grid.is_definite(item).then(|| solution.position_of(item))).collect()
    };
    let positions: Vec<Option<Vec<usize>>> = clues.iter().map(positions_in).collect();

    let all: Vec<CategoryId> = grid.category_ids().filter(|&category| Some(category) != grid.order).collect();
    let all_but = |kept: CategoryId| all.iter().copied().filter(|&category| category != kept).collect();
    let swapped_sets: Vec<Vec<CategoryId>> =
        all.iter().flat_map(|&one| [vec![one], all_but(one)]).chain([all.clone()]).collect();

    let mut near_miss = sketch.solution.clone();
    for second in 1..grid.people {
        for first in 0..second {
            let is_touched = |clue: &usize| {
                positions[*clue].as_ref().is_none_or(|named| named.contains(&first) || named.contains(&second))
            };
            let touched: Vec<usize> = (0..clues.len()).filter(is_touched).collect();
            for categories in &swapped_sets {
                swap(&mut near_miss, categories, first, second);
                let mut broken = touched.iter().filter(|&&clue| !puzzle.holds(&clues[clue], &near_miss));
                if let (Some(&only), None) = (broken.next(), broken.next()) {
                    is_needed[only] |= puzzle.all_hold(puzzle.statements(), &near_miss);
                }
                swap(&mut near_miss, categories, first, second);
            }
        }
    }
    is_needed
}

fn swap(solution: &mut Solution, categories: &[CategoryId], first: usize, second: usize) {
    if let Solution::Grid(grid) = solution {
        for &category in categories {
            grid.columns[category].swap(first, second);
        }
    }
}
