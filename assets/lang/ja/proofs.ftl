proof-pattern-name = { $pattern ->
    [single] 数字1つ
    [plain-1-1] <one-one>1-1</one-one>
    [plain-1-2] <one-two>1-2</one-two>
    [plain-1-2-1] <one-two-one>1-2-1</one-two-one>
    [plain-1-2-2-1] <one-two-two-one>1-2-2-1</one-two-two-one>
    [hole] <hole>穴</hole>
    [triangle] <triangle>三角</triangle>
    [pair] <pair>ペア</pair>
    [corner] <corner>コーナー</corner>
    [reduced-1-1] <reduced>差し引き</reduced><one-one>1-1</one-one>
    [reduced-1-2] <reduced>差し引き</reduced><one-two>1-2</one-two>
    [reduced-1-2-1] <reduced>差し引き</reduced><one-two-one>1-2-1</one-two-one>
    [reduced-1-2-2-1] <reduced>差し引き</reduced><one-two-two-one>1-2-2-1</one-two-two-one>
    [reduced-hole] <reduced>差し引き</reduced>の<hole>穴</hole>
    [reduced-triangle] <reduced>差し引き</reduced>の<triangle>三角</triangle>
    [reduced-pair] <reduced>差し引き</reduced>の<pair>ペア</pair>
    [reduced-corner] <reduced>差し引き</reduced>の<corner>コーナー</corner>
    [chain] <chain>連鎖</chain>
    [count] <counting>残数計算</counting>
   *[guess] 推測
}
proof-blank = <circled>丸付き</circled>のマスは<blank>空白</blank>なので、<touch>接する</touch>マスに地雷はありません。
proof-has-its-mines = <circled>丸付き</circled>の{ $value }は、すでに<known-mine>確定地雷</known-mine>{ $value }個に<touch>接して</touch>います。
proof-needs-no-more = もう足りているので、隣の<ticked>チェック</ticked>のマスは安全です。
proof-needs-every-place = <circled>丸付き</circled>の{ $value }には地雷が{ $value }個必要で、<touch>接する</touch>マスのうち候補は{ $value }マスだけです。だから、そこは<marked-mine>地雷</marked-mine>です。
proof-circled-needs-more = <circled>丸付き</circled>の{ $value }は、すでに<known-mine>確定地雷</known-mine>{ $known }個に<touch>接して</touch>いるので、必要なのは<reduced>あと{ $mines }個</reduced>です。
proof-needs-every-other-place = 残る候補は{ $mines }マスだけなので、そこも<marked-mine>地雷</marked-mine>です。
proof-each-needs-every-place = どの<circled>丸付き</circled>の数字も、<touch>接する</touch>候補のマスが、必要な地雷と同じ数しかありません。だから、それらはすべて<marked-mine>地雷</marked-mine>です。
proof-number-name = { $side ->
    [left] 左の{ $value }
    [right] 右の{ $value }
    [upper] 上の{ $value }
    [lower] 下の{ $value }
   *[none] { $value }
}
proof-number-name-inflected = { $side ->
    [left] 左の{ $value }
    [right] 右の{ $value }
    [upper] 上の{ $value }
    [lower] 下の{ $value }
   *[none] { $value }
}
proof-left-and-right-are-joined = (左右は、端をつないだときの位置関係です。)
proof-upper-and-lower-are-joined = (上下は、端をつないだときの位置関係です。)
proof-needs-more = { $number }は<known-mine>確定地雷</known-mine>{ $known }個に接しているので、必要なのはあと{ $mines }個です。
proof-small-number-shows = 隅の<reduced>小さな数字</reduced>がそれを示します。
proof-some-are-reduced = <known-mine>確定地雷</known-mine>に接する<circled>丸付き</circled>の数字には、あと何個必要かを<reduced>小さな数字</reduced>で示します。
proof-treat-row-as = そこで、この並びを{ $digits }と見なします。
proof-limit = <shaded>斜線</shaded>のマスは{ $number }に<touch>接して</touch>いるので、地雷は多くても{ $mines }個です。
proof-limit-of-reduced = { $number }に必要な地雷は<reduced>あと{ $mines }個</reduced>なので、<shaded>斜線</shaded>のマスには多くても{ $mines }個です。
proof-need = { $places ->
    [0] { $number }には{ $mines }個必要で、ほかに候補はありません。
   *[other] { $number }には{ $mines }個必要で、ほかの候補は{ $places }マスだけです。
}
proof-need-of-reduced = { $places ->
    [0] { $number }にはあと{ $mines }個必要で、ほかに候補はありません。
   *[other] { $number }にはあと{ $mines }個必要で、ほかの候補は{ $places }マスだけです。
}
proof-so-they-are-mines = { $mines ->
    [1] だから、そのマスは<marked-mine>地雷</marked-mine>です。
   *[other] だから、それらのマスは<marked-mine>地雷</marked-mine>です。
}
proof-all-is-in-shaded-cells = { $number }には地雷が{ $mines }個必要で、候補は<shaded>斜線</shaded>のマスだけです。
proof-rest-is-in-shaded-cells = { $number }には地雷が<reduced>あと{ $mines }個</reduced>必要で、候補は<shaded>斜線</shaded>のマスだけです。
proof-other-gets-its-mines = { $value ->
    [1] それで{ $number }の地雷も足ります。
    [2] それで{ $number }の地雷は2個ともそろいます。
   *[other] それで{ $number }の地雷はすべてそろいます。
}
proof-so-its-ticked-are-safe = だから、その隣の<ticked>チェック</ticked>のマスは安全です。
proof-wall-other-end = 次は反対の端です。
proof-wall-both-ends = 両端から<marked-mine>地雷</marked-mine>が1個ずつ確定しました。
proof-wall-has-its-mines = その2個で、<circled>丸付き</circled>の数字はどれも地雷がそろいます。
proof-so-ticked-are-safe = だから、<ticked>チェック</ticked>のマスは安全です。
proof-try-every-way = <circled>丸付き</circled>の数字に合う地雷の置き方を、すべて試します。
proof-always-safe = 新しく<ticked>チェック</ticked>が付いたマスは、どの場合も安全です。
proof-always-mines = 新しく<marked-mine>地雷の印</marked-mine>が付いたマスは、どの場合も地雷です。
proof-every-mine-is-found = 盤面の地雷はすべて<known-mine>確定</known-mine>しているので、ほかのマスはすべて安全です。
proof-mines-left = 未発見の地雷は、盤面全体であと{ $left }個です。
proof-numbers-need-them-all = { $numbers ->
    [1] { $left ->
        [1] <circled>丸付き</circled>の数字に、その1個が必要です。
       *[other] <circled>丸付き</circled>の数字に、その{ $left }個すべてが必要です。
    }
   *[other] <circled>丸付き</circled>の数字どうしは地雷を共有できず、合わせて{ $left }個必要です。
}
proof-none-is-left-over = <ticked>チェック</ticked>のマスに入る地雷は残らないので、そこは安全です。
proof-one-for-each-cell = 残る候補は{ $left }マスだけなので、そこが<marked-mine>地雷</marked-mine>です。
proof-suppose-a-mine = <boxed>太枠</boxed>のマスが地雷だと仮定して、矛盾を探します。?は、仮定にすぎないことを表します。
proof-suppose-safe = <boxed>太枠</boxed>のマスが安全だと仮定して、矛盾を探します。?は、仮定にすぎないことを表します。
proof-clash-too-many-mines = { $mines ->
    [1] すると、<circled>丸付き</circled>の空白のマスが地雷に<touch>接して</touch>しまいます。
   *[other] すると、<circled>丸付き</circled>の{ $value }が{ $mines }個の地雷に<touch>接して</touch>しまいます。
}
proof-clash-too-few-places = { $mines ->
    [1] すると、<circled>丸付き</circled>の{ $value }には地雷があと{ $mines }個必要なのに、候補のマスが残っていません。
   *[other] すると、<circled>丸付き</circled>の{ $value }には地雷があと{ $mines }個必要なのに、残る候補は{ $mines }マス未満です。
}
proof-clash-over-the-total = すると、地雷が盤面全体の総数を超えてしまいます。
proof-clash-numbers-need = { $numbers ->
    [1] すると、<circled>丸付き</circled>の数字には地雷があと{ $need }個必要です。
   *[other] すると、地雷を共有できない<circled>丸付き</circled>の数字に、合わせてあと{ $need }個必要です。
}
proof-clash-too-few-left = { $left ->
    [0] しかし、盤面に地雷は残っていません。
   *[other] しかし、盤面に残る地雷は{ $left }個だけです。
}
proof-clash-too-little-room = { $room ->
    [0] しかし、地雷がありうるマスは残っていません。
   *[other] しかし、閉じたマスに入るのは多くても{ $room }個です。
}
proof-clash-cannot-be = それはありえません。
proof-therefore-safe = つまり、仮定は間違いでした。<boxed>太枠</boxed>のマスは地雷ではなく、安全です。
proof-therefore-a-mine = つまり、仮定は間違いでした。<boxed>太枠</boxed>のマスは安全ではなく、地雷です。
proof-others-follow = ほかの新しい印{ $others }個も、同じように証明できます。
