//! Which files a folder stands for.

use crate::background::Background;
use crate::scratch::{Scratch, sound_puzzle};

/// Checks that `run` succeeds, and on just these files.
#[track_caller]
fn assert_runs(scratch: &Scratch, argument: &str, files: &[&str]) {
    scratch.write("last.toml", sound_puzzle());
    let mut run = Background::start(&mut scratch.command(&["run", "--json", argument, "last.toml"]));
    for file in files.iter().chain(&["last.toml"]) {
        assert_eq!(run.next_report(), format!("{file}: unique"));
    }
    assert!(run.wait().success());
}

#[test]
fn hidden_files_and_folders_are_skipped() {
    let scratch = Scratch::new();
    for name in ["book/z.toml", "book/part/b.TOML", "book/a.toml"] {
        scratch.write(name, sound_puzzle());
    }
    for name in
        ["book/.#a.toml", "book/._a.toml", "book/~$a.toml", "book/.git/c.toml", "book/part/.d.toml", "book/notes.txt"]
    {
        scratch.write(name, "not a puzzle");
    }
    assert_runs(&scratch, "book", &["book/a.toml", "book/part/b.TOML", "book/z.toml"]);
}

#[test]
fn a_folder_with_only_hidden_files_has_no_puzzles() {
    let scratch = Scratch::new();
    scratch.write("book/.a.toml", sound_puzzle());
    scratch.puzzle(&["run", "book"]).expect(2, "there are no .toml files in book");
}

#[test]
fn what_is_hidden_is_read_when_it_is_named() {
    let scratch = Scratch::new();
    scratch.write(".drafts/a.toml", sound_puzzle());
    scratch.write(".drafts/.b.toml", sound_puzzle());
    assert_runs(&scratch, ".drafts", &[".drafts/a.toml"]);
    assert_runs(&scratch, ".drafts/.b.toml", &[".drafts/.b.toml"]);
}

#[cfg(unix)]
#[test]
fn only_regular_files_and_links_to_them_count() {
    let scratch = Scratch::new();
    scratch.write("elsewhere/real.toml", sound_puzzle());
    scratch.link("book/linked.toml", "../elsewhere/real.toml");
    scratch.link("book/dangling.toml", "nowhere");
    scratch.link("book/loop.toml", "loop.toml");
    scratch.link("book/folder.toml", "../elsewhere");
    scratch.fifo("book/pipe.toml");
    scratch.link("book/to-pipe.toml", "pipe.toml");
    let _socket = std::os::unix::net::UnixListener::bind(scratch.path("book/socket.toml")).unwrap();
    assert_runs(&scratch, "book", &["book/linked.toml"]);
}

#[cfg(unix)]
#[test]
fn a_pipe_is_read_when_it_is_named() {
    let scratch = Scratch::new();
    scratch.fifo("pipe");
    let pipe = scratch.path("pipe");
    std::thread::spawn(move || std::fs::write(pipe, sound_puzzle()));
    assert_runs(&scratch, "pipe", &["pipe"]);
}
