help-contents = Contenido

help-rules = Las reglas
help-rules-summary = Qué significan los números y cómo ganar

help-rules-aim = El tablero está hecho de cuadrados, llamados casillas. Al principio todas están <covered>tapadas</covered>, y algunas ocultan una mina. Un clic izquierdo abre una casilla. Ganas al abrir todas las que no tienen mina, y pierdes si abres una mina. El primer clic de una partida nueva nunca da con una.

help-rules-numbers = Un número cuenta minas
help-rules-numbers-text = Una casilla <touch>toca</touch> las que la rodean, también en diagonal: ocho, o menos en un borde. Este 3 indica que exactamente tres de ellas son minas. Una casilla <blank>vacía</blank> no toca ninguna mina, así que el juego abre por ti las de alrededor.

help-rules-finding-a-mine = Hallar una mina
help-rules-finding-a-mine-text = El 1 <circled>con círculo</circled> necesita una mina y solo <touch>toca</touch> una casilla <covered>tapada</covered>. Así que esa casilla es la mina. La imagen la marca con una mina pequeña.

help-rules-finding-safe-cells = Hallar casillas seguras
help-rules-finding-safe-cells-text = Una <flag>bandera</flag> te recuerda una mina que ya hallaste. El 1 <circled>con círculo</circled> <touch>toca</touch> una, así que no necesita más. Sus demás casillas <covered>tapadas</covered> no tienen mina: son seguras, y la imagen las marca con un visto. Estos dos pasos resuelven la mayor parte de cualquier tablero.

help-rules-counters = Los contadores y la cara
help-rules-counters-text = El contador de la izquierda muestra el número de minas menos tus <flag>banderas</flag>. El de la derecha, los segundos transcurridos. Haz clic en la cara que hay entre ellos para empezar otra partida.

help-rules-lessons = Para aprender jugando, abre el menú Tutor y elige Lecciones. Para un comienzo más fácil, elige «¿Primera vez?» en el menú Ayuda.

help-mouse = El ratón
help-mouse-summary = Abrir casillas, poner banderas y abrir varias a la vez

help-mouse-open = Botón izquierdo: abrir una casilla
help-mouse-open-text = Una casilla <covered>tapada</covered> se abre al soltar el botón. Si cambias de idea, sal del tablero antes de soltarlo.

help-mouse-flag = Botón derecho: poner una bandera
help-mouse-flag-text = Una <flag>bandera</flag> es tu recordatorio de que una casilla es una mina, y un clic izquierdo no puede abrirla. Un segundo clic derecho la cambia por un signo de interrogación, que significa «no lo sé». Un tercero lo quita. Puedes ganar sin poner ninguna bandera.

help-mouse-chord = Ambos botones: acorde
help-mouse-chord-text = El 1 <circled>con círculo</circled> <touch>toca</touch> tantas <flag>banderas</flag> como indica. Haz clic en un número así con ambos botones a la vez, y se abrirán todas sus demás casillas <covered>tapadas</covered>. Eso se llama <chord>acorde</chord>. El botón central hace lo mismo, y también un clic izquierdo con Mayús pulsada. Si una de las banderas es errónea, el acorde abre una mina.

help-mouse-one-button = Un botón, o un dedo
help-mouse-one-button-text = En Juego > Opciones puedes hacer que un simple clic izquierdo en un número sea un <chord>acorde</chord>. En una pantalla táctil, toca una casilla para abrirla, toca un número para hacer un acorde y mantén el dedo en una casilla para ponerle <flag>bandera</flag>.

help-mouse-comforts = Dos comodidades
help-mouse-comforts-text = Juego > Opciones tiene dos ayudas más, desactivadas al principio. Una atenúa los números que ya no tienen nada que decir. Con la otra, un clic en un número pone <flag>bandera</flag> en sus casillas <covered>tapadas</covered>, si todas tienen que ser minas. Una partida en la que se usó la segunda no cuenta para récords.

help-patterns = Patrones
help-patterns-summary = Lo que dicen dos o más números juntos

help-patterns-introduction = Un <pattern>patrón</pattern> es un grupo de números que aparece a menudo y siempre tiene la misma solución. También funciona girado o reflejado. En cada imagen, lee los números <circled>con círculo</circled>. Comparten las casillas <shaded>rayadas</shaded>, es decir, ambos las tocan. Un visto marca una casilla segura, y una mina pequeña, una mina. Tutor > Lecciones explica cada patrón paso a paso. Estos patrones solo valen con cuadrados.

help-patterns-1-1 = 1-1
help-patterns-1-1-text = El 1 <circled>con círculo</circled> de la izquierda está en el borde del tablero, y sus únicas casillas tapadas son las dos <shaded>rayadas</shaded>. Así que una de ellas es una mina. El otro 1 con círculo toca ambas, así que esa es también su mina, y su tercera casilla tapada es segura.

help-patterns-1-2 = 1-2
help-patterns-1-2-text = Las casillas <shaded>rayadas</shaded> tocan el 1, así que tienen como máximo una mina. El 2 necesita dos, así que su tercera casilla tapada es una mina. Su otra mina tiene que estar en las rayadas. Es también la mina del 1, así que la tercera casilla tapada del 1 es segura.

help-patterns-1-2-1 = 1-2-1
help-patterns-1-2-1-text = Una línea recta de casillas tapadas se llama <wall>pared</wall>. Junto a una pared, estos números forman un <one-two>1-2</one-two> desde cada extremo. Así que las minas están justo frente a los 1, y las demás casillas que tocan los tres números son seguras.

help-patterns-1-2-2-1 = 1-2-2-1
help-patterns-1-2-2-1-text = También es un <one-two>1-2</one-two> desde cada extremo. Las minas están justo frente a los 2, y las demás casillas que tocan los cuatro números son seguras.

help-patterns-reducing = Reducir
help-patterns-reducing-text = Los dos números <circled>con círculo</circled> tocan la bandera, así que cada uno necesita una mina menos de lo que indica. Trata el 2 como un 1 y el 3 como un 2, como muestran sus números pequeños. Ahora son un <one-two>1-2</one-two>. Restar a un número las <known-mine>minas conocidas</known-mine> se llama <reduced>reducirlo</reduced>.

help-patterns-hole = Hueco
help-patterns-hole-text = El 1 <circled>con círculo</circled> de arriba está en un hueco de la <wall>pared</wall>. El de abajo solo toca dos casillas tapadas, las <shaded>rayadas</shaded>. Así que una de ellas es una mina. El 1 de arriba toca ambas, así que ya tiene su mina, y las tres casillas de detrás son seguras.

help-patterns-triangle = Triángulo
help-patterns-triangle-text = Aquí dos números comparten tres casillas. El 1 <circled>con círculo</circled> de abajo no toca ninguna otra casilla tapada, así que una de las tres es una mina. Es también la mina del 1 de arriba, así que sus demás casillas tapadas son seguras.

help-patterns-corner = Esquina 1-3-1
help-patterns-corner-text = Cada 1 comparte con el 3 dos casillas <shaded>rayadas</shaded>, que tienen como máximo una mina. El 3 necesita tres, así que su quinta casilla, la de la esquina, es una mina. También necesita una de cada par rayado. Así que ambos 1 ya tienen su mina, y sus demás casillas son seguras.

help-patterns-corner-of-twos = Esquina 2-2-2
help-patterns-corner-of-twos-text = El 2 de cada extremo necesita dos minas en tres casillas, así que al menos una está en su par <shaded>rayado</shaded>. Esas dos minas son todas las que necesita el 2 central, así que la casilla de la esquina es segura. Entonces el 2 de cada extremo necesita su tercera casilla para su segunda mina.

help-patterns-chain = Cadena
help-patterns-chain-text = En una <chain>cadena</chain> vas de número en número. Cada 1 comparte con el 2 dos casillas <shaded>rayadas</shaded>, que tienen como máximo una mina. El 2 necesita dos, así que cada par tiene una, y las demás casillas de ambos 1 son seguras. Si no sabes seguir, supón que una casilla es una mina. Si entonces algún número no se puede cumplir, la casilla es segura.

help-patterns-counting = Recuento
help-patterns-counting-text = Hacia el final de la partida, lee el contador de la izquierda. Digamos que marca 1 y que tus banderas son correctas. El 1 <circled>con círculo</circled> necesita esa última mina en una de las casillas <shaded>rayadas</shaded>. Así que todas las casillas tapadas que no toca son seguras.

help-guessing = Adivinar
help-guessing-summary = Qué hacer si no hay certeza, y cómo no adivinar nunca

help-guessing-least-risk = Corre el menor riesgo
help-guessing-least-risk-text = A veces toda casilla tiene algún riesgo, y hay que adivinar: hacer una apuesta. El riesgo de una casilla es su probabilidad de ser una mina. Este 1 tiene una mina en tres casillas, así que el riesgo de cada una es del 33%. Lejos de los números suele haber menos riesgo, y una esquina es la que más probabilidad tiene de estar <blank>vacía</blank> y abrir más casillas. Tutor > Probabilidades muestra los riesgos.

help-guessing-fifty-fifty = Un 50/50
help-guessing-fifty-fifty-text = Una de estas dos casillas es una mina, y ningún número mostrará nunca cuál. Cada una tiene un riesgo del 50%. Esperar no sirve, así que elige una.

help-guessing-cures = No tienes por qué perder nunca por <bad-luck>mala suerte</bad-luck>. Elige una de estas opciones en Juego > Reglas. Cada una tiene sus propios récords.

help-guessing-no-guessing = Sin adivinar
help-guessing-no-guessing-text = Solo recibes tableros que se resuelven sin adivinar, empieces donde empieces. También puedes elegir la dificultad de la lógica.

help-guessing-fair-guesses = Apuestas justas
help-guessing-fair-guesses-text = Los tableros son los de siempre. Pero cuando tienes que adivinar, el juego mueve las minas ocultas para que tu apuesta sea segura.

help-guessing-strict-guesses = Apuestas estrictas
help-guessing-strict-guesses-text = Son como las apuestas justas, con una condición: si adivinas sin necesidad, siempre das con una mina.

help-coach = El tutor
help-coach-summary = Ayuda durante la partida y práctica entre partidas

help-coach-hint = Pista
help-coach-hint-text = Si no sabes seguir, elige Tutor > Pista. Primero muestra dónde mirar. Pulsa Más para ver el motivo, paso a paso, y luego la casilla que hay que abrir.

help-coach-marks = Qué dibuja una pista
help-coach-marks-text = El texto habla de los números <circled>con círculo</circled>. Las casillas <shaded>rayadas</shaded> son las que ambos números tocan. Un visto marca una casilla segura, y una mina pequeña, una mina. La casilla <boxed>enmarcada</boxed> es la que hay que abrir. Un número pequeño indica cuántas minas más necesita un número. Un pequeño signo de interrogación indica que una marca es solo una suposición.

help-coach-odds = Probabilidades y Juego automático
help-coach-odds-text = Probabilidades muestra, en porcentaje, el riesgo de que una casilla tapada sea una mina. Con Juego automático, la máquina sigue jugando por ti. Una partida en la que usas Pista, Probabilidades o Juego automático se llama <assisted>asistida</assisted>, y no cuenta para récords.

help-coach-review = Revisar
help-coach-review-text = Al terminar una partida, Revisar la recorre contigo. Ante un error, te pide que busques una jugada mejor antes de mostrártela. Deshacer te deja seguir jugando desde el momento que se muestra.

help-coach-lessons = Lecciones
help-coach-lessons-text = Las lecciones enseñan el juego, desde el primer clic hasta cómo adivinar. Cada una muestra un ejemplo resuelto y luego te deja probar. Atrás y Seguir pasan las páginas.

help-coach-drills = Ejercicios
help-coach-drills-text = Un <drill>ejercicio</drill> es un tablero pequeño en el que buscas las casillas seguras. Tu <rating>puntuación</rating> sube cuando resuelves uno al primer intento, y baja cuando no. «Mis errores» crea ejercicios a partir de tus partidas. Progreso muestra lo que dominas y qué hacer a continuación.

help-coach-speed = Velocidad
help-coach-speed-text = Es para cuando ya ganas a menudo y quieres ir más rápido. Hábitos muestra en qué se te va el tiempo. «Mínimo de clics» marca los clics que sobraron en una partida. «Carrera contra esta partida» te deja volver a jugar un tablero contra la grabación de la partida anterior. Para que cuenten las partidas de otro programa, impórtalas como tuyas.

help-coach-board-of-the-day = Tablero del día
help-coach-board-of-the-day-text = El menú Juego tiene un tablero especial para cada día y nivel. Es el mismo para todos y se resuelve sin adivinar. El Calendario tiene los anteriores. También muestra tu racha: cuántos días seguidos has ganado uno.

help-analysis = Análisis
help-analysis-summary = Qué abrir en cualquier posición, incluso de una captura

help-analysis-introduction = Tutor > Analizar abre la posición de tu partida o repetición en un tablero que puedes editar. Muestra las <odds>probabilidades</odds> y, si hay una casilla segura, lo demuestra. Con Esc vuelves. Si analizas una partida en curso, pasa a ser <assisted>asistida</assisted> y no cuenta para récords.

help-analysis-editing = Editar, y «¿qué pasa si...?»
help-analysis-editing-text = Elige una ficha en el panel lateral y haz clic o arrastra en el tablero. Con +1, cada clic pone el número siguiente en la casilla. También puedes señalar una casilla y escribir su número, o pulsar Supr para taparla. Con triángulos, las teclas A, B y C dan 10, 11 y 12. Un clic derecho pone una <flag>bandera</flag>. Para saber qué pasa si una casilla es un 3, pon ahí un 3 y luego usa Deshacer.

help-analysis-clash = Números que se contradicen
help-analysis-clash-text = Si ninguna forma de colocar las minas encaja, los números responsables aparecen <circled>con círculo</circled>. Corrige uno de ellos, o una casilla que <touch>toquen</touch>. Si el problema es el total de minas, el panel lateral lo dice.

help-analysis-guesses = Las mejores apuestas
help-analysis-guesses-text = Si ninguna casilla es segura, las mejores apuestas reciben las letras de la A a la E. El panel lateral muestra el <odds>riesgo</odds> y la <win-chance>probabilidad de ganar</win-chance> de cada una, y dice si está <dead-cell>muerta</dead-cell> o en un <fifty-fifty>50/50</fifty-fifty>. Hacia el final de la partida, esa probabilidad es exacta. Antes sale de <playout>simulaciones</playout>, y se afina mientras esperas.

help-analysis-screenshots = Capturas de pantalla
help-analysis-screenshots-text = Pega la imagen de una partida de otro programa, suéltala en la ventana o ábrela. Una casilla con marco y un ? puede estar mal leída. Corrígela si está mal y luego pulsa Aceptar.

help-analysis-board = La pestaña Tablero
help-analysis-board-text = Aquí puedes cambiar el tamaño y el total de minas, y copiar la posición como texto. «Confiar en banderas» toma cada bandera por una mina. «Jugar desde aquí» empieza una partida desde la posición, con minas que encajan en ella. Tutor > Posición tiene los mismos comandos, y «Última posición» recupera el tablero después de salir.

help-keys = Las teclas
help-keys-summary = Jugar sin ratón

help-keys-cursor = En el tablero
help-keys-cursor-text = Las flechas mueven un cursor de casilla en casilla, y las teclas de abrir, poner bandera y hacer un acorde actúan sobre esa casilla. Inicio, Fin, RePág y AvPág lo mueven lejos. Para desplazar un tablero grande, gira la rueda del ratón o arrastra con Ctrl pulsada.

help-keys-lessons = En una lección o un ejercicio
help-keys-lessons-text = Entrar pasa a la página siguiente, y Retroceso, a la anterior de una lección. Esc vuelve a tu partida.

help-keys-replay = En una repetición
help-keys-replay-text = Una repetición es la grabación de una partida. Espacio la reproduce o la pausa. Izquierda y Derecha retroceden o avanzan una jugada, y Arriba y Abajo cambian la velocidad.

help-keys-tips = Palabras con línea de puntos
help-keys-tips-text = Señala una de esas palabras para ver qué significa. Mayús+F1 las explica una por una.

help-keys-changing = Para cambiar una tecla, consulta Settings en el manual.

help-terms = Términos
help-terms-summary = Qué significan las palabras de este juego
