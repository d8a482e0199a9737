//! Whether the prose around a grid stands by it.

use crate::score::tokens::{Folded, LexemeKind};
use crate::score::words::{WordRole, is_amendment, is_assurance, role_of};

/// Whether the text after a grid says that it is wrong, or is to be changed.
pub fn takes_back_a_grid(text: &str) -> bool {
    sentences(&Folded::of(text)).iter().any(|words| {
        let has = |role| words.iter().any(|word| role_of(word) == role);
        // "This violates clue 3, so there is no solution", unlike "no clue is violated".
        let mut before_negation = words.iter().map(|word| role_of(word)).take_while(|&role| role != WordRole::Negates);
        let retracts_first = before_negation.any(|role| role == WordRole::Retracts) && words.first() == Some(&"this");
        if has(WordRole::Supposes) || words.contains(&"other") {
            false
        } else if has(WordRole::Negates) && !retracts_first {
            let mut after_negation = words.iter().skip_while(|word| role_of(word) != WordRole::Negates).take(4);
            let is_about_a_clue = words.contains(&"the") || words.contains(&"of");
            let is_assured = after_negation.any(|word| is_assurance(word) && !(*word == "right" && is_about_a_clue));
            is_assured || has(WordRole::Reconsiders) && (has(WordRole::Retracts) || words.len() <= 3)
        } else {
            has(WordRole::Retracts) || words.iter().any(|word| is_amendment(word))
        }
    })
}

/// Whether the text between two grids offers the second as well as the first, and not in its place.
pub fn offers_another(text: &str) -> bool {
    const LONGEST_LINK: usize = 30;
    let folded = Folded::of(text);
    let words = sentences(&folded).concat();
    let corrects = |word: &&str| role_of(word) == WordRole::Retracts || is_amendment(word) || *word == "final";
    let offers = |word: &&str| role_of(word) == WordRole::Hedges || matches!(*word, "option" | "second");
    words.len() <= LONGEST_LINK && words.iter().any(offers) && !words.iter().any(corrects)
}

/// The words of each sentence.
fn sentences(text: &Folded) -> Vec<Vec<&str>> {
    let mut sentences = Vec::new();
    let mut words = Vec::new();
    for (index, lexeme) in text.lexemes.iter().enumerate() {
        match lexeme.kind {
            LexemeKind::Word => words.push(text.word(index)),
            LexemeKind::Sign('.' | '?' | '\n') if !words.is_empty() => sentences.push(std::mem::take(&mut words)),
            _ => {}
        }
    }
    sentences
}
