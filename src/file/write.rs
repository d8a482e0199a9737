//! Writes TOML in the shape that people write puzzle files in.

use super::quoting::{quoted, quoted_key};

#[derive(Default)]
pub struct Writer(String);

impl Writer {
    /// Text as a TOML string, always on one line.
    pub fn quoted(text: &str) -> String {
        quoted(text)
    }

    pub fn key(name: &str) -> String {
        quoted_key(name)
    }

    pub fn list(values: impl IntoIterator<Item = String>) -> String {
        format!("[{}]", values.into_iter().collect::<Vec<_>>().join(", "))
    }

    pub fn inline<'a>(entries: impl IntoIterator<Item = (&'a str, String)>) -> String {
        let entries: Vec<String> =
            entries.into_iter().map(|(key, value)| format!("{} = {value}", Writer::key(key))).collect();
        format!("{{ {} }}", entries.join(", "))
    }

    /// `value` is TOML already.
    pub fn entry(&mut self, key: &str, value: &str) {
        self.0.extend([&Writer::key(key), " = ", value, "\n"]);
    }

    /// A list with one value on each line.
    pub fn lines(&mut self, key: &str, values: impl IntoIterator<Item = String>) {
        self.0.extend(["\n", key, " = [\n"]);
        values.into_iter().for_each(|value| self.0.extend(["  ", &value, ",\n"]));
        self.0.push_str("]\n");
    }

    /// A table under its heading, unless it is empty.
    pub fn table<'a>(&mut self, name: &str, entries: impl IntoIterator<Item = (&'a str, String)>) {
        for (index, (key, value)) in entries.into_iter().enumerate() {
            if index == 0 {
                self.0.extend(["\n[", name, "]\n"]);
            }
            self.entry(key, &value);
        }
    }

    pub fn finish(self) -> String {
        self.0
    }
}
