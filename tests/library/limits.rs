//! Every call fits an ordinary thread's stack, on a file at each limit that `docs/language.md` states.
//!
//! Unoptimised code has the largest stack frames, so a plain `cargo test` is the hardest case.

use crate::files::trio;
use puzzle::{Error, ErrorKind, ExplainOptions, HandoutOptions, Input, Puzzle};

const ORDINARY_STACK: usize = 2 << 20;
const DEEPEST: usize = 64;

fn on_an_ordinary_stack(work: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(ORDINARY_STACK).spawn(work).unwrap().join().unwrap();
}

fn done_or_refused<T>(result: Result<T, Error>) {
    if let Err(error) = result {
        assert_eq!(error.kind(), ErrorKind::Refused, "{error}");
    }
}

fn try_every_call(file: String) {
    on_an_ordinary_stack(move || {
        let puzzle: Puzzle = Input::new(file.as_str()).load().unwrap();
        let verdict = puzzle.run(2).unwrap().verdict();
        assert_eq!(puzzle.count_report().unwrap().verdict(), verdict);
        assert_eq!(puzzle.export().unwrap().verdict(), verdict);
        assert_eq!(puzzle.check().unwrap().with_read_back(puzzle.read_back()).outcome().verdict(), verdict);
        assert!(puzzle.explain(&ExplainOptions::default()).unwrap().is_explained());
        let handout = puzzle.handout(&HandoutOptions::default().forced()).unwrap();
        done_or_refused(handout.page());
        #[cfg(feature = "pdf")]
        done_or_refused(puzzle::Book::default().render([&handout]));
    });
}

/// `wrap` applied to `core` as many times as a clue allows.
fn deepest_clue(core: &str, wrap: impl Fn(&str, usize) -> String, finish: impl Fn(&str) -> String) -> String {
    let mut nested = core.to_owned();
    for depth in 0..=DEEPEST {
        let deeper = wrap(&nested, depth);
        if let Err(error) = Input::new(trio(&[&finish(&deeper)])).load() {
            assert!(error.to_string().contains("nested more than 64"), "{error}");
            return finish(&nested);
        }
        nested = deeper;
    }
    panic!("{nested} should be too deep");
}

fn try_deepest(core: &'static str, wrap: fn(&str, usize) -> String, finish: fn(&str) -> String) {
    on_an_ordinary_stack(move || {
        let clue = deepest_clue(core, wrap, finish);
        try_every_call(trio(&[&clue, "Ann = 20", "Bob = 30", "Bob != Eel"]));
    });
}

fn lines(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(|index| line(index) + "\n").collect()
}

#[test]
fn the_deepest_statements() {
    let statements: [fn(&str, usize) -> String; 7] = [
        |inner, _| format!("({inner})"),
        |inner, _| format!("not {inner}"),
        |inner, _| format!("if Bob = Dog then Cy = Fox else {inner}"),
        |inner, depth| format!("Cy != Fox {} ({inner})", ["and", "or"][depth % 2]),
        |inner, depth| format!("Cy = Fox {} ({inner})", ["xor", "iff"][depth % 2]),
        |inner, depth| format!("any(x{depth} in {{Ann}}: {inner})"),
        |inner, _| format!("1 + 2 * count(Cy = Fox or Bob = Dog and {inner}) > 1"),
    ];
    for wrap in statements {
        try_deepest("Ann = Dog", wrap, str::to_owned);
    }
}

#[test]
fn the_deepest_sayings() {
    let says = |inner: &str| trio(&[inner, "Ann = 20", "Bob = 30"]) + "[definitions]\n'truthful(x)' = 'x != Eel'\n";
    let deepest = "Bob says ".repeat(DEEPEST - 4) + "Ann = Dog";
    try_every_call(says(&deepest));
    let error = Input::new(says(&format!("{}{deepest}", "Bob says ".repeat(5)))).load().unwrap_err();
    assert!(error.to_string().contains("more than 64"), "{error}");
}

#[test]
fn the_longest_chain_of_definitions() {
    let chain = |link: fn(usize) -> String| {
        let definitions = lines(999, |index| format!("d{index} = '{}'", link(index + 1)));
        trio(&["d0"]) + &format!("[definitions]\n{definitions}d999 = 'Ann = Dog'")
    };
    try_every_call(chain(|next| format!("d{next}")));
    let too_deep = chain(|next| format!("not d{next}"));
    on_an_ordinary_stack(move || {
        let error = Input::new(too_deep).load().unwrap_err();
        assert!(error.to_string().contains("more than 64"), "{error}");
    });
}

#[test]
fn the_deepest_arithmetic() {
    let quantities: [fn(&str, usize) -> String; 4] = [
        |inner, _| format!("abs({inner})"),
        |inner, _| format!("{inner} mod 97"),
        |inner, _| format!("max(age(Bob) - 11, {inner})"),
        |inner, _| format!("count({inner} > 0, Cy = Fox)"),
    ];
    for wrap in quantities {
        try_deepest("age(Dog)", wrap, |quantity| format!("{quantity} < 25"));
    }
}

#[test]
fn nesting_far_past_the_limit_is_refused() {
    let too_deep = [
        trio(&[&"(".repeat(60_000)]),
        trio(&[&"{".repeat(60_000)]),
        trio(&[&"not ".repeat(16_000)]),
        trio(&[&format!("age(Ann) = {}1", "-".repeat(60_000))]),
        format!("clues = {}", "[".repeat(100_000)),
        format!("meta = {}", "{ a = ".repeat(100_000)),
        format!("[{}]", ["meta"; 100_000].join(".")),
    ];
    for file in too_deep {
        on_an_ordinary_stack(move || {
            let fixed = Input::new(file).fix().unwrap();
            assert_eq!(Input::new(fixed.bytes()).load().unwrap_err().kind(), ErrorKind::Invalid);
        });
    }
}

#[test]
#[ignore = "slow without optimisation; .ci/run runs it"]
fn the_longest_clues() {
    try_every_call(trio(&[&["Ann = Dog"; 5_000].join(" or ")]));
    try_every_call(trio(&[&(["age(Ann)"; 5_900].join(" + ") + " > 0")]));
}

#[test]
#[ignore = "slow without optimisation; .ci/run runs it"]
fn the_most_people() {
    let clues = lines(63, |index| format!("'p{index} left_of p{}',", index + 1));
    let names = lines(64, |index| format!("'p{index}',"));
    try_every_call(format!("clues = [{clues}]\n[categories]\nname = [{names}]"));
}

#[test]
#[ignore = "slow without optimisation; .ci/run runs it"]
fn the_most_categories() {
    let clues = lines(255, |index| format!("'a{index} = a{}',", index + 1));
    let categories = lines(256, |index| format!("c{index} = ['a{index}', 'b{index}']"));
    try_every_call(format!("clues = [{clues}]\n[categories]\n{categories}"));
}

#[test]
#[ignore = "slow without optimisation; .ci/run runs it"]
fn the_most_items() {
    try_every_call(
        "clues = ['n(Ann) = 7', 'n(Bob) = n(Ann) + 990']\n\
         [categories]\nname = ['Ann', 'Bob']\nn = { from = 1, to = 1000, times = 'any' }"
            .into(),
    );
}

#[test]
#[ignore = "slow without optimisation; .ci/run runs it"]
fn the_most_guesses_groups_and_questions() {
    let guesses = lines(1_000, |index| format!("g{index} = {}", index + 1));
    try_every_call(format!("clues = ['1 exact', '2 off_by 1', 'answer < 3']\n[guesses]\n{guesses}"));
    let groups = lines(1_000, |index| format!("g{index} = ['Ann']"));
    let questions = lines(1_000, |index| format!("q{index} = 'pet(Ann)'"));
    try_every_call(format!("{}[groups]\n{groups}[questions]\n{questions}", trio(&["g999 = Dog"])));
}

#[test]
#[ignore = "slow without optimisation; .ci/run runs it"]
fn the_most_clues() {
    try_every_call(trio(&["Ann = Dog"; 100_000]));
}

#[test]
#[ignore = "slow without optimisation; .ci/run runs it"]
fn the_most_terms() {
    try_every_call("clues = ['all(a: all(b: all(c: all(d: a = a))))']\n[categories]\nn = { from = 1, to = 31 }".into());
}
