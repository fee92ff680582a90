status-task-start = 好きなマスをクリック
status-task-clear = 安全なマスを全部開く
status-task-chord = 両クリックで開く
status-task-flag = 確実な地雷すべてに旗
status-task-open = 安全なマスを探す
status-task-guess = 最も安全なマスを選ぶ
status-to-find = あと{ $cells }マス
training-brief-flag = 確実に地雷であるマスをすべて右クリックして、旗を立ててください。
training-brief-open = 確実に安全なマスをすべてクリックしてください。マスは閉じたまま、チェックが付きます。左のカウンターは、旗のない地雷の数です。
training-opened-mine-heading = そこは地雷です
training-flagged-safe-heading = そこは安全です
training-press-more = 理由は[続き]で見られます。
training-guess-heading = それは推測です
training-opened-unsure = そのマスは地雷かもしれません。確率は{ $percent }%です。確実に安全なマスがほかにあります。
training-flagged-unsure = そのマスは地雷の確率が{ $percent }%で、安全かもしれません。旗は、確実に地雷であるマスにだけ立てましょう。
training-riskier-heading = より安全なマスあり
training-riskier = そこは地雷の確率が{ $percent }%です。ほかのマスを試しましょう。
training-no-chord-heading = 両クリックで
training-no-chord = まず、数字に接する地雷すべてに旗を立てます。次にその数字を、左右のボタンで同時にクリックします。中央ボタンや、Shiftを押しながらのクリックでも同じです。
training-idle-chord-heading = まず旗から
training-idle-chord = 両クリックが効くのは、旗のそろった数字だけです。1なら1本、2なら2本というように、旗に接している必要があります。
training-no-flag-heading = ここでは旗だけ
training-no-flag = この盤面では地雷を答えます。右クリックで旗を立ててください。
training-place-in-set = { $drills }問中{ $place }問目です。
training-score = { $left ->
    [0] { $tried }問中{ $solved }問正解でした。[次へ]で結果を表示します。
   *[other] ここまで{ $tried }問中{ $solved }問正解で、残りは{ $left }問です。
}
status-drill-solved = 正解！
status-drill-failed = 不正解
training-origin = { $whose ->
   *[own] あなたのゲーム{ $game }からの出題です。
    [other] ほかの人がプレイしたゲーム{ $game }からの出題です。
}
training-origin-mine = そのときは、確実に地雷であるマスを開きました。
training-origin-guess = そのときは、ほかに安全なマスがあるのに危険を冒しました。
training-repeat = 前に間違えたドリルの再出題です。
training-better-open = 矢印は実戦での手で、地雷の確率は{ $percent }%でした。太枠のマスは確実に安全でした。理由は[続き]で見られます。
training-better-flag = 矢印は実戦での手です。そのマスは確実に地雷だったので、旗を立てるほうが良い手でした。理由は[続き]で見られます。
training-taught-by = これはレッスン{ $number }「{ $title }」で学べます。
training-beat-it = 時間を計っています。今度はもっと速くできるでしょうか？
training-race = { $result ->
    [faster] この手は今回{ $now }、実戦では{ $then }でした。{ $gain }速くなりました！
   *[slower] この手は今回{ $now }、実戦では{ $then }でした。今回は速くなりませんでした。
}
training-solved-heading = { $time }で正解
training-failed-heading = 一発正解ならず
training-drill-took = このドリルに必要だったのは、{ $pattern ->
    [single] 数字を1つずつ読むこと
    [plain-1-1] <one-one>1-1</one-one>
    [plain-1-2] <one-two>1-2</one-two>
    [plain-1-2-1] <one-two-one>1-2-1</one-two-one>
    [plain-1-2-2-1] <one-two-two-one>1-2-2-1</one-two-two-one>
    [hole] <hole>穴</hole>
    [triangle] <triangle>三角</triangle>
    [pair] 数字の<pair>ペア</pair>
    [corner] <corner>コーナー</corner>
    [reduced-1-1] <reduced>差し引き</reduced><one-one>1-1</one-one>
    [reduced-1-2] <reduced>差し引き</reduced><one-two>1-2</one-two>
    [reduced-1-2-1] <reduced>差し引き</reduced><one-two-one>1-2-1</one-two-one>
    [reduced-1-2-2-1] <reduced>差し引き</reduced><one-two-two-one>1-2-2-1</one-two-two-one>
    [reduced-hole] <reduced>差し引き</reduced>の<hole>穴</hole>
    [reduced-triangle] <reduced>差し引き</reduced>の<triangle>三角</triangle>
    [reduced-pair] <reduced>差し引き</reduced>の<pair>ペア</pair>
    [reduced-corner] <reduced>差し引き</reduced>の<corner>コーナー</corner>
    [count] 地雷の<counting>残数計算</counting>
   *[chain] <chain>連鎖</chain>
}です。
training-new-rating = <rating>レーティング</rating>: { $rating } ({ $change })
training-comes-back = { $unit ->
    [minutes] { $count }分後に再出題されます。
    [hours] { $count }時間後に再出題されます。
   *[days] { $count }日後に再出題されます。
}
training-learnt = この問題は習得したので、もう出題されません。
training-analysing = ゲームを読み込み中 { $done }/{ $total }
training-streak = 連続{ $days }日。
training-longest-streak = 最長{ $days }日。
