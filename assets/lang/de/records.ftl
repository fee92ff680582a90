status-best-time = Bestzeit: { $seconds } s
status-best-time-no-flags = NF-Bestzeit: { $seconds }
status-best-figure = { $figure }-Rekord: { $value }
status-best-figure-no-flags = Top-NF-{ $figure }: { $value }
status-best-for-bbbv = Rekord: 3BV { $bbbv }
status-more-records = { $records ->
    [one] Noch { $records } Rekord
   *[other] Noch { $records } Rekorde
}

record-rank-heading = Rang
record-rank = Unter deinen { $wins } Siegen auf dieser Stufe mit diesen Regeln liegt dieser auf Rang { $place } nach Zeit.
record-ranks = Unter deinen { $wins } Siegen auf dieser Stufe mit diesen Regeln liegt dieser auf Rang { $place } nach Zeit und Rang { $rate_place } nach <rate>3BV/s</rate>.

record-none-assisted = Dieses Spiel bringt keinen Rekord, da es <assisted>mit Hilfe</assisted> gespielt wurde.
record-none-known = Dieses Spiel bringt keinen Rekord, da das <known-board>Spielfeld bekannt</known-board> gewesen sein könnte.
record-none-paused = Dieses Spiel bringt keinen Rekord, da es pausiert oder fortgesetzt wurde.

record-win-rate = { $percentage } ({ $won } von { $played })
record-streak = { $present } jetzt, Rekord { $longest }

record-today-no-wins = Heute: { $games ->
    [0] noch kein Spiel ohne Hilfe
    [one] { $games } Spiel, kein Sieg
   *[other] { $games } Spiele, kein Sieg
}
record-today = Heute: { $games } { $games ->
    [one] Spiel
   *[other] Spiele
}, { $won } gewonnen
record-today-best = Heute: { $games } { $games ->
    [one] Spiel
   *[other] Spiele
}, { $won } gewonnen, Bestzeit { $seconds } s
record-today-rate = Heute: { $games } { $games ->
    [one] Spiel
   *[other] Spiele
}, { $won } gewonnen, im Schnitt { $rate } <rate>3BV/s</rate>
record-today-best-rate = Heute: { $games } { $games ->
    [one] Spiel
   *[other] Spiele
}, { $won } gewonnen, Bestzeit { $seconds } s, im Schnitt { $rate } <rate>3BV/s</rate>
