read-too-large = un archivo puede tener como máximo 64 MiB
read-is-a-folder = es una carpeta, no un archivo
read-unrecognised = no se reconoce el contenido: necesita una extensión (.avf, .rmv, .evf, .evfs, .mvf, .mbf o .abf)
read-picture-format = no se pueden leer imágenes { $format }: guarda esta como PNG, JPEG o WebP
read-too-many-events = una repetición puede tener como máximo { $limit } eventos
read-missing-key = la cabecera no tiene una línea { $key } válida
read-missing-section = la cabecera no tiene una línea [real] o [view] válida

read-ends-in-head = el archivo está incompleto o dañado: termina en la cabecera
read-ends-in-board = el archivo está incompleto o dañado: termina en el tablero
read-ends-in-mine-list = el archivo está incompleto o dañado: termina en la lista de minas
read-ends-in-mine-map = el archivo está incompleto o dañado: termina en el mapa de minas
read-ends-in-flag-list = el archivo está incompleto o dañado: termina en la lista de banderas
read-ends-in-game-list = el archivo está incompleto o dañado: termina en la lista de partidas
read-ends-in-time-stamp = el archivo está incompleto o dañado: termina en la marca de tiempo
read-ends-in-player-name = el archivo está incompleto o dañado: termina en el nombre del jugador
read-ends-in-result = el archivo está incompleto o dañado: termina en el resultado
read-ends-in-banner = el archivo está incompleto o dañado: termina en el rótulo
read-ends-in-properties = el archivo está incompleto o dañado: termina en las propiedades
read-ends-in-extensions = el archivo está incompleto o dañado: termina en las extensiones
read-ends-in-events = el archivo está incompleto o dañado: termina en los eventos
read-ends-in-events-before-win = el archivo está incompleto o dañado: termina en los eventos, antes de la victoria que indica su cabecera
read-ends-in-checksum = el archivo está incompleto o dañado: termina en la suma de comprobación

read-corrupt-no-rmv-signature = el archivo está dañado: no empieza por *rmv
read-corrupt-zero-cell-size = el archivo está dañado: el tamaño de casilla es cero
read-corrupt-mine-off-board = el archivo está dañado: hay una mina fuera del tablero
read-corrupt-mine-listed-twice = el archivo está dañado: una mina figura dos veces
read-corrupt-wrong-mine-count = el archivo está dañado: el tablero no tiene el número de minas que indica la cabecera
read-corrupt-bytes-after-mines = el archivo está dañado: hay bytes después de la última mina
read-corrupt-wrong-row-width = el archivo está dañado: una fila del tablero no tiene el ancho que indica la cabecera
read-corrupt-flag-off-board = el archivo está dañado: hay una bandera fuera del tablero
read-corrupt-motion-without-position = el archivo está dañado: el puntero se mueve antes de tener una posición
read-corrupt-time-out-of-range = el archivo está dañado: un tiempo está fuera del intervalo válido
read-corrupt-game-too-short = el archivo está dañado: una partida del conjunto es demasiado corta para serlo
read-corrupt-changed-since-export = el archivo está dañado: se cortó o se modificó después de exportarlo. Un archivo RAWVF se puede leer tal cual si se borran sus líneas Exact_
read-corrupt-changed-since-saving = el archivo está dañado: se cortó o se modificó después de guardarlo
read-corrupt-unknown-exact-line = el archivo está dañado: no se entiende una línea Exact_. Puede ser de una versión más reciente del juego

read-unknown-level = el archivo está dañado o es demasiado nuevo: { $value } no es un nivel conocido
read-unknown-game-mode = el archivo está dañado o es demasiado nuevo: { $value } no es un modo de juego conocido
read-unknown-event-code = el archivo está dañado o es demasiado nuevo: { $value } no es un código de evento conocido
read-unknown-rmv-version = el archivo está dañado o es demasiado nuevo: { $value } no es una versión conocida de RMV
read-unknown-evf-version = el archivo está dañado o es demasiado nuevo: { $value } no es una versión conocida de EVF
read-unknown-evfs-version = el archivo está dañado o es demasiado nuevo: { $value } no es una versión conocida de EVFS
read-unknown-minegame-version = el archivo está dañado o es demasiado nuevo: { $value } no es una versión conocida de MINEGAME

read-rule-recursive-chording = la partida usa acordes recursivos, algo que este programa no admite
read-rule-recursive-flagging = la partida usa banderas recursivas, algo que este programa no admite
read-rule-recursive-chording-and-flagging = la partida usa acordes y banderas recursivos, algo que este programa no admite
read-rule-marathon = la partida usa el nivel Marathon, algo que este programa no admite
read-rule-surviving-mine = la partida usa una forma de sobrevivir a una mina, como Lives, algo que este programa no admite
read-rule-board-change = la partida usa un cambio de tablero en pleno juego, algo que este programa no admite
read-rule-cell-reset = la partida usa un reinicio de casillas en pleno juego, algo que este programa no admite
read-rule-by-name = la partida usa { $rule }, algo que este programa no admite

read-holds-board = el archivo contiene un tablero, no una repetición
read-holds-position = el archivo contiene una posición, no una repetición
read-holds-picture = el archivo contiene una imagen, no una repetición
read-holds-set = el archivo contiene un conjunto de partidas, no una repetición

link-several-links = hay varios enlaces, y solo se puede abrir uno
link-tatham-id = es un ID de partida de Mines, de Simon Tatham, que no se puede abrir aquí
link-no-board = el enlace no contiene un tablero: necesita tanto b= como m=
link-bad-size = el b= del enlace no es un tamaño de tablero
link-wrong-length = el m= del enlace no tiene la longitud que necesita su tablero: puede estar cortado
link-bad-character = el m= del enlace tiene un carácter fuera de 0-9 y a-v
link-mine-off-board = el enlace tiene una mina fuera de su tablero
link-only-for-squares = Un enlace solo admite tableros de cuadrados no continuos. Comparte este con su código.

text-at-line = línea { $line }: { $problem }
text-not-a-cell = { $symbol } no es una casilla: usa * y . en un tablero, o { $shape ->
    [hexagon] de 0 a 6
    [triangle] de 0 a 9 y de A a C
   *[square] de 0 a 8
}, H y F en una posición
text-not-a-board-cell = { $symbol } no es una casilla: usa * para una mina y . para una casilla segura
text-not-a-position-cell = { $symbol } no es una casilla: usa { $shape ->
    [hexagon] de 0 a 6
    [triangle] de 0 a 9 y de A a C
   *[square] de 0 a 8
} para una casilla abierta, H para una tapada y F para una bandera
text-not-like-other-rows = { $symbol } no es una casilla: usa los mismos símbolos que en las otras filas
text-not-a-metasweeper-board-cell = { $symbol } no es una casilla: usa * para una mina, y de 0 a 8
text-not-a-metasweeper-position-cell = { $symbol } no es una casilla: usa de 0 a 8, o bien U, F, ?, X, @ o # para una casilla tapada
text-unknown-emoji = { $name } no es una casilla: no se conoce ningún emoji con ese nombre
text-symbols-clash = { $symbol } no es una casilla aquí, porque las filas también usan { $other }: usa * para una mina y . para una casilla segura
text-mine-or-safe = { $symbol } podría ser una mina o una casilla segura, y nada lo aclara: usa * para una mina y . para una casilla segura
text-covered-or-mine = { $symbol } podría ser una casilla tapada o una mina, y nada lo aclara: usa { $shape ->
    [hexagon] de 0 a 6
    [triangle] de 0 a 9 y de A a C
   *[square] de 0 a 8
} para una casilla abierta, H para una tapada y F para una bandera
text-covered-or-zero = { $symbol } podría ser una casilla tapada o un 0, y nada lo aclara: usa { $shape ->
    [hexagon] de 0 a 6
    [triangle] de 0 a 9 y de A a C
   *[square] de 0 a 8
} para una casilla abierta, H para una tapada y F para una bandera
text-mine-or-zero = { $symbol } podría ser una mina o un 0, y nada lo aclara: usa { $shape ->
    [hexagon] de 0 a 6
    [triangle] de 0 a 9 y de A a C
   *[square] de 0 a 8
} para una casilla abierta, H para una tapada y F para una bandera
text-blank-or-gap = ' ' podría ser una casilla o una separación: pon una cabecera como 30x16x99 sobre las filas
text-row-length = la fila tiene un ancho de { $found }, y se esperaba { $width }
text-column-labels = el número de etiquetas de columna es { $found }, pero las filas tienen un ancho de { $width }
text-too-few-rows = las filas terminan después de { $found }, pero la cabecera indica { $height }
text-too-many-rows = sobra una fila: la cabecera indica { $height }
text-row-above-header = hay una fila de casillas encima de la cabecera
text-no-header = las filas necesitan encima una cabecera como 30x16x99, que dé el número de minas
text-position-without-header = { $symbol } parece una casilla tapada, y una posición necesita una cabecera como 30x16x99
text-bad-header = una cabecera tiene el ancho, el alto y las minas, y después, como máximo, una forma y wrap, como en 30x16x99 o 30x16x99 hexagon wrap
text-not-a-shape = { $word } no es una forma: en una cabecera, tras las minas solo puede ir square, hexagon o triangle, y wrap
text-shape-outside-header = la forma va en la cabecera, tras las minas, como en 30x16x99 hexagon wrap
text-number-too-high = ninguna casilla puede mostrar { $shown }, porque con esta forma tiene como máximo { $neighbours } vecinas
text-long-line = es demasiado larga para una fila, que tiene como máximo { $limit } casillas
text-mine-count = { $stated ->
    [one] la cabecera indica { $stated } mina, pero las filas contienen { $found }
   *[other] la cabecera indica { $stated } minas, pero las filas contienen { $found }
}
text-no-board = no se encontró ningún tablero
text-no-position = no se encontró ninguna posición
text-no-board-or-position = no se encontró ningún tablero ni posición
text-second-board = aquí empieza un segundo tablero, y solo se puede abrir uno
text-second-position = aquí empieza una segunda posición, y solo se puede abrir una
text-second-board-or-position = aquí empieza un segundo tablero o posición, y solo se puede abrir uno
text-wrong-number-without-mines = el número en { $cell } es { $shown }, pero debería ser { $due } si no hay ninguna mina
text-wrong-number = el número en { $cell } es { $shown }, pero debería ser { $due } si { $meaning1 ->
    [mine] { $symbol1 } es una mina
   *[empty] { $symbol1 } es 0
}{ $meaning2 ->
    [mine] {" "}y { $symbol2 } es una mina
    [empty] {" "}y { $symbol2 } es 0
   *[unused] {""}
}{ $meaning3 ->
    [mine] {" "}y { $symbol3 } es una mina
    [empty] {" "}y { $symbol3 } es 0
   *[unused] {""}
}{ $meaning4 ->
    [mine] {" "}y { $symbol4 } es una mina
    [empty] {" "}y { $symbol4 } es 0
   *[unused] {""}
}
text-impossible-position = si { $meaning1 ->
    [covered] { $symbol1 } es una casilla tapada
    [empty] { $symbol1 } es 0
    [flag] { $symbol1 } es una bandera
   *[mine] { $symbol1 } es una mina
}{ $meaning2 ->
    [covered] {" "}y { $symbol2 } es una casilla tapada
    [empty] {" "}y { $symbol2 } es 0
    [flag] {" "}y { $symbol2 } es una bandera
    [mine] {" "}y { $symbol2 } es una mina
   *[unused] {""}
}{ $meaning3 ->
    [covered] {" "}y { $symbol3 } es una casilla tapada
    [empty] {" "}y { $symbol3 } es 0
    [flag] {" "}y { $symbol3 } es una bandera
    [mine] {" "}y { $symbol3 } es una mina
   *[unused] {""}
}{ $meaning4 ->
    [covered] {" "}y { $symbol4 } es una casilla tapada
    [empty] {" "}y { $symbol4 } es 0
    [flag] {" "}y { $symbol4 } es una bandera
    [mine] {" "}y { $symbol4 } es una mina
   *[unused] {""}
}{ $meaning5 ->
    [covered] {" "}y { $symbol5 } es una casilla tapada
    [empty] {" "}y { $symbol5 } es 0
    [flag] {" "}y { $symbol5 } es una bandera
    [mine] {" "}y { $symbol5 } es una mina
   *[unused] {""}
}, { $contradiction }

code-wrong-length = un código tiene 24, 32, 40 o 56 letras y dígitos, y este tiene { $length }
code-wrong-character = { $character } no forma parte de ningún código
code-mistyped = el código está mal escrito: comprueba cada carácter
code-from-newer-version = el código es de una versión más reciente del juego

write-unwritable = solo se pueden escribir archivos .evf, .rawvf, .minegame, .mbf y .txt
write-no-moves = { $format } guarda una partida, y un tablero por sí solo no tiene jugadas: usa .mbf o .txt
write-board-too-large = { $format } admite como máximo 255 casillas por lado, y este tablero es de { $board }: usa .rawvf o .txt
write-only-squares = { $format } solo admite tableros de cuadrados no continuos, y este es de { $board }: usa .minegame para una partida, o .txt para su tablero
write-cell-size = EVF admite casillas de 5 a 255 píxeles, con 32767 por lado, y las de esta partida tienen { $pixels }: usa .rawvf
write-file-too-large = el archivo superaría los 64 MiB, demasiado para volver a leerlo
write-unreadable = el archivo no se podría volver a leer: { $problem }
