<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id">
<context>
    <name>BadgeWords</name>
    <message>
        <source>First Line</source>
        <translation>Baris Pertama</translation>
    </message>
    <message>
        <source>Clear a line.</source>
        <translation>Hapus satu baris.</translation>
    </message>
    <message>
        <source>Two at Once</source>
        <translation>Dua Sekaligus</translation>
    </message>
    <message>
        <source>Clear 2 lines with one piece.</source>
        <translation>Hapus 2 baris dengan satu balok.</translation>
    </message>
    <message>
        <source>Warmed Up</source>
        <translation>Pemanasan</translation>
    </message>
    <message>
        <source>Clear 10 lines in one game.</source>
        <translation>Hapus 10 baris dalam satu permainan.</translation>
    </message>
    <message>
        <source>Three at Once</source>
        <translation>Tiga Sekaligus</translation>
    </message>
    <message>
        <source>Clear 3 lines with one piece.</source>
        <translation>Hapus 3 baris dengan satu balok.</translation>
    </message>
    <message>
        <source>First Quad</source>
        <translation>Quad Pertama</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>Hapus empat baris dengan satu balok.</translation>
    </message>
    <message>
        <source>Today’s the Day</source>
        <translation>Inilah Harinya</translation>
    </message>
    <message>
        <source>Complete a daily challenge.</source>
        <translation>Selesaikan satu tantangan harian.</translation>
    </message>
    <message>
        <source>One More Game</source>
        <translation>Sekali Lagi</translation>
    </message>
    <message>
        <source>Play 10 games.</source>
        <translation>Main 10 kali.</translation>
    </message>
    <message>
        <source>On a Roll</source>
        <translation>Lagi Lancar</translation>
    </message>
    <message>
        <source>Clear lines with 3 pieces in a row.</source>
        <translation>Hapus baris dengan 3 balok berturut-turut.</translation>
    </message>
    <message>
        <source>Over the Line</source>
        <translation>Garis Finis</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>Selesaikan Sprint.</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>Titik Terang</translation>
    </message>
    <message>
        <source>Finish a Dig.</source>
        <translation>Selesaikan mode Gali.</translation>
    </message>
    <message>
        <source>First Win</source>
        <translation>Menang Perdana</translation>
    </message>
    <message>
        <source>Beat a bot.</source>
        <translation>Kalahkan bot.</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Penjelajah</translation>
    </message>
    <message>
        <source>Play 5 different modes.</source>
        <translation>Mainkan 5 mode berbeda.</translation>
    </message>
    <message>
        <source>High Scorer</source>
        <translation>Pemburu Skor</translation>
    </message>
    <message>
        <source>Score 20,000 points in one game.</source>
        <translation>Raih 20.000 poin dalam satu permainan.</translation>
    </message>
    <message>
        <source>Back Again</source>
        <translation>Datang Lagi</translation>
    </message>
    <message>
        <source>Complete the daily challenge 3 days in a row.</source>
        <translation>Selesaikan tantangan harian 3 hari berturut-turut.</translation>
    </message>
    <message>
        <source>Back to Back</source>
        <translation>Back-to-Back</translation>
    </message>
    <message>
        <source>Make two quads or T-spin clears with no other clear between.</source>
        <translation>Buat dua quad atau T-spin tanpa diselingi hapusan lain.</translation>
    </message>
    <message>
        <source>First Twist</source>
        <translation>Puntiran Pertama</translation>
    </message>
    <message>
        <source>Make a T-spin.</source>
        <translation>Lakukan T-spin.</translation>
    </message>
    <message>
        <source>Bricklayer</source>
        <translation>Tukang Batu</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>Hapus total 1.000 baris.</translation>
    </message>
    <message>
        <source>The Distance</source>
        <translation>Napas Panjang</translation>
    </message>
    <message>
        <source>Finish a Marathon.</source>
        <translation>Selesaikan Maraton.</translation>
    </message>
    <message>
        <source>Light Touch</source>
        <translation>Sentuhan Halus</translation>
    </message>
    <message>
        <source>Clear 10 lines in a row without a finesse fault.</source>
        <translation>Hapus 10 baris berturut-turut tanpa salah finesse.</translation>
    </message>
    <message>
        <source>A Full Week</source>
        <translation>Seminggu Penuh</translation>
    </message>
    <message>
        <source>Complete the daily challenge 7 days in a row.</source>
        <translation>Selesaikan tantangan harian 7 hari berturut-turut.</translation>
    </message>
    <message>
        <source>Double Twist</source>
        <translation>Puntiran Ganda</translation>
    </message>
    <message>
        <source>Clear 2 lines with a T-spin.</source>
        <translation>Hapus 2 baris dengan T-spin.</translation>
    </message>
    <message>
        <source>Well Keeper</source>
        <translation>Penjaga Sumur</translation>
    </message>
    <message>
        <source>Make 100 quads in all.</source>
        <translation>Buat total 100 quad.</translation>
    </message>
    <message>
        <source>Quick Hands</source>
        <translation>Tangan Gesit</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under two minutes.</source>
        <translation>Selesaikan Sprint 40 baris di bawah dua menit.</translation>
    </message>
    <message>
        <source>Contender</source>
        <translation>Penantang</translation>
    </message>
    <message>
        <source>Beat the bot at level 3 or above.</source>
        <translation>Kalahkan bot level 3 atau lebih.</translation>
    </message>
    <message>
        <source>Old School</source>
        <translation>Gaya Jadul</translation>
    </message>
    <message>
        <source>Clear 100 lines in one Classic game.</source>
        <translation>Hapus 100 baris dalam satu permainan Klasik.</translation>
    </message>
    <message>
        <source>Unstoppable</source>
        <translation>Tak Terbendung</translation>
    </message>
    <message>
        <source>Clear lines with 7 pieces in a row.</source>
        <translation>Hapus baris dengan 7 balok berturut-turut.</translation>
    </message>
    <message>
        <source>Bedrock</source>
        <translation>Dasar Bumi</translation>
    </message>
    <message>
        <source>Finish a Dig of 100 rows.</source>
        <translation>Selesaikan Gali 100 baris.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Langganan</translation>
    </message>
    <message>
        <source>Complete 30 daily challenges.</source>
        <translation>Selesaikan 30 tantangan harian.</translation>
    </message>
    <message>
        <source>Triple Twist</source>
        <translation>Tiga Puntiran</translation>
    </message>
    <message>
        <source>Clear 3 lines with a T-spin.</source>
        <translation>Hapus 3 baris dengan T-spin.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Secepat Kilat</translation>
    </message>
    <message>
        <source>Finish a 40-line Sprint in under a minute.</source>
        <translation>Selesaikan Sprint 40 baris di bawah satu menit.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Juara</translation>
    </message>
    <message>
        <source>Beat the bot at level 5.</source>
        <translation>Kalahkan bot level 5.</translation>
    </message>
    <message>
        <source>Perfect Clear</source>
        <translation>Perfect Clear</translation>
    </message>
    <message>
        <source>Leave the well completely empty.</source>
        <translation>Kosongkan seluruh papan.</translation>
    </message>
</context>
<context>
    <name>Bindings</name>
    <message>
        <source>Move left</source>
        <translation>Geser kiri</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Geser kanan</translation>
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
        <translation>Putar kanan</translation>
    </message>
    <message>
        <source>Turn left</source>
        <comment>rotate anticlockwise</comment>
        <translation>Putar kiri</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Putar 180°</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Hold</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>Restart (long press)</source>
        <translation>Ulangi (tekan lama)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Petunjuk</translation>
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
        <translation>Perintahnya kosong.</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot; on the PATH.</source>
        <translation>Tidak ada program &quot;%1&quot; di PATH.</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>Tidak ada file &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a folder.</source>
        <translation>&quot;%1&quot; adalah folder.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not executable.</source>
        <translation>&quot;%1&quot; tidak dapat dieksekusi.</translation>
    </message>
    <message>
        <source>The system cannot run &quot;%1&quot; (%2). If it is a script, check its first line.</source>
        <translation>Sistem tidak dapat menjalankan &quot;%1&quot; (%2). Jika itu skrip, periksa baris pertamanya.</translation>
    </message>
</context>
<context>
    <name>Callouts</name>
    <message>
        <source>Back-to-back ×%1</source>
        <translation>Back-to-back ×%1</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Surge</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>Kombo ×%1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Attack %1</source>
        <translation>Serangan %1</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>New best</source>
        <translation>Rekor baru</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Grade %1</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>Mulai!</translation>
    </message>
</context>
<context>
    <name>CoachCards</name>
    <message>
        <source>Your Habits</source>
        <translation>Kebiasaanmu</translation>
    </message>
    <message>
        <source>The three mistakes that cost you most, and a drill for each.</source>
        <translation>Tiga kesalahan yang paling merugikanmu, beserta latihannya.</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>Teka-tekimu</translation>
    </message>
    <message>
        <source>All done for today. The next puzzle returns on %1.</source>
        <translation>Hari ini sudah beres. Teka-teki berikutnya muncul pada %1.</translation>
    </message>
    <message>
        <source>No puzzles yet. In a review, choose Add to Your Puzzles.</source>
        <translation>Belum ada teka-teki. Di ulasan, pilih Jadikan Teka-teki.</translation>
    </message>
    <message>
        <source>Moments that you kept from reviews. Each returns less often as you learn it.</source>
        <translation>Momen yang kamu simpan dari ulasan. Makin kamu kuasai, makin jarang muncul.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Played, with Hold</source>
        <translation>Dimainkan, dengan Hold</translation>
    </message>
    <message>
        <source>Played</source>
        <comment>the move that was made</comment>
        <translation>Dimainkan</translation>
    </message>
    <message>
        <source>Better, with Hold</source>
        <translation>Lebih baik, dengan Hold</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Lebih baik</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Sesudahnya</translation>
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
        <translation>Tanpa I</translation>
    </message>
    <message>
        <source>Burn</source>
        <extracomment>The number of lines cleared since the last quad.</extracomment>
        <translation>Burn</translation>
    </message>
    <message>
        <source>Quad rate</source>
        <translation>Rasio quad</translation>
    </message>
</context>
<context>
    <name>DailyWords</name>
    <message>
        <source>One minute</source>
        <translation>Satu menit</translation>
    </message>
    <message>
        <source>Clear the picture</source>
        <translation>Hapus gambar</translation>
    </message>
    <message>
        <source>Score all you can in one minute, and last to the end.</source>
        <translation>Raih skor setinggi mungkin dalam satu menit, dan bertahanlah sampai akhir.</translation>
    </message>
    <message>
        <source>Fill in around the picture until all its rows are gone.</source>
        <translation>Isi sekeliling gambar sampai semua barisnya hilang.</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n hari beruntun</numerusform>
        </translation>
    </message>
    <message>
        <source>Quadwell daily %1</source>
        <translation>Quadwell harian %1</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Skor %1</translation>
    </message>
    <message numerus="yes">
        <source>Dig, %n row(s)</source>
        <translation>
            <numerusform>Gali, %n baris</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No hold, %n line(s)</source>
        <translation>
            <numerusform>Tanpa hold, %n baris</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>High speed, %n line(s)</source>
        <translation>
            <numerusform>Ngebut, %n baris</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fog, %n line(s)</source>
        <translation>
            <numerusform>Kabut, %n baris</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n quad(s)</source>
        <translation>
            <numerusform>%n quad</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage as fast as you can.</source>
        <translation>
            <numerusform>Gali %n baris sampah secepat mungkin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s), playing every piece as it comes.</source>
        <translation>
            <numerusform>Hapus %n baris dengan balok sesuai urutan datangnya.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Last %n line(s) at the speed of level %1. The best score wins.</source>
        <translation>
            <numerusform>Bertahanlah %n baris pada kecepatan level %1. Skor tertinggi menang.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) with one preview and no ghost piece.</source>
        <translation>
            <numerusform>Hapus %n baris dengan satu pratinjau dan tanpa bayangan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear four lines at once, %n time(s), as fast as you can.</source>
        <translation>
            <numerusform>Hapus empat baris sekaligus, %n kali, secepat mungkin.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeletionStrings</name>
    <message numerus="yes">
        <source>%n game(s) and replay(s), from History and the statistics</source>
        <translation>
            <numerusform>%n permainan dan replay, dari Riwayat dan statistik</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n high score(s)</source>
        <translation>
            <numerusform>%n skor tertinggi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n favorite(s)</source>
        <translation>
            <numerusform>%n favorit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Results of %n Daily Challenge(s), which can end a streak</source>
        <translation>
            <numerusform>Hasil %n Tantangan Harian, yang bisa memutus rekor beruntun</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ladder match(es), which changes the rating</source>
        <translation>
            <numerusform>%n laga Tangga, yang mengubah rating</numerusform>
        </translation>
    </message>
    <message>
        <source>Controls, settings, training progress and head-to-head wins</source>
        <translation>Kontrol, pengaturan, progres latihan, dan kemenangan satu lawan satu</translation>
    </message>
    <message numerus="yes">
        <source>%n imported game(s)</source>
        <translation>
            <numerusform>%n permainan impor</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished game(s)</source>
        <translation>
            <numerusform>%n permainan tertunda</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n teka-teki</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n saved position(s)</source>
        <translation>
            <numerusform>%n posisi tersimpan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n custom opener(s)</source>
        <translation>
            <numerusform>%n opener kustom</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillCards</name>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>Baca bag, pilih opener yang cocok, lalu susun.</translation>
    </message>
    <message>
        <source>Which Opener Fits?</source>
        <translation>Opener Mana yang Cocok?</translation>
    </message>
    <message>
        <source>Perfect Clear in %1</source>
        <comment>the number of pieces</comment>
        <translation>Perfect Clear %1 Balok</translation>
    </message>
    <message>
        <source>Skill %1 of %2</source>
        <translation>Kemahiran %1 dari %2</translation>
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
        <translation>Menyerah di laga ini?</translation>
    </message>
    <message>
        <source>A network match can&apos;t be saved. Leaving it counts as a loss.</source>
        <translation>Laga jaringan tidak bisa disimpan. Meninggalkannya dihitung kalah.</translation>
    </message>
    <message>
        <source>Save the game in progress?</source>
        <translation>Simpan permainan yang sedang berjalan?</translation>
    </message>
    <message>
        <source>You can continue a saved game from the Home screen.</source>
        <translation>Permainan yang disimpan bisa dilanjutkan dari Beranda.</translation>
    </message>
    <message>
        <source>Resign and Quit</source>
        <translation>Menyerah dan Keluar</translation>
    </message>
    <message>
        <source>Resign and Leave</source>
        <translation>Menyerah dan Tinggalkan</translation>
    </message>
    <message>
        <source>Save and Restart</source>
        <translation>Simpan dan Ulangi</translation>
    </message>
    <message>
        <source>Discard and Restart</source>
        <translation>Buang dan Ulangi</translation>
    </message>
    <message>
        <source>Save and Start New</source>
        <translation>Simpan dan Mulai Baru</translation>
    </message>
    <message>
        <source>Discard and Start New</source>
        <translation>Buang dan Mulai Baru</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>File tidak dapat dibaca: %1</translation>
    </message>
    <message>
        <source>The file is larger than %1 MiB.</source>
        <translation>File lebih besar dari %1 MiB.</translation>
    </message>
    <message>
        <source>Could not save %1: %2</source>
        <translation>Gagal menyimpan %1: %2</translation>
    </message>
    <message>
        <source>%1 was damaged. What could be recovered is back, and the damaged file is kept as %2.</source>
        <translation>%1 rusak. Yang bisa diselamatkan sudah dipulihkan, dan file yang rusak disimpan sebagai %2.</translation>
    </message>
</context>
<context>
    <name>FumenText</name>
    <message>
        <source>This is not a fumen: it has no &quot;v115@&quot;.</source>
        <translation>Ini bukan fumen: tidak ada &quot;v115@&quot;.</translation>
    </message>
    <message>
        <source>This fumen is version %1; only 115 and 110 are supported.</source>
        <translation>Fumen ini versi %1; hanya 115 dan 110 yang didukung.</translation>
    </message>
    <message>
        <source>The fumen is damaged on page %1.</source>
        <translation>Fumen rusak di halaman %1.</translation>
    </message>
    <message>
        <source>A fumen can have at most %L1 pages.</source>
        <translation>Fumen maksimal berisi %L1 halaman.</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1.</source>
        <translation>Fumen terpotong di halaman %1.</translation>
    </message>
    <message>
        <source>The fumen is cut short on page %1, at &quot;%2&quot;.</source>
        <translation>Fumen terpotong di halaman %1, pada &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>A fumen can be at most 1 MiB long.</source>
        <translation>Ukuran fumen maksimal 1 MiB.</translation>
    </message>
    <message>
        <source>Page %1 does not fit in a fumen: it is higher than 23 rows, or its comment is too long.</source>
        <translation>Halaman %1 tidak muat di fumen: tingginya lebih dari 23 baris, atau komentarnya terlalu panjang.</translation>
    </message>
</context>
<context>
    <name>GameCharts</name>
    <message>
        <source>Every game</source>
        <translation>Tiap permainan</translation>
    </message>
    <message>
        <source>Best so far</source>
        <translation>Terbaik sejauh ini</translation>
    </message>
    <message>
        <source>Average of %1</source>
        <translation>Rata-rata %1 permainan</translation>
    </message>
    <message>
        <source>Game %1</source>
        <translation>Permainan %1</translation>
    </message>
    <message>
        <source>Games each day</source>
        <translation>Permainan per hari</translation>
    </message>
</context>
<context>
    <name>GameFields</name>
    <message>
        <source>Grades, from 9 to M</source>
        <translation>Grade, dari 9 sampai M</translation>
    </message>
    <message>
        <source>Score for grade M</source>
        <translation>Skor untuk grade M</translation>
    </message>
    <message>
        <source>The rows of the starting board are the first to dig.</source>
        <translation>Baris di papan awal digali lebih dulu.</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Berdasarkan</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>Urutan balok</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7-bag</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Acak</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poin</translation>
    </message>
    <message>
        <source>One a line</source>
        <translation>Satu per baris</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Pratinjau</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Hold</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>Spin</translation>
    </message>
    <message>
        <source>None</source>
        <comment>spins</comment>
        <translation>Tidak ada</translation>
    </message>
    <message>
        <source>T only</source>
        <translation>Hanya T</translation>
    </message>
    <message>
        <source>Every piece</source>
        <translation>Semua balok</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall kick</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>Bayangan balok</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravitasi</translation>
    </message>
    <message>
        <source>None</source>
        <comment>gravity</comment>
        <translation>Tidak ada</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Tetap</translation>
    </message>
    <message>
        <source>Rises with the level</source>
        <translation>Naik seiring level</translation>
    </message>
    <message>
        <source>Rises late, with time</source>
        <translation>Naik seiring waktu</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instan</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Level awal</translation>
    </message>
    <message>
        <source>The console&apos;s rules bring their own speeds and delays.</source>
        <translation>Aturan konsol punya kecepatan dan jedanya sendiri.</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>Kecepatan berhenti naik di level</translation>
    </message>
    <message>
        <source>The level also rises each minute</source>
        <translation>Level juga naik tiap menit</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolom</translation>
    </message>
    <message>
        <source>The stack turns invisible</source>
        <translation>Tumpukan jadi tak terlihat</translation>
    </message>
    <message>
        <source>A piece can be seen for</source>
        <translation>Balok terlihat selama</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>A race to dig brings its own garbage.</source>
        <translation>Balap gali punya sampahnya sendiri.</translation>
    </message>
    <message>
        <source>Garbage comes in waves</source>
        <translation>Sampah datang bergelombang</translation>
    </message>
    <message>
        <source>Time between waves</source>
        <translation>Jarak antargelombang</translation>
    </message>
    <message>
        <source>Rows in a wave</source>
        <translation>Baris per gelombang</translation>
    </message>
    <message>
        <source>Each wave comes sooner by</source>
        <translation>Tiap gelombang lebih cepat</translation>
    </message>
    <message>
        <source>Warning before it can enter</source>
        <translation>Peringatan sebelum masuk</translation>
    </message>
    <message>
        <source>A wave waits until a piece locks without clearing. Until then an attack cancels it.</source>
        <translation>Gelombang menunggu sampai ada balok terkunci tanpa menghapus baris. Sebelum itu, serangan bisa menangkalnya.</translation>
    </message>
    <message>
        <source>High score</source>
        <translation>Skor tertinggi</translation>
    </message>
    <message>
        <source>Score in a set time</source>
        <translation>Skor dalam batas waktu</translation>
    </message>
    <message>
        <source>Score in set lines</source>
        <translation>Skor dalam batas baris</translation>
    </message>
    <message>
        <source>Race to clear lines</source>
        <translation>Balap hapus baris</translation>
    </message>
    <message>
        <source>Race to make quads</source>
        <translation>Balap quad</translation>
    </message>
    <message>
        <source>Race to dig</source>
        <translation>Balap gali</translation>
    </message>
    <message>
        <source>Survive</source>
        <translation>Bertahan</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Detik</translation>
    </message>
    <message>
        <source>Quads</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Jeda kunci</translation>
    </message>
    <message>
        <source>Pause before each piece</source>
        <translation>Jeda sebelum tiap balok</translation>
    </message>
    <message>
        <source>Extra pause after a clear</source>
        <translation>Jeda tambahan setelah hapus baris</translation>
    </message>
    <message>
        <source>Each level shortens these by</source>
        <translation>Tiap level memangkasnya</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>This is not a Quadwell game.</source>
        <translation>Ini bukan permainan Quadwell.</translation>
    </message>
    <message>
        <source>The goal and the ranking do not go together.</source>
        <translation>Tujuan dan cara pemeringkatannya tidak cocok.</translation>
    </message>
    <message>
        <source>A game must end when the well is full.</source>
        <translation>Permainan harus berakhir saat papan penuh.</translation>
    </message>
    <message>
        <source>The starting board is higher than %1 rows.</source>
        <translation>Papan awal lebih tinggi dari %1 baris.</translation>
    </message>
    <message>
        <source>The starting board has a full row. Leave a gap in it.</source>
        <translation>Ada baris penuh di papan awal. Sisakan celah di sana.</translation>
    </message>
    <message>
        <source>A game of digging cannot have timed garbage.</source>
        <translation>Permainan gali tidak bisa memakai sampah berkala.</translation>
    </message>
    <message>
        <source>Without gravity anyone could last for ever. Choose another goal, or let pieces fall.</source>
        <translation>Tanpa gravitasi, siapa pun bisa bertahan selamanya. Pilih tujuan lain, atau biarkan balok jatuh.</translation>
    </message>
    <message numerus="yes">
        <source>“board” has %n row(s), but can have at most %1.</source>
        <translation>
            <numerusform>“board” berisi %n baris, padahal maksimal %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>ten of the characters %1 in quotes</source>
        <translation>sepuluh karakter dari %1 dalam tanda kutip</translation>
    </message>
    <message>
        <source>1 to %1 of the characters %2 in quotes</source>
        <translation>1 sampai %1 karakter dari %2 dalam tanda kutip</translation>
    </message>
    <message>
        <source>whole seconds written in milliseconds, from 1000 to 1000000000 (90 seconds is 90000)</source>
        <translation>detik bulat yang ditulis dalam milidetik, dari 1000 sampai 1000000000 (90 detik ditulis 90000)</translation>
    </message>
    <message>
        <source>empty, or have either “lines” or “time”, when “ranking” is &quot;score&quot;</source>
        <translation>kosong, atau berisi salah satu dari “lines” atau “time”, jika “ranking” bernilai &quot;score&quot;</translation>
    </message>
    <message>
        <source>an object with one of “lines”, “quads” and “dig” when “ranking” is &quot;time&quot;</source>
        <translation>objek dengan salah satu dari “lines”, “quads”, dan “dig” jika “ranking” bernilai &quot;time&quot;</translation>
    </message>
    <message>
        <source>empty when “ranking” is &quot;lasting&quot;</source>
        <translation>kosong jika “ranking” bernilai &quot;lasting&quot;</translation>
    </message>
    <message>
        <source>Row %1 from the bottom of “board” is full, but must have an empty cell in columns %2 to %3.</source>
        <translation>Baris ke-%1 dari bawah di “board” penuh, padahal harus punya sel kosong di kolom %2 sampai %3.</translation>
    </message>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1 jika tujuannya menggali</translation>
    </message>
    <message>
        <source>true when “ranking” is &quot;lasting&quot;</source>
        <translation>true jika “ranking” bernilai &quot;lasting&quot;</translation>
    </message>
    <message>
        <source>“name” is missing or empty. The game needs a name.</source>
        <translation>“name” tidak ada atau kosong. Permainan harus punya nama.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>“version” bernilai %1, yang butuh Quadwell versi lebih baru.</translation>
    </message>
    <message>
        <source>“name” is %1, which has an unreadable character. Save the file as UTF-8.</source>
        <translation>“name” bernilai %1, yang berisi karakter tak terbaca. Simpan file sebagai UTF-8.</translation>
    </message>
</context>
<context>
    <name>GameJournal</name>
    <message>
        <source>This game is open in another Quadwell window.</source>
        <translation>Permainan ini terbuka di jendela Quadwell lain.</translation>
    </message>
    <message>
        <source>This game was finished or deleted in another Quadwell window.</source>
        <translation>Permainan ini sudah diselesaikan atau dihapus di jendela Quadwell lain.</translation>
    </message>
</context>
<context>
    <name>ImportText</name>
    <message>
        <source>The game of %1 does not match the file&apos;s totals (%2: %3 instead of %4).</source>
        <translation>Permainan %1 tidak sesuai dengan total di file (%2: %3, seharusnya %4).</translation>
    </message>
    <message>
        <source>The game of %1 does not match the file&apos;s final board.</source>
        <translation>Permainan %1 tidak sesuai dengan papan akhir di file.</translation>
    </message>
    <message>
        <source>Its players have different seeds or options.</source>
        <translation>Seed atau opsi para pemainnya berbeda.</translation>
    </message>
    <message>
        <source>It plays differently under Quadwell&apos;s rules.</source>
        <translation>Jalannya berbeda dengan aturan Quadwell.</translation>
    </message>
</context>
<context>
    <name>ImportedRows</name>
    <message>
        <source>%1 vs %2 · Round %3</source>
        <translation>%1 vs %2 · Ronde %3</translation>
    </message>
</context>
<context>
    <name>IniFile</name>
    <message>
        <source>%1 is from a newer version of Quadwell, so changes are not saved to it.</source>
        <translation>%1 berasal dari Quadwell versi lebih baru, jadi perubahan tidak disimpan ke sana.</translation>
    </message>
    <message>
        <source>Another copy of Quadwell is using it.</source>
        <translation>Quadwell lain sedang memakainya.</translation>
    </message>
    <message>
        <source>%1 was missing and has been restored from its copy.</source>
        <translation>%1 hilang dan sudah dipulihkan dari salinannya.</translation>
    </message>
    <message>
        <source>%1 was not saved as UTF-8, so some letters could not be read. The original is kept as %2.</source>
        <translation>%1 tidak disimpan sebagai UTF-8, jadi sebagian huruf tidak terbaca. Aslinya disimpan sebagai %2.</translation>
    </message>
    <message>
        <source>The disk is full or the folder is read-only.</source>
        <translation>Disk penuh atau folder hanya-baca.</translation>
    </message>
</context>
<context>
    <name>JsonFields</name>
    <message>
        <source>The field %1 is misspelled or needs a newer version of Quadwell.</source>
        <translation>Bidang %1 salah eja atau butuh Quadwell versi lebih baru.</translation>
    </message>
    <message numerus="yes">
        <source>a list of %n whole number(s) from 0 to %1</source>
        <translation>
            <numerusform>daftar %n bilangan bulat dari 0 sampai %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>JsonInput</name>
    <message>
        <source>The file is empty.</source>
        <translation>File kosong.</translation>
    </message>
    <message>
        <source>Line %1 is not valid JSON (%2).</source>
        <translation>Baris %1 bukan JSON yang valid (%2).</translation>
    </message>
    <message>
        <source>“%1” is missing. It must be %2.</source>
        <translation>“%1” tidak ada. Nilainya harus %2.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be %3.</source>
        <translation>“%1” bernilai %2, padahal harus %3.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>bilangan bulat dari %1 sampai %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>bilangan dari %1 sampai %2</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>salah satu dari: %1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true atau false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>teks dalam tanda kutip</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>objek dalam kurung kurawal</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>daftar dalam kurung siku</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Left %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>%1 kiri</translation>
    </message>
    <message>
        <source>Right %1</source>
        <comment>Shift, Ctrl or Alt; keep it short</comment>
        <translation>%1 kanan</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Flat stacking</source>
        <translation>Menumpuk rata</translation>
    </message>
    <message>
        <source>A flat stack without covered gaps has room for any piece. Place these three so that two rows clear and no gap is covered.</source>
        <translation>Tumpukan rata tanpa celah tertutup bisa menampung balok apa pun. Taruh ketiga balok ini agar dua baris terhapus tanpa menutup celah.</translation>
    </message>
    <message>
        <source>Place all the pieces so that two rows clear and no gap is covered.</source>
        <translation>Taruh semua balok agar dua baris terhapus tanpa menutup celah.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Hold</translation>
    </message>
    <message>
        <source>When a piece does not fit, hold it and take the next one. Clear both rows with one piece.</source>
        <translation>Kalau balok tidak pas, hold dan ambil yang berikutnya. Hapus kedua baris dengan satu balok.</translation>
    </message>
    <message>
        <source>The first piece is in the way. Hold it, and clear the rows with the others.</source>
        <translation>Balok pertama mengganggu. Hold, lalu hapus baris dengan balok lainnya.</translation>
    </message>
    <message>
        <source>The quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Leave one column open and save it for the long piece. Fill the notch, then clear four rows at once.</source>
        <translation>Biarkan satu kolom terbuka untuk balok panjang. Isi lekukannya, lalu hapus empat baris sekaligus.</translation>
    </message>
    <message>
        <source>Fill all but the open column, then clear four rows with the long piece.</source>
        <translation>Isi semuanya kecuali kolom yang terbuka, lalu hapus empat baris dengan balok panjang.</translation>
    </message>
    <message>
        <source>Tucks</source>
        <translation>Menyelipkan</translation>
    </message>
    <message>
        <source>A piece can still slide for a moment after a soft drop. Tuck the first square under the ledge, then clear both rows.</source>
        <translation>Setelah soft drop, balok masih bisa digeser sebentar. Selipkan balok kotak pertama ke bawah atap, lalu hapus kedua baris.</translation>
    </message>
    <message>
        <source>Soft-drop, then slide the piece under the ledge. Leave no gap.</source>
        <translation>Soft drop, lalu geser balok ke bawah atap. Jangan sisakan celah.</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall kick</translation>
    </message>
    <message>
        <source>A piece that cannot turn in place is pushed to where it fits. Lower the long piece down the left wall and turn it there to clear a row.</source>
        <translation>Balok yang tak bisa berputar di tempat akan terdorong ke tempat yang muat. Turunkan balok panjang di dinding kiri, lalu putar di sana untuk menghapus satu baris.</translation>
    </message>
    <message>
        <source>The same, from the other side.</source>
        <translation>Sama, dari sisi sebaliknya.</translation>
    </message>
    <message>
        <source>Lower the S upright into the gap, then turn it. A kick sets it flat and clears both rows.</source>
        <translation>Turunkan S dalam posisi tegak ke celah, lalu putar. Kick akan merebahkannya dan menghapus kedua baris.</translation>
    </message>
    <message>
        <source>Floor kicks</source>
        <translation>Floor kick</translation>
    </message>
    <message>
        <source>A turn on the floor can lift a piece. Slide this one to the left under the ledge and turn it up into the pocket, leaving no gap.</source>
        <translation>Putaran di lantai bisa mengangkat balok. Geser balok ini ke kiri, ke bawah atap, lalu putar agar naik ke rongga tanpa menyisakan celah.</translation>
    </message>
    <message>
        <source>Fill both pockets, leaving no gap.</source>
        <translation>Isi kedua rongga tanpa menyisakan celah.</translation>
    </message>
    <message>
        <source>Digging</source>
        <translation>Menggali</translation>
    </message>
    <message>
        <source>To reach a covered gap, clear the row above it and put nothing on top. Clear all three rows.</source>
        <translation>Untuk mencapai celah tertutup, hapus baris di atasnya dan jangan ditimpa lagi. Hapus ketiga baris.</translation>
    </message>
    <message>
        <source>Clear every row, from the top down. Keep the next gap open.</source>
        <translation>Hapus semua baris, dari atas ke bawah. Biarkan celah berikutnya terbuka.</translation>
    </message>
    <message>
        <source>T-spin single</source>
        <translation>T-spin single</translation>
    </message>
    <message>
        <source>A T-spin is a T turned into a tight slot as its last move. Lower the T into the notch pointing right, then turn it to point down.</source>
        <translation>T-spin adalah memutar T ke slot sempit sebagai gerakan terakhirnya. Turunkan T ke lekukan dengan menghadap kanan, lalu putar hingga menghadap bawah.</translation>
    </message>
    <message>
        <source>Place the first piece as the overhang, then spin the T in under it.</source>
        <translation>Jadikan balok pertama sebagai atap, lalu putar T masuk ke bawahnya.</translation>
    </message>
    <message>
        <source>T-spin double</source>
        <translation>T-spin double</translation>
    </message>
    <message>
        <source>Two rows cleared by a T-spin score more than a quad. Lower the T past the overhang on its side, then turn it to point down.</source>
        <translation>Dua baris dari T-spin bernilai lebih besar daripada quad. Turunkan T dalam posisi tegak melewati atap, lalu putar hingga menghadap bawah.</translation>
    </message>
    <message>
        <source>T-spin triple</source>
        <translation>T-spin triple</translation>
    </message>
    <message>
        <source>A kick can take a T to a slot that looks closed. Slide it flat under the overhang, then turn it right.</source>
        <translation>Kick bisa membawa T ke slot yang tampak tertutup. Geser mendatar ke bawah atap, lalu putar ke kanan.</translation>
    </message>
    <message>
        <source>Combos</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>Each piece in a row that clears something adds to a combo. Clear with all three pieces.</source>
        <translation>Tiap balok yang berturut-turut menghapus baris menambah kombo. Hapus baris dengan ketiga balok.</translation>
    </message>
    <message>
        <source>Clear at least one row with every piece.</source>
        <translation>Hapus minimal satu baris dengan tiap balok.</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Emptying the whole well earns the biggest bonus. These three pieces fit exactly.</source>
        <translation>Mengosongkan seluruh papan memberi bonus terbesar. Ketiga balok ini pas sekali.</translation>
    </message>
    <message>
        <source>Fit all the pieces so that the well ends empty.</source>
        <translation>Paskan semua balok hingga papan kosong.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Reconnecting…</source>
        <translation>Menyambung ulang…</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Kode</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Join, and enter this code.</source>
        <translation>Di komputer satunya, pilih Jaringan, lalu Gabung, dan masukkan kode ini.</translation>
    </message>
    <message>
        <source>If this game is not in the list there, its address is %1</source>
        <translation>Jika laga ini tidak ada di daftar sana, alamatnya %1</translation>
    </message>
    <message>
        <source>Matches won</source>
        <translation>Laga menang</translation>
    </message>
    <message>
        <source>vs</source>
        <translation>vs</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>a player&apos;s state</comment>
        <translation>Siap</translation>
    </message>
    <message>
        <source>Not ready</source>
        <translation>Belum siap</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Aturan</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Ronde untuk menang</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Voor</translation>
    </message>
    <message>
        <source>The host chooses these.</source>
        <translation>Tuan rumah yang menentukannya.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Menunggu %1…</translation>
    </message>
    <message>
        <source>Ready</source>
        <comment>button</comment>
        <translation>Siap</translation>
    </message>
    <message>
        <source>Remove Player</source>
        <translation>Keluarkan Pemain</translation>
    </message>
    <message>
        <source>Who can join</source>
        <translation>Yang boleh gabung</translation>
    </message>
    <message>
        <source>Local network only</source>
        <translation>Hanya jaringan lokal</translation>
    </message>
    <message>
        <source>Any network (VPN, internet)</source>
        <translation>Semua jaringan (VPN, internet)</translation>
    </message>
</context>
<context>
    <name>ModeOptions</name>
    <message>
        <source>Rules</source>
        <translation>Aturan</translation>
    </message>
    <message>
        <source>Rounds to win</source>
        <translation>Ronde untuk menang</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Panjang</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Kesulitan</translation>
    </message>
    <message>
        <source>Pieces fall at half speed and wait for you. For a first game.</source>
        <translation>Balok jatuh setengah kecepatan dan menunggumu. Cocok untuk permainan pertama.</translation>
    </message>
    <message>
        <source>The speed stops rising at level 5, and pieces lock slowly.</source>
        <translation>Kecepatan berhenti naik di level 5, dan balok lambat terkunci.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>Aturan standar.</translation>
    </message>
    <message>
        <source>Starts at level 6.</source>
        <translation>Mulai di level 6.</translation>
    </message>
    <message>
        <source>Starts at level 10, with one preview and no ghost piece.</source>
        <translation>Mulai di level 10, dengan satu pratinjau dan tanpa bayangan.</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Level awal</translation>
    </message>
    <message>
        <source>Versus opponent</source>
        <translation>Lawan Versus</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Tangga</translation>
    </message>
    <message>
        <source>Custom bot</source>
        <translation>Bot kustom</translation>
    </message>
    <message>
        <source>Rung %1 of %2</source>
        <translation>Tingkat %1 dari %2</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Pemula</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Kasual</translation>
    </message>
    <message>
        <source>Skilled</source>
        <translation>Mahir</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Kuat</translation>
    </message>
    <message>
        <source>Merciless</source>
        <translation>Tanpa ampun</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Kemahiran</translation>
    </message>
    <message>
        <source>Usual: %1</source>
        <translation>Biasa: %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Kecepatan</translation>
    </message>
    <message>
        <source>A TBP program and its arguments</source>
        <translation>Program TBP beserta argumennya</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Tamu</translation>
    </message>
    <message>
        <source>%1 plays on the left. On the right:</source>
        <translation>%1 main di kiri. Di kanan:</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Pemain Baru…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>Siapa nama pemain baru?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tambah</translation>
    </message>
    <message>
        <source>Handicap</source>
        <translation>Voor</translation>
    </message>
</context>
<context>
    <name>NetworkTrouble</name>
    <message>
        <source>A part of Quadwell is missing. Install it again to play over a network. (%1)</source>
        <translation>Ada bagian Quadwell yang hilang. Pasang ulang untuk bermain lewat jaringan. (%1)</translation>
    </message>
    <message>
        <source>Port %1 is in use. Close the other game on this computer, or choose another port.</source>
        <translation>Port %1 sedang dipakai. Tutup permainan lain di komputer ini, atau pilih port lain.</translation>
    </message>
    <message>
        <source>This computer cannot host. Check its network connection and address. (%1)</source>
        <translation>Komputer ini tidak bisa membuat laga. Periksa koneksi jaringan dan alamatnya. (%1)</translation>
    </message>
    <message>
        <source>Nobody is hosting at %1. Check the address, that both computers are on the same network, and that the host&apos;s firewall lets Quadwell in.</source>
        <translation>Tidak ada laga di %1. Periksa alamatnya, pastikan kedua komputer ada di jaringan yang sama, dan firewall tuan rumah mengizinkan Quadwell.</translation>
    </message>
    <message>
        <source>The other computer has another version of Quadwell. Update both to the newest.</source>
        <translation>Komputer satunya memakai Quadwell versi lain. Perbarui keduanya ke versi terbaru.</translation>
    </message>
    <message>
        <source>That game is full. Wait until its host is free, or host one yourself.</source>
        <translation>Laga itu penuh. Tunggu sampai tuan rumahnya selesai, atau buat laga sendiri.</translation>
    </message>
    <message>
        <source>That is the wrong code. Ask the host for the one on their screen.</source>
        <translation>Kodenya salah. Tanyakan kode di layar tuan rumah.</translation>
    </message>
    <message numerus="yes">
        <source>Too many wrong codes. Try again in %Ln second(s).</source>
        <translation>
            <numerusform>Terlalu banyak kode salah. Coba lagi dalam %Ln detik.</numerusform>
        </translation>
    </message>
    <message>
        <source>The other player has left. Host or join again to play on.</source>
        <translation>Pemain satunya sudah pergi. Buat laga atau gabung lagi untuk lanjut bermain.</translation>
    </message>
    <message>
        <source>The connection was lost. Check the network, then host or join again.</source>
        <translation>Koneksi terputus. Periksa jaringan, lalu buat laga atau gabung lagi.</translation>
    </message>
    <message>
        <source>The match has taken too long, or stood still too often. Host or join again to play on.</source>
        <translation>Laga terlalu lama, atau terlalu sering terhenti. Buat laga atau gabung lagi untuk lanjut bermain.</translation>
    </message>
    <message>
        <source>The other computer sent something against the rules. Update both to the newest Quadwell, and try again.</source>
        <translation>Komputer satunya mengirim sesuatu yang melanggar aturan. Perbarui keduanya ke Quadwell terbaru, lalu coba lagi.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. The network may be slow, or a firewall may be blocking Quadwell. Check the address and try again.</source>
        <translation>%1 tidak menjawab tepat waktu. Mungkin jaringan lambat, atau firewall memblokir Quadwell. Periksa alamatnya dan coba lagi.</translation>
    </message>
    <message>
        <source>Could not set up a secure connection to %1. Check the address and the code, and try again.</source>
        <translation>Tidak bisa membuat koneksi aman ke %1. Periksa alamat dan kodenya, lalu coba lagi.</translation>
    </message>
    <message>
        <source>The host only accepts players on its local network. Connect to that network, or ask the host to allow other networks.</source>
        <translation>Tuan rumah hanya menerima pemain di jaringan lokalnya. Sambungkan ke jaringan itu, atau minta tuan rumah mengizinkan jaringan lain.</translation>
    </message>
    <message>
        <source>The host removed you from the lobby.</source>
        <translation>Tuan rumah mengeluarkanmu dari lobi.</translation>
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
        <translation>T-spin double langsung dari bag pertama, dengan sisa tumpukan yang rata. Pilih saat I datang di awal.</translation>
    </message>
    <message>
        <source>Perfect Clear Opener</source>
        <translation>Perfect Clear Opener</translation>
    </message>
    <message>
        <source>Two blocks leave a gap that the second bag can usually fill, which empties the well after ten pieces. Keep the I in hold if you can, because that gives the most ways to finish.</source>
        <translation>Dua susunan menyisakan celah yang biasanya bisa diisi bag kedua, sehingga papan kosong setelah sepuluh balok. Kalau bisa, simpan I di hold, karena itu memberi cara penyelesaian terbanyak.</translation>
    </message>
    <message>
        <source>DT Cannon</source>
        <translation>DT Cannon</translation>
    </message>
    <message>
        <source>Two bags build a tower in which a T-spin double opens the way for a triple. It is slow to start, but almost any bag can build it.</source>
        <translation>Dua bag membentuk menara tempat T-spin double membuka jalan untuk triple. Awalnya lambat, tetapi hampir semua bag bisa menyusunnya.</translation>
    </message>
    <message>
        <source>MKO</source>
        <translation>MKO</translation>
    </message>
    <message>
        <source>A low, solid first bag with a slot that one S or Z turns into a T-spin double. It commits you to little, so you can answer what the opponent does.</source>
        <translation>Bag pertama yang rendah dan kokoh, dengan slot yang jadi T-spin double berkat satu S atau Z. Tidak mengikat, jadi kamu bebas menanggapi lawan.</translation>
    </message>
    <message>
        <source>Albatross Special</source>
        <translation>Albatross Special</translation>
    </message>
    <message>
        <source>A T-spin double above the floor leaves the base for a triple in the second bag. It attacks early and twice, and wants the O soon.</source>
        <translation>T-spin double di atas lantai menyisakan dasar untuk triple di bag kedua. Menyerang cepat dan dua kali, tetapi butuh O di awal.</translation>
    </message>
    <message>
        <source>Hachispin</source>
        <translation>Hachispin</translation>
    </message>
    <message>
        <source>A T-spin single in the first bag starts back-to-back for a triple in the second. Choose it when the O comes early.</source>
        <translation>T-spin single di bag pertama memulai back-to-back untuk triple di bag kedua. Pilih saat O datang di awal.</translation>
    </message>
    <message>
        <source>Pelican</source>
        <translation>Pelican</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, for orders that do not suit TKI. It leaves two hollows to fill as you play on.</source>
        <translation>T-spin double melayang dari bag pertama, untuk urutan yang tidak cocok dengan TKI. Menyisakan dua rongga untuk diisi sambil jalan.</translation>
    </message>
    <message>
        <source>Number One</source>
        <translation>Number One</translation>
    </message>
    <message>
        <source>A raised T-spin double from the first bag, with the I lying on the J. Few bags build it, so keep it for when nothing else fits.</source>
        <translation>T-spin double melayang dari bag pertama, dengan I rebah di atas J. Hanya sedikit bag yang bisa, jadi pakailah saat yang lain tidak cocok.</translation>
    </message>
    <message>
        <source>Grace System</source>
        <translation>Grace System</translation>
    </message>
    <message>
        <source>Six pieces make a block and leave a square, which the held T and the second bag fill for a perfect clear. Few bags build it, but it rarely fails once it stands.</source>
        <translation>Enam balok membentuk susunan dan menyisakan ruang persegi, yang diisi T dari hold dan bag kedua untuk perfect clear. Hanya sedikit bag yang bisa, tetapi jarang gagal begitu tersusun.</translation>
    </message>
    <message>
        <source>SDPC</source>
        <translation>SDPC</translation>
    </message>
    <message>
        <source>A T-spin single and then a double, one in each bag. What is left is shaped for a perfect clear in the third.</source>
        <translation>T-spin single lalu double, satu di tiap bag. Sisanya siap untuk perfect clear di bag ketiga.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 2</source>
        <translation>Mountainous Stacking 2</translation>
    </message>
    <message>
        <source>Every first bag builds it on one side or the other, and the second adds a T-spin triple. A double or a perfect clear can follow.</source>
        <translation>Semua bag pertama bisa menyusunnya di salah satu sisi, dan bag kedua menambah T-spin triple. Bisa dilanjutkan double atau perfect clear.</translation>
    </message>
    <message>
        <source>Mountainous Stacking 1</source>
        <translation>Mountainous Stacking 1</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, on a base with the I lying flat. Keep the J in hold until the first bag stands.</source>
        <translation>T-spin triple di bag kedua, di atas dasar dengan I mendatar. Simpan J di hold sampai bag pertama tersusun.</translation>
    </message>
    <message>
        <source>Honey Cup</source>
        <translation>Honey Cup</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a low base that is quick to lay. It leaves a good chance of a perfect clear in the third.</source>
        <translation>T-spin triple di bag kedua, dari dasar rendah yang cepat disusun. Peluang perfect clear di bag ketiga cukup besar.</translation>
    </message>
    <message>
        <source>Stray Cannon</source>
        <translation>Stray Cannon</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that nine bags in ten can build. The Z waits in hold until the first bag stands.</source>
        <translation>T-spin triple di bag kedua, dari dasar yang bisa disusun sembilan dari sepuluh bag. Z menunggu di hold sampai bag pertama tersusun.</translation>
    </message>
    <message>
        <source>Gamushiro</source>
        <translation>Gamushiro</translation>
    </message>
    <message>
        <source>A T-spin triple in the second bag, from a base that every bag can build. The held L and the next one stand together at the wall.</source>
        <translation>T-spin triple di bag kedua, dari dasar yang bisa disusun semua bag. L dari hold dan L berikutnya berdiri bersama di dinding.</translation>
    </message>
    <message>
        <source>BT Cannon</source>
        <translation>BT Cannon</translation>
    </message>
    <message>
        <source>Like the DT Cannon, it scores a T-spin double and then a triple through the same opening. Every first bag builds it in one of its fills.</source>
        <translation>Seperti DT Cannon, menghasilkan T-spin double lalu triple lewat bukaan yang sama. Semua bag pertama bisa menyusun salah satu variasinya.</translation>
    </message>
</context>
<context>
    <name>OwnOpeners</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>Tidak ditemukan bag yang bisa menyusun setup ini, bahkan dengan hold.</translation>
    </message>
    <message>
        <source>This fumen shows no pieces to place.</source>
        <translation>Fumen ini tidak berisi balok untuk ditaruh.</translation>
    </message>
    <message>
        <source>This setup has too many pieces. The most is %1.</source>
        <translation>Balok di setup ini terlalu banyak. Maksimal %1.</translation>
    </message>
    <message>
        <source>Some coloured cells in this fumen do not form the piece of their colour.</source>
        <translation>Sebagian sel berwarna di fumen ini tidak membentuk balok sesuai warnanya.</translation>
    </message>
    <message>
        <source>This setup can be filled in too many ways. Paste fewer pages.</source>
        <translation>Variasi setup ini terlalu banyak. Tempel lebih sedikit halaman.</translation>
    </message>
    <message numerus="yes">
        <source>This fumen shows %n setup(s), but can have at most %1. Paste fewer pages.</source>
        <translation>
            <numerusform>Fumen ini berisi %n setup, padahal maksimal %1. Tempel lebih sedikit halaman.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This setup is %n row(s) high, but can be at most %1.</source>
        <translation>
            <numerusform>Tinggi setup ini %n baris, padahal maksimal %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnOptions</name>
    <message>
        <source>Edit</source>
        <translation>Edit</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>Edit Salinan</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Bagikan…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Delete %1?
Its scores and replays are kept.</source>
        <translation>Hapus %1?
Skor dan replay-nya tetap disimpan.</translation>
    </message>
    <message>
        <source>Open a Shared Game…</source>
        <translation>Buka Permainan Kiriman…</translation>
    </message>
    <message>
        <source>%1 waits in the editor, not yet saved.</source>
        <translation>%1 menunggu di editor, belum disimpan.</translation>
    </message>
    <message>
        <source>Start Afresh</source>
        <translation>Mulai dari Awal</translation>
    </message>
    <message>
        <source>Discard the unsaved changes to %1?</source>
        <translation>Buang perubahan pada %1 yang belum disimpan?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Buang</translation>
    </message>
</context>
<context>
    <name>OwnWords</name>
    <message>
        <source>Survival</source>
        <translation>Survival</translation>
    </message>
    <message>
        <source>Garbage rises ever faster. How long can you keep it down?</source>
        <translation>Sampah naik makin cepat. Berapa lama kamu bisa menahannya?</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>Pieces land at once. Slide them home and climb from grade 9 to M.</source>
        <translation>Balok langsung mendarat. Geser ke tempatnya dan naiklah dari grade 9 ke M.</translation>
    </message>
    <message>
        <source>Invisible</source>
        <translation>Gaib</translation>
    </message>
    <message>
        <source>The stack fades from sight. Only a clear lights it up again.</source>
        <translation>Tumpukan lenyap dari pandangan. Baru tampak lagi saat baris terhapus.</translation>
    </message>
    <message>
        <source>Four-Wide</source>
        <translation>4-Wide</translation>
    </message>
    <message>
        <source>Clear a line with every piece, and keep the combo alive.</source>
        <translation>Hapus baris dengan tiap balok, dan jaga kombo tetap jalan.</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>Permainanku</translation>
    </message>
    <message>
        <source>Score all you can in %1.</source>
        <comment>a time</comment>
        <translation>Raih skor setinggi mungkin dalam %1.</translation>
    </message>
    <message numerus="yes">
        <source>Score all you can in %n line(s).</source>
        <translation>
            <numerusform>Raih skor setinggi mungkin dalam %n baris.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Hapus %n baris secepat mungkin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Make %n quad(s) as fast as you can.</source>
        <translation>
            <numerusform>Buat %n quad secepat mungkin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) as fast as you can.</source>
        <translation>
            <numerusform>Gali %n baris secepat mungkin.</numerusform>
        </translation>
    </message>
    <message>
        <source>Last as long as you can.</source>
        <translation>Bertahanlah selama mungkin.</translation>
    </message>
    <message>
        <source>Score all you can before the well fills.</source>
        <translation>Raih skor setinggi mungkin sebelum papan penuh.</translation>
    </message>
    <message>
        <source>Console controls</source>
        <translation>Kontrol konsol</translation>
    </message>
    <message>
        <source>Every piece spins</source>
        <translation>Semua balok bisa spin</translation>
    </message>
    <message>
        <source>No gravity</source>
        <translation>Tanpa gravitasi</translation>
    </message>
    <message>
        <source>Instant gravity</source>
        <translation>Gravitasi instan</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>Dari level %1</translation>
    </message>
    <message>
        <source>Shrinking delays</source>
        <translation>Jeda makin singkat</translation>
    </message>
    <message>
        <source>Grade M at %1</source>
        <translation>Grade M di %1</translation>
    </message>
    <message>
        <source>Garbage every %1 s, then faster</source>
        <translation>Sampah tiap %1 dtk, lalu makin cepat</translation>
    </message>
    <message>
        <source>Garbage every %1 s</source>
        <translation>Sampah tiap %1 dtk</translation>
    </message>
    <message>
        <source>Well %1 wide</source>
        <translation>Lebar papan %1</translation>
    </message>
    <message>
        <source>Pieces vanish after %1 s</source>
        <translation>Balok lenyap setelah %1 dtk</translation>
    </message>
    <message>
        <source>No bag</source>
        <translation>Tanpa bag</translation>
    </message>
    <message>
        <source>Previews: %1</source>
        <translation>Pratinjau: %1</translation>
    </message>
    <message>
        <source>No hold</source>
        <translation>Tanpa hold</translation>
    </message>
    <message>
        <source>No ghost</source>
        <translation>Tanpa bayangan</translation>
    </message>
    <message>
        <source>No kicks</source>
        <translation>Tanpa kick</translation>
    </message>
    <message>
        <source>Quadwell games</source>
        <translation>Permainan Quadwell</translation>
    </message>
</context>
<context>
    <name>PadLabels</name>
    <message>
        <source>Stick %1</source>
        <translation>Analog %1</translation>
    </message>
    <message>
        <source>Axis %1</source>
        <translation>Sumbu %1</translation>
    </message>
    <message>
        <source>Hat %1</source>
        <comment>a joystick&apos;s four-way switch</comment>
        <translation>Hat %1</translation>
    </message>
    <message>
        <source>Button %1</source>
        <translation>Tombol %1</translation>
    </message>
</context>
<context>
    <name>PanelPainter</name>
    <message>
        <source>Hold</source>
        <translation>Hold</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Berikut</translation>
    </message>
</context>
<context>
    <name>PeriodWords</name>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Semua waktu</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hari ini</translation>
    </message>
    <message>
        <source>This week</source>
        <translation>Minggu ini</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Bulan ini</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>Kemarin</translation>
    </message>
</context>
<context>
    <name>PositionShelf</name>
    <message>
        <source>There is room for %1 positions. Delete one first.</source>
        <translation>Hanya muat %1 posisi. Hapus satu dulu.</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>Slip of the finger</source>
        <translation>Salah pencet</translation>
    </message>
    <message>
        <source>Topped out</source>
        <translation>Papan penuh</translation>
    </message>
    <message>
        <source>Missed quad</source>
        <translation>Quad terlewat</translation>
    </message>
    <message>
        <source>Missed T-spin</source>
        <translation>T-spin terlewat</translation>
    </message>
    <message>
        <source>Missed clear</source>
        <translation>Baris terlewat</translation>
    </message>
    <message>
        <source>Covered gap</source>
        <translation>Celah tertutup</translation>
    </message>
    <message>
        <source>Buried hole</source>
        <translation>Lubang terkubur</translation>
    </message>
    <message>
        <source>Blocked well</source>
        <translation>Sumur tersumbat</translation>
    </message>
    <message>
        <source>Spoiled T-slot</source>
        <translation>Slot T rusak</translation>
    </message>
    <message>
        <source>Built too high</source>
        <translation>Terlalu tinggi</translation>
    </message>
    <message>
        <source>Deep pit</source>
        <translation>Ceruk dalam</translation>
    </message>
    <message>
        <source>Next piece stuck</source>
        <translation>Balok berikutnya buntu</translation>
    </message>
    <message>
        <source>Missed perfect clear</source>
        <translation>Perfect clear terlewat</translation>
    </message>
    <message>
        <source>Long pause</source>
        <translation>Lama berpikir</translation>
    </message>
    <message>
        <source>Extra keys</source>
        <translation>Tombol berlebih</translation>
    </message>
    <message>
        <source>Slow piece</source>
        <translation>Balok lambat</translation>
    </message>
    <message>
        <source>Extra pieces</source>
        <translation>Balok berlebih</translation>
    </message>
    <message>
        <source>Not the best</source>
        <translation>Bukan yang terbaik</translation>
    </message>
    <message>
        <source>The %1 filled the well to the top, though a safer move was left.</source>
        <translation>Balok %1 memenuhi papan sampai atas, padahal ada langkah yang lebih aman.</translation>
    </message>
    <message>
        <source>An I in the well%1 would have cleared four lines at once.</source>
        <translation>Balok I di sumur%1 bisa menghapus empat baris sekaligus.</translation>
    </message>
    <message numerus="yes">
        <source>A T turned into the slot%1 would have cleared %n line(s) with a T-spin.</source>
        <translation>
            <numerusform>Balok T yang diputar ke slot%1 bisa menghapus %n baris dengan T-spin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack was high, and filling the gap%1 would have cleared %n line(s).</source>
        <translation>
            <numerusform>Tumpukan sudah tinggi, dan mengisi celah%1 bisa menghapus %n baris.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 covered a gap%2 in column %3.</source>
        <translation>Balok %1 menutup celah%2 di kolom %3.</translation>
    </message>
    <message>
        <source>The %1 piled more on top of the hole%2 in column %3.</source>
        <translation>Balok %1 makin menimbun lubang%2 di kolom %3.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 blocked the well%2 in column %3, with %n line(s) ready to clear.</source>
        <translation>
            <numerusform>Balok %1 menyumbat sumur%2 di kolom %3, padahal %n baris siap dihapus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 spoiled the slot%2 for a T-spin of %n line(s).</source>
        <translation>
            <numerusform>Balok %1 merusak slot%2 untuk T-spin %n baris.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 went on top of a stack that was already high.</source>
        <translation>Balok %1 ditaruh di atas tumpukan yang sudah tinggi.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 left a pit%2 in column %3, %n row(s) deep. Only an I fills it cleanly.</source>
        <translation>
            <numerusform>Balok %1 menyisakan ceruk%2 sedalam %n baris di kolom %3. Hanya I yang bisa mengisinya dengan rapi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 left no clean place for the %2 that came next.</source>
        <translation>Balok %1 tidak menyisakan tempat yang pas untuk %2 sesudahnya.</translation>
    </message>
    <message numerus="yes">
        <source>Filling the gaps%1 would have emptied the board, with %n piece(s) already in view.</source>
        <translation>
            <numerusform>Mengisi celah%1 bisa mengosongkan papan, dengan %n balok yang sudah terlihat.</numerusform>
        </translation>
    </message>
    <message>
        <source>The %1 took %2, where a piece usually took %3.</source>
        <translation>Balok %1 makan waktu %2, padahal biasanya %3 per balok.</translation>
    </message>
    <message numerus="yes">
        <source>The %1 took %n key(s) more than it needed.</source>
        <translation>
            <numerusform>Balok %1 memakai %n tekanan tombol lebih dari yang perlu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each %1 took %2 on average, and the other pieces %3.</source>
        <translation>Tiap balok %1 rata-rata makan waktu %2, sedangkan balok lain %3.</translation>
    </message>
    <message numerus="yes">
        <source>The blocks%1 left at the finish add up to %n piece(s).</source>
        <translation>
            <numerusform>Kotak%1 yang tersisa saat finis setara dengan %n balok.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to reopen.</source>
        <translation>
            <numerusform>Butuh %n balok dan %1 untuk membukanya lagi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to reopen.</source>
        <translation>
            <numerusform>Butuh %n balok untuk membukanya lagi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was still covered at the end, %n piece(s) later.</source>
        <translation>
            <numerusform>Sampai akhir, %n balok kemudian, masih tertutup.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) and %1 to fill.</source>
        <translation>
            <numerusform>Butuh %n balok dan %1 untuk mengisinya.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n piece(s) to fill.</source>
        <translation>
            <numerusform>Butuh %n balok untuk mengisinya.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s) later it was still not filled.</source>
        <translation>
            <numerusform>Setelah %n balok, masih belum terisi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next piece made a hole, which stayed for %n piece(s).</source>
        <translation>
            <numerusform>Balok berikutnya membuat lubang, yang bertahan selama %n balok.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next piece made a hole.</source>
        <translation>Balok berikutnya membuat lubang.</translation>
    </message>
    <message numerus="yes">
        <source>Then %n row(s) of garbage rose that the better move would have held off.</source>
        <translation>
            <numerusform>Lalu naik %n baris sampah, yang bisa ditahan dengan langkah yang lebih baik.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack topped out %n piece(s) later.</source>
        <translation>
            <numerusform>Tumpukan mencapai puncak %n balok kemudian.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %n piece(s), that cost about %1.</source>
        <translation>
            <numerusform>Selama %n balok, ruginya sekitar %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cost about %1.</source>
        <translation>Ruginya sekitar %1.</translation>
    </message>
    <message>
        <source>Let the piece arrive before you drop it. A glance costs less than a repair.</source>
        <translation>Tunggu balok sampai di tempatnya sebelum dijatuhkan. Melirik lebih cepat daripada memperbaiki.</translation>
    </message>
    <message>
        <source>Fill the low places first, and keep the middle low.</source>
        <translation>Isi tempat rendah dulu, dan jaga bagian tengah tetap rendah.</translation>
    </message>
    <message>
        <source>When four lines are ready, look for an I in play or in Hold.</source>
        <translation>Saat empat baris siap, cek apakah ada I di tangan atau di Hold.</translation>
    </message>
    <message>
        <source>Before you drop a piece, check whether a T-slot is ready.</source>
        <translation>Sebelum menjatuhkan balok, cek apakah ada slot T yang siap.</translation>
    </message>
    <message>
        <source>When the stack is high, take any line that you can get.</source>
        <translation>Saat tumpukan tinggi, hapus baris apa pun yang bisa.</translation>
    </message>
    <message>
        <source>Find a place that matches the piece’s underside, so nothing stays empty below it.</source>
        <translation>Cari tempat yang pas dengan sisi bawah balok, agar tidak ada yang kosong di bawahnya.</translation>
    </message>
    <message>
        <source>Build beside a hole, not above it, so there is less to dig through.</source>
        <translation>Menumpuklah di samping lubang, bukan di atasnya, agar galiannya lebih sedikit.</translation>
    </message>
    <message>
        <source>Stack beside the well, and keep it open until the I comes.</source>
        <translation>Menumpuklah di samping sumur, dan biarkan terbuka sampai I datang.</translation>
    </message>
    <message>
        <source>Keep the slot and the way into it open until the T comes.</source>
        <translation>Biarkan slot dan jalan masuknya terbuka sampai T datang.</translation>
    </message>
    <message>
        <source>Keep the top nearly flat. Fill a dip before it is three rows deep.</source>
        <translation>Jaga permukaan tetap cukup rata. Isi cekungan sebelum dalamnya tiga baris.</translation>
    </message>
    <message>
        <source>Glance at the next piece, and leave a place for it.</source>
        <translation>Lirik balok berikutnya, dan sisakan tempat untuknya.</translation>
    </message>
    <message>
        <source>When the stack is low and clean, try the next pieces against its gaps.</source>
        <translation>Saat tumpukan rendah dan rapi, cocokkan balok-balok berikutnya dengan celahnya.</translation>
    </message>
    <message>
        <source>Choose the next piece’s place while this one drops. A good place now beats the best one later.</source>
        <translation>Pilih tempat balok berikutnya selagi yang ini jatuh. Tempat bagus sekarang mengalahkan tempat terbaik nanti.</translation>
    </message>
    <message>
        <source>Keep the key pressed to reach a wall, and turn the shorter way.</source>
        <translation>Tahan tombol untuk mencapai dinding, dan putar ke arah terdekat.</translation>
    </message>
    <message>
        <source>Find this piece a place while it is still in the queue.</source>
        <translation>Carikan tempat untuk balok ini selagi masih di antrean.</translation>
    </message>
    <message>
        <source>Near the finish, stop building and clear the lines that you have.</source>
        <translation>Menjelang finis, berhentilah menumpuk dan hapus baris yang ada.</translation>
    </message>
    <message>
        <source>A spin was ready for the %1. Look for one before you build over a slot.</source>
        <translation>Ada spin yang siap untuk %1. Cari dulu sebelum menutup slot.</translation>
    </message>
    <message>
        <source>The %1 could have cleared instead, and covered nothing. Look for a clear first.</source>
        <translation>Balok %1 sebenarnya bisa menghapus baris tanpa menutup apa pun. Cari peluang itu dulu.</translation>
    </message>
    <message>
        <source>The %1 had no clean place anywhere. When nothing fits, use Hold.</source>
        <translation>Tidak ada tempat yang pas untuk %1. Kalau begitu, pakai Hold.</translation>
    </message>
    <message>
        <source>The %1 suited this surface better. Compare both pieces in hand before you drop one.</source>
        <translation>Balok %1 lebih cocok di permukaan ini. Bandingkan kedua balok di tangan sebelum menjatuhkan.</translation>
    </message>
    <message>
        <source>Turned another way, the %1 sits flush in the same spot. Try each turn before you drop.</source>
        <translation>Jika diputar lain, %1 pas di tempat yang sama. Coba tiap putaran sebelum menjatuhkan.</translation>
    </message>
    <message>
        <source>The %1 sits flush from column %2. Find the shape of its underside before you move it.</source>
        <translation>Balok %1 pas mulai kolom %2. Cari bentuk sisi bawahnya sebelum menggeser.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) of garbage were waiting.</source>
        <translation>
            <numerusform>Ada %n baris sampah yang menunggu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more mistake(s) came in the same stretch.</source>
        <translation>
            <numerusform>Ada %n kesalahan lagi di bagian yang sama.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Kesalahan</translation>
    </message>
    <message>
        <source>Lost time</source>
        <translation>Waktu terbuang</translation>
    </message>
    <message>
        <source>Turning point</source>
        <translation>Titik balik</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Meleset</translation>
    </message>
    <message>
        <source>The better place was only one column or one turn away.</source>
        <translation>Tempat yang lebih baik hanya selisih satu kolom atau satu putaran.</translation>
    </message>
    <message>
        <source>Well played</source>
        <translation>Mantap</translation>
    </message>
    <message>
        <source>%1, built and played through to its pay-off. A fine start!</source>
        <translation>%1, tersusun dan dimainkan sampai berbuah. Awal yang bagus!</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>A perfect clear: not one block was left!</source>
        <translation>Perfect clear: tak satu kotak pun tersisa!</translation>
    </message>
    <message>
        <source>%1: the slot was ready, and the T turned neatly into it.</source>
        <translation>%1: slotnya siap, dan T berputar masuk dengan mulus.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Kombo</translation>
    </message>
    <message numerus="yes">
        <source>A fine combo: %n piece(s) in a row cleared lines.</source>
        <translation>
            <numerusform>Kombo yang bagus: %n balok berturut-turut menghapus baris.</numerusform>
        </translation>
    </message>
    <message>
        <source>A quad: the well was open for the I, and four lines went at once.</source>
        <translation>Quad: sumur terbuka untuk I, dan empat baris hilang sekaligus.</translation>
    </message>
    <message>
        <source>Clean again</source>
        <translation>Rapi lagi</translation>
    </message>
    <message numerus="yes">
        <source>Patient digging: after %n piece(s) with holes, this opened the last one.</source>
        <translation>
            <numerusform>Galian yang sabar: setelah %n balok, lubang terakhir akhirnya terbuka.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still reviewing…</source>
        <translation>Masih mengulas…</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Langkah terbaik</translation>
    </message>
    <message>
        <source>The coach found nothing better.</source>
        <translation>Pelatih tidak menemukan yang lebih baik.</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Langkah bagus</translation>
    </message>
    <message>
        <source>Nothing to mend here.</source>
        <translation>Tak ada yang perlu diperbaiki.</translation>
    </message>
    <message>
        <source>Planned</source>
        <translation>Terencana</translation>
    </message>
    <message>
        <source>This move is part of a plan, and is judged with it.</source>
        <translation>Langkah ini bagian dari rencana, dan dinilai bersama rencananya.</translation>
    </message>
    <message>
        <source>The coach prefers another move, but would not call this one a mistake.</source>
        <translation>Pelatih lebih suka langkah lain, tetapi ini bukan kesalahan.</translation>
    </message>
    <message>
        <source>Last struggle</source>
        <translation>Usaha terakhir</translation>
    </message>
    <message>
        <source>The trouble began earlier, so this move is not counted as a mistake.</source>
        <translation>Masalahnya sudah muncul lebih awal, jadi langkah ini tidak dihitung salah.</translation>
    </message>
    <message>
        <source>Coach: %1</source>
        <translation>Pelatih: %1</translation>
    </message>
    <message>
        <source>Coach, on move %1: %2</source>
        <translation>Pelatih, di langkah %1: %2</translation>
    </message>
    <message>
        <source>No mistake stood out in this game.</source>
        <translation>Tidak ada kesalahan mencolok di permainan ini.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It was never reopened.</source>
        <translation>Tidak pernah terbuka lagi.</translation>
    </message>
    <message numerus="yes">
        <source>The stack never recovered from here, and topped out %n piece(s) later.</source>
        <translation>
            <numerusform>Sejak itu tumpukan tak pernah pulih, dan mencapai puncak %n balok kemudian.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That chance was worth at least %n row(s) of attack, and the next moves did not take it.</source>
        <translation>
            <numerusform>Peluang itu bernilai minimal %n baris serangan, dan langkah berikutnya tidak mengambilnya.</numerusform>
        </translation>
    </message>
    <message>
        <source>That chance was worth at least %1 points, and the next moves did not take it.</source>
        <translation>Peluang itu bernilai minimal %1 poin, dan langkah berikutnya tidak mengambilnya.</translation>
    </message>
    <message>
        <source>The next moves did not take that chance.</source>
        <translation>Langkah berikutnya tidak mengambil peluang itu.</translation>
    </message>
    <message>
        <source>Opener</source>
        <translation>Opener</translation>
    </message>
    <message>
        <source>%1 s</source>
        <comment>seconds</comment>
        <translation>%1 dtk</translation>
    </message>
    <message>
        <source>The %1 covered empty space%2 in more than one column.</source>
        <translation>Balok %1 menutup celah%2 di beberapa kolom.</translation>
    </message>
    <message numerus="yes">
        <source>The same happened %n more time(s) in this game.</source>
        <translation>
            <numerusform>Hal yang sama terjadi %n kali lagi di permainan ini.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplayText</name>
    <message>
        <source>This replay needs a newer version of Quadwell.</source>
        <translation>Replay ini butuh Quadwell versi lebih baru.</translation>
    </message>
    <message>
        <source>The replay holds an impossible value (%1).</source>
        <translation>Replay berisi nilai yang mustahil (%1).</translation>
    </message>
    <message>
        <source>The replay is longer than 48 hours or %L1 inputs.</source>
        <translation>Replay lebih panjang dari 48 jam atau %L1 input.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>File ini kosong.</translation>
    </message>
    <message>
        <source>This is not a Quadwell replay.</source>
        <translation>Ini bukan replay Quadwell.</translation>
    </message>
    <message>
        <source>The replay is cut short.</source>
        <translation>Replay terpotong.</translation>
    </message>
    <message>
        <source>The replay is damaged or was altered: its checksum is wrong.</source>
        <translation>Replay rusak atau telah diubah: checksum-nya salah.</translation>
    </message>
    <message>
        <source>The replay does not play to its recorded result.</source>
        <translation>Jalannya replay tidak sesuai dengan hasil yang tercatat.</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>Finished!</source>
        <translation>Selesai!</translation>
    </message>
    <message>
        <source>Game Over</source>
        <translation>Game Over</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 menang</translation>
    </message>
    <message>
        <source>The bot wins</source>
        <translation>Bot menang</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Kamu menang!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 menang!</translation>
    </message>
    <message>
        <source>Grade %1</source>
        <translation>Grade %1</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>Peringkat %1</translation>
    </message>
    <message>
        <source>New record!</source>
        <translation>Rekor baru!</translation>
    </message>
    <message>
        <source>Your first result</source>
        <translation>Hasil pertamamu</translation>
    </message>
    <message>
        <source>Your best is %1</source>
        <translation>Rekormu %1</translation>
    </message>
    <message>
        <source>Your best, by %1 s</source>
        <translation>Rekormu, lebih cepat %1 dtk</translation>
    </message>
    <message>
        <source>Your best, by %1</source>
        <translation>Rekormu, unggul %1</translation>
    </message>
    <message>
        <source>Matches won: %1 %2, %3 %4</source>
        <translation>Laga dimenangkan: %1 %2, %3 %4</translation>
    </message>
    <message>
        <source>Keys/piece</source>
        <translation>Tombol/balok</translation>
    </message>
    <message>
        <source>Longest drought</source>
        <translation>Terlama tanpa I</translation>
    </message>
    <message>
        <source>Lines burnt</source>
        <translation>Baris di-burn</translation>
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
        <source>Finesse faults</source>
        <translation>Salah finesse</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>Kombo terpanjang</translation>
    </message>
    <message>
        <source>Your rating: %1</source>
        <translation>Ratingmu: %1</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Terputus</translation>
    </message>
    <message>
        <source>%1 has resigned</source>
        <translation>%1 menyerah</translation>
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
        <translation>Baru belajar, dan jarang menyerang. Sedikit sampah saja membuat Pip panik.</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Moss</translation>
    </message>
    <message>
        <source>Stacks flat and takes any line that comes. Outlast the slips.</source>
        <translation>Menumpuk rata dan menghapus baris apa saja. Bertahanlah sampai dia terpeleset.</translation>
    </message>
    <message>
        <source>Mason</source>
        <translation>Mason</translation>
    </message>
    <message>
        <source>Builds high and waits for the long piece. Strike while the wall is tall.</source>
        <translation>Menumpuk tinggi dan menunggu balok panjang. Serang selagi temboknya tinggi.</translation>
    </message>
    <message>
        <source>Burrow</source>
        <translation>Burrow</translation>
    </message>
    <message>
        <source>Stays low and eats garbage. Small attacks only feed a digger.</source>
        <translation>Tetap rendah dan melahap sampah. Serangan kecil cuma jadi santapannya.</translation>
    </message>
    <message>
        <source>Fizz</source>
        <translation>Fizz</translation>
    </message>
    <message>
        <source>Goes quiet, builds a tower, then clears line after line. Hit the tower first.</source>
        <translation>Diam-diam membangun menara, lalu menghapus baris beruntun. Hantam menaranya dulu.</translation>
    </message>
    <message>
        <source>Quill</source>
        <translation>Quill</translation>
    </message>
    <message>
        <source>Knows the openings by heart. Live through the first half minute.</source>
        <translation>Hafal semua opener. Bertahanlah di setengah menit pertama.</translation>
    </message>
    <message>
        <source>Vesper</source>
        <translation>Vesper</translation>
    </message>
    <message>
        <source>Turns every T into an attack. Keep low and answer in kind.</source>
        <translation>Mengubah tiap T jadi serangan. Tetap rendah dan balas dengan cara sama.</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Anvil</translation>
    </message>
    <message>
        <source>Sends your garbage straight back. Only one big blow will do.</source>
        <translation>Langsung mengembalikan sampahmu. Hanya satu pukulan besar yang mempan.</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Ember</translation>
    </message>
    <message>
        <source>Fizz&apos;s trick at twice the speed. Keep an attack ready to cancel it.</source>
        <translation>Jurus Fizz, dua kali lebih cepat. Siapkan serangan untuk menangkalnya.</translation>
    </message>
    <message>
        <source>Nova</source>
        <translation>Nova</translation>
    </message>
    <message>
        <source>Does everything well, and never slips. The top of the ladder.</source>
        <translation>Serbabisa dan tak pernah meleset. Puncak tangga.</translation>
    </message>
    <message>
        <source>All-rounder</source>
        <translation>Serbabisa</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Pemula</translation>
    </message>
    <message>
        <source>Flat stacker</source>
        <translation>Penumpuk rata</translation>
    </message>
    <message>
        <source>Quad builder</source>
        <translation>Pembuat quad</translation>
    </message>
    <message>
        <source>Digger</source>
        <translation>Penggali</translation>
    </message>
    <message>
        <source>Combo player</source>
        <translation>Jago kombo</translation>
    </message>
    <message>
        <source>T-spinner</source>
        <translation>Jago T-spin</translation>
    </message>
    <message>
        <source>Opener expert</source>
        <translation>Ahli opener</translation>
    </message>
    <message>
        <source>%1 pieces/s</source>
        <translation>%1 balok/dtk</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>%1 when the goal is to dig</source>
        <translation>%1 jika tujuannya menggali</translation>
    </message>
    <message>
        <source>&quot;overlap&quot; when “rules.timing.control” is &quot;frames&quot;</source>
        <translation>&quot;overlap&quot; jika “rules.timing.control” bernilai &quot;frames&quot;</translation>
    </message>
</context>
<context>
    <name>ScoreColumns</name>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tanggal</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Hasil</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Menang</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Kalah</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Tak selesai</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ya</translation>
    </message>
    <message>
        <source>Daily: %1</source>
        <translation>Harian: %1</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>noun</comment>
        <translation>Favorit</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Hilang</translation>
    </message>
</context>
<context>
    <name>ScoresArea</name>
    <message>
        <source>High Scores</source>
        <translation>Skor Tertinggi</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Lencana</translation>
    </message>
    <message>
        <source>Choose a Mode</source>
        <translation>Pilih Mode</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Riwayat</translation>
    </message>
</context>
<context>
    <name>SolverWords</name>
    <message>
        <source>A pattern has at most %1 characters.</source>
        <translation>Pola maksimal %1 karakter.</translation>
    </message>
    <message>
        <source>Character %1: “%2” is not a piece.</source>
        <translation>Karakter %1: “%2” bukan balok.</translation>
    </message>
    <message>
        <source>Character %1: this bracket is never closed.</source>
        <translation>Karakter %1: kurung ini tidak ditutup.</translation>
    </message>
    <message>
        <source>Character %1: this bracket leaves no piece.</source>
        <translation>Karakter %1: kurung ini tidak menyisakan balok.</translation>
    </message>
    <message>
        <source>Character %1: p needs a number, from 1 to as many pieces as there are to choose from.</source>
        <translation>Karakter %1: p butuh angka, dari 1 sampai jumlah balok yang bisa dipilih.</translation>
    </message>
    <message>
        <source>This names no piece.</source>
        <translation>Tidak ada balok yang disebut.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Type pieces or a pattern, and press Enter. * is any piece, [SZ] one of those, and *p4 four different ones. A semicolon separates alternatives.</source>
        <translation>Ketik balok atau pola, lalu tekan Enter. * berarti balok apa saja, [SZ] salah satunya, dan *p4 empat balok berbeda. Titik koma memisahkan alternatif.</translation>
    </message>
    <message>
        <source>Character %1: each alternative has at most %2 characters.</source>
        <translation>Karakter %1: tiap alternatif maksimal %2 karakter.</translation>
    </message>
    <message numerus="yes">
        <source>Character %1: this alternative has %n piece(s), but the first has %2.</source>
        <translation>
            <numerusform>Karakter %1: alternatif ini berisi %n balok, sedangkan yang pertama %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
</context>
<context>
    <name>ThemeFile</name>
    <message>
        <source>The key “%1” is not known. The keys are: %2.</source>
        <translation>Kunci “%1” tidak dikenal. Kunci yang ada: %2.</translation>
    </message>
    <message>
        <source>a solid color in quotes, such as &quot;#3fb4dc&quot;</source>
        <translation>warna solid dalam tanda kutip, misalnya &quot;#3fb4dc&quot;</translation>
    </message>
    <message>
        <source>“text” (%1) is too close to “%2” (%3) to be read. Their contrast ratio is %4, but must be at least %5.</source>
        <translation>“text” (%1) terlalu mirip dengan “%2” (%3) sehingga sulit dibaca. Rasio kontrasnya %4, padahal minimal %5.</translation>
    </message>
    <message>
        <source>“version” is %1, which needs a newer version of Quadwell.</source>
        <translation>“version” bernilai %1, yang butuh Quadwell versi lebih baru.</translation>
    </message>
</context>
<context>
    <name>TrainerNotes</name>
    <message>
        <source>Leave the well empty. Pieces to place: %1</source>
        <translation>Kosongkan papan. Balok yang harus ditaruh: %1</translation>
    </message>
    <message>
        <source>Put each piece on its outline. The marked one is next.</source>
        <translation>Taruh tiap balok di polanya. Yang ditandai lebih dulu.</translation>
    </message>
    <message>
        <source>Find the order yourself. Hold keeps one piece for later.</source>
        <translation>Temukan urutannya sendiri. Hold menyimpan satu balok untuk nanti.</translation>
    </message>
    <message>
        <source>Fill the shape. Any way that works counts.</source>
        <translation>Isi bentuknya. Cara apa pun boleh.</translation>
    </message>
    <message>
        <source>Build it from the picture, on either side.</source>
        <translation>Susun sesuai gambar, di sisi mana saja.</translation>
    </message>
    <message>
        <source>Build it from memory, on either side.</source>
        <translation>Susun dari ingatan, di sisi mana saja.</translation>
    </message>
    <message>
        <source>Learnt! Now look for it in the first bag of a real game.</source>
        <translation>Dikuasai! Sekarang cari di bag pertama permainan sungguhan.</translation>
    </message>
    <message>
        <source>Learnt!</source>
        <translation>Dikuasai!</translation>
    </message>
    <message>
        <source>Done. A round with no slip and no hint earns a dot.</source>
        <translation>Selesai. Ronde tanpa salah dan tanpa petunjuk memberi satu titik.</translation>
    </message>
    <message>
        <source>Well done! Next time there is less help.</source>
        <translation>Bagus! Berikutnya bantuan dikurangi.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bagus!</translation>
    </message>
    <message>
        <source>Yes, %1 fits. Now build it.</source>
        <translation>Ya, %1 cocok. Sekarang susun.</translation>
    </message>
    <message>
        <source>For %1, the %2 and the %3 would both have to wait. Build %4.</source>
        <translation>Untuk %1, balok %2 dan %3 sama-sama harus menunggu. Susun %4.</translation>
    </message>
    <message>
        <source>Place the %1.</source>
        <translation>Taruh balok %1.</translation>
    </message>
    <message>
        <source>Hold this piece: the %1 goes first.</source>
        <translation>Hold balok ini: %1 lebih dulu.</translation>
    </message>
    <message>
        <source>Lower the T beside its slot, then turn it in.</source>
        <translation>Turunkan T di samping slotnya, lalu putar masuk.</translation>
    </message>
    <message>
        <source>Lower the %1, then slide or turn it in.</source>
        <translation>Turunkan %1, lalu geser atau putar masuk.</translation>
    </message>
    <message>
        <source>Not there. The %1 belongs on the marked outline.</source>
        <translation>Bukan di situ. Tempat %1 di pola yang ditandai.</translation>
    </message>
    <message>
        <source>Not there. Hold this piece: the %1 goes first, on the marked outline.</source>
        <translation>Bukan di situ. Hold balok ini: %1 lebih dulu, di pola yang ditandai.</translation>
    </message>
    <message>
        <source>That is the place, but the T must turn into it as its last move.</source>
        <translation>Tempatnya benar, tetapi gerakan terakhir T harus berupa putaran.</translation>
    </message>
    <message>
        <source>Too soon. The rows beside the T must be full before it goes in.</source>
        <translation>Terlalu cepat. Baris di samping T harus penuh sebelum T masuk.</translation>
    </message>
    <message>
        <source>Too soon. After that, the %1 could not reach its place.</source>
        <translation>Terlalu cepat. Setelah itu, %1 tidak bisa mencapai tempatnya.</translation>
    </message>
    <message>
        <source>After that, the %1 and the %2 would both have to wait, and hold takes only one.</source>
        <translation>Setelah itu, %1 dan %2 sama-sama harus menunggu, padahal hold hanya muat satu.</translation>
    </message>
    <message>
        <source>Do not hold yet: the %1 must be placed now.</source>
        <translation>Jangan hold dulu: %1 harus ditaruh sekarang.</translation>
    </message>
    <message>
        <source>That sticks out above the rows that must clear.</source>
        <translation>Itu menonjol di atas baris yang harus dihapus.</translation>
    </message>
    <message>
        <source>That walls off the marked cells, and no pieces add up to their number.</source>
        <translation>Itu mengurung sel yang ditandai, dan jumlahnya tidak pas untuk diisi balok.</translation>
    </message>
    <message>
        <source>After that, the pieces to come could not fill what is left.</source>
        <translation>Setelah itu, balok-balok berikutnya tidak bisa mengisi sisanya.</translation>
    </message>
    <message>
        <source>The %1 can no longer reach its outline. Drop it to try again.</source>
        <translation>%1 tidak bisa lagi mencapai polanya. Jatuhkan untuk mencoba lagi.</translation>
    </message>
</context>
<context>
    <name>TtrText</name>
    <message>
        <source>It is longer than half an hour.</source>
        <translation>Durasinya lebih dari setengah jam.</translation>
    </message>
    <message>
        <source>It is of a mode that Quadwell does not have: %1.</source>
        <translation>Modenya tidak ada di Quadwell: %1.</translation>
    </message>
    <message>
        <source>Only rounds of two players can be imported; this one has %1.</source>
        <translation>Hanya ronde dua pemain yang bisa diimpor; yang ini berisi %1.</translation>
    </message>
    <message>
        <source>The file is of a version that Quadwell cannot read: %1.</source>
        <translation>Versi file ini tidak bisa dibaca Quadwell: %1.</translation>
    </message>
    <message>
        <source>The file has more than %1 rounds.</source>
        <translation>File berisi lebih dari %1 ronde.</translation>
    </message>
    <message>
        <source>Matches in the format from before mid-2024 cannot be imported.</source>
        <translation>Laga dengan format sebelum pertengahan 2024 tidak bisa diimpor.</translation>
    </message>
    <message>
        <source>The file holds no TETR.IO game.</source>
        <translation>File tidak berisi permainan TETR.IO.</translation>
    </message>
    <message>
        <source>It uses an option that Quadwell does not support.</source>
        <translation>Ada opsi yang tidak didukung Quadwell.</translation>
    </message>
</context>
<context>
    <name>UserFile</name>
    <message>
        <source>Could not delete %1: %2</source>
        <translation>Tidak bisa menghapus %1: %2</translation>
    </message>
</context>
<context>
    <name>VersusStage</name>
    <message>
        <source>Left player</source>
        <translation>Pemain kiri</translation>
    </message>
    <message>
        <source>Right player</source>
        <translation>Pemain kanan</translation>
    </message>
    <message>
        <source>VS</source>
        <extracomment>Between two players&apos; wells.</extracomment>
        <translation>VS</translation>
    </message>
    <message>
        <source>First to %1</source>
        <translation>Duluan %1 menang</translation>
    </message>
</context>
<context>
    <name>WellPainter</name>
    <message>
        <source>Winner</source>
        <translation>Pemenang</translation>
    </message>
    <message>
        <source>Round won</source>
        <translation>Menang ronde</translation>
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
        <translation>Mode dan kesulitan</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>Maraton</translation>
    </message>
    <message>
        <source>Clear 150 lines as the speed rises.</source>
        <translation>Hapus 150 baris selagi kecepatan naik.</translation>
    </message>
    <message>
        <source>Endless</source>
        <translation>Tanpa Akhir</translation>
    </message>
    <message>
        <source>Faster every minute. How long can you last?</source>
        <translation>Makin cepat tiap menit. Kuat berapa lama?</translation>
    </message>
    <message>
        <source>Time Attack</source>
        <translation>Kejar Waktu</translation>
    </message>
    <message>
        <source>Score all you can in two minutes.</source>
        <translation>Raih skor setinggi mungkin dalam dua menit.</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Gali</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>No hurry and no game over.</source>
        <translation>Santai, tanpa game over.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Dasar</translation>
    </message>
    <message>
        <source>The plain game: one point a line.</source>
        <translation>Permainan polos: satu poin per baris.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>The 1989 console rules, to the frame.</source>
        <translation>Aturan konsol 1989, persis tiap frame.</translation>
    </message>
    <message>
        <source>Versus</source>
        <translation>Versus</translation>
    </message>
    <message>
        <source>Trade garbage with a bot, and climb the ladder.</source>
        <translation>Adu kirim sampah dengan bot, dan naiki tangga.</translation>
    </message>
    <message>
        <source>Two Players</source>
        <translation>Dua Pemain</translation>
    </message>
    <message>
        <source>Side by side, at one computer.</source>
        <translation>Berdampingan, di satu komputer.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Latihan</translation>
    </message>
    <message>
        <source>Try anything, with undo and hints.</source>
        <translation>Coba apa saja, ada urungkan dan petunjuk.</translation>
    </message>
    <message>
        <source>Your Own</source>
        <translation>Buatanmu</translation>
    </message>
    <message>
        <source>Choose the goal, the rules, the gravity and the board. Then play it, and share it.</source>
        <translation>Pilih tujuan, aturan, gravitasi, dan papannya. Lalu mainkan dan bagikan.</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Impor</translation>
    </message>
    <message>
        <source>A game from a TETR.IO file.</source>
        <translation>Permainan dari file TETR.IO.</translation>
    </message>
    <message>
        <source>Daily Challenge</source>
        <translation>Tantangan Harian</translation>
    </message>
    <message>
        <source>A new one every day, the same for everyone.</source>
        <translation>Baru setiap hari, sama untuk semua.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a mode and its length</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Standard</source>
        <comment>a rule set</comment>
        <translation>Standar</translation>
    </message>
    <message>
        <source>League</source>
        <comment>a rule set</comment>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Every piece can spin, combos multiply, and a long back-to-back chain stores up a surge.</source>
        <translation>Semua balok bisa spin, kombo berlipat, dan rantai back-to-back yang panjang menabung surge.</translation>
    </message>
    <message>
        <source>The standard rules.</source>
        <translation>Aturan standar.</translation>
    </message>
    <message>
        <source>%1-spin</source>
        <comment>a piece&apos;s letter</comment>
        <translation>%1-spin</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>T-spin mini</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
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
        <translation>Bersama</translation>
    </message>
    <message>
        <source>No help</source>
        <translation>Tanpa bantuan</translation>
    </message>
    <message>
        <source>A little help</source>
        <translation>Sedikit bantuan</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>Bantuan sedang</translation>
    </message>
    <message>
        <source>Lots of help</source>
        <translation>Banyak bantuan</translation>
    </message>
    <message>
        <source>The usual rules.</source>
        <translation>Aturan biasa.</translation>
    </message>
    <message>
        <source>Less garbage, and more time to slide a piece.</source>
        <translation>Sampah lebih sedikit, dan waktu menggeser balok lebih lama.</translation>
    </message>
    <message>
        <source>Slower pieces, much less garbage, and every line attacks.</source>
        <translation>Balok lebih lambat, sampah jauh lebih sedikit, dan tiap baris menyerang.</translation>
    </message>
    <message>
        <source>Very slow pieces, hardly any garbage, and every line attacks hard.</source>
        <translation>Balok sangat lambat, nyaris tanpa sampah, dan tiap baris menyerang keras.</translation>
    </message>
    <message>
        <source>Gentle</source>
        <translation>Santai</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Mudah</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Sulit</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ahli</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Bot, level %1</source>
        <translation>Bot, level %1</translation>
    </message>
    <message>
        <source>Outside bot</source>
        <translation>Bot eksternal</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Quadwell replays</source>
        <translation>Replay Quadwell</translation>
    </message>
    <message>
        <source>Replays and TETR.IO matches</source>
        <translation>Replay dan laga TETR.IO</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Sisa baris</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Waktu</translation>
    </message>
    <message>
        <source>Time left</source>
        <translation>Sisa waktu</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Balok</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <comment>pieces a second</comment>
        <translation>Balok/dtk</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Serangan</translation>
    </message>
    <message>
        <source>Attack/min</source>
        <translation>Serang/mnt</translation>
    </message>
    <message>
        <source>Rows dug</source>
        <extracomment>Rows of garbage cleared. It has very little room.</extracomment>
        <translation>Tergali</translation>
    </message>
    <message>
        <source>Quads left</source>
        <translation>Sisa quad</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>a rank earned by score</comment>
        <translation>Grade</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>Longest combo</source>
        <translation>Kombo terpanjang</translation>
    </message>
    <message>
        <source>Next wave</source>
        <comment>of garbage</comment>
        <translation>Gelombang</translation>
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
        <source>Network</source>
        <translation>Jaringan</translation>
    </message>
    <message>
        <source>Two computers on the same network. One hosts, and the other joins.</source>
        <translation>Dua komputer di jaringan yang sama. Satu membuat laga, satunya bergabung.</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Lawan</translation>
    </message>
    <message numerus="yes">
        <source>Clear %n line(s) as fast as you can.</source>
        <translation>
            <numerusform>Hapus %n baris secepat mungkin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dig through %n row(s) of garbage.</source>
        <translation>
            <numerusform>Gali %n baris sampah.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n baris</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n baris</numerusform>
        </translation>
    </message>
    <message>
        <source>Custom Room</source>
        <translation>Ruang Kustom</translation>
    </message>
    <message>
        <source>Custom Game</source>
        <translation>Permainan Kustom</translation>
    </message>
    <message>
        <source>40 Lines</source>
        <translation>40 Baris</translation>
    </message>
</context>
<context>
    <name>quadwell::AnswerView</name>
    <message>
        <source>Play the Next Piece</source>
        <translation>Mainkan Balok Berikutnya</translation>
    </message>
    <message>
        <source>Show a Solution</source>
        <translation>Lihat Solusi</translation>
    </message>
    <message>
        <source>Counting queues…</source>
        <translation>Menghitung antrean…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Mencari…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Place some pieces, draw in the well, or paste a fumen with %1. Then ask.</source>
        <translation>Taruh beberapa balok, gambar di papan, atau tempel fumen dengan %1. Lalu tanyakan.</translation>
    </message>
    <message>
        <source>The well is empty.</source>
        <translation>Papan kosong.</translation>
    </message>
    <message>
        <source>Piece %1 of %2</source>
        <translation>Balok %1 dari %2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Dibatalkan.</translation>
    </message>
    <message>
        <source>The solver looks at stacks of up to six rows.</source>
        <translation>Solver hanya memeriksa tumpukan sampai enam baris.</translation>
    </message>
    <message>
        <source>No perfect clear within six rows: the empty cells do not divide by four.</source>
        <translation>Tidak ada perfect clear dalam enam baris: jumlah sel kosong tidak habis dibagi empat.</translation>
    </message>
    <message>
        <source>There are over %1 queues to count. Name more of the pieces.</source>
        <translation>Ada lebih dari %1 antrean untuk dihitung. Sebutkan lebih banyak balok.</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>tadinya %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n baris</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 queues</source>
        <translation>%1 dari %2 antrean</translation>
    </message>
    <message>
        <source>There is no perfect clear from here.</source>
        <translation>Tidak ada perfect clear dari sini.</translation>
    </message>
    <message>
        <source>Solutions appear once enough pieces are in view.</source>
        <translation>Solusi muncul setelah cukup banyak balok terlihat.</translation>
    </message>
    <message>
        <source>With these pieces</source>
        <translation>Dengan balok ini</translation>
    </message>
    <message>
        <source>With other queues of the pattern</source>
        <translation>Dengan antrean lain dari pola ini</translation>
    </message>
    <message>
        <source>Solution %1: %2</source>
        <translation>Solusi %1: %2</translation>
    </message>
</context>
<context>
    <name>quadwell::BadgesPage</name>
    <message>
        <source>Badges</source>
        <translation>Lencana</translation>
    </message>
    <message>
        <source>%1 of %2 earned</source>
        <translation>%1 dari %2 diraih</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 dari %2</translation>
    </message>
    <message>
        <source>Earned</source>
        <translation>Diraih</translation>
    </message>
    <message>
        <source>Next to aim for</source>
        <translation>Target berikutnya</translation>
    </message>
    <message>
        <source>Still to earn</source>
        <translation>Belum diraih</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardCanvas</name>
    <message>
        <source>Starting board</source>
        <translation>Papan awal</translation>
    </message>
    <message>
        <source>The arrows choose a cell, and Enter fills or empties it.</source>
        <translation>Panah memilih sel, dan Enter mengisi atau mengosongkannya.</translation>
    </message>
    <message>
        <source>Column %1, row %2: filled</source>
        <translation>Kolom %1, baris %2: terisi</translation>
    </message>
    <message>
        <source>Column %1, row %2: empty</source>
        <translation>Kolom %1, baris %2: kosong</translation>
    </message>
</context>
<context>
    <name>quadwell::BoardView</name>
    <message>
        <source>Playfield</source>
        <translation>Papan permainan</translation>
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
        <translation>Dihentikan oleh sinyal %1.</translation>
    </message>
    <message>
        <source>Its exit status was %1.</source>
        <translation>Status keluarnya %1.</translation>
    </message>
</context>
<context>
    <name>quadwell::Calendar</name>
    <message>
        <source>Days completed</source>
        <translation>Hari yang selesai</translation>
    </message>
</context>
<context>
    <name>quadwell::CoachLine</name>
    <message>
        <source>The coach is looking at your game…</source>
        <translation>Pelatih sedang melihat permainanmu…</translation>
    </message>
</context>
<context>
    <name>quadwell::ComparisonView</name>
    <message>
        <source>%1: columns %2 to %3</source>
        <translation>%1: kolom %2 sampai %3</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Hold</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>Di tangan</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>the pieces to come</comment>
        <translation>Berikut</translation>
    </message>
</context>
<context>
    <name>quadwell::ContinueList</name>
    <message>
        <source>Unfinished Games (%L1)</source>
        <translation>Permainan Tertunda (%L1)</translation>
    </message>
    <message>
        <source>Show only the latest</source>
        <translation>Tampilkan yang terbaru saja</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tampilkan semua</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Halaman sebelumnya</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Halaman berikutnya</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Lanjutkan</translation>
    </message>
    <message>
        <source>Delete Game</source>
        <translation>Hapus Permainan</translation>
    </message>
    <message>
        <source>Page %L1 of %L2</source>
        <translation>Halaman %L1 dari %L2</translation>
    </message>
    <message>
        <source>vs. %1</source>
        <translation>lawan %1</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n baris</numerusform>
        </translation>
    </message>
    <message>
        <source>Expired, so it won&apos;t count</source>
        <translation>Kedaluwarsa, jadi tidak dihitung</translation>
    </message>
    <message>
        <source>Delete this unfinished game?</source>
        <translation>Hapus permainan tertunda ini?</translation>
    </message>
</context>
<context>
    <name>quadwell::ControlsTab</name>
    <message>
        <source>One player</source>
        <translation>Satu pemain</translation>
    </message>
    <message>
        <source>Two players: left</source>
        <translation>Dua pemain: kiri</translation>
    </message>
    <message>
        <source>Two players: right</source>
        <translation>Dua pemain: kanan</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Pulihkan Bawaan</translation>
    </message>
    <message>
        <source>Press a key or button. Delete clears it; Esc cancels.</source>
        <translation>Tekan sebuah tombol. Delete mengosongkan; Esc membatalkan.</translation>
    </message>
    <message>
        <source>Choose a box to change it.</source>
        <translation>Pilih kotak untuk mengubahnya.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Keyboard</translation>
    </message>
    <message>
        <source>Gamepad</source>
        <translation>Gamepad</translation>
    </message>
    <message>
        <source>%1 is used more than once: %2</source>
        <translation>%1 dipakai lebih dari sekali: %2</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Kontrol</translation>
    </message>
</context>
<context>
    <name>quadwell::DailyPage</name>
    <message>
        <source>Today&apos;s Challenge</source>
        <translation>Tantangan Hari Ini</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Main Lagi</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Disalin: %1</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Belum</translation>
    </message>
    <message>
        <source>Today&apos;s table</source>
        <translation>Peringkat hari ini</translation>
    </message>
    <message>
        <source>Everyone in the world gets the same pieces today. Try as often as you like.</source>
        <translation>Hari ini semua orang di dunia mendapat balok yang sama. Coba sesukamu.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month and its year</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Sebelumnya</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Berikutnya</translation>
    </message>
    <message numerus="yes">
        <source>Longest run: %n day(s)</source>
        <translation>
            <numerusform>Rentetan terpanjang: %n hari</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>Salin Hasil</translation>
    </message>
</context>
<context>
    <name>quadwell::DifficultyTab</name>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Save as New</source>
        <translation>Simpan Baru</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Start level</source>
        <translation>Level awal</translation>
    </message>
    <message>
        <source>Speed stops rising at level</source>
        <translation>Kecepatan berhenti naik di level</translation>
    </message>
    <message>
        <source>Lock delay</source>
        <translation>Jeda kunci</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Previews</source>
        <translation>Pratinjau</translation>
    </message>
    <message>
        <source>Piece order</source>
        <translation>Urutan balok</translation>
    </message>
    <message>
        <source>7-bag</source>
        <translation>7-bag</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Acak</translation>
    </message>
    <message>
        <source>Pieces fall at half speed, as in Gentle</source>
        <translation>Balok jatuh setengah kecepatan, seperti Santai</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Hold</translation>
    </message>
    <message>
        <source>Ghost piece</source>
        <translation>Bayangan balok</translation>
    </message>
    <message>
        <source>Wall kicks</source>
        <translation>Wall kick</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Belum disimpan</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Tersimpan</translation>
    </message>
    <message>
        <source>Delete this difficulty? Its scores are kept.</source>
        <translation>Hapus tingkat kesulitan ini? Skornya tetap disimpan.</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Kesulitan</translation>
    </message>
    <message>
        <source>Each set of values has its own high scores. Editing or deleting a difficulty keeps its old ones.</source>
        <translation>Tiap kombinasi nilai punya skor tertinggi sendiri. Skor lama tetap ada meski kesulitannya diedit atau dihapus.</translation>
    </message>
    <message>
        <source>My difficulty</source>
        <translation>Kesulitanku</translation>
    </message>
</context>
<context>
    <name>quadwell::EditTab</name>
    <message>
        <source>Draw in the well with the mouse. With keys, the arrows move, Enter paints, Tab changes the colour and Esc ends.</source>
        <translation>Gambar di papan dengan mouse. Dengan keyboard: panah menggeser, Enter mewarnai, Tab mengganti warna, dan Esc mengakhiri.</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>Tambah Baris</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>Hapus Baris</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Cerminkan</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reset</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Aturan</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravitasi</translation>
    </message>
    <message>
        <source>There is no room for another row.</source>
        <translation>Tidak ada ruang untuk baris lagi.</translation>
    </message>
</context>
<context>
    <name>quadwell::EditorPage</name>
    <message>
        <source>Game Editor</source>
        <translation>Editor Permainan</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Tujuan</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Aturan</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravitasi</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Papan</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Sampah</translation>
    </message>
    <message>
        <source>Paint the starting board. Paint a cell again to empty it.</source>
        <translation>Warnai papan awal. Warnai sel sekali lagi untuk mengosongkannya.</translation>
    </message>
    <message>
        <source>Paste Fumen</source>
        <translation>Tempel Fumen</translation>
    </message>
    <message>
        <source>Empty the Board</source>
        <translation>Kosongkan Papan</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Coba</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>A try counts for no table.</source>
        <translation>Uji coba tidak masuk tabel skor.</translation>
    </message>
    <message>
        <source>The changed game gets a new table. The old one stays under High Scores.</source>
        <translation>Permainan yang diubah mendapat tabel baru. Yang lama tetap ada di Skor Tertinggi.</translation>
    </message>
</context>
<context>
    <name>quadwell::FinesseTask</name>
    <message>
        <source>Drop the piece on the outline with as few keys as you can. Keeping a direction pressed to the wall counts as one.</source>
        <translation>Jatuhkan balok di pola dengan tombol sesedikit mungkin. Menahan arah sampai dinding dihitung satu.</translation>
    </message>
    <message>
        <source>Too many keys.</source>
        <translation>Terlalu banyak tombol.</translation>
    </message>
    <message>
        <source>Wrong place.</source>
        <translation>Salah tempat.</translation>
    </message>
    <message>
        <source>Streak: %1</source>
        <translation>Beruntun: %1</translation>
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
        <translation>Jatah jedamu di laga ini sudah habis.</translation>
    </message>
    <message>
        <source>Your match is still saved.</source>
        <translation>Lagamu masih tersimpan.</translation>
    </message>
</context>
<context>
    <name>quadwell::GameShelf</name>
    <message>
        <source>Saved %1. To play it, drop it on Quadwell&apos;s window.</source>
        <translation>%1 tersimpan. Untuk memainkannya, seret ke jendela Quadwell.</translation>
    </message>
</context>
<context>
    <name>quadwell::GamesPage</name>
    <message>
        <source>No games yet</source>
        <translation>Belum ada permainan</translation>
    </message>
    <message>
        <source>Every game that you finish waits here, to watch again or review.</source>
        <translation>Tiap permainan yang selesai tersimpan di sini, untuk ditonton lagi atau diulas.</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Permainan: %1</translation>
    </message>
    <message>
        <source>None of your games match.</source>
        <translation>Tidak ada permainan yang cocok.</translation>
    </message>
    <message>
        <source>All modes</source>
        <translation>Semua mode</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Tonton</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Ulas</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Ekspor…</translation>
    </message>
    <message>
        <source>Which Is You?</source>
        <translation>Kamu yang Mana?</translation>
    </message>
    <message>
        <source>Import a Match…</source>
        <translation>Impor Laga…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Riwayat</translation>
    </message>
    <message>
        <source>Favorites</source>
        <translation>Favorit</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Hapus…</translation>
    </message>
    <message>
        <source>Unfavorite</source>
        <translation>Batal Favorit</translation>
    </message>
    <message>
        <source>Favorite</source>
        <comment>verb</comment>
        <translation>Favoritkan</translation>
    </message>
    <message>
        <source>Imported games aren&apos;t ranked.</source>
        <translation>Permainan impor tidak masuk peringkat.</translation>
    </message>
    <message>
        <source>Games and replays stay until you delete them.</source>
        <translation>Permainan dan replay tersimpan sampai kamu menghapusnya.</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Hapus permainan ini?</translation>
    </message>
    <message>
        <source>The file that you imported it from is not changed.</source>
        <translation>File asal impornya tidak diubah.</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>Ini menghapus secara permanen:</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
</context>
<context>
    <name>quadwell::GeneralTab</name>
    <message>
        <source>Language</source>
        <translation>Bahasa</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Colour-blind patterns</source>
        <translation>Pola untuk buta warna</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Kurangi animasi</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Layar penuh</translation>
    </message>
    <message>
        <source>Effects volume</source>
        <translation>Volume efek</translation>
    </message>
    <message>
        <source>Music volume</source>
        <translation>Volume musik</translation>
    </message>
    <message>
        <source>Play music</source>
        <translation>Putar musik</translation>
    </message>
    <message>
        <source>Mute all sound</source>
        <translation>Bisukan semua suara</translation>
    </message>
    <message>
        <source>Countdown before a game</source>
        <translation>Hitung mundur sebelum main</translation>
    </message>
    <message>
        <source>Full</source>
        <comment>countdown</comment>
        <translation>Penuh</translation>
    </message>
    <message>
        <source>Short</source>
        <comment>countdown</comment>
        <translation>Singkat</translation>
    </message>
    <message>
        <source>Off</source>
        <comment>countdown</comment>
        <translation>Mati</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Ikuti Sistem</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Umum</translation>
    </message>
</context>
<context>
    <name>quadwell::HabitsPage</name>
    <message>
        <source>Your Habits</source>
        <translation>Kebiasaanmu</translation>
    </message>
    <message>
        <source>Reviewing your latest games…</source>
        <translation>Mengulas permainan terakhirmu…</translation>
    </message>
    <message numerus="yes">
        <source>What cost you most in your last %n game(s).</source>
        <translation>
            <numerusform>Yang paling merugikanmu dalam %n permainan terakhir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play or import a few games, and the coach will show which mistakes keep coming back.</source>
        <translation>Mainkan atau impor beberapa permainan, dan pelatih akan menunjukkan kesalahan yang terus berulang.</translation>
    </message>
    <message numerus="yes">
        <source>No mistake came back in your last %n game(s). Well played!</source>
        <translation>
            <numerusform>Tidak ada kesalahan berulang dalam %n permainan terakhir. Mantap!</numerusform>
        </translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Mode</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s), in %1 of these games</source>
        <translation>
            <numerusform>%n kali, di %1 permainan</numerusform>
        </translation>
    </message>
    <message>
        <source>Too soon for a trend</source>
        <translation>Tren belum terlihat</translation>
    </message>
    <message>
        <source>Less often lately</source>
        <translation>Belakangan berkurang</translation>
    </message>
    <message>
        <source>No clear change</source>
        <translation>Belum banyak berubah</translation>
    </message>
    <message>
        <source>More often lately</source>
        <translation>Belakangan bertambah</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Langkah %1</translation>
    </message>
    <message>
        <source>Drill These</source>
        <translation>Latih Ini</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>Pelajaran: %1</translation>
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
        <translation>Klik papan atau tekan Tab untuk mencoba.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standar</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Cepat</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Instan</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Repeat delay (DAS)</source>
        <translation>Jeda pengulangan (DAS)</translation>
    </message>
    <message>
        <source>Repeat interval (ARR)</source>
        <translation>Interval pengulangan (ARR)</translation>
    </message>
    <message>
        <source>Soft drop speed</source>
        <translation>Kecepatan soft drop</translation>
    </message>
    <message>
        <source>Repeat pause after a new piece</source>
        <translation>Jeda pengulangan saat balok baru</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Mati</translation>
    </message>
    <message>
        <source>Ignore a hard drop just after a lock</source>
        <translation>Abaikan hard drop tepat setelah terkunci</translation>
    </message>
    <message>
        <source>Held turn and hold keys act on a new piece</source>
        <translation>Putar dan hold yang ditahan berlaku di balok baru</translation>
    </message>
    <message>
        <source>Cancel DAS on a change of direction</source>
        <translation>Batalkan DAS saat ganti arah</translation>
    </message>
    <message>
        <source>Warn when hold would top out</source>
        <translation>Peringatkan jika hold berakibat kalah</translation>
    </message>
    <message>
        <source>Handling</source>
        <translation>Handling</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Kamu</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Tamu</translation>
    </message>
</context>
<context>
    <name>quadwell::HelpPage</name>
    <message>
        <source>How to Play</source>
        <translation>Cara Main</translation>
    </message>
    <message>
        <source>Play the Tutorial</source>
        <translation>Mainkan Tutorial</translation>
    </message>
    <message>
        <source>Learn the keys in half a minute.</source>
        <translation>Pelajari tombolnya dalam setengah menit.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Hold</translation>
    </message>
    <message>
        <source>Puts the piece aside for later, once for each piece.</source>
        <translation>Menyimpan balok untuk nanti, sekali per balok.</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Four rows at once score twice as much as four single rows.</source>
        <translation>Empat baris sekaligus bernilai dua kali lipat empat baris satuan.</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Turn a T into a gap that it could not drop into, for a large bonus.</source>
        <translation>Putar T ke celah yang tak bisa dimasuki dengan dijatuhkan, untuk bonus besar.</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Quads and T-spins in a row, with no plain clear between, score half as much again.</source>
        <translation>Quad dan T-spin berturut-turut, tanpa diselingi hapusan biasa, bernilai satu setengah kali.</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>Clear rows with one piece after another for a growing bonus.</source>
        <translation>Hapus baris dengan balok demi balok untuk bonus yang terus naik.</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
    <message>
        <source>Empty the whole well for the biggest bonus.</source>
        <translation>Kosongkan seluruh papan untuk bonus terbesar.</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Sampah</translation>
    </message>
    <message>
        <source>Against an opponent, big clears push grey rows into their well and cancel the rows that wait for yours.</source>
        <translation>Saat bertanding, hapusan besar mengirim baris abu-abu ke papan lawan dan menangkal baris yang menuju papanmu.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Placing each piece with the fewest keys. Each extra key is a fault.</source>
        <translation>Menaruh tiap balok dengan tombol sesedikit mungkin. Tiap tombol berlebih dihitung salah.</translation>
    </message>
    <message>
        <source>A position written as text, which players share. Practice copies and pastes it.</source>
        <translation>Posisi dalam bentuk teks, untuk dibagikan antarpemain. Bisa disalin dan ditempel di Latihan.</translation>
    </message>
    <message>
        <source>Clear lines</source>
        <translation>Hapus baris</translation>
    </message>
    <message>
        <source>Fill a whole row and it clears: that is one line. The game is over when the stack reaches the top.</source>
        <translation>Baris yang terisi penuh akan terhapus. Permainan berakhir saat tumpukan mencapai puncak.</translation>
    </message>
</context>
<context>
    <name>quadwell::HomePage</name>
    <message>
        <source>Change player</source>
        <translation>Ganti pemain</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Rekor %1</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Hari Ini</translation>
    </message>
    <message>
        <source>A new challenge every day</source>
        <translation>Tantangan baru setiap hari</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Ajari Aku</translation>
    </message>
    <message>
        <source>No Thanks</source>
        <translation>Tidak Usah</translation>
    </message>
    <message>
        <source>New here? Learn to play in half a minute.</source>
        <translation>Baru di sini? Belajar main dalam setengah menit.</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cara Main</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Belajar</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Pengaturan</translation>
    </message>
</context>
<context>
    <name>quadwell::Importer</name>
    <message>
        <source>Importing %1… %2%</source>
        <translation>Mengimpor %1… %2%</translation>
    </message>
    <message>
        <source>%1, round %2: %3</source>
        <translation>%1, ronde %2: %3</translation>
    </message>
    <message>
        <source>%1, rounds %2: %3</source>
        <translation>%1, ronde %2: %3</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>Tidak ada yang diimpor.</translation>
    </message>
    <message>
        <source>These games were already imported.</source>
        <translation>Permainan ini sudah pernah diimpor.</translation>
    </message>
    <message>
        <source>Rounds imported: %1</source>
        <translation>Ronde diimpor: %1</translation>
    </message>
    <message>
        <source>Some games could not be imported</source>
        <translation>Sebagian permainan gagal diimpor</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Dan %1 lagi.</translation>
    </message>
</context>
<context>
    <name>quadwell::JoinSteps</name>
    <message>
        <source>That is no address. It looks like 192.168.1.20, and is on the host&apos;s screen.</source>
        <translation>Itu bukan alamat. Bentuknya seperti 192.168.1.20, dan ada di layar tuan rumah.</translation>
    </message>
    <message>
        <source>Type an Address</source>
        <translation>Ketik Alamat</translation>
    </message>
    <message>
        <source>Looking for games nearby…</source>
        <translation>Mencari laga di sekitar…</translation>
    </message>
    <message>
        <source>On the other computer, choose Network, then Host. Its game appears here, unless the network hides it. Then type its address.</source>
        <translation>Di komputer satunya, pilih Jaringan, lalu Buat Laga. Laganya akan muncul di sini. Jika jaringan menyembunyikannya, ketik alamatnya.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Gabung</translation>
    </message>
    <message>
        <source>The address on the host&apos;s screen</source>
        <translation>Alamat di layar tuan rumah</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Lanjut</translation>
    </message>
    <message>
        <source>Calling %1…</source>
        <translation>Menghubungi %1…</translation>
    </message>
    <message>
        <source>The code on the host&apos;s screen</source>
        <translation>Kode di layar tuan rumah</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
</context>
<context>
    <name>quadwell::KeyCoach</name>
    <message>
        <source>Move</source>
        <translation>Geser</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Putar</translation>
    </message>
</context>
<context>
    <name>quadwell::Keypad</name>
    <message>
        <source>Erase</source>
        <translation>Hapus</translation>
    </message>
</context>
<context>
    <name>quadwell::LadderPage</name>
    <message>
        <source>Ladder</source>
        <translation>Tangga</translation>
    </message>
    <message>
        <source>Your rating</source>
        <translation>Ratingmu</translation>
    </message>
    <message>
        <source>Each match moves it, and it suggests who to play next. Every rung is open.</source>
        <translation>Rating berubah tiap laga, dan menyarankan lawan berikutnya. Semua tingkat terbuka.</translation>
    </message>
    <message>
        <source>Beaten: %1 of %2</source>
        <translation>Dikalahkan: %1 dari %2</translation>
    </message>
    <message>
        <source>Recent matches</source>
        <translation>Laga terakhir</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Berikutnya</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>Beaten</source>
        <translation>Dikalahkan</translation>
    </message>
    <message>
        <source>You have won %1 and lost %2</source>
        <translation>Kamu menang %1, kalah %2</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
</context>
<context>
    <name>quadwell::LessonTask</name>
    <message>
        <source>Position %1 of %2</source>
        <translation>Posisi %1 dari %2</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bagus!</translation>
    </message>
    <message>
        <source>Not quite. Try again, or take a hint.</source>
        <translation>Belum tepat. Coba lagi, atau minta petunjuk.</translation>
    </message>
</context>
<context>
    <name>quadwell::LiveBoard</name>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Dijeda</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Lanjut</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Alat</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Ulangi</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Akhiri</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Tinggalkan</translation>
    </message>
</context>
<context>
    <name>quadwell::Look</name>
    <message>
        <source>Follow the System</source>
        <translation>Ikuti Sistem</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Gelap</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Terang</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Retro</translation>
    </message>
    <message>
        <source>High Contrast</source>
        <translation>Kontras Tinggi</translation>
    </message>
    <message>
        <source>The theme %1 cannot be used. %2</source>
        <translation>Tema %1 tidak dapat dipakai. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchChart</name>
    <message>
        <source>Chart of the match</source>
        <translation>Grafik laga</translation>
    </message>
    <message>
        <source>Rounds won: %1</source>
        <translation>Menang ronde: %1</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Tumpukan</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Sampah</translation>
    </message>
</context>
<context>
    <name>quadwell::MatchPause</name>
    <message>
        <source>%1 has paused</source>
        <translation>%1 menjeda laga</translation>
    </message>
    <message>
        <source>%1 is in another window</source>
        <translation>%1 sedang di jendela lain</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Menyambung ulang…</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Menunggu %1…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Dijeda</translation>
    </message>
    <message>
        <source>The connection has dropped. The match goes on if it returns within %1.</source>
        <translation>Koneksi terputus. Laga berlanjut jika tersambung lagi dalam %1.</translation>
    </message>
    <message>
        <source>The match goes on in %1 at the latest.</source>
        <translation>Laga berlanjut paling lambat dalam %1.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Lanjut</translation>
    </message>
    <message>
        <source>Pause Too</source>
        <translation>Ikut Jeda</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>Menyerah di laga ini?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Menyerah</translation>
    </message>
    <message>
        <source>You have no pauses left, so the match continues while you decide.</source>
        <translation>Jatah jedamu habis, jadi laga terus berjalan selagi kamu memutuskan.</translation>
    </message>
</context>
<context>
    <name>quadwell::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Permainan</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>Permainan &amp;Baru…</translation>
    </message>
    <message>
        <source>Today&apos;s &amp;Challenge</source>
        <translation>Tantangan &amp;Hari Ini</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Ulangi</translation>
    </message>
    <message>
        <source>&amp;End Game</source>
        <translation>&amp;Akhiri Permainan</translation>
    </message>
    <message>
        <source>End this game now? It counts as it stands.</source>
        <translation>Akhiri permainan sekarang? Hasilnya dicatat apa adanya.</translation>
    </message>
    <message>
        <source>End Game</source>
        <translation>Akhiri</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>Ke&amp;sulitan</translation>
    </message>
    <message>
        <source>&amp;Watch the Bot</source>
        <translation>&amp;Tonton Bot</translation>
    </message>
    <message>
        <source>&amp;Open Replay…</source>
        <translation>Buka &amp;Replay…</translation>
    </message>
    <message>
        <source>P&amp;layers</source>
        <translation>Pe&amp;main</translation>
    </message>
    <message>
        <source>Pre&amp;ferences</source>
        <translation>&amp;Pengaturan</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Keluar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Tampilan</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Colour-Blind Patterns</source>
        <translation>&amp;Pola untuk Buta Warna</translation>
    </message>
    <message>
        <source>&amp;Reduced Motion</source>
        <translation>&amp;Kurangi Animasi</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Bahasa</translation>
    </message>
    <message>
        <source>Follow the System</source>
        <translation>Ikuti Sistem</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Layar Penuh</translation>
    </message>
    <message>
        <source>S&amp;ound</source>
        <translation>S&amp;uara</translation>
    </message>
    <message>
        <source>Effects %1%</source>
        <translation>Efek %1%</translation>
    </message>
    <message>
        <source>M&amp;usic</source>
        <translation>&amp;Musik</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>B&amp;isukan</translation>
    </message>
    <message>
        <source>&amp;Scores</source>
        <translation>&amp;Skor</translation>
    </message>
    <message>
        <source>&amp;High Scores</source>
        <translation>Skor &amp;Tertinggi</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>Ba&amp;dges</source>
        <translation>&amp;Lencana</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Bantuan</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cara Main</translation>
    </message>
    <message>
        <source>&amp;About Quadwell</source>
        <translation>&amp;Tentang Quadwell</translation>
    </message>
    <message>
        <source>The new difficulty applies from the next game.</source>
        <translation>Kesulitan baru berlaku mulai permainan berikutnya.</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>Kustom…</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Lanjut</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Jeda</translation>
    </message>
    <message>
        <source>A falling-block puzzle game. Free software under the MIT licence, made with Qt and SDL.</source>
        <translation>Permainan teka-teki balok jatuh. Perangkat lunak bebas berlisensi MIT, dibuat dengan Qt dan SDL.</translation>
    </message>
    <message>
        <source>Resign the match?</source>
        <translation>Menyerah di laga ini?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Menyerah</translation>
    </message>
    <message>
        <source>Host a &amp;Match</source>
        <translation>Buat La&amp;ga</translation>
    </message>
    <message>
        <source>&amp;Join a Match</source>
        <translation>Gabu&amp;ng ke Laga</translation>
    </message>
    <message>
        <source>Le&amp;arn</source>
        <translation>B&amp;elajar</translation>
    </message>
    <message>
        <source>H&amp;istory</source>
        <translation>&amp;Riwayat</translation>
    </message>
</context>
<context>
    <name>quadwell::ModesPage</name>
    <message>
        <source>Watch</source>
        <translation>Tonton</translation>
    </message>
    <message>
        <source>Make a Game</source>
        <translation>Buat Permainan</translation>
    </message>
    <message>
        <source>The bot plays alone.</source>
        <translation>Bot bermain sendiri.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Open the Editor</source>
        <translation>Buka Editor</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Rekormu</translation>
    </message>
    <message>
        <source>No record of yours yet.</source>
        <translation>Kamu belum punya rekor.</translation>
    </message>
    <message>
        <source>Record: %1, by %2</source>
        <translation>Rekor: %1, oleh %2</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Buat Laga</translation>
    </message>
    <message>
        <source>Choose the rules, and get a code for your friend.</source>
        <translation>Pilih aturan, dan dapatkan kode untuk temanmu.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Gabung</translation>
    </message>
    <message>
        <source>Pick your friend&apos;s game from a list, and enter their code.</source>
        <translation>Pilih laga temanmu dari daftar, lalu masukkan kodenya.</translation>
    </message>
    <message>
        <source>Modes</source>
        <translation>Mode</translation>
    </message>
</context>
<context>
    <name>quadwell::MoveChart</name>
    <message>
        <source>Time for each move</source>
        <translation>Waktu tiap langkah</translation>
    </message>
    <message>
        <source>Health of the stack, move by move</source>
        <translation>Kondisi tumpukan, langkah demi langkah</translation>
    </message>
</context>
<context>
    <name>quadwell::NameEntry</name>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Huruf kapital</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spasi</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Simbol</translation>
    </message>
</context>
<context>
    <name>quadwell::Narrator</name>
    <message>
        <source>Go!</source>
        <comment>the countdown is over</comment>
        <translation>Mulai!</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Back-to-back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Surge</source>
        <translation>Surge</translation>
    </message>
    <message>
        <source>Combo ×%1</source>
        <translation>Kombo ×%1</translation>
    </message>
    <message>
        <source>Perfect clear</source>
        <translation>Perfect clear</translation>
    </message>
</context>
<context>
    <name>quadwell::NetworkPage</name>
    <message>
        <source>%1 is here.</source>
        <translation>%1 sudah datang.</translation>
    </message>
    <message>
        <source>%1 is ready.</source>
        <translation>%1 sudah siap.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobi</translation>
    </message>
    <message>
        <source>Host a Match</source>
        <translation>Buat Laga</translation>
    </message>
    <message>
        <source>Join a Match</source>
        <translation>Gabung ke Laga</translation>
    </message>
    <message>
        <source>Host Again</source>
        <translation>Buat Lagi</translation>
    </message>
    <message>
        <source>The player was removed. Here is a new code.</source>
        <translation>Pemain sudah dikeluarkan. Ini kode barunya.</translation>
    </message>
    <message>
        <source>The other player has left. Here is a new code.</source>
        <translation>Pemain satunya sudah pergi. Ini kode barunya.</translation>
    </message>
</context>
<context>
    <name>quadwell::OpenersPage</name>
    <message>
        <source>Pieces come in bags of seven, one of each. An opener is a plan for the first bags that ends in a strong attack.</source>
        <translation>Balok datang per bag berisi tujuh, satu tiap jenis. Opener adalah rencana untuk bag-bag awal yang berujung serangan kuat.</translation>
    </message>
    <message>
        <source>Perfect-Clear Drill</source>
        <translation>Latihan Perfect Clear</translation>
    </message>
    <message>
        <source>Your Own Openers</source>
        <translation>Opener Buatanmu</translation>
    </message>
    <message>
        <source>Fits %1 of bags</source>
        <translation>Cocok untuk %1 bag</translation>
    </message>
    <message>
        <source>Paste a Fumen</source>
        <translation>Tempel Fumen</translation>
    </message>
    <message>
        <source>Copy the fumen of any setup, and train it like the others.</source>
        <translation>Salin fumen setup apa pun, lalu latih seperti yang lain.</translation>
    </message>
    <message>
        <source>There is no room for another opener. Remove one first.</source>
        <translation>Tidak ada ruang untuk opener lagi. Hapus satu dulu.</translation>
    </message>
    <message>
        <source>My Opener</source>
        <translation>Openerku</translation>
    </message>
    <message>
        <source>What is this opener called?</source>
        <translation>Apa nama opener ini?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Mulai</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>Buku Opener</translation>
    </message>
</context>
<context>
    <name>quadwell::OutsideBot</name>
    <message>
        <source>An outside bot cannot play without hold.</source>
        <translation>Bot eksternal tidak bisa main tanpa hold.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without wall kicks.</source>
        <translation>Bot eksternal tidak bisa main tanpa wall kick.</translation>
    </message>
    <message>
        <source>An outside bot cannot play without previews.</source>
        <translation>Bot eksternal tidak bisa main tanpa pratinjau.</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayScreen</name>
    <message>
        <source>Move %1 %2 · Turn %3 · Drop %4 · Hold %5</source>
        <translation>Geser %1 %2 · Putar %3 · Jatuhkan %4 · Hold %5</translation>
    </message>
</context>
<context>
    <name>quadwell::PlayersPage</name>
    <message>
        <source>Who is playing?</source>
        <translation>Siapa yang main?</translation>
    </message>
    <message>
        <source>New Player…</source>
        <translation>Pemain Baru…</translation>
    </message>
    <message>
        <source>Each player has their own keys, progress and unfinished games. The high scores are everyone&apos;s.</source>
        <translation>Tiap pemain punya tombol, progres, dan permainan tertunda sendiri. Skor tertinggi milik bersama.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Belum pernah main</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n permainan</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Ganti Nama…</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Warna</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Hapus…</translation>
    </message>
    <message>
        <source>What is the new player&apos;s name?</source>
        <translation>Siapa nama pemain baru?</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tambah</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Siapa namamu?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Remove, Keep Scores</source>
        <translation>Hapus, Simpan Skor</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Hapus %1?</translation>
    </message>
    <message>
        <source>This permanently deletes:</source>
        <translation>Ini menghapus secara permanen:</translation>
    </message>
    <message>
        <source>Unless you keep the scores, it also deletes:</source>
        <translation>Jika skor tidak disimpan, ini juga menghapus:</translation>
    </message>
    <message>
        <source>Remove Everything</source>
        <translation>Hapus Semua</translation>
    </message>
</context>
<context>
    <name>quadwell::PositionsTab</name>
    <message>
        <source>Paste Fumen</source>
        <translation>Tempel Fumen</translation>
    </message>
    <message>
        <source>Copy Fumen</source>
        <translation>Salin Fumen</translation>
    </message>
    <message>
        <source>Copy All Moves</source>
        <translation>Salin Semua Langkah</translation>
    </message>
    <message>
        <source>Your positions</source>
        <translation>Posisimu</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Simpan…</translation>
    </message>
    <message>
        <source>Comment on this move</source>
        <translation>Komentar langkah ini</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Hapus “%1”?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Sebelumnya</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Berikutnya</translation>
    </message>
    <message>
        <source>The position is on the clipboard.</source>
        <translation>Posisi disalin ke papan klip.</translation>
    </message>
    <message>
        <source>The moves are on the clipboard, as a fumen. Pages: %1</source>
        <translation>Langkah disalin ke papan klip sebagai fumen. Halaman: %1</translation>
    </message>
    <message>
        <source>Position %1</source>
        <translation>Posisi %1</translation>
    </message>
    <message>
        <source>Name this position</source>
        <translation>Beri nama posisi ini</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>You have a position called “%1”.</source>
        <translation>Sudah ada posisi bernama “%1”.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Timpa</translation>
    </message>
    <message>
        <source>The pattern “%1” was not used. %2</source>
        <translation>Pola “%1” tidak dipakai. %2</translation>
    </message>
</context>
<context>
    <name>quadwell::PracticeScreen</name>
    <message>
        <source>Solve</source>
        <translation>Solusi</translation>
    </message>
    <message>
        <source>Edit</source>
        <comment>a tab of tools that change the board</comment>
        <translation>Edit</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posisi</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ulang</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>Pakai Hold dulu.</translation>
    </message>
</context>
<context>
    <name>quadwell::PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>Pengaturan</translation>
    </message>
    <message>
        <source>Keys, handling and countdown for: %1</source>
        <translation>Tombol, handling, dan hitung mundur untuk: %1</translation>
    </message>
</context>
<context>
    <name>quadwell::PuzzleTask</name>
    <message>
        <source>Try It</source>
        <translation>Coba</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Teka-teki %1 dari %2</translation>
    </message>
    <message>
        <source>Better! That is as good as the coach’s move.</source>
        <translation>Lebih baik! Sama bagusnya dengan langkah pelatih.</translation>
    </message>
    <message>
        <source>Use Hold first.</source>
        <translation>Pakai Hold dulu.</translation>
    </message>
    <message>
        <source>Better than in the game, but not the best.</source>
        <translation>Lebih baik daripada saat main, tetapi bukan yang terbaik.</translation>
    </message>
    <message>
        <source>No better than in the game.</source>
        <translation>Tidak lebih baik daripada saat main.</translation>
    </message>
    <message numerus="yes">
        <source>It returns in %n day(s).</source>
        <translation>
            <numerusform>Muncul lagi dalam %n hari.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find a better place for this piece.</source>
        <translation>Cari tempat yang lebih baik untuk balok ini.</translation>
    </message>
</context>
<context>
    <name>quadwell::Question</name>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Which name is yours?</source>
        <translation>Yang mana namamu?</translation>
    </message>
    <message>
        <source>Imported games with that name count as yours: you sit on the left, and the coach looks at your side.</source>
        <translation>Permainan impor dengan nama itu dianggap milikmu: kamu di kiri, dan pelatih mengulas sisimu.</translation>
    </message>
    <message>
        <source>I Did Not Play</source>
        <translation>Aku Tidak Main</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
</context>
<context>
    <name>quadwell::QuitGuard</name>
    <message>
        <source>Try Again</source>
        <translation>Coba Lagi</translation>
    </message>
    <message>
        <source>Save Elsewhere…</source>
        <translation>Simpan di Tempat Lain…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Tetap Keluar</translation>
    </message>
    <message>
        <source>Finished game: %1</source>
        <translation>Permainan selesai: %1</translation>
    </message>
    <message>
        <source>Unfinished game: %1</source>
        <translation>Permainan tertunda: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more game(s)</source>
        <translation>
            <numerusform>%n permainan lagi</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes to the high scores</source>
        <translation>Perubahan skor tertinggi</translation>
    </message>
    <message>
        <source>This could not be saved in %1, and is lost if you quit:</source>
        <translation>Ini gagal disimpan di %1, dan akan hilang jika kamu keluar:</translation>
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
        <translation>Unggul</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Tertinggal</translation>
    </message>
</context>
<context>
    <name>quadwell::RemarkView</name>
    <message>
        <source>Next time</source>
        <translation>Lain kali</translation>
    </message>
</context>
<context>
    <name>quadwell::ReplayDesk</name>
    <message>
        <source>The coach does not review games with these rules.</source>
        <translation>Pelatih tidak mengulas permainan dengan aturan ini.</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Disimpan ke %1</translation>
    </message>
    <message>
        <source>The replay file of this game is missing.</source>
        <translation>File replay permainan ini hilang.</translation>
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
        <translation>Kecepatan</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Sebelumnya</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Berikutnya</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Putar</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Main dari Sini</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Ulas</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Simpan Sebagai…</translation>
    </message>
    <message>
        <source>Whose board do you take over?</source>
        <translation>Papan siapa yang kamu ambil alih?</translation>
    </message>
    <message>
        <source>Saved to %1</source>
        <translation>Disimpan ke %1</translation>
    </message>
</context>
<context>
    <name>quadwell::ResultsCard</name>
    <message>
        <source>Played by %1</source>
        <translation>Dimainkan oleh %1</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Ketik namamu</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Namamu</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Lanjut: %1</translation>
    </message>
    <message>
        <source>Copy to Share</source>
        <translation>Salin Hasil</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>Disalin: %1</translation>
    </message>
    <message>
        <source>New badge</source>
        <translation>Lencana baru</translation>
    </message>
    <message>
        <source>New badges: %1</source>
        <translation>Lencana baru: %1</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>noun</comment>
        <translation>Replay</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Skor Tertinggi</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Tangga</translation>
    </message>
    <message>
        <source>Stack height</source>
        <translation>Tinggi tumpukan</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Ulas</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Hide details</source>
        <translation>Tutup detail</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Beranda</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Main Lagi</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>%1 has changed the rules.</source>
        <translation>%1 mengubah aturan.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobi</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>Menyambung ulang…</translation>
    </message>
    <message>
        <source>%1 is ready for a rematch.</source>
        <translation>%1 siap tanding ulang.</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>Menunggu %1…</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Tanding Ulang</translation>
    </message>
    <message>
        <source>This challenge has expired, so it doesn&apos;t count toward your streak or the leaderboard. Play Again starts today&apos;s.</source>
        <translation>Tantangan ini kedaluwarsa, jadi tidak dihitung untuk rekor beruntun atau papan peringkat. Main Lagi memulai tantangan hari ini.</translation>
    </message>
</context>
<context>
    <name>quadwell::ReviewScreen</name>
    <message>
        <source>Review</source>
        <translation>Ulasan</translation>
    </message>
    <message>
        <source>Review %1</source>
        <translation>Ulas %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Akurasi</translation>
    </message>
    <message>
        <source>This game has no move to review.</source>
        <translation>Tidak ada langkah untuk diulas di permainan ini.</translation>
    </message>
    <message>
        <source>Reviewing your game…</source>
        <translation>Mengulas permainanmu…</translation>
    </message>
    <message>
        <source>Try It</source>
        <translation>Coba</translation>
    </message>
    <message>
        <source>Play From Here</source>
        <translation>Main dari Sini</translation>
    </message>
    <message>
        <source>← → every move · Enter next finding</source>
        <translation>← → tiap langkah · Enter temuan berikutnya</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Langkah %1 dari %2</translation>
    </message>
    <message>
        <source>Play It Out</source>
        <translation>Lihat Lanjutannya</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>Mundur</translation>
    </message>
    <message>
        <source>In Your Puzzles</source>
        <translation>Sudah Jadi Teka-teki</translation>
    </message>
    <message>
        <source>Add to Your Puzzles</source>
        <translation>Jadikan Teka-teki</translation>
    </message>
</context>
<context>
    <name>quadwell::Router</name>
    <message>
        <source>Your game waits under Continue on the Home screen.</source>
        <translation>Permainanmu menunggu di Lanjutkan, di Beranda.</translation>
    </message>
</context>
<context>
    <name>quadwell::ScoresPage</name>
    <message>
        <source>Saved to %1</source>
        <translation>Disimpan ke %1</translation>
    </message>
    <message>
        <source>High Scores</source>
        <translation>Skor Tertinggi</translation>
    </message>
    <message>
        <source>No scores yet</source>
        <translation>Belum ada skor</translation>
    </message>
    <message>
        <source>Finish a game, and the top step is yours.</source>
        <translation>Selesaikan satu permainan, dan podium teratas jadi milikmu.</translation>
    </message>
    <message>
        <source>No scores here yet. The top step is free.</source>
        <translation>Belum ada skor di sini. Podium teratas masih kosong.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Semua</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>* chosen seed or level    † resumed</source>
        <translation>* seed atau level pilihan    † dilanjutkan</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Tonton</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Ganti Nama…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Ekspor CSV…</translation>
    </message>
    <message>
        <source>Who played this game?</source>
        <translation>Siapa yang memainkan ini?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Ganti Nama</translation>
    </message>
    <message>
        <source>Clear Scores…</source>
        <translation>Bersihkan Skor…</translation>
    </message>
    <message>
        <source>Clear the leaderboard of %1?</source>
        <translation>Bersihkan papan peringkat %1?</translation>
    </message>
    <message numerus="yes">
        <source>This permanently removes %n score(s) from it, of all players and dates.</source>
        <translation>
            <numerusform>Ini menghapus %n skor darinya secara permanen, dari semua pemain dan tanggal.</numerusform>
        </translation>
    </message>
    <message>
        <source>Unless you keep the games, it also deletes:</source>
        <translation>Jika permainan tidak disimpan, ini juga menghapus:</translation>
    </message>
    <message>
        <source>Clear, Keep Games</source>
        <translation>Bersihkan, Simpan Permainan</translation>
    </message>
    <message>
        <source>Delete Games</source>
        <translation>Hapus Permainan</translation>
    </message>
</context>
<context>
    <name>quadwell::Screen</name>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
</context>
<context>
    <name>quadwell::ScreenSaverGuard</name>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Bermain dengan gamepad</translation>
    </message>
</context>
<context>
    <name>quadwell::SeekBar</name>
    <message>
        <source>Position</source>
        <translation>Posisi</translation>
    </message>
</context>
<context>
    <name>quadwell::SolveTab</name>
    <message>
        <source>Always solve</source>
        <translation>Selalu cari solusi</translation>
    </message>
    <message>
        <source>New Bag</source>
        <translation>Bag Baru</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Berikut</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Hold</translation>
    </message>
    <message>
        <source>Queue or pattern</source>
        <translation>Antrean atau pola</translation>
    </message>
</context>
<context>
    <name>quadwell::StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Watch yourself get better</source>
        <translation>Lihat dirimu makin jago</translation>
    </message>
    <message>
        <source>Finish a few games, and a chart here shows how you are improving.</source>
        <translation>Selesaikan beberapa permainan, dan grafik di sini akan menunjukkan kemajuanmu.</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Permainan</translation>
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
        <translation>Laga menang</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 dari %2</translation>
    </message>
    <message>
        <source>%1: won %2, lost %3</source>
        <translation>%1: menang %2, kalah %3</translation>
    </message>
</context>
<context>
    <name>quadwell::Task</name>
    <message>
        <source>%1 (keep pressed)</source>
        <translation>%1 (tahan)</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Tombol: %1</translation>
    </message>
    <message>
        <source>Undo first: the hint starts from an earlier move.</source>
        <translation>Urungkan dulu: petunjuk dimulai dari langkah sebelumnya.</translation>
    </message>
</context>
<context>
    <name>quadwell::TaskScreen</name>
    <message>
        <source>Now you.</source>
        <translation>Giliranmu.</translation>
    </message>
    <message>
        <source>Let Me Try</source>
        <translation>Aku Mau Coba</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Lanjut</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Coba Lagi</translation>
    </message>
    <message>
        <source>Watch the Move</source>
        <translation>Lihat Caranya</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Lewati</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Hapus…</translation>
    </message>
    <message>
        <source>Delete this puzzle?</source>
        <translation>Hapus teka-teki ini?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Ini tidak bisa diurungkan.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
</context>
<context>
    <name>quadwell::TbpClient</name>
    <message>
        <source>The bot&apos;s program could not be started.</source>
        <translation>Program bot gagal dijalankan.</translation>
    </message>
    <message>
        <source>The bot quit or crashed.</source>
        <translation>Bot berhenti atau crash.</translation>
    </message>
    <message>
        <source>The bot did not answer in time.</source>
        <translation>Bot tidak menjawab tepat waktu.</translation>
    </message>
    <message>
        <source>The bot sent too much output.</source>
        <translation>Bot mengirim terlalu banyak keluaran.</translation>
    </message>
    <message>
        <source>The bot sent something that is not a TBP message.</source>
        <translation>Bot mengirim sesuatu yang bukan pesan TBP.</translation>
    </message>
    <message>
        <source>The bot does not support these rules.</source>
        <translation>Bot tidak mendukung aturan ini.</translation>
    </message>
    <message>
        <source>The bot played an illegal move.</source>
        <translation>Bot memainkan langkah yang tidak sah.</translation>
    </message>
    <message>
        <source>The bot found no move.</source>
        <translation>Bot tidak menemukan langkah.</translation>
    </message>
    <message>
        <source>It sent: %1</source>
        <translation>Kirimannya: %1</translation>
    </message>
    <message>
        <source>Its reason: %1</source>
        <translation>Alasannya: %1</translation>
    </message>
    <message>
        <source>Its last error line: %1</source>
        <translation>Baris error terakhirnya: %1</translation>
    </message>
</context>
<context>
    <name>quadwell::Trainer</name>
    <message>
        <source>No bags were found that build this setup, even with hold.</source>
        <translation>Tidak ditemukan bag yang bisa menyusun setup ini, bahkan dengan hold.</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainerScreen</name>
    <message>
        <source>Next</source>
        <comment>go on to the next one</comment>
        <translation>Lanjut</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Lewati</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Ringkasan</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>%1 of first bags build it, counting the mirror and every fill.</source>
        <translation>%1 bag pertama bisa menyusunnya, termasuk versi cermin dan semua variasi.</translation>
    </message>
    <message>
        <source>%1 of second bags then clear it.</source>
        <translation>%1 bag kedua lalu bisa menuntaskannya.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Mulai</translation>
    </message>
    <message>
        <source>The bag comes in this order: %1</source>
        <translation>Urutan bag-nya: %1</translation>
    </message>
    <message>
        <source>Remove this opener and your progress in it?</source>
        <translation>Hapus opener ini beserta progresmu?</translation>
    </message>
</context>
<context>
    <name>quadwell::TrainingPage</name>
    <message>
        <source>Learn</source>
        <translation>Belajar</translation>
    </message>
    <message>
        <source>You have walked the whole path</source>
        <translation>Kamu sudah menempuh seluruh jalur</translation>
    </message>
    <message>
        <source>The opener book has more to learn, and Versus has stronger opponents.</source>
        <translation>Masih banyak yang bisa dipelajari di buku opener, dan ada lawan lebih kuat di Versus.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Keep Going</source>
        <translation>Teruskan</translation>
    </message>
    <message>
        <source>%1 of %2 steps</source>
        <translation>%1 dari %2 tahap</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Berikutnya: %1</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Langkah awal</translation>
    </message>
    <message>
        <source>Tight spots</source>
        <translation>Celah sempit</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Serangan</translation>
    </message>
    <message>
        <source>Openers</source>
        <translation>Opener</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Opener Book</source>
        <translation>Buku Opener</translation>
    </message>
    <message>
        <source>More openers, your own, and perfect-clear drills.</source>
        <translation>Opener lainnya, buatanmu, dan latihan perfect clear.</translation>
    </message>
    <message>
        <source>Moving a piece</source>
        <translation>Menggerakkan balok</translation>
    </message>
    <message>
        <source>Move, turn, drop and hold, in half a minute.</source>
        <translation>Geser, putar, jatuhkan, dan hold, dalam setengah menit.</translation>
    </message>
    <message>
        <source>Finesse</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Place %1 pieces in a row with the fewest keys.</source>
        <translation>Taruh %1 balok berturut-turut dengan tombol sesedikit mungkin.</translation>
    </message>
    <message>
        <source>Your Puzzles</source>
        <translation>Teka-tekimu</translation>
    </message>
    <message>
        <source>Play a game, press Review, and find a better move for one of its worst moments.</source>
        <translation>Main sekali, tekan Ulas, lalu cari langkah yang lebih baik untuk salah satu momen terburuknya.</translation>
    </message>
    <message>
        <source>Open in Versus</source>
        <translation>Opener di Versus</translation>
    </message>
    <message>
        <source>Begin a Versus game with an opener from the book, and play the game to its end.</source>
        <translation>Awali Versus dengan opener dari buku, dan mainkan sampai selesai.</translation>
    </message>
    <message>
        <source>Find the last three pieces of a perfect clear.</source>
        <translation>Temukan tiga balok terakhir sebuah perfect clear.</translation>
    </message>
    <message>
        <source>Read a bag, choose the opener that fits it, and build it.</source>
        <translation>Baca bag, pilih opener yang cocok, lalu susun.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Mulai</translation>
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
        <translation>Hampir. Coba sekali lagi.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Lewati</translation>
    </message>
    <message>
        <source>Skip (%1)</source>
        <translation>Lewati (%1)</translation>
    </message>
    <message>
        <source>Move the piece over the outline</source>
        <translation>Geser balok ke atas pola</translation>
    </message>
    <message>
        <source>Drop it</source>
        <translation>Jatuhkan</translation>
    </message>
    <message>
        <source>Turn this one to fit</source>
        <translation>Putar yang ini agar pas</translation>
    </message>
    <message>
        <source>Fill a row to clear it</source>
        <translation>Penuhi baris untuk menghapusnya</translation>
    </message>
    <message>
        <source>No place for it? Hold it for later</source>
        <translation>Tak ada tempat? Hold untuk nanti</translation>
    </message>
    <message>
        <source>Now clear four rows at once</source>
        <translation>Sekarang hapus empat baris sekaligus</translation>
    </message>
    <message>
        <source>That is a quad!</source>
        <translation>Itulah quad!</translation>
    </message>
    <message>
        <source>%1: no key set</source>
        <translation>%1: belum ada tombol</translation>
    </message>
    <message>
        <source>You are ready</source>
        <translation>Kamu sudah siap</translation>
    </message>
    <message>
        <source>In a game the pieces fall by themselves. Keep the stack away from the top.</source>
        <translation>Dalam permainan, balok jatuh sendiri. Jangan sampai tumpukan mencapai puncak.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Play Slowly</source>
        <translation>Main Pelan</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Nanti Saja</translation>
    </message>
</context>
<context>
    <name>quadwell::WellCursor</name>
    <message>
        <source>Paint with Keys</source>
        <translation>Warnai dengan Tombol</translation>
    </message>
    <message>
        <source>Column %1, row %2: %3</source>
        <translation>Kolom %1, baris %2: %3</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Kosong</translation>
    </message>
    <message>
        <source>Garbage</source>
        <translation>Sampah</translation>
    </message>
</context>
</TS>
