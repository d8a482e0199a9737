//! A page's script and style, joined from the files in `web` so that building needs no bundler.
//!
//! The script is written as ES modules. With their imports and the word `export` taken out, and each put after those
//! that it imports, they are one module that does the same.

/// The name and the text of each of these files in a folder of `web`.
macro_rules! web_files {
    ($folder:literal: $($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../web/", $folder, "/", $name)))),*]
    };
}

const MODULES: &[(&str, &str)] = web_files!["page":
    "dom.js", "secret.js", "setup.js", "phrases.js", "numbers.js",
    "board.js", "bookkeeping.js", "truth.js", "locked-seat.js", "progress.js", "store.js", "game.js",
    "questions.js", "standing.js", "messages.js", "hints.js", "hint-words.js", "hint-log.js", "coach.js",
    "panes.js", "board-view.js", "board-input.js", "clues.js", "panel.js", "toolbar.js", "main.js",
];

const STYLE_SHEETS: &[(&str, &str)] = web_files!["style":
    "theme.css", "reading.css", "cells.css", "tables.css", "houses.css", "staircase.css", "seats.css",
    "controls.css", "layout.css", "print.css",
];

pub fn script() -> String {
    let mut script = String::new();
    for line in MODULES.iter().flat_map(|(_, text)| text.lines()) {
        if !line.starts_with("import ") {
            script += line.strip_prefix("export ").unwrap_or(line);
            script.push('\n');
        }
    }
    script
}

pub fn style() -> String {
    STYLE_SHEETS.iter().map(|(_, text)| *text).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_import_is_a_plain_one_from_an_earlier_module() {
        for (place, (name, text)) in MODULES.iter().enumerate() {
            for line in text.lines().filter(|line| line.starts_with("import ")) {
                let is_from = |module: &str| line.ends_with(&format!(" }} from \"./{module}\";"));
                assert!(MODULES[..place].iter().any(|(module, _)| is_from(module)), "{name}: {line}");
                assert!(line.starts_with("import { ") && !line.contains(" as "), "{name}: {line}");
            }
        }
    }

    #[test]
    fn each_export_is_a_declaration_with_a_name_of_its_own() {
        let mut names = std::collections::HashSet::new();
        let script = script();
        for line in script.lines() {
            let keywords = ["function ", "function* ", "class ", "const ", "let "];
            if let Some(rest) = keywords.iter().find_map(|keyword| line.strip_prefix(keyword)) {
                assert!(names.insert(rest.split([' ', '(']).next()), "this name is taken: {line}");
            }
            assert!(!line.starts_with("default ") && !line.starts_with('{'), "{line}");
        }
    }

    #[test]
    fn no_file_is_left_out() {
        for (folder, listed) in [("web/page", MODULES), ("web/style", STYLE_SHEETS)] {
            for file in std::fs::read_dir(folder).unwrap() {
                let file = file.unwrap().file_name();
                assert!(listed.iter().any(|(name, _)| file == *name), "{file:?}");
            }
        }
    }

    #[test]
    fn nothing_in_them_can_end_their_elements() {
        for text in [script(), style()] {
            assert!(!text.contains("</") && !text.contains("<!--"));
        }
    }
}
