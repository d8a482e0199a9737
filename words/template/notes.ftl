### Notes and stories to translate. English stands in, with a warning, for any that are missing from here on.

## Words for a puzzle whose `[wording]` does not give them. `$layout` is row, circle, floors, grid or none.

default-person = person
default-people = people
default-position =
    { $layout ->
        [circle] seat
        [floors] floor
       *[row] position
    }
default-at =
    { $layout ->
        [floors] on
       *[row] in
    }
# The same, before a `position` of the author's, whose gender is not known.
default-at-any = in
default-verb = is
numbered-place = { $place } { $number }
sentence = { $clause }.
list-of-two = { $first } and { $last }
# `$first` is all but the last, with commas between.
list-of-more = { $first }, and { $last }
number-word =
    { $number ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
       *[other] { $number }
    }

## Notes for the player. `$count` is how many places there are, as a word, and `$names` is what they are called.

note-numbers = 1 to { $last }
note-row = There are { $count } places in a row. From left to right, they are { $names }.
note-sequence = The order is { $names }.
note-floors = There are { $count } floors. From the bottom to the top, they are { $names }.
note-circle = There are { $count } places in a circle. Left and right are as seen from each place, and only the order around the circle matters.
note-numbered-circle = There are { $count } places in a circle: { $names }. Left and right are as seen from each place, and the next place is always the one on the right.
note-grid =
    There are { $count } places in { $rows ->
        [one] one row
       *[other] { $rows } rows
    } of { $columns }. Row by row from the top left, they are { $names }. “Next to” means beside, directly above or directly below, and never diagonal.
note-counted = Each clue that counts guesses is about different guesses.
note-role = Exactly one person is the { $category }.
note-at-most-once = No two have the same { $category }, and some of the choices may go unused.
note-any-times = Any number may have the same { $category }, and some of the choices may go unused.
note-at-least-once = Several may have the same { $category }, and each of the choices is used at least once.
# `$items` is a list of `note-item`.
note-exact-times = This is how many have each { $category }: { $items }.
note-values = This is what each { $category } counts as: { $items }.
note-item = { $item } ({ $number })

## Stories. `$things` is a list of categories, and `$count` is how many people there are, as a word.

task = Find each { $person }'s { $things }.
sequel = { $title } (Part { $number })
untitled = Logic Puzzle { $number }
untold = Use the clues to find out all about these { $count } { $people }.
# The category that says who lies, and its two items.
liars-category = kind
liars-knight = Truthful
liars-knave = Lying
liars-rule = Each of them always tells the truth or always lies.
liars-task = Find out who is which.
liars-task-with-things = Find out who is which. Then find each { $person }'s { $things }.
liars-question = Who tells the truth?
mystery-role = culprit
mystery-untold = One of these { $count } { $people } is the culprit.
mystery-rule = The culprit lies. Everyone else tells the truth.
mystery-facts = Any clue that is not in quotation marks is a proven fact.
mystery-task = Find each { $person }'s { $things }. Then name the culprit.
mystery-question = Who is the culprit?
# In a guess puzzle, `$things` is what is counted. The title may also use `$things-in-capitals`.
guess-things = beans
guess-where = in a jar
guess-title = Guess the Number of { $things-in-capitals }
guess-story = { $count } { $people } try to guess how many { $things } are { $where }.
guess-made = { $name } says { $guess }
guess-task = Use the clues to work out the real number.
guess-question = How many { $things } are there?

## The prompt of a data set.

prompt-one-each = Each item in a list belongs to exactly one { $person }.
prompt-one-each-in = Each { $things } belongs to exactly one { $person }.
prompt-guess = { $name } guessed { $guess }
prompt-grid = Work out the whole grid. End your reply with one JSON object in this form, spelling the items as they are listed above:
prompt-order-places = Each list has { $count } entries, one for each { $place }, in order from { $first } to { $last }.
prompt-order-circle = Each list has { $count } entries, one for each { $place }. Start with { $first }, and go on each time to the { $person } on the right.
prompt-order-names = Each list has { $count } entries, one for each { $person }, in this order: { $names }.
prompt-role = For { $role }, put "yes" for one { $person } and "no" for the others.
