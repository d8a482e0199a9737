//! The library as another program meets it. These tests need no features.

mod analysis;
mod budget;
mod editor;
mod files;
mod fix;
mod layout;
mod limits;
mod released;
