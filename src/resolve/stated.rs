//! What a file says its solution and answers are.

use super::error_log::ErrorLog;
use super::names::Names;
use crate::base::code::Code;
use crate::base::number::{self, Number};
use crate::base::problem::Problem;
use crate::base::text::{code, counted};
use crate::file::{Document, Named, Scalar};
use crate::model::CategoryId;
use crate::model::{Answer, Ask, Intended, ItemId, Puzzle};
use crate::model::{Column, Stated};
use num_traits::CheckedDiv;

pub fn answer(ask: &Ask, stated: &Scalar, puzzle: &Puzzle, names: &Names) -> Result<Answer, Problem> {
    match ask {
        Ask::Item(category, _) => item(*category, stated, puzzle, names).map(Answer::Item),
        Ask::Number(_) => exact(stated).map(Answer::Number),
        Ask::Truth(_) => match stated.text.to_lowercase().as_str() {
            "yes" | "true" => Ok(Answer::Yes),
            "no" | "false" => Ok(Answer::No),
            _ => Err(Problem::new(Code::BadAnswer, "this question's answer is yes or no", stated.span.clone())
                .help("write \"yes\" or \"no\"")),
        },
    }
}

fn item(category: CategoryId, stated: &Scalar, puzzle: &Puzzle, names: &Names) -> Result<ItemId, Problem> {
    let found = names.item_in(puzzle, category, &stated.text, &stated.span);
    // `1_000` and `1e3` are the item 1000.
    found.or_else(|problem| {
        stated
            .number
            .and_then(|value| names.item_in(puzzle, category, &number::show(value), &stated.span).ok())
            .ok_or(problem)
    })
}

fn exact(stated: &Scalar) -> Result<Number, Problem> {
    let plain = |text: &str| number::is_plain(text.trim()).then(|| number::parse(text.trim())).flatten();
    let fraction = || {
        stated
            .text
            .split_once('/')
            .and_then(|(above, below)| plain(above)?.checked_div(&plain(below)?))
            .filter(number::within_limit)
    };
    let problem = || {
        Problem::new(Code::BadAnswer, format!("{} is not a number", code(&stated.text)), stated.span.clone())
            .help("write a number, such as 25, 2.5 or \"7/3\"")
    };
    stated.number.or_else(|| plain(&stated.text)).or_else(fraction).ok_or_else(problem)
}

pub fn solution(document: &Document, puzzle: &Puzzle, names: &Names, errors: &mut ErrorLog) -> Option<Intended> {
    let (entries, span) = document.solution.as_ref().filter(|(entries, _)| !entries.is_empty())?;
    let mut columns: Vec<(CategoryId, Vec<usize>)> = Vec::new();
    let mut number = None;
    let errors_before = errors.found();
    for entry in entries {
        match &entry.value[..] {
            [answer] if puzzle.is_guess() && entry.name.eq_ignore_ascii_case("answer") => {
                number = errors.keep(exact(answer))
            }
            _ if puzzle.is_guess() => {
                errors.push(
                    Problem::new(Code::BadSolution, "a guess puzzle's solution is one number", entry.span.clone())
                        .help("write `answer = 25`"),
                );
            }
            _ => {
                let column = column(entry, puzzle, names, errors);
                if column.as_ref().is_some_and(|(category, _)| columns.iter().any(|(other, _)| other == category)) {
                    errors.push(
                        Problem::new(
                            Code::DuplicateKey,
                            format!("{} is given twice", code(&entry.name)),
                            entry.span.clone(),
                        )
                        .help("keep one of the two"),
                    );
                }
                columns.extend(column);
            }
        }
    }
    if errors.found() > errors_before {
        return None;
    }
    // With an order, the rows may have been typed in any sequence that its own items spell out.
    if let Some((_, rows)) = columns.iter().find(|(category, _)| Some(*category) == puzzle.order()).cloned() {
        for (_, items) in &mut columns {
            let typed = items.clone();
            rows.iter().zip(typed).for_each(|(&position, item)| items[position] = item);
        }
    }
    let stated = number.map_or_else(
        || Stated::Columns(columns.into_iter().map(|(category, items)| Column { category, items }).collect()),
        Stated::Number,
    );
    Some(Intended { stated, span: span.clone() })
}

fn column(
    entry: &Named<Vec<Scalar>>,
    puzzle: &Puzzle,
    names: &Names,
    errors: &mut ErrorLog,
) -> Option<(CategoryId, Vec<usize>)> {
    let category = errors.keep(names.category(puzzle, &entry.name, &entry.span))?;
    let wrong = |message: String, help: &str| Problem::new(Code::BadSolution, message, entry.span.clone()).help(help);
    if entry.value.len() != puzzle.people() {
        let message = format!(
            "{} lists {} for {} people",
            code(&entry.name),
            counted(entry.value.len(), "item"),
            puzzle.people()
        );
        let help = if puzzle.categories()[category].is_role {
            "list \"yes\" or \"no\" for each person"
        } else {
            "list one item for each person, in row order"
        };
        return errors.keep(Err(wrong(message, help)));
    }
    let items: Vec<Option<ItemId>> =
        entry.value.iter().map(|stated| errors.keep(item(category, stated, puzzle, names))).collect();
    let items: Vec<usize> = items.into_iter().map(|item| item.map(|item| item.index)).collect::<Option<_>>()?;
    let held = |index: usize| items.iter().filter(|&&other| other == index).count();
    let times = &puzzle.categories()[category].times;
    let too_often = (0..times.len()).find(|&index| held(index) > times[index].most);
    if let Some(index) = too_often.or_else(|| (0..times.len()).find(|&index| held(index) < times[index].least)) {
        let message = format!(
            "{} is listed {}, which its category does not allow",
            code(puzzle.label(ItemId { category, index })),
            counted(held(index), "time")
        );
        return errors.keep(Err(wrong(message, "list each item as often as people hold it")));
    }
    Some((category, items))
}
