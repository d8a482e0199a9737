//! Why a request gave no puzzle, and the words for each reason.

use super::request::Dimensions;
use crate::base::budget::Abort;
use crate::base::code::Code;
use crate::base::problem::Problem;
use crate::base::text::list;
use crate::deduce::Grade;
use crate::propose::ClueKind;

#[derive(Debug)]
pub enum Refusal {
    /// What cannot be done, and what can.
    Unmet(Problem),
    Aborted(Abort),
}

/// What stands in the way of a request.
#[derive(Debug)]
pub enum Obstacle {
    /// A logic grid was asked for from a theme that is a guess puzzle.
    ThemeHasNoCategories,
    ThemeTooSmall {
        asked: Dimensions,
        allowed: Dimensions,
    },
    NothingToWorkOut {
        asked: Dimensions,
    },
    /// The number of people is not a product of two numbers greater than 1.
    NoFloorPlan {
        people: usize,
    },
    ThemeCannotBeCut,
    /// A theme that is cut down loses its order, which leaves fewer categories than were asked for.
    TooFewBesidesOrder,
    /// Something in the theme, such as a clue that is kept, is an error in the puzzle that was asked for.
    ThemeDoesNotSuit {
        first_error: String,
    },
    ThemeHasNoSolution,
    NoKindSuits {
        suited: Vec<ClueKind>,
    },
    TooFewNames {
        names: usize,
    },
    /// The largest error is less than 1, so every guess would be right.
    NoRoomForError {
        answer: usize,
    },
    /// The attempts ran out. `possible` has the other grades that did turn up.
    NoLogicGridFound {
        wanted: Option<Grade>,
        possible: Vec<Grade>,
    },
    NoGuessPuzzleFound {
        wanted: Option<Grade>,
        possible: Vec<Grade>,
    },
}

impl From<Obstacle> for Problem {
    fn from(obstacle: Obstacle) -> Self {
        match obstacle {
            Obstacle::ThemeHasNoCategories => unmet("this theme is a guess puzzle, so it has no categories")
                .help("add `--kind guess`, or choose another theme"),
            Obstacle::ThemeTooSmall { asked, allowed } => unmet(format!("the theme is too small for {asked}"))
                .help(format!("it allows up to {allowed}; `--theme FILE` takes a bigger one")),
            Obstacle::NothingToWorkOut { asked } => unmet(format!("a {asked} puzzle leaves nothing to work out"))
                .help("ask for at least two people, and with no layout two categories"),
            Obstacle::NoFloorPlan { people } => unmet(format!("{people} people do not fill a grid"))
                .help("a grid takes 4, 6, 8, 9, 10 or 12 people, as in `--size 6x4`"),
            Obstacle::ThemeCannotBeCut => {
                unmet("this theme cannot be cut down, since it has shared items, roles, or clues to keep")
                    .help("leave out `--size`")
            }
            Obstacle::TooFewBesidesOrder => {
                unmet("the theme has too few categories besides its order").help("ask for fewer categories")
            }
            Obstacle::ThemeDoesNotSuit { first_error } => {
                unmet(format!("the theme does not suit this request: {first_error}"))
                    .help("leave out `--layout` or `--keep-clues`")
            }
            Obstacle::ThemeHasNoSolution => unmet("the theme's clues and its [solution] leave no solution")
                .help("`puzzle check` on the theme shows why; or leave out `--keep-clues`"),
            Obstacle::NoKindSuits { suited } => {
                let names: Vec<&str> = suited.into_iter().map(ClueKind::name).collect();
                unmet("none of those kinds of clue suits this puzzle").help(format!("it can take {}", names.join(", ")))
            }
            Obstacle::TooFewNames { names } => unmet(format!("the theme has only {names} names"))
                .help("ask for fewer guessers, or give a `--theme` with more names"),
            Obstacle::NoRoomForError { answer } => {
                unmet(format!("with an answer of {answer}, that error leaves no room to be wrong"))
                    .help("ask for a larger answer or a larger error")
            }
            Obstacle::NoLogicGridFound { wanted, possible } => {
                none_found(wanted, &possible, "another size, or more kinds of clue")
            }
            Obstacle::NoGuessPuzzleFound { wanted, possible } => {
                none_found(wanted, &possible, "more guessers or a larger error")
            }
        }
    }
}

fn unmet(message: impl Into<String>) -> Problem {
    Problem::unplaced(Code::UnmetRequest, message)
}

fn none_found(wanted: Option<Grade>, possible: &[Grade], remedy: &str) -> Problem {
    let problem = match wanted {
        Some(grade) => unmet(format!("no {} puzzle of this kind could be found", grade.name())),
        None => unmet("no puzzle of this kind could be found"),
    };
    if possible.is_empty() {
        return problem.help(format!("no grade turned up with these settings; try {remedy}"));
    }
    let names: Vec<&str> = possible.iter().map(|grade| grade.name()).collect();
    problem.help(format!("these settings allow {}; or try {remedy}", list(&names, "and")))
}

impl From<Obstacle> for Refusal {
    fn from(obstacle: Obstacle) -> Self {
        Refusal::Unmet(obstacle.into())
    }
}

impl From<Abort> for Refusal {
    fn from(abort: Abort) -> Self {
        Refusal::Aborted(abort)
    }
}
