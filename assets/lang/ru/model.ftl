model-side-out-of-range = длина стороны в клетках должна быть от 1 до { $longest }
model-too-many-cells = клеток на поле может быть не больше { $cells } (2048x2048)
model-too-many-mines = на поле { $width }x{ $height } помещается не больше { $mines ->
    [one] { $mines } мины
    [few] { $mines } мин
   *[other] { $mines } мин
}
model-squares-cannot-wrap = замкнутое поле должно быть не меньше { $width } в ширину и { $height } в высоту
model-hexagons-cannot-wrap = замкнутое поле из шестиугольников должно быть не меньше { $width } в ширину и { $height } в высоту, а высота должна быть чётной
model-triangles-cannot-wrap = замкнутое поле из треугольников должно быть не меньше { $width } в ширину и { $height } в высоту, и оба размера должны быть чётными

model-bbbv-not-numbers = диапазон 3BV задаётся двумя целыми числами, например 100-140
model-bbbv-reversed = наименьшее 3BV больше наибольшего

model-off-the-board = клетка { $cell } за пределами поля
model-tile-count = на каждую клетку нужна ровно одна плитка
model-number-too-high = число в клетке { $cell } больше, чем возможно для клетки такой формы
model-move-out-of-order = ход { $index } сделан раньше предыдущего

model-no-layout = к этой позиции не подходит ни одна расстановка мин
model-no-layout-too-many-mines = к этой позиции не подходит ни одна расстановка мин: число { $number } в клетке { $cell } касается слишком многих мин
model-no-layout-too-few-cells = к этой позиции не подходит ни одна расстановка мин: вокруг числа { $number } в клетке { $cell } слишком мало закрытых клеток
model-no-layout-exceeds-total = к этой позиции не подходит ни одна расстановка мин: числу { $number } в клетке { $cell } нужно больше мин, чем есть на поле
model-no-layout-clashes-with-rest = к этой позиции не подходит ни одна расстановка мин: число { $number } в клетке { $cell } несовместимо с остальными числами
model-no-layout-clashes-with-one = к этой позиции не подходит ни одна расстановка мин: число { $number } в клетке { $cell } несовместимо с числом { $other_number } в клетке { $other_cell }
