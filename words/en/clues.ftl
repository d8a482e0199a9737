### The sentences of generated puzzles, in American English. The format is Fluent: https://projectfluent.org
###
### Each attribute of a message is one pattern. A pattern is passed over if the clue has no value for one of its
### variables. The first is the shortest, and puzzles for children use only those whose names start with `simple`.
###
### A pattern must have one meaning, and `src/properties/patterns.rs` checks that the English reader finds it.

## Clues. A clue gets its capital and its period afterward. It is about up to four people, `$a` to `$d`.
##
##   $a          the person: "Ann", "the fig grower", "the vendor who ate the salad"
##   $a-name     the same, if it is a name
##   $a-short    the same, unless it has a "who" in it
##   $a-brief    the same, if it is a name or a noun such as "the fig grower"
##   $a-does     what is said of them, unless they are named: "ate the salad"
##   $a-acts     the same, unless its verb is "is" or "was"
##   $a-not      its denial: "did not eat the salad"
##   $b-or-c     what is said of someone who is one of two, if both are from one category: "ate the salad or the soup"
##   $b-not-or-c the same, denied
##   $is, $are   or "was" and "were", to suit the theme
##   $person, $people

same =
    .simple = { $a } { $b-does }
    .identity = { $a } { $is } { $b-brief }
    .cleft = it { $is } { $a-short } who { $b-acts }
    .reveal = { $b } { $is } { $a-name }
    .whoever = whoever { $a-acts } { $b-does }
differ =
    .simple = { $a } { $b-not }
    .simple-identity = { $a } { $is } not { $b-brief }
    .cleft = it { $is } not { $a-short } who { $b-acts }
    .whoever = whoever { $a-acts } { $b-not }
either =
    .identity = { $a } { $is } either { $b } or { $c }, but not both
    .deeds = { $a } either { $b-acts } or { $c-acts }, but not both
    .subjects = either { $b } or { $c } { $a-does }, but not both
# `$b` and `$c` are from one category, so no one can be both.
either-of-a-kind =
    .deeds = { $a } { $b-or-c }
    .identity = { $a } { $is } either { $b-brief } or { $c-brief }
    .subjects = either { $b } or { $c } { $a-does }
neither =
    .identity = { $a } { $is } neither { $b } nor { $c }
    .deeds = { $a } { $b-not } and { $c-not }
    .whoever = whoever { $a-acts } { $is } neither { $b } nor { $c }
# "Neither … nor" as a subject also says that they are two people, which here is known already.
neither-of-a-kind =
    .subjects = neither { $b } nor { $c } { $a-does }
    .identity = { $a } { $is } neither { $b-brief } nor { $c-brief }
    .deeds = { $a } { $b-not-or-c }
pairing =
    .between = between { $a } and { $b }, one { $c-does } and the other { $d-does }
    .as-for = as for { $a } and { $b }, one { $c-does } and the other { $d-does }
    .identity = { $a } and { $b } { $are } { $c-brief } and { $d-brief }, in some order
distinct =
    .three = { $a }, { $b }, and { $c } { $are } three different { $people }
    .all = { $a }, { $b }, and { $c } { $are } all different { $people }
    .separate = { $a }, { $b }, and { $c } { $are } three separate people

## Amounts.
##
##   $exceeds    how `$a` stands to `$b`: "paid more than", "arrived 10 minutes later than"
##   $exactly    the same with "exactly", if there is an amount

compare =
    .simple = { $a } { $exceeds } { $b }
    .whoever = whoever { $a-acts } { $exceeds } { $b }
    .than-whoever = { $a } { $exceeds } whoever { $b-acts }
difference =
    .simple = { $a } { $exceeds } { $b }
    .exactly = { $a } { $exactly } { $b }
    .whoever = whoever { $a-acts } { $exceeds } { $b }

## Positions.
##
##   $sits, $sits-not, $sit    what one person does at a position, its denial, and what several do
##   $at                       "in", "on" or "at"
##   $place, $places           "house", "houses"
##   $seat, $nth               "house 3", and "third" unless it is at the end of a row
##   $side                     "left", "right", "above" or "below"
##   $steps                    how far apart they are: "two houses"
##   $gap, $gap-is             how much is between them, and its verb: "one house", "is"
##   $gap-people, $gap-sit     the same in people: "one neighbor", "lives"

at =
    .simple = { $a } { $sits } { $at } { $seat }
    .cleft = it { $is } { $a-short } who { $sits } { $at } { $seat }
    .holder = the { $person } { $at } { $seat } { $a-does }
    .reveal = the { $person } { $at } { $seat } { $is } { $a-name }
at-row =
    .simple = { $a } { $sits } { $at } { $seat }
    .counted = { $a } { $sits } { $at } the { $nth } { $place } from the left
    .holder = the { $person } { $at } { $seat } { $a-does }
    .reveal = the { $person } { $at } { $seat } { $is } { $a-name }
at-floors =
    .simple = { $a } { $sits } { $at } { $seat }
    .simple-counted = { $a } { $sits } { $at } the { $nth } { $place }
    .holder = the { $person } { $at } { $seat } { $a-does }
    .reveal = the { $person } { $at } { $seat } { $is } { $a-name }
end-row =
    .simple = { $a } { $sits } at one end of the row
    .simple-two = { $a } { $sits } at one of the two ends
    .first-or-last = { $a } { $sits } { $at } either the first or the last { $place }
end-floors =
    .simple = { $a } { $sits } { $at } the top or bottom { $place }
    .either = { $a } { $sits } { $at } either the top { $place } or the bottom { $place }
    .numbers = { $a } { $sits } { $at } either the first or the top { $place }
beside =
    .simple = { $a } { $sits } directly to the { $side } of { $b }
    .immediately = { $a } { $sits } immediately to the { $side } of { $b }
    .place = { $a } { $sits } { $at } the { $place } just to the { $side } of { $b }
    .holder = the { $person } directly to the { $side } of { $b-name } { $a-does }
stacked =
    .simple = { $a } { $sits } directly { $side } { $b }
    .immediately = { $a } { $sits } immediately { $side } { $b }
    .place = { $a } { $sits } { $at } the { $place } directly { $side } { $b }
steps-beside =
    .plain = { $a } { $sits } { $steps } to the { $side } of { $b }
    .exactly = { $a } { $sits } exactly { $steps } to the { $side } of { $b }
    .whoever = whoever { $a-acts } { $sits } { $steps } to the { $side } of { $b }
steps-stacked =
    .plain = { $a } { $sits } { $steps } { $side } { $b }
    .exactly = { $a } { $sits } exactly { $steps } { $side } { $b }
    .whoever = whoever { $a-acts } { $sits } { $steps } { $side } { $b }
next-to =
    .simple = { $a } { $sits } next to { $b }
    .simple-beside = { $a } { $sits } beside { $b }
    .each-other = { $a-short } and { $b } { $sit } next to each other
next-to-grid =
    .simple = { $a } { $sits } next to { $b }
    .each-other = { $a-short } and { $b } { $sit } next to each other
    .whoever = whoever { $a-acts } { $sits } next to { $b }
next-to-floors =
    .simple = { $a } { $sits } directly above or below { $b }
    .adjacent = { $a-short } and { $b } { $sit } { $at } adjacent { $places }
    .immediately = { $a } { $sits } immediately above or immediately below { $b }
not-next-to =
    .simple = { $a } { $sits-not } next to { $b }
    .simple-beside = { $a } { $sits-not } beside { $b }
    .whoever = whoever { $a-acts } { $sits-not } next to { $b }
not-next-to-grid =
    .simple = { $a } { $sits-not } next to { $b }
    .whoever = whoever { $a-acts } { $sits-not } next to { $b }
    .next-to-whoever = { $a } { $sits-not } next to whoever { $b-acts }
not-next-to-floors =
    .simple = { $a } { $sits-not } directly above or below { $b }
    .immediately = { $a } { $sits-not } immediately above or below { $b }
    .whoever = whoever { $a-acts } { $sits-not } directly above or below { $b }
before-row =
    .simple = { $a } { $sits } somewhere to the { $side } of { $b }
    .farther = { $a } { $sits } farther to the { $side } than { $b }
    .whoever = whoever { $a-acts } { $sits } somewhere to the { $side } of { $b }
before-floors =
    .simple = { $a } { $sits } somewhere { $side } { $b }
    .higher = { $a } { $sits } { $at } a { $side ->
        [above] higher
       *[below] lower
    } { $place } than { $b }
    .whoever = whoever { $a-acts } { $sits } somewhere { $side } { $b }
between =
    .either-order = { $a } { $sits } somewhere between { $b } and { $c }, in either order
    .cleft = it { $is } { $a-name } who { $sits } somewhere between { $b } and { $c }, in either order
    .whoever = whoever { $a-acts } { $sits } somewhere between { $b } and { $c }, in either order
distance-row =
    .there = there { $gap-is } exactly { $gap } between { $a } and { $b }
    .away = { $a } { $sits } exactly { $steps } away from { $b }
    .people = exactly { $gap-people } { $gap-sit } between { $a } and { $b }
distance-floors =
    .there = there { $gap-is } exactly { $gap } between { $a } and { $b }
    .away = { $a } { $sits } exactly { $steps } away from { $b }
    .whoever = whoever { $a-acts } { $sits } exactly { $steps } away from { $b }
distance-circle =
    .away = { $a } { $sits } { $steps } away from { $b }
    .exactly = { $a } { $sits } exactly { $steps } from { $b }
    .whoever = whoever { $a-acts } { $sits } { $steps } away from { $b }
distance-grid =
    .away = { $a } { $sits } { $steps } away from { $b }, counting along rows and columns
    .exactly = { $a } { $sits } exactly { $steps } from { $b }, counting along rows and columns
    .whoever = whoever { $a-acts } { $sits } { $steps } away from { $b }, counting along rows and columns
opposite =
    .simple = { $a } { $sits } opposite { $b }
    .simple-across = { $a } { $sits } directly across from { $b }
    .each-other = { $a-short } and { $b } { $sit } opposite each other

## A role, such as the culprit, is `$b`. These are for a person who is named.

role =
    .simple = { $a } is { $b }
    .simple-reveal = { $b } is { $a }
not-role =
    .simple = { $a } is not { $b }
    .simple-reveal = { $b } is not { $a }

## What people say. A message that ends in `-self` is about the speaker, who is then none of `$a` to `$d`.
##
##   $said            the claim, with a capital and no period
##   $a-do, $a-do-not `$a-does` and its denial, after "I"
##   $kind, $other    "knight" or "knave": what the first person is said to be, and the second
##   $number          how many there are said to be; `$count` is the same in words

says =
    .simple = { $a } says, "{ $said }."
    .simple-after = "{ $said }," says { $a }.
    .claims = { $a } claims, "{ $said }."
    .insists = "{ $said }," { $a } insists.
same-self =
    .simple = I { $a-do }
differ-self =
    .simple = I { $a-do-not }
kind =
    .simple = { $a } is a { $kind }
both =
    .both = { $a } and { $b } are both { $kind }s
    .plain = both { $a } and { $b } are { $kind }s
both-self =
    .both = { $a } and I are both { $kind }s
    .plain = both { $a } and I are { $kind }s
mixed =
    .and = { $a } is a { $kind } and { $b } is a { $other }
mixed-self =
    .and = I am a { $kind } and { $a } is a { $other }
some =
    .least = at least one of { $a } and { $b } is a { $kind }
    .or = { $a } or { $b } is a { $kind }, or both
some-self =
    .or = I am a { $kind } or { $a } is a { $kind }, or both
alike =
    .simple = { $a } and { $b } are the same kind
    .both = { $a } and { $b } are both knights or both knaves
alike-self =
    .simple = { $a } and I are the same kind
    .both = { $a } and I are both knights or both knaves
unlike =
    .simple = { $a } and { $b } are different kinds
    .one = exactly one of { $a } and { $b } is a knight
unlike-self =
    .simple = { $a } and I are different kinds
if =
    .then = if { $a } is a { $kind }, then { $b } is a { $other }
if-self =
    .then = if I am a { $kind }, then { $a } is a { $other }
exactly =
    .simple = exactly { $count } of us { $number ->
        [1] is a { $kind }
       *[other] are { $kind }s
    }
at-least =
    .simple = at least { $count } of us { $number ->
        [1] is a { $kind }
       *[other] are { $kind }s
    }

## Stories, which are whole sentences. `$things` is a list: "boat, home port, and berth".

task =
    .simple = Find each { $person }'s { $things }.
    .use = Use the clues to work out each { $person }'s { $things }.
    .can-you = Can you figure out each { $person }'s { $things }?
    .from = From the clues, determine each { $person }'s { $things }.
    .match = Match each { $person } with the right { $things }.
list-of-two = { $first } and { $last }
list-of-more = { $first }, and { $last }
sequel = { $title } (Part { $number })
untitled = Logic Puzzle { $number }
untold = Use the clues to find out all about these { $count } { $people }.

liars-category = kind
liars-knight = Knight
liars-knave = Knave
liars-rule =
    .simple = Each one is a knight or a knave. Knights always tell the truth. Knaves always lie.
    .either = Each of them is either a knight, who always tells the truth, or a knave, who always lies.
    .everyone = Everyone there is a knight or a knave: knights always tell the truth, and knaves always lie.
liars-task =
    .simple = Find out who is which.
    .can-you = Can you tell the knights from the knaves?
    .use = Use their words to work out who is which.
liars-task-with-things =
    .simple = Find out who is which. Then find each { $person }'s { $things }.
    .use = Work out who is which, and find each { $person }'s { $things }.
liars-question = Which of them are knights?

mystery-role = culprit
mystery-untold = One of these { $count } { $people } is the culprit.
mystery-rule =
    .simple = The culprit lies. Everyone else tells the truth.
    .only = The culprit always lies, and everyone else tells the truth.
    .innocent = The innocent always tell the truth, but the culprit always lies.
mystery-facts = Any clue that is not in quotation marks is a proven fact.
mystery-task =
    .simple = Find each { $person }'s { $things }. Then name the culprit.
    .use = Work out each { $person }'s { $things }, and name the culprit.
    .can-you = Can you find the culprit, along with each { $person }'s { $things }?
mystery-question = Who is the culprit?

guess-things = beans
guess-where = in a jar
guess-title = How Many { $things-in-capitals }?
guess-story =
    .simple = { $count } { $people } try to guess how many { $things } are { $where }.
    .contest = { $count } { $people } enter a contest to guess the number of { $things } { $where }.
    .prize = There is a prize for guessing how many { $things } are { $where }, and { $count } { $people } take a turn.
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
