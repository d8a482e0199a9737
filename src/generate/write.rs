//! Writes a puzzle as a puzzle file.

use crate::base::number::{self, Number};
use crate::deduce::Grade;
use crate::file::write::{add_entry, add_long_list, add_table, count, decimal, inline_table, list, string, strings};
use crate::model::{
    Answer, Category, Clue, Layout, LogicGrid, Member, Person, Phrases, Puzzle, PuzzleKind, Question, Set, Solution,
    Times,
};
use crate::resolve::{self, Notation};
use toml_edit::{DocumentMut, Value};

/// What made a puzzle. Its numbers must fit the `i64` that a TOML integer is.
pub struct Meta<'a> {
    pub seed: u64,
    pub number: u64,
    pub grade: Grade,
    pub command: &'a str,
}

/// A key, and the value that is to be written after it.
type KeyValue<'a> = (&'a str, Value);

/// A finished puzzle, with its solution and what made it.
pub fn puzzle_file(notation: Notation, solution: &Solution, meta: Meta) -> String {
    file(notation, &notation.puzzle.kind, Some((solution, meta)))
}

/// A puzzle that is being made. `listed` gives its lists, in which the items may be in another order than its own.
pub fn draft_file(notation: Notation, listed: &PuzzleKind) -> String {
    file(notation, listed, None)
}

/// Each clue is written as its `rule` and `text` have it.
fn file(notation: Notation, listed: &PuzzleKind, finished: Option<(&Solution, Meta)>) -> String {
    let puzzle = notation.puzzle;
    let solution = finished.as_ref().map(|(solution, _)| *solution);
    let mut file = DocumentMut::new();
    let prose =
        [("title", &puzzle.title), ("story", &puzzle.story), ("author", &puzzle.author), ("source", &puzzle.source)];
    for (key, text) in given_texts(prose) {
        add_entry(&mut file, key, text);
    }
    if let Some(language) = puzzle.wording.language.stated() {
        add_entry(&mut file, "language", string(&language.to_string()));
    }
    match listed {
        PuzzleKind::Grid(grid) => add_logic_grid(&mut file, grid),
        PuzzleKind::Guess(_) => {
            let guesses = puzzle.guesses().iter().map(|guess| (guess.name.as_str(), decimal(guess.value)));
            add_table(&mut file, "guesses", guesses);
        }
    }
    // Like every plain entry, the clues come out above the first table.
    add_long_list(&mut file, "clues", puzzle.clues.iter().map(clue));
    add_table(&mut file, "groups", puzzle.groups.iter().map(|set| group(notation, set)));
    let definitions = puzzle.definitions.iter().map(|definition| (definition.key.as_str(), string(&definition.text)));
    add_table(&mut file, "definitions", definitions);
    add_table(&mut file, "questions", puzzle.questions.iter().map(|asked| question(notation, asked, solution)));
    add_table(&mut file, "wording", wording(puzzle));
    if let Some((solution, meta)) = finished {
        let columns = puzzle.show_solution(solution);
        add_table(&mut file, "solution", columns.iter().map(|(name, items)| (name.as_str(), strings(items))));
        add_table(&mut file, "meta", meta_entries(&meta));
    }
    file.to_string()
}

/// An entry for each of the texts that is there.
fn given_texts<'key, 'text>(
    texts: impl IntoIterator<Item = (&'key str, &'text Option<String>)>,
) -> impl Iterator<Item = KeyValue<'key>> {
    texts.into_iter().filter_map(|(key, text)| Some((key, string(text.as_ref()?))))
}

/// Adds the layout, the order, the roles and the categories.
fn add_logic_grid(file: &mut DocumentMut, grid: &LogicGrid) {
    let layout = match grid.layout {
        Layout::Grid { rows, columns } => inline_table([("rows", count(rows)), ("columns", count(columns))]),
        other => string(other.name()),
    };
    add_entry(file, "layout", layout);
    if let Some(order) = grid.order {
        add_entry(file, "order", string(&grid.categories[order].name));
    }
    let (roles, categories): (Vec<&Category>, Vec<&Category>) =
        grid.categories.iter().partition(|category| category.is_role);
    if !roles.is_empty() {
        add_entry(file, "roles", strings(roles.iter().map(|role| &role.name)));
    }
    add_table(file, "categories", categories.into_iter().map(category));
}

/// The short form, which is just the list of items, if that says it all.
fn category(category: &Category) -> KeyValue<'_> {
    let values = || list(category.values.iter().copied().map(decimal));
    let shown_values = category.values.iter().copied().map(number::show);
    let has_plain_numbers = category.is_numeric() && shown_values.eq(category.labels.iter().map(String::as_str));
    let items = if has_plain_numbers { values() } else { strings(&category.labels) };
    let needs_values = category.is_numeric() && !has_plain_numbers && !labels_imply_values(category);
    if category.is_ordinary && !needs_values {
        return (&category.name, items);
    }
    let mut entries = vec![("items", items)];
    if needs_values {
        entries.push(("values", values()));
    }
    if !category.is_ordinary {
        entries.push(("times", times(&category.times)));
    }
    (&category.name, inline_table(entries))
}

/// Whether reading the labels back, as with `"$4.50"`, gives the values that the category has.
fn labels_imply_values(category: &Category) -> bool {
    let (_, implied) = resolve::scale_of(&category.labels);
    implied.as_ref() == Some(&category.values)
}

/// Either every item has the same range, which has a name, or each has an exact count.
fn times(times: &[Times]) -> Value {
    match times[0] {
        Times { least: 0, most: 1 } => string("at most once"),
        Times { least: 0, most: 2.. } => string("any"),
        Times { least: 1, most: 2.. } => string("at least once"),
        _ => list(times.iter().map(|exact| count(exact.most))),
    }
}

fn clue(clue: &Clue) -> Value {
    let mut entries = Vec::new();
    if !clue.rule.is_empty() {
        entries.push(("rule", string(&clue.rule)));
    }
    if let Some(text) = &clue.text {
        entries.push(("text", string(text)));
    }
    inline_table(entries)
}

fn group<'a>(notation: Notation, group: &'a Set) -> KeyValue<'a> {
    let name = group.name.as_deref().expect("a group has a name");
    (name, list(group.members.iter().map(|one| member(notation, one))))
}

/// A member by its name, with its category in front if something else has that name too.
fn member(notation: Notation, member: &Member) -> Value {
    let puzzle = notation.puzzle;
    let item = match member {
        Member::One(Person::Item(item)) | Member::Holders(item) => *item,
        Member::One(Person::Guesser(guesser)) => return string(&puzzle.guess(*guesser).name),
        Member::One(Person::Seat(_) | Person::Variable(_) | Person::Someone(_)) => {
            unreachable!("a group lists only items, roles and guessers")
        }
    };
    let category = puzzle.category(item.category);
    let label = puzzle.label(item);
    if category.is_role {
        string(&category.name)
    } else if notation.names.exactly(label).len() == 1 {
        string(label)
    } else {
        string(&format!("{}.{label}", category.name))
    }
}

fn question<'a>(notation: Notation, question: &'a Question, solution: Option<&Solution>) -> KeyValue<'a> {
    let puzzle = notation.puzzle;
    let mut entries = vec![("ask", string(&notation.question(&question.ask)))];
    if let Some(solution) = solution {
        entries.push(("answer", answer(puzzle, &puzzle.answer(&question.ask, solution))));
    }
    (&question.wording, inline_table(entries))
}

/// Several people are written as a list, since a name may have a comma in it.
fn answer(puzzle: &Puzzle, answer: &Answer) -> Value {
    let Answer::Everyone(listing) = answer else { return string(&puzzle.show_answer(answer)) };
    let entries = puzzle.entries(listing.roster);
    strings(listing.places().map(|place| entries[place]))
}

fn wording(puzzle: &Puzzle) -> Vec<KeyValue<'_>> {
    let wording = &puzzle.wording;
    let nouns = [("person", &wording.person), ("people", &wording.people), ("things", &wording.things)];
    let mut entries: Vec<KeyValue> = given_texts(nouns).collect();
    if puzzle.has_positions() {
        let places = [("position", &wording.position), ("preposition", &wording.preposition), ("verb", &wording.verb)];
        entries.extend(given_texts(places));
    }
    for (category, phrases) in puzzle.categories().iter().zip(&wording.categories) {
        let phrases = phrase_entries(category, phrases);
        if !phrases.is_empty() {
            entries.push((&category.name, inline_table(phrases)));
        }
    }
    entries
}

fn phrase_entries(category: &Category, phrases: &Phrases) -> Vec<KeyValue<'static>> {
    let Phrases { who, does, not, place, more, less, unit, words, forms, item_forms } = phrases;
    let texts = [("who", who), ("does", does), ("not", not), ("place", place), ("more", more), ("less", less)];
    let mut entries: Vec<KeyValue> = given_texts(texts).collect();
    if let Some((singular, plural)) = unit {
        entries.push(("unit", strings([singular, plural])));
    }
    let of_forms =
        |forms: &[(String, String)]| inline_table(forms.iter().map(|(name, form)| (name.as_str(), string(form))));
    if !forms.is_empty() {
        entries.push(("forms", of_forms(forms)));
    }
    if !words.is_empty() || !item_forms.is_empty() {
        let words = words.iter().map(|(item, word)| (*item, string(word)));
        let all = words.chain(item_forms.iter().map(|(item, forms)| (*item, of_forms(forms))));
        entries.push(("words", inline_table(all.map(|(item, value)| (category.labels[item].as_str(), value)))));
    }
    entries
}

fn meta_entries(meta: &Meta) -> [KeyValue<'static>; 5] {
    [
        ("generator", string(concat!("puzzle ", env!("CARGO_PKG_VERSION")))),
        ("command", string(meta.command)),
        ("difficulty", string(meta.grade.name())),
        ("seed", decimal(Number::from(i128::from(meta.seed)))),
        ("number", decimal(Number::from(i128::from(meta.number)))),
    ]
}
