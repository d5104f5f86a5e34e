<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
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
        <translation>一箭双雕</translation>
    </message>
    <message>
        <source>Clear 2 lines with one piece.</source>
        <translation>用一个方块消除 2 行。</translation>
    </message>
    <message>
        <source>Warmed Up</source>
        <translation>热身完毕</translation>
    </message>
    <message>
        <source>Clear 10 lines in one game.</source>
        <translation>一局内消除 10 行。</translation>
    </message>
    <message>
        <source>Three at Once</source>
        <translation>一举三得</translation>
    </message>
    <message>
        <source>Clear 3 lines with one piece.</source>
        <translation>用一个方块消除 3 行。</translation>
    </message>
    <message>
        <source>First Quad</source>
        <translation>首次消四</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>用一个方块消除四行。</translation>
    </message>
    <message>
        <source>Today’s the Day</source>
        <translation>就在今天</translation>
    </message>
    <message>
        <source>Complete a daily challenge.</source>
        <translation>完成一次每日挑战。</translation>
    </message>
    <message>
        <source>One More Game</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Play 10 games.</source>
        <translation>玩 10 局。</translation>
    </message>
    <message>
        <source>On a Roll</source>
        <translation>势如破竹</translation>
    </message>
    <message>
        <source>Clear lines with 3 pieces in a row.</source>
        <translation>连续 3 块都消行。</translation>
    </message>
    <message>
        <source>Over the Line</source>
        <translation>冲过终点</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>完成一局竞速。</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>重见天日</translation>
    </message>
    <message>
        <source>Finish a Dig.</source>
        <translation>完成一局挖掘。</translation>
    </message>
    <message>
        <source>First Win</source>
        <translation>首胜</translation>
    </message>
    <message>
        <source>Beat a bot.</source>
        <translation>战胜电脑。</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>探险家</translation>
    </message>
    <message>
        <source>Play 5 different modes.</source>
        <translation>玩 5 种不同的模式。</translation>
    </message>
    <message>
        <source>High Scorer</source>
        <translation>得分高手</translation>
    </message>
    <message>
        <source>Score 20,000 points in one game.</source>
        <translation>一局内得到 20,000 分。</translation>
    </message>
    <message>
        <source>Back Again</source>
        <translation>又见面了</translation>
    </message>
    <message>
        <source>Complete the daily challenge 3 days in a row.</source>
        <translation>连续 3 天完成每日挑战。</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>再接再厉</translation>
    </message>
    <message>
        <source>Make two quads or T-spin clears with no other clear between.</source>
        <translation>连续两次消四或 T-spin 消行，中间没有普通消行。</translation>
    </message>
    <message>
        <source>First Twist</source>
        <translation>初次转身</translation>
    </message>
    <message>
        <source>Make a T-spin.</source>
        <translation>完成一次 T-spin。</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>砌砖匠</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>累计消除 1,000 行。</translation>
    </message>
    <message>
        <source>The Distance</source>
        <translation>跑完全程</translation>
    </message>
    <message>
        <source>Finish a Marathon.</source>
        <translation>完成一局马拉松。</translation>
    </message>
    <message>
        <source>Light Touch</source>
        <translation>举重若轻</translation>
    </message>
    <message>
        <source>Clear 10 lines in a row without a finesse fault.</source>
        <translation>连续消除 10 行，没有极简失误。</translation>
    </message>
    <message>
        <source>A Full Week</source>
        <translation>一周全勤</translation>
    </message>
    <message>
        <source>Complete the daily challenge 7 days in a row.</source>
        <translation>连续 7 天完成每日挑战。</translation>
    </message>
    <message>
        <source>Double Twist</source>
        <translation>一转消二</translation>
    </message>
    <message>
        <source>Clear 2 lines with a T-spin.</source>
        <translation>用 T-spin 消除 2 行。</translation>
    </message>
    <message>
        <source>Well Keeper</source>
        <translation>守井人</translation>
    </message>
    <message>
        <source>Make 100 quads in all.</source>
        <translation>累计消四 100 次。</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>眼疾手快</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under two minutes.</source>
        <translation>两分钟内完成 40 行竞速。</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>挑战者</translation>
    </message>
    <message>
        <source>Beat the bot at level 3 or above.</source>
        <translation>战胜 3 级或更强的电脑。</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>老派玩家</translation>
    </message>
    <message>
        <source>Clear 100 lines in one Classic game.</source>
        <translation>在一局经典模式中消除 100 行。</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>势不可挡</translation>
    </message>
    <message>
        <source>Clear lines with 7 pieces in a row.</source>
        <translation>连续 7 块都消行。</translation>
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
        <translation>完成 30 次每日挑战。</translation>
    </message>
    <message>
        <source>Triple Twist</source>
        <translation>一转消三</translation>
    </message>
    <message>
        <source>Clear 3 lines with a T-spin.</source>
        <translation>用 T-spin 消除 3 行。</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>快如闪电</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under a minute.</source>
        <translation>一分钟内完成 40 行竞速。</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>冠军</translation>
    </message>
    <message>
        <source>Beat the bot at level 5.</source>
        <translation>战胜 5 级电脑。</translation>
    </message>
    <message>
        <source>Perfect Clear</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>Leave the well completely empty.</source>
        <translation>清空整个场地。</translation>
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
        <translation>软降</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>硬降</translation>
    </message>
    <message>
        <source>Turn right</source>
        <comment>rotate clockwise</comment>
        <translation>顺时针旋转</translation>
    </message>
    <message>
        <source>Turn left</source>
        <comment>rotate anticlockwise</comment>
        <translation>逆时针旋转</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>180°旋转</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Restart (long press)</source>
        <translation>重开（长按）</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Perfect clear?</source>
        <translation>能全清吗？</translation>
    </message>
</context>
<context>
    <name>BotCommand</name>
    <message>
        <source>The command is empty.</source>
        <translation>命令是空的。</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; on the PATH.</source>
        <translation>PATH 中没有程序“%1”。</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>文件“%1”不存在。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder.</source>
        <translation>“%1”是文件夹。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not executable.</source>
        <translation>“%1”没有执行权限。</translation>
    </message>
    <message>
        <source>The system cannot run &quot;%1&quot; (%2). If it is a script, check its first line.</source>
        <translation>系统无法运行“%1”（%2）。如果是脚本，请检查第一行。</translation>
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
        <translation>连击 ×%1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>攻击 %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>等级 %1</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>新纪录</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>开始！</translation>
    </message>
    <message>
        <source>Back-to-back ×%1</source>
        <translation>B2B ×%1</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>爆发</translation>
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
        <translation>你的习惯</translation>
    </message>
    <message>
        <source>The three mistakes that cost you most, and a drill for each.</source>
        <translation>让你损失最大的三种失误，各配一项练习。</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>错题本</translation>
    </message>
    <message>
        <source>All done for today. The next puzzle returns on %1.</source>
        <translation>今天的都做完了。下一题将在 %1 出现。</translation>
    </message>
    <message>
        <source>No puzzles yet. In a review, choose Add to Your Puzzles.</source>
        <translation>还没有题目。复盘时选择“加入错题本”即可。</translation>
    </message>
    <message>
        <source>Moments that you kept from reviews. Each returns less often as you learn it.</source>
        <translation>复盘时收录的局面。掌握得越熟，出现得越少。</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Played, with Hold</source>
        <translation>实战（用了暂存）</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>the move that was made</comment>
        <translation>实战</translation>
    </message>
    <message>
        <source>Better, with Hold</source>
        <translation>暂存后更好</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>放下之后</translation>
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
        <translation>烧行</translation>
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
        <translation>一分钟</translation>
    </message>
    <message>
        <source>Clear the picture</source>
        <translation>消除图案</translation>
    </message>
    <message>
        <source>Score all you can in one minute, and last to the end.</source>
        <translation>一分钟内尽量多得分，并坚持到最后。</translation>
    </message>
    <message>
        <source>Fill in around the picture until all its rows are gone.</source>
        <translation>填满图案周围，把它所在的行全部消除。</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Quadwell daily %1</source>
        <translation>Quadwell 每日挑战 %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>分数 %1</translation>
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
            <numerusform>无暂存 %n 行</numerusform>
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
            <numerusform>迷雾 %n 行</numerusform>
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
            <numerusform>尽快挖穿 %n 行垃圾行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s), playing every piece as it comes.</source>
        <translation>
            <numerusform>来什么放什么，消除 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %n line(s) at the speed of level %1. The best score wins.</source>
        <translation>
            <numerusform>以 %1 级的速度撑过 %n 行，分高者胜。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) with one preview and no ghost piece.</source>
        <translation>
            <numerusform>只有一个预览，没有落点提示，消除 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear four lines at once, %n time(s), as fast as you can.</source>
        <translation>
            <numerusform>尽快完成 %n 次消四。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeletionStrings</name>
    <message numerus="yes">
        <source>%n game(s) and replay(s), from History and the statistics</source>
        <translation>
            <numerusform>历史记录和统计中的 %n 局对局及其回放</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n high score(s)</source>
        <translation>
            <numerusform>%n 条排行榜成绩</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n favorite(s)</source>
        <translation>
            <numerusform>%n 局已收藏的对局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Results of %n Daily Challenge(s), which can end a streak</source>
        <translation>
            <numerusform>%n 次每日挑战的成绩（连续天数可能中断）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ladder match(es), which changes the rating</source>
        <translation>
            <numerusform>%n 场天梯比赛（等级分会随之变化）</numerusform>
        </translation>
    </message>
    <message>
        <source>Controls, settings, training progress and head-to-head wins</source>
        <translation>按键、设置、训练进度和对战胜场</translation>
    </message>
    <message numerus="yes">
        <source>%n imported game(s)</source>
        <translation>
            <numerusform>%n 局导入的对局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n 局未完成的对局</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n 道错题</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved position(s)</source>
        <translation>
            <numerusform>%n 个已保存的局面</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n custom opener(s)</source>
        <translation>
            <numerusform>%n 个自定义开局定式</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillCards</name>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>看清一包的顺序，选出合适的定式并搭好。</translation>
    </message>
    <message>
        <source>Which Opener Fits?</source>
        <translation>哪个定式合适？</translation>
    </message>
    <message>
        <source>Perfect Clear in %1</source>
        <comment>the number of pieces</comment>
        <translation>%1 块全清</translation>
    </message>
    <message>
        <source>Skill %1 of %2</source>
        <translation>熟练度 %1/%2</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin 消一</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin 消二</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin 消三</translation>
    </message>
</context>
<context>
    <name>ExitDialog</name>
    <message>
        <source>Resign the match?</source>
        <translation>本场比赛要认输吗？</translation>
    </message>
    <message>
        <source>A network match can&apos;t be saved. Leaving it counts as a loss.</source>
        <translation>联机比赛无法保存，中途离开将判负。</translation>
    </message>
    <message>
        <source>Save the game in progress?</source>
        <translation>要保存当前对局吗？</translation>
    </message>
    <message>
        <source>You can continue a saved game from the Home screen.</source>
        <translation>保存后可在主页继续这一局。</translation>
    </message>
    <message>
        <source>Resign and Quit</source>
        <translation>认输并退出</translation>
    </message>
    <message>
        <source>Resign and Leave</source>
        <translation>认输并离开</translation>
    </message>
    <message>
        <source>Save and Restart</source>
        <translation>保存并重开</translation>
    </message>
    <message>
        <source>Discard and Restart</source>
        <translation>放弃并重开</translation>
    </message>
    <message>
        <source>Save and Start New</source>
        <translation>保存并开始新游戏</translation>
    </message>
    <message>
        <source>Discard and Start New</source>
        <translation>放弃并开始新游戏</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>文件超过 %1 MiB。</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be recovered is back, and the damaged file is kept as %2.</source>
        <translation>%1 已损坏。能恢复的内容已恢复，损坏的文件保留为 %2。</translation>
    </message>
</context>
<context>
    <name>FumenText</name>
    <message>
        <source>This is not a fumen: it has no &quot;v115@&quot;.</source>
        <translation>这不是 fumen：其中没有“v115@”。</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1.</source>
        <translation>fumen 在第 %1 页被截断。</translation>
    </message>
    <message>
        <source>The fumen is damaged on page %1.</source>
        <translation>fumen 的第 %1 页已损坏。</translation>
    </message>
    <message>
        <source>A fumen can have at most %L1 pages.</source>
        <translation>fumen 最多只能有 %L1 页。</translation>
    </message>
    <message>
        <source>A fumen can be at most 1 MiB long.</source>
        <translation>fumen 不能超过 1 MiB。</translation>
    </message>
    <message>
        <source>Page %1 does not fit in a fumen: it is higher than 23 rows, or its comment is too long.</source>
        <translation>第 %1 页无法写入 fumen：高度超过 23 行，或注释太长。</translation>
    </message>
    <message>
        <source>This fumen is version %1; only 115 and 110 are supported.</source>
        <translation>此 fumen 的版本是 %1，仅支持 115 和 110。</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1, at &quot;%2&quot;.</source>
        <translation>fumen 在第 %1 页的“%2”处被截断。</translation>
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
        <translation>历史最佳</translation>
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
        <translation>每日局数</translation>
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
        <translation>段位 M 所需分数</translation>
    </message>
    <message>
        <source>The rows of the starting board are the first to dig.</source>
        <translation>先挖初始场地里的行。</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>基于</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>出块顺序</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7-bag</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>计分</translation>
    </message>
    <message>
        <source>One a line</source>
        <translation>每行一分</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>预览数</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>None</source>
        <comment>spins</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>T only</source>
        <translation>仅 T</translation>
    </message>
    <message>
        <source>Every piece</source>
        <translation>所有方块</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>踢墙</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>落点提示</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>None</source>
        <comment>gravity</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>恒定</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>随等级加快</translation>
    </message>
    <message>
        <source>Rises late, with time</source>
        <translation>后期随时间加快</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬间</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>起始等级</translation>
    </message>
    <message>
        <source>The console&apos;s rules bring their own speeds and delays.</source>
        <translation>主机规则有自己的速度和延迟。</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>速度上限等级</translation>
    </message>
    <message>
        <source>The level also rises each minute</source>
        <translation>每分钟也升一级</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>The stack turns invisible</source>
        <translation>堆叠会隐形</translation>
    </message>
    <message>
        <source>A piece can be seen for</source>
        <translation>方块可见时间</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>A race to dig brings its own garbage.</source>
        <translation>挖掘竞速自带垃圾行。</translation>
    </message>
    <message>
        <source>Garbage comes in waves</source>
        <translation>垃圾行一波波涌来</translation>
    </message>
    <message>
        <source>Time between waves</source>
        <translation>每波间隔</translation>
    </message>
    <message>
        <source>Rows in a wave</source>
        <translation>每波行数</translation>
    </message>
    <message>
        <source>Each wave comes sooner by</source>
        <translation>每波间隔缩短</translation>
    </message>
    <message>
        <source>Warning before it can enter</source>
        <translation>上涨前的预警</translation>
    </message>
    <message>
        <source>A wave waits until a piece locks without clearing. Until then an attack cancels it.</source>
        <translation>方块锁定且未消行时垃圾行才上涨，在此之前可用攻击抵消。</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>冲击高分</translation>
    </message>
    <message>
        <source>Score in a set time</source>
        <translation>限时打分</translation>
    </message>
    <message>
        <source>Score in set lines</source>
        <translation>限行打分</translation>
    </message>
    <message>
        <source>Race to clear lines</source>
        <translation>消行竞速</translation>
    </message>
    <message>
        <source>Race to make quads</source>
        <translation>消四竞速</translation>
    </message>
    <message>
        <source>Race to dig</source>
        <translation>挖掘竞速</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>坚持生存</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>锁定延迟</translation>
    </message>
    <message>
        <source>Pause before each piece</source>
        <translation>出块延迟</translation>
    </message>
    <message>
        <source>Extra pause after a clear</source>
        <translation>消行额外延迟</translation>
    </message>
    <message>
        <source>Each level shortens these by</source>
        <translation>每级缩短</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>This is not a Quadwell game.</source>
        <translation>这不是 Quadwell 玩法。</translation>
    </message>
    <message>
        <source>The goal and the ranking do not go together.</source>
        <translation>目标与排名方式不匹配。</translation>
    </message>
    <message>
        <source>A game must end when the well is full.</source>
        <translation>场地堆满时游戏必须结束。</translation>
    </message>
    <message>
        <source>The starting board is higher than %1 rows.</source>
        <translation>初始场地高于 %1 行。</translation>
    </message>
    <message>
        <source>The starting board has a full row. Leave a gap in it.</source>
        <translation>初始场地有一行已满，请留一个空位。</translation>
    </message>
    <message>
        <source>A game of digging cannot have timed garbage.</source>
        <translation>挖掘玩法不能使用定时垃圾行。</translation>
    </message>
    <message>
        <source>Without gravity anyone could last for ever. Choose another goal, or let pieces fall.</source>
        <translation>没有重力，谁都能一直坚持。请换个目标，或让方块下落。</translation>
    </message>
    <message numerus="yes">
        <source>“board” has %n row(s), but can have at most %1.</source>
        <translation>
            <numerusform>“board”有 %n 行，但最多只能有 %1 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>ten of the characters %1 in quotes</source>
        <translation>用引号括起的 10 个字符（可用字符：%1）</translation>
    </message>
    <message>
        <source>1 to %1 of the characters %2 in quotes</source>
        <translation>用引号括起的 1 到 %1 个字符（可用字符：%2）</translation>
    </message>
    <message>
        <source>whole seconds written in milliseconds, from 1000 to 1000000000 (90 seconds is 90000)</source>
        <translation>以毫秒表示的整秒数，范围为 1000 到 1000000000（90 秒写作 90000）</translation>
    </message>
    <message>
        <source>empty, or have either “lines” or “time”, when “ranking” is &quot;score&quot;</source>
        <translation>空，或只含“lines”和“time”之一（当“ranking”为 &quot;score&quot; 时）</translation>
    </message>
    <message>
        <source>an object with one of “lines”, “quads” and “dig” when “ranking” is &quot;time&quot;</source>
        <translation>只含“lines”“quads”“dig”之一的对象（当“ranking”为 &quot;time&quot; 时）</translation>
    </message>
    <message>
        <source>empty when “ranking” is &quot;lasting&quot;</source>
        <translation>空（当“ranking”为 &quot;lasting&quot; 时）</translation>
    </message>
    <message>
        <source>Row %1 from the bottom of “board” is full, but must have an empty cell in columns %2 to %3.</source>
        <translation>“board”从下往上第 %1 行已满，第 %2 到 %3 列中必须留有空格。</translation>
    </message>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1（当目标为挖掘时）</translation>
    </message>
    <message>
        <source>true when “ranking” is &quot;lasting&quot;</source>
        <translation>true（当“ranking”为 &quot;lasting&quot; 时）</translation>
    </message>
    <message>
        <source>“name” is missing or empty. The game needs a name.</source>
        <translation>“name”缺失或为空。玩法必须有名称。</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>“version”为 %1，需要更新版本的 Quadwell。</translation>
    </message>
    <message>
        <source>“name” is %1, which has an unreadable character. Save the file as UTF-8.</source>
        <translation>“name”为 %1，其中有无法识别的字符。请将文件保存为 UTF-8 编码。</translation>
    </message>
</context>
<context>
    <name>GameJournal</name>
    <message>
        <source>This game is open in another Quadwell window.</source>
        <translation>这一局已在另一个 Quadwell 窗口中打开。</translation>
    </message>
    <message>
        <source>This game was finished or deleted in another Quadwell window.</source>
        <translation>这一局已在另一个 Quadwell 窗口中结束或被删除。</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>The game of %1 does not match the file&apos;s totals (%2: %3 instead of %4).</source>
        <translation>%1 的对局与文件中的总数不符（%2：应为 %4，实为 %3）。</translation>
    </message>
    <message>
        <source>The game of %1 does not match the file&apos;s final board.</source>
        <translation>%1 的对局与文件中的最终场地不符。</translation>
    </message>
    <message>
        <source>Its players have different seeds or options.</source>
        <translation>双方的种子或选项不同。</translation>
    </message>
    <message>
        <source>It plays differently under Quadwell&apos;s rules.</source>
        <translation>按 Quadwell 的规则重演，结果不同。</translation>
    </message>
</context>
<context>
    <name>ImportedRows</name>
    <message>
        <source>%1 vs %2 · Round %3</source>
        <translation>%1 对 %2 · 第 %3 局</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>%1 is from a newer version of Quadwell, so changes are not saved to it.</source>
        <translation>%1 来自更新版本的 Quadwell，因此更改不会保存到其中。</translation>
    </message>
    <message>
        <source>Another copy of Quadwell is using it.</source>
        <translation>另一个 Quadwell 正在使用它。</translation>
    </message>
    <message>
        <source>%1 was missing and has been restored from its copy.</source>
        <translation>%1 丢失，已从备份恢复。</translation>
    </message>
    <message>
        <source>The disk is full or the folder is read-only.</source>
        <translation>磁盘已满，或文件夹为只读。</translation>
    </message>
    <message>
        <source>%1 was not saved as UTF-8, so some letters could not be read. The original is kept as %2.</source>
        <translation>%1 不是以 UTF-8 保存的，部分文字无法读取。原文件保留为 %2。</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>The field %1 is misspelled or needs a newer version of Quadwell.</source>
        <translation>字段 %1 拼写有误，或需要更新版本的 Quadwell。</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n whole number(s) from 0 to %1</source>
        <translation>
            <numerusform>由 %n 个 0 到 %1 的整数组成的列表</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JsonInput</name>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON (%2).</source>
        <translation>第 %1 行不是有效的 JSON（%2）。</translation>
    </message>
    <message>
        <source>“%1” is missing. It must be %2.</source>
        <translation>缺少“%1”，它的值必须为：%2。</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be %3.</source>
        <translation>“%1”的值是 %2，但必须为：%3。</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>%1 中的一个</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>用引号括起的文本</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>用花括号括起的对象</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>用方括号括起的列表</translation>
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
        <translation>平整堆叠</translation>
    </message>
    <message>
        <source>A flat stack without covered gaps has room for any piece. Place these three so that two rows clear and no gap is covered.</source>
        <translation>堆得平整、没有空洞，什么方块都放得下。放好这三块，消除两行，且不留空洞。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>When a piece does not fit, hold it and take the next one. Clear both rows with one piece.</source>
        <translation>方块不合适时，先暂存它，改用下一块。用一个方块消除两行。</translation>
    </message>
    <message>
        <source>The quad</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>Leave one column open and save it for the long piece. Fill the notch, then clear four rows at once.</source>
        <translation>空出一列留给长条。先填平缺口，再一次消除四行。</translation>
    </message>
    <message>
        <source>Tucks</source>
        <translation>软降平移</translation>
    </message>
    <message>
        <source>A piece can still slide for a moment after a soft drop. Tuck the first square under the ledge, then clear both rows.</source>
        <translation>软降到底后，方块还能移动片刻。把第一个 O 块塞到屋檐下，再消除两行。</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>踢墙</translation>
    </message>
    <message>
        <source>A piece that cannot turn in place is pushed to where it fits. Lower the long piece down the left wall and turn it there to clear a row.</source>
        <translation>方块在原地转不开时，会被推到放得下的位置。让长条贴着左墙降到底，再旋转，消除一行。</translation>
    </message>
    <message>
        <source>Floor kicks</source>
        <translation>踢地</translation>
    </message>
    <message>
        <source>A turn on the floor can lift a piece. Slide this one to the left under the ledge and turn it up into the pocket, leaving no gap.</source>
        <translation>在地面上旋转能把方块抬起来。把这一块向左移到屋檐下，再旋转，让它向上嵌进凹槽，不留空洞。</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>To reach a covered gap, clear the row above it and put nothing on top. Clear all three rows.</source>
        <translation>要挖开空洞，先消除它上面的一行，别再往上压方块。把三行全部消除。</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin 消一</translation>
    </message>
    <message>
        <source>A T-spin is a T turned into a tight slot as its last move. Lower the T into the notch pointing right, then turn it to point down.</source>
        <translation>T-spin 就是最后一步把 T 块转进狭窄的槽里。让 T 块朝右降入缺口，再转成朝下。</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin 消二</translation>
    </message>
    <message>
        <source>Two rows cleared by a T-spin score more than a quad. Lower the T past the overhang on its side, then turn it to point down.</source>
        <translation>用 T-spin 消两行比消四得分更高。让 T 块竖着降过屋檐，再转成朝下。</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin 消三</translation>
    </message>
    <message>
        <source>A kick can take a T to a slot that looks closed. Slide it flat under the overhang, then turn it right.</source>
        <translation>踢墙能把 T 块送进看似封死的槽里。把它平着移到屋檐下，再顺时针旋转。</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>连击</translation>
    </message>
    <message>
        <source>Each piece in a row that clears something adds to a combo. Clear with all three pieces.</source>
        <translation>连续每一块都消行，就能累积连击。让三个方块都消行。</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>Emptying the whole well earns the biggest bonus. These three pieces fit exactly.</source>
        <translation>清空整个场地的奖励最高。这三块正好能填满。</translation>
    </message>
    <message>
        <source>Place all the pieces so that two rows clear and no gap is covered.</source>
        <translation>放下所有方块，消除两行，且不盖住任何空隙。</translation>
    </message>
    <message>
        <source>The first piece is in the way. Hold it, and clear the rows with the others.</source>
        <translation>第一块用不上。把它暂存起来，用其余的方块消行。</translation>
    </message>
    <message>
        <source>Fill all but the open column, then clear four rows with the long piece.</source>
        <translation>填满留空那一列以外的地方，再用长条消除四行。</translation>
    </message>
    <message>
        <source>Soft-drop, then slide the piece under the ledge. Leave no gap.</source>
        <translation>先软降，再把方块滑到屋檐下，不留空隙。</translation>
    </message>
    <message>
        <source>The same, from the other side.</source>
        <translation>同样的动作，换到另一边。</translation>
    </message>
    <message>
        <source>Lower the S upright into the gap, then turn it. A kick sets it flat and clears both rows.</source>
        <translation>把 S 竖着降入缺口再旋转。踢墙会让它躺平，消除两行。</translation>
    </message>
    <message>
        <source>Fill both pockets, leaving no gap.</source>
        <translation>填满两个凹槽，不留空隙。</translation>
    </message>
    <message>
        <source>Clear every row, from the top down. Keep the next gap open.</source>
        <translation>从上往下消除每一行，别堵住下一个洞。</translation>
    </message>
    <message>
        <source>Place the first piece as the overhang, then spin the T in under it.</source>
        <translation>用第一块搭出屋檐，再把 T 旋进去。</translation>
    </message>
    <message>
        <source>Clear at least one row with every piece.</source>
        <translation>每一块都至少消除一行。</translation>
    </message>
    <message>
        <source>Fit all the pieces so that the well ends empty.</source>
        <translation>放好所有方块，把场地清空。</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重新连接…</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>房间码</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Join, and enter this code.</source>
        <translation>在另一台电脑上依次选择“联机对战”和“加入”，然后输入此房间码。</translation>
    </message>
    <message>
        <source>If this game is not in the list there, its address is %1</source>
        <translation>如果对方的列表中没有此房间，它的地址是 %1</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>胜场</translation>
    </message>
    <message>
        <source>vs</source>
        <translation>VS</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>a player&apos;s state</comment>
        <translation>已准备</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>未准备</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>获胜局数</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>额外帮助</translation>
    </message>
    <message>
        <source>The host chooses these.</source>
        <translation>这些由房主决定。</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>正在等待 %1…</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>button</comment>
        <translation>准备</translation>
    </message>
    <message>
        <source>Remove Player</source>
        <translation>移出房间</translation>
    </message>
    <message>
        <source>Who can join</source>
        <translation>谁可以加入</translation>
    </message>
    <message>
        <source>Local network only</source>
        <translation>仅限局域网</translation>
    </message>
    <message>
        <source>Any network (VPN, internet)</source>
        <translation>任何网络（VPN、互联网）</translation>
    </message>
</context>
<context>
    <name>ModeOptions</name>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Pieces fall at half speed and wait for you. For a first game.</source>
        <translation>方块以一半的速度下落，还会等你。适合第一次玩。</translation>
    </message>
    <message>
        <source>The speed stops rising at level 5, and pieces lock slowly.</source>
        <translation>速度到 5 级后不再加快，方块锁定较慢。</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>标准规则。</translation>
    </message>
    <message>
        <source>Starts at level 6.</source>
        <translation>从 6 级开始。</translation>
    </message>
    <message>
        <source>Starts at level 10, with one preview and no ghost piece.</source>
        <translation>从 10 级开始，只有一个预览，没有落点提示。</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>起始等级</translation>
    </message>
    <message>
        <source>Versus opponent</source>
        <translation>电脑难度</translation>
    </message>
    <message>
        <source>A TBP program and its arguments</source>
        <translation>TBP 程序及其参数</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>%1 plays on the left. On the right:</source>
        <translation>%1 在左侧。右侧是：</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>新玩家…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>新玩家叫什么名字？</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>额外帮助</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>获胜局数</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>天梯</translation>
    </message>
    <message>
        <source>Custom bot</source>
        <translation>自定义电脑</translation>
    </message>
    <message>
        <source>Rung %1 of %2</source>
        <translation>第 %1 / %2 阶</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>休闲</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>熟练</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Merciless</source>
        <translation>无情</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技术</translation>
    </message>
    <message>
        <source>Usual: %1</source>
        <translation>默认：%1</translation>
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
        <translation>Quadwell 缺少部分组件。请重新安装后再联机。（%1）</translation>
    </message>
    <message>
        <source>Port %1 is in use. Close the other game on this computer, or choose another port.</source>
        <translation>端口 %1 已被占用。请关闭这台电脑上的另一个游戏，或换一个端口。</translation>
    </message>
    <message>
        <source>This computer cannot host. Check its network connection and address. (%1)</source>
        <translation>这台电脑无法创建房间。请检查它的网络连接和地址。（%1）</translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Check the address, that both computers are on the same network, and that the host&apos;s firewall lets Quadwell in.</source>
        <translation>%1 上没有房间。请确认地址无误、两台电脑在同一网络中，且房主的防火墙允许 Quadwell 通过。</translation>
    </message>
    <message>
        <source>The other computer has another version of Quadwell. Update both to the newest.</source>
        <translation>另一台电脑的 Quadwell 版本不同。请将两边都更新到最新版本。</translation>
    </message>
    <message>
        <source>That game is full. Wait until its host is free, or host one yourself.</source>
        <translation>该房间已满。请等房主空闲，或自己创建一个。</translation>
    </message>
    <message>
        <source>That is the wrong code. Ask the host for the one on their screen.</source>
        <translation>房间码不对。请向房主询问其屏幕上的房间码。</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %Ln second(s).</source>
        <translation>
            <numerusform>输错房间码的次数过多。请在 %Ln 秒后重试。</numerusform>
        </translation>
    </message>
    <message>
        <source>The other player has left. Host or join again to play on.</source>
        <translation>对方已离开。重新创建或加入房间即可继续玩。</translation>
    </message>
    <message>
        <source>The connection was lost. Check the network, then host or join again.</source>
        <translation>连接已断开。请检查网络，然后重新创建或加入房间。</translation>
    </message>
    <message>
        <source>The match has taken too long, or stood still too often. Host or join again to play on.</source>
        <translation>比赛时间过长，或停顿过于频繁。重新创建或加入房间即可继续玩。</translation>
    </message>
    <message>
        <source>The other computer sent something against the rules. Update both to the newest Quadwell, and try again.</source>
        <translation>另一台电脑发来了不合规则的数据。请将两边的 Quadwell 都更新到最新版本后重试。</translation>
    </message>
    <message>
        <source>%1 did not answer in time. The network may be slow, or a firewall may be blocking Quadwell. Check the address and try again.</source>
        <translation>%1 响应超时。可能是网络较慢，或防火墙拦截了 Quadwell。请检查地址后重试。</translation>
    </message>
    <message>
        <source>Could not set up a secure connection to %1. Check the address and the code, and try again.</source>
        <translation>无法与 %1 建立安全连接。请检查地址和房间码后重试。</translation>
    </message>
    <message>
        <source>The host only accepts players on its local network. Connect to that network, or ask the host to allow other networks.</source>
        <translation>房主只允许同一局域网内的玩家加入。请连接到该网络，或请房主允许其他网络的玩家加入。</translation>
    </message>
    <message>
        <source>The host removed you from the lobby.</source>
        <translation>你已被房主移出房间。</translation>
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
        <translation>第一包就打出 T-spin 消二，并留下平整的地形。I 块来得早时选它。</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>开局全清</translation>
    </message>
    <message>
        <source>Two blocks leave a gap that the second bag can usually fill, which empties the well after ten pieces. Keep the I in hold if you can, because that gives the most ways to finish.</source>
        <translation>两堆之间的空位通常能用第二包填满，十块就能清空场地。尽量把 I 块留在暂存里，这样解法最多。</translation>
    </message>
    <message>
        <source>DT Cannon</source>
        <translation>DT 炮</translation>
    </message>
    <message>
        <source>Two bags build a tower in which a T-spin double opens the way for a triple. It is slow to start, but almost any bag can build it.</source>
        <translation>用两包搭起高塔，先 T-spin 消二，再接消三。起手较慢，但几乎每一包都能搭。</translation>
    </message>
    <message>
        <source>MKO</source>
        <translation>MKO</translation>
    </message>
    <message>
        <source>A low, solid first bag with a slot that one S or Z turns into a T-spin double. It commits you to little, so you can answer what the opponent does.</source>
        <translation>第一包低而紧实，加一块 S 或 Z 就成了 T-spin 消二。束缚很少，便于随对手应变。</translation>
    </message>
    <message>
        <source>Albatross Special</source>
        <translation>信天翁</translation>
    </message>
    <message>
        <source>A T-spin double above the floor leaves the base for a triple in the second bag. It attacks early and twice, and wants the O soon.</source>
        <translation>悬空的 T-spin 消二为第二包的消三留下底座。攻击早且连打两次，需要 O 块早来。</translation>
    </message>
    <message>
        <source>Hachispin</source>
        <translation>二八炮</translation>
    </message>
    <message>
        <source>A T-spin single in the first bag starts back-to-back for a triple in the second. Choose it when the O comes early.</source>
        <translation>第一包的 T-spin 消一开启 B2B，第二包接消三。O 块来得早时选它。</translation>
    </message>
    <message>
        <source>Pelican</source>
        <translation>鹈鹕</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, for orders that do not suit TKI. It leaves two hollows to fill as you play on.</source>
        <translation>第一包的悬空 T-spin 消二，用于不适合 TKI 的顺序。之后会留下两处凹坑要填。</translation>
    </message>
    <message>
        <source>Number One</source>
        <translation>Number One</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, with the I lying on the J. Few bags build it, so keep it for when nothing else fits.</source>
        <translation>第一包的悬空 T-spin 消二，I 块横放在 J 块上。能搭的包不多，留到别的都不行时再用。</translation>
    </message>
    <message>
        <source>Grace System</source>
        <translation>Grace System</translation>
    </message>
    <message>
        <source>Six pieces make a block and leave a square, which the held T and the second bag fill for a perfect clear. Few bags build it, but it rarely fails once it stands.</source>
        <translation>六块拼成长方形，剩下的正方形用暂存的 T 块和第二包填满即可全清。能搭的包不多，但搭成后很少失败。</translation>
    </message>
    <message>
        <source>SDPC</source>
        <translation>SDPC</translation>
    </message>
    <message>
        <source>A T-spin single and then a double, one in each bag. What is left is shaped for a perfect clear in the third.</source>
        <translation>先 T-spin 消一，再消二，每包一次。剩下的地形适合在第三包全清。</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2</source>
        <translation>山岳 2 号</translation>
    </message>
    <message>
        <source>Every first bag builds it on one side or the other, and the second adds a T-spin triple. A double or a perfect clear can follow.</source>
        <translation>任何第一包都能在左边或右边搭成，第二包打出 T-spin 消三。之后可接消二或全清。</translation>
    </message>
    <message>
        <source>Mountainous Stacking 1</source>
        <translation>山岳 1 号</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, on a base with the I lying flat. Keep the J in hold until the first bag stands.</source>
        <translation>在 I 块横放的底座上，第二包打出 T-spin 消三。第一包搭完前把 J 块留在暂存里。</translation>
    </message>
    <message>
        <source>Honey Cup</source>
        <translation>蜂蜜炮</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a low base that is quick to lay. It leaves a good chance of a perfect clear in the third.</source>
        <translation>底座低、搭得快，第二包打出 T-spin 消三。第三包全清的机会很大。</translation>
    </message>
    <message>
        <source>Stray Cannon</source>
        <translation>迷走炮</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that nine bags in ten can build. The Z waits in hold until the first bag stands.</source>
        <translation>底座九成的包都能搭，第二包打出 T-spin 消三。第一包搭完前 Z 块留在暂存里。</translation>
    </message>
    <message>
        <source>Gamushiro</source>
        <translation>糖浆</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that every bag can build. The held L and the next one stand together at the wall.</source>
        <translation>底座任何一包都能搭，第二包打出 T-spin 消三。暂存的 L 块和下一个 L 块一起靠墙竖放。</translation>
    </message>
    <message>
        <source>BT Cannon</source>
        <translation>BT 炮</translation>
    </message>
    <message>
        <source>Like the DT Cannon, it scores a T-spin double and then a triple through the same opening. Every first bag builds it in one of its fills.</source>
        <translation>和 DT 炮一样，从同一个入口先打 T-spin 消二再打消三。任何第一包都有一种摆法能搭成。</translation>
    </message>
</context>
<context>
    <name>OwnOpeners</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>即使用暂存，也没找到能搭成这个摆法的包。</translation>
    </message>
    <message>
        <source>This fumen shows no pieces to place.</source>
        <translation>这个 Fumen 里没有要放的方块。</translation>
    </message>
    <message>
        <source>This setup has too many pieces. The most is %1.</source>
        <translation>方块太多了，最多 %1 块。</translation>
    </message>
    <message>
        <source>Some coloured cells in this fumen do not form the piece of their colour.</source>
        <translation>这个 Fumen 里有些彩色格子拼不成对应颜色的方块。</translation>
    </message>
    <message>
        <source>This setup can be filled in too many ways. Paste fewer pages.</source>
        <translation>这个摆法的填法太多，请少粘贴几页。</translation>
    </message>
    <message numerus="yes">
        <source>This fumen shows %n setup(s), but can have at most %1. Paste fewer pages.</source>
        <translation>
            <numerusform>这个 Fumen 包含 %n 种摆法，但最多只能有 %1 种。请少粘贴几页。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This setup is %n row(s) high, but can be at most %1.</source>
        <translation>
            <numerusform>这个摆法高 %n 行，但最高只能有 %1 行。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnOptions</name>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>编辑副本</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>分享…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete %1?
Its scores and replays are kept.</source>
        <translation>删除“%1”？
它的成绩和回放会保留。</translation>
    </message>
    <message>
        <source>Open a Shared Game…</source>
        <translation>打开分享的玩法…</translation>
    </message>
    <message>
        <source>%1 waits in the editor, not yet saved.</source>
        <translation>“%1”还在编辑器里，尚未保存。</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>从头开始</translation>
    </message>
    <message>
        <source>Discard the unsaved changes to %1?</source>
        <translation>放弃对“%1”未保存的修改？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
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
        <translation>垃圾行越涨越快，你能撑多久？</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>Pieces land at once. Slide them home and climb from grade 9 to M.</source>
        <translation>方块瞬间落地。把它们滑到位，从段位 9 升到 M。</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>隐形</translation>
    </message>
    <message>
        <source>The stack fades from sight. Only a clear lights it up again.</source>
        <translation>堆叠会渐渐消失，只有消行才能再次照亮它。</translation>
    </message>
    <message>
        <source>Four-Wide</source>
        <translation>四宽</translation>
    </message>
    <message>
        <source>Clear a line with every piece, and keep the combo alive.</source>
        <translation>每块都消一行，别让连击中断。</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>我的玩法</translation>
    </message>
    <message>
        <source>Score all you can in %1.</source>
        <comment>a time</comment>
        <translation>在 %1 内尽量得分。</translation>
    </message>
    <message numerus="yes">
        <source>Score all you can in %n line(s).</source>
        <translation>
            <numerusform>在 %n 行内尽量得分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>尽快消除 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quad(s) as fast as you can.</source>
        <translation>
            <numerusform>尽快完成 %n 次消四。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) as fast as you can.</source>
        <translation>
            <numerusform>尽快挖穿 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Last as long as you can.</source>
        <translation>尽量坚持得更久。</translation>
    </message>
    <message>
        <source>Score all you can before the well fills.</source>
        <translation>在场地堆满前尽量得分。</translation>
    </message>
    <message>
        <source>Console controls</source>
        <translation>主机操作</translation>
    </message>
    <message>
        <source>Every piece spins</source>
        <translation>所有方块可 Spin</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>无重力</translation>
    </message>
    <message>
        <source>Instant gravity</source>
        <translation>瞬间落地</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>从 %1 级开始</translation>
    </message>
    <message>
        <source>Shrinking delays</source>
        <translation>延迟逐级缩短</translation>
    </message>
    <message>
        <source>Grade M at %1</source>
        <translation>%1 分达到段位 M</translation>
    </message>
    <message>
        <source>Garbage every %1 s, then faster</source>
        <translation>每 %1 秒一波垃圾行，越来越快</translation>
    </message>
    <message>
        <source>Garbage every %1 s</source>
        <translation>每 %1 秒一波垃圾行</translation>
    </message>
    <message>
        <source>Well %1 wide</source>
        <translation>场地宽 %1 格</translation>
    </message>
    <message>
        <source>Pieces vanish after %1 s</source>
        <translation>方块 %1 秒后消失</translation>
    </message>
    <message>
        <source>No bag</source>
        <translation>无 7-bag</translation>
    </message>
    <message>
        <source>Previews: %1</source>
        <translation>预览：%1</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>无暂存</translation>
    </message>
    <message>
        <source>No ghost</source>
        <translation>无阴影</translation>
    </message>
    <message>
        <source>No kicks</source>
        <translation>无踢墙</translation>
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
        <translation>摇杆 %1</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>轴 %1</translation>
    </message>
    <message>
        <source>Hat %1</source>
        <comment>a joystick&apos;s four-way switch</comment>
        <translation>方向帽 %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>按钮 %1</translation>
    </message>
</context>
<context>
    <name>PanelPainter</name>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
</context>
<context>
    <name>PeriodWords</name>
    <message>
        <source>Period</source>
        <translation>时间范围</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>全部时间</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>本周</translation>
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
        <translation>最多可保存 %1 个局面。请先删除一个。</translation>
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
        <translation>堆到顶了</translation>
    </message>
    <message>
        <source>Missed quad</source>
        <translation>错过消四</translation>
    </message>
    <message>
        <source>Missed T-spin</source>
        <translation>错过 T-spin</translation>
    </message>
    <message>
        <source>Missed clear</source>
        <translation>错过消行</translation>
    </message>
    <message>
        <source>Covered gap</source>
        <translation>盖出空洞</translation>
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
        <translation>破坏 T 槽</translation>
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
        <translation>下一块没处放</translation>
    </message>
    <message>
        <source>Missed perfect clear</source>
        <translation>错过全清</translation>
    </message>
    <message>
        <source>Long pause</source>
        <translation>停顿太久</translation>
    </message>
    <message>
        <source>Extra keys</source>
        <translation>多余按键</translation>
    </message>
    <message>
        <source>Slow piece</source>
        <translation>不顺手的方块</translation>
    </message>
    <message>
        <source>Extra pieces</source>
        <translation>多余方块</translation>
    </message>
    <message>
        <source>Not the best</source>
        <translation>不是最佳</translation>
    </message>
    <message>
        <source>The %1 filled the well to the top, though a safer move was left.</source>
        <translation>%1 块堆到了顶，其实还有更安全的放法。</translation>
    </message>
    <message>
        <source>An I in the well%1 would have cleared four lines at once.</source>
        <translation>把 I 块插进井里%1，就能一次消四行。</translation>
    </message>
    <message numerus="yes">
        <source>A T turned into the slot%1 would have cleared %n line(s) with a T-spin.</source>
        <translation>
            <numerusform>把 T 块转进槽里%1，就能用 T-spin 消 %n 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack was high, and filling the gap%1 would have cleared %n line(s).</source>
        <translation>
            <numerusform>已经堆得很高了，补上缺口%1就能消 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered a gap%2 in column %3.</source>
        <translation>%1 块盖住了第 %3 列的空格%2。</translation>
    </message>
    <message>
        <source>The %1 piled more on top of the hole%2 in column %3.</source>
        <translation>%1 块又压在了第 %3 列的空洞%2上方。</translation>
    </message>
    <message numerus="yes">
        <source>The %1 blocked the well%2 in column %3, with %n line(s) ready to clear.</source>
        <translation>
            <numerusform>%1 块堵住了第 %3 列的井%2，那里已有 %n 行可消。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 spoiled the slot%2 for a T-spin of %n line(s).</source>
        <translation>
            <numerusform>%1 块破坏了能消 %n 行的 T 槽%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 went on top of a stack that was already high.</source>
        <translation>%1 块放在了本就很高的地方。</translation>
    </message>
    <message numerus="yes">
        <source>The %1 left a pit%2 in column %3, %n row(s) deep. Only an I fills it cleanly.</source>
        <translation>
            <numerusform>%1 块在第 %3 列留下了 %n 格深的坑%2，只有 I 块能填平。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 left no clean place for the %2 that came next.</source>
        <translation>%1 块放下后，接下来的 %2 块没有平整的位置可放。</translation>
    </message>
    <message numerus="yes">
        <source>Filling the gaps%1 would have emptied the board, with %n piece(s) already in view.</source>
        <translation>
            <numerusform>用已经看得到的 %n 个方块填满空位%1，就能清空场地。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 took %2, where a piece usually took %3.</source>
        <translation>这个 %1 块用了 %2，而平时一块只用 %3。</translation>
    </message>
    <message numerus="yes">
        <source>The %1 took %n key(s) more than it needed.</source>
        <translation>
            <numerusform>这个 %1 块多按了 %n 次键。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each %1 took %2 on average, and the other pieces %3.</source>
        <translation>%1 块平均要用 %2，其他方块只用 %3。</translation>
    </message>
    <message numerus="yes">
        <source>The blocks%1 left at the finish add up to %n piece(s).</source>
        <translation>
            <numerusform>结束时剩下的格子%1相当于 %n 个方块。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to reopen.</source>
        <translation>
            <numerusform>用了 %n 个方块、%1 才重新挖开。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to reopen.</source>
        <translation>
            <numerusform>用了 %n 个方块才重新挖开。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was still covered at the end, %n piece(s) later.</source>
        <translation>
            <numerusform>直到 %n 个方块后结束，它仍被盖着。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to fill.</source>
        <translation>
            <numerusform>过了 %n 个方块、%1 才填上。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to fill.</source>
        <translation>
            <numerusform>过了 %n 个方块才填上。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later it was still not filled.</source>
        <translation>
            <numerusform>%n 个方块之后，它仍没有填上。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next piece made a hole, which stayed for %n piece(s).</source>
        <translation>
            <numerusform>下一块造成了空洞，持续了 %n 个方块。</numerusform>
        </translation>
    </message>
    <message>
        <source>The next piece made a hole.</source>
        <translation>下一块造成了空洞。</translation>
    </message>
    <message numerus="yes">
        <source>Then %n row(s) of garbage rose that the better move would have held off.</source>
        <translation>
            <numerusform>随后涨起了 %n 行垃圾行，更好的放法本可以挡住。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack topped out %n piece(s) later.</source>
        <translation>
            <numerusform>%n 个方块之后就堆到了顶。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n piece(s), that cost about %1.</source>
        <translation>
            <numerusform>%n 个方块加起来，大约多花了 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>That cost about %1.</source>
        <translation>大约多花了 %1。</translation>
    </message>
    <message>
        <source>Let the piece arrive before you drop it. A glance costs less than a repair.</source>
        <translation>等方块到位再落下。多看一眼，比事后补救省事。</translation>
    </message>
    <message>
        <source>Fill the low places first, and keep the middle low.</source>
        <translation>先填低处，中间尽量保持低。</translation>
    </message>
    <message>
        <source>When four lines are ready, look for an I in play or in Hold.</source>
        <translation>四行备齐时，看看手上或暂存里有没有 I 块。</translation>
    </message>
    <message>
        <source>Before you drop a piece, check whether a T-slot is ready.</source>
        <translation>落块之前，先看看有没有现成的 T 槽。</translation>
    </message>
    <message>
        <source>When the stack is high, take any line that you can get.</source>
        <translation>堆得高时，能消一行是一行。</translation>
    </message>
    <message>
        <source>Find a place that matches the piece’s underside, so nothing stays empty below it.</source>
        <translation>找一个和方块底部形状吻合的位置，下面别留空。</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, so there is less to dig through.</source>
        <translation>往空洞旁边堆，别压在它上方，挖起来才快。</translation>
    </message>
    <message>
        <source>Stack beside the well, and keep it open until the I comes.</source>
        <translation>往井的旁边堆，把井留到 I 块出现。</translation>
    </message>
    <message>
        <source>Keep the slot and the way into it open until the T comes.</source>
        <translation>T 块出现之前，别堵住槽和它的入口。</translation>
    </message>
    <message>
        <source>Keep the top nearly flat. Fill a dip before it is three rows deep.</source>
        <translation>表面尽量保持平整，凹处别等到三格深才填。</translation>
    </message>
    <message>
        <source>Glance at the next piece, and leave a place for it.</source>
        <translation>瞄一眼下一块，给它留个位置。</translation>
    </message>
    <message>
        <source>When the stack is low and clean, try the next pieces against its gaps.</source>
        <translation>堆得低又没有空洞时，拿后面几块比一比剩下的空位。</translation>
    </message>
    <message>
        <source>Choose the next piece’s place while this one drops. A good place now beats the best one later.</source>
        <translation>这一块下落时就想好下一块的位置。马上放个好位置，胜过久想最佳。</translation>
    </message>
    <message>
        <source>Keep the key pressed to reach a wall, and turn the shorter way.</source>
        <translation>靠墙时按住方向键，旋转选更近的方向。</translation>
    </message>
    <message>
        <source>Find this piece a place while it is still in the queue.</source>
        <translation>这种方块还在预览里时，就先给它找好位置。</translation>
    </message>
    <message>
        <source>Near the finish, stop building and clear the lines that you have.</source>
        <translation>快到终点时别再往上堆，把现有的行消掉。</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage were waiting.</source>
        <translation>
            <numerusform>当时有 %n 行垃圾行在等待。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more mistake(s) came in the same stretch.</source>
        <translation>
            <numerusform>这一段里还有 %n 次失误。</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Lost time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>转折点</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>手滑</translation>
    </message>
    <message>
        <source>The better place was only one column or one turn away.</source>
        <translation>更好的位置只差一列或一次旋转。</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>打得好</translation>
    </message>
    <message>
        <source>%1, built and played through to its pay-off. A fine start!</source>
        <translation>%1：搭好了，也打出来了。漂亮的开局！</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>A perfect clear: not one block was left!</source>
        <translation>全清：一格都没剩下！</translation>
    </message>
    <message>
        <source>%1: the slot was ready, and the T turned neatly into it.</source>
        <translation>%1：槽搭好了，T 块利落地转了进去。</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>连击</translation>
    </message>
    <message numerus="yes">
        <source>A fine combo: %n piece(s) in a row cleared lines.</source>
        <translation>
            <numerusform>漂亮的连击：连续 %n 个方块都消了行。</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad: the well was open for the I, and four lines went at once.</source>
        <translation>消四：井一直为 I 块留着，四行一次消掉。</translation>
    </message>
    <message>
        <source>Clean again</source>
        <translation>修补成功</translation>
    </message>
    <message numerus="yes">
        <source>Patient digging: after %n piece(s) with holes, this opened the last one.</source>
        <translation>
            <numerusform>挖得有耐心：经过 %n 个方块，最后一个空洞也挖开了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Still reviewing…</source>
        <translation>还在复盘…</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>The coach found nothing better.</source>
        <translation>教练没有找到更好的放法。</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>不错</translation>
    </message>
    <message>
        <source>Nothing to mend here.</source>
        <translation>这一步没什么要改的。</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>有计划</translation>
    </message>
    <message>
        <source>This move is part of a plan, and is judged with it.</source>
        <translation>这一步是整体计划的一部分，会连同计划一起评价。</translation>
    </message>
    <message>
        <source>The coach prefers another move, but would not call this one a mistake.</source>
        <translation>教练更喜欢另一种放法，但这一步算不上失误。</translation>
    </message>
    <message>
        <source>Last struggle</source>
        <translation>最后的挣扎</translation>
    </message>
    <message>
        <source>The trouble began earlier, so this move is not counted as a mistake.</source>
        <translation>麻烦早就开始了，所以这一步不算失误。</translation>
    </message>
    <message>
        <source>Coach: %1</source>
        <translation>教练：%1</translation>
    </message>
    <message>
        <source>Coach, on move %1: %2</source>
        <translation>教练点评第 %1 步：%2</translation>
    </message>
    <message>
        <source>No mistake stood out in this game.</source>
        <translation>这一局没有明显的失误。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>It was never reopened.</source>
        <translation>它再也没有被挖开。</translation>
    </message>
    <message numerus="yes">
        <source>That chance was worth at least %n row(s) of attack, and the next moves did not take it.</source>
        <translation>
            <numerusform>这个机会至少值 %n 行攻击，之后几步也没有用上。</numerusform>
        </translation>
    </message>
    <message>
        <source>That chance was worth at least %1 points, and the next moves did not take it.</source>
        <translation>这个机会至少值 %1 分，之后几步也没有用上。</translation>
    </message>
    <message>
        <source>The next moves did not take that chance.</source>
        <translation>之后几步也没有用上这个机会。</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>开局定式</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>A spin was ready for the %1. Look for one before you build over a slot.</source>
        <translation>%1 块本可以旋入消行。盖住槽位之前，先看看能不能旋入。</translation>
    </message>
    <message>
        <source>The %1 could have cleared instead, and covered nothing. Look for a clear first.</source>
        <translation>%1 块本可以消行，还不留空洞。先找能消行的位置。</translation>
    </message>
    <message>
        <source>The %1 had no clean place anywhere. When nothing fits, use Hold.</source>
        <translation>%1 块放哪里都会留空洞。没有合适的位置时，就用暂存。</translation>
    </message>
    <message>
        <source>The %1 suited this surface better. Compare both pieces in hand before you drop one.</source>
        <translation>%1 块更适合这个地形。落块之前，比较一下手里的两块。</translation>
    </message>
    <message>
        <source>Turned another way, the %1 sits flush in the same spot. Try each turn before you drop.</source>
        <translation>换个朝向，%1 块在同一处就能贴合。落块之前，把每个朝向都试一试。</translation>
    </message>
    <message>
        <source>The %1 sits flush from column %2. Find the shape of its underside before you move it.</source>
        <translation>%1 块从第 %2 列起正好贴合。移动之前，先找和它底部形状一样的地方。</translation>
    </message>
    <message numerus="yes">
        <source>The stack never recovered from here, and topped out %n piece(s) later.</source>
        <translation>
            <numerusform>局面从此再没好转，%n 个方块之后堆到了顶。</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered empty space%2 in more than one column.</source>
        <translation>%1 块盖住了好几列的空格%2。</translation>
    </message>
    <message numerus="yes">
        <source>The same happened %n more time(s) in this game.</source>
        <translation>
            <numerusform>本局中同样的情况还出现了 %n 次。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>This is not a Quadwell replay.</source>
        <translation>这不是 Quadwell 回放。</translation>
    </message>
    <message>
        <source>This replay needs a newer version of Quadwell.</source>
        <translation>此回放需要更新版本的 Quadwell。</translation>
    </message>
    <message>
        <source>The replay is cut short.</source>
        <translation>回放不完整。</translation>
    </message>
    <message>
        <source>The replay is damaged or was altered: its checksum is wrong.</source>
        <translation>回放已损坏或被改动：校验和不符。</translation>
    </message>
    <message>
        <source>The replay does not play to its recorded result.</source>
        <translation>回放的结果与记录不符。</translation>
    </message>
    <message>
        <source>The replay holds an impossible value (%1).</source>
        <translation>回放中含有无效的值（%1）。</translation>
    </message>
    <message>
        <source>The replay is longer than 48 hours or %L1 inputs.</source>
        <translation>回放超过 48 小时或 %L1 次输入。</translation>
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
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>The bot wins</source>
        <translation>电脑获胜</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 获胜！</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>新纪录！</translation>
    </message>
    <message>
        <source>Your first result</source>
        <translation>你的第一个成绩</translation>
    </message>
    <message>
        <source>Your best is %1</source>
        <translation>你的最佳是 %1</translation>
    </message>
    <message>
        <source>Your best, by %1 s</source>
        <translation>个人最佳，快了 %1 秒</translation>
    </message>
    <message>
        <source>Your best, by %1</source>
        <translation>个人最佳，多了 %1 分</translation>
    </message>
    <message>
        <source>Matches won: %1 %2, %3 %4</source>
        <translation>战绩：%1 %2 胜，%3 %4 胜</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>按键/块</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>最高连击</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>极简失误</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1获胜</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>段位 %1</translation>
    </message>
    <message>
        <source>Longest drought</source>
        <translation>最长 I 旱</translation>
    </message>
    <message>
        <source>Lines burnt</source>
        <translation>烧行数</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>你的等级分：%1</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>连接已断开</translation>
    </message>
    <message>
        <source>%1 has resigned</source>
        <translation>%1 已认输</translation>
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
        <translation>刚刚学会，几乎不会攻击。一点垃圾行就能让小芽慌了手脚。</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>青苔</translation>
    </message>
    <message>
        <source>Stacks flat and takes any line that comes. Outlast the slips.</source>
        <translation>堆得平整，有行就消。坚持到对方失误吧。</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>石匠</translation>
    </message>
    <message>
        <source>Builds high and waits for the long piece. Strike while the wall is tall.</source>
        <translation>堆得很高，等待长条。趁墙高时出手。</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>阿鼹</translation>
    </message>
    <message>
        <source>Stays low and eats garbage. Small attacks only feed a digger.</source>
        <translation>保持低位，专吃垃圾行。小打小闹只会喂饱它。</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>泡泡</translation>
    </message>
    <message>
        <source>Goes quiet, builds a tower, then clears line after line. Hit the tower first.</source>
        <translation>先默默堆起高塔，再一行接一行地连击。要抢先攻塔。</translation>
    </message>
    <message>
        <source>Quill</source>
        <translation>羽笔</translation>
    </message>
    <message>
        <source>Knows the openings by heart. Live through the first half minute.</source>
        <translation>开局定式烂熟于心。先撑过头半分钟。</translation>
    </message>
    <message>
        <source>Vesper</source>
        <translation>暮星</translation>
    </message>
    <message>
        <source>Turns every T into an attack. Keep low and answer in kind.</source>
        <translation>每个 T 都会变成攻击。保持低位，以牙还牙。</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>铁砧</translation>
    </message>
    <message>
        <source>Sends your garbage straight back. Only one big blow will do.</source>
        <translation>会把垃圾行原样奉还。只有一记重击才管用。</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>火苗</translation>
    </message>
    <message>
        <source>Fizz&apos;s trick at twice the speed. Keep an attack ready to cancel it.</source>
        <translation>泡泡的绝招，速度加倍。留一手攻击来抵消。</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>新星</translation>
    </message>
    <message>
        <source>Does everything well, and never slips. The top of the ladder.</source>
        <translation>样样精通，从不失手。天梯之巅。</translation>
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
        <translation>连击型</translation>
    </message>
    <message>
        <source>T-spinner</source>
        <translation>T-spin 型</translation>
    </message>
    <message>
        <source>Opener expert</source>
        <translation>开局定式型</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 块/秒</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1（当目标为挖掘时）</translation>
    </message>
    <message>
        <source>&quot;overlap&quot; when “rules.timing.control” is &quot;frames&quot;</source>
        <translation>&quot;overlap&quot;（当“rules.timing.control”为 &quot;frames&quot; 时）</translation>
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
        <translation>对局</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>回放</translation>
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
        <translation>已丢失</translation>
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
        <translation>统计</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>徽章</translation>
    </message>
    <message>
        <source>Choose a Mode</source>
        <translation>选择模式</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
</context>
<context>
    <name>SolverWords</name>
    <message>
        <source>A pattern has at most %1 characters.</source>
        <translation>模式最多 %1 个字符。</translation>
    </message>
    <message>
        <source>Character %1: “%2” is not a piece.</source>
        <translation>第 %1 个字符：“%2”不是方块。</translation>
    </message>
    <message>
        <source>Character %1: this bracket is never closed.</source>
        <translation>第 %1 个字符：括号没有闭合。</translation>
    </message>
    <message>
        <source>Character %1: this bracket leaves no piece.</source>
        <translation>第 %1 个字符：括号里没有可选的方块。</translation>
    </message>
    <message>
        <source>Character %1: p needs a number, from 1 to as many pieces as there are to choose from.</source>
        <translation>第 %1 个字符：p 后面需要一个数字，从 1 到可选方块的个数。</translation>
    </message>
    <message>
        <source>This names no piece.</source>
        <translation>没有写出任何方块。</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Type pieces or a pattern, and press Enter. * is any piece, [SZ] one of those, and *p4 four different ones. A semicolon separates alternatives.</source>
        <translation>输入方块或模式后按回车。* 表示任意方块，[SZ] 表示其中之一，*p4 表示四个不同的方块。多个备选序列用分号（;）隔开。</translation>
    </message>
    <message>
        <source>Character %1: each alternative has at most %2 characters.</source>
        <translation>第 %1 个字符：每个备选序列最多 %2 个字符。</translation>
    </message>
    <message numerus="yes">
        <source>Character %1: this alternative has %n piece(s), but the first has %2.</source>
        <translation>
            <numerusform>第 %1 个字符：这个备选序列有 %n 块，但第一个有 %2 块。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>ThemeFile</name>
    <message>
        <source>The key “%1” is not known. The keys are: %2.</source>
        <translation>无法识别键名“%1”。可用的键名有：%2。</translation>
    </message>
    <message>
        <source>a solid color in quotes, such as &quot;#3fb4dc&quot;</source>
        <translation>用引号括起的不透明颜色，例如 &quot;#3fb4dc&quot;</translation>
    </message>
    <message>
        <source>“text” (%1) is too close to “%2” (%3) to be read. Their contrast ratio is %4, but must be at least %5.</source>
        <translation>“text”（%1）与“%2”（%3）颜色太接近，文字难以看清。两者的对比度为 %4，但至少须达到 %5。</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>“version”为 %1，需要更新版本的 Quadwell。</translation>
    </message>
</context>
<context>
    <name>TrainerNotes</name>
    <message>
        <source>Leave the well empty. Pieces to place: %1</source>
        <translation>把场地清空。还要放 %1 块</translation>
    </message>
    <message>
        <source>Put each piece on its outline. The marked one is next.</source>
        <translation>把每块放到对应的轮廓上，粗框的是下一块。</translation>
    </message>
    <message>
        <source>Find the order yourself. Hold keeps one piece for later.</source>
        <translation>自己找出顺序。暂存可以留一块稍后用。</translation>
    </message>
    <message>
        <source>Fill the shape. Any way that works counts.</source>
        <translation>填满这个形状，能搭成的摆法都算对。</translation>
    </message>
    <message>
        <source>Build it from the picture, on either side.</source>
        <translation>照着图搭，左右都可以。</translation>
    </message>
    <message>
        <source>Build it from memory, on either side.</source>
        <translation>凭记忆搭，左右都可以。</translation>
    </message>
    <message>
        <source>Learnt! Now look for it in the first bag of a real game.</source>
        <translation>学会了！到实战的第一包里找机会用吧。</translation>
    </message>
    <message>
        <source>Learnt!</source>
        <translation>学会了！</translation>
    </message>
    <message>
        <source>Done. A round with no slip and no hint earns a dot.</source>
        <translation>完成。不失误、不看提示就能点亮一个圆点。</translation>
    </message>
    <message>
        <source>Well done! Next time there is less help.</source>
        <translation>做得好！下一轮提示会少一些。</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>做得好！</translation>
    </message>
    <message>
        <source>Yes, %1 fits. Now build it.</source>
        <translation>对，%1合适。现在把它搭出来。</translation>
    </message>
    <message>
        <source>For %1, the %2 and the %3 would both have to wait. Build %4.</source>
        <translation>搭%1的话，%2 和 %3 都得等着。请搭%4。</translation>
    </message>
    <message>
        <source>Place the %1.</source>
        <translation>放下 %1 块。</translation>
    </message>
    <message>
        <source>Hold this piece: the %1 goes first.</source>
        <translation>暂存这一块：先放 %1 块。</translation>
    </message>
    <message>
        <source>Lower the T beside its slot, then turn it in.</source>
        <translation>把 T 块降到槽口旁，再转进去。</translation>
    </message>
    <message>
        <source>Lower the %1, then slide or turn it in.</source>
        <translation>先降下 %1 块，再平移或转进去。</translation>
    </message>
    <message>
        <source>Not there. The %1 belongs on the marked outline.</source>
        <translation>不是那里。%1 块应放在粗框的轮廓上。</translation>
    </message>
    <message>
        <source>Not there. Hold this piece: the %1 goes first, on the marked outline.</source>
        <translation>不是那里。暂存这一块，先把 %1 块放到粗框的轮廓上。</translation>
    </message>
    <message>
        <source>That is the place, but the T must turn into it as its last move.</source>
        <translation>位置对了，但 T 块最后一步必须是转进去。</translation>
    </message>
    <message>
        <source>Too soon. The rows beside the T must be full before it goes in.</source>
        <translation>太早了。T 块所在的行要先填满。</translation>
    </message>
    <message>
        <source>Too soon. After that, the %1 could not reach its place.</source>
        <translation>太早了。这样 %1 块就进不去了。</translation>
    </message>
    <message>
        <source>After that, the %1 and the %2 would both have to wait, and hold takes only one.</source>
        <translation>这样 %1 和 %2 都得等着，而暂存只能放一块。</translation>
    </message>
    <message>
        <source>Do not hold yet: the %1 must be placed now.</source>
        <translation>先别暂存：现在必须放 %1 块。</translation>
    </message>
    <message>
        <source>That sticks out above the rows that must clear.</source>
        <translation>这样会超出要消除的那几行。</translation>
    </message>
    <message>
        <source>That walls off the marked cells, and no pieces add up to their number.</source>
        <translation>这样会隔开粗框的格子，而它们的数量不是四的倍数。</translation>
    </message>
    <message>
        <source>After that, the pieces to come could not fill what is left.</source>
        <translation>这样后面的方块就填不满剩下的空位了。</translation>
    </message>
    <message>
        <source>The %1 can no longer reach its outline. Drop it to try again.</source>
        <translation>%1 块已经到不了它的轮廓了。让它落下后再试一次。</translation>
    </message>
</context>
<context>
    <name>TtrText</name>
    <message>
        <source>It is longer than half an hour.</source>
        <translation>时长超过半小时。</translation>
    </message>
    <message>
        <source>It is of a mode that Quadwell does not have: %1.</source>
        <translation>这是 Quadwell 没有的模式：%1。</translation>
    </message>
    <message>
        <source>Only rounds of two players can be imported; this one has %1.</source>
        <translation>只能导入双人对局，这一局有 %1 人。</translation>
    </message>
    <message>
        <source>The file is of a version that Quadwell cannot read: %1.</source>
        <translation>Quadwell 无法读取这个版本的文件：%1。</translation>
    </message>
    <message>
        <source>The file has more than %1 rounds.</source>
        <translation>文件中超过 %1 局。</translation>
    </message>
    <message>
        <source>Matches in the format from before mid-2024 cannot be imported.</source>
        <translation>无法导入 2024 年年中以前格式的比赛。</translation>
    </message>
    <message>
        <source>The file holds no TETR.IO game.</source>
        <translation>文件中没有 TETR.IO 对局。</translation>
    </message>
    <message>
        <source>It uses an option that Quadwell does not support.</source>
        <translation>其中使用了 Quadwell 不支持的选项。</translation>
    </message>
</context>
<context>
    <name>UserFile</name>
    <message>
        <source>Could not delete %1: %2</source>
        <translation>无法删除 %1：%2</translation>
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
        <translation>先赢 %1 局</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>左侧玩家</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>右侧玩家</translation>
    </message>
</context>
<context>
    <name>WellPainter</name>
    <message>
        <source>Winner</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Round won</source>
        <translation>本局获胜</translation>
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
        <translation>模式和难度</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Bot, level %1</source>
        <translation>电脑 %1 级</translation>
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
        <translation>Quadwell 回放</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>剩余行数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>剩余时间</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <comment>pieces a second</comment>
        <translation>块/秒</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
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
        <source>Marathon</source>
        <translation>马拉松</translation>
    </message>
    <message>
        <source>Clear 150 lines as the speed rises.</source>
        <translation>速度渐快，消除 150 行。</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>无尽</translation>
    </message>
    <message>
        <source>Faster every minute. How long can you last?</source>
        <translation>每分钟加速，你能撑多久？</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>限时挑战</translation>
    </message>
    <message>
        <source>Score all you can in two minutes.</source>
        <translation>两分钟内尽量多得分。</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>禅</translation>
    </message>
    <message>
        <source>No hurry and no game over.</source>
        <translation>不用着急，也不会输。</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>基础</translation>
    </message>
    <message>
        <source>The plain game: one point a line.</source>
        <translation>最简单的玩法：每行一分。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>The 1989 console rules, to the frame.</source>
        <translation>逐帧还原 1989 年主机规则。</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>人机对战</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>双人对战</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Try anything, with undo and hints.</source>
        <translation>随意尝试，可撤销，有提示。</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>每日挑战</translation>
    </message>
    <message>
        <source>A new one every day, the same for everyone.</source>
        <translation>每天一个新挑战，人人相同。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a mode and its length</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>单人</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>复古</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>一起玩</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>没有帮助</translation>
    </message>
    <message>
        <source>A little help</source>
        <translation>一点帮助</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>较多帮助</translation>
    </message>
    <message>
        <source>Lots of help</source>
        <translation>很多帮助</translation>
    </message>
    <message>
        <source>The usual rules.</source>
        <translation>照常规则。</translation>
    </message>
    <message>
        <source>Less garbage, and more time to slide a piece.</source>
        <translation>垃圾行更少，挪动方块的时间更多。</translation>
    </message>
    <message>
        <source>Slower pieces, much less garbage, and every line attacks.</source>
        <translation>方块更慢，垃圾行少得多，每消一行都能攻击。</translation>
    </message>
    <message>
        <source>Very slow pieces, hardly any garbage, and every line attacks hard.</source>
        <translation>方块很慢，几乎没有垃圾行，每消一行都是重击。</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>轻松</translation>
    </message>
    <message>
        <source>Quads left</source>
        <translation>剩余消四</translation>
    </message>
    <message>
        <source>Trade garbage with a bot, and climb the ladder.</source>
        <translation>与电脑互送垃圾行，攀登天梯。</translation>
    </message>
    <message>
        <source>Side by side, at one computer.</source>
        <translation>在同一台电脑上并肩对战。</translation>
    </message>
    <message>
        <source>Your Own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Choose the goal, the rules, the gravity and the board. Then play it, and share it.</source>
        <translation>自选目标、规则、重力和场地，然后开玩、分享。</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入的对局</translation>
    </message>
    <message>
        <source>A game from a TETR.IO file.</source>
        <translation>来自 TETR.IO 文件的对局。</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>a rule set</comment>
        <translation>标准</translation>
    </message>
    <message>
        <source>League</source>
        <comment>a rule set</comment>
        <translation>联赛</translation>
    </message>
    <message>
        <source>Every piece can spin, combos multiply, and a long back-to-back chain stores up a surge.</source>
        <translation>所有方块都能旋入，连击按倍数加成，连续 B2B 会积蓄爆发。</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>标准规则。</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <comment>a piece&apos;s letter</comment>
        <translation>%1-spin</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>Mini T-spin</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 局</translation>
    </message>
    <message>
        <source>Replays and TETR.IO matches</source>
        <translation>回放和 TETR.IO 比赛</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>攻击/分</translation>
    </message>
    <message>
        <source>Rows dug</source>
        <extracomment>Rows of garbage cleared. It has very little room.</extracomment>
        <translation>挖掘行数</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>a rank earned by score</comment>
        <translation>段位</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>连击</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>最高连击</translation>
    </message>
    <message>
        <source>Next wave</source>
        <comment>of garbage</comment>
        <translation>下一波</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>联机对战</translation>
    </message>
    <message>
        <source>Two computers on the same network. One hosts, and the other joins.</source>
        <translation>同一网络中的两台电脑，一台创建房间，另一台加入。</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>尽快消除 %n 行。</numerusform>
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
        <translation>自定义房间</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>自定义游戏</translation>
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
        <translation>放下一块</translation>
    </message>
    <message>
        <source>Show a Solution</source>
        <translation>显示一个解法</translation>
    </message>
    <message>
        <source>Counting queues…</source>
        <translation>正在统计序列…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Place some pieces, draw in the well, or paste a fumen with %1. Then ask.</source>
        <translation>放几个方块、在场地里绘制，或用 %1 粘贴 fumen，然后提问。</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>场地已清空。</translation>
    </message>
    <message>
        <source>Piece %1 of %2</source>
        <translation>第 %1 块，共 %2 块</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>The solver looks at stacks of up to six rows.</source>
        <translation>只能求解不超过六行的堆叠。</translation>
    </message>
    <message>
        <source>No perfect clear within six rows: the empty cells do not divide by four.</source>
        <translation>六行之内无法全清：空格数不是四的倍数。</translation>
    </message>
    <message>
        <source>There are over %1 queues to count. Name more of the pieces.</source>
        <translation>要统计的序列超过 %1 种。请多指定几个方块。</translation>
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
        <translation>%2 种序列中的 %1 种</translation>
    </message>
    <message>
        <source>There is no perfect clear from here.</source>
        <translation>从这里无法全清。</translation>
    </message>
    <message>
        <source>Solutions appear once enough pieces are in view.</source>
        <translation>看到足够多的方块后会显示解法。</translation>
    </message>
    <message>
        <source>With these pieces</source>
        <translation>用当前的方块</translation>
    </message>
    <message>
        <source>With other queues of the pattern</source>
        <translation>用该模式的其他序列</translation>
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
        <translation>已获得 %1/%2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>已获得</translation>
    </message>
    <message>
        <source>Next to aim for</source>
        <translation>下一个目标</translation>
    </message>
    <message>
        <source>Still to earn</source>
        <translation>尚未获得</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardCanvas</name>
    <message>
        <source>Starting board</source>
        <translation>初始场地</translation>
    </message>
    <message>
        <source>The arrows choose a cell, and Enter fills or empties it.</source>
        <translation>用方向键选择格子，按 Enter 填充或清空。</translation>
    </message>
    <message>
        <source>Column %1, row %2: filled</source>
        <translation>第 %1 列，第 %2 行：已填</translation>
    </message>
    <message>
        <source>Column %1, row %2: empty</source>
        <translation>第 %1 列，第 %2 行：空</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardView</name>
    <message>
        <source>Playfield</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
</context>
<context>
    <name>quadwell::BotProcess</name>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>它被信号 %1 终止。</translation>
    </message>
    <message>
        <source>Its exit status was %1.</source>
        <translation>退出码为 %1。</translation>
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
        <translation>教练正在看你这一局…</translation>
    </message>
</context>
<context>
    <name>quadwell::ComparisonView</name>
    <message>
        <source>%1: columns %2 to %3</source>
        <translation>%1：第 %2 至 %3 列</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>the pieces to come</comment>
        <translation>下一个</translation>
    </message>
</context>
<context>
    <name>quadwell::ContinueList</name>
    <message>
        <source>Unfinished Games (%L1)</source>
        <translation>未完成的对局（%L1）</translation>
    </message>
    <message>
        <source>Show only the latest</source>
        <translation>只显示最近一局</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续游戏</translation>
    </message>
    <message>
        <source>Delete Game</source>
        <translation>删除对局</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>第 %L1 页，共 %L2 页</translation>
    </message>
    <message>
        <source>vs. %1</source>
        <translation>对战%1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Expired, so it won&apos;t count</source>
        <translation>已过期，不计成绩</translation>
    </message>
    <message>
        <source>Delete this unfinished game?</source>
        <translation>要删除这局未完成的对局吗？</translation>
    </message>
</context>
<context>
    <name>quadwell::ControlsTab</name>
    <message>
        <source>One player</source>
        <translation>单人</translation>
    </message>
    <message>
        <source>Two players: left</source>
        <translation>双人：左侧</translation>
    </message>
    <message>
        <source>Two players: right</source>
        <translation>双人：右侧</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>恢复默认</translation>
    </message>
    <message>
        <source>Choose a box to change it.</source>
        <translation>选择一格即可修改。</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>手柄</translation>
    </message>
    <message>
        <source>%1 is used more than once: %2</source>
        <translation>%1 被重复使用：%2</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Press a key or button. Delete clears it; Esc cancels.</source>
        <translation>请按键盘或手柄按键。按 Delete 清除，按 Esc 取消。</translation>
    </message>
</context>
<context>
    <name>quadwell::DailyPage</name>
    <message>
        <source>Today&apos;s Challenge</source>
        <translation>今日挑战</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>还没有</translation>
    </message>
    <message>
        <source>Today&apos;s table</source>
        <translation>今日排行</translation>
    </message>
    <message>
        <source>Everyone in the world gets the same pieces today. Try as often as you like.</source>
        <translation>今天全世界拿到的方块都一样，想试几次都行。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%2年%1</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>下一个</translation>
    </message>
    <message numerus="yes">
        <source>Longest run: %n day(s)</source>
        <translation>
            <numerusform>最长连续：%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>复制以分享</translation>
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
        <translation>另存为新难度</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>起始等级</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>速度上限等级</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>锁定延迟</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>预览数</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>出块顺序</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7-bag</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>落点提示</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>踢墙</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>Delete this difficulty? Its scores are kept.</source>
        <translation>删除此难度吗？它的成绩仍会保留。</translation>
    </message>
    <message>
        <source>Pieces fall at half speed, as in Gentle</source>
        <translation>半速下落，同“轻松”难度</translation>
    </message>
    <message>
        <source>Each set of values has its own high scores. Editing or deleting a difficulty keeps its old ones.</source>
        <translation>每组数值都有自己的排行榜。修改或删除难度后，原有成绩仍会保留。</translation>
    </message>
    <message>
        <source>My difficulty</source>
        <translation>我的难度</translation>
    </message>
</context>
<context>
    <name>quadwell::EditTab</name>
    <message>
        <source>Draw in the well with the mouse. With keys, the arrows move, Enter paints, Tab changes the colour and Esc ends.</source>
        <translation>用鼠标在场地里绘制。用按键时：方向键移动，回车上色，Tab 换色，Esc 结束。</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>加一行</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>减一行</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>There is no room for another row.</source>
        <translation>没有空间再加一行了。</translation>
    </message>
</context>
<context>
    <name>quadwell::EditorPage</name>
    <message>
        <source>Game Editor</source>
        <translation>玩法编辑器</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾行</translation>
    </message>
    <message>
        <source>Paint the starting board. Paint a cell again to empty it.</source>
        <translation>绘制初始场地。再涂一次即可清空该格。</translation>
    </message>
    <message>
        <source>Paste Fumen</source>
        <translation>粘贴 Fumen</translation>
    </message>
    <message>
        <source>Empty the Board</source>
        <translation>清空场地</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>A try counts for no table.</source>
        <translation>试玩不计入排行榜。</translation>
    </message>
    <message>
        <source>The changed game gets a new table. The old one stays under High Scores.</source>
        <translation>修改后的玩法会使用新的排行榜，旧的仍会保留。</translation>
    </message>
</context>
<context>
    <name>quadwell::FinesseTask</name>
    <message>
        <source>Drop the piece on the outline with as few keys as you can. Keeping a direction pressed to the wall counts as one.</source>
        <translation>用尽量少的按键把方块放到轮廓处。按住方向键移到墙边算一次。</translation>
    </message>
    <message>
        <source>Too many keys.</source>
        <translation>按键太多了。</translation>
    </message>
    <message>
        <source>Wrong place.</source>
        <translation>位置不对。</translation>
    </message>
    <message>
        <source>Streak: %1</source>
        <translation>连续成功：%1</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>极简操作</translation>
    </message>
</context>
<context>
    <name>quadwell::GameSession</name>
    <message>
        <source>You have used up your pauses for this match.</source>
        <translation>你在本场比赛中的暂停已用完。</translation>
    </message>
    <message>
        <source>Your match is still saved.</source>
        <translation>这场比赛的存档仍然保留。</translation>
    </message>
</context>
<context>
    <name>quadwell::GameShelf</name>
    <message>
        <source>Saved %1. To play it, drop it on Quadwell&apos;s window.</source>
        <translation>已保存 %1。把它拖到 Quadwell 窗口上即可游玩。</translation>
    </message>
</context>
<context>
    <name>quadwell::GamesPage</name>
    <message>
        <source>No games yet</source>
        <translation>还没有对局</translation>
    </message>
    <message>
        <source>Every game that you finish waits here, to watch again or review.</source>
        <translation>玩完的每一局都在这里，可以回看或复盘。</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>局数：%1</translation>
    </message>
    <message>
        <source>None of your games match.</source>
        <translation>没有符合条件的对局。</translation>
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
        <translation>观战</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Which Is You?</source>
        <translation>哪个是你？</translation>
    </message>
    <message>
        <source>Import a Match…</source>
        <translation>导入比赛…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Favorites</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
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
        <translation>导入的对局不计入排行榜。</translation>
    </message>
    <message>
        <source>Games and replays stay until you delete them.</source>
        <translation>对局和回放会一直保留，除非你将其删除。</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>要删除这一局吗？</translation>
    </message>
    <message>
        <source>The file that you imported it from is not changed.</source>
        <translation>导入时使用的原文件不受影响。</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>以下内容将被永久删除：</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>quadwell::GeneralTab</name>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Colour-blind patterns</source>
        <translation>色盲辅助图案</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>减少动效</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>音效音量</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>音乐音量</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>播放音乐</translation>
    </message>
    <message>
        <source>Mute all sound</source>
        <translation>全部静音</translation>
    </message>
    <message>
        <source>Countdown before a game</source>
        <translation>开局倒计时</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>countdown</comment>
        <translation>完整</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>countdown</comment>
        <translation>简短</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>countdown</comment>
        <translation>关</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
</context>
<context>
    <name>quadwell::HabitsPage</name>
    <message>
        <source>Your Habits</source>
        <translation>你的习惯</translation>
    </message>
    <message>
        <source>Reviewing your latest games…</source>
        <translation>正在复盘你最近的对局…</translation>
    </message>
    <message numerus="yes">
        <source>What cost you most in your last %n game(s).</source>
        <translation>
            <numerusform>最近 %n 局里，让你损失最大的习惯。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play or import a few games, and the coach will show which mistakes keep coming back.</source>
        <translation>先玩几局或导入几局，教练就能告诉你哪些失误反复出现。</translation>
    </message>
    <message numerus="yes">
        <source>No mistake came back in your last %n game(s). Well played!</source>
        <translation>
            <numerusform>最近 %n 局没有重复的失误，打得好！</numerusform>
        </translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), in %1 of these games</source>
        <translation>
            <numerusform>在其中 %1 局里出现了 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Too soon for a trend</source>
        <translation>还看不出趋势</translation>
    </message>
    <message>
        <source>Less often lately</source>
        <translation>最近变少了</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>没有明显变化</translation>
    </message>
    <message>
        <source>More often lately</source>
        <translation>最近变多了</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Drill These</source>
        <translation>练习这些局面</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>课程：%1</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>极简操作</translation>
    </message>
</context>
<context>
    <name>quadwell::HandlingTab</name>
    <message>
        <source>Click or Tab into the well to try it.</source>
        <translation>单击场地或按 Tab 进入即可试玩。</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>瞬间</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>毫秒</translation>
    </message>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>连移延迟（DAS）</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>连移间隔（ARR）</translation>
    </message>
    <message>
        <source>Soft drop speed</source>
        <translation>软降速度</translation>
    </message>
    <message>
        <source>Repeat pause after a new piece</source>
        <translation>出块后连移暂停</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Ignore a hard drop just after a lock</source>
        <translation>忽略刚锁定后的硬降</translation>
    </message>
    <message>
        <source>Held turn and hold keys act on a new piece</source>
        <translation>按住按键可提前旋转、暂存</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>手感</translation>
    </message>
    <message>
        <source>Cancel DAS on a change of direction</source>
        <translation>换方向时取消 DAS</translation>
    </message>
    <message>
        <source>Warn when hold would top out</source>
        <translation>暂存会导致堆到顶时警告</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>访客</translation>
    </message>
</context>
<context>
    <name>quadwell::HelpPage</name>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Puts the piece aside for later, once for each piece.</source>
        <translation>把方块存起来稍后再用，每块限一次。</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>Four rows at once score twice as much as four single rows.</source>
        <translation>一次消四行的得分是分四次消除的两倍。</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn a T into a gap that it could not drop into, for a large bonus.</source>
        <translation>把 T 块转进无法直接落入的槽里，可得高额奖励。</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>B2B</translation>
    </message>
    <message>
        <source>Quads and T-spins in a row, with no plain clear between, score half as much again.</source>
        <translation>连续消四或 T-spin，中间没有普通消行，得分增加一半。</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>连击</translation>
    </message>
    <message>
        <source>Clear rows with one piece after another for a growing bonus.</source>
        <translation>连续每一块都消行，奖励会越来越高。</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>垃圾行</translation>
    </message>
    <message>
        <source>Against an opponent, big clears push grey rows into their well and cancel the rows that wait for yours.</source>
        <translation>对战时，一次消多行会把灰色的行送进对手的场地，并抵消即将到来的垃圾行。</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>Empty the whole well for the biggest bonus.</source>
        <translation>清空整个场地，获得最高的奖励。</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>极简操作</translation>
    </message>
    <message>
        <source>Placing each piece with the fewest keys. Each extra key is a fault.</source>
        <translation>用最少的按键放好每一块。每多按一次就算一次失误。</translation>
    </message>
    <message>
        <source>A position written as text, which players share. Practice copies and pastes it.</source>
        <translation>写成文本的局面，供玩家互相分享。可在练习中复制和粘贴。</translation>
    </message>
    <message>
        <source>Play the Tutorial</source>
        <translation>玩新手教程</translation>
    </message>
    <message>
        <source>Learn the keys in half a minute.</source>
        <translation>半分钟学会按键。</translation>
    </message>
    <message>
        <source>Clear lines</source>
        <translation>消行</translation>
    </message>
    <message>
        <source>Fill a whole row and it clears: that is one line. The game is over when the stack reaches the top.</source>
        <translation>填满一整行就会消除。方块堆到顶，游戏就结束了。</translation>
    </message>
</context>
<context>
    <name>quadwell::HomePage</name>
    <message>
        <source>Play</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>切换玩家</translation>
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
        <translation>每天都有新挑战</translation>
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
        <translation>第一次玩？半分钟就能学会。</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>quadwell::Importer</name>
    <message>
        <source>Importing %1… %2%</source>
        <translation>正在导入 %1… %2%</translation>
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
        <translation>没有导入任何内容。</translation>
    </message>
    <message>
        <source>These games were already imported.</source>
        <translation>这些对局已经导入过了。</translation>
    </message>
    <message>
        <source>Rounds imported: %1</source>
        <translation>已导入 %1 局</translation>
    </message>
    <message>
        <source>Some games could not be imported</source>
        <translation>部分对局无法导入</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 条。</translation>
    </message>
</context>
<context>
    <name>quadwell::JoinSteps</name>
    <message>
        <source>That is no address. It looks like 192.168.1.20, and is on the host&apos;s screen.</source>
        <translation>这不是有效的地址。地址形如 192.168.1.20，显示在房主的屏幕上。</translation>
    </message>
    <message>
        <source>Type an Address</source>
        <translation>输入地址</translation>
    </message>
    <message>
        <source>Looking for games nearby…</source>
        <translation>正在查找附近的房间…</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Host. Its game appears here, unless the network hides it. Then type its address.</source>
        <translation>在另一台电脑上依次选择“联机对战”和“创建”，它的房间就会出现在这里。如果被网络屏蔽，请输入它的地址。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>The address on the host&apos;s screen</source>
        <translation>房主屏幕上的地址</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>正在连接 %1…</translation>
    </message>
    <message>
        <source>The code on the host&apos;s screen</source>
        <translation>房主屏幕上的房间码</translation>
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
        <translation>移动</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
</context>
<context>
    <name>quadwell::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>删除</translation>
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
        <translation>你的等级分</translation>
    </message>
    <message>
        <source>Each match moves it, and it suggests who to play next. Every rung is open.</source>
        <translation>每场比赛都会改变它，并据此推荐下一位对手。每一阶都可挑战。</translation>
    </message>
    <message>
        <source>Beaten: %1 of %2</source>
        <translation>已战胜：%1 / %2</translation>
    </message>
    <message>
        <source>Recent matches</source>
        <translation>近期比赛</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>下一位</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>等级分 %1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>已战胜</translation>
    </message>
    <message>
        <source>You have won %1 and lost %2</source>
        <translation>你 %1 胜 %2 负</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始游戏</translation>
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
        <translation>还差一点。再试一次，或看看提示。</translation>
    </message>
    <message>
        <source>Position %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
</context>
<context>
    <name>quadwell::LiveBoard</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>结束本局</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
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
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>复古</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>The theme %1 cannot be used. %2</source>
        <translation>无法使用主题 %1。%2</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchChart</name>
    <message>
        <source>Chart of the match</source>
        <translation>比赛走势图</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>各局胜者：%1</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>堆叠</translation>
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
        <translation>%1 已暂停</translation>
    </message>
    <message>
        <source>%1 is in another window</source>
        <translation>%1 切到了其他窗口</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重新连接…</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>正在等待 %1…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>The connection has dropped. The match goes on if it returns within %1.</source>
        <translation>连接中断。若在 %1 内恢复，比赛将继续。</translation>
    </message>
    <message>
        <source>The match goes on in %1 at the latest.</source>
        <translation>比赛最迟在 %1 后继续。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause Too</source>
        <translation>我也暂停</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>本场比赛要认输吗？</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>You have no pauses left, so the match continues while you decide.</source>
        <translation>你的暂停次数已用完，做决定时比赛仍会继续。</translation>
    </message>
</context>
<context>
    <name>quadwell::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>新游戏(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>结束本局(&amp;E)</translation>
    </message>
    <message>
        <source>End this game now? It counts as it stands.</source>
        <translation>现在结束本局吗？将按当前成绩结算。</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>结束本局</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>难度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>打开回放(&amp;O)…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>设置(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Colour-Blind Patterns</source>
        <translation>色盲辅助图案(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>减少动效(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>声音(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>成绩(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>排行榜(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>统计(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Quadwell</source>
        <translation>关于 Quadwell(&amp;A)</translation>
    </message>
    <message>
        <source>The new difficulty applies from the next game.</source>
        <translation>新难度从下一局开始生效。</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>自定义…</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>继续(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>A falling-block puzzle game. Free software under the MIT licence, made with Qt and SDL.</source>
        <translation>一款下落式方块益智游戏。采用 MIT 许可证的自由软件，使用 Qt 和 SDL 制作。</translation>
    </message>
    <message>
        <source>&amp;Watch the Bot</source>
        <translation>看电脑玩(&amp;W)</translation>
    </message>
    <message>
        <source>Today&apos;s &amp;Challenge</source>
        <translation>今日挑战(&amp;C)</translation>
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
        <translation>音乐(&amp;U)</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>徽章(&amp;D)</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>本场比赛要认输吗？</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Host a &amp;Match</source>
        <translation>创建房间(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Join a Match</source>
        <translation>加入房间(&amp;J)</translation>
    </message>
    <message>
        <source>Le&amp;arn</source>
        <translation>学习(&amp;A)</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>历史记录(&amp;I)</translation>
    </message>
</context>
<context>
    <name>quadwell::ModesPage</name>
    <message>
        <source>Watch</source>
        <translation>观战</translation>
    </message>
    <message>
        <source>The bot plays alone.</source>
        <translation>看电脑自己玩。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>你的最佳</translation>
    </message>
    <message>
        <source>No record of yours yet.</source>
        <translation>你还没有纪录。</translation>
    </message>
    <message>
        <source>Record: %1, by %2</source>
        <translation>纪录：%1（%2）</translation>
    </message>
    <message>
        <source>Make a Game</source>
        <translation>创建玩法</translation>
    </message>
    <message>
        <source>Open the Editor</source>
        <translation>打开编辑器</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Choose the rules, and get a code for your friend.</source>
        <translation>选择规则，获取给朋友的房间码。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Pick your friend&apos;s game from a list, and enter their code.</source>
        <translation>从列表中选择朋友的房间，并输入房间码。</translation>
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
        <translation>每一步的用时</translation>
    </message>
    <message>
        <source>Health of the stack, move by move</source>
        <translation>每一步的地形好坏</translation>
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
        <translation>大写</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>符号</translation>
    </message>
</context>
<context>
    <name>quadwell::Narrator</name>
    <message>
        <source>Go!</source>
        <comment>the countdown is over</comment>
        <translation>开始！</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>等级 %1</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>B2B</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>连击 ×%1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>全清</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>爆发</translation>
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
        <translation>%1 已准备。</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Host a Match</source>
        <translation>创建房间</translation>
    </message>
    <message>
        <source>Join a Match</source>
        <translation>加入房间</translation>
    </message>
    <message>
        <source>Host Again</source>
        <translation>重新创建</translation>
    </message>
    <message>
        <source>The player was removed. Here is a new code.</source>
        <translation>已将该玩家移出房间。这是新的房间码。</translation>
    </message>
    <message>
        <source>The other player has left. Here is a new code.</source>
        <translation>对方已离开。这是新的房间码。</translation>
    </message>
</context>
<context>
    <name>quadwell::OpenersPage</name>
    <message>
        <source>Pieces come in bags of seven, one of each. An opener is a plan for the first bags that ends in a strong attack.</source>
        <translation>方块七个一包，每种各一个。开局定式是用头几包打出强力攻击的摆法。</translation>
    </message>
    <message>
        <source>Perfect-Clear Drill</source>
        <translation>全清练习</translation>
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
        <translation>粘贴 Fumen</translation>
    </message>
    <message>
        <source>Copy the fumen of any setup, and train it like the others.</source>
        <translation>复制任意摆法的 Fumen，就能像其他定式一样练习。</translation>
    </message>
    <message>
        <source>There is no room for another opener. Remove one first.</source>
        <translation>无法再添加定式，请先移除一个。</translation>
    </message>
    <message>
        <source>My Opener</source>
        <translation>我的开局</translation>
    </message>
    <message>
        <source>What is this opener called?</source>
        <translation>这个定式叫什么？</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>定式库</translation>
    </message>
</context>
<context>
    <name>quadwell::OutsideBot</name>
    <message>
        <source>An outside bot cannot play without hold.</source>
        <translation>没有暂存，外部 AI 无法游戏。</translation>
    </message>
    <message>
        <source>An outside bot cannot play without wall kicks.</source>
        <translation>没有踢墙，外部 AI 无法游戏。</translation>
    </message>
    <message>
        <source>An outside bot cannot play without previews.</source>
        <translation>没有预览，外部 AI 无法游戏。</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayScreen</name>
    <message>
        <source>Move %1 %2 · Turn %3 · Drop %4 · Hold %5</source>
        <translation>移动 %1 %2 · 旋转 %3 · 硬降 %4 · 暂存 %5</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayersPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>谁来玩？</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>新玩家…</translation>
    </message>
    <message>
        <source>Each player has their own keys, progress and unfinished games. The high scores are everyone&apos;s.</source>
        <translation>每位玩家都有自己的按键、进度和未完成的对局。排行榜是大家共用的。</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>还没有对局</translation>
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
        <translation>颜色</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>新玩家叫什么名字？</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>你叫什么名字？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove, Keep Scores</source>
        <translation>移除，保留成绩</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>移除 %1 吗？</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>以下内容将被永久删除：</translation>
    </message>
    <message>
        <source>Unless you keep the scores, it also deletes:</source>
        <translation>如果不保留成绩，还会删除：</translation>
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
        <translation>粘贴 Fumen</translation>
    </message>
    <message>
        <source>Copy Fumen</source>
        <translation>复制 Fumen</translation>
    </message>
    <message>
        <source>Copy All Moves</source>
        <translation>复制全部步骤</translation>
    </message>
    <message>
        <source>Your positions</source>
        <translation>你的局面</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>为这一步加注释</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>删除“%1”？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>下一个</translation>
    </message>
    <message>
        <source>The position is on the clipboard.</source>
        <translation>局面已复制到剪贴板。</translation>
    </message>
    <message>
        <source>The moves are on the clipboard, as a fumen. Pages: %1</source>
        <translation>步骤已作为 fumen 复制到剪贴板，共 %1 页。</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>局面 %1</translation>
    </message>
    <message>
        <source>Name this position</source>
        <translation>为这个局面命名</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>You have a position called “%1”.</source>
        <translation>已有名为“%1”的局面。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>The pattern “%1” was not used. %2</source>
        <translation>未使用模式“%1”。%2</translation>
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
        <translation>请先暂存。</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a tab of tools that change the board</comment>
        <translation>编辑</translation>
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
        <translation>设置</translation>
    </message>
    <message>
        <source>Keys, handling and countdown for: %1</source>
        <translation>%1 的按键、手感和倒计时</translation>
    </message>
</context>
<context>
    <name>quadwell::PuzzleTask</name>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>请先暂存。</translation>
    </message>
    <message>
        <source>Better than in the game, but not the best.</source>
        <translation>比实战好，但还不是最佳。</translation>
    </message>
    <message>
        <source>No better than in the game.</source>
        <translation>并不比实战好。</translation>
    </message>
    <message>
        <source>Find a better place for this piece.</source>
        <translation>给这个方块找个更好的位置。</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Better! That is as good as the coach’s move.</source>
        <translation>更好了！和教练的放法一样好。</translation>
    </message>
    <message numerus="yes">
        <source>It returns in %n day(s).</source>
        <translation>
            <numerusform>%n 天后会再次出现。</numerusform>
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
        <translation>关闭</translation>
    </message>
    <message>
        <source>Which name is yours?</source>
        <translation>哪个名字是你的？</translation>
    </message>
    <message>
        <source>Imported games with that name count as yours: you sit on the left, and the coach looks at your side.</source>
        <translation>带这个名字的导入对局都算你的：你在左边，教练看的也是你这一边。</translation>
    </message>
    <message>
        <source>I Did Not Play</source>
        <translation>我没参加</translation>
    </message>
</context>
<context>
    <name>quadwell::QuitGuard</name>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>保存到别处…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>仍然退出</translation>
    </message>
    <message>
        <source>Finished game: %1</source>
        <translation>已结束的对局：%1</translation>
    </message>
    <message>
        <source>Unfinished game: %1</source>
        <translation>未完成的对局：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s)</source>
        <translation>
            <numerusform>另有 %n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes to the high scores</source>
        <translation>排行榜的更改</translation>
    </message>
    <message>
        <source>This could not be saved in %1, and is lost if you quit:</source>
        <translation>以下内容无法保存到 %1，退出后会丢失：</translation>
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
        <translation>领先</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>落后</translation>
    </message>
</context>
<context>
    <name>quadwell::RemarkView</name>
    <message>
        <source>Next time</source>
        <translation>下次这样做</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayDesk</name>
    <message>
        <source>The coach does not review games with these rules.</source>
        <translation>这种规则的对局无法复盘。</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>已保存到 %1</translation>
    </message>
    <message>
        <source>The replay file of this game is missing.</source>
        <translation>这一局的回放文件已丢失。</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>回放</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>从这里接着玩</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>已保存到 %1</translation>
    </message>
    <message>
        <source>Whose board do you take over?</source>
        <translation>你要接手谁的场地？</translation>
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
        <translation>输入你的名字</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>复制分享</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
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
        <translation>回放</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>堆叠高度</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>收起详情</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再来一局</translation>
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
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>%1 has changed the rules.</source>
        <translation>%1 更改了规则。</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重新连接…</translation>
    </message>
    <message>
        <source>%1 is ready for a rematch.</source>
        <translation>%1 已准备好再战。</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>正在等待 %1…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再战一场</translation>
    </message>
    <message>
        <source>This challenge has expired, so it doesn&apos;t count toward your streak or the leaderboard. Play Again starts today&apos;s.</source>
        <translation>这个挑战已过期，不计入连续天数和排行榜。点“再来一局”可开始今天的挑战。</translation>
    </message>
</context>
<context>
    <name>quadwell::ReviewScreen</name>
    <message>
        <source>Reviewing your game…</source>
        <translation>正在复盘…</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Review %1</source>
        <translation>复盘 %1</translation>
    </message>
    <message>
        <source>This game has no move to review.</source>
        <translation>这一局没有可复盘的落块。</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>从这里接着玩</translation>
    </message>
    <message>
        <source>← → every move · Enter next finding</source>
        <translation>← → 逐步查看 · Enter 下一条点评</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>演示后续</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>回到这一步</translation>
    </message>
    <message>
        <source>In Your Puzzles</source>
        <translation>已在错题本</translation>
    </message>
    <message>
        <source>Add to Your Puzzles</source>
        <translation>加入错题本</translation>
    </message>
</context>
<context>
    <name>quadwell::Router</name>
    <message>
        <source>Your game waits under Continue on the Home screen.</source>
        <translation>本局已保存，可在主页点“继续游戏”。</translation>
    </message>
</context>
<context>
    <name>quadwell::ScoresPage</name>
    <message>
        <source>Saved to %1</source>
        <translation>已保存到 %1</translation>
    </message>
    <message>
        <source>* chosen seed or level    † resumed</source>
        <translation>* 自选种子或等级    † 中途续玩</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>还没有成绩</translation>
    </message>
    <message>
        <source>Finish a game, and the top step is yours.</source>
        <translation>玩完一局，冠军就是你的。</translation>
    </message>
    <message>
        <source>No scores here yet. The top step is free.</source>
        <translation>这里还没有成绩，冠军之位虚位以待。</translation>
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
        <translation>观战</translation>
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
        <translation>撤销</translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>这局是谁玩的？</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>Clear Scores…</source>
        <translation>清空成绩…</translation>
    </message>
    <message>
        <source>Clear the leaderboard of %1?</source>
        <translation>要清空“%1”的排行榜吗？</translation>
    </message>
    <message numerus="yes">
        <source>This permanently removes %n score(s) from it, of all players and dates.</source>
        <translation>
            <numerusform>将从该榜永久移除 %n 条成绩，涵盖所有玩家和所有日期。</numerusform>
        </translation>
    </message>
    <message>
        <source>Unless you keep the games, it also deletes:</source>
        <translation>如果不保留对局，还会删除：</translation>
    </message>
    <message>
        <source>Clear, Keep Games</source>
        <translation>清空，保留对局</translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>连同对局删除</translation>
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
        <translation>正在用手柄游戏</translation>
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
        <translation>始终求解</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>新的一包</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Queue or pattern</source>
        <translation>序列或模式</translation>
    </message>
</context>
<context>
    <name>quadwell::StatisticsPage</name>
    <message>
        <source>Games</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Finish a few games, and a chart here shows how you are improving.</source>
        <translation>完成几局后，这里的图表会显示你的进步。</translation>
    </message>
    <message>
        <source>%1: won %2, lost %3</source>
        <translation>%1：%2 胜 %3 负</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Watch yourself get better</source>
        <translation>见证自己的进步</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>消四</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>胜场</translation>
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
        <translation>按键：%1</translation>
    </message>
    <message>
        <source>Undo first: the hint starts from an earlier move.</source>
        <translation>请先撤销：提示要从之前的某一步开始。</translation>
    </message>
</context>
<context>
    <name>quadwell::TaskScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Now you.</source>
        <translation>轮到你了。</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>我来试试</translation>
    </message>
    <message>
        <source>Watch the Move</source>
        <translation>看演示</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Delete this puzzle?</source>
        <translation>要删除这道题吗？</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>quadwell::TbpClient</name>
    <message>
        <source>The bot&apos;s program could not be started.</source>
        <translation>无法启动 AI 程序。</translation>
    </message>
    <message>
        <source>The bot quit or crashed.</source>
        <translation>AI 已退出或崩溃。</translation>
    </message>
    <message>
        <source>The bot did not answer in time.</source>
        <translation>AI 未及时响应。</translation>
    </message>
    <message>
        <source>The bot sent too much output.</source>
        <translation>AI 的输出过多。</translation>
    </message>
    <message>
        <source>The bot sent something that is not a TBP message.</source>
        <translation>AI 发送的内容不是 TBP 消息。</translation>
    </message>
    <message>
        <source>The bot does not support these rules.</source>
        <translation>AI 不支持这些规则。</translation>
    </message>
    <message>
        <source>The bot played an illegal move.</source>
        <translation>AI 的放法不合规则。</translation>
    </message>
    <message>
        <source>The bot found no move.</source>
        <translation>AI 找不到可行的放法。</translation>
    </message>
    <message>
        <source>It sent: %1</source>
        <translation>它发送了：%1</translation>
    </message>
    <message>
        <source>Its reason: %1</source>
        <translation>原因：%1</translation>
    </message>
    <message>
        <source>Its last error line: %1</source>
        <translation>最后一行错误：%1</translation>
    </message>
</context>
<context>
    <name>quadwell::Trainer</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>即使用暂存，也没找到能搭成这个摆法的包。</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainerScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>%1 of first bags build it, counting the mirror and every fill.</source>
        <translation>算上镜像和各种摆法，%1 的第一包能搭成。</translation>
    </message>
    <message>
        <source>%1 of second bags then clear it.</source>
        <translation>之后 %1 的第二包能全清。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>The bag comes in this order: %1</source>
        <translation>这一包的顺序：%1</translation>
    </message>
    <message>
        <source>Remove this opener and your progress in it?</source>
        <translation>移除这个定式和它的进度吗？</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainingPage</name>
    <message>
        <source>Finesse</source>
        <translation>极简操作</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>错题本</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>You have walked the whole path</source>
        <translation>你已走完全程</translation>
    </message>
    <message>
        <source>The opener book has more to learn, and Versus has stronger opponents.</source>
        <translation>定式库里还有更多可学，对战里还有更强的对手。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>Keep Going</source>
        <translation>继续</translation>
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
        <translation>入门</translation>
    </message>
    <message>
        <source>Tight spots</source>
        <translation>见缝插针</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>开局定式</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>定式库</translation>
    </message>
    <message>
        <source>More openers, your own, and perfect-clear drills.</source>
        <translation>更多定式、自定义定式和全清练习。</translation>
    </message>
    <message>
        <source>Moving a piece</source>
        <translation>移动方块</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, in half a minute.</source>
        <translation>半分钟学会移动、旋转、落下和暂存。</translation>
    </message>
    <message>
        <source>Place %1 pieces in a row with the fewest keys.</source>
        <translation>用最少的按键连续放好 %1 个方块。</translation>
    </message>
    <message>
        <source>Play a game, press Review, and find a better move for one of its worst moments.</source>
        <translation>玩一局后打开复盘，为最糟的一步找出更好的放法。</translation>
    </message>
    <message>
        <source>Open in Versus</source>
        <translation>用于对战</translation>
    </message>
    <message>
        <source>Begin a Versus game with an opener from the book, and play the game to its end.</source>
        <translation>用定式库里的定式开局，并打完一场对战。</translation>
    </message>
    <message>
        <source>Find the last three pieces of a perfect clear.</source>
        <translation>找出全清的最后三块。</translation>
    </message>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>看清一包的顺序，选出合适的定式并搭好。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>quadwell::TutorialScreen</name>
    <message>
        <source>Tutorial</source>
        <translation>新手教程</translation>
    </message>
    <message>
        <source>Nearly. Try that one again.</source>
        <translation>差一点，再试一次。</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Skip (%1)</source>
        <translation>跳过（%1）</translation>
    </message>
    <message>
        <source>Move the piece over the outline</source>
        <translation>把方块移到轮廓上方</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>让它落下</translation>
    </message>
    <message>
        <source>Turn this one to fit</source>
        <translation>旋转这一块，对准位置</translation>
    </message>
    <message>
        <source>Fill a row to clear it</source>
        <translation>填满一行就能消除</translation>
    </message>
    <message>
        <source>No place for it? Hold it for later</source>
        <translation>没地方放？先暂存起来</translation>
    </message>
    <message>
        <source>Now clear four rows at once</source>
        <translation>现在一次消除四行</translation>
    </message>
    <message>
        <source>That is a quad!</source>
        <translation>这就是消四！</translation>
    </message>
    <message>
        <source>%1: no key set</source>
        <translation>%1：未设置按键</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>你准备好了</translation>
    </message>
    <message>
        <source>In a game the pieces fall by themselves. Keep the stack away from the top.</source>
        <translation>正式游戏中方块会自己下落，别让它们堆到顶。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>Play Slowly</source>
        <translation>慢速开始</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>以后再说</translation>
    </message>
</context>
<context>
    <name>quadwell::WellCursor</name>
    <message>
        <source>Paint with Keys</source>
        <translation>用按键绘制</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>第 %1 列，第 %2 行：%3</translation>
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
