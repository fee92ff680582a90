status-task-start = Щёлкните любую клетку.
status-task-clear = Откройте все безопасные.
status-task-chord = Открывайте аккордами.
status-task-flag = Отметьте, где точно мины.
status-task-open = Найдите безопасные.
status-task-guess = Где риск меньше всего?
status-to-find = Осталось найти: { $cells }

training-brief-flag = Поставьте правой кнопкой флаг на каждую клетку, где точно мина.
training-brief-open = Щёлкните все точно безопасные клетки. Каждая получит галочку и останется закрытой. Левый счётчик показывает, сколько мин без флага.

training-opened-mine-heading = Это мина
training-flagged-safe-heading = Эта клетка безопасна
training-press-more = Нажмите «Ещё», чтобы узнать почему.
training-guess-heading = Это догадка
training-opened-unsure = В этой клетке может быть мина: вероятность { $percent }%. Есть другая, точно безопасная.
training-flagged-unsure = Эта клетка может быть безопасной: вероятность мины в ней { $percent }%. Ставьте флаги только там, где точно мины.
training-riskier-heading = Есть клетка безопаснее
training-riskier = Вероятность мины там { $percent }%. Попробуйте другую.
training-no-chord-heading = Нужен аккорд
training-no-chord = Сначала отметьте флагами все мины, которых касается число. Затем щёлкните его обеими кнопками, средней кнопкой или с нажатой клавишей Shift.
training-idle-chord-heading = Сначала флаги
training-idle-chord = Аккорд работает только на числе, у которого есть все флаги: единица должна касаться одного флага, двойка двух и так далее.
training-no-flag-heading = Здесь только флаги
training-no-flag = На этом поле надо найти мины. Флаг ставится правой кнопкой.

training-place-in-set = Это задача { $place } из { $drills }.
training-score = { $left ->
    [0] Решено { $solved } из { $tried }. Нажмите «Далее», чтобы увидеть итоги.
   *[other] Решено { $solved } из { $tried }, осталось { $left }.
}
status-drill-solved = Решено!
status-drill-failed = Ошибка

training-origin = { $whose ->
   *[own] Это из вашей партии { $game }.
    [other] Это из партии { $game }, сыгранной другим игроком.
}
training-origin-mine = Тот ход открыл клетку, где точно была мина.
training-origin-guess = Тот ход был рискованным, хотя другая клетка была безопасна.
training-repeat = Раньше вы ошиблись в этой задаче, поэтому она вернулась.
training-better-open = Стрелка показывает ход из партии: вероятность мины была { $percent }%. Клетка в рамке была точно безопасна. Нажмите «Ещё», чтобы узнать почему.
training-better-flag = Стрелка показывает ход из партии. Там точно была мина, поэтому лучше было поставить флаг. Нажмите «Ещё», чтобы узнать почему.
training-taught-by = Этому учит урок { $number }, «{ $title }».

training-beat-it = Время пошло. Сможете теперь быстрее?
training-race = Сейчас ход занял { $now }, а в партии { $then }. { $result ->
    [faster] Быстрее на { $gain }!
   *[slower] На этот раз не быстрее.
}

training-solved-heading = Решено за { $time }
training-failed-heading = Не с первой попытки

training-drill-took = { $pattern ->
    [single] В этой задаче достаточно было смотреть на числа по одному.
    [plain-1-1] В этой задаче был нужен шаблон <one-one>1-1</one-one>.
    [plain-1-2] В этой задаче был нужен шаблон <one-two>1-2</one-two>.
    [plain-1-2-1] В этой задаче был нужен шаблон <one-two-one>1-2-1</one-two-one>.
    [plain-1-2-2-1] В этой задаче был нужен шаблон <one-two-two-one>1-2-2-1</one-two-two-one>.
    [hole] В этой задаче был нужен шаблон «<hole>дыра</hole>».
    [triangle] В этой задаче был нужен шаблон «<triangle>треугольник</triangle>».
    [pair] В этой задаче был нужен шаблон «<pair>пара</pair>».
    [corner] В этой задаче был нужен шаблон «<corner>угол</corner>».
    [reduced-1-1] В этой задаче был нужен <reduced>сокращённый</reduced> шаблон <one-one>1-1</one-one>.
    [reduced-1-2] В этой задаче был нужен <reduced>сокращённый</reduced> шаблон <one-two>1-2</one-two>.
    [reduced-1-2-1] В этой задаче был нужен <reduced>сокращённый</reduced> шаблон <one-two-one>1-2-1</one-two-one>.
    [reduced-1-2-2-1] В этой задаче был нужен <reduced>сокращённый</reduced> шаблон <one-two-two-one>1-2-2-1</one-two-two-one>.
    [reduced-hole] В этой задаче был нужен <reduced>сокращённый</reduced> шаблон «<hole>дыра</hole>».
    [reduced-triangle] В этой задаче был нужен <reduced>сокращённый</reduced> шаблон «<triangle>треугольник</triangle>».
    [reduced-pair] В этой задаче был нужен <reduced>сокращённый</reduced> шаблон «<pair>пара</pair>».
    [reduced-corner] В этой задаче был нужен <reduced>сокращённый</reduced> шаблон «<corner>угол</corner>».
    [count] В этой задаче был нужен <counting>подсчёт мин</counting>.
   *[chain] В этой задаче был нужен шаблон «<chain>цепочка</chain>».
}

training-new-rating = Ваш <rating>рейтинг</rating>: { $rating } ({ $change })
training-comes-back = Она вернётся через { $unit ->
    [minutes] { $count ->
        [one] { $count } минуту
        [few] { $count } минуты
       *[other] { $count } минут
    }
    [hours] { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[other] { $count } часов
    }
   *[days] { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[other] { $count } дней
    }
}.
training-learnt = Эту задачу вы усвоили, и она больше не вернётся.

training-analysing = Чтение партии { $done } из { $total }

training-streak = Серия: { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[other] { $days } дней
}.
training-longest-streak = Рекорд: { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[other] { $days } дней
}.
