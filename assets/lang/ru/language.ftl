language-name = Русский
language-locales = ru
language-decimal-mark = ,

menu-language = &Язык / Language
command-language-automatic = &Как в системе
language-keyboard = фисвуапршолдьтщзйкыегмцчня

language-percent = { $number }%
language-list = { $earlier }, { $next }
language-long-list = { $earlier }; { $next }
language-list-of-decimals = { $earlier }; { $next }

language-sentences = { $earlier } { $next }
language-full-stop = { $words }.
language-cause = { $error }: { $cause }

language-date = { $day }.{ $month }.{ $year }
language-date-and-time = { $date } { $hour }:{ $minute }
language-first-weekday = 1
calendar-month = { $month ->
   *[1] Январь
    [2] Февраль
    [3] Март
    [4] Апрель
    [5] Май
    [6] Июнь
    [7] Июль
    [8] Август
    [9] Сентябрь
    [10] Октябрь
    [11] Ноябрь
    [12] Декабрь
} { $year }
calendar-monday = Пн
calendar-tuesday = Вт
calendar-wednesday = Ср
calendar-thursday = Чт
calendar-friday = Пт
calendar-saturday = Сб
calendar-sunday = Вс

desktop-name = Сапёр
desktop-generic-name = Логическая игра
desktop-comment = Разминируйте поле или посмотрите запись партии
desktop-keywords = мины;сапер;головоломка;запись;
desktop-description = «Сапёр» из Windows 3.1 для современных систем. Создаёт поля, на которых не нужно угадывать, даёт подсказки с объяснениями, хранит историю всех партий и воспроизводит записи из других версий «Сапёра».
