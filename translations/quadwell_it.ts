<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it">
<context>
    <name>BadgeWords</name>
    <message>
        <source>First Line</source>
        <translation>Prima riga</translation>
    </message>
    <message>
        <source>Clear a line.</source>
        <translation>Elimina una riga.</translation>
    </message>
    <message>
        <source>Two at Once</source>
        <translation>Due in un colpo</translation>
    </message>
    <message>
        <source>Clear 2 lines with one piece.</source>
        <translation>Elimina 2 righe con un solo pezzo.</translation>
    </message>
    <message>
        <source>Warmed Up</source>
        <translation>Riscaldamento</translation>
    </message>
    <message>
        <source>Clear 10 lines in one game.</source>
        <translation>Elimina 10 righe in una partita.</translation>
    </message>
    <message>
        <source>Three at Once</source>
        <translation>Tre in un colpo</translation>
    </message>
    <message>
        <source>Clear 3 lines with one piece.</source>
        <translation>Elimina 3 righe con un solo pezzo.</translation>
    </message>
    <message>
        <source>First Quad</source>
        <translation>Primo quad</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>Elimina quattro righe con un solo pezzo.</translation>
    </message>
    <message>
        <source>Today’s the Day</source>
        <translation>Il gran giorno</translation>
    </message>
    <message>
        <source>Complete a daily challenge.</source>
        <translation>Completa una sfida del giorno.</translation>
    </message>
    <message>
        <source>One More Game</source>
        <translation>Ancora una</translation>
    </message>
    <message>
        <source>Play 10 games.</source>
        <translation>Gioca 10 partite.</translation>
    </message>
    <message>
        <source>On a Roll</source>
        <translation>A gonfie vele</translation>
    </message>
    <message>
        <source>Clear lines with 3 pieces in a row.</source>
        <translation>Elimina righe con 3 pezzi di fila.</translation>
    </message>
    <message>
        <source>Over the Line</source>
        <translation>Al traguardo</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>Finisci uno Sprint.</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Luce in fondo</translation>
    </message>
    <message>
        <source>Finish a Dig.</source>
        <translation>Finisci uno Scavo.</translation>
    </message>
    <message>
        <source>First Win</source>
        <translation>Prima vittoria</translation>
    </message>
    <message>
        <source>Beat a bot.</source>
        <translation>Batti un bot.</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>In esplorazione</translation>
    </message>
    <message>
        <source>Play 5 different modes.</source>
        <translation>Gioca in 5 modalità diverse.</translation>
    </message>
    <message>
        <source>High Scorer</source>
        <translation>Pioggia di punti</translation>
    </message>
    <message>
        <source>Score 20,000 points in one game.</source>
        <translation>Fai 20.000 punti in una partita.</translation>
    </message>
    <message>
        <source>Back Again</source>
        <translation>Rieccomi</translation>
    </message>
    <message>
        <source>Complete the daily challenge 3 days in a row.</source>
        <translation>Completa la sfida del giorno per 3 giorni di fila.</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>Uno dopo l’altro</translation>
    </message>
    <message>
        <source>Make two quads or T-spin clears with no other clear between.</source>
        <translation>Fai due quad o T-spin senza eliminare altre righe in mezzo.</translation>
    </message>
    <message>
        <source>First Twist</source>
        <translation>Prima piroetta</translation>
    </message>
    <message>
        <source>Make a T-spin.</source>
        <translation>Fai un T-spin.</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>Mattone su mattone</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>Elimina 1000 righe in tutto.</translation>
    </message>
    <message>
        <source>The Distance</source>
        <translation>Fino in fondo</translation>
    </message>
    <message>
        <source>Finish a Marathon.</source>
        <translation>Finisci una Maratona.</translation>
    </message>
    <message>
        <source>Light Touch</source>
        <translation>Tocco leggero</translation>
    </message>
    <message>
        <source>Clear 10 lines in a row without a finesse fault.</source>
        <translation>Elimina 10 righe di fila senza errori di finesse.</translation>
    </message>
    <message>
        <source>A Full Week</source>
        <translation>Sette su sette</translation>
    </message>
    <message>
        <source>Complete the daily challenge 7 days in a row.</source>
        <translation>Completa la sfida del giorno per 7 giorni di fila.</translation>
    </message>
    <message>
        <source>Double Twist</source>
        <translation>Doppia piroetta</translation>
    </message>
    <message>
        <source>Clear 2 lines with a T-spin.</source>
        <translation>Elimina 2 righe con un T-spin.</translation>
    </message>
    <message>
        <source>Well Keeper</source>
        <translation>Custode del pozzo</translation>
    </message>
    <message>
        <source>Make 100 quads in all.</source>
        <translation>Fai 100 quad in tutto.</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>Mani svelte</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under two minutes.</source>
        <translation>Finisci uno Sprint da 40 righe in meno di due minuti.</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>Sfidante</translation>
    </message>
    <message>
        <source>Beat the bot at level 3 or above.</source>
        <translation>Batti il bot al livello 3 o superiore.</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>Vecchia scuola</translation>
    </message>
    <message>
        <source>Clear 100 lines in one Classic game.</source>
        <translation>Elimina 100 righe in una partita Classica.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>Inarrestabile</translation>
    </message>
    <message>
        <source>Clear lines with 7 pieces in a row.</source>
        <translation>Elimina righe con 7 pezzi di fila.</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>Roccia viva</translation>
    </message>
    <message>
        <source>Finish a Dig of 100 rows.</source>
        <translation>Finisci uno Scavo da 100 righe.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Di casa</translation>
    </message>
    <message>
        <source>Complete 30 daily challenges.</source>
        <translation>Completa 30 sfide del giorno.</translation>
    </message>
    <message>
        <source>Triple Twist</source>
        <translation>Tripla piroetta</translation>
    </message>
    <message>
        <source>Clear 3 lines with a T-spin.</source>
        <translation>Elimina 3 righe con un T-spin.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Fulmine</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under a minute.</source>
        <translation>Finisci uno Sprint da 40 righe in meno di un minuto.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Fuoriclasse</translation>
    </message>
    <message>
        <source>Beat the bot at level 5.</source>
        <translation>Batti il bot al livello 5.</translation>
    </message>
    <message>
        <source>Perfect Clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Leave the well completely empty.</source>
        <translation>Svuota del tutto il campo.</translation>
    </message>
</context>
<context>
    <name>Bindings</name>
    <message>
        <source>Move left</source>
        <translation>Sinistra</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Destra</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Soft drop</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Hard drop</translation>
    </message>
    <message>
        <source>Turn right</source>
        <comment>rotate clockwise</comment>
        <translation>Ruota a destra</translation>
    </message>
    <message>
        <source>Turn left</source>
        <comment>rotate anticlockwise</comment>
        <translation>Ruota a sinistra</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Ruota di 180°</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Riserva</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Restart (long press)</source>
        <translation>Ricomincia (tieni premuto)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Aiuto</translation>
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
        <translation>Il comando è vuoto.</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; on the PATH.</source>
        <translation>Nel PATH non c’è il programma «%1».</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>Il file «%1» non esiste.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder.</source>
        <translation>«%1» è una cartella.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not executable.</source>
        <translation>«%1» non è eseguibile.</translation>
    </message>
    <message>
        <source>The system cannot run &quot;%1&quot; (%2). If it is a script, check its first line.</source>
        <translation>Il sistema non può eseguire «%1» (%2). Se è uno script, controlla la prima riga.</translation>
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
        <translation>Attacco %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Livello %1</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Nuovo record</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Via!</translation>
    </message>
    <message>
        <source>Back-to-back ×%1</source>
        <translation>Back-to-back ×%1</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Scarica</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Grado %1</translation>
    </message>
</context>
<context>
    <name>CoachCards</name>
    <message>
        <source>Your Habits</source>
        <translation>Le tue abitudini</translation>
    </message>
    <message>
        <source>The three mistakes that cost you most, and a drill for each.</source>
        <translation>I tre errori che ti costano di più, con un esercizio per ciascuno.</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>I tuoi puzzle</translation>
    </message>
    <message>
        <source>All done for today. The next puzzle returns on %1.</source>
        <translation>Per oggi è tutto. Prossimo puzzle: %1.</translation>
    </message>
    <message>
        <source>No puzzles yet. In a review, choose Add to Your Puzzles.</source>
        <translation>Ancora nessun puzzle. In un’analisi, scegli Aggiungi ai puzzle.</translation>
    </message>
    <message>
        <source>Moments that you kept from reviews. Each returns less often as you learn it.</source>
        <translation>I momenti che hai tenuto dalle analisi. Ognuno torna meno spesso man mano che lo impari.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Played, with Hold</source>
        <translation>Giocata, con riserva</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>the move that was made</comment>
        <translation>Giocata</translation>
    </message>
    <message>
        <source>Better, with Hold</source>
        <translation>Migliore, con riserva</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Migliore</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Dopo</translation>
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
        <translation>Attesa I</translation>
    </message>
    <message>
        <source>Burn</source>
        <extracomment>The number of lines cleared since the last quad.</extracomment>
        <translation>Bruciate</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Quota quad</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>One minute</source>
        <translation>Un minuto</translation>
    </message>
    <message>
        <source>Clear the picture</source>
        <translation>Elimina il disegno</translation>
    </message>
    <message>
        <source>Score all you can in one minute, and last to the end.</source>
        <translation>Fai più punti che puoi in un minuto e resisti fino alla fine.</translation>
    </message>
    <message>
        <source>Fill in around the picture until all its rows are gone.</source>
        <translation>Riempi lo spazio attorno al disegno fino a eliminarne tutte le righe.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n giorno di fila</numerusform>
            <numerusform>%n giorni di fila</numerusform>
        </translation>
    </message>
    <message>
        <source>Quadwell daily %1</source>
        <translation>Quadwell, sfida del giorno %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Punti: %1</translation>
    </message>
    <message numerus="yes">
        <source>Dig, %n row(s)</source>
        <translation>
            <numerusform>Scavo, %n riga</numerusform>
            <numerusform>Scavo, %n righe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No hold, %n line(s)</source>
        <translation>
            <numerusform>Senza riserva, %n riga</numerusform>
            <numerusform>Senza riserva, %n righe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>High speed, %n line(s)</source>
        <translation>
            <numerusform>Alta velocità, %n riga</numerusform>
            <numerusform>Alta velocità, %n righe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fog, %n line(s)</source>
        <translation>
            <numerusform>Nebbia, %n riga</numerusform>
            <numerusform>Nebbia, %n righe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>%n quad</numerusform>
            <numerusform>%n quad</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage as fast as you can.</source>
        <translation>
            <numerusform>Scava %n riga di spazzatura più in fretta che puoi.</numerusform>
            <numerusform>Scava %n righe di spazzatura più in fretta che puoi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s), playing every piece as it comes.</source>
        <translation>
            <numerusform>Elimina %n riga giocando ogni pezzo appena arriva.</numerusform>
            <numerusform>Elimina %n righe giocando ogni pezzo appena arriva.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %n line(s) at the speed of level %1. The best score wins.</source>
        <translation>
            <numerusform>Resisti per %n riga alla velocità del livello %1. Vince chi fa più punti.</numerusform>
            <numerusform>Resisti per %n righe alla velocità del livello %1. Vince chi fa più punti.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) with one preview and no ghost piece.</source>
        <translation>
            <numerusform>Elimina %n riga con una sola anteprima e senza pezzo fantasma.</numerusform>
            <numerusform>Elimina %n righe con una sola anteprima e senza pezzo fantasma.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear four lines at once, %n time(s), as fast as you can.</source>
        <translation>
            <numerusform>Elimina quattro righe in un colpo, per %n volta, più in fretta che puoi.</numerusform>
            <numerusform>Elimina quattro righe in un colpo, per %n volte, più in fretta che puoi.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeletionStrings</name>
    <message numerus="yes">
        <source>%n game(s) and replay(s), from History and the statistics</source>
        <translation>
            <numerusform>%n partita con replay, dalla cronologia e dalle statistiche</numerusform>
            <numerusform>%n partite con replay, dalla cronologia e dalle statistiche</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n high score(s)</source>
        <translation>
            <numerusform>%n punteggio in classifica</numerusform>
            <numerusform>%n punteggi in classifica</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n favorite(s)</source>
        <translation>
            <numerusform>%n preferita</numerusform>
            <numerusform>%n preferite</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Results of %n Daily Challenge(s), which can end a streak</source>
        <translation>
            <numerusform>Risultati di %n sfida del giorno, il che può interrompere una serie</numerusform>
            <numerusform>Risultati di %n sfide del giorno, il che può interrompere una serie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ladder match(es), which changes the rating</source>
        <translation>
            <numerusform>%n incontro della scalata, il che cambia il rating</numerusform>
            <numerusform>%n incontri della scalata, il che cambia il rating</numerusform>
        </translation>
    </message>
    <message>
        <source>Controls, settings, training progress and head-to-head wins</source>
        <translation>Comandi, impostazioni, progressi di allenamento e vittorie negli scontri diretti</translation>
    </message>
    <message numerus="yes">
        <source>%n imported game(s)</source>
        <translation>
            <numerusform>%n partita importata</numerusform>
            <numerusform>%n partite importate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n partita in sospeso</numerusform>
            <numerusform>%n partite in sospeso</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n puzzle</numerusform>
            <numerusform>%n puzzle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved position(s)</source>
        <translation>
            <numerusform>%n posizione salvata</numerusform>
            <numerusform>%n posizioni salvate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n custom opener(s)</source>
        <translation>
            <numerusform>%n apertura personalizzata</numerusform>
            <numerusform>%n aperture personalizzate</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillCards</name>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>Leggi il sacchetto, scegli l’apertura adatta e costruiscila.</translation>
    </message>
    <message>
        <source>Which Opener Fits?</source>
        <translation>Quale apertura?</translation>
    </message>
    <message>
        <source>Perfect Clear in %1</source>
        <comment>the number of pieces</comment>
        <translation>Perfect clear in %1</translation>
    </message>
    <message>
        <source>Skill %1 of %2</source>
        <translation>Abilità %1 di %2</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin singolo</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin doppio</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin triplo</translation>
    </message>
</context>
<context>
    <name>ExitDialog</name>
    <message>
        <source>Resign the match?</source>
        <translation>Vuoi arrenderti?</translation>
    </message>
    <message>
        <source>A network match can&apos;t be saved. Leaving it counts as a loss.</source>
        <translation>Un incontro in rete non si può salvare. Lasciarlo conta come sconfitta.</translation>
    </message>
    <message>
        <source>Save the game in progress?</source>
        <translation>Salvare la partita in corso?</translation>
    </message>
    <message>
        <source>You can continue a saved game from the Home screen.</source>
        <translation>Puoi continuare una partita salvata dalla schermata iniziale.</translation>
    </message>
    <message>
        <source>Resign and Quit</source>
        <translation>Arrenditi ed esci</translation>
    </message>
    <message>
        <source>Resign and Leave</source>
        <translation>Arrenditi e lascia</translation>
    </message>
    <message>
        <source>Save and Restart</source>
        <translation>Salva e ricomincia</translation>
    </message>
    <message>
        <source>Discard and Restart</source>
        <translation>Scarta e ricomincia</translation>
    </message>
    <message>
        <source>Save and Start New</source>
        <translation>Salva e inizia nuova</translation>
    </message>
    <message>
        <source>Discard and Start New</source>
        <translation>Scarta e inizia nuova</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Impossibile leggere il file: %1</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>Il file supera %1 MiB.</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>Impossibile salvare %1: %2</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be recovered is back, and the damaged file is kept as %2.</source>
        <translation>Il file %1 era danneggiato. È stato recuperato il possibile, e l’originale è conservato come %2.</translation>
    </message>
</context>
<context>
    <name>FumenText</name>
    <message>
        <source>This is not a fumen: it has no &quot;v115@&quot;.</source>
        <translation>Questo non è un fumen: manca «v115@».</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1.</source>
        <translation>Il fumen si interrompe a pagina %1.</translation>
    </message>
    <message>
        <source>The fumen is damaged on page %1.</source>
        <translation>Il fumen è danneggiato a pagina %1.</translation>
    </message>
    <message>
        <source>A fumen can have at most %L1 pages.</source>
        <translation>Un fumen può avere al massimo %L1 pagine.</translation>
    </message>
    <message>
        <source>A fumen can be at most 1 MiB long.</source>
        <translation>Un fumen può occupare al massimo 1 MiB.</translation>
    </message>
    <message>
        <source>Page %1 does not fit in a fumen: it is higher than 23 rows, or its comment is too long.</source>
        <translation>La pagina %1 non entra in un fumen: supera le 23 righe o ha un commento troppo lungo.</translation>
    </message>
    <message>
        <source>This fumen is version %1; only 115 and 110 are supported.</source>
        <translation>Questo fumen è in versione %1; sono supportate solo la 115 e la 110.</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1, at &quot;%2&quot;.</source>
        <translation>Il fumen si interrompe a pagina %1, in «%2».</translation>
    </message>
</context>
<context>
    <name>GameCharts</name>
    <message>
        <source>Every game</source>
        <translation>Ogni partita</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Record finora</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>Media su %1</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partita %1</translation>
    </message>
    <message>
        <source>Games each day</source>
        <translation>Partite al giorno</translation>
    </message>
</context>
<context>
    <name>GameFields</name>
    <message>
        <source>Grades, from 9 to M</source>
        <translation>Gradi, da 9 a M</translation>
    </message>
    <message>
        <source>Score for grade M</source>
        <translation>Punti per il grado M</translation>
    </message>
    <message>
        <source>The rows of the starting board are the first to dig.</source>
        <translation>Le righe del campo iniziale sono le prime da scavare.</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Basato su</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>Ordine dei pezzi</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7-bag</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Casuale</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punteggio</translation>
    </message>
    <message>
        <source>One a line</source>
        <translation>Un punto a riga</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Anteprime</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Riserva</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>None</source>
        <comment>spins</comment>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>T only</source>
        <translation>Solo T</translation>
    </message>
    <message>
        <source>Every piece</source>
        <translation>Tutti i pezzi</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall kick</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>Pezzo fantasma</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravità</translation>
    </message>
    <message>
        <source>None</source>
        <comment>gravity</comment>
        <translation>Nessuna</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Costante</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Sale con il livello</translation>
    </message>
    <message>
        <source>Rises late, with time</source>
        <translation>Sale tardi, col tempo</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Istantanea</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Livello iniziale</translation>
    </message>
    <message>
        <source>The console&apos;s rules bring their own speeds and delays.</source>
        <translation>Le regole della console hanno velocità e ritardi propri.</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>Velocità massima al livello</translation>
    </message>
    <message>
        <source>The level also rises each minute</source>
        <translation>Il livello sale anche ogni minuto</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>The stack turns invisible</source>
        <translation>La pila diventa invisibile</translation>
    </message>
    <message>
        <source>A piece can be seen for</source>
        <translation>Un pezzo resta visibile per</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>A race to dig brings its own garbage.</source>
        <translation>Una gara di scavo ha già la sua spazzatura.</translation>
    </message>
    <message>
        <source>Garbage comes in waves</source>
        <translation>Spazzatura a ondate</translation>
    </message>
    <message>
        <source>Time between waves</source>
        <translation>Tempo tra le ondate</translation>
    </message>
    <message>
        <source>Rows in a wave</source>
        <translation>Righe per ondata</translation>
    </message>
    <message>
        <source>Each wave comes sooner by</source>
        <translation>Ogni ondata anticipa del</translation>
    </message>
    <message>
        <source>Warning before it can enter</source>
        <translation>Preavviso prima che entri</translation>
    </message>
    <message>
        <source>A wave waits until a piece locks without clearing. Until then an attack cancels it.</source>
        <translation>Un’ondata aspetta che un pezzo si blocchi senza eliminare righe. Fino ad allora un attacco la annulla.</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Punteggio più alto</translation>
    </message>
    <message>
        <source>Score in a set time</source>
        <translation>Punti in un tempo fisso</translation>
    </message>
    <message>
        <source>Score in set lines</source>
        <translation>Punti in righe fisse</translation>
    </message>
    <message>
        <source>Race to clear lines</source>
        <translation>Gara di righe</translation>
    </message>
    <message>
        <source>Race to make quads</source>
        <translation>Gara di quad</translation>
    </message>
    <message>
        <source>Race to dig</source>
        <translation>Gara di scavo</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Sopravvivere</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondi</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Righe</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Ritardo di blocco</translation>
    </message>
    <message>
        <source>Pause before each piece</source>
        <translation>Pausa prima di ogni pezzo</translation>
    </message>
    <message>
        <source>Extra pause after a clear</source>
        <translation>Pausa extra dopo una riga</translation>
    </message>
    <message>
        <source>Each level shortens these by</source>
        <translation>Ogni livello li accorcia del</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>This is not a Quadwell game.</source>
        <translation>Questo non è un gioco di Quadwell.</translation>
    </message>
    <message>
        <source>The goal and the ranking do not go together.</source>
        <translation>L’obiettivo e il criterio di classifica non sono compatibili.</translation>
    </message>
    <message>
        <source>A game must end when the well is full.</source>
        <translation>Un gioco deve finire quando il campo è pieno.</translation>
    </message>
    <message>
        <source>The starting board is higher than %1 rows.</source>
        <translation>Il campo iniziale supera le %1 righe.</translation>
    </message>
    <message>
        <source>The starting board has a full row. Leave a gap in it.</source>
        <translation>Il campo iniziale ha una riga piena. Lasciaci un vuoto.</translation>
    </message>
    <message>
        <source>A game of digging cannot have timed garbage.</source>
        <translation>Un gioco di scavo non può avere spazzatura a tempo.</translation>
    </message>
    <message>
        <source>Without gravity anyone could last for ever. Choose another goal, or let pieces fall.</source>
        <translation>Senza gravità chiunque resisterebbe per sempre. Scegli un altro obiettivo o fai cadere i pezzi.</translation>
    </message>
    <message numerus="yes">
        <source>“board” has %n row(s), but can have at most %1.</source>
        <translation>
            <numerusform>«board» ha %n riga, ma può averne al massimo %1.</numerusform>
            <numerusform>«board» ha %n righe, ma può averne al massimo %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>ten of the characters %1 in quotes</source>
        <translation>una sequenza di dieci caratteri tra %1, tra virgolette</translation>
    </message>
    <message>
        <source>1 to %1 of the characters %2 in quotes</source>
        <translation>una sequenza da 1 a %1 caratteri tra %2, tra virgolette</translation>
    </message>
    <message>
        <source>whole seconds written in milliseconds, from 1000 to 1000000000 (90 seconds is 90000)</source>
        <translation>un numero intero di secondi scritto in millisecondi, da 1000 a 1000000000 (90 secondi sono 90000)</translation>
    </message>
    <message>
        <source>empty, or have either “lines” or “time”, when “ranking” is &quot;score&quot;</source>
        <translation>un oggetto vuoto, o con uno solo tra «lines» e «time», quando «ranking» è &quot;score&quot;</translation>
    </message>
    <message>
        <source>an object with one of “lines”, “quads” and “dig” when “ranking” is &quot;time&quot;</source>
        <translation>un oggetto con uno solo tra «lines», «quads» e «dig» quando «ranking» è &quot;time&quot;</translation>
    </message>
    <message>
        <source>empty when “ranking” is &quot;lasting&quot;</source>
        <translation>un oggetto vuoto quando «ranking» è &quot;lasting&quot;</translation>
    </message>
    <message>
        <source>Row %1 from the bottom of “board” is full, but must have an empty cell in columns %2 to %3.</source>
        <translation>La riga %1 dal basso di «board» è piena, ma deve avere una cella vuota nelle colonne da %2 a %3.</translation>
    </message>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1 quando l’obiettivo è scavare</translation>
    </message>
    <message>
        <source>true when “ranking” is &quot;lasting&quot;</source>
        <translation>true quando «ranking» è &quot;lasting&quot;</translation>
    </message>
    <message>
        <source>“name” is missing or empty. The game needs a name.</source>
        <translation>«name» manca o è vuoto. Il gioco deve avere un nome.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>«version» è %1, che richiede una versione più recente di Quadwell.</translation>
    </message>
    <message>
        <source>“name” is %1, which has an unreadable character. Save the file as UTF-8.</source>
        <translation>«name» è %1, che contiene un carattere illeggibile. Salva il file come UTF-8.</translation>
    </message>
</context>
<context>
    <name>GameJournal</name>
    <message>
        <source>This game is open in another Quadwell window.</source>
        <translation>Questa partita è aperta in un’altra finestra di Quadwell.</translation>
    </message>
    <message>
        <source>This game was finished or deleted in another Quadwell window.</source>
        <translation>Questa partita è stata terminata o eliminata in un’altra finestra di Quadwell.</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>The game of %1 does not match the file&apos;s totals (%2: %3 instead of %4).</source>
        <translation>La partita di %1 non corrisponde ai totali del file (%2: %3 anziché %4).</translation>
    </message>
    <message>
        <source>The game of %1 does not match the file&apos;s final board.</source>
        <translation>La partita di %1 non corrisponde al campo finale del file.</translation>
    </message>
    <message>
        <source>Its players have different seeds or options.</source>
        <translation>I giocatori hanno seed o opzioni diversi.</translation>
    </message>
    <message>
        <source>It plays differently under Quadwell&apos;s rules.</source>
        <translation>Con le regole di Quadwell si svolge in modo diverso.</translation>
    </message>
</context>
<context>
    <name>ImportedRows</name>
    <message>
        <source>%1 vs %2 · Round %3</source>
        <translation>%1 vs %2 · Round %3</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>%1 is from a newer version of Quadwell, so changes are not saved to it.</source>
        <translation>%1 viene da una versione più recente di Quadwell, quindi le modifiche non vi vengono salvate.</translation>
    </message>
    <message>
        <source>Another copy of Quadwell is using it.</source>
        <translation>Lo sta usando un’altra istanza di Quadwell.</translation>
    </message>
    <message>
        <source>%1 was missing and has been restored from its copy.</source>
        <translation>Il file %1 mancava ed è stato ripristinato dalla sua copia.</translation>
    </message>
    <message>
        <source>The disk is full or the folder is read-only.</source>
        <translation>Il disco è pieno o la cartella è di sola lettura.</translation>
    </message>
    <message>
        <source>%1 was not saved as UTF-8, so some letters could not be read. The original is kept as %2.</source>
        <translation>Il file %1 non era salvato in UTF-8, quindi alcune lettere sono illeggibili. L’originale è conservato come %2.</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>The field %1 is misspelled or needs a newer version of Quadwell.</source>
        <translation>Il campo %1 è scritto male o richiede una versione più recente di Quadwell.</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n whole number(s) from 0 to %1</source>
        <translation>
            <numerusform>un elenco di %n numero intero da 0 a %1</numerusform>
            <numerusform>un elenco di %n numeri interi da 0 a %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JsonInput</name>
    <message>
        <source>The file is empty.</source>
        <translation>Il file è vuoto.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON (%2).</source>
        <translation>La riga %1 non è JSON valido (%2).</translation>
    </message>
    <message>
        <source>“%1” is missing. It must be %2.</source>
        <translation>Manca «%1». Deve essere %2.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be %3.</source>
        <translation>«%1» è %2, ma deve essere %3.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un numero intero da %1 a %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un numero da %1 a %2</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>uno di questi valori: %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>un testo tra virgolette</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>un oggetto tra parentesi graffe</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>un elenco tra parentesi quadre</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Left %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>%1 sx</translation>
    </message>
    <message>
        <source>Right %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>%1 dx</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Flat stacking</source>
        <translation>Pila piatta</translation>
    </message>
    <message>
        <source>A flat stack without covered gaps has room for any piece. Place these three so that two rows clear and no gap is covered.</source>
        <translation>In una pila piatta e senza buchi c’è posto per ogni pezzo. Piazza questi tre in modo da eliminare due righe senza coprire vuoti.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Riserva</translation>
    </message>
    <message>
        <source>When a piece does not fit, hold it and take the next one. Clear both rows with one piece.</source>
        <translation>Se un pezzo non va bene, mettilo in riserva e prendi il prossimo. Elimina entrambe le righe con un solo pezzo.</translation>
    </message>
    <message>
        <source>The quad</source>
        <translation>Il quad</translation>
    </message>
    <message>
        <source>Leave one column open and save it for the long piece. Fill the notch, then clear four rows at once.</source>
        <translation>Lascia libera una colonna per il pezzo lungo. Riempi l’incavo, poi elimina quattro righe in un colpo.</translation>
    </message>
    <message>
        <source>Tucks</source>
        <translation>Infilare i pezzi</translation>
    </message>
    <message>
        <source>A piece can still slide for a moment after a soft drop. Tuck the first square under the ledge, then clear both rows.</source>
        <translation>Dopo un soft drop il pezzo può ancora scorrere per un attimo. Infila il primo quadrato sotto la sporgenza, poi elimina entrambe le righe.</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall kick</translation>
    </message>
    <message>
        <source>A piece that cannot turn in place is pushed to where it fits. Lower the long piece down the left wall and turn it there to clear a row.</source>
        <translation>Un pezzo che non può ruotare sul posto viene spinto dove c’è spazio. Cala il pezzo lungo contro la parete sinistra e ruotalo lì per eliminare una riga.</translation>
    </message>
    <message>
        <source>Floor kicks</source>
        <translation>Floor kick</translation>
    </message>
    <message>
        <source>A turn on the floor can lift a piece. Slide this one to the left under the ledge and turn it up into the pocket, leaving no gap.</source>
        <translation>Ruotare sul fondo può sollevare un pezzo. Fai scorrere questo a sinistra sotto la sporgenza e ruotalo su nella nicchia, senza lasciare vuoti.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Scavare</translation>
    </message>
    <message>
        <source>To reach a covered gap, clear the row above it and put nothing on top. Clear all three rows.</source>
        <translation>Per raggiungere un buco, elimina la riga che lo copre e non metterci sopra nulla. Elimina tutte e tre le righe.</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin singolo</translation>
    </message>
    <message>
        <source>A T-spin is a T turned into a tight slot as its last move. Lower the T into the notch pointing right, then turn it to point down.</source>
        <translation>Un T-spin è una T che entra in un incastro ruotando come ultima mossa. Cala la T nell’incavo con la punta a destra, poi ruotala a punta in giù.</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin doppio</translation>
    </message>
    <message>
        <source>Two rows cleared by a T-spin score more than a quad. Lower the T past the overhang on its side, then turn it to point down.</source>
        <translation>Due righe eliminate con un T-spin valgono più di un quad. Cala la T di fianco oltre la sporgenza, poi ruotala a punta in giù.</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin triplo</translation>
    </message>
    <message>
        <source>A kick can take a T to a slot that looks closed. Slide it flat under the overhang, then turn it right.</source>
        <translation>Un kick può portare la T in un incastro che sembra chiuso. Falla scorrere distesa sotto la sporgenza, poi ruotala a destra.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Each piece in a row that clears something adds to a combo. Clear with all three pieces.</source>
        <translation>Ogni pezzo di fila che elimina qualcosa allunga la combo. Elimina righe con tutti e tre i pezzi.</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Emptying the whole well earns the biggest bonus. These three pieces fit exactly.</source>
        <translation>Svuotare tutto il campo dà il bonus più alto. Questi tre pezzi ci stanno alla perfezione.</translation>
    </message>
    <message>
        <source>Place all the pieces so that two rows clear and no gap is covered.</source>
        <translation>Piazza tutti i pezzi in modo da eliminare due righe senza coprire vuoti.</translation>
    </message>
    <message>
        <source>The first piece is in the way. Hold it, and clear the rows with the others.</source>
        <translation>Il primo pezzo è d’intralcio. Mettilo in riserva ed elimina le righe con gli altri.</translation>
    </message>
    <message>
        <source>Fill all but the open column, then clear four rows with the long piece.</source>
        <translation>Riempi tutto tranne la colonna libera, poi elimina quattro righe con il pezzo lungo.</translation>
    </message>
    <message>
        <source>Soft-drop, then slide the piece under the ledge. Leave no gap.</source>
        <translation>Fai un soft drop, poi infila il pezzo sotto la sporgenza. Non lasciare vuoti.</translation>
    </message>
    <message>
        <source>The same, from the other side.</source>
        <translation>Lo stesso, dall’altro lato.</translation>
    </message>
    <message>
        <source>Lower the S upright into the gap, then turn it. A kick sets it flat and clears both rows.</source>
        <translation>Cala la S in verticale nel vuoto, poi ruotala. Un kick la distende ed elimina entrambe le righe.</translation>
    </message>
    <message>
        <source>Fill both pockets, leaving no gap.</source>
        <translation>Riempi entrambe le nicchie senza lasciare vuoti.</translation>
    </message>
    <message>
        <source>Clear every row, from the top down. Keep the next gap open.</source>
        <translation>Elimina tutte le righe, dall’alto in basso. Tieni libero il prossimo buco.</translation>
    </message>
    <message>
        <source>Place the first piece as the overhang, then spin the T in under it.</source>
        <translation>Usa il primo pezzo come sporgenza, poi ruota la T lì sotto.</translation>
    </message>
    <message>
        <source>Clear at least one row with every piece.</source>
        <translation>Elimina almeno una riga con ogni pezzo.</translation>
    </message>
    <message>
        <source>Fit all the pieces so that the well ends empty.</source>
        <translation>Incastra tutti i pezzi in modo da svuotare il campo.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Reconnecting…</source>
        <translation>Riconnessione…</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Codice</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Join, and enter this code.</source>
        <translation>Sull’altro computer scegli «Rete», poi «Unisciti», e inserisci questo codice.</translation>
    </message>
    <message>
        <source>If this game is not in the list there, its address is %1</source>
        <translation>Se lì questa partita non è nell’elenco, il suo indirizzo è %1</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Incontri vinti</translation>
    </message>
    <message>
        <source>vs</source>
        <translation>vs</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>a player&apos;s state</comment>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Non pronto</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Round da vincere</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>The host chooses these.</source>
        <translation>Decide chi ospita.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>In attesa di %1…</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>button</comment>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Remove Player</source>
        <translation>Rimuovi giocatore</translation>
    </message>
    <message>
        <source>Who can join</source>
        <translation>Chi può unirsi</translation>
    </message>
    <message>
        <source>Local network only</source>
        <translation>Solo rete locale</translation>
    </message>
    <message>
        <source>Any network (VPN, internet)</source>
        <translation>Qualsiasi rete (VPN, internet)</translation>
    </message>
</context>
<context>
    <name>ModeOptions</name>
    <message>
        <source>Length</source>
        <translation>Lunghezza</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficoltà</translation>
    </message>
    <message>
        <source>Pieces fall at half speed and wait for you. For a first game.</source>
        <translation>I pezzi cadono a metà velocità e ti aspettano. Per la prima partita.</translation>
    </message>
    <message>
        <source>The speed stops rising at level 5, and pieces lock slowly.</source>
        <translation>La velocità sale solo fino al livello 5 e i pezzi si bloccano con calma.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>Le regole standard.</translation>
    </message>
    <message>
        <source>Starts at level 6.</source>
        <translation>Parte dal livello 6.</translation>
    </message>
    <message>
        <source>Starts at level 10, with one preview and no ghost piece.</source>
        <translation>Parte dal livello 10, con una sola anteprima e senza pezzo fantasma.</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Livello iniziale</translation>
    </message>
    <message>
        <source>Versus opponent</source>
        <translation>Avversario nel Duello</translation>
    </message>
    <message>
        <source>A TBP program and its arguments</source>
        <translation>Un programma TBP e i suoi argomenti</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Ospite</translation>
    </message>
    <message>
        <source>%1 plays on the left. On the right:</source>
        <translation>%1 gioca a sinistra. A destra:</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Nuovo giocatore…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>Come si chiama il nuovo giocatore?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Aggiungi</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Handicap</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Round da vincere</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Scalata</translation>
    </message>
    <message>
        <source>Custom bot</source>
        <translation>Bot su misura</translation>
    </message>
    <message>
        <source>Rung %1 of %2</source>
        <translation>Gradino %1 di %2</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Dilettante</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Abile</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Forte</translation>
    </message>
    <message>
        <source>Merciless</source>
        <translation>Spietato</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Abilità</translation>
    </message>
    <message>
        <source>Usual: %1</source>
        <translation>Di norma: %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocità</translation>
    </message>
</context>
<context>
    <name>NetworkTrouble</name>
    <message>
        <source>A part of Quadwell is missing. Install it again to play over a network. (%1)</source>
        <translation>Manca una parte di Quadwell. Reinstallalo per giocare in rete. (%1)</translation>
    </message>
    <message>
        <source>Port %1 is in use. Close the other game on this computer, or choose another port.</source>
        <translation>La porta %1 è in uso. Chiudi l’altro gioco su questo computer o scegli un’altra porta.</translation>
    </message>
    <message>
        <source>This computer cannot host. Check its network connection and address. (%1)</source>
        <translation>Questo computer non può ospitare. Controlla la sua connessione di rete e l’indirizzo. (%1)</translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Check the address, that both computers are on the same network, and that the host&apos;s firewall lets Quadwell in.</source>
        <translation>Nessuno ospita all’indirizzo %1. Controlla l’indirizzo, che i due computer siano sulla stessa rete e che il firewall di chi ospita lasci passare Quadwell.</translation>
    </message>
    <message>
        <source>The other computer has another version of Quadwell. Update both to the newest.</source>
        <translation>L’altro computer ha un’altra versione di Quadwell. Aggiornali entrambi alla più recente.</translation>
    </message>
    <message>
        <source>That game is full. Wait until its host is free, or host one yourself.</source>
        <translation>Quella partita è al completo. Aspetta che chi la ospita si liberi, o ospitane una tu.</translation>
    </message>
    <message>
        <source>That is the wrong code. Ask the host for the one on their screen.</source>
        <translation>Il codice è sbagliato. Chiedi a chi ospita quello sul suo schermo.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %Ln second(s).</source>
        <translation>
            <numerusform>Troppi codici sbagliati. Riprova tra %Ln secondo.</numerusform>
            <numerusform>Troppi codici sbagliati. Riprova tra %Ln secondi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other player has left. Host or join again to play on.</source>
        <translation>L’altro giocatore se n’è andato. Ospita o unisciti di nuovo per continuare.</translation>
    </message>
    <message>
        <source>The connection was lost. Check the network, then host or join again.</source>
        <translation>La connessione si è persa. Controlla la rete, poi ospita o unisciti di nuovo.</translation>
    </message>
    <message>
        <source>The match has taken too long, or stood still too often. Host or join again to play on.</source>
        <translation>L’incontro è durato troppo o si è fermato troppo spesso. Ospita o unisciti di nuovo per continuare.</translation>
    </message>
    <message>
        <source>The other computer sent something against the rules. Update both to the newest Quadwell, and try again.</source>
        <translation>L’altro computer ha inviato qualcosa contro le regole. Aggiornali entrambi all’ultimo Quadwell e riprova.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. The network may be slow, or a firewall may be blocking Quadwell. Check the address and try again.</source>
        <translation>%1 non ha risposto in tempo. Forse la rete è lenta o un firewall blocca Quadwell. Controlla l’indirizzo e riprova.</translation>
    </message>
    <message>
        <source>Could not set up a secure connection to %1. Check the address and the code, and try again.</source>
        <translation>Impossibile stabilire una connessione sicura con %1. Controlla l’indirizzo e il codice, poi riprova.</translation>
    </message>
    <message>
        <source>The host only accepts players on its local network. Connect to that network, or ask the host to allow other networks.</source>
        <translation>Chi ospita accetta solo giocatori della sua rete locale. Connettiti a quella rete o chiedi di consentire altre reti.</translation>
    </message>
    <message>
        <source>The host removed you from the lobby.</source>
        <translation>Chi ospita ti ha rimosso dalla lobby.</translation>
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
        <translation>Un T-spin doppio già dal primo sacchetto, che lascia una pila piatta su cui continuare. Sceglila quando la I arriva presto.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>Two blocks leave a gap that the second bag can usually fill, which empties the well after ten pieces. Keep the I in hold if you can, because that gives the most ways to finish.</source>
        <translation>Due blocchi lasciano un vuoto che di solito il secondo sacchetto riempie, svuotando il campo in dieci pezzi. Se puoi, tieni la I in riserva: avrai più modi per chiudere.</translation>
    </message>
    <message>
        <source>DT Cannon</source>
        <translation>DT Cannon</translation>
    </message>
    <message>
        <source>Two bags build a tower in which a T-spin double opens the way for a triple. It is slow to start, but almost any bag can build it.</source>
        <translation>Due sacchetti alzano una torre in cui un T-spin doppio apre la strada a un triplo. Parte piano, ma si costruisce con quasi ogni sacchetto.</translation>
    </message>
    <message>
        <source>MKO</source>
        <translation>MKO</translation>
    </message>
    <message>
        <source>A low, solid first bag with a slot that one S or Z turns into a T-spin double. It commits you to little, so you can answer what the opponent does.</source>
        <translation>Un primo sacchetto basso e solido, con un incastro che una S o una Z trasforma in T-spin doppio. Ti vincola poco, così puoi rispondere all’avversario.</translation>
    </message>
    <message>
        <source>Albatross Special</source>
        <translation>Albatross Special</translation>
    </message>
    <message>
        <source>A T-spin double above the floor leaves the base for a triple in the second bag. It attacks early and twice, and wants the O soon.</source>
        <translation>Un T-spin doppio rialzato lascia la base per un triplo nel secondo sacchetto. Attacca presto e due volte, e vuole subito la O.</translation>
    </message>
    <message>
        <source>Hachispin</source>
        <translation>Hachispin</translation>
    </message>
    <message>
        <source>A T-spin single in the first bag starts back-to-back for a triple in the second. Choose it when the O comes early.</source>
        <translation>Un T-spin singolo nel primo sacchetto avvia il back-to-back per un triplo nel secondo. Sceglila quando la O arriva presto.</translation>
    </message>
    <message>
        <source>Pelican</source>
        <translation>Pelican</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, for orders that do not suit TKI. It leaves two hollows to fill as you play on.</source>
        <translation>Un T-spin doppio rialzato dal primo sacchetto, per gli ordini che non vanno bene per la TKI. Lascia due cavità da riempire in seguito.</translation>
    </message>
    <message>
        <source>Number One</source>
        <translation>Number One</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, with the I lying on the J. Few bags build it, so keep it for when nothing else fits.</source>
        <translation>Un T-spin doppio rialzato dal primo sacchetto, con la I distesa sulla J. Riesce con pochi sacchetti: tienila per quando non va nient’altro.</translation>
    </message>
    <message>
        <source>Grace System</source>
        <translation>Grace System</translation>
    </message>
    <message>
        <source>Six pieces make a block and leave a square, which the held T and the second bag fill for a perfect clear. Few bags build it, but it rarely fails once it stands.</source>
        <translation>Sei pezzi formano un blocco e lasciano un quadrato, che la T in riserva e il secondo sacchetto riempiono per un perfect clear. Riesce con pochi sacchetti, ma una volta in piedi fallisce di rado.</translation>
    </message>
    <message>
        <source>SDPC</source>
        <translation>SDPC</translation>
    </message>
    <message>
        <source>A T-spin single and then a double, one in each bag. What is left is shaped for a perfect clear in the third.</source>
        <translation>Un T-spin singolo e poi un doppio, uno per sacchetto. Ciò che resta è pronto per un perfect clear nel terzo.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2</source>
        <translation>Mountainous Stacking 2</translation>
    </message>
    <message>
        <source>Every first bag builds it on one side or the other, and the second adds a T-spin triple. A double or a perfect clear can follow.</source>
        <translation>Ogni primo sacchetto la costruisce, da un lato o dall’altro, e il secondo aggiunge un T-spin triplo. Può seguire un doppio o un perfect clear.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 1</source>
        <translation>Mountainous Stacking 1</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, on a base with the I lying flat. Keep the J in hold until the first bag stands.</source>
        <translation>Un T-spin triplo nel secondo sacchetto, su una base con la I distesa. Tieni la J in riserva finché il primo sacchetto non è a posto.</translation>
    </message>
    <message>
        <source>Honey Cup</source>
        <translation>Honey Cup</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a low base that is quick to lay. It leaves a good chance of a perfect clear in the third.</source>
        <translation>Un T-spin triplo nel secondo sacchetto, da una base bassa e rapida da posare. Lascia buone probabilità di perfect clear nel terzo.</translation>
    </message>
    <message>
        <source>Stray Cannon</source>
        <translation>Stray Cannon</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that nine bags in ten can build. The Z waits in hold until the first bag stands.</source>
        <translation>Un T-spin triplo nel secondo sacchetto, da una base che riesce nove volte su dieci. La Z aspetta in riserva finché il primo sacchetto non è a posto.</translation>
    </message>
    <message>
        <source>Gamushiro</source>
        <translation>Gamushiro</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that every bag can build. The held L and the next one stand together at the wall.</source>
        <translation>Un T-spin triplo nel secondo sacchetto, da una base che riesce sempre. La L in riserva e quella successiva stanno insieme contro la parete.</translation>
    </message>
    <message>
        <source>BT Cannon</source>
        <translation>BT Cannon</translation>
    </message>
    <message>
        <source>Like the DT Cannon, it scores a T-spin double and then a triple through the same opening. Every first bag builds it in one of its fills.</source>
        <translation>Come il DT Cannon, fa un T-spin doppio e poi un triplo dallo stesso varco. Ogni primo sacchetto la costruisce in una delle sue varianti.</translation>
    </message>
</context>
<context>
    <name>OwnOpeners</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>Non è stato trovato alcun sacchetto che costruisca questo schema, nemmeno con la riserva.</translation>
    </message>
    <message>
        <source>This fumen shows no pieces to place.</source>
        <translation>Questo fumen non mostra pezzi da piazzare.</translation>
    </message>
    <message>
        <source>This setup has too many pieces. The most is %1.</source>
        <translation>Questo schema ha troppi pezzi. Il massimo è %1.</translation>
    </message>
    <message>
        <source>Some coloured cells in this fumen do not form the piece of their colour.</source>
        <translation>Alcune celle colorate di questo fumen non formano il pezzo del loro colore.</translation>
    </message>
    <message>
        <source>This setup can be filled in too many ways. Paste fewer pages.</source>
        <translation>Questo schema si può riempire in troppi modi. Incolla meno pagine.</translation>
    </message>
    <message numerus="yes">
        <source>This fumen shows %n setup(s), but can have at most %1. Paste fewer pages.</source>
        <translation>
            <numerusform>Questo fumen mostra %n schema, ma il massimo è %1. Incolla meno pagine.</numerusform>
            <numerusform>Questo fumen mostra %n schemi, ma il massimo è %1. Incolla meno pagine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This setup is %n row(s) high, but can be at most %1.</source>
        <translation>
            <numerusform>Questo schema è alto %n riga, ma il massimo è %1.</numerusform>
            <numerusform>Questo schema è alto %n righe, ma il massimo è %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnOptions</name>
    <message>
        <source>Edit</source>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>Modifica una copia</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Condividi…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Delete %1?
Its scores and replays are kept.</source>
        <translation>Eliminare %1?
Punteggi e replay restano.</translation>
    </message>
    <message>
        <source>Open a Shared Game…</source>
        <translation>Apri un gioco condiviso…</translation>
    </message>
    <message>
        <source>%1 waits in the editor, not yet saved.</source>
        <translation>%1 aspetta nell’editor, ancora da salvare.</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Riparti da zero</translation>
    </message>
    <message>
        <source>Discard the unsaved changes to %1?</source>
        <translation>Scartare le modifiche non salvate a %1?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Scarta</translation>
    </message>
</context>
<context>
    <name>OwnWords</name>
    <message>
        <source>Survival</source>
        <translation>Sopravvivenza</translation>
    </message>
    <message>
        <source>Garbage rises ever faster. How long can you keep it down?</source>
        <translation>La spazzatura sale sempre più in fretta. Per quanto la tieni a bada?</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>Pieces land at once. Slide them home and climb from grade 9 to M.</source>
        <translation>I pezzi atterrano subito. Falli scorrere al loro posto e sali dal grado 9 a M.</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Invisibile</translation>
    </message>
    <message>
        <source>The stack fades from sight. Only a clear lights it up again.</source>
        <translation>La pila svanisce. Riappare solo quando elimini una riga.</translation>
    </message>
    <message>
        <source>Four-Wide</source>
        <translation>Quattro colonne</translation>
    </message>
    <message>
        <source>Clear a line with every piece, and keep the combo alive.</source>
        <translation>Elimina una riga con ogni pezzo e tieni viva la combo.</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>Il mio gioco</translation>
    </message>
    <message>
        <source>Score all you can in %1.</source>
        <comment>a time</comment>
        <translation>Fai più punti che puoi in %1.</translation>
    </message>
    <message numerus="yes">
        <source>Score all you can in %n line(s).</source>
        <translation>
            <numerusform>Fai più punti che puoi in %n riga.</numerusform>
            <numerusform>Fai più punti che puoi in %n righe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Elimina %n riga più in fretta che puoi.</numerusform>
            <numerusform>Elimina %n righe più in fretta che puoi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quad(s) as fast as you can.</source>
        <translation>
            <numerusform>Fai %n quad più in fretta che puoi.</numerusform>
            <numerusform>Fai %n quad più in fretta che puoi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) as fast as you can.</source>
        <translation>
            <numerusform>Scava %n riga più in fretta che puoi.</numerusform>
            <numerusform>Scava %n righe più in fretta che puoi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last as long as you can.</source>
        <translation>Resisti più che puoi.</translation>
    </message>
    <message>
        <source>Score all you can before the well fills.</source>
        <translation>Fai più punti che puoi prima che il campo si riempia.</translation>
    </message>
    <message>
        <source>Console controls</source>
        <translation>Comandi da console</translation>
    </message>
    <message>
        <source>Every piece spins</source>
        <translation>Spin con ogni pezzo</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>Senza gravità</translation>
    </message>
    <message>
        <source>Instant gravity</source>
        <translation>Gravità istantanea</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>Dal livello %1</translation>
    </message>
    <message>
        <source>Shrinking delays</source>
        <translation>Ritardi in calo</translation>
    </message>
    <message>
        <source>Grade M at %1</source>
        <translation>Grado M a %1</translation>
    </message>
    <message>
        <source>Garbage every %1 s, then faster</source>
        <translation>Spazzatura ogni %1 s, poi più spesso</translation>
    </message>
    <message>
        <source>Garbage every %1 s</source>
        <translation>Spazzatura ogni %1 s</translation>
    </message>
    <message>
        <source>Well %1 wide</source>
        <translation>Campo largo %1</translation>
    </message>
    <message>
        <source>Pieces vanish after %1 s</source>
        <translation>I pezzi svaniscono dopo %1 s</translation>
    </message>
    <message>
        <source>No bag</source>
        <translation>Senza sacchetto</translation>
    </message>
    <message>
        <source>Previews: %1</source>
        <translation>Anteprime: %1</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Senza riserva</translation>
    </message>
    <message>
        <source>No ghost</source>
        <translation>Senza fantasma</translation>
    </message>
    <message>
        <source>No kicks</source>
        <translation>Senza kick</translation>
    </message>
    <message>
        <source>Quadwell games</source>
        <translation>Giochi di Quadwell</translation>
    </message>
</context>
<context>
    <name>PadLabels</name>
    <message>
        <source>Stick %1</source>
        <translation>Levetta %1</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>Asse %1</translation>
    </message>
    <message>
        <source>Hat %1</source>
        <comment>a joystick&apos;s four-way switch</comment>
        <translation>Croce %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Pulsante %1</translation>
    </message>
</context>
<context>
    <name>PanelPainter</name>
    <message>
        <source>Hold</source>
        <translation>Riserva</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Prossimi</translation>
    </message>
</context>
<context>
    <name>PeriodWords</name>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Oggi</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Questa settimana</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Questo mese</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ieri</translation>
    </message>
</context>
<context>
    <name>PositionShelf</name>
    <message>
        <source>There is room for %1 positions. Delete one first.</source>
        <translation>C’è posto per %1 posizioni. Prima eliminane una.</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Slip of the finger</source>
        <translation>Dito scivolato</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>Campo pieno</translation>
    </message>
    <message>
        <source>Missed quad</source>
        <translation>Quad mancato</translation>
    </message>
    <message>
        <source>Missed T-spin</source>
        <translation>T-spin mancato</translation>
    </message>
    <message>
        <source>Missed clear</source>
        <translation>Riga mancata</translation>
    </message>
    <message>
        <source>Covered gap</source>
        <translation>Vuoto coperto</translation>
    </message>
    <message>
        <source>Buried hole</source>
        <translation>Buco sepolto</translation>
    </message>
    <message>
        <source>Blocked well</source>
        <translation>Pozzo ostruito</translation>
    </message>
    <message>
        <source>Spoiled T-slot</source>
        <translation>Incastro a T rovinato</translation>
    </message>
    <message>
        <source>Built too high</source>
        <translation>Pila troppo alta</translation>
    </message>
    <message>
        <source>Deep pit</source>
        <translation>Fossa profonda</translation>
    </message>
    <message>
        <source>Next piece stuck</source>
        <translation>Prossimo pezzo senza posto</translation>
    </message>
    <message>
        <source>Missed perfect clear</source>
        <translation>Perfect clear mancato</translation>
    </message>
    <message>
        <source>Long pause</source>
        <translation>Pausa lunga</translation>
    </message>
    <message>
        <source>Extra keys</source>
        <translation>Tasti di troppo</translation>
    </message>
    <message>
        <source>Slow piece</source>
        <translation>Pezzo lento</translation>
    </message>
    <message>
        <source>Extra pieces</source>
        <translation>Pezzi di troppo</translation>
    </message>
    <message>
        <source>Not the best</source>
        <translation>C’era di meglio</translation>
    </message>
    <message>
        <source>The %1 filled the well to the top, though a safer move was left.</source>
        <translation>La %1 ha riempito il campo fino in cima, ma c’era una mossa più sicura.</translation>
    </message>
    <message>
        <source>An I in the well%1 would have cleared four lines at once.</source>
        <translation>Una I nel pozzo%1 avrebbe eliminato quattro righe in un colpo.</translation>
    </message>
    <message numerus="yes">
        <source>A T turned into the slot%1 would have cleared %n line(s) with a T-spin.</source>
        <translation>
            <numerusform>Una T ruotata nell’incastro%1 avrebbe eliminato %n riga con un T-spin.</numerusform>
            <numerusform>Una T ruotata nell’incastro%1 avrebbe eliminato %n righe con un T-spin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack was high, and filling the gap%1 would have cleared %n line(s).</source>
        <translation>
            <numerusform>La pila era alta, e riempire il vuoto%1 avrebbe eliminato %n riga.</numerusform>
            <numerusform>La pila era alta, e riempire il vuoto%1 avrebbe eliminato %n righe.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered a gap%2 in column %3.</source>
        <translation>La %1 ha coperto un vuoto%2 nella colonna %3.</translation>
    </message>
    <message>
        <source>The %1 piled more on top of the hole%2 in column %3.</source>
        <translation>La %1 ha sepolto ancora di più il buco%2 nella colonna %3.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 blocked the well%2 in column %3, with %n line(s) ready to clear.</source>
        <translation>
            <numerusform>La %1 ha ostruito il pozzo%2 nella colonna %3, con %n riga già pronta.</numerusform>
            <numerusform>La %1 ha ostruito il pozzo%2 nella colonna %3, con %n righe già pronte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 spoiled the slot%2 for a T-spin of %n line(s).</source>
        <translation>
            <numerusform>La %1 ha rovinato l’incastro%2 per un T-spin da %n riga.</numerusform>
            <numerusform>La %1 ha rovinato l’incastro%2 per un T-spin da %n righe.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 went on top of a stack that was already high.</source>
        <translation>La %1 è finita in cima a una pila già alta.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 left a pit%2 in column %3, %n row(s) deep. Only an I fills it cleanly.</source>
        <translation>
            <numerusform>La %1 ha lasciato una fossa%2 nella colonna %3, profonda %n riga. Solo una I la riempie senza buchi.</numerusform>
            <numerusform>La %1 ha lasciato una fossa%2 nella colonna %3, profonda %n righe. Solo una I la riempie senza buchi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 left no clean place for the %2 that came next.</source>
        <translation>La %1 non ha lasciato un posto pulito per la %2 che seguiva.</translation>
    </message>
    <message numerus="yes">
        <source>Filling the gaps%1 would have emptied the board, with %n piece(s) already in view.</source>
        <translation>
            <numerusform>Riempire i vuoti%1 avrebbe svuotato il campo, con %n pezzo già in vista.</numerusform>
            <numerusform>Riempire i vuoti%1 avrebbe svuotato il campo, con %n pezzi già in vista.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 took %2, where a piece usually took %3.</source>
        <translation>La %1 ha richiesto %2, mentre di solito un pezzo richiedeva %3.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 took %n key(s) more than it needed.</source>
        <translation>
            <numerusform>Per la %1 hai premuto %n tasto più del necessario.</numerusform>
            <numerusform>Per la %1 hai premuto %n tasti più del necessario.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each %1 took %2 on average, and the other pieces %3.</source>
        <translation>Ogni %1 ha richiesto in media %2, gli altri pezzi %3.</translation>
    </message>
    <message numerus="yes">
        <source>The blocks%1 left at the finish add up to %n piece(s).</source>
        <translation>
            <numerusform>I blocchi%1 rimasti alla fine equivalgono a %n pezzo.</numerusform>
            <numerusform>I blocchi%1 rimasti alla fine equivalgono a %n pezzi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to reopen.</source>
        <translation>
            <numerusform>Riaprirlo ha richiesto %n pezzo e %1.</numerusform>
            <numerusform>Riaprirlo ha richiesto %n pezzi e %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to reopen.</source>
        <translation>
            <numerusform>Riaprirlo ha richiesto %n pezzo.</numerusform>
            <numerusform>Riaprirlo ha richiesto %n pezzi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was still covered at the end, %n piece(s) later.</source>
        <translation>
            <numerusform>Alla fine, %n pezzo dopo, era ancora coperto.</numerusform>
            <numerusform>Alla fine, %n pezzi dopo, era ancora coperto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to fill.</source>
        <translation>
            <numerusform>Riempirla ha richiesto %n pezzo e %1.</numerusform>
            <numerusform>Riempirla ha richiesto %n pezzi e %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to fill.</source>
        <translation>
            <numerusform>Riempirla ha richiesto %n pezzo.</numerusform>
            <numerusform>Riempirla ha richiesto %n pezzi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later it was still not filled.</source>
        <translation>
            <numerusform>Dopo %n pezzo era ancora da riempire.</numerusform>
            <numerusform>Dopo %n pezzi era ancora da riempire.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next piece made a hole, which stayed for %n piece(s).</source>
        <translation>
            <numerusform>Il pezzo successivo ha creato un buco, rimasto per %n pezzo.</numerusform>
            <numerusform>Il pezzo successivo ha creato un buco, rimasto per %n pezzi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next piece made a hole.</source>
        <translation>Il pezzo successivo ha creato un buco.</translation>
    </message>
    <message numerus="yes">
        <source>Then %n row(s) of garbage rose that the better move would have held off.</source>
        <translation>
            <numerusform>Poi è salita %n riga di spazzatura che la mossa migliore avrebbe fermato.</numerusform>
            <numerusform>Poi sono salite %n righe di spazzatura che la mossa migliore avrebbe fermato.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack topped out %n piece(s) later.</source>
        <translation>
            <numerusform>La pila è arrivata in cima %n pezzo dopo.</numerusform>
            <numerusform>La pila è arrivata in cima %n pezzi dopo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n piece(s), that cost about %1.</source>
        <translation>
            <numerusform>Su %n pezzo, ti è costato circa %1.</numerusform>
            <numerusform>Su %n pezzi, ti è costato circa %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cost about %1.</source>
        <translation>Ti è costato circa %1.</translation>
    </message>
    <message>
        <source>Let the piece arrive before you drop it. A glance costs less than a repair.</source>
        <translation>Lascia che il pezzo arrivi prima di farlo cadere. Un’occhiata costa meno di una riparazione.</translation>
    </message>
    <message>
        <source>Fill the low places first, and keep the middle low.</source>
        <translation>Riempi prima i punti bassi e tieni basso il centro.</translation>
    </message>
    <message>
        <source>When four lines are ready, look for an I in play or in Hold.</source>
        <translation>Quando quattro righe sono pronte, cerca una I in gioco o in riserva.</translation>
    </message>
    <message>
        <source>Before you drop a piece, check whether a T-slot is ready.</source>
        <translation>Prima di far cadere un pezzo, guarda se c’è un incastro a T pronto.</translation>
    </message>
    <message>
        <source>When the stack is high, take any line that you can get.</source>
        <translation>Quando la pila è alta, prendi ogni riga che puoi.</translation>
    </message>
    <message>
        <source>Find a place that matches the piece’s underside, so nothing stays empty below it.</source>
        <translation>Cerca un posto che combaci con la base del pezzo, così sotto non restano vuoti.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, so there is less to dig through.</source>
        <translation>Costruisci accanto a un buco, non sopra: avrai meno da scavare.</translation>
    </message>
    <message>
        <source>Stack beside the well, and keep it open until the I comes.</source>
        <translation>Impila accanto al pozzo e tienilo libero finché non arriva la I.</translation>
    </message>
    <message>
        <source>Keep the slot and the way into it open until the T comes.</source>
        <translation>Tieni liberi l’incastro e il suo ingresso finché non arriva la T.</translation>
    </message>
    <message>
        <source>Keep the top nearly flat. Fill a dip before it is three rows deep.</source>
        <translation>Tieni la cima quasi piatta. Riempi un avvallamento prima che sia profondo tre righe.</translation>
    </message>
    <message>
        <source>Glance at the next piece, and leave a place for it.</source>
        <translation>Dai un’occhiata al prossimo pezzo e lasciagli un posto.</translation>
    </message>
    <message>
        <source>When the stack is low and clean, try the next pieces against its gaps.</source>
        <translation>Quando la pila è bassa e pulita, prova i prossimi pezzi nei suoi vuoti.</translation>
    </message>
    <message>
        <source>Choose the next piece’s place while this one drops. A good place now beats the best one later.</source>
        <translation>Scegli il posto del prossimo pezzo mentre questo cade. Meglio un buon posto subito che il migliore dopo.</translation>
    </message>
    <message>
        <source>Keep the key pressed to reach a wall, and turn the shorter way.</source>
        <translation>Tieni premuto il tasto per arrivare alla parete, e ruota nel verso più breve.</translation>
    </message>
    <message>
        <source>Find this piece a place while it is still in the queue.</source>
        <translation>Trova un posto a questo pezzo mentre è ancora in coda.</translation>
    </message>
    <message>
        <source>Near the finish, stop building and clear the lines that you have.</source>
        <translation>Vicino al traguardo, smetti di costruire ed elimina le righe che hai.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage were waiting.</source>
        <translation>
            <numerusform>C’era %n riga di spazzatura in attesa.</numerusform>
            <numerusform>C’erano %n righe di spazzatura in attesa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more mistake(s) came in the same stretch.</source>
        <translation>
            <numerusform>Nello stesso tratto hai fatto %n errore in più.</numerusform>
            <numerusform>Nello stesso tratto hai fatto %n errori in più.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Errore</translation>
    </message>
    <message>
        <source>Lost time</source>
        <translation>Tempo perso</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Punto di svolta</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Svista</translation>
    </message>
    <message>
        <source>The better place was only one column or one turn away.</source>
        <translation>Il posto migliore era a una sola colonna o rotazione di distanza.</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Bella giocata</translation>
    </message>
    <message>
        <source>%1, built and played through to its pay-off. A fine start!</source>
        <translation>%1: costruita e portata a segno. Ottimo inizio!</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>A perfect clear: not one block was left!</source>
        <translation>Un perfect clear: non è rimasto neanche un blocco!</translation>
    </message>
    <message>
        <source>%1: the slot was ready, and the T turned neatly into it.</source>
        <translation>%1: l’incastro era pronto e la T ci è entrata alla perfezione.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message numerus="yes">
        <source>A fine combo: %n piece(s) in a row cleared lines.</source>
        <translation>
            <numerusform>Bella combo: %n pezzo di fila ha eliminato righe.</numerusform>
            <numerusform>Bella combo: %n pezzi di fila hanno eliminato righe.</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad: the well was open for the I, and four lines went at once.</source>
        <translation>Un quad: il pozzo era libero per la I, e via quattro righe in un colpo.</translation>
    </message>
    <message>
        <source>Clean again</source>
        <translation>Di nuovo pulito</translation>
    </message>
    <message numerus="yes">
        <source>Patient digging: after %n piece(s) with holes, this opened the last one.</source>
        <translation>
            <numerusform>Scavo paziente: dopo %n pezzo con dei buchi, questa mossa ha aperto l’ultimo.</numerusform>
            <numerusform>Scavo paziente: dopo %n pezzi con dei buchi, questa mossa ha aperto l’ultimo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still reviewing…</source>
        <translation>Analisi in corso…</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Mossa migliore</translation>
    </message>
    <message>
        <source>The coach found nothing better.</source>
        <translation>Il coach non ha trovato di meglio.</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Buona mossa</translation>
    </message>
    <message>
        <source>Nothing to mend here.</source>
        <translation>Qui non c’è nulla da correggere.</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Pianificata</translation>
    </message>
    <message>
        <source>This move is part of a plan, and is judged with it.</source>
        <translation>Questa mossa fa parte di un piano e va giudicata con esso.</translation>
    </message>
    <message>
        <source>The coach prefers another move, but would not call this one a mistake.</source>
        <translation>Il coach preferisce un’altra mossa, ma questa non è un errore.</translation>
    </message>
    <message>
        <source>Last struggle</source>
        <translation>Ultima resistenza</translation>
    </message>
    <message>
        <source>The trouble began earlier, so this move is not counted as a mistake.</source>
        <translation>I guai sono iniziati prima, quindi questa mossa non conta come errore.</translation>
    </message>
    <message>
        <source>Coach: %1</source>
        <translation>Coach: %1</translation>
    </message>
    <message>
        <source>Coach, on move %1: %2</source>
        <translation>Coach, alla mossa %1: %2</translation>
    </message>
    <message>
        <source>No mistake stood out in this game.</source>
        <translation>Nessun errore di rilievo in questa partita.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It was never reopened.</source>
        <translation>Non è più stato riaperto.</translation>
    </message>
    <message numerus="yes">
        <source>That chance was worth at least %n row(s) of attack, and the next moves did not take it.</source>
        <translation>
            <numerusform>L’occasione valeva almeno %n riga di attacco, e le mosse successive non l’hanno colta.</numerusform>
            <numerusform>L’occasione valeva almeno %n righe di attacco, e le mosse successive non l’hanno colta.</numerusform>
        </translation>
    </message>
    <message>
        <source>That chance was worth at least %1 points, and the next moves did not take it.</source>
        <translation>L’occasione valeva almeno %1 punti, e le mosse successive non l’hanno colta.</translation>
    </message>
    <message>
        <source>The next moves did not take that chance.</source>
        <translation>Le mosse successive non hanno colto l’occasione.</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>A spin was ready for the %1. Look for one before you build over a slot.</source>
        <translation>C’era uno spin pronto per la %1. Cercalo prima di costruire sopra un incastro.</translation>
    </message>
    <message>
        <source>The %1 could have cleared instead, and covered nothing. Look for a clear first.</source>
        <translation>La %1 poteva invece eliminare una riga senza coprire nulla. Cerca prima una riga da eliminare.</translation>
    </message>
    <message>
        <source>The %1 had no clean place anywhere. When nothing fits, use Hold.</source>
        <translation>La %1 non aveva nessun posto pulito. Quando un pezzo non entra, usa la riserva.</translation>
    </message>
    <message>
        <source>The %1 suited this surface better. Compare both pieces in hand before you drop one.</source>
        <translation>La %1 era più adatta a questa superficie. Confronta i due pezzi che hai prima di farne cadere uno.</translation>
    </message>
    <message>
        <source>Turned another way, the %1 sits flush in the same spot. Try each turn before you drop.</source>
        <translation>Ruotata in un altro verso, la %1 combacia nello stesso punto. Prova ogni rotazione prima di farla cadere.</translation>
    </message>
    <message>
        <source>The %1 sits flush from column %2. Find the shape of its underside before you move it.</source>
        <translation>La %1 combacia a partire dalla colonna %2. Cerca la forma della sua base prima di spostarla.</translation>
    </message>
    <message numerus="yes">
        <source>The stack never recovered from here, and topped out %n piece(s) later.</source>
        <translation>
            <numerusform>Da qui la pila non si è più ripresa, ed è arrivata in cima %n pezzo dopo.</numerusform>
            <numerusform>Da qui la pila non si è più ripresa, ed è arrivata in cima %n pezzi dopo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered empty space%2 in more than one column.</source>
        <translation>La %1 ha coperto dei vuoti%2 in più colonne.</translation>
    </message>
    <message numerus="yes">
        <source>The same happened %n more time(s) in this game.</source>
        <translation>
            <numerusform>È successo ancora %n volta in questa partita.</numerusform>
            <numerusform>È successo altre %n volte in questa partita.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>The file is empty.</source>
        <translation>Il file è vuoto.</translation>
    </message>
    <message>
        <source>This is not a Quadwell replay.</source>
        <translation>Questo non è un replay di Quadwell.</translation>
    </message>
    <message>
        <source>This replay needs a newer version of Quadwell.</source>
        <translation>Questo replay richiede una versione più recente di Quadwell.</translation>
    </message>
    <message>
        <source>The replay is cut short.</source>
        <translation>Il replay è incompleto.</translation>
    </message>
    <message>
        <source>The replay is damaged or was altered: its checksum is wrong.</source>
        <translation>Il replay è danneggiato o è stato alterato: il checksum è errato.</translation>
    </message>
    <message>
        <source>The replay does not play to its recorded result.</source>
        <translation>Il replay non porta al risultato registrato.</translation>
    </message>
    <message>
        <source>The replay holds an impossible value (%1).</source>
        <translation>Il replay contiene un valore impossibile (%1).</translation>
    </message>
    <message>
        <source>The replay is longer than 48 hours or %L1 inputs.</source>
        <translation>Il replay supera le 48 ore o %L1 input.</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Finished!</source>
        <translation>Ce l’hai fatta!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Game over</translation>
    </message>
    <message>
        <source>The bot wins</source>
        <translation>Vince il bot</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Hai vinto!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Vince %1!</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>%1º posto</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Nuovo record!</translation>
    </message>
    <message>
        <source>Your first result</source>
        <translation>Il tuo primo risultato</translation>
    </message>
    <message>
        <source>Your best is %1</source>
        <translation>Il tuo record è %1</translation>
    </message>
    <message>
        <source>Your best, by %1 s</source>
        <translation>Record migliorato di %1 s</translation>
    </message>
    <message>
        <source>Your best, by %1</source>
        <translation>Record migliorato di %1</translation>
    </message>
    <message>
        <source>Matches won: %1 %2, %3 %4</source>
        <translation>Incontri vinti: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Tasti/pezzo</translation>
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
        <translation>Combo max</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Errori di finesse</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Vince %1</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Grado %1</translation>
    </message>
    <message>
        <source>Longest drought</source>
        <translation>Attesa I max</translation>
    </message>
    <message>
        <source>Lines burnt</source>
        <translation>Righe bruciate</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Il tuo rating: %1</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Disconnesso</translation>
    </message>
    <message>
        <source>%1 has resigned</source>
        <translation>%1 si arrende</translation>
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
        <translation>Ha appena imparato e attacca di rado. Basta un po’ di spazzatura e va nel pallone.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Moss</translation>
    </message>
    <message>
        <source>Stacks flat and takes any line that comes. Outlast the slips.</source>
        <translation>Impila in piano e prende ogni riga che capita. Resisti e aspetta le sue sviste.</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>Mason</translation>
    </message>
    <message>
        <source>Builds high and waits for the long piece. Strike while the wall is tall.</source>
        <translation>Costruisce in alto e aspetta il pezzo lungo. Colpisci quando il muro è alto.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Burrow</translation>
    </message>
    <message>
        <source>Stays low and eats garbage. Small attacks only feed a digger.</source>
        <translation>Tiene la pila bassa e divora spazzatura. I piccoli attacchi sono il suo pane.</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>Fizz</translation>
    </message>
    <message>
        <source>Goes quiet, builds a tower, then clears line after line. Hit the tower first.</source>
        <translation>Tace, alza una torre, poi elimina una riga dopo l’altra. Colpisci prima la torre.</translation>
    </message>
    <message>
        <source>Quill</source>
        <translation>Quill</translation>
    </message>
    <message>
        <source>Knows the openings by heart. Live through the first half minute.</source>
        <translation>Sa le aperture a memoria. Sopravvivi al primo mezzo minuto.</translation>
    </message>
    <message>
        <source>Vesper</source>
        <translation>Vesper</translation>
    </message>
    <message>
        <source>Turns every T into an attack. Keep low and answer in kind.</source>
        <translation>Fa di ogni T un attacco. Tieni la pila bassa e rispondi a tono.</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Anvil</translation>
    </message>
    <message>
        <source>Sends your garbage straight back. Only one big blow will do.</source>
        <translation>Ti rispedisce subito la spazzatura. Serve un unico grande colpo.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Ember</translation>
    </message>
    <message>
        <source>Fizz&apos;s trick at twice the speed. Keep an attack ready to cancel it.</source>
        <translation>Il trucco di Fizz a velocità doppia. Tieni pronto un attacco per annullarlo.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Does everything well, and never slips. The top of the ladder.</source>
        <translation>Fa tutto bene e non sbaglia mai. La vetta della scalata.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>Tuttofare</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Flat stacker</source>
        <translation>Pila piatta</translation>
    </message>
    <message>
        <source>Quad builder</source>
        <translation>Fan dei quad</translation>
    </message>
    <message>
        <source>Digger</source>
        <translation>Talpa</translation>
    </message>
    <message>
        <source>Combo player</source>
        <translation>Asso delle combo</translation>
    </message>
    <message>
        <source>T-spinner</source>
        <translation>Asso dei T-spin</translation>
    </message>
    <message>
        <source>Opener expert</source>
        <translation>Asso delle aperture</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 pezzi/s</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1 quando l’obiettivo è scavare</translation>
    </message>
    <message>
        <source>&quot;overlap&quot; when “rules.timing.control” is &quot;frames&quot;</source>
        <translation>&quot;overlap&quot; quando «rules.timing.control» è &quot;frames&quot;</translation>
    </message>
</context>
<context>
    <name>ScoreColumns</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partita</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinta</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Persa</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Incompiuta</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sì</translation>
    </message>
    <message>
        <source>Daily: %1</source>
        <translation>Sfida: %1</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>noun</comment>
        <translation>Preferita</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Mancante</translation>
    </message>
</context>
<context>
    <name>ScoresArea</name>
    <message>
        <source>High Scores</source>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiche</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Distintivi</translation>
    </message>
    <message>
        <source>Choose a Mode</source>
        <translation>Scegli una modalità</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Cronologia</translation>
    </message>
</context>
<context>
    <name>SolverWords</name>
    <message>
        <source>A pattern has at most %1 characters.</source>
        <translation>Un pattern può avere al massimo %1 caratteri.</translation>
    </message>
    <message>
        <source>Character %1: “%2” is not a piece.</source>
        <translation>Carattere %1: «%2» non è un pezzo.</translation>
    </message>
    <message>
        <source>Character %1: this bracket is never closed.</source>
        <translation>Carattere %1: questa parentesi non viene chiusa.</translation>
    </message>
    <message>
        <source>Character %1: this bracket leaves no piece.</source>
        <translation>Carattere %1: questa parentesi non lascia alcun pezzo.</translation>
    </message>
    <message>
        <source>Character %1: p needs a number, from 1 to as many pieces as there are to choose from.</source>
        <translation>Carattere %1: p richiede un numero, da 1 a quanti sono i pezzi tra cui scegliere.</translation>
    </message>
    <message>
        <source>This names no piece.</source>
        <translation>Qui non è indicato alcun pezzo.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Type pieces or a pattern, and press Enter. * is any piece, [SZ] one of those, and *p4 four different ones. A semicolon separates alternatives.</source>
        <translation>Scrivi dei pezzi o un pattern e premi Invio. * è un pezzo qualsiasi, [SZ] uno di quelli e *p4 quattro diversi. Il punto e virgola separa le alternative.</translation>
    </message>
    <message>
        <source>Character %1: each alternative has at most %2 characters.</source>
        <translation>Carattere %1: ogni alternativa può avere al massimo %2 caratteri.</translation>
    </message>
    <message numerus="yes">
        <source>Character %1: this alternative has %n piece(s), but the first has %2.</source>
        <translation>
            <numerusform>Carattere %1: questa alternativa ha %n pezzo, ma la prima ne ha %2.</numerusform>
            <numerusform>Carattere %1: questa alternativa ha %n pezzi, ma la prima ne ha %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
</context>
<context>
    <name>ThemeFile</name>
    <message>
        <source>The key “%1” is not known. The keys are: %2.</source>
        <translation>La chiave «%1» è sconosciuta. Le chiavi sono: %2.</translation>
    </message>
    <message>
        <source>a solid color in quotes, such as &quot;#3fb4dc&quot;</source>
        <translation>un colore opaco tra virgolette, come &quot;#3fb4dc&quot;</translation>
    </message>
    <message>
        <source>“text” (%1) is too close to “%2” (%3) to be read. Their contrast ratio is %4, but must be at least %5.</source>
        <translation>«text» (%1) è troppo simile a «%2» (%3) per essere leggibile. Il rapporto di contrasto è %4, ma deve essere almeno %5.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>«version» è %1, che richiede una versione più recente di Quadwell.</translation>
    </message>
</context>
<context>
    <name>TrainerNotes</name>
    <message>
        <source>Leave the well empty. Pieces to place: %1</source>
        <translation>Svuota il campo. Pezzi da piazzare: %1</translation>
    </message>
    <message>
        <source>Put each piece on its outline. The marked one is next.</source>
        <translation>Metti ogni pezzo sulla sua sagoma. Tocca a quella evidenziata.</translation>
    </message>
    <message>
        <source>Find the order yourself. Hold keeps one piece for later.</source>
        <translation>Trova tu l’ordine. La riserva tiene un pezzo per dopo.</translation>
    </message>
    <message>
        <source>Fill the shape. Any way that works counts.</source>
        <translation>Riempi la forma. Vale ogni modo che funziona.</translation>
    </message>
    <message>
        <source>Build it from the picture, on either side.</source>
        <translation>Costruiscila dal disegno, dal lato che vuoi.</translation>
    </message>
    <message>
        <source>Build it from memory, on either side.</source>
        <translation>Costruiscila a memoria, dal lato che vuoi.</translation>
    </message>
    <message>
        <source>Learnt! Now look for it in the first bag of a real game.</source>
        <translation>Imparata! Ora cercala nel primo sacchetto di una partita vera.</translation>
    </message>
    <message>
        <source>Learnt!</source>
        <translation>Imparata!</translation>
    </message>
    <message>
        <source>Done. A round with no slip and no hint earns a dot.</source>
        <translation>Fatto. Un round senza sviste né aiuti vale un pallino.</translation>
    </message>
    <message>
        <source>Well done! Next time there is less help.</source>
        <translation>Ben fatto! La prossima volta avrai meno aiuto.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Ben fatto!</translation>
    </message>
    <message>
        <source>Yes, %1 fits. Now build it.</source>
        <translation>Sì, %1 va bene. Ora costruiscila.</translation>
    </message>
    <message>
        <source>For %1, the %2 and the %3 would both have to wait. Build %4.</source>
        <translation>Per %1 dovrebbero aspettare sia la %2 sia la %3. Costruisci %4.</translation>
    </message>
    <message>
        <source>Place the %1.</source>
        <translation>Piazza la %1.</translation>
    </message>
    <message>
        <source>Hold this piece: the %1 goes first.</source>
        <translation>Metti questo pezzo in riserva: prima va la %1.</translation>
    </message>
    <message>
        <source>Lower the T beside its slot, then turn it in.</source>
        <translation>Cala la T accanto all’incastro, poi ruotala dentro.</translation>
    </message>
    <message>
        <source>Lower the %1, then slide or turn it in.</source>
        <translation>Cala la %1, poi infilala o ruotala dentro.</translation>
    </message>
    <message>
        <source>Not there. The %1 belongs on the marked outline.</source>
        <translation>Non lì. La %1 va sulla sagoma evidenziata.</translation>
    </message>
    <message>
        <source>Not there. Hold this piece: the %1 goes first, on the marked outline.</source>
        <translation>Non lì. Metti questo pezzo in riserva: prima va la %1, sulla sagoma evidenziata.</translation>
    </message>
    <message>
        <source>That is the place, but the T must turn into it as its last move.</source>
        <translation>Il posto è giusto, ma la T deve entrarci ruotando come ultima mossa.</translation>
    </message>
    <message>
        <source>Too soon. The rows beside the T must be full before it goes in.</source>
        <translation>Troppo presto. Le righe accanto alla T vanno riempite prima che entri.</translation>
    </message>
    <message>
        <source>Too soon. After that, the %1 could not reach its place.</source>
        <translation>Troppo presto. Così la %1 non potrebbe raggiungere il suo posto.</translation>
    </message>
    <message>
        <source>After that, the %1 and the %2 would both have to wait, and hold takes only one.</source>
        <translation>Così dovrebbero aspettare sia la %1 sia la %2, e in riserva ne sta una sola.</translation>
    </message>
    <message>
        <source>Do not hold yet: the %1 must be placed now.</source>
        <translation>Niente riserva per ora: la %1 va piazzata subito.</translation>
    </message>
    <message>
        <source>That sticks out above the rows that must clear.</source>
        <translation>Così sporge sopra le righe da eliminare.</translation>
    </message>
    <message>
        <source>That walls off the marked cells, and no pieces add up to their number.</source>
        <translation>Così isoli le celle evidenziate, e il loro numero non torna con nessun pezzo.</translation>
    </message>
    <message>
        <source>After that, the pieces to come could not fill what is left.</source>
        <translation>Così i prossimi pezzi non potrebbero riempire ciò che resta.</translation>
    </message>
    <message>
        <source>The %1 can no longer reach its outline. Drop it to try again.</source>
        <translation>La %1 non può più raggiungere la sua sagoma. Falla cadere per riprovare.</translation>
    </message>
</context>
<context>
    <name>TtrText</name>
    <message>
        <source>It is longer than half an hour.</source>
        <translation>Dura più di mezz’ora.</translation>
    </message>
    <message>
        <source>It is of a mode that Quadwell does not have: %1.</source>
        <translation>È di una modalità che Quadwell non ha: %1.</translation>
    </message>
    <message>
        <source>Only rounds of two players can be imported; this one has %1.</source>
        <translation>Si possono importare solo round a due giocatori; questo ne ha %1.</translation>
    </message>
    <message>
        <source>The file is of a version that Quadwell cannot read: %1.</source>
        <translation>Il file è di una versione che Quadwell non sa leggere: %1.</translation>
    </message>
    <message>
        <source>The file has more than %1 rounds.</source>
        <translation>Il file ha più di %1 round.</translation>
    </message>
    <message>
        <source>Matches in the format from before mid-2024 cannot be imported.</source>
        <translation>Gli incontri nel formato precedente a metà 2024 non si possono importare.</translation>
    </message>
    <message>
        <source>The file holds no TETR.IO game.</source>
        <translation>Il file non contiene partite di TETR.IO.</translation>
    </message>
    <message>
        <source>It uses an option that Quadwell does not support.</source>
        <translation>Usa un’opzione che Quadwell non supporta.</translation>
    </message>
</context>
<context>
    <name>UserFile</name>
    <message>
        <source>Could not delete %1: %2</source>
        <translation>Impossibile eliminare %1: %2</translation>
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
        <translation>Si vince a %1</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Sinistra</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Destra</translation>
    </message>
</context>
<context>
    <name>WellPainter</name>
    <message>
        <source>Winner</source>
        <translation>Vittoria</translation>
    </message>
    <message>
        <source>Round won</source>
        <translation>Round vinto</translation>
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
        <translation>Modalità e difficoltà</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maratona</translation>
    </message>
    <message>
        <source>Clear 150 lines as the speed rises.</source>
        <translation>Elimina 150 righe mentre la velocità sale.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Infinita</translation>
    </message>
    <message>
        <source>Faster every minute. How long can you last?</source>
        <translation>Più veloce ogni minuto. Quanto resisti?</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>A tempo</translation>
    </message>
    <message>
        <source>Score all you can in two minutes.</source>
        <translation>Fai più punti che puoi in due minuti.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Scavo</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>No hurry and no game over.</source>
        <translation>Niente fretta, niente game over.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>The plain game: one point a line.</source>
        <translation>Il gioco essenziale: un punto a riga.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classica</translation>
    </message>
    <message>
        <source>The 1989 console rules, to the frame.</source>
        <translation>Le regole da console del 1989, esatte al frame.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duello</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Due giocatori</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Pratica</translation>
    </message>
    <message>
        <source>Try anything, with undo and hints.</source>
        <translation>Prova di tutto, con aiuti e mosse annullabili.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Esperto</translation>
    </message>
    <message>
        <source>Bot, level %1</source>
        <translation>Bot, livello %1</translation>
    </message>
    <message>
        <source>Outside bot</source>
        <translation>Bot esterno</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Quadwell replays</source>
        <translation>Replay di Quadwell</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Righe</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Mancano</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Restano</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pezzi</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <comment>pieces a second</comment>
        <translation>Pezzi/s</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attacco</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Singolo</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doppio</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triplo</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>Sfida del giorno</translation>
    </message>
    <message>
        <source>A new one every day, the same for everyone.</source>
        <translation>Una nuova ogni giorno, uguale per tutti.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a mode and its length</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>In singolo</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retrò</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Insieme</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Nessun aiuto</translation>
    </message>
    <message>
        <source>A little help</source>
        <translation>Un po’ di aiuto</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>Più aiuto</translation>
    </message>
    <message>
        <source>Lots of help</source>
        <translation>Molto aiuto</translation>
    </message>
    <message>
        <source>The usual rules.</source>
        <translation>Le solite regole.</translation>
    </message>
    <message>
        <source>Less garbage, and more time to slide a piece.</source>
        <translation>Meno spazzatura e più tempo per far scorrere un pezzo.</translation>
    </message>
    <message>
        <source>Slower pieces, much less garbage, and every line attacks.</source>
        <translation>Pezzi più lenti, molta meno spazzatura, e ogni riga attacca.</translation>
    </message>
    <message>
        <source>Very slow pieces, hardly any garbage, and every line attacks hard.</source>
        <translation>Pezzi lentissimi, quasi niente spazzatura, e ogni riga attacca forte.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Tranquilla</translation>
    </message>
    <message>
        <source>Quads left</source>
        <translation>Quad da fare</translation>
    </message>
    <message>
        <source>Trade garbage with a bot, and climb the ladder.</source>
        <translation>Scambia spazzatura con un bot e tenta la scalata.</translation>
    </message>
    <message>
        <source>Side by side, at one computer.</source>
        <translation>Fianco a fianco, sullo stesso computer.</translation>
    </message>
    <message>
        <source>Your Own</source>
        <translation>I tuoi giochi</translation>
    </message>
    <message>
        <source>Choose the goal, the rules, the gravity and the board. Then play it, and share it.</source>
        <translation>Scegli obiettivo, regole, gravità e campo. Poi giocaci e condividilo.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importata</translation>
    </message>
    <message>
        <source>A game from a TETR.IO file.</source>
        <translation>Una partita da un file di TETR.IO.</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>a rule set</comment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>League</source>
        <comment>a rule set</comment>
        <translation>Lega</translation>
    </message>
    <message>
        <source>Every piece can spin, combos multiply, and a long back-to-back chain stores up a surge.</source>
        <translation>Ogni pezzo può fare spin, le combo moltiplicano e una lunga serie di back-to-back accumula una scarica.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>Le regole standard.</translation>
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
        <translation>Round %1</translation>
    </message>
    <message>
        <source>Replays and TETR.IO matches</source>
        <translation>Replay e incontri di TETR.IO</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Attacco/min</translation>
    </message>
    <message>
        <source>Rows dug</source>
        <extracomment>Rows of garbage cleared. It has very little room.</extracomment>
        <translation>Scavate</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>a rank earned by score</comment>
        <translation>Grado</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>Combo max</translation>
    </message>
    <message>
        <source>Next wave</source>
        <comment>of garbage</comment>
        <translation>Ondata tra</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rete</translation>
    </message>
    <message>
        <source>Two computers on the same network. One hosts, and the other joins.</source>
        <translation>Due computer sulla stessa rete. Uno ospita, l’altro si unisce.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Avversario</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Elimina %n riga più in fretta che puoi.</numerusform>
            <numerusform>Elimina %n righe più in fretta che puoi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage.</source>
        <translation>
            <numerusform>Scava %n riga di spazzatura.</numerusform>
            <numerusform>Scava %n righe di spazzatura.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n riga</numerusform>
            <numerusform>%n righe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n riga</numerusform>
            <numerusform>%n righe</numerusform>
        </translation>
    </message>
    <message>
        <source>Custom Room</source>
        <translation>Stanza personalizzata</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Partita personalizzata</translation>
    </message>
    <message>
        <source>40 Lines</source>
        <translation>40 righe</translation>
    </message>
</context>
<context>
    <name>quadwell::AnswerView</name>
    <message>
        <source>Play the Next Piece</source>
        <translation>Gioca il prossimo pezzo</translation>
    </message>
    <message>
        <source>Show a Solution</source>
        <translation>Mostra una soluzione</translation>
    </message>
    <message>
        <source>Counting queues…</source>
        <translation>Conteggio delle code…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Ricerca…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Interrompi</translation>
    </message>
    <message>
        <source>Place some pieces, draw in the well, or paste a fumen with %1. Then ask.</source>
        <translation>Piazza qualche pezzo, disegna nel campo o incolla un fumen con %1. Poi chiedi.</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>Il campo è vuoto.</translation>
    </message>
    <message>
        <source>Piece %1 of %2</source>
        <translation>Pezzo %1 di %2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Ricerca interrotta.</translation>
    </message>
    <message>
        <source>The solver looks at stacks of up to six rows.</source>
        <translation>Il risolutore esamina pile fino a sei righe.</translation>
    </message>
    <message>
        <source>No perfect clear within six rows: the empty cells do not divide by four.</source>
        <translation>Nessun perfect clear entro sei righe: le celle vuote non sono un multiplo di quattro.</translation>
    </message>
    <message>
        <source>There are over %1 queues to count. Name more of the pieces.</source>
        <translation>Ci sono più di %1 code da contare. Specifica più pezzi.</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>prima: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n riga</numerusform>
            <numerusform>%n righe</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 queues</source>
        <translation>%1 code su %2</translation>
    </message>
    <message>
        <source>There is no perfect clear from here.</source>
        <translation>Da qui non c’è alcun perfect clear.</translation>
    </message>
    <message>
        <source>Solutions appear once enough pieces are in view.</source>
        <translation>Le soluzioni compaiono quando si vedono abbastanza pezzi.</translation>
    </message>
    <message>
        <source>With these pieces</source>
        <translation>Con questi pezzi</translation>
    </message>
    <message>
        <source>With other queues of the pattern</source>
        <translation>Con altre code del pattern</translation>
    </message>
    <message>
        <source>Solution %1: %2</source>
        <translation>Soluzione %1: %2</translation>
    </message>
</context>
<context>
    <name>quadwell::BadgesPage</name>
    <message>
        <source>Badges</source>
        <translation>Distintivi</translation>
    </message>
    <message>
        <source>%1 of %2 earned</source>
        <translation>Ottenuti: %1 su %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 su %2</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Ottenuti</translation>
    </message>
    <message>
        <source>Next to aim for</source>
        <translation>Prossimo traguardo</translation>
    </message>
    <message>
        <source>Still to earn</source>
        <translation>Ancora da ottenere</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardCanvas</name>
    <message>
        <source>Starting board</source>
        <translation>Campo iniziale</translation>
    </message>
    <message>
        <source>The arrows choose a cell, and Enter fills or empties it.</source>
        <translation>Le frecce scelgono una cella, Invio la riempie o la svuota.</translation>
    </message>
    <message>
        <source>Column %1, row %2: filled</source>
        <translation>Colonna %1, riga %2: piena</translation>
    </message>
    <message>
        <source>Column %1, row %2: empty</source>
        <translation>Colonna %1, riga %2: vuota</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardView</name>
    <message>
        <source>Playfield</source>
        <translation>Campo di gioco</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Game over</translation>
    </message>
</context>
<context>
    <name>quadwell::BotProcess</name>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>È stato terminato dal segnale %1.</translation>
    </message>
    <message>
        <source>Its exit status was %1.</source>
        <translation>Il codice di uscita era %1.</translation>
    </message>
</context>
<context>
    <name>quadwell::Calendar</name>
    <message>
        <source>Days completed</source>
        <translation>Giorni completati</translation>
    </message>
</context>
<context>
    <name>quadwell::CoachLine</name>
    <message>
        <source>The coach is looking at your game…</source>
        <translation>Il coach sta guardando la tua partita…</translation>
    </message>
</context>
<context>
    <name>quadwell::ComparisonView</name>
    <message>
        <source>%1: columns %2 to %3</source>
        <translation>%1: colonne da %2 a %3</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Riserva</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>In gioco</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>the pieces to come</comment>
        <translation>Prossimi</translation>
    </message>
</context>
<context>
    <name>quadwell::ContinueList</name>
    <message>
        <source>Unfinished Games (%L1)</source>
        <translation>Partite in sospeso (%L1)</translation>
    </message>
    <message>
        <source>Show only the latest</source>
        <translation>Mostra solo l’ultima</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostra tutte</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Pagina precedente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Pagina successiva</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Delete Game</source>
        <translation>Elimina partita</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Pagina %L1 di %L2</translation>
    </message>
    <message>
        <source>vs. %1</source>
        <translation>contro %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n riga</numerusform>
            <numerusform>%n righe</numerusform>
        </translation>
    </message>
    <message>
        <source>Expired, so it won&apos;t count</source>
        <translation>Scaduta, non conterà</translation>
    </message>
    <message>
        <source>Delete this unfinished game?</source>
        <translation>Eliminare questa partita in sospeso?</translation>
    </message>
</context>
<context>
    <name>quadwell::ControlsTab</name>
    <message>
        <source>One player</source>
        <translation>Un giocatore</translation>
    </message>
    <message>
        <source>Two players: left</source>
        <translation>In due: sinistra</translation>
    </message>
    <message>
        <source>Two players: right</source>
        <translation>In due: destra</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>Choose a box to change it.</source>
        <translation>Scegli una casella per cambiarla.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastiera</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>%1 is used more than once: %2</source>
        <translation>%1 è usato più volte: %2</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Comandi</translation>
    </message>
    <message>
        <source>Press a key or button. Delete clears it; Esc cancels.</source>
        <translation>Premi un tasto o un pulsante. Canc lo toglie, Esc annulla.</translation>
    </message>
</context>
<context>
    <name>quadwell::DailyPage</name>
    <message>
        <source>Today&apos;s Challenge</source>
        <translation>Sfida di oggi</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rigioca</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copiato: %1</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Non ancora</translation>
    </message>
    <message>
        <source>Today&apos;s table</source>
        <translation>Classifica di oggi</translation>
    </message>
    <message>
        <source>Everyone in the world gets the same pieces today. Try as often as you like.</source>
        <translation>Oggi tutto il mondo riceve gli stessi pezzi. Prova quante volte vuoi.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Precedente</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Successivo</translation>
    </message>
    <message numerus="yes">
        <source>Longest run: %n day(s)</source>
        <translation>
            <numerusform>Serie più lunga: %n giorno</numerusform>
            <numerusform>Serie più lunga: %n giorni</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>Copia risultato</translation>
    </message>
</context>
<context>
    <name>quadwell::DifficultyTab</name>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Save as New</source>
        <translation>Salva come nuova</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Livello iniziale</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>Velocità massima al livello</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Ritardo di blocco</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Anteprime</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>Ordine dei pezzi</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7-bag</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Casuale</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Riserva</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>Pezzo fantasma</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall kick</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficoltà</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Non ancora salvata</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvata</translation>
    </message>
    <message>
        <source>Delete this difficulty? Its scores are kept.</source>
        <translation>Eliminare questa difficoltà? I punteggi restano.</translation>
    </message>
    <message>
        <source>Pieces fall at half speed, as in Gentle</source>
        <translation>Pezzi a metà velocità, come in Tranquilla</translation>
    </message>
    <message>
        <source>Each set of values has its own high scores. Editing or deleting a difficulty keeps its old ones.</source>
        <translation>Ogni insieme di valori ha la sua classifica. Se modifichi o elimini una difficoltà, i vecchi punteggi restano.</translation>
    </message>
    <message>
        <source>My difficulty</source>
        <translation>La mia difficoltà</translation>
    </message>
</context>
<context>
    <name>quadwell::EditTab</name>
    <message>
        <source>Draw in the well with the mouse. With keys, the arrows move, Enter paints, Tab changes the colour and Esc ends.</source>
        <translation>Disegna nel campo con il mouse. Da tastiera, le frecce spostano, Invio colora, Tab cambia colore ed Esc termina.</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>Aggiungi riga</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>Togli riga</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Specchia</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Azzera</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravità</translation>
    </message>
    <message>
        <source>There is no room for another row.</source>
        <translation>Non c’è posto per un’altra riga.</translation>
    </message>
</context>
<context>
    <name>quadwell::EditorPage</name>
    <message>
        <source>Game Editor</source>
        <translation>Editor di giochi</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Scopo</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravità</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Spazzatura</translation>
    </message>
    <message>
        <source>Paint the starting board. Paint a cell again to empty it.</source>
        <translation>Disegna il campo iniziale. Ripassa su una cella per svuotarla.</translation>
    </message>
    <message>
        <source>Paste Fumen</source>
        <translation>Incolla fumen</translation>
    </message>
    <message>
        <source>Empty the Board</source>
        <translation>Svuota il campo</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Prova</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>A try counts for no table.</source>
        <translation>Una prova non va in classifica.</translation>
    </message>
    <message>
        <source>The changed game gets a new table. The old one stays under High Scores.</source>
        <translation>Il gioco modificato avrà una nuova classifica. La vecchia resta in Classifica.</translation>
    </message>
</context>
<context>
    <name>quadwell::FinesseTask</name>
    <message>
        <source>Drop the piece on the outline with as few keys as you can. Keeping a direction pressed to the wall counts as one.</source>
        <translation>Fai cadere il pezzo sulla sagoma con meno tasti possibile. Tenere premuta una direzione fino alla parete conta come uno.</translation>
    </message>
    <message>
        <source>Too many keys.</source>
        <translation>Troppi tasti.</translation>
    </message>
    <message>
        <source>Wrong place.</source>
        <translation>Posto sbagliato.</translation>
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
        <translation>Hai esaurito le pause per questo incontro.</translation>
    </message>
    <message>
        <source>Your match is still saved.</source>
        <translation>Il tuo incontro è ancora salvato.</translation>
    </message>
</context>
<context>
    <name>quadwell::GameShelf</name>
    <message>
        <source>Saved %1. To play it, drop it on Quadwell&apos;s window.</source>
        <translation>%1 salvato. Per giocarci, trascinalo sulla finestra di Quadwell.</translation>
    </message>
</context>
<context>
    <name>quadwell::GamesPage</name>
    <message>
        <source>No games yet</source>
        <translation>Ancora nessuna partita</translation>
    </message>
    <message>
        <source>Every game that you finish waits here, to watch again or review.</source>
        <translation>Ogni partita che finisci ti aspetta qui, da rivedere o analizzare.</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Partite: %1</translation>
    </message>
    <message>
        <source>None of your games match.</source>
        <translation>Nessuna partita corrisponde.</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>Tutte le modalità</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modalità</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Esporta…</translation>
    </message>
    <message>
        <source>Which Is You?</source>
        <translation>Chi sei tu?</translation>
    </message>
    <message>
        <source>Import a Match…</source>
        <translation>Importa un incontro…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Cronologia</translation>
    </message>
    <message>
        <source>Favorites</source>
        <translation>Preferite</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Elimina…</translation>
    </message>
    <message>
        <source>Unfavorite</source>
        <translation>Togli preferita</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>verb</comment>
        <translation>Segna preferita</translation>
    </message>
    <message>
        <source>Imported games aren&apos;t ranked.</source>
        <translation>Le partite importate non entrano in classifica.</translation>
    </message>
    <message>
        <source>Games and replays stay until you delete them.</source>
        <translation>Partite e replay restano finché non li elimini.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Eliminare questa partita?</translation>
    </message>
    <message>
        <source>The file that you imported it from is not changed.</source>
        <translation>Il file da cui l’hai importata non viene modificato.</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>Questo elimina definitivamente:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
</context>
<context>
    <name>quadwell::GeneralTab</name>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Colour-blind patterns</source>
        <translation>Motivi per daltonici</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Animazioni ridotte</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Schermo intero</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>Volume effetti</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Volume musica</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>Riproduci musica</translation>
    </message>
    <message>
        <source>Mute all sound</source>
        <translation>Disattiva l’audio</translation>
    </message>
    <message>
        <source>Countdown before a game</source>
        <translation>Conto alla rovescia</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>countdown</comment>
        <translation>Completo</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>countdown</comment>
        <translation>Breve</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>countdown</comment>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Generale</translation>
    </message>
</context>
<context>
    <name>quadwell::HabitsPage</name>
    <message>
        <source>Your Habits</source>
        <translation>Le tue abitudini</translation>
    </message>
    <message>
        <source>Reviewing your latest games…</source>
        <translation>Analisi delle tue ultime partite…</translation>
    </message>
    <message numerus="yes">
        <source>What cost you most in your last %n game(s).</source>
        <translation>
            <numerusform>Ciò che ti è costato di più in %n partita.</numerusform>
            <numerusform>Ciò che ti è costato di più nelle ultime %n partite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play or import a few games, and the coach will show which mistakes keep coming back.</source>
        <translation>Gioca o importa qualche partita e il coach ti mostrerà gli errori che si ripetono.</translation>
    </message>
    <message numerus="yes">
        <source>No mistake came back in your last %n game(s). Well played!</source>
        <translation>
            <numerusform>Nessun errore ricorrente in %n partita. Complimenti!</numerusform>
            <numerusform>Nessun errore ricorrente nelle ultime %n partite. Complimenti!</numerusform>
        </translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modalità</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), in %1 of these games</source>
        <translation>
            <numerusform>%n volta, in %1 di queste partite</numerusform>
            <numerusform>%n volte, in %1 di queste partite</numerusform>
        </translation>
    </message>
    <message>
        <source>Too soon for a trend</source>
        <translation>È presto per una tendenza</translation>
    </message>
    <message>
        <source>Less often lately</source>
        <translation>Ultimamente più di rado</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Nessun cambiamento netto</translation>
    </message>
    <message>
        <source>More often lately</source>
        <translation>Ultimamente più spesso</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mossa %1</translation>
    </message>
    <message>
        <source>Drill These</source>
        <translation>Esercitati</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lezione: %1</translation>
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
        <translation>Fai clic sul campo o raggiungilo con Tab per provare.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rapida</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Istantanea</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Ritardo di ripetizione (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Intervallo di ripetizione (ARR)</translation>
    </message>
    <message>
        <source>Soft drop speed</source>
        <translation>Velocità del soft drop</translation>
    </message>
    <message>
        <source>Repeat pause after a new piece</source>
        <translation>Pausa di ripetizione a ogni pezzo</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Ignore a hard drop just after a lock</source>
        <translation>Ignora l’hard drop subito dopo un blocco</translation>
    </message>
    <message>
        <source>Held turn and hold keys act on a new piece</source>
        <translation>Rotazione e riserva premute valgono sul nuovo pezzo</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Sensibilità</translation>
    </message>
    <message>
        <source>Cancel DAS on a change of direction</source>
        <translation>Annulla il DAS al cambio di direzione</translation>
    </message>
    <message>
        <source>Warn when hold would top out</source>
        <translation>Avvisa se la riserva farebbe perdere</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tu</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Ospite</translation>
    </message>
</context>
<context>
    <name>quadwell::HelpPage</name>
    <message>
        <source>Hold</source>
        <translation>Riserva</translation>
    </message>
    <message>
        <source>Puts the piece aside for later, once for each piece.</source>
        <translation>Mette da parte il pezzo per dopo, una volta per pezzo.</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Four rows at once score twice as much as four single rows.</source>
        <translation>Quattro righe in un colpo valgono il doppio di quattro righe singole.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn a T into a gap that it could not drop into, for a large bonus.</source>
        <translation>Ruota una T in un vuoto in cui non potrebbe cadere, per un grosso bonus.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Quads and T-spins in a row, with no plain clear between, score half as much again.</source>
        <translation>Quad e T-spin di fila, senza righe normali in mezzo, valgono il 50% in più.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Clear rows with one piece after another for a growing bonus.</source>
        <translation>Elimina righe con un pezzo dopo l’altro per un bonus crescente.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Spazzatura</translation>
    </message>
    <message>
        <source>Against an opponent, big clears push grey rows into their well and cancel the rows that wait for yours.</source>
        <translation>Contro un avversario, i colpi grossi spingono righe grigie nel suo campo e annullano quelle in arrivo nel tuo.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Empty the whole well for the biggest bonus.</source>
        <translation>Svuota tutto il campo per il bonus più alto.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Placing each piece with the fewest keys. Each extra key is a fault.</source>
        <translation>Piazzare ogni pezzo con meno tasti possibile. Ogni tasto in più è un errore.</translation>
    </message>
    <message>
        <source>A position written as text, which players share. Practice copies and pastes it.</source>
        <translation>Una posizione scritta come testo, che i giocatori si scambiano. In Pratica puoi copiarla e incollarla.</translation>
    </message>
    <message>
        <source>Play the Tutorial</source>
        <translation>Gioca il tutorial</translation>
    </message>
    <message>
        <source>Learn the keys in half a minute.</source>
        <translation>Impara i tasti in mezzo minuto.</translation>
    </message>
    <message>
        <source>Clear lines</source>
        <translation>Elimina le righe</translation>
    </message>
    <message>
        <source>Fill a whole row and it clears: that is one line. The game is over when the stack reaches the top.</source>
        <translation>Riempi una riga intera e sparisce. La partita finisce quando la pila arriva in cima.</translation>
    </message>
</context>
<context>
    <name>quadwell::HomePage</name>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Cambia giocatore</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Record %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Oggi</translation>
    </message>
    <message>
        <source>A new challenge every day</source>
        <translation>Ogni giorno una nuova sfida</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Fammi vedere</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>No, grazie</translation>
    </message>
    <message>
        <source>New here? Learn to play in half a minute.</source>
        <translation>Prima volta? Impara a giocare in mezzo minuto.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modalità</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Impara</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Punteggi</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferenze</translation>
    </message>
</context>
<context>
    <name>quadwell::Importer</name>
    <message>
        <source>Importing %1… %2%</source>
        <translation>Importazione di %1… %2%</translation>
    </message>
    <message>
        <source>%1, round %2: %3</source>
        <translation>%1, round %2: %3</translation>
    </message>
    <message>
        <source>%1, rounds %2: %3</source>
        <translation>%1, round %2: %3</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Non è stato importato nulla.</translation>
    </message>
    <message>
        <source>These games were already imported.</source>
        <translation>Queste partite erano già state importate.</translation>
    </message>
    <message>
        <source>Rounds imported: %1</source>
        <translation>Round importati: %1</translation>
    </message>
    <message>
        <source>Some games could not be imported</source>
        <translation>Alcune partite non sono state importate</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>E %1 in più.</translation>
    </message>
</context>
<context>
    <name>quadwell::JoinSteps</name>
    <message>
        <source>That is no address. It looks like 192.168.1.20, and is on the host&apos;s screen.</source>
        <translation>Questo non è un indirizzo. Somiglia a 192.168.1.20 ed è sullo schermo di chi ospita.</translation>
    </message>
    <message>
        <source>Type an Address</source>
        <translation>Digita un indirizzo</translation>
    </message>
    <message>
        <source>Looking for games nearby…</source>
        <translation>Ricerca di partite vicine…</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Host. Its game appears here, unless the network hides it. Then type its address.</source>
        <translation>Sull’altro computer scegli «Rete», poi «Ospita». La sua partita comparirà qui. Se la rete la nasconde, digita il suo indirizzo.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unisciti</translation>
    </message>
    <message>
        <source>The address on the host&apos;s screen</source>
        <translation>L’indirizzo sullo schermo di chi ospita</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>Connessione a %1…</translation>
    </message>
    <message>
        <source>The code on the host&apos;s screen</source>
        <translation>Il codice sullo schermo di chi ospita</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
</context>
<context>
    <name>quadwell::KeyCoach</name>
    <message>
        <source>Move</source>
        <translation>Sposta</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Ruota</translation>
    </message>
</context>
<context>
    <name>quadwell::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>Cancella</translation>
    </message>
</context>
<context>
    <name>quadwell::LadderPage</name>
    <message>
        <source>Ladder</source>
        <translation>Scalata</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Il tuo rating</translation>
    </message>
    <message>
        <source>Each match moves it, and it suggests who to play next. Every rung is open.</source>
        <translation>Cambia a ogni incontro e suggerisce chi sfidare. Tutti i gradini sono aperti.</translation>
    </message>
    <message>
        <source>Beaten: %1 of %2</source>
        <translation>Battuti: %1 su %2</translation>
    </message>
    <message>
        <source>Recent matches</source>
        <translation>Ultimi incontri</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Consigliato</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Battuto</translation>
    </message>
    <message>
        <source>You have won %1 and lost %2</source>
        <translation>Vittorie: %1, sconfitte: %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
</context>
<context>
    <name>quadwell::LessonTask</name>
    <message>
        <source>Well done!</source>
        <translation>Ben fatto!</translation>
    </message>
    <message>
        <source>Not quite. Try again, or take a hint.</source>
        <translation>Non proprio. Riprova o chiedi un aiuto.</translation>
    </message>
    <message>
        <source>Position %1 of %2</source>
        <translation>Posizione %1 di %2</translation>
    </message>
</context>
<context>
    <name>quadwell::LiveBoard</name>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Termina</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Lascia</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Strumenti</translation>
    </message>
</context>
<context>
    <name>quadwell::Look</name>
    <message>
        <source>Follow the System</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retrò</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Contrasto elevato</translation>
    </message>
    <message>
        <source>The theme %1 cannot be used. %2</source>
        <translation>Impossibile usare il tema %1. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchChart</name>
    <message>
        <source>Chart of the match</source>
        <translation>Grafico dell’incontro</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>Round vinti: %1</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Spazzatura</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchPause</name>
    <message>
        <source>%1 has paused</source>
        <translation>%1 ha messo in pausa</translation>
    </message>
    <message>
        <source>%1 is in another window</source>
        <translation>%1 è in un’altra finestra</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Riconnessione…</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>In attesa di %1…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>The connection has dropped. The match goes on if it returns within %1.</source>
        <translation>La connessione è caduta. L’incontro riprende se torna entro %1.</translation>
    </message>
    <message>
        <source>The match goes on in %1 at the latest.</source>
        <translation>L’incontro riprende al più tardi tra %1.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Pause Too</source>
        <translation>Pausa anch’io</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>Arrendersi in questo incontro?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Arrenditi</translation>
    </message>
    <message>
        <source>You have no pauses left, so the match continues while you decide.</source>
        <translation>Non hai più pause, quindi l’incontro continua mentre decidi.</translation>
    </message>
</context>
<context>
    <name>quadwell::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Gioco</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nuova partita…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Ricomincia</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>&amp;Termina partita</translation>
    </message>
    <message>
        <source>End this game now? It counts as it stands.</source>
        <translation>Terminare ora la partita? Conta così com’è.</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Termina</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Difficoltà</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>&amp;Apri replay…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>Pre&amp;ferenze</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>&amp;Colour-Blind Patterns</source>
        <translation>&amp;Motivi per daltonici</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>&amp;Animazioni ridotte</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Lingua</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Schermo intero</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Suono</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Disattiva l’audio</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>&amp;Punteggi</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Classifica</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiche</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Come si gioca</translation>
    </message>
    <message>
        <source>&amp;About Quadwell</source>
        <translation>&amp;Informazioni su Quadwell</translation>
    </message>
    <message>
        <source>The new difficulty applies from the next game.</source>
        <translation>La nuova difficoltà vale dalla prossima partita.</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Personalizzata…</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>R&amp;iprendi</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>A falling-block puzzle game. Free software under the MIT licence, made with Qt and SDL.</source>
        <translation>Un rompicapo a blocchi che cadono. Software libero con licenza MIT, realizzato con Qt e SDL.</translation>
    </message>
    <message>
        <source>&amp;Watch the Bot</source>
        <translation>Guarda il &amp;bot</translation>
    </message>
    <message>
        <source>Today&apos;s &amp;Challenge</source>
        <translation>&amp;Sfida di oggi</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>&amp;Giocatori</translation>
    </message>
    <message>
        <source>Effects %1%</source>
        <translation>Effetti %1%</translation>
    </message>
    <message>
        <source>M&amp;usic</source>
        <translation>&amp;Musica</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>&amp;Distintivi</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>Arrendersi in questo incontro?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Arrenditi</translation>
    </message>
    <message>
        <source>Host a &amp;Match</source>
        <translation>&amp;Ospita un incontro</translation>
    </message>
    <message>
        <source>&amp;Join a Match</source>
        <translation>&amp;Unisciti a un incontro</translation>
    </message>
    <message>
        <source>Le&amp;arn</source>
        <translation>I&amp;mpara</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>C&amp;ronologia</translation>
    </message>
</context>
<context>
    <name>quadwell::ModesPage</name>
    <message>
        <source>Watch</source>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>The bot plays alone.</source>
        <translation>Il bot gioca da solo.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Il tuo record</translation>
    </message>
    <message>
        <source>No record of yours yet.</source>
        <translation>Non hai ancora un record.</translation>
    </message>
    <message>
        <source>Record: %1, by %2</source>
        <translation>Record: %1, di %2</translation>
    </message>
    <message>
        <source>Make a Game</source>
        <translation>Crea un gioco</translation>
    </message>
    <message>
        <source>Open the Editor</source>
        <translation>Apri l’editor</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Ospita</translation>
    </message>
    <message>
        <source>Choose the rules, and get a code for your friend.</source>
        <translation>Scegli le regole e ottieni un codice per chi gioca con te.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unisciti</translation>
    </message>
    <message>
        <source>Pick your friend&apos;s game from a list, and enter their code.</source>
        <translation>Scegli da un elenco la partita di chi ospita e inserisci il suo codice.</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modalità</translation>
    </message>
</context>
<context>
    <name>quadwell::MoveChart</name>
    <message>
        <source>Time for each move</source>
        <translation>Tempo per ogni mossa</translation>
    </message>
    <message>
        <source>Health of the stack, move by move</source>
        <translation>Salute della pila, mossa per mossa</translation>
    </message>
</context>
<context>
    <name>quadwell::NameEntry</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Maiuscole</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spazio</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Cancella</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Simboli</translation>
    </message>
</context>
<context>
    <name>quadwell::Narrator</name>
    <message>
        <source>Go!</source>
        <comment>the countdown is over</comment>
        <translation>Via!</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Livello %1</translation>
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
        <translation>Scarica</translation>
    </message>
</context>
<context>
    <name>quadwell::NetworkPage</name>
    <message>
        <source>%1 is here.</source>
        <translation>%1 è qui.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 è pronto.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>Host a Match</source>
        <translation>Ospita un incontro</translation>
    </message>
    <message>
        <source>Join a Match</source>
        <translation>Unisciti a un incontro</translation>
    </message>
    <message>
        <source>Host Again</source>
        <translation>Ospita di nuovo</translation>
    </message>
    <message>
        <source>The player was removed. Here is a new code.</source>
        <translation>Il giocatore è stato rimosso. Ecco un nuovo codice.</translation>
    </message>
    <message>
        <source>The other player has left. Here is a new code.</source>
        <translation>L’altro giocatore se n’è andato. Ecco un nuovo codice.</translation>
    </message>
</context>
<context>
    <name>quadwell::OpenersPage</name>
    <message>
        <source>Pieces come in bags of seven, one of each. An opener is a plan for the first bags that ends in a strong attack.</source>
        <translation>I pezzi arrivano in sacchetti da sette, uno per tipo. Un’apertura è un piano per i primi sacchetti che finisce in un forte attacco.</translation>
    </message>
    <message>
        <source>Perfect-Clear Drill</source>
        <translation>Esercizi di perfect clear</translation>
    </message>
    <message>
        <source>Your Own Openers</source>
        <translation>Le tue aperture</translation>
    </message>
    <message>
        <source>Fits %1 of bags</source>
        <translation>Sacchetti adatti: %1</translation>
    </message>
    <message>
        <source>Paste a Fumen</source>
        <translation>Incolla un fumen</translation>
    </message>
    <message>
        <source>Copy the fumen of any setup, and train it like the others.</source>
        <translation>Copia il fumen di uno schema qualsiasi e allenati come con gli altri.</translation>
    </message>
    <message>
        <source>There is no room for another opener. Remove one first.</source>
        <translation>Non c’è posto per un’altra apertura. Prima rimuovine una.</translation>
    </message>
    <message>
        <source>My Opener</source>
        <translation>La mia apertura</translation>
    </message>
    <message>
        <source>What is this opener called?</source>
        <translation>Come si chiama questa apertura?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>Libro delle aperture</translation>
    </message>
</context>
<context>
    <name>quadwell::OutsideBot</name>
    <message>
        <source>An outside bot cannot play without hold.</source>
        <translation>Un bot esterno non può giocare senza riserva.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without wall kicks.</source>
        <translation>Un bot esterno non può giocare senza wall kick.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without previews.</source>
        <translation>Un bot esterno non può giocare senza anteprime.</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayScreen</name>
    <message>
        <source>Move %1 %2 · Turn %3 · Drop %4 · Hold %5</source>
        <translation>Sposta %1 %2 · Ruota %3 · Drop %4 · Riserva %5</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayersPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>Chi gioca?</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Nuovo giocatore…</translation>
    </message>
    <message>
        <source>Each player has their own keys, progress and unfinished games. The high scores are everyone&apos;s.</source>
        <translation>Ogni giocatore ha i suoi tasti, progressi e partite in sospeso. La classifica è di tutti.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Ancora nessuna partita</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partita</numerusform>
            <numerusform>%n partite</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Rinomina…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Colore</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Rimuovi…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>Come si chiama il nuovo giocatore?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Aggiungi</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Come ti chiami?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Remove, Keep Scores</source>
        <translation>Rimuovi, tieni i punteggi</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Rimuovere %1?</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>Questo elimina definitivamente:</translation>
    </message>
    <message>
        <source>Unless you keep the scores, it also deletes:</source>
        <translation>Se non tieni i punteggi, elimina anche:</translation>
    </message>
    <message>
        <source>Remove Everything</source>
        <translation>Rimuovi tutto</translation>
    </message>
</context>
<context>
    <name>quadwell::PositionsTab</name>
    <message>
        <source>Paste Fumen</source>
        <translation>Incolla fumen</translation>
    </message>
    <message>
        <source>Copy Fumen</source>
        <translation>Copia fumen</translation>
    </message>
    <message>
        <source>Copy All Moves</source>
        <translation>Copia tutte le mosse</translation>
    </message>
    <message>
        <source>Your positions</source>
        <translation>Le tue posizioni</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salva…</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Commenta questa mossa</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Eliminare «%1»?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Precedente</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Successiva</translation>
    </message>
    <message>
        <source>The position is on the clipboard.</source>
        <translation>La posizione è negli appunti.</translation>
    </message>
    <message>
        <source>The moves are on the clipboard, as a fumen. Pages: %1</source>
        <translation>Le mosse sono negli appunti, come fumen. Pagine: %1</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Posizione %1</translation>
    </message>
    <message>
        <source>Name this position</source>
        <translation>Dai un nome alla posizione</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>You have a position called “%1”.</source>
        <translation>Hai già una posizione chiamata «%1».</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Sostituisci</translation>
    </message>
    <message>
        <source>The pattern “%1” was not used. %2</source>
        <translation>Il pattern «%1» non è stato usato. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::PracticeScreen</name>
    <message>
        <source>Redo</source>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>Prima usa la riserva.</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Risolvi</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a tab of tools that change the board</comment>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posizioni</translation>
    </message>
</context>
<context>
    <name>quadwell::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>Preferenze</translation>
    </message>
    <message>
        <source>Keys, handling and countdown for: %1</source>
        <translation>Tasti, sensibilità e conto alla rovescia di: %1</translation>
    </message>
</context>
<context>
    <name>quadwell::PuzzleTask</name>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Puzzle %1 di %2</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>Prima usa la riserva.</translation>
    </message>
    <message>
        <source>Better than in the game, but not the best.</source>
        <translation>Meglio che in partita, ma non è la mossa migliore.</translation>
    </message>
    <message>
        <source>No better than in the game.</source>
        <translation>Non è meglio che in partita.</translation>
    </message>
    <message>
        <source>Find a better place for this piece.</source>
        <translation>Trova un posto migliore per questo pezzo.</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Prova</translation>
    </message>
    <message>
        <source>Better! That is as good as the coach’s move.</source>
        <translation>Meglio! Vale quanto la mossa del coach.</translation>
    </message>
    <message numerus="yes">
        <source>It returns in %n day(s).</source>
        <translation>
            <numerusform>Torna tra %n giorno.</numerusform>
            <numerusform>Torna tra %n giorni.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadwell::Question</name>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Which name is yours?</source>
        <translation>Qual è il tuo nome?</translation>
    </message>
    <message>
        <source>Imported games with that name count as yours: you sit on the left, and the coach looks at your side.</source>
        <translation>Le partite importate con quel nome contano come tue: stai a sinistra e il coach guarda il tuo lato.</translation>
    </message>
    <message>
        <source>I Did Not Play</source>
        <translation>Non ho giocato</translation>
    </message>
</context>
<context>
    <name>quadwell::QuitGuard</name>
    <message>
        <source>Try Again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Salva altrove…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Esci comunque</translation>
    </message>
    <message>
        <source>Finished game: %1</source>
        <translation>Partita finita: %1</translation>
    </message>
    <message>
        <source>Unfinished game: %1</source>
        <translation>Partita in sospeso: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s)</source>
        <translation>
            <numerusform>E ancora %n partita</numerusform>
            <numerusform>Altre %n partite</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes to the high scores</source>
        <translation>Modifiche alla classifica</translation>
    </message>
    <message>
        <source>This could not be saved in %1, and is lost if you quit:</source>
        <translation>Non è stato possibile salvare in %1 quanto segue, che andrà perso se esci:</translation>
    </message>
</context>
<context>
    <name>quadwell::RecordNotes</name>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Vantaggio</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Ritardo</translation>
    </message>
</context>
<context>
    <name>quadwell::RemarkView</name>
    <message>
        <source>Next time</source>
        <translation>La prossima volta</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayDesk</name>
    <message>
        <source>The coach does not review games with these rules.</source>
        <translation>Il coach non analizza le partite con queste regole.</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Salvato in %1</translation>
    </message>
    <message>
        <source>The replay file of this game is missing.</source>
        <translation>Manca il file del replay di questa partita.</translation>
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
        <translation>Velocità</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Precedente</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Successivo</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Riproduci</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Gioca da qui</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Salva come…</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Salvato in %1</translation>
    </message>
    <message>
        <source>Whose board do you take over?</source>
        <translation>Al posto di chi vuoi giocare?</translation>
    </message>
</context>
<context>
    <name>quadwell::ResultsCard</name>
    <message>
        <source>Played by %1</source>
        <translation>Partita di %1</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Scrivi il tuo nome</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Il tuo nome</translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>Copia e condividi</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copiato: %1</translation>
    </message>
    <message>
        <source>New badge</source>
        <translation>Nuovo distintivo</translation>
    </message>
    <message>
        <source>New badges: %1</source>
        <translation>Nuovi distintivi: %1</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Altezza della pila</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Dettagli</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>Nascondi dettagli</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rigioca</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Avanti: %1</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Scalata</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>%1 has changed the rules.</source>
        <translation>%1 ha cambiato le regole.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Riconnessione…</translation>
    </message>
    <message>
        <source>%1 is ready for a rematch.</source>
        <translation>%1 vuole la rivincita.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>In attesa di %1…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rivincita</translation>
    </message>
    <message>
        <source>This challenge has expired, so it doesn&apos;t count toward your streak or the leaderboard. Play Again starts today&apos;s.</source>
        <translation>Questa sfida è scaduta, quindi non conta per la serie né per la classifica. «Rigioca» avvia quella di oggi.</translation>
    </message>
</context>
<context>
    <name>quadwell::ReviewScreen</name>
    <message>
        <source>Reviewing your game…</source>
        <translation>Analisi della partita…</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisione</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Review %1</source>
        <translation>Analizza %1</translation>
    </message>
    <message>
        <source>This game has no move to review.</source>
        <translation>Questa partita non ha mosse da analizzare.</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Prova</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Gioca da qui</translation>
    </message>
    <message>
        <source>← → every move · Enter next finding</source>
        <translation>← → ogni mossa · Invio prossima nota</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Mossa %1 di %2</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>Vedi il seguito</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Riavvolgi</translation>
    </message>
    <message>
        <source>In Your Puzzles</source>
        <translation>Nei tuoi puzzle</translation>
    </message>
    <message>
        <source>Add to Your Puzzles</source>
        <translation>Aggiungi ai puzzle</translation>
    </message>
</context>
<context>
    <name>quadwell::Router</name>
    <message>
        <source>Your game waits under Continue on the Home screen.</source>
        <translation>La partita ti aspetta sotto Continua, nella schermata iniziale.</translation>
    </message>
</context>
<context>
    <name>quadwell::ScoresPage</name>
    <message>
        <source>Saved to %1</source>
        <translation>Salvato in %1</translation>
    </message>
    <message>
        <source>* chosen seed or level    † resumed</source>
        <translation>* seed o livello scelto    † ripresa</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Esporta CSV…</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>Ancora nessun punteggio</translation>
    </message>
    <message>
        <source>Finish a game, and the top step is yours.</source>
        <translation>Finisci una partita e il gradino più alto è tuo.</translation>
    </message>
    <message>
        <source>No scores here yet. The top step is free.</source>
        <translation>Ancora nessun punteggio. Il gradino più alto è libero.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tutti</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Guarda</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Rinomina…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>Chi ha giocato questa partita?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Rinomina</translation>
    </message>
    <message>
        <source>Clear Scores…</source>
        <translation>Azzera punteggi…</translation>
    </message>
    <message>
        <source>Clear the leaderboard of %1?</source>
        <translation>Azzerare la classifica di %1?</translation>
    </message>
    <message numerus="yes">
        <source>This permanently removes %n score(s) from it, of all players and dates.</source>
        <translation>
            <numerusform>Questo ne rimuove definitivamente %n punteggio, di tutti i giocatori e tutte le date.</numerusform>
            <numerusform>Questo ne rimuove definitivamente %n punteggi, di tutti i giocatori e tutte le date.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unless you keep the games, it also deletes:</source>
        <translation>Se non tieni le partite, elimina anche:</translation>
    </message>
    <message>
        <source>Clear, Keep Games</source>
        <translation>Azzera, tieni le partite</translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>Elimina partite</translation>
    </message>
</context>
<context>
    <name>quadwell::Screen</name>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
</context>
<context>
    <name>quadwell::ScreenSaverGuard</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Partita con il gamepad</translation>
    </message>
</context>
<context>
    <name>quadwell::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>Posizione</translation>
    </message>
</context>
<context>
    <name>quadwell::SolveTab</name>
    <message>
        <source>Always solve</source>
        <translation>Risolvi sempre</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Nuovo sacchetto</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Prossimi</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Riserva</translation>
    </message>
    <message>
        <source>Queue or pattern</source>
        <translation>Coda o pattern</translation>
    </message>
</context>
<context>
    <name>quadwell::StatisticsPage</name>
    <message>
        <source>Games</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Finish a few games, and a chart here shows how you are improving.</source>
        <translation>Finisci qualche partita e un grafico ti mostrerà i tuoi progressi.</translation>
    </message>
    <message>
        <source>%1: won %2, lost %3</source>
        <translation>%1: vinti %2, persi %3</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiche</translation>
    </message>
    <message>
        <source>Watch yourself get better</source>
        <translation>Guarda come migliori</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Incontri vinti</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 su %2</translation>
    </message>
</context>
<context>
    <name>quadwell::Task</name>
    <message>
        <source>%1 (keep pressed)</source>
        <translation>%1 (tieni premuto)</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Tasti: %1</translation>
    </message>
    <message>
        <source>Undo first: the hint starts from an earlier move.</source>
        <translation>Prima annulla: l’aiuto parte da una mossa precedente.</translation>
    </message>
</context>
<context>
    <name>quadwell::TaskScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>Now you.</source>
        <translation>Ora tocca a te.</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>Provo io</translation>
    </message>
    <message>
        <source>Watch the Move</source>
        <translation>Guarda la mossa</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Elimina…</translation>
    </message>
    <message>
        <source>Delete this puzzle?</source>
        <translation>Eliminare questo puzzle?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>L’operazione non si può annullare.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
</context>
<context>
    <name>quadwell::TbpClient</name>
    <message>
        <source>The bot&apos;s program could not be started.</source>
        <translation>Impossibile avviare il programma del bot.</translation>
    </message>
    <message>
        <source>The bot quit or crashed.</source>
        <translation>Il bot si è chiuso o è andato in crash.</translation>
    </message>
    <message>
        <source>The bot did not answer in time.</source>
        <translation>Il bot non ha risposto in tempo.</translation>
    </message>
    <message>
        <source>The bot sent too much output.</source>
        <translation>Il bot ha inviato troppi dati.</translation>
    </message>
    <message>
        <source>The bot sent something that is not a TBP message.</source>
        <translation>Il bot ha inviato qualcosa che non è un messaggio TBP.</translation>
    </message>
    <message>
        <source>The bot does not support these rules.</source>
        <translation>Il bot non supporta queste regole.</translation>
    </message>
    <message>
        <source>The bot played an illegal move.</source>
        <translation>Il bot ha giocato una mossa non valida.</translation>
    </message>
    <message>
        <source>The bot found no move.</source>
        <translation>Il bot non ha trovato mosse.</translation>
    </message>
    <message>
        <source>It sent: %1</source>
        <translation>Ha inviato: %1</translation>
    </message>
    <message>
        <source>Its reason: %1</source>
        <translation>Il motivo: %1</translation>
    </message>
    <message>
        <source>Its last error line: %1</source>
        <translation>Ultima riga di errore: %1</translation>
    </message>
</context>
<context>
    <name>quadwell::Trainer</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>Non è stato trovato alcun sacchetto che costruisca questo schema, nemmeno con la riserva.</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainerScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Panoramica</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>%1 of first bags build it, counting the mirror and every fill.</source>
        <translation>Primi sacchetti che la costruiscono, anche a specchio e con ogni variante: %1.</translation>
    </message>
    <message>
        <source>%1 of second bags then clear it.</source>
        <translation>Secondi sacchetti che poi la chiudono: %1.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>The bag comes in this order: %1</source>
        <translation>Il sacchetto arriva in quest’ordine: %1</translation>
    </message>
    <message>
        <source>Remove this opener and your progress in it?</source>
        <translation>Rimuovere questa apertura e i relativi progressi?</translation>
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
        <translation>I tuoi puzzle</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Impara</translation>
    </message>
    <message>
        <source>You have walked the whole path</source>
        <translation>Hai completato tutto il percorso</translation>
    </message>
    <message>
        <source>The opener book has more to learn, and Versus has stronger opponents.</source>
        <translation>Nel libro delle aperture c’è altro da imparare, e nel Duello avversari più forti.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Keep Going</source>
        <translation>Prosegui</translation>
    </message>
    <message>
        <source>%1 of %2 steps</source>
        <translation>Tappe: %1 su %2</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Avanti: %1</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primi passi</translation>
    </message>
    <message>
        <source>Tight spots</source>
        <translation>Spazi stretti</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attacco</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Aperture</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Completata</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>Libro delle aperture</translation>
    </message>
    <message>
        <source>More openers, your own, and perfect-clear drills.</source>
        <translation>Altre aperture, le tue ed esercizi di perfect clear.</translation>
    </message>
    <message>
        <source>Moving a piece</source>
        <translation>Muovere un pezzo</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, in half a minute.</source>
        <translation>Spostamento, rotazione, caduta e riserva in mezzo minuto.</translation>
    </message>
    <message>
        <source>Place %1 pieces in a row with the fewest keys.</source>
        <translation>Piazza %1 pezzi di fila con meno tasti possibile.</translation>
    </message>
    <message>
        <source>Play a game, press Review, and find a better move for one of its worst moments.</source>
        <translation>Gioca una partita, premi Analisi e trova una mossa migliore per uno dei momenti peggiori.</translation>
    </message>
    <message>
        <source>Open in Versus</source>
        <translation>Apertura in Duello</translation>
    </message>
    <message>
        <source>Begin a Versus game with an opener from the book, and play the game to its end.</source>
        <translation>Inizia un Duello con un’apertura del libro e giocalo fino alla fine.</translation>
    </message>
    <message>
        <source>Find the last three pieces of a perfect clear.</source>
        <translation>Trova gli ultimi tre pezzi di un perfect clear.</translation>
    </message>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>Leggi il sacchetto, scegli l’apertura adatta e costruiscila.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inizia</translation>
    </message>
</context>
<context>
    <name>quadwell::TutorialScreen</name>
    <message>
        <source>Tutorial</source>
        <translation>Tutorial</translation>
    </message>
    <message>
        <source>Nearly. Try that one again.</source>
        <translation>Quasi. Riprova.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>Skip (%1)</source>
        <translation>Salta (%1)</translation>
    </message>
    <message>
        <source>Move the piece over the outline</source>
        <translation>Sposta il pezzo sopra la sagoma</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Fallo cadere</translation>
    </message>
    <message>
        <source>Turn this one to fit</source>
        <translation>Ruota questo per incastrarlo</translation>
    </message>
    <message>
        <source>Fill a row to clear it</source>
        <translation>Riempi una riga per eliminarla</translation>
    </message>
    <message>
        <source>No place for it? Hold it for later</source>
        <translation>Non c’è posto? Mettilo in riserva</translation>
    </message>
    <message>
        <source>Now clear four rows at once</source>
        <translation>Ora elimina quattro righe in un colpo</translation>
    </message>
    <message>
        <source>That is a quad!</source>
        <translation>Questo è un quad!</translation>
    </message>
    <message>
        <source>%1: no key set</source>
        <translation>%1: nessun tasto</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>Ora sai giocare</translation>
    </message>
    <message>
        <source>In a game the pieces fall by themselves. Keep the stack away from the top.</source>
        <translation>In partita i pezzi cadono da soli. Tieni la pila lontana dalla cima.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Play Slowly</source>
        <translation>Gioca con calma</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Non ora</translation>
    </message>
</context>
<context>
    <name>quadwell::WellCursor</name>
    <message>
        <source>Paint with Keys</source>
        <translation>Disegna con i tasti</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Colonna %1, riga %2: %3</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vuota</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Spazzatura</translation>
    </message>
</context>
</TS>
