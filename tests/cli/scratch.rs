//! A temporary folder to set files up in, and to run the command in.

use crate::call::{Called, command, finish, trio};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// A puzzle with one solution.
pub fn sound_puzzle() -> String {
    trio("", &["Ann = Dog", "Bob = Fox"], "")
}

pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Scratch {
        Scratch(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The same as `path`, once the folders on the way have been made.
    fn place(&self, name: &str) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.place(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// Copies in all that a folder of the project holds.
    pub fn copy_from(&self, folder: &str) {
        copy_tree(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), self.0.path());
    }

    pub fn rename(&self, from: &str, to: &str) {
        fs::rename(self.path(from), self.place(to)).unwrap();
    }

    /// The names in a folder, hidden ones too, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = self.path(folder).read_dir().unwrap();
        let mut names: Vec<String> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    #[cfg(unix)]
    pub fn link(&self, name: &str, target: impl AsRef<Path>) {
        std::os::unix::fs::symlink(target, self.place(name)).unwrap();
    }

    #[cfg(unix)]
    pub fn fifo(&self, name: &str) {
        assert!(Command::new("mkfifo").arg(self.place(name)).status().unwrap().success());
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = command(arguments);
        command.current_dir(self.0.path());
        command
    }

    pub fn puzzle(&self, arguments: &[&str]) -> Called {
        finish(&mut self.command(arguments), b"")
    }
}

pub fn copy_tree(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for entry in from.read_dir().unwrap() {
            let name = entry.unwrap().file_name();
            copy_tree(&from.join(&name), &to.join(&name));
        }
    } else {
        fs::copy(from, to).unwrap();
    }
}
