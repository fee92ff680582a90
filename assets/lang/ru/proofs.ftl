proof-pattern-name = { $pattern ->
    [single] Одно число
    [plain-1-1] <one-one>1-1</one-one>
    [plain-1-2] <one-two>1-2</one-two>
    [plain-1-2-1] <one-two-one>1-2-1</one-two-one>
    [plain-1-2-2-1] <one-two-two-one>1-2-2-1</one-two-two-one>
    [hole] <hole>Дыра</hole>
    [triangle] <triangle>Треугольник</triangle>
    [pair] <pair>Пара</pair>
    [corner] <corner>Угол</corner>
    [reduced-1-1] <reduced>Сокращённый</reduced> <one-one>1-1</one-one>
    [reduced-1-2] <reduced>Сокращённый</reduced> <one-two>1-2</one-two>
    [reduced-1-2-1] <reduced>Сокращённый</reduced> <one-two-one>1-2-1</one-two-one>
    [reduced-1-2-2-1] <reduced>Сокращённый</reduced> <one-two-two-one>1-2-2-1</one-two-two-one>
    [reduced-hole] <reduced>Сокращённая</reduced> <hole>дыра</hole>
    [reduced-triangle] <reduced>Сокр.</reduced> <triangle>треугольник</triangle>
    [reduced-pair] <reduced>Сокращённая</reduced> <pair>пара</pair>
    [reduced-corner] <reduced>Сокращённый</reduced> <corner>угол</corner>
    [chain] <chain>Цепочка</chain>
    [count] <counting>Подсчёт</counting>
   *[guess] Догадка
}

proof-blank = <circled>Обведённая</circled> клетка <blank>пустая</blank>, значит, в клетках, которых она <touch>касается</touch>, мин нет.
proof-has-its-mines = <circled>Обведённая</circled> { $value } уже <touch>касается</touch> { $value ->
    [one] { $value } <known-mine>известной мины</known-mine>
    [few] { $value } <known-mine>известных мин</known-mine>
   *[other] { $value } <known-mine>известных мин</known-mine>
}.
proof-needs-no-more = Больше ей не нужно, значит, { $safe ->
    [1] клетка <ticked>с галочкой</ticked> рядом с ней безопасна
   *[other] клетки <ticked>с галочками</ticked> рядом с ней безопасны
}.
proof-needs-every-place = { $value ->
    [1] <circled>Обведённой</circled> 1 нужна одна мина, а <touch>касается</touch> она только одной клетки, где та может быть. Значит, там <marked-mine>мина</marked-mine>.
   *[other] <circled>Обведённой</circled> { $value } нужно { $value ->
        [one] { $value } мина
        [few] { $value } мины
       *[other] { $value } мин
    }, а <touch>касается</touch> она только { $value } клеток, где они могут быть. Значит, в этих клетках <marked-mine>мины</marked-mine>.
}
proof-circled-needs-more = <circled>Обведённая</circled> { $value } уже <touch>касается</touch> { $known ->
    [one] { $known } <known-mine>известной мины</known-mine>
    [few] { $known } <known-mine>известных мин</known-mine>
   *[other] { $known } <known-mine>известных мин</known-mine>
}, так что ей { $mines ->
    [1] нужна
   *[other] нужно
} <reduced>ещё { $mines }</reduced>.
proof-needs-every-other-place = { $mines ->
    [1] У неё осталось только одно место, значит, там тоже <marked-mine>мина</marked-mine>.
   *[other] У неё осталось только { $mines ->
        [one] { $mines } место
        [few] { $mines } места
       *[other] { $mines } мест
    }, значит, там тоже <marked-mine>мины</marked-mine>.
}
proof-each-needs-every-place = Каждое <circled>обведённое</circled> число <touch>касается</touch> ровно стольких клеток, где возможна мина, сколько мин ему нужно. Значит, во всех этих клетках <marked-mine>мины</marked-mine>.

proof-number-name = { $side ->
    [left] левая{" "}
    [right] правая{" "}
    [upper] верхняя{" "}
    [lower] нижняя{" "}
   *[none] {""}
}{ $value ->
    [1] единица
    [2] двойка
    [3] тройка
    [4] четвёрка
    [5] пятёрка
    [6] шестёрка
    [7] семёрка
    [8] восьмёрка
    [9] девятка
    [10] десятка
   *[other] { $value }
}
proof-number-name-inflected = { $side ->
    [left] левой{" "}
    [right] правой{" "}
    [upper] верхней{" "}
    [lower] нижней{" "}
   *[none] {""}
}{ $value ->
    [1] единицы
    [2] двойки
    [3] тройки
    [4] четвёрки
    [5] пятёрки
    [6] шестёрки
    [7] семёрки
    [8] восьмёрки
    [9] девятки
    [10] десятки
   *[other] { $value }
}
proof-left-and-right-are-joined = (Числа названы левым и правым с учётом того, что края поля соединены.)
proof-upper-and-lower-are-joined = (Числа названы верхним и нижним с учётом того, что края поля соединены.)
proof-needs-more = Возле { $number_inflected } есть { $known ->
    [one] { $known } <known-mine>известная мина</known-mine>
    [few] { $known } <known-mine>известные мины</known-mine>
   *[other] { $known } <known-mine>известных мин</known-mine>
}, так что ей { $mines ->
    [1] нужна
   *[other] нужно
} ещё только { $mines }.
proof-small-number-shows = { $numbers ->
    [1] Это показывает <reduced>маленькое число</reduced> в её углу.
   *[other] Это показывают их <reduced>маленькие числа</reduced>.
}
proof-some-are-reduced = Если <circled>обведённое</circled> число касается <known-mine>известных мин</known-mine>, <reduced>маленькое число</reduced> на нём показывает, сколько ещё ему нужно.
proof-treat-row-as = Поэтому читайте эти числа как { $digits }.

proof-limit = <shaded>Заштрихованные</shaded> клетки <touch>касаются</touch> { $number_inflected }, поэтому в них не больше { $mines ->
    [one] { $mines } мины
    [few] { $mines } мин
   *[other] { $mines } мин
}.
proof-limit-of-reduced = Возле { $number_inflected } не хватает <reduced>ещё { $mines }</reduced> { $mines ->
    [one] мины
    [few] мин
   *[other] мин
}, поэтому в <shaded>заштрихованных</shaded> клетках мин не больше { $mines }.
proof-need = При этом { $number } требует { $mines ->
    [one] { $mines } мину
    [few] { $mines } мины
   *[other] { $mines } мин
}, а вне штриховки { $places ->
    [0] мест у неё нет
    [one] у неё только { $places } место
    [few] у неё только { $places } места
   *[other] у неё только { $places } мест
}.
proof-need-of-reduced = При этом { $number } требует ещё { $mines ->
    [one] { $mines } мину
    [few] { $mines } мины
   *[other] { $mines } мин
}, а вне штриховки { $places ->
    [0] мест у неё нет
    [one] у неё только { $places } место
    [few] у неё только { $places } места
   *[other] у неё только { $places } мест
}.
proof-so-they-are-mines = { $mines ->
    [1] Значит, в этой клетке <marked-mine>мина</marked-mine>.
   *[other] Значит, в этих клетках <marked-mine>мины</marked-mine>.
}

proof-all-is-in-shaded-cells = У { $number_inflected } { $mines ->
    [1] одна мина, и она может
   *[other] { $mines ->
        [one] { $mines } мина
        [few] { $mines } мины
       *[other] { $mines } мин
    }, и они могут
} быть только в <shaded>заштрихованных</shaded> клетках.
proof-rest-is-in-shaded-cells = Возле { $number_inflected } не хватает <reduced>ещё { $mines }</reduced> { $mines ->
    [1] мины, и она может
   *[other] мин, и они могут
} быть только в <shaded>заштрихованных</shaded> клетках.
proof-other-gets-its-mines = { $value ->
    [1] Тогда и { $number } получает свою мину.
    [2] Тогда { $number } получает обе свои мины.
   *[other] Тогда { $number } получает все свои мины.
}
proof-so-its-ticked-are-safe = Значит, { $safe ->
    [1] клетка <ticked>с галочкой</ticked> рядом с ней безопасна
   *[other] клетки <ticked>с галочками</ticked> рядом с ней безопасны
}.

proof-wall-other-end = Теперь другой конец.
proof-wall-both-ends = С каждого конца найдено по одной <marked-mine>мине</marked-mine>.
proof-wall-has-its-mines = Этих двух мин хватает всем <circled>обведённым</circled> числам.
proof-so-ticked-are-safe = Значит, { $safe ->
    [1] клетка <ticked>с галочкой</ticked> безопасна
   *[other] клетки <ticked>с галочками</ticked> безопасны
}.

proof-try-every-way = Переберите все способы расставить мины для <circled>обведённых</circled> чисел.
proof-always-safe = { $safe ->
    [1] Клетка с новой <ticked>галочкой</ticked> всегда безопасна.
   *[other] Клетки с новыми <ticked>галочками</ticked> всегда безопасны.
}
proof-always-mines = { $mines ->
    [1] В клетке с новым <marked-mine>значком мины</marked-mine> всегда мина.
   *[other] В клетках с новыми <marked-mine>значками мин</marked-mine> всегда мины.
}

proof-every-mine-is-found = Все мины на поле <known-mine>известны</known-mine>, значит, остальные клетки безопасны.
proof-mines-left = На всём поле осталось найти { $left ->
    [one] { $left } мину
    [few] { $left } мины
   *[other] { $left } мин
}.
proof-numbers-need-them-all = { $numbers ->
    [1] { $left ->
        [1] Она нужна <circled>обведённому</circled> числу.
       *[other] <circled>Обведённому</circled> числу нужны все { $left }.
    }
   *[other] У <circled>обведённых</circled> чисел не может быть общих мин, а вместе им нужно { $left }.
}
proof-none-is-left-over = { $safe ->
    [1] На клетку <ticked>с галочкой</ticked> мин не остаётся, значит, она безопасна.
   *[other] На клетки <ticked>с галочками</ticked> мин не остаётся, значит, они безопасны.
}
proof-one-for-each-cell = { $left ->
    [1] Осталось только одно место, значит, <marked-mine>мина</marked-mine> там.
   *[other] Осталось только { $left ->
        [one] { $left } место
        [few] { $left } места
       *[other] { $left } мест
    }, значит, <marked-mine>мины</marked-mine> там.
}

proof-suppose-a-mine = Предположим, что в клетке <boxed>в рамке</boxed> мина, и поищем противоречие. Знак ? отмечает то, что лишь предполагается.
proof-suppose-safe = Предположим, что клетка <boxed>в рамке</boxed> безопасна, и поищем противоречие. Знак ? отмечает то, что лишь предполагается.
proof-clash-too-many-mines = { $mines ->
    [1] Теперь <circled>обведённая</circled> пустая клетка <touch>касается</touch> мины.
   *[other] Теперь <circled>обведённая</circled> { $value } <touch>касается</touch> { $mines } мин.
}
proof-clash-too-few-places = { $mines ->
    [1] Теперь <circled>обведённой</circled> { $value } нужна ещё одна мина, но места для неё нет.
   *[other] Теперь <circled>обведённой</circled> { $value } нужно ещё { $mines ->
        [one] { $mines } мина
        [few] { $mines } мины
       *[other] { $mines } мин
    }, но мест осталось меньше { $mines }.
}
proof-clash-over-the-total = Теперь мин больше, чем есть на всём поле.
proof-clash-numbers-need = { $numbers ->
    [1] Теперь <circled>обведённому</circled> числу не хватает ещё { $need ->
        [one] { $need } мины
        [few] { $need } мин
       *[other] { $need } мин
    }.
   *[other] Теперь <circled>обведённым</circled> числам, у которых не может быть общих мин, вместе нужно ещё { $need }.
}
proof-clash-too-few-left = { $left ->
    [0] Но на поле мин не осталось.
    [one] Но на поле осталась только { $left }.
    [few] Но на поле остались только { $left }.
   *[other] Но на поле осталось только { $left }.
}
proof-clash-too-little-room = { $room ->
    [0] Но ни в одной клетке мины быть не может.
   *[other] Но в закрытых клетках поместится не больше { $room }.
}
proof-clash-cannot-be = Это невозможно.
proof-therefore-safe = Значит, предположение неверно. В клетке <boxed>в рамке</boxed> мины нет: она безопасна.
proof-therefore-a-mine = Значит, предположение неверно. Клетка <boxed>в рамке</boxed> не безопасна: там мина.
proof-others-follow = { $others ->
    [1] Другая новая отметка доказывается так же.
   *[other] Остальные новые отметки (их { $others }) доказываются так же.
}
