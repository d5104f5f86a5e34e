<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
<context>
    <name>BadgeWords</name>
    <message>
        <source>First Line</source>
        <translation>Pierwsza linia</translation>
    </message>
    <message>
        <source>Clear a line.</source>
        <translation>Skasuj linię.</translation>
    </message>
    <message>
        <source>Two at Once</source>
        <translation>Dwie naraz</translation>
    </message>
    <message>
        <source>Clear 2 lines with one piece.</source>
        <translation>Skasuj 2 linie jednym klockiem.</translation>
    </message>
    <message>
        <source>Warmed Up</source>
        <translation>Rozgrzewka</translation>
    </message>
    <message>
        <source>Clear 10 lines in one game.</source>
        <translation>Skasuj 10 linii w&#xa0;jednej grze.</translation>
    </message>
    <message>
        <source>Three at Once</source>
        <translation>Trzy naraz</translation>
    </message>
    <message>
        <source>Clear 3 lines with one piece.</source>
        <translation>Skasuj 3 linie jednym klockiem.</translation>
    </message>
    <message>
        <source>First Quad</source>
        <translation>Pierwszy quad</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>Skasuj cztery linie jednym klockiem.</translation>
    </message>
    <message>
        <source>Today’s the Day</source>
        <translation>To ten dzień</translation>
    </message>
    <message>
        <source>Complete a daily challenge.</source>
        <translation>Ukończ wyzwanie dnia.</translation>
    </message>
    <message>
        <source>One More Game</source>
        <translation>Jeszcze jedna</translation>
    </message>
    <message>
        <source>Play 10 games.</source>
        <translation>Rozegraj 10 gier.</translation>
    </message>
    <message>
        <source>On a Roll</source>
        <translation>Dobra passa</translation>
    </message>
    <message>
        <source>Clear lines with 3 pieces in a row.</source>
        <translation>Kasuj linie 3 klockami z&#xa0;rzędu.</translation>
    </message>
    <message>
        <source>Over the Line</source>
        <translation>Na mecie</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>Ukończ Sprint.</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Światełko w&#xa0;tunelu</translation>
    </message>
    <message>
        <source>Finish a Dig.</source>
        <translation>Ukończ Kopanie.</translation>
    </message>
    <message>
        <source>First Win</source>
        <translation>Pierwsza wygrana</translation>
    </message>
    <message>
        <source>Beat a bot.</source>
        <translation>Pokonaj bota.</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Na zwiadach</translation>
    </message>
    <message>
        <source>Play 5 different modes.</source>
        <translation>Zagraj w&#xa0;5 różnych trybach.</translation>
    </message>
    <message>
        <source>High Scorer</source>
        <translation>Grad punktów</translation>
    </message>
    <message>
        <source>Score 20,000 points in one game.</source>
        <translation>Zdobądź 20 000 punktów w&#xa0;jednej grze.</translation>
    </message>
    <message>
        <source>Back Again</source>
        <translation>Znowu tutaj</translation>
    </message>
    <message>
        <source>Complete the daily challenge 3 days in a row.</source>
        <translation>Ukończ wyzwanie dnia 3 dni z&#xa0;rzędu.</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>Raz za razem</translation>
    </message>
    <message>
        <source>Make two quads or T-spin clears with no other clear between.</source>
        <translation>Zrób dwa quady lub T-spiny z&#xa0;liniami, nie kasując nic pomiędzy.</translation>
    </message>
    <message>
        <source>First Twist</source>
        <translation>Pierwszy piruet</translation>
    </message>
    <message>
        <source>Make a T-spin.</source>
        <translation>Zrób T-spin.</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>Cegła po cegle</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>Skasuj łącznie 1000 linii.</translation>
    </message>
    <message>
        <source>The Distance</source>
        <translation>Pełny dystans</translation>
    </message>
    <message>
        <source>Finish a Marathon.</source>
        <translation>Ukończ Maraton.</translation>
    </message>
    <message>
        <source>Light Touch</source>
        <translation>Lekka ręka</translation>
    </message>
    <message>
        <source>Clear 10 lines in a row without a finesse fault.</source>
        <translation>Skasuj 10 linii z&#xa0;rzędu bez błędu finezji.</translation>
    </message>
    <message>
        <source>A Full Week</source>
        <translation>Cały tydzień</translation>
    </message>
    <message>
        <source>Complete the daily challenge 7 days in a row.</source>
        <translation>Ukończ wyzwanie dnia 7 dni z&#xa0;rzędu.</translation>
    </message>
    <message>
        <source>Double Twist</source>
        <translation>Podwójny piruet</translation>
    </message>
    <message>
        <source>Clear 2 lines with a T-spin.</source>
        <translation>Skasuj 2 linie T-spinem.</translation>
    </message>
    <message>
        <source>Well Keeper</source>
        <translation>Studnia bez dna</translation>
    </message>
    <message>
        <source>Make 100 quads in all.</source>
        <translation>Zrób łącznie 100 quadów.</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>Szybkie palce</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under two minutes.</source>
        <translation>Ukończ Sprint na 40 linii poniżej dwóch minut.</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>W czołówce</translation>
    </message>
    <message>
        <source>Beat the bot at level 3 or above.</source>
        <translation>Pokonaj bota na poziomie 3 lub wyższym.</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>Stara szkoła</translation>
    </message>
    <message>
        <source>Clear 100 lines in one Classic game.</source>
        <translation>Skasuj 100 linii w&#xa0;jednej grze w&#xa0;trybie Klasyka.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>Nie do zatrzymania</translation>
    </message>
    <message>
        <source>Clear lines with 7 pieces in a row.</source>
        <translation>Kasuj linie 7 klockami z&#xa0;rzędu.</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>Do samego dna</translation>
    </message>
    <message>
        <source>Finish a Dig of 100 rows.</source>
        <translation>Ukończ Kopanie na 100 rzędów.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Stały gość</translation>
    </message>
    <message>
        <source>Complete 30 daily challenges.</source>
        <translation>Ukończ 30 wyzwań dnia.</translation>
    </message>
    <message>
        <source>Triple Twist</source>
        <translation>Potrójny piruet</translation>
    </message>
    <message>
        <source>Clear 3 lines with a T-spin.</source>
        <translation>Skasuj 3 linie T-spinem.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Błyskawica</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under a minute.</source>
        <translation>Ukończ Sprint na 40 linii poniżej minuty.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Mistrzostwo</translation>
    </message>
    <message>
        <source>Beat the bot at level 5.</source>
        <translation>Pokonaj bota na poziomie 5.</translation>
    </message>
    <message>
        <source>Perfect Clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Leave the well completely empty.</source>
        <translation>Opróżnij całą planszę.</translation>
    </message>
</context>
<context>
    <name>Bindings</name>
    <message>
        <source>Move left</source>
        <translation>Ruch w&#xa0;lewo</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Ruch w&#xa0;prawo</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Opuszczanie</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Zrzut</translation>
    </message>
    <message>
        <source>Turn right</source>
        <comment>rotate clockwise</comment>
        <translation>Obrót w&#xa0;prawo</translation>
    </message>
    <message>
        <source>Turn left</source>
        <comment>rotate anticlockwise</comment>
        <translation>Obrót w&#xa0;lewo</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Obrót o&#xa0;180°</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Zapas</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Restart (long press)</source>
        <translation>Od nowa (przytrzymaj)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Perfect clear?</source>
        <translation>Perfect clear?</translation>
    </message>
</context>
<context>
    <name>BotCommand</name>
    <message>
        <source>The command is empty.</source>
        <translation>Polecenie jest puste.</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; on the PATH.</source>
        <translation>W PATH nie ma programu „%1”.</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>Nie ma pliku „%1”.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder.</source>
        <translation>„%1” to folder.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not executable.</source>
        <translation>Plik „%1” nie jest wykonywalny.</translation>
    </message>
    <message>
        <source>The system cannot run &quot;%1&quot; (%2). If it is a script, check its first line.</source>
        <translation>System nie może uruchomić „%1” (%2). Jeśli to skrypt, sprawdź jego pierwszy wiersz.</translation>
    </message>
</context>
<context>
    <name>Callouts</name>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>Combo ×%1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Atak %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Poziom %1</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Nowy rekord</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Start!</translation>
    </message>
    <message>
        <source>Back-to-back ×%1</source>
        <translation>Back-to-back ×%1</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Szarża</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Stopień %1</translation>
    </message>
</context>
<context>
    <name>CoachCards</name>
    <message>
        <source>Your Habits</source>
        <translation>Twoje nawyki</translation>
    </message>
    <message>
        <source>The three mistakes that cost you most, and a drill for each.</source>
        <translation>Trzy błędy, które kosztują cię najwięcej, i&#xa0;ćwiczenie na każdy z&#xa0;nich.</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>Twoje zadania</translation>
    </message>
    <message>
        <source>All done for today. The next puzzle returns on %1.</source>
        <translation>Na dziś to wszystko. Następne zadanie: %1.</translation>
    </message>
    <message>
        <source>No puzzles yet. In a review, choose Add to Your Puzzles.</source>
        <translation>Nie ma jeszcze zadań. W analizie wybierz „Dodaj do zadań”.</translation>
    </message>
    <message>
        <source>Moments that you kept from reviews. Each returns less often as you learn it.</source>
        <translation>Momenty zachowane z analiz. Im lepiej znasz któryś z nich, tym rzadziej wraca.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Played, with Hold</source>
        <translation>Zagrano, z&#xa0;zapasem</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>the move that was made</comment>
        <translation>Zagrano</translation>
    </message>
    <message>
        <source>Better, with Hold</source>
        <translation>Lepiej, z&#xa0;zapasem</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Lepiej</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Potem</translation>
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
        <translation>Susza</translation>
    </message>
    <message>
        <source>Burn</source>
        <extracomment>The number of lines cleared since the last quad.</extracomment>
        <translation>Spalone</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Udział quadów</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>One minute</source>
        <translation>Jedna minuta</translation>
    </message>
    <message>
        <source>Clear the picture</source>
        <translation>Skasuj obrazek</translation>
    </message>
    <message>
        <source>Score all you can in one minute, and last to the end.</source>
        <translation>Zdobądź jak najwięcej punktów w&#xa0;minutę i&#xa0;dotrwaj do końca.</translation>
    </message>
    <message>
        <source>Fill in around the picture until all its rows are gone.</source>
        <translation>Wypełniaj miejsca wokół obrazka, aż znikną wszystkie jego rzędy.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dzień z&#xa0;rzędu</numerusform>
            <numerusform>%n dni z&#xa0;rzędu</numerusform>
            <numerusform>%n dni z&#xa0;rzędu</numerusform>
        </translation>
    </message>
    <message>
        <source>Quadwell daily %1</source>
        <translation>Quadwell, wyzwanie dnia %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Wynik %1</translation>
    </message>
    <message numerus="yes">
        <source>Dig, %n row(s)</source>
        <translation>
            <numerusform>Kopanie, %n rząd</numerusform>
            <numerusform>Kopanie, %n rzędy</numerusform>
            <numerusform>Kopanie, %n rzędów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No hold, %n line(s)</source>
        <translation>
            <numerusform>Bez zapasu, %n linia</numerusform>
            <numerusform>Bez zapasu, %n linie</numerusform>
            <numerusform>Bez zapasu, %n linii</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>High speed, %n line(s)</source>
        <translation>
            <numerusform>Duża prędkość, %n linia</numerusform>
            <numerusform>Duża prędkość, %n linie</numerusform>
            <numerusform>Duża prędkość, %n linii</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fog, %n line(s)</source>
        <translation>
            <numerusform>Mgła, %n linia</numerusform>
            <numerusform>Mgła, %n linie</numerusform>
            <numerusform>Mgła, %n linii</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>%n quad</numerusform>
            <numerusform>%n quady</numerusform>
            <numerusform>%n quadów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage as fast as you can.</source>
        <translation>
            <numerusform>Jak najszybciej przekop %n rząd śmieci.</numerusform>
            <numerusform>Jak najszybciej przekop %n rzędy śmieci.</numerusform>
            <numerusform>Jak najszybciej przekop %n rzędów śmieci.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s), playing every piece as it comes.</source>
        <translation>
            <numerusform>Skasuj %n linię, grając klockami po kolei.</numerusform>
            <numerusform>Skasuj %n linie, grając klockami po kolei.</numerusform>
            <numerusform>Skasuj %n linii, grając klockami po kolei.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %n line(s) at the speed of level %1. The best score wins.</source>
        <translation>
            <numerusform>Przetrwaj %n linię przy prędkości poziomu %1. Wygrywa najlepszy wynik.</numerusform>
            <numerusform>Przetrwaj %n linie przy prędkości poziomu %1. Wygrywa najlepszy wynik.</numerusform>
            <numerusform>Przetrwaj %n linii przy prędkości poziomu %1. Wygrywa najlepszy wynik.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) with one preview and no ghost piece.</source>
        <translation>
            <numerusform>Skasuj %n linię bez cienia i&#xa0;z&#xa0;jednym klockiem w&#xa0;podglądzie.</numerusform>
            <numerusform>Skasuj %n linie bez cienia i&#xa0;z&#xa0;jednym klockiem w&#xa0;podglądzie.</numerusform>
            <numerusform>Skasuj %n linii bez cienia i&#xa0;z&#xa0;jednym klockiem w&#xa0;podglądzie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear four lines at once, %n time(s), as fast as you can.</source>
        <translation>
            <numerusform>Jak najszybciej skasuj cztery linie naraz, i&#xa0;to %n raz.</numerusform>
            <numerusform>Jak najszybciej skasuj cztery linie naraz, i&#xa0;to %n razy.</numerusform>
            <numerusform>Jak najszybciej skasuj cztery linie naraz, i&#xa0;to %n razy.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeletionStrings</name>
    <message numerus="yes">
        <source>%n game(s) and replay(s), from History and the statistics</source>
        <translation>
            <numerusform>%n gra z powtórką – z Historii i statystyk</numerusform>
            <numerusform>%n gry z powtórkami – z Historii i statystyk</numerusform>
            <numerusform>%n gier z powtórkami – z Historii i statystyk</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n high score(s)</source>
        <translation>
            <numerusform>%n rekord</numerusform>
            <numerusform>%n rekordy</numerusform>
            <numerusform>%n rekordów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n favorite(s)</source>
        <translation>
            <numerusform>%n ulubiona gra</numerusform>
            <numerusform>%n ulubione gry</numerusform>
            <numerusform>%n ulubionych gier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Results of %n Daily Challenge(s), which can end a streak</source>
        <translation>
            <numerusform>Wyniki %n Wyzwania dnia, co może przerwać serię</numerusform>
            <numerusform>Wyniki %n Wyzwań dnia, co może przerwać serię</numerusform>
            <numerusform>Wyniki %n Wyzwań dnia, co może przerwać serię</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ladder match(es), which changes the rating</source>
        <translation>
            <numerusform>%n mecz w drabince, co zmieni ranking</numerusform>
            <numerusform>%n mecze w drabince, co zmieni ranking</numerusform>
            <numerusform>%n meczów w drabince, co zmieni ranking</numerusform>
        </translation>
    </message>
    <message>
        <source>Controls, settings, training progress and head-to-head wins</source>
        <translation>Sterowanie, ustawienia, postępy w nauce i wygrane w pojedynkach</translation>
    </message>
    <message numerus="yes">
        <source>%n imported game(s)</source>
        <translation>
            <numerusform>%n zaimportowana gra</numerusform>
            <numerusform>%n zaimportowane gry</numerusform>
            <numerusform>%n zaimportowanych gier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n nieukończona gra</numerusform>
            <numerusform>%n nieukończone gry</numerusform>
            <numerusform>%n nieukończonych gier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n zadanie</numerusform>
            <numerusform>%n zadania</numerusform>
            <numerusform>%n zadań</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved position(s)</source>
        <translation>
            <numerusform>%n zapisana pozycja</numerusform>
            <numerusform>%n zapisane pozycje</numerusform>
            <numerusform>%n zapisanych pozycji</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n custom opener(s)</source>
        <translation>
            <numerusform>%n własne otwarcie</numerusform>
            <numerusform>%n własne otwarcia</numerusform>
            <numerusform>%n własnych otwarć</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillCards</name>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>Przyjrzyj się workowi, dobierz do niego otwarcie i&#xa0;je zbuduj.</translation>
    </message>
    <message>
        <source>Which Opener Fits?</source>
        <translation>Które otwarcie pasuje?</translation>
    </message>
    <message>
        <source>Perfect Clear in %1</source>
        <comment>the number of pieces</comment>
        <translation>Perfect clear, klocki: %1</translation>
    </message>
    <message>
        <source>Skill %1 of %2</source>
        <translation>Wprawa: %1 z&#xa0;%2</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin single</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin double</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin triple</translation>
    </message>
</context>
<context>
    <name>ExitDialog</name>
    <message>
        <source>Resign the match?</source>
        <translation>Poddać mecz?</translation>
    </message>
    <message>
        <source>A network match can&apos;t be saved. Leaving it counts as a loss.</source>
        <translation>Meczu sieciowego nie można zapisać. Wyjście liczy się jako przegrana.</translation>
    </message>
    <message>
        <source>Save the game in progress?</source>
        <translation>Zapisać trwającą grę?</translation>
    </message>
    <message>
        <source>You can continue a saved game from the Home screen.</source>
        <translation>Zapisaną grę możesz kontynuować z menu głównego.</translation>
    </message>
    <message>
        <source>Resign and Quit</source>
        <translation>Poddaj się i wyłącz</translation>
    </message>
    <message>
        <source>Resign and Leave</source>
        <translation>Poddaj się i wyjdź</translation>
    </message>
    <message>
        <source>Save and Restart</source>
        <translation>Zapisz i od nowa</translation>
    </message>
    <message>
        <source>Discard and Restart</source>
        <translation>Odrzuć i od nowa</translation>
    </message>
    <message>
        <source>Save and Start New</source>
        <translation>Zapisz i zacznij nową</translation>
    </message>
    <message>
        <source>Discard and Start New</source>
        <translation>Odrzuć i zacznij nową</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Nie można odczytać pliku: %1</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>Plik jest większy niż %1 MiB.</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>Nie udało się zapisać %1: %2</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be recovered is back, and the damaged file is kept as %2.</source>
        <translation>Plik %1 był uszkodzony. Odzyskano, co się dało, a&#xa0;uszkodzony plik zachowano jako %2.</translation>
    </message>
</context>
<context>
    <name>FumenText</name>
    <message>
        <source>This is not a fumen: it has no &quot;v115@&quot;.</source>
        <translation>To nie jest fumen: brakuje „v115@”.</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1.</source>
        <translation>Fumen urywa się na stronie %1.</translation>
    </message>
    <message>
        <source>The fumen is damaged on page %1.</source>
        <translation>Fumen jest uszkodzony na stronie %1.</translation>
    </message>
    <message>
        <source>A fumen can have at most %L1 pages.</source>
        <translation>Fumen ma za dużo stron. Limit to %L1.</translation>
    </message>
    <message>
        <source>A fumen can be at most 1 MiB long.</source>
        <translation>Fumen może mieć najwyżej 1 MiB.</translation>
    </message>
    <message>
        <source>Page %1 does not fit in a fumen: it is higher than 23 rows, or its comment is too long.</source>
        <translation>Strona %1 nie mieści się w&#xa0;fumenie: ma ponad 23 rzędy lub za długi komentarz.</translation>
    </message>
    <message>
        <source>This fumen is version %1; only 115 and 110 are supported.</source>
        <translation>Ten fumen ma wersję %1; obsługiwane są tylko 115 i&#xa0;110.</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1, at &quot;%2&quot;.</source>
        <translation>Fumen urywa się na stronie %1, przy „%2”.</translation>
    </message>
</context>
<context>
    <name>GameCharts</name>
    <message>
        <source>Every game</source>
        <translation>Każda gra</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Dotychczasowy rekord</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>Średnia z&#xa0;%1</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Gra %1</translation>
    </message>
    <message>
        <source>Games each day</source>
        <translation>Gry dzień po dniu</translation>
    </message>
</context>
<context>
    <name>GameFields</name>
    <message>
        <source>Grades, from 9 to M</source>
        <translation>Stopnie, od 9 do M</translation>
    </message>
    <message>
        <source>Score for grade M</source>
        <translation>Wynik na stopień M</translation>
    </message>
    <message>
        <source>The rows of the starting board are the first to dig.</source>
        <translation>Rzędy planszy startowej kopie się jako pierwsze.</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Zasady bazowe</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>Kolejność klocków</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>Worki po 7</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Losowa</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>One a line</source>
        <translation>Jeden za linię</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Klocki w&#xa0;podglądzie</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Zapas</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spiny</translation>
    </message>
    <message>
        <source>None</source>
        <comment>spins</comment>
        <translation>Brak</translation>
    </message>
    <message>
        <source>T only</source>
        <translation>Tylko T</translation>
    </message>
    <message>
        <source>Every piece</source>
        <translation>Każdy klocek</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Odbicia od ścian</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>Cień klocka</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Grawitacja</translation>
    </message>
    <message>
        <source>None</source>
        <comment>gravity</comment>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Stała</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Rośnie z&#xa0;poziomem</translation>
    </message>
    <message>
        <source>Rises late, with time</source>
        <translation>Rośnie późno, z&#xa0;czasem</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Natychmiastowa</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Poziom startowy</translation>
    </message>
    <message>
        <source>The console&apos;s rules bring their own speeds and delays.</source>
        <translation>Zasady konsolowe mają własne prędkości i&#xa0;opóźnienia.</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>Prędkość rośnie do poziomu</translation>
    </message>
    <message>
        <source>The level also rises each minute</source>
        <translation>Poziom rośnie też co minutę</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolumny</translation>
    </message>
    <message>
        <source>The stack turns invisible</source>
        <translation>Stos staje się niewidzialny</translation>
    </message>
    <message>
        <source>A piece can be seen for</source>
        <translation>Klocek widać przez</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>A race to dig brings its own garbage.</source>
        <translation>Wyścig w&#xa0;kopaniu ma własne śmieci.</translation>
    </message>
    <message>
        <source>Garbage comes in waves</source>
        <translation>Śmieci nadchodzą falami</translation>
    </message>
    <message>
        <source>Time between waves</source>
        <translation>Czas między falami</translation>
    </message>
    <message>
        <source>Rows in a wave</source>
        <translation>Rzędy w&#xa0;fali</translation>
    </message>
    <message>
        <source>Each wave comes sooner by</source>
        <translation>Każda fala szybciej o</translation>
    </message>
    <message>
        <source>Warning before it can enter</source>
        <translation>Ostrzeżenie przed falą</translation>
    </message>
    <message>
        <source>A wave waits until a piece locks without clearing. Until then an attack cancels it.</source>
        <translation>Fala czeka, aż klocek osiądzie, nic nie kasując. Do tej chwili atak ją odpiera.</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Najlepszy wynik</translation>
    </message>
    <message>
        <source>Score in a set time</source>
        <translation>Wynik w&#xa0;limicie czasu</translation>
    </message>
    <message>
        <source>Score in set lines</source>
        <translation>Wynik w&#xa0;limicie linii</translation>
    </message>
    <message>
        <source>Race to clear lines</source>
        <translation>Wyścig na linie</translation>
    </message>
    <message>
        <source>Race to make quads</source>
        <translation>Wyścig na quady</translation>
    </message>
    <message>
        <source>Race to dig</source>
        <translation>Wyścig w&#xa0;kopaniu</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Przetrwanie</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekundy</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quady</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rzędy</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Czas osiadania</translation>
    </message>
    <message>
        <source>Pause before each piece</source>
        <translation>Przerwa przed klockiem</translation>
    </message>
    <message>
        <source>Extra pause after a clear</source>
        <translation>Dodatkowa po skasowaniu</translation>
    </message>
    <message>
        <source>Each level shortens these by</source>
        <translation>Każdy poziom skraca je o</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>This is not a Quadwell game.</source>
        <translation>To nie jest gra Quadwella.</translation>
    </message>
    <message>
        <source>The goal and the ranking do not go together.</source>
        <translation>Cel i&#xa0;sposób klasyfikacji nie pasują do siebie.</translation>
    </message>
    <message>
        <source>A game must end when the well is full.</source>
        <translation>Gra musi się kończyć, gdy plansza jest pełna.</translation>
    </message>
    <message>
        <source>The starting board is higher than %1 rows.</source>
        <translation>Plansza startowa jest za wysoka. Limit rzędów to %1.</translation>
    </message>
    <message>
        <source>The starting board has a full row. Leave a gap in it.</source>
        <translation>Plansza startowa ma pełny rząd. Zostaw w&#xa0;nim lukę.</translation>
    </message>
    <message>
        <source>A game of digging cannot have timed garbage.</source>
        <translation>Gra w&#xa0;kopanie nie może mieć fal śmieci.</translation>
    </message>
    <message>
        <source>Without gravity anyone could last for ever. Choose another goal, or let pieces fall.</source>
        <translation>Bez grawitacji każdy przetrwa bez końca. Wybierz inny cel albo pozwól klockom spadać.</translation>
    </message>
    <message numerus="yes">
        <source>“board” has %n row(s), but can have at most %1.</source>
        <translation>
            <numerusform>„board” ma %n rząd, a może mieć najwyżej %1.</numerusform>
            <numerusform>„board” ma %n rzędy, a może mieć najwyżej %1.</numerusform>
            <numerusform>„board” ma %n rzędów, a może mieć najwyżej %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>ten of the characters %1 in quotes</source>
        <translation>dziesięć znaków spośród %1 w cudzysłowie</translation>
    </message>
    <message>
        <source>1 to %1 of the characters %2 in quotes</source>
        <translation>od 1 do %1 znaków spośród %2 w cudzysłowie</translation>
    </message>
    <message>
        <source>whole seconds written in milliseconds, from 1000 to 1000000000 (90 seconds is 90000)</source>
        <translation>pełne sekundy zapisane w milisekundach, od 1000 do 1000000000 (90 sekund to 90000)</translation>
    </message>
    <message>
        <source>empty, or have either “lines” or “time”, when “ranking” is &quot;score&quot;</source>
        <translation>obiekt pusty albo z jednym z pól „lines” i „time”, gdy „ranking” to &quot;score&quot;</translation>
    </message>
    <message>
        <source>an object with one of “lines”, “quads” and “dig” when “ranking” is &quot;time&quot;</source>
        <translation>obiekt z jednym z pól „lines”, „quads” i „dig”, gdy „ranking” to &quot;time&quot;</translation>
    </message>
    <message>
        <source>empty when “ranking” is &quot;lasting&quot;</source>
        <translation>pusty obiekt, gdy „ranking” to &quot;lasting&quot;</translation>
    </message>
    <message>
        <source>Row %1 from the bottom of “board” is full, but must have an empty cell in columns %2 to %3.</source>
        <translation>Rząd %1 od dołu w „board” jest pełny, a musi mieć puste pole w kolumnach od %2 do %3.</translation>
    </message>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1, gdy celem jest kopanie</translation>
    </message>
    <message>
        <source>true when “ranking” is &quot;lasting&quot;</source>
        <translation>true, gdy „ranking” to &quot;lasting&quot;</translation>
    </message>
    <message>
        <source>“name” is missing or empty. The game needs a name.</source>
        <translation>Brakuje pola „name” lub jest ono puste. Gra musi mieć nazwę.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>„version” to %1, co wymaga nowszej wersji Quadwella.</translation>
    </message>
    <message>
        <source>“name” is %1, which has an unreadable character. Save the file as UTF-8.</source>
        <translation>„name” to %1 i zawiera nieczytelny znak. Zapisz plik w UTF-8.</translation>
    </message>
</context>
<context>
    <name>GameJournal</name>
    <message>
        <source>This game is open in another Quadwell window.</source>
        <translation>Ta gra jest otwarta w innym oknie Quadwella.</translation>
    </message>
    <message>
        <source>This game was finished or deleted in another Quadwell window.</source>
        <translation>Ta gra została ukończona lub usunięta w innym oknie Quadwella.</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>The game of %1 does not match the file&apos;s totals (%2: %3 instead of %4).</source>
        <translation>Gra gracza %1 nie zgadza się z&#xa0;sumami w&#xa0;pliku (%2: %3 zamiast %4).</translation>
    </message>
    <message>
        <source>The game of %1 does not match the file&apos;s final board.</source>
        <translation>Gra gracza %1 nie zgadza się z&#xa0;końcową planszą w&#xa0;pliku.</translation>
    </message>
    <message>
        <source>Its players have different seeds or options.</source>
        <translation>Gracze mają różne ziarna losowania lub opcje.</translation>
    </message>
    <message>
        <source>It plays differently under Quadwell&apos;s rules.</source>
        <translation>Według zasad Quadwella przebiega inaczej.</translation>
    </message>
</context>
<context>
    <name>ImportedRows</name>
    <message>
        <source>%1 vs %2 · Round %3</source>
        <translation>%1 kontra %2 · Runda %3</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>%1 is from a newer version of Quadwell, so changes are not saved to it.</source>
        <translation>Plik %1 pochodzi z&#xa0;nowszej wersji Quadwella, więc zmiany nie są w&#xa0;nim zapisywane.</translation>
    </message>
    <message>
        <source>Another copy of Quadwell is using it.</source>
        <translation>Używa go inny uruchomiony Quadwell.</translation>
    </message>
    <message>
        <source>%1 was missing and has been restored from its copy.</source>
        <translation>Brakowało pliku %1, więc przywrócono go z&#xa0;kopii.</translation>
    </message>
    <message>
        <source>The disk is full or the folder is read-only.</source>
        <translation>Dysk jest pełny lub folder jest tylko do odczytu.</translation>
    </message>
    <message>
        <source>%1 was not saved as UTF-8, so some letters could not be read. The original is kept as %2.</source>
        <translation>Pliku %1 nie zapisano w&#xa0;UTF-8, więc części liter nie dało się odczytać. Oryginał zachowano jako %2.</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>The field %1 is misspelled or needs a newer version of Quadwell.</source>
        <translation>Pole %1 ma błąd w nazwie lub wymaga nowszej wersji Quadwella.</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n whole number(s) from 0 to %1</source>
        <translation>
            <numerusform>lista z %n liczbą całkowitą od 0 do %1</numerusform>
            <numerusform>lista %n liczb całkowitych od 0 do %1</numerusform>
            <numerusform>lista %n liczb całkowitych od 0 do %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JsonInput</name>
    <message>
        <source>The file is empty.</source>
        <translation>Plik jest pusty.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON (%2).</source>
        <translation>Wiersz %1 nie jest poprawnym JSON-em (%2).</translation>
    </message>
    <message>
        <source>“%1” is missing. It must be %2.</source>
        <translation>Brakuje pola „%1”. Wymagana wartość to %2.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be %3.</source>
        <translation>„%1” to %2, a wymagana wartość to %3.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>liczba całkowita od %1 do %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>liczba od %1 do %2</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>jedna z następujących: %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true lub false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>tekst w cudzysłowie</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>obiekt w nawiasach klamrowych</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>lista w nawiasach kwadratowych</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Left %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>Lewy %1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>Prawy %1</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Flat stacking</source>
        <translation>Płaski stos</translation>
    </message>
    <message>
        <source>A flat stack without covered gaps has room for any piece. Place these three so that two rows clear and no gap is covered.</source>
        <translation>Na płaskim stosie bez przykrytych luk zmieści się każdy klocek. Ułóż te trzy tak, by skasować dwa rzędy i&#xa0;nie przykryć żadnej luki.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Zapas</translation>
    </message>
    <message>
        <source>When a piece does not fit, hold it and take the next one. Clear both rows with one piece.</source>
        <translation>Gdy klocek nie pasuje, odłóż go do zapasu i&#xa0;weź następny. Skasuj oba rzędy jednym klockiem.</translation>
    </message>
    <message>
        <source>The quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Leave one column open and save it for the long piece. Fill the notch, then clear four rows at once.</source>
        <translation>Zostaw jedną kolumnę wolną dla długiego klocka. Wypełnij wgłębienie, a&#xa0;potem skasuj cztery rzędy naraz.</translation>
    </message>
    <message>
        <source>Tucks</source>
        <translation>Wsuwanie</translation>
    </message>
    <message>
        <source>A piece can still slide for a moment after a soft drop. Tuck the first square under the ledge, then clear both rows.</source>
        <translation>Opuszczony klocek można jeszcze przez chwilę przesuwać. Wsuń pierwszy kwadrat pod półkę, a&#xa0;potem skasuj oba rzędy.</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Odbicia od ścian</translation>
    </message>
    <message>
        <source>A piece that cannot turn in place is pushed to where it fits. Lower the long piece down the left wall and turn it there to clear a row.</source>
        <translation>Klocek, który nie może obrócić się w&#xa0;miejscu, odbija się tam, gdzie się zmieści. Opuść długi klocek przy lewej ścianie i&#xa0;tam go obróć, by skasować rząd.</translation>
    </message>
    <message>
        <source>Floor kicks</source>
        <translation>Odbicia od dna</translation>
    </message>
    <message>
        <source>A turn on the floor can lift a piece. Slide this one to the left under the ledge and turn it up into the pocket, leaving no gap.</source>
        <translation>Obrót na dnie może unieść klocek. Wsuń go w&#xa0;lewo pod półkę i&#xa0;obróć w&#xa0;górę, do wnęki, nie zostawiając luki.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Kopanie</translation>
    </message>
    <message>
        <source>To reach a covered gap, clear the row above it and put nothing on top. Clear all three rows.</source>
        <translation>Aby dotrzeć do przykrytej luki, skasuj rząd nad nią i&#xa0;niczego tam nie kładź. Skasuj wszystkie trzy rzędy.</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin single</translation>
    </message>
    <message>
        <source>A T-spin is a T turned into a tight slot as its last move. Lower the T into the notch pointing right, then turn it to point down.</source>
        <translation>T-spin to wkręcenie T w&#xa0;ciasne gniazdo ostatnim ruchem. Opuść T do wgłębienia czubkiem w&#xa0;prawo, a&#xa0;potem obróć czubkiem w&#xa0;dół.</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin double</translation>
    </message>
    <message>
        <source>Two rows cleared by a T-spin score more than a quad. Lower the T past the overhang on its side, then turn it to point down.</source>
        <translation>Dwa rzędy skasowane T-spinem dają więcej niż quad. Opuść T bokiem obok nawisu, a&#xa0;potem obróć czubkiem w&#xa0;dół.</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin triple</translation>
    </message>
    <message>
        <source>A kick can take a T to a slot that looks closed. Slide it flat under the overhang, then turn it right.</source>
        <translation>Odbicie może wprowadzić T do gniazda, które wygląda na zamknięte. Wsuń T płasko pod nawis, a&#xa0;potem obróć w&#xa0;prawo.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Each piece in a row that clears something adds to a combo. Clear with all three pieces.</source>
        <translation>Każdy kolejny klocek, który coś kasuje, wydłuża combo. Skasuj coś każdym z&#xa0;trzech klocków.</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Emptying the whole well earns the biggest bonus. These three pieces fit exactly.</source>
        <translation>Opróżnienie całej planszy daje największą premię. Te trzy klocki pasują idealnie.</translation>
    </message>
    <message>
        <source>Place all the pieces so that two rows clear and no gap is covered.</source>
        <translation>Ułóż wszystkie klocki tak, by skasować dwa rzędy i&#xa0;nie przykryć żadnej luki.</translation>
    </message>
    <message>
        <source>The first piece is in the way. Hold it, and clear the rows with the others.</source>
        <translation>Pierwszy klocek przeszkadza. Odłóż go i&#xa0;skasuj rzędy pozostałymi.</translation>
    </message>
    <message>
        <source>Fill all but the open column, then clear four rows with the long piece.</source>
        <translation>Wypełnij wszystko poza wolną kolumną, a&#xa0;potem skasuj cztery rzędy długim klockiem.</translation>
    </message>
    <message>
        <source>Soft-drop, then slide the piece under the ledge. Leave no gap.</source>
        <translation>Opuść klocek, a&#xa0;potem wsuń go pod półkę. Nie zostaw luki.</translation>
    </message>
    <message>
        <source>The same, from the other side.</source>
        <translation>To samo, z&#xa0;drugiej strony.</translation>
    </message>
    <message>
        <source>Lower the S upright into the gap, then turn it. A kick sets it flat and clears both rows.</source>
        <translation>Opuść S pionowo w&#xa0;lukę, a&#xa0;potem obróć. Odbicie ułoży klocek płasko i&#xa0;skasuje oba rzędy.</translation>
    </message>
    <message>
        <source>Fill both pockets, leaving no gap.</source>
        <translation>Wypełnij obie wnęki, nie zostawiając luki.</translation>
    </message>
    <message>
        <source>Clear every row, from the top down. Keep the next gap open.</source>
        <translation>Skasuj wszystkie rzędy, od góry do dołu. Nie przykrywaj następnej luki.</translation>
    </message>
    <message>
        <source>Place the first piece as the overhang, then spin the T in under it.</source>
        <translation>Z pierwszego klocka zrób nawis, a&#xa0;potem wkręć pod niego T.</translation>
    </message>
    <message>
        <source>Clear at least one row with every piece.</source>
        <translation>Każdym klockiem skasuj co najmniej jeden rząd.</translation>
    </message>
    <message>
        <source>Fit all the pieces so that the well ends empty.</source>
        <translation>Ułóż wszystkie klocki tak, by plansza została pusta.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Reconnecting…</source>
        <translation>Ponowne łączenie…</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Join, and enter this code.</source>
        <translation>Na drugim komputerze wybierz „Sieć”, potem „Dołącz” i wpisz ten kod.</translation>
    </message>
    <message>
        <source>If this game is not in the list there, its address is %1</source>
        <translation>Jeśli tej gry nie ma tam na liście, jej adres to %1</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Wygrane mecze</translation>
    </message>
    <message>
        <source>vs</source>
        <translation>kontra</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>a player&apos;s state</comment>
        <translation>Gotowy</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Niegotowy</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Rundy do wygranej</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Fory</translation>
    </message>
    <message>
        <source>The host chooses these.</source>
        <translation>O tym decyduje gospodarz.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Czekamy na: %1…</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>button</comment>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Remove Player</source>
        <translation>Usuń gracza</translation>
    </message>
    <message>
        <source>Who can join</source>
        <translation>Kto może dołączyć</translation>
    </message>
    <message>
        <source>Local network only</source>
        <translation>Tylko sieć lokalna</translation>
    </message>
    <message>
        <source>Any network (VPN, internet)</source>
        <translation>Każda sieć (VPN, internet)</translation>
    </message>
</context>
<context>
    <name>ModeOptions</name>
    <message>
        <source>Length</source>
        <translation>Długość</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Trudność</translation>
    </message>
    <message>
        <source>Pieces fall at half speed and wait for you. For a first game.</source>
        <translation>Klocki spadają o&#xa0;połowę wolniej i&#xa0;czekają na ciebie. Na pierwszą grę.</translation>
    </message>
    <message>
        <source>The speed stops rising at level 5, and pieces lock slowly.</source>
        <translation>Prędkość rośnie tylko do poziomu 5, a&#xa0;klocki osiadają powoli.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>Standardowe zasady.</translation>
    </message>
    <message>
        <source>Starts at level 6.</source>
        <translation>Start od poziomu 6.</translation>
    </message>
    <message>
        <source>Starts at level 10, with one preview and no ghost piece.</source>
        <translation>Start od poziomu 10, bez cienia i&#xa0;z&#xa0;jednym klockiem w&#xa0;podglądzie.</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Poziom startowy</translation>
    </message>
    <message>
        <source>Versus opponent</source>
        <translation>Rywal w&#xa0;Pojedynku</translation>
    </message>
    <message>
        <source>A TBP program and its arguments</source>
        <translation>Program TBP i&#xa0;jego argumenty</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gość</translation>
    </message>
    <message>
        <source>%1 plays on the left. On the right:</source>
        <translation>Po lewej gra %1. Po prawej:</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Nowy gracz…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>Jak się nazywa nowy gracz?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dodaj</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Fory</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Rundy do wygranej</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Drabinka</translation>
    </message>
    <message>
        <source>Custom bot</source>
        <translation>Własny bot</translation>
    </message>
    <message>
        <source>Rung %1 of %2</source>
        <translation>Szczebel %1 z&#xa0;%2</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Początkujący</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amator</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Wprawny</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Silny</translation>
    </message>
    <message>
        <source>Merciless</source>
        <translation>Bezlitosny</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Wprawa</translation>
    </message>
    <message>
        <source>Usual: %1</source>
        <translation>Zwykła: %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Prędkość</translation>
    </message>
</context>
<context>
    <name>NetworkTrouble</name>
    <message>
        <source>A part of Quadwell is missing. Install it again to play over a network. (%1)</source>
        <translation>Brakuje części Quadwella. Zainstaluj go ponownie, aby grać przez sieć. (%1)</translation>
    </message>
    <message>
        <source>Port %1 is in use. Close the other game on this computer, or choose another port.</source>
        <translation>Port %1 jest zajęty. Zamknij drugą grę na tym komputerze lub wybierz inny port.</translation>
    </message>
    <message>
        <source>This computer cannot host. Check its network connection and address. (%1)</source>
        <translation>Ten komputer nie może założyć meczu. Sprawdź jego połączenie z siecią i adres. (%1)</translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Check the address, that both computers are on the same network, and that the host&apos;s firewall lets Quadwell in.</source>
        <translation>Pod adresem %1 nikt nie założył meczu. Sprawdź adres oraz czy oba komputery są w tej samej sieci, a zapora gospodarza przepuszcza Quadwella.</translation>
    </message>
    <message>
        <source>The other computer has another version of Quadwell. Update both to the newest.</source>
        <translation>Drugi komputer ma inną wersję Quadwella. Zaktualizuj oba do najnowszej.</translation>
    </message>
    <message>
        <source>That game is full. Wait until its host is free, or host one yourself.</source>
        <translation>W tej grze nie ma miejsca. Poczekaj, aż gospodarz będzie wolny, lub załóż własną.</translation>
    </message>
    <message>
        <source>That is the wrong code. Ask the host for the one on their screen.</source>
        <translation>To zły kod. Poproś gospodarza o kod z jego ekranu.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %Ln second(s).</source>
        <translation>
            <numerusform>Za dużo złych kodów. Spróbuj ponownie za %Ln sekundę.</numerusform>
            <numerusform>Za dużo złych kodów. Spróbuj ponownie za %Ln sekundy.</numerusform>
            <numerusform>Za dużo złych kodów. Spróbuj ponownie za %Ln sekund.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other player has left. Host or join again to play on.</source>
        <translation>Drugi gracz wyszedł. Aby grać dalej, załóż mecz lub dołącz ponownie.</translation>
    </message>
    <message>
        <source>The connection was lost. Check the network, then host or join again.</source>
        <translation>Utracono połączenie. Sprawdź sieć, a potem załóż mecz lub dołącz ponownie.</translation>
    </message>
    <message>
        <source>The match has taken too long, or stood still too often. Host or join again to play on.</source>
        <translation>Mecz trwał za długo lub zbyt często stawał. Aby grać dalej, załóż mecz lub dołącz ponownie.</translation>
    </message>
    <message>
        <source>The other computer sent something against the rules. Update both to the newest Quadwell, and try again.</source>
        <translation>Drugi komputer wysłał coś niezgodnego z zasadami. Zaktualizuj Quadwella na obu do najnowszej wersji i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. The network may be slow, or a firewall may be blocking Quadwell. Check the address and try again.</source>
        <translation>%1 nie odpowiada w wyznaczonym czasie. Sieć może być wolna albo zapora blokuje Quadwella. Sprawdź adres i spróbuj jeszcze raz.</translation>
    </message>
    <message>
        <source>Could not set up a secure connection to %1. Check the address and the code, and try again.</source>
        <translation>Nie udało się nawiązać bezpiecznego połączenia z %1. Sprawdź adres i kod, po czym spróbuj jeszcze raz.</translation>
    </message>
    <message>
        <source>The host only accepts players on its local network. Connect to that network, or ask the host to allow other networks.</source>
        <translation>Gospodarz przyjmuje tylko graczy ze swojej sieci lokalnej. Połącz się z tą siecią albo poproś go o dopuszczenie innych sieci.</translation>
    </message>
    <message>
        <source>The host removed you from the lobby.</source>
        <translation>Gospodarz usunął cię z poczekalni.</translation>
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
        <translation>T-spin double już z&#xa0;pierwszego worka, po którym zostaje płaski stos do dalszej gry. Wybierz, gdy I przychodzi wcześnie.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Otwarcie perfect clear</translation>
    </message>
    <message>
        <source>Two blocks leave a gap that the second bag can usually fill, which empties the well after ten pieces. Keep the I in hold if you can, because that gives the most ways to finish.</source>
        <translation>Między dwiema bryłami zostaje luka, którą drugi worek zwykle wypełnia, opróżniając planszę po dziesięciu klockach. Jeśli możesz, trzymaj I w&#xa0;zapasie, bo to daje najwięcej zakończeń.</translation>
    </message>
    <message>
        <source>DT Cannon</source>
        <translation>DT Cannon</translation>
    </message>
    <message>
        <source>Two bags build a tower in which a T-spin double opens the way for a triple. It is slow to start, but almost any bag can build it.</source>
        <translation>Z dwóch worków powstaje wieża, w&#xa0;której T-spin double otwiera drogę do triple. Rozkręca się powoli, ale wychodzi z&#xa0;prawie każdego worka.</translation>
    </message>
    <message>
        <source>MKO</source>
        <translation>MKO</translation>
    </message>
    <message>
        <source>A low, solid first bag with a slot that one S or Z turns into a T-spin double. It commits you to little, so you can answer what the opponent does.</source>
        <translation>Niski, zwarty pierwszy worek z&#xa0;gniazdem, które jedno S lub Z zmienia w&#xa0;T-spin double. Do niewielu rzeczy zobowiązuje, więc możesz reagować na ruchy rywala.</translation>
    </message>
    <message>
        <source>Albatross Special</source>
        <translation>Albatross Special</translation>
    </message>
    <message>
        <source>A T-spin double above the floor leaves the base for a triple in the second bag. It attacks early and twice, and wants the O soon.</source>
        <translation>T-spin double nad dnem zostawia podstawę pod triple w&#xa0;drugim worku. Atakuje wcześnie i&#xa0;dwa razy, ale szybko potrzebuje O.</translation>
    </message>
    <message>
        <source>Hachispin</source>
        <translation>Hachispin</translation>
    </message>
    <message>
        <source>A T-spin single in the first bag starts back-to-back for a triple in the second. Choose it when the O comes early.</source>
        <translation>T-spin single w&#xa0;pierwszym worku zaczyna back-to-back dla triple w&#xa0;drugim. Wybierz, gdy O przychodzi wcześnie.</translation>
    </message>
    <message>
        <source>Pelican</source>
        <translation>Pelican</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, for orders that do not suit TKI. It leaves two hollows to fill as you play on.</source>
        <translation>Podwyższony T-spin double z&#xa0;pierwszego worka, na kolejności niepasujące do TKI. Zostawia dwa wgłębienia do wypełnienia w&#xa0;dalszej grze.</translation>
    </message>
    <message>
        <source>Number One</source>
        <translation>Number One</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, with the I lying on the J. Few bags build it, so keep it for when nothing else fits.</source>
        <translation>Podwyższony T-spin double z&#xa0;pierwszego worka, z&#xa0;I leżącym na J. Wychodzi z&#xa0;niewielu worków, więc sięgaj po niego, gdy nic innego nie pasuje.</translation>
    </message>
    <message>
        <source>Grace System</source>
        <translation>Grace System</translation>
    </message>
    <message>
        <source>Six pieces make a block and leave a square, which the held T and the second bag fill for a perfect clear. Few bags build it, but it rarely fails once it stands.</source>
        <translation>Sześć klocków tworzy bryłę i&#xa0;zostawia kwadrat, który T z&#xa0;zapasu i&#xa0;drugi worek wypełniają na perfect clear. Wychodzi z&#xa0;niewielu worków, ale gdy już stoi, rzadko zawodzi.</translation>
    </message>
    <message>
        <source>SDPC</source>
        <translation>SDPC</translation>
    </message>
    <message>
        <source>A T-spin single and then a double, one in each bag. What is left is shaped for a perfect clear in the third.</source>
        <translation>T-spin single, a&#xa0;potem double, po jednym na worek. Reszta ma kształt gotowy na perfect clear w&#xa0;trzecim.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2</source>
        <translation>Mountainous Stacking 2</translation>
    </message>
    <message>
        <source>Every first bag builds it on one side or the other, and the second adds a T-spin triple. A double or a perfect clear can follow.</source>
        <translation>Wychodzi z&#xa0;każdego pierwszego worka, po jednej lub drugiej stronie, a&#xa0;drugi dodaje T-spin triple. Potem możliwy jest double lub perfect clear.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 1</source>
        <translation>Mountainous Stacking 1</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, on a base with the I lying flat. Keep the J in hold until the first bag stands.</source>
        <translation>T-spin triple w&#xa0;drugim worku, na podstawie z&#xa0;leżącym I. Trzymaj J w&#xa0;zapasie, aż stanie pierwszy worek.</translation>
    </message>
    <message>
        <source>Honey Cup</source>
        <translation>Honey Cup</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a low base that is quick to lay. It leaves a good chance of a perfect clear in the third.</source>
        <translation>T-spin triple w&#xa0;drugim worku, z&#xa0;niskiej podstawy, którą szybko się układa. Daje dużą szansę na perfect clear w&#xa0;trzecim.</translation>
    </message>
    <message>
        <source>Stray Cannon</source>
        <translation>Stray Cannon</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that nine bags in ten can build. The Z waits in hold until the first bag stands.</source>
        <translation>T-spin triple w&#xa0;drugim worku, z&#xa0;podstawy, która wychodzi z&#xa0;dziewięciu worków na dziesięć. Z czeka w&#xa0;zapasie, aż stanie pierwszy worek.</translation>
    </message>
    <message>
        <source>Gamushiro</source>
        <translation>Gamushiro</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that every bag can build. The held L and the next one stand together at the wall.</source>
        <translation>T-spin triple w&#xa0;drugim worku, z&#xa0;podstawy, która wychodzi z&#xa0;każdego worka. L z&#xa0;zapasu i&#xa0;następne L stają razem przy ścianie.</translation>
    </message>
    <message>
        <source>BT Cannon</source>
        <translation>BT Cannon</translation>
    </message>
    <message>
        <source>Like the DT Cannon, it scores a T-spin double and then a triple through the same opening. Every first bag builds it in one of its fills.</source>
        <translation>Jak DT Cannon, daje T-spin double, a&#xa0;potem triple przez ten sam otwór. Z każdego pierwszego worka wychodzi któryś z&#xa0;wariantów.</translation>
    </message>
</context>
<context>
    <name>OwnOpeners</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>Nie znaleziono worków, z&#xa0;których wychodzi ten układ, nawet z&#xa0;zapasem.</translation>
    </message>
    <message>
        <source>This fumen shows no pieces to place.</source>
        <translation>W tym fumenie nie ma klocków do ułożenia.</translation>
    </message>
    <message>
        <source>This setup has too many pieces. The most is %1.</source>
        <translation>Ten układ ma za dużo klocków. Limit to %1.</translation>
    </message>
    <message>
        <source>Some coloured cells in this fumen do not form the piece of their colour.</source>
        <translation>Część kolorowych pól w&#xa0;tym fumenie nie tworzy klocka swojego koloru.</translation>
    </message>
    <message>
        <source>This setup can be filled in too many ways. Paste fewer pages.</source>
        <translation>Ten układ ma za dużo wariantów. Wklej mniej stron.</translation>
    </message>
    <message numerus="yes">
        <source>This fumen shows %n setup(s), but can have at most %1. Paste fewer pages.</source>
        <translation>
            <numerusform>Ten fumen ma %n układ, a może mieć najwyżej %1. Wklej mniej stron.</numerusform>
            <numerusform>Ten fumen ma %n układy, a może mieć najwyżej %1. Wklej mniej stron.</numerusform>
            <numerusform>Ten fumen ma %n układów, a może mieć najwyżej %1. Wklej mniej stron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This setup is %n row(s) high, but can be at most %1.</source>
        <translation>
            <numerusform>Ten układ ma %n rząd wysokości, a może mieć najwyżej %1.</numerusform>
            <numerusform>Ten układ ma %n rzędy wysokości, a może mieć najwyżej %1.</numerusform>
            <numerusform>Ten układ ma %n rzędów wysokości, a może mieć najwyżej %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnOptions</name>
    <message>
        <source>Edit</source>
        <translation>Edytuj</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>Edytuj kopię</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Udostępnij…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Delete %1?
Its scores and replays are kept.</source>
        <translation>Usunąć grę „%1”?
Jej wyniki i&#xa0;powtórki zostaną.</translation>
    </message>
    <message>
        <source>Open a Shared Game…</source>
        <translation>Otwórz grę z&#xa0;pliku…</translation>
    </message>
    <message>
        <source>%1 waits in the editor, not yet saved.</source>
        <translation>Gra „%1” czeka w&#xa0;edytorze, jeszcze niezapisana.</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Zacznij od zera</translation>
    </message>
    <message>
        <source>Discard the unsaved changes to %1?</source>
        <translation>Odrzucić niezapisane zmiany w&#xa0;grze „%1”?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Odrzuć</translation>
    </message>
</context>
<context>
    <name>OwnWords</name>
    <message>
        <source>Survival</source>
        <translation>Przetrwanie</translation>
    </message>
    <message>
        <source>Garbage rises ever faster. How long can you keep it down?</source>
        <translation>Śmieci rosną coraz szybciej. Jak długo dasz im radę?</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Mistrz</translation>
    </message>
    <message>
        <source>Pieces land at once. Slide them home and climb from grade 9 to M.</source>
        <translation>Klocki lądują od razu. Dosuwaj je na miejsce i&#xa0;pnij się od stopnia 9 do M.</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Na ślepo</translation>
    </message>
    <message>
        <source>The stack fades from sight. Only a clear lights it up again.</source>
        <translation>Stos znika z&#xa0;oczu. Rozświetla go tylko skasowana linia.</translation>
    </message>
    <message>
        <source>Four-Wide</source>
        <translation>Cztery kolumny</translation>
    </message>
    <message>
        <source>Clear a line with every piece, and keep the combo alive.</source>
        <translation>Kasuj linię każdym klockiem i&#xa0;nie przerywaj combo.</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>Moja gra</translation>
    </message>
    <message>
        <source>Score all you can in %1.</source>
        <comment>a time</comment>
        <translation>Zdobądź jak najwięcej punktów w&#xa0;czasie %1.</translation>
    </message>
    <message numerus="yes">
        <source>Score all you can in %n line(s).</source>
        <translation>
            <numerusform>Zdobądź jak najwięcej punktów, kasując %n linię.</numerusform>
            <numerusform>Zdobądź jak najwięcej punktów, kasując %n linie.</numerusform>
            <numerusform>Zdobądź jak najwięcej punktów, kasując %n linii.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Jak najszybciej skasuj %n linię.</numerusform>
            <numerusform>Jak najszybciej skasuj %n linie.</numerusform>
            <numerusform>Jak najszybciej skasuj %n linii.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quad(s) as fast as you can.</source>
        <translation>
            <numerusform>Jak najszybciej zrób %n quad.</numerusform>
            <numerusform>Jak najszybciej zrób %n quady.</numerusform>
            <numerusform>Jak najszybciej zrób %n quadów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) as fast as you can.</source>
        <translation>
            <numerusform>Jak najszybciej przekop %n rząd.</numerusform>
            <numerusform>Jak najszybciej przekop %n rzędy.</numerusform>
            <numerusform>Jak najszybciej przekop %n rzędów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last as long as you can.</source>
        <translation>Przetrwaj jak najdłużej.</translation>
    </message>
    <message>
        <source>Score all you can before the well fills.</source>
        <translation>Zdobądź jak najwięcej punktów, nim plansza się zapełni.</translation>
    </message>
    <message>
        <source>Console controls</source>
        <translation>Sterowanie konsolowe</translation>
    </message>
    <message>
        <source>Every piece spins</source>
        <translation>Spiny każdym klockiem</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>Bez grawitacji</translation>
    </message>
    <message>
        <source>Instant gravity</source>
        <translation>Natychmiastowa grawitacja</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>Od poziomu %1</translation>
    </message>
    <message>
        <source>Shrinking delays</source>
        <translation>Malejące opóźnienia</translation>
    </message>
    <message>
        <source>Grade M at %1</source>
        <translation>Stopień M za %1</translation>
    </message>
    <message>
        <source>Garbage every %1 s, then faster</source>
        <translation>Śmieci co %1 s, potem częściej</translation>
    </message>
    <message>
        <source>Garbage every %1 s</source>
        <translation>Śmieci co %1 s</translation>
    </message>
    <message>
        <source>Well %1 wide</source>
        <translation>Szerokość planszy: %1</translation>
    </message>
    <message>
        <source>Pieces vanish after %1 s</source>
        <translation>Klocki znikają po %1 s</translation>
    </message>
    <message>
        <source>No bag</source>
        <translation>Bez worka</translation>
    </message>
    <message>
        <source>Previews: %1</source>
        <translation>Podgląd: %1</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Bez zapasu</translation>
    </message>
    <message>
        <source>No ghost</source>
        <translation>Bez cienia</translation>
    </message>
    <message>
        <source>No kicks</source>
        <translation>Bez odbić</translation>
    </message>
    <message>
        <source>Quadwell games</source>
        <translation>Gry Quadwella</translation>
    </message>
</context>
<context>
    <name>PadLabels</name>
    <message>
        <source>Stick %1</source>
        <translation>Gałka %1</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>Oś %1</translation>
    </message>
    <message>
        <source>Hat %1</source>
        <comment>a joystick&apos;s four-way switch</comment>
        <translation>Krzyżak %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Przycisk %1</translation>
    </message>
</context>
<context>
    <name>PanelPainter</name>
    <message>
        <source>Hold</source>
        <translation>Zapas</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Następne</translation>
    </message>
</context>
<context>
    <name>PeriodWords</name>
    <message>
        <source>Period</source>
        <translation>Okres</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Od początku</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Dziś</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Ten tydzień</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Ten miesiąc</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Wczoraj</translation>
    </message>
</context>
<context>
    <name>PositionShelf</name>
    <message>
        <source>There is room for %1 positions. Delete one first.</source>
        <translation>Osiągnięto limit pozycji (%1). Najpierw usuń którąś.</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Slip of the finger</source>
        <translation>Omsknięcie palca</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>Plansza pełna</translation>
    </message>
    <message>
        <source>Missed quad</source>
        <translation>Przegapiony quad</translation>
    </message>
    <message>
        <source>Missed T-spin</source>
        <translation>Przegapiony T-spin</translation>
    </message>
    <message>
        <source>Missed clear</source>
        <translation>Przegapiona linia</translation>
    </message>
    <message>
        <source>Covered gap</source>
        <translation>Przykryta luka</translation>
    </message>
    <message>
        <source>Buried hole</source>
        <translation>Zasypana dziura</translation>
    </message>
    <message>
        <source>Blocked well</source>
        <translation>Zatkana studnia</translation>
    </message>
    <message>
        <source>Spoiled T-slot</source>
        <translation>Zepsute gniazdo T</translation>
    </message>
    <message>
        <source>Built too high</source>
        <translation>Za wysoki stos</translation>
    </message>
    <message>
        <source>Deep pit</source>
        <translation>Głęboki dół</translation>
    </message>
    <message>
        <source>Next piece stuck</source>
        <translation>Następny nie pasuje</translation>
    </message>
    <message>
        <source>Missed perfect clear</source>
        <translation>Przegapiony perfect clear</translation>
    </message>
    <message>
        <source>Long pause</source>
        <translation>Długi namysł</translation>
    </message>
    <message>
        <source>Extra keys</source>
        <translation>Zbędne klawisze</translation>
    </message>
    <message>
        <source>Slow piece</source>
        <translation>Powolny klocek</translation>
    </message>
    <message>
        <source>Extra pieces</source>
        <translation>Zbędne klocki</translation>
    </message>
    <message>
        <source>Not the best</source>
        <translation>Dało się lepiej</translation>
    </message>
    <message>
        <source>The %1 filled the well to the top, though a safer move was left.</source>
        <translation>Klocek %1 zapełnił planszę po brzeg, choć był bezpieczniejszy ruch.</translation>
    </message>
    <message>
        <source>An I in the well%1 would have cleared four lines at once.</source>
        <translation>Klocek I w&#xa0;studni%1 skasowałby cztery linie naraz.</translation>
    </message>
    <message numerus="yes">
        <source>A T turned into the slot%1 would have cleared %n line(s) with a T-spin.</source>
        <translation>
            <numerusform>Klocek T wkręcony w&#xa0;gniazdo%1 skasowałby T-spinem %n linię.</numerusform>
            <numerusform>Klocek T wkręcony w&#xa0;gniazdo%1 skasowałby T-spinem %n linie.</numerusform>
            <numerusform>Klocek T wkręcony w&#xa0;gniazdo%1 skasowałby T-spinem %n linii.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack was high, and filling the gap%1 would have cleared %n line(s).</source>
        <translation>
            <numerusform>Stos był wysoki, a&#xa0;wypełnienie luki%1 skasowałoby %n linię.</numerusform>
            <numerusform>Stos był wysoki, a&#xa0;wypełnienie luki%1 skasowałoby %n linie.</numerusform>
            <numerusform>Stos był wysoki, a&#xa0;wypełnienie luki%1 skasowałoby %n linii.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered a gap%2 in column %3.</source>
        <translation>Klocek %1 przykrył lukę%2 w&#xa0;kolumnie %3.</translation>
    </message>
    <message>
        <source>The %1 piled more on top of the hole%2 in column %3.</source>
        <translation>Klocek %1 jeszcze bardziej zasypał dziurę%2 w&#xa0;kolumnie %3.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 blocked the well%2 in column %3, with %n line(s) ready to clear.</source>
        <translation>
            <numerusform>Klocek %1 zatkał studnię%2 w&#xa0;kolumnie %3, choć na skasowanie czekała %n linia.</numerusform>
            <numerusform>Klocek %1 zatkał studnię%2 w&#xa0;kolumnie %3, choć na skasowanie czekały %n linie.</numerusform>
            <numerusform>Klocek %1 zatkał studnię%2 w&#xa0;kolumnie %3, choć na skasowanie czekało %n linii.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 spoiled the slot%2 for a T-spin of %n line(s).</source>
        <translation>
            <numerusform>Klocek %1 zepsuł gniazdo%2 T-spina na %n linię.</numerusform>
            <numerusform>Klocek %1 zepsuł gniazdo%2 T-spina na %n linie.</numerusform>
            <numerusform>Klocek %1 zepsuł gniazdo%2 T-spina na %n linii.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 went on top of a stack that was already high.</source>
        <translation>Klocek %1 trafił na szczyt i&#xa0;tak już wysokiego stosu.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 left a pit%2 in column %3, %n row(s) deep. Only an I fills it cleanly.</source>
        <translation>
            <numerusform>Klocek %1 zostawił w&#xa0;kolumnie %3 dół%2 głęboki na %n rząd. Czysto wypełni go tylko I.</numerusform>
            <numerusform>Klocek %1 zostawił w&#xa0;kolumnie %3 dół%2 głęboki na %n rzędy. Czysto wypełni go tylko I.</numerusform>
            <numerusform>Klocek %1 zostawił w&#xa0;kolumnie %3 dół%2 głęboki na %n rzędów. Czysto wypełni go tylko I.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 left no clean place for the %2 that came next.</source>
        <translation>Klocek %1 nie zostawił czystego miejsca na następny, czyli %2.</translation>
    </message>
    <message numerus="yes">
        <source>Filling the gaps%1 would have emptied the board, with %n piece(s) already in view.</source>
        <translation>
            <numerusform>Wypełnienie luk%1 opróżniłoby planszę: wystarczał %n widoczny już klocek.</numerusform>
            <numerusform>Wypełnienie luk%1 opróżniłoby planszę: wystarczały %n widoczne już klocki.</numerusform>
            <numerusform>Wypełnienie luk%1 opróżniłoby planszę: wystarczało %n widocznych już klocków.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 took %2, where a piece usually took %3.</source>
        <translation>Klocek %1 zajął %2, a&#xa0;zwykle klocek zajmował %3.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 took %n key(s) more than it needed.</source>
        <translation>
            <numerusform>Na klocek %1 poszło %n zbędne naciśnięcie.</numerusform>
            <numerusform>Na klocek %1 poszły %n zbędne naciśnięcia.</numerusform>
            <numerusform>Na klocek %1 poszło %n zbędnych naciśnięć.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each %1 took %2 on average, and the other pieces %3.</source>
        <translation>Każdy klocek %1 zajmował średnio %2, a&#xa0;pozostałe %3.</translation>
    </message>
    <message numerus="yes">
        <source>The blocks%1 left at the finish add up to %n piece(s).</source>
        <translation>
            <numerusform>To, co zostało na mecie%1, to w&#xa0;sumie %n klocek.</numerusform>
            <numerusform>To, co zostało na mecie%1, to w&#xa0;sumie %n klocki.</numerusform>
            <numerusform>To, co zostało na mecie%1, to w&#xa0;sumie %n klocków.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to reopen.</source>
        <translation>
            <numerusform>Odkopanie zajęło %n klocek i&#xa0;%1.</numerusform>
            <numerusform>Odkopanie zajęło %n klocki i&#xa0;%1.</numerusform>
            <numerusform>Odkopanie zajęło %n klocków i&#xa0;%1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to reopen.</source>
        <translation>
            <numerusform>Odkopanie zajęło %n klocek.</numerusform>
            <numerusform>Odkopanie zajęło %n klocki.</numerusform>
            <numerusform>Odkopanie zajęło %n klocków.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was still covered at the end, %n piece(s) later.</source>
        <translation>
            <numerusform>Na koniec, %n klocek później, to miejsce wciąż było przykryte.</numerusform>
            <numerusform>Na koniec, %n klocki później, to miejsce wciąż było przykryte.</numerusform>
            <numerusform>Na koniec, %n klocków później, to miejsce wciąż było przykryte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to fill.</source>
        <translation>
            <numerusform>Wypełnienie zajęło %n klocek i&#xa0;%1.</numerusform>
            <numerusform>Wypełnienie zajęło %n klocki i&#xa0;%1.</numerusform>
            <numerusform>Wypełnienie zajęło %n klocków i&#xa0;%1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to fill.</source>
        <translation>
            <numerusform>Wypełnienie zajęło %n klocek.</numerusform>
            <numerusform>Wypełnienie zajęło %n klocki.</numerusform>
            <numerusform>Wypełnienie zajęło %n klocków.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later it was still not filled.</source>
        <translation>
            <numerusform>Po %n klocku dół wciąż nie był wypełniony.</numerusform>
            <numerusform>Po %n klockach dół wciąż nie był wypełniony.</numerusform>
            <numerusform>Po %n klockach dół wciąż nie był wypełniony.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next piece made a hole, which stayed for %n piece(s).</source>
        <translation>
            <numerusform>Następny klocek zrobił dziurę, która została na %n ruch.</numerusform>
            <numerusform>Następny klocek zrobił dziurę, która została na %n ruchy.</numerusform>
            <numerusform>Następny klocek zrobił dziurę, która została na %n ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next piece made a hole.</source>
        <translation>Następny klocek zrobił dziurę.</translation>
    </message>
    <message numerus="yes">
        <source>Then %n row(s) of garbage rose that the better move would have held off.</source>
        <translation>
            <numerusform>Potem wszedł %n rząd śmieci, czemu lepszy ruch by zapobiegł.</numerusform>
            <numerusform>Potem weszły %n rzędy śmieci, czemu lepszy ruch by zapobiegł.</numerusform>
            <numerusform>Potem weszło %n rzędów śmieci, czemu lepszy ruch by zapobiegł.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack topped out %n piece(s) later.</source>
        <translation>
            <numerusform>Stos sięgnął szczytu %n klocek później.</numerusform>
            <numerusform>Stos sięgnął szczytu %n klocki później.</numerusform>
            <numerusform>Stos sięgnął szczytu %n klocków później.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n piece(s), that cost about %1.</source>
        <translation>
            <numerusform>Przez %n klocek kosztowało to około %1.</numerusform>
            <numerusform>Przez %n klocki kosztowało to około %1.</numerusform>
            <numerusform>Przez %n klocków kosztowało to około %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cost about %1.</source>
        <translation>Kosztowało to około %1.</translation>
    </message>
    <message>
        <source>Let the piece arrive before you drop it. A glance costs less than a repair.</source>
        <translation>Zrzucaj klocek dopiero, gdy jest na miejscu. Rzut oka kosztuje mniej niż naprawa.</translation>
    </message>
    <message>
        <source>Fill the low places first, and keep the middle low.</source>
        <translation>Najpierw wypełniaj niskie miejsca, a&#xa0;środek trzymaj nisko.</translation>
    </message>
    <message>
        <source>When four lines are ready, look for an I in play or in Hold.</source>
        <translation>Gdy cztery linie są gotowe, poszukaj I w&#xa0;grze lub w&#xa0;zapasie.</translation>
    </message>
    <message>
        <source>Before you drop a piece, check whether a T-slot is ready.</source>
        <translation>Zanim zrzucisz klocek, sprawdź, czy nie czeka gotowe gniazdo T.</translation>
    </message>
    <message>
        <source>When the stack is high, take any line that you can get.</source>
        <translation>Gdy stos jest wysoki, kasuj każdą linię, jaką się da.</translation>
    </message>
    <message>
        <source>Find a place that matches the piece’s underside, so nothing stays empty below it.</source>
        <translation>Szukaj miejsca pasującego do spodu klocka, by nie została pod nim luka.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, so there is less to dig through.</source>
        <translation>Buduj obok dziury, nie nad nią, a&#xa0;będzie mniej kopania.</translation>
    </message>
    <message>
        <source>Stack beside the well, and keep it open until the I comes.</source>
        <translation>Układaj obok studni i&#xa0;nie zatykaj jej, aż przyjdzie I.</translation>
    </message>
    <message>
        <source>Keep the slot and the way into it open until the T comes.</source>
        <translation>Nie zasłaniaj gniazda ani dojścia do niego, aż przyjdzie T.</translation>
    </message>
    <message>
        <source>Keep the top nearly flat. Fill a dip before it is three rows deep.</source>
        <translation>Trzymaj wierzch prawie płaski. Wypełniaj dołki, zanim będą głębokie na trzy rzędy.</translation>
    </message>
    <message>
        <source>Glance at the next piece, and leave a place for it.</source>
        <translation>Zerknij na następny klocek i&#xa0;zostaw mu miejsce.</translation>
    </message>
    <message>
        <source>When the stack is low and clean, try the next pieces against its gaps.</source>
        <translation>Gdy stos jest niski i&#xa0;czysty, przymierz następne klocki do jego luk.</translation>
    </message>
    <message>
        <source>Choose the next piece’s place while this one drops. A good place now beats the best one later.</source>
        <translation>Wybieraj miejsce na następny klocek, gdy ten jeszcze spada. Lepsze dobre miejsce teraz niż najlepsze później.</translation>
    </message>
    <message>
        <source>Keep the key pressed to reach a wall, and turn the shorter way.</source>
        <translation>Przytrzymuj klawisz, by dojść do ściany, i&#xa0;obracaj krótszą drogą.</translation>
    </message>
    <message>
        <source>Find this piece a place while it is still in the queue.</source>
        <translation>Szukaj miejsca na ten klocek, gdy jest jeszcze w&#xa0;kolejce.</translation>
    </message>
    <message>
        <source>Near the finish, stop building and clear the lines that you have.</source>
        <translation>Przed metą przestań budować i&#xa0;kasuj linie, które już masz.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage were waiting.</source>
        <translation>
            <numerusform>Czekał %n rząd śmieci.</numerusform>
            <numerusform>Czekały %n rzędy śmieci.</numerusform>
            <numerusform>Czekało %n rzędów śmieci.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more mistake(s) came in the same stretch.</source>
        <translation>
            <numerusform>W tym samym fragmencie był jeszcze %n błąd.</numerusform>
            <numerusform>W tym samym fragmencie były jeszcze %n błędy.</numerusform>
            <numerusform>W tym samym fragmencie było jeszcze %n błędów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Błąd</translation>
    </message>
    <message>
        <source>Lost time</source>
        <translation>Strata czasu</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Punkt zwrotny</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Wpadka</translation>
    </message>
    <message>
        <source>The better place was only one column or one turn away.</source>
        <translation>Lepsze miejsce było o&#xa0;jedną kolumnę lub jeden obrót dalej.</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Dobra robota</translation>
    </message>
    <message>
        <source>%1, built and played through to its pay-off. A fine start!</source>
        <translation>%1: otwarcie zbudowane i&#xa0;rozegrane do końca. Świetny początek!</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>A perfect clear: not one block was left!</source>
        <translation>Perfect clear: plansza pusta co do pola!</translation>
    </message>
    <message>
        <source>%1: the slot was ready, and the T turned neatly into it.</source>
        <translation>%1: gniazdo było gotowe, a&#xa0;klocek T gładko się w&#xa0;nie wkręcił.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message numerus="yes">
        <source>A fine combo: %n piece(s) in a row cleared lines.</source>
        <translation>
            <numerusform>Piękne combo: %n klocek z&#xa0;rzędu skasował linie.</numerusform>
            <numerusform>Piękne combo: %n klocki z&#xa0;rzędu skasowały linie.</numerusform>
            <numerusform>Piękne combo: %n klocków z&#xa0;rzędu skasowało linie.</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad: the well was open for the I, and four lines went at once.</source>
        <translation>Quad: studnia czekała na I, więc zniknęły cztery linie naraz.</translation>
    </message>
    <message>
        <source>Clean again</source>
        <translation>Znów czysto</translation>
    </message>
    <message numerus="yes">
        <source>Patient digging: after %n piece(s) with holes, this opened the last one.</source>
        <translation>
            <numerusform>Cierpliwe kopanie: po %n ruchu z&#xa0;dziurami ten odsłonił ostatnią.</numerusform>
            <numerusform>Cierpliwe kopanie: po %n ruchach z&#xa0;dziurami ten odsłonił ostatnią.</numerusform>
            <numerusform>Cierpliwe kopanie: po %n ruchach z&#xa0;dziurami ten odsłonił ostatnią.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still reviewing…</source>
        <translation>Analiza trwa…</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Najlepszy ruch</translation>
    </message>
    <message>
        <source>The coach found nothing better.</source>
        <translation>Trener nie znalazł nic lepszego.</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Dobry ruch</translation>
    </message>
    <message>
        <source>Nothing to mend here.</source>
        <translation>Nie ma tu czego poprawiać.</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Według planu</translation>
    </message>
    <message>
        <source>This move is part of a plan, and is judged with it.</source>
        <translation>Ten ruch jest częścią planu i&#xa0;jest oceniany razem z&#xa0;nim.</translation>
    </message>
    <message>
        <source>The coach prefers another move, but would not call this one a mistake.</source>
        <translation>Trener woli inny ruch, ale tego nie nazwałby błędem.</translation>
    </message>
    <message>
        <source>Last struggle</source>
        <translation>Ostatni zryw</translation>
    </message>
    <message>
        <source>The trouble began earlier, so this move is not counted as a mistake.</source>
        <translation>Kłopoty zaczęły się wcześniej, więc ten ruch nie liczy się jako błąd.</translation>
    </message>
    <message>
        <source>Coach: %1</source>
        <translation>Trener: %1</translation>
    </message>
    <message>
        <source>Coach, on move %1: %2</source>
        <translation>Trener o&#xa0;ruchu %1: %2</translation>
    </message>
    <message>
        <source>No mistake stood out in this game.</source>
        <translation>W tej grze nie było wyraźnych błędów.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It was never reopened.</source>
        <translation>Tego miejsca nie udało się już odkopać.</translation>
    </message>
    <message numerus="yes">
        <source>That chance was worth at least %n row(s) of attack, and the next moves did not take it.</source>
        <translation>
            <numerusform>Ta okazja była warta co najmniej %n rząd ataku, a&#xa0;kolejne ruchy jej nie wykorzystały.</numerusform>
            <numerusform>Ta okazja była warta co najmniej %n rzędy ataku, a&#xa0;kolejne ruchy jej nie wykorzystały.</numerusform>
            <numerusform>Ta okazja była warta co najmniej %n rzędów ataku, a&#xa0;kolejne ruchy jej nie wykorzystały.</numerusform>
        </translation>
    </message>
    <message>
        <source>That chance was worth at least %1 points, and the next moves did not take it.</source>
        <translation>Ta okazja była warta co najmniej %1 pkt, a&#xa0;kolejne ruchy jej nie wykorzystały.</translation>
    </message>
    <message>
        <source>The next moves did not take that chance.</source>
        <translation>Kolejne ruchy nie wykorzystały tej okazji.</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Otwarcie</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>A spin was ready for the %1. Look for one before you build over a slot.</source>
        <translation>Na klocek %1 czekał gotowy spin. Rozejrzyj się, zanim zabudujesz gniazdo.</translation>
    </message>
    <message>
        <source>The %1 could have cleared instead, and covered nothing. Look for a clear first.</source>
        <translation>Klocek %1 mógł skasować linię, niczego nie przykrywając. Najpierw szukaj linii do skasowania.</translation>
    </message>
    <message>
        <source>The %1 had no clean place anywhere. When nothing fits, use Hold.</source>
        <translation>Klocek %1 nigdzie nie pasował czysto. Gdy nic nie pasuje, użyj zapasu.</translation>
    </message>
    <message>
        <source>The %1 suited this surface better. Compare both pieces in hand before you drop one.</source>
        <translation>Klocek %1 lepiej tu pasował. Przed zrzutem porównaj oba klocki, które masz pod ręką.</translation>
    </message>
    <message>
        <source>Turned another way, the %1 sits flush in the same spot. Try each turn before you drop.</source>
        <translation>Inaczej obrócony klocek %1 pasuje w&#xa0;tym samym miejscu. Przed zrzutem przymierz każdy obrót.</translation>
    </message>
    <message>
        <source>The %1 sits flush from column %2. Find the shape of its underside before you move it.</source>
        <translation>Klocek %1 pasuje od kolumny %2. Zanim go przesuniesz, znajdź kształt jego spodu.</translation>
    </message>
    <message numerus="yes">
        <source>The stack never recovered from here, and topped out %n piece(s) later.</source>
        <translation>
            <numerusform>Stosu nie udało się już uratować: sięgnął szczytu %n klocek później.</numerusform>
            <numerusform>Stosu nie udało się już uratować: sięgnął szczytu %n klocki później.</numerusform>
            <numerusform>Stosu nie udało się już uratować: sięgnął szczytu %n klocków później.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered empty space%2 in more than one column.</source>
        <translation>Klocek %1 przykrył luki%2 w&#xa0;kilku kolumnach.</translation>
    </message>
    <message numerus="yes">
        <source>The same happened %n more time(s) in this game.</source>
        <translation>
            <numerusform>To samo zdarzyło się w tej grze jeszcze %n raz.</numerusform>
            <numerusform>To samo zdarzyło się w tej grze jeszcze %n razy.</numerusform>
            <numerusform>To samo zdarzyło się w tej grze jeszcze %n razy.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>The file is empty.</source>
        <translation>Plik jest pusty.</translation>
    </message>
    <message>
        <source>This is not a Quadwell replay.</source>
        <translation>To nie jest powtórka Quadwella.</translation>
    </message>
    <message>
        <source>This replay needs a newer version of Quadwell.</source>
        <translation>Ta powtórka wymaga nowszej wersji Quadwella.</translation>
    </message>
    <message>
        <source>The replay is cut short.</source>
        <translation>Powtórka jest urwana.</translation>
    </message>
    <message>
        <source>The replay is damaged or was altered: its checksum is wrong.</source>
        <translation>Powtórka jest uszkodzona lub zmieniona: suma kontrolna się nie zgadza.</translation>
    </message>
    <message>
        <source>The replay does not play to its recorded result.</source>
        <translation>Powtórka nie prowadzi do zapisanego wyniku.</translation>
    </message>
    <message>
        <source>The replay holds an impossible value (%1).</source>
        <translation>Powtórka zawiera niemożliwą wartość (%1).</translation>
    </message>
    <message>
        <source>The replay is longer than 48 hours or %L1 inputs.</source>
        <translation>Powtórka przekracza 48 godzin lub limit naciśnięć (%L1).</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Finished!</source>
        <translation>Ukończono!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Koniec gry</translation>
    </message>
    <message>
        <source>The bot wins</source>
        <translation>Wygrywa bot</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Wygrywasz!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Wygrywa %1!</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Miejsce %1</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Nowy rekord!</translation>
    </message>
    <message>
        <source>Your first result</source>
        <translation>Twój pierwszy wynik</translation>
    </message>
    <message>
        <source>Your best is %1</source>
        <translation>Twój rekord: %1</translation>
    </message>
    <message>
        <source>Your best, by %1 s</source>
        <translation>Twój rekord, lepszy o&#xa0;%1 s</translation>
    </message>
    <message>
        <source>Your best, by %1</source>
        <translation>Twój rekord, lepszy o&#xa0;%1</translation>
    </message>
    <message>
        <source>Matches won: %1 %2, %3 %4</source>
        <translation>Wygrane mecze: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Klawisze/klocek</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>Najdłuższe combo</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Błędy finezji</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Wygrywa %1</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Stopień %1</translation>
    </message>
    <message>
        <source>Longest drought</source>
        <translation>Najdłuższa susza</translation>
    </message>
    <message>
        <source>Lines burnt</source>
        <translation>Spalone linie</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Twój ranking: %1</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Rozłączono</translation>
    </message>
    <message>
        <source>%1 has resigned</source>
        <translation>%1 poddaje mecz</translation>
    </message>
</context>
<context>
    <name>RivalWords</name>
    <message>
        <source>Pip</source>
        <translation>Pip</translation>
    </message>
    <message>
        <source>Has only just learned, and hardly attacks. A little garbage flusters Pip.</source>
        <translation>Dopiero się uczy i&#xa0;prawie nie atakuje. Gubi się już przy odrobinie śmieci.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Moss</translation>
    </message>
    <message>
        <source>Stacks flat and takes any line that comes. Outlast the slips.</source>
        <translation>Układa płasko i&#xa0;kasuje, co się trafi. Poczekaj na wpadki.</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>Mason</translation>
    </message>
    <message>
        <source>Builds high and waits for the long piece. Strike while the wall is tall.</source>
        <translation>Buduje wysoko i&#xa0;czeka na długi klocek. Uderz, póki mur jest wysoki.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Burrow</translation>
    </message>
    <message>
        <source>Stays low and eats garbage. Small attacks only feed a digger.</source>
        <translation>Trzyma się nisko i&#xa0;pożera śmieci. Małe ataki to tylko przekąska.</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>Fizz</translation>
    </message>
    <message>
        <source>Goes quiet, builds a tower, then clears line after line. Hit the tower first.</source>
        <translation>Cichnie, buduje wieżę, a&#xa0;potem kasuje linię za linią. Uderz w&#xa0;wieżę zawczasu.</translation>
    </message>
    <message>
        <source>Quill</source>
        <translation>Quill</translation>
    </message>
    <message>
        <source>Knows the openings by heart. Live through the first half minute.</source>
        <translation>Zna otwarcia na pamięć. Przetrwaj pierwsze pół minuty.</translation>
    </message>
    <message>
        <source>Vesper</source>
        <translation>Vesper</translation>
    </message>
    <message>
        <source>Turns every T into an attack. Keep low and answer in kind.</source>
        <translation>Każde T zmienia w&#xa0;atak. Trzymaj się nisko i&#xa0;odpowiadaj tym samym.</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Anvil</translation>
    </message>
    <message>
        <source>Sends your garbage straight back. Only one big blow will do.</source>
        <translation>Od razu odsyła twoje śmieci. Pomoże tylko jeden potężny cios.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Ember</translation>
    </message>
    <message>
        <source>Fizz&apos;s trick at twice the speed. Keep an attack ready to cancel it.</source>
        <translation>Gra jak Fizz, tylko dwa razy szybciej. Miej gotowy atak, by to odeprzeć.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Does everything well, and never slips. The top of the ladder.</source>
        <translation>Wszystko robi dobrze i&#xa0;nie miewa wpadek. Szczyt drabinki.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>Gra wszechstronnie</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Początkujący</translation>
    </message>
    <message>
        <source>Flat stacker</source>
        <translation>Układa płasko</translation>
    </message>
    <message>
        <source>Quad builder</source>
        <translation>Buduje quady</translation>
    </message>
    <message>
        <source>Digger</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>Combo player</source>
        <translation>Gra na combo</translation>
    </message>
    <message>
        <source>T-spinner</source>
        <translation>Kręci T-spiny</translation>
    </message>
    <message>
        <source>Opener expert</source>
        <translation>Zna otwarcia</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 kl./s</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1, gdy celem jest kopanie</translation>
    </message>
    <message>
        <source>&quot;overlap&quot; when “rules.timing.control” is &quot;frames&quot;</source>
        <translation>&quot;overlap&quot;, gdy „rules.timing.control” to &quot;frames&quot;</translation>
    </message>
</context>
<context>
    <name>ScoreColumns</name>
    <message>
        <source>Name</source>
        <translation>Imię</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrana</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nieukończona</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Tak</translation>
    </message>
    <message>
        <source>Daily: %1</source>
        <translation>Wyzwanie: %1</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>noun</comment>
        <translation>Ulubiona</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Brak pliku</translation>
    </message>
</context>
<context>
    <name>ScoresArea</name>
    <message>
        <source>High Scores</source>
        <translation>Rekordy</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statystyki</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Odznaki</translation>
    </message>
    <message>
        <source>Choose a Mode</source>
        <translation>Wybierz tryb</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
</context>
<context>
    <name>SolverWords</name>
    <message>
        <source>A pattern has at most %1 characters.</source>
        <translation>Wzorzec jest za długi. Limit znaków to %1.</translation>
    </message>
    <message>
        <source>Character %1: “%2” is not a piece.</source>
        <translation>Znak %1: „%2” to nie klocek.</translation>
    </message>
    <message>
        <source>Character %1: this bracket is never closed.</source>
        <translation>Znak %1: ten nawias nie jest zamknięty.</translation>
    </message>
    <message>
        <source>Character %1: this bracket leaves no piece.</source>
        <translation>Znak %1: ten nawias nie zostawia żadnego klocka.</translation>
    </message>
    <message>
        <source>Character %1: p needs a number, from 1 to as many pieces as there are to choose from.</source>
        <translation>Znak %1: po p musi stać liczba, od 1 do liczby klocków do wyboru.</translation>
    </message>
    <message>
        <source>This names no piece.</source>
        <translation>Nie podano żadnego klocka.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Type pieces or a pattern, and press Enter. * is any piece, [SZ] one of those, and *p4 four different ones. A semicolon separates alternatives.</source>
        <translation>Wpisz klocki lub wzorzec i naciśnij Enter. * to dowolny klocek, [SZ] jeden z podanych, a *p4 cztery różne. Średnik oddziela warianty.</translation>
    </message>
    <message>
        <source>Character %1: each alternative has at most %2 characters.</source>
        <translation>Znak %1: limit znaków w każdym wariancie to %2.</translation>
    </message>
    <message numerus="yes">
        <source>Character %1: this alternative has %n piece(s), but the first has %2.</source>
        <translation>
            <numerusform>Znak %1: ten wariant ma %n klocek, a pierwszy ma %2.</numerusform>
            <numerusform>Znak %1: ten wariant ma %n klocki, a pierwszy ma %2.</numerusform>
            <numerusform>Znak %1: ten wariant ma %n klocków, a pierwszy ma %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
</context>
<context>
    <name>ThemeFile</name>
    <message>
        <source>The key “%1” is not known. The keys are: %2.</source>
        <translation>Klucz „%1” jest nieznany. Dostępne klucze: %2.</translation>
    </message>
    <message>
        <source>a solid color in quotes, such as &quot;#3fb4dc&quot;</source>
        <translation>nieprzezroczysty kolor w cudzysłowie, na przykład &quot;#3fb4dc&quot;</translation>
    </message>
    <message>
        <source>“text” (%1) is too close to “%2” (%3) to be read. Their contrast ratio is %4, but must be at least %5.</source>
        <translation>Kolor „text” (%1) jest zbyt podobny do „%2” (%3), by był czytelny. Ich kontrast wynosi %4, a musi wynosić co najmniej %5.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>„version” to %1, co wymaga nowszej wersji Quadwella.</translation>
    </message>
</context>
<context>
    <name>TrainerNotes</name>
    <message>
        <source>Leave the well empty. Pieces to place: %1</source>
        <translation>Opróżnij planszę. Klocki do ułożenia: %1</translation>
    </message>
    <message>
        <source>Put each piece on its outline. The marked one is next.</source>
        <translation>Połóż każdy klocek na jego konturze. Teraz kolej na zaznaczony.</translation>
    </message>
    <message>
        <source>Find the order yourself. Hold keeps one piece for later.</source>
        <translation>Samodzielnie znajdź kolejność. Zapas przechowa jeden klocek na później.</translation>
    </message>
    <message>
        <source>Fill the shape. Any way that works counts.</source>
        <translation>Wypełnij kształt. Liczy się każdy skuteczny sposób.</translation>
    </message>
    <message>
        <source>Build it from the picture, on either side.</source>
        <translation>Zbuduj według obrazka, po dowolnej stronie.</translation>
    </message>
    <message>
        <source>Build it from memory, on either side.</source>
        <translation>Zbuduj z&#xa0;pamięci, po dowolnej stronie.</translation>
    </message>
    <message>
        <source>Learnt! Now look for it in the first bag of a real game.</source>
        <translation>Opanowane! Teraz wypatruj go w&#xa0;pierwszym worku prawdziwej gry.</translation>
    </message>
    <message>
        <source>Learnt!</source>
        <translation>Opanowane!</translation>
    </message>
    <message>
        <source>Done. A round with no slip and no hint earns a dot.</source>
        <translation>Gotowe. Za rundę bez wpadki i&#xa0;podpowiedzi dostajesz kropkę.</translation>
    </message>
    <message>
        <source>Well done! Next time there is less help.</source>
        <translation>Brawo! Następnym razem będzie mniej pomocy.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Brawo!</translation>
    </message>
    <message>
        <source>Yes, %1 fits. Now build it.</source>
        <translation>Tak, %1 pasuje. Teraz buduj.</translation>
    </message>
    <message>
        <source>For %1, the %2 and the %3 would both have to wait. Build %4.</source>
        <translation>W otwarciu %1 czekać musiałyby naraz %2 oraz %3. Zbuduj: %4.</translation>
    </message>
    <message>
        <source>Place the %1.</source>
        <translation>Połóż klocek %1.</translation>
    </message>
    <message>
        <source>Hold this piece: the %1 goes first.</source>
        <translation>Odłóż ten klocek: najpierw idzie %1.</translation>
    </message>
    <message>
        <source>Lower the T beside its slot, then turn it in.</source>
        <translation>Opuść T obok gniazda, a&#xa0;potem wkręć.</translation>
    </message>
    <message>
        <source>Lower the %1, then slide or turn it in.</source>
        <translation>Opuść klocek %1, a&#xa0;potem go wsuń lub wkręć.</translation>
    </message>
    <message>
        <source>Not there. The %1 belongs on the marked outline.</source>
        <translation>Nie tutaj. Klocek %1 ma trafić na zaznaczony kontur.</translation>
    </message>
    <message>
        <source>Not there. Hold this piece: the %1 goes first, on the marked outline.</source>
        <translation>Nie tutaj. Odłóż ten klocek: najpierw idzie %1, na zaznaczony kontur.</translation>
    </message>
    <message>
        <source>That is the place, but the T must turn into it as its last move.</source>
        <translation>To dobre miejsce, ale ostatnim ruchem T musi być obrót.</translation>
    </message>
    <message>
        <source>Too soon. The rows beside the T must be full before it goes in.</source>
        <translation>Za wcześnie. Rzędy obok T muszą być pełne, zanim tam trafi.</translation>
    </message>
    <message>
        <source>Too soon. After that, the %1 could not reach its place.</source>
        <translation>Za wcześnie. Klocek %1 nie dotarłby potem na swoje miejsce.</translation>
    </message>
    <message>
        <source>After that, the %1 and the %2 would both have to wait, and hold takes only one.</source>
        <translation>Potem czekać musiałyby naraz %1 oraz %2, a&#xa0;zapas mieści tylko jeden klocek.</translation>
    </message>
    <message>
        <source>Do not hold yet: the %1 must be placed now.</source>
        <translation>Jeszcze nie odkładaj: klocek %1 trzeba położyć teraz.</translation>
    </message>
    <message>
        <source>That sticks out above the rows that must clear.</source>
        <translation>To wystaje ponad rzędy do skasowania.</translation>
    </message>
    <message>
        <source>That walls off the marked cells, and no pieces add up to their number.</source>
        <translation>To odcina zaznaczone pola, a&#xa0;tylu pól nie da się wypełnić klockami.</translation>
    </message>
    <message>
        <source>After that, the pieces to come could not fill what is left.</source>
        <translation>Kolejne klocki nie wypełniłyby potem reszty.</translation>
    </message>
    <message>
        <source>The %1 can no longer reach its outline. Drop it to try again.</source>
        <translation>Klocek %1 nie dotrze już na swój kontur. Zrzuć go, aby spróbować jeszcze raz.</translation>
    </message>
</context>
<context>
    <name>TtrText</name>
    <message>
        <source>It is longer than half an hour.</source>
        <translation>Trwa ponad pół godziny.</translation>
    </message>
    <message>
        <source>It is of a mode that Quadwell does not have: %1.</source>
        <translation>Jest w&#xa0;trybie, którego Quadwell nie ma: %1.</translation>
    </message>
    <message>
        <source>Only rounds of two players can be imported; this one has %1.</source>
        <translation>Importować można tylko rundy dwuosobowe; liczba graczy w&#xa0;tej: %1.</translation>
    </message>
    <message>
        <source>The file is of a version that Quadwell cannot read: %1.</source>
        <translation>Quadwell nie odczytuje plików w&#xa0;tej wersji: %1.</translation>
    </message>
    <message>
        <source>The file has more than %1 rounds.</source>
        <translation>Plik ma za dużo rund. Limit to %1.</translation>
    </message>
    <message>
        <source>Matches in the format from before mid-2024 cannot be imported.</source>
        <translation>Nie można importować meczów w&#xa0;formacie sprzed połowy 2024 roku.</translation>
    </message>
    <message>
        <source>The file holds no TETR.IO game.</source>
        <translation>W pliku nie ma gry z&#xa0;TETR.IO.</translation>
    </message>
    <message>
        <source>It uses an option that Quadwell does not support.</source>
        <translation>Używa opcji, której Quadwell nie obsługuje.</translation>
    </message>
</context>
<context>
    <name>UserFile</name>
    <message>
        <source>Could not delete %1: %2</source>
        <translation>Nie udało się usunąć %1: %2</translation>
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
        <translation>Gra do %1</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Gracz po lewej</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Gracz po prawej</translation>
    </message>
</context>
<context>
    <name>WellPainter</name>
    <message>
        <source>Winner</source>
        <translation>Zwycięstwo</translation>
    </message>
    <message>
        <source>Round won</source>
        <translation>Runda wygrana</translation>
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
        <translation>Tryb i&#xa0;trudność</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maraton</translation>
    </message>
    <message>
        <source>Clear 150 lines as the speed rises.</source>
        <translation>Skasuj 150 linii przy rosnącej prędkości.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Bez końca</translation>
    </message>
    <message>
        <source>Faster every minute. How long can you last?</source>
        <translation>Co minutę szybciej. Jak długo wytrzymasz?</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>Na czas</translation>
    </message>
    <message>
        <source>Score all you can in two minutes.</source>
        <translation>Zdobądź jak najwięcej punktów w&#xa0;dwie minuty.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Kopanie</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>No hurry and no game over.</source>
        <translation>Bez pośpiechu i&#xa0;bez przegranej.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Prosty</translation>
    </message>
    <message>
        <source>The plain game: one point a line.</source>
        <translation>Zwykła gra: punkt za linię.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasyka</translation>
    </message>
    <message>
        <source>The 1989 console rules, to the frame.</source>
        <translation>Konsolowe zasady z&#xa0;1989 roku, co do klatki.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Pojedynek</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Dwóch graczy</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Ćwiczenia</translation>
    </message>
    <message>
        <source>Try anything, with undo and hints.</source>
        <translation>Próbuj do woli, z&#xa0;cofaniem i&#xa0;podpowiedziami.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalny</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudny</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ekspert</translation>
    </message>
    <message>
        <source>Bot, level %1</source>
        <translation>Bot, poziom %1</translation>
    </message>
    <message>
        <source>Outside bot</source>
        <translation>Zewnętrzny bot</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Gracz</translation>
    </message>
    <message>
        <source>Quadwell replays</source>
        <translation>Powtórki Quadwella</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Do mety</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Do końca</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Klocki</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <comment>pieces a second</comment>
        <translation>Klocki/s</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atak</translation>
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
        <translation>Quad</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>Wyzwanie dnia</translation>
    </message>
    <message>
        <source>A new one every day, the same for everyone.</source>
        <translation>Codziennie nowe, takie samo dla wszystkich.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a mode and its length</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Razem</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Bez forów</translation>
    </message>
    <message>
        <source>A little help</source>
        <translation>Małe fory</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>Większe fory</translation>
    </message>
    <message>
        <source>Lots of help</source>
        <translation>Duże fory</translation>
    </message>
    <message>
        <source>The usual rules.</source>
        <translation>Zwykłe zasady.</translation>
    </message>
    <message>
        <source>Less garbage, and more time to slide a piece.</source>
        <translation>Mniej śmieci i&#xa0;więcej czasu na dosunięcie klocka.</translation>
    </message>
    <message>
        <source>Slower pieces, much less garbage, and every line attacks.</source>
        <translation>Wolniejsze klocki, dużo mniej śmieci, a&#xa0;każda linia atakuje.</translation>
    </message>
    <message>
        <source>Very slow pieces, hardly any garbage, and every line attacks hard.</source>
        <translation>Bardzo wolne klocki, prawie bez śmieci, a&#xa0;każda linia mocno atakuje.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Łagodny</translation>
    </message>
    <message>
        <source>Quads left</source>
        <translation>Quady do mety</translation>
    </message>
    <message>
        <source>Trade garbage with a bot, and climb the ladder.</source>
        <translation>Przerzucaj się śmieciami z&#xa0;botem i&#xa0;pnij się po drabince.</translation>
    </message>
    <message>
        <source>Side by side, at one computer.</source>
        <translation>Ramię w&#xa0;ramię, przy jednym komputerze.</translation>
    </message>
    <message>
        <source>Your Own</source>
        <translation>Własne</translation>
    </message>
    <message>
        <source>Choose the goal, the rules, the gravity and the board. Then play it, and share it.</source>
        <translation>Wybierz cel, zasady, grawitację i&#xa0;planszę. Potem graj i&#xa0;udostępniaj.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Z importu</translation>
    </message>
    <message>
        <source>A game from a TETR.IO file.</source>
        <translation>Gra z&#xa0;pliku TETR.IO.</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>a rule set</comment>
        <translation>Standardowe</translation>
    </message>
    <message>
        <source>League</source>
        <comment>a rule set</comment>
        <translation>Ligowe</translation>
    </message>
    <message>
        <source>Every piece can spin, combos multiply, and a long back-to-back chain stores up a surge.</source>
        <translation>Spiny każdym klockiem, combo mnoży atak, a&#xa0;długa seria back-to-back ładuje szarżę.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>Standardowe zasady.</translation>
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
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>Replays and TETR.IO matches</source>
        <translation>Powtórki i&#xa0;mecze TETR.IO</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Atak/min</translation>
    </message>
    <message>
        <source>Rows dug</source>
        <extracomment>Rows of garbage cleared. It has very little room.</extracomment>
        <translation>Wykopane</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>a rank earned by score</comment>
        <translation>Stopień</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>Najdłuższe combo</translation>
    </message>
    <message>
        <source>Next wave</source>
        <comment>of garbage</comment>
        <translation>Fala za</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Sieć</translation>
    </message>
    <message>
        <source>Two computers on the same network. One hosts, and the other joins.</source>
        <translation>Dwa komputery w tej samej sieci. Jeden zakłada mecz, drugi dołącza.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rywal</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Jak najszybciej skasuj %n linię.</numerusform>
            <numerusform>Jak najszybciej skasuj %n linie.</numerusform>
            <numerusform>Jak najszybciej skasuj %n linii.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage.</source>
        <translation>
            <numerusform>Przekop %n rząd śmieci.</numerusform>
            <numerusform>Przekop %n rzędy śmieci.</numerusform>
            <numerusform>Przekop %n rzędów śmieci.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n rząd</numerusform>
            <numerusform>%n rzędy</numerusform>
            <numerusform>%n rzędów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n linia</numerusform>
            <numerusform>%n linie</numerusform>
            <numerusform>%n linii</numerusform>
        </translation>
    </message>
    <message>
        <source>Custom Room</source>
        <translation>Własny pokój</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Własna gra</translation>
    </message>
    <message>
        <source>40 Lines</source>
        <translation>40 linii</translation>
    </message>
</context>
<context>
    <name>quadwell::AnswerView</name>
    <message>
        <source>Play the Next Piece</source>
        <translation>Zagraj następny klocek</translation>
    </message>
    <message>
        <source>Show a Solution</source>
        <translation>Pokaż rozwiązanie</translation>
    </message>
    <message>
        <source>Counting queues…</source>
        <translation>Liczenie kolejek…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Szukanie…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Place some pieces, draw in the well, or paste a fumen with %1. Then ask.</source>
        <translation>Ułóż kilka klocków, porysuj na planszy lub wklej fumen przez %1. Potem zapytaj.</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>Plansza jest pusta.</translation>
    </message>
    <message>
        <source>Piece %1 of %2</source>
        <translation>Klocek %1 z&#xa0;%2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Anulowano.</translation>
    </message>
    <message>
        <source>The solver looks at stacks of up to six rows.</source>
        <translation>Rozwiązań szuka się dla stosów do sześciu rzędów.</translation>
    </message>
    <message>
        <source>No perfect clear within six rows: the empty cells do not divide by four.</source>
        <translation>Brak perfect clear w&#xa0;sześciu rzędach: liczba pustych pól nie dzieli się przez cztery.</translation>
    </message>
    <message>
        <source>There are over %1 queues to count. Name more of the pieces.</source>
        <translation>Kolejek do policzenia jest ponad %1. Podaj więcej klocków.</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>było %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n linia</numerusform>
            <numerusform>%n linie</numerusform>
            <numerusform>%n linii</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 queues</source>
        <translation>kolejki: %1 z&#xa0;%2</translation>
    </message>
    <message>
        <source>There is no perfect clear from here.</source>
        <translation>Stąd nie da się zrobić perfect clear.</translation>
    </message>
    <message>
        <source>Solutions appear once enough pieces are in view.</source>
        <translation>Rozwiązania pojawią się, gdy będzie widać dość klocków.</translation>
    </message>
    <message>
        <source>With these pieces</source>
        <translation>Z tymi klockami</translation>
    </message>
    <message>
        <source>With other queues of the pattern</source>
        <translation>Z innymi kolejkami wzorca</translation>
    </message>
    <message>
        <source>Solution %1: %2</source>
        <translation>Rozwiązanie %1: %2</translation>
    </message>
</context>
<context>
    <name>quadwell::BadgesPage</name>
    <message>
        <source>Badges</source>
        <translation>Odznaki</translation>
    </message>
    <message>
        <source>%1 of %2 earned</source>
        <translation>Zdobyte: %1 z&#xa0;%2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z&#xa0;%2</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Zdobyte</translation>
    </message>
    <message>
        <source>Next to aim for</source>
        <translation>Następny cel</translation>
    </message>
    <message>
        <source>Still to earn</source>
        <translation>Do zdobycia</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardCanvas</name>
    <message>
        <source>Starting board</source>
        <translation>Plansza startowa</translation>
    </message>
    <message>
        <source>The arrows choose a cell, and Enter fills or empties it.</source>
        <translation>Strzałki wybierają pole, a&#xa0;Enter je wypełnia lub opróżnia.</translation>
    </message>
    <message>
        <source>Column %1, row %2: filled</source>
        <translation>Kolumna %1, rząd %2: pełne</translation>
    </message>
    <message>
        <source>Column %1, row %2: empty</source>
        <translation>Kolumna %1, rząd %2: puste</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardView</name>
    <message>
        <source>Playfield</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Koniec gry</translation>
    </message>
</context>
<context>
    <name>quadwell::BotProcess</name>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>Zakończył go sygnał %1.</translation>
    </message>
    <message>
        <source>Its exit status was %1.</source>
        <translation>Kod wyjścia: %1.</translation>
    </message>
</context>
<context>
    <name>quadwell::Calendar</name>
    <message>
        <source>Days completed</source>
        <translation>Ukończone dni</translation>
    </message>
</context>
<context>
    <name>quadwell::CoachLine</name>
    <message>
        <source>The coach is looking at your game…</source>
        <translation>Trener ogląda twoją grę…</translation>
    </message>
</context>
<context>
    <name>quadwell::ComparisonView</name>
    <message>
        <source>%1: columns %2 to %3</source>
        <translation>%1: kolumny od %2 do %3</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Zapas</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>W grze</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>the pieces to come</comment>
        <translation>Następne</translation>
    </message>
</context>
<context>
    <name>quadwell::ContinueList</name>
    <message>
        <source>Unfinished Games (%L1)</source>
        <translation>Nieukończone gry (%L1)</translation>
    </message>
    <message>
        <source>Show only the latest</source>
        <translation>Pokaż tylko ostatnią</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Pokaż wszystkie</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Poprzednia strona</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Następna strona</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>Delete Game</source>
        <translation>Usuń grę</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Strona %L1 z %L2</translation>
    </message>
    <message>
        <source>vs. %1</source>
        <translation>kontra %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n linia</numerusform>
            <numerusform>%n linie</numerusform>
            <numerusform>%n linii</numerusform>
        </translation>
    </message>
    <message>
        <source>Expired, so it won&apos;t count</source>
        <translation>Po terminie, nie będzie się liczyć</translation>
    </message>
    <message>
        <source>Delete this unfinished game?</source>
        <translation>Usunąć tę nieukończoną grę?</translation>
    </message>
</context>
<context>
    <name>quadwell::ControlsTab</name>
    <message>
        <source>One player</source>
        <translation>Jeden gracz</translation>
    </message>
    <message>
        <source>Two players: left</source>
        <translation>Dwóch graczy: lewy</translation>
    </message>
    <message>
        <source>Two players: right</source>
        <translation>Dwóch graczy: prawy</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Przywróć domyślne</translation>
    </message>
    <message>
        <source>Choose a box to change it.</source>
        <translation>Wybierz pole, by je zmienić.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Klawiatura</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Pad</translation>
    </message>
    <message>
        <source>%1 is used more than once: %2</source>
        <translation>%1 ma kilka przypisań: %2</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Sterowanie</translation>
    </message>
    <message>
        <source>Press a key or button. Delete clears it; Esc cancels.</source>
        <translation>Naciśnij klawisz lub przycisk. Delete czyści, Esc anuluje.</translation>
    </message>
</context>
<context>
    <name>quadwell::DailyPage</name>
    <message>
        <source>Today&apos;s Challenge</source>
        <translation>Dzisiejsze wyzwanie</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Zagraj znowu</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Skopiowano: %1</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Jeszcze nie</translation>
    </message>
    <message>
        <source>Today&apos;s table</source>
        <translation>Dzisiejsza tabela</translation>
    </message>
    <message>
        <source>Everyone in the world gets the same pieces today. Try as often as you like.</source>
        <translation>Cały świat dostaje dziś te same klocki. Próbuj, ile chcesz.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Poprzedni</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Następny</translation>
    </message>
    <message numerus="yes">
        <source>Longest run: %n day(s)</source>
        <translation>
            <numerusform>Najdłuższa seria: %n dzień</numerusform>
            <numerusform>Najdłuższa seria: %n dni</numerusform>
            <numerusform>Najdłuższa seria: %n dni</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>Kopiuj wynik</translation>
    </message>
</context>
<context>
    <name>quadwell::DifficultyTab</name>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Save as New</source>
        <translation>Zapisz jako nową</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Poziom startowy</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>Prędkość rośnie do poziomu</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Czas osiadania</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Klocki w&#xa0;podglądzie</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>Kolejność klocków</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>Worki po 7</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Losowa</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Zapas</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>Cień klocka</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Odbicia od ścian</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Trudność</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Jeszcze nie zapisano</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Zapisano</translation>
    </message>
    <message>
        <source>Delete this difficulty? Its scores are kept.</source>
        <translation>Usunąć tę trudność? Jej wyniki zostaną.</translation>
    </message>
    <message>
        <source>Pieces fall at half speed, as in Gentle</source>
        <translation>Klocki o&#xa0;połowę wolniejsze (jak Łagodny)</translation>
    </message>
    <message>
        <source>Each set of values has its own high scores. Editing or deleting a difficulty keeps its old ones.</source>
        <translation>Każdy zestaw wartości ma własne rekordy. Po zmianie lub usunięciu trudności stare rekordy zostają.</translation>
    </message>
    <message>
        <source>My difficulty</source>
        <translation>Moja trudność</translation>
    </message>
</context>
<context>
    <name>quadwell::EditTab</name>
    <message>
        <source>Draw in the well with the mouse. With keys, the arrows move, Enter paints, Tab changes the colour and Esc ends.</source>
        <translation>Rysuj na planszy myszą. Na klawiaturze strzałki przesuwają, Enter maluje, Tab zmienia kolor, a&#xa0;Esc kończy.</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>Dodaj rząd</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>Usuń rząd</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Lustro</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Resetuj</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Grawitacja</translation>
    </message>
    <message>
        <source>There is no room for another row.</source>
        <translation>Nie ma miejsca na kolejny rząd.</translation>
    </message>
</context>
<context>
    <name>quadwell::EditorPage</name>
    <message>
        <source>Game Editor</source>
        <translation>Edytor gier</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Cel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Grawitacja</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Śmieci</translation>
    </message>
    <message>
        <source>Paint the starting board. Paint a cell again to empty it.</source>
        <translation>Namaluj planszę startową. Zamaluj pole ponownie, by je opróżnić.</translation>
    </message>
    <message>
        <source>Paste Fumen</source>
        <translation>Wklej fumen</translation>
    </message>
    <message>
        <source>Empty the Board</source>
        <translation>Opróżnij planszę</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Wypróbuj</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>A try counts for no table.</source>
        <translation>Próba nie trafia do żadnej tabeli.</translation>
    </message>
    <message>
        <source>The changed game gets a new table. The old one stays under High Scores.</source>
        <translation>Zmieniona gra dostanie nową tabelę. Stara zostanie w&#xa0;Rekordach.</translation>
    </message>
</context>
<context>
    <name>quadwell::FinesseTask</name>
    <message>
        <source>Drop the piece on the outline with as few keys as you can. Keeping a direction pressed to the wall counts as one.</source>
        <translation>Zrzuć klocek na kontur, naciskając jak najmniej klawiszy. Przytrzymanie kierunku aż do ściany liczy się jako jeden.</translation>
    </message>
    <message>
        <source>Too many keys.</source>
        <translation>Za dużo klawiszy.</translation>
    </message>
    <message>
        <source>Wrong place.</source>
        <translation>Nie to miejsce.</translation>
    </message>
    <message>
        <source>Streak: %1</source>
        <translation>Seria: %1</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finezja</translation>
    </message>
</context>
<context>
    <name>quadwell::GameSession</name>
    <message>
        <source>You have used up your pauses for this match.</source>
        <translation>Twoje pauzy w tym meczu się wyczerpały.</translation>
    </message>
    <message>
        <source>Your match is still saved.</source>
        <translation>Twój mecz jest nadal zapisany.</translation>
    </message>
</context>
<context>
    <name>quadwell::GameShelf</name>
    <message>
        <source>Saved %1. To play it, drop it on Quadwell&apos;s window.</source>
        <translation>Zapisano %1. Aby zagrać, przeciągnij plik na okno Quadwella.</translation>
    </message>
</context>
<context>
    <name>quadwell::GamesPage</name>
    <message>
        <source>No games yet</source>
        <translation>Jeszcze nie ma gier</translation>
    </message>
    <message>
        <source>Every game that you finish waits here, to watch again or review.</source>
        <translation>Każda ukończona gra czeka tu na obejrzenie lub analizę.</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Gry: %1</translation>
    </message>
    <message>
        <source>None of your games match.</source>
        <translation>Żadna z&#xa0;twoich gier nie pasuje.</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>Wszystkie tryby</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Tryb</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Oglądaj</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Eksportuj…</translation>
    </message>
    <message>
        <source>Which Is You?</source>
        <translation>Kto to ty?</translation>
    </message>
    <message>
        <source>Import a Match…</source>
        <translation>Importuj mecz…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Favorites</source>
        <translation>Ulubione</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>Unfavorite</source>
        <translation>Z ulubionych</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>verb</comment>
        <translation>Do ulubionych</translation>
    </message>
    <message>
        <source>Imported games aren&apos;t ranked.</source>
        <translation>Zaimportowane gry nie trafiają do rekordów.</translation>
    </message>
    <message>
        <source>Games and replays stay until you delete them.</source>
        <translation>Gry i powtórki zostają, dopóki ich nie usuniesz.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Usunąć tę grę?</translation>
    </message>
    <message>
        <source>The file that you imported it from is not changed.</source>
        <translation>Plik, z którego ją zaimportowano, się nie zmieni.</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>Trwale usunięte zostaną:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
</context>
<context>
    <name>quadwell::GeneralTab</name>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Motyw</translation>
    </message>
    <message>
        <source>Colour-blind patterns</source>
        <translation>Wzory dla daltonistów</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Mniej animacji</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pełny ekran</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>Głośność efektów</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Głośność muzyki</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>Odtwarzaj muzykę</translation>
    </message>
    <message>
        <source>Mute all sound</source>
        <translation>Wycisz wszystko</translation>
    </message>
    <message>
        <source>Countdown before a game</source>
        <translation>Odliczanie przed grą</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>countdown</comment>
        <translation>Pełne</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>countdown</comment>
        <translation>Krótkie</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>countdown</comment>
        <translation>Wyłączone</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Jak w&#xa0;systemie</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Ogólne</translation>
    </message>
</context>
<context>
    <name>quadwell::HabitsPage</name>
    <message>
        <source>Your Habits</source>
        <translation>Twoje nawyki</translation>
    </message>
    <message>
        <source>Reviewing your latest games…</source>
        <translation>Analiza twoich ostatnich gier…</translation>
    </message>
    <message numerus="yes">
        <source>What cost you most in your last %n game(s).</source>
        <translation>
            <numerusform>Co kosztowało cię najwięcej w&#xa0;%n ostatniej grze.</numerusform>
            <numerusform>Co kosztowało cię najwięcej w&#xa0;%n ostatnich grach.</numerusform>
            <numerusform>Co kosztowało cię najwięcej w&#xa0;%n ostatnich grach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play or import a few games, and the coach will show which mistakes keep coming back.</source>
        <translation>Rozegraj lub zaimportuj kilka gier, a&#xa0;trener pokaże, które błędy wracają.</translation>
    </message>
    <message numerus="yes">
        <source>No mistake came back in your last %n game(s). Well played!</source>
        <translation>
            <numerusform>W %n ostatniej grze żaden błąd się nie powtarzał. Dobra robota!</numerusform>
            <numerusform>W %n ostatnich grach żaden błąd się nie powtarzał. Dobra robota!</numerusform>
            <numerusform>W %n ostatnich grach żaden błąd się nie powtarzał. Dobra robota!</numerusform>
        </translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Tryby</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), in %1 of these games</source>
        <translation>
            <numerusform>%n raz, w&#xa0;%1 z&#xa0;tych gier</numerusform>
            <numerusform>%n razy, w&#xa0;%1 z&#xa0;tych gier</numerusform>
            <numerusform>%n razy, w&#xa0;%1 z&#xa0;tych gier</numerusform>
        </translation>
    </message>
    <message>
        <source>Too soon for a trend</source>
        <translation>Za wcześnie na trend</translation>
    </message>
    <message>
        <source>Less often lately</source>
        <translation>Ostatnio rzadziej</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Bez wyraźnej zmiany</translation>
    </message>
    <message>
        <source>More often lately</source>
        <translation>Ostatnio częściej</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Ruch %1</translation>
    </message>
    <message>
        <source>Drill These</source>
        <translation>Przećwicz</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lekcja: %1</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finezja</translation>
    </message>
</context>
<context>
    <name>quadwell::HandlingTab</name>
    <message>
        <source>Click or Tab into the well to try it.</source>
        <translation>Kliknij planszę lub przejdź do niej Tabem, by wypróbować.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standardowa</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Szybka</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Od razu</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Opóźnienie powtarzania (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Odstęp powtarzania (ARR)</translation>
    </message>
    <message>
        <source>Soft drop speed</source>
        <translation>Prędkość opuszczania</translation>
    </message>
    <message>
        <source>Repeat pause after a new piece</source>
        <translation>Przerwa w&#xa0;powtarzaniu po nowym klocku</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Wył.</translation>
    </message>
    <message>
        <source>Ignore a hard drop just after a lock</source>
        <translation>Ignoruj zrzut tuż po osadzeniu klocka</translation>
    </message>
    <message>
        <source>Held turn and hold keys act on a new piece</source>
        <translation>Wciśnięty obrót i&#xa0;zapas działają na nowy klocek</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Czułość</translation>
    </message>
    <message>
        <source>Cancel DAS on a change of direction</source>
        <translation>Zeruj DAS przy zmianie kierunku</translation>
    </message>
    <message>
        <source>Warn when hold would top out</source>
        <translation>Ostrzegaj, gdy zapas zakończy grę</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Ty</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gość</translation>
    </message>
</context>
<context>
    <name>quadwell::HelpPage</name>
    <message>
        <source>Hold</source>
        <translation>Zapas</translation>
    </message>
    <message>
        <source>Puts the piece aside for later, once for each piece.</source>
        <translation>Odkłada klocek na później, raz na każdy klocek.</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Four rows at once score twice as much as four single rows.</source>
        <translation>Cztery rzędy naraz dają dwa razy więcej punktów niż cztery pojedyncze.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn a T into a gap that it could not drop into, for a large bonus.</source>
        <translation>Wkręć T w&#xa0;lukę, do której nie da się go zrzucić, a&#xa0;dostaniesz dużą premię.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Quads and T-spins in a row, with no plain clear between, score half as much again.</source>
        <translation>Quady i&#xa0;T-spiny z&#xa0;rzędu, bez zwykłego kasowania pomiędzy, dają o&#xa0;połowę więcej punktów.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Clear rows with one piece after another for a growing bonus.</source>
        <translation>Kasuj rzędy klocek po klocku, a&#xa0;premia będzie rosła.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Śmieci</translation>
    </message>
    <message>
        <source>Against an opponent, big clears push grey rows into their well and cancel the rows that wait for yours.</source>
        <translation>W grze z&#xa0;rywalem mocne zagrania wpychają mu na planszę szare rzędy i&#xa0;odpierają te, które czekają na ciebie.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Empty the whole well for the biggest bonus.</source>
        <translation>Opróżnij całą planszę, by dostać największą premię.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finezja</translation>
    </message>
    <message>
        <source>Placing each piece with the fewest keys. Each extra key is a fault.</source>
        <translation>Układanie klocków jak najmniejszą liczbą naciśnięć. Każde zbędne to błąd.</translation>
    </message>
    <message>
        <source>A position written as text, which players share. Practice copies and pastes it.</source>
        <translation>Pozycja zapisana jako tekst, którym dzielą się gracze. Skopiujesz go i&#xa0;wkleisz w&#xa0;Ćwiczeniach.</translation>
    </message>
    <message>
        <source>Play the Tutorial</source>
        <translation>Przejdź samouczek</translation>
    </message>
    <message>
        <source>Learn the keys in half a minute.</source>
        <translation>Poznaj klawisze w&#xa0;pół minuty.</translation>
    </message>
    <message>
        <source>Clear lines</source>
        <translation>Kasuj linie</translation>
    </message>
    <message>
        <source>Fill a whole row and it clears: that is one line. The game is over when the stack reaches the top.</source>
        <translation>Wypełnij cały rząd, a zniknie: to jedna linia. Gra się kończy, gdy stos sięgnie szczytu.</translation>
    </message>
</context>
<context>
    <name>quadwell::HomePage</name>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Zmień gracza</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Rekord: %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Dziś</translation>
    </message>
    <message>
        <source>A new challenge every day</source>
        <translation>Codziennie nowe wyzwanie</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Pokaż mi</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Nie, dzięki</translation>
    </message>
    <message>
        <source>New here? Learn to play in half a minute.</source>
        <translation>Pierwszy raz? Naucz się grać w&#xa0;pół minuty.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Tryby</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Nauka</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Ustawienia</translation>
    </message>
</context>
<context>
    <name>quadwell::Importer</name>
    <message>
        <source>Importing %1… %2%</source>
        <translation>Importowanie %1… %2%</translation>
    </message>
    <message>
        <source>%1, round %2: %3</source>
        <translation>%1, runda %2: %3</translation>
    </message>
    <message>
        <source>%1, rounds %2: %3</source>
        <translation>%1, rundy %2: %3</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Niczego nie zaimportowano.</translation>
    </message>
    <message>
        <source>These games were already imported.</source>
        <translation>Te gry są już zaimportowane.</translation>
    </message>
    <message>
        <source>Rounds imported: %1</source>
        <translation>Zaimportowane rundy: %1</translation>
    </message>
    <message>
        <source>Some games could not be imported</source>
        <translation>Części gier nie udało się zaimportować</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>I jeszcze %1.</translation>
    </message>
</context>
<context>
    <name>quadwell::JoinSteps</name>
    <message>
        <source>That is no address. It looks like 192.168.1.20, and is on the host&apos;s screen.</source>
        <translation>To nie jest adres. Adres wygląda jak 192.168.1.20 i widać go na ekranie gospodarza.</translation>
    </message>
    <message>
        <source>Type an Address</source>
        <translation>Wpisz adres</translation>
    </message>
    <message>
        <source>Looking for games nearby…</source>
        <translation>Szukanie gier w pobliżu…</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Host. Its game appears here, unless the network hides it. Then type its address.</source>
        <translation>Na drugim komputerze wybierz „Sieć”, potem „Załóż”. Jego gra pojawi się tutaj. Jeśli sieć ją ukrywa, wpisz jej adres.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Dołącz</translation>
    </message>
    <message>
        <source>The address on the host&apos;s screen</source>
        <translation>Adres z ekranu gospodarza</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>Łączenie z: %1…</translation>
    </message>
    <message>
        <source>The code on the host&apos;s screen</source>
        <translation>Kod z ekranu gospodarza</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
</context>
<context>
    <name>quadwell::KeyCoach</name>
    <message>
        <source>Move</source>
        <translation>Ruch</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Obrót</translation>
    </message>
</context>
<context>
    <name>quadwell::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>Wymaż</translation>
    </message>
</context>
<context>
    <name>quadwell::LadderPage</name>
    <message>
        <source>Ladder</source>
        <translation>Drabinka</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Twój ranking</translation>
    </message>
    <message>
        <source>Each match moves it, and it suggests who to play next. Every rung is open.</source>
        <translation>Zmienia się po każdym meczu i&#xa0;podpowiada, z&#xa0;kim zagrać. Każdy szczebel jest dostępny.</translation>
    </message>
    <message>
        <source>Beaten: %1 of %2</source>
        <translation>Pokonani: %1 z&#xa0;%2</translation>
    </message>
    <message>
        <source>Recent matches</source>
        <translation>Ostatnie mecze</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Teraz</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Ranking %1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Pokonano</translation>
    </message>
    <message>
        <source>You have won %1 and lost %2</source>
        <translation>Wygrane: %1, przegrane: %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
</context>
<context>
    <name>quadwell::LessonTask</name>
    <message>
        <source>Well done!</source>
        <translation>Brawo!</translation>
    </message>
    <message>
        <source>Not quite. Try again, or take a hint.</source>
        <translation>Nie całkiem. Spróbuj jeszcze raz lub weź podpowiedź.</translation>
    </message>
    <message>
        <source>Position %1 of %2</source>
        <translation>Pozycja %1 z&#xa0;%2</translation>
    </message>
</context>
<context>
    <name>quadwell::LiveBoard</name>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Zakończ grę</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Wyjdź</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Narzędzia</translation>
    </message>
</context>
<context>
    <name>quadwell::Look</name>
    <message>
        <source>Follow the System</source>
        <translation>Jak w&#xa0;systemie</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Wysoki kontrast</translation>
    </message>
    <message>
        <source>The theme %1 cannot be used. %2</source>
        <translation>Nie można użyć motywu %1. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchChart</name>
    <message>
        <source>Chart of the match</source>
        <translation>Wykres meczu</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>Wygrane rundy: %1</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stos</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Śmieci</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchPause</name>
    <message>
        <source>%1 has paused</source>
        <translation>%1 pauzuje</translation>
    </message>
    <message>
        <source>%1 is in another window</source>
        <translation>%1 jest w innym oknie</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Ponowne łączenie…</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Czekamy na: %1…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>The connection has dropped. The match goes on if it returns within %1.</source>
        <translation>Połączenie zostało przerwane. Jeśli wróci w ciągu %1, mecz potoczy się dalej.</translation>
    </message>
    <message>
        <source>The match goes on in %1 at the latest.</source>
        <translation>Mecz zostanie wznowiony najpóźniej za %1.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Pause Too</source>
        <translation>Też pauzuj</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>Poddać mecz?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Poddaj się</translation>
    </message>
    <message>
        <source>You have no pauses left, so the match continues while you decide.</source>
        <translation>Nie masz już pauz, więc mecz trwa, gdy się zastanawiasz.</translation>
    </message>
</context>
<context>
    <name>quadwell::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gra</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nowa gra…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Od nowa</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>&amp;Zakończ grę</translation>
    </message>
    <message>
        <source>End this game now? It counts as it stands.</source>
        <translation>Zakończyć grę teraz? Liczy się obecny wynik.</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Zakończ grę</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>Tru&amp;dność</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>Otwórz powtó&amp;rkę…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>&amp;Ustawienia</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>W&amp;yłącz program</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Motyw</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Jak w&#xa0;systemie</translation>
    </message>
    <message>
        <source>&amp;Colour-Blind Patterns</source>
        <translation>&amp;Wzory dla daltonistów</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>Mniej &amp;animacji</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Język</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pełny ekran</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Dźwięk</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Wycisz</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>W&amp;yniki</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Rekordy</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statystyki</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Pomoc</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Jak grać</translation>
    </message>
    <message>
        <source>&amp;About Quadwell</source>
        <translation>&amp;O programie Quadwell</translation>
    </message>
    <message>
        <source>The new difficulty applies from the next game.</source>
        <translation>Nowa trudność obowiązuje od następnej gry.</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Własna…</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Wznów</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pauza</translation>
    </message>
    <message>
        <source>A falling-block puzzle game. Free software under the MIT licence, made with Qt and SDL.</source>
        <translation>Gra logiczna ze spadającymi klockami. Wolne oprogramowanie na licencji MIT, zbudowane z&#xa0;Qt i&#xa0;SDL.</translation>
    </message>
    <message>
        <source>&amp;Watch the Bot</source>
        <translation>Oglądaj &amp;bota</translation>
    </message>
    <message>
        <source>Today&apos;s &amp;Challenge</source>
        <translation>Dz&amp;isiejsze wyzwanie</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>&amp;Gracze</translation>
    </message>
    <message>
        <source>Effects %1%</source>
        <translation>Efekty %1%</translation>
    </message>
    <message>
        <source>M&amp;usic</source>
        <translation>&amp;Muzyka</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>&amp;Odznaki</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>Poddać mecz?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Poddaj się</translation>
    </message>
    <message>
        <source>Host a &amp;Match</source>
        <translation>Załóż &amp;mecz</translation>
    </message>
    <message>
        <source>&amp;Join a Match</source>
        <translation>Dołą&amp;cz do meczu</translation>
    </message>
    <message>
        <source>Le&amp;arn</source>
        <translation>N&amp;auka</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Historia</translation>
    </message>
</context>
<context>
    <name>quadwell::ModesPage</name>
    <message>
        <source>Watch</source>
        <translation>Oglądaj</translation>
    </message>
    <message>
        <source>The bot plays alone.</source>
        <translation>Bot gra sam.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Twój rekord</translation>
    </message>
    <message>
        <source>No record of yours yet.</source>
        <translation>Nie masz jeszcze rekordu.</translation>
    </message>
    <message>
        <source>Record: %1, by %2</source>
        <translation>Rekord: %1 (%2)</translation>
    </message>
    <message>
        <source>Make a Game</source>
        <translation>Stwórz grę</translation>
    </message>
    <message>
        <source>Open the Editor</source>
        <translation>Otwórz edytor</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Załóż</translation>
    </message>
    <message>
        <source>Choose the rules, and get a code for your friend.</source>
        <translation>Wybierz zasady i odbierz kod dla znajomego.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Dołącz</translation>
    </message>
    <message>
        <source>Pick your friend&apos;s game from a list, and enter their code.</source>
        <translation>Wybierz z listy grę znajomego i wpisz jego kod.</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Tryby</translation>
    </message>
</context>
<context>
    <name>quadwell::MoveChart</name>
    <message>
        <source>Time for each move</source>
        <translation>Czas każdego ruchu</translation>
    </message>
    <message>
        <source>Health of the stack, move by move</source>
        <translation>Stan stosu, ruch po ruchu</translation>
    </message>
</context>
<context>
    <name>quadwell::NameEntry</name>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Wielkie litery</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spacja</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Wymaż</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symbole</translation>
    </message>
</context>
<context>
    <name>quadwell::Narrator</name>
    <message>
        <source>Go!</source>
        <comment>the countdown is over</comment>
        <translation>Start!</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Poziom %1</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>Combo ×%1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Szarża</translation>
    </message>
</context>
<context>
    <name>quadwell::NetworkPage</name>
    <message>
        <source>%1 is here.</source>
        <translation>%1 już jest.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 zgłasza gotowość.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Poczekalnia</translation>
    </message>
    <message>
        <source>Host a Match</source>
        <translation>Załóż mecz</translation>
    </message>
    <message>
        <source>Join a Match</source>
        <translation>Dołącz do meczu</translation>
    </message>
    <message>
        <source>Host Again</source>
        <translation>Załóż ponownie</translation>
    </message>
    <message>
        <source>The player was removed. Here is a new code.</source>
        <translation>Gracz został usunięty. Oto nowy kod.</translation>
    </message>
    <message>
        <source>The other player has left. Here is a new code.</source>
        <translation>Drugi gracz wyszedł. Oto nowy kod.</translation>
    </message>
</context>
<context>
    <name>quadwell::OpenersPage</name>
    <message>
        <source>Pieces come in bags of seven, one of each. An opener is a plan for the first bags that ends in a strong attack.</source>
        <translation>Klocki przychodzą w&#xa0;workach po siedem, po jednym z&#xa0;każdego rodzaju. Otwarcie to plan na pierwsze worki zakończony mocnym atakiem.</translation>
    </message>
    <message>
        <source>Perfect-Clear Drill</source>
        <translation>Trening perfect clear</translation>
    </message>
    <message>
        <source>Your Own Openers</source>
        <translation>Twoje otwarcia</translation>
    </message>
    <message>
        <source>Fits %1 of bags</source>
        <translation>Pasuje do %1 worków</translation>
    </message>
    <message>
        <source>Paste a Fumen</source>
        <translation>Wklej fumen</translation>
    </message>
    <message>
        <source>Copy the fumen of any setup, and train it like the others.</source>
        <translation>Skopiuj fumen dowolnego układu i&#xa0;trenuj go jak pozostałe.</translation>
    </message>
    <message>
        <source>There is no room for another opener. Remove one first.</source>
        <translation>Nie ma miejsca na kolejne otwarcie. Najpierw usuń któreś.</translation>
    </message>
    <message>
        <source>My Opener</source>
        <translation>Moje otwarcie</translation>
    </message>
    <message>
        <source>What is this opener called?</source>
        <translation>Jak się nazywa to otwarcie?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>Księga otwarć</translation>
    </message>
</context>
<context>
    <name>quadwell::OutsideBot</name>
    <message>
        <source>An outside bot cannot play without hold.</source>
        <translation>Zewnętrzny bot nie może grać bez zapasu.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without wall kicks.</source>
        <translation>Zewnętrzny bot nie może grać bez odbić od ścian.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without previews.</source>
        <translation>Zewnętrzny bot nie może grać bez podglądu.</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayScreen</name>
    <message>
        <source>Move %1 %2 · Turn %3 · Drop %4 · Hold %5</source>
        <translation>Ruch %1 %2 · Obrót %3 · Zrzut %4 · Zapas %5</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayersPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>Kto gra?</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Nowy gracz…</translation>
    </message>
    <message>
        <source>Each player has their own keys, progress and unfinished games. The high scores are everyone&apos;s.</source>
        <translation>Każdy gracz ma własne klawisze, postępy i&#xa0;nieukończone gry. Rekordy są wspólne.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Jeszcze nie ma gier</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n gra</numerusform>
            <numerusform>%n gry</numerusform>
            <numerusform>%n gier</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Zmień imię…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Kolor</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>Jak się nazywa nowy gracz?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dodaj</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Jak masz na imię?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Remove, Keep Scores</source>
        <translation>Usuń, zostaw wyniki</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Usunąć gracza %1?</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>Trwale usunięte zostaną:</translation>
    </message>
    <message>
        <source>Unless you keep the scores, it also deletes:</source>
        <translation>Jeśli nie zostawisz wyników, usunięte zostaną też:</translation>
    </message>
    <message>
        <source>Remove Everything</source>
        <translation>Usuń wszystko</translation>
    </message>
</context>
<context>
    <name>quadwell::PositionsTab</name>
    <message>
        <source>Paste Fumen</source>
        <translation>Wklej fumen</translation>
    </message>
    <message>
        <source>Copy Fumen</source>
        <translation>Kopiuj fumen</translation>
    </message>
    <message>
        <source>Copy All Moves</source>
        <translation>Kopiuj ruchy</translation>
    </message>
    <message>
        <source>Your positions</source>
        <translation>Twoje pozycje</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Zapisz…</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Komentarz do ruchu</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Usunąć „%1”?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Poprzednia</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Następna</translation>
    </message>
    <message>
        <source>The position is on the clipboard.</source>
        <translation>Pozycja jest w&#xa0;schowku.</translation>
    </message>
    <message>
        <source>The moves are on the clipboard, as a fumen. Pages: %1</source>
        <translation>Ruchy są w&#xa0;schowku jako fumen. Strony: %1</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Pozycja %1</translation>
    </message>
    <message>
        <source>Name this position</source>
        <translation>Nazwij tę pozycję</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
    <message>
        <source>You have a position called “%1”.</source>
        <translation>Masz już pozycję o&#xa0;nazwie „%1”.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>The pattern “%1” was not used. %2</source>
        <translation>Wzorzec „%1” nie został użyty. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::PracticeScreen</name>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>Najpierw użyj zapasu.</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Rozwiąż</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a tab of tools that change the board</comment>
        <translation>Edytuj</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Pozycje</translation>
    </message>
</context>
<context>
    <name>quadwell::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>Keys, handling and countdown for: %1</source>
        <translation>Klawisze, czułość i odliczanie: %1</translation>
    </message>
</context>
<context>
    <name>quadwell::PuzzleTask</name>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Zadanie %1 z&#xa0;%2</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>Najpierw użyj zapasu.</translation>
    </message>
    <message>
        <source>Better than in the game, but not the best.</source>
        <translation>Lepiej niż w&#xa0;grze, ale nie najlepiej.</translation>
    </message>
    <message>
        <source>No better than in the game.</source>
        <translation>Nie lepiej niż w&#xa0;grze.</translation>
    </message>
    <message>
        <source>Find a better place for this piece.</source>
        <translation>Znajdź lepsze miejsce na ten klocek.</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Wypróbuj</translation>
    </message>
    <message>
        <source>Better! That is as good as the coach’s move.</source>
        <translation>Lepiej! To ruch równie dobry jak trenera.</translation>
    </message>
    <message numerus="yes">
        <source>It returns in %n day(s).</source>
        <translation>
            <numerusform>Wróci za %n dzień.</numerusform>
            <numerusform>Wróci za %n dni.</numerusform>
            <numerusform>Wróci za %n dni.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadwell::Question</name>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Which name is yours?</source>
        <translation>Która nazwa jest twoja?</translation>
    </message>
    <message>
        <source>Imported games with that name count as yours: you sit on the left, and the coach looks at your side.</source>
        <translation>Zaimportowane gry z&#xa0;tą nazwą liczą się jako twoje: siedzisz po lewej, a&#xa0;trener ogląda twoją stronę.</translation>
    </message>
    <message>
        <source>I Did Not Play</source>
        <translation>Nie ma mnie tu</translation>
    </message>
</context>
<context>
    <name>quadwell::QuitGuard</name>
    <message>
        <source>Try Again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Zapisz gdzie indziej…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Wyłącz mimo to</translation>
    </message>
    <message>
        <source>Finished game: %1</source>
        <translation>Ukończona gra: %1</translation>
    </message>
    <message>
        <source>Unfinished game: %1</source>
        <translation>Nieukończona gra: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s)</source>
        <translation>
            <numerusform>Jeszcze %n gra</numerusform>
            <numerusform>Jeszcze %n gry</numerusform>
            <numerusform>Jeszcze %n gier</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes to the high scores</source>
        <translation>Zmiany w&#xa0;rekordach</translation>
    </message>
    <message>
        <source>This could not be saved in %1, and is lost if you quit:</source>
        <translation>Tego nie udało się zapisać w&#xa0;%1 i&#xa0;przepadnie, jeśli wyłączysz program:</translation>
    </message>
</context>
<context>
    <name>quadwell::RecordNotes</name>
    <message>
        <source>Best</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Przewaga</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Strata</translation>
    </message>
</context>
<context>
    <name>quadwell::RemarkView</name>
    <message>
        <source>Next time</source>
        <translation>Następnym razem</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayDesk</name>
    <message>
        <source>The coach does not review games with these rules.</source>
        <translation>Trener nie analizuje gier z&#xa0;takimi zasadami.</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Zapisano w&#xa0;%1</translation>
    </message>
    <message>
        <source>The replay file of this game is missing.</source>
        <translation>Brakuje pliku powtórki tej gry.</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Prędkość</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Poprzednia</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Następna</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Odtwórz</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Graj stąd</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Zapisz jako…</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Zapisano w&#xa0;%1</translation>
    </message>
    <message>
        <source>Whose board do you take over?</source>
        <translation>Czyją planszę przejmujesz?</translation>
    </message>
</context>
<context>
    <name>quadwell::ResultsCard</name>
    <message>
        <source>Played by %1</source>
        <translation>Gracz: %1</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Wpisz swoje imię</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Twoje imię</translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>Kopiuj wynik</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Skopiowano: %1</translation>
    </message>
    <message>
        <source>New badge</source>
        <translation>Nowa odznaka</translation>
    </message>
    <message>
        <source>New badges: %1</source>
        <translation>Nowe odznaki: %1</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Rekordy</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Wysokość stosu</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Szczegóły</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>Ukryj szczegóły</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Zagraj znowu</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Dalej: %1</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Drabinka</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Edytor</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>%1 has changed the rules.</source>
        <translation>%1 zmienia zasady.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Poczekalnia</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Ponowne łączenie…</translation>
    </message>
    <message>
        <source>%1 is ready for a rematch.</source>
        <translation>%1 czeka na rewanż.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Czekamy na: %1…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rewanż</translation>
    </message>
    <message>
        <source>This challenge has expired, so it doesn&apos;t count toward your streak or the leaderboard. Play Again starts today&apos;s.</source>
        <translation>To wyzwanie wygasło, więc nie liczy się do serii ani do rekordów. „Zagraj znowu” uruchomi dzisiejsze.</translation>
    </message>
</context>
<context>
    <name>quadwell::ReviewScreen</name>
    <message>
        <source>Reviewing your game…</source>
        <translation>Analiza twojej gry…</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Dokładność</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Review %1</source>
        <translation>Analiza: %1</translation>
    </message>
    <message>
        <source>This game has no move to review.</source>
        <translation>W tej grze nie ma ruchu do analizy.</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Wypróbuj</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Graj stąd</translation>
    </message>
    <message>
        <source>← → every move · Enter next finding</source>
        <translation>← → każdy ruch · Enter następna uwaga</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Ruch %1 z&#xa0;%2</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>Rozegraj</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Przewiń</translation>
    </message>
    <message>
        <source>In Your Puzzles</source>
        <translation>W zadaniach</translation>
    </message>
    <message>
        <source>Add to Your Puzzles</source>
        <translation>Dodaj do zadań</translation>
    </message>
</context>
<context>
    <name>quadwell::Router</name>
    <message>
        <source>Your game waits under Continue on the Home screen.</source>
        <translation>Twoja gra czeka w&#xa0;menu głównym pod przyciskiem „Kontynuuj”.</translation>
    </message>
</context>
<context>
    <name>quadwell::ScoresPage</name>
    <message>
        <source>Saved to %1</source>
        <translation>Zapisano w&#xa0;%1</translation>
    </message>
    <message>
        <source>* chosen seed or level    † resumed</source>
        <translation>* wybrane ziarno lub poziom    † wznowiona</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Eksportuj CSV…</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Rekordy</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>Jeszcze nie ma wyników</translation>
    </message>
    <message>
        <source>Finish a game, and the top step is yours.</source>
        <translation>Ukończ grę, a&#xa0;szczyt podium będzie twój.</translation>
    </message>
    <message>
        <source>No scores here yet. The top step is free.</source>
        <translation>Nie ma tu jeszcze wyników. Szczyt podium jest wolny.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Wszyscy</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Gracz</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Oglądaj</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Zmień imię…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>Czyja to gra?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Zmień imię</translation>
    </message>
    <message>
        <source>Clear Scores…</source>
        <translation>Wyczyść wyniki…</translation>
    </message>
    <message>
        <source>Clear the leaderboard of %1?</source>
        <translation>Wyczyścić tabelę rekordów „%1”?</translation>
    </message>
    <message numerus="yes">
        <source>This permanently removes %n score(s) from it, of all players and dates.</source>
        <translation>
            <numerusform>Trwale usuniesz z niej %n wynik, bez względu na gracza i datę.</numerusform>
            <numerusform>Trwale usuniesz z niej %n wyniki, bez względu na gracza i datę.</numerusform>
            <numerusform>Trwale usuniesz z niej %n wyników, bez względu na gracza i datę.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unless you keep the games, it also deletes:</source>
        <translation>Jeśli nie zostawisz gier, usunięte zostaną też:</translation>
    </message>
    <message>
        <source>Clear, Keep Games</source>
        <translation>Wyczyść, zostaw gry</translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>Usuń gry</translation>
    </message>
</context>
<context>
    <name>quadwell::Screen</name>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
</context>
<context>
    <name>quadwell::ScreenSaverGuard</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Gra na padzie</translation>
    </message>
</context>
<context>
    <name>quadwell::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>Pozycja</translation>
    </message>
</context>
<context>
    <name>quadwell::SolveTab</name>
    <message>
        <source>Always solve</source>
        <translation>Zawsze rozwiązuj</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Nowy worek</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Następne</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Zapas</translation>
    </message>
    <message>
        <source>Queue or pattern</source>
        <translation>Kolejka lub wzorzec</translation>
    </message>
</context>
<context>
    <name>quadwell::StatisticsPage</name>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>Finish a few games, and a chart here shows how you are improving.</source>
        <translation>Ukończ kilka gier, a&#xa0;wykres pokaże tu twoje postępy.</translation>
    </message>
    <message>
        <source>%1: won %2, lost %3</source>
        <translation>%1: wygrane %2, przegrane %3</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statystyki</translation>
    </message>
    <message>
        <source>Watch yourself get better</source>
        <translation>Śledź swoje postępy</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quady</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spiny</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Wygrane mecze</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z&#xa0;%2</translation>
    </message>
</context>
<context>
    <name>quadwell::Task</name>
    <message>
        <source>%1 (keep pressed)</source>
        <translation>%1 (przytrzymaj)</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Klawisze: %1</translation>
    </message>
    <message>
        <source>Undo first: the hint starts from an earlier move.</source>
        <translation>Najpierw cofnij: podpowiedź zaczyna się od wcześniejszego ruchu.</translation>
    </message>
</context>
<context>
    <name>quadwell::TaskScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>Now you.</source>
        <translation>Teraz ty.</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>Chcę spróbować</translation>
    </message>
    <message>
        <source>Watch the Move</source>
        <translation>Zobacz ruch</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>Delete this puzzle?</source>
        <translation>Usunąć to zadanie?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Tego nie można cofnąć.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
</context>
<context>
    <name>quadwell::TbpClient</name>
    <message>
        <source>The bot&apos;s program could not be started.</source>
        <translation>Nie udało się uruchomić programu bota.</translation>
    </message>
    <message>
        <source>The bot quit or crashed.</source>
        <translation>Bot się wyłączył lub uległ awarii.</translation>
    </message>
    <message>
        <source>The bot did not answer in time.</source>
        <translation>Bot nie odpowiedział na czas.</translation>
    </message>
    <message>
        <source>The bot sent too much output.</source>
        <translation>Bot wysłał za dużo danych.</translation>
    </message>
    <message>
        <source>The bot sent something that is not a TBP message.</source>
        <translation>Bot wysłał coś, co nie jest komunikatem TBP.</translation>
    </message>
    <message>
        <source>The bot does not support these rules.</source>
        <translation>Bot nie obsługuje tych zasad.</translation>
    </message>
    <message>
        <source>The bot played an illegal move.</source>
        <translation>Bot wykonał niedozwolony ruch.</translation>
    </message>
    <message>
        <source>The bot found no move.</source>
        <translation>Bot nie znalazł ruchu.</translation>
    </message>
    <message>
        <source>It sent: %1</source>
        <translation>Wysłał: %1</translation>
    </message>
    <message>
        <source>Its reason: %1</source>
        <translation>Podany powód: %1</translation>
    </message>
    <message>
        <source>Its last error line: %1</source>
        <translation>Ostatni wiersz błędów: %1</translation>
    </message>
</context>
<context>
    <name>quadwell::Trainer</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>Nie znaleziono worków, z&#xa0;których wychodzi ten układ, nawet z&#xa0;zapasem.</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainerScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Przegląd</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>%1 of first bags build it, counting the mirror and every fill.</source>
        <translation>Wychodzi z&#xa0;%1 pierwszych worków, licząc lustro i&#xa0;wszystkie warianty.</translation>
    </message>
    <message>
        <source>%1 of second bags then clear it.</source>
        <translation>Potem kasuje je %1 drugich worków.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>The bag comes in this order: %1</source>
        <translation>Kolejność w&#xa0;worku: %1</translation>
    </message>
    <message>
        <source>Remove this opener and your progress in it?</source>
        <translation>Usunąć to otwarcie i&#xa0;twoje postępy w&#xa0;nim?</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainingPage</name>
    <message>
        <source>Finesse</source>
        <translation>Finezja</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>Twoje zadania</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Nauka</translation>
    </message>
    <message>
        <source>You have walked the whole path</source>
        <translation>Cała ścieżka za tobą</translation>
    </message>
    <message>
        <source>The opener book has more to learn, and Versus has stronger opponents.</source>
        <translation>W księdze otwarć czeka więcej nauki, a&#xa0;w&#xa0;Pojedynku silniejsi rywale.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Keep Going</source>
        <translation>Idź dalej</translation>
    </message>
    <message>
        <source>%1 of %2 steps</source>
        <translation>Kroki: %1 z&#xa0;%2</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Dalej: %1</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Pierwsze kroki</translation>
    </message>
    <message>
        <source>Tight spots</source>
        <translation>Ciasne miejsca</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atak</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Otwarcia</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Ukończono</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>Księga otwarć</translation>
    </message>
    <message>
        <source>More openers, your own, and perfect-clear drills.</source>
        <translation>Więcej otwarć, twoje własne i&#xa0;trening perfect clear.</translation>
    </message>
    <message>
        <source>Moving a piece</source>
        <translation>Ruchy klocka</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, in half a minute.</source>
        <translation>Ruch, obrót, zrzut i&#xa0;zapas w&#xa0;pół minuty.</translation>
    </message>
    <message>
        <source>Place %1 pieces in a row with the fewest keys.</source>
        <translation>Układaj klocki jak najmniejszą liczbą naciśnięć, %1 razy z&#xa0;rzędu.</translation>
    </message>
    <message>
        <source>Play a game, press Review, and find a better move for one of its worst moments.</source>
        <translation>Rozegraj grę, wybierz „Analiza” i&#xa0;znajdź lepszy ruch w&#xa0;jednym z&#xa0;najgorszych momentów.</translation>
    </message>
    <message>
        <source>Open in Versus</source>
        <translation>Otwarcie w&#xa0;Pojedynku</translation>
    </message>
    <message>
        <source>Begin a Versus game with an opener from the book, and play the game to its end.</source>
        <translation>Zacznij Pojedynek otwarciem z&#xa0;księgi i&#xa0;rozegraj go do końca.</translation>
    </message>
    <message>
        <source>Find the last three pieces of a perfect clear.</source>
        <translation>Znajdź trzy ostatnie ruchy do perfect clear.</translation>
    </message>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>Przyjrzyj się workowi, dobierz do niego otwarcie i&#xa0;je zbuduj.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
</context>
<context>
    <name>quadwell::TutorialScreen</name>
    <message>
        <source>Tutorial</source>
        <translation>Samouczek</translation>
    </message>
    <message>
        <source>Nearly. Try that one again.</source>
        <translation>Prawie. Spróbuj jeszcze raz.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>Skip (%1)</source>
        <translation>Pomiń (%1)</translation>
    </message>
    <message>
        <source>Move the piece over the outline</source>
        <translation>Przesuń klocek nad kontur</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Zrzuć go</translation>
    </message>
    <message>
        <source>Turn this one to fit</source>
        <translation>Ten obróć, by pasował</translation>
    </message>
    <message>
        <source>Fill a row to clear it</source>
        <translation>Wypełnij rząd, by go skasować</translation>
    </message>
    <message>
        <source>No place for it? Hold it for later</source>
        <translation>Nie pasuje? Odłóż go na później</translation>
    </message>
    <message>
        <source>Now clear four rows at once</source>
        <translation>Teraz skasuj cztery rzędy naraz</translation>
    </message>
    <message>
        <source>That is a quad!</source>
        <translation>To właśnie quad!</translation>
    </message>
    <message>
        <source>%1: no key set</source>
        <translation>%1: brak klawisza</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>Możesz zaczynać</translation>
    </message>
    <message>
        <source>In a game the pieces fall by themselves. Keep the stack away from the top.</source>
        <translation>W grze klocki spadają same. Nie pozwól, by stos sięgnął szczytu.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Play Slowly</source>
        <translation>Graj powoli</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Nie teraz</translation>
    </message>
</context>
<context>
    <name>quadwell::WellCursor</name>
    <message>
        <source>Paint with Keys</source>
        <translation>Maluj klawiszami</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Kolumna %1, rząd %2: %3</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Puste</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Śmieci</translation>
    </message>
</context>
</TS>
