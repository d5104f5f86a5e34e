<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar">
<context>
    <name>BadgeWords</name>
    <message>
        <source>First Line</source>
        <translation>السطر الأول</translation>
    </message>
    <message>
        <source>Clear a line.</source>
        <translation>امسح سطرًا.</translation>
    </message>
    <message>
        <source>Two at Once</source>
        <translation>اثنان معًا</translation>
    </message>
    <message>
        <source>Clear 2 lines with one piece.</source>
        <translation>امسح سطرين بقطعة واحدة.</translation>
    </message>
    <message>
        <source>Warmed Up</source>
        <translation>إحماء</translation>
    </message>
    <message>
        <source>Clear 10 lines in one game.</source>
        <translation>امسح 10 أسطر في مباراة واحدة.</translation>
    </message>
    <message>
        <source>Three at Once</source>
        <translation>ثلاثة معًا</translation>
    </message>
    <message>
        <source>Clear 3 lines with one piece.</source>
        <translation>امسح 3 أسطر بقطعة واحدة.</translation>
    </message>
    <message>
        <source>First Quad</source>
        <translation>أول رباعية</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>امسح أربعة أسطر بقطعة واحدة.</translation>
    </message>
    <message>
        <source>Today’s the Day</source>
        <translation>اليوم يومك</translation>
    </message>
    <message>
        <source>Complete a daily challenge.</source>
        <translation>أكمل تحديًا يوميًا.</translation>
    </message>
    <message>
        <source>One More Game</source>
        <translation>مباراة أخرى فقط</translation>
    </message>
    <message>
        <source>Play 10 games.</source>
        <translation>العب 10 مباريات.</translation>
    </message>
    <message>
        <source>On a Roll</source>
        <translation>انطلاقة</translation>
    </message>
    <message>
        <source>Clear lines with 3 pieces in a row.</source>
        <translation>امسح أسطرًا بثلاث قطع متتالية.</translation>
    </message>
    <message>
        <source>Over the Line</source>
        <translation>خط النهاية</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>أكمل سباقًا.</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>ضوء النهار</translation>
    </message>
    <message>
        <source>Finish a Dig.</source>
        <translation>أكمل مباراة حفر.</translation>
    </message>
    <message>
        <source>First Win</source>
        <translation>أول فوز</translation>
    </message>
    <message>
        <source>Beat a bot.</source>
        <translation>اهزم روبوتًا.</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>مستكشف</translation>
    </message>
    <message>
        <source>Play 5 different modes.</source>
        <translation>العب 5 أنماط مختلفة.</translation>
    </message>
    <message>
        <source>High Scorer</source>
        <translation>صائد النقاط</translation>
    </message>
    <message>
        <source>Score 20,000 points in one game.</source>
        <translation>أحرز 20,000 نقطة في مباراة واحدة.</translation>
    </message>
    <message>
        <source>Back Again</source>
        <translation>عود حميد</translation>
    </message>
    <message>
        <source>Complete the daily challenge 3 days in a row.</source>
        <translation>أكمل التحدي اليومي 3 أيام متتالية.</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>واحدة تلو الأخرى</translation>
    </message>
    <message>
        <source>Make two quads or T-spin clears with no other clear between.</source>
        <translation>امسح مرتين برباعية أو بلفّة T دون مسح آخر بينهما.</translation>
    </message>
    <message>
        <source>First Twist</source>
        <translation>أول لفّة</translation>
    </message>
    <message>
        <source>Make a T-spin.</source>
        <translation>نفّذ لفّة T.</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>بنّاء</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>امسح ما مجموعه 1,000 سطر.</translation>
    </message>
    <message>
        <source>The Distance</source>
        <translation>نفَس طويل</translation>
    </message>
    <message>
        <source>Finish a Marathon.</source>
        <translation>أكمل ماراثونًا.</translation>
    </message>
    <message>
        <source>Light Touch</source>
        <translation>لمسة خفيفة</translation>
    </message>
    <message>
        <source>Clear 10 lines in a row without a finesse fault.</source>
        <translation>امسح 10 أسطر متتالية دون خطأ في البراعة.</translation>
    </message>
    <message>
        <source>A Full Week</source>
        <translation>أسبوع كامل</translation>
    </message>
    <message>
        <source>Complete the daily challenge 7 days in a row.</source>
        <translation>أكمل التحدي اليومي 7 أيام متتالية.</translation>
    </message>
    <message>
        <source>Double Twist</source>
        <translation>لفّة ثنائية</translation>
    </message>
    <message>
        <source>Clear 2 lines with a T-spin.</source>
        <translation>امسح سطرين بلفّة T.</translation>
    </message>
    <message>
        <source>Well Keeper</source>
        <translation>حارس البئر</translation>
    </message>
    <message>
        <source>Make 100 quads in all.</source>
        <translation>حقّق ما مجموعه 100 رباعية.</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>خفة يد</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under two minutes.</source>
        <translation>أكمل سباق 40 سطرًا في أقل من دقيقتين.</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>منافس</translation>
    </message>
    <message>
        <source>Beat the bot at level 3 or above.</source>
        <translation>اهزم الروبوت في المستوى 3 أو أعلى.</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>الزمن الجميل</translation>
    </message>
    <message>
        <source>Clear 100 lines in one Classic game.</source>
        <translation>امسح 100 سطر في مباراة كلاسيكية واحدة.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>لا يُوقَف</translation>
    </message>
    <message>
        <source>Clear lines with 7 pieces in a row.</source>
        <translation>امسح أسطرًا بسبع قطع متتالية.</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>قاع الأرض</translation>
    </message>
    <message>
        <source>Finish a Dig of 100 rows.</source>
        <translation>أكمل حفر 100 صف.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>مواظب</translation>
    </message>
    <message>
        <source>Complete 30 daily challenges.</source>
        <translation>أكمل 30 تحديًا يوميًا.</translation>
    </message>
    <message>
        <source>Triple Twist</source>
        <translation>لفّة ثلاثية</translation>
    </message>
    <message>
        <source>Clear 3 lines with a T-spin.</source>
        <translation>امسح 3 أسطر بلفّة T.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>برق</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under a minute.</source>
        <translation>أكمل سباق 40 سطرًا في أقل من دقيقة.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>بطل</translation>
    </message>
    <message>
        <source>Beat the bot at level 5.</source>
        <translation>اهزم الروبوت في المستوى 5.</translation>
    </message>
    <message>
        <source>Perfect Clear</source>
        <translation>مسح كامل</translation>
    </message>
    <message>
        <source>Leave the well completely empty.</source>
        <translation>اترك البئر فارغة تمامًا.</translation>
    </message>
</context>
<context>
    <name>Bindings</name>
    <message>
        <source>Move left</source>
        <translation>تحريك لليسار</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>تحريك لليمين</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>إنزال</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>إسقاط</translation>
    </message>
    <message>
        <source>Turn right</source>
        <comment>rotate clockwise</comment>
        <translation>تدوير لليمين</translation>
    </message>
    <message>
        <source>Turn left</source>
        <comment>rotate anticlockwise</comment>
        <translation>تدوير لليسار</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>نصف دورة</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>حجز</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Restart (long press)</source>
        <translation>بدء من جديد (ضغط مطوّل)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Perfect clear?</source>
        <translation>مسح كامل؟</translation>
    </message>
</context>
<context>
    <name>BotCommand</name>
    <message>
        <source>The command is empty.</source>
        <translation>الأمر فارغ.</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; on the PATH.</source>
        <translation>لا يوجد برنامج باسم «%1» في PATH.</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>لا يوجد ملف باسم «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder.</source>
        <translation>«%1» مجلد وليس ملفًا.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not executable.</source>
        <translation>«%1» غير قابل للتنفيذ.</translation>
    </message>
    <message>
        <source>The system cannot run &quot;%1&quot; (%2). If it is a script, check its first line.</source>
        <translation>يتعذّر على النظام تشغيل «%1» (%2). إن كان نصًا برمجيًا فتحقّق من سطره الأول.</translation>
    </message>
</context>
<context>
    <name>Callouts</name>
    <message>
        <source>Back-to-back ×%1</source>
        <translation>تتابع ×%1</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>تتابع</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>طوفان</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>كومبو ×%1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>مسح كامل</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>هجوم %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>المستوى %1</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>رقم جديد</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>الرتبة %1</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>انطلق!</translation>
    </message>
</context>
<context>
    <name>CoachCards</name>
    <message>
        <source>Your Habits</source>
        <translation>عاداتك</translation>
    </message>
    <message>
        <source>The three mistakes that cost you most, and a drill for each.</source>
        <translation>الأخطاء الثلاثة التي تكلّفك أكثر من غيرها، وتدريب لكل منها.</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>ألغازك</translation>
    </message>
    <message>
        <source>All done for today. The next puzzle returns on %1.</source>
        <translation>أنهيت ألغاز اليوم. يعود اللغز التالي في %1.</translation>
    </message>
    <message>
        <source>No puzzles yet. In a review, choose Add to Your Puzzles.</source>
        <translation>لا ألغاز بعد. اختر «إضافة إلى ألغازك» أثناء المراجعة.</translation>
    </message>
    <message>
        <source>Moments that you kept from reviews. Each returns less often as you learn it.</source>
        <translation>لحظات احتفظت بها من المراجعات. كلما أتقنت إحداها قلّ تكرارها.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Played, with Hold</source>
        <translation>ما لُعب، مع الحجز</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>the move that was made</comment>
        <translation>ما لُعب</translation>
    </message>
    <message>
        <source>Better, with Hold</source>
        <translation>الأفضل، مع الحجز</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>الأفضل</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>بعد ذلك</translation>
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
        <translation>الجفاف</translation>
    </message>
    <message>
        <source>Burn</source>
        <extracomment>The number of lines cleared since the last quad.</extracomment>
        <translation>الحرق</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>نسبة الرباعيات</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>One minute</source>
        <translation>دقيقة واحدة</translation>
    </message>
    <message>
        <source>Clear the picture</source>
        <translation>امسح الصورة</translation>
    </message>
    <message>
        <source>Score all you can in one minute, and last to the end.</source>
        <translation>اجمع ما استطعت من نقاط في دقيقة واحدة، واصمد حتى النهاية.</translation>
    </message>
    <message>
        <source>Fill in around the picture until all its rows are gone.</source>
        <translation>املأ ما حول الصورة حتى تختفي صفوفها كلها.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n يوم على التوالي</numerusform>
            <numerusform>يوم واحد على التوالي</numerusform>
            <numerusform>يومان على التوالي</numerusform>
            <numerusform>%n أيام على التوالي</numerusform>
            <numerusform>%n يومًا على التوالي</numerusform>
            <numerusform>%n يوم على التوالي</numerusform>
        </translation>
    </message>
    <message>
        <source>Quadwell daily %1</source>
        <translation>تحدي Quadwell اليومي %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>النقاط %1</translation>
    </message>
    <message numerus="yes">
        <source>Dig, %n row(s)</source>
        <translation>
            <numerusform>حفر، %n صف</numerusform>
            <numerusform>حفر، صف واحد</numerusform>
            <numerusform>حفر، صفان</numerusform>
            <numerusform>حفر، %n صفوف</numerusform>
            <numerusform>حفر، %n صفًا</numerusform>
            <numerusform>حفر، %n صف</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No hold, %n line(s)</source>
        <translation>
            <numerusform>بلا حجز، %n سطر</numerusform>
            <numerusform>بلا حجز، سطر واحد</numerusform>
            <numerusform>بلا حجز، سطران</numerusform>
            <numerusform>بلا حجز، %n أسطر</numerusform>
            <numerusform>بلا حجز، %n سطرًا</numerusform>
            <numerusform>بلا حجز، %n سطر</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>High speed, %n line(s)</source>
        <translation>
            <numerusform>سرعة عالية، %n سطر</numerusform>
            <numerusform>سرعة عالية، سطر واحد</numerusform>
            <numerusform>سرعة عالية، سطران</numerusform>
            <numerusform>سرعة عالية، %n أسطر</numerusform>
            <numerusform>سرعة عالية، %n سطرًا</numerusform>
            <numerusform>سرعة عالية، %n سطر</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fog, %n line(s)</source>
        <translation>
            <numerusform>ضباب، %n سطر</numerusform>
            <numerusform>ضباب، سطر واحد</numerusform>
            <numerusform>ضباب، سطران</numerusform>
            <numerusform>ضباب، %n أسطر</numerusform>
            <numerusform>ضباب، %n سطرًا</numerusform>
            <numerusform>ضباب، %n سطر</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>%n رباعية</numerusform>
            <numerusform>رباعية واحدة</numerusform>
            <numerusform>رباعيتان</numerusform>
            <numerusform>%n رباعيات</numerusform>
            <numerusform>%n رباعية</numerusform>
            <numerusform>%n رباعية</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage as fast as you can.</source>
        <translation>
            <numerusform>احفر %n صف من الركام بأسرع ما يمكنك.</numerusform>
            <numerusform>احفر صفًا واحدًا من الركام بأسرع ما يمكنك.</numerusform>
            <numerusform>احفر صفين من الركام بأسرع ما يمكنك.</numerusform>
            <numerusform>احفر %n صفوف من الركام بأسرع ما يمكنك.</numerusform>
            <numerusform>احفر %n صفًا من الركام بأسرع ما يمكنك.</numerusform>
            <numerusform>احفر %n صف من الركام بأسرع ما يمكنك.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s), playing every piece as it comes.</source>
        <translation>
            <numerusform>امسح %n سطر، والعب كل قطعة كما تأتيك.</numerusform>
            <numerusform>امسح سطرًا واحدًا، والعب كل قطعة كما تأتيك.</numerusform>
            <numerusform>امسح سطرين، والعب كل قطعة كما تأتيك.</numerusform>
            <numerusform>امسح %n أسطر، والعب كل قطعة كما تأتيك.</numerusform>
            <numerusform>امسح %n سطرًا، والعب كل قطعة كما تأتيك.</numerusform>
            <numerusform>امسح %n سطر، والعب كل قطعة كما تأتيك.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %n line(s) at the speed of level %1. The best score wins.</source>
        <translation>
            <numerusform>اصمد طوال %n سطر بسرعة المستوى %1. تفوز أعلى نتيجة.</numerusform>
            <numerusform>اصمد طوال سطر واحد بسرعة المستوى %1. تفوز أعلى نتيجة.</numerusform>
            <numerusform>اصمد طوال سطرين بسرعة المستوى %1. تفوز أعلى نتيجة.</numerusform>
            <numerusform>اصمد طوال %n أسطر بسرعة المستوى %1. تفوز أعلى نتيجة.</numerusform>
            <numerusform>اصمد طوال %n سطرًا بسرعة المستوى %1. تفوز أعلى نتيجة.</numerusform>
            <numerusform>اصمد طوال %n سطر بسرعة المستوى %1. تفوز أعلى نتيجة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) with one preview and no ghost piece.</source>
        <translation>
            <numerusform>امسح %n سطر بمعاينة واحدة ودون ظل للقطعة.</numerusform>
            <numerusform>امسح سطرًا واحدًا بمعاينة واحدة ودون ظل للقطعة.</numerusform>
            <numerusform>امسح سطرين بمعاينة واحدة ودون ظل للقطعة.</numerusform>
            <numerusform>امسح %n أسطر بمعاينة واحدة ودون ظل للقطعة.</numerusform>
            <numerusform>امسح %n سطرًا بمعاينة واحدة ودون ظل للقطعة.</numerusform>
            <numerusform>امسح %n سطر بمعاينة واحدة ودون ظل للقطعة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear four lines at once, %n time(s), as fast as you can.</source>
        <translation>
            <numerusform>امسح أربعة أسطر معًا %n مرة بأسرع ما يمكنك.</numerusform>
            <numerusform>امسح أربعة أسطر معًا مرة واحدة بأسرع ما يمكنك.</numerusform>
            <numerusform>امسح أربعة أسطر معًا مرتين بأسرع ما يمكنك.</numerusform>
            <numerusform>امسح أربعة أسطر معًا %n مرات بأسرع ما يمكنك.</numerusform>
            <numerusform>امسح أربعة أسطر معًا %n مرة بأسرع ما يمكنك.</numerusform>
            <numerusform>امسح أربعة أسطر معًا %n مرة بأسرع ما يمكنك.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeletionStrings</name>
    <message numerus="yes">
        <source>%n game(s) and replay(s), from History and the statistics</source>
        <translation>
            <numerusform>%n مباراة وإعاداتها، من السجل والإحصاءات</numerusform>
            <numerusform>مباراة واحدة وإعادتها، من السجل والإحصاءات</numerusform>
            <numerusform>مباراتان وإعادتاهما، من السجل والإحصاءات</numerusform>
            <numerusform>%n مباريات وإعاداتها، من السجل والإحصاءات</numerusform>
            <numerusform>%n مباراة وإعاداتها، من السجل والإحصاءات</numerusform>
            <numerusform>%n مباراة وإعاداتها، من السجل والإحصاءات</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n high score(s)</source>
        <translation>
            <numerusform>%n نتيجة من أعلى النتائج</numerusform>
            <numerusform>نتيجة واحدة من أعلى النتائج</numerusform>
            <numerusform>نتيجتان من أعلى النتائج</numerusform>
            <numerusform>%n نتائج من أعلى النتائج</numerusform>
            <numerusform>%n نتيجة من أعلى النتائج</numerusform>
            <numerusform>%n نتيجة من أعلى النتائج</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n favorite(s)</source>
        <translation>
            <numerusform>%n مباراة مفضّلة</numerusform>
            <numerusform>مباراة مفضّلة واحدة</numerusform>
            <numerusform>مباراتان مفضّلتان</numerusform>
            <numerusform>%n مباريات مفضّلة</numerusform>
            <numerusform>%n مباراة مفضّلة</numerusform>
            <numerusform>%n مباراة مفضّلة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Results of %n Daily Challenge(s), which can end a streak</source>
        <translation>
            <numerusform>نتائج %n تحدٍّ يومي، وقد يقطع ذلك سلسلة</numerusform>
            <numerusform>نتائج تحدٍّ يومي واحد، وقد يقطع ذلك سلسلة</numerusform>
            <numerusform>نتائج تحديين يوميين، وقد يقطع ذلك سلسلة</numerusform>
            <numerusform>نتائج %n تحديات يومية، وقد يقطع ذلك سلسلة</numerusform>
            <numerusform>نتائج %n تحديًا يوميًا، وقد يقطع ذلك سلسلة</numerusform>
            <numerusform>نتائج %n تحدٍّ يومي، وقد يقطع ذلك سلسلة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ladder match(es), which changes the rating</source>
        <translation>
            <numerusform>%n مواجهة في السلّم، وذلك يغيّر التصنيف</numerusform>
            <numerusform>مواجهة واحدة في السلّم، وذلك يغيّر التصنيف</numerusform>
            <numerusform>مواجهتان في السلّم، وذلك يغيّر التصنيف</numerusform>
            <numerusform>%n مواجهات في السلّم، وذلك يغيّر التصنيف</numerusform>
            <numerusform>%n مواجهة في السلّم، وذلك يغيّر التصنيف</numerusform>
            <numerusform>%n مواجهة في السلّم، وذلك يغيّر التصنيف</numerusform>
        </translation>
    </message>
    <message>
        <source>Controls, settings, training progress and head-to-head wins</source>
        <translation>أزرار التحكم والإعدادات وتقدّم التدريب ومرات الفوز في المواجهات المباشرة</translation>
    </message>
    <message numerus="yes">
        <source>%n imported game(s)</source>
        <translation>
            <numerusform>%n مباراة مستوردة</numerusform>
            <numerusform>مباراة مستوردة واحدة</numerusform>
            <numerusform>مباراتان مستوردتان</numerusform>
            <numerusform>%n مباريات مستوردة</numerusform>
            <numerusform>%n مباراة مستوردة</numerusform>
            <numerusform>%n مباراة مستوردة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n مباراة غير مكتملة</numerusform>
            <numerusform>مباراة واحدة غير مكتملة</numerusform>
            <numerusform>مباراتان غير مكتملتين</numerusform>
            <numerusform>%n مباريات غير مكتملة</numerusform>
            <numerusform>%n مباراة غير مكتملة</numerusform>
            <numerusform>%n مباراة غير مكتملة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n لغز</numerusform>
            <numerusform>لغز واحد</numerusform>
            <numerusform>لغزان</numerusform>
            <numerusform>%n ألغاز</numerusform>
            <numerusform>%n لغزًا</numerusform>
            <numerusform>%n لغز</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved position(s)</source>
        <translation>
            <numerusform>%n وضعية محفوظة</numerusform>
            <numerusform>وضعية محفوظة واحدة</numerusform>
            <numerusform>وضعيتان محفوظتان</numerusform>
            <numerusform>%n وضعيات محفوظة</numerusform>
            <numerusform>%n وضعية محفوظة</numerusform>
            <numerusform>%n وضعية محفوظة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n custom opener(s)</source>
        <translation>
            <numerusform>%n افتتاحية مخصّصة</numerusform>
            <numerusform>افتتاحية مخصّصة واحدة</numerusform>
            <numerusform>افتتاحيتان مخصّصتان</numerusform>
            <numerusform>%n افتتاحيات مخصّصة</numerusform>
            <numerusform>%n افتتاحية مخصّصة</numerusform>
            <numerusform>%n افتتاحية مخصّصة</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillCards</name>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>اقرأ الكيس، واختر الافتتاحية التي تناسبه، ثم ابنِها.</translation>
    </message>
    <message>
        <source>Which Opener Fits?</source>
        <translation>أي افتتاحية تناسب؟</translation>
    </message>
    <message>
        <source>Perfect Clear in %1</source>
        <comment>the number of pieces</comment>
        <translation>مسح كامل، عدد القطع %1</translation>
    </message>
    <message>
        <source>Skill %1 of %2</source>
        <translation>المهارة %1 من %2</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>مسح كامل</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>لفّة T أحادية</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>لفّة T ثنائية</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>لفّة T ثلاثية</translation>
    </message>
</context>
<context>
    <name>ExitDialog</name>
    <message>
        <source>Resign the match?</source>
        <translation>أتريد الاستسلام في المواجهة؟</translation>
    </message>
    <message>
        <source>A network match can&apos;t be saved. Leaving it counts as a loss.</source>
        <translation>لا يمكن حفظ مواجهة عبر الشبكة. مغادرتها تُحتسب خسارة.</translation>
    </message>
    <message>
        <source>Save the game in progress?</source>
        <translation>أتريد حفظ المباراة الجارية؟</translation>
    </message>
    <message>
        <source>You can continue a saved game from the Home screen.</source>
        <translation>يمكنك متابعة المباراة المحفوظة من الشاشة الرئيسية.</translation>
    </message>
    <message>
        <source>Resign and Quit</source>
        <translation>استسلام وخروج</translation>
    </message>
    <message>
        <source>Resign and Leave</source>
        <translation>استسلام ومغادرة</translation>
    </message>
    <message>
        <source>Save and Restart</source>
        <translation>حفظ وبدء من جديد</translation>
    </message>
    <message>
        <source>Discard and Restart</source>
        <translation>تجاهل وبدء من جديد</translation>
    </message>
    <message>
        <source>Save and Start New</source>
        <translation>حفظ وبدء مباراة أخرى</translation>
    </message>
    <message>
        <source>Discard and Start New</source>
        <translation>تجاهل وبدء مباراة أخرى</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>تتعذّر قراءة الملف: %1</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>حجم الملف أكبر من %1 ميبيبايت.</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>تعذّر حفظ %1: %2</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be recovered is back, and the damaged file is kept as %2.</source>
        <translation>كان الملف %1 تالفًا. استُعيد منه ما أمكن، وحُفظ الملف التالف باسم %2.</translation>
    </message>
</context>
<context>
    <name>FumenText</name>
    <message>
        <source>This is not a fumen: it has no &quot;v115@&quot;.</source>
        <translation>هذا ليس نص fumen: لا يحتوي على «⁦v115@⁩».</translation>
    </message>
    <message>
        <source>This fumen is version %1; only 115 and 110 are supported.</source>
        <translation>إصدار نص fumen هذا هو %1، والمدعوم 115 و110 فقط.</translation>
    </message>
    <message>
        <source>The fumen is damaged on page %1.</source>
        <translation>نص fumen تالف في الصفحة %1.</translation>
    </message>
    <message>
        <source>A fumen can have at most %L1 pages.</source>
        <translation>أقصى عدد لصفحات نص fumen هو %L1.</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1.</source>
        <translation>نص fumen مبتور في الصفحة %1.</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1, at &quot;%2&quot;.</source>
        <translation>نص fumen مبتور في الصفحة %1، عند «%2».</translation>
    </message>
    <message>
        <source>A fumen can be at most 1 MiB long.</source>
        <translation>لا يمكن أن يزيد نص fumen على ميبيبايت واحد.</translation>
    </message>
    <message>
        <source>Page %1 does not fit in a fumen: it is higher than 23 rows, or its comment is too long.</source>
        <translation>لا يتّسع نص fumen للصفحة %1: ارتفاعها يزيد على 23 صفًا، أو تعليقها طويل جدًا.</translation>
    </message>
</context>
<context>
    <name>GameCharts</name>
    <message>
        <source>Every game</source>
        <translation>كل مباراة</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>الأفضل حتى الآن</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>متوسط آخر %1</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>المباراة %1</translation>
    </message>
    <message>
        <source>Games each day</source>
        <translation>المباريات في كل يوم</translation>
    </message>
</context>
<context>
    <name>GameFields</name>
    <message>
        <source>Grades, from 9 to M</source>
        <translation>رتب، من 9 إلى M</translation>
    </message>
    <message>
        <source>Score for grade M</source>
        <translation>نقاط الرتبة M</translation>
    </message>
    <message>
        <source>The rows of the starting board are the first to dig.</source>
        <translation>يبدأ الحفر بصفوف لوحة البداية.</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>مبنية على</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>ترتيب القطع</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>كيس السبع</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>عشوائي</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>One a line</source>
        <translation>نقطة لكل سطر</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>المعاينات</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>الحجز</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>اللفّات</translation>
    </message>
    <message>
        <source>None</source>
        <comment>spins</comment>
        <translation>بلا لفّات</translation>
    </message>
    <message>
        <source>T only</source>
        <translation>القطعة T فقط</translation>
    </message>
    <message>
        <source>Every piece</source>
        <translation>كل القطع</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>الارتداد عن الجدار</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>ظل القطعة</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>الجاذبية</translation>
    </message>
    <message>
        <source>None</source>
        <comment>gravity</comment>
        <translation>بلا جاذبية</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>ثابتة</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>تزداد مع المستوى</translation>
    </message>
    <message>
        <source>Rises late, with time</source>
        <translation>تزداد لاحقًا مع الوقت</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>فورية</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>مستوى البداية</translation>
    </message>
    <message>
        <source>The console&apos;s rules bring their own speeds and delays.</source>
        <translation>لقواعد جهاز الألعاب سرعاتها ومُهَلها الخاصة.</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>تثبت السرعة عند المستوى</translation>
    </message>
    <message>
        <source>The level also rises each minute</source>
        <translation>يرتفع المستوى كل دقيقة أيضًا</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>الأعمدة</translation>
    </message>
    <message>
        <source>The stack turns invisible</source>
        <translation>تختفي الكومة عن الأنظار</translation>
    </message>
    <message>
        <source>A piece can be seen for</source>
        <translation>مدة ظهور القطعة</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>م.ث</translation>
    </message>
    <message>
        <source>A race to dig brings its own garbage.</source>
        <translation>لسباق الحفر ركامه الخاص.</translation>
    </message>
    <message>
        <source>Garbage comes in waves</source>
        <translation>يأتي الركام على موجات</translation>
    </message>
    <message>
        <source>Time between waves</source>
        <translation>الوقت بين الموجات</translation>
    </message>
    <message>
        <source>Rows in a wave</source>
        <translation>صفوف الموجة</translation>
    </message>
    <message>
        <source>Each wave comes sooner by</source>
        <translation>تبكر كل موجة بمقدار</translation>
    </message>
    <message>
        <source>Warning before it can enter</source>
        <translation>مهلة التحذير قبل دخولها</translation>
    </message>
    <message>
        <source>A wave waits until a piece locks without clearing. Until then an attack cancels it.</source>
        <translation>تنتظر الموجة حتى تثبت قطعة دون مسح. وقبل ذلك يمكن إلغاؤها بهجوم.</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>أعلى نتيجة</translation>
    </message>
    <message>
        <source>Score in a set time</source>
        <translation>نقاط في وقت محدد</translation>
    </message>
    <message>
        <source>Score in set lines</source>
        <translation>نقاط في أسطر محددة</translation>
    </message>
    <message>
        <source>Race to clear lines</source>
        <translation>سباق مسح الأسطر</translation>
    </message>
    <message>
        <source>Race to make quads</source>
        <translation>سباق الرباعيات</translation>
    </message>
    <message>
        <source>Race to dig</source>
        <translation>سباق الحفر</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>الصمود</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>الثواني</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>الرباعيات</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>الصفوف</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>مهلة التثبيت</translation>
    </message>
    <message>
        <source>Pause before each piece</source>
        <translation>مهلة قبل كل قطعة</translation>
    </message>
    <message>
        <source>Extra pause after a clear</source>
        <translation>مهلة إضافية بعد المسح</translation>
    </message>
    <message>
        <source>Each level shortens these by</source>
        <translation>يقصّرها كل مستوى بمقدار</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>This is not a Quadwell game.</source>
        <translation>هذه ليست من ألعاب Quadwell.</translation>
    </message>
    <message>
        <source>The goal and the ranking do not go together.</source>
        <translation>الهدف لا يتوافق مع طريقة الترتيب.</translation>
    </message>
    <message>
        <source>A game must end when the well is full.</source>
        <translation>يجب أن تنتهي اللعبة عند امتلاء البئر.</translation>
    </message>
    <message>
        <source>The starting board is higher than %1 rows.</source>
        <translation>صفوف لوحة البداية أكثر من الحد الأقصى، وهو %1.</translation>
    </message>
    <message>
        <source>The starting board has a full row. Leave a gap in it.</source>
        <translation>في لوحة البداية صف ممتلئ. اترك فيه فراغًا.</translation>
    </message>
    <message>
        <source>A game of digging cannot have timed garbage.</source>
        <translation>لا يمكن أن يكون في لعبة الحفر ركام موقوت.</translation>
    </message>
    <message>
        <source>Without gravity anyone could last for ever. Choose another goal, or let pieces fall.</source>
        <translation>بلا جاذبية يستطيع أي أحد الصمود إلى الأبد. اختر هدفًا آخر، أو دع القطع تسقط.</translation>
    </message>
    <message numerus="yes">
        <source>“board” has %n row(s), but can have at most %1.</source>
        <translation>
            <numerusform>في «board» %n صف، والحد الأقصى %1.</numerusform>
            <numerusform>في «board» صف واحد، والحد الأقصى %1.</numerusform>
            <numerusform>في «board» صفان، والحد الأقصى %1.</numerusform>
            <numerusform>في «board» %n صفوف، والحد الأقصى %1.</numerusform>
            <numerusform>في «board» %n صفًا، والحد الأقصى %1.</numerusform>
            <numerusform>في «board» %n صف، والحد الأقصى %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>ten of the characters %1 in quotes</source>
        <translation>عشرة من الأحرف %1 بين علامتي اقتباس</translation>
    </message>
    <message>
        <source>1 to %1 of the characters %2 in quotes</source>
        <translation>من 1 إلى %1 من الأحرف %2 بين علامتي اقتباس</translation>
    </message>
    <message>
        <source>whole seconds written in milliseconds, from 1000 to 1000000000 (90 seconds is 90000)</source>
        <translation>ثوانٍ كاملة مكتوبة بالمللي ثانية، من 1000 إلى 1000000000 (90 ثانية تُكتب 90000)</translation>
    </message>
    <message>
        <source>empty, or have either “lines” or “time”, when “ranking” is &quot;score&quot;</source>
        <translation>كائن فارغ، أو فيه إما «lines» وإما «time»، عندما تكون قيمة «ranking» هي ⁦&quot;score&quot;⁩</translation>
    </message>
    <message>
        <source>an object with one of “lines”, “quads” and “dig” when “ranking” is &quot;time&quot;</source>
        <translation>كائن فيه واحد من «lines» و«quads» و«dig» عندما تكون قيمة «ranking» هي ⁦&quot;time&quot;⁩</translation>
    </message>
    <message>
        <source>empty when “ranking” is &quot;lasting&quot;</source>
        <translation>كائن فارغ عندما تكون قيمة «ranking» هي ⁦&quot;lasting&quot;⁩</translation>
    </message>
    <message>
        <source>Row %1 from the bottom of “board” is full, but must have an empty cell in columns %2 to %3.</source>
        <translation>الصف %1 من أسفل «board» ممتلئ، ويجب أن تكون فيه خانة فارغة في الأعمدة من %2 إلى %3.</translation>
    </message>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1 عندما يكون الهدف هو الحفر</translation>
    </message>
    <message>
        <source>true when “ranking” is &quot;lasting&quot;</source>
        <translation>true عندما تكون قيمة «ranking» هي ⁦&quot;lasting&quot;⁩</translation>
    </message>
    <message>
        <source>“name” is missing or empty. The game needs a name.</source>
        <translation>الحقل «name» مفقود أو فارغ. تحتاج اللعبة إلى اسم.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>قيمة «version» هي %1، وهذا يحتاج إلى إصدار أحدث من Quadwell.</translation>
    </message>
    <message>
        <source>“name” is %1, which has an unreadable character. Save the file as UTF-8.</source>
        <translation>قيمة «name» هي %1، وفيها حرف تتعذّر قراءته. احفظ الملف بترميز UTF-8.</translation>
    </message>
</context>
<context>
    <name>GameJournal</name>
    <message>
        <source>This game is open in another Quadwell window.</source>
        <translation>هذه المباراة مفتوحة في نافذة Quadwell أخرى.</translation>
    </message>
    <message>
        <source>This game was finished or deleted in another Quadwell window.</source>
        <translation>اكتملت هذه المباراة أو حُذفت في نافذة Quadwell أخرى.</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>The game of %1 does not match the file&apos;s totals (%2: %3 instead of %4).</source>
        <translation>مباراة %1 لا تطابق مجاميع الملف (%2: %3 بدلًا من %4).</translation>
    </message>
    <message>
        <source>The game of %1 does not match the file&apos;s final board.</source>
        <translation>مباراة %1 لا تطابق اللوحة النهائية في الملف.</translation>
    </message>
    <message>
        <source>Its players have different seeds or options.</source>
        <translation>للاعبَين بذور أو خيارات مختلفة.</translation>
    </message>
    <message>
        <source>It plays differently under Quadwell&apos;s rules.</source>
        <translation>تجري على نحو مختلف بقواعد Quadwell.</translation>
    </message>
</context>
<context>
    <name>ImportedRows</name>
    <message>
        <source>%1 vs %2 · Round %3</source>
        <translation>%1 ضد %2 · الجولة %3</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>%1 is from a newer version of Quadwell, so changes are not saved to it.</source>
        <translation>الملف %1 من إصدار أحدث من Quadwell، لذا لا تُحفظ فيه التغييرات.</translation>
    </message>
    <message>
        <source>Another copy of Quadwell is using it.</source>
        <translation>تستخدمه نسخة أخرى من Quadwell.</translation>
    </message>
    <message>
        <source>%1 was missing and has been restored from its copy.</source>
        <translation>كان الملف %1 مفقودًا، واستُعيد من نسخته الاحتياطية.</translation>
    </message>
    <message>
        <source>%1 was not saved as UTF-8, so some letters could not be read. The original is kept as %2.</source>
        <translation>لم يُحفظ الملف %1 بترميز UTF-8، فتعذّرت قراءة بعض الحروف. حُفظ الأصل باسم %2.</translation>
    </message>
    <message>
        <source>The disk is full or the folder is read-only.</source>
        <translation>القرص ممتلئ أو المجلد للقراءة فقط.</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>The field %1 is misspelled or needs a newer version of Quadwell.</source>
        <translation>في اسم الحقل %1 خطأ إملائي، أو أنه يحتاج إلى إصدار أحدث من Quadwell.</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n whole number(s) from 0 to %1</source>
        <translation>
            <numerusform>قائمة فيها %n عدد صحيح من 0 إلى %1</numerusform>
            <numerusform>قائمة فيها عدد صحيح واحد من 0 إلى %1</numerusform>
            <numerusform>قائمة فيها عددان صحيحان من 0 إلى %1</numerusform>
            <numerusform>قائمة فيها %n أعداد صحيحة من 0 إلى %1</numerusform>
            <numerusform>قائمة فيها %n عددًا صحيحًا من 0 إلى %1</numerusform>
            <numerusform>قائمة فيها %n عدد صحيح من 0 إلى %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JsonInput</name>
    <message>
        <source>The file is empty.</source>
        <translation>الملف فارغ.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON (%2).</source>
        <translation>السطر %1 ليس بصيغة JSON صالحة (%2).</translation>
    </message>
    <message>
        <source>“%1” is missing. It must be %2.</source>
        <translation>الحقل «%1» مفقود. المطلوب %2.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be %3.</source>
        <translation>قيمة «%1» هي %2، لكن المطلوب %3.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>عدد صحيح من %1 إلى %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>عدد من %1 إلى %2</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>إحدى هذه القيم: %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true أو false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>نص بين علامتي اقتباس</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>كائن بين قوسين معقوصين</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>قائمة بين قوسين مربعين</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Left %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>%1 أيسر</translation>
    </message>
    <message>
        <source>Right %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>%1 أيمن</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Flat stacking</source>
        <translation>التكديس المستوي</translation>
    </message>
    <message>
        <source>A flat stack without covered gaps has room for any piece. Place these three so that two rows clear and no gap is covered.</source>
        <translation>الكومة المستوية الخالية من الفراغات المغطّاة تتّسع لأي قطعة. ضع هذه القطع الثلاث لتمسح صفين دون أن تغطي فراغًا.</translation>
    </message>
    <message>
        <source>Place all the pieces so that two rows clear and no gap is covered.</source>
        <translation>ضع كل القطع لتمسح صفين دون أن تغطي فراغًا.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>الحجز</translation>
    </message>
    <message>
        <source>When a piece does not fit, hold it and take the next one. Clear both rows with one piece.</source>
        <translation>إن لم تناسبك قطعة فاحجزها وخذ التالية. امسح الصفين بقطعة واحدة.</translation>
    </message>
    <message>
        <source>The first piece is in the way. Hold it, and clear the rows with the others.</source>
        <translation>القطعة الأولى تعترض طريقك. احجزها، وامسح الصفوف بالقطع الأخرى.</translation>
    </message>
    <message>
        <source>The quad</source>
        <translation>الرباعية</translation>
    </message>
    <message>
        <source>Leave one column open and save it for the long piece. Fill the notch, then clear four rows at once.</source>
        <translation>اترك عمودًا مفتوحًا وادّخره للقطعة الطويلة. املأ التجويف، ثم امسح أربعة صفوف دفعة واحدة.</translation>
    </message>
    <message>
        <source>Fill all but the open column, then clear four rows with the long piece.</source>
        <translation>املأ كل شيء إلا العمود المفتوح، ثم امسح أربعة صفوف بالقطعة الطويلة.</translation>
    </message>
    <message>
        <source>Tucks</source>
        <translation>الدسّ</translation>
    </message>
    <message>
        <source>A piece can still slide for a moment after a soft drop. Tuck the first square under the ledge, then clear both rows.</source>
        <translation>تستطيع القطعة أن تنزلق لحظةً بعد إنزالها. دُسّ المربع الأول تحت الحافة، ثم امسح الصفين.</translation>
    </message>
    <message>
        <source>Soft-drop, then slide the piece under the ledge. Leave no gap.</source>
        <translation>أنزل القطعة، ثم حرّكها تحت الحافة. لا تترك فراغًا.</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>الارتداد عن الجدار</translation>
    </message>
    <message>
        <source>A piece that cannot turn in place is pushed to where it fits. Lower the long piece down the left wall and turn it there to clear a row.</source>
        <translation>القطعة التي لا تستطيع الدوران في مكانها تُدفع إلى حيث تتّسع. أنزل القطعة الطويلة بمحاذاة الجدار الأيسر ودوّرها هناك لتمسح صفًا.</translation>
    </message>
    <message>
        <source>The same, from the other side.</source>
        <translation>الحركة نفسها، من الجهة الأخرى.</translation>
    </message>
    <message>
        <source>Lower the S upright into the gap, then turn it. A kick sets it flat and clears both rows.</source>
        <translation>أنزل القطعة S قائمةً في الفراغ، ثم دوّرها. يبسطها الارتداد فتمسح الصفين.</translation>
    </message>
    <message>
        <source>Floor kicks</source>
        <translation>الارتداد عن الأرض</translation>
    </message>
    <message>
        <source>A turn on the floor can lift a piece. Slide this one to the left under the ledge and turn it up into the pocket, leaving no gap.</source>
        <translation>قد يرفع التدوير على الأرض القطعة. حرّك هذه إلى اليسار تحت الحافة ودوّرها لتصعد إلى الجيب، دون أن تترك فراغًا.</translation>
    </message>
    <message>
        <source>Fill both pockets, leaving no gap.</source>
        <translation>املأ الجيبين دون أن تترك فراغًا.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>الحفر</translation>
    </message>
    <message>
        <source>To reach a covered gap, clear the row above it and put nothing on top. Clear all three rows.</source>
        <translation>لتصل إلى فراغ مغطّى، امسح الصف الذي فوقه ولا تضع عليه شيئًا. امسح الصفوف الثلاثة.</translation>
    </message>
    <message>
        <source>Clear every row, from the top down. Keep the next gap open.</source>
        <translation>امسح كل الصفوف من الأعلى إلى الأسفل. أبقِ الفراغ التالي مفتوحًا.</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>لفّة T أحادية</translation>
    </message>
    <message>
        <source>A T-spin is a T turned into a tight slot as its last move. Lower the T into the notch pointing right, then turn it to point down.</source>
        <translation>لفّة T هي أن تدخل القطعة T فتحة ضيقة بتدوير يكون آخر حركاتها. أنزلها في التجويف ورأسها إلى اليمين، ثم دوّرها ليتجه إلى الأسفل.</translation>
    </message>
    <message>
        <source>Place the first piece as the overhang, then spin the T in under it.</source>
        <translation>اجعل القطعة الأولى سقفًا، ثم لُفّ القطعة T تحته.</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>لفّة T ثنائية</translation>
    </message>
    <message>
        <source>Two rows cleared by a T-spin score more than a quad. Lower the T past the overhang on its side, then turn it to point down.</source>
        <translation>مسح صفين بلفّة T يمنح نقاطًا أكثر من الرباعية. أنزل القطعة T على جنبها حتى تتجاوز السقف، ثم دوّرها ليتجه رأسها إلى الأسفل.</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>لفّة T ثلاثية</translation>
    </message>
    <message>
        <source>A kick can take a T to a slot that looks closed. Slide it flat under the overhang, then turn it right.</source>
        <translation>قد يوصل الارتداد القطعة T إلى فتحة تبدو مغلقة. حرّكها منبسطةً تحت السقف، ثم دوّرها لليمين.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>الكومبو</translation>
    </message>
    <message>
        <source>Each piece in a row that clears something adds to a combo. Clear with all three pieces.</source>
        <translation>يزيد الكومبو مع كل قطعة متتالية تمسح شيئًا. امسح بالقطع الثلاث كلها.</translation>
    </message>
    <message>
        <source>Clear at least one row with every piece.</source>
        <translation>امسح صفًا على الأقل بكل قطعة.</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>المسح الكامل</translation>
    </message>
    <message>
        <source>Emptying the whole well earns the biggest bonus. These three pieces fit exactly.</source>
        <translation>إفراغ البئر كلها يمنح أكبر مكافأة. هذه القطع الثلاث على المقاس تمامًا.</translation>
    </message>
    <message>
        <source>Fit all the pieces so that the well ends empty.</source>
        <translation>ركّب كل القطع لتفرغ البئر في النهاية.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Reconnecting…</source>
        <translation>جارٍ إعادة الاتصال…</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>الرمز</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Join, and enter this code.</source>
        <translation>على الحاسوب الآخر، اختر «الشبكة» ثم «انضمام»، وأدخل هذا الرمز.</translation>
    </message>
    <message>
        <source>If this game is not in the list there, its address is %1</source>
        <translation>إن لم تظهر هذه المباراة في القائمة هناك، فعنوانها %1</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>مرات الفوز</translation>
    </message>
    <message>
        <source>vs</source>
        <translation>ضد</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>a player&apos;s state</comment>
        <translation>جاهز</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>غير جاهز</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>جولات الفوز</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>المساعدة</translation>
    </message>
    <message>
        <source>The host chooses these.</source>
        <translation>المضيف هو من يختارها.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>في انتظار %1…</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>button</comment>
        <translation>أنا جاهز</translation>
    </message>
    <message>
        <source>Remove Player</source>
        <translation>إزالة اللاعب</translation>
    </message>
    <message>
        <source>Who can join</source>
        <translation>من يمكنه الانضمام</translation>
    </message>
    <message>
        <source>Local network only</source>
        <translation>الشبكة المحلية فقط</translation>
    </message>
    <message>
        <source>Any network (VPN, internet)</source>
        <translation>أي شبكة (VPN، الإنترنت)</translation>
    </message>
</context>
<context>
    <name>ModeOptions</name>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>جولات الفوز</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>الطول</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>الصعوبة</translation>
    </message>
    <message>
        <source>Pieces fall at half speed and wait for you. For a first game.</source>
        <translation>تسقط القطع بنصف السرعة وتنتظرك. مناسب لأول مباراة.</translation>
    </message>
    <message>
        <source>The speed stops rising at level 5, and pieces lock slowly.</source>
        <translation>تثبت السرعة عند المستوى 5، وتتمهّل القطع قبل التثبيت.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>القواعد القياسية.</translation>
    </message>
    <message>
        <source>Starts at level 6.</source>
        <translation>يبدأ من المستوى 6.</translation>
    </message>
    <message>
        <source>Starts at level 10, with one preview and no ghost piece.</source>
        <translation>يبدأ من المستوى 10، بمعاينة واحدة ودون ظل للقطعة.</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>مستوى البداية</translation>
    </message>
    <message>
        <source>Versus opponent</source>
        <translation>خصم النزال</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>السلّم</translation>
    </message>
    <message>
        <source>Custom bot</source>
        <translation>روبوت مخصّص</translation>
    </message>
    <message>
        <source>Rung %1 of %2</source>
        <translation>الدرجة %1 من %2</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>مبتدئ</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>هاوٍ</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>ماهر</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>قوي</translation>
    </message>
    <message>
        <source>Merciless</source>
        <translation>لا يرحم</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>المهارة</translation>
    </message>
    <message>
        <source>Usual: %1</source>
        <translation>المعتادة: %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>A TBP program and its arguments</source>
        <translation>برنامج TBP ومعاملاته</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ضيف</translation>
    </message>
    <message>
        <source>%1 plays on the left. On the right:</source>
        <translation>%1 على اليسار. وعلى اليمين:</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>لاعب جديد…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>ما اسم اللاعب الجديد؟</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>المساعدة</translation>
    </message>
</context>
<context>
    <name>NetworkTrouble</name>
    <message>
        <source>A part of Quadwell is missing. Install it again to play over a network. (%1)</source>
        <translation>جزء من Quadwell مفقود. أعد تثبيتها لتلعب عبر الشبكة. (%1)</translation>
    </message>
    <message>
        <source>Port %1 is in use. Close the other game on this computer, or choose another port.</source>
        <translation>المنفذ %1 مشغول. أغلق اللعبة الأخرى على هذا الحاسوب، أو اختر منفذًا آخر.</translation>
    </message>
    <message>
        <source>This computer cannot host. Check its network connection and address. (%1)</source>
        <translation>لا يستطيع هذا الحاسوب الاستضافة. تحقّق من اتصاله بالشبكة ومن عنوانه. (%1)</translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Check the address, that both computers are on the same network, and that the host&apos;s firewall lets Quadwell in.</source>
        <translation>لا يوجد مضيف على %1. تحقّق من العنوان، ومن أن الحاسوبين على الشبكة نفسها، ومن أن جدار حماية المضيف يسمح للعبة Quadwell.</translation>
    </message>
    <message>
        <source>The other computer has another version of Quadwell. Update both to the newest.</source>
        <translation>على الحاسوب الآخر إصدار مختلف من Quadwell. حدّث الاثنين إلى أحدث إصدار.</translation>
    </message>
    <message>
        <source>That game is full. Wait until its host is free, or host one yourself.</source>
        <translation>تلك المباراة ممتلئة. انتظر حتى يتفرّغ مضيفها، أو استضف واحدة بنفسك.</translation>
    </message>
    <message>
        <source>That is the wrong code. Ask the host for the one on their screen.</source>
        <translation>الرمز خاطئ. اسأل المضيف عن الرمز الظاهر على شاشته.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %Ln second(s).</source>
        <translation>
            <numerusform>رموز خاطئة كثيرة. حاول مجددًا بعد %Ln ثانية.</numerusform>
            <numerusform>رموز خاطئة كثيرة. حاول مجددًا بعد ثانية واحدة.</numerusform>
            <numerusform>رموز خاطئة كثيرة. حاول مجددًا بعد ثانيتين.</numerusform>
            <numerusform>رموز خاطئة كثيرة. حاول مجددًا بعد %Ln ثوانٍ.</numerusform>
            <numerusform>رموز خاطئة كثيرة. حاول مجددًا بعد %Ln ثانية.</numerusform>
            <numerusform>رموز خاطئة كثيرة. حاول مجددًا بعد %Ln ثانية.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other player has left. Host or join again to play on.</source>
        <translation>غادر اللاعب الآخر. استضف أو انضم من جديد لتواصل اللعب.</translation>
    </message>
    <message>
        <source>The connection was lost. Check the network, then host or join again.</source>
        <translation>انقطع الاتصال. تحقّق من الشبكة، ثم استضف أو انضم من جديد.</translation>
    </message>
    <message>
        <source>The match has taken too long, or stood still too often. Host or join again to play on.</source>
        <translation>طالت المواجهة أكثر من اللازم، أو توقفت مرات كثيرة. استضف أو انضم من جديد لتواصل اللعب.</translation>
    </message>
    <message>
        <source>The other computer sent something against the rules. Update both to the newest Quadwell, and try again.</source>
        <translation>أرسل الحاسوب الآخر شيئًا يخالف القواعد. حدّث الاثنين إلى أحدث إصدار من Quadwell، وحاول مجددًا.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. The network may be slow, or a firewall may be blocking Quadwell. Check the address and try again.</source>
        <translation>لم يردّ %1 في الوقت المحدد. قد تكون الشبكة بطيئة، أو ربما يحجب جدار حماية Quadwell. تحقّق من العنوان وحاول مجددًا.</translation>
    </message>
    <message>
        <source>Could not set up a secure connection to %1. Check the address and the code, and try again.</source>
        <translation>تعذّر إنشاء اتصال آمن مع %1. تحقّق من العنوان والرمز، وحاول مجددًا.</translation>
    </message>
    <message>
        <source>The host only accepts players on its local network. Connect to that network, or ask the host to allow other networks.</source>
        <translation>لا يقبل المضيف إلا اللاعبين على شبكته المحلية. اتصل بتلك الشبكة، أو اطلب منه السماح بشبكات أخرى.</translation>
    </message>
    <message>
        <source>The host removed you from the lobby.</source>
        <translation>أزالك المضيف من الردهة.</translation>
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
        <translation>لفّة T ثنائية من أول كيس، تترك كومة مستوية تكمل عليها. اخترها حين تأتي القطعة I مبكرًا.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>افتتاحية المسح الكامل</translation>
    </message>
    <message>
        <source>Two blocks leave a gap that the second bag can usually fill, which empties the well after ten pieces. Keep the I in hold if you can, because that gives the most ways to finish.</source>
        <translation>كتلتان بينهما فراغ يملؤه الكيس الثاني غالبًا، فتفرغ البئر بعد عشر قطع. أبقِ القطعة I في الحجز إن استطعت، فذلك يتيح أكثر الطرق للإنهاء.</translation>
    </message>
    <message>
        <source>DT Cannon</source>
        <translation>مدفع DT</translation>
    </message>
    <message>
        <source>Two bags build a tower in which a T-spin double opens the way for a triple. It is slow to start, but almost any bag can build it.</source>
        <translation>كيسان يبنيان برجًا تفتح فيه لفّة T ثنائية الطريق لثلاثية. بدايتها بطيئة، لكن أي كيس تقريبًا يبنيها.</translation>
    </message>
    <message>
        <source>MKO</source>
        <translation>MKO</translation>
    </message>
    <message>
        <source>A low, solid first bag with a slot that one S or Z turns into a T-spin double. It commits you to little, so you can answer what the opponent does.</source>
        <translation>كيس أول منخفض ومتين، فيه فتحة تحوّلها قطعة S أو Z واحدة إلى لفّة T ثنائية. لا تلزمك بالكثير، فتستطيع الرد على ما يفعله الخصم.</translation>
    </message>
    <message>
        <source>Albatross Special</source>
        <translation>القطرس</translation>
    </message>
    <message>
        <source>A T-spin double above the floor leaves the base for a triple in the second bag. It attacks early and twice, and wants the O soon.</source>
        <translation>لفّة T ثنائية فوق الأرض تترك قاعدة لثلاثية في الكيس الثاني. تهاجم مبكرًا ومرتين، وتحتاج إلى القطعة O سريعًا.</translation>
    </message>
    <message>
        <source>Hachispin</source>
        <translation>هاتشيسبين</translation>
    </message>
    <message>
        <source>A T-spin single in the first bag starts back-to-back for a triple in the second. Choose it when the O comes early.</source>
        <translation>لفّة T أحادية في الكيس الأول تبدأ التتابع لثلاثية في الثاني. اخترها حين تأتي القطعة O مبكرًا.</translation>
    </message>
    <message>
        <source>Pelican</source>
        <translation>البجعة</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, for orders that do not suit TKI. It leaves two hollows to fill as you play on.</source>
        <translation>لفّة T ثنائية مرتفعة من الكيس الأول، للترتيبات التي لا تناسب TKI. تترك تجويفين تملؤهما وأنت تكمل اللعب.</translation>
    </message>
    <message>
        <source>Number One</source>
        <translation>رقم واحد</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, with the I lying on the J. Few bags build it, so keep it for when nothing else fits.</source>
        <translation>لفّة T ثنائية مرتفعة من الكيس الأول، ترقد فيها القطعة I فوق J. قليل من الأكياس يبنيها، فادّخرها لحين لا يناسب غيرها.</translation>
    </message>
    <message>
        <source>Grace System</source>
        <translation>نظام غريس</translation>
    </message>
    <message>
        <source>Six pieces make a block and leave a square, which the held T and the second bag fill for a perfect clear. Few bags build it, but it rarely fails once it stands.</source>
        <translation>ست قطع تصنع كتلة وتترك مربعًا تملؤه القطعة T المحجوزة والكيس الثاني لمسح كامل. قليل من الأكياس يبنيها، لكنها قلّما تخيب متى قامت.</translation>
    </message>
    <message>
        <source>SDPC</source>
        <translation>SDPC</translation>
    </message>
    <message>
        <source>A T-spin single and then a double, one in each bag. What is left is shaped for a perfect clear in the third.</source>
        <translation>لفّة T أحادية ثم ثنائية، واحدة في كل كيس. وما يتبقى مهيّأ لمسح كامل في الثالث.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2</source>
        <translation>التكديس الجبلي 2</translation>
    </message>
    <message>
        <source>Every first bag builds it on one side or the other, and the second adds a T-spin triple. A double or a perfect clear can follow.</source>
        <translation>كل كيس أول يبنيها على إحدى الجهتين، ويضيف الثاني لفّة T ثلاثية. وقد تتبعها ثنائية أو مسح كامل.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 1</source>
        <translation>التكديس الجبلي 1</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, on a base with the I lying flat. Keep the J in hold until the first bag stands.</source>
        <translation>لفّة T ثلاثية في الكيس الثاني، على قاعدة تنبسط فيها القطعة I. أبقِ القطعة J في الحجز حتى يكتمل الكيس الأول.</translation>
    </message>
    <message>
        <source>Honey Cup</source>
        <translation>كأس العسل</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a low base that is quick to lay. It leaves a good chance of a perfect clear in the third.</source>
        <translation>لفّة T ثلاثية في الكيس الثاني، من قاعدة منخفضة سريعة البناء. تترك فرصة جيدة لمسح كامل في الثالث.</translation>
    </message>
    <message>
        <source>Stray Cannon</source>
        <translation>المدفع الشارد</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that nine bags in ten can build. The Z waits in hold until the first bag stands.</source>
        <translation>لفّة T ثلاثية في الكيس الثاني، من قاعدة تبنيها تسعة أكياس من كل عشرة. تنتظر القطعة Z في الحجز حتى يكتمل الكيس الأول.</translation>
    </message>
    <message>
        <source>Gamushiro</source>
        <translation>غاموشيرو</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that every bag can build. The held L and the next one stand together at the wall.</source>
        <translation>لفّة T ثلاثية في الكيس الثاني، من قاعدة يبنيها أي كيس. تقف القطعة L المحجوزة والتي تليها معًا عند الجدار.</translation>
    </message>
    <message>
        <source>BT Cannon</source>
        <translation>مدفع BT</translation>
    </message>
    <message>
        <source>Like the DT Cannon, it scores a T-spin double and then a triple through the same opening. Every first bag builds it in one of its fills.</source>
        <translation>مثل مدفع DT، تحقق لفّة T ثنائية ثم ثلاثية عبر الفتحة نفسها. كل كيس أول يبنيها بإحدى طرق ملئها.</translation>
    </message>
</context>
<context>
    <name>OwnOpeners</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>لم يُعثر على أكياس تبني هذه التشكيلة، حتى مع الحجز.</translation>
    </message>
    <message>
        <source>This fumen shows no pieces to place.</source>
        <translation>ليس في نص fumen هذا قطع لوضعها.</translation>
    </message>
    <message>
        <source>This setup has too many pieces. The most is %1.</source>
        <translation>قطع هذه التشكيلة كثيرة جدًا. الحد الأقصى %1.</translation>
    </message>
    <message>
        <source>Some coloured cells in this fumen do not form the piece of their colour.</source>
        <translation>بعض الخانات الملوّنة في نص fumen هذا لا تشكّل القطعة التي لها لونها.</translation>
    </message>
    <message>
        <source>This setup can be filled in too many ways. Paste fewer pages.</source>
        <translation>طرق ملء هذه التشكيلة كثيرة جدًا. الصق صفحات أقل.</translation>
    </message>
    <message numerus="yes">
        <source>This fumen shows %n setup(s), but can have at most %1. Paste fewer pages.</source>
        <translation>
            <numerusform>في نص fumen هذا %n تشكيلة، والحد الأقصى %1. الصق صفحات أقل.</numerusform>
            <numerusform>في نص fumen هذا تشكيلة واحدة، والحد الأقصى %1. الصق صفحات أقل.</numerusform>
            <numerusform>في نص fumen هذا تشكيلتان، والحد الأقصى %1. الصق صفحات أقل.</numerusform>
            <numerusform>في نص fumen هذا %n تشكيلات، والحد الأقصى %1. الصق صفحات أقل.</numerusform>
            <numerusform>في نص fumen هذا %n تشكيلة، والحد الأقصى %1. الصق صفحات أقل.</numerusform>
            <numerusform>في نص fumen هذا %n تشكيلة، والحد الأقصى %1. الصق صفحات أقل.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This setup is %n row(s) high, but can be at most %1.</source>
        <translation>
            <numerusform>ارتفاع هذه التشكيلة %n صف، والحد الأقصى %1.</numerusform>
            <numerusform>ارتفاع هذه التشكيلة صف واحد، والحد الأقصى %1.</numerusform>
            <numerusform>ارتفاع هذه التشكيلة صفان، والحد الأقصى %1.</numerusform>
            <numerusform>ارتفاع هذه التشكيلة %n صفوف، والحد الأقصى %1.</numerusform>
            <numerusform>ارتفاع هذه التشكيلة %n صفًا، والحد الأقصى %1.</numerusform>
            <numerusform>ارتفاع هذه التشكيلة %n صف، والحد الأقصى %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnOptions</name>
    <message>
        <source>Edit</source>
        <translation>تعديل</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>تعديل نسخة</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>مشاركة…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Delete %1?
Its scores and replays are kept.</source>
        <translation>أتريد حذف %1؟
ستبقى نتائجها وإعاداتها.</translation>
    </message>
    <message>
        <source>Open a Shared Game…</source>
        <translation>فتح لعبة مشارَكة…</translation>
    </message>
    <message>
        <source>%1 waits in the editor, not yet saved.</source>
        <translation>لعبة %1 تنتظر في المحرّر ولم تُحفظ بعد.</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>بداية جديدة</translation>
    </message>
    <message>
        <source>Discard the unsaved changes to %1?</source>
        <translation>أتريد تجاهل التغييرات غير المحفوظة في %1؟</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>تجاهل</translation>
    </message>
</context>
<context>
    <name>OwnWords</name>
    <message>
        <source>Survival</source>
        <translation>البقاء</translation>
    </message>
    <message>
        <source>Garbage rises ever faster. How long can you keep it down?</source>
        <translation>يرتفع الركام أسرع فأسرع. إلى متى تستطيع صدّه؟</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>الأستاذ</translation>
    </message>
    <message>
        <source>Pieces land at once. Slide them home and climb from grade 9 to M.</source>
        <translation>تهبط القطع فورًا. حرّكها إلى أماكنها وارتقِ من الرتبة 9 إلى M.</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>الخفاء</translation>
    </message>
    <message>
        <source>The stack fades from sight. Only a clear lights it up again.</source>
        <translation>تتلاشى الكومة عن الأنظار، ولا يضيئها من جديد إلا المسح.</translation>
    </message>
    <message>
        <source>Four-Wide</source>
        <translation>أربعة أعمدة</translation>
    </message>
    <message>
        <source>Clear a line with every piece, and keep the combo alive.</source>
        <translation>امسح سطرًا بكل قطعة، وحافظ على الكومبو.</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>لعبتي</translation>
    </message>
    <message>
        <source>Score all you can in %1.</source>
        <comment>a time</comment>
        <translation>اجمع ما استطعت من نقاط في %1.</translation>
    </message>
    <message numerus="yes">
        <source>Score all you can in %n line(s).</source>
        <translation>
            <numerusform>اجمع ما استطعت من نقاط في %n سطر.</numerusform>
            <numerusform>اجمع ما استطعت من نقاط في سطر واحد.</numerusform>
            <numerusform>اجمع ما استطعت من نقاط في سطرين.</numerusform>
            <numerusform>اجمع ما استطعت من نقاط في %n أسطر.</numerusform>
            <numerusform>اجمع ما استطعت من نقاط في %n سطرًا.</numerusform>
            <numerusform>اجمع ما استطعت من نقاط في %n سطر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>امسح %n سطر بأسرع ما يمكنك.</numerusform>
            <numerusform>امسح سطرًا واحدًا بأسرع ما يمكنك.</numerusform>
            <numerusform>امسح سطرين بأسرع ما يمكنك.</numerusform>
            <numerusform>امسح %n أسطر بأسرع ما يمكنك.</numerusform>
            <numerusform>امسح %n سطرًا بأسرع ما يمكنك.</numerusform>
            <numerusform>امسح %n سطر بأسرع ما يمكنك.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quad(s) as fast as you can.</source>
        <translation>
            <numerusform>حقّق %n رباعية بأسرع ما يمكنك.</numerusform>
            <numerusform>حقّق رباعية واحدة بأسرع ما يمكنك.</numerusform>
            <numerusform>حقّق رباعيتين بأسرع ما يمكنك.</numerusform>
            <numerusform>حقّق %n رباعيات بأسرع ما يمكنك.</numerusform>
            <numerusform>حقّق %n رباعية بأسرع ما يمكنك.</numerusform>
            <numerusform>حقّق %n رباعية بأسرع ما يمكنك.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) as fast as you can.</source>
        <translation>
            <numerusform>احفر %n صف بأسرع ما يمكنك.</numerusform>
            <numerusform>احفر صفًا واحدًا بأسرع ما يمكنك.</numerusform>
            <numerusform>احفر صفين بأسرع ما يمكنك.</numerusform>
            <numerusform>احفر %n صفوف بأسرع ما يمكنك.</numerusform>
            <numerusform>احفر %n صفًا بأسرع ما يمكنك.</numerusform>
            <numerusform>احفر %n صف بأسرع ما يمكنك.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last as long as you can.</source>
        <translation>اصمد أطول ما يمكنك.</translation>
    </message>
    <message>
        <source>Score all you can before the well fills.</source>
        <translation>اجمع ما استطعت من نقاط قبل أن تمتلئ البئر.</translation>
    </message>
    <message>
        <source>Console controls</source>
        <translation>تحكّم جهاز الألعاب</translation>
    </message>
    <message>
        <source>Every piece spins</source>
        <translation>كل القطع تلفّ</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>بلا جاذبية</translation>
    </message>
    <message>
        <source>Instant gravity</source>
        <translation>جاذبية فورية</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>من المستوى %1</translation>
    </message>
    <message>
        <source>Shrinking delays</source>
        <translation>مُهَل متناقصة</translation>
    </message>
    <message>
        <source>Grade M at %1</source>
        <translation>الرتبة M عند %1</translation>
    </message>
    <message>
        <source>Garbage every %1 s, then faster</source>
        <translation>ركام كل %1 ث، ثم أسرع</translation>
    </message>
    <message>
        <source>Garbage every %1 s</source>
        <translation>ركام كل %1 ث</translation>
    </message>
    <message>
        <source>Well %1 wide</source>
        <translation>عرض البئر %1</translation>
    </message>
    <message>
        <source>Pieces vanish after %1 s</source>
        <translation>تختفي القطع بعد %1 ث</translation>
    </message>
    <message>
        <source>No bag</source>
        <translation>بلا كيس</translation>
    </message>
    <message>
        <source>Previews: %1</source>
        <translation>المعاينات: %1</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>بلا حجز</translation>
    </message>
    <message>
        <source>No ghost</source>
        <translation>بلا ظل</translation>
    </message>
    <message>
        <source>No kicks</source>
        <translation>بلا ارتداد</translation>
    </message>
    <message>
        <source>Quadwell games</source>
        <translation>ألعاب Quadwell</translation>
    </message>
</context>
<context>
    <name>PadLabels</name>
    <message>
        <source>Stick %1</source>
        <translation>العصا %1</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>المحور %1</translation>
    </message>
    <message>
        <source>Hat %1</source>
        <comment>a joystick&apos;s four-way switch</comment>
        <translation>الاتجاهات %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>الزر %1</translation>
    </message>
</context>
<context>
    <name>PanelPainter</name>
    <message>
        <source>Hold</source>
        <translation>الحجز</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
</context>
<context>
    <name>PeriodWords</name>
    <message>
        <source>Period</source>
        <translation>الفترة</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>كل الأوقات</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>هذا الأسبوع</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>هذا الشهر</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>أمس</translation>
    </message>
</context>
<context>
    <name>PositionShelf</name>
    <message>
        <source>There is room for %1 positions. Delete one first.</source>
        <translation>الحد الأقصى للوضعيات %1. احذف واحدة أولًا.</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Slip of the finger</source>
        <translation>زلّة إصبع</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>امتلأت البئر</translation>
    </message>
    <message>
        <source>Missed quad</source>
        <translation>رباعية ضائعة</translation>
    </message>
    <message>
        <source>Missed T-spin</source>
        <translation>لفّة T ضائعة</translation>
    </message>
    <message>
        <source>Missed clear</source>
        <translation>مسح ضائع</translation>
    </message>
    <message>
        <source>Covered gap</source>
        <translation>فراغ مغطّى</translation>
    </message>
    <message>
        <source>Buried hole</source>
        <translation>ثغرة مدفونة</translation>
    </message>
    <message>
        <source>Blocked well</source>
        <translation>بئر مسدودة</translation>
    </message>
    <message>
        <source>Spoiled T-slot</source>
        <translation>إفساد فتحة T</translation>
    </message>
    <message>
        <source>Built too high</source>
        <translation>بناء مرتفع جدًا</translation>
    </message>
    <message>
        <source>Deep pit</source>
        <translation>حفرة عميقة</translation>
    </message>
    <message>
        <source>Next piece stuck</source>
        <translation>لا مكان للتالية</translation>
    </message>
    <message>
        <source>Missed perfect clear</source>
        <translation>مسح كامل ضائع</translation>
    </message>
    <message>
        <source>Long pause</source>
        <translation>توقف طويل</translation>
    </message>
    <message>
        <source>Extra keys</source>
        <translation>ضغطات زائدة</translation>
    </message>
    <message>
        <source>Slow piece</source>
        <translation>قطعة بطيئة</translation>
    </message>
    <message>
        <source>Extra pieces</source>
        <translation>قطع زائدة</translation>
    </message>
    <message>
        <source>Not the best</source>
        <translation>ليست الأفضل</translation>
    </message>
    <message>
        <source>The %1 filled the well to the top, though a safer move was left.</source>
        <translation>ملأت القطعة %1 البئر حتى القمة، مع وجود نقلة أسلم.</translation>
    </message>
    <message>
        <source>An I in the well%1 would have cleared four lines at once.</source>
        <translation>كانت قطعة I في البئر%1 ستمسح أربعة أسطر دفعة واحدة.</translation>
    </message>
    <message numerus="yes">
        <source>A T turned into the slot%1 would have cleared %n line(s) with a T-spin.</source>
        <translation>
            <numerusform>كان تدوير قطعة T في الفتحة%1 سيمسح %n سطر بلفّة T.</numerusform>
            <numerusform>كان تدوير قطعة T في الفتحة%1 سيمسح سطرًا واحدًا بلفّة T.</numerusform>
            <numerusform>كان تدوير قطعة T في الفتحة%1 سيمسح سطرين بلفّة T.</numerusform>
            <numerusform>كان تدوير قطعة T في الفتحة%1 سيمسح %n أسطر بلفّة T.</numerusform>
            <numerusform>كان تدوير قطعة T في الفتحة%1 سيمسح %n سطرًا بلفّة T.</numerusform>
            <numerusform>كان تدوير قطعة T في الفتحة%1 سيمسح %n سطر بلفّة T.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack was high, and filling the gap%1 would have cleared %n line(s).</source>
        <translation>
            <numerusform>كانت الكومة عالية، وكان ملء الفراغ%1 سيمسح %n سطر.</numerusform>
            <numerusform>كانت الكومة عالية، وكان ملء الفراغ%1 سيمسح سطرًا واحدًا.</numerusform>
            <numerusform>كانت الكومة عالية، وكان ملء الفراغ%1 سيمسح سطرين.</numerusform>
            <numerusform>كانت الكومة عالية، وكان ملء الفراغ%1 سيمسح %n أسطر.</numerusform>
            <numerusform>كانت الكومة عالية، وكان ملء الفراغ%1 سيمسح %n سطرًا.</numerusform>
            <numerusform>كانت الكومة عالية، وكان ملء الفراغ%1 سيمسح %n سطر.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered a gap%2 in column %3.</source>
        <translation>غطّت القطعة %1 فراغًا%2 في العمود %3.</translation>
    </message>
    <message>
        <source>The %1 piled more on top of the hole%2 in column %3.</source>
        <translation>زادت القطعة %1 التكديس فوق الثغرة%2 في العمود %3.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 blocked the well%2 in column %3, with %n line(s) ready to clear.</source>
        <translation>
            <numerusform>سدّت القطعة %1 البئر%2 في العمود %3، وكان بالإمكان مسح %n سطر.</numerusform>
            <numerusform>سدّت القطعة %1 البئر%2 في العمود %3، وكان بالإمكان مسح سطر واحد.</numerusform>
            <numerusform>سدّت القطعة %1 البئر%2 في العمود %3، وكان بالإمكان مسح سطرين.</numerusform>
            <numerusform>سدّت القطعة %1 البئر%2 في العمود %3، وكان بالإمكان مسح %n أسطر.</numerusform>
            <numerusform>سدّت القطعة %1 البئر%2 في العمود %3، وكان بالإمكان مسح %n سطرًا.</numerusform>
            <numerusform>سدّت القطعة %1 البئر%2 في العمود %3، وكان بالإمكان مسح %n سطر.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 spoiled the slot%2 for a T-spin of %n line(s).</source>
        <translation>
            <numerusform>أفسدت القطعة %1 فتحة%2 كانت ستمسح %n سطر بلفّة T.</numerusform>
            <numerusform>أفسدت القطعة %1 فتحة%2 كانت ستمسح سطرًا واحدًا بلفّة T.</numerusform>
            <numerusform>أفسدت القطعة %1 فتحة%2 كانت ستمسح سطرين بلفّة T.</numerusform>
            <numerusform>أفسدت القطعة %1 فتحة%2 كانت ستمسح %n أسطر بلفّة T.</numerusform>
            <numerusform>أفسدت القطعة %1 فتحة%2 كانت ستمسح %n سطرًا بلفّة T.</numerusform>
            <numerusform>أفسدت القطعة %1 فتحة%2 كانت ستمسح %n سطر بلفّة T.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 went on top of a stack that was already high.</source>
        <translation>وُضعت القطعة %1 فوق كومة عالية أصلًا.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 left a pit%2 in column %3, %n row(s) deep. Only an I fills it cleanly.</source>
        <translation>
            <numerusform>تركت القطعة %1 حفرة%2 في العمود %3 بعمق %n صف. لا يملؤها تمامًا إلا القطعة I.</numerusform>
            <numerusform>تركت القطعة %1 حفرة%2 في العمود %3 بعمق صف واحد. لا يملؤها تمامًا إلا القطعة I.</numerusform>
            <numerusform>تركت القطعة %1 حفرة%2 في العمود %3 بعمق صفين. لا يملؤها تمامًا إلا القطعة I.</numerusform>
            <numerusform>تركت القطعة %1 حفرة%2 في العمود %3 بعمق %n صفوف. لا يملؤها تمامًا إلا القطعة I.</numerusform>
            <numerusform>تركت القطعة %1 حفرة%2 في العمود %3 بعمق %n صفًا. لا يملؤها تمامًا إلا القطعة I.</numerusform>
            <numerusform>تركت القطعة %1 حفرة%2 في العمود %3 بعمق %n صف. لا يملؤها تمامًا إلا القطعة I.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 left no clean place for the %2 that came next.</source>
        <translation>لم تترك القطعة %1 مكانًا مناسبًا للقطعة %2 التي تلتها.</translation>
    </message>
    <message numerus="yes">
        <source>Filling the gaps%1 would have emptied the board, with %n piece(s) already in view.</source>
        <translation>
            <numerusform>كان ملء الفراغات%1 سيفرغ اللوحة، باستخدام %n قطعة مما كان ظاهرًا.</numerusform>
            <numerusform>كان ملء الفراغات%1 سيفرغ اللوحة، باستخدام قطعة واحدة مما كان ظاهرًا.</numerusform>
            <numerusform>كان ملء الفراغات%1 سيفرغ اللوحة، باستخدام قطعتين مما كان ظاهرًا.</numerusform>
            <numerusform>كان ملء الفراغات%1 سيفرغ اللوحة، باستخدام %n قطع مما كان ظاهرًا.</numerusform>
            <numerusform>كان ملء الفراغات%1 سيفرغ اللوحة، باستخدام %n قطعة مما كان ظاهرًا.</numerusform>
            <numerusform>كان ملء الفراغات%1 سيفرغ اللوحة، باستخدام %n قطعة مما كان ظاهرًا.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 took %2, where a piece usually took %3.</source>
        <translation>استغرقت القطعة %1 مدة %2، والمعتاد للقطعة %3.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 took %n key(s) more than it needed.</source>
        <translation>
            <numerusform>أخذت القطعة %1 %n ضغطة فوق حاجتها.</numerusform>
            <numerusform>أخذت القطعة %1 ضغطة واحدة فوق حاجتها.</numerusform>
            <numerusform>أخذت القطعة %1 ضغطتين فوق حاجتها.</numerusform>
            <numerusform>أخذت القطعة %1 %n ضغطات فوق حاجتها.</numerusform>
            <numerusform>أخذت القطعة %1 %n ضغطة فوق حاجتها.</numerusform>
            <numerusform>أخذت القطعة %1 %n ضغطة فوق حاجتها.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each %1 took %2 on average, and the other pieces %3.</source>
        <translation>استغرقت كل قطعة %1 في المتوسط %2، وباقي القطع %3.</translation>
    </message>
    <message numerus="yes">
        <source>The blocks%1 left at the finish add up to %n piece(s).</source>
        <translation>
            <numerusform>المكعبات%1 المتبقية عند النهاية تعادل %n قطعة.</numerusform>
            <numerusform>المكعبات%1 المتبقية عند النهاية تعادل قطعة واحدة.</numerusform>
            <numerusform>المكعبات%1 المتبقية عند النهاية تعادل قطعتين.</numerusform>
            <numerusform>المكعبات%1 المتبقية عند النهاية تعادل %n قطع.</numerusform>
            <numerusform>المكعبات%1 المتبقية عند النهاية تعادل %n قطعة.</numerusform>
            <numerusform>المكعبات%1 المتبقية عند النهاية تعادل %n قطعة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to reopen.</source>
        <translation>
            <numerusform>استلزمت إعادة الفتح %n قطعة ومدة %1.</numerusform>
            <numerusform>استلزمت إعادة الفتح قطعة واحدة ومدة %1.</numerusform>
            <numerusform>استلزمت إعادة الفتح قطعتين ومدة %1.</numerusform>
            <numerusform>استلزمت إعادة الفتح %n قطع ومدة %1.</numerusform>
            <numerusform>استلزمت إعادة الفتح %n قطعة ومدة %1.</numerusform>
            <numerusform>استلزمت إعادة الفتح %n قطعة ومدة %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to reopen.</source>
        <translation>
            <numerusform>استلزمت إعادة الفتح %n قطعة.</numerusform>
            <numerusform>استلزمت إعادة الفتح قطعة واحدة.</numerusform>
            <numerusform>استلزمت إعادة الفتح قطعتين.</numerusform>
            <numerusform>استلزمت إعادة الفتح %n قطع.</numerusform>
            <numerusform>استلزمت إعادة الفتح %n قطعة.</numerusform>
            <numerusform>استلزمت إعادة الفتح %n قطعة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was still covered at the end, %n piece(s) later.</source>
        <translation>
            <numerusform>بقيت التغطية حتى النهاية، بعد %n قطعة.</numerusform>
            <numerusform>بقيت التغطية حتى النهاية، بعد قطعة واحدة.</numerusform>
            <numerusform>بقيت التغطية حتى النهاية، بعد قطعتين.</numerusform>
            <numerusform>بقيت التغطية حتى النهاية، بعد %n قطع.</numerusform>
            <numerusform>بقيت التغطية حتى النهاية، بعد %n قطعة.</numerusform>
            <numerusform>بقيت التغطية حتى النهاية، بعد %n قطعة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to fill.</source>
        <translation>
            <numerusform>استلزم ملؤها %n قطعة ومدة %1.</numerusform>
            <numerusform>استلزم ملؤها قطعة واحدة ومدة %1.</numerusform>
            <numerusform>استلزم ملؤها قطعتين ومدة %1.</numerusform>
            <numerusform>استلزم ملؤها %n قطع ومدة %1.</numerusform>
            <numerusform>استلزم ملؤها %n قطعة ومدة %1.</numerusform>
            <numerusform>استلزم ملؤها %n قطعة ومدة %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to fill.</source>
        <translation>
            <numerusform>استلزم ملؤها %n قطعة.</numerusform>
            <numerusform>استلزم ملؤها قطعة واحدة.</numerusform>
            <numerusform>استلزم ملؤها قطعتين.</numerusform>
            <numerusform>استلزم ملؤها %n قطع.</numerusform>
            <numerusform>استلزم ملؤها %n قطعة.</numerusform>
            <numerusform>استلزم ملؤها %n قطعة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later it was still not filled.</source>
        <translation>
            <numerusform>لم تكن قد امتلأت حتى بعد %n قطعة.</numerusform>
            <numerusform>لم تكن قد امتلأت حتى بعد قطعة واحدة.</numerusform>
            <numerusform>لم تكن قد امتلأت حتى بعد قطعتين.</numerusform>
            <numerusform>لم تكن قد امتلأت حتى بعد %n قطع.</numerusform>
            <numerusform>لم تكن قد امتلأت حتى بعد %n قطعة.</numerusform>
            <numerusform>لم تكن قد امتلأت حتى بعد %n قطعة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next piece made a hole, which stayed for %n piece(s).</source>
        <translation>
            <numerusform>أحدثت القطعة التالية ثغرة بقيت طوال %n قطعة.</numerusform>
            <numerusform>أحدثت القطعة التالية ثغرة بقيت طوال قطعة واحدة.</numerusform>
            <numerusform>أحدثت القطعة التالية ثغرة بقيت طوال قطعتين.</numerusform>
            <numerusform>أحدثت القطعة التالية ثغرة بقيت طوال %n قطع.</numerusform>
            <numerusform>أحدثت القطعة التالية ثغرة بقيت طوال %n قطعة.</numerusform>
            <numerusform>أحدثت القطعة التالية ثغرة بقيت طوال %n قطعة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next piece made a hole.</source>
        <translation>أحدثت القطعة التالية ثغرة.</translation>
    </message>
    <message numerus="yes">
        <source>Then %n row(s) of garbage rose that the better move would have held off.</source>
        <translation>
            <numerusform>ثم ارتفع %n صف من الركام، وكانت النقلة الأفضل ستمنع ذلك.</numerusform>
            <numerusform>ثم ارتفع صف واحد من الركام، وكانت النقلة الأفضل ستمنع ذلك.</numerusform>
            <numerusform>ثم ارتفع صفان من الركام، وكانت النقلة الأفضل ستمنع ذلك.</numerusform>
            <numerusform>ثم ارتفع %n صفوف من الركام، وكانت النقلة الأفضل ستمنع ذلك.</numerusform>
            <numerusform>ثم ارتفع %n صفًا من الركام، وكانت النقلة الأفضل ستمنع ذلك.</numerusform>
            <numerusform>ثم ارتفع %n صف من الركام، وكانت النقلة الأفضل ستمنع ذلك.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack topped out %n piece(s) later.</source>
        <translation>
            <numerusform>بلغت الكومة القمة بعد %n قطعة.</numerusform>
            <numerusform>بلغت الكومة القمة بعد قطعة واحدة.</numerusform>
            <numerusform>بلغت الكومة القمة بعد قطعتين.</numerusform>
            <numerusform>بلغت الكومة القمة بعد %n قطع.</numerusform>
            <numerusform>بلغت الكومة القمة بعد %n قطعة.</numerusform>
            <numerusform>بلغت الكومة القمة بعد %n قطعة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n piece(s), that cost about %1.</source>
        <translation>
            <numerusform>على مدى %n قطعة، كلّف ذلك نحو %1.</numerusform>
            <numerusform>على مدى قطعة واحدة، كلّف ذلك نحو %1.</numerusform>
            <numerusform>على مدى قطعتين، كلّف ذلك نحو %1.</numerusform>
            <numerusform>على مدى %n قطع، كلّف ذلك نحو %1.</numerusform>
            <numerusform>على مدى %n قطعة، كلّف ذلك نحو %1.</numerusform>
            <numerusform>على مدى %n قطعة، كلّف ذلك نحو %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cost about %1.</source>
        <translation>كلّف ذلك نحو %1.</translation>
    </message>
    <message>
        <source>Let the piece arrive before you drop it. A glance costs less than a repair.</source>
        <translation>دع القطعة تصل قبل أن تسقطها. النظرة أرخص من الإصلاح.</translation>
    </message>
    <message>
        <source>Fill the low places first, and keep the middle low.</source>
        <translation>املأ الأماكن المنخفضة أولًا، وأبقِ الوسط منخفضًا.</translation>
    </message>
    <message>
        <source>When four lines are ready, look for an I in play or in Hold.</source>
        <translation>حين تجهز أربعة أسطر، ابحث عن القطعة I في يدك أو في الحجز.</translation>
    </message>
    <message>
        <source>Before you drop a piece, check whether a T-slot is ready.</source>
        <translation>قبل أن تسقط قطعة، تحقّق من وجود فتحة T جاهزة.</translation>
    </message>
    <message>
        <source>When the stack is high, take any line that you can get.</source>
        <translation>حين تعلو الكومة، امسح أي سطر يتاح لك.</translation>
    </message>
    <message>
        <source>Find a place that matches the piece’s underside, so nothing stays empty below it.</source>
        <translation>ابحث عن مكان يطابق أسفل القطعة، كي لا يبقى تحتها فراغ.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, so there is less to dig through.</source>
        <translation>ابنِ بجانب الثغرة لا فوقها، ليقلّ ما عليك حفره.</translation>
    </message>
    <message>
        <source>Stack beside the well, and keep it open until the I comes.</source>
        <translation>كدّس بجانب البئر، وأبقِها مفتوحة حتى تأتي القطعة I.</translation>
    </message>
    <message>
        <source>Keep the slot and the way into it open until the T comes.</source>
        <translation>أبقِ الفتحة والطريق إليها مفتوحين حتى تأتي القطعة T.</translation>
    </message>
    <message>
        <source>Keep the top nearly flat. Fill a dip before it is three rows deep.</source>
        <translation>أبقِ السطح شبه مستوٍ. املأ المنخفض قبل أن يبلغ عمقه ثلاثة صفوف.</translation>
    </message>
    <message>
        <source>Glance at the next piece, and leave a place for it.</source>
        <translation>ألقِ نظرة على القطعة التالية، واترك لها مكانًا.</translation>
    </message>
    <message>
        <source>When the stack is low and clean, try the next pieces against its gaps.</source>
        <translation>حين تكون الكومة منخفضة ونظيفة، قارن القطع التالية بفراغاتها.</translation>
    </message>
    <message>
        <source>Choose the next piece’s place while this one drops. A good place now beats the best one later.</source>
        <translation>اختر مكان القطعة التالية أثناء سقوط هذه. مكان جيد الآن خير من الأفضل لاحقًا.</translation>
    </message>
    <message>
        <source>Keep the key pressed to reach a wall, and turn the shorter way.</source>
        <translation>أبقِ المفتاح مضغوطًا لتبلغ الجدار، ودوّر في الاتجاه الأقصر.</translation>
    </message>
    <message>
        <source>Find this piece a place while it is still in the queue.</source>
        <translation>جِد لهذه القطعة مكانًا وهي لا تزال في الطابور.</translation>
    </message>
    <message>
        <source>Near the finish, stop building and clear the lines that you have.</source>
        <translation>قرب النهاية، كُفّ عن البناء وامسح ما لديك من أسطر.</translation>
    </message>
    <message>
        <source>A spin was ready for the %1. Look for one before you build over a slot.</source>
        <translation>كانت هناك لفّة جاهزة للقطعة %1. ابحث عنها قبل أن تبني فوق فتحة.</translation>
    </message>
    <message>
        <source>The %1 could have cleared instead, and covered nothing. Look for a clear first.</source>
        <translation>كان بوسع القطعة %1 أن تمسح دون أن تغطي شيئًا. ابحث عن المسح أولًا.</translation>
    </message>
    <message>
        <source>The %1 had no clean place anywhere. When nothing fits, use Hold.</source>
        <translation>لم يكن للقطعة %1 أي مكان مناسب. حين لا يناسب شيء، استخدم الحجز.</translation>
    </message>
    <message>
        <source>The %1 suited this surface better. Compare both pieces in hand before you drop one.</source>
        <translation>كانت القطعة %1 أنسب لهذا السطح. قارن القطعتين اللتين بيدك قبل أن تسقط إحداهما.</translation>
    </message>
    <message>
        <source>Turned another way, the %1 sits flush in the same spot. Try each turn before you drop.</source>
        <translation>بتدوير آخر تستقر القطعة %1 تمامًا في المكان نفسه. جرّب كل تدوير قبل الإسقاط.</translation>
    </message>
    <message>
        <source>The %1 sits flush from column %2. Find the shape of its underside before you move it.</source>
        <translation>تستقر القطعة %1 تمامًا بدءًا من العمود %2. ابحث عن شكل أسفلها قبل أن تحرّكها.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage were waiting.</source>
        <translation>
            <numerusform>كان في الانتظار %n صف من الركام.</numerusform>
            <numerusform>كان في الانتظار صف واحد من الركام.</numerusform>
            <numerusform>كان في الانتظار صفان من الركام.</numerusform>
            <numerusform>كان في الانتظار %n صفوف من الركام.</numerusform>
            <numerusform>كان في الانتظار %n صفًا من الركام.</numerusform>
            <numerusform>كان في الانتظار %n صف من الركام.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more mistake(s) came in the same stretch.</source>
        <translation>
            <numerusform>لم يقع خطأ آخر في الفترة نفسها.</numerusform>
            <numerusform>وقع خطأ آخر في الفترة نفسها.</numerusform>
            <numerusform>وقع خطآن آخران في الفترة نفسها.</numerusform>
            <numerusform>وقعت %n أخطاء أخرى في الفترة نفسها.</numerusform>
            <numerusform>وقع %n خطأً آخر في الفترة نفسها.</numerusform>
            <numerusform>وقع %n خطأ آخر في الفترة نفسها.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>Lost time</source>
        <translation>وقت ضائع</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>نقطة التحوّل</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>زلّة</translation>
    </message>
    <message>
        <source>The better place was only one column or one turn away.</source>
        <translation>كان المكان الأفضل على بعد عمود واحد أو تدوير واحد فقط.</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>أحسنت اللعب</translation>
    </message>
    <message>
        <source>%1, built and played through to its pay-off. A fine start!</source>
        <translation>%1: بنيتها ولعبتها حتى أثمرت. بداية رائعة!</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>مسح كامل</translation>
    </message>
    <message>
        <source>A perfect clear: not one block was left!</source>
        <translation>مسح كامل: لم يبقَ مكعب واحد!</translation>
    </message>
    <message>
        <source>%1: the slot was ready, and the T turned neatly into it.</source>
        <translation>%1: كانت الفتحة جاهزة، ودارت القطعة T فيها بإتقان.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>كومبو</translation>
    </message>
    <message numerus="yes">
        <source>A fine combo: %n piece(s) in a row cleared lines.</source>
        <translation>
            <numerusform>كومبو رائع: مسحت الأسطر باستخدام %n قطعة على التوالي.</numerusform>
            <numerusform>كومبو رائع: مسحت الأسطر باستخدام قطعة واحدة على التوالي.</numerusform>
            <numerusform>كومبو رائع: مسحت الأسطر باستخدام قطعتين على التوالي.</numerusform>
            <numerusform>كومبو رائع: مسحت الأسطر باستخدام %n قطع على التوالي.</numerusform>
            <numerusform>كومبو رائع: مسحت الأسطر باستخدام %n قطعة على التوالي.</numerusform>
            <numerusform>كومبو رائع: مسحت الأسطر باستخدام %n قطعة على التوالي.</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad: the well was open for the I, and four lines went at once.</source>
        <translation>رباعية: كانت البئر مفتوحة للقطعة I، فزالت أربعة أسطر دفعة واحدة.</translation>
    </message>
    <message>
        <source>Clean again</source>
        <translation>نظيفة من جديد</translation>
    </message>
    <message numerus="yes">
        <source>Patient digging: after %n piece(s) with holes, this opened the last one.</source>
        <translation>
            <numerusform>حفر صبور: بعد %n قطعة مع الثغرات، فتحت هذه النقلة آخرها.</numerusform>
            <numerusform>حفر صبور: بعد قطعة واحدة مع الثغرات، فتحت هذه النقلة آخرها.</numerusform>
            <numerusform>حفر صبور: بعد قطعتين مع الثغرات، فتحت هذه النقلة آخرها.</numerusform>
            <numerusform>حفر صبور: بعد %n قطع مع الثغرات، فتحت هذه النقلة آخرها.</numerusform>
            <numerusform>حفر صبور: بعد %n قطعة مع الثغرات، فتحت هذه النقلة آخرها.</numerusform>
            <numerusform>حفر صبور: بعد %n قطعة مع الثغرات، فتحت هذه النقلة آخرها.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still reviewing…</source>
        <translation>المراجعة جارية…</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>أفضل نقلة</translation>
    </message>
    <message>
        <source>The coach found nothing better.</source>
        <translation>لم يجد المدرب أفضل منها.</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>نقلة جيدة</translation>
    </message>
    <message>
        <source>Nothing to mend here.</source>
        <translation>لا شيء هنا يحتاج إلى إصلاح.</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>ضمن خطة</translation>
    </message>
    <message>
        <source>This move is part of a plan, and is judged with it.</source>
        <translation>هذه النقلة جزء من خطة، وتُقيَّم معها.</translation>
    </message>
    <message>
        <source>The coach prefers another move, but would not call this one a mistake.</source>
        <translation>يفضّل المدرب نقلة أخرى، لكنه لا يعدّ هذه خطأً.</translation>
    </message>
    <message>
        <source>Last struggle</source>
        <translation>المقاومة الأخيرة</translation>
    </message>
    <message>
        <source>The trouble began earlier, so this move is not counted as a mistake.</source>
        <translation>بدأت المتاعب قبل ذلك، فلا تُحسب هذه النقلة خطأً.</translation>
    </message>
    <message>
        <source>Coach: %1</source>
        <translation>المدرب: %1</translation>
    </message>
    <message>
        <source>Coach, on move %1: %2</source>
        <translation>المدرب، عن النقلة %1: %2</translation>
    </message>
    <message>
        <source>No mistake stood out in this game.</source>
        <translation>لم يبرز أي خطأ في هذه المباراة.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It was never reopened.</source>
        <translation>وبقيت التغطية حتى النهاية.</translation>
    </message>
    <message numerus="yes">
        <source>The stack never recovered from here, and topped out %n piece(s) later.</source>
        <translation>
            <numerusform>لم تتعافَ الكومة بعدها، وبلغت القمة بعد %n قطعة.</numerusform>
            <numerusform>لم تتعافَ الكومة بعدها، وبلغت القمة بعد قطعة واحدة.</numerusform>
            <numerusform>لم تتعافَ الكومة بعدها، وبلغت القمة بعد قطعتين.</numerusform>
            <numerusform>لم تتعافَ الكومة بعدها، وبلغت القمة بعد %n قطع.</numerusform>
            <numerusform>لم تتعافَ الكومة بعدها، وبلغت القمة بعد %n قطعة.</numerusform>
            <numerusform>لم تتعافَ الكومة بعدها، وبلغت القمة بعد %n قطعة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That chance was worth at least %n row(s) of attack, and the next moves did not take it.</source>
        <translation>
            <numerusform>كانت تلك الفرصة تساوي %n صف من الهجوم على الأقل، ولم تغتنمها النقلات التالية.</numerusform>
            <numerusform>كانت تلك الفرصة تساوي صفًا واحدًا من الهجوم على الأقل، ولم تغتنمها النقلات التالية.</numerusform>
            <numerusform>كانت تلك الفرصة تساوي صفين من الهجوم على الأقل، ولم تغتنمها النقلات التالية.</numerusform>
            <numerusform>كانت تلك الفرصة تساوي %n صفوف من الهجوم على الأقل، ولم تغتنمها النقلات التالية.</numerusform>
            <numerusform>كانت تلك الفرصة تساوي %n صفًا من الهجوم على الأقل، ولم تغتنمها النقلات التالية.</numerusform>
            <numerusform>كانت تلك الفرصة تساوي %n صف من الهجوم على الأقل، ولم تغتنمها النقلات التالية.</numerusform>
        </translation>
    </message>
    <message>
        <source>That chance was worth at least %1 points, and the next moves did not take it.</source>
        <translation>كانت تلك الفرصة تساوي %1 من النقاط على الأقل، ولم تغتنمها النقلات التالية.</translation>
    </message>
    <message>
        <source>The next moves did not take that chance.</source>
        <translation>لم تغتنم النقلات التالية تلك الفرصة.</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>افتتاحية</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1 ث</translation>
    </message>
    <message>
        <source>The %1 covered empty space%2 in more than one column.</source>
        <translation>غطّت القطعة %1 فراغات%2 في أكثر من عمود.</translation>
    </message>
    <message numerus="yes">
        <source>The same happened %n more time(s) in this game.</source>
        <translation>
            <numerusform>لم يتكرر ذلك في هذه المباراة.</numerusform>
            <numerusform>تكرر ذلك مرة أخرى في هذه المباراة.</numerusform>
            <numerusform>تكرر ذلك مرتين أخريين في هذه المباراة.</numerusform>
            <numerusform>تكرر ذلك %n مرات أخرى في هذه المباراة.</numerusform>
            <numerusform>تكرر ذلك %n مرة أخرى في هذه المباراة.</numerusform>
            <numerusform>تكرر ذلك %n مرة أخرى في هذه المباراة.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>This replay needs a newer version of Quadwell.</source>
        <translation>تحتاج هذه الإعادة إلى إصدار أحدث من Quadwell.</translation>
    </message>
    <message>
        <source>The replay holds an impossible value (%1).</source>
        <translation>في الإعادة قيمة مستحيلة (%1).</translation>
    </message>
    <message>
        <source>The replay is longer than 48 hours or %L1 inputs.</source>
        <translation>الإعادة أطول من 48 ساعة أو من %L1 إدخال.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>الملف فارغ.</translation>
    </message>
    <message>
        <source>This is not a Quadwell replay.</source>
        <translation>هذه ليست من إعادات Quadwell.</translation>
    </message>
    <message>
        <source>The replay is cut short.</source>
        <translation>الإعادة مبتورة.</translation>
    </message>
    <message>
        <source>The replay is damaged or was altered: its checksum is wrong.</source>
        <translation>الإعادة تالفة أو معدّلة: مجموع التحقق فيها خاطئ.</translation>
    </message>
    <message>
        <source>The replay does not play to its recorded result.</source>
        <translation>لا تنتهي الإعادة بالنتيجة المسجّلة فيها.</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Finished!</source>
        <translation>أنجزت!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>انتهت المباراة</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>الفوز من نصيب %1</translation>
    </message>
    <message>
        <source>The bot wins</source>
        <translation>فاز الروبوت</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>لقد فزت!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>الفوز من نصيب %1!</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>الرتبة %1</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>المركز %1</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>رقم قياسي جديد!</translation>
    </message>
    <message>
        <source>Your first result</source>
        <translation>نتيجتك الأولى</translation>
    </message>
    <message>
        <source>Your best is %1</source>
        <translation>أفضل نتائجك %1</translation>
    </message>
    <message>
        <source>Your best, by %1 s</source>
        <translation>أفضل نتائجك، بفارق %1 ث</translation>
    </message>
    <message>
        <source>Your best, by %1</source>
        <translation>أفضل نتائجك، بفارق %1</translation>
    </message>
    <message>
        <source>Matches won: %1 %2, %3 %4</source>
        <translation>مرات الفوز: %1 %2، %3 %4</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>ضغطة/قطعة</translation>
    </message>
    <message>
        <source>Longest drought</source>
        <translation>أطول جفاف</translation>
    </message>
    <message>
        <source>Lines burnt</source>
        <translation>الأسطر المحروقة</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>لفّة T</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>مسح كامل</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>أخطاء البراعة</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>أطول كومبو</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>تصنيفك: %1</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>انقطع الاتصال</translation>
    </message>
    <message>
        <source>%1 has resigned</source>
        <translation>استسلام %1</translation>
    </message>
</context>
<context>
    <name>RivalWords</name>
    <message>
        <source>Pip</source>
        <translation>بذرة</translation>
    </message>
    <message>
        <source>Has only just learned, and hardly attacks. A little garbage flusters Pip.</source>
        <translation>تعلّمت للتو، ولا تكاد تهاجم. قليل من الركام يربكها.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>طحلب</translation>
    </message>
    <message>
        <source>Stacks flat and takes any line that comes. Outlast the slips.</source>
        <translation>يكدّس باستواء ويمسح أي سطر يتاح له. اصمد حتى يزلّ.</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>معمار</translation>
    </message>
    <message>
        <source>Builds high and waits for the long piece. Strike while the wall is tall.</source>
        <translation>يبني عاليًا وينتظر القطعة الطويلة. اضرب والجدار مرتفع.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>خُلد</translation>
    </message>
    <message>
        <source>Stays low and eats garbage. Small attacks only feed a digger.</source>
        <translation>يبقى منخفضًا ويلتهم الركام. الهجمات الصغيرة لا تزيد الحفّار إلا شبعًا.</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>فوّار</translation>
    </message>
    <message>
        <source>Goes quiet, builds a tower, then clears line after line. Hit the tower first.</source>
        <translation>يهدأ ويبني برجًا، ثم يمسح سطرًا تلو سطر. اضرب البرج أولًا.</translation>
    </message>
    <message>
        <source>Quill</source>
        <translation>ريشة</translation>
    </message>
    <message>
        <source>Knows the openings by heart. Live through the first half minute.</source>
        <translation>تحفظ الافتتاحيات عن ظهر قلب. اصمد في نصف الدقيقة الأول.</translation>
    </message>
    <message>
        <source>Vesper</source>
        <translation>غسق</translation>
    </message>
    <message>
        <source>Turns every T into an attack. Keep low and answer in kind.</source>
        <translation>يحوّل كل قطعة T إلى هجوم. ابقَ منخفضًا وردّ بالمثل.</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>سندان</translation>
    </message>
    <message>
        <source>Sends your garbage straight back. Only one big blow will do.</source>
        <translation>يردّ إليك ركامك فورًا. لا تنفع معه إلا ضربة واحدة كبيرة.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>جمرة</translation>
    </message>
    <message>
        <source>Fizz&apos;s trick at twice the speed. Keep an attack ready to cancel it.</source>
        <translation>حيلة فوّار بضعف السرعة. أبقِ هجومًا جاهزًا لإلغائها.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>نوفا</translation>
    </message>
    <message>
        <source>Does everything well, and never slips. The top of the ladder.</source>
        <translation>تتقن كل شيء ولا تزلّ أبدًا. قمة السلّم.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>لعب متكامل</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>أول الطريق</translation>
    </message>
    <message>
        <source>Flat stacker</source>
        <translation>تكديس مستوٍ</translation>
    </message>
    <message>
        <source>Quad builder</source>
        <translation>بناء الرباعيات</translation>
    </message>
    <message>
        <source>Digger</source>
        <translation>حفر</translation>
    </message>
    <message>
        <source>Combo player</source>
        <translation>لعب الكومبو</translation>
    </message>
    <message>
        <source>T-spinner</source>
        <translation>لفّات T</translation>
    </message>
    <message>
        <source>Opener expert</source>
        <translation>خبرة بالافتتاحيات</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 قطعة/ث</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1 عندما يكون الهدف هو الحفر</translation>
    </message>
    <message>
        <source>&quot;overlap&quot; when “rules.timing.control” is &quot;frames&quot;</source>
        <translation>⁦&quot;overlap&quot;⁩ عندما تكون قيمة «rules.timing.control» هي ⁦&quot;frames&quot;⁩</translation>
    </message>
</context>
<context>
    <name>ScoreColumns</name>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>المباراة</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>غير مكتملة</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>الإعادة</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>Daily: %1</source>
        <translation>اليومي: %1</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>noun</comment>
        <translation>مفضّلة</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>مفقودة</translation>
    </message>
</context>
<context>
    <name>ScoresArea</name>
    <message>
        <source>High Scores</source>
        <translation>أعلى النتائج</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>الإحصاءات</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>الأوسمة</translation>
    </message>
    <message>
        <source>Choose a Mode</source>
        <translation>اختيار نمط</translation>
    </message>
    <message>
        <source>History</source>
        <translation>السجل</translation>
    </message>
</context>
<context>
    <name>SolverWords</name>
    <message>
        <source>A pattern has at most %1 characters.</source>
        <translation>أقصى عدد لأحرف الصيغة هو %1.</translation>
    </message>
    <message>
        <source>Character %1: “%2” is not a piece.</source>
        <translation>الحرف %1: «%2» ليس قطعة.</translation>
    </message>
    <message>
        <source>Character %1: this bracket is never closed.</source>
        <translation>الحرف %1: هذا القوس لم يُغلق.</translation>
    </message>
    <message>
        <source>Character %1: this bracket leaves no piece.</source>
        <translation>الحرف %1: هذا القوس لا يُبقي أي قطعة.</translation>
    </message>
    <message>
        <source>Character %1: p needs a number, from 1 to as many pieces as there are to choose from.</source>
        <translation>الحرف %1: يحتاج p إلى عدد، من 1 إلى عدد القطع المتاحة للاختيار.</translation>
    </message>
    <message>
        <source>This names no piece.</source>
        <translation>ليس في هذا اسم أي قطعة.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Type pieces or a pattern, and press Enter. * is any piece, [SZ] one of those, and *p4 four different ones. A semicolon separates alternatives.</source>
        <translation>اكتب قطعًا أو صيغة، واضغط Enter. ⁦*⁩ تعني أي قطعة، و⁦[SZ]⁩ إحدى هاتين، و⁦*p4⁩ أربع قطع مختلفة. تفصل الفاصلة المنقوطة ⁦;⁩ بين البدائل.</translation>
    </message>
    <message>
        <source>Character %1: each alternative has at most %2 characters.</source>
        <translation>الحرف %1: أقصى عدد لأحرف كل بديل هو %2.</translation>
    </message>
    <message numerus="yes">
        <source>Character %1: this alternative has %n piece(s), but the first has %2.</source>
        <translation>
            <numerusform>الحرف %1: في هذا البديل %n قطعة، لكن عدد قطع الأول %2.</numerusform>
            <numerusform>الحرف %1: في هذا البديل قطعة واحدة، لكن عدد قطع الأول %2.</numerusform>
            <numerusform>الحرف %1: في هذا البديل قطعتان، لكن عدد قطع الأول %2.</numerusform>
            <numerusform>الحرف %1: في هذا البديل %n قطع، لكن عدد قطع الأول %2.</numerusform>
            <numerusform>الحرف %1: في هذا البديل %n قطعة، لكن عدد قطع الأول %2.</numerusform>
            <numerusform>الحرف %1: في هذا البديل %n قطعة، لكن عدد قطع الأول %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
</context>
<context>
    <name>ThemeFile</name>
    <message>
        <source>The key “%1” is not known. The keys are: %2.</source>
        <translation>المفتاح «%1» غير معروف. المفاتيح هي: %2.</translation>
    </message>
    <message>
        <source>a solid color in quotes, such as &quot;#3fb4dc&quot;</source>
        <translation>لون غير شفاف بين علامتي اقتباس، مثل ⁦&quot;#3fb4dc&quot;⁩</translation>
    </message>
    <message>
        <source>“text” (%1) is too close to “%2” (%3) to be read. Their contrast ratio is %4, but must be at least %5.</source>
        <translation>لون «text» (%1) قريب جدًا من لون «%2» (%3) فتتعذّر قراءته. نسبة التباين بينهما %4، ويجب ألا تقل عن %5.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>قيمة «version» هي %1، وهذا يحتاج إلى إصدار أحدث من Quadwell.</translation>
    </message>
</context>
<context>
    <name>TrainerNotes</name>
    <message>
        <source>Leave the well empty. Pieces to place: %1</source>
        <translation>اترك البئر فارغة. القطع المطلوب وضعها: %1</translation>
    </message>
    <message>
        <source>Put each piece on its outline. The marked one is next.</source>
        <translation>ضع كل قطعة على إطارها. المميّزة هي التالية.</translation>
    </message>
    <message>
        <source>Find the order yourself. Hold keeps one piece for later.</source>
        <translation>اكتشف الترتيب بنفسك. الحجز يدّخر لك قطعة واحدة.</translation>
    </message>
    <message>
        <source>Fill the shape. Any way that works counts.</source>
        <translation>املأ الشكل. أي طريقة تنجح مقبولة.</translation>
    </message>
    <message>
        <source>Build it from the picture, on either side.</source>
        <translation>ابنِها من الصورة، على أي جهة.</translation>
    </message>
    <message>
        <source>Build it from memory, on either side.</source>
        <translation>ابنِها من الذاكرة، على أي جهة.</translation>
    </message>
    <message>
        <source>Learnt! Now look for it in the first bag of a real game.</source>
        <translation>أتقنتها! ابحث عنها الآن في الكيس الأول من مباراة حقيقية.</translation>
    </message>
    <message>
        <source>Learnt!</source>
        <translation>أتقنتها!</translation>
    </message>
    <message>
        <source>Done. A round with no slip and no hint earns a dot.</source>
        <translation>تم. الجولة الخالية من الزلات والتلميحات تكسبك علامة.</translation>
    </message>
    <message>
        <source>Well done! Next time there is less help.</source>
        <translation>أحسنت! ستقلّ المساعدة في المرة القادمة.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>أحسنت!</translation>
    </message>
    <message>
        <source>Yes, %1 fits. Now build it.</source>
        <translation>نعم، افتتاحية %1 مناسبة. ابنِها الآن.</translation>
    </message>
    <message>
        <source>For %1, the %2 and the %3 would both have to wait. Build %4.</source>
        <translation>في افتتاحية %1 ستضطر القطعتان %2 و%3 إلى الانتظار معًا. ابنِ %4.</translation>
    </message>
    <message>
        <source>Place the %1.</source>
        <translation>ضع القطعة %1.</translation>
    </message>
    <message>
        <source>Hold this piece: the %1 goes first.</source>
        <translation>احجز هذه القطعة: الدور أولًا للقطعة %1.</translation>
    </message>
    <message>
        <source>Lower the T beside its slot, then turn it in.</source>
        <translation>أنزل القطعة T بجانب فتحتها، ثم دوّرها لتدخل.</translation>
    </message>
    <message>
        <source>Lower the %1, then slide or turn it in.</source>
        <translation>أنزل القطعة %1، ثم حرّكها أو دوّرها لتدخل.</translation>
    </message>
    <message>
        <source>Not there. The %1 belongs on the marked outline.</source>
        <translation>ليس هناك. مكان القطعة %1 هو الإطار المميّز.</translation>
    </message>
    <message>
        <source>Not there. Hold this piece: the %1 goes first, on the marked outline.</source>
        <translation>ليس هناك. احجز هذه القطعة: الدور أولًا للقطعة %1، على الإطار المميّز.</translation>
    </message>
    <message>
        <source>That is the place, but the T must turn into it as its last move.</source>
        <translation>هذا هو المكان، لكن يجب أن تدخله القطعة T بتدوير يكون آخر حركاتها.</translation>
    </message>
    <message>
        <source>Too soon. The rows beside the T must be full before it goes in.</source>
        <translation>لم يحن الوقت. يجب أن تمتلئ الصفوف بجانب القطعة T قبل دخولها.</translation>
    </message>
    <message>
        <source>Too soon. After that, the %1 could not reach its place.</source>
        <translation>لم يحن الوقت. بعد ذلك لن تصل القطعة %1 إلى مكانها.</translation>
    </message>
    <message>
        <source>After that, the %1 and the %2 would both have to wait, and hold takes only one.</source>
        <translation>بعد ذلك ستضطر القطعتان %1 و%2 إلى الانتظار معًا، والحجز يتّسع لواحدة فقط.</translation>
    </message>
    <message>
        <source>Do not hold yet: the %1 must be placed now.</source>
        <translation>لا تحجز بعد: يجب وضع القطعة %1 الآن.</translation>
    </message>
    <message>
        <source>That sticks out above the rows that must clear.</source>
        <translation>هذا يبرز فوق الصفوف التي يجب مسحها.</translation>
    </message>
    <message>
        <source>That walls off the marked cells, and no pieces add up to their number.</source>
        <translation>هذا يعزل الخانات المميّزة، ولا توجد قطع يساوي مجموعها عددها.</translation>
    </message>
    <message>
        <source>After that, the pieces to come could not fill what is left.</source>
        <translation>بعد ذلك لن تستطيع القطع القادمة ملء ما تبقّى.</translation>
    </message>
    <message>
        <source>The %1 can no longer reach its outline. Drop it to try again.</source>
        <translation>لم يعد بإمكان القطعة %1 بلوغ إطارها. أسقطها لتحاول مجددًا.</translation>
    </message>
</context>
<context>
    <name>TtrText</name>
    <message>
        <source>It is longer than half an hour.</source>
        <translation>مدتها أطول من نصف ساعة.</translation>
    </message>
    <message>
        <source>It is of a mode that Quadwell does not have: %1.</source>
        <translation>نمطها غير موجود في Quadwell: %1.</translation>
    </message>
    <message>
        <source>Only rounds of two players can be imported; this one has %1.</source>
        <translation>لا تُستورد إلا جولات اللاعبَين الاثنين، وعدد اللاعبين في هذه %1.</translation>
    </message>
    <message>
        <source>The file is of a version that Quadwell cannot read: %1.</source>
        <translation>الملف من إصدار لا تستطيع Quadwell قراءته: %1.</translation>
    </message>
    <message>
        <source>The file has more than %1 rounds.</source>
        <translation>جولات الملف أكثر من الحد الأقصى، وهو %1.</translation>
    </message>
    <message>
        <source>Matches in the format from before mid-2024 cannot be imported.</source>
        <translation>لا يمكن استيراد المواجهات المحفوظة بصيغة ما قبل منتصف 2024.</translation>
    </message>
    <message>
        <source>The file holds no TETR.IO game.</source>
        <translation>ليس في الملف مباراة من TETR.IO.</translation>
    </message>
    <message>
        <source>It uses an option that Quadwell does not support.</source>
        <translation>تستخدم خيارًا لا تدعمه Quadwell.</translation>
    </message>
</context>
<context>
    <name>UserFile</name>
    <message>
        <source>Could not delete %1: %2</source>
        <translation>تعذّر حذف %1: %2</translation>
    </message>
</context>
<context>
    <name>VersusStage</name>
    <message>
        <source>Left player</source>
        <translation>اللاعب الأيسر</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>اللاعب الأيمن</translation>
    </message>
    <message>
        <source>VS</source>
        <extracomment>Between two players&apos; wells.</extracomment>
        <translation>ضد</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>الأسبق إلى %1</translation>
    </message>
</context>
<context>
    <name>WellPainter</name>
    <message>
        <source>Winner</source>
        <translation>الفائز</translation>
    </message>
    <message>
        <source>Round won</source>
        <translation>فوز بالجولة</translation>
    </message>
    <message>
        <source>K.O.</source>
        <extracomment>A knock-out.</extracomment>
        <translation>قاضية</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Mode and difficulty</source>
        <translation>النمط والصعوبة</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>ماراثون</translation>
    </message>
    <message>
        <source>Clear 150 lines as the speed rises.</source>
        <translation>امسح 150 سطرًا والسرعة تزداد.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>بلا نهاية</translation>
    </message>
    <message>
        <source>Faster every minute. How long can you last?</source>
        <translation>أسرع في كل دقيقة. إلى متى تصمد؟</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>ضد الساعة</translation>
    </message>
    <message>
        <source>Score all you can in two minutes.</source>
        <translation>اجمع ما استطعت من نقاط في دقيقتين.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>سباق</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>حفر</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>استرخاء</translation>
    </message>
    <message>
        <source>No hurry and no game over.</source>
        <translation>لا عجلة ولا خسارة.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>أساسي</translation>
    </message>
    <message>
        <source>The plain game: one point a line.</source>
        <translation>اللعبة البسيطة: نقطة لكل سطر.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>كلاسيكي</translation>
    </message>
    <message>
        <source>The 1989 console rules, to the frame.</source>
        <translation>قواعد جهاز ألعاب عام 1989، بأدق تفاصيلها.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>نزال</translation>
    </message>
    <message>
        <source>Trade garbage with a bot, and climb the ladder.</source>
        <translation>تبادل الركام مع روبوت، واصعد السلّم.</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>لاعبان</translation>
    </message>
    <message>
        <source>Side by side, at one computer.</source>
        <translation>جنبًا إلى جنب، على حاسوب واحد.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تمرين</translation>
    </message>
    <message>
        <source>Try anything, with undo and hints.</source>
        <translation>جرّب ما شئت، مع التراجع والتلميحات.</translation>
    </message>
    <message>
        <source>Your Own</source>
        <translation>من صنعك</translation>
    </message>
    <message>
        <source>Choose the goal, the rules, the gravity and the board. Then play it, and share it.</source>
        <translation>اختر الهدف والقواعد والجاذبية واللوحة. ثم العبها وشاركها.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>مستوردة</translation>
    </message>
    <message>
        <source>A game from a TETR.IO file.</source>
        <translation>مباراة من ملف TETR.IO.</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>التحدي اليومي</translation>
    </message>
    <message>
        <source>A new one every day, the same for everyone.</source>
        <translation>تحدٍّ جديد كل يوم، هو نفسه للجميع.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a mode and its length</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>a rule set</comment>
        <translation>القياسية</translation>
    </message>
    <message>
        <source>League</source>
        <comment>a rule set</comment>
        <translation>الدوري</translation>
    </message>
    <message>
        <source>Every piece can spin, combos multiply, and a long back-to-back chain stores up a surge.</source>
        <translation>كل القطع تلفّ، والكومبو يتضاعف، وسلسلة التتابع الطويلة تختزن طوفانًا.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>القواعد القياسية.</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <comment>a piece&apos;s letter</comment>
        <translation>لفّة %1</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>لفّة T صغرى</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>لفّة T</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>فردي</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>ريترو</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>معًا</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>بلا مساعدة</translation>
    </message>
    <message>
        <source>A little help</source>
        <translation>مساعدة قليلة</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>مساعدة أكبر</translation>
    </message>
    <message>
        <source>Lots of help</source>
        <translation>مساعدة كبيرة</translation>
    </message>
    <message>
        <source>The usual rules.</source>
        <translation>القواعد المعتادة.</translation>
    </message>
    <message>
        <source>Less garbage, and more time to slide a piece.</source>
        <translation>ركام أقل، ووقت أطول لتحريك القطعة.</translation>
    </message>
    <message>
        <source>Slower pieces, much less garbage, and every line attacks.</source>
        <translation>قطع أبطأ، وركام أقل بكثير، وكل سطر يهاجم.</translation>
    </message>
    <message>
        <source>Very slow pieces, hardly any garbage, and every line attacks hard.</source>
        <translation>قطع بطيئة جدًا، وركام لا يُذكر، وكل سطر يهاجم بقوة.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>هادئ</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>عادي</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>خبير</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>الجولة %1</translation>
    </message>
    <message>
        <source>Bot, level %1</source>
        <translation>روبوت، المستوى %1</translation>
    </message>
    <message>
        <source>Outside bot</source>
        <translation>روبوت خارجي</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>Quadwell replays</source>
        <translation>إعادات Quadwell</translation>
    </message>
    <message>
        <source>Replays and TETR.IO matches</source>
        <translation>الإعادات ومواجهات TETR.IO</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>الأسطر</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>الأسطر الباقية</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>الوقت الباقي</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>القطع</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <comment>pieces a second</comment>
        <translation>قطعة/ث</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>الهجوم</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>هجوم/د</translation>
    </message>
    <message>
        <source>Rows dug</source>
        <extracomment>Rows of garbage cleared. It has very little room.</extracomment>
        <translation>المحفور</translation>
    </message>
    <message>
        <source>Quads left</source>
        <translation>الرباعيات الباقية</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>a rank earned by score</comment>
        <translation>الرتبة</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>كومبو</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>أطول كومبو</translation>
    </message>
    <message>
        <source>Next wave</source>
        <comment>of garbage</comment>
        <translation>الموجة التالية</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>أحادية</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>ثنائية</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>ثلاثية</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>رباعية</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>امسح %n سطر بأسرع ما يمكنك.</numerusform>
            <numerusform>امسح سطرًا واحدًا بأسرع ما يمكنك.</numerusform>
            <numerusform>امسح سطرين بأسرع ما يمكنك.</numerusform>
            <numerusform>امسح %n أسطر بأسرع ما يمكنك.</numerusform>
            <numerusform>امسح %n سطرًا بأسرع ما يمكنك.</numerusform>
            <numerusform>امسح %n سطر بأسرع ما يمكنك.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage.</source>
        <translation>
            <numerusform>احفر %n صف من الركام.</numerusform>
            <numerusform>احفر صفًا واحدًا من الركام.</numerusform>
            <numerusform>احفر صفين من الركام.</numerusform>
            <numerusform>احفر %n صفوف من الركام.</numerusform>
            <numerusform>احفر %n صفًا من الركام.</numerusform>
            <numerusform>احفر %n صف من الركام.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n صف</numerusform>
            <numerusform>صف واحد</numerusform>
            <numerusform>صفان</numerusform>
            <numerusform>%n صفوف</numerusform>
            <numerusform>%n صفًا</numerusform>
            <numerusform>%n صف</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n سطر</numerusform>
            <numerusform>سطر واحد</numerusform>
            <numerusform>سطران</numerusform>
            <numerusform>%n أسطر</numerusform>
            <numerusform>%n سطرًا</numerusform>
            <numerusform>%n سطر</numerusform>
        </translation>
    </message>
    <message>
        <source>Network</source>
        <translation>الشبكة</translation>
    </message>
    <message>
        <source>Two computers on the same network. One hosts, and the other joins.</source>
        <translation>حاسوبان على الشبكة نفسها: أحدهما يستضيف والآخر ينضم.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>الخصم</translation>
    </message>
    <message>
        <source>Custom Room</source>
        <translation>غرفة مخصّصة</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>مباراة مخصّصة</translation>
    </message>
    <message>
        <source>40 Lines</source>
        <translation>40 سطرًا</translation>
    </message>
</context>
<context>
    <name>quadwell::AnswerView</name>
    <message>
        <source>Play the Next Piece</source>
        <translation>لعب القطعة التالية</translation>
    </message>
    <message>
        <source>Show a Solution</source>
        <translation>عرض حل</translation>
    </message>
    <message>
        <source>Counting queues…</source>
        <translation>جارٍ عدّ الطوابير…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>جارٍ البحث…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Place some pieces, draw in the well, or paste a fumen with %1. Then ask.</source>
        <translation>ضع بعض القطع، أو ارسم في البئر، أو الصق نص fumen بالضغط على %1. ثم اسأل.</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>البئر فارغة.</translation>
    </message>
    <message>
        <source>Piece %1 of %2</source>
        <translation>القطعة %1 من %2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>أُلغي البحث.</translation>
    </message>
    <message>
        <source>The solver looks at stacks of up to six rows.</source>
        <translation>يبحث الحلّال في كومات لا تتجاوز ستة صفوف.</translation>
    </message>
    <message>
        <source>No perfect clear within six rows: the empty cells do not divide by four.</source>
        <translation>لا مسح كامل ضمن ستة صفوف: عدد الخانات الفارغة لا يقبل القسمة على أربعة.</translation>
    </message>
    <message>
        <source>There are over %1 queues to count. Name more of the pieces.</source>
        <translation>عدد الطوابير يزيد على %1. حدّد مزيدًا من القطع.</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>كانت %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n سطر</numerusform>
            <numerusform>سطر واحد</numerusform>
            <numerusform>سطران</numerusform>
            <numerusform>%n أسطر</numerusform>
            <numerusform>%n سطرًا</numerusform>
            <numerusform>%n سطر</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 queues</source>
        <translation>الطوابير: %1 من %2</translation>
    </message>
    <message>
        <source>There is no perfect clear from here.</source>
        <translation>لا يوجد مسح كامل من هنا.</translation>
    </message>
    <message>
        <source>Solutions appear once enough pieces are in view.</source>
        <translation>تظهر الحلول حين يظهر ما يكفي من القطع.</translation>
    </message>
    <message>
        <source>With these pieces</source>
        <translation>بهذه القطع</translation>
    </message>
    <message>
        <source>With other queues of the pattern</source>
        <translation>بطوابير أخرى من الصيغة</translation>
    </message>
    <message>
        <source>Solution %1: %2</source>
        <translation>الحل %1: %2</translation>
    </message>
</context>
<context>
    <name>quadwell::BadgesPage</name>
    <message>
        <source>Badges</source>
        <translation>الأوسمة</translation>
    </message>
    <message>
        <source>%1 of %2 earned</source>
        <translation>نلت %1 من %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 من %2</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>نلته</translation>
    </message>
    <message>
        <source>Next to aim for</source>
        <translation>هدفك التالي</translation>
    </message>
    <message>
        <source>Still to earn</source>
        <translation>لم تنله بعد</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardCanvas</name>
    <message>
        <source>Starting board</source>
        <translation>لوحة البداية</translation>
    </message>
    <message>
        <source>The arrows choose a cell, and Enter fills or empties it.</source>
        <translation>الأسهم تختار خانة، ومفتاح Enter يملؤها أو يفرغها.</translation>
    </message>
    <message>
        <source>Column %1, row %2: filled</source>
        <translation>العمود %1، الصف %2: ممتلئة</translation>
    </message>
    <message>
        <source>Column %1, row %2: empty</source>
        <translation>العمود %1، الصف %2: فارغة</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardView</name>
    <message>
        <source>Playfield</source>
        <translation>ساحة اللعب</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>انتهت المباراة</translation>
    </message>
</context>
<context>
    <name>quadwell::BotProcess</name>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>أنهته الإشارة %1.</translation>
    </message>
    <message>
        <source>Its exit status was %1.</source>
        <translation>كان رمز خروجه %1.</translation>
    </message>
</context>
<context>
    <name>quadwell::Calendar</name>
    <message>
        <source>Days completed</source>
        <translation>الأيام المكتملة</translation>
    </message>
</context>
<context>
    <name>quadwell::CoachLine</name>
    <message>
        <source>The coach is looking at your game…</source>
        <translation>المدرب يطالع مباراتك…</translation>
    </message>
</context>
<context>
    <name>quadwell::ComparisonView</name>
    <message>
        <source>%1: columns %2 to %3</source>
        <translation>%1: الأعمدة من %2 إلى %3</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>الحجز</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>الحالية</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>the pieces to come</comment>
        <translation>التالي</translation>
    </message>
</context>
<context>
    <name>quadwell::ContinueList</name>
    <message>
        <source>Unfinished Games (%L1)</source>
        <translation>المباريات غير المكتملة (%L1)</translation>
    </message>
    <message>
        <source>Show only the latest</source>
        <translation>عرض الأحدث فقط</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>عرض الكل</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>الصفحة السابقة</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>الصفحة التالية</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Delete Game</source>
        <translation>حذف المباراة</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>الصفحة %L1 من %L2</translation>
    </message>
    <message>
        <source>vs. %1</source>
        <translation>ضد %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n سطر</numerusform>
            <numerusform>سطر واحد</numerusform>
            <numerusform>سطران</numerusform>
            <numerusform>%n أسطر</numerusform>
            <numerusform>%n سطرًا</numerusform>
            <numerusform>%n سطر</numerusform>
        </translation>
    </message>
    <message>
        <source>Expired, so it won&apos;t count</source>
        <translation>انتهى وقتها، فلن تُحتسب</translation>
    </message>
    <message>
        <source>Delete this unfinished game?</source>
        <translation>أتريد حذف هذه المباراة غير المكتملة؟</translation>
    </message>
</context>
<context>
    <name>quadwell::ControlsTab</name>
    <message>
        <source>One player</source>
        <translation>لاعب واحد</translation>
    </message>
    <message>
        <source>Two players: left</source>
        <translation>لاعبان: الأيسر</translation>
    </message>
    <message>
        <source>Two players: right</source>
        <translation>لاعبان: الأيمن</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>استعادة الافتراضي</translation>
    </message>
    <message>
        <source>Press a key or button. Delete clears it; Esc cancels.</source>
        <translation>اضغط مفتاحًا أو زرًا. Delete للإزالة، وEsc للإلغاء.</translation>
    </message>
    <message>
        <source>Choose a box to change it.</source>
        <translation>اختر خانة لتغييرها.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>لوحة المفاتيح</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>يد التحكم</translation>
    </message>
    <message>
        <source>%1 is used more than once: %2</source>
        <translation>%1 مستخدم أكثر من مرة: %2</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>التحكم</translation>
    </message>
</context>
<context>
    <name>quadwell::DailyPage</name>
    <message>
        <source>Today&apos;s Challenge</source>
        <translation>تحدي اليوم</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>نُسخ: %1</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>ليس بعد</translation>
    </message>
    <message>
        <source>Today&apos;s table</source>
        <translation>جدول اليوم</translation>
    </message>
    <message>
        <source>Everyone in the world gets the same pieces today. Try as often as you like.</source>
        <translation>يحصل الجميع حول العالم على القطع نفسها اليوم. حاول قدر ما تشاء.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>التالي</translation>
    </message>
    <message numerus="yes">
        <source>Longest run: %n day(s)</source>
        <translation>
            <numerusform>أطول سلسلة: %n يوم</numerusform>
            <numerusform>أطول سلسلة: يوم واحد</numerusform>
            <numerusform>أطول سلسلة: يومان</numerusform>
            <numerusform>أطول سلسلة: %n أيام</numerusform>
            <numerusform>أطول سلسلة: %n يومًا</numerusform>
            <numerusform>أطول سلسلة: %n يوم</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>نسخ للمشاركة</translation>
    </message>
</context>
<context>
    <name>quadwell::DifficultyTab</name>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Save as New</source>
        <translation>حفظ كجديد</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>مستوى البداية</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>تثبت السرعة عند المستوى</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>مهلة التثبيت</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>م.ث</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>المعاينات</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>ترتيب القطع</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>كيس السبع</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>عشوائي</translation>
    </message>
    <message>
        <source>Pieces fall at half speed, as in Gentle</source>
        <translation>تسقط القطع بنصف السرعة، كما في «هادئ»</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>الحجز</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>ظل القطعة</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>الارتداد عن الجدار</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>لم يُحفظ بعد</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>حُفظ</translation>
    </message>
    <message>
        <source>Delete this difficulty? Its scores are kept.</source>
        <translation>أتريد حذف هذه الصعوبة؟ ستبقى نتائجها.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>الصعوبة</translation>
    </message>
    <message>
        <source>Each set of values has its own high scores. Editing or deleting a difficulty keeps its old ones.</source>
        <translation>لكل مجموعة قيم جدول نتائجها. تعديل صعوبة أو حذفها يُبقي نتائجها القديمة.</translation>
    </message>
    <message>
        <source>My difficulty</source>
        <translation>صعوبتي</translation>
    </message>
</context>
<context>
    <name>quadwell::EditTab</name>
    <message>
        <source>Draw in the well with the mouse. With keys, the arrows move, Enter paints, Tab changes the colour and Esc ends.</source>
        <translation>ارسم في البئر بالفأرة. أو بالمفاتيح: الأسهم للتحريك، وEnter للرسم، وTab لتغيير اللون، وEsc للإنهاء.</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>إضافة صف</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>إزالة صف</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>عكس</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>إعادة ضبط</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>الجاذبية</translation>
    </message>
    <message>
        <source>There is no room for another row.</source>
        <translation>لا مكان لصف آخر.</translation>
    </message>
</context>
<context>
    <name>quadwell::EditorPage</name>
    <message>
        <source>Game Editor</source>
        <translation>محرّر الألعاب</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>الهدف</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>الجاذبية</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>البئر</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>الركام</translation>
    </message>
    <message>
        <source>Paint the starting board. Paint a cell again to empty it.</source>
        <translation>ارسم لوحة البداية. ارسم على الخانة مرة أخرى لتفرغها.</translation>
    </message>
    <message>
        <source>Paste Fumen</source>
        <translation>لصق Fumen</translation>
    </message>
    <message>
        <source>Empty the Board</source>
        <translation>إفراغ اللوحة</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>جرّبها</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>A try counts for no table.</source>
        <translation>التجربة لا تُحسب في أي جدول.</translation>
    </message>
    <message>
        <source>The changed game gets a new table. The old one stays under High Scores.</source>
        <translation>للعبة المعدّلة جدول جديد. يبقى القديم في «أعلى النتائج».</translation>
    </message>
</context>
<context>
    <name>quadwell::FinesseTask</name>
    <message>
        <source>Drop the piece on the outline with as few keys as you can. Keeping a direction pressed to the wall counts as one.</source>
        <translation>أسقط القطعة على الإطار بأقل ما يمكنك من الضغطات. الضغط المستمر على اتجاه حتى الجدار يُحسب ضغطة واحدة.</translation>
    </message>
    <message>
        <source>Too many keys.</source>
        <translation>ضغطات أكثر من اللازم.</translation>
    </message>
    <message>
        <source>Wrong place.</source>
        <translation>مكان خاطئ.</translation>
    </message>
    <message>
        <source>Streak: %1</source>
        <translation>السلسلة: %1</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>البراعة</translation>
    </message>
</context>
<context>
    <name>quadwell::GameSession</name>
    <message>
        <source>You have used up your pauses for this match.</source>
        <translation>استنفدت مرات الإيقاف المتاحة لك في هذه المواجهة.</translation>
    </message>
    <message>
        <source>Your match is still saved.</source>
        <translation>ما زالت مواجهتك محفوظة.</translation>
    </message>
</context>
<context>
    <name>quadwell::GameShelf</name>
    <message>
        <source>Saved %1. To play it, drop it on Quadwell&apos;s window.</source>
        <translation>حُفظ الملف %1. للّعب به، أفلته على نافذة Quadwell.</translation>
    </message>
</context>
<context>
    <name>quadwell::GamesPage</name>
    <message>
        <source>No games yet</source>
        <translation>لا مباريات بعد</translation>
    </message>
    <message>
        <source>Every game that you finish waits here, to watch again or review.</source>
        <translation>كل مباراة تنهيها تنتظرك هنا، لتشاهدها من جديد أو تراجعها.</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>المباريات: %1</translation>
    </message>
    <message>
        <source>None of your games match.</source>
        <translation>لا توجد مباريات مطابقة.</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>كل الأنماط</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>النمط</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>مشاهدة</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>تصدير…</translation>
    </message>
    <message>
        <source>Which Is You?</source>
        <translation>أيهما أنت؟</translation>
    </message>
    <message>
        <source>Import a Match…</source>
        <translation>استيراد مواجهة…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>السجل</translation>
    </message>
    <message>
        <source>Favorites</source>
        <translation>المفضّلة</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>حذف…</translation>
    </message>
    <message>
        <source>Unfavorite</source>
        <translation>إلغاء التفضيل</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>verb</comment>
        <translation>تفضيل</translation>
    </message>
    <message>
        <source>Imported games aren&apos;t ranked.</source>
        <translation>المباريات المستوردة لا تدخل الترتيب.</translation>
    </message>
    <message>
        <source>Games and replays stay until you delete them.</source>
        <translation>تبقى المباريات والإعادات إلى أن تحذفها.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>أتريد حذف هذه المباراة؟</translation>
    </message>
    <message>
        <source>The file that you imported it from is not changed.</source>
        <translation>لن يتغيّر الملف الذي استوردتها منه.</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>سيُحذف نهائيًا:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
</context>
<context>
    <name>quadwell::GeneralTab</name>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>السمة</translation>
    </message>
    <message>
        <source>Colour-blind patterns</source>
        <translation>نقوش لعمى الألوان</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>تقليل الحركة</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>مستوى المؤثرات</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>مستوى الموسيقى</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>تشغيل الموسيقى</translation>
    </message>
    <message>
        <source>Mute all sound</source>
        <translation>كتم كل الأصوات</translation>
    </message>
    <message>
        <source>Countdown before a game</source>
        <translation>العد التنازلي قبل المباراة</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>countdown</comment>
        <translation>كامل</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>countdown</comment>
        <translation>قصير</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>countdown</comment>
        <translation>معطّل</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>حسب النظام</translation>
    </message>
    <message>
        <source>General</source>
        <translation>عام</translation>
    </message>
</context>
<context>
    <name>quadwell::HabitsPage</name>
    <message>
        <source>Your Habits</source>
        <translation>عاداتك</translation>
    </message>
    <message>
        <source>Reviewing your latest games…</source>
        <translation>جارٍ مراجعة آخر مبارياتك…</translation>
    </message>
    <message numerus="yes">
        <source>What cost you most in your last %n game(s).</source>
        <translation>
            <numerusform>أكثر ما كلّفك في آخر %n مباراة.</numerusform>
            <numerusform>أكثر ما كلّفك في آخر مباراة.</numerusform>
            <numerusform>أكثر ما كلّفك في آخر مباراتين.</numerusform>
            <numerusform>أكثر ما كلّفك في آخر %n مباريات.</numerusform>
            <numerusform>أكثر ما كلّفك في آخر %n مباراة.</numerusform>
            <numerusform>أكثر ما كلّفك في آخر %n مباراة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play or import a few games, and the coach will show which mistakes keep coming back.</source>
        <translation>العب بضع مباريات أو استوردها، وسيريك المدرب الأخطاء التي تتكرر.</translation>
    </message>
    <message numerus="yes">
        <source>No mistake came back in your last %n game(s). Well played!</source>
        <translation>
            <numerusform>لم يتكرر أي خطأ في آخر %n مباراة. أحسنت!</numerusform>
            <numerusform>لم يتكرر أي خطأ في آخر مباراة. أحسنت!</numerusform>
            <numerusform>لم يتكرر أي خطأ في آخر مباراتين. أحسنت!</numerusform>
            <numerusform>لم يتكرر أي خطأ في آخر %n مباريات. أحسنت!</numerusform>
            <numerusform>لم يتكرر أي خطأ في آخر %n مباراة. أحسنت!</numerusform>
            <numerusform>لم يتكرر أي خطأ في آخر %n مباراة. أحسنت!</numerusform>
        </translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>الأنماط</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), in %1 of these games</source>
        <translation>
            <numerusform>%n مرة، في %1 من هذه المباريات</numerusform>
            <numerusform>مرة واحدة، في %1 من هذه المباريات</numerusform>
            <numerusform>مرتان، في %1 من هذه المباريات</numerusform>
            <numerusform>%n مرات، في %1 من هذه المباريات</numerusform>
            <numerusform>%n مرة، في %1 من هذه المباريات</numerusform>
            <numerusform>%n مرة، في %1 من هذه المباريات</numerusform>
        </translation>
    </message>
    <message>
        <source>Too soon for a trend</source>
        <translation>من المبكر الحكم</translation>
    </message>
    <message>
        <source>Less often lately</source>
        <translation>أقل مؤخرًا</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>لا تغيّر واضح</translation>
    </message>
    <message>
        <source>More often lately</source>
        <translation>أكثر مؤخرًا</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>النقلة %1</translation>
    </message>
    <message>
        <source>Drill These</source>
        <translation>تدرّب عليها</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>مسح كامل</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>درس: %1</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>البراعة</translation>
    </message>
</context>
<context>
    <name>quadwell::HandlingTab</name>
    <message>
        <source>Click or Tab into the well to try it.</source>
        <translation>انقر البئر أو انتقل إليها بمفتاح Tab لتجرّب.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>قياسي</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>سريع</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>فوري</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>م.ث</translation>
    </message>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>مهلة التكرار (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>فاصل التكرار (ARR)</translation>
    </message>
    <message>
        <source>Soft drop speed</source>
        <translation>سرعة الإنزال</translation>
    </message>
    <message>
        <source>Repeat pause after a new piece</source>
        <translation>توقف التكرار بعد قطعة جديدة</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>معطّل</translation>
    </message>
    <message>
        <source>Ignore a hard drop just after a lock</source>
        <translation>تجاهل الإسقاط بُعيد التثبيت</translation>
    </message>
    <message>
        <source>Held turn and hold keys act on a new piece</source>
        <translation>ضغط التدوير والحجز يسري على القطعة الجديدة</translation>
    </message>
    <message>
        <source>Cancel DAS on a change of direction</source>
        <translation>إلغاء DAS عند تغيير الاتجاه</translation>
    </message>
    <message>
        <source>Warn when hold would top out</source>
        <translation>التحذير إن كان الحجز سينهي المباراة</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>الاستجابة</translation>
    </message>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>الضيف</translation>
    </message>
</context>
<context>
    <name>quadwell::HelpPage</name>
    <message>
        <source>How to Play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Play the Tutorial</source>
        <translation>ابدأ الدرس التمهيدي</translation>
    </message>
    <message>
        <source>Learn the keys in half a minute.</source>
        <translation>تعلّم المفاتيح في نصف دقيقة.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>الحجز</translation>
    </message>
    <message>
        <source>Puts the piece aside for later, once for each piece.</source>
        <translation>يضع القطعة جانبًا لوقت لاحق، مرة واحدة لكل قطعة.</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>الرباعية</translation>
    </message>
    <message>
        <source>Four rows at once score twice as much as four single rows.</source>
        <translation>أربعة صفوف دفعة واحدة تمنح ضعف نقاط أربعة صفوف متفرقة.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>لفّة T</translation>
    </message>
    <message>
        <source>Turn a T into a gap that it could not drop into, for a large bonus.</source>
        <translation>دوّر القطعة T لتدخل فراغًا لا يمكنها السقوط فيه، فتنال مكافأة كبيرة.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>التتابع</translation>
    </message>
    <message>
        <source>Quads and T-spins in a row, with no plain clear between, score half as much again.</source>
        <translation>الرباعيات ولفّات T المتتالية، دون مسح عادي بينها، تزيد نقاطها بمقدار النصف.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>الكومبو</translation>
    </message>
    <message>
        <source>Clear rows with one piece after another for a growing bonus.</source>
        <translation>امسح الصفوف بقطعة تلو أخرى لتنال مكافأة متزايدة.</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>المسح الكامل</translation>
    </message>
    <message>
        <source>Empty the whole well for the biggest bonus.</source>
        <translation>أفرغ البئر كلها لتنال أكبر مكافأة.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>الركام</translation>
    </message>
    <message>
        <source>Against an opponent, big clears push grey rows into their well and cancel the rows that wait for yours.</source>
        <translation>أمام خصم، يدفع المسح الكبير صفوفًا رمادية إلى بئره، ويلغي الصفوف التي تنتظر دخول بئرك.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>البراعة</translation>
    </message>
    <message>
        <source>Placing each piece with the fewest keys. Each extra key is a fault.</source>
        <translation>وضع كل قطعة بأقل عدد من الضغطات. كل ضغطة زائدة خطأ.</translation>
    </message>
    <message>
        <source>A position written as text, which players share. Practice copies and pastes it.</source>
        <translation>وضعية مكتوبة نصًا يتبادلها اللاعبون. يمكن نسخها ولصقها في التمرين.</translation>
    </message>
    <message>
        <source>Clear lines</source>
        <translation>مسح الأسطر</translation>
    </message>
    <message>
        <source>Fill a whole row and it clears: that is one line. The game is over when the stack reaches the top.</source>
        <translation>املأ صفًا كاملًا فيُمسح، وهذا سطر واحد. تنتهي المباراة حين تبلغ الكومة القمة.</translation>
    </message>
</context>
<context>
    <name>quadwell::HomePage</name>
    <message>
        <source>Change player</source>
        <translation>تغيير اللاعب</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>الأفضل %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>اليوم</translation>
    </message>
    <message>
        <source>A new challenge every day</source>
        <translation>تحدٍّ جديد كل يوم</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>أرِني</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>لا، شكرًا</translation>
    </message>
    <message>
        <source>New here? Learn to play in half a minute.</source>
        <translation>أول مرة هنا؟ تعلّم اللعب في نصف دقيقة.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>الأنماط</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>تعلّم</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>الإعدادات</translation>
    </message>
</context>
<context>
    <name>quadwell::Importer</name>
    <message>
        <source>Importing %1… %2%</source>
        <translation>جارٍ استيراد %1… %2%</translation>
    </message>
    <message>
        <source>%1, round %2: %3</source>
        <translation>%1، الجولة %2: %3</translation>
    </message>
    <message>
        <source>%1, rounds %2: %3</source>
        <translation>%1، الجولات %2: %3</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>لم يُستورد شيء.</translation>
    </message>
    <message>
        <source>These games were already imported.</source>
        <translation>سبق استيراد هذه المباريات.</translation>
    </message>
    <message>
        <source>Rounds imported: %1</source>
        <translation>الجولات المستوردة: %1</translation>
    </message>
    <message>
        <source>Some games could not be imported</source>
        <translation>تعذّر استيراد بعض المباريات</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>وغيرها %1.</translation>
    </message>
</context>
<context>
    <name>quadwell::JoinSteps</name>
    <message>
        <source>That is no address. It looks like 192.168.1.20, and is on the host&apos;s screen.</source>
        <translation>هذا ليس عنوانًا. العنوان يشبه 192.168.1.20، وتجده على شاشة المضيف.</translation>
    </message>
    <message>
        <source>Type an Address</source>
        <translation>كتابة عنوان</translation>
    </message>
    <message>
        <source>Looking for games nearby…</source>
        <translation>جارٍ البحث عن مباريات قريبة…</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Host. Its game appears here, unless the network hides it. Then type its address.</source>
        <translation>على الحاسوب الآخر، اختر «الشبكة» ثم «استضافة». ستظهر مباراته هنا، إلا إن أخفتها الشبكة، فاكتب عندئذٍ عنوانه.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضمام</translation>
    </message>
    <message>
        <source>The address on the host&apos;s screen</source>
        <translation>العنوان الظاهر على شاشة المضيف</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>جارٍ الاتصال بالمضيف %1…</translation>
    </message>
    <message>
        <source>The code on the host&apos;s screen</source>
        <translation>الرمز الظاهر على شاشة المضيف</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
</context>
<context>
    <name>quadwell::KeyCoach</name>
    <message>
        <source>Move</source>
        <translation>تحريك</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>تدوير</translation>
    </message>
</context>
<context>
    <name>quadwell::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>محو</translation>
    </message>
</context>
<context>
    <name>quadwell::LadderPage</name>
    <message>
        <source>Ladder</source>
        <translation>السلّم</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>تصنيفك</translation>
    </message>
    <message>
        <source>Each match moves it, and it suggests who to play next. Every rung is open.</source>
        <translation>يتغيّر مع كل مواجهة، ويقترح عليك خصمك التالي. كل الدرجات مفتوحة.</translation>
    </message>
    <message>
        <source>Beaten: %1 of %2</source>
        <translation>هزمت %1 من %2</translation>
    </message>
    <message>
        <source>Recent matches</source>
        <translation>آخر المواجهات</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>التصنيف %1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>مهزوم</translation>
    </message>
    <message>
        <source>You have won %1 and lost %2</source>
        <translation>فزت %1 وخسرت %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
</context>
<context>
    <name>quadwell::LessonTask</name>
    <message>
        <source>Position %1 of %2</source>
        <translation>الوضعية %1 من %2</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>أحسنت!</translation>
    </message>
    <message>
        <source>Not quite. Try again, or take a hint.</source>
        <translation>ليس تمامًا. حاول مجددًا، أو خذ تلميحًا.</translation>
    </message>
</context>
<context>
    <name>quadwell::LiveBoard</name>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>الأدوات</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>بدء من جديد</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>إنهاء المباراة</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>مغادرة</translation>
    </message>
</context>
<context>
    <name>quadwell::Look</name>
    <message>
        <source>Follow the System</source>
        <translation>حسب النظام</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكنة</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>فاتحة</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>ريترو</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>تباين عالٍ</translation>
    </message>
    <message>
        <source>The theme %1 cannot be used. %2</source>
        <translation>يتعذّر استخدام السمة %1. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchChart</name>
    <message>
        <source>Chart of the match</source>
        <translation>مخطط المواجهة</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>جولات الفوز: %1</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>الكومة</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>الركام</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchPause</name>
    <message>
        <source>%1 has paused</source>
        <translation>إيقاف مؤقت من %1</translation>
    </message>
    <message>
        <source>%1 is in another window</source>
        <translation>%1 في نافذة أخرى</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>جارٍ إعادة الاتصال…</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>في انتظار %1…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>The connection has dropped. The match goes on if it returns within %1.</source>
        <translation>انقطع الاتصال. تستمر المواجهة إن عاد خلال %1.</translation>
    </message>
    <message>
        <source>The match goes on in %1 at the latest.</source>
        <translation>تُستأنف المواجهة بعد %1 على الأكثر.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>استئناف</translation>
    </message>
    <message>
        <source>Pause Too</source>
        <translation>أوقف أنا أيضًا</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>أتريد الاستسلام في هذه المواجهة؟</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>You have no pauses left, so the match continues while you decide.</source>
        <translation>لم تبقَ لك مرات إيقاف، لذا تستمر المواجهة ريثما تقرّر.</translation>
    </message>
</context>
<context>
    <name>quadwell::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>اللعبة (&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>مباراة جديدة (&amp;N)…</translation>
    </message>
    <message>
        <source>Today&apos;s &amp;Challenge</source>
        <translation>تحدي اليوم (&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>بدء من جديد (&amp;R)</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>إنهاء المباراة (&amp;E)</translation>
    </message>
    <message>
        <source>End this game now? It counts as it stands.</source>
        <translation>أتريد إنهاء هذه المباراة الآن؟ ستُحسب كما هي.</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>إنهاء المباراة</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>الصعوبة (&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Watch the Bot</source>
        <translation>مشاهدة الروبوت (&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>فتح إعادة (&amp;O)…</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>اللاعبون (&amp;L)</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>الإعدادات (&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>خروج (&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>عرض (&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>السمة (&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Colour-Blind Patterns</source>
        <translation>نقوش لعمى الألوان (&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>تقليل الحركة (&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>اللغة (&amp;L)</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>حسب النظام</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>ملء الشاشة (&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>الصوت (&amp;O)</translation>
    </message>
    <message>
        <source>Effects %1%</source>
        <translation>المؤثرات %1%</translation>
    </message>
    <message>
        <source>M&amp;usic</source>
        <translation>الموسيقى (&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>كتم (&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>النتائج (&amp;S)</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>أعلى النتائج (&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>الإحصاءات (&amp;S)</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>الأوسمة (&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>مساعدة (&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>طريقة اللعب (&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Quadwell</source>
        <translation>حول Quadwell (&amp;A)</translation>
    </message>
    <message>
        <source>The new difficulty applies from the next game.</source>
        <translation>تسري الصعوبة الجديدة من المباراة التالية.</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>مخصّص…</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>استئناف (&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>إيقاف مؤقت (&amp;P)</translation>
    </message>
    <message>
        <source>A falling-block puzzle game. Free software under the MIT licence, made with Qt and SDL.</source>
        <translation>لعبة ألغاز بالمكعبات المتساقطة. برنامج حر برخصة MIT، صُنع باستخدام Qt وSDL.</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>أتريد الاستسلام في هذه المواجهة؟</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>استسلام</translation>
    </message>
    <message>
        <source>Host a &amp;Match</source>
        <translation>استضافة مواجهة (&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Join a Match</source>
        <translation>انضمام إلى مواجهة (&amp;J)</translation>
    </message>
    <message>
        <source>Le&amp;arn</source>
        <translation>تعلّم (&amp;A)</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>السجل (&amp;I)</translation>
    </message>
</context>
<context>
    <name>quadwell::ModesPage</name>
    <message>
        <source>Watch</source>
        <translation>مشاهدة</translation>
    </message>
    <message>
        <source>Make a Game</source>
        <translation>اصنع لعبة</translation>
    </message>
    <message>
        <source>The bot plays alone.</source>
        <translation>يلعب الروبوت وحده.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Open the Editor</source>
        <translation>فتح المحرّر</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>أفضل نتائجك</translation>
    </message>
    <message>
        <source>No record of yours yet.</source>
        <translation>لا رقم لك بعد.</translation>
    </message>
    <message>
        <source>Record: %1, by %2</source>
        <translation>الرقم القياسي: %1، باسم %2</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>استضافة</translation>
    </message>
    <message>
        <source>Choose the rules, and get a code for your friend.</source>
        <translation>اختر القواعد، واحصل على رمز لصديقك.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>انضمام</translation>
    </message>
    <message>
        <source>Pick your friend&apos;s game from a list, and enter their code.</source>
        <translation>اختر مباراة صديقك من القائمة، وأدخل رمزه.</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>الأنماط</translation>
    </message>
</context>
<context>
    <name>quadwell::MoveChart</name>
    <message>
        <source>Time for each move</source>
        <translation>وقت كل نقلة</translation>
    </message>
    <message>
        <source>Health of the stack, move by move</source>
        <translation>حالة الكومة، نقلة بنقلة</translation>
    </message>
</context>
<context>
    <name>quadwell::NameEntry</name>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>الاسم</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>أحرف كبيرة</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>مسافة</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>محو</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>رموز</translation>
    </message>
</context>
<context>
    <name>quadwell::Narrator</name>
    <message>
        <source>Go!</source>
        <comment>the countdown is over</comment>
        <translation>انطلق!</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>المستوى %1</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>تتابع</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>طوفان</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>كومبو ×%1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>مسح كامل</translation>
    </message>
</context>
<context>
    <name>quadwell::NetworkPage</name>
    <message>
        <source>%1 is here.</source>
        <translation>وصول %1.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 على استعداد.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>الردهة</translation>
    </message>
    <message>
        <source>Host a Match</source>
        <translation>استضافة مواجهة</translation>
    </message>
    <message>
        <source>Join a Match</source>
        <translation>الانضمام إلى مواجهة</translation>
    </message>
    <message>
        <source>Host Again</source>
        <translation>استضافة من جديد</translation>
    </message>
    <message>
        <source>The player was removed. Here is a new code.</source>
        <translation>أُزيل اللاعب. إليك رمزًا جديدًا.</translation>
    </message>
    <message>
        <source>The other player has left. Here is a new code.</source>
        <translation>غادر اللاعب الآخر. إليك رمزًا جديدًا.</translation>
    </message>
</context>
<context>
    <name>quadwell::OpenersPage</name>
    <message>
        <source>Pieces come in bags of seven, one of each. An opener is a plan for the first bags that ends in a strong attack.</source>
        <translation>تأتي القطع في أكياس من سبع، واحدة من كل شكل. والافتتاحية خطة للأكياس الأولى تنتهي بهجوم قوي.</translation>
    </message>
    <message>
        <source>Perfect-Clear Drill</source>
        <translation>تدريب المسح الكامل</translation>
    </message>
    <message>
        <source>Your Own Openers</source>
        <translation>افتتاحياتك</translation>
    </message>
    <message>
        <source>Fits %1 of bags</source>
        <translation>تناسب %1 من الأكياس</translation>
    </message>
    <message>
        <source>Paste a Fumen</source>
        <translation>لصق نص Fumen</translation>
    </message>
    <message>
        <source>Copy the fumen of any setup, and train it like the others.</source>
        <translation>انسخ نص fumen لأي تشكيلة، وتدرّب عليها كغيرها.</translation>
    </message>
    <message>
        <source>There is no room for another opener. Remove one first.</source>
        <translation>لا مكان لافتتاحية أخرى. أزل واحدة أولًا.</translation>
    </message>
    <message>
        <source>My Opener</source>
        <translation>افتتاحيتي</translation>
    </message>
    <message>
        <source>What is this opener called?</source>
        <translation>ما اسم هذه الافتتاحية؟</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>كتاب الافتتاحيات</translation>
    </message>
</context>
<context>
    <name>quadwell::OutsideBot</name>
    <message>
        <source>An outside bot cannot play without hold.</source>
        <translation>لا يستطيع الروبوت الخارجي اللعب دون حجز.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without wall kicks.</source>
        <translation>لا يستطيع الروبوت الخارجي اللعب دون الارتداد عن الجدار.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without previews.</source>
        <translation>لا يستطيع الروبوت الخارجي اللعب دون معاينات.</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayScreen</name>
    <message>
        <source>Move %1 %2 · Turn %3 · Drop %4 · Hold %5</source>
        <translation>تحريك %2 %1 · تدوير %3 · إسقاط %4 · حجز %5</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayersPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>من يلعب؟</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>لاعب جديد…</translation>
    </message>
    <message>
        <source>Each player has their own keys, progress and unfinished games. The high scores are everyone&apos;s.</source>
        <translation>لكل لاعب مفاتيحه وتقدّمه ومبارياته غير المكتملة. أما أعلى النتائج فللجميع.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>لا مباريات بعد</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n مباراة</numerusform>
            <numerusform>مباراة واحدة</numerusform>
            <numerusform>مباراتان</numerusform>
            <numerusform>%n مباريات</numerusform>
            <numerusform>%n مباراة</numerusform>
            <numerusform>%n مباراة</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>تغيير الاسم…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>اللون</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>إزالة…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>ما اسم اللاعب الجديد؟</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>ما اسمك؟</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Remove, Keep Scores</source>
        <translation>إزالة وإبقاء النتائج</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>أتريد إزالة %1؟</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>سيُحذف نهائيًا:</translation>
    </message>
    <message>
        <source>Unless you keep the scores, it also deletes:</source>
        <translation>وإن لم تُبقِ النتائج، فسيُحذف أيضًا:</translation>
    </message>
    <message>
        <source>Remove Everything</source>
        <translation>إزالة كل شيء</translation>
    </message>
</context>
<context>
    <name>quadwell::PositionsTab</name>
    <message>
        <source>Paste Fumen</source>
        <translation>لصق Fumen</translation>
    </message>
    <message>
        <source>Copy Fumen</source>
        <translation>نسخ Fumen</translation>
    </message>
    <message>
        <source>Copy All Moves</source>
        <translation>نسخ كل النقلات</translation>
    </message>
    <message>
        <source>Your positions</source>
        <translation>وضعياتك</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>حفظ…</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>تعليق على هذه النقلة</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>أتريد حذف «%1»؟</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>التالي</translation>
    </message>
    <message>
        <source>The position is on the clipboard.</source>
        <translation>نُسخت الوضعية إلى الحافظة.</translation>
    </message>
    <message>
        <source>The moves are on the clipboard, as a fumen. Pages: %1</source>
        <translation>نُسخت النقلات إلى الحافظة بصيغة fumen. الصفحات: %1</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>الوضعية %1</translation>
    </message>
    <message>
        <source>Name this position</source>
        <translation>سمِّ هذه الوضعية</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>You have a position called “%1”.</source>
        <translation>لديك وضعية باسم «%1».</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>The pattern “%1” was not used. %2</source>
        <translation>لم تُستخدم الصيغة «%1». %2</translation>
    </message>
</context>
<context>
    <name>quadwell::PracticeScreen</name>
    <message>
        <source>Solve</source>
        <translation>الحل</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a tab of tools that change the board</comment>
        <translation>التعديل</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>الوضعيات</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة النقلة</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>استخدم الحجز أولًا.</translation>
    </message>
</context>
<context>
    <name>quadwell::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Keys, handling and countdown for: %1</source>
        <translation>المفاتيح والاستجابة والعد التنازلي تخص: %1</translation>
    </message>
</context>
<context>
    <name>quadwell::PuzzleTask</name>
    <message>
        <source>Try It</source>
        <translation>جرّبها</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>اللغز %1 من %2</translation>
    </message>
    <message>
        <source>Better! That is as good as the coach’s move.</source>
        <translation>أفضل! هذه بجودة نقلة المدرب.</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>استخدم الحجز أولًا.</translation>
    </message>
    <message>
        <source>Better than in the game, but not the best.</source>
        <translation>أفضل مما في المباراة، لكنها ليست الأفضل.</translation>
    </message>
    <message>
        <source>No better than in the game.</source>
        <translation>ليست أفضل مما في المباراة.</translation>
    </message>
    <message numerus="yes">
        <source>It returns in %n day(s).</source>
        <translation>
            <numerusform>يعود بعد %n يوم.</numerusform>
            <numerusform>يعود بعد يوم واحد.</numerusform>
            <numerusform>يعود بعد يومين.</numerusform>
            <numerusform>يعود بعد %n أيام.</numerusform>
            <numerusform>يعود بعد %n يومًا.</numerusform>
            <numerusform>يعود بعد %n يوم.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find a better place for this piece.</source>
        <translation>جِد لهذه القطعة مكانًا أفضل.</translation>
    </message>
</context>
<context>
    <name>quadwell::Question</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Which name is yours?</source>
        <translation>أي الاسمين اسمك؟</translation>
    </message>
    <message>
        <source>Imported games with that name count as yours: you sit on the left, and the coach looks at your side.</source>
        <translation>تُحسب لك المباريات المستوردة بهذا الاسم: تجلس على اليسار، وينظر المدرب إلى جهتك.</translation>
    </message>
    <message>
        <source>I Did Not Play</source>
        <translation>لم ألعب</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>quadwell::QuitGuard</name>
    <message>
        <source>Try Again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>حفظ في مكان آخر…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>خروج على أي حال</translation>
    </message>
    <message>
        <source>Finished game: %1</source>
        <translation>مباراة مكتملة: %1</translation>
    </message>
    <message>
        <source>Unfinished game: %1</source>
        <translation>مباراة غير مكتملة: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s)</source>
        <translation>
            <numerusform>لا مباريات أخرى</numerusform>
            <numerusform>مباراة أخرى</numerusform>
            <numerusform>مباراتان أخريان</numerusform>
            <numerusform>%n مباريات أخرى</numerusform>
            <numerusform>%n مباراة أخرى</numerusform>
            <numerusform>%n مباراة أخرى</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes to the high scores</source>
        <translation>تغييرات على أعلى النتائج</translation>
    </message>
    <message>
        <source>This could not be saved in %1, and is lost if you quit:</source>
        <translation>تعذّر حفظ ما يلي في %1، وسيضيع إن خرجت:</translation>
    </message>
</context>
<context>
    <name>quadwell::RecordNotes</name>
    <message>
        <source>Best</source>
        <translation>الأفضل</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>متقدّم</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>متأخر</translation>
    </message>
</context>
<context>
    <name>quadwell::RemarkView</name>
    <message>
        <source>Next time</source>
        <translation>في المرة القادمة</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayDesk</name>
    <message>
        <source>The coach does not review games with these rules.</source>
        <translation>لا يراجع المدرب المباريات بهذه القواعد.</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>حُفظ في %1</translation>
    </message>
    <message>
        <source>The replay file of this game is missing.</source>
        <translation>ملف إعادة هذه المباراة مفقود.</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>الإعادة</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>تشغيل</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>العب من هنا</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>حفظ باسم…</translation>
    </message>
    <message>
        <source>Whose board do you take over?</source>
        <translation>لوحة مَن ستتولى؟</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>حُفظ في %1</translation>
    </message>
</context>
<context>
    <name>quadwell::ResultsCard</name>
    <message>
        <source>Played by %1</source>
        <translation>لعبها %1</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>اكتب اسمك</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>اسمك</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>التالي: %1</translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>نسخ للمشاركة</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>نُسخ: %1</translation>
    </message>
    <message>
        <source>New badge</source>
        <translation>وسام جديد</translation>
    </message>
    <message>
        <source>New badges: %1</source>
        <translation>أوسمة جديدة: %1</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>الإعادة</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>أعلى النتائج</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>السلّم</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>ارتفاع الكومة</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>التفاصيل</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>إخفاء التفاصيل</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>المحرّر</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>العب مجددًا</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>%1 has changed the rules.</source>
        <translation>تغيّرت القواعد بطلب من %1.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>الردهة</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>جارٍ إعادة الاتصال…</translation>
    </message>
    <message>
        <source>%1 is ready for a rematch.</source>
        <translation>%1 على استعداد لمواجهة أخرى.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>في انتظار %1…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>مواجهة أخرى</translation>
    </message>
    <message>
        <source>This challenge has expired, so it doesn&apos;t count toward your streak or the leaderboard. Play Again starts today&apos;s.</source>
        <translation>انتهى وقت هذا التحدي، فلا يُحتسب في سلسلتك ولا في أعلى النتائج. زر «العب مجددًا» يبدأ تحدي اليوم.</translation>
    </message>
</context>
<context>
    <name>quadwell::ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation>المراجعة</translation>
    </message>
    <message>
        <source>Review %1</source>
        <translation>مراجعة %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>الدقة</translation>
    </message>
    <message>
        <source>This game has no move to review.</source>
        <translation>ليس في هذه المباراة نقلة تُراجع.</translation>
    </message>
    <message>
        <source>Reviewing your game…</source>
        <translation>جارٍ مراجعة مباراتك…</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>جرّبها</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>العب من هنا</translation>
    </message>
    <message>
        <source>← → every move · Enter next finding</source>
        <translation>⁦← →⁩ كل النقلات · Enter الملاحظة التالية</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>النقلة %1 من %2</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>عرض التتمة</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>إرجاع</translation>
    </message>
    <message>
        <source>In Your Puzzles</source>
        <translation>في ألغازك</translation>
    </message>
    <message>
        <source>Add to Your Puzzles</source>
        <translation>إضافة إلى ألغازك</translation>
    </message>
</context>
<context>
    <name>quadwell::Router</name>
    <message>
        <source>Your game waits under Continue on the Home screen.</source>
        <translation>مباراتك تنتظرك تحت «متابعة» في الشاشة الرئيسية.</translation>
    </message>
</context>
<context>
    <name>quadwell::ScoresPage</name>
    <message>
        <source>Saved to %1</source>
        <translation>حُفظ في %1</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>أعلى النتائج</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>لا نتائج بعد</translation>
    </message>
    <message>
        <source>Finish a game, and the top step is yours.</source>
        <translation>أنهِ مباراة، وستكون قمة المنصة لك.</translation>
    </message>
    <message>
        <source>No scores here yet. The top step is free.</source>
        <translation>لا نتائج هنا بعد. قمة المنصة شاغرة.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>الجميع</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>اللاعب</translation>
    </message>
    <message>
        <source>* chosen seed or level    † resumed</source>
        <translation>* بذرة أو مستوى مختار    † مستأنفة</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>مشاهدة</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>تغيير الاسم…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>تصدير CSV…</translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>من لعب هذه المباراة؟</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>تغيير الاسم</translation>
    </message>
    <message>
        <source>Clear Scores…</source>
        <translation>مسح النتائج…</translation>
    </message>
    <message>
        <source>Clear the leaderboard of %1?</source>
        <translation>أتريد مسح أعلى النتائج في %1؟</translation>
    </message>
    <message numerus="yes">
        <source>This permanently removes %n score(s) from it, of all players and dates.</source>
        <translation>
            <numerusform>ستُزال منها نهائيًا %n نتيجة، لكل اللاعبين والتواريخ.</numerusform>
            <numerusform>ستُزال منها نهائيًا نتيجة واحدة، لكل اللاعبين والتواريخ.</numerusform>
            <numerusform>ستُزال منها نهائيًا نتيجتان، لكل اللاعبين والتواريخ.</numerusform>
            <numerusform>ستُزال منها نهائيًا %n نتائج، لكل اللاعبين والتواريخ.</numerusform>
            <numerusform>ستُزال منها نهائيًا %n نتيجة، لكل اللاعبين والتواريخ.</numerusform>
            <numerusform>ستُزال منها نهائيًا %n نتيجة، لكل اللاعبين والتواريخ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unless you keep the games, it also deletes:</source>
        <translation>وإن لم تُبقِ المباريات، فسيُحذف أيضًا:</translation>
    </message>
    <message>
        <source>Clear, Keep Games</source>
        <translation>مسح وإبقاء المباريات</translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>حذف المباريات</translation>
    </message>
</context>
<context>
    <name>quadwell::Screen</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
</context>
<context>
    <name>quadwell::ScreenSaverGuard</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>اللعب بيد التحكم</translation>
    </message>
</context>
<context>
    <name>quadwell::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>الموضع</translation>
    </message>
</context>
<context>
    <name>quadwell::SolveTab</name>
    <message>
        <source>Always solve</source>
        <translation>الحل دائمًا</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>كيس جديد</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>الحجز</translation>
    </message>
    <message>
        <source>Queue or pattern</source>
        <translation>طابور أو صيغة</translation>
    </message>
</context>
<context>
    <name>quadwell::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>الإحصاءات</translation>
    </message>
    <message>
        <source>Watch yourself get better</source>
        <translation>تابع تحسّنك</translation>
    </message>
    <message>
        <source>Finish a few games, and a chart here shows how you are improving.</source>
        <translation>أنهِ بضع مباريات، وسيظهر هنا مخطط يبيّن تقدّمك.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>المباريات</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>الرباعيات</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>لفّات T</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>مرات الفوز</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 من %2</translation>
    </message>
    <message>
        <source>%1: won %2, lost %3</source>
        <translation>%1: فزت %2، وخسرت %3</translation>
    </message>
</context>
<context>
    <name>quadwell::Task</name>
    <message>
        <source>%1 (keep pressed)</source>
        <translation>%1 (ضغط مستمر)</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>المفاتيح: %1</translation>
    </message>
    <message>
        <source>Undo first: the hint starts from an earlier move.</source>
        <translation>تراجع أولًا: يبدأ التلميح من نقلة سابقة.</translation>
    </message>
</context>
<context>
    <name>quadwell::TaskScreen</name>
    <message>
        <source>Now you.</source>
        <translation>دورك الآن.</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>دعني أجرّب</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>حاول مجددًا</translation>
    </message>
    <message>
        <source>Watch the Move</source>
        <translation>شاهد النقلة</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطٍّ</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>حذف…</translation>
    </message>
    <message>
        <source>Delete this puzzle?</source>
        <translation>أتريد حذف هذا اللغز؟</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>لا يمكن التراجع عن ذلك.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
</context>
<context>
    <name>quadwell::TbpClient</name>
    <message>
        <source>The bot&apos;s program could not be started.</source>
        <translation>تعذّر تشغيل برنامج الروبوت.</translation>
    </message>
    <message>
        <source>The bot quit or crashed.</source>
        <translation>خرج الروبوت أو تعطّل.</translation>
    </message>
    <message>
        <source>The bot did not answer in time.</source>
        <translation>لم يُجب الروبوت في الوقت المحدد.</translation>
    </message>
    <message>
        <source>The bot sent too much output.</source>
        <translation>أرسل الروبوت مخرجات أكثر من اللازم.</translation>
    </message>
    <message>
        <source>The bot sent something that is not a TBP message.</source>
        <translation>أرسل الروبوت شيئًا ليس من رسائل TBP.</translation>
    </message>
    <message>
        <source>The bot does not support these rules.</source>
        <translation>لا يدعم الروبوت هذه القواعد.</translation>
    </message>
    <message>
        <source>The bot played an illegal move.</source>
        <translation>لعب الروبوت نقلة غير قانونية.</translation>
    </message>
    <message>
        <source>The bot found no move.</source>
        <translation>لم يجد الروبوت أي نقلة.</translation>
    </message>
    <message>
        <source>It sent: %1</source>
        <translation>ما أرسله: %1</translation>
    </message>
    <message>
        <source>Its reason: %1</source>
        <translation>السبب الذي ذكره: %1</translation>
    </message>
    <message>
        <source>Its last error line: %1</source>
        <translation>آخر سطر خطأ منه: %1</translation>
    </message>
</context>
<context>
    <name>quadwell::Trainer</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>لم يُعثر على أكياس تبني هذه التشكيلة، حتى مع الحجز.</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainerScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطٍّ</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>نظرة عامة</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>%1 of first bags build it, counting the mirror and every fill.</source>
        <translation>يبنيها %1 من الأكياس الأولى، مع احتساب الصورة المعكوسة وكل طرق الملء.</translation>
    </message>
    <message>
        <source>%1 of second bags then clear it.</source>
        <translation>ثم يمسحها %1 من الأكياس الثانية.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>The bag comes in this order: %1</source>
        <translation>يأتي الكيس بهذا الترتيب: %1</translation>
    </message>
    <message>
        <source>Remove this opener and your progress in it?</source>
        <translation>أتريد إزالة هذه الافتتاحية وتقدّمك فيها؟</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainingPage</name>
    <message>
        <source>Learn</source>
        <translation>تعلّم</translation>
    </message>
    <message>
        <source>You have walked the whole path</source>
        <translation>قطعت الطريق كله</translation>
    </message>
    <message>
        <source>The opener book has more to learn, and Versus has stronger opponents.</source>
        <translation>في كتاب الافتتاحيات مزيد لتتعلّمه، وفي النزال خصوم أقوى.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Keep Going</source>
        <translation>واصل</translation>
    </message>
    <message>
        <source>%1 of %2 steps</source>
        <translation>الخطوات: %1 من %2</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>التالي: %1</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>الخطوات الأولى</translation>
    </message>
    <message>
        <source>Tight spots</source>
        <translation>المآزق</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>الهجوم</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>الافتتاحيات</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>مكتمل</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>كتاب الافتتاحيات</translation>
    </message>
    <message>
        <source>More openers, your own, and perfect-clear drills.</source>
        <translation>مزيد من الافتتاحيات، وافتتاحياتك، وتدريبات المسح الكامل.</translation>
    </message>
    <message>
        <source>Moving a piece</source>
        <translation>تحريك القطعة</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, in half a minute.</source>
        <translation>التحريك والتدوير والإسقاط والحجز، في نصف دقيقة.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>البراعة</translation>
    </message>
    <message>
        <source>Place %1 pieces in a row with the fewest keys.</source>
        <translation>ضع %1 قطع متتالية بأقل عدد من الضغطات.</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>ألغازك</translation>
    </message>
    <message>
        <source>Play a game, press Review, and find a better move for one of its worst moments.</source>
        <translation>العب مباراة، واضغط «مراجعة»، وجِد نقلة أفضل لإحدى أسوأ لحظاتها.</translation>
    </message>
    <message>
        <source>Open in Versus</source>
        <translation>افتتاحية في النزال</translation>
    </message>
    <message>
        <source>Begin a Versus game with an opener from the book, and play the game to its end.</source>
        <translation>ابدأ نزالًا بافتتاحية من الكتاب، والعب المباراة حتى نهايتها.</translation>
    </message>
    <message>
        <source>Find the last three pieces of a perfect clear.</source>
        <translation>جِد القطع الثلاث الأخيرة من مسح كامل.</translation>
    </message>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>اقرأ الكيس، واختر الافتتاحية التي تناسبه، ثم ابنِها.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
</context>
<context>
    <name>quadwell::TutorialScreen</name>
    <message>
        <source>Tutorial</source>
        <translation>الدرس التمهيدي</translation>
    </message>
    <message>
        <source>Nearly. Try that one again.</source>
        <translation>اقتربت. حاول مرة أخرى.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطٍّ</translation>
    </message>
    <message>
        <source>Skip (%1)</source>
        <translation>تخطٍّ (%1)</translation>
    </message>
    <message>
        <source>Move the piece over the outline</source>
        <translation>حرّك القطعة فوق الإطار</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>أسقطها</translation>
    </message>
    <message>
        <source>Turn this one to fit</source>
        <translation>دوّر هذه لتناسب المكان</translation>
    </message>
    <message>
        <source>Fill a row to clear it</source>
        <translation>املأ صفًا لتمسحه</translation>
    </message>
    <message>
        <source>No place for it? Hold it for later</source>
        <translation>لا مكان لها؟ احجزها لوقت لاحق</translation>
    </message>
    <message>
        <source>Now clear four rows at once</source>
        <translation>والآن امسح أربعة صفوف دفعة واحدة</translation>
    </message>
    <message>
        <source>That is a quad!</source>
        <translation>هذه رباعية!</translation>
    </message>
    <message>
        <source>%1: no key set</source>
        <translation>%1: لم يُعيَّن مفتاح</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>أنت جاهز</translation>
    </message>
    <message>
        <source>In a game the pieces fall by themselves. Keep the stack away from the top.</source>
        <translation>في المباراة تسقط القطع من تلقاء نفسها. أبقِ الكومة بعيدة عن القمة.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>Play Slowly</source>
        <translation>العب على مهل</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>ليس الآن</translation>
    </message>
</context>
<context>
    <name>quadwell::WellCursor</name>
    <message>
        <source>Paint with Keys</source>
        <translation>الرسم بالمفاتيح</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>العمود %1، الصف %2: %3</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>ركام</translation>
    </message>
</context>
</TS>
