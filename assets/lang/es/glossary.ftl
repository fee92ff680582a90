term-touch = Tocar
term-touch-meaning = Una casilla toca las que la rodean, también por las esquinas. Un cuadrado toca ocho, un hexágono seis y un triángulo doce, o menos en un borde. Un número indica cuántas de ellas son minas.

term-covered = Casilla tapada
term-covered-meaning = Una casilla que aún no se ha abierto. Puede ser una mina.

term-blank = Casilla vacía
term-blank-meaning = Una casilla abierta sin número. No toca ninguna mina.

term-flag = Bandera
term-flag-meaning = Tu recordatorio de que una casilla es una mina. Se pone con un clic derecho en una casilla tapada.

term-chord = Acorde
term-chord-meaning = Pulsar ambos botones sobre un número que tiene bandera en todas sus minas. Así se abren de una vez sus demás casillas tapadas.

term-opening = Apertura
term-opening-meaning = Una zona de casillas vacías, con los números que la rodean. Un clic la abre entera.

term-wall = Pared
term-wall-meaning = Una línea recta de casillas tapadas, con números a lo largo de un lado.

term-known-mine = Mina conocida
term-known-mine-meaning = Una casilla que, según demuestran los números, es una mina. Tiene bandera, o el tutor le dibuja una mina pequeña.

term-reduced = Número reducido
term-reduced-meaning = A un número que toca minas conocidas le faltan menos. Un 3 que toca dos solo necesita una más, así que trátalo como un 1. El tutor escribe ese 1 en pequeño, en su esquina.

term-circled = Número con círculo
term-circled-meaning = El tutor rodea con un círculo cada número del que habla.

term-boxed = Casilla enmarcada
term-boxed-meaning = El tutor dibuja un marco grueso en la casilla de la que habla.

term-shaded = Casillas rayadas
term-shaded-meaning = Las casillas con rayas diagonales. En una pista, son las casillas tapadas que comparten dos números con círculo. Una lección puede rayar las de un solo número, y una revisión, las que abrió un acorde.

term-ticked = Casilla con visto
term-ticked-meaning = Un visto, o marca de verificación, señala una casilla que se ha demostrado segura. Puedes abrirla.

term-marked-mine = Marcada con una mina
term-marked-mine-meaning = El tutor dibuja una mina pequeña en una casilla tapada cuando se ha demostrado que es una mina. Puedes ponerle bandera.

term-arrow = Flecha
term-arrow-meaning = La flecha pequeña señala la casilla en la que se hizo clic.

term-pattern = Patrón
term-pattern-meaning = Un grupo de números que aparece una y otra vez, y siempre demuestra que las mismas casillas son seguras o minas.

term-one-one = 1-1
term-one-one-meaning = Un número tiene todas sus minas en casillas que también toca otro. Si el segundo necesita la misma cantidad, sus demás casillas son seguras.

term-one-two = 1-2
term-one-two-meaning = Las casillas que comparten un 1 y un 2 tienen como máximo una mina. Si el 2 solo toca una casilla tapada más, esa es una mina.

term-one-two-one = 1-2-1
term-one-two-one-meaning = Si hay 1, 2, 1 a lo largo de una línea recta de casillas tapadas, las minas están frente a los dos 1.

term-one-two-two-one = 1-2-2-1
term-one-two-two-one-meaning = Si hay 1, 2, 2, 1 a lo largo de una línea recta de casillas tapadas, las minas están frente a los dos 2.

term-hole = Hueco
term-hole-meaning = Un número en un hueco de una fila de casillas tapadas. Si todas sus minas están en casillas que comparte con el número de fuera, sus demás casillas son seguras.

term-triangle = Triángulo
term-triangle-meaning = Dos números que comparten casillas tapadas, a menudo tres en torno a un codo. Piensa cuántas minas puede haber en las casillas compartidas.

term-pair = Par
term-pair-meaning = Dos números que comparten casillas tapadas. Piensa cuántas minas puede haber en ellas. Con cuadrados, la mayoría de los pares tienen nombre propio, como 1-2.

term-corner = Esquina
term-corner-meaning = Tres números en L, con casillas tapadas por fuera del codo. Los dos de los extremos informan sobre las casillas del central.

term-chain = Cadena
term-chain-meaning = Tres o más números que solo demuestran qué es una casilla si se leen juntos.

term-counting = Recuento
term-counting-meaning = Usar cuántas minas quedan en todo el tablero. El contador de arriba a la izquierda muestra el total de minas menos tus banderas.

term-odds = Probabilidades
term-odds-meaning = La probabilidad de que una casilla tapada sea una mina, en porcentaje. Con 25, es una mina una de cada cuatro veces.

term-forced-guess = Apuesta forzada
term-forced-guess-meaning = Cuando adivinar era inevitable: no había ninguna casilla que sin duda fuera segura, o ninguna que pudiera decir algo sobre estas casillas.

term-needless-guess = Apuesta innecesaria
term-needless-guess-meaning = Adivinar cuando había alguna casilla que sin duda era segura.

term-poor-guess = Mala apuesta
term-poor-guess-meaning = Tenías que adivinar, pero otra casilla tenía mucho menos riesgo, o habría ganado muchas más veces.

term-fifty-fifty = 50/50
term-fifty-fifty-meaning = Las minas pueden estar de dos formas igual de probables, y ningún número mostrará nunca cuál es la correcta.

term-bad-luck = Mala suerte
term-bad-luck-meaning = Tenías que adivinar, elegiste bastante bien y diste con una mina.

term-avoidable-mine = Mina evitable
term-avoidable-mine-meaning = Abriste una casilla que, según los números, era una mina. También cuenta un acorde que por fuerza daba con una mina.

term-slip = Desliz
term-slip-meaning = El botón se pulsó sobre una casilla segura y se soltó sobre la mina de al lado.

term-long-pause = Pausa larga
term-long-pause-meaning = Una jugada en la que tardaste al menos el triple que en las fáciles.

term-solver = Solucionador
term-solver-meaning = La parte del juego que calcula las pistas y las probabilidades. Solo ve lo que tú ves, nunca las minas ocultas.

term-assisted = Partida asistida
term-assisted-meaning = Una partida con Pista, Probabilidades, Juego automático o Deshacer. No cuenta para récords y se contabiliza aparte.

term-known-board = Tablero conocido
term-known-board-meaning = Uno que quizá ya hayas visto: repetido, compartido o del día. No cuenta para récords.

term-code = Código
term-code-meaning = Un texto corto que vuelve a generar un tablero, en cualquier equipo.

term-drill = Ejercicio
term-drill-meaning = Un tablero pequeño para practicar. Halla las casillas que sin duda son seguras.

term-rating = Puntuación
term-rating-meaning = Tu nivel en los ejercicios. Sube más cuando resuelves uno difícil al primer intento.

term-bbbv = 3BV
term-bbbv-meaning = El mínimo de clics izquierdos que resuelven un tablero sin acordes. Cada zona de casillas vacías requiere uno, igual que cada número que no toca ninguna de esas zonas.

term-rate = 3BV/s
term-rate-meaning = El 3BV que resolviste por segundo. Sirve para comparar la velocidad en tableros fáciles y difíciles.

term-ioe = IOE
term-ioe-meaning = Eficiencia: el 3BV que resolviste por clic. Con buenos acordes pasa de 1.

term-zini = ZiNi
term-zini-meaning = Cuántos clics bastan para un tablero con banderas y acordes, según un conocido método aproximado.

term-stnb = STNB
term-stnb-meaning = Un índice de velocidad comparable entre los tres niveles. Cuanto más alto, más rápido.

term-throughput = Rendimiento
term-throughput-meaning = El 3BV que resolviste por cada clic que cambió algo.

term-correctness = Precisión
term-correctness-meaning = La proporción de tus clics que cambiaron algo.

term-est-time = Tiempo est.
term-est-time-meaning = Tiempo estimado: cuánto habrías tardado en todo el tablero a tu ritmo.

term-path = Recorrido
term-path-meaning = La distancia que recorrió el puntero, en píxeles del tablero. Una casilla mide 16 de ancho.

term-nf = NF
term-nf-meaning = Sin banderas («no flags»): una partida en la que no se puso bandera a ninguna mina.

term-clicks = Izq., Der., Acordes
term-clicks-meaning = Cuántos clics hiciste de cada tipo.
