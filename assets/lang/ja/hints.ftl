hint-about-aids =
    ヒントは、見る場所、理由、安全なマスの順に示します。<odds>確率</odds>は、各マスが地雷である確率を示します。
    どちらかを使ったゲームは記録になりません。
    点線の付いた言葉を指すと、意味が表示されます。
hint-first-ever = ヒントを使ったゲームは<assisted>補助あり</assisted>となり、記録になりません。
hint-thinking = 考え中...
hint-no-layout = 数字のどこかが間違っています。すべてに合う地雷の配置がありません。
hint-autoplaying = <solver>ソルバー</solver>がプレイ中です。どれかマスをクリックすると、自分の操作に戻ります。
hint-step = 手順 { $step }/{ $steps }
hint-step-supposing = 手順 { $step }/{ $steps } (仮定中)
hint-odds-heading = 確率
hint-odds-elsewhere = 表示のないマスの危険度: { $percent }%
hint-odds-elsewhere-by-numbers = 表示のないマスの危険度: 数字だけなら{ $percent }%
hint-odds-exact = { $guesses ->
   *[luck] 数値は、そのマスが<odds>地雷である確率</odds>(%)です。<ticked>チェック</ticked>は安全を表します。?の付いた旗は間違いかもしれません。
    [fair] 数値は、数字だけから見た、そのマスが<odds>地雷である確率</odds>(%)です。ルールにより、<forced-guess>必要な推測</forced-guess>は数値に関係なく安全になります。<ticked>チェック</ticked>は安全を表します。?の付いた旗は間違いかもしれません。
    [strict] 数値は、数字だけから見た、そのマスが<odds>地雷である確率</odds>(%)です。ルールにより、数値に関係なく<forced-guess>必要な推測</forced-guess>は安全に、<needless-guess>不要な推測</needless-guess>は負けになります。<ticked>チェック</ticked>は安全を表します。?の付いた旗は間違いかもしれません。
}
hint-odds-estimated = { $guesses ->
   *[luck] 数値は、そのマスが<odds>地雷である確率</odds>(%)の推定値です。<ticked>チェック</ticked>は安全を表します。?の付いた旗は間違いかもしれません。
    [fair] 数値は、数字だけから見た、そのマスが<odds>地雷である確率</odds>(%)の推定値です。ルールにより、<forced-guess>必要な推測</forced-guess>は数値に関係なく安全になります。<ticked>チェック</ticked>は安全を表します。?の付いた旗は間違いかもしれません。
    [strict] 数値は、数字だけから見た、そのマスが<odds>地雷である確率</odds>(%)の推定値です。ルールにより、数値に関係なく<forced-guess>必要な推測</forced-guess>は安全に、<needless-guess>不要な推測</needless-guess>は負けになります。<ticked>チェック</ticked>は安全を表します。?の付いた旗は間違いかもしれません。
}
hint-odds-no-figures = <ticked>チェック</ticked>は安全、小さな地雷は確定地雷を表します。?の付いた旗は間違いかもしれません。
hint-where-to-look-heading = 見る場所
hint-wrong-flag = 旗のどれかが間違っています。
hint-look-at-number = <circled>丸付き</circled>の{ $value }を見てください。<touch>接する</touch>マスのうち、地雷がありうるのはどれでしょう？
hint-look-at-finished-number = { $value ->
    [0] <circled>丸付き</circled>のマスを見てください。<blank>空白</blank>ということは、<touch>接する</touch>地雷は何個でしょう？
   *[other] <circled>丸付き</circled>の{ $value }を見てください。地雷はもうそろっているでしょうか？
}
hint-look-at-each = <circled>丸付き</circled>の数字を1つずつ見てください。<touch>接する</touch>マスのうち、地雷がありうるのはどれでしょう？
hint-look-at-pair = <circled>丸付き</circled>の2つの数字を見てください。両方に<touch>接する</touch><covered>閉じた</covered>マスには、地雷が何個ありうるでしょう？
hint-look-at-wall = <circled>丸付き</circled>の数字を見てください。片方の端の2つを比べ、次に反対の端の2つを比べましょう。
hint-look-at-several = <circled>丸付き</circled>の数字を合わせて見てください。地雷はどこにありうるでしょう？
hint-look-at-count = 盤面全体に残っている<counting>地雷を数えて</counting>ください。それはどこにあるはずでしょう？
hint-pattern-is-called = この<pattern>パターン</pattern>は「{ $name }」と呼ばれます。
hint-pattern-comes-later = 後の手順で「{ $name }」という<pattern>パターン</pattern>を使います。
hint-answer-mine = よって、<boxed>太枠</boxed>のマスは地雷です。
hint-answer-safe = よって、<boxed>太枠</boxed>のマスは安全です。
hint-tip-unflag = その旗は間違いです。右クリックで外せます。
hint-tip-flag-and-chord = 右クリックで地雷に<flag>旗</flag>を立てましょう。その後、丸付きの数字を<chord>両クリック</chord>すると、残りのマスが一度に開きます。
hint-tip-chord = 丸付きの数字を<chord>両クリック</chord>すると、周りのチェックのマスが一度に開きます。
hint-tip-flag = 右クリックで地雷に<flag>旗</flag>を立てておくと、同じ地雷を二度考えずに済みます。
hint-heading = ヒント
hint-first-click = 最初のクリックは必ず安全です。<boxed>太枠</boxed>のマスがおすすめです。
hint-only-mines = <covered>閉じた</covered>マスはすべて地雷です。
hint-guess-exact = 確実に安全なマスがないので、<forced-guess>推測が必要</forced-guess>です。最善は<boxed>太枠</boxed>のマスで、地雷の確率は{ $percent }%です。
hint-guess-estimated = 難しすぎて正確には計算できません。推測するなら<boxed>太枠</boxed>のマスが最善のようです。地雷の確率は約{ $percent }%です。
hint-forgiven-guess-exact = 数字からは安全なマスがわからないので、推測が必要です。ルールにより、<forced-guess>必要な推測</forced-guess>は安全になります。<boxed>太枠</boxed>のマスを開いてください。
hint-forgiven-guess-estimated = 難しすぎて正確には計算できないので、推測は必要と見なされます。ルールにより、<forced-guess>必要な推測</forced-guess>は安全になります。<boxed>太枠</boxed>のマスを開いてください。
hint-guess-is-flagged = 先にその旗を外してください。
hint-merit-fifty-fifty = より安全なマスもありますが、この推測は避けられず、今開けば、出る数字がいちばん役立ちます。
hint-merit-endgame = より安全なマスもありますが、最も勝ちやすいのはこのマスです。地雷の配置{ $layouts }通りのうち{ $wins }通りで勝てます。
hint-merit-outlook = より安全なマスもありますが、このマスの数字のほうが、安全なマスの発見につながりやすくなります。
