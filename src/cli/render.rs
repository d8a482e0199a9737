//! `puzzle render`, which makes a page or a book.

use super::batch::{Batch, Done, Format};
use super::console::Console;
use super::files::{self, Complaint};
use super::output::Output;
use super::parallel::{self, WorkEvent};
use super::show::Headline;
use super::status::Status;
use super::{check, load};
use puzzle::text::counted;
use puzzle::{Book, Code, Diagnostic, Error, ErrorKind, Handout, HandoutOptions, Input, Puzzle};
use std::collections::HashSet;
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

/// Make a page to play (.html), or a book to print (.pdf)
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzle render zebra.toml -o zebra.html
  puzzle render book/ -o book.pdf --paper letter --steps
  puzzle render book/ -o book.pdf --book --paper 6x9 --title 'Rainy Days' --author 'A. Setter'
  puzzle render zebra.toml -o sheet.pdf --worksheet --large-print
  puzzle render book/ -o class.pdf --no-answers --title 'Logic Club'")]
pub struct RenderCommand {
    #[command(flatten)]
    batch: Batch,
    /// The file to write, ending in .html or .pdf
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Render a puzzle even if it does not have exactly one solution
    #[arg(long)]
    force: bool,
    /// A phrase book of your own, for the puzzles' language; `puzzle phrases` prints one to start from
    #[arg(long, value_name = "FILE")]
    phrases: Option<PathBuf>,
    /// PDF: make a paperback's interior, with front matter, a chapter for each grade, hints and answers
    #[arg(long, conflicts_with = "worksheet")]
    book: bool,
    /// PDF: make worksheets, with lines for a name and a date, and no grades
    #[arg(long)]
    worksheet: bool,
    /// PDF: the paper size: a4, a5, letter, or a width and a height such as 6x9 (inches) or 148x210mm
    #[arg(long, default_value = "a4")]
    paper: String,
    /// PDF: set the text in 16 to 18 pt
    #[arg(long)]
    large_print: bool,
    /// PDF: leave out the answers at the back
    #[arg(long)]
    no_answers: bool,
    /// PDF: add each puzzle's explanation at the back
    #[arg(long)]
    steps: bool,
    /// PDF: a TrueType or OpenType font to use before the built-in one (repeatable)
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
    /// PDF: a title for the foot of each page, or the title of a --book
    #[arg(long)]
    title: Option<String>,
    /// PDF: the author's name
    #[arg(long, value_name = "NAME")]
    author: Option<String>,
    /// PDF: a TOML file with a --book's subtitle, copyright, dedication, introduction or how-to-play
    #[arg(long, value_name = "FILE", requires = "book")]
    front_matter: Option<PathBuf>,
}

/// What the name of the output asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Product {
    Page,
    Book,
}

/// One file: what to say of it, and its handout unless something is wrong.
struct Prepared {
    output: Output,
    status: Status,
    handout: Option<Handout>,
}

fn refusal(message: impl Into<String>, help: &str) -> Error {
    Error::new(Code::Unrenderable, message, Some(help))
}

impl RenderCommand {
    pub fn execute(&self, console: &mut Console) -> io::Result<Status> {
        let paths = files::expand(&self.batch.files);
        let product = match self.product(&paths) {
            Ok(product) => product,
            Err(error) => return console.fail(&error),
        };
        // A slip in the flags is reported before any puzzle is solved.
        let (book, options) = match self.book().and_then(|book| Ok((book, self.options(product)?))) {
            Ok(settings) => settings,
            Err(error) => return console.fail(&error),
        };
        let (handouts, status) = self.prepare_all(&paths, &options, console)?;
        if status != Status::Done {
            let can_be_forced = matches!(status, Status::NoSolution | Status::Several);
            let help = if can_be_forced { " Mend the puzzle, or add --force to render it as it is." } else { "" };
            console.remark(format!("Nothing was written.{help}"))?;
            return Ok(status);
        }
        if !self.batch.json {
            console.warn(&distinct_warnings(&handouts))?;
        }
        match self.write(product, book, &handouts) {
            Ok(()) => {
                console.remark(format!(
                    "Wrote {}, with {}.",
                    self.output.display(),
                    counted(handouts.len(), "puzzle")
                ))?;
                Ok(Status::Done)
            }
            Err(error) if error.kind() == ErrorKind::OutOfBudget => {
                console.remark("Time ran out, and nothing was written.")?;
                Ok(Status::OutOfTime)
            }
            Err(error) => console.fail(&error),
        }
    }

    /// What to make, if the files, the flags and the output agree on that.
    fn product(&self, paths: &[PathBuf]) -> Result<Product, Error> {
        let extension = self.output.extension().map(|extension| extension.to_string_lossy().to_lowercase());
        let product = match extension.as_deref() {
            Some("html" | "htm") => Product::Page,
            Some("pdf") => Product::Book,
            _ => {
                let message = format!("cannot tell what {} should be", self.output.display());
                return Err(refusal(message, "end its name in .html for a page, or .pdf for a book"));
            }
        };
        if product == Product::Page && paths.len() > 1 {
            return Err(refusal("a page holds one puzzle", "name one file, or make a book with `-o book.pdf`"));
        }
        let has_book_flags = self.no_answers || self.steps || !self.font.is_empty() || self.title.is_some();
        if product == Product::Page && has_book_flags {
            let message = "`--no-answers`, `--steps`, `--font` and `--title` are for PDFs";
            return Err(refusal(message, "leave them out, or end the name in .pdf"));
        }
        if product == Product::Page && (self.book || self.worksheet || self.large_print || self.author.is_some()) {
            let message = "`--book`, `--worksheet`, `--large-print` and `--author` are for PDFs";
            return Err(refusal(message, "leave them out, or end the name in .pdf"));
        }
        let inputs: Vec<PathBuf> = paths.iter().chain(&self.front_matter).chain(&self.phrases).cloned().collect();
        files::check_output(&self.output, &inputs, &self.font).map_err(write_refusal)?;
        Ok(product)
    }

    fn prepare_all(
        &self,
        paths: &[PathBuf],
        options: &HandoutOptions,
        console: &mut Console,
    ) -> io::Result<(Vec<Handout>, Status)> {
        let mut handouts = Vec::new();
        let mut status = Status::Done;
        console.start_progress(paths.len() as u64);
        let prepare = |path: &PathBuf| self.prepare(path, options);
        parallel::in_order(parallel::threads(self.batch.jobs), paths.iter(), prepare, |event| {
            match event {
                WorkEvent::Finished(prepared) => {
                    status = status.worst(prepared.status);
                    handouts.extend(prepared.handout);
                    console.show(prepared.output)?;
                    console.advance_progress();
                }
                WorkEvent::StillWorking => console.keep_waiting()?,
            }
            Ok(ControlFlow::Continue(()))
        })?;
        console.end_progress();
        Ok((handouts, status))
    }

    fn prepare(&self, path: &Path, options: &HandoutOptions) -> Prepared {
        let failed = |error: &Error| {
            let Done { output, status, .. } = Done::failed(error, Format::for_one_file(self.batch.json));
            Prepared { output, status, handout: None }
        };
        let puzzle = match self.batch.input(path).and_then(Input::load) {
            Ok(puzzle) => puzzle,
            Err(error) => return failed(&error),
        };
        match puzzle.handout(options) {
            Ok(handout) => {
                let output = if self.batch.json { Output::json(&handout) } else { Output::default() };
                Prepared { output, status: Status::Done, handout: Some(handout) }
            }
            Err(error) if self.batch.json => failed(&error),
            Err(error) if error.kind() == ErrorKind::OutOfBudget => {
                let mut output = Output::default();
                output.remark(format!("{}: out of time", puzzle.name()));
                Prepared { output, status: Status::OutOfTime, handout: None }
            }
            Err(error) if error.kind() == ErrorKind::Unsound => match why_unsound(&puzzle, &error) {
                Ok(output) => Prepared { output, status: Status::of_error(&error), handout: None },
                Err(error) => failed(&error),
            },
            Err(error) => failed(&error),
        }
    }

    fn options(&self, product: Product) -> Result<HandoutOptions, Error> {
        let mut options = HandoutOptions::default();
        if product == Product::Page || self.steps {
            options = options.with_steps();
        }
        if self.book {
            options = options.with_hints();
        }
        if self.force {
            options = options.forced();
        }
        if let Some(path) = &self.phrases {
            options = options.with_phrases(load::phrase_book(path)?);
        }
        Ok(options)
    }

    fn write(&self, product: Product, book: Book, handouts: &[Handout]) -> Result<(), Error> {
        let bytes = match product {
            Product::Page => handouts[0].page()?.into_bytes(),
            Product::Book => {
                // `--timeout` is for each file, and a book is laid out all at once.
                let puzzles = u32::try_from(handouts.len()).unwrap_or(u32::MAX);
                let budget = load::budget(self.batch.timeout.map(|each| each.saturating_mul(puzzles)));
                book.with_budget(budget).render(handouts)?
            }
        };
        files::replace(&self.output, &bytes).map_err(write_refusal)
    }

    fn book(&self) -> Result<Book, Error> {
        let mut book = Book::default().with_paper(self.paper.parse()?);
        if self.book {
            book = book.paperback();
        }
        if self.worksheet {
            book = book.worksheets();
        }
        if self.large_print {
            book = book.with_large_print();
        }
        if let Some(author) = &self.author {
            book = book.with_author(author);
        }
        if let Some(path) = &self.front_matter {
            book = book.with_front_matter(&path.display().to_string(), &read_front_matter(path)?)?;
        }
        if self.no_answers {
            book = book.without_answers();
        }
        if let Some(title) = &self.title {
            book = book.with_title(title);
        }
        for path in &self.font {
            let name = path.display().to_string();
            let file = std::fs::read(path).map_err(|error| {
                refusal(format!("cannot use {name} as a font: {}", error.kind()), "name a .ttf, .otf or .ttc file")
            })?;
            book = book.with_font(&name, file)?;
        }
        Ok(book)
    }
}

/// The puzzles of a book often have the same.
fn distinct_warnings(handouts: &[Handout]) -> Vec<Diagnostic> {
    let mut seen = HashSet::new();
    let warnings = handouts.iter().flat_map(Handout::warnings);
    warnings.filter(|warning| seen.insert(warning.message())).cloned().collect()
}

fn read_front_matter(path: &Path) -> Result<String, Error> {
    let unusable =
        |reason: &str, help| refusal(format!("cannot use {} as front matter: {reason}", path.display()), help);
    let bytes = files::read(path).map_err(|error| unusable(&error.complaint().message, "name a TOML file"))?;
    if bytes.len() > Input::MAX_BYTES {
        return Err(unusable("it is too big", "name a TOML file that has only the text of the first pages"));
    }
    String::from_utf8(bytes).map_err(|_| unusable("it is not UTF-8", "save it as UTF-8"))
}

fn write_refusal(error: files::WriteError) -> Error {
    let Complaint { message, help } = error.complaint();
    refusal(message, help)
}

/// What `check` would say, as remarks.
fn why_unsound(puzzle: &Puzzle, error: &Error) -> Result<Output, Error> {
    let mut output = Output::default();
    Headline::of(puzzle, error.verdict()).show_listed(&mut output, puzzle, "");
    check::show_why_unsound(&mut output, puzzle, &puzzle.check()?);
    output.gap();
    Ok(output.into_remarks())
}
