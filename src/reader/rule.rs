//! Rules of the clue language, put together as text.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleText {
    pub text: String,
    /// It needs brackets inside another rule.
    is_compound: bool,
}

impl RuleText {
    pub fn simple(text: String) -> Self {
        RuleText { text, is_compound: false }
    }

    pub fn compound(text: String) -> Self {
        RuleText { text, is_compound: true }
    }

    pub fn as_part(&self) -> String {
        if self.is_compound { format!("({})", self.text) } else { self.text.clone() }
    }

    /// `None` if there are no parts. One that is there twice is written once, unless that would change the meaning.
    pub fn joined(mut parts: Vec<RuleText>, connective: &str) -> Option<Self> {
        if connective == "and" {
            parts.dedup();
        }
        if parts.len() <= 1 {
            return parts.pop();
        }
        Some(RuleText::compound(
            parts.iter().map(RuleText::as_part).collect::<Vec<_>>().join(&format!(" {connective} ")),
        ))
    }

    pub fn exactly_one(parts: Vec<RuleText>) -> Option<Self> {
        if parts.len() <= 2 {
            return RuleText::joined(parts, "xor");
        }
        Some(RuleText::simple(format!(
            "count({}) = 1",
            parts.iter().map(|part| &*part.text).collect::<Vec<_>>().join(", ")
        )))
    }

    pub fn denied_if(self, is_denied: bool) -> Self {
        if is_denied { RuleText::simple(format!("not ({})", self.text)) } else { self }
    }
}
