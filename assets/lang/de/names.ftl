name-beginner = Anfänger
name-intermediate = Fortgeschrittene
name-expert = Profi
name-custom = Benutzerdefiniert
name-rules = { $start ->
    [no-guess] ohne Raten
    [opening] Start mit Öffnung
    [any] beliebiger Start
   *[safe] sicherer Start
}{ $grade ->
    [easy] , leicht
    [medium] , mittel
    [hard] , schwer
   *[none] {""}
}{ $guesses ->
    [fair] , faires Raten
    [strict] , strenges Raten
   *[luck] {""}
}

name-won = Sieg
name-lost = Verloren
name-left = Unbeendet

name-figure-time = Zeit
name-figure-bbbv = 3BV
name-figure-rate = 3BV/s
name-figure-left = Links
name-figure-right = Rechts
name-figure-chords = Chords
name-figure-ioe = IOE
name-figure-correctness = Korrektheit
name-figure-throughput = Durchsatz
name-figure-estimated-time = Prognose
name-figure-stnb = STNB
name-figure-zini = ZiNi
name-figure-path = Mausweg
