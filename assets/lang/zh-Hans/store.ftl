store-no-home-folder = 没有主文件夹：请用 --data-dir 指定
store-no-history = { $folder } 中没有历史记录

store-history-newer = 它来自更新版本的游戏，或版本号已损坏。文件已保持原样。如果你没用过更新的版本，请重命名它，再用 `minesweeper import` 把其中的对局和进度导入新的历史记录
store-history-damaged = 文件已损坏
store-history-not-mended = 文件已损坏，且无法修复
store-history-not-a-history = 这是数据库，但不是对局的历史记录
store-history-busy = 其他程序正在使用它
store-history-read-only = 无法写入
store-history-cannot-open = 无法打开
store-history-no-game = 没有第 { $id } 局
store-history-no-replay = 第 { $id } 局的录像已因损坏而丢失
store-history-newer-replay = 第 { $id } 局来自更新版本的游戏
store-history-disk-full = 数据库或磁盘已满
store-history-disk-error = 磁盘读写错误
store-history-permission-denied = 没有访问权限
store-history-out-of-memory = 内存不足
store-history-locking-failed = 无法锁定文件

store-history-header-forbids-writing = 它与游戏写入时不同（文件头禁止写入）。文件已保持原样。要继续，请重命名它，再用 `minesweeper import` 把其中的对局和进度导入新的历史记录
store-history-odd-version = 它与游戏写入时不同（版本号为 { $version }）。文件已保持原样。要继续，请重命名它，再用 `minesweeper import` 把其中的对局和进度导入新的历史记录
store-history-no-games-table = 它与游戏写入时不同（没有对局表）。文件已保持原样。要继续，请重命名它，再用 `minesweeper import` 把其中的对局和进度导入新的历史记录
store-history-no-column = 它与游戏写入时不同（表 { $table } 中没有 { $column } 列）。文件已保持原样。要继续，请重命名它，再用 `minesweeper import` 把其中的对局和进度导入新的历史记录
store-history-query-failed = 它与游戏写入时不同（{ $detail }）。文件已保持原样。要继续，请重命名它，再用 `minesweeper import` 把其中的对局和进度导入新的历史记录

store-import-own-history = 这就是历史记录本身
store-import-nothing-readable = 从中读不出任何对局
store-import-not-a-replay = 其中是盘面或局面，不是录像
store-import-game-of-set = 合集中的第 { $number } 局

store-export-stopped = 导出已停止，{ $total } 局中有 { $unsaved } 局未保存
