dates-period = Fecha
dates-all = Siempre
dates-today = Hoy
dates-past-week = Última semana
dates-past-month = Último mes
dates-past-year = Último año
dates-typed = Desde... hasta...
dates-from = &Desde
dates-to = &Hasta
dates-unreadable = Escribe una fecha como { $example }.
dates-no-such-day = Ese día no existe.
dates-backwards = La primera fecha es posterior a la última.

menu-history = &Historial...
history-title = Historial
history-selected = { $games ->
    [one] { $games } partida seleccionada
   *[other] { $games } partidas seleccionadas
}
history-selection-tip = Con Mayús o Ctrl eliges varias.
history-disown = No es &mía
history-claim = Es &mía
history-replay = &Ver
history-race = C&arrera
history-export = E&xportar
history-delete = &Eliminar...
history-import = &Importar...
history-delete-question = { $games ->
    [one] ¿Eliminar { $games } partida del historial? También se borrarán los récords que tenga. No se puede deshacer.
   *[other] ¿Eliminar { $games } partidas del historial? También se borrarán los récords que tengan. No se puede deshacer.
}
history-only-false-starts = { $games ->
    [one] Solo hay { $games } salida en falso. Activa «Ver salidas en falso» para verla.
   *[other] Solo hay { $games } salidas en falso. Activa «Ver salidas en falso» para verlas.
}
history-no-matches = Ninguna partida cumple estos filtros.
history-no-games = Aún no hay partidas. Aquí estarán todas las que juegues.
history-column-date = Fecha
history-column-board = Tablero
history-column-result = Resultado
history-column-time = Tiempo
history-column-bbbv = <bbbv>3BV</bbbv>
history-column-rate = <rate>3BV/s</rate>
history-column-ioe = <ioe>IOE</ioe>
history-column-no-flags = <nf>NF</nf>
history-column-player = Jugador
history-column-solved = <solved>Resuelto</solved>
history-column-estimate = <est-time>T. est.</est-time>
history-column-verdict = <verdict>Veredicto</verdict>
history-columns = &Columnas
history-columns-speed = Velocidad y clics
history-columns-progress = Resuelto y veredicto
history-columns-speed-explained =
    3BV es el mínimo de clics que resuelven un tablero sin acordes.
    IOE es el 3BV por clic. NF significa que no usaste banderas.
history-columns-progress-explained = T. est. es lo que habría llevado todo el tablero a ese ritmo. Veredicto dice por qué perdiste.
history-won-starred = Ganada*
history-star-explained = * No cuenta para récords.
history-unknown-date = sin fecha
history-details = Partida { $id }: { $facts }
history-fact-imported-own = importada, tuya
history-fact-imported = importada
history-fact-false-start = <false-start>salida en falso</false-start>
history-tag-assisted = <assisted>asistida</assisted>
history-tag-known = <known-board>tablero conocido</known-board>
history-tag-paused = pausada
history-tag-resumed = reanudada
history-filter-board = Tablero
history-filter-result = Resultado
history-filter-source = Origen
history-filter-player = Jugador
history-all-players = Todo jugador
history-all-boards = Todo tablero
history-all-results = Todo resultado
history-won = Ganadas
history-won-no-flags = Ganadas, NF
history-lost = Perdidas
history-unfinished = Sin terminar
history-all-games = Todo origen
history-played-here = Jugadas aquí
history-imported = Importadas
history-own = Mías
history-others = De otros

menu-statistics = &Estadísticas...
statistics-title = Estadísticas
statistics-board = Tablero
statistics-chart = Gráfico
statistics-note =
    El % de victorias y la racha solo cuentan partidas jugadas en este programa.
    Se excluyen las de un <known-board>tablero que quizá ya habías visto</known-board>.
statistics-table-note = Haz doble clic en una fila, o pulsa Entrar, para ver esa victoria.
statistics-group-games = Partidas
statistics-group-records = Récords
statistics-group-bests-in-dates = Lo mejor en estas fechas
statistics-column-best-time = Mejor tiempo
statistics-column-wins = Victorias
statistics-any-game = Todas
statistics-no-flags = Sin banderas
statistics-category = { $board }, { $rules }
statistics-assisted-value = { $won ->
    [one] { $won } ganada de { $played }
   *[other] { $won } ganadas de { $played }
}
statistics-played = Jugadas
statistics-false-starts = De ellas, <false-start>salidas en falso</false-start>
statistics-won = Ganadas
statistics-win-rate = % de victorias
statistics-streak = Racha
statistics-assisted = <assisted>Asistidas</assisted>
chart-times = Tiempo por victoria y media de 12
chart-rates = 3BV/s por victoria y media de 12
chart-ioes = IOE por victoria y media de 12
chart-time-records = Evolución de tu mejor tiempo
chart-rate-records = Evolución de tu mejor 3BV/s
chart-ioe-records = Evolución de tu mejor IOE
chart-wins-by-bbbv = Victorias por cada 3BV
chart-best-time-by-bbbv = Mejor tiempo por cada 3BV
chart-best-times-table = Tabla de mejores tiempos por 3BV
chart-todays-times = Tiempo de las victorias de hoy
chart-losses = Por qué perdiste, por fecha
chart-no-wins = No hay victorias que mostrar.
chart-no-wins-today = Hoy aún no has ganado.
chart-no-rates = Tus victorias duraron 0 s, así que no tienen 3BV/s.
chart-no-records = Ninguna de estas victorias cuenta para récords.
chart-no-date = Sin fecha
chart-bbbv-label = 3BV { $bbbv }
chart-no-losses = No hay derrotas que mostrar.
chart-no-verdicts = El tutor no ha evaluado ninguna de estas derrotas.
chart-only-false-starts = Tus únicas derrotas fueron salidas en falso.
chart-verdict-label = { $verdict } { $percentage }

reading-invitation =
    Señala el gráfico para leerlo, y haz clic para ver esa partida.
    O llega a él con Tab y usa las flechas y Entrar.
reading-invitation-to-wins =
    Señala el gráfico, o usa Tab y las flechas. Clic o Entrar: ver la partida.
    Los cuadrados son la mejor y la peor. La media empieza en la 12.ª.
reading-win = { $date }: ganada en { $seconds } s, con <bbbv>3BV</bbbv> { $bbbv }, <rate>3BV/s</rate> { $rate } e <ioe>IOE</ioe> { $ioe }.
reading-ranks = Ocupa el <rank>puesto</rank> { $place } de { $wins } por tiempo, y el { $rate_place } por 3BV/s.
reading-rank = Ocupa el <rank>puesto</rank> { $place } de { $wins } por tiempo.
reading-before-reset = No tiene puesto, porque es de antes de que borraras tus récords.
reading-paused = No tiene puesto, porque la partida se pausó o se reanudó.
reading-bbbv = { $wins ->
    [one] Ganaste { $wins } partida en un tablero con <bbbv>3BV</bbbv> { $bbbv }.
   *[other] Ganaste { $wins } partidas en tableros con <bbbv>3BV</bbbv> { $bbbv }.
}
reading-bbbv-best = La mejor duró { $seconds } s ({ $date }). <rank>Puesto</rank> { $place } de { $wins } por tiempo.
reading-bbbv-no-best = Ninguna victoria con este 3BV cuenta para récords.
reading-losses = { $losses ->
    [one] { $verdict }: { $count } de { $losses } derrota, el { $first }.
   *[other] { $verdict }: { $count } de tus { $losses } derrotas del { $first } al { $last }.
}
reading-losses-latest = Haz clic o pulsa Entrar para ver la más reciente.

term-false-start = Salida en falso
term-false-start-meaning = Una partida que perdiste o dejaste antes de 5 s, con menos de un décimo del tablero resuelto.

term-rank = Puesto
term-rank-meaning = El lugar de una victoria entre las tuyas que cuentan para récords, con el mismo tamaño y forma de tablero y las mismas reglas. La mejor tiene el puesto 1.

term-solved = Resuelto
term-solved-meaning = Cuánto del tablero habías resuelto al terminar la partida, como proporción de su 3BV.

term-verdict = Veredicto
term-verdict-meaning = Por qué se perdió una partida, según juzga el tutor su última jugada.
