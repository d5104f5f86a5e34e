<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>BadgeWords</name>
    <message>
        <source>First Line</source>
        <translation>Première ligne</translation>
    </message>
    <message>
        <source>Clear a line.</source>
        <translation>Effacez une ligne.</translation>
    </message>
    <message>
        <source>Two at Once</source>
        <translation>Coup double</translation>
    </message>
    <message>
        <source>Clear 2 lines with one piece.</source>
        <translation>Effacez 2 lignes avec une pièce.</translation>
    </message>
    <message>
        <source>Warmed Up</source>
        <translation>Échauffement</translation>
    </message>
    <message>
        <source>Clear 10 lines in one game.</source>
        <translation>Effacez 10 lignes en une partie.</translation>
    </message>
    <message>
        <source>Three at Once</source>
        <translation>Coup triple</translation>
    </message>
    <message>
        <source>Clear 3 lines with one piece.</source>
        <translation>Effacez 3 lignes avec une pièce.</translation>
    </message>
    <message>
        <source>First Quad</source>
        <translation>Premier quadruple</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>Effacez quatre lignes avec une pièce.</translation>
    </message>
    <message>
        <source>Today’s the Day</source>
        <translation>Le grand jour</translation>
    </message>
    <message>
        <source>Complete a daily challenge.</source>
        <translation>Réussissez un défi du jour.</translation>
    </message>
    <message>
        <source>One More Game</source>
        <translation>Encore une</translation>
    </message>
    <message>
        <source>Play 10 games.</source>
        <translation>Jouez 10 parties.</translation>
    </message>
    <message>
        <source>On a Roll</source>
        <translation>Sur la lancée</translation>
    </message>
    <message>
        <source>Clear lines with 3 pieces in a row.</source>
        <translation>Effacez des lignes avec 3 pièces d’affilée.</translation>
    </message>
    <message>
        <source>Over the Line</source>
        <translation>Ligne d’arrivée</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>Terminez un Sprint.</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Bout du tunnel</translation>
    </message>
    <message>
        <source>Finish a Dig.</source>
        <translation>Terminez une partie de Creuser.</translation>
    </message>
    <message>
        <source>First Win</source>
        <translation>Première victoire</translation>
    </message>
    <message>
        <source>Beat a bot.</source>
        <translation>Battez un bot.</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorateur</translation>
    </message>
    <message>
        <source>Play 5 different modes.</source>
        <translation>Jouez à 5 modes différents.</translation>
    </message>
    <message>
        <source>High Scorer</source>
        <translation>Gros score</translation>
    </message>
    <message>
        <source>Score 20,000 points in one game.</source>
        <translation>Marquez 20 000 points en une partie.</translation>
    </message>
    <message>
        <source>Back Again</source>
        <translation>De retour</translation>
    </message>
    <message>
        <source>Complete the daily challenge 3 days in a row.</source>
        <translation>Réussissez le défi du jour 3 jours d’affilée.</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Make two quads or T-spin clears with no other clear between.</source>
        <translation>Enchaînez deux quadruples ou T-spins avec lignes, sans autre effacement.</translation>
    </message>
    <message>
        <source>First Twist</source>
        <translation>Première vrille</translation>
    </message>
    <message>
        <source>Make a T-spin.</source>
        <translation>Faites un T-spin.</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>Maçon</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>Effacez 1 000 lignes en tout.</translation>
    </message>
    <message>
        <source>The Distance</source>
        <translation>Coureur de fond</translation>
    </message>
    <message>
        <source>Finish a Marathon.</source>
        <translation>Terminez un Marathon.</translation>
    </message>
    <message>
        <source>Light Touch</source>
        <translation>Doigts de fée</translation>
    </message>
    <message>
        <source>Clear 10 lines in a row without a finesse fault.</source>
        <translation>Effacez 10 lignes d’affilée sans faute de finesse.</translation>
    </message>
    <message>
        <source>A Full Week</source>
        <translation>Semaine complète</translation>
    </message>
    <message>
        <source>Complete the daily challenge 7 days in a row.</source>
        <translation>Réussissez le défi du jour 7 jours d’affilée.</translation>
    </message>
    <message>
        <source>Double Twist</source>
        <translation>Double vrille</translation>
    </message>
    <message>
        <source>Clear 2 lines with a T-spin.</source>
        <translation>Effacez 2 lignes avec un T-spin.</translation>
    </message>
    <message>
        <source>Well Keeper</source>
        <translation>Gardien du puits</translation>
    </message>
    <message>
        <source>Make 100 quads in all.</source>
        <translation>Faites 100 quadruples en tout.</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>Mains agiles</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under two minutes.</source>
        <translation>Terminez un Sprint de 40 lignes en moins de deux minutes.</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>Prétendant</translation>
    </message>
    <message>
        <source>Beat the bot at level 3 or above.</source>
        <translation>Battez le bot de niveau 3 ou plus.</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>À l’ancienne</translation>
    </message>
    <message>
        <source>Clear 100 lines in one Classic game.</source>
        <translation>Effacez 100 lignes en une partie Classique.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>Inarrêtable</translation>
    </message>
    <message>
        <source>Clear lines with 7 pieces in a row.</source>
        <translation>Effacez des lignes avec 7 pièces d’affilée.</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>Roche mère</translation>
    </message>
    <message>
        <source>Finish a Dig of 100 rows.</source>
        <translation>Terminez Creuser en 100 lignes.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Fidèle au poste</translation>
    </message>
    <message>
        <source>Complete 30 daily challenges.</source>
        <translation>Réussissez 30 défis du jour.</translation>
    </message>
    <message>
        <source>Triple Twist</source>
        <translation>Triple vrille</translation>
    </message>
    <message>
        <source>Clear 3 lines with a T-spin.</source>
        <translation>Effacez 3 lignes avec un T-spin.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Éclair</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under a minute.</source>
        <translation>Terminez un Sprint de 40 lignes en moins d’une minute.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>Beat the bot at level 5.</source>
        <translation>Battez le bot de niveau 5.</translation>
    </message>
    <message>
        <source>Perfect Clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Leave the well completely empty.</source>
        <translation>Videz entièrement le terrain.</translation>
    </message>
</context>
<context>
    <name>Bindings</name>
    <message>
        <source>Move left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Chute rapide</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Chute instantanée</translation>
    </message>
    <message>
        <source>Turn right</source>
        <comment>rotate clockwise</comment>
        <translation>Rotation horaire</translation>
    </message>
    <message>
        <source>Turn left</source>
        <comment>rotate anticlockwise</comment>
        <translation>Rotation antihoraire</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Rotation 180°</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Restart (long press)</source>
        <translation>Rejouer (appui long)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Perfect clear?</source>
        <translation>Perfect Clear ?</translation>
    </message>
</context>
<context>
    <name>BotCommand</name>
    <message>
        <source>The command is empty.</source>
        <translation>La commande est vide.</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; on the PATH.</source>
        <translation>Aucun programme « %1 » dans le PATH.</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>Le fichier « %1 » n’existe pas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder.</source>
        <translation>« %1 » est un dossier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not executable.</source>
        <translation>« %1 » n’est pas exécutable.</translation>
    </message>
    <message>
        <source>The system cannot run &quot;%1&quot; (%2). If it is a script, check its first line.</source>
        <translation>Le système ne peut pas lancer « %1 » (%2). Si c’est un script, vérifiez sa première ligne.</translation>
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
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Attaque %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Nouveau record</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Partez !</translation>
    </message>
    <message>
        <source>Back-to-back ×%1</source>
        <translation>Back-to-back ×%1</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Déferlante</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Grade %1</translation>
    </message>
</context>
<context>
    <name>CoachCards</name>
    <message>
        <source>Your Habits</source>
        <translation>Vos habitudes</translation>
    </message>
    <message>
        <source>The three mistakes that cost you most, and a drill for each.</source>
        <translation>Vos trois erreurs les plus coûteuses, avec un exercice pour chacune.</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>Vos problèmes</translation>
    </message>
    <message>
        <source>All done for today. The next puzzle returns on %1.</source>
        <translation>C’est tout pour aujourd’hui. Le prochain problème revient le %1.</translation>
    </message>
    <message>
        <source>No puzzles yet. In a review, choose Add to Your Puzzles.</source>
        <translation>Pas encore de problèmes. Dans une analyse, choisissez Garder ce problème.</translation>
    </message>
    <message>
        <source>Moments that you kept from reviews. Each returns less often as you learn it.</source>
        <translation>Les moments gardés de vos analyses. Chacun revient moins souvent à mesure que vous l’apprenez.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Played, with Hold</source>
        <translation>Joué, avec réserve</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>the move that was made</comment>
        <translation>Joué</translation>
    </message>
    <message>
        <source>Better, with Hold</source>
        <translation>Mieux, avec réserve</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mieux</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Ensuite</translation>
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
        <translation>Disette</translation>
    </message>
    <message>
        <source>Burn</source>
        <extracomment>The number of lines cleared since the last quad.</extracomment>
        <translation>Brûlées</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Quadruples</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>One minute</source>
        <translation>Une minute</translation>
    </message>
    <message>
        <source>Clear the picture</source>
        <translation>Effacez le dessin</translation>
    </message>
    <message>
        <source>Score all you can in one minute, and last to the end.</source>
        <translation>Marquez un maximum en une minute, et tenez jusqu’au bout.</translation>
    </message>
    <message>
        <source>Fill in around the picture until all its rows are gone.</source>
        <translation>Comblez autour du dessin jusqu’à effacer toutes ses lignes.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour d’affilée</numerusform>
            <numerusform>%n jours d’affilée</numerusform>
        </translation>
    </message>
    <message>
        <source>Quadwell daily %1</source>
        <translation>Défi Quadwell %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Score %1</translation>
    </message>
    <message numerus="yes">
        <source>Dig, %n row(s)</source>
        <translation>
            <numerusform>Creuser, %n ligne</numerusform>
            <numerusform>Creuser, %n lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No hold, %n line(s)</source>
        <translation>
            <numerusform>Sans réserve, %n ligne</numerusform>
            <numerusform>Sans réserve, %n lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>High speed, %n line(s)</source>
        <translation>
            <numerusform>Pleine vitesse, %n ligne</numerusform>
            <numerusform>Pleine vitesse, %n lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fog, %n line(s)</source>
        <translation>
            <numerusform>Brouillard, %n ligne</numerusform>
            <numerusform>Brouillard, %n lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>%n quadruple</numerusform>
            <numerusform>%n quadruples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage as fast as you can.</source>
        <translation>
            <numerusform>Creusez %n ligne grise au plus vite.</numerusform>
            <numerusform>Creusez %n lignes grises au plus vite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s), playing every piece as it comes.</source>
        <translation>
            <numerusform>Effacez %n ligne en jouant chaque pièce comme elle vient.</numerusform>
            <numerusform>Effacez %n lignes en jouant chaque pièce comme elle vient.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %n line(s) at the speed of level %1. The best score wins.</source>
        <translation>
            <numerusform>Tenez %n ligne à la vitesse du niveau %1. Le meilleur score gagne.</numerusform>
            <numerusform>Tenez %n lignes à la vitesse du niveau %1. Le meilleur score gagne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) with one preview and no ghost piece.</source>
        <translation>
            <numerusform>Effacez %n ligne avec une seule pièce suivante et sans fantôme.</numerusform>
            <numerusform>Effacez %n lignes avec une seule pièce suivante et sans fantôme.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear four lines at once, %n time(s), as fast as you can.</source>
        <translation>
            <numerusform>Effacez quatre lignes d’un coup, %n fois, au plus vite.</numerusform>
            <numerusform>Effacez quatre lignes d’un coup, %n fois, au plus vite.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeletionStrings</name>
    <message numerus="yes">
        <source>%n game(s) and replay(s), from History and the statistics</source>
        <translation>
            <numerusform>%n partie et son replay, de l’historique et des statistiques</numerusform>
            <numerusform>%n parties et leurs replays, de l’historique et des statistiques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n high score(s)</source>
        <translation>
            <numerusform>%n score du classement</numerusform>
            <numerusform>%n scores du classement</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n favorite(s)</source>
        <translation>
            <numerusform>%n favori</numerusform>
            <numerusform>%n favoris</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Results of %n Daily Challenge(s), which can end a streak</source>
        <translation>
            <numerusform>Les résultats de %n défi du jour, ce qui peut interrompre une série</numerusform>
            <numerusform>Les résultats de %n défis du jour, ce qui peut interrompre une série</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ladder match(es), which changes the rating</source>
        <translation>
            <numerusform>%n match de l’échelle, ce qui modifie la cote</numerusform>
            <numerusform>%n matchs de l’échelle, ce qui modifie la cote</numerusform>
        </translation>
    </message>
    <message>
        <source>Controls, settings, training progress and head-to-head wins</source>
        <translation>Commandes, réglages, progression d’entraînement et victoires en face-à-face</translation>
    </message>
    <message numerus="yes">
        <source>%n imported game(s)</source>
        <translation>
            <numerusform>%n partie importée</numerusform>
            <numerusform>%n parties importées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n partie en cours</numerusform>
            <numerusform>%n parties en cours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n problème</numerusform>
            <numerusform>%n problèmes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved position(s)</source>
        <translation>
            <numerusform>%n position enregistrée</numerusform>
            <numerusform>%n positions enregistrées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n custom opener(s)</source>
        <translation>
            <numerusform>%n ouverture personnalisée</numerusform>
            <numerusform>%n ouvertures personnalisées</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillCards</name>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>Lisez un sac, choisissez l’ouverture qui convient et construisez-la.</translation>
    </message>
    <message>
        <source>Which Opener Fits?</source>
        <translation>Quelle ouverture convient&#xa0;?</translation>
    </message>
    <message>
        <source>Perfect Clear in %1</source>
        <comment>the number of pieces</comment>
        <translation>Perfect Clear en %1</translation>
    </message>
    <message>
        <source>Skill %1 of %2</source>
        <translation>Maîtrise&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin simple</translation>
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
        <translation>Déclarer forfait ?</translation>
    </message>
    <message>
        <source>A network match can&apos;t be saved. Leaving it counts as a loss.</source>
        <translation>Un match en réseau ne peut pas être enregistré. Sortir compte comme une défaite.</translation>
    </message>
    <message>
        <source>Save the game in progress?</source>
        <translation>Enregistrer la partie en cours ?</translation>
    </message>
    <message>
        <source>You can continue a saved game from the Home screen.</source>
        <translation>Vous pouvez continuer une partie enregistrée depuis l’écran d’accueil.</translation>
    </message>
    <message>
        <source>Resign and Quit</source>
        <translation>Forfait et quitter</translation>
    </message>
    <message>
        <source>Resign and Leave</source>
        <translation>Forfait et sortir</translation>
    </message>
    <message>
        <source>Save and Restart</source>
        <translation>Enregistrer et recommencer</translation>
    </message>
    <message>
        <source>Discard and Restart</source>
        <translation>Abandonner et recommencer</translation>
    </message>
    <message>
        <source>Save and Start New</source>
        <translation>Enregistrer, nouvelle partie</translation>
    </message>
    <message>
        <source>Discard and Start New</source>
        <translation>Abandonner, nouvelle partie</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Impossible de lire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>Le fichier dépasse %1 Mio.</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>Impossible d’enregistrer %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be recovered is back, and the damaged file is kept as %2.</source>
        <translation>%1 était endommagé. Ce qui pouvait l’être a été récupéré, et le fichier endommagé est conservé sous le nom %2.</translation>
    </message>
</context>
<context>
    <name>FumenText</name>
    <message>
        <source>This is not a fumen: it has no &quot;v115@&quot;.</source>
        <translation>Ce n’est pas un fumen&#xa0;: il manque «&#xa0;v115@&#xa0;».</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1.</source>
        <translation>Le fumen est tronqué à la page %1.</translation>
    </message>
    <message>
        <source>The fumen is damaged on page %1.</source>
        <translation>Le fumen est endommagé à la page %1.</translation>
    </message>
    <message>
        <source>A fumen can have at most %L1 pages.</source>
        <translation>Un fumen ne peut pas dépasser %L1 pages.</translation>
    </message>
    <message>
        <source>A fumen can be at most 1 MiB long.</source>
        <translation>Un fumen ne peut pas dépasser 1 Mio.</translation>
    </message>
    <message>
        <source>Page %1 does not fit in a fumen: it is higher than 23 rows, or its comment is too long.</source>
        <translation>La page %1 ne tient pas dans un fumen&#xa0;: elle dépasse 23 lignes ou son commentaire est trop long.</translation>
    </message>
    <message>
        <source>This fumen is version %1; only 115 and 110 are supported.</source>
        <translation>Ce fumen est en version %1 ; seules 115 et 110 sont prises en charge.</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1, at &quot;%2&quot;.</source>
        <translation>Le fumen est tronqué à la page %1, à « %2 ».</translation>
    </message>
</context>
<context>
    <name>GameCharts</name>
    <message>
        <source>Every game</source>
        <translation>Chaque partie</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>Moyenne sur %1</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partie %1</translation>
    </message>
    <message>
        <source>Games each day</source>
        <translation>Parties par jour</translation>
    </message>
</context>
<context>
    <name>GameFields</name>
    <message>
        <source>Grades, from 9 to M</source>
        <translation>Grades, de 9 à M</translation>
    </message>
    <message>
        <source>Score for grade M</source>
        <translation>Score du grade M</translation>
    </message>
    <message>
        <source>The rows of the starting board are the first to dig.</source>
        <translation>Les lignes du terrain de départ sont les premières à creuser.</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Basé sur</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>Ordre des pièces</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7-bag</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>One a line</source>
        <translation>Un par ligne</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Pièces suivantes</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spins</translation>
    </message>
    <message>
        <source>None</source>
        <comment>spins</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>T only</source>
        <translation>T seulement</translation>
    </message>
    <message>
        <source>Every piece</source>
        <translation>Toutes les pièces</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall kicks</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>Pièce fantôme</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravité</translation>
    </message>
    <message>
        <source>None</source>
        <comment>gravity</comment>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Croît avec le niveau</translation>
    </message>
    <message>
        <source>Rises late, with time</source>
        <translation>Croît avec le temps</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantané</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Niveau de départ</translation>
    </message>
    <message>
        <source>The console&apos;s rules bring their own speeds and delays.</source>
        <translation>Les règles de la console ont leurs propres vitesses et délais.</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>Accélère jusqu’au niveau</translation>
    </message>
    <message>
        <source>The level also rises each minute</source>
        <translation>Le niveau monte aussi chaque minute</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>The stack turns invisible</source>
        <translation>La pile devient invisible</translation>
    </message>
    <message>
        <source>A piece can be seen for</source>
        <translation>Une pièce reste visible</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>A race to dig brings its own garbage.</source>
        <translation>Une course à creuser a ses propres lignes indésirables.</translation>
    </message>
    <message>
        <source>Garbage comes in waves</source>
        <translation>Des lignes arrivent par vagues</translation>
    </message>
    <message>
        <source>Time between waves</source>
        <translation>Temps entre deux vagues</translation>
    </message>
    <message>
        <source>Rows in a wave</source>
        <translation>Lignes par vague</translation>
    </message>
    <message>
        <source>Each wave comes sooner by</source>
        <translation>Chaque vague avance de</translation>
    </message>
    <message>
        <source>Warning before it can enter</source>
        <translation>Préavis avant l’entrée</translation>
    </message>
    <message>
        <source>A wave waits until a piece locks without clearing. Until then an attack cancels it.</source>
        <translation>Une vague attend qu’une pièce se pose sans rien effacer. D’ici là, une attaque l’annule.</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Meilleur score</translation>
    </message>
    <message>
        <source>Score in a set time</source>
        <translation>Score en temps limité</translation>
    </message>
    <message>
        <source>Score in set lines</source>
        <translation>Score en lignes limitées</translation>
    </message>
    <message>
        <source>Race to clear lines</source>
        <translation>Course aux lignes</translation>
    </message>
    <message>
        <source>Race to make quads</source>
        <translation>Course aux quadruples</translation>
    </message>
    <message>
        <source>Race to dig</source>
        <translation>Course à creuser</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Survivre</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quadruples</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Délai de verrouillage</translation>
    </message>
    <message>
        <source>Pause before each piece</source>
        <translation>Pause avant chaque pièce</translation>
    </message>
    <message>
        <source>Extra pause after a clear</source>
        <translation>Pause en plus après un effacement</translation>
    </message>
    <message>
        <source>Each level shortens these by</source>
        <translation>Chaque niveau les réduit de</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>This is not a Quadwell game.</source>
        <translation>Ce n’est pas un jeu Quadwell.</translation>
    </message>
    <message>
        <source>The goal and the ranking do not go together.</source>
        <translation>L’objectif et le classement ne vont pas ensemble.</translation>
    </message>
    <message>
        <source>A game must end when the well is full.</source>
        <translation>Un jeu doit finir quand le terrain est plein.</translation>
    </message>
    <message>
        <source>The starting board is higher than %1 rows.</source>
        <translation>Le terrain de départ dépasse %1 lignes.</translation>
    </message>
    <message>
        <source>The starting board has a full row. Leave a gap in it.</source>
        <translation>Le terrain de départ a une ligne pleine. Laissez-y un trou.</translation>
    </message>
    <message>
        <source>A game of digging cannot have timed garbage.</source>
        <translation>Un jeu où l’on creuse ne peut pas avoir de vagues.</translation>
    </message>
    <message>
        <source>Without gravity anyone could last for ever. Choose another goal, or let pieces fall.</source>
        <translation>Sans gravité, on tiendrait sans fin. Choisissez un autre objectif ou laissez tomber les pièces.</translation>
    </message>
    <message numerus="yes">
        <source>“board” has %n row(s), but can have at most %1.</source>
        <translation>
            <numerusform>« board » a %n ligne, mais le maximum est de %1.</numerusform>
            <numerusform>« board » a %n lignes, mais le maximum est de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>ten of the characters %1 in quotes</source>
        <translation>une suite de dix caractères parmi %1 entre guillemets</translation>
    </message>
    <message>
        <source>1 to %1 of the characters %2 in quotes</source>
        <translation>une suite de 1 à %1 caractères parmi %2 entre guillemets</translation>
    </message>
    <message>
        <source>whole seconds written in milliseconds, from 1000 to 1000000000 (90 seconds is 90000)</source>
        <translation>un nombre entier de secondes écrit en millisecondes, de 1000 à 1000000000 (90 secondes s’écrit 90000)</translation>
    </message>
    <message>
        <source>empty, or have either “lines” or “time”, when “ranking” is &quot;score&quot;</source>
        <translation>un objet vide, ou avec soit « lines », soit « time », quand « ranking » vaut &quot;score&quot;</translation>
    </message>
    <message>
        <source>an object with one of “lines”, “quads” and “dig” when “ranking” is &quot;time&quot;</source>
        <translation>un objet avec un seul champ parmi « lines », « quads » et « dig » quand « ranking » vaut &quot;time&quot;</translation>
    </message>
    <message>
        <source>empty when “ranking” is &quot;lasting&quot;</source>
        <translation>un objet vide quand « ranking » vaut &quot;lasting&quot;</translation>
    </message>
    <message>
        <source>Row %1 from the bottom of “board” is full, but must have an empty cell in columns %2 to %3.</source>
        <translation>La ligne %1 de « board » en partant du bas est pleine, mais doit avoir une case vide dans les colonnes %2 à %3.</translation>
    </message>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1 quand l’objectif est de creuser</translation>
    </message>
    <message>
        <source>true when “ranking” is &quot;lasting&quot;</source>
        <translation>true quand « ranking » vaut &quot;lasting&quot;</translation>
    </message>
    <message>
        <source>“name” is missing or empty. The game needs a name.</source>
        <translation>« name » est absent ou vide. Le jeu doit avoir un nom.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>« version » vaut %1, ce qui demande une version plus récente de Quadwell.</translation>
    </message>
    <message>
        <source>“name” is %1, which has an unreadable character. Save the file as UTF-8.</source>
        <translation>« name » vaut %1, qui contient un caractère illisible. Enregistrez le fichier en UTF-8.</translation>
    </message>
</context>
<context>
    <name>GameJournal</name>
    <message>
        <source>This game is open in another Quadwell window.</source>
        <translation>Cette partie est ouverte dans une autre fenêtre de Quadwell.</translation>
    </message>
    <message>
        <source>This game was finished or deleted in another Quadwell window.</source>
        <translation>Cette partie a été terminée ou supprimée dans une autre fenêtre de Quadwell.</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>The game of %1 does not match the file&apos;s totals (%2: %3 instead of %4).</source>
        <translation>La partie de %1 ne correspond pas aux totaux du fichier (%2 : %3 au lieu de %4).</translation>
    </message>
    <message>
        <source>The game of %1 does not match the file&apos;s final board.</source>
        <translation>La partie de %1 ne correspond pas au plateau final du fichier.</translation>
    </message>
    <message>
        <source>Its players have different seeds or options.</source>
        <translation>Ses joueurs ont des graines ou des options différentes.</translation>
    </message>
    <message>
        <source>It plays differently under Quadwell&apos;s rules.</source>
        <translation>Elle se déroule autrement avec les règles de Quadwell.</translation>
    </message>
</context>
<context>
    <name>ImportedRows</name>
    <message>
        <source>%1 vs %2 · Round %3</source>
        <translation>%1 contre %2 · Manche %3</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>%1 is from a newer version of Quadwell, so changes are not saved to it.</source>
        <translation>%1 vient d’une version plus récente de Quadwell&#xa0;: les modifications n’y sont pas enregistrées.</translation>
    </message>
    <message>
        <source>Another copy of Quadwell is using it.</source>
        <translation>Une autre instance de Quadwell l’utilise.</translation>
    </message>
    <message>
        <source>%1 was missing and has been restored from its copy.</source>
        <translation>%1 manquait et a été restauré depuis sa copie.</translation>
    </message>
    <message>
        <source>The disk is full or the folder is read-only.</source>
        <translation>Le disque est plein ou le dossier est en lecture seule.</translation>
    </message>
    <message>
        <source>%1 was not saved as UTF-8, so some letters could not be read. The original is kept as %2.</source>
        <translation>%1 n’est pas enregistré en UTF-8 : certaines lettres sont illisibles. L’original est conservé sous le nom %2.</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>The field %1 is misspelled or needs a newer version of Quadwell.</source>
        <translation>Le champ %1 est mal orthographié ou demande une version plus récente de Quadwell.</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n whole number(s) from 0 to %1</source>
        <translation>
            <numerusform>une liste de %n nombre entier de 0 à %1</numerusform>
            <numerusform>une liste de %n nombres entiers de 0 à %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JsonInput</name>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON (%2).</source>
        <translation>La ligne %1 n’est pas du JSON valide (%2).</translation>
    </message>
    <message>
        <source>“%1” is missing. It must be %2.</source>
        <translation>« %1 » est absent. Sa valeur doit être %2.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be %3.</source>
        <translation>« %1 » vaut %2, mais doit être %3.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un nombre entier de %1 à %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un nombre de %1 à %2</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>l’une de ces valeurs : %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>du texte entre guillemets</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>un objet entre accolades</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>une liste entre crochets</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Left %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>%1 g.</translation>
    </message>
    <message>
        <source>Right %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>%1 d.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Flat stacking</source>
        <translation>Empiler à plat</translation>
    </message>
    <message>
        <source>A flat stack without covered gaps has room for any piece. Place these three so that two rows clear and no gap is covered.</source>
        <translation>Une pile plate et sans trou accueille toutes les pièces. Placez ces trois-là pour effacer deux lignes sans couvrir de trou.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>When a piece does not fit, hold it and take the next one. Clear both rows with one piece.</source>
        <translation>Si une pièce ne convient pas, mettez-la en réserve et prenez la suivante. Effacez les deux lignes avec une seule pièce.</translation>
    </message>
    <message>
        <source>The quad</source>
        <translation>Le quadruple</translation>
    </message>
    <message>
        <source>Leave one column open and save it for the long piece. Fill the notch, then clear four rows at once.</source>
        <translation>Gardez une colonne libre pour la barre. Comblez l’encoche, puis effacez quatre lignes d’un coup.</translation>
    </message>
    <message>
        <source>Tucks</source>
        <translation>Glissades</translation>
    </message>
    <message>
        <source>A piece can still slide for a moment after a soft drop. Tuck the first square under the ledge, then clear both rows.</source>
        <translation>Après une chute rapide, la pièce peut encore glisser un instant. Glissez le premier carré sous le rebord, puis effacez les deux lignes.</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall kicks</translation>
    </message>
    <message>
        <source>A piece that cannot turn in place is pushed to where it fits. Lower the long piece down the left wall and turn it there to clear a row.</source>
        <translation>Une pièce qui ne peut pas tourner sur place est poussée là où elle tient. Descendez la barre le long du mur gauche et tournez-la en bas pour effacer une ligne.</translation>
    </message>
    <message>
        <source>Floor kicks</source>
        <translation>Floor kicks</translation>
    </message>
    <message>
        <source>A turn on the floor can lift a piece. Slide this one to the left under the ledge and turn it up into the pocket, leaving no gap.</source>
        <translation>Tourner au sol peut soulever une pièce. Glissez celle-ci à gauche sous le rebord et tournez-la pour la monter dans la niche, sans laisser de trou.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Creuser</translation>
    </message>
    <message>
        <source>To reach a covered gap, clear the row above it and put nothing on top. Clear all three rows.</source>
        <translation>Pour atteindre un trou couvert, effacez la ligne au-dessus sans rien poser par-dessus. Effacez les trois lignes.</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin simple</translation>
    </message>
    <message>
        <source>A T-spin is a T turned into a tight slot as its last move. Lower the T into the notch pointing right, then turn it to point down.</source>
        <translation>Un T-spin, c’est un T logé dans un creux étroit par une dernière rotation. Descendez le T dans l’encoche, pointe à droite, puis tournez-le pointe en bas.</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin double</translation>
    </message>
    <message>
        <source>Two rows cleared by a T-spin score more than a quad. Lower the T past the overhang on its side, then turn it to point down.</source>
        <translation>Deux lignes en T-spin valent plus qu’un quadruple. Descendez le T debout le long du surplomb, puis tournez-le pointe en bas.</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin triple</translation>
    </message>
    <message>
        <source>A kick can take a T to a slot that looks closed. Slide it flat under the overhang, then turn it right.</source>
        <translation>Un kick peut amener un T dans un creux qui semble fermé. Glissez-le à plat sous le surplomb, puis tournez-le dans le sens horaire.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Combos</translation>
    </message>
    <message>
        <source>Each piece in a row that clears something adds to a combo. Clear with all three pieces.</source>
        <translation>Chaque pièce d’affilée qui efface une ligne prolonge le combo. Effacez avec chacune des trois pièces.</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Emptying the whole well earns the biggest bonus. These three pieces fit exactly.</source>
        <translation>Vider tout le terrain rapporte le plus gros bonus. Ces trois pièces s’emboîtent exactement.</translation>
    </message>
    <message>
        <source>Place all the pieces so that two rows clear and no gap is covered.</source>
        <translation>Placez toutes les pièces pour effacer deux lignes sans couvrir de trou.</translation>
    </message>
    <message>
        <source>The first piece is in the way. Hold it, and clear the rows with the others.</source>
        <translation>La première pièce gêne. Mettez-la en réserve et effacez les lignes avec les autres.</translation>
    </message>
    <message>
        <source>Fill all but the open column, then clear four rows with the long piece.</source>
        <translation>Remplissez tout sauf la colonne libre, puis effacez quatre lignes avec la barre.</translation>
    </message>
    <message>
        <source>Soft-drop, then slide the piece under the ledge. Leave no gap.</source>
        <translation>Descendez en chute rapide, puis glissez la pièce sous le rebord. Ne laissez aucun trou.</translation>
    </message>
    <message>
        <source>The same, from the other side.</source>
        <translation>La même chose, de l’autre côté.</translation>
    </message>
    <message>
        <source>Lower the S upright into the gap, then turn it. A kick sets it flat and clears both rows.</source>
        <translation>Descendez le S debout dans le creux, puis tournez-le. Un kick le couche et efface les deux lignes.</translation>
    </message>
    <message>
        <source>Fill both pockets, leaving no gap.</source>
        <translation>Remplissez les deux poches sans laisser de trou.</translation>
    </message>
    <message>
        <source>Clear every row, from the top down. Keep the next gap open.</source>
        <translation>Effacez toutes les lignes, de haut en bas. Laissez le trou suivant dégagé.</translation>
    </message>
    <message>
        <source>Place the first piece as the overhang, then spin the T in under it.</source>
        <translation>Posez la première pièce en surplomb, puis tournez le T dessous.</translation>
    </message>
    <message>
        <source>Clear at least one row with every piece.</source>
        <translation>Effacez au moins une ligne avec chaque pièce.</translation>
    </message>
    <message>
        <source>Fit all the pieces so that the well ends empty.</source>
        <translation>Placez toutes les pièces pour vider le puits.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconnexion…</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Join, and enter this code.</source>
        <translation>Sur l’autre ordinateur, choisissez «&#xa0;Réseau&#xa0;», puis «&#xa0;Rejoindre&#xa0;», et saisissez ce code.</translation>
    </message>
    <message>
        <source>If this game is not in the list there, its address is %1</source>
        <translation>Si cette partie manque dans sa liste, l’adresse est %1</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>vs</source>
        <translation>contre</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>a player&apos;s state</comment>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Pas prêt</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Manches à gagner</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Coup de pouce</translation>
    </message>
    <message>
        <source>The host chooses these.</source>
        <translation>C’est l’hôte qui choisit.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>On attend %1…</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>button</comment>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Remove Player</source>
        <translation>Retirer le joueur</translation>
    </message>
    <message>
        <source>Who can join</source>
        <translation>Qui peut rejoindre</translation>
    </message>
    <message>
        <source>Local network only</source>
        <translation>Réseau local seulement</translation>
    </message>
    <message>
        <source>Any network (VPN, internet)</source>
        <translation>Tout réseau (VPN, Internet)</translation>
    </message>
</context>
<context>
    <name>ModeOptions</name>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Pieces fall at half speed and wait for you. For a first game.</source>
        <translation>Les pièces tombent deux fois moins vite et vous attendent. Pour débuter.</translation>
    </message>
    <message>
        <source>The speed stops rising at level 5, and pieces lock slowly.</source>
        <translation>La vitesse plafonne au niveau 5 et les pièces se verrouillent lentement.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>Les règles standard.</translation>
    </message>
    <message>
        <source>Starts at level 6.</source>
        <translation>Commence au niveau 6.</translation>
    </message>
    <message>
        <source>Starts at level 10, with one preview and no ghost piece.</source>
        <translation>Commence au niveau 10, avec une seule pièce suivante et sans fantôme.</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Niveau de départ</translation>
    </message>
    <message>
        <source>Versus opponent</source>
        <translation>Adversaire en duel</translation>
    </message>
    <message>
        <source>A TBP program and its arguments</source>
        <translation>Un programme TBP et ses arguments</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>%1 plays on the left. On the right:</source>
        <translation>%1 joue à gauche. À droite :</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Nouveau joueur…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>Comment s’appelle le nouveau joueur ?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Coup de pouce</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Manches à gagner</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Custom bot</source>
        <translation>Bot sur mesure</translation>
    </message>
    <message>
        <source>Rung %1 of %2</source>
        <translation>Échelon %1 sur %2</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Confirmé</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Fort</translation>
    </message>
    <message>
        <source>Merciless</source>
        <translation>Impitoyable</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Usual: %1</source>
        <translation>Normale : %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
</context>
<context>
    <name>NetworkTrouble</name>
    <message>
        <source>A part of Quadwell is missing. Install it again to play over a network. (%1)</source>
        <translation>Il manque un élément de Quadwell. Réinstallez-le pour jouer en réseau. (%1)</translation>
    </message>
    <message>
        <source>Port %1 is in use. Close the other game on this computer, or choose another port.</source>
        <translation>Le port %1 est occupé. Fermez l’autre jeu sur cet ordinateur ou choisissez un autre port.</translation>
    </message>
    <message>
        <source>This computer cannot host. Check its network connection and address. (%1)</source>
        <translation>Cet ordinateur ne peut pas héberger. Vérifiez sa connexion réseau et son adresse. (%1)</translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Check the address, that both computers are on the same network, and that the host&apos;s firewall lets Quadwell in.</source>
        <translation>Personne n’héberge à l’adresse %1. Vérifiez l’adresse, que les deux ordinateurs sont sur le même réseau et que le pare-feu de l’hôte laisse passer Quadwell.</translation>
    </message>
    <message>
        <source>The other computer has another version of Quadwell. Update both to the newest.</source>
        <translation>L’autre ordinateur a une autre version de Quadwell. Installez la plus récente sur les deux.</translation>
    </message>
    <message>
        <source>That game is full. Wait until its host is free, or host one yourself.</source>
        <translation>Cette partie est complète. Attendez que son hôte soit libre ou hébergez-en une.</translation>
    </message>
    <message>
        <source>That is the wrong code. Ask the host for the one on their screen.</source>
        <translation>Ce n’est pas le bon code. Demandez à l’hôte celui qui est sur son écran.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %Ln second(s).</source>
        <translation>
            <numerusform>Trop de codes erronés. Réessayez dans %Ln seconde.</numerusform>
            <numerusform>Trop de codes erronés. Réessayez dans %Ln secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other player has left. Host or join again to play on.</source>
        <translation>L’autre joueur est parti. Hébergez ou rejoignez un match pour continuer.</translation>
    </message>
    <message>
        <source>The connection was lost. Check the network, then host or join again.</source>
        <translation>La connexion a été perdue. Vérifiez le réseau, puis hébergez ou rejoignez un match.</translation>
    </message>
    <message>
        <source>The match has taken too long, or stood still too often. Host or join again to play on.</source>
        <translation>Le match a duré trop longtemps ou s’est figé trop souvent. Hébergez ou rejoignez un match pour continuer.</translation>
    </message>
    <message>
        <source>The other computer sent something against the rules. Update both to the newest Quadwell, and try again.</source>
        <translation>L’autre ordinateur a envoyé quelque chose de contraire aux règles. Installez le dernier Quadwell sur les deux, puis réessayez.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. The network may be slow, or a firewall may be blocking Quadwell. Check the address and try again.</source>
        <translation>%1 n’a pas répondu à temps. Le réseau est peut-être lent, ou un pare-feu bloque Quadwell. Vérifiez l’adresse et réessayez.</translation>
    </message>
    <message>
        <source>Could not set up a secure connection to %1. Check the address and the code, and try again.</source>
        <translation>Impossible d’établir une connexion sécurisée avec %1. Vérifiez l’adresse et le code, puis réessayez.</translation>
    </message>
    <message>
        <source>The host only accepts players on its local network. Connect to that network, or ask the host to allow other networks.</source>
        <translation>L’hôte n’accepte que les joueurs de son réseau local. Connectez-vous à ce réseau ou demandez-lui d’en autoriser d’autres.</translation>
    </message>
    <message>
        <source>The host removed you from the lobby.</source>
        <translation>L’hôte vous a retiré du salon.</translation>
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
        <translation>Un T-spin double dès le premier sac, qui laisse une pile plate. Choisissez-la quand le I arrive tôt.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Ouverture Perfect Clear</translation>
    </message>
    <message>
        <source>Two blocks leave a gap that the second bag can usually fill, which empties the well after ten pieces. Keep the I in hold if you can, because that gives the most ways to finish.</source>
        <translation>Deux blocs laissent un creux que le deuxième sac remplit souvent, ce qui vide le puits en dix pièces. Gardez le I en réserve si possible&#xa0;: il offre le plus de solutions.</translation>
    </message>
    <message>
        <source>DT Cannon</source>
        <translation>DT Cannon</translation>
    </message>
    <message>
        <source>Two bags build a tower in which a T-spin double opens the way for a triple. It is slow to start, but almost any bag can build it.</source>
        <translation>Deux sacs bâtissent une tour où un T-spin double ouvre la voie à un triple. Elle démarre lentement, mais presque tout sac la permet.</translation>
    </message>
    <message>
        <source>MKO</source>
        <translation>MKO</translation>
    </message>
    <message>
        <source>A low, solid first bag with a slot that one S or Z turns into a T-spin double. It commits you to little, so you can answer what the opponent does.</source>
        <translation>Un premier sac bas et compact, avec un creux qu’un S ou un Z change en T-spin double. Elle engage peu, ce qui permet de répondre à l’adversaire.</translation>
    </message>
    <message>
        <source>Albatross Special</source>
        <translation>Albatross Special</translation>
    </message>
    <message>
        <source>A T-spin double above the floor leaves the base for a triple in the second bag. It attacks early and twice, and wants the O soon.</source>
        <translation>Un T-spin double surélevé laisse la base d’un triple au deuxième sac. Elle attaque tôt et deux fois, et demande vite le O.</translation>
    </message>
    <message>
        <source>Hachispin</source>
        <translation>Hachispin</translation>
    </message>
    <message>
        <source>A T-spin single in the first bag starts back-to-back for a triple in the second. Choose it when the O comes early.</source>
        <translation>Un T-spin simple au premier sac lance le back-to-back pour un triple au deuxième. Choisissez-la quand le O arrive tôt.</translation>
    </message>
    <message>
        <source>Pelican</source>
        <translation>Pelican</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, for orders that do not suit TKI. It leaves two hollows to fill as you play on.</source>
        <translation>Un T-spin double surélevé dès le premier sac, pour les ordres qui ne vont pas à TKI. Il reste deux creux à combler ensuite.</translation>
    </message>
    <message>
        <source>Number One</source>
        <translation>Number One</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, with the I lying on the J. Few bags build it, so keep it for when nothing else fits.</source>
        <translation>Un T-spin double surélevé dès le premier sac, le I couché sur le J. Peu de sacs la permettent&#xa0;: gardez-la pour quand rien d’autre ne va.</translation>
    </message>
    <message>
        <source>Grace System</source>
        <translation>Grace System</translation>
    </message>
    <message>
        <source>Six pieces make a block and leave a square, which the held T and the second bag fill for a perfect clear. Few bags build it, but it rarely fails once it stands.</source>
        <translation>Six pièces forment un bloc et laissent un carré, que le T en réserve et le deuxième sac remplissent en Perfect Clear. Peu de sacs la permettent, mais une fois posée elle échoue rarement.</translation>
    </message>
    <message>
        <source>SDPC</source>
        <translation>SDPC</translation>
    </message>
    <message>
        <source>A T-spin single and then a double, one in each bag. What is left is shaped for a perfect clear in the third.</source>
        <translation>Un T-spin simple puis un double, un par sac. Le reste est taillé pour un Perfect Clear au troisième.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2</source>
        <translation>Mountainous Stacking 2</translation>
    </message>
    <message>
        <source>Every first bag builds it on one side or the other, and the second adds a T-spin triple. A double or a perfect clear can follow.</source>
        <translation>Tout premier sac la permet d’un côté ou de l’autre, et le deuxième ajoute un T-spin triple. Un double ou un Perfect Clear peut suivre.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 1</source>
        <translation>Mountainous Stacking 1</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, on a base with the I lying flat. Keep the J in hold until the first bag stands.</source>
        <translation>Un T-spin triple au deuxième sac, sur une base où le I est couché. Gardez le J en réserve jusqu’à la fin du premier sac.</translation>
    </message>
    <message>
        <source>Honey Cup</source>
        <translation>Honey Cup</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a low base that is quick to lay. It leaves a good chance of a perfect clear in the third.</source>
        <translation>Un T-spin triple au deuxième sac, sur une base basse et vite posée. Elle laisse une bonne chance de Perfect Clear au troisième.</translation>
    </message>
    <message>
        <source>Stray Cannon</source>
        <translation>Stray Cannon</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that nine bags in ten can build. The Z waits in hold until the first bag stands.</source>
        <translation>Un T-spin triple au deuxième sac, sur une base que neuf sacs sur dix permettent. Le Z attend en réserve jusqu’à la fin du premier.</translation>
    </message>
    <message>
        <source>Gamushiro</source>
        <translation>Gamushiro</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that every bag can build. The held L and the next one stand together at the wall.</source>
        <translation>Un T-spin triple au deuxième sac, sur une base que tout sac permet. Le L en réserve et le suivant se dressent ensemble contre le mur.</translation>
    </message>
    <message>
        <source>BT Cannon</source>
        <translation>BT Cannon</translation>
    </message>
    <message>
        <source>Like the DT Cannon, it scores a T-spin double and then a triple through the same opening. Every first bag builds it in one of its fills.</source>
        <translation>Comme la DT Cannon, elle marque un T-spin double puis un triple par la même entrée. Tout premier sac permet l’une de ses variantes.</translation>
    </message>
</context>
<context>
    <name>OwnOpeners</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>Aucun sac trouvé ne permet cette construction, même avec la réserve.</translation>
    </message>
    <message>
        <source>This fumen shows no pieces to place.</source>
        <translation>Ce fumen ne montre aucune pièce à poser.</translation>
    </message>
    <message>
        <source>This setup has too many pieces. The most is %1.</source>
        <translation>Cette construction a trop de pièces. Le maximum est de %1.</translation>
    </message>
    <message>
        <source>Some coloured cells in this fumen do not form the piece of their colour.</source>
        <translation>Certaines cases colorées de ce fumen ne forment pas la pièce de leur couleur.</translation>
    </message>
    <message>
        <source>This setup can be filled in too many ways. Paste fewer pages.</source>
        <translation>Cette construction a trop de variantes. Collez moins de pages.</translation>
    </message>
    <message numerus="yes">
        <source>This fumen shows %n setup(s), but can have at most %1. Paste fewer pages.</source>
        <translation>
            <numerusform>Ce fumen montre %n construction, mais le maximum est de %1. Collez moins de pages.</numerusform>
            <numerusform>Ce fumen montre %n constructions, mais le maximum est de %1. Collez moins de pages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This setup is %n row(s) high, but can be at most %1.</source>
        <translation>
            <numerusform>Cette construction fait %n ligne de haut, mais le maximum est de %1.</numerusform>
            <numerusform>Cette construction fait %n lignes de haut, mais le maximum est de %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnOptions</name>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>Modifier une copie</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Partager…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete %1?
Its scores and replays are kept.</source>
        <translation>Supprimer %1 ?
Ses scores et ses replays sont conservés.</translation>
    </message>
    <message>
        <source>Open a Shared Game…</source>
        <translation>Ouvrir un jeu partagé…</translation>
    </message>
    <message>
        <source>%1 waits in the editor, not yet saved.</source>
        <translation>%1 attend dans l’éditeur, sans être enregistré.</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Repartir de zéro</translation>
    </message>
    <message>
        <source>Discard the unsaved changes to %1?</source>
        <translation>Abandonner les modifications non enregistrées de %1 ?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
</context>
<context>
    <name>OwnWords</name>
    <message>
        <source>Survival</source>
        <translation>Survie</translation>
    </message>
    <message>
        <source>Garbage rises ever faster. How long can you keep it down?</source>
        <translation>Les lignes montent de plus en plus vite. Combien de temps tiendrez-vous ?</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maître</translation>
    </message>
    <message>
        <source>Pieces land at once. Slide them home and climb from grade 9 to M.</source>
        <translation>Les pièces tombent d’un coup. Glissez-les en place et montez du grade 9 au grade M.</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Invisible</translation>
    </message>
    <message>
        <source>The stack fades from sight. Only a clear lights it up again.</source>
        <translation>La pile s’efface. Seule une ligne complète la rallume.</translation>
    </message>
    <message>
        <source>Four-Wide</source>
        <translation>Quatre de large</translation>
    </message>
    <message>
        <source>Clear a line with every piece, and keep the combo alive.</source>
        <translation>Effacez une ligne à chaque pièce et faites durer le combo.</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>Mon jeu</translation>
    </message>
    <message>
        <source>Score all you can in %1.</source>
        <comment>a time</comment>
        <translation>Marquez le plus possible en %1.</translation>
    </message>
    <message numerus="yes">
        <source>Score all you can in %n line(s).</source>
        <translation>
            <numerusform>Marquez le plus possible en %n ligne.</numerusform>
            <numerusform>Marquez le plus possible en %n lignes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Effacez %n ligne au plus vite.</numerusform>
            <numerusform>Effacez %n lignes au plus vite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quad(s) as fast as you can.</source>
        <translation>
            <numerusform>Faites %n quadruple au plus vite.</numerusform>
            <numerusform>Faites %n quadruples au plus vite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) as fast as you can.</source>
        <translation>
            <numerusform>Creusez %n ligne au plus vite.</numerusform>
            <numerusform>Creusez %n lignes au plus vite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last as long as you can.</source>
        <translation>Tenez le plus longtemps possible.</translation>
    </message>
    <message>
        <source>Score all you can before the well fills.</source>
        <translation>Marquez le plus possible avant que le terrain soit plein.</translation>
    </message>
    <message>
        <source>Console controls</source>
        <translation>Commandes de console</translation>
    </message>
    <message>
        <source>Every piece spins</source>
        <translation>Spins de toute pièce</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>Sans gravité</translation>
    </message>
    <message>
        <source>Instant gravity</source>
        <translation>Gravité instantanée</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>Dès le niveau %1</translation>
    </message>
    <message>
        <source>Shrinking delays</source>
        <translation>Délais décroissants</translation>
    </message>
    <message>
        <source>Grade M at %1</source>
        <translation>Grade M à %1</translation>
    </message>
    <message>
        <source>Garbage every %1 s, then faster</source>
        <translation>Une vague toutes les %1 s, puis plus vite</translation>
    </message>
    <message>
        <source>Garbage every %1 s</source>
        <translation>Une vague toutes les %1 s</translation>
    </message>
    <message>
        <source>Well %1 wide</source>
        <translation>%1 colonnes de large</translation>
    </message>
    <message>
        <source>Pieces vanish after %1 s</source>
        <translation>Les pièces disparaissent après %1 s</translation>
    </message>
    <message>
        <source>No bag</source>
        <translation>Sans 7-bag</translation>
    </message>
    <message>
        <source>Previews: %1</source>
        <translation>Pièces suivantes : %1</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Sans réserve</translation>
    </message>
    <message>
        <source>No ghost</source>
        <translation>Sans fantôme</translation>
    </message>
    <message>
        <source>No kicks</source>
        <translation>Sans wall kicks</translation>
    </message>
    <message>
        <source>Quadwell games</source>
        <translation>Jeux Quadwell</translation>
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
        <translation>Axe %1</translation>
    </message>
    <message>
        <source>Hat %1</source>
        <comment>a joystick&apos;s four-way switch</comment>
        <translation>Croix %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Bouton %1</translation>
    </message>
</context>
<context>
    <name>PanelPainter</name>
    <message>
        <source>Hold</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivante</translation>
    </message>
</context>
<context>
    <name>PeriodWords</name>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Cette semaine</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Ce mois-ci</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Hier</translation>
    </message>
</context>
<context>
    <name>PositionShelf</name>
    <message>
        <source>There is room for %1 positions. Delete one first.</source>
        <translation>Il y a de la place pour %1 positions. Supprimez-en une d’abord.</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Slip of the finger</source>
        <translation>Doigt qui glisse</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>Plafond atteint</translation>
    </message>
    <message>
        <source>Missed quad</source>
        <translation>Quadruple manqué</translation>
    </message>
    <message>
        <source>Missed T-spin</source>
        <translation>T-spin manqué</translation>
    </message>
    <message>
        <source>Missed clear</source>
        <translation>Ligne manquée</translation>
    </message>
    <message>
        <source>Covered gap</source>
        <translation>Trou couvert</translation>
    </message>
    <message>
        <source>Buried hole</source>
        <translation>Trou enfoui</translation>
    </message>
    <message>
        <source>Blocked well</source>
        <translation>Puits bouché</translation>
    </message>
    <message>
        <source>Spoiled T-slot</source>
        <translation>Creux du T gâché</translation>
    </message>
    <message>
        <source>Built too high</source>
        <translation>Pile trop haute</translation>
    </message>
    <message>
        <source>Deep pit</source>
        <translation>Creux profond</translation>
    </message>
    <message>
        <source>Next piece stuck</source>
        <translation>Suivante sans place</translation>
    </message>
    <message>
        <source>Missed perfect clear</source>
        <translation>Perfect Clear manqué</translation>
    </message>
    <message>
        <source>Long pause</source>
        <translation>Longue hésitation</translation>
    </message>
    <message>
        <source>Extra keys</source>
        <translation>Touches en trop</translation>
    </message>
    <message>
        <source>Slow piece</source>
        <translation>Pièce lente</translation>
    </message>
    <message>
        <source>Extra pieces</source>
        <translation>Pièces en trop</translation>
    </message>
    <message>
        <source>Not the best</source>
        <translation>Pas le meilleur</translation>
    </message>
    <message>
        <source>The %1 filled the well to the top, though a safer move was left.</source>
        <translation>Le %1 a rempli le terrain jusqu’en haut, alors qu’il restait un coup plus sûr.</translation>
    </message>
    <message>
        <source>An I in the well%1 would have cleared four lines at once.</source>
        <translation>Un I dans le puits%1 aurait effacé quatre lignes d’un coup.</translation>
    </message>
    <message numerus="yes">
        <source>A T turned into the slot%1 would have cleared %n line(s) with a T-spin.</source>
        <translation>
            <numerusform>Un T tourné dans le creux%1 aurait effacé %n ligne en T-spin.</numerusform>
            <numerusform>Un T tourné dans le creux%1 aurait effacé %n lignes en T-spin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack was high, and filling the gap%1 would have cleared %n line(s).</source>
        <translation>
            <numerusform>La pile était haute, et combler le vide%1 aurait effacé %n ligne.</numerusform>
            <numerusform>La pile était haute, et combler le vide%1 aurait effacé %n lignes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered a gap%2 in column %3.</source>
        <translation>Le %1 a couvert un trou%2 en colonne %3.</translation>
    </message>
    <message>
        <source>The %1 piled more on top of the hole%2 in column %3.</source>
        <translation>Le %1 a encore chargé le trou%2 de la colonne %3.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 blocked the well%2 in column %3, with %n line(s) ready to clear.</source>
        <translation>
            <numerusform>Le %1 a bouché le puits%2 en colonne %3, avec %n ligne prête.</numerusform>
            <numerusform>Le %1 a bouché le puits%2 en colonne %3, avec %n lignes prêtes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 spoiled the slot%2 for a T-spin of %n line(s).</source>
        <translation>
            <numerusform>Le %1 a gâché le creux%2 d’un T-spin de %n ligne.</numerusform>
            <numerusform>Le %1 a gâché le creux%2 d’un T-spin de %n lignes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 went on top of a stack that was already high.</source>
        <translation>Le %1 est allé au sommet d’une pile déjà haute.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 left a pit%2 in column %3, %n row(s) deep. Only an I fills it cleanly.</source>
        <translation>
            <numerusform>Le %1 a laissé un creux%2 de %n ligne en colonne %3. Seul un I le comble proprement.</numerusform>
            <numerusform>Le %1 a laissé un creux%2 de %n lignes en colonne %3. Seul un I le comble proprement.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 left no clean place for the %2 that came next.</source>
        <translation>Le %1 n’a laissé aucune place propre au %2 qui suivait.</translation>
    </message>
    <message numerus="yes">
        <source>Filling the gaps%1 would have emptied the board, with %n piece(s) already in view.</source>
        <translation>
            <numerusform>Combler les vides%1 aurait vidé le terrain, avec %n pièce déjà visible.</numerusform>
            <numerusform>Combler les vides%1 aurait vidé le terrain, avec %n pièces déjà visibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 took %2, where a piece usually took %3.</source>
        <translation>Le %1 a pris %2, contre %3 d’habitude.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 took %n key(s) more than it needed.</source>
        <translation>
            <numerusform>Le %1 a pris %n touche de plus que nécessaire.</numerusform>
            <numerusform>Le %1 a pris %n touches de plus que nécessaire.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each %1 took %2 on average, and the other pieces %3.</source>
        <translation>Chaque %1 a pris %2 en moyenne, et les autres pièces %3.</translation>
    </message>
    <message numerus="yes">
        <source>The blocks%1 left at the finish add up to %n piece(s).</source>
        <translation>
            <numerusform>Les blocs%1 restés à l’arrivée font %n pièce.</numerusform>
            <numerusform>Les blocs%1 restés à l’arrivée font %n pièces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to reopen.</source>
        <translation>
            <numerusform>Il a fallu %n pièce et %1 pour le rouvrir.</numerusform>
            <numerusform>Il a fallu %n pièces et %1 pour le rouvrir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to reopen.</source>
        <translation>
            <numerusform>Il a fallu %n pièce pour le rouvrir.</numerusform>
            <numerusform>Il a fallu %n pièces pour le rouvrir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was still covered at the end, %n piece(s) later.</source>
        <translation>
            <numerusform>À la fin, %n pièce plus tard, il était encore couvert.</numerusform>
            <numerusform>À la fin, %n pièces plus tard, il était encore couvert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to fill.</source>
        <translation>
            <numerusform>Il a fallu %n pièce et %1 pour le combler.</numerusform>
            <numerusform>Il a fallu %n pièces et %1 pour le combler.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to fill.</source>
        <translation>
            <numerusform>Il a fallu %n pièce pour le combler.</numerusform>
            <numerusform>Il a fallu %n pièces pour le combler.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later it was still not filled.</source>
        <translation>
            <numerusform>%n pièce plus tard, il n’était pas comblé.</numerusform>
            <numerusform>%n pièces plus tard, il n’était pas comblé.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next piece made a hole, which stayed for %n piece(s).</source>
        <translation>
            <numerusform>La pièce suivante a fait un trou, resté pendant %n pièce.</numerusform>
            <numerusform>La pièce suivante a fait un trou, resté pendant %n pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next piece made a hole.</source>
        <translation>La pièce suivante a fait un trou.</translation>
    </message>
    <message numerus="yes">
        <source>Then %n row(s) of garbage rose that the better move would have held off.</source>
        <translation>
            <numerusform>Puis %n ligne de handicap est montée, que le meilleur coup aurait retenue.</numerusform>
            <numerusform>Puis %n lignes de handicap sont montées, que le meilleur coup aurait retenues.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack topped out %n piece(s) later.</source>
        <translation>
            <numerusform>La pile a atteint le plafond %n pièce plus tard.</numerusform>
            <numerusform>La pile a atteint le plafond %n pièces plus tard.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n piece(s), that cost about %1.</source>
        <translation>
            <numerusform>Sur %n pièce, cela a coûté environ %1.</numerusform>
            <numerusform>Sur %n pièces, cela a coûté environ %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cost about %1.</source>
        <translation>Cela a coûté environ %1.</translation>
    </message>
    <message>
        <source>Let the piece arrive before you drop it. A glance costs less than a repair.</source>
        <translation>Laissez la pièce arriver avant de la lâcher. Un regard coûte moins qu’une réparation.</translation>
    </message>
    <message>
        <source>Fill the low places first, and keep the middle low.</source>
        <translation>Remplissez d’abord les parties basses, et gardez le milieu bas.</translation>
    </message>
    <message>
        <source>When four lines are ready, look for an I in play or in Hold.</source>
        <translation>Quand quatre lignes sont prêtes, cherchez un I en jeu ou en réserve.</translation>
    </message>
    <message>
        <source>Before you drop a piece, check whether a T-slot is ready.</source>
        <translation>Avant de lâcher une pièce, regardez si un creux pour le T est prêt.</translation>
    </message>
    <message>
        <source>When the stack is high, take any line that you can get.</source>
        <translation>Quand la pile est haute, prenez toutes les lignes possibles.</translation>
    </message>
    <message>
        <source>Find a place that matches the piece’s underside, so nothing stays empty below it.</source>
        <translation>Cherchez une place qui épouse le dessous de la pièce, pour ne laisser aucun vide.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, so there is less to dig through.</source>
        <translation>Construisez à côté d’un trou, pas au-dessus : il y aura moins à creuser.</translation>
    </message>
    <message>
        <source>Stack beside the well, and keep it open until the I comes.</source>
        <translation>Empilez à côté du puits, et gardez-le ouvert jusqu’au I.</translation>
    </message>
    <message>
        <source>Keep the slot and the way into it open until the T comes.</source>
        <translation>Gardez le creux et son accès libres jusqu’au T.</translation>
    </message>
    <message>
        <source>Keep the top nearly flat. Fill a dip before it is three rows deep.</source>
        <translation>Gardez la surface presque plate. Comblez un creux avant qu’il fasse trois lignes.</translation>
    </message>
    <message>
        <source>Glance at the next piece, and leave a place for it.</source>
        <translation>Jetez un œil à la pièce suivante, et laissez-lui une place.</translation>
    </message>
    <message>
        <source>When the stack is low and clean, try the next pieces against its gaps.</source>
        <translation>Quand la pile est basse et propre, essayez les pièces suivantes dans ses vides.</translation>
    </message>
    <message>
        <source>Choose the next piece’s place while this one drops. A good place now beats the best one later.</source>
        <translation>Choisissez la place de la suivante pendant la chute. Une bonne place tout de suite vaut mieux que l’idéale plus tard.</translation>
    </message>
    <message>
        <source>Keep the key pressed to reach a wall, and turn the shorter way.</source>
        <translation>Maintenez la touche pour atteindre le mur, et tournez par le plus court.</translation>
    </message>
    <message>
        <source>Find this piece a place while it is still in the queue.</source>
        <translation>Trouvez une place à cette pièce tant qu’elle est dans la file.</translation>
    </message>
    <message>
        <source>Near the finish, stop building and clear the lines that you have.</source>
        <translation>Près de l’arrivée, cessez de construire et effacez vos lignes.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage were waiting.</source>
        <translation>
            <numerusform>%n ligne de handicap attendait.</numerusform>
            <numerusform>%n lignes de handicap attendaient.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more mistake(s) came in the same stretch.</source>
        <translation>
            <numerusform>%n autre erreur a suivi dans la foulée.</numerusform>
            <numerusform>%n autres erreurs ont suivi dans la foulée.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Lost time</source>
        <translation>Temps perdu</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Tournant</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Maladresse</translation>
    </message>
    <message>
        <source>The better place was only one column or one turn away.</source>
        <translation>La meilleure place était à une colonne ou une rotation près.</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Bien joué</translation>
    </message>
    <message>
        <source>%1, built and played through to its pay-off. A fine start!</source>
        <translation>%1 : construite et menée à son terme. Beau départ !</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>A perfect clear: not one block was left!</source>
        <translation>Un Perfect Clear : plus un seul bloc !</translation>
    </message>
    <message>
        <source>%1: the slot was ready, and the T turned neatly into it.</source>
        <translation>%1 : le creux était prêt, et le T s’y est glissé.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message numerus="yes">
        <source>A fine combo: %n piece(s) in a row cleared lines.</source>
        <translation>
            <numerusform>Beau combo : %n pièce de suite a effacé des lignes.</numerusform>
            <numerusform>Beau combo : %n pièces de suite ont effacé des lignes.</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad: the well was open for the I, and four lines went at once.</source>
        <translation>Un quadruple : le puits attendait le I, et quatre lignes sont parties d’un coup.</translation>
    </message>
    <message>
        <source>Clean again</source>
        <translation>De nouveau propre</translation>
    </message>
    <message numerus="yes">
        <source>Patient digging: after %n piece(s) with holes, this opened the last one.</source>
        <translation>
            <numerusform>Belle patience : après %n pièce avec des trous, le dernier est rouvert.</numerusform>
            <numerusform>Belle patience : après %n pièces avec des trous, le dernier est rouvert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still reviewing…</source>
        <translation>Analyse en cours…</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Meilleur coup</translation>
    </message>
    <message>
        <source>The coach found nothing better.</source>
        <translation>Le coach n’a rien trouvé de mieux.</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Bon coup</translation>
    </message>
    <message>
        <source>Nothing to mend here.</source>
        <translation>Rien à corriger ici.</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Prévu</translation>
    </message>
    <message>
        <source>This move is part of a plan, and is judged with it.</source>
        <translation>Ce coup fait partie d’un plan, et se juge avec lui.</translation>
    </message>
    <message>
        <source>The coach prefers another move, but would not call this one a mistake.</source>
        <translation>Le coach préfère un autre coup, sans voir ici une erreur.</translation>
    </message>
    <message>
        <source>Last struggle</source>
        <translation>Dernière lutte</translation>
    </message>
    <message>
        <source>The trouble began earlier, so this move is not counted as a mistake.</source>
        <translation>Les ennuis ont commencé plus tôt : ce coup ne compte pas comme une erreur.</translation>
    </message>
    <message>
        <source>Coach: %1</source>
        <translation>Coach : %1</translation>
    </message>
    <message>
        <source>Coach, on move %1: %2</source>
        <translation>Coach, coup %1 : %2</translation>
    </message>
    <message>
        <source>No mistake stood out in this game.</source>
        <translation>Aucune erreur notable dans cette partie.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It was never reopened.</source>
        <translation>Il n’a jamais été rouvert.</translation>
    </message>
    <message numerus="yes">
        <source>That chance was worth at least %n row(s) of attack, and the next moves did not take it.</source>
        <translation>
            <numerusform>Cette occasion valait au moins %n ligne d’attaque, et les coups suivants ne l’ont pas saisie.</numerusform>
            <numerusform>Cette occasion valait au moins %n lignes d’attaque, et les coups suivants ne l’ont pas saisie.</numerusform>
        </translation>
    </message>
    <message>
        <source>That chance was worth at least %1 points, and the next moves did not take it.</source>
        <translation>Cette occasion valait au moins %1 points, et les coups suivants ne l’ont pas saisie.</translation>
    </message>
    <message>
        <source>The next moves did not take that chance.</source>
        <translation>Les coups suivants n’ont pas saisi cette occasion.</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>A spin was ready for the %1. Look for one before you build over a slot.</source>
        <translation>Un spin était prêt pour le %1. Cherchez-le avant de couvrir un emplacement.</translation>
    </message>
    <message>
        <source>The %1 could have cleared instead, and covered nothing. Look for a clear first.</source>
        <translation>Le %1 pouvait faire une ligne sans rien couvrir. Cherchez d’abord une ligne.</translation>
    </message>
    <message>
        <source>The %1 had no clean place anywhere. When nothing fits, use Hold.</source>
        <translation>Le %1 n’allait proprement nulle part. Quand rien ne va, utilisez la réserve.</translation>
    </message>
    <message>
        <source>The %1 suited this surface better. Compare both pieces in hand before you drop one.</source>
        <translation>Le %1 convenait mieux à cette surface. Comparez vos deux pièces avant d’en poser une.</translation>
    </message>
    <message>
        <source>Turned another way, the %1 sits flush in the same spot. Try each turn before you drop.</source>
        <translation>Tourné autrement, le %1 s’ajuste au même endroit. Essayez chaque rotation avant de le poser.</translation>
    </message>
    <message>
        <source>The %1 sits flush from column %2. Find the shape of its underside before you move it.</source>
        <translation>Le %1 s’ajuste à partir de la colonne %2. Cherchez la forme de son dessous avant de le déplacer.</translation>
    </message>
    <message numerus="yes">
        <source>The stack never recovered from here, and topped out %n piece(s) later.</source>
        <translation>
            <numerusform>La pile ne s’en est pas remise et a atteint le plafond %n pièce plus tard.</numerusform>
            <numerusform>La pile ne s’en est pas remise et a atteint le plafond %n pièces plus tard.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered empty space%2 in more than one column.</source>
        <translation>Le %1 a couvert des trous%2 dans plusieurs colonnes.</translation>
    </message>
    <message numerus="yes">
        <source>The same happened %n more time(s) in this game.</source>
        <translation>
            <numerusform>Cela s’est reproduit %n fois dans cette partie.</numerusform>
            <numerusform>Cela s’est reproduit %n fois dans cette partie.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>This is not a Quadwell replay.</source>
        <translation>Ce n’est pas un replay Quadwell.</translation>
    </message>
    <message>
        <source>This replay needs a newer version of Quadwell.</source>
        <translation>Ce replay demande une version plus récente de Quadwell.</translation>
    </message>
    <message>
        <source>The replay is cut short.</source>
        <translation>Le replay est tronqué.</translation>
    </message>
    <message>
        <source>The replay is damaged or was altered: its checksum is wrong.</source>
        <translation>Le replay est endommagé ou a été modifié&#xa0;: sa somme de contrôle est fausse.</translation>
    </message>
    <message>
        <source>The replay does not play to its recorded result.</source>
        <translation>Le replay n’aboutit pas au résultat enregistré.</translation>
    </message>
    <message>
        <source>The replay holds an impossible value (%1).</source>
        <translation>Le replay contient une valeur impossible (%1).</translation>
    </message>
    <message>
        <source>The replay is longer than 48 hours or %L1 inputs.</source>
        <translation>Le replay dépasse 48 heures ou %L1 actions.</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Finished!</source>
        <translation>Terminé&#xa0;!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Fin de partie</translation>
    </message>
    <message>
        <source>The bot wins</source>
        <translation>Le bot gagne</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Victoire&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne !</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Rang %1</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Nouveau record&#xa0;!</translation>
    </message>
    <message>
        <source>Your first result</source>
        <translation>Votre premier résultat</translation>
    </message>
    <message>
        <source>Your best is %1</source>
        <translation>Votre record : %1</translation>
    </message>
    <message>
        <source>Your best, by %1 s</source>
        <translation>Record battu de %1 s</translation>
    </message>
    <message>
        <source>Your best, by %1</source>
        <translation>Record battu de %1</translation>
    </message>
    <message>
        <source>Matches won: %1 %2, %3 %4</source>
        <translation>Victoires : %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Touches/pièce</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>Combo max</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Fautes finesse</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Grade %1</translation>
    </message>
    <message>
        <source>Longest drought</source>
        <translation>Pire disette</translation>
    </message>
    <message>
        <source>Lines burnt</source>
        <translation>Lignes brûlées</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Votre cote : %1</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Déconnecté</translation>
    </message>
    <message>
        <source>%1 has resigned</source>
        <translation>%1 a déclaré forfait</translation>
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
        <translation>Vient d&apos;apprendre et n&apos;attaque presque pas. Quelques lignes suffisent à troubler Pip.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Moss</translation>
    </message>
    <message>
        <source>Stacks flat and takes any line that comes. Outlast the slips.</source>
        <translation>Empile à plat et prend toutes les lignes. Attendez ses erreurs.</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>Mason</translation>
    </message>
    <message>
        <source>Builds high and waits for the long piece. Strike while the wall is tall.</source>
        <translation>Monte haut et attend la barre. Frappez quand le mur est haut.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Burrow</translation>
    </message>
    <message>
        <source>Stays low and eats garbage. Small attacks only feed a digger.</source>
        <translation>Reste bas et dévore vos lignes. Les petites attaques ne font que le nourrir.</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>Fizz</translation>
    </message>
    <message>
        <source>Goes quiet, builds a tower, then clears line after line. Hit the tower first.</source>
        <translation>Bâtit une tour en silence, puis efface ligne sur ligne. Frappez la tour d&apos;abord.</translation>
    </message>
    <message>
        <source>Quill</source>
        <translation>Quill</translation>
    </message>
    <message>
        <source>Knows the openings by heart. Live through the first half minute.</source>
        <translation>Connaît les ouvertures par cœur. Survivez aux trente premières secondes.</translation>
    </message>
    <message>
        <source>Vesper</source>
        <translation>Vesper</translation>
    </message>
    <message>
        <source>Turns every T into an attack. Keep low and answer in kind.</source>
        <translation>Fait de chaque T une attaque. Restez bas et répondez de même.</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Anvil</translation>
    </message>
    <message>
        <source>Sends your garbage straight back. Only one big blow will do.</source>
        <translation>Vous renvoie aussitôt vos lignes. Seul un grand coup suffira.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Ember</translation>
    </message>
    <message>
        <source>Fizz&apos;s trick at twice the speed. Keep an attack ready to cancel it.</source>
        <translation>Le tour de Fizz, deux fois plus vite. Gardez une attaque pour l&apos;annuler.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Does everything well, and never slips. The top of the ladder.</source>
        <translation>Fait tout bien, sans jamais faillir. Le sommet de l&apos;échelle.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>Polyvalent</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Flat stacker</source>
        <translation>Empileur à plat</translation>
    </message>
    <message>
        <source>Quad builder</source>
        <translation>Bâtisseur de quadruples</translation>
    </message>
    <message>
        <source>Digger</source>
        <translation>Creuseur</translation>
    </message>
    <message>
        <source>Combo player</source>
        <translation>Joueur de combos</translation>
    </message>
    <message>
        <source>T-spinner</source>
        <translation>Adepte des T-spins</translation>
    </message>
    <message>
        <source>Opener expert</source>
        <translation>Expert en ouvertures</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 pièces/s</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1 quand l’objectif est de creuser</translation>
    </message>
    <message>
        <source>&quot;overlap&quot; when “rules.timing.control” is &quot;frames&quot;</source>
        <translation>&quot;overlap&quot; quand « rules.timing.control » vaut &quot;frames&quot;</translation>
    </message>
</context>
<context>
    <name>ScoreColumns</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Daily: %1</source>
        <translation>Défi : %1</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>noun</comment>
        <translation>Favori</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Absent</translation>
    </message>
</context>
<context>
    <name>ScoresArea</name>
    <message>
        <source>High Scores</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Badges</translation>
    </message>
    <message>
        <source>Choose a Mode</source>
        <translation>Choisir un mode</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
</context>
<context>
    <name>SolverWords</name>
    <message>
        <source>A pattern has at most %1 characters.</source>
        <translation>Un motif compte au plus %1 caractères.</translation>
    </message>
    <message>
        <source>Character %1: “%2” is not a piece.</source>
        <translation>Caractère %1 : « %2 » n’est pas une pièce.</translation>
    </message>
    <message>
        <source>Character %1: this bracket is never closed.</source>
        <translation>Caractère %1 : ce crochet n’est jamais fermé.</translation>
    </message>
    <message>
        <source>Character %1: this bracket leaves no piece.</source>
        <translation>Caractère %1 : ce crochet ne laisse aucune pièce.</translation>
    </message>
    <message>
        <source>Character %1: p needs a number, from 1 to as many pieces as there are to choose from.</source>
        <translation>Caractère %1 : p demande un nombre, de 1 au nombre de pièces au choix.</translation>
    </message>
    <message>
        <source>This names no piece.</source>
        <translation>Aucune pièce n’est indiquée.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Type pieces or a pattern, and press Enter. * is any piece, [SZ] one of those, and *p4 four different ones. A semicolon separates alternatives.</source>
        <translation>Saisissez des pièces ou un motif, puis appuyez sur Entrée. * désigne toute pièce, [SZ] l’une de celles-ci et *p4 quatre pièces différentes. Un point-virgule sépare les variantes.</translation>
    </message>
    <message>
        <source>Character %1: each alternative has at most %2 characters.</source>
        <translation>Caractère %1 : chaque variante compte au plus %2 caractères.</translation>
    </message>
    <message numerus="yes">
        <source>Character %1: this alternative has %n piece(s), but the first has %2.</source>
        <translation>
            <numerusform>Caractère %1 : cette variante a %n pièce, mais la première en a %2.</numerusform>
            <numerusform>Caractère %1 : cette variante a %n pièces, mais la première en a %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>ThemeFile</name>
    <message>
        <source>The key “%1” is not known. The keys are: %2.</source>
        <translation>La clé « %1 » est inconnue. Les clés sont : %2.</translation>
    </message>
    <message>
        <source>a solid color in quotes, such as &quot;#3fb4dc&quot;</source>
        <translation>une couleur opaque entre guillemets, comme &quot;#3fb4dc&quot;</translation>
    </message>
    <message>
        <source>“text” (%1) is too close to “%2” (%3) to be read. Their contrast ratio is %4, but must be at least %5.</source>
        <translation>« text » (%1) est trop proche de « %2 » (%3) pour être lisible. Leur rapport de contraste est de %4, mais doit être d’au moins %5.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>« version » vaut %1, ce qui demande une version plus récente de Quadwell.</translation>
    </message>
</context>
<context>
    <name>TrainerNotes</name>
    <message>
        <source>Leave the well empty. Pieces to place: %1</source>
        <translation>Videz le puits. Pièces à poser&#xa0;: %1</translation>
    </message>
    <message>
        <source>Put each piece on its outline. The marked one is next.</source>
        <translation>Posez chaque pièce sur son contour. Celui en gras est le suivant.</translation>
    </message>
    <message>
        <source>Find the order yourself. Hold keeps one piece for later.</source>
        <translation>Trouvez l’ordre vous-même. La réserve garde une pièce pour plus tard.</translation>
    </message>
    <message>
        <source>Fill the shape. Any way that works counts.</source>
        <translation>Remplissez la forme. Toute façon qui marche compte.</translation>
    </message>
    <message>
        <source>Build it from the picture, on either side.</source>
        <translation>Construisez-la d’après l’image, d’un côté ou de l’autre.</translation>
    </message>
    <message>
        <source>Build it from memory, on either side.</source>
        <translation>Construisez-la de mémoire, d’un côté ou de l’autre.</translation>
    </message>
    <message>
        <source>Learnt! Now look for it in the first bag of a real game.</source>
        <translation>Acquis&#xa0;! Guettez-la maintenant dans le premier sac d’une vraie partie.</translation>
    </message>
    <message>
        <source>Learnt!</source>
        <translation>Acquis&#xa0;!</translation>
    </message>
    <message>
        <source>Done. A round with no slip and no hint earns a dot.</source>
        <translation>Terminé. Une manche sans faute ni indice rapporte un point.</translation>
    </message>
    <message>
        <source>Well done! Next time there is less help.</source>
        <translation>Bravo&#xa0;! La prochaine fois, il y aura moins d’aide.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Yes, %1 fits. Now build it.</source>
        <translation>Oui, %1 convient. À vous de la construire.</translation>
    </message>
    <message>
        <source>For %1, the %2 and the %3 would both have to wait. Build %4.</source>
        <translation>Pour %1, le %2 et le %3 devraient attendre tous les deux. Construisez %4.</translation>
    </message>
    <message>
        <source>Place the %1.</source>
        <translation>Posez le %1.</translation>
    </message>
    <message>
        <source>Hold this piece: the %1 goes first.</source>
        <translation>Mettez cette pièce en réserve&#xa0;: le %1 passe d’abord.</translation>
    </message>
    <message>
        <source>Lower the T beside its slot, then turn it in.</source>
        <translation>Descendez le T près de son creux, puis tournez-le dedans.</translation>
    </message>
    <message>
        <source>Lower the %1, then slide or turn it in.</source>
        <translation>Descendez le %1, puis glissez-le ou tournez-le en place.</translation>
    </message>
    <message>
        <source>Not there. The %1 belongs on the marked outline.</source>
        <translation>Pas là. Le %1 va sur le contour en gras.</translation>
    </message>
    <message>
        <source>Not there. Hold this piece: the %1 goes first, on the marked outline.</source>
        <translation>Pas là. Mettez cette pièce en réserve&#xa0;: le %1 passe d’abord, sur le contour en gras.</translation>
    </message>
    <message>
        <source>That is the place, but the T must turn into it as its last move.</source>
        <translation>C’est le bon endroit, mais le T doit y entrer par une rotation.</translation>
    </message>
    <message>
        <source>Too soon. The rows beside the T must be full before it goes in.</source>
        <translation>Trop tôt. Les lignes autour du T doivent être pleines avant qu’il entre.</translation>
    </message>
    <message>
        <source>Too soon. After that, the %1 could not reach its place.</source>
        <translation>Trop tôt. Ensuite, le %1 ne pourrait plus atteindre sa place.</translation>
    </message>
    <message>
        <source>After that, the %1 and the %2 would both have to wait, and hold takes only one.</source>
        <translation>Ensuite, le %1 et le %2 devraient attendre, et la réserve n’en prend qu’un.</translation>
    </message>
    <message>
        <source>Do not hold yet: the %1 must be placed now.</source>
        <translation>Pas de réserve pour l’instant&#xa0;: il faut poser le %1 maintenant.</translation>
    </message>
    <message>
        <source>That sticks out above the rows that must clear.</source>
        <translation>Cela dépasse des lignes à effacer.</translation>
    </message>
    <message>
        <source>That walls off the marked cells, and no pieces add up to their number.</source>
        <translation>Cela isole les cases marquées, dont le nombre n’est pas un multiple de quatre.</translation>
    </message>
    <message>
        <source>After that, the pieces to come could not fill what is left.</source>
        <translation>Ensuite, les pièces à venir ne pourraient pas remplir le reste.</translation>
    </message>
    <message>
        <source>The %1 can no longer reach its outline. Drop it to try again.</source>
        <translation>Le %1 ne peut plus atteindre son contour. Lâchez-le pour réessayer.</translation>
    </message>
</context>
<context>
    <name>TtrText</name>
    <message>
        <source>It is longer than half an hour.</source>
        <translation>Elle dure plus d’une demi-heure.</translation>
    </message>
    <message>
        <source>It is of a mode that Quadwell does not have: %1.</source>
        <translation>Elle vient d’un mode que Quadwell n’a pas : %1.</translation>
    </message>
    <message>
        <source>Only rounds of two players can be imported; this one has %1.</source>
        <translation>Seules les manches à deux joueurs s’importent ; celle-ci en a %1.</translation>
    </message>
    <message>
        <source>The file is of a version that Quadwell cannot read: %1.</source>
        <translation>Quadwell ne sait pas lire cette version du fichier : %1.</translation>
    </message>
    <message>
        <source>The file has more than %1 rounds.</source>
        <translation>Le fichier compte plus de %1 manches.</translation>
    </message>
    <message>
        <source>Matches in the format from before mid-2024 cannot be imported.</source>
        <translation>Les matchs au format d’avant mi-2024 ne peuvent pas être importés.</translation>
    </message>
    <message>
        <source>The file holds no TETR.IO game.</source>
        <translation>Le fichier ne contient aucune partie TETR.IO.</translation>
    </message>
    <message>
        <source>It uses an option that Quadwell does not support.</source>
        <translation>Elle utilise une option que Quadwell ne prend pas en charge.</translation>
    </message>
</context>
<context>
    <name>UserFile</name>
    <message>
        <source>Could not delete %1: %2</source>
        <translation>Impossible de supprimer %1 : %2</translation>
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
        <translation>Premier à %1</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Droite</translation>
    </message>
</context>
<context>
    <name>WellPainter</name>
    <message>
        <source>Winner</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Round won</source>
        <translation>Manche gagnée</translation>
    </message>
    <message>
        <source>K.O.</source>
        <extracomment>A knock-out.</extracomment>
        <translation>K.-O.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Mode and difficulty</source>
        <translation>Mode et difficulté</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
    </message>
    <message>
        <source>Clear 150 lines as the speed rises.</source>
        <translation>Effacez 150 lignes, de plus en plus vite.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sans fin</translation>
    </message>
    <message>
        <source>Faster every minute. How long can you last?</source>
        <translation>Plus vite chaque minute. Tiendrez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>Ultra</translation>
    </message>
    <message>
        <source>Score all you can in two minutes.</source>
        <translation>Marquez un maximum en deux minutes.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Creuser</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>No hurry and no game over.</source>
        <translation>Sans hâte et sans défaite.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Basique</translation>
    </message>
    <message>
        <source>The plain game: one point a line.</source>
        <translation>Le jeu tout simple&#xa0;: un point par ligne.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>The 1989 console rules, to the frame.</source>
        <translation>Les règles console de 1989, à l’image près.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Duel</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Deux joueurs</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>Try anything, with undo and hints.</source>
        <translation>Essayez tout, avec annulation et indices.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Bot, level %1</source>
        <translation>Bot, niveau %1</translation>
    </message>
    <message>
        <source>Outside bot</source>
        <translation>Bot externe</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Quadwell replays</source>
        <translation>Replays Quadwell</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <comment>pieces a second</comment>
        <translation>Pièces/s</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Simple</translation>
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
        <translation>Quadruple</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>Défi du jour</translation>
    </message>
    <message>
        <source>A new one every day, the same for everyone.</source>
        <translation>Un nouveau chaque jour, le même pour tous.</translation>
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
        <translation>Rétro</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>À plusieurs</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Sans aide</translation>
    </message>
    <message>
        <source>A little help</source>
        <translation>Un peu d’aide</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>Plus d’aide</translation>
    </message>
    <message>
        <source>Lots of help</source>
        <translation>Beaucoup d’aide</translation>
    </message>
    <message>
        <source>The usual rules.</source>
        <translation>Les règles habituelles.</translation>
    </message>
    <message>
        <source>Less garbage, and more time to slide a piece.</source>
        <translation>Moins de lignes grises, et plus de temps pour glisser une pièce.</translation>
    </message>
    <message>
        <source>Slower pieces, much less garbage, and every line attacks.</source>
        <translation>Pièces plus lentes, bien moins de lignes grises, et chaque ligne attaque.</translation>
    </message>
    <message>
        <source>Very slow pieces, hardly any garbage, and every line attacks hard.</source>
        <translation>Pièces très lentes, presque pas de lignes grises, et chaque ligne frappe fort.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Tranquille</translation>
    </message>
    <message>
        <source>Quads left</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>Trade garbage with a bot, and climb the ladder.</source>
        <translation>Échangez des lignes avec un bot et gravissez l&apos;échelle.</translation>
    </message>
    <message>
        <source>Side by side, at one computer.</source>
        <translation>Côte à côte, sur un seul ordinateur.</translation>
    </message>
    <message>
        <source>Your Own</source>
        <translation>Les vôtres</translation>
    </message>
    <message>
        <source>Choose the goal, the rules, the gravity and the board. Then play it, and share it.</source>
        <translation>Choisissez l’objectif, les règles, la gravité et le terrain. Puis jouez et partagez.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importée</translation>
    </message>
    <message>
        <source>A game from a TETR.IO file.</source>
        <translation>Une partie tirée d’un fichier TETR.IO.</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>a rule set</comment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>League</source>
        <comment>a rule set</comment>
        <translation>Ligue</translation>
    </message>
    <message>
        <source>Every piece can spin, combos multiply, and a long back-to-back chain stores up a surge.</source>
        <translation>Toutes les pièces font des spins, les combos multiplient, et une longue chaîne back-to-back charge une déferlante.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>Les règles standard.</translation>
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
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>Replays and TETR.IO matches</source>
        <translation>Replays et matchs TETR.IO</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Attaque/min</translation>
    </message>
    <message>
        <source>Rows dug</source>
        <extracomment>Rows of garbage cleared. It has very little room.</extracomment>
        <translation>Creusées</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>a rank earned by score</comment>
        <translation>Grade</translation>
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
        <translation>Prochaine vague</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Two computers on the same network. One hosts, and the other joins.</source>
        <translation>Deux ordinateurs sur le même réseau. L’un héberge, l’autre le rejoint.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Effacez %n ligne au plus vite.</numerusform>
            <numerusform>Effacez %n lignes au plus vite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage.</source>
        <translation>
            <numerusform>Creusez %n ligne grise.</numerusform>
            <numerusform>Creusez %n lignes grises.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n ligne</numerusform>
            <numerusform>%n lignes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n ligne</numerusform>
            <numerusform>%n lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>Custom Room</source>
        <translation>Salon personnalisé</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Partie personnalisée</translation>
    </message>
    <message>
        <source>40 Lines</source>
        <translation>40 lignes</translation>
    </message>
</context>
<context>
    <name>quadwell::AnswerView</name>
    <message>
        <source>Play the Next Piece</source>
        <translation>Jouer la suivante</translation>
    </message>
    <message>
        <source>Show a Solution</source>
        <translation>Voir une solution</translation>
    </message>
    <message>
        <source>Counting queues…</source>
        <translation>Décompte des suites…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Place some pieces, draw in the well, or paste a fumen with %1. Then ask.</source>
        <translation>Posez des pièces, dessinez dans le puits ou collez un fumen avec %1. Puis demandez.</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>Le puits est vide.</translation>
    </message>
    <message>
        <source>Piece %1 of %2</source>
        <translation>Pièce %1 sur %2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>The solver looks at stacks of up to six rows.</source>
        <translation>Le solveur examine les piles de six lignes au plus.</translation>
    </message>
    <message>
        <source>No perfect clear within six rows: the empty cells do not divide by four.</source>
        <translation>Pas de Perfect Clear en six lignes : le nombre de cases vides n’est pas un multiple de quatre.</translation>
    </message>
    <message>
        <source>There are over %1 queues to count. Name more of the pieces.</source>
        <translation>Il y a plus de %1 suites à compter. Précisez davantage de pièces.</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>avant : %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n ligne</numerusform>
            <numerusform>%n lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 queues</source>
        <translation>%1 suites sur %2</translation>
    </message>
    <message>
        <source>There is no perfect clear from here.</source>
        <translation>Aucun Perfect Clear à partir d’ici.</translation>
    </message>
    <message>
        <source>Solutions appear once enough pieces are in view.</source>
        <translation>Les solutions apparaissent quand assez de pièces sont visibles.</translation>
    </message>
    <message>
        <source>With these pieces</source>
        <translation>Avec ces pièces</translation>
    </message>
    <message>
        <source>With other queues of the pattern</source>
        <translation>Avec d’autres suites du motif</translation>
    </message>
    <message>
        <source>Solution %1: %2</source>
        <translation>Solution %1 : %2</translation>
    </message>
</context>
<context>
    <name>quadwell::BadgesPage</name>
    <message>
        <source>Badges</source>
        <translation>Badges</translation>
    </message>
    <message>
        <source>%1 of %2 earned</source>
        <translation>%1 sur %2 obtenus</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Obtenu</translation>
    </message>
    <message>
        <source>Next to aim for</source>
        <translation>Prochain objectif</translation>
    </message>
    <message>
        <source>Still to earn</source>
        <translation>À obtenir</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardCanvas</name>
    <message>
        <source>Starting board</source>
        <translation>Terrain de départ</translation>
    </message>
    <message>
        <source>The arrows choose a cell, and Enter fills or empties it.</source>
        <translation>Les flèches choisissent une case, Entrée la remplit ou la vide.</translation>
    </message>
    <message>
        <source>Column %1, row %2: filled</source>
        <translation>Colonne %1, ligne %2 : pleine</translation>
    </message>
    <message>
        <source>Column %1, row %2: empty</source>
        <translation>Colonne %1, ligne %2 : vide</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardView</name>
    <message>
        <source>Playfield</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin de partie</translation>
    </message>
</context>
<context>
    <name>quadwell::BotProcess</name>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>Il a été arrêté par le signal %1.</translation>
    </message>
    <message>
        <source>Its exit status was %1.</source>
        <translation>Son code de sortie était %1.</translation>
    </message>
</context>
<context>
    <name>quadwell::Calendar</name>
    <message>
        <source>Days completed</source>
        <translation>Jours réussis</translation>
    </message>
</context>
<context>
    <name>quadwell::CoachLine</name>
    <message>
        <source>The coach is looking at your game…</source>
        <translation>Le coach regarde votre partie…</translation>
    </message>
</context>
<context>
    <name>quadwell::ComparisonView</name>
    <message>
        <source>%1: columns %2 to %3</source>
        <translation>%1 : colonnes %2 à %3</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>En jeu</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>the pieces to come</comment>
        <translation>Suivante</translation>
    </message>
</context>
<context>
    <name>quadwell::ContinueList</name>
    <message>
        <source>Unfinished Games (%L1)</source>
        <translation>Parties en cours (%L1)</translation>
    </message>
    <message>
        <source>Show only the latest</source>
        <translation>Afficher seulement la dernière</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Delete Game</source>
        <translation>Supprimer la partie</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Page %L1 sur %L2</translation>
    </message>
    <message>
        <source>vs. %1</source>
        <translation>contre %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n ligne</numerusform>
            <numerusform>%n lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>Expired, so it won&apos;t count</source>
        <translation>Expiré, ne comptera pas</translation>
    </message>
    <message>
        <source>Delete this unfinished game?</source>
        <translation>Supprimer cette partie en cours ?</translation>
    </message>
</context>
<context>
    <name>quadwell::ControlsTab</name>
    <message>
        <source>One player</source>
        <translation>Un joueur</translation>
    </message>
    <message>
        <source>Two players: left</source>
        <translation>À deux&#xa0;: gauche</translation>
    </message>
    <message>
        <source>Two players: right</source>
        <translation>À deux&#xa0;: droite</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Choose a box to change it.</source>
        <translation>Choisissez une case pour la modifier.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Manette</translation>
    </message>
    <message>
        <source>%1 is used more than once: %2</source>
        <translation>%1 sert plusieurs fois&#xa0;: %2</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Press a key or button. Delete clears it; Esc cancels.</source>
        <translation>Appuyez sur une touche ou un bouton. Suppr efface&#xa0;; Échap annule.</translation>
    </message>
</context>
<context>
    <name>quadwell::DailyPage</name>
    <message>
        <source>Today&apos;s Challenge</source>
        <translation>Défi du jour</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copié : %1</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>Today&apos;s table</source>
        <translation>Classement du jour</translation>
    </message>
    <message>
        <source>Everyone in the world gets the same pieces today. Try as often as you like.</source>
        <translation>Aujourd’hui, le monde entier reçoit les mêmes pièces. Essayez autant que vous voulez.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Suivant</translation>
    </message>
    <message numerus="yes">
        <source>Longest run: %n day(s)</source>
        <translation>
            <numerusform>Meilleure série : %n jour</numerusform>
            <numerusform>Meilleure série : %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>Copier le résultat</translation>
    </message>
</context>
<context>
    <name>quadwell::DifficultyTab</name>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save as New</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Niveau de départ</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>Accélère jusqu’au niveau</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Délai de verrouillage</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Pièces suivantes</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>Ordre des pièces</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7-bag</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>Pièce fantôme</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall kicks</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Non enregistré</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Delete this difficulty? Its scores are kept.</source>
        <translation>Supprimer cette difficulté&#xa0;? Ses scores sont conservés.</translation>
    </message>
    <message>
        <source>Pieces fall at half speed, as in Gentle</source>
        <translation>Vitesse réduite de moitié, comme en Tranquille</translation>
    </message>
    <message>
        <source>Each set of values has its own high scores. Editing or deleting a difficulty keeps its old ones.</source>
        <translation>Chaque jeu de valeurs a son classement. Il est conservé si vous modifiez ou supprimez la difficulté.</translation>
    </message>
    <message>
        <source>My difficulty</source>
        <translation>Ma difficulté</translation>
    </message>
</context>
<context>
    <name>quadwell::EditTab</name>
    <message>
        <source>Draw in the well with the mouse. With keys, the arrows move, Enter paints, Tab changes the colour and Esc ends.</source>
        <translation>Dessinez dans le puits à la souris. Au clavier : les flèches déplacent, Entrée peint, Tab change de couleur et Échap termine.</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>Ajouter une ligne</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>Retirer une ligne</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravité</translation>
    </message>
    <message>
        <source>There is no room for another row.</source>
        <translation>Il n’y a plus de place pour une ligne.</translation>
    </message>
</context>
<context>
    <name>quadwell::EditorPage</name>
    <message>
        <source>Game Editor</source>
        <translation>Éditeur de jeu</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>But</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravité</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Lignes reçues</translation>
    </message>
    <message>
        <source>Paint the starting board. Paint a cell again to empty it.</source>
        <translation>Dessinez le terrain de départ. Repeignez une case pour la vider.</translation>
    </message>
    <message>
        <source>Paste Fumen</source>
        <translation>Coller fumen</translation>
    </message>
    <message>
        <source>Empty the Board</source>
        <translation>Vider le terrain</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>A try counts for no table.</source>
        <translation>Un essai ne compte pour aucun classement.</translation>
    </message>
    <message>
        <source>The changed game gets a new table. The old one stays under High Scores.</source>
        <translation>Le jeu modifié aura un nouveau classement. L’ancien est conservé.</translation>
    </message>
</context>
<context>
    <name>quadwell::FinesseTask</name>
    <message>
        <source>Drop the piece on the outline with as few keys as you can. Keeping a direction pressed to the wall counts as one.</source>
        <translation>Posez la pièce sur le contour avec le moins de touches possible. Maintenir une direction jusqu’au mur compte pour une.</translation>
    </message>
    <message>
        <source>Too many keys.</source>
        <translation>Trop de touches.</translation>
    </message>
    <message>
        <source>Wrong place.</source>
        <translation>Mauvais endroit.</translation>
    </message>
    <message>
        <source>Streak: %1</source>
        <translation>Série&#xa0;: %1</translation>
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
        <translation>Vous avez épuisé vos pauses pour ce match.</translation>
    </message>
    <message>
        <source>Your match is still saved.</source>
        <translation>Votre match est toujours enregistré.</translation>
    </message>
</context>
<context>
    <name>quadwell::GameShelf</name>
    <message>
        <source>Saved %1. To play it, drop it on Quadwell&apos;s window.</source>
        <translation>%1 enregistré. Pour y jouer, déposez-le sur la fenêtre de Quadwell.</translation>
    </message>
</context>
<context>
    <name>quadwell::GamesPage</name>
    <message>
        <source>No games yet</source>
        <translation>Pas encore de partie</translation>
    </message>
    <message>
        <source>Every game that you finish waits here, to watch again or review.</source>
        <translation>Chaque partie terminée vous attend ici, à revoir ou à analyser.</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Parties : %1</translation>
    </message>
    <message>
        <source>None of your games match.</source>
        <translation>Aucune partie ne correspond.</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>Tous les modes</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Which Is You?</source>
        <translation>Qui êtes-vous ?</translation>
    </message>
    <message>
        <source>Import a Match…</source>
        <translation>Importer un match…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Favorites</source>
        <translation>Favoris</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Unfavorite</source>
        <translation>Retirer le favori</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>verb</comment>
        <translation>Mettre en favori</translation>
    </message>
    <message>
        <source>Imported games aren&apos;t ranked.</source>
        <translation>Les parties importées ne sont pas classées.</translation>
    </message>
    <message>
        <source>Games and replays stay until you delete them.</source>
        <translation>Les parties et les replays restent jusqu’à ce que vous les supprimiez.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Supprimer cette partie ?</translation>
    </message>
    <message>
        <source>The file that you imported it from is not changed.</source>
        <translation>Le fichier d’où vous l’avez importée n’est pas modifié.</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>Cela supprime définitivement :</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>quadwell::GeneralTab</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Colour-blind patterns</source>
        <translation>Motifs pour daltoniens</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Animations réduites</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>Volume des effets</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Volume de la musique</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>Jouer la musique</translation>
    </message>
    <message>
        <source>Mute all sound</source>
        <translation>Couper tout le son</translation>
    </message>
    <message>
        <source>Countdown before a game</source>
        <translation>Compte à rebours</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>countdown</comment>
        <translation>Complet</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>countdown</comment>
        <translation>Court</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>countdown</comment>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
</context>
<context>
    <name>quadwell::HabitsPage</name>
    <message>
        <source>Your Habits</source>
        <translation>Vos habitudes</translation>
    </message>
    <message>
        <source>Reviewing your latest games…</source>
        <translation>Analyse de vos dernières parties…</translation>
    </message>
    <message numerus="yes">
        <source>What cost you most in your last %n game(s).</source>
        <translation>
            <numerusform>Ce qui vous a le plus coûté sur %n dernière partie.</numerusform>
            <numerusform>Ce qui vous a le plus coûté sur vos %n dernières parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play or import a few games, and the coach will show which mistakes keep coming back.</source>
        <translation>Jouez ou importez quelques parties, et le coach montrera les erreurs qui reviennent.</translation>
    </message>
    <message numerus="yes">
        <source>No mistake came back in your last %n game(s). Well played!</source>
        <translation>
            <numerusform>Aucune erreur n’est revenue sur %n dernière partie. Bien joué !</numerusform>
            <numerusform>Aucune erreur n’est revenue sur vos %n dernières parties. Bien joué !</numerusform>
        </translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modes</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), in %1 of these games</source>
        <translation>
            <numerusform>%n fois, dans %1 de ces parties</numerusform>
            <numerusform>%n fois, dans %1 de ces parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Too soon for a trend</source>
        <translation>Pas encore de tendance</translation>
    </message>
    <message>
        <source>Less often lately</source>
        <translation>En baisse</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Peu de changement</translation>
    </message>
    <message>
        <source>More often lately</source>
        <translation>En hausse</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Coup %1</translation>
    </message>
    <message>
        <source>Drill These</source>
        <translation>S’y entraîner</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Leçon : %1</translation>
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
        <translation>Pour essayer, cliquez sur le terrain ou allez-y avec Tab.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instantané</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Délai (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Intervalle (ARR)</translation>
    </message>
    <message>
        <source>Soft drop speed</source>
        <translation>Chute rapide</translation>
    </message>
    <message>
        <source>Repeat pause after a new piece</source>
        <translation>Pause DAS à chaque pièce</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Ignore a hard drop just after a lock</source>
        <translation>Pas de chute juste après la pose</translation>
    </message>
    <message>
        <source>Held turn and hold keys act on a new piece</source>
        <translation>Rotation et réserve initiales</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Sensibilité</translation>
    </message>
    <message>
        <source>Cancel DAS on a change of direction</source>
        <translation>Annuler le DAS en changeant de sens</translation>
    </message>
    <message>
        <source>Warn when hold would top out</source>
        <translation>Avertir si la réserve fait perdre</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
</context>
<context>
    <name>quadwell::HelpPage</name>
    <message>
        <source>Hold</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Puts the piece aside for later, once for each piece.</source>
        <translation>Met la pièce de côté pour plus tard, une fois par pièce.</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quadruple</translation>
    </message>
    <message>
        <source>Four rows at once score twice as much as four single rows.</source>
        <translation>Quatre lignes d’un coup valent le double de quatre lignes séparées.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn a T into a gap that it could not drop into, for a large bonus.</source>
        <translation>Tournez un T dans un creux où il ne pourrait pas tomber, pour un gros bonus.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Quads and T-spins in a row, with no plain clear between, score half as much again.</source>
        <translation>Les quadruples et T-spins enchaînés, sans effacement ordinaire entre eux, valent moitié plus.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Clear rows with one piece after another for a growing bonus.</source>
        <translation>Effacez des lignes pièce après pièce pour un bonus croissant.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Lignes reçues</translation>
    </message>
    <message>
        <source>Against an opponent, big clears push grey rows into their well and cancel the rows that wait for yours.</source>
        <translation>En duel, les gros effacements envoient des lignes grises à l’adversaire et annulent celles qui vous attendent.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Empty the whole well for the biggest bonus.</source>
        <translation>Videz tout le terrain pour le plus gros bonus.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Placing each piece with the fewest keys. Each extra key is a fault.</source>
        <translation>Placer chaque pièce avec le moins de touches. Chaque touche de trop est une faute.</translation>
    </message>
    <message>
        <source>A position written as text, which players share. Practice copies and pastes it.</source>
        <translation>Une position écrite sous forme de texte, à partager. Elle se copie et se colle en jeu libre.</translation>
    </message>
    <message>
        <source>Play the Tutorial</source>
        <translation>Jouer le tutoriel</translation>
    </message>
    <message>
        <source>Learn the keys in half a minute.</source>
        <translation>Apprenez les touches en trente secondes.</translation>
    </message>
    <message>
        <source>Clear lines</source>
        <translation>Effacer des lignes</translation>
    </message>
    <message>
        <source>Fill a whole row and it clears: that is one line. The game is over when the stack reaches the top.</source>
        <translation>Une ligne pleine s’efface. La partie est finie quand la pile atteint le haut.</translation>
    </message>
</context>
<context>
    <name>quadwell::HomePage</name>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Changer de joueur</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Record %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
    <message>
        <source>A new challenge every day</source>
        <translation>Un nouveau défi chaque jour</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Non merci</translation>
    </message>
    <message>
        <source>New here? Learn to play in half a minute.</source>
        <translation>Première fois ? Apprenez en trente secondes.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modes</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
</context>
<context>
    <name>quadwell::Importer</name>
    <message>
        <source>Importing %1… %2%</source>
        <translation>Import de %1… %2 %</translation>
    </message>
    <message>
        <source>%1, round %2: %3</source>
        <translation>%1, manche %2 : %3</translation>
    </message>
    <message>
        <source>%1, rounds %2: %3</source>
        <translation>%1, manches %2 : %3</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Rien n’a été importé.</translation>
    </message>
    <message>
        <source>These games were already imported.</source>
        <translation>Ces parties ont déjà été importées.</translation>
    </message>
    <message>
        <source>Rounds imported: %1</source>
        <translation>Manches importées : %1</translation>
    </message>
    <message>
        <source>Some games could not be imported</source>
        <translation>Certaines parties n’ont pas pu être importées</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Et %1 de plus.</translation>
    </message>
</context>
<context>
    <name>quadwell::JoinSteps</name>
    <message>
        <source>That is no address. It looks like 192.168.1.20, and is on the host&apos;s screen.</source>
        <translation>Ce n’est pas une adresse. Elle ressemble à 192.168.1.20 et figure sur l’écran de l’hôte.</translation>
    </message>
    <message>
        <source>Type an Address</source>
        <translation>Saisir une adresse</translation>
    </message>
    <message>
        <source>Looking for games nearby…</source>
        <translation>Recherche de parties…</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Host. Its game appears here, unless the network hides it. Then type its address.</source>
        <translation>Sur l’autre ordinateur, choisissez «&#xa0;Réseau&#xa0;», puis «&#xa0;Héberger&#xa0;». Sa partie apparaît ici. Si le réseau la masque, saisissez son adresse.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>The address on the host&apos;s screen</source>
        <translation>L’adresse sur l’écran de l’hôte</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>Connexion à %1…</translation>
    </message>
    <message>
        <source>The code on the host&apos;s screen</source>
        <translation>Le code sur l’écran de l’hôte</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>quadwell::KeyCoach</name>
    <message>
        <source>Move</source>
        <translation>Bouger</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tourner</translation>
    </message>
</context>
<context>
    <name>quadwell::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>quadwell::LadderPage</name>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Votre cote</translation>
    </message>
    <message>
        <source>Each match moves it, and it suggests who to play next. Every rung is open.</source>
        <translation>Chaque match la modifie, et elle suggère le prochain adversaire. Tous les échelons sont ouverts.</translation>
    </message>
    <message>
        <source>Beaten: %1 of %2</source>
        <translation>Battus : %1 sur %2</translation>
    </message>
    <message>
        <source>Recent matches</source>
        <translation>Derniers matchs</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Cote %1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Battu</translation>
    </message>
    <message>
        <source>You have won %1 and lost %2</source>
        <translation>Victoires : %1, défaites : %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
</context>
<context>
    <name>quadwell::LessonTask</name>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Not quite. Try again, or take a hint.</source>
        <translation>Pas tout à fait. Réessayez ou prenez un indice.</translation>
    </message>
    <message>
        <source>Position %1 of %2</source>
        <translation>Position %1 sur %2</translation>
    </message>
</context>
<context>
    <name>quadwell::LiveBoard</name>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sortir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
</context>
<context>
    <name>quadwell::Look</name>
    <message>
        <source>Follow the System</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Rétro</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>The theme %1 cannot be used. %2</source>
        <translation>Le thème %1 est inutilisable. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchChart</name>
    <message>
        <source>Chart of the match</source>
        <translation>Graphique du match</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>Manches gagnées : %1</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pile</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Lignes reçues</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchPause</name>
    <message>
        <source>%1 has paused</source>
        <translation>%1 a mis en pause</translation>
    </message>
    <message>
        <source>%1 is in another window</source>
        <translation>%1 est dans une autre fenêtre</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconnexion…</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>On attend %1…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>The connection has dropped. The match goes on if it returns within %1.</source>
        <translation>La connexion est coupée. Le match reprend si elle revient d’ici %1.</translation>
    </message>
    <message>
        <source>The match goes on in %1 at the latest.</source>
        <translation>Le match reprend dans %1 au plus tard.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Pause Too</source>
        <translation>Pause aussi</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>Déclarer forfait pour ce match&#xa0;?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Déclarer forfait</translation>
    </message>
    <message>
        <source>You have no pauses left, so the match continues while you decide.</source>
        <translation>Vous n’avez plus de pauses : le match continue pendant que vous décidez.</translation>
    </message>
</context>
<context>
    <name>quadwell::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jeu</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>No&amp;uvelle partie…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Recommencer</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>&amp;Terminer la partie</translation>
    </message>
    <message>
        <source>End this game now? It counts as it stands.</source>
        <translation>Terminer la partie maintenant&#xa0;? Elle comptera en l’état.</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Difficulté</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>&amp;Ouvrir un replay…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>Pré&amp;férences</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter Quadwell</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>&amp;Colour-Blind Patterns</source>
        <translation>Motifs pour &amp;daltoniens</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>Animations &amp;réduites</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>S&amp;on</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Muet</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>&amp;Scores</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Classement</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;About Quadwell</source>
        <translation>À &amp;propos de Quadwell</translation>
    </message>
    <message>
        <source>The new difficulty applies from the next game.</source>
        <translation>La nouvelle difficulté s’appliquera à la prochaine partie.</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Personnalisée…</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>Repre&amp;ndre</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>A falling-block puzzle game. Free software under the MIT licence, made with Qt and SDL.</source>
        <translation>Un jeu de blocs qui tombent. Logiciel libre sous licence MIT, réalisé avec Qt et SDL.</translation>
    </message>
    <message>
        <source>&amp;Watch the Bot</source>
        <translation>Regarder le &amp;bot</translation>
    </message>
    <message>
        <source>Today&apos;s &amp;Challenge</source>
        <translation>Déf&amp;i du jour</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>&amp;Joueurs</translation>
    </message>
    <message>
        <source>Effects %1%</source>
        <translation>Effets %1 %</translation>
    </message>
    <message>
        <source>M&amp;usic</source>
        <translation>M&amp;usique</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>&amp;Badges</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>Déclarer forfait pour ce match&#xa0;?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Déclarer forfait</translation>
    </message>
    <message>
        <source>Host a &amp;Match</source>
        <translation>&amp;Héberger un match</translation>
    </message>
    <message>
        <source>&amp;Join a Match</source>
        <translation>Rejoindre un &amp;match</translation>
    </message>
    <message>
        <source>Le&amp;arn</source>
        <translation>&amp;Apprendre</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Historique</translation>
    </message>
</context>
<context>
    <name>quadwell::ModesPage</name>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>The bot plays alone.</source>
        <translation>Le bot joue seul.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Votre record</translation>
    </message>
    <message>
        <source>No record of yours yet.</source>
        <translation>Vous n’avez pas encore de record.</translation>
    </message>
    <message>
        <source>Record: %1, by %2</source>
        <translation>Record : %1, par %2</translation>
    </message>
    <message>
        <source>Make a Game</source>
        <translation>Créer un jeu</translation>
    </message>
    <message>
        <source>Open the Editor</source>
        <translation>Ouvrir l’éditeur</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Héberger</translation>
    </message>
    <message>
        <source>Choose the rules, and get a code for your friend.</source>
        <translation>Choisissez les règles et obtenez un code pour votre adversaire.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Pick your friend&apos;s game from a list, and enter their code.</source>
        <translation>Choisissez la partie de votre adversaire dans une liste et saisissez son code.</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modes</translation>
    </message>
</context>
<context>
    <name>quadwell::MoveChart</name>
    <message>
        <source>Time for each move</source>
        <translation>Temps par coup</translation>
    </message>
    <message>
        <source>Health of the stack, move by move</source>
        <translation>État de la pile, coup par coup</translation>
    </message>
</context>
<context>
    <name>quadwell::NameEntry</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Majuscules</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Valider</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symboles</translation>
    </message>
</context>
<context>
    <name>quadwell::Narrator</name>
    <message>
        <source>Go!</source>
        <comment>the countdown is over</comment>
        <translation>Partez !</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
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
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Déferlante</translation>
    </message>
</context>
<context>
    <name>quadwell::NetworkPage</name>
    <message>
        <source>%1 is here.</source>
        <translation>%1 est là.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 est prêt.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Salon</translation>
    </message>
    <message>
        <source>Host a Match</source>
        <translation>Héberger un match</translation>
    </message>
    <message>
        <source>Join a Match</source>
        <translation>Rejoindre un match</translation>
    </message>
    <message>
        <source>Host Again</source>
        <translation>Héberger à nouveau</translation>
    </message>
    <message>
        <source>The player was removed. Here is a new code.</source>
        <translation>Le joueur a été retiré. Voici un nouveau code.</translation>
    </message>
    <message>
        <source>The other player has left. Here is a new code.</source>
        <translation>L’autre joueur est parti. Voici un nouveau code.</translation>
    </message>
</context>
<context>
    <name>quadwell::OpenersPage</name>
    <message>
        <source>Pieces come in bags of seven, one of each. An opener is a plan for the first bags that ends in a strong attack.</source>
        <translation>Les pièces arrivent par sacs de sept, une de chaque. Une ouverture est un plan pour les premiers sacs, qui mène à une forte attaque.</translation>
    </message>
    <message>
        <source>Perfect-Clear Drill</source>
        <translation>Exercice de Perfect Clear</translation>
    </message>
    <message>
        <source>Your Own Openers</source>
        <translation>Vos ouvertures</translation>
    </message>
    <message>
        <source>Fits %1 of bags</source>
        <translation>Convient à %1 des sacs</translation>
    </message>
    <message>
        <source>Paste a Fumen</source>
        <translation>Coller un fumen</translation>
    </message>
    <message>
        <source>Copy the fumen of any setup, and train it like the others.</source>
        <translation>Copiez le fumen d’une construction et travaillez-la comme les autres.</translation>
    </message>
    <message>
        <source>There is no room for another opener. Remove one first.</source>
        <translation>Il n’y a plus de place pour une ouverture. Retirez-en une d’abord.</translation>
    </message>
    <message>
        <source>My Opener</source>
        <translation>Mon ouverture</translation>
    </message>
    <message>
        <source>What is this opener called?</source>
        <translation>Comment s’appelle cette ouverture&#xa0;?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>Livre d’ouvertures</translation>
    </message>
</context>
<context>
    <name>quadwell::OutsideBot</name>
    <message>
        <source>An outside bot cannot play without hold.</source>
        <translation>Un bot externe ne peut pas jouer sans réserve.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without wall kicks.</source>
        <translation>Un bot externe ne peut pas jouer sans wall kicks.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without previews.</source>
        <translation>Un bot externe ne peut pas jouer sans pièces suivantes.</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayScreen</name>
    <message>
        <source>Move %1 %2 · Turn %3 · Drop %4 · Hold %5</source>
        <translation>Bouger %1 %2 · Tourner %3 · Lâcher %4 · Réserve %5</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayersPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue ?</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Nouveau joueur…</translation>
    </message>
    <message>
        <source>Each player has their own keys, progress and unfinished games. The high scores are everyone&apos;s.</source>
        <translation>Chacun a ses touches, ses progrès et ses parties en cours. Le classement est commun.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Pas encore de partie</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>Comment s’appelle le nouveau joueur ?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Quel est votre nom ?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Remove, Keep Scores</source>
        <translation>Retirer, garder les scores</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Retirer %1 ?</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>Cela supprime définitivement :</translation>
    </message>
    <message>
        <source>Unless you keep the scores, it also deletes:</source>
        <translation>Si vous ne gardez pas les scores, cela supprime aussi :</translation>
    </message>
    <message>
        <source>Remove Everything</source>
        <translation>Tout retirer</translation>
    </message>
</context>
<context>
    <name>quadwell::PositionsTab</name>
    <message>
        <source>Paste Fumen</source>
        <translation>Coller fumen</translation>
    </message>
    <message>
        <source>Copy Fumen</source>
        <translation>Copier fumen</translation>
    </message>
    <message>
        <source>Copy All Moves</source>
        <translation>Copier tous les coups</translation>
    </message>
    <message>
        <source>Your positions</source>
        <translation>Vos positions</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Commenter ce coup</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Supprimer « %1 » ?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>The position is on the clipboard.</source>
        <translation>La position est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>The moves are on the clipboard, as a fumen. Pages: %1</source>
        <translation>Les coups sont dans le presse-papiers, en fumen. Pages : %1</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Position %1</translation>
    </message>
    <message>
        <source>Name this position</source>
        <translation>Nommez cette position</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>You have a position called “%1”.</source>
        <translation>Vous avez déjà une position nommée « %1 ».</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>The pattern “%1” was not used. %2</source>
        <translation>Le motif « %1 » n’a pas été utilisé. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::PracticeScreen</name>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>Utilisez d’abord la réserve.</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Résoudre</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a tab of tools that change the board</comment>
        <translation>Éditer</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Positions</translation>
    </message>
</context>
<context>
    <name>quadwell::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Keys, handling and countdown for: %1</source>
        <translation>Touches, sensibilité et compte à rebours de : %1</translation>
    </message>
</context>
<context>
    <name>quadwell::PuzzleTask</name>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Problème %1 sur %2</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>Utilisez d’abord la réserve.</translation>
    </message>
    <message>
        <source>Better than in the game, but not the best.</source>
        <translation>Mieux que dans la partie, mais pas le meilleur coup.</translation>
    </message>
    <message>
        <source>No better than in the game.</source>
        <translation>Pas mieux que dans la partie.</translation>
    </message>
    <message>
        <source>Find a better place for this piece.</source>
        <translation>Trouvez une meilleure place pour cette pièce.</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Better! That is as good as the coach’s move.</source>
        <translation>Mieux ! C’est aussi bon que le coup du coach.</translation>
    </message>
    <message numerus="yes">
        <source>It returns in %n day(s).</source>
        <translation>
            <numerusform>Il revient dans %n jour.</numerusform>
            <numerusform>Il revient dans %n jours.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadwell::Question</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Which name is yours?</source>
        <translation>Quel nom est le vôtre ?</translation>
    </message>
    <message>
        <source>Imported games with that name count as yours: you sit on the left, and the coach looks at your side.</source>
        <translation>Les parties importées sous ce nom sont les vôtres : vous êtes à gauche, et le coach regarde votre côté.</translation>
    </message>
    <message>
        <source>I Did Not Play</source>
        <translation>Je n’ai pas joué</translation>
    </message>
</context>
<context>
    <name>quadwell::QuitGuard</name>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Enregistrer ailleurs…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Finished game: %1</source>
        <translation>Partie terminée : %1</translation>
    </message>
    <message>
        <source>Unfinished game: %1</source>
        <translation>Partie en cours : %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s)</source>
        <translation>
            <numerusform>%n autre partie</numerusform>
            <numerusform>%n autres parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes to the high scores</source>
        <translation>Modifications du classement</translation>
    </message>
    <message>
        <source>This could not be saved in %1, and is lost if you quit:</source>
        <translation>Ceci n’a pas pu être enregistré dans %1 et sera perdu si vous quittez :</translation>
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
        <translation>Avance</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Retard</translation>
    </message>
</context>
<context>
    <name>quadwell::RemarkView</name>
    <message>
        <source>Next time</source>
        <translation>La prochaine fois</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayDesk</name>
    <message>
        <source>The coach does not review games with these rules.</source>
        <translation>Le coach n’analyse pas les parties avec ces règles.</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Enregistré dans %1</translation>
    </message>
    <message>
        <source>The replay file of this game is missing.</source>
        <translation>Le fichier de replay de cette partie est introuvable.</translation>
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
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Enregistré dans %1</translation>
    </message>
    <message>
        <source>Whose board do you take over?</source>
        <translation>Quel plateau reprenez-vous ?</translation>
    </message>
</context>
<context>
    <name>quadwell::ResultsCard</name>
    <message>
        <source>Played by %1</source>
        <translation>Jouée par %1</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Tapez votre nom</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>Copier pour partager</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copié : %1</translation>
    </message>
    <message>
        <source>New badge</source>
        <translation>Nouveau badge</translation>
    </message>
    <message>
        <source>New badges: %1</source>
        <translation>Nouveaux badges : %1</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Hauteur de pile</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>Masquer les détails</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>À suivre : %1</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>%1 has changed the rules.</source>
        <translation>%1 a changé les règles.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Salon</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconnexion…</translation>
    </message>
    <message>
        <source>%1 is ready for a rematch.</source>
        <translation>%1 attend la revanche.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>On attend %1…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>This challenge has expired, so it doesn&apos;t count toward your streak or the leaderboard. Play Again starts today&apos;s.</source>
        <translation>Ce défi a expiré : il ne compte ni pour votre série ni pour le classement. « Rejouer » lance celui d’aujourd’hui.</translation>
    </message>
</context>
<context>
    <name>quadwell::ReviewScreen</name>
    <message>
        <source>Reviewing your game…</source>
        <translation>Analyse de votre partie…</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Review %1</source>
        <translation>Analyser %1</translation>
    </message>
    <message>
        <source>This game has no move to review.</source>
        <translation>Cette partie n’a aucun coup à analyser.</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>← → every move · Enter next finding</source>
        <translation>← → chaque coup · Entrée remarque suivante</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Coup %1 sur %2</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>Voir la suite</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>In Your Puzzles</source>
        <translation>Dans vos problèmes</translation>
    </message>
    <message>
        <source>Add to Your Puzzles</source>
        <translation>Garder ce problème</translation>
    </message>
</context>
<context>
    <name>quadwell::Router</name>
    <message>
        <source>Your game waits under Continue on the Home screen.</source>
        <translation>Votre partie vous attend sous «&#xa0;Continuer&#xa0;», à l’écran d’accueil.</translation>
    </message>
</context>
<context>
    <name>quadwell::ScoresPage</name>
    <message>
        <source>Saved to %1</source>
        <translation>Enregistré dans %1</translation>
    </message>
    <message>
        <source>* chosen seed or level    † resumed</source>
        <translation>* graine ou niveau choisi    † reprise</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Export CSV…</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>Pas encore de score</translation>
    </message>
    <message>
        <source>Finish a game, and the top step is yours.</source>
        <translation>Terminez une partie, et la première marche est à vous.</translation>
    </message>
    <message>
        <source>No scores here yet. The top step is free.</source>
        <translation>Pas encore de score ici. La première marche est libre.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Regarder</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>Qui a joué cette partie ?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Clear Scores…</source>
        <translation>Effacer les scores…</translation>
    </message>
    <message>
        <source>Clear the leaderboard of %1?</source>
        <translation>Effacer le classement de %1 ?</translation>
    </message>
    <message numerus="yes">
        <source>This permanently removes %n score(s) from it, of all players and dates.</source>
        <translation>
            <numerusform>Cela en retire définitivement %n score, tous joueurs et dates confondus.</numerusform>
            <numerusform>Cela en retire définitivement %n scores, tous joueurs et dates confondus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unless you keep the games, it also deletes:</source>
        <translation>Si vous ne gardez pas les parties, cela supprime aussi :</translation>
    </message>
    <message>
        <source>Clear, Keep Games</source>
        <translation>Effacer, garder les parties</translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>Supprimer les parties</translation>
    </message>
</context>
<context>
    <name>quadwell::Screen</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>quadwell::ScreenSaverGuard</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Partie à la manette</translation>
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
        <translation>Toujours</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Nouveau sac</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivante</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Queue or pattern</source>
        <translation>Suite ou motif</translation>
    </message>
</context>
<context>
    <name>quadwell::StatisticsPage</name>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Finish a few games, and a chart here shows how you are improving.</source>
        <translation>Terminez quelques parties, et un graphique montrera ici vos progrès.</translation>
    </message>
    <message>
        <source>%1: won %2, lost %3</source>
        <translation>%1&#xa0;: victoires %2, défaites %3</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Watch yourself get better</source>
        <translation>Suivez vos progrès</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quadruples</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spins</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>quadwell::Task</name>
    <message>
        <source>%1 (keep pressed)</source>
        <translation>%1 (maintenir)</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Touches&#xa0;: %1</translation>
    </message>
    <message>
        <source>Undo first: the hint starts from an earlier move.</source>
        <translation>Annulez d’abord : l’indice part d’un coup précédent.</translation>
    </message>
</context>
<context>
    <name>quadwell::TaskScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Now you.</source>
        <translation>À vous.</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>À moi d’essayer</translation>
    </message>
    <message>
        <source>Watch the Move</source>
        <translation>Voir le coup</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Delete this puzzle?</source>
        <translation>Supprimer ce problème ?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>quadwell::TbpClient</name>
    <message>
        <source>The bot&apos;s program could not be started.</source>
        <translation>Le programme du bot n’a pas pu démarrer.</translation>
    </message>
    <message>
        <source>The bot quit or crashed.</source>
        <translation>Le bot s’est arrêté ou a planté.</translation>
    </message>
    <message>
        <source>The bot did not answer in time.</source>
        <translation>Le bot n’a pas répondu à temps.</translation>
    </message>
    <message>
        <source>The bot sent too much output.</source>
        <translation>Le bot a envoyé trop de données.</translation>
    </message>
    <message>
        <source>The bot sent something that is not a TBP message.</source>
        <translation>Le bot a envoyé autre chose qu’un message TBP.</translation>
    </message>
    <message>
        <source>The bot does not support these rules.</source>
        <translation>Le bot ne gère pas ces règles.</translation>
    </message>
    <message>
        <source>The bot played an illegal move.</source>
        <translation>Le bot a joué un coup illégal.</translation>
    </message>
    <message>
        <source>The bot found no move.</source>
        <translation>Le bot n’a trouvé aucun coup.</translation>
    </message>
    <message>
        <source>It sent: %1</source>
        <translation>Il a envoyé : %1</translation>
    </message>
    <message>
        <source>Its reason: %1</source>
        <translation>Sa raison : %1</translation>
    </message>
    <message>
        <source>Its last error line: %1</source>
        <translation>Sa dernière ligne d’erreur : %1</translation>
    </message>
</context>
<context>
    <name>quadwell::Trainer</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>Aucun sac trouvé ne permet cette construction, même avec la réserve.</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainerScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>%1 of first bags build it, counting the mirror and every fill.</source>
        <translation>%1 des premiers sacs la permettent, miroir et variantes compris.</translation>
    </message>
    <message>
        <source>%1 of second bags then clear it.</source>
        <translation>%1 des deuxièmes sacs vident ensuite le puits.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>The bag comes in this order: %1</source>
        <translation>Le sac arrive dans cet ordre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Remove this opener and your progress in it?</source>
        <translation>Retirer cette ouverture et votre progression&#xa0;?</translation>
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
        <translation>Vos problèmes</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>You have walked the whole path</source>
        <translation>Vous avez parcouru tout le chemin</translation>
    </message>
    <message>
        <source>The opener book has more to learn, and Versus has stronger opponents.</source>
        <translation>Le livre d’ouvertures a encore à offrir, et le Duel a des adversaires plus forts.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Keep Going</source>
        <translation>Poursuivre</translation>
    </message>
    <message>
        <source>%1 of %2 steps</source>
        <translation>Étapes : %1 sur %2</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>À suivre : %1</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Tight spots</source>
        <translation>Passages étroits</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Ouvertures</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>Livre d’ouvertures</translation>
    </message>
    <message>
        <source>More openers, your own, and perfect-clear drills.</source>
        <translation>D’autres ouvertures, les vôtres et des exercices de Perfect Clear.</translation>
    </message>
    <message>
        <source>Moving a piece</source>
        <translation>Bouger une pièce</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, in half a minute.</source>
        <translation>Déplacer, tourner, lâcher et réserver, en trente secondes.</translation>
    </message>
    <message>
        <source>Place %1 pieces in a row with the fewest keys.</source>
        <translation>Placez %1 pièces de suite avec le moins de touches.</translation>
    </message>
    <message>
        <source>Play a game, press Review, and find a better move for one of its worst moments.</source>
        <translation>Jouez une partie, analysez-la et trouvez un meilleur coup pour l’un de ses pires moments.</translation>
    </message>
    <message>
        <source>Open in Versus</source>
        <translation>Ouvrir en duel</translation>
    </message>
    <message>
        <source>Begin a Versus game with an opener from the book, and play the game to its end.</source>
        <translation>Commencez un Duel par une ouverture du livre et jouez-la jusqu’au bout.</translation>
    </message>
    <message>
        <source>Find the last three pieces of a perfect clear.</source>
        <translation>Trouvez les trois dernières pièces d’un Perfect Clear.</translation>
    </message>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>Lisez un sac, choisissez l’ouverture qui convient et construisez-la.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
</context>
<context>
    <name>quadwell::TutorialScreen</name>
    <message>
        <source>Tutorial</source>
        <translation>Tutoriel</translation>
    </message>
    <message>
        <source>Nearly. Try that one again.</source>
        <translation>Presque. Réessayez.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Skip (%1)</source>
        <translation>Passer (%1)</translation>
    </message>
    <message>
        <source>Move the piece over the outline</source>
        <translation>Amenez la pièce au-dessus du contour</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Lâchez-la</translation>
    </message>
    <message>
        <source>Turn this one to fit</source>
        <translation>Tournez celle-ci pour la loger</translation>
    </message>
    <message>
        <source>Fill a row to clear it</source>
        <translation>Remplissez une ligne pour l’effacer</translation>
    </message>
    <message>
        <source>No place for it? Hold it for later</source>
        <translation>Pas de place ? Mettez-la en réserve</translation>
    </message>
    <message>
        <source>Now clear four rows at once</source>
        <translation>Effacez quatre lignes d’un coup</translation>
    </message>
    <message>
        <source>That is a quad!</source>
        <translation>Voilà un quadruple !</translation>
    </message>
    <message>
        <source>%1: no key set</source>
        <translation>%1 : aucune touche</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>In a game the pieces fall by themselves. Keep the stack away from the top.</source>
        <translation>En partie, les pièces tombent toutes seules. Gardez la pile loin du haut.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Play Slowly</source>
        <translation>Jouer lentement</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Plus tard</translation>
    </message>
</context>
<context>
    <name>quadwell::WellCursor</name>
    <message>
        <source>Paint with Keys</source>
        <translation>Peindre au clavier</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Colonne %1, ligne %2 : %3</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Lignes reçues</translation>
    </message>
</context>
</TS>
