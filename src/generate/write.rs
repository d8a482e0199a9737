//! A puzzle as a puzzle file.

use crate::base::number;
use crate::deduce::Grade;
use crate::file::Writer;
use crate::model::{Category, Layout, Member, Person, Phrases, Puzzle, Solution};
use crate::resolve::{self, Notation};

/// What made a puzzle.
pub struct Meta<'a> {
    pub seed: u64,
    pub number: u64,
    pub grade: Grade,
    pub flags: &'a str,
}

/// Each clue is written as its `rule` and `text` have it.
pub fn puzzle_file(notation: Notation, made: Option<(&Solution, Meta)>) -> String {
    let (puzzle, mut file) = (notation.puzzle, Writer::default());
    texts([("title", &puzzle.title), ("story", &puzzle.story), ("author", &puzzle.author), ("source", &puzzle.source)])
        .for_each(|(key, text)| file.entry(key, &text));
    match puzzle.layout() {
        _ if puzzle.is_guess() => {}
        Layout::Grid { rows, columns } => {
            file.entry("layout", &Writer::inline([("rows", rows.to_string()), ("columns", columns.to_string())]))
        }
        other => file.entry("layout", &Writer::quoted(other.name())),
    }
    puzzle.order().iter().for_each(|&order| file.entry("order", &Writer::quoted(&puzzle.categories()[order].name)));
    let (roles, categories): (Vec<&Category>, Vec<&Category>) =
        puzzle.categories().iter().partition(|category| category.is_role);
    if !roles.is_empty() {
        file.entry("roles", &Writer::list(roles.iter().map(|role| Writer::quoted(&role.name))));
    }
    let clue = |clue: &crate::model::Clue| {
        Writer::inline(texts([
            ("rule", &Some(clue.rule.clone()).filter(|rule| !rule.is_empty())),
            ("text", &clue.text),
        ]))
    };
    file.lines("clues", puzzle.clues.iter().map(clue));
    file.table("categories", categories.iter().map(|own| (own.name.as_str(), category(own))));
    file.table("guesses", puzzle.guesses().iter().map(|guess| (guess.name.as_str(), number::show(guess.value))));
    file.table(
        "groups",
        puzzle.groups.iter().map(|group| {
            (
                group.name.as_deref().unwrap_or_default(),
                Writer::list(group.members.iter().map(|own| member(notation, own))),
            )
        }),
    );
    file.table(
        "questions",
        puzzle.questions.iter().map(|question| {
            let answer = made.as_ref().map(|(solution, _)| puzzle.show_answer(&puzzle.answer(&question.ask, solution)));
            (
                question.wording.as_str(),
                Writer::inline(texts([("ask", &Some(notation.question(&question.ask))), ("answer", &answer)])),
            )
        }),
    );
    file.table("wording", wording(puzzle));
    if let Some((solution, meta)) = made {
        let columns = puzzle.show_solution(solution);
        file.table(
            "solution",
            columns
                .iter()
                .map(|(name, items)| (name.as_str(), Writer::list(items.iter().map(|item| Writer::quoted(item))))),
        );
        let command = format!("puzzle generate{} --seed {} --start {}", meta.flags, meta.seed, meta.number);
        let version = concat!("puzzle ", env!("CARGO_PKG_VERSION"));
        let numbers = [("seed", meta.seed.to_string()), ("number", meta.number.to_string())];
        file.table(
            "meta",
            [("generator", version), ("command", &command), ("difficulty", meta.grade.name())]
                .map(|(key, text)| (key, Writer::quoted(text)))
                .into_iter()
                .chain(numbers),
        );
    }
    file.finish()
}

fn texts<'a, const N: usize>(
    entries: [(&'static str, &'a Option<String>); N],
) -> impl Iterator<Item = (&'static str, String)> + use<'a, N> {
    entries.into_iter().filter_map(|(key, text)| Some((key, Writer::quoted(text.as_ref()?))))
}

fn member(notation: Notation, member: &Member) -> String {
    let puzzle = notation.puzzle;
    let (Member::One(Person::Item(item)) | Member::Holders(item)) = member else {
        return String::new();
    };
    let (category, label) = (&puzzle.categories()[item.category], puzzle.label(*item));
    Writer::quoted(&match notation.names.exactly(label) {
        _ if category.is_role => category.name.clone(),
        [_] => label.to_owned(),
        _ => format!("{}.{label}", category.name),
    })
}

fn category(category: &Category) -> String {
    let values = || category.values.iter().map(|&value| number::show(value));
    let is_bare = category.is_numeric() && values().eq(category.labels.iter().cloned());
    let mut entries = vec![(
        "items",
        Writer::list(category.labels.iter().map(|label| if is_bare { label.clone() } else { Writer::quoted(label) })),
    )];
    if category.is_numeric() && !is_bare && resolve::scale_of(&category.labels).1.as_ref() != Some(&category.values) {
        entries.push(("values", Writer::list(values())));
    }
    let times = match (category.times[0].least, category.times[0].most) {
        (0, 1) => Writer::quoted("at most once"),
        (0, 2..) => Writer::quoted("any"),
        (1, 2..) => Writer::quoted("at least once"),
        _ => Writer::list(category.times.iter().map(|times| times.most.to_string())),
    };
    entries.extend((!category.is_ordinary).then_some(("times", times)));
    if entries.len() == 1 { entries.remove(0).1 } else { Writer::inline(entries) }
}

fn wording(puzzle: &Puzzle) -> impl Iterator<Item = (&str, String)> {
    let own = &puzzle.wording;
    let places = [("position", &own.position), ("preposition", &own.preposition), ("verb", &own.verb)];
    let general = texts([("person", &own.person), ("people", &own.people), ("things", &own.things)])
        .chain(texts(places).filter(|_| puzzle.has_positions()));
    let each = puzzle.categories().iter().zip(&own.categories).filter_map(
        |(category, Phrases { who, does, not, place, more, less, unit, words })| {
            let mut entries: Vec<(&str, String)> =
                texts([("who", who), ("does", does), ("not", not), ("place", place), ("more", more), ("less", less)])
                    .collect();
            entries.extend(
                unit.as_ref().map(|(one, many)| ("unit", Writer::list([one, many].map(|form| Writer::quoted(form))))),
            );
            let words: Vec<(&str, String)> =
                words.iter().map(|(item, word)| (category.labels[*item].as_str(), Writer::quoted(word))).collect();
            entries.extend((!words.is_empty()).then(|| ("words", Writer::inline(words))));
            (!entries.is_empty()).then(|| (category.name.as_str(), Writer::inline(entries)))
        },
    );
    general.map(|(key, text)| (key as &str, text)).chain(each)
}
