//! Random things for a knight, a knave or a suspect to say.
//!
//! The form of a claim is drawn first, and only then filled in until it is true or false as its speaker needs. Otherwise
//! the forms that are seldom true would mark out the liars.

use crate::base::number::whole;
use crate::base::random::Random;
use crate::generate::sketch::Sketch;
use crate::model::{
    Category, CategoryId, Comparison, Filling, Honesty, ItemId, LogicGrid, Member, Person, Quantity, Saying, Set,
    Statement,
};
use crate::sentences::Register;

/// How often a form is filled in before it is taken that this speaker cannot use it.
const FILLINGS: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum ClaimForm {
    /// "Bob is a knave."
    Kind,
    /// "Bob and I are both knaves."
    Both,
    /// "At least one of Bob and Cy is a knight."
    Either,
    /// "Bob and I are the same kind", or are not.
    Alike,
    /// "If Bob is a knight, then Cy is a knave."
    Conditional,
    /// "Exactly two of us are knights."
    HeadCount,
    /// "I was in the attic", or was not.
    OwnItem { holds: bool },
    /// "Bob had the key", or did not.
    OthersItem { holds: bool },
    /// "The culprit had the key", or did not.
    CulpritsItem { holds: bool },
    /// "Bob is the culprit", or is not.
    Guilt { holds: bool },
}

/// Each form, and how often it is drawn.
const OF_KINDS: [(ClaimForm, usize); 6] = [
    (ClaimForm::Kind, 4),
    (ClaimForm::Both, 3),
    (ClaimForm::Either, 2),
    (ClaimForm::Alike, 3),
    (ClaimForm::Conditional, 1),
    (ClaimForm::HeadCount, 2),
];
const OF_ITEMS: [(ClaimForm, usize); 4] = [
    (ClaimForm::OwnItem { holds: true }, 6),
    (ClaimForm::OwnItem { holds: false }, 2),
    (ClaimForm::OthersItem { holds: true }, 5),
    (ClaimForm::OthersItem { holds: false }, 2),
];
const OF_GUILT: [(ClaimForm, usize); 4] = [
    (ClaimForm::CulpritsItem { holds: true }, 2),
    (ClaimForm::CulpritsItem { holds: false }, 1),
    (ClaimForm::Guilt { holds: true }, 1),
    (ClaimForm::Guilt { holds: false }, 1),
];

/// Makes statements for a puzzle whose last category says who lies.
pub struct ClaimSupply<'a> {
    sketch: &'a Sketch,
    grid: &'a LogicGrid,
    /// Each form is listed as many times as its weight, so that one draw picks a form.
    weighted_forms: Vec<ClaimForm>,
}

impl<'a> ClaimSupply<'a> {
    pub fn new(sketch: &'a Sketch, register: Register) -> Self {
        let grid = sketch.puzzle.logic_grid();
        let has_culprit = grid.categories.iter().any(|category| category.is_role);
        let mut forms = if has_culprit { OF_GUILT.to_vec() } else { OF_KINDS.to_vec() };
        if grid.ordinary().count() > 1 {
            forms.extend(OF_ITEMS);
        }
        let has_two_facts = |form| matches!(form, ClaimForm::Both | ClaimForm::Either | ClaimForm::Conditional);
        forms.retain(|(form, _)| register == Register::Adults || !has_two_facts(*form));
        let weighted_forms = forms.into_iter().flat_map(|(form, weight)| std::iter::repeat_n(form, weight)).collect();
        ClaimSupply { sketch, grid, weighted_forms }
    }

    /// Something that the speaker could say, in the puzzle's solution.
    pub fn saying(&self, speaker: ItemId, random: &mut Random) -> Statement {
        let puzzle = &self.sketch.puzzle;
        let honesty = puzzle.honesty.as_ref().expect("the puzzle says who lies");
        let people = [Person::Item(speaker)];
        let of_speaker = |template: &Statement| template.filled(Filling { people: &people, depth: 0 });
        let honesty =
            Honesty { truthful: of_speaker(&honesty.truthful), lying: honesty.lying.as_ref().map(of_speaker) };
        let is_truthful = puzzle.holds(&honesty.truthful, &self.sketch.solution);
        // This ends, since anyone can say of someone else either that they lie or that they do not.
        loop {
            let form = *random.pick(&self.weighted_forms).expect("there is always a form");
            let mut claims = (0..FILLINGS).map(|_| self.claim(form, speaker, random));
            if let Some(said) = claims.find(|claim| puzzle.holds(claim, &self.sketch.solution) == is_truthful) {
                return Statement::Says(Box::new(Saying { speaker: Person::Item(speaker), said, honesty }));
            }
        }
    }

    /// That someone is a knight or a knave, as they truly are.
    pub fn true_kind(&self, person: ItemId) -> Statement {
        let solution = self.sketch.solution.grid();
        self.has(person, solution.item_at(self.last_category(), solution.position_of(person)), true)
    }

    fn claim(&self, form: ClaimForm, speaker: ItemId, random: &mut Random) -> Statement {
        let mut others = random.permutation(self.grid.people).into_iter().filter(|&index| index != speaker.index);
        let mut next_other = || others.next().map(|index| speaker.category.item(index));
        let other = next_other().expect("there are at least two people");
        // The speaker is always the first of two, as a sentence with "I" in it needs.
        let first = next_other().filter(|_| !random.one_in(3)).unwrap_or(speaker);
        let last = self.last_category();
        let (kind, other_kind) = (last.item(random.below(2)), last.item(random.below(2)));
        let both_being = |kinds: [ItemId; 2]| [self.has(first, kinds[0], true), self.has(other, kinds[1], true)];
        let culprit = last.item(Category::HOLDER);
        match form {
            ClaimForm::Kind => self.has(other, kind, true),
            ClaimForm::Both => Statement::And(both_being([kind, other_kind]).into()),
            ClaimForm::Either => Statement::Or(both_being([kind; 2]).into()),
            ClaimForm::Alike if random.one_in(2) => Statement::Iff(Box::new(both_being([last.item(0); 2]))),
            ClaimForm::Alike => Statement::Xor(Box::new(both_being([last.item(0); 2]))),
            ClaimForm::Conditional => Statement::If(Box::new(both_being([kind, other_kind])), None),
            ClaimForm::HeadCount => {
                let comparison = if random.one_in(2) { Comparison::Equal } else { Comparison::AtLeast };
                let count = Quantity::Constant(whole(1 + random.below(self.grid.people - 1)));
                Statement::Compare(Quantity::CountIn(Set::of([Member::Holders(kind)])), comparison, count)
            }
            ClaimForm::OwnItem { holds } => self.has(speaker, self.any_item(random), holds),
            ClaimForm::OthersItem { holds } => self.has(other, self.any_item(random), holds),
            ClaimForm::CulpritsItem { holds } => self.has(culprit, self.any_item(random), holds),
            ClaimForm::Guilt { holds } => self.has(other, culprit, holds),
        }
    }

    fn last_category(&self) -> CategoryId {
        CategoryId::new(self.grid.categories.len() - 1)
    }

    /// From any category between the names and the last.
    fn any_item(&self, random: &mut Random) -> ItemId {
        CategoryId::new(1 + random.below(self.grid.categories.len() - 2)).item(random.below(self.grid.people))
    }

    fn has(&self, who: ItemId, item: ItemId, holds: bool) -> Statement {
        let has = Statement::Same(Person::Item(who), self.grid.holder(item));
        if holds { has } else { has.negated() }
    }
}
