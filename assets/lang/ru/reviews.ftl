status-verdict = { $verdict ->
    [won] Победа
    [blunder] <avoidable-mine>Явная мина</avoidable-mine>
    [needless_guess] <needless-guess>Лишняя догадка</needless-guess>
    [poor_guess] <poor-guess>Плохая догадка</poor-guess>
    [bad_luck] <bad-luck>Невезение</bad-luck>
   *[unfinished] Не окончена
}
status-verdict-estimated = { $verdict ->
    [won] Победа
    [blunder] <avoidable-mine>Явная мина</avoidable-mine>
    [needless_guess] <needless-guess>Лишняя догадка</needless-guess>
    [poor_guess] <poor-guess>Плохая догадка</poor-guess>
    [bad_luck] <bad-luck>Невезение</bad-luck>
   *[unfinished] Не окончена
}?
status-slip = <slip>Промах</slip>

status-guesses = { $guesses ->
    [0] Без догадок
    [one] { $guesses } догадка
    [few] { $guesses } догадки
   *[other] { $guesses } догадок
}
status-guesses-estimated = { $guesses ->
    [0] Без догадок
    [one] { $guesses } догадка
    [few] { $guesses } догадки
   *[other] { $guesses } догадок
}?

review-verdict-estimated = { $verdict ->
    [won] Победа
    [blunder] <avoidable-mine>Явная мина</avoidable-mine>
    [needless_guess] <needless-guess>Лишняя догадка</needless-guess>
    [poor_guess] <poor-guess>Плохая догадка</poor-guess>
    [bad_luck] <bad-luck>Невезение</bad-luck>
   *[unfinished] Не окончена
}, по оценке
review-summary-slip = Последний щелчок соскользнул с безопасной клетки на мину.
review-summary-first-click = Самый первый щелчок попал на мину.
review-summary-all-safe = Все ходы после первого щелчка были точно безопасны.
review-summary-sure-mine = По числам было видно, что в последней клетке мина.
review-summary-sure-chord = По числам было видно, что последний <chord>аккорд</chord> попадёт на мину.
review-summary-needless = { $whose ->
    [own] Вы угадывали
   *[other] Игрок угадывал
}, хотя другая клетка была точно безопасна.
review-strict-rule = При строгих догадках <needless-guess>лишняя догадка</needless-guess> всегда проигрывает.
review-guessed = { $whose ->
    [own] Вы угадывали
   *[other] Игрок угадывал
} { $guesses ->
    [one] { $guesses } раз
    [few] { $guesses } раза
   *[other] { $guesses } раз
}.
review-guessed-with-autoplay = Догадок в этой партии с автоигрой: { $guesses }.

review-survival = Шанс уцелеть { $guesses ->
    [1] при этом
   *[other] во всех случаях
} был { $percent ->
    [0] меньше 1%
   *[other] { $percent }%
}.
review-all-made-safe = { $guesses ->
    [1] Догадка
   *[other] Каждая догадка
} была вынужденной, поэтому правила сделали её безопасной.
review-some-made-safe = Правила обезопасили { $guesses ->
    [one] { $guesses } <forced-guess>вынужденную догадку</forced-guess>
    [few] { $guesses } <forced-guess>вынужденные догадки</forced-guess>
   *[other] { $guesses } <forced-guess>вынужденных догадок</forced-guess>
}.

review-survival-of-the-rest = Шанс уцелеть { $guesses ->
    [1] при оставшейся
   *[other] при остальных
} был { $percent ->
    [0] меньше 1%
   *[other] { $percent }%
}.

review-pauses = { $whose ->
    [own] Вы сделали
   *[other] Игрок сделал
} { $pauses ->
    [1] одну <long-pause>долгую паузу</long-pause>: { $time }. Она отмечена чёрточкой
   *[other] { $pauses ->
        [one] { $pauses } <long-pause>долгую паузу</long-pause>
        [few] { $pauses } <long-pause>долгие паузы</long-pause>
       *[other] { $pauses } <long-pause>долгих пауз</long-pause>
    }, всего { $time }. Они отмечены чёрточками
} на шкале времени внизу.
review-back-to-marks = PageUp возвращает к каждому отмеченному ходу.

review-stopped = { $whose ->
    [own] Вы остановились
   *[other] Игрок остановился
} на { $time }.
review-stall-heading = <long-pause>Долгая пауза</long-pause>
review-stall = Это намного дольше лёгкого хода в этой партии.
review-stall-logic = { $pattern ->
    [guess] Тренер не находит доказательства, что клетка у <arrow>стрелки</arrow> была безопасна.
    [single] Безопасность клетки у <arrow>стрелки</arrow> следует из одного числа.
    [plain-1-1] Что клетка у <arrow>стрелки</arrow> безопасна, доказывает шаблон <one-one>1-1</one-one>.
    [plain-1-2] Что клетка у <arrow>стрелки</arrow> безопасна, доказывает шаблон <one-two>1-2</one-two>.
    [plain-1-2-1] Что клетка у <arrow>стрелки</arrow> безопасна, доказывает шаблон <one-two-one>1-2-1</one-two-one>.
    [plain-1-2-2-1] Что клетка у <arrow>стрелки</arrow> безопасна, доказывает шаблон <one-two-two-one>1-2-2-1</one-two-two-one>.
    [hole] Что клетка у <arrow>стрелки</arrow> безопасна, доказывает шаблон «<hole>дыра</hole>».
    [triangle] Что клетка у <arrow>стрелки</arrow> безопасна, доказывает шаблон «<triangle>треугольник</triangle>».
    [pair] Что клетка у <arrow>стрелки</arrow> безопасна, доказывает шаблон «<pair>пара</pair>».
    [corner] Что клетка у <arrow>стрелки</arrow> безопасна, доказывает шаблон «<corner>угол</corner>».
    [reduced-1-1] Что клетка у <arrow>стрелки</arrow> безопасна, доказывает <reduced>сокращённый</reduced> шаблон <one-one>1-1</one-one>.
    [reduced-1-2] Что клетка у <arrow>стрелки</arrow> безопасна, доказывает <reduced>сокращённый</reduced> шаблон <one-two>1-2</one-two>.
    [reduced-1-2-1] Что клетка у <arrow>стрелки</arrow> безопасна, доказывает <reduced>сокращённый</reduced> шаблон <one-two-one>1-2-1</one-two-one>.
    [reduced-1-2-2-1] Что клетка у <arrow>стрелки</arrow> безопасна, доказывает <reduced>сокращённый</reduced> шаблон <one-two-two-one>1-2-2-1</one-two-two-one>.
    [reduced-hole] Что клетка у <arrow>стрелки</arrow> безопасна, доказывает <reduced>сокращённый</reduced> шаблон «<hole>дыра</hole>».
    [reduced-triangle] Что клетка у <arrow>стрелки</arrow> безопасна, доказывает <reduced>сокращённый</reduced> шаблон «<triangle>треугольник</triangle>».
    [reduced-pair] Что клетка у <arrow>стрелки</arrow> безопасна, доказывает <reduced>сокращённый</reduced> шаблон «<pair>пара</pair>».
    [reduced-corner] Что клетка у <arrow>стрелки</arrow> безопасна, доказывает <reduced>сокращённый</reduced> шаблон «<corner>угол</corner>».
    [count] Что клетка у <arrow>стрелки</arrow> безопасна, доказывает <counting>подсчёт мин</counting>.
   *[chain] Что клетка у <arrow>стрелки</arrow> безопасна, доказывает шаблон «<chain>цепочка</chain>».
}
review-wrong-flag-heading = Неверный флаг
review-had-to-be-safe = Клетка у <arrow>стрелки</arrow> была точно безопасна.
review-unproved-flag = Флаг у <arrow>стрелки</arrow> стоит на безопасной клетке. Ничто не доказывало, что там мина: её вероятность была { $percent }%.

review-it-took = { $pattern ->
    [single] Это видно, если читать числа по одному.
    [plain-1-1] Это показывает шаблон <one-one>1-1</one-one>.
    [plain-1-2] Это показывает шаблон <one-two>1-2</one-two>.
    [plain-1-2-1] Это показывает шаблон <one-two-one>1-2-1</one-two-one>.
    [plain-1-2-2-1] Это показывает шаблон <one-two-two-one>1-2-2-1</one-two-two-one>.
    [hole] Это показывает шаблон «<hole>дыра</hole>».
    [triangle] Это показывает шаблон «<triangle>треугольник</triangle>».
    [pair] Это показывает шаблон «<pair>пара</pair>».
    [corner] Это показывает шаблон «<corner>угол</corner>».
    [reduced-1-1] Это показывает <reduced>сокращённый</reduced> шаблон <one-one>1-1</one-one>.
    [reduced-1-2] Это показывает <reduced>сокращённый</reduced> шаблон <one-two>1-2</one-two>.
    [reduced-1-2-1] Это показывает <reduced>сокращённый</reduced> шаблон <one-two-one>1-2-1</one-two-one>.
    [reduced-1-2-2-1] Это показывает <reduced>сокращённый</reduced> шаблон <one-two-two-one>1-2-2-1</one-two-two-one>.
    [reduced-hole] Это показывает <reduced>сокращённый</reduced> шаблон «<hole>дыра</hole>».
    [reduced-triangle] Это показывает <reduced>сокращённый</reduced> шаблон «<triangle>треугольник</triangle>».
    [reduced-pair] Это показывает <reduced>сокращённый</reduced> шаблон «<pair>пара</pair>».
    [reduced-corner] Это показывает <reduced>сокращённый</reduced> шаблон «<corner>угол</corner>».
    [count] Это показывает <counting>подсчёт мин</counting>.
   *[chain] Это показывает шаблон «<chain>цепочка</chain>».
}

review-forced-guess-heading = <forced-guess>Вынужденная догадка</forced-guess>
review-slip = Кнопку нажали на безопасной клетке, указатель чуть сдвинулся, и её отпустили на мине у <arrow>стрелки</arrow>. Щелчок открывает ту клетку, где кнопка отпущена.
review-chord-on-wrong-flag = Один флаг был неверен, поэтому <chord>аккорд</chord> открыл мину.
review-estimate = Это приблизительная оценка.
review-had-to-be-a-mine = В клетке у <arrow>стрелки</arrow> точно была мина.

review-chord-had-to-hit = Он открыл <shaded>заштрихованные</shaded> клетки, а хотя бы в одной из них точно была мина.
review-needless-guess = { $whose ->
    [own] Вы пошли
   *[other] Игрок пошёл
} на риск { $percent }% у <arrow>стрелки</arrow>, хотя другая клетка была безопасна.
review-needless-under-strict-rule = { $whose ->
    [own] Вы угадывали
   *[other] Игрок угадывал
} у <arrow>стрелки</arrow>, хотя другая клетка была безопасна.
review-fifty-fifty = Это настоящее <fifty-fifty>50/50</fifty-fifty>: никакое число и позже не показало бы, где мина.
review-had-to-guess-here = { $whose ->
    [own] Вам
   *[other] Игроку
} пришлось угадывать здесь: никакая клетка в другом месте помочь не могла.
review-guess-was-needed-here = Здесь пришлось угадывать: другие клетки помочь не могли.
review-had-to-guess = { $whose ->
    [own] Вам
   *[other] Игроку
} пришлось угадывать.
review-guess-was-needed = Пришлось угадывать.

review-made-safe = Поэтому правила сделали ход безопасным.

review-much-riskier = Вероятность мины у <arrow>стрелки</arrow> была { $percent }%, а в самой безопасной клетке { $place ->
    [region] здесь
   *[board] поля
} лишь { $least }%.
review-as-safe-as-any = Вероятность мины у <arrow>стрелки</arrow> была { $percent }%, и ни в одной клетке { $place ->
    [region] здесь
   *[board] поля
} она не была ниже { $least }%.
review-a-little-riskier = Вероятность мины у <arrow>стрелки</arrow> была { $percent }%. Клетка <boxed>в рамке</boxed> была чуть безопаснее: { $least }%.
review-solvers-choice = Вероятность мины у <arrow>стрелки</arrow> была { $percent }%, и <solver>решатель</solver> выбрал бы то же.
review-risky-chord = <chord>Аккорд</chord> открыл все <shaded>заштрихованные</shaded> клетки, а вероятность мины среди них была { $percent }%. Открыть одну клетку было бы намного безопаснее.
review-endgame = Мины здесь могли лежать { $layouts ->
    [one] { $layouts } способом
    [few] { $layouts } способами
   *[other] { $layouts } способами
}. При идеальной игре клетка у <arrow>стрелки</arrow> выигрывает в { $wins } из них.

review-endgame-much-better = Другая клетка выигрывает в { $wins }.
review-endgame-a-little-better = Клетка <boxed>в рамке</boxed> была чуть лучше: она выигрывает в { $wins }.
review-endgame-best = Ни одна клетка не выигрывает чаще.

review-cost-exact = Догадка снизила шанс победы с { $best }% до { $percent }%.
review-cost-estimated = Догадка снизила шанс победы примерно с { $best }% до { $percent }%.
review-cost-slight = Шанс победы был около { $percent }%. Догадка стоила меньше 1% победы.
review-cost-none = Шанс победы был { $percent }%, и ни один ход не выигрывал бы чаще.
review-cost-unclear = Шанс победы был около { $percent }%. В <playout>прогонах</playout> ни один ход не оказался явно лучше.

review-question-heading = Найдите ход получше
review-question = Щёлкните клетку, которую лучше было открыть.
review-answer-mine = Нет, там мина. Попробуйте ещё.
review-answer-unsure = Нет, в этой клетке может быть мина. Попробуйте ещё.
review-answer-wins-less = Нет, эта клетка выигрывает лишь в { $wins } из { $layouts ->
    [one] { $layouts } возможной расстановки
    [few] { $layouts } возможных расстановок
   *[other] { $layouts } возможных расстановок
} мин. Попробуйте ещё.
review-answer-unrelated = Нет, эта клетка не связана с этой догадкой. Попробуйте ещё.
review-answer-riskier = Нет, вероятность мины там { $percent }%. Попробуйте ещё.

review-found-heading = { $whose ->
    [own] Вы нашли его!
   *[other] Именно так!
}
review-better-heading = Ход получше
review-better-safe = Клетка <boxed>в рамке</boxed> была точно безопасна.
review-better-endgame = Мины здесь могли лежать { $layouts ->
    [one] { $layouts } способом
    [few] { $layouts } способами
   *[other] { $layouts } способами
}. При идеальной игре клетка <boxed>в рамке</boxed> выигрывает в { $wins } из них.
review-better-risk = Вероятность мины в клетке <boxed>в рамке</boxed> была лишь { $percent }%.

review-clicks-heading = Минимум щелчков
review-clicks-won = { $whose ->
    [own] Вы выиграли
   *[other] Игрок выиграл
} за { $clicks ->
    [one] { $clicks } щелчок
    [few] { $clicks } щелчка
   *[other] { $clicks } щелчков
}.
review-clicks-made = { $whose ->
    [own] Вы сделали
   *[other] Игрок сделал
} { $clicks ->
    [one] { $clicks } щелчок
    [few] { $clicks } щелчка
   *[other] { $clicks } щелчков
}.
review-clicks-with-autoplay = Щелчков в этой партии с автоигрой: { $clicks }.
review-clicks-fewest = Меньше чем за { $clicks } выиграть нельзя.
review-clicks-perhaps-fewer = Для победы хватит { $clicks }, а возможно, и меньшего числа щелчков.
