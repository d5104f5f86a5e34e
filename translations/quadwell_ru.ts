<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>BadgeWords</name>
    <message>
        <source>First Line</source>
        <translation>Первая линия</translation>
    </message>
    <message>
        <source>Clear a line.</source>
        <translation>Уберите линию.</translation>
    </message>
    <message>
        <source>Two at Once</source>
        <translation>Две сразу</translation>
    </message>
    <message>
        <source>Clear 2 lines with one piece.</source>
        <translation>Уберите 2 линии одной фигурой.</translation>
    </message>
    <message>
        <source>Warmed Up</source>
        <translation>Разминка</translation>
    </message>
    <message>
        <source>Clear 10 lines in one game.</source>
        <translation>Уберите 10 линий за игру.</translation>
    </message>
    <message>
        <source>Three at Once</source>
        <translation>Три сразу</translation>
    </message>
    <message>
        <source>Clear 3 lines with one piece.</source>
        <translation>Уберите 3 линии одной фигурой.</translation>
    </message>
    <message>
        <source>First Quad</source>
        <translation>Первый квад</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>Уберите четыре линии одной фигурой.</translation>
    </message>
    <message>
        <source>Today’s the Day</source>
        <translation>День настал</translation>
    </message>
    <message>
        <source>Complete a daily challenge.</source>
        <translation>Пройдите испытание дня.</translation>
    </message>
    <message>
        <source>One More Game</source>
        <translation>Ещё разок</translation>
    </message>
    <message>
        <source>Play 10 games.</source>
        <translation>Сыграйте 10 игр.</translation>
    </message>
    <message>
        <source>On a Roll</source>
        <translation>В ударе</translation>
    </message>
    <message>
        <source>Clear lines with 3 pieces in a row.</source>
        <translation>Уберите линии 3 фигурами подряд.</translation>
    </message>
    <message>
        <source>Over the Line</source>
        <translation>На финише</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>Пройдите «Спринт».</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Свет в конце</translation>
    </message>
    <message>
        <source>Finish a Dig.</source>
        <translation>Пройдите «Раскопки».</translation>
    </message>
    <message>
        <source>First Win</source>
        <translation>Первая победа</translation>
    </message>
    <message>
        <source>Beat a bot.</source>
        <translation>Победите бота.</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Исследователь</translation>
    </message>
    <message>
        <source>Play 5 different modes.</source>
        <translation>Сыграйте в 5 разных режимов.</translation>
    </message>
    <message>
        <source>High Scorer</source>
        <translation>Охота за очками</translation>
    </message>
    <message>
        <source>Score 20,000 points in one game.</source>
        <translation>Наберите 20 000 очков за игру.</translation>
    </message>
    <message>
        <source>Back Again</source>
        <translation>Снова здесь</translation>
    </message>
    <message>
        <source>Complete the daily challenge 3 days in a row.</source>
        <translation>Пройдите испытание дня 3 дня подряд.</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>Один за другим</translation>
    </message>
    <message>
        <source>Make two quads or T-spin clears with no other clear between.</source>
        <translation>Сделайте два квада или T-спина с линиями без других очисток между ними.</translation>
    </message>
    <message>
        <source>First Twist</source>
        <translation>Первый вираж</translation>
    </message>
    <message>
        <source>Make a T-spin.</source>
        <translation>Сделайте T-спин.</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>Каменщик</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>Уберите в сумме 1000 линий.</translation>
    </message>
    <message>
        <source>The Distance</source>
        <translation>Вся дистанция</translation>
    </message>
    <message>
        <source>Finish a Marathon.</source>
        <translation>Пройдите «Марафон».</translation>
    </message>
    <message>
        <source>Light Touch</source>
        <translation>Лёгкая рука</translation>
    </message>
    <message>
        <source>Clear 10 lines in a row without a finesse fault.</source>
        <translation>Уберите 10 линий подряд без ошибок техники.</translation>
    </message>
    <message>
        <source>A Full Week</source>
        <translation>Целая неделя</translation>
    </message>
    <message>
        <source>Complete the daily challenge 7 days in a row.</source>
        <translation>Пройдите испытание дня 7 дней подряд.</translation>
    </message>
    <message>
        <source>Double Twist</source>
        <translation>Двойной вираж</translation>
    </message>
    <message>
        <source>Clear 2 lines with a T-spin.</source>
        <translation>Уберите 2 линии T-спином.</translation>
    </message>
    <message>
        <source>Well Keeper</source>
        <translation>Хранитель стакана</translation>
    </message>
    <message>
        <source>Make 100 quads in all.</source>
        <translation>Сделайте в сумме 100 квадов.</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>Ловкие руки</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under two minutes.</source>
        <translation>Пройдите «Спринт» на 40 линий быстрее двух минут.</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>Претендент</translation>
    </message>
    <message>
        <source>Beat the bot at level 3 or above.</source>
        <translation>Победите бота 3-го уровня или выше.</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>Старая школа</translation>
    </message>
    <message>
        <source>Clear 100 lines in one Classic game.</source>
        <translation>Уберите 100 линий за игру в «Классике».</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>Не остановить</translation>
    </message>
    <message>
        <source>Clear lines with 7 pieces in a row.</source>
        <translation>Уберите линии 7 фигурами подряд.</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>До самого дна</translation>
    </message>
    <message>
        <source>Finish a Dig of 100 rows.</source>
        <translation>Пройдите «Раскопки» на 100 рядов.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Завсегдатай</translation>
    </message>
    <message>
        <source>Complete 30 daily challenges.</source>
        <translation>Пройдите 30 испытаний дня.</translation>
    </message>
    <message>
        <source>Triple Twist</source>
        <translation>Тройной вираж</translation>
    </message>
    <message>
        <source>Clear 3 lines with a T-spin.</source>
        <translation>Уберите 3 линии T-спином.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Молния</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under a minute.</source>
        <translation>Пройдите «Спринт» на 40 линий быстрее минуты.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Чемпион</translation>
    </message>
    <message>
        <source>Beat the bot at level 5.</source>
        <translation>Победите бота 5-го уровня.</translation>
    </message>
    <message>
        <source>Perfect Clear</source>
        <translation>Полная очистка</translation>
    </message>
    <message>
        <source>Leave the well completely empty.</source>
        <translation>Полностью очистите стакан.</translation>
    </message>
</context>
<context>
    <name>Bindings</name>
    <message>
        <source>Move left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Мягкое падение</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Мгновенное падение</translation>
    </message>
    <message>
        <source>Turn right</source>
        <comment>rotate clockwise</comment>
        <translation>Поворот вправо</translation>
    </message>
    <message>
        <source>Turn left</source>
        <comment>rotate anticlockwise</comment>
        <translation>Поворот влево</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Поворот на 180°</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Restart (long press)</source>
        <translation>Заново (держать)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Perfect clear?</source>
        <translation>Perfect Clear?</translation>
    </message>
</context>
<context>
    <name>BotCommand</name>
    <message>
        <source>The command is empty.</source>
        <translation>Команда пуста.</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; on the PATH.</source>
        <translation>В PATH нет программы «%1».</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>Файла «%1» нет.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder.</source>
        <translation>«%1» — это папка.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not executable.</source>
        <translation>Файл «%1» не исполняемый.</translation>
    </message>
    <message>
        <source>The system cannot run &quot;%1&quot; (%2). If it is a script, check its first line.</source>
        <translation>Система не может запустить «%1» (%2). Если это скрипт, проверьте его первую строку.</translation>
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
        <translation>Комбо ×%1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Полная очистка</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Атака %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Новый рекорд</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Старт!</translation>
    </message>
    <message>
        <source>Back-to-back ×%1</source>
        <translation>B2B ×%1</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Залп</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Разряд %1</translation>
    </message>
</context>
<context>
    <name>CoachCards</name>
    <message>
        <source>Your Habits</source>
        <translation>Ваши привычки</translation>
    </message>
    <message>
        <source>The three mistakes that cost you most, and a drill for each.</source>
        <translation>Три самые дорогие ошибки и упражнение для каждой.</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>Ваши задачи</translation>
    </message>
    <message>
        <source>All done for today. The next puzzle returns on %1.</source>
        <translation>На сегодня всё. Следующая задача вернётся %1.</translation>
    </message>
    <message>
        <source>No puzzles yet. In a review, choose Add to Your Puzzles.</source>
        <translation>Задач пока нет. В разборе выберите «В ваши задачи».</translation>
    </message>
    <message>
        <source>Moments that you kept from reviews. Each returns less often as you learn it.</source>
        <translation>Моменты, сохранённые из разборов. Чем лучше вы усвоили момент, тем реже он возвращается.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Played, with Hold</source>
        <translation>Сыграно, с запасом</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>the move that was made</comment>
        <translation>Сыграно</translation>
    </message>
    <message>
        <source>Better, with Hold</source>
        <translation>Лучше, с запасом</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Лучше</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>После хода</translation>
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
        <translation>Без палки</translation>
    </message>
    <message>
        <source>Burn</source>
        <extracomment>The number of lines cleared since the last quad.</extracomment>
        <translation>Сожжено</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Доля квадов</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>One minute</source>
        <translation>Одна минута</translation>
    </message>
    <message>
        <source>Clear the picture</source>
        <translation>Уберите картинку</translation>
    </message>
    <message>
        <source>Score all you can in one minute, and last to the end.</source>
        <translation>Наберите максимум за минуту и продержитесь до конца.</translation>
    </message>
    <message>
        <source>Fill in around the picture until all its rows are gone.</source>
        <translation>Заполняйте пустоты вокруг картинки, пока не исчезнут все её ряды.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n день подряд</numerusform>
            <numerusform>%n дня подряд</numerusform>
            <numerusform>%n дней подряд</numerusform>
        </translation>
    </message>
    <message>
        <source>Quadwell daily %1</source>
        <translation>Испытание Quadwell %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Очки: %1</translation>
    </message>
    <message numerus="yes">
        <source>Dig, %n row(s)</source>
        <translation>
            <numerusform>Раскопки, %n ряд</numerusform>
            <numerusform>Раскопки, %n ряда</numerusform>
            <numerusform>Раскопки, %n рядов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No hold, %n line(s)</source>
        <translation>
            <numerusform>Без запаса, %n линия</numerusform>
            <numerusform>Без запаса, %n линии</numerusform>
            <numerusform>Без запаса, %n линий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>High speed, %n line(s)</source>
        <translation>
            <numerusform>На скорости, %n линия</numerusform>
            <numerusform>На скорости, %n линии</numerusform>
            <numerusform>На скорости, %n линий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fog, %n line(s)</source>
        <translation>
            <numerusform>Туман, %n линия</numerusform>
            <numerusform>Туман, %n линии</numerusform>
            <numerusform>Туман, %n линий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>%n квад</numerusform>
            <numerusform>%n квада</numerusform>
            <numerusform>%n квадов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage as fast as you can.</source>
        <translation>
            <numerusform>Раскопайте %n ряд мусора как можно быстрее.</numerusform>
            <numerusform>Раскопайте %n ряда мусора как можно быстрее.</numerusform>
            <numerusform>Раскопайте %n рядов мусора как можно быстрее.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s), playing every piece as it comes.</source>
        <translation>
            <numerusform>Уберите %n линию, ставя фигуры по порядку.</numerusform>
            <numerusform>Уберите %n линии, ставя фигуры по порядку.</numerusform>
            <numerusform>Уберите %n линий, ставя фигуры по порядку.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %n line(s) at the speed of level %1. The best score wins.</source>
        <translation>
            <numerusform>Продержитесь %n линию на скорости уровня %1. Побеждает лучший счёт.</numerusform>
            <numerusform>Продержитесь %n линии на скорости уровня %1. Побеждает лучший счёт.</numerusform>
            <numerusform>Продержитесь %n линий на скорости уровня %1. Побеждает лучший счёт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) with one preview and no ghost piece.</source>
        <translation>
            <numerusform>Уберите %n линию, видя одну следующую фигуру и без тени.</numerusform>
            <numerusform>Уберите %n линии, видя одну следующую фигуру и без тени.</numerusform>
            <numerusform>Уберите %n линий, видя одну следующую фигуру и без тени.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear four lines at once, %n time(s), as fast as you can.</source>
        <translation>
            <numerusform>Уберите по четыре линии сразу %n раз, как можно быстрее.</numerusform>
            <numerusform>Уберите по четыре линии сразу %n раза, как можно быстрее.</numerusform>
            <numerusform>Уберите по четыре линии сразу %n раз, как можно быстрее.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeletionStrings</name>
    <message numerus="yes">
        <source>%n game(s) and replay(s), from History and the statistics</source>
        <translation>
            <numerusform>%n игра с повтором — из истории и статистики</numerusform>
            <numerusform>%n игры с повторами — из истории и статистики</numerusform>
            <numerusform>%n игр с повторами — из истории и статистики</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n high score(s)</source>
        <translation>
            <numerusform>%n рекорд</numerusform>
            <numerusform>%n рекорда</numerusform>
            <numerusform>%n рекордов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n favorite(s)</source>
        <translation>
            <numerusform>%n избранная игра</numerusform>
            <numerusform>%n избранные игры</numerusform>
            <numerusform>%n избранных игр</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Results of %n Daily Challenge(s), which can end a streak</source>
        <translation>
            <numerusform>Результаты %n испытания дня, что может прервать серию</numerusform>
            <numerusform>Результаты %n испытаний дня, что может прервать серию</numerusform>
            <numerusform>Результаты %n испытаний дня, что может прервать серию</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ladder match(es), which changes the rating</source>
        <translation>
            <numerusform>%n матч лестницы, что изменит рейтинг</numerusform>
            <numerusform>%n матча лестницы, что изменит рейтинг</numerusform>
            <numerusform>%n матчей лестницы, что изменит рейтинг</numerusform>
        </translation>
    </message>
    <message>
        <source>Controls, settings, training progress and head-to-head wins</source>
        <translation>Управление, настройки, успехи в обучении и победы в личных встречах</translation>
    </message>
    <message numerus="yes">
        <source>%n imported game(s)</source>
        <translation>
            <numerusform>%n импортированная игра</numerusform>
            <numerusform>%n импортированные игры</numerusform>
            <numerusform>%n импортированных игр</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n отложенная игра</numerusform>
            <numerusform>%n отложенные игры</numerusform>
            <numerusform>%n отложенных игр</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n задача</numerusform>
            <numerusform>%n задачи</numerusform>
            <numerusform>%n задач</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved position(s)</source>
        <translation>
            <numerusform>%n сохранённая позиция</numerusform>
            <numerusform>%n сохранённые позиции</numerusform>
            <numerusform>%n сохранённых позиций</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n custom opener(s)</source>
        <translation>
            <numerusform>%n свой дебют</numerusform>
            <numerusform>%n своих дебюта</numerusform>
            <numerusform>%n своих дебютов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillCards</name>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>Оцените мешок, выберите подходящий дебют и постройте его.</translation>
    </message>
    <message>
        <source>Which Opener Fits?</source>
        <translation>Какой дебют подходит?</translation>
    </message>
    <message>
        <source>Perfect Clear in %1</source>
        <comment>the number of pieces</comment>
        <translation>Полная очистка за %1</translation>
    </message>
    <message>
        <source>Skill %1 of %2</source>
        <translation>Навык: %1 из %2</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Полная очистка</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-спин сингл</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-спин дабл</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-спин трипл</translation>
    </message>
</context>
<context>
    <name>ExitDialog</name>
    <message>
        <source>Resign the match?</source>
        <translation>Сдаться в этом матче?</translation>
    </message>
    <message>
        <source>A network match can&apos;t be saved. Leaving it counts as a loss.</source>
        <translation>Сетевой матч нельзя сохранить. Выход засчитывается как поражение.</translation>
    </message>
    <message>
        <source>Save the game in progress?</source>
        <translation>Сохранить текущую игру?</translation>
    </message>
    <message>
        <source>You can continue a saved game from the Home screen.</source>
        <translation>Сохранённую игру можно продолжить с главной.</translation>
    </message>
    <message>
        <source>Resign and Quit</source>
        <translation>Сдаться и закрыть Quadwell</translation>
    </message>
    <message>
        <source>Resign and Leave</source>
        <translation>Сдаться и выйти</translation>
    </message>
    <message>
        <source>Save and Restart</source>
        <translation>Сохранить и заново</translation>
    </message>
    <message>
        <source>Discard and Restart</source>
        <translation>Отбросить и заново</translation>
    </message>
    <message>
        <source>Save and Start New</source>
        <translation>Сохранить и начать новую</translation>
    </message>
    <message>
        <source>Discard and Start New</source>
        <translation>Отбросить и начать новую</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Не удалось прочитать файл: %1</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>Файл больше %1 МиБ.</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>Не удалось сохранить %1: %2</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be recovered is back, and the damaged file is kept as %2.</source>
        <translation>Файл %1 был повреждён. Всё, что удалось, восстановлено, а повреждённый файл сохранён как %2.</translation>
    </message>
</context>
<context>
    <name>FumenText</name>
    <message>
        <source>This is not a fumen: it has no &quot;v115@&quot;.</source>
        <translation>Это не fumen: нет «v115@».</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1.</source>
        <translation>Fumen обрывается на странице %1.</translation>
    </message>
    <message>
        <source>The fumen is damaged on page %1.</source>
        <translation>Fumen повреждён на странице %1.</translation>
    </message>
    <message>
        <source>A fumen can have at most %L1 pages.</source>
        <translation>Страниц в fumen может быть не больше %L1.</translation>
    </message>
    <message>
        <source>A fumen can be at most 1 MiB long.</source>
        <translation>Fumen не может быть больше 1 МиБ.</translation>
    </message>
    <message>
        <source>Page %1 does not fit in a fumen: it is higher than 23 rows, or its comment is too long.</source>
        <translation>Страница %1 не помещается в fumen: она выше 23 рядов или её комментарий слишком длинный.</translation>
    </message>
    <message>
        <source>This fumen is version %1; only 115 and 110 are supported.</source>
        <translation>Это fumen версии %1; поддерживаются только 115 и 110.</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1, at &quot;%2&quot;.</source>
        <translation>Fumen обрывается на странице %1, на «%2».</translation>
    </message>
</context>
<context>
    <name>GameCharts</name>
    <message>
        <source>Every game</source>
        <translation>Все игры</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Рекорд</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>Среднее из %1</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Игра %1</translation>
    </message>
    <message>
        <source>Games each day</source>
        <translation>Игр в день</translation>
    </message>
</context>
<context>
    <name>GameFields</name>
    <message>
        <source>Grades, from 9 to M</source>
        <translation>Разряды от 9 до M</translation>
    </message>
    <message>
        <source>Score for grade M</source>
        <translation>Очки для разряда M</translation>
    </message>
    <message>
        <source>The rows of the starting board are the first to dig.</source>
        <translation>Ряды начального поля раскапываются первыми.</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Основа</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>Порядок фигур</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7-bag</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Случайный</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Подсчёт очков</translation>
    </message>
    <message>
        <source>One a line</source>
        <translation>Одно за линию</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Следующих фигур</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Спины</translation>
    </message>
    <message>
        <source>None</source>
        <comment>spins</comment>
        <translation>Нет</translation>
    </message>
    <message>
        <source>T only</source>
        <translation>Только T</translation>
    </message>
    <message>
        <source>Every piece</source>
        <translation>Все фигуры</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Отскок от стен</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>Тень фигуры</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Гравитация</translation>
    </message>
    <message>
        <source>None</source>
        <comment>gravity</comment>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Постоянная</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Растёт с уровнем</translation>
    </message>
    <message>
        <source>Rises late, with time</source>
        <translation>Растёт со временем</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Сразу</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Начальный уровень</translation>
    </message>
    <message>
        <source>The console&apos;s rules bring their own speeds and delays.</source>
        <translation>У консольных правил свои скорости и задержки.</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>Ускорение до уровня</translation>
    </message>
    <message>
        <source>The level also rises each minute</source>
        <translation>Уровень растёт и каждую минуту</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>The stack turns invisible</source>
        <translation>Фигуры становятся невидимыми</translation>
    </message>
    <message>
        <source>A piece can be seen for</source>
        <translation>Фигура видна</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>мс</translation>
    </message>
    <message>
        <source>A race to dig brings its own garbage.</source>
        <translation>В раскопках мусор свой.</translation>
    </message>
    <message>
        <source>Garbage comes in waves</source>
        <translation>Мусор приходит волнами</translation>
    </message>
    <message>
        <source>Time between waves</source>
        <translation>Время между волнами</translation>
    </message>
    <message>
        <source>Rows in a wave</source>
        <translation>Рядов в волне</translation>
    </message>
    <message>
        <source>Each wave comes sooner by</source>
        <translation>Каждая волна раньше на</translation>
    </message>
    <message>
        <source>Warning before it can enter</source>
        <translation>Время предупреждения</translation>
    </message>
    <message>
        <source>A wave waits until a piece locks without clearing. Until then an attack cancels it.</source>
        <translation>Волна ждёт, пока фигура не ляжет без очистки. До этого её можно отбить атакой.</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Больше очков</translation>
    </message>
    <message>
        <source>Score in a set time</source>
        <translation>Очки за время</translation>
    </message>
    <message>
        <source>Score in set lines</source>
        <translation>Очки за число линий</translation>
    </message>
    <message>
        <source>Race to clear lines</source>
        <translation>Линии на скорость</translation>
    </message>
    <message>
        <source>Race to make quads</source>
        <translation>Квады на скорость</translation>
    </message>
    <message>
        <source>Race to dig</source>
        <translation>Раскопки на скорость</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Выжить</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунды</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Квады</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Ряды</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Задержка фиксации</translation>
    </message>
    <message>
        <source>Pause before each piece</source>
        <translation>Пауза перед фигурой</translation>
    </message>
    <message>
        <source>Extra pause after a clear</source>
        <translation>Добавка после очистки</translation>
    </message>
    <message>
        <source>Each level shortens these by</source>
        <translation>Уровень сокращает их на</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>This is not a Quadwell game.</source>
        <translation>Это не игра Quadwell.</translation>
    </message>
    <message>
        <source>The goal and the ranking do not go together.</source>
        <translation>Цель не сочетается со способом подсчёта мест.</translation>
    </message>
    <message>
        <source>A game must end when the well is full.</source>
        <translation>Игра должна кончаться, когда стакан полон.</translation>
    </message>
    <message>
        <source>The starting board is higher than %1 rows.</source>
        <translation>Начальное поле выше %1 рядов.</translation>
    </message>
    <message>
        <source>The starting board has a full row. Leave a gap in it.</source>
        <translation>На начальном поле есть полный ряд. Оставьте в нём просвет.</translation>
    </message>
    <message>
        <source>A game of digging cannot have timed garbage.</source>
        <translation>В раскопках не может быть волн мусора.</translation>
    </message>
    <message>
        <source>Without gravity anyone could last for ever. Choose another goal, or let pieces fall.</source>
        <translation>Без гравитации можно держаться вечно. Выберите другую цель или включите падение.</translation>
    </message>
    <message numerus="yes">
        <source>“board” has %n row(s), but can have at most %1.</source>
        <translation>
            <numerusform>В «board» %n ряд, а максимум — %1.</numerusform>
            <numerusform>В «board» %n ряда, а максимум — %1.</numerusform>
            <numerusform>В «board» %n рядов, а максимум — %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>ten of the characters %1 in quotes</source>
        <translation>строка в кавычках из десяти символов набора %1</translation>
    </message>
    <message>
        <source>1 to %1 of the characters %2 in quotes</source>
        <translation>строка в кавычках длиной от 1 до %1 из символов %2</translation>
    </message>
    <message>
        <source>whole seconds written in milliseconds, from 1000 to 1000000000 (90 seconds is 90000)</source>
        <translation>целое число секунд, записанное в миллисекундах, от 1000 до 1000000000 (90 секунд — это 90000)</translation>
    </message>
    <message>
        <source>empty, or have either “lines” or “time”, when “ranking” is &quot;score&quot;</source>
        <translation>пустой объект или объект либо с «lines», либо с «time», когда «ranking» равно &quot;score&quot;</translation>
    </message>
    <message>
        <source>an object with one of “lines”, “quads” and “dig” when “ranking” is &quot;time&quot;</source>
        <translation>объект с одним из полей «lines», «quads» и «dig», когда «ranking» равно &quot;time&quot;</translation>
    </message>
    <message>
        <source>empty when “ranking” is &quot;lasting&quot;</source>
        <translation>пустой объект, когда «ranking» равно &quot;lasting&quot;</translation>
    </message>
    <message>
        <source>Row %1 from the bottom of “board” is full, but must have an empty cell in columns %2 to %3.</source>
        <translation>Ряд %1 снизу в «board» заполнен, а в нём нужна пустая клетка в столбцах с %2 по %3.</translation>
    </message>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1, когда цель — раскопки</translation>
    </message>
    <message>
        <source>true when “ranking” is &quot;lasting&quot;</source>
        <translation>true, когда «ranking» равно &quot;lasting&quot;</translation>
    </message>
    <message>
        <source>“name” is missing or empty. The game needs a name.</source>
        <translation>Поле «name» отсутствует или пусто. Игре нужно название.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>«version» равно %1: нужна более новая версия Quadwell.</translation>
    </message>
    <message>
        <source>“name” is %1, which has an unreadable character. Save the file as UTF-8.</source>
        <translation>В значении «name» (%1) есть нечитаемый символ. Сохраните файл в UTF-8.</translation>
    </message>
</context>
<context>
    <name>GameJournal</name>
    <message>
        <source>This game is open in another Quadwell window.</source>
        <translation>Эта игра открыта в другом окне Quadwell.</translation>
    </message>
    <message>
        <source>This game was finished or deleted in another Quadwell window.</source>
        <translation>Эта игра доиграна или удалена в другом окне Quadwell.</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>The game of %1 does not match the file&apos;s totals (%2: %3 instead of %4).</source>
        <translation>Игра %1 не сходится с итогами в файле (%2: %3 вместо %4).</translation>
    </message>
    <message>
        <source>The game of %1 does not match the file&apos;s final board.</source>
        <translation>Игра %1 не сходится с итоговым полем в файле.</translation>
    </message>
    <message>
        <source>Its players have different seeds or options.</source>
        <translation>У игроков разные сиды или параметры.</translation>
    </message>
    <message>
        <source>It plays differently under Quadwell&apos;s rules.</source>
        <translation>По правилам Quadwell игра идёт иначе.</translation>
    </message>
</context>
<context>
    <name>ImportedRows</name>
    <message>
        <source>%1 vs %2 · Round %3</source>
        <translation>%1 против %2 · Раунд %3</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>%1 is from a newer version of Quadwell, so changes are not saved to it.</source>
        <translation>Файл %1 создан более новой версией Quadwell, поэтому изменения в нём не сохраняются.</translation>
    </message>
    <message>
        <source>Another copy of Quadwell is using it.</source>
        <translation>Файл занят другой копией Quadwell.</translation>
    </message>
    <message>
        <source>%1 was missing and has been restored from its copy.</source>
        <translation>Файл %1 отсутствовал и восстановлен из копии.</translation>
    </message>
    <message>
        <source>The disk is full or the folder is read-only.</source>
        <translation>Диск заполнен или папка доступна только для чтения.</translation>
    </message>
    <message>
        <source>%1 was not saved as UTF-8, so some letters could not be read. The original is kept as %2.</source>
        <translation>Файл %1 сохранён не в UTF-8, поэтому часть букв не прочитана. Оригинал сохранён как %2.</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>The field %1 is misspelled or needs a newer version of Quadwell.</source>
        <translation>Поле %1 написано с ошибкой или требует более новой версии Quadwell.</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n whole number(s) from 0 to %1</source>
        <translation>
            <numerusform>список из %n целого числа от 0 до %1</numerusform>
            <numerusform>список из %n целых чисел от 0 до %1</numerusform>
            <numerusform>список из %n целых чисел от 0 до %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JsonInput</name>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON (%2).</source>
        <translation>В строке %1 ошибка JSON (%2).</translation>
    </message>
    <message>
        <source>“%1” is missing. It must be %2.</source>
        <translation>Нет поля «%1». Требуется %2.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be %3.</source>
        <translation>«%1» равно %2, а требуется %3.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>целое число от %1 до %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>число от %1 до %2</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>одно из значений: %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true или false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>текст в кавычках</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>объект в фигурных скобках</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>список в квадратных скобках</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Left %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>Лев. %1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>Прав. %1</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Flat stacking</source>
        <translation>Ровная укладка</translation>
    </message>
    <message>
        <source>A flat stack without covered gaps has room for any piece. Place these three so that two rows clear and no gap is covered.</source>
        <translation>На ровную стопку без дыр ляжет любая фигура. Поставьте эти три так, чтобы убрать две линии и не оставить дыр.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>When a piece does not fit, hold it and take the next one. Clear both rows with one piece.</source>
        <translation>Если фигура не подходит, отложите её в запас и возьмите следующую. Уберите обе линии одной фигурой.</translation>
    </message>
    <message>
        <source>The quad</source>
        <translation>Четыре линии</translation>
    </message>
    <message>
        <source>Leave one column open and save it for the long piece. Fill the notch, then clear four rows at once.</source>
        <translation>Оставьте один столбец для палки. Заполните выемку, затем уберите четыре линии сразу.</translation>
    </message>
    <message>
        <source>Tucks</source>
        <translation>Задвигание</translation>
    </message>
    <message>
        <source>A piece can still slide for a moment after a soft drop. Tuck the first square under the ledge, then clear both rows.</source>
        <translation>После мягкого падения фигуру ещё можно успеть сдвинуть. Задвиньте первый квадрат под выступ, затем уберите обе линии.</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Отскок от стен</translation>
    </message>
    <message>
        <source>A piece that cannot turn in place is pushed to where it fits. Lower the long piece down the left wall and turn it there to clear a row.</source>
        <translation>Если фигуре негде повернуться, она сдвигается туда, где есть место. Опустите палку вдоль левой стены и поверните её там, чтобы убрать линию.</translation>
    </message>
    <message>
        <source>Floor kicks</source>
        <translation>Отскок от пола</translation>
    </message>
    <message>
        <source>A turn on the floor can lift a piece. Slide this one to the left under the ledge and turn it up into the pocket, leaving no gap.</source>
        <translation>Поворот на полу может приподнять фигуру. Задвиньте её влево под выступ и поверните вверх в нишу, не оставив дыр.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Раскопки</translation>
    </message>
    <message>
        <source>To reach a covered gap, clear the row above it and put nothing on top. Clear all three rows.</source>
        <translation>Чтобы добраться до дыры, уберите линию над ней и ничего не кладите сверху. Уберите все три линии.</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-спин сингл</translation>
    </message>
    <message>
        <source>A T-spin is a T turned into a tight slot as its last move. Lower the T into the notch pointing right, then turn it to point down.</source>
        <translation>T-спин — это когда T последним движением поворачивается в тесный паз. Опустите T в выемку носиком вправо, затем поверните носиком вниз.</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-спин дабл</translation>
    </message>
    <message>
        <source>Two rows cleared by a T-spin score more than a quad. Lower the T past the overhang on its side, then turn it to point down.</source>
        <translation>Две линии T-спином дают больше, чем четыре сразу. Опустите T боком мимо навеса, затем поверните носиком вниз.</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-спин трипл</translation>
    </message>
    <message>
        <source>A kick can take a T to a slot that looks closed. Slide it flat under the overhang, then turn it right.</source>
        <translation>Отскок заводит T в паз, который кажется закрытым. Задвиньте её плашмя под навес, затем поверните вправо.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Комбо</translation>
    </message>
    <message>
        <source>Each piece in a row that clears something adds to a combo. Clear with all three pieces.</source>
        <translation>Каждая фигура подряд, убравшая линию, продлевает комбо. Уберите линии каждой из трёх фигур.</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Полная очистка</translation>
    </message>
    <message>
        <source>Emptying the whole well earns the biggest bonus. These three pieces fit exactly.</source>
        <translation>Пустой стакан даёт самый большой бонус. Эти три фигуры подходят точно.</translation>
    </message>
    <message>
        <source>Place all the pieces so that two rows clear and no gap is covered.</source>
        <translation>Поставьте все фигуры так, чтобы убрать два ряда и не закрыть ни одной пустоты.</translation>
    </message>
    <message>
        <source>The first piece is in the way. Hold it, and clear the rows with the others.</source>
        <translation>Первая фигура мешает. Отложите её в запас и уберите ряды остальными.</translation>
    </message>
    <message>
        <source>Fill all but the open column, then clear four rows with the long piece.</source>
        <translation>Заполните всё, кроме открытого столбца, и уберите четыре ряда длинной фигурой.</translation>
    </message>
    <message>
        <source>Soft-drop, then slide the piece under the ledge. Leave no gap.</source>
        <translation>Мягко опустите фигуру и задвиньте её под выступ. Не оставляйте пустот.</translation>
    </message>
    <message>
        <source>The same, from the other side.</source>
        <translation>То же самое с другой стороны.</translation>
    </message>
    <message>
        <source>Lower the S upright into the gap, then turn it. A kick sets it flat and clears both rows.</source>
        <translation>Опустите S вертикально в проём и поверните. Отскок уложит её и уберёт оба ряда.</translation>
    </message>
    <message>
        <source>Fill both pockets, leaving no gap.</source>
        <translation>Заполните оба кармана, не оставив пустот.</translation>
    </message>
    <message>
        <source>Clear every row, from the top down. Keep the next gap open.</source>
        <translation>Уберите все ряды сверху вниз. Не закрывайте следующую дыру.</translation>
    </message>
    <message>
        <source>Place the first piece as the overhang, then spin the T in under it.</source>
        <translation>Сделайте из первой фигуры навес и вкрутите под него T.</translation>
    </message>
    <message>
        <source>Clear at least one row with every piece.</source>
        <translation>Каждой фигурой уберите хотя бы один ряд.</translation>
    </message>
    <message>
        <source>Fit all the pieces so that the well ends empty.</source>
        <translation>Уложите все фигуры так, чтобы стакан опустел.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Reconnecting…</source>
        <translation>Переподключение…</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Join, and enter this code.</source>
        <translation>На другом компьютере выберите «Сеть», затем «Подключиться» и введите этот код.</translation>
    </message>
    <message>
        <source>If this game is not in the list there, its address is %1</source>
        <translation>Если этой игры нет там в списке, её адрес: %1</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>vs</source>
        <translation>против</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>a player&apos;s state</comment>
        <translation>Готов</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Не готов</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Раундов до победы</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Фора</translation>
    </message>
    <message>
        <source>The host chooses these.</source>
        <translation>Это выбирает хост.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Ждём: %1…</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>button</comment>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Remove Player</source>
        <translation>Удалить игрока</translation>
    </message>
    <message>
        <source>Who can join</source>
        <translation>Кто может подключиться</translation>
    </message>
    <message>
        <source>Local network only</source>
        <translation>Только локальная сеть</translation>
    </message>
    <message>
        <source>Any network (VPN, internet)</source>
        <translation>Любая сеть (VPN, интернет)</translation>
    </message>
</context>
<context>
    <name>ModeOptions</name>
    <message>
        <source>Length</source>
        <translation>Длина</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Pieces fall at half speed and wait for you. For a first game.</source>
        <translation>Фигуры падают вдвое медленнее и ждут вас. Для первой игры.</translation>
    </message>
    <message>
        <source>The speed stops rising at level 5, and pieces lock slowly.</source>
        <translation>Скорость растёт до 5-го уровня, фигуры фиксируются медленно.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>Обычные правила.</translation>
    </message>
    <message>
        <source>Starts at level 6.</source>
        <translation>Старт с 6-го уровня.</translation>
    </message>
    <message>
        <source>Starts at level 10, with one preview and no ghost piece.</source>
        <translation>Старт с 10-го уровня, видна одна следующая фигура, тени нет.</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Начальный уровень</translation>
    </message>
    <message>
        <source>Versus opponent</source>
        <translation>Соперник в дуэли</translation>
    </message>
    <message>
        <source>A TBP program and its arguments</source>
        <translation>Программа TBP и её аргументы</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
    <message>
        <source>%1 plays on the left. On the right:</source>
        <translation>Слева играет %1. Справа:</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Новый игрок…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>Как зовут нового игрока?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Фора</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Раундов до победы</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Лестница</translation>
    </message>
    <message>
        <source>Custom bot</source>
        <translation>Свой бот</translation>
    </message>
    <message>
        <source>Rung %1 of %2</source>
        <translation>Ступень %1 из %2</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Любитель</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Опытный</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Сильный</translation>
    </message>
    <message>
        <source>Merciless</source>
        <translation>Беспощадный</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Мастерство</translation>
    </message>
    <message>
        <source>Usual: %1</source>
        <translation>Обычная: %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
</context>
<context>
    <name>NetworkTrouble</name>
    <message>
        <source>A part of Quadwell is missing. Install it again to play over a network. (%1)</source>
        <translation>Не хватает части Quadwell. Переустановите его, чтобы играть по сети. (%1)</translation>
    </message>
    <message>
        <source>Port %1 is in use. Close the other game on this computer, or choose another port.</source>
        <translation>Порт %1 занят. Закройте другую игру на этом компьютере или выберите другой порт.</translation>
    </message>
    <message>
        <source>This computer cannot host. Check its network connection and address. (%1)</source>
        <translation>Этот компьютер не может создать матч. Проверьте его подключение к сети и адрес. (%1)</translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Check the address, that both computers are on the same network, and that the host&apos;s firewall lets Quadwell in.</source>
        <translation>По адресу %1 нет матча. Проверьте адрес и убедитесь, что оба компьютера в одной сети, а брандмауэр хоста пропускает Quadwell.</translation>
    </message>
    <message>
        <source>The other computer has another version of Quadwell. Update both to the newest.</source>
        <translation>На другом компьютере другая версия Quadwell. Обновите обе до последней.</translation>
    </message>
    <message>
        <source>That game is full. Wait until its host is free, or host one yourself.</source>
        <translation>В этой игре нет мест. Подождите, пока хост освободится, или создайте свою.</translation>
    </message>
    <message>
        <source>That is the wrong code. Ask the host for the one on their screen.</source>
        <translation>Неверный код. Спросите у хоста код с его экрана.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %Ln second(s).</source>
        <translation>
            <numerusform>Слишком много неверных кодов. Повторите через %Ln секунду.</numerusform>
            <numerusform>Слишком много неверных кодов. Повторите через %Ln секунды.</numerusform>
            <numerusform>Слишком много неверных кодов. Повторите через %Ln секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other player has left. Host or join again to play on.</source>
        <translation>Другой игрок вышел. Чтобы играть дальше, создайте матч или подключитесь снова.</translation>
    </message>
    <message>
        <source>The connection was lost. Check the network, then host or join again.</source>
        <translation>Связь потеряна. Проверьте сеть, затем создайте матч или подключитесь снова.</translation>
    </message>
    <message>
        <source>The match has taken too long, or stood still too often. Host or join again to play on.</source>
        <translation>Матч шёл слишком долго или слишком часто замирал. Чтобы играть дальше, создайте матч или подключитесь снова.</translation>
    </message>
    <message>
        <source>The other computer sent something against the rules. Update both to the newest Quadwell, and try again.</source>
        <translation>Другой компьютер прислал данные, нарушающие правила. Обновите Quadwell на обоих до последней версии и попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. The network may be slow, or a firewall may be blocking Quadwell. Check the address and try again.</source>
        <translation>От %1 не пришёл ответ вовремя. Возможно, сеть медленная или брандмауэр блокирует Quadwell. Проверьте адрес и попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>Could not set up a secure connection to %1. Check the address and the code, and try again.</source>
        <translation>Не удалось установить защищённое соединение с %1. Проверьте адрес и код и попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>The host only accepts players on its local network. Connect to that network, or ask the host to allow other networks.</source>
        <translation>Хост принимает игроков только из своей локальной сети. Подключитесь к ней или попросите хоста разрешить другие сети.</translation>
    </message>
    <message>
        <source>The host removed you from the lobby.</source>
        <translation>Хост удалил вас из лобби.</translation>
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
        <translation>T-спин дабл уже из первого мешка, после которого остаётся ровная стопка. Выбирайте, когда I приходит рано.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Дебют полной очистки</translation>
    </message>
    <message>
        <source>Two blocks leave a gap that the second bag can usually fill, which empties the well after ten pieces. Keep the I in hold if you can, because that gives the most ways to finish.</source>
        <translation>Два блока оставляют проём, который обычно заполняет второй мешок: через десять фигур стакан пуст. По возможности держите I в запасе — так решений больше всего.</translation>
    </message>
    <message>
        <source>DT Cannon</source>
        <translation>DT Cannon</translation>
    </message>
    <message>
        <source>Two bags build a tower in which a T-spin double opens the way for a triple. It is slow to start, but almost any bag can build it.</source>
        <translation>Из двух мешков строится башня, где T-спин дабл открывает путь триплу. Старт медленный, зато подходит почти любой мешок.</translation>
    </message>
    <message>
        <source>MKO</source>
        <translation>MKO</translation>
    </message>
    <message>
        <source>A low, solid first bag with a slot that one S or Z turns into a T-spin double. It commits you to little, so you can answer what the opponent does.</source>
        <translation>Низкая плотная основа с нишей, которую одна S или Z превращает в T-спин дабл. Она мало к чему обязывает, и можно отвечать сопернику.</translation>
    </message>
    <message>
        <source>Albatross Special</source>
        <translation>Albatross Special</translation>
    </message>
    <message>
        <source>A T-spin double above the floor leaves the base for a triple in the second bag. It attacks early and twice, and wants the O soon.</source>
        <translation>T-спин дабл над полом оставляет основу для трипла во втором мешке. Атакует рано и дважды, но O нужна поскорее.</translation>
    </message>
    <message>
        <source>Hachispin</source>
        <translation>Hachispin</translation>
    </message>
    <message>
        <source>A T-spin single in the first bag starts back-to-back for a triple in the second. Choose it when the O comes early.</source>
        <translation>T-спин сингл в первом мешке начинает back-to-back для трипла во втором. Выбирайте, когда O приходит рано.</translation>
    </message>
    <message>
        <source>Pelican</source>
        <translation>Pelican</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, for orders that do not suit TKI. It leaves two hollows to fill as you play on.</source>
        <translation>Приподнятый T-спин дабл из первого мешка — для порядков, не подходящих TKI. Остаются две впадины, которые надо заполнить.</translation>
    </message>
    <message>
        <source>Number One</source>
        <translation>Number One</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, with the I lying on the J. Few bags build it, so keep it for when nothing else fits.</source>
        <translation>Приподнятый T-спин дабл из первого мешка, где I лежит на J. Подходит редко, так что держите его на крайний случай.</translation>
    </message>
    <message>
        <source>Grace System</source>
        <translation>Grace System</translation>
    </message>
    <message>
        <source>Six pieces make a block and leave a square, which the held T and the second bag fill for a perfect clear. Few bags build it, but it rarely fails once it stands.</source>
        <translation>Шесть фигур образуют блок и оставляют квадрат, который T из запаса и второй мешок заполняют до полной очистки. Строится редко, зато потом почти не подводит.</translation>
    </message>
    <message>
        <source>SDPC</source>
        <translation>SDPC</translation>
    </message>
    <message>
        <source>A T-spin single and then a double, one in each bag. What is left is shaped for a perfect clear in the third.</source>
        <translation>T-спин сингл, затем дабл, по одному на мешок. Остаток подходит для полной очистки в третьем.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2</source>
        <translation>Mountainous Stacking 2</translation>
    </message>
    <message>
        <source>Every first bag builds it on one side or the other, and the second adds a T-spin triple. A double or a perfect clear can follow.</source>
        <translation>Строится из любого первого мешка с той или другой стороны, а второй даёт T-спин трипл. Дальше возможен дабл или полная очистка.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 1</source>
        <translation>Mountainous Stacking 1</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, on a base with the I lying flat. Keep the J in hold until the first bag stands.</source>
        <translation>T-спин трипл во втором мешке на основе с лежащей I. Держите J в запасе, пока не построен первый мешок.</translation>
    </message>
    <message>
        <source>Honey Cup</source>
        <translation>Honey Cup</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a low base that is quick to lay. It leaves a good chance of a perfect clear in the third.</source>
        <translation>T-спин трипл во втором мешке на низкой и быстрой основе. В третьем остаётся хороший шанс полной очистки.</translation>
    </message>
    <message>
        <source>Stray Cannon</source>
        <translation>Stray Cannon</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that nine bags in ten can build. The Z waits in hold until the first bag stands.</source>
        <translation>T-спин трипл во втором мешке на основе, которая строится из девяти мешков из десяти. Z ждёт в запасе, пока не построен первый.</translation>
    </message>
    <message>
        <source>Gamushiro</source>
        <translation>Gamushiro</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that every bag can build. The held L and the next one stand together at the wall.</source>
        <translation>T-спин трипл во втором мешке на основе, которая строится из любого мешка. L из запаса и следующая встают вместе у стены.</translation>
    </message>
    <message>
        <source>BT Cannon</source>
        <translation>BT Cannon</translation>
    </message>
    <message>
        <source>Like the DT Cannon, it scores a T-spin double and then a triple through the same opening. Every first bag builds it in one of its fills.</source>
        <translation>Как и DT Cannon, даёт T-спин дабл, а затем трипл через тот же проём. Из любого первого мешка строится одно из заполнений.</translation>
    </message>
</context>
<context>
    <name>OwnOpeners</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>Не нашлось мешков, из которых это можно построить, даже с запасом.</translation>
    </message>
    <message>
        <source>This fumen shows no pieces to place.</source>
        <translation>В этом fumen нет фигур, которые нужно поставить.</translation>
    </message>
    <message>
        <source>This setup has too many pieces. The most is %1.</source>
        <translation>В постройке слишком много фигур. Максимум — %1.</translation>
    </message>
    <message>
        <source>Some coloured cells in this fumen do not form the piece of their colour.</source>
        <translation>Некоторые цветные клетки в этом fumen не образуют фигуру своего цвета.</translation>
    </message>
    <message>
        <source>This setup can be filled in too many ways. Paste fewer pages.</source>
        <translation>У этой постройки слишком много заполнений. Вставьте меньше страниц.</translation>
    </message>
    <message numerus="yes">
        <source>This fumen shows %n setup(s), but can have at most %1. Paste fewer pages.</source>
        <translation>
            <numerusform>В этом fumen %n постройка, а максимум — %1. Вставьте меньше страниц.</numerusform>
            <numerusform>В этом fumen %n постройки, а максимум — %1. Вставьте меньше страниц.</numerusform>
            <numerusform>В этом fumen %n построек, а максимум — %1. Вставьте меньше страниц.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This setup is %n row(s) high, but can be at most %1.</source>
        <translation>
            <numerusform>Высота этой постройки — %n ряд, а максимум — %1.</numerusform>
            <numerusform>Высота этой постройки — %n ряда, а максимум — %1.</numerusform>
            <numerusform>Высота этой постройки — %n рядов, а максимум — %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnOptions</name>
    <message>
        <source>Edit</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>Изменить копию</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Поделиться…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete %1?
Its scores and replays are kept.</source>
        <translation>Удалить «%1»?
Результаты и повторы сохранятся.</translation>
    </message>
    <message>
        <source>Open a Shared Game…</source>
        <translation>Открыть файл игры…</translation>
    </message>
    <message>
        <source>%1 waits in the editor, not yet saved.</source>
        <translation>«%1» ждёт в редакторе и ещё не сохранена.</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Discard the unsaved changes to %1?</source>
        <translation>Отбросить несохранённые изменения в «%1»?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Отбросить</translation>
    </message>
</context>
<context>
    <name>OwnWords</name>
    <message>
        <source>Survival</source>
        <translation>Выживание</translation>
    </message>
    <message>
        <source>Garbage rises ever faster. How long can you keep it down?</source>
        <translation>Мусор поднимается всё быстрее. Сколько вы продержитесь?</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Мастер</translation>
    </message>
    <message>
        <source>Pieces land at once. Slide them home and climb from grade 9 to M.</source>
        <translation>Фигуры падают мгновенно. Двигайте их на место и поднимитесь от разряда 9 до M.</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Невидимка</translation>
    </message>
    <message>
        <source>The stack fades from sight. Only a clear lights it up again.</source>
        <translation>Фигуры исчезают из виду. Их подсвечивает только собранная линия.</translation>
    </message>
    <message>
        <source>Four-Wide</source>
        <translation>Узкий стакан</translation>
    </message>
    <message>
        <source>Clear a line with every piece, and keep the combo alive.</source>
        <translation>Собирайте линию каждой фигурой и не прерывайте комбо.</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>Моя игра</translation>
    </message>
    <message>
        <source>Score all you can in %1.</source>
        <comment>a time</comment>
        <translation>Наберите больше очков за %1.</translation>
    </message>
    <message numerus="yes">
        <source>Score all you can in %n line(s).</source>
        <translation>
            <numerusform>Наберите больше очков за %n линию.</numerusform>
            <numerusform>Наберите больше очков за %n линии.</numerusform>
            <numerusform>Наберите больше очков за %n линий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Соберите %n линию как можно быстрее.</numerusform>
            <numerusform>Соберите %n линии как можно быстрее.</numerusform>
            <numerusform>Соберите %n линий как можно быстрее.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quad(s) as fast as you can.</source>
        <translation>
            <numerusform>Соберите %n квад как можно быстрее.</numerusform>
            <numerusform>Соберите %n квада как можно быстрее.</numerusform>
            <numerusform>Соберите %n квадов как можно быстрее.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) as fast as you can.</source>
        <translation>
            <numerusform>Раскопайте %n ряд как можно быстрее.</numerusform>
            <numerusform>Раскопайте %n ряда как можно быстрее.</numerusform>
            <numerusform>Раскопайте %n рядов как можно быстрее.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last as long as you can.</source>
        <translation>Продержитесь как можно дольше.</translation>
    </message>
    <message>
        <source>Score all you can before the well fills.</source>
        <translation>Наберите больше очков, пока стакан не заполнится.</translation>
    </message>
    <message>
        <source>Console controls</source>
        <translation>Консольное управление</translation>
    </message>
    <message>
        <source>Every piece spins</source>
        <translation>Спины любой фигурой</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>Без гравитации</translation>
    </message>
    <message>
        <source>Instant gravity</source>
        <translation>Мгновенное падение</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>С уровня %1</translation>
    </message>
    <message>
        <source>Shrinking delays</source>
        <translation>Задержки сокращаются</translation>
    </message>
    <message>
        <source>Grade M at %1</source>
        <translation>Разряд M за %1</translation>
    </message>
    <message>
        <source>Garbage every %1 s, then faster</source>
        <translation>Мусор каждые %1 с, потом чаще</translation>
    </message>
    <message>
        <source>Garbage every %1 s</source>
        <translation>Мусор каждые %1 с</translation>
    </message>
    <message>
        <source>Well %1 wide</source>
        <translation>Ширина стакана: %1</translation>
    </message>
    <message>
        <source>Pieces vanish after %1 s</source>
        <translation>Фигуры исчезают через %1 с</translation>
    </message>
    <message>
        <source>No bag</source>
        <translation>Без 7-bag</translation>
    </message>
    <message>
        <source>Previews: %1</source>
        <translation>Видно следующих: %1</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Без запаса</translation>
    </message>
    <message>
        <source>No ghost</source>
        <translation>Без тени</translation>
    </message>
    <message>
        <source>No kicks</source>
        <translation>Без wall kick</translation>
    </message>
    <message>
        <source>Quadwell games</source>
        <translation>Игры Quadwell</translation>
    </message>
</context>
<context>
    <name>PadLabels</name>
    <message>
        <source>Stick %1</source>
        <translation>Стик %1</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>Ось %1</translation>
    </message>
    <message>
        <source>Hat %1</source>
        <comment>a joystick&apos;s four-way switch</comment>
        <translation>Крестовина %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Кнопка %1</translation>
    </message>
</context>
<context>
    <name>PanelPainter</name>
    <message>
        <source>Hold</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
</context>
<context>
    <name>PeriodWords</name>
    <message>
        <source>Period</source>
        <translation>Период</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Всё время</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Эта неделя</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Этот месяц</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Вчера</translation>
    </message>
</context>
<context>
    <name>PositionShelf</name>
    <message>
        <source>There is room for %1 positions. Delete one first.</source>
        <translation>Можно хранить до %1 позиций. Сначала удалите одну.</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Slip of the finger</source>
        <translation>Промах пальца</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>Стакан полон</translation>
    </message>
    <message>
        <source>Missed quad</source>
        <translation>Упущен квад</translation>
    </message>
    <message>
        <source>Missed T-spin</source>
        <translation>Упущен T-спин</translation>
    </message>
    <message>
        <source>Missed clear</source>
        <translation>Упущена линия</translation>
    </message>
    <message>
        <source>Covered gap</source>
        <translation>Новая дыра</translation>
    </message>
    <message>
        <source>Buried hole</source>
        <translation>Дыра завалена</translation>
    </message>
    <message>
        <source>Blocked well</source>
        <translation>Колодец закрыт</translation>
    </message>
    <message>
        <source>Spoiled T-slot</source>
        <translation>Испорчен T-паз</translation>
    </message>
    <message>
        <source>Built too high</source>
        <translation>Слишком высоко</translation>
    </message>
    <message>
        <source>Deep pit</source>
        <translation>Глубокая яма</translation>
    </message>
    <message>
        <source>Next piece stuck</source>
        <translation>Нет места следующей</translation>
    </message>
    <message>
        <source>Missed perfect clear</source>
        <translation>Упущен Perfect Clear</translation>
    </message>
    <message>
        <source>Long pause</source>
        <translation>Долгая пауза</translation>
    </message>
    <message>
        <source>Extra keys</source>
        <translation>Лишние нажатия</translation>
    </message>
    <message>
        <source>Slow piece</source>
        <translation>Медленная фигура</translation>
    </message>
    <message>
        <source>Extra pieces</source>
        <translation>Лишние фигуры</translation>
    </message>
    <message>
        <source>Not the best</source>
        <translation>Не лучший ход</translation>
    </message>
    <message>
        <source>The %1 filled the well to the top, though a safer move was left.</source>
        <translation>Фигура %1 заполнила стакан доверху, хотя был ход безопаснее.</translation>
    </message>
    <message>
        <source>An I in the well%1 would have cleared four lines at once.</source>
        <translation>Фигура I в колодце%1 убрала бы сразу четыре линии.</translation>
    </message>
    <message numerus="yes">
        <source>A T turned into the slot%1 would have cleared %n line(s) with a T-spin.</source>
        <translation>
            <numerusform>Поворот T в паз%1 убрал бы T-спином %n линию.</numerusform>
            <numerusform>Поворот T в паз%1 убрал бы T-спином %n линии.</numerusform>
            <numerusform>Поворот T в паз%1 убрал бы T-спином %n линий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack was high, and filling the gap%1 would have cleared %n line(s).</source>
        <translation>
            <numerusform>Стопка была высокой, а заполнив просвет%1, можно было убрать %n линию.</numerusform>
            <numerusform>Стопка была высокой, а заполнив просвет%1, можно было убрать %n линии.</numerusform>
            <numerusform>Стопка была высокой, а заполнив просвет%1, можно было убрать %n линий.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered a gap%2 in column %3.</source>
        <translation>Фигура %1 накрыла пустоту%2 в столбце %3.</translation>
    </message>
    <message>
        <source>The %1 piled more on top of the hole%2 in column %3.</source>
        <translation>Фигура %1 ещё сильнее завалила дыру%2 в столбце %3.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 blocked the well%2 in column %3, with %n line(s) ready to clear.</source>
        <translation>
            <numerusform>Фигура %1 закрыла колодец%2 в столбце %3, где была готова %n линия.</numerusform>
            <numerusform>Фигура %1 закрыла колодец%2 в столбце %3, где были готовы %n линии.</numerusform>
            <numerusform>Фигура %1 закрыла колодец%2 в столбце %3, где было готово %n линий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 spoiled the slot%2 for a T-spin of %n line(s).</source>
        <translation>
            <numerusform>Фигура %1 испортила паз%2 для T-спина на %n линию.</numerusform>
            <numerusform>Фигура %1 испортила паз%2 для T-спина на %n линии.</numerusform>
            <numerusform>Фигура %1 испортила паз%2 для T-спина на %n линий.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 went on top of a stack that was already high.</source>
        <translation>Фигура %1 легла на вершину и без того высокой стопки.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 left a pit%2 in column %3, %n row(s) deep. Only an I fills it cleanly.</source>
        <translation>
            <numerusform>Фигура %1 оставила в столбце %3 яму%2 в %n ряд. Чисто её заполнит только I.</numerusform>
            <numerusform>Фигура %1 оставила в столбце %3 яму%2 в %n ряда. Чисто её заполнит только I.</numerusform>
            <numerusform>Фигура %1 оставила в столбце %3 яму%2 в %n рядов. Чисто её заполнит только I.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 left no clean place for the %2 that came next.</source>
        <translation>Фигура %1 не оставила чистого места для следующей фигуры %2.</translation>
    </message>
    <message numerus="yes">
        <source>Filling the gaps%1 would have emptied the board, with %n piece(s) already in view.</source>
        <translation>
            <numerusform>Заполнив просветы%1, можно было очистить всё поле за %n уже видимую фигуру.</numerusform>
            <numerusform>Заполнив просветы%1, можно было очистить всё поле за %n уже видимые фигуры.</numerusform>
            <numerusform>Заполнив просветы%1, можно было очистить всё поле за %n уже видимых фигур.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 took %2, where a piece usually took %3.</source>
        <translation>На фигуру %1 ушло %2, а обычно уходило %3.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 took %n key(s) more than it needed.</source>
        <translation>
            <numerusform>На фигуру %1 ушло %n лишнее нажатие.</numerusform>
            <numerusform>На фигуру %1 ушло %n лишних нажатия.</numerusform>
            <numerusform>На фигуру %1 ушло %n лишних нажатий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each %1 took %2 on average, and the other pieces %3.</source>
        <translation>На фигуру %1 уходило в среднем %2, а на остальные %3.</translation>
    </message>
    <message numerus="yes">
        <source>The blocks%1 left at the finish add up to %n piece(s).</source>
        <translation>
            <numerusform>Оставшихся на финише блоков%1 хватило бы на %n фигуру.</numerusform>
            <numerusform>Оставшихся на финише блоков%1 хватило бы на %n фигуры.</numerusform>
            <numerusform>Оставшихся на финише блоков%1 хватило бы на %n фигур.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to reopen.</source>
        <translation>
            <numerusform>На раскопку ушла %n фигура и %1.</numerusform>
            <numerusform>На раскопку ушло %n фигуры и %1.</numerusform>
            <numerusform>На раскопку ушло %n фигур и %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to reopen.</source>
        <translation>
            <numerusform>На раскопку ушла %n фигура.</numerusform>
            <numerusform>На раскопку ушло %n фигуры.</numerusform>
            <numerusform>На раскопку ушло %n фигур.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was still covered at the end, %n piece(s) later.</source>
        <translation>
            <numerusform>В конце, через %n фигуру, это место всё ещё было закрыто.</numerusform>
            <numerusform>В конце, через %n фигуры, это место всё ещё было закрыто.</numerusform>
            <numerusform>В конце, через %n фигур, это место всё ещё было закрыто.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to fill.</source>
        <translation>
            <numerusform>Заполнить её удалось через %n фигуру и %1.</numerusform>
            <numerusform>Заполнить её удалось через %n фигуры и %1.</numerusform>
            <numerusform>Заполнить её удалось через %n фигур и %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to fill.</source>
        <translation>
            <numerusform>Заполнить её удалось через %n фигуру.</numerusform>
            <numerusform>Заполнить её удалось через %n фигуры.</numerusform>
            <numerusform>Заполнить её удалось через %n фигур.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later it was still not filled.</source>
        <translation>
            <numerusform>Через %n фигуру она всё ещё не была заполнена.</numerusform>
            <numerusform>Через %n фигуры она всё ещё не была заполнена.</numerusform>
            <numerusform>Через %n фигур она всё ещё не была заполнена.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next piece made a hole, which stayed for %n piece(s).</source>
        <translation>
            <numerusform>Следующая фигура оставила дыру, которая продержалась %n ход.</numerusform>
            <numerusform>Следующая фигура оставила дыру, которая продержалась %n хода.</numerusform>
            <numerusform>Следующая фигура оставила дыру, которая продержалась %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next piece made a hole.</source>
        <translation>Следующая фигура оставила дыру.</translation>
    </message>
    <message numerus="yes">
        <source>Then %n row(s) of garbage rose that the better move would have held off.</source>
        <translation>
            <numerusform>Затем поднялся %n ряд мусора, который лучший ход сдержал бы.</numerusform>
            <numerusform>Затем поднялись %n ряда мусора, которые лучший ход сдержал бы.</numerusform>
            <numerusform>Затем поднялось %n рядов мусора, которые лучший ход сдержал бы.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack topped out %n piece(s) later.</source>
        <translation>
            <numerusform>Через %n фигуру стакан переполнился.</numerusform>
            <numerusform>Через %n фигуры стакан переполнился.</numerusform>
            <numerusform>Через %n фигур стакан переполнился.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n piece(s), that cost about %1.</source>
        <translation>
            <numerusform>За %n фигуру это стоило около %1.</numerusform>
            <numerusform>За %n фигуры это стоило около %1.</numerusform>
            <numerusform>За %n фигур это стоило около %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cost about %1.</source>
        <translation>Это стоило около %1.</translation>
    </message>
    <message>
        <source>Let the piece arrive before you drop it. A glance costs less than a repair.</source>
        <translation>Дайте фигуре дойти до места, прежде чем сбросить. Взглянуть быстрее, чем чинить.</translation>
    </message>
    <message>
        <source>Fill the low places first, and keep the middle low.</source>
        <translation>Сначала заполняйте низины и держите середину низкой.</translation>
    </message>
    <message>
        <source>When four lines are ready, look for an I in play or in Hold.</source>
        <translation>Когда готовы четыре линии, проверьте, нет ли I в игре или в запасе.</translation>
    </message>
    <message>
        <source>Before you drop a piece, check whether a T-slot is ready.</source>
        <translation>Перед сбросом проверьте, не готов ли паз для T.</translation>
    </message>
    <message>
        <source>When the stack is high, take any line that you can get.</source>
        <translation>Когда стопка высока, убирайте любую доступную линию.</translation>
    </message>
    <message>
        <source>Find a place that matches the piece’s underside, so nothing stays empty below it.</source>
        <translation>Ищите место по форме низа фигуры, чтобы под ней не осталось пустот.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, so there is less to dig through.</source>
        <translation>Стройте рядом с дырой, а не над ней: меньше придётся копать.</translation>
    </message>
    <message>
        <source>Stack beside the well, and keep it open until the I comes.</source>
        <translation>Стройте рядом с колодцем и держите его открытым до прихода I.</translation>
    </message>
    <message>
        <source>Keep the slot and the way into it open until the T comes.</source>
        <translation>Держите паз и вход в него открытыми до прихода T.</translation>
    </message>
    <message>
        <source>Keep the top nearly flat. Fill a dip before it is three rows deep.</source>
        <translation>Держите верх почти ровным. Заполняйте яму, пока она мельче трёх рядов.</translation>
    </message>
    <message>
        <source>Glance at the next piece, and leave a place for it.</source>
        <translation>Поглядывайте на следующую фигуру и оставляйте ей место.</translation>
    </message>
    <message>
        <source>When the stack is low and clean, try the next pieces against its gaps.</source>
        <translation>Когда стопка низкая и без дыр, примерьте к просветам следующие фигуры.</translation>
    </message>
    <message>
        <source>Choose the next piece’s place while this one drops. A good place now beats the best one later.</source>
        <translation>Выбирайте место следующей фигуры, пока падает эта. Хорошее место сразу лучше идеального потом.</translation>
    </message>
    <message>
        <source>Keep the key pressed to reach a wall, and turn the shorter way.</source>
        <translation>До стены удерживайте клавишу, а поворачивайте в ближнюю сторону.</translation>
    </message>
    <message>
        <source>Find this piece a place while it is still in the queue.</source>
        <translation>Ищите этой фигуре место, пока она ещё в очереди.</translation>
    </message>
    <message>
        <source>Near the finish, stop building and clear the lines that you have.</source>
        <translation>Перед финишем не стройте, а убирайте то, что есть.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage were waiting.</source>
        <translation>
            <numerusform>В очереди был %n ряд мусора.</numerusform>
            <numerusform>В очереди было %n ряда мусора.</numerusform>
            <numerusform>В очереди было %n рядов мусора.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more mistake(s) came in the same stretch.</source>
        <translation>
            <numerusform>На том же отрезке была ещё %n ошибка.</numerusform>
            <numerusform>На том же отрезке было ещё %n ошибки.</numerusform>
            <numerusform>На том же отрезке было ещё %n ошибок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Lost time</source>
        <translation>Потеря времени</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Перелом</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Промах</translation>
    </message>
    <message>
        <source>The better place was only one column or one turn away.</source>
        <translation>До лучшего места был всего один столбец или поворот.</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Отлично</translation>
    </message>
    <message>
        <source>%1, built and played through to its pay-off. A fine start!</source>
        <translation>%1: построено и доведено до результата. Отличное начало!</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Полная очистка</translation>
    </message>
    <message>
        <source>A perfect clear: not one block was left!</source>
        <translation>Perfect Clear: не осталось ни одного блока!</translation>
    </message>
    <message>
        <source>%1: the slot was ready, and the T turned neatly into it.</source>
        <translation>%1: паз был готов, и T точно в него вошла.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Комбо</translation>
    </message>
    <message numerus="yes">
        <source>A fine combo: %n piece(s) in a row cleared lines.</source>
        <translation>
            <numerusform>Хорошее комбо: %n фигура подряд убирала линии.</numerusform>
            <numerusform>Хорошее комбо: %n фигуры подряд убирали линии.</numerusform>
            <numerusform>Хорошее комбо: %n фигур подряд убирали линии.</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad: the well was open for the I, and four lines went at once.</source>
        <translation>Квад: колодец ждал фигуру I, и четыре линии ушли разом.</translation>
    </message>
    <message>
        <source>Clean again</source>
        <translation>Снова чисто</translation>
    </message>
    <message numerus="yes">
        <source>Patient digging: after %n piece(s) with holes, this opened the last one.</source>
        <translation>
            <numerusform>Терпение окупилось: через %n фигуру открыта последняя дыра.</numerusform>
            <numerusform>Терпение окупилось: через %n фигуры открыта последняя дыра.</numerusform>
            <numerusform>Терпение окупилось: через %n фигур открыта последняя дыра.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still reviewing…</source>
        <translation>Идёт разбор…</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Лучший ход</translation>
    </message>
    <message>
        <source>The coach found nothing better.</source>
        <translation>Тренер не нашёл ничего лучше.</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Хороший ход</translation>
    </message>
    <message>
        <source>Nothing to mend here.</source>
        <translation>Здесь исправлять нечего.</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>По плану</translation>
    </message>
    <message>
        <source>This move is part of a plan, and is judged with it.</source>
        <translation>Этот ход входит в план и оценивается вместе с ним.</translation>
    </message>
    <message>
        <source>The coach prefers another move, but would not call this one a mistake.</source>
        <translation>Тренер предпочёл бы другой ход, но ошибкой этот не считает.</translation>
    </message>
    <message>
        <source>Last struggle</source>
        <translation>Последняя борьба</translation>
    </message>
    <message>
        <source>The trouble began earlier, so this move is not counted as a mistake.</source>
        <translation>Трудности начались раньше, поэтому этот ход не считается ошибкой.</translation>
    </message>
    <message>
        <source>Coach: %1</source>
        <translation>Тренер: %1</translation>
    </message>
    <message>
        <source>Coach, on move %1: %2</source>
        <translation>Тренер, ход %1: %2</translation>
    </message>
    <message>
        <source>No mistake stood out in this game.</source>
        <translation>Заметных ошибок в этой игре нет.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It was never reopened.</source>
        <translation>Открыть это место так и не удалось.</translation>
    </message>
    <message numerus="yes">
        <source>That chance was worth at least %n row(s) of attack, and the next moves did not take it.</source>
        <translation>
            <numerusform>Этот шанс давал минимум %n ряд атаки, и следующие ходы его не использовали.</numerusform>
            <numerusform>Этот шанс давал минимум %n ряда атаки, и следующие ходы его не использовали.</numerusform>
            <numerusform>Этот шанс давал минимум %n рядов атаки, и следующие ходы его не использовали.</numerusform>
        </translation>
    </message>
    <message>
        <source>That chance was worth at least %1 points, and the next moves did not take it.</source>
        <translation>Этот шанс давал минимум %1 очков, и следующие ходы его не использовали.</translation>
    </message>
    <message>
        <source>The next moves did not take that chance.</source>
        <translation>Следующие ходы этот шанс не использовали.</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Дебют</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>A spin was ready for the %1. Look for one before you build over a slot.</source>
        <translation>Для фигуры %1 был готов спин. Ищите его, прежде чем застраивать слот.</translation>
    </message>
    <message>
        <source>The %1 could have cleared instead, and covered nothing. Look for a clear first.</source>
        <translation>Фигура %1 могла убрать линию, ничего не накрыв. Сначала ищите линию.</translation>
    </message>
    <message>
        <source>The %1 had no clean place anywhere. When nothing fits, use Hold.</source>
        <translation>Фигуре %1 нигде не было ровного места. Если ничего не подходит, отложите её в запас.</translation>
    </message>
    <message>
        <source>The %1 suited this surface better. Compare both pieces in hand before you drop one.</source>
        <translation>Фигура %1 лучше ложилась на эту поверхность. Сравните обе фигуры, прежде чем бросать.</translation>
    </message>
    <message>
        <source>Turned another way, the %1 sits flush in the same spot. Try each turn before you drop.</source>
        <translation>Если повернуть фигуру %1 иначе, она ровно ляжет там же. Пробуйте все повороты.</translation>
    </message>
    <message>
        <source>The %1 sits flush from column %2. Find the shape of its underside before you move it.</source>
        <translation>Фигура %1 ровно ложится начиная со столбца %2. Сначала найдите место по форме её низа.</translation>
    </message>
    <message numerus="yes">
        <source>The stack never recovered from here, and topped out %n piece(s) later.</source>
        <translation>
            <numerusform>Положение уже не выправилось, и через %n фигуру стакан переполнился.</numerusform>
            <numerusform>Положение уже не выправилось, и через %n фигуры стакан переполнился.</numerusform>
            <numerusform>Положение уже не выправилось, и через %n фигур стакан переполнился.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered empty space%2 in more than one column.</source>
        <translation>Фигура %1 накрыла пустоты%2 в нескольких столбцах.</translation>
    </message>
    <message numerus="yes">
        <source>The same happened %n more time(s) in this game.</source>
        <translation>
            <numerusform>В этой игре то же повторилось ещё %n раз.</numerusform>
            <numerusform>В этой игре то же повторилось ещё %n раза.</numerusform>
            <numerusform>В этой игре то же повторилось ещё %n раз.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>This is not a Quadwell replay.</source>
        <translation>Это не повтор Quadwell.</translation>
    </message>
    <message>
        <source>This replay needs a newer version of Quadwell.</source>
        <translation>Для этого повтора нужна более новая версия Quadwell.</translation>
    </message>
    <message>
        <source>The replay is cut short.</source>
        <translation>Повтор обрывается.</translation>
    </message>
    <message>
        <source>The replay is damaged or was altered: its checksum is wrong.</source>
        <translation>Повтор повреждён или изменён: неверная контрольная сумма.</translation>
    </message>
    <message>
        <source>The replay does not play to its recorded result.</source>
        <translation>Повтор не приводит к записанному результату.</translation>
    </message>
    <message>
        <source>The replay holds an impossible value (%1).</source>
        <translation>В повторе недопустимое значение (%1).</translation>
    </message>
    <message>
        <source>The replay is longer than 48 hours or %L1 inputs.</source>
        <translation>Повтор длиннее 48 часов или нажатий в нём больше %L1.</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Finished!</source>
        <translation>Финиш!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Игра окончена</translation>
    </message>
    <message>
        <source>The bot wins</source>
        <translation>Победил бот</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Вы победили!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Побеждает %1!</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>%1-е место</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Новый рекорд!</translation>
    </message>
    <message>
        <source>Your first result</source>
        <translation>Ваш первый результат</translation>
    </message>
    <message>
        <source>Your best is %1</source>
        <translation>Ваш рекорд: %1</translation>
    </message>
    <message>
        <source>Your best, by %1 s</source>
        <translation>Ваш рекорд улучшен на %1 с</translation>
    </message>
    <message>
        <source>Your best, by %1</source>
        <translation>Ваш рекорд улучшен на %1</translation>
    </message>
    <message>
        <source>Matches won: %1 %2, %3 %4</source>
        <translation>Победы: %1 — %2, %3 — %4</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Нажатий/фиг.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-спин</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Полная очистка</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>Макс. комбо</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Ошибки техники</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Побеждает %1</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Разряд %1</translation>
    </message>
    <message>
        <source>Longest drought</source>
        <translation>Дольше без палки</translation>
    </message>
    <message>
        <source>Lines burnt</source>
        <translation>Сожжено линий</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Ваш рейтинг: %1</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Связь потеряна</translation>
    </message>
    <message>
        <source>%1 has resigned</source>
        <translation>%1 сдаётся</translation>
    </message>
</context>
<context>
    <name>RivalWords</name>
    <message>
        <source>Pip</source>
        <translation>Пип</translation>
    </message>
    <message>
        <source>Has only just learned, and hardly attacks. A little garbage flusters Pip.</source>
        <translation>Только научился и почти не атакует. Немного мусора — и Пип теряется.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Мосс</translation>
    </message>
    <message>
        <source>Stacks flat and takes any line that comes. Outlast the slips.</source>
        <translation>Строит ровно и берёт любую линию. Дождитесь ошибок.</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>Мейсон</translation>
    </message>
    <message>
        <source>Builds high and waits for the long piece. Strike while the wall is tall.</source>
        <translation>Строит высоко и ждёт палку. Бейте, пока стена высока.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Барроу</translation>
    </message>
    <message>
        <source>Stays low and eats garbage. Small attacks only feed a digger.</source>
        <translation>Держится низко и ест мусор. Мелкие атаки его только кормят.</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>Физз</translation>
    </message>
    <message>
        <source>Goes quiet, builds a tower, then clears line after line. Hit the tower first.</source>
        <translation>Тихо строит башню, а потом убирает линию за линией. Ударьте по башне первым.</translation>
    </message>
    <message>
        <source>Quill</source>
        <translation>Квилл</translation>
    </message>
    <message>
        <source>Knows the openings by heart. Live through the first half minute.</source>
        <translation>Знает дебюты наизусть. Переживите первые полминуты.</translation>
    </message>
    <message>
        <source>Vesper</source>
        <translation>Веспер</translation>
    </message>
    <message>
        <source>Turns every T into an attack. Keep low and answer in kind.</source>
        <translation>Превращает каждую T в атаку. Держитесь низко и отвечайте тем же.</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Энвил</translation>
    </message>
    <message>
        <source>Sends your garbage straight back. Only one big blow will do.</source>
        <translation>Сразу возвращает ваш мусор. Поможет лишь один мощный удар.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Эмбер</translation>
    </message>
    <message>
        <source>Fizz&apos;s trick at twice the speed. Keep an attack ready to cancel it.</source>
        <translation>Трюк Физза вдвое быстрее. Держите атаку наготове, чтобы погасить его.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Нова</translation>
    </message>
    <message>
        <source>Does everything well, and never slips. The top of the ladder.</source>
        <translation>Умеет всё и не ошибается. Вершина лестницы.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>Универсал</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Flat stacker</source>
        <translation>Ровная укладка</translation>
    </message>
    <message>
        <source>Quad builder</source>
        <translation>Мастер квадов</translation>
    </message>
    <message>
        <source>Digger</source>
        <translation>Копатель</translation>
    </message>
    <message>
        <source>Combo player</source>
        <translation>Мастер комбо</translation>
    </message>
    <message>
        <source>T-spinner</source>
        <translation>Мастер T-спинов</translation>
    </message>
    <message>
        <source>Opener expert</source>
        <translation>Знаток дебютов</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 фиг./с</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1, когда цель — раскопки</translation>
    </message>
    <message>
        <source>&quot;overlap&quot; when “rules.timing.control” is &quot;frames&quot;</source>
        <translation>&quot;overlap&quot;, когда «rules.timing.control» равно &quot;frames&quot;</translation>
    </message>
</context>
<context>
    <name>ScoreColumns</name>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Не пройдено</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>Daily: %1</source>
        <translation>Испытание: %1</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>noun</comment>
        <translation>Избранное</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Нет файла</translation>
    </message>
</context>
<context>
    <name>ScoresArea</name>
    <message>
        <source>High Scores</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Награды</translation>
    </message>
    <message>
        <source>Choose a Mode</source>
        <translation>Выбрать режим</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
</context>
<context>
    <name>SolverWords</name>
    <message>
        <source>A pattern has at most %1 characters.</source>
        <translation>В шаблоне не более %1 символов.</translation>
    </message>
    <message>
        <source>Character %1: “%2” is not a piece.</source>
        <translation>Символ %1: «%2» — не фигура.</translation>
    </message>
    <message>
        <source>Character %1: this bracket is never closed.</source>
        <translation>Символ %1: эта скобка не закрыта.</translation>
    </message>
    <message>
        <source>Character %1: this bracket leaves no piece.</source>
        <translation>Символ %1: в этих скобках не остаётся фигур.</translation>
    </message>
    <message>
        <source>Character %1: p needs a number, from 1 to as many pieces as there are to choose from.</source>
        <translation>Символ %1: после p нужно число от 1 до количества фигур на выбор.</translation>
    </message>
    <message>
        <source>This names no piece.</source>
        <translation>Не указано ни одной фигуры.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Type pieces or a pattern, and press Enter. * is any piece, [SZ] one of those, and *p4 four different ones. A semicolon separates alternatives.</source>
        <translation>Введите фигуры или шаблон и нажмите Enter. * — любая фигура, [SZ] — одна из указанных, *p4 — четыре разные. Варианты разделяются точкой с запятой.</translation>
    </message>
    <message>
        <source>Character %1: each alternative has at most %2 characters.</source>
        <translation>Символ %1: в каждом варианте не более %2 символов.</translation>
    </message>
    <message numerus="yes">
        <source>Character %1: this alternative has %n piece(s), but the first has %2.</source>
        <translation>
            <numerusform>Символ %1: в этом варианте %n фигура, а в первом — %2.</numerusform>
            <numerusform>Символ %1: в этом варианте %n фигуры, а в первом — %2.</numerusform>
            <numerusform>Символ %1: в этом варианте %n фигур, а в первом — %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
</context>
<context>
    <name>ThemeFile</name>
    <message>
        <source>The key “%1” is not known. The keys are: %2.</source>
        <translation>Неизвестный ключ «%1». Допустимые ключи: %2.</translation>
    </message>
    <message>
        <source>a solid color in quotes, such as &quot;#3fb4dc&quot;</source>
        <translation>непрозрачный цвет в кавычках, например &quot;#3fb4dc&quot;</translation>
    </message>
    <message>
        <source>“text” (%1) is too close to “%2” (%3) to be read. Their contrast ratio is %4, but must be at least %5.</source>
        <translation>Цвет «text» (%1) слишком близок к «%2» (%3), и текст не читается. Их контрастность — %4, а нужно не менее %5.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>«version» равно %1: нужна более новая версия Quadwell.</translation>
    </message>
</context>
<context>
    <name>TrainerNotes</name>
    <message>
        <source>Leave the well empty. Pieces to place: %1</source>
        <translation>Очистите стакан. Осталось фигур: %1</translation>
    </message>
    <message>
        <source>Put each piece on its outline. The marked one is next.</source>
        <translation>Ставьте фигуры на их контуры. Следующий выделен.</translation>
    </message>
    <message>
        <source>Find the order yourself. Hold keeps one piece for later.</source>
        <translation>Найдите порядок сами. Запас хранит одну фигуру на потом.</translation>
    </message>
    <message>
        <source>Fill the shape. Any way that works counts.</source>
        <translation>Заполните форму. Годится любой рабочий способ.</translation>
    </message>
    <message>
        <source>Build it from the picture, on either side.</source>
        <translation>Постройте по картинке, с любой стороны.</translation>
    </message>
    <message>
        <source>Build it from memory, on either side.</source>
        <translation>Постройте по памяти, с любой стороны.</translation>
    </message>
    <message>
        <source>Learnt! Now look for it in the first bag of a real game.</source>
        <translation>Освоено! Теперь ищите его в первом мешке настоящей игры.</translation>
    </message>
    <message>
        <source>Learnt!</source>
        <translation>Освоено!</translation>
    </message>
    <message>
        <source>Done. A round with no slip and no hint earns a dot.</source>
        <translation>Готово. Раунд без ошибок и подсказок приносит точку.</translation>
    </message>
    <message>
        <source>Well done! Next time there is less help.</source>
        <translation>Отлично! В следующий раз помощи будет меньше.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Отлично!</translation>
    </message>
    <message>
        <source>Yes, %1 fits. Now build it.</source>
        <translation>Да, подходит %1. Теперь постройте.</translation>
    </message>
    <message>
        <source>For %1, the %2 and the %3 would both have to wait. Build %4.</source>
        <translation>Для «%1» пришлось бы отложить сразу %2 и %3. Постройте «%4».</translation>
    </message>
    <message>
        <source>Place the %1.</source>
        <translation>Поставьте %1.</translation>
    </message>
    <message>
        <source>Hold this piece: the %1 goes first.</source>
        <translation>Отложите эту фигуру в запас: сначала идёт %1.</translation>
    </message>
    <message>
        <source>Lower the T beside its slot, then turn it in.</source>
        <translation>Опустите T рядом с нишей и вверните её туда.</translation>
    </message>
    <message>
        <source>Lower the %1, then slide or turn it in.</source>
        <translation>Опустите %1, затем задвиньте или вверните.</translation>
    </message>
    <message>
        <source>Not there. The %1 belongs on the marked outline.</source>
        <translation>Не сюда. Место %1 — на выделенном контуре.</translation>
    </message>
    <message>
        <source>Not there. Hold this piece: the %1 goes first, on the marked outline.</source>
        <translation>Не сюда. Отложите фигуру в запас: сначала %1, на выделенный контур.</translation>
    </message>
    <message>
        <source>That is the place, but the T must turn into it as its last move.</source>
        <translation>Место верное, но последним движением T должен быть поворот.</translation>
    </message>
    <message>
        <source>Too soon. The rows beside the T must be full before it goes in.</source>
        <translation>Рано. Сначала заполните ряды рядом с T.</translation>
    </message>
    <message>
        <source>Too soon. After that, the %1 could not reach its place.</source>
        <translation>Рано. После этого %1 не попадёт на своё место.</translation>
    </message>
    <message>
        <source>After that, the %1 and the %2 would both have to wait, and hold takes only one.</source>
        <translation>После этого ждать пришлось бы и %1, и %2, а в запас входит одна фигура.</translation>
    </message>
    <message>
        <source>Do not hold yet: the %1 must be placed now.</source>
        <translation>Не откладывайте: %1 нужно поставить сейчас.</translation>
    </message>
    <message>
        <source>That sticks out above the rows that must clear.</source>
        <translation>Фигура торчит над рядами, которые надо очистить.</translation>
    </message>
    <message>
        <source>That walls off the marked cells, and no pieces add up to their number.</source>
        <translation>Выделенные клетки окажутся отрезаны, а их число не делится на четыре.</translation>
    </message>
    <message>
        <source>After that, the pieces to come could not fill what is left.</source>
        <translation>После этого следующие фигуры не заполнят остаток.</translation>
    </message>
    <message>
        <source>The %1 can no longer reach its outline. Drop it to try again.</source>
        <translation>Фигура %1 уже не попадёт на свой контур. Сбросьте её и попробуйте ещё раз.</translation>
    </message>
</context>
<context>
    <name>TtrText</name>
    <message>
        <source>It is longer than half an hour.</source>
        <translation>Игра длится больше получаса.</translation>
    </message>
    <message>
        <source>It is of a mode that Quadwell does not have: %1.</source>
        <translation>Такого режима нет в Quadwell: %1.</translation>
    </message>
    <message>
        <source>Only rounds of two players can be imported; this one has %1.</source>
        <translation>Импортируются только раунды двух игроков, а здесь их %1.</translation>
    </message>
    <message>
        <source>The file is of a version that Quadwell cannot read: %1.</source>
        <translation>Quadwell не читает эту версию файла: %1.</translation>
    </message>
    <message>
        <source>The file has more than %1 rounds.</source>
        <translation>В файле больше %1 раундов.</translation>
    </message>
    <message>
        <source>Matches in the format from before mid-2024 cannot be imported.</source>
        <translation>Матчи в формате до середины 2024 года не импортируются.</translation>
    </message>
    <message>
        <source>The file holds no TETR.IO game.</source>
        <translation>В файле нет игры TETR.IO.</translation>
    </message>
    <message>
        <source>It uses an option that Quadwell does not support.</source>
        <translation>В игре есть параметр, который Quadwell не поддерживает.</translation>
    </message>
</context>
<context>
    <name>UserFile</name>
    <message>
        <source>Could not delete %1: %2</source>
        <translation>Не удалось удалить %1: %2</translation>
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
        <translation>До %1 побед</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Игрок слева</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Игрок справа</translation>
    </message>
</context>
<context>
    <name>WellPainter</name>
    <message>
        <source>Winner</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Round won</source>
        <translation>Раунд выигран</translation>
    </message>
    <message>
        <source>K.O.</source>
        <extracomment>A knock-out.</extracomment>
        <translation>Нокаут</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Mode and difficulty</source>
        <translation>Режим и сложность</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Марафон</translation>
    </message>
    <message>
        <source>Clear 150 lines as the speed rises.</source>
        <translation>Уберите 150 линий, пока скорость растёт.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Без конца</translation>
    </message>
    <message>
        <source>Faster every minute. How long can you last?</source>
        <translation>С каждой минутой быстрее. Сколько продержитесь?</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>На время</translation>
    </message>
    <message>
        <source>Score all you can in two minutes.</source>
        <translation>Наберите максимум за две минуты.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Спринт</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Раскопки</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Дзен</translation>
    </message>
    <message>
        <source>No hurry and no game over.</source>
        <translation>Без спешки и без проигрыша.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Базовый</translation>
    </message>
    <message>
        <source>The plain game: one point a line.</source>
        <translation>Простая игра: очко за линию.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классика</translation>
    </message>
    <message>
        <source>The 1989 console rules, to the frame.</source>
        <translation>Правила консоли 1989 года, кадр в кадр.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Дуэль</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Вдвоём</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Практика</translation>
    </message>
    <message>
        <source>Try anything, with undo and hints.</source>
        <translation>Пробуйте всё: есть отмена и подсказки.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Нормально</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Сложно</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>Bot, level %1</source>
        <translation>Бот, уровень %1</translation>
    </message>
    <message>
        <source>Outside bot</source>
        <translation>Внешний бот</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Quadwell replays</source>
        <translation>Повторы Quadwell</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Линии</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Осталось</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Осталось</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Фигуры</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <comment>pieces a second</comment>
        <translation>Фигур/с</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Сингл</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Дабл</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Трипл</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Квад</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>Испытание дня</translation>
    </message>
    <message>
        <source>A new one every day, the same for everyone.</source>
        <translation>Каждый день новое, одно на всех.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a mode and its length</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Соло</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Ретро</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Вместе</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Без форы</translation>
    </message>
    <message>
        <source>A little help</source>
        <translation>Малая фора</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>Средняя фора</translation>
    </message>
    <message>
        <source>Lots of help</source>
        <translation>Большая фора</translation>
    </message>
    <message>
        <source>The usual rules.</source>
        <translation>Обычные правила.</translation>
    </message>
    <message>
        <source>Less garbage, and more time to slide a piece.</source>
        <translation>Меньше мусора и больше времени, чтобы сдвинуть фигуру.</translation>
    </message>
    <message>
        <source>Slower pieces, much less garbage, and every line attacks.</source>
        <translation>Фигуры медленнее, мусора гораздо меньше, каждая линия атакует.</translation>
    </message>
    <message>
        <source>Very slow pieces, hardly any garbage, and every line attacks hard.</source>
        <translation>Фигуры очень медленные, мусора почти нет, каждая линия бьёт сильно.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Спокойно</translation>
    </message>
    <message>
        <source>Quads left</source>
        <translation>Осталось</translation>
    </message>
    <message>
        <source>Trade garbage with a bot, and climb the ladder.</source>
        <translation>Обменивайтесь мусором с ботом и поднимайтесь по лестнице.</translation>
    </message>
    <message>
        <source>Side by side, at one computer.</source>
        <translation>Бок о бок, за одним компьютером.</translation>
    </message>
    <message>
        <source>Your Own</source>
        <translation>Свои</translation>
    </message>
    <message>
        <source>Choose the goal, the rules, the gravity and the board. Then play it, and share it.</source>
        <translation>Выберите цель, правила, гравитацию и поле. Затем играйте и делитесь.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>A game from a TETR.IO file.</source>
        <translation>Игра из файла TETR.IO.</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>a rule set</comment>
        <translation>Обычные</translation>
    </message>
    <message>
        <source>League</source>
        <comment>a rule set</comment>
        <translation>Лига</translation>
    </message>
    <message>
        <source>Every piece can spin, combos multiply, and a long back-to-back chain stores up a surge.</source>
        <translation>Спин доступен любой фигуре, комбо умножают атаку, а длинная серия B2B копит залп.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>Обычные правила.</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <comment>a piece&apos;s letter</comment>
        <translation>%1-спин</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>Мини T-спин</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-спин</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Раунд %1</translation>
    </message>
    <message>
        <source>Replays and TETR.IO matches</source>
        <translation>Повторы и матчи TETR.IO</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Атака/мин</translation>
    </message>
    <message>
        <source>Rows dug</source>
        <extracomment>Rows of garbage cleared. It has very little room.</extracomment>
        <translation>Раскопано</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>a rank earned by score</comment>
        <translation>Разряд</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Комбо</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>Макс. комбо</translation>
    </message>
    <message>
        <source>Next wave</source>
        <comment>of garbage</comment>
        <translation>До волны</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Сеть</translation>
    </message>
    <message>
        <source>Two computers on the same network. One hosts, and the other joins.</source>
        <translation>Два компьютера в одной сети. Один создаёт матч, другой подключается.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Уберите %n линию как можно быстрее.</numerusform>
            <numerusform>Уберите %n линии как можно быстрее.</numerusform>
            <numerusform>Уберите %n линий как можно быстрее.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage.</source>
        <translation>
            <numerusform>Раскопайте %n ряд мусора.</numerusform>
            <numerusform>Раскопайте %n ряда мусора.</numerusform>
            <numerusform>Раскопайте %n рядов мусора.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n ряд</numerusform>
            <numerusform>%n ряда</numerusform>
            <numerusform>%n рядов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n линия</numerusform>
            <numerusform>%n линии</numerusform>
            <numerusform>%n линий</numerusform>
        </translation>
    </message>
    <message>
        <source>Custom Room</source>
        <translation>Своя комната</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Своя игра</translation>
    </message>
    <message>
        <source>40 Lines</source>
        <translation>40 линий</translation>
    </message>
</context>
<context>
    <name>quadwell::AnswerView</name>
    <message>
        <source>Play the Next Piece</source>
        <translation>Поставить фигуру</translation>
    </message>
    <message>
        <source>Show a Solution</source>
        <translation>Показать решение</translation>
    </message>
    <message>
        <source>Counting queues…</source>
        <translation>Подсчёт очередей…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Поиск…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Place some pieces, draw in the well, or paste a fumen with %1. Then ask.</source>
        <translation>Поставьте фигуры, порисуйте в стакане или вставьте fumen через %1. Затем спросите.</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>Стакан пуст.</translation>
    </message>
    <message>
        <source>Piece %1 of %2</source>
        <translation>Фигура %1 из %2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Отменено.</translation>
    </message>
    <message>
        <source>The solver looks at stacks of up to six rows.</source>
        <translation>Решатель работает со стопками до шести рядов.</translation>
    </message>
    <message>
        <source>No perfect clear within six rows: the empty cells do not divide by four.</source>
        <translation>В шести рядах нет Perfect Clear: число пустых клеток не делится на четыре.</translation>
    </message>
    <message>
        <source>There are over %1 queues to count. Name more of the pieces.</source>
        <translation>Очередей больше %1. Укажите больше фигур.</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>было %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n линия</numerusform>
            <numerusform>%n линии</numerusform>
            <numerusform>%n линий</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 queues</source>
        <translation>очереди: %1 из %2</translation>
    </message>
    <message>
        <source>There is no perfect clear from here.</source>
        <translation>Отсюда Perfect Clear невозможен.</translation>
    </message>
    <message>
        <source>Solutions appear once enough pieces are in view.</source>
        <translation>Решения появятся, когда будет видно достаточно фигур.</translation>
    </message>
    <message>
        <source>With these pieces</source>
        <translation>С этими фигурами</translation>
    </message>
    <message>
        <source>With other queues of the pattern</source>
        <translation>С другими очередями шаблона</translation>
    </message>
    <message>
        <source>Solution %1: %2</source>
        <translation>Решение %1: %2</translation>
    </message>
</context>
<context>
    <name>quadwell::BadgesPage</name>
    <message>
        <source>Badges</source>
        <translation>Награды</translation>
    </message>
    <message>
        <source>%1 of %2 earned</source>
        <translation>Получено %1 из %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Получена</translation>
    </message>
    <message>
        <source>Next to aim for</source>
        <translation>Ближайшая цель</translation>
    </message>
    <message>
        <source>Still to earn</source>
        <translation>Ещё впереди</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardCanvas</name>
    <message>
        <source>Starting board</source>
        <translation>Начальное поле</translation>
    </message>
    <message>
        <source>The arrows choose a cell, and Enter fills or empties it.</source>
        <translation>Стрелки выбирают клетку, Enter заполняет или очищает её.</translation>
    </message>
    <message>
        <source>Column %1, row %2: filled</source>
        <translation>Столбец %1, ряд %2: занято</translation>
    </message>
    <message>
        <source>Column %1, row %2: empty</source>
        <translation>Столбец %1, ряд %2: пусто</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardView</name>
    <message>
        <source>Playfield</source>
        <translation>Игровое поле</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Игра окончена</translation>
    </message>
</context>
<context>
    <name>quadwell::BotProcess</name>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>Он завершён сигналом %1.</translation>
    </message>
    <message>
        <source>Its exit status was %1.</source>
        <translation>Код завершения: %1.</translation>
    </message>
</context>
<context>
    <name>quadwell::Calendar</name>
    <message>
        <source>Days completed</source>
        <translation>Пройденные дни</translation>
    </message>
</context>
<context>
    <name>quadwell::CoachLine</name>
    <message>
        <source>The coach is looking at your game…</source>
        <translation>Тренер смотрит вашу игру…</translation>
    </message>
</context>
<context>
    <name>quadwell::ComparisonView</name>
    <message>
        <source>%1: columns %2 to %3</source>
        <translation>%1: столбцы с %2 по %3</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>В игре</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>the pieces to come</comment>
        <translation>Далее</translation>
    </message>
</context>
<context>
    <name>quadwell::ContinueList</name>
    <message>
        <source>Unfinished Games (%L1)</source>
        <translation>Отложенные игры (%L1)</translation>
    </message>
    <message>
        <source>Show only the latest</source>
        <translation>Показать только последнюю</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Показать все</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Предыдущая страница</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Следующая страница</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Delete Game</source>
        <translation>Удалить игру</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Страница %L1 из %L2</translation>
    </message>
    <message>
        <source>vs. %1</source>
        <translation>соперник: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n линия</numerusform>
            <numerusform>%n линии</numerusform>
            <numerusform>%n линий</numerusform>
        </translation>
    </message>
    <message>
        <source>Expired, so it won&apos;t count</source>
        <translation>Срок истёк, не засчитается</translation>
    </message>
    <message>
        <source>Delete this unfinished game?</source>
        <translation>Удалить эту отложенную игру?</translation>
    </message>
</context>
<context>
    <name>quadwell::ControlsTab</name>
    <message>
        <source>One player</source>
        <translation>Один игрок</translation>
    </message>
    <message>
        <source>Two players: left</source>
        <translation>Вдвоём: слева</translation>
    </message>
    <message>
        <source>Two players: right</source>
        <translation>Вдвоём: справа</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>По умолчанию</translation>
    </message>
    <message>
        <source>Choose a box to change it.</source>
        <translation>Выберите ячейку, чтобы изменить её.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Клавиатура</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Геймпад</translation>
    </message>
    <message>
        <source>%1 is used more than once: %2</source>
        <translation>%1 используется несколько раз: %2</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Управление</translation>
    </message>
    <message>
        <source>Press a key or button. Delete clears it; Esc cancels.</source>
        <translation>Нажмите клавишу или кнопку. Delete — очистить, Esc — отмена.</translation>
    </message>
</context>
<context>
    <name>quadwell::DailyPage</name>
    <message>
        <source>Today&apos;s Challenge</source>
        <translation>Испытание дня</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Играть снова</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Скопировано: %1</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Ещё нет</translation>
    </message>
    <message>
        <source>Today&apos;s table</source>
        <translation>Таблица дня</translation>
    </message>
    <message>
        <source>Everyone in the world gets the same pieces today. Try as often as you like.</source>
        <translation>Сегодня у всех в мире одни и те же фигуры. Пробуйте сколько угодно.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Пред.</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Далее</translation>
    </message>
    <message numerus="yes">
        <source>Longest run: %n day(s)</source>
        <translation>
            <numerusform>Лучшая серия: %n день</numerusform>
            <numerusform>Лучшая серия: %n дня</numerusform>
            <numerusform>Лучшая серия: %n дней</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>Копировать итог</translation>
    </message>
</context>
<context>
    <name>quadwell::DifficultyTab</name>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Save as New</source>
        <translation>Сохранить как новую</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Начальный уровень</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>Ускорение до уровня</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Задержка фиксации</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>мс</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Следующих фигур</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>Порядок фигур</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7-bag</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Случайный</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>Тень фигуры</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Отскок от стен</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Не сохранено</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Сохранено</translation>
    </message>
    <message>
        <source>Delete this difficulty? Its scores are kept.</source>
        <translation>Удалить эту сложность? Её рекорды сохранятся.</translation>
    </message>
    <message>
        <source>Pieces fall at half speed, as in Gentle</source>
        <translation>Падение вдвое медленнее, как в «Спокойно»</translation>
    </message>
    <message>
        <source>Each set of values has its own high scores. Editing or deleting a difficulty keeps its old ones.</source>
        <translation>У каждого набора значений свои рекорды. При изменении или удалении сложности они сохраняются.</translation>
    </message>
    <message>
        <source>My difficulty</source>
        <translation>Моя сложность</translation>
    </message>
</context>
<context>
    <name>quadwell::EditTab</name>
    <message>
        <source>Draw in the well with the mouse. With keys, the arrows move, Enter paints, Tab changes the colour and Esc ends.</source>
        <translation>Рисуйте в стакане мышью. Клавишами: стрелки двигают, Enter красит, Tab меняет цвет, Esc завершает.</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>Добавить ряд</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>Убрать ряд</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Отразить</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Сначала</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Гравитация</translation>
    </message>
    <message>
        <source>There is no room for another row.</source>
        <translation>Для ещё одного ряда нет места.</translation>
    </message>
</context>
<context>
    <name>quadwell::EditorPage</name>
    <message>
        <source>Game Editor</source>
        <translation>Редактор игры</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Падение</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Стакан</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Мусор</translation>
    </message>
    <message>
        <source>Paint the starting board. Paint a cell again to empty it.</source>
        <translation>Нарисуйте начальное поле. Повторное нажатие очищает клетку.</translation>
    </message>
    <message>
        <source>Paste Fumen</source>
        <translation>Вставить fumen</translation>
    </message>
    <message>
        <source>Empty the Board</source>
        <translation>Очистить поле</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Попробовать</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>A try counts for no table.</source>
        <translation>Проба не идёт в таблицу.</translation>
    </message>
    <message>
        <source>The changed game gets a new table. The old one stays under High Scores.</source>
        <translation>У изменённой игры будет новая таблица. Старая останется в рекордах.</translation>
    </message>
</context>
<context>
    <name>quadwell::FinesseTask</name>
    <message>
        <source>Drop the piece on the outline with as few keys as you can. Keeping a direction pressed to the wall counts as one.</source>
        <translation>Поставьте фигуру на контур за минимум нажатий. Удержание клавиши до стены считается за одно.</translation>
    </message>
    <message>
        <source>Too many keys.</source>
        <translation>Слишком много нажатий.</translation>
    </message>
    <message>
        <source>Wrong place.</source>
        <translation>Не то место.</translation>
    </message>
    <message>
        <source>Streak: %1</source>
        <translation>Серия: %1</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Техника</translation>
    </message>
</context>
<context>
    <name>quadwell::GameSession</name>
    <message>
        <source>You have used up your pauses for this match.</source>
        <translation>Ваши паузы в этом матче закончились.</translation>
    </message>
    <message>
        <source>Your match is still saved.</source>
        <translation>Ваш матч по-прежнему сохранён.</translation>
    </message>
</context>
<context>
    <name>quadwell::GameShelf</name>
    <message>
        <source>Saved %1. To play it, drop it on Quadwell&apos;s window.</source>
        <translation>Файл %1 сохранён. Чтобы сыграть, перетащите его в окно Quadwell.</translation>
    </message>
</context>
<context>
    <name>quadwell::GamesPage</name>
    <message>
        <source>No games yet</source>
        <translation>Игр пока нет</translation>
    </message>
    <message>
        <source>Every game that you finish waits here, to watch again or review.</source>
        <translation>Каждая сыгранная игра ждёт здесь: её можно посмотреть или разобрать.</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Игр: %1</translation>
    </message>
    <message>
        <source>None of your games match.</source>
        <translation>Подходящих игр нет.</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>Все режимы</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Which Is You?</source>
        <translation>Кто из них вы?</translation>
    </message>
    <message>
        <source>Import a Match…</source>
        <translation>Импорт матча…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Favorites</source>
        <translation>Избранное</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Unfavorite</source>
        <translation>Из избранного</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>verb</comment>
        <translation>В избранное</translation>
    </message>
    <message>
        <source>Imported games aren&apos;t ranked.</source>
        <translation>Импортированные игры не попадают в рекорды.</translation>
    </message>
    <message>
        <source>Games and replays stay until you delete them.</source>
        <translation>Игры и повторы хранятся, пока вы их не удалите.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Удалить эту игру?</translation>
    </message>
    <message>
        <source>The file that you imported it from is not changed.</source>
        <translation>Файл, из которого она импортирована, не изменится.</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>Будут удалены навсегда:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>quadwell::GeneralTab</name>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Colour-blind patterns</source>
        <translation>Узоры для дальтоников</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Меньше анимации</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>Громкость эффектов</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Громкость музыки</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>Включить музыку</translation>
    </message>
    <message>
        <source>Mute all sound</source>
        <translation>Выключить весь звук</translation>
    </message>
    <message>
        <source>Countdown before a game</source>
        <translation>Отсчёт перед игрой</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>countdown</comment>
        <translation>Полный</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>countdown</comment>
        <translation>Короткий</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>countdown</comment>
        <translation>Выкл.</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Общие</translation>
    </message>
</context>
<context>
    <name>quadwell::HabitsPage</name>
    <message>
        <source>Your Habits</source>
        <translation>Ваши привычки</translation>
    </message>
    <message>
        <source>Reviewing your latest games…</source>
        <translation>Разбор ваших последних игр…</translation>
    </message>
    <message numerus="yes">
        <source>What cost you most in your last %n game(s).</source>
        <translation>
            <numerusform>Что обошлось дороже всего за последнюю %n игру.</numerusform>
            <numerusform>Что обошлось дороже всего за последние %n игры.</numerusform>
            <numerusform>Что обошлось дороже всего за последние %n игр.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play or import a few games, and the coach will show which mistakes keep coming back.</source>
        <translation>Сыграйте или импортируйте несколько игр, и тренер покажет, какие ошибки повторяются.</translation>
    </message>
    <message numerus="yes">
        <source>No mistake came back in your last %n game(s). Well played!</source>
        <translation>
            <numerusform>За последнюю %n игру ошибки не повторялись. Отлично!</numerusform>
            <numerusform>За последние %n игры ошибки не повторялись. Отлично!</numerusform>
            <numerusform>За последние %n игр ошибки не повторялись. Отлично!</numerusform>
        </translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Режимы</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), in %1 of these games</source>
        <translation>
            <numerusform>%n раз, в %1 из этих игр</numerusform>
            <numerusform>%n раза, в %1 из этих игр</numerusform>
            <numerusform>%n раз, в %1 из этих игр</numerusform>
        </translation>
    </message>
    <message>
        <source>Too soon for a trend</source>
        <translation>О тенденции рано</translation>
    </message>
    <message>
        <source>Less often lately</source>
        <translation>Стало реже</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Без явных перемен</translation>
    </message>
    <message>
        <source>More often lately</source>
        <translation>Стало чаще</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Ход %1</translation>
    </message>
    <message>
        <source>Drill These</source>
        <translation>Отработать</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Полная очистка</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Урок: %1</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Техника</translation>
    </message>
</context>
<context>
    <name>quadwell::HandlingTab</name>
    <message>
        <source>Click or Tab into the well to try it.</source>
        <translation>Чтобы опробовать, щёлкните по стакану или перейдите в него по Tab.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Обычно</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Быстро</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Сразу</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>мс</translation>
    </message>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Задержка (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Интервал (ARR)</translation>
    </message>
    <message>
        <source>Soft drop speed</source>
        <translation>Мягкое падение</translation>
    </message>
    <message>
        <source>Repeat pause after a new piece</source>
        <translation>Пауза DAS у новой фигуры</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выкл.</translation>
    </message>
    <message>
        <source>Ignore a hard drop just after a lock</source>
        <translation>Не ронять сразу после фиксации</translation>
    </message>
    <message>
        <source>Held turn and hold keys act on a new piece</source>
        <translation>Поворот и запас заранее (IRS/IHS)</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Отклик</translation>
    </message>
    <message>
        <source>Cancel DAS on a change of direction</source>
        <translation>Прерывать DAS при смене направления</translation>
    </message>
    <message>
        <source>Warn when hold would top out</source>
        <translation>Предупреждать, если запас приведёт к проигрышу</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
</context>
<context>
    <name>quadwell::HelpPage</name>
    <message>
        <source>Hold</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Puts the piece aside for later, once for each piece.</source>
        <translation>Откладывает фигуру на потом, один раз за ход.</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Квад</translation>
    </message>
    <message>
        <source>Four rows at once score twice as much as four single rows.</source>
        <translation>Четыре линии сразу дают вдвое больше очков, чем четыре по одной.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-спин</translation>
    </message>
    <message>
        <source>Turn a T into a gap that it could not drop into, for a large bonus.</source>
        <translation>Поверните T в паз, куда она не могла бы упасть, и получите большой бонус.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>B2B</translation>
    </message>
    <message>
        <source>Quads and T-spins in a row, with no plain clear between, score half as much again.</source>
        <translation>Квады и T-спины подряд, без обычных очисток между ними, дают в полтора раза больше.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Комбо</translation>
    </message>
    <message>
        <source>Clear rows with one piece after another for a growing bonus.</source>
        <translation>Убирайте линии каждой фигурой подряд, и бонус будет расти.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Мусор</translation>
    </message>
    <message>
        <source>Against an opponent, big clears push grey rows into their well and cancel the rows that wait for yours.</source>
        <translation>Крупные очистки отправляют серые ряды в стакан соперника и гасят те, что грозят вам.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Полная очистка</translation>
    </message>
    <message>
        <source>Empty the whole well for the biggest bonus.</source>
        <translation>Пустой стакан даёт самый большой бонус.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Техника</translation>
    </message>
    <message>
        <source>Placing each piece with the fewest keys. Each extra key is a fault.</source>
        <translation>Ставить каждую фигуру за минимум нажатий. Каждое лишнее нажатие — ошибка.</translation>
    </message>
    <message>
        <source>A position written as text, which players share. Practice copies and pastes it.</source>
        <translation>Позиция, записанная текстом для обмена. Её можно копировать и вставлять в режиме практики.</translation>
    </message>
    <message>
        <source>Play the Tutorial</source>
        <translation>Пройти обучение</translation>
    </message>
    <message>
        <source>Learn the keys in half a minute.</source>
        <translation>Освойте клавиши за полминуты.</translation>
    </message>
    <message>
        <source>Clear lines</source>
        <translation>Убирайте линии</translation>
    </message>
    <message>
        <source>Fill a whole row and it clears: that is one line. The game is over when the stack reaches the top.</source>
        <translation>Заполненный ряд исчезает: это одна линия. Игра кончается, когда стопка доходит до верха.</translation>
    </message>
</context>
<context>
    <name>quadwell::HomePage</name>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Сменить игрока</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Рекорд %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Сегодня</translation>
    </message>
    <message>
        <source>A new challenge every day</source>
        <translation>Каждый день новое испытание</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Покажите</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Нет, спасибо</translation>
    </message>
    <message>
        <source>New here? Learn to play in half a minute.</source>
        <translation>Впервые здесь? Научитесь за полминуты.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Режимы</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Учиться</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
</context>
<context>
    <name>quadwell::Importer</name>
    <message>
        <source>Importing %1… %2%</source>
        <translation>Импорт %1… %2%</translation>
    </message>
    <message>
        <source>%1, round %2: %3</source>
        <translation>%1, раунд %2: %3</translation>
    </message>
    <message>
        <source>%1, rounds %2: %3</source>
        <translation>%1, раунды %2: %3</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Ничего не импортировано.</translation>
    </message>
    <message>
        <source>These games were already imported.</source>
        <translation>Эти игры уже импортированы.</translation>
    </message>
    <message>
        <source>Rounds imported: %1</source>
        <translation>Импортировано раундов: %1</translation>
    </message>
    <message>
        <source>Some games could not be imported</source>
        <translation>Некоторые игры импортировать не удалось</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>И ещё %1.</translation>
    </message>
</context>
<context>
    <name>quadwell::JoinSteps</name>
    <message>
        <source>That is no address. It looks like 192.168.1.20, and is on the host&apos;s screen.</source>
        <translation>Это не адрес. Он выглядит как 192.168.1.20 и показан на экране хоста.</translation>
    </message>
    <message>
        <source>Type an Address</source>
        <translation>Ввести адрес</translation>
    </message>
    <message>
        <source>Looking for games nearby…</source>
        <translation>Ищем игры поблизости…</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Host. Its game appears here, unless the network hides it. Then type its address.</source>
        <translation>На другом компьютере выберите «Сеть», затем «Создать». Его игра появится здесь. Если сеть её скрывает, введите её адрес.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Подключиться</translation>
    </message>
    <message>
        <source>The address on the host&apos;s screen</source>
        <translation>Адрес на экране хоста</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>Подключение: %1…</translation>
    </message>
    <message>
        <source>The code on the host&apos;s screen</source>
        <translation>Код на экране хоста</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>quadwell::KeyCoach</name>
    <message>
        <source>Move</source>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
</context>
<context>
    <name>quadwell::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>Стереть</translation>
    </message>
</context>
<context>
    <name>quadwell::LadderPage</name>
    <message>
        <source>Ladder</source>
        <translation>Лестница</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Ваш рейтинг</translation>
    </message>
    <message>
        <source>Each match moves it, and it suggests who to play next. Every rung is open.</source>
        <translation>Он меняется с каждым матчем и подсказывает следующего соперника. Все ступени открыты.</translation>
    </message>
    <message>
        <source>Beaten: %1 of %2</source>
        <translation>Побеждено: %1 из %2</translation>
    </message>
    <message>
        <source>Recent matches</source>
        <translation>Последние матчи</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Рейтинг %1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Побеждён</translation>
    </message>
    <message>
        <source>You have won %1 and lost %2</source>
        <translation>Побед: %1, поражений: %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
</context>
<context>
    <name>quadwell::LessonTask</name>
    <message>
        <source>Well done!</source>
        <translation>Отлично!</translation>
    </message>
    <message>
        <source>Not quite. Try again, or take a hint.</source>
        <translation>Не совсем. Попробуйте ещё раз или возьмите подсказку.</translation>
    </message>
    <message>
        <source>Position %1 of %2</source>
        <translation>Позиция %1 из %2</translation>
    </message>
</context>
<context>
    <name>quadwell::LiveBoard</name>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Завершить</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
</context>
<context>
    <name>quadwell::Look</name>
    <message>
        <source>Follow the System</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Ретро</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Контрастная</translation>
    </message>
    <message>
        <source>The theme %1 cannot be used. %2</source>
        <translation>Тему %1 нельзя использовать. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchChart</name>
    <message>
        <source>Chart of the match</source>
        <translation>График матча</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>Выигранные раунды: %1</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Мусор</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchPause</name>
    <message>
        <source>%1 has paused</source>
        <translation>%1 берёт паузу</translation>
    </message>
    <message>
        <source>%1 is in another window</source>
        <translation>%1 в другом окне</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Переподключение…</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Ждём: %1…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>The connection has dropped. The match goes on if it returns within %1.</source>
        <translation>Связь прервалась. Матч продолжится, если она вернётся в течение %1.</translation>
    </message>
    <message>
        <source>The match goes on in %1 at the latest.</source>
        <translation>Матч продолжится не позже чем через %1.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Pause Too</source>
        <translation>Тоже на паузу</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>Сдать матч?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>You have no pauses left, so the match continues while you decide.</source>
        <translation>Ваши паузы закончились, поэтому матч идёт, пока вы решаете.</translation>
    </message>
</context>
<context>
    <name>quadwell::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Новая игра…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Заново</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>Завер&amp;шить игру</translation>
    </message>
    <message>
        <source>End this game now? It counts as it stands.</source>
        <translation>Завершить игру сейчас? Будет засчитан текущий результат.</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Завершить</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Сложность</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>&amp;Открыть повтор…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>Н&amp;астройки</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выйти из Quadwell</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>&amp;Colour-Blind Patterns</source>
        <translation>&amp;Узоры для дальтоников</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>&amp;Меньше анимации</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Во весь экран</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Звук</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Без звука</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>&amp;Результаты</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Рекорды</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Статистика</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Как играть</translation>
    </message>
    <message>
        <source>&amp;About Quadwell</source>
        <translation>&amp;О Quadwell</translation>
    </message>
    <message>
        <source>The new difficulty applies from the next game.</source>
        <translation>Новая сложность начнёт действовать со следующей игры.</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Своя…</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>П&amp;родолжить</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>A falling-block puzzle game. Free software under the MIT licence, made with Qt and SDL.</source>
        <translation>Головоломка с падающими фигурами. Свободная программа под лицензией MIT, сделана на Qt и SDL.</translation>
    </message>
    <message>
        <source>&amp;Watch the Bot</source>
        <translation>Смотреть игру &amp;бота</translation>
    </message>
    <message>
        <source>Today&apos;s &amp;Challenge</source>
        <translation>Испытание &amp;дня</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>&amp;Игроки</translation>
    </message>
    <message>
        <source>Effects %1%</source>
        <translation>Эффекты %1%</translation>
    </message>
    <message>
        <source>M&amp;usic</source>
        <translation>&amp;Музыка</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>&amp;Награды</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>Сдать матч?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Host a &amp;Match</source>
        <translation>Создать &amp;матч</translation>
    </message>
    <message>
        <source>&amp;Join a Match</source>
        <translation>Подкл&amp;ючиться к матчу</translation>
    </message>
    <message>
        <source>Le&amp;arn</source>
        <translation>&amp;Учиться</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;История</translation>
    </message>
</context>
<context>
    <name>quadwell::ModesPage</name>
    <message>
        <source>Watch</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>The bot plays alone.</source>
        <translation>Бот играет сам.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Ваш рекорд</translation>
    </message>
    <message>
        <source>No record of yours yet.</source>
        <translation>У вас пока нет рекорда.</translation>
    </message>
    <message>
        <source>Record: %1, by %2</source>
        <translation>Рекорд: %1 (%2)</translation>
    </message>
    <message>
        <source>Make a Game</source>
        <translation>Создать игру</translation>
    </message>
    <message>
        <source>Open the Editor</source>
        <translation>Открыть редактор</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>Choose the rules, and get a code for your friend.</source>
        <translation>Выберите правила и получите код для друга.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Подключиться</translation>
    </message>
    <message>
        <source>Pick your friend&apos;s game from a list, and enter their code.</source>
        <translation>Выберите игру друга из списка и введите его код.</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Режимы</translation>
    </message>
</context>
<context>
    <name>quadwell::MoveChart</name>
    <message>
        <source>Time for each move</source>
        <translation>Время на каждый ход</translation>
    </message>
    <message>
        <source>Health of the stack, move by move</source>
        <translation>Состояние стопки по ходам</translation>
    </message>
</context>
<context>
    <name>quadwell::NameEntry</name>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Заглавные</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Символы</translation>
    </message>
</context>
<context>
    <name>quadwell::Narrator</name>
    <message>
        <source>Go!</source>
        <comment>the countdown is over</comment>
        <translation>Старт!</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>B2B</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>Комбо ×%1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Полная очистка</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Залп</translation>
    </message>
</context>
<context>
    <name>quadwell::NetworkPage</name>
    <message>
        <source>%1 is here.</source>
        <translation>%1 здесь.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 ждёт начала.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Лобби</translation>
    </message>
    <message>
        <source>Host a Match</source>
        <translation>Создать матч</translation>
    </message>
    <message>
        <source>Join a Match</source>
        <translation>Подключиться к матчу</translation>
    </message>
    <message>
        <source>Host Again</source>
        <translation>Создать снова</translation>
    </message>
    <message>
        <source>The player was removed. Here is a new code.</source>
        <translation>Игрок удалён. Вот новый код.</translation>
    </message>
    <message>
        <source>The other player has left. Here is a new code.</source>
        <translation>Другой игрок вышел. Вот новый код.</translation>
    </message>
</context>
<context>
    <name>quadwell::OpenersPage</name>
    <message>
        <source>Pieces come in bags of seven, one of each. An opener is a plan for the first bags that ends in a strong attack.</source>
        <translation>Фигуры приходят мешками по семь, каждая по разу. Дебют — это план на первые мешки, который заканчивается сильной атакой.</translation>
    </message>
    <message>
        <source>Perfect-Clear Drill</source>
        <translation>Тренировка полной очистки</translation>
    </message>
    <message>
        <source>Your Own Openers</source>
        <translation>Ваши дебюты</translation>
    </message>
    <message>
        <source>Fits %1 of bags</source>
        <translation>Подходит для %1 мешков</translation>
    </message>
    <message>
        <source>Paste a Fumen</source>
        <translation>Вставить fumen</translation>
    </message>
    <message>
        <source>Copy the fumen of any setup, and train it like the others.</source>
        <translation>Скопируйте fumen любой постройки и тренируйте её, как остальные.</translation>
    </message>
    <message>
        <source>There is no room for another opener. Remove one first.</source>
        <translation>Для нового дебюта нет места. Сначала удалите один.</translation>
    </message>
    <message>
        <source>My Opener</source>
        <translation>Мой дебют</translation>
    </message>
    <message>
        <source>What is this opener called?</source>
        <translation>Как называется этот дебют?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>Книга дебютов</translation>
    </message>
</context>
<context>
    <name>quadwell::OutsideBot</name>
    <message>
        <source>An outside bot cannot play without hold.</source>
        <translation>Внешний бот не может играть без запаса.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without wall kicks.</source>
        <translation>Внешний бот не может играть без отскока от стен.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without previews.</source>
        <translation>Внешний бот не может играть, не видя следующих фигур.</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayScreen</name>
    <message>
        <source>Move %1 %2 · Turn %3 · Drop %4 · Hold %5</source>
        <translation>Сдвиг %1 %2 · Поворот %3 · Падение %4 · Запас %5</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayersPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Новый игрок…</translation>
    </message>
    <message>
        <source>Each player has their own keys, progress and unfinished games. The high scores are everyone&apos;s.</source>
        <translation>У каждого игрока свои клавиши, успехи и отложенные игры. Рекорды общие.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Игр пока нет</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n игра</numerusform>
            <numerusform>%n игры</numerusform>
            <numerusform>%n игр</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Имя…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>Как зовут нового игрока?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Как вас зовут?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Remove, Keep Scores</source>
        <translation>Удалить, оставив рекорды</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Удалить игрока %1?</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>Будут удалены навсегда:</translation>
    </message>
    <message>
        <source>Unless you keep the scores, it also deletes:</source>
        <translation>Если не оставить рекорды, будут удалены также:</translation>
    </message>
    <message>
        <source>Remove Everything</source>
        <translation>Удалить всё</translation>
    </message>
</context>
<context>
    <name>quadwell::PositionsTab</name>
    <message>
        <source>Paste Fumen</source>
        <translation>Вставить fumen</translation>
    </message>
    <message>
        <source>Copy Fumen</source>
        <translation>Копировать fumen</translation>
    </message>
    <message>
        <source>Copy All Moves</source>
        <translation>Копировать все ходы</translation>
    </message>
    <message>
        <source>Your positions</source>
        <translation>Ваши позиции</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Комментарий к ходу</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Удалить «%1»?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Пред.</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Далее</translation>
    </message>
    <message>
        <source>The position is on the clipboard.</source>
        <translation>Позиция скопирована в буфер обмена.</translation>
    </message>
    <message>
        <source>The moves are on the clipboard, as a fumen. Pages: %1</source>
        <translation>Ходы скопированы в буфер обмена как fumen. Страниц: %1</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Позиция %1</translation>
    </message>
    <message>
        <source>Name this position</source>
        <translation>Назовите эту позицию</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>You have a position called “%1”.</source>
        <translation>У вас уже есть позиция «%1».</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>The pattern “%1” was not used. %2</source>
        <translation>Шаблон «%1» не использован. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::PracticeScreen</name>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>Сначала используйте запас.</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Решить</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a tab of tools that change the board</comment>
        <translation>Правка</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Позиции</translation>
    </message>
</context>
<context>
    <name>quadwell::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Keys, handling and countdown for: %1</source>
        <translation>Клавиши, отклик и отсчёт для игрока %1</translation>
    </message>
</context>
<context>
    <name>quadwell::PuzzleTask</name>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Задача %1 из %2</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>Сначала используйте запас.</translation>
    </message>
    <message>
        <source>Better than in the game, but not the best.</source>
        <translation>Лучше, чем в игре, но есть ход сильнее.</translation>
    </message>
    <message>
        <source>No better than in the game.</source>
        <translation>Не лучше, чем в игре.</translation>
    </message>
    <message>
        <source>Find a better place for this piece.</source>
        <translation>Найдите для этой фигуры место получше.</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Попробовать</translation>
    </message>
    <message>
        <source>Better! That is as good as the coach’s move.</source>
        <translation>Лучше! Это не хуже хода тренера.</translation>
    </message>
    <message numerus="yes">
        <source>It returns in %n day(s).</source>
        <translation>
            <numerusform>Она вернётся через %n день.</numerusform>
            <numerusform>Она вернётся через %n дня.</numerusform>
            <numerusform>Она вернётся через %n дней.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadwell::Question</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Which name is yours?</source>
        <translation>Какое имя ваше?</translation>
    </message>
    <message>
        <source>Imported games with that name count as yours: you sit on the left, and the coach looks at your side.</source>
        <translation>Импортированные игры с этим именем считаются вашими: вы будете слева, а тренер разберёт вашу сторону.</translation>
    </message>
    <message>
        <source>I Did Not Play</source>
        <translation>Меня там нет</translation>
    </message>
</context>
<context>
    <name>quadwell::QuitGuard</name>
    <message>
        <source>Try Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>В другую папку…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Всё равно выйти</translation>
    </message>
    <message>
        <source>Finished game: %1</source>
        <translation>Сыгранная игра: %1</translation>
    </message>
    <message>
        <source>Unfinished game: %1</source>
        <translation>Отложенная игра: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s)</source>
        <translation>
            <numerusform>Ещё %n игра</numerusform>
            <numerusform>Ещё %n игры</numerusform>
            <numerusform>Ещё %n игр</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes to the high scores</source>
        <translation>Изменения в рекордах</translation>
    </message>
    <message>
        <source>This could not be saved in %1, and is lost if you quit:</source>
        <translation>Это не удалось сохранить в %1, и при выходе оно пропадёт:</translation>
    </message>
</context>
<context>
    <name>quadwell::RecordNotes</name>
    <message>
        <source>Best</source>
        <translation>Рекорд</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Впереди</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Позади</translation>
    </message>
</context>
<context>
    <name>quadwell::RemarkView</name>
    <message>
        <source>Next time</source>
        <translation>В следующий раз</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayDesk</name>
    <message>
        <source>The coach does not review games with these rules.</source>
        <translation>Тренер не разбирает игры с такими правилами.</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Сохранено в %1</translation>
    </message>
    <message>
        <source>The replay file of this game is missing.</source>
        <translation>Файл повтора этой игры не найден.</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Пред.</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Сохранить…</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Сохранено в %1</translation>
    </message>
    <message>
        <source>Whose board do you take over?</source>
        <translation>Чьё поле вы берёте?</translation>
    </message>
</context>
<context>
    <name>quadwell::ResultsCard</name>
    <message>
        <source>Played by %1</source>
        <translation>Игрок: %1</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Введите имя</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ваше имя</translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>Скопировать итог</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Скопировано: %1</translation>
    </message>
    <message>
        <source>New badge</source>
        <translation>Новая награда</translation>
    </message>
    <message>
        <source>New badges: %1</source>
        <translation>Новые награды: %1</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Высота стопки</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробнее</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>Свернуть</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Главная</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Играть снова</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Далее: %1</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Лестница</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Редактор</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>%1 has changed the rules.</source>
        <translation>%1 меняет правила.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Лобби</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Переподключение…</translation>
    </message>
    <message>
        <source>%1 is ready for a rematch.</source>
        <translation>%1 ждёт реванша.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Ждём: %1…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>This challenge has expired, so it doesn&apos;t count toward your streak or the leaderboard. Play Again starts today&apos;s.</source>
        <translation>Срок этого испытания истёк, поэтому оно не идёт ни в серию, ни в рекорды. «Играть снова» запустит сегодняшнее.</translation>
    </message>
</context>
<context>
    <name>quadwell::ReviewScreen</name>
    <message>
        <source>Reviewing your game…</source>
        <translation>Идёт разбор игры…</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Review %1</source>
        <translation>Разбор: %1</translation>
    </message>
    <message>
        <source>This game has no move to review.</source>
        <translation>В этой игре нет ходов для разбора.</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Попробовать</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>← → every move · Enter next finding</source>
        <translation>← → по ходам · Enter следующее замечание</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Ход %1 из %2</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>Продолжение</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>К началу</translation>
    </message>
    <message>
        <source>In Your Puzzles</source>
        <translation>В ваших задачах</translation>
    </message>
    <message>
        <source>Add to Your Puzzles</source>
        <translation>В ваши задачи</translation>
    </message>
</context>
<context>
    <name>quadwell::Router</name>
    <message>
        <source>Your game waits under Continue on the Home screen.</source>
        <translation>Игра ждёт вас на главной: нажмите «Продолжить».</translation>
    </message>
</context>
<context>
    <name>quadwell::ScoresPage</name>
    <message>
        <source>Saved to %1</source>
        <translation>Сохранено в %1</translation>
    </message>
    <message>
        <source>* chosen seed or level    † resumed</source>
        <translation>* выбран сид или уровень    † с перерывом</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Экспорт CSV…</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>Рекордов пока нет</translation>
    </message>
    <message>
        <source>Finish a game, and the top step is yours.</source>
        <translation>Сыграйте игру, и первое место ваше.</translation>
    </message>
    <message>
        <source>No scores here yet. The top step is free.</source>
        <translation>Здесь пока нет рекордов. Первое место свободно.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Смотреть</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Имя…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>Кто сыграл эту игру?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Clear Scores…</source>
        <translation>Очистить…</translation>
    </message>
    <message>
        <source>Clear the leaderboard of %1?</source>
        <translation>Очистить таблицу рекордов «%1»?</translation>
    </message>
    <message numerus="yes">
        <source>This permanently removes %n score(s) from it, of all players and dates.</source>
        <translation>
            <numerusform>Из неё навсегда исчезнет %n результат — по всем игрокам и датам.</numerusform>
            <numerusform>Из неё навсегда исчезнут %n результата — по всем игрокам и датам.</numerusform>
            <numerusform>Из неё навсегда исчезнут %n результатов — по всем игрокам и датам.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unless you keep the games, it also deletes:</source>
        <translation>Если не оставить игры, будут удалены также:</translation>
    </message>
    <message>
        <source>Clear, Keep Games</source>
        <translation>Очистить, оставив игры</translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>Удалить игры</translation>
    </message>
</context>
<context>
    <name>quadwell::Screen</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>quadwell::ScreenSaverGuard</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Игра с геймпадом</translation>
    </message>
</context>
<context>
    <name>quadwell::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
</context>
<context>
    <name>quadwell::SolveTab</name>
    <message>
        <source>Always solve</source>
        <translation>Всегда</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Новый мешок</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Queue or pattern</source>
        <translation>Очередь или шаблон</translation>
    </message>
</context>
<context>
    <name>quadwell::StatisticsPage</name>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>Finish a few games, and a chart here shows how you are improving.</source>
        <translation>Сыграйте несколько игр, и здесь появится график ваших успехов.</translation>
    </message>
    <message>
        <source>%1: won %2, lost %3</source>
        <translation>%1: побед — %2, поражений — %3</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Watch yourself get better</source>
        <translation>Следите за своим ростом</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Квады</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-спины</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
</context>
<context>
    <name>quadwell::Task</name>
    <message>
        <source>%1 (keep pressed)</source>
        <translation>%1 (держать)</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Клавиши: %1</translation>
    </message>
    <message>
        <source>Undo first: the hint starts from an earlier move.</source>
        <translation>Сначала отмените ход: подсказка начинается с более раннего.</translation>
    </message>
</context>
<context>
    <name>quadwell::TaskScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Now you.</source>
        <translation>Теперь вы.</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>Попробовать</translation>
    </message>
    <message>
        <source>Watch the Move</source>
        <translation>Показать ход</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Delete this puzzle?</source>
        <translation>Удалить эту задачу?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Это нельзя отменить.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>quadwell::TbpClient</name>
    <message>
        <source>The bot&apos;s program could not be started.</source>
        <translation>Не удалось запустить программу бота.</translation>
    </message>
    <message>
        <source>The bot quit or crashed.</source>
        <translation>Бот завершил работу или дал сбой.</translation>
    </message>
    <message>
        <source>The bot did not answer in time.</source>
        <translation>Бот не ответил вовремя.</translation>
    </message>
    <message>
        <source>The bot sent too much output.</source>
        <translation>Бот прислал слишком много данных.</translation>
    </message>
    <message>
        <source>The bot sent something that is not a TBP message.</source>
        <translation>Бот прислал сообщение не в формате TBP.</translation>
    </message>
    <message>
        <source>The bot does not support these rules.</source>
        <translation>Бот не поддерживает эти правила.</translation>
    </message>
    <message>
        <source>The bot played an illegal move.</source>
        <translation>Бот сделал недопустимый ход.</translation>
    </message>
    <message>
        <source>The bot found no move.</source>
        <translation>Бот не нашёл хода.</translation>
    </message>
    <message>
        <source>It sent: %1</source>
        <translation>Он прислал: %1</translation>
    </message>
    <message>
        <source>Its reason: %1</source>
        <translation>Причина: %1</translation>
    </message>
    <message>
        <source>Its last error line: %1</source>
        <translation>Последняя строка ошибки: %1</translation>
    </message>
</context>
<context>
    <name>quadwell::Trainer</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>Не нашлось мешков, из которых это можно построить, даже с запасом.</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainerScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Обзор</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>%1 of first bags build it, counting the mirror and every fill.</source>
        <translation>Строится из %1 первых мешков, считая зеркало и все заполнения.</translation>
    </message>
    <message>
        <source>%1 of second bags then clear it.</source>
        <translation>Затем %1 вторых мешков дают полную очистку.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>The bag comes in this order: %1</source>
        <translation>Порядок фигур в мешке: %1</translation>
    </message>
    <message>
        <source>Remove this opener and your progress in it?</source>
        <translation>Удалить этот дебют вместе с прогрессом?</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainingPage</name>
    <message>
        <source>Finesse</source>
        <translation>Техника</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>Ваши задачи</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Учиться</translation>
    </message>
    <message>
        <source>You have walked the whole path</source>
        <translation>Вы прошли весь путь</translation>
    </message>
    <message>
        <source>The opener book has more to learn, and Versus has stronger opponents.</source>
        <translation>В книге дебютов есть что учить, а в Дуэли ждут соперники сильнее.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Keep Going</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>%1 of %2 steps</source>
        <translation>Шаги: %1 из %2</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Далее: %1</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Первые шаги</translation>
    </message>
    <message>
        <source>Tight spots</source>
        <translation>Узкие места</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Дебюты</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Пройдено</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>Книга дебютов</translation>
    </message>
    <message>
        <source>More openers, your own, and perfect-clear drills.</source>
        <translation>Другие дебюты, ваши собственные и упражнения на Perfect Clear.</translation>
    </message>
    <message>
        <source>Moving a piece</source>
        <translation>Управление</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, in half a minute.</source>
        <translation>Сдвиг, поворот, сброс и запас — за полминуты.</translation>
    </message>
    <message>
        <source>Place %1 pieces in a row with the fewest keys.</source>
        <translation>Поставьте %1 фигур подряд за минимум нажатий.</translation>
    </message>
    <message>
        <source>Play a game, press Review, and find a better move for one of its worst moments.</source>
        <translation>Сыграйте партию, откройте разбор и найдите ход получше в одном из худших моментов.</translation>
    </message>
    <message>
        <source>Open in Versus</source>
        <translation>Дебют в бою</translation>
    </message>
    <message>
        <source>Begin a Versus game with an opener from the book, and play the game to its end.</source>
        <translation>Начните Дуэль с дебюта из книги и доиграйте до конца.</translation>
    </message>
    <message>
        <source>Find the last three pieces of a perfect clear.</source>
        <translation>Найдите три последние фигуры для Perfect Clear.</translation>
    </message>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>Оцените мешок, выберите подходящий дебют и постройте его.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
</context>
<context>
    <name>quadwell::TutorialScreen</name>
    <message>
        <source>Tutorial</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Nearly. Try that one again.</source>
        <translation>Почти. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Skip (%1)</source>
        <translation>Пропустить (%1)</translation>
    </message>
    <message>
        <source>Move the piece over the outline</source>
        <translation>Сдвиньте фигуру к контуру</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Уроните её</translation>
    </message>
    <message>
        <source>Turn this one to fit</source>
        <translation>Поверните эту, чтобы вошла</translation>
    </message>
    <message>
        <source>Fill a row to clear it</source>
        <translation>Заполните линию, и она исчезнет</translation>
    </message>
    <message>
        <source>No place for it? Hold it for later</source>
        <translation>Некуда ставить? Отложите в запас</translation>
    </message>
    <message>
        <source>Now clear four rows at once</source>
        <translation>Теперь уберите четыре линии сразу</translation>
    </message>
    <message>
        <source>That is a quad!</source>
        <translation>Это квад!</translation>
    </message>
    <message>
        <source>%1: no key set</source>
        <translation>%1: нет клавиши</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>Вы готовы</translation>
    </message>
    <message>
        <source>In a game the pieces fall by themselves. Keep the stack away from the top.</source>
        <translation>В игре фигуры падают сами. Не дайте стопке дорасти до верха.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Play Slowly</source>
        <translation>Играть медленно</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Не сейчас</translation>
    </message>
</context>
<context>
    <name>quadwell::WellCursor</name>
    <message>
        <source>Paint with Keys</source>
        <translation>Рисовать клавишами</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Столбец %1, ряд %2: %3</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пусто</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Мусор</translation>
    </message>
</context>
</TS>
