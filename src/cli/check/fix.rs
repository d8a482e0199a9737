//! `check --fix`: saving a mended file, and showing what changed.

use crate::cli::batch::Format;
use crate::cli::files::{self, Complaint};
use crate::cli::output::Output;
use crate::cli::show;
use crate::cli::terminal::{BAD, BOLD, GOOD, PLAIN};
use puzzle::text::counted;
use puzzle::{Code, Diagnostic, Error, Fix, FixReport, Verdict};
use std::path::Path;

/// Writes the mended file over the one that was read as `saved`. A file with nothing to mend is not touched.
pub fn save(path: &Path, saved: &[u8], fixed: &FixReport) -> Result<(), Error> {
    if fixed.changes().is_empty() {
        return Ok(());
    }
    let name = path.to_string_lossy();
    let refusal = |message: String, help: &str| Error::new(Code::Unwritable, message, Some(help)).in_file(&name);
    // An editor may have saved the file since, and that work must not be lost.
    if path.is_file() && files::read(path).is_ok_and(|now| now != saved && now != fixed.bytes()) {
        return Err(refusal(format!("{name} changed while it was being fixed, and was left as it is"), "try again"));
    }
    files::replace(path, fixed.bytes()).map_err(|error| {
        let Complaint { message, help } = error.complaint();
        refusal(message, help)
    })
}

/// `verdict` is that of the file as it now is.
pub fn show(name: &str, fixed: &FixReport, verdict: Verdict, format: Format) -> Output {
    let mut output = Output::default();
    if fixed.changes().is_empty() {
        if format == Format::Alone {
            output.say(if verdict == Verdict::Error {
                "Nothing was changed: `--fix` mends only the slips that can mean just one thing."
            } else {
                "Nothing was changed: there are no slips to mend."
            });
            output.gap();
        }
        return output;
    }
    output.hang("", BOLD, format!("Made {} to {name}:", counted(fixed.changes().len(), "change")));
    for change in fixed.changes() {
        output.gap();
        output.hang(&format!("  line {}: ", change.line()), PLAIN, change.message());
        for line in change.before().lines() {
            output.hang("    - ", BAD, line);
        }
        for line in change.after().lines() {
            output.hang("    + ", GOOD, line);
        }
    }
    output.gap();
    output
}

/// Tells the author how many of the errors `--fix` would mend, if any.
pub fn offer(output: &mut Output, name: &str, errors: &[Diagnostic]) {
    // A slip in a clue that was given with `--with` is not in the file, so `--fix` leaves it.
    let is_fixable = |error: &&Diagnostic| error.source_name() == name && error.fixes().iter().any(Fix::is_certain);
    let fixable = errors.iter().filter(is_fixable).count();
    let which = match (fixable, errors.len()) {
        (0, _) => return,
        (_, 1) => "this error".to_owned(),
        (fixable, all) if fixable == all => "these errors".to_owned(),
        (fixable, _) => format!("{fixable} of these errors"),
    };
    output.remark(format!("{} can mend {which}.", show::command("check --fix", name)));
}
