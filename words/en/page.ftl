### All that a page to play says for itself. Each message is a whole label or sentence.
###
### `$count` is a number, and chooses a plural.

## Headings and labels

page-clues = Clues
page-question = Question
page-questions = Questions
page-board = Board
page-by = by { $author }
page-from = from { $source }
page-grade =
    { $grade ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [expert] Expert
       *[extreme] Extreme
    }
page-strike-clue = Strike out this clue
page-answer-yes = yes
page-answer-no = no
page-no-one = no one
page-what-is-the-number = What is the number?
page-how-to-mark = Click or tap a cell once for no, and twice for yes.
page-how-to-use-keys = With a keyboard, move with the arrows, and then press Y, N or Delete.
page-needs-script = Marking the board needs JavaScript. The page can be printed as it is.

## Seats and rooms

page-left = Left
page-right = Right
page-neighbours = left: { $left } · right: { $right }
page-facing-inwards = Everyone faces the table.

## Buttons

page-undo = Undo
page-redo = Redo
page-any-mistakes = Any mistakes?
page-hint = Hint
page-more = More
page-carry = Carry marks across blocks
page-print = Print
page-start-again = Start again
page-check = Check
page-show-me = Show me
page-mark-for-me = Mark for me
page-earlier-hint = Earlier hint
page-later-hint = Later hint
page-close = Close
page-cancel = Cancel

## Dialogs

page-start-again-question = Start again?
page-start-again-warning = This clears your marks and answers, and the clues that you have struck out.
page-clear-everything = Clear everything
page-keep-playing = Keep playing
page-print-question = What would you like to print?
page-print-blank = A blank sheet
page-print-marked = With my marks

## What a cell is called, for those who cannot see it

page-cell = { $who } and { $item }
page-cell-open = { $cell }: open
page-cell-yes = { $cell }: yes
page-cell-no = { $cell }: no
page-cell-ruled-out = { $cell }: ruled out
page-cell-follows = { $cell }: yes, from your other marks
page-cell-is-wrong = This mark is wrong.
page-cell-to-tick = The hint says to mark this yes.
page-cell-to-cross = The hint says to mark this no.
page-cell-is-reason = The hint rests on this mark.

## Hints

page-key-yes = mark yes
page-key-no = mark no
page-key-reason = reason
page-hint-done = You have made this hint's marks.
page-hint-unfinished =
    { $count ->
        [one] The next hint builds on this one, which still has a cell to mark.
       *[other] The next hint builds on this one, which still has { $count } cells to mark.
    }
page-hint-last-open = Every other choice for { $subject } is crossed out here, so { $subject } goes with { $others }.
page-hint-carry-yes = { $first } goes with { $second }, and { $second } goes with { $third }. So { $first } goes with { $third }.
page-hint-carry-no = { $first } goes with { $second }, but { $second } does not go with { $third }. So { $first } does not go with { $third }.
page-hint-seating = The hints start from { $item }. With the table turned as you have it, { $item } goes in { $who }.
page-hint-cells-only = The outlined cells follow from the marks that you have.
page-hint-cells-and-clues =
    { $count ->
        [one] The outlined cells follow from clue { $clues }.
       *[other] The outlined cells follow from clues { $clues }.
    }
page-hint-clues-only =
    { $count ->
        [one] Look at clue { $clues }.
       *[other] Look at clues { $clues }.
    }
page-no-more-hints = There are no more hints.

## Mistakes

page-no-mistakes = No mistakes so far.
page-mend-first = A hint would not help until the board is right.
page-marks-wrong =
    { $count ->
        [one] One mark is wrong: { $cells }.
       *[other] { $count } marks are wrong: { $cells }.
    }
page-marked-yes = { $cell } (marked yes)
page-marked-no = { $cell } (marked no)
page-answer-wrong = Your answer to “{ $question }” is not right.

## Replies to an answer

page-reply-right = Yes, that is right.
page-reply-wrong = Not quite. Have another look at the board and the clues.
page-reply-empty = Give an answer first.
page-reply-no-number = Please give one number, in figures.
page-reply-unsettled = The clues do not settle this question, so there is no one right answer.

## How the game stands

page-solved = You have solved it. Well done!
page-ticks-left =
    { $count ->
        [one] Nearly there! One line has just one cell open. Tick it to fill the board.
       *[other] Nearly there! The cells that are still open can only be yeses. Tick the last { $count } to fill the board.
    }
page-full-but-wrong = The board is full, but not all of it is right. “Any mistakes?” will show you where.
page-answered-but-wrong = Your answers are right, but not all of your marks are. “Any mistakes?” will show you which.
page-board-right = The board is right.
page-board-settled = You have found every yes that the clues allow.
page-answer-left = Still to answer: { $question }

page-storage-failed = This browser is not saving your progress. It will be lost when you close or reload the page.
