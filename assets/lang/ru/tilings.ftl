menu-shape = &Форма
command-squares = &Квадраты
command-hexagons = &Шестиугольники
command-triangles = &Треугольники
command-wrap = &Замкнуть края
menu-slide = &Сдвинуть поле
menu-shape-lessons = &Уроки
menu-shape-help = &О формах...
pane-button-lesson = Урок

name-tiling = { $tiling ->
   *[square] Квадраты
    [square-wrap] Замкн. квадраты
    [hexagon] Шестиугольники
    [hexagon-wrap] Замкн. шестиуг.
    [triangle] Треугольники
    [triangle-wrap] Замкн. треуг.
}
name-board = { $tiling ->
   *[square] { $board }
    [square-wrap] { $board }, замкн. квадраты
    [hexagon] { $board }, шестиугольники
    [hexagon-wrap] { $board }, замкн. шестиугольники
    [triangle] { $board }, треугольники
    [triangle-wrap] { $board }, замкн. треугольники
}
title-subject-and-tiling = { $subject } - { $name }

best-times-heading = { $tiling ->
   *[square] Самые быстрые победы
    [square-wrap] Рекорды на замкнутых квадратах
    [hexagon] Рекорды на шестиугольниках
    [hexagon-wrap] Рекорды на замкнутых шестиугольниках
    [triangle] Рекорды на треугольниках
    [triangle-wrap] Рекорды на замкнутых треугольниках
}
history-short-level = { $level ->
   *[beginner] Нов.
    [intermediate] Люб.
    [expert] Эксп.
}
history-short-board = { $board } { $tiling ->
   *[square-wrap] замкн.
    [hexagon] шестиуг.
    [hexagon-wrap] шест. замк.
    [triangle] треуг.
    [triangle-wrap] тр. замк.
}
history-filter-shape = Форма
history-all-shapes = Все формы

share-not-dealt-here-no-link = Код есть только у поля, созданного здесь. Чтобы передать это поле, экспортируйте партию из истории.

help-shapes = Формы
help-shapes-summary = Шестиугольники, треугольники и поля с соединёнными краями

help-shapes-introduction = Игра > Форма меняет клетки поля. Правила те же: число считает мины в клетках, которых оно <touch>касается</touch>. Удерживайте кнопку мыши на числе, чтобы увидеть эти клетки.

help-shapes-hexagons = Шестиугольники
help-shapes-hexagons-text = Шестиугольник касается шести клеток, по одной с каждой стороны. Здесь они <shaded>заштрихованы</shaded>.

help-shapes-triangles = Треугольники
help-shapes-triangles-text = Треугольник касается двенадцати клеток: трёх сторонами и девяти только углами. Поэтому число в нём может доходить до 12.

help-shapes-wrap = Замкнутое поле
help-shapes-wrap-text = На <wrap>замкнутом</wrap> поле левый край соединён с правым, а верхний с нижним. Поэтому число у края считает и клетки с противоположной стороны. Рядом с ним видны их тусклые копии. Чтобы край оказался в середине, сдвиньте поле: вращайте колесо мыши, тяните с нажатой клавишей Ctrl или нажмите Shift со стрелкой.

help-shapes-records = У каждой формы свои три уровня и свои рекорды, отдельно для замкнутых и обычных полей. Подсказки, шансы и разбор работают на всех. В меню Игра > Форма > Уроки есть короткий урок по каждой.

term-wrap = Замкнутое поле
term-wrap-meaning = На замкнутом поле левый край соединён с правым, а верхний с нижним. Клетка у края касается клеток с противоположной стороны.
