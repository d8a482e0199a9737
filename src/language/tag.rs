//! The code that names a language.

use std::fmt;
use unic_langid::{CharacterDirection, LanguageIdentifier};

/// Such as `es` or `de-AT`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LanguageTag(pub(super) LanguageIdentifier);

impl LanguageTag {
    /// The standard also has room for longer codes, but then "Spanish" would pass for one.
    pub fn parse(text: &str) -> Option<Self> {
        let tag: LanguageIdentifier = text.trim().parse().ok()?;
        (!tag.language.is_empty() && tag.language.as_str().len() <= 3).then_some(LanguageTag(tag))
    }

    /// Without any country or script: `de`.
    pub fn primary(&self) -> &str {
        self.0.language.as_str()
    }

    pub fn is_right_to_left(&self) -> bool {
        self.0.character_direction() == CharacterDirection::RTL
    }
}

impl fmt::Display for LanguageTag {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_tidied_and_a_name_is_not_one() {
        let read =
            ["ES", " de_at", "Spanish", "und", "", "es\"><"].map(|text| Some(LanguageTag::parse(text)?.to_string()));
        assert_eq!(read, [Some("es".into()), Some("de-AT".into()), None, None, None, None]);
    }

    #[test]
    fn the_direction_follows_the_language() {
        let directions =
            ["he", "ar-EG", "fa", "es", "zh"].map(|tag| LanguageTag::parse(tag).unwrap().is_right_to_left());
        assert_eq!(directions, [true, true, true, false, false]);
    }
}
