#include "engine/rules/names.h"
#include "engine/solver/distinct_queues.h"
#include "tests/support/suite.h"

#include <map>
#include <set>

using namespace quadwell;

namespace {

std::set<Queue> queuesOf(const Pattern &pattern)
{
    std::set<Queue> queues;
    for (std::uint64_t i = 0; i < pattern.size(); ++i)
        queues.insert(pattern.queue(i));
    return queues;
}

std::set<Queue> queuesOf(std::string_view text)
{
    return queuesOf(std::get<Pattern>(Pattern::parse(text)));
}

} // namespace

class PatternTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void listsEachQueueOnce()
    {
        QCOMPARE(queuesOf("I,*p4").size(), 840U);
        QCOMPARE(queuesOf("*!").size(), 5040U);
        QCOMPARE(queuesOf("[^T]p2,*").size(), 210U);
        QVERIFY(queuesOf("T,[SZ]!") == std::set({*parsePieces("TSZ"), *parsePieces("TZS")}));
        QVERIFY(queuesOf(" t [z, s s] P2 ") == queuesOf("T,[SZ]!"));
    }

    void isCutToTheBeginningsThatDiffer()
    {
        const auto pattern = std::get<Pattern>(Pattern::parse("*p7,*p7,*p7,*p7,*p7,*p7"));
        QCOMPARE(pattern.size(), ~std::uint64_t{0});
        QCOMPARE(pattern.cut(4).size(), 840U);
        QCOMPARE(pattern.cut(8).size(), 5040U * 7);
    }

    void goesOnWithTheRestOfTheBag()
    {
        const unsigned bag = 1U << indexOf(PieceType::S) | 1U << indexOf(PieceType::Z);
        QVERIFY(queuesOf(Pattern::after(*parsePieces("TI"), bag, 6)) == queuesOf("TI[SZ]!*p2"));
        QVERIFY(queuesOf(Pattern::after({}, 0, 2)) == queuesOf("**"));
    }

    void alternativesAddTheirQueues()
    {
        const std::set<Queue> expected = queuesOf("[IO],*p2");
        for (const char *text :
             {"I,*p2;O,*p2", "I,*p2\nO,*p2", "\r\nI,*p2\r\n\r\nO,*p2;\r\n", "'I,*p2;O,*p2'",
              "'I,*p2'\n 'O,*p2' ", "I,*p2 # first; O,*p2 # second",
              "# a title; T,*p2\nI,*p2 # note\nO,*p2"})
            QVERIFY2(queuesOf(text) == expected, text);
    }

    void sharedQueuesAreCountedOnce()
    {
        const auto pattern = std::get<Pattern>(Pattern::parse("*p3;T,*p2;[TI],*,O;TTT"));
        for (const int length : {1, 2, 3}) {
            const Pattern prefixes = pattern.cut(length);
            const std::set<Queue> expected = queuesOf(prefixes);
            const DistinctQueues distinct(prefixes);
            std::vector<Queue> actual;
            actual.reserve(distinct.size());
            for (std::uint64_t index = 0; index < distinct.size(); ++index)
                actual.push_back(distinct.queue(index));
            QCOMPARE(actual, std::vector(expected.begin(), expected.end()));
        }
        QCOMPARE(std::get<Pattern>(Pattern::parse("TIO;TIS")).cut(2).size(), 1U);
    }

    void restKeepsOnlyMatchingAlternatives()
    {
        const auto pattern = std::get<Pattern>(Pattern::parse("I[SZ]!;O[JL]!;[IO]TT"));
        QCOMPARE(queuesOf(pattern.rest(*parsePieces("I"))), queuesOf("[SZ]!;TT"));
        QCOMPARE(queuesOf(pattern.rest(*parsePieces("OJ"))), queuesOf("L"));
    }

    void drawIsUniformOverDistinctQueues()
    {
        const auto pattern = std::get<Pattern>(Pattern::parse("T;[TI];[TSZ]"));
        Random random{1};
        std::map<Queue, int> counts;
        for (int i = 0; i < 4000; ++i)
            ++counts[pattern.draw(random)];
        QCOMPARE(counts.size(), 4U);
        for (const auto &[queue, count] : counts)
            QVERIFY2(count > 900 && count < 1100, QByteArray::number(count));
    }

    void errorIndexCountsUtf16CodeUnits()
    {
        const QString text = "T # 開幕 🙂\nX";
        const auto error = std::get<PatternError>(Pattern::parse(text.toStdString()));
        QCOMPARE(error.computeCharacterIndex(text.toStdString()), text.indexOf('X'));
    }

    void namesThePlaceOfAFault()
    {
        using enum PatternError::Kind;
        const std::pair<std::string, PatternError> cases[]{
            {" ,", {Empty, 0}},
            {"T,X", {NotAPiece, 2}},
            {"[SQ]", {NotAPiece, 2}},
            {"I,[SZ", {UnclosedBracket, 2}},
            {"[]", {EmptyBracket, 0}},
            {"T[^IOTJLSZ]", {EmptyBracket, 1}},
            {"*p8", {BadCount, 1}},
            {"*p0", {BadCount, 1}},
            {"[SZ]p", {BadCount, 4}},
            {"*p99999999999", {BadCount, 1}},
            {"'' # only a comment", {Empty, 0}},
            {"T # note\n X", {NotAPiece, 10}},
            {"[S;Z]", {UnclosedBracket, 0}},
            {"I,*p4;*p4", {LengthMismatch, 6, 4, 5}},
            {"T;" + std::string(kMaxAlternativeLength + 1, 'T'),
             {AlternativeTooLong, 2 + kMaxAlternativeLength}},
            {std::string(kMaxPatternLength + 1, ' '), {TooLong, kMaxPatternLength}}};
        for (const auto &[text, error] : cases)
            QVERIFY2(std::get<PatternError>(Pattern::parse(text)) == error, text.c_str());
    }
};

QUADWELL_SUITE(PatternTest)
#include "pattern_test.moc"
