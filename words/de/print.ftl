### The words of a PDF in German. They were written by a language model, and no native speaker has checked them.
### `puzzle phrases fr` prints the same messages in English, with notes on their variables.

## A puzzle's page

print-numbered-title = { $number }. { $title }
print-list-number = { $number }.
print-given-seat = Zum Einstieg: { $fact }.
print-guesser = Name
print-guess = Schätzung
print-working = Deine Rechnung
print-the-number = Die Zahl:
print-pupil-name = Name
print-date = Datum
print-notes = Notizen
print-where-hints =
    { $count ->
        [one] Tipp: Seite { $pages }
       *[other] Tipps: Seiten { $pages }
    }
print-where-answer = Lösung: Seite { $page }

## Lists

print-list-and = { $first } und { $last }
print-list-or = { $first } oder { $last }

## What a screen reader says in place of a picture

print-picture-grid = Ein Gitter zum Markieren. Die Zeilen sind { $rows }. Die Spalten sind { $columns }.
print-picture-table =
    { $count ->
        [one] Ein runder Tisch mit einem Platz.
       *[other] Ein runder Tisch mit { $count } Plätzen, gegen den Uhrzeigersinn nummeriert.
    }
print-picture-plan =
    { $count ->
        [one] Ein Plan mit einem Platz.
       *[other] Ein Plan mit { $count } nummerierten Plätzen.
    }

## The front of a book

print-untitled = Logikrätsel
print-subtitle =
    { $count ->
        [one] Ein Rätsel zum Knobeln
       *[other] { $count } Rätsel zum Knobeln
    }
print-copyright = © { $author }
print-rights = Alle Rechte vorbehalten.
print-contents = Inhalt
print-introduction = Einleitung

## How to play

print-how-to-play = So geht es
print-how-to-play-text =
    Jedes Rätsel hat eine kurze Geschichte und einige Hinweise. Finde heraus, was zusammengehört. Wenn nichts anderes dasteht, gehört jeder Eintrag zu genau einer Person. Raten musst du nie.

    Halte alles im Gitter fest. Setze ein Kreuz, wo zwei Dinge nicht zusammengehören können, und einen Punkt, wo sie es müssen. Trage deine Ergebnisse in die Tabelle ein, und lies die Hinweise immer wieder: Mit jeder neuen Markierung kann ein alter Hinweis mehr verraten.

    Wenn die Personen nummerierte Plätze haben, hat jede Liste ein eigenes Gitter mit einer Spalte für jeden Platz. Zwei Dinge gehören zur selben Person, wenn ihre Punkte dieselbe Nummer haben. „Direkt links“ ist der Platz gleich daneben, „weiter links“ kann auch weiter entfernt sein.
print-example = Ein Beispiel
print-example-story = Ada, Ben und Cleo haben verschiedene Haustiere und verschiedene Getränke. Was gehört zu wem?
print-example-names = Name
print-example-name-1 = Ada
print-example-name-2 = Ben
print-example-name-3 = Cleo
print-example-pets = Haustier
print-example-pet-1 = Katze
print-example-pet-2 = Hund
print-example-pet-3 = Fisch
print-example-drinks = Getränk
print-example-drink-1 = Saft
print-example-drink-2 = Milch
print-example-drink-3 = Tee
print-example-clue-1 = Ben hat den Hund.
print-example-clue-2 = Das Kind mit der Katze trinkt Milch.
print-example-clue-3 = Ada trinkt weder Milch noch Tee.
print-example-start = Hinweis 1 ergibt einen Punkt, wo sich Ben und Hund treffen. Ben hat kein anderes Tier, und niemand sonst hat den Hund. Streiche also in diesem Block den Rest der Zeile und der Spalte. Hinweis 2 ergibt dasselbe für Katze und Milch. Durch Hinweis 3 bekommt Ada zwei Kreuze, und ihr bleibt nur der Saft. Das zeigt das erste Gitter.
print-example-finish = Verbinde nun die Markierungen. Die Katze gehört zur Milch, und Ada trinkt keine Milch. Also hat sie den Fisch. Für Cleo bleibt die Katze und damit die Milch. Ben muss Tee trinken. Das zweite Gitter ist vollständig, und die Tabelle zeigt die Lösung.

## Chapters

print-chapter-ungraded = Weitere Rätsel
print-chapter-range =
    { $count ->
        [one] Rätsel { $first }
       *[other] Rätsel { $first } bis { $last }
    }
print-about-easy = Nimm dir einen Hinweis nach dem anderen vor, und ergänze, was übrig bleibt.
print-about-medium = Lies jeden Hinweis noch einmal, wenn weniger Möglichkeiten bleiben.
print-about-hard = Achte auf Muster und auf Hinweise, die zusammenwirken.
print-about-expert = Nimm etwas an, und prüfe, ob es zu einem Widerspruch führt.
print-about-extreme = Eine Annahme reicht vielleicht nicht. Halte einen Radiergummi bereit.

## Hints

print-hints = Tipps
print-hints-text = Die Tipps kommen in Runden, jede auf eigenen Seiten, und jede Runde verrät mehr. Suche dein Rätsel nach seiner Nummer.
print-hints-first = Erste Tipps: der Anfang
print-hints-second = Zweite Tipps: ein Schritt weiter
print-hints-third = Dritte Tipps: fast am Ziel
print-hint-yes = „{ $who }“ gehört zu „{ $item }“.
print-hint-no = „{ $who }“ gehört nicht zu „{ $item }“.
print-hint-place = { $noun } { $number }
print-hint-item = { $label } ({ $noun })
print-hint-candidates = Die Zahl ist { $numbers }.
print-hint-range = Die Zahl ist mindestens { $least } und höchstens { $most }.
print-hint-not = Die Zahl ist nicht { $number }.

## Answers

print-answers = Lösungen
print-explanations = Erklärungen (auf Englisch)
print-no-solution = Dieses Rätsel hat keine Lösung.
print-several-solutions = Mehrere Lösungen passen zu den Hinweisen. Dies ist eine davon.
print-question-and-answer = { $question } { $answer }
