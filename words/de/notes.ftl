### Notes and stories in German. They were written by a language model, and no native speaker has checked them.
### `puzzle phrases fr` prints the same messages in English, with notes on their variables.

## Words for a puzzle whose `[wording]` does not give them

default-person = Person
default-people = Personen
default-position =
    { $layout ->
        [floors] Etage
       *[row] Platz
    }
default-at =
    { $layout ->
        [floors] in
       *[row] auf
    }
default-at-any = in
default-verb = ist
numbered-place = { $place } { $number }
sentence = { $clause }.
list-of-two = { $first } und { $last }
list-of-more = { $first } und { $last }
number-word =
    { $number ->
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
        [11] elf
        [12] zwölf
       *[other] { $number }
    }

## Notes for the player

note-numbers = 1 bis { $last }
note-row = Es gibt { $count } Plätze in einer Reihe, von links nach rechts: { $names }.
note-sequence = Die Reihenfolge ist: { $names }.
note-floors = Es gibt { $count } Etagen, von unten nach oben: { $names }.
note-circle = Es gibt { $count } Plätze im Kreis. Links und rechts gelten vom jeweiligen Platz aus, und nur die Reihenfolge im Kreis zählt.
note-numbered-circle = Es gibt { $count } Plätze im Kreis: { $names }. Links und rechts gelten vom jeweiligen Platz aus, und der nächste Platz ist immer der rechte.
note-grid =
    Es gibt { $count } Plätze in { $rows ->
        [one] einer Reihe
       *[other] { $rows } Reihen
    } zu je { $columns }, Reihe für Reihe von links oben: { $names }. „Benachbart“ heißt direkt daneben, darüber oder darunter, aber nie schräg.
note-counted = Jeder Hinweis, der Schätzungen zählt, meint andere Schätzungen.
note-role = Genau eine Person ist { $category }.
note-at-most-once = Bei „{ $category }“ kommt nichts doppelt vor, und manches bleibt vielleicht übrig.
note-any-times = Bei „{ $category }“ kann alles mehrfach vorkommen oder auch gar nicht.
note-at-least-once = Bei „{ $category }“ kommt alles mindestens einmal vor, manches vielleicht mehrfach.
note-exact-times = So oft kommt bei „{ $category }“ jede Möglichkeit vor: { $items }.
note-values = So viel zählt bei „{ $category }“ jede Möglichkeit: { $items }.
note-item = { $item } ({ $number })

## Stories

task =
    .simple = Finde heraus, was zu wem gehört: { $things }.
    .use = Ordne mit den Hinweisen alles richtig zu: { $things }.
sequel = { $title } (Teil { $number })
untitled = Logikrätsel { $number }
untold = Es geht um { $count } { $people }. Finde mit den Hinweisen alles heraus.
liars-category = Sorte
liars-knight = Wahrheit
liars-knave = Lüge
liars-rule = Es gibt zwei Sorten: Die einen sagen immer die Wahrheit, und die anderen lügen immer.
liars-task = Finde heraus, wer die Wahrheit sagt und wer lügt.
liars-task-with-things = Finde heraus, wer lügt und was zu wem gehört: { $things }.
liars-question = Wer sagt die Wahrheit?
mystery-role = schuldig
mystery-untold = Es geht um { $count } { $people }, und genau eine Person ist schuldig.
mystery-rule = Wer schuldig ist, lügt. Alle anderen sagen die Wahrheit.
mystery-facts = Was keine wörtliche Rede ist, steht sicher fest.
mystery-task = Finde heraus, was zu wem gehört: { $things }. Sag dann, wer schuldig ist.
mystery-question = Wer ist schuldig?
guess-things = Bohnen
guess-where = in einem Glas
guess-title = Wie viele { $things }?
guess-story = { $count } { $people } schätzen, wie viele { $things } { $where } sind.
guess-made = { $name } sagt { $guess }
guess-task = Finde mit den Hinweisen die richtige Zahl heraus.
guess-question = Wie viele { $things } sind es?

## The prompt of a data set

prompt-one-each = Jeder Eintrag einer Liste gehört zu genau einer Person.
prompt-one-each-in = In diesen Listen gehört jeder Eintrag zu genau einer Person: { $things }.
prompt-guess = { $name } sagt { $guess }
prompt-grid = Löse die ganze Tabelle. Beende deine Antwort mit einem JSON-Objekt in dieser Form, und schreibe die Einträge so wie oben:
prompt-order-places = Jede Liste hat { $count } Einträge, einen pro { $place }, der Reihe nach von { $first } bis { $last }.
prompt-order-circle = Jede Liste hat { $count } Einträge, einen pro { $place }. Beginne mit { $first }, und geh dann jeweils zur Person rechts daneben.
prompt-order-names = Jede Liste hat { $count } Einträge, einen pro { $person }, in dieser Reihenfolge: { $names }.
prompt-role = Trage bei „{ $role }“ für genau eine Person "yes" ein und für alle anderen "no".
