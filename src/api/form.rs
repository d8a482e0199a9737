//! A file as forms show it.

use super::place::Place;
use crate::base::problem::Span;
use crate::edit::{CategoryView, ClueView, EditFailure, Field, OpenFile, QuestionView};
use crate::file::Source;
use serde::Serialize;
use std::collections::BTreeMap;

/// A file as forms show it, from [`Editor::form`](crate::Editor::form). It is meant to be serialised.
///
/// | field | meaning |
/// | --- | --- |
/// | `fields` | the text of each [`Field`]. Only a guess puzzle has `guesses` |
/// | `categories` | each has its `name`, its `items` as they would be typed, their `count`, and its `times` as `sharing` |
/// | `categories[].mend` | if the list is likely not as it was meant: the `reason`, the `title` of a change, and the new `items` |
/// | `clues` | each has the `words` to show, its `rule` and its `state`, and any `number` and `meaning` |
/// | `clues[].readings` | the ways to read its words. Each has a `meaning`, `caveats`, and whether it is `chosen` |
/// | `clues[].ambiguous` | the author should be shown those readings, which differ by more than a convention |
/// | `clues[].assumptions` | what importing guessed for its rule, until the author confirms that |
/// | `clues[].respelled` | its words with a mistyped name put right, if they seem to have one |
/// | `questions` | each has its `words`, its `ask`, whether the words were `read`, and any `meaning` |
/// | `states_solution` | it has a `[solution]`, or an answer |
///
/// A row also has a `place`, within which any diagnostic about it starts.
///
/// | state of a clue | meaning |
/// | --- | --- |
/// | `rule` | it is a rule, with no text |
/// | `read`, `own-rule` | it has a rule and a text. The text can be read as English, or cannot |
/// | `unchosen` | it has no rule until one of its readings is chosen |
/// | `unread`, `needs-layout` | it has no rule, since it was not understood or speaks of places that there are not |
/// | `flavor` | it names no item and no place |
/// | `faulty` | it has an error |
/// | `waiting` | nothing can be read until the lists have no errors |
/// | `off`, `blank` | it is switched off, or is empty or a comment. It has no number |
#[derive(Clone, Debug, Serialize)]
pub struct Form {
    fields: BTreeMap<Field, String>,
    categories: Vec<PlacedRow<CategoryView>>,
    clues: Vec<PlacedRow<ClueView>>,
    questions: Vec<PlacedRow<QuestionView>>,
    states_solution: bool,
}

#[derive(Clone, Debug, Serialize)]
struct PlacedRow<Row> {
    #[serde(flatten)]
    row: Row,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<Place>,
}

impl Form {
    pub(super) fn new(mut file: OpenFile, source: &Source) -> Result<Self, EditFailure> {
        Ok(Form {
            fields: file.fields(),
            categories: placed(file.category_views(), |row| &row.span, source),
            clues: placed(file.clue_views()?, |row| &row.span, source),
            questions: placed(file.question_views(), |row| &row.span, source),
            states_solution: file.states_solution(),
        })
    }
}

fn placed<Row>(rows: Vec<Row>, span_of: fn(&Row) -> &Option<Span>, source: &Source) -> Vec<PlacedRow<Row>> {
    let mut places = Place::each(&rows.iter().flat_map(span_of).collect::<Vec<_>>(), source).into_iter();
    rows.into_iter().map(|row| PlacedRow { place: span_of(&row).as_ref().and_then(|_| places.next()), row }).collect()
}
