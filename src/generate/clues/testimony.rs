//! The clues of a puzzle in which each person makes one statement, and none of those is spare.
//!
//! A statement seldom shows anything by itself, so they cannot be added one at a time as facts are. Instead everyone is
//! given something to say, and then one statement after another is changed, and each change is kept unless it makes the
//! puzzle worse. If there are items to match as well, facts make up what the statements leave open.

use super::ChosenClues;
use super::claims::ClaimSupply;
use super::player::Player;
use super::pool::ClueSupply;
use super::question::QuestionPicker;
use super::strip::without;
use crate::base::budget::Abortable;
use crate::base::random::Random;
use crate::deduce::{Fact, Grade};
use crate::generate::refusal::Refusal;
use crate::generate::request::{Genre, Request};
use crate::generate::sketch::{Persistence, Sketch, new_question};
use crate::model::{Ask, Binder, CategoryId, ItemId, Person, Question, Roster, Rule, Statement};

/// How often a short run starts afresh.
const ATTEMPTS: usize = 6;
/// How many changes an attempt makes for each person.
const CHANGES_PER_PERSON: usize = 12;

pub fn find(
    sketch: &Sketch,
    request: &Request,
    patience: Persistence,
    facts: &ClueSupply,
    player: &mut Player,
    random: &mut Random,
) -> Result<Option<ChosenClues>, Refusal> {
    // It is the player who judges each change, and no player finishes an extreme puzzle.
    if player.grade == Grade::Extreme {
        return Ok(None);
    }
    let claims = ClaimSupply::new(sketch, request.register);
    let has_items = sketch.puzzle.logic_grid().ordinary().count() > 1;
    let mut inquiry = Inquiry { sketch, claims, facts: has_items.then_some(facts), player };
    for _ in 0..patience.attempts(ATTEMPTS) {
        let Some(mut found) = inquiry.attempt(random)? else { continue };
        let mut questions = Vec::new();
        if request.genre == Genre::Liars {
            questions.push(inquiry.question_of_knights());
        }
        if request.genre == Genre::Liars && has_items {
            let picker = QuestionPicker { sketch, player: inquiry.player, clues: &found.clues() };
            let Some(question) = picker.settled_last(random)? else { continue };
            // The first question asks for everyone's kind.
            questions.extend(Some(question).filter(
                |question| matches!(question.ask, Ask::Item(_, Person::Item(item)) if item.category.index() > 0),
            ));
        }
        random.shuffle(&mut found.facts);
        return Ok(Some(ChosenClues { clues: inquiry.player.statements(&found.clues()), questions }));
    }
    Ok(None)
}

/// A set of clues that is being improved.
#[derive(Clone)]
struct Dossier {
    /// In the order of the speakers.
    sayings: Vec<Rule>,
    facts: Vec<Rule>,
    /// The places of the sayings that could go.
    spare: Vec<usize>,
    /// How far it is from being a good puzzle of the grade.
    flaws: usize,
}

impl Dossier {
    fn clues(&self) -> Vec<Rule> {
        [&self.sayings[..], &self.facts].concat()
    }
}

struct Inquiry<'a, 'p> {
    sketch: &'a Sketch,
    claims: ClaimSupply<'a>,
    /// Absent if there is nothing to find but who lies.
    facts: Option<&'a ClueSupply<'a>>,
    player: &'a mut Player<'p>,
}

impl Inquiry<'_, '_> {
    fn attempt(&mut self, random: &mut Random) -> Abortable<Option<Dossier>> {
        self.player.empty_pool();
        let grid = self.sketch.puzzle.logic_grid();
        let mut speakers: Vec<ItemId> = grid.items(grid.naming()).collect();
        let mut facts = Vec::new();
        // Easy moves need somewhere to start. One person's kind is given, and that takes the place of one statement.
        if self.facts.is_none() && self.player.grade == Grade::Easy {
            let known = speakers[random.below(speakers.len())];
            facts.push(self.player.add(self.claims.true_kind(known)));
            speakers.remove(random.below(speakers.len()));
        }
        let sayings = speakers.iter().map(|&speaker| self.player.add(self.claims.saying(speaker, random))).collect();
        let Some(mut best) = self.judged(sayings, facts, random)? else { return Ok(None) };
        for _ in 0..CHANGES_PER_PERSON * grid.people {
            if best.flaws == 0 {
                break;
            }
            self.player.budget.check()?;
            let place = match random.pick(&best.spare) {
                Some(&spare) if random.one_in(2) => spare,
                _ => random.below(speakers.len()),
            };
            let mut sayings = best.sayings.clone();
            sayings[place] = self.player.add(self.claims.saying(speakers[place], random));
            if let Some(changed) = self.judged(sayings, best.facts.clone(), random)?
                && changed.flaws <= best.flaws
            {
                best = changed;
            }
        }
        Ok((best.flaws == 0).then_some(best))
    }

    /// The sayings, with just the facts that they need. `None` if no facts could be found that are enough.
    fn judged(&mut self, sayings: Vec<Rule>, facts: Vec<Rule>, random: &mut Random) -> Abortable<Option<Dossier>> {
        let mut dossier = Dossier { sayings, facts, spare: Vec::new(), flaws: 0 };
        let grade = self.player.grade;
        if !self.player.can_finish(&dossier.clues(), grade)? {
            let Some(supply) = self.facts else {
                dossier.flaws = 1 + self.player.count_unsettled(&dossier.clues(), &self.kinds())?;
                return Ok(Some(dossier));
            };
            let first_new = self.player.pool().len();
            if !supply.top_up(self.player, &dossier.clues(), random)? {
                return Ok(None);
            }
            dossier.facts.extend((first_new..self.player.pool().len()).map(Rule::Added));
        }
        random.shuffle(&mut dossier.facts);
        for fact in dossier.facts.clone() {
            if self.player.can_finish(&without(&dossier.clues(), fact), grade)? {
                dossier.facts.retain(|&other| other != fact);
            }
        }
        let clues = dossier.clues();
        for (place, &saying) in dossier.sayings.iter().enumerate() {
            if self.player.can_finish(&without(&clues, saying), grade)? {
                dossier.spare.push(place);
            }
        }
        let is_too_easy = self.player.finishes_too_easily(&clues)? || self.player.answers_too_easily(&clues)?;
        dossier.flaws = dossier.spare.len() + usize::from(is_too_easy);
        Ok(Some(dossier))
    }

    fn last_category(&self) -> CategoryId {
        CategoryId::new(self.sketch.puzzle.categories().len() - 1)
    }

    /// The cell of each person's true kind.
    fn kinds(&self) -> Vec<Fact> {
        let (grid, solution) = (self.sketch.puzzle.logic_grid(), self.sketch.solution.grid());
        let node = |category, row| self.player.frame().node(solution.item_at(category, row).into());
        (0..grid.people).map(|row| Fact::yes(node(grid.naming(), row), node(self.last_category(), row))).collect()
    }

    fn question_of_knights(&self) -> Question {
        let grid = self.sketch.puzzle.logic_grid();
        let is_knight = Statement::Same(Person::Variable(0), grid.holder(self.last_category().item(0)));
        let ask = Ask::Everyone(Roster::Category(grid.naming()), Binder { name: "x".into(), within: None }, is_knight);
        new_question(self.sketch.puzzle.wording.language.book().say("liars-question", &[]), ask)
    }
}
