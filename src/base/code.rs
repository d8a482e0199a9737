//! The kinds of error and warning.

/// Declares the enum together with each variant's name in JSON, so that the two cannot drift apart.
macro_rules! codes {
    ($($(#[$doc:meta])* $variant:ident = $name:literal,)*) => {
        /// What kind of error, warning or finding a diagnostic is.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Code {
            $($(#[$doc])* $variant,)*
        }

        impl Code {
            /// The name that JSON has for it, such as `unknown-item`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Code::$variant => $name,)*
                }
            }
        }
    };
}

codes! {
    // The file as bytes and as TOML.
    /// The file could not be opened or read.
    Unreadable = "unreadable",
    /// The file could not be written.
    Unwritable = "unwritable",
    /// The file is not plain text in UTF-8 or UTF-16.
    Encoding = "encoding",
    /// The file, or a part of it, is past a stated limit.
    Limit = "limit",
    /// There were so many errors that reading stopped.
    TooManyErrors = "too-many-errors",
    /// A line is not valid TOML.
    TomlSyntax = "toml-syntax",
    /// Text is in curly quotes.
    TomlCurlyQuotes = "toml-curly-quotes",
    /// Two entries of a list have no comma between them.
    TomlMissingComma = "toml-missing-comma",
    /// A quote or a bracket is never closed.
    TomlUnclosed = "toml-unclosed",
    /// Text has no quotes around it.
    TomlUnquoted = "toml-unquoted",

    // Keys and their values.
    /// A key is not one that its table has.
    UnknownKey = "unknown-key",
    /// A table lacks a key that it needs.
    MissingKey = "missing-key",
    /// A key or a name is given twice.
    DuplicateKey = "duplicate-key",
    /// A key that belongs at the top of the file is below a heading.
    MisplacedKey = "misplaced-key",
    /// A value is not one of the choices for its key.
    UnknownValue = "unknown-value",
    /// A value is of the wrong kind, such as a number in place of a list.
    WrongType = "wrong-type",
    /// A name is empty.
    EmptyName = "empty-name",
    /// The file has two lists of clues.
    TwoClueLists = "two-clue-lists",
    /// The file has both categories and guesses.
    TwoKinds = "two-kinds",
    /// The file has neither categories nor guesses.
    NoCategories = "no-categories",
    /// Part of `[wording]` could not be used.
    Wording = "wording",

    // What the file declares.
    /// No category has one item for each person.
    NoOrdinaryCategory = "no-ordinary-category",
    /// A category has no items.
    EmptyCategory = "empty-category",
    /// Two categories disagree on how many people there are.
    CategorySize = "category-size",
    /// An item is listed twice.
    DuplicateItem = "duplicate-item",
    /// `from`, `to` and `step` make no run of numbers.
    BadRun = "bad-run",
    /// `values` does not have one number for each item.
    ValuesSize = "values-size",
    /// `times` does not fit the number of items or of people.
    Times = "times",
    /// A group has no members.
    EmptyGroup = "empty-group",
    /// A role, a group or a variable has a name that is in use.
    NameTaken = "name-taken",
    /// The key of a definition is not a name, or a name with variables.
    BadDefinition = "bad-definition",
    /// Some definitions each need another of them.
    DefinitionLoop = "definition-loop",
    /// The layout does not fit the number of people.
    Layout = "layout",
    /// The category that `order` names cannot be the positions.
    Order = "order",
    /// It is not clear what the people are in order of.
    UnclearOrder = "unclear-order",
    /// A guess puzzle has a key that only a logic grid can have.
    GuessKey = "guess-key",
    /// `unique = "answers"` has no question to go by.
    NoQuestions = "no-questions",
    /// A question asks nothing.
    EmptyQuestion = "empty-question",
    /// A stated answer is not of the kind that its question has.
    BadAnswer = "bad-answer",
    /// The stated `[solution]` does not fit the categories.
    BadSolution = "bad-solution",

    // Clues and questions.
    /// A clue cannot be parsed.
    Syntax = "syntax",
    /// An `if` inside another statement has no brackets.
    NestedIf = "nested-if",
    /// A relation or a connective that does not chain is chained.
    NoChain = "no-chain",
    /// Nothing in the puzzle has this name.
    UnknownItem = "unknown-item",
    /// No category or function has this name.
    UnknownCategory = "unknown-category",
    /// This function does not take a variable.
    UnknownFunction = "unknown-function",
    /// No item or position has this number.
    UnknownNumber = "unknown-number",
    /// A word is not part of the clue language.
    UnknownWord = "unknown-word",
    /// A name could mean more than one thing.
    AmbiguousName = "ambiguous-name",
    /// A number could mean more than one thing.
    AmbiguousNumber = "ambiguous-number",
    /// A function has the wrong arguments.
    Arguments = "arguments",
    /// Something else stands where a person belongs.
    NotAPerson = "not-a-person",
    /// A group or a shared item stands where one person belongs.
    NotOnePerson = "not-one-person",
    /// Something else stands where a number belongs.
    NotANumber = "not-a-number",
    /// Something else stands where a statement belongs.
    NotAStatement = "not-a-statement",
    /// A person is compared or added as if they were a number.
    PersonAsNumber = "person-as-number",
    /// Two plain numbers are compared.
    TwoNumbers = "two-numbers",
    /// Two sets of different sizes are paired.
    SetSizes = "set-sizes",
    /// Two categories are compared that have no label in common.
    NoCommonLabel = "no-common-label",
    /// A category is compared or added, and needs `values` for that.
    NeedsValues = "needs-values",
    /// An amount has no unit where it needs one, or one that its category does not have.
    Unit = "unit",
    /// Someone says something, and the file does not tell who is truthful.
    NoTruthful = "no-truthful",
    /// What only a question can ask for is part of a clue.
    OnlyInQuestions = "only-in-questions",
    /// Some words have more than one reading.
    AmbiguousWords = "ambiguous-words",
    /// The right side of `/` or `mod` is not a constant, or is 0.
    Divisor = "divisor",
    /// A clue speaks of position in a puzzle that has none.
    NoPositions = "no-positions",
    /// A word of position needs another layout.
    WrongLayout = "wrong-layout",
    /// There is no such position.
    NoSuchPosition = "no-such-position",
    /// No two people are that far apart.
    NoSuchDistance = "no-such-distance",
    /// A row of an even number of people has no middle.
    NoMiddle = "no-middle",
    /// A circle of an odd number of people has no opposite seats.
    NoOpposite = "no-opposite",
    /// A word about guesses is used in a logic grid.
    NotAGuessPuzzle = "not-a-guess-puzzle",
    /// The amount by which a guess missed is absent, negative or not needed.
    BadAmount = "bad-amount",
    /// A number of guesses is not a whole number from 1.
    BadCount = "bad-count",
    /// A counted clue is part of a larger one.
    CountedInLogic = "counted-in-logic",
    /// The counted clues describe more guesses than there are.
    TooManyCounted = "too-many-counted",
    /// No clue bounds the answer of a guess puzzle.
    Unbounded = "unbounded",
    /// A clue is a sentence in English, and has no rule.
    EnglishClue = "english-clue",

    // Clues that are allowed, but are probably not what was meant.
    /// A clue says nothing.
    AlwaysTrue = "always-true",
    /// A clue can never hold.
    AlwaysFalse = "always-false",
    /// A clue is given twice.
    DuplicateClue = "duplicate-clue",
    /// A category is compared with a number that none of its items has.
    NoSuchNumber = "no-such-number",
    /// `at 3` implied a row, though an item has that number too.
    PositionOrItem = "position-or-item",
    /// A clue depends on the order of a list, and that is probably not the order that was meant.
    ListOrder = "list-order",
    /// A clue is accepted, but its words have another reading that may be the one that was meant.
    OtherReading = "other-reading",
    /// A clue's `text` does not agree with its `rule`.
    TextMismatch = "text-mismatch",
    /// `import` could not read a clue, and it still has no rule.
    UnreadClue = "unread-clue",
    /// A clue's `text` states a fact, but it has no `rule`.
    TextWithoutRule = "text-without-rule",

    // What `check` finds.
    /// These clues cannot all be true.
    Conflict = "conflict",
    /// The puzzle is sound without these clues.
    SpareClues = "spare-clues",
    /// The clues do not allow the stated `[solution]`.
    WrongSolution = "wrong-solution",
    /// The clues do not give a question's stated answer.
    WrongAnswer = "wrong-answer",

    // Calls that cannot be carried out.
    /// A clue that is to be set aside does not exist.
    NoSuchClue = "no-such-clue",
    /// No puzzle can be generated as it was asked for.
    UnmetRequest = "unmet-request",
    /// A phrase book cannot be used, or lacks a phrase.
    PhraseBook = "phrase-book",
    /// A page or a book cannot be made as it was asked for.
    Unrenderable = "unrenderable",
    /// A text or a table cannot be made into a puzzle file.
    NotImportable = "not-importable",
    /// Two parts of this program disagree. The fault is not the puzzle's.
    Internal = "internal",
}
