proof-pattern-name = { $pattern ->
    [single] Eine Zahl
    [plain-1-1] <one-one>1-1</one-one>
    [plain-1-2] <one-two>1-2</one-two>
    [plain-1-2-1] <one-two-one>1-2-1</one-two-one>
    [plain-1-2-2-1] <one-two-two-one>1-2-2-1</one-two-two-one>
    [hole] <hole>Loch</hole>
    [triangle] <triangle>Dreieck</triangle>
    [pair] <pair>Paar</pair>
    [corner] <corner>Ecke</corner>
    [reduced-1-1] <reduced>Reduziertes</reduced> <one-one>1-1</one-one>
    [reduced-1-2] <reduced>Reduziertes</reduced> <one-two>1-2</one-two>
    [reduced-1-2-1] <reduced>Reduziertes</reduced> <one-two-one>1-2-1</one-two-one>
    [reduced-1-2-2-1] <reduced>Reduziertes</reduced> <one-two-two-one>1-2-2-1</one-two-two-one>
    [reduced-hole] <reduced>Reduziertes</reduced> <hole>Loch</hole>
    [reduced-triangle] <reduced>Reduziertes</reduced> <triangle>Dreieck</triangle>
    [reduced-pair] <reduced>Reduziertes</reduced> <pair>Paar</pair>
    [reduced-corner] <reduced>Reduzierte</reduced> <corner>Ecke</corner>
    [chain] <chain>Kette</chain>
    [count] <counting>Zählen</counting>
   *[guess] Raten
}

proof-blank = Das <circled>eingekreiste</circled> Feld ist <blank>leer</blank>, also <touch>berührt</touch> es keine Mine.
proof-has-its-mines = Die <circled>eingekreiste</circled> { $value } <touch>berührt</touch> schon { $value } { $value ->
    [one] <known-mine>bekannte Mine</known-mine>
   *[other] <known-mine>bekannte Minen</known-mine>
}.
proof-needs-no-more = Sie braucht keine mehr, also { $safe ->
    [one] ist das <ticked>abgehakte</ticked> Feld
   *[other] sind die <ticked>abgehakten</ticked> Felder
} neben ihr sicher.
proof-needs-every-place = { $value ->
    [1] Die <circled>eingekreiste</circled> 1 braucht 1 Mine und <touch>berührt</touch> nur 1 Feld, das infrage kommt. Also ist es eine <marked-mine>Mine</marked-mine>.
   *[other] Die <circled>eingekreiste</circled> { $value } braucht { $value } Minen und <touch>berührt</touch> nur { $value } Felder, die infrage kommen. Also sind sie <marked-mine>Minen</marked-mine>.
}
proof-circled-needs-more = Die <circled>eingekreiste</circled> { $value } <touch>berührt</touch> schon { $known } { $known ->
    [one] <known-mine>bekannte Mine</known-mine>
   *[other] <known-mine>bekannte Minen</known-mine>
}, braucht also <reduced>noch { $mines }</reduced>.
proof-needs-every-other-place = { $mines ->
    [one] Ihr bleibt nur { $mines } Platz, also ist auch dieses Feld eine <marked-mine>Mine</marked-mine>.
   *[other] Ihr bleiben nur { $mines } Plätze, also sind auch diese Felder <marked-mine>Minen</marked-mine>.
}
proof-each-needs-every-place = Jede <circled>eingekreiste</circled> Zahl <touch>berührt</touch> nur so viele Felder, die infrage kommen, wie sie Minen braucht. Also sind alle diese Felder <marked-mine>Minen</marked-mine>.

proof-number-name = { $side ->
    [left] linke { $value }
    [right] rechte { $value }
    [upper] obere { $value }
    [lower] untere { $value }
   *[none] { $value }
}
proof-number-name-inflected = { $side ->
    [left] linken { $value }
    [right] rechten { $value }
    [upper] oberen { $value }
    [lower] unteren { $value }
   *[none] { $value }
}
proof-left-and-right-are-joined = („Links“ und „rechts“ gelten hier über die verbundenen Kanten hinweg.)
proof-upper-and-lower-are-joined = („Oben“ und „unten“ gelten hier über die verbundenen Kanten hinweg.)
proof-needs-more = Die { $number } berührt { $known } { $known ->
    [one] <known-mine>bekannte Mine</known-mine>
   *[other] <known-mine>bekannte Minen</known-mine>
}, braucht also nur noch { $mines }.
proof-small-number-shows = { $numbers ->
    [one] Das zeigt die <reduced>kleine Zahl</reduced> in ihrer Ecke.
   *[other] Das zeigen ihre <reduced>kleinen Zahlen</reduced>.
}
proof-some-are-reduced = Berührt eine <circled>eingekreiste</circled> Zahl <known-mine>bekannte Minen</known-mine>, zeigt ihre <reduced>kleine Zahl</reduced>, wie viele sie noch braucht.
proof-treat-row-as = Lies diese Zahlen also als { $digits }.

proof-limit = Die <shaded>schraffierten</shaded> Felder <touch>berühren</touch> die { $number }, enthalten also höchstens { $mines ->
    [one] { $mines } Mine
   *[other] { $mines } Minen
}.
proof-limit-of-reduced = Die { $number } braucht <reduced>noch { $mines }</reduced> { $mines ->
    [one] Mine
   *[other] Minen
}, also enthalten die <shaded>schraffierten</shaded> Felder höchstens { $mines }.
proof-need = Die { $number } braucht { $mines } { $mines ->
    [one] Mine
   *[other] Minen
} und hat anderswo { $places ->
    [0] keinen Platz
    [one] nur { $places } Platz
   *[other] nur { $places } Plätze
}.
proof-need-of-reduced = Die { $number } braucht noch { $mines } { $mines ->
    [one] Mine
   *[other] Minen
} und hat anderswo { $places ->
    [0] keinen Platz
    [one] nur { $places } Platz
   *[other] nur { $places } Plätze
}.
proof-so-they-are-mines = { $mines ->
    [one] Also liegt dort eine <marked-mine>Mine</marked-mine>.
   *[other] Also liegen dort <marked-mine>Minen</marked-mine>.
}

proof-all-is-in-shaded-cells = Die { $number } braucht { $mines ->
    [one] { $mines } Mine, und die kann
   *[other] { $mines } Minen, und die können
} nur in den <shaded>schraffierten</shaded> Feldern liegen.
proof-rest-is-in-shaded-cells = Die { $number } braucht <reduced>noch { $mines }</reduced> { $mines ->
    [one] Mine, und die kann
   *[other] Minen, und die können
} nur in den <shaded>schraffierten</shaded> Feldern liegen.
proof-other-gets-its-mines = { $value ->
    [1] Damit hat auch die { $number } ihre Mine.
    [2] Damit hat die { $number } ihre beiden Minen.
   *[other] Damit hat die { $number } alle ihre Minen.
}
proof-so-its-ticked-are-safe = Also { $safe ->
    [one] ist das <ticked>abgehakte</ticked> Feld
   *[other] sind die <ticked>abgehakten</ticked> Felder
} neben ihr sicher.

proof-wall-other-end = Nun das andere Ende.
proof-wall-both-ends = Jedes Ende hat eine <marked-mine>Mine</marked-mine> ergeben.
proof-wall-has-its-mines = Mit diesen zwei hat jede <circled>eingekreiste</circled> Zahl alle ihre Minen.
proof-so-ticked-are-safe = Also { $safe ->
    [one] ist das <ticked>abgehakte</ticked> Feld
   *[other] sind die <ticked>abgehakten</ticked> Felder
} sicher.

proof-try-every-way = Probiere alle Möglichkeiten durch, den <circled>eingekreisten</circled> Zahlen ihre Minen zu geben.
proof-always-safe = { $safe ->
    [one] Das neu <ticked>abgehakte</ticked> Feld ist
   *[other] Die neu <ticked>abgehakten</ticked> Felder sind
} immer sicher.
proof-always-mines = { $mines ->
    [one] Das neu <marked-mine>markierte</marked-mine> Feld ist immer eine Mine.
   *[other] Die neu <marked-mine>markierten</marked-mine> Felder sind immer Minen.
}

proof-every-mine-is-found = Jede Mine des Spielfelds ist <known-mine>bekannt</known-mine>, also sind alle anderen Felder sicher.
proof-mines-left = Auf dem ganzen Spielfeld { $left ->
    [one] ist noch { $left } Mine
   *[other] sind noch { $left } Minen
} zu finden.
proof-numbers-need-them-all = { $numbers ->
    [one] { $left ->
        [one] Die <circled>eingekreiste</circled> Zahl braucht sie.
       *[other] Die <circled>eingekreiste</circled> Zahl braucht alle { $left }.
    }
   *[other] Die <circled>eingekreisten</circled> Zahlen können keine Mine teilen und brauchen zusammen { $left }.
}
proof-none-is-left-over = { $safe ->
    [one] Für das <ticked>abgehakte</ticked> Feld bleibt keine, also ist es sicher.
   *[other] Für die <ticked>abgehakten</ticked> Felder bleibt keine, also sind sie sicher.
}
proof-one-for-each-cell = { $left ->
    [one] Es bleibt nur { $left } Platz, also ist dieses Feld die <marked-mine>Mine</marked-mine>.
   *[other] Es bleiben nur { $left } Plätze, also sind diese Felder die <marked-mine>Minen</marked-mine>.
}

proof-suppose-a-mine = Nimm an, das <boxed>umrahmte</boxed> Feld sei eine Mine, und sieh, was schiefgeht. Ein ? zeigt, was nur angenommen ist.
proof-suppose-safe = Nimm an, das <boxed>umrahmte</boxed> Feld sei sicher, und sieh, was schiefgeht. Ein ? zeigt, was nur angenommen ist.
proof-clash-too-many-mines = { $mines ->
    [one] Nun <touch>berührt</touch> das <circled>eingekreiste</circled> leere Feld eine Mine.
   *[other] Nun <touch>berührt</touch> die <circled>eingekreiste</circled> { $value } aber { $mines } Minen.
}
proof-clash-too-few-places = Nun braucht die <circled>eingekreiste</circled> { $value } noch { $mines ->
    [one] { $mines } Mine, hat dafür aber keinen Platz mehr
   *[other] { $mines } Minen, hat aber weniger als { $mines } Plätze übrig
}.
proof-clash-over-the-total = Nun sind es mehr Minen, als das ganze Spielfeld hat.
proof-clash-numbers-need = { $numbers ->
    [one] Nun braucht die <circled>eingekreiste</circled> Zahl noch { $need ->
        [one] { $need } Mine
       *[other] { $need } Minen
    }.
   *[other] Nun brauchen die <circled>eingekreisten</circled> Zahlen, die keine Mine teilen können, zusammen noch { $need }.
}
proof-clash-too-few-left = { $left ->
    [0] Das Spielfeld hat aber keine Mine mehr übrig.
   *[other] Das Spielfeld hat aber nur noch { $left } übrig.
}
proof-clash-too-little-room = { $room ->
    [0] Aber kein Feld kann eine enthalten.
   *[other] Die verdeckten Felder fassen aber höchstens { $room }.
}
proof-clash-cannot-be = Das kann nicht sein.
proof-therefore-safe = Also war die Annahme falsch. Das <boxed>umrahmte</boxed> Feld ist keine Mine: Es ist sicher.
proof-therefore-a-mine = Also war die Annahme falsch. Das <boxed>umrahmte</boxed> Feld ist nicht sicher: Es ist eine Mine.
proof-others-follow = { $others ->
    [one] Die andere neue Markierung lässt
   *[other] Die anderen { $others } neuen Markierungen lassen
} sich genauso beweisen.
