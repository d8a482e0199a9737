//! `check --watch`. Each test changes the verdict, and waits to be told the new one.

use crate::background::Background;
use crate::call::trio;
use crate::scratch::{Scratch, sound_puzzle};
use std::fs;

fn open_puzzle() -> String {
    trio("", &[], "")
}

fn impossible_puzzle() -> String {
    trio("", &["Ann = Bob"], "")
}

fn watch(scratch: &Scratch, argument: &str) -> Background {
    Background::start(&mut scratch.command(&["check", "--watch", "--json", argument]))
}

/// Passes over other reports, since a change that takes several steps may be seen half done.
#[track_caller]
fn wait_for(watcher: &Background, report: &str) {
    while watcher.next_report() != report {}
}

/// Saves as many editors do, by renaming a new file over the old one.
fn save_by_renaming(scratch: &Scratch, name: &str, content: String) {
    scratch.write("draft", content);
    scratch.rename("draft", name);
}

#[test]
fn saves_in_place_and_by_renaming_are_seen() {
    let scratch = Scratch::new();
    scratch.write("a.toml", open_puzzle());
    let watcher = watch(&scratch, "a.toml");
    wait_for(&watcher, "a.toml: several");
    save_by_renaming(&scratch, "a.toml", impossible_puzzle());
    wait_for(&watcher, "a.toml: none");
    scratch.write("a.toml", sound_puzzle());
    wait_for(&watcher, "a.toml: unique");
}

#[test]
fn a_save_that_keeps_the_size_and_the_time_is_seen() {
    let scratch = Scratch::new();
    scratch.write("a.toml", sound_puzzle());
    let modified = scratch.path("a.toml").metadata().unwrap().modified().unwrap();
    let watcher = watch(&scratch, "a.toml");
    wait_for(&watcher, "a.toml: unique");
    scratch.write("a.toml", sound_puzzle().replace("Bob = Fox", "Bob = Dog"));
    fs::File::options().write(true).open(scratch.path("a.toml")).unwrap().set_modified(modified).unwrap();
    wait_for(&watcher, "a.toml: none");
}

#[test]
fn a_folder_that_is_deleted_and_made_again_is_still_watched() {
    for argument in ["book", "book/a.toml"] {
        let scratch = Scratch::new();
        scratch.write("book/a.toml", open_puzzle());
        let watcher = watch(&scratch, argument);
        wait_for(&watcher, "book/a.toml: several");
        fs::remove_dir_all(scratch.path("book")).unwrap();
        wait_for(&watcher, &format!("{argument}: error"));
        scratch.write("book/a.toml", sound_puzzle());
        wait_for(&watcher, "book/a.toml: unique");
    }
}

#[cfg(unix)]
#[test]
fn the_working_folder_may_be_made_again_too() {
    let scratch = Scratch::new();
    scratch.write("book/a.toml", open_puzzle());
    let mut command = scratch.command(&["check", "--watch", "--json", "a.toml"]);
    let watcher = Background::start(command.current_dir(scratch.path("book")));
    wait_for(&watcher, "a.toml: several");
    fs::remove_dir_all(scratch.path("book")).unwrap();
    wait_for(&watcher, "a.toml: error");
    scratch.write("book/a.toml", sound_puzzle());
    wait_for(&watcher, "a.toml: unique");
}

#[test]
fn a_folder_that_is_moved_in_or_out_is_seen() {
    let scratch = Scratch::new();
    scratch.write("book/notes.txt", "");
    scratch.write("part/a.toml", open_puzzle());
    let watcher = watch(&scratch, "book");
    wait_for(&watcher, "book: error");
    scratch.rename("part", "book/part");
    wait_for(&watcher, "book/part/a.toml: several");
    scratch.write("book/part/a.toml", sound_puzzle());
    wait_for(&watcher, "book/part/a.toml: unique");
    scratch.rename("book/part", "part");
    wait_for(&watcher, "book: error");
}

#[test]
fn a_parent_folder_that_is_replaced_is_seen() {
    let scratch = Scratch::new();
    scratch.write("shelf/book/a.toml", open_puzzle());
    scratch.write("other/book/a.toml", sound_puzzle());
    let watcher = watch(&scratch, "shelf/book/a.toml");
    wait_for(&watcher, "shelf/book/a.toml: several");
    scratch.rename("shelf", "old");
    scratch.rename("other", "shelf");
    wait_for(&watcher, "shelf/book/a.toml: unique");
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_wherever_it_leads_and_whatever_replaces_it() {
    for argument in ["book", "book/a.toml"] {
        let scratch = Scratch::new();
        scratch.write("elsewhere/first.txt", open_puzzle());
        scratch.write("elsewhere/second.txt", impossible_puzzle());
        scratch.link("book/a.toml", "../elsewhere/first.txt");
        let watcher = watch(&scratch, argument);
        wait_for(&watcher, "book/a.toml: several");

        scratch.write("elsewhere/first.txt", sound_puzzle());
        wait_for(&watcher, "book/a.toml: unique");

        scratch.link("new-link", "../elsewhere/second.txt");
        scratch.rename("new-link", "book/a.toml");
        wait_for(&watcher, "book/a.toml: none");

        save_by_renaming(&scratch, "book/a.toml", open_puzzle());
        wait_for(&watcher, "book/a.toml: several");
        scratch.write("book/a.toml", sound_puzzle());
        wait_for(&watcher, "book/a.toml: unique");
    }
}

#[test]
fn hidden_and_unrelated_files_cause_no_run() {
    let scratch = Scratch::new();
    scratch.write("book/a.toml", open_puzzle());
    let watcher = watch(&scratch, "book");
    wait_for(&watcher, "book/a.toml: several");
    for name in ["book/.#a.toml", "book/.git/b.toml", "book/notes.txt", "beside.toml"] {
        scratch.write(name, "not a puzzle");
    }
    // This gives a needless run the chance to happen. The test passes however long or short the pause is.
    std::thread::sleep(std::time::Duration::from_millis(600));
    save_by_renaming(&scratch, "book/a.toml", sound_puzzle());
    assert_eq!(watcher.next_report(), "book/a.toml: unique");
}

/// A pipe as the second file holds the run up, after it has read the first.
#[cfg(unix)]
#[test]
fn a_save_during_a_run_is_not_lost() {
    use std::io::Write;
    let scratch = Scratch::new();
    scratch.write("a.toml", open_puzzle());
    scratch.fifo("pipe");
    let arguments = ["check", "--watch", "--json", "--jobs", "1", "a.toml", "pipe"];
    let watcher = Background::start(&mut scratch.command(&arguments));

    let mut pipe = fs::File::options().write(true).open(scratch.path("pipe")).unwrap();
    scratch.write("a.toml", sound_puzzle());
    pipe.write_all(open_puzzle().as_bytes()).unwrap();
    drop(pipe);
    assert_eq!(watcher.next_report(), "a.toml: several");
    assert_eq!(watcher.next_report(), "pipe: several");

    let pipe = scratch.path("pipe");
    std::thread::spawn(move || fs::write(pipe, open_puzzle()));
    assert_eq!(watcher.next_report(), "a.toml: unique");
}

#[test]
fn what_cannot_be_watched_is_refused() {
    let scratch = Scratch::new();
    scratch.puzzle(&["check", "--watch", "-"]).expect(2, "standard input cannot be watched");
    scratch.puzzle(&["check", "--watch", "nowhere/a.toml"]).expect(2, "cannot watch nowhere/a.toml");
}
