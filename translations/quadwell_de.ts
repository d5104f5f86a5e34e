<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>BadgeWords</name>
    <message>
        <source>First Line</source>
        <translation>Erste Reihe</translation>
    </message>
    <message>
        <source>Clear a line.</source>
        <translation>Löse eine Reihe auf.</translation>
    </message>
    <message>
        <source>Two at Once</source>
        <translation>Doppelt hält</translation>
    </message>
    <message>
        <source>Clear 2 lines with one piece.</source>
        <translation>Löse 2 Reihen mit einem Stein auf.</translation>
    </message>
    <message>
        <source>Warmed Up</source>
        <translation>Aufgewärmt</translation>
    </message>
    <message>
        <source>Clear 10 lines in one game.</source>
        <translation>Löse 10 Reihen in einem Spiel auf.</translation>
    </message>
    <message>
        <source>Three at Once</source>
        <translation>Dreierpack</translation>
    </message>
    <message>
        <source>Clear 3 lines with one piece.</source>
        <translation>Löse 3 Reihen mit einem Stein auf.</translation>
    </message>
    <message>
        <source>First Quad</source>
        <translation>Erster Vierer</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>Löse vier Reihen mit einem Stein auf.</translation>
    </message>
    <message>
        <source>Today’s the Day</source>
        <translation>Heute ist der Tag</translation>
    </message>
    <message>
        <source>Complete a daily challenge.</source>
        <translation>Schaffe eine Tages-Challenge.</translation>
    </message>
    <message>
        <source>One More Game</source>
        <translation>Eins geht noch</translation>
    </message>
    <message>
        <source>Play 10 games.</source>
        <translation>Spiele 10 Spiele.</translation>
    </message>
    <message>
        <source>On a Roll</source>
        <translation>Es läuft</translation>
    </message>
    <message>
        <source>Clear lines with 3 pieces in a row.</source>
        <translation>Löse mit 3 Steinen in Folge Reihen auf.</translation>
    </message>
    <message>
        <source>Over the Line</source>
        <translation>Im Ziel</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>Schaffe einen Sprint.</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Tageslicht</translation>
    </message>
    <message>
        <source>Finish a Dig.</source>
        <translation>Schaffe ein Spiel „Graben“.</translation>
    </message>
    <message>
        <source>First Win</source>
        <translation>Erster Sieg</translation>
    </message>
    <message>
        <source>Beat a bot.</source>
        <translation>Besiege einen Bot.</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Entdecker</translation>
    </message>
    <message>
        <source>Play 5 different modes.</source>
        <translation>Spiele 5 verschiedene Modi.</translation>
    </message>
    <message>
        <source>High Scorer</source>
        <translation>Punktejäger</translation>
    </message>
    <message>
        <source>Score 20,000 points in one game.</source>
        <translation>Hole 20.000 Punkte in einem Spiel.</translation>
    </message>
    <message>
        <source>Back Again</source>
        <translation>Wieder da</translation>
    </message>
    <message>
        <source>Complete the daily challenge 3 days in a row.</source>
        <translation>Schaffe die Tages-Challenge 3 Tage in Folge.</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>Back-to-Back</translation>
    </message>
    <message>
        <source>Make two quads or T-spin clears with no other clear between.</source>
        <translation>Schaffe zwei Vierer oder T-Spins, ohne dazwischen anders aufzulösen.</translation>
    </message>
    <message>
        <source>First Twist</source>
        <translation>Erster Dreh</translation>
    </message>
    <message>
        <source>Make a T-spin.</source>
        <translation>Schaffe einen T-Spin.</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>Maurer</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>Löse insgesamt 1.000 Reihen auf.</translation>
    </message>
    <message>
        <source>The Distance</source>
        <translation>Langer Atem</translation>
    </message>
    <message>
        <source>Finish a Marathon.</source>
        <translation>Schaffe einen Marathon.</translation>
    </message>
    <message>
        <source>Light Touch</source>
        <translation>Feingefühl</translation>
    </message>
    <message>
        <source>Clear 10 lines in a row without a finesse fault.</source>
        <translation>Löse 10 Reihen in Folge ohne Finesse-Fehler auf.</translation>
    </message>
    <message>
        <source>A Full Week</source>
        <translation>Eine ganze Woche</translation>
    </message>
    <message>
        <source>Complete the daily challenge 7 days in a row.</source>
        <translation>Schaffe die Tages-Challenge 7 Tage in Folge.</translation>
    </message>
    <message>
        <source>Double Twist</source>
        <translation>Doppeldreh</translation>
    </message>
    <message>
        <source>Clear 2 lines with a T-spin.</source>
        <translation>Löse 2 Reihen mit einem T-Spin auf.</translation>
    </message>
    <message>
        <source>Well Keeper</source>
        <translation>Brunnenmeister</translation>
    </message>
    <message>
        <source>Make 100 quads in all.</source>
        <translation>Schaffe insgesamt 100 Vierer.</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>Flinke Finger</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under two minutes.</source>
        <translation>Schaffe einen Sprint über 40 Reihen in unter zwei Minuten.</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>Herausforderer</translation>
    </message>
    <message>
        <source>Beat the bot at level 3 or above.</source>
        <translation>Besiege den Bot ab Stufe 3.</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>Alte Schule</translation>
    </message>
    <message>
        <source>Clear 100 lines in one Classic game.</source>
        <translation>Löse 100 Reihen in einem Spiel „Klassisch“ auf.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>Unaufhaltsam</translation>
    </message>
    <message>
        <source>Clear lines with 7 pieces in a row.</source>
        <translation>Löse mit 7 Steinen in Folge Reihen auf.</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>Urgestein</translation>
    </message>
    <message>
        <source>Finish a Dig of 100 rows.</source>
        <translation>Schaffe „Graben“ mit 100 Reihen.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Stammgast</translation>
    </message>
    <message>
        <source>Complete 30 daily challenges.</source>
        <translation>Schaffe 30 Tages-Challenges.</translation>
    </message>
    <message>
        <source>Triple Twist</source>
        <translation>Dreifachdreh</translation>
    </message>
    <message>
        <source>Clear 3 lines with a T-spin.</source>
        <translation>Löse 3 Reihen mit einem T-Spin auf.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under a minute.</source>
        <translation>Schaffe einen Sprint über 40 Reihen in unter einer Minute.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>Beat the bot at level 5.</source>
        <translation>Besiege den Bot auf Stufe 5.</translation>
    </message>
    <message>
        <source>Perfect Clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Leave the well completely empty.</source>
        <translation>Räume das Spielfeld ganz leer.</translation>
    </message>
</context>
<context>
    <name>Bindings</name>
    <message>
        <source>Move left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Soft Drop</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Hard Drop</translation>
    </message>
    <message>
        <source>Turn right</source>
        <comment>rotate clockwise</comment>
        <translation>Rechts drehen</translation>
    </message>
    <message>
        <source>Turn left</source>
        <comment>rotate anticlockwise</comment>
        <translation>Links drehen</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>180° drehen</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Restart (long press)</source>
        <translation>Neustart (lang)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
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
        <translation>Der Befehl ist leer.</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; on the PATH.</source>
        <translation>Im PATH gibt es kein Programm „%1“.</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>Die Datei „%1“ gibt es nicht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder.</source>
        <translation>„%1“ ist ein Ordner.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not executable.</source>
        <translation>„%1“ ist nicht ausführbar.</translation>
    </message>
    <message>
        <source>The system cannot run &quot;%1&quot; (%2). If it is a script, check its first line.</source>
        <translation>Das System kann „%1“ nicht ausführen (%2). Prüfe bei einem Skript die erste Zeile.</translation>
    </message>
</context>
<context>
    <name>Callouts</name>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-Back</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>Combo ×%1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Angriff %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Neuer Rekord</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Los!</translation>
    </message>
    <message>
        <source>Back-to-back ×%1</source>
        <translation>Back-to-back ×%1</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Welle</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Grad %1</translation>
    </message>
</context>
<context>
    <name>CoachCards</name>
    <message>
        <source>Your Habits</source>
        <translation>Deine Gewohnheiten</translation>
    </message>
    <message>
        <source>The three mistakes that cost you most, and a drill for each.</source>
        <translation>Deine drei teuersten Fehler, mit einer Übung für jeden.</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>Deine Aufgaben</translation>
    </message>
    <message>
        <source>All done for today. The next puzzle returns on %1.</source>
        <translation>Für heute fertig. Die nächste Aufgabe kommt am %1.</translation>
    </message>
    <message>
        <source>No puzzles yet. In a review, choose Add to Your Puzzles.</source>
        <translation>Noch keine Aufgaben. Wähle in einer Analyse „Als Aufgabe merken“.</translation>
    </message>
    <message>
        <source>Moments that you kept from reviews. Each returns less often as you learn it.</source>
        <translation>Momente, die du aus Analysen behalten hast. Je besser du einen kannst, desto seltener kommt er wieder.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Played, with Hold</source>
        <translation>Gespielt, mit Halten</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>the move that was made</comment>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Better, with Hold</source>
        <translation>Besser, mit Halten</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Danach</translation>
    </message>
</context>
<context>
    <name>ConsoleCard</name>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Drought</source>
        <extracomment>The number of pieces since the last I piece.</extracomment>
        <translation>Dürre</translation>
    </message>
    <message>
        <source>Burn</source>
        <extracomment>The number of lines cleared since the last quad.</extracomment>
        <translation>Verbrannt</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Viererquote</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>One minute</source>
        <translation>Eine Minute</translation>
    </message>
    <message>
        <source>Clear the picture</source>
        <translation>Bild auflösen</translation>
    </message>
    <message>
        <source>Score all you can in one minute, and last to the end.</source>
        <translation>Hole in einer Minute möglichst viele Punkte und halte durch.</translation>
    </message>
    <message>
        <source>Fill in around the picture until all its rows are gone.</source>
        <translation>Fülle die Lücken um das Bild, bis alle seine Reihen weg sind.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Quadwell daily %1</source>
        <translation>Quadwell-Challenge %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message numerus="yes">
        <source>Dig, %n row(s)</source>
        <translation>
            <numerusform>Graben, %n Reihe</numerusform>
            <numerusform>Graben, %n Reihen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No hold, %n line(s)</source>
        <translation>
            <numerusform>Ohne Halten, %n Reihe</numerusform>
            <numerusform>Ohne Halten, %n Reihen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>High speed, %n line(s)</source>
        <translation>
            <numerusform>Vollgas, %n Reihe</numerusform>
            <numerusform>Vollgas, %n Reihen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fog, %n line(s)</source>
        <translation>
            <numerusform>Nebel, %n Reihe</numerusform>
            <numerusform>Nebel, %n Reihen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>%n Vierer</numerusform>
            <numerusform>%n Vierer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage as fast as you can.</source>
        <translation>
            <numerusform>Grabe dich möglichst schnell durch %n Reihe Müll.</numerusform>
            <numerusform>Grabe dich möglichst schnell durch %n Reihen Müll.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s), playing every piece as it comes.</source>
        <translation>
            <numerusform>Löse %n Reihe auf und spiele jeden Stein, wie er kommt.</numerusform>
            <numerusform>Löse %n Reihen auf und spiele jeden Stein, wie er kommt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %n line(s) at the speed of level %1. The best score wins.</source>
        <translation>
            <numerusform>Überstehe %n Reihe im Tempo von Level %1. Die meisten Punkte gewinnen.</numerusform>
            <numerusform>Überstehe %n Reihen im Tempo von Level %1. Die meisten Punkte gewinnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) with one preview and no ghost piece.</source>
        <translation>
            <numerusform>Löse %n Reihe auf, mit einem Vorschaustein und ohne Geisterstein.</numerusform>
            <numerusform>Löse %n Reihen auf, mit einem Vorschaustein und ohne Geisterstein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear four lines at once, %n time(s), as fast as you can.</source>
        <translation>
            <numerusform>Löse möglichst schnell %n-mal vier Reihen auf einmal auf.</numerusform>
            <numerusform>Löse möglichst schnell %n-mal vier Reihen auf einmal auf.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeletionStrings</name>
    <message numerus="yes">
        <source>%n game(s) and replay(s), from History and the statistics</source>
        <translation>
            <numerusform>%n Spiel samt Replay, aus Verlauf und Statistik</numerusform>
            <numerusform>%n Spiele samt Replays, aus Verlauf und Statistik</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n high score(s)</source>
        <translation>
            <numerusform>%n Eintrag der Bestenliste</numerusform>
            <numerusform>%n Einträge der Bestenliste</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n favorite(s)</source>
        <translation>
            <numerusform>%n Favorit</numerusform>
            <numerusform>%n Favoriten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Results of %n Daily Challenge(s), which can end a streak</source>
        <translation>
            <numerusform>Ergebnisse von %n Tages-Challenge, was eine Serie beenden kann</numerusform>
            <numerusform>Ergebnisse von %n Tages-Challenges, was eine Serie beenden kann</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ladder match(es), which changes the rating</source>
        <translation>
            <numerusform>%n Ranglisten-Match, was die Wertung ändert</numerusform>
            <numerusform>%n Ranglisten-Matches, was die Wertung ändert</numerusform>
        </translation>
    </message>
    <message>
        <source>Controls, settings, training progress and head-to-head wins</source>
        <translation>Steuerung, Einstellungen, Trainingsfortschritt und Siege im direkten Duell</translation>
    </message>
    <message numerus="yes">
        <source>%n imported game(s)</source>
        <translation>
            <numerusform>%n importiertes Spiel</numerusform>
            <numerusform>%n importierte Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n offenes Spiel</numerusform>
            <numerusform>%n offene Spiele</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n Aufgabe</numerusform>
            <numerusform>%n Aufgaben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved position(s)</source>
        <translation>
            <numerusform>%n gespeicherte Stellung</numerusform>
            <numerusform>%n gespeicherte Stellungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n custom opener(s)</source>
        <translation>
            <numerusform>%n eigene Eröffnung</numerusform>
            <numerusform>%n eigene Eröffnungen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillCards</name>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>Lies einen Bag, wähle die passende Eröffnung und baue sie.</translation>
    </message>
    <message>
        <source>Which Opener Fits?</source>
        <translation>Welche Eröffnung passt?</translation>
    </message>
    <message>
        <source>Perfect Clear in %1</source>
        <comment>the number of pieces</comment>
        <translation>Perfect Clear in %1</translation>
    </message>
    <message>
        <source>Skill %1 of %2</source>
        <translation>Können: %1 von %2</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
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
        <translation>Match aufgeben?</translation>
    </message>
    <message>
        <source>A network match can&apos;t be saved. Leaving it counts as a loss.</source>
        <translation>Ein Netzwerk-Match lässt sich nicht speichern. Es zu verlassen zählt als Niederlage.</translation>
    </message>
    <message>
        <source>Save the game in progress?</source>
        <translation>Laufendes Spiel speichern?</translation>
    </message>
    <message>
        <source>You can continue a saved game from the Home screen.</source>
        <translation>Ein gespeichertes Spiel kannst du vom Startbildschirm aus fortsetzen.</translation>
    </message>
    <message>
        <source>Resign and Quit</source>
        <translation>Aufgeben und beenden</translation>
    </message>
    <message>
        <source>Resign and Leave</source>
        <translation>Aufgeben und verlassen</translation>
    </message>
    <message>
        <source>Save and Restart</source>
        <translation>Speichern und neu starten</translation>
    </message>
    <message>
        <source>Discard and Restart</source>
        <translation>Verwerfen und neu starten</translation>
    </message>
    <message>
        <source>Save and Start New</source>
        <translation>Speichern, neues Spiel</translation>
    </message>
    <message>
        <source>Discard and Start New</source>
        <translation>Verwerfen, neues Spiel</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>Die Datei ist größer als %1 MiB.</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>%1 konnte nicht gespeichert werden: %2</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be recovered is back, and the damaged file is kept as %2.</source>
        <translation>%1 war beschädigt. Was zu retten war, ist wiederhergestellt; die beschädigte Datei bleibt als %2 erhalten.</translation>
    </message>
</context>
<context>
    <name>FumenText</name>
    <message>
        <source>This is not a fumen: it has no &quot;v115@&quot;.</source>
        <translation>Das ist kein Fumen: „v115@“ fehlt.</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1.</source>
        <translation>Das Fumen bricht auf Seite %1 ab.</translation>
    </message>
    <message>
        <source>The fumen is damaged on page %1.</source>
        <translation>Das Fumen ist auf Seite %1 beschädigt.</translation>
    </message>
    <message>
        <source>A fumen can have at most %L1 pages.</source>
        <translation>Ein Fumen darf höchstens %L1 Seiten haben.</translation>
    </message>
    <message>
        <source>A fumen can be at most 1 MiB long.</source>
        <translation>Ein Fumen darf höchstens 1 MiB groß sein.</translation>
    </message>
    <message>
        <source>Page %1 does not fit in a fumen: it is higher than 23 rows, or its comment is too long.</source>
        <translation>Seite %1 passt in kein Fumen: Sie ist höher als 23 Reihen oder ihr Kommentar ist zu lang.</translation>
    </message>
    <message>
        <source>This fumen is version %1; only 115 and 110 are supported.</source>
        <translation>Dieses Fumen hat Version %1; nur 115 und 110 werden unterstützt.</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1, at &quot;%2&quot;.</source>
        <translation>Das Fumen bricht auf Seite %1 bei „%2“ ab.</translation>
    </message>
</context>
<context>
    <name>GameCharts</name>
    <message>
        <source>Every game</source>
        <translation>Jedes Spiel</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>Schnitt aus %1</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Spiel %1</translation>
    </message>
    <message>
        <source>Games each day</source>
        <translation>Spiele pro Tag</translation>
    </message>
</context>
<context>
    <name>GameFields</name>
    <message>
        <source>Grades, from 9 to M</source>
        <translation>Grade, von 9 bis M</translation>
    </message>
    <message>
        <source>Score for grade M</source>
        <translation>Punkte für Grad M</translation>
    </message>
    <message>
        <source>The rows of the starting board are the first to dig.</source>
        <translation>Die Reihen des Startfelds werden zuerst abgebaut.</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>Steinfolge</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7-Bag</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>One a line</source>
        <translation>Einer pro Reihe</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Vorschausteine</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spins</translation>
    </message>
    <message>
        <source>None</source>
        <comment>spins</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>T only</source>
        <translation>Nur T</translation>
    </message>
    <message>
        <source>Every piece</source>
        <translation>Jeder Stein</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall Kicks</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>Geisterstein</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>None</source>
        <comment>gravity</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Gleichbleibend</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Steigt mit dem Level</translation>
    </message>
    <message>
        <source>Rises late, with time</source>
        <translation>Steigt spät, mit der Zeit</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Startlevel</translation>
    </message>
    <message>
        <source>The console&apos;s rules bring their own speeds and delays.</source>
        <translation>Die Konsolenregeln haben eigene Geschwindigkeiten und Pausen.</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>Tempo steigt bis Level</translation>
    </message>
    <message>
        <source>The level also rises each minute</source>
        <translation>Das Level steigt auch jede Minute</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>The stack turns invisible</source>
        <translation>Der Stapel wird unsichtbar</translation>
    </message>
    <message>
        <source>A piece can be seen for</source>
        <translation>Ein Stein bleibt sichtbar</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>A race to dig brings its own garbage.</source>
        <translation>Ein Wettgraben bringt eigenen Müll mit.</translation>
    </message>
    <message>
        <source>Garbage comes in waves</source>
        <translation>Müll kommt in Wellen</translation>
    </message>
    <message>
        <source>Time between waves</source>
        <translation>Zeit zwischen Wellen</translation>
    </message>
    <message>
        <source>Rows in a wave</source>
        <translation>Reihen pro Welle</translation>
    </message>
    <message>
        <source>Each wave comes sooner by</source>
        <translation>Jede Welle kommt früher um</translation>
    </message>
    <message>
        <source>Warning before it can enter</source>
        <translation>Vorwarnzeit</translation>
    </message>
    <message>
        <source>A wave waits until a piece locks without clearing. Until then an attack cancels it.</source>
        <translation>Eine Welle wartet, bis ein Stein einrastet, ohne aufzulösen. Bis dahin hebt ein Angriff sie auf.</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Höchstpunktzahl</translation>
    </message>
    <message>
        <source>Score in a set time</source>
        <translation>Punkte auf Zeit</translation>
    </message>
    <message>
        <source>Score in set lines</source>
        <translation>Punkte bis Reihenziel</translation>
    </message>
    <message>
        <source>Race to clear lines</source>
        <translation>Reihen auf Zeit</translation>
    </message>
    <message>
        <source>Race to make quads</source>
        <translation>Vierer auf Zeit</translation>
    </message>
    <message>
        <source>Race to dig</source>
        <translation>Wettgraben</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Vierer</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Einrastverzögerung</translation>
    </message>
    <message>
        <source>Pause before each piece</source>
        <translation>Pause vor jedem Stein</translation>
    </message>
    <message>
        <source>Extra pause after a clear</source>
        <translation>Zusatzpause nach dem Auflösen</translation>
    </message>
    <message>
        <source>Each level shortens these by</source>
        <translation>Jedes Level kürzt sie um</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>This is not a Quadwell game.</source>
        <translation>Das ist kein Quadwell-Spiel.</translation>
    </message>
    <message>
        <source>The goal and the ranking do not go together.</source>
        <translation>Ziel und Wertung passen nicht zusammen.</translation>
    </message>
    <message>
        <source>A game must end when the well is full.</source>
        <translation>Ein Spiel muss enden, wenn das Feld voll ist.</translation>
    </message>
    <message>
        <source>The starting board is higher than %1 rows.</source>
        <translation>Das Startfeld ist höher als %1 Reihen.</translation>
    </message>
    <message>
        <source>The starting board has a full row. Leave a gap in it.</source>
        <translation>Das Startfeld hat eine volle Reihe. Lass eine Lücke.</translation>
    </message>
    <message>
        <source>A game of digging cannot have timed garbage.</source>
        <translation>Ein Spiel mit Graben kann keine Müllwellen haben.</translation>
    </message>
    <message>
        <source>Without gravity anyone could last for ever. Choose another goal, or let pieces fall.</source>
        <translation>Ohne Schwerkraft hält jeder ewig durch. Wähle ein anderes Ziel oder lass die Steine fallen.</translation>
    </message>
    <message numerus="yes">
        <source>“board” has %n row(s), but can have at most %1.</source>
        <translation>
            <numerusform>„board“ hat %n Reihe, darf aber höchstens %1 haben.</numerusform>
            <numerusform>„board“ hat %n Reihen, darf aber höchstens %1 haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>ten of the characters %1 in quotes</source>
        <translation>ein Text aus zehn der Zeichen %1 in Anführungszeichen</translation>
    </message>
    <message>
        <source>1 to %1 of the characters %2 in quotes</source>
        <translation>ein Text aus 1 bis %1 der Zeichen %2 in Anführungszeichen</translation>
    </message>
    <message>
        <source>whole seconds written in milliseconds, from 1000 to 1000000000 (90 seconds is 90000)</source>
        <translation>eine Dauer in ganzen Sekunden, angegeben in Millisekunden, von 1000 bis 1000000000 (90 Sekunden sind 90000)</translation>
    </message>
    <message>
        <source>empty, or have either “lines” or “time”, when “ranking” is &quot;score&quot;</source>
        <translation>ein leeres Objekt oder eines mit entweder „lines“ oder „time“, wenn „ranking“ den Wert &quot;score&quot; hat</translation>
    </message>
    <message>
        <source>an object with one of “lines”, “quads” and “dig” when “ranking” is &quot;time&quot;</source>
        <translation>ein Objekt mit genau einem von „lines“, „quads“ und „dig“, wenn „ranking“ den Wert &quot;time&quot; hat</translation>
    </message>
    <message>
        <source>empty when “ranking” is &quot;lasting&quot;</source>
        <translation>ein leeres Objekt, wenn „ranking“ den Wert &quot;lasting&quot; hat</translation>
    </message>
    <message>
        <source>Row %1 from the bottom of “board” is full, but must have an empty cell in columns %2 to %3.</source>
        <translation>Reihe %1 von unten in „board“ ist voll, braucht aber eine leere Zelle in den Spalten %2 bis %3.</translation>
    </message>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1, wenn das Ziel Graben ist</translation>
    </message>
    <message>
        <source>true when “ranking” is &quot;lasting&quot;</source>
        <translation>true, wenn „ranking“ den Wert &quot;lasting&quot; hat</translation>
    </message>
    <message>
        <source>“name” is missing or empty. The game needs a name.</source>
        <translation>„name“ fehlt oder ist leer. Das Spiel braucht einen Namen.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>„version“ ist %1. Dafür ist eine neuere Version von Quadwell nötig.</translation>
    </message>
    <message>
        <source>“name” is %1, which has an unreadable character. Save the file as UTF-8.</source>
        <translation>„name“ ist %1 und enthält ein unlesbares Zeichen. Speichere die Datei als UTF-8.</translation>
    </message>
</context>
<context>
    <name>GameJournal</name>
    <message>
        <source>This game is open in another Quadwell window.</source>
        <translation>Dieses Spiel ist in einem anderen Quadwell-Fenster geöffnet.</translation>
    </message>
    <message>
        <source>This game was finished or deleted in another Quadwell window.</source>
        <translation>Dieses Spiel wurde in einem anderen Quadwell-Fenster abgeschlossen oder gelöscht.</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>The game of %1 does not match the file&apos;s totals (%2: %3 instead of %4).</source>
        <translation>Das Spiel von %1 passt nicht zu den Summen der Datei (%2: %3 statt %4).</translation>
    </message>
    <message>
        <source>The game of %1 does not match the file&apos;s final board.</source>
        <translation>Das Spiel von %1 passt nicht zum Endfeld der Datei.</translation>
    </message>
    <message>
        <source>Its players have different seeds or options.</source>
        <translation>Die Spieler haben verschiedene Seeds oder Optionen.</translation>
    </message>
    <message>
        <source>It plays differently under Quadwell&apos;s rules.</source>
        <translation>Es verläuft nach Quadwells Regeln anders.</translation>
    </message>
</context>
<context>
    <name>ImportedRows</name>
    <message>
        <source>%1 vs %2 · Round %3</source>
        <translation>%1 gegen %2 · Runde %3</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>%1 is from a newer version of Quadwell, so changes are not saved to it.</source>
        <translation>%1 stammt von einer neueren Quadwell-Version, daher werden Änderungen dort nicht gespeichert.</translation>
    </message>
    <message>
        <source>Another copy of Quadwell is using it.</source>
        <translation>Eine andere Quadwell-Instanz verwendet die Datei.</translation>
    </message>
    <message>
        <source>%1 was missing and has been restored from its copy.</source>
        <translation>%1 fehlte und wurde aus der Kopie wiederhergestellt.</translation>
    </message>
    <message>
        <source>The disk is full or the folder is read-only.</source>
        <translation>Der Datenträger ist voll oder der Ordner schreibgeschützt.</translation>
    </message>
    <message>
        <source>%1 was not saved as UTF-8, so some letters could not be read. The original is kept as %2.</source>
        <translation>%1 ist nicht als UTF-8 gespeichert, daher waren manche Buchstaben unlesbar. Das Original bleibt als %2 erhalten.</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>The field %1 is misspelled or needs a newer version of Quadwell.</source>
        <translation>Das Feld %1 ist falsch geschrieben oder braucht eine neuere Version von Quadwell.</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n whole number(s) from 0 to %1</source>
        <translation>
            <numerusform>eine Liste mit %n ganzen Zahl von 0 bis %1</numerusform>
            <numerusform>eine Liste mit %n ganzen Zahlen von 0 bis %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JsonInput</name>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON (%2).</source>
        <translation>Zeile %1 ist kein gültiges JSON (%2).</translation>
    </message>
    <message>
        <source>“%1” is missing. It must be %2.</source>
        <translation>„%1“ fehlt. Erwartet wird %2.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be %3.</source>
        <translation>„%1“ ist %2, erwartet wird aber %3.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>einer dieser Werte: %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>ein Objekt in geschweiften Klammern</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>eine Liste in eckigen Klammern</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Left %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>%1 links</translation>
    </message>
    <message>
        <source>Right %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>%1 rechts</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Flat stacking</source>
        <translation>Flach stapeln</translation>
    </message>
    <message>
        <source>A flat stack without covered gaps has room for any piece. Place these three so that two rows clear and no gap is covered.</source>
        <translation>Auf einen flachen Stapel ohne Löcher passt jeder Stein. Löse mit diesen drei Steinen zwei Reihen auf, ohne eine Lücke zu verdecken.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>When a piece does not fit, hold it and take the next one. Clear both rows with one piece.</source>
        <translation>Passt ein Stein nicht, halte ihn und nimm den nächsten. Löse beide Reihen mit einem Stein auf.</translation>
    </message>
    <message>
        <source>The quad</source>
        <translation>Der Vierer</translation>
    </message>
    <message>
        <source>Leave one column open and save it for the long piece. Fill the notch, then clear four rows at once.</source>
        <translation>Lass eine Spalte für den langen Stein frei. Fülle die Kerbe und löse dann vier Reihen auf einmal auf.</translation>
    </message>
    <message>
        <source>Tucks</source>
        <translation>Unterschieben</translation>
    </message>
    <message>
        <source>A piece can still slide for a moment after a soft drop. Tuck the first square under the ledge, then clear both rows.</source>
        <translation>Nach einem Soft Drop lässt sich ein Stein noch kurz bewegen. Schiebe das erste Quadrat unter den Vorsprung und löse dann beide Reihen auf.</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall Kicks</translation>
    </message>
    <message>
        <source>A piece that cannot turn in place is pushed to where it fits. Lower the long piece down the left wall and turn it there to clear a row.</source>
        <translation>Fehlt zum Drehen der Platz, weicht ein Stein dorthin aus, wo er passt. Senke den langen Stein an der linken Wand ab und drehe ihn dort, um eine Reihe aufzulösen.</translation>
    </message>
    <message>
        <source>Floor kicks</source>
        <translation>Floor Kicks</translation>
    </message>
    <message>
        <source>A turn on the floor can lift a piece. Slide this one to the left under the ledge and turn it up into the pocket, leaving no gap.</source>
        <translation>Eine Drehung am Boden kann einen Stein anheben. Schiebe diesen nach links unter den Vorsprung und drehe ihn lückenlos hinauf in die Nische.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>To reach a covered gap, clear the row above it and put nothing on top. Clear all three rows.</source>
        <translation>Um an ein Loch zu kommen, löse die Reihe darüber auf und lege nichts darauf. Löse alle drei Reihen auf.</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-Spin Single</translation>
    </message>
    <message>
        <source>A T-spin is a T turned into a tight slot as its last move. Lower the T into the notch pointing right, then turn it to point down.</source>
        <translation>Beim T-Spin wird ein T als letzte Bewegung in eine enge Lücke gedreht. Senke das T mit der Spitze nach rechts in die Kerbe und drehe die Spitze dann nach unten.</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-Spin Double</translation>
    </message>
    <message>
        <source>Two rows cleared by a T-spin score more than a quad. Lower the T past the overhang on its side, then turn it to point down.</source>
        <translation>Zwei Reihen per T-Spin bringen mehr als ein Vierer. Senke das T hochkant am Überhang vorbei und drehe die Spitze dann nach unten.</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-Spin Triple</translation>
    </message>
    <message>
        <source>A kick can take a T to a slot that looks closed. Slide it flat under the overhang, then turn it right.</source>
        <translation>Ein Kick bringt ein T in eine Lücke, die verschlossen scheint. Schiebe es flach unter den Überhang und drehe es dann nach rechts.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Combos</translation>
    </message>
    <message>
        <source>Each piece in a row that clears something adds to a combo. Clear with all three pieces.</source>
        <translation>Jeder Stein in Folge, der etwas auflöst, verlängert die Combo. Löse mit jedem der drei Steine etwas auf.</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Emptying the whole well earns the biggest bonus. These three pieces fit exactly.</source>
        <translation>Ein ganz leeres Spielfeld bringt den größten Bonus. Diese drei Steine passen genau.</translation>
    </message>
    <message>
        <source>Place all the pieces so that two rows clear and no gap is covered.</source>
        <translation>Setze alle Steine so, dass zwei Reihen verschwinden und keine Lücke verdeckt wird.</translation>
    </message>
    <message>
        <source>The first piece is in the way. Hold it, and clear the rows with the others.</source>
        <translation>Der erste Stein stört. Halte ihn und löse die Reihen mit den anderen auf.</translation>
    </message>
    <message>
        <source>Fill all but the open column, then clear four rows with the long piece.</source>
        <translation>Fülle alles außer der offenen Spalte und löse dann mit dem langen Stein vier Reihen auf.</translation>
    </message>
    <message>
        <source>Soft-drop, then slide the piece under the ledge. Leave no gap.</source>
        <translation>Lass den Stein mit Soft Drop sinken und schiebe ihn unter den Vorsprung. Lass keine Lücke.</translation>
    </message>
    <message>
        <source>The same, from the other side.</source>
        <translation>Dasselbe von der anderen Seite.</translation>
    </message>
    <message>
        <source>Lower the S upright into the gap, then turn it. A kick sets it flat and clears both rows.</source>
        <translation>Senke das S aufrecht in die Lücke und drehe es dann. Ein Kick legt es flach und löst beide Reihen auf.</translation>
    </message>
    <message>
        <source>Fill both pockets, leaving no gap.</source>
        <translation>Fülle beide Taschen, ohne eine Lücke zu lassen.</translation>
    </message>
    <message>
        <source>Clear every row, from the top down. Keep the next gap open.</source>
        <translation>Löse alle Reihen von oben nach unten auf. Halte die nächste Lücke frei.</translation>
    </message>
    <message>
        <source>Place the first piece as the overhang, then spin the T in under it.</source>
        <translation>Setze den ersten Stein als Überhang und drehe dann das T darunter.</translation>
    </message>
    <message>
        <source>Clear at least one row with every piece.</source>
        <translation>Löse mit jedem Stein mindestens eine Reihe auf.</translation>
    </message>
    <message>
        <source>Fit all the pieces so that the well ends empty.</source>
        <translation>Setze alle Steine so, dass das Feld am Ende leer ist.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Reconnecting…</source>
        <translation>Verbinde neu…</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Join, and enter this code.</source>
        <translation>Wähle am anderen Computer „Netzwerk“, dann „Beitreten“, und gib diesen Code ein.</translation>
    </message>
    <message>
        <source>If this game is not in the list there, its address is %1</source>
        <translation>Fehlt dieses Spiel dort in der Liste, ist seine Adresse %1</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>vs</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>a player&apos;s state</comment>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Nicht bereit</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Runden zum Sieg</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>The host chooses these.</source>
        <translation>Das legt der Host fest.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Warte auf %1…</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>button</comment>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Remove Player</source>
        <translation>Spieler entfernen</translation>
    </message>
    <message>
        <source>Who can join</source>
        <translation>Wer beitreten darf</translation>
    </message>
    <message>
        <source>Local network only</source>
        <translation>Nur lokales Netzwerk</translation>
    </message>
    <message>
        <source>Any network (VPN, internet)</source>
        <translation>Jedes Netzwerk (VPN, Internet)</translation>
    </message>
</context>
<context>
    <name>ModeOptions</name>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Pieces fall at half speed and wait for you. For a first game.</source>
        <translation>Steine fallen halb so schnell und warten auf dich. Fürs erste Spiel.</translation>
    </message>
    <message>
        <source>The speed stops rising at level 5, and pieces lock slowly.</source>
        <translation>Das Tempo steigt nur bis Level 5, und Steine rasten langsam ein.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>Die Standardregeln.</translation>
    </message>
    <message>
        <source>Starts at level 6.</source>
        <translation>Beginnt bei Level 6.</translation>
    </message>
    <message>
        <source>Starts at level 10, with one preview and no ghost piece.</source>
        <translation>Beginnt bei Level 10, mit einem Vorschaustein und ohne Geisterstein.</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Startlevel</translation>
    </message>
    <message>
        <source>Versus opponent</source>
        <translation>Gegner im Duell</translation>
    </message>
    <message>
        <source>A TBP program and its arguments</source>
        <translation>Ein TBP-Programm mit Argumenten</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>%1 plays on the left. On the right:</source>
        <translation>%1 spielt links. Rechts:</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Neuer Spieler…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>Wie heißt der neue Spieler?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Runden zum Sieg</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Custom bot</source>
        <translation>Eigener Bot</translation>
    </message>
    <message>
        <source>Rung %1 of %2</source>
        <translation>Stufe %1 von %2</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Locker</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Geübt</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Merciless</source>
        <translation>Gnadenlos</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Können</translation>
    </message>
    <message>
        <source>Usual: %1</source>
        <translation>Üblich: %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>NetworkTrouble</name>
    <message>
        <source>A part of Quadwell is missing. Install it again to play over a network. (%1)</source>
        <translation>Ein Teil von Quadwell fehlt. Installiere es neu, um im Netzwerk zu spielen. (%1)</translation>
    </message>
    <message>
        <source>Port %1 is in use. Close the other game on this computer, or choose another port.</source>
        <translation>Port %1 ist belegt. Schließe das andere Spiel auf diesem Computer oder wähle einen anderen Port.</translation>
    </message>
    <message>
        <source>This computer cannot host. Check its network connection and address. (%1)</source>
        <translation>Dieser Computer kann nicht hosten. Prüfe seine Netzwerkverbindung und Adresse. (%1)</translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Check the address, that both computers are on the same network, and that the host&apos;s firewall lets Quadwell in.</source>
        <translation>Unter %1 hostet niemand. Prüfe die Adresse, ob beide Computer im selben Netzwerk sind und ob die Firewall des Hosts Quadwell durchlässt.</translation>
    </message>
    <message>
        <source>The other computer has another version of Quadwell. Update both to the newest.</source>
        <translation>Der andere Computer hat eine andere Quadwell-Version. Bringe beide auf den neuesten Stand.</translation>
    </message>
    <message>
        <source>That game is full. Wait until its host is free, or host one yourself.</source>
        <translation>Das Spiel ist voll. Warte, bis der Host frei ist, oder hoste selbst eins.</translation>
    </message>
    <message>
        <source>That is the wrong code. Ask the host for the one on their screen.</source>
        <translation>Der Code ist falsch. Frag den Host nach dem Code auf seinem Bildschirm.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %Ln second(s).</source>
        <translation>
            <numerusform>Zu viele falsche Codes. Versuch es in %Ln Sekunde noch mal.</numerusform>
            <numerusform>Zu viele falsche Codes. Versuch es in %Ln Sekunden noch mal.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other player has left. Host or join again to play on.</source>
        <translation>Der andere Spieler ist gegangen. Hoste neu oder tritt wieder bei, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>The connection was lost. Check the network, then host or join again.</source>
        <translation>Die Verbindung ist abgerissen. Prüfe das Netzwerk, dann hoste neu oder tritt wieder bei.</translation>
    </message>
    <message>
        <source>The match has taken too long, or stood still too often. Host or join again to play on.</source>
        <translation>Das Match hat zu lange gedauert oder zu oft gestockt. Hoste neu oder tritt wieder bei, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>The other computer sent something against the rules. Update both to the newest Quadwell, and try again.</source>
        <translation>Der andere Computer hat etwas Regelwidriges gesendet. Installiere auf beiden das neueste Quadwell und versuch es noch mal.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. The network may be slow, or a firewall may be blocking Quadwell. Check the address and try again.</source>
        <translation>%1 hat nicht rechtzeitig geantwortet. Vielleicht ist das Netzwerk langsam oder eine Firewall blockiert Quadwell. Prüfe die Adresse und versuch es noch mal.</translation>
    </message>
    <message>
        <source>Could not set up a secure connection to %1. Check the address and the code, and try again.</source>
        <translation>Es ließ sich keine sichere Verbindung zu %1 aufbauen. Prüfe Adresse und Code und versuch es noch mal.</translation>
    </message>
    <message>
        <source>The host only accepts players on its local network. Connect to that network, or ask the host to allow other networks.</source>
        <translation>Der Host nimmt nur Spieler aus seinem lokalen Netzwerk an. Verbinde dich damit oder bitte den Host, andere Netzwerke zuzulassen.</translation>
    </message>
    <message>
        <source>The host removed you from the lobby.</source>
        <translation>Der Host hat dich aus der Lobby entfernt.</translation>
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
        <translation>Ein T-Spin Double schon aus dem ersten Bag, der einen flachen Stapel hinterlässt. Wähle sie, wenn das I früh kommt.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect-Clear-Eröffnung</translation>
    </message>
    <message>
        <source>Two blocks leave a gap that the second bag can usually fill, which empties the well after ten pieces. Keep the I in hold if you can, because that gives the most ways to finish.</source>
        <translation>Zwei Blöcke lassen eine Lücke, die der zweite Bag meist füllt: Nach zehn Steinen ist das Feld leer. Halte möglichst das I, denn so gibt es die meisten Lösungen.</translation>
    </message>
    <message>
        <source>DT Cannon</source>
        <translation>DT Cannon</translation>
    </message>
    <message>
        <source>Two bags build a tower in which a T-spin double opens the way for a triple. It is slow to start, but almost any bag can build it.</source>
        <translation>Zwei Bags bauen einen Turm, in dem ein T-Spin Double den Weg für ein Triple öffnet. Sie beginnt langsam, gelingt aber mit fast jedem Bag.</translation>
    </message>
    <message>
        <source>MKO</source>
        <translation>MKO</translation>
    </message>
    <message>
        <source>A low, solid first bag with a slot that one S or Z turns into a T-spin double. It commits you to little, so you can answer what the opponent does.</source>
        <translation>Ein niedriger, dichter erster Bag mit einer Lücke, die ein S oder Z zum T-Spin Double macht. Sie legt dich kaum fest, du kannst also auf den Gegner reagieren.</translation>
    </message>
    <message>
        <source>Albatross Special</source>
        <translation>Albatross Special</translation>
    </message>
    <message>
        <source>A T-spin double above the floor leaves the base for a triple in the second bag. It attacks early and twice, and wants the O soon.</source>
        <translation>Ein T-Spin Double über dem Boden hinterlässt die Basis für ein Triple im zweiten Bag. Sie greift früh und zweimal an und braucht das O bald.</translation>
    </message>
    <message>
        <source>Hachispin</source>
        <translation>Hachispin</translation>
    </message>
    <message>
        <source>A T-spin single in the first bag starts back-to-back for a triple in the second. Choose it when the O comes early.</source>
        <translation>Ein T-Spin Single im ersten Bag startet Back-to-Back für ein Triple im zweiten. Wähle sie, wenn das O früh kommt.</translation>
    </message>
    <message>
        <source>Pelican</source>
        <translation>Pelican</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, for orders that do not suit TKI. It leaves two hollows to fill as you play on.</source>
        <translation>Ein erhöhter T-Spin Double aus dem ersten Bag, für Reihenfolgen, die nicht zu TKI passen. Es bleiben zwei Mulden, die du danach füllst.</translation>
    </message>
    <message>
        <source>Number One</source>
        <translation>Number One</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, with the I lying on the J. Few bags build it, so keep it for when nothing else fits.</source>
        <translation>Ein erhöhter T-Spin Double aus dem ersten Bag, bei dem das I auf dem J liegt. Nur wenige Bags erlauben sie, also nimm sie, wenn sonst nichts passt.</translation>
    </message>
    <message>
        <source>Grace System</source>
        <translation>Grace System</translation>
    </message>
    <message>
        <source>Six pieces make a block and leave a square, which the held T and the second bag fill for a perfect clear. Few bags build it, but it rarely fails once it stands.</source>
        <translation>Sechs Steine bilden einen Block und lassen ein Quadrat, das das gehaltene T und der zweite Bag zum Perfect Clear füllen. Wenige Bags erlauben sie, doch steht sie, misslingt sie selten.</translation>
    </message>
    <message>
        <source>SDPC</source>
        <translation>SDPC</translation>
    </message>
    <message>
        <source>A T-spin single and then a double, one in each bag. What is left is shaped for a perfect clear in the third.</source>
        <translation>Ein T-Spin Single und dann ein Double, einer pro Bag. Der Rest ist für einen Perfect Clear im dritten geformt.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2</source>
        <translation>Mountainous Stacking 2</translation>
    </message>
    <message>
        <source>Every first bag builds it on one side or the other, and the second adds a T-spin triple. A double or a perfect clear can follow.</source>
        <translation>Jeder erste Bag baut sie auf der einen oder anderen Seite, und der zweite bringt einen T-Spin Triple. Ein Double oder ein Perfect Clear kann folgen.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 1</source>
        <translation>Mountainous Stacking 1</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, on a base with the I lying flat. Keep the J in hold until the first bag stands.</source>
        <translation>Ein T-Spin Triple im zweiten Bag, auf einer Basis mit flach liegendem I. Halte das J, bis der erste Bag steht.</translation>
    </message>
    <message>
        <source>Honey Cup</source>
        <translation>Honey Cup</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a low base that is quick to lay. It leaves a good chance of a perfect clear in the third.</source>
        <translation>Ein T-Spin Triple im zweiten Bag, auf einer niedrigen, schnell gelegten Basis. Im dritten bleibt eine gute Chance auf einen Perfect Clear.</translation>
    </message>
    <message>
        <source>Stray Cannon</source>
        <translation>Stray Cannon</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that nine bags in ten can build. The Z waits in hold until the first bag stands.</source>
        <translation>Ein T-Spin Triple im zweiten Bag, auf einer Basis, die neun von zehn Bags erlauben. Das Z wird gehalten, bis der erste Bag steht.</translation>
    </message>
    <message>
        <source>Gamushiro</source>
        <translation>Gamushiro</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that every bag can build. The held L and the next one stand together at the wall.</source>
        <translation>Ein T-Spin Triple im zweiten Bag, auf einer Basis, die jeder Bag erlaubt. Das gehaltene L und das nächste stehen zusammen an der Wand.</translation>
    </message>
    <message>
        <source>BT Cannon</source>
        <translation>BT Cannon</translation>
    </message>
    <message>
        <source>Like the DT Cannon, it scores a T-spin double and then a triple through the same opening. Every first bag builds it in one of its fills.</source>
        <translation>Wie die DT Cannon bringt sie einen T-Spin Double und dann ein Triple durch dieselbe Öffnung. Jeder erste Bag baut sie in einer ihrer Füllungen.</translation>
    </message>
</context>
<context>
    <name>OwnOpeners</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>Es wurden keine Bags gefunden, die diesen Aufbau erlauben, auch nicht mit Halten.</translation>
    </message>
    <message>
        <source>This fumen shows no pieces to place.</source>
        <translation>Dieses Fumen zeigt keine Steine zum Setzen.</translation>
    </message>
    <message>
        <source>This setup has too many pieces. The most is %1.</source>
        <translation>Dieser Aufbau hat zu viele Steine. Höchstens %1 sind möglich.</translation>
    </message>
    <message>
        <source>Some coloured cells in this fumen do not form the piece of their colour.</source>
        <translation>Einige farbige Zellen in diesem Fumen ergeben nicht den Stein ihrer Farbe.</translation>
    </message>
    <message>
        <source>This setup can be filled in too many ways. Paste fewer pages.</source>
        <translation>Dieser Aufbau lässt sich auf zu viele Arten füllen. Füge weniger Seiten ein.</translation>
    </message>
    <message numerus="yes">
        <source>This fumen shows %n setup(s), but can have at most %1. Paste fewer pages.</source>
        <translation>
            <numerusform>Dieses Fumen zeigt %n Aufbau, darf aber höchstens %1 haben. Füge weniger Seiten ein.</numerusform>
            <numerusform>Dieses Fumen zeigt %n Aufbauten, darf aber höchstens %1 haben. Füge weniger Seiten ein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This setup is %n row(s) high, but can be at most %1.</source>
        <translation>
            <numerusform>Dieser Aufbau ist %n Reihe hoch. Höchstens %1 sind möglich.</numerusform>
            <numerusform>Dieser Aufbau ist %n Reihen hoch. Höchstens %1 sind möglich.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnOptions</name>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>Kopie bearbeiten</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Teilen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete %1?
Its scores and replays are kept.</source>
        <translation>%1 löschen?
Ergebnisse und Replays bleiben erhalten.</translation>
    </message>
    <message>
        <source>Open a Shared Game…</source>
        <translation>Geteiltes Spiel öffnen…</translation>
    </message>
    <message>
        <source>%1 waits in the editor, not yet saved.</source>
        <translation>%1 wartet ungespeichert im Editor.</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Neu anfangen</translation>
    </message>
    <message>
        <source>Discard the unsaved changes to %1?</source>
        <translation>Ungespeicherte Änderungen an %1 verwerfen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>OwnWords</name>
    <message>
        <source>Survival</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>Garbage rises ever faster. How long can you keep it down?</source>
        <translation>Der Müll steigt immer schneller. Wie lange hältst du ihn unten?</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>Pieces land at once. Slide them home and climb from grade 9 to M.</source>
        <translation>Steine landen sofort. Schieb sie an ihren Platz und steige von Grad 9 bis M auf.</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Unsichtbar</translation>
    </message>
    <message>
        <source>The stack fades from sight. Only a clear lights it up again.</source>
        <translation>Der Stapel verblasst. Nur eine volle Reihe lässt ihn wieder aufleuchten.</translation>
    </message>
    <message>
        <source>Four-Wide</source>
        <translation>Vier breit</translation>
    </message>
    <message>
        <source>Clear a line with every piece, and keep the combo alive.</source>
        <translation>Löse mit jedem Stein eine Reihe auf und halte die Combo am Leben.</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>Mein Spiel</translation>
    </message>
    <message>
        <source>Score all you can in %1.</source>
        <comment>a time</comment>
        <translation>Hol in %1 so viele Punkte wie möglich.</translation>
    </message>
    <message numerus="yes">
        <source>Score all you can in %n line(s).</source>
        <translation>
            <numerusform>Hol mit %n Reihe so viele Punkte wie möglich.</numerusform>
            <numerusform>Hol mit %n Reihen so viele Punkte wie möglich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Löse %n Reihe so schnell wie möglich auf.</numerusform>
            <numerusform>Löse %n Reihen so schnell wie möglich auf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quad(s) as fast as you can.</source>
        <translation>
            <numerusform>Schaffe %n Vierer so schnell wie möglich.</numerusform>
            <numerusform>Schaffe %n Vierer so schnell wie möglich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) as fast as you can.</source>
        <translation>
            <numerusform>Grabe dich so schnell wie möglich durch %n Reihe.</numerusform>
            <numerusform>Grabe dich so schnell wie möglich durch %n Reihen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last as long as you can.</source>
        <translation>Halte so lange wie möglich durch.</translation>
    </message>
    <message>
        <source>Score all you can before the well fills.</source>
        <translation>Hol so viele Punkte wie möglich, bevor das Feld voll ist.</translation>
    </message>
    <message>
        <source>Console controls</source>
        <translation>Konsolensteuerung</translation>
    </message>
    <message>
        <source>Every piece spins</source>
        <translation>Spins mit jedem Stein</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>Keine Schwerkraft</translation>
    </message>
    <message>
        <source>Instant gravity</source>
        <translation>Sofortiger Fall</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>Ab Level %1</translation>
    </message>
    <message>
        <source>Shrinking delays</source>
        <translation>Schrumpfende Pausen</translation>
    </message>
    <message>
        <source>Grade M at %1</source>
        <translation>Grad M bei %1</translation>
    </message>
    <message>
        <source>Garbage every %1 s, then faster</source>
        <translation>Müll alle %1 s, dann schneller</translation>
    </message>
    <message>
        <source>Garbage every %1 s</source>
        <translation>Müll alle %1 s</translation>
    </message>
    <message>
        <source>Well %1 wide</source>
        <translation>%1 Spalten breit</translation>
    </message>
    <message>
        <source>Pieces vanish after %1 s</source>
        <translation>Steine verschwinden nach %1 s</translation>
    </message>
    <message>
        <source>No bag</source>
        <translation>Kein 7-bag</translation>
    </message>
    <message>
        <source>Previews: %1</source>
        <translation>Vorschau: %1</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Kein Halten</translation>
    </message>
    <message>
        <source>No ghost</source>
        <translation>Kein Geist</translation>
    </message>
    <message>
        <source>No kicks</source>
        <translation>Keine Wall Kicks</translation>
    </message>
    <message>
        <source>Quadwell games</source>
        <translation>Quadwell-Spiele</translation>
    </message>
</context>
<context>
    <name>PadLabels</name>
    <message>
        <source>Stick %1</source>
        <translation>Stick %1</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>Achse %1</translation>
    </message>
    <message>
        <source>Hat %1</source>
        <comment>a joystick&apos;s four-way switch</comment>
        <translation>Kreuz %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Taste %1</translation>
    </message>
</context>
<context>
    <name>PanelPainter</name>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>PeriodWords</name>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Diese Woche</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Dieser Monat</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Gestern</translation>
    </message>
</context>
<context>
    <name>PositionShelf</name>
    <message>
        <source>There is room for %1 positions. Delete one first.</source>
        <translation>Es ist Platz für %1 Stellungen. Lösche zuerst eine.</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Slip of the finger</source>
        <translation>Vertippt</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>Oben angestoßen</translation>
    </message>
    <message>
        <source>Missed quad</source>
        <translation>Vierer verpasst</translation>
    </message>
    <message>
        <source>Missed T-spin</source>
        <translation>T-Spin verpasst</translation>
    </message>
    <message>
        <source>Missed clear</source>
        <translation>Reihe verpasst</translation>
    </message>
    <message>
        <source>Covered gap</source>
        <translation>Lücke verdeckt</translation>
    </message>
    <message>
        <source>Buried hole</source>
        <translation>Loch vergraben</translation>
    </message>
    <message>
        <source>Blocked well</source>
        <translation>Schacht blockiert</translation>
    </message>
    <message>
        <source>Spoiled T-slot</source>
        <translation>T-Lücke verbaut</translation>
    </message>
    <message>
        <source>Built too high</source>
        <translation>Zu hoch gebaut</translation>
    </message>
    <message>
        <source>Deep pit</source>
        <translation>Tiefe Grube</translation>
    </message>
    <message>
        <source>Next piece stuck</source>
        <translation>Kein Platz danach</translation>
    </message>
    <message>
        <source>Missed perfect clear</source>
        <translation>Perfect Clear verpasst</translation>
    </message>
    <message>
        <source>Long pause</source>
        <translation>Lange Pause</translation>
    </message>
    <message>
        <source>Extra keys</source>
        <translation>Zu viele Tasten</translation>
    </message>
    <message>
        <source>Slow piece</source>
        <translation>Langsamer Stein</translation>
    </message>
    <message>
        <source>Extra pieces</source>
        <translation>Zu viele Steine</translation>
    </message>
    <message>
        <source>Not the best</source>
        <translation>Nicht der beste</translation>
    </message>
    <message>
        <source>The %1 filled the well to the top, though a safer move was left.</source>
        <translation>Das %1 füllte das Feld bis oben, obwohl es einen sichereren Zug gab.</translation>
    </message>
    <message>
        <source>An I in the well%1 would have cleared four lines at once.</source>
        <translation>Ein I im Schacht%1 hätte vier Reihen auf einmal aufgelöst.</translation>
    </message>
    <message numerus="yes">
        <source>A T turned into the slot%1 would have cleared %n line(s) with a T-spin.</source>
        <translation>
            <numerusform>Ein in die Lücke%1 gedrehtes T hätte %n Reihe mit T-Spin aufgelöst.</numerusform>
            <numerusform>Ein in die Lücke%1 gedrehtes T hätte %n Reihen mit T-Spin aufgelöst.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack was high, and filling the gap%1 would have cleared %n line(s).</source>
        <translation>
            <numerusform>Der Stapel war hoch, und die Lücke%1 zu füllen hätte %n Reihe aufgelöst.</numerusform>
            <numerusform>Der Stapel war hoch, und die Lücke%1 zu füllen hätte %n Reihen aufgelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered a gap%2 in column %3.</source>
        <translation>Das %1 verdeckte eine Lücke%2 in Spalte %3.</translation>
    </message>
    <message>
        <source>The %1 piled more on top of the hole%2 in column %3.</source>
        <translation>Das %1 stapelte noch mehr auf das Loch%2 in Spalte %3.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 blocked the well%2 in column %3, with %n line(s) ready to clear.</source>
        <translation>
            <numerusform>Das %1 blockierte den Schacht%2 in Spalte %3, obwohl %n Reihe bereit war.</numerusform>
            <numerusform>Das %1 blockierte den Schacht%2 in Spalte %3, obwohl %n Reihen bereit waren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 spoiled the slot%2 for a T-spin of %n line(s).</source>
        <translation>
            <numerusform>Das %1 verbaute die Lücke%2 für einen T-Spin mit %n Reihe.</numerusform>
            <numerusform>Das %1 verbaute die Lücke%2 für einen T-Spin mit %n Reihen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 went on top of a stack that was already high.</source>
        <translation>Das %1 kam auf einen Stapel, der schon hoch war.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 left a pit%2 in column %3, %n row(s) deep. Only an I fills it cleanly.</source>
        <translation>
            <numerusform>Das %1 ließ in Spalte %3 eine Grube%2, %n Reihe tief. Nur ein I füllt sie sauber.</numerusform>
            <numerusform>Das %1 ließ in Spalte %3 eine Grube%2, %n Reihen tief. Nur ein I füllt sie sauber.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 left no clean place for the %2 that came next.</source>
        <translation>Das %1 ließ keinen sauberen Platz für das folgende %2.</translation>
    </message>
    <message numerus="yes">
        <source>Filling the gaps%1 would have emptied the board, with %n piece(s) already in view.</source>
        <translation>
            <numerusform>Die Lücken%1 zu füllen hätte das Feld geleert, mit %n schon sichtbaren Stein.</numerusform>
            <numerusform>Die Lücken%1 zu füllen hätte das Feld geleert, mit %n schon sichtbaren Steinen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 took %2, where a piece usually took %3.</source>
        <translation>Das %1 dauerte %2, ein Stein sonst meist %3.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 took %n key(s) more than it needed.</source>
        <translation>
            <numerusform>Das %1 brauchte %n Taste mehr als nötig.</numerusform>
            <numerusform>Das %1 brauchte %n Tasten mehr als nötig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each %1 took %2 on average, and the other pieces %3.</source>
        <translation>Jedes %1 dauerte im Schnitt %2, die anderen Steine %3.</translation>
    </message>
    <message numerus="yes">
        <source>The blocks%1 left at the finish add up to %n piece(s).</source>
        <translation>
            <numerusform>Die am Ende übrigen Blöcke%1 ergeben %n Stein.</numerusform>
            <numerusform>Die am Ende übrigen Blöcke%1 ergeben %n Steine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to reopen.</source>
        <translation>
            <numerusform>Das Freilegen kostete %n Stein und %1.</numerusform>
            <numerusform>Das Freilegen kostete %n Steine und %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to reopen.</source>
        <translation>
            <numerusform>Das Freilegen kostete %n Stein.</numerusform>
            <numerusform>Das Freilegen kostete %n Steine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was still covered at the end, %n piece(s) later.</source>
        <translation>
            <numerusform>Am Ende, %n Stein später, war die Stelle noch verdeckt.</numerusform>
            <numerusform>Am Ende, %n Steine später, war die Stelle noch verdeckt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to fill.</source>
        <translation>
            <numerusform>Bis sie gefüllt war, dauerte es %n Stein und %1.</numerusform>
            <numerusform>Bis sie gefüllt war, dauerte es %n Steine und %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to fill.</source>
        <translation>
            <numerusform>Bis sie gefüllt war, dauerte es %n Stein.</numerusform>
            <numerusform>Bis sie gefüllt war, dauerte es %n Steine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later it was still not filled.</source>
        <translation>
            <numerusform>%n Stein später war sie noch nicht gefüllt.</numerusform>
            <numerusform>%n Steine später war sie noch nicht gefüllt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next piece made a hole, which stayed for %n piece(s).</source>
        <translation>
            <numerusform>Der nächste Stein machte ein Loch, das %n Stein lang blieb.</numerusform>
            <numerusform>Der nächste Stein machte ein Loch, das %n Steine lang blieb.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next piece made a hole.</source>
        <translation>Der nächste Stein machte ein Loch.</translation>
    </message>
    <message numerus="yes">
        <source>Then %n row(s) of garbage rose that the better move would have held off.</source>
        <translation>
            <numerusform>Dann stieg %n Müllreihe, die der bessere Zug abgewehrt hätte.</numerusform>
            <numerusform>Dann stiegen %n Müllreihen, die der bessere Zug abgewehrt hätte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack topped out %n piece(s) later.</source>
        <translation>
            <numerusform>%n Stein später stieß der Stapel oben an.</numerusform>
            <numerusform>%n Steine später stieß der Stapel oben an.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n piece(s), that cost about %1.</source>
        <translation>
            <numerusform>Über %n Stein kostete das etwa %1.</numerusform>
            <numerusform>Über %n Steine kostete das etwa %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cost about %1.</source>
        <translation>Das kostete etwa %1.</translation>
    </message>
    <message>
        <source>Let the piece arrive before you drop it. A glance costs less than a repair.</source>
        <translation>Lass den Stein ankommen, bevor du ihn fallen lässt. Ein Blick kostet weniger als eine Reparatur.</translation>
    </message>
    <message>
        <source>Fill the low places first, and keep the middle low.</source>
        <translation>Fülle zuerst die tiefen Stellen und halte die Mitte niedrig.</translation>
    </message>
    <message>
        <source>When four lines are ready, look for an I in play or in Hold.</source>
        <translation>Sind vier Reihen bereit, schau nach einem I im Spiel oder unter Halten.</translation>
    </message>
    <message>
        <source>Before you drop a piece, check whether a T-slot is ready.</source>
        <translation>Prüfe vor dem Fallenlassen, ob eine T-Lücke bereit ist.</translation>
    </message>
    <message>
        <source>When the stack is high, take any line that you can get.</source>
        <translation>Ist der Stapel hoch, nimm jede Reihe, die du kriegen kannst.</translation>
    </message>
    <message>
        <source>Find a place that matches the piece’s underside, so nothing stays empty below it.</source>
        <translation>Such einen Platz, der zur Unterseite des Steins passt, damit darunter nichts leer bleibt.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, so there is less to dig through.</source>
        <translation>Baue neben einem Loch, nicht darüber. Dann musst du weniger graben.</translation>
    </message>
    <message>
        <source>Stack beside the well, and keep it open until the I comes.</source>
        <translation>Staple neben dem Schacht und halte ihn frei, bis das I kommt.</translation>
    </message>
    <message>
        <source>Keep the slot and the way into it open until the T comes.</source>
        <translation>Halte die Lücke und den Weg hinein frei, bis das T kommt.</translation>
    </message>
    <message>
        <source>Keep the top nearly flat. Fill a dip before it is three rows deep.</source>
        <translation>Halte die Oberfläche fast flach. Fülle eine Senke, bevor sie drei Reihen tief ist.</translation>
    </message>
    <message>
        <source>Glance at the next piece, and leave a place for it.</source>
        <translation>Schau auf den nächsten Stein und lass ihm einen Platz.</translation>
    </message>
    <message>
        <source>When the stack is low and clean, try the next pieces against its gaps.</source>
        <translation>Ist der Stapel niedrig und sauber, probiere die nächsten Steine an seinen Lücken.</translation>
    </message>
    <message>
        <source>Choose the next piece’s place while this one drops. A good place now beats the best one later.</source>
        <translation>Wähle den Platz des nächsten Steins, während dieser fällt. Lieber sofort gut als später perfekt.</translation>
    </message>
    <message>
        <source>Keep the key pressed to reach a wall, and turn the shorter way.</source>
        <translation>Halte die Taste bis zur Wand gedrückt und drehe den kürzeren Weg.</translation>
    </message>
    <message>
        <source>Find this piece a place while it is still in the queue.</source>
        <translation>Such diesem Stein einen Platz, solange er noch in der Vorschau ist.</translation>
    </message>
    <message>
        <source>Near the finish, stop building and clear the lines that you have.</source>
        <translation>Bau kurz vor dem Ziel nicht weiter, sondern löse auf, was da ist.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage were waiting.</source>
        <translation>
            <numerusform>%n Müllreihe wartete.</numerusform>
            <numerusform>%n Müllreihen warteten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more mistake(s) came in the same stretch.</source>
        <translation>
            <numerusform>In derselben Phase folgte %n weiterer Fehler.</numerusform>
            <numerusform>In derselben Phase folgten %n weitere Fehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Lost time</source>
        <translation>Zeitverlust</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Wendepunkt</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Vertippt</translation>
    </message>
    <message>
        <source>The better place was only one column or one turn away.</source>
        <translation>Der bessere Platz war nur eine Spalte oder Drehung entfernt.</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Gut gespielt</translation>
    </message>
    <message>
        <source>%1, built and played through to its pay-off. A fine start!</source>
        <translation>%1, gebaut und bis zum Lohn durchgespielt. Ein starker Start!</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>A perfect clear: not one block was left!</source>
        <translation>Ein Perfect Clear: Kein Block blieb übrig!</translation>
    </message>
    <message>
        <source>%1: the slot was ready, and the T turned neatly into it.</source>
        <translation>%1: Die Lücke war bereit, und das T drehte sich sauber hinein.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message numerus="yes">
        <source>A fine combo: %n piece(s) in a row cleared lines.</source>
        <translation>
            <numerusform>Schöne Combo: %n Stein in Folge löste Reihen auf.</numerusform>
            <numerusform>Schöne Combo: %n Steine in Folge lösten Reihen auf.</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad: the well was open for the I, and four lines went at once.</source>
        <translation>Ein Vierer: Der Schacht war frei für das I, und vier Reihen gingen auf einmal.</translation>
    </message>
    <message>
        <source>Clean again</source>
        <translation>Wieder sauber</translation>
    </message>
    <message numerus="yes">
        <source>Patient digging: after %n piece(s) with holes, this opened the last one.</source>
        <translation>
            <numerusform>Geduldig gegraben: Nach %n Stein mit Löchern war das letzte offen.</numerusform>
            <numerusform>Geduldig gegraben: Nach %n Steinen mit Löchern war das letzte offen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still reviewing…</source>
        <translation>Analyse läuft…</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Bester Zug</translation>
    </message>
    <message>
        <source>The coach found nothing better.</source>
        <translation>Der Trainer fand nichts Besseres.</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Guter Zug</translation>
    </message>
    <message>
        <source>Nothing to mend here.</source>
        <translation>Hier gibt es nichts zu verbessern.</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Geplant</translation>
    </message>
    <message>
        <source>This move is part of a plan, and is judged with it.</source>
        <translation>Dieser Zug gehört zu einem Plan und wird mit ihm bewertet.</translation>
    </message>
    <message>
        <source>The coach prefers another move, but would not call this one a mistake.</source>
        <translation>Der Trainer zieht einen anderen Zug vor, nennt diesen aber keinen Fehler.</translation>
    </message>
    <message>
        <source>Last struggle</source>
        <translation>Letzter Kampf</translation>
    </message>
    <message>
        <source>The trouble began earlier, so this move is not counted as a mistake.</source>
        <translation>Der Ärger begann früher, darum zählt dieser Zug nicht als Fehler.</translation>
    </message>
    <message>
        <source>Coach: %1</source>
        <translation>Trainer: %1</translation>
    </message>
    <message>
        <source>Coach, on move %1: %2</source>
        <translation>Trainer, zu Zug %1: %2</translation>
    </message>
    <message>
        <source>No mistake stood out in this game.</source>
        <translation>In diesem Spiel fiel kein Fehler auf.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It was never reopened.</source>
        <translation>Die Stelle wurde nie wieder frei.</translation>
    </message>
    <message numerus="yes">
        <source>That chance was worth at least %n row(s) of attack, and the next moves did not take it.</source>
        <translation>
            <numerusform>Die Chance war mindestens %n Angriffsreihe wert, und die nächsten Züge nutzten sie nicht.</numerusform>
            <numerusform>Die Chance war mindestens %n Angriffsreihen wert, und die nächsten Züge nutzten sie nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>That chance was worth at least %1 points, and the next moves did not take it.</source>
        <translation>Die Chance war mindestens %1 Punkte wert, und die nächsten Züge nutzten sie nicht.</translation>
    </message>
    <message>
        <source>The next moves did not take that chance.</source>
        <translation>Die nächsten Züge nutzten die Chance nicht.</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>A spin was ready for the %1. Look for one before you build over a slot.</source>
        <translation>Für das %1 war ein Spin bereit. Such danach, bevor du einen Slot zubaust.</translation>
    </message>
    <message>
        <source>The %1 could have cleared instead, and covered nothing. Look for a clear first.</source>
        <translation>Das %1 hätte Reihen löschen können, ohne etwas zu verdecken. Such zuerst danach.</translation>
    </message>
    <message>
        <source>The %1 had no clean place anywhere. When nothing fits, use Hold.</source>
        <translation>Das %1 passte nirgends sauber. Wenn nichts passt, nutze Halten.</translation>
    </message>
    <message>
        <source>The %1 suited this surface better. Compare both pieces in hand before you drop one.</source>
        <translation>Das %1 passte besser auf diese Oberfläche. Vergleiche beide Steine, bevor du einen ablegst.</translation>
    </message>
    <message>
        <source>Turned another way, the %1 sits flush in the same spot. Try each turn before you drop.</source>
        <translation>Anders gedreht liegt das %1 an derselben Stelle bündig. Probiere vor dem Ablegen jede Drehung.</translation>
    </message>
    <message>
        <source>The %1 sits flush from column %2. Find the shape of its underside before you move it.</source>
        <translation>Das %1 liegt ab Spalte %2 bündig. Such die Form seiner Unterseite, bevor du es bewegst.</translation>
    </message>
    <message numerus="yes">
        <source>The stack never recovered from here, and topped out %n piece(s) later.</source>
        <translation>
            <numerusform>Der Stapel erholte sich nicht mehr und stieß %n Stein später oben an.</numerusform>
            <numerusform>Der Stapel erholte sich nicht mehr und stieß %n Steine später oben an.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered empty space%2 in more than one column.</source>
        <translation>Das %1 verdeckte Lücken%2 in mehreren Spalten.</translation>
    </message>
    <message numerus="yes">
        <source>The same happened %n more time(s) in this game.</source>
        <translation>
            <numerusform>Dasselbe geschah in diesem Spiel noch %n weiteres Mal.</numerusform>
            <numerusform>Dasselbe geschah in diesem Spiel noch %n weitere Male.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is not a Quadwell replay.</source>
        <translation>Das ist kein Quadwell-Replay.</translation>
    </message>
    <message>
        <source>This replay needs a newer version of Quadwell.</source>
        <translation>Dieses Replay braucht eine neuere Quadwell-Version.</translation>
    </message>
    <message>
        <source>The replay is cut short.</source>
        <translation>Das Replay ist unvollständig.</translation>
    </message>
    <message>
        <source>The replay is damaged or was altered: its checksum is wrong.</source>
        <translation>Das Replay ist beschädigt oder wurde verändert: Die Prüfsumme stimmt nicht.</translation>
    </message>
    <message>
        <source>The replay does not play to its recorded result.</source>
        <translation>Das Replay führt nicht zum gespeicherten Ergebnis.</translation>
    </message>
    <message>
        <source>The replay holds an impossible value (%1).</source>
        <translation>Das Replay enthält einen unmöglichen Wert (%1).</translation>
    </message>
    <message>
        <source>The replay is longer than 48 hours or %L1 inputs.</source>
        <translation>Das Replay ist länger als 48 Stunden oder %L1 Eingaben.</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Finished!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>The bot wins</source>
        <translation>Der Bot gewinnt</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Platz %1</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Neuer Rekord!</translation>
    </message>
    <message>
        <source>Your first result</source>
        <translation>Dein erstes Ergebnis</translation>
    </message>
    <message>
        <source>Your best is %1</source>
        <translation>Dein Rekord: %1</translation>
    </message>
    <message>
        <source>Your best, by %1 s</source>
        <translation>Dein Rekord, um %1 s besser</translation>
    </message>
    <message>
        <source>Your best, by %1</source>
        <translation>Dein Rekord, um %1 besser</translation>
    </message>
    <message>
        <source>Matches won: %1 %2, %3 %4</source>
        <translation>Siege: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Tasten/Stein</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-Spin</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>Beste Combo</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Finesse-Fehler</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Grad %1</translation>
    </message>
    <message>
        <source>Longest drought</source>
        <translation>Längste Dürre</translation>
    </message>
    <message>
        <source>Lines burnt</source>
        <translation>Verbrannte Reihen</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Deine Wertung: %1</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>%1 has resigned</source>
        <translation>%1 hat aufgegeben</translation>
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
        <translation>Hat es gerade erst gelernt und greift kaum an. Schon etwas Müll macht Pip nervös.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Moss</translation>
    </message>
    <message>
        <source>Stacks flat and takes any line that comes. Outlast the slips.</source>
        <translation>Stapelt flach und nimmt jede Reihe mit. Warte auf die Patzer.</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>Mason</translation>
    </message>
    <message>
        <source>Builds high and waits for the long piece. Strike while the wall is tall.</source>
        <translation>Baut hoch und wartet auf den langen Stein. Schlag zu, solange die Mauer hoch ist.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Burrow</translation>
    </message>
    <message>
        <source>Stays low and eats garbage. Small attacks only feed a digger.</source>
        <translation>Bleibt niedrig und frisst Müll. Kleine Angriffe füttern nur.</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>Fizz</translation>
    </message>
    <message>
        <source>Goes quiet, builds a tower, then clears line after line. Hit the tower first.</source>
        <translation>Wird still, baut einen Turm und räumt dann Reihe um Reihe ab. Triff den Turm zuerst.</translation>
    </message>
    <message>
        <source>Quill</source>
        <translation>Quill</translation>
    </message>
    <message>
        <source>Knows the openings by heart. Live through the first half minute.</source>
        <translation>Kennt die Eröffnungen auswendig. Überstehe die erste halbe Minute.</translation>
    </message>
    <message>
        <source>Vesper</source>
        <translation>Vesper</translation>
    </message>
    <message>
        <source>Turns every T into an attack. Keep low and answer in kind.</source>
        <translation>Macht aus jedem T einen Angriff. Bleib niedrig und antworte ebenso.</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Anvil</translation>
    </message>
    <message>
        <source>Sends your garbage straight back. Only one big blow will do.</source>
        <translation>Schickt deinen Müll sofort zurück. Nur ein großer Schlag hilft.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Ember</translation>
    </message>
    <message>
        <source>Fizz&apos;s trick at twice the speed. Keep an attack ready to cancel it.</source>
        <translation>Der Trick von Fizz, doppelt so schnell. Halte einen Angriff zum Kontern bereit.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Does everything well, and never slips. The top of the ladder.</source>
        <translation>Kann alles und patzt nie. Die Spitze der Rangliste.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>Allrounder</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Flat stacker</source>
        <translation>Flachstapler</translation>
    </message>
    <message>
        <source>Quad builder</source>
        <translation>Vierer-Bauer</translation>
    </message>
    <message>
        <source>Digger</source>
        <translation>Gräber</translation>
    </message>
    <message>
        <source>Combo player</source>
        <translation>Combo-Spieler</translation>
    </message>
    <message>
        <source>T-spinner</source>
        <translation>T-Spinner</translation>
    </message>
    <message>
        <source>Opener expert</source>
        <translation>Eröffnungsprofi</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 Steine/s</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1, wenn das Ziel Graben ist</translation>
    </message>
    <message>
        <source>&quot;overlap&quot; when “rules.timing.control” is &quot;frames&quot;</source>
        <translation>&quot;overlap&quot;, wenn „rules.timing.control“ den Wert &quot;frames&quot; hat</translation>
    </message>
</context>
<context>
    <name>ScoreColumns</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Niederlage</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unvollendet</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Daily: %1</source>
        <translation>Challenge: %1</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>noun</comment>
        <translation>Favorit</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
</context>
<context>
    <name>ScoresArea</name>
    <message>
        <source>High Scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Abzeichen</translation>
    </message>
    <message>
        <source>Choose a Mode</source>
        <translation>Modus wählen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
</context>
<context>
    <name>SolverWords</name>
    <message>
        <source>A pattern has at most %1 characters.</source>
        <translation>Ein Muster hat höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>Character %1: “%2” is not a piece.</source>
        <translation>Zeichen %1: „%2“ ist kein Stein.</translation>
    </message>
    <message>
        <source>Character %1: this bracket is never closed.</source>
        <translation>Zeichen %1: Diese Klammer wird nie geschlossen.</translation>
    </message>
    <message>
        <source>Character %1: this bracket leaves no piece.</source>
        <translation>Zeichen %1: Diese Klammer lässt keinen Stein übrig.</translation>
    </message>
    <message>
        <source>Character %1: p needs a number, from 1 to as many pieces as there are to choose from.</source>
        <translation>Zeichen %1: p braucht eine Zahl von 1 bis zur Anzahl der wählbaren Steine.</translation>
    </message>
    <message>
        <source>This names no piece.</source>
        <translation>Hier steht kein Stein.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Type pieces or a pattern, and press Enter. * is any piece, [SZ] one of those, and *p4 four different ones. A semicolon separates alternatives.</source>
        <translation>Gib Steine oder ein Muster ein und drücke Enter. * ist ein beliebiger Stein, [SZ] einer von diesen und *p4 vier verschiedene. Ein Semikolon trennt Alternativen.</translation>
    </message>
    <message>
        <source>Character %1: each alternative has at most %2 characters.</source>
        <translation>Zeichen %1: Jede Alternative hat höchstens %2 Zeichen.</translation>
    </message>
    <message numerus="yes">
        <source>Character %1: this alternative has %n piece(s), but the first has %2.</source>
        <translation>
            <numerusform>Zeichen %1: Diese Alternative hat %n Stein, die erste aber %2.</numerusform>
            <numerusform>Zeichen %1: Diese Alternative hat %n Steine, die erste aber %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
</context>
<context>
    <name>ThemeFile</name>
    <message>
        <source>The key “%1” is not known. The keys are: %2.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt. Die Schlüssel sind: %2.</translation>
    </message>
    <message>
        <source>a solid color in quotes, such as &quot;#3fb4dc&quot;</source>
        <translation>eine deckende Farbe in Anführungszeichen, etwa &quot;#3fb4dc&quot;</translation>
    </message>
    <message>
        <source>“text” (%1) is too close to “%2” (%3) to be read. Their contrast ratio is %4, but must be at least %5.</source>
        <translation>„text“ (%1) ist „%2“ (%3) zu ähnlich, um lesbar zu sein. Das Kontrastverhältnis ist %4, muss aber mindestens %5 sein.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>„version“ ist %1. Dafür ist eine neuere Version von Quadwell nötig.</translation>
    </message>
</context>
<context>
    <name>TrainerNotes</name>
    <message>
        <source>Leave the well empty. Pieces to place: %1</source>
        <translation>Räume das Feld leer. Steine übrig: %1</translation>
    </message>
    <message>
        <source>Put each piece on its outline. The marked one is next.</source>
        <translation>Setze jeden Stein auf seinen Umriss. Der markierte ist als Nächstes dran.</translation>
    </message>
    <message>
        <source>Find the order yourself. Hold keeps one piece for later.</source>
        <translation>Finde die Reihenfolge selbst. Halten hebt einen Stein für später auf.</translation>
    </message>
    <message>
        <source>Fill the shape. Any way that works counts.</source>
        <translation>Fülle die Form. Jeder Weg, der aufgeht, zählt.</translation>
    </message>
    <message>
        <source>Build it from the picture, on either side.</source>
        <translation>Baue sie nach dem Bild, egal auf welcher Seite.</translation>
    </message>
    <message>
        <source>Build it from memory, on either side.</source>
        <translation>Baue sie aus dem Kopf, egal auf welcher Seite.</translation>
    </message>
    <message>
        <source>Learnt! Now look for it in the first bag of a real game.</source>
        <translation>Gelernt! Halte jetzt im ersten Bag eines echten Spiels danach Ausschau.</translation>
    </message>
    <message>
        <source>Learnt!</source>
        <translation>Gelernt!</translation>
    </message>
    <message>
        <source>Done. A round with no slip and no hint earns a dot.</source>
        <translation>Geschafft. Eine Runde ohne Fehler und ohne Tipp bringt einen Punkt.</translation>
    </message>
    <message>
        <source>Well done! Next time there is less help.</source>
        <translation>Gut gemacht! Beim nächsten Mal gibt es weniger Hilfe.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Yes, %1 fits. Now build it.</source>
        <translation>Ja, %1 passt. Jetzt bauen!</translation>
    </message>
    <message>
        <source>For %1, the %2 and the %3 would both have to wait. Build %4.</source>
        <translation>Für %1 müssten %2 und %3 beide warten. Baue %4.</translation>
    </message>
    <message>
        <source>Place the %1.</source>
        <translation>Setze das %1.</translation>
    </message>
    <message>
        <source>Hold this piece: the %1 goes first.</source>
        <translation>Halte diesen Stein: Das %1 kommt zuerst.</translation>
    </message>
    <message>
        <source>Lower the T beside its slot, then turn it in.</source>
        <translation>Senke das T neben seiner Lücke ab und drehe es dann hinein.</translation>
    </message>
    <message>
        <source>Lower the %1, then slide or turn it in.</source>
        <translation>Senke das %1 ab und schiebe oder drehe es dann hinein.</translation>
    </message>
    <message>
        <source>Not there. The %1 belongs on the marked outline.</source>
        <translation>Nicht dort. Das %1 gehört auf den markierten Umriss.</translation>
    </message>
    <message>
        <source>Not there. Hold this piece: the %1 goes first, on the marked outline.</source>
        <translation>Nicht dort. Halte diesen Stein: Das %1 kommt zuerst, auf den markierten Umriss.</translation>
    </message>
    <message>
        <source>That is the place, but the T must turn into it as its last move.</source>
        <translation>Der Platz stimmt, aber das T muss sich zuletzt hineindrehen.</translation>
    </message>
    <message>
        <source>Too soon. The rows beside the T must be full before it goes in.</source>
        <translation>Zu früh. Die Reihen neben dem T müssen voll sein, bevor es hineinkommt.</translation>
    </message>
    <message>
        <source>Too soon. After that, the %1 could not reach its place.</source>
        <translation>Zu früh. Danach käme das %1 nicht mehr an seinen Platz.</translation>
    </message>
    <message>
        <source>After that, the %1 and the %2 would both have to wait, and hold takes only one.</source>
        <translation>Danach müssten %1 und %2 beide warten, halten kannst du aber nur einen.</translation>
    </message>
    <message>
        <source>Do not hold yet: the %1 must be placed now.</source>
        <translation>Noch nicht halten: Das %1 muss jetzt gesetzt werden.</translation>
    </message>
    <message>
        <source>That sticks out above the rows that must clear.</source>
        <translation>Das ragt über die Reihen hinaus, die verschwinden müssen.</translation>
    </message>
    <message>
        <source>That walls off the marked cells, and no pieces add up to their number.</source>
        <translation>Das trennt die markierten Zellen ab, und ihre Zahl geht mit Steinen nicht auf.</translation>
    </message>
    <message>
        <source>After that, the pieces to come could not fill what is left.</source>
        <translation>Danach könnten die kommenden Steine den Rest nicht füllen.</translation>
    </message>
    <message>
        <source>The %1 can no longer reach its outline. Drop it to try again.</source>
        <translation>Das %1 kann seinen Umriss nicht mehr erreichen. Lass es fallen und versuch es noch mal.</translation>
    </message>
</context>
<context>
    <name>TtrText</name>
    <message>
        <source>It is longer than half an hour.</source>
        <translation>Es ist länger als eine halbe Stunde.</translation>
    </message>
    <message>
        <source>It is of a mode that Quadwell does not have: %1.</source>
        <translation>Es stammt aus einem Modus, den Quadwell nicht hat: %1.</translation>
    </message>
    <message>
        <source>Only rounds of two players can be imported; this one has %1.</source>
        <translation>Nur Runden mit zwei Spielern lassen sich importieren; diese hat %1.</translation>
    </message>
    <message>
        <source>The file is of a version that Quadwell cannot read: %1.</source>
        <translation>Die Datei hat eine Version, die Quadwell nicht lesen kann: %1.</translation>
    </message>
    <message>
        <source>The file has more than %1 rounds.</source>
        <translation>Die Datei hat mehr als %1 Runden.</translation>
    </message>
    <message>
        <source>Matches in the format from before mid-2024 cannot be imported.</source>
        <translation>Matches im Format von vor Mitte 2024 lassen sich nicht importieren.</translation>
    </message>
    <message>
        <source>The file holds no TETR.IO game.</source>
        <translation>Die Datei enthält kein TETR.IO-Spiel.</translation>
    </message>
    <message>
        <source>It uses an option that Quadwell does not support.</source>
        <translation>Es nutzt eine Option, die Quadwell nicht unterstützt.</translation>
    </message>
</context>
<context>
    <name>UserFile</name>
    <message>
        <source>Could not delete %1: %2</source>
        <translation>%1 ließ sich nicht löschen: %2</translation>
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
        <translation>Bis %1 Siege</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Rechts</translation>
    </message>
</context>
<context>
    <name>WellPainter</name>
    <message>
        <source>Winner</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Round won</source>
        <translation>Runde gewonnen</translation>
    </message>
    <message>
        <source>K.O.</source>
        <extracomment>A knock-out.</extracomment>
        <translation>K. o.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Mode and difficulty</source>
        <translation>Modus und Schwierigkeit</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>Clear 150 lines as the speed rises.</source>
        <translation>150 Reihen bei steigendem Tempo.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Endlos</translation>
    </message>
    <message>
        <source>Faster every minute. How long can you last?</source>
        <translation>Jede Minute schneller. Wie lange hältst du durch?</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>Auf Zeit</translation>
    </message>
    <message>
        <source>Score all you can in two minutes.</source>
        <translation>Möglichst viele Punkte in zwei Minuten.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>No hurry and no game over.</source>
        <translation>Keine Eile, kein Spielende.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>The plain game: one point a line.</source>
        <translation>Ganz schlicht: ein Punkt pro Reihe.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>The 1989 console rules, to the frame.</source>
        <translation>Die Konsolenregeln von 1989, framegenau.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duell</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Zu zweit</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Try anything, with undo and hints.</source>
        <translation>Probiere alles aus, mit Rücknahme und Tipps.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Bot, level %1</source>
        <translation>Bot, Stufe %1</translation>
    </message>
    <message>
        <source>Outside bot</source>
        <translation>Externer Bot</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Quadwell replays</source>
        <translation>Quadwell-Replays</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restzeit</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <comment>pieces a second</comment>
        <translation>Steine/s</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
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
        <translation>Vierer</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>Tages-Challenge</translation>
    </message>
    <message>
        <source>A new one every day, the same for everyone.</source>
        <translation>Jeden Tag neu, für alle gleich.</translation>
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
        <translation>Gemeinsam</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Keine Hilfe</translation>
    </message>
    <message>
        <source>A little help</source>
        <translation>Etwas Hilfe</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>Mehr Hilfe</translation>
    </message>
    <message>
        <source>Lots of help</source>
        <translation>Viel Hilfe</translation>
    </message>
    <message>
        <source>The usual rules.</source>
        <translation>Die üblichen Regeln.</translation>
    </message>
    <message>
        <source>Less garbage, and more time to slide a piece.</source>
        <translation>Weniger Müll und mehr Zeit zum Schieben.</translation>
    </message>
    <message>
        <source>Slower pieces, much less garbage, and every line attacks.</source>
        <translation>Langsamere Steine, viel weniger Müll, und jede Reihe greift an.</translation>
    </message>
    <message>
        <source>Very slow pieces, hardly any garbage, and every line attacks hard.</source>
        <translation>Sehr langsame Steine, kaum Müll, und jede Reihe greift stark an.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Sanft</translation>
    </message>
    <message>
        <source>Quads left</source>
        <translation>Vierer übrig</translation>
    </message>
    <message>
        <source>Trade garbage with a bot, and climb the ladder.</source>
        <translation>Tausche Müll mit einem Bot und steige die Rangliste hinauf.</translation>
    </message>
    <message>
        <source>Side by side, at one computer.</source>
        <translation>Nebeneinander, an einem Computer.</translation>
    </message>
    <message>
        <source>Your Own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Choose the goal, the rules, the gravity and the board. Then play it, and share it.</source>
        <translation>Wähle Ziel, Regeln, Schwerkraft und Feld. Dann spiel es und teile es.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>A game from a TETR.IO file.</source>
        <translation>Ein Spiel aus einer TETR.IO-Datei.</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>a rule set</comment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>League</source>
        <comment>a rule set</comment>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Every piece can spin, combos multiply, and a long back-to-back chain stores up a surge.</source>
        <translation>Jeder Stein kann spinnen, Combos multiplizieren, und eine lange Back-to-back-Kette lädt eine Welle auf.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>Die Standardregeln.</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <comment>a piece&apos;s letter</comment>
        <translation>%1-Spin</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>Mini-T-Spin</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-Spin</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Replays and TETR.IO matches</source>
        <translation>Replays und TETR.IO-Matches</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Angriff/min</translation>
    </message>
    <message>
        <source>Rows dug</source>
        <extracomment>Rows of garbage cleared. It has very little room.</extracomment>
        <translation>Abgebaut</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>a rank earned by score</comment>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>Beste Combo</translation>
    </message>
    <message>
        <source>Next wave</source>
        <comment>of garbage</comment>
        <translation>Nächste Welle</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Two computers on the same network. One hosts, and the other joins.</source>
        <translation>Zwei Computer im selben Netzwerk. Einer hostet, der andere tritt bei.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Löse möglichst schnell %n Reihe auf.</numerusform>
            <numerusform>Löse möglichst schnell %n Reihen auf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage.</source>
        <translation>
            <numerusform>Grabe dich durch %n Reihe Müll.</numerusform>
            <numerusform>Grabe dich durch %n Reihen Müll.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n Reihe</numerusform>
            <numerusform>%n Reihen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Reihe</numerusform>
            <numerusform>%n Reihen</numerusform>
        </translation>
    </message>
    <message>
        <source>Custom Room</source>
        <translation>Eigener Raum</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Eigenes Spiel</translation>
    </message>
    <message>
        <source>40 Lines</source>
        <translation>40 Reihen</translation>
    </message>
</context>
<context>
    <name>quadwell::AnswerView</name>
    <message>
        <source>Play the Next Piece</source>
        <translation>Nächsten Stein setzen</translation>
    </message>
    <message>
        <source>Show a Solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Counting queues…</source>
        <translation>Folgen werden gezählt…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Place some pieces, draw in the well, or paste a fumen with %1. Then ask.</source>
        <translation>Setze ein paar Steine, zeichne ins Feld oder füge mit %1 ein Fumen ein. Dann frag.</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>Das Feld ist leer.</translation>
    </message>
    <message>
        <source>Piece %1 of %2</source>
        <translation>Stein %1 von %2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>The solver looks at stacks of up to six rows.</source>
        <translation>Der Löser betrachtet Stapel bis zu sechs Reihen.</translation>
    </message>
    <message>
        <source>No perfect clear within six rows: the empty cells do not divide by four.</source>
        <translation>Kein Perfect Clear in sechs Reihen: Die leeren Zellen sind nicht durch vier teilbar.</translation>
    </message>
    <message>
        <source>There are over %1 queues to count. Name more of the pieces.</source>
        <translation>Es wären über %1 Folgen zu zählen. Gib mehr Steine an.</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>vorher %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Reihe</numerusform>
            <numerusform>%n Reihen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 queues</source>
        <translation>%1 von %2 Folgen</translation>
    </message>
    <message>
        <source>There is no perfect clear from here.</source>
        <translation>Von hier gibt es kein Perfect Clear.</translation>
    </message>
    <message>
        <source>Solutions appear once enough pieces are in view.</source>
        <translation>Lösungen erscheinen, sobald genug Steine zu sehen sind.</translation>
    </message>
    <message>
        <source>With these pieces</source>
        <translation>Mit diesen Steinen</translation>
    </message>
    <message>
        <source>With other queues of the pattern</source>
        <translation>Mit anderen Folgen des Musters</translation>
    </message>
    <message>
        <source>Solution %1: %2</source>
        <translation>Lösung %1: %2</translation>
    </message>
</context>
<context>
    <name>quadwell::BadgesPage</name>
    <message>
        <source>Badges</source>
        <translation>Abzeichen</translation>
    </message>
    <message>
        <source>%1 of %2 earned</source>
        <translation>%1 von %2 verdient</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Verdient</translation>
    </message>
    <message>
        <source>Next to aim for</source>
        <translation>Nächstes Ziel</translation>
    </message>
    <message>
        <source>Still to earn</source>
        <translation>Noch offen</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardCanvas</name>
    <message>
        <source>Starting board</source>
        <translation>Startfeld</translation>
    </message>
    <message>
        <source>The arrows choose a cell, and Enter fills or empties it.</source>
        <translation>Die Pfeile wählen eine Zelle, Enter füllt oder leert sie.</translation>
    </message>
    <message>
        <source>Column %1, row %2: filled</source>
        <translation>Spalte %1, Reihe %2: gefüllt</translation>
    </message>
    <message>
        <source>Column %1, row %2: empty</source>
        <translation>Spalte %1, Reihe %2: leer</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardView</name>
    <message>
        <source>Playfield</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
</context>
<context>
    <name>quadwell::BotProcess</name>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>Er wurde durch Signal %1 beendet.</translation>
    </message>
    <message>
        <source>Its exit status was %1.</source>
        <translation>Sein Exit-Status war %1.</translation>
    </message>
</context>
<context>
    <name>quadwell::Calendar</name>
    <message>
        <source>Days completed</source>
        <translation>Geschaffte Tage</translation>
    </message>
</context>
<context>
    <name>quadwell::CoachLine</name>
    <message>
        <source>The coach is looking at your game…</source>
        <translation>Der Trainer sieht sich dein Spiel an…</translation>
    </message>
</context>
<context>
    <name>quadwell::ComparisonView</name>
    <message>
        <source>%1: columns %2 to %3</source>
        <translation>%1: Spalten %2 bis %3</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>the pieces to come</comment>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>quadwell::ContinueList</name>
    <message>
        <source>Unfinished Games (%L1)</source>
        <translation>Offene Spiele (%L1)</translation>
    </message>
    <message>
        <source>Show only the latest</source>
        <translation>Nur das neueste zeigen</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorherige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Delete Game</source>
        <translation>Spiel löschen</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Seite %L1 von %L2</translation>
    </message>
    <message>
        <source>vs. %1</source>
        <translation>gegen %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n Reihe</numerusform>
            <numerusform>%n Reihen</numerusform>
        </translation>
    </message>
    <message>
        <source>Expired, so it won&apos;t count</source>
        <translation>Abgelaufen, zählt nicht mehr</translation>
    </message>
    <message>
        <source>Delete this unfinished game?</source>
        <translation>Dieses offene Spiel löschen?</translation>
    </message>
</context>
<context>
    <name>quadwell::ControlsTab</name>
    <message>
        <source>One player</source>
        <translation>Ein Spieler</translation>
    </message>
    <message>
        <source>Two players: left</source>
        <translation>Zu zweit: links</translation>
    </message>
    <message>
        <source>Two players: right</source>
        <translation>Zu zweit: rechts</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Choose a box to change it.</source>
        <translation>Wähle ein Feld, um es zu ändern.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>%1 is used more than once: %2</source>
        <translation>%1 ist mehrfach belegt: %2</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Press a key or button. Delete clears it; Esc cancels.</source>
        <translation>Drücke eine Taste. Entf löscht sie, Esc bricht ab.</translation>
    </message>
</context>
<context>
    <name>quadwell::DailyPage</name>
    <message>
        <source>Today&apos;s Challenge</source>
        <translation>Heutige Challenge</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Today&apos;s table</source>
        <translation>Heutige Bestenliste</translation>
    </message>
    <message>
        <source>Everyone in the world gets the same pieces today. Try as often as you like.</source>
        <translation>Alle auf der Welt bekommen heute dieselben Steine. Versuch es, so oft du willst.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Vorheriger</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Weiter</translation>
    </message>
    <message numerus="yes">
        <source>Longest run: %n day(s)</source>
        <translation>
            <numerusform>Längste Serie: %n Tag</numerusform>
            <numerusform>Längste Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>Zum Teilen kopieren</translation>
    </message>
</context>
<context>
    <name>quadwell::DifficultyTab</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as New</source>
        <translation>Neu speichern</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Startlevel</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>Tempo steigt bis Level</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Einrastverzögerung</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Vorschausteine</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>Steinfolge</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7-Bag</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>Geisterstein</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall Kicks</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Delete this difficulty? Its scores are kept.</source>
        <translation>Diese Stufe löschen? Ihre Bestenliste bleibt erhalten.</translation>
    </message>
    <message>
        <source>Pieces fall at half speed, as in Gentle</source>
        <translation>Halbes Falltempo, wie bei „Sanft“</translation>
    </message>
    <message>
        <source>Each set of values has its own high scores. Editing or deleting a difficulty keeps its old ones.</source>
        <translation>Jede Kombination von Werten hat ihre eigene Bestenliste. Sie bleibt erhalten, wenn du die Schwierigkeit änderst oder löschst.</translation>
    </message>
    <message>
        <source>My difficulty</source>
        <translation>Meine Schwierigkeit</translation>
    </message>
</context>
<context>
    <name>quadwell::EditTab</name>
    <message>
        <source>Draw in the well with the mouse. With keys, the arrows move, Enter paints, Tab changes the colour and Esc ends.</source>
        <translation>Zeichne mit der Maus ins Feld. Mit Tasten: Pfeile bewegen, Enter malt, Tab wechselt die Farbe, Esc beendet.</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>Reihe dazu</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>Reihe weg</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>There is no room for another row.</source>
        <translation>Für eine weitere Reihe ist kein Platz.</translation>
    </message>
</context>
<context>
    <name>quadwell::EditorPage</name>
    <message>
        <source>Game Editor</source>
        <translation>Spieleditor</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Müll</translation>
    </message>
    <message>
        <source>Paint the starting board. Paint a cell again to empty it.</source>
        <translation>Male das Startfeld. Noch einmal malen leert eine Zelle.</translation>
    </message>
    <message>
        <source>Paste Fumen</source>
        <translation>Fumen einfügen</translation>
    </message>
    <message>
        <source>Empty the Board</source>
        <translation>Feld leeren</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Probieren</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>A try counts for no table.</source>
        <translation>Ein Test zählt für keine Bestenliste.</translation>
    </message>
    <message>
        <source>The changed game gets a new table. The old one stays under High Scores.</source>
        <translation>Das geänderte Spiel bekommt eine neue Bestenliste. Die alte bleibt erhalten.</translation>
    </message>
</context>
<context>
    <name>quadwell::FinesseTask</name>
    <message>
        <source>Drop the piece on the outline with as few keys as you can. Keeping a direction pressed to the wall counts as one.</source>
        <translation>Setze den Stein mit möglichst wenigen Tasten auf den Umriss. Eine Richtung bis zur Wand zu halten zählt als eine.</translation>
    </message>
    <message>
        <source>Too many keys.</source>
        <translation>Zu viele Tasten.</translation>
    </message>
    <message>
        <source>Wrong place.</source>
        <translation>Falsche Stelle.</translation>
    </message>
    <message>
        <source>Streak: %1</source>
        <translation>Serie: %1</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
</context>
<context>
    <name>quadwell::GameSession</name>
    <message>
        <source>You have used up your pauses for this match.</source>
        <translation>Du hast deine Pausen für dieses Match aufgebraucht.</translation>
    </message>
    <message>
        <source>Your match is still saved.</source>
        <translation>Dein Match ist weiterhin gespeichert.</translation>
    </message>
</context>
<context>
    <name>quadwell::GameShelf</name>
    <message>
        <source>Saved %1. To play it, drop it on Quadwell&apos;s window.</source>
        <translation>%1 gespeichert. Zum Spielen auf das Quadwell-Fenster ziehen.</translation>
    </message>
</context>
<context>
    <name>quadwell::GamesPage</name>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Spiele</translation>
    </message>
    <message>
        <source>Every game that you finish waits here, to watch again or review.</source>
        <translation>Jedes beendete Spiel wartet hier zum Ansehen oder Analysieren.</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Spiele: %1</translation>
    </message>
    <message>
        <source>None of your games match.</source>
        <translation>Keines deiner Spiele passt.</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>Alle Modi</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Which Is You?</source>
        <translation>Wer bist du?</translation>
    </message>
    <message>
        <source>Import a Match…</source>
        <translation>Match importieren…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Favorites</source>
        <translation>Favoriten</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Unfavorite</source>
        <translation>Kein Favorit</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>verb</comment>
        <translation>Als Favorit</translation>
    </message>
    <message>
        <source>Imported games aren&apos;t ranked.</source>
        <translation>Importierte Spiele werden nicht gewertet.</translation>
    </message>
    <message>
        <source>Games and replays stay until you delete them.</source>
        <translation>Spiele und Replays bleiben, bis du sie löschst.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Dieses Spiel löschen?</translation>
    </message>
    <message>
        <source>The file that you imported it from is not changed.</source>
        <translation>Die Datei, aus der du es importiert hast, bleibt unverändert.</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>Endgültig gelöscht wird Folgendes:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>quadwell::GeneralTab</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Colour-blind patterns</source>
        <translation>Muster für Farbenblinde</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>Effektlautstärke</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Musiklautstärke</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>Musik spielen</translation>
    </message>
    <message>
        <source>Mute all sound</source>
        <translation>Alles stumm</translation>
    </message>
    <message>
        <source>Countdown before a game</source>
        <translation>Countdown vor dem Spiel</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>countdown</comment>
        <translation>Voll</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>countdown</comment>
        <translation>Kurz</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>countdown</comment>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
</context>
<context>
    <name>quadwell::HabitsPage</name>
    <message>
        <source>Your Habits</source>
        <translation>Deine Gewohnheiten</translation>
    </message>
    <message>
        <source>Reviewing your latest games…</source>
        <translation>Deine letzten Spiele werden analysiert…</translation>
    </message>
    <message numerus="yes">
        <source>What cost you most in your last %n game(s).</source>
        <translation>
            <numerusform>Was dich im letzten %n Spiel am meisten kostete.</numerusform>
            <numerusform>Was dich in den letzten %n Spielen am meisten kostete.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play or import a few games, and the coach will show which mistakes keep coming back.</source>
        <translation>Spiele oder importiere ein paar Spiele, dann zeigt der Trainer, welche Fehler wiederkehren.</translation>
    </message>
    <message numerus="yes">
        <source>No mistake came back in your last %n game(s). Well played!</source>
        <translation>
            <numerusform>Im letzten %n Spiel kehrte kein Fehler wieder. Gut gespielt!</numerusform>
            <numerusform>In den letzten %n Spielen kehrte kein Fehler wieder. Gut gespielt!</numerusform>
        </translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modi</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), in %1 of these games</source>
        <translation>
            <numerusform>%n-mal, in %1 dieser Spiele</numerusform>
            <numerusform>%n-mal, in %1 dieser Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Too soon for a trend</source>
        <translation>Noch kein Trend</translation>
    </message>
    <message>
        <source>Less often lately</source>
        <translation>Zuletzt seltener</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Kaum verändert</translation>
    </message>
    <message>
        <source>More often lately</source>
        <translation>Zuletzt häufiger</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Zug %1</translation>
    </message>
    <message>
        <source>Drill These</source>
        <translation>Diese üben</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lektion: %1</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
</context>
<context>
    <name>quadwell::HandlingTab</name>
    <message>
        <source>Click or Tab into the well to try it.</source>
        <translation>Zum Testen ins Spielfeld klicken oder mit Tab wechseln.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Verzögerung (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Intervall (ARR)</translation>
    </message>
    <message>
        <source>Soft drop speed</source>
        <translation>Soft-Drop-Tempo</translation>
    </message>
    <message>
        <source>Repeat pause after a new piece</source>
        <translation>DAS-Pause bei neuem Stein</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Ignore a hard drop just after a lock</source>
        <translation>Kein Hard Drop direkt nach Einrasten</translation>
    </message>
    <message>
        <source>Held turn and hold keys act on a new piece</source>
        <translation>Vorab drehen und halten (IRS/IHS)</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Tuning</translation>
    </message>
    <message>
        <source>Cancel DAS on a change of direction</source>
        <translation>DAS bei Richtungswechsel abbrechen</translation>
    </message>
    <message>
        <source>Warn when hold would top out</source>
        <translation>Warnen, wenn Halten das Spiel beendet</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
</context>
<context>
    <name>quadwell::HelpPage</name>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Puts the piece aside for later, once for each piece.</source>
        <translation>Legt den Stein für später beiseite, einmal pro Stein.</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Vierer</translation>
    </message>
    <message>
        <source>Four rows at once score twice as much as four single rows.</source>
        <translation>Vier Reihen auf einmal bringen doppelt so viel wie vier einzelne.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-Spin</translation>
    </message>
    <message>
        <source>Turn a T into a gap that it could not drop into, for a large bonus.</source>
        <translation>Drehe ein T in eine Lücke, in die es nicht fallen könnte: Das gibt einen großen Bonus.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-Back</translation>
    </message>
    <message>
        <source>Quads and T-spins in a row, with no plain clear between, score half as much again.</source>
        <translation>Vierer und T-Spins in Folge, ohne einfaches Auflösen dazwischen, bringen die Hälfte mehr.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Clear rows with one piece after another for a growing bonus.</source>
        <translation>Löse mit jedem Stein in Folge Reihen auf, und der Bonus wächst.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Müll</translation>
    </message>
    <message>
        <source>Against an opponent, big clears push grey rows into their well and cancel the rows that wait for yours.</source>
        <translation>Löst du im Duell viele Reihen auf einmal auf, schiebt das graue Reihen ins gegnerische Feld und wehrt die ab, die auf deines warten.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Empty the whole well for the biggest bonus.</source>
        <translation>Ein ganz leeres Spielfeld bringt den größten Bonus.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Placing each piece with the fewest keys. Each extra key is a fault.</source>
        <translation>Jeden Stein mit den wenigsten Tasten setzen. Jede weitere Taste ist ein Fehler.</translation>
    </message>
    <message>
        <source>A position written as text, which players share. Practice copies and pastes it.</source>
        <translation>Eine Stellung als Text, zum Weitergeben. Beim Üben kannst du sie kopieren und einfügen.</translation>
    </message>
    <message>
        <source>Play the Tutorial</source>
        <translation>Einführung spielen</translation>
    </message>
    <message>
        <source>Learn the keys in half a minute.</source>
        <translation>Lerne die Tasten in einer halben Minute.</translation>
    </message>
    <message>
        <source>Clear lines</source>
        <translation>Reihen auflösen</translation>
    </message>
    <message>
        <source>Fill a whole row and it clears: that is one line. The game is over when the stack reaches the top.</source>
        <translation>Eine volle Reihe löst sich auf. Erreicht der Stapel den oberen Rand, ist das Spiel vorbei.</translation>
    </message>
</context>
<context>
    <name>quadwell::HomePage</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Spieler wechseln</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Rekord %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>A new challenge every day</source>
        <translation>Jeden Tag eine neue Challenge</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Nein danke</translation>
    </message>
    <message>
        <source>New here? Learn to play in half a minute.</source>
        <translation>Neu hier? Lerne das Spiel in einer halben Minute.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modi</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>quadwell::Importer</name>
    <message>
        <source>Importing %1… %2%</source>
        <translation>%1 wird importiert… %2 %</translation>
    </message>
    <message>
        <source>%1, round %2: %3</source>
        <translation>%1, Runde %2: %3</translation>
    </message>
    <message>
        <source>%1, rounds %2: %3</source>
        <translation>%1, Runden %2: %3</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Es wurde nichts importiert.</translation>
    </message>
    <message>
        <source>These games were already imported.</source>
        <translation>Diese Spiele wurden schon importiert.</translation>
    </message>
    <message>
        <source>Rounds imported: %1</source>
        <translation>Importierte Runden: %1</translation>
    </message>
    <message>
        <source>Some games could not be imported</source>
        <translation>Einige Spiele ließen sich nicht importieren</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
</context>
<context>
    <name>quadwell::JoinSteps</name>
    <message>
        <source>That is no address. It looks like 192.168.1.20, and is on the host&apos;s screen.</source>
        <translation>Das ist keine Adresse. Sie sieht aus wie 192.168.1.20 und steht auf dem Bildschirm des Hosts.</translation>
    </message>
    <message>
        <source>Type an Address</source>
        <translation>Adresse eingeben</translation>
    </message>
    <message>
        <source>Looking for games nearby…</source>
        <translation>Suche Spiele in der Nähe…</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Host. Its game appears here, unless the network hides it. Then type its address.</source>
        <translation>Wähle am anderen Computer „Netzwerk“, dann „Hosten“. Sein Spiel erscheint hier. Falls das Netzwerk es verbirgt, gib seine Adresse ein.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>The address on the host&apos;s screen</source>
        <translation>Die Adresse auf dem Bildschirm des Hosts</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>Verbinde mit %1…</translation>
    </message>
    <message>
        <source>The code on the host&apos;s screen</source>
        <translation>Der Code auf dem Bildschirm des Hosts</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>quadwell::KeyCoach</name>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
</context>
<context>
    <name>quadwell::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>quadwell::LadderPage</name>
    <message>
        <source>Ladder</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Deine Wertung</translation>
    </message>
    <message>
        <source>Each match moves it, and it suggests who to play next. Every rung is open.</source>
        <translation>Jedes Match verändert sie, und sie schlägt den nächsten Gegner vor. Jede Stufe ist offen.</translation>
    </message>
    <message>
        <source>Beaten: %1 of %2</source>
        <translation>Besiegt: %1 von %2</translation>
    </message>
    <message>
        <source>Recent matches</source>
        <translation>Letzte Matches</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Empfohlen</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Wertung %1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Besiegt</translation>
    </message>
    <message>
        <source>You have won %1 and lost %2</source>
        <translation>Siege: %1, Niederlagen: %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
</context>
<context>
    <name>quadwell::LessonTask</name>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Not quite. Try again, or take a hint.</source>
        <translation>Nicht ganz. Versuch es noch mal oder hol dir einen Tipp.</translation>
    </message>
    <message>
        <source>Position %1 of %2</source>
        <translation>Stellung %1 von %2</translation>
    </message>
</context>
<context>
    <name>quadwell::LiveBoard</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
</context>
<context>
    <name>quadwell::Look</name>
    <message>
        <source>Follow the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>The theme %1 cannot be used. %2</source>
        <translation>Das Design %1 ist nicht nutzbar. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchChart</name>
    <message>
        <source>Chart of the match</source>
        <translation>Verlauf des Matches</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>Gewonnene Runden: %1</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Müll</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchPause</name>
    <message>
        <source>%1 has paused</source>
        <translation>%1 macht Pause</translation>
    </message>
    <message>
        <source>%1 is in another window</source>
        <translation>%1 ist in einem anderen Fenster</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Verbinde neu…</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Warte auf %1…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The connection has dropped. The match goes on if it returns within %1.</source>
        <translation>Die Verbindung ist unterbrochen. Kehrt sie innerhalb von %1 zurück, geht das Match weiter.</translation>
    </message>
    <message>
        <source>The match goes on in %1 at the latest.</source>
        <translation>Das Match geht spätestens in %1 weiter.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Pause Too</source>
        <translation>Auch pausieren</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>Das Match aufgeben?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Match aufgeben</translation>
    </message>
    <message>
        <source>You have no pauses left, so the match continues while you decide.</source>
        <translation>Du hast keine Pausen mehr, daher läuft das Match weiter, während du entscheidest.</translation>
    </message>
</context>
<context>
    <name>quadwell::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Neues Spiel…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Neusta&amp;rt</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>Spiel &amp;abschließen</translation>
    </message>
    <message>
        <source>End this game now? It counts as it stands.</source>
        <translation>Dieses Spiel jetzt abschließen? Es zählt der aktuelle Stand.</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Schwierigkeit</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>Replay ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>&amp;Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Colour-Blind Patterns</source>
        <translation>&amp;Muster für Farbenblinde</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>&amp;Weniger Bewegung</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Ton</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Stumm</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>&amp;Punkte</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Bestenliste</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;About Quadwell</source>
        <translation>Über &amp;Quadwell</translation>
    </message>
    <message>
        <source>The new difficulty applies from the next game.</source>
        <translation>Die neue Schwierigkeit gilt ab dem nächsten Spiel.</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Eigene…</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>A falling-block puzzle game. Free software under the MIT licence, made with Qt and SDL.</source>
        <translation>Ein Puzzlespiel mit fallenden Steinen. Freie Software unter der MIT-Lizenz, erstellt mit Qt und SDL.</translation>
    </message>
    <message>
        <source>&amp;Watch the Bot</source>
        <translation>Dem Bot &amp;zuschauen</translation>
    </message>
    <message>
        <source>Today&apos;s &amp;Challenge</source>
        <translation>Heutige &amp;Challenge</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>Sp&amp;ieler</translation>
    </message>
    <message>
        <source>Effects %1%</source>
        <translation>Effekte %1 %</translation>
    </message>
    <message>
        <source>M&amp;usic</source>
        <translation>&amp;Musik</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>&amp;Abzeichen</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>Das Match aufgeben?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Match aufgeben</translation>
    </message>
    <message>
        <source>Host a &amp;Match</source>
        <translation>&amp;Match hosten</translation>
    </message>
    <message>
        <source>&amp;Join a Match</source>
        <translation>Match bei&amp;treten</translation>
    </message>
    <message>
        <source>Le&amp;arn</source>
        <translation>&amp;Lernen</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Verlauf</translation>
    </message>
</context>
<context>
    <name>quadwell::ModesPage</name>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>The bot plays alone.</source>
        <translation>Der Bot spielt allein.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Dein Rekord</translation>
    </message>
    <message>
        <source>No record of yours yet.</source>
        <translation>Du hast noch keinen Rekord.</translation>
    </message>
    <message>
        <source>Record: %1, by %2</source>
        <translation>Rekord: %1, von %2</translation>
    </message>
    <message>
        <source>Make a Game</source>
        <translation>Spiel erstellen</translation>
    </message>
    <message>
        <source>Open the Editor</source>
        <translation>Editor öffnen</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hosten</translation>
    </message>
    <message>
        <source>Choose the rules, and get a code for your friend.</source>
        <translation>Wähle die Regeln und erhalte einen Code für dein Gegenüber.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Pick your friend&apos;s game from a list, and enter their code.</source>
        <translation>Wähle das Spiel deines Gegenübers aus einer Liste und gib den Code ein.</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modi</translation>
    </message>
</context>
<context>
    <name>quadwell::MoveChart</name>
    <message>
        <source>Time for each move</source>
        <translation>Zeit je Zug</translation>
    </message>
    <message>
        <source>Health of the stack, move by move</source>
        <translation>Zustand des Stapels, Zug für Zug</translation>
    </message>
</context>
<context>
    <name>quadwell::NameEntry</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Großbuchstaben</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Sonderzeichen</translation>
    </message>
</context>
<context>
    <name>quadwell::Narrator</name>
    <message>
        <source>Go!</source>
        <comment>the countdown is over</comment>
        <translation>Los!</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-Back</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>Combo ×%1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Welle</translation>
    </message>
</context>
<context>
    <name>quadwell::NetworkPage</name>
    <message>
        <source>%1 is here.</source>
        <translation>%1 ist da.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 ist bereit.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>Host a Match</source>
        <translation>Match hosten</translation>
    </message>
    <message>
        <source>Join a Match</source>
        <translation>Match beitreten</translation>
    </message>
    <message>
        <source>Host Again</source>
        <translation>Neu hosten</translation>
    </message>
    <message>
        <source>The player was removed. Here is a new code.</source>
        <translation>Der Spieler wurde entfernt. Hier ist ein neuer Code.</translation>
    </message>
    <message>
        <source>The other player has left. Here is a new code.</source>
        <translation>Der andere Spieler ist gegangen. Hier ist ein neuer Code.</translation>
    </message>
</context>
<context>
    <name>quadwell::OpenersPage</name>
    <message>
        <source>Pieces come in bags of seven, one of each. An opener is a plan for the first bags that ends in a strong attack.</source>
        <translation>Die Steine kommen in Bags zu sieben, jeder einmal. Eine Eröffnung ist ein Plan für die ersten Bags, der in einem starken Angriff endet.</translation>
    </message>
    <message>
        <source>Perfect-Clear Drill</source>
        <translation>Perfect-Clear-Übung</translation>
    </message>
    <message>
        <source>Your Own Openers</source>
        <translation>Eigene Eröffnungen</translation>
    </message>
    <message>
        <source>Fits %1 of bags</source>
        <translation>Passt zu %1 der Bags</translation>
    </message>
    <message>
        <source>Paste a Fumen</source>
        <translation>Fumen einfügen</translation>
    </message>
    <message>
        <source>Copy the fumen of any setup, and train it like the others.</source>
        <translation>Kopiere das Fumen eines Aufbaus und übe ihn wie die anderen.</translation>
    </message>
    <message>
        <source>There is no room for another opener. Remove one first.</source>
        <translation>Für eine weitere Eröffnung ist kein Platz. Entferne zuerst eine.</translation>
    </message>
    <message>
        <source>My Opener</source>
        <translation>Meine Eröffnung</translation>
    </message>
    <message>
        <source>What is this opener called?</source>
        <translation>Wie heißt diese Eröffnung?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>Eröffnungsbuch</translation>
    </message>
</context>
<context>
    <name>quadwell::OutsideBot</name>
    <message>
        <source>An outside bot cannot play without hold.</source>
        <translation>Ein externer Bot kann nicht ohne Halten spielen.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without wall kicks.</source>
        <translation>Ein externer Bot kann nicht ohne Wall Kicks spielen.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without previews.</source>
        <translation>Ein externer Bot kann nicht ohne Vorschau spielen.</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayScreen</name>
    <message>
        <source>Move %1 %2 · Turn %3 · Drop %4 · Hold %5</source>
        <translation>Bewegen %1 %2 · Drehen %3 · Drop %4 · Halten %5</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayersPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>Wer spielt?</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Neuer Spieler…</translation>
    </message>
    <message>
        <source>Each player has their own keys, progress and unfinished games. The high scores are everyone&apos;s.</source>
        <translation>Jeder hat eigene Tasten, Fortschritte und offene Spiele. Die Bestenliste gehört allen.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Spiele</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>Wie heißt der neue Spieler?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove, Keep Scores</source>
        <translation>Entfernen, Punkte behalten</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>Endgültig gelöscht wird Folgendes:</translation>
    </message>
    <message>
        <source>Unless you keep the scores, it also deletes:</source>
        <translation>Wenn du die Punkte nicht behältst, wird auch Folgendes gelöscht:</translation>
    </message>
    <message>
        <source>Remove Everything</source>
        <translation>Alles entfernen</translation>
    </message>
</context>
<context>
    <name>quadwell::PositionsTab</name>
    <message>
        <source>Paste Fumen</source>
        <translation>Fumen einfügen</translation>
    </message>
    <message>
        <source>Copy Fumen</source>
        <translation>Fumen kopieren</translation>
    </message>
    <message>
        <source>Copy All Moves</source>
        <translation>Alle Züge kopieren</translation>
    </message>
    <message>
        <source>Your positions</source>
        <translation>Deine Stellungen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Kommentar zum Zug</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>„%1“ löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Vorheriger</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The position is on the clipboard.</source>
        <translation>Die Stellung ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>The moves are on the clipboard, as a fumen. Pages: %1</source>
        <translation>Die Züge liegen als Fumen in der Zwischenablage. Seiten: %1</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Stellung %1</translation>
    </message>
    <message>
        <source>Name this position</source>
        <translation>Benenne diese Stellung</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>You have a position called “%1”.</source>
        <translation>Du hast schon eine Stellung namens „%1“.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The pattern “%1” was not used. %2</source>
        <translation>Das Muster „%1“ wurde nicht verwendet. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::PracticeScreen</name>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>Nutze zuerst „Halten“.</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a tab of tools that change the board</comment>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Stellungen</translation>
    </message>
</context>
<context>
    <name>quadwell::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Keys, handling and countdown for: %1</source>
        <translation>Tasten, Tuning und Countdown für: %1</translation>
    </message>
</context>
<context>
    <name>quadwell::PuzzleTask</name>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Aufgabe %1 von %2</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>Nutze zuerst „Halten“.</translation>
    </message>
    <message>
        <source>Better than in the game, but not the best.</source>
        <translation>Besser als im Spiel, aber nicht optimal.</translation>
    </message>
    <message>
        <source>No better than in the game.</source>
        <translation>Nicht besser als im Spiel.</translation>
    </message>
    <message>
        <source>Find a better place for this piece.</source>
        <translation>Finde einen besseren Platz für diesen Stein.</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Probieren</translation>
    </message>
    <message>
        <source>Better! That is as good as the coach’s move.</source>
        <translation>Besser! Das ist so gut wie der Zug des Trainers.</translation>
    </message>
    <message numerus="yes">
        <source>It returns in %n day(s).</source>
        <translation>
            <numerusform>Sie kommt in %n Tag wieder.</numerusform>
            <numerusform>Sie kommt in %n Tagen wieder.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadwell::Question</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Which name is yours?</source>
        <translation>Welcher Name ist deiner?</translation>
    </message>
    <message>
        <source>Imported games with that name count as yours: you sit on the left, and the coach looks at your side.</source>
        <translation>Importierte Spiele mit diesem Namen gelten als deine: Du sitzt links, und der Coach schaut auf deine Seite.</translation>
    </message>
    <message>
        <source>I Did Not Play</source>
        <translation>Ich war nicht dabei</translation>
    </message>
</context>
<context>
    <name>quadwell::QuitGuard</name>
    <message>
        <source>Try Again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
    <message>
        <source>Finished game: %1</source>
        <translation>Beendetes Spiel: %1</translation>
    </message>
    <message>
        <source>Unfinished game: %1</source>
        <translation>Offenes Spiel: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s)</source>
        <translation>
            <numerusform>%n weiteres Spiel</numerusform>
            <numerusform>%n weitere Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes to the high scores</source>
        <translation>Änderungen an der Bestenliste</translation>
    </message>
    <message>
        <source>This could not be saved in %1, and is lost if you quit:</source>
        <translation>Das ließ sich nicht in %1 speichern und geht beim Beenden verloren:</translation>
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
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Rückstand</translation>
    </message>
</context>
<context>
    <name>quadwell::RemarkView</name>
    <message>
        <source>Next time</source>
        <translation>Nächstes Mal</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayDesk</name>
    <message>
        <source>The coach does not review games with these rules.</source>
        <translation>Spiele mit diesen Regeln analysiert der Trainer nicht.</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Gespeichert unter %1</translation>
    </message>
    <message>
        <source>The replay file of this game is missing.</source>
        <translation>Die Replay-Datei dieses Spiels fehlt.</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Vorheriger</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Gespeichert unter %1</translation>
    </message>
    <message>
        <source>Whose board do you take over?</source>
        <translation>Wessen Feld übernimmst du?</translation>
    </message>
</context>
<context>
    <name>quadwell::ResultsCard</name>
    <message>
        <source>Played by %1</source>
        <translation>Gespielt von %1</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>Zum Teilen kopieren</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopiert: %1</translation>
    </message>
    <message>
        <source>New badge</source>
        <translation>Neues Abzeichen</translation>
    </message>
    <message>
        <source>New badges: %1</source>
        <translation>Neue Abzeichen: %1</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Stapelhöhe</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>Details ausblenden</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>%1 has changed the rules.</source>
        <translation>%1 hat die Regeln geändert.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Verbinde neu…</translation>
    </message>
    <message>
        <source>%1 is ready for a rematch.</source>
        <translation>%1 ist bereit zur Revanche.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Warte auf %1…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>This challenge has expired, so it doesn&apos;t count toward your streak or the leaderboard. Play Again starts today&apos;s.</source>
        <translation>Diese Challenge ist abgelaufen und zählt weder für deine Serie noch für die Bestenliste. „Noch mal“ startet die heutige.</translation>
    </message>
</context>
<context>
    <name>quadwell::ReviewScreen</name>
    <message>
        <source>Reviewing your game…</source>
        <translation>Dein Spiel wird analysiert…</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Review %1</source>
        <translation>%1 analysieren</translation>
    </message>
    <message>
        <source>This game has no move to review.</source>
        <translation>Dieses Spiel hat keinen Zug zum Analysieren.</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Probieren</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>← → every move · Enter next finding</source>
        <translation>← → jeder Zug · Enter nächster Hinweis</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Zug %1 von %2</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Zurückspulen</translation>
    </message>
    <message>
        <source>In Your Puzzles</source>
        <translation>In deinen Aufgaben</translation>
    </message>
    <message>
        <source>Add to Your Puzzles</source>
        <translation>Als Aufgabe merken</translation>
    </message>
</context>
<context>
    <name>quadwell::Router</name>
    <message>
        <source>Your game waits under Continue on the Home screen.</source>
        <translation>Dein Spiel wartet auf dem Startbildschirm unter „Fortsetzen“.</translation>
    </message>
</context>
<context>
    <name>quadwell::ScoresPage</name>
    <message>
        <source>Saved to %1</source>
        <translation>Gespeichert unter %1</translation>
    </message>
    <message>
        <source>* chosen seed or level    † resumed</source>
        <translation>* Seed oder Level gewählt    † fortgesetzt</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV-Export…</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Bestenliste</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>Noch keine Einträge</translation>
    </message>
    <message>
        <source>Finish a game, and the top step is yours.</source>
        <translation>Beende ein Spiel, und du stehst ganz oben.</translation>
    </message>
    <message>
        <source>No scores here yet. The top step is free.</source>
        <translation>Hier gibt es noch keine Einträge. Platz eins ist frei.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zuschauen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>Wer hat dieses Spiel gespielt?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Clear Scores…</source>
        <translation>Liste leeren…</translation>
    </message>
    <message>
        <source>Clear the leaderboard of %1?</source>
        <translation>Bestenliste von %1 leeren?</translation>
    </message>
    <message numerus="yes">
        <source>This permanently removes %n score(s) from it, of all players and dates.</source>
        <translation>
            <numerusform>Das entfernt endgültig %n Eintrag daraus, über alle Spieler und Zeiträume hinweg.</numerusform>
            <numerusform>Das entfernt endgültig %n Einträge daraus, über alle Spieler und Zeiträume hinweg.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unless you keep the games, it also deletes:</source>
        <translation>Wenn du die Spiele nicht behältst, wird auch Folgendes gelöscht:</translation>
    </message>
    <message>
        <source>Clear, Keep Games</source>
        <translation>Leeren, Spiele behalten</translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>Spiele löschen</translation>
    </message>
</context>
<context>
    <name>quadwell::Screen</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>quadwell::ScreenSaverGuard</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Spiel mit Gamepad</translation>
    </message>
</context>
<context>
    <name>quadwell::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
</context>
<context>
    <name>quadwell::SolveTab</name>
    <message>
        <source>Always solve</source>
        <translation>Immer lösen</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Neuer Bag</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Queue or pattern</source>
        <translation>Folge oder Muster</translation>
    </message>
</context>
<context>
    <name>quadwell::StatisticsPage</name>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Finish a few games, and a chart here shows how you are improving.</source>
        <translation>Nach ein paar Spielen zeigt hier ein Diagramm deine Fortschritte.</translation>
    </message>
    <message>
        <source>%1: won %2, lost %3</source>
        <translation>%1: %2 gewonnen, %3 verloren</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Watch yourself get better</source>
        <translation>Sieh, wie du besser wirst</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Vierer</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-Spins</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>quadwell::Task</name>
    <message>
        <source>%1 (keep pressed)</source>
        <translation>%1 (gedrückt halten)</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Tasten: %1</translation>
    </message>
    <message>
        <source>Undo first: the hint starts from an earlier move.</source>
        <translation>Erst rückgängig machen: Der Tipp beginnt bei einem früheren Zug.</translation>
    </message>
</context>
<context>
    <name>quadwell::TaskScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Now you.</source>
        <translation>Jetzt du.</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>Selbst versuchen</translation>
    </message>
    <message>
        <source>Watch the Move</source>
        <translation>Zug ansehen</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Delete this puzzle?</source>
        <translation>Diese Aufgabe löschen?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>quadwell::TbpClient</name>
    <message>
        <source>The bot&apos;s program could not be started.</source>
        <translation>Das Bot-Programm ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>The bot quit or crashed.</source>
        <translation>Der Bot wurde beendet oder ist abgestürzt.</translation>
    </message>
    <message>
        <source>The bot did not answer in time.</source>
        <translation>Der Bot hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>The bot sent too much output.</source>
        <translation>Der Bot hat zu viele Daten gesendet.</translation>
    </message>
    <message>
        <source>The bot sent something that is not a TBP message.</source>
        <translation>Der Bot hat etwas gesendet, das keine TBP-Nachricht ist.</translation>
    </message>
    <message>
        <source>The bot does not support these rules.</source>
        <translation>Der Bot unterstützt diese Regeln nicht.</translation>
    </message>
    <message>
        <source>The bot played an illegal move.</source>
        <translation>Der Bot hat einen ungültigen Zug gemacht.</translation>
    </message>
    <message>
        <source>The bot found no move.</source>
        <translation>Der Bot hat keinen Zug gefunden.</translation>
    </message>
    <message>
        <source>It sent: %1</source>
        <translation>Er sendete: %1</translation>
    </message>
    <message>
        <source>Its reason: %1</source>
        <translation>Sein Grund: %1</translation>
    </message>
    <message>
        <source>Its last error line: %1</source>
        <translation>Seine letzte Fehlerzeile: %1</translation>
    </message>
</context>
<context>
    <name>quadwell::Trainer</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>Es wurden keine Bags gefunden, die diesen Aufbau erlauben, auch nicht mit Halten.</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainerScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1 of first bags build it, counting the mirror and every fill.</source>
        <translation>%1 der ersten Bags bauen sie, gespiegelt und jede Füllung mitgezählt.</translation>
    </message>
    <message>
        <source>%1 of second bags then clear it.</source>
        <translation>%1 der zweiten Bags räumen sie dann ab.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>The bag comes in this order: %1</source>
        <translation>Der Bag kommt in dieser Reihenfolge: %1</translation>
    </message>
    <message>
        <source>Remove this opener and your progress in it?</source>
        <translation>Diese Eröffnung samt deinem Fortschritt entfernen?</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainingPage</name>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>Deine Aufgaben</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>You have walked the whole path</source>
        <translation>Du bist den ganzen Weg gegangen</translation>
    </message>
    <message>
        <source>The opener book has more to learn, and Versus has stronger opponents.</source>
        <translation>Im Eröffnungsbuch gibt es mehr zu lernen, und im Duell stärkere Gegner.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Keep Going</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>%1 of %2 steps</source>
        <translation>%1 von %2 Schritten</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Als Nächstes: %1</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Tight spots</source>
        <translation>Enge Stellen</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Eröffnungen</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>Eröffnungsbuch</translation>
    </message>
    <message>
        <source>More openers, your own, and perfect-clear drills.</source>
        <translation>Mehr Eröffnungen, deine eigenen und Perfect-Clear-Übungen.</translation>
    </message>
    <message>
        <source>Moving a piece</source>
        <translation>Steine bewegen</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, in half a minute.</source>
        <translation>Bewegen, drehen, fallen lassen und halten, in einer halben Minute.</translation>
    </message>
    <message>
        <source>Place %1 pieces in a row with the fewest keys.</source>
        <translation>Setze %1 Steine in Folge mit den wenigsten Tasten.</translation>
    </message>
    <message>
        <source>Play a game, press Review, and find a better move for one of its worst moments.</source>
        <translation>Spiele ein Spiel, öffne die Analyse und finde für einen der schlechtesten Momente einen besseren Zug.</translation>
    </message>
    <message>
        <source>Open in Versus</source>
        <translation>Eröffnung im Duell</translation>
    </message>
    <message>
        <source>Begin a Versus game with an opener from the book, and play the game to its end.</source>
        <translation>Beginne ein Duell mit einer Eröffnung aus dem Buch und spiele es zu Ende.</translation>
    </message>
    <message>
        <source>Find the last three pieces of a perfect clear.</source>
        <translation>Finde die letzten drei Steine eines Perfect Clear.</translation>
    </message>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>Lies einen Bag, wähle die passende Eröffnung und baue sie.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Los</translation>
    </message>
</context>
<context>
    <name>quadwell::TutorialScreen</name>
    <message>
        <source>Tutorial</source>
        <translation>Einführung</translation>
    </message>
    <message>
        <source>Nearly. Try that one again.</source>
        <translation>Fast. Versuch es noch mal.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Skip (%1)</source>
        <translation>Auslassen (%1)</translation>
    </message>
    <message>
        <source>Move the piece over the outline</source>
        <translation>Schiebe den Stein über den Umriss</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Lass ihn fallen</translation>
    </message>
    <message>
        <source>Turn this one to fit</source>
        <translation>Drehe diesen passend</translation>
    </message>
    <message>
        <source>Fill a row to clear it</source>
        <translation>Fülle eine Reihe, um sie aufzulösen</translation>
    </message>
    <message>
        <source>No place for it? Hold it for later</source>
        <translation>Kein Platz? Halte ihn für später</translation>
    </message>
    <message>
        <source>Now clear four rows at once</source>
        <translation>Jetzt vier Reihen auf einmal</translation>
    </message>
    <message>
        <source>That is a quad!</source>
        <translation>Das ist ein Vierer!</translation>
    </message>
    <message>
        <source>%1: no key set</source>
        <translation>%1: keine Taste</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>Du bist bereit</translation>
    </message>
    <message>
        <source>In a game the pieces fall by themselves. Keep the stack away from the top.</source>
        <translation>Im Spiel fallen die Steine von selbst. Lass den Stapel nicht bis oben wachsen.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Play Slowly</source>
        <translation>Langsam spielen</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Jetzt nicht</translation>
    </message>
</context>
<context>
    <name>quadwell::WellCursor</name>
    <message>
        <source>Paint with Keys</source>
        <translation>Mit Tasten malen</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Spalte %1, Reihe %2: %3</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Müll</translation>
    </message>
</context>
</TS>
