//! What can keep a file from being TOML, with the words and the fix for each.

use super::{punctuation, typography, unquoted};
use crate::base::code::Code;
use crate::base::problem::{Certainty, Fix, Problem, Span};
use crate::base::text::code;

#[derive(Debug)]
pub enum SyntaxFault {
    TooManyValues {
        offset: usize,
    },
    TooDeep {
        span: Span,
    },
    CurlyQuote {
        span: Span,
    },
    SpecialSpace {
        span: Span,
    },
    CodeFence {
        line: Span,
    },
    /// The parser met a heading while it was still reading a list.
    HeadingInList {
        line: Span,
    },
    /// `last_character` is the last before the entry that has no comma in front of it.
    MissingComma {
        last_character: Span,
        next_entry: usize,
    },
    DuplicateKey {
        key: String,
        span: Span,
    },
    UnclosedString {
        span: Span,
    },
    UnclosedBracket {
        span: Span,
    },
    BadEscape {
        span: Span,
    },
    /// `as_toml` is what to write instead.
    Unquoted {
        as_toml: String,
        span: Span,
    },
    BadKey {
        parser_message: String,
        span: Span,
    },
    Other {
        parser_message: String,
        span: Span,
    },
}

impl SyntaxFault {
    /// After an open bracket or quote, the parser has lost its place for good.
    pub fn derails_parser(&self) -> bool {
        matches!(
            self,
            SyntaxFault::HeadingInList { .. }
                | SyntaxFault::UnclosedString { .. }
                | SyntaxFault::UnclosedBracket { .. }
        )
    }

    /// The fix, with its edits in order. One that looks certain has still to be tried out on the whole text.
    pub fn fix(&self, text: &str, line: &Span) -> Option<Fix> {
        match self {
            SyntaxFault::CurlyQuote { .. } => typography::plain_typography(text, line, "write straight quotes"),
            SyntaxFault::SpecialSpace { .. } => typography::plain_typography(text, line, "write ordinary spaces"),
            SyntaxFault::CodeFence { .. } => Some(punctuation::delete_fence(text, line)),
            SyntaxFault::HeadingInList { .. } => punctuation::close_bracket(text, line.start, Certainty::Certain),
            SyntaxFault::MissingComma { next_entry, .. } => punctuation::add_comma(text, *next_entry),
            SyntaxFault::UnclosedString { .. } => punctuation::close_string(text, line),
            SyntaxFault::UnclosedBracket { span } => punctuation::close_bracket(text, span.end, Certainty::Possible),
            SyntaxFault::BadEscape { span } => punctuation::double_backslash(text, span.start, line),
            SyntaxFault::Unquoted { .. } => unquoted::quote_values(text, line),
            SyntaxFault::BadKey { .. } => unquoted::quote_key(text, line),
            SyntaxFault::TooManyValues { .. }
            | SyntaxFault::TooDeep { .. }
            | SyntaxFault::DuplicateKey { .. }
            | SyntaxFault::Other { .. } => None,
        }
    }
}

impl From<SyntaxFault> for Problem {
    fn from(fault: SyntaxFault) -> Self {
        let not_toml = |parser_message: String, span: Span| {
            Problem::new(Code::TomlSyntax, format!("this line is not valid TOML: {parser_message}"), span)
        };
        match fault {
            SyntaxFault::TooManyValues { offset } => {
                Problem::limit("more values in the file than any puzzle needs, about 2,000,000", offset..offset)
            }
            SyntaxFault::TooDeep { span } => Problem::limit("lists and tables nested too deep", span),
            SyntaxFault::CurlyQuote { span } => {
                Problem::new(Code::TomlCurlyQuotes, "curly quotes cannot start or end text in a puzzle file", span)
                    .help("type straight quotes (\") instead, and turn off \"smart quotes\" in your editor")
            }
            SyntaxFault::SpecialSpace { span } => {
                Problem::new(Code::TomlSyntax, "this is a no-break or other special space", span)
                    .help("outside quotes, type ordinary spaces")
            }
            SyntaxFault::CodeFence { line } => {
                let message = "this is a Markdown code fence, which is not part of a puzzle file";
                Problem::new(Code::TomlSyntax, message, line).help("delete this line")
            }
            SyntaxFault::HeadingInList { line } => {
                Problem::new(Code::TomlUnclosed, "a list above this heading is never closed", line)
                    .help("end that list with `]`")
            }
            SyntaxFault::MissingComma { last_character, .. } => {
                Problem::new(Code::TomlMissingComma, "a comma is missing", last_character)
                    .note("add a comma after this")
                    .help("put a comma between each two entries of a list; if the list should have ended, add its `]`")
            }
            SyntaxFault::DuplicateKey { key, span } => {
                Problem::new(Code::DuplicateKey, format!("{} is given twice", code(key)), span)
                    .help("keep one of the two, or give them different names")
            }
            SyntaxFault::UnclosedString { span } => {
                Problem::new(Code::TomlUnclosed, "this text has no closing quote", span)
                    .help("end it with a matching quote")
            }
            SyntaxFault::UnclosedBracket { span } => {
                Problem::new(Code::TomlUnclosed, "a bracket is never closed", span)
                    .help("end each list with `]`, each `[heading]` with `]`, and each `{` with `}`")
            }
            SyntaxFault::BadEscape { span } => {
                Problem::new(Code::TomlSyntax, "a backslash inside double quotes starts an escape", span)
                    .help("write `\\\\` for a backslash, or put the text in single quotes")
            }
            SyntaxFault::Unquoted { as_toml, span } => {
                let message =
                    if as_toml.contains('"') { "text needs quotes around it" } else { "this is not a list of numbers" };
                Problem::new(Code::TomlUnquoted, message, span).help(format!("write {}", code(as_toml)))
            }
            SyntaxFault::BadKey { parser_message, span } => not_toml(parser_message, span).help(
                "each line is `name = value`; a name with spaces, accents or punctuation needs quotes: \
                 `\"favorite pet\" = […]`",
            ),
            SyntaxFault::Other { parser_message, span } => not_toml(parser_message, span).help(
                "text goes in straight quotes, and a list in square brackets with commas: `pet = [\"Dog\", \"Fox\"]`",
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::base::code::Code;
    use crate::base::random::Random;
    use crate::file::testing::{assert_mended, assert_offered, assert_untouched, errors, mended};

    #[test]
    fn each_slip_is_told_from_the_parsers_message() {
        for (text, expected) in [
            ("a = \"x", "this text has no closing quote"),
            ("a = 'x", "this text has no closing quote"),
            ("a = \"\"\"x", "this text has no closing quote"),
            ("a = [\"x\" \"y\"]", "a comma is missing"),
            ("a = 1\na = 2", "`a` is given twice"),
            ("a = [1", "a bracket is never closed"),
            ("a = \"\\q\"", "a backslash inside double quotes starts an escape"),
            ("a = \"\\u12\"", "a backslash inside double quotes starts an escape"),
            ("a = x", "text needs quotes around it"),
            ("a = 1.5x", "text needs quotes around it"),
        ] {
            assert_eq!(errors(text)[0].message, expected, "{text}");
        }
        assert_eq!(errors(&format!("a = {}{}", "[".repeat(200), "]".repeat(200)))[0].code, Code::Limit);
    }

    #[test]
    fn curly_delimiters_are_straightened_and_the_text_inside_is_kept() {
        assert_mended(
            "pet = [“Dog”, ”Fox”, \"Owl”, ‘Cat’] # “no”",
            "pet = [\"Dog\", \"Fox\", \"Owl\", \"Cat\"] # “no”",
        );
        assert_mended("title = “Ann’s “big”, red dog”", "title = \"Ann’s “big”, red dog\"");
        assert_mended("title = ‘Ann’s \"a\\b\"’", "title = \"Ann’s \\\"a\\\\b\\\"\"");
        assert_mended("a = [\"a “b”\", “c”, 'd']", "a = [\"a “b”\", \"c\", 'd']");
        assert_mended("“Who?” = «name(Dog)»\nb = „x“", "\"Who?\" = \"name(Dog)\"\nb = \"x\"");
        assert_mended("title = \"Pets”\n", "title = \"Pets\"\n");
        assert_mended("a = [“x” “y”]", "a = [\"x\", \"y\"]");
        assert_mended("clues = “””\ntext = Dog\n“””\n", "clues = \"\"\"\ntext = Dog\n\"\"\"\n");
    }

    #[test]
    fn curly_quotes_that_are_not_delimiters_are_left() {
        assert_untouched("name = [Ann’s, Bob’s]");
        assert_untouched("story = “Come in,” said Ann. “Sit down.”");
        assert_untouched("story = “Saved in C:\\new”");
        assert_untouched("pet = [“Dog, “Fox”, “Cat”]");
        assert_untouched("story = \"\"\"\n“Hello”, \\q\n\"\"\"");
        assert_untouched("story = “Once\ntitle = ‘x’\nthe end”");
    }

    #[test]
    fn special_spaces_outside_quotes_become_ordinary() {
        assert_mended("p\u{200b}et\u{a0}=\u{2003}[\"a\u{a0}b\",\u{a0}“c”]", "pet = [\"a\u{a0}b\", \"c\"]");
        assert_mended("story\u{a0}= \"\"\"\na\u{a0}b\n\"\"\"", "story = \"\"\"\na\u{a0}b\n\"\"\"");
        assert_untouched("Ann = 1\u{a0}000");
    }

    #[test]
    fn code_fences_are_deleted() {
        assert_mended("```toml\na = 1\n```", "a = 1\n");
        assert_untouched("```toml a = 1\n");
    }

    #[test]
    fn a_comma_is_added_where_the_list_goes_on() {
        assert_mended("a = [\"x\" \"y\" \"z\"]", "a = [\"x\", \"y\", \"z\"]");
        assert_mended(
            "a = [\n  \"x\" # why\n  { b = \"y\" c = 1 }\n]",
            "a = [\n  \"x\", # why\n  { b = \"y\", c = 1 }\n]",
        );
        assert_mended("a = [“Ann,” 'Bob,' \"Cy\"]", "a = [\"Ann\", 'Bob', \"Cy\"]");
        assert_mended("a = [\n1\n2\n]", "a = [\n1,\n2\n]");
    }

    #[test]
    fn a_comma_is_not_added_where_something_else_may_be_wrong() {
        assert_untouched("a = [\"x\"\n\"my pet\" = [\"y\"]");
        assert_untouched("a = [\"x\"\n\"y\"\nb = 1");
        assert_untouched("a = [\"Ann = \"Dog\" or Bob\"]");
        assert_offered("a = ['Ann''s']", "a = ['Ann','s']");
        assert_offered("a = [\"Ann = Dog \"\n\"or x\"]", "a = [\"Ann = Dog \",\n\"or x\"]");
    }

    #[test]
    fn a_list_is_closed_above_a_heading() {
        assert_mended("a = [\n  \"x\", # why\n\n[groups]", "a = [\n  \"x\", # why\n]\n\n[groups]");
        assert_mended("a = [\"x\" # why\n[groups]", "a = [\"x\"] # why\n[groups]");
    }

    #[test]
    fn other_closing_marks_are_only_offered() {
        assert_offered("[categories\n", "[categories]\n");
        assert_offered("a = [1, 2", "a = [1, 2]");
        assert_offered("a = [\"x\", \"y]\n", "a = [\"x\", \"y\"]\n");
        assert_offered("a = \"b\\q\"", "a = \"b\\\\q\"");
    }

    #[test]
    fn plain_text_is_quoted() {
        assert_mended("title = Cats, Dogs and O'Brien # why", "title = \"Cats, Dogs and O'Brien\" # why");
        assert_mended("pet = [Dog, \"Fox\", 3, Sea Lion, 2nd]", "pet = [\"Dog\", \"Fox\", 3, \"Sea Lion\", \"2nd\"]");
        assert_mended("clues = [\n  Ann in {Dog, Fox},\n]", "clues = [\n  \"Ann in {Dog, Fox}\",\n]");
        assert_mended("a = { items = [x, y], times = any }", "a = { items = [\"x\", \"y\"], times = \"any\" }");
        assert_mended("\"Who?\" = name(Dog)", "\"Who?\" = \"name(Dog)\"");
    }

    #[test]
    fn text_that_may_be_more_or_less_than_one_value_is_not_quoted() {
        assert_offered("pet = Sea Lion, Fox", "pet = [\"Sea Lion\", \"Fox\"]");
        assert_offered("age = [7 8 9.5]", "age = [7, 8, 9.5]");
        assert_offered("price = [£1,000, £2,000]", "price = [\"£1,000\", \"£2,000\"]");
        assert_offered("roles = [head chef]", "roles = [\"head chef\"]");
        assert_offered("pet = [Dog Fox]", "pet = [\"Dog\", \"Fox\"]");
        assert_offered("title = Puzzle #3", "title = \"Puzzle\" #3");
        assert_untouched("price = [$1,200, $1,300]");
        assert_untouched("age = [1, 2, ..., 5]");
        assert_untouched("clues = [if A = B, then C = D]");
        assert_untouched("clues = [\n\"x\",\ntitle = Pets\n\n[groups]\n");
    }

    #[test]
    fn the_fixes_of_a_damaged_file_can_be_made_and_come_to_an_end() {
        const PIECES: [&str; 24] = [
            "",
            "",
            "\"",
            "'",
            "\"\"\"",
            "“",
            "”",
            "’",
            "“““",
            "[",
            "]",
            "{",
            "}",
            ",",
            "=",
            "#",
            "\n",
            "\\",
            " ",
            "\u{a0}",
            "é",
            "\n```\n",
            "\ntitle = a\n",
            "\n[groups]\n",
        ];
        for seed in 0..3_000 {
            let mut random = Random::new(seed, 0);
            let mut text = include_str!("../starter.toml").to_owned();
            for _ in 0..=random.below(4) {
                let start = text.floor_char_boundary(random.below(text.len()));
                let end = text.floor_char_boundary(start + random.below(3));
                text.replace_range(start..end, random.pick(&PIECES).unwrap());
            }
            mended(&text);
        }
    }

    #[test]
    fn a_key_of_several_words_is_quoted() {
        assert_mended("  favorite pet = [1]\ncafé = 2", "  \"favorite pet\" = [1]\n\"café\" = 2");
        assert_mended("Who owns Ann's dog? = \"x\"", "\"Who owns Ann's dog?\" = \"x\"");
        assert_untouched("- pet = [1]");
    }
}
