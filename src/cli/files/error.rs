//! What can go wrong with a file, and the words for it.

use std::io;
use std::path::PathBuf;

/// An error in words: what is wrong, and what to do about it.
pub struct Complaint {
    pub message: String,
    pub help: &'static str,
}

#[derive(Debug)]
pub enum ReadError {
    Missing { path: PathBuf },
    NoPuzzlesInFolder { path: PathBuf },
    Other { path: PathBuf, cause: io::Error },
}

/// Why a file was not written. Whatever was at the path is as it was.
#[derive(Debug)]
pub enum WriteError {
    AlreadyExists { path: PathBuf },
    MissingFolder { path: PathBuf },
    ReadOnly { path: PathBuf },
    IsFolder { path: PathBuf },
    IsSpecialFile { path: PathBuf },
    LinkLoop { path: PathBuf },
    IsPuzzle,
    IsFont { path: PathBuf },
    Other { path: PathBuf, cause: io::Error },
}

impl ReadError {
    pub fn complaint(&self) -> Complaint {
        match self {
            ReadError::Missing { path } => Complaint {
                message: format!("there is no file called {}", path.display()),
                help: "check the name and the folder; `puzzle new FILE` starts a puzzle",
            },
            ReadError::NoPuzzlesInFolder { path } => Complaint {
                message: format!("there are no .toml files in {}", path.display()),
                help: "name a puzzle file, or a folder that has some",
            },
            ReadError::Other { path, cause } => Complaint {
                message: format!("cannot read {}: {cause}", path.display()),
                help: "check that it is a file, and that you may read it",
            },
        }
    }
}

impl WriteError {
    pub fn complaint(&self) -> Complaint {
        match self {
            WriteError::AlreadyExists { path } => Complaint {
                message: format!("{} is there already, and was left as it is", path.display()),
                help: "choose another name, or move that file away",
            },
            WriteError::MissingFolder { path } => Complaint {
                message: format!("cannot write {}: its folder does not exist", path.display()),
                help: "make the folder first",
            },
            WriteError::ReadOnly { path } => Complaint {
                message: format!("{} is read-only, and was left as it is", path.display()),
                help: if cfg!(windows) {
                    "to have it changed, first make it writable with `attrib -r`"
                } else {
                    "to have it changed, first make it writable with `chmod u+w`"
                },
            },
            WriteError::IsFolder { path } => Complaint {
                message: format!("cannot write {}: it is a folder", path.display()),
                help: "name a file instead",
            },
            WriteError::IsSpecialFile { path } => Complaint {
                message: format!("cannot write {}: it is a device, a pipe or a socket", path.display()),
                help: "name an ordinary file instead",
            },
            WriteError::LinkLoop { path } => Complaint {
                message: format!("cannot write {}: it is a link that leads round in a circle", path.display()),
                help: "delete the link, or point it at a file",
            },
            WriteError::IsPuzzle => Complaint {
                message: "the output would overwrite a puzzle file".to_owned(),
                help: "choose another name after `-o`",
            },
            WriteError::IsFont { path } => Complaint {
                message: format!("the output would overwrite the font {}", path.display()),
                help: "choose another name after `-o`",
            },
            WriteError::Other { path, cause } => Complaint {
                message: format!("cannot write {}: {}", path.display(), cause.kind()),
                help: "choose a place that you may write to",
            },
        }
    }
}
