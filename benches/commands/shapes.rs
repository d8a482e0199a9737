//! Puzzles of the shapes that the row benchmarks do not cover.
//!
//! Each plants a solution, and then writes clues that are true of it. Small primes are used to spread the clues over
//! the people without a random generator, so that every run times the same puzzles.

use serde_json::json;

/// A fixed scramble of 0..size, a different one for each `salt`.
fn scramble(size: usize, salt: usize) -> Vec<usize> {
    let hash = |key: usize| {
        (key as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(31).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    };
    let mut order: Vec<usize> = (0..size).collect();
    order.sort_by_key(|&index| hash(index + 1 + 1_000 * salt));
    order
}

fn item(category: &str, index: usize) -> String {
    format!("{category}_{index}x")
}

fn category(name: &str, size: usize) -> String {
    let items: Vec<String> = (0..size).map(|index| item(name, index)).collect();
    format!("{name} = {}\n", json!(items))
}

fn file(top: &str, clues: Vec<String>, categories: &str) -> String {
    format!("{top}\nclues = {}\n[categories]\n{categories}", json!(clues))
}

pub fn send_more_money() -> String {
    let value_of = |word: &str| {
        let term = |(letter, power)| format!("{} * digit({letter})", 10_u32.pow(power));
        word.chars().rev().zip(0..).map(term).collect::<Vec<_>>().join(" + ")
    };
    let sum = format!("{} + {} = {}", value_of("SEND"), value_of("MORE"), value_of("MONEY"));
    let categories = r#"letter = ["S", "E", "N", "D", "M", "O", "R", "Y"]
digit = { from = 0, to = 9, times = "at most once" }"#;
    file("", vec![sum, "digit(S) > 0".into(), "digit(M) > 0".into()], categories)
}

/// Each says how many are knaves, or something about two others: the truth if a knight, and the opposite if not.
pub fn knights(people: usize) -> String {
    let is_knight: Vec<bool> = scramble(people, 1).into_iter().map(|rank| rank % 5 < 2).collect();
    let knaves = is_knight.iter().filter(|&&is_knight| !is_knight).count();
    let clue = |speaker: usize| {
        let (a, b) = ((speaker * 7 + 1) % people, (speaker * 11 + 4) % people);
        let (claim, is_true) = match speaker % 3 {
            0 => (format!("count(Knave) >= {speaker}"), knaves >= speaker),
            1 => (format!("count(Knave) = {speaker}"), knaves == speaker),
            _ => (format!("{} = Knave or {} = Knight", item("p", a), item("p", b)), !is_knight[a] || is_knight[b]),
        };
        let negation = if is_true == is_knight[speaker] { "" } else { "not " };
        format!("{} = Knight iff {negation}({claim})", item("p", speaker))
    };
    let kinds = r#"kind = { items = ["Knight", "Knave"], times = "any" }"#;
    file("", (0..people).map(clue).collect(), &(category("p", people) + kinds))
}

/// Ages and prices are known only through differences, sums and comparisons.
pub fn numeric(people: usize) -> String {
    let (ages, prices, pets) = (scramble(people, 1), scramble(people, 2), scramble(people, 3));
    let mut clues = Vec::new();
    for (salt, function, ranks) in [(4, "age", &ages), (5, "price", &prices), (6, "age", &ages), (7, "price", &prices)]
    {
        for pair in scramble(people, salt).windows(2) {
            let left = format!("{function}({})", item("p", pair[0]));
            let right = format!("{function}({})", item("pet", pets[pair[1]]));
            let (left_value, right_value) = (ranks[pair[0]] as i64 + 1, ranks[pair[1]] as i64 + 1);
            clues.push(match pair[0] % 3 {
                0 => format!("{left} + {right} = {}", left_value + right_value),
                1 => format!("{left} - {right} = {}", left_value - right_value),
                _ if left_value < right_value => format!("{left} < {right}"),
                _ => format!("{left} > {right}"),
            });
        }
    }
    let numbers = format!("age = {{ from = 1, to = {people} }}\nprice = {{ from = 1, to = {people} }}");
    file("", clues, &[category("p", people), category("pet", people), numbers].concat())
}

pub fn round_table(people: usize) -> String {
    const CATEGORIES: [&str; 3] = ["p", "dish", "hat"];
    let seated = [scramble(people, 1), scramble(people, 2), scramble(people, 3)];
    let item_at = |seat: usize, category: usize| item(CATEGORIES[category], seated[category][seat % people]);
    let clue = |(index, seat): (usize, usize)| {
        let own = item_at(seat, index % 3);
        let further = |seats: usize| item_at(seat + seats, index / 3 % 3);
        match index % 5 {
            0 | 1 => format!("{own} next_to {}", further(1)),
            2 => format!("{own} opposite {}", further(people / 2)),
            3 => format!("{own} left_of {}", further(1)),
            _ => format!("distance({own}, {}) = 3", further(3)),
        }
    };
    let seats_five_times_over = (4..9).flat_map(|salt| scramble(people, salt));
    let clues = seats_five_times_over.enumerate().map(clue).collect();
    file(r#"layout = "circle""#, clues, &CATEGORIES.map(|name| category(name, people)).concat())
}

/// The answer is `count`, and there is a clue for the error of each guess.
pub fn guesses(count: usize) -> String {
    let guesses: Vec<usize> = scramble(3 * count, 1).into_iter().take(count).collect();
    let clues: Vec<String> = guesses.iter().map(|guess| format!("1 off_by {}", guess.abs_diff(count))).collect();
    let table: String = guesses.iter().enumerate().map(|(index, guess)| format!("g{index} = {guess}\n")).collect();
    format!("clues = {}\n[guesses]\n{table}", json!(clues))
}

/// A row that easy clues settle, with true but needless ones added up to `total`.
pub fn crowd(people: usize, categories: usize, total: usize) -> String {
    let names: Vec<String> = (0..categories).map(|index| format!("c{index}")).collect();
    let orders: Vec<Vec<usize>> = (0..categories).map(|salt| scramble(people, salt)).collect();
    let at = |category: usize, place: usize| item(&names[category], orders[category][place]);
    let mut clues = vec![format!("{} at 1", at(0, 0))];
    for place in 1..people {
        clues.push(format!("{} right_of {}", at(0, place), at(0, place - 1)));
    }
    for category in 1..categories {
        for place in 0..people {
            clues.push(format!("{} = {}", at(category, place), at(category - 1, place)));
        }
    }
    for index in clues.len()..total {
        let place = index % (people - 1);
        let later_place = (place + 1 + index / people % 7).min(people - 1);
        let (left, right) = (at(index / 7 % categories, place), at(index / 151 % categories, later_place));
        let relation = ["!=", "before"][index / 3 % 2];
        clues.push(format!("{left} {relation} {right}"));
    }
    let declared: String = names.iter().map(|name| category(name, people)).collect();
    file(r#"layout = "row""#, clues, &declared)
}

/// Thirteen people in twelve places.
pub fn pigeonhole() -> String {
    let clues = (0..13).map(|person| format!("position({}) <= 12", item("p", person))).collect();
    file(r#"layout = "row""#, clues, &category("p", 20))
}
