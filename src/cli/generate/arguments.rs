//! The flags of `generate`, and the generator that they ask for.

use super::delivery::Delivery;
use crate::cli::batch::{Done, Format};
use crate::cli::console::Console;
use crate::cli::status::Status;
use crate::cli::{files, load, parallel};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use puzzle::text::list;
use puzzle::{Arrangement, ClueKind, Code, Error, ErrorKind, Generator, Grade, Recipe, Theme};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A seed that is drawn at random is below this, so that it is short enough to type.
const DRAWN_SEEDS: u64 = 1_000_000_000;

/// Make new puzzles, each with one solution, a true grade and no spare clue
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzle generate > new.toml
  puzzle generate --size 6x5 --difficulty hard --count 20 -o book/
  puzzle generate --layout none --theme market
  puzzle generate --theme my-class.toml --keep-clues
  puzzle generate --kind guess --guessers 6 --max-error 15%
  puzzle generate --seed 7 --start 50001 --count 50000 --json > part-2.jsonl")]
pub struct GenerateCommand {
    /// People and categories, such as 6x5 [default: 5x4, or all of a theme file]
    #[arg(long, value_name = "PEOPLExCATEGORIES", value_parser = size)]
    size: Option<(usize, usize)>,
    /// The grade that `explain` will give it [default: medium]
    #[arg(long, value_parser = one_of(Grade::ALL, Grade::name))]
    difficulty: Option<Grade>,
    /// How the people are arranged [default: row, or as in a theme file]
    #[arg(long, value_parser = one_of(Arrangement::ALL, Arrangement::name))]
    layout: Option<Arrangement>,
    /// The kinds of clue to use, separated by commas [default: a mix]
    #[arg(long, value_name = "KINDS", value_delimiter = ',', value_parser = one_of(ClueKind::ALL, ClueKind::name))]
    clues: Vec<ClueKind>,
    /// A puzzle file to take categories, wording and any [solution] from; or academy, market, school, seaside,
    /// starship or street
    #[arg(long, value_name = "FILE|NAME")]
    theme: Option<PathBuf>,
    /// Keep the theme file's own clues, and add to them
    #[arg(long, requires = "theme")]
    keep_clues: bool,
    /// A logic grid, or a guess puzzle
    #[arg(long, value_enum, default_value = "grid")]
    kind: KindOfPuzzle,
    /// For a guess puzzle: how many people guess [default: 5]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(2..=64))]
    guessers: Option<u16>,
    /// For a guess puzzle: the largest error as a share of the answer, such as 0.2 or 20% [default: 20%]
    #[arg(long, value_name = "SHARE", value_parser = share)]
    max_error: Option<f64>,
    /// For a guess puzzle: the answer
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000_000))]
    answer: Option<u32>,
    /// The same seed gives the same puzzles [default: a new one, recorded in each file]
    #[arg(long, value_parser = clap::value_parser!(u64).range(..=i64::MAX as u64))]
    seed: Option<u64>,
    /// The number of the first puzzle to make
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = clap::value_parser!(u64).range(..1 << 62))]
    start: u64,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(..1 << 62))]
    count: u64,
    /// Write the puzzles as files in this folder. None is overwritten
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// Give up if one puzzle takes this long
    #[arg(long, value_name = "SECONDS", value_parser = load::seconds)]
    timeout: Option<Duration>,
    /// How many puzzles to work on at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum KindOfPuzzle {
    Grid,
    Guess,
}

/// Reads one of a library enum's variants by its name.
fn one_of<T: Copy + Send + Sync>(all: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name))
        .try_map(move |text| all.iter().copied().find(|&one| name(one) == text).ok_or("there is no such choice"))
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    const HELP: &str = "write the number of people (up to 64), an x, and the number of categories: 6x5";
    let (people, categories) = text.split_once(['x', 'X', '×']).ok_or(HELP)?;
    match (people.trim().parse(), categories.trim().parse()) {
        (Ok(people @ 1..=64), Ok(categories @ 1..)) => Ok((people, categories)),
        _ => Err(HELP),
    }
}

fn share(text: &str) -> Result<f64, &'static str> {
    let share = match text.strip_suffix('%') {
        Some(percent) => percent.trim().parse::<f64>().map(|percent| percent / 100.0),
        None => text.parse(),
    };
    match share {
        Ok(share) if share > 0.0 && share < 1.0 => Ok(share),
        _ => Err("write a share between 0 and 1, such as 0.2, or a percentage, such as 20%"),
    }
}

impl GenerateCommand {
    pub fn execute(&self, console: &mut Console) -> io::Result<Status> {
        let generator = match self.generator() {
            Ok(generator) => generator,
            Err(error) if error.kind() == ErrorKind::Refused => return console.fail(&error),
            Err(error_in_theme) => {
                let done = Done::failed(&error_in_theme, Format::for_one_file(self.json));
                console.show(done.output)?;
                return Ok(done.status);
            }
        };
        let delivery = Delivery {
            generator: &generator,
            numbers: self.start..self.start + self.count,
            folder: self.output.as_deref(),
            is_json: self.json,
        };
        delivery.run(parallel::threads(self.jobs), console)
    }

    fn generator(&self) -> Result<Generator, Error> {
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % DRAWN_SEEDS);
        let generator = Generator::new(self.recipe()?, seed)?;
        Ok(match self.timeout {
            Some(limit) => generator.with_time_limit(limit),
            None => generator,
        })
    }

    fn recipe(&self) -> Result<Recipe, Error> {
        let mut recipe = Recipe::default().with_clue_kinds(self.clues.iter().copied());
        if let Some(path) = &self.theme {
            recipe = recipe.with_theme(self.theme(path)?);
        }
        if let Some(grade) = self.difficulty {
            recipe = recipe.with_grade(grade);
        }
        if let Some((people, categories)) = self.size {
            recipe = recipe.with_size(people, categories);
        }
        if let Some(layout) = self.layout {
            recipe = recipe.with_layout(layout);
        }
        if self.keep_clues {
            recipe = recipe.keeping_clues();
        }
        if self.kind == KindOfPuzzle::Guess {
            recipe = recipe.as_guess_puzzle();
        }
        if let Some(guessers) = self.guessers {
            recipe = recipe.with_guessers(guessers.into());
        }
        if let Some(share) = self.max_error {
            recipe = recipe.with_max_error(share);
        }
        if let Some(answer) = self.answer {
            recipe = recipe.with_answer(answer as usize);
        }
        Ok(recipe)
    }

    /// A file wins over a built-in theme of the same name.
    fn theme(&self, path: &Path) -> Result<Theme, Error> {
        if !path.is_file()
            && let Some(theme) = Theme::built_in(&path.to_string_lossy())
        {
            return Ok(theme);
        }
        if !path.exists() && !files::is_standard_stream(path) {
            let message = format!("there is no theme or file called {}", path.display());
            let help = format!("name a puzzle file, or one of {}", list(&Theme::built_in_names(), "and"));
            return Err(Error::new(Code::UnmetRequest, message, Some(&help)));
        }
        Ok(Theme::of(&load::input(path, self.timeout)?.load()?))
    }
}
