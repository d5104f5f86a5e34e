<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>BadgeWords</name>
    <message>
        <source>First Line</source>
        <translation>はじめの1ライン</translation>
    </message>
    <message>
        <source>Clear a line.</source>
        <translation>ラインを消そう。</translation>
    </message>
    <message>
        <source>Two at Once</source>
        <translation>一石二鳥</translation>
    </message>
    <message>
        <source>Clear 2 lines with one piece.</source>
        <translation>1つのミノで2ライン消そう。</translation>
    </message>
    <message>
        <source>Warmed Up</source>
        <translation>準備運動</translation>
    </message>
    <message>
        <source>Clear 10 lines in one game.</source>
        <translation>1ゲームで10ライン消そう。</translation>
    </message>
    <message>
        <source>Three at Once</source>
        <translation>一石三鳥</translation>
    </message>
    <message>
        <source>Clear 3 lines with one piece.</source>
        <translation>1つのミノで3ライン消そう。</translation>
    </message>
    <message>
        <source>First Quad</source>
        <translation>初の4ライン消し</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>1つのミノで4ライン消そう。</translation>
    </message>
    <message>
        <source>Today’s the Day</source>
        <translation>今日がその日</translation>
    </message>
    <message>
        <source>Complete a daily challenge.</source>
        <translation>デイリーチャレンジをクリアしよう。</translation>
    </message>
    <message>
        <source>One More Game</source>
        <translation>あと1回だけ</translation>
    </message>
    <message>
        <source>Play 10 games.</source>
        <translation>10回プレイしよう。</translation>
    </message>
    <message>
        <source>On a Roll</source>
        <translation>絶好調</translation>
    </message>
    <message>
        <source>Clear lines with 3 pieces in a row.</source>
        <translation>3手連続でラインを消そう。</translation>
    </message>
    <message>
        <source>Over the Line</source>
        <translation>ゴールイン</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>スプリントをクリアしよう。</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>光が見えた</translation>
    </message>
    <message>
        <source>Finish a Dig.</source>
        <translation>掘りをクリアしよう。</translation>
    </message>
    <message>
        <source>First Win</source>
        <translation>初勝利</translation>
    </message>
    <message>
        <source>Beat a bot.</source>
        <translation>CPUに勝とう。</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>探検家</translation>
    </message>
    <message>
        <source>Play 5 different modes.</source>
        <translation>5種類のモードで遊ぼう。</translation>
    </message>
    <message>
        <source>High Scorer</source>
        <translation>ハイスコアラー</translation>
    </message>
    <message>
        <source>Score 20,000 points in one game.</source>
        <translation>1ゲームで20,000点取ろう。</translation>
    </message>
    <message>
        <source>Back Again</source>
        <translation>また来たよ</translation>
    </message>
    <message>
        <source>Complete the daily challenge 3 days in a row.</source>
        <translation>デイリーチャレンジを3日連続でクリアしよう。</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>Back to Back</translation>
    </message>
    <message>
        <source>Make two quads or T-spin clears with no other clear between.</source>
        <translation>通常の消去を挟まずに、4ライン消しか T-Spin で2回消そう。</translation>
    </message>
    <message>
        <source>First Twist</source>
        <translation>はじめてのスピン</translation>
    </message>
    <message>
        <source>Make a T-spin.</source>
        <translation>T-Spin を決めよう。</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>レンガ職人</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>合計1,000ライン消そう。</translation>
    </message>
    <message>
        <source>The Distance</source>
        <translation>完走</translation>
    </message>
    <message>
        <source>Finish a Marathon.</source>
        <translation>マラソンを完走しよう。</translation>
    </message>
    <message>
        <source>Light Touch</source>
        <translation>華麗な指さばき</translation>
    </message>
    <message>
        <source>Clear 10 lines in a row without a finesse fault.</source>
        <translation>最適化ミスなしで10ライン続けて消そう。</translation>
    </message>
    <message>
        <source>A Full Week</source>
        <translation>皆勤の1週間</translation>
    </message>
    <message>
        <source>Complete the daily challenge 7 days in a row.</source>
        <translation>デイリーチャレンジを7日連続でクリアしよう。</translation>
    </message>
    <message>
        <source>Double Twist</source>
        <translation>ダブルスピン</translation>
    </message>
    <message>
        <source>Clear 2 lines with a T-spin.</source>
        <translation>T-Spin で2ライン消そう。</translation>
    </message>
    <message>
        <source>Well Keeper</source>
        <translation>井戸の番人</translation>
    </message>
    <message>
        <source>Make 100 quads in all.</source>
        <translation>4ライン消しを合計100回決めよう。</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>早業</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under two minutes.</source>
        <translation>40ラインのスプリントで2分を切ろう。</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>挑戦者</translation>
    </message>
    <message>
        <source>Beat the bot at level 3 or above.</source>
        <translation>レベル3以上のCPUに勝とう。</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>古き良き腕前</translation>
    </message>
    <message>
        <source>Clear 100 lines in one Classic game.</source>
        <translation>クラシックの1ゲームで100ライン消そう。</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>止まらない</translation>
    </message>
    <message>
        <source>Clear lines with 7 pieces in a row.</source>
        <translation>7手連続でラインを消そう。</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>岩盤到達</translation>
    </message>
    <message>
        <source>Finish a Dig of 100 rows.</source>
        <translation>100段の掘りをクリアしよう。</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>常連さん</translation>
    </message>
    <message>
        <source>Complete 30 daily challenges.</source>
        <translation>デイリーチャレンジを30回クリアしよう。</translation>
    </message>
    <message>
        <source>Triple Twist</source>
        <translation>トリプルスピン</translation>
    </message>
    <message>
        <source>Clear 3 lines with a T-spin.</source>
        <translation>T-Spin で3ライン消そう。</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>電光石火</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under a minute.</source>
        <translation>40ラインのスプリントで1分を切ろう。</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>チャンピオン</translation>
    </message>
    <message>
        <source>Beat the bot at level 5.</source>
        <translation>レベル5のCPUに勝とう。</translation>
    </message>
    <message>
        <source>Perfect Clear</source>
        <translation>パーフェクトクリア</translation>
    </message>
    <message>
        <source>Leave the well completely empty.</source>
        <translation>フィールドを空にしよう。</translation>
    </message>
</context>
<context>
    <name>Bindings</name>
    <message>
        <source>Move left</source>
        <translation>左移動</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右移動</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>ソフトドロップ</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>ハードドロップ</translation>
    </message>
    <message>
        <source>Turn right</source>
        <comment>rotate clockwise</comment>
        <translation>右回転</translation>
    </message>
    <message>
        <source>Turn left</source>
        <comment>rotate anticlockwise</comment>
        <translation>左回転</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>180度回転</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Restart (long press)</source>
        <translation>リスタート（長押し）</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Perfect clear?</source>
        <translation>パフェはある？</translation>
    </message>
</context>
<context>
    <name>BotCommand</name>
    <message>
        <source>The command is empty.</source>
        <translation>コマンドが空です。</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; on the PATH.</source>
        <translation>PATH にプログラム「%1」がありません。</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>ファイル「%1」がありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder.</source>
        <translation>「%1」はフォルダーです。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not executable.</source>
        <translation>「%1」には実行権限がありません。</translation>
    </message>
    <message>
        <source>The system cannot run &quot;%1&quot; (%2). If it is a script, check its first line.</source>
        <translation>「%1」を実行できません（%2）。スクリプトなら1行目を確認してください。</translation>
    </message>
</context>
<context>
    <name>Callouts</name>
    <message>
        <source>Back-to-back</source>
        <translation>Back to Back</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>%1 REN</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>パーフェクトクリア</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>火力 %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル %1</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>ベスト更新</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>スタート！</translation>
    </message>
    <message>
        <source>Back-to-back ×%1</source>
        <translation>Back-to-back ×%1</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>サージ</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>段位 %1</translation>
    </message>
</context>
<context>
    <name>CoachCards</name>
    <message>
        <source>Your Habits</source>
        <translation>あなたのクセ</translation>
    </message>
    <message>
        <source>The three mistakes that cost you most, and a drill for each.</source>
        <translation>損の大きいミス3つと、それぞれの練習。</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>あなたの問題集</translation>
    </message>
    <message>
        <source>All done for today. The next puzzle returns on %1.</source>
        <translation>今日の分は終わりました。次の出題は%1です。</translation>
    </message>
    <message>
        <source>No puzzles yet. In a review, choose Add to Your Puzzles.</source>
        <translation>まだ問題がありません。振り返りで「問題集に追加」を選びましょう。</translation>
    </message>
    <message>
        <source>Moments that you kept from reviews. Each returns less often as you learn it.</source>
        <translation>振り返りで残した場面です。覚えるほど出題が減ります。</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Played, with Hold</source>
        <translation>実戦（ホールド使用）</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>the move that was made</comment>
        <translation>実戦</translation>
    </message>
    <message>
        <source>Better, with Hold</source>
        <translation>ホールドで改善</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>より良い手</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>置いた後</translation>
    </message>
</context>
<context>
    <name>ConsoleCard</name>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Drought</source>
        <extracomment>The number of pieces since the last I piece.</extracomment>
        <translation>I待ち</translation>
    </message>
    <message>
        <source>Burn</source>
        <extracomment>The number of lines cleared since the last quad.</extracomment>
        <translation>バーン</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>4ライン率</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>One minute</source>
        <translation>1分勝負</translation>
    </message>
    <message>
        <source>Clear the picture</source>
        <translation>絵を消そう</translation>
    </message>
    <message>
        <source>Score all you can in one minute, and last to the end.</source>
        <translation>1分間生き残って、ハイスコアを狙おう。</translation>
    </message>
    <message>
        <source>Fill in around the picture until all its rows are gone.</source>
        <translation>絵のまわりを埋めて、全部消そう。</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n日連続</numerusform>
        </translation>
    </message>
    <message>
        <source>Quadwell daily %1</source>
        <translation>Quadwell デイリー %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>スコア %1</translation>
    </message>
    <message numerus="yes">
        <source>Dig, %n row(s)</source>
        <translation>
            <numerusform>掘り %n段</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No hold, %n line(s)</source>
        <translation>
            <numerusform>ホールドなし %nライン</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>High speed, %n line(s)</source>
        <translation>
            <numerusform>高速 %nライン</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fog, %n line(s)</source>
        <translation>
            <numerusform>霧の中 %nライン</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>4ライン消し %n回</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage as fast as you can.</source>
        <translation>
            <numerusform>お邪魔%n段を最速で掘ろう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s), playing every piece as it comes.</source>
        <translation>
            <numerusform>来たミノをそのまま使って%nライン消そう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %n line(s) at the speed of level %1. The best score wins.</source>
        <translation>
            <numerusform>レベル%1の速さで%nライン耐えよう。スコアで勝負。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) with one preview and no ghost piece.</source>
        <translation>
            <numerusform>ネクスト1つ、ゴーストなしで%nライン消そう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear four lines at once, %n time(s), as fast as you can.</source>
        <translation>
            <numerusform>4ライン消しを最速で%n回決めよう。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeletionStrings</name>
    <message numerus="yes">
        <source>%n game(s) and replay(s), from History and the statistics</source>
        <translation>
            <numerusform>履歴と統計にあるゲームとリプレイ%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n high score(s)</source>
        <translation>
            <numerusform>ランキングの記録%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n favorite(s)</source>
        <translation>
            <numerusform>お気に入り%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Results of %n Daily Challenge(s), which can end a streak</source>
        <translation>
            <numerusform>デイリーチャレンジの結果%n件（連続記録が途切れる場合があります）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ladder match(es), which changes the rating</source>
        <translation>
            <numerusform>ラダーの試合%n件（レートが変わります）</numerusform>
        </translation>
    </message>
    <message>
        <source>Controls, settings, training progress and head-to-head wins</source>
        <translation>操作、設定、トレーニングの進み具合、相手ごとの勝利数</translation>
    </message>
    <message numerus="yes">
        <source>%n imported game(s)</source>
        <translation>
            <numerusform>インポートしたゲーム%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>中断したゲーム%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>問題%n問</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved position(s)</source>
        <translation>
            <numerusform>保存した盤面%n件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n custom opener(s)</source>
        <translation>
            <numerusform>自作の開幕テンプレ%n件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillCards</name>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>ミノ順を見て、組めるテンプレを選んで組みましょう。</translation>
    </message>
    <message>
        <source>Which Opener Fits?</source>
        <translation>どのテンプレが組める？</translation>
    </message>
    <message>
        <source>Perfect Clear in %1</source>
        <comment>the number of pieces</comment>
        <translation>%1手でパフェ</translation>
    </message>
    <message>
        <source>Skill %1 of %2</source>
        <translation>習熟度 %1／%2</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>パーフェクトクリア</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-Spin Single</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-Spin Double</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-Spin Triple</translation>
    </message>
</context>
<context>
    <name>ExitDialog</name>
    <message>
        <source>Resign the match?</source>
        <translation>この試合を降参しますか？</translation>
    </message>
    <message>
        <source>A network match can&apos;t be saved. Leaving it counts as a loss.</source>
        <translation>ネットワーク対戦は保存できません。途中で抜けると負けになります。</translation>
    </message>
    <message>
        <source>Save the game in progress?</source>
        <translation>プレイ中のゲームを保存しますか？</translation>
    </message>
    <message>
        <source>You can continue a saved game from the Home screen.</source>
        <translation>保存したゲームはホーム画面から再開できます。</translation>
    </message>
    <message>
        <source>Resign and Quit</source>
        <translation>降参してアプリを終了</translation>
    </message>
    <message>
        <source>Resign and Leave</source>
        <translation>降参してメニューへ</translation>
    </message>
    <message>
        <source>Save and Restart</source>
        <translation>保存してリスタート</translation>
    </message>
    <message>
        <source>Discard and Restart</source>
        <translation>破棄してリスタート</translation>
    </message>
    <message>
        <source>Save and Start New</source>
        <translation>保存して新規ゲーム</translation>
    </message>
    <message>
        <source>Discard and Start New</source>
        <translation>破棄して新規ゲーム</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>ファイルを読み込めません：%1</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>ファイルが %1 MiB を超えています。</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>%1 を保存できませんでした：%2</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be recovered is back, and the damaged file is kept as %2.</source>
        <translation>%1 が破損していました。戻せる内容は復元し、破損したファイルは %2 として残しました。</translation>
    </message>
</context>
<context>
    <name>FumenText</name>
    <message>
        <source>This is not a fumen: it has no &quot;v115@&quot;.</source>
        <translation>Fumen ではありません。「v115@」がありません。</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1.</source>
        <translation>Fumen が %1 ページ目で途切れています。</translation>
    </message>
    <message>
        <source>The fumen is damaged on page %1.</source>
        <translation>Fumen の %1 ページ目が壊れています。</translation>
    </message>
    <message>
        <source>A fumen can have at most %L1 pages.</source>
        <translation>Fumen は最大 %L1 ページまでです。</translation>
    </message>
    <message>
        <source>A fumen can be at most 1 MiB long.</source>
        <translation>Fumen は最大 1 MiB までです。</translation>
    </message>
    <message>
        <source>Page %1 does not fit in a fumen: it is higher than 23 rows, or its comment is too long.</source>
        <translation>%1 ページ目は Fumen に収まりません。23段より高いか、コメントが長すぎます。</translation>
    </message>
    <message>
        <source>This fumen is version %1; only 115 and 110 are supported.</source>
        <translation>この Fumen はバージョン %1 です。115 と 110 のみ対応しています。</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1, at &quot;%2&quot;.</source>
        <translation>Fumen が %1 ページ目の「%2」で途切れています。</translation>
    </message>
</context>
<context>
    <name>GameCharts</name>
    <message>
        <source>Every game</source>
        <translation>各ゲーム</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>%1 回の平均</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>%1回目</translation>
    </message>
    <message>
        <source>Games each day</source>
        <translation>日ごとのゲーム数</translation>
    </message>
</context>
<context>
    <name>GameFields</name>
    <message>
        <source>Grades, from 9 to M</source>
        <translation>段位（9からMまで）</translation>
    </message>
    <message>
        <source>Score for grade M</source>
        <translation>段位Mに必要なスコア</translation>
    </message>
    <message>
        <source>The rows of the starting board are the first to dig.</source>
        <translation>初期盤面の段から先に掘ります。</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>ベース</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>ミノの順番</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7種1巡</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>得点方式</translation>
    </message>
    <message>
        <source>One a line</source>
        <translation>1ライン1点</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>ネクスト数</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>スピン</translation>
    </message>
    <message>
        <source>None</source>
        <comment>spins</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>T only</source>
        <translation>Tのみ</translation>
    </message>
    <message>
        <source>Every piece</source>
        <translation>すべてのミノ</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>壁蹴り</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>ゴースト</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>自然落下</translation>
    </message>
    <message>
        <source>None</source>
        <comment>gravity</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>一定</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>レベルで上昇</translation>
    </message>
    <message>
        <source>Rises late, with time</source>
        <translation>終盤に時間で上昇</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬時</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>開始レベル</translation>
    </message>
    <message>
        <source>The console&apos;s rules bring their own speeds and delays.</source>
        <translation>クラシックのルールでは速度と待ち時間が決まっています。</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>加速が止まるレベル</translation>
    </message>
    <message>
        <source>The level also rises each minute</source>
        <translation>1分ごとにもレベルが上がる</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>The stack turns invisible</source>
        <translation>積んだミノが見えなくなる</translation>
    </message>
    <message>
        <source>A piece can be seen for</source>
        <translation>見えている時間</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>A race to dig brings its own garbage.</source>
        <translation>掘りレースには専用のお邪魔があります。</translation>
    </message>
    <message>
        <source>Garbage comes in waves</source>
        <translation>お邪魔が定期的に来る</translation>
    </message>
    <message>
        <source>Time between waves</source>
        <translation>波の間隔</translation>
    </message>
    <message>
        <source>Rows in a wave</source>
        <translation>1回の段数</translation>
    </message>
    <message>
        <source>Each wave comes sooner by</source>
        <translation>1回ごとの間隔の短縮</translation>
    </message>
    <message>
        <source>Warning before it can enter</source>
        <translation>せり上がるまでの予告</translation>
    </message>
    <message>
        <source>A wave waits until a piece locks without clearing. Until then an attack cancels it.</source>
        <translation>お邪魔はラインを消さずに置いたときにせり上がります。それまでは攻撃で相殺できます。</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>ハイスコア</translation>
    </message>
    <message>
        <source>Score in a set time</source>
        <translation>制限時間でスコア</translation>
    </message>
    <message>
        <source>Score in set lines</source>
        <translation>規定ラインでスコア</translation>
    </message>
    <message>
        <source>Race to clear lines</source>
        <translation>ライン消去レース</translation>
    </message>
    <message>
        <source>Race to make quads</source>
        <translation>4ライン消しレース</translation>
    </message>
    <message>
        <source>Race to dig</source>
        <translation>掘りレース</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>生き残る</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>4ライン消し</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>段数</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>接着時間</translation>
    </message>
    <message>
        <source>Pause before each piece</source>
        <translation>出現までの待ち時間</translation>
    </message>
    <message>
        <source>Extra pause after a clear</source>
        <translation>ライン消去後の待ち時間</translation>
    </message>
    <message>
        <source>Each level shortens these by</source>
        <translation>レベルごとの短縮</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>This is not a Quadwell game.</source>
        <translation>Quadwellのゲームではありません。</translation>
    </message>
    <message>
        <source>The goal and the ranking do not go together.</source>
        <translation>目標と順位の付け方が合っていません。</translation>
    </message>
    <message>
        <source>A game must end when the well is full.</source>
        <translation>フィールドが埋まったら終わるゲームでなければなりません。</translation>
    </message>
    <message>
        <source>The starting board is higher than %1 rows.</source>
        <translation>初期盤面が%1段を超えています。</translation>
    </message>
    <message>
        <source>The starting board has a full row. Leave a gap in it.</source>
        <translation>初期盤面に埋まった段があります。すき間を空けてください。</translation>
    </message>
    <message>
        <source>A game of digging cannot have timed garbage.</source>
        <translation>掘りのゲームに定期的なお邪魔は使えません。</translation>
    </message>
    <message>
        <source>Without gravity anyone could last for ever. Choose another goal, or let pieces fall.</source>
        <translation>重力がないといつまでも生き残れます。目標を変えるか、重力を付けてください。</translation>
    </message>
    <message numerus="yes">
        <source>“board” has %n row(s), but can have at most %1.</source>
        <translation>
            <numerusform>「board」は&#x200b;%n段ありますが、最大%1段です。</numerusform>
        </translation>
    </message>
    <message>
        <source>ten of the characters %1 in quotes</source>
        <translation>引用符で囲んだ10文字（使える文字：%1）</translation>
    </message>
    <message>
        <source>1 to %1 of the characters %2 in quotes</source>
        <translation>引用符で囲んだ1～%1文字（使える文字：%2）</translation>
    </message>
    <message>
        <source>whole seconds written in milliseconds, from 1000 to 1000000000 (90 seconds is 90000)</source>
        <translation>1000から1000000000までのミリ秒数で、1秒単位の値（90秒なら90000）</translation>
    </message>
    <message>
        <source>empty, or have either “lines” or “time”, when “ranking” is &quot;score&quot;</source>
        <translation>空、または「lines」か「time」の一方のみ（「ranking」が &quot;score&quot; の場合）</translation>
    </message>
    <message>
        <source>an object with one of “lines”, “quads” and “dig” when “ranking” is &quot;time&quot;</source>
        <translation>「lines」「quads」「dig」のどれか1つを持つオブジェクト（「ranking」が &quot;time&quot; の場合）</translation>
    </message>
    <message>
        <source>empty when “ranking” is &quot;lasting&quot;</source>
        <translation>空（「ranking」が &quot;lasting&quot; の場合）</translation>
    </message>
    <message>
        <source>Row %1 from the bottom of “board” is full, but must have an empty cell in columns %2 to %3.</source>
        <translation>「board」の下から%1段目が埋まっています。%2～%3列目に空きマスが必要です。</translation>
    </message>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1（目標が掘りの場合）</translation>
    </message>
    <message>
        <source>true when “ranking” is &quot;lasting&quot;</source>
        <translation>true（「ranking」が &quot;lasting&quot; の場合）</translation>
    </message>
    <message>
        <source>“name” is missing or empty. The game needs a name.</source>
        <translation>「name」がないか、空です。ゲームには名前が必要です。</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>「version」が%1のため、新しいバージョンの Quadwell が必要です。</translation>
    </message>
    <message>
        <source>“name” is %1, which has an unreadable character. Save the file as UTF-8.</source>
        <translation>「name」の値 %1 に読めない文字があります。ファイルを UTF-8 で保存してください。</translation>
    </message>
</context>
<context>
    <name>GameJournal</name>
    <message>
        <source>This game is open in another Quadwell window.</source>
        <translation>このゲームは別の Quadwell ウィンドウで開かれています。</translation>
    </message>
    <message>
        <source>This game was finished or deleted in another Quadwell window.</source>
        <translation>このゲームは別の Quadwell ウィンドウで終了したか、削除されました。</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>The game of %1 does not match the file&apos;s totals (%2: %3 instead of %4).</source>
        <translation>%1 のゲームがファイルの合計と一致しません（%2: %4 のはずが %3）。</translation>
    </message>
    <message>
        <source>The game of %1 does not match the file&apos;s final board.</source>
        <translation>%1 のゲームがファイルの最終盤面と一致しません。</translation>
    </message>
    <message>
        <source>Its players have different seeds or options.</source>
        <translation>プレイヤーごとにシードかオプションが異なります。</translation>
    </message>
    <message>
        <source>It plays differently under Quadwell&apos;s rules.</source>
        <translation>Quadwell のルールでは違う展開になります。</translation>
    </message>
</context>
<context>
    <name>ImportedRows</name>
    <message>
        <source>%1 vs %2 · Round %3</source>
        <translation>%1 対 %2 · ラウンド %3</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>%1 is from a newer version of Quadwell, so changes are not saved to it.</source>
        <translation>%1 は新しいバージョンの Quadwell のものなので、変更は保存されません。</translation>
    </message>
    <message>
        <source>Another copy of Quadwell is using it.</source>
        <translation>別の Quadwell が使用中です。</translation>
    </message>
    <message>
        <source>%1 was missing and has been restored from its copy.</source>
        <translation>%1 が見つからなかったため、コピーから復元しました。</translation>
    </message>
    <message>
        <source>The disk is full or the folder is read-only.</source>
        <translation>ディスクがいっぱいか、フォルダーが読み取り専用です。</translation>
    </message>
    <message>
        <source>%1 was not saved as UTF-8, so some letters could not be read. The original is kept as %2.</source>
        <translation>%1 は UTF-8 ではないため、一部の文字を読めませんでした。元のファイルは %2 として残しました。</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>The field %1 is misspelled or needs a newer version of Quadwell.</source>
        <translation>項目 %1 はつづりが違うか、新しいバージョンの Quadwell が必要です。</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n whole number(s) from 0 to %1</source>
        <translation>
            <numerusform>0から%1までの整数%n個のリスト</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JsonInput</name>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON (%2).</source>
        <translation>%1行目が正しい JSON ではありません（%2）。</translation>
    </message>
    <message>
        <source>“%1” is missing. It must be %2.</source>
        <translation>「%1」がありません。必要な値：%2。</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be %3.</source>
        <translation>「%1」が %2 になっています。必要な値：%3。</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1から%2までの整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1から%2までの数値</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>%1 のいずれか</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>引用符で囲んだ文字列</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>波かっこで囲んだオブジェクト</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>角かっこで囲んだリスト</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Left %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>左%1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>右%1</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Flat stacking</source>
        <translation>平積み</translation>
    </message>
    <message>
        <source>A flat stack without covered gaps has room for any piece. Place these three so that two rows clear and no gap is covered.</source>
        <translation>穴のない平らな地形なら、どのミノも置けます。この3つを置いて、穴を作らずに2ライン消しましょう。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>When a piece does not fit, hold it and take the next one. Clear both rows with one piece.</source>
        <translation>ミノが合わないときは、ホールドして次のミノを使います。1つのミノで2ラインとも消しましょう。</translation>
    </message>
    <message>
        <source>The quad</source>
        <translation>4ライン消し</translation>
    </message>
    <message>
        <source>Leave one column open and save it for the long piece. Fill the notch, then clear four rows at once.</source>
        <translation>Iミノのために1列空けておきます。くぼみを埋めてから、4ラインを一度に消しましょう。</translation>
    </message>
    <message>
        <source>Tucks</source>
        <translation>差し込み</translation>
    </message>
    <message>
        <source>A piece can still slide for a moment after a soft drop. Tuck the first square under the ledge, then clear both rows.</source>
        <translation>ソフトドロップの後も、少しの間ミノを動かせます。最初のOミノを屋根の下に差し込み、2ラインとも消しましょう。</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>壁蹴り</translation>
    </message>
    <message>
        <source>A piece that cannot turn in place is pushed to where it fits. Lower the long piece down the left wall and turn it there to clear a row.</source>
        <translation>その場で回れないミノは、入る位置へ押し出されます。Iミノを左の壁沿いに下ろし、そこで回して1ライン消しましょう。</translation>
    </message>
    <message>
        <source>Floor kicks</source>
        <translation>床蹴り</translation>
    </message>
    <message>
        <source>A turn on the floor can lift a piece. Slide this one to the left under the ledge and turn it up into the pocket, leaving no gap.</source>
        <translation>床の上で回すと、ミノが持ち上がることがあります。左の屋根の下へ滑らせ、回して上のくぼみに隙間なく入れましょう。</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>掘り</translation>
    </message>
    <message>
        <source>To reach a covered gap, clear the row above it and put nothing on top. Clear all three rows.</source>
        <translation>ふさがった穴を開けるには、上のラインを消し、その上に何も置かないこと。3ラインすべて消しましょう。</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-Spin Single</translation>
    </message>
    <message>
        <source>A T-spin is a T turned into a tight slot as its last move. Lower the T into the notch pointing right, then turn it to point down.</source>
        <translation>最後の操作でTミノを狭い隙間に回し入れるのが T-Spin です。Tを右向きでくぼみに下ろし、回して下向きにしましょう。</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-Spin Double</translation>
    </message>
    <message>
        <source>Two rows cleared by a T-spin score more than a quad. Lower the T past the overhang on its side, then turn it to point down.</source>
        <translation>T-Spin の2ライン消しは、4ライン消しより高得点です。Tを縦にして屋根の横から下ろし、回して下向きにしましょう。</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-Spin Triple</translation>
    </message>
    <message>
        <source>A kick can take a T to a slot that looks closed. Slide it flat under the overhang, then turn it right.</source>
        <translation>壁蹴りを使えば、入らなそうな隙間にもTが入ります。寝かせたまま屋根の下へ滑らせ、右回転しましょう。</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>REN</translation>
    </message>
    <message>
        <source>Each piece in a row that clears something adds to a combo. Clear with all three pieces.</source>
        <translation>ミノを置くたびに続けてラインを消すと REN になります。3つのミノすべてで消しましょう。</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>パーフェクトクリア</translation>
    </message>
    <message>
        <source>Emptying the whole well earns the biggest bonus. These three pieces fit exactly.</source>
        <translation>フィールドを空にすると最大のボーナスです。この3つのミノがぴったり入ります。</translation>
    </message>
    <message>
        <source>Place all the pieces so that two rows clear and no gap is covered.</source>
        <translation>すき間をふさがずに全部置いて、2ライン消そう。</translation>
    </message>
    <message>
        <source>The first piece is in the way. Hold it, and clear the rows with the others.</source>
        <translation>最初のミノはじゃまです。ホールドして、残りでラインを消そう。</translation>
    </message>
    <message>
        <source>Fill all but the open column, then clear four rows with the long piece.</source>
        <translation>空けた1列以外を埋めて、長いミノで4ライン消そう。</translation>
    </message>
    <message>
        <source>Soft-drop, then slide the piece under the ledge. Leave no gap.</source>
        <translation>ソフトドロップして、屋根の下にすべりこませよう。すき間は残さずに。</translation>
    </message>
    <message>
        <source>The same, from the other side.</source>
        <translation>同じことを、反対側から。</translation>
    </message>
    <message>
        <source>Lower the S upright into the gap, then turn it. A kick sets it flat and clears both rows.</source>
        <translation>Sを立ててすき間に下ろし、回そう。壁蹴りで横になり、2ライン消えます。</translation>
    </message>
    <message>
        <source>Fill both pockets, leaving no gap.</source>
        <translation>両方のくぼみを、すき間なく埋めよう。</translation>
    </message>
    <message>
        <source>Clear every row, from the top down. Keep the next gap open.</source>
        <translation>上から順に全部のラインを消そう。次の穴はふさがずに。</translation>
    </message>
    <message>
        <source>Place the first piece as the overhang, then spin the T in under it.</source>
        <translation>最初のミノで屋根を作り、その下にTを回し入れよう。</translation>
    </message>
    <message>
        <source>Clear at least one row with every piece.</source>
        <translation>どのミノでも1ライン以上消そう。</translation>
    </message>
    <message>
        <source>Fit all the pieces so that the well ends empty.</source>
        <translation>全部のミノを使って、フィールドを空にしよう。</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Reconnecting…</source>
        <translation>再接続中…</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Join, and enter this code.</source>
        <translation>相手のパソコンで「ネットワーク」、「参加する」の順に選び、このコードを入力します。</translation>
    </message>
    <message>
        <source>If this game is not in the list there, its address is %1</source>
        <translation>相手の一覧に出ないときのアドレス：%1</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>勝利数</translation>
    </message>
    <message>
        <source>vs</source>
        <translation>VS</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>a player&apos;s state</comment>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>準備中</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>先取本数</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>ハンデ</translation>
    </message>
    <message>
        <source>The host chooses these.</source>
        <translation>これらはホストが決めます。</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>%1 を待っています…</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>button</comment>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>Remove Player</source>
        <translation>退室させる</translation>
    </message>
    <message>
        <source>Who can join</source>
        <translation>参加できる範囲</translation>
    </message>
    <message>
        <source>Local network only</source>
        <translation>LAN内のみ</translation>
    </message>
    <message>
        <source>Any network (VPN, internet)</source>
        <translation>すべて（VPN、インターネット）</translation>
    </message>
</context>
<context>
    <name>ModeOptions</name>
    <message>
        <source>Length</source>
        <translation>長さ</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Pieces fall at half speed and wait for you. For a first game.</source>
        <translation>ミノは半分の速さで落ち、待ってくれます。はじめての方に。</translation>
    </message>
    <message>
        <source>The speed stops rising at level 5, and pieces lock slowly.</source>
        <translation>加速はレベル5まで。ミノの固定もゆっくりです。</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>標準のルールです。</translation>
    </message>
    <message>
        <source>Starts at level 6.</source>
        <translation>レベル6から始まります。</translation>
    </message>
    <message>
        <source>Starts at level 10, with one preview and no ghost piece.</source>
        <translation>レベル10から。ネクストは1つで、ゴーストなし。</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>開始レベル</translation>
    </message>
    <message>
        <source>Versus opponent</source>
        <translation>CPUの強さ</translation>
    </message>
    <message>
        <source>A TBP program and its arguments</source>
        <translation>TBP プログラムと引数</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ゲスト</translation>
    </message>
    <message>
        <source>%1 plays on the left. On the right:</source>
        <translation>左は %1。右は：</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>プレイヤーを追加…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>新しいプレイヤーの名前は？</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>ハンデ</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>先取本数</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>ラダー</translation>
    </message>
    <message>
        <source>Custom bot</source>
        <translation>カスタムボット</translation>
    </message>
    <message>
        <source>Rung %1 of %2</source>
        <translation>%1 / %2 段目</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初心者</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Merciless</source>
        <translation>容赦なし</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Usual: %1</source>
        <translation>標準: %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
</context>
<context>
    <name>NetworkTrouble</name>
    <message>
        <source>A part of Quadwell is missing. Install it again to play over a network. (%1)</source>
        <translation>Quadwell の一部が見つかりません。ネットワークで遊ぶには、再インストールが必要です。（%1）</translation>
    </message>
    <message>
        <source>Port %1 is in use. Close the other game on this computer, or choose another port.</source>
        <translation>ポート %1 は使用中です。このパソコンのほかのゲームを閉じるか、別のポートを選んでください。</translation>
    </message>
    <message>
        <source>This computer cannot host. Check its network connection and address. (%1)</source>
        <translation>このパソコンではホストできません。ネットワーク接続とアドレスを確認してください。（%1）</translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Check the address, that both computers are on the same network, and that the host&apos;s firewall lets Quadwell in.</source>
        <translation>%1 にホストがいません。アドレスが正しいか、2台が同じネットワークにあるか、ホストのファイアウォールが Quadwell を許可しているか、確認してください。</translation>
    </message>
    <message>
        <source>The other computer has another version of Quadwell. Update both to the newest.</source>
        <translation>相手のパソコンとは Quadwell のバージョンが違います。両方を最新版に更新してください。</translation>
    </message>
    <message>
        <source>That game is full. Wait until its host is free, or host one yourself.</source>
        <translation>そのゲームは満員です。ホストが空くのを待つか、自分でホストしてください。</translation>
    </message>
    <message>
        <source>That is the wrong code. Ask the host for the one on their screen.</source>
        <translation>コードが違います。ホストの画面のコードを聞いてください。</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %Ln second(s).</source>
        <translation>
            <numerusform>コードの間違いが多すぎます。%Ln秒後にやり直してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>The other player has left. Host or join again to play on.</source>
        <translation>相手が退出しました。続けるには、もう一度ホストするか参加してください。</translation>
    </message>
    <message>
        <source>The connection was lost. Check the network, then host or join again.</source>
        <translation>接続が切れました。ネットワークを確認して、もう一度ホストするか参加してください。</translation>
    </message>
    <message>
        <source>The match has taken too long, or stood still too often. Host or join again to play on.</source>
        <translation>試合が長すぎるか、中断が多すぎました。続けるには、もう一度ホストするか参加してください。</translation>
    </message>
    <message>
        <source>The other computer sent something against the rules. Update both to the newest Quadwell, and try again.</source>
        <translation>相手のパソコンからルールに反するデータが届きました。両方の Quadwell を最新版に更新して、やり直してください。</translation>
    </message>
    <message>
        <source>%1 did not answer in time. The network may be slow, or a firewall may be blocking Quadwell. Check the address and try again.</source>
        <translation>%1 から時間内に応答がありませんでした。ネットワークが遅いか、ファイアウォールが Quadwell を遮断している可能性があります。アドレスを確認してやり直してください。</translation>
    </message>
    <message>
        <source>Could not set up a secure connection to %1. Check the address and the code, and try again.</source>
        <translation>%1 と安全に接続できませんでした。アドレスとコードを確認して、やり直してください。</translation>
    </message>
    <message>
        <source>The host only accepts players on its local network. Connect to that network, or ask the host to allow other networks.</source>
        <translation>ホストは同じLAN内のプレイヤーだけを受け付けています。そのネットワークに接続するか、ほかのネットワークも許可するようホストに頼んでください。</translation>
    </message>
    <message>
        <source>The host removed you from the lobby.</source>
        <translation>ホストがあなたをロビーから退室させました。</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>TKI</source>
        <translation>開幕TSD（TKI）</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, which leaves a flat stack to play on. Choose it when the I comes early.</source>
        <translation>1巡目で T-Spin Double を打ち、平らな地形が残ります。Iが早く来たときに選びましょう。</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>開幕パフェ積み</translation>
    </message>
    <message>
        <source>Two blocks leave a gap that the second bag can usually fill, which empties the well after ten pieces. Keep the I in hold if you can, because that gives the most ways to finish.</source>
        <translation>左右の塊の間を2巡目で埋め、10手で盤面を空にします。Iをホールドしておくと、取り方が最も多くなります。</translation>
    </message>
    <message>
        <source>DT Cannon</source>
        <translation>DT砲</translation>
    </message>
    <message>
        <source>Two bags build a tower in which a T-spin double opens the way for a triple. It is slow to start, but almost any bag can build it.</source>
        <translation>2巡かけて組み、T-Spin Double から Triple につなげます。初動は遅めですが、ほとんどのミノ順で組めます。</translation>
    </message>
    <message>
        <source>MKO</source>
        <translation>MKO積み</translation>
    </message>
    <message>
        <source>A low, solid first bag with a slot that one S or Z turns into a T-spin double. It commits you to little, so you can answer what the opponent does.</source>
        <translation>低く隙のない1巡目で、SかZを1つ乗せれば T-Spin Double になります。自由度が高く、相手に合わせて動けます。</translation>
    </message>
    <message>
        <source>Albatross Special</source>
        <translation>アルバトロスSP</translation>
    </message>
    <message>
        <source>A T-spin double above the floor leaves the base for a triple in the second bag. It attacks early and twice, and wants the O soon.</source>
        <translation>空中の T-Spin Double が、2巡目の Triple の土台を残します。早く2回攻撃でき、Oが早いと組めます。</translation>
    </message>
    <message>
        <source>Hachispin</source>
        <translation>にはち砲</translation>
    </message>
    <message>
        <source>A T-spin single in the first bag starts back-to-back for a triple in the second. Choose it when the O comes early.</source>
        <translation>1巡目の T-Spin Single で B2B を付け、2巡目に Triple を打ちます。Oが早く来たときに選びましょう。</translation>
    </message>
    <message>
        <source>Pelican</source>
        <translation>無名砲</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, for orders that do not suit TKI. It leaves two hollows to fill as you play on.</source>
        <translation>TKIに向かないミノ順で使える、1巡目の空中 T-Spin Double です。後で埋めるくぼみが2つ残ります。</translation>
    </message>
    <message>
        <source>Number One</source>
        <translation>ナンバーワン</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, with the I lying on the J. Few bags build it, so keep it for when nothing else fits.</source>
        <translation>Jの上にIを寝かせる、1巡目の空中 T-Spin Double です。組めるミノ順は少ないので、ほかが無理なときに使いましょう。</translation>
    </message>
    <message>
        <source>Grace System</source>
        <translation>グレースシステム</translation>
    </message>
    <message>
        <source>Six pieces make a block and leave a square, which the held T and the second bag fill for a perfect clear. Few bags build it, but it rarely fails once it stands.</source>
        <translation>6個で長方形を作り、残りの正方形をホールドのTと2巡目で埋めてパフェを取ります。組める確率は低めですが、組めればほぼ成功します。</translation>
    </message>
    <message>
        <source>SDPC</source>
        <translation>SDパフェ</translation>
    </message>
    <message>
        <source>A T-spin single and then a double, one in each bag. What is left is shaped for a perfect clear in the third.</source>
        <translation>1巡目に T-Spin Single、2巡目に Double を打ちます。残る地形は3巡目のパフェに向いています。</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2</source>
        <translation>山岳積み2号</translation>
    </message>
    <message>
        <source>Every first bag builds it on one side or the other, and the second adds a T-spin triple. A double or a perfect clear can follow.</source>
        <translation>どの1巡目でも左右どちらかで組め、2巡目に T-Spin Triple を打てます。その後 Double やパフェも狙えます。</translation>
    </message>
    <message>
        <source>Mountainous Stacking 1</source>
        <translation>山岳積み</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, on a base with the I lying flat. Keep the J in hold until the first bag stands.</source>
        <translation>Iを寝かせた土台から、2巡目に T-Spin Triple を打ちます。1巡目を組み終えるまでJはホールドします。</translation>
    </message>
    <message>
        <source>Honey Cup</source>
        <translation>はちみつ砲</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a low base that is quick to lay. It leaves a good chance of a perfect clear in the third.</source>
        <translation>低く素早く組める土台から、2巡目に T-Spin Triple を打ちます。3巡目は高い確率でパフェを狙えます。</translation>
    </message>
    <message>
        <source>Stray Cannon</source>
        <translation>迷走砲</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that nine bags in ten can build. The Z waits in hold until the first bag stands.</source>
        <translation>9割のミノ順で組める土台から、2巡目に T-Spin Triple を打ちます。1巡目を組み終えるまでZはホールドします。</translation>
    </message>
    <message>
        <source>Gamushiro</source>
        <translation>ガムシロ積み</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that every bag can build. The held L and the next one stand together at the wall.</source>
        <translation>どのミノ順でも組める土台から、2巡目に T-Spin Triple を打ちます。ホールドしたLと次のLを壁際に重ねます。</translation>
    </message>
    <message>
        <source>BT Cannon</source>
        <translation>BT砲</translation>
    </message>
    <message>
        <source>Like the DT Cannon, it scores a T-spin double and then a triple through the same opening. Every first bag builds it in one of its fills.</source>
        <translation>DT砲と同じく、同じ入口から T-Spin Double と Triple を打ちます。どの1巡目でも、いずれかの置き方で組めます。</translation>
    </message>
</context>
<context>
    <name>OwnOpeners</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>ホールドを使っても、この形を組めるミノ順が見つかりません。</translation>
    </message>
    <message>
        <source>This fumen shows no pieces to place.</source>
        <translation>このFumenには置くミノがありません。</translation>
    </message>
    <message>
        <source>This setup has too many pieces. The most is %1.</source>
        <translation>ミノが多すぎます。最大%1個です。</translation>
    </message>
    <message>
        <source>Some coloured cells in this fumen do not form the piece of their colour.</source>
        <translation>このFumenには、色とミノの形が合わないマスがあります。</translation>
    </message>
    <message>
        <source>This setup can be filled in too many ways. Paste fewer pages.</source>
        <translation>置き方が多すぎます。ページを減らして貼り付けてください。</translation>
    </message>
    <message numerus="yes">
        <source>This fumen shows %n setup(s), but can have at most %1. Paste fewer pages.</source>
        <translation>
            <numerusform>この Fumen には形が%n個ありますが、最大%1個です。ページを減らして貼り付けてください。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This setup is %n row(s) high, but can be at most %1.</source>
        <translation>
            <numerusform>この形は高さが%n段ありますが、最大%1段です。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnOptions</name>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>コピーを編集</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>共有…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Delete %1?
Its scores and replays are kept.</source>
        <translation>%1を削除しますか？
スコアとリプレイは残ります。</translation>
    </message>
    <message>
        <source>Open a Shared Game…</source>
        <translation>共有されたゲームを開く…</translation>
    </message>
    <message>
        <source>%1 waits in the editor, not yet saved.</source>
        <translation>%1はエディターに残っています。まだ保存されていません。</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>最初から作る</translation>
    </message>
    <message>
        <source>Discard the unsaved changes to %1?</source>
        <translation>%1の未保存の変更を破棄しますか？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>破棄</translation>
    </message>
</context>
<context>
    <name>OwnWords</name>
    <message>
        <source>Survival</source>
        <translation>サバイバル</translation>
    </message>
    <message>
        <source>Garbage rises ever faster. How long can you keep it down?</source>
        <translation>お邪魔が、どんどん速くなる。どこまで、耐えられる？</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>マスター</translation>
    </message>
    <message>
        <source>Pieces land at once. Slide them home and climb from grade 9 to M.</source>
        <translation>ミノは一瞬で落ちる。滑らせて置き、段位9から、Mを目指そう。</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>インビジブル</translation>
    </message>
    <message>
        <source>The stack fades from sight. Only a clear lights it up again.</source>
        <translation>積んだミノが、消えていく。見えるのは、消去の瞬間だけ。</translation>
    </message>
    <message>
        <source>Four-Wide</source>
        <translation>4列REN</translation>
    </message>
    <message>
        <source>Clear a line with every piece, and keep the combo alive.</source>
        <translation>1手ごとに消して、RENをつなげよう。</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>マイゲーム</translation>
    </message>
    <message>
        <source>Score all you can in %1.</source>
        <comment>a time</comment>
        <translation>%1で、高得点を狙おう。</translation>
    </message>
    <message numerus="yes">
        <source>Score all you can in %n line(s).</source>
        <translation>
            <numerusform>%nラインで、高得点を狙おう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>%nラインを、最速で消そう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quad(s) as fast as you can.</source>
        <translation>
            <numerusform>4ライン消しを、最速で%n回。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) as fast as you can.</source>
        <translation>
            <numerusform>%n段を、最速で掘ろう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Last as long as you can.</source>
        <translation>少しでも、長く生き残ろう。</translation>
    </message>
    <message>
        <source>Score all you can before the well fills.</source>
        <translation>埋まるまで、高得点を狙おう。</translation>
    </message>
    <message>
        <source>Console controls</source>
        <translation>クラシック操作</translation>
    </message>
    <message>
        <source>Every piece spins</source>
        <translation>全ミノスピン</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>重力なし</translation>
    </message>
    <message>
        <source>Instant gravity</source>
        <translation>即時落下</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>レベル%1から</translation>
    </message>
    <message>
        <source>Shrinking delays</source>
        <translation>待ち時間が短縮</translation>
    </message>
    <message>
        <source>Grade M at %1</source>
        <translation>%1で段位M</translation>
    </message>
    <message>
        <source>Garbage every %1 s, then faster</source>
        <translation>%1秒ごとにお邪魔、次第に加速</translation>
    </message>
    <message>
        <source>Garbage every %1 s</source>
        <translation>%1秒ごとにお邪魔</translation>
    </message>
    <message>
        <source>Well %1 wide</source>
        <translation>幅%1列</translation>
    </message>
    <message>
        <source>Pieces vanish after %1 s</source>
        <translation>ミノは%1秒で消える</translation>
    </message>
    <message>
        <source>No bag</source>
        <translation>7種1巡なし</translation>
    </message>
    <message>
        <source>Previews: %1</source>
        <translation>ネクスト：%1</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>ホールドなし</translation>
    </message>
    <message>
        <source>No ghost</source>
        <translation>ゴーストなし</translation>
    </message>
    <message>
        <source>No kicks</source>
        <translation>壁蹴りなし</translation>
    </message>
    <message>
        <source>Quadwell games</source>
        <translation>Quadwellのゲーム</translation>
    </message>
</context>
<context>
    <name>PadLabels</name>
    <message>
        <source>Stick %1</source>
        <translation>スティック %1</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>軸 %1</translation>
    </message>
    <message>
        <source>Hat %1</source>
        <comment>a joystick&apos;s four-way switch</comment>
        <translation>ハット %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>ボタン %1</translation>
    </message>
</context>
<context>
    <name>PanelPainter</name>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>ネクスト</translation>
    </message>
</context>
<context>
    <name>PeriodWords</name>
    <message>
        <source>Period</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>全期間</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>今週</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>今月</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨日</translation>
    </message>
</context>
<context>
    <name>PositionShelf</name>
    <message>
        <source>There is room for %1 positions. Delete one first.</source>
        <translation>保存できる盤面は%1個までです。先にひとつ削除してください。</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Slip of the finger</source>
        <translation>置きミス</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>天井に到達</translation>
    </message>
    <message>
        <source>Missed quad</source>
        <translation>4ライン消しの見逃し</translation>
    </message>
    <message>
        <source>Missed T-spin</source>
        <translation>T-Spin の見逃し</translation>
    </message>
    <message>
        <source>Missed clear</source>
        <translation>ライン消去の見逃し</translation>
    </message>
    <message>
        <source>Covered gap</source>
        <translation>穴あき</translation>
    </message>
    <message>
        <source>Buried hole</source>
        <translation>穴の上積み</translation>
    </message>
    <message>
        <source>Blocked well</source>
        <translation>縦穴ふさぎ</translation>
    </message>
    <message>
        <source>Spoiled T-slot</source>
        <translation>T-Spin の形崩し</translation>
    </message>
    <message>
        <source>Built too high</source>
        <translation>積みすぎ</translation>
    </message>
    <message>
        <source>Deep pit</source>
        <translation>深い溝</translation>
    </message>
    <message>
        <source>Next piece stuck</source>
        <translation>ネクストの置き場なし</translation>
    </message>
    <message>
        <source>Missed perfect clear</source>
        <translation>パフェの見逃し</translation>
    </message>
    <message>
        <source>Long pause</source>
        <translation>長考</translation>
    </message>
    <message>
        <source>Extra keys</source>
        <translation>余分な操作</translation>
    </message>
    <message>
        <source>Slow piece</source>
        <translation>苦手なミノ</translation>
    </message>
    <message>
        <source>Extra pieces</source>
        <translation>余分なミノ</translation>
    </message>
    <message>
        <source>Not the best</source>
        <translation>最善ではない手</translation>
    </message>
    <message>
        <source>The %1 filled the well to the top, though a safer move was left.</source>
        <translation>より安全な手がありましたが、%1ミノで天井に届きました。</translation>
    </message>
    <message>
        <source>An I in the well%1 would have cleared four lines at once.</source>
        <translation>縦穴%1にIミノを入れれば、4ラインを一度に消せました。</translation>
    </message>
    <message numerus="yes">
        <source>A T turned into the slot%1 would have cleared %n line(s) with a T-spin.</source>
        <translation>
            <numerusform>隙間%1にTを回し入れれば、T-Spin で%nライン消せました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack was high, and filling the gap%1 would have cleared %n line(s).</source>
        <translation>
            <numerusform>高く積まれた状態で、隙間%1を埋めれば%nライン消せました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered a gap%2 in column %3.</source>
        <translation>%1ミノが%3列目の隙間%2をふさぎ、穴になりました。</translation>
    </message>
    <message>
        <source>The %1 piled more on top of the hole%2 in column %3.</source>
        <translation>%1ミノを%3列目の穴%2の上にさらに積みました。</translation>
    </message>
    <message numerus="yes">
        <source>The %1 blocked the well%2 in column %3, with %n line(s) ready to clear.</source>
        <translation>
            <numerusform>%nライン消せる状態だった%3列目の縦穴%2を、%1ミノがふさぎました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 spoiled the slot%2 for a T-spin of %n line(s).</source>
        <translation>
            <numerusform>%1ミノが、%nライン消せる T-Spin の形%2を崩しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 went on top of a stack that was already high.</source>
        <translation>すでに高い山の上に%1ミノを置きました。</translation>
    </message>
    <message numerus="yes">
        <source>The %1 left a pit%2 in column %3, %n row(s) deep. Only an I fills it cleanly.</source>
        <translation>
            <numerusform>%1ミノで%3列目に深さ%n段の溝%2ができました。きれいに埋まるのはIミノだけです。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 left no clean place for the %2 that came next.</source>
        <translation>%1ミノを置いた後、次の%2ミノをきれいに置ける場所がなくなりました。</translation>
    </message>
    <message numerus="yes">
        <source>Filling the gaps%1 would have emptied the board, with %n piece(s) already in view.</source>
        <translation>
            <numerusform>見えていた%n個のミノで隙間%1を埋めれば、全部消せました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 took %2, where a piece usually took %3.</source>
        <translation>%1ミノに%2かかりました。ふだんは%3です。</translation>
    </message>
    <message numerus="yes">
        <source>The %1 took %n key(s) more than it needed.</source>
        <translation>
            <numerusform>%1ミノの操作が%n回多めでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each %1 took %2 on average, and the other pieces %3.</source>
        <translation>%1ミノには平均%2、ほかのミノには%3かかりました。</translation>
    </message>
    <message numerus="yes">
        <source>The blocks%1 left at the finish add up to %n piece(s).</source>
        <translation>
            <numerusform>ゴール時に残ったブロック%1は、ミノ%n個分です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to reopen.</source>
        <translation>
            <numerusform>開け直すのに%n手、%1かかりました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to reopen.</source>
        <translation>
            <numerusform>開け直すのに%n手かかりました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was still covered at the end, %n piece(s) later.</source>
        <translation>
            <numerusform>%n手後の終了時も、ふさがったままでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to fill.</source>
        <translation>
            <numerusform>埋まるまでに%n手、%1かかりました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to fill.</source>
        <translation>
            <numerusform>埋まるまでに%n手かかりました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later it was still not filled.</source>
        <translation>
            <numerusform>%n手後も埋まっていませんでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next piece made a hole, which stayed for %n piece(s).</source>
        <translation>
            <numerusform>次のミノで穴ができ、%n手の間残りました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The next piece made a hole.</source>
        <translation>次のミノで穴ができました。</translation>
    </message>
    <message numerus="yes">
        <source>Then %n row(s) of garbage rose that the better move would have held off.</source>
        <translation>
            <numerusform>その後、お邪魔が%n段、せり上がりました。より良い手なら防げました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack topped out %n piece(s) later.</source>
        <translation>
            <numerusform>%n手後に天井に届きました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n piece(s), that cost about %1.</source>
        <translation>
            <numerusform>%n個のミノで、合わせて約%1のロスです。</numerusform>
        </translation>
    </message>
    <message>
        <source>That cost about %1.</source>
        <translation>約%1のロスです。</translation>
    </message>
    <message>
        <source>Let the piece arrive before you drop it. A glance costs less than a repair.</source>
        <translation>位置を確かめてから落としましょう。直すより、ひと目見るほうが早く済みます。</translation>
    </message>
    <message>
        <source>Fill the low places first, and keep the middle low.</source>
        <translation>低いところから埋めて、中央は低く保ちましょう。</translation>
    </message>
    <message>
        <source>When four lines are ready, look for an I in play or in Hold.</source>
        <translation>4ラインそろったら、手元かホールドにIミノがないか確かめましょう。</translation>
    </message>
    <message>
        <source>Before you drop a piece, check whether a T-slot is ready.</source>
        <translation>落とす前に、T-Spin の形ができていないか確かめましょう。</translation>
    </message>
    <message>
        <source>When the stack is high, take any line that you can get.</source>
        <translation>高く積まれたら、消せるラインはすぐに消しましょう。</translation>
    </message>
    <message>
        <source>Find a place that matches the piece’s underside, so nothing stays empty below it.</source>
        <translation>ミノの底の形に合う場所を探し、下に隙間を残さないようにしましょう。</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, so there is less to dig through.</source>
        <translation>穴の真上ではなく横に積むと、掘る量が減ります。</translation>
    </message>
    <message>
        <source>Stack beside the well, and keep it open until the I comes.</source>
        <translation>縦穴の横に積み、Iミノが来るまで空けておきましょう。</translation>
    </message>
    <message>
        <source>Keep the slot and the way into it open until the T comes.</source>
        <translation>Tミノが来るまで、隙間とその入口を空けておきましょう。</translation>
    </message>
    <message>
        <source>Keep the top nearly flat. Fill a dip before it is three rows deep.</source>
        <translation>表面はなるべく平らに。くぼみは深さ3段になる前に埋めましょう。</translation>
    </message>
    <message>
        <source>Glance at the next piece, and leave a place for it.</source>
        <translation>ネクストを見て、その置き場所を残しましょう。</translation>
    </message>
    <message>
        <source>When the stack is low and clean, try the next pieces against its gaps.</source>
        <translation>低くて穴がないときは、ネクストを隙間に当てはめてみましょう。</translation>
    </message>
    <message>
        <source>Choose the next piece’s place while this one drops. A good place now beats the best one later.</source>
        <translation>今のミノを落とす間に次の置き場所を決めましょう。迷うより、すぐ置くほうが得です。</translation>
    </message>
    <message>
        <source>Keep the key pressed to reach a wall, and turn the shorter way.</source>
        <translation>壁までは長押しで動かし、近いほうへ回しましょう。</translation>
    </message>
    <message>
        <source>Find this piece a place while it is still in the queue.</source>
        <translation>このミノがネクストにあるうちに置き場所を探しましょう。</translation>
    </message>
    <message>
        <source>Near the finish, stop building and clear the lines that you have.</source>
        <translation>ゴールが近づいたら積むのをやめ、今あるラインを消しましょう。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage were waiting.</source>
        <translation>
            <numerusform>お邪魔が%n段たまっていました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more mistake(s) came in the same stretch.</source>
        <translation>
            <numerusform>同じ流れの中で、ミスがあと%n回ありました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Lost time</source>
        <translation>タイムロス</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>分かれ目</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>置きミス</translation>
    </message>
    <message>
        <source>The better place was only one column or one turn away.</source>
        <translation>より良い場所とは、1列か回転の向きの違いだけでした。</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>ナイスプレー</translation>
    </message>
    <message>
        <source>%1, built and played through to its pay-off. A fine start!</source>
        <translation>%1を組み、しっかり決めました。見事な開幕です！</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>パーフェクトクリア</translation>
    </message>
    <message>
        <source>A perfect clear: not one block was left!</source>
        <translation>パーフェクトクリア！ブロックは1つも残っていません。</translation>
    </message>
    <message>
        <source>%1: the slot was ready, and the T turned neatly into it.</source>
        <translation>%1：用意した形に、Tがきれいに入りました。</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>REN</translation>
    </message>
    <message numerus="yes">
        <source>A fine combo: %n piece(s) in a row cleared lines.</source>
        <translation>
            <numerusform>見事なコンボ！%n手続けてラインを消しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad: the well was open for the I, and four lines went at once.</source>
        <translation>空けておいた縦穴にIミノが入り、4ラインを一度に消しました。</translation>
    </message>
    <message>
        <source>Clean again</source>
        <translation>立て直し</translation>
    </message>
    <message numerus="yes">
        <source>Patient digging: after %n piece(s) with holes, this opened the last one.</source>
        <translation>
            <numerusform>粘り強く掘り、%n手ぶりに穴がなくなりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Still reviewing…</source>
        <translation>分析中…</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>最善手</translation>
    </message>
    <message>
        <source>The coach found nothing better.</source>
        <translation>これより良い手は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>良い手</translation>
    </message>
    <message>
        <source>Nothing to mend here.</source>
        <translation>直すところはありません。</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>狙いのある手</translation>
    </message>
    <message>
        <source>This move is part of a plan, and is judged with it.</source>
        <translation>この手は組み立ての一部として評価されます。</translation>
    </message>
    <message>
        <source>The coach prefers another move, but would not call this one a mistake.</source>
        <translation>コーチなら別の手を選びますが、ミスというほどではありません。</translation>
    </message>
    <message>
        <source>Last struggle</source>
        <translation>最後の粘り</translation>
    </message>
    <message>
        <source>The trouble began earlier, so this move is not counted as a mistake.</source>
        <translation>原因はもっと前にあるので、この手はミスに数えません。</translation>
    </message>
    <message>
        <source>Coach: %1</source>
        <translation>コーチ：%1</translation>
    </message>
    <message>
        <source>Coach, on move %1: %2</source>
        <translation>コーチ（%1手目）：%2</translation>
    </message>
    <message>
        <source>No mistake stood out in this game.</source>
        <translation>このゲームに目立ったミスはありません。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>It was never reopened.</source>
        <translation>最後まで開きませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>That chance was worth at least %n row(s) of attack, and the next moves did not take it.</source>
        <translation>
            <numerusform>攻撃%n段以上のチャンスでしたが、続く数手でも生かされませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>That chance was worth at least %1 points, and the next moves did not take it.</source>
        <translation>%1点以上のチャンスでしたが、続く数手でも生かされませんでした。</translation>
    </message>
    <message>
        <source>The next moves did not take that chance.</source>
        <translation>このチャンスは続く数手でも生かされませんでした。</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>開幕テンプレ</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>A spin was ready for the %1. Look for one before you build over a slot.</source>
        <translation>%1ミノで、スピンができました。穴をふさぐ前に、確かめましょう。</translation>
    </message>
    <message>
        <source>The %1 could have cleared instead, and covered nothing. Look for a clear first.</source>
        <translation>%1ミノなら、穴を作らずにラインを消せました。まず、消せる場所を探しましょう。</translation>
    </message>
    <message>
        <source>The %1 had no clean place anywhere. When nothing fits, use Hold.</source>
        <translation>%1ミノには、合う場所がありませんでした。そんなときは、ホールドを使いましょう。</translation>
    </message>
    <message>
        <source>The %1 suited this surface better. Compare both pieces in hand before you drop one.</source>
        <translation>この地形には、%1ミノが合っていました。落とす前に、手元の2つを比べましょう。</translation>
    </message>
    <message>
        <source>Turned another way, the %1 sits flush in the same spot. Try each turn before you drop.</source>
        <translation>向きを変えれば、%1ミノは同じ場所に収まります。落とす前に、回してみましょう。</translation>
    </message>
    <message>
        <source>The %1 sits flush from column %2. Find the shape of its underside before you move it.</source>
        <translation>%1ミノは、%2列目からきれいに収まります。動かす前に、底の形を探しましょう。</translation>
    </message>
    <message numerus="yes">
        <source>The stack never recovered from here, and topped out %n piece(s) later.</source>
        <translation>
            <numerusform>ここから立て直せず、%n手後に天井に届きました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered empty space%2 in more than one column.</source>
        <translation>%1ミノが複数の列の隙間%2をふさぎました。</translation>
    </message>
    <message numerus="yes">
        <source>The same happened %n more time(s) in this game.</source>
        <translation>
            <numerusform>このゲームでは、ほかにも%n回ありました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルが空です。</translation>
    </message>
    <message>
        <source>This is not a Quadwell replay.</source>
        <translation>Quadwell のリプレイではありません。</translation>
    </message>
    <message>
        <source>This replay needs a newer version of Quadwell.</source>
        <translation>このリプレイには新しいバージョンの Quadwell が必要です。</translation>
    </message>
    <message>
        <source>The replay is cut short.</source>
        <translation>リプレイが途中で切れています。</translation>
    </message>
    <message>
        <source>The replay is damaged or was altered: its checksum is wrong.</source>
        <translation>リプレイが破損しているか、変更されています。チェックサムが一致しません。</translation>
    </message>
    <message>
        <source>The replay does not play to its recorded result.</source>
        <translation>リプレイの結果が記録と一致しません。</translation>
    </message>
    <message>
        <source>The replay holds an impossible value (%1).</source>
        <translation>リプレイに不正な値があります（%1）。</translation>
    </message>
    <message>
        <source>The replay is longer than 48 hours or %L1 inputs.</source>
        <translation>リプレイが48時間または入力 %L1 回を超えています。</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Finished!</source>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>The bot wins</source>
        <translation>CPUの勝ち</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>あなたの勝ち！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 の勝ち！</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>新記録！</translation>
    </message>
    <message>
        <source>Your first result</source>
        <translation>はじめての記録</translation>
    </message>
    <message>
        <source>Your best is %1</source>
        <translation>自己ベストは %1</translation>
    </message>
    <message>
        <source>Your best, by %1 s</source>
        <translation>自己ベストを %1 秒更新</translation>
    </message>
    <message>
        <source>Your best, by %1</source>
        <translation>自己ベストを %1 点更新</translation>
    </message>
    <message>
        <source>Matches won: %1 %2, %3 %4</source>
        <translation>通算：%1 %2勝、%3 %4勝</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>キー/ミノ</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-Spin</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>パーフェクトクリア</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>最大REN</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>最適化ミス</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1の勝ち</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>段位 %1</translation>
    </message>
    <message>
        <source>Longest drought</source>
        <translation>最長I待ち</translation>
    </message>
    <message>
        <source>Lines burnt</source>
        <translation>バーン数</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>あなたのレート: %1</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>接続切れ</translation>
    </message>
    <message>
        <source>%1 has resigned</source>
        <translation>%1 が降参しました</translation>
    </message>
</context>
<context>
    <name>RivalWords</name>
    <message>
        <source>Pip</source>
        <translation>ピップ</translation>
    </message>
    <message>
        <source>Has only just learned, and hardly attacks. A little garbage flusters Pip.</source>
        <translation>覚えたてで、ほとんど攻撃しません。少しのお邪魔であわてます。</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>モス</translation>
    </message>
    <message>
        <source>Stacks flat and takes any line that comes. Outlast the slips.</source>
        <translation>平らに積み、消せるラインは何でも消します。ミスを待ちましょう。</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>メイソン</translation>
    </message>
    <message>
        <source>Builds high and waits for the long piece. Strike while the wall is tall.</source>
        <translation>高く積んで棒を待ちます。壁が高いうちに攻めましょう。</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>バロウ</translation>
    </message>
    <message>
        <source>Stays low and eats garbage. Small attacks only feed a digger.</source>
        <translation>低く保ち、お邪魔を食べます。小さな攻撃はえさになるだけ。</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>フィズ</translation>
    </message>
    <message>
        <source>Goes quiet, builds a tower, then clears line after line. Hit the tower first.</source>
        <translation>静かに塔を積み、一気に連続で消します。先に塔を狙いましょう。</translation>
    </message>
    <message>
        <source>Quill</source>
        <translation>クイル</translation>
    </message>
    <message>
        <source>Knows the openings by heart. Live through the first half minute.</source>
        <translation>開幕テンプレを暗記しています。最初の30秒を耐えましょう。</translation>
    </message>
    <message>
        <source>Vesper</source>
        <translation>ヴェスパー</translation>
    </message>
    <message>
        <source>Turns every T into an attack. Keep low and answer in kind.</source>
        <translation>Tミノをすべて攻撃に変えます。低く保って撃ち返しましょう。</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>アンビル</translation>
    </message>
    <message>
        <source>Sends your garbage straight back. Only one big blow will do.</source>
        <translation>お邪魔をそのまま送り返します。大きな一撃で決めましょう。</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>エンバー</translation>
    </message>
    <message>
        <source>Fizz&apos;s trick at twice the speed. Keep an attack ready to cancel it.</source>
        <translation>フィズの技を2倍の速さで。相殺用の攻撃を用意しましょう。</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>ノヴァ</translation>
    </message>
    <message>
        <source>Does everything well, and never slips. The top of the ladder.</source>
        <translation>何でもこなし、ミスをしません。ラダーの頂点です。</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>万能型</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初心者</translation>
    </message>
    <message>
        <source>Flat stacker</source>
        <translation>平積み型</translation>
    </message>
    <message>
        <source>Quad builder</source>
        <translation>4ライン型</translation>
    </message>
    <message>
        <source>Digger</source>
        <translation>掘り型</translation>
    </message>
    <message>
        <source>Combo player</source>
        <translation>REN型</translation>
    </message>
    <message>
        <source>T-spinner</source>
        <translation>Tスピン型</translation>
    </message>
    <message>
        <source>Opener expert</source>
        <translation>開幕テンプレ型</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 ミノ/秒</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1（目標が掘りの場合）</translation>
    </message>
    <message>
        <source>&quot;overlap&quot; when “rules.timing.control” is &quot;frames&quot;</source>
        <translation>&quot;overlap&quot;&#x200b;（「rules.&#x200b;timing.&#x200b;control」が &quot;frames&quot; の場合）</translation>
    </message>
</context>
<context>
    <name>ScoreColumns</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未クリア</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>あり</translation>
    </message>
    <message>
        <source>Daily: %1</source>
        <translation>デイリー：%1</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>noun</comment>
        <translation>お気に入り</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>ファイルなし</translation>
    </message>
</context>
<context>
    <name>ScoresArea</name>
    <message>
        <source>High Scores</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>バッジ</translation>
    </message>
    <message>
        <source>Choose a Mode</source>
        <translation>モードを選ぶ</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
</context>
<context>
    <name>SolverWords</name>
    <message>
        <source>A pattern has at most %1 characters.</source>
        <translation>パターンは%1文字までです。</translation>
    </message>
    <message>
        <source>Character %1: “%2” is not a piece.</source>
        <translation>%1文字目：「%2」はミノではありません。</translation>
    </message>
    <message>
        <source>Character %1: this bracket is never closed.</source>
        <translation>%1文字目：かっこが閉じていません。</translation>
    </message>
    <message>
        <source>Character %1: this bracket leaves no piece.</source>
        <translation>%1文字目：かっこに当てはまるミノがありません。</translation>
    </message>
    <message>
        <source>Character %1: p needs a number, from 1 to as many pieces as there are to choose from.</source>
        <translation>%1文字目：p のあとには、1から候補の数までの数字が必要です。</translation>
    </message>
    <message>
        <source>This names no piece.</source>
        <translation>ミノが指定されていません。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Type pieces or a pattern, and press Enter. * is any piece, [SZ] one of those, and *p4 four different ones. A semicolon separates alternatives.</source>
        <translation>ミノかパターンを入力して Enter を押します。* は任意のミノ、[SZ] はそのどちらか、*p4 は異なる4個です。複数の候補はセミコロンで区切ります。</translation>
    </message>
    <message>
        <source>Character %1: each alternative has at most %2 characters.</source>
        <translation>%1文字目：各候補は最大%2文字です。</translation>
    </message>
    <message numerus="yes">
        <source>Character %1: this alternative has %n piece(s), but the first has %2.</source>
        <translation>
            <numerusform>%1文字目：この候補はミノが%n個ですが、最初の候補は%2個です。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Undo</source>
        <translation>手を戻す</translation>
    </message>
</context>
<context>
    <name>ThemeFile</name>
    <message>
        <source>The key “%1” is not known. The keys are: %2.</source>
        <translation>「%1」は不明なキーです。使えるキー：%2。</translation>
    </message>
    <message>
        <source>a solid color in quotes, such as &quot;#3fb4dc&quot;</source>
        <translation>引用符で囲んだ不透明な色（例：&quot;#3fb4dc&quot;）</translation>
    </message>
    <message>
        <source>“text” (%1) is too close to “%2” (%3) to be read. Their contrast ratio is %4, but must be at least %5.</source>
        <translation>「text」（%1）と「%2」（%3）の色が近すぎて読めません。コントラスト比は%4ですが、%5以上が必要です。</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>「version」が%1のため、新しいバージョンの Quadwell が必要です。</translation>
    </message>
</context>
<context>
    <name>TrainerNotes</name>
    <message>
        <source>Leave the well empty. Pieces to place: %1</source>
        <translation>盤面を空にしましょう。残り%1手</translation>
    </message>
    <message>
        <source>Put each piece on its outline. The marked one is next.</source>
        <translation>枠に合わせて置きましょう。太い枠が次の一手です。</translation>
    </message>
    <message>
        <source>Find the order yourself. Hold keeps one piece for later.</source>
        <translation>置く順番を考えましょう。ホールドで1つ取っておけます。</translation>
    </message>
    <message>
        <source>Fill the shape. Any way that works counts.</source>
        <translation>形を埋めましょう。組めればどの置き方でも正解です。</translation>
    </message>
    <message>
        <source>Build it from the picture, on either side.</source>
        <translation>図を見て組みましょう。左右どちらでも正解です。</translation>
    </message>
    <message>
        <source>Build it from memory, on either side.</source>
        <translation>何も見ずに組みましょう。左右どちらでも正解です。</translation>
    </message>
    <message>
        <source>Learnt! Now look for it in the first bag of a real game.</source>
        <translation>習得！次は実戦の1巡目で狙ってみましょう。</translation>
    </message>
    <message>
        <source>Learnt!</source>
        <translation>習得！</translation>
    </message>
    <message>
        <source>Done. A round with no slip and no hint earns a dot.</source>
        <translation>完成。ミスもヒントもなしで組むと、●が1つ増えます。</translation>
    </message>
    <message>
        <source>Well done! Next time there is less help.</source>
        <translation>お見事！次はガイドが減ります。</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>お見事！</translation>
    </message>
    <message>
        <source>Yes, %1 fits. Now build it.</source>
        <translation>正解、%1です。組んでみましょう。</translation>
    </message>
    <message>
        <source>For %1, the %2 and the %3 would both have to wait. Build %4.</source>
        <translation>%1では%2と%3を同時に待たせることになります。%4を組みましょう。</translation>
    </message>
    <message>
        <source>Place the %1.</source>
        <translation>%1を置きましょう。</translation>
    </message>
    <message>
        <source>Hold this piece: the %1 goes first.</source>
        <translation>ホールドしましょう。%1が先です。</translation>
    </message>
    <message>
        <source>Lower the T beside its slot, then turn it in.</source>
        <translation>Tを穴のそばまで下ろし、回して入れましょう。</translation>
    </message>
    <message>
        <source>Lower the %1, then slide or turn it in.</source>
        <translation>%1を下ろしてから、ずらすか回して入れましょう。</translation>
    </message>
    <message>
        <source>Not there. The %1 belongs on the marked outline.</source>
        <translation>そこではありません。%1は太い枠に置きます。</translation>
    </message>
    <message>
        <source>Not there. Hold this piece: the %1 goes first, on the marked outline.</source>
        <translation>そこではありません。ホールドして、先に%1を太い枠に置きます。</translation>
    </message>
    <message>
        <source>That is the place, but the T must turn into it as its last move.</source>
        <translation>場所は合っていますが、Tは最後に回して入れます。</translation>
    </message>
    <message>
        <source>Too soon. The rows beside the T must be full before it goes in.</source>
        <translation>まだ早いです。Tを入れる前に横の段を埋めましょう。</translation>
    </message>
    <message>
        <source>Too soon. After that, the %1 could not reach its place.</source>
        <translation>まだ早いです。%1が入らなくなります。</translation>
    </message>
    <message>
        <source>After that, the %1 and the %2 would both have to wait, and hold takes only one.</source>
        <translation>その後%1と%2を両方待たせることになりますが、ホールドは1つだけです。</translation>
    </message>
    <message>
        <source>Do not hold yet: the %1 must be placed now.</source>
        <translation>ホールドはまだです。今は%1を置きます。</translation>
    </message>
    <message>
        <source>That sticks out above the rows that must clear.</source>
        <translation>消す段より上にはみ出します。</translation>
    </message>
    <message>
        <source>That walls off the marked cells, and no pieces add up to their number.</source>
        <translation>太枠のマスが分断され、数が4の倍数になりません。</translation>
    </message>
    <message>
        <source>After that, the pieces to come could not fill what is left.</source>
        <translation>その後のミノでは残りを埋められません。</translation>
    </message>
    <message>
        <source>The %1 can no longer reach its outline. Drop it to try again.</source>
        <translation>%1はもう枠に届きません。落としてやり直しましょう。</translation>
    </message>
</context>
<context>
    <name>TtrText</name>
    <message>
        <source>It is longer than half an hour.</source>
        <translation>30 分を超えています。</translation>
    </message>
    <message>
        <source>It is of a mode that Quadwell does not have: %1.</source>
        <translation>Quadwell にないモードです: %1。</translation>
    </message>
    <message>
        <source>Only rounds of two players can be imported; this one has %1.</source>
        <translation>インポートできるのは 2 人のラウンドだけです。これは %1 人です。</translation>
    </message>
    <message>
        <source>The file is of a version that Quadwell cannot read: %1.</source>
        <translation>Quadwell が読めないバージョンのファイルです: %1。</translation>
    </message>
    <message>
        <source>The file has more than %1 rounds.</source>
        <translation>ファイルのラウンド数が %1 を超えています。</translation>
    </message>
    <message>
        <source>Matches in the format from before mid-2024 cannot be imported.</source>
        <translation>2024 年半ばより前の形式の試合はインポートできません。</translation>
    </message>
    <message>
        <source>The file holds no TETR.IO game.</source>
        <translation>ファイルに TETR.IO のゲームがありません。</translation>
    </message>
    <message>
        <source>It uses an option that Quadwell does not support.</source>
        <translation>Quadwell が対応していないオプションが使われています。</translation>
    </message>
</context>
<context>
    <name>UserFile</name>
    <message>
        <source>Could not delete %1: %2</source>
        <translation>%1 を削除できませんでした：%2</translation>
    </message>
</context>
<context>
    <name>VersusStage</name>
    <message>
        <source>VS</source>
        <extracomment>Between two players&apos; wells.</extracomment>
        <translation>VS</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>%1本先取</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>左プレイヤー</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>右プレイヤー</translation>
    </message>
</context>
<context>
    <name>WellPainter</name>
    <message>
        <source>Winner</source>
        <translation>勝利</translation>
    </message>
    <message>
        <source>Round won</source>
        <translation>ラウンド勝利</translation>
    </message>
    <message>
        <source>K.O.</source>
        <extracomment>A knock-out.</extracomment>
        <translation>K.O.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Mode and difficulty</source>
        <translation>モードと難易度</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>マラソン</translation>
    </message>
    <message>
        <source>Clear 150 lines as the speed rises.</source>
        <translation>加速する中で150ライン消そう。</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>エンドレス</translation>
    </message>
    <message>
        <source>Faster every minute. How long can you last?</source>
        <translation>1分ごとに加速。どこまで耐えられる？</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>ウルトラ</translation>
    </message>
    <message>
        <source>Score all you can in two minutes.</source>
        <translation>2分間でハイスコアを狙おう。</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>スプリント</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>掘り</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>禅</translation>
    </message>
    <message>
        <source>No hurry and no game over.</source>
        <translation>のんびり、ゲームオーバーなし。</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>ベーシック</translation>
    </message>
    <message>
        <source>The plain game: one point a line.</source>
        <translation>1ライン1点のシンプルなルール。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>The 1989 console rules, to the frame.</source>
        <translation>1989年の家庭用ルールをフレーム単位で再現。</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>CPU対戦</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>2人対戦</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Try anything, with undo and hints.</source>
        <translation>手を戻したりヒントを見たり、自由に試そう。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>かんたん</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>エキスパート</translation>
    </message>
    <message>
        <source>Bot, level %1</source>
        <translation>CPU レベル %1</translation>
    </message>
    <message>
        <source>Outside bot</source>
        <translation>外部ボット</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Quadwell replays</source>
        <translation>Quadwell リプレイ</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>残りライン</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>残り時間</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>ミノ数</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <comment>pieces a second</comment>
        <translation>ミノ/秒</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>火力</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Single</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triple</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>4ライン消し</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>デイリーチャレンジ</translation>
    </message>
    <message>
        <source>A new one every day, the same for everyone.</source>
        <translation>毎日新しい、みんな共通のお題。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a mode and its length</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>ひとりで</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>レトロ</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>みんなで</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>ハンデなし</translation>
    </message>
    <message>
        <source>A little help</source>
        <translation>ハンデ小</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>ハンデ中</translation>
    </message>
    <message>
        <source>Lots of help</source>
        <translation>ハンデ大</translation>
    </message>
    <message>
        <source>The usual rules.</source>
        <translation>いつものルールです。</translation>
    </message>
    <message>
        <source>Less garbage, and more time to slide a piece.</source>
        <translation>お邪魔が減り、ミノを動かせる時間が延びます。</translation>
    </message>
    <message>
        <source>Slower pieces, much less garbage, and every line attacks.</source>
        <translation>ミノが遅く、お邪魔はぐっと減り、1ラインでも攻撃できます。</translation>
    </message>
    <message>
        <source>Very slow pieces, hardly any garbage, and every line attacks hard.</source>
        <translation>ミノがとても遅く、お邪魔はわずかで、1ラインでも強く攻撃できます。</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>ゆったり</translation>
    </message>
    <message>
        <source>Quads left</source>
        <translation>残り回数</translation>
    </message>
    <message>
        <source>Trade garbage with a bot, and climb the ladder.</source>
        <translation>ボットとお邪魔を送り合い、ラダーを登ろう。</translation>
    </message>
    <message>
        <source>Side by side, at one computer.</source>
        <translation>1台のパソコンで並んで対戦。</translation>
    </message>
    <message>
        <source>Your Own</source>
        <translation>オリジナル</translation>
    </message>
    <message>
        <source>Choose the goal, the rules, the gravity and the board. Then play it, and share it.</source>
        <translation>目標、ルール、重力、盤面を決めて、遊んで、共有しましょう。</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>A game from a TETR.IO file.</source>
        <translation>TETR.IO のファイルから取り込んだゲームです。</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>a rule set</comment>
        <translation>スタンダード</translation>
    </message>
    <message>
        <source>League</source>
        <comment>a rule set</comment>
        <translation>リーグ</translation>
    </message>
    <message>
        <source>Every piece can spin, combos multiply, and a long back-to-back chain stores up a surge.</source>
        <translation>すべてのミノでスピンでき、コンボは倍率で効き、B2B を続けるとサージがたまります。</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>標準のルールです。</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <comment>a piece&apos;s letter</comment>
        <translation>%1-spin</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>T-Spin Mini</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-Spin</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>ラウンド %1</translation>
    </message>
    <message>
        <source>Replays and TETR.IO matches</source>
        <translation>リプレイと TETR.IO の試合</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>火力/分</translation>
    </message>
    <message>
        <source>Rows dug</source>
        <extracomment>Rows of garbage cleared. It has very little room.</extracomment>
        <translation>掘った段</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>a rank earned by score</comment>
        <translation>段位</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>REN</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>最大REN</translation>
    </message>
    <message>
        <source>Next wave</source>
        <comment>of garbage</comment>
        <translation>次の波</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>Two computers on the same network. One hosts, and the other joins.</source>
        <translation>同じネットワークのパソコン2台で対戦。1台がホストし、もう1台が参加します。</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>対戦相手</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>%nラインを最速で消そう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage.</source>
        <translation>
            <numerusform>お邪魔%n段を掘り進もう。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n段</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%nライン</numerusform>
        </translation>
    </message>
    <message>
        <source>Custom Room</source>
        <translation>カスタムルーム</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>カスタムゲーム</translation>
    </message>
    <message>
        <source>40 Lines</source>
        <translation>40ライン</translation>
    </message>
</context>
<context>
    <name>quadwell::AnswerView</name>
    <message>
        <source>Play the Next Piece</source>
        <translation>次のミノを置く</translation>
    </message>
    <message>
        <source>Show a Solution</source>
        <translation>解を見る</translation>
    </message>
    <message>
        <source>Counting queues…</source>
        <translation>ツモ順を数えています…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>探しています…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Place some pieces, draw in the well, or paste a fumen with %1. Then ask.</source>
        <translation>ミノを置くか、盤面に描くか、%1 でFumenを貼り付けてから、調べてみよう。</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>全部消えました。</translation>
    </message>
    <message>
        <source>Piece %1 of %2</source>
        <translation>%1手目（全%2手）</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>中止しました。</translation>
    </message>
    <message>
        <source>The solver looks at stacks of up to six rows.</source>
        <translation>調べられるのは6段までです。</translation>
    </message>
    <message>
        <source>No perfect clear within six rows: the empty cells do not divide by four.</source>
        <translation>6段以内のパフェはありません。空きマスの数が4で割り切れません。</translation>
    </message>
    <message>
        <source>There are over %1 queues to count. Name more of the pieces.</source>
        <translation>ツモ順が%1通りを超えます。ミノをもっと指定してください。</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>前は %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n ライン</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 queues</source>
        <translation>%2通り中%1通り</translation>
    </message>
    <message>
        <source>There is no perfect clear from here.</source>
        <translation>ここからのパフェはありません。</translation>
    </message>
    <message>
        <source>Solutions appear once enough pieces are in view.</source>
        <translation>必要なミノが見えると、解が表示されます。</translation>
    </message>
    <message>
        <source>With these pieces</source>
        <translation>このツモで</translation>
    </message>
    <message>
        <source>With other queues of the pattern</source>
        <translation>パターンのほかのツモで</translation>
    </message>
    <message>
        <source>Solution %1: %2</source>
        <translation>解 %1：%2</translation>
    </message>
</context>
<context>
    <name>quadwell::BadgesPage</name>
    <message>
        <source>Badges</source>
        <translation>バッジ</translation>
    </message>
    <message>
        <source>%1 of %2 earned</source>
        <translation>%1/%2 獲得</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>獲得済み</translation>
    </message>
    <message>
        <source>Next to aim for</source>
        <translation>次の目標</translation>
    </message>
    <message>
        <source>Still to earn</source>
        <translation>未獲得</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardCanvas</name>
    <message>
        <source>Starting board</source>
        <translation>初期盤面</translation>
    </message>
    <message>
        <source>The arrows choose a cell, and Enter fills or empties it.</source>
        <translation>矢印キーでマスを選び、Enterで塗るか消します。</translation>
    </message>
    <message>
        <source>Column %1, row %2: filled</source>
        <translation>%1列、%2段：あり</translation>
    </message>
    <message>
        <source>Column %1, row %2: empty</source>
        <translation>%1列、%2段：空</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardView</name>
    <message>
        <source>Playfield</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>ゲームオーバー</translation>
    </message>
</context>
<context>
    <name>quadwell::BotProcess</name>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>シグナル %1 で終了しました。</translation>
    </message>
    <message>
        <source>Its exit status was %1.</source>
        <translation>終了コードは %1 でした。</translation>
    </message>
</context>
<context>
    <name>quadwell::Calendar</name>
    <message>
        <source>Days completed</source>
        <translation>クリアした日</translation>
    </message>
</context>
<context>
    <name>quadwell::CoachLine</name>
    <message>
        <source>The coach is looking at your game…</source>
        <translation>コーチがゲームを見ています…</translation>
    </message>
</context>
<context>
    <name>quadwell::ComparisonView</name>
    <message>
        <source>%1: columns %2 to %3</source>
        <translation>%1：%2〜%3列目</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>操作中</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>the pieces to come</comment>
        <translation>ネクスト</translation>
    </message>
</context>
<context>
    <name>quadwell::ContinueList</name>
    <message>
        <source>Unfinished Games (%L1)</source>
        <translation>中断したゲーム（%L1）</translation>
    </message>
    <message>
        <source>Show only the latest</source>
        <translation>最新のみ表示</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>前のページ</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>次のページ</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>Delete Game</source>
        <translation>ゲームを削除</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>%L1/%L2ページ</translation>
    </message>
    <message>
        <source>vs. %1</source>
        <translation>VS %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%nライン</numerusform>
        </translation>
    </message>
    <message>
        <source>Expired, so it won&apos;t count</source>
        <translation>期限切れのため記録対象外</translation>
    </message>
    <message>
        <source>Delete this unfinished game?</source>
        <translation>この中断したゲームを削除しますか？</translation>
    </message>
</context>
<context>
    <name>quadwell::ControlsTab</name>
    <message>
        <source>One player</source>
        <translation>1人用</translation>
    </message>
    <message>
        <source>Two players: left</source>
        <translation>2人用：左</translation>
    </message>
    <message>
        <source>Two players: right</source>
        <translation>2人用：右</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>初期設定に戻す</translation>
    </message>
    <message>
        <source>Choose a box to change it.</source>
        <translation>変更する欄を選んでください。</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>キーボード</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>ゲームパッド</translation>
    </message>
    <message>
        <source>%1 is used more than once: %2</source>
        <translation>%1 が重複しています：%2</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Press a key or button. Delete clears it; Esc cancels.</source>
        <translation>キーかボタンを押してください。Delete で解除、Esc でキャンセル。</translation>
    </message>
</context>
<context>
    <name>quadwell::DailyPage</name>
    <message>
        <source>Today&apos;s Challenge</source>
        <translation>今日のチャレンジ</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>コピーしました：%1</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>まだ</translation>
    </message>
    <message>
        <source>Today&apos;s table</source>
        <translation>今日のランキング</translation>
    </message>
    <message>
        <source>Everyone in the world gets the same pieces today. Try as often as you like.</source>
        <translation>今日は世界中で同じミノが出ます。何度でも挑戦できます。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%2年%1</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>次へ</translation>
    </message>
    <message numerus="yes">
        <source>Longest run: %n day(s)</source>
        <translation>
            <numerusform>最長：%n日連続</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>共有用にコピー</translation>
    </message>
</context>
<context>
    <name>quadwell::DifficultyTab</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as New</source>
        <translation>新規保存</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>開始レベル</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>加速が止まるレベル</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>接着時間</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>ネクスト数</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>ミノの順番</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7種1巡</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>ランダム</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>ゴースト</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>壁蹴り</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>保存済み</translation>
    </message>
    <message>
        <source>Delete this difficulty? Its scores are kept.</source>
        <translation>この難易度を削除しますか？記録は残ります。</translation>
    </message>
    <message>
        <source>Pieces fall at half speed, as in Gentle</source>
        <translation>「ゆったり」と同じ半分の落下速度</translation>
    </message>
    <message>
        <source>Each set of values has its own high scores. Editing or deleting a difficulty keeps its old ones.</source>
        <translation>ランキングは設定値の組み合わせごとに別です。難易度を編集・削除しても記録は残ります。</translation>
    </message>
    <message>
        <source>My difficulty</source>
        <translation>マイ難易度</translation>
    </message>
</context>
<context>
    <name>quadwell::EditTab</name>
    <message>
        <source>Draw in the well with the mouse. With keys, the arrows move, Enter paints, Tab changes the colour and Esc ends.</source>
        <translation>マウスで盤面に描けます。キーでは、矢印で移動、Enterで塗り、Tabで色を変え、Escで終わります。</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>1段追加</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>1段削除</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>自然落下</translation>
    </message>
    <message>
        <source>There is no room for another row.</source>
        <translation>これ以上は段を追加できません。</translation>
    </message>
</context>
<context>
    <name>quadwell::EditorPage</name>
    <message>
        <source>Game Editor</source>
        <translation>ゲームエディター</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>自然落下</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>お邪魔</translation>
    </message>
    <message>
        <source>Paint the starting board. Paint a cell again to empty it.</source>
        <translation>初期盤面を描きます。同じマスをもう一度塗ると消えます。</translation>
    </message>
    <message>
        <source>Paste Fumen</source>
        <translation>Fumen 貼り付け</translation>
    </message>
    <message>
        <source>Empty the Board</source>
        <translation>盤面を空にする</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>やってみる</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>A try counts for no table.</source>
        <translation>お試しはランキングに載りません。</translation>
    </message>
    <message>
        <source>The changed game gets a new table. The old one stays under High Scores.</source>
        <translation>変更したゲームは新しいランキングになります。前のものも残ります。</translation>
    </message>
</context>
<context>
    <name>quadwell::FinesseTask</name>
    <message>
        <source>Drop the piece on the outline with as few keys as you can. Keeping a direction pressed to the wall counts as one.</source>
        <translation>できるだけ少ないキー操作でミノを枠に置きましょう。壁までの長押しは1回と数えます。</translation>
    </message>
    <message>
        <source>Too many keys.</source>
        <translation>操作が多すぎます。</translation>
    </message>
    <message>
        <source>Wrong place.</source>
        <translation>場所が違います。</translation>
    </message>
    <message>
        <source>Streak: %1</source>
        <translation>連続成功：%1</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>最適化</translation>
    </message>
</context>
<context>
    <name>quadwell::GameSession</name>
    <message>
        <source>You have used up your pauses for this match.</source>
        <translation>この試合の一時停止は使い切りました。</translation>
    </message>
    <message>
        <source>Your match is still saved.</source>
        <translation>試合は保存されたままです。</translation>
    </message>
</context>
<context>
    <name>quadwell::GameShelf</name>
    <message>
        <source>Saved %1. To play it, drop it on Quadwell&apos;s window.</source>
        <translation>%1を保存しました。Quadwellのウィンドウにドロップすると遊べます。</translation>
    </message>
</context>
<context>
    <name>quadwell::GamesPage</name>
    <message>
        <source>No games yet</source>
        <translation>まだ履歴がありません</translation>
    </message>
    <message>
        <source>Every game that you finish waits here, to watch again or review.</source>
        <translation>終えたゲームはここに並び、リプレイや振り返りができます。</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>ゲーム数：%1</translation>
    </message>
    <message>
        <source>None of your games match.</source>
        <translation>該当するゲームがありません。</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>全モード</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>観戦</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出す…</translation>
    </message>
    <message>
        <source>Which Is You?</source>
        <translation>自分はどっち？</translation>
    </message>
    <message>
        <source>Import a Match…</source>
        <translation>試合をインポート…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Favorites</source>
        <translation>お気に入り</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Unfavorite</source>
        <translation>お気に入り解除</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>verb</comment>
        <translation>お気に入り登録</translation>
    </message>
    <message>
        <source>Imported games aren&apos;t ranked.</source>
        <translation>インポートしたゲームはランキング対象外です。</translation>
    </message>
    <message>
        <source>Games and replays stay until you delete them.</source>
        <translation>ゲームとリプレイは削除するまで残ります。</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>このゲームを削除しますか？</translation>
    </message>
    <message>
        <source>The file that you imported it from is not changed.</source>
        <translation>インポート元のファイルは変更されません。</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>次の内容を完全に削除します：</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>quadwell::GeneralTab</name>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Colour-blind patterns</source>
        <translation>色覚サポート模様</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>動きを減らす</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>効果音の音量</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>音楽の音量</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>音楽を流す</translation>
    </message>
    <message>
        <source>Mute all sound</source>
        <translation>すべてミュート</translation>
    </message>
    <message>
        <source>Countdown before a game</source>
        <translation>開始前のカウント</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>countdown</comment>
        <translation>通常</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>countdown</comment>
        <translation>短め</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>countdown</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>General</source>
        <translation>一般</translation>
    </message>
</context>
<context>
    <name>quadwell::HabitsPage</name>
    <message>
        <source>Your Habits</source>
        <translation>あなたのクセ</translation>
    </message>
    <message>
        <source>Reviewing your latest games…</source>
        <translation>最近のゲームを分析中…</translation>
    </message>
    <message numerus="yes">
        <source>What cost you most in your last %n game(s).</source>
        <translation>
            <numerusform>最近の%nゲームで、損の大きかったクセです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play or import a few games, and the coach will show which mistakes keep coming back.</source>
        <translation>何ゲームか遊ぶか取り込むと、繰り返しているミスをコーチが教えます。</translation>
    </message>
    <message numerus="yes">
        <source>No mistake came back in your last %n game(s). Well played!</source>
        <translation>
            <numerusform>最近の%nゲームで、繰り返したミスはありません。お見事！</numerusform>
        </translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>モード</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), in %1 of these games</source>
        <translation>
            <numerusform>%1ゲームで計%n回</numerusform>
        </translation>
    </message>
    <message>
        <source>Too soon for a trend</source>
        <translation>傾向はまだ不明</translation>
    </message>
    <message>
        <source>Less often lately</source>
        <translation>最近は減少</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>ほぼ変化なし</translation>
    </message>
    <message>
        <source>More often lately</source>
        <translation>最近は増加</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1手目</translation>
    </message>
    <message>
        <source>Drill These</source>
        <translation>この場面を練習</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>パーフェクトクリア</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>レッスン：%1</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>最適化</translation>
    </message>
</context>
<context>
    <name>quadwell::HandlingTab</name>
    <message>
        <source>Click or Tab into the well to try it.</source>
        <translation>フィールドをクリックするか Tab で移動すると試せます。</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>高速</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬時</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>横溜め（DAS）</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>リピート間隔（ARR）</translation>
    </message>
    <message>
        <source>Soft drop speed</source>
        <translation>ソフトドロップ速度</translation>
    </message>
    <message>
        <source>Repeat pause after a new piece</source>
        <translation>出現後のリピート停止</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Ignore a hard drop just after a lock</source>
        <translation>固定直後のハードドロップを無視</translation>
    </message>
    <message>
        <source>Held turn and hold keys act on a new piece</source>
        <translation>先行回転・先行ホールド</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>操作感</translation>
    </message>
    <message>
        <source>Cancel DAS on a change of direction</source>
        <translation>方向転換で横溜めを解除</translation>
    </message>
    <message>
        <source>Warn when hold would top out</source>
        <translation>ホールドで負けるときに警告</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ゲスト</translation>
    </message>
</context>
<context>
    <name>quadwell::HelpPage</name>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Puts the piece aside for later, once for each piece.</source>
        <translation>ミノを後のために取っておきます。ミノごとに1回使えます。</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>4ライン消し</translation>
    </message>
    <message>
        <source>Four rows at once score twice as much as four single rows.</source>
        <translation>4ラインを一度に消すと、1ラインずつ消すときの2倍の得点です。</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-Spin</translation>
    </message>
    <message>
        <source>Turn a T into a gap that it could not drop into, for a large bonus.</source>
        <translation>落とすだけでは入らない隙間にTを回し入れると、大きなボーナスです。</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back to Back</translation>
    </message>
    <message>
        <source>Quads and T-spins in a row, with no plain clear between, score half as much again.</source>
        <translation>通常の消去を挟まずに4ライン消しや T-Spin を続けると、得点が1.5倍になります。</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>REN</translation>
    </message>
    <message>
        <source>Clear rows with one piece after another for a growing bonus.</source>
        <translation>ミノを置くたびに続けて消すと、ボーナスが増えていきます。</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>お邪魔</translation>
    </message>
    <message>
        <source>Against an opponent, big clears push grey rows into their well and cancel the rows that wait for yours.</source>
        <translation>対戦では、まとめて消すと相手に灰色のラインを送り、自分に来る分を相殺します。</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>パーフェクトクリア</translation>
    </message>
    <message>
        <source>Empty the whole well for the biggest bonus.</source>
        <translation>フィールドを空にすると最大のボーナスです。</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>最適化</translation>
    </message>
    <message>
        <source>Placing each piece with the fewest keys. Each extra key is a fault.</source>
        <translation>ミノを最少の操作で置くこと。余分な操作は1回ごとにミスになります。</translation>
    </message>
    <message>
        <source>A position written as text, which players share. Practice copies and pastes it.</source>
        <translation>盤面を文字列にしたもので、プレイヤー同士の共有に使います。練習でコピーと貼り付けができます。</translation>
    </message>
    <message>
        <source>Play the Tutorial</source>
        <translation>チュートリアルで遊ぶ</translation>
    </message>
    <message>
        <source>Learn the keys in half a minute.</source>
        <translation>30秒で操作を覚えよう。</translation>
    </message>
    <message>
        <source>Clear lines</source>
        <translation>ラインを消す</translation>
    </message>
    <message>
        <source>Fill a whole row and it clears: that is one line. The game is over when the stack reaches the top.</source>
        <translation>横一列を埋めると消えます。これが1ラインです。一番上まで積み上がるとゲームオーバーです。</translation>
    </message>
</context>
<context>
    <name>quadwell::HomePage</name>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>プレイヤーを交代</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>ベスト %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>A new challenge every day</source>
        <translation>毎日新しいチャレンジ</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>教えて</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>今はいい</translation>
    </message>
    <message>
        <source>New here? Learn to play in half a minute.</source>
        <translation>はじめてですか？30秒で遊び方がわかります。</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>設定</translation>
    </message>
</context>
<context>
    <name>quadwell::Importer</name>
    <message>
        <source>Importing %1… %2%</source>
        <translation>%1 をインポート中… %2%</translation>
    </message>
    <message>
        <source>%1, round %2: %3</source>
        <translation>%1、ラウンド %2: %3</translation>
    </message>
    <message>
        <source>%1, rounds %2: %3</source>
        <translation>%1、ラウンド %2: %3</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>何もインポートされませんでした。</translation>
    </message>
    <message>
        <source>These games were already imported.</source>
        <translation>これらのゲームはインポート済みです。</translation>
    </message>
    <message>
        <source>Rounds imported: %1</source>
        <translation>%1 ラウンドをインポートしました</translation>
    </message>
    <message>
        <source>Some games could not be imported</source>
        <translation>インポートできなかったゲームがあります</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>ほか %1 件。</translation>
    </message>
</context>
<context>
    <name>quadwell::JoinSteps</name>
    <message>
        <source>That is no address. It looks like 192.168.1.20, and is on the host&apos;s screen.</source>
        <translation>アドレスの形式が違います。192.168.1.20 のような形で、ホストの画面に出ています。</translation>
    </message>
    <message>
        <source>Type an Address</source>
        <translation>アドレスを入力</translation>
    </message>
    <message>
        <source>Looking for games nearby…</source>
        <translation>近くのゲームを検索中…</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Host. Its game appears here, unless the network hides it. Then type its address.</source>
        <translation>相手のパソコンで「ネットワーク」、「ホストする」の順に選ぶと、ゲームがここに出ます。ネットワークの制限で出ないときは、アドレスを入力してください。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加する</translation>
    </message>
    <message>
        <source>The address on the host&apos;s screen</source>
        <translation>ホストの画面のアドレス</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>%1 に接続中…</translation>
    </message>
    <message>
        <source>The code on the host&apos;s screen</source>
        <translation>ホストの画面のコード</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
</context>
<context>
    <name>quadwell::KeyCoach</name>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転</translation>
    </message>
</context>
<context>
    <name>quadwell::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>1字消す</translation>
    </message>
</context>
<context>
    <name>quadwell::LadderPage</name>
    <message>
        <source>Ladder</source>
        <translation>ラダー</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>あなたのレート</translation>
    </message>
    <message>
        <source>Each match moves it, and it suggests who to play next. Every rung is open.</source>
        <translation>試合ごとに変動し、次の相手をおすすめします。どの段にも挑戦できます。</translation>
    </message>
    <message>
        <source>Beaten: %1 of %2</source>
        <translation>撃破: %1 / %2</translation>
    </message>
    <message>
        <source>Recent matches</source>
        <translation>最近の試合</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>おすすめ</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>レート %1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>撃破済み</translation>
    </message>
    <message>
        <source>You have won %1 and lost %2</source>
        <translation>%1勝%2敗</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
</context>
<context>
    <name>quadwell::LessonTask</name>
    <message>
        <source>Well done!</source>
        <translation>お見事！</translation>
    </message>
    <message>
        <source>Not quite. Try again, or take a hint.</source>
        <translation>惜しい！もう一度試すか、ヒントを見ましょう。</translation>
    </message>
    <message>
        <source>Position %1 of %2</source>
        <translation>第%1問（全%2問）</translation>
    </message>
</context>
<context>
    <name>quadwell::LiveBoard</name>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>リスタート</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>成績を確定</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>メニューへ</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
</context>
<context>
    <name>quadwell::Look</name>
    <message>
        <source>Follow the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>レトロ</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>The theme %1 cannot be used. %2</source>
        <translation>テーマ %1 は使えません。%2</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchChart</name>
    <message>
        <source>Chart of the match</source>
        <translation>試合のグラフ</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>各ラウンドの勝者: %1</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>お邪魔</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchPause</name>
    <message>
        <source>%1 has paused</source>
        <translation>%1 が一時停止中</translation>
    </message>
    <message>
        <source>%1 is in another window</source>
        <translation>%1 は別のウィンドウを操作中</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>再接続中…</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>%1 を待っています…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>The connection has dropped. The match goes on if it returns within %1.</source>
        <translation>接続が途切れました。%1 以内に戻れば試合を続けます。</translation>
    </message>
    <message>
        <source>The match goes on in %1 at the latest.</source>
        <translation>遅くとも %1 後に試合を再開します。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Pause Too</source>
        <translation>自分も一時停止</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>この試合を降参しますか？</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>降参</translation>
    </message>
    <message>
        <source>You have no pauses left, so the match continues while you decide.</source>
        <translation>一時停止を使い切ったため、選んでいる間も試合は進みます。</translation>
    </message>
</context>
<context>
    <name>quadwell::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>新しいゲーム(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>リスタート(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>成績を確定(&amp;E)</translation>
    </message>
    <message>
        <source>End this game now? It counts as it stands.</source>
        <translation>ここで成績を確定しますか？ゲームは終わり、現在の成績で記録されます。</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>成績を確定</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>難易度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>リプレイを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>設定(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>アプリを終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>&amp;Colour-Blind Patterns</source>
        <translation>色覚サポート模様(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>動きを減らす(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全画面(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>サウンド(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>ミュート(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>記録(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>ランキング(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>統計(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Quadwell</source>
        <translation>Quadwell について(&amp;A)</translation>
    </message>
    <message>
        <source>The new difficulty applies from the next game.</source>
        <translation>新しい難易度は次のゲームから適用されます。</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>カスタム…</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>再開(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>A falling-block puzzle game. Free software under the MIT licence, made with Qt and SDL.</source>
        <translation>落ち物パズルゲームです。Qt と SDL で作られた、MIT ライセンスの自由ソフトウェアです。</translation>
    </message>
    <message>
        <source>&amp;Watch the Bot</source>
        <translation>CPUを観戦(&amp;W)</translation>
    </message>
    <message>
        <source>Today&apos;s &amp;Challenge</source>
        <translation>今日のチャレンジ(&amp;C)</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>プレイヤー(&amp;L)</translation>
    </message>
    <message>
        <source>Effects %1%</source>
        <translation>効果音 %1%</translation>
    </message>
    <message>
        <source>M&amp;usic</source>
        <translation>音楽(&amp;U)</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>バッジ(&amp;D)</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>この試合を降参しますか？</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>降参</translation>
    </message>
    <message>
        <source>Host a &amp;Match</source>
        <translation>試合をホストする(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Join a Match</source>
        <translation>試合に参加する(&amp;J)</translation>
    </message>
    <message>
        <source>Le&amp;arn</source>
        <translation>学ぶ(&amp;A)</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>履歴(&amp;I)</translation>
    </message>
</context>
<context>
    <name>quadwell::ModesPage</name>
    <message>
        <source>Watch</source>
        <translation>観戦</translation>
    </message>
    <message>
        <source>The bot plays alone.</source>
        <translation>CPUがひとりでプレイ。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>No record of yours yet.</source>
        <translation>まだ記録がありません。</translation>
    </message>
    <message>
        <source>Record: %1, by %2</source>
        <translation>最高記録：%1（%2）</translation>
    </message>
    <message>
        <source>Make a Game</source>
        <translation>ゲームを作る</translation>
    </message>
    <message>
        <source>Open the Editor</source>
        <translation>エディターを開く</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホストする</translation>
    </message>
    <message>
        <source>Choose the rules, and get a code for your friend.</source>
        <translation>ルールを選び、友だちに伝えるコードを受け取ります。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加する</translation>
    </message>
    <message>
        <source>Pick your friend&apos;s game from a list, and enter their code.</source>
        <translation>一覧から友だちのゲームを選び、コードを入力します。</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>モード</translation>
    </message>
</context>
<context>
    <name>quadwell::MoveChart</name>
    <message>
        <source>Time for each move</source>
        <translation>1手ごとの時間</translation>
    </message>
    <message>
        <source>Health of the stack, move by move</source>
        <translation>1手ごとの地形の良さ</translation>
    </message>
</context>
<context>
    <name>quadwell::NameEntry</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>大文字</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>スペース</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>1字消す</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>決定</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>記号</translation>
    </message>
</context>
<context>
    <name>quadwell::Narrator</name>
    <message>
        <source>Go!</source>
        <comment>the countdown is over</comment>
        <translation>スタート！</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル %1</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back to Back</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>%1 REN</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>パーフェクトクリア</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>サージ</translation>
    </message>
</context>
<context>
    <name>quadwell::NetworkPage</name>
    <message>
        <source>%1 is here.</source>
        <translation>%1 が参加しました。</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 は準備完了です。</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>ロビー</translation>
    </message>
    <message>
        <source>Host a Match</source>
        <translation>試合をホストする</translation>
    </message>
    <message>
        <source>Join a Match</source>
        <translation>試合に参加する</translation>
    </message>
    <message>
        <source>Host Again</source>
        <translation>もう一度ホスト</translation>
    </message>
    <message>
        <source>The player was removed. Here is a new code.</source>
        <translation>プレイヤーを退室させました。新しいコードはこちらです。</translation>
    </message>
    <message>
        <source>The other player has left. Here is a new code.</source>
        <translation>相手が退室しました。新しいコードはこちらです。</translation>
    </message>
</context>
<context>
    <name>quadwell::OpenersPage</name>
    <message>
        <source>Pieces come in bags of seven, one of each. An opener is a plan for the first bags that ends in a strong attack.</source>
        <translation>ミノは7種類が1つずつ、1巡ごとに出ます。開幕テンプレは、最初の数巡で強い攻撃を作る積み方です。</translation>
    </message>
    <message>
        <source>Perfect-Clear Drill</source>
        <translation>パフェ練習</translation>
    </message>
    <message>
        <source>Your Own Openers</source>
        <translation>自分のテンプレ</translation>
    </message>
    <message>
        <source>Fits %1 of bags</source>
        <translation>組める確率 %1</translation>
    </message>
    <message>
        <source>Paste a Fumen</source>
        <translation>Fumenを貼り付け</translation>
    </message>
    <message>
        <source>Copy the fumen of any setup, and train it like the others.</source>
        <translation>好きな積み方のFumenをコピーすれば、同じように練習できます。</translation>
    </message>
    <message>
        <source>There is no room for another opener. Remove one first.</source>
        <translation>これ以上追加できません。先に1つ削除してください。</translation>
    </message>
    <message>
        <source>My Opener</source>
        <translation>マイテンプレ</translation>
    </message>
    <message>
        <source>What is this opener called?</source>
        <translation>このテンプレの名前は？</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>テンプレ集</translation>
    </message>
</context>
<context>
    <name>quadwell::OutsideBot</name>
    <message>
        <source>An outside bot cannot play without hold.</source>
        <translation>外部ボットはホールドなしではプレイできません。</translation>
    </message>
    <message>
        <source>An outside bot cannot play without wall kicks.</source>
        <translation>外部ボットは壁蹴りなしではプレイできません。</translation>
    </message>
    <message>
        <source>An outside bot cannot play without previews.</source>
        <translation>外部ボットはネクストなしではプレイできません。</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayScreen</name>
    <message>
        <source>Move %1 %2 · Turn %3 · Drop %4 · Hold %5</source>
        <translation>移動 %1 %2 · 回転 %3 · ドロップ %4 · ホールド %5</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayersPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>だれが遊ぶ？</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>プレイヤーを追加…</translation>
    </message>
    <message>
        <source>Each player has their own keys, progress and unfinished games. The high scores are everyone&apos;s.</source>
        <translation>キー設定、進み具合、中断したゲームはプレイヤーごとです。ランキングは全員共通です。</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>まだ履歴がありません</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%nゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>新しいプレイヤーの名前は？</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>お名前は？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove, Keep Scores</source>
        <translation>記録を残して削除</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 を削除しますか？</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>次の内容を完全に削除します：</translation>
    </message>
    <message>
        <source>Unless you keep the scores, it also deletes:</source>
        <translation>記録を残さない場合は、次の内容も削除します：</translation>
    </message>
    <message>
        <source>Remove Everything</source>
        <translation>すべて削除</translation>
    </message>
</context>
<context>
    <name>quadwell::PositionsTab</name>
    <message>
        <source>Paste Fumen</source>
        <translation>Fumen 貼り付け</translation>
    </message>
    <message>
        <source>Copy Fumen</source>
        <translation>Fumen コピー</translation>
    </message>
    <message>
        <source>Copy All Moves</source>
        <translation>手順をすべてコピー</translation>
    </message>
    <message>
        <source>Your positions</source>
        <translation>保存した盤面</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>この手へのコメント</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>「%1」を削除しますか？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>The position is on the clipboard.</source>
        <translation>盤面をクリップボードにコピーしました。</translation>
    </message>
    <message>
        <source>The moves are on the clipboard, as a fumen. Pages: %1</source>
        <translation>手順をFumenとしてコピーしました。ページ数：%1</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>盤面 %1</translation>
    </message>
    <message>
        <source>Name this position</source>
        <translation>この盤面の名前</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>You have a position called “%1”.</source>
        <translation>「%1」という盤面は、すでにあります。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>The pattern “%1” was not used. %2</source>
        <translation>パターン「%1」は使われませんでした。%2</translation>
    </message>
</context>
<context>
    <name>quadwell::PracticeScreen</name>
    <message>
        <source>Redo</source>
        <translation>手を進める</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>先にホールドしましょう。</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>解く</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a tab of tools that change the board</comment>
        <translation>編集</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>盤面</translation>
    </message>
</context>
<context>
    <name>quadwell::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Keys, handling and countdown for: %1</source>
        <translation>%1 のキー、操作感、カウント</translation>
    </message>
</context>
<context>
    <name>quadwell::PuzzleTask</name>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>問題 %1/%2</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>先にホールドしましょう。</translation>
    </message>
    <message>
        <source>Better than in the game, but not the best.</source>
        <translation>実戦より良い手ですが、最善ではありません。</translation>
    </message>
    <message>
        <source>No better than in the game.</source>
        <translation>実戦より良くなっていません。</translation>
    </message>
    <message>
        <source>Find a better place for this piece.</source>
        <translation>このミノのもっと良い置き場所を探しましょう。</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>やってみる</translation>
    </message>
    <message>
        <source>Better! That is as good as the coach’s move.</source>
        <translation>お見事！コーチの手と同じくらい良い手です。</translation>
    </message>
    <message numerus="yes">
        <source>It returns in %n day(s).</source>
        <translation>
            <numerusform>%n日後にまた出題されます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadwell::Question</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Which name is yours?</source>
        <translation>あなたの名前はどれですか？</translation>
    </message>
    <message>
        <source>Imported games with that name count as yours: you sit on the left, and the coach looks at your side.</source>
        <translation>この名前のゲームはあなたのものとして扱われます。左側に表示され、コーチはあなたの盤面を見ます。</translation>
    </message>
    <message>
        <source>I Did Not Play</source>
        <translation>自分はいない</translation>
    </message>
</context>
<context>
    <name>quadwell::QuitGuard</name>
    <message>
        <source>Try Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>別の場所に保存…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>保存せずアプリを終了</translation>
    </message>
    <message>
        <source>Finished game: %1</source>
        <translation>終えたゲーム：%1</translation>
    </message>
    <message>
        <source>Unfinished game: %1</source>
        <translation>中断したゲーム：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s)</source>
        <translation>
            <numerusform>ほか%nゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes to the high scores</source>
        <translation>ランキングの変更</translation>
    </message>
    <message>
        <source>This could not be saved in %1, and is lost if you quit:</source>
        <translation>次の内容を %1 に保存できませんでした。アプリを終了すると失われます：</translation>
    </message>
</context>
<context>
    <name>quadwell::RecordNotes</name>
    <message>
        <source>Best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>リード</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>遅れ</translation>
    </message>
</context>
<context>
    <name>quadwell::RemarkView</name>
    <message>
        <source>Next time</source>
        <translation>次は</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayDesk</name>
    <message>
        <source>The coach does not review games with these rules.</source>
        <translation>このルールのゲームは振り返りができません。</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>%1 に保存しました</translation>
    </message>
    <message>
        <source>The replay file of this game is missing.</source>
        <translation>このゲームのリプレイファイルが見つかりません。</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>再生</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>ここからプレイ</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>%1 に保存しました</translation>
    </message>
    <message>
        <source>Whose board do you take over?</source>
        <translation>どちらの盤面を引き継ぎますか？</translation>
    </message>
</context>
<context>
    <name>quadwell::ResultsCard</name>
    <message>
        <source>Played by %1</source>
        <translation>プレイヤー：%1</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>名前を入力</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>共有用にコピー</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>コピーしました：%1</translation>
    </message>
    <message>
        <source>New badge</source>
        <translation>新しいバッジ</translation>
    </message>
    <message>
        <source>New badges: %1</source>
        <translation>新しいバッジ：%1</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>積みの高さ</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>詳細を隠す</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>ホーム</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>次は：%1</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>ラダー</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>エディター</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>%1 has changed the rules.</source>
        <translation>%1 がルールを変更しました。</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>ロビー</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>再接続中…</translation>
    </message>
    <message>
        <source>%1 is ready for a rematch.</source>
        <translation>%1 が再戦を待っています。</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>%1 を待っています…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再戦</translation>
    </message>
    <message>
        <source>This challenge has expired, so it doesn&apos;t count toward your streak or the leaderboard. Play Again starts today&apos;s.</source>
        <translation>このチャレンジは期限切れのため、連続記録やランキングには反映されません。「もう一度」で今日のチャレンジが始まります。</translation>
    </message>
</context>
<context>
    <name>quadwell::ReviewScreen</name>
    <message>
        <source>Reviewing your game…</source>
        <translation>ゲームを解析中…</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>正確さ</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Review %1</source>
        <translation>%1を振り返る</translation>
    </message>
    <message>
        <source>This game has no move to review.</source>
        <translation>このゲームには振り返る手がありません。</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>やってみる</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>ここからプレイ</translation>
    </message>
    <message>
        <source>← → every move · Enter next finding</source>
        <translation>← → 1手ずつ · Enter 次の指摘</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>%1手目（全%2手）</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>続きを見る</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>戻す</translation>
    </message>
    <message>
        <source>In Your Puzzles</source>
        <translation>問題集に追加済み</translation>
    </message>
    <message>
        <source>Add to Your Puzzles</source>
        <translation>問題集に追加</translation>
    </message>
</context>
<context>
    <name>quadwell::Router</name>
    <message>
        <source>Your game waits under Continue on the Home screen.</source>
        <translation>ゲームはホーム画面の「続きから」で再開できます。</translation>
    </message>
</context>
<context>
    <name>quadwell::ScoresPage</name>
    <message>
        <source>Saved to %1</source>
        <translation>%1 に保存しました</translation>
    </message>
    <message>
        <source>* chosen seed or level    † resumed</source>
        <translation>* シードかレベルを指定    † 中断あり</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV 出力…</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>ランキング</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>まだ記録がありません</translation>
    </message>
    <message>
        <source>Finish a game, and the top step is yours.</source>
        <translation>1回遊べば、表彰台の一番上はあなたのもの。</translation>
    </message>
    <message>
        <source>No scores here yet. The top step is free.</source>
        <translation>まだ記録がありません。1位の座が空いています。</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>観戦</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>手を戻す</translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>だれがプレイしましたか？</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Clear Scores…</source>
        <translation>記録を消去…</translation>
    </message>
    <message>
        <source>Clear the leaderboard of %1?</source>
        <translation>%1のランキングを消去しますか？</translation>
    </message>
    <message numerus="yes">
        <source>This permanently removes %n score(s) from it, of all players and dates.</source>
        <translation>
            <numerusform>全プレイヤー・全期間の記録%n件を、ランキングから完全に消去します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unless you keep the games, it also deletes:</source>
        <translation>ゲームを残さない場合は、次の内容も削除します：</translation>
    </message>
    <message>
        <source>Clear, Keep Games</source>
        <translation>ゲームを残して消去</translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>ゲームも削除</translation>
    </message>
</context>
<context>
    <name>quadwell::Screen</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
</context>
<context>
    <name>quadwell::ScreenSaverGuard</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>ゲームパッドでプレイ中</translation>
    </message>
</context>
<context>
    <name>quadwell::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>再生位置</translation>
    </message>
</context>
<context>
    <name>quadwell::SolveTab</name>
    <message>
        <source>Always solve</source>
        <translation>常に解く</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>新しい1巡</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>ネクスト</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Queue or pattern</source>
        <translation>ツモ順・パターン</translation>
    </message>
</context>
<context>
    <name>quadwell::StatisticsPage</name>
    <message>
        <source>Games</source>
        <translation>ゲーム数</translation>
    </message>
    <message>
        <source>Finish a few games, and a chart here shows how you are improving.</source>
        <translation>何回かプレイすると、上達の様子がここにグラフで表示されます。</translation>
    </message>
    <message>
        <source>%1: won %2, lost %3</source>
        <translation>%1：%2 勝 %3 敗</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Watch yourself get better</source>
        <translation>上達を見てみよう</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>4ライン消し</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-Spin</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>勝利数</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
</context>
<context>
    <name>quadwell::Task</name>
    <message>
        <source>%1 (keep pressed)</source>
        <translation>%1（長押し）</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>キー：%1</translation>
    </message>
    <message>
        <source>Undo first: the hint starts from an earlier move.</source>
        <translation>先に手を戻してください。ヒントは前の手から始まります。</translation>
    </message>
</context>
<context>
    <name>quadwell::TaskScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Now you.</source>
        <translation>次はあなたの番。</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>やってみる</translation>
    </message>
    <message>
        <source>Watch the Move</source>
        <translation>お手本を見る</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Delete this puzzle?</source>
        <translation>この問題を削除しますか？</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
</context>
<context>
    <name>quadwell::TbpClient</name>
    <message>
        <source>The bot&apos;s program could not be started.</source>
        <translation>ボットのプログラムを起動できませんでした。</translation>
    </message>
    <message>
        <source>The bot quit or crashed.</source>
        <translation>ボットが終了またはクラッシュしました。</translation>
    </message>
    <message>
        <source>The bot did not answer in time.</source>
        <translation>ボットが時間内に応答しませんでした。</translation>
    </message>
    <message>
        <source>The bot sent too much output.</source>
        <translation>ボットの出力が多すぎます。</translation>
    </message>
    <message>
        <source>The bot sent something that is not a TBP message.</source>
        <translation>ボットが TBP メッセージ以外のものを送りました。</translation>
    </message>
    <message>
        <source>The bot does not support these rules.</source>
        <translation>ボットはこのルールに対応していません。</translation>
    </message>
    <message>
        <source>The bot played an illegal move.</source>
        <translation>ボットが不正な手を選びました。</translation>
    </message>
    <message>
        <source>The bot found no move.</source>
        <translation>ボットは手を見つけられませんでした。</translation>
    </message>
    <message>
        <source>It sent: %1</source>
        <translation>送られた内容：%1</translation>
    </message>
    <message>
        <source>Its reason: %1</source>
        <translation>理由：%1</translation>
    </message>
    <message>
        <source>Its last error line: %1</source>
        <translation>最後のエラー行：%1</translation>
    </message>
</context>
<context>
    <name>quadwell::Trainer</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>ホールドを使っても、この形を組めるミノ順が見つかりません。</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainerScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>%1 of first bags build it, counting the mirror and every fill.</source>
        <translation>左右反転と別の置き方を含め、1巡目の%1で組めます。</translation>
    </message>
    <message>
        <source>%1 of second bags then clear it.</source>
        <translation>その後、2巡目の%1でパフェが取れます。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>The bag comes in this order: %1</source>
        <translation>ミノ順：%1</translation>
    </message>
    <message>
        <source>Remove this opener and your progress in it?</source>
        <translation>このテンプレと習熟度を削除しますか？</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainingPage</name>
    <message>
        <source>Finesse</source>
        <translation>最適化</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>あなたの問題集</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>You have walked the whole path</source>
        <translation>すべてのステップを終えました</translation>
    </message>
    <message>
        <source>The opener book has more to learn, and Versus has stronger opponents.</source>
        <translation>テンプレ集にはまだ学ぶことがあり、対戦にはもっと強い相手がいます。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Keep Going</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>%1 of %2 steps</source>
        <translation>%1 / %2 ステップ</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>次は：%1</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>はじめの一歩</translation>
    </message>
    <message>
        <source>Tight spots</source>
        <translation>せまい場所</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>火力</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>開幕テンプレ</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>クリア済み</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>テンプレ集</translation>
    </message>
    <message>
        <source>More openers, your own, and perfect-clear drills.</source>
        <translation>ほかのテンプレ、自作テンプレ、パフェの練習。</translation>
    </message>
    <message>
        <source>Moving a piece</source>
        <translation>ミノの操作</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, in half a minute.</source>
        <translation>移動、回転、ドロップ、ホールドを30秒で。</translation>
    </message>
    <message>
        <source>Place %1 pieces in a row with the fewest keys.</source>
        <translation>最少のキーで%1個続けて置こう。</translation>
    </message>
    <message>
        <source>Play a game, press Review, and find a better move for one of its worst moments.</source>
        <translation>1ゲーム遊んで振り返り、悪かった場面でもっと良い手を見つけよう。</translation>
    </message>
    <message>
        <source>Open in Versus</source>
        <translation>対戦で使う</translation>
    </message>
    <message>
        <source>Begin a Versus game with an opener from the book, and play the game to its end.</source>
        <translation>対戦をテンプレで始めて、最後までプレイしよう。</translation>
    </message>
    <message>
        <source>Find the last three pieces of a perfect clear.</source>
        <translation>パフェの最後の3手を見つけよう。</translation>
    </message>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>ミノ順を見て、組めるテンプレを選んで組みましょう。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
</context>
<context>
    <name>quadwell::TutorialScreen</name>
    <message>
        <source>Tutorial</source>
        <translation>チュートリアル</translation>
    </message>
    <message>
        <source>Nearly. Try that one again.</source>
        <translation>惜しい！もう一度。</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Skip (%1)</source>
        <translation>スキップ（%1）</translation>
    </message>
    <message>
        <source>Move the piece over the outline</source>
        <translation>ミノを枠の上へ動かそう</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>落とそう</translation>
    </message>
    <message>
        <source>Turn this one to fit</source>
        <translation>回して形を合わせよう</translation>
    </message>
    <message>
        <source>Fill a row to clear it</source>
        <translation>横一列を埋めて消そう</translation>
    </message>
    <message>
        <source>No place for it? Hold it for later</source>
        <translation>置けないときはホールドしよう</translation>
    </message>
    <message>
        <source>Now clear four rows at once</source>
        <translation>4ラインを一度に消そう</translation>
    </message>
    <message>
        <source>That is a quad!</source>
        <translation>これが4ライン消し！</translation>
    </message>
    <message>
        <source>%1: no key set</source>
        <translation>%1：キー未設定</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>In a game the pieces fall by themselves. Keep the stack away from the top.</source>
        <translation>本番ではミノが自然に落ちてきます。上まで積み上げないようにしましょう。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Play Slowly</source>
        <translation>ゆっくり遊ぶ</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>また今度</translation>
    </message>
</context>
<context>
    <name>quadwell::WellCursor</name>
    <message>
        <source>Paint with Keys</source>
        <translation>キーで描く</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>%1列目、%2段目：%3</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>お邪魔</translation>
    </message>
</context>
</TS>
