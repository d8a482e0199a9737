use super::batch::{Manner, failed, seconds};
use super::console::{Console, Page};
use super::load::{Changes, load};
use super::parallel::WorkEvent;
use super::status::Status;
use super::{files, json, parallel};
use crate::base::budget::Budget;
use crate::base::text::{counted, fingerprint, list};
use crate::deduce::Grade;
use crate::generate::{self, Arrangement, Generated, GuessRequest, Refusal, Request, Theme};
use crate::propose::ClueKind;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rustc_hash::FxHashSet;
use serde_json::{Value, json};
use std::hash::BuildHasher;
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Make new puzzles, each with one solution, a true grade and no spare clue
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzle generate > new.toml
  puzzle generate --size 6x5 --difficulty hard --count 20 -o book/
  puzzle generate --layout none --theme market
  puzzle generate --theme my-class.toml --keep-clues
  puzzle generate --kind guess --guessers 6 --max-error 15%
  puzzle generate --seed 7 --start 50001 --count 50000 --json > part-2.jsonl")]
pub struct Generate {
    /// People and categories, such as 6x5 [default: 5x4, or all of a theme file]
    #[arg(long, value_name = "PEOPLExCATEGORIES", value_parser = size)]
    size: Option<(usize, usize)>,
    /// The grade that `explain` will give it [default: medium]
    #[arg(long, value_parser = one_of(&Grade::ALL, Grade::name))]
    difficulty: Option<Grade>,
    /// How the people are arranged [default: row, or as in a theme file]
    #[arg(long, value_parser = one_of(&ARRANGEMENTS, arrangement_name))]
    layout: Option<Arrangement>,
    /// The kinds of clue to use, separated by commas [default: a mix]
    #[arg(long, value_name = "KINDS", value_delimiter = ',', value_parser = one_of(&ClueKind::ALL, ClueKind::name))]
    clues: Vec<ClueKind>,
    /// A puzzle file to take categories, wording and any [solution] from; or academy, market, school, seaside,
    /// starship or street
    #[arg(long, value_name = "FILE|NAME")]
    theme: Option<PathBuf>,
    /// Keep the theme file's own clues, and add to them
    #[arg(long, requires = "theme")]
    keep_clues: bool,
    /// A logic grid, or a guess puzzle
    #[arg(long, value_parser = ["grid", "guess"], default_value = "grid")]
    kind: String,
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
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// How many puzzles to work on at once [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

const ARRANGEMENTS: [Arrangement; 4] = [Arrangement::Row, Arrangement::Circle, Arrangement::None, Arrangement::Grid];
/// How many stand-ins are tried for a puzzle that repeats an earlier one.
const VARIANTS: u64 = 200;

fn arrangement_name(arrangement: Arrangement) -> &'static str {
    ["row", "circle", "none", "grid"][arrangement as usize]
}

fn one_of<T: Copy + Send + Sync>(all: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name))
        .map(move |text| all.iter().copied().find(|&one| name(one) == text).unwrap_or(all[0]))
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(people, categories)| people.trim().parse().ok().zip(categories.trim().parse().ok()));
    size.filter(|&(people, categories)| (1..=64).contains(&people) && categories > 0)
        .ok_or("write the number of people (up to 64), an x, and the number of categories: 6x5")
}

fn share(text: &str) -> Result<f64, &'static str> {
    let share = text
        .strip_suffix('%')
        .map_or_else(|| text.parse(), |percent| percent.trim().parse::<f64>().map(|percent| percent / 100.0));
    share
        .ok()
        .filter(|share| *share > 0.0 && *share < 1.0)
        .ok_or("write a share between 0 and 1, such as 0.2, or a percentage, such as 20%")
}

impl Generate {
    pub fn execute(&self, console: &mut Console) -> io::Result<Status> {
        let is_guess = self.kind == "guess";
        if !is_guess && (self.guessers.is_some() || self.max_error.is_some() || self.answer.is_some()) {
            return console.refuse(
                "`--guessers`, `--max-error` and `--answer` are for guess puzzles",
                Some("add `--kind guess`"),
            );
        } else if is_guess
            && (self.size.is_some() || self.layout.is_some() || !self.clues.is_empty() || self.keep_clues)
        {
            return console.refuse(
                "a guess puzzle has no `--size`, `--layout`, `--clues` or `--keep-clues`",
                Some("set its size with `--guessers`"),
            );
        }
        let themes = match self.themes(console)? {
            Ok(themes) => themes,
            Err(status) => return Ok(status),
        };
        let guess = is_guess.then(|| GuessRequest {
            guessers: self.guessers.map_or(5, usize::from),
            error: self.max_error.unwrap_or(0.2),
            answer: self.answer.map(|answer| answer as usize),
        });
        // A grid of the usual five people would be a row.
        let size =
            self.size.or((self.layout == Some(Arrangement::Grid) && themes.iter().all(|theme| theme.lore.is_some()))
                .then_some((6, 3)));
        let seed = self.seed.unwrap_or_else(|| std::hash::RandomState::new().hash_one(0) % 1_000_000_000);
        let (arrangement, grade, kinds, keeps_clues) =
            (self.layout, self.difficulty, self.clues.clone(), self.keep_clues);
        self.run(
            &Request {
                themes: &themes,
                size,
                arrangement,
                grade,
                kinds,
                keeps_clues,
                guess,
                seed,
                flags: self.flags(),
            },
            console,
        )
    }

    fn themes(&self, console: &mut Console) -> io::Result<Result<Vec<Theme>, Status>> {
        let Some(path) = &self.theme else { return Ok(Ok(generate::built_in(None))) };
        let named = generate::built_in(Some(&path.to_string_lossy()));
        if !named.is_empty() && !path.is_file() {
            return Ok(Ok(named));
        } else if !path.exists() && !files::is_standard_stream(path) {
            let help = format!("name a puzzle file, or one of {}", list(&generate::built_in_names(), "and"));
            return console
                .refuse(format!("there is no theme or file called {}", path.display()), Some(&help))
                .map(Err);
        }
        match load(path, self.timeout, &Changes::default(), &[]) {
            Ok(loaded) => Ok(Ok(vec![Theme { puzzle: loaded.resolved.puzzle, lore: None }])),
            Err(unloaded) => {
                let done = failed(&unloaded, if self.json { Manner::Json } else { Manner::Alone });
                console.show(done.page).map(|()| Err(done.status))
            }
        }
    }

    /// The flags that bear on what is made.
    fn flags(&self) -> String {
        let quoted = |text: String| if text.contains(' ') { format!("'{text}'") } else { text };
        let flags = [
            ("kind", (self.kind == "guess").then(|| self.kind.clone())),
            ("size", self.size.map(|(people, categories)| format!("{people}x{categories}"))),
            ("difficulty", self.difficulty.map(|grade| grade.name().into())),
            ("layout", self.layout.map(|layout| arrangement_name(layout).into())),
            (
                "clues",
                (!self.clues.is_empty())
                    .then(|| self.clues.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(",")),
            ),
            // Only the file's name, since the rest of its path is no business of whoever gets the puzzle.
            (
                "theme",
                self.theme
                    .as_ref()
                    .and_then(|theme| theme.file_name())
                    .map(|name| quoted(name.to_string_lossy().into_owned())),
            ),
            ("guessers", self.guessers.map(|guessers| guessers.to_string())),
            ("max-error", self.max_error.map(|share| share.to_string())),
            ("answer", self.answer.map(|answer| answer.to_string())),
        ];
        let flags = flags.into_iter().filter_map(|(flag, value)| Some(format!(" --{flag} {}", value?)));
        flags.chain(self.keep_clues.then(|| " --keep-clues".into())).collect()
    }

    fn path(&self, folder: &Path, request: &Request, number: u64) -> PathBuf {
        // Runs with other flags get other names, so that they can share a folder.
        let flags = if request.flags.is_empty() {
            String::new()
        } else {
            format!("-{:04x}", fingerprint(&request.flags) >> 48)
        };
        folder.join(format!("puzzle-{}{flags}-{number:06}.toml", request.seed))
    }

    fn run(&self, request: &Request, console: &mut Console) -> io::Result<Status> {
        let make = |number: u64, variant: u64| {
            let generated = generate::generate(
                request,
                number,
                variant,
                &self.timeout.map_or(Budget::UNLIMITED, |time| Budget::UNLIMITED.with_time(time)),
            )?;
            let line = self.json.then(|| self.json_line(request, number, &generated));
            Ok::<_, Refusal>((generated.fingerprint, generated.text, line))
        };
        let (mut seen, mut refusal) = (FxHashSet::default(), None);
        // The first puzzle is made alone, so that a request that cannot be met is not tried on every thread.
        let threads =
            |numbers: &std::ops::Range<u64>| if numbers.start == self.start { 1 } else { parallel::threads(self.jobs) };
        console.start_progress(self.count);
        for numbers in [self.start..self.start + self.count.min(1), self.start + 1..self.start + self.count] {
            let take = |made: WorkEvent<(u64, Result<_, Refusal>)>| {
                let WorkEvent::Finished((number, first)) = made else {
                    return console.advance_progress(0).map(ControlFlow::Continue);
                };
                let mut variants = std::iter::once(first).chain((1..VARIANTS).map(|variant| make(number, variant)));
                let fresh = variants.find(|made: &Result<(u64, String, Option<String>), Refusal>| {
                    made.as_ref().map_or(true, |(print, ..)| seen.insert(*print))
                });
                let repeats = || {
                    Refusal::unmet(
                        format!("only {} could be found", counted(seen.len(), "different puzzle")),
                        "ask for fewer, or for bigger ones".into(),
                    )
                };
                match fresh
                    .unwrap_or_else(|| Err(repeats()))
                    .and_then(|(_, text, line)| self.deliver(request, number, text, line))
                {
                    Ok(page) => {
                        console.show(page).and_then(|()| console.advance_progress(1)).map(ControlFlow::Continue)
                    }
                    Err(why) => {
                        refusal = Some(why);
                        Ok(ControlFlow::Break(()))
                    }
                }
            };
            parallel::in_order(threads(&numbers), numbers, |number| (number, make(number, 0)), take)?;
            if refusal.is_some() {
                break;
            }
        }
        console.end_progress();
        match (refusal, &self.output) {
            (Some(Refusal::Unmet(crate::base::problem::Problem { message, help, .. })), _) if self.json => {
                let errors = json!([{ "code": "unmet-request", "message": message, "help": help }]);
                console
                    .show(Page::of(
                        json::line(&json!({ "verdict": "error", "complete": true, "errors": errors })) + "\n",
                    ))
                    .map(|()| Status::Bad)
            }
            (Some(Refusal::Unmet(crate::base::problem::Problem { message, help, .. })), _) => {
                console.refuse(message, help.as_deref())
            }
            (Some(Refusal::Aborted(_)), _) => {
                console.remark("Time ran out before a puzzle was made.").map(|()| Status::OutOfTime)
            }
            (None, Some(folder)) => console
                .remark(format!(
                    "Wrote {} to {}, from seed {}.",
                    counted(seen.len(), "puzzle"),
                    folder.display(),
                    request.seed
                ))
                .map(|()| Status::Done),
            (None, None) => Ok(Status::Done),
        }
    }

    /// Writes the puzzle's file if one is wanted, and returns what to print.
    fn deliver(&self, request: &Request, number: u64, text: String, line: Option<String>) -> Result<Page, Refusal> {
        if let Some(folder) = &self.output {
            let path = self.path(folder, request, number);
            std::fs::create_dir_all(folder).map_err(|error| {
                Refusal::unmet(
                    format!("cannot make the folder {}: {}", folder.display(), error.kind()),
                    "choose another `-o`".into(),
                )
            })?;
            files::create(&path, text.as_bytes()).map_err(|error| {
                let files::Complaint { message, help } = error.complaint();
                Refusal::unmet(
                    message,
                    if matches!(error, files::WriteError::AlreadyExists { .. }) {
                        "choose another folder, `--seed` or `--start`"
                    } else {
                        help
                    }
                    .into(),
                )
            })?;
        }
        Ok(match (line, &self.output) {
            (Some(line), _) => Page::of(line + "\n"),
            (None, Some(_)) => Page::default(),
            (None, None) if self.count > 1 => Page::of(format!("# ---------- puzzle {number} ----------\n{text}\n")),
            (None, None) => Page::of(text),
        })
    }

    fn json_line(&self, request: &Request, number: u64, generated: &Generated) -> String {
        let Generated { puzzle, solution, grade, text, .. } = generated;
        let answers = puzzle.questions.iter().map(|question| json!({ "question": question.wording, "values": [puzzle.show_answer(&puzzle.answer(&question.ask, solution))] }));
        let file = self
            .output
            .as_ref()
            .map_or_else(|| "-".into(), |folder| self.path(folder, request, number).display().to_string());
        json::Report::new(&file, crate::solve::Verdict::Unique, true)
            .with("seed", request.seed)
            .with("number", number)
            .with("difficulty", grade.name())
            .with("layout", puzzle.layout().name())
            .with("text", text.as_str())
            .with("prompt", generated.prompt())
            .with("solution", json::grid(puzzle, solution))
            .with("answers", answers.collect::<Value>())
            .line()
    }
}
