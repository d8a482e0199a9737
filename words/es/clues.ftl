### Clues and questions in Spanish. They were written by a language model, and no native speaker has checked them.
### `puzzle phrases fr` prints the same messages in English, with notes on their variables.

## Categories with no phrases in `[wording]`

default-who =
    .does = quien { $does }
    .plain = quien tiene como { $category } «{ $item }»
default-does = tiene como { $category } «{ $item }»
default-does-not = no tiene como { $category } «{ $item }»
default-not = no { $does }
default-does-sit = { $sits } { $at } { $seat }
role-who = quien es { $role }
role-does = es { $role }
role-does-not = no es { $role }
default-exceeds =
    { $way ->
        [later] tiene en «{ $category }» un momento posterior al que tiene
        [earlier] tiene en «{ $category }» un momento anterior al que tiene
        [more] tiene en «{ $category }» un valor más alto que
       *[less] tiene en «{ $category }» un valor más bajo que
    }
default-exceeds-by =
    { $way ->
        [later] va en «{ $category }» { $amount } más tarde que
        [earlier] va en «{ $category }» { $amount } antes que
        [more] tiene en «{ $category }» { $amount } más que
       *[less] tiene en «{ $category }» { $amount } menos que
    }
amount-of-steps =
    { $count ->
        [one] { $count } puesto
       *[other] { $count } puestos
    }
amount-of-time =
    { $count } { $count ->
        [one] { $unit ->
            [second] segundo
            [minute] minuto
            [hour] hora
            [day] día
            [week] semana
            [month] mes
           *[year] año
        }
       *[other] { $unit ->
            [second] segundos
            [minute] minutos
            [hour] horas
            [day] días
            [week] semanas
            [month] meses
           *[year] años
        }
    }
contractions =
    de el = del
    a el = al
    y I* = e I*
    y Í* = e Í*
    o O* = u O*
    o Ó* = u Ó*

## Clues

same =
    .simple = { $a } { $b-does }
    .simple-identity = { $a } es { $b }
    .reveal = { $b } es { $a-name }
differ =
    .simple = { $a } { $b-not }
    .simple-identity = { $a } no es { $b }
    .reveal = { $b } no es { $a-name }
has = { $a } { $b-does }
lacks = { $a } { $b-not }
either =
    .deeds = { $a } o bien { $b-does } o bien { $c-does }, pero no las dos cosas
    .identity = { $a } es o bien { $b } o bien { $c }, pero no las dos cosas
either-of-a-kind =
    .deeds = { $a } { $b-does } o { $c-does }
    .identity = { $a } es { $b } o { $c }
neither =
    .deeds = { $a } ni { $b-does } ni { $c-does }
    .identity = { $a } no es ni { $b } ni { $c }
neither-of-a-kind =
    .deeds = { $a } ni { $b-does } ni { $c-does }
    .identity = { $a } no es ni { $b } ni { $c }
pairing =
    .as-for = en cuanto a { $a } y { $b }, una de estas dos personas { $c-does } y la otra { $d-does }
    .identity = { $a } y { $b } son, en algún orden, { $c } y { $d }
distinct =
    .three = { $a }, { $b } y { $c } son tres personas distintas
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
        [sequence] al principio o al final
       *[row] en uno de los dos extremos
    }
end-floors = { $a } { $sits } arriba del todo o abajo del todo
beside =
    { $a } { $sits } justo { $side ->
        [earlier] antes que
        [later] después que
        [left] a la izquierda de
       *[right] a la derecha de
    } { $b }
stacked =
    { $a } { $sits } justo { $side ->
        [above] encima de
       *[below] debajo de
    } { $b }
steps-beside =
    { $a } { $sits } { $line ->
        [grid] en la misma fila,{ " " }
       *[other] { "" }
    }exactamente { $count } puestos { $side ->
        [earlier] antes que
        [later] después que
        [left] a la izquierda de
       *[right] a la derecha de
    } { $b }
steps-stacked =
    { $a } { $sits } { $line ->
        [grid] en la misma columna,{ " " }
       *[other] { "" }
    }exactamente { $count } niveles { $side ->
        [above] más arriba que
       *[below] más abajo que
    } { $b }
next-to =
    { $a } { $sits } { $line ->
        [sequence] justo antes o justo después que
       *[row] al lado de
    } { $b }
next-to-grid = { $a } { $sits } junto a { $b }
next-to-floors = { $a } { $sits } justo encima o justo debajo de { $b }
not-next-to =
    { $a } no { $sits } { $line ->
        [sequence] ni justo antes ni justo después que
       *[row] al lado de
    } { $b }
not-next-to-grid = { $a } no { $sits } junto a { $b }
not-next-to-floors = { $a } no { $sits } ni justo encima ni justo debajo de { $b }
before-row =
    { $a } { $sits } { $side ->
        [earlier] en algún momento antes que
        [later] en algún momento después que
        [left] en algún lugar a la izquierda de
       *[right] en algún lugar a la derecha de
    } { $b }
before-floors =
    { $a } { $sits } { $side ->
        [above] más arriba que
       *[below] más abajo que
    } { $b }
between = { $a } { $sits } en algún punto entre { $b } y { $c }, en un orden o en el otro
distance-row = { $a } { $sits } a exactamente { $count } puestos de { $b }
distance-floors = { $a } { $sits } a exactamente { $count } pisos de { $b }
distance-circle = { $a } { $sits } a exactamente { $count } puestos de { $b }, por el camino más corto
distance-grid = { $a } { $sits } a exactamente { $count } puestos de { $b }, contando por filas y columnas
opposite = { $a } { $sits } justo enfrente de { $b }

## Clues that are made of others

untrue = esto es falso: { $parts }
all-true = todo esto es cierto: { $parts }
some-true = al menos una de estas cosas es cierta: { $parts }
one-true = exactamente una de estas cosas es cierta: { $parts }
both-or-neither-true = estas dos cosas son ambas ciertas o ambas falsas: { $parts }
if-then = si { $first }, entonces { $second }

## What people say

says =
    .simple = { $a } dice: «{ $said }».
    .claims = { $a } asegura: «{ $said }».
same-self = yo soy { $a }
differ-self = yo no soy { $a }
kind =
    { $a } { $kind ->
        [knight] dice la verdad
       *[knave] miente
    }
both =
    { $a } y { $b } { $kind ->
        [knight] dicen la verdad
       *[knave] mienten
    }
both-self =
    { $a } y yo { $kind ->
        [knight] decimos la verdad
       *[knave] mentimos
    }
mixed =
    { $kind ->
        [knight] { $a } dice la verdad y { $b } miente
       *[knave] { $a } miente y { $b } dice la verdad
    }
mixed-self =
    { $kind ->
        [knight] yo digo la verdad y { $a } miente
       *[knave] yo miento y { $a } dice la verdad
    }
some =
    entre { $a } y { $b }, al menos una persona { $kind ->
        [knight] dice la verdad
       *[knave] miente
    }
some-self =
    entre { $a } y yo, al menos una persona { $kind ->
        [knight] dice la verdad
       *[knave] miente
    }
alike = { $a } y { $b } son del mismo tipo
alike-self = { $a } y yo somos del mismo tipo
unlike = { $a } y { $b } son de tipos distintos
unlike-self = { $a } y yo somos de tipos distintos
if =
    si { $a } { $kind ->
        [knight] dice la verdad
       *[knave] miente
    }, entonces { $b } { $other ->
        [knight] dice la verdad
       *[knave] miente
    }
if-self =
    si yo { $kind ->
        [knight] digo la verdad
       *[knave] miento
    }, entonces { $a } { $other ->
        [knight] dice la verdad
       *[knave] miente
    }
exactly =
    aquí, exactamente { $number ->
        [one] una persona { $kind ->
            [knight] dice la verdad
           *[knave] miente
        }
       *[other] { $count } personas { $kind ->
            [knight] dicen la verdad
           *[knave] mienten
        }
    }
at-least =
    aquí, al menos { $number ->
        [one] una persona { $kind ->
            [knight] dice la verdad
           *[knave] miente
        }
       *[other] { $count } personas { $kind ->
            [knight] dicen la verdad
           *[knave] mienten
        }
    }

## Guesses

guessed = la respuesta de { $a } { $miss }
counted =
    { $number ->
        [one] una respuesta { $miss }
       *[other] hay { $count } respuestas, cada una de las cuales { $miss }
    }
miss =
    { $way ->
        [exact] es exacta
        [high] se pasa
        [low] se queda corta
       *[off] no es exacta
    }
miss-by =
    { $way ->
        [high] se pasa
        [low] se queda corta
       *[off] falla
    } por { $amount }

## Questions

ask-who =
    .does = ¿quién { $a-does }?
    .identity = ¿quién es { $a }?
ask-what = ¿qué tiene { $a } como { $category }?
ask-who-at = ¿quién { $sits } { $at } { $seat }?
ask-where = ¿qué número de { $place } tiene { $a }?
ask-who-left = ¿quién { $sits } justo a la izquierda de { $a }?
