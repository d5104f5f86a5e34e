<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr">
<context>
    <name>BadgeWords</name>
    <message>
        <source>First Line</source>
        <translation>İlk Satır</translation>
    </message>
    <message>
        <source>Clear a line.</source>
        <translation>Bir satır temizle.</translation>
    </message>
    <message>
        <source>Two at Once</source>
        <translation>Bir Taşla İki Kuş</translation>
    </message>
    <message>
        <source>Clear 2 lines with one piece.</source>
        <translation>Tek parçayla 2 satır temizle.</translation>
    </message>
    <message>
        <source>Warmed Up</source>
        <translation>Isınma Turu</translation>
    </message>
    <message>
        <source>Clear 10 lines in one game.</source>
        <translation>Bir oyunda 10 satır temizle.</translation>
    </message>
    <message>
        <source>Three at Once</source>
        <translation>Üçü Bir Arada</translation>
    </message>
    <message>
        <source>Clear 3 lines with one piece.</source>
        <translation>Tek parçayla 3 satır temizle.</translation>
    </message>
    <message>
        <source>First Quad</source>
        <translation>İlk Dörtlü</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>Tek parçayla dört satır temizle.</translation>
    </message>
    <message>
        <source>Today’s the Day</source>
        <translation>Gün Bugündür</translation>
    </message>
    <message>
        <source>Complete a daily challenge.</source>
        <translation>Bir günlük görevi tamamla.</translation>
    </message>
    <message>
        <source>One More Game</source>
        <translation>Bir El Daha</translation>
    </message>
    <message>
        <source>Play 10 games.</source>
        <translation>10 oyun oyna.</translation>
    </message>
    <message>
        <source>On a Roll</source>
        <translation>Hızını Almış</translation>
    </message>
    <message>
        <source>Clear lines with 3 pieces in a row.</source>
        <translation>Art arda 3 parçayla satır temizle.</translation>
    </message>
    <message>
        <source>Over the Line</source>
        <translation>Bitiş Çizgisi</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>Bir Sprint bitir.</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Gün Işığı</translation>
    </message>
    <message>
        <source>Finish a Dig.</source>
        <translation>Bir Kazı bitir.</translation>
    </message>
    <message>
        <source>First Win</source>
        <translation>İlk Galibiyet</translation>
    </message>
    <message>
        <source>Beat a bot.</source>
        <translation>Bir botu yen.</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Kâşif</translation>
    </message>
    <message>
        <source>Play 5 different modes.</source>
        <translation>5 farklı mod oyna.</translation>
    </message>
    <message>
        <source>High Scorer</source>
        <translation>Puan Avcısı</translation>
    </message>
    <message>
        <source>Score 20,000 points in one game.</source>
        <translation>Bir oyunda 20.000 puan topla.</translation>
    </message>
    <message>
        <source>Back Again</source>
        <translation>Yine Burada</translation>
    </message>
    <message>
        <source>Complete the daily challenge 3 days in a row.</source>
        <translation>Günlük görevi 3 gün üst üste tamamla.</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>Peş Peşe</translation>
    </message>
    <message>
        <source>Make two quads or T-spin clears with no other clear between.</source>
        <translation>Arada başka satır temizlemeden iki dörtlü ya da satır temizleyen T-spin yap.</translation>
    </message>
    <message>
        <source>First Twist</source>
        <translation>İlk Burgu</translation>
    </message>
    <message>
        <source>Make a T-spin.</source>
        <translation>Bir T-spin yap.</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>Duvar Ustası</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>Toplam 1.000 satır temizle.</translation>
    </message>
    <message>
        <source>The Distance</source>
        <translation>Uzun Soluklu</translation>
    </message>
    <message>
        <source>Finish a Marathon.</source>
        <translation>Bir Maraton bitir.</translation>
    </message>
    <message>
        <source>Light Touch</source>
        <translation>Eli Hafif</translation>
    </message>
    <message>
        <source>Clear 10 lines in a row without a finesse fault.</source>
        <translation>Finesse hatası yapmadan art arda 10 satır temizle.</translation>
    </message>
    <message>
        <source>A Full Week</source>
        <translation>Tam Bir Hafta</translation>
    </message>
    <message>
        <source>Complete the daily challenge 7 days in a row.</source>
        <translation>Günlük görevi 7 gün üst üste tamamla.</translation>
    </message>
    <message>
        <source>Double Twist</source>
        <translation>Çifte Burgu</translation>
    </message>
    <message>
        <source>Clear 2 lines with a T-spin.</source>
        <translation>T-spin ile 2 satır temizle.</translation>
    </message>
    <message>
        <source>Well Keeper</source>
        <translation>Kuyu Bekçisi</translation>
    </message>
    <message>
        <source>Make 100 quads in all.</source>
        <translation>Toplam 100 dörtlü yap.</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>Eli Çabuk</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under two minutes.</source>
        <translation>40 satırlık Sprint’i iki dakikanın altında bitir.</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>İddialı</translation>
    </message>
    <message>
        <source>Beat the bot at level 3 or above.</source>
        <translation>Botu 3. seviyede ya da üstünde yen.</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>Eski Toprak</translation>
    </message>
    <message>
        <source>Clear 100 lines in one Classic game.</source>
        <translation>Bir Klasik oyunda 100 satır temizle.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>Durdurulamaz</translation>
    </message>
    <message>
        <source>Clear lines with 7 pieces in a row.</source>
        <translation>Art arda 7 parçayla satır temizle.</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>Ana Kaya</translation>
    </message>
    <message>
        <source>Finish a Dig of 100 rows.</source>
        <translation>100 satırlık bir Kazı bitir.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Müdavim</translation>
    </message>
    <message>
        <source>Complete 30 daily challenges.</source>
        <translation>Günlük görevi 30 kez tamamla.</translation>
    </message>
    <message>
        <source>Triple Twist</source>
        <translation>Üçlü Burgu</translation>
    </message>
    <message>
        <source>Clear 3 lines with a T-spin.</source>
        <translation>T-spin ile 3 satır temizle.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Şimşek</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under a minute.</source>
        <translation>40 satırlık Sprint’i bir dakikanın altında bitir.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Şampiyon</translation>
    </message>
    <message>
        <source>Beat the bot at level 5.</source>
        <translation>Botu 5. seviyede yen.</translation>
    </message>
    <message>
        <source>Perfect Clear</source>
        <translation>Tam Temizlik</translation>
    </message>
    <message>
        <source>Leave the well completely empty.</source>
        <translation>Alanı tamamen boşalt.</translation>
    </message>
</context>
<context>
    <name>Bindings</name>
    <message>
        <source>Move left</source>
        <translation>Sola kaydır</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Sağa kaydır</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>İndir</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Düşür</translation>
    </message>
    <message>
        <source>Turn right</source>
        <comment>rotate clockwise</comment>
        <translation>Sağa döndür</translation>
    </message>
    <message>
        <source>Turn left</source>
        <comment>rotate anticlockwise</comment>
        <translation>Sola döndür</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>180° döndür</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Yedeğe al</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Restart (long press)</source>
        <translation>Baştan başla (uzun bas)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Perfect clear?</source>
        <translation>Tam temizlik?</translation>
    </message>
</context>
<context>
    <name>BotCommand</name>
    <message>
        <source>The command is empty.</source>
        <translation>Komut boş.</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; on the PATH.</source>
        <translation>PATH içinde “%1” adlı bir program yok.</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>“%1” adlı bir dosya yok.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder.</source>
        <translation>“%1” bir klasör.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not executable.</source>
        <translation>“%1” çalıştırılabilir değil.</translation>
    </message>
    <message>
        <source>The system cannot run &quot;%1&quot; (%2). If it is a script, check its first line.</source>
        <translation>Sistem “%1” dosyasını çalıştıramıyor (%2). Bu bir betikse ilk satırını kontrol et.</translation>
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
        <translation>Kombo ×%1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Tam temizlik</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Saldırı %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Seviye %1</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Yeni rekor</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Başla!</translation>
    </message>
    <message>
        <source>Back-to-back ×%1</source>
        <translation>Back-to-back ×%1</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Akın</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Derece %1</translation>
    </message>
</context>
<context>
    <name>CoachCards</name>
    <message>
        <source>Your Habits</source>
        <translation>Alışkanlıkların</translation>
    </message>
    <message>
        <source>The three mistakes that cost you most, and a drill for each.</source>
        <translation>Sana en pahalıya patlayan üç hata ve her biri için bir alıştırma.</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>Bulmacaların</translation>
    </message>
    <message>
        <source>All done for today. The next puzzle returns on %1.</source>
        <translation>Bugünlük bu kadar. Sıradaki bulmaca: %1.</translation>
    </message>
    <message>
        <source>No puzzles yet. In a review, choose Add to Your Puzzles.</source>
        <translation>Henüz bulmaca yok. Bir analizde “Bulmacalarına Ekle”yi seç.</translation>
    </message>
    <message>
        <source>Moments that you kept from reviews. Each returns less often as you learn it.</source>
        <translation>Analizlerden sakladığın anlar. Her biri, sen öğrendikçe daha seyrek gelir.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Played, with Hold</source>
        <translation>Oynanan (yedek ile)</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>the move that was made</comment>
        <translation>Oynanan</translation>
    </message>
    <message>
        <source>Better, with Hold</source>
        <translation>Daha iyisi (yedek ile)</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Daha iyisi</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Sonrası</translation>
    </message>
</context>
<context>
    <name>ConsoleCard</name>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%%1</translation>
    </message>
    <message>
        <source>Drought</source>
        <extracomment>The number of pieces since the last I piece.</extracomment>
        <translation>Kuraklık</translation>
    </message>
    <message>
        <source>Burn</source>
        <extracomment>The number of lines cleared since the last quad.</extracomment>
        <translation>Yakılan</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Dörtlü oranı</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>One minute</source>
        <translation>Bir dakika</translation>
    </message>
    <message>
        <source>Clear the picture</source>
        <translation>Resmi temizle</translation>
    </message>
    <message>
        <source>Score all you can in one minute, and last to the end.</source>
        <translation>Bir dakikada olabildiğince çok puan topla ve sonuna kadar dayan.</translation>
    </message>
    <message>
        <source>Fill in around the picture until all its rows are gone.</source>
        <translation>Bütün satırları kaybolana kadar resmin çevresini doldur.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>Üst üste %n gün</numerusform>
        </translation>
    </message>
    <message>
        <source>Quadwell daily %1</source>
        <translation>Quadwell günlük görevi %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Skor %1</translation>
    </message>
    <message numerus="yes">
        <source>Dig, %n row(s)</source>
        <translation>
            <numerusform>Kazı, %n satır</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No hold, %n line(s)</source>
        <translation>
            <numerusform>Yedeksiz, %n satır</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>High speed, %n line(s)</source>
        <translation>
            <numerusform>Yüksek hız, %n satır</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fog, %n line(s)</source>
        <translation>
            <numerusform>Sis, %n satır</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>%n dörtlü</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage as fast as you can.</source>
        <translation>
            <numerusform>%n satır çöpü olabildiğince hızlı kaz.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s), playing every piece as it comes.</source>
        <translation>
            <numerusform>Her parçayı geldiği sırayla oynayarak %n satır temizle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %n line(s) at the speed of level %1. The best score wins.</source>
        <translation>
            <numerusform>%1. seviye hızında %n satır dayan. En yüksek skor kazanır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) with one preview and no ghost piece.</source>
        <translation>
            <numerusform>Tek önizlemeyle ve gölgesiz %n satır temizle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear four lines at once, %n time(s), as fast as you can.</source>
        <translation>
            <numerusform>Olabildiğince hızlı, %n kez dört satırı birden temizle.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeletionStrings</name>
    <message numerus="yes">
        <source>%n game(s) and replay(s), from History and the statistics</source>
        <translation>
            <numerusform>Geçmiş’ten ve istatistiklerden %n oyun ve tekrarı</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n high score(s)</source>
        <translation>
            <numerusform>%n rekor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n favorite(s)</source>
        <translation>
            <numerusform>%n favori</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Results of %n Daily Challenge(s), which can end a streak</source>
        <translation>
            <numerusform>%n Günlük Görev sonucu (bir seriyi bitirebilir)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ladder match(es), which changes the rating</source>
        <translation>
            <numerusform>%n merdiven maçı (reytingi değiştirir)</numerusform>
        </translation>
    </message>
    <message>
        <source>Controls, settings, training progress and head-to-head wins</source>
        <translation>Kontroller, ayarlar, antrenman ilerlemesi ve ikili maç galibiyetleri</translation>
    </message>
    <message numerus="yes">
        <source>%n imported game(s)</source>
        <translation>
            <numerusform>%n içe aktarılan oyun</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n yarım kalan oyun</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n bulmaca</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved position(s)</source>
        <translation>
            <numerusform>%n kayıtlı pozisyon</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n custom opener(s)</source>
        <translation>
            <numerusform>%n özel açılış</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillCards</name>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>Torbayı oku, ona uyan açılışı seç ve kur.</translation>
    </message>
    <message>
        <source>Which Opener Fits?</source>
        <translation>Hangi Açılış Uyar?</translation>
    </message>
    <message>
        <source>Perfect Clear in %1</source>
        <comment>the number of pieces</comment>
        <translation>%1 Parçada Tam Temizlik</translation>
    </message>
    <message>
        <source>Skill %1 of %2</source>
        <translation>Beceri %1/%2</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Tam temizlik</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin tekli</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin ikili</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin üçlü</translation>
    </message>
</context>
<context>
    <name>ExitDialog</name>
    <message>
        <source>Resign the match?</source>
        <translation>Maçta pes edilsin mi?</translation>
    </message>
    <message>
        <source>A network match can&apos;t be saved. Leaving it counts as a loss.</source>
        <translation>Ağ maçı kaydedilemez. Ayrılmak yenilgi sayılır.</translation>
    </message>
    <message>
        <source>Save the game in progress?</source>
        <translation>Süren oyun kaydedilsin mi?</translation>
    </message>
    <message>
        <source>You can continue a saved game from the Home screen.</source>
        <translation>Kayıtlı bir oyuna ana menüden devam edebilirsin.</translation>
    </message>
    <message>
        <source>Resign and Quit</source>
        <translation>Pes Et ve Çık</translation>
    </message>
    <message>
        <source>Resign and Leave</source>
        <translation>Pes Et ve Ayrıl</translation>
    </message>
    <message>
        <source>Save and Restart</source>
        <translation>Kaydet ve Baştan Başla</translation>
    </message>
    <message>
        <source>Discard and Restart</source>
        <translation>At ve Baştan Başla</translation>
    </message>
    <message>
        <source>Save and Start New</source>
        <translation>Kaydet ve Yenisine Başla</translation>
    </message>
    <message>
        <source>Discard and Start New</source>
        <translation>At ve Yenisine Başla</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Dosya okunamıyor: %1</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>Dosya %1 MiB sınırını aşıyor.</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>%1 kaydedilemedi: %2</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be recovered is back, and the damaged file is kept as %2.</source>
        <translation>%1 hasarlıydı. Kurtarılabilenler geri geldi; hasarlı dosya %2 adıyla saklandı.</translation>
    </message>
</context>
<context>
    <name>FumenText</name>
    <message>
        <source>This is not a fumen: it has no &quot;v115@&quot;.</source>
        <translation>Bu bir fumen değil: içinde “v115@” yok.</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1.</source>
        <translation>Fumen %1. sayfada yarım kalıyor.</translation>
    </message>
    <message>
        <source>The fumen is damaged on page %1.</source>
        <translation>Fumenin %1. sayfası hasarlı.</translation>
    </message>
    <message>
        <source>A fumen can have at most %L1 pages.</source>
        <translation>Bir fumen en çok %L1 sayfa olabilir.</translation>
    </message>
    <message>
        <source>A fumen can be at most 1 MiB long.</source>
        <translation>Bir fumen en çok 1 MiB olabilir.</translation>
    </message>
    <message>
        <source>Page %1 does not fit in a fumen: it is higher than 23 rows, or its comment is too long.</source>
        <translation>%1. sayfa fumene sığmıyor: 23 satırdan yüksek ya da yorumu çok uzun.</translation>
    </message>
    <message>
        <source>This fumen is version %1; only 115 and 110 are supported.</source>
        <translation>Bu fumenin sürümü %1; yalnızca 115 ve 110 destekleniyor.</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1, at &quot;%2&quot;.</source>
        <translation>Fumen %1. sayfada, “%2” kısmında yarım kalıyor.</translation>
    </message>
</context>
<context>
    <name>GameCharts</name>
    <message>
        <source>Every game</source>
        <translation>Her oyun</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>O ana kadarki rekor</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>%1 oyunun ortalaması</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Oyun %1</translation>
    </message>
    <message>
        <source>Games each day</source>
        <translation>Günlere göre oyunlar</translation>
    </message>
</context>
<context>
    <name>GameFields</name>
    <message>
        <source>Grades, from 9 to M</source>
        <translation>Dereceler, 9’dan M’ye</translation>
    </message>
    <message>
        <source>Score for grade M</source>
        <translation>M derecesi için skor</translation>
    </message>
    <message>
        <source>The rows of the starting board are the first to dig.</source>
        <translation>Önce başlangıç alanındaki satırlar kazılır.</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Temel alınan</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>Parça sırası</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7’li torba</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Rastgele</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puanlama</translation>
    </message>
    <message>
        <source>One a line</source>
        <translation>Satır başına bir</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Önizleme sayısı</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Yedek</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spinler</translation>
    </message>
    <message>
        <source>None</source>
        <comment>spins</comment>
        <translation>Yok</translation>
    </message>
    <message>
        <source>T only</source>
        <translation>Yalnızca T</translation>
    </message>
    <message>
        <source>Every piece</source>
        <translation>Her parça</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Duvardan sekme</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>Gölge parça</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Yerçekimi</translation>
    </message>
    <message>
        <source>None</source>
        <comment>gravity</comment>
        <translation>Yok</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Sabit</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Seviyeyle artar</translation>
    </message>
    <message>
        <source>Rises late, with time</source>
        <translation>Geç, zamanla artar</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Anında</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Başlangıç seviyesi</translation>
    </message>
    <message>
        <source>The console&apos;s rules bring their own speeds and delays.</source>
        <translation>Konsol kurallarının kendi hızları ve gecikmeleri vardır.</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>Hızın arttığı son seviye</translation>
    </message>
    <message>
        <source>The level also rises each minute</source>
        <translation>Seviye ayrıca her dakika artar</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Sütun sayısı</translation>
    </message>
    <message>
        <source>The stack turns invisible</source>
        <translation>Yığın görünmez olur</translation>
    </message>
    <message>
        <source>A piece can be seen for</source>
        <translation>Parçanın görünme süresi</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>A race to dig brings its own garbage.</source>
        <translation>Kazı yarışının kendi çöpü vardır.</translation>
    </message>
    <message>
        <source>Garbage comes in waves</source>
        <translation>Çöp dalgalar hâlinde gelir</translation>
    </message>
    <message>
        <source>Time between waves</source>
        <translation>Dalgalar arası süre</translation>
    </message>
    <message>
        <source>Rows in a wave</source>
        <translation>Dalga başına satır</translation>
    </message>
    <message>
        <source>Each wave comes sooner by</source>
        <translation>Her dalgada hızlanma</translation>
    </message>
    <message>
        <source>Warning before it can enter</source>
        <translation>Girmeden önceki uyarı</translation>
    </message>
    <message>
        <source>A wave waits until a piece locks without clearing. Until then an attack cancels it.</source>
        <translation>Dalga, bir parça satır temizlemeden kilitlenene kadar bekler. O zamana dek saldırıyla savuşturulabilir.</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Yüksek skor</translation>
    </message>
    <message>
        <source>Score in a set time</source>
        <translation>Belirli sürede skor</translation>
    </message>
    <message>
        <source>Score in set lines</source>
        <translation>Belirli satırda skor</translation>
    </message>
    <message>
        <source>Race to clear lines</source>
        <translation>Satır yarışı</translation>
    </message>
    <message>
        <source>Race to make quads</source>
        <translation>Dörtlü yarışı</translation>
    </message>
    <message>
        <source>Race to dig</source>
        <translation>Kazı yarışı</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Hayatta kalma</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Saniye</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Dörtlü</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Satır</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Kilitlenme süresi</translation>
    </message>
    <message>
        <source>Pause before each piece</source>
        <translation>Her parçadan önce bekleme</translation>
    </message>
    <message>
        <source>Extra pause after a clear</source>
        <translation>Temizlikten sonra ek bekleme</translation>
    </message>
    <message>
        <source>Each level shortens these by</source>
        <translation>Her seviyede kısalma</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>This is not a Quadwell game.</source>
        <translation>Bu bir Quadwell oyunu değil.</translation>
    </message>
    <message>
        <source>The goal and the ranking do not go together.</source>
        <translation>Hedef ile sıralama ölçütü birbirine uymuyor.</translation>
    </message>
    <message>
        <source>A game must end when the well is full.</source>
        <translation>Alan dolunca oyun bitmeli.</translation>
    </message>
    <message>
        <source>The starting board is higher than %1 rows.</source>
        <translation>Başlangıç alanı %1 satırdan yüksek.</translation>
    </message>
    <message>
        <source>The starting board has a full row. Leave a gap in it.</source>
        <translation>Başlangıç alanında dolu bir satır var. İçinde bir boşluk bırak.</translation>
    </message>
    <message>
        <source>A game of digging cannot have timed garbage.</source>
        <translation>Kazı oyununda zamanlı çöp olamaz.</translation>
    </message>
    <message>
        <source>Without gravity anyone could last for ever. Choose another goal, or let pieces fall.</source>
        <translation>Yerçekimi olmadan herkes sonsuza dek dayanır. Başka bir hedef seç ya da parçaların düşmesine izin ver.</translation>
    </message>
    <message numerus="yes">
        <source>“board” has %n row(s), but can have at most %1.</source>
        <translation>
            <numerusform>“board” %n satır içeriyor, ancak en çok %1 satır içerebilir.</numerusform>
        </translation>
    </message>
    <message>
        <source>ten of the characters %1 in quotes</source>
        <translation>tırnak içinde, %1 karakterlerinden on tanesi</translation>
    </message>
    <message>
        <source>1 to %1 of the characters %2 in quotes</source>
        <translation>tırnak içinde, %2 karakterlerinden 1 ile %1 arasında karakter</translation>
    </message>
    <message>
        <source>whole seconds written in milliseconds, from 1000 to 1000000000 (90 seconds is 90000)</source>
        <translation>milisaniye olarak yazılmış, 1000 ile 1000000000 arasında tam saniye (90 saniye için 90000)</translation>
    </message>
    <message>
        <source>empty, or have either “lines” or “time”, when “ranking” is &quot;score&quot;</source>
        <translation>“ranking” değeri &quot;score&quot; iken boş ya da “lines” ile “time” alanlarından yalnızca birini içeren bir nesne</translation>
    </message>
    <message>
        <source>an object with one of “lines”, “quads” and “dig” when “ranking” is &quot;time&quot;</source>
        <translation>“ranking” değeri &quot;time&quot; iken “lines”, “quads” ve “dig” alanlarından birini içeren bir nesne</translation>
    </message>
    <message>
        <source>empty when “ranking” is &quot;lasting&quot;</source>
        <translation>“ranking” değeri &quot;lasting&quot; iken boş</translation>
    </message>
    <message>
        <source>Row %1 from the bottom of “board” is full, but must have an empty cell in columns %2 to %3.</source>
        <translation>“board” içinde alttan %1. satır dolu, ancak %2 ile %3 arasındaki sütunlarda boş bir hücresi olmalı.</translation>
    </message>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>hedef kazı iken %1</translation>
    </message>
    <message>
        <source>true when “ranking” is &quot;lasting&quot;</source>
        <translation>“ranking” değeri &quot;lasting&quot; iken true</translation>
    </message>
    <message>
        <source>“name” is missing or empty. The game needs a name.</source>
        <translation>“name” eksik ya da boş. Oyunun bir adı olmalı.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>“version” değeri %1; bu, daha yeni bir Quadwell sürümü gerektiriyor.</translation>
    </message>
    <message>
        <source>“name” is %1, which has an unreadable character. Save the file as UTF-8.</source>
        <translation>“name” değeri %1 ve okunamayan bir karakter içeriyor. Dosyayı UTF-8 olarak kaydet.</translation>
    </message>
</context>
<context>
    <name>GameJournal</name>
    <message>
        <source>This game is open in another Quadwell window.</source>
        <translation>Bu oyun başka bir Quadwell penceresinde açık.</translation>
    </message>
    <message>
        <source>This game was finished or deleted in another Quadwell window.</source>
        <translation>Bu oyun başka bir Quadwell penceresinde bitirildi ya da silindi.</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>The game of %1 does not match the file&apos;s totals (%2: %3 instead of %4).</source>
        <translation>%1 adlı oyuncunun oyunu dosyadaki toplamlarla uyuşmuyor (%2: %4 yerine %3).</translation>
    </message>
    <message>
        <source>The game of %1 does not match the file&apos;s final board.</source>
        <translation>%1 adlı oyuncunun oyunu dosyadaki son alanla uyuşmuyor.</translation>
    </message>
    <message>
        <source>Its players have different seeds or options.</source>
        <translation>Oyuncuların tohumları ya da seçenekleri farklı.</translation>
    </message>
    <message>
        <source>It plays differently under Quadwell&apos;s rules.</source>
        <translation>Quadwell kurallarıyla farklı ilerliyor.</translation>
    </message>
</context>
<context>
    <name>ImportedRows</name>
    <message>
        <source>%1 vs %2 · Round %3</source>
        <translation>%1 – %2 · Raunt %3</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>%1 is from a newer version of Quadwell, so changes are not saved to it.</source>
        <translation>%1 daha yeni bir Quadwell sürümüne ait, bu yüzden değişiklikler ona kaydedilmiyor.</translation>
    </message>
    <message>
        <source>Another copy of Quadwell is using it.</source>
        <translation>Açık olan başka bir Quadwell onu kullanıyor.</translation>
    </message>
    <message>
        <source>%1 was missing and has been restored from its copy.</source>
        <translation>%1 kayıptı; kopyasından geri yüklendi.</translation>
    </message>
    <message>
        <source>The disk is full or the folder is read-only.</source>
        <translation>Disk dolu ya da klasör salt okunur.</translation>
    </message>
    <message>
        <source>%1 was not saved as UTF-8, so some letters could not be read. The original is kept as %2.</source>
        <translation>%1 UTF-8 olarak kaydedilmediği için bazı harfler okunamadı. Aslı %2 adıyla saklandı.</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>The field %1 is misspelled or needs a newer version of Quadwell.</source>
        <translation>%1 alanı yanlış yazılmış ya da daha yeni bir Quadwell sürümü gerektiriyor.</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n whole number(s) from 0 to %1</source>
        <translation>
            <numerusform>0 ile %1 arasında %n tam sayıdan oluşan bir liste</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JsonInput</name>
    <message>
        <source>The file is empty.</source>
        <translation>Dosya boş.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON (%2).</source>
        <translation>%1. satır geçerli JSON değil (%2).</translation>
    </message>
    <message>
        <source>“%1” is missing. It must be %2.</source>
        <translation>“%1” eksik. Değeri %2 olmalı.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be %3.</source>
        <translation>“%1” değeri %2, ancak %3 olmalı.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 ile %2 arasında bir tam sayı</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 ile %2 arasında bir sayı</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>%1 değerlerinden biri</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ya da false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>tırnak içinde metin</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>süslü parantez içinde bir nesne</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>köşeli parantez içinde bir liste</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Left %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>Sol %1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>Sağ %1</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Flat stacking</source>
        <translation>Düz dizme</translation>
    </message>
    <message>
        <source>A flat stack without covered gaps has room for any piece. Place these three so that two rows clear and no gap is covered.</source>
        <translation>Üstü kapalı boşluğu olmayan düz bir yığında her parçaya yer vardır. Bu üçünü, iki satır temizlenecek ve hiçbir boşluk kapanmayacak şekilde yerleştir.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Yedek</translation>
    </message>
    <message>
        <source>When a piece does not fit, hold it and take the next one. Clear both rows with one piece.</source>
        <translation>Parça uymuyorsa yedeğe al ve sıradakini oyna. İki satırı da tek parçayla temizle.</translation>
    </message>
    <message>
        <source>The quad</source>
        <translation>Dörtlü</translation>
    </message>
    <message>
        <source>Leave one column open and save it for the long piece. Fill the notch, then clear four rows at once.</source>
        <translation>Bir sütunu açık bırak ve uzun parçaya ayır. Girintiyi doldur, sonra dört satırı birden temizle.</translation>
    </message>
    <message>
        <source>Tucks</source>
        <translation>Alta kaydırma</translation>
    </message>
    <message>
        <source>A piece can still slide for a moment after a soft drop. Tuck the first square under the ledge, then clear both rows.</source>
        <translation>İndirdiğin parça kısa bir süre daha kayabilir. İlk kareyi çıkıntının altına kaydır, sonra iki satırı da temizle.</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Duvardan sekme</translation>
    </message>
    <message>
        <source>A piece that cannot turn in place is pushed to where it fits. Lower the long piece down the left wall and turn it there to clear a row.</source>
        <translation>Olduğu yerde dönemeyen parça, sığdığı yere seker. Uzun parçayı sol duvar boyunca indir ve orada döndürerek bir satır temizle.</translation>
    </message>
    <message>
        <source>Floor kicks</source>
        <translation>Zeminden sekme</translation>
    </message>
    <message>
        <source>A turn on the floor can lift a piece. Slide this one to the left under the ledge and turn it up into the pocket, leaving no gap.</source>
        <translation>Zeminde döndürmek parçayı kaldırabilir. Bunu sola, çıkıntının altına kaydır ve boşluk bırakmadan yukarıdaki cebe döndür.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Kazma</translation>
    </message>
    <message>
        <source>To reach a covered gap, clear the row above it and put nothing on top. Clear all three rows.</source>
        <translation>Üstü kapalı bir boşluğa ulaşmak için üstündeki satırı temizle ve oraya bir şey koyma. Üç satırı da temizle.</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin tekli</translation>
    </message>
    <message>
        <source>A T-spin is a T turned into a tight slot as its last move. Lower the T into the notch pointing right, then turn it to point down.</source>
        <translation>T-spin, T’yi son hamlede döndürerek dar bir yuvaya sokmaktır. T’yi ucu sağa bakarken girintiye indir, sonra ucu aşağı bakacak şekilde döndür.</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin ikili</translation>
    </message>
    <message>
        <source>Two rows cleared by a T-spin score more than a quad. Lower the T past the overhang on its side, then turn it to point down.</source>
        <translation>T-spin ile temizlenen iki satır, dörtlüden çok puan getirir. T’yi çıkıntının yanından dik indir, sonra ucu aşağı bakacak şekilde döndür.</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin üçlü</translation>
    </message>
    <message>
        <source>A kick can take a T to a slot that looks closed. Slide it flat under the overhang, then turn it right.</source>
        <translation>Sekme, T’yi kapalı görünen bir yuvaya sokabilir. Onu yatay hâlde çıkıntının altına kaydır, sonra sağa döndür.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Kombolar</translation>
    </message>
    <message>
        <source>Each piece in a row that clears something adds to a combo. Clear with all three pieces.</source>
        <translation>Art arda satır temizleyen her parça komboyu büyütür. Üç parçayla da satır temizle.</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Tam temizlik</translation>
    </message>
    <message>
        <source>Emptying the whole well earns the biggest bonus. These three pieces fit exactly.</source>
        <translation>Bütün alanı boşaltmak en büyük bonusu kazandırır. Bu üç parça tam oturuyor.</translation>
    </message>
    <message>
        <source>Place all the pieces so that two rows clear and no gap is covered.</source>
        <translation>Bütün parçaları, iki satır temizlenecek ve hiçbir boşluk kapanmayacak şekilde yerleştir.</translation>
    </message>
    <message>
        <source>The first piece is in the way. Hold it, and clear the rows with the others.</source>
        <translation>İlk parça ayak bağı oluyor. Onu yedeğe al, satırları ötekilerle temizle.</translation>
    </message>
    <message>
        <source>Fill all but the open column, then clear four rows with the long piece.</source>
        <translation>Açık sütun dışında her yeri doldur, sonra uzun parçayla dört satır temizle.</translation>
    </message>
    <message>
        <source>Soft-drop, then slide the piece under the ledge. Leave no gap.</source>
        <translation>Parçayı indir, sonra çıkıntının altına kaydır. Boşluk bırakma.</translation>
    </message>
    <message>
        <source>The same, from the other side.</source>
        <translation>Aynısı, öbür taraftan.</translation>
    </message>
    <message>
        <source>Lower the S upright into the gap, then turn it. A kick sets it flat and clears both rows.</source>
        <translation>S’yi dik olarak boşluğa indir, sonra döndür. Sekerek yatar ve iki satırı da temizler.</translation>
    </message>
    <message>
        <source>Fill both pockets, leaving no gap.</source>
        <translation>İki cebi de boşluk bırakmadan doldur.</translation>
    </message>
    <message>
        <source>Clear every row, from the top down. Keep the next gap open.</source>
        <translation>Yukarıdan aşağıya bütün satırları temizle. Sıradaki boşluğun üstünü kapatma.</translation>
    </message>
    <message>
        <source>Place the first piece as the overhang, then spin the T in under it.</source>
        <translation>İlk parçayla çıkıntıyı kur, sonra T’yi döndürerek altına sok.</translation>
    </message>
    <message>
        <source>Clear at least one row with every piece.</source>
        <translation>Her parçayla en az bir satır temizle.</translation>
    </message>
    <message>
        <source>Fit all the pieces so that the well ends empty.</source>
        <translation>Bütün parçaları, alan boş kalacak şekilde yerleştir.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Reconnecting…</source>
        <translation>Yeniden bağlanılıyor…</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kod</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Join, and enter this code.</source>
        <translation>Diğer bilgisayarda önce “Ağ”, sonra “Katıl” seçeneğini seç ve bu kodu gir.</translation>
    </message>
    <message>
        <source>If this game is not in the list there, its address is %1</source>
        <translation>Bu oyun oradaki listede yoksa adresi: %1</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Kazanılan maç</translation>
    </message>
    <message>
        <source>vs</source>
        <translation>vs</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>a player&apos;s state</comment>
        <translation>Hazır</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Hazır değil</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Galibiyet için raunt</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Avans</translation>
    </message>
    <message>
        <source>The host chooses these.</source>
        <translation>Bunları kurucu seçer.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>%1 bekleniyor…</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>button</comment>
        <translation>Hazırım</translation>
    </message>
    <message>
        <source>Remove Player</source>
        <translation>Oyuncuyu Çıkar</translation>
    </message>
    <message>
        <source>Who can join</source>
        <translation>Kimler katılabilir</translation>
    </message>
    <message>
        <source>Local network only</source>
        <translation>Yalnızca yerel ağ</translation>
    </message>
    <message>
        <source>Any network (VPN, internet)</source>
        <translation>Her ağ (VPN, internet)</translation>
    </message>
</context>
<context>
    <name>ModeOptions</name>
    <message>
        <source>Length</source>
        <translation>Uzunluk</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Zorluk</translation>
    </message>
    <message>
        <source>Pieces fall at half speed and wait for you. For a first game.</source>
        <translation>Parçalar yarı hızda düşer ve seni bekler. İlk oyun için.</translation>
    </message>
    <message>
        <source>The speed stops rising at level 5, and pieces lock slowly.</source>
        <translation>Hız 5. seviyeden sonra artmaz, parçalar geç kilitlenir.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>Standart kurallar.</translation>
    </message>
    <message>
        <source>Starts at level 6.</source>
        <translation>6. seviyeden başlar.</translation>
    </message>
    <message>
        <source>Starts at level 10, with one preview and no ghost piece.</source>
        <translation>10. seviyeden başlar; tek önizleme var, gölge yok.</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Başlangıç seviyesi</translation>
    </message>
    <message>
        <source>Versus opponent</source>
        <translation>Düello rakibi</translation>
    </message>
    <message>
        <source>A TBP program and its arguments</source>
        <translation>Bir TBP programı ve argümanları</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Misafir</translation>
    </message>
    <message>
        <source>%1 plays on the left. On the right:</source>
        <translation>Solda %1 oynuyor. Sağda:</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Yeni Oyuncu…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>Yeni oyuncunun adı ne?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ekle</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Avans</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Galibiyet için raunt</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Merdiven</translation>
    </message>
    <message>
        <source>Custom bot</source>
        <translation>Özel bot</translation>
    </message>
    <message>
        <source>Rung %1 of %2</source>
        <translation>Basamak %1/%2</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Acemi</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amatör</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Becerikli</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Güçlü</translation>
    </message>
    <message>
        <source>Merciless</source>
        <translation>Acımasız</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Beceri</translation>
    </message>
    <message>
        <source>Usual: %1</source>
        <translation>Olağan: %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Hız</translation>
    </message>
</context>
<context>
    <name>NetworkTrouble</name>
    <message>
        <source>A part of Quadwell is missing. Install it again to play over a network. (%1)</source>
        <translation>Quadwell’in bir parçası eksik. Ağ üzerinden oynamak için yeniden yükle. (%1)</translation>
    </message>
    <message>
        <source>Port %1 is in use. Close the other game on this computer, or choose another port.</source>
        <translation>%1 numaralı port kullanımda. Bu bilgisayardaki diğer oyunu kapat ya da başka bir port seç.</translation>
    </message>
    <message>
        <source>This computer cannot host. Check its network connection and address. (%1)</source>
        <translation>Bu bilgisayar maç kuramıyor. Ağ bağlantısını ve adresini kontrol et. (%1)</translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Check the address, that both computers are on the same network, and that the host&apos;s firewall lets Quadwell in.</source>
        <translation>%1 adresinde kurulu maç yok. Adresi, iki bilgisayarın aynı ağda olduğunu ve kurucunun güvenlik duvarının Quadwell’e izin verdiğini kontrol et.</translation>
    </message>
    <message>
        <source>The other computer has another version of Quadwell. Update both to the newest.</source>
        <translation>Diğer bilgisayarda başka bir Quadwell sürümü var. İkisini de en yeni sürüme güncelle.</translation>
    </message>
    <message>
        <source>That game is full. Wait until its host is free, or host one yourself.</source>
        <translation>O oyun dolu. Kurucusu boşa çıkana kadar bekle ya da kendin bir tane kur.</translation>
    </message>
    <message>
        <source>That is the wrong code. Ask the host for the one on their screen.</source>
        <translation>Kod yanlış. Kurucudan ekranındaki kodu iste.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %Ln second(s).</source>
        <translation>
            <numerusform>Çok fazla yanlış kod girildi. %Ln saniye sonra yeniden dene.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other player has left. Host or join again to play on.</source>
        <translation>Diğer oyuncu ayrıldı. Devam etmek için yeniden maç kur ya da bir maça katıl.</translation>
    </message>
    <message>
        <source>The connection was lost. Check the network, then host or join again.</source>
        <translation>Bağlantı kesildi. Ağı kontrol et, sonra yeniden maç kur ya da bir maça katıl.</translation>
    </message>
    <message>
        <source>The match has taken too long, or stood still too often. Host or join again to play on.</source>
        <translation>Maç çok uzun sürdü ya da çok sık durdu. Devam etmek için yeniden maç kur ya da bir maça katıl.</translation>
    </message>
    <message>
        <source>The other computer sent something against the rules. Update both to the newest Quadwell, and try again.</source>
        <translation>Diğer bilgisayar kurallara aykırı bir şey gönderdi. İkisinde de Quadwell’i en yeni sürüme güncelle ve yeniden dene.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. The network may be slow, or a firewall may be blocking Quadwell. Check the address and try again.</source>
        <translation>%1 zamanında yanıt vermedi. Ağ yavaş olabilir ya da bir güvenlik duvarı Quadwell’i engelliyor olabilir. Adresi kontrol edip yeniden dene.</translation>
    </message>
    <message>
        <source>Could not set up a secure connection to %1. Check the address and the code, and try again.</source>
        <translation>%1 ile güvenli bağlantı kurulamadı. Adresi ve kodu kontrol edip yeniden dene.</translation>
    </message>
    <message>
        <source>The host only accepts players on its local network. Connect to that network, or ask the host to allow other networks.</source>
        <translation>Kurucu yalnızca kendi yerel ağındaki oyuncuları kabul ediyor. O ağa bağlan ya da kurucudan diğer ağlara izin vermesini iste.</translation>
    </message>
    <message>
        <source>The host removed you from the lobby.</source>
        <translation>Kurucu seni lobiden çıkardı.</translation>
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
        <translation>Daha ilk torbadan bir T-spin ikili; geriye üzerinde oynanacak düz bir yığın kalır. I erken geliyorsa bunu seç.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Tam Temizlik Açılışı</translation>
    </message>
    <message>
        <source>Two blocks leave a gap that the second bag can usually fill, which empties the well after ten pieces. Keep the I in hold if you can, because that gives the most ways to finish.</source>
        <translation>İki blok arasında, ikinci torbanın çoğunlukla doldurabildiği bir boşluk kalır; böylece alan on parçada boşalır. Olabiliyorsa I’yı yedekte tut, çünkü en çok bitiriş yolunu o sağlar.</translation>
    </message>
    <message>
        <source>DT Cannon</source>
        <translation>DT Cannon</translation>
    </message>
    <message>
        <source>Two bags build a tower in which a T-spin double opens the way for a triple. It is slow to start, but almost any bag can build it.</source>
        <translation>İki torbayla kurulan bir kulede T-spin ikili, üçlünün yolunu açar. Yavaş başlar ama hemen her torbayla kurulur.</translation>
    </message>
    <message>
        <source>MKO</source>
        <translation>MKO</translation>
    </message>
    <message>
        <source>A low, solid first bag with a slot that one S or Z turns into a T-spin double. It commits you to little, so you can answer what the opponent does.</source>
        <translation>Alçak ve sağlam bir ilk torba; tek bir S ya da Z, yuvasını T-spin ikiliye hazırlar. Elini pek bağlamaz, böylece rakibe karşılık verebilirsin.</translation>
    </message>
    <message>
        <source>Albatross Special</source>
        <translation>Albatross Special</translation>
    </message>
    <message>
        <source>A T-spin double above the floor leaves the base for a triple in the second bag. It attacks early and twice, and wants the O soon.</source>
        <translation>Zeminden yukarıda bir T-spin ikili, ikinci torbadaki üçlünün temelini bırakır. Erkenden ve iki kez saldırır; O’nun erken gelmesini ister.</translation>
    </message>
    <message>
        <source>Hachispin</source>
        <translation>Hachispin</translation>
    </message>
    <message>
        <source>A T-spin single in the first bag starts back-to-back for a triple in the second. Choose it when the O comes early.</source>
        <translation>İlk torbadaki T-spin tekli, ikincideki üçlü için back-to-back başlatır. O parçası erken geliyorsa bunu seç.</translation>
    </message>
    <message>
        <source>Pelican</source>
        <translation>Pelican</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, for orders that do not suit TKI. It leaves two hollows to fill as you play on.</source>
        <translation>TKI’ye uymayan sıralar için, ilk torbadan yüksekte bir T-spin ikili. Oynadıkça dolduracağın iki çukur bırakır.</translation>
    </message>
    <message>
        <source>Number One</source>
        <translation>Number One</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, with the I lying on the J. Few bags build it, so keep it for when nothing else fits.</source>
        <translation>İlk torbadan yüksekte bir T-spin ikili; I, J’nin üstünde yatar. Az torbayla kurulur, o yüzden başka hiçbiri uymadığında kullan.</translation>
    </message>
    <message>
        <source>Grace System</source>
        <translation>Grace System</translation>
    </message>
    <message>
        <source>Six pieces make a block and leave a square, which the held T and the second bag fill for a perfect clear. Few bags build it, but it rarely fails once it stands.</source>
        <translation>Altı parça bir blok kurar ve bir kare bırakır; yedekteki T ile ikinci torba burayı doldurup tam temizlik yapar. Az torbayla kurulur ama bir kez kurulunca nadiren şaşar.</translation>
    </message>
    <message>
        <source>SDPC</source>
        <translation>SDPC</translation>
    </message>
    <message>
        <source>A T-spin single and then a double, one in each bag. What is left is shaped for a perfect clear in the third.</source>
        <translation>Her torbada bir tane olmak üzere, önce T-spin tekli, sonra ikili. Kalanlar, üçüncüde tam temizliğe uygun biçimdedir.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2</source>
        <translation>Mountainous Stacking 2</translation>
    </message>
    <message>
        <source>Every first bag builds it on one side or the other, and the second adds a T-spin triple. A double or a perfect clear can follow.</source>
        <translation>Her ilk torbayla iki yandan birine kurulur, ikinci torba da T-spin üçlü ekler. Ardından ikili ya da tam temizlik gelebilir.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 1</source>
        <translation>Mountainous Stacking 1</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, on a base with the I lying flat. Keep the J in hold until the first bag stands.</source>
        <translation>I’nın yatay durduğu bir temel üzerinde, ikinci torbada T-spin üçlü. İlk torba kurulana kadar J’yi yedekte tut.</translation>
    </message>
    <message>
        <source>Honey Cup</source>
        <translation>Honey Cup</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a low base that is quick to lay. It leaves a good chance of a perfect clear in the third.</source>
        <translation>Çabucak kurulan alçak bir temelden, ikinci torbada T-spin üçlü. Üçüncüde tam temizlik şansı yüksektir.</translation>
    </message>
    <message>
        <source>Stray Cannon</source>
        <translation>Stray Cannon</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that nine bags in ten can build. The Z waits in hold until the first bag stands.</source>
        <translation>On torbadan dokuzuyla kurulabilen bir temelden, ikinci torbada T-spin üçlü. İlk torba kurulana kadar Z yedekte bekler.</translation>
    </message>
    <message>
        <source>Gamushiro</source>
        <translation>Gamushiro</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that every bag can build. The held L and the next one stand together at the wall.</source>
        <translation>Her torbayla kurulabilen bir temelden, ikinci torbada T-spin üçlü. Yedekteki L ile sonraki L duvarda birlikte durur.</translation>
    </message>
    <message>
        <source>BT Cannon</source>
        <translation>BT Cannon</translation>
    </message>
    <message>
        <source>Like the DT Cannon, it scores a T-spin double and then a triple through the same opening. Every first bag builds it in one of its fills.</source>
        <translation>DT Cannon gibi, aynı açıklıktan önce T-spin ikili, sonra üçlü yapar. Her ilk torba, dizilişlerinden birini kurabilir.</translation>
    </message>
</context>
<context>
    <name>OwnOpeners</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>Yedekle bile bu düzeni kuran bir torba bulunamadı.</translation>
    </message>
    <message>
        <source>This fumen shows no pieces to place.</source>
        <translation>Bu fumende yerleştirilecek parça yok.</translation>
    </message>
    <message>
        <source>This setup has too many pieces. The most is %1.</source>
        <translation>Bu düzende çok fazla parça var. En çok %1 olabilir.</translation>
    </message>
    <message>
        <source>Some coloured cells in this fumen do not form the piece of their colour.</source>
        <translation>Bu fumendeki bazı renkli hücreler, renklerine ait parçayı oluşturmuyor.</translation>
    </message>
    <message>
        <source>This setup can be filled in too many ways. Paste fewer pages.</source>
        <translation>Bu düzenin çok fazla dizilişi var. Daha az sayfa yapıştır.</translation>
    </message>
    <message numerus="yes">
        <source>This fumen shows %n setup(s), but can have at most %1. Paste fewer pages.</source>
        <translation>
            <numerusform>Bu fumende %n düzen var, ancak en çok %1 olabilir. Daha az sayfa yapıştır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This setup is %n row(s) high, but can be at most %1.</source>
        <translation>
            <numerusform>Bu düzen %n satır yüksekliğinde, ancak en çok %1 olabilir.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnOptions</name>
    <message>
        <source>Edit</source>
        <translation>Düzenle</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>Kopyasını Düzenle</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Paylaş…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Delete %1?
Its scores and replays are kept.</source>
        <translation>%1 silinsin mi?
Skorları ve tekrarları saklanır.</translation>
    </message>
    <message>
        <source>Open a Shared Game…</source>
        <translation>Paylaşılan Oyunu Aç…</translation>
    </message>
    <message>
        <source>%1 waits in the editor, not yet saved.</source>
        <translation>%1 düzenleyicide bekliyor, henüz kaydedilmedi.</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Sıfırdan Başla</translation>
    </message>
    <message>
        <source>Discard the unsaved changes to %1?</source>
        <translation>%1 oyunundaki kaydedilmemiş değişiklikler atılsın mı?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Değişiklikleri At</translation>
    </message>
</context>
<context>
    <name>OwnWords</name>
    <message>
        <source>Survival</source>
        <translation>Hayatta Kalma</translation>
    </message>
    <message>
        <source>Garbage rises ever faster. How long can you keep it down?</source>
        <translation>Çöp gitgide hızlı yükselir. Ne kadar baş edebilirsin?</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Usta</translation>
    </message>
    <message>
        <source>Pieces land at once. Slide them home and climb from grade 9 to M.</source>
        <translation>Parçalar anında iner. Yerlerine kaydır ve 9. dereceden M’ye tırman.</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Görünmez</translation>
    </message>
    <message>
        <source>The stack fades from sight. Only a clear lights it up again.</source>
        <translation>Yığın gözden kaybolur. Yalnızca satır temizleyince yeniden belirir.</translation>
    </message>
    <message>
        <source>Four-Wide</source>
        <translation>Dört Sütun</translation>
    </message>
    <message>
        <source>Clear a line with every piece, and keep the combo alive.</source>
        <translation>Her parçayla bir satır temizle, komboyu sürdür.</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>Oyunum</translation>
    </message>
    <message>
        <source>Score all you can in %1.</source>
        <comment>a time</comment>
        <translation>%1 içinde olabildiğince çok puan topla.</translation>
    </message>
    <message numerus="yes">
        <source>Score all you can in %n line(s).</source>
        <translation>
            <numerusform>%n satırda olabildiğince çok puan topla.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Olabildiğince hızlı %n satır temizle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quad(s) as fast as you can.</source>
        <translation>
            <numerusform>Olabildiğince hızlı %n dörtlü yap.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) as fast as you can.</source>
        <translation>
            <numerusform>Olabildiğince hızlı %n satır kaz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last as long as you can.</source>
        <translation>Dayanabildiğin kadar dayan.</translation>
    </message>
    <message>
        <source>Score all you can before the well fills.</source>
        <translation>Alan dolmadan olabildiğince çok puan topla.</translation>
    </message>
    <message>
        <source>Console controls</source>
        <translation>Konsol kontrolleri</translation>
    </message>
    <message>
        <source>Every piece spins</source>
        <translation>Her parçayla spin</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>Yerçekimi yok</translation>
    </message>
    <message>
        <source>Instant gravity</source>
        <translation>Anında düşüş</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>%1. seviyeden</translation>
    </message>
    <message>
        <source>Shrinking delays</source>
        <translation>Kısalan gecikmeler</translation>
    </message>
    <message>
        <source>Grade M at %1</source>
        <translation>M derecesi: %1</translation>
    </message>
    <message>
        <source>Garbage every %1 s, then faster</source>
        <translation>%1 sn arayla çöp, gitgide hızlı</translation>
    </message>
    <message>
        <source>Garbage every %1 s</source>
        <translation>%1 sn arayla çöp</translation>
    </message>
    <message>
        <source>Well %1 wide</source>
        <translation>%1 sütunluk alan</translation>
    </message>
    <message>
        <source>Pieces vanish after %1 s</source>
        <translation>Parçalar %1 sn sonra kaybolur</translation>
    </message>
    <message>
        <source>No bag</source>
        <translation>Torba yok</translation>
    </message>
    <message>
        <source>Previews: %1</source>
        <translation>Önizleme: %1</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Yedek yok</translation>
    </message>
    <message>
        <source>No ghost</source>
        <translation>Gölge yok</translation>
    </message>
    <message>
        <source>No kicks</source>
        <translation>Sekme yok</translation>
    </message>
    <message>
        <source>Quadwell games</source>
        <translation>Quadwell oyunları</translation>
    </message>
</context>
<context>
    <name>PadLabels</name>
    <message>
        <source>Stick %1</source>
        <translation>Çubuk %1</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>Eksen %1</translation>
    </message>
    <message>
        <source>Hat %1</source>
        <comment>a joystick&apos;s four-way switch</comment>
        <translation>Yön tuşu %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Düğme %1</translation>
    </message>
</context>
<context>
    <name>PanelPainter</name>
    <message>
        <source>Hold</source>
        <translation>Yedek</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sıradaki</translation>
    </message>
</context>
<context>
    <name>PeriodWords</name>
    <message>
        <source>Period</source>
        <translation>Dönem</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Tüm zamanlar</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Bugün</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Bu hafta</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Bu ay</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Dün</translation>
    </message>
</context>
<context>
    <name>PositionShelf</name>
    <message>
        <source>There is room for %1 positions. Delete one first.</source>
        <translation>En çok %1 pozisyona yer var. Önce birini sil.</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Slip of the finger</source>
        <translation>Parmak kayması</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>Alan doldu</translation>
    </message>
    <message>
        <source>Missed quad</source>
        <translation>Kaçan dörtlü</translation>
    </message>
    <message>
        <source>Missed T-spin</source>
        <translation>Kaçan T-spin</translation>
    </message>
    <message>
        <source>Missed clear</source>
        <translation>Kaçan satır</translation>
    </message>
    <message>
        <source>Covered gap</source>
        <translation>Kapanan boşluk</translation>
    </message>
    <message>
        <source>Buried hole</source>
        <translation>Gömülen delik</translation>
    </message>
    <message>
        <source>Blocked well</source>
        <translation>Tıkanan kuyu</translation>
    </message>
    <message>
        <source>Spoiled T-slot</source>
        <translation>Bozulan T yuvası</translation>
    </message>
    <message>
        <source>Built too high</source>
        <translation>Fazla yüksek yığın</translation>
    </message>
    <message>
        <source>Deep pit</source>
        <translation>Derin çukur</translation>
    </message>
    <message>
        <source>Next piece stuck</source>
        <translation>Sıradakine yer yok</translation>
    </message>
    <message>
        <source>Missed perfect clear</source>
        <translation>Kaçan tam temizlik</translation>
    </message>
    <message>
        <source>Long pause</source>
        <translation>Uzun duraksama</translation>
    </message>
    <message>
        <source>Extra keys</source>
        <translation>Fazladan tuş</translation>
    </message>
    <message>
        <source>Slow piece</source>
        <translation>Yavaş parça</translation>
    </message>
    <message>
        <source>Extra pieces</source>
        <translation>Fazladan parça</translation>
    </message>
    <message>
        <source>Not the best</source>
        <translation>En iyisi değil</translation>
    </message>
    <message>
        <source>The %1 filled the well to the top, though a safer move was left.</source>
        <translation>Daha güvenli bir hamle varken %1 parçası alanı tepeye kadar doldurdu.</translation>
    </message>
    <message>
        <source>An I in the well%1 would have cleared four lines at once.</source>
        <translation>Kuyuya%1 inen bir I, dört satırı birden temizlerdi.</translation>
    </message>
    <message numerus="yes">
        <source>A T turned into the slot%1 would have cleared %n line(s) with a T-spin.</source>
        <translation>
            <numerusform>Yuvaya%1 döndürülen bir T, T-spin ile %n satır temizlerdi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack was high, and filling the gap%1 would have cleared %n line(s).</source>
        <translation>
            <numerusform>Yığın yüksekti; boşluğu%1 doldurmak %n satır temizlerdi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered a gap%2 in column %3.</source>
        <translation>%1 parçası %3. sütundaki bir boşluğun%2 üstünü kapattı.</translation>
    </message>
    <message>
        <source>The %1 piled more on top of the hole%2 in column %3.</source>
        <translation>%1 parçası %3. sütundaki deliği%2 daha da gömdü.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 blocked the well%2 in column %3, with %n line(s) ready to clear.</source>
        <translation>
            <numerusform>Temizlenmeye hazır %n satır varken %1 parçası %3. sütundaki kuyuyu%2 tıkadı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 spoiled the slot%2 for a T-spin of %n line(s).</source>
        <translation>
            <numerusform>%1 parçası %n satırlık bir T-spin yuvasını%2 bozdu.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 went on top of a stack that was already high.</source>
        <translation>%1 parçası zaten yüksek olan yığının tepesine kondu.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 left a pit%2 in column %3, %n row(s) deep. Only an I fills it cleanly.</source>
        <translation>
            <numerusform>%1 parçası %3. sütunda %n satır derinliğinde bir çukur%2 bıraktı. Orayı yalnızca I düzgün doldurur.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 left no clean place for the %2 that came next.</source>
        <translation>%1 parçası, ardından gelen %2 için uygun yer bırakmadı.</translation>
    </message>
    <message numerus="yes">
        <source>Filling the gaps%1 would have emptied the board, with %n piece(s) already in view.</source>
        <translation>
            <numerusform>Boşlukları%1 zaten görünen %n parçayla doldurmak alanı boşaltırdı.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 took %2, where a piece usually took %3.</source>
        <translation>%1 parçası %2 sürdü; oysa bir parça genelde %3 sürüyordu.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 took %n key(s) more than it needed.</source>
        <translation>
            <numerusform>%1 parçası için gerekenden %n fazla tuşa basıldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each %1 took %2 on average, and the other pieces %3.</source>
        <translation>Her %1 parçası ortalama %2, diğer parçalar ise %3 sürdü.</translation>
    </message>
    <message numerus="yes">
        <source>The blocks%1 left at the finish add up to %n piece(s).</source>
        <translation>
            <numerusform>Bitişte kalan bloklar%1 toplam %n parça ediyor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to reopen.</source>
        <translation>
            <numerusform>Yeniden açmak %n parça ve %1 sürdü.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to reopen.</source>
        <translation>
            <numerusform>Yeniden açmak %n parça sürdü.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was still covered at the end, %n piece(s) later.</source>
        <translation>
            <numerusform>%n parça sonra, oyun bittiğinde hâlâ kapalıydı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to fill.</source>
        <translation>
            <numerusform>Doldurmak %n parça ve %1 sürdü.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to fill.</source>
        <translation>
            <numerusform>Doldurmak %n parça sürdü.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later it was still not filled.</source>
        <translation>
            <numerusform>%n parça sonra hâlâ dolmamıştı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next piece made a hole, which stayed for %n piece(s).</source>
        <translation>
            <numerusform>Sonraki parça, %n parça boyunca kalan bir delik bıraktı.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next piece made a hole.</source>
        <translation>Sonraki parça bir delik bıraktı.</translation>
    </message>
    <message numerus="yes">
        <source>Then %n row(s) of garbage rose that the better move would have held off.</source>
        <translation>
            <numerusform>Ardından, daha iyi hamlenin önleyeceği %n satır çöp yükseldi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack topped out %n piece(s) later.</source>
        <translation>
            <numerusform>Yığın %n parça sonra tepeye dayandı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n piece(s), that cost about %1.</source>
        <translation>
            <numerusform>Bu, %n parça boyunca yaklaşık %1 kaybettirdi.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cost about %1.</source>
        <translation>Bu, yaklaşık %1 kaybettirdi.</translation>
    </message>
    <message>
        <source>Let the piece arrive before you drop it. A glance costs less than a repair.</source>
        <translation>Düşürmeden önce parçanın yerine varmasını bekle. Bir bakış, onarımdan ucuzdur.</translation>
    </message>
    <message>
        <source>Fill the low places first, and keep the middle low.</source>
        <translation>Önce alçak yerleri doldur, ortayı alçak tut.</translation>
    </message>
    <message>
        <source>When four lines are ready, look for an I in play or in Hold.</source>
        <translation>Dört satır hazırsa oyunda ya da yedekte I var mı diye bak.</translation>
    </message>
    <message>
        <source>Before you drop a piece, check whether a T-slot is ready.</source>
        <translation>Parçayı düşürmeden önce hazır bir T yuvası var mı diye bak.</translation>
    </message>
    <message>
        <source>When the stack is high, take any line that you can get.</source>
        <translation>Yığın yüksekken bulduğun her satırı temizle.</translation>
    </message>
    <message>
        <source>Find a place that matches the piece’s underside, so nothing stays empty below it.</source>
        <translation>Parçanın tabanına uyan bir yer bul ki altında boşluk kalmasın.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, so there is less to dig through.</source>
        <translation>Deliğin üstüne değil yanına diz ki kazacak daha az şey olsun.</translation>
    </message>
    <message>
        <source>Stack beside the well, and keep it open until the I comes.</source>
        <translation>Kuyunun yanına diz ve I gelene kadar kuyuyu açık tut.</translation>
    </message>
    <message>
        <source>Keep the slot and the way into it open until the T comes.</source>
        <translation>T gelene kadar yuvayı ve girişini açık tut.</translation>
    </message>
    <message>
        <source>Keep the top nearly flat. Fill a dip before it is three rows deep.</source>
        <translation>Yüzeyi düze yakın tut. Çukurları üç satır derinliğe varmadan doldur.</translation>
    </message>
    <message>
        <source>Glance at the next piece, and leave a place for it.</source>
        <translation>Sıradaki parçaya göz at ve ona yer bırak.</translation>
    </message>
    <message>
        <source>When the stack is low and clean, try the next pieces against its gaps.</source>
        <translation>Yığın alçak ve temizken sıradaki parçalar boşluklara uyuyor mu diye bak.</translation>
    </message>
    <message>
        <source>Choose the next piece’s place while this one drops. A good place now beats the best one later.</source>
        <translation>Bu parça düşerken sıradakinin yerini seç. Hemen bulunan iyi yer, geç bulunan en iyisinden yeğdir.</translation>
    </message>
    <message>
        <source>Keep the key pressed to reach a wall, and turn the shorter way.</source>
        <translation>Duvara varmak için tuşu basılı tut ve kısa yönden döndür.</translation>
    </message>
    <message>
        <source>Find this piece a place while it is still in the queue.</source>
        <translation>Bu parçaya daha sıradayken yer bul.</translation>
    </message>
    <message>
        <source>Near the finish, stop building and clear the lines that you have.</source>
        <translation>Bitişe yaklaşınca dizmeyi bırak, elindeki satırları temizle.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage were waiting.</source>
        <translation>
            <numerusform>%n satır çöp bekliyordu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more mistake(s) came in the same stretch.</source>
        <translation>
            <numerusform>Aynı bölümde %n hata daha oldu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Hata</translation>
    </message>
    <message>
        <source>Lost time</source>
        <translation>Zaman kaybı</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Dönüm noktası</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Dalgınlık</translation>
    </message>
    <message>
        <source>The better place was only one column or one turn away.</source>
        <translation>Daha iyi yer yalnızca bir sütun ya da bir dönüş ötedeydi.</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Güzel oyun</translation>
    </message>
    <message>
        <source>%1, built and played through to its pay-off. A fine start!</source>
        <translation>%1 kuruldu ve sonuna kadar oynandı. Harika bir başlangıç!</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Tam temizlik</translation>
    </message>
    <message>
        <source>A perfect clear: not one block was left!</source>
        <translation>Tam temizlik: tek bir blok bile kalmadı!</translation>
    </message>
    <message>
        <source>%1: the slot was ready, and the T turned neatly into it.</source>
        <translation>%1: yuva hazırdı, T de dönerek tam yerine oturdu.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Kombo</translation>
    </message>
    <message numerus="yes">
        <source>A fine combo: %n piece(s) in a row cleared lines.</source>
        <translation>
            <numerusform>Güzel kombo: art arda %n parça satır temizledi.</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad: the well was open for the I, and four lines went at once.</source>
        <translation>Dörtlü: kuyu I için açıktı ve dört satır birden gitti.</translation>
    </message>
    <message>
        <source>Clean again</source>
        <translation>Yeniden tertemiz</translation>
    </message>
    <message numerus="yes">
        <source>Patient digging: after %n piece(s) with holes, this opened the last one.</source>
        <translation>
            <numerusform>Sabırlı kazı: deliklerle geçen %n parçadan sonra bu hamle sonuncusunu açtı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still reviewing…</source>
        <translation>Analiz sürüyor…</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>En iyi hamle</translation>
    </message>
    <message>
        <source>The coach found nothing better.</source>
        <translation>Koç daha iyisini bulamadı.</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>İyi hamle</translation>
    </message>
    <message>
        <source>Nothing to mend here.</source>
        <translation>Burada düzeltilecek bir şey yok.</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Planlı</translation>
    </message>
    <message>
        <source>This move is part of a plan, and is judged with it.</source>
        <translation>Bu hamle bir plana ait ve onunla birlikte değerlendirilir.</translation>
    </message>
    <message>
        <source>The coach prefers another move, but would not call this one a mistake.</source>
        <translation>Koç başka bir hamleyi yeğliyor ama buna hata demiyor.</translation>
    </message>
    <message>
        <source>Last struggle</source>
        <translation>Son çırpınış</translation>
    </message>
    <message>
        <source>The trouble began earlier, so this move is not counted as a mistake.</source>
        <translation>Sorun daha önce başladığı için bu hamle hata sayılmıyor.</translation>
    </message>
    <message>
        <source>Coach: %1</source>
        <translation>Koç: %1</translation>
    </message>
    <message>
        <source>Coach, on move %1: %2</source>
        <translation>Koç, %1. hamle için: %2</translation>
    </message>
    <message>
        <source>No mistake stood out in this game.</source>
        <translation>Bu oyunda göze çarpan bir hata yok.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It was never reopened.</source>
        <translation>Bir daha hiç açılmadı.</translation>
    </message>
    <message numerus="yes">
        <source>That chance was worth at least %n row(s) of attack, and the next moves did not take it.</source>
        <translation>
            <numerusform>Bu fırsat en az %n satırlık saldırı değerindeydi; sonraki hamleler de onu kullanmadı.</numerusform>
        </translation>
    </message>
    <message>
        <source>That chance was worth at least %1 points, and the next moves did not take it.</source>
        <translation>Bu fırsat en az %1 puan değerindeydi; sonraki hamleler de onu kullanmadı.</translation>
    </message>
    <message>
        <source>The next moves did not take that chance.</source>
        <translation>Sonraki hamleler bu fırsatı kullanmadı.</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Açılış</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1 sn</translation>
    </message>
    <message>
        <source>A spin was ready for the %1. Look for one before you build over a slot.</source>
        <translation>%1 parçası için bir spin hazırdı. Bir yuvanın üstünü kapatmadan önce spin ara.</translation>
    </message>
    <message>
        <source>The %1 could have cleared instead, and covered nothing. Look for a clear first.</source>
        <translation>%1 parçası hiçbir yeri kapatmadan satır temizleyebilirdi. Önce temizlenecek satır ara.</translation>
    </message>
    <message>
        <source>The %1 had no clean place anywhere. When nothing fits, use Hold.</source>
        <translation>%1 parçasına uygun hiçbir yer yoktu. Hiçbir yere uymuyorsa yedeği kullan.</translation>
    </message>
    <message>
        <source>The %1 suited this surface better. Compare both pieces in hand before you drop one.</source>
        <translation>%1 parçası bu yüzeye daha uygundu. Düşürmeden önce elindeki iki parçayı karşılaştır.</translation>
    </message>
    <message>
        <source>Turned another way, the %1 sits flush in the same spot. Try each turn before you drop.</source>
        <translation>%1 parçası başka yöne döndürülünce aynı yere tam oturuyor. Düşürmeden önce her yönü dene.</translation>
    </message>
    <message>
        <source>The %1 sits flush from column %2. Find the shape of its underside before you move it.</source>
        <translation>%1 parçası %2. sütundan başlayarak tam oturuyor. Kaydırmadan önce tabanına uyan şekli bul.</translation>
    </message>
    <message numerus="yes">
        <source>The stack never recovered from here, and topped out %n piece(s) later.</source>
        <translation>
            <numerusform>Yığın buradan sonra toparlanamadı ve %n parça sonra tepeye dayandı.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered empty space%2 in more than one column.</source>
        <translation>%1 parçası birden çok sütunda boşlukların%2 üstünü kapattı.</translation>
    </message>
    <message numerus="yes">
        <source>The same happened %n more time(s) in this game.</source>
        <translation>
            <numerusform>Aynısı bu oyunda %n kez daha oldu.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>The file is empty.</source>
        <translation>Dosya boş.</translation>
    </message>
    <message>
        <source>This is not a Quadwell replay.</source>
        <translation>Bu bir Quadwell tekrarı değil.</translation>
    </message>
    <message>
        <source>This replay needs a newer version of Quadwell.</source>
        <translation>Bu tekrar daha yeni bir Quadwell sürümü gerektiriyor.</translation>
    </message>
    <message>
        <source>The replay is cut short.</source>
        <translation>Tekrar yarım kalmış.</translation>
    </message>
    <message>
        <source>The replay is damaged or was altered: its checksum is wrong.</source>
        <translation>Tekrar hasarlı ya da değiştirilmiş: sağlama toplamı yanlış.</translation>
    </message>
    <message>
        <source>The replay does not play to its recorded result.</source>
        <translation>Tekrar, kayıtlı sonucuna ulaşmıyor.</translation>
    </message>
    <message>
        <source>The replay holds an impossible value (%1).</source>
        <translation>Tekrarda olanaksız bir değer var (%1).</translation>
    </message>
    <message>
        <source>The replay is longer than 48 hours or %L1 inputs.</source>
        <translation>Tekrar 48 saatten ya da %L1 girdiden uzun.</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Finished!</source>
        <translation>Tamamlandı!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Oyun Bitti</translation>
    </message>
    <message>
        <source>The bot wins</source>
        <translation>Bot kazandı</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Kazandın!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 kazandı!</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>%1. sıra</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Yeni rekor!</translation>
    </message>
    <message>
        <source>Your first result</source>
        <translation>İlk sonucun</translation>
    </message>
    <message>
        <source>Your best is %1</source>
        <translation>Rekorun: %1</translation>
    </message>
    <message>
        <source>Your best, by %1 s</source>
        <translation>%1 sn farkla yeni rekorun</translation>
    </message>
    <message>
        <source>Your best, by %1</source>
        <translation>%1 farkla yeni rekorun</translation>
    </message>
    <message>
        <source>Matches won: %1 %2, %3 %4</source>
        <translation>Kazanılan maçlar: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Tuş/parça</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Tam temizlik</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>En uzun kombo</translation>
    </message>
    <message>
        <source>Finesse faults</source>
        <translation>Finesse hatası</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 kazandı</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Derece %1</translation>
    </message>
    <message>
        <source>Longest drought</source>
        <translation>En uzun kuraklık</translation>
    </message>
    <message>
        <source>Lines burnt</source>
        <translation>Yakılan satır</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Reytingin: %1</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Bağlantı Kesildi</translation>
    </message>
    <message>
        <source>%1 has resigned</source>
        <translation>%1 pes etti</translation>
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
        <translation>Daha yeni öğrendi, pek saldırmaz. Biraz çöp gelince eli ayağına dolaşır.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Moss</translation>
    </message>
    <message>
        <source>Stacks flat and takes any line that comes. Outlast the slips.</source>
        <translation>Düz dizer, bulduğu her satırı temizler. Dalgınlığını bekle.</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>Mason</translation>
    </message>
    <message>
        <source>Builds high and waits for the long piece. Strike while the wall is tall.</source>
        <translation>Yükseğe dizer, uzun parçayı bekler. Duvarı yüksekken vur.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Burrow</translation>
    </message>
    <message>
        <source>Stays low and eats garbage. Small attacks only feed a digger.</source>
        <translation>Alçakta kalır, çöpü yutar. Küçük saldırılar kazıcıyı ancak besler.</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>Fizz</translation>
    </message>
    <message>
        <source>Goes quiet, builds a tower, then clears line after line. Hit the tower first.</source>
        <translation>Sessizce kule kurar, sonra satır üstüne satır temizler. Kuleyi önce sen vur.</translation>
    </message>
    <message>
        <source>Quill</source>
        <translation>Quill</translation>
    </message>
    <message>
        <source>Knows the openings by heart. Live through the first half minute.</source>
        <translation>Açılışları ezbere bilir. İlk yarım dakikayı atlat.</translation>
    </message>
    <message>
        <source>Vesper</source>
        <translation>Vesper</translation>
    </message>
    <message>
        <source>Turns every T into an attack. Keep low and answer in kind.</source>
        <translation>Her T’yi saldırıya çevirir. Alçakta kal, aynen karşılık ver.</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Anvil</translation>
    </message>
    <message>
        <source>Sends your garbage straight back. Only one big blow will do.</source>
        <translation>Çöpünü anında geri yollar. Ancak tek bir büyük darbe işe yarar.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Ember</translation>
    </message>
    <message>
        <source>Fizz&apos;s trick at twice the speed. Keep an attack ready to cancel it.</source>
        <translation>Fizz’in numarası, iki kat hızlısı. Savuşturmak için bir saldırıyı hazır tut.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Does everything well, and never slips. The top of the ladder.</source>
        <translation>Her şeyi iyi yapar, hiç şaşırmaz. Merdivenin tepesi.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>Çok yönlü</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Acemi</translation>
    </message>
    <message>
        <source>Flat stacker</source>
        <translation>Düz dizici</translation>
    </message>
    <message>
        <source>Quad builder</source>
        <translation>Dörtlücü</translation>
    </message>
    <message>
        <source>Digger</source>
        <translation>Kazıcı</translation>
    </message>
    <message>
        <source>Combo player</source>
        <translation>Kombocu</translation>
    </message>
    <message>
        <source>T-spinner</source>
        <translation>T-spinci</translation>
    </message>
    <message>
        <source>Opener expert</source>
        <translation>Açılış uzmanı</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 parça/sn</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>hedef kazı iken %1</translation>
    </message>
    <message>
        <source>&quot;overlap&quot; when “rules.timing.control” is &quot;frames&quot;</source>
        <translation>“rules.timing.control” değeri &quot;frames&quot; iken &quot;overlap&quot;</translation>
    </message>
</context>
<context>
    <name>ScoreColumns</name>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Yenilgi</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Yarım kaldı</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Tekrar</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Evet</translation>
    </message>
    <message>
        <source>Daily: %1</source>
        <translation>Günlük: %1</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>noun</comment>
        <translation>Favori</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Kayıp</translation>
    </message>
</context>
<context>
    <name>ScoresArea</name>
    <message>
        <source>High Scores</source>
        <translation>Rekorlar</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>İstatistikler</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Rozetler</translation>
    </message>
    <message>
        <source>Choose a Mode</source>
        <translation>Mod Seç</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geçmiş</translation>
    </message>
</context>
<context>
    <name>SolverWords</name>
    <message>
        <source>A pattern has at most %1 characters.</source>
        <translation>Bir kalıp en çok %1 karakter olabilir.</translation>
    </message>
    <message>
        <source>Character %1: “%2” is not a piece.</source>
        <translation>%1. karakter: “%2” bir parça değil.</translation>
    </message>
    <message>
        <source>Character %1: this bracket is never closed.</source>
        <translation>%1. karakter: bu parantez kapatılmamış.</translation>
    </message>
    <message>
        <source>Character %1: this bracket leaves no piece.</source>
        <translation>%1. karakter: bu parantez geriye parça bırakmıyor.</translation>
    </message>
    <message>
        <source>Character %1: p needs a number, from 1 to as many pieces as there are to choose from.</source>
        <translation>%1. karakter: p için 1 ile seçilebilecek parça sayısı arasında bir sayı gerekir.</translation>
    </message>
    <message>
        <source>This names no piece.</source>
        <translation>Burada hiçbir parça belirtilmemiş.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%%1</translation>
    </message>
    <message>
        <source>Type pieces or a pattern, and press Enter. * is any piece, [SZ] one of those, and *p4 four different ones. A semicolon separates alternatives.</source>
        <translation>Parçaları ya da bir kalıp yazıp Enter’a bas. * herhangi bir parça, [SZ] bunlardan biri, *p4 ise dört farklı parçadır. Seçenekler noktalı virgülle ayrılır.</translation>
    </message>
    <message>
        <source>Character %1: each alternative has at most %2 characters.</source>
        <translation>%1. karakter: her seçenek en çok %2 karakter olabilir.</translation>
    </message>
    <message numerus="yes">
        <source>Character %1: this alternative has %n piece(s), but the first has %2.</source>
        <translation>
            <numerusform>%1. karakter: bu seçenekte %n parça var, ancak ilkinde %2 parça var.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Undo</source>
        <translation>Geri Al</translation>
    </message>
</context>
<context>
    <name>ThemeFile</name>
    <message>
        <source>The key “%1” is not known. The keys are: %2.</source>
        <translation>“%1” anahtarı bilinmiyor. Anahtarlar şunlar: %2.</translation>
    </message>
    <message>
        <source>a solid color in quotes, such as &quot;#3fb4dc&quot;</source>
        <translation>tırnak içinde, &quot;#3fb4dc&quot; gibi opak bir renk</translation>
    </message>
    <message>
        <source>“text” (%1) is too close to “%2” (%3) to be read. Their contrast ratio is %4, but must be at least %5.</source>
        <translation>“text” (%1), “%2” (%3) rengine okunamayacak kadar yakın. Kontrast oranları %4, ancak en az %5 olmalı.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>“version” değeri %1; bu, daha yeni bir Quadwell sürümü gerektiriyor.</translation>
    </message>
</context>
<context>
    <name>TrainerNotes</name>
    <message>
        <source>Leave the well empty. Pieces to place: %1</source>
        <translation>Alanı boşalt. Yerleştirilecek parça: %1</translation>
    </message>
    <message>
        <source>Put each piece on its outline. The marked one is next.</source>
        <translation>Her parçayı kendi çerçevesine koy. Sıra işaretli olanda.</translation>
    </message>
    <message>
        <source>Find the order yourself. Hold keeps one piece for later.</source>
        <translation>Sırayı kendin bul. Yedek, bir parçayı sonraya saklar.</translation>
    </message>
    <message>
        <source>Fill the shape. Any way that works counts.</source>
        <translation>Şekli doldur. İşe yarayan her yol geçerli.</translation>
    </message>
    <message>
        <source>Build it from the picture, on either side.</source>
        <translation>Resme bakarak, istediğin tarafa kur.</translation>
    </message>
    <message>
        <source>Build it from memory, on either side.</source>
        <translation>Ezberden, istediğin tarafa kur.</translation>
    </message>
    <message>
        <source>Learnt! Now look for it in the first bag of a real game.</source>
        <translation>Öğrendin! Şimdi onu gerçek bir oyunun ilk torbasında ara.</translation>
    </message>
    <message>
        <source>Learnt!</source>
        <translation>Öğrendin!</translation>
    </message>
    <message>
        <source>Done. A round with no slip and no hint earns a dot.</source>
        <translation>Tamam. Hatasız ve ipucusuz her deneme bir nokta kazandırır.</translation>
    </message>
    <message>
        <source>Well done! Next time there is less help.</source>
        <translation>Tebrikler! Bir dahakine yardım azalacak.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Tebrikler!</translation>
    </message>
    <message>
        <source>Yes, %1 fits. Now build it.</source>
        <translation>Evet, %1 uyuyor. Şimdi kur.</translation>
    </message>
    <message>
        <source>For %1, the %2 and the %3 would both have to wait. Build %4.</source>
        <translation>%1 için hem %2 hem %3 beklemek zorunda kalırdı. Şunu kur: %4.</translation>
    </message>
    <message>
        <source>Place the %1.</source>
        <translation>%1 parçasını yerleştir.</translation>
    </message>
    <message>
        <source>Hold this piece: the %1 goes first.</source>
        <translation>Bu parçayı yedeğe al: önce %1 konacak.</translation>
    </message>
    <message>
        <source>Lower the T beside its slot, then turn it in.</source>
        <translation>T’yi yuvasının yanına indir, sonra döndürerek içeri sok.</translation>
    </message>
    <message>
        <source>Lower the %1, then slide or turn it in.</source>
        <translation>%1 parçasını indir, sonra kaydırarak ya da döndürerek içeri sok.</translation>
    </message>
    <message>
        <source>Not there. The %1 belongs on the marked outline.</source>
        <translation>Oraya değil. %1 parçasının yeri işaretli çerçeve.</translation>
    </message>
    <message>
        <source>Not there. Hold this piece: the %1 goes first, on the marked outline.</source>
        <translation>Oraya değil. Bu parçayı yedeğe al: işaretli çerçeveye önce %1 konacak.</translation>
    </message>
    <message>
        <source>That is the place, but the T must turn into it as its last move.</source>
        <translation>Yer doğru ama T oraya son hamlede dönerek girmeli.</translation>
    </message>
    <message>
        <source>Too soon. The rows beside the T must be full before it goes in.</source>
        <translation>Çok erken. T girmeden önce yanındaki satırlar dolu olmalı.</translation>
    </message>
    <message>
        <source>Too soon. After that, the %1 could not reach its place.</source>
        <translation>Çok erken. Bundan sonra %1 parçası yerine ulaşamaz.</translation>
    </message>
    <message>
        <source>After that, the %1 and the %2 would both have to wait, and hold takes only one.</source>
        <translation>Bundan sonra hem %1 hem %2 beklemek zorunda kalır; yedek ise tek parça alır.</translation>
    </message>
    <message>
        <source>Do not hold yet: the %1 must be placed now.</source>
        <translation>Henüz yedeğe alma: %1 parçası şimdi konmalı.</translation>
    </message>
    <message>
        <source>That sticks out above the rows that must clear.</source>
        <translation>Bu, temizlenecek satırların üstüne taşıyor.</translation>
    </message>
    <message>
        <source>That walls off the marked cells, and no pieces add up to their number.</source>
        <translation>Bu, işaretli hücreleri ayırıyor; o sayıda hücre parçalarla doldurulamaz.</translation>
    </message>
    <message>
        <source>After that, the pieces to come could not fill what is left.</source>
        <translation>Bundan sonra gelecek parçalar kalan yeri dolduramaz.</translation>
    </message>
    <message>
        <source>The %1 can no longer reach its outline. Drop it to try again.</source>
        <translation>%1 parçası artık çerçevesine ulaşamaz. Yeniden denemek için onu bırak.</translation>
    </message>
</context>
<context>
    <name>TtrText</name>
    <message>
        <source>It is longer than half an hour.</source>
        <translation>Yarım saatten uzun.</translation>
    </message>
    <message>
        <source>It is of a mode that Quadwell does not have: %1.</source>
        <translation>Quadwell’de olmayan bir moda ait: %1.</translation>
    </message>
    <message>
        <source>Only rounds of two players can be imported; this one has %1.</source>
        <translation>Yalnızca iki oyunculu rauntlar içe aktarılabilir; bunda %1 oyuncu var.</translation>
    </message>
    <message>
        <source>The file is of a version that Quadwell cannot read: %1.</source>
        <translation>Dosya, Quadwell’in okuyamadığı bir sürümde: %1.</translation>
    </message>
    <message>
        <source>The file has more than %1 rounds.</source>
        <translation>Dosyada %1 raunttan fazlası var.</translation>
    </message>
    <message>
        <source>Matches in the format from before mid-2024 cannot be imported.</source>
        <translation>2024 ortasından önceki biçimde olan maçlar içe aktarılamaz.</translation>
    </message>
    <message>
        <source>The file holds no TETR.IO game.</source>
        <translation>Dosyada TETR.IO oyunu yok.</translation>
    </message>
    <message>
        <source>It uses an option that Quadwell does not support.</source>
        <translation>Quadwell’in desteklemediği bir seçenek kullanıyor.</translation>
    </message>
</context>
<context>
    <name>UserFile</name>
    <message>
        <source>Could not delete %1: %2</source>
        <translation>%1 silinemedi: %2</translation>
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
        <translation>%1 raunt alan kazanır</translation>
    </message>
    <message>
        <source>Left player</source>
        <translation>Soldaki oyuncu</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Sağdaki oyuncu</translation>
    </message>
</context>
<context>
    <name>WellPainter</name>
    <message>
        <source>Winner</source>
        <translation>Kazanan</translation>
    </message>
    <message>
        <source>Round won</source>
        <translation>Raundu aldı</translation>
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
        <translation>Mod ve zorluk</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maraton</translation>
    </message>
    <message>
        <source>Clear 150 lines as the speed rises.</source>
        <translation>Hız artarken 150 satır temizle.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Sonsuz</translation>
    </message>
    <message>
        <source>Faster every minute. How long can you last?</source>
        <translation>Her dakika daha hızlı. Ne kadar dayanabilirsin?</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>Zamana Karşı</translation>
    </message>
    <message>
        <source>Score all you can in two minutes.</source>
        <translation>İki dakikada olabildiğince çok puan topla.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Kazı</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>No hurry and no game over.</source>
        <translation>Acele yok, kaybetmek yok.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Sade</translation>
    </message>
    <message>
        <source>The plain game: one point a line.</source>
        <translation>En yalın oyun: satır başına bir puan.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>The 1989 console rules, to the frame.</source>
        <translation>1989’un konsol kuralları, karesi karesine.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Düello</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>İki Oyuncu</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Pratik</translation>
    </message>
    <message>
        <source>Try anything, with undo and hints.</source>
        <translation>Geri alma ve ipuçlarıyla her şeyi dene.</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Uzman</translation>
    </message>
    <message>
        <source>Bot, level %1</source>
        <translation>Bot, seviye %1</translation>
    </message>
    <message>
        <source>Outside bot</source>
        <translation>Harici bot</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Quadwell replays</source>
        <translation>Quadwell tekrarları</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Seviye</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Satır</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Kalan satır</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Kalan süre</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Parça</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <comment>pieces a second</comment>
        <translation>Parça/sn</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Saldırı</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Tekli</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>İkili</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Üçlü</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Dörtlü</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>Günlük Görev</translation>
    </message>
    <message>
        <source>A new one every day, the same for everyone.</source>
        <translation>Her gün yenisi, herkese aynısı.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a mode and its length</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Tek Başına</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Birlikte</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Avans yok</translation>
    </message>
    <message>
        <source>A little help</source>
        <translation>Biraz avans</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>Orta avans</translation>
    </message>
    <message>
        <source>Lots of help</source>
        <translation>Bol avans</translation>
    </message>
    <message>
        <source>The usual rules.</source>
        <translation>Her zamanki kurallar.</translation>
    </message>
    <message>
        <source>Less garbage, and more time to slide a piece.</source>
        <translation>Daha az çöp, parçayı kaydırmak için daha çok süre.</translation>
    </message>
    <message>
        <source>Slower pieces, much less garbage, and every line attacks.</source>
        <translation>Daha yavaş parçalar, çok daha az çöp; her satır saldırır.</translation>
    </message>
    <message>
        <source>Very slow pieces, hardly any garbage, and every line attacks hard.</source>
        <translation>Çok yavaş parçalar, yok denecek kadar az çöp; her satır sert saldırır.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Sakin</translation>
    </message>
    <message>
        <source>Quads left</source>
        <translation>Kalan dörtlü</translation>
    </message>
    <message>
        <source>Trade garbage with a bot, and climb the ladder.</source>
        <translation>Bir botla karşılıklı çöp yolla, merdiveni tırman.</translation>
    </message>
    <message>
        <source>Side by side, at one computer.</source>
        <translation>Tek bilgisayarda, yan yana.</translation>
    </message>
    <message>
        <source>Your Own</source>
        <translation>Sana Özel</translation>
    </message>
    <message>
        <source>Choose the goal, the rules, the gravity and the board. Then play it, and share it.</source>
        <translation>Hedefi, kuralları, yerçekimini ve alanı seç. Sonra oyna ve paylaş.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>İçe aktarılan</translation>
    </message>
    <message>
        <source>A game from a TETR.IO file.</source>
        <translation>TETR.IO dosyasından bir oyun.</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>a rule set</comment>
        <translation>Standart</translation>
    </message>
    <message>
        <source>League</source>
        <comment>a rule set</comment>
        <translation>Lig</translation>
    </message>
    <message>
        <source>Every piece can spin, combos multiply, and a long back-to-back chain stores up a surge.</source>
        <translation>Her parça spin yapabilir, kombolar katlanır, uzun bir back-to-back zinciri de akın biriktirir.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>Standart kurallar.</translation>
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
        <translation>Raunt %1</translation>
    </message>
    <message>
        <source>Replays and TETR.IO matches</source>
        <translation>Tekrarlar ve TETR.IO maçları</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Saldırı/dk</translation>
    </message>
    <message>
        <source>Rows dug</source>
        <extracomment>Rows of garbage cleared. It has very little room.</extracomment>
        <translation>Kazılan</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>a rank earned by score</comment>
        <translation>Derece</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>En uzun kombo</translation>
    </message>
    <message>
        <source>Next wave</source>
        <comment>of garbage</comment>
        <translation>Yeni dalga</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Ağ</translation>
    </message>
    <message>
        <source>Two computers on the same network. One hosts, and the other joins.</source>
        <translation>Aynı ağda iki bilgisayar. Biri kurar, diğeri katılır.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rakip</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Olabildiğince hızlı %n satır temizle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage.</source>
        <translation>
            <numerusform>%n satır çöpü kaz.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n satır</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n satır</numerusform>
        </translation>
    </message>
    <message>
        <source>Custom Room</source>
        <translation>Özel Oda</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Özel Oyun</translation>
    </message>
    <message>
        <source>40 Lines</source>
        <translation>40 Satır</translation>
    </message>
</context>
<context>
    <name>quadwell::AnswerView</name>
    <message>
        <source>Play the Next Piece</source>
        <translation>Sıradaki Parçayı Oyna</translation>
    </message>
    <message>
        <source>Show a Solution</source>
        <translation>Bir Çözüm Göster</translation>
    </message>
    <message>
        <source>Counting queues…</source>
        <translation>Sıralar sayılıyor…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Aranıyor…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Place some pieces, draw in the well, or paste a fumen with %1. Then ask.</source>
        <translation>Birkaç parça koy, alana çiz ya da %1 ile bir fumen yapıştır. Sonra sor.</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>Alan boş.</translation>
    </message>
    <message>
        <source>Piece %1 of %2</source>
        <translation>Parça %1/%2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>İptal edildi.</translation>
    </message>
    <message>
        <source>The solver looks at stacks of up to six rows.</source>
        <translation>Çözücü en çok altı satırlık yığınlara bakar.</translation>
    </message>
    <message>
        <source>No perfect clear within six rows: the empty cells do not divide by four.</source>
        <translation>Altı satır içinde tam temizlik yok: boş hücre sayısı dörde bölünmüyor.</translation>
    </message>
    <message>
        <source>There are over %1 queues to count. Name more of the pieces.</source>
        <translation>Sayılacak sıra sayısı %1 üzerinde. Daha çok parça belirt.</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>önceki: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n satır</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 queues</source>
        <translation>%1/%2 sıra</translation>
    </message>
    <message>
        <source>There is no perfect clear from here.</source>
        <translation>Buradan tam temizlik çıkmıyor.</translation>
    </message>
    <message>
        <source>Solutions appear once enough pieces are in view.</source>
        <translation>Yeterince parça görününce çözümler belirir.</translation>
    </message>
    <message>
        <source>With these pieces</source>
        <translation>Bu parçalarla</translation>
    </message>
    <message>
        <source>With other queues of the pattern</source>
        <translation>Kalıbın diğer sıralarıyla</translation>
    </message>
    <message>
        <source>Solution %1: %2</source>
        <translation>Çözüm %1: %2</translation>
    </message>
</context>
<context>
    <name>quadwell::BadgesPage</name>
    <message>
        <source>Badges</source>
        <translation>Rozetler</translation>
    </message>
    <message>
        <source>%1 of %2 earned</source>
        <translation>%1/%2 kazanıldı</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Kazanıldı</translation>
    </message>
    <message>
        <source>Next to aim for</source>
        <translation>Sıradaki hedef</translation>
    </message>
    <message>
        <source>Still to earn</source>
        <translation>Henüz kazanılmadı</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardCanvas</name>
    <message>
        <source>Starting board</source>
        <translation>Başlangıç alanı</translation>
    </message>
    <message>
        <source>The arrows choose a cell, and Enter fills or empties it.</source>
        <translation>Oklar hücre seçer, Enter doldurur ya da boşaltır.</translation>
    </message>
    <message>
        <source>Column %1, row %2: filled</source>
        <translation>Sütun %1, satır %2: dolu</translation>
    </message>
    <message>
        <source>Column %1, row %2: empty</source>
        <translation>Sütun %1, satır %2: boş</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardView</name>
    <message>
        <source>Playfield</source>
        <translation>Oyun alanı</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Oyun bitti</translation>
    </message>
</context>
<context>
    <name>quadwell::BotProcess</name>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>%1 sinyaliyle sonlandırıldı.</translation>
    </message>
    <message>
        <source>Its exit status was %1.</source>
        <translation>Çıkış kodu: %1.</translation>
    </message>
</context>
<context>
    <name>quadwell::Calendar</name>
    <message>
        <source>Days completed</source>
        <translation>Tamamlanan günler</translation>
    </message>
</context>
<context>
    <name>quadwell::CoachLine</name>
    <message>
        <source>The coach is looking at your game…</source>
        <translation>Koç oyununa bakıyor…</translation>
    </message>
</context>
<context>
    <name>quadwell::ComparisonView</name>
    <message>
        <source>%1: columns %2 to %3</source>
        <translation>%1: %2 ile %3 arası sütunlar</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Yedek</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>Oyunda</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>the pieces to come</comment>
        <translation>Sıradaki</translation>
    </message>
</context>
<context>
    <name>quadwell::ContinueList</name>
    <message>
        <source>Unfinished Games (%L1)</source>
        <translation>Yarım Kalan Oyunlar (%L1)</translation>
    </message>
    <message>
        <source>Show only the latest</source>
        <translation>Yalnızca sonuncuyu göster</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tümünü göster</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Önceki sayfa</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Sonraki sayfa</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam Et</translation>
    </message>
    <message>
        <source>Delete Game</source>
        <translation>Oyunu Sil</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Sayfa %L1/%L2</translation>
    </message>
    <message>
        <source>vs. %1</source>
        <translation>rakip: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n satır</numerusform>
        </translation>
    </message>
    <message>
        <source>Expired, so it won&apos;t count</source>
        <translation>Süresi doldu, sayılmayacak</translation>
    </message>
    <message>
        <source>Delete this unfinished game?</source>
        <translation>Bu yarım kalan oyun silinsin mi?</translation>
    </message>
</context>
<context>
    <name>quadwell::ControlsTab</name>
    <message>
        <source>One player</source>
        <translation>Tek oyuncu</translation>
    </message>
    <message>
        <source>Two players: left</source>
        <translation>İki oyuncu: sol</translation>
    </message>
    <message>
        <source>Two players: right</source>
        <translation>İki oyuncu: sağ</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Varsayılanlara Dön</translation>
    </message>
    <message>
        <source>Choose a box to change it.</source>
        <translation>Değiştirmek için bir kutu seç.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Klavye</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Oyun kolu</translation>
    </message>
    <message>
        <source>%1 is used more than once: %2</source>
        <translation>%1 birden çok yerde kullanılıyor: %2</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Kontroller</translation>
    </message>
    <message>
        <source>Press a key or button. Delete clears it; Esc cancels.</source>
        <translation>Bir tuşa ya da düğmeye bas. Delete siler, Esc iptal eder.</translation>
    </message>
</context>
<context>
    <name>quadwell::DailyPage</name>
    <message>
        <source>Today&apos;s Challenge</source>
        <translation>Bugünün Görevi</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Yeniden Oyna</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopyalandı: %1</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Henüz yok</translation>
    </message>
    <message>
        <source>Today&apos;s table</source>
        <translation>Bugünün tablosu</translation>
    </message>
    <message>
        <source>Everyone in the world gets the same pieces today. Try as often as you like.</source>
        <translation>Bugün dünyada herkese aynı parçalar geliyor. İstediğin kadar dene.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Önceki</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Sonraki</translation>
    </message>
    <message numerus="yes">
        <source>Longest run: %n day(s)</source>
        <translation>
            <numerusform>En uzun seri: %n gün</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>Sonucu Kopyala</translation>
    </message>
</context>
<context>
    <name>quadwell::DifficultyTab</name>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Save as New</source>
        <translation>Yeni Olarak Kaydet</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Başlangıç seviyesi</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>Hızın arttığı son seviye</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Kilitlenme süresi</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Önizleme sayısı</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>Parça sırası</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7’li torba</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Rastgele</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Yedek</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>Gölge parça</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Duvardan sekme</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Zorluk</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Henüz kaydedilmedi</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Kaydedildi</translation>
    </message>
    <message>
        <source>Delete this difficulty? Its scores are kept.</source>
        <translation>Bu zorluk silinsin mi? Skorları saklanır.</translation>
    </message>
    <message>
        <source>Pieces fall at half speed, as in Gentle</source>
        <translation>Parçalar yarı hızda düşer (Sakin gibi)</translation>
    </message>
    <message>
        <source>Each set of values has its own high scores. Editing or deleting a difficulty keeps its old ones.</source>
        <translation>Her değer takımının kendi rekorları vardır. Bir zorluğu düzenlesen de silsen de eski rekorları kalır.</translation>
    </message>
    <message>
        <source>My difficulty</source>
        <translation>Benim zorluğum</translation>
    </message>
</context>
<context>
    <name>quadwell::EditTab</name>
    <message>
        <source>Draw in the well with the mouse. With keys, the arrows move, Enter paints, Tab changes the colour and Esc ends.</source>
        <translation>Fareyle alana çiz. Klavyede oklar gezdirir, Enter boyar, Tab rengi değiştirir, Esc bitirir.</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>Satır Ekle</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>Satır Çıkar</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Aynala</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Sıfırla</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Yerçekimi</translation>
    </message>
    <message>
        <source>There is no room for another row.</source>
        <translation>Bir satıra daha yer yok.</translation>
    </message>
</context>
<context>
    <name>quadwell::EditorPage</name>
    <message>
        <source>Game Editor</source>
        <translation>Oyun Düzenleyici</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Hedef</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Yerçekimi</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Alan</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Çöp</translation>
    </message>
    <message>
        <source>Paint the starting board. Paint a cell again to empty it.</source>
        <translation>Başlangıç alanını boya. Bir hücreyi boşaltmak için yeniden boya.</translation>
    </message>
    <message>
        <source>Paste Fumen</source>
        <translation>Fumen Yapıştır</translation>
    </message>
    <message>
        <source>Empty the Board</source>
        <translation>Alanı Boşalt</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Dene</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>A try counts for no table.</source>
        <translation>Denemeler hiçbir tabloya girmez.</translation>
    </message>
    <message>
        <source>The changed game gets a new table. The old one stays under High Scores.</source>
        <translation>Değişen oyun yeni bir tablo alır. Eskisi Rekorlar’da kalır.</translation>
    </message>
</context>
<context>
    <name>quadwell::FinesseTask</name>
    <message>
        <source>Drop the piece on the outline with as few keys as you can. Keeping a direction pressed to the wall counts as one.</source>
        <translation>Parçayı olabildiğince az tuşla çerçeveye düşür. Bir yönü duvara kadar basılı tutmak tek tuş sayılır.</translation>
    </message>
    <message>
        <source>Too many keys.</source>
        <translation>Çok fazla tuş.</translation>
    </message>
    <message>
        <source>Wrong place.</source>
        <translation>Yanlış yer.</translation>
    </message>
    <message>
        <source>Streak: %1</source>
        <translation>Seri: %1</translation>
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
        <translation>Bu maçtaki duraklatma hakların bitti.</translation>
    </message>
    <message>
        <source>Your match is still saved.</source>
        <translation>Maçın hâlâ kayıtlı.</translation>
    </message>
</context>
<context>
    <name>quadwell::GameShelf</name>
    <message>
        <source>Saved %1. To play it, drop it on Quadwell&apos;s window.</source>
        <translation>%1 kaydedildi. Oynamak için Quadwell penceresine sürükle.</translation>
    </message>
</context>
<context>
    <name>quadwell::GamesPage</name>
    <message>
        <source>No games yet</source>
        <translation>Henüz oyun yok</translation>
    </message>
    <message>
        <source>Every game that you finish waits here, to watch again or review.</source>
        <translation>Bitirdiğin her oyun, yeniden izlemen ya da analiz etmen için burada bekler.</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Oyun: %1</translation>
    </message>
    <message>
        <source>None of your games match.</source>
        <translation>Eşleşen oyunun yok.</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>Tüm modlar</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>İzle</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Dışa Aktar…</translation>
    </message>
    <message>
        <source>Which Is You?</source>
        <translation>Hangisi Sensin?</translation>
    </message>
    <message>
        <source>Import a Match…</source>
        <translation>Maç İçe Aktar…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geçmiş</translation>
    </message>
    <message>
        <source>Favorites</source>
        <translation>Favoriler</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Sil…</translation>
    </message>
    <message>
        <source>Unfavorite</source>
        <translation>Favoriden Çıkar</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>verb</comment>
        <translation>Favorile</translation>
    </message>
    <message>
        <source>Imported games aren&apos;t ranked.</source>
        <translation>İçe aktarılan oyunlar sıralamaya girmez.</translation>
    </message>
    <message>
        <source>Games and replays stay until you delete them.</source>
        <translation>Oyunlar ve tekrarlar sen silene kadar kalır.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Bu oyun silinsin mi?</translation>
    </message>
    <message>
        <source>The file that you imported it from is not changed.</source>
        <translation>Oyunu içe aktardığın dosya değişmez.</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>Şunlar kalıcı olarak silinir:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
</context>
<context>
    <name>quadwell::GeneralTab</name>
    <message>
        <source>Language</source>
        <translation>Dil</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Colour-blind patterns</source>
        <translation>Renk körlüğü desenleri</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Azaltılmış hareket</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tam ekran</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>Efekt sesi</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Müzik sesi</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>Müzik çal</translation>
    </message>
    <message>
        <source>Mute all sound</source>
        <translation>Tüm sesleri kapat</translation>
    </message>
    <message>
        <source>Countdown before a game</source>
        <translation>Oyundan önce geri sayım</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>countdown</comment>
        <translation>Tam</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>countdown</comment>
        <translation>Kısa</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>countdown</comment>
        <translation>Kapalı</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Sistemle Aynı</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Genel</translation>
    </message>
</context>
<context>
    <name>quadwell::HabitsPage</name>
    <message>
        <source>Your Habits</source>
        <translation>Alışkanlıkların</translation>
    </message>
    <message>
        <source>Reviewing your latest games…</source>
        <translation>Son oyunların analiz ediliyor…</translation>
    </message>
    <message numerus="yes">
        <source>What cost you most in your last %n game(s).</source>
        <translation>
            <numerusform>Son %n oyununda sana en pahalıya patlayanlar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play or import a few games, and the coach will show which mistakes keep coming back.</source>
        <translation>Birkaç oyun oyna ya da içe aktar; koç hangi hataların yinelendiğini göstersin.</translation>
    </message>
    <message numerus="yes">
        <source>No mistake came back in your last %n game(s). Well played!</source>
        <translation>
            <numerusform>Son %n oyununda hiçbir hata yinelenmedi. Güzel oyun!</numerusform>
        </translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modlar</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), in %1 of these games</source>
        <translation>
            <numerusform>Bu oyunların %1 tanesinde, %n kez</numerusform>
        </translation>
    </message>
    <message>
        <source>Too soon for a trend</source>
        <translation>Eğilim için henüz erken</translation>
    </message>
    <message>
        <source>Less often lately</source>
        <translation>Son zamanlarda daha seyrek</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Belirgin değişim yok</translation>
    </message>
    <message>
        <source>More often lately</source>
        <translation>Son zamanlarda daha sık</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Hamle %1</translation>
    </message>
    <message>
        <source>Drill These</source>
        <translation>Bunları Çalış</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Tam temizlik</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Ders: %1</translation>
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
        <translation>Denemek için alana tıkla ya da Tab ile geç.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standart</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Hızlı</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Anında</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Yineleme gecikmesi (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Yineleme aralığı (ARR)</translation>
    </message>
    <message>
        <source>Soft drop speed</source>
        <translation>İndirme hızı</translation>
    </message>
    <message>
        <source>Repeat pause after a new piece</source>
        <translation>Yeni parçada yineleme molası</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Kapalı</translation>
    </message>
    <message>
        <source>Ignore a hard drop just after a lock</source>
        <translation>Kilitlenmenin hemen ardından düşürmeyi yok say</translation>
    </message>
    <message>
        <source>Held turn and hold keys act on a new piece</source>
        <translation>Basılı döndürme ve yedek tuşu yeni parçaya işler</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Hassasiyet</translation>
    </message>
    <message>
        <source>Cancel DAS on a change of direction</source>
        <translation>Yön değişince DAS sıfırlansın</translation>
    </message>
    <message>
        <source>Warn when hold would top out</source>
        <translation>Yedek oyunu bitirecekse uyar</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sen</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Misafir</translation>
    </message>
</context>
<context>
    <name>quadwell::HelpPage</name>
    <message>
        <source>Hold</source>
        <translation>Yedek</translation>
    </message>
    <message>
        <source>Puts the piece aside for later, once for each piece.</source>
        <translation>Parçayı sonrası için kenara koyar; her parçada bir kez.</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Dörtlü</translation>
    </message>
    <message>
        <source>Four rows at once score twice as much as four single rows.</source>
        <translation>Dört satır birden, dört tek satırın iki katı puan getirir.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn a T into a gap that it could not drop into, for a large bonus.</source>
        <translation>Büyük bir bonus için T’yi, düşerek giremeyeceği bir boşluğa döndürerek sok.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Quads and T-spins in a row, with no plain clear between, score half as much again.</source>
        <translation>Arada düz temizlik olmadan art arda gelen dörtlü ve T-spinler bir buçuk kat puan getirir.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>Clear rows with one piece after another for a growing bonus.</source>
        <translation>Art arda parçalarla satır temizle, bonus büyüsün.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Çöp</translation>
    </message>
    <message>
        <source>Against an opponent, big clears push grey rows into their well and cancel the rows that wait for yours.</source>
        <translation>Rakibe karşı büyük temizlikler onun alanına gri satırlar iter, seni bekleyen satırları da savuşturur.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Nasıl Oynanır</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Tam temizlik</translation>
    </message>
    <message>
        <source>Empty the whole well for the biggest bonus.</source>
        <translation>En büyük bonus için bütün alanı boşalt.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Placing each piece with the fewest keys. Each extra key is a fault.</source>
        <translation>Her parçayı en az tuşla yerleştirmek. Her fazla tuş bir hatadır.</translation>
    </message>
    <message>
        <source>A position written as text, which players share. Practice copies and pastes it.</source>
        <translation>Oyuncuların paylaştığı, metne dökülmüş pozisyon. Pratik modunda kopyalanır ve yapıştırılır.</translation>
    </message>
    <message>
        <source>Play the Tutorial</source>
        <translation>Öğreticiyi Oyna</translation>
    </message>
    <message>
        <source>Learn the keys in half a minute.</source>
        <translation>Tuşları yarım dakikada öğren.</translation>
    </message>
    <message>
        <source>Clear lines</source>
        <translation>Satırları temizle</translation>
    </message>
    <message>
        <source>Fill a whole row and it clears: that is one line. The game is over when the stack reaches the top.</source>
        <translation>Bir satırı tamamen doldurursan temizlenir. Yığın tepeye ulaşınca oyun biter.</translation>
    </message>
</context>
<context>
    <name>quadwell::HomePage</name>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Change player</source>
        <translation>Oyuncu değiştir</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Rekor: %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Bugün</translation>
    </message>
    <message>
        <source>A new challenge every day</source>
        <translation>Her gün yeni bir görev</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Göster</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Gerek Yok</translation>
    </message>
    <message>
        <source>New here? Learn to play in half a minute.</source>
        <translation>Yeni misin? Yarım dakikada oynamayı öğren.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Nasıl Oynanır</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modlar</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Öğren</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Skorlar</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Ayarlar</translation>
    </message>
</context>
<context>
    <name>quadwell::Importer</name>
    <message>
        <source>Importing %1… %2%</source>
        <translation>%1 içe aktarılıyor… %%2</translation>
    </message>
    <message>
        <source>%1, round %2: %3</source>
        <translation>%1, raunt %2: %3</translation>
    </message>
    <message>
        <source>%1, rounds %2: %3</source>
        <translation>%1, rauntlar %2: %3</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Hiçbir şey içe aktarılmadı.</translation>
    </message>
    <message>
        <source>These games were already imported.</source>
        <translation>Bu oyunlar zaten içe aktarılmış.</translation>
    </message>
    <message>
        <source>Rounds imported: %1</source>
        <translation>İçe aktarılan raunt: %1</translation>
    </message>
    <message>
        <source>Some games could not be imported</source>
        <translation>Bazı oyunlar içe aktarılamadı</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Ve %1 tane daha.</translation>
    </message>
</context>
<context>
    <name>quadwell::JoinSteps</name>
    <message>
        <source>That is no address. It looks like 192.168.1.20, and is on the host&apos;s screen.</source>
        <translation>Bu bir adres değil. Adres 192.168.1.20 gibi görünür ve kurucunun ekranında yazar.</translation>
    </message>
    <message>
        <source>Type an Address</source>
        <translation>Adres Yaz</translation>
    </message>
    <message>
        <source>Looking for games nearby…</source>
        <translation>Yakındaki oyunlar aranıyor…</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Host. Its game appears here, unless the network hides it. Then type its address.</source>
        <translation>Diğer bilgisayarda önce “Ağ”, sonra “Kur” seçeneğini seç. Oyunu burada görünür. Ağ onu gizliyorsa adresini yaz.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Katıl</translation>
    </message>
    <message>
        <source>The address on the host&apos;s screen</source>
        <translation>Kurucunun ekranındaki adres</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>İleri</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>%1 ile bağlantı kuruluyor…</translation>
    </message>
    <message>
        <source>The code on the host&apos;s screen</source>
        <translation>Kurucunun ekranındaki kod</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
</context>
<context>
    <name>quadwell::KeyCoach</name>
    <message>
        <source>Move</source>
        <translation>Kaydır</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Döndür</translation>
    </message>
</context>
<context>
    <name>quadwell::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>Sil</translation>
    </message>
</context>
<context>
    <name>quadwell::LadderPage</name>
    <message>
        <source>Ladder</source>
        <translation>Merdiven</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Reytingin</translation>
    </message>
    <message>
        <source>Each match moves it, and it suggests who to play next. Every rung is open.</source>
        <translation>Her maçla değişir ve sıradaki rakibini önerir. Bütün basamaklar açık.</translation>
    </message>
    <message>
        <source>Beaten: %1 of %2</source>
        <translation>Yendiklerin: %1/%2</translation>
    </message>
    <message>
        <source>Recent matches</source>
        <translation>Son maçlar</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Sıradaki</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Reyting %1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Yendin</translation>
    </message>
    <message>
        <source>You have won %1 and lost %2</source>
        <translation>%1 galibiyetin, %2 yenilgin var</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
</context>
<context>
    <name>quadwell::LessonTask</name>
    <message>
        <source>Well done!</source>
        <translation>Tebrikler!</translation>
    </message>
    <message>
        <source>Not quite. Try again, or take a hint.</source>
        <translation>Tam olmadı. Yeniden dene ya da ipucu al.</translation>
    </message>
    <message>
        <source>Position %1 of %2</source>
        <translation>Pozisyon %1/%2</translation>
    </message>
</context>
<context>
    <name>quadwell::LiveBoard</name>
    <message>
        <source>Paused</source>
        <translation>Duraklatıldı</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Sürdür</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Baştan Başla</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Oyunu Bitir</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Ayrıl</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Araçlar</translation>
    </message>
</context>
<context>
    <name>quadwell::Look</name>
    <message>
        <source>Follow the System</source>
        <translation>Sistemle Aynı</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Koyu</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Açık</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Yüksek Karşıtlık</translation>
    </message>
    <message>
        <source>The theme %1 cannot be used. %2</source>
        <translation>%1 teması kullanılamıyor. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchChart</name>
    <message>
        <source>Chart of the match</source>
        <translation>Maçın grafiği</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>Kazanılan raunt: %1</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Yığın</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Çöp</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchPause</name>
    <message>
        <source>%1 has paused</source>
        <translation>%1 duraklattı</translation>
    </message>
    <message>
        <source>%1 is in another window</source>
        <translation>%1 başka bir pencerede</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Yeniden bağlanılıyor…</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>%1 bekleniyor…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Duraklatıldı</translation>
    </message>
    <message>
        <source>The connection has dropped. The match goes on if it returns within %1.</source>
        <translation>Bağlantı koptu. %1 içinde geri gelirse maç sürer.</translation>
    </message>
    <message>
        <source>The match goes on in %1 at the latest.</source>
        <translation>Maç en geç %1 sonra sürecek.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Sürdür</translation>
    </message>
    <message>
        <source>Pause Too</source>
        <translation>Sen de Duraklat</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>Bu maçta pes edilsin mi?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Pes Et</translation>
    </message>
    <message>
        <source>You have no pauses left, so the match continues while you decide.</source>
        <translation>Duraklatma hakkın kalmadı, bu yüzden sen karar verirken maç sürüyor.</translation>
    </message>
</context>
<context>
    <name>quadwell::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Oyun</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Yeni Oyun…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Baştan Başla</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>&amp;Oyunu Bitir</translation>
    </message>
    <message>
        <source>End this game now? It counts as it stands.</source>
        <translation>Oyun şimdi bitirilsin mi? Şu anki sonucuyla sayılır.</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Oyunu Bitir</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Zorluk</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>&amp;Tekrar Aç…</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>&amp;Ayarlar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Çı&amp;k</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Görünüm</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Sistemle Aynı</translation>
    </message>
    <message>
        <source>&amp;Colour-Blind Patterns</source>
        <translation>&amp;Renk Körlüğü Desenleri</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>&amp;Azaltılmış Hareket</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Dil</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Tam &amp;Ekran</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>&amp;Ses</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Sessiz</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>S&amp;korlar</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>&amp;Rekorlar</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>İ&amp;statistikler</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Yardım</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Nasıl Oynanır</translation>
    </message>
    <message>
        <source>&amp;About Quadwell</source>
        <translation>Quadwell &amp;Hakkında</translation>
    </message>
    <message>
        <source>The new difficulty applies from the next game.</source>
        <translation>Yeni zorluk bir sonraki oyundan itibaren geçerli.</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Özel…</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Sürdür</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Duraklat</translation>
    </message>
    <message>
        <source>A falling-block puzzle game. Free software under the MIT licence, made with Qt and SDL.</source>
        <translation>Düşen bloklarla bir bulmaca oyunu. MIT lisanslı özgür yazılım; Qt ve SDL ile yapıldı.</translation>
    </message>
    <message>
        <source>&amp;Watch the Bot</source>
        <translation>Botu İzl&amp;e</translation>
    </message>
    <message>
        <source>Today&apos;s &amp;Challenge</source>
        <translation>Bugünün &amp;Görevi</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>Oyun&amp;cular</translation>
    </message>
    <message>
        <source>Effects %1%</source>
        <translation>Efektler %%1</translation>
    </message>
    <message>
        <source>M&amp;usic</source>
        <translation>&amp;Müzik</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>Ro&amp;zetler</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>Bu maçta pes edilsin mi?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Pes Et</translation>
    </message>
    <message>
        <source>Host a &amp;Match</source>
        <translation>&amp;Maç Kur</translation>
    </message>
    <message>
        <source>&amp;Join a Match</source>
        <translation>Maça Katı&amp;l</translation>
    </message>
    <message>
        <source>Le&amp;arn</source>
        <translation>Öğre&amp;n</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Geçmiş</translation>
    </message>
</context>
<context>
    <name>quadwell::ModesPage</name>
    <message>
        <source>Watch</source>
        <translation>İzle</translation>
    </message>
    <message>
        <source>The bot plays alone.</source>
        <translation>Bot tek başına oynar.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Rekorun</translation>
    </message>
    <message>
        <source>No record of yours yet.</source>
        <translation>Henüz rekorun yok.</translation>
    </message>
    <message>
        <source>Record: %1, by %2</source>
        <translation>Rekor: %1 (%2)</translation>
    </message>
    <message>
        <source>Make a Game</source>
        <translation>Oyun Yarat</translation>
    </message>
    <message>
        <source>Open the Editor</source>
        <translation>Düzenleyiciyi Aç</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Kur</translation>
    </message>
    <message>
        <source>Choose the rules, and get a code for your friend.</source>
        <translation>Kuralları seç ve arkadaşın için bir kod al.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Katıl</translation>
    </message>
    <message>
        <source>Pick your friend&apos;s game from a list, and enter their code.</source>
        <translation>Arkadaşının oyununu listeden seç ve kodunu gir.</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Modlar</translation>
    </message>
</context>
<context>
    <name>quadwell::MoveChart</name>
    <message>
        <source>Time for each move</source>
        <translation>Her hamlenin süresi</translation>
    </message>
    <message>
        <source>Health of the stack, move by move</source>
        <translation>Hamle hamle yığının durumu</translation>
    </message>
</context>
<context>
    <name>quadwell::NameEntry</name>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Büyük harfler</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Boşluk</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Simgeler</translation>
    </message>
</context>
<context>
    <name>quadwell::Narrator</name>
    <message>
        <source>Go!</source>
        <comment>the countdown is over</comment>
        <translation>Başla!</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Seviye %1</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>Kombo ×%1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Tam temizlik</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Akın</translation>
    </message>
</context>
<context>
    <name>quadwell::NetworkPage</name>
    <message>
        <source>%1 is here.</source>
        <translation>%1 geldi.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 hazır.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobi</translation>
    </message>
    <message>
        <source>Host a Match</source>
        <translation>Maç Kur</translation>
    </message>
    <message>
        <source>Join a Match</source>
        <translation>Maça Katıl</translation>
    </message>
    <message>
        <source>Host Again</source>
        <translation>Yeniden Kur</translation>
    </message>
    <message>
        <source>The player was removed. Here is a new code.</source>
        <translation>Oyuncu çıkarıldı. İşte yeni bir kod.</translation>
    </message>
    <message>
        <source>The other player has left. Here is a new code.</source>
        <translation>Diğer oyuncu ayrıldı. İşte yeni bir kod.</translation>
    </message>
</context>
<context>
    <name>quadwell::OpenersPage</name>
    <message>
        <source>Pieces come in bags of seven, one of each. An opener is a plan for the first bags that ends in a strong attack.</source>
        <translation>Parçalar, her türden birer tane içeren yedili torbalarla gelir. Açılış, ilk torbalar için güçlü bir saldırıyla biten bir plandır.</translation>
    </message>
    <message>
        <source>Perfect-Clear Drill</source>
        <translation>Tam Temizlik Alıştırması</translation>
    </message>
    <message>
        <source>Your Own Openers</source>
        <translation>Kendi Açılışların</translation>
    </message>
    <message>
        <source>Fits %1 of bags</source>
        <translation>Torbalara uyma: %1</translation>
    </message>
    <message>
        <source>Paste a Fumen</source>
        <translation>Fumen Yapıştır</translation>
    </message>
    <message>
        <source>Copy the fumen of any setup, and train it like the others.</source>
        <translation>Herhangi bir düzenin fumenini kopyala, ötekiler gibi çalış.</translation>
    </message>
    <message>
        <source>There is no room for another opener. Remove one first.</source>
        <translation>Bir açılışa daha yer yok. Önce birini kaldır.</translation>
    </message>
    <message>
        <source>My Opener</source>
        <translation>Açılışım</translation>
    </message>
    <message>
        <source>What is this opener called?</source>
        <translation>Bu açılışın adı ne?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başla</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>Açılış Kitabı</translation>
    </message>
</context>
<context>
    <name>quadwell::OutsideBot</name>
    <message>
        <source>An outside bot cannot play without hold.</source>
        <translation>Harici bot yedek olmadan oynayamaz.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without wall kicks.</source>
        <translation>Harici bot duvardan sekme olmadan oynayamaz.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without previews.</source>
        <translation>Harici bot önizleme olmadan oynayamaz.</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayScreen</name>
    <message>
        <source>Move %1 %2 · Turn %3 · Drop %4 · Hold %5</source>
        <translation>Kaydır %1 %2 · Döndür %3 · Düşür %4 · Yedek %5</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayersPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>Kim oynuyor?</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Yeni Oyuncu…</translation>
    </message>
    <message>
        <source>Each player has their own keys, progress and unfinished games. The high scores are everyone&apos;s.</source>
        <translation>Her oyuncunun kendi tuşları, ilerlemesi ve yarım kalan oyunları vardır. Rekorlar ortaktır.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Henüz oyun yok</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n oyun</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Adı Değiştir…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Renk</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Kaldır…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>Yeni oyuncunun adı ne?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ekle</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Adın ne?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>Remove, Keep Scores</source>
        <translation>Kaldır, Skorlar Kalsın</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 kaldırılsın mı?</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>Şunlar kalıcı olarak silinir:</translation>
    </message>
    <message>
        <source>Unless you keep the scores, it also deletes:</source>
        <translation>Skorları tutmazsan şunlar da silinir:</translation>
    </message>
    <message>
        <source>Remove Everything</source>
        <translation>Her Şeyi Kaldır</translation>
    </message>
</context>
<context>
    <name>quadwell::PositionsTab</name>
    <message>
        <source>Paste Fumen</source>
        <translation>Fumen Yapıştır</translation>
    </message>
    <message>
        <source>Copy Fumen</source>
        <translation>Fumen Kopyala</translation>
    </message>
    <message>
        <source>Copy All Moves</source>
        <translation>Hamleleri Kopyala</translation>
    </message>
    <message>
        <source>Your positions</source>
        <translation>Pozisyonların</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Kaydet…</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Bu hamleye yorum yaz</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>“%1” silinsin mi?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Önceki</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>The position is on the clipboard.</source>
        <translation>Pozisyon panoda.</translation>
    </message>
    <message>
        <source>The moves are on the clipboard, as a fumen. Pages: %1</source>
        <translation>Hamleler fumen olarak panoda. Sayfa: %1</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Pozisyon %1</translation>
    </message>
    <message>
        <source>Name this position</source>
        <translation>Bu pozisyona ad ver</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>You have a position called “%1”.</source>
        <translation>“%1” adlı bir pozisyonun zaten var.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Değiştir</translation>
    </message>
    <message>
        <source>The pattern “%1” was not used. %2</source>
        <translation>“%1” kalıbı kullanılmadı. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::PracticeScreen</name>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>Önce yedeği kullan.</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Çöz</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a tab of tools that change the board</comment>
        <translation>Düzenle</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Pozisyonlar</translation>
    </message>
</context>
<context>
    <name>quadwell::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>Keys, handling and countdown for: %1</source>
        <translation>%1 için tuşlar, hassasiyet ve geri sayım</translation>
    </message>
</context>
<context>
    <name>quadwell::PuzzleTask</name>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Bulmaca %1/%2</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>Önce yedeği kullan.</translation>
    </message>
    <message>
        <source>Better than in the game, but not the best.</source>
        <translation>Oyundakinden iyi ama en iyisi değil.</translation>
    </message>
    <message>
        <source>No better than in the game.</source>
        <translation>Oyundakinden iyi değil.</translation>
    </message>
    <message>
        <source>Find a better place for this piece.</source>
        <translation>Bu parçaya daha iyi bir yer bul.</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Dene</translation>
    </message>
    <message>
        <source>Better! That is as good as the coach’s move.</source>
        <translation>Daha iyi! Koçun hamlesi kadar iyi.</translation>
    </message>
    <message numerus="yes">
        <source>It returns in %n day(s).</source>
        <translation>
            <numerusform>%n gün sonra geri gelecek.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quadwell::Question</name>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Which name is yours?</source>
        <translation>Hangi ad senin?</translation>
    </message>
    <message>
        <source>Imported games with that name count as yours: you sit on the left, and the coach looks at your side.</source>
        <translation>Bu adla içe aktarılan oyunlar senin sayılır: solda sen olursun, koç da senin tarafına bakar.</translation>
    </message>
    <message>
        <source>I Did Not Play</source>
        <translation>Ben Oynamadım</translation>
    </message>
</context>
<context>
    <name>quadwell::QuitGuard</name>
    <message>
        <source>Try Again</source>
        <translation>Yeniden Dene</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Başka Yere Kaydet…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Yine de Çık</translation>
    </message>
    <message>
        <source>Finished game: %1</source>
        <translation>Biten oyun: %1</translation>
    </message>
    <message>
        <source>Unfinished game: %1</source>
        <translation>Yarım kalan oyun: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s)</source>
        <translation>
            <numerusform>%n oyun daha</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes to the high scores</source>
        <translation>Rekorlardaki değişiklikler</translation>
    </message>
    <message>
        <source>This could not be saved in %1, and is lost if you quit:</source>
        <translation>Şunlar %1 konumuna kaydedilemedi ve çıkarsan kaybolacak:</translation>
    </message>
</context>
<context>
    <name>quadwell::RecordNotes</name>
    <message>
        <source>Best</source>
        <translation>Rekor</translation>
    </message>
    <message>
        <source>Ahead</source>
        <translation>Önde</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Geride</translation>
    </message>
</context>
<context>
    <name>quadwell::RemarkView</name>
    <message>
        <source>Next time</source>
        <translation>Bir dahakine</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayDesk</name>
    <message>
        <source>The coach does not review games with these rules.</source>
        <translation>Koç bu kurallarla oynanan oyunları analiz etmez.</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Kaydedildi: %1</translation>
    </message>
    <message>
        <source>The replay file of this game is missing.</source>
        <translation>Bu oyunun tekrar dosyası kayıp.</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayScreen</name>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Tekrar</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Hız</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Önceki</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Oynat</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Buradan Oyna</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Farklı Kaydet…</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Kaydedildi: %1</translation>
    </message>
    <message>
        <source>Whose board do you take over?</source>
        <translation>Kimin alanını devralıyorsun?</translation>
    </message>
</context>
<context>
    <name>quadwell::ResultsCard</name>
    <message>
        <source>Played by %1</source>
        <translation>Oynayan: %1</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Adını yaz</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Adın</translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>Sonucu Kopyala</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Kopyalandı: %1</translation>
    </message>
    <message>
        <source>New badge</source>
        <translation>Yeni rozet</translation>
    </message>
    <message>
        <source>New badges: %1</source>
        <translation>Yeni rozetler: %1</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Tekrar</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Rekorlar</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Yığın yüksekliği</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Ayrıntılar</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>Ayrıntıları gizle</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana Menü</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Yeniden Oyna</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Sıradaki: %1</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Merdiven</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Düzenleyici</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>%1 has changed the rules.</source>
        <translation>%1 kuralları değiştirdi.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobi</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Yeniden bağlanılıyor…</translation>
    </message>
    <message>
        <source>%1 is ready for a rematch.</source>
        <translation>%1 rövanşa hazır.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>%1 bekleniyor…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rövanş</translation>
    </message>
    <message>
        <source>This challenge has expired, so it doesn&apos;t count toward your streak or the leaderboard. Play Again starts today&apos;s.</source>
        <translation>Bu görevin süresi doldu, bu yüzden serine ve rekor tablosuna sayılmaz. “Yeniden Oyna” bugünün görevini başlatır.</translation>
    </message>
</context>
<context>
    <name>quadwell::ReviewScreen</name>
    <message>
        <source>Reviewing your game…</source>
        <translation>Oyunun analiz ediliyor…</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%%1</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>İsabet</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>Review %1</source>
        <translation>Analiz: %1</translation>
    </message>
    <message>
        <source>This game has no move to review.</source>
        <translation>Bu oyunda analiz edilecek hamle yok.</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Dene</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Buradan Oyna</translation>
    </message>
    <message>
        <source>← → every move · Enter next finding</source>
        <translation>← → her hamle · Enter sonraki bulgu</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Hamle %1/%2</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>Devamını Oynat</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Geri Sar</translation>
    </message>
    <message>
        <source>In Your Puzzles</source>
        <translation>Bulmacalarında</translation>
    </message>
    <message>
        <source>Add to Your Puzzles</source>
        <translation>Bulmacalarına Ekle</translation>
    </message>
</context>
<context>
    <name>quadwell::Router</name>
    <message>
        <source>Your game waits under Continue on the Home screen.</source>
        <translation>Oyunun ana menüde, “Devam Et” altında bekliyor.</translation>
    </message>
</context>
<context>
    <name>quadwell::ScoresPage</name>
    <message>
        <source>Saved to %1</source>
        <translation>Kaydedildi: %1</translation>
    </message>
    <message>
        <source>* chosen seed or level    † resumed</source>
        <translation>* seçilmiş tohum ya da seviye    † sürdürülmüş</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV’ye Aktar…</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Rekorlar</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>Henüz skor yok</translation>
    </message>
    <message>
        <source>Finish a game, and the top step is yours.</source>
        <translation>Bir oyun bitir, kürsünün tepesi senin olsun.</translation>
    </message>
    <message>
        <source>No scores here yet. The top step is free.</source>
        <translation>Burada henüz skor yok. Kürsünün tepesi boş.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Herkes</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>İzle</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Adı Değiştir…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri Al</translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>Bu oyunu kim oynadı?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Adı Değiştir</translation>
    </message>
    <message>
        <source>Clear Scores…</source>
        <translation>Skorları Temizle…</translation>
    </message>
    <message>
        <source>Clear the leaderboard of %1?</source>
        <translation>%1 rekor tablosu temizlensin mi?</translation>
    </message>
    <message numerus="yes">
        <source>This permanently removes %n score(s) from it, of all players and dates.</source>
        <translation>
            <numerusform>Tüm oyunculara ve tarihlere ait %n skor tablodan kalıcı olarak kaldırılır.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unless you keep the games, it also deletes:</source>
        <translation>Oyunları tutmazsan şunlar da silinir:</translation>
    </message>
    <message>
        <source>Clear, Keep Games</source>
        <translation>Temizle, Oyunlar Kalsın</translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>Oyunları Sil</translation>
    </message>
</context>
<context>
    <name>quadwell::Screen</name>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
</context>
<context>
    <name>quadwell::ScreenSaverGuard</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Oyun koluyla oynanıyor</translation>
    </message>
</context>
<context>
    <name>quadwell::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>Konum</translation>
    </message>
</context>
<context>
    <name>quadwell::SolveTab</name>
    <message>
        <source>Always solve</source>
        <translation>Her zaman çöz</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Yeni Torba</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Sıradaki</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Yedek</translation>
    </message>
    <message>
        <source>Queue or pattern</source>
        <translation>Sıra ya da kalıp</translation>
    </message>
</context>
<context>
    <name>quadwell::StatisticsPage</name>
    <message>
        <source>Games</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Finish a few games, and a chart here shows how you are improving.</source>
        <translation>Birkaç oyun bitir; buradaki grafik nasıl geliştiğini göstersin.</translation>
    </message>
    <message>
        <source>%1: won %2, lost %3</source>
        <translation>%1: %2 galibiyet, %3 yenilgi</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>İstatistikler</translation>
    </message>
    <message>
        <source>Watch yourself get better</source>
        <translation>Gelişimini izle</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Dörtlü</translation>
    </message>
    <message>
        <source>T-spins</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Kazanılan maç</translation>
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
        <translation>%1 (basılı tut)</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Tuşlar: %1</translation>
    </message>
    <message>
        <source>Undo first: the hint starts from an earlier move.</source>
        <translation>Önce geri al: ipucu daha önceki bir hamleden başlıyor.</translation>
    </message>
</context>
<context>
    <name>quadwell::TaskScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Yeniden Dene</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Atla</translation>
    </message>
    <message>
        <source>Now you.</source>
        <translation>Sıra sende.</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>Ben Deneyeyim</translation>
    </message>
    <message>
        <source>Watch the Move</source>
        <translation>Hamleyi İzle</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Sil…</translation>
    </message>
    <message>
        <source>Delete this puzzle?</source>
        <translation>Bu bulmaca silinsin mi?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Bu işlem geri alınamaz.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
</context>
<context>
    <name>quadwell::TbpClient</name>
    <message>
        <source>The bot&apos;s program could not be started.</source>
        <translation>Botun programı başlatılamadı.</translation>
    </message>
    <message>
        <source>The bot quit or crashed.</source>
        <translation>Bot kapandı ya da çöktü.</translation>
    </message>
    <message>
        <source>The bot did not answer in time.</source>
        <translation>Bot zamanında yanıt vermedi.</translation>
    </message>
    <message>
        <source>The bot sent too much output.</source>
        <translation>Bot çok fazla çıktı gönderdi.</translation>
    </message>
    <message>
        <source>The bot sent something that is not a TBP message.</source>
        <translation>Bot, TBP iletisi olmayan bir şey gönderdi.</translation>
    </message>
    <message>
        <source>The bot does not support these rules.</source>
        <translation>Bot bu kuralları desteklemiyor.</translation>
    </message>
    <message>
        <source>The bot played an illegal move.</source>
        <translation>Bot kural dışı bir hamle yaptı.</translation>
    </message>
    <message>
        <source>The bot found no move.</source>
        <translation>Bot hamle bulamadı.</translation>
    </message>
    <message>
        <source>It sent: %1</source>
        <translation>Gönderdiği: %1</translation>
    </message>
    <message>
        <source>Its reason: %1</source>
        <translation>Gerekçesi: %1</translation>
    </message>
    <message>
        <source>Its last error line: %1</source>
        <translation>Son hata satırı: %1</translation>
    </message>
</context>
<context>
    <name>quadwell::Trainer</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>Yedekle bile bu düzeni kuran bir torba bulunamadı.</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainerScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Atla</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Genel Bakış</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>%1 of first bags build it, counting the mirror and every fill.</source>
        <translation>Aynası ve bütün dizilişleriyle, ilk torbada kurulma oranı %1.</translation>
    </message>
    <message>
        <source>%1 of second bags then clear it.</source>
        <translation>Ardından ikinci torbada temizlenme oranı %1.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başla</translation>
    </message>
    <message>
        <source>The bag comes in this order: %1</source>
        <translation>Torba şu sırayla geliyor: %1</translation>
    </message>
    <message>
        <source>Remove this opener and your progress in it?</source>
        <translation>Bu açılış ve ondaki ilerlemen kaldırılsın mı?</translation>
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
        <translation>Bulmacaların</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Öğren</translation>
    </message>
    <message>
        <source>You have walked the whole path</source>
        <translation>Yolun sonuna geldin</translation>
    </message>
    <message>
        <source>The opener book has more to learn, and Versus has stronger opponents.</source>
        <translation>Açılış kitabında öğrenecek daha çok şey, Düello’da daha güçlü rakipler var.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Keep Going</source>
        <translation>İlerle</translation>
    </message>
    <message>
        <source>%1 of %2 steps</source>
        <translation>%1/%2 adım</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Sıradaki: %1</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>İlk adımlar</translation>
    </message>
    <message>
        <source>Tight spots</source>
        <translation>Dar yerler</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Saldırı</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Açılışlar</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Tamamlandı</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>Açılış Kitabı</translation>
    </message>
    <message>
        <source>More openers, your own, and perfect-clear drills.</source>
        <translation>Başka açılışlar, kendi açılışların ve tam temizlik alıştırmaları.</translation>
    </message>
    <message>
        <source>Moving a piece</source>
        <translation>Parçayı yönetmek</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, in half a minute.</source>
        <translation>Yarım dakikada kaydır, döndür, düşür ve yedeğe al.</translation>
    </message>
    <message>
        <source>Place %1 pieces in a row with the fewest keys.</source>
        <translation>Art arda %1 parçayı en az tuşla yerleştir.</translation>
    </message>
    <message>
        <source>Play a game, press Review, and find a better move for one of its worst moments.</source>
        <translation>Bir oyun oyna, Analiz’e bas ve en kötü anlarından biri için daha iyi bir hamle bul.</translation>
    </message>
    <message>
        <source>Open in Versus</source>
        <translation>Düello’da Açılış</translation>
    </message>
    <message>
        <source>Begin a Versus game with an opener from the book, and play the game to its end.</source>
        <translation>Bir Düello’ya kitaptan bir açılışla başla ve oyunu sonuna kadar oyna.</translation>
    </message>
    <message>
        <source>Find the last three pieces of a perfect clear.</source>
        <translation>Bir tam temizliğin son üç parçasını bul.</translation>
    </message>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>Torbayı oku, ona uyan açılışı seç ve kur.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başla</translation>
    </message>
</context>
<context>
    <name>quadwell::TutorialScreen</name>
    <message>
        <source>Tutorial</source>
        <translation>Öğretici</translation>
    </message>
    <message>
        <source>Nearly. Try that one again.</source>
        <translation>Az kaldı. Bunu yeniden dene.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Atla</translation>
    </message>
    <message>
        <source>Skip (%1)</source>
        <translation>Atla (%1)</translation>
    </message>
    <message>
        <source>Move the piece over the outline</source>
        <translation>Parçayı çerçevenin üstüne getir</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Şimdi düşür</translation>
    </message>
    <message>
        <source>Turn this one to fit</source>
        <translation>Bunu döndürüp uydur</translation>
    </message>
    <message>
        <source>Fill a row to clear it</source>
        <translation>Satırı doldur, temizlensin</translation>
    </message>
    <message>
        <source>No place for it? Hold it for later</source>
        <translation>Yeri yok mu? Yedeğe al</translation>
    </message>
    <message>
        <source>Now clear four rows at once</source>
        <translation>Şimdi dört satırı birden temizle</translation>
    </message>
    <message>
        <source>That is a quad!</source>
        <translation>İşte bu bir dörtlü!</translation>
    </message>
    <message>
        <source>%1: no key set</source>
        <translation>%1: tuş atanmamış</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>Hazırsın</translation>
    </message>
    <message>
        <source>In a game the pieces fall by themselves. Keep the stack away from the top.</source>
        <translation>Oyunda parçalar kendiliğinden düşer. Yığını tepeden uzak tut.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Play Slowly</source>
        <translation>Yavaş Oyna</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Şimdi Değil</translation>
    </message>
</context>
<context>
    <name>quadwell::WellCursor</name>
    <message>
        <source>Paint with Keys</source>
        <translation>Tuşlarla Boya</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Sütun %1, satır %2: %3</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Boş</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Çöp</translation>
    </message>
</context>
</TS>
