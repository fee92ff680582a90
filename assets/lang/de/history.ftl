dates-period = Datum
dates-all = Gesamte Zeit
dates-today = Heute
dates-past-week = Letzte 7 Tage
dates-past-month = Seit 1 Monat
dates-past-year = Seit 1 Jahr
dates-typed = Von ... bis ...
dates-from = &Von
dates-to = &Bis
dates-unreadable = Gib ein Datum wie { $example } ein.
dates-no-such-day = Diesen Tag gibt es im Kalender nicht.
dates-backwards = Das erste Datum liegt nach dem letzten.

menu-history = &Verlauf...
history-title = Verlauf
history-selected = { $games ->
    [one] { $games } Spiel gewählt
   *[other] { $games } Spiele gewählt
}
history-selection-tip = Mehrere mit Umschalt oder Strg wählen.
history-disown = Fre&md
history-claim = &Meins
history-replay = &Replay
history-race = Re&nnen
history-export = &Export
history-delete = &Löschen...
history-import = &Import...
history-delete-question = { $games ->
    [one] { $games } Spiel aus dem Verlauf löschen? Auch seine Rekorde entfallen.
   *[other] { $games } Spiele aus dem Verlauf löschen? Auch ihre Rekorde entfallen.
} Das lässt sich nicht rückgängig machen.
history-only-false-starts = { $games ->
    [one] Es gibt nur { $games } Fehlstart. Mit „Fehlstarts zeigen“ siehst du ihn.
   *[other] Es gibt nur { $games } Fehlstarts. Mit „Fehlstarts zeigen“ siehst du sie.
}
history-no-matches = Kein Spiel passt zu diesen Filtern.
history-no-games = Noch keine Spiele. Jedes, das du spielst, erscheint hier.
history-column-date = Datum
history-column-board = Spielfeld
history-column-result = Ergebnis
history-column-time = Zeit
history-column-bbbv = <bbbv>3BV</bbbv>
history-column-rate = <rate>3BV/s</rate>
history-column-ioe = <ioe>IOE</ioe>
history-column-no-flags = <nf>NF</nf>
history-column-player = Spieler
history-column-solved = <solved>Gelöst</solved>
history-column-estimate = <est-time>Prognose</est-time>
history-column-verdict = <verdict>Urteil</verdict>
history-columns = &Spalten
history-columns-speed = Tempo und Klicks
history-columns-progress = Gelöst und Urteil
history-columns-speed-explained =
    3BV: So viele Klicks braucht ein Spielfeld ohne Chords mindestens.
    IOE ist 3BV pro Klick. NF heißt: ohne Flaggen gespielt.
history-columns-progress-explained = Prognose: die Zeit für das ganze Spielfeld bei diesem Tempo. Urteil: warum du verloren hast.
history-won-starred = Sieg*
history-star-explained = * Dieser Sieg bringt keinen Rekord.
history-unknown-date = unbekannt
history-details = Spiel { $id }: { $facts }
history-fact-imported-own = importiert, dein eigenes
history-fact-imported = importiert
history-fact-false-start = <false-start>Fehlstart</false-start>
history-tag-assisted = <assisted>mit Hilfe</assisted>
history-tag-known = <known-board>bekanntes Spielfeld</known-board>
history-tag-paused = pausiert
history-tag-resumed = fortgesetzt
history-filter-board = Spielfeld
history-filter-result = Ergebnis
history-filter-source = Herkunft
history-filter-player = Spieler
history-all-players = Alle Spieler
history-all-boards = Alle Spielfelder
history-all-results = Alle Ergebnisse
history-won = Sieg
history-won-no-flags = Sieg, NF
history-lost = Verloren
history-unfinished = Unbeendet
history-all-games = Alle Spiele
history-played-here = Hier gespielt
history-imported = Importiert
history-own = Meine
history-others = Fremde

menu-statistics = &Statistik...
statistics-title = Statistik
statistics-board = Spielfeld
statistics-chart = Diagramm
statistics-note =
    Siegquote und Serie zählen nur Spiele aus diesem Programm.
    Spiele auf einem <known-board>womöglich bekannten Spielfeld</known-board> zählen nicht.
statistics-table-note = Doppelklick auf eine Zeile oder die Eingabetaste zeigt den Sieg.
statistics-group-games = Spiele
statistics-group-records = Rekorde
statistics-group-bests-in-dates = Bestwerte im Zeitraum
statistics-column-best-time = Bestzeit
statistics-column-wins = Siege
statistics-any-game = Alle Spiele
statistics-no-flags = Ohne Flaggen
statistics-category = { $board }, { $rules }
statistics-assisted-value = { $won } von { $played } gewonnen
statistics-played = Gespielt
statistics-false-starts = Davon <false-start>Fehlstarts</false-start>
statistics-won = Gewonnen
statistics-win-rate = Siegquote
statistics-streak = Serie
statistics-assisted = <assisted>Mit Hilfe</assisted>
chart-times = Zeit je Sieg und Schnitt aus 12
chart-rates = 3BV/s je Sieg und Schnitt aus 12
chart-ioes = IOE je Sieg und Schnitt aus 12
chart-time-records = Entwicklung deiner Bestzeit
chart-rate-records = Entwicklung deines 3BV/s-Rekords
chart-ioe-records = Entwicklung deines IOE-Rekords
chart-wins-by-bbbv = Anzahl der Siege je 3BV
chart-best-time-by-bbbv = Bestzeit je 3BV
chart-best-times-table = Tabelle der Bestzeiten je 3BV
chart-todays-times = Zeiten der heutigen Siege
chart-losses = Warum du verloren hast, alt bis neu
chart-no-wins = Es gibt keine Siege zu zeigen.
chart-no-wins-today = Du hast heute noch nicht gewonnen.
chart-no-rates = Deine Siege dauerten 0 s, haben also kein 3BV/s.
chart-no-records = Keiner dieser Siege zählt für Rekorde.
chart-no-date = Kein Datum
chart-bbbv-label = 3BV { $bbbv }
chart-no-losses = Es gibt keine Niederlagen zu zeigen.
chart-no-verdicts = Der Coach hat keine dieser Niederlagen beurteilt.
chart-only-false-starts = Deine einzigen Niederlagen waren Fehlstarts.
chart-verdict-label = { $verdict } { $percentage }

reading-invitation =
    Zeige ins Diagramm zum Ablesen, klicke zum Ansehen des Spiels.
    Oder gehe mit Tab dorthin und nutze Pfeiltasten und Eingabe.
reading-invitation-to-wins =
    Ablesen: Maus, oder Tab und Pfeile. Ansehen: Klick oder Eingabe.
    Quadrate: bester und schlechtester Sieg. Schnitt: ab Sieg 12.
reading-win = { $date }: Sieg in { $seconds } s, mit <bbbv>3BV</bbbv> { $bbbv }, <rate>3BV/s</rate> { $rate } und <ioe>IOE</ioe> { $ioe }.
reading-ranks = Dieser Sieg hat <rank>Rang</rank> { $place } von { $wins } nach Zeit und { $rate_place } nach 3BV/s.
reading-rank = Dieser Sieg hat <rank>Rang</rank> { $place } von { $wins } nach Zeit.
reading-before-reset = Kein Rang: Der Sieg liegt vor dem Zurücksetzen deiner Rekorde.
reading-paused = Kein Rang: Das Spiel wurde pausiert oder fortgesetzt.
reading-bbbv = Du hast { $wins ->
    [one] { $wins } Spiel auf einem Spielfeld
   *[other] { $wins } Spiele auf Spielfeldern
} mit <bbbv>3BV</bbbv> { $bbbv } gewonnen.
reading-bbbv-best = Bestzeit: { $seconds } s ({ $date }), <rank>Rang</rank> { $place } von { $wins } nach Zeit.
reading-bbbv-no-best = Kein Sieg mit diesem 3BV zählt für Rekorde.
reading-losses = { $losses ->
    [one] { $verdict }: { $count } von { $losses } Niederlage, am { $first }.
   *[other] { $verdict }: { $count } von { $losses } Niederlagen vom { $first } bis zum { $last }.
}
reading-losses-latest = Ein Klick oder die Eingabetaste zeigt die neueste davon.

term-false-start = Fehlstart
term-false-start-meaning = Ein Spiel, das du binnen 5 s verloren oder verlassen hast, mit weniger als einem Zehntel des Spielfelds gelöst.
term-rank = Rang
term-rank-meaning = Der Platz eines Sieges unter deinen Siegen, die für Rekorde zählen, bei gleicher Größe und Form des Spielfelds und gleichen Regeln. Der beste hat Rang 1.
term-solved = Gelöst
term-solved-meaning = Wie viel des Spielfelds du am Spielende gelöst hattest, als Anteil an seinem 3BV.
term-verdict = Urteil
term-verdict-meaning = Warum ein Spiel verloren ging, so wie der Coach den letzten Zug beurteilt.
