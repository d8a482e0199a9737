//! Reads a file or standard input a line at a time, however big it is.

use super::error::ReadError;
use super::path::is_standard_stream;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

const BUFFER_BYTES: usize = 64 << 10;

pub struct LineReader {
    path: PathBuf,
    reader: BufReader<Box<dyn Read>>,
    line: Vec<u8>,
    number: usize,
}

impl LineReader {
    /// The text is UTF-8, or UTF-16 with a byte order mark, as Windows PowerShell writes it.
    pub fn open(path: &Path) -> Result<LineReader, ReadError> {
        let bytes: Box<dyn Read> = if is_standard_stream(path) {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path).map_err(|cause| ReadError::Other { path: path.to_owned(), cause })?)
        };
        let text = Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(bytes));
        let reader = BufReader::with_capacity(BUFFER_BYTES, text as Box<dyn Read>);
        Ok(LineReader { path: path.to_owned(), reader, line: Vec::new(), number: 0 })
    }

    /// The next line that is not blank, and its number.
    pub fn next_line(&mut self) -> Result<Option<(usize, Cow<'_, str>)>, ReadError> {
        loop {
            self.line.clear();
            self.number += 1;
            let read = self.reader.read_until(b'\n', &mut self.line);
            if read.map_err(|cause| ReadError::Other { path: self.path.clone(), cause })? == 0 {
                return Ok(None);
            }
            let line = self.line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.line);
            if !line.trim_ascii().is_empty() {
                let text = str::from_utf8(&self.line).map_or_else(|_| String::from_utf8_lossy(&self.line), Cow::from);
                return Ok(Some((self.number, text)));
            }
        }
    }

    /// Whether the next line may be slow to come.
    pub fn may_wait(&self) -> bool {
        !self.reader.buffer().trim_ascii_start().contains(&b'\n')
    }
}
