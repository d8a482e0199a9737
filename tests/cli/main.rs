//! The `puzzle` command as its users meet it, by feature.

mod call;
mod check;
mod docs;
mod explain;
mod files;
mod generate;
mod language;
mod limits;
mod puzzles;
mod render;
mod run;
