use super::batch::{Batch, Done, Manner, failed};
use super::console::{Console, Page};
use super::load::{Changes, Loaded, load};
use super::parallel::WorkEvent;
use super::status::Status;
use super::{check, files, json, parallel, show};
use crate::base::budget::{Abortable, Budget};
use crate::base::text::counted;

use crate::render::{self, BookSettings, Handout, Paper, Unrenderable};
use crate::solve::{Outcome, Solver, Verdict};
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

/// Make a page to play (.html), or a book to print (.pdf)
#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzle render zebra.toml -o zebra.html
  puzzle render book/ -o book.pdf --paper letter --steps
  puzzle render book/ -o class.pdf --no-answers --title 'Logic Club'")]
pub struct Render {
    #[command(flatten)]
    batch: Batch,
    /// The file to write, ending in .html or .pdf
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Render a puzzle even if it does not have exactly one solution
    #[arg(long)]
    force: bool,
    /// PDF: the paper size
    #[arg(long, value_parser = ["a4", "letter"], ignore_case = true, default_value = "a4")]
    paper: String,
    /// PDF: leave out the answers at the back
    #[arg(long)]
    no_answers: bool,
    /// PDF: add each puzzle's explanation at the back
    #[arg(long)]
    steps: bool,
    /// PDF: a TrueType or OpenType font to use before the built-in one (repeatable)
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
    /// PDF: a title for the foot of each page
    #[arg(long)]
    title: Option<String>,
}

impl Render {
    pub fn execute(&self, console: &mut Console) -> io::Result<Status> {
        let extension = self.output.extension().map(|extension| extension.to_string_lossy().to_lowercase());
        let (is_page, paths) = (matches!(extension.as_deref(), Some("html" | "htm")), files::expand(&self.batch.files));
        if !is_page && extension.as_deref() != Some("pdf") {
            return console.refuse(
                format!("cannot tell what {} should be", self.output.display()),
                Some("end its name in .html for a page, or .pdf for a book"),
            );
        } else if is_page && paths.len() > 1 {
            return console.refuse("a page holds one puzzle", Some("name one file, or make a book with `-o book.pdf`"));
        } else if is_page && (self.no_answers || self.steps || !self.font.is_empty() || self.title.is_some()) {
            return console.refuse(
                "`--no-answers`, `--steps`, `--font` and `--title` are for PDFs",
                Some("leave them out, or end the name in .pdf"),
            );
        } else if let Err(error) = files::check_output(&self.output, &paths, &self.font) {
            let files::Complaint { message, help } = error.complaint();
            return console.refuse(message, Some(help));
        }
        let (mut handouts, mut status) = (Vec::new(), Status::Done);
        console.start_progress(paths.len() as u64);
        parallel::in_order(
            parallel::threads(self.batch.jobs),
            paths.iter(),
            |path| self.prepare(path, is_page),
            |prepared| {
                let WorkEvent::Finished((done, handout)) = prepared else {
                    return console.advance_progress(0).map(ControlFlow::Continue);
                };
                status = status.worst(done.status);
                handouts.extend(handout);
                console.show(done.page).and_then(|()| console.advance_progress(1)).map(ControlFlow::Continue)
            },
        )?;
        console.end_progress();
        if status != Status::Done {
            let help = if matches!(status, Status::NoSolution | Status::Several) {
                " Mend the puzzle, or add --force to render it as it is."
            } else {
                ""
            };
            return console.remark(format!("Nothing was written.{help}")).map(|()| status);
        }
        let rendered = if is_page {
            render::page(
                &handouts[0],
                &self.batch.timeout.map_or(Budget::UNLIMITED, |time| Budget::UNLIMITED.with_time(time)),
            )
            .map(String::into_bytes)
        } else {
            self.book(&handouts)
        };
        match rendered.map(|bytes| files::replace(&self.output, &bytes).map_err(|error| error.complaint())) {
            Ok(Ok(())) => console
                .remark(format!("Wrote {}, with {}.", self.output.display(), counted(handouts.len(), "puzzle")))
                .map(|()| Status::Done),
            Ok(Err(files::Complaint { message, help })) => console.refuse(message, Some(help)),
            Err(Unrenderable::Refused(problem)) => console.refuse(problem.message, problem.help.as_deref()),
            Err(Unrenderable::Aborted(_)) => {
                console.remark("Time ran out, and nothing was written.").map(|()| Status::OutOfTime)
            }
        }
    }

    fn prepare(&self, path: &Path, is_page: bool) -> (Done, Option<Handout>) {
        let loaded = match load(path, self.batch.timeout, &Changes::default(), &[]) {
            Ok(loaded) => loaded,
            Err(unloaded) => {
                return (failed(&unloaded, if self.batch.json { Manner::Json } else { Manner::Alone }), None);
            }
        };
        let (puzzle, mut page) = (&loaded.resolved.puzzle, Page::default());
        let outcome = Solver::new(puzzle, &loaded.budget)
            .outcome(&loaded.rules, 2)
            .expect("the solver agrees with the evaluator");
        let verdict = outcome.verdict;
        let is_allowed = verdict == Verdict::Unique || (self.force && verdict != Verdict::Unknown);
        let handout = is_allowed.then(|| handout(&loaded, path, outcome, is_page || self.steps));
        let status = handout
            .as_ref()
            .map_or(verdict.into(), |handout| if handout.is_ok() { Status::Done } else { Status::OutOfTime });
        if self.batch.json {
            page.line(json::Report::new(loaded.name(), verdict, status != Status::OutOfTime).line());
        } else if status == Status::OutOfTime {
            page.remark(format!("{}: out of time", loaded.name()));
        } else if !is_allowed {
            show::listed(&mut page, &loaded, show::verdict(puzzle, verdict), "");
            check::reason(
                &mut page,
                &loaded,
                &crate::check::review(&loaded.resolved, &loaded.budget).expect("the solver agrees with the evaluator"),
            );
            page.gap();
            page = page.into_remarks();
        }
        (Done { page, status, verdict: Some(verdict) }, handout.and_then(Result::ok))
    }

    fn book(&self, handouts: &[Handout]) -> Result<Vec<u8>, Unrenderable> {
        let unusable = |path: &Path, why: String| {
            Unrenderable::Refused(
                crate::base::problem::Problem::unplaced(
                    crate::base::code::Code::Unrenderable,
                    format!("cannot use {} as a font: {why}", path.display()),
                )
                .help("name a .ttf, .otf or .ttc file"),
            )
        };
        let files =
            self.font.iter().map(|path| std::fs::read(path).map_err(|error| unusable(path, error.kind().to_string())));
        let files: Vec<Vec<u8>> = files.collect::<Result<_, _>>()?;
        if let Some(index) = files.iter().position(|file| !render::is_font(file)) {
            return Err(unusable(&self.font[index], "it is not one".into()));
        }
        let paper = if self.paper.eq_ignore_ascii_case("letter") { Paper::Letter } else { Paper::A4 };
        render::book(
            &handouts.iter().collect::<Vec<_>>(),
            &BookSettings {
                paper,
                fonts: files.into_iter().map(Into::into).collect(),
                has_answers: !self.no_answers,
                title: self.title.clone(),
            },
            &self.batch.timeout.map_or(Budget::UNLIMITED, |time| Budget::UNLIMITED.with_time(time)),
        )
    }
}

fn handout(loaded: &Loaded, path: &Path, outcome: Outcome, wants_steps: bool) -> Abortable<Handout> {
    let puzzle = &loaded.resolved.puzzle;
    let name = path
        .file_stem()
        .filter(|_| !files::is_standard_stream(path))
        .map_or("Puzzle".into(), |stem| stem.to_string_lossy().into_owned());
    Handout::prepare(
        puzzle,
        name,
        outcome,
        if wants_steps { render::Steps::With } else { render::Steps::Without },
        &loaded.budget,
    )
}
