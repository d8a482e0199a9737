### A phrase book to translate. The format is Fluent: https://projectfluent.org
###
### Translate what follows each `=`. Keep the names of the messages, the `$variables` and the words in square brackets,
### but give a choice on `$number` or `$count` the plural categories of your language.

## Categories with no phrases in `[wording]`. `$category` is its name, and `$item` one of its items.
##
## Where a message has several patterns, the first is used for which every variable has a value.

# Someone who has an item. `$does` is the category's own `does`, if it has one.
# A message such as `default-who-dative` gives another form, for a variable such as `$b-dative`.
default-who =
    .does = whoever { $does }
    .plain = the person whose { $category } is “{ $item }”
default-does = has “{ $item }” as their { $category }
default-does-not = does not have “{ $item }” as their { $category }
# The denial of a `does` that has no `not`. Leave this out if no one pattern suits every verb.
default-not = is not the one who { $does }
# For a category that numbers the places.
default-does-sit = { $sits } { $at } { $seat }
# The same for a role, such as the culprit.
role-who = the { $role }
role-does = is the { $role }
role-does-not = is not the { $role }
# For a category with no `more` and `less`. These go between two people.
default-exceeds =
    { $way ->
        [later] has a later { $category } than
        [earlier] has an earlier { $category } than
        [more] has a higher { $category } than
       *[less] has a lower { $category } than
    }
default-exceeds-by =
    { $way ->
        [later] is { $amount } later in { $category } than
        [earlier] is { $amount } earlier in { $category } than
        [more] has { $amount } more in { $category } than
       *[less] has { $amount } less in { $category } than
    }
amount-of-steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }
amount-of-time =
    { $count } { $count ->
        [one] { $unit ->
            [second] second
            [minute] minute
            [hour] hour
            [day] day
            [week] week
            [month] month
           *[year] year
        }
       *[other] { $unit ->
            [second] seconds
            [minute] minutes
            [hour] hours
            [day] days
            [week] weeks
            [month] months
           *[year] years
        }
    }
# Words that change where they meet, one rule to a line: `de el = del`, or `y i* = e i*` for the start of a word.
# The new words may not be longer than the old.
contractions = { "" }

## Clues. A clue gets its capital and its stop afterward. It is about up to four people, `$a` to `$d`.
##
## Each attribute is one pattern, and a puzzle uses them in turn. One is passed over if the clue has no value for one of
## its variables. Puzzles for children use only those whose names start with `simple`. One whose name ends with
## `last-resort` is used only if no other fits. Each must have just one meaning.
##
##   $a          the person, by their name or by the category's `who`
##   $a-name     the same, if it is a name
##   $a-does     the category's `does`, unless they are named
##   $a-not      its `not`
##   $a-dative   with any other ending: their name, or the phrase of that name in the category's `forms`
##   $person, $people

same =
    .simple = { $a } { $b-does }
    .simple-identity = { $a } is { $b }
differ =
    .simple = { $a } { $b-not }
    .simple-identity = { $a } is not { $b }
# `$b` is an item that several people may have.
has = { $a } { $b-does }
lacks = { $a } { $b-not }
either =
    .identity = { $a } is either { $b } or { $c }, but not both
# `$b` and `$c` are from one category, so no one can be both.
either-of-a-kind =
    .identity = { $a } is either { $b } or { $c }
neither =
    .identity = { $a } is neither { $b } nor { $c }
neither-of-a-kind =
    .identity = { $a } is neither { $b } nor { $c }
pairing =
    .identity = { $a } and { $b } are { $c } and { $d }, in some order
distinct =
    .three = { $a }, { $b }, and { $c } are three different { $people }
# `$exceeds` is the category's `more` or `less`, with its amount if the clue has one.
compare = { $a } { $exceeds } { $b }
difference = { $a } { $exceeds } { $b }
# `$b` is a role.
role = { $a } { $b-does }
not-role = { $a } { $b-not }

## Positions.
##
##   $sits, $at, $place    the `verb`, `preposition` and `position` of `[wording]`
##   $seat                 a numbered place: "house 3"
##   $side                 left, right, above or below; or earlier or later, if the positions are days or the like
##   $line                 row, floors, circle, grid or sequence. On a grid, steps keep to one row or column
##   $number, $count       how many places apart they are, as a number and as a word

at =
    .simple = { $a } { $sits } { $at } { $seat }
at-row =
    .simple = { $a } { $sits } { $at } { $seat }
at-floors =
    .simple = { $a } { $sits } { $at } { $seat }
end-row = { $a } { $sits } first or last
end-floors = { $a } { $sits } at the very top or the very bottom
beside =
    { $a } { $sits } directly { $side ->
        [earlier] before
        [later] after
        [left] to the left of
       *[right] to the right of
    } { $b }
stacked =
    { $a } { $sits } directly { $side ->
        [above] above
       *[below] below
    } { $b }
steps-beside =
    { $a } { $sits } exactly { $count } places { $side ->
        [earlier] before
        [later] after
        [left] to the left of
       *[right] to the right of
    } { $b }
steps-stacked =
    { $a } { $sits } exactly { $count } levels { $side ->
        [above] above
       *[below] below
    } { $b }
next-to = { $a } { $sits } next to { $b }
next-to-grid = { $a } { $sits } next to { $b }
next-to-floors = { $a } { $sits } directly above or below { $b }
not-next-to = { $a } and { $b } are not next to each other
not-next-to-grid = { $a } and { $b } are not next to each other
not-next-to-floors = { $a } and { $b } are not on adjacent floors
before-row =
    { $a } { $sits } somewhere { $side ->
        [earlier] before
        [later] after
        [left] to the left of
       *[right] to the right of
    } { $b }
before-floors =
    { $a } { $sits } somewhere { $side ->
        [above] above
       *[below] below
    } { $b }
between = { $a } { $sits } somewhere between { $b } and { $c }, in either order
distance-row = { $a } { $sits } exactly { $count } places away from { $b }
distance-floors = { $a } { $sits } exactly { $count } floors away from { $b }
distance-circle = { $a } { $sits } exactly { $count } places away from { $b }, the shorter way around
distance-grid = { $a } { $sits } exactly { $count } places away from { $b }, counting along rows and columns
opposite = { $a } { $sits } opposite { $b }

## Clues that are made of others. `$parts` has them with semicolons between. One inside another is in brackets.

untrue = this is false: { $parts }
all-true = all of these are true: { $parts }
some-true = at least one of these is true: { $parts }
one-true = exactly one of these is true: { $parts }
both-or-neither-true = these are both true or both false: { $parts }
if-then = if { $first }, then { $second }

## What people say. A message that ends in `-self` is about the speaker, who is then none of `$a` to `$d`.
##
##   $said            the claim, with a capital and no stop
##   $kind, $other    knight or knave: what the first person is said to be, and the second
##   $number, $count  how many there are said to be, as a number and as a word

says = { $a } says, “{ $said }.”
same-self = I am { $a }
differ-self = I am not { $a }
kind =
    { $a } { $kind ->
        [knight] tells the truth
       *[knave] lies
    }
both =
    { $a } and { $b } both { $kind ->
        [knight] tell the truth
       *[knave] lie
    }
both-self =
    { $a } and I both { $kind ->
        [knight] tell the truth
       *[knave] lie
    }
mixed =
    { $kind ->
        [knight] { $a } tells the truth and { $b } lies
       *[knave] { $a } lies and { $b } tells the truth
    }
mixed-self =
    { $kind ->
        [knight] I tell the truth and { $a } lies
       *[knave] I lie and { $a } tells the truth
    }
some =
    at least one of { $a } and { $b } { $kind ->
        [knight] tells the truth
       *[knave] lies
    }
some-self =
    at least one of { $a } and me { $kind ->
        [knight] tells the truth
       *[knave] lies
    }
alike = { $a } and { $b } both tell the truth or both lie
alike-self = { $a } and I both tell the truth or both lie
unlike = exactly one of { $a } and { $b } lies
unlike-self = exactly one of { $a } and me lies
if =
    if { $a } { $kind ->
        [knight] tells the truth
       *[knave] lies
    }, then { $b } { $other ->
        [knight] tells the truth
       *[knave] lies
    }
if-self =
    if I { $kind ->
        [knight] tell the truth
       *[knave] lie
    }, then { $a } { $other ->
        [knight] tells the truth
       *[knave] lies
    }
exactly =
    exactly { $count } of us { $number ->
        [one] { $kind ->
            [knight] tells the truth
           *[knave] lies
        }
       *[other] { $kind ->
            [knight] tell the truth
           *[knave] lie
        }
    }
at-least =
    at least { $count } of us { $number ->
        [one] { $kind ->
            [knight] tells the truth
           *[knave] lies
        }
       *[other] { $kind ->
            [knight] tell the truth
           *[knave] lie
        }
    }

## Guesses. `$miss` is one of the two messages of that name.

guessed = { $a }'s guess was { $miss }
counted =
    { $count } { $number ->
        [one] guess was
       *[other] guesses were
    } { $miss }
miss =
    { $way ->
        [exact] exactly right
        [high] too high
        [low] too low
       *[off] off
    }
miss-by =
    { $way ->
        [high] too high
        [low] too low
       *[off] off
    } by { $amount }

## Questions, which get their capitals afterward.

ask-who =
    .does = who { $a-does }?
    .identity = who is { $a }?
ask-what = what { $category } does { $a } have?
ask-who-at = who { $sits } { $at } { $seat }?
ask-where = what is the number of the { $place } where { $a } { $sits }?
ask-who-left = who { $sits } directly to the left of { $a }?
