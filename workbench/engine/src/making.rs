//! New drafts: opened, imported or generated.

use crate::Reply;
use puzzle::{Arrangement, Code, Error, Generator, Grade, Input, Recipe, Series, Theme};
use serde::Deserialize;
use serde_json::{Value, json};

/// As the flags of `puzzle generate`.
#[derive(Deserialize)]
pub struct GenerateRequest {
    kind: String,
    size: Option<(usize, usize)>,
    grades: Vec<String>,
    layout: Option<String>,
    theme: Option<String>,
    /// The text of a puzzle file, in place of a built-in theme.
    own_theme: Option<String>,
    for_children: bool,
    count: u64,
    seed: u64,
}

/// The variant of one of the library's enums that has this name.
pub fn named<T: Copy>(all: &[T], name: fn(T) -> &'static str, wanted: &str) -> Result<T, Error> {
    all.iter().copied().find(|&one| name(one) == wanted).ok_or_else(|| unknown(wanted))
}

fn unknown(choice: &str) -> Error {
    Error::new(Code::UnmetRequest, format!("there is no such choice as `{choice}`"), None)
}

pub fn open(name: &str, bytes: &[u8]) -> Reply {
    let input = Input::new(bytes).named(name);
    if name.to_lowercase().ends_with(".toml") || !input.clone().analyze()?.names().is_empty() {
        return Ok(json!({ "text": input.edit()?.text(), "assumptions": [] }));
    }
    let imported = input.import()?;
    Ok(json!({ "text": imported.text(), "assumptions": imported.assumptions() }))
}

pub fn generate(request: GenerateRequest) -> Reply {
    let generator = Generator::new(recipe(&request)?, request.seed)?;
    let mut series = Series::new(&generator);
    let mut texts = Vec::new();
    for number in 1..=request.count {
        let made = generator.make(number)?;
        texts.push(series.replace_if_repeat(&made)?.unwrap_or(made).text().to_owned());
    }
    Ok(texts.into())
}

fn recipe(request: &GenerateRequest) -> Result<Recipe, Error> {
    let grades: Result<Vec<Grade>, Error> =
        request.grades.iter().map(|grade| named(Grade::ALL, Grade::name, grade)).collect();
    let mut recipe = Recipe::default().with_grades(grades?).with_sizes(request.size).with_total(request.count);
    recipe = match request.kind.as_str() {
        "grid" => recipe,
        "liars" => recipe.as_liars_puzzle(),
        "mystery" => recipe.as_mystery(),
        "guess" => recipe.as_guess_puzzle(),
        other => return Err(unknown(other)),
    };
    if let Some(layout) = &request.layout {
        recipe = recipe.with_layout(named(Arrangement::ALL, Arrangement::name, layout)?);
    }
    if let Some(name) = &request.theme {
        recipe = recipe.with_theme(Theme::built_in(name).ok_or_else(|| unknown(name))?);
    }
    if let Some(text) = &request.own_theme {
        let lists = Input::new(text.as_str()).named("theme.toml").analyze()?.into_good_parts()?;
        recipe = recipe.with_theme(Theme::of(&lists));
    }
    Ok(if request.for_children { recipe.for_children() } else { recipe })
}

pub fn themes() -> Value {
    let describe = |name| {
        let theme = Theme::built_in(name)?;
        let layouts = Arrangement::ALL.iter().filter(|&&layout| theme.suits(layout)).map(|layout| layout.name());
        let kinds = [("liars", theme.suits_liars()), ("mystery", theme.suits_mystery())];
        let kinds = kinds.into_iter().filter(|(_, suits)| *suits).map(|(kind, _)| kind);
        let uses: Vec<&str> = layouts.chain(kinds).collect();
        Some(json!({ "name": name, "language": theme.language(), "size": theme.size(), "uses": uses }))
    };
    Theme::built_in_names().into_iter().filter_map(describe).collect()
}
