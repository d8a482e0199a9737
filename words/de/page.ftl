### The words of a page to play in German. They were written by a language model, and no native speaker has checked them.
### `puzzle phrases fr` prints the same messages in English, with notes on their variables.

## Headings and labels

page-clues = Hinweise
page-question = Frage
page-questions = Fragen
page-board = Spielfeld
page-by = von { $author }
page-from = aus { $source }
page-grade =
    { $grade ->
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [expert] Sehr schwer
       *[extreme] Extrem
    }
page-strike-clue = Diesen Hinweis durchstreichen
page-answer-yes = ja
page-answer-no = nein
page-no-one = niemand
page-what-is-the-number = Wie lautet die Zahl?
page-how-to-mark = Tippe ein Feld einmal an für Nein und zweimal für Ja.
page-how-to-use-keys = Mit der Tastatur: Wähle ein Feld mit den Pfeiltasten, und drücke Y (ja), N (nein) oder Entf.
page-needs-script = Zum Markieren wird JavaScript gebraucht. Die Seite lässt sich auch so ausdrucken.

## Seats and rooms

page-left = Links
page-right = Rechts
page-neighbours = links: { $left } · rechts: { $right }
page-facing-inwards = Alle schauen zum Tisch.

## Buttons

page-undo = Zurück
page-redo = Vor
page-any-mistakes = Fehler?
page-hint = Tipp
page-more = Mehr
page-carry = Markierungen in andere Blöcke übertragen
page-print = Drucken
page-start-again = Neu anfangen
page-check = Prüfen
page-show-me = Zeig es mir
page-mark-for-me = Für mich markieren
page-earlier-hint = Vorheriger Tipp
page-later-hint = Nächster Tipp
page-close = Schließen
page-cancel = Abbrechen

## Dialogs

page-start-again-question = Neu anfangen?
page-start-again-warning = Deine Markierungen und Antworten werden gelöscht, und kein Hinweis bleibt durchgestrichen.
page-clear-everything = Alles löschen
page-keep-playing = Weiterspielen
page-print-question = Was möchtest du drucken?
page-print-blank = Ein leeres Blatt
page-print-marked = Mit meinen Markierungen

## What a cell is called

page-cell = { $who } und { $item }
page-cell-open = { $cell }: offen
page-cell-yes = { $cell }: ja
page-cell-no = { $cell }: nein
page-cell-ruled-out = { $cell }: ausgeschlossen
page-cell-follows = { $cell }: ja, wegen deiner anderen Markierungen
page-cell-is-wrong = Diese Markierung ist falsch.
page-cell-to-tick = Laut Tipp gehört hier ein Ja hin.
page-cell-to-cross = Laut Tipp gehört hier ein Nein hin.
page-cell-is-reason = Der Tipp stützt sich auf diese Markierung.

## Hints

page-key-yes = Ja setzen
page-key-no = Nein setzen
page-key-reason = Grund
page-hint-done = Du hast alles aus diesem Tipp markiert.
page-hint-unfinished =
    { $count ->
        [one] Der nächste Tipp baut auf diesem auf, und hier fehlt noch ein Feld.
       *[other] Der nächste Tipp baut auf diesem auf, und hier fehlen noch { $count } Felder.
    }
page-hint-last-open = Alles andere ist hier für „{ $subject }“ gestrichen. Übrig bleibt: { $others }.
page-hint-carry-yes = „{ $first }“ gehört zu „{ $second }“, und „{ $second }“ gehört zu „{ $third }“. Also gehört „{ $first }“ zu „{ $third }“.
page-hint-carry-no = „{ $first }“ gehört zu „{ $second }“, aber „{ $second }“ gehört nicht zu „{ $third }“. Also gehört „{ $first }“ nicht zu „{ $third }“.
page-hint-seating = Die Tipps gehen von „{ $item }“ aus. So, wie du den Tisch gedreht hast, gehört dazu: { $who }.
page-hint-cells-only = Die umrandeten Felder folgen aus deinen Markierungen.
page-hint-cells-and-clues =
    { $count ->
        [one] Die umrandeten Felder folgen aus Hinweis { $clues }.
       *[other] Die umrandeten Felder folgen aus den Hinweisen { $clues }.
    }
page-hint-clues-only =
    { $count ->
        [one] Sieh dir Hinweis { $clues } an.
       *[other] Sieh dir die Hinweise { $clues } an.
    }
page-no-more-hints = Es gibt keine weiteren Tipps.

## Mistakes

page-no-mistakes = Bisher ist alles richtig.
page-mend-first = Ein Tipp hilft erst, wenn das Spielfeld stimmt.
page-marks-wrong =
    { $count ->
        [one] Eine Markierung ist falsch: { $cells }.
       *[other] { $count } Markierungen sind falsch: { $cells }.
    }
page-marked-yes = { $cell } (als Ja markiert)
page-marked-no = { $cell } (als Nein markiert)
page-answer-wrong = Deine Antwort auf „{ $question }“ stimmt nicht.

## Replies to an answer

page-reply-right = Ja, das stimmt.
page-reply-wrong = Noch nicht ganz. Sieh dir das Spielfeld und die Hinweise noch einmal an.
page-reply-empty = Gib zuerst eine Antwort.
page-reply-no-number = Bitte gib genau eine Zahl in Ziffern an.
page-reply-unsettled = Die Hinweise entscheiden diese Frage nicht, also gibt es keine eindeutige Antwort.

## How the game stands

page-solved = Du hast es gelöst. Gut gemacht!
page-ticks-left =
    { $count ->
        [one] Fast geschafft! In einer Reihe ist nur noch ein Feld offen. Setze dort ein Ja.
       *[other] Fast geschafft! In die offenen Felder passt nur noch ein Ja. Markiere die letzten { $count }.
    }
page-full-but-wrong = Das Spielfeld ist voll, aber nicht alles stimmt. „Fehler?“ zeigt dir, wo.
page-answered-but-wrong = Deine Antworten stimmen, aber nicht alle Markierungen. „Fehler?“ zeigt dir, welche.
page-board-right = Das Spielfeld stimmt.
page-board-settled = Du hast jedes Ja gefunden, das aus den Hinweisen folgt.
page-answer-left = Noch zu beantworten: { $question }
page-storage-failed = Dieser Browser speichert deinen Spielstand nicht. Er geht verloren, wenn du die Seite schließt oder neu lädst.
