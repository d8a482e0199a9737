//! The flags of `generate`, and the generator that they ask for.

use super::delivery::Delivery;
use super::themes;
use super::values::{SIZE_HELP, TypedSize, one_of, share, size};
use crate::cli::batch::{Done, Format};
use crate::cli::console::Console;
use crate::cli::status::Status;
use crate::cli::{load, parallel};
use puzzle::{Arrangement, ClueKind, Code, Error, ErrorKind, Generator, Grade, Recipe};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::path::PathBuf;
use std::time::Duration;

/// A seed that is drawn at random is below this, so that it is short enough to type.
const DRAWN_SEEDS: u64 = 1_000_000_000;

/// Make new puzzles, each with one solution, a true grade and no spare clue
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzle generate > new.toml
  puzzle generate --size 4x3,5x4 --difficulty easy,medium,hard --count 60 -o book/
  puzzle generate --layout none --theme market
  puzzle generate --theme my-class.toml --size 4x3 --for children
  puzzle generate --kind mystery
  puzzle generate --kind guess --guessers 6 --max-error 15%
  puzzle generate --seed 7 --count 1000 --ask grid --json > puzzles.jsonl")]
pub struct GenerateCommand {
    /// People and categories, such as 6x5; or several sizes, with commas between [default: 5x4, or all of a theme file]
    #[arg(long, value_name = "PEOPLExCATEGORIES", value_delimiter = ',', value_parser = size)]
    size: Vec<TypedSize>,
    /// The grade that `explain` will give it; or several, with commas between [default: medium]
    #[arg(long, value_delimiter = ',', value_parser = one_of(Grade::ALL, Grade::name))]
    difficulty: Vec<Grade>,
    /// How the people are arranged [default: row, or as in a theme file]
    #[arg(long, value_parser = one_of(Arrangement::ALL, Arrangement::name))]
    layout: Option<Arrangement>,
    /// The kinds of clue to use, separated by commas [default: a mix]
    #[arg(long, value_name = "KINDS", value_delimiter = ',', value_parser = one_of(ClueKind::ALL, ClueKind::name))]
    clues: Vec<ClueKind>,
    /// A built-in theme; or a puzzle file to take a story, categories, wording and any [solution] from
    #[arg(long, value_name = "FILE|NAME")]
    theme: Option<PathBuf>,
    /// A phrase book of your own, for the theme's language; `puzzle phrases` prints one to start from
    #[arg(long, value_name = "FILE")]
    phrases: Option<PathBuf>,
    /// List the built-in themes, and make nothing
    #[arg(long, exclusive = true)]
    list_themes: bool,
    /// Keep the theme file's own clues, and add to them
    #[arg(long, requires = "theme")]
    keep_clues: bool,
    /// The kind of puzzle
    #[arg(long, value_enum, default_value = "grid")]
    kind: KindOfPuzzle,
    /// Who it is for. Children get short sentences with one fact each, and by default a small, easy puzzle
    #[arg(long = "for", value_enum, value_name = "READERS", default_value = "adults")]
    readers: Readers,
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
    /// How many puzzles to make. Several sizes or grades share them equally [default: 1 of each]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..1 << 62))]
    count: Option<u64>,
    /// With several sizes or grades: how many puzzles the whole run has, if --start and --count make only a part of it
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..1 << 62))]
    total: Option<u64>,
    /// Make another puzzle with the same number, as a run does in place of a repeat
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    variant: u64,
    /// Write the puzzles as files in this folder. None is overwritten
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// Print one JSON object for each puzzle
    #[arg(long)]
    json: bool,
    /// What the `prompt` in the JSON asks for
    #[arg(long, value_enum, value_name = "WHAT", default_value = "question")]
    ask: PromptAsks,
    /// Leave the `score` out of the JSON. It takes longer to find than the puzzle does
    #[arg(long, requires = "json")]
    no_score: bool,
    /// Give up if one puzzle takes this long
    #[arg(long, value_name = "SECONDS", value_parser = load::seconds)]
    timeout: Option<Duration>,
    /// How many puzzles to work on at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum KindOfPuzzle {
    /// A logic grid
    Grid,
    /// Some guesses at a number
    Guess,
    /// Knights and knaves
    Liars,
    /// A whodunit, in which the culprit lies
    Mystery,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Readers {
    Adults,
    Children,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum PromptAsks {
    Question,
    Grid,
}

impl GenerateCommand {
    pub fn execute(&self, console: &mut Console) -> io::Result<Status> {
        if self.list_themes {
            console.show(themes::listing())?;
            return Ok(Status::Done);
        }
        let (generator, count) = match self.generator() {
            Ok(generator_and_count) => generator_and_count,
            Err(error) if error.kind() == ErrorKind::Refused => return console.fail(&error),
            Err(error_in_theme) => {
                let done = Done::failed(&error_in_theme, Format::for_one_file(self.json));
                console.show(done.output)?;
                return Ok(done.status);
            }
        };
        console.warn(&generator.warnings())?;
        let delivery = Delivery {
            generator: &generator,
            numbers: self.start..self.start + count,
            variant: self.variant,
            folder: self.output.as_deref(),
            is_json: self.json,
            reports_scores: !self.no_score,
        };
        delivery.run(parallel::threads(self.jobs), console)
    }

    /// The generator, and how many puzzles it is to make.
    fn generator(&self) -> Result<(Generator, u64), Error> {
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % DRAWN_SEEDS);
        let recipe = self.recipe()?;
        let count = self.count.or(self.total).unwrap_or(recipe.combinations() as u64);
        let mut generator = Generator::new(recipe.with_total(self.total.unwrap_or(count).max(1)), seed)?;
        if let Some(limit) = self.timeout {
            generator = generator.with_time_limit(limit);
        }
        Ok((generator, count))
    }

    fn recipe(&self) -> Result<Recipe, Error> {
        let mut recipe = Recipe::default()
            .with_sizes(self.sizes()?)
            .with_grades(self.difficulty.iter().copied())
            .with_clue_kinds(self.clues.iter().copied());
        if let Some(path) = &self.theme {
            recipe = recipe.with_theme(themes::find(path, self.timeout)?);
        }
        if let Some(path) = &self.phrases {
            recipe = recipe.with_phrases(load::phrase_book(path)?);
        }
        if let Some(layout) = self.layout {
            recipe = recipe.with_layout(layout);
        }
        if self.keep_clues {
            recipe = recipe.keeping_clues();
        }
        recipe = match self.kind {
            KindOfPuzzle::Grid => recipe,
            KindOfPuzzle::Guess => recipe.as_guess_puzzle(),
            KindOfPuzzle::Liars => recipe.as_liars_puzzle(),
            KindOfPuzzle::Mystery => recipe.as_mystery(),
        };
        if self.readers == Readers::Children {
            recipe = recipe.for_children();
        }
        if self.ask == PromptAsks::Grid {
            recipe = recipe.asking_for_grid();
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

    /// Knights and knaves have names and kinds, and suspects have names, places and objects.
    fn sizes(&self) -> Result<Vec<(usize, usize)>, Error> {
        let usual_categories = match self.kind {
            KindOfPuzzle::Liars => Some(2),
            KindOfPuzzle::Mystery => Some(3),
            KindOfPuzzle::Grid | KindOfPuzzle::Guess => None,
        };
        let in_full = |size: &TypedSize| match size.categories.or(usual_categories) {
            Some(categories) => Ok((size.people, categories)),
            None => Err(Error::new(
                Code::UnmetRequest,
                format!("`--size {}` is only half of a size", size.people),
                Some(SIZE_HELP),
            )),
        };
        self.size.iter().map(in_full).collect()
    }
}
