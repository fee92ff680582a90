notice-cannot-save = このゲームを{ $folder }に保存できません
notice-damaged-game =
    進行中のゲームが壊れていたため、次の場所に退避しました:
    { $path }
notice-history-was-empty = 履歴が壊れていました。ファイルが空だったため、中にあったゲームと学習状況は失われました。
notice-history-made-anew = 履歴が壊れていたため、作り直しました。{ $games }ゲームを復元できました。
notice-all-lost = 中にあったゲーム、レッスン、ドリルは、どれも読み込めず失われました。
notice-nothing-lost = 失われたゲームは確認されていません。学習状況も残っています。
notice-replays-lost = { $games }ゲームはリプレイが失われ、指標だけが残りました。
notice-owners-lost = インポートした{ $games }ゲームで、自分のゲームかどうかの印が失われました。[履歴]で付け直してください。
notice-games-unread = 最大{ $games }ゲームを読み込めませんでした。
notice-games-in-doubt = ほかにも失われたゲームがあるかもしれません。
notice-import-a-backup = バックアップがあれば、インポートするとその内容を復元できます。
notice-set-aside =
    壊れたファイルは次の場所に退避しました:
    { $path }
notice-progress-in-doubt = 次の全部または一部が失われたかもしれません: { $list }。
notice-progress-restored = 次も復元しました: { $list }。
notice-progress-lessons = 完了したレッスン
notice-progress-drills = ドリルの結果
notice-progress-mistakes = ミスの復習
notice-progress-reset = 最後の記録リセット
notice-first-of-a-set = ファイルにある{ $games }ゲームのうち、最初のものです。[ゲーム] > [記録] > [インポート]で、すべてを履歴に追加できます。
notice-code-copied =
    この盤面のコードをクリップボードにコピーしました:

    { $code }

    マインスイーパに貼り付けると、同じ盤面になります。
notice-exported = { $games ->
    [1] ゲームを次のファイルに保存しました:
        { $place }
   *[other] { $games }ゲームを次のフォルダーに保存しました:
        { $place }
}
notice-export-failed = { $games }ゲームを保存できませんでした。{ $fault }
notice-imported = { $games }ゲームを履歴に追加しました。
notice-import-duplicates = { $games }ゲームはすでに履歴にあります。
notice-import-damaged = { $path }は壊れています。
notice-import-passed-over = リプレイではないファイル{ $files }個をスキップしました。
notice-import-failed =
    { $files }個のファイルを読み込めませんでした。最初のエラー:
    { $fault }
