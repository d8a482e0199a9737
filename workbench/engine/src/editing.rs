//! Changes to a file, and all that the forms show of it.

use crate::Reply;
use puzzle::{Editor, Error, Field, Input};
use serde::Deserialize;
use serde_json::json;

#[derive(Deserialize)]
pub struct EditRequest {
    text: String,
    changes: Vec<Change>,
}

/// A call of the [`Editor`] method that has the same name.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum Change {
    Set { field: Field, text: String },
    AddCategory,
    RenameCategory { row: usize, text: String },
    SetItems { row: usize, text: String },
    SetSharing { row: usize, text: String },
    RemoveCategory { row: usize },
    WriteClue { row: usize, text: String },
    ChooseReading { row: usize, reading: usize },
    ConfirmClue { row: usize },
    SetRule { row: usize, text: String },
    AddClue { rule: String, sentence: String },
    SwitchClue { row: usize, on: bool },
    MoveClue { row: usize, to: usize },
    RemoveClue { row: usize },
    WriteQuestion { row: usize, text: String },
    SetAsk { row: usize, text: String },
    RemoveQuestion { row: usize },
    ForgetSolution,
}

pub fn edit(request: EditRequest) -> Reply {
    let mut editor = Input::new(request.text).edit()?;
    for change in request.changes {
        make(change, &mut editor)?;
    }
    let analysis = Input::new(editor.text()).analyze()?;
    let form = editor.form();
    Ok(json!({
        "text": editor.text(),
        "form": form.as_ref().ok(),
        "obstacles": form.as_ref().err().map_or(&[][..], Error::diagnostics),
        "errors": analysis.errors(),
        "names": analysis.names(),
    }))
}

fn make(change: Change, editor: &mut Editor) -> Result<(), Error> {
    match change {
        Change::Set { field, text } => editor.set(field, &text),
        Change::AddCategory => editor.add_category(),
        Change::RenameCategory { row, text } => editor.rename_category(row, &text),
        Change::SetItems { row, text } => editor.set_items(row, &text),
        Change::SetSharing { row, text } => editor.set_sharing(row, &text),
        Change::RemoveCategory { row } => editor.remove_category(row),
        Change::WriteClue { row, text } => editor.write_clue(row, &text),
        Change::ChooseReading { row, reading } => editor.choose_reading(row, reading),
        Change::ConfirmClue { row } => editor.confirm_clue(row),
        Change::SetRule { row, text } => editor.set_rule(row, &text),
        Change::AddClue { rule, sentence } => editor.add_clue(&rule, &sentence),
        Change::SwitchClue { row, on } => editor.switch_clue(row, on),
        Change::MoveClue { row, to } => editor.move_clue(row, to),
        Change::RemoveClue { row } => editor.remove_clue(row),
        Change::WriteQuestion { row, text } => editor.write_question(row, &text),
        Change::SetAsk { row, text } => editor.set_ask(row, &text),
        Change::RemoveQuestion { row } => editor.remove_question(row),
        Change::ForgetSolution => editor.forget_solution(),
    }
}
