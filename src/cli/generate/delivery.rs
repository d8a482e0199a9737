//! Makes a run of puzzles on several threads, and prints or writes them in order.

use crate::cli::console::Console;
use crate::cli::files::{self, Complaint, WriteError};
use crate::cli::output::Output;
use crate::cli::parallel::{self, WorkEvent};
use crate::cli::status::Status;
use puzzle::text::counted;
use puzzle::{Code, Error, ErrorKind, Generated, Generator, Series};
use std::io;
use std::ops::{ControlFlow, Range};
use std::path::Path;

/// Which puzzles to make, and where they go.
pub struct Delivery<'a> {
    pub generator: &'a Generator,
    pub numbers: Range<u64>,
    pub variant: u64,
    /// Where to write a file for each puzzle.
    pub folder: Option<&'a Path>,
    pub is_json: bool,
    pub reports_scores: bool,
}

/// A puzzle and what to print for it. The worker that makes the one also words the other.
struct Parcel {
    puzzle: Generated,
    output: Output,
}

impl Delivery<'_> {
    pub fn run(&self, threads: usize, console: &mut Console) -> io::Result<Status> {
        let count = self.numbers.end - self.numbers.start;
        console.start_progress(count);
        let mut series = Series::new(self.generator);
        // The first puzzle is made alone, so that a request that cannot be met is not tried on every thread.
        let second = self.numbers.end.min(self.numbers.start + 1);
        let mut result = self.make_each(self.numbers.start..second, 1, &mut series, console)?;
        if result.is_ok() {
            result = self.make_each(second..self.numbers.end, threads, &mut series, console)?;
        }
        console.end_progress();
        if let Err(error) = result {
            return self.fail(&error, console);
        }
        if let Some(folder) = self.folder {
            let puzzles = counted(usize::try_from(count).unwrap_or(usize::MAX), "puzzle");
            console.remark(format!("Wrote {puzzles} to {}, from seed {}.", folder.display(), self.generator.seed()))?;
        }
        Ok(Status::Done)
    }

    /// The outer result is about the console, and the inner one about the puzzles.
    fn make_each(
        &self,
        numbers: Range<u64>,
        threads: usize,
        series: &mut Series,
        console: &mut Console,
    ) -> io::Result<Result<(), Error>> {
        let mut result = Ok(());
        let make = |number| self.generator.make_variant(number, self.variant).map(|puzzle| self.pack(puzzle));
        parallel::in_order(threads, numbers, make, |event| {
            match event {
                WorkEvent::StillWorking => console.keep_waiting()?,
                WorkEvent::Finished(made) => match made.and_then(|parcel| self.deliver(parcel, series)) {
                    Ok(output) => {
                        console.show(output)?;
                        console.advance_progress();
                    }
                    Err(error) => {
                        result = Err(error);
                        return Ok(ControlFlow::Break(()));
                    }
                },
            }
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(result)
    }

    fn pack(&self, mut puzzle: Generated) -> Parcel {
        let number = puzzle.number();
        if let Some(folder) = self.folder {
            puzzle = puzzle.named(folder.join(self.generator.file_name(number)).display().to_string());
        }
        if !self.reports_scores {
            puzzle = puzzle.without_score();
        }
        let output = if self.is_json {
            Output::json(&puzzle)
        } else if self.folder.is_some() {
            Output::default()
        } else if self.numbers.end - self.numbers.start > 1 {
            Output::of(format!("# ---------- puzzle {number} ----------\n{}\n", puzzle.text()))
        } else {
            Output::of(puzzle.text())
        };
        Parcel { puzzle, output }
    }

    /// Takes a puzzle into the run, writes its file if one is wanted, and returns what to print.
    fn deliver(&self, mut parcel: Parcel, series: &mut Series) -> Result<Output, Error> {
        if let Some(stand_in) = series.replace_if_repeat(&parcel.puzzle)? {
            parcel = self.pack(stand_in);
        }
        if let Some(folder) = self.folder {
            self.write(folder, &parcel.puzzle)?;
        }
        Ok(parcel.output)
    }

    fn write(&self, folder: &Path, puzzle: &Generated) -> Result<(), Error> {
        let unmet = |message: String, help: &str| Error::new(Code::UnmetRequest, message, Some(help));
        std::fs::create_dir_all(folder).map_err(|error| {
            unmet(format!("cannot make the folder {}: {}", folder.display(), error.kind()), "choose another `-o`")
        })?;
        let path = folder.join(self.generator.file_name(puzzle.number()));
        files::create(&path, puzzle.text().as_bytes()).map_err(|error| {
            let Complaint { message, help } = error.complaint();
            match error {
                WriteError::AlreadyExists { .. } => unmet(message, "choose another folder, `--seed` or `--start`"),
                _ => unmet(message, help),
            }
        })
    }

    fn fail(&self, error: &Error, console: &mut Console) -> io::Result<Status> {
        if error.kind() == ErrorKind::OutOfBudget {
            console.remark("Time ran out before a puzzle was made.")?;
        } else if self.is_json {
            console.show(Output::json(error))?;
        } else {
            console.fail(error)?;
        }
        Ok(Status::of_error(error))
    }
}
