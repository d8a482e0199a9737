//! The code is laid out as `docs/architecture.md` says.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Each module in the page's first table, with its row.
fn rows() -> BTreeMap<String, usize> {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let table = page.lines().skip_while(|line| !line.starts_with("| `")).take_while(|line| line.starts_with('|'));
    let mut rows = BTreeMap::new();
    for (row, line) in table.enumerate() {
        let modules = line.split('|').nth(1).unwrap().split(',');
        rows.extend(modules.map(|module| (module.trim_matches([' ', '`']).to_owned(), row)));
    }
    rows
}

/// The lines of code in a folder, each with its file. Comments and tests are left out.
fn code_in(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut code = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_name().unwrap().to_str().unwrap();
        if path.is_dir() {
            code.extend(code_in(&path));
        } else if name.ends_with(".rs") && !["tests.rs", "testing.rs"].contains(&name) {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|&line| line != "mod tests {");
            code.extend(lines.filter(|line| !line.trim().starts_with("//")).map(|line| (path.clone(), line.into())));
        }
    }
    code
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
}

#[test]
fn every_module_is_in_the_table_and_imports_only_from_above() {
    let rows = rows();
    for folder in fs::read_dir("src").unwrap().map(|entry| entry.unwrap().path()) {
        let module = folder.file_name().unwrap().to_str().unwrap();
        if !folder.is_dir() || module == "properties" {
            continue;
        }
        let own_row = rows.get(module).unwrap_or_else(|| panic!("the table lacks `{module}`"));
        for (path, line) in code_in(&folder) {
            for used in line.split("crate::").skip(1).map(first_word).filter(|&used| used != module) {
                assert!(rows.get(used).is_none_or(|row| row < own_row), "{} uses `{used}`", path.display());
            }
        }
    }
}

#[test]
fn only_the_public_wrappers_share_a_name_with_another_type() {
    let mut homes: BTreeMap<String, PathBuf> = BTreeMap::new();
    for module in rows().into_keys().filter(|module| module != "api") {
        for (path, line) in code_in(&Path::new("src").join(module)) {
            let item = line.strip_prefix("pub").and_then(|rest| rest.split_once(' ')).map_or(&*line, |(_, item)| item);
            if let Some(("struct" | "enum" | "trait", rest)) = item.split_once(' ') {
                let other = homes.insert(first_word(rest).to_owned(), path.clone());
                assert_eq!(other, None, "{} has `{}` too", path.display(), first_word(rest));
            }
        }
    }
}
