<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>BadgeWords</name>
    <message>
        <source>First Line</source>
        <translation>Primera línea</translation>
    </message>
    <message>
        <source>Clear a line.</source>
        <translation>Limpia una línea.</translation>
    </message>
    <message>
        <source>Two at Once</source>
        <translation>Dos de golpe</translation>
    </message>
    <message>
        <source>Clear 2 lines with one piece.</source>
        <translation>Limpia 2 líneas con una pieza.</translation>
    </message>
    <message>
        <source>Warmed Up</source>
        <translation>Calentando</translation>
    </message>
    <message>
        <source>Clear 10 lines in one game.</source>
        <translation>Limpia 10 líneas en una partida.</translation>
    </message>
    <message>
        <source>Three at Once</source>
        <translation>Tres de golpe</translation>
    </message>
    <message>
        <source>Clear 3 lines with one piece.</source>
        <translation>Limpia 3 líneas con una pieza.</translation>
    </message>
    <message>
        <source>First Quad</source>
        <translation>Primer cuádruple</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>Limpia cuatro líneas con una pieza.</translation>
    </message>
    <message>
        <source>Today’s the Day</source>
        <translation>Hoy es el día</translation>
    </message>
    <message>
        <source>Complete a daily challenge.</source>
        <translation>Completa un desafío diario.</translation>
    </message>
    <message>
        <source>One More Game</source>
        <translation>Una más</translation>
    </message>
    <message>
        <source>Play 10 games.</source>
        <translation>Juega 10 partidas.</translation>
    </message>
    <message>
        <source>On a Roll</source>
        <translation>En racha</translation>
    </message>
    <message>
        <source>Clear lines with 3 pieces in a row.</source>
        <translation>Limpia líneas con 3 piezas seguidas.</translation>
    </message>
    <message>
        <source>Over the Line</source>
        <translation>En la meta</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>Completa un Sprint.</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Luz del día</translation>
    </message>
    <message>
        <source>Finish a Dig.</source>
        <translation>Completa una partida de Excavar.</translation>
    </message>
    <message>
        <source>First Win</source>
        <translation>Primera victoria</translation>
    </message>
    <message>
        <source>Beat a bot.</source>
        <translation>Vence a un bot.</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>Play 5 different modes.</source>
        <translation>Juega 5 modos distintos.</translation>
    </message>
    <message>
        <source>High Scorer</source>
        <translation>Cazapuntos</translation>
    </message>
    <message>
        <source>Score 20,000 points in one game.</source>
        <translation>Suma 20 000 puntos en una partida.</translation>
    </message>
    <message>
        <source>Back Again</source>
        <translation>De vuelta</translation>
    </message>
    <message>
        <source>Complete the daily challenge 3 days in a row.</source>
        <translation>Completa el desafío diario 3 días seguidos.</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Make two quads or T-spin clears with no other clear between.</source>
        <translation>Haz dos cuádruples o T-spins con líneas, sin otra limpieza en medio.</translation>
    </message>
    <message>
        <source>First Twist</source>
        <translation>Primer giro</translation>
    </message>
    <message>
        <source>Make a T-spin.</source>
        <translation>Haz un T-spin.</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>Albañil</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>Limpia 1000 líneas en total.</translation>
    </message>
    <message>
        <source>The Distance</source>
        <translation>Fondista</translation>
    </message>
    <message>
        <source>Finish a Marathon.</source>
        <translation>Completa un Maratón.</translation>
    </message>
    <message>
        <source>Light Touch</source>
        <translation>Toque fino</translation>
    </message>
    <message>
        <source>Clear 10 lines in a row without a finesse fault.</source>
        <translation>Limpia 10 líneas seguidas sin fallos de finesse.</translation>
    </message>
    <message>
        <source>A Full Week</source>
        <translation>Semana completa</translation>
    </message>
    <message>
        <source>Complete the daily challenge 7 days in a row.</source>
        <translation>Completa el desafío diario 7 días seguidos.</translation>
    </message>
    <message>
        <source>Double Twist</source>
        <translation>Giro doble</translation>
    </message>
    <message>
        <source>Clear 2 lines with a T-spin.</source>
        <translation>Limpia 2 líneas con un T-spin.</translation>
    </message>
    <message>
        <source>Well Keeper</source>
        <translation>Guardián del pozo</translation>
    </message>
    <message>
        <source>Make 100 quads in all.</source>
        <translation>Haz 100 cuádruples en total.</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>Manos rápidas</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under two minutes.</source>
        <translation>Completa un Sprint de 40 líneas en menos de dos minutos.</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>Aspirante</translation>
    </message>
    <message>
        <source>Beat the bot at level 3 or above.</source>
        <translation>Vence al bot de nivel 3 o más.</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>Vieja escuela</translation>
    </message>
    <message>
        <source>Clear 100 lines in one Classic game.</source>
        <translation>Limpia 100 líneas en una partida de Clásico.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>Imparable</translation>
    </message>
    <message>
        <source>Clear lines with 7 pieces in a row.</source>
        <translation>Limpia líneas con 7 piezas seguidas.</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>Roca madre</translation>
    </message>
    <message>
        <source>Finish a Dig of 100 rows.</source>
        <translation>Completa Excavar con 100 filas.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Habitual</translation>
    </message>
    <message>
        <source>Complete 30 daily challenges.</source>
        <translation>Completa 30 desafíos diarios.</translation>
    </message>
    <message>
        <source>Triple Twist</source>
        <translation>Giro triple</translation>
    </message>
    <message>
        <source>Clear 3 lines with a T-spin.</source>
        <translation>Limpia 3 líneas con un T-spin.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Relámpago</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under a minute.</source>
        <translation>Completa un Sprint de 40 líneas en menos de un minuto.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeón</translation>
    </message>
    <message>
        <source>Beat the bot at level 5.</source>
        <translation>Vence al bot de nivel 5.</translation>
    </message>
    <message>
        <source>Perfect Clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Leave the well completely empty.</source>
        <translation>Deja el tablero totalmente vacío.</translation>
    </message>
</context>
<context>
    <name>Bindings</name>
    <message>
        <source>Move left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Caída lenta</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Caída instantánea</translation>
    </message>
    <message>
        <source>Turn right</source>
        <comment>rotate clockwise</comment>
        <translation>Rotar derecha</translation>
    </message>
    <message>
        <source>Turn left</source>
        <comment>rotate anticlockwise</comment>
        <translation>Rotar izquierda</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Rotar 180°</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Restart (long press)</source>
        <translation>Reiniciar (mantener)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Perfect clear?</source>
        <translation>¿Perfect Clear?</translation>
    </message>
</context>
<context>
    <name>BotCommand</name>
    <message>
        <source>The command is empty.</source>
        <translation>El comando está vacío.</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; on the PATH.</source>
        <translation>No hay ningún programa «%1» en el PATH.</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>No existe el archivo «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder.</source>
        <translation>«%1» es una carpeta.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not executable.</source>
        <translation>«%1» no es ejecutable.</translation>
    </message>
    <message>
        <source>The system cannot run &quot;%1&quot; (%2). If it is a script, check its first line.</source>
        <translation>El sistema no puede ejecutar «%1» (%2). Si es un script, revisa su primera línea.</translation>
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
        <translation>Ataque %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Nuevo récord</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>¡Ya!</translation>
    </message>
    <message>
        <source>Back-to-back ×%1</source>
        <translation>Back-to-back ×%1</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Oleada</translation>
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
        <translation>Tus hábitos</translation>
    </message>
    <message>
        <source>The three mistakes that cost you most, and a drill for each.</source>
        <translation>Los tres errores que más te cuestan, con un ejercicio para cada uno.</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>Tus retos</translation>
    </message>
    <message>
        <source>All done for today. The next puzzle returns on %1.</source>
        <translation>Listo por hoy. El próximo reto vuelve el %1.</translation>
    </message>
    <message>
        <source>No puzzles yet. In a review, choose Add to Your Puzzles.</source>
        <translation>Aún no hay retos. En un análisis, elige Añadir a tus retos.</translation>
    </message>
    <message>
        <source>Moments that you kept from reviews. Each returns less often as you learn it.</source>
        <translation>Momentos que guardaste de los análisis. Cada uno vuelve menos a medida que lo aprendes.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Played, with Hold</source>
        <translation>Jugada, con reserva</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>the move that was made</comment>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Better, with Hold</source>
        <translation>Mejor, con reserva</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Después</translation>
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
        <translation>Sequía</translation>
    </message>
    <message>
        <source>Burn</source>
        <extracomment>The number of lines cleared since the last quad.</extracomment>
        <translation>Quemadas</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Cuádruples</translation>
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
        <translation>Limpia el dibujo</translation>
    </message>
    <message>
        <source>Score all you can in one minute, and last to the end.</source>
        <translation>Suma todo lo que puedas en un minuto y aguanta hasta el final.</translation>
    </message>
    <message>
        <source>Fill in around the picture until all its rows are gone.</source>
        <translation>Rellena alrededor del dibujo hasta limpiar todas sus filas.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n día seguido</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Quadwell daily %1</source>
        <translation>Quadwell diario %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message numerus="yes">
        <source>Dig, %n row(s)</source>
        <translation>
            <numerusform>Excavar, %n fila</numerusform>
            <numerusform>Excavar, %n filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No hold, %n line(s)</source>
        <translation>
            <numerusform>Sin reserva, %n línea</numerusform>
            <numerusform>Sin reserva, %n líneas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>High speed, %n line(s)</source>
        <translation>
            <numerusform>A toda velocidad, %n línea</numerusform>
            <numerusform>A toda velocidad, %n líneas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fog, %n line(s)</source>
        <translation>
            <numerusform>Niebla, %n línea</numerusform>
            <numerusform>Niebla, %n líneas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>%n cuádruple</numerusform>
            <numerusform>%n cuádruples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage as fast as you can.</source>
        <translation>
            <numerusform>Excava %n fila de basura lo más rápido posible.</numerusform>
            <numerusform>Excava %n filas de basura lo más rápido posible.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s), playing every piece as it comes.</source>
        <translation>
            <numerusform>Limpia %n línea jugando cada pieza según llega.</numerusform>
            <numerusform>Limpia %n líneas jugando cada pieza según llega.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %n line(s) at the speed of level %1. The best score wins.</source>
        <translation>
            <numerusform>Aguanta %n línea a la velocidad del nivel %1. Gana la mejor puntuación.</numerusform>
            <numerusform>Aguanta %n líneas a la velocidad del nivel %1. Gana la mejor puntuación.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) with one preview and no ghost piece.</source>
        <translation>
            <numerusform>Limpia %n línea con una sola pieza siguiente y sin fantasma.</numerusform>
            <numerusform>Limpia %n líneas con una sola pieza siguiente y sin fantasma.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear four lines at once, %n time(s), as fast as you can.</source>
        <translation>
            <numerusform>Limpia cuatro líneas a la vez, %n vez, lo más rápido posible.</numerusform>
            <numerusform>Limpia cuatro líneas a la vez, %n veces, lo más rápido posible.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeletionStrings</name>
    <message numerus="yes">
        <source>%n game(s) and replay(s), from History and the statistics</source>
        <translation>
            <numerusform>%n partida y su repetición, del historial y las estadísticas</numerusform>
            <numerusform>%n partidas y sus repeticiones, del historial y las estadísticas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n high score(s)</source>
        <translation>
            <numerusform>%n récord</numerusform>
            <numerusform>%n récords</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n favorite(s)</source>
        <translation>
            <numerusform>%n favorita</numerusform>
            <numerusform>%n favoritas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Results of %n Daily Challenge(s), which can end a streak</source>
        <translation>
            <numerusform>Resultados de %n desafío diario, lo que puede cortar una racha</numerusform>
            <numerusform>Resultados de %n desafíos diarios, lo que puede cortar una racha</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ladder match(es), which changes the rating</source>
        <translation>
            <numerusform>%n partida de la escalera, lo que cambia el Elo</numerusform>
            <numerusform>%n partidas de la escalera, lo que cambia el Elo</numerusform>
        </translation>
    </message>
    <message>
        <source>Controls, settings, training progress and head-to-head wins</source>
        <translation>Controles, ajustes, progreso de entrenamiento y victorias cara a cara</translation>
    </message>
    <message numerus="yes">
        <source>%n imported game(s)</source>
        <translation>
            <numerusform>%n partida importada</numerusform>
            <numerusform>%n partidas importadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n partida a medias</numerusform>
            <numerusform>%n partidas a medias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n reto</numerusform>
            <numerusform>%n retos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved position(s)</source>
        <translation>
            <numerusform>%n posición guardada</numerusform>
            <numerusform>%n posiciones guardadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n custom opener(s)</source>
        <translation>
            <numerusform>%n apertura personalizada</numerusform>
            <numerusform>%n aperturas personalizadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillCards</name>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>Lee una bolsa, elige la apertura que encaja y constrúyela.</translation>
    </message>
    <message>
        <source>Which Opener Fits?</source>
        <translation>¿Qué apertura encaja?</translation>
    </message>
    <message>
        <source>Perfect Clear in %1</source>
        <comment>the number of pieces</comment>
        <translation>Perfect Clear en %1</translation>
    </message>
    <message>
        <source>Skill %1 of %2</source>
        <translation>Destreza: %1 de %2</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin single</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin doble</translation>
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
        <translation>¿Rendirse en esta partida?</translation>
    </message>
    <message>
        <source>A network match can&apos;t be saved. Leaving it counts as a loss.</source>
        <translation>Una partida en red no se puede guardar. Dejarla cuenta como derrota.</translation>
    </message>
    <message>
        <source>Save the game in progress?</source>
        <translation>¿Guardar la partida en curso?</translation>
    </message>
    <message>
        <source>You can continue a saved game from the Home screen.</source>
        <translation>Puedes continuar una partida guardada desde la pantalla de inicio.</translation>
    </message>
    <message>
        <source>Resign and Quit</source>
        <translation>Rendirse y salir de Quadwell</translation>
    </message>
    <message>
        <source>Resign and Leave</source>
        <translation>Rendirse y salir</translation>
    </message>
    <message>
        <source>Save and Restart</source>
        <translation>Guardar y reiniciar</translation>
    </message>
    <message>
        <source>Discard and Restart</source>
        <translation>Descartar y reiniciar</translation>
    </message>
    <message>
        <source>Save and Start New</source>
        <translation>Guardar y empezar otra</translation>
    </message>
    <message>
        <source>Discard and Start New</source>
        <translation>Descartar y empezar otra</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>No se puede leer el archivo: %1</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>El archivo supera %1 MiB.</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>No se pudo guardar %1: %2</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be recovered is back, and the damaged file is kept as %2.</source>
        <translation>%1 estaba dañado. Se recuperó lo posible y el archivo dañado se conserva como %2.</translation>
    </message>
</context>
<context>
    <name>FumenText</name>
    <message>
        <source>This is not a fumen: it has no &quot;v115@&quot;.</source>
        <translation>Esto no es un fumen: le falta «v115@».</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1.</source>
        <translation>El fumen se corta en la página %1.</translation>
    </message>
    <message>
        <source>The fumen is damaged on page %1.</source>
        <translation>El fumen está dañado en la página %1.</translation>
    </message>
    <message>
        <source>A fumen can have at most %L1 pages.</source>
        <translation>Un fumen puede tener como máximo %L1 páginas.</translation>
    </message>
    <message>
        <source>A fumen can be at most 1 MiB long.</source>
        <translation>Un fumen puede ocupar como máximo 1 MiB.</translation>
    </message>
    <message>
        <source>Page %1 does not fit in a fumen: it is higher than 23 rows, or its comment is too long.</source>
        <translation>La página %1 no cabe en un fumen: supera las 23 filas o su comentario es demasiado largo.</translation>
    </message>
    <message>
        <source>This fumen is version %1; only 115 and 110 are supported.</source>
        <translation>Este fumen es de la versión %1; solo se admiten la 115 y la 110.</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1, at &quot;%2&quot;.</source>
        <translation>El fumen se corta en la página %1, en «%2».</translation>
    </message>
</context>
<context>
    <name>GameCharts</name>
    <message>
        <source>Every game</source>
        <translation>Cada partida</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>Media de %1</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Partida %1</translation>
    </message>
    <message>
        <source>Games each day</source>
        <translation>Partidas por día</translation>
    </message>
</context>
<context>
    <name>GameFields</name>
    <message>
        <source>Grades, from 9 to M</source>
        <translation>Grados, de 9 a M</translation>
    </message>
    <message>
        <source>Score for grade M</source>
        <translation>Puntos para el grado M</translation>
    </message>
    <message>
        <source>The rows of the starting board are the first to dig.</source>
        <translation>Las filas del tablero inicial son las primeras que se excavan.</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Basado en</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>Orden de piezas</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7-bag</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatorio</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>One a line</source>
        <translation>Uno por línea</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Piezas siguientes</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spins</translation>
    </message>
    <message>
        <source>None</source>
        <comment>spins</comment>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>T only</source>
        <translation>Solo la T</translation>
    </message>
    <message>
        <source>Every piece</source>
        <translation>Todas las piezas</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall kicks</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>Pieza fantasma</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>None</source>
        <comment>gravity</comment>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Sube con el nivel</translation>
    </message>
    <message>
        <source>Rises late, with time</source>
        <translation>Sube con el tiempo</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Al instante</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Nivel inicial</translation>
    </message>
    <message>
        <source>The console&apos;s rules bring their own speeds and delays.</source>
        <translation>Las reglas de consola traen sus propias velocidades y pausas.</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>Acelera hasta el nivel</translation>
    </message>
    <message>
        <source>The level also rises each minute</source>
        <translation>El nivel también sube cada minuto</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>The stack turns invisible</source>
        <translation>La pila se vuelve invisible</translation>
    </message>
    <message>
        <source>A piece can be seen for</source>
        <translation>Una pieza se ve durante</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>A race to dig brings its own garbage.</source>
        <translation>Una carrera de excavar trae su propia basura.</translation>
    </message>
    <message>
        <source>Garbage comes in waves</source>
        <translation>La basura llega en oleadas</translation>
    </message>
    <message>
        <source>Time between waves</source>
        <translation>Tiempo entre oleadas</translation>
    </message>
    <message>
        <source>Rows in a wave</source>
        <translation>Filas por oleada</translation>
    </message>
    <message>
        <source>Each wave comes sooner by</source>
        <translation>Cada oleada se adelanta un</translation>
    </message>
    <message>
        <source>Warning before it can enter</source>
        <translation>Aviso antes de entrar</translation>
    </message>
    <message>
        <source>A wave waits until a piece locks without clearing. Until then an attack cancels it.</source>
        <translation>Una oleada espera a que una pieza se fije sin completar líneas. Hasta entonces, un ataque la cancela.</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Máxima puntuación</translation>
    </message>
    <message>
        <source>Score in a set time</source>
        <translation>Puntos con tiempo</translation>
    </message>
    <message>
        <source>Score in set lines</source>
        <translation>Puntos con líneas fijas</translation>
    </message>
    <message>
        <source>Race to clear lines</source>
        <translation>Carrera de líneas</translation>
    </message>
    <message>
        <source>Race to make quads</source>
        <translation>Carrera de cuádruples</translation>
    </message>
    <message>
        <source>Race to dig</source>
        <translation>Carrera de excavar</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Sobrevivir</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Cuádruples</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Retraso de bloqueo</translation>
    </message>
    <message>
        <source>Pause before each piece</source>
        <translation>Pausa antes de cada pieza</translation>
    </message>
    <message>
        <source>Extra pause after a clear</source>
        <translation>Pausa extra tras limpiar</translation>
    </message>
    <message>
        <source>Each level shortens these by</source>
        <translation>Cada nivel los acorta un</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>This is not a Quadwell game.</source>
        <translation>Esto no es un juego de Quadwell.</translation>
    </message>
    <message>
        <source>The goal and the ranking do not go together.</source>
        <translation>El objetivo y la clasificación no son compatibles.</translation>
    </message>
    <message>
        <source>A game must end when the well is full.</source>
        <translation>Un juego debe terminar cuando el tablero se llena.</translation>
    </message>
    <message>
        <source>The starting board is higher than %1 rows.</source>
        <translation>El tablero inicial tiene más de %1 filas.</translation>
    </message>
    <message>
        <source>The starting board has a full row. Leave a gap in it.</source>
        <translation>El tablero inicial tiene una fila llena. Deja un hueco.</translation>
    </message>
    <message>
        <source>A game of digging cannot have timed garbage.</source>
        <translation>Un juego de excavar no puede tener oleadas de basura.</translation>
    </message>
    <message>
        <source>Without gravity anyone could last for ever. Choose another goal, or let pieces fall.</source>
        <translation>Sin gravedad cualquiera duraría para siempre. Elige otro objetivo o deja caer las piezas.</translation>
    </message>
    <message numerus="yes">
        <source>“board” has %n row(s), but can have at most %1.</source>
        <translation>
            <numerusform>«board» tiene %n fila, pero admite como máximo %1.</numerusform>
            <numerusform>«board» tiene %n filas, pero admite como máximo %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>ten of the characters %1 in quotes</source>
        <translation>diez de los caracteres %1 entre comillas</translation>
    </message>
    <message>
        <source>1 to %1 of the characters %2 in quotes</source>
        <translation>de 1 a %1 de los caracteres %2 entre comillas</translation>
    </message>
    <message>
        <source>whole seconds written in milliseconds, from 1000 to 1000000000 (90 seconds is 90000)</source>
        <translation>un número entero de segundos escrito en milisegundos, de 1000 a 1000000000 (90 segundos son 90000)</translation>
    </message>
    <message>
        <source>empty, or have either “lines” or “time”, when “ranking” is &quot;score&quot;</source>
        <translation>un objeto vacío, o con «lines» o «time» (no ambos), cuando «ranking» es &quot;score&quot;</translation>
    </message>
    <message>
        <source>an object with one of “lines”, “quads” and “dig” when “ranking” is &quot;time&quot;</source>
        <translation>un objeto con uno solo de «lines», «quads» y «dig» cuando «ranking» es &quot;time&quot;</translation>
    </message>
    <message>
        <source>empty when “ranking” is &quot;lasting&quot;</source>
        <translation>un objeto vacío cuando «ranking» es &quot;lasting&quot;</translation>
    </message>
    <message>
        <source>Row %1 from the bottom of “board” is full, but must have an empty cell in columns %2 to %3.</source>
        <translation>La fila %1 desde abajo de «board» está llena, pero debe tener una celda vacía en las columnas %2 a %3.</translation>
    </message>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1 cuando el objetivo es excavar</translation>
    </message>
    <message>
        <source>true when “ranking” is &quot;lasting&quot;</source>
        <translation>true cuando «ranking» es &quot;lasting&quot;</translation>
    </message>
    <message>
        <source>“name” is missing or empty. The game needs a name.</source>
        <translation>«name» falta o está vacío. El juego necesita un nombre.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>«version» es %1, lo que requiere una versión más reciente de Quadwell.</translation>
    </message>
    <message>
        <source>“name” is %1, which has an unreadable character. Save the file as UTF-8.</source>
        <translation>«name» es %1, que tiene un carácter ilegible. Guarda el archivo como UTF-8.</translation>
    </message>
</context>
<context>
    <name>GameJournal</name>
    <message>
        <source>This game is open in another Quadwell window.</source>
        <translation>Esta partida está abierta en otra ventana de Quadwell.</translation>
    </message>
    <message>
        <source>This game was finished or deleted in another Quadwell window.</source>
        <translation>Esta partida se terminó o se eliminó en otra ventana de Quadwell.</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>The game of %1 does not match the file&apos;s totals (%2: %3 instead of %4).</source>
        <translation>La partida de %1 no coincide con los totales del archivo (%2: %3 en vez de %4).</translation>
    </message>
    <message>
        <source>The game of %1 does not match the file&apos;s final board.</source>
        <translation>La partida de %1 no coincide con el tablero final del archivo.</translation>
    </message>
    <message>
        <source>Its players have different seeds or options.</source>
        <translation>Sus jugadores tienen semillas u opciones distintas.</translation>
    </message>
    <message>
        <source>It plays differently under Quadwell&apos;s rules.</source>
        <translation>Transcurre de otra forma con las reglas de Quadwell.</translation>
    </message>
</context>
<context>
    <name>ImportedRows</name>
    <message>
        <source>%1 vs %2 · Round %3</source>
        <translation>%1 contra %2 · Ronda %3</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>%1 is from a newer version of Quadwell, so changes are not saved to it.</source>
        <translation>%1 es de una versión más reciente de Quadwell, así que no se guardan cambios en él.</translation>
    </message>
    <message>
        <source>Another copy of Quadwell is using it.</source>
        <translation>Otra instancia de Quadwell lo está usando.</translation>
    </message>
    <message>
        <source>%1 was missing and has been restored from its copy.</source>
        <translation>Faltaba %1 y se ha restaurado desde su copia.</translation>
    </message>
    <message>
        <source>The disk is full or the folder is read-only.</source>
        <translation>El disco está lleno o la carpeta es de solo lectura.</translation>
    </message>
    <message>
        <source>%1 was not saved as UTF-8, so some letters could not be read. The original is kept as %2.</source>
        <translation>%1 no se guardó como UTF-8 y no se pudieron leer algunas letras. El original se conserva como %2.</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>The field %1 is misspelled or needs a newer version of Quadwell.</source>
        <translation>El campo %1 está mal escrito o requiere una versión más reciente de Quadwell.</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n whole number(s) from 0 to %1</source>
        <translation>
            <numerusform>una lista de %n número entero de 0 a %1</numerusform>
            <numerusform>una lista de %n números enteros de 0 a %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JsonInput</name>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON (%2).</source>
        <translation>La línea %1 no es JSON válido (%2).</translation>
    </message>
    <message>
        <source>“%1” is missing. It must be %2.</source>
        <translation>Falta «%1». Debe ser %2.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be %3.</source>
        <translation>«%1» es %2, pero debe ser %3.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>uno de estos valores: %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>texto entre comillas</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>un objeto entre llaves</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>una lista entre corchetes</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Left %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>%1 izq.</translation>
    </message>
    <message>
        <source>Right %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>%1 der.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Flat stacking</source>
        <translation>Apilar plano</translation>
    </message>
    <message>
        <source>A flat stack without covered gaps has room for any piece. Place these three so that two rows clear and no gap is covered.</source>
        <translation>En una pila plana y sin huecos tapados cabe cualquier pieza. Coloca estas tres para limpiar dos líneas sin tapar ningún hueco.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>When a piece does not fit, hold it and take the next one. Clear both rows with one piece.</source>
        <translation>Si una pieza no encaja, resérvala y usa la siguiente. Limpia las dos líneas con una sola pieza.</translation>
    </message>
    <message>
        <source>The quad</source>
        <translation>El cuádruple</translation>
    </message>
    <message>
        <source>Leave one column open and save it for the long piece. Fill the notch, then clear four rows at once.</source>
        <translation>Deja una columna libre para la pieza larga. Rellena la muesca y limpia cuatro líneas a la vez.</translation>
    </message>
    <message>
        <source>Tucks</source>
        <translation>Deslizar</translation>
    </message>
    <message>
        <source>A piece can still slide for a moment after a soft drop. Tuck the first square under the ledge, then clear both rows.</source>
        <translation>Tras una caída lenta, la pieza aún puede deslizarse un momento. Mete el primer cuadrado bajo el saliente y limpia las dos líneas.</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall kicks</translation>
    </message>
    <message>
        <source>A piece that cannot turn in place is pushed to where it fits. Lower the long piece down the left wall and turn it there to clear a row.</source>
        <translation>Si una pieza no puede rotar en su sitio, se desplaza adonde quepa. Baja la pieza larga por la pared izquierda y rótala allí para limpiar una línea.</translation>
    </message>
    <message>
        <source>Floor kicks</source>
        <translation>Floor kicks</translation>
    </message>
    <message>
        <source>A turn on the floor can lift a piece. Slide this one to the left under the ledge and turn it up into the pocket, leaving no gap.</source>
        <translation>Rotar en el suelo puede elevar una pieza. Desliza esta a la izquierda bajo el saliente y rótala para subirla al hueco y llenarlo.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Excavar</translation>
    </message>
    <message>
        <source>To reach a covered gap, clear the row above it and put nothing on top. Clear all three rows.</source>
        <translation>Para llegar a un hueco tapado, limpia la línea de encima y no pongas nada sobre él. Limpia las tres líneas.</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin single</translation>
    </message>
    <message>
        <source>A T-spin is a T turned into a tight slot as its last move. Lower the T into the notch pointing right, then turn it to point down.</source>
        <translation>Un T-spin es encajar una T en un hueco estrecho rotándola como último movimiento. Baja la T a la muesca apuntando a la derecha y rótala para que apunte abajo.</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin doble</translation>
    </message>
    <message>
        <source>Two rows cleared by a T-spin score more than a quad. Lower the T past the overhang on its side, then turn it to point down.</source>
        <translation>Dos líneas con T-spin valen más que un cuádruple. Baja la T de lado junto al saliente y rótala para que apunte abajo.</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin triple</translation>
    </message>
    <message>
        <source>A kick can take a T to a slot that looks closed. Slide it flat under the overhang, then turn it right.</source>
        <translation>Un kick puede llevar una T a un hueco que parece cerrado. Deslízala acostada bajo el saliente y rótala a la derecha.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Combos</translation>
    </message>
    <message>
        <source>Each piece in a row that clears something adds to a combo. Clear with all three pieces.</source>
        <translation>Cada pieza seguida que limpia algo alarga el combo. Limpia con las tres piezas.</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Emptying the whole well earns the biggest bonus. These three pieces fit exactly.</source>
        <translation>Vaciar todo el tablero da la mayor bonificación. Estas tres piezas encajan justo.</translation>
    </message>
    <message>
        <source>Place all the pieces so that two rows clear and no gap is covered.</source>
        <translation>Coloca todas las piezas para limpiar dos filas sin tapar ningún hueco.</translation>
    </message>
    <message>
        <source>The first piece is in the way. Hold it, and clear the rows with the others.</source>
        <translation>La primera pieza estorba. Resérvala y limpia las filas con las demás.</translation>
    </message>
    <message>
        <source>Fill all but the open column, then clear four rows with the long piece.</source>
        <translation>Llena todo menos la columna libre y limpia cuatro filas con la pieza larga.</translation>
    </message>
    <message>
        <source>Soft-drop, then slide the piece under the ledge. Leave no gap.</source>
        <translation>Baja con caída lenta y desliza la pieza bajo el saliente. No dejes huecos.</translation>
    </message>
    <message>
        <source>The same, from the other side.</source>
        <translation>Lo mismo, por el otro lado.</translation>
    </message>
    <message>
        <source>Lower the S upright into the gap, then turn it. A kick sets it flat and clears both rows.</source>
        <translation>Baja la S de pie al hueco y gírala. Un kick la tumba y limpia las dos filas.</translation>
    </message>
    <message>
        <source>Fill both pockets, leaving no gap.</source>
        <translation>Llena las dos cavidades sin dejar huecos.</translation>
    </message>
    <message>
        <source>Clear every row, from the top down. Keep the next gap open.</source>
        <translation>Limpia todas las filas, de arriba abajo. Deja libre el siguiente hueco.</translation>
    </message>
    <message>
        <source>Place the first piece as the overhang, then spin the T in under it.</source>
        <translation>Coloca la primera pieza como saliente y gira la T debajo.</translation>
    </message>
    <message>
        <source>Clear at least one row with every piece.</source>
        <translation>Limpia al menos una fila con cada pieza.</translation>
    </message>
    <message>
        <source>Fit all the pieces so that the well ends empty.</source>
        <translation>Encaja todas las piezas para dejar el tablero vacío.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconectando…</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Join, and enter this code.</source>
        <translation>En el otro equipo, elige «Red», luego «Unirse», y escribe este código.</translation>
    </message>
    <message>
        <source>If this game is not in the list there, its address is %1</source>
        <translation>Si esta partida no sale allí en la lista, su dirección es %1</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>vs</source>
        <translation>vs</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>a player&apos;s state</comment>
        <translation>A punto</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Preparándose</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Rondas para ganar</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>The host chooses these.</source>
        <translation>Esto lo elige el anfitrión.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Esperando a %1…</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>button</comment>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Remove Player</source>
        <translation>Quitar jugador</translation>
    </message>
    <message>
        <source>Who can join</source>
        <translation>Quién puede unirse</translation>
    </message>
    <message>
        <source>Local network only</source>
        <translation>Solo la red local</translation>
    </message>
    <message>
        <source>Any network (VPN, internet)</source>
        <translation>Cualquier red (VPN, internet)</translation>
    </message>
</context>
<context>
    <name>ModeOptions</name>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Pieces fall at half speed and wait for you. For a first game.</source>
        <translation>Las piezas caen a media velocidad y te esperan. Para empezar.</translation>
    </message>
    <message>
        <source>The speed stops rising at level 5, and pieces lock slowly.</source>
        <translation>La velocidad deja de subir en el nivel 5 y las piezas tardan en fijarse.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>Las reglas estándar.</translation>
    </message>
    <message>
        <source>Starts at level 6.</source>
        <translation>Empieza en el nivel 6.</translation>
    </message>
    <message>
        <source>Starts at level 10, with one preview and no ghost piece.</source>
        <translation>Empieza en el nivel 10, con una sola pieza siguiente y sin fantasma.</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Nivel inicial</translation>
    </message>
    <message>
        <source>Versus opponent</source>
        <translation>Rival en Versus</translation>
    </message>
    <message>
        <source>A TBP program and its arguments</source>
        <translation>Un programa TBP y sus argumentos</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
    <message>
        <source>%1 plays on the left. On the right:</source>
        <translation>%1 juega a la izquierda. A la derecha:</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Nuevo jugador…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>¿Cómo se llama el nuevo jugador?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Rondas para ganar</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Custom bot</source>
        <translation>Bot a medida</translation>
    </message>
    <message>
        <source>Rung %1 of %2</source>
        <translation>Peldaño %1 de %2</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Ocasional</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Hábil</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Fuerte</translation>
    </message>
    <message>
        <source>Merciless</source>
        <translation>Despiadado</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>Usual: %1</source>
        <translation>Normal: %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
</context>
<context>
    <name>NetworkTrouble</name>
    <message>
        <source>A part of Quadwell is missing. Install it again to play over a network. (%1)</source>
        <translation>Falta una parte de Quadwell. Vuelve a instalarlo para jugar en red. (%1)</translation>
    </message>
    <message>
        <source>Port %1 is in use. Close the other game on this computer, or choose another port.</source>
        <translation>El puerto %1 está en uso. Cierra el otro juego en este equipo o elige otro puerto.</translation>
    </message>
    <message>
        <source>This computer cannot host. Check its network connection and address. (%1)</source>
        <translation>Este equipo no puede crear una partida. Revisa su conexión de red y su dirección. (%1)</translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Check the address, that both computers are on the same network, and that the host&apos;s firewall lets Quadwell in.</source>
        <translation>No hay ninguna partida en %1. Comprueba la dirección, que ambos equipos estén en la misma red y que el cortafuegos del anfitrión deje pasar a Quadwell.</translation>
    </message>
    <message>
        <source>The other computer has another version of Quadwell. Update both to the newest.</source>
        <translation>El otro equipo tiene otra versión de Quadwell. Actualiza ambos a la más reciente.</translation>
    </message>
    <message>
        <source>That game is full. Wait until its host is free, or host one yourself.</source>
        <translation>Esa partida está llena. Espera a que su anfitrión quede libre o crea una tú.</translation>
    </message>
    <message>
        <source>That is the wrong code. Ask the host for the one on their screen.</source>
        <translation>Ese código no es correcto. Pide al anfitrión el que aparece en su pantalla.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %Ln second(s).</source>
        <translation>
            <numerusform>Demasiados códigos incorrectos. Reinténtalo en %Ln segundo.</numerusform>
            <numerusform>Demasiados códigos incorrectos. Reinténtalo en %Ln segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other player has left. Host or join again to play on.</source>
        <translation>El otro jugador se ha ido. Crea otra partida o únete a una para seguir jugando.</translation>
    </message>
    <message>
        <source>The connection was lost. Check the network, then host or join again.</source>
        <translation>Se ha perdido la conexión. Revisa la red y vuelve a crear una partida o a unirte.</translation>
    </message>
    <message>
        <source>The match has taken too long, or stood still too often. Host or join again to play on.</source>
        <translation>La partida ha durado demasiado o se ha detenido demasiadas veces. Crea otra o únete a una para seguir jugando.</translation>
    </message>
    <message>
        <source>The other computer sent something against the rules. Update both to the newest Quadwell, and try again.</source>
        <translation>El otro equipo ha enviado algo que va contra las reglas. Actualiza ambos al Quadwell más reciente e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. The network may be slow, or a firewall may be blocking Quadwell. Check the address and try again.</source>
        <translation>%1 no respondió a tiempo. Puede que la red sea lenta o que un cortafuegos bloquee Quadwell. Comprueba la dirección e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Could not set up a secure connection to %1. Check the address and the code, and try again.</source>
        <translation>No se pudo establecer una conexión segura con %1. Comprueba la dirección y el código e inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>The host only accepts players on its local network. Connect to that network, or ask the host to allow other networks.</source>
        <translation>El anfitrión solo acepta jugadores de su red local. Conéctate a esa red o pídele que permita otras redes.</translation>
    </message>
    <message>
        <source>The host removed you from the lobby.</source>
        <translation>El anfitrión te ha quitado de la sala.</translation>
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
        <translation>Un T-spin doble con la primera bolsa, que deja una pila plana para seguir. Elígela cuando la I llegue pronto.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Apertura Perfect Clear</translation>
    </message>
    <message>
        <source>Two blocks leave a gap that the second bag can usually fill, which empties the well after ten pieces. Keep the I in hold if you can, because that gives the most ways to finish.</source>
        <translation>Dos bloques dejan un hueco que la segunda bolsa suele llenar, y el tablero queda vacío tras diez piezas. Guarda la I en la reserva si puedes: así hay más formas de acabar.</translation>
    </message>
    <message>
        <source>DT Cannon</source>
        <translation>DT Cannon</translation>
    </message>
    <message>
        <source>Two bags build a tower in which a T-spin double opens the way for a triple. It is slow to start, but almost any bag can build it.</source>
        <translation>Dos bolsas levantan una torre en la que un T-spin doble abre paso a un triple. Empieza despacio, pero sale con casi cualquier bolsa.</translation>
    </message>
    <message>
        <source>MKO</source>
        <translation>MKO</translation>
    </message>
    <message>
        <source>A low, solid first bag with a slot that one S or Z turns into a T-spin double. It commits you to little, so you can answer what the opponent does.</source>
        <translation>Una primera bolsa baja y sólida, con un hueco que una S o una Z convierte en T-spin doble. Compromete poco, así que puedes responder al rival.</translation>
    </message>
    <message>
        <source>Albatross Special</source>
        <translation>Albatross Special</translation>
    </message>
    <message>
        <source>A T-spin double above the floor leaves the base for a triple in the second bag. It attacks early and twice, and wants the O soon.</source>
        <translation>Un T-spin doble elevado deja la base para un triple en la segunda bolsa. Ataca pronto y dos veces, y necesita la O enseguida.</translation>
    </message>
    <message>
        <source>Hachispin</source>
        <translation>Hachispin</translation>
    </message>
    <message>
        <source>A T-spin single in the first bag starts back-to-back for a triple in the second. Choose it when the O comes early.</source>
        <translation>Un T-spin single en la primera bolsa inicia el back-to-back para un triple en la segunda. Elígela cuando la O llegue pronto.</translation>
    </message>
    <message>
        <source>Pelican</source>
        <translation>Pelican</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, for orders that do not suit TKI. It leaves two hollows to fill as you play on.</source>
        <translation>Un T-spin doble elevado con la primera bolsa, para órdenes que no sirven a TKI. Deja dos huecos que llenar después.</translation>
    </message>
    <message>
        <source>Number One</source>
        <translation>Number One</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, with the I lying on the J. Few bags build it, so keep it for when nothing else fits.</source>
        <translation>Un T-spin doble elevado con la primera bolsa, con la I tumbada sobre la J. Pocas bolsas la permiten: guárdala para cuando nada más encaje.</translation>
    </message>
    <message>
        <source>Grace System</source>
        <translation>Grace System</translation>
    </message>
    <message>
        <source>Six pieces make a block and leave a square, which the held T and the second bag fill for a perfect clear. Few bags build it, but it rarely fails once it stands.</source>
        <translation>Seis piezas forman un bloque y dejan un cuadrado, que la T reservada y la segunda bolsa llenan para un Perfect Clear. Pocas bolsas la permiten, pero una vez hecha rara vez falla.</translation>
    </message>
    <message>
        <source>SDPC</source>
        <translation>SDPC</translation>
    </message>
    <message>
        <source>A T-spin single and then a double, one in each bag. What is left is shaped for a perfect clear in the third.</source>
        <translation>Un T-spin single y luego un doble, uno por bolsa. Lo que queda está listo para un Perfect Clear en la tercera.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2</source>
        <translation>Mountainous Stacking 2</translation>
    </message>
    <message>
        <source>Every first bag builds it on one side or the other, and the second adds a T-spin triple. A double or a perfect clear can follow.</source>
        <translation>Toda primera bolsa la permite a un lado u otro, y la segunda añade un T-spin triple. Puede seguir un doble o un Perfect Clear.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 1</source>
        <translation>Mountainous Stacking 1</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, on a base with the I lying flat. Keep the J in hold until the first bag stands.</source>
        <translation>Un T-spin triple en la segunda bolsa, sobre una base con la I tumbada. Guarda la J en la reserva hasta acabar la primera bolsa.</translation>
    </message>
    <message>
        <source>Honey Cup</source>
        <translation>Honey Cup</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a low base that is quick to lay. It leaves a good chance of a perfect clear in the third.</source>
        <translation>Un T-spin triple en la segunda bolsa, desde una base baja y rápida de poner. Deja buenas opciones de Perfect Clear en la tercera.</translation>
    </message>
    <message>
        <source>Stray Cannon</source>
        <translation>Stray Cannon</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that nine bags in ten can build. The Z waits in hold until the first bag stands.</source>
        <translation>Un T-spin triple en la segunda bolsa, desde una base que permiten nueve de cada diez bolsas. La Z espera en la reserva hasta acabar la primera.</translation>
    </message>
    <message>
        <source>Gamushiro</source>
        <translation>Gamushiro</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that every bag can build. The held L and the next one stand together at the wall.</source>
        <translation>Un T-spin triple en la segunda bolsa, desde una base que permite cualquier bolsa. La L reservada y la siguiente van juntas contra la pared.</translation>
    </message>
    <message>
        <source>BT Cannon</source>
        <translation>BT Cannon</translation>
    </message>
    <message>
        <source>Like the DT Cannon, it scores a T-spin double and then a triple through the same opening. Every first bag builds it in one of its fills.</source>
        <translation>Como la DT Cannon, logra un T-spin doble y luego un triple por la misma abertura. Toda primera bolsa la permite con alguno de sus rellenos.</translation>
    </message>
</context>
<context>
    <name>OwnOpeners</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>No se encontraron bolsas que permitan esta estructura, ni con la reserva.</translation>
    </message>
    <message>
        <source>This fumen shows no pieces to place.</source>
        <translation>Este fumen no muestra piezas que colocar.</translation>
    </message>
    <message>
        <source>This setup has too many pieces. The most is %1.</source>
        <translation>Esta estructura tiene demasiadas piezas. El máximo es %1.</translation>
    </message>
    <message>
        <source>Some coloured cells in this fumen do not form the piece of their colour.</source>
        <translation>Algunas celdas de color de este fumen no forman la pieza de su color.</translation>
    </message>
    <message>
        <source>This setup can be filled in too many ways. Paste fewer pages.</source>
        <translation>Esta estructura se puede rellenar de demasiadas formas. Pega menos páginas.</translation>
    </message>
    <message numerus="yes">
        <source>This fumen shows %n setup(s), but can have at most %1. Paste fewer pages.</source>
        <translation>
            <numerusform>Este fumen muestra %n estructura, pero el máximo es %1. Pega menos páginas.</numerusform>
            <numerusform>Este fumen muestra %n estructuras, pero el máximo es %1. Pega menos páginas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This setup is %n row(s) high, but can be at most %1.</source>
        <translation>
            <numerusform>Esta estructura tiene %n fila de alto, pero el máximo es %1.</numerusform>
            <numerusform>Esta estructura tiene %n filas de alto, pero el máximo es %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnOptions</name>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>Editar una copia</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Compartir…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete %1?
Its scores and replays are kept.</source>
        <translation>¿Eliminar %1?
Sus puntuaciones y repeticiones se conservan.</translation>
    </message>
    <message>
        <source>Open a Shared Game…</source>
        <translation>Abrir un juego compartido…</translation>
    </message>
    <message>
        <source>%1 waits in the editor, not yet saved.</source>
        <translation>%1 espera en el editor, sin guardar.</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>Discard the unsaved changes to %1?</source>
        <translation>¿Descartar los cambios sin guardar de %1?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>OwnWords</name>
    <message>
        <source>Survival</source>
        <translation>Supervivencia</translation>
    </message>
    <message>
        <source>Garbage rises ever faster. How long can you keep it down?</source>
        <translation>La basura sube cada vez más rápido. ¿Cuánto podrás contenerla?</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Pieces land at once. Slide them home and climb from grade 9 to M.</source>
        <translation>Las piezas caen al instante. Deslízalas a su sitio y sube del grado 9 al M.</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Invisible</translation>
    </message>
    <message>
        <source>The stack fades from sight. Only a clear lights it up again.</source>
        <translation>La pila se desvanece. Solo una línea completa la vuelve a iluminar.</translation>
    </message>
    <message>
        <source>Four-Wide</source>
        <translation>Cuatro de ancho</translation>
    </message>
    <message>
        <source>Clear a line with every piece, and keep the combo alive.</source>
        <translation>Completa una línea con cada pieza y mantén vivo el combo.</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>Mi juego</translation>
    </message>
    <message>
        <source>Score all you can in %1.</source>
        <comment>a time</comment>
        <translation>Puntúa todo lo que puedas en %1.</translation>
    </message>
    <message numerus="yes">
        <source>Score all you can in %n line(s).</source>
        <translation>
            <numerusform>Puntúa todo lo que puedas en %n línea.</numerusform>
            <numerusform>Puntúa todo lo que puedas en %n líneas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Completa %n línea lo antes posible.</numerusform>
            <numerusform>Completa %n líneas lo antes posible.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quad(s) as fast as you can.</source>
        <translation>
            <numerusform>Haz %n cuádruple lo antes posible.</numerusform>
            <numerusform>Haz %n cuádruples lo antes posible.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) as fast as you can.</source>
        <translation>
            <numerusform>Excava %n fila lo antes posible.</numerusform>
            <numerusform>Excava %n filas lo antes posible.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last as long as you can.</source>
        <translation>Aguanta todo lo que puedas.</translation>
    </message>
    <message>
        <source>Score all you can before the well fills.</source>
        <translation>Puntúa todo lo que puedas antes de que se llene el tablero.</translation>
    </message>
    <message>
        <source>Console controls</source>
        <translation>Control de consola</translation>
    </message>
    <message>
        <source>Every piece spins</source>
        <translation>Spins con toda pieza</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>Sin gravedad</translation>
    </message>
    <message>
        <source>Instant gravity</source>
        <translation>Gravedad instantánea</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>Desde el nivel %1</translation>
    </message>
    <message>
        <source>Shrinking delays</source>
        <translation>Pausas menguantes</translation>
    </message>
    <message>
        <source>Grade M at %1</source>
        <translation>Grado M con %1</translation>
    </message>
    <message>
        <source>Garbage every %1 s, then faster</source>
        <translation>Basura cada %1 s, luego más rápido</translation>
    </message>
    <message>
        <source>Garbage every %1 s</source>
        <translation>Basura cada %1 s</translation>
    </message>
    <message>
        <source>Well %1 wide</source>
        <translation>%1 columnas de ancho</translation>
    </message>
    <message>
        <source>Pieces vanish after %1 s</source>
        <translation>Las piezas desaparecen tras %1 s</translation>
    </message>
    <message>
        <source>No bag</source>
        <translation>Sin 7-bag</translation>
    </message>
    <message>
        <source>Previews: %1</source>
        <translation>Siguientes: %1</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Sin reserva</translation>
    </message>
    <message>
        <source>No ghost</source>
        <translation>Sin fantasma</translation>
    </message>
    <message>
        <source>No kicks</source>
        <translation>Sin wall kicks</translation>
    </message>
    <message>
        <source>Quadwell games</source>
        <translation>Juegos de Quadwell</translation>
    </message>
</context>
<context>
    <name>PadLabels</name>
    <message>
        <source>Stick %1</source>
        <translation>Palanca %1</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>Eje %1</translation>
    </message>
    <message>
        <source>Hat %1</source>
        <comment>a joystick&apos;s four-way switch</comment>
        <translation>Cruceta %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Botón %1</translation>
    </message>
</context>
<context>
    <name>PanelPainter</name>
    <message>
        <source>Hold</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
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
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Esta semana</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Este mes</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ayer</translation>
    </message>
</context>
<context>
    <name>PositionShelf</name>
    <message>
        <source>There is room for %1 positions. Delete one first.</source>
        <translation>Caben %1 posiciones. Elimina una primero.</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Slip of the finger</source>
        <translation>Desliz del dedo</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>Tablero lleno</translation>
    </message>
    <message>
        <source>Missed quad</source>
        <translation>Cuádruple perdido</translation>
    </message>
    <message>
        <source>Missed T-spin</source>
        <translation>T-spin perdido</translation>
    </message>
    <message>
        <source>Missed clear</source>
        <translation>Línea perdida</translation>
    </message>
    <message>
        <source>Covered gap</source>
        <translation>Hueco tapado</translation>
    </message>
    <message>
        <source>Buried hole</source>
        <translation>Hueco enterrado</translation>
    </message>
    <message>
        <source>Blocked well</source>
        <translation>Pozo bloqueado</translation>
    </message>
    <message>
        <source>Spoiled T-slot</source>
        <translation>Hueco de T perdido</translation>
    </message>
    <message>
        <source>Built too high</source>
        <translation>Demasiado alto</translation>
    </message>
    <message>
        <source>Deep pit</source>
        <translation>Foso profundo</translation>
    </message>
    <message>
        <source>Next piece stuck</source>
        <translation>Siguiente sin sitio</translation>
    </message>
    <message>
        <source>Missed perfect clear</source>
        <translation>Perfect Clear perdido</translation>
    </message>
    <message>
        <source>Long pause</source>
        <translation>Pausa larga</translation>
    </message>
    <message>
        <source>Extra keys</source>
        <translation>Teclas de más</translation>
    </message>
    <message>
        <source>Slow piece</source>
        <translation>Pieza lenta</translation>
    </message>
    <message>
        <source>Extra pieces</source>
        <translation>Piezas de más</translation>
    </message>
    <message>
        <source>Not the best</source>
        <translation>No es la mejor</translation>
    </message>
    <message>
        <source>The %1 filled the well to the top, though a safer move was left.</source>
        <translation>La %1 llenó el tablero hasta arriba, aunque quedaba una jugada más segura.</translation>
    </message>
    <message>
        <source>An I in the well%1 would have cleared four lines at once.</source>
        <translation>Una I en el pozo%1 habría limpiado cuatro líneas a la vez.</translation>
    </message>
    <message numerus="yes">
        <source>A T turned into the slot%1 would have cleared %n line(s) with a T-spin.</source>
        <translation>
            <numerusform>Una T rotada en el hueco%1 habría limpiado %n línea con un T-spin.</numerusform>
            <numerusform>Una T rotada en el hueco%1 habría limpiado %n líneas con un T-spin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack was high, and filling the gap%1 would have cleared %n line(s).</source>
        <translation>
            <numerusform>La pila era alta, y llenar el hueco%1 habría limpiado %n línea.</numerusform>
            <numerusform>La pila era alta, y llenar el hueco%1 habría limpiado %n líneas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered a gap%2 in column %3.</source>
        <translation>La %1 tapó un hueco%2 en la columna %3.</translation>
    </message>
    <message>
        <source>The %1 piled more on top of the hole%2 in column %3.</source>
        <translation>La %1 apiló más sobre el hueco%2 de la columna %3.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 blocked the well%2 in column %3, with %n line(s) ready to clear.</source>
        <translation>
            <numerusform>La %1 bloqueó el pozo%2 de la columna %3, con %n línea lista.</numerusform>
            <numerusform>La %1 bloqueó el pozo%2 de la columna %3, con %n líneas listas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 spoiled the slot%2 for a T-spin of %n line(s).</source>
        <translation>
            <numerusform>La %1 estropeó el hueco%2 para un T-spin de %n línea.</numerusform>
            <numerusform>La %1 estropeó el hueco%2 para un T-spin de %n líneas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 went on top of a stack that was already high.</source>
        <translation>La %1 fue a lo alto de una pila que ya era alta.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 left a pit%2 in column %3, %n row(s) deep. Only an I fills it cleanly.</source>
        <translation>
            <numerusform>La %1 dejó un foso%2 de %n fila en la columna %3. Solo una I lo llena bien.</numerusform>
            <numerusform>La %1 dejó un foso%2 de %n filas en la columna %3. Solo una I lo llena bien.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 left no clean place for the %2 that came next.</source>
        <translation>La %1 no dejó un sitio limpio para la %2 que venía después.</translation>
    </message>
    <message numerus="yes">
        <source>Filling the gaps%1 would have emptied the board, with %n piece(s) already in view.</source>
        <translation>
            <numerusform>Llenar los huecos%1 habría vaciado el tablero, con %n pieza ya a la vista.</numerusform>
            <numerusform>Llenar los huecos%1 habría vaciado el tablero, con %n piezas ya a la vista.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 took %2, where a piece usually took %3.</source>
        <translation>La %1 llevó %2, cuando una pieza solía llevar %3.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 took %n key(s) more than it needed.</source>
        <translation>
            <numerusform>La %1 llevó %n tecla más de lo necesario.</numerusform>
            <numerusform>La %1 llevó %n teclas más de lo necesario.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each %1 took %2 on average, and the other pieces %3.</source>
        <translation>Cada %1 llevó %2 de media, y las demás piezas %3.</translation>
    </message>
    <message numerus="yes">
        <source>The blocks%1 left at the finish add up to %n piece(s).</source>
        <translation>
            <numerusform>Los bloques%1 que sobraron al final suman %n pieza.</numerusform>
            <numerusform>Los bloques%1 que sobraron al final suman %n piezas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to reopen.</source>
        <translation>
            <numerusform>Reabrirlo costó %n pieza y %1.</numerusform>
            <numerusform>Reabrirlo costó %n piezas y %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to reopen.</source>
        <translation>
            <numerusform>Reabrirlo costó %n pieza.</numerusform>
            <numerusform>Reabrirlo costó %n piezas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was still covered at the end, %n piece(s) later.</source>
        <translation>
            <numerusform>Al final, %n pieza después, seguía tapado.</numerusform>
            <numerusform>Al final, %n piezas después, seguía tapado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to fill.</source>
        <translation>
            <numerusform>Llenarlo costó %n pieza y %1.</numerusform>
            <numerusform>Llenarlo costó %n piezas y %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to fill.</source>
        <translation>
            <numerusform>Llenarlo costó %n pieza.</numerusform>
            <numerusform>Llenarlo costó %n piezas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later it was still not filled.</source>
        <translation>
            <numerusform>%n pieza después seguía sin llenar.</numerusform>
            <numerusform>%n piezas después seguía sin llenar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next piece made a hole, which stayed for %n piece(s).</source>
        <translation>
            <numerusform>La siguiente pieza dejó un hueco, que duró %n pieza.</numerusform>
            <numerusform>La siguiente pieza dejó un hueco, que duró %n piezas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next piece made a hole.</source>
        <translation>La siguiente pieza dejó un hueco.</translation>
    </message>
    <message numerus="yes">
        <source>Then %n row(s) of garbage rose that the better move would have held off.</source>
        <translation>
            <numerusform>Luego subió %n fila de basura que la jugada mejor habría frenado.</numerusform>
            <numerusform>Luego subieron %n filas de basura que la jugada mejor habría frenado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack topped out %n piece(s) later.</source>
        <translation>
            <numerusform>La pila llegó al tope %n pieza después.</numerusform>
            <numerusform>La pila llegó al tope %n piezas después.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n piece(s), that cost about %1.</source>
        <translation>
            <numerusform>En %n pieza, eso costó unos %1.</numerusform>
            <numerusform>En %n piezas, eso costó unos %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cost about %1.</source>
        <translation>Eso costó unos %1.</translation>
    </message>
    <message>
        <source>Let the piece arrive before you drop it. A glance costs less than a repair.</source>
        <translation>Deja que la pieza llegue antes de soltarla. Mirar cuesta menos que reparar.</translation>
    </message>
    <message>
        <source>Fill the low places first, and keep the middle low.</source>
        <translation>Llena primero las zonas bajas y mantén bajo el centro.</translation>
    </message>
    <message>
        <source>When four lines are ready, look for an I in play or in Hold.</source>
        <translation>Con cuatro líneas listas, busca una I en juego o en la reserva.</translation>
    </message>
    <message>
        <source>Before you drop a piece, check whether a T-slot is ready.</source>
        <translation>Antes de soltar una pieza, mira si hay un hueco de T listo.</translation>
    </message>
    <message>
        <source>When the stack is high, take any line that you can get.</source>
        <translation>Con la pila alta, limpia cualquier línea que puedas.</translation>
    </message>
    <message>
        <source>Find a place that matches the piece’s underside, so nothing stays empty below it.</source>
        <translation>Busca un sitio que encaje con la base de la pieza, para que no quede nada vacío debajo.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, so there is less to dig through.</source>
        <translation>Construye al lado de un hueco, no encima, y tendrás menos que cavar.</translation>
    </message>
    <message>
        <source>Stack beside the well, and keep it open until the I comes.</source>
        <translation>Apila junto al pozo y déjalo abierto hasta que llegue la I.</translation>
    </message>
    <message>
        <source>Keep the slot and the way into it open until the T comes.</source>
        <translation>Deja libres el hueco y su entrada hasta que llegue la T.</translation>
    </message>
    <message>
        <source>Keep the top nearly flat. Fill a dip before it is three rows deep.</source>
        <translation>Mantén la superficie casi plana. Llena un hoyo antes de que tenga tres filas.</translation>
    </message>
    <message>
        <source>Glance at the next piece, and leave a place for it.</source>
        <translation>Mira la siguiente pieza y déjale un sitio.</translation>
    </message>
    <message>
        <source>When the stack is low and clean, try the next pieces against its gaps.</source>
        <translation>Con la pila baja y limpia, prueba si las próximas piezas llenan sus huecos.</translation>
    </message>
    <message>
        <source>Choose the next piece’s place while this one drops. A good place now beats the best one later.</source>
        <translation>Elige el sitio de la siguiente mientras cae esta. Mejor un buen sitio ya que el ideal más tarde.</translation>
    </message>
    <message>
        <source>Keep the key pressed to reach a wall, and turn the shorter way.</source>
        <translation>Mantén la tecla para llegar a la pared y rota por el lado más corto.</translation>
    </message>
    <message>
        <source>Find this piece a place while it is still in the queue.</source>
        <translation>Busca sitio a esta pieza mientras aún está en la cola.</translation>
    </message>
    <message>
        <source>Near the finish, stop building and clear the lines that you have.</source>
        <translation>Cerca del final, deja de construir y limpia las líneas que tienes.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage were waiting.</source>
        <translation>
            <numerusform>Esperaba %n fila de basura.</numerusform>
            <numerusform>Esperaban %n filas de basura.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more mistake(s) came in the same stretch.</source>
        <translation>
            <numerusform>En el mismo tramo hubo %n error más.</numerusform>
            <numerusform>En el mismo tramo hubo %n errores más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Lost time</source>
        <translation>Tiempo perdido</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Punto de inflexión</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Desliz</translation>
    </message>
    <message>
        <source>The better place was only one column or one turn away.</source>
        <translation>El sitio mejor estaba a solo una columna o un giro.</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Bien jugado</translation>
    </message>
    <message>
        <source>%1, built and played through to its pay-off. A fine start!</source>
        <translation>%1: construida y jugada hasta su premio. ¡Gran comienzo!</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>A perfect clear: not one block was left!</source>
        <translation>Un Perfect Clear: ¡no quedó ni un bloque!</translation>
    </message>
    <message>
        <source>%1: the slot was ready, and the T turned neatly into it.</source>
        <translation>%1: el hueco estaba listo y la T entró limpiamente.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message numerus="yes">
        <source>A fine combo: %n piece(s) in a row cleared lines.</source>
        <translation>
            <numerusform>Buen combo: %n pieza seguida limpió líneas.</numerusform>
            <numerusform>Buen combo: %n piezas seguidas limpiaron líneas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad: the well was open for the I, and four lines went at once.</source>
        <translation>Un cuádruple: el pozo estaba abierto para la I y cayeron cuatro líneas.</translation>
    </message>
    <message>
        <source>Clean again</source>
        <translation>Limpio otra vez</translation>
    </message>
    <message numerus="yes">
        <source>Patient digging: after %n piece(s) with holes, this opened the last one.</source>
        <translation>
            <numerusform>Con paciencia: tras %n pieza con huecos, se abrió el último.</numerusform>
            <numerusform>Con paciencia: tras %n piezas con huecos, se abrió el último.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still reviewing…</source>
        <translation>Analizando…</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>La mejor jugada</translation>
    </message>
    <message>
        <source>The coach found nothing better.</source>
        <translation>El entrenador no encontró nada mejor.</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Buena jugada</translation>
    </message>
    <message>
        <source>Nothing to mend here.</source>
        <translation>Nada que corregir aquí.</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Planeada</translation>
    </message>
    <message>
        <source>This move is part of a plan, and is judged with it.</source>
        <translation>Esta jugada es parte de un plan y se juzga con él.</translation>
    </message>
    <message>
        <source>The coach prefers another move, but would not call this one a mistake.</source>
        <translation>El entrenador prefiere otra jugada, pero no llamaría error a esta.</translation>
    </message>
    <message>
        <source>Last struggle</source>
        <translation>Último esfuerzo</translation>
    </message>
    <message>
        <source>The trouble began earlier, so this move is not counted as a mistake.</source>
        <translation>El problema empezó antes, así que esta jugada no cuenta como error.</translation>
    </message>
    <message>
        <source>Coach: %1</source>
        <translation>Entrenador: %1</translation>
    </message>
    <message>
        <source>Coach, on move %1: %2</source>
        <translation>Entrenador, jugada %1: %2</translation>
    </message>
    <message>
        <source>No mistake stood out in this game.</source>
        <translation>No destacó ningún error en esta partida.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It was never reopened.</source>
        <translation>Nunca se reabrió.</translation>
    </message>
    <message numerus="yes">
        <source>That chance was worth at least %n row(s) of attack, and the next moves did not take it.</source>
        <translation>
            <numerusform>Esa ocasión valía al menos %n fila de ataque, y las jugadas siguientes no la aprovecharon.</numerusform>
            <numerusform>Esa ocasión valía al menos %n filas de ataque, y las jugadas siguientes no la aprovecharon.</numerusform>
        </translation>
    </message>
    <message>
        <source>That chance was worth at least %1 points, and the next moves did not take it.</source>
        <translation>Esa ocasión valía al menos %1 puntos, y las jugadas siguientes no la aprovecharon.</translation>
    </message>
    <message>
        <source>The next moves did not take that chance.</source>
        <translation>Las jugadas siguientes no aprovecharon esa ocasión.</translation>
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
        <translation>Había un giro listo para la %1. Búscalo antes de tapar un hueco.</translation>
    </message>
    <message>
        <source>The %1 could have cleared instead, and covered nothing. Look for a clear first.</source>
        <translation>La %1 podía hacer línea sin tapar nada. Busca primero una línea.</translation>
    </message>
    <message>
        <source>The %1 had no clean place anywhere. When nothing fits, use Hold.</source>
        <translation>La %1 no encajaba en ningún sitio. Si nada encaja, usa la reserva.</translation>
    </message>
    <message>
        <source>The %1 suited this surface better. Compare both pieces in hand before you drop one.</source>
        <translation>La %1 encajaba mejor en esta superficie. Compara las dos piezas antes de soltar una.</translation>
    </message>
    <message>
        <source>Turned another way, the %1 sits flush in the same spot. Try each turn before you drop.</source>
        <translation>Girada de otro modo, la %1 encaja en el mismo sitio. Prueba cada giro antes de soltar.</translation>
    </message>
    <message>
        <source>The %1 sits flush from column %2. Find the shape of its underside before you move it.</source>
        <translation>La %1 encaja desde la columna %2. Busca la forma de su base antes de moverla.</translation>
    </message>
    <message numerus="yes">
        <source>The stack never recovered from here, and topped out %n piece(s) later.</source>
        <translation>
            <numerusform>La pila ya no se recuperó y llegó al tope %n pieza después.</numerusform>
            <numerusform>La pila ya no se recuperó y llegó al tope %n piezas después.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered empty space%2 in more than one column.</source>
        <translation>La %1 tapó huecos%2 en varias columnas.</translation>
    </message>
    <message numerus="yes">
        <source>The same happened %n more time(s) in this game.</source>
        <translation>
            <numerusform>Pasó lo mismo %n vez más en esta partida.</numerusform>
            <numerusform>Pasó lo mismo %n veces más en esta partida.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>This is not a Quadwell replay.</source>
        <translation>Esto no es una repetición de Quadwell.</translation>
    </message>
    <message>
        <source>This replay needs a newer version of Quadwell.</source>
        <translation>Esta repetición necesita una versión más reciente de Quadwell.</translation>
    </message>
    <message>
        <source>The replay is cut short.</source>
        <translation>La repetición está incompleta.</translation>
    </message>
    <message>
        <source>The replay is damaged or was altered: its checksum is wrong.</source>
        <translation>La repetición está dañada o alterada: su suma de verificación no coincide.</translation>
    </message>
    <message>
        <source>The replay does not play to its recorded result.</source>
        <translation>La repetición no llega al resultado registrado.</translation>
    </message>
    <message>
        <source>The replay holds an impossible value (%1).</source>
        <translation>La repetición contiene un valor imposible (%1).</translation>
    </message>
    <message>
        <source>The replay is longer than 48 hours or %L1 inputs.</source>
        <translation>La repetición supera las 48 horas o las %L1 pulsaciones.</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Finished!</source>
        <translation>¡Completado!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>The bot wins</source>
        <translation>Gana el bot</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Puesto %1</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>¡Nuevo récord!</translation>
    </message>
    <message>
        <source>Your first result</source>
        <translation>Tu primer resultado</translation>
    </message>
    <message>
        <source>Your best is %1</source>
        <translation>Tu récord es %1</translation>
    </message>
    <message>
        <source>Your best, by %1 s</source>
        <translation>Tu récord, por %1 s</translation>
    </message>
    <message>
        <source>Your best, by %1</source>
        <translation>Tu récord, por %1</translation>
    </message>
    <message>
        <source>Matches won: %1 %2, %3 %4</source>
        <translation>Victorias: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Teclas/pieza</translation>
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
        <translation>Mejor combo</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Fallos finesse</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Grado %1</translation>
    </message>
    <message>
        <source>Longest drought</source>
        <translation>Mayor sequía</translation>
    </message>
    <message>
        <source>Lines burnt</source>
        <translation>Líneas quemadas</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Tu puntuación Elo: %1</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Sin conexión</translation>
    </message>
    <message>
        <source>%1 has resigned</source>
        <translation>%1 se ha rendido</translation>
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
        <translation>Acaba de aprender y apenas ataca. Un poco de basura pone nervioso a Pip.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Moss</translation>
    </message>
    <message>
        <source>Stacks flat and takes any line that comes. Outlast the slips.</source>
        <translation>Apila plano y toma cualquier línea. Aguanta hasta que falle.</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>Mason</translation>
    </message>
    <message>
        <source>Builds high and waits for the long piece. Strike while the wall is tall.</source>
        <translation>Construye alto y espera la pieza larga. Ataca mientras el muro esté alto.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Burrow</translation>
    </message>
    <message>
        <source>Stays low and eats garbage. Small attacks only feed a digger.</source>
        <translation>Se mantiene bajo y come basura. Los ataques pequeños solo lo alimentan.</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>Fizz</translation>
    </message>
    <message>
        <source>Goes quiet, builds a tower, then clears line after line. Hit the tower first.</source>
        <translation>Calla, levanta una torre y luego limpia línea tras línea. Golpea antes la torre.</translation>
    </message>
    <message>
        <source>Quill</source>
        <translation>Quill</translation>
    </message>
    <message>
        <source>Knows the openings by heart. Live through the first half minute.</source>
        <translation>Se sabe las aperturas de memoria. Sobrevive al primer medio minuto.</translation>
    </message>
    <message>
        <source>Vesper</source>
        <translation>Vesper</translation>
    </message>
    <message>
        <source>Turns every T into an attack. Keep low and answer in kind.</source>
        <translation>Convierte cada T en un ataque. Mantente bajo y responde igual.</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Anvil</translation>
    </message>
    <message>
        <source>Sends your garbage straight back. Only one big blow will do.</source>
        <translation>Te devuelve la basura al instante. Solo sirve un gran golpe.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Ember</translation>
    </message>
    <message>
        <source>Fizz&apos;s trick at twice the speed. Keep an attack ready to cancel it.</source>
        <translation>El truco de Fizz al doble de velocidad. Guarda un ataque para cancelarlo.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Does everything well, and never slips. The top of the ladder.</source>
        <translation>Lo hace todo bien y nunca falla. La cima de la escalera.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>Todoterreno</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Flat stacker</source>
        <translation>Apilador plano</translation>
    </message>
    <message>
        <source>Quad builder</source>
        <translation>Constructor de cuádruples</translation>
    </message>
    <message>
        <source>Digger</source>
        <translation>Excavador</translation>
    </message>
    <message>
        <source>Combo player</source>
        <translation>Jugador de combos</translation>
    </message>
    <message>
        <source>T-spinner</source>
        <translation>Experto en T-spins</translation>
    </message>
    <message>
        <source>Opener expert</source>
        <translation>Experto en aperturas</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 piezas/s</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1 cuando el objetivo es excavar</translation>
    </message>
    <message>
        <source>&quot;overlap&quot; when “rules.timing.control” is &quot;frames&quot;</source>
        <translation>&quot;overlap&quot; cuando «rules.timing.control» es &quot;frames&quot;</translation>
    </message>
</context>
<context>
    <name>ScoreColumns</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Incompleta</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Daily: %1</source>
        <translation>Diario: %1</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>noun</comment>
        <translation>Favorita</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Falta</translation>
    </message>
</context>
<context>
    <name>ScoresArea</name>
    <message>
        <source>High Scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Insignias</translation>
    </message>
    <message>
        <source>Choose a Mode</source>
        <translation>Elegir modo</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
</context>
<context>
    <name>SolverWords</name>
    <message>
        <source>A pattern has at most %1 characters.</source>
        <translation>Un patrón tiene como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>Character %1: “%2” is not a piece.</source>
        <translation>Carácter %1: «%2» no es una pieza.</translation>
    </message>
    <message>
        <source>Character %1: this bracket is never closed.</source>
        <translation>Carácter %1: este corchete no se cierra.</translation>
    </message>
    <message>
        <source>Character %1: this bracket leaves no piece.</source>
        <translation>Carácter %1: este corchete no deja ninguna pieza.</translation>
    </message>
    <message>
        <source>Character %1: p needs a number, from 1 to as many pieces as there are to choose from.</source>
        <translation>Carácter %1: p necesita un número entre 1 y las piezas que hay para elegir.</translation>
    </message>
    <message>
        <source>This names no piece.</source>
        <translation>Aquí no hay ninguna pieza.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Type pieces or a pattern, and press Enter. * is any piece, [SZ] one of those, and *p4 four different ones. A semicolon separates alternatives.</source>
        <translation>Escribe piezas o un patrón y pulsa Intro. * es cualquier pieza, [SZ] una de esas y *p4 cuatro distintas. El punto y coma separa alternativas.</translation>
    </message>
    <message>
        <source>Character %1: each alternative has at most %2 characters.</source>
        <translation>Carácter %1: cada alternativa tiene como máximo %2 caracteres.</translation>
    </message>
    <message numerus="yes">
        <source>Character %1: this alternative has %n piece(s), but the first has %2.</source>
        <translation>
            <numerusform>Carácter %1: esta alternativa tiene %n pieza, pero la primera tiene %2.</numerusform>
            <numerusform>Carácter %1: esta alternativa tiene %n piezas, pero la primera tiene %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>ThemeFile</name>
    <message>
        <source>The key “%1” is not known. The keys are: %2.</source>
        <translation>La clave «%1» es desconocida. Las claves son: %2.</translation>
    </message>
    <message>
        <source>a solid color in quotes, such as &quot;#3fb4dc&quot;</source>
        <translation>un color opaco entre comillas, como &quot;#3fb4dc&quot;</translation>
    </message>
    <message>
        <source>“text” (%1) is too close to “%2” (%3) to be read. Their contrast ratio is %4, but must be at least %5.</source>
        <translation>«text» (%1) se parece demasiado a «%2» (%3) para poder leerse. Su relación de contraste es %4, pero debe ser al menos %5.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>«version» es %1, lo que requiere una versión más reciente de Quadwell.</translation>
    </message>
</context>
<context>
    <name>TrainerNotes</name>
    <message>
        <source>Leave the well empty. Pieces to place: %1</source>
        <translation>Deja el tablero vacío. Piezas por colocar: %1</translation>
    </message>
    <message>
        <source>Put each piece on its outline. The marked one is next.</source>
        <translation>Pon cada pieza en su contorno. La marcada es la siguiente.</translation>
    </message>
    <message>
        <source>Find the order yourself. Hold keeps one piece for later.</source>
        <translation>Encuentra tú el orden. La reserva guarda una pieza para después.</translation>
    </message>
    <message>
        <source>Fill the shape. Any way that works counts.</source>
        <translation>Rellena la forma. Vale cualquier manera que funcione.</translation>
    </message>
    <message>
        <source>Build it from the picture, on either side.</source>
        <translation>Constrúyela según la imagen, a cualquier lado.</translation>
    </message>
    <message>
        <source>Build it from memory, on either side.</source>
        <translation>Constrúyela de memoria, a cualquier lado.</translation>
    </message>
    <message>
        <source>Learnt! Now look for it in the first bag of a real game.</source>
        <translation>¡Aprendida! Ahora búscala en la primera bolsa de una partida real.</translation>
    </message>
    <message>
        <source>Learnt!</source>
        <translation>¡Aprendido!</translation>
    </message>
    <message>
        <source>Done. A round with no slip and no hint earns a dot.</source>
        <translation>Hecho. Una ronda sin fallos ni pistas da un punto.</translation>
    </message>
    <message>
        <source>Well done! Next time there is less help.</source>
        <translation>¡Bien hecho! La próxima vez habrá menos ayuda.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Bien hecho!</translation>
    </message>
    <message>
        <source>Yes, %1 fits. Now build it.</source>
        <translation>Sí, %1 encaja. Ahora constrúyela.</translation>
    </message>
    <message>
        <source>For %1, the %2 and the %3 would both have to wait. Build %4.</source>
        <translation>Para %1, la %2 y la %3 tendrían que esperar a la vez. Construye %4.</translation>
    </message>
    <message>
        <source>Place the %1.</source>
        <translation>Coloca la %1.</translation>
    </message>
    <message>
        <source>Hold this piece: the %1 goes first.</source>
        <translation>Reserva esta pieza: primero va la %1.</translation>
    </message>
    <message>
        <source>Lower the T beside its slot, then turn it in.</source>
        <translation>Baja la T junto a su hueco y rótala para meterla.</translation>
    </message>
    <message>
        <source>Lower the %1, then slide or turn it in.</source>
        <translation>Baja la %1 y luego deslízala o rótala.</translation>
    </message>
    <message>
        <source>Not there. The %1 belongs on the marked outline.</source>
        <translation>Ahí no. La %1 va en el contorno marcado.</translation>
    </message>
    <message>
        <source>Not there. Hold this piece: the %1 goes first, on the marked outline.</source>
        <translation>Ahí no. Reserva esta pieza: primero va la %1, en el contorno marcado.</translation>
    </message>
    <message>
        <source>That is the place, but the T must turn into it as its last move.</source>
        <translation>Es el sitio, pero la T debe entrar rotando en su último movimiento.</translation>
    </message>
    <message>
        <source>Too soon. The rows beside the T must be full before it goes in.</source>
        <translation>Demasiado pronto. Las filas junto a la T deben estar llenas antes de meterla.</translation>
    </message>
    <message>
        <source>Too soon. After that, the %1 could not reach its place.</source>
        <translation>Demasiado pronto. Después, la %1 no podría llegar a su sitio.</translation>
    </message>
    <message>
        <source>After that, the %1 and the %2 would both have to wait, and hold takes only one.</source>
        <translation>Después, la %1 y la %2 tendrían que esperar, y en la reserva solo cabe una.</translation>
    </message>
    <message>
        <source>Do not hold yet: the %1 must be placed now.</source>
        <translation>No reserves aún: hay que colocar la %1 ahora.</translation>
    </message>
    <message>
        <source>That sticks out above the rows that must clear.</source>
        <translation>Eso sobresale de las filas que hay que limpiar.</translation>
    </message>
    <message>
        <source>That walls off the marked cells, and no pieces add up to their number.</source>
        <translation>Eso aísla las celdas marcadas, y su número no se llena con piezas enteras.</translation>
    </message>
    <message>
        <source>After that, the pieces to come could not fill what is left.</source>
        <translation>Después, las piezas que vienen no podrían llenar lo que queda.</translation>
    </message>
    <message>
        <source>The %1 can no longer reach its outline. Drop it to try again.</source>
        <translation>La %1 ya no puede llegar a su contorno. Déjala caer para reintentarlo.</translation>
    </message>
</context>
<context>
    <name>TtrText</name>
    <message>
        <source>It is longer than half an hour.</source>
        <translation>Dura más de media hora.</translation>
    </message>
    <message>
        <source>It is of a mode that Quadwell does not have: %1.</source>
        <translation>Es de un modo que Quadwell no tiene: %1.</translation>
    </message>
    <message>
        <source>Only rounds of two players can be imported; this one has %1.</source>
        <translation>Solo se importan rondas de dos jugadores; esta tiene %1.</translation>
    </message>
    <message>
        <source>The file is of a version that Quadwell cannot read: %1.</source>
        <translation>El archivo es de una versión que Quadwell no puede leer: %1.</translation>
    </message>
    <message>
        <source>The file has more than %1 rounds.</source>
        <translation>El archivo tiene más de %1 rondas.</translation>
    </message>
    <message>
        <source>Matches in the format from before mid-2024 cannot be imported.</source>
        <translation>No se pueden importar partidas en el formato anterior a mediados de 2024.</translation>
    </message>
    <message>
        <source>The file holds no TETR.IO game.</source>
        <translation>El archivo no contiene ninguna partida de TETR.IO.</translation>
    </message>
    <message>
        <source>It uses an option that Quadwell does not support.</source>
        <translation>Usa una opción que Quadwell no admite.</translation>
    </message>
</context>
<context>
    <name>UserFile</name>
    <message>
        <source>Could not delete %1: %2</source>
        <translation>No se pudo eliminar %1: %2</translation>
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
        <translation>A %1 victorias</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Derecha</translation>
    </message>
</context>
<context>
    <name>WellPainter</name>
    <message>
        <source>Winner</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Round won</source>
        <translation>Ronda ganada</translation>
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
        <translation>Modo y dificultad</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maratón</translation>
    </message>
    <message>
        <source>Clear 150 lines as the speed rises.</source>
        <translation>Limpia 150 líneas cada vez más rápido.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sin fin</translation>
    </message>
    <message>
        <source>Faster every minute. How long can you last?</source>
        <translation>Más rápido cada minuto. ¿Cuánto aguantas?</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>Contrarreloj</translation>
    </message>
    <message>
        <source>Score all you can in two minutes.</source>
        <translation>Suma todo lo que puedas en dos minutos.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Excavar</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>No hurry and no game over.</source>
        <translation>Sin prisa y sin perder.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Básico</translation>
    </message>
    <message>
        <source>The plain game: one point a line.</source>
        <translation>El juego simple: un punto por línea.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>The 1989 console rules, to the frame.</source>
        <translation>Las reglas de consola de 1989, al fotograma.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Dos jugadores</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Try anything, with undo and hints.</source>
        <translation>Prueba lo que quieras, con deshacer y pistas.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Bot, level %1</source>
        <translation>Bot, nivel %1</translation>
    </message>
    <message>
        <source>Outside bot</source>
        <translation>Bot externo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Quadwell replays</source>
        <translation>Repeticiones de Quadwell</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Faltan</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Queda</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <comment>pieces a second</comment>
        <translation>Piezas/s</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Single</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doble</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triple</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Cuádruple</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>Desafío diario</translation>
    </message>
    <message>
        <source>A new one every day, the same for everyone.</source>
        <translation>Uno nuevo cada día, igual para todos.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a mode and its length</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>En solitario</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>En compañía</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Sin ayuda</translation>
    </message>
    <message>
        <source>A little help</source>
        <translation>Algo de ayuda</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>Más ayuda</translation>
    </message>
    <message>
        <source>Lots of help</source>
        <translation>Mucha ayuda</translation>
    </message>
    <message>
        <source>The usual rules.</source>
        <translation>Las reglas de siempre.</translation>
    </message>
    <message>
        <source>Less garbage, and more time to slide a piece.</source>
        <translation>Menos basura y más tiempo para deslizar la pieza.</translation>
    </message>
    <message>
        <source>Slower pieces, much less garbage, and every line attacks.</source>
        <translation>Piezas más lentas, mucha menos basura y cada línea ataca.</translation>
    </message>
    <message>
        <source>Very slow pieces, hardly any garbage, and every line attacks hard.</source>
        <translation>Piezas muy lentas, casi sin basura y cada línea ataca fuerte.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Quads left</source>
        <translation>Faltan</translation>
    </message>
    <message>
        <source>Trade garbage with a bot, and climb the ladder.</source>
        <translation>Intercambia basura con un bot y sube por la escalera.</translation>
    </message>
    <message>
        <source>Side by side, at one computer.</source>
        <translation>Lado a lado, en un mismo equipo.</translation>
    </message>
    <message>
        <source>Your Own</source>
        <translation>Los tuyos</translation>
    </message>
    <message>
        <source>Choose the goal, the rules, the gravity and the board. Then play it, and share it.</source>
        <translation>Elige el objetivo, las reglas, la gravedad y el tablero. Luego juégalo y compártelo.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importada</translation>
    </message>
    <message>
        <source>A game from a TETR.IO file.</source>
        <translation>Una partida de un archivo de TETR.IO.</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>a rule set</comment>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>League</source>
        <comment>a rule set</comment>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Every piece can spin, combos multiply, and a long back-to-back chain stores up a surge.</source>
        <translation>Todas las piezas hacen spin, los combos multiplican y una cadena larga de back-to-back carga una oleada.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>Las reglas estándar.</translation>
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
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Replays and TETR.IO matches</source>
        <translation>Repeticiones y partidas de TETR.IO</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Ataque/min</translation>
    </message>
    <message>
        <source>Rows dug</source>
        <extracomment>Rows of garbage cleared. It has very little room.</extracomment>
        <translation>Excavadas</translation>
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
        <translation>Mejor combo</translation>
    </message>
    <message>
        <source>Next wave</source>
        <comment>of garbage</comment>
        <translation>Próxima oleada</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Two computers on the same network. One hosts, and the other joins.</source>
        <translation>Dos equipos en la misma red. Uno crea la partida y el otro se une.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Limpia %n línea lo más rápido posible.</numerusform>
            <numerusform>Limpia %n líneas lo más rápido posible.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage.</source>
        <translation>
            <numerusform>Excava %n fila de basura.</numerusform>
            <numerusform>Excava %n filas de basura.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n fila</numerusform>
            <numerusform>%n filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n línea</numerusform>
            <numerusform>%n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>Custom Room</source>
        <translation>Sala personalizada</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Partida personalizada</translation>
    </message>
    <message>
        <source>40 Lines</source>
        <translation>40 líneas</translation>
    </message>
</context>
<context>
    <name>quadwell::AnswerView</name>
    <message>
        <source>Play the Next Piece</source>
        <translation>Jugar la siguiente</translation>
    </message>
    <message>
        <source>Show a Solution</source>
        <translation>Ver una solución</translation>
    </message>
    <message>
        <source>Counting queues…</source>
        <translation>Contando colas…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Place some pieces, draw in the well, or paste a fumen with %1. Then ask.</source>
        <translation>Coloca piezas, dibuja en el tablero o pega un fumen con %1. Luego pregunta.</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>El tablero está vacío.</translation>
    </message>
    <message>
        <source>Piece %1 of %2</source>
        <translation>Pieza %1 de %2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>The solver looks at stacks of up to six rows.</source>
        <translation>Solo se resuelven pilas de hasta seis filas.</translation>
    </message>
    <message>
        <source>No perfect clear within six rows: the empty cells do not divide by four.</source>
        <translation>No hay Perfect Clear en seis filas: las celdas vacías no son múltiplo de cuatro.</translation>
    </message>
    <message>
        <source>There are over %1 queues to count. Name more of the pieces.</source>
        <translation>Hay más de %1 colas que contar. Indica más piezas.</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>antes %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n línea</numerusform>
            <numerusform>%n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 queues</source>
        <translation>%1 de %2 colas</translation>
    </message>
    <message>
        <source>There is no perfect clear from here.</source>
        <translation>Desde aquí no hay Perfect Clear.</translation>
    </message>
    <message>
        <source>Solutions appear once enough pieces are in view.</source>
        <translation>Las soluciones aparecen cuando se ven piezas suficientes.</translation>
    </message>
    <message>
        <source>With these pieces</source>
        <translation>Con estas piezas</translation>
    </message>
    <message>
        <source>With other queues of the pattern</source>
        <translation>Con otras colas del patrón</translation>
    </message>
    <message>
        <source>Solution %1: %2</source>
        <translation>Solución %1: %2</translation>
    </message>
</context>
<context>
    <name>quadwell::BadgesPage</name>
    <message>
        <source>Badges</source>
        <translation>Insignias</translation>
    </message>
    <message>
        <source>%1 of %2 earned</source>
        <translation>%1 de %2 conseguidas</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Conseguida</translation>
    </message>
    <message>
        <source>Next to aim for</source>
        <translation>Próxima meta</translation>
    </message>
    <message>
        <source>Still to earn</source>
        <translation>Por conseguir</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardCanvas</name>
    <message>
        <source>Starting board</source>
        <translation>Tablero inicial</translation>
    </message>
    <message>
        <source>The arrows choose a cell, and Enter fills or empties it.</source>
        <translation>Las flechas eligen una celda e Intro la llena o la vacía.</translation>
    </message>
    <message>
        <source>Column %1, row %2: filled</source>
        <translation>Columna %1, fila %2: llena</translation>
    </message>
    <message>
        <source>Column %1, row %2: empty</source>
        <translation>Columna %1, fila %2: vacía</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardView</name>
    <message>
        <source>Playfield</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin del juego</translation>
    </message>
</context>
<context>
    <name>quadwell::BotProcess</name>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>Lo terminó la señal %1.</translation>
    </message>
    <message>
        <source>Its exit status was %1.</source>
        <translation>Su código de salida fue %1.</translation>
    </message>
</context>
<context>
    <name>quadwell::Calendar</name>
    <message>
        <source>Days completed</source>
        <translation>Días completados</translation>
    </message>
</context>
<context>
    <name>quadwell::CoachLine</name>
    <message>
        <source>The coach is looking at your game…</source>
        <translation>El entrenador está mirando tu partida…</translation>
    </message>
</context>
<context>
    <name>quadwell::ComparisonView</name>
    <message>
        <source>%1: columns %2 to %3</source>
        <translation>%1: columnas %2 a %3</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>the pieces to come</comment>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>quadwell::ContinueList</name>
    <message>
        <source>Unfinished Games (%L1)</source>
        <translation>Partidas a medias (%L1)</translation>
    </message>
    <message>
        <source>Show only the latest</source>
        <translation>Mostrar solo la última</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar todas</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Delete Game</source>
        <translation>Eliminar partida</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Página %L1 de %L2</translation>
    </message>
    <message>
        <source>vs. %1</source>
        <translation>contra %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n línea</numerusform>
            <numerusform>%n líneas</numerusform>
        </translation>
    </message>
    <message>
        <source>Expired, so it won&apos;t count</source>
        <translation>Ha caducado y no contará</translation>
    </message>
    <message>
        <source>Delete this unfinished game?</source>
        <translation>¿Eliminar esta partida a medias?</translation>
    </message>
</context>
<context>
    <name>quadwell::ControlsTab</name>
    <message>
        <source>One player</source>
        <translation>Un jugador</translation>
    </message>
    <message>
        <source>Two players: left</source>
        <translation>Dos jugadores: izq.</translation>
    </message>
    <message>
        <source>Two players: right</source>
        <translation>Dos jugadores: der.</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Choose a box to change it.</source>
        <translation>Elige una casilla para cambiarla.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Mando</translation>
    </message>
    <message>
        <source>%1 is used more than once: %2</source>
        <translation>%1 se usa más de una vez: %2</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Press a key or button. Delete clears it; Esc cancels.</source>
        <translation>Pulsa una tecla o un botón. Supr lo borra; Esc cancela.</translation>
    </message>
</context>
<context>
    <name>quadwell::DailyPage</name>
    <message>
        <source>Today&apos;s Challenge</source>
        <translation>Desafío de hoy</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jugar de nuevo</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copiado: %1</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Aún no</translation>
    </message>
    <message>
        <source>Today&apos;s table</source>
        <translation>Tabla de hoy</translation>
    </message>
    <message>
        <source>Everyone in the world gets the same pieces today. Try as often as you like.</source>
        <translation>Hoy todo el mundo recibe las mismas piezas. Inténtalo cuantas veces quieras.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Siguiente</translation>
    </message>
    <message numerus="yes">
        <source>Longest run: %n day(s)</source>
        <translation>
            <numerusform>Mejor racha: %n día</numerusform>
            <numerusform>Mejor racha: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>Copiar resultado</translation>
    </message>
</context>
<context>
    <name>quadwell::DifficultyTab</name>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save as New</source>
        <translation>Guardar nueva</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Nivel inicial</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>Acelera hasta el nivel</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Retraso de bloqueo</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Piezas siguientes</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>Orden de piezas</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7-bag</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatorio</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>Pieza fantasma</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall kicks</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Sin guardar</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Delete this difficulty? Its scores are kept.</source>
        <translation>¿Eliminar esta dificultad? Sus récords se conservan.</translation>
    </message>
    <message>
        <source>Pieces fall at half speed, as in Gentle</source>
        <translation>Caída a media velocidad, como en Suave</translation>
    </message>
    <message>
        <source>Each set of values has its own high scores. Editing or deleting a difficulty keeps its old ones.</source>
        <translation>Cada conjunto de valores tiene sus propios récords. Se conservan al editar o eliminar una dificultad.</translation>
    </message>
    <message>
        <source>My difficulty</source>
        <translation>Mi dificultad</translation>
    </message>
</context>
<context>
    <name>quadwell::EditTab</name>
    <message>
        <source>Draw in the well with the mouse. With keys, the arrows move, Enter paints, Tab changes the colour and Esc ends.</source>
        <translation>Dibuja en el tablero con el ratón. Con teclas: las flechas mueven, Intro pinta, Tab cambia el color y Esc termina.</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>Añadir fila</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>Quitar fila</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>There is no room for another row.</source>
        <translation>No cabe otra fila.</translation>
    </message>
</context>
<context>
    <name>quadwell::EditorPage</name>
    <message>
        <source>Game Editor</source>
        <translation>Editor de juegos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Basura</translation>
    </message>
    <message>
        <source>Paint the starting board. Paint a cell again to empty it.</source>
        <translation>Pinta el tablero inicial. Vuelve a pintar una celda para vaciarla.</translation>
    </message>
    <message>
        <source>Paste Fumen</source>
        <translation>Pegar fumen</translation>
    </message>
    <message>
        <source>Empty the Board</source>
        <translation>Vaciar el tablero</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>A try counts for no table.</source>
        <translation>Una prueba no cuenta para ninguna tabla.</translation>
    </message>
    <message>
        <source>The changed game gets a new table. The old one stays under High Scores.</source>
        <translation>El juego cambiado tendrá una tabla nueva. La anterior se conserva.</translation>
    </message>
</context>
<context>
    <name>quadwell::FinesseTask</name>
    <message>
        <source>Drop the piece on the outline with as few keys as you can. Keeping a direction pressed to the wall counts as one.</source>
        <translation>Deja la pieza sobre el contorno con el mínimo de teclas. Mantener una dirección hasta la pared cuenta como una.</translation>
    </message>
    <message>
        <source>Too many keys.</source>
        <translation>Demasiadas teclas.</translation>
    </message>
    <message>
        <source>Wrong place.</source>
        <translation>Ahí no va.</translation>
    </message>
    <message>
        <source>Streak: %1</source>
        <translation>Racha: %1</translation>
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
        <translation>Has agotado tus pausas en esta partida.</translation>
    </message>
    <message>
        <source>Your match is still saved.</source>
        <translation>Tu partida sigue guardada.</translation>
    </message>
</context>
<context>
    <name>quadwell::GameShelf</name>
    <message>
        <source>Saved %1. To play it, drop it on Quadwell&apos;s window.</source>
        <translation>Se guardó %1. Para jugarlo, suéltalo en la ventana de Quadwell.</translation>
    </message>
</context>
<context>
    <name>quadwell::GamesPage</name>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message>
        <source>Every game that you finish waits here, to watch again or review.</source>
        <translation>Cada partida que termines te espera aquí, para verla o analizarla.</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Partidas: %1</translation>
    </message>
    <message>
        <source>None of your games match.</source>
        <translation>Ninguna partida coincide.</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>Todos los modos</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Which Is You?</source>
        <translation>¿Quién eres?</translation>
    </message>
    <message>
        <source>Import a Match…</source>
        <translation>Importar partida…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Favorites</source>
        <translation>Favoritas</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Unfavorite</source>
        <translation>Quitar favorita</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>verb</comment>
        <translation>Marcar favorita</translation>
    </message>
    <message>
        <source>Imported games aren&apos;t ranked.</source>
        <translation>Las partidas importadas no se clasifican.</translation>
    </message>
    <message>
        <source>Games and replays stay until you delete them.</source>
        <translation>Las partidas y repeticiones se conservan hasta que las elimines.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>¿Eliminar esta partida?</translation>
    </message>
    <message>
        <source>The file that you imported it from is not changed.</source>
        <translation>El archivo del que la importaste no cambia.</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>Esto elimina para siempre:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>quadwell::GeneralTab</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Colour-blind patterns</source>
        <translation>Tramas para daltonismo</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Reducir movimiento</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>Volumen de efectos</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Volumen de música</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>Poner música</translation>
    </message>
    <message>
        <source>Mute all sound</source>
        <translation>Silenciar todo</translation>
    </message>
    <message>
        <source>Countdown before a game</source>
        <translation>Cuenta atrás inicial</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>countdown</comment>
        <translation>Completa</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>countdown</comment>
        <translation>Corta</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>countdown</comment>
        <translation>No</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
</context>
<context>
    <name>quadwell::HabitsPage</name>
    <message>
        <source>Your Habits</source>
        <translation>Tus hábitos</translation>
    </message>
    <message>
        <source>Reviewing your latest games…</source>
        <translation>Analizando tus últimas partidas…</translation>
    </message>
    <message numerus="yes">
        <source>What cost you most in your last %n game(s).</source>
        <translation>
            <numerusform>Lo que más te costó en tu última %n partida.</numerusform>
            <numerusform>Lo que más te costó en tus últimas %n partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play or import a few games, and the coach will show which mistakes keep coming back.</source>
        <translation>Juega o importa unas partidas y el entrenador mostrará qué errores se repiten.</translation>
    </message>
    <message numerus="yes">
        <source>No mistake came back in your last %n game(s). Well played!</source>
        <translation>
            <numerusform>Ningún error se repitió en tu última %n partida. ¡Bien jugado!</numerusform>
            <numerusform>Ningún error se repitió en tus últimas %n partidas. ¡Bien jugado!</numerusform>
        </translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modos</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), in %1 of these games</source>
        <translation>
            <numerusform>%n vez, en %1 de estas partidas</numerusform>
            <numerusform>%n veces, en %1 de estas partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Too soon for a trend</source>
        <translation>Aún sin tendencia</translation>
    </message>
    <message>
        <source>Less often lately</source>
        <translation>Cada vez menos</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Sin cambio claro</translation>
    </message>
    <message>
        <source>More often lately</source>
        <translation>Cada vez más</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Jugada %1</translation>
    </message>
    <message>
        <source>Drill These</source>
        <translation>Practicarlas</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lección: %1</translation>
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
        <translation>Haz clic en el tablero o entra con Tab para probar.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Al instante</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Retraso (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Intervalo (ARR)</translation>
    </message>
    <message>
        <source>Soft drop speed</source>
        <translation>Vel. de caída lenta</translation>
    </message>
    <message>
        <source>Repeat pause after a new piece</source>
        <translation>Pausa de DAS con pieza nueva</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Ignore a hard drop just after a lock</source>
        <translation>Sin caída instantánea tras fijar</translation>
    </message>
    <message>
        <source>Held turn and hold keys act on a new piece</source>
        <translation>Rotación y reserva iniciales</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>Cancel DAS on a change of direction</source>
        <translation>Cancelar DAS al cambiar de dirección</translation>
    </message>
    <message>
        <source>Warn when hold would top out</source>
        <translation>Avisar si reservar acaba la partida</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invitado</translation>
    </message>
</context>
<context>
    <name>quadwell::HelpPage</name>
    <message>
        <source>Hold</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Puts the piece aside for later, once for each piece.</source>
        <translation>Guarda la pieza para después, una vez por pieza.</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Cuádruple</translation>
    </message>
    <message>
        <source>Four rows at once score twice as much as four single rows.</source>
        <translation>Cuatro líneas a la vez valen el doble que cuatro sueltas.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn a T into a gap that it could not drop into, for a large bonus.</source>
        <translation>Rota una T dentro de un hueco en el que no podría caer y gana una gran bonificación.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Quads and T-spins in a row, with no plain clear between, score half as much again.</source>
        <translation>Los cuádruples y T-spins seguidos, sin limpiezas normales en medio, valen la mitad más.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Clear rows with one piece after another for a growing bonus.</source>
        <translation>Limpia líneas con una pieza tras otra para una bonificación creciente.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Basura</translation>
    </message>
    <message>
        <source>Against an opponent, big clears push grey rows into their well and cancel the rows that wait for yours.</source>
        <translation>Contra un rival, las limpiezas grandes le envían filas grises y anulan las que te esperan.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Empty the whole well for the biggest bonus.</source>
        <translation>Vacía todo el tablero para la mayor bonificación.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Placing each piece with the fewest keys. Each extra key is a fault.</source>
        <translation>Colocar cada pieza con el mínimo de teclas. Cada tecla de más es un fallo.</translation>
    </message>
    <message>
        <source>A position written as text, which players share. Practice copies and pastes it.</source>
        <translation>Una posición escrita como texto para compartirla. Se copia y se pega en Práctica.</translation>
    </message>
    <message>
        <source>Play the Tutorial</source>
        <translation>Jugar el tutorial</translation>
    </message>
    <message>
        <source>Learn the keys in half a minute.</source>
        <translation>Aprende las teclas en medio minuto.</translation>
    </message>
    <message>
        <source>Clear lines</source>
        <translation>Limpiar líneas</translation>
    </message>
    <message>
        <source>Fill a whole row and it clears: that is one line. The game is over when the stack reaches the top.</source>
        <translation>Llena una línea entera y se limpia. La partida acaba si la pila llega arriba.</translation>
    </message>
</context>
<context>
    <name>quadwell::HomePage</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Cambiar de jugador</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Récord %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoy</translation>
    </message>
    <message>
        <source>A new challenge every day</source>
        <translation>Un desafío nuevo cada día</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>New here? Learn to play in half a minute.</source>
        <translation>¿Primera vez? Aprende en medio minuto.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modos</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
</context>
<context>
    <name>quadwell::Importer</name>
    <message>
        <source>Importing %1… %2%</source>
        <translation>Importando %1… %2 %</translation>
    </message>
    <message>
        <source>%1, round %2: %3</source>
        <translation>%1, ronda %2: %3</translation>
    </message>
    <message>
        <source>%1, rounds %2: %3</source>
        <translation>%1, rondas %2: %3</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>No se importó nada.</translation>
    </message>
    <message>
        <source>These games were already imported.</source>
        <translation>Estas partidas ya estaban importadas.</translation>
    </message>
    <message>
        <source>Rounds imported: %1</source>
        <translation>Rondas importadas: %1</translation>
    </message>
    <message>
        <source>Some games could not be imported</source>
        <translation>Algunas partidas no se pudieron importar</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Y %1 más.</translation>
    </message>
</context>
<context>
    <name>quadwell::JoinSteps</name>
    <message>
        <source>That is no address. It looks like 192.168.1.20, and is on the host&apos;s screen.</source>
        <translation>Eso no es una dirección. Se parece a 192.168.1.20 y está en la pantalla del anfitrión.</translation>
    </message>
    <message>
        <source>Type an Address</source>
        <translation>Escribir dirección</translation>
    </message>
    <message>
        <source>Looking for games nearby…</source>
        <translation>Buscando partidas cerca…</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Host. Its game appears here, unless the network hides it. Then type its address.</source>
        <translation>En el otro equipo, elige «Red» y luego «Crear». Su partida aparecerá aquí. Si la red la oculta, escribe su dirección.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>The address on the host&apos;s screen</source>
        <translation>La dirección en la pantalla del anfitrión</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>Conectando con %1…</translation>
    </message>
    <message>
        <source>The code on the host&apos;s screen</source>
        <translation>El código en la pantalla del anfitrión</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>quadwell::KeyCoach</name>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Rotar</translation>
    </message>
</context>
<context>
    <name>quadwell::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>quadwell::LadderPage</name>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Tu puntuación Elo</translation>
    </message>
    <message>
        <source>Each match moves it, and it suggests who to play next. Every rung is open.</source>
        <translation>Cambia con cada partida y sugiere el próximo rival. Todos los peldaños están abiertos.</translation>
    </message>
    <message>
        <source>Beaten: %1 of %2</source>
        <translation>Vencidos: %1 de %2</translation>
    </message>
    <message>
        <source>Recent matches</source>
        <translation>Últimas partidas</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Elo %1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Vencido</translation>
    </message>
    <message>
        <source>You have won %1 and lost %2</source>
        <translation>Victorias: %1, derrotas: %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
</context>
<context>
    <name>quadwell::LessonTask</name>
    <message>
        <source>Well done!</source>
        <translation>¡Bien hecho!</translation>
    </message>
    <message>
        <source>Not quite. Try again, or take a hint.</source>
        <translation>Casi. Inténtalo de nuevo o pide una pista.</translation>
    </message>
    <message>
        <source>Position %1 of %2</source>
        <translation>Posición %1 de %2</translation>
    </message>
</context>
<context>
    <name>quadwell::LiveBoard</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
</context>
<context>
    <name>quadwell::Look</name>
    <message>
        <source>Follow the System</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>The theme %1 cannot be used. %2</source>
        <translation>No se puede usar el tema %1. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchChart</name>
    <message>
        <source>Chart of the match</source>
        <translation>Gráfico de la partida</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>Rondas ganadas: %1</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Basura</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchPause</name>
    <message>
        <source>%1 has paused</source>
        <translation>%1 ha pausado</translation>
    </message>
    <message>
        <source>%1 is in another window</source>
        <translation>%1 está en otra ventana</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconectando…</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Esperando a %1…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>The connection has dropped. The match goes on if it returns within %1.</source>
        <translation>Se ha cortado la conexión. La partida seguirá si vuelve en menos de %1.</translation>
    </message>
    <message>
        <source>The match goes on in %1 at the latest.</source>
        <translation>La partida seguirá en %1 como máximo.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Pause Too</source>
        <translation>Pausar también</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>¿Rendirse en esta partida?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>You have no pauses left, so the match continues while you decide.</source>
        <translation>No te quedan pausas, así que la partida sigue mientras decides.</translation>
    </message>
</context>
<context>
    <name>quadwell::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>&amp;Terminar partida</translation>
    </message>
    <message>
        <source>End this game now? It counts as it stands.</source>
        <translation>¿Terminar ya la partida? Contará tal como está.</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Dificultad</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>&amp;Abrir repetición…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>Pre&amp;ferencias</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir de Quadwell</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>&amp;Colour-Blind Patterns</source>
        <translation>Tramas para &amp;daltonismo</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>&amp;Reducir movimiento</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Sonido</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>&amp;Puntos</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Récords</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Estadísticas</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;About Quadwell</source>
        <translation>&amp;Acerca de Quadwell</translation>
    </message>
    <message>
        <source>The new difficulty applies from the next game.</source>
        <translation>La nueva dificultad se aplica desde la próxima partida.</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Personalizada…</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>A falling-block puzzle game. Free software under the MIT licence, made with Qt and SDL.</source>
        <translation>Un juego de bloques que caen. Software libre con licencia MIT, hecho con Qt y SDL.</translation>
    </message>
    <message>
        <source>&amp;Watch the Bot</source>
        <translation>Mirar al &amp;bot</translation>
    </message>
    <message>
        <source>Today&apos;s &amp;Challenge</source>
        <translation>Desafío de &amp;hoy</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>&amp;Jugadores</translation>
    </message>
    <message>
        <source>Effects %1%</source>
        <translation>Efectos %1 %</translation>
    </message>
    <message>
        <source>M&amp;usic</source>
        <translation>&amp;Música</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>&amp;Insignias</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>¿Rendirse en esta partida?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Host a &amp;Match</source>
        <translation>Crear part&amp;ida en red</translation>
    </message>
    <message>
        <source>&amp;Join a Match</source>
        <translation>&amp;Unirse a una partida</translation>
    </message>
    <message>
        <source>Le&amp;arn</source>
        <translation>Apr&amp;ender</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Historial</translation>
    </message>
</context>
<context>
    <name>quadwell::ModesPage</name>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>The bot plays alone.</source>
        <translation>El bot juega solo.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Tu récord</translation>
    </message>
    <message>
        <source>No record of yours yet.</source>
        <translation>Aún no tienes récord.</translation>
    </message>
    <message>
        <source>Record: %1, by %2</source>
        <translation>Récord: %1, de %2</translation>
    </message>
    <message>
        <source>Make a Game</source>
        <translation>Crear un juego</translation>
    </message>
    <message>
        <source>Open the Editor</source>
        <translation>Abrir el editor</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Choose the rules, and get a code for your friend.</source>
        <translation>Elige las reglas y obtén un código para tu rival.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Pick your friend&apos;s game from a list, and enter their code.</source>
        <translation>Elige la partida de tu rival en una lista y escribe su código.</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modos</translation>
    </message>
</context>
<context>
    <name>quadwell::MoveChart</name>
    <message>
        <source>Time for each move</source>
        <translation>Tiempo por jugada</translation>
    </message>
    <message>
        <source>Health of the stack, move by move</source>
        <translation>Estado de la pila, jugada a jugada</translation>
    </message>
</context>
<context>
    <name>quadwell::NameEntry</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Mayúsculas</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
</context>
<context>
    <name>quadwell::Narrator</name>
    <message>
        <source>Go!</source>
        <comment>the countdown is over</comment>
        <translation>¡Ya!</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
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
        <translation>Oleada</translation>
    </message>
</context>
<context>
    <name>quadwell::NetworkPage</name>
    <message>
        <source>%1 is here.</source>
        <translation>%1 ha llegado.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 está a punto.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Host a Match</source>
        <translation>Crear partida en red</translation>
    </message>
    <message>
        <source>Join a Match</source>
        <translation>Unirse a una partida</translation>
    </message>
    <message>
        <source>Host Again</source>
        <translation>Crear otra</translation>
    </message>
    <message>
        <source>The player was removed. Here is a new code.</source>
        <translation>Se ha quitado al jugador. Aquí tienes un código nuevo.</translation>
    </message>
    <message>
        <source>The other player has left. Here is a new code.</source>
        <translation>El otro jugador se ha ido. Aquí tienes un código nuevo.</translation>
    </message>
</context>
<context>
    <name>quadwell::OpenersPage</name>
    <message>
        <source>Pieces come in bags of seven, one of each. An opener is a plan for the first bags that ends in a strong attack.</source>
        <translation>Las piezas llegan en bolsas de siete, una de cada. Una apertura es un plan para las primeras bolsas que acaba en un ataque fuerte.</translation>
    </message>
    <message>
        <source>Perfect-Clear Drill</source>
        <translation>Ejercicio de Perfect Clear</translation>
    </message>
    <message>
        <source>Your Own Openers</source>
        <translation>Tus aperturas</translation>
    </message>
    <message>
        <source>Fits %1 of bags</source>
        <translation>Encaja en el %1 de las bolsas</translation>
    </message>
    <message>
        <source>Paste a Fumen</source>
        <translation>Pegar un fumen</translation>
    </message>
    <message>
        <source>Copy the fumen of any setup, and train it like the others.</source>
        <translation>Copia el fumen de cualquier estructura y practícala como las demás.</translation>
    </message>
    <message>
        <source>There is no room for another opener. Remove one first.</source>
        <translation>No cabe otra apertura. Quita una primero.</translation>
    </message>
    <message>
        <source>My Opener</source>
        <translation>Mi apertura</translation>
    </message>
    <message>
        <source>What is this opener called?</source>
        <translation>¿Cómo se llama esta apertura?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>Libro de aperturas</translation>
    </message>
</context>
<context>
    <name>quadwell::OutsideBot</name>
    <message>
        <source>An outside bot cannot play without hold.</source>
        <translation>Un bot externo no puede jugar sin reserva.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without wall kicks.</source>
        <translation>Un bot externo no puede jugar sin wall kicks.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without previews.</source>
        <translation>Un bot externo no puede jugar sin piezas siguientes.</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayScreen</name>
    <message>
        <source>Move %1 %2 · Turn %3 · Drop %4 · Hold %5</source>
        <translation>Mover %1 %2 · Rotar %3 · Soltar %4 · Reserva %5</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayersPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>¿Quién juega?</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Nuevo jugador…</translation>
    </message>
    <message>
        <source>Each player has their own keys, progress and unfinished games. The high scores are everyone&apos;s.</source>
        <translation>Cada jugador tiene sus teclas, su progreso y sus partidas a medias. Los récords son de todos.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>¿Cómo se llama el nuevo jugador?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Remove, Keep Scores</source>
        <translation>Quitar, dejar récords</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar a %1?</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>Esto elimina para siempre:</translation>
    </message>
    <message>
        <source>Unless you keep the scores, it also deletes:</source>
        <translation>Si no dejas los récords, también elimina:</translation>
    </message>
    <message>
        <source>Remove Everything</source>
        <translation>Quitar todo</translation>
    </message>
</context>
<context>
    <name>quadwell::PositionsTab</name>
    <message>
        <source>Paste Fumen</source>
        <translation>Pegar fumen</translation>
    </message>
    <message>
        <source>Copy Fumen</source>
        <translation>Copiar fumen</translation>
    </message>
    <message>
        <source>Copy All Moves</source>
        <translation>Copiar las jugadas</translation>
    </message>
    <message>
        <source>Your positions</source>
        <translation>Tus posiciones</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Comenta esta jugada</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>¿Eliminar «%1»?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>The position is on the clipboard.</source>
        <translation>La posición está en el portapapeles.</translation>
    </message>
    <message>
        <source>The moves are on the clipboard, as a fumen. Pages: %1</source>
        <translation>Las jugadas están en el portapapeles como fumen. Páginas: %1</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Posición %1</translation>
    </message>
    <message>
        <source>Name this position</source>
        <translation>Pon nombre a esta posición</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>You have a position called “%1”.</source>
        <translation>Ya tienes una posición llamada «%1».</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>The pattern “%1” was not used. %2</source>
        <translation>No se usó el patrón «%1». %2</translation>
    </message>
</context>
<context>
    <name>quadwell::PracticeScreen</name>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>Usa primero la reserva.</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a tab of tools that change the board</comment>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posiciones</translation>
    </message>
</context>
<context>
    <name>quadwell::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Keys, handling and countdown for: %1</source>
        <translation>Teclas, sensibilidad y cuenta atrás de: %1</translation>
    </message>
</context>
<context>
    <name>quadwell::PuzzleTask</name>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Reto %1 de %2</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>Usa primero la reserva.</translation>
    </message>
    <message>
        <source>Better than in the game, but not the best.</source>
        <translation>Mejor que en la partida, pero no es la mejor.</translation>
    </message>
    <message>
        <source>No better than in the game.</source>
        <translation>No mejora la de la partida.</translation>
    </message>
    <message>
        <source>Find a better place for this piece.</source>
        <translation>Busca un lugar mejor para esta pieza.</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Better! That is as good as the coach’s move.</source>
        <translation>¡Mejor! Es tan buena como la jugada del entrenador.</translation>
    </message>
    <message numerus="yes">
        <source>It returns in %n day(s).</source>
        <translation>
            <numerusform>Vuelve en %n día.</numerusform>
            <numerusform>Vuelve en %n días.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadwell::Question</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Which name is yours?</source>
        <translation>¿Cuál es tu nombre?</translation>
    </message>
    <message>
        <source>Imported games with that name count as yours: you sit on the left, and the coach looks at your side.</source>
        <translation>Las partidas importadas con ese nombre cuentan como tuyas: juegas a la izquierda y el entrenador mira tu lado.</translation>
    </message>
    <message>
        <source>I Did Not Play</source>
        <translation>Yo no jugué</translation>
    </message>
</context>
<context>
    <name>quadwell::QuitGuard</name>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Guardar en otro sitio…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Salir igualmente</translation>
    </message>
    <message>
        <source>Finished game: %1</source>
        <translation>Partida terminada: %1</translation>
    </message>
    <message>
        <source>Unfinished game: %1</source>
        <translation>Partida a medias: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s)</source>
        <translation>
            <numerusform>%n partida más</numerusform>
            <numerusform>%n partidas más</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes to the high scores</source>
        <translation>Cambios en los récords</translation>
    </message>
    <message>
        <source>This could not be saved in %1, and is lost if you quit:</source>
        <translation>Esto no se pudo guardar en %1 y se perderá si sales:</translation>
    </message>
</context>
<context>
    <name>quadwell::RecordNotes</name>
    <message>
        <source>Best</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Retraso</translation>
    </message>
</context>
<context>
    <name>quadwell::RemarkView</name>
    <message>
        <source>Next time</source>
        <translation>La próxima vez</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayDesk</name>
    <message>
        <source>The coach does not review games with these rules.</source>
        <translation>El entrenador no analiza partidas con estas reglas.</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Guardado en %1</translation>
    </message>
    <message>
        <source>The replay file of this game is missing.</source>
        <translation>Falta el archivo de repetición de esta partida.</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Guardado en %1</translation>
    </message>
    <message>
        <source>Whose board do you take over?</source>
        <translation>¿De quién tomas el tablero?</translation>
    </message>
</context>
<context>
    <name>quadwell::ResultsCard</name>
    <message>
        <source>Played by %1</source>
        <translation>Jugada por %1</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Escribe tu nombre</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>Copiar y compartir</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copiado: %1</translation>
    </message>
    <message>
        <source>New badge</source>
        <translation>Nueva insignia</translation>
    </message>
    <message>
        <source>New badges: %1</source>
        <translation>Nuevas insignias: %1</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Altura de la pila</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>Ocultar detalles</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jugar de nuevo</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>%1 has changed the rules.</source>
        <translation>%1 ha cambiado las reglas.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconectando…</translation>
    </message>
    <message>
        <source>%1 is ready for a rematch.</source>
        <translation>%1 quiere la revancha.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Esperando a %1…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>This challenge has expired, so it doesn&apos;t count toward your streak or the leaderboard. Play Again starts today&apos;s.</source>
        <translation>Este desafío ha caducado, así que no cuenta para tu racha ni para los récords. «Jugar de nuevo» inicia el de hoy.</translation>
    </message>
</context>
<context>
    <name>quadwell::ReviewScreen</name>
    <message>
        <source>Reviewing your game…</source>
        <translation>Analizando tu partida…</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Review %1</source>
        <translation>Analizar a %1</translation>
    </message>
    <message>
        <source>This game has no move to review.</source>
        <translation>Esta partida no tiene jugadas que analizar.</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>← → every move · Enter next finding</source>
        <translation>← → cada jugada · Intro siguiente consejo</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Jugada %1 de %2</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>Ver cómo sigue</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Rebobinar</translation>
    </message>
    <message>
        <source>In Your Puzzles</source>
        <translation>En tus retos</translation>
    </message>
    <message>
        <source>Add to Your Puzzles</source>
        <translation>Añadir a tus retos</translation>
    </message>
</context>
<context>
    <name>quadwell::Router</name>
    <message>
        <source>Your game waits under Continue on the Home screen.</source>
        <translation>Tu partida te espera en «Continuar», en la pantalla de inicio.</translation>
    </message>
</context>
<context>
    <name>quadwell::ScoresPage</name>
    <message>
        <source>Saved to %1</source>
        <translation>Guardado en %1</translation>
    </message>
    <message>
        <source>* chosen seed or level    † resumed</source>
        <translation>* semilla o nivel elegidos    † reanudada</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>Aún no hay récords</translation>
    </message>
    <message>
        <source>Finish a game, and the top step is yours.</source>
        <translation>Termina una partida y el primer puesto es tuyo.</translation>
    </message>
    <message>
        <source>No scores here yet. The top step is free.</source>
        <translation>Aún no hay récords aquí. El primer puesto está libre.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Mirar</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>¿Quién jugó esta partida?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Clear Scores…</source>
        <translation>Borrar récords…</translation>
    </message>
    <message>
        <source>Clear the leaderboard of %1?</source>
        <translation>¿Borrar los récords de %1?</translation>
    </message>
    <message numerus="yes">
        <source>This permanently removes %n score(s) from it, of all players and dates.</source>
        <translation>
            <numerusform>Esto quita para siempre %n puntuación, de todos los jugadores y fechas.</numerusform>
            <numerusform>Esto quita para siempre %n puntuaciones, de todos los jugadores y fechas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unless you keep the games, it also deletes:</source>
        <translation>Si no dejas las partidas, también elimina:</translation>
    </message>
    <message>
        <source>Clear, Keep Games</source>
        <translation>Borrar, dejar partidas</translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>Eliminar partidas</translation>
    </message>
</context>
<context>
    <name>quadwell::Screen</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>quadwell::ScreenSaverGuard</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Jugando con mando</translation>
    </message>
</context>
<context>
    <name>quadwell::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
</context>
<context>
    <name>quadwell::SolveTab</name>
    <message>
        <source>Always solve</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Nueva bolsa</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Queue or pattern</source>
        <translation>Cola o patrón</translation>
    </message>
</context>
<context>
    <name>quadwell::StatisticsPage</name>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Finish a few games, and a chart here shows how you are improving.</source>
        <translation>Termina unas partidas y aquí verás un gráfico de tu progreso.</translation>
    </message>
    <message>
        <source>%1: won %2, lost %3</source>
        <translation>%1: ganadas %2, perdidas %3</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Watch yourself get better</source>
        <translation>Mira cómo mejoras</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Cuádruples</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spins</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>quadwell::Task</name>
    <message>
        <source>%1 (keep pressed)</source>
        <translation>%1 (mantener)</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Teclas: %1</translation>
    </message>
    <message>
        <source>Undo first: the hint starts from an earlier move.</source>
        <translation>Primero deshaz: la pista parte de una jugada anterior.</translation>
    </message>
</context>
<context>
    <name>quadwell::TaskScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Now you.</source>
        <translation>Ahora tú.</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>Quiero probar</translation>
    </message>
    <message>
        <source>Watch the Move</source>
        <translation>Ver la jugada</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Delete this puzzle?</source>
        <translation>¿Eliminar este reto?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>quadwell::TbpClient</name>
    <message>
        <source>The bot&apos;s program could not be started.</source>
        <translation>No se pudo iniciar el programa del bot.</translation>
    </message>
    <message>
        <source>The bot quit or crashed.</source>
        <translation>El bot se cerró o falló.</translation>
    </message>
    <message>
        <source>The bot did not answer in time.</source>
        <translation>El bot no respondió a tiempo.</translation>
    </message>
    <message>
        <source>The bot sent too much output.</source>
        <translation>El bot envió demasiados datos.</translation>
    </message>
    <message>
        <source>The bot sent something that is not a TBP message.</source>
        <translation>El bot envió algo que no es un mensaje TBP.</translation>
    </message>
    <message>
        <source>The bot does not support these rules.</source>
        <translation>El bot no admite estas reglas.</translation>
    </message>
    <message>
        <source>The bot played an illegal move.</source>
        <translation>El bot hizo una jugada ilegal.</translation>
    </message>
    <message>
        <source>The bot found no move.</source>
        <translation>El bot no encontró ninguna jugada.</translation>
    </message>
    <message>
        <source>It sent: %1</source>
        <translation>Envió: %1</translation>
    </message>
    <message>
        <source>Its reason: %1</source>
        <translation>Su motivo: %1</translation>
    </message>
    <message>
        <source>Its last error line: %1</source>
        <translation>Su última línea de error: %1</translation>
    </message>
</context>
<context>
    <name>quadwell::Trainer</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>No se encontraron bolsas que permitan esta estructura, ni con la reserva.</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainerScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>%1 of first bags build it, counting the mirror and every fill.</source>
        <translation>El %1 de las primeras bolsas la permite, contando el reflejo y cada relleno.</translation>
    </message>
    <message>
        <source>%1 of second bags then clear it.</source>
        <translation>El %1 de las segundas bolsas la limpia después.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>The bag comes in this order: %1</source>
        <translation>La bolsa llega en este orden: %1</translation>
    </message>
    <message>
        <source>Remove this opener and your progress in it?</source>
        <translation>¿Quitar esta apertura y tu progreso en ella?</translation>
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
        <translation>Tus retos</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>You have walked the whole path</source>
        <translation>Has recorrido todo el camino</translation>
    </message>
    <message>
        <source>The opener book has more to learn, and Versus has stronger opponents.</source>
        <translation>El libro de aperturas tiene más que aprender, y Versus, rivales más fuertes.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Keep Going</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>%1 of %2 steps</source>
        <translation>%1 de %2 pasos</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Siguiente: %1</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Tight spots</source>
        <translation>Huecos difíciles</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Aperturas</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Completado</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>Libro de aperturas</translation>
    </message>
    <message>
        <source>More openers, your own, and perfect-clear drills.</source>
        <translation>Más aperturas, las tuyas y ejercicios de Perfect Clear.</translation>
    </message>
    <message>
        <source>Moving a piece</source>
        <translation>Mover una pieza</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, in half a minute.</source>
        <translation>Mover, girar, soltar y reservar, en medio minuto.</translation>
    </message>
    <message>
        <source>Place %1 pieces in a row with the fewest keys.</source>
        <translation>Coloca %1 piezas seguidas con el mínimo de teclas.</translation>
    </message>
    <message>
        <source>Play a game, press Review, and find a better move for one of its worst moments.</source>
        <translation>Juega una partida, analízala y encuentra una jugada mejor para uno de sus peores momentos.</translation>
    </message>
    <message>
        <source>Open in Versus</source>
        <translation>Abrir en Versus</translation>
    </message>
    <message>
        <source>Begin a Versus game with an opener from the book, and play the game to its end.</source>
        <translation>Empieza una partida Versus con una apertura del libro y juégala hasta el final.</translation>
    </message>
    <message>
        <source>Find the last three pieces of a perfect clear.</source>
        <translation>Encuentra las tres últimas piezas de un Perfect Clear.</translation>
    </message>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>Lee una bolsa, elige la apertura que encaja y constrúyela.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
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
        <translation>Casi. Inténtalo otra vez.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Skip (%1)</source>
        <translation>Saltar (%1)</translation>
    </message>
    <message>
        <source>Move the piece over the outline</source>
        <translation>Mueve la pieza sobre el contorno</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Suéltala</translation>
    </message>
    <message>
        <source>Turn this one to fit</source>
        <translation>Rota esta para que encaje</translation>
    </message>
    <message>
        <source>Fill a row to clear it</source>
        <translation>Llena una línea para limpiarla</translation>
    </message>
    <message>
        <source>No place for it? Hold it for later</source>
        <translation>¿No cabe? Resérvala para luego</translation>
    </message>
    <message>
        <source>Now clear four rows at once</source>
        <translation>Ahora limpia cuatro líneas a la vez</translation>
    </message>
    <message>
        <source>That is a quad!</source>
        <translation>¡Eso es un cuádruple!</translation>
    </message>
    <message>
        <source>%1: no key set</source>
        <translation>%1: sin tecla</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>Todo listo</translation>
    </message>
    <message>
        <source>In a game the pieces fall by themselves. Keep the stack away from the top.</source>
        <translation>En una partida las piezas caen solas. Que la pila no llegue arriba.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Play Slowly</source>
        <translation>Jugar despacio</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Ahora no</translation>
    </message>
</context>
<context>
    <name>quadwell::WellCursor</name>
    <message>
        <source>Paint with Keys</source>
        <translation>Pintar con teclas</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Columna %1, fila %2: %3</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacío</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Basura</translation>
    </message>
</context>
</TS>
