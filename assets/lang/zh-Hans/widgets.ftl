widget-label = { $name }:
widget-scroll-bar = 滚动
widget-mines-left = 剩余雷数
widget-seconds = 秒数
