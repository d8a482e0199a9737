//! What one puzzle of a run is to be, and where its random choices come from.

use super::refusal::Obstacle;
use super::request::{Dimensions, Genre, Request};
use super::theme::{BuiltInTheme, OwnTheme, Scene, SceneKind, Theme, ThemeTurn};
use crate::base::random::Random;
use crate::base::text::fingerprint;
use crate::deduce::Grade;
use crate::language::Language;
use crate::model::{Puzzle, PuzzleKind};
use crate::sentences::Register;

pub struct Assignment<'a> {
    pub request: &'a Request,
    pub number: u64,
    /// Any but 0 is another puzzle with the same number, to stand in for a repeat.
    pub variant: u64,
    pub material: Material<'a>,
    pub language: Language,
    /// Absent if they are left to the defaults.
    pub size: Option<Dimensions>,
    pub grade: Option<Grade>,
    /// All of the request as text. Two requests have the same only if they ask for the same.
    run_key: String,
}

/// The theme that a puzzle is made of.
#[derive(Clone, Copy)]
pub enum Material<'a> {
    /// A guess puzzle has no scene.
    BuiltIn(ThemeTurn, Option<&'static Scene>),
    Own(&'a OwnTheme),
}

impl<'a> Material<'a> {
    pub fn name(self) -> &'a str {
        match self {
            Material::BuiltIn(turn, _) => turn.theme.name,
            Material::Own(theme) => &theme.name,
        }
    }

    pub fn puzzle(self) -> &'a Puzzle {
        match self {
            Material::BuiltIn(turn, _) => turn.theme.puzzle(),
            Material::Own(theme) => &theme.puzzle,
        }
    }
}

impl<'a> Assignment<'a> {
    pub fn new(request: &'a Request, number: u64, variant: u64) -> Result<Self, Obstacle> {
        let run_key = key_of(request);
        let deal = |themes| {
            let turn = ThemeTurn::of(number, themes, &mut Random::new(fingerprint(&run_key), 0));
            Material::BuiltIn(turn, request.scene_kind().and_then(|kind| turn.theme.scene(kind)))
        };
        let material = match &request.theme {
            Some(Theme::Own(theme)) => Material::Own(theme),
            Some(Theme::BuiltIn(theme)) => deal(that_suit(request, vec![theme])?),
            None => {
                let is_for_readers =
                    |theme: &&BuiltInTheme| request.register == Register::Adults || theme.lore().for_children;
                deal(that_suit(request, BuiltInTheme::in_english().filter(is_for_readers).collect())?)
            }
        };
        let (size, grade) = request.combination(number);
        let language = material.puzzle().wording.language.with_own(request.phrases.as_ref());
        Ok(Assignment { request, number, variant, material, language, size, grade, run_key })
    }

    /// All that decides which puzzle is made, but for its number.
    pub fn key(&self, grade: Grade) -> String {
        let size = self.size.filter(|_| self.request.sizes.len() > 1).map(|size| size.to_string());
        format!("{}|{}|{}|{}", self.run_key, size.unwrap_or_default(), grade.name(), self.variant)
    }

    pub fn random(&self, grade: Grade) -> Random {
        Random::new(fingerprint(&self.key(grade)), self.number)
    }
}

/// A setting that is left to its default has the same text as one that spells the default out.
fn key_of(request: &Request) -> String {
    let (theme, usual_size, layout) = match &request.theme {
        Some(Theme::Own(theme)) => {
            let size = match &theme.puzzle.kind {
                PuzzleKind::Grid(grid) if request.genre == Genre::Grid => Dimensions::of(grid),
                _ => request.usual_size(),
            };
            let layout = request.arrangement.map_or(theme.puzzle.layout().name(), |arrangement| arrangement.name());
            (theme.fingerprint.to_string(), size, layout)
        }
        built_in => {
            let name = if let Some(Theme::BuiltIn(theme)) = built_in { theme.name } else { "" };
            (name.to_owned(), request.usual_size(), request.scene_kind().map_or("", SceneKind::name))
        }
    };
    let genre = match request.genre {
        Genre::Guess(guess) => format!("guess {} {} {}", guess.guessers, guess.error, guess.answer.unwrap_or(0)),
        genre => genre.name().to_owned(),
    };
    let sizes: Vec<String> = or_else(&request.sizes, &usual_size).iter().map(Dimensions::to_string).collect();
    let grades: Vec<&str> = or_else(&request.grades, &request.usual_grade()).iter().map(|grade| grade.name()).collect();
    let mut kinds: Vec<&str> = request.kinds.iter().map(|kind| kind.name()).collect();
    kinds.sort_unstable();
    kinds.dedup();
    let [sizes, grades, kinds] = [sizes.join(","), grades.join(","), kinds.join(",")];
    let Request { seed, keeps_clues, register, .. } = request;
    let is_for_children = *register == Register::Children;
    let phrases = request.phrases.as_ref().map(|own| format!("|{}", own.fingerprint)).unwrap_or_default();
    format!("{seed}|{genre}|{theme}|{layout}|{sizes}|{grades}|{kinds}|{keeps_clues}|{is_for_children}{phrases}")
}

fn or_else<'a, T>(asked: &'a [T], usual: &'a T) -> &'a [T] {
    if asked.is_empty() { std::slice::from_ref(usual) } else { asked }
}

/// Those of some themes that can serve for every puzzle of the run. There is at least one.
fn that_suit(
    request: &Request,
    mut themes: Vec<&'static BuiltInTheme>,
) -> Result<Vec<&'static BuiltInTheme>, Obstacle> {
    let Some(kind) = request.scene_kind() else {
        let names = themes.iter().map(|theme| theme.people()).max().unwrap_or(0);
        if let Genre::Guess(guess) = request.genre {
            themes.retain(|theme| theme.people() >= guess.guessers);
        }
        return if themes.is_empty() { Err(Obstacle::TooFewNames { names }) } else { Ok(themes) };
    };
    let with_room = |theme: &'static BuiltInTheme| {
        let size = theme.size_in(theme.scene(kind)?);
        Some((theme, Dimensions { categories: size.categories + request.genre.own_categories(), ..size }))
    };
    let mut suited: Vec<_> = themes.iter().copied().filter_map(with_room).collect();
    let Some(allowed) = suited.iter().map(|(_, room)| *room).max_by_key(|room| room.cells()) else {
        return Err(Obstacle::NoSuchScene { theme: themes[0], kind });
    };
    for &asked in or_else(&request.sizes, &request.usual_size()) {
        suited.retain(|(_, room)| asked.fits_in(*room));
        if suited.is_empty() {
            return Err(Obstacle::ThemeTooSmall { asked, allowed });
        }
    }
    Ok(suited.into_iter().map(|(theme, _)| theme).collect())
}
