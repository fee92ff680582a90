notice-cannot-save = не удаётся сохранить эту партию в { $folder }
notice-damaged-game =
    Неоконченная партия была повреждена и отложена в файл
    { $path }

notice-history-was-empty = История была повреждена: её файл оказался пустым, так что все партии и прогресс в нём потеряны.
notice-history-made-anew = История была повреждена и создана заново. Спасено партий: { $games }.
notice-all-lost = Все партии, уроки и задачи в ней потеряны. Ничего прочитать не удалось.
notice-nothing-lost = Потерянных партий не обнаружено, ваш прогресс сохранён.
notice-replays-lost = У { $games ->
    [one] { $games } партии
    [few] { $games } партий
   *[other] { $games } партий
} потеряна запись, но остались показатели.
notice-owners-lost = У { $games ->
    [one] { $games } импортированной партии
    [few] { $games } импортированных партий
   *[other] { $games } импортированных партий
} потеряна отметка о том, ваша ли это партия. Отметьте свои заново в истории.
notice-games-unread = Не удалось прочитать до { $games ->
    [one] { $games } партии
    [few] { $games } партий
   *[other] { $games } партий
}.
notice-games-in-doubt = Могли пропасть и другие партии.
notice-import-a-backup = Если у вас есть резервная копия, импортируйте её, чтобы вернуть то, что в ней есть.
notice-set-aside =
    Повреждённый файл отложен под именем
    { $path }

notice-progress-in-doubt = Могли пропасть полностью или частично: { $list }.
notice-progress-restored = Также восстановлено: { $list }.
notice-progress-lessons = пройденные уроки
notice-progress-drills = результаты задач
notice-progress-mistakes = работа над ошибками
notice-progress-reset = последний сброс рекордов

notice-first-of-a-set = Это первая из { $games ->
    [one] { $games } партии
    [few] { $games } партий
   *[other] { $games } партий
} в файле. Игра > Результаты > Импорт добавит их все в историю.
notice-code-copied =
    Код этого поля скопирован в буфер обмена:

    { $code }

    Вставьте его в «Сапёр», чтобы получить то же поле.

notice-exported = { $games ->
    [1] Партия сохранена в файл
        { $place }
   *[other] Сохранено партий: { $games }. Они в папке
        { $place }
}
notice-export-failed = Не удалось сохранить { $games ->
    [one] { $games } партию
    [few] { $games } партии
   *[other] { $games } партий
}. { $fault }
notice-imported = В историю добавлено партий: { $games }.
notice-import-duplicates = Уже есть в истории: { $games }.
notice-import-damaged = Файл { $path } повреждён.
notice-import-passed-over = Пропущено файлов, не являющихся записями: { $files }.
notice-import-failed = Не удалось прочитать { $files ->
    [one] { $files } файл
    [few] { $files } файла
   *[other] { $files } файлов
}. Первый:
    { $fault }
