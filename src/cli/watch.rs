//! Runs something again each time a file is saved.

use super::console::{Console, Page};
use super::files;
use super::status::Status;
use notify::{Event, RecursiveMode, Watcher};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

/// A save is often several events, which are over when there has been quiet for this long.
const QUIET: Duration = Duration::from_millis(80);

pub fn watch(
    paths: &[PathBuf],
    console: &mut Console,
    mut run: impl FnMut(&mut Console) -> io::Result<Status>,
) -> io::Result<Status> {
    if paths.iter().any(|path| files::is_standard_stream(path)) {
        return console.refuse("standard input cannot be watched", Some("name the file instead of `-`"));
    }
    let (sender, events) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(sender).map_err(io::Error::other)?;
    let mut watched = Vec::new();
    for path in paths {
        // Many editors save by renaming a new file over the old one, so it is the folder that has to be watched.
        let in_folder = || {
            Ok(path
                .parent()
                .filter(|folder| *folder != Path::new(""))
                .unwrap_or(Path::new("."))
                .canonicalize()?
                .join(path.file_name().unwrap_or_default()))
        };
        let started = path.canonicalize().or_else(|_| in_folder()).and_then(|full: PathBuf| {
            let (folder, mode) = if full.is_dir() {
                (full.as_path(), RecursiveMode::Recursive)
            } else {
                (full.parent().unwrap_or(&full), RecursiveMode::NonRecursive)
            };
            watcher.watch(folder, mode).map_err(io::Error::other).map(|()| full.clone())
        });
        match started {
            Ok(full) => watched.push(full),
            Err(error) => {
                return console.refuse(
                    format!("cannot watch {}: {error}", path.display()),
                    Some("check the name and the folder"),
                );
            }
        }
    }
    let is_ours = |changed: &PathBuf| {
        watched.iter().any(|path| changed == path || (changed.starts_with(path) && files::is_puzzle_name(changed)))
    };
    let is_save = |event: &Event| !event.kind.is_access() && event.paths.iter().any(is_ours);
    loop {
        if io::stdout().is_terminal() {
            console.show(Page::of("\x1b[2J\x1b[H"))?;
        }
        let status = run(console)?;
        console.remark("Watching for changes. Press Ctrl-C to stop.")?;
        if !events.iter().flatten().any(|event| is_save(&event)) {
            return Ok(status);
        }
        std::thread::sleep(QUIET);
        while events.try_iter().flatten().filter(is_save).count() > 0 {
            std::thread::sleep(QUIET);
        }
    }
}
