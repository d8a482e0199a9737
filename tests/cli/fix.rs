//! `check --fix` on real files. `tests/library/fix.rs` is about what it changes.

use crate::call::{on, trio};
use crate::scratch::Scratch;
use serde_json::json;

fn damaged() -> String {
    trio("title = “Pets”", &["Ann = Dgo", "Bob = Fox && Cy = Eel"], "")
}

fn mended() -> String {
    trio("title = \"Pets\"", &["Ann = Dog", "Bob = Fox and Cy = Eel"], "")
}

#[test]
fn what_an_author_sees() {
    let scratch = Scratch::new();
    scratch.write("pets.toml", damaged());
    scratch.write("unsure.toml", trio("", &["Ann = Dox", "Bob = Fxo"], ""));
    let calls: [&[&str]; 4] = [
        &["check", "pets.toml"],
        &["check", "--fix", "pets.toml"],
        &["check", "--fix", "pets.toml"],
        &["check", "--fix", "unsure.toml"],
    ];
    insta::assert_snapshot!(calls.map(|arguments| scratch.puzzle(arguments).shown()).join("\n"));
    assert_eq!(scratch.read("pets.toml"), mended());
}

#[test]
fn without_the_flag_nothing_is_written() {
    let scratch = Scratch::new();
    scratch.write("pets.toml", damaged());
    scratch.puzzle(&["check", "pets.toml"]).expect(2, "`puzzle check --fix pets.toml` can mend");
    assert_eq!(scratch.read("pets.toml"), damaged());
}

#[test]
fn each_file_of_a_folder_is_fixed_and_then_reviewed() {
    let scratch = Scratch::new();
    scratch.write("book/a.toml", damaged());
    scratch.write("book/b.toml", mended());
    let called = scratch.puzzle(&["check", "--fix", "--json", "book"]);
    let [first, second] = &called.lines()[..] else { panic!("{}", called.shown()) };
    assert_eq!((called.status, &first["verdict"], &second["fixed"]), (0, &json!("unique"), &json!([])));
    let change = &first["fixed"][0];
    assert_eq!(
        (&change["line"], &change["before"], &change["after"]),
        (&json!(1), &json!("title = “Pets”"), &json!("title = \"Pets\""))
    );
    assert_eq!((scratch.read("book/a.toml"), scratch.list("book").len()), (mended(), 2));
}

#[test]
fn standard_input_is_refused() {
    on(damaged(), &["check", "--fix"]).expect(2, "standard input cannot be fixed");
}

#[test]
fn a_read_only_file_is_refused_only_if_it_needs_fixing() {
    let scratch = Scratch::new();
    for (name, content) in [("damaged.toml", damaged()), ("mended.toml", mended())] {
        scratch.write(name, content);
        let mut permissions = scratch.path(name).metadata().unwrap().permissions();
        permissions.set_readonly(true);
        std::fs::set_permissions(scratch.path(name), permissions).unwrap();
    }
    scratch.puzzle(&["check", "--fix", "damaged.toml"]).expect(2, "read-only");
    assert_eq!(scratch.read("damaged.toml"), damaged());
    scratch.puzzle(&["check", "--fix", "mended.toml"]).expect(0, "Nothing was changed");
}

#[cfg(unix)]
#[test]
fn it_writes_through_a_link_and_keeps_the_mode() {
    use std::os::unix::fs::PermissionsExt;
    let scratch = Scratch::new();
    scratch.write("real.toml", damaged());
    std::fs::set_permissions(scratch.path("real.toml"), std::fs::Permissions::from_mode(0o640)).unwrap();
    scratch.link("link.toml", "real.toml");
    scratch.puzzle(&["check", "--fix", "link.toml"]).expect(0, "Made 3 changes to link.toml");
    assert!(scratch.path("link.toml").is_symlink());
    assert_eq!(scratch.read("real.toml"), mended());
    assert_eq!(scratch.path("real.toml").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}
