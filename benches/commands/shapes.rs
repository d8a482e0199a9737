//! Puzzles of the shapes that the row benchmarks do not cover.

use serde_json::json;

/// A fixed scramble of 0..size, a different one for each `salt`.
fn scramble(size: usize, salt: usize) -> Vec<usize> {
    let mut order: Vec<usize> = (0..size).collect();
    order.sort_by_key(|&index| {
        (index as u64 + 1 + 1_000 * salt as u64)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
            .rotate_left(31)
            .wrapping_mul(0xbf58_476d_1ce4_e5b9)
    });
    order
}

fn category(name: &str, size: usize) -> String {
    format!("{name} = {}\n", json!((0..size).map(|index| format!("{name}_{index}x")).collect::<Vec<_>>()))
}

fn file(top: &str, clues: Vec<String>, categories: &str) -> String {
    format!("{top}\nclues = {}\n[categories]\n{categories}", json!(clues))
}

pub fn send_more_money() -> String {
    let word = |letters: &str| {
        letters
            .chars()
            .rev()
            .zip(0..)
            .map(|(letter, power)| format!("{} * digit({letter})", 10_u32.pow(power)))
            .collect::<Vec<_>>()
            .join(" + ")
    };
    let clues = vec![
        format!("{} + {} = {}", word("SEND"), word("MORE"), word("MONEY")),
        "digit(S) > 0".into(),
        "digit(M) > 0".into(),
    ];
    file(
        "",
        clues,
        "letter = [\"S\", \"E\", \"N\", \"D\", \"M\", \"O\", \"R\", \"Y\"]\ndigit = { from = 0, to = 9, times = \"at most once\" }",
    )
}

/// Each says how many are knaves, or something about two others: the truth if a knight, and the opposite if not.
pub fn knights(people: usize) -> String {
    let is_knight: Vec<bool> = scramble(people, 1).into_iter().map(|rank| rank % 5 < 2).collect();
    let knaves = is_knight.iter().filter(|&&is_knight| !is_knight).count();
    let clue = |person: usize| {
        let (a, b) = ((person * 7 + 1) % people, (person * 11 + 4) % people);
        let (claim, is_true) = match person % 3 {
            0 => (format!("count(Knave) >= {person}"), knaves >= person),
            1 => (format!("count(Knave) = {person}"), knaves == person),
            _ => (format!("p_{a}x = Knave or p_{b}x = Knight"), !is_knight[a] || is_knight[b]),
        };
        format!("p_{person}x = Knight iff {}({claim})", if is_true == is_knight[person] { "" } else { "not " })
    };
    let kinds = "kind = { items = [\"Knight\", \"Knave\"], times = \"any\" }";
    file("", (0..people).map(clue).collect(), &(category("p", people) + kinds))
}

/// Ages and prices are known only through differences, sums and comparisons.
pub fn numeric(people: usize) -> String {
    let (ages, prices, pets) = (scramble(people, 1), scramble(people, 2), scramble(people, 3));
    let mut clues = Vec::new();
    for (salt, function, values) in [(4, "age", &ages), (5, "price", &prices), (6, "age", &ages), (7, "price", &prices)]
    {
        for pair in scramble(people, salt).windows(2) {
            let (a, b) = (format!("{function}(p_{}x)", pair[0]), format!("{function}(pet_{}x)", pets[pair[1]]));
            let (x, y) = (values[pair[0]], values[pair[1]]);
            clues.push(match pair[0] % 3 {
                0 => format!("{a} + {b} = {}", x + y + 2),
                1 => format!("{a} - {b} = {}", x as i64 - y as i64),
                _ => format!("{a} {} {b}", if x < y { "<" } else { ">" }),
            });
        }
    }
    file(
        "",
        clues,
        &format!(
            "{}{}age = {{ from = 1, to = {people} }}\nprice = {{ from = 1, to = {people} }}",
            category("p", people),
            category("pet", people)
        ),
    )
}

pub fn round_table(people: usize) -> String {
    let seated = [scramble(people, 1), scramble(people, 2), scramble(people, 3)];
    let at =
        |seat: usize, salt: usize| format!("{}_{}x", ["p", "dish", "hat"][salt % 3], seated[salt % 3][seat % people]);
    let clue = |(index, seat): (usize, usize)| match index % 5 {
        0 | 1 => format!("{} next_to {}", at(seat, index), at(seat + 1, index / 3)),
        2 => format!("{} opposite {}", at(seat, index), at(seat + people / 2, index / 3)),
        3 => format!("{} left_of {}", at(seat, index), at(seat + 1, index / 3)),
        _ => format!("distance({}, {}) = 3", at(seat, index), at(seat + 3, index / 3)),
    };
    let clues = (4..9).flat_map(|salt| scramble(people, salt)).enumerate().map(clue).collect();
    file("layout = \"circle\"", clues, &["p", "dish", "hat"].map(|name| category(name, people)).concat())
}

pub fn guesses(count: usize) -> String {
    let guesses: Vec<usize> = scramble(3 * count, 1).into_iter().take(count).collect();
    let clues: Vec<String> = guesses.iter().map(|guess| format!("1 off_by {}", guess.abs_diff(count))).collect();
    format!(
        "clues = {}\n[guesses]\n{}",
        json!(clues),
        guesses.iter().enumerate().map(|(index, guess)| format!("g{index} = {guess}\n")).collect::<String>()
    )
}

/// A row that easy clues settle, with true but needless ones added up to `total`.
pub fn crowd(people: usize, categories: usize, total: usize) -> String {
    let orders: Vec<Vec<usize>> = (0..categories).map(|salt| scramble(people, salt)).collect();
    let at = |category: usize, place: usize| format!("c{category}_{}x", orders[category][place]);
    let mut clues = vec![format!("{} at 1", at(0, 0))];
    clues.extend((1..people).map(|place| format!("{} right_of {}", at(0, place), at(0, place - 1))));
    clues.extend((1..categories).flat_map(|category| {
        (0..people).map(move |place| format!("{} = {}", at(category, place), at(category - 1, place)))
    }));
    for index in clues.len()..total {
        let (place, gap) = (index % (people - 1), 1 + index / people % 7);
        let relation = ["!=", "before"][index / 3 % 2];
        clues.push(format!(
            "{} {relation} {}",
            at(index / 7 % categories, place),
            at(index / 151 % categories, (place + gap).min(people - 1))
        ));
    }
    file(
        "layout = \"row\"",
        clues,
        &(0..categories).map(|index| category(&format!("c{index}"), people)).collect::<String>(),
    )
}

pub fn pigeonhole() -> String {
    file("layout = \"row\"", (0..13).map(|person| format!("position(p_{person}x) <= 12")).collect(), &category("p", 20))
}
