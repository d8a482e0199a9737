//! Bytes, as editors save them, to text with `\n` line ends and no byte-order mark.

use crate::base::code::Code;
use crate::base::limits;
use crate::base::problem::{Problem, Span};

/// The text, or a problem together with as much text as could be read, for showing it.
#[expect(clippy::result_large_err, reason = "it is returned once for a whole file")]
pub fn decode(bytes: Vec<u8>) -> Result<String, (String, Problem)> {
    match Encoding::detect(&bytes).and_then(|encoding| encoding.decode(bytes)) {
        Ok(saved) => Ok(normalize(saved)),
        Err(fault) => Err((fault.readable_text().to_owned(), fault.into())),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Encoding {
    Utf8,
    Utf16LittleEndian,
    Utf16BigEndian,
}

impl Encoding {
    /// Goes by the byte-order mark. Without one, UTF-16 shows in the zero bytes of the first characters.
    pub fn detect(bytes: &[u8]) -> Result<Self, EncodingFault> {
        match bytes {
            _ if bytes.len() > limits::FILE_BYTES => Err(EncodingFault::TooLarge),
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Err(EncodingFault::Utf32),
            [0xff, 0xfe, ..] | [1..=0x7f, 0, _, 0, ..] => Ok(Encoding::Utf16LittleEndian),
            [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, ..] => Ok(Encoding::Utf16BigEndian),
            _ if is_formatted_document(bytes) => Err(EncodingFault::FormattedDocument),
            _ => Ok(Encoding::Utf8),
        }
    }

    /// The characters just as they were saved, with any byte-order mark and the file's own line ends.
    pub fn decode(self, bytes: Vec<u8>) -> Result<String, EncodingFault> {
        match self {
            Encoding::Utf8 => String::from_utf8(bytes).map_err(|error| legacy_encoding(error.as_bytes())),
            Encoding::Utf16LittleEndian => decode_utf16(&bytes, u16::from_le_bytes),
            Encoding::Utf16BigEndian => decode_utf16(&bytes, u16::from_be_bytes),
        }
    }

    pub fn encode(self, saved: String) -> Vec<u8> {
        match self {
            Encoding::Utf8 => saved.into_bytes(),
            Encoding::Utf16LittleEndian => saved.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Encoding::Utf16BigEndian => saved.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// Word and its like save ZIP archives or RTF.
fn is_formatted_document(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"{\\rtf") || bytes.starts_with(b"%PDF")
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, EncodingFault> {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    if !odd_byte.is_empty() {
        return Err(EncodingFault::DamagedUtf16);
    }
    let chars = char::decode_utf16(pairs.iter().copied().map(unit));
    chars.collect::<Result<String, _>>().map_err(|_| EncodingFault::DamagedUtf16)
}

fn legacy_encoding(bytes: &[u8]) -> EncodingFault {
    let readable = normalize(String::from_utf8_lossy(bytes).into_owned());
    let start = readable.find(char::REPLACEMENT_CHARACTER).expect("bytes that are not UTF-8 have been replaced");
    EncodingFault::Legacy { readable, first_unreadable: start..start + char::REPLACEMENT_CHARACTER.len_utf8() }
}

/// What lies between the byte-order mark, and the end-of-file mark or padding that some tools leave behind.
pub(super) fn content_span(saved: &str) -> Span {
    let after_mark = saved.trim_start_matches('\u{feff}');
    let start = saved.len() - after_mark.len();
    start..start + after_mark.trim_end_matches(['\u{1a}', '\0']).len()
}

/// What counts as one line end, longest first. Converting a file to Windows line ends again adds another `\r`.
const LINE_ENDS: [&str; 5] = ["\r\r\r\n", "\r\r\n", "\r\n", "\n", "\r"];

/// One line of a file as it was saved.
pub(super) struct SavedLine<'a> {
    pub text: &'a str,
    /// The last line may have none.
    pub end: Option<&'static str>,
}

pub(super) fn saved_lines(content: &str) -> impl Iterator<Item = SavedLine<'_>> {
    let mut rest = content;
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let length = rest.bytes().position(|byte| byte == b'\r' || byte == b'\n').unwrap_or(rest.len());
        let (text, after) = rest.split_at(length);
        let end = LINE_ENDS.into_iter().find(|end| after.starts_with(end));
        rest = &after[end.map_or(0, str::len)..];
        Some(SavedLine { text, end })
    })
}

fn normalize(saved: String) -> String {
    let content = &saved[content_span(&saved)];
    if content.len() == saved.len() && !content.contains('\r') {
        return saved;
    }
    let mut text = String::with_capacity(content.len());
    for line in saved_lines(content) {
        text.push_str(line.text);
        if line.end.is_some() {
            text.push('\n');
        }
    }
    text
}

/// Why bytes are not a puzzle file's text.
#[derive(Debug)]
pub(super) enum EncodingFault {
    TooLarge,
    Utf32,
    FormattedDocument,
    DamagedUtf16,
    /// Legacy encodings cannot be told apart, and a guess would silently change names.
    Legacy {
        readable: String,
        first_unreadable: Span,
    },
}

impl EncodingFault {
    fn readable_text(&self) -> &str {
        match self {
            EncodingFault::Legacy { readable, .. } => readable,
            _ => "",
        }
    }
}

impl From<EncodingFault> for Problem {
    fn from(fault: EncodingFault) -> Self {
        let save_again = |message: &str, span: Span| {
            Problem::new(Code::Encoding, message, span)
                .help("save it again as plain text, choosing UTF-8 as the encoding")
        };
        match fault {
            EncodingFault::TooLarge => Problem::limit("a file of more than 16 MiB", 0..0),
            EncodingFault::Utf32 => save_again("this file is saved as UTF-32", 0..0),
            EncodingFault::FormattedDocument => save_again("this is a formatted document, not plain text", 0..0),
            EncodingFault::DamagedUtf16 => save_again("this file looks like UTF-16, but is damaged", 0..0),
            EncodingFault::Legacy { first_unreadable, .. } => {
                let message =
                    "this file is not UTF-8: it is saved in a legacy encoding, such as Windows-1252 (\"ANSI\")";
                save_again(message, first_unreadable).note("this character cannot be read")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_ends_marks_and_padding_are_normalized() {
        let saved = "\u{feff}a\r\nb\rc\r\r\nd\r\r\r\ne\r\r\r\r\nf\n\u{1a}\0";
        assert_eq!(decode(saved.into()).unwrap(), "a\nb\nc\nd\ne\n\nf\n");
    }

    #[test]
    fn a_legacy_encoding_is_shown_at_its_first_unreadable_character() {
        let (text, problem) = decode(b"a\r\nZo\xeb".to_vec()).unwrap_err();
        assert_eq!(text, "a\nZo\u{fffd}");
        assert_eq!(problem.labels[0].span, 4..7);
    }
}
