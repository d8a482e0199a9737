//! Makes edits to a file's bytes, and leaves every other byte as it was saved.

use super::decode::{Encoding, content_span, saved_lines};
use super::text::edited;
use crate::base::problem::Edit;

/// The file with the edits made. They are sorted, do not overlap, and have their spans in the text that `decode`
/// gives. New lines get the line end that the file mostly has.
///
/// `None` if the bytes cannot be decoded, either before the edits or after them.
pub fn apply_edits(original: &[u8], edits: &[Edit]) -> Option<Vec<u8>> {
    let encoding = Encoding::detect(original).ok()?;
    let saved = encoding.decode(original.to_vec()).ok()?;
    let line_ends = LineEnds::of(&saved);
    let as_saved = |edit: &Edit| Edit {
        span: line_ends.saved_offset(edit.span.start)..line_ends.saved_offset(edit.span.end),
        replacement: edit.replacement.replace('\n', line_ends.usual),
    };
    let edits: Vec<Edit> = edits.iter().map(as_saved).collect();
    let bytes = encoding.encode(edited(&saved, &edits)?);
    // UTF-16 with no byte-order mark is known only by its first characters, which an edit may have changed.
    (Encoding::detect(&bytes).ok()? == encoding).then_some(bytes)
}

/// How a file's line ends, and its byte-order mark, set its saved text apart from its decoded text.
struct LineEnds {
    /// The start of the first line, and of each line that follows a line end of several bytes.
    landmarks: Vec<Landmark>,
    usual: &'static str,
}

/// One place, by its offset in each of the two texts.
#[derive(Clone, Copy)]
struct Landmark {
    decoded: usize,
    saved: usize,
}

impl LineEnds {
    fn of(saved: &str) -> Self {
        let content = content_span(saved);
        let mut here = Landmark { decoded: 0, saved: content.start };
        let mut landmarks = vec![here];
        let mut counts: Vec<(&'static str, usize)> = Vec::new();
        for line in saved_lines(&saved[content]) {
            let Some(end) = line.end else { break };
            here.decoded += line.text.len() + 1;
            here.saved += line.text.len() + end.len();
            if end.len() > 1 {
                landmarks.push(here);
            }
            match counts.iter_mut().find(|(counted, _)| *counted == end) {
                Some((_, count)) => *count += 1,
                None => counts.push((end, 1)),
            }
        }
        // Of two that are equally common, the one that comes first in the file is taken.
        let commonest = counts.into_iter().min_by_key(|&(_, count)| std::cmp::Reverse(count));
        LineEnds { landmarks, usual: commonest.map_or("\n", |(end, _)| end) }
    }

    fn saved_offset(&self, decoded: usize) -> usize {
        let landmark = self.landmarks[self.landmarks.partition_point(|landmark| landmark.decoded <= decoded) - 1];
        landmark.saved + (decoded - landmark.decoded)
    }
}

#[cfg(test)]
mod tests {
    use super::super::decode::decode;
    use super::*;

    const ENCODINGS: [Encoding; 3] = [Encoding::Utf8, Encoding::Utf16LittleEndian, Encoding::Utf16BigEndian];

    /// Checks, in every encoding and with and without a byte-order mark, what replacing some pieces of text gives.
    fn assert_edits(saved: &str, replacements: &[(&str, &str)], expected: &str) {
        for encoding in ENCODINGS {
            for mark in ["", "\u{feff}"] {
                let original = encoding.encode(format!("{mark}{saved}"));
                let text = decode(original.clone()).unwrap();
                let edit = |&(old, new): &(&str, &str)| {
                    let start = text.find(old).unwrap();
                    Edit { span: start..start + old.len(), replacement: new.into() }
                };
                let edits: Vec<Edit> = replacements.iter().map(edit).collect();
                let expected = encoding.encode(format!("{mark}{expected}"));
                assert_eq!(apply_edits(&original, &edits), Some(expected), "{encoding:?} {mark:?} {saved:?}");
            }
        }
    }

    #[test]
    fn each_line_keeps_its_own_line_end() {
        let saved = "a = é\r\nb = 🐕\nc = 3\rd = 4\r\r\ne = 5";
        assert_edits(saved, &[], saved);
        let replacements = [("é", "1"), ("b", "ß"), ("3", ""), ("d", "🦊"), ("5", "55")];
        assert_edits(saved, &replacements, "a = 1\r\nß = 🐕\nc = \r🦊 = 4\r\r\ne = 55");
    }

    #[test]
    fn a_deleted_line_takes_its_line_end_with_it() {
        assert_edits("aa\nbb\r\ncc\n", &[("bb\n", "")], "aa\ncc\n");
    }

    #[test]
    fn new_lines_get_the_usual_line_end() {
        assert_edits("aa\nbb\r\ncc\r\n", &[("aa", "xx\naa")], "xx\r\naa\nbb\r\ncc\r\n");
        assert_edits("aa\rbb\n", &[("bb", "xx\nbb")], "aa\rxx\rbb\n");
        assert_edits("aa", &[("aa", "aa\nbb")], "aa\nbb");
    }

    #[test]
    fn the_mark_stays_first_and_the_padding_last() {
        assert_edits("aa\r\n\u{1a}\0\0", &[("", "xx"), ("\n", "\nzz")], "xxaa\r\nzz\u{1a}\0\0");
    }

    #[test]
    fn bytes_that_cannot_be_decoded_are_not_edited() {
        assert_eq!(apply_edits(b"Zo\xeb", &[]), None);
        assert_eq!(apply_edits(b"\xff\xfea", &[]), None);
        let unmarked = Encoding::Utf16LittleEndian.encode("ab".into());
        assert_eq!(apply_edits(&unmarked, &[Edit { span: 0..1, replacement: "猫".into() }]), None);
    }
}
