status-verdict = { $verdict ->
    [won] 获胜
    [blunder] <avoidable-mine>可避免的雷</avoidable-mine>
    [needless_guess] <needless-guess>无谓猜雷</needless-guess>
    [poor_guess] <poor-guess>猜法欠佳</poor-guess>
    [bad_luck] <bad-luck>运气不好</bad-luck>
   *[unfinished] 未完成
}
status-verdict-estimated = { $verdict ->
    [won] 获胜？
    [blunder] <avoidable-mine>可避免的雷</avoidable-mine>？
    [needless_guess] <needless-guess>无谓猜雷</needless-guess>？
    [poor_guess] <poor-guess>猜法欠佳</poor-guess>？
    [bad_luck] <bad-luck>运气不好</bad-luck>？
   *[unfinished] 未完成？
}
status-slip = <slip>手滑</slip>
status-guesses = { $guesses ->
    [0] 没有猜雷
   *[other] 猜雷 { $guesses } 次
}
status-guesses-estimated = { $guesses ->
    [0] 没有猜雷？
   *[other] 猜雷 { $guesses } 次？
}

review-verdict-estimated = { $verdict ->
    [won] 获胜（估计）
    [blunder] <avoidable-mine>可避免的雷</avoidable-mine>（估计）
    [needless_guess] <needless-guess>无谓猜雷</needless-guess>（估计）
    [poor_guess] <poor-guess>猜法欠佳</poor-guess>（估计）
    [bad_luck] <bad-luck>运气不好</bad-luck>（估计）
   *[unfinished] 未完成（估计）
}
review-summary-slip = 最后一次点击从安全格滑到了雷上。
review-summary-first-click = 第一次点击就踩到了雷。
review-summary-all-safe = 第一次点击之后，每一步都必定安全。
review-summary-sure-mine = 数字已表明最后那一格是雷。
review-summary-sure-chord = 数字已表明最后那次<chord>双击</chord>必定踩雷。
review-summary-needless = { $whose ->
    [own] 另有必定安全的格子，你却去猜了。
   *[other] 另有必定安全的格子，玩家却去猜了。
}
review-strict-rule = 在严格猜雷规则下，<needless-guess>无谓猜雷</needless-guess>必输。
review-guessed = { $whose ->
    [own] 你猜了 { $guesses } 次。
   *[other] 玩家猜了 { $guesses } 次。
}
review-guessed-with-autoplay = 这一局用了自动扫雷，共猜了 { $guesses } 次。
review-survival = { $guesses ->
    [1] { $percent ->
        [0] 这次不踩雷的概率不到 1%。
       *[other] 这次不踩雷的概率是 { $percent }%。
    }
   *[other] { $percent ->
        [0] 每次都不踩雷的概率不到 1%。
       *[other] 每次都不踩雷的概率是 { $percent }%。
    }
}
review-all-made-safe = { $guesses ->
    [1] 这次是被迫猜雷，所以规则保证了它安全。
   *[other] 每次都是被迫猜雷，所以规则保证了它们安全。
}
review-some-made-safe = 规则保证了 { $guesses } 次<forced-guess>被迫猜雷</forced-guess>安全。
review-survival-of-the-rest = { $guesses ->
    [1] { $percent ->
        [0] 另外一次不踩雷的概率不到 1%。
       *[other] 另外一次不踩雷的概率是 { $percent }%。
    }
   *[other] { $percent ->
        [0] 其余几次都不踩雷的概率不到 1%。
       *[other] 其余几次都不踩雷的概率是 { $percent }%。
    }
}
review-pauses = { $whose ->
    [own] 你有 { $pauses } 次<long-pause>长停顿</long-pause>，共 { $time }。下方时间条上的短横标出了位置。
   *[other] 玩家有 { $pauses } 次<long-pause>长停顿</long-pause>，共 { $time }。下方时间条上的短横标出了位置。
}
review-back-to-marks = 按 PageUp 可逐个回看有标记的步。

review-stopped = { $whose ->
    [own] 你停了 { $time }。
   *[other] 玩家停了 { $time }。
}
review-stall-heading = <long-pause>长停顿</long-pause>
review-stall = 这比本局中简单的一步慢得多。
review-stall-logic = { $pattern ->
    [guess] 教练无法证明<arrow>箭头</arrow>处的格子安全。
    [single] 一个数字就能证明<arrow>箭头</arrow>处的格子安全。
    [plain-1-1] 用 <one-one>1-1</one-one> 可证明<arrow>箭头</arrow>处的格子安全。
    [plain-1-2] 用 <one-two>1-2</one-two> 可证明<arrow>箭头</arrow>处的格子安全。
    [plain-1-2-1] 用 <one-two-one>1-2-1</one-two-one> 可证明<arrow>箭头</arrow>处的格子安全。
    [plain-1-2-2-1] 用 <one-two-two-one>1-2-2-1</one-two-two-one> 可证明<arrow>箭头</arrow>处的格子安全。
    [hole] 用<hole>洞</hole>定式可证明<arrow>箭头</arrow>处的格子安全。
    [triangle] 用<triangle>三角</triangle>定式可证明<arrow>箭头</arrow>处的格子安全。
    [pair] 用<pair>数对</pair>可证明<arrow>箭头</arrow>处的格子安全。
    [corner] 用<corner>拐角</corner>定式可证明<arrow>箭头</arrow>处的格子安全。
    [reduced-1-1] <reduced>化简</reduced>后用 <one-one>1-1</one-one> 可证明<arrow>箭头</arrow>处的格子安全。
    [reduced-1-2] <reduced>化简</reduced>后用 <one-two>1-2</one-two> 可证明<arrow>箭头</arrow>处的格子安全。
    [reduced-1-2-1] <reduced>化简</reduced>后用 <one-two-one>1-2-1</one-two-one> 可证明<arrow>箭头</arrow>处的格子安全。
    [reduced-1-2-2-1] <reduced>化简</reduced>后用 <one-two-two-one>1-2-2-1</one-two-two-one> 可证明<arrow>箭头</arrow>处的格子安全。
    [reduced-hole] <reduced>化简</reduced>后用<hole>洞</hole>定式可证明<arrow>箭头</arrow>处的格子安全。
    [reduced-triangle] <reduced>化简</reduced>后用<triangle>三角</triangle>定式可证明<arrow>箭头</arrow>处的格子安全。
    [reduced-pair] <reduced>化简</reduced>后用<pair>数对</pair>可证明<arrow>箭头</arrow>处的格子安全。
    [reduced-corner] <reduced>化简</reduced>后用<corner>拐角</corner>定式可证明<arrow>箭头</arrow>处的格子安全。
    [count] 通过<counting>数雷</counting>可证明<arrow>箭头</arrow>处的格子安全。
   *[chain] 用<chain>推理链</chain>可证明<arrow>箭头</arrow>处的格子安全。
}
review-wrong-flag-heading = 插错旗
review-had-to-be-safe = <arrow>箭头</arrow>处的格子必定安全。
review-unproved-flag = <arrow>箭头</arrow>处的旗插在了安全格上。当时无法证明它是雷：它是雷的概率为 { $percent }%。
review-it-took = { $pattern ->
    [single] 每次看一个数字就能推出。
    [plain-1-1] 用 <one-one>1-1</one-one> 就能推出。
    [plain-1-2] 用 <one-two>1-2</one-two> 就能推出。
    [plain-1-2-1] 用 <one-two-one>1-2-1</one-two-one> 就能推出。
    [plain-1-2-2-1] 用 <one-two-two-one>1-2-2-1</one-two-two-one> 就能推出。
    [hole] 用<hole>洞</hole>定式就能推出。
    [triangle] 用<triangle>三角</triangle>定式就能推出。
    [pair] 用<pair>数对</pair>就能推出。
    [corner] 用<corner>拐角</corner>定式就能推出。
    [reduced-1-1] <reduced>化简</reduced>后用 <one-one>1-1</one-one> 就能推出。
    [reduced-1-2] <reduced>化简</reduced>后用 <one-two>1-2</one-two> 就能推出。
    [reduced-1-2-1] <reduced>化简</reduced>后用 <one-two-one>1-2-1</one-two-one> 就能推出。
    [reduced-1-2-2-1] <reduced>化简</reduced>后用 <one-two-two-one>1-2-2-1</one-two-two-one> 就能推出。
    [reduced-hole] <reduced>化简</reduced>后用<hole>洞</hole>定式就能推出。
    [reduced-triangle] <reduced>化简</reduced>后用<triangle>三角</triangle>定式就能推出。
    [reduced-pair] <reduced>化简</reduced>后用<pair>数对</pair>就能推出。
    [reduced-corner] <reduced>化简</reduced>后用<corner>拐角</corner>定式就能推出。
    [count] 通过<counting>数雷</counting>就能推出。
   *[chain] 用<chain>推理链</chain>就能推出。
}

review-forced-guess-heading = <forced-guess>被迫猜雷</forced-guess>
review-slip = 鼠标键在安全格上按下，滑动了一点，在<arrow>箭头</arrow>处的雷上松开。单击打开的是松开时所在的格子。
review-chord-on-wrong-flag = 有一面旗插错了，所以<chord>双击</chord>打开了雷。
review-estimate = 这是估计的结果。
review-had-to-be-a-mine = <arrow>箭头</arrow>处的格子必定是雷。
review-chord-had-to-hit = 它打开了<shaded>斜线格</shaded>，而其中至少有一格必定是雷。
review-needless-guess = { $whose ->
    [own] 你在<arrow>箭头</arrow>处冒了 { $percent }% 的风险，但另有一格是安全的。
   *[other] 玩家在<arrow>箭头</arrow>处冒了 { $percent }% 的风险，但另有一格是安全的。
}
review-needless-under-strict-rule = { $whose ->
    [own] 你在<arrow>箭头</arrow>处猜了雷，但另有一格是安全的。
   *[other] 玩家在<arrow>箭头</arrow>处猜了雷，但另有一格是安全的。
}
review-fifty-fifty = 这是真正的<fifty-fifty>二选一</fifty-fifty>：之后的任何数字都无法表明雷在哪里。
review-had-to-guess-here = { $whose ->
    [own] 别处的格子都帮不上忙，你在这里只能猜。
   *[other] 别处的格子都帮不上忙，玩家在这里只能猜。
}
review-guess-was-needed-here = 别处的格子帮不上忙，这里只能猜。
review-had-to-guess = { $whose ->
    [own] 你当时只能猜。
   *[other] 玩家当时只能猜。
}
review-guess-was-needed = 当时只能猜。
review-made-safe = 所以规则保证了它安全。
review-much-riskier = { $place ->
    [region] <arrow>箭头</arrow>处是雷的概率为 { $percent }%，而这一带最安全的格子只有 { $least }%。
   *[board] <arrow>箭头</arrow>处是雷的概率为 { $percent }%，而盘面上最安全的格子只有 { $least }%。
}
review-as-safe-as-any = { $place ->
    [region] <arrow>箭头</arrow>处是雷的概率为 { $percent }%，这一带没有哪一格低于 { $least }%。
   *[board] <arrow>箭头</arrow>处是雷的概率为 { $percent }%，盘面上没有哪一格低于 { $least }%。
}
review-a-little-riskier = <arrow>箭头</arrow>处是雷的概率为 { $percent }%。<boxed>框出的</boxed>格子稍安全些，为 { $least }%。
review-solvers-choice = <arrow>箭头</arrow>处是雷的概率为 { $percent }%，<solver>求解器</solver>也会这样选。
review-risky-chord = <chord>双击</chord>打开了所有<shaded>斜线格</shaded>，其中有雷的概率为 { $percent }%。只打开一格会安全得多。
review-endgame = 这里的雷有 { $layouts } 种可能的分布。按完美走法，<arrow>箭头</arrow>处的格子在其中 { $wins } 种里能赢。
review-endgame-much-better = 另有一格在 { $wins } 种里能赢。
review-endgame-a-little-better = <boxed>框出的</boxed>格子稍好些：在 { $wins } 种里能赢。
review-endgame-best = 没有胜率更高的格子。

review-cost-exact = 这次猜雷使胜率从 { $best }% 降到了 { $percent }%。
review-cost-estimated = 这次猜雷使胜率从约 { $best }% 降到了约 { $percent }%。
review-cost-slight = 胜率约为 { $percent }%。这次猜雷损失的胜率不到 1 个百分点。
review-cost-none = 胜率为 { $percent }%，没有胜率更高的走法。
review-cost-unclear = 胜率约为 { $percent }%。在<playout>模拟对局</playout>中，没有明显更好的走法。

review-question-heading = 找出更好的走法
review-question = 单击一个更该打开的格子。
review-answer-mine = 不对，那一格是雷。再试试。
review-answer-unsure = 不对，那一格不一定安全。再试试。
review-answer-wins-less = 不对，在雷的 { $layouts } 种分布中，那一格只有 { $wins } 种能赢。再试试。
review-answer-unrelated = 不对，那一格与这次猜雷无关。再试试。
review-answer-riskier = 不对，那一格是雷的概率为 { $percent }%。再试试。
review-found-heading = { $whose ->
    [own] 你找到了！
   *[other] 就是它！
}
review-better-heading = 更好的走法
review-better-safe = <boxed>框出的</boxed>格子当时必定安全。
review-better-endgame = 这里的雷有 { $layouts } 种可能的分布。按完美走法，<boxed>框出的</boxed>格子在其中 { $wins } 种里能赢。
review-better-risk = <boxed>框出的</boxed>格子是雷的概率只有 { $percent }%。

review-clicks-heading = 最少点击
review-clicks-won = { $whose ->
    [own] 你用 { $clicks } 次点击获胜。
   *[other] 玩家用 { $clicks } 次点击获胜。
}
review-clicks-made = { $whose ->
    [own] 你点击了 { $clicks } 次。
   *[other] 玩家点击了 { $clicks } 次。
}
review-clicks-with-autoplay = 这一局用了自动扫雷，共点击 { $clicks } 次。
review-clicks-fewest = 要获胜至少需要 { $clicks } 次。
review-clicks-perhaps-fewer = 这个盘面 { $clicks } 次就能赢，也许还能更少。
