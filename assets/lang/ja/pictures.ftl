picture-no-board = 画像にマインスイーパの盤面が見つかりません
picture-too-many-pixels = 画像が{ $millions }メガピクセルを超えています。先に盤面の部分を切り抜いてください
picture-damaged = 画像が壊れているか、不完全です
picture-doubtful-size = 盤面を幅{ $width }マス、高さ{ $height }マスと読み取りましたが、画像では端がはっきりしません。サイズが正しいか、盤面全体が写っているかを確認してください。
