//! Draws from a theme the people, the items, the solution and the question of one puzzle.

use super::{Arrangement, Made, Refusal, Request, Theme, write};
use crate::base::budget::Budget;
use crate::base::number::whole;
use crate::base::random::Random;
use crate::base::text::{capitalize, list};
use crate::english::{English, number_word};
use crate::model::CategoryId;
use crate::model::{
    Ask, Category, Direction, ItemId, Layout, Person, Phrases, Puzzle, Quantity, Question, Relation, Solution,
    Statement,
};
use crate::model::{Column, Grid, LogicGrid, PuzzleKind, Stated};
use crate::resolve::{self, Failure, Names, Notation};
use crate::solve::Solver;

const DEFAULT_SIZE: (usize, usize) = (5, 4);

fn unmet<T>(message: impl Into<String>, help: impl Into<String>) -> Made<T> {
    Err(Refusal::unmet(message.into(), help.into()))
}

/// A puzzle that lacks only its new clues, and the solution that they are to lead to.
pub fn cast(request: &Request, theme: &Theme, random: &mut Random, budget: &Budget) -> Made<(Puzzle, Solution)> {
    let source = &theme.puzzle;
    if source.is_guess() {
        return unmet(
            "this theme is a guess puzzle, so it has no categories",
            "add `--kind guess`, or choose another theme",
        );
    }
    let whole_size = (source.people(), source.categories().len());
    let size @ (people, categories) =
        request.size.unwrap_or(if theme.lore.is_some() { DEFAULT_SIZE } else { whole_size });
    let layout = layout(request, theme, people)?;
    if people > whole_size.0 || categories > whole_size.1 {
        return unmet(
            format!("the theme is too small for {people}x{categories}"),
            format!("it allows up to {}x{}; `--theme FILE` takes a bigger one", whole_size.0, whole_size.1),
        );
    } else if people < 2 || (layout == Layout::None && categories < 2) {
        return unmet(
            format!("a {people}x{categories} puzzle leaves nothing to work out"),
            "ask for at least two people, and with no layout two categories",
        );
    }
    let (mut puzzle, solution) = match &theme.lore {
        Some(lore) => {
            let (mut puzzle, solution) = from_built_in(source, size, layout, random);
            let nouns: Vec<String> =
                puzzle.category_ids().skip(1).map(|category| English::new(&puzzle).category_noun(category)).collect();
            let sharing =
                if nouns.is_empty() { String::new() } else { format!(" No two have the same {}.", list(&nouns, "or")) };
            puzzle.story = Some(capitalize(&lore.story.replace("{count}", &number_word(people))) + &sharing);
            puzzle.title = random.pick(&lore.titles).cloned();
            (puzzle, solution)
        }
        None => from_file(source, size, layout, request.keeps_clues, random, budget)?,
    };
    if puzzle.questions.is_empty() {
        let ask = question(&puzzle, random);
        puzzle.questions.push(Question {
            wording: English::new(&puzzle).question(&ask),
            ask,
            stated: None,
            span: 0..0,
            speaks: Default::default(),
        });
    }
    Ok((puzzle, solution))
}

fn layout(request: &Request, theme: &Theme, people: usize) -> Made<Layout> {
    Ok(match (request.arrangement, theme.puzzle.layout()) {
        (None, _) if theme.lore.is_some() => Layout::Row,
        (None | Some(Arrangement::Grid), own @ Layout::Grid { rows, columns }) if rows * columns == people => own,
        (None, Layout::Grid { .. }) | (Some(Arrangement::Grid), _) => {
            let Some(rows) = (2..=people.isqrt()).rev().find(|&rows| people.is_multiple_of(rows)) else {
                return unmet(
                    format!("{people} people do not fill a grid"),
                    "a grid takes 4, 6, 8, 9, 10 or 12 people, as in `--size 6x4`",
                );
            };
            Layout::Grid { rows, columns: people / rows }
        }
        (None, own) => own,
        (Some(Arrangement::Row), _) => Layout::Row,
        (Some(Arrangement::Circle), _) => Layout::Circle,
        (Some(Arrangement::None), _) => Layout::None,
    })
}

/// The puzzle with only some categories, and of each only some items, in list order.
fn narrowed(source: &Puzzle, kept: &[(CategoryId, Vec<usize>)], layout: Layout) -> Puzzle {
    let mut grid =
        LogicGrid { layout, rotates: layout == Layout::Circle, ..LogicGrid::new(kept[0].1.len(), Vec::new()) };
    let mut puzzle = Puzzle::new(PuzzleKind::Grid(grid.clone()));
    let wording = &source.wording;
    (puzzle.wording.person, puzzle.wording.people) = (wording.person.clone(), wording.people.clone());
    (puzzle.wording.position, puzzle.wording.preposition, puzzle.wording.verb) =
        (wording.position.clone(), wording.preposition.clone(), wording.verb.clone());
    for (category, items) in kept {
        let (own, phrases) = (&source.categories()[*category], &wording.categories[*category]);
        let values = items
            .iter()
            .enumerate()
            .map(|(place, &item)| if own.is_numeric() { own.values[item] } else { whole(place + 1) })
            .collect();
        let labels = items.iter().map(|&item| own.labels[item].clone()).collect();
        grid.categories.push(Category {
            name: own.name.clone(),
            labels,
            values,
            times: own.times[..items.len()].to_vec(),
            ..*own
        });
        let words = phrases
            .words
            .iter()
            .filter_map(|(item, word)| Some((items.iter().position(|kept| kept == item)?, word.clone())))
            .collect();
        puzzle.wording.categories.push(Phrases { words, ..phrases.clone() });
    }
    Puzzle { kind: PuzzleKind::Grid(grid), ..puzzle }
}

/// `count` of the numbers below `bound`, rising, among them those in `required`.
fn choose(count: usize, bound: usize, required: &[usize], random: &mut Random) -> Vec<usize> {
    let others = random.permutation(bound).into_iter().filter(|other| !required.contains(other));
    let mut chosen: Vec<usize> = required.iter().copied().chain(others).take(count).collect();
    chosen.sort_unstable();
    chosen
}

fn from_built_in(
    source: &Puzzle,
    (people, categories): (usize, usize),
    layout: Layout,
    random: &mut Random,
) -> (Puzzle, Solution) {
    // With no layout, it is "older than" and the like that make a puzzle interesting.
    let numeric = source
        .logic_grid()
        .ordinary()
        .find(|&category| source.categories()[category].is_numeric())
        .filter(|_| layout == Layout::None && categories > 2);
    let kept = choose(
        categories,
        source.categories().len(),
        &Vec::from_iter([0].into_iter().chain(numeric.map(CategoryId::index))),
        random,
    )
    .into_iter()
    .map(CategoryId::new)
    .map(|category| {
        let first = random.below(source.people() - people + 1);
        (
            category,
            if source.categories()[category].is_numeric() {
                (first..first + people).collect()
            } else {
                choose(people, source.people(), &[], random)
            },
        )
    });
    let mut puzzle = narrowed(source, &kept.collect::<Vec<_>>(), layout);
    if layout == Layout::Circle {
        (puzzle.wording.position, puzzle.wording.preposition, puzzle.wording.verb) = (None, None, Some("sits".into()));
    }
    let solution = Solution::Grid(
        puzzle.logic_grid().canonical(Grid { columns: (0..categories).map(|_| random.permutation(people)).collect() }),
    );
    (puzzle, solution)
}

fn from_file(
    source: &Puzzle,
    size: (usize, usize),
    layout: Layout,
    keeps_clues: bool,
    random: &mut Random,
    budget: &Budget,
) -> Made<(Puzzle, Solution)> {
    let clues = if keeps_clues { source.clues.clone() } else { Vec::new() };
    let order = source.order().filter(|_| layout != Layout::None);
    let mut puzzle = Puzzle {
        kind: PuzzleKind::Grid(LogicGrid { layout, order, ..source.logic_grid().clone() }),
        clues,
        only_answers_count: false,
        ..source.clone()
    };
    if size != (source.people(), source.categories().len()) {
        if keeps_clues || source.categories().iter().any(|category| !category.is_ordinary) {
            return unmet(
                "this theme cannot be cut down, since it has shared items, roles, or clues to keep",
                "leave out `--size`",
            );
        }
        let (all, rows) = (
            random_solution(&Puzzle { clues: Vec::new(), ..source.clone() }, random, budget)?,
            choose(size.0, source.people(), &[], random),
        );
        let categories = source.category_ids().filter(|&category| Some(category) != source.order()).collect::<Vec<_>>();
        let chosen = choose(size.1, categories.len(), &[0], random)
            .into_iter()
            .filter_map(|place| categories.get(place).copied());
        let held =
            |category: CategoryId| Vec::from_iter(rows.iter().map(|&row| all.grid().item_at(category, row).index));
        let kept: Vec<(CategoryId, Vec<usize>)> = chosen
            .map(|category| (category, Vec::from_iter(std::collections::BTreeSet::from_iter(held(category)))))
            .collect();
        if kept.len() < size.1 {
            return unmet("the theme has too few categories besides its order", "ask for fewer categories");
        }
        puzzle = Puzzle { title: source.title.clone(), ..narrowed(source, &kept, layout) };
        let columns = kept.iter().enumerate().map(|(place, (category, items))| Column {
            category: CategoryId::new(place),
            items: held(*category).iter().filter_map(|item| items.binary_search(item).ok()).collect(),
        });
        puzzle.intended = Some(crate::model::Intended { stated: Stated::Columns(columns.collect()), span: 0..0 });
    } else if layout != source.layout() {
        puzzle.questions.retain(|question| !question.speaks.of_position && !question.speaks.of_sequence);
    }
    // Reading it back settles the order and the scales exactly as they will be for the finished file.
    let text = write::puzzle_file(Notation { puzzle: &puzzle, names: &Names::new(&puzzle) }, None);
    let mut read = match resolve::load(&text, budget) {
        Ok(resolved) => Puzzle { intended: puzzle.intended, ..resolved.puzzle },
        Err(Failure::OutOfTime) => return Err(crate::base::budget::Abort::OutOfBudget.into()),
        Err(Failure::Invalid(problems)) => {
            return unmet(
                format!(
                    "the theme does not suit this request: {}",
                    problems.first().map_or("", |problem| &problem.message)
                ),
                "leave out `--layout` or `--keep-clues`",
            );
        }
    };
    read.title.get_or_insert_with(|| "A Logic Puzzle".into());
    let people = English::new(&read).people_noun();
    read.story
        .get_or_insert_with(|| format!("Use the clues to find out all about these {} {people}.", number_word(size.0)));
    let solution = random_solution(&read, random, budget)?;
    Ok((read, solution))
}

/// A solution that agrees with the puzzle's clues and its `[solution]`, and is otherwise left to chance.
fn random_solution(puzzle: &Puzzle, random: &mut Random, budget: &Budget) -> Made<Solution> {
    let (mut solver, mut rules) = (Solver::new(puzzle, budget), puzzle.rules());
    rules.extend(puzzle.intended_statement().map(|intended| solver.add(intended)));
    let mut found = solver.find(&rules, &[], 2)?;
    let (is_free, Some(mut solution)) = (found.len() > 1, found.pop()) else {
        return unmet(
            "the theme's clues and its [solution] leave no solution",
            "`puzzle check` on the theme shows why; or leave out `--keep-clues`",
        );
    };
    for cell in random.permutation(puzzle.people() * puzzle.categories().len()).into_iter().filter(|_| is_free) {
        let category = CategoryId::new(cell / puzzle.people());
        rules.push(solver.add(puzzle.logic_grid().cell(
            cell % puzzle.people(),
            ItemId { category, index: random.below(puzzle.categories()[category].len()) },
        )));
        match solver.find_one(&rules)? {
            Some(other) => solution = other,
            None => _ = rules.pop(),
        }
    }
    Ok(solution)
}

fn question(puzzle: &Puzzle, random: &mut Random) -> Ask {
    let naming = puzzle
        .logic_grid()
        .ordinary()
        .find(|&category| Some(category) != puzzle.order())
        .unwrap_or(puzzle.logic_grid().naming());
    let someone = |random: &mut Random| ItemId { category: naming, index: random.below(puzzle.people()) };
    let others = puzzle.category_ids().filter(|&category| category != naming && Some(category) != puzzle.order());
    let subjects: Vec<ItemId> = others
        .clone()
        .flat_map(|category| puzzle.logic_grid().items(category))
        .filter(|&item| puzzle.logic_grid().is_definite(item))
        .collect();
    match (random.pick(&subjects), others.clone().next()) {
        (Some(&item), _) => Ask::Item(naming, Person::Item(item)),
        (None, Some(category)) => Ask::Item(category, Person::Item(someone(random))),
        (None, None) if puzzle.rotates() => {
            let [a, b] = [0, 1].map(|index| Person::Item(ItemId { category: naming, index }));
            Ask::Truth(Statement::Placed(a, Relation::Offset(Direction::Left, 1), b))
        }
        (None, None) => Ask::Number(Quantity::Position(Person::Item(someone(random)))),
    }
}
