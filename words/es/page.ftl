### The words of a page to play in Spanish. They were written by a language model, and no native speaker has checked them.
### `puzzle phrases fr` prints the same messages in English, with notes on their variables.

## Headings and labels

page-clues = Pistas
page-question = Pregunta
page-questions = Preguntas
page-board = Tablero
page-by = de { $author }
page-from = fuente: { $source }
page-grade =
    { $grade ->
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
        [expert] Experto
       *[extreme] Extremo
    }
page-strike-clue = Tachar esta pista
page-answer-yes = sí
page-answer-no = no
page-no-one = nadie
page-what-is-the-number = ¿Cuál es el número?
page-how-to-mark = Pulsa una casilla una vez para «no» y dos veces para «sí».
page-how-to-use-keys = Con el teclado, muévete con las flechas y pulsa Y (sí), N (no) o Supr.
page-needs-script = Para marcar el tablero hace falta JavaScript. La página se puede imprimir tal cual.

## Seats and rooms

page-left = Izq.
page-right = Der.
page-neighbours = izquierda: { $left } · derecha: { $right }
page-facing-inwards = Todos miran hacia la mesa.

## Buttons

page-undo = Deshacer
page-redo = Rehacer
page-any-mistakes = ¿Errores?
page-hint = Ayuda
page-more = Más
page-carry = Pasar las marcas a otros bloques
page-print = Imprimir
page-start-again = Empezar de nuevo
page-check = Comprobar
page-show-me = Muéstramelo
page-mark-for-me = Márcalo por mí
page-earlier-hint = Ayuda anterior
page-later-hint = Ayuda siguiente
page-close = Cerrar
page-cancel = Cancelar

## Dialogs

page-start-again-question = ¿Empezar de nuevo?
page-start-again-warning = Se borrarán tus marcas y tus respuestas, y las pistas dejarán de estar tachadas.
page-clear-everything = Borrarlo todo
page-keep-playing = Seguir jugando
page-print-question = ¿Qué quieres imprimir?
page-print-blank = Una hoja sin marcas
page-print-marked = Con mis marcas

## What a cell is called

page-cell = { $who } con { $item }
page-cell-open = { $cell }: sin marcar
page-cell-yes = { $cell }: sí
page-cell-no = { $cell }: no
page-cell-ruled-out = { $cell }: descartado
page-cell-follows = { $cell }: sí, por tus otras marcas
page-cell-is-wrong = Esta marca está mal.
page-cell-to-tick = La ayuda dice que aquí va un sí.
page-cell-to-cross = La ayuda dice que aquí va un no.
page-cell-is-reason = La ayuda se basa en esta marca.

## Hints

page-key-yes = marca sí
page-key-no = marca no
page-key-reason = motivo
page-hint-done = Ya has puesto las marcas de esta ayuda.
page-hint-unfinished =
    { $count ->
        [one] La siguiente ayuda se basa en esta, a la que aún le falta una casilla.
       *[other] La siguiente ayuda se basa en esta, a la que aún le faltan { $count } casillas.
    }
page-hint-last-open = Aquí están tachadas todas las demás opciones de «{ $subject }», así que va con: { $others }.
page-hint-carry-yes = «{ $first }» va con «{ $second }», y «{ $second }» va con «{ $third }». Así que «{ $first }» va con «{ $third }».
page-hint-carry-no = «{ $first }» va con «{ $second }», pero «{ $second }» no va con «{ $third }». Así que «{ $first }» no va con «{ $third }».
page-hint-seating = Las ayudas parten de «{ $item }». Con la mesa girada como la tienes, le corresponde: { $who }.
page-hint-cells-only = Las casillas resaltadas se deducen de las marcas que ya tienes.
page-hint-cells-and-clues =
    { $count ->
        [one] Las casillas resaltadas se deducen de la pista { $clues }.
       *[other] Las casillas resaltadas se deducen de las pistas { $clues }.
    }
page-hint-clues-only =
    { $count ->
        [one] Fíjate en la pista { $clues }.
       *[other] Fíjate en las pistas { $clues }.
    }
page-no-more-hints = No quedan más ayudas.

## Mistakes

page-no-mistakes = De momento no hay errores.
page-mend-first = Una ayuda no serviría hasta que el tablero esté bien.
page-marks-wrong =
    { $count ->
        [one] Hay una marca mal: { $cells }.
       *[other] Hay { $count } marcas mal: { $cells }.
    }
page-marked-yes = { $cell } (has marcado sí)
page-marked-no = { $cell } (has marcado no)
page-answer-wrong = Tu respuesta a «{ $question }» no es correcta.

## Replies to an answer

page-reply-right = Sí, es correcto.
page-reply-wrong = Todavía no. Vuelve a mirar el tablero y las pistas.
page-reply-empty = Primero da una respuesta.
page-reply-no-number = Escribe un solo número, en cifras.
page-reply-unsettled = Las pistas no deciden esta pregunta, así que no hay una única respuesta correcta.

## How the game stands

page-solved = Lo has resuelto. ¡Muy bien!
page-ticks-left =
    { $count ->
        [one] ¡Ya casi está! A una línea le queda una sola casilla libre. Márcala con un sí para completar el tablero.
       *[other] ¡Ya casi está! Las casillas libres solo pueden ser síes. Marca las { $count } últimas para completar el tablero.
    }
page-full-but-wrong = El tablero está lleno, pero no todo está bien. «¿Errores?» te dirá dónde.
page-answered-but-wrong = Tus respuestas son correctas, pero no todas tus marcas. «¿Errores?» te dirá cuáles.
page-board-right = El tablero está bien.
page-board-settled = Has encontrado todos los síes que permiten las pistas.
page-answer-left = Falta por responder: { $question }
page-storage-failed = Este navegador no guarda tu progreso. Se perderá si cierras o recargas la página.
