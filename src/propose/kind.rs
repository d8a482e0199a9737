//! The kinds of clue that can be proposed: their names, the puzzles that they suit, and how often each is drawn.

use super::times;
use crate::deduce::Grade;
use crate::model::{
    CategoryId, Comparison, Layout, LogicGrid, Quantity, Relation, Scale, Shorthand, Spot, Statement, Wording,
};

/// A kind of clue that the generator can write for a logic grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum ClueKind {
    /// Two items belong to one person: `Ann = Dog`.
    Same,
    /// Two items belong to different people: `Ann != Dog`.
    Differ,
    /// Someone has a given position: `Ann at 2`.
    At,
    /// Someone is at one end of a row or the other.
    End,
    /// Someone is one or two places from someone else, in a given direction: `Ann left_of Dog`.
    Direct,
    /// Two people are neighbours: `Ann next_to Dog`.
    NextTo,
    /// Two people are not neighbours.
    NotNextTo,
    /// Someone is somewhere before or after someone else in a row: `Ann before Dog`.
    Before,
    /// Someone is somewhere between two others in a row: `Ann between Dog and Red`.
    Between,
    /// Two people are a given number of places apart, in either direction.
    Distance,
    /// Two people face each other across a circle: `Ann opposite Dog`.
    Opposite,
    /// Someone is exactly one of two people: `Ann = either Dog or Red`.
    Either,
    /// Someone is neither of two people.
    Neither,
    /// Two people are the same as two others, in one order or the other.
    Pairing,
    /// Three items belong to three different people.
    Distinct,
    /// One person has more of something than another: `age(Ann) > age(Dog)`.
    Compare,
    /// One person has a given amount more or less than another: `age(Ann) = age(Dog) + 2`.
    Difference,
}

/// How often a kind is drawn, relative to the others, when the request leaves the mix open.
struct Weights {
    easy: usize,
    /// For medium, hard and expert puzzles.
    middling: usize,
    extreme: usize,
}

impl ClueKind {
    /// Every kind. Later releases may add more.
    pub const ALL: &'static [ClueKind] = &[
        ClueKind::Same,
        ClueKind::Differ,
        ClueKind::At,
        ClueKind::End,
        ClueKind::Direct,
        ClueKind::NextTo,
        ClueKind::NotNextTo,
        ClueKind::Before,
        ClueKind::Between,
        ClueKind::Distance,
        ClueKind::Opposite,
        ClueKind::Either,
        ClueKind::Neither,
        ClueKind::Pairing,
        ClueKind::Distinct,
        ClueKind::Compare,
        ClueKind::Difference,
    ];

    /// The word for it in `puzzle generate --clues`, such as `next-to`.
    pub fn name(self) -> &'static str {
        match self {
            ClueKind::Same => "same",
            ClueKind::Differ => "differ",
            ClueKind::At => "at",
            ClueKind::End => "end",
            ClueKind::Direct => "direct",
            ClueKind::NextTo => "next-to",
            ClueKind::NotNextTo => "not-next-to",
            ClueKind::Before => "before",
            ClueKind::Between => "between",
            ClueKind::Distance => "distance",
            ClueKind::Opposite => "opposite",
            ClueKind::Either => "either",
            ClueKind::Neither => "neither",
            ClueKind::Pairing => "pairing",
            ClueKind::Distinct => "distinct",
            ClueKind::Compare => "compare",
            ClueKind::Difference => "difference",
        }
    }

    /// The kinds that a grid can take without its layout changing.
    pub(crate) fn suited_to(grid: &LogicGrid, wording: &Wording) -> Vec<ClueKind> {
        ClueKind::ALL.iter().copied().filter(|kind| kind.suits(grid, wording)).collect()
    }

    fn suits(self, grid: &LogicGrid, wording: &Wording) -> bool {
        match self {
            ClueKind::At => grid.has_positions() && !grid.rotates,
            ClueKind::End | ClueKind::Before | ClueKind::Between => grid.layout.is_line(),
            ClueKind::Direct | ClueKind::NextTo | ClueKind::NotNextTo | ClueKind::Distance => grid.has_positions(),
            ClueKind::Opposite => grid.layout == Layout::Circle && grid.people.is_multiple_of(2),
            ClueKind::Compare | ClueKind::Difference => self.measured_categories(grid, wording).next().is_some(),
            ClueKind::Same
            | ClueKind::Differ
            | ClueKind::Either
            | ClueKind::Neither
            | ClueKind::Pairing
            | ClueKind::Distinct => grid.categories.len() > 1,
        }
    }

    /// The categories that a `Compare` or a `Difference` can be about. One that is not numeric needs words for "more"
    /// and "less", and ranks have an order but no differences, unless they are evenly spaced times or dates.
    pub(super) fn measured_categories(
        self,
        grid: &LogicGrid,
        wording: &Wording,
    ) -> impl Iterator<Item = CategoryId> + Clone {
        let is_worded = |category: CategoryId| {
            let phrases = wording.categories.get(category.index());
            phrases.is_some_and(|phrases| phrases.more.is_some() && phrases.less.is_some())
        };
        let is_measured = move |category: CategoryId| match grid.categories[category].scale {
            Scale::Numeric => true,
            Scale::Steps => is_worded(category),
            Scale::Ranks if self == ClueKind::Compare => is_worded(category),
            Scale::Ranks => is_worded(category) && times::tick_of(&grid.categories[category]).is_some(),
            Scale::Unordered => false,
        };
        grid.category_ids().filter(move |&category| Some(category) != grid.order && is_measured(category))
    }

    /// Whether it is plain enough to suggest to an author who has written no clue to show what they like.
    pub(crate) fn is_basic(self) -> bool {
        matches!(
            self,
            ClueKind::Same
                | ClueKind::Differ
                | ClueKind::At
                | ClueKind::End
                | ClueKind::Direct
                | ClueKind::NextTo
                | ClueKind::NotNextTo
                | ClueKind::Before
        )
    }

    /// Whether such a clue states one fact about one or two people, with no counting or arithmetic.
    pub(crate) fn suits_children(self) -> bool {
        self.is_basic() || matches!(self, ClueKind::Opposite | ClueKind::Compare)
    }

    /// Whether knowing about one of the people in such a clue settles something about the other.
    pub(crate) fn is_strong(self) -> bool {
        matches!(self, ClueKind::Same | ClueKind::At | ClueKind::Direct | ClueKind::Opposite | ClueKind::Difference)
    }

    /// A kind that can always say more about the same people.
    pub(crate) fn stronger(self) -> Option<ClueKind> {
        match self {
            ClueKind::Differ | ClueKind::Either => Some(ClueKind::Same),
            ClueKind::End => Some(ClueKind::At),
            ClueKind::NextTo | ClueKind::NotNextTo => Some(ClueKind::Direct),
            ClueKind::Compare => Some(ClueKind::Difference),
            _ => None,
        }
    }

    /// Whether such a clue names two people, and so there are few enough of them to list.
    pub(crate) fn is_about_two(self) -> bool {
        use ClueKind::{At, Between, Distinct, Either, End, Neither, Pairing};
        !matches!(self, At | End | Between | Either | Neither | Pairing | Distinct)
    }

    /// How often it is drawn for a puzzle of this grade, relative to the other kinds.
    pub(crate) fn weight(self, grade: Grade, grid: &LogicGrid) -> usize {
        let weights = self.weights(grid);
        match grade {
            Grade::Easy => weights.easy,
            Grade::Medium | Grade::Hard | Grade::Expert => weights.middling,
            Grade::Extreme => weights.extreme,
        }
    }

    /// Clues that settle something at once make easy puzzles, and vague ones make hard puzzles. Where there are
    /// positions, most clues are about those; where there are none, the last six kinds take their place.
    fn weights(self, grid: &LogicGrid) -> Weights {
        let has_positions = grid.has_positions();
        match self {
            ClueKind::Same => Weights { easy: 5, middling: 3, extreme: 0 },
            ClueKind::At => Weights { easy: 3, middling: 1, extreme: 0 },
            ClueKind::Direct => Weights { easy: 5, middling: 4, extreme: 1 },
            ClueKind::NextTo | ClueKind::Opposite => Weights { easy: 3, middling: 4, extreme: 6 },
            // On a grid it takes many words to say how a distance is counted.
            ClueKind::Distance if matches!(grid.layout, Layout::Grid { .. }) => {
                Weights { easy: 0, middling: 1, extreme: 2 }
            }
            ClueKind::Before | ClueKind::Between | ClueKind::Distance => Weights { easy: 1, middling: 2, extreme: 4 },
            ClueKind::Differ | ClueKind::End | ClueKind::NotNextTo => Weights { easy: 1, middling: 1, extreme: 1 },
            ClueKind::Either if has_positions => Weights { easy: 1, middling: 1, extreme: 2 },
            ClueKind::Difference if has_positions => Weights { easy: 2, middling: 2, extreme: 2 },
            ClueKind::Either | ClueKind::Difference => Weights { easy: 4, middling: 5, extreme: 5 },
            ClueKind::Compare if has_positions => Weights { easy: 1, middling: 1, extreme: 1 },
            ClueKind::Pairing if has_positions => Weights { easy: 0, middling: 0, extreme: 1 },
            ClueKind::Pairing | ClueKind::Compare => Weights { easy: 2, middling: 3, extreme: 4 },
            ClueKind::Neither | ClueKind::Distinct if has_positions => Weights { easy: 0, middling: 0, extreme: 1 },
            ClueKind::Neither | ClueKind::Distinct => Weights { easy: 2, middling: 1, extreme: 1 },
        }
    }

    /// The kind that a statement is most like. Whatever is proposed has one, but an author's own clue may not.
    pub(crate) fn of(statement: &Statement) -> Option<ClueKind> {
        Some(match statement {
            Statement::Same(..) | Statement::Has(..) => ClueKind::Same,
            Statement::At(_, Spot::End) => ClueKind::End,
            Statement::At(..) => ClueKind::At,
            Statement::Placed(_, Relation::Offset(..), _) => ClueKind::Direct,
            Statement::Placed(_, Relation::NextTo, _) => ClueKind::NextTo,
            Statement::Placed(_, Relation::Opposite, _) => ClueKind::Opposite,
            Statement::Placed(..) => ClueKind::Before,
            Statement::Between(..) => ClueKind::Between,
            Statement::Shorthand(Shorthand::Either(..)) | Statement::In(..) => ClueKind::Either,
            Statement::Shorthand(Shorthand::Pairing(..)) => ClueKind::Pairing,
            Statement::Shorthand(Shorthand::Distinct(_)) => ClueKind::Distinct,
            Statement::Compare(Quantity::Distance(..), ..) => ClueKind::Distance,
            Statement::Compare(_, Comparison::Equal, _) => ClueKind::Difference,
            Statement::Compare(..) => ClueKind::Compare,
            Statement::Not(inner) => match ClueKind::of(inner)? {
                ClueKind::Same => ClueKind::Differ,
                ClueKind::NextTo => ClueKind::NotNextTo,
                ClueKind::Either => ClueKind::Neither,
                _ => return None,
            },
            _ => return None,
        })
    }
}
