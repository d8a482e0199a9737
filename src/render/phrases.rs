//! The words that a page says for itself, as opposed to those of its puzzle. They are kept in `words/page.toml`.

use serde::Serialize;
use std::sync::LazyLock;

/// A page's script is given all of them, and fills in its own gaps.
#[derive(Serialize)]
#[serde(transparent)]
pub struct PagePhrases(toml::Table);

impl PagePhrases {
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<PagePhrases> =
            LazyLock::new(|| PagePhrases(include_str!("../../words/page.toml").parse().unwrap_or_default()));
        &ENGLISH
    }

    /// A phrase that has no gaps. One that is missing shows as its name; a test in `web/test/units` sees that none is.
    pub fn get<'a>(&'a self, name: &'a str) -> &'a str {
        self.0.get(name).and_then(toml::Value::as_str).unwrap_or(name)
    }

    /// A phrase with its gaps filled. What goes into one gap is never searched for others.
    pub fn fill(&self, name: &str, gaps: &[(&str, &str)]) -> String {
        let mut filled = String::new();
        let mut rest = self.get(name);
        while let Some((before, after_brace)) = rest.split_once('{')
            && let Some((gap, after)) = after_brace.split_once('}')
        {
            filled += before;
            filled += gaps.iter().find(|(name, _)| *name == gap).map_or(gap, |(_, words)| words);
            rest = after;
        }
        filled + rest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_that_looks_like_a_gap_stays_as_it_is() {
        let filled = PagePhrases::english().fill("cell", &[("who", "{item}"), ("item", "Dog")]);
        assert_eq!(filled, "{item} and Dog");
    }
}
