//! Takes one clue from text to a tree, or else to a problem whose fixes have been tried out.

use super::advice::Advice;
use super::fault::{ClueFault, Remedy};
use super::labels::Labels;
use super::stuck::Stuck;
use super::subject::MissingSubject;
use super::tree::{Expression, Syntax};
use super::{build, grammar, mask, repair};
use crate::base::limits;
use crate::base::problem::{Certainty, Fix, Problem, edited};

/// Trying out fixes parses a clue again for each one. These bounds keep an error quick to report.
const LONGEST_TRIED: usize = 2_000;
const MOST_FIXES_TRIED: usize = 32;

/// Parses one clue or question; `None` if it is blank or only a comment. Spans are offsets into `text`.
pub fn parse(text: &str, labels: &Labels) -> Result<Option<Expression>, Problem> {
    tree(text, labels).map_err(|fault| {
        let mut problem = Problem::from(fault);
        for fix in &mut problem.fixes {
            if fix.certainty == Certainty::Certain && !comes_right(text, fix, labels) {
                fix.certainty = Certainty::Possible;
            }
        }
        problem
    })
}

fn tree(text: &str, labels: &Labels) -> Result<Option<Expression>, ClueFault> {
    if text.len() > limits::CLUE_BYTES {
        return Err(ClueFault::TooLong { length: text.len() });
    }
    let masked = mask::mask(text, labels)?;
    if masked.trim_ascii().is_empty() {
        return Ok(None);
    }
    match grammar::statement(&masked) {
        Ok(statement) => build::tree(text, statement).map(Some),
        Err(offset) => Err(diagnose(&Stuck::new(text, &masked, offset), labels)),
    }
}

fn diagnose(stuck: &Stuck, labels: &Labels) -> ClueFault {
    let remedy = Box::new(match MissingSubject::find(stuck, labels) {
        Some(MissingSubject { help, fix }) => Remedy { help, fixes: vec![fix] },
        None => Remedy { help: Advice::for_clue(stuck).help(), fixes: repair::fixes(stuck, labels) },
    });
    if stuck.stops_short {
        ClueFault::Incomplete { last_token: stuck.span.clone(), remedy }
    } else {
        ClueFault::Unexpected { token: stuck.token().to_owned(), span: stuck.span.clone(), remedy }
    }
}

/// Whether a fix, and the certain fixes that follow from it, end in a clue that leaves no doubt.
fn comes_right(text: &str, fix: &Fix, labels: &Labels) -> bool {
    if text.len() > LONGEST_TRIED {
        return false;
    }
    let mut text = edited(text, &fix.edits);
    for _ in 0..MOST_FIXES_TRIED {
        let problem = match tree(&text, labels) {
            Ok(tree) => return tree.is_some_and(|tree| !is_doubtful(&tree)),
            Err(fault) => Problem::from(fault),
        };
        match problem.fixes.iter().find(|fix| fix.certainty == Certainty::Certain) {
            Some(next) => text = edited(&text, &next.edits),
            None => return false,
        }
    }
    false
}

/// Whether a mended clue has a shape that its author can hardly have meant. `Ann = Salt & Peper` is not two statements,
/// and the `not` of `A = not B = C` may be about all of `B = C`.
fn is_doubtful(tree: &Expression) -> bool {
    let mut is_doubtful = false;
    tree.visit(&mut |node| {
        is_doubtful |= match &node.syntax {
            Syntax::Logic(_, sides) => !sides.iter().all(may_be_statement),
            Syntax::Chain(_, links) => links.len() > 1 && links.iter().any(|link| link.negated),
            _ => false,
        }
    });
    is_doubtful
}

fn may_be_statement(node: &Expression) -> bool {
    match node.syntax {
        Syntax::Name { .. }
        | Syntax::Number { .. }
        | Syntax::Qualified { .. }
        | Syntax::Set(_)
        | Syntax::Negative(_)
        | Syntax::Arithmetic(..) => false,
        Syntax::Call { .. }
        | Syntax::Quantified { .. }
        | Syntax::Chain(..)
        | Syntax::Not(_)
        | Syntax::Logic(..)
        | Syntax::If { .. }
        | Syntax::Says { .. } => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Random;

    fn labels() -> Labels {
        let mut labels = Labels::default();
        for label in ["Ann", "In", "Not Guilty", "Salt & Pepper"] {
            labels.add(label);
        }
        labels
    }

    fn fixes_of(clue: &str) -> Vec<Fix> {
        parse(clue, &labels()).expect_err(clue).fixes
    }

    /// The clue after every round of certain fixes. It must then parse.
    fn mended(clue: &str) -> String {
        let mut clue = clue.to_owned();
        while let Err(problem) = parse(&clue, &labels()) {
            let [fix] = &problem.fixes[..] else { panic!("{clue} has the fixes {:?}", problem.fixes) };
            assert_eq!(fix.certainty, Certainty::Certain, "{clue}");
            clue = edited(&clue, &fix.edits);
        }
        clue
    }

    /// What each fix makes of the clue. None may be certain.
    fn offered(clue: &str) -> Vec<String> {
        let fixes = fixes_of(clue);
        assert!(fixes.iter().all(|fix| fix.certainty == Certainty::Possible), "{clue}");
        fixes.iter().map(|fix| edited(clue, &fix.edits)).collect()
    }

    #[test]
    fn what_has_one_meaning_is_mended() {
        for (clue, expected) in [
            ("A = B && C = D || E = F", "A = B and C = D or E = F"),
            ("A=B&C=D|odd(n)", "A=B and C=D or odd(n)"),
            ("A = B ∧ C = D ∨ E = F  # a && b", "A = B and C = D or E = F  # a && b"),
            ("A between B & C", "A between B and C"),
            ("A = Salt & Pepper && B = C", "A = Salt & Pepper and B = C"),
            ("age(A) =< 3", "age(A) <= 3"),
            ("age(A)=<3", "age(A)<=3"),
            ("A not = B", "A != B"),
            ("A is NOT = B", "A != B"),
            ("A = not B", "A != B"),
            ("A == not B and C = D", "A != B and C = D"),
            ("age(A)%2 = 0", "age(A) mod 2 = 0"),
            ("age(A) – age(B) = –2", "age(A) - age(B) = -2"),
            ("age(A) = 50 — age(B)", "age(A) = 50 - age(B)"),
            ("A in [Dog, Fox]", "A in {Dog, Fox}"),
            ("age(A) not in [1, 2, 5]", "age(A) not in {1, 2, 5}"),
            ("all(x in [A, B]: x = C)", "all(x in {A, B}: x = C)"),
            ("A not rigth_of B", "A not right_of B"),
            ("A rigth_of B by 2", "A right_of B by 2"),
            ("A = B,", "A = B"),
            ("A = B; # why", "A = B # why"),
            ("A = In", "A = 'In'"),
            ("In left_of A", "'In' left_of A"),
        ] {
            assert_eq!(mended(clue), expected);
        }
    }

    #[test]
    fn what_may_mean_something_else_is_only_offered() {
        let cases: &[(&str, &[&str])] = &[
            ("!A = B", &["not A = B"]),
            ("A = B ^ C = D", &["A = B xor C = D"]),
            ("1. A = B -> C = D", &["1. if A = B then C = D"]),
            ("if A = B → C = D", &["if A = B then C = D"]),
            ("age(A) => 3", &["if age(A) then 3", "age(A) >= 3"]),
            ("A = B, C = D", &["A = B and C = D"]),
            ("if A = B, C = D", &["if A = B then C = D"]),
            ("either A = B or C = D", &["A = B xor C = D", "A = B or C = D"]),
            ("A = Salt & Peper", &["A = Salt and Peper"]),
            ("A = B | C", &["A = B or C"]),
            ("A = not guilty", &["A != guilty"]),
            ("A = not B = C", &["A != B = C"]),
            ("age(A) = 50% * age(B)", &["age(A) = 50 / 100 * age(B)"]),
            ("|age(A) - age(B)| = 2", &["abs(age(A) - age(B)) = 2"]),
            ("A = B // why", &["A = B # why"]),
            ("A not B", &["A != B"]),
            ("A: B = C", &["A says B = C"]),
            ("A says: B = C", &["A says B = C"]),
            ("A = B if C = D", &["if C = D then A = B"]),
            ("A = B\",", &["A = B"]),
            ("age(A) = 20–30", &["age(A) = 20-30"]),
            ("A = B — a guess", &["A = B - a guess"]),
            ("age(A) in [20, 40]", &["age(A) in {20, 40}"]),
            ("month(A) not in [March, May]", &["month(A) not in {March, May}"]),
            ("A in [1-3, 5, 7]", &["A in {1-3, 5, 7}"]),
            ("[A, B] = {C, D}", &["{A, B} = {C, D}"]),
            ("pet[A] = B", &["pet(A) = B"]),
            ("A not nxt_to B", &["A not next_to B"]),
            ("A = At", &["A = 'At'"]),
            ("A = \u{7}B", &["A = B"]),
            ("'Sea Lion next_to A", &["'Sea Lion' next_to A"]),
            ("odd(age(A) # why", &["odd(age(A)) # why"]),
            ("A in {B, C)", &["A in {B, C}"]),
            ("count(A in {B, C) = 1", &["count(A in {B, C}) = 1"]),
            ("A = B)", &["A = B"]),
            ("A = B or if C = D then E = F", &["A = B or (if C = D then E = F)"]),
        ];
        for &(clue, expected) in cases {
            assert_eq!(offered(clue), expected, "{clue}");
            for fixed in expected {
                assert!(parse(fixed, &labels()).is_ok(), "{fixed}");
            }
        }
    }

    #[test]
    fn a_fix_is_not_certain_unless_the_whole_clue_comes_right() {
        for clue in ["2 = |age(A) - age(B)|", "A = B && !C = D", "A = not next_to B", "if A = B,", "A = B &&"] {
            offered(clue);
        }
    }

    #[test]
    fn every_fix_of_a_jumbled_clue_fits_its_text() {
        let pieces: Vec<&str> = "A|é|In|3| | | |=|=|<|>|-|–|&&|!|%|,|.|[|]|(|)|{|}|'|“|#|\u{a0}| \
             not | is | in | if | either | or | rigth_of "
            .split('|')
            .collect();
        for seed in 0..3_000 {
            let mut random = Random::new(seed, 0);
            let clue: String = (0..=random.below(9)).map(|_| *random.pick(&pieces).unwrap()).collect();
            let Err(problem) = parse(&clue, &labels()) else { continue };
            for fix in problem.fixes {
                assert!(fix.edits.is_sorted_by(|a, b| a.span.end <= b.span.start), "{clue}");
                assert_ne!(edited(&clue, &fix.edits), clue);
            }
        }
    }

    #[test]
    fn nesting_up_to_the_limit_fits_a_small_stack() {
        let parse_nested = || {
            for (opening, closing) in
                [("(", ")"), ("abs(", ")"), ("{", "}"), ("all(x: x at ", ")"), ("if A then B else ", "")]
            {
                let nested = |depth: usize| format!("{}1{}", opening.repeat(depth), closing.repeat(depth));
                assert!(parse(&nested(limits::NESTING), &labels()).is_ok(), "{opening}");
                assert!(matches!(tree(&nested(limits::NESTING + 1), &labels()), Err(ClueFault::TooDeep { .. })));
            }
        };
        std::thread::Builder::new().stack_size(2 << 20).spawn(parse_nested).unwrap().join().unwrap();
    }

    #[test]
    fn a_relation_with_no_subject_is_given_one() {
        for (clue, expected) in [
            ("name(left_of A by 2)", "name(x: x left_of A by 2)"),
            ("name(not directly above X)", "name(y: y not directly above X)"),
            ("count(between A and B) = 2", "count(x: x between A and B) = 2"),
            ("at 2", "who(x: x at 2)"),
            ("pet(left of A) = Sea Lion.", "Sea Lion left of A."),
            ("Dog is pet(above A)", "Dog above A"),
            ("age(left_of A) > 3 or A = B", "any(x: x left_of A and (age(x) > 3 or A = B))"),
            ("A left_of B and not right_of C", "A left_of B and A not right_of C"),
            ("D = E and A between B and C or at 2", "D = E and A between B and C or A at 2"),
            ("A is not at 1 or at 4", "A is not at 1 and A not at 4"),
        ] {
            assert_eq!(offered(clue), [expected]);
        }
    }
}
