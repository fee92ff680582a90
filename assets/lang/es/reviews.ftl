status-verdict = { $verdict ->
    [won] Ganada
    [blunder] <avoidable-mine>Mina evitable</avoidable-mine>
    [needless_guess] <needless-guess>Apuesta innecesaria</needless-guess>
    [poor_guess] <poor-guess>Mala apuesta</poor-guess>
    [bad_luck] <bad-luck>Mala suerte</bad-luck>
   *[unfinished] Sin terminar
}
status-verdict-estimated = { $verdict ->
    [won] ¿Ganada?
    [blunder] ¿<avoidable-mine>Mina evitable</avoidable-mine>?
    [needless_guess] ¿<needless-guess>Apuesta innecesaria</needless-guess>?
    [poor_guess] ¿<poor-guess>Mala apuesta</poor-guess>?
    [bad_luck] ¿<bad-luck>Mala suerte</bad-luck>?
   *[unfinished] ¿Sin terminar?
}
status-slip = <slip>Desliz</slip>

status-guesses = { $guesses ->
    [0] Sin apuestas
    [one] { $guesses } apuesta
   *[other] { $guesses } apuestas
}
status-guesses-estimated = { $guesses ->
    [0] ¿Sin apuestas?
    [one] ¿{ $guesses } apuesta?
   *[other] ¿{ $guesses } apuestas?
}

review-verdict-estimated = { $verdict ->
    [won] Ganada, según una estimación
    [blunder] <avoidable-mine>Mina evitable</avoidable-mine>, según una estimación
    [needless_guess] <needless-guess>Apuesta innecesaria</needless-guess>, según una estimación
    [poor_guess] <poor-guess>Mala apuesta</poor-guess>, según una estimación
    [bad_luck] <bad-luck>Mala suerte</bad-luck>, según una estimación
   *[unfinished] Sin terminar, según una estimación
}
review-summary-slip = El último clic se deslizó de una casilla segura a una mina.
review-summary-first-click = El primer clic dio con una mina.
review-summary-all-safe = Tras el primer clic, todas las jugadas eran sin duda seguras.
review-summary-sure-mine = Los números mostraban que la última casilla era una mina.
review-summary-sure-chord = Los números mostraban que el último <chord>acorde</chord> tenía que dar con una mina.
review-summary-needless = { $whose ->
    [own] Adivinaste
   *[other] El jugador adivinó
} cuando otra casilla era sin duda segura.
review-strict-rule = Con apuestas estrictas, una <needless-guess>apuesta innecesaria</needless-guess> siempre pierde.
review-guessed = { $whose ->
    [own] Hiciste
   *[other] El jugador hizo
} { $guesses ->
    [one] una apuesta
   *[other] { $guesses } apuestas
}.
review-guessed-with-autoplay = { $guesses ->
    [one] Con Juego automático, hubo una apuesta.
   *[other] Con Juego automático, hubo { $guesses } apuestas.
}

review-survival = { $guesses ->
    [one] { $percent ->
        [0] La probabilidad de sobrevivir a ella era menor del 1%.
       *[other] La probabilidad de sobrevivir a ella era del { $percent }%.
    }
   *[other] { $percent ->
        [0] La probabilidad de sobrevivir a todas era menor del 1%.
       *[other] La probabilidad de sobrevivir a todas era del { $percent }%.
    }
}
review-all-made-safe = { $guesses ->
    [one] La apuesta era forzada, así que las reglas la hicieron segura.
   *[other] Todas las apuestas eran forzadas, así que las reglas las hicieron seguras.
}
review-some-made-safe = { $guesses ->
    [one] Las reglas hicieron segura { $guesses } <forced-guess>apuesta forzada</forced-guess>.
   *[other] Las reglas hicieron seguras { $guesses } <forced-guess>apuestas forzadas</forced-guess>.
}

review-survival-of-the-rest = { $guesses ->
    [one] { $percent ->
        [0] La probabilidad de sobrevivir a la otra era menor del 1%.
       *[other] La probabilidad de sobrevivir a la otra era del { $percent }%.
    }
   *[other] { $percent ->
        [0] La probabilidad de sobrevivir a las demás era menor del 1%.
       *[other] La probabilidad de sobrevivir a las demás era del { $percent }%.
    }
}

review-pauses = { $whose ->
    [own] Hiciste
   *[other] El jugador hizo
} { $pauses ->
    [one] una <long-pause>pausa larga</long-pause>, de { $time }. Un guion en la barra de tiempo de abajo indica cuándo.
   *[other] { $pauses } <long-pause>pausas largas</long-pause>, de { $time } en total. Los guiones de la barra de tiempo de abajo indican cuándo.
}
review-back-to-marks = RePág vuelve a cada jugada marcada.

review-stopped = { $whose ->
    [own] Te detuviste { $time }.
   *[other] El jugador se detuvo { $time }.
}
review-stall-heading = <long-pause>Pausa larga</long-pause>
review-stall = Es mucho más de lo que llevó una jugada fácil en esta partida.
review-stall-logic = { $pattern ->
    [guess] El tutor no halla ninguna prueba de que la casilla de la <arrow>flecha</arrow> fuera segura.
    [single] Un solo número demuestra que la casilla de la <arrow>flecha</arrow> es segura.
    [plain-1-1] Un <one-one>1-1</one-one> demuestra que la casilla de la <arrow>flecha</arrow> es segura.
    [plain-1-2] Un <one-two>1-2</one-two> demuestra que la casilla de la <arrow>flecha</arrow> es segura.
    [plain-1-2-1] Un <one-two-one>1-2-1</one-two-one> demuestra que la casilla de la <arrow>flecha</arrow> es segura.
    [plain-1-2-2-1] Un <one-two-two-one>1-2-2-1</one-two-two-one> demuestra que la casilla de la <arrow>flecha</arrow> es segura.
    [hole] Un <hole>hueco</hole> demuestra que la casilla de la <arrow>flecha</arrow> es segura.
    [triangle] Un <triangle>triángulo</triangle> demuestra que la casilla de la <arrow>flecha</arrow> es segura.
    [pair] Un <pair>par</pair> de números demuestra que la casilla de la <arrow>flecha</arrow> es segura.
    [corner] Una <corner>esquina</corner> demuestra que la casilla de la <arrow>flecha</arrow> es segura.
    [reduced-1-1] Un <one-one>1-1</one-one> <reduced>reducido</reduced> demuestra que la casilla de la <arrow>flecha</arrow> es segura.
    [reduced-1-2] Un <one-two>1-2</one-two> <reduced>reducido</reduced> demuestra que la casilla de la <arrow>flecha</arrow> es segura.
    [reduced-1-2-1] Un <one-two-one>1-2-1</one-two-one> <reduced>reducido</reduced> demuestra que la casilla de la <arrow>flecha</arrow> es segura.
    [reduced-1-2-2-1] Un <one-two-two-one>1-2-2-1</one-two-two-one> <reduced>reducido</reduced> demuestra que la casilla de la <arrow>flecha</arrow> es segura.
    [reduced-hole] Un <hole>hueco</hole> <reduced>reducido</reduced> demuestra que la casilla de la <arrow>flecha</arrow> es segura.
    [reduced-triangle] Un <triangle>triángulo</triangle> <reduced>reducido</reduced> demuestra que la casilla de la <arrow>flecha</arrow> es segura.
    [reduced-pair] Un <pair>par</pair> <reduced>reducido</reduced> demuestra que la casilla de la <arrow>flecha</arrow> es segura.
    [reduced-corner] Una <corner>esquina</corner> <reduced>reducida</reduced> demuestra que la casilla de la <arrow>flecha</arrow> es segura.
    [count] <counting>Contar las minas</counting> demuestra que la casilla de la <arrow>flecha</arrow> es segura.
   *[chain] Una <chain>cadena</chain> demuestra que la casilla de la <arrow>flecha</arrow> es segura.
}
review-wrong-flag-heading = Bandera errónea
review-had-to-be-safe = La casilla de la <arrow>flecha</arrow> tenía que ser segura.
review-unproved-flag = La bandera de la <arrow>flecha</arrow> está en una casilla segura. Nada demostraba que fuera una mina: la probabilidad era del { $percent }%.

review-it-took = { $pattern ->
    [single] Se ve leyendo los números de uno en uno.
    [plain-1-1] Lo demuestra un <one-one>1-1</one-one>.
    [plain-1-2] Lo demuestra un <one-two>1-2</one-two>.
    [plain-1-2-1] Lo demuestra un <one-two-one>1-2-1</one-two-one>.
    [plain-1-2-2-1] Lo demuestra un <one-two-two-one>1-2-2-1</one-two-two-one>.
    [hole] Lo demuestra un <hole>hueco</hole>.
    [triangle] Lo demuestra un <triangle>triángulo</triangle>.
    [pair] Lo demuestra un <pair>par</pair> de números.
    [corner] Lo demuestra una <corner>esquina</corner>.
    [reduced-1-1] Lo demuestra un <one-one>1-1</one-one> <reduced>reducido</reduced>.
    [reduced-1-2] Lo demuestra un <one-two>1-2</one-two> <reduced>reducido</reduced>.
    [reduced-1-2-1] Lo demuestra un <one-two-one>1-2-1</one-two-one> <reduced>reducido</reduced>.
    [reduced-1-2-2-1] Lo demuestra un <one-two-two-one>1-2-2-1</one-two-two-one> <reduced>reducido</reduced>.
    [reduced-hole] Lo demuestra un <hole>hueco</hole> <reduced>reducido</reduced>.
    [reduced-triangle] Lo demuestra un <triangle>triángulo</triangle> <reduced>reducido</reduced>.
    [reduced-pair] Lo demuestra un <pair>par</pair> <reduced>reducido</reduced>.
    [reduced-corner] Lo demuestra una <corner>esquina</corner> <reduced>reducida</reduced>.
    [count] Se ve al <counting>contar las minas</counting>.
   *[chain] Lo demuestra una <chain>cadena</chain> de números.
}

review-forced-guess-heading = <forced-guess>Apuesta forzada</forced-guess>
review-slip = El botón se pulsó sobre una casilla segura, se deslizó un poco y se soltó sobre la mina de la <arrow>flecha</arrow>. Un clic abre la casilla donde se suelta el botón.
review-chord-on-wrong-flag = Una bandera era errónea, así que el <chord>acorde</chord> abrió una mina.
review-estimate = Es una estimación.
review-had-to-be-a-mine = La casilla de la <arrow>flecha</arrow> tenía que ser una mina.

review-chord-had-to-hit = Abrió las casillas <shaded>rayadas</shaded>, y al menos una tenía que ser una mina.
review-needless-guess = { $whose ->
    [own] Corriste
   *[other] El jugador corrió
} un riesgo del { $percent }% en la <arrow>flecha</arrow>, pero otra casilla era segura.
review-needless-under-strict-rule = { $whose ->
    [own] Hiciste
   *[other] El jugador hizo
} una apuesta en la <arrow>flecha</arrow>, pero otra casilla era segura.
review-fifty-fifty = Era un verdadero <fifty-fifty>50/50</fifty-fifty>: ningún número posterior habría mostrado dónde estaba la mina.
review-had-to-guess-here = { $whose ->
    [own] Tenías
   *[other] El jugador tenía
} que adivinar aquí, porque ninguna casilla de otra zona podía ayudar.
review-guess-was-needed-here = Había que adivinar aquí, pues ninguna otra casilla podía ayudar.
review-had-to-guess = { $whose ->
    [own] Tenías que adivinar.
   *[other] El jugador tenía que adivinar.
}
review-guess-was-needed = Había que adivinar.

review-made-safe = Así que las reglas hicieron segura la apuesta.

review-much-riskier = La probabilidad de mina era del { $percent }% en la <arrow>flecha</arrow>, pero solo del { $least }% en la casilla de menor riesgo { $place ->
    [region] de esta zona
   *[board] del tablero
}.
review-as-safe-as-any = La probabilidad de mina era del { $percent }% en la <arrow>flecha</arrow>, y ninguna casilla { $place ->
    [region] de esta zona
   *[board] del tablero
} bajaba del { $least }%.
review-a-little-riskier = La probabilidad de mina era del { $percent }% en la <arrow>flecha</arrow>. La casilla <boxed>enmarcada</boxed> tenía algo menos de riesgo: { $least }%.
review-solvers-choice = La probabilidad de mina era del { $percent }% en la <arrow>flecha</arrow>, y el <solver>solucionador</solver> habría elegido lo mismo.
review-risky-chord = El <chord>acorde</chord> abrió todas las casillas <shaded>rayadas</shaded>, y la probabilidad de que hubiera una mina entre ellas era del { $percent }%. Abrir una sola habría tenido mucho menos riesgo.
review-endgame = Aquí las minas podían estar de { $layouts } formas. Con juego perfecto, la casilla de la <arrow>flecha</arrow> gana en { $wins } de ellas.

review-endgame-much-better = Otra casilla gana en { $wins }.
review-endgame-a-little-better = La casilla <boxed>enmarcada</boxed> era algo mejor: gana en { $wins }.
review-endgame-best = Ninguna casilla gana más veces.

review-cost-exact = La apuesta bajó la probabilidad de ganar del { $best }% al { $percent }%.
review-cost-estimated = La apuesta bajó la probabilidad de ganar del { $best }% al { $percent }%, aproximadamente.
review-cost-slight = La probabilidad de ganar rondaba el { $percent }%. La apuesta costó menos del 1% de una victoria.
review-cost-none = La probabilidad de ganar era del { $percent }%, y ninguna jugada habría ganado más veces.
review-cost-unclear = La probabilidad de ganar rondaba el { $percent }%. En las <playout>simulaciones</playout>, ninguna jugada fue claramente mejor.

review-question-heading = Halla una jugada mejor
review-question = Haz clic en una casilla que sea mejor abrir.
review-answer-mine = No: esa es una mina. Prueba otra vez.
review-answer-unsure = No: esa podría ser una mina. Prueba otra vez.
review-answer-wins-less = No: esa solo gana en { $wins } de las { $layouts } disposiciones posibles de las minas. Prueba otra vez.
review-answer-unrelated = No: esa no tiene que ver con esta apuesta. Prueba otra vez.
review-answer-riskier = No: esa tiene una probabilidad de mina del { $percent }%. Prueba otra vez.

review-found-heading = { $whose ->
    [own] ¡La encontraste!
   *[other] ¡Esa es!
}
review-better-heading = Una jugada mejor
review-better-safe = La casilla <boxed>enmarcada</boxed> era sin duda segura.
review-better-endgame = Aquí las minas podían estar de { $layouts } formas. Con juego perfecto, la casilla <boxed>enmarcada</boxed> gana en { $wins } de ellas.
review-better-risk = La probabilidad de mina de la casilla <boxed>enmarcada</boxed> era solo del { $percent }%.

review-clicks-heading = Mínimo de clics
review-clicks-won = { $whose ->
    [own] Ganaste
   *[other] El jugador ganó
} con { $clicks ->
    [one] { $clicks } clic
   *[other] { $clicks } clics
}.
review-clicks-made = { $whose ->
    [own] Hiciste
   *[other] El jugador hizo
} { $clicks ->
    [one] { $clicks } clic
   *[other] { $clicks } clics
}.
review-clicks-with-autoplay = { $clicks ->
    [one] Con Juego automático, hubo { $clicks } clic.
   *[other] Con Juego automático, hubo { $clicks } clics.
}
review-clicks-fewest = No se puede ganar con menos de { $clicks }.
review-clicks-perhaps-fewer = El tablero se puede ganar con { $clicks }, y quizá con menos.
