title-won = 你赢了！{ $seconds } 秒
title-lost = 你输了。{ $seconds } 秒
title-result-with-tags = { $tags ->
   *[none] { $result }
    [assisted] { $result }，有辅助
    [paused] { $result }，暂停过
    [resumed] { $result }，恢复过
    [assisted-paused] { $result }，有辅助，暂停过
    [assisted-resumed] { $result }，有辅助，恢复过
    [paused-resumed] { $result }，暂停过，恢复过
    [assisted-paused-resumed] { $result }，有辅助，暂停过，恢复过
}
title-replay = 录像
title-replay-by = { $player } 的录像
title-board-of-the-day = 每日一局，{ $date }
title-shared-board = 分享的盘面
title-board-and-subject = { $board } - { $subject }
title-rules = { $start }{ $grade ->
    [easy] ，简单
    [medium] ，中等
    [hard] ，困难
   *[none] {""}
}{ $guesses ->
    [fair] ，公平猜雷
    [strict] ，严格猜雷
   *[luck] {""}
}
title-fair-guesses = 公平猜雷
title-strict-guesses = 严格猜雷
title-subject-and-rules = { $subject } - { $rules }
title-solution = 最少点击

status-dealing = 正在布雷...
status-marked-start = 从框出的格子开始。
status-shared-start = 分享盘面：框内安全。
status-left-a-game = 已离开一局。
status-new-here = 第一次玩？
status-no-guessing = 无猜
status-opening-start = 首击开空
status-unprotected-start = 首击无保护
status-loose-limit = 3BV 仅限制初始布雷。
loose-limit-explained = 3BV 的限制只对最初的布雷有效。雷因猜雷而移动后，3BV 可能超出该范围。
status-promise-luck = 雷不会移动。
status-promise-fair = 被迫猜雷必定安全。
status-promise-strict = 无谓猜雷必输。

status-to-go = 还剩 { $cells } 格
pane-clicks = { $clicks } 次点击
status-flag-mode = 插旗模式
status-guess-forgiven = 猜雷豁免
status-flagged-for-you = 代插旗：不计纪录。
status-paused = 已暂停
status-paused-click = 单击雷区继续。
status-resumed = 已恢复你的对局。
status-undone = 从这里继续。

status-won = { $seconds } 秒获胜
status-lost = 你踩雷了
status-solver-lost = 求解器输了
pane-guesses-forgiven = 猜雷豁免 { $guesses } 次
pane-luck-tip = 见“游戏 > 规则”

status-exercise-done = 完成

status-time = { $seconds } 秒
status-moment = { $seconds }/{ $whole } 秒

pane-button-undo = 撤销
pane-button-start-here = 入门
pane-button-change = 更改
pane-button-review = 复盘
pane-button-why = 原因
pane-button-cure = 有办法
pane-button-again = 重来
