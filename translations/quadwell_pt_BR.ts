<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>BadgeWords</name>
    <message>
        <source>First Line</source>
        <translation>Primeira linha</translation>
    </message>
    <message>
        <source>Clear a line.</source>
        <translation>Limpe uma linha.</translation>
    </message>
    <message>
        <source>Two at Once</source>
        <translation>Duas de uma vez</translation>
    </message>
    <message>
        <source>Clear 2 lines with one piece.</source>
        <translation>Limpe 2 linhas com uma peça.</translation>
    </message>
    <message>
        <source>Warmed Up</source>
        <translation>Aquecimento</translation>
    </message>
    <message>
        <source>Clear 10 lines in one game.</source>
        <translation>Limpe 10 linhas em um jogo.</translation>
    </message>
    <message>
        <source>Three at Once</source>
        <translation>Três de uma vez</translation>
    </message>
    <message>
        <source>Clear 3 lines with one piece.</source>
        <translation>Limpe 3 linhas com uma peça.</translation>
    </message>
    <message>
        <source>First Quad</source>
        <translation>Primeira quádrupla</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>Limpe quatro linhas com uma peça.</translation>
    </message>
    <message>
        <source>Today’s the Day</source>
        <translation>Hoje é o dia</translation>
    </message>
    <message>
        <source>Complete a daily challenge.</source>
        <translation>Conclua um desafio diário.</translation>
    </message>
    <message>
        <source>One More Game</source>
        <translation>Só mais um</translation>
    </message>
    <message>
        <source>Play 10 games.</source>
        <translation>Jogue 10 vezes.</translation>
    </message>
    <message>
        <source>On a Roll</source>
        <translation>Embalado</translation>
    </message>
    <message>
        <source>Clear lines with 3 pieces in a row.</source>
        <translation>Limpe linhas com 3 peças seguidas.</translation>
    </message>
    <message>
        <source>Over the Line</source>
        <translation>Na chegada</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>Conclua um Sprint.</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Luz do dia</translation>
    </message>
    <message>
        <source>Finish a Dig.</source>
        <translation>Conclua um jogo de Escavar.</translation>
    </message>
    <message>
        <source>First Win</source>
        <translation>Primeira vitória</translation>
    </message>
    <message>
        <source>Beat a bot.</source>
        <translation>Vença um bot.</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>Play 5 different modes.</source>
        <translation>Jogue 5 modos diferentes.</translation>
    </message>
    <message>
        <source>High Scorer</source>
        <translation>Caça-pontos</translation>
    </message>
    <message>
        <source>Score 20,000 points in one game.</source>
        <translation>Faça 20.000 pontos em um jogo.</translation>
    </message>
    <message>
        <source>Back Again</source>
        <translation>De volta</translation>
    </message>
    <message>
        <source>Complete the daily challenge 3 days in a row.</source>
        <translation>Conclua o desafio diário 3 dias seguidos.</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Make two quads or T-spin clears with no other clear between.</source>
        <translation>Faça duas quádruplas ou T-spins com linhas, sem outra limpeza no meio.</translation>
    </message>
    <message>
        <source>First Twist</source>
        <translation>Primeiro giro</translation>
    </message>
    <message>
        <source>Make a T-spin.</source>
        <translation>Faça um T-spin.</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>Pedreiro</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>Limpe 1.000 linhas no total.</translation>
    </message>
    <message>
        <source>The Distance</source>
        <translation>Fôlego de sobra</translation>
    </message>
    <message>
        <source>Finish a Marathon.</source>
        <translation>Conclua uma Maratona.</translation>
    </message>
    <message>
        <source>Light Touch</source>
        <translation>Toque leve</translation>
    </message>
    <message>
        <source>Clear 10 lines in a row without a finesse fault.</source>
        <translation>Limpe 10 linhas seguidas sem erro de finesse.</translation>
    </message>
    <message>
        <source>A Full Week</source>
        <translation>Semana cheia</translation>
    </message>
    <message>
        <source>Complete the daily challenge 7 days in a row.</source>
        <translation>Conclua o desafio diário 7 dias seguidos.</translation>
    </message>
    <message>
        <source>Double Twist</source>
        <translation>Giro duplo</translation>
    </message>
    <message>
        <source>Clear 2 lines with a T-spin.</source>
        <translation>Limpe 2 linhas com um T-spin.</translation>
    </message>
    <message>
        <source>Well Keeper</source>
        <translation>Guardião do poço</translation>
    </message>
    <message>
        <source>Make 100 quads in all.</source>
        <translation>Faça 100 quádruplas no total.</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>Mãos rápidas</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under two minutes.</source>
        <translation>Conclua um Sprint de 40 linhas em menos de dois minutos.</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>Desafiante</translation>
    </message>
    <message>
        <source>Beat the bot at level 3 or above.</source>
        <translation>Vença o bot de nível 3 ou mais.</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>Das antigas</translation>
    </message>
    <message>
        <source>Clear 100 lines in one Classic game.</source>
        <translation>Limpe 100 linhas em um jogo Clássico.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>Imparável</translation>
    </message>
    <message>
        <source>Clear lines with 7 pieces in a row.</source>
        <translation>Limpe linhas com 7 peças seguidas.</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>Rocha firme</translation>
    </message>
    <message>
        <source>Finish a Dig of 100 rows.</source>
        <translation>Conclua Escavar com 100 linhas.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>De casa</translation>
    </message>
    <message>
        <source>Complete 30 daily challenges.</source>
        <translation>Conclua 30 desafios diários.</translation>
    </message>
    <message>
        <source>Triple Twist</source>
        <translation>Giro triplo</translation>
    </message>
    <message>
        <source>Clear 3 lines with a T-spin.</source>
        <translation>Limpe 3 linhas com um T-spin.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Relâmpago</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under a minute.</source>
        <translation>Conclua um Sprint de 40 linhas em menos de um minuto.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeão</translation>
    </message>
    <message>
        <source>Beat the bot at level 5.</source>
        <translation>Vença o bot de nível 5.</translation>
    </message>
    <message>
        <source>Perfect Clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Leave the well completely empty.</source>
        <translation>Deixe o tabuleiro totalmente vazio.</translation>
    </message>
</context>
<context>
    <name>Bindings</name>
    <message>
        <source>Move left</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Queda suave</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Queda instantânea</translation>
    </message>
    <message>
        <source>Turn right</source>
        <comment>rotate clockwise</comment>
        <translation>Girar à direita</translation>
    </message>
    <message>
        <source>Turn left</source>
        <comment>rotate anticlockwise</comment>
        <translation>Girar à esquerda</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Girar 180°</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Restart (long press)</source>
        <translation>Reiniciar (segurar)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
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
        <translation>O comando está vazio.</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; on the PATH.</source>
        <translation>Não há programa “%1” no PATH.</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>O arquivo “%1” não existe.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder.</source>
        <translation>“%1” é uma pasta.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not executable.</source>
        <translation>“%1” não é executável.</translation>
    </message>
    <message>
        <source>The system cannot run &quot;%1&quot; (%2). If it is a script, check its first line.</source>
        <translation>O sistema não consegue executar “%1” (%2). Se for um script, confira a primeira linha.</translation>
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
        <translation>Nível %1</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Novo recorde</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Já!</translation>
    </message>
    <message>
        <source>Back-to-back ×%1</source>
        <translation>Back-to-back ×%1</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Onda</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Grau %1</translation>
    </message>
</context>
<context>
    <name>CoachCards</name>
    <message>
        <source>Your Habits</source>
        <translation>Seus hábitos</translation>
    </message>
    <message>
        <source>The three mistakes that cost you most, and a drill for each.</source>
        <translation>Os três erros que mais custam, com um treino para cada.</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>Seus problemas</translation>
    </message>
    <message>
        <source>All done for today. The next puzzle returns on %1.</source>
        <translation>Tudo feito por hoje. O próximo problema volta em %1.</translation>
    </message>
    <message>
        <source>No puzzles yet. In a review, choose Add to Your Puzzles.</source>
        <translation>Ainda não há problemas. Em uma análise, escolha Guardar problema.</translation>
    </message>
    <message>
        <source>Moments that you kept from reviews. Each returns less often as you learn it.</source>
        <translation>Momentos que você guardou das análises. Cada um volta menos conforme você o aprende.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Played, with Hold</source>
        <translation>Jogada, com reserva</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>the move that was made</comment>
        <translation>Jogada</translation>
    </message>
    <message>
        <source>Better, with Hold</source>
        <translation>Melhor, com reserva</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Melhor</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Depois</translation>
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
        <translation>Seca</translation>
    </message>
    <message>
        <source>Burn</source>
        <extracomment>The number of lines cleared since the last quad.</extracomment>
        <translation>Queimadas</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Quádruplas</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>One minute</source>
        <translation>Um minuto</translation>
    </message>
    <message>
        <source>Clear the picture</source>
        <translation>Limpe o desenho</translation>
    </message>
    <message>
        <source>Score all you can in one minute, and last to the end.</source>
        <translation>Pontue o máximo em um minuto e aguente até o fim.</translation>
    </message>
    <message>
        <source>Fill in around the picture until all its rows are gone.</source>
        <translation>Preencha em volta do desenho até limpar todas as linhas dele.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dia seguido</numerusform>
            <numerusform>%n dias seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Quadwell daily %1</source>
        <translation>Quadwell diário %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Pontos: %1</translation>
    </message>
    <message numerus="yes">
        <source>Dig, %n row(s)</source>
        <translation>
            <numerusform>Escavar, %n linha</numerusform>
            <numerusform>Escavar, %n linhas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No hold, %n line(s)</source>
        <translation>
            <numerusform>Sem reserva, %n linha</numerusform>
            <numerusform>Sem reserva, %n linhas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>High speed, %n line(s)</source>
        <translation>
            <numerusform>Alta velocidade, %n linha</numerusform>
            <numerusform>Alta velocidade, %n linhas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fog, %n line(s)</source>
        <translation>
            <numerusform>Neblina, %n linha</numerusform>
            <numerusform>Neblina, %n linhas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>%n quádrupla</numerusform>
            <numerusform>%n quádruplas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage as fast as you can.</source>
        <translation>
            <numerusform>Escave %n linha de lixo o mais rápido possível.</numerusform>
            <numerusform>Escave %n linhas de lixo o mais rápido possível.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s), playing every piece as it comes.</source>
        <translation>
            <numerusform>Limpe %n linha jogando cada peça como vier.</numerusform>
            <numerusform>Limpe %n linhas jogando cada peça como vier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %n line(s) at the speed of level %1. The best score wins.</source>
        <translation>
            <numerusform>Aguente %n linha na velocidade do nível %1. Vence a maior pontuação.</numerusform>
            <numerusform>Aguente %n linhas na velocidade do nível %1. Vence a maior pontuação.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) with one preview and no ghost piece.</source>
        <translation>
            <numerusform>Limpe %n linha com uma só próxima peça e sem fantasma.</numerusform>
            <numerusform>Limpe %n linhas com uma só próxima peça e sem fantasma.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear four lines at once, %n time(s), as fast as you can.</source>
        <translation>
            <numerusform>Limpe quatro linhas de uma vez, %n vez, o mais rápido possível.</numerusform>
            <numerusform>Limpe quatro linhas de uma vez, %n vezes, o mais rápido possível.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeletionStrings</name>
    <message numerus="yes">
        <source>%n game(s) and replay(s), from History and the statistics</source>
        <translation>
            <numerusform>%n jogo e seu replay, do histórico e das estatísticas</numerusform>
            <numerusform>%n jogos e seus replays, do histórico e das estatísticas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n high score(s)</source>
        <translation>
            <numerusform>%n recorde</numerusform>
            <numerusform>%n recordes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n favorite(s)</source>
        <translation>
            <numerusform>%n favorito</numerusform>
            <numerusform>%n favoritos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Results of %n Daily Challenge(s), which can end a streak</source>
        <translation>
            <numerusform>Resultados de %n desafio diário, o que pode encerrar uma sequência</numerusform>
            <numerusform>Resultados de %n desafios diários, o que pode encerrar uma sequência</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ladder match(es), which changes the rating</source>
        <translation>
            <numerusform>%n partida da escada, o que muda o rating</numerusform>
            <numerusform>%n partidas da escada, o que muda o rating</numerusform>
        </translation>
    </message>
    <message>
        <source>Controls, settings, training progress and head-to-head wins</source>
        <translation>Controles, configurações, progresso nos treinos e vitórias em confrontos diretos</translation>
    </message>
    <message numerus="yes">
        <source>%n imported game(s)</source>
        <translation>
            <numerusform>%n jogo importado</numerusform>
            <numerusform>%n jogos importados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n jogo em andamento</numerusform>
            <numerusform>%n jogos em andamento</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n problema</numerusform>
            <numerusform>%n problemas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved position(s)</source>
        <translation>
            <numerusform>%n posição salva</numerusform>
            <numerusform>%n posições salvas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n custom opener(s)</source>
        <translation>
            <numerusform>%n abertura personalizada</numerusform>
            <numerusform>%n aberturas personalizadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillCards</name>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>Leia um saco, escolha a abertura que serve e monte-a.</translation>
    </message>
    <message>
        <source>Which Opener Fits?</source>
        <translation>Qual abertura serve?</translation>
    </message>
    <message>
        <source>Perfect Clear in %1</source>
        <comment>the number of pieces</comment>
        <translation>Perfect Clear em %1</translation>
    </message>
    <message>
        <source>Skill %1 of %2</source>
        <translation>Domínio: %1 de %2</translation>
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
        <translation>Desistir da partida?</translation>
    </message>
    <message>
        <source>A network match can&apos;t be saved. Leaving it counts as a loss.</source>
        <translation>Uma partida em rede não pode ser salva. Deixá-la conta como derrota.</translation>
    </message>
    <message>
        <source>Save the game in progress?</source>
        <translation>Salvar o jogo em andamento?</translation>
    </message>
    <message>
        <source>You can continue a saved game from the Home screen.</source>
        <translation>Você pode continuar um jogo salvo pela tela inicial.</translation>
    </message>
    <message>
        <source>Resign and Quit</source>
        <translation>Desistir e sair do Quadwell</translation>
    </message>
    <message>
        <source>Resign and Leave</source>
        <translation>Desistir e sair</translation>
    </message>
    <message>
        <source>Save and Restart</source>
        <translation>Salvar e reiniciar</translation>
    </message>
    <message>
        <source>Discard and Restart</source>
        <translation>Descartar e reiniciar</translation>
    </message>
    <message>
        <source>Save and Start New</source>
        <translation>Salvar e começar outro</translation>
    </message>
    <message>
        <source>Discard and Start New</source>
        <translation>Descartar e começar outro</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Não foi possível ler o arquivo: %1</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>O arquivo tem mais de %1 MiB.</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>Não foi possível salvar %1: %2</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be recovered is back, and the damaged file is kept as %2.</source>
        <translation>%1 estava danificado. O que foi possível foi recuperado, e o arquivo danificado ficou guardado como %2.</translation>
    </message>
</context>
<context>
    <name>FumenText</name>
    <message>
        <source>This is not a fumen: it has no &quot;v115@&quot;.</source>
        <translation>Isto não é um fumen: falta “v115@”.</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1.</source>
        <translation>O fumen está cortado na página %1.</translation>
    </message>
    <message>
        <source>The fumen is damaged on page %1.</source>
        <translation>O fumen está danificado na página %1.</translation>
    </message>
    <message>
        <source>A fumen can have at most %L1 pages.</source>
        <translation>Um fumen pode ter no máximo %L1 páginas.</translation>
    </message>
    <message>
        <source>A fumen can be at most 1 MiB long.</source>
        <translation>Um fumen pode ter no máximo 1 MiB.</translation>
    </message>
    <message>
        <source>Page %1 does not fit in a fumen: it is higher than 23 rows, or its comment is too long.</source>
        <translation>A página %1 não cabe em um fumen: tem mais de 23 linhas ou o comentário é longo demais.</translation>
    </message>
    <message>
        <source>This fumen is version %1; only 115 and 110 are supported.</source>
        <translation>Este fumen é da versão %1; só 115 e 110 são aceitas.</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1, at &quot;%2&quot;.</source>
        <translation>O fumen está cortado na página %1, em “%2”.</translation>
    </message>
</context>
<context>
    <name>GameCharts</name>
    <message>
        <source>Every game</source>
        <translation>Cada jogo</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Recorde</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>Média de %1</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Jogo %1</translation>
    </message>
    <message>
        <source>Games each day</source>
        <translation>Jogos por dia</translation>
    </message>
</context>
<context>
    <name>GameFields</name>
    <message>
        <source>Grades, from 9 to M</source>
        <translation>Graus, de 9 a M</translation>
    </message>
    <message>
        <source>Score for grade M</source>
        <translation>Pontos para o grau M</translation>
    </message>
    <message>
        <source>The rows of the starting board are the first to dig.</source>
        <translation>As linhas do tabuleiro inicial são as primeiras a cavar.</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Baseado em</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>Ordem das peças</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7-bag</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatória</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>One a line</source>
        <translation>Um por linha</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Próximas peças</translation>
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
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>T only</source>
        <translation>Só o T</translation>
    </message>
    <message>
        <source>Every piece</source>
        <translation>Todas as peças</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall kicks</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>Peça fantasma</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravidade</translation>
    </message>
    <message>
        <source>None</source>
        <comment>gravity</comment>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Sobe com o nível</translation>
    </message>
    <message>
        <source>Rises late, with time</source>
        <translation>Sobe com o tempo</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Imediato</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Nível inicial</translation>
    </message>
    <message>
        <source>The console&apos;s rules bring their own speeds and delays.</source>
        <translation>As regras de console têm suas próprias velocidades e pausas.</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>Acelera até o nível</translation>
    </message>
    <message>
        <source>The level also rises each minute</source>
        <translation>O nível também sobe a cada minuto</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>The stack turns invisible</source>
        <translation>A pilha fica invisível</translation>
    </message>
    <message>
        <source>A piece can be seen for</source>
        <translation>A peça fica visível por</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>A race to dig brings its own garbage.</source>
        <translation>Uma corrida de cavar já traz seu lixo.</translation>
    </message>
    <message>
        <source>Garbage comes in waves</source>
        <translation>O lixo vem em ondas</translation>
    </message>
    <message>
        <source>Time between waves</source>
        <translation>Tempo entre ondas</translation>
    </message>
    <message>
        <source>Rows in a wave</source>
        <translation>Linhas por onda</translation>
    </message>
    <message>
        <source>Each wave comes sooner by</source>
        <translation>Cada onda se adianta em</translation>
    </message>
    <message>
        <source>Warning before it can enter</source>
        <translation>Aviso antes de entrar</translation>
    </message>
    <message>
        <source>A wave waits until a piece locks without clearing. Until then an attack cancels it.</source>
        <translation>A onda espera uma peça travar sem limpar linhas. Até lá, um ataque a cancela.</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Maior pontuação</translation>
    </message>
    <message>
        <source>Score in a set time</source>
        <translation>Pontos com tempo</translation>
    </message>
    <message>
        <source>Score in set lines</source>
        <translation>Pontos com linhas fixas</translation>
    </message>
    <message>
        <source>Race to clear lines</source>
        <translation>Corrida de linhas</translation>
    </message>
    <message>
        <source>Race to make quads</source>
        <translation>Corrida de quádruplas</translation>
    </message>
    <message>
        <source>Race to dig</source>
        <translation>Corrida de cavar</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Sobreviver</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quádruplas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Atraso de travamento</translation>
    </message>
    <message>
        <source>Pause before each piece</source>
        <translation>Pausa antes de cada peça</translation>
    </message>
    <message>
        <source>Extra pause after a clear</source>
        <translation>Pausa extra após limpar</translation>
    </message>
    <message>
        <source>Each level shortens these by</source>
        <translation>Cada nível os encurta em</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>This is not a Quadwell game.</source>
        <translation>Isto não é um jogo do Quadwell.</translation>
    </message>
    <message>
        <source>The goal and the ranking do not go together.</source>
        <translation>O objetivo e a classificação não combinam.</translation>
    </message>
    <message>
        <source>A game must end when the well is full.</source>
        <translation>O jogo precisa acabar quando o tabuleiro enche.</translation>
    </message>
    <message>
        <source>The starting board is higher than %1 rows.</source>
        <translation>O tabuleiro inicial tem mais de %1 linhas.</translation>
    </message>
    <message>
        <source>The starting board has a full row. Leave a gap in it.</source>
        <translation>O tabuleiro inicial tem uma linha cheia. Deixe uma brecha.</translation>
    </message>
    <message>
        <source>A game of digging cannot have timed garbage.</source>
        <translation>Um jogo de cavar não pode ter ondas de lixo.</translation>
    </message>
    <message>
        <source>Without gravity anyone could last for ever. Choose another goal, or let pieces fall.</source>
        <translation>Sem gravidade qualquer um duraria para sempre. Escolha outro objetivo ou deixe as peças caírem.</translation>
    </message>
    <message numerus="yes">
        <source>“board” has %n row(s), but can have at most %1.</source>
        <translation>
            <numerusform>“board” tem %n linha, mas pode ter no máximo %1.</numerusform>
            <numerusform>“board” tem %n linhas, mas pode ter no máximo %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>ten of the characters %1 in quotes</source>
        <translation>dez dos caracteres %1 entre aspas</translation>
    </message>
    <message>
        <source>1 to %1 of the characters %2 in quotes</source>
        <translation>de 1 a %1 dos caracteres %2 entre aspas</translation>
    </message>
    <message>
        <source>whole seconds written in milliseconds, from 1000 to 1000000000 (90 seconds is 90000)</source>
        <translation>um número inteiro de segundos escrito em milissegundos, de 1000 a 1000000000 (90 segundos são 90000)</translation>
    </message>
    <message>
        <source>empty, or have either “lines” or “time”, when “ranking” is &quot;score&quot;</source>
        <translation>um objeto vazio, ou com “lines” ou “time” (não ambos), quando “ranking” é &quot;score&quot;</translation>
    </message>
    <message>
        <source>an object with one of “lines”, “quads” and “dig” when “ranking” is &quot;time&quot;</source>
        <translation>um objeto com apenas um entre “lines”, “quads” e “dig” quando “ranking” é &quot;time&quot;</translation>
    </message>
    <message>
        <source>empty when “ranking” is &quot;lasting&quot;</source>
        <translation>um objeto vazio quando “ranking” é &quot;lasting&quot;</translation>
    </message>
    <message>
        <source>Row %1 from the bottom of “board” is full, but must have an empty cell in columns %2 to %3.</source>
        <translation>A linha %1 de “board”, contando de baixo, está cheia, mas deve ter uma célula vazia nas colunas %2 a %3.</translation>
    </message>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1 quando o objetivo é cavar</translation>
    </message>
    <message>
        <source>true when “ranking” is &quot;lasting&quot;</source>
        <translation>true quando “ranking” é &quot;lasting&quot;</translation>
    </message>
    <message>
        <source>“name” is missing or empty. The game needs a name.</source>
        <translation>“name” está ausente ou vazio. O jogo precisa de um nome.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>“version” é %1, o que exige uma versão mais recente do Quadwell.</translation>
    </message>
    <message>
        <source>“name” is %1, which has an unreadable character. Save the file as UTF-8.</source>
        <translation>“name” é %1, que tem um caractere ilegível. Salve o arquivo como UTF-8.</translation>
    </message>
</context>
<context>
    <name>GameJournal</name>
    <message>
        <source>This game is open in another Quadwell window.</source>
        <translation>Este jogo está aberto em outra janela do Quadwell.</translation>
    </message>
    <message>
        <source>This game was finished or deleted in another Quadwell window.</source>
        <translation>Este jogo foi concluído ou excluído em outra janela do Quadwell.</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>The game of %1 does not match the file&apos;s totals (%2: %3 instead of %4).</source>
        <translation>O jogo de %1 não bate com os totais do arquivo (%2: %3 em vez de %4).</translation>
    </message>
    <message>
        <source>The game of %1 does not match the file&apos;s final board.</source>
        <translation>O jogo de %1 não bate com o tabuleiro final do arquivo.</translation>
    </message>
    <message>
        <source>Its players have different seeds or options.</source>
        <translation>Os jogadores têm sementes ou opções diferentes.</translation>
    </message>
    <message>
        <source>It plays differently under Quadwell&apos;s rules.</source>
        <translation>Corre de outra forma com as regras do Quadwell.</translation>
    </message>
</context>
<context>
    <name>ImportedRows</name>
    <message>
        <source>%1 vs %2 · Round %3</source>
        <translation>%1 contra %2 · Rodada %3</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>%1 is from a newer version of Quadwell, so changes are not saved to it.</source>
        <translation>%1 é de uma versão mais nova do Quadwell, por isso as alterações não são salvas nele.</translation>
    </message>
    <message>
        <source>Another copy of Quadwell is using it.</source>
        <translation>Outra instância do Quadwell está usando o arquivo.</translation>
    </message>
    <message>
        <source>%1 was missing and has been restored from its copy.</source>
        <translation>%1 estava faltando e foi restaurado da cópia.</translation>
    </message>
    <message>
        <source>The disk is full or the folder is read-only.</source>
        <translation>O disco está cheio ou a pasta é somente leitura.</translation>
    </message>
    <message>
        <source>%1 was not saved as UTF-8, so some letters could not be read. The original is kept as %2.</source>
        <translation>%1 não foi salvo como UTF-8, e algumas letras não puderam ser lidas. O original ficou guardado como %2.</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>The field %1 is misspelled or needs a newer version of Quadwell.</source>
        <translation>O campo %1 está escrito errado ou exige uma versão mais recente do Quadwell.</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n whole number(s) from 0 to %1</source>
        <translation>
            <numerusform>uma lista de %n número inteiro de 0 a %1</numerusform>
            <numerusform>uma lista de %n números inteiros de 0 a %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JsonInput</name>
    <message>
        <source>The file is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON (%2).</source>
        <translation>A linha %1 não é JSON válido (%2).</translation>
    </message>
    <message>
        <source>“%1” is missing. It must be %2.</source>
        <translation>Falta “%1”. Deve ser %2.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be %3.</source>
        <translation>“%1” é %2, mas deve ser %3.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>um número inteiro de %1 a %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>um número de %1 a %2</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>um destes valores: %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>um texto entre aspas</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>um objeto entre chaves</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>uma lista entre colchetes</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Left %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>%1 esq.</translation>
    </message>
    <message>
        <source>Right %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>%1 dir.</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Flat stacking</source>
        <translation>Pilha plana</translation>
    </message>
    <message>
        <source>A flat stack without covered gaps has room for any piece. Place these three so that two rows clear and no gap is covered.</source>
        <translation>Em uma pilha plana e sem buracos cabe qualquer peça. Coloque estas três para limpar duas linhas sem cobrir nenhum buraco.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>When a piece does not fit, hold it and take the next one. Clear both rows with one piece.</source>
        <translation>Se uma peça não encaixa, guarde-a na reserva e use a próxima. Limpe as duas linhas com uma só peça.</translation>
    </message>
    <message>
        <source>The quad</source>
        <translation>A quádrupla</translation>
    </message>
    <message>
        <source>Leave one column open and save it for the long piece. Fill the notch, then clear four rows at once.</source>
        <translation>Deixe uma coluna livre para a peça longa. Preencha o vão e limpe quatro linhas de uma vez.</translation>
    </message>
    <message>
        <source>Tucks</source>
        <translation>Deslizar</translation>
    </message>
    <message>
        <source>A piece can still slide for a moment after a soft drop. Tuck the first square under the ledge, then clear both rows.</source>
        <translation>Após uma queda suave, a peça ainda desliza por um instante. Encaixe o primeiro quadrado sob a beirada e limpe as duas linhas.</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall kicks</translation>
    </message>
    <message>
        <source>A piece that cannot turn in place is pushed to where it fits. Lower the long piece down the left wall and turn it there to clear a row.</source>
        <translation>Uma peça que não consegue girar no lugar é empurrada para onde cabe. Desça a peça longa pela parede esquerda e gire-a lá para limpar uma linha.</translation>
    </message>
    <message>
        <source>Floor kicks</source>
        <translation>Floor kicks</translation>
    </message>
    <message>
        <source>A turn on the floor can lift a piece. Slide this one to the left under the ledge and turn it up into the pocket, leaving no gap.</source>
        <translation>Girar no chão pode levantar uma peça. Deslize esta para a esquerda sob a beirada e gire-a para subir no vão, sem deixar buraco.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Escavar</translation>
    </message>
    <message>
        <source>To reach a covered gap, clear the row above it and put nothing on top. Clear all three rows.</source>
        <translation>Para alcançar um buraco coberto, limpe a linha acima dele e não ponha nada em cima. Limpe as três linhas.</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin single</translation>
    </message>
    <message>
        <source>A T-spin is a T turned into a tight slot as its last move. Lower the T into the notch pointing right, then turn it to point down.</source>
        <translation>T-spin é encaixar um T em um vão apertado com um giro como último movimento. Desça o T no vão apontando para a direita e gire-o para apontar para baixo.</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin double</translation>
    </message>
    <message>
        <source>Two rows cleared by a T-spin score more than a quad. Lower the T past the overhang on its side, then turn it to point down.</source>
        <translation>Duas linhas com T-spin valem mais que uma quádrupla. Desça o T de lado, passando pela beirada, e gire-o para apontar para baixo.</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin triple</translation>
    </message>
    <message>
        <source>A kick can take a T to a slot that looks closed. Slide it flat under the overhang, then turn it right.</source>
        <translation>Um kick pode levar o T a um vão que parece fechado. Deslize-o deitado sob a beirada e gire-o à direita.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Combos</translation>
    </message>
    <message>
        <source>Each piece in a row that clears something adds to a combo. Clear with all three pieces.</source>
        <translation>Cada peça seguida que limpa algo aumenta o combo. Limpe com as três peças.</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Emptying the whole well earns the biggest bonus. These three pieces fit exactly.</source>
        <translation>Esvaziar todo o tabuleiro dá o maior bônus. Estas três peças encaixam certinho.</translation>
    </message>
    <message>
        <source>Place all the pieces so that two rows clear and no gap is covered.</source>
        <translation>Coloque todas as peças para limpar duas linhas sem cobrir nenhum buraco.</translation>
    </message>
    <message>
        <source>The first piece is in the way. Hold it, and clear the rows with the others.</source>
        <translation>A primeira peça atrapalha. Reserve-a e limpe as linhas com as outras.</translation>
    </message>
    <message>
        <source>Fill all but the open column, then clear four rows with the long piece.</source>
        <translation>Preencha tudo menos a coluna livre e limpe quatro linhas com a peça longa.</translation>
    </message>
    <message>
        <source>Soft-drop, then slide the piece under the ledge. Leave no gap.</source>
        <translation>Use a queda suave e deslize a peça sob a saliência. Não deixe buracos.</translation>
    </message>
    <message>
        <source>The same, from the other side.</source>
        <translation>O mesmo, pelo outro lado.</translation>
    </message>
    <message>
        <source>Lower the S upright into the gap, then turn it. A kick sets it flat and clears both rows.</source>
        <translation>Desça o S em pé no buraco e gire-o. Um kick o deita e limpa as duas linhas.</translation>
    </message>
    <message>
        <source>Fill both pockets, leaving no gap.</source>
        <translation>Preencha as duas cavidades sem deixar buracos.</translation>
    </message>
    <message>
        <source>Clear every row, from the top down. Keep the next gap open.</source>
        <translation>Limpe todas as linhas, de cima para baixo. Deixe o próximo buraco livre.</translation>
    </message>
    <message>
        <source>Place the first piece as the overhang, then spin the T in under it.</source>
        <translation>Coloque a primeira peça como saliência e gire o T por baixo dela.</translation>
    </message>
    <message>
        <source>Clear at least one row with every piece.</source>
        <translation>Limpe pelo menos uma linha com cada peça.</translation>
    </message>
    <message>
        <source>Fit all the pieces so that the well ends empty.</source>
        <translation>Encaixe todas as peças para esvaziar o tabuleiro.</translation>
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
        <translation>No outro computador, escolha “Rede”, depois “Entrar”, e digite este código.</translation>
    </message>
    <message>
        <source>If this game is not in the list there, its address is %1</source>
        <translation>Se este jogo não aparecer na lista de lá, o endereço dele é %1</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Vitórias</translation>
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
        <translation>Preparando-se</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Rodadas para vencer</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Vantagem</translation>
    </message>
    <message>
        <source>The host chooses these.</source>
        <translation>Quem escolhe é o anfitrião.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Esperando %1…</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>button</comment>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Remove Player</source>
        <translation>Remover jogador</translation>
    </message>
    <message>
        <source>Who can join</source>
        <translation>Quem pode entrar</translation>
    </message>
    <message>
        <source>Local network only</source>
        <translation>Só a rede local</translation>
    </message>
    <message>
        <source>Any network (VPN, internet)</source>
        <translation>Qualquer rede (VPN, internet)</translation>
    </message>
</context>
<context>
    <name>ModeOptions</name>
    <message>
        <source>Length</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>Pieces fall at half speed and wait for you. For a first game.</source>
        <translation>As peças caem na metade da velocidade e esperam você. Para começar.</translation>
    </message>
    <message>
        <source>The speed stops rising at level 5, and pieces lock slowly.</source>
        <translation>A velocidade para de subir no nível 5, e as peças demoram a travar.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>As regras padrão.</translation>
    </message>
    <message>
        <source>Starts at level 6.</source>
        <translation>Começa no nível 6.</translation>
    </message>
    <message>
        <source>Starts at level 10, with one preview and no ghost piece.</source>
        <translation>Começa no nível 10, com uma só próxima peça e sem fantasma.</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Nível inicial</translation>
    </message>
    <message>
        <source>Versus opponent</source>
        <translation>Adversário no Versus</translation>
    </message>
    <message>
        <source>A TBP program and its arguments</source>
        <translation>Um programa TBP e seus argumentos</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Convidado</translation>
    </message>
    <message>
        <source>%1 plays on the left. On the right:</source>
        <translation>%1 joga à esquerda. À direita:</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Novo jogador…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>Qual é o nome do novo jogador?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Vantagem</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Rodadas para vencer</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escada</translation>
    </message>
    <message>
        <source>Custom bot</source>
        <translation>Bot ajustável</translation>
    </message>
    <message>
        <source>Rung %1 of %2</source>
        <translation>Degrau %1 de %2</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Iniciante</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Casual</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Habilidoso</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Forte</translation>
    </message>
    <message>
        <source>Merciless</source>
        <translation>Impiedoso</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Habilidade</translation>
    </message>
    <message>
        <source>Usual: %1</source>
        <translation>Normal: %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
</context>
<context>
    <name>NetworkTrouble</name>
    <message>
        <source>A part of Quadwell is missing. Install it again to play over a network. (%1)</source>
        <translation>Falta uma parte do Quadwell. Instale-o de novo para jogar em rede. (%1)</translation>
    </message>
    <message>
        <source>Port %1 is in use. Close the other game on this computer, or choose another port.</source>
        <translation>A porta %1 está em uso. Feche o outro jogo neste computador ou escolha outra porta.</translation>
    </message>
    <message>
        <source>This computer cannot host. Check its network connection and address. (%1)</source>
        <translation>Este computador não consegue criar uma partida. Confira a conexão de rede e o endereço dele. (%1)</translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Check the address, that both computers are on the same network, and that the host&apos;s firewall lets Quadwell in.</source>
        <translation>Não há partida em %1. Confira o endereço, se os dois computadores estão na mesma rede e se o firewall do anfitrião libera o Quadwell.</translation>
    </message>
    <message>
        <source>The other computer has another version of Quadwell. Update both to the newest.</source>
        <translation>O outro computador tem outra versão do Quadwell. Atualize os dois para a mais nova.</translation>
    </message>
    <message>
        <source>That game is full. Wait until its host is free, or host one yourself.</source>
        <translation>Esse jogo está cheio. Espere o anfitrião ficar livre ou crie o seu.</translation>
    </message>
    <message>
        <source>That is the wrong code. Ask the host for the one on their screen.</source>
        <translation>Código errado. Peça ao anfitrião o que está na tela dele.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %Ln second(s).</source>
        <translation>
            <numerusform>Muitos códigos errados. Tente de novo em %Ln segundo.</numerusform>
            <numerusform>Muitos códigos errados. Tente de novo em %Ln segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other player has left. Host or join again to play on.</source>
        <translation>O outro jogador saiu. Crie outra partida ou entre em uma para continuar.</translation>
    </message>
    <message>
        <source>The connection was lost. Check the network, then host or join again.</source>
        <translation>A conexão foi perdida. Confira a rede, depois crie outra partida ou entre em uma.</translation>
    </message>
    <message>
        <source>The match has taken too long, or stood still too often. Host or join again to play on.</source>
        <translation>A partida demorou demais ou parou muitas vezes. Crie outra ou entre em uma para continuar.</translation>
    </message>
    <message>
        <source>The other computer sent something against the rules. Update both to the newest Quadwell, and try again.</source>
        <translation>O outro computador enviou algo contra as regras. Atualize os dois para o Quadwell mais novo e tente de novo.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. The network may be slow, or a firewall may be blocking Quadwell. Check the address and try again.</source>
        <translation>%1 não respondeu a tempo. A rede pode estar lenta, ou um firewall pode estar bloqueando o Quadwell. Confira o endereço e tente de novo.</translation>
    </message>
    <message>
        <source>Could not set up a secure connection to %1. Check the address and the code, and try again.</source>
        <translation>Não foi possível estabelecer uma conexão segura com %1. Confira o endereço e o código e tente de novo.</translation>
    </message>
    <message>
        <source>The host only accepts players on its local network. Connect to that network, or ask the host to allow other networks.</source>
        <translation>O anfitrião só aceita jogadores da rede local dele. Conecte-se a essa rede ou peça que ele permita outras redes.</translation>
    </message>
    <message>
        <source>The host removed you from the lobby.</source>
        <translation>O anfitrião removeu você da sala.</translation>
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
        <translation>Um T-spin double já no primeiro saco, que deixa uma pilha plana. Escolha-a quando o I vier cedo.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Abertura Perfect Clear</translation>
    </message>
    <message>
        <source>Two blocks leave a gap that the second bag can usually fill, which empties the well after ten pieces. Keep the I in hold if you can, because that gives the most ways to finish.</source>
        <translation>Dois blocos deixam um vão que o segundo saco costuma preencher, esvaziando o tabuleiro em dez peças. Guarde o I na reserva se puder: assim há mais jeitos de terminar.</translation>
    </message>
    <message>
        <source>DT Cannon</source>
        <translation>DT Cannon</translation>
    </message>
    <message>
        <source>Two bags build a tower in which a T-spin double opens the way for a triple. It is slow to start, but almost any bag can build it.</source>
        <translation>Dois sacos erguem uma torre em que um T-spin double abre caminho para um triple. Começa devagar, mas sai com quase qualquer saco.</translation>
    </message>
    <message>
        <source>MKO</source>
        <translation>MKO</translation>
    </message>
    <message>
        <source>A low, solid first bag with a slot that one S or Z turns into a T-spin double. It commits you to little, so you can answer what the opponent does.</source>
        <translation>Um primeiro saco baixo e sólido, com um encaixe que um S ou Z transforma em T-spin double. Compromete pouco, então dá para responder ao adversário.</translation>
    </message>
    <message>
        <source>Albatross Special</source>
        <translation>Albatross Special</translation>
    </message>
    <message>
        <source>A T-spin double above the floor leaves the base for a triple in the second bag. It attacks early and twice, and wants the O soon.</source>
        <translation>Um T-spin double elevado deixa a base para um triple no segundo saco. Ataca cedo e duas vezes, e precisa logo do O.</translation>
    </message>
    <message>
        <source>Hachispin</source>
        <translation>Hachispin</translation>
    </message>
    <message>
        <source>A T-spin single in the first bag starts back-to-back for a triple in the second. Choose it when the O comes early.</source>
        <translation>Um T-spin single no primeiro saco inicia o back-to-back para um triple no segundo. Escolha-a quando o O vier cedo.</translation>
    </message>
    <message>
        <source>Pelican</source>
        <translation>Pelican</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, for orders that do not suit TKI. It leaves two hollows to fill as you play on.</source>
        <translation>Um T-spin double elevado no primeiro saco, para ordens que não servem ao TKI. Deixa dois vãos para preencher depois.</translation>
    </message>
    <message>
        <source>Number One</source>
        <translation>Number One</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, with the I lying on the J. Few bags build it, so keep it for when nothing else fits.</source>
        <translation>Um T-spin double elevado no primeiro saco, com o I deitado sobre o J. Poucos sacos a permitem: guarde-a para quando nada mais servir.</translation>
    </message>
    <message>
        <source>Grace System</source>
        <translation>Grace System</translation>
    </message>
    <message>
        <source>Six pieces make a block and leave a square, which the held T and the second bag fill for a perfect clear. Few bags build it, but it rarely fails once it stands.</source>
        <translation>Seis peças formam um bloco e deixam um quadrado, que o T reservado e o segundo saco preenchem em um Perfect Clear. Poucos sacos a permitem, mas, montada, raramente falha.</translation>
    </message>
    <message>
        <source>SDPC</source>
        <translation>SDPC</translation>
    </message>
    <message>
        <source>A T-spin single and then a double, one in each bag. What is left is shaped for a perfect clear in the third.</source>
        <translation>Um T-spin single e depois um double, um em cada saco. O que sobra fica pronto para um Perfect Clear no terceiro.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2</source>
        <translation>Mountainous Stacking 2</translation>
    </message>
    <message>
        <source>Every first bag builds it on one side or the other, and the second adds a T-spin triple. A double or a perfect clear can follow.</source>
        <translation>Todo primeiro saco a permite de um lado ou de outro, e o segundo traz um T-spin triple. Pode vir depois um double ou um Perfect Clear.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 1</source>
        <translation>Mountainous Stacking 1</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, on a base with the I lying flat. Keep the J in hold until the first bag stands.</source>
        <translation>Um T-spin triple no segundo saco, sobre uma base com o I deitado. Guarde o J na reserva até terminar o primeiro saco.</translation>
    </message>
    <message>
        <source>Honey Cup</source>
        <translation>Honey Cup</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a low base that is quick to lay. It leaves a good chance of a perfect clear in the third.</source>
        <translation>Um T-spin triple no segundo saco, a partir de uma base baixa e rápida de montar. Deixa boa chance de Perfect Clear no terceiro.</translation>
    </message>
    <message>
        <source>Stray Cannon</source>
        <translation>Stray Cannon</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that nine bags in ten can build. The Z waits in hold until the first bag stands.</source>
        <translation>Um T-spin triple no segundo saco, a partir de uma base que nove em dez sacos permitem. O Z espera na reserva até terminar o primeiro.</translation>
    </message>
    <message>
        <source>Gamushiro</source>
        <translation>Gamushiro</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that every bag can build. The held L and the next one stand together at the wall.</source>
        <translation>Um T-spin triple no segundo saco, a partir de uma base que todo saco permite. O L reservado e o seguinte ficam juntos na parede.</translation>
    </message>
    <message>
        <source>BT Cannon</source>
        <translation>BT Cannon</translation>
    </message>
    <message>
        <source>Like the DT Cannon, it scores a T-spin double and then a triple through the same opening. Every first bag builds it in one of its fills.</source>
        <translation>Como a DT Cannon, faz um T-spin double e depois um triple pela mesma entrada. Todo primeiro saco permite uma de suas variações.</translation>
    </message>
</context>
<context>
    <name>OwnOpeners</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>Não foram encontrados sacos que permitam esta montagem, nem com a reserva.</translation>
    </message>
    <message>
        <source>This fumen shows no pieces to place.</source>
        <translation>Este fumen não mostra peças para colocar.</translation>
    </message>
    <message>
        <source>This setup has too many pieces. The most is %1.</source>
        <translation>Esta montagem tem peças demais. O máximo é %1.</translation>
    </message>
    <message>
        <source>Some coloured cells in this fumen do not form the piece of their colour.</source>
        <translation>Algumas células coloridas deste fumen não formam a peça da sua cor.</translation>
    </message>
    <message>
        <source>This setup can be filled in too many ways. Paste fewer pages.</source>
        <translation>Esta montagem tem variações demais. Cole menos páginas.</translation>
    </message>
    <message numerus="yes">
        <source>This fumen shows %n setup(s), but can have at most %1. Paste fewer pages.</source>
        <translation>
            <numerusform>Este fumen mostra %n montagem, mas o máximo é %1. Cole menos páginas.</numerusform>
            <numerusform>Este fumen mostra %n montagens, mas o máximo é %1. Cole menos páginas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This setup is %n row(s) high, but can be at most %1.</source>
        <translation>
            <numerusform>Esta montagem tem %n linha de altura, mas o máximo é %1.</numerusform>
            <numerusform>Esta montagem tem %n linhas de altura, mas o máximo é %1.</numerusform>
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
        <translation>Editar uma cópia</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Compartilhar…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Delete %1?
Its scores and replays are kept.</source>
        <translation>Excluir %1?
As pontuações e os replays são mantidos.</translation>
    </message>
    <message>
        <source>Open a Shared Game…</source>
        <translation>Abrir jogo compartilhado…</translation>
    </message>
    <message>
        <source>%1 waits in the editor, not yet saved.</source>
        <translation>%1 espera no editor, ainda sem salvar.</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Começar do zero</translation>
    </message>
    <message>
        <source>Discard the unsaved changes to %1?</source>
        <translation>Descartar as alterações não salvas de %1?</translation>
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
        <translation>Sobrevivência</translation>
    </message>
    <message>
        <source>Garbage rises ever faster. How long can you keep it down?</source>
        <translation>O lixo sobe cada vez mais rápido. Por quanto tempo você aguenta?</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Mestre</translation>
    </message>
    <message>
        <source>Pieces land at once. Slide them home and climb from grade 9 to M.</source>
        <translation>As peças caem na hora. Deslize-as para o lugar e suba do grau 9 ao M.</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Invisível</translation>
    </message>
    <message>
        <source>The stack fades from sight. Only a clear lights it up again.</source>
        <translation>A pilha some de vista. Só uma linha completa a ilumina de novo.</translation>
    </message>
    <message>
        <source>Four-Wide</source>
        <translation>Quatro colunas</translation>
    </message>
    <message>
        <source>Clear a line with every piece, and keep the combo alive.</source>
        <translation>Limpe uma linha a cada peça e mantenha o combo.</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>Meu jogo</translation>
    </message>
    <message>
        <source>Score all you can in %1.</source>
        <comment>a time</comment>
        <translation>Pontue o máximo em %1.</translation>
    </message>
    <message numerus="yes">
        <source>Score all you can in %n line(s).</source>
        <translation>
            <numerusform>Pontue o máximo em %n linha.</numerusform>
            <numerusform>Pontue o máximo em %n linhas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Limpe %n linha o mais rápido possível.</numerusform>
            <numerusform>Limpe %n linhas o mais rápido possível.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quad(s) as fast as you can.</source>
        <translation>
            <numerusform>Faça %n quádrupla o mais rápido possível.</numerusform>
            <numerusform>Faça %n quádruplas o mais rápido possível.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) as fast as you can.</source>
        <translation>
            <numerusform>Cave %n linha o mais rápido possível.</numerusform>
            <numerusform>Cave %n linhas o mais rápido possível.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last as long as you can.</source>
        <translation>Aguente o máximo que puder.</translation>
    </message>
    <message>
        <source>Score all you can before the well fills.</source>
        <translation>Pontue o máximo antes que o tabuleiro encha.</translation>
    </message>
    <message>
        <source>Console controls</source>
        <translation>Controle de console</translation>
    </message>
    <message>
        <source>Every piece spins</source>
        <translation>Spins com toda peça</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>Sem gravidade</translation>
    </message>
    <message>
        <source>Instant gravity</source>
        <translation>Gravidade instantânea</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>A partir do nível %1</translation>
    </message>
    <message>
        <source>Shrinking delays</source>
        <translation>Pausas cada vez menores</translation>
    </message>
    <message>
        <source>Grade M at %1</source>
        <translation>Grau M com %1</translation>
    </message>
    <message>
        <source>Garbage every %1 s, then faster</source>
        <translation>Lixo a cada %1 s, depois mais rápido</translation>
    </message>
    <message>
        <source>Garbage every %1 s</source>
        <translation>Lixo a cada %1 s</translation>
    </message>
    <message>
        <source>Well %1 wide</source>
        <translation>%1 colunas de largura</translation>
    </message>
    <message>
        <source>Pieces vanish after %1 s</source>
        <translation>As peças somem após %1 s</translation>
    </message>
    <message>
        <source>No bag</source>
        <translation>Sem 7-bag</translation>
    </message>
    <message>
        <source>Previews: %1</source>
        <translation>Próximas: %1</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Sem reserva</translation>
    </message>
    <message>
        <source>No ghost</source>
        <translation>Sem fantasma</translation>
    </message>
    <message>
        <source>No kicks</source>
        <translation>Sem wall kicks</translation>
    </message>
    <message>
        <source>Quadwell games</source>
        <translation>Jogos do Quadwell</translation>
    </message>
</context>
<context>
    <name>PadLabels</name>
    <message>
        <source>Stick %1</source>
        <translation>Analógico %1</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>Eixo %1</translation>
    </message>
    <message>
        <source>Hat %1</source>
        <comment>a joystick&apos;s four-way switch</comment>
        <translation>Direcional %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Botão %1</translation>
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
        <translation>Próxima</translation>
    </message>
</context>
<context>
    <name>PeriodWords</name>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Esta semana</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Este mês</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Ontem</translation>
    </message>
</context>
<context>
    <name>PositionShelf</name>
    <message>
        <source>There is room for %1 positions. Delete one first.</source>
        <translation>Cabem %1 posições. Exclua uma primeiro.</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Slip of the finger</source>
        <translation>Deslize do dedo</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>Chegou ao topo</translation>
    </message>
    <message>
        <source>Missed quad</source>
        <translation>Quádrupla perdida</translation>
    </message>
    <message>
        <source>Missed T-spin</source>
        <translation>T-spin perdido</translation>
    </message>
    <message>
        <source>Missed clear</source>
        <translation>Linha perdida</translation>
    </message>
    <message>
        <source>Covered gap</source>
        <translation>Vão coberto</translation>
    </message>
    <message>
        <source>Buried hole</source>
        <translation>Buraco enterrado</translation>
    </message>
    <message>
        <source>Blocked well</source>
        <translation>Poço bloqueado</translation>
    </message>
    <message>
        <source>Spoiled T-slot</source>
        <translation>Vão do T perdido</translation>
    </message>
    <message>
        <source>Built too high</source>
        <translation>Alto demais</translation>
    </message>
    <message>
        <source>Deep pit</source>
        <translation>Fosso fundo</translation>
    </message>
    <message>
        <source>Next piece stuck</source>
        <translation>Próxima sem lugar</translation>
    </message>
    <message>
        <source>Missed perfect clear</source>
        <translation>Perfect Clear perdido</translation>
    </message>
    <message>
        <source>Long pause</source>
        <translation>Pausa longa</translation>
    </message>
    <message>
        <source>Extra keys</source>
        <translation>Teclas a mais</translation>
    </message>
    <message>
        <source>Slow piece</source>
        <translation>Peça lenta</translation>
    </message>
    <message>
        <source>Extra pieces</source>
        <translation>Peças a mais</translation>
    </message>
    <message>
        <source>Not the best</source>
        <translation>Não é a melhor</translation>
    </message>
    <message>
        <source>The %1 filled the well to the top, though a safer move was left.</source>
        <translation>A peça %1 encheu o tabuleiro até o topo, mas havia uma jogada mais segura.</translation>
    </message>
    <message>
        <source>An I in the well%1 would have cleared four lines at once.</source>
        <translation>Uma peça I no poço%1 teria limpado quatro linhas de uma vez.</translation>
    </message>
    <message numerus="yes">
        <source>A T turned into the slot%1 would have cleared %n line(s) with a T-spin.</source>
        <translation>
            <numerusform>Um T girado no vão%1 teria limpado %n linha com um T-spin.</numerusform>
            <numerusform>Um T girado no vão%1 teria limpado %n linhas com um T-spin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack was high, and filling the gap%1 would have cleared %n line(s).</source>
        <translation>
            <numerusform>A pilha estava alta, e preencher o vão%1 teria limpado %n linha.</numerusform>
            <numerusform>A pilha estava alta, e preencher o vão%1 teria limpado %n linhas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered a gap%2 in column %3.</source>
        <translation>A peça %1 cobriu um vão%2 na coluna %3.</translation>
    </message>
    <message>
        <source>The %1 piled more on top of the hole%2 in column %3.</source>
        <translation>A peça %1 empilhou mais sobre o buraco%2 da coluna %3.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 blocked the well%2 in column %3, with %n line(s) ready to clear.</source>
        <translation>
            <numerusform>A peça %1 bloqueou o poço%2 da coluna %3, com %n linha pronta.</numerusform>
            <numerusform>A peça %1 bloqueou o poço%2 da coluna %3, com %n linhas prontas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 spoiled the slot%2 for a T-spin of %n line(s).</source>
        <translation>
            <numerusform>A peça %1 estragou o vão%2 para um T-spin de %n linha.</numerusform>
            <numerusform>A peça %1 estragou o vão%2 para um T-spin de %n linhas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 went on top of a stack that was already high.</source>
        <translation>A peça %1 foi para o topo de uma pilha que já estava alta.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 left a pit%2 in column %3, %n row(s) deep. Only an I fills it cleanly.</source>
        <translation>
            <numerusform>A peça %1 deixou um fosso%2 de %n linha na coluna %3. Só um I o preenche bem.</numerusform>
            <numerusform>A peça %1 deixou um fosso%2 de %n linhas na coluna %3. Só um I o preenche bem.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 left no clean place for the %2 that came next.</source>
        <translation>A peça %1 não deixou lugar limpo para a %2 que vinha depois.</translation>
    </message>
    <message numerus="yes">
        <source>Filling the gaps%1 would have emptied the board, with %n piece(s) already in view.</source>
        <translation>
            <numerusform>Preencher os vãos%1 teria esvaziado o tabuleiro, com %n peça já à vista.</numerusform>
            <numerusform>Preencher os vãos%1 teria esvaziado o tabuleiro, com %n peças já à vista.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 took %2, where a piece usually took %3.</source>
        <translation>A peça %1 levou %2, quando uma peça costumava levar %3.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 took %n key(s) more than it needed.</source>
        <translation>
            <numerusform>A peça %1 levou %n tecla a mais que o necessário.</numerusform>
            <numerusform>A peça %1 levou %n teclas a mais que o necessário.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each %1 took %2 on average, and the other pieces %3.</source>
        <translation>Cada %1 levou %2 em média, e as outras peças %3.</translation>
    </message>
    <message numerus="yes">
        <source>The blocks%1 left at the finish add up to %n piece(s).</source>
        <translation>
            <numerusform>Os blocos%1 que sobraram no fim somam %n peça.</numerusform>
            <numerusform>Os blocos%1 que sobraram no fim somam %n peças.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to reopen.</source>
        <translation>
            <numerusform>Reabrir levou %n peça e %1.</numerusform>
            <numerusform>Reabrir levou %n peças e %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to reopen.</source>
        <translation>
            <numerusform>Reabrir levou %n peça.</numerusform>
            <numerusform>Reabrir levou %n peças.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was still covered at the end, %n piece(s) later.</source>
        <translation>
            <numerusform>No fim, %n peça depois, continuava coberto.</numerusform>
            <numerusform>No fim, %n peças depois, continuava coberto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to fill.</source>
        <translation>
            <numerusform>Preencher levou %n peça e %1.</numerusform>
            <numerusform>Preencher levou %n peças e %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to fill.</source>
        <translation>
            <numerusform>Preencher levou %n peça.</numerusform>
            <numerusform>Preencher levou %n peças.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later it was still not filled.</source>
        <translation>
            <numerusform>%n peça depois, ainda não estava preenchido.</numerusform>
            <numerusform>%n peças depois, ainda não estava preenchido.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next piece made a hole, which stayed for %n piece(s).</source>
        <translation>
            <numerusform>A peça seguinte fez um buraco, que durou %n peça.</numerusform>
            <numerusform>A peça seguinte fez um buraco, que durou %n peças.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next piece made a hole.</source>
        <translation>A peça seguinte fez um buraco.</translation>
    </message>
    <message numerus="yes">
        <source>Then %n row(s) of garbage rose that the better move would have held off.</source>
        <translation>
            <numerusform>Depois subiu %n linha de lixo que a jogada melhor teria segurado.</numerusform>
            <numerusform>Depois subiram %n linhas de lixo que a jogada melhor teria segurado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack topped out %n piece(s) later.</source>
        <translation>
            <numerusform>A pilha chegou ao topo %n peça depois.</numerusform>
            <numerusform>A pilha chegou ao topo %n peças depois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n piece(s), that cost about %1.</source>
        <translation>
            <numerusform>Em %n peça, isso custou cerca de %1.</numerusform>
            <numerusform>Em %n peças, isso custou cerca de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cost about %1.</source>
        <translation>Isso custou cerca de %1.</translation>
    </message>
    <message>
        <source>Let the piece arrive before you drop it. A glance costs less than a repair.</source>
        <translation>Deixe a peça chegar antes de soltá-la. Olhar custa menos que consertar.</translation>
    </message>
    <message>
        <source>Fill the low places first, and keep the middle low.</source>
        <translation>Preencha primeiro as partes baixas e mantenha o meio baixo.</translation>
    </message>
    <message>
        <source>When four lines are ready, look for an I in play or in Hold.</source>
        <translation>Com quatro linhas prontas, procure um I em jogo ou na reserva.</translation>
    </message>
    <message>
        <source>Before you drop a piece, check whether a T-slot is ready.</source>
        <translation>Antes de soltar uma peça, veja se há um vão de T pronto.</translation>
    </message>
    <message>
        <source>When the stack is high, take any line that you can get.</source>
        <translation>Com a pilha alta, limpe qualquer linha que puder.</translation>
    </message>
    <message>
        <source>Find a place that matches the piece’s underside, so nothing stays empty below it.</source>
        <translation>Ache um lugar que encaixe com a base da peça, para nada ficar vazio embaixo.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, so there is less to dig through.</source>
        <translation>Construa ao lado do buraco, não em cima, para ter menos a cavar.</translation>
    </message>
    <message>
        <source>Stack beside the well, and keep it open until the I comes.</source>
        <translation>Empilhe ao lado do poço e deixe-o aberto até o I chegar.</translation>
    </message>
    <message>
        <source>Keep the slot and the way into it open until the T comes.</source>
        <translation>Deixe o vão e a entrada dele livres até o T chegar.</translation>
    </message>
    <message>
        <source>Keep the top nearly flat. Fill a dip before it is three rows deep.</source>
        <translation>Mantenha o topo quase plano. Preencha um fosso antes que tenha três linhas.</translation>
    </message>
    <message>
        <source>Glance at the next piece, and leave a place for it.</source>
        <translation>Olhe a próxima peça e deixe um lugar para ela.</translation>
    </message>
    <message>
        <source>When the stack is low and clean, try the next pieces against its gaps.</source>
        <translation>Com a pilha baixa e limpa, veja se as próximas peças cabem nos vãos.</translation>
    </message>
    <message>
        <source>Choose the next piece’s place while this one drops. A good place now beats the best one later.</source>
        <translation>Escolha o lugar da próxima enquanto esta cai. Um bom lugar agora vale mais que o ideal depois.</translation>
    </message>
    <message>
        <source>Keep the key pressed to reach a wall, and turn the shorter way.</source>
        <translation>Segure a tecla para chegar à parede e gire pelo lado mais curto.</translation>
    </message>
    <message>
        <source>Find this piece a place while it is still in the queue.</source>
        <translation>Ache um lugar para esta peça enquanto ela ainda está na fila.</translation>
    </message>
    <message>
        <source>Near the finish, stop building and clear the lines that you have.</source>
        <translation>Perto do fim, pare de construir e limpe as linhas que já tem.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage were waiting.</source>
        <translation>
            <numerusform>Havia %n linha de lixo à espera.</numerusform>
            <numerusform>Havia %n linhas de lixo à espera.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more mistake(s) came in the same stretch.</source>
        <translation>
            <numerusform>No mesmo trecho houve mais %n erro.</numerusform>
            <numerusform>No mesmo trecho houve mais %n erros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Lost time</source>
        <translation>Tempo perdido</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Ponto de virada</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Deslize</translation>
    </message>
    <message>
        <source>The better place was only one column or one turn away.</source>
        <translation>O lugar melhor estava a só uma coluna ou um giro.</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Bem jogado</translation>
    </message>
    <message>
        <source>%1, built and played through to its pay-off. A fine start!</source>
        <translation>%1: montada e jogada até a recompensa. Belo começo!</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>A perfect clear: not one block was left!</source>
        <translation>Um Perfect Clear: não sobrou nenhum bloco!</translation>
    </message>
    <message>
        <source>%1: the slot was ready, and the T turned neatly into it.</source>
        <translation>%1: o vão estava pronto, e o T girou certinho nele.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message numerus="yes">
        <source>A fine combo: %n piece(s) in a row cleared lines.</source>
        <translation>
            <numerusform>Belo combo: %n peça seguida limpou linhas.</numerusform>
            <numerusform>Belo combo: %n peças seguidas limparam linhas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad: the well was open for the I, and four lines went at once.</source>
        <translation>Uma quádrupla: o poço estava aberto para o I, e quatro linhas saíram de uma vez.</translation>
    </message>
    <message>
        <source>Clean again</source>
        <translation>Limpo de novo</translation>
    </message>
    <message numerus="yes">
        <source>Patient digging: after %n piece(s) with holes, this opened the last one.</source>
        <translation>
            <numerusform>Com paciência: após %n peça com buracos, o último foi aberto.</numerusform>
            <numerusform>Com paciência: após %n peças com buracos, o último foi aberto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still reviewing…</source>
        <translation>Analisando…</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Melhor jogada</translation>
    </message>
    <message>
        <source>The coach found nothing better.</source>
        <translation>O treinador não achou nada melhor.</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Boa jogada</translation>
    </message>
    <message>
        <source>Nothing to mend here.</source>
        <translation>Nada a corrigir aqui.</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Planejada</translation>
    </message>
    <message>
        <source>This move is part of a plan, and is judged with it.</source>
        <translation>Esta jogada faz parte de um plano e é avaliada com ele.</translation>
    </message>
    <message>
        <source>The coach prefers another move, but would not call this one a mistake.</source>
        <translation>O treinador prefere outra jogada, mas não chamaria esta de erro.</translation>
    </message>
    <message>
        <source>Last struggle</source>
        <translation>Última luta</translation>
    </message>
    <message>
        <source>The trouble began earlier, so this move is not counted as a mistake.</source>
        <translation>O problema começou antes, então esta jogada não conta como erro.</translation>
    </message>
    <message>
        <source>Coach: %1</source>
        <translation>Treinador: %1</translation>
    </message>
    <message>
        <source>Coach, on move %1: %2</source>
        <translation>Treinador, jogada %1: %2</translation>
    </message>
    <message>
        <source>No mistake stood out in this game.</source>
        <translation>Nenhum erro se destacou neste jogo.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It was never reopened.</source>
        <translation>Nunca foi reaberto.</translation>
    </message>
    <message numerus="yes">
        <source>That chance was worth at least %n row(s) of attack, and the next moves did not take it.</source>
        <translation>
            <numerusform>Essa chance valia ao menos %n linha de ataque, e as jogadas seguintes não a aproveitaram.</numerusform>
            <numerusform>Essa chance valia ao menos %n linhas de ataque, e as jogadas seguintes não a aproveitaram.</numerusform>
        </translation>
    </message>
    <message>
        <source>That chance was worth at least %1 points, and the next moves did not take it.</source>
        <translation>Essa chance valia ao menos %1 pontos, e as jogadas seguintes não a aproveitaram.</translation>
    </message>
    <message>
        <source>The next moves did not take that chance.</source>
        <translation>As jogadas seguintes não aproveitaram essa chance.</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>A spin was ready for the %1. Look for one before you build over a slot.</source>
        <translation>Havia um giro pronto para a peça %1. Procure-o antes de cobrir um encaixe.</translation>
    </message>
    <message>
        <source>The %1 could have cleared instead, and covered nothing. Look for a clear first.</source>
        <translation>A peça %1 podia fazer linha sem cobrir nada. Procure primeiro uma linha.</translation>
    </message>
    <message>
        <source>The %1 had no clean place anywhere. When nothing fits, use Hold.</source>
        <translation>A peça %1 não encaixava em lugar nenhum. Se nada encaixa, use a reserva.</translation>
    </message>
    <message>
        <source>The %1 suited this surface better. Compare both pieces in hand before you drop one.</source>
        <translation>A peça %1 encaixava melhor nesta superfície. Compare as duas peças antes de soltar uma.</translation>
    </message>
    <message>
        <source>Turned another way, the %1 sits flush in the same spot. Try each turn before you drop.</source>
        <translation>Girada de outro jeito, a peça %1 encaixa no mesmo lugar. Teste cada giro antes de soltar.</translation>
    </message>
    <message>
        <source>The %1 sits flush from column %2. Find the shape of its underside before you move it.</source>
        <translation>A peça %1 encaixa a partir da coluna %2. Ache a forma da base dela antes de movê-la.</translation>
    </message>
    <message numerus="yes">
        <source>The stack never recovered from here, and topped out %n piece(s) later.</source>
        <translation>
            <numerusform>A pilha não se recuperou e chegou ao topo %n peça depois.</numerusform>
            <numerusform>A pilha não se recuperou e chegou ao topo %n peças depois.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered empty space%2 in more than one column.</source>
        <translation>A peça %1 cobriu vãos%2 em várias colunas.</translation>
    </message>
    <message numerus="yes">
        <source>The same happened %n more time(s) in this game.</source>
        <translation>
            <numerusform>O mesmo aconteceu mais %n vez neste jogo.</numerusform>
            <numerusform>O mesmo aconteceu mais %n vezes neste jogo.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>The file is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>This is not a Quadwell replay.</source>
        <translation>Isto não é um replay do Quadwell.</translation>
    </message>
    <message>
        <source>This replay needs a newer version of Quadwell.</source>
        <translation>Este replay precisa de uma versão mais nova do Quadwell.</translation>
    </message>
    <message>
        <source>The replay is cut short.</source>
        <translation>O replay está incompleto.</translation>
    </message>
    <message>
        <source>The replay is damaged or was altered: its checksum is wrong.</source>
        <translation>O replay está danificado ou foi alterado: a soma de verificação não confere.</translation>
    </message>
    <message>
        <source>The replay does not play to its recorded result.</source>
        <translation>O replay não chega ao resultado registrado.</translation>
    </message>
    <message>
        <source>The replay holds an impossible value (%1).</source>
        <translation>O replay contém um valor impossível (%1).</translation>
    </message>
    <message>
        <source>The replay is longer than 48 hours or %L1 inputs.</source>
        <translation>O replay passa de 48 horas ou de %L1 comandos.</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Finished!</source>
        <translation>Concluído!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Fim de jogo</translation>
    </message>
    <message>
        <source>The bot wins</source>
        <translation>O bot venceu</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 venceu!</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>%1º lugar</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Novo recorde!</translation>
    </message>
    <message>
        <source>Your first result</source>
        <translation>Seu primeiro resultado</translation>
    </message>
    <message>
        <source>Your best is %1</source>
        <translation>Seu recorde é %1</translation>
    </message>
    <message>
        <source>Your best, by %1 s</source>
        <translation>Seu recorde, por %1 s</translation>
    </message>
    <message>
        <source>Your best, by %1</source>
        <translation>Seu recorde, por %1</translation>
    </message>
    <message>
        <source>Matches won: %1 %2, %3 %4</source>
        <translation>Vitórias: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Teclas/peça</translation>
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
        <translation>Maior combo</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Erros de finesse</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 vence</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Grau %1</translation>
    </message>
    <message>
        <source>Longest drought</source>
        <translation>Maior seca</translation>
    </message>
    <message>
        <source>Lines burnt</source>
        <translation>Linhas queimadas</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Seu rating: %1</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Desconectado</translation>
    </message>
    <message>
        <source>%1 has resigned</source>
        <translation>%1 desistiu</translation>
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
        <translation>Acabou de aprender e mal ataca. Um pouco de lixo já deixa Pip nervoso.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Moss</translation>
    </message>
    <message>
        <source>Stacks flat and takes any line that comes. Outlast the slips.</source>
        <translation>Empilha plano e pega qualquer linha. Espere pelos deslizes.</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>Mason</translation>
    </message>
    <message>
        <source>Builds high and waits for the long piece. Strike while the wall is tall.</source>
        <translation>Constrói alto e espera a peça longa. Ataque enquanto o muro está alto.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Burrow</translation>
    </message>
    <message>
        <source>Stays low and eats garbage. Small attacks only feed a digger.</source>
        <translation>Fica baixo e come lixo. Ataques pequenos só o alimentam.</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>Fizz</translation>
    </message>
    <message>
        <source>Goes quiet, builds a tower, then clears line after line. Hit the tower first.</source>
        <translation>Fica quieto, ergue uma torre e limpa linha após linha. Acerte a torre antes.</translation>
    </message>
    <message>
        <source>Quill</source>
        <translation>Quill</translation>
    </message>
    <message>
        <source>Knows the openings by heart. Live through the first half minute.</source>
        <translation>Sabe as aberturas de cor. Sobreviva ao primeiro meio minuto.</translation>
    </message>
    <message>
        <source>Vesper</source>
        <translation>Vesper</translation>
    </message>
    <message>
        <source>Turns every T into an attack. Keep low and answer in kind.</source>
        <translation>Transforma cada T em ataque. Fique baixo e responda à altura.</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Anvil</translation>
    </message>
    <message>
        <source>Sends your garbage straight back. Only one big blow will do.</source>
        <translation>Devolve seu lixo na hora. Só um grande golpe resolve.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Ember</translation>
    </message>
    <message>
        <source>Fizz&apos;s trick at twice the speed. Keep an attack ready to cancel it.</source>
        <translation>O truque de Fizz com o dobro da velocidade. Guarde um ataque para cancelá-lo.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Does everything well, and never slips. The top of the ladder.</source>
        <translation>Faz tudo bem e nunca erra. O topo da escada.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>Versátil</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Iniciante</translation>
    </message>
    <message>
        <source>Flat stacker</source>
        <translation>Empilhador plano</translation>
    </message>
    <message>
        <source>Quad builder</source>
        <translation>Construtor de quádruplas</translation>
    </message>
    <message>
        <source>Digger</source>
        <translation>Escavador</translation>
    </message>
    <message>
        <source>Combo player</source>
        <translation>Jogador de combos</translation>
    </message>
    <message>
        <source>T-spinner</source>
        <translation>Mestre do T-spin</translation>
    </message>
    <message>
        <source>Opener expert</source>
        <translation>Perito em aberturas</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 peças/s</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1 quando o objetivo é cavar</translation>
    </message>
    <message>
        <source>&quot;overlap&quot; when “rules.timing.control” is &quot;frames&quot;</source>
        <translation>&quot;overlap&quot; quando “rules.timing.control” é &quot;frames&quot;</translation>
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
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Incompleto</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>Daily: %1</source>
        <translation>Diário: %1</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>noun</comment>
        <translation>Favorito</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Ausente</translation>
    </message>
</context>
<context>
    <name>ScoresArea</name>
    <message>
        <source>High Scores</source>
        <translation>Recordes</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Medalhas</translation>
    </message>
    <message>
        <source>Choose a Mode</source>
        <translation>Escolher modo</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
</context>
<context>
    <name>SolverWords</name>
    <message>
        <source>A pattern has at most %1 characters.</source>
        <translation>Um padrão tem no máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>Character %1: “%2” is not a piece.</source>
        <translation>Caractere %1: “%2” não é uma peça.</translation>
    </message>
    <message>
        <source>Character %1: this bracket is never closed.</source>
        <translation>Caractere %1: este colchete não é fechado.</translation>
    </message>
    <message>
        <source>Character %1: this bracket leaves no piece.</source>
        <translation>Caractere %1: este colchete não deixa nenhuma peça.</translation>
    </message>
    <message>
        <source>Character %1: p needs a number, from 1 to as many pieces as there are to choose from.</source>
        <translation>Caractere %1: p precisa de um número, de 1 até o total de peças à escolha.</translation>
    </message>
    <message>
        <source>This names no piece.</source>
        <translation>Nenhuma peça foi indicada.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Type pieces or a pattern, and press Enter. * is any piece, [SZ] one of those, and *p4 four different ones. A semicolon separates alternatives.</source>
        <translation>Digite peças ou um padrão e pressione Enter. * é qualquer peça, [SZ] uma dessas e *p4 quatro diferentes. O ponto e vírgula separa alternativas.</translation>
    </message>
    <message>
        <source>Character %1: each alternative has at most %2 characters.</source>
        <translation>Caractere %1: cada alternativa tem no máximo %2 caracteres.</translation>
    </message>
    <message numerus="yes">
        <source>Character %1: this alternative has %n piece(s), but the first has %2.</source>
        <translation>
            <numerusform>Caractere %1: esta alternativa tem %n peça, mas a primeira tem %2.</numerusform>
            <numerusform>Caractere %1: esta alternativa tem %n peças, mas a primeira tem %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
</context>
<context>
    <name>ThemeFile</name>
    <message>
        <source>The key “%1” is not known. The keys are: %2.</source>
        <translation>A chave “%1” é desconhecida. As chaves são: %2.</translation>
    </message>
    <message>
        <source>a solid color in quotes, such as &quot;#3fb4dc&quot;</source>
        <translation>uma cor opaca entre aspas, como &quot;#3fb4dc&quot;</translation>
    </message>
    <message>
        <source>“text” (%1) is too close to “%2” (%3) to be read. Their contrast ratio is %4, but must be at least %5.</source>
        <translation>“text” (%1) é parecido demais com “%2” (%3) para ser lido. A taxa de contraste é %4, mas deve ser de pelo menos %5.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>“version” é %1, o que exige uma versão mais recente do Quadwell.</translation>
    </message>
</context>
<context>
    <name>TrainerNotes</name>
    <message>
        <source>Leave the well empty. Pieces to place: %1</source>
        <translation>Deixe o tabuleiro vazio. Peças a colocar: %1</translation>
    </message>
    <message>
        <source>Put each piece on its outline. The marked one is next.</source>
        <translation>Ponha cada peça no seu contorno. O marcado é o próximo.</translation>
    </message>
    <message>
        <source>Find the order yourself. Hold keeps one piece for later.</source>
        <translation>Descubra a ordem. A reserva guarda uma peça para depois.</translation>
    </message>
    <message>
        <source>Fill the shape. Any way that works counts.</source>
        <translation>Preencha a forma. Vale qualquer jeito que funcione.</translation>
    </message>
    <message>
        <source>Build it from the picture, on either side.</source>
        <translation>Monte pela imagem, de qualquer lado.</translation>
    </message>
    <message>
        <source>Build it from memory, on either side.</source>
        <translation>Monte de memória, de qualquer lado.</translation>
    </message>
    <message>
        <source>Learnt! Now look for it in the first bag of a real game.</source>
        <translation>Aprendida! Agora procure-a no primeiro saco de uma partida real.</translation>
    </message>
    <message>
        <source>Learnt!</source>
        <translation>Aprendido!</translation>
    </message>
    <message>
        <source>Done. A round with no slip and no hint earns a dot.</source>
        <translation>Feito. Uma rodada sem erro e sem dica vale um ponto.</translation>
    </message>
    <message>
        <source>Well done! Next time there is less help.</source>
        <translation>Muito bem! Da próxima vez haverá menos ajuda.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Muito bem!</translation>
    </message>
    <message>
        <source>Yes, %1 fits. Now build it.</source>
        <translation>Sim, %1 serve. Agora monte-a.</translation>
    </message>
    <message>
        <source>For %1, the %2 and the %3 would both have to wait. Build %4.</source>
        <translation>Para %1, o %2 e o %3 teriam de esperar juntos. Monte %4.</translation>
    </message>
    <message>
        <source>Place the %1.</source>
        <translation>Coloque o %1.</translation>
    </message>
    <message>
        <source>Hold this piece: the %1 goes first.</source>
        <translation>Reserve esta peça: o %1 vai primeiro.</translation>
    </message>
    <message>
        <source>Lower the T beside its slot, then turn it in.</source>
        <translation>Desça o T ao lado do encaixe e gire-o para dentro.</translation>
    </message>
    <message>
        <source>Lower the %1, then slide or turn it in.</source>
        <translation>Desça o %1 e deslize-o ou gire-o para dentro.</translation>
    </message>
    <message>
        <source>Not there. The %1 belongs on the marked outline.</source>
        <translation>Aí não. O %1 vai no contorno marcado.</translation>
    </message>
    <message>
        <source>Not there. Hold this piece: the %1 goes first, on the marked outline.</source>
        <translation>Aí não. Reserve esta peça: o %1 vai primeiro, no contorno marcado.</translation>
    </message>
    <message>
        <source>That is the place, but the T must turn into it as its last move.</source>
        <translation>O lugar é esse, mas o T precisa entrar girando no último movimento.</translation>
    </message>
    <message>
        <source>Too soon. The rows beside the T must be full before it goes in.</source>
        <translation>Cedo demais. As linhas ao lado do T precisam estar cheias antes.</translation>
    </message>
    <message>
        <source>Too soon. After that, the %1 could not reach its place.</source>
        <translation>Cedo demais. Depois disso, o %1 não chegaria ao seu lugar.</translation>
    </message>
    <message>
        <source>After that, the %1 and the %2 would both have to wait, and hold takes only one.</source>
        <translation>Depois disso, o %1 e o %2 teriam de esperar, e na reserva só cabe um.</translation>
    </message>
    <message>
        <source>Do not hold yet: the %1 must be placed now.</source>
        <translation>Não reserve ainda: o %1 precisa ser colocado agora.</translation>
    </message>
    <message>
        <source>That sticks out above the rows that must clear.</source>
        <translation>Isso passa das linhas que precisam sumir.</translation>
    </message>
    <message>
        <source>That walls off the marked cells, and no pieces add up to their number.</source>
        <translation>Isso isola as células marcadas, e o número delas não fecha com peças inteiras.</translation>
    </message>
    <message>
        <source>After that, the pieces to come could not fill what is left.</source>
        <translation>Depois disso, as próximas peças não preencheriam o que sobra.</translation>
    </message>
    <message>
        <source>The %1 can no longer reach its outline. Drop it to try again.</source>
        <translation>O %1 não alcança mais o contorno. Solte-o para tentar de novo.</translation>
    </message>
</context>
<context>
    <name>TtrText</name>
    <message>
        <source>It is longer than half an hour.</source>
        <translation>Dura mais de meia hora.</translation>
    </message>
    <message>
        <source>It is of a mode that Quadwell does not have: %1.</source>
        <translation>É de um modo que o Quadwell não tem: %1.</translation>
    </message>
    <message>
        <source>Only rounds of two players can be imported; this one has %1.</source>
        <translation>Só rodadas de dois jogadores podem ser importadas; esta tem %1.</translation>
    </message>
    <message>
        <source>The file is of a version that Quadwell cannot read: %1.</source>
        <translation>O arquivo é de uma versão que o Quadwell não lê: %1.</translation>
    </message>
    <message>
        <source>The file has more than %1 rounds.</source>
        <translation>O arquivo tem mais de %1 rodadas.</translation>
    </message>
    <message>
        <source>Matches in the format from before mid-2024 cannot be imported.</source>
        <translation>Partidas no formato anterior a meados de 2024 não podem ser importadas.</translation>
    </message>
    <message>
        <source>The file holds no TETR.IO game.</source>
        <translation>O arquivo não contém nenhum jogo do TETR.IO.</translation>
    </message>
    <message>
        <source>It uses an option that Quadwell does not support.</source>
        <translation>Usa uma opção que o Quadwell não aceita.</translation>
    </message>
</context>
<context>
    <name>UserFile</name>
    <message>
        <source>Could not delete %1: %2</source>
        <translation>Não foi possível excluir %1: %2</translation>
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
        <translation>Até %1 vitórias</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Direita</translation>
    </message>
</context>
<context>
    <name>WellPainter</name>
    <message>
        <source>Winner</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Round won</source>
        <translation>Rodada vencida</translation>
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
        <translation>Modo e dificuldade</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maratona</translation>
    </message>
    <message>
        <source>Clear 150 lines as the speed rises.</source>
        <translation>Limpe 150 linhas, cada vez mais rápido.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sem fim</translation>
    </message>
    <message>
        <source>Faster every minute. How long can you last?</source>
        <translation>Mais rápido a cada minuto. Quanto você aguenta?</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>Ultra</translation>
    </message>
    <message>
        <source>Score all you can in two minutes.</source>
        <translation>Pontue o máximo em dois minutos.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Escavar</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>No hurry and no game over.</source>
        <translation>Sem pressa e sem fim de jogo.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Básico</translation>
    </message>
    <message>
        <source>The plain game: one point a line.</source>
        <translation>O jogo simples: um ponto por linha.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>The 1989 console rules, to the frame.</source>
        <translation>As regras de console de 1989, quadro a quadro.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Dois jogadores</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Prática</translation>
    </message>
    <message>
        <source>Try anything, with undo and hints.</source>
        <translation>Teste de tudo, com desfazer e dicas.</translation>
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
        <translation>Expert</translation>
    </message>
    <message>
        <source>Bot, level %1</source>
        <translation>Bot, nível %1</translation>
    </message>
    <message>
        <source>Outside bot</source>
        <translation>Bot externo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Quadwell replays</source>
        <translation>Replays do Quadwell</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Faltam</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Resta</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <comment>pieces a second</comment>
        <translation>Peças/s</translation>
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
        <translation>Double</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triple</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quádrupla</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>Desafio diário</translation>
    </message>
    <message>
        <source>A new one every day, the same for everyone.</source>
        <translation>Um novo por dia, igual para todos.</translation>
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
        <translation>Retrô</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Juntos</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Sem ajuda</translation>
    </message>
    <message>
        <source>A little help</source>
        <translation>Pouca ajuda</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>Mais ajuda</translation>
    </message>
    <message>
        <source>Lots of help</source>
        <translation>Muita ajuda</translation>
    </message>
    <message>
        <source>The usual rules.</source>
        <translation>As regras de sempre.</translation>
    </message>
    <message>
        <source>Less garbage, and more time to slide a piece.</source>
        <translation>Menos lixo e mais tempo para deslizar a peça.</translation>
    </message>
    <message>
        <source>Slower pieces, much less garbage, and every line attacks.</source>
        <translation>Peças mais lentas, bem menos lixo, e toda linha ataca.</translation>
    </message>
    <message>
        <source>Very slow pieces, hardly any garbage, and every line attacks hard.</source>
        <translation>Peças bem lentas, quase sem lixo, e toda linha ataca forte.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Suave</translation>
    </message>
    <message>
        <source>Quads left</source>
        <translation>Faltam</translation>
    </message>
    <message>
        <source>Trade garbage with a bot, and climb the ladder.</source>
        <translation>Troque lixo com um bot e suba a escada.</translation>
    </message>
    <message>
        <source>Side by side, at one computer.</source>
        <translation>Lado a lado, no mesmo computador.</translation>
    </message>
    <message>
        <source>Your Own</source>
        <translation>Os seus</translation>
    </message>
    <message>
        <source>Choose the goal, the rules, the gravity and the board. Then play it, and share it.</source>
        <translation>Escolha o objetivo, as regras, a gravidade e o tabuleiro. Depois jogue e compartilhe.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importado</translation>
    </message>
    <message>
        <source>A game from a TETR.IO file.</source>
        <translation>Um jogo de um arquivo do TETR.IO.</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>a rule set</comment>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>League</source>
        <comment>a rule set</comment>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Every piece can spin, combos multiply, and a long back-to-back chain stores up a surge.</source>
        <translation>Toda peça faz spin, os combos multiplicam e uma longa sequência de back-to-back carrega uma onda.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>As regras padrão.</translation>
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
        <translation>Rodada %1</translation>
    </message>
    <message>
        <source>Replays and TETR.IO matches</source>
        <translation>Replays e partidas do TETR.IO</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Ataque/min</translation>
    </message>
    <message>
        <source>Rows dug</source>
        <extracomment>Rows of garbage cleared. It has very little room.</extracomment>
        <translation>Escavadas</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>a rank earned by score</comment>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>Maior combo</translation>
    </message>
    <message>
        <source>Next wave</source>
        <comment>of garbage</comment>
        <translation>Próxima onda</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>Two computers on the same network. One hosts, and the other joins.</source>
        <translation>Dois computadores na mesma rede. Um cria a partida, e o outro entra.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversário</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Limpe %n linha o mais rápido possível.</numerusform>
            <numerusform>Limpe %n linhas o mais rápido possível.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage.</source>
        <translation>
            <numerusform>Escave %n linha de lixo.</numerusform>
            <numerusform>Escave %n linhas de lixo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n linha</numerusform>
            <numerusform>%n linhas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n linha</numerusform>
            <numerusform>%n linhas</numerusform>
        </translation>
    </message>
    <message>
        <source>Custom Room</source>
        <translation>Sala personalizada</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Jogo personalizado</translation>
    </message>
    <message>
        <source>40 Lines</source>
        <translation>40 linhas</translation>
    </message>
</context>
<context>
    <name>quadwell::AnswerView</name>
    <message>
        <source>Play the Next Piece</source>
        <translation>Jogar a próxima</translation>
    </message>
    <message>
        <source>Show a Solution</source>
        <translation>Ver uma solução</translation>
    </message>
    <message>
        <source>Counting queues…</source>
        <translation>Contando filas…</translation>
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
        <translation>Coloque peças, desenhe no tabuleiro ou cole um fumen com %1. Depois pergunte.</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>O tabuleiro está vazio.</translation>
    </message>
    <message>
        <source>Piece %1 of %2</source>
        <translation>Peça %1 de %2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>The solver looks at stacks of up to six rows.</source>
        <translation>Só são resolvidas pilhas de até seis linhas.</translation>
    </message>
    <message>
        <source>No perfect clear within six rows: the empty cells do not divide by four.</source>
        <translation>Não há Perfect Clear em seis linhas: as células vazias não são múltiplo de quatro.</translation>
    </message>
    <message>
        <source>There are over %1 queues to count. Name more of the pieces.</source>
        <translation>Há mais de %1 filas para contar. Indique mais peças.</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>antes %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n linha</numerusform>
            <numerusform>%n linhas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 queues</source>
        <translation>%1 de %2 filas</translation>
    </message>
    <message>
        <source>There is no perfect clear from here.</source>
        <translation>Daqui não há Perfect Clear.</translation>
    </message>
    <message>
        <source>Solutions appear once enough pieces are in view.</source>
        <translation>As soluções aparecem quando há peças suficientes à vista.</translation>
    </message>
    <message>
        <source>With these pieces</source>
        <translation>Com estas peças</translation>
    </message>
    <message>
        <source>With other queues of the pattern</source>
        <translation>Com outras filas do padrão</translation>
    </message>
    <message>
        <source>Solution %1: %2</source>
        <translation>Solução %1: %2</translation>
    </message>
</context>
<context>
    <name>quadwell::BadgesPage</name>
    <message>
        <source>Badges</source>
        <translation>Medalhas</translation>
    </message>
    <message>
        <source>%1 of %2 earned</source>
        <translation>%1 de %2 conquistadas</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Conquistada</translation>
    </message>
    <message>
        <source>Next to aim for</source>
        <translation>Próxima meta</translation>
    </message>
    <message>
        <source>Still to earn</source>
        <translation>A conquistar</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardCanvas</name>
    <message>
        <source>Starting board</source>
        <translation>Tabuleiro inicial</translation>
    </message>
    <message>
        <source>The arrows choose a cell, and Enter fills or empties it.</source>
        <translation>As setas escolhem uma célula e Enter a preenche ou esvazia.</translation>
    </message>
    <message>
        <source>Column %1, row %2: filled</source>
        <translation>Coluna %1, linha %2: cheia</translation>
    </message>
    <message>
        <source>Column %1, row %2: empty</source>
        <translation>Coluna %1, linha %2: vazia</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardView</name>
    <message>
        <source>Playfield</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fim de jogo</translation>
    </message>
</context>
<context>
    <name>quadwell::BotProcess</name>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>Foi encerrado pelo sinal %1.</translation>
    </message>
    <message>
        <source>Its exit status was %1.</source>
        <translation>O código de saída foi %1.</translation>
    </message>
</context>
<context>
    <name>quadwell::Calendar</name>
    <message>
        <source>Days completed</source>
        <translation>Dias concluídos</translation>
    </message>
</context>
<context>
    <name>quadwell::CoachLine</name>
    <message>
        <source>The coach is looking at your game…</source>
        <translation>O treinador está vendo seu jogo…</translation>
    </message>
</context>
<context>
    <name>quadwell::ComparisonView</name>
    <message>
        <source>%1: columns %2 to %3</source>
        <translation>%1: colunas %2 a %3</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>Em jogo</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>the pieces to come</comment>
        <translation>Próxima</translation>
    </message>
</context>
<context>
    <name>quadwell::ContinueList</name>
    <message>
        <source>Unfinished Games (%L1)</source>
        <translation>Jogos em andamento (%L1)</translation>
    </message>
    <message>
        <source>Show only the latest</source>
        <translation>Mostrar só o mais recente</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar todos</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Próxima página</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Delete Game</source>
        <translation>Excluir jogo</translation>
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
            <numerusform>%n linha</numerusform>
            <numerusform>%n linhas</numerusform>
        </translation>
    </message>
    <message>
        <source>Expired, so it won&apos;t count</source>
        <translation>Expirou e não vai contar</translation>
    </message>
    <message>
        <source>Delete this unfinished game?</source>
        <translation>Excluir este jogo em andamento?</translation>
    </message>
</context>
<context>
    <name>quadwell::ControlsTab</name>
    <message>
        <source>One player</source>
        <translation>Um jogador</translation>
    </message>
    <message>
        <source>Two players: left</source>
        <translation>Dois jogadores: esq.</translation>
    </message>
    <message>
        <source>Two players: right</source>
        <translation>Dois jogadores: dir.</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Restaurar padrões</translation>
    </message>
    <message>
        <source>Choose a box to change it.</source>
        <translation>Escolha um campo para alterá-lo.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Controle</translation>
    </message>
    <message>
        <source>%1 is used more than once: %2</source>
        <translation>%1 aparece mais de uma vez: %2</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Press a key or button. Delete clears it; Esc cancels.</source>
        <translation>Aperte uma tecla ou botão. Delete limpa; Esc cancela.</translation>
    </message>
</context>
<context>
    <name>quadwell::DailyPage</name>
    <message>
        <source>Today&apos;s Challenge</source>
        <translation>Desafio de hoje</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copiado: %1</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Ainda não</translation>
    </message>
    <message>
        <source>Today&apos;s table</source>
        <translation>Tabela de hoje</translation>
    </message>
    <message>
        <source>Everyone in the world gets the same pieces today. Try as often as you like.</source>
        <translation>Hoje o mundo todo recebe as mesmas peças. Tente quantas vezes quiser.</translation>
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
        <translation>Próximo</translation>
    </message>
    <message numerus="yes">
        <source>Longest run: %n day(s)</source>
        <translation>
            <numerusform>Maior sequência: %n dia</numerusform>
            <numerusform>Maior sequência: %n dias</numerusform>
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
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Save as New</source>
        <translation>Salvar nova</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Nível inicial</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>Acelera até o nível</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Atraso de travamento</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Próximas peças</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>Ordem das peças</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7-bag</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatória</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>Peça fantasma</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall kicks</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificuldade</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Ainda não salvo</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvo</translation>
    </message>
    <message>
        <source>Delete this difficulty? Its scores are kept.</source>
        <translation>Excluir esta dificuldade? Os recordes dela ficam guardados.</translation>
    </message>
    <message>
        <source>Pieces fall at half speed, as in Gentle</source>
        <translation>Metade da velocidade, como no Suave</translation>
    </message>
    <message>
        <source>Each set of values has its own high scores. Editing or deleting a difficulty keeps its old ones.</source>
        <translation>Cada conjunto de valores tem seus próprios recordes. Eles ficam guardados ao editar ou excluir uma dificuldade.</translation>
    </message>
    <message>
        <source>My difficulty</source>
        <translation>Minha dificuldade</translation>
    </message>
</context>
<context>
    <name>quadwell::EditTab</name>
    <message>
        <source>Draw in the well with the mouse. With keys, the arrows move, Enter paints, Tab changes the colour and Esc ends.</source>
        <translation>Desenhe no tabuleiro com o mouse. Com teclas: as setas movem, Enter pinta, Tab muda a cor e Esc termina.</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>Adicionar linha</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>Remover linha</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espelhar</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravidade</translation>
    </message>
    <message>
        <source>There is no room for another row.</source>
        <translation>Não cabe outra linha.</translation>
    </message>
</context>
<context>
    <name>quadwell::EditorPage</name>
    <message>
        <source>Game Editor</source>
        <translation>Editor de jogos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravidade</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Lixo</translation>
    </message>
    <message>
        <source>Paint the starting board. Paint a cell again to empty it.</source>
        <translation>Pinte o tabuleiro inicial. Pinte a célula de novo para esvaziá-la.</translation>
    </message>
    <message>
        <source>Paste Fumen</source>
        <translation>Colar fumen</translation>
    </message>
    <message>
        <source>Empty the Board</source>
        <translation>Esvaziar o tabuleiro</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Testar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>A try counts for no table.</source>
        <translation>Um teste não conta para nenhuma tabela.</translation>
    </message>
    <message>
        <source>The changed game gets a new table. The old one stays under High Scores.</source>
        <translation>O jogo alterado ganha uma tabela nova. A antiga é mantida.</translation>
    </message>
</context>
<context>
    <name>quadwell::FinesseTask</name>
    <message>
        <source>Drop the piece on the outline with as few keys as you can. Keeping a direction pressed to the wall counts as one.</source>
        <translation>Solte a peça no contorno com o mínimo de teclas. Segurar uma direção até a parede conta como uma.</translation>
    </message>
    <message>
        <source>Too many keys.</source>
        <translation>Teclas demais.</translation>
    </message>
    <message>
        <source>Wrong place.</source>
        <translation>Lugar errado.</translation>
    </message>
    <message>
        <source>Streak: %1</source>
        <translation>Sequência: %1</translation>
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
        <translation>Suas pausas nesta partida acabaram.</translation>
    </message>
    <message>
        <source>Your match is still saved.</source>
        <translation>Sua partida continua salva.</translation>
    </message>
</context>
<context>
    <name>quadwell::GameShelf</name>
    <message>
        <source>Saved %1. To play it, drop it on Quadwell&apos;s window.</source>
        <translation>%1 salvo. Para jogar, solte-o na janela do Quadwell.</translation>
    </message>
</context>
<context>
    <name>quadwell::GamesPage</name>
    <message>
        <source>No games yet</source>
        <translation>Ainda não há jogos</translation>
    </message>
    <message>
        <source>Every game that you finish waits here, to watch again or review.</source>
        <translation>Todo jogo que você termina fica aqui, para rever ou analisar.</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Jogos: %1</translation>
    </message>
    <message>
        <source>None of your games match.</source>
        <translation>Nenhum jogo corresponde.</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>Todos os modos</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Which Is You?</source>
        <translation>Quem é você?</translation>
    </message>
    <message>
        <source>Import a Match…</source>
        <translation>Importar partida…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Favorites</source>
        <translation>Favoritos</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>Unfavorite</source>
        <translation>Desfavoritar</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>verb</comment>
        <translation>Favoritar</translation>
    </message>
    <message>
        <source>Imported games aren&apos;t ranked.</source>
        <translation>Jogos importados não entram na classificação.</translation>
    </message>
    <message>
        <source>Games and replays stay until you delete them.</source>
        <translation>Jogos e replays ficam guardados até você excluí-los.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Excluir este jogo?</translation>
    </message>
    <message>
        <source>The file that you imported it from is not changed.</source>
        <translation>O arquivo de onde você o importou não é alterado.</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>Isto exclui permanentemente:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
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
        <translation>Padrões para daltonismo</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Reduzir movimento</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>Volume dos efeitos</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Volume da música</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>Tocar música</translation>
    </message>
    <message>
        <source>Mute all sound</source>
        <translation>Silenciar tudo</translation>
    </message>
    <message>
        <source>Countdown before a game</source>
        <translation>Contagem inicial</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>countdown</comment>
        <translation>Completa</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>countdown</comment>
        <translation>Curta</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>countdown</comment>
        <translation>Não</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Seguir o sistema</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Geral</translation>
    </message>
</context>
<context>
    <name>quadwell::HabitsPage</name>
    <message>
        <source>Your Habits</source>
        <translation>Seus hábitos</translation>
    </message>
    <message>
        <source>Reviewing your latest games…</source>
        <translation>Analisando seus últimos jogos…</translation>
    </message>
    <message numerus="yes">
        <source>What cost you most in your last %n game(s).</source>
        <translation>
            <numerusform>O que mais custou no seu último %n jogo.</numerusform>
            <numerusform>O que mais custou nos seus últimos %n jogos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play or import a few games, and the coach will show which mistakes keep coming back.</source>
        <translation>Jogue ou importe alguns jogos, e o treinador mostrará quais erros se repetem.</translation>
    </message>
    <message numerus="yes">
        <source>No mistake came back in your last %n game(s). Well played!</source>
        <translation>
            <numerusform>Nenhum erro se repetiu no seu último %n jogo. Muito bem!</numerusform>
            <numerusform>Nenhum erro se repetiu nos seus últimos %n jogos. Muito bem!</numerusform>
        </translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modos</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), in %1 of these games</source>
        <translation>
            <numerusform>%n vez, em %1 destes jogos</numerusform>
            <numerusform>%n vezes, em %1 destes jogos</numerusform>
        </translation>
    </message>
    <message>
        <source>Too soon for a trend</source>
        <translation>Ainda sem tendência</translation>
    </message>
    <message>
        <source>Less often lately</source>
        <translation>Cada vez menos</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Sem mudança clara</translation>
    </message>
    <message>
        <source>More often lately</source>
        <translation>Cada vez mais</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Jogada %1</translation>
    </message>
    <message>
        <source>Drill These</source>
        <translation>Treinar estas</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Lição: %1</translation>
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
        <translation>Clique no tabuleiro ou entre com Tab para testar.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Imediato</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Atraso (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Intervalo (ARR)</translation>
    </message>
    <message>
        <source>Soft drop speed</source>
        <translation>Vel. da queda suave</translation>
    </message>
    <message>
        <source>Repeat pause after a new piece</source>
        <translation>Pausa do DAS em peça nova</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Ignore a hard drop just after a lock</source>
        <translation>Sem queda instantânea após travar</translation>
    </message>
    <message>
        <source>Held turn and hold keys act on a new piece</source>
        <translation>Rotação e reserva iniciais</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Sensibilidade</translation>
    </message>
    <message>
        <source>Cancel DAS on a change of direction</source>
        <translation>Cancelar DAS ao mudar de direção</translation>
    </message>
    <message>
        <source>Warn when hold would top out</source>
        <translation>Avisar se a reserva encerrar o jogo</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Convidado</translation>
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
        <translation>Guarda a peça para depois, uma vez por peça.</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quádrupla</translation>
    </message>
    <message>
        <source>Four rows at once score twice as much as four single rows.</source>
        <translation>Quatro linhas de uma vez valem o dobro de quatro linhas separadas.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn a T into a gap that it could not drop into, for a large bonus.</source>
        <translation>Gire um T para dentro de um vão onde ele não cairia e ganhe um grande bônus.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Quads and T-spins in a row, with no plain clear between, score half as much again.</source>
        <translation>Quádruplas e T-spins seguidos, sem limpeza comum no meio, valem metade a mais.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Clear rows with one piece after another for a growing bonus.</source>
        <translation>Limpe linhas com uma peça após a outra para um bônus crescente.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Lixo</translation>
    </message>
    <message>
        <source>Against an opponent, big clears push grey rows into their well and cancel the rows that wait for yours.</source>
        <translation>Contra um adversário, limpezas grandes mandam linhas cinza para ele e cancelam as que esperam por você.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Empty the whole well for the biggest bonus.</source>
        <translation>Esvazie todo o tabuleiro para ganhar o maior bônus.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Placing each piece with the fewest keys. Each extra key is a fault.</source>
        <translation>Colocar cada peça com o mínimo de teclas. Cada tecla a mais é um erro.</translation>
    </message>
    <message>
        <source>A position written as text, which players share. Practice copies and pastes it.</source>
        <translation>Uma posição escrita como texto, para compartilhar. Copie e cole no modo Prática.</translation>
    </message>
    <message>
        <source>Play the Tutorial</source>
        <translation>Jogar o tutorial</translation>
    </message>
    <message>
        <source>Learn the keys in half a minute.</source>
        <translation>Aprenda as teclas em meio minuto.</translation>
    </message>
    <message>
        <source>Clear lines</source>
        <translation>Limpar linhas</translation>
    </message>
    <message>
        <source>Fill a whole row and it clears: that is one line. The game is over when the stack reaches the top.</source>
        <translation>Preencha uma linha inteira e ela some. O jogo acaba quando a pilha chega ao topo.</translation>
    </message>
</context>
<context>
    <name>quadwell::HomePage</name>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Trocar de jogador</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Recorde %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hoje</translation>
    </message>
    <message>
        <source>A new challenge every day</source>
        <translation>Um desafio novo por dia</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Mostre-me</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Não precisa</translation>
    </message>
    <message>
        <source>New here? Learn to play in half a minute.</source>
        <translation>Primeira vez? Aprenda em meio minuto.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Como jogar</translation>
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
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferências</translation>
    </message>
</context>
<context>
    <name>quadwell::Importer</name>
    <message>
        <source>Importing %1… %2%</source>
        <translation>Importando %1… %2%</translation>
    </message>
    <message>
        <source>%1, round %2: %3</source>
        <translation>%1, rodada %2: %3</translation>
    </message>
    <message>
        <source>%1, rounds %2: %3</source>
        <translation>%1, rodadas %2: %3</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Nada foi importado.</translation>
    </message>
    <message>
        <source>These games were already imported.</source>
        <translation>Estes jogos já foram importados.</translation>
    </message>
    <message>
        <source>Rounds imported: %1</source>
        <translation>Rodadas importadas: %1</translation>
    </message>
    <message>
        <source>Some games could not be imported</source>
        <translation>Alguns jogos não puderam ser importados</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>E mais %1.</translation>
    </message>
</context>
<context>
    <name>quadwell::JoinSteps</name>
    <message>
        <source>That is no address. It looks like 192.168.1.20, and is on the host&apos;s screen.</source>
        <translation>Isso não é um endereço. Ele se parece com 192.168.1.20 e está na tela do anfitrião.</translation>
    </message>
    <message>
        <source>Type an Address</source>
        <translation>Digitar endereço</translation>
    </message>
    <message>
        <source>Looking for games nearby…</source>
        <translation>Procurando jogos por perto…</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Host. Its game appears here, unless the network hides it. Then type its address.</source>
        <translation>No outro computador, escolha “Rede” e depois “Criar”. O jogo dele aparece aqui. Se a rede o esconder, digite o endereço.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>The address on the host&apos;s screen</source>
        <translation>O endereço na tela do anfitrião</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>Conectando a %1…</translation>
    </message>
    <message>
        <source>The code on the host&apos;s screen</source>
        <translation>O código na tela do anfitrião</translation>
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
        <translation>Girar</translation>
    </message>
</context>
<context>
    <name>quadwell::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
</context>
<context>
    <name>quadwell::LadderPage</name>
    <message>
        <source>Ladder</source>
        <translation>Escada</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Seu rating</translation>
    </message>
    <message>
        <source>Each match moves it, and it suggests who to play next. Every rung is open.</source>
        <translation>Muda a cada partida e sugere o próximo adversário. Todos os degraus estão abertos.</translation>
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
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Vencido</translation>
    </message>
    <message>
        <source>You have won %1 and lost %2</source>
        <translation>Vitórias: %1, derrotas: %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
</context>
<context>
    <name>quadwell::LessonTask</name>
    <message>
        <source>Well done!</source>
        <translation>Muito bem!</translation>
    </message>
    <message>
        <source>Not quite. Try again, or take a hint.</source>
        <translation>Quase. Tente de novo ou peça uma dica.</translation>
    </message>
    <message>
        <source>Position %1 of %2</source>
        <translation>Posição %1 de %2</translation>
    </message>
</context>
<context>
    <name>quadwell::LiveBoard</name>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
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
        <translation>Encerrar</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
</context>
<context>
    <name>quadwell::Look</name>
    <message>
        <source>Follow the System</source>
        <translation>Seguir o sistema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retrô</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>The theme %1 cannot be used. %2</source>
        <translation>Não é possível usar o tema %1. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchChart</name>
    <message>
        <source>Chart of the match</source>
        <translation>Gráfico da partida</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>Rodadas vencidas: %1</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pilha</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Lixo</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchPause</name>
    <message>
        <source>%1 has paused</source>
        <translation>%1 pausou</translation>
    </message>
    <message>
        <source>%1 is in another window</source>
        <translation>%1 está em outra janela</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Reconectando…</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Esperando %1…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>The connection has dropped. The match goes on if it returns within %1.</source>
        <translation>A conexão caiu. A partida continua se ela voltar em até %1.</translation>
    </message>
    <message>
        <source>The match goes on in %1 at the latest.</source>
        <translation>A partida continua em no máximo %1.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Pause Too</source>
        <translation>Pausar também</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>Desistir da partida?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>You have no pauses left, so the match continues while you decide.</source>
        <translation>Suas pausas acabaram, então a partida continua enquanto você decide.</translation>
    </message>
</context>
<context>
    <name>quadwell::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Jogo</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Novo jogo…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>&amp;Encerrar jogo</translation>
    </message>
    <message>
        <source>End this game now? It counts as it stands.</source>
        <translation>Encerrar o jogo agora? Vale o resultado atual.</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Encerrar</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Dificuldade</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>Abrir rep&amp;lay…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>Pre&amp;ferências</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair do Quadwell</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Exibir</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Seguir o sistema</translation>
    </message>
    <message>
        <source>&amp;Colour-Blind Patterns</source>
        <translation>Padrões para &amp;daltonismo</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>&amp;Reduzir movimento</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Tela &amp;cheia</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Som</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Mudo</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>&amp;Pontos</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Recordes</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Estatísticas</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;About Quadwell</source>
        <translation>&amp;Sobre o Quadwell</translation>
    </message>
    <message>
        <source>The new difficulty applies from the next game.</source>
        <translation>A nova dificuldade vale a partir do próximo jogo.</translation>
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
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>A falling-block puzzle game. Free software under the MIT licence, made with Qt and SDL.</source>
        <translation>Um jogo de blocos que caem. Software livre sob a licença MIT, feito com Qt e SDL.</translation>
    </message>
    <message>
        <source>&amp;Watch the Bot</source>
        <translation>Assistir ao &amp;bot</translation>
    </message>
    <message>
        <source>Today&apos;s &amp;Challenge</source>
        <translation>Desafio de &amp;hoje</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>&amp;Jogadores</translation>
    </message>
    <message>
        <source>Effects %1%</source>
        <translation>Efeitos %1%</translation>
    </message>
    <message>
        <source>M&amp;usic</source>
        <translation>Mú&amp;sica</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>&amp;Medalhas</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>Desistir da partida?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Host a &amp;Match</source>
        <translation>Cr&amp;iar partida</translation>
    </message>
    <message>
        <source>&amp;Join a Match</source>
        <translation>Entrar e&amp;m uma partida</translation>
    </message>
    <message>
        <source>Le&amp;arn</source>
        <translation>&amp;Aprender</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Histórico</translation>
    </message>
</context>
<context>
    <name>quadwell::ModesPage</name>
    <message>
        <source>Watch</source>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>The bot plays alone.</source>
        <translation>O bot joga sozinho.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Seu recorde</translation>
    </message>
    <message>
        <source>No record of yours yet.</source>
        <translation>Você ainda não tem recorde.</translation>
    </message>
    <message>
        <source>Record: %1, by %2</source>
        <translation>Recorde: %1, de %2</translation>
    </message>
    <message>
        <source>Make a Game</source>
        <translation>Criar um jogo</translation>
    </message>
    <message>
        <source>Open the Editor</source>
        <translation>Abrir o editor</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Criar</translation>
    </message>
    <message>
        <source>Choose the rules, and get a code for your friend.</source>
        <translation>Escolha as regras e receba um código para seu amigo.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Pick your friend&apos;s game from a list, and enter their code.</source>
        <translation>Escolha o jogo do seu amigo em uma lista e digite o código dele.</translation>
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
        <translation>Tempo por jogada</translation>
    </message>
    <message>
        <source>Health of the stack, move by move</source>
        <translation>Estado da pilha, jogada a jogada</translation>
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
        <translation>Maiúsculas</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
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
        <translation>Já!</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nível %1</translation>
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
        <translation>Onda</translation>
    </message>
</context>
<context>
    <name>quadwell::NetworkPage</name>
    <message>
        <source>%1 is here.</source>
        <translation>%1 chegou.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 já pode começar.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Sala</translation>
    </message>
    <message>
        <source>Host a Match</source>
        <translation>Criar partida</translation>
    </message>
    <message>
        <source>Join a Match</source>
        <translation>Entrar em uma partida</translation>
    </message>
    <message>
        <source>Host Again</source>
        <translation>Criar de novo</translation>
    </message>
    <message>
        <source>The player was removed. Here is a new code.</source>
        <translation>O jogador foi removido. Aqui está um novo código.</translation>
    </message>
    <message>
        <source>The other player has left. Here is a new code.</source>
        <translation>O outro jogador saiu. Aqui está um novo código.</translation>
    </message>
</context>
<context>
    <name>quadwell::OpenersPage</name>
    <message>
        <source>Pieces come in bags of seven, one of each. An opener is a plan for the first bags that ends in a strong attack.</source>
        <translation>As peças vêm em sacos de sete, uma de cada. Uma abertura é um plano para os primeiros sacos que termina em um ataque forte.</translation>
    </message>
    <message>
        <source>Perfect-Clear Drill</source>
        <translation>Treino de Perfect Clear</translation>
    </message>
    <message>
        <source>Your Own Openers</source>
        <translation>Suas aberturas</translation>
    </message>
    <message>
        <source>Fits %1 of bags</source>
        <translation>Serve em %1 dos sacos</translation>
    </message>
    <message>
        <source>Paste a Fumen</source>
        <translation>Colar um fumen</translation>
    </message>
    <message>
        <source>Copy the fumen of any setup, and train it like the others.</source>
        <translation>Copie o fumen de qualquer montagem e treine-a como as outras.</translation>
    </message>
    <message>
        <source>There is no room for another opener. Remove one first.</source>
        <translation>Não cabe outra abertura. Remova uma primeiro.</translation>
    </message>
    <message>
        <source>My Opener</source>
        <translation>Minha abertura</translation>
    </message>
    <message>
        <source>What is this opener called?</source>
        <translation>Como se chama esta abertura?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>Livro de aberturas</translation>
    </message>
</context>
<context>
    <name>quadwell::OutsideBot</name>
    <message>
        <source>An outside bot cannot play without hold.</source>
        <translation>Um bot externo não joga sem reserva.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without wall kicks.</source>
        <translation>Um bot externo não joga sem wall kicks.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without previews.</source>
        <translation>Um bot externo não joga sem próximas peças.</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayScreen</name>
    <message>
        <source>Move %1 %2 · Turn %3 · Drop %4 · Hold %5</source>
        <translation>Mover %1 %2 · Girar %3 · Soltar %4 · Reserva %5</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayersPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>Quem vai jogar?</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Novo jogador…</translation>
    </message>
    <message>
        <source>Each player has their own keys, progress and unfinished games. The high scores are everyone&apos;s.</source>
        <translation>Cada jogador tem suas teclas, seu progresso e seus jogos em andamento. Os recordes são de todos.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Ainda não há jogos</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n jogo</numerusform>
            <numerusform>%n jogos</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renomear…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Cor</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Remover…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>Qual é o nome do novo jogador?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Qual é o seu nome?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Remove, Keep Scores</source>
        <translation>Remover, manter recordes</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Remover %1?</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>Isto exclui permanentemente:</translation>
    </message>
    <message>
        <source>Unless you keep the scores, it also deletes:</source>
        <translation>Se você não mantiver os recordes, também exclui:</translation>
    </message>
    <message>
        <source>Remove Everything</source>
        <translation>Remover tudo</translation>
    </message>
</context>
<context>
    <name>quadwell::PositionsTab</name>
    <message>
        <source>Paste Fumen</source>
        <translation>Colar fumen</translation>
    </message>
    <message>
        <source>Copy Fumen</source>
        <translation>Copiar fumen</translation>
    </message>
    <message>
        <source>Copy All Moves</source>
        <translation>Copiar as jogadas</translation>
    </message>
    <message>
        <source>Your positions</source>
        <translation>Suas posições</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Comente esta jogada</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Excluir “%1”?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>The position is on the clipboard.</source>
        <translation>A posição está na área de transferência.</translation>
    </message>
    <message>
        <source>The moves are on the clipboard, as a fumen. Pages: %1</source>
        <translation>As jogadas estão na área de transferência como fumen. Páginas: %1</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Posição %1</translation>
    </message>
    <message>
        <source>Name this position</source>
        <translation>Dê um nome a esta posição</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>You have a position called “%1”.</source>
        <translation>Você já tem uma posição chamada “%1”.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>The pattern “%1” was not used. %2</source>
        <translation>O padrão “%1” não foi usado. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::PracticeScreen</name>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>Use a reserva primeiro.</translation>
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
        <translation>Posições</translation>
    </message>
</context>
<context>
    <name>quadwell::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>Preferências</translation>
    </message>
    <message>
        <source>Keys, handling and countdown for: %1</source>
        <translation>Teclas, sensibilidade e contagem de: %1</translation>
    </message>
</context>
<context>
    <name>quadwell::PuzzleTask</name>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Problema %1 de %2</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>Use a reserva primeiro.</translation>
    </message>
    <message>
        <source>Better than in the game, but not the best.</source>
        <translation>Melhor que na partida, mas não é a melhor.</translation>
    </message>
    <message>
        <source>No better than in the game.</source>
        <translation>Não é melhor que na partida.</translation>
    </message>
    <message>
        <source>Find a better place for this piece.</source>
        <translation>Ache um lugar melhor para esta peça.</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Tentar</translation>
    </message>
    <message>
        <source>Better! That is as good as the coach’s move.</source>
        <translation>Melhor! É tão boa quanto a jogada do treinador.</translation>
    </message>
    <message numerus="yes">
        <source>It returns in %n day(s).</source>
        <translation>
            <numerusform>Ele volta em %n dia.</numerusform>
            <numerusform>Ele volta em %n dias.</numerusform>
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
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Which name is yours?</source>
        <translation>Qual nome é o seu?</translation>
    </message>
    <message>
        <source>Imported games with that name count as yours: you sit on the left, and the coach looks at your side.</source>
        <translation>Os jogos importados com esse nome contam como seus: você fica à esquerda, e o treinador olha o seu lado.</translation>
    </message>
    <message>
        <source>I Did Not Play</source>
        <translation>Eu não joguei</translation>
    </message>
</context>
<context>
    <name>quadwell::QuitGuard</name>
    <message>
        <source>Try Again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Salvar em outro lugar…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Sair mesmo assim</translation>
    </message>
    <message>
        <source>Finished game: %1</source>
        <translation>Jogo terminado: %1</translation>
    </message>
    <message>
        <source>Unfinished game: %1</source>
        <translation>Jogo em andamento: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s)</source>
        <translation>
            <numerusform>Mais %n jogo</numerusform>
            <numerusform>Mais %n jogos</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes to the high scores</source>
        <translation>Alterações nos recordes</translation>
    </message>
    <message>
        <source>This could not be saved in %1, and is lost if you quit:</source>
        <translation>Isto não pôde ser salvo em %1 e será perdido se você sair:</translation>
    </message>
</context>
<context>
    <name>quadwell::RecordNotes</name>
    <message>
        <source>Best</source>
        <translation>Recorde</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>À frente</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>quadwell::RemarkView</name>
    <message>
        <source>Next time</source>
        <translation>Da próxima vez</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayDesk</name>
    <message>
        <source>The coach does not review games with these rules.</source>
        <translation>O treinador não analisa jogos com estas regras.</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Salvo em %1</translation>
    </message>
    <message>
        <source>The replay file of this game is missing.</source>
        <translation>O arquivo de replay deste jogo não foi encontrado.</translation>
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
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Jogar daqui</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Salvar…</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Salvo em %1</translation>
    </message>
    <message>
        <source>Whose board do you take over?</source>
        <translation>De quem você assume o tabuleiro?</translation>
    </message>
</context>
<context>
    <name>quadwell::ResultsCard</name>
    <message>
        <source>Played by %1</source>
        <translation>Jogado por %1</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Digite seu nome</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Copiado: %1</translation>
    </message>
    <message>
        <source>New badge</source>
        <translation>Nova medalha</translation>
    </message>
    <message>
        <source>New badges: %1</source>
        <translation>Novas medalhas: %1</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Recordes</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Altura da pilha</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>Ocultar detalhes</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>A seguir: %1</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escada</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>%1 has changed the rules.</source>
        <translation>%1 mudou as regras.</translation>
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
        <translation>%1 quer revanche.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Esperando %1…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>This challenge has expired, so it doesn&apos;t count toward your streak or the leaderboard. Play Again starts today&apos;s.</source>
        <translation>Este desafio expirou, então não conta para sua sequência nem para os recordes. “Jogar de novo” inicia o de hoje.</translation>
    </message>
</context>
<context>
    <name>quadwell::ReviewScreen</name>
    <message>
        <source>Reviewing your game…</source>
        <translation>Analisando seu jogo…</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisão</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Review %1</source>
        <translation>Analisar %1</translation>
    </message>
    <message>
        <source>This game has no move to review.</source>
        <translation>Este jogo não tem jogadas para analisar.</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Tentar</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Jogar daqui</translation>
    </message>
    <message>
        <source>← → every move · Enter next finding</source>
        <translation>← → cada jogada · Enter próxima dica</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Jogada %1 de %2</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>Ver a sequência</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Rebobinar</translation>
    </message>
    <message>
        <source>In Your Puzzles</source>
        <translation>Nos seus problemas</translation>
    </message>
    <message>
        <source>Add to Your Puzzles</source>
        <translation>Guardar problema</translation>
    </message>
</context>
<context>
    <name>quadwell::Router</name>
    <message>
        <source>Your game waits under Continue on the Home screen.</source>
        <translation>Sua partida espera em “Continuar”, na tela inicial.</translation>
    </message>
</context>
<context>
    <name>quadwell::ScoresPage</name>
    <message>
        <source>Saved to %1</source>
        <translation>Salvo em %1</translation>
    </message>
    <message>
        <source>* chosen seed or level    † resumed</source>
        <translation>* semente ou nível escolhido    † retomado</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Recordes</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>Ainda não há recordes</translation>
    </message>
    <message>
        <source>Finish a game, and the top step is yours.</source>
        <translation>Termine um jogo, e o topo do pódio é seu.</translation>
    </message>
    <message>
        <source>No scores here yet. The top step is free.</source>
        <translation>Ainda não há recordes aqui. O topo do pódio está livre.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Assistir</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renomear…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>Quem jogou este jogo?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Clear Scores…</source>
        <translation>Limpar recordes…</translation>
    </message>
    <message>
        <source>Clear the leaderboard of %1?</source>
        <translation>Limpar os recordes de %1?</translation>
    </message>
    <message numerus="yes">
        <source>This permanently removes %n score(s) from it, of all players and dates.</source>
        <translation>
            <numerusform>Isto remove permanentemente %n pontuação, de todos os jogadores e datas.</numerusform>
            <numerusform>Isto remove permanentemente %n pontuações, de todos os jogadores e datas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unless you keep the games, it also deletes:</source>
        <translation>Se você não mantiver os jogos, também exclui:</translation>
    </message>
    <message>
        <source>Clear, Keep Games</source>
        <translation>Limpar, manter jogos</translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>Excluir jogos</translation>
    </message>
</context>
<context>
    <name>quadwell::Screen</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>quadwell::ScreenSaverGuard</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Jogando com controle</translation>
    </message>
</context>
<context>
    <name>quadwell::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>Posição</translation>
    </message>
</context>
<context>
    <name>quadwell::SolveTab</name>
    <message>
        <source>Always solve</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Novo saco</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Queue or pattern</source>
        <translation>Fila ou padrão</translation>
    </message>
</context>
<context>
    <name>quadwell::StatisticsPage</name>
    <message>
        <source>Games</source>
        <translation>Jogos</translation>
    </message>
    <message>
        <source>Finish a few games, and a chart here shows how you are improving.</source>
        <translation>Termine alguns jogos, e um gráfico mostra aqui sua evolução.</translation>
    </message>
    <message>
        <source>%1: won %2, lost %3</source>
        <translation>%1: vitórias %2, derrotas %3</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Watch yourself get better</source>
        <translation>Veja sua evolução</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quádruplas</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spins</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Vitórias</translation>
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
        <translation>%1 (segurar)</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Teclas: %1</translation>
    </message>
    <message>
        <source>Undo first: the hint starts from an earlier move.</source>
        <translation>Desfaça primeiro: a dica parte de uma jogada anterior.</translation>
    </message>
</context>
<context>
    <name>quadwell::TaskScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Now you.</source>
        <translation>Agora você.</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>Quero tentar</translation>
    </message>
    <message>
        <source>Watch the Move</source>
        <translation>Ver a jogada</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>Delete this puzzle?</source>
        <translation>Excluir este problema?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Isto não pode ser desfeito.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
</context>
<context>
    <name>quadwell::TbpClient</name>
    <message>
        <source>The bot&apos;s program could not be started.</source>
        <translation>Não foi possível iniciar o programa do bot.</translation>
    </message>
    <message>
        <source>The bot quit or crashed.</source>
        <translation>O bot fechou ou travou.</translation>
    </message>
    <message>
        <source>The bot did not answer in time.</source>
        <translation>O bot não respondeu a tempo.</translation>
    </message>
    <message>
        <source>The bot sent too much output.</source>
        <translation>O bot enviou dados demais.</translation>
    </message>
    <message>
        <source>The bot sent something that is not a TBP message.</source>
        <translation>O bot enviou algo que não é uma mensagem TBP.</translation>
    </message>
    <message>
        <source>The bot does not support these rules.</source>
        <translation>O bot não aceita estas regras.</translation>
    </message>
    <message>
        <source>The bot played an illegal move.</source>
        <translation>O bot fez uma jogada ilegal.</translation>
    </message>
    <message>
        <source>The bot found no move.</source>
        <translation>O bot não achou nenhuma jogada.</translation>
    </message>
    <message>
        <source>It sent: %1</source>
        <translation>Ele enviou: %1</translation>
    </message>
    <message>
        <source>Its reason: %1</source>
        <translation>O motivo: %1</translation>
    </message>
    <message>
        <source>Its last error line: %1</source>
        <translation>A última linha de erro: %1</translation>
    </message>
</context>
<context>
    <name>quadwell::Trainer</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>Não foram encontrados sacos que permitam esta montagem, nem com a reserva.</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainerScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>%1 of first bags build it, counting the mirror and every fill.</source>
        <translation>%1 dos primeiros sacos a permitem, contando o espelho e cada variação.</translation>
    </message>
    <message>
        <source>%1 of second bags then clear it.</source>
        <translation>%1 dos segundos sacos a limpam depois.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>The bag comes in this order: %1</source>
        <translation>O saco vem nesta ordem: %1</translation>
    </message>
    <message>
        <source>Remove this opener and your progress in it?</source>
        <translation>Remover esta abertura e seu progresso nela?</translation>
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
        <translation>Seus problemas</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>You have walked the whole path</source>
        <translation>Você percorreu todo o caminho</translation>
    </message>
    <message>
        <source>The opener book has more to learn, and Versus has stronger opponents.</source>
        <translation>O livro de aberturas tem mais a ensinar, e o Versus tem rivais mais fortes.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Keep Going</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>%1 of %2 steps</source>
        <translation>%1 de %2 passos</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>A seguir: %1</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primeiros passos</translation>
    </message>
    <message>
        <source>Tight spots</source>
        <translation>Lugares apertados</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Aberturas</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Concluído</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>Livro de aberturas</translation>
    </message>
    <message>
        <source>More openers, your own, and perfect-clear drills.</source>
        <translation>Mais aberturas, as suas e treinos de Perfect Clear.</translation>
    </message>
    <message>
        <source>Moving a piece</source>
        <translation>Mover uma peça</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, in half a minute.</source>
        <translation>Mover, girar, soltar e reservar, em meio minuto.</translation>
    </message>
    <message>
        <source>Place %1 pieces in a row with the fewest keys.</source>
        <translation>Coloque %1 peças seguidas com o mínimo de teclas.</translation>
    </message>
    <message>
        <source>Play a game, press Review, and find a better move for one of its worst moments.</source>
        <translation>Jogue uma partida, analise-a e ache uma jogada melhor para um dos piores momentos.</translation>
    </message>
    <message>
        <source>Open in Versus</source>
        <translation>Abrir no Versus</translation>
    </message>
    <message>
        <source>Begin a Versus game with an opener from the book, and play the game to its end.</source>
        <translation>Comece uma partida Versus com uma abertura do livro e jogue até o fim.</translation>
    </message>
    <message>
        <source>Find the last three pieces of a perfect clear.</source>
        <translation>Ache as três últimas peças de um Perfect Clear.</translation>
    </message>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>Leia um saco, escolha a abertura que serve e monte-a.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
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
        <translation>Quase. Tente de novo.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Skip (%1)</source>
        <translation>Pular (%1)</translation>
    </message>
    <message>
        <source>Move the piece over the outline</source>
        <translation>Leve a peça para cima do contorno</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Solte a peça</translation>
    </message>
    <message>
        <source>Turn this one to fit</source>
        <translation>Gire esta para encaixar</translation>
    </message>
    <message>
        <source>Fill a row to clear it</source>
        <translation>Preencha uma linha para limpá-la</translation>
    </message>
    <message>
        <source>No place for it? Hold it for later</source>
        <translation>Não cabe? Guarde na reserva</translation>
    </message>
    <message>
        <source>Now clear four rows at once</source>
        <translation>Agora limpe quatro linhas de uma vez</translation>
    </message>
    <message>
        <source>That is a quad!</source>
        <translation>Isso é uma quádrupla!</translation>
    </message>
    <message>
        <source>%1: no key set</source>
        <translation>%1: sem tecla</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>Tudo pronto</translation>
    </message>
    <message>
        <source>In a game the pieces fall by themselves. Keep the stack away from the top.</source>
        <translation>No jogo, as peças caem sozinhas. Não deixe a pilha chegar ao topo.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Play Slowly</source>
        <translation>Jogar devagar</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Agora não</translation>
    </message>
</context>
<context>
    <name>quadwell::WellCursor</name>
    <message>
        <source>Paint with Keys</source>
        <translation>Pintar com teclas</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Coluna %1, linha %2: %3</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vazio</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Lixo</translation>
    </message>
</context>
</TS>
