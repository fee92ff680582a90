status-verdict = { $verdict ->
    [won] 勝ち
    [blunder] <avoidable-mine>地雷の見落とし</avoidable-mine>
    [needless_guess] <needless-guess>不要な推測</needless-guess>
    [poor_guess] <poor-guess>不利な推測</poor-guess>
    [bad_luck] <bad-luck>不運</bad-luck>
   *[unfinished] 中断
}
status-verdict-estimated = { $verdict ->
    [won] 勝ち?
    [blunder] <avoidable-mine>地雷の見落とし</avoidable-mine>?
    [needless_guess] <needless-guess>不要な推測</needless-guess>?
    [poor_guess] <poor-guess>不利な推測</poor-guess>?
    [bad_luck] <bad-luck>不運</bad-luck>?
   *[unfinished] 中断?
}
status-slip = <slip>操作ミス</slip>
status-guesses = 推測{ $guesses }回
status-guesses-estimated = 推測{ $guesses }回?
review-verdict-estimated = { $verdict ->
    [won] 勝ち(推定)
    [blunder] <avoidable-mine>地雷の見落とし</avoidable-mine>(推定)
    [needless_guess] <needless-guess>不要な推測</needless-guess>(推定)
    [poor_guess] <poor-guess>不利な推測</poor-guess>(推定)
    [bad_luck] <bad-luck>不運</bad-luck>(推定)
   *[unfinished] 中断(推定)
}
review-summary-slip = 最後のクリックが、安全なマスから地雷へずれました。
review-summary-first-click = 最初のクリックが地雷でした。
review-summary-all-safe = 最初のクリックの後は、すべて確実に安全な手でした。
review-summary-sure-mine = 最後のマスは、数字から地雷だとわかるマスでした。
review-summary-sure-chord = 最後の<chord>両クリック</chord>が必ず地雷に当たることは、数字からわかる状況でした。
review-summary-needless = { $whose ->
    [own] 確実に安全なマスがほかにあるのに、推測しました。
   *[other] プレイヤーは、確実に安全なマスがほかにあるのに推測しました。
}
review-strict-rule = 「厳格な推測」では、<needless-guess>不要な推測</needless-guess>は必ず負けになります。
review-guessed = { $whose ->
    [own] { $guesses }回推測しました。
   *[other] プレイヤーは{ $guesses }回推測しました。
}
review-guessed-with-autoplay = 自動プレイを使ったこのゲームでは、推測が{ $guesses }回ありました。
review-survival = { $guesses ->
    [1] それを
   *[other] そのすべてを
}切り抜ける確率は{ $percent ->
    [0] 1%未満
   *[other] { $percent }%
}でした。
review-all-made-safe = { $guesses ->
    [1] 必要な推測だったので、ルールにより安全になりました。
   *[other] どれも必要な推測だったので、ルールにより安全になりました。
}
review-some-made-safe = <forced-guess>必要な推測</forced-guess>{ $guesses }回は、ルールにより安全になりました。
review-survival-of-the-rest = 残りの推測を切り抜ける確率は{ $percent ->
    [0] 1%未満
   *[other] { $percent }%
}でした。
review-pauses = { $whose ->
    [own] {""}
   *[other] プレイヤーの
}<long-pause>長考</long-pause>は{ $pauses }回で、{ $pauses ->
    [1] { $time }
   *[other] 合計{ $time }
}でした。下のタイムバーの横線が、その時点です。
review-back-to-marks = PageUpで、印の付いた手に順に戻れます。
review-stopped = { $whose ->
    [own] { $time }の間、手が止まりました。
   *[other] プレイヤーは{ $time }の間、手が止まりました。
}
review-stall-heading = <long-pause>長考</long-pause>
review-stall = このゲームの簡単な手より、ずっと長い時間です。
review-stall-logic = <arrow>矢印</arrow>のマスが安全{ $pattern ->
    [guess] だったという証明は、コーチには見つかりません。
    [single] なことは、数字1つでわかります。
    [plain-1-1] なことは、<one-one>1-1</one-one>でわかります。
    [plain-1-2] なことは、<one-two>1-2</one-two>でわかります。
    [plain-1-2-1] なことは、<one-two-one>1-2-1</one-two-one>でわかります。
    [plain-1-2-2-1] なことは、<one-two-two-one>1-2-2-1</one-two-two-one>でわかります。
    [hole] なことは、<hole>穴</hole>でわかります。
    [triangle] なことは、<triangle>三角</triangle>でわかります。
    [pair] なことは、数字の<pair>ペア</pair>でわかります。
    [corner] なことは、<corner>コーナー</corner>でわかります。
    [reduced-1-1] なことは、<reduced>差し引き</reduced><one-one>1-1</one-one>でわかります。
    [reduced-1-2] なことは、<reduced>差し引き</reduced><one-two>1-2</one-two>でわかります。
    [reduced-1-2-1] なことは、<reduced>差し引き</reduced><one-two-one>1-2-1</one-two-one>でわかります。
    [reduced-1-2-2-1] なことは、<reduced>差し引き</reduced><one-two-two-one>1-2-2-1</one-two-two-one>でわかります。
    [reduced-hole] なことは、<reduced>差し引き</reduced>の<hole>穴</hole>でわかります。
    [reduced-triangle] なことは、<reduced>差し引き</reduced>の<triangle>三角</triangle>でわかります。
    [reduced-pair] なことは、<reduced>差し引き</reduced>の<pair>ペア</pair>でわかります。
    [reduced-corner] なことは、<reduced>差し引き</reduced>の<corner>コーナー</corner>でわかります。
    [count] なことは、<counting>残数計算</counting>でわかります。
   *[chain] なことは、<chain>連鎖</chain>でわかります。
}
review-wrong-flag-heading = 間違った旗
review-had-to-be-safe = <arrow>矢印</arrow>のマスは確実に安全でした。
review-unproved-flag = <arrow>矢印</arrow>の旗は安全なマスに立っています。地雷だという証明はなく、地雷の確率は{ $percent }%でした。
review-it-took = それは{ $pattern ->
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
    [count] <counting>残数計算</counting>
   *[chain] 数字の<chain>連鎖</chain>
}でわかります。
review-forced-guess-heading = <forced-guess>必要な推測</forced-guess>
review-slip = 安全なマスでボタンを押した後、少しずれて<arrow>矢印</arrow>の地雷の上で離しました。クリックで開くのは、ボタンを離したところのマスです。
review-chord-on-wrong-flag = 旗が間違っていたため、<chord>両クリック</chord>で地雷が開きました。
review-estimate = これは推定です。
review-had-to-be-a-mine = <arrow>矢印</arrow>のマスは確実に地雷でした。
review-chord-had-to-hit = それで開いた<shaded>斜線</shaded>のマスのうち、少なくとも1つは確実に地雷でした。
review-needless-guess = { $whose ->
    [own] <arrow>矢印</arrow>のところで{ $percent }%の危険を冒しましたが、ほかに安全なマスがありました。
   *[other] プレイヤーは<arrow>矢印</arrow>のところで{ $percent }%の危険を冒しましたが、ほかに安全なマスがありました。
}
review-needless-under-strict-rule = { $whose ->
    [own] <arrow>矢印</arrow>のところで推測しましたが、ほかに安全なマスがありました。
   *[other] プレイヤーは<arrow>矢印</arrow>のところで推測しましたが、ほかに安全なマスがありました。
}
review-fifty-fifty = これは本当の<fifty-fifty>二択</fifty-fifty>でした。後でどの数字が出ても、地雷の場所はわかりませんでした。
review-had-to-guess-here = { $whose ->
    [own] ほかの場所のマスは手がかりにならず、ここで推測するしかありませんでした。
   *[other] ほかの場所のマスは手がかりにならず、プレイヤーはここで推測するしかありませんでした。
}
review-guess-was-needed-here = ほかのマスは手がかりにならず、ここで推測するしかありませんでした。
review-had-to-guess = { $whose ->
    [own] 推測するしかありませんでした。
   *[other] プレイヤーは推測するしかありませんでした。
}
review-guess-was-needed = 推測するしかありませんでした。
review-made-safe = そのため、ルールにより安全になりました。
review-much-riskier = <arrow>矢印</arrow>のマスの地雷の確率は{ $percent }%でしたが、{ $place ->
    [region] この辺り
   *[board] 盤面
}で最も安全なマスなら、わずか{ $least }%でした。
review-as-safe-as-any = <arrow>矢印</arrow>のマスの地雷の確率は{ $percent }%で、{ $place ->
    [region] この辺り
   *[board] 盤面
}に{ $least }%未満のマスはありませんでした。
review-a-little-riskier = <arrow>矢印</arrow>のマスの地雷の確率は{ $percent }%でした。<boxed>太枠</boxed>のマスは{ $least }%で、こちらのほうがやや安全でした。
review-solvers-choice = <arrow>矢印</arrow>のマスの地雷の確率は{ $percent }%でした。<solver>ソルバー</solver>でも同じマスを選びます。
review-risky-chord = <chord>両クリック</chord>で<shaded>斜線</shaded>のマスがすべて開きました。その中に地雷がある確率は{ $percent }%でした。1マスだけ開くほうが、ずっと安全でした。
review-endgame = ここの地雷の配置は{ $layouts }通りありました。最善を尽くすと、<arrow>矢印</arrow>のマスではそのうち{ $wins }通りで勝てます。
review-endgame-much-better = 別のマスなら{ $wins }通りで勝てます。
review-endgame-a-little-better = <boxed>太枠</boxed>のマスのほうが少し有利で、{ $wins }通りで勝てます。
review-endgame-best = これより勝ちやすいマスはありません。
review-cost-exact = この推測で、勝率は{ $best }%から{ $percent }%に下がりました。
review-cost-estimated = この推測で、勝率は約{ $best }%から約{ $percent }%に下がりました。
review-cost-slight = 勝率は約{ $percent }%でした。この推測による勝率の低下は1ポイント未満です。
review-cost-none = 勝率は{ $percent }%で、これより勝ちやすい手はありませんでした。
review-cost-unclear = 勝率は約{ $percent }%でした。<playout>試行</playout>では、明らかに良い手はほかにありませんでした。
review-question-heading = より良い手を探す
review-question = 代わりに開くべきだったマスをクリックしてください。
review-answer-mine = 違います。そこは地雷です。もう一度どうぞ。
review-answer-unsure = 違います。そこは安全とは限りません。もう一度どうぞ。
review-answer-wins-less = 違います。そこでは、地雷の配置{ $layouts }通りのうち{ $wins }通りでしか勝てません。もう一度どうぞ。
review-answer-unrelated = 違います。そこはこの推測と関係ありません。もう一度どうぞ。
review-answer-riskier = 違います。そこは地雷の確率が{ $percent }%です。もう一度どうぞ。
review-found-heading = { $whose ->
    [own] 正解です！
   *[other] そのとおり！
}
review-better-heading = より良い手
review-better-safe = <boxed>太枠</boxed>のマスは確実に安全でした。
review-better-endgame = ここの地雷の配置は{ $layouts }通りありました。最善を尽くすと、<boxed>太枠</boxed>のマスではそのうち{ $wins }通りで勝てます。
review-better-risk = <boxed>太枠</boxed>のマスの地雷の確率は、わずか{ $percent }%でした。
review-clicks-heading = 最少クリック
review-clicks-won = { $whose ->
    [own] { $clicks }クリックで勝ちました。
   *[other] プレイヤーは{ $clicks }クリックで勝ちました。
}
review-clicks-made = { $whose ->
    [own] { $clicks }回クリックしました。
   *[other] プレイヤーは{ $clicks }回クリックしました。
}
review-clicks-with-autoplay = 自動プレイを使い、{ $clicks }クリックでした。
review-clicks-fewest = { $clicks }クリック未満で勝つ方法はありません。
review-clicks-perhaps-fewer = この盤面は{ $clicks }クリックで勝てます。もっと減らせるかもしれません。
