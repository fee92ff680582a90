window-title = 扫雷
window-title-not-saved = 扫雷 - 未保存
window-title-with-subject = 扫雷 - { $subject }
window-title-with-subject-not-saved = 扫雷 - { $subject } - 未保存

window-paused = 已暂停
window-not-saved = 未保存
window-no-more-drills = 目前没有待做的此类局面。
panel-tab-coach = 教练
panel-tab-figures = 数据
panel-figures-now = 本局
panel-figures-best = 最佳
panel-tip-with-key = { $name }（{ $key }）

window-face = 新游戏
window-field = 雷区
window-status-bar = 状态栏
window-map = 缩略图
window-scroll-across = 横向滚动
window-scroll-down = 纵向滚动
panel-name = 侧栏
panel-page-advice = 建议
panel-timeline = 时间
