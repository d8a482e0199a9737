//! Runs something again each time its files change.
//!
//! This polls: it finds and reads the files just as a run does, and compares them with what was there before the last
//! run. The system's notifications would not do, because they follow a file or a folder and not its name. A name can
//! come to mean another file through a change to any link or folder on the way to it.

use super::console::Console;
use super::files;
use super::output::Output;
use super::status::Status;
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

/// The shortest pause between two looks at the files.
const SHORTEST_PAUSE: Duration = Duration::from_millis(100);
/// A pause is at least this many times as long as the look before it, so that a big folder does not keep a core busy.
const PAUSE_PER_LOOK: u32 = 20;
const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";

/// Goes on until the process is ended or its output is closed, unless the arguments cannot be watched.
pub fn watch(
    arguments: &[PathBuf],
    console: &mut Console,
    mut run: impl FnMut(&mut Console) -> io::Result<Status>,
) -> io::Result<Status> {
    if arguments.iter().any(|path| files::is_standard_stream(path)) {
        return console.refuse("standard input cannot be watched", Some("name the file instead of `-`"));
    }
    for path in arguments {
        // A missing file may be about to be written, but a missing folder is more likely a slip.
        if let Err(error) = files::folder_of(path).metadata() {
            let message = format!("cannot watch {}: {error}", path.display());
            return console.refuse(message, Some("check the name and the folder"));
        }
    }
    let watched = Watched { arguments, working_folder: std::env::current_dir().ok() };
    // Each snapshot is taken before its run, so a save during the run counts as a change.
    let mut snapshot = watched.snapshot();
    loop {
        if io::stdout().is_terminal() {
            console.show(Output::of(CLEAR_SCREEN))?;
        }
        run(console)?;
        console.remark("Watching for changes. Press Ctrl-C to stop.")?;
        snapshot = watched.wait_for_change(&snapshot);
    }
}

struct Watched<'a> {
    arguments: &'a [PathBuf],
    /// The folder that relative paths start from, if its name is known.
    working_folder: Option<PathBuf>,
}

/// Each file that the arguments stand for, in order.
type Snapshot = Vec<(PathBuf, FileState)>;

#[derive(Clone, PartialEq)]
enum FileState {
    /// The hash is needed because two saves can have the same time. The time shows a save that changed nothing.
    Readable {
        content_hash: u64,
        modified: Option<SystemTime>,
    },
    Unreadable,
    /// A folder with no puzzles in it, or a pipe or a device, which a look must not drain.
    NotRegular,
    Missing,
}

impl Watched<'_> {
    /// A save often takes several steps, so this waits until two looks in a row agree.
    fn wait_for_change(&self, before: &Snapshot) -> Snapshot {
        let mut previous = before.clone();
        loop {
            let start = Instant::now();
            let current = self.snapshot();
            if current != *before && current == previous {
                return current;
            }
            previous = current;
            std::thread::sleep(SHORTEST_PAUSE.max(start.elapsed() * PAUSE_PER_LOOK));
        }
    }

    fn snapshot(&self) -> Snapshot {
        // The working folder may itself have been replaced, so it is entered again by name. While nothing has that
        // name, the process stays where it is.
        if let Some(folder) = &self.working_folder {
            let _ = std::env::set_current_dir(folder);
        }
        let mut snapshot = Snapshot::new();
        for path in files::expand(self.arguments) {
            let state = FileState::of(&path);
            snapshot.push((path, state));
        }
        snapshot
    }
}

impl FileState {
    fn of(path: &Path) -> FileState {
        let Ok(metadata) = path.metadata() else { return FileState::Missing };
        if !metadata.is_file() {
            return FileState::NotRegular;
        }
        let Ok(bytes) = files::read(path) else { return FileState::Unreadable };
        let mut hasher = DefaultHasher::new();
        hasher.write(&bytes);
        FileState::Readable { content_hash: hasher.finish(), modified: metadata.modified().ok() }
    }
}
