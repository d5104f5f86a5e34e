#include "engine/formats/fumen.h"
#include "engine/formats/fumen_position.h"
#include "engine/rules/names.h"
#include "tests/support/play.h"
#include "tests/support/suite.h"

#include <QUrl>

using namespace quadwell;

/// Agreement with another implementation is tested through the command line, in cli/vectors.
class FumenTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void writesTheUsualText()
    {
        QCOMPARE(encodeFumen({FumenPage()}).value, "v115@vhAAgH");
        QCOMPARE(encodeFumen({FumenPage(), FumenPage()}).value, "v115@vhBAgHAAA");
    }

    void randomPagesRoundTrip()
    {
        Random random{1};
        for (int round = 0; round < 200; ++round) {
            std::vector<FumenPage> pages(1 + random.below(5));
            for (FumenPage &page : pages) {
                for (int cells = random.below(3) * random.below(300); cells > 0; --cells)
                    page.board.set({random.below(kColumns), random.below(kFumenRows)},
                                   Tile(random.below(9)));
                const Piece piece{kPieceTypes[random.below(7)], kOrientations[random.below(4)],
                                  random.below(kColumns), random.below(kFumenRows - 2)};
                page.piece = Board().fits(piece) ? std::optional(piece) : std::nullopt;
                page.comment = QString("é %41 小🙂\n").repeated(random.below(3));
            }
            QCOMPARE(decodeFumen(encodeFumen(pages).value.value()).value, pages);
        }
    }

    void findsTheDataInWhateverIsPasted()
    {
        const std::vector<FumenPage> pages{
            {test::boardOf({"IJLOSTZX..", "XXXX.XXXXX"}), {}, "ÿ~~~ 小明"}};
        const QString text = *encodeFumen(pages);
        const QString encoded = QUrl::toPercentEncoding(text);
        QVERIFY(text.contains('?'));
        for (const QString &pasted : QStringList{
                 " " + text + "\r\n", QString(text).replace('?', '\n'),
                 QString(text).replace("v115", "m115"),
                 "https://example.invalid/?" + text + "#english.js",
                 "https://example.invalid/#?d=" + encoded + "&x=1",
                 "https://example.invalid/?to=" + QUrl::toPercentEncoding(encoded),
                 "v110@ then " + text, '"' + text + '"', "[look](?" + text + ')', '`' + text + '`',
                 "[fumen]" + text + "[/fumen]", "try " + text + '.', "看 " + text + "。好"})
            QVERIFY2(decodeFumen(pasted).value == pages, qPrintable(pasted));
    }

    void aQuizSetsHoldAndQueue_data()
    {
        QTest::addColumn<QString>("comment");
        QTest::addColumn<QString>("piece");
        QTest::addColumn<QString>("holdAndPieces");
        QTest::newRow("no piece") << "#Q=[T](S)ZLO" << "" << "T SZLO";
        QTest::newRow("the current") << "#q=[t](s)zlo;hi" << "S" << "T SZLO";
        QTest::newRow("the held") << "#Q=[T](S)ZLO" << "T" << "S TZLO";
        QTest::newRow("the next") << "#Q=[](S)ZLO" << "Z" << "S ZLO";
        QTest::newRow("another") << "#Q=[](S)ZLO" << "I" << " ISZLO";
        QTest::newRow("spaces") << "#Q=[T] (S) ZL O ;hi" << "" << "T SZLO";
        QTest::newRow("prose") << "#Q=[](S)ZL then spin" << "" << " SZL";
        QTest::newRow("no piece letter") << "#Q=[](S)ſ" << "" << " S";
        QTest::newRow("no quiz") << "[T](S)Z" << "I" << " I";
    }

    void aQuizSetsHoldAndQueue()
    {
        QFETCH(QString, comment);
        QFETCH(QString, piece);
        QFETCH(QString, holdAndPieces);
        FumenPage page{.comment = comment};
        if (!piece.isEmpty())
            page.piece = spawnOf(parsePieceType(piece[0].toLatin1()).value());
        const Position position = positionAt({page}, 0, {}).beforeSpawn();
        std::string letters = position.hold ? std::string{letterOf(*position.hold), ' '} : " ";
        for (const PieceType type : position.queue.upcoming)
            letters += letterOf(type);
        QCOMPARE(QString::fromStdString(letters), holdAndPieces);
        QCOMPARE(positionAt({page, page}, 1, {}).beforeSpawn().hold, position.hold);
        QVERIFY(!remarkOf(page).contains('#'));
    }

    void aQuizMovesOnWithEachPiece()
    {
        std::vector<FumenPage> pages;
        const auto add = [&](const char *comment, PieceType type) {
            pages.push_back({{}, Piece{type, Orientation::North, 4, 0}, comment});
        };
        add("#Q=[] (S) ZLOT;well done", PieceType::Z);
        add("#Q=[S](L)OT;well done", PieceType::L);
        add("#Q=[S](O)T;well done", PieceType::I); // not in hand
        add("#Q=[S](O)T;well done", PieceType::S);
        add("#Q=[O](T);well done", PieceType::T);
        add("#Q=[](O);well done", PieceType::O);
        add("well done", PieceType::O);
        QCOMPARE(decodeFumen(*encodeFumen(pages)).value, pages);

        // Only the first comment is written, so the decoder worked out the others.
        std::vector<FumenPage> plain = pages;
        for (FumenPage &page : plain)
            page.comment = QString("x").repeated(QUrl::toPercentEncoding(pages[0].comment).size());
        QCOMPARE(encodeFumen(pages)->size(), encodeFumen(plain)->size());

        pages[1].comment = pages[0].comment; // one that starts again
        QCOMPARE(decodeFumen(*encodeFumen(pages)).value, pages);
    }

    void readsVersion110()
    {
        QCOMPARE(decodeFumen("v110@7eAA4G").value, std::vector<FumenPage>(1));
        // 200 cells empty, 4 grey and 16 empty; then a T that points up from cell 207.
        const std::vector<FumenPage> pages{
            {test::boardOf({"XXXX......"}), Piece{PieceType::T, Orientation::North, 7, 0}, {}}};
        QCOMPARE(decodeFumen("v110@neD3vb1fI").value, pages);
    }

    void ignoresOneCellTooMany()
    {
        const auto exact = decodeFumen("v115@RhE8AeI8AeD8JeAgH");
        QVERIFY(exact);
        QCOMPARE(decodeFumen("v115@RhE8AeI8AeD8KeAgH").value, exact.value);
        QVERIFY(!decodeFumen("v115@RhE8AeI8AeD8LeAgH"));
    }

    void namesTheCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("prose") << "hello" << "not a fumen";
        QTest::newRow("older") << "v105@7eAA4G" << "version 105";
        QTest::newRow("no data") << "v115@" << "cut short on page 1";
        QTest::newRow("cut") << "v115@vhBAgHAA" << "cut short on page 2";
        QTest::newRow("bad letter") << "v115@vh!AAgH" << "\"!\"";
        QTest::newRow("run past the field") << "v115@BevhAAgH" << "damaged on page 1";
        QTest::newRow("no such colour") << "v115@//AgH" << "damaged";
        QTest::newRow("piece off the field") << "v115@vhABAA" << "damaged";
        QTest::newRow("too long") << "v115@vhAAgH" + QString(kLongestFumen, ' ') << "1 MiB";
        QTest::newRow("too many pages") << "v115@" + QString("vhAAgH").repeated(10'001) << "pages";
    }

    void namesTheCause()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const QString error = decodeFumen(text).error;
        QVERIFY2(error.contains(cause), qPrintable(error));
    }

    void encodesUpToTheLimits()
    {
        std::vector<FumenPage> pages(kMostFumenPages);
        pages.back().comment = QString(4095, 'a');
        QCOMPARE(decodeFumen(*encodeFumen(pages)).value, pages);
        pages.back().comment += 'a';
        QVERIFY(encodeFumen(pages).error.contains("10000"));
        pages.emplace_back();
        QVERIFY(encodeFumen(pages).error.contains("at most"));
        FumenPage high;
        high.board.set({0, kFumenRows}, Tile::T);
        QVERIFY(encodeFumen({high}).error.contains("23 rows"));
    }
};

QUADWELL_SUITE(FumenTest)
#include "fumen_test.moc"
