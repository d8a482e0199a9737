//! The ways to read what an author has typed as a clue. Nothing is solved here, so no reading is chosen for its result.

use crate::base::budget::{Abortable, Budget};
use crate::base::text::list;
use crate::english::{English, sentence};
use crate::model::Statement;
use crate::reader::{Choices, Doubt, Interpretation, Reader};
use crate::resolve::Resolved;

const MOST_READINGS: usize = 4;

#[derive(Default)]
pub struct Gloss {
    /// The words are a rule as they stand.
    pub is_rule: bool,
    /// As English, from the likeliest.
    pub readings: Vec<GlossReading>,
    /// The first reading takes in every sentence, and any other goes against a convention.
    pub is_settled: bool,
    /// The words name no item and no place.
    pub is_flavor: bool,
    /// The words make sense only if the people have places, and they have none.
    pub needs_row: bool,
    /// The same words, with each mistyped name put right.
    pub respelled: Option<String>,
    /// The words, such as "not" and "left", that would change what any rule for them ought to be.
    pub frame: Vec<String>,
    /// It has words such as "oldest", whose rule depends on what else is in the lists.
    pub speaks_of_ranks: bool,
}

pub struct GlossReading {
    pub rule: String,
    pub statement: Statement,
    /// What it says, in our own words.
    pub meaning: String,
    /// What was assumed or ignored, each as a clause.
    pub caveats: Vec<String>,
}

impl Gloss {
    fn makes_sense(&self) -> bool {
        self.is_rule || !self.readings.is_empty()
    }

    /// Whether the same rules were found in both, with the same caveats.
    pub fn is_read_as(&self, other: &Gloss) -> bool {
        let mut pairs = self.readings.iter().zip(&other.readings);
        self.readings.len() == other.readings.len() && pairs.all(|(a, b)| a.rule == b.rule && a.caveats == b.caveats)
    }

    /// The reading that need not be chosen. One with a caveat must be, since a word that was ignored may reverse it.
    pub fn sure_reading(&self) -> Option<&GlossReading> {
        self.readings.first().filter(|reading| self.is_settled && reading.caveats.is_empty())
    }
}

/// Whether English can be read in this puzzle.
pub fn reads_english(resolved: &Resolved) -> bool {
    resolved.puzzle.wording.language.is_english() && !resolved.puzzle.categories().is_empty()
}

/// A gloss for each text.
pub fn glosses(resolved: &mut Resolved, texts: &[&str], budget: &Budget) -> Abortable<Vec<Gloss>> {
    let mut glosses = as_laid_out(resolved, texts, budget)?;
    let is_open = |index: &usize| {
        let gloss: &Gloss = &glosses[*index];
        !texts[*index].is_empty() && !gloss.is_rule && !gloss.is_settled
    };
    let open: Vec<usize> = (0..texts.len()).filter(is_open).collect();
    if open.is_empty() {
        return Ok(glosses);
    }
    let open_texts: Vec<&str> = open.iter().map(|&index| texts[index]).collect();
    let in_row = resolved.as_if_in_row(|resolved| as_laid_out(resolved, &open_texts, budget)).transpose()?;
    for (index, gloss) in open.into_iter().zip(in_row.into_iter().flatten()) {
        if gloss.makes_sense() && (!glosses[index].makes_sense() || gloss.is_settled) {
            glosses[index] = Gloss { needs_row: true, ..gloss };
        }
    }
    Ok(glosses)
}

fn as_laid_out(resolved: &Resolved, texts: &[&str], budget: &Budget) -> Abortable<Vec<Gloss>> {
    let has_english = reads_english(resolved) && texts.iter().any(|text| !text.is_empty());
    let reader = has_english.then(|| Reader::new(resolved, &[])).flatten();
    let english = English::new(&resolved.puzzle);
    let mut glosses = Vec::new();
    for text in texts {
        budget.check()?;
        let gloss = reader.as_ref().map(|reader| as_english(reader, &english, text)).unwrap_or_default();
        glosses.push(Gloss { is_rule: resolved.statement(text).is_ok(), ..gloss });
    }
    Ok(glosses)
}

fn as_english(reader: &Reader, english: &English, text: &str) -> Gloss {
    let parsed = reader.parse(text);
    let likeliest = reader.interpret(&parsed, &Choices::default());
    let of_words = Gloss {
        respelled: reader.respelled(text, &parsed),
        frame: parsed.frame(),
        speaks_of_ranks: parsed.speaks_of_ranks(),
        ..Gloss::default()
    };
    if likeliest.rule.is_none() {
        return Gloss { is_flavor: likeliest.unread.is_empty(), ..of_words };
    }
    let unknown: Vec<String> = parsed.unknown_words().map(|word| format!("“{}”", word.text)).collect();
    let ignored = (!unknown.is_empty() && !reader.is_plain(&parsed))
        .then(|| format!("{} {} ignored", list(&unknown, "and"), if unknown.len() == 1 { "is" } else { "are" }));
    let reading = |interpretation: Interpretation| {
        let Interpretation { rule, doubts, unread } = interpretation;
        let (rule, statement) = rule?;
        let mut caveats: Vec<String> = unread.iter().map(|sentence| format!("“{sentence}” is left out")).collect();
        // Where there is a choice, the meanings themselves show how the readings differ.
        let forced = doubts.iter().filter(|doubt| doubt.is_guess() && doubt.options.len() == 1);
        caveats.extend(forced.map(|doubt| doubt.assumption().to_owned()));
        // One caveat is enough to have the reading confirmed, and a second would often be about the same word.
        if caveats.is_empty() {
            caveats.extend(ignored.clone());
        }
        Some(GlossReading { meaning: sentence(&english.statement(&statement)), rule, statement, caveats })
    };

    let (guesses, conventions): (Vec<&Doubt>, Vec<&Doubt>) =
        likeliest.doubts.iter().partition(|doubt| doubt.is_guess());
    let mut readings = Vec::from_iter(reading(likeliest.clone()));
    let mut add_others = |doubts: &[&Doubt]| {
        for choices in Choices::others(doubts, MOST_READINGS) {
            let other = reading(reader.interpret(&parsed, &choices));
            let is_new = |other: &GlossReading| readings.iter().all(|earlier| earlier.statement != other.statement);
            readings.extend(other.filter(is_new));
        }
        readings.len()
    };
    let is_settled = add_others(&guesses) == 1 && likeliest.unread.is_empty();
    add_others(&conventions);
    readings.truncate(MOST_READINGS);
    Gloss { readings, is_settled, ..of_words }
}
