title-lesson = { $page ->
    [example] Lección { $lesson }: { $name }, ejemplo
   *[unsolved] Lección { $lesson }: { $name }, { $board } de { $boards }
    [solved] Lección { $lesson }: { $name }, { $board } de { $boards }, hecho
}
lesson-heading-example =
    { $name }
    Ejemplo, paso { $step }/{ $steps }
lesson-heading-board =
    { $name }
    Tu turno: { $board } de { $boards }
lesson-heading-solved = ¡Correcto!
lesson-heading-finished = ¡Lección terminada!
status-lesson-example = Lee y pulsa Seguir.
lesson-task-open = { $cells ->
    [one] Haz clic en la única casilla que sin duda es segura.
   *[other] Haz clic en las { $cells } casillas que sin duda son seguras.
}
lesson-task-flag = { $cells ->
    [one] Haz clic derecho en la única casilla que sin duda es una mina.
   *[other] Haz clic derecho en las { $cells } casillas que sin duda son minas.
}

lesson-opening-title = Primeros pasos
lesson-opening-about = Cómo abrir casillas y cómo ganar

lesson-opening-example-1-step-1 =
    El tablero está hecho de cuadrados, llamados casillas. Al principio todas están <covered>tapadas</covered>. Algunas ocultan una mina.
    Ganas al abrir todas las que no tienen mina. Si abres una mina, pierdes.
lesson-opening-example-1-step-2 =
    Un clic izquierdo abre una casilla. La casilla <circled>con círculo</circled> muestra un 2.
    Cada casilla <touch>toca</touch> las que la rodean, también en diagonal: 8, o menos en un borde. Aquí están <shaded>rayadas</shaded>. El 2 indica que exactamente 2 son minas.
lesson-opening-example-1-step-3 =
    El siguiente clic, en la casilla <boxed>enmarcada</boxed>, dio con una <blank>vacía</blank>. Una casilla vacía no <touch>toca</touch> ninguna mina.
    Por eso el juego abrió las de alrededor, y siguió hasta llegar a los números.
lesson-opening-before-1 =
    Haz clic izquierdo en cualquier casilla para abrirla.
    El primer clic de una partida nunca da con una mina, así que no puedes fallar.
lesson-opening-after-1 =
    Diste con una casilla <blank>vacía</blank>, así que también se abrieron las de alrededor.
    En una partida real, puede que el primer clic solo abra un número.

lesson-opening-example-2-step-1 =
    Los números te dicen dónde están las minas.
    El 1 <circled>con círculo</circled> <touch>toca</touch> exactamente una mina. De las 8 casillas que lo rodean, solo la <shaded>rayada</shaded> sigue <covered>tapada</covered>.
lesson-opening-example-2-step-2 =
    Así que la mina tiene que estar en esa casilla. La lección la marca con una mina pequeña.
    Nunca abras una casilla si sabes que es una mina.
lesson-opening-example-2-step-3 =
    Los dos 1 <circled>con círculo</circled> <touch>tocan</touch> esa mina. Un 1 solo toca una mina, así que sus otras casillas <covered>tapadas</covered> no tienen ninguna.
    Una casilla sin mina se llama segura. La lección le pone un visto (marca de verificación).
lesson-opening-example-2-step-4 =
    Al abrir las dos casillas seguras aparecen otros dos 1.
    El 1 <circled>con círculo</circled> <touch>toca</touch> la misma mina, así que la última casilla también es segura. Al abrirla se gana la partida.
lesson-opening-example-2-step-5 =
    En una partida real, un clic en la cara amarilla empieza otra partida.
    El contador rojo de su derecha muestra los segundos que llevas. El de su izquierda empieza con el número de minas.
lesson-opening-before-2 =
    Halla la mina, como en el ejemplo. Empieza por el 1 <circled>con círculo</circled>.
    Deja la mina y abre las otras 3 casillas <covered>tapadas</covered>. En una lección no pasa nada si te equivocas.
lesson-opening-after-2 =
    El 1 <circled>con círculo</circled> solo <touch>tocaba</touch> una casilla <covered>tapada</covered>, así que esa era la mina.
    Abriste todas las casillas sin mina. Así se gana una partida.

lesson-opening-before-3 =
    Este tablero tiene dos minas. Cada 1 <circled>con círculo</circled> solo <touch>toca</touch> una casilla <covered>tapada</covered>.
    Deduce dónde están las minas. Luego abre las 4 casillas tapadas que son seguras.
lesson-opening-after-3 = En eso consiste el juego. Usa los números para hallar las minas y abre todas las casillas seguras.

lesson-numbers-title = Números
lesson-numbers-about = Las dos reglas que resuelven casi todo

lesson-numbers-example-1-step-1 =
    Dos reglas resuelven casi todo el tablero. Esta es la primera.
    El 2 <circled>con círculo</circled> necesita 2 minas. Solo <touch>toca</touch> 2 casillas <covered>tapadas</covered>, las <shaded>rayadas</shaded>.
lesson-numbers-example-1-step-2 =
    Así que ambas son minas.
    Regla 1: si un número necesita tantas minas como casillas <covered>tapadas</covered> tiene, todas son minas.
lesson-numbers-example-1-step-3 =
    El 1 <circled>con círculo</circled> <touch>toca</touch> una de esas minas y no necesita más. Así que las casillas <ticked>con visto</ticked> son seguras.
    Regla 2: si un número ya tiene todas sus minas, sus demás casillas <covered>tapadas</covered> son seguras.
lesson-numbers-example-1-step-4 =
    Este 1 <circled>con círculo</circled> <touch>toca</touch> dos casillas <covered>tapadas</covered>, y cualquiera podría ser su mina. Aquí no sirve ninguna de las reglas.
    Abrir una sería adivinar. Deja esas casillas hasta que sepas más.
lesson-numbers-before-1 =
    Uno de los 1 <circled>con círculo</circled> solo <touch>toca</touch> una casilla <covered>tapada</covered>: usa la regla 1. Luego usa la regla 2 en los otros dos 1 con círculo.
    Aquí, un clic pone un visto en la casilla, que sigue tapada.
lesson-numbers-after-1 = El 1 con círculo de arriba a la izquierda <touch>toca</touch> una casilla <covered>tapada</covered>, que tiene que ser una mina. Los otros 1 <circled>con círculo</circled> también tocan esa mina, así que sus demás casillas tapadas son seguras.

lesson-numbers-before-2 = Busca un número que necesite todas sus casillas <covered>tapadas</covered>. Luego busca uno que ya tenga todas sus minas.
lesson-numbers-after-2 = El 2 <circled>con círculo</circled> de arriba solo tiene dos casillas <covered>tapadas</covered>, así que ambas son minas. El 2 con círculo de abajo <touch>toca</touch> las dos, así que su tercera casilla tapada es segura.

lesson-numbers-before-3 =
    Ahora un clic sí abre la casilla, que muestra un número o está vacía. Usa las dos reglas una y otra vez, hasta abrir toda casilla segura.
    Empieza por el 1 <circled>con círculo</circled>. Si no sabes seguir, pulsa Pista.
lesson-numbers-after-3 = Abriste todas las casillas seguras solo con las dos reglas. En cualquier partida, pruébalas primero.

lesson-flags-title = Banderas
lesson-flags-about = Marcar las minas que ya hallaste

lesson-flags-example-1-step-1 =
    El 3 <circled>con círculo</circled> solo <touch>toca</touch> 3 casillas <covered>tapadas</covered>, así que las tres son minas.
    Una partida real no te las marca, y es fácil olvidarlas.
lesson-flags-example-1-step-2 =
    Haz clic derecho en una casilla <covered>tapada</covered> para ponerle una <flag>bandera</flag>. Es tu recordatorio de una mina. Un clic izquierdo no puede abrirla.
    El contador rojo de arriba a la izquierda muestra las minas menos tus banderas. Bajó de 6 a 3.
lesson-flags-example-1-step-3 =
    Con <flag>banderas</flag> es fácil ver las casillas seguras.
    El 2 <circled>con círculo</circled> <touch>toca</touch> 2 banderas, así que ya tiene todas sus minas. Su otra casilla <covered>tapada</covered> es segura.
lesson-flags-example-1-step-4 =
    Una partida real no comprueba tus <flag>banderas</flag>: ponlas solo donde sin duda haya mina.
    Al jugar, un clic derecho cambia la bandera por un signo de interrogación, que significa «no lo sé». Otro clic derecho lo quita.
lesson-flags-before-1 = Busca un 1 que solo <touch>toque</touch> una casilla <covered>tapada</covered>. Esa casilla tiene que ser su mina.
lesson-flags-after-1 =
    Cada 1 <circled>con círculo</circled> solo <touch>toca</touch> una casilla <covered>tapada</covered>, y le pusiste bandera.
    El contador indica que aún falta una mina por hallar.

lesson-flags-before-2 = Busca números que necesiten todas sus casillas <covered>tapadas</covered>: un 1 con una, un 2 con dos o un 3 con tres.
lesson-flags-after-2 = El 3 <circled>con círculo</circled> solo <touch>toca</touch> tres casillas <covered>tapadas</covered>, y el 1 con círculo, solo una. Así que las cuatro son minas.

lesson-flags-before-3 =
    Pon <flag>bandera</flag> en cada mina que halles. Cuando un número <touch>toque</touch> tantas banderas como indica, abre sus demás casillas <covered>tapadas</covered>.
    Empieza por el 1 <circled>con círculo</circled> y sigue hasta abrir todas las seguras.
lesson-flags-after-3 =
    Con <flag>banderas</flag>, nunca tienes que deducir dos veces la misma mina.
    Son solo una ayuda: puedes ganar sin ninguna.

lesson-chords-title = Acordes
lesson-chords-about = Abrir varias casillas seguras con un clic

lesson-chords-example-1-step-1 =
    El 1 <circled>con círculo</circled> <touch>toca</touch> una <flag>bandera</flag>, así que ya tiene su mina. Sus otras tres casillas <covered>tapadas</covered> son seguras.
    Podrías abrirlas con tres clics, pero hay una forma más rápida.
lesson-chords-example-1-step-2 =
    Un <chord>acorde</chord> las abre todas a la vez. Señala el número, pulsa ambos botones del ratón y suéltalos.
    El botón central hace lo mismo. También un clic izquierdo con la tecla Mayús pulsada.
lesson-chords-example-1-step-3 =
    Un <chord>acorde</chord> solo funciona en un número que <touch>toca</touch> tantas <flag>banderas</flag> como indica. Este 1 <circled>con círculo</circled> no tiene bandera, así que el acorde no hace nada.
    Si una bandera está mal puesta, el acorde abre la verdadera mina.
lesson-chords-before-1 =
    El 1 <circled>con círculo</circled> <touch>toca</touch> una <flag>bandera</flag>, así que ya tiene su mina.
    Haz un <chord>acorde</chord> en él: clic con ambos botones a la vez, con el central o con Mayús pulsada.
lesson-chords-after-1 = Un solo <chord>acorde</chord> abrió las cuatro casillas tapadas y sin <flag>bandera</flag> que <touch>tocaba</touch> el 1.

lesson-chords-before-2 =
    El 1 <circled>con círculo</circled> aún no tiene <flag>bandera</flag>. Otro 1 solo <touch>toca</touch> una casilla <covered>tapada</covered>, que tiene que ser la mina.
    Ponle bandera con un clic derecho. Luego haz un <chord>acorde</chord> en el 1 con círculo.
lesson-chords-after-2 = Primero la <flag>bandera</flag>, luego el <chord>acorde</chord>. Así abren casi todas las casillas los jugadores rápidos.

lesson-chords-before-3 =
    Abre todas las casillas seguras solo con <chord>acordes</chord>.
    Empieza por los dos 1 <circled>con círculo</circled> y pon <flag>bandera</flag> en sus minas. Luego haz un acorde en un número que tenga todas sus banderas, y sigue igual.
lesson-chords-after-3 =
    Abriste todas las casillas seguras con <flag>banderas</flag> y <chord>acordes</chord>.
    En una partida real puedes combinar acordes y clics normales como quieras.

lesson-1-1-title = 1-1
lesson-1-1-about = Dos números que comparten una mina

lesson-1-1-example-1-step-1 =
    Aquí ningún número basta por sí solo. Hay que leer dos juntos.
    El 1 <circled>con círculo</circled> toca dos casillas tapadas, las <shaded>rayadas</shaded>. Exactamente una es una mina, pero no se sabe cuál.
lesson-1-1-example-1-step-2 =
    Ahora mira el 1 de su derecha. También toca las dos casillas <shaded>rayadas</shaded>: los dos números las comparten.
    Sea cual sea la que tiene la mina, el 1 <circled>con círculo</circled> de la derecha toca esa mina.
lesson-1-1-example-1-step-3 =
    Así que el 1 <circled>con círculo</circled> de la derecha tiene su única mina en las <shaded>rayadas</shaded>. Su tercera casilla tapada tiene que ser segura.
    Un grupo de números que aprendes a reconocer a simple vista se llama <pattern>patrón</pattern>. Este es el <one-one>1-1</one-one>.
lesson-1-1-before-1 =
    Empieza por el 1 <circled>con círculo</circled> del borde. ¿En qué dos casillas puede estar su mina?
    El otro 1 con círculo toca ambas, y una casilla tapada más.
lesson-1-1-after-1 = El 1 <circled>con círculo</circled> de la derecha tiene su mina en las dos casillas que hay sobre los 1. El de la izquierda toca ambas, así que esa es también su mina. Su tercera casilla tapada es segura.

lesson-1-1-before-2 =
    Un <pattern>patrón</pattern> funciona en cualquier dirección. Empieza por el 1 <circled>con círculo</circled> de arriba.
    El de abajo comparte las dos casillas de ese 1. Todas las demás casillas tapadas que toca son seguras.
lesson-1-1-after-2 = El 1 <circled>con círculo</circled> de arriba tiene su mina en las dos casillas de la izquierda. El 1 de abajo toca ambas, así que sus otras tres casillas tapadas son seguras.

lesson-1-1-before-3 = Halla tú el <one-one>1-1</one-one>. Busca un 1 que solo toque dos casillas tapadas, y a su lado otro 1 que toque ambas.
lesson-1-1-after-3 = El 1 <circled>con círculo</circled> de abajo tiene su mina en las dos casillas de la izquierda. El 1 de arriba toca ambas, así que su tercera casilla tapada es segura.

lesson-1-2-title = 1-2
lesson-1-2-about = Un 2 al que no le basta lo que comparte con un 1

lesson-1-2-example-1-step-1 =
    El 1 y el 2 <circled>con círculo</circled> tocan tres casillas tapadas cada uno. Comparten las dos <shaded>rayadas</shaded>.
    La tercera casilla del 1 está justo a la izquierda de las rayadas. La del 2, justo a la derecha.
lesson-1-2-example-1-step-2 =
    Las dos casillas <shaded>rayadas</shaded> tocan el 1 con círculo, así que tienen como máximo una mina.
    El 2 con círculo necesita dos. Así que su tercera casilla tapada tiene que ser una mina.
lesson-1-2-example-1-step-3 =
    Ahora el 2 necesita una mina más, como indica su número pequeño.
    Para esa mina solo quedan las casillas <shaded>rayadas</shaded>. Así que exactamente una de ellas es una mina.
lesson-1-2-example-1-step-4 =
    El 1 toca las dos <shaded>rayadas</shaded>, así que su única mina también está ahí. Su tercera casilla tapada es segura.
    Este <pattern>patrón</pattern> es el <one-two>1-2</one-two>. Da una mina del lado del 2 y una casilla segura del lado del 1.
lesson-1-2-before-1 =
    Halla las dos casillas tapadas que comparten el 2 y el 1 <circled>con círculo</circled>.
    Cada número tiene además una tercera casilla tapada. ¿Cuál de esas es una mina y cuál es segura?
lesson-1-2-after-1 = Las casillas compartidas tienen como máximo una mina, así que la tercera casilla tapada del 2 es una mina. Su segunda mina está en las compartidas, así que la tercera casilla tapada del 1 es segura.

lesson-1-2-before-2 = Esta vez, halla la mina. El 1 y el 2 <circled>con círculo</circled> comparten dos casillas tapadas. ¿Pueden estar ahí las dos minas del 2?
lesson-1-2-after-2 = Las dos casillas compartidas tocan el 1, así que tienen como máximo una mina. El 2 necesita dos, así que su tercera casilla tapada es una mina.

lesson-1-2-before-3 = Halla tú el <one-two>1-2</one-two>. Busca un 1 y un 2 juntos, donde el 2 solo toque tres casillas tapadas y comparta dos con el 1.
lesson-1-2-after-3 = La tercera casilla tapada del 2 <circled>con círculo</circled> es una mina. Su segunda mina está en las compartidas. Es también la del 1 con círculo, así que la tercera casilla tapada del 1 es segura.

lesson-1-2-1-title = 1-2-1 y 1-2-2-1
lesson-1-2-1-about = Dos filas que se reconocen a simple vista

lesson-1-2-1-example-1-step-1 =
    Una línea recta de casillas tapadas se llama <wall>pared</wall>. El 1, el 2 y el 1 <circled>con círculo</circled> están a lo largo de una.
    Forman dos <pattern>patrones</pattern> <one-two>1-2</one-two>, que usan el mismo 2. Míralos de uno en uno.
lesson-1-2-1-example-1-step-2 =
    Primero lee juntos el 1 y el 2 <circled>con círculo</circled>. Las casillas <shaded>rayadas</shaded> tocan el 1, así que tienen como máximo una mina.
    El 2 necesita dos, así que su tercera casilla tapada es una mina.
lesson-1-2-1-example-1-step-3 =
    Ahora, el 1 <circled>con círculo</circled> toca esa mina, así que sus demás casillas tapadas son seguras.
    El 2 con círculo necesita una mina más, como indica su número pequeño. Solo le queda una casilla para ella.
lesson-1-2-1-example-1-step-4 =
    Así que la casilla sobre el 1 <circled>con círculo</circled> de la izquierda es una mina, y la última casilla de ese 1 es segura.
    En un <one-two-one>1-2-1</one-two-one> junto a una <wall>pared</wall>, las minas están justo frente a los 1. Las demás casillas de los tres números son seguras.
lesson-1-2-1-before-1 =
    Los números <circled>con círculo</circled> son un <one-two-one>1-2-1</one-two-one>, con la <wall>pared</wall> a su izquierda.
    Deduce dónde están las dos minas. Las demás casillas tapadas que tocan estos números son seguras.
lesson-1-2-1-after-1 = Las minas están justo frente a los dos 1. Con ellas, los tres números tienen sus minas, así que sus demás casillas tapadas son seguras.

lesson-1-2-1-example-2-step-1 =
    Estos números <circled>con círculo</circled> son un <one-two-two-one>1-2-2-1</one-two-two-one>. Tiene un <one-two>1-2</one-two> en cada extremo.
    Mira el par de la izquierda. Las <shaded>rayadas</shaded> tienen como máximo una mina, así que la tercera casilla del 2 con círculo de la izquierda es una mina.
lesson-1-2-1-example-2-step-2 =
    Ahora mira el par de la derecha. El 1 <circled>con círculo</circled> toca esa mina, así que su otra casilla tapada es segura.
    El 2 con círculo necesita una mina más, y solo le queda una casilla para ella.
lesson-1-2-1-example-2-step-3 =
    Así que la casilla sobre el 2 <circled>con círculo</circled> de la izquierda también es una mina. Los cuatro números ya tienen sus minas, y sus demás casillas son seguras.
    En un <one-two-two-one>1-2-2-1</one-two-two-one> junto a una <wall>pared</wall>, las minas están justo frente a los 2.
lesson-1-2-1-before-2 =
    Los números <circled>con círculo</circled> son un <one-two-two-one>1-2-2-1</one-two-two-one>, con la <wall>pared</wall> a su izquierda.
    Deduce dónde están las dos minas. Las demás casillas tapadas que tocan estos números son seguras.
lesson-1-2-1-after-2 = Las minas están justo frente a los dos 2. Con ellas, los cuatro números tienen sus minas, así que sus demás casillas tapadas son seguras.

lesson-1-2-1-before-3 = Halla tú el <pattern>patrón</pattern>. Busca un <one-two-one>1-2-1</one-two-one> o un <one-two-two-one>1-2-2-1</one-two-two-one> en línea recta, junto a una <wall>pared</wall> de casillas tapadas.
lesson-1-2-1-after-3 = Era un <one-two-one>1-2-1</one-two-one>. Las minas están justo frente a los 1, así que las demás casillas tapadas que tocan los tres números son seguras.

lesson-reducing-title = Reducir
lesson-reducing-about = Restar a un número las minas conocidas

lesson-reducing-example-1-step-1 =
    Los <pattern>patrones</pattern> suelen esconderse tras números mayores.
    Cada 2 <circled>con círculo</circled> toca la bandera, así que ya tiene una de sus minas. En las lecciones, todas las banderas son correctas.
lesson-reducing-example-1-step-2 =
    Así que cada 2 solo necesita una mina más. Trátalo como un 1, como indica su número pequeño.
    2 menos 1 mina conocida da 1. Restar así se llama <reduced>reducir</reduced> el número.
lesson-reducing-example-1-step-3 =
    Ahora los dos funcionan como un <one-one>1-1</one-one>. El 2 <circled>con círculo</circled> de la derecha tiene su última mina en las <shaded>rayadas</shaded>.
    El 2 con círculo de la izquierda toca ambas, así que esa es también su última mina. La casilla que le queda es segura.
lesson-reducing-before-1 =
    Cada 2 <circled>con círculo</circled> toca una bandera. ¿Cuántas minas más necesita cada uno?
    Deja aparte la casilla con bandera y busca un <pattern>patrón</pattern> que conozcas.
lesson-reducing-after-1 = Cada 2 necesita una mina más, así que funcionan como un <one-one>1-1</one-one>. El 2 <circled>con círculo</circled> de la izquierda tiene esa mina en las dos casillas de encima. El de la derecha toca ambas, así que la casilla que le queda es segura.

lesson-reducing-example-2-step-1 =
    Para <reduced>reducir</reduced> un número, cuenta las banderas que toca y réstaselas.
    El 3 <circled>con círculo</circled> toca 2 banderas, así que trátalo como un 1. El 2 con círculo no toca ninguna, y sigue siendo un 2.
lesson-reducing-example-2-step-2 =
    Así que los dos funcionan como un <one-two>1-2</one-two>. Las <shaded>rayadas</shaded> tienen como máximo una mina, porque el 3 solo necesita una.
    El 2 necesita dos, así que su tercera casilla tapada es una mina.
lesson-reducing-example-2-step-3 =
    El 2 necesita una mina más, que tiene que estar en las <shaded>rayadas</shaded>. Esa es también la última mina del 3.
    Así que la casilla que le queda al 3, fuera de las rayadas, es segura.
lesson-reducing-before-2 = Solo uno de los 2 <circled>con círculo</circled> toca la bandera. <reduced>Redúcelo</reduced> y busca un <pattern>patrón</pattern> que conozcas.
lesson-reducing-after-2 = El 2 <circled>con círculo</circled> de la izquierda necesita una mina más, así que los dos funcionan como un <one-two>1-2</one-two>. Fuera de las dos compartidas, el 2 de la derecha tiene una casilla tapada, que es una mina. El de la izquierda tiene una sin bandera, que es segura.

lesson-reducing-before-3 = <reduced>Reduce</reduced> los números que tocan la bandera. Luego busca un <one-two-one>1-2-1</one-two-one> junto a la <wall>pared</wall>.
lesson-reducing-after-3 = El 2 <circled>con círculo</circled> de la derecha toca la bandera, así que trátalo como un 1. Queda un <one-two-one>1-2-1</one-two-one>. Las minas están justo frente a sus dos extremos, y sus demás casillas son seguras.

lesson-holes-title = Huecos y triángulos
lesson-holes-about = Pares de números sin una pared recta

lesson-holes-example-1-step-1 =
    En esta <wall>pared</wall> se abrió una casilla, como un hueco.
    El 1 <circled>con círculo</circled> está frente al hueco. Sus únicas casillas tapadas son las dos <shaded>rayadas</shaded>, así que una de ellas es una mina.
lesson-holes-example-1-step-2 =
    El 1 del hueco también toca las dos <shaded>rayadas</shaded>. Así que ya tiene su mina, y las tres casillas de detrás son seguras.
    Este <pattern>patrón</pattern> se llama <hole>hueco</hole>. Funciona igual que un <one-one>1-1</one-one>.
lesson-holes-before-1 = El 1 <circled>con círculo</circled> de abajo solo toca dos casillas tapadas. ¿El de arriba toca ambas? ¿Qué más toca?
lesson-holes-after-1 = El 1 <circled>con círculo</circled> de abajo tiene su mina en las dos casillas a los lados del 1 de arriba. Es también la mina del de arriba, así que las tres casillas que tiene encima son seguras.

lesson-holes-example-2-step-1 =
    Dos números también pueden compartir tres casillas.
    El 1 <circled>con círculo</circled> solo toca tres casillas tapadas, las <shaded>rayadas</shaded>. Así que una de ellas es una mina.
lesson-holes-example-2-step-2 =
    El 1 de su izquierda también toca las tres. Así que ya tiene su mina, y su cuarta casilla tapada es segura.
    Las tres casillas compartidas dan nombre a este <pattern>patrón</pattern>: <triangle>triángulo</triangle>.
lesson-holes-before-2 = El 1 <circled>con círculo</circled> de arriba toca tres casillas tapadas. El de abajo toca esas tres y una más.
lesson-holes-after-2 = El 1 <circled>con círculo</circled> de arriba tiene su mina en las tres casillas compartidas. Es también la mina del 1 de abajo, así que su cuarta casilla tapada es segura.

lesson-holes-example-3-step-1 =
    Un <triangle>triángulo</triangle> también puede funcionar como un <one-two>1-2</one-two>.
    Las tres <shaded>rayadas</shaded> tocan el 1 con círculo, así que tienen como máximo una mina. El 2 con círculo necesita dos, así que su cuarta casilla tapada es una mina.
lesson-holes-example-3-step-2 =
    El 2 necesita una mina más, que tiene que estar en las <shaded>rayadas</shaded>. Esa es también la mina del 1.
    Así que las tres casillas tapadas del 1 fuera de las rayadas son seguras.
lesson-holes-before-3 =
    Halla las tres casillas tapadas que comparten el 1 y el 2 <circled>con círculo</circled>.
    ¿Qué otra casilla tapada toca el 2? ¿Qué otras toca el 1?
lesson-holes-after-3 = La cuarta casilla tapada del 2 <circled>con círculo</circled> es una mina. Su segunda mina está en las compartidas, así que las otras tres casillas tapadas del 1 con círculo son seguras.

lesson-chains-title = Esquinas y cadenas
lesson-chains-about = Leer tres números juntos

lesson-chains-example-1-step-1 =
    Este <pattern>patrón</pattern> es una <corner>esquina</corner> 1-3-1. El 3 toca cinco casillas tapadas.
    Comparte un par <shaded>rayado</shaded> con el 1 <circled>con círculo</circled> de la izquierda, y otro con el 1 de abajo. Su quinta casilla está en la esquina, entre los pares.
lesson-chains-example-1-step-2 =
    Cada par <shaded>rayado</shaded> toca un 1, así que tiene como máximo una mina. Suman dos como máximo.
    El 3 necesita tres minas, así que la casilla de la esquina tiene que ser una mina.
lesson-chains-example-1-step-3 =
    El 3 necesita dos más, así que cada par <shaded>rayado</shaded> tiene exactamente una mina.
    Entonces el 1 <circled>con círculo</circled> de la izquierda ya tiene su mina, y su tercera casilla tapada es segura. El 1 de abajo no tiene tercera casilla.
lesson-chains-before-1 =
    Los números <circled>con círculo</circled> son una <corner>esquina</corner> 1-3-1. Cada 1 comparte dos casillas con el 3, y una de las dos es una mina.
    ¿Alguno de los 1 toca otra casilla tapada?
lesson-chains-after-1 = El 3 tiene una mina en las casillas que comparte con cada 1, y la tercera en la esquina. Así que el 1 <circled>con círculo</circled> de arriba ya tiene su mina, y su tercera casilla tapada es segura.

lesson-chains-example-2-step-1 =
    Tres 2 forman otro tipo de esquina.
    El 2 <circled>con círculo</circled> de la izquierda necesita dos minas en tres casillas tapadas. Solo una de ellas no está <shaded>rayada</shaded>. Así que el par rayado tiene al menos una mina.
lesson-chains-example-2-step-2 =
    El 2 <circled>con círculo</circled> de abajo también necesita dos minas en tres casillas tapadas.
    Así que este segundo par <shaded>rayado</shaded> también tiene al menos una mina.
lesson-chains-example-2-step-3 =
    El 2 central, el del codo, toca ambos pares, y cada uno tiene una mina. No necesita más.
    Así que su quinta casilla, en la esquina entre los pares, es segura.
lesson-chains-before-2 =
    Los números <circled>con círculo</circled> son una <corner>esquina</corner> 2-2-2. Halla las dos casillas que el 2 del codo comparte con el 2 de cada extremo.
    ¿Cuál de sus cinco casillas tapadas sobra?
lesson-chains-after-2 = El 2 de cada extremo pone al menos una mina en las casillas que comparte con el 2 del codo. Ya son dos, así que la casilla de la esquina es segura.

lesson-chains-example-3-step-1 =
    También puedes probar una casilla mentalmente, sin ningún <pattern>patrón</pattern>.
    Supón que la casilla <boxed>enmarcada</boxed> fuera una mina, y mira qué pasaría. Un pequeño signo de interrogación señala lo que solo se supone.
lesson-chains-example-3-step-2 =
    Entonces el 1 <circled>con círculo</circled> ya tendría su mina.
    Así que su otra casilla tapada sería segura.
lesson-chains-example-3-step-3 =
    Entonces al 3 <circled>con círculo</circled> solo le quedarían tres casillas tapadas para sus tres minas.
    Así que las tres serían minas.
lesson-chains-example-3-step-4 =
    Pero entonces este 1 <circled>con círculo</circled> tocaría dos minas.
    Eso es imposible, así que la suposición era falsa.
lesson-chains-example-3-step-5 =
    Así que la casilla <boxed>enmarcada</boxed> no es una mina. Es segura.
    Ir así de número en número se llama <chain>cadena</chain>. Si nada falla, no has demostrado nada: prueba con otra casilla.
lesson-chains-before-3 = El 1 <circled>con círculo</circled> de arriba tiene dos casillas tapadas. Supón que la superior es una mina. Sigue las consecuencias por el 3 hasta el 1 de la izquierda. Si algo falla, la casilla es segura.
lesson-chains-after-3 = Si la casilla <ticked>con visto</ticked> fuera una mina, la de debajo sería segura. El 3 necesitaría sus otras tres casillas, y el 1 <circled>con círculo</circled> de la izquierda tocaría dos minas. Eso es imposible.

lesson-counting-title = Contar minas
lesson-counting-about = Lo que dice el contador hacia el final

lesson-counting-example-1-step-1 =
    El contador rojo de arriba a la izquierda muestra las minas menos las banderas. Si tus banderas son correctas, es el número de minas por hallar.
    Aquí marca 1. Así que solo una de las cuatro casillas tapadas sin bandera es una mina.
lesson-counting-example-1-step-2 =
    El 1 <circled>con círculo</circled> necesita una mina. Sus únicas casillas tapadas son las dos <shaded>rayadas</shaded>.
    Así que la última mina del tablero es una de esas dos.
lesson-counting-example-1-step-3 =
    No queda ninguna mina para las otras dos casillas. Son seguras, aunque ningún número las toque.
    Si el contador marca 0 y tus banderas son correctas, todas las casillas tapadas sin bandera son seguras.
lesson-counting-before-1 = Ningún número toca las tres últimas casillas tapadas sin bandera. Lee el contador de arriba a la izquierda: ¿cuántas minas faltan por hallar?
lesson-counting-after-1 = El contador marca 0, así que todas las minas tienen bandera. Las casillas tapadas que quedan tienen que ser seguras.

lesson-counting-before-2 =
    El contador marca 1. El 1 <circled>con círculo</circled> de arriba toca una bandera, así que su otra casilla tapada es segura.
    ¿Cuál es entonces la mina del 1 con círculo de abajo? ¿Queda alguna para el resto?
lesson-counting-after-2 = El 1 <circled>con círculo</circled> de arriba ya tiene su mina, así que la casilla que comparte con el de abajo es segura. Al de abajo le queda una casilla para su mina. Es la última mina, así que las otras cuatro casillas también son seguras.

lesson-counting-example-3-step-1 =
    Aquí el contador marca 2.
    El 1 <circled>con círculo</circled> necesita una de esas minas, en las dos casillas <shaded>rayadas</shaded>.
lesson-counting-example-3-step-2 =
    El 3 <circled>con círculo</circled> toca dos banderas, así que necesita una mina más, en estas dos casillas <shaded>rayadas</shaded>.
    El 1 del borde izquierdo no las toca, así que es una mina distinta.
lesson-counting-example-3-step-3 =
    Con una mina en cada par <shaded>rayado</shaded> ya son dos, y solo quedan dos.
    Así que las otras dos casillas tapadas sin bandera son seguras.
lesson-counting-before-3 = El contador marca 2. Halla dos números que necesiten una mina más cada uno y que no compartan ninguna casilla tapada.
lesson-counting-after-3 = Quedan dos minas. Cada 1 <circled>con círculo</circled> necesita una, y no comparten casillas. Así que no queda ninguna mina para las casillas que ninguno de los dos toca.

lesson-guessing-title = Adivinar
lesson-guessing-about = Qué hacer cuando no hay certeza

lesson-guessing-example-1-step-1 =
    A veces toda casilla tiene algún riesgo, y hay que adivinar, o apostar. El <odds>riesgo</odds> de una casilla es su probabilidad de ser una mina.
    El 1 tiene una mina en tres casillas <shaded>rayadas</shaded>. El riesgo de cada una es 1 de 3, o 33%.
lesson-guessing-example-1-step-2 =
    El contador marca 10 minas. Una está junto al 1. Las otras 9 están entre las 60 casillas que no toca.
    Así que ahí el <odds>riesgo</odds> es 9 de 60, o 15%. Ahora cada casilla muestra su riesgo.
lesson-guessing-example-1-step-3 =
    Haz tu apuesta donde el <odds>riesgo</odds> sea menor: aquí, lejos del 1.
    A igual riesgo, elige una esquina, como la <boxed>enmarcada</boxed>. Solo toca tres casillas, así que es la que más probabilidad tiene de estar <blank>vacía</blank> y abrirte más casillas.
lesson-guessing-before-1 =
    El 2 tiene dos minas en 5 casillas. Las otras 8 minas están entre las 58 casillas que no toca.
    ¿El <odds>riesgo</odds> es menor junto al 2 o lejos de él? Haz clic en cualquier casilla de esa zona.
lesson-guessing-after-1 = Junto al 2, el <odds>riesgo</odds> es 2 de 5, o 40%. En el resto es 8 de 58, o 14%. Así que una casilla lejos del 2 es mejor apuesta.

lesson-guessing-before-2 =
    Este tablero tiene muchas minas. El 1 y el 2 tocan 3 casillas cada uno. Las otras 56 casillas tapadas tienen 23 minas.
    Calcula los tres <odds>riesgos</odds> y haz clic en cualquier casilla que tenga el menor.
lesson-guessing-after-2 = Junto al 1, el <odds>riesgo</odds> es 1 de 3, o 33%. Junto al 2 es 67%, y en el resto, 23 de 56, o 41%. Así que esta vez lo mejor es una casilla junto a un número.

lesson-guessing-example-3-step-1 = La última mina está en una de las dos casillas <shaded>rayadas</shaded>. Todo número que toca una toca las dos, así que ninguno puede distinguirlas.
lesson-guessing-example-3-step-2 =
    Cada casilla tiene un <odds>riesgo</odds> del 50%, y por eso se llama <fifty-fifty>50/50</fifty-fifty>. Pensar más no sirve: hay que elegir una.
    Si es la mina, es <bad-luck>mala suerte</bad-luck>, no un error tuyo.
lesson-guessing-before-3 =
    Queda una mina, y hay dos casillas posibles. ¿Algún número puede distinguirlas?
    Si no, haz clic en cualquiera de las dos.
lesson-guessing-after-3 =
    Era un <fifty-fifty>50/50</fifty-fifty>, así que cualquiera de las dos era buena elección.
    Si prefieres no adivinar nunca, abre Juego > Reglas y elige Sin adivinar.

lesson-hexagons-title = Hexágonos
lesson-hexagons-about = Otro tablero, donde una casilla toca otras 6

lesson-hexagons-example-1-step-1 =
    En este tablero las casillas son hexágonos. Cada una <touch>toca</touch> las que están junto a sus seis lados.
    Así que el 2 <circled>con círculo</circled> cuenta las minas de las 6 casillas <shaded>rayadas</shaded>. Exactamente 2 son minas.
lesson-hexagons-example-1-step-2 =
    En un borde, una casilla <touch>toca</touch> menos. El 1 <circled>con círculo</circled> solo cuenta las 3 casillas <shaded>rayadas</shaded>.
    Las demás reglas son las mismas que con cuadrados.
lesson-hexagons-before-1 = Mira las casillas que rodean el 1 <circled>con círculo</circled>. Solo una sigue <covered>tapada</covered>, así que su mina tiene que estar ahí.
lesson-hexagons-after-1 = El 1 <circled>con círculo</circled> no <touch>toca</touch> ninguna otra casilla tapada, así que esa es una mina. Tu <flag>bandera</flag> la marca.
lesson-hexagons-before-2 =
    El 1 <circled>con círculo</circled> <touch>toca</touch> la mina a la que pusiste bandera, así que no necesita más.
    Sus otras dos casillas <covered>tapadas</covered> son seguras. Haz clic en ambas para ganar.
lesson-hexagons-after-2 =
    Resolviste un tablero de hexágonos.
    Para jugar en uno, abre Juego > Forma y elige Hexágonos.

lesson-triangles-title = Triángulos
lesson-triangles-about = Otro tablero, donde una casilla toca otras 12

lesson-triangles-example-1-step-1 =
    En este tablero las casillas son triángulos. Dos casillas se <touch>tocan</touch> aunque solo se unan por una esquina.
    Así que el 3 <circled>con círculo</circled> cuenta las minas de las 12 casillas <shaded>rayadas</shaded>. Exactamente 3 son minas.
lesson-triangles-example-1-step-2 =
    Un triángulo que apunta hacia abajo <touch>toca</touch> otras tantas, así que los números llegan a 12. El 10 <circled>con círculo</circled> indica que 10 de las 12 <shaded>rayadas</shaded> son minas.
    Las demás reglas son las mismas que con cuadrados.
lesson-triangles-before-1 = Mira todas las casillas que tocan alguna esquina del 1 <circled>con círculo</circled>. Solo una sigue <covered>tapada</covered>, así que su mina tiene que estar ahí.
lesson-triangles-after-1 = Esa casilla solo toca el 1 <circled>con círculo</circled> por una esquina, pero cuenta. Tu <flag>bandera</flag> la marca como mina.
lesson-triangles-before-2 =
    El 1 <circled>con círculo</circled> <touch>toca</touch> la mina a la que pusiste bandera, así que no necesita más.
    Sus otras dos casillas <covered>tapadas</covered> son seguras. Haz clic en ambas para ganar.
lesson-triangles-after-2 =
    Resolviste un tablero de triángulos.
    Para jugar en uno, abre Juego > Forma y elige Triángulos.

lesson-wrapping-title = Tableros continuos
lesson-wrapping-about = Otro tablero, con los bordes opuestos unidos

lesson-wrapping-example-1-step-1 =
    Este tablero es <wrap>continuo</wrap>: su borde izquierdo se une al derecho. Las casillas tenues de alrededor son copias del lado opuesto.
    Así que el 2 <circled>con círculo</circled> cuenta las minas de 8 casillas <shaded>rayadas</shaded>. Tres están en el borde derecho.
lesson-wrapping-example-1-step-2 =
    El borde superior se une al inferior de la misma forma.
    Así que, incluso en una esquina, el 1 <circled>con círculo</circled> cuenta 8 casillas <shaded>rayadas</shaded>. Las copias tenues las muestran todas a su alrededor.
lesson-wrapping-example-1-step-3 =
    Con las copias, puedes leer un número del borde como cualquier otro.
    También puedes deslizar el tablero, con Mayús y una flecha, para llevar un borde al centro.
lesson-wrapping-before-1 = El 1 <circled>con círculo</circled> <touch>toca</touch> tres casillas al otro lado del borde. Solo una está <covered>tapada</covered>, así que su mina tiene que estar ahí.
lesson-wrapping-after-1 = El 1 <circled>con círculo</circled> cuenta esa mina del otro lado del borde. Tu <flag>bandera</flag> también se ve en su copia tenue.
lesson-wrapping-before-2 =
    Al otro lado del borde, el 1 <circled>con círculo</circled> <touch>toca</touch> la mina a la que pusiste bandera, así que no necesita más.
    Sus otras dos casillas <covered>tapadas</covered> son seguras. Haz clic en ambas para ganar.
lesson-wrapping-after-2 =
    Resolviste un tablero continuo.
    Cualquier forma puede serlo. Para jugar así, abre Juego > Forma y elige Continuo.
