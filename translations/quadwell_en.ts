<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>DailyWords</name>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig, %n row(s)</source>
        <translation>
            <numerusform>Dig, %n row</numerusform>
            <numerusform>Dig, %n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No hold, %n line(s)</source>
        <translation>
            <numerusform>No hold, %n line</numerusform>
            <numerusform>No hold, %n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>High speed, %n line(s)</source>
        <translation>
            <numerusform>High speed, %n line</numerusform>
            <numerusform>High speed, %n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fog, %n line(s)</source>
        <translation>
            <numerusform>Fog, %n line</numerusform>
            <numerusform>Fog, %n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>%n quad</numerusform>
            <numerusform>%n quads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage as fast as you can.</source>
        <translation>
            <numerusform>Dig through %n row of garbage as fast as you can.</numerusform>
            <numerusform>Dig through %n rows of garbage as fast as you can.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s), playing every piece as it comes.</source>
        <translation>
            <numerusform>Clear %n line, playing every piece as it comes.</numerusform>
            <numerusform>Clear %n lines, playing every piece as it comes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %n line(s) at the speed of level %1. The best score wins.</source>
        <translation>
            <numerusform>Last %n line at the speed of level %1. The best score wins.</numerusform>
            <numerusform>Last %n lines at the speed of level %1. The best score wins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) with one preview and no ghost piece.</source>
        <translation>
            <numerusform>Clear %n line with one preview and no ghost piece.</numerusform>
            <numerusform>Clear %n lines with one preview and no ghost piece.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear four lines at once, %n time(s), as fast as you can.</source>
        <translation>
            <numerusform>Clear four lines at once, %n time, as fast as you can.</numerusform>
            <numerusform>Clear four lines at once, %n times, as fast as you can.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeletionStrings</name>
    <message numerus="yes">
        <source>%n game(s) and replay(s), from History and the statistics</source>
        <translation>
            <numerusform>%n game and its replay, from History and the statistics</numerusform>
            <numerusform>%n games and their replays, from History and the statistics</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n high score(s)</source>
        <translation>
            <numerusform>%n high score</numerusform>
            <numerusform>%n high scores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n favorite(s)</source>
        <translation>
            <numerusform>%n favorite</numerusform>
            <numerusform>%n favorites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Results of %n Daily Challenge(s), which can end a streak</source>
        <translation>
            <numerusform>Result of %n Daily Challenge, which can end a streak</numerusform>
            <numerusform>Results of %n Daily Challenges, which can end a streak</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ladder match(es), which changes the rating</source>
        <translation>
            <numerusform>%n ladder match, which changes the rating</numerusform>
            <numerusform>%n ladder matches, which changes the rating</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n imported game(s)</source>
        <translation>
            <numerusform>%n imported game</numerusform>
            <numerusform>%n imported games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n unfinished game</numerusform>
            <numerusform>%n unfinished games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n puzzle</numerusform>
            <numerusform>%n puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved position(s)</source>
        <translation>
            <numerusform>%n saved position</numerusform>
            <numerusform>%n saved positions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n custom opener(s)</source>
        <translation>
            <numerusform>%n custom opener</numerusform>
            <numerusform>%n custom openers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message numerus="yes">
        <source>“board” has %n row(s), but can have at most %1.</source>
        <translation>
            <numerusform>“board” has %n row, but can have at most %1.</numerusform>
            <numerusform>“board” has %n rows, but can have at most %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message numerus="yes">
        <source>a list of %n whole number(s) from 0 to %1</source>
        <translation>
            <numerusform>a list of %n whole number from 0 to %1</numerusform>
            <numerusform>a list of %n whole numbers from 0 to %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NetworkTrouble</name>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %Ln second(s).</source>
        <translation>
            <numerusform>Too many wrong codes. Try again in %Ln second.</numerusform>
            <numerusform>Too many wrong codes. Try again in %Ln seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnOpeners</name>
    <message numerus="yes">
        <source>This fumen shows %n setup(s), but can have at most %1. Paste fewer pages.</source>
        <translation>
            <numerusform>This fumen shows %n setup, but can have at most %1. Paste fewer pages.</numerusform>
            <numerusform>This fumen shows %n setups, but can have at most %1. Paste fewer pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This setup is %n row(s) high, but can be at most %1.</source>
        <translation>
            <numerusform>This setup is %n row high, but can be at most %1.</numerusform>
            <numerusform>This setup is %n rows high, but can be at most %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnWords</name>
    <message numerus="yes">
        <source>Score all you can in %n line(s).</source>
        <translation>
            <numerusform>Score all you can in %n line.</numerusform>
            <numerusform>Score all you can in %n lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Clear %n line as fast as you can.</numerusform>
            <numerusform>Clear %n lines as fast as you can.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quad(s) as fast as you can.</source>
        <translation>
            <numerusform>Make %n quad as fast as you can.</numerusform>
            <numerusform>Make %n quads as fast as you can.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) as fast as you can.</source>
        <translation>
            <numerusform>Dig through %n row as fast as you can.</numerusform>
            <numerusform>Dig through %n rows as fast as you can.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message numerus="yes">
        <source>A T turned into the slot%1 would have cleared %n line(s) with a T-spin.</source>
        <translation>
            <numerusform>A T turned into the slot%1 would have cleared %n line with a T-spin.</numerusform>
            <numerusform>A T turned into the slot%1 would have cleared %n lines with a T-spin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack was high, and filling the gap%1 would have cleared %n line(s).</source>
        <translation>
            <numerusform>The stack was high, and filling the gap%1 would have cleared %n line.</numerusform>
            <numerusform>The stack was high, and filling the gaps%1 would have cleared %n lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 blocked the well%2 in column %3, with %n line(s) ready to clear.</source>
        <translation>
            <numerusform>The %1 blocked the well%2 in column %3, with %n line ready to clear.</numerusform>
            <numerusform>The %1 blocked the well%2 in column %3, with %n lines ready to clear.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 spoiled the slot%2 for a T-spin of %n line(s).</source>
        <translation>
            <numerusform>The %1 spoiled the slot%2 for a T-spin of %n line.</numerusform>
            <numerusform>The %1 spoiled the slot%2 for a T-spin of %n lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 left a pit%2 in column %3, %n row(s) deep. Only an I fills it cleanly.</source>
        <translation>
            <numerusform>The %1 left a pit%2 in column %3, %n row deep. Only an I fills it cleanly.</numerusform>
            <numerusform>The %1 left a pit%2 in column %3, %n rows deep. Only an I fills it cleanly.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Filling the gaps%1 would have emptied the board, with %n piece(s) already in view.</source>
        <translation>
            <numerusform>Filling the gaps%1 would have emptied the board, with %n piece already in view.</numerusform>
            <numerusform>Filling the gaps%1 would have emptied the board, with %n pieces already in view.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 took %n key(s) more than it needed.</source>
        <translation>
            <numerusform>The %1 took %n key more than it needed.</numerusform>
            <numerusform>The %1 took %n keys more than it needed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The blocks%1 left at the finish add up to %n piece(s).</source>
        <translation>
            <numerusform>The blocks%1 left at the finish add up to %n piece.</numerusform>
            <numerusform>The blocks%1 left at the finish add up to %n pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to reopen.</source>
        <translation>
            <numerusform>It took %n piece and %1 to reopen.</numerusform>
            <numerusform>It took %n pieces and %1 to reopen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to reopen.</source>
        <translation>
            <numerusform>It took %n piece to reopen.</numerusform>
            <numerusform>It took %n pieces to reopen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was still covered at the end, %n piece(s) later.</source>
        <translation>
            <numerusform>It was still covered at the end, %n piece later.</numerusform>
            <numerusform>It was still covered at the end, %n pieces later.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to fill.</source>
        <translation>
            <numerusform>It took %n piece and %1 to fill.</numerusform>
            <numerusform>It took %n pieces and %1 to fill.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to fill.</source>
        <translation>
            <numerusform>It took %n piece to fill.</numerusform>
            <numerusform>It took %n pieces to fill.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later it was still not filled.</source>
        <translation>
            <numerusform>%n piece later it was still not filled.</numerusform>
            <numerusform>%n pieces later it was still not filled.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next piece made a hole, which stayed for %n piece(s).</source>
        <translation>
            <numerusform>The next piece made a hole, which stayed for %n piece.</numerusform>
            <numerusform>The next piece made a hole, which stayed for %n pieces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then %n row(s) of garbage rose that the better move would have held off.</source>
        <translation>
            <numerusform>Then %n row of garbage rose that the better move would have held off.</numerusform>
            <numerusform>Then %n rows of garbage rose that the better move would have held off.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack topped out %n piece(s) later.</source>
        <translation>
            <numerusform>The stack topped out %n piece later.</numerusform>
            <numerusform>The stack topped out %n pieces later.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n piece(s), that cost about %1.</source>
        <translation>
            <numerusform>Over %n piece, that cost about %1.</numerusform>
            <numerusform>Over %n pieces, that cost about %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage were waiting.</source>
        <translation>
            <numerusform>%n row of garbage was waiting.</numerusform>
            <numerusform>%n rows of garbage were waiting.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more mistake(s) came in the same stretch.</source>
        <translation>
            <numerusform>%n more mistake came in the same stretch.</numerusform>
            <numerusform>%n more mistakes came in the same stretch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A fine combo: %n piece(s) in a row cleared lines.</source>
        <translation>
            <numerusform>A fine combo: %n piece in a row cleared lines.</numerusform>
            <numerusform>A fine combo: %n pieces in a row cleared lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Patient digging: after %n piece(s) with holes, this opened the last one.</source>
        <translation>
            <numerusform>Patient digging: after %n piece with holes, this opened the last one.</numerusform>
            <numerusform>Patient digging: after %n pieces with holes, this opened the last one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That chance was worth at least %n row(s) of attack, and the next moves did not take it.</source>
        <translation>
            <numerusform>That chance was worth at least %n row of attack, and the next moves did not take it.</numerusform>
            <numerusform>That chance was worth at least %n rows of attack, and the next moves did not take it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack never recovered from here, and topped out %n piece(s) later.</source>
        <translation>
            <numerusform>The stack never recovered from here, and topped out %n piece later.</numerusform>
            <numerusform>The stack never recovered from here, and topped out %n pieces later.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same happened %n more time(s) in this game.</source>
        <translation>
            <numerusform>The same happened %n more time in this game.</numerusform>
            <numerusform>The same happened %n more times in this game.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SolverWords</name>
    <message numerus="yes">
        <source>Character %1: this alternative has %n piece(s), but the first has %2.</source>
        <translation>
            <numerusform>Character %1: this alternative has %n piece, but the first has %2.</numerusform>
            <numerusform>Character %1: this alternative has %n pieces, but the first has %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Clear %n line as fast as you can.</numerusform>
            <numerusform>Clear %n lines as fast as you can.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage.</source>
        <translation>
            <numerusform>Dig through %n row of garbage.</numerusform>
            <numerusform>Dig through %n rows of garbage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadwell::AnswerView</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadwell::ContinueList</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadwell::DailyPage</name>
    <message numerus="yes">
        <source>Longest run: %n day(s)</source>
        <translation>
            <numerusform>Longest run: %n day</numerusform>
            <numerusform>Longest run: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadwell::HabitsPage</name>
    <message numerus="yes">
        <source>What cost you most in your last %n game(s).</source>
        <translation>
            <numerusform>What cost you most in your last %n game.</numerusform>
            <numerusform>What cost you most in your last %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No mistake came back in your last %n game(s). Well played!</source>
        <translation>
            <numerusform>No mistake came back in your last %n game. Well played!</numerusform>
            <numerusform>No mistake came back in your last %n games. Well played!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), in %1 of these games</source>
        <translation>
            <numerusform>%n time, in %1 of these games</numerusform>
            <numerusform>%n times, in %1 of these games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadwell::PlayersPage</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadwell::PuzzleTask</name>
    <message numerus="yes">
        <source>It returns in %n day(s).</source>
        <translation>
            <numerusform>It returns in %n day.</numerusform>
            <numerusform>It returns in %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadwell::QuitGuard</name>
    <message numerus="yes">
        <source>%n more game(s)</source>
        <translation>
            <numerusform>%n more game</numerusform>
            <numerusform>%n more games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadwell::ScoresPage</name>
    <message numerus="yes">
        <source>This permanently removes %n score(s) from it, of all players and dates.</source>
        <translation>
            <numerusform>This permanently removes %n score from it, of all players and dates.</numerusform>
            <numerusform>This permanently removes %n scores from it, of all players and dates.</numerusform>
        </translation>
    </message>
</context>
</TS>
