language-name = 简体中文
language-locales = zh_CN zh_SG
language-decimal-mark = .

menu-language = 语言 / &Language
command-language-automatic = 跟随系统(&S)
language-keyboard = abcdefghijklmnopqrstuvwxyz

language-percent = { $number }%
language-list = { $earlier }，{ $next }
language-long-list = { $earlier }；{ $next }
language-list-of-decimals = { $earlier }、{ $next }

language-sentences = { $earlier }{ $next }
language-full-stop = { $words }。
language-cause = { $error }：{ $cause }

language-date = { $year }/{ $month }/{ $day }
language-date-and-time = { $date } { $hour }:{ $minute }
language-first-weekday = 1
calendar-month = { $year }年{ $month }月
calendar-monday = 一
calendar-tuesday = 二
calendar-wednesday = 三
calendar-thursday = 四
calendar-friday = 五
calendar-saturday = 六
calendar-sunday = 日

desktop-name = 扫雷
desktop-generic-name = 逻辑游戏
desktop-comment = 扫清雷区，或观看录像
desktop-keywords = 扫雷;地雷;益智;录像;saolei;mines;minesweeper;
desktop-description = Windows 3.1 扫雷的原生版本。它能生成不用猜的盘面，给出讲明理由的提示，保存每一局的记录，还能播放其他扫雷程序的录像。
