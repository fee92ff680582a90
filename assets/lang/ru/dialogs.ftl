dialog-ok = ОК
dialog-cancel = Отмена
dialog-close = Закрыть
dialog-start = &Начать
dialog-show-false-starts = Показывать &фальстарты
dialog-false-starts-explained = Партии, проигранные или брошенные в первые 5 с, когда решено меньше десятой части 3BV.
dialog-yes-in-table = Да
dialog-control-box = Закрыть

menu-about = &О программе...
about-title = О программе «Сапёр»
about-version =
    Сапёр
    Версия { $version }
about-licence =
    Свободная программа под лицензией MIT.
    Для китайского, японского и имён в других письменностях используется GNU Unifont под лицензией SIL Open Font License.

menu-best-times = Луч&шее время...
best-times-title = Лучшее время
best-times-heading-with-rules = { $heading }, { $rules }
best-times-reset = &Сбросить
best-times-reset-question = Сбросить все ваши рекорды на полях всех форм, включая 3BV/с и IOE? Отменить это нельзя. Партии останутся в истории.
best-times-no-time = 999 с
best-times-no-name = Аноним

player-name-title = Лучшее время!
player-name-box = Ваше имя
player-name-label = Ваше &имя

menu-calendar = К&алендарь...
calendar-title = Поле дня
calendar-earlier-month = Предыдущий месяц
calendar-later-month = Следующий месяц
calendar-won = Победа
calendar-note = Щёлкните день, чтобы сыграть. Победа в тот же день продлевает серию.
calendar-level = Уровень

menu-type-code = Вв&ести код...
code-title = Ввод кода
code-prompt = Введите или вставьте код поля либо ссылку на него.
code-box = Код

menu-custom = &Особое...
custom-title = Особое поле
custom-height-not-a-number = Высота должна быть целым числом.
custom-width-not-a-number = Ширина должна быть целым числом.
custom-mines-not-a-number = Число мин должно быть целым.
custom-height = &Высота
custom-width = &Ширина
custom-mines = &Мины
custom-fit-screen = &По экрану

message-box-title = Сообщение
confirm-title = Подтверждение
confirm-yes = &Да
confirm-no = &Нет

closing-title = Ещё не сохранено
closing-introduction = Если закрыть окно сейчас:
closing-waiting = Окно закроется само, как только всё сохранится.
closing-close-anyway = Всё равно &закрыть
closing-keep-open = &Не закрывать
closing-clicks = Последние щелчки не будут сыграны.
closing-game = Сыгранная партия будет потеряна.
closing-deletion = Удалённые партии останутся в истории.
closing-progress = Результат задачи или урока будет потерян.
closing-history-change = Ваше изменение в истории будет потеряно.
closing-settings = Изменения настроек будут потеряны.
closing-transfer = Импорт или экспорт прервётся.

menu-drills = За&дачи...
drills-title = Задачи
drills-mixed = Вперемешку
drills-column-pattern = Шаблон
drills-column-tried = Всего
drills-column-right = Верно
drills-column-speed = Время
drills-table = Шаблоны
drills-rating = Ваш <rating>рейтинг</rating>: { $rating }
drills-chart = Ваш рейтинг после каждой задачи
drills-chart-reading = { $drills ->
    [0] В начале: { $rating }
    [one] После { $drills } задачи: { $rating }
    [few] После { $drills } задач: { $rating }
   *[other] После { $drills } задач: { $rating }
}
drills-note = Найдите безопасные клетки. В счёт идёт только первая попытка.
drills-chart-empty = Здесь будет ваш рейтинг
drills-chart-start = В начале
drills-chart-end = После { $drills ->
    [one] { $drills } зачётной задачи
    [few] { $drills } зачётных задач
   *[other] { $drills } зачётных задач
}

menu-habits = &Привычки...
habits-title = Привычки
habits-table = Шаблоны
habits-no-games = На этом поле пока нет ваших партий, кроме фальстартов и партий с помощью тренера. Сыграйте или импортируйте свои. Уже импортированные партии можно сделать своими кнопкой «Мои» в истории.
habits-board = Поле
habits-drill = &Отработать ходы
habits-note = Потери: насколько эти ходы медленнее лёгких.
habits-column-pattern = Шаблон
habits-column-cost = Потери за партию
habits-column-trend = Тренд
habits-column-moves = Ходы
habits-column-median = Медиана
habits-column-losses = Поражения

menu-lessons = &Уроки...
lessons-title = Уроки
lessons-column-lesson = Урок
lessons-column-subject = Чему учит
lessons-column-done = Пройден
lessons-numbered-title = { $number }. { $title }
lessons-table = Уроки
lessons-note = В каждом уроке сначала пример, потом пробуете вы.
lessons-all-done = Всё пройдено. Для практики: Тренер > Задачи.

menu-mistakes = &Мои ошибки...
mistakes-title = Мои ошибки
mistakes-new = Новые
mistakes-due = Не решены, пора повторить
mistakes-later = Не решены, вернутся позже
mistakes-learnt = Усвоены
mistakes-heading = Позиции
mistakes-next-comes-back = Следующая вернётся через { $unit ->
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
mistakes-none-waiting = Сейчас нет ошибок для повторения.
mistakes-introduction = Каждая явная мина и лишняя догадка из вашей истории становится задачей, кроме щелчков вслепую в начале партии. Нерешённая задача возвращается, каждый раз позже, пока вы её не усвоите.

menu-help-contents = &Содержание
help-title = Справка по игре «Сапёр»
help-button-contents = &Содержание
help-button-previous = &<<
help-button-next = &>>

menu-open = &Открыть...
menu-import = И&мпорт...
file-title-open = Открытие файла
file-title-import = Импорт
file-types-replays = Записи и поля
file-types-openable = Записи, поля, картинки
file-types-all = Все файлы
file-name = &Имя файла
file-types = &Тип файлов
dialog-reading = Чтение...
file-none-here = Здесь нет таких файлов.
file-folders = &Папки
file-drives = &Диски
file-are-own = Это &мои партии
file-whole-folder = &Всю папку
file-neither-file-nor-folder =
    Это не файл и не папка:
    { $path }
file-not-found =
    Нет файла или папки с таким именем:
    { $path }
file-no-permission =
    У вас нет прав, чтобы открыть
    { $path }
file-cannot-open =
    Не удаётся открыть:
    { $path }
    { $fault }

transfer-title-import = Импорт
transfer-title-export = Экспорт
transfer-searching = Поиск записей...
transfer-progress = Файл { $done } из { $total }...
transfer-stop = Стоп

menu-options = Н&астройки...
options-title = Настройки
options-name = &Имя
options-left-click-chords = &Левый щелчок по числу: <chord>аккорд</chord>
options-left-click-chords-explained = Если число <touch>касается</touch> стольких <flag>флагов</flag>, сколько показывает, остальные клетки вокруг него открываются.
options-click-flags = Щелчок по числу ставит &флаги
options-click-flags-explained = Если все <covered>закрытые</covered> клетки вокруг числа должны быть минами, на них ставятся флаги. Партия, где вы этим воспользовались, не идёт в рекорды.
options-dim-finished = &Гасить решённые числа
options-dim-finished-explained = Число тускнеет, когда у него есть все флаги, а остальные клетки вокруг открыты.
options-marks = &Метки (?)
options-verdict = &Вердикт после партии
options-group-play = Игра
options-theme = &Тема
options-cell-size = &Размер клеток
options-status-bar = &Строка состояния
options-sound = &Звук
options-group-window = Окно
options-group-bbbv = 3BV, обычные квадраты (по желанию)
options-keys-note = Клавиши задаются в settings.toml.
options-bbbv-least = { $level }, наименьшее 3BV
options-bbbv-most = { $level }, наибольшее 3BV
options-bbbv-between = до

menu-speed-options = &Настройки скорости...
speed-options-title = Настройки скорости
speed-options-restart = &Заново при поражении
speed-options-restart-by-share = &Или по доле решения
speed-options-restart-below = { $percent ->
    [0] Никогда
   *[other] Если решено меньше { $percent }%
}
speed-options-records = &Объявлять рекорды скорости
speed-options-records-explained = Это рекорды по <rate>3BV/с</rate>, <ioe>IOE</ioe>, для каждого <bbbv>3BV</bbbv> и <nf>без флагов</nf>. Пока открыты показатели, они объявляются всегда.
speed-options-live = &Во время игры
speed-options-live-explained = Время, решённое <bbbv>3BV</bbbv>, <rate>3BV/с</rate>, <ioe>IOE</ioe> и <path>путь</path> обновляются по ходу игры, и рекорды засчитываются. Остальное выдало бы закрытые клетки, поэтому ждёт конца партии. Открыть панель: Игра > Вид > Показатели.
speed-options-confine-pointer = &Удерживать указатель на поле
speed-options-note = P ставит паузу и отпускает указатель. Клавиши 1, 2 и 3 выбирают уровень.
speed-options-group-play = Игра
speed-options-group-figures = Показатели на боковой панели
speed-options-restart-within = { $seconds ->
    [0] Никогда
    [1] В первую секунду
   *[other] В первые { $seconds } с
}
