title-won = 勝ち！ { $seconds }秒
title-lost = 負け { $seconds }秒
title-result-with-tags = { $tags ->
   *[none] { $result }
    [assisted] { $result }、補助あり
    [paused] { $result }、一時停止あり
    [resumed] { $result }、再開あり
    [assisted-paused] { $result }、補助・一時停止あり
    [assisted-resumed] { $result }、補助・再開あり
    [paused-resumed] { $result }、一時停止・再開あり
    [assisted-paused-resumed] { $result }、補助・一時停止・再開あり
}
title-replay = リプレイ
title-replay-by = { $player }のリプレイ
title-board-of-the-day = { $date }の日替わり盤面
title-shared-board = 共有された盤面
title-board-and-subject = { $board } - { $subject }
title-rules = { $start }{ $grade ->
    [easy] 、易しい
    [medium] 、ふつう
    [hard] 、難しい
   *[none] {""}
}{ $guesses ->
    [fair] 、公平な推測
    [strict] 、厳格な推測
   *[luck] {""}
}
title-fair-guesses = 公平な推測
title-strict-guesses = 厳格な推測
title-subject-and-rules = { $subject } - { $rules }
title-solution = 最少クリック
status-dealing = 生成中...
status-marked-start = 太枠のマスから開始
status-shared-start = 共有盤面: 太枠は安全
status-left-a-game = 中断しました
status-new-here = はじめて？
status-no-guessing = 推測なし
status-opening-start = 初手空白
status-unprotected-start = 初手保護なし
status-loose-limit = 3BV制限は初期配置のみ
loose-limit-explained = 3BVの制限は最初の配置に適用されます。推測で地雷が移動すると、3BVが範囲を外れることがあります。
status-promise-luck = 地雷は動きません
status-promise-fair = 必要な推測は安全
status-promise-strict = 不要な推測は負け
status-to-go = 残り{ $cells }マス
pane-clicks = { $clicks }クリック
status-flag-mode = 旗モード
status-guess-forgiven = 推測を救済
status-flagged-for-you = 自動の旗: 記録対象外
status-paused = 一時停止中
status-paused-click = 盤面をクリックで再開
status-resumed = 前回の続きです
status-undone = ここから続行
status-won = { $seconds }秒で勝利
status-lost = 地雷を踏んだ
status-solver-lost = ソルバーの負け
pane-guesses-forgiven = 推測の救済{ $guesses }回
pane-luck-tip = ゲーム > ルールを参照
status-exercise-done = 完了
status-time = { $seconds }秒
status-moment = { $seconds }/{ $whole }秒
pane-button-undo = 戻す
pane-button-start-here = 入門
pane-button-change = 変更
pane-button-review = 振り返り
pane-button-why = 理由
pane-button-cure = 対策あり
pane-button-again = 再挑戦
