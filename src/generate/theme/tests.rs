//! What every built-in theme must be like.

use super::{BuiltInTheme, SceneKind};
use crate::base::budget::Budget;
use crate::english::English;
use crate::resolve;
use std::collections::BTreeSet;

fn themes_folder() -> Vec<(String, String)> {
    let files = std::fs::read_dir("themes").unwrap().map(|entry| entry.unwrap().path());
    let themes = files.filter(|path| path.extension().is_some_and(|extension| extension == "toml"));
    themes
        .map(|path| (path.file_stem().unwrap().to_str().unwrap().into(), std::fs::read_to_string(&path).unwrap()))
        .collect()
}

#[test]
fn every_file_is_built_in_and_has_no_warnings() {
    let files = themes_folder();
    assert!(files.len() == BuiltInTheme::all().len() && BuiltInTheme::all().is_sorted_by_key(|theme| theme.name));
    for (name, text) in files {
        assert!(BuiltInTheme::named(&name).is_some(), "{name}");
        let warnings = resolve::load(&text, &Budget::UNLIMITED).unwrap().warnings;
        assert!(warnings.is_empty(), "{name}: {warnings:?}");
    }
}

#[test]
fn no_title_story_or_thing_to_count_is_there_twice() {
    let mut seen = BTreeSet::new();
    for lore in BuiltInTheme::all().iter().map(BuiltInTheme::lore) {
        let of_scenes = lore.scenes.values().flat_map(|scene| scene.titles.iter().chain(&scene.stories));
        let counted = lore.counted.iter().map(|(things, _)| things);
        for text in lore.titles.iter().chain(&lore.stories).chain(of_scenes).chain(counted) {
            assert!(seen.insert(text.to_lowercase()), "{text}");
        }
    }
}

#[test]
fn every_scene_is_whole() {
    for theme in BuiltInTheme::all() {
        let lore = theme.lore();
        let scenes: Vec<_> = SceneKind::all().filter_map(|kind| Some((kind, theme.scene(kind)?))).collect();
        assert_eq!(scenes.len(), lore.scenes.len(), "{}", theme.name);
        assert!(theme.scene(SceneKind::Arranged(theme.usual_arrangement())).is_some(), "{}", theme.name);
        for (kind, scene) in scenes {
            let is_category = |name: &String| theme.puzzle().categories().iter().any(|category| category.name == *name);
            assert!(scene.omit.iter().chain(&scene.required).all(is_category), "{}", theme.name);
            assert!(lore.stories.iter().chain(&scene.stories).all(|story| story.matches("{count}").count() == 1));
            let is_whole = match kind.name() {
                "none" => true,
                "liars" => !scene.stories.is_empty(),
                "mystery" => !scene.stories.is_empty() && scene.question.is_some(),
                _ => scene.position.is_some() && scene.verb.is_some() && scene.setting.is_some(),
            };
            assert!(is_whole, "{}: {}", theme.name, kind.name());
        }
    }
}

/// A verb that is not in `words/past-tenses.txt` would be denied as "is not the vendor who…".
#[test]
fn every_phrase_is_denied_with_its_own_verb() {
    for theme in BuiltInTheme::in_english() {
        let puzzle = theme.puzzle();
        let english = English::new(puzzle);
        for category in puzzle.category_ids().skip(1) {
            let [does, not] = [true, false].map(|holds| english.does(category, &[0], holds));
            assert!(
                english.fits_patterns(category) && (does.starts_with("is ") || !not.starts_with("is ")),
                "{does}: {not}"
            );
        }
        for verb in theme.lore().scenes.values().filter_map(|scene| scene.verb.clone()) {
            let mut puzzle = puzzle.clone();
            puzzle.wording.verb = Some(verb);
            assert!(English::new(&puzzle).sits(false).starts_with('d'), "{:?}", puzzle.wording.verb);
        }
    }
}

#[test]
fn the_spelling_and_usage_are_american() {
    const BRITISH: &str = "colour favourite neighbour neighbours harbour flavour honour grey centre theatre metres litre \
        travelled travelling traveller jewellery programme cheque cheques pyjamas aeroplane omelette takings queue lorry \
        pavement holiday fortnight maths mum whilst amongst towards afterwards learnt pupil pupils torch jumper sweets \
        crisps trainers rubbish postcode storey storeys anticlockwise organise organised recognise practise licence";
    let phrase_book = ("en.ftl".to_owned(), std::fs::read_to_string("words/en/clues.ftl").unwrap());
    for (name, text) in themes_folder().into_iter().chain([phrase_book]) {
        let text = text.to_lowercase();
        let words: BTreeSet<&str> = text.split(|c: char| !c.is_alphabetic()).collect();
        let british: Vec<&str> = BRITISH.split(' ').filter(|word| words.contains(word)).collect();
        assert!(british.is_empty(), "{name}: {british:?}");
    }
}
