#include "ui/audio/repertoire.h"

#include "ui/music/score_reader.h"

#include <QResource>

namespace quadwell {
namespace {

music::Score scoreNamed(const char *name)
{
    try {
        const QResource file(QString(":/music/%1.score").arg(name));
        return music::readScore(file.uncompressedData().toStdString());
    } catch (const music::ScoreError &error) {
        qWarning("%s.score, %s", name, error.what());
        return {.bars = {music::Bar()}};
    }
}

} // namespace

music::Repertoire readRepertoire()
{
    return {scoreNamed("menu"), scoreNamed("calm"), scoreNamed("driving"), scoreNamed("classic"),
            scoreNamed("versus")};
}

} // namespace quadwell
