//! Random clues that are true of a solution. `check` draws on them to mend a puzzle, and `generate` to make one.

use crate::base::number::whole;
use crate::base::random::Random;
use crate::model::CategoryId;
use crate::model::Shorthand;
use crate::model::{
    Ask, Comparison, Direction, Fold, ItemId, Layout, Member, Person, Puzzle, Quantity, Relation, Scale, Set, Solution,
    Spot, Statement,
};
use num_traits::Signed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum ClueKind {
    Same,
    Differ,
    At,
    End,
    Direct,
    NextTo,
    NotNextTo,
    Before,
    Between,
    Distance,
    Opposite,
    Either,
    Neither,
    Pairing,
    Distinct,
    Compare,
    Difference,
}

impl ClueKind {
    pub const ALL: [ClueKind; 17] = {
        use ClueKind::*;
        [
            Same, Differ, At, End, Direct, NextTo, NotNextTo, Before, Between, Distance, Opposite, Either, Neither,
            Pairing, Distinct, Compare, Difference,
        ]
    };

    pub fn name(self) -> &'static str {
        [
            "same",
            "differ",
            "at",
            "end",
            "direct",
            "next-to",
            "not-next-to",
            "before",
            "between",
            "distance",
            "opposite",
            "either",
            "neither",
            "pairing",
            "distinct",
            "compare",
            "difference",
        ][self as usize]
    }

    /// Whether a puzzle can take a clue of this kind without its layout changing.
    pub fn suits(self, puzzle: &Puzzle) -> bool {
        match self {
            ClueKind::At => puzzle.has_positions() && !puzzle.rotates(),
            ClueKind::End | ClueKind::Before | ClueKind::Between => puzzle.layout() == Layout::Row,
            ClueKind::Direct | ClueKind::NextTo | ClueKind::NotNextTo | ClueKind::Distance => puzzle.has_positions(),
            ClueKind::Opposite => puzzle.layout() == Layout::Circle && puzzle.people().is_multiple_of(2),
            ClueKind::Compare | ClueKind::Difference => measured(puzzle, self).next().is_some(),
            _ => puzzle.categories().len() > 1,
        }
    }

    pub fn of(statement: &Statement) -> Option<ClueKind> {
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

/// The categories that comparisons of this kind can be about.
fn measured(puzzle: &Puzzle, kind: ClueKind) -> impl Iterator<Item = CategoryId> + Clone {
    let is_worded = |category: CategoryId| {
        puzzle
            .wording
            .categories
            .get(category.index())
            .is_some_and(|phrases| phrases.more.is_some() && phrases.less.is_some())
    };
    puzzle.category_ids().filter(move |&category| match puzzle.categories()[category].scale {
        _ if Some(category) == puzzle.order() => false,
        Scale::Numeric => true,
        Scale::Steps => is_worded(category),
        Scale::Ranks => is_worded(category) && kind == ClueKind::Compare,
        Scale::Unordered => false,
    })
}

pub struct Proposer<'a> {
    puzzle: &'a Puzzle,
    solution: &'a Solution,
    /// The categories that people may be named by.
    naming: Vec<CategoryId>,
    /// Pairs of items that answer a question.
    secrets: Vec<[ItemId; 2]>,
}

impl<'a> Proposer<'a> {
    pub fn new(puzzle: &'a Puzzle, solution: &'a Solution) -> Self {
        let naming: Vec<CategoryId> =
            puzzle.logic_grid().ordinary().filter(|&category| Some(category) != puzzle.order()).collect();
        let secret = |ask: &Ask| match *ask {
            Ask::Item(category, Person::Item(item)) => {
                Some([item, solution.grid().item_at(category, solution.grid().position_of(item))])
            }
            _ => None,
        };
        Proposer {
            puzzle,
            solution,
            naming,
            secrets: puzzle.questions.iter().filter_map(|question| secret(&question.ask)).collect(),
        }
    }

    /// Whether a clue names both what a question is about and its answer, or settles a question all by itself.
    pub fn gives_away(&self, statement: &Statement) -> bool {
        let items = statement.items();
        let is_asked = |ask: &Ask| match (ask, statement) {
            (Ask::Truth(asked), Statement::Not(denied)) => asked == statement || asked == &**denied,
            (Ask::Truth(asked), _) => asked == statement || asked.items().iter().all(|item| items.contains(item)),
            (Ask::Number(Quantity::Position(who)), Statement::At(placed, _)) => who == placed,
            (Ask::Item(category, who), Statement::At(placed, _)) => {
                who == placed && Some(*category) == self.puzzle.order()
            }
            _ => false,
        };
        self.secrets.iter().any(|pair| pair.iter().all(|item| items.contains(item)))
            || self.puzzle.questions.iter().any(|question| is_asked(&question.ask))
    }

    /// People at these positions, each named by a category that is not in `avoid`, and by different ones if possible.
    fn named<const N: usize>(
        &self,
        positions: [usize; N],
        avoid: &[CategoryId],
        apart: bool,
        random: &mut Random,
    ) -> Option<[Person; N]> {
        let mut categories = [CategoryId::new(u32::MAX as usize); N];
        for index in 0..N {
            let is_free =
                |category: &&CategoryId| !(avoid.contains(category) || (apart && categories.contains(category)));
            let free = self.naming.iter().filter(is_free).count();
            categories[index] = *self.naming.iter().filter(is_free).nth(random.below(free))?;
        }
        Some(std::array::from_fn(|index| {
            Person::Item(self.solution.grid().item_at(categories[index], positions[index]))
        }))
    }

    /// A true clue of the kind, if the dice allow one this time.
    pub fn propose(&self, kind: ClueKind, random: &mut Random) -> Option<Statement> {
        let (people, layout) = (self.puzzle.people(), self.puzzle.layout());
        let p = random.below(people);
        let q = (p + 1 + random.below(people - 1)) % people;
        let r = (0..people).filter(|&r| r != p && r != q).nth(random.below(people.saturating_sub(2)));
        let where_related = |test: &dyn Fn(usize) -> bool, random: &mut Random| {
            let count = (0..people).filter(|&other| other != p && test(other)).count();
            (0..people).filter(|&other| other != p && test(other)).nth(random.below(count))
        };
        let placed = |relation: Relation, holds: bool, random: &mut Random| {
            let other = where_related(&|other| layout.relates(people, p, relation, other) == holds, random)?;
            let [a, b] = self.named([p, other], &[], false, random)?;
            Some(if holds { Statement::Placed(a, relation, b) } else { Statement::Placed(a, relation, b).negated() })
        };
        match kind {
            ClueKind::Same | ClueKind::Differ => {
                let [a] = self.named([p], &[], false, random)?;
                let item = self.solution.grid().item_at(
                    CategoryId::new(random.below(self.puzzle.categories().len())),
                    if kind == ClueKind::Same { p } else { q },
                );
                let Person::Item(own) = a else { return None };
                let is_apt = item.category != own.category
                    && Some(item.category) != self.puzzle.order()
                    && !(self.puzzle.categories()[item.category].is_role && item.index == 1);
                let same = Statement::Same(a, self.puzzle.logic_grid().holder(item));
                let has = self.solution.grid().item_at(item.category, p) == item;
                (is_apt && has == (kind == ClueKind::Same)).then(|| if has { same } else { same.negated() })
            }
            ClueKind::At => self.named([p], &[], false, random).map(|[a]| Statement::At(a, Spot::Position(p))),
            ClueKind::End => self
                .named([p % 2 * (people - 1)], &[], false, random)
                .filter(|_| people > 2)
                .map(|[a]| Statement::At(a, Spot::End)),
            ClueKind::Direct => {
                let directions = if let Layout::Grid { .. } = layout { 4 } else { 2 };
                let direction =
                    [Direction::Left, Direction::Right, Direction::Above, Direction::Below][random.below(directions)];
                placed(Relation::Offset(direction, if people > 4 && random.one_in(5) { 2 } else { 1 }), true, random)
            }
            ClueKind::NextTo | ClueKind::NotNextTo => placed(Relation::NextTo, kind == ClueKind::NextTo, random),
            ClueKind::Before => placed(if random.one_in(2) { Relation::Before } else { Relation::After }, true, random),
            ClueKind::Opposite => placed(Relation::Opposite, true, random),
            ClueKind::Between => {
                let mut three = [p, q, r?];
                three.sort_unstable();
                let [middle, a, b] = self.named([three[1], three[0], three[2]], &[], false, random)?;
                Some(if random.one_in(2) { Statement::Between(middle, a, b) } else { Statement::Between(middle, b, a) })
            }
            ClueKind::Distance => {
                let other = where_related(&|other| (2..=3).contains(&layout.distance(people, p, other)), random)?;
                let [a, b] = self.named([p, other], &[], false, random)?;
                Some(Statement::Compare(
                    Quantity::Distance(a, b),
                    Comparison::Equal,
                    Quantity::Constant(whole(layout.distance(people, p, other))),
                ))
            }
            ClueKind::Either | ClueKind::Neither => {
                self.options(kind, [p, if kind == ClueKind::Either { p } else { r? }, q], random)
            }
            ClueKind::Pairing => {
                let [a, b] = self.named([p, q], &[], false, random)?;
                let [c, d] = self.named(
                    if random.one_in(2) { [p, q] } else { [q, p] },
                    &categories_of(&[&a, &b]),
                    false,
                    random,
                )?;
                (people > 2).then(|| Statement::Shorthand(Shorthand::Pairing(vec![a, b], vec![c, d])))
            }
            ClueKind::Distinct => self
                .named([p, q, r?], &[], true, random)
                .map(|three| Statement::Shorthand(Shorthand::Distinct(three.into()))),
            ClueKind::Compare | ClueKind::Difference => self.comparison(kind, [p, q], random),
        }
    }

    fn options(&self, kind: ClueKind, [own, first, second]: [usize; 3], random: &mut Random) -> Option<Statement> {
        let [a] = self.named([own], &[], false, random).filter(|_| self.puzzle.people() > 2)?;
        let [b, c] = self.named(
            if random.one_in(2) { [first, second] } else { [second, first] },
            &categories_of(&[&a]),
            false,
            random,
        )?;
        Some(if kind == ClueKind::Either {
            Statement::Shorthand(Shorthand::Either(a, b, c))
        } else {
            Statement::In(a, Set::of([b, c].map(Member::One))).negated()
        })
    }

    fn comparison(&self, kind: ClueKind, positions: [usize; 2], random: &mut Random) -> Option<Statement> {
        let categories = measured(self.puzzle, kind);
        let category = categories.clone().nth(random.below(categories.count()))?;
        let [x, y] = positions.map(|position| {
            self.puzzle.categories()[category].values[self.solution.grid().item_at(category, position).index]
        });
        let [a, b] = self
            .named(positions, &[category], false, random)
            .filter(|_| x != y)?
            .map(|person| Quantity::Value(category, person));
        if kind == ClueKind::Compare {
            return Some(Statement::Compare(a, if x < y { Comparison::Less } else { Comparison::Greater }, b));
        }
        let gap = Quantity::Constant((x - y).abs());
        let offset = Quantity::Of(Fold::Sum, vec![b, if x < y { Quantity::Negative(Box::new(gap)) } else { gap }]);
        self.puzzle.reach(&offset).map(|_| Statement::Compare(a, Comparison::Equal, offset))
    }
}

fn categories_of(people: &[&Person]) -> Vec<CategoryId> {
    people
        .iter()
        .filter_map(|person| if let Person::Item(item) = person { Some(item.category) } else { None })
        .collect()
}
