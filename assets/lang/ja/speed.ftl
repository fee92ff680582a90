speed-tab-whole-game = ゲーム全体
speed-whole-column-figure = 指標
speed-whole-column-game = 1ゲーム
speed-whole-column-share = 割合
speed-whole-column-bbbv = <bbbv>3BV</bbbv>あたり
speed-whole-column-trend = 傾向
speed-whole-name = { $measure ->
    [time] タイム
    [moving] 移動
    [clicking] クリック
    [thinking] 思考
    [clicks] クリック数
    [empty_chords] 空振りの両クリック
    [empty_clicks] その他の空振り
    [unused_flags] 使わなかった旗
   *[path] 移動距離
}
speed-whole-meaning = { $measure ->
    [time] { $games ->
        [1] { $games }ゲームでの時間の内訳です。
       *[other] { $games }ゲームの平均です。移動、クリック、思考の合計がタイムになります。
    }
    [moving] 移動は、あるクリックから次のクリックへ動くのにかかる時間です。キーやタッチのゲームでは推定値です。
    [clicking] クリックは、ボタンを押したままポインターが止まっている時間です。クリックが減れば短くなります。
    [thinking] 思考は、ポインターが止まったりさまよったりしている時間です。どの手で止まるかは[パターン]タブでわかります。
    [clicks] 効果の有無にかかわらず、左クリック、右クリック、<chord>両クリック</chord>をすべて数えたものです。
    [empty_chords] 開くマスが残っていなかったか、数字と旗の数が合っていなかった<chord>両クリック</chord>です。
    [empty_clicks] 何も変えなかった左クリックと右クリックです。多くは、すでに開いているマスへのクリックです。
    [unused_flags] 旗でクリックが減るのは、その旗に接する数字を後で<chord>両クリック</chord>した場合だけです。それがなかった旗の数です。
   *[path] 移動距離は、ポインターが動いた距離です。画面上の大きさにかかわらず、1マスを16ピクセル(px)と数えます。
}
speed-whole-no-path = ポインターの動きが残っていないため、これらのゲームには移動距離がありません。キーやタッチでは残りません。
speed-whole-halves = <bbbv>3BV</bbbv>あたりでは、以前のゲームが{ $older }、最近のゲームが{ $newer }です。
speed-whole-unclear = この変化は偶然かもしれません。
speed-whole-no-trend = 傾向を出すには、日付のあるゲームが10回分必要です。
speed-whole-note = 傾向は、ゲームの新しい半分と古い半分を比べたものです。
speed-whole-milliseconds = { $ms } ms
speed-whole-pixels = { $pixels } px
speed-no-costly-pattern = { $games }ゲームの中に、明らかに時間のかかっているパターンはありません。
speed-habit-cost = { $pattern ->
    [single] 数字1つでわかる手
    [plain-1-1] 1-1
    [plain-1-2] 1-2
    [plain-1-2-1] 1-2-1
    [plain-1-2-2-1] 1-2-2-1
    [hole] 穴
    [triangle] 三角
    [pair] 数字のペア
    [corner] コーナー
    [chain] 連鎖
    [count] 残数計算が必要な手
   *[guess] 推測
}には、簡単な手より時間がかかっています。1ゲームあたり{ $time }のロスです。こうした手は{ $games }ゲームで{ $moves }回ありました。
speed-habit-no-cost = { $pattern ->
    [single] 数字1つでわかる手
    [plain-1-1] 1-1
    [plain-1-2] 1-2
    [plain-1-2-1] 1-2-1
    [plain-1-2-2-1] 1-2-2-1
    [hole] 穴
    [triangle] 三角
    [pair] 数字のペア
    [corner] コーナー
    [chain] 連鎖
    [count] 残数計算が必要な手
   *[guess] 推測
}では、はっきりした遅れはありません。こうした手は{ $games }ゲームで{ $moves }回ありました。
speed-habit-reduced = ロスのうち{ $time }は、先に数字から確定地雷を差し引く必要があった手によるものです。
speed-habit-better = 最近のゲームでは、1手あたり{ $time }速くなっています。
speed-habit-worse = 最近のゲームでは、1手あたり{ $time }遅くなっています。
speed-habit-steady = この手にかかる時間は、最近も以前もほぼ同じです。
speed-habit-guess = 推測には正解がないので、ドリルはありません。
speed-trend-better = 改善
speed-trend-steady = 横ばい
speed-trend-worse = 悪化
speed-trend-unclear = 不明
speed-stall = 履歴のゲーム{ $game }では、この手に{ $time }かかりました。
status-past-the-ghost = ゴーストを突破
status-behind = { $seconds }秒遅れ
status-ahead = { $seconds }秒リード
speed-race-against = { $name }とのレース、{ $time }
speed-race = レース、{ $time }
speed-stretch = 3BV { $from }から{ $to }: { $seconds }秒
speed-stretch-of-one = 3BV { $from }: { $seconds }秒
speed-stretch-after = その後: { $seconds }秒
status-best-here = 盤面ベスト: { $time }
speed-times-heading = この盤面での成績
speed-best-time = ベスト: { $time }
speed-latest-times = タイム(新しい順): { $times }
speed-wasted-none = 無駄なクリックはありませんでした。
speed-wasted = 無駄なクリックが{ $clicks }回ありました。
speed-wasted-avoidable = うち{ $clicks }回は省けたはずのもので、<boxed>太枠</boxed>で示します。
speed-wasted-hindsight = うち{ $clicks }回は、後からでないとわからないものです。
speed-wasted-guide = PageUpで省けたクリックに順に戻り、より良い手を表示します。
speed-wasted-guide-hindsight = PageUpで無駄なクリックに順に戻り、より良い手を表示します。
speed-waste-avoidable-heading = 省けたクリック
speed-waste-fault = { $fault ->
    [empty-chord] 矢印の<chord>両クリック</chord>には、開くマスがありませんでした。
    [early-chord] 矢印の<chord>両クリック</chord>は、数字と旗の数が合わず、何も起きませんでした。
    [question-mark] 矢印のクリックは、?マークを消しただけでした。
    [flag-on-safe-cell] 矢印のマスに旗を立てましたが、数字から安全だとわかります。
    [flag-taken-off] 矢印の旗を外しましたが、数字から正しい旗だとわかります。
    [needless-flag] 矢印のマスに旗を立てましたが、そこではどの<chord>両クリック</chord>も、元が取れるほどマスを開けません。
    [missed-chord] 矢印のクリックでは、もっと多くのマスを開けるはずでした。
   *[empty-click] 矢印のクリックでは、何も起きませんでした。
}
speed-waste-cost = { $clicks }クリックの無駄です。
speed-better-open = 確実に安全な<boxed>太枠</boxed>のマスを開くほうが良い手でした。
speed-better-chord = <boxed>太枠</boxed>の数字を1回<chord>両クリック</chord>すれば、<ticked>チェック</ticked>の{ $cells }マスが開きます。
speed-better-flag-and-chord = 地雷の印の{ $flags }マスに旗を立て、<boxed>太枠</boxed>の数字を<chord>両クリック</chord>します。これなら{ $clicks }クリックで、<ticked>チェック</ticked>の{ $cells }マスが開きます。
speed-better-nothing = そのクリックは省くべきでした。
speed-waste-hindsight-heading = 後からわかること
speed-waste-hindsight = 盤面を見る限り、矢印のクリックに明らかな問題はありません。ただし実際の地雷の配置では、もっと短い手順がありました。
speed-better-in-hindsight = { $click ->
    [flag] 地雷をすべて知っていれば、<boxed>太枠</boxed>のマスを右クリックするところです。
    [chord] 地雷をすべて知っていれば、<boxed>太枠</boxed>の数字を<chord>両クリック</chord>するところです。
   *[open] 地雷をすべて知っていれば、<boxed>太枠</boxed>のマスを開くところです。
}
speed-solution-heading = クリック { $made }/{ $clicks }
speed-solution = 地雷をすべて知っている人なら、このようにクリアします。
