//! Words that have an order of their own, such as `first, second, third` and `small, medium, large`.

/// What a ladder's rungs are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ladder {
    /// Numbers in words, which are also a known distance apart.
    Numbers,
    /// `A` is the highest.
    Grades,
    /// From the bottom to the top.
    Heights,
    PartsOfDay,
    /// From the least to the most of something.
    Degrees,
}

/// Each ladder from its lowest rung, with the number of that rung. A `/` divides the spellings of one rung.
const LADDERS: [(Ladder, i64, &str); 12] = [
    (
        Ladder::Numbers,
        0,
        "ground, first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, \
         thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth",
    ),
    (
        Ladder::Numbers,
        0,
        "zero/none, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, \
         fifteen, sixteen, seventeen, eighteen, nineteen, twenty",
    ),
    (Ladder::Grades, 1, "f, e, d, c, b, a"),
    (Ladder::Grades, 1, "f, e-, e, e+, d-, d, d+, c-, c, c+, b-, b, b+, a-, a, a+/a*"),
    (Ladder::Heights, 1, "basement/cellar, bottom/lowest/ground, lower, middle, upper, top/highest, attic/penthouse"),
    (Ladder::PartsOfDay, 1, "dawn, morning, noon/midday, afternoon, dusk, evening, night"),
    (Ladder::PartsOfDay, 1, "breakfast, brunch, lunch, dinner/supper"),
    (Ladder::Degrees, 1, "tiny/extra small/xs, small/s, medium/m, large/big/l, extra large/huge/xl"),
    (Ladder::Degrees, 1, "bronze, silver, gold, platinum"),
    (Ladder::Degrees, 1, "very low, low, medium/average, high, very high"),
    (Ladder::Degrees, 1, "very short, short, medium/average, tall/long, very tall, super tall"),
    (Ladder::Degrees, 1, "youngest, young, middle, old, oldest/eldest"),
];

/// The ladder that has all the labels, and the rung of each. Words that all of them share do not count, so `first floor`
/// and `third floor` are on one.
pub fn rungs_of(labels: &[String]) -> Option<(Ladder, Vec<i64>)> {
    let lower: Vec<String> = labels.iter().map(|label| label.to_lowercase().replace(['−', '–'], "-")).collect();
    let own_words = without_shared_words(&lower);
    LADDERS.iter().find_map(|&(ladder, lowest, rungs)| {
        let rung_of = |words: &String| {
            let is_rung = |(_, spellings): &(i64, &str)| spellings.split('/').any(|spelling| spelling == words);
            Some((lowest..).zip(rungs.split(", ")).find(is_rung)?.0)
        };
        Some((ladder, own_words.iter().map(rung_of).collect::<Option<_>>()?))
    })
}

fn without_shared_words(labels: &[String]) -> Vec<String> {
    let is_shared = |word: &str| labels.iter().all(|label| label.split(' ').any(|own| own == word));
    let shared: Vec<&str> =
        labels.first().into_iter().flat_map(|first| first.split(' ')).take(8).filter(|word| is_shared(word)).collect();
    let own_words =
        |label: &String| label.split(' ').filter(|word| !shared.contains(word)).collect::<Vec<_>>().join(" ");
    labels.iter().map(own_words).collect()
}
