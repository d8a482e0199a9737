//! An author's own text for the first pages of a book, and the TOML file that holds it.

use crate::base::text::line_at;
use crate::render::refusal::{FrontMatterFault, RenderRefusal};

const KEYS: &[&str] = &["title", "subtitle", "author", "copyright", "dedication", "introduction", "how-to-play"];

#[derive(Debug, Default)]
pub struct FrontMatter {
    pub title: Option<String>,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub copyright: Option<String>,
    pub dedication: Option<String>,
    pub introduction: Option<String>,
    pub how_to_play: Option<String>,
}

impl FrontMatter {
    /// `file` is what an error calls the text.
    pub fn parse(file: &str, text: &str) -> Result<Self, RenderRefusal> {
        let refusal = |fault| RenderRefusal::FrontMatter { file: file.to_owned(), fault };
        let table = text.parse::<toml::Table>().map_err(|error| {
            let line = line_at(text, error.span().map_or(0, |span| span.start));
            refusal(FrontMatterFault::NotToml { line, reason: error.message().to_owned() })
        })?;
        let mut front = FrontMatter::default();
        for (key, value) in table {
            let field = match key.as_str() {
                "title" => &mut front.title,
                "subtitle" => &mut front.subtitle,
                "author" => &mut front.author,
                "copyright" => &mut front.copyright,
                "dedication" => &mut front.dedication,
                "introduction" => &mut front.introduction,
                "how-to-play" => &mut front.how_to_play,
                _ => return Err(refusal(FrontMatterFault::UnknownKey { key, known: KEYS })),
            };
            let toml::Value::String(words) = value else { return Err(refusal(FrontMatterFault::NotText { key })) };
            *field = Some(words);
        }
        Ok(front)
    }
}
