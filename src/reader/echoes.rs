//! Says again what a last clause leaves out, as in "… and so is Bob", "… and neither does Bob" and "… but Bob isn't".

use super::kind::Kind::{self, *};
use super::symbol::Symbol;

pub fn fill(symbols: &mut Vec<Symbol>) {
    let Some(second) = (0..symbols.len()).rfind(|&index| is_echo_at(symbols, index)) else { return };
    let Some(joint) = symbols[..second].iter().rposition(is_joint) else { return };
    let is_end = |symbol: &Symbol| matches!(symbol.kind, Comma | Quote);
    let end = symbols[second..].iter().position(is_end).map_or(symbols.len(), |offset| second + offset);
    let echo = &symbols[joint + 1..end];
    if echo.iter().filter(|symbol| is_said(symbol.kind) || symbol.kind == Me).count() != 1 {
        return;
    }
    let person = &symbols[second];
    let is_hedged = echo
        .iter()
        .any(|symbol| symbol.is_reported() && symbol.kind != Item && !symbol.word.is("so") && !symbol.word.is("too"));
    let Some(said) = one_thing_said(&symbols[..joint]).filter(|_| !is_hedged) else {
        // Bob is no second object in "Ann is left of Cy and Bob is too".
        if echo.iter().all(|symbol| symbol.kind != Than && symbol.kind != Who) {
            symbols[second].kind = Blocking;
        }
        return;
    };
    let is_denied = echo.iter().any(|symbol| matches!(symbol.kind, Not | Neither | Nor));
    let filled = [person.clone(), person.of_kind(if is_denied { Not } else { Be }), person.standing_for(said)];
    symbols.splice(joint + 1..end, filled);
}

fn is_joint(symbol: &Symbol) -> bool {
    matches!(symbol.kind, Comma | And | But | Then | Iff | If | OnlyIf | Unless)
}

fn is_said(kind: Kind) -> bool {
    matches!(kind, Item | Truthful | Lying)
}

/// What the last clause of some symbols says, if that is just one thing of one person.
fn one_thing_said(symbols: &[Symbol]) -> Option<&Symbol> {
    let backwards = symbols.iter().rev().skip_while(|symbol| is_joint(symbol));
    let clause = backwards.take_while(|symbol| !is_joint(symbol) && !matches!(symbol.kind, Quote | Says | Colon));
    let telling: Vec<&Symbol> = clause.filter(|symbol| !symbol.kind.is_soft() && symbol.kind != Not).collect();
    let [said, subject] = telling[..] else { return None };
    (is_said(said.kind) && matches!(subject.kind, Item | Me)).then_some(said)
}

fn is_echo_at(symbols: &[Symbol], person: usize) -> bool {
    let later: Vec<&Symbol> =
        symbols[person + 1..].iter().take_while(|symbol| !matches!(symbol.kind, Comma | Quote)).collect();
    let mut earlier = symbols[..person].iter().rev().skip_while(|symbol| symbol.kind == Determiner);
    let is_echo = match (&later[..], earlier.next(), earlier.next()) {
        ([], Some(verb), Some(lead)) => verb.is_helper() && (lead.word.is("so") || matches!(lead.kind, Neither | Nor)),
        ([verb, rest @ ..], ..) => {
            verb.is_helper() && rest.iter().all(|symbol| matches!(symbol.kind, Not | Either) || symbol.word.is("too"))
        }
        _ => false,
    };
    is_echo && matches!(symbols[person].kind, Item | Me)
}
