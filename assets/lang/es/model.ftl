model-side-out-of-range = un lado debe tener de 1 a { $longest } casillas
model-too-many-cells = un tablero tiene como máximo { $cells } casillas (2048x2048)
model-too-many-mines = { $mines ->
    [one] un tablero de { $width }x{ $height } admite como máximo { $mines } mina
   *[other] un tablero de { $width }x{ $height } admite como máximo { $mines } minas
}
model-squares-cannot-wrap = para ser continuo, un tablero debe tener al menos { $width } de ancho y { $height } de alto
model-hexagons-cannot-wrap = para ser continuo, un tablero de hexágonos debe tener al menos { $width } de ancho y { $height } de alto, y el alto debe ser par
model-triangles-cannot-wrap = para ser continuo, un tablero de triángulos debe tener al menos { $width } de ancho y { $height } de alto, y ambos deben ser pares

model-bbbv-not-numbers = un intervalo de 3BV son dos números enteros, como 100-140
model-bbbv-reversed = el 3BV mínimo es mayor que el máximo

model-off-the-board = { $cell } está fuera del tablero
model-tile-count = debe haber una ficha por casilla
model-number-too-high = el número en { $cell } es mayor de lo que puede mostrar una casilla de esta forma
model-move-out-of-order = la jugada { $index } ocurre antes que la que la precede

model-no-layout = ninguna disposición de minas encaja en esta posición
model-no-layout-too-many-mines = ninguna disposición de minas encaja en esta posición: el { $number } en { $cell } toca demasiadas minas
model-no-layout-too-few-cells = ninguna disposición de minas encaja en esta posición: el { $number } en { $cell } no toca suficientes casillas tapadas
model-no-layout-exceeds-total = ninguna disposición de minas encaja en esta posición: el { $number } en { $cell } necesita más minas de las que tiene el tablero
model-no-layout-clashes-with-rest = ninguna disposición de minas encaja en esta posición: el { $number } en { $cell } no se puede cumplir junto con los demás números
model-no-layout-clashes-with-one = ninguna disposición de minas encaja en esta posición: el { $number } en { $cell } no se puede cumplir junto con el { $other_number } en { $other_cell }
