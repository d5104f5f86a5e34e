#include "engine/rules/names.h"
#include "engine/rules/position.h"
#include "tests/support/suite.h"

#include <set>

using namespace quadwell;

namespace {

QByteArray deal(Randomizer randomizer, std::uint64_t seed, int count)
{
    PieceQueue queue = Position::fresh(randomizer, seed).queue;
    QByteArray letters;
    while (letters.size() < count)
        letters += letterOf(queue.take());
    return letters;
}

} // namespace

class RandomizerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGeneratorIsSplitMix64()
    {
        Random random{1234567};
        QCOMPARE(random.next(), 6457827717110365317U);
        QCOMPARE(random.next(), 3203168211198807973U);
    }

    void bagsHoldEachPieceOnceInAnyOrder()
    {
        const QByteArray letters = deal(Randomizer::Bag, 3, 7 * 80'000);
        std::set<QByteArray> orders;
        for (int i = 0; i < letters.size(); i += 7)
            orders.insert(letters.mid(i, 7));
        QCOMPARE(orders.size(), 5040U);
        for (QByteArray bag : orders) {
            std::ranges::sort(bag);
            QCOMPARE(bag, "IJLOSTZ");
        }
    }

    void theSeedDecides()
    {
        for (const auto randomizer : {Randomizer::Bag, Randomizer::Uniform, Randomizer::Classic}) {
            QCOMPARE(deal(randomizer, 5, 50), deal(randomizer, 5, 50));
            QCOMPARE_NE(deal(randomizer, 5, 50), deal(randomizer, 6, 50));
        }
    }

    void chancesOfTheNextPiece_data()
    {
        QTest::addColumn<Randomizer>("randomizer");
        QTest::addColumn<char>("previous");
        QTest::addColumn<QList<double>>("outOf64");
        using Chances = QList<double>;
        const Randomizer classic = Randomizer::Classic;
        QTest::newRow("uniform") << Randomizer::Uniform << 'S' << Chances(7, 64.0 / 7);
        QTest::newRow("classic T") << classic << 'T' << Chances{2, 10, 12, 10, 10, 10, 10};
        QTest::newRow("classic O") << classic << 'O' << Chances{10, 10, 10, 4, 10, 10, 10};
        QTest::newRow("classic I") << classic << 'I' << Chances{10, 10, 10, 10, 12, 10, 2};
    }

    void chancesOfTheNextPiece()
    {
        QFETCH(Randomizer, randomizer);
        QFETCH(char, previous);
        QFETCH(QList<double>, outOf64);
        const QByteArray letters = deal(randomizer, 9, 300'000);
        for (int i = 0; i < 7; ++i) {
            const auto pairs = letters.count(QByteArray(1, previous) + "TJZOSLI"[i]);
            const double chance = 64 * double(pairs) / double(letters.count(previous));
            QCOMPARE_LT(std::abs(chance - outOf64[i]), 0.5);
        }
    }

    void whatIsLeftInTheBagCanBeCounted()
    {
        PieceQueue queue = Position::fresh(Randomizer::Bag, 4).queue;
        unsigned left = 0x7F;
        for (int i = 0; i < 30; ++i) {
            QCOMPARE(queue.bagAfter(0), left);
            left &= ~(1U << indexOf(queue.take()));
            left = left == 0 ? 0x7F : left;
        }
    }
};

QUADWELL_SUITE(RandomizerTest)
#include "randomizer_test.moc"
