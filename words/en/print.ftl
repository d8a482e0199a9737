### What a PDF says for itself, in American English. The format is Fluent: https://projectfluent.org
###
### It takes the credits, the grades, "Look at clue" and the answers yes and no from the `page-` messages.
### `$count` is always a number, for choosing a plural. A blank line in a message starts a new paragraph.

## A puzzle's page

print-numbered-title = { $number }. { $title }
# The marker of a clue, a hint or a step.
print-list-number = { $number }.
# `$fact` is a clause, such as "Ann sits in seat 1".
print-given-seat = To start you off, { $fact }.
print-guesser = Name
print-guess = Guess
print-working = Your working
print-the-number = The number:
print-pupil-name = Name
print-date = Date
print-notes = Notes
# `$pages` is a list of page numbers.
print-where-hints =
    { $count ->
        [one] Hint: page { $pages }
       *[other] Hints: pages { $pages }
    }
print-where-answer = Answer: page { $page }

## Lists. `$first` is all but the last part, with commas between.

print-list-and = { $first } and { $last }
print-list-or = { $first } or { $last }

## What a screen reader says in place of a picture

print-picture-grid = A grid to mark. Its rows are { $rows }. Its columns are { $columns }.
print-picture-table =
    { $count ->
        [one] A round table with one seat.
       *[other] A round table with { $count } seats, numbered counterclockwise.
    }
print-picture-plan =
    { $count ->
        [one] A plan of one place.
       *[other] A plan of { $count } numbered places.
    }

## The front of a book

print-untitled = Logic Puzzles
print-subtitle =
    { $count ->
        [one] One puzzle to solve by reasoning alone
       *[other] { $count } puzzles to solve by reasoning alone
    }
print-copyright = Copyright © { $author }
print-rights = All rights reserved.
print-contents = Contents
print-introduction = Introduction

## How to play

print-how-to-play = How to Play
print-how-to-play-text =
    Each puzzle has a short story and some clues. Your task is to work out what goes with what. Unless the puzzle says otherwise, each item belongs to exactly one person. You never need to guess.

    Keep track in the grid. Put a cross where two things cannot go together, and a dot where they must. Write what you find in the table, and read the clues again: each new mark can make an old clue say more.

    Where people have numbered places, each list has a small grid of its own, with a column for each place. Two things belong to one person if their dots have the same number. “Directly to the left” means the very next place, but “somewhere to the left” may be farther away.
print-example = A Worked Example
print-example-story = Ada, Ben, and Cleo each have a different pet and a different drink. Who has which?
print-example-names = Name
print-example-name-1 = Ada
print-example-name-2 = Ben
print-example-name-3 = Cleo
print-example-pets = Pet
print-example-pet-1 = Cat
print-example-pet-2 = Dog
print-example-pet-3 = Fish
print-example-drinks = Drink
print-example-drink-1 = Juice
print-example-drink-2 = Milk
print-example-drink-3 = Tea
print-example-clue-1 = Ben has the dog.
print-example-clue-2 = The child with the cat drinks milk.
print-example-clue-3 = Ada drinks neither milk nor tea.
print-example-start =
    Clue 1 puts a dot where Ben meets Dog. Ben has no other pet, and no one else has the dog, so cross out the rest of that row and column in the block. Clue 2 does the same for Cat and Milk. Clue 3 gives Ada two crosses, which leave her only the juice. That is the first grid.
print-example-finish =
    Now put the marks together. The cat goes with milk, and Ada does not drink milk, so her pet is the fish. That leaves the cat, and so the milk, for Cleo. Ben must drink tea. The second grid is complete, and the table gives the answer.

## Chapters

print-chapter-ungraded = More Puzzles
print-chapter-range =
    { $count ->
        [one] Puzzle { $first }
       *[other] Puzzles { $first } to { $last }
    }
print-about-easy = Take the clues one at a time, and fill in what is left.
print-about-medium = Read each clue again as the possibilities narrow.
print-about-hard = Look for patterns, and for clues that work together.
print-about-expert = Suppose that something is true, and see whether it leads to a contradiction.
print-about-extreme = One supposition may not be enough. Keep an eraser handy.

## Hints

print-hints = Hints
print-hints-text = The hints come in rounds, each on pages of its own, and each round gives away more. Look up your puzzle by its number.
print-hints-first = First Hints: Where to Start
print-hints-second = Second Hints: A Step Forward
print-hints-third = Third Hints: Nearly There
print-hint-yes = { $who } and { $item } go together.
print-hint-no = { $who } and { $item } do not go together.
# A numbered place, such as "seat 3".
print-hint-place = { $noun } { $number }
# An item whose label is not enough by itself, such as "9 (age)".
print-hint-item = { $label } ({ $noun })
# `$numbers` is a list with "or".
print-hint-candidates = The number is { $numbers }.
print-hint-range = The number is from { $least } to { $most }.
print-hint-not = The number is not { $number }.

## Answers

print-answers = Answers
print-explanations = Explanations
print-no-solution = This puzzle has no solution.
print-several-solutions = More than one arrangement fits the clues. This is one of them.
print-question-and-answer = { $question } { $answer }
