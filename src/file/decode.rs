//! Bytes, as editors save them, to text with `\n` line ends and no byte-order mark.

use crate::base::code::Code;
use crate::base::limits;
use crate::base::problem::Problem;

/// The text, or a problem together with as much text as could be read, for showing it.
pub fn decode(bytes: Vec<u8>) -> Result<String, (String, Problem)> {
    if bytes.len() > limits::FILE_BYTES {
        return Err((String::new(), Problem::limit("a file of more than 16 MiB", 0..0)));
    }
    let decoded = match bytes[..] {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => Err(unreadable("this file is saved as UTF-32")),
        [0xff, 0xfe, ..] | [1..=0x7f, 0, _, 0, ..] => utf16(&bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, ..] => utf16(&bytes, u16::from_be_bytes),
        [b'P', b'K', 3, 4, ..] | [b'{', b'\\', b'r', b't', b'f', ..] | [b'%', b'P', b'D', b'F', ..] => {
            Err(unreadable("this is a formatted document, not plain text"))
        }
        _ => String::from_utf8(bytes).map_err(|error| legacy(error.as_bytes())),
    };
    decoded.map(normalize)
}

const SAVE_AS: &str = "save it again as plain text, choosing UTF-8 as the encoding";

fn unreadable(message: &str) -> (String, Problem) {
    (String::new(), Problem::new(Code::Encoding, message, 0..0).help(SAVE_AS))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, (String, Problem)> {
    let (pairs, rest) = bytes.as_chunks::<2>();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>();
    text.ok().filter(|_| rest.is_empty()).ok_or_else(|| unreadable("this file looks like UTF-16, but is damaged"))
}

/// Legacy encodings cannot be told apart, and a guess would silently change names.
fn legacy(bytes: &[u8]) -> (String, Problem) {
    let text = normalize(String::from_utf8_lossy(bytes).into_owned());
    let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
    let message = "this file is not UTF-8: it is saved in a legacy encoding, such as Windows-1252 (\"ANSI\")";
    let span = at..at + char::REPLACEMENT_CHARACTER.len_utf8();
    (text, Problem::new(Code::Encoding, message, span).note("this character cannot be read").help(SAVE_AS))
}

fn normalize(text: String) -> String {
    // Some tools leave an end-of-file mark or padding behind.
    let trimmed = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    if trimmed.contains('\r') {
        trimmed.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
    } else if trimmed.len() == text.len() {
        text
    } else {
        trimmed.to_owned()
    }
}
