//! The command that makes a puzzle again, as a POSIX shell reads it.

use super::recipe::Recipe;
use crate::generate::Genre;
use crate::sentences::Register;

/// The flags of `puzzle generate` that ask for a recipe's puzzles, each with a space before it.
pub fn flags(recipe: &Recipe) -> String {
    let joined = |values: Vec<String>| (!values.is_empty()).then(|| values.join(","));
    let genre = recipe.genre();
    let settings = [
        ("kind", (genre != Genre::Grid).then(|| genre.name().to_owned())),
        ("size", joined(recipe.sizes.iter().map(ToString::to_string).collect())),
        ("difficulty", joined(recipe.grades.iter().map(|grade| grade.name().to_owned()).collect())),
        ("layout", recipe.layout.map(|layout| layout.name().to_owned())),
        ("clues", joined(recipe.clue_kinds.iter().map(|kind| kind.name().to_owned()).collect())),
        ("theme", recipe.theme.as_ref().map(|theme| quoted_path(&theme.recorded))),
        ("phrases", recipe.phrases.as_ref().map(|book| quoted_path(&book.0.name))),
        ("for", (recipe.register == Register::Children).then(|| "children".to_owned())),
        ("guessers", recipe.guessers.map(|guessers| guessers.to_string())),
        ("max-error", recipe.max_error.map(|share| share.to_string())),
        ("answer", recipe.answer.map(|answer| answer.to_string())),
        ("total", recipe.run_length().map(|total| total.to_string())),
    ];
    let mut flags = String::new();
    for (flag, value) in settings {
        if let Some(value) = value {
            flags += &format!(" --{flag} {value}");
        }
    }
    if recipe.keeps_clues {
        flags += " --keep-clues";
    }
    flags
}

/// `flags` are the recipe's.
pub fn for_one_puzzle(recipe: &Recipe, flags: &str, seed: u64, number: u64, variant: u64) -> String {
    let mut command = format!("puzzle generate{flags} --seed {seed} --start {number}");
    if recipe.run_length().is_some() {
        command += " --count 1";
    }
    if variant != 0 {
        command += &format!(" --variant {variant}");
    }
    command
}

/// A path that starts with a hyphen would be taken for a flag. A hyphen alone is standard input.
fn quoted_path(path: &str) -> String {
    let path = if path.starts_with('-') && path != "-" { format!("./{path}") } else { path.to_owned() };
    // Only a NUL cannot be quoted, and no file has one in its name.
    shlex::Quoter::new().allow_nul(true).quote(&path).map_or_else(|_| path.clone(), Into::into)
}
