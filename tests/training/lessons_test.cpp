#include "engine/training/lessons.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QTemporaryDir>

using namespace quadwell;
using namespace quadwell::test;

class LessonsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySolutionSolvesItsPositionWithItsLastPiece()
    {
        for (const Lesson &lesson : lessons()) {
            QVERIFY2(lesson.positions.size() >= 3, qPrintable(lesson.id));
            for (const auto &[text, exercise] : lesson.positions) {
                const std::vector<Exercise::Step> steps = exercise.solve();
                QVERIFY(!text.isEmpty() && !steps.empty());
                for (const Exercise::Step &step : steps) {
                    QVERIFY2(exercise.goal.judge(step.lock.clear, step.after)
                                 == (&step == &steps.back() ? Verdict::Solved : Verdict::Open),
                             qPrintable(lesson.id + ' ' + exercise.solution.c_str()));
                }
            }
        }
    }

    void justDroppingSolvesNoPosition()
    {
        for (const Lesson &lesson : lessons()) {
            for (auto [text, careless] : lesson.positions) {
                careless.solution = std::string(careless.goal.pieces, '!');
                for (const Exercise::Step &step : careless.solve())
                    QVERIFY2(careless.goal.judge(step.lock.clear, step.after) != Verdict::Solved,
                             qPrintable(lesson.id + ' ' + careless.queue.c_str()));
            }
        }
    }

    void aFileOfVersion1IsOnePosition()
    {
        QFile file(QUADWELL_SOURCE_DIR "/tests/training/data/lesson-1.json");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const Lesson lesson = Lesson::parse(file.readAll()).value();
        QCOMPARE(lesson.positions.size(), 1U);
        QVERIFY(lesson.text().startsWith("Two rows cleared by a T-spin"));
        QCOMPARE(lesson.positions[0].exercise.solve().back().lock.clear.lines, 2);
        QVERIFY(!Lesson::parse(R"({"version": 3, "positions": [{}]})"));
    }

    void aLessonIsDoneWithAllItsPositionsAndStaysSo()
    {
        const QTemporaryDir folder;
        Preferences preferences(folder.filePath("settings.ini"));
        const Lesson &lesson = lessons()[0];
        for (const std::size_t position : {2, 0, 0})
            lesson.markSolved(preferences, position);
        QCOMPARE(lesson.solvedCount(preferences), 2);
        QVERIFY(!preferences.get(lesson.done()));
        lesson.markSolved(preferences, 1);
        QVERIFY(preferences.get(lesson.done()));

        preferences.set(lessons()[1].done(), true);
        QCOMPARE(lessons()[1].solvedCount(preferences), 3);
    }
};

QUADWELL_SUITE(LessonsTest)
#include "lessons_test.moc"
