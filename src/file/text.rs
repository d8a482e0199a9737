//! A string's value, and the way back from a place in that value to the place in the source.

use super::quoting::{StringKind, quoted};
use crate::base::problem::{Edit, Problem, Span};

/// A string's value, and where in the source each of its bytes was written.
#[derive(Clone, Debug)]
pub struct Text {
    pub value: String,
    /// The string without its quotes.
    pub span: Span,
    /// Only for a string with escapes: the source offset of each byte, and of the end.
    offsets: Option<Vec<u32>>,
    container: Container,
}

/// What the value is written in, which decides how an edit to it must be written.
#[derive(Clone, Debug)]
enum Container {
    /// Nothing: it was given on the command line.
    Unquoted,
    /// A TOML string of its own.
    WholeString { kind: StringKind, with_quotes: Span },
    /// A TOML string that has a clue on each line.
    LineOfString { kind: StringKind, with_quotes: Span },
}

impl Text {
    /// `written` is the TOML string with its quotes, and starts at `start`.
    pub(super) fn in_string(value: &str, written: &str, start: usize) -> Self {
        let kind = StringKind::opening(written.as_bytes()).expect("a TOML string starts with a quote");
        let delimiter = kind.delimiter().len();
        let mut inner = &written[delimiter..written.len() - delimiter];
        if kind.is_multi_line() {
            // TOML ignores a line end that comes straight after the opening quotes.
            inner = inner.strip_prefix('\n').unwrap_or(inner);
        }
        let with_quotes = start..start + written.len();
        let end = with_quotes.end - delimiter;
        let span = end - inner.len()..end;
        let offsets = (inner != value).then(|| escaped_offsets(value, inner, span.start));
        Text { value: value.to_owned(), span, offsets, container: Container::WholeString { kind, with_quotes } }
    }

    /// Text that stands in the source just as it is.
    pub(super) fn unquoted(value: &str, start: usize) -> Self {
        let span = start..start + value.len();
        Text { value: value.to_owned(), span, offsets: None, container: Container::Unquoted }
    }

    /// Each line that is not blank, without the spaces around it.
    pub(super) fn lines(&self) -> impl Iterator<Item = Text> {
        let mut next_start = 0;
        self.value.split('\n').filter_map(move |line| {
            let indent = line.len() - line.trim_ascii_start().len();
            let start = next_start + indent;
            next_start += line.len() + 1;
            let length = line.trim_ascii().len();
            (length > 0).then(|| self.line(start..start + length))
        })
    }

    fn line(&self, within: Span) -> Text {
        let container = match self.container.clone() {
            Container::WholeString { kind, with_quotes } => Container::LineOfString { kind, with_quotes },
            other => other,
        };
        let offsets = self.offsets.as_ref().map(|offsets| offsets[within.start..=within.end].to_vec());
        Text { span: self.place(&within), value: self.value[within].to_owned(), offsets, container }
    }

    /// The edit that makes this clue a `text`, with a rule beside it. One string of many clues must become a list for that.
    pub fn with_rule(&self, rule: &str, file: &str) -> Option<Edit> {
        let (rule, text) = (quoted(rule), quoted(self.value.trim()));
        let (span, replacement) = match &self.container {
            Container::Unquoted => return None,
            Container::WholeString { with_quotes, .. } => {
                let before = file[..with_quotes.start].rsplit('\n').next().unwrap_or_default().trim_end();
                let replacement = match (before.ends_with('='), before.contains('{')) {
                    (false, _) => format!("{{ rule = {rule}, text = {text} }}"),
                    (true, true) => format!("{rule}, text = {text}"),
                    (true, false) => format!("{rule}\ntext = {text}"),
                };
                (with_quotes, replacement)
            }
            Container::LineOfString { with_quotes, .. } => {
                let block: toml_edit::Value = file[with_quotes.clone()].parse().ok()?;
                let entry = |line: &str| match line.trim_ascii() {
                    "" => "\n".to_owned(),
                    line if line == self.value => format!("  {{ rule = {rule}, text = {text} }},\n"),
                    line if line.starts_with("# ") && !line.contains(char::is_control) => format!("  {line}\n"),
                    line => format!("  {},\n", quoted(line)),
                };
                (with_quotes, format!("[\n{}]", block.as_str()?.trim_ascii().lines().map(entry).collect::<String>()))
            }
        };
        Some(Edit { span: span.clone(), replacement })
    }

    /// A span of the value as a span of the source.
    pub fn place(&self, span: &Span) -> Span {
        self.source_offset(span.start)..self.source_offset(span.end)
    }

    fn source_offset(&self, at: usize) -> usize {
        match &self.offsets {
            None => self.span.start + at,
            Some(offsets) => offsets.get(at).map_or(self.span.end, |&offset| offset as usize),
        }
    }

    /// Moves a problem from its place in the value to its place in the source.
    ///
    /// Each fix is rewritten so that applying it to the source gives the value that the fix asked for. A fix that
    /// cannot be written there is dropped.
    pub fn place_problem(&self, mut problem: Problem) -> Problem {
        for label in &mut problem.labels {
            label.span = self.place(&label.span);
        }
        for mut fix in std::mem::take(&mut problem.fixes) {
            fix.edits.sort_by_key(|edit| (edit.span.start, edit.span.end));
            if let Some(edits) = self.place_edits(&fix.edits) {
                fix.edits = edits;
                problem.fixes.push(fix);
            }
        }
        problem
    }

    fn place_edits(&self, edits: &[Edit]) -> Option<Vec<Edit>> {
        let new_value = edited(&self.value, edits)?;
        match &self.container {
            Container::Unquoted => {
                let place = |edit: &Edit| Edit { span: self.place(&edit.span), replacement: edit.replacement.clone() };
                Some(edits.iter().map(place).collect())
            }
            Container::WholeString { kind, with_quotes } => {
                let requoted = || vec![Edit { span: with_quotes.clone(), replacement: quoted(&new_value) }];
                Some(self.encode_edits(*kind, edits, &new_value).unwrap_or_else(requoted))
            }
            // A line end would make two clues of one.
            Container::LineOfString { .. } if new_value.contains('\n') => None,
            Container::LineOfString { kind, .. } => self.encode_edits(*kind, edits, &new_value),
        }
    }

    /// The edits as they are written inside the string's own quotes, if those can hold `new_value`.
    fn encode_edits(&self, kind: StringKind, edits: &[Edit], new_value: &str) -> Option<Vec<Edit>> {
        if kind.is_closed_by(new_value) {
            return None;
        }
        let mut encoded = Vec::new();
        for edit in edits {
            if kind.is_multi_line() && self.may_lose_white_space(edit) {
                return None;
            }
            encoded.push(Edit { span: self.place(&edit.span), replacement: kind.encode(&edit.replacement)? });
        }
        Some(encoded)
    }

    /// Whether the edit leaves white space where a multi-line string might swallow it: at the very start, or after a
    /// backslash that ends a line.
    fn may_lose_white_space(&self, edit: &Edit) -> bool {
        let following = if edit.replacement.is_empty() { &self.value[edit.span.end..] } else { &edit.replacement };
        match self.value[..edit.span.start].char_indices().next_back() {
            None => following.starts_with('\n'),
            Some((offset, previous)) => {
                let may_follow_backslash = self.place(&(offset..edit.span.start)).len() > previous.len_utf8();
                may_follow_backslash && following.starts_with([' ', '\t', '\n'])
            }
        }
    }
}

/// The text with sorted edits made to it. `None` if they overlap, or do not lie between its characters.
pub(super) fn edited(text: &str, edits: &[Edit]) -> Option<String> {
    let mut result = String::with_capacity(text.len());
    let mut copied_to = 0;
    for edit in edits {
        result.push_str(text.get(copied_to..edit.span.start)?);
        result.push_str(&edit.replacement);
        copied_to = edit.span.end;
    }
    result.push_str(text.get(copied_to..)?);
    Some(result)
}

/// The source offset of each byte of `value`, and of its end. `inner` is the string as written between its quotes,
/// and starts at `start`.
fn escaped_offsets(value: &str, inner: &str, start: usize) -> Vec<u32> {
    let end = start + inner.len();
    let mut offsets = Vec::with_capacity(value.len() + 1);
    let mut rest = inner.as_bytes();
    for c in value.chars() {
        // A backslash at the end of a line swallows the white space that follows it.
        while let [b'\\', b' ' | b'\t' | b'\n', ..] = rest {
            rest = rest[1..].trim_ascii_start();
        }
        offsets.extend(std::iter::repeat_n((end - rest.len()) as u32, c.len_utf8()));
        let written_length = match rest {
            [b'\\', b'x', ..] => r"\x00".len(),
            [b'\\', b'u', ..] => r"\u0000".len(),
            [b'\\', b'U', ..] => r"\U00000000".len(),
            [b'\\', ..] => r"\n".len(),
            _ => c.len_utf8(),
        };
        rest = rest.get(written_length..).unwrap_or_default();
    }
    offsets.push(end as u32);
    offsets
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::code::Code;
    use crate::base::problem::{Certainty, Fix};

    fn text_of(written: &str) -> Text {
        let value: toml_edit::Value = written.parse().unwrap();
        Text::in_string(value.as_str().unwrap(), written, 0)
    }

    /// The source after a fix has replaced `old` by `new` in the value. `None` if the fix is dropped.
    fn replace(source: &str, text: &Text, old: &str, new: &str) -> Option<String> {
        let start = text.value.find(old).unwrap();
        let fix = Fix::replace(start..start + old.len(), new, Certainty::Certain);
        let problem = text.place_problem(Problem::unplaced(Code::Syntax, "").with_fixes([fix]));
        Some(edited(source, &problem.fixes.first()?.edits).unwrap())
    }

    fn replace_in_string(written: &str, old: &str, new: &str) -> String {
        let text = text_of(written);
        let fixed = replace(written, &text, old, new).unwrap();
        assert_eq!(text_of(&fixed).value, text.value.replacen(old, new, 1), "{fixed}");
        fixed
    }

    fn replace_in_last_line(written: &str, old: &str, new: &str) -> Option<String> {
        replace(written, &text_of(written).lines().last().unwrap(), old, new)
    }

    #[test]
    fn a_replacement_is_escaped_for_its_string() {
        assert_eq!(replace_in_string(r#""\u00e9 = X""#, "X", r#""a\b""#), r#""\u00e9 = \"a\\b\"""#);
        assert_eq!(replace_in_string(r#""""A = X""""#, "X", r#""a\b""#), r#""""A = "a\\b"""""#);
        assert_eq!(replace_in_string("'A = X'", "X", r#""a\b""#), r#"'A = "a\b"'"#);
        assert_eq!(replace_in_string("'''A = X'''", "X", "'In'"), "'''A = 'In''''");
    }

    #[test]
    fn a_string_that_cannot_hold_a_replacement_gets_other_quotes() {
        assert_eq!(replace_in_string("'A = In'", "In", "'In'"), "\"A = 'In'\"");
        assert_eq!(replace_in_string("'''\nA = ''X'''", "X", "'"), "\"A = '''\"");
    }

    #[test]
    fn every_kind_of_string_gets_the_value_that_was_asked_for() {
        let strings =
            [r#""a\tX\"b""#, "'aXb'", "'''X\n'''", "'''a'X''b'''", "\"\"\"a\"X\"\"b\"\"\"", "\"\"\"a\\\n   X b\"\"\""];
        for written in strings {
            for new in ["", " and ", "'", "\"", "\\", "\n", "\u{7}", "é", "'''", "\"\"\""] {
                replace_in_string(written, "X", new);
            }
        }
    }

    #[test]
    fn a_line_of_a_clue_list_is_edited_in_place_or_not_at_all() {
        let basic = "\"\"\"\n  A = \\u00e9\n  B = X\n\"\"\"";
        assert_eq!(replace_in_last_line(basic, "X", "a\\b"), Some(basic.replace('X', "a\\\\b")));
        assert_eq!(replace_in_last_line(basic, "X", "a\nb"), None);
        let literal = "'''\nA = B\nB = X\n'''";
        assert_eq!(replace_in_last_line(literal, "X", "'In'"), Some(literal.replace('X', "'In'")));
        assert_eq!(replace_in_last_line(literal, "X", "'''"), None);
    }

    #[test]
    fn text_from_the_command_line_is_not_escaped() {
        let fixed = replace("file\nA = X", &Text::unquoted("A = X", 5), "X", r#""a\b""#);
        assert_eq!(fixed.unwrap(), "file\nA = \"a\\b\"");
    }
}
