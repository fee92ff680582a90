clipboard-copy-failed = クリップボードを使えなかったため、コピーできませんでした。ほかのプログラムが使用中かもしれません。もう一度お試しください。
clipboard-unreadable-picture = クリップボードの画像を読み込めません。PNGファイルとして保存してから開いてください。
clipboard-position-copied = 局面を文字でクリップボードにコピーしました。マインスイーパに貼り付けると、再び開けます。
