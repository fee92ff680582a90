analysis-title = 解析
analysis-tab-board = 盤面
analysis-guide =
    下のタイルを選び、盤面をクリックまたはドラッグします。マスを指して数字を入力することもできます。
    ゲームのスクリーンショットも貼り付けられます。
    サイズと地雷数は[盤面]タブにあります。
command-analyse = 解析(&N)
menu-position = 局面(&T)
command-position-size = サイズと地雷数(&S)...
command-position-size-short = 地雷数
command-trust-flags = 旗を信用(&T)
command-accept-doubtful = 不確かなマスを承認(&A)
command-accept-doubtful-short = 承認
command-clear-position = クリア(&E)
command-redo = やり直し(&R)
command-copy-position = 文字でコピー(&C)
command-play-on = 続きをプレイ(&P)
command-last-position = 前回の局面(&L)
command-point-out = このマスを盤面で示す
command-count-up = 数字を増やす
analysis-tool-covered = 閉じたマス
analysis-tool-flag = 旗
analysis-tool-number = { $number ->
    [0] 空白のマス
   *[other] 数字の{ $number }
}
analysis-tip-count-up = クリックでマスを次の数字にします
analysis-tip-covered = クリックでマスを閉じます (Delete)
analysis-tip-flag = クリックで、右クリックと同じく旗を立てます
analysis-tip-number = { $number ->
    [0] クリックでマスを空白にします (0キー)
   *[other] クリックで数字の{ $number }を置きます ({ $key }キー)
}
analysis-status-untouched = 開いたマスなし
analysis-status-safe = 安全なマス: { $cells }
analysis-status-guess = 安全なマスなし
analysis-status-only-mines = 残りは地雷のみ
analysis-status-impossible = 矛盾あり
analysis-status-no-total = 地雷数不明
analysis-status-flags-trusted = 旗を信用中
analysis-size-title = サイズと地雷数
analysis-size-prompt = 地雷数は、旗の有無にかかわらず盤面にある地雷の総数です。マスの位置は左上を基準に保たれます。
analysis-total-title = 地雷数の入力
analysis-total-prompt = 画像からは地雷の数がわかりません。旗を立てたものも含めた総数を入力してください。
analysis-total-unknown = 確率は地雷の総数によって変わりますが、画像からはわかりません。[地雷数]を押して入力してください。
analysis-total-assumed = 画像では総数がはっきりしないため、地雷を{ $total }個と見なしています。[地雷数]を押して確認または変更してください。
analysis-doubtful-heading = 画像の確認
analysis-doubtful = 枠と?の付いた{ $cells }マスは、読み違いかもしれません。違っていれば、下でタイルを選んでそのマスをクリックします。正しくなったら[承認]を押してください。
analysis-tried = { $number ->
    [0] このマスが<blank>空白</blank>になる確率は{ $percent }%でした。
   *[other] このマスが{ $number }になる確率は{ $percent }%でした。
}
analysis-impossible-heading = 矛盾あり
analysis-too-few-cells = <circled>丸付き</circled>の数字は、<touch>接する</touch><covered>閉じた</covered>マスが少なすぎて、地雷が収まりません。
analysis-too-many-mines = <circled>丸付き</circled>の数字は、その数より多くの旗に<touch>接して</touch>います。
analysis-clash = <circled>丸付き</circled>の数字{ $numbers }個が矛盾しています。すべてに合う地雷の配置はありません。そのどれかか、それらに<touch>接する</touch>マスが間違っています。
analysis-total-below = この局面には少なくとも{ $least }個の地雷が必要ですが、総数は{ $total }個です。総数は[盤面]タブで変更できます。
analysis-total-above = この局面に入る地雷は最大{ $most }個ですが、総数は{ $total }個です。総数は[盤面]タブで変更できます。
analysis-total-skipped = 地雷の総数がもっと少ない場合や多い場合には数字に合う配置がありますが、{ $total }個では合いません。総数は[盤面]タブで変更できます。
analysis-flag-may-be-wrong = [旗を信用]がオンなので、間違った旗が原因かもしれません。
analysis-guesses-heading = 有力な推測
analysis-risk-heading = <odds>危険度</odds>%
analysis-win-heading = <win-chance>勝率</win-chance>%
analysis-dead = <dead-cell>無情報</dead-cell>
analysis-fifty-fifty = <fifty-fifty>二択</fifty-fifty>
analysis-dead-fifty-fifty = <dead-cell>無情報</dead-cell>、<fifty-fifty>二択</fifty-fifty>
analysis-win-exact = 勝率は、最善を尽くした場合の正確な値です。
analysis-win-sharpening = ここまで{ $playouts }回<playout>試行</playout>。
analysis-win-estimated = { $playouts }回の<playout>試行</playout>による値です。
analysis-win-unknown = この局面は大きすぎるか複雑すぎて、勝率を計算できません。
analysis-grey-is-worse = 灰色の行はAより勝率が低い手です。
analysis-first-stays = Aより値の高い行がありますが、偶然かもしれません。
term-win-chance = 勝率
term-win-chance-meaning = このマスを開き、その後もうまく進めた場合にゲームに勝つ割合です。40 ±2なら、本当の値はほぼ確実に38から42の間です。
term-dead-cell = 無情報のマス
term-dead-cell-meaning = 安全だった場合に出る数字が1通りしかないマスです。開いても危険を冒すだけで、新しい情報は得られません。
term-playout = 試行
term-playout-meaning = ソルバーが数字に合うように地雷をランダムに置き、そのマスを開いて最後までプレイすることです。何度も繰り返すと、そのマスの勝率がわかります。
analysis-too-tangled-to-play = この局面は複雑すぎて、地雷を公平に配置できません。
analysis-nothing-to-play = 残りの安全なマスは空白のマスからすべて開くため、プレイするところがありません。
speech-mark-letter = 推測{ $letter }
speech-guess = 推測{ $letter }、{ $column }列、{ $row }行の危険度は{ $risk }パーセントです。
speech-guess-wins = 勝率は{ $chance }パーセントです。
