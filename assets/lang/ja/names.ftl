name-beginner = 初級
name-intermediate = 中級
name-expert = 上級
name-custom = カスタム
name-rules = { $start ->
    [no-guess] 推測なし
    [opening] 初手空白
    [any] 初手保護なし
   *[safe] 初手安全
}{ $grade ->
    [easy] 、易しい
    [medium] 、ふつう
    [hard] 、難しい
   *[none] {""}
}{ $guesses ->
    [fair] 、公平な推測
    [strict] 、厳格な推測
   *[luck] {""}
}
name-won = 勝ち
name-lost = 負け
name-left = 中断
name-figure-time = タイム
name-figure-bbbv = 3BV
name-figure-rate = 3BV/s
name-figure-left = 左
name-figure-right = 右
name-figure-chords = 両
name-figure-ioe = IOE
name-figure-correctness = 正確さ
name-figure-throughput = 有効効率
name-figure-estimated-time = 推定タイム
name-figure-stnb = STNB
name-figure-zini = ZiNi
name-figure-path = 移動距離
