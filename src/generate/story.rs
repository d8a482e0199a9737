//! A logic grid's title, and a story that says what to work out.

use super::assignment::{Assignment, Material};
use super::request::Genre;
use super::theme::{Scene, ThemeTurn};
use crate::base::random::Random;
use crate::base::text::capitalize;
use crate::language::PhraseBook;
use crate::model::{CategoryId, Puzzle};
use crate::sentences::{PlayerWords, Register};

pub fn tell(puzzle: &mut Puzzle, assignment: &Assignment, random: &mut Random) {
    let is_built_in = matches!(assignment.material, Material::BuiltIn(..));
    let teller = Storyteller { words: PlayerWords::new(puzzle), register: assignment.request.register, is_built_in };
    let genre = assignment.request.genre;
    let (title, mut sentences) = match assignment.material {
        Material::BuiltIn(turn, scene) => teller.of_built_in(turn, scene.expect("a logic grid has a scene")),
        Material::Own(_) => teller.of_own(assignment.number, genre),
    };
    let mut say = |message| teller.say(message, random);
    match genre {
        Genre::Liars if teller.things().is_empty() => sentences.extend([say("liars-rule"), say("liars-task")]),
        Genre::Liars => sentences.extend([say("liars-rule"), say("liars-task-with-things")]),
        Genre::Mystery => sentences.extend([say("mystery-rule"), say("mystery-facts"), say("mystery-task")]),
        // An author's story is theirs to finish.
        _ if !is_built_in => {}
        _ => sentences.push(say("task")),
    }
    puzzle.title = Some(title);
    puzzle.story = Some(sentences.join(" "));
}

/// One of a message's patterns that suits the readers, at random.
pub fn in_any_words(
    book: &PhraseBook,
    message: &str,
    values: &[(&str, &str)],
    register: Register,
    random: &mut Random,
) -> String {
    let patterns: Vec<_> = book.patterns(message).iter().filter(|pattern| register.allows(pattern)).collect();
    random.pick(&patterns).map_or_else(|| book.say(message, values), |pattern| book.fill_with(pattern, values))
}

struct Storyteller<'a> {
    words: PlayerWords<'a>,
    register: Register,
    is_built_in: bool,
}

impl Storyteller<'_> {
    /// The title, and the sentences that open the story.
    fn of_built_in(&self, turn: ThemeTurn, scene: &Scene) -> (String, Vec<String>) {
        let lore = turn.theme.lore();
        let titles = if scene.titles.is_empty() { &lore.titles } else { &scene.titles };
        let stories = if scene.stories.is_empty() { &lore.stories } else { &scene.stories };
        let (title, story) = (turn.pick(titles), turn.pick(stories));
        let opening = with_count(story, &self.words.count_word(self.words.puzzle().people()));
        (
            turn.unrepeated(title, titles.len(), self.words.book()),
            [opening].into_iter().chain(scene.setting.clone()).collect(),
        )
    }

    fn of_own(&self, number: u64, genre: Genre) -> (String, Vec<String>) {
        let puzzle = self.words.puzzle();
        let book = self.words.book();
        let values = [("count", &*self.words.count_word(puzzle.people())), ("people", &self.words.people_noun())];
        let title = puzzle.title.clone().unwrap_or_else(|| book.say("untitled", &[("number", &number.to_string())]));
        let mut sentences = Vec::from_iter(puzzle.story.clone());
        if genre == Genre::Mystery {
            sentences.push(book.say("mystery-untold", &values));
        } else if sentences.is_empty() {
            sentences.push(book.say("untold", &values));
        }
        (title, sentences)
    }

    /// What is to be found out about each person.
    fn things(&self) -> Vec<String> {
        let puzzle = self.words.puzzle();
        let besides_names = puzzle.logic_grid().ordinary().skip(1);
        let mut things: Vec<String> = besides_names.map(|category| self.noun_for(category)).collect();
        things.extend(puzzle.has_positions().then(|| self.words.position_noun()));
        things
    }

    /// A built-in theme's categories are named with such sentences in mind.
    fn noun_for(&self, category: CategoryId) -> String {
        match self.is_built_in {
            true => self.words.puzzle().category(category).name.clone(),
            false => self.words.noun(category),
        }
    }

    fn say(&self, message: &str, random: &mut Random) -> String {
        let book = self.words.book();
        let things = book.list(&self.things());
        in_any_words(
            book,
            message,
            &[("person", &self.words.person_noun()), ("things", &things)],
            self.register,
            random,
        )
    }
}

/// The number is written as a word, with a capital if it starts a sentence.
fn with_count(story: &str, count: &str) -> String {
    let Some((before, after)) = story.split_once("{count}") else { return story.to_owned() };
    let starts_sentence = before.is_empty() || before.trim_end().ends_with(['.', '!', '?']);
    let count = if starts_sentence { capitalize(count) } else { count.to_owned() };
    [before, &count, after].concat()
}
