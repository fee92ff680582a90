ending-records-heading = 新記録
ending-missed-cell = <boxed>太枠</boxed>のマスは確実に安全でした。
ending-about-review = ゲームは[振り返り]で1手ずつ見直せます。
ending-luck-tip = こんな負け方はなくせます。[ゲーム] > [ルール]の[推測なし]では論理で解ける盤面が出ます。[公平な推測]では必要な推測が救済されます。
ending-solver-lost-heading = ソルバーの負け
ending-solver-lost = <solver>ソルバー</solver>は推測するしかなく、負けました。あなたの負けには数えません。
share-not-over = 盤面は、ゲームが終わってから共有できます。
share-not-dealt-here = コードがあるのは、ここで生成した盤面だけです。[リンクをコピー]はどの盤面でも使えます。
share-no-lasting-code = 推測なしの盤面にコードがあるのは、標準の3レベルだけです。
share-no-code-for-easy-triangles = 三角形では、上級の「易しい」盤面にコードはありません。
share-link-copied = この盤面へのリンクをクリップボードにコピーしました。Webブラウザーで開けるほか、ここに貼り付けても開けます。
race-against-player = { $player }とのレース({ $seconds }秒)。
race-against-nameless = レース({ $seconds }秒)。
race-rules =
    太枠のマスを最初にクリックすると、ゴーストもスタートします。Bでいつでもやり直せます。
    レースは記録になりません。
race-squares = 盤面の各枠は、そこで遅れた(+)、または稼いだ(-)おおよその秒数です。
replay-guide-heading = リプレイ
replay-guide = 下のタイムバーは、ゲームの進む速さを表します。縦線は推測、旗は間違った旗、横線は<long-pause>長考</long-pause>です。両端のボタンでそこへ移動できます。
replay-guess-forgiven = ここには地雷がありましたが、ほかへ移されました。
replay-too-large-for-waste = この盤面は大きすぎて、無駄なクリックを判定できません。
drill-name = { $state ->
   *[open] ドリル
    [done] ドリル、完了
}
drill-name-pattern = { $state ->
   *[open] ドリル: { $pattern }
    [done] ドリル: { $pattern }、完了
}
drill-name-mistake = { $state ->
   *[open] ミスの復習
    [done] ミスの復習、完了
}
drill-name-repeat = { $state ->
   *[open] 再出題
    [done] 再出題、完了
}
