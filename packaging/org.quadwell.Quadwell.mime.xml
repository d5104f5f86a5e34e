<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-quadwell-replay">
    <comment>Quadwell replay</comment>
    <comment xml:lang="ar">إعادة Quadwell</comment>
    <comment xml:lang="de">Quadwell-Replay</comment>
    <comment xml:lang="es">repetición de Quadwell</comment>
    <comment xml:lang="fr">replay Quadwell</comment>
    <comment xml:lang="id">tayangan ulang Quadwell</comment>
    <comment xml:lang="it">replay di Quadwell</comment>
    <comment xml:lang="ja">Quadwell リプレイ</comment>
    <comment xml:lang="ko">Quadwell 리플레이</comment>
    <comment xml:lang="pl">powtórka Quadwell</comment>
    <comment xml:lang="pt_BR">replay do Quadwell</comment>
    <comment xml:lang="ru">повтор Quadwell</comment>
    <comment xml:lang="tr">Quadwell tekrarı</comment>
    <comment xml:lang="vi">bản phát lại Quadwell</comment>
    <comment xml:lang="zh_CN">Quadwell 回放</comment>
    <comment xml:lang="zh_TW">Quadwell 重播</comment>
    <icon name="org.quadwell.Quadwell"/>
    <glob pattern="*.qwreplay"/>
  </mime-type>
  <mime-type type="application/x-quadwell-game">
    <comment>Quadwell game</comment>
    <comment xml:lang="ar">لعبة Quadwell</comment>
    <comment xml:lang="de">Quadwell-Spiel</comment>
    <comment xml:lang="es">juego de Quadwell</comment>
    <comment xml:lang="fr">jeu Quadwell</comment>
    <comment xml:lang="id">permainan Quadwell</comment>
    <comment xml:lang="it">gioco di Quadwell</comment>
    <comment xml:lang="ja">Quadwell ゲーム</comment>
    <comment xml:lang="ko">Quadwell 게임</comment>
    <comment xml:lang="pl">gra Quadwell</comment>
    <comment xml:lang="pt_BR">jogo do Quadwell</comment>
    <comment xml:lang="ru">игра Quadwell</comment>
    <comment xml:lang="tr">Quadwell oyunu</comment>
    <comment xml:lang="vi">trò chơi Quadwell</comment>
    <comment xml:lang="zh_CN">Quadwell 玩法</comment>
    <comment xml:lang="zh_TW">Quadwell 玩法</comment>
    <icon name="org.quadwell.Quadwell"/>
    <glob pattern="*.qwgame"/>
  </mime-type>
</mime-info>
