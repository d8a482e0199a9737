### The words of a PDF in Spanish. They were written by a language model, and no native speaker has checked them.
### `puzzle phrases fr` prints the same messages in English, with notes on their variables.

## A puzzle's page

print-numbered-title = { $number }. { $title }
print-list-number = { $number }.
print-given-seat = Para empezar: { $fact }.
print-guesser = Nombre
print-guess = Respuesta
print-working = Tus cuentas
print-the-number = El número:
print-pupil-name = Nombre
print-date = Fecha
print-notes = Notas
print-where-hints =
    { $count ->
        [one] Ayuda: página { $pages }
       *[other] Ayudas: páginas { $pages }
    }
print-where-answer = Solución: página { $page }

## Lists

print-list-and = { $first } y { $last }
print-list-or = { $first } o { $last }

## What a screen reader says in place of a picture

print-picture-grid = Una cuadrícula para marcar. Sus filas son { $rows }. Sus columnas son { $columns }.
print-picture-table =
    { $count ->
        [one] Una mesa redonda con un asiento.
       *[other] Una mesa redonda con { $count } asientos, numerados en sentido contrario a las agujas del reloj.
    }
print-picture-plan =
    { $count ->
        [one] Un plano con un puesto.
       *[other] Un plano con { $count } puestos numerados.
    }

## The front of a book

print-untitled = Acertijos de lógica
print-subtitle =
    { $count ->
        [one] Un acertijo que se resuelve solo con razonar
       *[other] { $count } acertijos que se resuelven solo con razonar
    }
print-copyright = © { $author }
print-rights = Todos los derechos reservados.
print-contents = Índice
print-introduction = Introducción

## How to play

print-how-to-play = Cómo se juega
print-how-to-play-text =
    Cada acertijo tiene una breve historia y unas pistas. Tu tarea es averiguar qué va con qué. Si el acertijo no dice otra cosa, cada elemento corresponde a una sola persona. Nunca hace falta adivinar.

    Lleva la cuenta en la cuadrícula. Pon una cruz donde dos cosas no puedan ir juntas, y un punto donde tengan que ir. Anota en la tabla lo que descubras y vuelve a leer las pistas: con cada marca nueva, una pista ya leída puede decir algo más.

    Cuando las personas ocupan puestos numerados, cada lista tiene su propia cuadrícula, con una columna por puesto. Dos cosas son de la misma persona si sus puntos tienen el mismo número. «Justo a la izquierda» es el puesto de al lado, pero «en algún lugar a la izquierda» puede quedar más lejos.
print-example = Un ejemplo resuelto
print-example-story = Ana, Beto y Clara tienen mascotas distintas y toman bebidas distintas. ¿Qué le corresponde a cada cual?
print-example-names = Nombre
print-example-name-1 = Ana
print-example-name-2 = Beto
print-example-name-3 = Clara
print-example-pets = Mascota
print-example-pet-1 = Gato
print-example-pet-2 = Perro
print-example-pet-3 = Pez
print-example-drinks = Bebida
print-example-drink-1 = Zumo
print-example-drink-2 = Leche
print-example-drink-3 = Té
print-example-clue-1 = Beto tiene el perro.
print-example-clue-2 = Quien tiene el gato bebe leche.
print-example-clue-3 = Ana no bebe ni leche ni té.
print-example-start = La pista 1 pone un punto donde se cruzan Beto y Perro. Beto no tiene otra mascota y nadie más tiene el perro, así que tacha el resto de esa fila y de esa columna dentro del bloque. La pista 2 hace lo mismo con Gato y Leche. La pista 3 le da a Ana dos cruces, y solo le queda el zumo. Así queda la primera cuadrícula.
print-example-finish = Ahora combina las marcas. El gato va con la leche, y Ana no bebe leche, así que su mascota es el pez. El gato, y con él la leche, quedan para Clara. Beto tiene que beber té. La segunda cuadrícula está completa, y la tabla da la solución.

## Chapters

print-chapter-ungraded = Más acertijos
print-chapter-range =
    { $count ->
        [one] Acertijo { $first }
       *[other] Acertijos { $first } a { $last }
    }
print-about-easy = Toma las pistas de una en una y completa lo que quede.
print-about-medium = Vuelve a leer cada pista a medida que queden menos opciones.
print-about-hard = Busca patrones, y pistas que se complementen.
print-about-expert = Supón que algo es cierto y mira si lleva a una contradicción.
print-about-extreme = Puede que no baste con una suposición. Ten la goma a mano.

## Hints

print-hints = Ayudas
print-hints-text = Las ayudas van por rondas, cada una en sus propias páginas, y cada ronda revela más que la anterior. Busca tu acertijo por su número.
print-hints-first = Primeras ayudas: por dónde empezar
print-hints-second = Segundas ayudas: un paso más
print-hints-third = Terceras ayudas: casi al final
print-hint-yes = «{ $who }» va con «{ $item }».
print-hint-no = «{ $who }» no va con «{ $item }».
print-hint-place = { $noun } { $number }
print-hint-item = { $label } ({ $noun })
print-hint-candidates = El número es { $numbers }.
print-hint-range = El número está entre { $least } y { $most }, ambos incluidos.
print-hint-not = El número no es { $number }.

## Answers

print-answers = Soluciones
print-explanations = Explicaciones (en inglés)
print-no-solution = Este acertijo no tiene solución.
print-several-solutions = Hay más de una solución que cumple las pistas. Esta es una de ellas.
print-question-and-answer = { $question } { $answer }
