speech-covered = закрыта
speech-flag = флаг
speech-question-mark = вопросительный знак
speech-blank = пусто
speech-mine = мина
speech-exploded-mine = взорванная мина
speech-wrong-flag = неверный флаг

speech-mark-risk = { $percent ->
    [one] { $percent } процент
    [few] { $percent } процента
   *[other] { $percent } процентов
}
speech-mark-ticked = с галочкой
speech-mark-mine = со значком мины
speech-mark-doubt = под сомнением
speech-mark-boxed = в рамке
speech-mark-circled = обведена
speech-mark-reduced = нужно ещё { $mines }
speech-mark-shaded = заштрихована
speech-mark-arrow = стрелка

speech-above = { $side ->
    [far-left] сверху далеко слева
    [left] сверху слева
   *[middle] сверху
    [right] сверху справа
    [far-right] сверху далеко справа
}
speech-beside = { $side ->
    [far-left] далеко слева
    [left] слева
   *[right] справа
    [far-right] далеко справа
}
speech-below = { $side ->
    [far-left] снизу далеко слева
    [left] снизу слева
   *[middle] снизу
    [right] снизу справа
    [far-right] снизу далеко справа
}
speech-across-the-edge = { $direction } за краем
speech-out-of-sight = не видна
speech-points-up = вершиной вверх
speech-points-down = вершиной вниз

speech-place = столбец { $column }, строка { $row }
speech-cell = { $contents }, столбец { $column }, строка { $row }
speech-field = { $tiling ->
   *[square] Поле
    [square-wrap] Замкнутое поле
    [hexagon] Поле из шестиугольников
    [hexagon-wrap] Замкнутое поле из шестиугольников
    [triangle] Поле из треугольников
    [triangle-wrap] Замкнутое поле из треугольников
}, { $columns ->
    [one] { $columns } столбец
    [few] { $columns } столбца
   *[other] { $columns } столбцов
}, { $rows ->
    [one] { $rows } строка
    [few] { $rows } строки
   *[other] { $rows } строк
}
speech-neighbours = { $contents }: { $directions }
speech-marked-cells = { $mark }: { $places }
speech-opened = { $cells ->
    [one] Открыта { $cells } клетка
    [few] Открыты { $cells } клетки
   *[other] Открыто { $cells } клеток
}
speech-opened-with-numbers = { $cells ->
    [one] Открыта { $cells } клетка
    [few] Открыты { $cells } клетки
   *[other] Открыто { $cells } клеток
}: { $numbers }
speech-keys = Стрелки перемещают, пробел открывает, F ставит флаг, N читает соседей, S читает состояние, H даёт подсказку, Shift+F1 объясняет слова тренера, F10 открывает меню.
speech-cell-role = клетка

speech-long-list-cut-short = { $earlier }; и ещё { $more }
speech-named-value = { $name }: { $value }
