path-next-drills = Нажмите «Далее», чтобы закрепить это на { $drills ->
    [one] { $drills } задаче
    [few] { $drills } задачах
   *[other] { $drills } задачах
}.
path-next-lesson = Нажмите «Далее», чтобы перейти к уроку «{ $title }».
path-next-progress = Нажмите «Далее», чтобы увидеть свой прогресс.
path-next-list = Нажмите «Далее», чтобы открыть список уроков.
path-task-lesson = Пройдите урок { $number }, «{ $title }».
path-task-drills = Закрепите урок { $number }, «{ $title }», на { $drills ->
    [one] { $drills } задаче
    [few] { $drills } задачах
   *[other] { $drills } задачах
}. Для зачёта решите { $pass } из них с первой попытки.
path-task-game = Выиграйте без помощи тренера настоящую партию, где нужен урок { $number }, «{ $title }».
path-lesson-link = Открыть урок { $number }, «{ $title }»
path-lesson-button = Урок { $number }

menu-progress = Про&гресс...
progress-title = Прогресс
progress-table = Ваш путь
progress-column-topic = Тема
progress-column-lesson = Урок
progress-column-drills = Задачи
progress-column-game = Партия
progress-column-mastered = Освоено
progress-topic = { $number }. { $title }
progress-lesson-done = Пройден
progress-drills-passed = Зачёт
progress-game-won = Победа
progress-to-do = Впереди
progress-up-next = Далее
progress-mastered = Освоено: { $mastered } из { $topics }
progress-next-heading = Что делать дальше
progress-chosen-heading = Выбранная тема
progress-task-mistakes = Вы освоили все темы. Теперь отработайте { $mistakes ->
    [1] ошибку
   *[other] { $mistakes ->
        [one] { $mistakes } ошибку
        [few] { $mistakes } ошибки
       *[other] { $mistakes } ошибок
    }
} из своих партий.
progress-task-mixed = Вы освоили все темы. Поддерживайте форму задачами вперемешку.

summary-title = Итоги
summary-score = С первой попытки решено { $solved } из { $drills }.
summary-solved = Решена
summary-usual-time = Ваше обычное время
summary-rating = Ваш рейтинг
summary-passed = Отлично, зачёт! Теперь примените выученное в настоящей партии, где это нужно.
summary-not-passed = Для зачёта нужно { $pass }. Повторите урок или попробуйте другой набор.
summary-perfect = Отлично! Ни одной ошибки.
summary-weakest = Шаблон, где больше всего ошибок: { $pattern }.
summary-mixed = Задачи вперемешку подбираются по рейтингу так, чтобы вы решали примерно три из четырёх.
summary-play = &Сыграть партию
summary-again = &Другой набор

stage-game-title = Учебная партия: { $state ->
   *[open] { $title }
    [won] { $title }, победа
    [lost] { $title }, поражение
}
stage-game-heading = Настоящая партия
stage-game-brief = Для этого поля понадобится урок { $number }, «{ $title }». Угадывать не придётся.
stage-game-start = Начните с клетки в рамке.
stage-game-won-heading = Вы выиграли!
stage-game-won = Вы прошли настоящее поле, где нужен урок { $number }, «{ $title }». Нажмите «Далее», чтобы увидеть свой прогресс.
stage-game-helped-heading = Победа с помощью
stage-game-helped = В прогресс идёт только победа без помощи. Нажмите «Далее», чтобы получить другое поле.
stage-game-lost-heading = Не в этот раз
stage-game-lost = «Разбор» покажет безопасный ход. Нажмите «Далее», чтобы получить другое поле.

daily-streak-pane = Серия: { $days ->
    [one] { $days } день
    [few] { $days } дня
   *[other] { $days } дней
}
daily-streak = { $days ->
    [1] Вы начали серию. Выиграйте поле следующего дня, чтобы продлить её.
   *[other] Вы выигрываете поле дня { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    } подряд.
}
daily-late = Это поле одного из прошлых дней, поэтому серию оно не продлевает.

mistakes-filter-pattern = &Шаблон
mistakes-filter-kind = &Вид
mistakes-filter-whose = &Партии
mistakes-hidden = Фильтры выше скрывают { $count ->
    [one] { $count } ошибку для повторения
    [few] { $count } ошибки для повторения
   *[other] { $count } ошибок для повторения
}.
mistakes-any-pattern = Любой шаблон
mistakes-any-kind = Любой вид
mistakes-avoidable-mines = Явные мины
mistakes-needless-guesses = Лишние догадки
mistakes-own-games = Мои
mistakes-others-games = Чужие
mistakes-all-games = Все
