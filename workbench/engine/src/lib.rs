//! The library for JavaScript. Each function takes JSON and gives JSON, or throws the JSON of an error.
//!
//! Nothing about puzzles is decided here. `app/engine/types.ts` has the shapes of what goes in and out.

mod editing;
mod making;
mod publishing;
mod solving;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

type Reply = Result<Value, puzzle::Error>;

#[wasm_bindgen]
pub fn answer(job: &str, request: &str) -> Result<String, String> {
    let reply = match job {
        "edit" => editing::edit(parse(request)?),
        "solve" => solving::solve(parse(request)?),
        "review" => solving::review(parse(request)?),
        "explain" => solving::explain(parse(request)?),
        "page" => publishing::page(parse(request)?),
        "generate" => making::generate(parse(request)?),
        "themes" => Ok(making::themes()),
        _ => return Err(bad_call(job)),
    };
    reply.map(|value| value.to_string()).map_err(thrown)
}

/// A puzzle file's text, from a puzzle file, a puzzle in English or a spreadsheet.
#[wasm_bindgen]
pub fn open(name: &str, bytes: &[u8]) -> Result<String, String> {
    making::open(name, bytes).map(|value| value.to_string()).map_err(thrown)
}

#[wasm_bindgen]
pub fn pdf(request: &str) -> Result<Vec<u8>, String> {
    publishing::pdf(parse(request)?).map_err(thrown)
}

fn parse<Request: DeserializeOwned>(request: &str) -> Result<Request, String> {
    serde_json::from_str(request).map_err(bad_call)
}

fn bad_call(reason: impl std::fmt::Display) -> String {
    thrown(puzzle::Error::new(puzzle::Code::Internal, format!("the engine cannot take this call: {reason}"), None))
}

fn thrown(error: puzzle::Error) -> String {
    json!({ "message": error.to_string(), "file": error.file(), "errors": error.diagnostics() }).to_string()
}
