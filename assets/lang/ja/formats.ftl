read-too-large = ファイルは64 MiBまでです
read-is-a-folder = これはファイルではなくフォルダーです
read-unrecognised = 内容を認識できません。拡張子(.avf、.rmv、.evf、.evfs、.mvf、.mbf、.abfのいずれか)が必要です
read-picture-format = { $format }画像は読み込めません。PNG、JPEG、WebPのいずれかで保存してください
read-too-many-events = リプレイのイベントは{ $limit }個までです
read-missing-key = ヘッダーに有効な{ $key }の行がありません
read-missing-section = ヘッダーに有効な[real]または[view]の行がありません
read-ends-in-head = ファイルが不完全か壊れています: ヘッダーの途中で終わっています
read-ends-in-board = ファイルが不完全か壊れています: 盤面の途中で終わっています
read-ends-in-mine-list = ファイルが不完全か壊れています: 地雷の一覧の途中で終わっています
read-ends-in-mine-map = ファイルが不完全か壊れています: 地雷の配置図の途中で終わっています
read-ends-in-flag-list = ファイルが不完全か壊れています: 旗の一覧の途中で終わっています
read-ends-in-game-list = ファイルが不完全か壊れています: ゲームの一覧の途中で終わっています
read-ends-in-time-stamp = ファイルが不完全か壊れています: タイムスタンプの途中で終わっています
read-ends-in-player-name = ファイルが不完全か壊れています: プレイヤー名の途中で終わっています
read-ends-in-result = ファイルが不完全か壊れています: 結果の途中で終わっています
read-ends-in-banner = ファイルが不完全か壊れています: バナーの途中で終わっています
read-ends-in-properties = ファイルが不完全か壊れています: プロパティの途中で終わっています
read-ends-in-extensions = ファイルが不完全か壊れています: 拡張データの途中で終わっています
read-ends-in-events = ファイルが不完全か壊れています: イベントの途中で終わっています
read-ends-in-events-before-win = ファイルが不完全か壊れています: ヘッダーにある勝利より前に、イベントの途中で終わっています
read-ends-in-checksum = ファイルが不完全か壊れています: チェックサムの途中で終わっています
read-corrupt-no-rmv-signature = ファイルが壊れています: 先頭が*rmvではありません
read-corrupt-zero-cell-size = ファイルが壊れています: マスのサイズが0です
read-corrupt-mine-off-board = ファイルが壊れています: 盤面の外に地雷があります
read-corrupt-mine-listed-twice = ファイルが壊れています: 同じ地雷が2回書かれています
read-corrupt-wrong-mine-count = ファイルが壊れています: 盤面の地雷数がヘッダーと一致しません
read-corrupt-bytes-after-mines = ファイルが壊れています: 最後の地雷の後に余分なデータがあります
read-corrupt-wrong-row-width = ファイルが壊れています: 盤面の行の幅がヘッダーと一致しません
read-corrupt-flag-off-board = ファイルが壊れています: 盤面の外に旗があります
read-corrupt-motion-without-position = ファイルが壊れています: 位置が決まる前にポインターが動いています
read-corrupt-time-out-of-range = ファイルが壊れています: 時間が範囲外です
read-corrupt-game-too-short = ファイルが壊れています: セットの中に短すぎるゲームがあります
read-corrupt-changed-since-export = ファイルが壊れています: エクスポート後に途切れたか、変更されています。RAWVFファイルは、Exact_の行を削除すれば今の内容のまま読み込めます
read-corrupt-changed-since-saving = ファイルが壊れています: 保存後に途切れたか、変更されています
read-corrupt-unknown-exact-line = ファイルが壊れています: 解釈できないExact_の行があります。新しいバージョンで作られたものかもしれません
read-unknown-level = ファイルが壊れているか新しすぎます: { $value }は不明なレベルです
read-unknown-game-mode = ファイルが壊れているか新しすぎます: { $value }は不明なゲームモードです
read-unknown-event-code = ファイルが壊れているか新しすぎます: { $value }は不明なイベントコードです
read-unknown-rmv-version = ファイルが壊れているか新しすぎます: { $value }は不明なRMVのバージョンです
read-unknown-evf-version = ファイルが壊れているか新しすぎます: { $value }は不明なEVFのバージョンです
read-unknown-evfs-version = ファイルが壊れているか新しすぎます: { $value }は不明なEVFSのバージョンです
read-unknown-minegame-version = ファイルが壊れているか新しすぎます: { $value }は不明なMINEGAMEのバージョンです
read-rule-recursive-chording = 再帰的な両クリックを使ったゲームは、このプログラムでは再生できません
read-rule-recursive-flagging = 再帰的な旗立てを使ったゲームは、このプログラムでは再生できません
read-rule-recursive-chording-and-flagging = 再帰的な両クリックと旗立てを使ったゲームは、このプログラムでは再生できません
read-rule-marathon = Marathonレベルのゲームは、このプログラムでは再生できません
read-rule-surviving-mine = Livesなど、地雷に当たっても続けられるゲームは、このプログラムでは再生できません
read-rule-board-change = 途中で盤面が変わるゲームは、このプログラムでは再生できません
read-rule-cell-reset = 途中でマスがリセットされるゲームは、このプログラムでは再生できません
read-rule-by-name = { $rule }を使ったゲームは、このプログラムでは再生できません
read-holds-board = ファイルの内容はリプレイではなく盤面です
read-holds-position = ファイルの内容はリプレイではなく局面です
read-holds-picture = ファイルの内容はリプレイではなく画像です
read-holds-set = ファイルの内容はリプレイではなくゲームのセットです
link-several-links = リンクが複数ありますが、開けるのは1つだけです
link-tatham-id = これはSimon Tatham's MinesのゲームIDで、ここでは開けません
link-no-board = リンクに盤面がありません。b=とm=の両方が必要です
link-bad-size = リンクのb=が盤面のサイズになっていません
link-wrong-length = リンクのm=の長さが盤面に合いません。途切れているかもしれません
link-bad-character = リンクのm=に、0から9とaからv以外の文字があります
link-mine-off-board = リンクの地雷が盤面の外にあります
link-only-for-squares = リンクにできるのは、ループしない四角形の盤面だけです。この盤面はコードで共有してください。
text-at-line = { $line }行目: { $problem }
text-not-a-cell = { $symbol }はマスの記号ではありません。盤面では*と.を、局面では{ $shape ->
    [hexagon] 0から6
    [triangle] 0から9、AからC
   *[square] 0から8
}、H、Fを使ってください
text-not-a-board-cell = { $symbol }はマスの記号ではありません。地雷には*を、安全なマスには.を使ってください
text-not-a-position-cell = { $symbol }はマスの記号ではありません。開いたマスには{ $shape ->
    [hexagon] 0から6
    [triangle] 0から9とAからC
   *[square] 0から8
}を、閉じたマスにはHを、旗にはFを使ってください
text-not-like-other-rows = { $symbol }はマスの記号ではありません。ほかの行と同じ記号を使ってください
text-not-a-metasweeper-board-cell = { $symbol }はマスの記号ではありません。地雷の*と、0から8を使ってください
text-not-a-metasweeper-position-cell = { $symbol }はマスの記号ではありません。0から8か、閉じたマスにはU、F、?、X、@、#のいずれかを使ってください
text-unknown-emoji = { $name }はマスの記号ではありません。この名前の絵文字は不明です
text-symbols-clash = { $other }も使われているため、ここでは{ $symbol }をマスの記号にできません。地雷には*を、安全なマスには.を使ってください
text-mine-or-safe = { $symbol }が地雷か安全なマスか判別できません。地雷には*を、安全なマスには.を使ってください
text-covered-or-mine = { $symbol }が閉じたマスか地雷か判別できません。開いたマスには{ $shape ->
    [hexagon] 0から6
    [triangle] 0から9とAからC
   *[square] 0から8
}を、閉じたマスにはHを、旗にはFを使ってください
text-covered-or-zero = { $symbol }が閉じたマスか0か判別できません。開いたマスには{ $shape ->
    [hexagon] 0から6
    [triangle] 0から9とAからC
   *[square] 0から8
}を、閉じたマスにはHを、旗にはFを使ってください
text-mine-or-zero = { $symbol }が地雷か0か判別できません。開いたマスには{ $shape ->
    [hexagon] 0から6
    [triangle] 0から9とAからC
   *[square] 0から8
}を、閉じたマスにはHを、旗にはFを使ってください
text-blank-or-gap = ' 'がマスか区切りか判別できません。行の上に30x16x99のようなヘッダーを付けてください
text-row-length = 行の幅は{ $width }のはずですが、{ $found }です
text-column-labels = 列の見出しは{ $found }個ですが、行の幅は{ $width }です
text-too-few-rows = ヘッダーでは{ $height }行ですが、{ $found }行で終わっています
text-too-many-rows = 行が多すぎます。ヘッダーでは{ $height }行です
text-row-above-header = ヘッダーより上にマスの行があります
text-no-header = 地雷数を示すため、行の上に30x16x99のようなヘッダーが必要です
text-position-without-header = { $symbol }は閉じたマスのようです。局面には30x16x99のようなヘッダーが必要です
text-bad-header = ヘッダーには幅、高さ、地雷数を書き、その後に書けるのは形とwrapだけです(例: 30x16x99、30x16x99 hexagon wrap)
text-not-a-shape = { $word }は形の名前ではありません。ヘッダーで地雷数の後に書けるのは、square、hexagon、triangleのいずれかと、wrapだけです
text-shape-outside-header = 形は30x16x99 hexagon wrapのように、ヘッダーの地雷数の後に書いてください
text-number-too-high = この形のマスが接するのは最大{ $neighbours }マスなので、{ $shown }にはなりません
text-long-line = 長すぎます。1行は{ $limit }マスまでです
text-mine-count = ヘッダーでは地雷が{ $stated }個ですが、実際には{ $found }個あります
text-no-board = 盤面が見つかりません
text-no-position = 局面が見つかりません
text-no-board-or-position = 盤面も局面も見つかりません
text-second-board = ここから2つ目の盤面が始まりますが、開けるのは1つだけです
text-second-position = ここから2つ目の局面が始まりますが、開けるのは1つだけです
text-second-board-or-position = ここから2つ目の盤面または局面が始まりますが、開けるのは1つだけです
text-wrong-number-without-mines = { $cell }の数字は{ $shown }ですが、地雷がないなら{ $due }のはずです
text-wrong-number = { $cell }の数字は{ $shown }ですが、{ $meaning1 ->
    [mine] { $symbol1 }が地雷
   *[empty] { $symbol1 }が0
}{ $meaning2 ->
    [mine] 、{ $symbol2 }が地雷
    [empty] 、{ $symbol2 }が0
   *[unused] {""}
}{ $meaning3 ->
    [mine] 、{ $symbol3 }が地雷
    [empty] 、{ $symbol3 }が0
   *[unused] {""}
}{ $meaning4 ->
    [mine] 、{ $symbol4 }が地雷
    [empty] 、{ $symbol4 }が0
   *[unused] {""}
}なら{ $due }のはずです
text-impossible-position = { $meaning1 ->
    [covered] { $symbol1 }が閉じたマス
    [empty] { $symbol1 }が0
    [flag] { $symbol1 }が旗
   *[mine] { $symbol1 }が地雷
}{ $meaning2 ->
    [covered] 、{ $symbol2 }が閉じたマス
    [empty] 、{ $symbol2 }が0
    [flag] 、{ $symbol2 }が旗
    [mine] 、{ $symbol2 }が地雷
   *[unused] {""}
}{ $meaning3 ->
    [covered] 、{ $symbol3 }が閉じたマス
    [empty] 、{ $symbol3 }が0
    [flag] 、{ $symbol3 }が旗
    [mine] 、{ $symbol3 }が地雷
   *[unused] {""}
}{ $meaning4 ->
    [covered] 、{ $symbol4 }が閉じたマス
    [empty] 、{ $symbol4 }が0
    [flag] 、{ $symbol4 }が旗
    [mine] 、{ $symbol4 }が地雷
   *[unused] {""}
}{ $meaning5 ->
    [covered] 、{ $symbol5 }が閉じたマス
    [empty] 、{ $symbol5 }が0
    [flag] 、{ $symbol5 }が旗
    [mine] 、{ $symbol5 }が地雷
   *[unused] {""}
}だとすると、{ $contradiction }
code-wrong-length = コードは24、32、40、56文字のいずれかの英数字ですが、これは{ $length }文字です
code-wrong-character = { $character }はコードに使われない文字です
code-mistyped = コードに入力ミスがあります。1文字ずつ確認してください
code-from-newer-version = このコードは新しいバージョンで作られたものです
write-unwritable = 保存できるのは.evf、.rawvf、.minegame、.mbf、.txtのファイルだけです
write-no-moves = { $format }はゲーム用の形式ですが、盤面だけでは手順がありません。.mbfか.txtを使ってください
write-board-too-large = { $format }は1辺255マスまでですが、この盤面は{ $board }です。.rawvfか.txtを使ってください
write-only-squares = { $format }はループしない四角形専用ですが、この盤面は{ $board }です。ゲームには.minegameを、盤面には.txtを使ってください
write-cell-size = EVFはマスが5から255ピクセル、1辺が32767ピクセルまでですが、このゲームのマスは{ $pixels }ピクセルです。.rawvfを使ってください
write-file-too-large = ファイルが64 MiBを超え、読み込めない大きさになります
write-unreadable = ファイルを読み直せませんでした: { $problem }
