name-beginner = 初级
name-intermediate = 中级
name-expert = 高级
name-custom = 自定义

name-rules = { $start ->
    [no-guess] 无猜
    [opening] 首击开空
    [any] 首击无保护
   *[safe] 首击安全
}{ $grade ->
    [easy] ，简单
    [medium] ，中等
    [hard] ，困难
   *[none] {""}
}{ $guesses ->
    [fair] ，公平猜雷
    [strict] ，严格猜雷
   *[luck] {""}
}

name-won = 胜
name-lost = 负
name-left = 未完成

name-figure-time = 时间
name-figure-bbbv = 3BV
name-figure-rate = 3BV/s
name-figure-left = 左键
name-figure-right = 右键
name-figure-chords = 双击
name-figure-ioe = IOE
name-figure-correctness = 正确率
name-figure-throughput = 吞吐率
name-figure-estimated-time = 预估时间
name-figure-stnb = STNB
name-figure-zini = ZiNi
name-figure-path = 路程
