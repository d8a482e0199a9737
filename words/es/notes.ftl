### Notes and stories in Spanish. They were written by a language model, and no native speaker has checked them.
### `puzzle phrases fr` prints the same messages in English, with notes on their variables.

## Words for a puzzle whose `[wording]` does not give them

default-person = persona
default-people = personas
default-position =
    { $layout ->
        [circle] asiento
        [floors] piso
       *[row] puesto
    }
default-at = en el
default-at-any = en
default-verb = está
numbered-place = { $place } { $number }
sentence = { $clause }.
list-of-two = { $first } y { $last }
list-of-more = { $first } y { $last }
number-word =
    { $number ->
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
       *[other] { $number }
    }

## Notes for the player

note-numbers = del 1 al { $last }
note-row = Hay { $count } puestos en fila, de izquierda a derecha: { $names }.
note-sequence = El orden es este: { $names }.
note-floors = Hay { $count } pisos, de abajo arriba: { $names }.
note-circle = Hay { $count } puestos en círculo. La izquierda y la derecha son las de quien ocupa cada puesto, y solo importa el orden alrededor del círculo.
note-numbered-circle = Hay { $count } puestos en círculo: { $names }. La izquierda y la derecha son las de quien ocupa cada puesto, y el siguiente puesto es siempre el de la derecha.
note-grid =
    Hay { $count } puestos en { $rows ->
        [one] una fila
       *[other] { $rows } filas
    } de { $columns }, fila por fila desde arriba a la izquierda: { $names }. «Junto a» quiere decir al lado, justo encima o justo debajo, y nunca en diagonal.
note-counted = Cada pista que cuenta respuestas habla de respuestas distintas.
note-role = Exactamente una persona es { $category }.
note-at-most-once = En «{ $category }» no se repite ninguna opción, y puede que alguna no se use.
note-any-times = En «{ $category }» las opciones pueden repetirse, y puede que alguna no se use.
note-at-least-once = En «{ $category }» las opciones pueden repetirse, y todas se usan al menos una vez.
note-exact-times = Estas son las veces que aparece cada opción de «{ $category }»: { $items }.
note-values = Esto vale cada opción de «{ $category }»: { $items }.
note-item = { $item } ({ $number })

## Stories

task =
    .simple = Averigua estos datos de cada { $person }: { $things }.
    .use = Usa las pistas para descubrir estos datos de cada { $person }: { $things }.
sequel = { $title } (parte { $number })
untitled = Acertijo { $number }
untold = Hay { $count } { $people }. Usa las pistas para averiguarlo todo.
liars-category = tipo
liars-knight = Verdad
liars-knave = Mentira
liars-rule = Hay dos tipos de personas: unas dicen siempre la verdad y otras mienten siempre.
liars-task = Averigua quién dice la verdad y quién miente.
liars-task-with-things = Averigua quién miente, y también estos datos de cada { $person }: { $things }.
liars-question = ¿Quiénes dicen la verdad?
mystery-role = culpable
mystery-untold = Hay { $count } { $people }, y solo una persona es culpable.
mystery-rule = Quien es culpable miente. Los demás dicen la verdad.
mystery-facts = Lo que no es la declaración de alguien es un hecho probado.
mystery-task = Averigua estos datos de cada { $person }: { $things }. Después, di quién es culpable.
mystery-question = ¿Quién es culpable?
guess-things = garbanzos
guess-where = en un tarro
guess-title = Adivina el número de { $things }
guess-story = { $count } { $people } intentan adivinar el número de { $things } que hay { $where }.
guess-made = { $name } dice { $guess }
guess-task = Usa las pistas para averiguar el número exacto.
guess-question = ¿Cuál es el número de { $things }?

## The prompt of a data set

prompt-one-each = Cada elemento de una lista corresponde a una sola persona.
prompt-one-each-in = En estas listas, cada elemento corresponde a una sola persona: { $things }.
prompt-guess = { $name } dice { $guess }
prompt-grid = Resuelve toda la tabla. Termina tu respuesta con un objeto JSON de esta forma, con los elementos escritos igual que arriba:
prompt-order-places = Cada lista tiene { $count } elementos, uno por { $place }, en orden desde { $first } hasta { $last }.
prompt-order-circle = Cada lista tiene { $count } elementos, uno por { $place }. Empieza por { $first } y sigue cada vez por quien está a su derecha.
prompt-order-names = Cada lista tiene { $count } elementos, uno por { $person }, en este orden: { $names }.
prompt-role = En «{ $role }», pon "yes" para una sola persona y "no" para las demás.
