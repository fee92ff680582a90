title-lesson = { $page ->
    [example] レッスン{ $lesson }: { $name }、例題
   *[unsolved] レッスン{ $lesson }: { $name }、{ $board }/{ $boards }
    [solved] レッスン{ $lesson }: { $name }、{ $board }/{ $boards }、完了
}
lesson-heading-example =
    { $name }
    例題 { $step }/{ $steps }ページ
lesson-heading-board =
    { $name }
    問題 { $board }/{ $boards }
lesson-heading-solved = 正解です！
lesson-heading-finished = レッスン完了！
status-lesson-example = 読んだら[次へ]
lesson-task-open = 確実に安全な{ $cells }マスをクリックしてください。
lesson-task-flag = 確実に地雷である{ $cells }マスを右クリックしてください。

lesson-opening-title = はじめの一歩
lesson-opening-about = マスの開き方と勝ち方
lesson-opening-example-1-step-1 =
    盤面は四角いマスでできています。最初はすべて<covered>閉じた</covered>マスで、いくつかに地雷が隠れています。
    地雷のないマスをすべて開けば勝ち、地雷を開いたら負けです。
lesson-opening-example-1-step-2 =
    マスは左クリックで開きます。<circled>丸付き</circled>のマスには2が出ました。
    マスは斜めも含めて周りの8マスに<touch>接して</touch>います(端では減ります)。ここでは<shaded>斜線</shaded>のマスです。2は、そのうちちょうど2個が地雷だという意味です。
lesson-opening-example-1-step-3 =
    次に<boxed>太枠</boxed>のマスをクリックすると、<blank>空白</blank>でした。空白のマスは地雷に<touch>接して</touch>いません。
    そのため、数字に行き着くまで、周りのマスが自動で開きました。
lesson-opening-before-1 =
    好きなマスを左クリックして開きましょう。
    最初のクリックは地雷に当たらないので、失敗はありません。
lesson-opening-after-1 =
    <blank>空白</blank>のマスだったので、周りのマスも開きました。
    実戦では、最初のクリックで数字が1つ開くだけのこともあります。
lesson-opening-example-2-step-1 =
    地雷の場所は数字からわかります。
    <circled>丸付き</circled>の1は、ちょうど1個の地雷に<touch>接して</touch>います。周りの8マスのうち、まだ<covered>閉じた</covered>ままなのは<shaded>斜線</shaded>のマスだけです。
lesson-opening-example-2-step-2 =
    つまり、地雷はそのマスにあります。レッスンでは小さな地雷で示します。
    地雷だとわかったマスは、決して開かないでください。
lesson-opening-example-2-step-3 =
    <circled>丸付き</circled>の2つの1は、どちらもその地雷に<touch>接して</touch>います。1に接する地雷は1個だけなので、ほかの<covered>閉じた</covered>マスに地雷はありません。
    地雷のないマスを「安全」と言い、レッスンではチェックで示します。
lesson-opening-example-2-step-4 =
    安全な2マスを開くと、新しく1が2つ出ます。
    <circled>丸付き</circled>の1も同じ地雷に<touch>接して</touch>いるので、最後のマスも安全です。それを開けば勝ちです。
lesson-opening-example-2-step-5 =
    実戦では、黄色い顔をクリックすると新しいゲームが始まります。
    その右の赤いカウンターは経過した秒数です。左のカウンターは地雷の数から始まります。
lesson-opening-before-2 =
    例題と同じように地雷を見つけましょう。まず<circled>丸付き</circled>の1を見ます。
    地雷には触れず、ほかの<covered>閉じた</covered>3マスを開いてください。レッスンでは間違えても大丈夫です。
lesson-opening-after-2 =
    <circled>丸付き</circled>の1に<touch>接する</touch><covered>閉じた</covered>マスは1つだけだったので、それが地雷でした。
    地雷のないマスをすべて開きました。これで勝ちです。
lesson-opening-before-3 =
    この盤面には地雷が2個あります。どちらの<circled>丸付き</circled>の1も、<touch>接する</touch><covered>閉じた</covered>マスは1つだけです。
    地雷の場所を考えてから、安全な4マスを開いてください。
lesson-opening-after-3 = 遊び方はこれだけです。数字から地雷を見つけ、安全なマスをすべて開きましょう。

lesson-numbers-title = 数字
lesson-numbers-about = 盤面の大半が解ける2つの法則
lesson-numbers-example-1-step-1 =
    どの盤面も、大半は2つの法則で解けます。まず1つ目です。
    <circled>丸付き</circled>の2には地雷が2個必要です。<touch>接する</touch><covered>閉じた</covered>マスは、<shaded>斜線</shaded>の2マスだけです。
lesson-numbers-example-1-step-2 =
    つまり、両方とも地雷です。
    法則1: 数字に必要な地雷の数と、接する<covered>閉じた</covered>マスの数が同じなら、すべて地雷です。
lesson-numbers-example-1-step-3 =
    <circled>丸付き</circled>の1はその地雷の1個に<touch>接して</touch>いて、もう足りています。だから<ticked>チェック</ticked>のマスは安全です。
    法則2: 数字の地雷がそろっていれば、接するほかの<covered>閉じた</covered>マスは安全です。
lesson-numbers-example-1-step-4 =
    この<circled>丸付き</circled>の1は2つの<covered>閉じた</covered>マスに<touch>接して</touch>いて、どちらも地雷の可能性があります。どちらの法則も使えません。
    ここをクリックするのは推測です。手がかりが増えるまで残しておきましょう。
lesson-numbers-before-1 =
    <circled>丸付き</circled>の1のうち1つは、<touch>接する</touch><covered>閉じた</covered>マスが1つだけなので、法則1を使います。次に、残り2つの丸付きの1に法則2を使います。
    ここでは、クリックしたマスは閉じたまま、チェックが付きます。
lesson-numbers-after-1 = 左上にある丸付きの1に<touch>接する</touch><covered>閉じた</covered>マスは1つなので、それが地雷です。ほかの<circled>丸付き</circled>の1もその地雷に接しているので、それらのほかの閉じたマスは安全です。
lesson-numbers-before-2 = 周りの<covered>閉じた</covered>マスがすべて地雷になる数字を探しましょう。次に、地雷がそろった数字を探します。
lesson-numbers-after-2 = 上にある<circled>丸付き</circled>の2には<covered>閉じた</covered>マスが2つしかないので、両方とも地雷です。下にある丸付きの2もその両方に<touch>接して</touch>いるので、3つ目の閉じたマスは安全です。
lesson-numbers-before-3 =
    今度はクリックすると本当にマスが開き、数字か空白が出ます。安全なマスがすべて開くまで、2つの法則を繰り返し使いましょう。
    <circled>丸付き</circled>の1から始めます。困ったら[ヒント]を押してください。
lesson-numbers-after-3 = 2つの法則だけで、安全なマスをすべて開けました。どのゲームでも、まずこの2つを試しましょう。

lesson-flags-title = 旗
lesson-flags-about = 見つけた地雷に目印を付ける
lesson-flags-example-1-step-1 =
    <circled>丸付き</circled>の3に<touch>接する</touch><covered>閉じた</covered>マスは3つだけなので、すべて地雷です。
    実戦では自動で印が付かないので、忘れてしまいがちです。
lesson-flags-example-1-step-2 =
    <covered>閉じた</covered>マスを右クリックすると<flag>旗</flag>が立ちます。旗は自分で付ける地雷の目印で、そのマスは左クリックでは開きません。
    左上の赤いカウンターは、地雷の数から旗の数を引いた値です。6から3に減りました。
lesson-flags-example-1-step-3 =
    <flag>旗</flag>があると、安全なマスが見つけやすくなります。
    <circled>丸付き</circled>の2は旗2本に<touch>接して</touch>いるので、地雷がそろっています。もう1つの<covered>閉じた</covered>マスは安全です。
lesson-flags-example-1-step-4 =
    実戦では<flag>旗</flag>が正しいかどうかは確認されません。確実な地雷にだけ立てましょう。
    実戦で旗を右クリックすると、「わからない」を表す?マークになります。もう一度右クリックすると消えます。
lesson-flags-before-1 = <touch>接する</touch><covered>閉じた</covered>マスが1つだけの1を探しましょう。そのマスは必ず地雷です。
lesson-flags-after-1 =
    どちらの<circled>丸付き</circled>の1も、<touch>接する</touch><covered>閉じた</covered>マスは1つだけで、そこに旗を立てました。
    カウンターを見ると、見つかっていない地雷があと1個あります。
lesson-flags-before-2 = 周りの<covered>閉じた</covered>マスがすべて地雷になる数字を探しましょう。1マスだけの1、2マスだけの2、3マスだけの3です。
lesson-flags-after-2 = <touch>接する</touch><covered>閉じた</covered>マスは、<circled>丸付き</circled>の3には3つだけ、丸付きの1には1つだけです。だから4つとも地雷です。
lesson-flags-before-3 =
    地雷を見つけるたびに<flag>旗</flag>を立てましょう。数字がその数と同じ本数の旗に<touch>接して</touch>いたら、ほかの<covered>閉じた</covered>マスを開きます。
    <circled>丸付き</circled>の1から始めて、安全なマスをすべて開いてください。
lesson-flags-after-3 =
    <flag>旗</flag>を使えば、同じ地雷を二度考えずに済みます。
    旗は手助けにすぎません。1本も立てなくても勝てます。

lesson-chords-title = 両クリック
lesson-chords-about = 安全なマスを一度にまとめて開く
lesson-chords-example-1-step-1 =
    <circled>丸付き</circled>の1は<flag>旗</flag>1本に<touch>接して</touch>いるので、地雷がそろっています。ほかの<covered>閉じた</covered>3マスは安全です。
    3回クリックしても開けますが、もっと速い方法があります。
lesson-chords-example-1-step-2 =
    <chord>両クリック</chord>なら一度に開きます。数字を指し、マウスの左右のボタンを同時に押して離します。
    中央ボタンや、Shiftキーを押しながらの左クリックでも同じです。
lesson-chords-example-1-step-3 =
    <chord>両クリック</chord>が効くのは、その数と同じ本数の<flag>旗</flag>に<touch>接する</touch>数字だけです。この<circled>丸付き</circled>の1には旗がないので、何も起きません。
    旗の場所が間違っていると、本当の地雷が開いてしまいます。
lesson-chords-before-1 =
    <circled>丸付き</circled>の1は<flag>旗</flag>1本に<touch>接して</touch>いるので、地雷がそろっています。
    その1を<chord>両クリック</chord>しましょう。左右のボタンを同時に押すか、中央ボタンを押すか、Shiftを押しながらクリックします。
lesson-chords-after-1 = 1回の<chord>両クリック</chord>で、1に<touch>接する</touch>閉じたマスのうち、<flag>旗</flag>のない4マスがすべて開きました。
lesson-chords-before-2 =
    <circled>丸付き</circled>の1には、まだ<flag>旗</flag>がありません。別の1に<touch>接する</touch><covered>閉じた</covered>マスは1つだけなので、それが地雷です。
    そのマスを右クリックして旗を立て、丸付きの1を<chord>両クリック</chord>してください。
lesson-chords-after-2 = まず<flag>旗</flag>、次に<chord>両クリック</chord>。速いプレイヤーは、たいていのマスをこうして開きます。
lesson-chords-before-3 =
    <chord>両クリック</chord>だけで、安全なマスをすべて開きましょう。
    まず<circled>丸付き</circled>の2つの1の地雷に<flag>旗</flag>を立てます。次に旗のそろった数字を両クリックし、同じように続けます。
lesson-chords-after-3 =
    <flag>旗</flag>と<chord>両クリック</chord>で、安全なマスをすべて開けました。
    実戦では、両クリックとふつうのクリックを自由に使い分けられます。

lesson-1-1-title = 1-1
lesson-1-1-about = 1個の地雷を共有する2つの数字
lesson-1-1-example-1-step-1 =
    ここでは、どの数字も単独では決め手になりません。2つを合わせて読みます。
    <circled>丸付き</circled>の1に接する閉じたマスは、<shaded>斜線</shaded>の2マスです。ちょうど1つが地雷ですが、どちらかはわかりません。
lesson-1-1-example-1-step-2 =
    次に、その右の1を見ます。これも<shaded>斜線</shaded>の2マスの両方に接しています。つまり、2つの数字はこのマスを共有しています。
    地雷がどちらの斜線のマスにあっても、右にある<circled>丸付き</circled>の1はそれに接します。
lesson-1-1-example-1-step-3 =
    つまり、右にある<circled>丸付き</circled>の1の地雷は<shaded>斜線</shaded>のマスにあります。3つ目の閉じたマスは必ず安全です。
    見ただけでわかるように覚える数字の並びを<pattern>パターン</pattern>と呼びます。これは<one-one>1-1</one-one>です。
lesson-1-1-before-1 =
    端にある<circled>丸付き</circled>の1から始めます。その地雷がありうる2マスはどれでしょう？
    もう1つの丸付きの1は、その両方と、さらに1つの閉じたマスに接しています。
lesson-1-1-after-1 = 右にある<circled>丸付き</circled>の1の地雷は、2つの1の上の2マスのどちらかにあります。左の1もその両方に接しているので、同じ地雷で足ります。左の1の3つ目の閉じたマスは安全です。
lesson-1-1-before-2 =
    <pattern>パターン</pattern>はどの向きでも使えます。上にある<circled>丸付き</circled>の1から始めましょう。
    それに接する閉じた2マスを、下の1も共有しています。下の1に接するほかの閉じたマスは、すべて安全です。
lesson-1-1-after-2 = 上にある<circled>丸付き</circled>の1の地雷は、左側の2マスのどちらかにあります。下の1もその両方に接しているので、ほかの閉じた3マスは安全です。
lesson-1-1-before-3 = 自分で<one-one>1-1</one-one>を見つけましょう。接する閉じたマスが2つだけの1と、その両方に接する隣の1を探します。
lesson-1-1-after-3 = 下にある<circled>丸付き</circled>の1の地雷は、左側の2マスのどちらかにあります。上の1もその両方に接しているので、3つ目の閉じたマスは安全です。

lesson-1-2-title = 1-2
lesson-1-2-about = 1と共有するマスだけでは足りない2
lesson-1-2-example-1-step-1 =
    <circled>丸付き</circled>の1と2は、それぞれ3つの閉じたマスに接し、<shaded>斜線</shaded>の2マスを共有しています。
    1の3つ目のマスは斜線のすぐ左、2の3つ目のマスは斜線のすぐ右です。
lesson-1-2-example-1-step-2 =
    <shaded>斜線</shaded>のマスはどちらも丸付きの1に接しているので、地雷は合わせて多くても1個です。
    丸付きの2には地雷が2個必要です。だから、2の3つ目の閉じたマスは必ず地雷です。
lesson-1-2-example-1-step-3 =
    小さな数字が示すとおり、2に必要な地雷はあと1個です。
    その場所は<shaded>斜線</shaded>のマスしか残っていません。つまり、そのうちちょうど1つが地雷です。
lesson-1-2-example-1-step-4 =
    1は<shaded>斜線</shaded>のマスの両方に接しているので、1の地雷もそこにあります。1の3つ目の閉じたマスは安全です。
    この<pattern>パターン</pattern>が<one-two>1-2</one-two>です。2の側の端は地雷、1の側の端は安全になります。
lesson-1-2-before-1 =
    <circled>丸付き</circled>の2と1が共有する、閉じた2マスを見つけましょう。
    どちらの数字にも3つ目の閉じたマスがあります。どちらが地雷で、どちらが安全でしょう？
lesson-1-2-after-1 = 共有するマスの地雷は多くても1個なので、2の3つ目の閉じたマスは地雷です。2の2個目の地雷は共有するマスにあるので、1の3つ目の閉じたマスは安全です。
lesson-1-2-before-2 = 今度は地雷を探します。<circled>丸付き</circled>の1と2は、閉じた2マスを共有しています。2の地雷が2個ともそこにあることは、ありうるでしょうか？
lesson-1-2-after-2 = 共有する2マスは1に接しているので、地雷は多くても1個です。2には2個必要なので、2の3つ目の閉じたマスは地雷です。
lesson-1-2-before-3 = 自分で<one-two>1-2</one-two>を見つけましょう。隣り合う1と2のうち、2に接する閉じたマスが3つだけで、そのうち2つを1と共有しているものを探します。
lesson-1-2-after-3 = <circled>丸付き</circled>の2の3つ目の閉じたマスは地雷です。2個目の地雷は共有するマスにあります。それは丸付きの1の地雷でもあるので、1の3つ目の閉じたマスは安全です。

lesson-1-2-1-title = 1-2-1と1-2-2-1
lesson-1-2-1-about = ひと目でわかるようにしたい2つの並び
lesson-1-2-1-example-1-step-1 =
    一直線に並んだ閉じたマスを<wall>壁</wall>と呼びます。<circled>丸付き</circled>の1、2、1は壁沿いに並んでいます。
    これは、同じ2を使う2つの<one-two>1-2</one-two>の<pattern>パターン</pattern>です。1つずつ見ていきましょう。
lesson-1-2-1-example-1-step-2 =
    まず<circled>丸付き</circled>の1と2を合わせて読みます。<shaded>斜線</shaded>のマスは1に接しているので、地雷は多くても1個です。
    2には2個必要なので、2の3つ目の閉じたマスは地雷です。
lesson-1-2-1-example-1-step-3 =
    今度<circled>丸付き</circled>になった1はその地雷に接しているので、ほかの閉じたマスは安全です。
    小さな数字のとおり、丸付きの2にはあと1個必要です。その場所は1マスしか残っていません。
lesson-1-2-1-example-1-step-4 =
    つまり左にある<circled>丸付き</circled>の1の真上は地雷で、その1の最後のマスは安全です。
    <wall>壁</wall>沿いの<one-two-one>1-2-1</one-two-one>では、地雷は1の正面にあります。3つの数字に接するほかのマスは安全です。
lesson-1-2-1-before-1 =
    <circled>丸付き</circled>の数字は<one-two-one>1-2-1</one-two-one>で、<wall>壁</wall>は左側にあります。
    2個の地雷の場所を考えましょう。これらの数字に接するほかの閉じたマスは安全です。
lesson-1-2-1-after-1 = 地雷は2つの1の正面にあります。これで3つの数字すべての地雷がそろうので、接するほかの閉じたマスは安全です。
lesson-1-2-1-example-2-step-1 =
    <circled>丸付き</circled>の数字は<one-two-two-one>1-2-2-1</one-two-two-one>です。両端に<one-two>1-2</one-two>があります。
    左のペアを見ます。<shaded>斜線</shaded>のマスの地雷は多くても1個なので、左にある丸付きの2の3つ目のマスは地雷です。
lesson-1-2-1-example-2-step-2 =
    次は右のペアです。<circled>丸付き</circled>の1はその地雷に接しているので、もう1つの閉じたマスは安全です。
    丸付きの2にはあと1個必要で、その場所は1マスしか残っていません。
lesson-1-2-1-example-2-step-3 =
    つまり左にある<circled>丸付き</circled>の2の真上も地雷です。これで4つの数字すべての地雷がそろうので、接するほかのマスは安全です。
    <wall>壁</wall>沿いの<one-two-two-one>1-2-2-1</one-two-two-one>では、地雷は2の正面にあります。
lesson-1-2-1-before-2 =
    <circled>丸付き</circled>の数字は<one-two-two-one>1-2-2-1</one-two-two-one>で、<wall>壁</wall>は左側にあります。
    2個の地雷の場所を考えましょう。これらの数字に接するほかの閉じたマスは安全です。
lesson-1-2-1-after-2 = 地雷は2つの2の正面にあります。これで4つの数字すべての地雷がそろうので、接するほかの閉じたマスは安全です。
lesson-1-2-1-before-3 = 自分で<pattern>パターン</pattern>を見つけましょう。閉じたマスの<wall>壁</wall>に沿って一直線に並ぶ、<one-two-one>1-2-1</one-two-one>か<one-two-two-one>1-2-2-1</one-two-two-one>を探します。
lesson-1-2-1-after-3 = 答えは<one-two-one>1-2-1</one-two-one>でした。地雷は1の正面にあるので、3つの数字に接するほかの閉じたマスは安全です。

lesson-reducing-title = 差し引き
lesson-reducing-about = 数字から確定地雷を引く
lesson-reducing-example-1-step-1 =
    <pattern>パターン</pattern>は、大きな数字の陰に隠れていることがよくあります。
    <circled>丸付き</circled>の2はどちらも旗に接しているので、地雷の1個はもう見つかっています。レッスンの旗はすべて正しい旗です。
lesson-reducing-example-1-step-2 =
    どちらの2も、必要な地雷はあと1個だけです。小さな数字のとおり、1と見なします。
    2から確定地雷1個を引くと、残りは1です。この引き算を<reduced>差し引き</reduced>と呼びます。
lesson-reducing-example-1-step-3 =
    すると、この2つは<one-one>1-1</one-one>になります。右にある<circled>丸付き</circled>の2の最後の地雷は、<shaded>斜線</shaded>のマスにあります。
    左にある丸付きの2もその両方に接しているので、同じ地雷でそろいます。左の2の残りのマスは安全です。
lesson-reducing-before-1 =
    <circled>丸付き</circled>の2は、どちらも旗1本に接しています。それぞれ、あと何個の地雷が必要でしょう？
    旗のマスを除いて、知っている<pattern>パターン</pattern>を探しましょう。
lesson-reducing-after-1 = どちらの2もあと1個なので、<one-one>1-1</one-one>になります。左にある<circled>丸付き</circled>の2は、残る1個が上の2マスのどちらかにあります。右の2もその両方に接しているので、残りのマスは安全です。
lesson-reducing-example-2-step-1 =
    <reduced>差し引き</reduced>をするには、数字に接する旗を数えて引きます。
    <circled>丸付き</circled>の3は旗2本に接しているので、1と見なします。丸付きの2は旗に接していないので、2のままです。
lesson-reducing-example-2-step-2 =
    すると、この2つは<one-two>1-2</one-two>になります。3に必要なのはあと1個なので、<shaded>斜線</shaded>のマスの地雷は多くても1個です。
    2には2個必要なので、2の3つ目の閉じたマスは地雷です。
lesson-reducing-example-2-step-3 =
    2にはあと1個必要で、それは必ず<shaded>斜線</shaded>のマスにあります。それは3の最後の地雷でもあります。
    だから、斜線の外にある3の残りのマスは安全です。
lesson-reducing-before-2 = <circled>丸付き</circled>の2のうち、旗に接しているのは片方だけです。その2から旗の分を<reduced>差し引いて</reduced>、知っている<pattern>パターン</pattern>を探しましょう。
lesson-reducing-after-2 = 左にある<circled>丸付き</circled>の2はあと1個なので、この2つは<one-two>1-2</one-two>になります。共有する2マスのほかに、右の2には閉じたマスが1つあり、それは地雷です。左の2には旗のない閉じたマスが1つあり、それは安全です。
lesson-reducing-before-3 = 旗に接する数字から、旗の分を<reduced>差し引き</reduced>ます。次に、<wall>壁</wall>沿いに<one-two-one>1-2-1</one-two-one>を探しましょう。
lesson-reducing-after-3 = 右にある<circled>丸付き</circled>の2は旗に接しているので、1と見なします。すると<one-two-one>1-2-1</one-two-one>になります。地雷はその両端の正面にあり、接するほかのマスは安全です。

lesson-holes-title = 穴と三角
lesson-holes-about = 壁沿いではない数字のペア
lesson-holes-example-1-step-1 =
    この<wall>壁</wall>は、穴のように1マスだけ開いています。
    <circled>丸付き</circled>の1は穴の手前にあります。接する閉じたマスは<shaded>斜線</shaded>の2マスだけなので、その一方が地雷です。
lesson-holes-example-1-step-2 =
    穴の中の1も、<shaded>斜線</shaded>のマスの両方に接しています。これで地雷が足りるので、奥の3マスは安全です。
    この<pattern>パターン</pattern>を<hole>穴</hole>と呼びます。仕組みは<one-one>1-1</one-one>と同じです。
lesson-holes-before-1 = 下にある<circled>丸付き</circled>の1に接する閉じたマスは2つだけです。上の1は、その両方に接しているでしょうか？ほかにどのマスに接しているでしょう？
lesson-holes-after-1 = 下にある<circled>丸付き</circled>の1の地雷は、上の1の両隣のどちらかにあります。それは上の1の地雷でもあるので、その上の3マスは安全です。
lesson-holes-example-2-step-1 =
    2つの数字が3マスを共有することもあります。
    <circled>丸付き</circled>の1に接する閉じたマスは、<shaded>斜線</shaded>の3マスだけです。つまり、そのうち1つが地雷です。
lesson-holes-example-2-step-2 =
    その左の1も、3マスすべてに接しています。これで地雷が足りるので、4つ目の閉じたマスは安全です。
    共有する3マスにちなんで、この<pattern>パターン</pattern>を<triangle>三角</triangle>と呼びます。
lesson-holes-before-2 = 上にある<circled>丸付き</circled>の1は、3つの閉じたマスに接しています。下の1は、その3つすべてと、さらに1マスに接しています。
lesson-holes-after-2 = 上にある<circled>丸付き</circled>の1の地雷は、共有する3マスのどれかにあります。それは下の1の地雷でもあるので、下の1の4つ目の閉じたマスは安全です。
lesson-holes-example-3-step-1 =
    <triangle>三角</triangle>は、<one-two>1-2</one-two>のように働くこともあります。
    <shaded>斜線</shaded>の3マスは丸付きの1に接しているので、地雷は多くても1個です。丸付きの2には2個必要なので、2の4つ目の閉じたマスは地雷です。
lesson-holes-example-3-step-2 =
    2にはあと1個必要で、それは必ず<shaded>斜線</shaded>のマスにあります。それは1の地雷でもあります。
    だから、1に接する斜線以外の閉じた3マスは安全です。
lesson-holes-before-3 =
    <circled>丸付き</circled>の1と2が共有する、閉じた3マスを見つけましょう。
    2はほかにどの閉じたマスに接しているでしょう？1はどうでしょう？
lesson-holes-after-3 = <circled>丸付き</circled>の2の4つ目の閉じたマスは地雷です。2個目の地雷は共有するマスにあるので、丸付きの1のほかの閉じた3マスは安全です。

lesson-chains-title = コーナーと連鎖
lesson-chains-about = 3つの数字を合わせて読む
lesson-chains-example-1-step-1 =
    この<pattern>パターン</pattern>は1-3-1の<corner>コーナー</corner>です。3は5つの閉じたマスに接しています。
    <shaded>斜線</shaded>の2マスの組を、左にある<circled>丸付き</circled>の1と1組、下の1ともう1組共有しています。5つ目のマスは、2組の間の角にあります。
lesson-chains-example-1-step-2 =
    <shaded>斜線</shaded>の各組は1に接しているので、地雷は多くても1個ずつ、合わせて多くても2個です。
    3には地雷が3個必要なので、角のマスは必ず地雷です。
lesson-chains-example-1-step-3 =
    3にはあと2個必要なので、<shaded>斜線</shaded>の各組にちょうど1個ずつあります。
    これで左にある<circled>丸付き</circled>の1は地雷が足り、3つ目の閉じたマスは安全です。下の1に3つ目のマスはありません。
lesson-chains-before-1 =
    <circled>丸付き</circled>の数字は1-3-1の<corner>コーナー</corner>です。どちらの1も3と2マスを共有し、その一方が地雷です。
    ほかの閉じたマスにも接している1はあるでしょうか？
lesson-chains-after-1 = 3の地雷は、それぞれの1と共有するマスに1個ずつ、そして角に3個目があります。これで上にある<circled>丸付き</circled>の1は地雷が足り、3つ目の閉じたマスは安全です。
lesson-chains-example-2-step-1 =
    2が3つ並ぶと、別の種類のコーナーになります。
    左にある<circled>丸付き</circled>の2は、閉じた3マスに地雷が2個必要です。そのうち<shaded>斜線</shaded>でないマスは1つだけです。だから斜線の組には、少なくとも1個の地雷があります。
lesson-chains-example-2-step-2 =
    下にある<circled>丸付き</circled>の2も、閉じた3マスに地雷が2個必要です。
    だから、この2つ目の<shaded>斜線</shaded>の組にも、少なくとも1個の地雷があります。
lesson-chains-example-2-step-3 =
    曲がり角の2は両方の組に接していて、どちらの組にも地雷があります。これでもう足ります。
    だから、2組の間の角にある5つ目のマスは安全です。
lesson-chains-before-2 =
    <circled>丸付き</circled>の数字は2-2-2の<corner>コーナー</corner>です。曲がり角の2が、両端の2とそれぞれ共有する2マスを見つけましょう。
    閉じた5マスのうち、余るのはどれでしょう？
lesson-chains-after-2 = 両端の2が曲がり角の2と共有するマスには、それぞれ少なくとも1個の地雷があります。合わせて2個になるので、角のマスは安全です。
lesson-chains-example-3-step-1 =
    <pattern>パターン</pattern>を使わずに、頭の中でマスを試すこともできます。
    <boxed>太枠</boxed>のマスが地雷だと仮定して、どうなるか見てみましょう。小さな?は、仮定にすぎないことを表します。
lesson-chains-example-3-step-2 =
    すると、<circled>丸付き</circled>の1は地雷が足ります。
    その1のもう1つの閉じたマスは、安全ということになります。
lesson-chains-example-3-step-3 =
    すると、<circled>丸付き</circled>の3には、地雷3個に対して閉じたマスが3つしか残りません。
    3つとも地雷ということになります。
lesson-chains-example-3-step-4 =
    ところが、それではこの<circled>丸付き</circled>の1が2個の地雷に接してしまいます。
    それはありえないので、仮定が間違っていたのです。
lesson-chains-example-3-step-5 =
    つまり<boxed>太枠</boxed>のマスは地雷ではなく、安全です。
    このように数字から数字へたどることを<chain>連鎖</chain>と呼びます。矛盾が出なければ何も証明できていないので、別のマスを試します。
lesson-chains-before-3 = いちばん上の<circled>丸付き</circled>の1には、閉じたマスが2つあります。上のほうのマスが地雷だと仮定して、3を経て左の1までたどりましょう。矛盾が出れば、そのマスは安全です。
lesson-chains-after-3 = もし<ticked>チェック</ticked>のマスが地雷なら、その下のマスは安全です。すると3のほかの3マスがすべて地雷になり、左にある<circled>丸付き</circled>の1が2個の地雷に接してしまいます。それはありえません。

lesson-counting-title = 残数計算
lesson-counting-about = 終盤にカウンターからわかること
lesson-counting-example-1-step-1 =
    左上の赤いカウンターは、地雷の数から旗の数を引いた値です。旗が正しければ、それが未発見の地雷の数です。
    今は1です。つまり、旗のない閉じた4マスのうち、地雷は1つだけです。
lesson-counting-example-1-step-2 =
    <circled>丸付き</circled>の1には地雷が1個必要です。接する閉じたマスは、<shaded>斜線</shaded>の2マスだけです。
    つまり、盤面の最後の地雷はそのどちらかです。
lesson-counting-example-1-step-3 =
    ほかの2マスに入る地雷は残っていません。どの数字にも接していなくても、安全です。
    カウンターが0で旗が正しければ、旗のない閉じたマスはすべて安全です。
lesson-counting-before-1 = 最後に残った旗のない閉じた3マスは、どの数字にも接していません。左上のカウンターを見ましょう。未発見の地雷は何個でしょう？
lesson-counting-after-1 = カウンターは0なので、すべての地雷に旗が立っています。残りの閉じたマスは必ず安全です。
lesson-counting-before-2 =
    カウンターは1です。上にある<circled>丸付き</circled>の1は旗に接しているので、もう1つの閉じたマスは安全です。
    では、下にある丸付きの1の地雷はどのマスでしょう？残りのマスに入る地雷はあるでしょうか？
lesson-counting-after-2 = 上にある<circled>丸付き</circled>の1は地雷が足りているので、下の1と共有するマスは安全です。すると下の1の地雷の場所は1マスだけです。それが最後の地雷なので、ほかの4マスも安全です。
lesson-counting-example-3-step-1 =
    ここではカウンターは2です。
    そのうち1個は<circled>丸付き</circled>の1の地雷で、<shaded>斜線</shaded>の2マスのどちらかにあります。
lesson-counting-example-3-step-2 =
    <circled>丸付き</circled>の3は旗2本に接しているので、この<shaded>斜線</shaded>の2マスにあと1個必要です。
    左端の1はこの2マスに接していないので、これは別の地雷です。
lesson-counting-example-3-step-3 =
    <shaded>斜線</shaded>の各組に1個ずつで2個になり、残りの地雷も2個だけです。
    だから、旗のないほかの閉じた2マスは安全です。
lesson-counting-before-3 = カウンターは2です。それぞれ地雷があと1個必要で、閉じたマスを共有していない2つの数字を探しましょう。
lesson-counting-after-3 = 残りの地雷は2個です。<circled>丸付き</circled>の1にはそれぞれ1個必要で、共有するマスはありません。だから、どちらにも接しないマスに入る地雷は残っていません。

lesson-guessing-title = 推測
lesson-guessing-about = 確実に安全なマスがないときの対処
lesson-guessing-example-1-step-1 =
    確実に安全なマスがなく、推測するしかないこともあります。<odds>危険度</odds>とは、そのマスが地雷である確率です。
    この1は、<shaded>斜線</shaded>の3マスに地雷が1個です。危険度はどれも3分の1、つまり33%です。
lesson-guessing-example-1-step-2 =
    カウンターによると地雷は10個です。1個は1の隣に、残りの9個は1に接しない60マスの中にあります。
    そこの<odds>危険度</odds>は60分の9、つまり15%です。各マスに危険度を表示しました。
lesson-guessing-example-1-step-3 =
    推測は<odds>危険度</odds>が最も低いところで行います。ここでは1から離れたマスです。
    同じ危険度なら、<boxed>太枠</boxed>のような角のマスを選びましょう。接するのが3マスだけなので、<blank>空白</blank>になって周りが開く見込みが最も高いからです。
lesson-guessing-before-1 =
    この2は、5マスに地雷が2個です。残りの8個は、2に接しない58マスの中にあります。
    <odds>危険度</odds>が低いのは、2の隣と、離れたところのどちらでしょう？低いほうのマスをどれか1つクリックしてください。
lesson-guessing-after-1 = 2の隣の<odds>危険度</odds>は5分の2で40%です。ほかはどこも58分の8で14%です。だから、2から離れたマスのほうが有利です。
lesson-guessing-before-2 =
    この盤面は地雷だらけです。1と2は、それぞれ3マスに接しています。ほかの閉じた56マスには、地雷が23個あります。
    3通りの<odds>危険度</odds>を計算して、最も低いマスをどれか1つクリックしてください。
lesson-guessing-after-2 = 1の隣の<odds>危険度</odds>は3分の1で33%です。2の隣は67%、ほかは56分の23で41%です。今回は、数字の隣のマスが最善です。
lesson-guessing-example-3-step-1 = 最後の地雷は<shaded>斜線</shaded>の2マスのどちらかにあります。一方に接する数字はどれも両方に接しているので、どの数字でも見分けられません。
lesson-guessing-example-3-step-2 =
    どちらも<odds>危険度</odds>は50%で、これを<fifty-fifty>二択</fifty-fifty>と呼びます。いくら考えてもわからないので、どちらかを選ぶしかありません。
    地雷だったとしても<bad-luck>不運</bad-luck>なだけで、あなたのミスではありません。
lesson-guessing-before-3 =
    残りの地雷は1個で、候補は2マスです。見分けられる数字はあるでしょうか？
    なければ、どちらかをクリックしてください。
lesson-guessing-after-3 =
    <fifty-fifty>二択</fifty-fifty>だったので、どちらを選んでも正解です。
    推測せずに遊びたいときは、[ゲーム] > [ルール]で[推測なし]を選んでください。

lesson-hexagons-title = 六角形
lesson-hexagons-about = 各マスが周りの6マスに接する盤面
lesson-hexagons-example-1-step-1 =
    この盤面のマスは六角形です。各マスは、6つの辺で隣のマスに<touch>接して</touch>います。
    <circled>丸付き</circled>の2は、<shaded>斜線</shaded>の6マスにある地雷の数です。そのうちちょうど2個が地雷です。
lesson-hexagons-example-1-step-2 =
    端では<touch>接する</touch>マスが減ります。<circled>丸付き</circled>の1が数えるのは、<shaded>斜線</shaded>の3マスだけです。
    ほかのルールはすべて四角形と同じです。
lesson-hexagons-before-1 = <circled>丸付き</circled>の1の周りを見てください。まだ<covered>閉じた</covered>ままのマスは1つだけなので、地雷は必ずそこにあります。
lesson-hexagons-after-1 = <circled>丸付き</circled>の1はほかの閉じたマスに<touch>接して</touch>いないので、そのマスは地雷です。<flag>旗</flag>がその目印です。
lesson-hexagons-before-2 =
    <circled>丸付き</circled>の1は、旗を立てた地雷に<touch>接して</touch>いるので、もう足りています。
    ほかの<covered>閉じた</covered>2マスは安全です。両方をクリックすれば勝ちです。
lesson-hexagons-after-2 =
    六角形の盤面をクリアしました。
    この形で遊ぶには、[ゲーム] > [形]で[六角形]を選びます。

lesson-triangles-title = 三角形
lesson-triangles-about = 各マスが周りの12マスに接する盤面
lesson-triangles-example-1-step-1 =
    この盤面のマスは三角形です。頂点が触れているだけのマスも<touch>接して</touch>います。
    <circled>丸付き</circled>の3は、<shaded>斜線</shaded>の12マス全体にある地雷の数です。そのうちちょうど3個が地雷です。
lesson-triangles-example-1-step-2 =
    下向きの三角形も同じ数のマスに<touch>接する</touch>ので、数字は最大12です。<circled>丸付き</circled>の10は、<shaded>斜線</shaded>の12マスのうち10個が地雷だという意味です。
    ほかのルールはすべて四角形と同じです。
lesson-triangles-before-1 = <circled>丸付き</circled>の1の頂点に触れるマスをすべて見てください。まだ<covered>閉じた</covered>ままのマスは1つだけなので、地雷は必ずそこにあります。
lesson-triangles-after-1 = そのマスは<circled>丸付き</circled>の1と頂点で触れているだけですが、数に入ります。<flag>旗</flag>が地雷の目印です。
lesson-triangles-before-2 =
    <circled>丸付き</circled>の1は、旗を立てた地雷に<touch>接して</touch>いるので、もう足りています。
    ほかの<covered>閉じた</covered>2マスは安全です。両方をクリックすれば勝ちです。
lesson-triangles-after-2 =
    三角形の盤面をクリアしました。
    この形で遊ぶには、[ゲーム] > [形]で[三角形]を選びます。

lesson-wrapping-title = ループする盤面
lesson-wrapping-about = 反対側の端どうしがつながる盤面
lesson-wrapping-example-1-step-1 =
    この盤面は<wrap>ループ</wrap>していて、左端と右端がつながっています。周りの薄いマスは、反対側の写しです。
    <circled>丸付き</circled>の2は、<shaded>斜線</shaded>の8マスにある地雷の数です。そのうち3マスは右端にあります。
lesson-wrapping-example-1-step-2 =
    上端と下端も同じようにつながっています。
    そのため、角にある<circled>丸付き</circled>の1も<shaded>斜線</shaded>の8マスを数えます。薄い写しを見ると、それらが1を囲んでいるのがわかります。
lesson-wrapping-example-1-step-3 =
    写しがあるので、端の数字もほかと同じように読めます。
    Shiftと方向キーで盤面をずらして、端を中央に持ってくることもできます。
lesson-wrapping-before-1 = <circled>丸付き</circled>の1は、端の向こうの3マスに<touch>接して</touch>います。そのうち<covered>閉じた</covered>マスは1つだけなので、地雷は必ずそこにあります。
lesson-wrapping-after-1 = <circled>丸付き</circled>の1は、端の向こうのその地雷を数えています。<flag>旗</flag>は薄い写しにも表示されます。
lesson-wrapping-before-2 =
    <circled>丸付き</circled>の1は、旗を立てた地雷に端の向こうで<touch>接して</touch>いるので、もう足りています。
    ほかの<covered>閉じた</covered>2マスは安全です。両方をクリックすれば勝ちです。
lesson-wrapping-after-2 =
    ループする盤面をクリアしました。
    どの形でもループにできます。[ゲーム] > [形]で[ループ]を選んでください。
