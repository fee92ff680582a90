speech-covered = verdeckt
speech-flag = Flagge
speech-question-mark = Fragezeichen
speech-blank = leer
speech-mine = Mine
speech-exploded-mine = explodierte Mine
speech-wrong-flag = falsche Flagge

speech-mark-risk = { $percent } Prozent
speech-mark-ticked = abgehakt
speech-mark-mine = als Mine markiert
speech-mark-doubt = fraglich
speech-mark-boxed = umrahmt
speech-mark-circled = eingekreist
speech-mark-reduced = braucht noch { $mines }
speech-mark-shaded = schraffiert
speech-mark-arrow = Pfeil

speech-above = { $side ->
    [far-left] oben weit links
    [left] oben links
   *[middle] oben
    [right] oben rechts
    [far-right] oben weit rechts
}
speech-beside = { $side ->
    [far-left] weit links
    [left] links
   *[right] rechts
    [far-right] weit rechts
}
speech-below = { $side ->
    [far-left] unten weit links
    [left] unten links
   *[middle] unten
    [right] unten rechts
    [far-right] unten weit rechts
}
speech-across-the-edge = { $direction } jenseits der Kante
speech-out-of-sight = außer Sicht
speech-points-up = Spitze oben
speech-points-down = Spitze unten

speech-place = Spalte { $column }, Zeile { $row }
speech-cell = { $contents }, Spalte { $column }, Zeile { $row }
speech-field = { $tiling ->
   *[square] Spielfeld
    [square-wrap] Randloses Spielfeld
    [hexagon] Spielfeld aus Sechsecken
    [hexagon-wrap] Randloses Spielfeld aus Sechsecken
    [triangle] Spielfeld aus Dreiecken
    [triangle-wrap] Randloses Spielfeld aus Dreiecken
}, { $columns } { $columns ->
    [one] Spalte
   *[other] Spalten
} mal { $rows } { $rows ->
    [one] Zeile
   *[other] Zeilen
}
speech-neighbours = { $contents }: { $directions }
speech-marked-cells = { $mark }: { $places }
speech-opened = { $cells } { $cells ->
    [one] Feld
   *[other] Felder
} aufgedeckt
speech-opened-with-numbers = { $cells } { $cells ->
    [one] Feld
   *[other] Felder
} aufgedeckt: { $numbers }
speech-keys = Pfeiltasten bewegen, die Leertaste deckt auf, F flaggt, N liest die Nachbarn vor, S den Status, H gibt einen Tipp, Umschalt+F1 erklärt die Begriffe des Coachs und F10 öffnet die Menüs.
speech-cell-role = Feld

speech-long-list-cut-short = { $earlier }; und noch { $more }
speech-named-value = { $name }: { $value }
