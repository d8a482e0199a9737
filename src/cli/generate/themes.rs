//! Finding the theme that `--theme` names, and listing the built-in ones.

use crate::cli::output::Output;
use crate::cli::table::StyledTable;
use crate::cli::terminal::BOLD;
use crate::cli::{files, load};
use anstyle::Style;
use puzzle::{Arrangement, Code, Error, Theme};
use std::path::Path;
use std::time::Duration;

/// A file wins over a built-in theme of the same name.
pub fn find(path: &Path, timeout: Option<Duration>) -> Result<Theme, Error> {
    if !path.is_file()
        && let Some(theme) = Theme::built_in(&path.to_string_lossy())
    {
        return Ok(theme);
    }
    if !path.exists() && !files::is_standard_stream(path) {
        let message = format!("there is no theme or file called {}", path.display());
        let help = "name a puzzle file, or one of the themes that `puzzle generate --list-themes` shows";
        return Err(Error::new(Code::UnmetRequest, message, Some(help)));
    }
    Ok(Theme::of(&load::input(path, timeout)?.load()?).recorded_as(load::as_recorded(path)))
}

pub fn listing() -> Output {
    let mut rows =
        vec![["theme", "language", "up to", "layouts", "also for"].map(|heading| (heading.to_owned(), BOLD)).to_vec()];
    for name in Theme::built_in_names() {
        let Some(theme) = Theme::built_in(name) else { continue };
        let (people, categories) = theme.size();
        let layouts = Arrangement::ALL.iter().filter(|&&layout| theme.suits(layout)).map(|layout| layout.name());
        let uses =
            [("liars", theme.suits_liars()), ("mystery", theme.suits_mystery()), ("children", theme.is_for_children())];
        let uses = uses.into_iter().filter(|(_, suits)| *suits).map(|(name, _)| name);
        let [layouts, uses] = [layouts.collect(), uses.collect()].map(|names: Vec<&str>| names.join(", "));
        rows.push(
            [name.to_owned(), theme.language(), format!("{people}x{categories}"), layouts, uses]
                .map(|text| (text, Style::new()))
                .to_vec(),
        );
    }
    let mut output = Output::default();
    StyledTable(rows).show(&mut output);
    output
}
