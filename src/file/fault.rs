//! What can be wrong with the keys and values of a file that is sound TOML, with the words and the fix for each.

use super::keys::FixedTable;
use super::quoting::quoted;
use crate::base::code::Code;
use crate::base::number::with_commas;
use crate::base::problem::{Certainty, Edit, Fix, Problem, Span};
use crate::base::spelling::{Correction, correction, suggest};
use crate::base::text::{code, list};

#[derive(Debug)]
pub enum KeyFault {
    UnknownKey {
        name: String,
        span: Span,
        table: FixedTable,
        renaming: Option<Renaming>,
    },
    /// The two differ in case, so TOML takes them for different keys.
    DuplicateKey {
        key: &'static str,
        span: Span,
        first: Span,
    },
    /// A key that belongs at the top of the file is below a heading.
    MisplacedKey {
        key: &'static str,
        span: Span,
        heading: String,
        relocation: Option<Relocation>,
    },
    MissingGridSize {
        key: &'static str,
        span: Span,
    },
    MissingItems {
        span: Span,
    },
    MissingAsk {
        span: Span,
    },
    WrongType {
        found: FoundValue,
        wanted: WantedValue,
        span: Span,
    },
    NotACount {
        span: Span,
    },
    UnknownChoice {
        text: String,
        span: Span,
        choices: ChoiceWords,
    },
    EmptyName {
        span: Span,
    },
    EmptyKey {
        span: Span,
    },
    /// A phrase of `[wording]` has no `{}` or its like.
    NotALanguage {
        span: Span,
    },
    PhraseWithoutSlot {
        span: Span,
    },
    TwoClueLists {
        first: Span,
        second: Span,
    },
    /// A warning: `import` could not read this text, and no one has given it a rule.
    Unread {
        span: Span,
    },
    /// A warning.
    CluesInMeta {
        span: Span,
    },
    TwoKinds {
        categories: Span,
        guesses: Span,
    },
    NoCategories {
        span: Span,
    },
    NumberTooBig {
        span: Span,
    },
    TooMany {
        excess: Excess,
        span: Span,
    },
}

/// The key that an unknown one was meant to be, and every place at which it is written.
#[derive(Debug)]
pub struct Renaming {
    pub correction: Correction<'static>,
    pub places: Vec<Span>,
}

/// Whole lines that are to be moved up the file.
#[derive(Debug)]
pub struct Relocation {
    pub from: Span,
    pub to: usize,
    pub lines: String,
    pub certainty: Certainty,
}

/// A value of the wrong type. Text is given by its value, and the others as they were written.
#[derive(Debug)]
pub enum FoundValue {
    Text(String),
    Number(String),
    Boolean(String),
    Date(String),
    List,
    /// `heading` is where it is opened with single brackets, if it is.
    Table {
        heading: Option<Span>,
    },
}

#[derive(Debug)]
pub enum WantedValue {
    /// A title or its like, which is only ever shown.
    Prose,
    Text,
    Truth,
    Number,
    Name,
    List,
    Choice(ChoiceWords),
    /// The table under the heading of this name.
    Table(&'static str),
    WordingTable,
    Phrases,
    ItemWords,
    Forms,
    Clues,
    Clue,
}

/// The fixed words that a value may be.
#[derive(Debug)]
pub struct ChoiceWords {
    pub words: Vec<&'static str>,
    /// What else it may be, as the end of a sentence that lists the words.
    pub otherwise: &'static str,
}

/// What there are too many of.
#[derive(Clone, Copy, Debug)]
pub enum Excess {
    Items,
    Roles,
    Clues,
    Entries { table: &'static str, most: usize },
}

impl From<KeyFault> for Problem {
    fn from(fault: KeyFault) -> Self {
        match fault {
            KeyFault::UnknownKey { name, span, table, renaming } => {
                let help = match &renaming {
                    Some(renaming) => format!("did you mean {}?", code(renaming.correction.meant)),
                    None => suggest(&name, "the keys", table.keys().iter().copied()),
                };
                Problem::new(Code::UnknownKey, format!("{} is not a key of {}", code(&name), table_words(table)), span)
                    .help(help)
                    .with_fixes(renaming.map(Renaming::into_fix))
            }
            KeyFault::DuplicateKey { key, span, first } => {
                Problem::new(Code::DuplicateKey, format!("`{key}` is given twice"), span)
                    .also(first, "first given here")
                    .help("keep one of the two")
            }
            KeyFault::MisplacedKey { key, span, heading, relocation } => {
                let message = format!("`{key}` is below the {} heading, so it belongs to that table", code(heading));
                Problem::new(Code::MisplacedKey, message, span)
                    .help("move this line to the top of the file, above the first `[heading]`")
                    .with_fixes(relocation.map(|relocation| relocation.into_fix(key)))
            }
            KeyFault::MissingGridSize { key, span } => {
                Problem::new(Code::MissingKey, format!("a grid needs `{key}`"), span)
                    .help("write `layout = { rows = 2, columns = 3 }`")
            }
            KeyFault::MissingItems { span } => {
                Problem::new(Code::MissingKey, "a category needs either `items`, or `from` and `to`", span)
                    .help("write `{ items = [\"Dog\", \"Fox\"] }` or `{ from = 1, to = 5 }`")
            }
            KeyFault::MissingAsk { span } => Problem::new(Code::MissingKey, "a question needs `ask`", span)
                .help("write `{ ask = \"pet(Ann)\", answer = \"Dog\" }`"),
            KeyFault::WrongType { found, wanted, span } => {
                Problem::new(Code::WrongType, format!("{} does not belong here", found.words()), span.clone())
                    .help(format!("write {}", wanted.words(&found)))
                    .with_fixes(change_type(found, &wanted, span))
            }
            KeyFault::NotACount { span } => {
                Problem::new(Code::WrongType, "this must be a whole number, not below 0", span)
            }
            KeyFault::UnknownChoice { text, span, choices } => unknown_choice(&text, span, &choices),
            KeyFault::EmptyName { span } => {
                Problem::new(Code::EmptyName, "this name is empty", span).help("fill it in, or delete it")
            }
            KeyFault::EmptyKey { span } => Problem::new(Code::EmptyName, "this name is empty", span).help("fill it in"),
            KeyFault::NotALanguage { span } => {
                Problem::new(Code::PhraseBook, "this is not the code of a language", span)
                    .help("write a code such as \"en\" for English, \"es\" for Spanish or \"de\" for German")
            }
            KeyFault::PhraseWithoutSlot { span } => {
                Problem::new(Code::Wording, "this phrase has no place for the item, so it is not used", span).help(
                    "put `{}` where the item goes; `{lower}` for small letters, `{a}` or `{a lower}` for \"a\" or \
                     \"an\" in front",
                )
            }
            KeyFault::TwoClueLists { first, second } => {
                Problem::new(Code::TwoClueLists, "this file has two lists of clues", second)
                    .note("the second list")
                    .also(first, "the first list")
                    .help(
                        "move all the clues into one list; write a category of that name as `clues = { items = […] }`",
                    )
            }
            KeyFault::Unread { span } => {
                Problem::new(Code::UnreadClue, "this clue was not understood, so it counts for nothing yet", span)
                    .help("give it a `rule`; or, if it states no fact, delete `unread = true`")
            }
            KeyFault::CluesInMeta { span } => {
                Problem::new(Code::TwoClueLists, "these clues are in `[meta]`, so they are not read", span)
                    .help("move them into the file's list of clues; if they are only a note, give it another name")
            }
            KeyFault::TwoKinds { categories, guesses } => {
                Problem::new(Code::TwoKinds, "a puzzle has `[categories]` or `[guesses]`, not both", guesses)
                    .also(categories, "")
                    .help("delete one of the two tables")
            }
            KeyFault::NoCategories { span } => Problem::new(Code::NoCategories, "this file has no categories", span)
                .help(
                    "add `[categories]` with lines such as `pet = [\"Dog\", \"Fox\"]`, or `[guesses]`; `puzzle new` \
                     writes a file to start from",
                ),
            KeyFault::NumberTooBig { span } => Problem::number_too_big(span),
            KeyFault::TooMany { excess, span } => Problem::limit(excess.words(), span),
        }
    }
}

fn table_words(table: FixedTable) -> &'static str {
    match table {
        FixedTable::File => "a puzzle file",
        FixedTable::Grid => "a grid layout",
        FixedTable::Category => "a category",
        FixedTable::Question => "a question",
        FixedTable::Clue => "a clue",
        FixedTable::Wording => "`[wording]`",
        FixedTable::Phrases => "a category's wording",
    }
}

impl Renaming {
    fn into_fix(self) -> Fix {
        let Correction { meant, certainty } = self.correction;
        let edits = self.places.into_iter().map(|span| Edit { span, replacement: meant.into() }).collect();
        Fix { title: format!("write {}", code(meant)), edits, certainty }
    }
}

impl Relocation {
    fn into_fix(self, key: &str) -> Fix {
        let insertion = Edit { span: self.to..self.to, replacement: self.lines };
        let deletion = Edit { span: self.from, replacement: String::new() };
        let title = format!("move `{key}` above the first heading");
        Fix { title, edits: vec![insertion, deletion], certainty: self.certainty }
    }
}

fn unknown_choice(text: &str, span: Span, choices: &ChoiceWords) -> Problem {
    let message = format!("{} is not one of the choices here", code(text));
    let problem = Problem::new(Code::UnknownValue, message, span.clone());
    match correction(text, choices.words.iter().copied()) {
        Some(Correction { meant, certainty }) => problem
            .help(format!("did you mean \"{meant}\"?"))
            .with_fixes([Fix::replace(span, quoted(meant), certainty)]),
        None => problem.help(format!("write {}", choices.listed())),
    }
}

fn change_type(found: FoundValue, wanted: &WantedValue, span: Span) -> Option<Fix> {
    use {FoundValue as Found, WantedValue as Wanted};
    match (found, wanted) {
        (Found::Number(written), Wanted::Prose) | (Found::Date(written), Wanted::Prose | Wanted::Name) => {
            Some(Fix::replace(span, quoted(&written), Certainty::Certain))
        }
        // A number after a question may be meant as its answer, and `true` in a solution as "yes".
        (
            Found::Number(written) | Found::Date(written) | Found::Boolean(written),
            Wanted::Prose | Wanted::Text | Wanted::Name,
        ) => Some(Fix::replace(span, quoted(&written), Certainty::Possible)),
        (Found::Text(text), Wanted::List) => {
            let entries: Vec<String> = text.split(',').map(|entry| quoted(entry.trim())).collect();
            Some(Fix::replace(span, format!("[{}]", entries.join(", ")), Certainty::Possible))
        }
        (Found::Table { heading }, Wanted::Clues) => Some(Fix::replace(heading?, "[[clues]]", Certainty::Possible)),
        _ => None,
    }
}

impl FoundValue {
    fn words(&self) -> &'static str {
        match self {
            FoundValue::Text(_) => "text",
            FoundValue::Number(_) => "a number",
            FoundValue::Boolean(_) => "true or false",
            FoundValue::Date(_) => "a date or time",
            FoundValue::List => "a list",
            FoundValue::Table { .. } => "a table",
        }
    }
}

impl WantedValue {
    /// What follows "write" in the help.
    fn words(&self, found: &FoundValue) -> String {
        match self {
            WantedValue::Prose | WantedValue::Text => "text in quotes".into(),
            WantedValue::Truth => "`true` or `false`".into(),
            WantedValue::Number => "a number".into(),
            WantedValue::Name => match found {
                FoundValue::Boolean(written) | FoundValue::Date(written) => {
                    format!("it in quotes: {}", code(quoted(written)))
                }
                _ => "a name in quotes, or a number".into(),
            },
            WantedValue::List => "a list in square brackets, such as `[\"Dog\", \"Fox\"]`".into(),
            WantedValue::Choice(choices) => choices.listed(),
            WantedValue::Table(name) => format!("`[{name}]` on a line of its own, with the entries below it"),
            WantedValue::WordingTable => "`[wording]` on a line of its own".into(),
            WantedValue::Phrases => "`{ who = \"the {} owner\", does = \"owns the {}\" }`".into(),
            WantedValue::ItemWords => "`{ English = \"Englishman\" }`".into(),
            WantedValue::Forms => "`{ dative = \"…\", negative = \"…\" }`".into(),
            WantedValue::Clues => "a list of clues, `[\"Ann = Dog\"]`, or `[[clues]]` with two brackets".into(),
            WantedValue::Clue => "a clue in quotes, or `{ rule = \"…\", text = \"…\" }`".into(),
        }
    }
}

impl ChoiceWords {
    fn listed(&self) -> String {
        let words: Vec<String> = self.words.iter().map(|word| quoted(word)).collect();
        list(&words, "or") + self.otherwise
    }
}

impl Excess {
    fn words(self) -> String {
        match self {
            Excess::Items => "more than 1,000 items in a list".into(),
            Excess::Roles => "more than 256 categories and roles".into(),
            Excess::Clues => "more than 100,000 clues".into(),
            Excess::Entries { table, most } => format!("more than {} {table}", with_commas(most)),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::file::testing::{assert_mended, assert_offered};

    #[test]
    fn a_misspelt_choice_is_corrected() {
        assert_mended("layout = 'circel' # why", "layout = \"circle\" # why");
        assert_mended("unique = \"answer\"", "unique = \"answers\"");
        assert_offered("layout = \"now\"", "layout = \"row\"");
    }

    #[test]
    fn a_value_is_quoted_unasked_only_if_it_must_be_text() {
        assert_mended("title = 1984", "title = \"1984\"");
        assert_mended("[categories]\nday = [2020-01-02]", "[categories]\nday = [\"2020-01-02\"]");
        assert_offered("[categories]\nlies = [true]", "[categories]\nlies = [\"true\"]");
        assert_offered("[questions]\nage = 3", "[questions]\nage = \"3\"");
    }

    #[test]
    fn brackets_are_offered() {
        assert_offered("roles = \"killer, thief\"", "roles = [\"killer\", \"thief\"]");
        assert_offered("[clues]\nrule = \"A = B\"", "[[clues]]\nrule = \"A = B\"");
    }
}
