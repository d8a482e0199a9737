//! What can be wrong with a definition, or with a use of one.

use super::declarations::name_taken;
use super::remark::{FaultOrigin, InClue};
use super::snippet::Snippet;
use crate::base::code::Code;
use crate::base::problem::{Problem, Span};
use crate::base::text::{code, counted};
use crate::model::{Category, PuzzleKind};
use crate::resolve::definitions::Defined;
use crate::resolve::lexicon::{Lexicon, spell_name};

/// A fault of an entry of `[definitions]`. `span` is the place of its key.
pub enum DefinitionFault<'a> {
    BadKey {
        span: Span,
    },
    NameTaken {
        name: &'a str,
        span: Span,
    },
    BuiltIn {
        name: &'a str,
        span: Span,
    },
    DefinedTwice {
        name: &'a str,
        span: Span,
    },
    VariableNameTaken {
        name: &'a str,
        span: Span,
    },
    /// `truthful` or `lying` has not just one variable.
    NotAboutOnePerson {
        name: &'a str,
        span: Span,
    },
    /// Each of these uses the next, and the last uses the first. A name comes with its key, unless it is a default.
    Loop {
        names: Vec<(&'a str, Option<Span>)>,
    },
}

impl From<DefinitionFault<'_>> for Problem {
    fn from(fault: DefinitionFault) -> Self {
        match fault {
            DefinitionFault::BadKey { span } => {
                Problem::new(Code::BadDefinition, "this is not a name that a definition can have", span).help(
                    "write a plain name that is no keyword, as in `alibi = \"…\"`; or one with a variable for each \
                     person, as in `\"near(a, b)\" = \"…\"`",
                )
            }
            DefinitionFault::NameTaken { name, span } => {
                name_taken(name, span).help("give the definition a name of its own")
            }
            DefinitionFault::BuiltIn { name, span } => {
                Problem::new(Code::NameTaken, format!("{} is already a word of the clue language", code(name)), span)
                    .help("give the definition a name of its own")
            }
            DefinitionFault::DefinedTwice { name, span } => {
                Problem::new(Code::DuplicateKey, format!("{} is defined twice", code(name)), span)
                    .help("keep one of the two, or rename it")
            }
            DefinitionFault::VariableNameTaken { name, span } => {
                name_taken(name, span).help("a variable needs a name of its own, such as `who` or `other`")
            }
            DefinitionFault::NotAboutOnePerson { name, span } => not_about_one_person(name, span),
            DefinitionFault::Loop { names } => definition_loop(&names),
        }
    }
}

fn definition_loop(names: &[(&str, Option<Span>)]) -> Problem {
    const MOST_NAMED: usize = 8;
    let first = code(names[0].0);
    let message = match &names[1..] {
        [] => format!("{first} is defined by itself"),
        others => {
            let mut steps: Vec<String> = others.iter().take(MOST_NAMED).map(|(name, _)| code(name)).collect();
            if others.len() > MOST_NAMED {
                steps.push("…".into());
            }
            format!("these definitions form a loop: {first} uses {}, which uses {first}", steps.join(", which uses "))
        }
    };
    let places = names.iter().filter_map(|(_, span)| span.clone()).take(MOST_NAMED);
    places
        .fold(Problem::unplaced(Code::DefinitionLoop, message), |problem, span| problem.also(span, ""))
        .help("write one of them out in full; `says` uses `truthful` and `lying`")
}

/// A fault inside a clue, a question or the body of a definition. `words` is the keyword `says`.
pub enum UseFault<'a> {
    DefinesPeople {
        body: Snippet<'a>,
    },
    Arguments {
        node: Snippet<'a>,
        defined: &'a Defined,
    },
    NumberForPerson {
        argument: Snippet<'a>,
        defined: &'a Defined,
    },
    Faulty {
        node: Snippet<'a>,
        defined: &'a Defined,
    },
    NoTruthful {
        words: Snippet<'a>,
        lexicon: Lexicon<'a>,
    },
    /// The body of `truthful` or `lying` is a number.
    NotAboutOnePerson {
        body: Snippet<'a>,
        name: &'a str,
    },
}

impl InClue for UseFault<'_> {
    fn cause(&self) -> FaultOrigin {
        match self {
            UseFault::Faulty { .. } => FaultOrigin::FaultyDefinition,
            UseFault::NoTruthful { .. } => FaultOrigin::NoTruthful,
            _ => FaultOrigin::Own,
        }
    }
}

impl From<UseFault<'_>> for Problem {
    fn from(fault: UseFault) -> Self {
        match fault {
            UseFault::DefinesPeople { body } => body
                .problem(Code::BadDefinition, "a definition names a statement or a number, and this is neither")
                .help("to name some people, list them under `[groups]`; for one who is to be found, use `roles`"),
            UseFault::Arguments { node, defined } => {
                let takes = match defined.variables.len() {
                    0 => "no brackets".into(),
                    1 => "one person".into(),
                    people => counted(people, "name"),
                };
                node.problem(Code::Arguments, format!("{} takes {takes}", code(&defined.name)))
                    .help(format!("write it as it is defined: {}", code(defined.heading())))
            }
            UseFault::NumberForPerson { argument, defined } => argument
                .problem(
                    Code::NotAPerson,
                    format!("the variables of {} stand for people, and no one is {argument}", code(&defined.name)),
                )
                .help("define the number by itself, and compare it in the clue: `gap(Ann, Bob) = 2`"),
            UseFault::Faulty { node, defined } => node
                .problem(Code::BadDefinition, format!("the definition of {} has an error", code(&defined.name)))
                .help("mend the definition"),
            UseFault::NoTruthful { words, lexicon } => {
                words.problem(Code::NoTruthful, format!("{} needs to know who tells the truth", words.quoted())).help(format!(
                    "add `[definitions]` with a line such as `\"truthful(x)\" = \"{}\"`; everyone else then lies. If \
                     anyone might be lying, add a category `kind = {{ items = [\"Honest\", \"Liar\"], times = \"any\" }}`, \
                     and define it as `x = Honest`",
                    example_of_truthful(lexicon)
                ))
            }
            UseFault::NotAboutOnePerson { body, name } => not_about_one_person(name, body.span()),
        }
    }
}

fn not_about_one_person(name: &str, span: Span) -> Problem {
    Problem::new(Code::BadDefinition, format!("{} must be a statement about one person", code(name)), span)
        .help(format!("define it as `\"{name}(x)\" = \"x = …\"`"))
}

/// A likely rule, in the puzzle's own words where one can be guessed.
fn example_of_truthful(lexicon: Lexicon) -> String {
    let PuzzleKind::Grid(grid) = &lexicon.puzzle.kind else { return "x exact".into() };
    let is_honest = |label: &str| ["truth", "honest", "knight"].iter().any(|word| label.to_lowercase().contains(word));
    let mut items = grid.category_ids().flat_map(|category| grid.items(category));
    if let Some(item) = items.find(|&item| is_honest(grid.label(item))) {
        return format!("x = {}", lexicon.spell(item));
    }
    match grid.categories.iter().find(|category| category.is_role) {
        Some(Category { name, .. }) => format!("x != {}", spell_name(name)),
        None => "x = …".into(),
    }
}
