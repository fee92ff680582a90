proof-pattern-name = { $pattern ->
    [single] Un número
    [plain-1-1] <one-one>1-1</one-one>
    [plain-1-2] <one-two>1-2</one-two>
    [plain-1-2-1] <one-two-one>1-2-1</one-two-one>
    [plain-1-2-2-1] <one-two-two-one>1-2-2-1</one-two-two-one>
    [hole] <hole>Hueco</hole>
    [triangle] <triangle>Triángulo</triangle>
    [pair] <pair>Par</pair>
    [corner] <corner>Esquina</corner>
    [reduced-1-1] <one-one>1-1</one-one> <reduced>reducido</reduced>
    [reduced-1-2] <one-two>1-2</one-two> <reduced>reducido</reduced>
    [reduced-1-2-1] <one-two-one>1-2-1</one-two-one> <reduced>reducido</reduced>
    [reduced-1-2-2-1] <one-two-two-one>1-2-2-1</one-two-two-one> <reduced>reducido</reduced>
    [reduced-hole] <hole>Hueco</hole> <reduced>reducido</reduced>
    [reduced-triangle] <triangle>Triángulo</triangle> <reduced>reducido</reduced>
    [reduced-pair] <pair>Par</pair> <reduced>reducido</reduced>
    [reduced-corner] <corner>Esquina</corner> <reduced>reducida</reduced>
    [chain] <chain>Cadena</chain>
    [count] <counting>Recuento</counting>
   *[guess] Apuesta
}

proof-blank = La casilla <circled>con círculo</circled> está <blank>vacía</blank>, así que ninguna de las que <touch>toca</touch> es una mina.
proof-has-its-mines = { $value ->
    [one] El { $value } <circled>con círculo</circled> ya <touch>toca</touch> { $value } <known-mine>mina conocida</known-mine>.
   *[other] El { $value } <circled>con círculo</circled> ya <touch>toca</touch> { $value } <known-mine>minas conocidas</known-mine>.
}
proof-needs-no-more = { $safe ->
    [one] No necesita más, así que su vecina <ticked>con visto</ticked> es segura.
   *[other] No necesita más, así que sus vecinas <ticked>con visto</ticked> son seguras.
}
proof-needs-every-place = { $value ->
    [1] El 1 <circled>con círculo</circled> necesita 1 mina, y solo <touch>toca</touch> 1 casilla que pueda tenerla. Así que esa casilla es una <marked-mine>mina</marked-mine>.
   *[other] El { $value } <circled>con círculo</circled> necesita { $value } minas, y solo <touch>toca</touch> { $value } casillas que puedan tenerlas. Así que esas casillas son <marked-mine>minas</marked-mine>.
}
proof-circled-needs-more = { $known ->
    [one] El { $value } <circled>con círculo</circled> ya <touch>toca</touch> { $known } <known-mine>mina conocida</known-mine>, así que necesita <reduced>{ $mines } más</reduced>.
   *[other] El { $value } <circled>con círculo</circled> ya <touch>toca</touch> { $known } <known-mine>minas conocidas</known-mine>, así que necesita <reduced>{ $mines } más</reduced>.
}
proof-needs-every-other-place = { $mines ->
    [one] Solo le queda { $mines } lugar, así que esa casilla también es una <marked-mine>mina</marked-mine>.
   *[other] Solo le quedan { $mines } lugares, así que esas casillas también son <marked-mine>minas</marked-mine>.
}
proof-each-needs-every-place = Cada número <circled>con círculo</circled> <touch>toca</touch> solo tantas casillas posibles como minas necesita. Así que todas esas casillas son <marked-mine>minas</marked-mine>.

proof-number-name = { $side ->
    [left] { $value } de la izquierda
    [right] { $value } de la derecha
    [upper] { $value } de arriba
    [lower] { $value } de abajo
   *[none] { $value }
}
proof-number-name-inflected = { $side ->
    [left] { $value } de la izquierda
    [right] { $value } de la derecha
    [upper] { $value } de arriba
    [lower] { $value } de abajo
   *[none] { $value }
}
proof-left-and-right-are-joined = (Izquierda y derecha, según quedan al unir los bordes.)
proof-upper-and-lower-are-joined = (Arriba y abajo, según quedan al unir los bordes.)
proof-needs-more = { $known ->
    [one] El { $number } toca { $known } <known-mine>mina conocida</known-mine>, así que solo necesita { $mines } más.
   *[other] El { $number } toca { $known } <known-mine>minas conocidas</known-mine>, así que solo necesita { $mines } más.
}
proof-small-number-shows = { $numbers ->
    [one] Lo indica el <reduced>número pequeño</reduced> de su esquina.
   *[other] Lo indican sus <reduced>números pequeños</reduced>.
}
proof-some-are-reduced = Si un número <circled>con círculo</circled> toca <known-mine>minas conocidas</known-mine>, su <reduced>número pequeño</reduced> indica cuántas más necesita.
proof-treat-row-as = Así que trata estos números como { $digits }.

proof-limit = { $mines ->
    [one] Las casillas <shaded>rayadas</shaded> <touch>tocan</touch> el { $number }, así que tienen como máximo { $mines } mina.
   *[other] Las casillas <shaded>rayadas</shaded> <touch>tocan</touch> el { $number }, así que tienen como máximo { $mines } minas.
}
proof-limit-of-reduced = { $mines ->
    [one] El { $number } necesita <reduced>{ $mines } mina más</reduced>, así que las <shaded>rayadas</shaded> tienen como máximo { $mines }.
   *[other] El { $number } necesita <reduced>{ $mines } minas más</reduced>, así que las <shaded>rayadas</shaded> tienen como máximo { $mines }.
}
proof-need = { $places ->
    [0] El { $number } necesita { $mines }, y no tiene otro lugar.
    [one] El { $number } necesita { $mines }, y solo tiene { $places } lugar más.
   *[other] El { $number } necesita { $mines }, y solo tiene { $places } lugares más.
}
proof-need-of-reduced = { $places ->
    [0] El { $number } aún necesita { $mines }, y no tiene otro lugar.
    [one] El { $number } aún necesita { $mines }, y solo tiene { $places } lugar más.
   *[other] El { $number } aún necesita { $mines }, y solo tiene { $places } lugares más.
}
proof-so-they-are-mines = { $mines ->
    [one] Así que esa casilla es una <marked-mine>mina</marked-mine>.
   *[other] Así que esas casillas son <marked-mine>minas</marked-mine>.
}

proof-all-is-in-shaded-cells = { $mines ->
    [one] El { $number } necesita { $mines } mina, que solo puede estar en las casillas <shaded>rayadas</shaded>.
   *[other] El { $number } necesita { $mines } minas, que solo pueden estar en las casillas <shaded>rayadas</shaded>.
}
proof-rest-is-in-shaded-cells = { $mines ->
    [one] El { $number } necesita <reduced>{ $mines } mina más</reduced>, que solo puede estar en las casillas <shaded>rayadas</shaded>.
   *[other] El { $number } necesita <reduced>{ $mines } minas más</reduced>, que solo pueden estar en las casillas <shaded>rayadas</shaded>.
}
proof-other-gets-its-mines = { $value ->
    [1] Con eso, el { $number } también tiene su mina.
    [2] Con eso, el { $number } tiene sus dos minas.
   *[other] Con eso, el { $number } tiene todas sus minas.
}
proof-so-its-ticked-are-safe = { $safe ->
    [one] Así que su vecina <ticked>con visto</ticked> es segura.
   *[other] Así que sus vecinas <ticked>con visto</ticked> son seguras.
}

proof-wall-other-end = Ahora, el otro extremo.
proof-wall-both-ends = Cada extremo reveló una <marked-mine>mina</marked-mine>.
proof-wall-has-its-mines = Con esas dos, cada número <circled>con círculo</circled> tiene todas sus minas.
proof-so-ticked-are-safe = { $safe ->
    [one] Así que la casilla <ticked>con visto</ticked> es segura.
   *[other] Así que las casillas <ticked>con visto</ticked> son seguras.
}

proof-try-every-way = Prueba todas las formas de dar sus minas a los números <circled>con círculo</circled>.
proof-always-safe = { $safe ->
    [one] La nueva casilla <ticked>con visto</ticked> siempre es segura.
   *[other] Las nuevas casillas <ticked>con visto</ticked> siempre son seguras.
}
proof-always-mines = { $mines ->
    [one] La casilla recién <marked-mine>marcada</marked-mine> siempre es una mina.
   *[other] Las casillas recién <marked-mine>marcadas</marked-mine> siempre son minas.
}

proof-every-mine-is-found = Ya se <known-mine>conocen</known-mine> todas las minas del tablero, así que las demás casillas son seguras.
proof-mines-left = { $left ->
    [one] En todo el tablero queda { $left } mina por hallar.
   *[other] En todo el tablero quedan { $left } minas por hallar.
}
proof-numbers-need-them-all = { $numbers ->
    [one] { $left ->
        [one] El número <circled>con círculo</circled> la necesita.
       *[other] El número <circled>con círculo</circled> necesita las { $left }.
    }
   *[other] Los números <circled>con círculo</circled> no pueden compartir minas, y en total necesitan { $left }.
}
proof-none-is-left-over = { $safe ->
    [one] No sobra ninguna para la casilla <ticked>con visto</ticked>, así que es segura.
   *[other] No sobra ninguna para las casillas <ticked>con visto</ticked>, así que son seguras.
}
proof-one-for-each-cell = { $left ->
    [one] Solo queda { $left } lugar, así que esa casilla es la <marked-mine>mina</marked-mine>.
   *[other] Solo quedan { $left } lugares, así que esas casillas son las <marked-mine>minas</marked-mine>.
}

proof-suppose-a-mine = Supón que la casilla <boxed>enmarcada</boxed> es una mina, y mira qué falla. Un ? señala lo que solo se supone.
proof-suppose-safe = Supón que la casilla <boxed>enmarcada</boxed> es segura, y mira qué falla. Un ? señala lo que solo se supone.
proof-clash-too-many-mines = { $mines ->
    [one] Ahora la casilla vacía <circled>con círculo</circled> <touch>toca</touch> una mina.
   *[other] Ahora el { $value } <circled>con círculo</circled> <touch>toca</touch> { $mines } minas.
}
proof-clash-too-few-places = { $mines ->
    [one] Ahora el { $value } <circled>con círculo</circled> aún necesita { $mines } mina, pero no le queda lugar para ella.
   *[other] Ahora el { $value } <circled>con círculo</circled> aún necesita { $mines } minas, pero le quedan menos de { $mines } lugares.
}
proof-clash-over-the-total = Ahora hay más minas de las que tiene todo el tablero.
proof-clash-numbers-need = { $numbers ->
    [one] { $need ->
        [one] Ahora el número <circled>con círculo</circled> aún necesita { $need } mina.
       *[other] Ahora el número <circled>con círculo</circled> aún necesita { $need } minas.
    }
   *[other] Ahora los números <circled>con círculo</circled>, que no pueden compartir minas, aún necesitan { $need } en total.
}
proof-clash-too-few-left = { $left ->
    [0] Pero en el tablero no queda ninguna mina.
    [one] Pero en el tablero solo queda { $left }.
   *[other] Pero en el tablero solo quedan { $left }.
}
proof-clash-too-little-room = { $room ->
    [0] Pero ninguna casilla puede tener una.
   *[other] Pero las casillas tapadas admiten como máximo { $room }.
}
proof-clash-cannot-be = Eso es imposible.
proof-therefore-safe = Así que la suposición era falsa. La casilla <boxed>enmarcada</boxed> no es una mina: es segura.
proof-therefore-a-mine = Así que la suposición era falsa. La casilla <boxed>enmarcada</boxed> no es segura: es una mina.
proof-others-follow = { $others ->
    [one] La otra marca nueva se deduce del mismo modo.
   *[other] Las otras { $others } marcas nuevas se deducen del mismo modo.
}
