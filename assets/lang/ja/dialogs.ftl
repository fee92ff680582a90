dialog-ok = OK
dialog-cancel = キャンセル
dialog-close = 閉じる
dialog-start = 開始(&S)
dialog-show-false-starts = 早期終了も表示(&F)
dialog-false-starts-explained = 3BVの1割も解かず、5秒未満で負けたかやめたゲーム。
dialog-yes-in-table = ○
dialog-control-box = 閉じる
menu-about = バージョン情報(&A)...
about-title = バージョン情報
about-version =
    マインスイーパ
    バージョン { $version }
about-licence =
    MITライセンスのフリーソフトウェアです。
    日本語、中国語、ほかの文字の名前にはGNU Unifont (SIL Open Font License)を使用しています。
menu-best-times = ベストタイム(&T)...
best-times-title = ベストタイム
best-times-heading-with-rules = { $heading }、{ $rules }
best-times-reset = 記録をリセット(&R)
best-times-reset-question = すべての形の盤面の記録を、3BV/sとIOEも含めてリセットしますか？この操作は元に戻せません。ゲームは履歴に残ります。
best-times-no-time = 999秒
best-times-no-name = 匿名
player-name-title = ベストタイム！
player-name-box = 名前
player-name-label = 名前(&N)
menu-calendar = カレンダー(&C)...
calendar-title = 日替わり盤面
calendar-earlier-month = 前の月
calendar-later-month = 次の月
calendar-won = 勝利済み
calendar-note = 日付をクリックしてプレイ。当日に勝つと連続日数が伸びます。
calendar-level = レベル
menu-type-code = コードの入力(&T)...
code-title = コードの入力
code-prompt = 盤面のコードかリンクを入力するか、貼り付けてください。
code-box = コード
menu-custom = カスタム(&C)...
custom-title = カスタム盤面
custom-height-not-a-number = 高さは整数で入力してください。
custom-width-not-a-number = 幅は整数で入力してください。
custom-mines-not-a-number = 地雷数は整数で入力してください。
custom-height = 高さ(&H)
custom-width = 幅(&W)
custom-mines = 地雷数(&M)
custom-fit-screen = 画面大(&F)
message-box-title = メッセージ
confirm-title = 確認
confirm-yes = はい(&Y)
confirm-no = いいえ(&N)
closing-title = 保存が未完了です
closing-introduction = 今ウィンドウを閉じると:
closing-waiting = 保存がすべて終わると、ウィンドウは自動的に閉じます。
closing-close-anyway = すぐ閉じる(&C)
closing-keep-open = 閉じない(&K)
closing-clicks = 直前のクリックは反映されません。
closing-game = プレイしたゲームが失われます。
closing-deletion = 削除したゲームが履歴に残ります。
closing-progress = ドリルまたはレッスンの結果が失われます。
closing-history-change = 履歴への変更が失われます。
closing-settings = 設定の変更が失われます。
closing-transfer = インポートまたはエクスポートが途中で止まります。
menu-drills = ドリル(&I)...
drills-title = ドリル
drills-mixed = ミックス
drills-column-pattern = パターン
drills-column-tried = 問題数
drills-column-right = 正解率
drills-column-speed = 速さ
drills-table = パターン
drills-rating = <rating>レーティング</rating>: { $rating }
drills-chart = ドリルごとのレーティング
drills-chart-reading = { $drills ->
    [0] 開始時: { $rating }
   *[other] { $drills }問の後: { $rating }
}
drills-note = 安全なマスを探します。成績になるのは初回だけです。
drills-chart-empty = ここにレーティングが出ます
drills-chart-start = 開始時
drills-chart-end = 評価対象{ $drills }問の後
menu-habits = くせ(&H)...
habits-title = くせ
habits-table = パターン
habits-no-games = この盤面には、早期終了と補助ありを除くと、自分のゲームがまだありません。プレイするか、インポートしてください。インポート済みのゲームは、[履歴]の[自分の]で自分のものにできます。
habits-board = 盤面
habits-drill = この手を練習(&D)
habits-note = ロスは、簡単な手と比べて余計にかかっている時間です。
habits-column-pattern = パターン
habits-column-cost = ロス/ゲーム
habits-column-trend = 傾向
habits-column-moves = 手数
habits-column-median = 中央値
habits-column-losses = 敗北数
menu-lessons = レッスン(&L)...
lessons-title = レッスン
lessons-column-lesson = レッスン
lessons-column-subject = 学ぶこと
lessons-column-done = 完了
lessons-numbered-title = { $number }. { $title }
lessons-table = レッスン
lessons-note = 例題を見てから、自分で解いてみます。
lessons-all-done = すべて完了。[コーチ] > [ドリル]でいくらでも練習できます。
menu-mistakes = ミスの復習(&M)...
mistakes-title = ミスの復習
mistakes-new = 新規
mistakes-due = 不正解、復習の時期
mistakes-later = 不正解、後で再出題
mistakes-learnt = 習得済み
mistakes-heading = 局面
mistakes-next-comes-back = { $unit ->
    [minutes] 次の再出題は{ $count }分後です。
    [hours] 次の再出題は{ $count }時間後です。
   *[days] 次の再出題は{ $count }日後です。
}
mistakes-none-waiting = 今は復習するミスがありません。
mistakes-introduction = 履歴にある「地雷の見落とし」と「不要な推測」がドリルになります(開始直後の当てずっぽうは除きます)。間違えた問題は、身に付くまで間隔を延ばしながら再出題されます。
menu-help-contents = 目次(&C)
help-title = マインスイーパのヘルプ
help-button-contents = 目次(&C)
help-button-previous = &<<
help-button-next = &>>
menu-open = 開く(&O)...
menu-import = インポート(&I)...
file-title-open = 開く
file-title-import = インポート
file-types-replays = リプレイと盤面
file-types-openable = リプレイ、盤面、画像
file-types-all = すべてのファイル
file-name = ファイル名(&N)
file-types = ファイルの種類(&T)
dialog-reading = 読み込み中...
file-none-here = 該当ファイルなし
file-folders = フォルダー(&F)
file-drives = ドライブ(&V)
file-are-own = 自分のゲームとして扱う(&O)
file-whole-folder = フォルダー全体(&W)
file-neither-file-nor-folder =
    ファイルでもフォルダーでもありません:
    { $path }
file-not-found =
    この名前のファイルやフォルダーはありません:
    { $path }
file-no-permission =
    開くためのアクセス許可がありません:
    { $path }
file-cannot-open =
    開けません:
    { $path }
    { $fault }
transfer-title-import = インポート中
transfer-title-export = エクスポート中
transfer-searching = リプレイを検索中...
transfer-progress = ファイル { $done }/{ $total }...
transfer-stop = 中止
menu-options = オプション(&O)...
options-title = オプション
options-name = 名前(&N)
options-left-click-chords = 数字の左クリックで<chord>両クリック</chord>(&L)
options-left-click-chords-explained = 数字がその数と同じ本数の<flag>旗</flag>に<touch>接して</touch>いれば、周りのほかのマスが開きます。
options-click-flags = 数字のクリックで旗を立てる(&F)
options-click-flags-explained = 数字の周りの<covered>閉じた</covered>マスがすべて地雷に決まるとき、旗を立てます。これを使ったゲームは記録になりません。
options-dim-finished = 済んだ数字を薄くする(&D)
options-dim-finished-explained = 旗がそろい、周りのほかのマスも開いた数字を薄く表示します。
options-marks = ?マーク(&M)
options-verdict = ゲームの後に判定を表示(&V)
options-group-play = プレイ
options-theme = テーマ(&T)
options-cell-size = マスのサイズ(&S)
options-status-bar = ステータスバー(&B)
options-sound = サウンド(&O)
options-group-window = ウィンドウ
options-group-bbbv = 3BV、通常の四角形(省略可)
options-keys-note = キーはsettings.tomlで設定します。
options-bbbv-least = { $level }、3BVの下限
options-bbbv-most = { $level }、3BVの上限
options-bbbv-between = -
menu-speed-options = スピード設定(&S)...
speed-options-title = スピード設定
speed-options-restart = 負けたら自動で次へ(&R)
speed-options-restart-by-share = または達成率で(&O)
speed-options-restart-below = { $percent ->
    [0] しない
   *[other] 達成率{ $percent }%未満
}
speed-options-records = スピード記録を知らせる(&A)
speed-options-records-explained = <rate>3BV/s</rate>、<ioe>IOE</ioe>、<bbbv>3BV</bbbv>別、<nf>旗なし</nf>の記録です。指標を開いている間は常に知らせます。
speed-options-live = プレイ中も更新(&L)
speed-options-live-explained = タイム、解いた<bbbv>3BV</bbbv>、<rate>3BV/s</rate>、<ioe>IOE</ioe>、<path>移動距離</path>をプレイ中に更新します。記録も有効です。ほかは閉じたマスの手がかりになるため、終了後に出ます。パネルは[ゲーム] > [表示] > [指標]で開きます。
speed-options-confine-pointer = ポインターを盤面の外に出さない(&K)
speed-options-note = Pで一時停止し、ポインターを解放します。1、2、3のキーでレベルを選べます。
speed-options-group-play = プレイ
speed-options-group-figures = サイドパネルの指標
speed-options-restart-within = { $seconds ->
    [0] しない
   *[other] 開始から{ $seconds }秒以内
}
