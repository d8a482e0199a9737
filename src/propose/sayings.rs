//! Things that people could say in a solution, in a puzzle that tells who is truthful: `Ann says Bob = Knave`.

use super::catalogue::distinct;
use super::proposer::Proposer;
use crate::base::random::Random;
use crate::model::{CategoryId, Filling, Honesty, ItemId, Person, Saying, Solution, Statement};

impl Proposer<'_> {
    /// Makes `tries` random sayings, and gives those that fit the solution, with none twice.
    pub fn sayings(&self, tries: usize, random: &mut Random) -> Vec<Statement> {
        let Some(honesty) = &self.puzzle.honesty else { return Vec::new() };
        let solution = Solution::Grid(self.solution.clone());
        let sayings = (0..tries).filter_map(|_| self.saying(honesty, random));
        distinct(sayings.filter(|saying| self.puzzle.holds(saying, &solution)))
    }

    /// Most are one claim. Some join two, since claims about one person each cannot tell a solution from the one in which
    /// knights and knaves have changed places.
    fn saying(&self, honesty: &Honesty, random: &mut Random) -> Option<Statement> {
        let speaker = self.anyone(random);
        let (first_subject, first) = self.claim(random)?;
        let said = if random.one_in(3) {
            let (_, second) = self.claim(random).filter(|(subject, _)| first_subject < *subject)?;
            if random.one_in(2) { Statement::And(vec![first, second]) } else { Statement::Or(vec![first, second]) }
        } else {
            first
        };
        let people = [Person::Item(speaker)];
        let of_speaker = |template: &Statement| template.filled(Filling { people: &people, depth: 0 });
        let honesty =
            Honesty { truthful: of_speaker(&honesty.truthful), lying: honesty.lying.as_ref().map(of_speaker) };
        Some(Statement::Says(Box::new(Saying { speaker: Person::Item(speaker), said, honesty })))
    }

    /// Someone, and that they have some item, whether or not they do.
    fn claim(&self, random: &mut Random) -> Option<(usize, Statement)> {
        let subject = self.anyone(random);
        let category = CategoryId::new(random.below(self.grid.categories.len()));
        let item = self.solution.item_at(category, random.below(self.grid.people));
        let claim = Statement::Same(Person::Item(subject), self.grid.holder(item));
        self.is_worth_linking(subject, item).then_some((subject.index, claim))
    }

    fn anyone(&self, random: &mut Random) -> ItemId {
        let names = self.naming.first().copied().unwrap_or_else(|| self.grid.naming());
        names.item(random.below(self.grid.people))
    }
}
