settings-file-newer = 它来自更新版本的游戏，已保持原样。
settings-file-set-aside = 它已损坏，已改存为 { $path }。
settings-file-not-set-aside = 它已损坏，且无法改存：{ $reason }。
settings-file-unreadable = 无法读取：{ $reason }。

settings-file-not-saved = 无法把设置保存到 { $path }
settings-file-not-saved-damaged = 文件已损坏

settings-file-no-value = 第 { $line } 行，{ $key }：应写成 键 = 值，且引号和括号要成对。
settings-file-unknown = 第 { $line } 行，{ $key }：没有这项设置。
settings-file-already-set = 第 { $line } 行，{ $key }：已在第 { $first_line } 行设置过。
settings-file-expected-bool = 第 { $line } 行，{ $key }：应为 true 或 false。
settings-file-expected-number = 第 { $line } 行，{ $key }：应为整数。
settings-file-expected-choice = 第 { $line } 行，{ $key }：应为 { $choices } 之一。
settings-file-expected-range = 第 { $line } 行，{ $key }：应为范围，如 "100-140"。
settings-file-expected-number-or-auto = 第 { $line } 行，{ $key }：应为 { $least } 到 { $most } 的整数，或 "auto"。
settings-file-expected-name = 第 { $line } 行，{ $key }：最多 { $most } 个字符。
settings-file-expected-position = 第 { $line } 行，{ $key }：应为 "X,Y" 或 "centre"。
settings-file-expected-keys = 第 { $line } 行，{ $key }：应为按键，如 "F"、"Space" 或 "Ctrl+Up"。
settings-file-board-wrap = 第 { $line } 行，{ $key }：{ $reason }。自定义盘面将不环绕。
settings-file-board-side = 第 { $line } 行，{ $key }：边长必须为 1 到 { $most } 格。
settings-file-board-cells = 第 { $line } 行，{ $key }：盘面最多 { $most } 格（2048x2048）。
settings-file-board-mines = 第 { $line } 行，{ $key }：{ $width }x{ $height } 的盘面最多容纳 { $most } 颗雷。
settings-file-key-clash = 第 { $line } 行，{ $key }：{ $keystroke } 同时用于 { $winner } 和 { $loser }，以前者为准。
