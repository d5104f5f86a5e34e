<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>BadgeWords</name>
    <message>
        <source>First Line</source>
        <translation>첫 줄</translation>
    </message>
    <message>
        <source>Clear a line.</source>
        <translation>한 줄을 지우세요.</translation>
    </message>
    <message>
        <source>Two at Once</source>
        <translation>일석이조</translation>
    </message>
    <message>
        <source>Clear 2 lines with one piece.</source>
        <translation>블록 하나로 2줄을 지우세요.</translation>
    </message>
    <message>
        <source>Warmed Up</source>
        <translation>몸풀기</translation>
    </message>
    <message>
        <source>Clear 10 lines in one game.</source>
        <translation>한 게임에서 10줄을 지우세요.</translation>
    </message>
    <message>
        <source>Three at Once</source>
        <translation>일석삼조</translation>
    </message>
    <message>
        <source>Clear 3 lines with one piece.</source>
        <translation>블록 하나로 3줄을 지우세요.</translation>
    </message>
    <message>
        <source>First Quad</source>
        <translation>첫 쿼드</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>블록 하나로 네 줄을 지우세요.</translation>
    </message>
    <message>
        <source>Today’s the Day</source>
        <translation>바로 오늘</translation>
    </message>
    <message>
        <source>Complete a daily challenge.</source>
        <translation>일일 도전을 완료하세요.</translation>
    </message>
    <message>
        <source>One More Game</source>
        <translation>한 판 더</translation>
    </message>
    <message>
        <source>Play 10 games.</source>
        <translation>10판을 플레이하세요.</translation>
    </message>
    <message>
        <source>On a Roll</source>
        <translation>상승세</translation>
    </message>
    <message>
        <source>Clear lines with 3 pieces in a row.</source>
        <translation>블록 3개로 연속해서 줄을 지우세요.</translation>
    </message>
    <message>
        <source>Over the Line</source>
        <translation>결승선 통과</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>스프린트를 완주하세요.</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>빛이 보인다</translation>
    </message>
    <message>
        <source>Finish a Dig.</source>
        <translation>치즈 레이스를 완주하세요.</translation>
    </message>
    <message>
        <source>First Win</source>
        <translation>첫 승리</translation>
    </message>
    <message>
        <source>Beat a bot.</source>
        <translation>봇을 이기세요.</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>탐험가</translation>
    </message>
    <message>
        <source>Play 5 different modes.</source>
        <translation>5가지 모드를 플레이하세요.</translation>
    </message>
    <message>
        <source>High Scorer</source>
        <translation>고득점자</translation>
    </message>
    <message>
        <source>Score 20,000 points in one game.</source>
        <translation>한 게임에서 20,000점을 얻으세요.</translation>
    </message>
    <message>
        <source>Back Again</source>
        <translation>또 왔어요</translation>
    </message>
    <message>
        <source>Complete the daily challenge 3 days in a row.</source>
        <translation>일일 도전을 3일 연속 완료하세요.</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>백투백</translation>
    </message>
    <message>
        <source>Make two quads or T-spin clears with no other clear between.</source>
        <translation>다른 클리어 없이 쿼드나 T스핀 클리어를 두 번 이어 가세요.</translation>
    </message>
    <message>
        <source>First Twist</source>
        <translation>첫 스핀</translation>
    </message>
    <message>
        <source>Make a T-spin.</source>
        <translation>T스핀을 성공하세요.</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>벽돌 장인</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>모두 합해 1,000줄을 지우세요.</translation>
    </message>
    <message>
        <source>The Distance</source>
        <translation>완주</translation>
    </message>
    <message>
        <source>Finish a Marathon.</source>
        <translation>마라톤을 완주하세요.</translation>
    </message>
    <message>
        <source>Light Touch</source>
        <translation>가벼운 손놀림</translation>
    </message>
    <message>
        <source>Clear 10 lines in a row without a finesse fault.</source>
        <translation>피네스 실수 없이 10줄을 연속으로 지우세요.</translation>
    </message>
    <message>
        <source>A Full Week</source>
        <translation>일주일 개근</translation>
    </message>
    <message>
        <source>Complete the daily challenge 7 days in a row.</source>
        <translation>일일 도전을 7일 연속 완료하세요.</translation>
    </message>
    <message>
        <source>Double Twist</source>
        <translation>더블 스핀</translation>
    </message>
    <message>
        <source>Clear 2 lines with a T-spin.</source>
        <translation>T스핀으로 2줄을 지우세요.</translation>
    </message>
    <message>
        <source>Well Keeper</source>
        <translation>우물지기</translation>
    </message>
    <message>
        <source>Make 100 quads in all.</source>
        <translation>쿼드를 모두 100번 성공하세요.</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>빠른 손</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under two minutes.</source>
        <translation>40줄 스프린트를 2분 안에 완주하세요.</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>도전자</translation>
    </message>
    <message>
        <source>Beat the bot at level 3 or above.</source>
        <translation>레벨 3 이상의 봇을 이기세요.</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>올드 스쿨</translation>
    </message>
    <message>
        <source>Clear 100 lines in one Classic game.</source>
        <translation>클래식 한 게임에서 100줄을 지우세요.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>파죽지세</translation>
    </message>
    <message>
        <source>Clear lines with 7 pieces in a row.</source>
        <translation>블록 7개로 연속해서 줄을 지우세요.</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>암반 도달</translation>
    </message>
    <message>
        <source>Finish a Dig of 100 rows.</source>
        <translation>100줄 치즈 레이스를 완주하세요.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>단골</translation>
    </message>
    <message>
        <source>Complete 30 daily challenges.</source>
        <translation>일일 도전을 30번 완료하세요.</translation>
    </message>
    <message>
        <source>Triple Twist</source>
        <translation>트리플 스핀</translation>
    </message>
    <message>
        <source>Clear 3 lines with a T-spin.</source>
        <translation>T스핀으로 3줄을 지우세요.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>번개</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under a minute.</source>
        <translation>40줄 스프린트를 1분 안에 완주하세요.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>챔피언</translation>
    </message>
    <message>
        <source>Beat the bot at level 5.</source>
        <translation>레벨 5 봇을 이기세요.</translation>
    </message>
    <message>
        <source>Perfect Clear</source>
        <translation>퍼펙트 클리어</translation>
    </message>
    <message>
        <source>Leave the well completely empty.</source>
        <translation>필드를 완전히 비우세요.</translation>
    </message>
</context>
<context>
    <name>Bindings</name>
    <message>
        <source>Move left</source>
        <translation>왼쪽 이동</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>오른쪽 이동</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>소프트 드롭</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>하드 드롭</translation>
    </message>
    <message>
        <source>Turn right</source>
        <comment>rotate clockwise</comment>
        <translation>시계 방향 회전</translation>
    </message>
    <message>
        <source>Turn left</source>
        <comment>rotate anticlockwise</comment>
        <translation>반시계 방향 회전</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>180도 회전</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>홀드</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Restart (long press)</source>
        <translation>재시작(길게)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Perfect clear?</source>
        <translation>퍼펙트 클리어?</translation>
    </message>
</context>
<context>
    <name>BotCommand</name>
    <message>
        <source>The command is empty.</source>
        <translation>명령이 비어 있습니다.</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; on the PATH.</source>
        <translation>PATH에 &quot;%1&quot; 프로그램이 없습니다.</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; 파일이 없습니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder.</source>
        <translation>&quot;%1&quot; 경로는 폴더입니다.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not executable.</source>
        <translation>&quot;%1&quot; 파일에 실행 권한이 없습니다.</translation>
    </message>
    <message>
        <source>The system cannot run &quot;%1&quot; (%2). If it is a script, check its first line.</source>
        <translation>&quot;%1&quot; 파일을 실행할 수 없습니다(%2). 스크립트라면 첫 줄을 확인하세요.</translation>
    </message>
</context>
<context>
    <name>Callouts</name>
    <message>
        <source>Back-to-back</source>
        <translation>백투백</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>콤보 ×%1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>퍼펙트 클리어</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>공격 %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>신기록</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>시작!</translation>
    </message>
    <message>
        <source>Back-to-back ×%1</source>
        <translation>Back-to-back ×%1</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>서지</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>단위 %1</translation>
    </message>
</context>
<context>
    <name>CoachCards</name>
    <message>
        <source>Your Habits</source>
        <translation>내 습관</translation>
    </message>
    <message>
        <source>The three mistakes that cost you most, and a drill for each.</source>
        <translation>손해가 가장 큰 실수 세 가지와 각각의 연습.</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>내 문제</translation>
    </message>
    <message>
        <source>All done for today. The next puzzle returns on %1.</source>
        <translation>오늘은 다 풀었어요. 다음 문제는 %1에 나와요.</translation>
    </message>
    <message>
        <source>No puzzles yet. In a review, choose Add to Your Puzzles.</source>
        <translation>아직 문제가 없어요. 복기에서 ‘내 문제에 추가’를 고르세요.</translation>
    </message>
    <message>
        <source>Moments that you kept from reviews. Each returns less often as you learn it.</source>
        <translation>복기에서 담아 둔 장면이에요. 익힐수록 덜 나와요.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Played, with Hold</source>
        <translation>실전(홀드 사용)</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>the move that was made</comment>
        <translation>실전</translation>
    </message>
    <message>
        <source>Better, with Hold</source>
        <translation>홀드하면 더 좋음</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>더 좋은 수</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>놓은 뒤</translation>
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
        <translation>I 가뭄</translation>
    </message>
    <message>
        <source>Burn</source>
        <extracomment>The number of lines cleared since the last quad.</extracomment>
        <translation>번</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>쿼드 비율</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>One minute</source>
        <translation>1분 승부</translation>
    </message>
    <message>
        <source>Clear the picture</source>
        <translation>그림 지우기</translation>
    </message>
    <message>
        <source>Score all you can in one minute, and last to the end.</source>
        <translation>1분 동안 끝까지 버티며 최대한 득점하세요.</translation>
    </message>
    <message>
        <source>Fill in around the picture until all its rows are gone.</source>
        <translation>그림 주변을 채워 그림의 모든 줄을 지우세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n일 연속</numerusform>
        </translation>
    </message>
    <message>
        <source>Quadwell daily %1</source>
        <translation>Quadwell 일일 도전 %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>점수 %1</translation>
    </message>
    <message numerus="yes">
        <source>Dig, %n row(s)</source>
        <translation>
            <numerusform>치즈 레이스 %n줄</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No hold, %n line(s)</source>
        <translation>
            <numerusform>홀드 없이 %n줄</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>High speed, %n line(s)</source>
        <translation>
            <numerusform>고속 %n줄</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fog, %n line(s)</source>
        <translation>
            <numerusform>안개 속 %n줄</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>쿼드 %n번</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage as fast as you can.</source>
        <translation>
            <numerusform>쓰레기 줄 %n개를 최대한 빨리 파내세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s), playing every piece as it comes.</source>
        <translation>
            <numerusform>블록을 나오는 대로 놓아 %n줄을 지우세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %n line(s) at the speed of level %1. The best score wins.</source>
        <translation>
            <numerusform>레벨 %1 속도로 %n줄을 버티세요. 최고 점수가 이겨요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) with one preview and no ghost piece.</source>
        <translation>
            <numerusform>넥스트 하나, 고스트 없이 %n줄을 지우세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear four lines at once, %n time(s), as fast as you can.</source>
        <translation>
            <numerusform>네 줄 한 번에 지우기를 최대한 빨리 %n번 하세요.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeletionStrings</name>
    <message numerus="yes">
        <source>%n game(s) and replay(s), from History and the statistics</source>
        <translation>
            <numerusform>플레이 기록과 통계의 게임 및 리플레이 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n high score(s)</source>
        <translation>
            <numerusform>리더보드 기록 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n favorite(s)</source>
        <translation>
            <numerusform>즐겨찾기 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Results of %n Daily Challenge(s), which can end a streak</source>
        <translation>
            <numerusform>일일 도전 결과 %n개 (연속 기록이 끊길 수 있음)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ladder match(es), which changes the rating</source>
        <translation>
            <numerusform>래더 경기 %n개 (레이팅이 바뀜)</numerusform>
        </translation>
    </message>
    <message>
        <source>Controls, settings, training progress and head-to-head wins</source>
        <translation>조작, 설정, 훈련 진행 상황, 상대별 승리 수</translation>
    </message>
    <message numerus="yes">
        <source>%n imported game(s)</source>
        <translation>
            <numerusform>가져온 게임 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>하던 게임 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>문제 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved position(s)</source>
        <translation>
            <numerusform>저장한 배치 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n custom opener(s)</source>
        <translation>
            <numerusform>직접 만든 개막 빌드 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillCards</name>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>가방 순서를 보고 맞는 빌드를 골라 쌓아 보세요.</translation>
    </message>
    <message>
        <source>Which Opener Fits?</source>
        <translation>어떤 빌드가 맞을까요?</translation>
    </message>
    <message>
        <source>Perfect Clear in %1</source>
        <comment>the number of pieces</comment>
        <translation>%1수 퍼펙트 클리어</translation>
    </message>
    <message>
        <source>Skill %1 of %2</source>
        <translation>숙련도 %1/%2</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>퍼펙트 클리어</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T스핀 싱글</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T스핀 더블</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T스핀 트리플</translation>
    </message>
</context>
<context>
    <name>ExitDialog</name>
    <message>
        <source>Resign the match?</source>
        <translation>이 경기를 기권할까요?</translation>
    </message>
    <message>
        <source>A network match can&apos;t be saved. Leaving it counts as a loss.</source>
        <translation>네트워크 경기는 저장할 수 없습니다. 나가면 패배로 기록됩니다.</translation>
    </message>
    <message>
        <source>Save the game in progress?</source>
        <translation>진행 중인 게임을 저장할까요?</translation>
    </message>
    <message>
        <source>You can continue a saved game from the Home screen.</source>
        <translation>저장한 게임은 홈 화면에서 이어 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Resign and Quit</source>
        <translation>기권하고 종료</translation>
    </message>
    <message>
        <source>Resign and Leave</source>
        <translation>기권하고 나가기</translation>
    </message>
    <message>
        <source>Save and Restart</source>
        <translation>저장하고 재시작</translation>
    </message>
    <message>
        <source>Discard and Restart</source>
        <translation>버리고 재시작</translation>
    </message>
    <message>
        <source>Save and Start New</source>
        <translation>저장하고 새 게임</translation>
    </message>
    <message>
        <source>Discard and Start New</source>
        <translation>버리고 새 게임</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>파일을 읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>파일이 %1 MiB보다 큽니다.</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>%1 파일을 저장하지 못했습니다: %2</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be recovered is back, and the damaged file is kept as %2.</source>
        <translation>%1 파일이 손상되었습니다. 가능한 내용은 복구했고, 손상된 파일은 %2 이름으로 보관했습니다.</translation>
    </message>
</context>
<context>
    <name>FumenText</name>
    <message>
        <source>This is not a fumen: it has no &quot;v115@&quot;.</source>
        <translation>Fumen이 아닙니다. &quot;v115@&quot;가 없습니다.</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1.</source>
        <translation>Fumen이 %1페이지에서 끊겼습니다.</translation>
    </message>
    <message>
        <source>The fumen is damaged on page %1.</source>
        <translation>Fumen의 %1페이지가 손상되었습니다.</translation>
    </message>
    <message>
        <source>A fumen can have at most %L1 pages.</source>
        <translation>Fumen은 최대 %L1페이지까지 가능합니다.</translation>
    </message>
    <message>
        <source>A fumen can be at most 1 MiB long.</source>
        <translation>Fumen은 최대 1 MiB까지 가능합니다.</translation>
    </message>
    <message>
        <source>Page %1 does not fit in a fumen: it is higher than 23 rows, or its comment is too long.</source>
        <translation>%1페이지를 Fumen에 담을 수 없습니다. 23줄보다 높거나 주석이 너무 깁니다.</translation>
    </message>
    <message>
        <source>This fumen is version %1; only 115 and 110 are supported.</source>
        <translation>이 Fumen은 버전 %1입니다. 115와 110만 지원합니다.</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1, at &quot;%2&quot;.</source>
        <translation>Fumen이 %1페이지의 &quot;%2&quot;에서 끊겼습니다.</translation>
    </message>
</context>
<context>
    <name>GameCharts</name>
    <message>
        <source>Every game</source>
        <translation>각 게임</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>최고 기록</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>%1판 평균</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>%1번째</translation>
    </message>
    <message>
        <source>Games each day</source>
        <translation>하루 게임 수</translation>
    </message>
</context>
<context>
    <name>GameFields</name>
    <message>
        <source>Grades, from 9 to M</source>
        <translation>단위(9부터 M까지)</translation>
    </message>
    <message>
        <source>Score for grade M</source>
        <translation>단위 M에 필요한 점수</translation>
    </message>
    <message>
        <source>The rows of the starting board are the first to dig.</source>
        <translation>시작 필드의 줄부터 파냅니다.</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>기반</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>블록 순서</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7-bag</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>무작위</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>점수 방식</translation>
    </message>
    <message>
        <source>One a line</source>
        <translation>한 줄에 1점</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>넥스트 수</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>홀드</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>스핀</translation>
    </message>
    <message>
        <source>None</source>
        <comment>spins</comment>
        <translation>없음</translation>
    </message>
    <message>
        <source>T only</source>
        <translation>T만</translation>
    </message>
    <message>
        <source>Every piece</source>
        <translation>모든 블록</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>월킥</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>고스트</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>중력</translation>
    </message>
    <message>
        <source>None</source>
        <comment>gravity</comment>
        <translation>없음</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>일정</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>레벨에 따라 증가</translation>
    </message>
    <message>
        <source>Rises late, with time</source>
        <translation>후반에 점차 증가</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>즉시</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>시작 레벨</translation>
    </message>
    <message>
        <source>The console&apos;s rules bring their own speeds and delays.</source>
        <translation>콘솔 규칙은 속도와 지연이 정해져 있습니다.</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>가속이 멈추는 레벨</translation>
    </message>
    <message>
        <source>The level also rises each minute</source>
        <translation>1분마다도 레벨 상승</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열 수</translation>
    </message>
    <message>
        <source>The stack turns invisible</source>
        <translation>쌓은 블록이 투명해짐</translation>
    </message>
    <message>
        <source>A piece can be seen for</source>
        <translation>보이는 시간</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>A race to dig brings its own garbage.</source>
        <translation>파기 레이스에는 전용 쓰레기 줄이 있습니다.</translation>
    </message>
    <message>
        <source>Garbage comes in waves</source>
        <translation>쓰레기 줄이 주기적으로 옴</translation>
    </message>
    <message>
        <source>Time between waves</source>
        <translation>웨이브 간격</translation>
    </message>
    <message>
        <source>Rows in a wave</source>
        <translation>웨이브당 줄 수</translation>
    </message>
    <message>
        <source>Each wave comes sooner by</source>
        <translation>웨이브마다 간격 단축</translation>
    </message>
    <message>
        <source>Warning before it can enter</source>
        <translation>올라오기 전 예고</translation>
    </message>
    <message>
        <source>A wave waits until a piece locks without clearing. Until then an attack cancels it.</source>
        <translation>줄을 지우지 않고 블록을 놓으면 올라옵니다. 그 전에는 공격으로 상쇄할 수 있습니다.</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>최고 점수</translation>
    </message>
    <message>
        <source>Score in a set time</source>
        <translation>제한 시간 점수</translation>
    </message>
    <message>
        <source>Score in set lines</source>
        <translation>제한 줄 점수</translation>
    </message>
    <message>
        <source>Race to clear lines</source>
        <translation>줄 지우기 레이스</translation>
    </message>
    <message>
        <source>Race to make quads</source>
        <translation>쿼드 레이스</translation>
    </message>
    <message>
        <source>Race to dig</source>
        <translation>파기 레이스</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>살아남기</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>초</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>쿼드</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>줄 수</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>잠금 딜레이</translation>
    </message>
    <message>
        <source>Pause before each piece</source>
        <translation>블록 등장 지연</translation>
    </message>
    <message>
        <source>Extra pause after a clear</source>
        <translation>줄 지운 뒤 추가 지연</translation>
    </message>
    <message>
        <source>Each level shortens these by</source>
        <translation>레벨마다 단축</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>This is not a Quadwell game.</source>
        <translation>Quadwell 게임이 아닙니다.</translation>
    </message>
    <message>
        <source>The goal and the ranking do not go together.</source>
        <translation>목표와 순위 방식이 맞지 않습니다.</translation>
    </message>
    <message>
        <source>A game must end when the well is full.</source>
        <translation>필드가 가득 차면 게임이 끝나야 합니다.</translation>
    </message>
    <message>
        <source>The starting board is higher than %1 rows.</source>
        <translation>시작 필드가 %1줄보다 높습니다.</translation>
    </message>
    <message>
        <source>The starting board has a full row. Leave a gap in it.</source>
        <translation>시작 필드에 꽉 찬 줄이 있습니다. 빈칸을 남겨 주세요.</translation>
    </message>
    <message>
        <source>A game of digging cannot have timed garbage.</source>
        <translation>파기 게임에는 주기적인 쓰레기 줄을 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Without gravity anyone could last for ever. Choose another goal, or let pieces fall.</source>
        <translation>중력이 없으면 누구나 끝없이 버팁니다. 다른 목표를 고르거나 중력을 켜세요.</translation>
    </message>
    <message numerus="yes">
        <source>“board” has %n row(s), but can have at most %1.</source>
        <translation>
            <numerusform>“board”가 %n줄입니다. 최대 %1줄까지 가능합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>ten of the characters %1 in quotes</source>
        <translation>따옴표로 묶은 문자 10개 (사용 가능: %1)</translation>
    </message>
    <message>
        <source>1 to %1 of the characters %2 in quotes</source>
        <translation>따옴표로 묶은 문자 1~%1개 (사용 가능: %2)</translation>
    </message>
    <message>
        <source>whole seconds written in milliseconds, from 1000 to 1000000000 (90 seconds is 90000)</source>
        <translation>1000부터 1000000000까지의 1초 단위 밀리초 값 (90초는 90000)</translation>
    </message>
    <message>
        <source>empty, or have either “lines” or “time”, when “ranking” is &quot;score&quot;</source>
        <translation>빈 값 또는 “lines”와 “time” 중 하나 (“ranking”이 &quot;score&quot;일 때)</translation>
    </message>
    <message>
        <source>an object with one of “lines”, “quads” and “dig” when “ranking” is &quot;time&quot;</source>
        <translation>“lines”, “quads”, “dig” 중 하나가 있는 객체 (“ranking”이 &quot;time&quot;일 때)</translation>
    </message>
    <message>
        <source>empty when “ranking” is &quot;lasting&quot;</source>
        <translation>빈 값 (“ranking”이 &quot;lasting&quot;일 때)</translation>
    </message>
    <message>
        <source>Row %1 from the bottom of “board” is full, but must have an empty cell in columns %2 to %3.</source>
        <translation>“board”의 아래에서 %1번째 줄이 꽉 찼습니다. %2~%3열에 빈칸이 있어야 합니다.</translation>
    </message>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1 (목표가 파기일 때)</translation>
    </message>
    <message>
        <source>true when “ranking” is &quot;lasting&quot;</source>
        <translation>true (“ranking”이 &quot;lasting&quot;일 때)</translation>
    </message>
    <message>
        <source>“name” is missing or empty. The game needs a name.</source>
        <translation>“name”이 없거나 비어 있습니다. 게임에는 이름이 필요합니다.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>“version” 값이 %1입니다. 더 새로운 버전의 Quadwell이 필요합니다.</translation>
    </message>
    <message>
        <source>“name” is %1, which has an unreadable character. Save the file as UTF-8.</source>
        <translation>“name” 값 %1에 읽을 수 없는 문자가 있습니다. 파일을 UTF-8로 저장하세요.</translation>
    </message>
</context>
<context>
    <name>GameJournal</name>
    <message>
        <source>This game is open in another Quadwell window.</source>
        <translation>이 게임은 다른 Quadwell 창에 열려 있습니다.</translation>
    </message>
    <message>
        <source>This game was finished or deleted in another Quadwell window.</source>
        <translation>이 게임은 다른 Quadwell 창에서 끝났거나 삭제되었습니다.</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>The game of %1 does not match the file&apos;s totals (%2: %3 instead of %4).</source>
        <translation>%1의 게임이 파일의 합계와 맞지 않습니다(%2: %4 대신 %3).</translation>
    </message>
    <message>
        <source>The game of %1 does not match the file&apos;s final board.</source>
        <translation>%1의 게임이 파일의 최종 보드와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Its players have different seeds or options.</source>
        <translation>플레이어들의 시드나 옵션이 서로 다릅니다.</translation>
    </message>
    <message>
        <source>It plays differently under Quadwell&apos;s rules.</source>
        <translation>Quadwell의 규칙으로는 다르게 진행됩니다.</translation>
    </message>
</context>
<context>
    <name>ImportedRows</name>
    <message>
        <source>%1 vs %2 · Round %3</source>
        <translation>%1 대 %2 · %3라운드</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>%1 is from a newer version of Quadwell, so changes are not saved to it.</source>
        <translation>%1 파일은 더 새로운 Quadwell 버전의 것이어서 변경 사항이 저장되지 않습니다.</translation>
    </message>
    <message>
        <source>Another copy of Quadwell is using it.</source>
        <translation>다른 Quadwell에서 사용 중입니다.</translation>
    </message>
    <message>
        <source>%1 was missing and has been restored from its copy.</source>
        <translation>%1 파일이 없어 사본에서 복원했습니다.</translation>
    </message>
    <message>
        <source>The disk is full or the folder is read-only.</source>
        <translation>디스크가 가득 찼거나 폴더가 읽기 전용입니다.</translation>
    </message>
    <message>
        <source>%1 was not saved as UTF-8, so some letters could not be read. The original is kept as %2.</source>
        <translation>%1 파일이 UTF-8이 아니어서 일부 글자를 읽지 못했습니다. 원본은 %2 이름으로 보관했습니다.</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>The field %1 is misspelled or needs a newer version of Quadwell.</source>
        <translation>%1 항목은 철자가 틀렸거나 더 새로운 버전의 Quadwell이 필요합니다.</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n whole number(s) from 0 to %1</source>
        <translation>
            <numerusform>0부터 %1까지의 정수 %n개로 된 목록</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JsonInput</name>
    <message>
        <source>The file is empty.</source>
        <translation>파일이 비어 있습니다.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON (%2).</source>
        <translation>%1번째 줄이 올바른 JSON이 아닙니다 (%2).</translation>
    </message>
    <message>
        <source>“%1” is missing. It must be %2.</source>
        <translation>“%1” 항목이 없습니다. 필요한 값: %2.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be %3.</source>
        <translation>“%1” 값이 %2입니다. 필요한 값: %3.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1부터 %2까지의 정수</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1부터 %2까지의 수</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>%1 중 하나</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 또는 false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>따옴표로 묶은 텍스트</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>중괄호로 묶은 객체</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>대괄호로 묶은 목록</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Left %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>왼쪽 %1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>오른쪽 %1</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Flat stacking</source>
        <translation>평평하게 쌓기</translation>
    </message>
    <message>
        <source>A flat stack without covered gaps has room for any piece. Place these three so that two rows clear and no gap is covered.</source>
        <translation>구멍 없이 평평하게 쌓으면 어떤 블록이든 놓을 수 있어요. 이 세 블록으로 구멍 없이 두 줄을 지우세요.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>홀드</translation>
    </message>
    <message>
        <source>When a piece does not fit, hold it and take the next one. Clear both rows with one piece.</source>
        <translation>블록이 맞지 않으면 홀드하고 다음 블록을 쓰세요. 블록 하나로 두 줄을 모두 지우세요.</translation>
    </message>
    <message>
        <source>The quad</source>
        <translation>쿼드</translation>
    </message>
    <message>
        <source>Leave one column open and save it for the long piece. Fill the notch, then clear four rows at once.</source>
        <translation>한 열을 I 블록 자리로 비워 두세요. 홈을 메운 뒤 네 줄을 한 번에 지우세요.</translation>
    </message>
    <message>
        <source>Tucks</source>
        <translation>밀어 넣기</translation>
    </message>
    <message>
        <source>A piece can still slide for a moment after a soft drop. Tuck the first square under the ledge, then clear both rows.</source>
        <translation>소프트 드롭 후에도 잠깐 블록을 움직일 수 있어요. 첫 O 블록을 지붕 밑에 밀어 넣고 두 줄을 모두 지우세요.</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>월킥</translation>
    </message>
    <message>
        <source>A piece that cannot turn in place is pushed to where it fits. Lower the long piece down the left wall and turn it there to clear a row.</source>
        <translation>제자리에서 돌 수 없는 블록은 들어갈 수 있는 곳으로 밀려나요. I 블록을 왼쪽 벽을 따라 내린 뒤 돌려서 한 줄을 지우세요.</translation>
    </message>
    <message>
        <source>Floor kicks</source>
        <translation>플로어킥</translation>
    </message>
    <message>
        <source>A turn on the floor can lift a piece. Slide this one to the left under the ledge and turn it up into the pocket, leaving no gap.</source>
        <translation>바닥에서 돌리면 블록이 올라가기도 해요. 왼쪽 지붕 밑으로 민 뒤 돌려서 위쪽 홈에 빈틈없이 넣으세요.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>파내기</translation>
    </message>
    <message>
        <source>To reach a covered gap, clear the row above it and put nothing on top. Clear all three rows.</source>
        <translation>막힌 구멍을 열려면 그 윗줄을 지우고 위에 아무것도 놓지 마세요. 세 줄을 모두 지우세요.</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T스핀 싱글</translation>
    </message>
    <message>
        <source>A T-spin is a T turned into a tight slot as its last move. Lower the T into the notch pointing right, then turn it to point down.</source>
        <translation>T스핀은 마지막 동작으로 T를 좁은 틈에 돌려 넣는 기술이에요. T를 오른쪽을 향하게 홈에 내린 뒤 아래를 향하게 돌리세요.</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T스핀 더블</translation>
    </message>
    <message>
        <source>Two rows cleared by a T-spin score more than a quad. Lower the T past the overhang on its side, then turn it to point down.</source>
        <translation>T스핀으로 두 줄을 지우면 쿼드보다 점수가 높아요. T를 세워 지붕 옆으로 내린 뒤 아래를 향하게 돌리세요.</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T스핀 트리플</translation>
    </message>
    <message>
        <source>A kick can take a T to a slot that looks closed. Slide it flat under the overhang, then turn it right.</source>
        <translation>킥을 쓰면 막힌 듯한 틈에도 T가 들어가요. 눕힌 채 지붕 밑으로 민 뒤 시계 방향으로 돌리세요.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>콤보</translation>
    </message>
    <message>
        <source>Each piece in a row that clears something adds to a combo. Clear with all three pieces.</source>
        <translation>블록마다 연속으로 줄을 지우면 콤보가 쌓여요. 세 블록 모두로 줄을 지우세요.</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>퍼펙트 클리어</translation>
    </message>
    <message>
        <source>Emptying the whole well earns the biggest bonus. These three pieces fit exactly.</source>
        <translation>필드를 완전히 비우면 가장 큰 보너스를 받아요. 이 세 블록이 딱 맞아요.</translation>
    </message>
    <message>
        <source>Place all the pieces so that two rows clear and no gap is covered.</source>
        <translation>빈틈을 덮지 않고 모두 놓아 두 줄을 지우세요.</translation>
    </message>
    <message>
        <source>The first piece is in the way. Hold it, and clear the rows with the others.</source>
        <translation>첫 블록은 방해가 됩니다. 홀드하고 나머지로 줄을 지우세요.</translation>
    </message>
    <message>
        <source>Fill all but the open column, then clear four rows with the long piece.</source>
        <translation>비워 둔 열만 남기고 채운 뒤 긴 블록으로 네 줄을 지우세요.</translation>
    </message>
    <message>
        <source>Soft-drop, then slide the piece under the ledge. Leave no gap.</source>
        <translation>소프트 드롭한 뒤 턱 아래로 밀어 넣으세요. 빈틈은 남기지 마세요.</translation>
    </message>
    <message>
        <source>The same, from the other side.</source>
        <translation>이번에는 반대쪽에서 해 보세요.</translation>
    </message>
    <message>
        <source>Lower the S upright into the gap, then turn it. A kick sets it flat and clears both rows.</source>
        <translation>S를 세워서 틈에 내린 뒤 돌리세요. 킥으로 눕혀져 두 줄이 지워집니다.</translation>
    </message>
    <message>
        <source>Fill both pockets, leaving no gap.</source>
        <translation>양쪽 홈을 빈틈없이 채우세요.</translation>
    </message>
    <message>
        <source>Clear every row, from the top down. Keep the next gap open.</source>
        <translation>위에서부터 모든 줄을 지우세요. 다음 구멍은 막지 마세요.</translation>
    </message>
    <message>
        <source>Place the first piece as the overhang, then spin the T in under it.</source>
        <translation>첫 블록으로 지붕을 만든 뒤 그 아래로 T를 돌려 넣으세요.</translation>
    </message>
    <message>
        <source>Clear at least one row with every piece.</source>
        <translation>블록마다 한 줄 이상 지우세요.</translation>
    </message>
    <message>
        <source>Fit all the pieces so that the well ends empty.</source>
        <translation>모든 블록을 맞춰 필드를 비우세요.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Reconnecting…</source>
        <translation>다시 연결 중…</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>코드</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Join, and enter this code.</source>
        <translation>상대 컴퓨터에서 “네트워크”, “참가하기”를 차례로 고르고 이 코드를 입력하세요.</translation>
    </message>
    <message>
        <source>If this game is not in the list there, its address is %1</source>
        <translation>상대 목록에 이 방이 없을 때 쓸 주소: %1</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>승리 수</translation>
    </message>
    <message>
        <source>vs</source>
        <translation>VS</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>a player&apos;s state</comment>
        <translation>준비 완료</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>준비 중</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>승리 라운드 수</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>핸디캡</translation>
    </message>
    <message>
        <source>The host chooses these.</source>
        <translation>방장이 정하는 항목이에요.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>%1 기다리는 중…</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>button</comment>
        <translation>준비</translation>
    </message>
    <message>
        <source>Remove Player</source>
        <translation>강제 퇴장</translation>
    </message>
    <message>
        <source>Who can join</source>
        <translation>참가 허용 범위</translation>
    </message>
    <message>
        <source>Local network only</source>
        <translation>로컬 네트워크만</translation>
    </message>
    <message>
        <source>Any network (VPN, internet)</source>
        <translation>모든 네트워크(VPN, 인터넷)</translation>
    </message>
</context>
<context>
    <name>ModeOptions</name>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Pieces fall at half speed and wait for you. For a first game.</source>
        <translation>블록이 절반 속도로 떨어지고 기다려 줘요. 첫 게임에 좋아요.</translation>
    </message>
    <message>
        <source>The speed stops rising at level 5, and pieces lock slowly.</source>
        <translation>레벨 5부터는 빨라지지 않고 블록이 천천히 고정됩니다.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>표준 규칙입니다.</translation>
    </message>
    <message>
        <source>Starts at level 6.</source>
        <translation>레벨 6에서 시작합니다.</translation>
    </message>
    <message>
        <source>Starts at level 10, with one preview and no ghost piece.</source>
        <translation>레벨 10에서 시작하며, 넥스트는 하나이고 고스트는 없습니다.</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>시작 레벨</translation>
    </message>
    <message>
        <source>Versus opponent</source>
        <translation>봇 난이도</translation>
    </message>
    <message>
        <source>A TBP program and its arguments</source>
        <translation>TBP 프로그램과 인수</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>게스트</translation>
    </message>
    <message>
        <source>%1 plays on the left. On the right:</source>
        <translation>왼쪽은 %1. 오른쪽은:</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>새 플레이어…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>새 플레이어의 이름은 무엇인가요?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>핸디캡</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>승리 라운드 수</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>래더</translation>
    </message>
    <message>
        <source>Custom bot</source>
        <translation>맞춤 봇</translation>
    </message>
    <message>
        <source>Rung %1 of %2</source>
        <translation>%1 / %2 단계</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>초보</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>초급</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>중급</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>상급</translation>
    </message>
    <message>
        <source>Merciless</source>
        <translation>무자비</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>실력</translation>
    </message>
    <message>
        <source>Usual: %1</source>
        <translation>기본: %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
</context>
<context>
    <name>NetworkTrouble</name>
    <message>
        <source>A part of Quadwell is missing. Install it again to play over a network. (%1)</source>
        <translation>Quadwell의 일부가 없습니다. 네트워크로 플레이하려면 다시 설치하세요. (%1)</translation>
    </message>
    <message>
        <source>Port %1 is in use. Close the other game on this computer, or choose another port.</source>
        <translation>%1번 포트가 사용 중입니다. 이 컴퓨터의 다른 게임을 닫거나 다른 포트를 고르세요.</translation>
    </message>
    <message>
        <source>This computer cannot host. Check its network connection and address. (%1)</source>
        <translation>이 컴퓨터에서는 방을 만들 수 없습니다. 네트워크 연결과 주소를 확인하세요. (%1)</translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Check the address, that both computers are on the same network, and that the host&apos;s firewall lets Quadwell in.</source>
        <translation>%1에 열린 방이 없습니다. 주소가 맞는지, 두 컴퓨터가 같은 네트워크에 있는지, 방장의 방화벽이 Quadwell을 허용하는지 확인하세요.</translation>
    </message>
    <message>
        <source>The other computer has another version of Quadwell. Update both to the newest.</source>
        <translation>상대 컴퓨터의 Quadwell 버전이 다릅니다. 둘 다 최신 버전으로 업데이트하세요.</translation>
    </message>
    <message>
        <source>That game is full. Wait until its host is free, or host one yourself.</source>
        <translation>그 방은 가득 찼습니다. 자리가 날 때까지 기다리거나 직접 방을 만드세요.</translation>
    </message>
    <message>
        <source>That is the wrong code. Ask the host for the one on their screen.</source>
        <translation>코드가 틀렸습니다. 방장에게 화면에 나온 코드를 물어보세요.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %Ln second(s).</source>
        <translation>
            <numerusform>코드를 너무 많이 틀렸습니다. %Ln초 뒤에 다시 해 보세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other player has left. Host or join again to play on.</source>
        <translation>상대가 나갔습니다. 계속하려면 다시 방을 만들거나 참가하세요.</translation>
    </message>
    <message>
        <source>The connection was lost. Check the network, then host or join again.</source>
        <translation>연결이 끊어졌습니다. 네트워크를 확인한 뒤 다시 방을 만들거나 참가하세요.</translation>
    </message>
    <message>
        <source>The match has taken too long, or stood still too often. Host or join again to play on.</source>
        <translation>경기가 너무 길어졌거나 너무 자주 멈췄습니다. 계속하려면 다시 방을 만들거나 참가하세요.</translation>
    </message>
    <message>
        <source>The other computer sent something against the rules. Update both to the newest Quadwell, and try again.</source>
        <translation>상대 컴퓨터가 규칙에 어긋나는 데이터를 보냈습니다. 둘 다 최신 Quadwell로 업데이트하고 다시 해 보세요.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. The network may be slow, or a firewall may be blocking Quadwell. Check the address and try again.</source>
        <translation>%1에서 제시간에 응답이 없었습니다. 네트워크가 느리거나 방화벽이 Quadwell을 막고 있을 수 있습니다. 주소를 확인하고 다시 해 보세요.</translation>
    </message>
    <message>
        <source>Could not set up a secure connection to %1. Check the address and the code, and try again.</source>
        <translation>%1에 보안 연결을 하지 못했습니다. 주소와 코드를 확인하고 다시 해 보세요.</translation>
    </message>
    <message>
        <source>The host only accepts players on its local network. Connect to that network, or ask the host to allow other networks.</source>
        <translation>방장이 같은 로컬 네트워크의 플레이어만 받고 있습니다. 그 네트워크에 연결하거나 방장에게 다른 네트워크도 허용해 달라고 하세요.</translation>
    </message>
    <message>
        <source>The host removed you from the lobby.</source>
        <translation>방장이 대기실에서 내보냈습니다.</translation>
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
        <translation>첫 가방에서 바로 T스핀 더블을 하고 평평한 지형을 남겨요. I가 일찍 나올 때 고르세요.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>개막 퍼펙트 클리어</translation>
    </message>
    <message>
        <source>Two blocks leave a gap that the second bag can usually fill, which empties the well after ten pieces. Keep the I in hold if you can, because that gives the most ways to finish.</source>
        <translation>두 덩어리 사이를 둘째 가방으로 채워 열 수 만에 필드를 비워요. I를 홀드해 두면 해법이 가장 많아져요.</translation>
    </message>
    <message>
        <source>DT Cannon</source>
        <translation>DT포</translation>
    </message>
    <message>
        <source>Two bags build a tower in which a T-spin double opens the way for a triple. It is slow to start, but almost any bag can build it.</source>
        <translation>두 가방으로 탑을 쌓아 T스핀 더블에서 트리플로 이어 가요. 시작은 느리지만 거의 모든 가방에서 가능해요.</translation>
    </message>
    <message>
        <source>MKO</source>
        <translation>MKO</translation>
    </message>
    <message>
        <source>A low, solid first bag with a slot that one S or Z turns into a T-spin double. It commits you to little, so you can answer what the opponent does.</source>
        <translation>낮고 탄탄한 첫 가방에 S나 Z 하나만 얹으면 T스핀 더블이 돼요. 자유도가 높아 상대에 맞춰 대응할 수 있어요.</translation>
    </message>
    <message>
        <source>Albatross Special</source>
        <translation>알바트로스 스페셜</translation>
    </message>
    <message>
        <source>A T-spin double above the floor leaves the base for a triple in the second bag. It attacks early and twice, and wants the O soon.</source>
        <translation>공중 T스핀 더블이 둘째 가방의 트리플 토대를 남겨요. 일찍 두 번 공격하며 O가 빨리 나와야 해요.</translation>
    </message>
    <message>
        <source>Hachispin</source>
        <translation>하치스핀</translation>
    </message>
    <message>
        <source>A T-spin single in the first bag starts back-to-back for a triple in the second. Choose it when the O comes early.</source>
        <translation>첫 가방의 T스핀 싱글로 백투백을 열고 둘째 가방에서 트리플을 해요. O가 일찍 나올 때 고르세요.</translation>
    </message>
    <message>
        <source>Pelican</source>
        <translation>펠리컨</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, for orders that do not suit TKI. It leaves two hollows to fill as you play on.</source>
        <translation>TKI에 맞지 않는 순서에서 쓰는 첫 가방 공중 T스핀 더블이에요. 나중에 채울 홈이 두 군데 남아요.</translation>
    </message>
    <message>
        <source>Number One</source>
        <translation>넘버 원</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, with the I lying on the J. Few bags build it, so keep it for when nothing else fits.</source>
        <translation>J 위에 I를 눕히는 첫 가방 공중 T스핀 더블이에요. 가능한 가방이 적으니 다른 빌드가 안 될 때 쓰세요.</translation>
    </message>
    <message>
        <source>Grace System</source>
        <translation>그레이스 시스템</translation>
    </message>
    <message>
        <source>Six pieces make a block and leave a square, which the held T and the second bag fill for a perfect clear. Few bags build it, but it rarely fails once it stands.</source>
        <translation>여섯 블록으로 덩어리를 만들고 남은 정사각형을 홀드한 T와 둘째 가방으로 채워요. 가능한 가방은 적지만 일단 쌓으면 거의 성공해요.</translation>
    </message>
    <message>
        <source>SDPC</source>
        <translation>SDPC</translation>
    </message>
    <message>
        <source>A T-spin single and then a double, one in each bag. What is left is shaped for a perfect clear in the third.</source>
        <translation>가방마다 하나씩 T스핀 싱글과 더블을 해요. 남은 지형은 셋째 가방의 퍼펙트 클리어에 알맞아요.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2</source>
        <translation>산악 쌓기 2호</translation>
    </message>
    <message>
        <source>Every first bag builds it on one side or the other, and the second adds a T-spin triple. A double or a perfect clear can follow.</source>
        <translation>어떤 첫 가방이든 좌우 한쪽으로 쌓을 수 있고 둘째 가방에서 T스핀 트리플을 해요. 더블이나 퍼펙트 클리어로 이어 갈 수 있어요.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 1</source>
        <translation>산악 쌓기 1호</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, on a base with the I lying flat. Keep the J in hold until the first bag stands.</source>
        <translation>I를 눕힌 토대에서 둘째 가방에 T스핀 트리플을 해요. 첫 가방을 다 쌓을 때까지 J는 홀드하세요.</translation>
    </message>
    <message>
        <source>Honey Cup</source>
        <translation>허니 컵</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a low base that is quick to lay. It leaves a good chance of a perfect clear in the third.</source>
        <translation>낮고 빨리 쌓는 토대에서 둘째 가방에 T스핀 트리플을 해요. 셋째 가방의 퍼펙트 클리어 확률도 높아요.</translation>
    </message>
    <message>
        <source>Stray Cannon</source>
        <translation>미주포</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that nine bags in ten can build. The Z waits in hold until the first bag stands.</source>
        <translation>열 가방 중 아홉에서 가능한 토대로 둘째 가방에 T스핀 트리플을 해요. 첫 가방을 다 쌓을 때까지 Z는 홀드해요.</translation>
    </message>
    <message>
        <source>Gamushiro</source>
        <translation>가무시로</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that every bag can build. The held L and the next one stand together at the wall.</source>
        <translation>모든 가방에서 가능한 토대로 둘째 가방에 T스핀 트리플을 해요. 홀드한 L과 다음 L을 벽에 함께 세워요.</translation>
    </message>
    <message>
        <source>BT Cannon</source>
        <translation>BT포</translation>
    </message>
    <message>
        <source>Like the DT Cannon, it scores a T-spin double and then a triple through the same opening. Every first bag builds it in one of its fills.</source>
        <translation>DT포처럼 같은 입구로 T스핀 더블과 트리플을 차례로 해요. 어떤 첫 가방이든 배치 중 하나로 쌓을 수 있어요.</translation>
    </message>
</context>
<context>
    <name>OwnOpeners</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>홀드를 써도 이 모양을 쌓을 수 있는 가방을 찾지 못했어요.</translation>
    </message>
    <message>
        <source>This fumen shows no pieces to place.</source>
        <translation>이 Fumen에는 놓을 블록이 없어요.</translation>
    </message>
    <message>
        <source>This setup has too many pieces. The most is %1.</source>
        <translation>블록이 너무 많아요. 최대 %1개예요.</translation>
    </message>
    <message>
        <source>Some coloured cells in this fumen do not form the piece of their colour.</source>
        <translation>이 Fumen에는 색과 블록 모양이 맞지 않는 칸이 있어요.</translation>
    </message>
    <message>
        <source>This setup can be filled in too many ways. Paste fewer pages.</source>
        <translation>채우는 방법이 너무 많아요. 페이지를 줄여서 붙여넣으세요.</translation>
    </message>
    <message numerus="yes">
        <source>This fumen shows %n setup(s), but can have at most %1. Paste fewer pages.</source>
        <translation>
            <numerusform>이 Fumen에는 모양이 %n개 있어요. 최대 %1개이니 페이지를 줄여서 붙여넣으세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This setup is %n row(s) high, but can be at most %1.</source>
        <translation>
            <numerusform>이 모양은 높이가 %n줄이에요. 최대 %1줄까지 가능해요.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnOptions</name>
    <message>
        <source>Edit</source>
        <translation>편집</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>사본 편집</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>공유…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Delete %1?
Its scores and replays are kept.</source>
        <translation>%1을(를) 삭제할까요?
점수와 리플레이는 남습니다.</translation>
    </message>
    <message>
        <source>Open a Shared Game…</source>
        <translation>공유받은 게임 열기…</translation>
    </message>
    <message>
        <source>%1 waits in the editor, not yet saved.</source>
        <translation>%1이(가) 저장되지 않은 채 편집기에 있습니다.</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>새로 만들기</translation>
    </message>
    <message>
        <source>Discard the unsaved changes to %1?</source>
        <translation>%1의 저장하지 않은 변경을 버릴까요?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
</context>
<context>
    <name>OwnWords</name>
    <message>
        <source>Survival</source>
        <translation>서바이벌</translation>
    </message>
    <message>
        <source>Garbage rises ever faster. How long can you keep it down?</source>
        <translation>쓰레기 줄이 점점 빨리 올라옵니다. 얼마나 버틸 수 있을까요?</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>마스터</translation>
    </message>
    <message>
        <source>Pieces land at once. Slide them home and climb from grade 9 to M.</source>
        <translation>블록이 즉시 떨어집니다. 밀어 넣으며 단위 9에서 M까지 올라가세요.</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>투명</translation>
    </message>
    <message>
        <source>The stack fades from sight. Only a clear lights it up again.</source>
        <translation>쌓은 블록이 사라집니다. 줄을 지울 때만 다시 보입니다.</translation>
    </message>
    <message>
        <source>Four-Wide</source>
        <translation>4와이드</translation>
    </message>
    <message>
        <source>Clear a line with every piece, and keep the combo alive.</source>
        <translation>블록마다 줄을 지워 콤보를 이어 가세요.</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>내 게임</translation>
    </message>
    <message>
        <source>Score all you can in %1.</source>
        <comment>a time</comment>
        <translation>%1 동안 최대한 득점하세요.</translation>
    </message>
    <message numerus="yes">
        <source>Score all you can in %n line(s).</source>
        <translation>
            <numerusform>%n줄 안에 최대한 득점하세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>%n줄을 최대한 빨리 지우세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quad(s) as fast as you can.</source>
        <translation>
            <numerusform>쿼드 %n번을 최대한 빨리 만드세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) as fast as you can.</source>
        <translation>
            <numerusform>%n줄을 최대한 빨리 파내세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last as long as you can.</source>
        <translation>최대한 오래 버티세요.</translation>
    </message>
    <message>
        <source>Score all you can before the well fills.</source>
        <translation>필드가 차기 전에 최대한 득점하세요.</translation>
    </message>
    <message>
        <source>Console controls</source>
        <translation>콘솔 조작</translation>
    </message>
    <message>
        <source>Every piece spins</source>
        <translation>모든 블록 스핀</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>중력 없음</translation>
    </message>
    <message>
        <source>Instant gravity</source>
        <translation>즉시 낙하</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>레벨 %1부터</translation>
    </message>
    <message>
        <source>Shrinking delays</source>
        <translation>줄어드는 지연</translation>
    </message>
    <message>
        <source>Grade M at %1</source>
        <translation>%1점에 단위 M</translation>
    </message>
    <message>
        <source>Garbage every %1 s, then faster</source>
        <translation>%1초마다 쓰레기 줄, 점점 빠르게</translation>
    </message>
    <message>
        <source>Garbage every %1 s</source>
        <translation>%1초마다 쓰레기 줄</translation>
    </message>
    <message>
        <source>Well %1 wide</source>
        <translation>너비 %1칸</translation>
    </message>
    <message>
        <source>Pieces vanish after %1 s</source>
        <translation>%1초 뒤 블록이 사라짐</translation>
    </message>
    <message>
        <source>No bag</source>
        <translation>7-bag 없음</translation>
    </message>
    <message>
        <source>Previews: %1</source>
        <translation>넥스트: %1</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>홀드 없음</translation>
    </message>
    <message>
        <source>No ghost</source>
        <translation>고스트 없음</translation>
    </message>
    <message>
        <source>No kicks</source>
        <translation>월킥 없음</translation>
    </message>
    <message>
        <source>Quadwell games</source>
        <translation>Quadwell 게임</translation>
    </message>
</context>
<context>
    <name>PadLabels</name>
    <message>
        <source>Stick %1</source>
        <translation>스틱 %1</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>축 %1</translation>
    </message>
    <message>
        <source>Hat %1</source>
        <comment>a joystick&apos;s four-way switch</comment>
        <translation>햇 %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>버튼 %1</translation>
    </message>
</context>
<context>
    <name>PanelPainter</name>
    <message>
        <source>Hold</source>
        <translation>홀드</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>넥스트</translation>
    </message>
</context>
<context>
    <name>PeriodWords</name>
    <message>
        <source>Period</source>
        <translation>기간</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>전체 기간</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>이번 주</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>이번 달</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>어제</translation>
    </message>
</context>
<context>
    <name>PositionShelf</name>
    <message>
        <source>There is room for %1 positions. Delete one first.</source>
        <translation>배치는 %1개까지 저장할 수 있습니다. 먼저 하나를 삭제하세요.</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Slip of the finger</source>
        <translation>손 실수</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>천장에 닿음</translation>
    </message>
    <message>
        <source>Missed quad</source>
        <translation>놓친 쿼드</translation>
    </message>
    <message>
        <source>Missed T-spin</source>
        <translation>놓친 T스핀</translation>
    </message>
    <message>
        <source>Missed clear</source>
        <translation>놓친 줄</translation>
    </message>
    <message>
        <source>Covered gap</source>
        <translation>덮인 틈</translation>
    </message>
    <message>
        <source>Buried hole</source>
        <translation>묻힌 구멍</translation>
    </message>
    <message>
        <source>Blocked well</source>
        <translation>막힌 우물</translation>
    </message>
    <message>
        <source>Spoiled T-slot</source>
        <translation>망가진 T 자리</translation>
    </message>
    <message>
        <source>Built too high</source>
        <translation>너무 높이 쌓음</translation>
    </message>
    <message>
        <source>Deep pit</source>
        <translation>깊은 골</translation>
    </message>
    <message>
        <source>Next piece stuck</source>
        <translation>다음 블록 자리 없음</translation>
    </message>
    <message>
        <source>Missed perfect clear</source>
        <translation>놓친 퍼펙트 클리어</translation>
    </message>
    <message>
        <source>Long pause</source>
        <translation>긴 멈춤</translation>
    </message>
    <message>
        <source>Extra keys</source>
        <translation>불필요한 입력</translation>
    </message>
    <message>
        <source>Slow piece</source>
        <translation>느린 블록</translation>
    </message>
    <message>
        <source>Extra pieces</source>
        <translation>남은 블록</translation>
    </message>
    <message>
        <source>Not the best</source>
        <translation>최선은 아님</translation>
    </message>
    <message>
        <source>The %1 filled the well to the top, though a safer move was left.</source>
        <translation>더 안전한 수가 있었지만 %1 블록이 천장에 닿았어요.</translation>
    </message>
    <message>
        <source>An I in the well%1 would have cleared four lines at once.</source>
        <translation>우물%1에 I 블록을 넣었다면 네 줄을 한 번에 지웠어요.</translation>
    </message>
    <message numerus="yes">
        <source>A T turned into the slot%1 would have cleared %n line(s) with a T-spin.</source>
        <translation>
            <numerusform>틈%1에 T를 돌려 넣었다면 T스핀으로 %n줄을 지웠어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack was high, and filling the gap%1 would have cleared %n line(s).</source>
        <translation>
            <numerusform>높이 쌓인 상태였고, 빈칸%1을 채웠다면 %n줄을 지웠어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered a gap%2 in column %3.</source>
        <translation>%1 블록이 %3열의 빈칸%2을 덮었어요.</translation>
    </message>
    <message>
        <source>The %1 piled more on top of the hole%2 in column %3.</source>
        <translation>%1 블록을 %3열의 구멍%2 위에 더 쌓았어요.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 blocked the well%2 in column %3, with %n line(s) ready to clear.</source>
        <translation>
            <numerusform>%n줄이 준비된 %3열의 우물%2을 %1 블록이 막았어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 spoiled the slot%2 for a T-spin of %n line(s).</source>
        <translation>
            <numerusform>%1 블록이 %n줄짜리 T스핀 자리%2를 망가뜨렸어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 went on top of a stack that was already high.</source>
        <translation>이미 높은 곳 위에 %1 블록을 놓았어요.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 left a pit%2 in column %3, %n row(s) deep. Only an I fills it cleanly.</source>
        <translation>
            <numerusform>%1 블록이 %3열에 %n칸 깊이의 골%2을 남겼어요. I 블록만 깔끔하게 채울 수 있어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 left no clean place for the %2 that came next.</source>
        <translation>%1 블록 뒤에 오는 %2 블록을 깔끔하게 놓을 자리가 없어졌어요.</translation>
    </message>
    <message numerus="yes">
        <source>Filling the gaps%1 would have emptied the board, with %n piece(s) already in view.</source>
        <translation>
            <numerusform>이미 보이던 블록 %n개로 빈칸%1을 채웠다면 필드를 모두 비웠어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 took %2, where a piece usually took %3.</source>
        <translation>%1 블록에 %2가 걸렸어요. 보통은 %3였어요.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 took %n key(s) more than it needed.</source>
        <translation>
            <numerusform>%1 블록에 키를 %n번 더 눌렀어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each %1 took %2 on average, and the other pieces %3.</source>
        <translation>%1 블록은 평균 %2, 다른 블록은 %3가 걸렸어요.</translation>
    </message>
    <message numerus="yes">
        <source>The blocks%1 left at the finish add up to %n piece(s).</source>
        <translation>
            <numerusform>끝났을 때 남은 칸%1은 블록 %n개 분량이에요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to reopen.</source>
        <translation>
            <numerusform>다시 여는 데 블록 %n개와 %1가 들었어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to reopen.</source>
        <translation>
            <numerusform>다시 여는 데 블록 %n개가 들었어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was still covered at the end, %n piece(s) later.</source>
        <translation>
            <numerusform>블록 %n개 뒤 끝날 때까지 덮여 있었어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to fill.</source>
        <translation>
            <numerusform>채우기까지 블록 %n개와 %1가 걸렸어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to fill.</source>
        <translation>
            <numerusform>채우기까지 블록 %n개가 걸렸어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later it was still not filled.</source>
        <translation>
            <numerusform>블록 %n개 뒤에도 채워지지 않았어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next piece made a hole, which stayed for %n piece(s).</source>
        <translation>
            <numerusform>다음 블록이 구멍을 만들었고, 블록 %n개 동안 남아 있었어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next piece made a hole.</source>
        <translation>다음 블록이 구멍을 만들었어요.</translation>
    </message>
    <message numerus="yes">
        <source>Then %n row(s) of garbage rose that the better move would have held off.</source>
        <translation>
            <numerusform>그 뒤 더 좋은 수였다면 막았을 쓰레기 줄 %n줄이 올라왔어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack topped out %n piece(s) later.</source>
        <translation>
            <numerusform>블록 %n개 뒤에 천장에 닿았어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n piece(s), that cost about %1.</source>
        <translation>
            <numerusform>블록 %n개에 걸쳐 약 %1를 잃었어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cost about %1.</source>
        <translation>약 %1를 잃었어요.</translation>
    </message>
    <message>
        <source>Let the piece arrive before you drop it. A glance costs less than a repair.</source>
        <translation>블록이 제자리에 온 뒤에 떨어뜨리세요. 한 번 보는 게 고치는 것보다 빨라요.</translation>
    </message>
    <message>
        <source>Fill the low places first, and keep the middle low.</source>
        <translation>낮은 곳부터 채우고 가운데는 낮게 유지하세요.</translation>
    </message>
    <message>
        <source>When four lines are ready, look for an I in play or in Hold.</source>
        <translation>네 줄이 준비되면 지금 블록이나 홀드에 I가 있는지 보세요.</translation>
    </message>
    <message>
        <source>Before you drop a piece, check whether a T-slot is ready.</source>
        <translation>블록을 놓기 전에 T 자리가 준비됐는지 확인하세요.</translation>
    </message>
    <message>
        <source>When the stack is high, take any line that you can get.</source>
        <translation>높이 쌓였을 때는 지울 수 있는 줄부터 지우세요.</translation>
    </message>
    <message>
        <source>Find a place that matches the piece’s underside, so nothing stays empty below it.</source>
        <translation>블록의 밑면에 맞는 자리를 찾아 아래에 빈칸을 남기지 마세요.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, so there is less to dig through.</source>
        <translation>구멍 위가 아니라 옆에 쌓으면 파낼 양이 줄어요.</translation>
    </message>
    <message>
        <source>Stack beside the well, and keep it open until the I comes.</source>
        <translation>우물 옆에 쌓고, I 블록이 올 때까지 비워 두세요.</translation>
    </message>
    <message>
        <source>Keep the slot and the way into it open until the T comes.</source>
        <translation>T 블록이 올 때까지 자리와 입구를 비워 두세요.</translation>
    </message>
    <message>
        <source>Keep the top nearly flat. Fill a dip before it is three rows deep.</source>
        <translation>윗면을 거의 평평하게 유지하고, 골은 세 칸이 되기 전에 채우세요.</translation>
    </message>
    <message>
        <source>Glance at the next piece, and leave a place for it.</source>
        <translation>다음 블록을 보고 놓을 자리를 남겨 두세요.</translation>
    </message>
    <message>
        <source>When the stack is low and clean, try the next pieces against its gaps.</source>
        <translation>낮고 구멍이 없을 때는 다음 블록들을 빈칸에 맞춰 보세요.</translation>
    </message>
    <message>
        <source>Choose the next piece’s place while this one drops. A good place now beats the best one later.</source>
        <translation>이 블록이 떨어지는 동안 다음 자리를 정하세요. 늦은 최선보다 빠른 차선이 나아요.</translation>
    </message>
    <message>
        <source>Keep the key pressed to reach a wall, and turn the shorter way.</source>
        <translation>벽까지는 키를 꾹 누르고, 가까운 쪽으로 회전하세요.</translation>
    </message>
    <message>
        <source>Find this piece a place while it is still in the queue.</source>
        <translation>이 블록이 넥스트에 있을 때 미리 자리를 찾으세요.</translation>
    </message>
    <message>
        <source>Near the finish, stop building and clear the lines that you have.</source>
        <translation>끝이 가까우면 그만 쌓고 있는 줄을 지우세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage were waiting.</source>
        <translation>
            <numerusform>쓰레기 줄 %n줄이 대기 중이었어요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more mistake(s) came in the same stretch.</source>
        <translation>
            <numerusform>같은 구간에서 실수가 %n번 더 있었어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>Lost time</source>
        <translation>시간 손실</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>전환점</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>손 실수</translation>
    </message>
    <message>
        <source>The better place was only one column or one turn away.</source>
        <translation>더 좋은 자리와 한 열 또는 회전 방향 차이였어요.</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>잘했어요</translation>
    </message>
    <message>
        <source>%1, built and played through to its pay-off. A fine start!</source>
        <translation>%1, 완성해서 끝까지 성공했어요. 멋진 시작이에요!</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>퍼펙트 클리어</translation>
    </message>
    <message>
        <source>A perfect clear: not one block was left!</source>
        <translation>퍼펙트 클리어! 한 칸도 남지 않았어요.</translation>
    </message>
    <message>
        <source>%1: the slot was ready, and the T turned neatly into it.</source>
        <translation>%1: 준비된 자리에 T가 깔끔하게 들어갔어요.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>콤보</translation>
    </message>
    <message numerus="yes">
        <source>A fine combo: %n piece(s) in a row cleared lines.</source>
        <translation>
            <numerusform>멋진 콤보예요. 블록 %n개 연속으로 줄을 지웠어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad: the well was open for the I, and four lines went at once.</source>
        <translation>쿼드! 비워 둔 우물에 I가 들어가 네 줄이 한 번에 지워졌어요.</translation>
    </message>
    <message>
        <source>Clean again</source>
        <translation>복구 완료</translation>
    </message>
    <message numerus="yes">
        <source>Patient digging: after %n piece(s) with holes, this opened the last one.</source>
        <translation>
            <numerusform>끈기 있게 파서 블록 %n개 만에 마지막 구멍을 열었어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still reviewing…</source>
        <translation>복기하는 중…</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>최선의 수</translation>
    </message>
    <message>
        <source>The coach found nothing better.</source>
        <translation>코치도 더 좋은 수를 찾지 못했어요.</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>좋은 수</translation>
    </message>
    <message>
        <source>Nothing to mend here.</source>
        <translation>고칠 곳이 없어요.</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>계획된 수</translation>
    </message>
    <message>
        <source>This move is part of a plan, and is judged with it.</source>
        <translation>이 수는 계획의 일부라서 계획과 함께 평가해요.</translation>
    </message>
    <message>
        <source>The coach prefers another move, but would not call this one a mistake.</source>
        <translation>코치는 다른 수를 선호하지만 실수라고 할 정도는 아니에요.</translation>
    </message>
    <message>
        <source>Last struggle</source>
        <translation>마지막 버티기</translation>
    </message>
    <message>
        <source>The trouble began earlier, so this move is not counted as a mistake.</source>
        <translation>문제는 더 일찍 시작됐으니 이 수는 실수로 치지 않아요.</translation>
    </message>
    <message>
        <source>Coach: %1</source>
        <translation>코치: %1</translation>
    </message>
    <message>
        <source>Coach, on move %1: %2</source>
        <translation>코치(%1번째 수): %2</translation>
    </message>
    <message>
        <source>No mistake stood out in this game.</source>
        <translation>이 게임에는 눈에 띄는 실수가 없었어요.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It was never reopened.</source>
        <translation>끝내 다시 열리지 않았어요.</translation>
    </message>
    <message numerus="yes">
        <source>That chance was worth at least %n row(s) of attack, and the next moves did not take it.</source>
        <translation>
            <numerusform>공격 %n줄 이상의 기회였는데 이어진 몇 수에서도 살리지 못했어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>That chance was worth at least %1 points, and the next moves did not take it.</source>
        <translation>%1점 이상의 기회였는데 이어진 몇 수에서도 살리지 못했어요.</translation>
    </message>
    <message>
        <source>The next moves did not take that chance.</source>
        <translation>이어진 몇 수에서도 이 기회를 살리지 못했어요.</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>개막 빌드</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1초</translation>
    </message>
    <message>
        <source>A spin was ready for the %1. Look for one before you build over a slot.</source>
        <translation>%1 블록으로 스핀을 할 수 있었어요. 자리를 덮기 전에 먼저 살펴보세요.</translation>
    </message>
    <message>
        <source>The %1 could have cleared instead, and covered nothing. Look for a clear first.</source>
        <translation>%1 블록으로 아무것도 덮지 않고 줄을 지울 수 있었어요. 지울 줄부터 찾아보세요.</translation>
    </message>
    <message>
        <source>The %1 had no clean place anywhere. When nothing fits, use Hold.</source>
        <translation>%1 블록은 깔끔하게 놓을 곳이 없었어요. 맞는 곳이 없으면 홀드를 쓰세요.</translation>
    </message>
    <message>
        <source>The %1 suited this surface better. Compare both pieces in hand before you drop one.</source>
        <translation>이 지형에는 %1 블록이 더 잘 맞았어요. 놓기 전에 가진 두 블록을 비교해 보세요.</translation>
    </message>
    <message>
        <source>Turned another way, the %1 sits flush in the same spot. Try each turn before you drop.</source>
        <translation>방향만 바꾸면 %1 블록이 같은 자리에 딱 맞아요. 놓기 전에 돌려 보세요.</translation>
    </message>
    <message>
        <source>The %1 sits flush from column %2. Find the shape of its underside before you move it.</source>
        <translation>%1 블록은 %2열부터 딱 맞아요. 옮기기 전에 밑면과 같은 모양을 찾으세요.</translation>
    </message>
    <message numerus="yes">
        <source>The stack never recovered from here, and topped out %n piece(s) later.</source>
        <translation>
            <numerusform>여기서부터 회복하지 못하고 블록 %n개 뒤에 천장에 닿았어요.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered empty space%2 in more than one column.</source>
        <translation>%1 블록이 여러 열의 빈칸%2을 덮었어요.</translation>
    </message>
    <message numerus="yes">
        <source>The same happened %n more time(s) in this game.</source>
        <translation>
            <numerusform>이 게임에서 같은 일이 %n번 더 있었어요.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>The file is empty.</source>
        <translation>파일이 비어 있습니다.</translation>
    </message>
    <message>
        <source>This is not a Quadwell replay.</source>
        <translation>Quadwell 리플레이가 아닙니다.</translation>
    </message>
    <message>
        <source>This replay needs a newer version of Quadwell.</source>
        <translation>이 리플레이에는 더 새로운 버전의 Quadwell이 필요합니다.</translation>
    </message>
    <message>
        <source>The replay is cut short.</source>
        <translation>리플레이가 중간에 끊겼습니다.</translation>
    </message>
    <message>
        <source>The replay is damaged or was altered: its checksum is wrong.</source>
        <translation>리플레이가 손상되었거나 변경되었습니다. 체크섬이 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The replay does not play to its recorded result.</source>
        <translation>리플레이 결과가 기록과 다릅니다.</translation>
    </message>
    <message>
        <source>The replay holds an impossible value (%1).</source>
        <translation>리플레이에 잘못된 값이 있습니다(%1).</translation>
    </message>
    <message>
        <source>The replay is longer than 48 hours or %L1 inputs.</source>
        <translation>리플레이가 48시간 또는 입력 %L1회를 넘습니다.</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Finished!</source>
        <translation>완료!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>게임 오버</translation>
    </message>
    <message>
        <source>The bot wins</source>
        <translation>봇 승리</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>승리!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 승리!</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>%1위</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>신기록!</translation>
    </message>
    <message>
        <source>Your first result</source>
        <translation>첫 기록</translation>
    </message>
    <message>
        <source>Your best is %1</source>
        <translation>내 최고 기록 %1</translation>
    </message>
    <message>
        <source>Your best, by %1 s</source>
        <translation>내 기록 %1초 단축</translation>
    </message>
    <message>
        <source>Your best, by %1</source>
        <translation>내 기록 %1점 경신</translation>
    </message>
    <message>
        <source>Matches won: %1 %2, %3 %4</source>
        <translation>전적: %1 %2승, %3 %4승</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>키/블록</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T스핀</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>퍼펙트 클리어</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>최대 콤보</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>피네스 실수</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 승리</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>단위 %1</translation>
    </message>
    <message>
        <source>Longest drought</source>
        <translation>최장 I 가뭄</translation>
    </message>
    <message>
        <source>Lines burnt</source>
        <translation>번 줄 수</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>내 레이팅: %1</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>연결 끊김</translation>
    </message>
    <message>
        <source>%1 has resigned</source>
        <translation>%1 기권</translation>
    </message>
</context>
<context>
    <name>RivalWords</name>
    <message>
        <source>Pip</source>
        <translation>핍</translation>
    </message>
    <message>
        <source>Has only just learned, and hardly attacks. A little garbage flusters Pip.</source>
        <translation>이제 막 배워서 거의 공격하지 않습니다. 쓰레기 줄이 조금만 와도 당황합니다.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>모스</translation>
    </message>
    <message>
        <source>Stacks flat and takes any line that comes. Outlast the slips.</source>
        <translation>평평하게 쌓고 아무 줄이나 지웁니다. 실수할 때까지 버티세요.</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>메이슨</translation>
    </message>
    <message>
        <source>Builds high and waits for the long piece. Strike while the wall is tall.</source>
        <translation>높이 쌓고 긴 블록을 기다립니다. 벽이 높을 때 공격하세요.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>버로</translation>
    </message>
    <message>
        <source>Stays low and eats garbage. Small attacks only feed a digger.</source>
        <translation>낮게 유지하며 쓰레기 줄을 먹어 치웁니다. 작은 공격은 먹이일 뿐입니다.</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>피즈</translation>
    </message>
    <message>
        <source>Goes quiet, builds a tower, then clears line after line. Hit the tower first.</source>
        <translation>조용히 탑을 쌓은 뒤 연달아 지웁니다. 탑을 먼저 치세요.</translation>
    </message>
    <message>
        <source>Quill</source>
        <translation>퀼</translation>
    </message>
    <message>
        <source>Knows the openings by heart. Live through the first half minute.</source>
        <translation>개막 빌드를 외우고 있습니다. 처음 30초를 버티세요.</translation>
    </message>
    <message>
        <source>Vesper</source>
        <translation>베스퍼</translation>
    </message>
    <message>
        <source>Turns every T into an attack. Keep low and answer in kind.</source>
        <translation>모든 T를 공격으로 바꿉니다. 낮게 유지하며 똑같이 되갚으세요.</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>앤빌</translation>
    </message>
    <message>
        <source>Sends your garbage straight back. Only one big blow will do.</source>
        <translation>쓰레기 줄을 곧바로 돌려보냅니다. 큰 한 방만 통합니다.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>엠버</translation>
    </message>
    <message>
        <source>Fizz&apos;s trick at twice the speed. Keep an attack ready to cancel it.</source>
        <translation>피즈의 기술을 두 배 빠르게 씁니다. 상쇄할 공격을 준비하세요.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>노바</translation>
    </message>
    <message>
        <source>Does everything well, and never slips. The top of the ladder.</source>
        <translation>무엇이든 잘하고 실수가 없습니다. 래더의 정상입니다.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>만능형</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>초보</translation>
    </message>
    <message>
        <source>Flat stacker</source>
        <translation>평쌓기형</translation>
    </message>
    <message>
        <source>Quad builder</source>
        <translation>쿼드형</translation>
    </message>
    <message>
        <source>Digger</source>
        <translation>파기형</translation>
    </message>
    <message>
        <source>Combo player</source>
        <translation>콤보형</translation>
    </message>
    <message>
        <source>T-spinner</source>
        <translation>T스핀형</translation>
    </message>
    <message>
        <source>Opener expert</source>
        <translation>개막 빌드형</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 블록/초</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1 (목표가 파기일 때)</translation>
    </message>
    <message>
        <source>&quot;overlap&quot; when “rules.timing.control” is &quot;frames&quot;</source>
        <translation>&quot;overlap&quot; &#x200b;(“rules.&#x200b;timing.&#x200b;control”이 &quot;frames&quot;일 때)</translation>
    </message>
</context>
<context>
    <name>ScoreColumns</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>미완료</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>리플레이</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>있음</translation>
    </message>
    <message>
        <source>Daily: %1</source>
        <translation>일일 도전: %1</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>noun</comment>
        <translation>즐겨찾기</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>파일 없음</translation>
    </message>
</context>
<context>
    <name>ScoresArea</name>
    <message>
        <source>High Scores</source>
        <translation>리더보드</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>통계</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>배지</translation>
    </message>
    <message>
        <source>Choose a Mode</source>
        <translation>모드 선택</translation>
    </message>
    <message>
        <source>History</source>
        <translation>플레이 기록</translation>
    </message>
</context>
<context>
    <name>SolverWords</name>
    <message>
        <source>A pattern has at most %1 characters.</source>
        <translation>패턴은 %1자까지입니다.</translation>
    </message>
    <message>
        <source>Character %1: “%2” is not a piece.</source>
        <translation>%1번째 글자: “%2”은(는) 블록이 아닙니다.</translation>
    </message>
    <message>
        <source>Character %1: this bracket is never closed.</source>
        <translation>%1번째 글자: 괄호가 닫히지 않았습니다.</translation>
    </message>
    <message>
        <source>Character %1: this bracket leaves no piece.</source>
        <translation>%1번째 글자: 괄호에 해당하는 블록이 없습니다.</translation>
    </message>
    <message>
        <source>Character %1: p needs a number, from 1 to as many pieces as there are to choose from.</source>
        <translation>%1번째 글자: p 뒤에는 1부터 고를 수 있는 블록 수까지의 숫자가 필요합니다.</translation>
    </message>
    <message>
        <source>This names no piece.</source>
        <translation>지정된 블록이 없습니다.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Type pieces or a pattern, and press Enter. * is any piece, [SZ] one of those, and *p4 four different ones. A semicolon separates alternatives.</source>
        <translation>블록이나 패턴을 입력하고 Enter를 누르세요. * 기호는 아무 블록, [SZ]는 그중 하나, *p4는 서로 다른 블록 4개입니다. 여러 후보는 세미콜론으로 구분합니다.</translation>
    </message>
    <message>
        <source>Character %1: each alternative has at most %2 characters.</source>
        <translation>%1번째 글자: 각 후보는 최대 %2자입니다.</translation>
    </message>
    <message numerus="yes">
        <source>Character %1: this alternative has %n piece(s), but the first has %2.</source>
        <translation>
            <numerusform>%1번째 글자: 이 후보는 블록이 %n개인데 첫 후보는 %2개입니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
</context>
<context>
    <name>ThemeFile</name>
    <message>
        <source>The key “%1” is not known. The keys are: %2.</source>
        <translation>“%1” 키는 알 수 없습니다. 사용할 수 있는 키: %2.</translation>
    </message>
    <message>
        <source>a solid color in quotes, such as &quot;#3fb4dc&quot;</source>
        <translation>따옴표로 묶은 불투명한 색 (예: &quot;#3fb4dc&quot;)</translation>
    </message>
    <message>
        <source>“text” (%1) is too close to “%2” (%3) to be read. Their contrast ratio is %4, but must be at least %5.</source>
        <translation>“text”(%1) 색이 “%2”(%3) 색과 너무 비슷해 읽기 어렵습니다. 명암비가 %4인데 %5 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>“version” 값이 %1입니다. 더 새로운 버전의 Quadwell이 필요합니다.</translation>
    </message>
</context>
<context>
    <name>TrainerNotes</name>
    <message>
        <source>Leave the well empty. Pieces to place: %1</source>
        <translation>필드를 비우세요. 남은 블록: %1</translation>
    </message>
    <message>
        <source>Put each piece on its outline. The marked one is next.</source>
        <translation>윤곽에 맞춰 놓으세요. 굵은 윤곽이 다음 차례예요.</translation>
    </message>
    <message>
        <source>Find the order yourself. Hold keeps one piece for later.</source>
        <translation>순서를 직접 찾아보세요. 홀드에 하나를 보관할 수 있어요.</translation>
    </message>
    <message>
        <source>Fill the shape. Any way that works counts.</source>
        <translation>모양을 채우세요. 완성되면 어떤 방법이든 좋아요.</translation>
    </message>
    <message>
        <source>Build it from the picture, on either side.</source>
        <translation>그림을 보고 쌓으세요. 좌우 어느 쪽이든 좋아요.</translation>
    </message>
    <message>
        <source>Build it from memory, on either side.</source>
        <translation>기억대로 쌓으세요. 좌우 어느 쪽이든 좋아요.</translation>
    </message>
    <message>
        <source>Learnt! Now look for it in the first bag of a real game.</source>
        <translation>익혔어요! 이제 실전의 첫 가방에서 노려 보세요.</translation>
    </message>
    <message>
        <source>Learnt!</source>
        <translation>익혔어요!</translation>
    </message>
    <message>
        <source>Done. A round with no slip and no hint earns a dot.</source>
        <translation>완성했어요. 실수와 힌트 없이 해내면 점이 하나 채워져요.</translation>
    </message>
    <message>
        <source>Well done! Next time there is less help.</source>
        <translation>잘했어요! 다음에는 도움이 줄어들어요.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>잘했어요!</translation>
    </message>
    <message>
        <source>Yes, %1 fits. Now build it.</source>
        <translation>맞아요, %1. 이제 쌓아 보세요.</translation>
    </message>
    <message>
        <source>For %1, the %2 and the %3 would both have to wait. Build %4.</source>
        <translation>%1에서는 %2, %3 둘 다 기다려야 해요. 정답은 %4. 쌓아 보세요.</translation>
    </message>
    <message>
        <source>Place the %1.</source>
        <translation>%1 블록을 놓으세요.</translation>
    </message>
    <message>
        <source>Hold this piece: the %1 goes first.</source>
        <translation>홀드하세요. %1 블록이 먼저예요.</translation>
    </message>
    <message>
        <source>Lower the T beside its slot, then turn it in.</source>
        <translation>T를 홈 옆까지 내린 뒤 돌려 넣으세요.</translation>
    </message>
    <message>
        <source>Lower the %1, then slide or turn it in.</source>
        <translation>%1 블록을 내린 뒤 밀거나 돌려 넣으세요.</translation>
    </message>
    <message>
        <source>Not there. The %1 belongs on the marked outline.</source>
        <translation>거기가 아니에요. %1 블록은 굵은 윤곽에 놓아요.</translation>
    </message>
    <message>
        <source>Not there. Hold this piece: the %1 goes first, on the marked outline.</source>
        <translation>거기가 아니에요. 홀드하고 %1 블록을 먼저 굵은 윤곽에 놓으세요.</translation>
    </message>
    <message>
        <source>That is the place, but the T must turn into it as its last move.</source>
        <translation>자리는 맞지만 T는 마지막에 돌려서 넣어야 해요.</translation>
    </message>
    <message>
        <source>Too soon. The rows beside the T must be full before it goes in.</source>
        <translation>아직 일러요. T를 넣기 전에 옆 줄을 채워야 해요.</translation>
    </message>
    <message>
        <source>Too soon. After that, the %1 could not reach its place.</source>
        <translation>아직 일러요. 그러면 %1 블록이 제자리에 못 들어가요.</translation>
    </message>
    <message>
        <source>After that, the %1 and the %2 would both have to wait, and hold takes only one.</source>
        <translation>그러면 %1, %2 둘 다 기다려야 하는데 홀드는 하나뿐이에요.</translation>
    </message>
    <message>
        <source>Do not hold yet: the %1 must be placed now.</source>
        <translation>아직 홀드하지 마세요. 지금은 %1 블록을 놓아야 해요.</translation>
    </message>
    <message>
        <source>That sticks out above the rows that must clear.</source>
        <translation>지워야 할 줄 위로 튀어나와요.</translation>
    </message>
    <message>
        <source>That walls off the marked cells, and no pieces add up to their number.</source>
        <translation>표시된 칸이 갇히는데, 그 수가 4의 배수가 아니에요.</translation>
    </message>
    <message>
        <source>After that, the pieces to come could not fill what is left.</source>
        <translation>그러면 다음 블록들로 나머지를 채울 수 없어요.</translation>
    </message>
    <message>
        <source>The %1 can no longer reach its outline. Drop it to try again.</source>
        <translation>%1 블록은 이제 윤곽에 닿을 수 없어요. 떨어뜨리고 다시 해 보세요.</translation>
    </message>
</context>
<context>
    <name>TtrText</name>
    <message>
        <source>It is longer than half an hour.</source>
        <translation>30분을 넘습니다.</translation>
    </message>
    <message>
        <source>It is of a mode that Quadwell does not have: %1.</source>
        <translation>Quadwell에 없는 모드입니다: %1.</translation>
    </message>
    <message>
        <source>Only rounds of two players can be imported; this one has %1.</source>
        <translation>2인 라운드만 가져올 수 있습니다. 이 라운드는 %1명입니다.</translation>
    </message>
    <message>
        <source>The file is of a version that Quadwell cannot read: %1.</source>
        <translation>Quadwell이 읽을 수 없는 버전의 파일입니다: %1.</translation>
    </message>
    <message>
        <source>The file has more than %1 rounds.</source>
        <translation>파일의 라운드가 %1개를 넘습니다.</translation>
    </message>
    <message>
        <source>Matches in the format from before mid-2024 cannot be imported.</source>
        <translation>2024년 중반 이전 형식의 경기는 가져올 수 없습니다.</translation>
    </message>
    <message>
        <source>The file holds no TETR.IO game.</source>
        <translation>파일에 TETR.IO 게임이 없습니다.</translation>
    </message>
    <message>
        <source>It uses an option that Quadwell does not support.</source>
        <translation>Quadwell이 지원하지 않는 옵션을 사용합니다.</translation>
    </message>
</context>
<context>
    <name>UserFile</name>
    <message>
        <source>Could not delete %1: %2</source>
        <translation>%1을(를) 삭제하지 못했습니다: %2</translation>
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
        <translation>%1선승</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>왼쪽 플레이어</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>오른쪽 플레이어</translation>
    </message>
</context>
<context>
    <name>WellPainter</name>
    <message>
        <source>Winner</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Round won</source>
        <translation>라운드 승리</translation>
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
        <translation>모드와 난이도</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>마라톤</translation>
    </message>
    <message>
        <source>Clear 150 lines as the speed rises.</source>
        <translation>점점 빨라지는 속도로 150줄을 지우세요.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>무한</translation>
    </message>
    <message>
        <source>Faster every minute. How long can you last?</source>
        <translation>1분마다 빨라져요. 얼마나 버틸까요?</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>울트라</translation>
    </message>
    <message>
        <source>Score all you can in two minutes.</source>
        <translation>2분 동안 최대한 득점하세요.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>스프린트</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>치즈 레이스</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>젠</translation>
    </message>
    <message>
        <source>No hurry and no game over.</source>
        <translation>느긋하게, 게임 오버 없이.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>기본</translation>
    </message>
    <message>
        <source>The plain game: one point a line.</source>
        <translation>한 줄에 1점인 단순한 게임.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>클래식</translation>
    </message>
    <message>
        <source>The 1989 console rules, to the frame.</source>
        <translation>1989년 콘솔 규칙을 프레임까지 그대로.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>봇 대전</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>2인 대전</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>Try anything, with undo and hints.</source>
        <translation>되돌리기와 힌트로 마음껏 해 보세요.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>어려움</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>전문가</translation>
    </message>
    <message>
        <source>Bot, level %1</source>
        <translation>봇 레벨 %1</translation>
    </message>
    <message>
        <source>Outside bot</source>
        <translation>외부 봇</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Quadwell replays</source>
        <translation>Quadwell 리플레이</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>줄 수</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>남은 줄</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>남은 시간</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>블록 수</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <comment>pieces a second</comment>
        <translation>블록/초</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>공격</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>싱글</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>더블</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>트리플</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>쿼드</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>일일 도전</translation>
    </message>
    <message>
        <source>A new one every day, the same for everyone.</source>
        <translation>매일 새롭게, 모두에게 똑같이.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a mode and its length</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>혼자서</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>레트로</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>함께</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>도움 없음</translation>
    </message>
    <message>
        <source>A little help</source>
        <translation>조금 도움</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>중간 도움</translation>
    </message>
    <message>
        <source>Lots of help</source>
        <translation>많은 도움</translation>
    </message>
    <message>
        <source>The usual rules.</source>
        <translation>평소 규칙 그대로예요.</translation>
    </message>
    <message>
        <source>Less garbage, and more time to slide a piece.</source>
        <translation>쓰레기 줄이 줄고, 블록을 움직일 시간이 늘어요.</translation>
    </message>
    <message>
        <source>Slower pieces, much less garbage, and every line attacks.</source>
        <translation>블록이 느려지고 쓰레기 줄이 훨씬 줄며, 한 줄만 지워도 공격해요.</translation>
    </message>
    <message>
        <source>Very slow pieces, hardly any garbage, and every line attacks hard.</source>
        <translation>블록이 아주 느리고 쓰레기 줄이 거의 없으며, 한 줄만 지워도 세게 공격해요.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>느긋함</translation>
    </message>
    <message>
        <source>Quads left</source>
        <translation>남은 쿼드</translation>
    </message>
    <message>
        <source>Trade garbage with a bot, and climb the ladder.</source>
        <translation>봇과 쓰레기 줄을 주고받으며 래더를 오르세요.</translation>
    </message>
    <message>
        <source>Side by side, at one computer.</source>
        <translation>한 컴퓨터에서 나란히 겨룹니다.</translation>
    </message>
    <message>
        <source>Your Own</source>
        <translation>나만의 게임</translation>
    </message>
    <message>
        <source>Choose the goal, the rules, the gravity and the board. Then play it, and share it.</source>
        <translation>목표, 규칙, 중력, 필드를 정하세요. 그리고 플레이하고 공유하세요.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>가져옴</translation>
    </message>
    <message>
        <source>A game from a TETR.IO file.</source>
        <translation>TETR.IO 파일에서 가져온 게임입니다.</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>a rule set</comment>
        <translation>표준</translation>
    </message>
    <message>
        <source>League</source>
        <comment>a rule set</comment>
        <translation>리그</translation>
    </message>
    <message>
        <source>Every piece can spin, combos multiply, and a long back-to-back chain stores up a surge.</source>
        <translation>모든 블록으로 스핀할 수 있고, 콤보는 배율로 적용되며, 백투백을 이어 가면 서지가 쌓입니다.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>표준 규칙입니다.</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <comment>a piece&apos;s letter</comment>
        <translation>%1-spin</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>T스핀 미니</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T스핀</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1라운드</translation>
    </message>
    <message>
        <source>Replays and TETR.IO matches</source>
        <translation>리플레이 및 TETR.IO 경기</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>공격/분</translation>
    </message>
    <message>
        <source>Rows dug</source>
        <extracomment>Rows of garbage cleared. It has very little room.</extracomment>
        <translation>파낸 줄</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>a rank earned by score</comment>
        <translation>단위</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>콤보</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>최대 콤보</translation>
    </message>
    <message>
        <source>Next wave</source>
        <comment>of garbage</comment>
        <translation>다음 웨이브</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>네트워크</translation>
    </message>
    <message>
        <source>Two computers on the same network. One hosts, and the other joins.</source>
        <translation>같은 네트워크의 두 컴퓨터로 겨룹니다. 한쪽이 방을 만들고 다른 쪽이 참가합니다.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>상대</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>%n줄을 최대한 빨리 지우세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage.</source>
        <translation>
            <numerusform>쓰레기 줄 %n개를 파내세요.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n줄</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n줄</numerusform>
        </translation>
    </message>
    <message>
        <source>Custom Room</source>
        <translation>사용자 지정 방</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>사용자 지정 게임</translation>
    </message>
    <message>
        <source>40 Lines</source>
        <translation>40줄</translation>
    </message>
</context>
<context>
    <name>quadwell::AnswerView</name>
    <message>
        <source>Play the Next Piece</source>
        <translation>다음 블록 놓기</translation>
    </message>
    <message>
        <source>Show a Solution</source>
        <translation>해법 보기</translation>
    </message>
    <message>
        <source>Counting queues…</source>
        <translation>순서를 세는 중…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>찾는 중…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Place some pieces, draw in the well, or paste a fumen with %1. Then ask.</source>
        <translation>블록을 놓거나 필드에 그리거나 %1(으)로 fumen을 붙여 넣은 뒤 물어보세요.</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>필드가 비었습니다.</translation>
    </message>
    <message>
        <source>Piece %1 of %2</source>
        <translation>블록 %1 / %2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>취소했습니다.</translation>
    </message>
    <message>
        <source>The solver looks at stacks of up to six rows.</source>
        <translation>여섯 줄 높이까지만 풀 수 있습니다.</translation>
    </message>
    <message>
        <source>No perfect clear within six rows: the empty cells do not divide by four.</source>
        <translation>여섯 줄 안에는 퍼펙트 클리어가 없습니다. 빈칸 수가 4의 배수가 아닙니다.</translation>
    </message>
    <message>
        <source>There are over %1 queues to count. Name more of the pieces.</source>
        <translation>순서가 %1가지를 넘습니다. 블록을 더 지정하세요.</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>이전 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n줄</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 queues</source>
        <translation>%2가지 중 %1가지</translation>
    </message>
    <message>
        <source>There is no perfect clear from here.</source>
        <translation>여기서는 퍼펙트 클리어가 없습니다.</translation>
    </message>
    <message>
        <source>Solutions appear once enough pieces are in view.</source>
        <translation>블록이 충분히 보이면 해법이 나타납니다.</translation>
    </message>
    <message>
        <source>With these pieces</source>
        <translation>이 블록들로</translation>
    </message>
    <message>
        <source>With other queues of the pattern</source>
        <translation>패턴의 다른 순서로</translation>
    </message>
    <message>
        <source>Solution %1: %2</source>
        <translation>해법 %1: %2</translation>
    </message>
</context>
<context>
    <name>quadwell::BadgesPage</name>
    <message>
        <source>Badges</source>
        <translation>배지</translation>
    </message>
    <message>
        <source>%1 of %2 earned</source>
        <translation>%1/%2 획득</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>획득함</translation>
    </message>
    <message>
        <source>Next to aim for</source>
        <translation>다음 목표</translation>
    </message>
    <message>
        <source>Still to earn</source>
        <translation>미획득</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardCanvas</name>
    <message>
        <source>Starting board</source>
        <translation>시작 필드</translation>
    </message>
    <message>
        <source>The arrows choose a cell, and Enter fills or empties it.</source>
        <translation>방향키로 칸을 고르고 Enter로 채우거나 비웁니다.</translation>
    </message>
    <message>
        <source>Column %1, row %2: filled</source>
        <translation>%1열, %2줄: 채워짐</translation>
    </message>
    <message>
        <source>Column %1, row %2: empty</source>
        <translation>%1열, %2줄: 비어 있음</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardView</name>
    <message>
        <source>Playfield</source>
        <translation>필드</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>게임 오버</translation>
    </message>
</context>
<context>
    <name>quadwell::BotProcess</name>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>시그널 %1에 의해 종료되었습니다.</translation>
    </message>
    <message>
        <source>Its exit status was %1.</source>
        <translation>종료 코드는 %1입니다.</translation>
    </message>
</context>
<context>
    <name>quadwell::Calendar</name>
    <message>
        <source>Days completed</source>
        <translation>완료한 날</translation>
    </message>
</context>
<context>
    <name>quadwell::CoachLine</name>
    <message>
        <source>The coach is looking at your game…</source>
        <translation>코치가 게임을 살펴보고 있어요…</translation>
    </message>
</context>
<context>
    <name>quadwell::ComparisonView</name>
    <message>
        <source>%1: columns %2 to %3</source>
        <translation>%1: %2~%3열</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>홀드</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>현재</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>the pieces to come</comment>
        <translation>넥스트</translation>
    </message>
</context>
<context>
    <name>quadwell::ContinueList</name>
    <message>
        <source>Unfinished Games (%L1)</source>
        <translation>하던 게임 (%L1)</translation>
    </message>
    <message>
        <source>Show only the latest</source>
        <translation>최근 게임만 보기</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>모두 보기</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>이전 페이지</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>다음 페이지</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>이어 하기</translation>
    </message>
    <message>
        <source>Delete Game</source>
        <translation>게임 삭제</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>%L1/%L2페이지</translation>
    </message>
    <message>
        <source>vs. %1</source>
        <translation>VS %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n줄</numerusform>
        </translation>
    </message>
    <message>
        <source>Expired, so it won&apos;t count</source>
        <translation>기한이 지나 기록되지 않음</translation>
    </message>
    <message>
        <source>Delete this unfinished game?</source>
        <translation>하던 게임을 삭제할까요?</translation>
    </message>
</context>
<context>
    <name>quadwell::ControlsTab</name>
    <message>
        <source>One player</source>
        <translation>1인</translation>
    </message>
    <message>
        <source>Two players: left</source>
        <translation>2인: 왼쪽</translation>
    </message>
    <message>
        <source>Two players: right</source>
        <translation>2인: 오른쪽</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>기본값 복원</translation>
    </message>
    <message>
        <source>Choose a box to change it.</source>
        <translation>바꿀 칸을 선택하세요.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>키보드</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>게임패드</translation>
    </message>
    <message>
        <source>%1 is used more than once: %2</source>
        <translation>%1 입력이 중복됩니다: %2</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>조작</translation>
    </message>
    <message>
        <source>Press a key or button. Delete clears it; Esc cancels.</source>
        <translation>키나 버튼을 누르세요. Delete는 해제, Esc는 취소입니다.</translation>
    </message>
</context>
<context>
    <name>quadwell::DailyPage</name>
    <message>
        <source>Today&apos;s Challenge</source>
        <translation>오늘의 도전</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>복사됨: %1</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>아직</translation>
    </message>
    <message>
        <source>Today&apos;s table</source>
        <translation>오늘의 순위</translation>
    </message>
    <message>
        <source>Everyone in the world gets the same pieces today. Try as often as you like.</source>
        <translation>오늘은 전 세계 모두가 같은 블록을 받아요. 몇 번이든 도전하세요.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%2년 %1</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>다음</translation>
    </message>
    <message numerus="yes">
        <source>Longest run: %n day(s)</source>
        <translation>
            <numerusform>최장 연속: %n일</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>공유용 복사</translation>
    </message>
</context>
<context>
    <name>quadwell::DifficultyTab</name>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Save as New</source>
        <translation>새로 저장</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>시작 레벨</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>가속이 멈추는 레벨</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>잠금 딜레이</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>넥스트 수</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>블록 순서</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7-bag</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>무작위</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>홀드</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>고스트</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>월킥</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>저장 안 됨</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>저장됨</translation>
    </message>
    <message>
        <source>Delete this difficulty? Its scores are kept.</source>
        <translation>이 난이도를 삭제할까요? 기록은 남습니다.</translation>
    </message>
    <message>
        <source>Pieces fall at half speed, as in Gentle</source>
        <translation>‘느긋함’처럼 절반 속도로 낙하</translation>
    </message>
    <message>
        <source>Each set of values has its own high scores. Editing or deleting a difficulty keeps its old ones.</source>
        <translation>설정값 조합마다 리더보드가 따로 있습니다. 난이도를 수정하거나 삭제해도 기존 기록은 남습니다.</translation>
    </message>
    <message>
        <source>My difficulty</source>
        <translation>내 난이도</translation>
    </message>
</context>
<context>
    <name>quadwell::EditTab</name>
    <message>
        <source>Draw in the well with the mouse. With keys, the arrows move, Enter paints, Tab changes the colour and Esc ends.</source>
        <translation>마우스로 필드에 그리세요. 키로는 화살표로 이동, Enter로 칠하기, Tab으로 색 바꾸기, Esc로 끝내기입니다.</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>줄 추가</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>줄 제거</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>좌우 반전</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>초기화</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>중력</translation>
    </message>
    <message>
        <source>There is no room for another row.</source>
        <translation>줄을 더 넣을 자리가 없습니다.</translation>
    </message>
</context>
<context>
    <name>quadwell::EditorPage</name>
    <message>
        <source>Game Editor</source>
        <translation>게임 편집기</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>목표</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>중력</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>필드</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>쓰레기 줄</translation>
    </message>
    <message>
        <source>Paint the starting board. Paint a cell again to empty it.</source>
        <translation>시작 필드를 그리세요. 같은 칸을 다시 칠하면 지워집니다.</translation>
    </message>
    <message>
        <source>Paste Fumen</source>
        <translation>Fumen 붙여넣기</translation>
    </message>
    <message>
        <source>Empty the Board</source>
        <translation>필드 비우기</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>해 보기</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>A try counts for no table.</source>
        <translation>시험 플레이는 순위에 오르지 않습니다.</translation>
    </message>
    <message>
        <source>The changed game gets a new table. The old one stays under High Scores.</source>
        <translation>바뀐 게임은 새 순위표를 씁니다. 이전 순위표도 남습니다.</translation>
    </message>
</context>
<context>
    <name>quadwell::FinesseTask</name>
    <message>
        <source>Drop the piece on the outline with as few keys as you can. Keeping a direction pressed to the wall counts as one.</source>
        <translation>최소한의 키로 블록을 윤곽선에 놓으세요. 벽까지 방향 키를 누르고 있는 것은 한 번으로 칩니다.</translation>
    </message>
    <message>
        <source>Too many keys.</source>
        <translation>키를 너무 많이 눌렀어요.</translation>
    </message>
    <message>
        <source>Wrong place.</source>
        <translation>위치가 달라요.</translation>
    </message>
    <message>
        <source>Streak: %1</source>
        <translation>연속 성공: %1</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>피네스</translation>
    </message>
</context>
<context>
    <name>quadwell::GameSession</name>
    <message>
        <source>You have used up your pauses for this match.</source>
        <translation>이 경기의 일시 정지를 모두 썼어요.</translation>
    </message>
    <message>
        <source>Your match is still saved.</source>
        <translation>경기는 그대로 저장되어 있어요.</translation>
    </message>
</context>
<context>
    <name>quadwell::GameShelf</name>
    <message>
        <source>Saved %1. To play it, drop it on Quadwell&apos;s window.</source>
        <translation>%1을(를) 저장했습니다. Quadwell 창에 끌어 놓으면 플레이할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>quadwell::GamesPage</name>
    <message>
        <source>No games yet</source>
        <translation>아직 게임이 없어요</translation>
    </message>
    <message>
        <source>Every game that you finish waits here, to watch again or review.</source>
        <translation>끝낸 게임은 여기에 모여요. 다시 보거나 복기할 수 있어요.</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>게임 수: %1</translation>
    </message>
    <message>
        <source>None of your games match.</source>
        <translation>조건에 맞는 게임이 없어요.</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>모든 모드</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>모드</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>관전</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>복기</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Which Is You?</source>
        <translation>내 이름 고르기</translation>
    </message>
    <message>
        <source>Import a Match…</source>
        <translation>경기 가져오기…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>플레이 기록</translation>
    </message>
    <message>
        <source>Favorites</source>
        <translation>즐겨찾기</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>삭제…</translation>
    </message>
    <message>
        <source>Unfavorite</source>
        <translation>즐겨찾기 해제</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>verb</comment>
        <translation>즐겨찾기 추가</translation>
    </message>
    <message>
        <source>Imported games aren&apos;t ranked.</source>
        <translation>가져온 게임은 리더보드에 오르지 않아요.</translation>
    </message>
    <message>
        <source>Games and replays stay until you delete them.</source>
        <translation>게임과 리플레이는 삭제하기 전까지 남아 있어요.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>이 게임을 삭제할까요?</translation>
    </message>
    <message>
        <source>The file that you imported it from is not changed.</source>
        <translation>가져온 원본 파일은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>다음 내용이 영구 삭제됩니다:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
</context>
<context>
    <name>quadwell::GeneralTab</name>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>Colour-blind patterns</source>
        <translation>색각 보조 무늬</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>움직임 줄이기</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>효과음 음량</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>음악 음량</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>음악 재생</translation>
    </message>
    <message>
        <source>Mute all sound</source>
        <translation>모든 소리 끄기</translation>
    </message>
    <message>
        <source>Countdown before a game</source>
        <translation>시작 전 카운트다운</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>countdown</comment>
        <translation>전체</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>countdown</comment>
        <translation>짧게</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>countdown</comment>
        <translation>끔</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>시스템 설정 따르기</translation>
    </message>
    <message>
        <source>General</source>
        <translation>일반</translation>
    </message>
</context>
<context>
    <name>quadwell::HabitsPage</name>
    <message>
        <source>Your Habits</source>
        <translation>내 습관</translation>
    </message>
    <message>
        <source>Reviewing your latest games…</source>
        <translation>최근 게임을 복기하는 중…</translation>
    </message>
    <message numerus="yes">
        <source>What cost you most in your last %n game(s).</source>
        <translation>
            <numerusform>최근 %n판에서 가장 손해가 컸던 습관이에요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play or import a few games, and the coach will show which mistakes keep coming back.</source>
        <translation>몇 판 플레이하거나 가져오면 코치가 반복되는 실수를 알려 줘요.</translation>
    </message>
    <message numerus="yes">
        <source>No mistake came back in your last %n game(s). Well played!</source>
        <translation>
            <numerusform>최근 %n판에서 반복된 실수가 없어요. 잘했어요!</numerusform>
        </translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>모드</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), in %1 of these games</source>
        <translation>
            <numerusform>%1판에서 모두 %n번</numerusform>
        </translation>
    </message>
    <message>
        <source>Too soon for a trend</source>
        <translation>추세는 아직 몰라요</translation>
    </message>
    <message>
        <source>Less often lately</source>
        <translation>최근 줄었어요</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>뚜렷한 변화 없음</translation>
    </message>
    <message>
        <source>More often lately</source>
        <translation>최근 늘었어요</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1번째 수</translation>
    </message>
    <message>
        <source>Drill These</source>
        <translation>이 장면 연습</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>퍼펙트 클리어</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>레슨: %1</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>피네스</translation>
    </message>
</context>
<context>
    <name>quadwell::HandlingTab</name>
    <message>
        <source>Click or Tab into the well to try it.</source>
        <translation>필드를 클릭하거나 Tab으로 이동해 시험해 보세요.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>표준</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>빠름</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>즉시</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>반복 지연(DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>반복 간격(ARR)</translation>
    </message>
    <message>
        <source>Soft drop speed</source>
        <translation>소프트 드롭 속도</translation>
    </message>
    <message>
        <source>Repeat pause after a new piece</source>
        <translation>새 블록 후 반복 멈춤</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끔</translation>
    </message>
    <message>
        <source>Ignore a hard drop just after a lock</source>
        <translation>고정 직후 하드 드롭 무시</translation>
    </message>
    <message>
        <source>Held turn and hold keys act on a new piece</source>
        <translation>미리 회전·미리 홀드</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>감도</translation>
    </message>
    <message>
        <source>Cancel DAS on a change of direction</source>
        <translation>방향을 바꾸면 DAS 취소</translation>
    </message>
    <message>
        <source>Warn when hold would top out</source>
        <translation>홀드하면 게임 오버일 때 경고</translation>
    </message>
    <message>
        <source>You</source>
        <translation>나</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>게스트</translation>
    </message>
</context>
<context>
    <name>quadwell::HelpPage</name>
    <message>
        <source>Hold</source>
        <translation>홀드</translation>
    </message>
    <message>
        <source>Puts the piece aside for later, once for each piece.</source>
        <translation>블록을 나중에 쓰도록 보관합니다. 블록마다 한 번만 됩니다.</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>쿼드</translation>
    </message>
    <message>
        <source>Four rows at once score twice as much as four single rows.</source>
        <translation>네 줄을 한 번에 지우면 한 줄씩 지울 때의 두 배 점수입니다.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T스핀</translation>
    </message>
    <message>
        <source>Turn a T into a gap that it could not drop into, for a large bonus.</source>
        <translation>그냥 떨어뜨려서는 못 들어가는 틈에 T를 돌려 넣으면 큰 보너스를 받습니다.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>백투백</translation>
    </message>
    <message>
        <source>Quads and T-spins in a row, with no plain clear between, score half as much again.</source>
        <translation>일반 클리어 없이 쿼드와 T스핀을 이어 가면 점수가 1.5배가 됩니다.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>콤보</translation>
    </message>
    <message>
        <source>Clear rows with one piece after another for a growing bonus.</source>
        <translation>블록마다 연속으로 줄을 지우면 보너스가 점점 커집니다.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>쓰레기 줄</translation>
    </message>
    <message>
        <source>Against an opponent, big clears push grey rows into their well and cancel the rows that wait for yours.</source>
        <translation>대전에서 여러 줄을 한 번에 지우면 상대 필드에 회색 줄을 보내고, 내게 올 줄을 상쇄합니다.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>퍼펙트 클리어</translation>
    </message>
    <message>
        <source>Empty the whole well for the biggest bonus.</source>
        <translation>필드를 완전히 비우면 가장 큰 보너스를 받아요.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>피네스</translation>
    </message>
    <message>
        <source>Placing each piece with the fewest keys. Each extra key is a fault.</source>
        <translation>블록을 최소한의 키로 놓는 기술이에요. 더 누른 키는 하나하나 실수로 세요.</translation>
    </message>
    <message>
        <source>A position written as text, which players share. Practice copies and pastes it.</source>
        <translation>플레이어끼리 공유하려고 필드를 글자로 적은 거예요. 연습에서 복사하고 붙여 넣을 수 있어요.</translation>
    </message>
    <message>
        <source>Play the Tutorial</source>
        <translation>튜토리얼 하기</translation>
    </message>
    <message>
        <source>Learn the keys in half a minute.</source>
        <translation>30초 만에 조작을 익혀요.</translation>
    </message>
    <message>
        <source>Clear lines</source>
        <translation>줄 지우기</translation>
    </message>
    <message>
        <source>Fill a whole row and it clears: that is one line. The game is over when the stack reaches the top.</source>
        <translation>한 줄을 가득 채우면 지워져요. 꼭대기까지 쌓이면 게임 오버예요.</translation>
    </message>
</context>
<context>
    <name>quadwell::HomePage</name>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>플레이어 바꾸기</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>최고 %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>오늘</translation>
    </message>
    <message>
        <source>A new challenge every day</source>
        <translation>매일 새로운 도전</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>알려 주세요</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>괜찮아요</translation>
    </message>
    <message>
        <source>New here? Learn to play in half a minute.</source>
        <translation>처음인가요? 30초면 배울 수 있어요.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>모드</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>배우기</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>설정</translation>
    </message>
</context>
<context>
    <name>quadwell::Importer</name>
    <message>
        <source>Importing %1… %2%</source>
        <translation>%1 가져오는 중… %2%</translation>
    </message>
    <message>
        <source>%1, round %2: %3</source>
        <translation>%1, %2라운드: %3</translation>
    </message>
    <message>
        <source>%1, rounds %2: %3</source>
        <translation>%1, %2라운드: %3</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>가져온 것이 없습니다.</translation>
    </message>
    <message>
        <source>These games were already imported.</source>
        <translation>이미 가져온 게임입니다.</translation>
    </message>
    <message>
        <source>Rounds imported: %1</source>
        <translation>가져온 라운드: %1</translation>
    </message>
    <message>
        <source>Some games could not be imported</source>
        <translation>일부 게임을 가져오지 못했습니다</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>외 %1건.</translation>
    </message>
</context>
<context>
    <name>quadwell::JoinSteps</name>
    <message>
        <source>That is no address. It looks like 192.168.1.20, and is on the host&apos;s screen.</source>
        <translation>올바른 주소가 아닙니다. 주소는 192.168.1.20 같은 형태이며 방장의 화면에 있습니다.</translation>
    </message>
    <message>
        <source>Type an Address</source>
        <translation>주소 입력</translation>
    </message>
    <message>
        <source>Looking for games nearby…</source>
        <translation>주변의 방을 찾는 중…</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Host. Its game appears here, unless the network hides it. Then type its address.</source>
        <translation>상대 컴퓨터에서 “네트워크”, “방 만들기”를 차례로 고르면 그 방이 여기에 나타나요. 네트워크에 가려 보이지 않으면 주소를 입력하세요.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>참가하기</translation>
    </message>
    <message>
        <source>The address on the host&apos;s screen</source>
        <translation>방장 화면에 나온 주소</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>%1에 연결 중…</translation>
    </message>
    <message>
        <source>The code on the host&apos;s screen</source>
        <translation>방장 화면에 나온 코드</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>quadwell::KeyCoach</name>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>회전</translation>
    </message>
</context>
<context>
    <name>quadwell::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>지우기</translation>
    </message>
</context>
<context>
    <name>quadwell::LadderPage</name>
    <message>
        <source>Ladder</source>
        <translation>래더</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>내 레이팅</translation>
    </message>
    <message>
        <source>Each match moves it, and it suggests who to play next. Every rung is open.</source>
        <translation>경기마다 바뀌며 다음 상대를 추천합니다. 모든 단계가 열려 있습니다.</translation>
    </message>
    <message>
        <source>Beaten: %1 of %2</source>
        <translation>이긴 상대: %1 / %2</translation>
    </message>
    <message>
        <source>Recent matches</source>
        <translation>최근 경기</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>다음 상대</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>레이팅 %1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>이김</translation>
    </message>
    <message>
        <source>You have won %1 and lost %2</source>
        <translation>%1승 %2패</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
</context>
<context>
    <name>quadwell::LessonTask</name>
    <message>
        <source>Well done!</source>
        <translation>잘했어요!</translation>
    </message>
    <message>
        <source>Not quite. Try again, or take a hint.</source>
        <translation>아쉬워요. 다시 해 보거나 힌트를 보세요.</translation>
    </message>
    <message>
        <source>Position %1 of %2</source>
        <translation>문제 %1 / %2</translation>
    </message>
</context>
<context>
    <name>quadwell::LiveBoard</name>
    <message>
        <source>Paused</source>
        <translation>일시 정지됨</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>재시작</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>게임 끝내기</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>나가기</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>도구</translation>
    </message>
</context>
<context>
    <name>quadwell::Look</name>
    <message>
        <source>Follow the System</source>
        <translation>시스템 설정 따르기</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>레트로</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>고대비</translation>
    </message>
    <message>
        <source>The theme %1 cannot be used. %2</source>
        <translation>%1 테마를 사용할 수 없습니다. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchChart</name>
    <message>
        <source>Chart of the match</source>
        <translation>경기 그래프</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>라운드 승자: %1</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>쓰레기 줄</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchPause</name>
    <message>
        <source>%1 has paused</source>
        <translation>%1 일시 정지 중</translation>
    </message>
    <message>
        <source>%1 is in another window</source>
        <translation>%1 다른 창 사용 중</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>다시 연결 중…</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>%1 기다리는 중…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 정지됨</translation>
    </message>
    <message>
        <source>The connection has dropped. The match goes on if it returns within %1.</source>
        <translation>연결이 끊겼습니다. %1 안에 다시 연결되면 경기가 이어집니다.</translation>
    </message>
    <message>
        <source>The match goes on in %1 at the latest.</source>
        <translation>늦어도 %1 뒤에 경기가 이어집니다.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Pause Too</source>
        <translation>나도 일시 정지</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>이 경기를 기권할까요?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>기권</translation>
    </message>
    <message>
        <source>You have no pauses left, so the match continues while you decide.</source>
        <translation>일시 정지를 모두 써서 고르는 동안에도 경기가 계속돼요.</translation>
    </message>
</context>
<context>
    <name>quadwell::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>게임(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>새 게임(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>재시작(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>게임 끝내기(&amp;E)</translation>
    </message>
    <message>
        <source>End this game now? It counts as it stands.</source>
        <translation>지금 게임을 끝낼까요? 현재 성적으로 기록됩니다.</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>게임 끝내기</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>난이도(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>리플레이 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>설정(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>종료(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>시스템 설정 따르기</translation>
    </message>
    <message>
        <source>&amp;Colour-Blind Patterns</source>
        <translation>색각 보조 무늬(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>움직임 줄이기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>전체 화면(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>소리(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>음소거(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>기록(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>리더보드(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>통계(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>게임 방법(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Quadwell</source>
        <translation>Quadwell 정보(&amp;A)</translation>
    </message>
    <message>
        <source>The new difficulty applies from the next game.</source>
        <translation>새 난이도는 다음 게임부터 적용됩니다.</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>사용자 지정…</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>계속(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>A falling-block puzzle game. Free software under the MIT licence, made with Qt and SDL.</source>
        <translation>블록 쌓기 퍼즐 게임입니다. Qt와 SDL로 만든 MIT 라이선스의 자유 소프트웨어입니다.</translation>
    </message>
    <message>
        <source>&amp;Watch the Bot</source>
        <translation>봇 관전(&amp;W)</translation>
    </message>
    <message>
        <source>Today&apos;s &amp;Challenge</source>
        <translation>오늘의 도전(&amp;C)</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>플레이어(&amp;L)</translation>
    </message>
    <message>
        <source>Effects %1%</source>
        <translation>효과음 %1%</translation>
    </message>
    <message>
        <source>M&amp;usic</source>
        <translation>음악(&amp;U)</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>배지(&amp;D)</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>이 경기를 기권할까요?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>기권</translation>
    </message>
    <message>
        <source>Host a &amp;Match</source>
        <translation>경기 방 만들기(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Join a Match</source>
        <translation>경기 참가하기(&amp;J)</translation>
    </message>
    <message>
        <source>Le&amp;arn</source>
        <translation>배우기(&amp;A)</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>플레이 기록(&amp;I)</translation>
    </message>
</context>
<context>
    <name>quadwell::ModesPage</name>
    <message>
        <source>Watch</source>
        <translation>관전</translation>
    </message>
    <message>
        <source>The bot plays alone.</source>
        <translation>봇이 혼자 플레이해요.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>내 최고 기록</translation>
    </message>
    <message>
        <source>No record of yours yet.</source>
        <translation>아직 내 기록이 없어요.</translation>
    </message>
    <message>
        <source>Record: %1, by %2</source>
        <translation>최고 기록: %1(%2)</translation>
    </message>
    <message>
        <source>Make a Game</source>
        <translation>게임 만들기</translation>
    </message>
    <message>
        <source>Open the Editor</source>
        <translation>편집기 열기</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>방 만들기</translation>
    </message>
    <message>
        <source>Choose the rules, and get a code for your friend.</source>
        <translation>규칙을 고르고 친구에게 줄 코드를 받으세요.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>참가하기</translation>
    </message>
    <message>
        <source>Pick your friend&apos;s game from a list, and enter their code.</source>
        <translation>목록에서 친구의 방을 고르고 코드를 입력하세요.</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>모드</translation>
    </message>
</context>
<context>
    <name>quadwell::MoveChart</name>
    <message>
        <source>Time for each move</source>
        <translation>수마다 걸린 시간</translation>
    </message>
    <message>
        <source>Health of the stack, move by move</source>
        <translation>수마다 본 지형 상태</translation>
    </message>
</context>
<context>
    <name>quadwell::NameEntry</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>대문자</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>공백</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>기호</translation>
    </message>
</context>
<context>
    <name>quadwell::Narrator</name>
    <message>
        <source>Go!</source>
        <comment>the countdown is over</comment>
        <translation>시작!</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>백투백</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>콤보 ×%1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>퍼펙트 클리어</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>서지</translation>
    </message>
</context>
<context>
    <name>quadwell::NetworkPage</name>
    <message>
        <source>%1 is here.</source>
        <translation>%1 님이 들어왔어요.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 님이 준비됐어요.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>대기실</translation>
    </message>
    <message>
        <source>Host a Match</source>
        <translation>경기 방 만들기</translation>
    </message>
    <message>
        <source>Join a Match</source>
        <translation>경기 참가하기</translation>
    </message>
    <message>
        <source>Host Again</source>
        <translation>다시 방 만들기</translation>
    </message>
    <message>
        <source>The player was removed. Here is a new code.</source>
        <translation>플레이어를 내보냈어요. 새 코드를 확인하세요.</translation>
    </message>
    <message>
        <source>The other player has left. Here is a new code.</source>
        <translation>상대가 나갔어요. 새 코드를 확인하세요.</translation>
    </message>
</context>
<context>
    <name>quadwell::OpenersPage</name>
    <message>
        <source>Pieces come in bags of seven, one of each. An opener is a plan for the first bags that ends in a strong attack.</source>
        <translation>블록은 일곱 종류가 하나씩 든 가방 단위로 나와요. 개막 빌드는 처음 몇 가방으로 강한 공격을 만드는 계획이에요.</translation>
    </message>
    <message>
        <source>Perfect-Clear Drill</source>
        <translation>퍼펙트 클리어 연습</translation>
    </message>
    <message>
        <source>Your Own Openers</source>
        <translation>내 빌드</translation>
    </message>
    <message>
        <source>Fits %1 of bags</source>
        <translation>가방의 %1에서 가능</translation>
    </message>
    <message>
        <source>Paste a Fumen</source>
        <translation>Fumen 붙여넣기</translation>
    </message>
    <message>
        <source>Copy the fumen of any setup, and train it like the others.</source>
        <translation>원하는 빌드의 Fumen을 복사하면 똑같이 연습할 수 있어요.</translation>
    </message>
    <message>
        <source>There is no room for another opener. Remove one first.</source>
        <translation>빌드를 더 추가할 수 없어요. 먼저 하나를 삭제하세요.</translation>
    </message>
    <message>
        <source>My Opener</source>
        <translation>나의 빌드</translation>
    </message>
    <message>
        <source>What is this opener called?</source>
        <translation>이 빌드의 이름은 무엇인가요?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>빌드 모음</translation>
    </message>
</context>
<context>
    <name>quadwell::OutsideBot</name>
    <message>
        <source>An outside bot cannot play without hold.</source>
        <translation>외부 봇은 홀드 없이 플레이할 수 없습니다.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without wall kicks.</source>
        <translation>외부 봇은 월킥 없이 플레이할 수 없습니다.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without previews.</source>
        <translation>외부 봇은 넥스트 없이 플레이할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayScreen</name>
    <message>
        <source>Move %1 %2 · Turn %3 · Drop %4 · Hold %5</source>
        <translation>이동 %1 %2 · 회전 %3 · 드롭 %4 · 홀드 %5</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayersPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>누가 플레이하나요?</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>새 플레이어…</translation>
    </message>
    <message>
        <source>Each player has their own keys, progress and unfinished games. The high scores are everyone&apos;s.</source>
        <translation>키 설정, 진행 상황, 하던 게임은 플레이어마다 따로예요. 리더보드는 함께 써요.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>아직 게임이 없어요</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n판</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>이름 바꾸기…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>삭제…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>새 플레이어의 이름은 무엇인가요?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>이름이 무엇인가요?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Remove, Keep Scores</source>
        <translation>기록은 남기고 삭제</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 님을 삭제할까요?</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>다음 내용이 영구 삭제됩니다:</translation>
    </message>
    <message>
        <source>Unless you keep the scores, it also deletes:</source>
        <translation>기록을 남기지 않으면 다음 내용도 삭제됩니다:</translation>
    </message>
    <message>
        <source>Remove Everything</source>
        <translation>모두 삭제</translation>
    </message>
</context>
<context>
    <name>quadwell::PositionsTab</name>
    <message>
        <source>Paste Fumen</source>
        <translation>Fumen 붙여넣기</translation>
    </message>
    <message>
        <source>Copy Fumen</source>
        <translation>Fumen 복사</translation>
    </message>
    <message>
        <source>Copy All Moves</source>
        <translation>모든 수 복사</translation>
    </message>
    <message>
        <source>Your positions</source>
        <translation>내 배치</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>이 수에 대한 메모</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>“%1”을(를) 삭제할까요?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>다음</translation>
    </message>
    <message>
        <source>The position is on the clipboard.</source>
        <translation>필드를 클립보드에 복사했습니다.</translation>
    </message>
    <message>
        <source>The moves are on the clipboard, as a fumen. Pages: %1</source>
        <translation>수순을 fumen으로 클립보드에 복사했습니다. 페이지: %1</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>배치 %1</translation>
    </message>
    <message>
        <source>Name this position</source>
        <translation>이 배치의 이름</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>You have a position called “%1”.</source>
        <translation>“%1” 배치가 이미 있습니다.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>The pattern “%1” was not used. %2</source>
        <translation>“%1” 패턴은 사용하지 않았습니다. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::PracticeScreen</name>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>먼저 홀드하세요.</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>풀기</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a tab of tools that change the board</comment>
        <translation>편집</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>배치</translation>
    </message>
</context>
<context>
    <name>quadwell::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Keys, handling and countdown for: %1</source>
        <translation>%1 님의 키, 감도, 카운트다운</translation>
    </message>
</context>
<context>
    <name>quadwell::PuzzleTask</name>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>문제 %1/%2</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>먼저 홀드하세요.</translation>
    </message>
    <message>
        <source>Better than in the game, but not the best.</source>
        <translation>실전보다 낫지만 최선은 아니에요.</translation>
    </message>
    <message>
        <source>No better than in the game.</source>
        <translation>실전보다 낫지 않아요.</translation>
    </message>
    <message>
        <source>Find a better place for this piece.</source>
        <translation>이 블록을 놓을 더 좋은 자리를 찾으세요.</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>해 보기</translation>
    </message>
    <message>
        <source>Better! That is as good as the coach’s move.</source>
        <translation>좋아요! 코치의 수만큼 좋은 수예요.</translation>
    </message>
    <message numerus="yes">
        <source>It returns in %n day(s).</source>
        <translation>
            <numerusform>%n일 뒤에 다시 나와요.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadwell::Question</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Which name is yours?</source>
        <translation>어느 이름이 내 이름인가요?</translation>
    </message>
    <message>
        <source>Imported games with that name count as yours: you sit on the left, and the coach looks at your side.</source>
        <translation>이 이름의 게임은 내 게임으로 취급됩니다. 왼쪽에 표시되고, 코치는 내 쪽을 살펴봅니다.</translation>
    </message>
    <message>
        <source>I Did Not Play</source>
        <translation>내 경기가 아님</translation>
    </message>
</context>
<context>
    <name>quadwell::QuitGuard</name>
    <message>
        <source>Try Again</source>
        <translation>다시 도전</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>다른 곳에 저장…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>그래도 종료</translation>
    </message>
    <message>
        <source>Finished game: %1</source>
        <translation>끝낸 게임: %1</translation>
    </message>
    <message>
        <source>Unfinished game: %1</source>
        <translation>하던 게임: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s)</source>
        <translation>
            <numerusform>그 외 %n판</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes to the high scores</source>
        <translation>리더보드 변경 사항</translation>
    </message>
    <message>
        <source>This could not be saved in %1, and is lost if you quit:</source>
        <translation>다음 내용을 %1에 저장하지 못했습니다. 종료하면 사라집니다:</translation>
    </message>
</context>
<context>
    <name>quadwell::RecordNotes</name>
    <message>
        <source>Best</source>
        <translation>최고 기록</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>앞섬</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>뒤처짐</translation>
    </message>
</context>
<context>
    <name>quadwell::RemarkView</name>
    <message>
        <source>Next time</source>
        <translation>다음에는</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayDesk</name>
    <message>
        <source>The coach does not review games with these rules.</source>
        <translation>이 규칙의 게임은 복기할 수 없어요.</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>%1에 저장했습니다</translation>
    </message>
    <message>
        <source>The replay file of this game is missing.</source>
        <translation>이 게임의 리플레이 파일이 없습니다.</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>리플레이</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>다음</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>재생</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>여기서 플레이</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>복기</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>저장…</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>%1에 저장했습니다</translation>
    </message>
    <message>
        <source>Whose board do you take over?</source>
        <translation>누구의 보드를 이어받을까요?</translation>
    </message>
</context>
<context>
    <name>quadwell::ResultsCard</name>
    <message>
        <source>Played by %1</source>
        <translation>플레이어: %1</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>이름 입력</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>공유용 복사</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>복사됨: %1</translation>
    </message>
    <message>
        <source>New badge</source>
        <translation>새 배지</translation>
    </message>
    <message>
        <source>New badges: %1</source>
        <translation>새 배지: %1</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>리플레이</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>리더보드</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>쌓인 높이</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>복기</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>자세히</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>간단히</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>홈</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>다음: %1</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>래더</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>편집기</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>%1 has changed the rules.</source>
        <translation>%1 님이 규칙을 바꿨어요.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>대기실</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>다시 연결 중…</translation>
    </message>
    <message>
        <source>%1 is ready for a rematch.</source>
        <translation>%1 님이 재대결을 기다려요.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>%1 기다리는 중…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>재대결</translation>
    </message>
    <message>
        <source>This challenge has expired, so it doesn&apos;t count toward your streak or the leaderboard. Play Again starts today&apos;s.</source>
        <translation>기한이 지난 도전이라 연속 기록과 리더보드에 반영되지 않아요. ‘다시 하기’를 누르면 오늘의 도전이 시작돼요.</translation>
    </message>
</context>
<context>
    <name>quadwell::ReviewScreen</name>
    <message>
        <source>Reviewing your game…</source>
        <translation>게임을 분석하는 중…</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>정확도</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>복기</translation>
    </message>
    <message>
        <source>Review %1</source>
        <translation>%1 복기</translation>
    </message>
    <message>
        <source>This game has no move to review.</source>
        <translation>이 게임에는 복기할 수가 없어요.</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>해 보기</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>여기서 플레이</translation>
    </message>
    <message>
        <source>← → every move · Enter next finding</source>
        <translation>← → 한 수씩 · Enter 다음 조언</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>%2수 중 %1번째</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>이어 보기</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>되감기</translation>
    </message>
    <message>
        <source>In Your Puzzles</source>
        <translation>내 문제에 있음</translation>
    </message>
    <message>
        <source>Add to Your Puzzles</source>
        <translation>내 문제에 추가</translation>
    </message>
</context>
<context>
    <name>quadwell::Router</name>
    <message>
        <source>Your game waits under Continue on the Home screen.</source>
        <translation>게임은 홈 화면의 ‘이어 하기’에서 계속할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>quadwell::ScoresPage</name>
    <message>
        <source>Saved to %1</source>
        <translation>%1에 저장했습니다</translation>
    </message>
    <message>
        <source>* chosen seed or level    † resumed</source>
        <translation>* 시드 또는 레벨 지정    † 이어 함</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV 내보내기…</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>리더보드</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>아직 기록이 없어요</translation>
    </message>
    <message>
        <source>Finish a game, and the top step is yours.</source>
        <translation>한 판만 끝내면 1위는 내 차지예요.</translation>
    </message>
    <message>
        <source>No scores here yet. The top step is free.</source>
        <translation>아직 기록이 없어요. 1위 자리가 비어 있어요.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>모두</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>플레이어</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>관전</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>이름 바꾸기…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>누가 플레이한 게임인가요?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>Clear Scores…</source>
        <translation>기록 비우기…</translation>
    </message>
    <message>
        <source>Clear the leaderboard of %1?</source>
        <translation>%1 리더보드를 비울까요?</translation>
    </message>
    <message numerus="yes">
        <source>This permanently removes %n score(s) from it, of all players and dates.</source>
        <translation>
            <numerusform>모든 플레이어와 모든 날짜의 기록 %n개가 리더보드에서 영구 삭제됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unless you keep the games, it also deletes:</source>
        <translation>게임을 남기지 않으면 다음 내용도 삭제됩니다:</translation>
    </message>
    <message>
        <source>Clear, Keep Games</source>
        <translation>게임은 남기고 비우기</translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>게임도 삭제</translation>
    </message>
</context>
<context>
    <name>quadwell::Screen</name>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
</context>
<context>
    <name>quadwell::ScreenSaverGuard</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>게임패드로 플레이 중</translation>
    </message>
</context>
<context>
    <name>quadwell::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>재생 위치</translation>
    </message>
</context>
<context>
    <name>quadwell::SolveTab</name>
    <message>
        <source>Always solve</source>
        <translation>항상 풀기</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>새 가방</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>넥스트</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>홀드</translation>
    </message>
    <message>
        <source>Queue or pattern</source>
        <translation>순서 또는 패턴</translation>
    </message>
</context>
<context>
    <name>quadwell::StatisticsPage</name>
    <message>
        <source>Games</source>
        <translation>게임 수</translation>
    </message>
    <message>
        <source>Finish a few games, and a chart here shows how you are improving.</source>
        <translation>몇 판 마치면 실력 변화가 여기에 그래프로 표시됩니다.</translation>
    </message>
    <message>
        <source>%1: won %2, lost %3</source>
        <translation>%1: %2승 %3패</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>통계</translation>
    </message>
    <message>
        <source>Watch yourself get better</source>
        <translation>실력이 느는 걸 확인하세요</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>쿼드</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T스핀</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>승리 수</translation>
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
        <translation>%1(길게)</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>키: %1</translation>
    </message>
    <message>
        <source>Undo first: the hint starts from an earlier move.</source>
        <translation>먼저 되돌리세요. 힌트는 이전 수부터 시작해요.</translation>
    </message>
</context>
<context>
    <name>quadwell::TaskScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>다음</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>다시 도전</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>Now you.</source>
        <translation>이제 해 보세요.</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>직접 해 보기</translation>
    </message>
    <message>
        <source>Watch the Move</source>
        <translation>시범 보기</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>삭제…</translation>
    </message>
    <message>
        <source>Delete this puzzle?</source>
        <translation>이 문제를 삭제할까요?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>이 작업은 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
</context>
<context>
    <name>quadwell::TbpClient</name>
    <message>
        <source>The bot&apos;s program could not be started.</source>
        <translation>봇 프로그램을 시작하지 못했습니다.</translation>
    </message>
    <message>
        <source>The bot quit or crashed.</source>
        <translation>봇이 종료되었거나 오류로 멈췄습니다.</translation>
    </message>
    <message>
        <source>The bot did not answer in time.</source>
        <translation>봇이 제시간에 응답하지 않았습니다.</translation>
    </message>
    <message>
        <source>The bot sent too much output.</source>
        <translation>봇의 출력이 너무 많습니다.</translation>
    </message>
    <message>
        <source>The bot sent something that is not a TBP message.</source>
        <translation>봇이 TBP 메시지가 아닌 것을 보냈습니다.</translation>
    </message>
    <message>
        <source>The bot does not support these rules.</source>
        <translation>봇이 이 규칙을 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>The bot played an illegal move.</source>
        <translation>봇이 규칙에 어긋난 수를 두었습니다.</translation>
    </message>
    <message>
        <source>The bot found no move.</source>
        <translation>봇이 둘 수를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>It sent: %1</source>
        <translation>보낸 내용: %1</translation>
    </message>
    <message>
        <source>Its reason: %1</source>
        <translation>이유: %1</translation>
    </message>
    <message>
        <source>Its last error line: %1</source>
        <translation>마지막 오류 줄: %1</translation>
    </message>
</context>
<context>
    <name>quadwell::Trainer</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>홀드를 써도 이 모양을 쌓을 수 있는 가방을 찾지 못했어요.</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainerScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>다음</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>개요</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>%1 of first bags build it, counting the mirror and every fill.</source>
        <translation>좌우 반전과 다른 배치를 포함해 첫 가방의 %1에서 쌓을 수 있어요.</translation>
    </message>
    <message>
        <source>%1 of second bags then clear it.</source>
        <translation>이어서 둘째 가방의 %1에서 모두 지울 수 있어요.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>The bag comes in this order: %1</source>
        <translation>가방 순서: %1</translation>
    </message>
    <message>
        <source>Remove this opener and your progress in it?</source>
        <translation>이 빌드와 진행 상황을 삭제할까요?</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainingPage</name>
    <message>
        <source>Finesse</source>
        <translation>피네스</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>내 문제</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>배우기</translation>
    </message>
    <message>
        <source>You have walked the whole path</source>
        <translation>모든 과정을 마쳤습니다</translation>
    </message>
    <message>
        <source>The opener book has more to learn, and Versus has stronger opponents.</source>
        <translation>빌드 모음에는 배울 것이 더 있고, 대전에는 더 강한 상대가 있습니다.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Keep Going</source>
        <translation>계속하기</translation>
    </message>
    <message>
        <source>%1 of %2 steps</source>
        <translation>%2단계 중 %1단계</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>다음: %1</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>첫걸음</translation>
    </message>
    <message>
        <source>Tight spots</source>
        <translation>좁은 틈</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>공격</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>개막 빌드</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>빌드 모음</translation>
    </message>
    <message>
        <source>More openers, your own, and perfect-clear drills.</source>
        <translation>더 많은 빌드, 나만의 빌드, 퍼펙트 클리어 연습.</translation>
    </message>
    <message>
        <source>Moving a piece</source>
        <translation>블록 움직이기</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, in half a minute.</source>
        <translation>이동, 회전, 드롭, 홀드를 30초 만에 배웁니다.</translation>
    </message>
    <message>
        <source>Place %1 pieces in a row with the fewest keys.</source>
        <translation>가장 적은 키로 블록 %1개를 연속으로 놓으세요.</translation>
    </message>
    <message>
        <source>Play a game, press Review, and find a better move for one of its worst moments.</source>
        <translation>한 판 하고 복기에서 가장 나빴던 순간의 더 좋은 수를 찾으세요.</translation>
    </message>
    <message>
        <source>Open in Versus</source>
        <translation>대전에서 쓰기</translation>
    </message>
    <message>
        <source>Begin a Versus game with an opener from the book, and play the game to its end.</source>
        <translation>대전을 모음에 있는 빌드로 시작해 끝까지 플레이하세요.</translation>
    </message>
    <message>
        <source>Find the last three pieces of a perfect clear.</source>
        <translation>퍼펙트 클리어의 마지막 세 블록을 찾으세요.</translation>
    </message>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>가방 순서를 보고 맞는 빌드를 골라 쌓아 보세요.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
</context>
<context>
    <name>quadwell::TutorialScreen</name>
    <message>
        <source>Tutorial</source>
        <translation>튜토리얼</translation>
    </message>
    <message>
        <source>Nearly. Try that one again.</source>
        <translation>아쉬워요. 다시 해 보세요.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>Skip (%1)</source>
        <translation>건너뛰기(%1)</translation>
    </message>
    <message>
        <source>Move the piece over the outline</source>
        <translation>블록을 윤곽선 위로 옮기세요</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>떨어뜨리세요</translation>
    </message>
    <message>
        <source>Turn this one to fit</source>
        <translation>돌려서 맞추세요</translation>
    </message>
    <message>
        <source>Fill a row to clear it</source>
        <translation>한 줄을 채워서 지우세요</translation>
    </message>
    <message>
        <source>No place for it? Hold it for later</source>
        <translation>놓을 곳이 없나요? 홀드해 두세요</translation>
    </message>
    <message>
        <source>Now clear four rows at once</source>
        <translation>이제 네 줄을 한 번에 지우세요</translation>
    </message>
    <message>
        <source>That is a quad!</source>
        <translation>이게 쿼드예요!</translation>
    </message>
    <message>
        <source>%1: no key set</source>
        <translation>%1: 키 없음</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>준비 완료</translation>
    </message>
    <message>
        <source>In a game the pieces fall by themselves. Keep the stack away from the top.</source>
        <translation>게임에서는 블록이 저절로 떨어져요. 꼭대기까지 쌓이지 않게 하세요.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Play Slowly</source>
        <translation>천천히 플레이</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>나중에</translation>
    </message>
</context>
<context>
    <name>quadwell::WellCursor</name>
    <message>
        <source>Paint with Keys</source>
        <translation>키로 그리기</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>%1열 %2행: %3</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>쓰레기 줄</translation>
    </message>
</context>
</TS>
