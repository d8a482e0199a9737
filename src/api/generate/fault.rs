//! Why a recipe cannot be followed, whatever its theme.

use crate::base::code::Code;
use crate::base::problem::Problem;

pub(super) enum RecipeFault {
    GuessSettingsForGrid,
    GridSettingsForGuess,
    /// The flag has no use in a puzzle of that `--kind`.
    UnsuitedSetting {
        flag: &'static str,
        kind: &'static str,
    },
    OutOfRange {
        setting: &'static str,
        allowed: String,
    },
}

impl From<RecipeFault> for Problem {
    fn from(fault: RecipeFault) -> Problem {
        let (message, help): (String, String) = match fault {
            RecipeFault::GuessSettingsForGrid => {
                ("`--guessers`, `--max-error` and `--answer` are for guess puzzles".into(), "add `--kind guess`".into())
            }
            RecipeFault::GridSettingsForGuess => (
                "a guess puzzle has no `--size`, `--layout`, `--clues` or `--keep-clues`".into(),
                "set its size with `--guessers`".into(),
            ),
            RecipeFault::UnsuitedSetting { flag, kind } => {
                (format!("`--kind {kind}` cannot take `{flag}`"), "leave out one or the other".into())
            }
            RecipeFault::OutOfRange { setting, allowed } => {
                (format!("{setting} is out of range"), format!("it can be {allowed}"))
            }
        };
        Problem::unplaced(Code::UnmetRequest, message).help(help)
    }
}
