widget-label = { $name }:
widget-scroll-bar = スクロール
widget-mines-left = 残りの地雷
widget-seconds = 秒数
