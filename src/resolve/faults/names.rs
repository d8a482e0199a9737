//! A name that stands for nothing, or for more than one thing.

use super::mention::{Mention, Respelling};
use super::remark::{FaultOrigin, InClue};
use crate::base::code::Code;
use crate::base::problem::{Certainty, Fix, Problem, Span};
use crate::base::spelling::{Correction, choices};
use crate::base::text::{code, list};
use crate::model::{CategoryId, ItemId};
use crate::resolve::lexicon::{Lexicon, LookupFailure, spell_name};
use crate::resolve::names::Entity;

/// The most things that are listed for an ambiguous name of a person.
const MOST_CHOICES: usize = 8;

pub struct NameFault<'a> {
    pub failure: LookupFailure,
    pub mention: Mention<'a>,
    pub lexicon: Lexicon<'a>,
}

impl InClue for NameFault<'_> {
    fn cause(&self) -> FaultOrigin {
        match self.failure {
            LookupFailure::NoCategory
            | LookupFailure::NoItem { .. }
            | LookupFailure::PersonForItem { .. }
            | LookupFailure::NoEntity => FaultOrigin::UnknownName,
            LookupFailure::SeveralCategories { .. }
            | LookupFailure::SeveralItems { .. }
            | LookupFailure::SeveralEntities { .. } => FaultOrigin::Own,
        }
    }
}

impl From<NameFault<'_>> for Problem {
    fn from(NameFault { failure, mention, lexicon }: NameFault) -> Self {
        let mention = mention.doubted_if(lexicon.names.may_be_incomplete);
        match failure {
            LookupFailure::NoCategory => no_category(mention, lexicon),
            LookupFailure::SeveralCategories { found } => several_categories(&found, &mention, lexicon),
            LookupFailure::NoItem { category } => no_item(category, None, mention, lexicon),
            LookupFailure::PersonForItem { category } => {
                no_item(category, Some(lexicon.spell_category(category)), mention, lexicon)
            }
            LookupFailure::SeveralItems { found } => several_items(&found, &mention, lexicon),
            LookupFailure::NoEntity => no_entity(mention, lexicon),
            LookupFailure::SeveralEntities { found } => several_entities(&found, &mention, lexicon),
        }
    }
}

/// A name in `[wording]`. That table cannot change a verdict, so the fault is a warning with a code of its own.
pub struct WordingNameFault<'a>(pub NameFault<'a>);

impl From<WordingNameFault<'_>> for Problem {
    fn from(WordingNameFault(fault): WordingNameFault) -> Self {
        Problem { code: Code::Wording, ..fault.into() }
    }
}

pub(super) fn nothing_called(name: &str, span: Span) -> Problem {
    Problem::new(Code::UnknownItem, format!("nothing in this puzzle is called {}", code(name)), span)
}

pub(super) fn ambiguous(name: &str, span: Span, choices: &[String]) -> Problem {
    Problem::new(Code::AmbiguousName, format!("{} could mean more than one thing", code(name)), span)
        .help(format!("write {}", list(choices, "or")))
}

/// The correction if there is one, or else the choices. `what` names those: "the categories".
pub(super) fn suggestion<'a>(
    correction: Option<Correction>,
    what: &str,
    candidates: impl Iterator<Item = &'a str>,
) -> String {
    match correction {
        Some(correction) => format!("did you mean {}?", code(correction.meant)),
        None => choices(what, candidates),
    }
}

/// A name that needs nothing else to say which thing it is.
pub(super) fn respelt(name: &str) -> Respelling {
    Respelling { in_clue: spell_name(name), in_toml: name.to_owned() }
}

/// A possible fix for each entity that is called exactly this, or a certain one if that is the only one and sure.
pub(super) fn entity_fixes(correction: Correction, mention: &Mention, lexicon: Lexicon) -> Vec<Fix> {
    let found = lexicon.names.exactly(correction.meant);
    if found.is_empty() {
        // It is the name of a definition.
        return Vec::from_iter(mention.fix(respelt(correction.meant), correction.certainty));
    }
    let respell = |entity: &Entity| match (*entity, found) {
        (Entity::Item(item), [_]) => Respelling { in_clue: lexicon.spell(item), in_toml: correction.meant.to_owned() },
        (Entity::Item(item), _) => qualified(item, lexicon),
        _ => respelt(correction.meant),
    };
    found.iter().take(MOST_CHOICES).filter_map(|entity| mention.fix(respell(entity), correction.certainty)).collect()
}

fn qualified(item: ItemId, lexicon: Lexicon) -> Respelling {
    let in_toml = format!("{}.{}", lexicon.puzzle.category(item.category).name, lexicon.puzzle.label(item));
    Respelling { in_clue: lexicon.qualified(item), in_toml }
}

fn offer_each(mention: &Mention, others: impl Iterator<Item = Respelling>) -> Vec<Fix> {
    others.take(MOST_CHOICES).filter_map(|other| mention.fix(other, Certainty::Possible)).collect()
}

fn no_category(mention: Mention, lexicon: Lexicon) -> Problem {
    let names_someone = !lexicon.names.find(mention.name).is_empty();
    let mention = mention.doubted_if(names_someone);
    let categories = lexicon.puzzle.categories().iter().map(|category| category.name.as_str());
    let correction = mention.correction(categories.clone());
    let message = format!("there is no category called {}", code(mention.name));
    Problem::new(Code::UnknownCategory, message, mention.span.clone())
        .help(suggestion(correction, "the categories", categories))
        .with_fixes(correction.and_then(|correction| mention.fix(respelt(correction.meant), correction.certainty)))
}

fn several_categories(found: &[CategoryId], mention: &Mention, lexicon: Lexicon) -> Problem {
    let names = found.iter().map(|&category| lexicon.puzzle.category(category).name.as_str());
    let choices: Vec<String> = names.clone().map(code).collect();
    ambiguous(mention.name, mention.span.clone(), &choices).with_fixes(offer_each(mention, names.map(respelt)))
}

/// `function` is the category as a clue writes it, if the name is that of someone whose item may have been meant.
fn no_item(category: CategoryId, function: Option<String>, mention: Mention, lexicon: Lexicon) -> Problem {
    let category = lexicon.puzzle.category(category);
    let entities = lexicon.names.find(mention.name);
    let name = code(mention.name);
    let message = match entities {
        [Entity::Item(item), ..] => {
            let owner = code(&lexicon.puzzle.category(item.category).name);
            format!("{name} is an item of {owner}, not of {}", code(&category.name))
        }
        _ => format!("{name} is not an item of {}", code(&category.name)),
    };
    let groups = lexicon.puzzle.groups.iter().filter_map(|group| group.name.as_deref());
    let mention = mention.doubted_if(!entities.is_empty() || function.is_some()).with_rivals(groups);
    let labels = category.labels.iter().map(String::as_str);
    let correction = mention.correction(labels.clone());
    let mut help = suggestion(correction, "its items", labels);
    let mut fixes = Vec::new();
    if let Some(correction) = correction {
        fixes.extend(mention.fix(respelt(correction.meant), correction.certainty));
    }
    if let (Some(function), Some(person)) = (function, mention.node()) {
        help += &format!("; for that person's item, write `{function}({person})`");
        fixes.push(person.offer(format!("{function}({})", person.text())));
    }
    Problem::new(Code::UnknownItem, message, mention.span.clone()).help(help).with_fixes(fixes)
}

fn several_items(found: &[ItemId], mention: &Mention, lexicon: Lexicon) -> Problem {
    let choices: Vec<String> = found.iter().map(|&item| code(lexicon.spell(item))).collect();
    let labels = found.iter().map(|&item| respelt(lexicon.puzzle.label(item)));
    ambiguous(mention.name, mention.span.clone(), &choices).with_fixes(offer_each(mention, labels))
}

fn no_entity(mention: Mention, lexicon: Lexicon) -> Problem {
    // A role is among the candidates already.
    let categories = lexicon.puzzle.categories().iter().filter(|category| !category.is_role);
    let mention = mention.with_rivals(categories.map(|category| category.name.as_str()));
    let defined = lexicon.names.definitions.iter().filter(|defined| defined.variables.is_empty());
    let correction = mention.correction(lexicon.names.all().chain(defined.map(|defined| defined.name.as_str())));
    let fixes = correction.map(|correction| entity_fixes(correction, &mention, lexicon));
    nothing_called(mention.name, mention.span.clone())
        .help(suggestion(correction, "the names", lexicon.names.all()))
        .with_fixes(fixes.into_iter().flatten())
}

fn several_entities(found: &[Entity], mention: &Mention, lexicon: Lexicon) -> Problem {
    let mut choices = Vec::new();
    let mut others = Vec::new();
    for entity in found.iter().take(MOST_CHOICES) {
        let name = match *entity {
            Entity::Item(item) => {
                choices.push(code(lexicon.qualified(item)));
                others.push(qualified(item, lexicon));
                continue;
            }
            Entity::Guesser(guesser) => &lexicon.puzzle.guess(guesser).name,
            Entity::Role(_) | Entity::Group(_) => mention.name,
        };
        choices.push(code(name));
        others.push(respelt(name));
    }
    ambiguous(mention.name, mention.span.clone(), &choices).with_fixes(offer_each(mention, others.into_iter()))
}

#[cfg(test)]
mod tests {
    use super::super::testing::*;

    const TWO_REDS: &str = "[categories]\nname = ['Ann', 'Bob']\nhair = ['Red', 'Fair']\ncar = ['Red', 'Blue']\n";

    #[test]
    fn a_slip_in_a_clue_is_mended() {
        assert_certain(&in_row("Ann = Dgo"), "Ann = Dog");
        assert_certain(&in_row("Ann is“Sea Lino”"), "Ann is Sea Lion");
        assert_certain(&in_row("Ann at(Dgo)"), "Ann at(Dog)");
        assert_certain(&in_row("pet(Ann) = Dgo"), "pet(Ann) = Dog");
        assert_certain(&in_row("Ann = pte.Dog"), "Ann = pet.Dog");
        assert_certain(&in_row("Ann = pet.Dgo"), "Ann = pet.Dog");
        assert_certain(&in_guesses("Bbo exact"), "Bob exact");
    }

    #[test]
    fn a_mended_name_is_spelt_so_that_it_reads_back() {
        assert_possible(&in_row("Cy = Inn"), &["Cy = Ann"]);
        assert_possible(&in_row("pet(Cy) = Inn"), &["pet(Cy) = 'In'"]);
        assert_possible(&with_clue("", "Ann = Rde", TWO_REDS), &["Ann = hair.Red", "Ann = car.Red"]);
    }

    #[test]
    fn a_slip_outside_the_clues_is_mended() {
        let with = |table: &str| format!("{CATEGORIES}{table}");
        assert_certain(&format!("order = 'wieght'{CATEGORIES}"), "order = \"weight\"");
        assert_certain(&with("[groups]\nfurry = ['Dgo', 'Fox']"), "furry = [\"Dog\", 'Fox']");
        assert_certain(
            &with("[questions]\nq = { ask = 'pet(Cy)', answer = 'Dgo' }"),
            "q = { ask = 'pet(Cy)', answer = \"Dog\" }",
        );
        assert_certain(
            &with("[solution]\ntema = ['Home', 'Home', 'Home', 'Away']"),
            "team = ['Home', 'Home', 'Home', 'Away']",
        );
        assert_certain(
            &with("[solution]\nteam = ['Hoem', 'Home', 'Home', 'Away']"),
            "team = [\"Home\", 'Home', 'Home', 'Away']",
        );
        assert_certain(&with("[wording]\npte = 'owns {}'"), "pet = 'owns {}'");
        assert_certain(&with("[wording.pet.words]\nDgo = 'hound'"), "Dog = 'hound'");
    }

    #[test]
    fn a_key_is_never_given_twice() {
        assert_possible(&format!("{CATEGORIES}[wording]\npte = 'owns {{}}'\npet = 'has {{}}'"), &[]);
        assert_none_certain(&format!("{CATEGORIES}[wording]\npte = 'owns {{}}'\nept = 'has {{}}'"));
    }

    #[test]
    fn a_name_that_could_be_something_else_is_not_mended_unasked() {
        assert_possible(&in_row("Darian = Dog"), &["Marian = Dog"]);
        assert_possible(&in_row("all(marina: marin != Dog)"), &["all(marina: Marian != Dog)"]);
        assert_none_certain(&format!("{CATEGORIES}[groups]\nsome = ['Marians']\nMarians = ['Cy']"));
    }

    #[test]
    fn nothing_is_certain_while_a_declaration_may_be_missing() {
        let question = "[questions]\nq = { ask = 'name(Cy)', answer = 'Marion' }";
        assert_none_certain(&format!("{CATEGORIES}friend = []\n{question}"));
        assert_none_certain(&format!("{CATEGORIES}friend = []\n[groups]\nsome = ['Marion']"));
        assert_none_certain(&with_clue("cast = ['Marion']", "Marion = Dog", CATEGORIES));
        assert_none_certain(&with_clue("", "Marion = Dog", &format!("{CATEGORIES}[questions]\nroles = 'Marion'")));
    }

    #[test]
    fn each_meaning_of_an_ambiguous_name_is_offered() {
        assert_possible(&with_clue("", "Ann = Red", TWO_REDS), &["Ann = hair.Red", "Ann = car.Red"]);
        assert_possible(&format!("{TWO_REDS}[groups]\ng = ['Red']"), &["g = [\"hair.Red\"]", "g = [\"car.Red\"]"]);
        let twins = "[categories]\nname = ['Jo Ann', 'Joann']\nHat = ['a', 'b']\nhat = ['c', 'd']";
        assert_possible(&with_clue("", "name(a) = joann", twins), &["name(a) = Jo Ann", "name(a) = Joann"]);
        assert_possible(&format!("order = 'HAT'\n{twins}"), &["order = \"Hat\"", "order = \"hat\""]);
    }

    #[test]
    fn a_person_beside_a_category_may_stand_for_their_item() {
        assert_possible(&in_row("team(Ann) = Cy"), &["team(Ann) = team(Cy)"]);
    }
}
