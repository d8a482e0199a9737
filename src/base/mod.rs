//! What every other module may use: exact numbers, problems, budgets, randomness and small text helpers.

pub mod budget;
pub mod calendar;
pub mod code;
pub mod ladders;
pub mod limits;
pub mod mask;
pub mod number;
pub mod problem;
pub mod random;
pub mod spelling;
pub mod text;
