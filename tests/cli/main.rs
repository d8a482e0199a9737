//! The `puzzle` command as its users meet it, by feature.

mod advice;
mod background;
mod call;
mod check;
mod docs;
mod explain;
mod files;
mod fix;
mod folders;
mod generate;
mod generate_from_file;
mod import;
mod language;
mod limits;
mod misreadings;
mod plans;
mod puzzles;
mod readings;
mod released;
mod render;
mod run;
mod score;
mod scratch;
#[cfg(unix)]
mod signals;
mod texts;
mod translations;
mod trying;
mod watch;
mod writing;
