//! What `render -o` does to whatever is at its output already.

use crate::call::{Called, finish, trio};
use crate::scratch::{Scratch, sound_puzzle};
use std::fs;

const WOULD_OVERWRITE: &str = "the output would overwrite a puzzle file";

fn with_puzzle() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("a.toml", sound_puzzle());
    scratch
}

fn render(scratch: &Scratch, output: &str) -> Called {
    scratch.puzzle(&["render", "a.toml", "-o", output])
}

fn is_page(scratch: &Scratch, name: &str) -> bool {
    scratch.read(name).starts_with("<!DOCTYPE html>")
}

#[test]
fn an_earlier_output_is_replaced_even_if_it_quotes_a_puzzle() {
    let scratch = Scratch::new();
    scratch.write("a.toml", trio("story = \"Type\\n[categories]\\nclues = 1\"", &["Ann = Dog", "Bob = Fox"], ""));
    scratch.write("out.html", "Some clues are to come.");
    for output in ["out.html", "out.html", "out.pdf", "out.pdf"] {
        render(&scratch, output).expect(0, "Wrote");
    }
    assert!(is_page(&scratch, "out.html"));
    assert_eq!(scratch.list("."), ["a.toml", "out.html", "out.pdf"]);
}

#[test]
fn a_read_only_file_is_refused() {
    let scratch = with_puzzle();
    scratch.write("out.html", "mine");
    let mut permissions = scratch.path("out.html").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(scratch.path("out.html"), permissions).unwrap();
    let refusal = render(&scratch, "out.html");
    refusal.expect(2, "out.html is read-only");
    refusal.expect(2, "make it writable");
    assert_eq!(scratch.read("out.html"), "mine");
}

#[test]
fn a_folder_is_refused() {
    let scratch = with_puzzle();
    scratch.write("out.html/inside", "");
    render(&scratch, "out.html").expect(2, "cannot write out.html: it is a folder");
    assert_eq!(scratch.list("."), ["a.toml", "out.html"]);
}

#[test]
fn the_input_is_not_overwritten_however_it_comes() {
    let scratch = Scratch::new();
    scratch.write("x.html", sound_puzzle());
    scratch.puzzle(&["render", "x.html", "-o", "./x.html"]).expect(2, WOULD_OVERWRITE);

    let arguments = ["render", "-", "--force", "-o", "x.html"];
    let redirected = scratch.command(&arguments).stdin(fs::File::open(scratch.path("x.html")).unwrap()).output();
    assert_eq!(redirected.unwrap().status.code(), Some(2));

    finish(&mut scratch.command(&arguments), sound_puzzle().as_bytes()).expect(2, WOULD_OVERWRITE);
    assert_eq!(scratch.read("x.html"), sound_puzzle());
}

#[test]
fn no_other_puzzle_is_overwritten_either() {
    let scratch = with_puzzle();
    let utf16 = format!("\u{feff}{}", sound_puzzle()).encode_utf16().flat_map(u16::to_be_bytes).collect();
    let puzzles: [Vec<u8>; 5] = [
        utf16,
        "# Jelly beans\r[ \"Guesses\" ]\rAnn = 10".into(),
        "categories.pet = [\"Dog\", \"Fox\"]".into(),
        "title: not TOML yet\nclues = [\"Ann = ".into(),
        trio("", &["Ann = Nobody"], "").into(),
    ];
    for puzzle in puzzles {
        scratch.write("out.html", &puzzle);
        render(&scratch, "out.html").expect(2, WOULD_OVERWRITE);
        assert_eq!(fs::read(scratch.path("out.html")).unwrap(), puzzle);
    }
}

#[test]
fn a_font_is_not_overwritten() {
    let scratch = with_puzzle();
    scratch.write("font.pdf", dejavu::sans::regular());
    let refusal = scratch.puzzle(&["render", "a.toml", "--font", "font.pdf", "-o", "./font.pdf"]);
    refusal.expect(2, "the output would overwrite the font font.pdf");
    assert!(fs::read(scratch.path("font.pdf")).unwrap() == dejavu::sans::regular());
}

#[cfg(unix)]
mod unix {
    use super::*;
    use std::os::unix::fs::{FileTypeExt, MetadataExt, PermissionsExt, chown};

    #[test]
    fn a_chain_of_links_is_written_through() {
        let scratch = with_puzzle();
        scratch.write("site/pages/real.html", "old");
        scratch.link("site/relative.html", "pages/real.html");
        scratch.link("links/absolute.html", scratch.path("site/relative.html"));
        scratch.link("out.html", "links/absolute.html");
        render(&scratch, "out.html").expect(0, "Wrote out.html");
        assert!(is_page(&scratch, "site/pages/real.html"));
        for link in ["out.html", "links/absolute.html", "site/relative.html"] {
            assert!(scratch.path(link).is_symlink(), "{link}");
        }
    }

    #[test]
    fn a_dangling_link_gets_its_file_if_the_folder_exists() {
        let scratch = with_puzzle();
        scratch.link("deep/site/out.html", "../new.html");
        scratch.link("shortcut", "deep/site");
        render(&scratch, "shortcut/out.html").expect(0, "Wrote");
        assert!(is_page(&scratch, "deep/new.html"));

        scratch.link("lost.html", "nowhere/new.html");
        render(&scratch, "lost.html").expect(2, "cannot write nowhere/new.html: its folder does not exist");
    }

    #[test]
    fn a_loop_of_links_is_refused() {
        let scratch = with_puzzle();
        scratch.link("one.html", "two.html");
        scratch.link("two.html", "one.html");
        render(&scratch, "one.html").expect(2, "leads round in a circle");
        assert!(scratch.path("one.html").is_symlink());
    }

    #[test]
    fn a_link_does_not_get_round_a_refusal() {
        let scratch = with_puzzle();
        scratch.write("b.toml", sound_puzzle());
        scratch.link("other-puzzle.html", "b.toml");
        render(&scratch, "other-puzzle.html").expect(2, WOULD_OVERWRITE);

        fs::hard_link(scratch.path("a.toml"), scratch.path("input.html")).unwrap();
        render(&scratch, "input.html").expect(2, WOULD_OVERWRITE);

        scratch.write("kept", "mine");
        fs::set_permissions(scratch.path("kept"), fs::Permissions::from_mode(0o464)).unwrap();
        scratch.link("read-only.html", "kept");
        render(&scratch, "read-only.html").expect(2, "is read-only");
    }

    #[test]
    fn the_mode_and_the_owner_are_kept() {
        let scratch = with_puzzle();
        let output = scratch.path("out.html");
        for mode in [0o600, 0o666, 0o750] {
            scratch.write("out.html", "old");
            // Only root may give the file away. For anyone else, it stays their own.
            let _ = chown(&output, Some(1234), Some(5678));
            fs::set_permissions(&output, fs::Permissions::from_mode(mode)).unwrap();
            let old = output.metadata().unwrap();
            render(&scratch, "out.html").expect(0, "Wrote");
            let new = output.metadata().unwrap();
            assert_eq!([new.mode(), new.uid(), new.gid()], [old.mode(), old.uid(), old.gid()]);
        }
    }

    #[test]
    fn a_new_file_has_the_usual_mode() {
        let scratch = with_puzzle();
        render(&scratch, "out.html").expect(0, "Wrote");
        let mode = |name| scratch.path(name).metadata().unwrap().mode();
        assert_eq!(mode("out.html"), mode("a.toml"));
    }

    #[test]
    fn other_hard_links_keep_the_old_content() {
        let scratch = with_puzzle();
        scratch.write("out.html", "old");
        fs::hard_link(scratch.path("out.html"), scratch.path("backup.html")).unwrap();
        render(&scratch, "out.html").expect(0, "Wrote");
        assert!(is_page(&scratch, "out.html"));
        assert_eq!(scratch.read("backup.html"), "old");
    }

    #[test]
    fn a_pipe_is_refused() {
        let scratch = with_puzzle();
        scratch.fifo("pipe.html");
        scratch.link("linked.html", "pipe.html");
        for output in ["pipe.html", "linked.html"] {
            render(&scratch, output).expect(2, "it is a device, a pipe or a socket");
            assert!(scratch.path(output).metadata().unwrap().file_type().is_fifo());
        }
    }
}
