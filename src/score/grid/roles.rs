//! A role that a grid gives as one name, `"culprit": "Ann"`, in place of a yes or a no for each person.

use crate::score::key::AnswerKey;
use crate::score::tokens::fold;
use serde_json::Value;

/// A row for each such role. `table` has a row for each list in `value`, which starts with its name.
pub fn given_by_name(key: &AnswerKey, value: &Value, table: &[Vec<String>]) -> Vec<Vec<String>> {
    let is_of_names = |row: &&Vec<String>| {
        row.first().zip(key.columns.first()).is_some_and(|(heading, names)| *heading == *names.name)
    };
    let (Some(fields), Some(names)) = (value.as_object(), table.iter().find(is_of_names)) else { return Vec::new() };
    let roles = key.columns.iter().filter(|column| column.items.iter().map(|item| &**item).eq(["yes", "no"]));
    let row = |role: &str| {
        let holder = fold(fields.iter().find(|(name, _)| fold(name) == role)?.1.as_str()?);
        let marks = names[1..].iter().map(|name| if *name == holder { "yes" } else { "no" });
        names[1..].contains(&holder).then(|| std::iter::once(role).chain(marks).map(String::from).collect())
    };
    roles.filter_map(|role| row(&role.name)).collect()
}
