<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>BadgeWords</name>
    <message>
        <source>First Line</source>
        <translation>第一行</translation>
    </message>
    <message>
        <source>Clear a line.</source>
        <translation>消除一行。</translation>
    </message>
    <message>
        <source>Two at Once</source>
        <translation>一箭雙鵰</translation>
    </message>
    <message>
        <source>Clear 2 lines with one piece.</source>
        <translation>用一個方塊消除 2 行。</translation>
    </message>
    <message>
        <source>Warmed Up</source>
        <translation>暖身完畢</translation>
    </message>
    <message>
        <source>Clear 10 lines in one game.</source>
        <translation>一局內消除 10 行。</translation>
    </message>
    <message>
        <source>Three at Once</source>
        <translation>一舉三得</translation>
    </message>
    <message>
        <source>Clear 3 lines with one piece.</source>
        <translation>用一個方塊消除 3 行。</translation>
    </message>
    <message>
        <source>First Quad</source>
        <translation>首次消四</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>用一個方塊消除四行。</translation>
    </message>
    <message>
        <source>Today’s the Day</source>
        <translation>就在今天</translation>
    </message>
    <message>
        <source>Complete a daily challenge.</source>
        <translation>完成一次每日挑戰。</translation>
    </message>
    <message>
        <source>One More Game</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Play 10 games.</source>
        <translation>玩 10 局。</translation>
    </message>
    <message>
        <source>On a Roll</source>
        <translation>勢如破竹</translation>
    </message>
    <message>
        <source>Clear lines with 3 pieces in a row.</source>
        <translation>連續 3 塊都消行。</translation>
    </message>
    <message>
        <source>Over the Line</source>
        <translation>衝過終點</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>完成一局競速。</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>重見天日</translation>
    </message>
    <message>
        <source>Finish a Dig.</source>
        <translation>完成一局挖掘。</translation>
    </message>
    <message>
        <source>First Win</source>
        <translation>首勝</translation>
    </message>
    <message>
        <source>Beat a bot.</source>
        <translation>戰勝電腦。</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>探險家</translation>
    </message>
    <message>
        <source>Play 5 different modes.</source>
        <translation>玩 5 種不同的模式。</translation>
    </message>
    <message>
        <source>High Scorer</source>
        <translation>得分高手</translation>
    </message>
    <message>
        <source>Score 20,000 points in one game.</source>
        <translation>一局內得到 20,000 分。</translation>
    </message>
    <message>
        <source>Back Again</source>
        <translation>又見面了</translation>
    </message>
    <message>
        <source>Complete the daily challenge 3 days in a row.</source>
        <translation>連續 3 天完成每日挑戰。</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>再接再厲</translation>
    </message>
    <message>
        <source>Make two quads or T-spin clears with no other clear between.</source>
        <translation>連續兩次消四或 T 轉消行，中間沒有普通消行。</translation>
    </message>
    <message>
        <source>First Twist</source>
        <translation>初次轉身</translation>
    </message>
    <message>
        <source>Make a T-spin.</source>
        <translation>完成一次 T 轉。</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>砌磚師傅</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>累計消除 1,000 行。</translation>
    </message>
    <message>
        <source>The Distance</source>
        <translation>跑完全程</translation>
    </message>
    <message>
        <source>Finish a Marathon.</source>
        <translation>完成一局馬拉松。</translation>
    </message>
    <message>
        <source>Light Touch</source>
        <translation>舉重若輕</translation>
    </message>
    <message>
        <source>Clear 10 lines in a row without a finesse fault.</source>
        <translation>連續消除 10 行，沒有極簡失誤。</translation>
    </message>
    <message>
        <source>A Full Week</source>
        <translation>一週全勤</translation>
    </message>
    <message>
        <source>Complete the daily challenge 7 days in a row.</source>
        <translation>連續 7 天完成每日挑戰。</translation>
    </message>
    <message>
        <source>Double Twist</source>
        <translation>一轉消二</translation>
    </message>
    <message>
        <source>Clear 2 lines with a T-spin.</source>
        <translation>用 T 轉消除 2 行。</translation>
    </message>
    <message>
        <source>Well Keeper</source>
        <translation>守井人</translation>
    </message>
    <message>
        <source>Make 100 quads in all.</source>
        <translation>累計消四 100 次。</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>眼明手快</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under two minutes.</source>
        <translation>兩分鐘內完成 40 行競速。</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>挑戰者</translation>
    </message>
    <message>
        <source>Beat the bot at level 3 or above.</source>
        <translation>戰勝 3 級或更強的電腦。</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>老派玩家</translation>
    </message>
    <message>
        <source>Clear 100 lines in one Classic game.</source>
        <translation>在一局經典模式中消除 100 行。</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>勢不可擋</translation>
    </message>
    <message>
        <source>Clear lines with 7 pieces in a row.</source>
        <translation>連續 7 塊都消行。</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>一挖到底</translation>
    </message>
    <message>
        <source>Finish a Dig of 100 rows.</source>
        <translation>完成 100 行挖掘。</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>常客</translation>
    </message>
    <message>
        <source>Complete 30 daily challenges.</source>
        <translation>完成 30 次每日挑戰。</translation>
    </message>
    <message>
        <source>Triple Twist</source>
        <translation>一轉消三</translation>
    </message>
    <message>
        <source>Clear 3 lines with a T-spin.</source>
        <translation>用 T 轉消除 3 行。</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>快如閃電</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under a minute.</source>
        <translation>一分鐘內完成 40 行競速。</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>冠軍</translation>
    </message>
    <message>
        <source>Beat the bot at level 5.</source>
        <translation>戰勝 5 級電腦。</translation>
    </message>
    <message>
        <source>Perfect Clear</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>Leave the well completely empty.</source>
        <translation>清空整個場地。</translation>
    </message>
</context>
<context>
    <name>Bindings</name>
    <message>
        <source>Move left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>軟降</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>硬降</translation>
    </message>
    <message>
        <source>Turn right</source>
        <comment>rotate clockwise</comment>
        <translation>順時針旋轉</translation>
    </message>
    <message>
        <source>Turn left</source>
        <comment>rotate anticlockwise</comment>
        <translation>逆時針旋轉</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>180°旋轉</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暫存</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Restart (long press)</source>
        <translation>重來（長按）</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Perfect clear?</source>
        <translation>能全清嗎？</translation>
    </message>
</context>
<context>
    <name>BotCommand</name>
    <message>
        <source>The command is empty.</source>
        <translation>指令是空的。</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; on the PATH.</source>
        <translation>PATH 中沒有程式「%1」。</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>檔案「%1」不存在。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder.</source>
        <translation>「%1」是資料夾。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not executable.</source>
        <translation>「%1」沒有執行權限。</translation>
    </message>
    <message>
        <source>The system cannot run &quot;%1&quot; (%2). If it is a script, check its first line.</source>
        <translation>系統無法執行「%1」（%2）。如果是指令稿，請檢查第一行。</translation>
    </message>
</context>
<context>
    <name>Callouts</name>
    <message>
        <source>Back-to-back</source>
        <translation>B2B</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>連擊 ×%1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>攻擊 %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>等級 %1</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>新紀錄</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>開始！</translation>
    </message>
    <message>
        <source>Back-to-back ×%1</source>
        <translation>B2B ×%1</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>爆發</translation>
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
        <translation>你的習慣</translation>
    </message>
    <message>
        <source>The three mistakes that cost you most, and a drill for each.</source>
        <translation>讓你損失最大的三種失誤，各配一項練習。</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>你的題庫</translation>
    </message>
    <message>
        <source>All done for today. The next puzzle returns on %1.</source>
        <translation>今天的都做完了。下一題將在 %1 出現。</translation>
    </message>
    <message>
        <source>No puzzles yet. In a review, choose Add to Your Puzzles.</source>
        <translation>還沒有題目。覆盤時選擇「加入題庫」即可。</translation>
    </message>
    <message>
        <source>Moments that you kept from reviews. Each returns less often as you learn it.</source>
        <translation>覆盤時收錄的局面。練得越熟，出現得越少。</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Played, with Hold</source>
        <translation>實戰（用了暫存）</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>the move that was made</comment>
        <translation>實戰</translation>
    </message>
    <message>
        <source>Better, with Hold</source>
        <translation>暫存後更好</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>放下之後</translation>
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
        <translation>I 旱</translation>
    </message>
    <message>
        <source>Burn</source>
        <extracomment>The number of lines cleared since the last quad.</extracomment>
        <translation>燒行</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>消四率</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>One minute</source>
        <translation>一分鐘</translation>
    </message>
    <message>
        <source>Clear the picture</source>
        <translation>消除圖案</translation>
    </message>
    <message>
        <source>Score all you can in one minute, and last to the end.</source>
        <translation>一分鐘內盡量多得分，並撐到最後。</translation>
    </message>
    <message>
        <source>Fill in around the picture until all its rows are gone.</source>
        <translation>填滿圖案周圍，把它所在的行全部消除。</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>連續 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Quadwell daily %1</source>
        <translation>Quadwell 每日挑戰 %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>分數 %1</translation>
    </message>
    <message numerus="yes">
        <source>Dig, %n row(s)</source>
        <translation>
            <numerusform>挖掘 %n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No hold, %n line(s)</source>
        <translation>
            <numerusform>無暫存 %n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>High speed, %n line(s)</source>
        <translation>
            <numerusform>高速 %n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fog, %n line(s)</source>
        <translation>
            <numerusform>迷霧 %n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>消四 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage as fast as you can.</source>
        <translation>
            <numerusform>盡快挖穿 %n 行垃圾行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s), playing every piece as it comes.</source>
        <translation>
            <numerusform>來什麼放什麼，消除 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %n line(s) at the speed of level %1. The best score wins.</source>
        <translation>
            <numerusform>以 %1 級的速度撐過 %n 行，分數高者勝。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) with one preview and no ghost piece.</source>
        <translation>
            <numerusform>只有一個預覽，沒有落點提示，消除 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear four lines at once, %n time(s), as fast as you can.</source>
        <translation>
            <numerusform>盡快完成 %n 次消四。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeletionStrings</name>
    <message numerus="yes">
        <source>%n game(s) and replay(s), from History and the statistics</source>
        <translation>
            <numerusform>歷史紀錄和統計中的 %n 場對局及其重播</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n high score(s)</source>
        <translation>
            <numerusform>%n 筆排行榜成績</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n favorite(s)</source>
        <translation>
            <numerusform>%n 場已收藏的對局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Results of %n Daily Challenge(s), which can end a streak</source>
        <translation>
            <numerusform>%n 次每日挑戰的成績（連續天數可能中斷）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ladder match(es), which changes the rating</source>
        <translation>
            <numerusform>%n 場天梯比賽（等級分會隨之變動）</numerusform>
        </translation>
    </message>
    <message>
        <source>Controls, settings, training progress and head-to-head wins</source>
        <translation>按鍵、設定、訓練進度和對戰勝場</translation>
    </message>
    <message numerus="yes">
        <source>%n imported game(s)</source>
        <translation>
            <numerusform>%n 場匯入的對局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n 場未完成的對局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n 道題目</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved position(s)</source>
        <translation>
            <numerusform>%n 個已儲存的局面</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n custom opener(s)</source>
        <translation>
            <numerusform>%n 個自訂開局定式</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillCards</name>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>看清一包的順序，選出合適的定式並搭好。</translation>
    </message>
    <message>
        <source>Which Opener Fits?</source>
        <translation>哪個定式合適？</translation>
    </message>
    <message>
        <source>Perfect Clear in %1</source>
        <comment>the number of pieces</comment>
        <translation>%1 塊全清</translation>
    </message>
    <message>
        <source>Skill %1 of %2</source>
        <translation>熟練度 %1/%2</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T 轉消一</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T 轉消二</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T 轉消三</translation>
    </message>
</context>
<context>
    <name>ExitDialog</name>
    <message>
        <source>Resign the match?</source>
        <translation>本場比賽要認輸嗎？</translation>
    </message>
    <message>
        <source>A network match can&apos;t be saved. Leaving it counts as a loss.</source>
        <translation>連線比賽無法儲存，中途離開將判定落敗。</translation>
    </message>
    <message>
        <source>Save the game in progress?</source>
        <translation>要儲存目前的對局嗎？</translation>
    </message>
    <message>
        <source>You can continue a saved game from the Home screen.</source>
        <translation>儲存後可在首頁繼續這一局。</translation>
    </message>
    <message>
        <source>Resign and Quit</source>
        <translation>認輸並結束程式</translation>
    </message>
    <message>
        <source>Resign and Leave</source>
        <translation>認輸並離開</translation>
    </message>
    <message>
        <source>Save and Restart</source>
        <translation>儲存並重來</translation>
    </message>
    <message>
        <source>Discard and Restart</source>
        <translation>放棄並重來</translation>
    </message>
    <message>
        <source>Save and Start New</source>
        <translation>儲存並開始新遊戲</translation>
    </message>
    <message>
        <source>Discard and Start New</source>
        <translation>放棄並開始新遊戲</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>無法讀取檔案：%1</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>檔案超過 %1 MiB。</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>無法儲存 %1：%2</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be recovered is back, and the damaged file is kept as %2.</source>
        <translation>%1 已損毀。能救回的內容已還原，損毀的檔案保留為 %2。</translation>
    </message>
</context>
<context>
    <name>FumenText</name>
    <message>
        <source>This is not a fumen: it has no &quot;v115@&quot;.</source>
        <translation>這不是 fumen：其中沒有「v115@」。</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1.</source>
        <translation>fumen 在第 %1 頁被截斷。</translation>
    </message>
    <message>
        <source>The fumen is damaged on page %1.</source>
        <translation>fumen 的第 %1 頁已損毀。</translation>
    </message>
    <message>
        <source>A fumen can have at most %L1 pages.</source>
        <translation>fumen 最多只能有 %L1 頁。</translation>
    </message>
    <message>
        <source>A fumen can be at most 1 MiB long.</source>
        <translation>fumen 不能超過 1 MiB。</translation>
    </message>
    <message>
        <source>Page %1 does not fit in a fumen: it is higher than 23 rows, or its comment is too long.</source>
        <translation>第 %1 頁無法寫入 fumen：高度超過 23 行，或註解太長。</translation>
    </message>
    <message>
        <source>This fumen is version %1; only 115 and 110 are supported.</source>
        <translation>此 fumen 的版本是 %1，僅支援 115 和 110。</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1, at &quot;%2&quot;.</source>
        <translation>fumen 在第 %1 頁的「%2」處被截斷。</translation>
    </message>
</context>
<context>
    <name>GameCharts</name>
    <message>
        <source>Every game</source>
        <translation>每局</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>歷史最佳</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>%1 局平均</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>第 %1 局</translation>
    </message>
    <message>
        <source>Games each day</source>
        <translation>每日局數</translation>
    </message>
</context>
<context>
    <name>GameFields</name>
    <message>
        <source>Grades, from 9 to M</source>
        <translation>段位（9 到 M）</translation>
    </message>
    <message>
        <source>Score for grade M</source>
        <translation>段位 M 所需分數</translation>
    </message>
    <message>
        <source>The rows of the starting board are the first to dig.</source>
        <translation>先挖初始場地裡的行。</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>基於</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>方塊順序</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7-bag</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>隨機</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>計分</translation>
    </message>
    <message>
        <source>One a line</source>
        <translation>每行一分</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>預覽數</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暫存</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>None</source>
        <comment>spins</comment>
        <translation>無</translation>
    </message>
    <message>
        <source>T only</source>
        <translation>僅 T</translation>
    </message>
    <message>
        <source>Every piece</source>
        <translation>所有方塊</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>踢牆</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>落點提示</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>None</source>
        <comment>gravity</comment>
        <translation>無</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>隨等級加快</translation>
    </message>
    <message>
        <source>Rises late, with time</source>
        <translation>後期隨時間加快</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬間</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>起始等級</translation>
    </message>
    <message>
        <source>The console&apos;s rules bring their own speeds and delays.</source>
        <translation>主機規則有自己的速度和延遲。</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>速度上限等級</translation>
    </message>
    <message>
        <source>The level also rises each minute</source>
        <translation>每分鐘也升一級</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>欄數</translation>
    </message>
    <message>
        <source>The stack turns invisible</source>
        <translation>堆疊會隱形</translation>
    </message>
    <message>
        <source>A piece can be seen for</source>
        <translation>方塊可見時間</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>A race to dig brings its own garbage.</source>
        <translation>挖掘競速自帶垃圾行。</translation>
    </message>
    <message>
        <source>Garbage comes in waves</source>
        <translation>垃圾行一波波湧來</translation>
    </message>
    <message>
        <source>Time between waves</source>
        <translation>每波間隔</translation>
    </message>
    <message>
        <source>Rows in a wave</source>
        <translation>每波行數</translation>
    </message>
    <message>
        <source>Each wave comes sooner by</source>
        <translation>每波間隔縮短</translation>
    </message>
    <message>
        <source>Warning before it can enter</source>
        <translation>上漲前的預警</translation>
    </message>
    <message>
        <source>A wave waits until a piece locks without clearing. Until then an attack cancels it.</source>
        <translation>方塊鎖定且未消行時垃圾行才上漲，在此之前可用攻擊抵銷。</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>衝擊高分</translation>
    </message>
    <message>
        <source>Score in a set time</source>
        <translation>限時打分</translation>
    </message>
    <message>
        <source>Score in set lines</source>
        <translation>限行打分</translation>
    </message>
    <message>
        <source>Race to clear lines</source>
        <translation>消行競速</translation>
    </message>
    <message>
        <source>Race to make quads</source>
        <translation>消四競速</translation>
    </message>
    <message>
        <source>Race to dig</source>
        <translation>挖掘競速</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>堅持生存</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒數</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行數</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>鎖定延遲</translation>
    </message>
    <message>
        <source>Pause before each piece</source>
        <translation>出塊延遲</translation>
    </message>
    <message>
        <source>Extra pause after a clear</source>
        <translation>消行額外延遲</translation>
    </message>
    <message>
        <source>Each level shortens these by</source>
        <translation>每級縮短</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>This is not a Quadwell game.</source>
        <translation>這不是 Quadwell 玩法。</translation>
    </message>
    <message>
        <source>The goal and the ranking do not go together.</source>
        <translation>目標與排名方式不相符。</translation>
    </message>
    <message>
        <source>A game must end when the well is full.</source>
        <translation>場地堆滿時遊戲必須結束。</translation>
    </message>
    <message>
        <source>The starting board is higher than %1 rows.</source>
        <translation>初始場地高於 %1 行。</translation>
    </message>
    <message>
        <source>The starting board has a full row. Leave a gap in it.</source>
        <translation>初始場地有一行已滿，請留一個空位。</translation>
    </message>
    <message>
        <source>A game of digging cannot have timed garbage.</source>
        <translation>挖掘玩法不能使用定時垃圾行。</translation>
    </message>
    <message>
        <source>Without gravity anyone could last for ever. Choose another goal, or let pieces fall.</source>
        <translation>沒有重力，誰都能一直堅持。請換個目標，或讓方塊落下。</translation>
    </message>
    <message numerus="yes">
        <source>“board” has %n row(s), but can have at most %1.</source>
        <translation>
            <numerusform>「board」有 %n 行，但最多只能有 %1 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>ten of the characters %1 in quotes</source>
        <translation>以引號括住的 10 個字元（可用字元：%1）</translation>
    </message>
    <message>
        <source>1 to %1 of the characters %2 in quotes</source>
        <translation>以引號括住的 1 到 %1 個字元（可用字元：%2）</translation>
    </message>
    <message>
        <source>whole seconds written in milliseconds, from 1000 to 1000000000 (90 seconds is 90000)</source>
        <translation>以毫秒表示的整秒數，範圍為 1000 到 1000000000（90 秒寫成 90000）</translation>
    </message>
    <message>
        <source>empty, or have either “lines” or “time”, when “ranking” is &quot;score&quot;</source>
        <translation>空白，或只含「lines」和「time」其中之一（當「ranking」為 &quot;score&quot; 時）</translation>
    </message>
    <message>
        <source>an object with one of “lines”, “quads” and “dig” when “ranking” is &quot;time&quot;</source>
        <translation>只含「lines」、「quads」、「dig」其中之一的物件（當「ranking」為 &quot;time&quot; 時）</translation>
    </message>
    <message>
        <source>empty when “ranking” is &quot;lasting&quot;</source>
        <translation>空白（當「ranking」為 &quot;lasting&quot; 時）</translation>
    </message>
    <message>
        <source>Row %1 from the bottom of “board” is full, but must have an empty cell in columns %2 to %3.</source>
        <translation>「board」由下往上第 %1 行已滿，第 %2 到 %3 列中必須留有空格。</translation>
    </message>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1（當目標為挖掘時）</translation>
    </message>
    <message>
        <source>true when “ranking” is &quot;lasting&quot;</source>
        <translation>true（當「ranking」為 &quot;lasting&quot; 時）</translation>
    </message>
    <message>
        <source>“name” is missing or empty. The game needs a name.</source>
        <translation>缺少「name」或其值為空白。玩法必須有名稱。</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>「version」為 %1，需要較新版本的 Quadwell。</translation>
    </message>
    <message>
        <source>“name” is %1, which has an unreadable character. Save the file as UTF-8.</source>
        <translation>「name」為 %1，其中有無法辨識的字元。請將檔案儲存為 UTF-8 編碼。</translation>
    </message>
</context>
<context>
    <name>GameJournal</name>
    <message>
        <source>This game is open in another Quadwell window.</source>
        <translation>這一局已在另一個 Quadwell 視窗中開啟。</translation>
    </message>
    <message>
        <source>This game was finished or deleted in another Quadwell window.</source>
        <translation>這一局已在另一個 Quadwell 視窗中結束或被刪除。</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>The game of %1 does not match the file&apos;s totals (%2: %3 instead of %4).</source>
        <translation>%1 的對局與檔案中的總數不符（%2：應為 %4，實為 %3）。</translation>
    </message>
    <message>
        <source>The game of %1 does not match the file&apos;s final board.</source>
        <translation>%1 的對局與檔案中的最終場地不符。</translation>
    </message>
    <message>
        <source>Its players have different seeds or options.</source>
        <translation>雙方的種子或選項不同。</translation>
    </message>
    <message>
        <source>It plays differently under Quadwell&apos;s rules.</source>
        <translation>按 Quadwell 的規則重演，結果不同。</translation>
    </message>
</context>
<context>
    <name>ImportedRows</name>
    <message>
        <source>%1 vs %2 · Round %3</source>
        <translation>%1 對 %2 · 第 %3 局</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>%1 is from a newer version of Quadwell, so changes are not saved to it.</source>
        <translation>%1 來自較新版本的 Quadwell，因此變更不會存入其中。</translation>
    </message>
    <message>
        <source>Another copy of Quadwell is using it.</source>
        <translation>另一個 Quadwell 正在使用它。</translation>
    </message>
    <message>
        <source>%1 was missing and has been restored from its copy.</source>
        <translation>%1 遺失，已從備份還原。</translation>
    </message>
    <message>
        <source>The disk is full or the folder is read-only.</source>
        <translation>磁碟已滿，或資料夾是唯讀的。</translation>
    </message>
    <message>
        <source>%1 was not saved as UTF-8, so some letters could not be read. The original is kept as %2.</source>
        <translation>%1 不是以 UTF-8 儲存的，部分文字無法讀取。原檔案保留為 %2。</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>The field %1 is misspelled or needs a newer version of Quadwell.</source>
        <translation>欄位 %1 拼寫有誤，或需要較新版本的 Quadwell。</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n whole number(s) from 0 to %1</source>
        <translation>
            <numerusform>由 %n 個 0 到 %1 的整數組成的清單</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JsonInput</name>
    <message>
        <source>The file is empty.</source>
        <translation>檔案是空的。</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON (%2).</source>
        <translation>第 %1 行不是有效的 JSON（%2）。</translation>
    </message>
    <message>
        <source>“%1” is missing. It must be %2.</source>
        <translation>缺少「%1」，它的值必須為：%2。</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be %3.</source>
        <translation>「%1」的值是 %2，但必須為：%3。</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之間的整數</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 之間的數值</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>%1 其中之一</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>以引號括住的文字</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>以大括號括住的物件</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>以方括號括住的清單</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Left %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>左 %1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>右 %1</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Flat stacking</source>
        <translation>平整堆疊</translation>
    </message>
    <message>
        <source>A flat stack without covered gaps has room for any piece. Place these three so that two rows clear and no gap is covered.</source>
        <translation>堆得平整、沒有空洞，什麼方塊都放得下。放好這三塊，消除兩行，而且不留空洞。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暫存</translation>
    </message>
    <message>
        <source>When a piece does not fit, hold it and take the next one. Clear both rows with one piece.</source>
        <translation>方塊不合適時，先暫存起來，改用下一塊。用一個方塊消除兩行。</translation>
    </message>
    <message>
        <source>The quad</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>Leave one column open and save it for the long piece. Fill the notch, then clear four rows at once.</source>
        <translation>空出一列留給長條。先填平缺口，再一次消除四行。</translation>
    </message>
    <message>
        <source>Tucks</source>
        <translation>軟降平移</translation>
    </message>
    <message>
        <source>A piece can still slide for a moment after a soft drop. Tuck the first square under the ledge, then clear both rows.</source>
        <translation>軟降到底後，方塊還能移動片刻。把第一個 O 方塊塞到屋簷下，再消除兩行。</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>踢牆</translation>
    </message>
    <message>
        <source>A piece that cannot turn in place is pushed to where it fits. Lower the long piece down the left wall and turn it there to clear a row.</source>
        <translation>方塊在原地轉不開時，會被推到放得下的位置。讓長條貼著左牆降到底，再旋轉，消除一行。</translation>
    </message>
    <message>
        <source>Floor kicks</source>
        <translation>踢地</translation>
    </message>
    <message>
        <source>A turn on the floor can lift a piece. Slide this one to the left under the ledge and turn it up into the pocket, leaving no gap.</source>
        <translation>在地面上旋轉能把方塊抬起來。把這一塊向左移到屋簷下，再旋轉，讓它向上嵌進凹槽，不留空洞。</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>To reach a covered gap, clear the row above it and put nothing on top. Clear all three rows.</source>
        <translation>要挖開空洞，先消除它上面的一行，別再往上疊方塊。把三行全部消除。</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T 轉消一</translation>
    </message>
    <message>
        <source>A T-spin is a T turned into a tight slot as its last move. Lower the T into the notch pointing right, then turn it to point down.</source>
        <translation>T 轉就是最後一步把 T 方塊轉進狹窄的槽裡。讓 T 朝右降入缺口，再轉成朝下。</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T 轉消二</translation>
    </message>
    <message>
        <source>Two rows cleared by a T-spin score more than a quad. Lower the T past the overhang on its side, then turn it to point down.</source>
        <translation>用 T 轉消兩行比消四得分更高。讓 T 直立著降過屋簷，再轉成朝下。</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T 轉消三</translation>
    </message>
    <message>
        <source>A kick can take a T to a slot that looks closed. Slide it flat under the overhang, then turn it right.</source>
        <translation>踢牆能把 T 送進看似封死的槽裡。把它平著移到屋簷下，再順時針旋轉。</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>連擊</translation>
    </message>
    <message>
        <source>Each piece in a row that clears something adds to a combo. Clear with all three pieces.</source>
        <translation>連續每一塊都消行，就能累積連擊。讓三個方塊都消行。</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>Emptying the whole well earns the biggest bonus. These three pieces fit exactly.</source>
        <translation>清空整個場地的獎勵最高。這三塊正好能填滿。</translation>
    </message>
    <message>
        <source>Place all the pieces so that two rows clear and no gap is covered.</source>
        <translation>放下所有方塊，消除兩行，且不蓋住任何空隙。</translation>
    </message>
    <message>
        <source>The first piece is in the way. Hold it, and clear the rows with the others.</source>
        <translation>第一塊用不上。把它暫存起來，用其餘的方塊消行。</translation>
    </message>
    <message>
        <source>Fill all but the open column, then clear four rows with the long piece.</source>
        <translation>填滿留空那一欄以外的地方，再用長條消除四行。</translation>
    </message>
    <message>
        <source>Soft-drop, then slide the piece under the ledge. Leave no gap.</source>
        <translation>先軟降，再把方塊滑到屋簷下，不留空隙。</translation>
    </message>
    <message>
        <source>The same, from the other side.</source>
        <translation>同樣的動作，換到另一邊。</translation>
    </message>
    <message>
        <source>Lower the S upright into the gap, then turn it. A kick sets it flat and clears both rows.</source>
        <translation>把 S 直立降入缺口再旋轉。踢牆會讓它躺平，消除兩行。</translation>
    </message>
    <message>
        <source>Fill both pockets, leaving no gap.</source>
        <translation>填滿兩個凹槽，不留空隙。</translation>
    </message>
    <message>
        <source>Clear every row, from the top down. Keep the next gap open.</source>
        <translation>從上往下消除每一行，別堵住下一個洞。</translation>
    </message>
    <message>
        <source>Place the first piece as the overhang, then spin the T in under it.</source>
        <translation>用第一塊搭出屋簷，再把 T 旋進去。</translation>
    </message>
    <message>
        <source>Clear at least one row with every piece.</source>
        <translation>每一塊都至少消除一行。</translation>
    </message>
    <message>
        <source>Fit all the pieces so that the well ends empty.</source>
        <translation>放好所有方塊，把場地清空。</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重新連線…</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>房間碼</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Join, and enter this code.</source>
        <translation>在另一台電腦上依序選擇「連線對戰」和「加入」，然後輸入此房間碼。</translation>
    </message>
    <message>
        <source>If this game is not in the list there, its address is %1</source>
        <translation>如果對方的清單中沒有此房間，它的位址是 %1</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>勝場</translation>
    </message>
    <message>
        <source>vs</source>
        <translation>VS</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>a player&apos;s state</comment>
        <translation>已準備</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>未準備</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>獲勝局數</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>額外幫助</translation>
    </message>
    <message>
        <source>The host chooses these.</source>
        <translation>這些由房主決定。</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>正在等待 %1…</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>button</comment>
        <translation>準備</translation>
    </message>
    <message>
        <source>Remove Player</source>
        <translation>移出房間</translation>
    </message>
    <message>
        <source>Who can join</source>
        <translation>誰可以加入</translation>
    </message>
    <message>
        <source>Local network only</source>
        <translation>僅限區域網路</translation>
    </message>
    <message>
        <source>Any network (VPN, internet)</source>
        <translation>任何網路（VPN、網際網路）</translation>
    </message>
</context>
<context>
    <name>ModeOptions</name>
    <message>
        <source>Length</source>
        <translation>長度</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Pieces fall at half speed and wait for you. For a first game.</source>
        <translation>方塊以一半的速度落下，還會等你。適合第一次玩。</translation>
    </message>
    <message>
        <source>The speed stops rising at level 5, and pieces lock slowly.</source>
        <translation>速度到 5 級後不再加快，方塊鎖定較慢。</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>標準規則。</translation>
    </message>
    <message>
        <source>Starts at level 6.</source>
        <translation>從 6 級開始。</translation>
    </message>
    <message>
        <source>Starts at level 10, with one preview and no ghost piece.</source>
        <translation>從 10 級開始，只有一個預覽，沒有落點提示。</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>起始等級</translation>
    </message>
    <message>
        <source>Versus opponent</source>
        <translation>電腦難度</translation>
    </message>
    <message>
        <source>A TBP program and its arguments</source>
        <translation>TBP 程式及其參數</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>訪客</translation>
    </message>
    <message>
        <source>%1 plays on the left. On the right:</source>
        <translation>%1 在左側。右側是：</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>新玩家…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>新玩家叫什麼名字？</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>額外幫助</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>獲勝局數</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>天梯</translation>
    </message>
    <message>
        <source>Custom bot</source>
        <translation>自訂電腦</translation>
    </message>
    <message>
        <source>Rung %1 of %2</source>
        <translation>第 %1 / %2 階</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>休閒</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>熟練</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Merciless</source>
        <translation>無情</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技術</translation>
    </message>
    <message>
        <source>Usual: %1</source>
        <translation>預設：%1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>NetworkTrouble</name>
    <message>
        <source>A part of Quadwell is missing. Install it again to play over a network. (%1)</source>
        <translation>Quadwell 缺少部分元件。請重新安裝後再連線對戰。（%1）</translation>
    </message>
    <message>
        <source>Port %1 is in use. Close the other game on this computer, or choose another port.</source>
        <translation>連接埠 %1 已被佔用。請關閉這台電腦上的另一個遊戲，或換一個連接埠。</translation>
    </message>
    <message>
        <source>This computer cannot host. Check its network connection and address. (%1)</source>
        <translation>這台電腦無法建立房間。請檢查它的網路連線和位址。（%1）</translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Check the address, that both computers are on the same network, and that the host&apos;s firewall lets Quadwell in.</source>
        <translation>%1 上沒有房間。請確認位址無誤、兩台電腦在同一個網路中，且房主的防火牆允許 Quadwell 通過。</translation>
    </message>
    <message>
        <source>The other computer has another version of Quadwell. Update both to the newest.</source>
        <translation>另一台電腦的 Quadwell 版本不同。請將兩邊都更新到最新版本。</translation>
    </message>
    <message>
        <source>That game is full. Wait until its host is free, or host one yourself.</source>
        <translation>該房間已滿。請等房主有空，或自己建立一個。</translation>
    </message>
    <message>
        <source>That is the wrong code. Ask the host for the one on their screen.</source>
        <translation>房間碼不對。請向房主詢問其螢幕上的房間碼。</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %Ln second(s).</source>
        <translation>
            <numerusform>輸錯房間碼的次數過多。請在 %Ln 秒後再試。</numerusform>
        </translation>
    </message>
    <message>
        <source>The other player has left. Host or join again to play on.</source>
        <translation>對方已離開。重新建立或加入房間即可繼續玩。</translation>
    </message>
    <message>
        <source>The connection was lost. Check the network, then host or join again.</source>
        <translation>連線已中斷。請檢查網路，然後重新建立或加入房間。</translation>
    </message>
    <message>
        <source>The match has taken too long, or stood still too often. Host or join again to play on.</source>
        <translation>比賽時間過長，或停頓過於頻繁。重新建立或加入房間即可繼續玩。</translation>
    </message>
    <message>
        <source>The other computer sent something against the rules. Update both to the newest Quadwell, and try again.</source>
        <translation>另一台電腦傳來了不合規則的資料。請將兩邊的 Quadwell 都更新到最新版本後再試。</translation>
    </message>
    <message>
        <source>%1 did not answer in time. The network may be slow, or a firewall may be blocking Quadwell. Check the address and try again.</source>
        <translation>%1 回應逾時。可能是網路較慢，或防火牆封鎖了 Quadwell。請檢查位址後再試一次。</translation>
    </message>
    <message>
        <source>Could not set up a secure connection to %1. Check the address and the code, and try again.</source>
        <translation>無法與 %1 建立安全連線。請檢查位址和房間碼後再試一次。</translation>
    </message>
    <message>
        <source>The host only accepts players on its local network. Connect to that network, or ask the host to allow other networks.</source>
        <translation>房主只允許同一區域網路內的玩家加入。請連上該網路，或請房主允許其他網路的玩家加入。</translation>
    </message>
    <message>
        <source>The host removed you from the lobby.</source>
        <translation>你已被房主移出房間。</translation>
    </message>
</context>
<context>
    <name>Opener</name>
    <message>
        <source>TKI</source>
        <translation>TKI</translation>
    </message>
    <message>
        <source>A T-spin double from the very first bag, which leaves a flat stack to play on. Choose it when the I comes early.</source>
        <translation>第一包就打出 T 轉消二，並留下平整的地形。I 來得早時選它。</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>開局全清</translation>
    </message>
    <message>
        <source>Two blocks leave a gap that the second bag can usually fill, which empties the well after ten pieces. Keep the I in hold if you can, because that gives the most ways to finish.</source>
        <translation>兩堆之間的空位通常能用第二包填滿，十塊就能清空場地。盡量把 I 留在暫存裡，這樣解法最多。</translation>
    </message>
    <message>
        <source>DT Cannon</source>
        <translation>DT 砲</translation>
    </message>
    <message>
        <source>Two bags build a tower in which a T-spin double opens the way for a triple. It is slow to start, but almost any bag can build it.</source>
        <translation>用兩包搭起高塔，先 T 轉消二，再接消三。起手較慢，但幾乎每一包都能搭。</translation>
    </message>
    <message>
        <source>MKO</source>
        <translation>MKO</translation>
    </message>
    <message>
        <source>A low, solid first bag with a slot that one S or Z turns into a T-spin double. It commits you to little, so you can answer what the opponent does.</source>
        <translation>第一包低而緊實，加一塊 S 或 Z 就成了 T 轉消二。束縛很少，便於隨對手應變。</translation>
    </message>
    <message>
        <source>Albatross Special</source>
        <translation>信天翁</translation>
    </message>
    <message>
        <source>A T-spin double above the floor leaves the base for a triple in the second bag. It attacks early and twice, and wants the O soon.</source>
        <translation>懸空的 T 轉消二為第二包的消三留下底座。攻擊早且連打兩次，需要 O 早來。</translation>
    </message>
    <message>
        <source>Hachispin</source>
        <translation>二八砲</translation>
    </message>
    <message>
        <source>A T-spin single in the first bag starts back-to-back for a triple in the second. Choose it when the O comes early.</source>
        <translation>第一包的 T 轉消一開啟 B2B，第二包接消三。O 來得早時選它。</translation>
    </message>
    <message>
        <source>Pelican</source>
        <translation>鵜鶘</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, for orders that do not suit TKI. It leaves two hollows to fill as you play on.</source>
        <translation>第一包的懸空 T 轉消二，用於不適合 TKI 的順序。之後會留下兩處凹坑要填。</translation>
    </message>
    <message>
        <source>Number One</source>
        <translation>Number One</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, with the I lying on the J. Few bags build it, so keep it for when nothing else fits.</source>
        <translation>第一包的懸空 T 轉消二，I 橫放在 J 上。能搭的包不多，留到別的都不行時再用。</translation>
    </message>
    <message>
        <source>Grace System</source>
        <translation>Grace System</translation>
    </message>
    <message>
        <source>Six pieces make a block and leave a square, which the held T and the second bag fill for a perfect clear. Few bags build it, but it rarely fails once it stands.</source>
        <translation>六塊拼成長方形，剩下的正方形用暫存的 T 和第二包填滿即可全清。能搭的包不多，但搭成後很少失敗。</translation>
    </message>
    <message>
        <source>SDPC</source>
        <translation>SDPC</translation>
    </message>
    <message>
        <source>A T-spin single and then a double, one in each bag. What is left is shaped for a perfect clear in the third.</source>
        <translation>先 T 轉消一，再消二，每包一次。剩下的地形適合在第三包全清。</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2</source>
        <translation>山岳 2 號</translation>
    </message>
    <message>
        <source>Every first bag builds it on one side or the other, and the second adds a T-spin triple. A double or a perfect clear can follow.</source>
        <translation>任何第一包都能在左邊或右邊搭成，第二包打出 T 轉消三。之後可接消二或全清。</translation>
    </message>
    <message>
        <source>Mountainous Stacking 1</source>
        <translation>山岳 1 號</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, on a base with the I lying flat. Keep the J in hold until the first bag stands.</source>
        <translation>在 I 橫放的底座上，第二包打出 T 轉消三。第一包搭完前把 J 留在暫存裡。</translation>
    </message>
    <message>
        <source>Honey Cup</source>
        <translation>蜂蜜砲</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a low base that is quick to lay. It leaves a good chance of a perfect clear in the third.</source>
        <translation>底座低、搭得快，第二包打出 T 轉消三。第三包全清的機會很大。</translation>
    </message>
    <message>
        <source>Stray Cannon</source>
        <translation>迷走砲</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that nine bags in ten can build. The Z waits in hold until the first bag stands.</source>
        <translation>底座九成的包都能搭，第二包打出 T 轉消三。第一包搭完前 Z 留在暫存裡。</translation>
    </message>
    <message>
        <source>Gamushiro</source>
        <translation>糖漿</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that every bag can build. The held L and the next one stand together at the wall.</source>
        <translation>底座任何一包都能搭，第二包打出 T 轉消三。暫存的 L 和下一個 L 一起靠牆直放。</translation>
    </message>
    <message>
        <source>BT Cannon</source>
        <translation>BT 砲</translation>
    </message>
    <message>
        <source>Like the DT Cannon, it scores a T-spin double and then a triple through the same opening. Every first bag builds it in one of its fills.</source>
        <translation>和 DT 砲一樣，從同一個入口先打 T 轉消二再打消三。任何第一包都有一種擺法能搭成。</translation>
    </message>
</context>
<context>
    <name>OwnOpeners</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>即使用暫存，也找不到能搭成這個擺法的包。</translation>
    </message>
    <message>
        <source>This fumen shows no pieces to place.</source>
        <translation>這個 Fumen 裡沒有要放的方塊。</translation>
    </message>
    <message>
        <source>This setup has too many pieces. The most is %1.</source>
        <translation>方塊太多了，最多 %1 塊。</translation>
    </message>
    <message>
        <source>Some coloured cells in this fumen do not form the piece of their colour.</source>
        <translation>這個 Fumen 裡有些彩色格子拼不成對應顏色的方塊。</translation>
    </message>
    <message>
        <source>This setup can be filled in too many ways. Paste fewer pages.</source>
        <translation>這個擺法的填法太多，請少貼幾頁。</translation>
    </message>
    <message numerus="yes">
        <source>This fumen shows %n setup(s), but can have at most %1. Paste fewer pages.</source>
        <translation>
            <numerusform>這個 Fumen 包含 %n 種擺法，但最多只能有 %1 種。請少貼幾頁。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This setup is %n row(s) high, but can be at most %1.</source>
        <translation>
            <numerusform>這個擺法高 %n 行，但最高只能有 %1 行。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnOptions</name>
    <message>
        <source>Edit</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>編輯副本</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>分享…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Delete %1?
Its scores and replays are kept.</source>
        <translation>刪除「%1」？
它的成績和重播會保留。</translation>
    </message>
    <message>
        <source>Open a Shared Game…</source>
        <translation>開啟分享的玩法…</translation>
    </message>
    <message>
        <source>%1 waits in the editor, not yet saved.</source>
        <translation>「%1」還在編輯器裡，尚未儲存。</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>從頭開始</translation>
    </message>
    <message>
        <source>Discard the unsaved changes to %1?</source>
        <translation>放棄對「%1」未儲存的修改？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放棄</translation>
    </message>
</context>
<context>
    <name>OwnWords</name>
    <message>
        <source>Survival</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>Garbage rises ever faster. How long can you keep it down?</source>
        <translation>垃圾行越漲越快，你能撐多久？</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大師</translation>
    </message>
    <message>
        <source>Pieces land at once. Slide them home and climb from grade 9 to M.</source>
        <translation>方塊瞬間落地。把它們滑到位，從段位 9 升到 M。</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>隱形</translation>
    </message>
    <message>
        <source>The stack fades from sight. Only a clear lights it up again.</source>
        <translation>堆疊會漸漸消失，只有消行才能再次照亮它。</translation>
    </message>
    <message>
        <source>Four-Wide</source>
        <translation>四寬</translation>
    </message>
    <message>
        <source>Clear a line with every piece, and keep the combo alive.</source>
        <translation>每塊都消一行，別讓 Combo 中斷。</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>我的玩法</translation>
    </message>
    <message>
        <source>Score all you can in %1.</source>
        <comment>a time</comment>
        <translation>在 %1 內盡量得分。</translation>
    </message>
    <message numerus="yes">
        <source>Score all you can in %n line(s).</source>
        <translation>
            <numerusform>在 %n 行內盡量得分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>盡快消除 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quad(s) as fast as you can.</source>
        <translation>
            <numerusform>盡快完成 %n 次消四。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) as fast as you can.</source>
        <translation>
            <numerusform>盡快挖穿 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Last as long as you can.</source>
        <translation>盡量堅持得更久。</translation>
    </message>
    <message>
        <source>Score all you can before the well fills.</source>
        <translation>在場地堆滿前盡量得分。</translation>
    </message>
    <message>
        <source>Console controls</source>
        <translation>主機操作</translation>
    </message>
    <message>
        <source>Every piece spins</source>
        <translation>所有方塊可 Spin</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>無重力</translation>
    </message>
    <message>
        <source>Instant gravity</source>
        <translation>瞬間落地</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>從 %1 級開始</translation>
    </message>
    <message>
        <source>Shrinking delays</source>
        <translation>延遲逐級縮短</translation>
    </message>
    <message>
        <source>Grade M at %1</source>
        <translation>%1 分達到段位 M</translation>
    </message>
    <message>
        <source>Garbage every %1 s, then faster</source>
        <translation>每 %1 秒一波垃圾行，越來越快</translation>
    </message>
    <message>
        <source>Garbage every %1 s</source>
        <translation>每 %1 秒一波垃圾行</translation>
    </message>
    <message>
        <source>Well %1 wide</source>
        <translation>場地寬 %1 格</translation>
    </message>
    <message>
        <source>Pieces vanish after %1 s</source>
        <translation>方塊 %1 秒後消失</translation>
    </message>
    <message>
        <source>No bag</source>
        <translation>無 7-bag</translation>
    </message>
    <message>
        <source>Previews: %1</source>
        <translation>預覽：%1</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>無 Hold</translation>
    </message>
    <message>
        <source>No ghost</source>
        <translation>無影子</translation>
    </message>
    <message>
        <source>No kicks</source>
        <translation>無踢牆</translation>
    </message>
    <message>
        <source>Quadwell games</source>
        <translation>Quadwell 玩法</translation>
    </message>
</context>
<context>
    <name>PadLabels</name>
    <message>
        <source>Stick %1</source>
        <translation>搖桿 %1</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>軸 %1</translation>
    </message>
    <message>
        <source>Hat %1</source>
        <comment>a joystick&apos;s four-way switch</comment>
        <translation>方向帽 %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>按鈕 %1</translation>
    </message>
</context>
<context>
    <name>PanelPainter</name>
    <message>
        <source>Hold</source>
        <translation>暫存</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一個</translation>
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
        <translation>全部時間</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>本週</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>本月</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
    </message>
</context>
<context>
    <name>PositionShelf</name>
    <message>
        <source>There is room for %1 positions. Delete one first.</source>
        <translation>最多可儲存 %1 個局面。請先刪除一個。</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Slip of the finger</source>
        <translation>手滑</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>堆到頂了</translation>
    </message>
    <message>
        <source>Missed quad</source>
        <translation>錯過消四</translation>
    </message>
    <message>
        <source>Missed T-spin</source>
        <translation>錯過 T 轉</translation>
    </message>
    <message>
        <source>Missed clear</source>
        <translation>錯過消行</translation>
    </message>
    <message>
        <source>Covered gap</source>
        <translation>蓋出空洞</translation>
    </message>
    <message>
        <source>Buried hole</source>
        <translation>空洞越埋越深</translation>
    </message>
    <message>
        <source>Blocked well</source>
        <translation>堵住了井</translation>
    </message>
    <message>
        <source>Spoiled T-slot</source>
        <translation>破壞 T 槽</translation>
    </message>
    <message>
        <source>Built too high</source>
        <translation>堆得太高</translation>
    </message>
    <message>
        <source>Deep pit</source>
        <translation>留下深坑</translation>
    </message>
    <message>
        <source>Next piece stuck</source>
        <translation>下一塊沒處放</translation>
    </message>
    <message>
        <source>Missed perfect clear</source>
        <translation>錯過全清</translation>
    </message>
    <message>
        <source>Long pause</source>
        <translation>停頓太久</translation>
    </message>
    <message>
        <source>Extra keys</source>
        <translation>多餘按鍵</translation>
    </message>
    <message>
        <source>Slow piece</source>
        <translation>不順手的方塊</translation>
    </message>
    <message>
        <source>Extra pieces</source>
        <translation>多餘方塊</translation>
    </message>
    <message>
        <source>Not the best</source>
        <translation>不是最佳</translation>
    </message>
    <message>
        <source>The %1 filled the well to the top, though a safer move was left.</source>
        <translation>%1 塊堆到了頂，其實還有更安全的放法。</translation>
    </message>
    <message>
        <source>An I in the well%1 would have cleared four lines at once.</source>
        <translation>把 I 塊插進井裡%1，就能一次消四行。</translation>
    </message>
    <message numerus="yes">
        <source>A T turned into the slot%1 would have cleared %n line(s) with a T-spin.</source>
        <translation>
            <numerusform>把 T 塊轉進槽裡%1，就能用 T 轉消 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack was high, and filling the gap%1 would have cleared %n line(s).</source>
        <translation>
            <numerusform>已經堆得很高了，補上缺口%1就能消 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered a gap%2 in column %3.</source>
        <translation>%1 塊蓋住了左起第 %3 列的空格%2。</translation>
    </message>
    <message>
        <source>The %1 piled more on top of the hole%2 in column %3.</source>
        <translation>%1 塊又壓在了左起第 %3 列的空洞%2上方。</translation>
    </message>
    <message numerus="yes">
        <source>The %1 blocked the well%2 in column %3, with %n line(s) ready to clear.</source>
        <translation>
            <numerusform>%1 塊堵住了左起第 %3 列的井%2，那裡已有 %n 行可消。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 spoiled the slot%2 for a T-spin of %n line(s).</source>
        <translation>
            <numerusform>%1 塊破壞了能消 %n 行的 T 槽%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 went on top of a stack that was already high.</source>
        <translation>%1 塊放在了本就很高的地方。</translation>
    </message>
    <message numerus="yes">
        <source>The %1 left a pit%2 in column %3, %n row(s) deep. Only an I fills it cleanly.</source>
        <translation>
            <numerusform>%1 塊在左起第 %3 列留下了 %n 格深的坑%2，只有 I 塊能填平。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 left no clean place for the %2 that came next.</source>
        <translation>%1 塊放下後，接下來的 %2 塊沒有平整的位置可放。</translation>
    </message>
    <message numerus="yes">
        <source>Filling the gaps%1 would have emptied the board, with %n piece(s) already in view.</source>
        <translation>
            <numerusform>用已經看得到的 %n 個方塊填滿空位%1，就能清空場地。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 took %2, where a piece usually took %3.</source>
        <translation>這個 %1 塊用了 %2，而平時一塊只用 %3。</translation>
    </message>
    <message numerus="yes">
        <source>The %1 took %n key(s) more than it needed.</source>
        <translation>
            <numerusform>這個 %1 塊多按了 %n 次鍵。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each %1 took %2 on average, and the other pieces %3.</source>
        <translation>%1 塊平均要用 %2，其他方塊只用 %3。</translation>
    </message>
    <message numerus="yes">
        <source>The blocks%1 left at the finish add up to %n piece(s).</source>
        <translation>
            <numerusform>結束時剩下的格子%1相當於 %n 個方塊。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to reopen.</source>
        <translation>
            <numerusform>用了 %n 個方塊、%1 才重新挖開。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to reopen.</source>
        <translation>
            <numerusform>用了 %n 個方塊才重新挖開。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was still covered at the end, %n piece(s) later.</source>
        <translation>
            <numerusform>直到 %n 個方塊後結束，它仍被蓋著。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to fill.</source>
        <translation>
            <numerusform>過了 %n 個方塊、%1 才填上。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to fill.</source>
        <translation>
            <numerusform>過了 %n 個方塊才填上。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later it was still not filled.</source>
        <translation>
            <numerusform>%n 個方塊之後，它仍沒有填上。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next piece made a hole, which stayed for %n piece(s).</source>
        <translation>
            <numerusform>下一塊造成了空洞，持續了 %n 個方塊。</numerusform>
        </translation>
    </message>
    <message>
        <source>The next piece made a hole.</source>
        <translation>下一塊造成了空洞。</translation>
    </message>
    <message numerus="yes">
        <source>Then %n row(s) of garbage rose that the better move would have held off.</source>
        <translation>
            <numerusform>隨後漲起了 %n 行垃圾行，更好的放法本可以擋住。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack topped out %n piece(s) later.</source>
        <translation>
            <numerusform>%n 個方塊之後就堆到了頂。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n piece(s), that cost about %1.</source>
        <translation>
            <numerusform>%n 個方塊加起來，大約多花了 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>That cost about %1.</source>
        <translation>大約多花了 %1。</translation>
    </message>
    <message>
        <source>Let the piece arrive before you drop it. A glance costs less than a repair.</source>
        <translation>等方塊到位再落下。多看一眼，比事後補救省事。</translation>
    </message>
    <message>
        <source>Fill the low places first, and keep the middle low.</source>
        <translation>先填低處，中間盡量保持低。</translation>
    </message>
    <message>
        <source>When four lines are ready, look for an I in play or in Hold.</source>
        <translation>四行備齊時，看看手上或暫存裡有沒有 I 塊。</translation>
    </message>
    <message>
        <source>Before you drop a piece, check whether a T-slot is ready.</source>
        <translation>落塊之前，先看看有沒有現成的 T 槽。</translation>
    </message>
    <message>
        <source>When the stack is high, take any line that you can get.</source>
        <translation>堆得高時，能消一行是一行。</translation>
    </message>
    <message>
        <source>Find a place that matches the piece’s underside, so nothing stays empty below it.</source>
        <translation>找一個和方塊底部形狀吻合的位置，下面別留空。</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, so there is less to dig through.</source>
        <translation>往空洞旁邊堆，別壓在它上方，挖起來才快。</translation>
    </message>
    <message>
        <source>Stack beside the well, and keep it open until the I comes.</source>
        <translation>往井的旁邊堆，把井留到 I 塊出現。</translation>
    </message>
    <message>
        <source>Keep the slot and the way into it open until the T comes.</source>
        <translation>T 塊出現之前，別堵住槽和它的入口。</translation>
    </message>
    <message>
        <source>Keep the top nearly flat. Fill a dip before it is three rows deep.</source>
        <translation>表面盡量保持平整，凹處別等到三格深才填。</translation>
    </message>
    <message>
        <source>Glance at the next piece, and leave a place for it.</source>
        <translation>瞄一眼下一塊，給它留個位置。</translation>
    </message>
    <message>
        <source>When the stack is low and clean, try the next pieces against its gaps.</source>
        <translation>堆得低又沒有空洞時，拿後面幾塊比一比剩下的空位。</translation>
    </message>
    <message>
        <source>Choose the next piece’s place while this one drops. A good place now beats the best one later.</source>
        <translation>這一塊下落時就想好下一塊的位置。馬上放個好位置，勝過久想最佳。</translation>
    </message>
    <message>
        <source>Keep the key pressed to reach a wall, and turn the shorter way.</source>
        <translation>靠牆時按住方向鍵，旋轉選更近的方向。</translation>
    </message>
    <message>
        <source>Find this piece a place while it is still in the queue.</source>
        <translation>這種方塊還在預覽裡時，就先給它找好位置。</translation>
    </message>
    <message>
        <source>Near the finish, stop building and clear the lines that you have.</source>
        <translation>快到終點時別再往上堆，把現有的行消掉。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage were waiting.</source>
        <translation>
            <numerusform>當時有 %n 行垃圾行在等待。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more mistake(s) came in the same stretch.</source>
        <translation>
            <numerusform>這一段裡還有 %n 次失誤。</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失誤</translation>
    </message>
    <message>
        <source>Lost time</source>
        <translation>耗時</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>轉捩點</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>手滑</translation>
    </message>
    <message>
        <source>The better place was only one column or one turn away.</source>
        <translation>更好的位置只差一列或一次旋轉。</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>打得好</translation>
    </message>
    <message>
        <source>%1, built and played through to its pay-off. A fine start!</source>
        <translation>%1：搭好了，也打出來了。漂亮的開局！</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>A perfect clear: not one block was left!</source>
        <translation>全清：一格都沒剩下！</translation>
    </message>
    <message>
        <source>%1: the slot was ready, and the T turned neatly into it.</source>
        <translation>%1：槽搭好了，T 塊俐落地轉了進去。</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>連擊</translation>
    </message>
    <message numerus="yes">
        <source>A fine combo: %n piece(s) in a row cleared lines.</source>
        <translation>
            <numerusform>漂亮的連擊：連續 %n 個方塊都消了行。</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad: the well was open for the I, and four lines went at once.</source>
        <translation>消四：井一直為 I 塊留著，四行一次消掉。</translation>
    </message>
    <message>
        <source>Clean again</source>
        <translation>修補成功</translation>
    </message>
    <message numerus="yes">
        <source>Patient digging: after %n piece(s) with holes, this opened the last one.</source>
        <translation>
            <numerusform>挖得有耐心：經過 %n 個方塊，最後一個空洞也挖開了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Still reviewing…</source>
        <translation>還在覆盤…</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>The coach found nothing better.</source>
        <translation>教練沒有找到更好的放法。</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>不錯</translation>
    </message>
    <message>
        <source>Nothing to mend here.</source>
        <translation>這一步沒什麼要改的。</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>有計畫</translation>
    </message>
    <message>
        <source>This move is part of a plan, and is judged with it.</source>
        <translation>這一步是整體計畫的一部分，會連同計畫一起評價。</translation>
    </message>
    <message>
        <source>The coach prefers another move, but would not call this one a mistake.</source>
        <translation>教練更喜歡另一種放法，但這一步算不上失誤。</translation>
    </message>
    <message>
        <source>Last struggle</source>
        <translation>最後的掙扎</translation>
    </message>
    <message>
        <source>The trouble began earlier, so this move is not counted as a mistake.</source>
        <translation>麻煩早就開始了，所以這一步不算失誤。</translation>
    </message>
    <message>
        <source>Coach: %1</source>
        <translation>教練：%1</translation>
    </message>
    <message>
        <source>Coach, on move %1: %2</source>
        <translation>教練點評第 %1 步：%2</translation>
    </message>
    <message>
        <source>No mistake stood out in this game.</source>
        <translation>這一局沒有明顯的失誤。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>It was never reopened.</source>
        <translation>它再也沒有被挖開。</translation>
    </message>
    <message numerus="yes">
        <source>That chance was worth at least %n row(s) of attack, and the next moves did not take it.</source>
        <translation>
            <numerusform>這個機會至少值 %n 行攻擊，之後幾步也沒有用上。</numerusform>
        </translation>
    </message>
    <message>
        <source>That chance was worth at least %1 points, and the next moves did not take it.</source>
        <translation>這個機會至少值 %1 分，之後幾步也沒有用上。</translation>
    </message>
    <message>
        <source>The next moves did not take that chance.</source>
        <translation>之後幾步也沒有用上這個機會。</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>開局</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>A spin was ready for the %1. Look for one before you build over a slot.</source>
        <translation>%1 塊本可以旋入消行。蓋住槽位之前，先看看能不能旋入。</translation>
    </message>
    <message>
        <source>The %1 could have cleared instead, and covered nothing. Look for a clear first.</source>
        <translation>%1 塊本可以消行，還不留空洞。先找能消行的位置。</translation>
    </message>
    <message>
        <source>The %1 had no clean place anywhere. When nothing fits, use Hold.</source>
        <translation>%1 塊放哪裡都會留空洞。沒有合適的位置時，就用暫存。</translation>
    </message>
    <message>
        <source>The %1 suited this surface better. Compare both pieces in hand before you drop one.</source>
        <translation>%1 塊更適合這個地形。落下之前，比較一下手裡的兩塊。</translation>
    </message>
    <message>
        <source>Turned another way, the %1 sits flush in the same spot. Try each turn before you drop.</source>
        <translation>換個方向，%1 塊在同一處就能貼合。落下之前，把每個方向都試一試。</translation>
    </message>
    <message>
        <source>The %1 sits flush from column %2. Find the shape of its underside before you move it.</source>
        <translation>%1 塊從左起第 %2 列起正好貼合。移動之前，先找和它底部形狀一樣的地方。</translation>
    </message>
    <message numerus="yes">
        <source>The stack never recovered from here, and topped out %n piece(s) later.</source>
        <translation>
            <numerusform>局面從此再沒好轉，%n 個方塊之後堆到了頂。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered empty space%2 in more than one column.</source>
        <translation>%1 塊蓋住了好幾處空格%2。</translation>
    </message>
    <message numerus="yes">
        <source>The same happened %n more time(s) in this game.</source>
        <translation>
            <numerusform>本局中同樣的情況還出現了 %n 次。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>The file is empty.</source>
        <translation>檔案是空的。</translation>
    </message>
    <message>
        <source>This is not a Quadwell replay.</source>
        <translation>這不是 Quadwell 重播。</translation>
    </message>
    <message>
        <source>This replay needs a newer version of Quadwell.</source>
        <translation>此重播需要較新版本的 Quadwell。</translation>
    </message>
    <message>
        <source>The replay is cut short.</source>
        <translation>重播不完整。</translation>
    </message>
    <message>
        <source>The replay is damaged or was altered: its checksum is wrong.</source>
        <translation>重播已損毀或遭修改：檢查碼不符。</translation>
    </message>
    <message>
        <source>The replay does not play to its recorded result.</source>
        <translation>重播的結果與紀錄不符。</translation>
    </message>
    <message>
        <source>The replay holds an impossible value (%1).</source>
        <translation>重播中含有無效的值（%1）。</translation>
    </message>
    <message>
        <source>The replay is longer than 48 hours or %L1 inputs.</source>
        <translation>重播超過 48 小時或 %L1 次輸入。</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Finished!</source>
        <translation>完成！</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>遊戲結束</translation>
    </message>
    <message>
        <source>The bot wins</source>
        <translation>電腦獲勝</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 獲勝！</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>新紀錄！</translation>
    </message>
    <message>
        <source>Your first result</source>
        <translation>你的第一筆成績</translation>
    </message>
    <message>
        <source>Your best is %1</source>
        <translation>你的最佳是 %1</translation>
    </message>
    <message>
        <source>Your best, by %1 s</source>
        <translation>個人最佳，快了 %1 秒</translation>
    </message>
    <message>
        <source>Your best, by %1</source>
        <translation>個人最佳，多了 %1 分</translation>
    </message>
    <message>
        <source>Matches won: %1 %2, %3 %4</source>
        <translation>戰績：%1 %2 勝，%3 %4 勝</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>按鍵/塊</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T 轉</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>最高連擊</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>極簡失誤</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1獲勝</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>段位 %1</translation>
    </message>
    <message>
        <source>Longest drought</source>
        <translation>最長 I 旱</translation>
    </message>
    <message>
        <source>Lines burnt</source>
        <translation>燒行數</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>你的等級分：%1</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>連線已中斷</translation>
    </message>
    <message>
        <source>%1 has resigned</source>
        <translation>%1 已認輸</translation>
    </message>
</context>
<context>
    <name>RivalWords</name>
    <message>
        <source>Pip</source>
        <translation>小芽</translation>
    </message>
    <message>
        <source>Has only just learned, and hardly attacks. A little garbage flusters Pip.</source>
        <translation>剛剛學會，幾乎不會攻擊。一點垃圾行就能讓小芽慌了手腳。</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>青苔</translation>
    </message>
    <message>
        <source>Stacks flat and takes any line that comes. Outlast the slips.</source>
        <translation>堆得平整，有行就消。堅持到對方失誤吧。</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>石匠</translation>
    </message>
    <message>
        <source>Builds high and waits for the long piece. Strike while the wall is tall.</source>
        <translation>堆得很高，等待長條。趁牆高時出手。</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>阿鼴</translation>
    </message>
    <message>
        <source>Stays low and eats garbage. Small attacks only feed a digger.</source>
        <translation>保持低位，專吃垃圾行。小打小鬧只會餵飽牠。</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>泡泡</translation>
    </message>
    <message>
        <source>Goes quiet, builds a tower, then clears line after line. Hit the tower first.</source>
        <translation>先默默堆起高塔，再一行接一行地連擊。要搶先攻塔。</translation>
    </message>
    <message>
        <source>Quill</source>
        <translation>羽筆</translation>
    </message>
    <message>
        <source>Knows the openings by heart. Live through the first half minute.</source>
        <translation>開局定式爛熟於心。先撐過頭半分鐘。</translation>
    </message>
    <message>
        <source>Vesper</source>
        <translation>暮星</translation>
    </message>
    <message>
        <source>Turns every T into an attack. Keep low and answer in kind.</source>
        <translation>每個 T 都會變成攻擊。保持低位，以牙還牙。</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>鐵砧</translation>
    </message>
    <message>
        <source>Sends your garbage straight back. Only one big blow will do.</source>
        <translation>會把垃圾行原樣奉還。只有一記重擊才管用。</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>火苗</translation>
    </message>
    <message>
        <source>Fizz&apos;s trick at twice the speed. Keep an attack ready to cancel it.</source>
        <translation>泡泡的絕招，速度加倍。留一手攻擊來抵消。</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>新星</translation>
    </message>
    <message>
        <source>Does everything well, and never slips. The top of the ladder.</source>
        <translation>樣樣精通，從不失手。天梯之巔。</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>全能型</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Flat stacker</source>
        <translation>平堆型</translation>
    </message>
    <message>
        <source>Quad builder</source>
        <translation>消四型</translation>
    </message>
    <message>
        <source>Digger</source>
        <translation>挖掘型</translation>
    </message>
    <message>
        <source>Combo player</source>
        <translation>連擊型</translation>
    </message>
    <message>
        <source>T-spinner</source>
        <translation>T-spin 型</translation>
    </message>
    <message>
        <source>Opener expert</source>
        <translation>開局型</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 塊/秒</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1（當目標為挖掘時）</translation>
    </message>
    <message>
        <source>&quot;overlap&quot; when “rules.timing.control” is &quot;frames&quot;</source>
        <translation>&quot;overlap&quot;（當「rules.timing.control」為 &quot;frames&quot; 時）</translation>
    </message>
</context>
<context>
    <name>ScoreColumns</name>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>對局</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>勝</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>敗</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>重播</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>有</translation>
    </message>
    <message>
        <source>Daily: %1</source>
        <translation>每日：%1</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>noun</comment>
        <translation>已收藏</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>已遺失</translation>
    </message>
</context>
<context>
    <name>ScoresArea</name>
    <message>
        <source>High Scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>統計</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>徽章</translation>
    </message>
    <message>
        <source>Choose a Mode</source>
        <translation>選擇模式</translation>
    </message>
    <message>
        <source>History</source>
        <translation>歷史紀錄</translation>
    </message>
</context>
<context>
    <name>SolverWords</name>
    <message>
        <source>A pattern has at most %1 characters.</source>
        <translation>樣式最多 %1 個字元。</translation>
    </message>
    <message>
        <source>Character %1: “%2” is not a piece.</source>
        <translation>第 %1 個字元：「%2」不是方塊。</translation>
    </message>
    <message>
        <source>Character %1: this bracket is never closed.</source>
        <translation>第 %1 個字元：括號沒有閉合。</translation>
    </message>
    <message>
        <source>Character %1: this bracket leaves no piece.</source>
        <translation>第 %1 個字元：括號裡沒有可選的方塊。</translation>
    </message>
    <message>
        <source>Character %1: p needs a number, from 1 to as many pieces as there are to choose from.</source>
        <translation>第 %1 個字元：p 後面需要一個數字，從 1 到可選方塊的個數。</translation>
    </message>
    <message>
        <source>This names no piece.</source>
        <translation>沒有寫出任何方塊。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Type pieces or a pattern, and press Enter. * is any piece, [SZ] one of those, and *p4 four different ones. A semicolon separates alternatives.</source>
        <translation>輸入方塊或樣式後按 Enter。* 表示任意方塊，[SZ] 表示其中之一，*p4 表示四個不同的方塊。多個候選序列以分號（;）隔開。</translation>
    </message>
    <message>
        <source>Character %1: each alternative has at most %2 characters.</source>
        <translation>第 %1 個字元：每個候選序列最多 %2 個字元。</translation>
    </message>
    <message numerus="yes">
        <source>Character %1: this alternative has %n piece(s), but the first has %2.</source>
        <translation>
            <numerusform>第 %1 個字元：這個候選序列有 %n 塊，但第一個有 %2 塊。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
</context>
<context>
    <name>ThemeFile</name>
    <message>
        <source>The key “%1” is not known. The keys are: %2.</source>
        <translation>無法辨識鍵名「%1」。可用的鍵名有：%2。</translation>
    </message>
    <message>
        <source>a solid color in quotes, such as &quot;#3fb4dc&quot;</source>
        <translation>以引號括住的不透明色彩，例如 &quot;#3fb4dc&quot;</translation>
    </message>
    <message>
        <source>“text” (%1) is too close to “%2” (%3) to be read. Their contrast ratio is %4, but must be at least %5.</source>
        <translation>「text」（%1）與「%2」（%3）顏色太接近，文字難以看清。兩者的對比度為 %4，但至少須達到 %5。</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>「version」為 %1，需要較新版本的 Quadwell。</translation>
    </message>
</context>
<context>
    <name>TrainerNotes</name>
    <message>
        <source>Leave the well empty. Pieces to place: %1</source>
        <translation>把場地清空。還要放 %1 塊</translation>
    </message>
    <message>
        <source>Put each piece on its outline. The marked one is next.</source>
        <translation>把每塊放到對應的輪廓上，粗框的是下一塊。</translation>
    </message>
    <message>
        <source>Find the order yourself. Hold keeps one piece for later.</source>
        <translation>自己找出順序。暫存可以留一塊稍後用。</translation>
    </message>
    <message>
        <source>Fill the shape. Any way that works counts.</source>
        <translation>填滿這個形狀，能搭成的擺法都算對。</translation>
    </message>
    <message>
        <source>Build it from the picture, on either side.</source>
        <translation>照著圖搭，左右都可以。</translation>
    </message>
    <message>
        <source>Build it from memory, on either side.</source>
        <translation>憑記憶搭，左右都可以。</translation>
    </message>
    <message>
        <source>Learnt! Now look for it in the first bag of a real game.</source>
        <translation>學會了！到實戰的第一包裡找機會用吧。</translation>
    </message>
    <message>
        <source>Learnt!</source>
        <translation>學會了！</translation>
    </message>
    <message>
        <source>Done. A round with no slip and no hint earns a dot.</source>
        <translation>完成。不失誤、不看提示就能點亮一個圓點。</translation>
    </message>
    <message>
        <source>Well done! Next time there is less help.</source>
        <translation>做得好！下一輪提示會少一些。</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>做得好！</translation>
    </message>
    <message>
        <source>Yes, %1 fits. Now build it.</source>
        <translation>對，%1合適。現在把它搭出來。</translation>
    </message>
    <message>
        <source>For %1, the %2 and the %3 would both have to wait. Build %4.</source>
        <translation>搭%1的話，%2 和 %3 都得等著。請搭%4。</translation>
    </message>
    <message>
        <source>Place the %1.</source>
        <translation>放下 %1。</translation>
    </message>
    <message>
        <source>Hold this piece: the %1 goes first.</source>
        <translation>暫存這一塊：先放 %1。</translation>
    </message>
    <message>
        <source>Lower the T beside its slot, then turn it in.</source>
        <translation>把 T 降到槽口旁，再轉進去。</translation>
    </message>
    <message>
        <source>Lower the %1, then slide or turn it in.</source>
        <translation>先降下 %1，再平移或轉進去。</translation>
    </message>
    <message>
        <source>Not there. The %1 belongs on the marked outline.</source>
        <translation>不是那裡。%1 應放在粗框的輪廓上。</translation>
    </message>
    <message>
        <source>Not there. Hold this piece: the %1 goes first, on the marked outline.</source>
        <translation>不是那裡。暫存這一塊，先把 %1 放到粗框的輪廓上。</translation>
    </message>
    <message>
        <source>That is the place, but the T must turn into it as its last move.</source>
        <translation>位置對了，但 T 最後一步必須是轉進去。</translation>
    </message>
    <message>
        <source>Too soon. The rows beside the T must be full before it goes in.</source>
        <translation>太早了。T 所在的行要先填滿。</translation>
    </message>
    <message>
        <source>Too soon. After that, the %1 could not reach its place.</source>
        <translation>太早了。這樣 %1 就進不去了。</translation>
    </message>
    <message>
        <source>After that, the %1 and the %2 would both have to wait, and hold takes only one.</source>
        <translation>這樣 %1 和 %2 都得等著，而暫存只能放一塊。</translation>
    </message>
    <message>
        <source>Do not hold yet: the %1 must be placed now.</source>
        <translation>先別暫存：現在必須放 %1。</translation>
    </message>
    <message>
        <source>That sticks out above the rows that must clear.</source>
        <translation>這樣會超出要消除的那幾行。</translation>
    </message>
    <message>
        <source>That walls off the marked cells, and no pieces add up to their number.</source>
        <translation>這樣會隔開粗框的格子，而它們的數量不是四的倍數。</translation>
    </message>
    <message>
        <source>After that, the pieces to come could not fill what is left.</source>
        <translation>這樣後面的方塊就填不滿剩下的空位了。</translation>
    </message>
    <message>
        <source>The %1 can no longer reach its outline. Drop it to try again.</source>
        <translation>%1 已經到不了它的輪廓了。讓它落下後再試一次。</translation>
    </message>
</context>
<context>
    <name>TtrText</name>
    <message>
        <source>It is longer than half an hour.</source>
        <translation>長度超過半小時。</translation>
    </message>
    <message>
        <source>It is of a mode that Quadwell does not have: %1.</source>
        <translation>這是 Quadwell 沒有的模式：%1。</translation>
    </message>
    <message>
        <source>Only rounds of two players can be imported; this one has %1.</source>
        <translation>只能匯入雙人對局，這一局有 %1 人。</translation>
    </message>
    <message>
        <source>The file is of a version that Quadwell cannot read: %1.</source>
        <translation>Quadwell 無法讀取這個版本的檔案：%1。</translation>
    </message>
    <message>
        <source>The file has more than %1 rounds.</source>
        <translation>檔案中超過 %1 局。</translation>
    </message>
    <message>
        <source>Matches in the format from before mid-2024 cannot be imported.</source>
        <translation>無法匯入 2024 年年中以前格式的比賽。</translation>
    </message>
    <message>
        <source>The file holds no TETR.IO game.</source>
        <translation>檔案中沒有 TETR.IO 對局。</translation>
    </message>
    <message>
        <source>It uses an option that Quadwell does not support.</source>
        <translation>其中使用了 Quadwell 不支援的選項。</translation>
    </message>
</context>
<context>
    <name>UserFile</name>
    <message>
        <source>Could not delete %1: %2</source>
        <translation>無法刪除 %1：%2</translation>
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
        <translation>先贏 %1 局</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>左側玩家</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>右側玩家</translation>
    </message>
</context>
<context>
    <name>WellPainter</name>
    <message>
        <source>Winner</source>
        <translation>獲勝</translation>
    </message>
    <message>
        <source>Round won</source>
        <translation>本局獲勝</translation>
    </message>
    <message>
        <source>K.O.</source>
        <extracomment>A knock-out.</extracomment>
        <translation>出局</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Mode and difficulty</source>
        <translation>模式與難度</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>馬拉松</translation>
    </message>
    <message>
        <source>Clear 150 lines as the speed rises.</source>
        <translation>速度漸快，消除 150 行。</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>無盡</translation>
    </message>
    <message>
        <source>Faster every minute. How long can you last?</source>
        <translation>每分鐘加速，你能撐多久？</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>限時挑戰</translation>
    </message>
    <message>
        <source>Score all you can in two minutes.</source>
        <translation>兩分鐘內盡量多得分。</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>競速</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>禪</translation>
    </message>
    <message>
        <source>No hurry and no game over.</source>
        <translation>不用急，也不會輸。</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>The plain game: one point a line.</source>
        <translation>最單純的玩法：每行一分。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>經典</translation>
    </message>
    <message>
        <source>The 1989 console rules, to the frame.</source>
        <translation>逐格重現 1989 年主機規則。</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>電腦對戰</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>雙人對戰</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Try anything, with undo and hints.</source>
        <translation>隨意嘗試，可復原，有提示。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困難</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>專家</translation>
    </message>
    <message>
        <source>Bot, level %1</source>
        <translation>電腦 %1 級</translation>
    </message>
    <message>
        <source>Outside bot</source>
        <translation>外部 AI</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Quadwell replays</source>
        <translation>Quadwell 重播</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行數</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>剩餘行數</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩餘時間</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>方塊數</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <comment>pieces a second</comment>
        <translation>塊/秒</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻擊</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>消一</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>消二</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>消三</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>每日挑戰</translation>
    </message>
    <message>
        <source>A new one every day, the same for everyone.</source>
        <translation>每天一個新挑戰，人人相同。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a mode and its length</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>單人</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>復古</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>一起玩</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>沒有幫助</translation>
    </message>
    <message>
        <source>A little help</source>
        <translation>一點幫助</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>較多幫助</translation>
    </message>
    <message>
        <source>Lots of help</source>
        <translation>很多幫助</translation>
    </message>
    <message>
        <source>The usual rules.</source>
        <translation>一般規則。</translation>
    </message>
    <message>
        <source>Less garbage, and more time to slide a piece.</source>
        <translation>垃圾行更少，挪動方塊的時間更多。</translation>
    </message>
    <message>
        <source>Slower pieces, much less garbage, and every line attacks.</source>
        <translation>方塊更慢，垃圾行少得多，每消一行都能攻擊。</translation>
    </message>
    <message>
        <source>Very slow pieces, hardly any garbage, and every line attacks hard.</source>
        <translation>方塊很慢，幾乎沒有垃圾行，每消一行都是重擊。</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>輕鬆</translation>
    </message>
    <message>
        <source>Quads left</source>
        <translation>剩餘消四</translation>
    </message>
    <message>
        <source>Trade garbage with a bot, and climb the ladder.</source>
        <translation>與電腦互送垃圾行，攀登天梯。</translation>
    </message>
    <message>
        <source>Side by side, at one computer.</source>
        <translation>在同一台電腦上並肩對戰。</translation>
    </message>
    <message>
        <source>Your Own</source>
        <translation>自訂</translation>
    </message>
    <message>
        <source>Choose the goal, the rules, the gravity and the board. Then play it, and share it.</source>
        <translation>自選目標、規則、重力和場地，然後開玩、分享。</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>匯入的對局</translation>
    </message>
    <message>
        <source>A game from a TETR.IO file.</source>
        <translation>來自 TETR.IO 檔案的對局。</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>a rule set</comment>
        <translation>標準</translation>
    </message>
    <message>
        <source>League</source>
        <comment>a rule set</comment>
        <translation>聯賽</translation>
    </message>
    <message>
        <source>Every piece can spin, combos multiply, and a long back-to-back chain stores up a surge.</source>
        <translation>所有方塊都能旋入，連擊按倍數加成，連續 B2B 會積蓄爆發。</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>標準規則。</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <comment>a piece&apos;s letter</comment>
        <translation>%1 轉</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>迷你 T 轉</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T 轉</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 局</translation>
    </message>
    <message>
        <source>Replays and TETR.IO matches</source>
        <translation>重播和 TETR.IO 比賽</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>攻擊/分</translation>
    </message>
    <message>
        <source>Rows dug</source>
        <extracomment>Rows of garbage cleared. It has very little room.</extracomment>
        <translation>挖掘行數</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>a rank earned by score</comment>
        <translation>段位</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>連擊</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>最高連擊</translation>
    </message>
    <message>
        <source>Next wave</source>
        <comment>of garbage</comment>
        <translation>下一波</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>連線對戰</translation>
    </message>
    <message>
        <source>Two computers on the same network. One hosts, and the other joins.</source>
        <translation>同一個網路中的兩台電腦，一台建立房間，另一台加入。</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>對手</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>盡快消除 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage.</source>
        <translation>
            <numerusform>挖穿 %n 行垃圾行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Custom Room</source>
        <translation>自訂房間</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>自訂遊戲</translation>
    </message>
    <message>
        <source>40 Lines</source>
        <translation>40 行</translation>
    </message>
</context>
<context>
    <name>quadwell::AnswerView</name>
    <message>
        <source>Play the Next Piece</source>
        <translation>放下一塊</translation>
    </message>
    <message>
        <source>Show a Solution</source>
        <translation>顯示一個解法</translation>
    </message>
    <message>
        <source>Counting queues…</source>
        <translation>正在統計序列…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜尋…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Place some pieces, draw in the well, or paste a fumen with %1. Then ask.</source>
        <translation>放幾個方塊、在場地裡繪製，或用 %1 貼上 fumen，然後提問。</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>場地已清空。</translation>
    </message>
    <message>
        <source>Piece %1 of %2</source>
        <translation>第 %1 塊，共 %2 塊</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>The solver looks at stacks of up to six rows.</source>
        <translation>只能求解不超過六行的堆疊。</translation>
    </message>
    <message>
        <source>No perfect clear within six rows: the empty cells do not divide by four.</source>
        <translation>六行之內無法全清：空格數不是四的倍數。</translation>
    </message>
    <message>
        <source>There are over %1 queues to count. Name more of the pieces.</source>
        <translation>要統計的序列超過 %1 種。請多指定幾個方塊。</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>之前 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 queues</source>
        <translation>%2 種序列中的 %1 種</translation>
    </message>
    <message>
        <source>There is no perfect clear from here.</source>
        <translation>從這裡無法全清。</translation>
    </message>
    <message>
        <source>Solutions appear once enough pieces are in view.</source>
        <translation>看到足夠多的方塊後會顯示解法。</translation>
    </message>
    <message>
        <source>With these pieces</source>
        <translation>用目前的方塊</translation>
    </message>
    <message>
        <source>With other queues of the pattern</source>
        <translation>用此樣式的其他序列</translation>
    </message>
    <message>
        <source>Solution %1: %2</source>
        <translation>解法 %1：%2</translation>
    </message>
</context>
<context>
    <name>quadwell::BadgesPage</name>
    <message>
        <source>Badges</source>
        <translation>徽章</translation>
    </message>
    <message>
        <source>%1 of %2 earned</source>
        <translation>已獲得 %1/%2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>已獲得</translation>
    </message>
    <message>
        <source>Next to aim for</source>
        <translation>下一個目標</translation>
    </message>
    <message>
        <source>Still to earn</source>
        <translation>尚未獲得</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardCanvas</name>
    <message>
        <source>Starting board</source>
        <translation>初始場地</translation>
    </message>
    <message>
        <source>The arrows choose a cell, and Enter fills or empties it.</source>
        <translation>用方向鍵選擇格子，按 Enter 填滿或清空。</translation>
    </message>
    <message>
        <source>Column %1, row %2: filled</source>
        <translation>第 %1 欄，第 %2 行：已填</translation>
    </message>
    <message>
        <source>Column %1, row %2: empty</source>
        <translation>第 %1 欄，第 %2 行：空</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardView</name>
    <message>
        <source>Playfield</source>
        <translation>場地</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>遊戲結束</translation>
    </message>
</context>
<context>
    <name>quadwell::BotProcess</name>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>它被訊號 %1 終止。</translation>
    </message>
    <message>
        <source>Its exit status was %1.</source>
        <translation>結束代碼為 %1。</translation>
    </message>
</context>
<context>
    <name>quadwell::Calendar</name>
    <message>
        <source>Days completed</source>
        <translation>已完成的日子</translation>
    </message>
</context>
<context>
    <name>quadwell::CoachLine</name>
    <message>
        <source>The coach is looking at your game…</source>
        <translation>教練正在看你這一局…</translation>
    </message>
</context>
<context>
    <name>quadwell::ComparisonView</name>
    <message>
        <source>%1: columns %2 to %3</source>
        <translation>%1：左起第 %2 至 %3 列</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暫存</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>目前</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>the pieces to come</comment>
        <translation>下一個</translation>
    </message>
</context>
<context>
    <name>quadwell::ContinueList</name>
    <message>
        <source>Unfinished Games (%L1)</source>
        <translation>未完成的對局（%L1）</translation>
    </message>
    <message>
        <source>Show only the latest</source>
        <translation>只顯示最近一局</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>顯示全部</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>繼續遊戲</translation>
    </message>
    <message>
        <source>Delete Game</source>
        <translation>刪除對局</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>第 %L1 頁，共 %L2 頁</translation>
    </message>
    <message>
        <source>vs. %1</source>
        <translation>對戰%1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Expired, so it won&apos;t count</source>
        <translation>已過期，不計成績</translation>
    </message>
    <message>
        <source>Delete this unfinished game?</source>
        <translation>要刪除這場未完成的對局嗎？</translation>
    </message>
</context>
<context>
    <name>quadwell::ControlsTab</name>
    <message>
        <source>One player</source>
        <translation>單人</translation>
    </message>
    <message>
        <source>Two players: left</source>
        <translation>雙人：左側</translation>
    </message>
    <message>
        <source>Two players: right</source>
        <translation>雙人：右側</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>還原預設值</translation>
    </message>
    <message>
        <source>Choose a box to change it.</source>
        <translation>選擇一格即可修改。</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>鍵盤</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>手把</translation>
    </message>
    <message>
        <source>%1 is used more than once: %2</source>
        <translation>%1 被重複使用：%2</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Press a key or button. Delete clears it; Esc cancels.</source>
        <translation>請按鍵盤或手把按鍵。按 Delete 清除，按 Esc 取消。</translation>
    </message>
</context>
<context>
    <name>quadwell::DailyPage</name>
    <message>
        <source>Today&apos;s Challenge</source>
        <translation>今日挑戰</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始遊戲</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已複製：%1</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>還沒有</translation>
    </message>
    <message>
        <source>Today&apos;s table</source>
        <translation>今日排行</translation>
    </message>
    <message>
        <source>Everyone in the world gets the same pieces today. Try as often as you like.</source>
        <translation>今天全世界拿到的方塊都一樣，想試幾次都行。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%2年%1</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一個</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>下一個</translation>
    </message>
    <message numerus="yes">
        <source>Longest run: %n day(s)</source>
        <translation>
            <numerusform>最長連續：%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>複製以分享</translation>
    </message>
</context>
<context>
    <name>quadwell::DifficultyTab</name>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Save as New</source>
        <translation>另存為新難度</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>起始等級</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>速度上限等級</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>鎖定延遲</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>預覽數</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>方塊順序</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7-bag</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>隨機</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暫存</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>落點提示</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>踢牆</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未儲存</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已儲存</translation>
    </message>
    <message>
        <source>Delete this difficulty? Its scores are kept.</source>
        <translation>要刪除此難度嗎？它的成績仍會保留。</translation>
    </message>
    <message>
        <source>Pieces fall at half speed, as in Gentle</source>
        <translation>半速落下，同「輕鬆」難度</translation>
    </message>
    <message>
        <source>Each set of values has its own high scores. Editing or deleting a difficulty keeps its old ones.</source>
        <translation>每組數值都有自己的排行榜。修改或刪除難度後，原有成績仍會保留。</translation>
    </message>
    <message>
        <source>My difficulty</source>
        <translation>我的難度</translation>
    </message>
</context>
<context>
    <name>quadwell::EditTab</name>
    <message>
        <source>Draw in the well with the mouse. With keys, the arrows move, Enter paints, Tab changes the colour and Esc ends.</source>
        <translation>用滑鼠在場地裡繪製。用按鍵時：方向鍵移動，Enter 上色，Tab 換色，Esc 結束。</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>加一行</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>減一行</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>鏡像</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重設</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>There is no room for another row.</source>
        <translation>沒有空間再加一行了。</translation>
    </message>
</context>
<context>
    <name>quadwell::EditorPage</name>
    <message>
        <source>Game Editor</source>
        <translation>玩法編輯器</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>場地</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾行</translation>
    </message>
    <message>
        <source>Paint the starting board. Paint a cell again to empty it.</source>
        <translation>繪製初始場地。再塗一次即可清空該格。</translation>
    </message>
    <message>
        <source>Paste Fumen</source>
        <translation>貼上 Fumen</translation>
    </message>
    <message>
        <source>Empty the Board</source>
        <translation>清空場地</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>試一試</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>A try counts for no table.</source>
        <translation>試玩不計入排行榜。</translation>
    </message>
    <message>
        <source>The changed game gets a new table. The old one stays under High Scores.</source>
        <translation>修改後的玩法會使用新的排行榜，舊的仍會保留。</translation>
    </message>
</context>
<context>
    <name>quadwell::FinesseTask</name>
    <message>
        <source>Drop the piece on the outline with as few keys as you can. Keeping a direction pressed to the wall counts as one.</source>
        <translation>用最少的按鍵把方塊放到外框處。按住方向鍵移到牆邊算一次。</translation>
    </message>
    <message>
        <source>Too many keys.</source>
        <translation>按鍵太多了。</translation>
    </message>
    <message>
        <source>Wrong place.</source>
        <translation>位置不對。</translation>
    </message>
    <message>
        <source>Streak: %1</source>
        <translation>連續成功：%1</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>極簡操作</translation>
    </message>
</context>
<context>
    <name>quadwell::GameSession</name>
    <message>
        <source>You have used up your pauses for this match.</source>
        <translation>你在本場比賽中的暫停已用完。</translation>
    </message>
    <message>
        <source>Your match is still saved.</source>
        <translation>這場比賽的存檔仍然保留。</translation>
    </message>
</context>
<context>
    <name>quadwell::GameShelf</name>
    <message>
        <source>Saved %1. To play it, drop it on Quadwell&apos;s window.</source>
        <translation>已儲存 %1。把它拖到 Quadwell 視窗上即可遊玩。</translation>
    </message>
</context>
<context>
    <name>quadwell::GamesPage</name>
    <message>
        <source>No games yet</source>
        <translation>還沒有對局</translation>
    </message>
    <message>
        <source>Every game that you finish waits here, to watch again or review.</source>
        <translation>玩完的每一局都在這裡，可以重看或覆盤。</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>局數：%1</translation>
    </message>
    <message>
        <source>None of your games match.</source>
        <translation>沒有符合條件的對局。</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>所有模式</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>觀戰</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>Which Is You?</source>
        <translation>哪個是你？</translation>
    </message>
    <message>
        <source>Import a Match…</source>
        <translation>匯入比賽…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>歷史紀錄</translation>
    </message>
    <message>
        <source>Favorites</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>刪除…</translation>
    </message>
    <message>
        <source>Unfavorite</source>
        <translation>取消收藏</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>verb</comment>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Imported games aren&apos;t ranked.</source>
        <translation>匯入的對局不列入排行榜。</translation>
    </message>
    <message>
        <source>Games and replays stay until you delete them.</source>
        <translation>對局和重播會一直保留，除非你將其刪除。</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>要刪除這一局嗎？</translation>
    </message>
    <message>
        <source>The file that you imported it from is not changed.</source>
        <translation>匯入時使用的原始檔案不受影響。</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>以下內容將被永久刪除：</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
</context>
<context>
    <name>quadwell::GeneralTab</name>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主題</translation>
    </message>
    <message>
        <source>Colour-blind patterns</source>
        <translation>色盲輔助圖案</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>減少動態效果</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全螢幕</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>音效音量</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>音樂音量</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>播放音樂</translation>
    </message>
    <message>
        <source>Mute all sound</source>
        <translation>全部靜音</translation>
    </message>
    <message>
        <source>Countdown before a game</source>
        <translation>開局倒數</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>countdown</comment>
        <translation>完整</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>countdown</comment>
        <translation>簡短</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>countdown</comment>
        <translation>關</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>跟隨系統</translation>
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
        <translation>你的習慣</translation>
    </message>
    <message>
        <source>Reviewing your latest games…</source>
        <translation>正在覆盤你最近的對局…</translation>
    </message>
    <message numerus="yes">
        <source>What cost you most in your last %n game(s).</source>
        <translation>
            <numerusform>最近 %n 局裡，讓你損失最大的習慣。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play or import a few games, and the coach will show which mistakes keep coming back.</source>
        <translation>先玩幾局或匯入幾局，教練就能告訴你哪些失誤反覆出現。</translation>
    </message>
    <message numerus="yes">
        <source>No mistake came back in your last %n game(s). Well played!</source>
        <translation>
            <numerusform>最近 %n 局沒有重複的失誤，打得好！</numerusform>
        </translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), in %1 of these games</source>
        <translation>
            <numerusform>在其中 %1 局裡出現了 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Too soon for a trend</source>
        <translation>還看不出趨勢</translation>
    </message>
    <message>
        <source>Less often lately</source>
        <translation>最近變少了</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>沒有明顯變化</translation>
    </message>
    <message>
        <source>More often lately</source>
        <translation>最近變多了</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Drill These</source>
        <translation>練習這些局面</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>課程：%1</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>極簡操作</translation>
    </message>
</context>
<context>
    <name>quadwell::HandlingTab</name>
    <message>
        <source>Click or Tab into the well to try it.</source>
        <translation>點一下場地或按 Tab 進入即可試玩。</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬間</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>連移延遲（DAS）</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>連移間隔（ARR）</translation>
    </message>
    <message>
        <source>Soft drop speed</source>
        <translation>軟降速度</translation>
    </message>
    <message>
        <source>Repeat pause after a new piece</source>
        <translation>新方塊出現後連移暫停</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>關</translation>
    </message>
    <message>
        <source>Ignore a hard drop just after a lock</source>
        <translation>忽略剛鎖定後的硬降</translation>
    </message>
    <message>
        <source>Held turn and hold keys act on a new piece</source>
        <translation>按住按鍵可提前旋轉、暫存</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>手感</translation>
    </message>
    <message>
        <source>Cancel DAS on a change of direction</source>
        <translation>換方向時取消 DAS</translation>
    </message>
    <message>
        <source>Warn when hold would top out</source>
        <translation>暫存會導致堆到頂時警告</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>訪客</translation>
    </message>
</context>
<context>
    <name>quadwell::HelpPage</name>
    <message>
        <source>Hold</source>
        <translation>暫存</translation>
    </message>
    <message>
        <source>Puts the piece aside for later, once for each piece.</source>
        <translation>把方塊留著稍後再用，每塊限一次。</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>Four rows at once score twice as much as four single rows.</source>
        <translation>一次消四行的得分是分四次消除的兩倍。</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T 轉</translation>
    </message>
    <message>
        <source>Turn a T into a gap that it could not drop into, for a large bonus.</source>
        <translation>把 T 轉進無法直接落入的槽裡，可得高額獎勵。</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>B2B</translation>
    </message>
    <message>
        <source>Quads and T-spins in a row, with no plain clear between, score half as much again.</source>
        <translation>連續消四或 T 轉，中間沒有普通消行，得分增加一半。</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>連擊</translation>
    </message>
    <message>
        <source>Clear rows with one piece after another for a growing bonus.</source>
        <translation>連續每一塊都消行，獎勵會越來越高。</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾行</translation>
    </message>
    <message>
        <source>Against an opponent, big clears push grey rows into their well and cancel the rows that wait for yours.</source>
        <translation>對戰時，一次消多行會把灰色的行送進對手的場地，並抵銷即將到來的垃圾行。</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法說明</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>Empty the whole well for the biggest bonus.</source>
        <translation>清空整個場地，獲得最高的獎勵。</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>極簡操作</translation>
    </message>
    <message>
        <source>Placing each piece with the fewest keys. Each extra key is a fault.</source>
        <translation>用最少的按鍵放好每一塊。每多按一次就算一次失誤。</translation>
    </message>
    <message>
        <source>A position written as text, which players share. Practice copies and pastes it.</source>
        <translation>寫成文字的盤面，供玩家互相分享。可在練習中複製和貼上。</translation>
    </message>
    <message>
        <source>Play the Tutorial</source>
        <translation>玩新手教學</translation>
    </message>
    <message>
        <source>Learn the keys in half a minute.</source>
        <translation>半分鐘學會按鍵。</translation>
    </message>
    <message>
        <source>Clear lines</source>
        <translation>消行</translation>
    </message>
    <message>
        <source>Fill a whole row and it clears: that is one line. The game is over when the stack reaches the top.</source>
        <translation>填滿一整行就會消除。方塊堆到頂，遊戲就結束了。</translation>
    </message>
</context>
<context>
    <name>quadwell::HomePage</name>
    <message>
        <source>Play</source>
        <translation>開始遊戲</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>切換玩家</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最佳 %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>A new challenge every day</source>
        <translation>每天都有新挑戰</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>教教我</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>不用了</translation>
    </message>
    <message>
        <source>New here? Learn to play in half a minute.</source>
        <translation>第一次玩？半分鐘就能學會。</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法說明</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>學習</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>偏好設定</translation>
    </message>
</context>
<context>
    <name>quadwell::Importer</name>
    <message>
        <source>Importing %1… %2%</source>
        <translation>正在匯入 %1… %2%</translation>
    </message>
    <message>
        <source>%1, round %2: %3</source>
        <translation>%1，第 %2 局：%3</translation>
    </message>
    <message>
        <source>%1, rounds %2: %3</source>
        <translation>%1，第 %2 局：%3</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>沒有匯入任何內容。</translation>
    </message>
    <message>
        <source>These games were already imported.</source>
        <translation>這些對局已經匯入過了。</translation>
    </message>
    <message>
        <source>Rounds imported: %1</source>
        <translation>已匯入 %1 局</translation>
    </message>
    <message>
        <source>Some games could not be imported</source>
        <translation>部分對局無法匯入</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 則。</translation>
    </message>
</context>
<context>
    <name>quadwell::JoinSteps</name>
    <message>
        <source>That is no address. It looks like 192.168.1.20, and is on the host&apos;s screen.</source>
        <translation>這不是有效的位址。位址的格式如 192.168.1.20，顯示在房主的螢幕上。</translation>
    </message>
    <message>
        <source>Type an Address</source>
        <translation>輸入位址</translation>
    </message>
    <message>
        <source>Looking for games nearby…</source>
        <translation>正在尋找附近的房間…</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Host. Its game appears here, unless the network hides it. Then type its address.</source>
        <translation>在另一台電腦上依序選擇「連線對戰」和「建立」，它的房間就會出現在這裡。如果被網路擋住，請輸入它的位址。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>The address on the host&apos;s screen</source>
        <translation>房主螢幕上的位址</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>正在連線到 %1…</translation>
    </message>
    <message>
        <source>The code on the host&apos;s screen</source>
        <translation>房主螢幕上的房間碼</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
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
        <translation>旋轉</translation>
    </message>
</context>
<context>
    <name>quadwell::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>刪除</translation>
    </message>
</context>
<context>
    <name>quadwell::LadderPage</name>
    <message>
        <source>Ladder</source>
        <translation>天梯</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>你的等級分</translation>
    </message>
    <message>
        <source>Each match moves it, and it suggests who to play next. Every rung is open.</source>
        <translation>每場比賽都會改變它，並據此推薦下一位對手。每一階都可挑戰。</translation>
    </message>
    <message>
        <source>Beaten: %1 of %2</source>
        <translation>已戰勝：%1 / %2</translation>
    </message>
    <message>
        <source>Recent matches</source>
        <translation>近期比賽</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>下一位</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>等級分 %1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>已戰勝</translation>
    </message>
    <message>
        <source>You have won %1 and lost %2</source>
        <translation>你 %1 勝 %2 敗</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始遊戲</translation>
    </message>
</context>
<context>
    <name>quadwell::LessonTask</name>
    <message>
        <source>Well done!</source>
        <translation>做得好！</translation>
    </message>
    <message>
        <source>Not quite. Try again, or take a hint.</source>
        <translation>還差一點。再試一次，或看看提示。</translation>
    </message>
    <message>
        <source>Position %1 of %2</source>
        <translation>第 %1 題，共 %2 題</translation>
    </message>
</context>
<context>
    <name>quadwell::LiveBoard</name>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>結束本局</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
</context>
<context>
    <name>quadwell::Look</name>
    <message>
        <source>Follow the System</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>復古</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>高對比</translation>
    </message>
    <message>
        <source>The theme %1 cannot be used. %2</source>
        <translation>無法使用主題 %1。%2</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchChart</name>
    <message>
        <source>Chart of the match</source>
        <translation>比賽走勢圖</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>各局勝者：%1</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>堆疊</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾行</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchPause</name>
    <message>
        <source>%1 has paused</source>
        <translation>%1 已暫停</translation>
    </message>
    <message>
        <source>%1 is in another window</source>
        <translation>%1 切到了其他視窗</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重新連線…</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>正在等待 %1…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>The connection has dropped. The match goes on if it returns within %1.</source>
        <translation>連線中斷。若在 %1 內恢復，比賽將繼續。</translation>
    </message>
    <message>
        <source>The match goes on in %1 at the latest.</source>
        <translation>比賽最晚在 %1 後繼續。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Pause Too</source>
        <translation>我也暫停</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>本場比賽要認輸嗎？</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>認輸</translation>
    </message>
    <message>
        <source>You have no pauses left, so the match continues while you decide.</source>
        <translation>你的暫停次數已用完，做決定時比賽仍會繼續。</translation>
    </message>
</context>
<context>
    <name>quadwell::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>遊戲(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>新遊戲(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新開始(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>結束本局(&amp;E)</translation>
    </message>
    <message>
        <source>End this game now? It counts as it stands.</source>
        <translation>要現在結束本局嗎？將以目前成績計算。</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>結束本局</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>難度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>開啟重播(&amp;O)…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>偏好設定(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束程式(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主題(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>跟隨系統</translation>
    </message>
    <message>
        <source>&amp;Colour-Blind Patterns</source>
        <translation>色盲輔助圖案(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>減少動態效果(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>語言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全螢幕(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>聲音(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>靜音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>成績(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>排行榜(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>統計(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Quadwell</source>
        <translation>關於 Quadwell(&amp;A)</translation>
    </message>
    <message>
        <source>The new difficulty applies from the next game.</source>
        <translation>新難度從下一局開始生效。</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>自訂…</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>繼續(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暫停(&amp;P)</translation>
    </message>
    <message>
        <source>A falling-block puzzle game. Free software under the MIT licence, made with Qt and SDL.</source>
        <translation>一款落下式方塊益智遊戲。採用 MIT 授權的自由軟體，以 Qt 和 SDL 製作。</translation>
    </message>
    <message>
        <source>&amp;Watch the Bot</source>
        <translation>看電腦玩(&amp;W)</translation>
    </message>
    <message>
        <source>Today&apos;s &amp;Challenge</source>
        <translation>今日挑戰(&amp;C)</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>玩家(&amp;L)</translation>
    </message>
    <message>
        <source>Effects %1%</source>
        <translation>音效 %1%</translation>
    </message>
    <message>
        <source>M&amp;usic</source>
        <translation>音樂(&amp;U)</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>徽章(&amp;D)</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>本場比賽要認輸嗎？</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>認輸</translation>
    </message>
    <message>
        <source>Host a &amp;Match</source>
        <translation>建立房間(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Join a Match</source>
        <translation>加入房間(&amp;J)</translation>
    </message>
    <message>
        <source>Le&amp;arn</source>
        <translation>學習(&amp;A)</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>歷史紀錄(&amp;I)</translation>
    </message>
</context>
<context>
    <name>quadwell::ModesPage</name>
    <message>
        <source>Watch</source>
        <translation>觀戰</translation>
    </message>
    <message>
        <source>The bot plays alone.</source>
        <translation>看電腦自己玩。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始遊戲</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>你的最佳</translation>
    </message>
    <message>
        <source>No record of yours yet.</source>
        <translation>你還沒有紀錄。</translation>
    </message>
    <message>
        <source>Record: %1, by %2</source>
        <translation>紀錄：%1（%2）</translation>
    </message>
    <message>
        <source>Make a Game</source>
        <translation>建立玩法</translation>
    </message>
    <message>
        <source>Open the Editor</source>
        <translation>開啟編輯器</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>建立</translation>
    </message>
    <message>
        <source>Choose the rules, and get a code for your friend.</source>
        <translation>選擇規則，取得給朋友的房間碼。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Pick your friend&apos;s game from a list, and enter their code.</source>
        <translation>從清單中選擇朋友的房間，並輸入房間碼。</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
</context>
<context>
    <name>quadwell::MoveChart</name>
    <message>
        <source>Time for each move</source>
        <translation>每一步的用時</translation>
    </message>
    <message>
        <source>Health of the stack, move by move</source>
        <translation>每一步的地形好壞</translation>
    </message>
</context>
<context>
    <name>quadwell::NameEntry</name>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>大寫</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>符號</translation>
    </message>
</context>
<context>
    <name>quadwell::Narrator</name>
    <message>
        <source>Go!</source>
        <comment>the countdown is over</comment>
        <translation>開始！</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>等級 %1</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>B2B</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>連擊 ×%1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>爆發</translation>
    </message>
</context>
<context>
    <name>quadwell::NetworkPage</name>
    <message>
        <source>%1 is here.</source>
        <translation>%1 已加入。</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 已準備。</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>房間</translation>
    </message>
    <message>
        <source>Host a Match</source>
        <translation>建立房間</translation>
    </message>
    <message>
        <source>Join a Match</source>
        <translation>加入房間</translation>
    </message>
    <message>
        <source>Host Again</source>
        <translation>重新建立</translation>
    </message>
    <message>
        <source>The player was removed. Here is a new code.</source>
        <translation>已將該玩家移出房間。這是新的房間碼。</translation>
    </message>
    <message>
        <source>The other player has left. Here is a new code.</source>
        <translation>對方已離開。這是新的房間碼。</translation>
    </message>
</context>
<context>
    <name>quadwell::OpenersPage</name>
    <message>
        <source>Pieces come in bags of seven, one of each. An opener is a plan for the first bags that ends in a strong attack.</source>
        <translation>方塊七個一包，每種各一個。開局定式是用前幾包打出強力攻擊的擺法。</translation>
    </message>
    <message>
        <source>Perfect-Clear Drill</source>
        <translation>全清練習</translation>
    </message>
    <message>
        <source>Your Own Openers</source>
        <translation>我的定式</translation>
    </message>
    <message>
        <source>Fits %1 of bags</source>
        <translation>%1 的包可搭</translation>
    </message>
    <message>
        <source>Paste a Fumen</source>
        <translation>貼上 Fumen</translation>
    </message>
    <message>
        <source>Copy the fumen of any setup, and train it like the others.</source>
        <translation>複製任意擺法的 Fumen，就能像其他定式一樣練習。</translation>
    </message>
    <message>
        <source>There is no room for another opener. Remove one first.</source>
        <translation>無法再新增定式，請先移除一個。</translation>
    </message>
    <message>
        <source>My Opener</source>
        <translation>我的開局</translation>
    </message>
    <message>
        <source>What is this opener called?</source>
        <translation>這個定式叫什麼？</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>開局庫</translation>
    </message>
</context>
<context>
    <name>quadwell::OutsideBot</name>
    <message>
        <source>An outside bot cannot play without hold.</source>
        <translation>沒有暫存，外部 AI 無法遊玩。</translation>
    </message>
    <message>
        <source>An outside bot cannot play without wall kicks.</source>
        <translation>沒有踢牆，外部 AI 無法遊玩。</translation>
    </message>
    <message>
        <source>An outside bot cannot play without previews.</source>
        <translation>沒有預覽，外部 AI 無法遊玩。</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayScreen</name>
    <message>
        <source>Move %1 %2 · Turn %3 · Drop %4 · Hold %5</source>
        <translation>移動 %1 %2 · 旋轉 %3 · 硬降 %4 · 暫存 %5</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayersPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>誰要玩？</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>新玩家…</translation>
    </message>
    <message>
        <source>Each player has their own keys, progress and unfinished games. The high scores are everyone&apos;s.</source>
        <translation>每位玩家都有自己的按鍵、進度和未完成的對局。排行榜是大家共用的。</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>還沒有對局</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>改名…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>新玩家叫什麼名字？</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>你叫什麼名字？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove, Keep Scores</source>
        <translation>移除，保留成績</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>要移除 %1 嗎？</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>以下內容將被永久刪除：</translation>
    </message>
    <message>
        <source>Unless you keep the scores, it also deletes:</source>
        <translation>若不保留成績，還會刪除：</translation>
    </message>
    <message>
        <source>Remove Everything</source>
        <translation>全部移除</translation>
    </message>
</context>
<context>
    <name>quadwell::PositionsTab</name>
    <message>
        <source>Paste Fumen</source>
        <translation>貼上 Fumen</translation>
    </message>
    <message>
        <source>Copy Fumen</source>
        <translation>複製 Fumen</translation>
    </message>
    <message>
        <source>Copy All Moves</source>
        <translation>複製全部步驟</translation>
    </message>
    <message>
        <source>Your positions</source>
        <translation>你的局面</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>儲存…</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>為這一步加註解</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>刪除「%1」？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一個</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>下一個</translation>
    </message>
    <message>
        <source>The position is on the clipboard.</source>
        <translation>盤面已複製到剪貼簿。</translation>
    </message>
    <message>
        <source>The moves are on the clipboard, as a fumen. Pages: %1</source>
        <translation>步驟已以 fumen 複製到剪貼簿，共 %1 頁。</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>局面 %1</translation>
    </message>
    <message>
        <source>Name this position</source>
        <translation>為這個局面命名</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>儲存</translation>
    </message>
    <message>
        <source>You have a position called “%1”.</source>
        <translation>已有名為「%1」的局面。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>The pattern “%1” was not used. %2</source>
        <translation>未使用樣式「%1」。%2</translation>
    </message>
</context>
<context>
    <name>quadwell::PracticeScreen</name>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>請先暫存。</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a tab of tools that change the board</comment>
        <translation>編輯</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>局面</translation>
    </message>
</context>
<context>
    <name>quadwell::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>偏好設定</translation>
    </message>
    <message>
        <source>Keys, handling and countdown for: %1</source>
        <translation>%1 的按鍵、手感和倒數</translation>
    </message>
</context>
<context>
    <name>quadwell::PuzzleTask</name>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>第 %1 題，共 %2 題</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>請先暫存。</translation>
    </message>
    <message>
        <source>Better than in the game, but not the best.</source>
        <translation>比實戰好，但還不是最佳。</translation>
    </message>
    <message>
        <source>No better than in the game.</source>
        <translation>沒有比實戰好。</translation>
    </message>
    <message>
        <source>Find a better place for this piece.</source>
        <translation>幫這個方塊找個更好的位置。</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>試一試</translation>
    </message>
    <message>
        <source>Better! That is as good as the coach’s move.</source>
        <translation>更好了！和教練的放法一樣好。</translation>
    </message>
    <message numerus="yes">
        <source>It returns in %n day(s).</source>
        <translation>
            <numerusform>%n 天後會再次出現。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadwell::Question</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Which name is yours?</source>
        <translation>哪個名字是你的？</translation>
    </message>
    <message>
        <source>Imported games with that name count as yours: you sit on the left, and the coach looks at your side.</source>
        <translation>帶這個名字的匯入對局都算你的：你在左邊，教練看的也是你這一邊。</translation>
    </message>
    <message>
        <source>I Did Not Play</source>
        <translation>我沒參加</translation>
    </message>
</context>
<context>
    <name>quadwell::QuitGuard</name>
    <message>
        <source>Try Again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>儲存到別處…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>仍要結束程式</translation>
    </message>
    <message>
        <source>Finished game: %1</source>
        <translation>已結束的對局：%1</translation>
    </message>
    <message>
        <source>Unfinished game: %1</source>
        <translation>未完成的對局：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s)</source>
        <translation>
            <numerusform>另有 %n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes to the high scores</source>
        <translation>排行榜的變更</translation>
    </message>
    <message>
        <source>This could not be saved in %1, and is lost if you quit:</source>
        <translation>以下內容無法儲存至 %1，結束程式後會遺失：</translation>
    </message>
</context>
<context>
    <name>quadwell::RecordNotes</name>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>領先</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>落後</translation>
    </message>
</context>
<context>
    <name>quadwell::RemarkView</name>
    <message>
        <source>Next time</source>
        <translation>下次這樣做</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayDesk</name>
    <message>
        <source>The coach does not review games with these rules.</source>
        <translation>這種規則的對局無法覆盤。</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>已儲存至 %1</translation>
    </message>
    <message>
        <source>The replay file of this game is missing.</source>
        <translation>這一局的重播檔案已遺失。</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>重播</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一個</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>下一個</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>從這裡接著玩</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存新檔…</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>已儲存至 %1</translation>
    </message>
    <message>
        <source>Whose board do you take over?</source>
        <translation>你要接手誰的場地？</translation>
    </message>
</context>
<context>
    <name>quadwell::ResultsCard</name>
    <message>
        <source>Played by %1</source>
        <translation>玩家：%1</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>輸入你的名字</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>複製分享</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已複製：%1</translation>
    </message>
    <message>
        <source>New badge</source>
        <translation>新徽章</translation>
    </message>
    <message>
        <source>New badges: %1</source>
        <translation>新徽章：%1</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>重播</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>堆疊高度</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細資料</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>收合詳細資料</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>首頁</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>天梯</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>編輯器</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>%1 has changed the rules.</source>
        <translation>%1 變更了規則。</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>房間</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重新連線…</translation>
    </message>
    <message>
        <source>%1 is ready for a rematch.</source>
        <translation>%1 已準備好再戰。</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>正在等待 %1…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再戰一場</translation>
    </message>
    <message>
        <source>This challenge has expired, so it doesn&apos;t count toward your streak or the leaderboard. Play Again starts today&apos;s.</source>
        <translation>這個挑戰已過期，不列入連續天數和排行榜。按「再玩一次」可開始今天的挑戰。</translation>
    </message>
</context>
<context>
    <name>quadwell::ReviewScreen</name>
    <message>
        <source>Reviewing your game…</source>
        <translation>正在覆盤…</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>準確率</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Review %1</source>
        <translation>覆盤 %1</translation>
    </message>
    <message>
        <source>This game has no move to review.</source>
        <translation>這一局沒有可覆盤的落塊。</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>試一試</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>從這裡接著玩</translation>
    </message>
    <message>
        <source>← → every move · Enter next finding</source>
        <translation>← → 逐步查看 · Enter 下一條點評</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>演示後續</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>回到這一步</translation>
    </message>
    <message>
        <source>In Your Puzzles</source>
        <translation>已在題庫</translation>
    </message>
    <message>
        <source>Add to Your Puzzles</source>
        <translation>加入題庫</translation>
    </message>
</context>
<context>
    <name>quadwell::Router</name>
    <message>
        <source>Your game waits under Continue on the Home screen.</source>
        <translation>本局已儲存，可在首頁按「繼續遊戲」。</translation>
    </message>
</context>
<context>
    <name>quadwell::ScoresPage</name>
    <message>
        <source>Saved to %1</source>
        <translation>已儲存至 %1</translation>
    </message>
    <message>
        <source>* chosen seed or level    † resumed</source>
        <translation>* 自選種子或等級    † 中途續玩</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>匯出 CSV…</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>還沒有成績</translation>
    </message>
    <message>
        <source>Finish a game, and the top step is yours.</source>
        <translation>玩完一局，冠軍就是你的。</translation>
    </message>
    <message>
        <source>No scores here yet. The top step is free.</source>
        <translation>這裡還沒有成績，冠軍寶座等你來坐。</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>觀戰</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>改名…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>這局是誰玩的？</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>Clear Scores…</source>
        <translation>清除成績…</translation>
    </message>
    <message>
        <source>Clear the leaderboard of %1?</source>
        <translation>要清除「%1」的排行榜嗎？</translation>
    </message>
    <message numerus="yes">
        <source>This permanently removes %n score(s) from it, of all players and dates.</source>
        <translation>
            <numerusform>將從該榜永久移除 %n 筆成績，涵蓋所有玩家和所有日期。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unless you keep the games, it also deletes:</source>
        <translation>若不保留對局，還會刪除：</translation>
    </message>
    <message>
        <source>Clear, Keep Games</source>
        <translation>清除，保留對局</translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>連同對局刪除</translation>
    </message>
</context>
<context>
    <name>quadwell::Screen</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>quadwell::ScreenSaverGuard</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>正在用手把遊玩</translation>
    </message>
</context>
<context>
    <name>quadwell::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>播放位置</translation>
    </message>
</context>
<context>
    <name>quadwell::SolveTab</name>
    <message>
        <source>Always solve</source>
        <translation>持續求解</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>新的一包</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一個</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暫存</translation>
    </message>
    <message>
        <source>Queue or pattern</source>
        <translation>序列或樣式</translation>
    </message>
</context>
<context>
    <name>quadwell::StatisticsPage</name>
    <message>
        <source>Games</source>
        <translation>局數</translation>
    </message>
    <message>
        <source>Finish a few games, and a chart here shows how you are improving.</source>
        <translation>完成幾局後，這裡的圖表會顯示你的進步。</translation>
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
        <translation>見證自己的進步</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T 轉</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>勝場</translation>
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
        <translation>%1（按住）</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>按鍵：%1</translation>
    </message>
    <message>
        <source>Undo first: the hint starts from an earlier move.</source>
        <translation>請先復原：提示要從先前的某一步開始。</translation>
    </message>
</context>
<context>
    <name>quadwell::TaskScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>下一個</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳過</translation>
    </message>
    <message>
        <source>Now you.</source>
        <translation>換你了。</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>我來試試</translation>
    </message>
    <message>
        <source>Watch the Move</source>
        <translation>看示範</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>刪除…</translation>
    </message>
    <message>
        <source>Delete this puzzle?</source>
        <translation>要刪除這道題目嗎？</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此動作無法復原。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
</context>
<context>
    <name>quadwell::TbpClient</name>
    <message>
        <source>The bot&apos;s program could not be started.</source>
        <translation>無法啟動 AI 程式。</translation>
    </message>
    <message>
        <source>The bot quit or crashed.</source>
        <translation>AI 已結束或當掉。</translation>
    </message>
    <message>
        <source>The bot did not answer in time.</source>
        <translation>AI 未及時回應。</translation>
    </message>
    <message>
        <source>The bot sent too much output.</source>
        <translation>AI 的輸出過多。</translation>
    </message>
    <message>
        <source>The bot sent something that is not a TBP message.</source>
        <translation>AI 傳送的內容不是 TBP 訊息。</translation>
    </message>
    <message>
        <source>The bot does not support these rules.</source>
        <translation>AI 不支援這些規則。</translation>
    </message>
    <message>
        <source>The bot played an illegal move.</source>
        <translation>AI 的放法不合規則。</translation>
    </message>
    <message>
        <source>The bot found no move.</source>
        <translation>AI 找不到可行的放法。</translation>
    </message>
    <message>
        <source>It sent: %1</source>
        <translation>它傳送了：%1</translation>
    </message>
    <message>
        <source>Its reason: %1</source>
        <translation>原因：%1</translation>
    </message>
    <message>
        <source>Its last error line: %1</source>
        <translation>最後一行錯誤：%1</translation>
    </message>
</context>
<context>
    <name>quadwell::Trainer</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>即使用暫存，也找不到能搭成這個擺法的包。</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainerScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>下一個</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳過</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概覽</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>%1 of first bags build it, counting the mirror and every fill.</source>
        <translation>算上鏡像和各種擺法，%1 的第一包能搭成。</translation>
    </message>
    <message>
        <source>%1 of second bags then clear it.</source>
        <translation>之後 %1 的第二包能全清。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>The bag comes in this order: %1</source>
        <translation>這一包的順序：%1</translation>
    </message>
    <message>
        <source>Remove this opener and your progress in it?</source>
        <translation>要移除這個定式和它的進度嗎？</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainingPage</name>
    <message>
        <source>Finesse</source>
        <translation>極簡操作</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>你的題庫</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>學習</translation>
    </message>
    <message>
        <source>You have walked the whole path</source>
        <translation>你已走完全程</translation>
    </message>
    <message>
        <source>The opener book has more to learn, and Versus has stronger opponents.</source>
        <translation>開局庫裡還有更多可學，對戰裡還有更強的對手。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始遊戲</translation>
    </message>
    <message>
        <source>Keep Going</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>%1 of %2 steps</source>
        <translation>已完成 %1 / %2 步</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>入門</translation>
    </message>
    <message>
        <source>Tight spots</source>
        <translation>見縫插針</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻擊</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>開局定式</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>開局庫</translation>
    </message>
    <message>
        <source>More openers, your own, and perfect-clear drills.</source>
        <translation>更多開局、自訂開局和全清練習。</translation>
    </message>
    <message>
        <source>Moving a piece</source>
        <translation>移動方塊</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, in half a minute.</source>
        <translation>半分鐘學會移動、旋轉、落下和暫存。</translation>
    </message>
    <message>
        <source>Place %1 pieces in a row with the fewest keys.</source>
        <translation>用最少的按鍵連續放好 %1 個方塊。</translation>
    </message>
    <message>
        <source>Play a game, press Review, and find a better move for one of its worst moments.</source>
        <translation>玩一局後開啟復盤，為最糟的一步找出更好的放法。</translation>
    </message>
    <message>
        <source>Open in Versus</source>
        <translation>用於對戰</translation>
    </message>
    <message>
        <source>Begin a Versus game with an opener from the book, and play the game to its end.</source>
        <translation>用開局庫裡的開局起手，並打完一場對戰。</translation>
    </message>
    <message>
        <source>Find the last three pieces of a perfect clear.</source>
        <translation>找出全清的最後三塊。</translation>
    </message>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>看清一包的順序，選出合適的定式並搭好。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
</context>
<context>
    <name>quadwell::TutorialScreen</name>
    <message>
        <source>Tutorial</source>
        <translation>新手教學</translation>
    </message>
    <message>
        <source>Nearly. Try that one again.</source>
        <translation>差一點，再試一次。</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳過</translation>
    </message>
    <message>
        <source>Skip (%1)</source>
        <translation>跳過（%1）</translation>
    </message>
    <message>
        <source>Move the piece over the outline</source>
        <translation>把方塊移到外框上方</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>讓它落下</translation>
    </message>
    <message>
        <source>Turn this one to fit</source>
        <translation>旋轉這一塊，對準位置</translation>
    </message>
    <message>
        <source>Fill a row to clear it</source>
        <translation>填滿一行就能消除</translation>
    </message>
    <message>
        <source>No place for it? Hold it for later</source>
        <translation>沒地方放？先暫存起來</translation>
    </message>
    <message>
        <source>Now clear four rows at once</source>
        <translation>現在一次消除四行</translation>
    </message>
    <message>
        <source>That is a quad!</source>
        <translation>這就是消四！</translation>
    </message>
    <message>
        <source>%1: no key set</source>
        <translation>%1：未設定按鍵</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>你準備好了</translation>
    </message>
    <message>
        <source>In a game the pieces fall by themselves. Keep the stack away from the top.</source>
        <translation>正式遊戲中方塊會自己落下，別讓它們堆到頂。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始遊戲</translation>
    </message>
    <message>
        <source>Play Slowly</source>
        <translation>慢速開始</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>以後再說</translation>
    </message>
</context>
<context>
    <name>quadwell::WellCursor</name>
    <message>
        <source>Paint with Keys</source>
        <translation>用按鍵繪製</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>第 %1 欄，第 %2 行：%3</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾行</translation>
    </message>
</context>
</TS>
