### Clues and questions in German. They were written by a language model, and no native speaker has checked them.
### `puzzle phrases fr` prints the same messages in English, with notes on their variables.

## Categories with no phrases in `[wording]`

default-who = die Person mit { $category } „{ $item }“
default-who-dative = der Person mit { $category } „{ $item }“
default-does = hat als { $category } „{ $item }“
default-does-not = hat als { $category } nicht „{ $item }“
default-does-sit = { $sits } { $at } { $seat }
role-who = wer { $role } ist,
role-does = ist { $role }
role-does-not = ist nicht { $role }
default-exceeds =
    { $way ->
        [later] ist bei „{ $category }“ später dran als
        [earlier] ist bei „{ $category }“ früher dran als
        [more] hat bei „{ $category }“ einen höheren Wert als
       *[less] hat bei „{ $category }“ einen niedrigeren Wert als
    }
default-exceeds-by =
    { $way ->
        [later] ist bei „{ $category }“ { $amount } später dran als
        [earlier] ist bei „{ $category }“ { $amount } früher dran als
        [more] hat bei „{ $category }“ { $amount } mehr als
       *[less] hat bei „{ $category }“ { $amount } weniger als
    }
amount-of-steps =
    { $count ->
        [one] { $count } Platz
       *[other] { $count } Plätze
    }
amount-of-time =
    { $count } { $count ->
        [one] { $unit ->
            [second] Sekunde
            [minute] Minute
            [hour] Stunde
            [day] Tag
            [week] Woche
            [month] Monat
           *[year] Jahr
        }
       *[other] { $unit ->
            [second] Sekunden
            [minute] Minuten
            [hour] Stunden
            [day] Tage
            [week] Wochen
            [month] Monate
           *[year] Jahre
        }
    }

## Clues

same =
    .simple = { $a } { $b-does }
    .simple-identity = { $a } ist { $b }
    .reveal = { $b } heißt { $a-name }
differ =
    .simple = { $a } { $b-not }
    .simple-identity = { $a } ist nicht { $b }
    .reveal = { $b } heißt nicht { $a-name }
has = { $a } { $b-does }
lacks = { $a } { $b-not }
either =
    .identity = { $a } ist entweder { $b } oder { $c }, aber nicht beides
either-of-a-kind =
    .identity = { $a } ist entweder { $b } oder { $c }
    .subjects = entweder { $b-name } oder { $c-name } { $a-does }
neither =
    .identity = { $a } ist weder { $b } noch { $c }
neither-of-a-kind =
    .identity = { $a } ist weder { $b } noch { $c }
    .subjects = weder { $b-name } noch { $c-name } { $a-does }
pairing =
    .between = von { $a-dative } und { $b-dative } ist eine Person { $c } und die andere { $d }
    .identity = { $a } und { $b } sind, in dieser oder der umgekehrten Reihenfolge, { $c } und { $d }
distinct =
    .three = { $a }, { $b } und { $c } sind drei verschiedene { $people }
compare = { $a } { $exceeds } { $b }
difference = { $a } { $exceeds } { $b }
role = { $a } { $b-does }
not-role = { $a } { $b-not }

## Positions

at =
    .simple = { $a } { $sits } { $at } { $seat }
    .fronted = { $at } { $seat } { $sits } { $a }
at-row =
    .simple = { $a } { $sits } { $at } { $seat }
    .fronted = { $at } { $seat } { $sits } { $a }
at-floors =
    .simple = { $a } { $sits } { $at } { $seat }
    .fronted = { $at } { $seat } { $sits } { $a }
end-row =
    { $a } { $sits } { $line ->
        [sequence] am Anfang oder am Ende
       *[row] ganz links oder ganz rechts
    }
end-floors = { $a } { $sits } ganz oben oder ganz unten
beside =
    .simple = { $a } { $sits } direkt { $side ->
        [earlier] vor
        [later] nach
        [left] links neben
       *[right] rechts neben
    } { $b-dative }
    .simple-last-resort = { $a } { $sits } { $line ->
        [grid] in derselben Reihe{ " " }
       *[other] { "" }
    }genau einen Platz { $side ->
        [earlier] früher
        [later] später
        [left] weiter links
       *[right] weiter rechts
    } als { $b }
stacked =
    .simple = { $a } { $sits } direkt { $side ->
        [above] über
       *[below] unter
    } { $b-dative }
    .simple-last-resort = { $a } { $sits } { $line ->
        [grid] in derselben Spalte{ " " }
       *[other] { "" }
    }genau eine Ebene { $side ->
        [above] weiter oben
       *[below] weiter unten
    } als { $b }
steps-beside =
    { $a } { $sits } { $line ->
        [grid] in derselben Reihe{ " " }
       *[other] { "" }
    }genau { $count } Plätze { $side ->
        [earlier] früher
        [later] später
        [left] weiter links
       *[right] weiter rechts
    } als { $b }
steps-stacked =
    { $a } { $sits } { $line ->
        [grid] in derselben Spalte{ " " }
       *[other] { "" }
    }genau { $count } Ebenen { $side ->
        [above] weiter oben
       *[below] weiter unten
    } als { $b }
next-to =
    .simple = { $a } { $sits } direkt { $line ->
        [sequence] vor oder direkt nach
       *[row] neben
    } { $b-dative }
    .simple-both = { $a } und { $b } sind direkt { $line ->
        [sequence] nacheinander an der Reihe
       *[row] nebeneinander
    }
next-to-grid = { $a } und { $b } sind benachbart
next-to-floors =
    .simple = { $a } { $sits } direkt über oder direkt unter { $b-dative }
    .simple-further = { $a } { $sits } eine Etage höher oder tiefer als { $b }
not-next-to =
    .simple = { $a } { $sits } { $line ->
        [sequence] weder direkt vor noch direkt nach
       *[row] nicht direkt neben
    } { $b-dative }
    .simple-both = { $a } und { $b } sind nicht direkt { $line ->
        [sequence] nacheinander an der Reihe
       *[row] nebeneinander
    }
not-next-to-grid = { $a } und { $b } sind nicht benachbart
not-next-to-floors =
    .simple = { $a } { $sits } weder direkt über noch direkt unter { $b-dative }
    .simple-both = { $a } und { $b } sind nicht auf benachbarten Etagen
before-row =
    .simple = { $a } { $sits } { $side ->
        [earlier] früher
        [later] später
        [left] weiter links
       *[right] weiter rechts
    } als { $b }
    .somewhere = { $a } { $sits } { $side ->
        [earlier] irgendwann vor
        [later] irgendwann nach
        [left] irgendwo links von
       *[right] irgendwo rechts von
    } { $b-dative }
before-floors =
    .simple = { $a } { $sits } { $side ->
        [above] weiter oben
       *[below] weiter unten
    } als { $b }
    .somewhere = { $a } { $sits } irgendwo { $side ->
        [above] über
       *[below] unter
    } { $b-dative }
between =
    .between = { $a } { $sits } irgendwo zwischen { $b-dative } und { $c-dative }, egal in welcher Reihenfolge
    .last-resort = { $a } { $sits } irgendwo zwischen diesen beiden, egal in welcher Reihenfolge: { $b } und { $c }
distance-row =
    .away = { $a } { $sits } genau { $count } Plätze von { $b-dative } entfernt
    .apart = { $a } und { $b } sind genau { $count } Plätze voneinander entfernt
distance-floors = { $a } { $sits } genau { $count } Etagen höher oder tiefer als { $b }
distance-circle = { $a } und { $b } sind auf dem kürzesten Weg genau { $count } Plätze voneinander entfernt
distance-grid = { $a } und { $b } sind genau { $count } Plätze voneinander entfernt, wenn man entlang der Reihen und Spalten zählt
opposite =
    .simple = { $a } { $sits } { $b-dative } genau gegenüber
    .simple-both = { $a } und { $b } sind einander genau gegenüber

## Clues that are made of others

untrue = Folgendes ist falsch: { $parts }
all-true = alle diese Aussagen stimmen: { $parts }
some-true = mindestens eine dieser Aussagen stimmt: { $parts }
one-true = genau eine dieser Aussagen stimmt: { $parts }
both-or-neither-true = diese Aussagen sind beide wahr oder beide falsch: { $parts }
if-then = wenn „{ $first }“ stimmt, dann stimmt auch „{ $second }“

## What people say

says =
    .simple = { $a } sagt: „{ $said }.“
    .claims = { $a } behauptet: „{ $said }.“
same-self = ich bin { $a }
differ-self = ich bin nicht { $a }
kind =
    { $a } { $kind ->
        [knight] sagt die Wahrheit
       *[knave] lügt
    }
both =
    { $a } und { $b } { $kind ->
        [knight] sagen beide die Wahrheit
       *[knave] lügen beide
    }
both-self =
    { $a } und ich { $kind ->
        [knight] sagen beide die Wahrheit
       *[knave] lügen beide
    }
mixed =
    { $kind ->
        [knight] { $a } sagt die Wahrheit und { $b } lügt
       *[knave] { $a } lügt und { $b } sagt die Wahrheit
    }
mixed-self =
    { $kind ->
        [knight] ich sage die Wahrheit und { $a } lügt
       *[knave] ich lüge und { $a } sagt die Wahrheit
    }
some =
    { $a } oder { $b } { $kind ->
        [knight] sagt die Wahrheit
       *[knave] lügt
    }, vielleicht auch beide
some-self =
    { $kind ->
        [knight] { $a } sagt die Wahrheit oder ich sage sie
       *[knave] { $a } lügt oder ich lüge
    }, vielleicht auch beide
alike = { $a } und { $b } sind von derselben Sorte
alike-self = { $a } und ich sind von derselben Sorte
unlike = { $a } und { $b } sind nicht von derselben Sorte
unlike-self = { $a } und ich sind nicht von derselben Sorte
if =
    wenn { $a } { $kind ->
        [knight] die Wahrheit sagt
       *[knave] lügt
    }, dann { $other ->
        [knight] sagt { $b } die Wahrheit
       *[knave] lügt { $b }
    }
if-self =
    wenn ich { $kind ->
        [knight] die Wahrheit sage
       *[knave] lüge
    }, dann { $other ->
        [knight] sagt { $a } die Wahrheit
       *[knave] lügt { $a }
    }
exactly =
    genau { $number ->
        [one] eine Person hier { $kind ->
            [knight] sagt die Wahrheit
           *[knave] lügt
        }
       *[other] { $count } von uns { $kind ->
            [knight] sagen die Wahrheit
           *[knave] lügen
        }
    }
at-least =
    mindestens { $number ->
        [one] eine Person hier { $kind ->
            [knight] sagt die Wahrheit
           *[knave] lügt
        }
       *[other] { $count } von uns { $kind ->
            [knight] sagen die Wahrheit
           *[knave] lügen
        }
    }

## Guesses

guessed = die Schätzung von { $a } { $miss }
counted =
    { $number ->
        [one] eine Schätzung { $miss }
       *[other] es gibt { $count } Schätzungen, und jede davon { $miss }
    }
miss =
    { $way ->
        [exact] stimmt genau
        [high] ist zu hoch
        [low] ist zu niedrig
       *[off] liegt daneben
    }
miss-by =
    { $way ->
        [high] ist um { $amount } zu hoch
        [low] ist um { $amount } zu niedrig
       *[off] liegt um { $amount } daneben
    }

## Questions

ask-who =
    .does = wer { $a-does }?
    .identity = wer ist { $a }?
ask-what = was hat { $a } als { $category }?
ask-who-at = wer { $sits } { $at } { $seat }?
ask-where = welche Nummer hat der Platz, an dem { $a } { $sits }?
ask-who-left =
    .beside = wer { $sits } direkt links neben { $a-dative }?
    .further = wer { $sits } genau einen Platz weiter links als { $a }?
