store-no-home-folder = нет домашней папки: укажите её параметром --data-dir
store-no-history = в папке { $folder } нет истории

store-history-newer = файл создан более новой версией игры, или повреждён номер его версии. Он оставлен как есть. Если вы не пользовались более новой версией, переименуйте его и перенесите партии и прогресс в новую историю командой `minesweeper import`
store-history-damaged = файл повреждён
store-history-not-mended = файл повреждён, и восстановить его не удалось
store-history-not-a-history = это база данных, но не история партий
store-history-busy = файл занят другой программой
store-history-read-only = запись в файл невозможна
store-history-cannot-open = файл не удаётся открыть
store-history-no-game = партии { $id } нет
store-history-no-replay = запись партии { $id } потеряна из-за повреждения
store-history-newer-replay = партия { $id } создана более новой версией игры
store-history-disk-full = база данных или диск переполнены
store-history-disk-error = ошибка ввода-вывода на диске
store-history-permission-denied = доступ запрещён
store-history-out-of-memory = недостаточно памяти
store-history-locking-failed = не удалось заблокировать файл

store-history-header-forbids-writing = файл не такой, каким его записала игра (его заголовок запрещает запись). Он оставлен как есть. Чтобы продолжить, переименуйте его и перенесите партии и прогресс в новую историю командой `minesweeper import`
store-history-odd-version = файл не такой, каким его записала игра (номер его версии { $version }). Он оставлен как есть. Чтобы продолжить, переименуйте его и перенесите партии и прогресс в новую историю командой `minesweeper import`
store-history-no-games-table = файл не такой, каким его записала игра (в нём нет таблицы партий). Он оставлен как есть. Чтобы продолжить, переименуйте его и перенесите партии и прогресс в новую историю командой `minesweeper import`
store-history-no-column = файл не такой, каким его записала игра (в таблице { $table } нет столбца { $column }). Он оставлен как есть. Чтобы продолжить, переименуйте его и перенесите партии и прогресс в новую историю командой `minesweeper import`
store-history-query-failed = файл не такой, каким его записала игра ({ $detail }). Он оставлен как есть. Чтобы продолжить, переименуйте его и перенесите партии и прогресс в новую историю командой `minesweeper import`

store-import-own-history = это и есть сама история
store-import-nothing-readable = из файла не удаётся прочитать ни одной партии
store-import-not-a-replay = в файле поле или позиция, а не запись
store-import-game-of-set = партия { $number } из набора

store-export-stopped = экспорт прерван, не сохранено партий: { $unsaved } из { $total }
