//! What a piece of advice would do, in a few words.

use puzzle::{Effect, Grade, LayoutChange, Verdict};

/// "one solution, graded hard", for a puzzle that is not sound as it stands. It is empty if nothing is known.
pub fn outcome(effect: &Effect) -> String {
    let verdict = match (effect.verdict(), effect.grade()) {
        (Verdict::Unique, Some(grade)) => Some(format!("one solution, graded {}", grade.name())),
        (Verdict::Unique, None) => Some("one solution".to_owned()),
        (Verdict::Several, _) => Some("several solutions".to_owned()),
        _ => None,
    };
    let stated = (effect.is_as_stated() == Some(false)).then(|| "not as the file states".to_owned());
    joined([verdict, stated, layout(effect)])
}

/// "becomes hard" or "stays easy", for a sound puzzle whose grade is `now`. It is empty if nothing is known.
pub fn change(effect: &Effect, now: Option<Grade>) -> String {
    let grade = effect.grade().map(|grade| {
        let verb = if Some(grade) == now { "stays" } else { "becomes" };
        format!("it {verb} {}", grade.name())
    });
    joined([grade, layout(effect)])
}

fn layout(effect: &Effect) -> Option<String> {
    let words = match effect.layout_change()? {
        LayoutChange::NeedsRow => "the file then needs `layout = \"row\"`",
        LayoutChange::NoPositions => "no clue then speaks of position, so they no longer stand in a row",
        LayoutChange::Rotates => "no clue then names a seat, so turning the circle makes no new solution",
        _ => "the layout changes",
    };
    Some(words.to_owned())
}

fn joined<const N: usize>(parts: [Option<String>; N]) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join("; ")
}

/// Words to put after a clue, in brackets if there are any.
pub fn aside(words: &str) -> String {
    if words.is_empty() { String::new() } else { format!("  ({words})") }
}
