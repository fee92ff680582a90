title-lesson = { $page ->
    [example] 第 { $lesson } 课：{ $name }，示例
   *[unsolved] 第 { $lesson } 课：{ $name }，{ $board }/{ $boards }
    [solved] 第 { $lesson } 课：{ $name }，{ $board }/{ $boards }，已完成
}
lesson-heading-example =
    { $name }
    示例：第 { $step }/{ $steps } 步
lesson-heading-board =
    { $name }
    你来试：{ $board }/{ $boards }
lesson-heading-solved = 做对了！
lesson-heading-finished = 本课完成！
status-lesson-example = 读完后按“继续”。
lesson-task-open = { $cells ->
    [1] 单击唯一必定安全的格子。
   *[other] 单击必定安全的 { $cells } 个格子。
}
lesson-task-flag = { $cells ->
    [1] 右击唯一必定是雷的格子。
   *[other] 右击必定是雷的 { $cells } 个格子。
}

lesson-opening-title = 第一步
lesson-opening-about = 打开格子，以及怎样获胜
lesson-opening-example-1-step-1 =
    盘面由许多小方块组成，叫作格子。起初它们都是<covered>未开格</covered>，有些藏着雷。
    打开所有没有雷的格子就赢了。打开雷就输了。
lesson-opening-example-1-step-2 =
    左键单击可以打开格子。<circled>圈出的</circled>格子显示 2。
    格子与周围的格子<touch>相邻</touch>，斜角也算：共 8 格，在边上则少一些。这里给它们画了<shaded>斜线</shaded>。2 表示其中恰好有 2 格是雷。
lesson-opening-example-1-step-3 =
    第二下点开了<boxed>框出的</boxed>格子，它是<blank>空白格</blank>。空白格<touch>周围</touch>没有雷。
    所以游戏替你打开了它周围的格子，一直开到出现数字为止。
lesson-opening-before-1 =
    用左键单击任意格子，把它打开。
    每局的第一次点击绝不会踩雷，放心点吧。
lesson-opening-after-1 =
    你点到了<blank>空白格</blank>，所以它周围的格子也打开了。
    在实战中，第一次点击可能只打开一个数字。
lesson-opening-example-2-step-1 =
    数字会告诉你雷在哪里。
    <circled>圈出的</circled> 1 恰好与一颗雷<touch>相邻</touch>。它周围的 8 格中，只有<shaded>斜线格</shaded>还是<covered>未开格</covered>。
lesson-opening-example-2-step-2 =
    所以雷必定在那一格。课程中用小地雷标出它。
    已知是雷的格子，千万不要打开。
lesson-opening-example-2-step-3 =
    这两个<circled>圈出的</circled> 1 都与那颗雷<touch>相邻</touch>。1 的周围只有一颗雷，所以它们的其他<covered>未开格</covered>都没有雷。
    没有雷的格子叫作安全格。课程中会给它打勾。
lesson-opening-example-2-step-4 =
    打开这两个安全格，又出现两个 1。
    <circled>圈出的</circled>那个也与同一颗雷<touch>相邻</touch>，所以最后一格也安全。打开它就赢了。
lesson-opening-example-2-step-5 =
    在实战中，单击黄色笑脸可以开始新游戏。
    它右边的红色计数器显示已用的秒数。左边的计数器起初显示雷的总数。
lesson-opening-before-2 =
    像示例那样找出雷。从<circled>圈出的</circled> 1 开始。
    不要碰雷，打开其他 3 个<covered>未开格</covered>。在课程中点错也没关系。
lesson-opening-after-2 =
    <circled>圈出的</circled> 1 原先只与一个<covered>未开格</covered><touch>相邻</touch>，所以那一格就是雷。
    你已打开所有没有雷的格子，这样就赢了。
lesson-opening-before-3 =
    这个盘面有两颗雷。每个<circled>圈出的</circled> 1 都只与一个<covered>未开格</covered><touch>相邻</touch>。
    推出雷在哪里，再打开 4 个安全的未开格。
lesson-opening-after-3 = 扫雷就是这样：根据数字找出雷，再打开所有安全的格子。

lesson-numbers-title = 数字
lesson-numbers-about = 能解开大半盘面的两条法则
lesson-numbers-example-1-step-1 =
    两条法则就能解开任何盘面的大部分。先看第一条。
    <circled>圈出的</circled> 2 需要 2 颗雷。它只与 2 个<covered>未开格</covered><touch>相邻</touch>，即<shaded>斜线格</shaded>。
lesson-numbers-example-1-step-2 =
    所以两格都是雷。
    法则 1：如果一个数字需要的雷数等于它周围的<covered>未开格</covered>数，这些格子就全是雷。
lesson-numbers-example-1-step-3 =
    <circled>圈出的</circled> 1 与其中一颗雷<touch>相邻</touch>，不再缺雷。所以<ticked>打勾的</ticked>格子安全。
    法则 2：如果一个数字的雷已经够了，它的其他<covered>未开格</covered>就都安全。
lesson-numbers-example-1-step-4 =
    这个<circled>圈出的</circled> 1 与两个<covered>未开格</covered><touch>相邻</touch>，哪一格都可能是它的雷。两条法则在这里都用不上。
    点哪一格都是在猜。这样的格子先放着，等线索多了再说。
lesson-numbers-before-1 =
    有一个<circled>圈出的</circled> 1 只与一个<covered>未开格</covered><touch>相邻</touch>，对它用法则 1。再对另外两个圈出的 1 用法则 2。
    在这里单击的格子只会打勾，不会打开。
lesson-numbers-after-1 = 左上方圈出的 1 只与一个<covered>未开格</covered><touch>相邻</touch>，那一格必定是雷。其他<circled>圈出的</circled> 1 也与这颗雷相邻，所以它们的其他未开格都安全。
lesson-numbers-before-2 = 先找一个周围<covered>未开格</covered>必须全是雷的数字，再找一个雷已经够了的数字。
lesson-numbers-after-2 = 上面<circled>圈出的</circled> 2 只有两个<covered>未开格</covered>，所以两格都是雷。下面圈出的 2 与这两格都<touch>相邻</touch>，所以它的第三个未开格安全。
lesson-numbers-before-3 =
    现在单击会真的打开格子，显示数字或空白。反复运用两条法则，直到打开所有安全格。
    从<circled>圈出的</circled> 1 开始。卡住了就按“提示”。
lesson-numbers-after-3 = 你只靠两条法则就打开了所有安全格。无论哪一局，都先试试它们。

lesson-flags-title = 插旗
lesson-flags-about = 标出已经找到的雷
lesson-flags-example-1-step-1 =
    <circled>圈出的</circled> 3 只与 3 个<covered>未开格</covered><touch>相邻</touch>，所以三格都是雷。
    实战中不会替你标出它们，很容易忘记。
lesson-flags-example-1-step-2 =
    右击<covered>未开格</covered>可以插上一面<flag>旗</flag>。旗是你自己给雷做的记号，插了旗的格子用左键打不开。
    左上角的红色计数器显示雷数减去旗数。它从 6 降到了 3。
lesson-flags-example-1-step-3 =
    有了<flag>旗</flag>，安全格就一目了然。
    <circled>圈出的</circled> 2 与 2 面旗<touch>相邻</touch>，所以它的雷已经够了。它的另一个<covered>未开格</covered>是安全的。
lesson-flags-example-1-step-4 =
    实战中不会检查你的<flag>旗</flag>对不对，所以只给确定的雷插旗。
    在实战中，右击旗会把它变成问号，表示“不确定”。再右击一次就能去掉问号。
lesson-flags-before-1 = 找一个只与一个<covered>未开格</covered><touch>相邻</touch>的 1。那一格必定是它的雷。
lesson-flags-after-1 =
    每个<circled>圈出的</circled> 1 都只与一个<covered>未开格</covered><touch>相邻</touch>，你已给它插了旗。
    计数器显示还有一颗雷没找到。
lesson-flags-before-2 = 找出周围<covered>未开格</covered>必须全是雷的数字：只有一格的 1，只有两格的 2，或只有三格的 3。
lesson-flags-after-2 = <circled>圈出的</circled> 3 只与三个<covered>未开格</covered><touch>相邻</touch>，圈出的 1 只与一个相邻。所以四格都是雷。
lesson-flags-before-3 =
    每找到一颗雷就<flag>插旗</flag>。当数字<touch>周围</touch>的旗数与它相等时，就打开它的其他<covered>未开格</covered>。
    从<circled>圈出的</circled> 1 开始，直到打开所有安全格。
lesson-flags-after-3 =
    有了<flag>旗</flag>，同一颗雷就不用推两遍。
    旗只是帮手：一面不插也能获胜。

lesson-chords-title = 双击
lesson-chords-about = 一下打开多个安全格
lesson-chords-example-1-step-1 =
    <circled>圈出的</circled> 1 与一面<flag>旗</flag><touch>相邻</touch>，所以它的雷已经够了。它的其他三个<covered>未开格</covered>都安全。
    你可以点三次打开它们，但还有更快的办法。
lesson-chords-example-1-step-2 =
    <chord>双击</chord>能一次全部打开。扫雷的双击不是连点两下，而是指向数字，同时按下左右键再松开。
    按中键，或按住 Shift 再按左键，效果相同。
lesson-chords-example-1-step-3 =
    只有数字<touch>周围</touch>的<flag>旗</flag>数与它相等时，<chord>双击</chord>才有效。这个<circled>圈出的</circled> 1 周围没有旗，所以双击不起作用。
    如果旗插错了格子，双击就会打开真正的雷。
lesson-chords-before-1 =
    <circled>圈出的</circled> 1 与一面<flag>旗</flag><touch>相邻</touch>，所以它的雷已经够了。
    <chord>双击</chord>它：同时按左右键，或按中键，或按住 Shift 单击。
lesson-chords-after-1 = 一次<chord>双击</chord>，就把与 1 <touch>相邻</touch>且没插<flag>旗</flag>的四个未开格全打开了。
lesson-chords-before-2 =
    <circled>圈出的</circled> 1 周围还没有<flag>旗</flag>。另一个 1 只与一个<covered>未开格</covered><touch>相邻</touch>，那一格必定是雷。
    右击那一格插旗，再<chord>双击</chord>圈出的 1。
lesson-chords-after-2 = 先<flag>插旗</flag>，再<chord>双击</chord>。速度快的玩家，大多数格子都是这样打开的。
lesson-chords-before-3 =
    只用<chord>双击</chord>打开所有安全格。
    从两个<circled>圈出的</circled> 1 开始，给它们的雷<flag>插旗</flag>。再双击旗已插齐的数字，照此继续。
lesson-chords-after-3 =
    你用<flag>插旗</flag>和<chord>双击</chord>打开了所有安全格。
    在实战中，双击和普通单击可以随意混用。

lesson-1-1-title = 1-1
lesson-1-1-about = 共用一颗雷的两个数字
lesson-1-1-example-1-step-1 =
    这里单看哪个数字都不够，所以要把两个合起来看。
    <circled>圈出的</circled> 1 与两个未开格相邻，即<shaded>斜线格</shaded>。其中恰好有一格是雷，但看不出是哪一格。
lesson-1-1-example-1-step-2 =
    再看它右边的 1。它也与两个<shaded>斜线格</shaded>都相邻：这两格是两个数字的共有格。
    无论雷在哪个斜线格，右边<circled>圈出的</circled> 1 都与这颗雷相邻。
lesson-1-1-example-1-step-3 =
    所以右边<circled>圈出的</circled> 1 唯一的雷就在<shaded>斜线格</shaded>里。它的第三个未开格必定安全。
    学会后一眼就能认出的一组数字，叫作<pattern>定式</pattern>。这个定式是 <one-one>1-1</one-one>。
lesson-1-1-before-1 =
    从靠边的那个<circled>圈出的</circled> 1 开始。它的雷可能在哪两格？
    另一个圈出的 1 与这两格都相邻，此外还与一个未开格相邻。
lesson-1-1-after-1 = 右边<circled>圈出的</circled> 1 的雷，在两个 1 上方的两格中。左边的 1 与这两格都相邻，所以那也是它的雷。它的第三个未开格安全。
lesson-1-1-before-2 =
    <pattern>定式</pattern>在任何方向上都成立。从上面<circled>圈出的</circled> 1 开始。
    它的两格也与下面的 1 相邻。与下面的 1 相邻的其他未开格都安全。
lesson-1-1-after-2 = 上面<circled>圈出的</circled> 1 的雷在左侧的两格中。下面的 1 与这两格都相邻，所以它的其他三个未开格都安全。
lesson-1-1-before-3 = 自己找出 <one-one>1-1</one-one>。先找只与两个未开格相邻的 1，再找它旁边与这两格都相邻的 1。
lesson-1-1-after-3 = 下面<circled>圈出的</circled> 1 的雷在左侧的两格中。上面的 1 与这两格都相邻，所以它的第三个未开格安全。

lesson-1-2-title = 1-2
lesson-1-2-about = 共有格放不下 2 的两颗雷
lesson-1-2-example-1-step-1 =
    <circled>圈出的</circled> 1 和 2 各与三个未开格相邻。两个<shaded>斜线格</shaded>是它们的共有格。
    1 的第三格紧挨在斜线格左边，2 的第三格紧挨在斜线格右边。
lesson-1-2-example-1-step-2 =
    两个<shaded>斜线格</shaded>都与圈出的 1 相邻，所以其中最多有一颗雷。
    圈出的 2 需要两颗雷，所以它的第三个未开格必定是雷。
lesson-1-2-example-1-step-3 =
    现在 2 还缺一颗雷，如它角上的小数字所示。
    这颗雷只能在<shaded>斜线格</shaded>里。所以其中恰好有一格是雷。
lesson-1-2-example-1-step-4 =
    1 与两个<shaded>斜线格</shaded>都相邻，所以它唯一的雷也在那里。它的第三个未开格安全。
    这个<pattern>定式</pattern>是 <one-two>1-2</one-two>：2 的一端有一颗雷，1 的一端有一个安全格。
lesson-1-2-before-1 =
    找出<circled>圈出的</circled> 2 和 1 共有的两个未开格。
    它们还各有第三个未开格。哪一个是雷，哪一个安全？
lesson-1-2-after-1 = 共有格里最多有一颗雷，所以 2 的第三个未开格是雷。2 的第二颗雷在共有格里，所以 1 的第三个未开格安全。
lesson-1-2-before-2 = 这次来找雷。<circled>圈出的</circled> 1 和 2 有两个共有格。2 的两颗雷能都在那里吗？
lesson-1-2-after-2 = 两个共有格都与 1 相邻，所以其中最多有一颗雷。2 需要两颗，所以它的第三个未开格是雷。
lesson-1-2-before-3 = 自己找出 <one-two>1-2</one-two>。找并排的 1 和 2，其中 2 只与三个未开格相邻，且有两格与 1 共有。
lesson-1-2-after-3 = <circled>圈出的</circled> 2 的第三个未开格是雷。它的第二颗雷在共有格里。那也是圈出的 1 的雷，所以 1 的第三个未开格安全。

lesson-1-2-1-title = 1-2-1 和 1-2-2-1
lesson-1-2-1-about = 要一眼认出的两排数字
lesson-1-2-1-example-1-step-1 =
    排成直线的未开格叫作<wall>墙</wall>。<circled>圈出的</circled> 1、2、1 就沿着一面墙排列。
    它们组成两个 <one-two>1-2</one-two> <pattern>定式</pattern>，共用同一个 2。我们一个一个看。
lesson-1-2-1-example-1-step-2 =
    先把<circled>圈出的</circled> 1 和圈出的 2 合起来看。<shaded>斜线格</shaded>与 1 相邻，所以其中最多有一颗雷。
    2 需要两颗，所以它的第三个未开格是雷。
lesson-1-2-1-example-1-step-3 =
    这次<circled>圈出的</circled> 1 与那颗雷相邻，所以它的其他未开格都安全。
    圈出的 2 还缺一颗雷，如小数字所示。能放这颗雷的只剩一格。
lesson-1-2-1-example-1-step-4 =
    所以左边<circled>圈出的</circled> 1 上方的格子是雷，这个 1 的最后一格安全。
    沿<wall>墙</wall>的 <one-two-one>1-2-1</one-two-one> 中，雷正对着两个 1。与这三个数字相邻的其他格子都安全。
lesson-1-2-1-before-1 =
    <circled>圈出的</circled>数字是 <one-two-one>1-2-1</one-two-one>，<wall>墙</wall>在它们左边。
    推出两颗雷在哪里。与这些数字相邻的其他未开格都安全。
lesson-1-2-1-after-1 = 雷正对着两个 1。这样三个数字的雷都够了，所以它们的其他未开格都安全。
lesson-1-2-1-example-2-step-1 =
    这些<circled>圈出的</circled>数字是 <one-two-two-one>1-2-2-1</one-two-two-one>，两端各有一个 <one-two>1-2</one-two>。
    先看左边两个。<shaded>斜线格</shaded>里最多有一颗雷，所以左边圈出的 2 的第三格是雷。
lesson-1-2-1-example-2-step-2 =
    再看右边两个。<circled>圈出的</circled> 1 与那颗雷相邻，所以它的另一个未开格安全。
    圈出的 2 还缺一颗雷，而能放这颗雷的只剩一格。
lesson-1-2-1-example-2-step-3 =
    所以左边<circled>圈出的</circled> 2 上方的格子也是雷。现在四个数字的雷都够了，它们的其他格子都安全。
    沿<wall>墙</wall>的 <one-two-two-one>1-2-2-1</one-two-two-one> 中，雷正对着两个 2。
lesson-1-2-1-before-2 =
    <circled>圈出的</circled>数字是 <one-two-two-one>1-2-2-1</one-two-two-one>，<wall>墙</wall>在它们左边。
    推出两颗雷在哪里。与这些数字相邻的其他未开格都安全。
lesson-1-2-1-after-2 = 雷正对着两个 2。这样四个数字的雷都够了，所以它们的其他未开格都安全。
lesson-1-2-1-before-3 = 自己找出<pattern>定式</pattern>。沿着未开格组成的<wall>墙</wall>，找排成直线的 <one-two-one>1-2-1</one-two-one> 或 <one-two-two-one>1-2-2-1</one-two-two-one>。
lesson-1-2-1-after-3 = 这是 <one-two-one>1-2-1</one-two-one>。雷正对着两个 1，所以与这三个数字相邻的其他未开格都安全。

lesson-reducing-title = 化简
lesson-reducing-about = 从数字中减去已知雷
lesson-reducing-example-1-step-1 =
    <pattern>定式</pattern>常常藏在较大的数字背后。
    每个<circled>圈出的</circled> 2 都与旗相邻，所以各自已有一颗雷。课程中的旗都是对的。
lesson-reducing-example-1-step-2 =
    所以每个 2 只缺一颗雷。如小数字所示，把它当作 1。
    2 减去 1 颗已知雷，剩下 1。这样做减法，叫作<reduced>化简</reduced>数字。
lesson-reducing-example-1-step-3 =
    现在两者相当于 <one-one>1-1</one-one>。右边<circled>圈出的</circled> 2 的最后一颗雷在<shaded>斜线格</shaded>里。
    左边圈出的 2 与这两格都相邻，所以那也是它的最后一颗雷。它剩下的那一格安全。
lesson-reducing-before-1 =
    每个<circled>圈出的</circled> 2 都与一面旗相邻。它们各自还缺几颗雷？
    撇开插旗的格子，找找你认识的<pattern>定式</pattern>。
lesson-reducing-after-1 = 每个 2 都还缺一颗雷，所以相当于 <one-one>1-1</one-one>。左边<circled>圈出的</circled> 2 缺的雷在上方的两格中。右边的 2 与这两格都相邻，所以它剩下的那一格安全。
lesson-reducing-example-2-step-1 =
    要<reduced>化简</reduced>一个数字，就数出与它相邻的旗，再减掉。
    <circled>圈出的</circled> 3 与 2 面旗相邻，所以当作 1。圈出的 2 不与旗相邻，所以仍是 2。
lesson-reducing-example-2-step-2 =
    所以两者相当于 <one-two>1-2</one-two>。3 只缺一颗雷，因此<shaded>斜线格</shaded>里最多有一颗。
    2 需要两颗，所以它的第三个未开格是雷。
lesson-reducing-example-2-step-3 =
    2 还缺一颗雷，它必定在<shaded>斜线格</shaded>里。那也是 3 的最后一颗雷。
    所以 3 在斜线格之外剩下的那一格安全。
lesson-reducing-before-2 = <circled>圈出的</circled>两个 2 中，只有一个与旗相邻。<reduced>化简</reduced>它，再找找你认识的<pattern>定式</pattern>。
lesson-reducing-after-2 = 左边<circled>圈出的</circled> 2 还缺一颗雷，所以两者相当于 <one-two>1-2</one-two>。除两个共有格外，右边的 2 还有一个未开格，它是雷。左边的 2 还有一个没插旗的未开格，它是安全的。
lesson-reducing-before-3 = <reduced>化简</reduced>与旗相邻的数字，再沿着<wall>墙</wall>找 <one-two-one>1-2-1</one-two-one>。
lesson-reducing-after-3 = 右边<circled>圈出的</circled> 2 与旗相邻，所以当作 1。这就成了 <one-two-one>1-2-1</one-two-one>。雷正对着它的两端，它的其他格子都安全。

lesson-holes-title = 洞和三角
lesson-holes-about = 不沿墙排列的两个数字
lesson-holes-example-1-step-1 =
    这面<wall>墙</wall>上打开了一格，像一个洞。
    <circled>圈出的</circled> 1 在洞口前。它的未开格只有两个<shaded>斜线格</shaded>，所以其中一格是雷。
lesson-holes-example-1-step-2 =
    洞里的 1 也与两个<shaded>斜线格</shaded>都相邻。所以它的雷已经够了，它后面的三格都安全。
    这个<pattern>定式</pattern>叫作<hole>洞</hole>，道理与 <one-one>1-1</one-one> 一样。
lesson-holes-before-1 = 下面<circled>圈出的</circled> 1 只与两个未开格相邻。上面的 1 与这两格都相邻吗？它还与哪些格子相邻？
lesson-holes-after-1 = 下面<circled>圈出的</circled> 1 的雷，在上面的 1 两旁的两格中。那也是上面的 1 的雷，所以它上方的三格都安全。
lesson-holes-example-2-step-1 =
    两个数字也可以共有三格。
    <circled>圈出的</circled> 1 只与三个未开格相邻，即<shaded>斜线格</shaded>。所以其中一格是雷。
lesson-holes-example-2-step-2 =
    它左边的 1 也与这三格都相邻。所以左边的 1 的雷已经够了，它的第四个未开格安全。
    这个<pattern>定式</pattern>因三个共有格而得名，叫作<triangle>三角</triangle>。
lesson-holes-before-2 = 上面<circled>圈出的</circled> 1 与三个未开格相邻。下面的 1 与这三格都相邻，此外还多一格。
lesson-holes-after-2 = 上面<circled>圈出的</circled> 1 的雷在三个共有格中。那也是下面的 1 的雷，所以它的第四个未开格安全。
lesson-holes-example-3-step-1 =
    <triangle>三角</triangle>也可以像 <one-two>1-2</one-two> 那样用。
    三个<shaded>斜线格</shaded>与圈出的 1 相邻，所以其中最多有一颗雷。圈出的 2 需要两颗，所以它的第四个未开格是雷。
lesson-holes-example-3-step-2 =
    2 还缺一颗雷，它必定在<shaded>斜线格</shaded>里。那也是 1 的雷。
    所以 1 在斜线格之外的三个未开格都安全。
lesson-holes-before-3 =
    找出<circled>圈出的</circled> 1 和 2 共有的三个未开格。
    2 还与哪个未开格相邻？1 还与哪些相邻？
lesson-holes-after-3 = <circled>圈出的</circled> 2 的第四个未开格是雷。它的第二颗雷在共有格里，所以圈出的 1 的其他三个未开格都安全。

lesson-chains-title = 拐角和推理链
lesson-chains-about = 把三个数字合起来看
lesson-chains-example-1-step-1 =
    这个<pattern>定式</pattern>是 1-3-1 <corner>拐角</corner>。3 与五个未开格相邻。
    它与左边<circled>圈出的</circled> 1 共有一对<shaded>斜线格</shaded>，与下面的 1 共有另一对。它的第五格在角上，夹在两对之间。
lesson-chains-example-1-step-2 =
    每对<shaded>斜线格</shaded>都与一个 1 相邻，所以每对最多有一颗雷，合计最多两颗。
    3 需要三颗雷，所以角上的格子必定是雷。
lesson-chains-example-1-step-3 =
    3 还缺两颗，所以每对<shaded>斜线格</shaded>里恰好有一颗雷。
    于是左边<circled>圈出的</circled> 1 的雷够了，它的第三个未开格安全。下面的 1 没有第三格。
lesson-chains-before-1 =
    <circled>圈出的</circled>数字是 1-3-1 <corner>拐角</corner>。每个 1 都与 3 共有两格，两格中有一格是雷。
    有没有哪个 1 还与别的未开格相邻？
lesson-chains-after-1 = 3 与每个 1 的共有格里各有一颗雷，第三颗在角上。所以上面<circled>圈出的</circled> 1 的雷够了，它的第三个未开格安全。
lesson-chains-example-2-step-1 =
    三个 2 组成另一种拐角。
    左边<circled>圈出的</circled> 2 的三个未开格中要有两颗雷，其中只有一格不是<shaded>斜线格</shaded>。所以这对斜线格里至少有一颗雷。
lesson-chains-example-2-step-2 =
    下面<circled>圈出的</circled> 2 的三个未开格中也要有两颗雷。
    所以这第二对<shaded>斜线格</shaded>里也至少有一颗雷。
lesson-chains-example-2-step-3 =
    转弯处的 2 与这两对都相邻，而每对里都有一颗雷。这样它的雷就够了。
    所以它的第五格，即两对之间角上的那一格，是安全的。
lesson-chains-before-2 =
    <circled>圈出的</circled>数字是 2-2-2 <corner>拐角</corner>。找出转弯处的 2 与两端的 2 分别共有的两格。
    它的五个未开格中，还剩下哪一格？
lesson-chains-after-2 = 两端的 2 与转弯处的 2 的共有格里，各至少有一颗雷。合起来已有两颗，所以角上的格子安全。
lesson-chains-example-3-step-1 =
    不靠<pattern>定式</pattern>，也可以在心里试探一个格子。
    假设<boxed>框出的</boxed>格子是雷，看看会推出什么。小问号表示这只是假设。
lesson-chains-example-3-step-2 =
    那么<circled>圈出的</circled> 1 的雷就够了。
    于是它的另一个未开格就是安全的。
lesson-chains-example-3-step-3 =
    那么<circled>圈出的</circled> 3 就只剩三个未开格来放它的三颗雷。
    于是这三格就都是雷。
lesson-chains-example-3-step-4 =
    可是这样一来，这个<circled>圈出的</circled> 1 就与两颗雷相邻了。
    这不可能，所以假设是错的。
lesson-chains-example-3-step-5 =
    所以<boxed>框出的</boxed>格子不是雷，它是安全的。
    像这样从一个数字推到下一个，叫作<chain>推理链</chain>。如果没推出矛盾，就什么也没证明，请换一格再试。
lesson-chains-before-3 = 最上面<circled>圈出的</circled> 1 有两个未开格。假设靠上的那格是雷，经过 3 一直推到左边的 1。如果出现矛盾，那一格就安全。
lesson-chains-after-3 = 假如<ticked>打勾的</ticked>格子是雷，它下面的格子就安全。那么 3 的其他三格就都得是雷，左边<circled>圈出的</circled> 1 就会与两颗雷相邻。这不可能。

lesson-counting-title = 数雷
lesson-counting-about = 快结束时，计数器能告诉你什么
lesson-counting-example-1-step-1 =
    左上角的红色计数器显示雷数减去旗数。如果旗都插对了，它就是还没找到的雷数。
    这里显示 1。所以四个没插旗的未开格中，只有一格是雷。
lesson-counting-example-1-step-2 =
    <circled>圈出的</circled> 1 需要一颗雷。它的未开格只有两个<shaded>斜线格</shaded>。
    所以盘面的最后一颗雷就在这两格之中。
lesson-counting-example-1-step-3 =
    没有雷留给另外两格了。虽然没有数字与它们相邻，它们也是安全的。
    如果计数器显示 0，而且旗都插对了，所有没插旗的未开格就都安全。
lesson-counting-before-1 = 最后三个没插旗的未开格，不与任何数字相邻。看看左上角的计数器：还有几颗雷没找到？
lesson-counting-after-1 = 计数器显示 0，说明每颗雷都已插旗。剩下的未开格必定安全。
lesson-counting-before-2 =
    计数器显示 1。上面<circled>圈出的</circled> 1 与一面旗相邻，所以它的另一个未开格安全。
    那么下面圈出的 1 的雷在哪一格？还有雷留给其余的格子吗？
lesson-counting-after-2 = 上面<circled>圈出的</circled> 1 的雷已经够了，所以它与下面的 1 的共有格安全。于是下面的 1 只剩一格可以放雷。这是最后一颗雷，所以其他四格也都安全。
lesson-counting-example-3-step-1 =
    这里计数器显示 2。
    <circled>圈出的</circled> 1 需要其中一颗雷，就在两个<shaded>斜线格</shaded>中。
lesson-counting-example-3-step-2 =
    <circled>圈出的</circled> 3 与两面旗相邻，所以还缺一颗雷，就在这两个<shaded>斜线格</shaded>中。
    最左边的 1 不与这两格相邻，所以这是另一颗雷。
lesson-counting-example-3-step-3 =
    每对<shaded>斜线格</shaded>里各有一颗雷，合计两颗，而剩下的雷也只有两颗。
    所以另外两个没插旗的未开格都安全。
lesson-counting-before-3 = 计数器显示 2。找出两个各缺一颗雷、又没有共有未开格的数字。
lesson-counting-after-3 = 还剩两颗雷。每个<circled>圈出的</circled> 1 各需要一颗，而它们没有共有格。所以与两者都不相邻的格子里不会有雷。

lesson-guessing-title = 猜雷
lesson-guessing-about = 没有必定安全的格子时怎么办
lesson-guessing-example-1-step-1 =
    有时没有必定安全的格子，只能猜。格子的<odds>风险</odds>就是它是雷的概率。
    1 的三个<shaded>斜线格</shaded>中有一颗雷，所以每格的风险是 1/3，即 33%。
lesson-guessing-example-1-step-2 =
    计数器显示有 10 颗雷。一颗在 1 旁边，其余 9 颗在不与它相邻的 60 格中。
    所以那些格子的<odds>风险</odds>是 9/60，即 15%。现在每格都标出了风险。
lesson-guessing-example-1-step-3 =
    要猜<odds>风险</odds>最低的地方：这里是不挨着 1 的格子。
    风险相同时选角上的，比如<boxed>框出的</boxed>那格。它只与三格相邻，所以最有可能是<blank>空白格</blank>，为你打开更多格子。
lesson-guessing-before-1 =
    2 周围的 5 格中有两颗雷。其余 8 颗雷在不与它相邻的 58 格中。
    是 2 旁边的<odds>风险</odds>低，还是别处低？在较低的地方任选一格单击。
lesson-guessing-after-1 = 2 旁边的<odds>风险</odds>是 2/5，即 40%。别处都是 8/58，即 14%。所以猜不挨着 2 的格子更好。
lesson-guessing-before-2 =
    这个盘面的雷很密。1 和 2 各与 3 格相邻。其余 56 个未开格中有 23 颗雷。
    算出这三种<odds>风险</odds>，在风险最低的格子中任选一格单击。
lesson-guessing-after-2 = 1 旁边的<odds>风险</odds>是 1/3，即 33%。2 旁边是 67%，别处是 23/56，即 41%。所以这次最好猜数字旁边的格子。
lesson-guessing-example-3-step-1 = 最后一颗雷在两个<shaded>斜线格</shaded>之一。凡与其中一格相邻的数字，都与两格同时相邻，所以没有数字能区分它们。
lesson-guessing-example-3-step-2 =
    每格的<odds>风险</odds>都是 50%，所以这叫作<fifty-fifty>二选一</fifty-fifty>。再想也没用，只能选一格。
    如果它是雷，那是<bad-luck>运气不好</bad-luck>，不是你的错。
lesson-guessing-before-3 =
    还剩一颗雷，两格都有可能。有数字能区分它们吗？
    如果没有，就任选一格单击。
lesson-guessing-after-3 =
    这是<fifty-fifty>二选一</fifty-fifty>，所以选哪一格都不算错。
    如果你再也不想猜，请打开“游戏 > 规则”，选择“无猜”。

lesson-hexagons-title = 六边形
lesson-hexagons-about = 另一种盘面，每格与 6 格相邻
lesson-hexagons-example-1-step-1 =
    这个盘面的格子是六边形。每格的六条边各与一格<touch>相邻</touch>。
    所以<circled>圈出的</circled> 2 数的是 6 个<shaded>斜线格</shaded>里的雷。其中恰好有 2 格是雷。
lesson-hexagons-example-1-step-2 =
    在盘面边上，<touch>相邻</touch>的格子会少一些。<circled>圈出的</circled> 1 只数 3 个<shaded>斜线格</shaded>。
    其他规则都与方格相同。
lesson-hexagons-before-1 = 看<circled>圈出的</circled> 1 周围的格子。其中只有一格还是<covered>未开格</covered>，所以它的雷必定在那里。
lesson-hexagons-after-1 = <circled>圈出的</circled> 1 不与其他未开格<touch>相邻</touch>，所以那一格是雷。你已用<flag>旗</flag>标出了它。
lesson-hexagons-before-2 =
    <circled>圈出的</circled> 1 与你插了旗的雷<touch>相邻</touch>，所以不再缺雷。
    它的另外两个<covered>未开格</covered>都安全。把两格都点开就赢了。
lesson-hexagons-after-2 =
    你扫完了一个六边形盘面。
    想玩这种盘面，请打开“游戏 > 形状”，选择“六边形”。

lesson-triangles-title = 三角形
lesson-triangles-about = 另一种盘面，每格与 12 格相邻
lesson-triangles-example-1-step-1 =
    这个盘面的格子是三角形。两格即使只有顶点相接，也算<touch>相邻</touch>。
    所以<circled>圈出的</circled> 3 数的是全部 12 个<shaded>斜线格</shaded>里的雷。其中恰好有 3 格是雷。
lesson-triangles-example-1-step-2 =
    尖朝下的三角形，<touch>相邻</touch>的格子也一样多，所以数字最大可到 12。<circled>圈出的</circled> 10 表示 12 个<shaded>斜线格</shaded>中有 10 格是雷。
    其他规则都与方格相同。
lesson-triangles-before-1 = 看看与<circled>圈出的</circled> 1 的顶点相接的每一格。其中只有一格还是<covered>未开格</covered>，所以它的雷必定在那里。
lesson-triangles-after-1 = 那一格与<circled>圈出的</circled> 1 只有顶点相接，但也算数。你已用<flag>旗</flag>把它标为雷。
lesson-triangles-before-2 =
    <circled>圈出的</circled> 1 与你插了旗的雷<touch>相邻</touch>，所以不再缺雷。
    它的另外两个<covered>未开格</covered>都安全。把两格都点开就赢了。
lesson-triangles-after-2 =
    你扫完了一个三角形盘面。
    想玩这种盘面，请打开“游戏 > 形状”，选择“三角形”。

lesson-wrapping-title = 环绕式盘面
lesson-wrapping-about = 另一种盘面，相对的两边相连
lesson-wrapping-example-1-step-1 =
    这个盘面是<wrap>环绕</wrap>的：左边缘与右边缘相连。外围的暗色格子是对侧格子的副本。
    所以<circled>圈出的</circled> 2 数的是 8 个<shaded>斜线格</shaded>里的雷，其中三格在右边缘。
lesson-wrapping-example-1-step-2 =
    上边缘与下边缘也同样相连。
    所以即使在角上，<circled>圈出的</circled> 1 也要数 8 个<shaded>斜线格</shaded>。暗色副本把它们都显示在它周围。
lesson-wrapping-example-1-step-3 =
    有了副本，边上的数字就能像别的数字一样推理。
    也可以按 Shift 加方向键平移盘面，把边缘移到中间。
lesson-wrapping-before-1 = <circled>圈出的</circled> 1 跨过边缘与三格<touch>相邻</touch>。其中只有一格是<covered>未开格</covered>，所以它的雷必定在那里。
lesson-wrapping-after-1 = <circled>圈出的</circled> 1 数到了边缘另一侧的那颗雷。你的<flag>旗</flag>也显示在它的暗色副本上。
lesson-wrapping-before-2 =
    <circled>圈出的</circled> 1 跨过边缘与你插了旗的雷<touch>相邻</touch>，所以不再缺雷。
    它的另外两个<covered>未开格</covered>都安全。把两格都点开就赢了。
lesson-wrapping-after-2 =
    你扫完了一个环绕盘面。
    任何形状都能环绕。想这样玩，请打开“游戏 > 形状”，选择“环绕”。
