title-won = Победа! { $seconds } с
title-lost = Поражение. { $seconds } с
title-result-with-tags = { $tags ->
   *[none] { $result }
    [assisted] { $result }, с помощью
    [paused] { $result }, с паузой
    [resumed] { $result }, возобновлена
    [assisted-paused] { $result }, с помощью, с паузой
    [assisted-resumed] { $result }, с помощью, возобновлена
    [paused-resumed] { $result }, с паузой, возобновлена
    [assisted-paused-resumed] { $result }, с помощью, с паузой, возобновлена
}
title-replay = Запись
title-replay-by = Запись игрока { $player }
title-board-of-the-day = Поле дня, { $date }
title-shared-board = Присланное поле
title-board-and-subject = { $board } - { $subject }
title-rules = { $start }{ $grade ->
    [easy] , легко
    [medium] , средне
    [hard] , сложно
   *[none] {""}
}{ $guesses ->
    [fair] , честные догадки
    [strict] , строгие догадки
   *[luck] {""}
}
title-fair-guesses = Честные догадки
title-strict-guesses = Строгие догадки
title-subject-and-rules = { $subject } - { $rules }
title-solution = Минимум щелчков

status-dealing = Расстановка...
status-marked-start = Начните с клетки в рамке.
status-shared-start = Прислано: в рамке мины нет.
status-left-a-game = Партия брошена.
status-new-here = Впервые здесь?
status-no-guessing = Без угадывания
status-opening-start = Старт с проёма
status-unprotected-start = Опасный старт
status-loose-limit = Лимит 3BV: лишь вначале.
loose-limit-explained = Лимит 3BV действует для первой расстановки. Когда мины передвигаются из-за догадки, 3BV может выйти из диапазона.
status-promise-luck = Мины не двигаются.
status-promise-fair = Вынужд. догадка безопасна
status-promise-strict = Лишняя догадка губит.

status-to-go = Осталось: { $cells }
pane-clicks = { $clicks ->
    [one] { $clicks } щелчок
    [few] { $clicks } щелчка
   *[other] { $clicks } щелчков
}
status-flag-mode = Режим флагов
status-guess-forgiven = Догадка прощена
status-flagged-for-you = Автофлаги: без рекорда.
status-paused = Пауза
status-paused-click = Щёлкните поле для игры.
status-resumed = Ваша прежняя партия.
status-undone = Продолжайте отсюда.

status-won = Победа: { $seconds } с
status-lost = Вы подорвались
status-solver-lost = Решатель проиграл
pane-guesses-forgiven = Прощено догадок: { $guesses }
pane-luck-tip = См. Игра > Правила

status-exercise-done = Готово

status-time = { $seconds } с
status-moment = { $seconds } из { $whole } с

pane-button-undo = Отмена
pane-button-start-here = Начать
pane-button-change = Сменить
pane-button-review = Разбор
pane-button-why = Почему?
pane-button-cure = Есть выход
pane-button-again = Снова
