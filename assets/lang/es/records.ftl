status-best-time = Récord: { $seconds } s
status-best-time-no-flags = Récord NF: { $seconds }
status-best-figure = Mejor { $figure }: { $value }
status-best-figure-no-flags = Mejor { $figure } NF: { $value }
status-best-for-bbbv = Récord en 3BV { $bbbv }
status-more-records = { $records ->
    [one] { $records } récord más
   *[other] { $records } récords más
}

record-rank-heading = Puesto
record-rank = De tus { $wins } victorias en este nivel y con estas reglas, esta ocupa el puesto { $place } por tiempo.
record-ranks = De tus { $wins } victorias en este nivel y con estas reglas, esta ocupa el puesto { $place } por tiempo y el { $rate_place } por <rate>3BV/s</rate>.

record-none-assisted = Esta partida no cuenta para récords, porque fue <assisted>asistida</assisted>.
record-none-known = Esta partida no cuenta para récords, porque el <known-board>tablero podía ser conocido</known-board>.
record-none-paused = Esta partida no cuenta para récords, porque se pausó o se reanudó.

record-win-rate = { $percentage } ({ $won } de { $played })
record-streak = { $present } ahora, mejor { $longest }

record-today-no-wins = { $games ->
    [0] Hoy: aún sin partidas no asistidas
    [one] Hoy: { $games } partida, sin victorias
   *[other] Hoy: { $games } partidas, sin victorias
}
record-today = Hoy: { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}, { $won ->
    [one] { $won } ganada
   *[other] { $won } ganadas
}
record-today-best = Hoy: { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}, { $won ->
    [one] { $won } ganada
   *[other] { $won } ganadas
}, mejor { $seconds } s
record-today-rate = Hoy: { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}, { $won ->
    [one] { $won } ganada
   *[other] { $won } ganadas
}, <rate>3BV/s</rate> medio { $rate }
record-today-best-rate = Hoy: { $games ->
    [one] { $games } partida
   *[other] { $games } partidas
}, { $won ->
    [one] { $won } ganada
   *[other] { $won } ganadas
}, mejor { $seconds } s, <rate>3BV/s</rate> medio { $rate }
