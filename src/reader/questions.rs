//! Questions in English: "Who owns the zebra?", "What does Ann drink?", "Who lives next to the Dane?".

use super::build;
use super::clue::Reader;
use super::context::{Context, Who};
use super::doubts::Choices;
use super::kind::Kind;
use super::mentions::Latitude;
use super::symbol::Symbol;
use super::symbols::symbols;
use super::tree::Proposition;
use super::words::tokens;
use crate::clue::kept_apart;
use crate::model::CategoryId;

/// What is asked for about someone.
enum Asked {
    Item(CategoryId),
    Position,
}

impl Reader<'_> {
    /// The question as the language asks it. `None` if it is not understood.
    pub fn question(&self, text: &str) -> Option<String> {
        const MOST_WORDS: usize = 60;
        let words = tokens(text);
        let mut all = symbols(text, &words[..words.len().min(MOST_WORDS)], &self.cast, Latitude::Usual);
        // The number of a house is its position.
        if let Some(number) =
            all.windows(3).position(|words| words[0].word.is("the number of") && words[2].kind == Kind::Slot)
        {
            all.remove(number);
        }
        let opening = all.iter().position(|symbol| {
            matches!(&*symbol.word.text, "who" | "whose" | "which" | "what" | "where" | "how" | "when")
        })?;
        let symbols = &all[opening..];
        let function = match self.asked(symbols)? {
            Asked::Item(category) => self.cast.lexicon.spell_category(category),
            Asked::Position => "position".into(),
        };
        let (Proposition::Simple { subjects: Some(subjects), predicates, order }, None) = build::claim(symbols)? else {
            return None;
        };
        let choices = Choices::default();
        let mut context = Context::new(&self.cast, text, symbols, &choices, None);
        let ask = match (&subjects.phrases[..], &predicates[..]) {
            ([phrase], [])
                if let [atom] = &phrase.atoms[..]
                    && symbols[atom.symbols.start].kind == Kind::Item =>
            {
                let item = context.item(atom.symbols.start);
                format!("{function}({})", context.spell(&Who::Item(item)))
            }
            ([phrase], []) => {
                let who =
                    context.person(phrase).filter(|who| phrase.atoms.len() == 1 && !matches!(who, Who::Variable(_)))?;
                format!("{function}({})", context.spell(&who))
            }
            ([phrase], [_, ..]) if phrase.atoms.is_empty() => {
                let variable = context.new_variable();
                let fits =
                    context.clause(|this| this.all_said_of(&Who::Variable(variable.clone()), &predicates, order))?;
                format!("{function}({variable}: {})", fits.text)
            }
            _ => return None,
        };
        context.doubts.iter().all(|doubt| !doubt.is_guess()).then(|| kept_apart(ask, self.resolved.names.labels()))
    }

    /// `symbols` start with the word that asks.
    fn asked(&self, symbols: &[Symbol]) -> Option<Asked> {
        let puzzle = self.cast.puzzle;
        let mentioned: Vec<CategoryId> =
            symbols.iter().flat_map(|symbol| &symbol.items).map(|item| item.category).collect();
        let has_relation = symbols.iter().any(|symbol| !symbol.kind.is_soft() && symbol.kind != Kind::Item);
        let open: Vec<CategoryId> =
            puzzle.category_ids().filter(|id| has_relation || !mentioned.contains(id)).collect();
        let profile = |id: &CategoryId| &self.cast.profiles[id.index()];
        let naming = || open.iter().find(|id| profile(id).names_people).or(open.first()).copied().map(Asked::Item);
        let cued = symbols[1..].iter().filter(|symbol| symbol.kind.is_noun()).find_map(|symbol| {
            open.iter()
                .find(|id| profile(id).is_cued_by(&symbol.word) || profile(id).is_measured_by(&symbol.word))
                .copied()
                .map(Asked::Item)
        });
        // "What is the house of …" asks as "which house …" does.
        let start = if matches!(symbols, [_, be, the, ..] if be.kind == Kind::Be && the.kind == Kind::Determiner) {
            3
        } else {
            1
        };
        let noun = symbols.get(start)?.kind;
        let position = || puzzle.order().map(Asked::Item).or(puzzle.has_positions().then_some(Asked::Position));
        match &*symbols[0].word.text {
            "who" | "whose" => naming(),
            "where" => cued.or_else(position),
            _ if noun == Kind::Person && start == 1 => naming(),
            _ if noun == Kind::Slot && symbols.get(start + 1).is_none_or(|next| next.kind != Kind::Word) => {
                position().or(cued)
            }
            "which" if symbols[1..].iter().take_while(|symbol| symbol.kind.is_noun()).count() > 1 => {
                cued.or_else(naming)
            }
            _ => cued,
        }
    }
}
