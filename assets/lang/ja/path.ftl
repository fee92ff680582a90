path-next-drills = {"["}次へ]を押して、ドリル{ $drills }問で練習しましょう。
path-next-lesson = 次のレッスン「{ $title }」に進むには、[次へ]を押します。
path-next-progress = 学習状況を見るには、[次へ]を押します。
path-next-list = レッスンの一覧を見るには、[次へ]を押します。
path-task-lesson = レッスン{ $number }「{ $title }」を受けましょう。
path-task-drills = レッスン{ $number }「{ $title }」をドリル{ $drills }問で練習しましょう。{ $pass }問を一発で解けば合格です。
path-task-game = レッスン{ $number }「{ $title }」が必要な実戦に、コーチの助けなしで勝ちましょう。
path-lesson-link = レッスン{ $number }「{ $title }」を開く
path-lesson-button = レッスン{ $number }
menu-progress = 学習状況(&G)...
progress-title = 学習状況
progress-table = 学習コース
progress-column-topic = 項目
progress-column-lesson = レッスン
progress-column-drills = ドリル
progress-column-game = 実戦
progress-column-mastered = 習得
progress-topic = { $number }. { $title }
progress-lesson-done = 完了
progress-drills-passed = 合格
progress-game-won = 勝利
progress-to-do = 未了
progress-up-next = 次
progress-mastered = 習得: { $mastered }/{ $topics }
progress-next-heading = 次にすること
progress-chosen-heading = 選んだ項目
progress-task-mistakes = すべての項目を習得しました。次は、自分のゲームでのミス{ $mistakes }件を復習しましょう。
progress-task-mixed = すべての項目を習得しました。ミックスのドリルで腕を保ちましょう。
summary-title = 結果
summary-score = { $drills }問中{ $solved }問を一発で解きました。
summary-solved = 正解
summary-usual-time = ふだんのタイム
summary-rating = レーティング
summary-passed = おめでとうございます、合格です！学んだことを、それが必要な実戦で使ってみましょう。
summary-not-passed = 合格には{ $pass }問必要です。レッスンを見直すか、もう1セット挑戦しましょう。
summary-perfect = お見事！全問正解です。
summary-weakest = いちばん多く間違えたパターンは「{ $pattern }」です。
summary-mixed = ミックスのドリルは、4問中3問ほど解けるように、レーティングに合わせて出題されます。
summary-play = 実戦へ(&P)
summary-again = もう1セット(&A)
stage-game-title = { $state ->
   *[open] 実戦練習: { $title }
    [won] 実戦練習: { $title }、勝ち
    [lost] 実戦練習: { $title }、負け
}
stage-game-heading = 実戦
stage-game-brief = この盤面のクリアには、レッスン{ $number }「{ $title }」が必要です。推測は一切要りません。
stage-game-start = 太枠のマスから始めてください。
stage-game-won-heading = 勝ちました！
stage-game-won = レッスン{ $number }「{ $title }」が必要な実戦の盤面をクリアしました。学習状況を見るには、[次へ]を押します。
stage-game-helped-heading = 補助ありで勝利
stage-game-helped = 学習状況に数えられるのは、補助なしの勝利だけです。[次へ]で別の盤面に進みます。
stage-game-lost-heading = 今回は残念
stage-game-lost = 安全だった手は[振り返り]でわかります。[次へ]で別の盤面に進みます。
daily-streak-pane = 連続{ $days }日
daily-streak = { $days ->
    [1] 連続記録が始まりました。翌日の盤面にも勝って伸ばしましょう。
   *[other] 日替わり盤面に{ $days }日連続で勝っています。
}
daily-late = 過去の日の盤面なので、連続日数には入りません。
mistakes-filter-pattern = パターン(&P)
mistakes-filter-kind = 種類(&K)
mistakes-filter-whose = ゲーム(&G)
mistakes-hidden = 上の条件により、復習待ちのミス{ $count }件が非表示です。
mistakes-any-pattern = すべて
mistakes-any-kind = すべて
mistakes-avoidable-mines = 地雷の見落とし
mistakes-needless-guesses = 不要な推測
mistakes-own-games = 自分の
mistakes-others-games = 他人の
mistakes-all-games = 全員の
