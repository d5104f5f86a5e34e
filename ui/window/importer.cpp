#include "ui/window/importer.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/question.h"

#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace quadwell {

namespace {

constexpr int kMostRefusalsShown = 4;

} // namespace

Importer::Importer(ImportLibrary &library, Navigator &navigator, QWidget &stage)
    : m_library(library)
    , m_navigator(navigator)
    , m_stage(stage)
{
}

void Importer::import(const QString &path)
{
    const QString file = QFileInfo(path).fileName();
    const auto progress = [self = QPointer(this), file](int percent) {
        if (self)
            self->m_navigator.notify(tr("Importing %1… %2%").arg(file, QString::number(percent)));
    };
    ++m_underWay;
    progress(0);
    m_library.add(
        path,
        [self = QPointer(this), file](const ImportLibrary::Report &report) {
            if (self)
                self->take(file, report);
        },
        progress);
}

void Importer::take(const QString &file, const ImportLibrary::Report &report)
{
    m_rounds += int(report.rounds.size());
    m_added += report.added;
    m_names << report.names;
    if (!report.error.isEmpty())
        m_refusals << file + ": " + report.error;
    QStringList reasons = report.refused.values();
    reasons.removeDuplicates();
    for (const QString &reason : std::as_const(reasons)) {
        QStringList rounds;
        for (const int round : report.refused.keys(reason))
            rounds << QString::number(round);
        m_refusals << (rounds.size() == 1 ? tr("%1, round %2: %3") : tr("%1, rounds %2: %3"))
                          .arg(file, rounds.join(", "), reason);
    }
    if (--m_underWay == 0)
        conclude();
}

void Importer::conclude()
{
    const int rounds = std::exchange(m_rounds, 0);
    const int added = std::exchange(m_added, 0);
    const QStringList refusals = std::exchange(m_refusals, {});
    Q_EMIT interrupting();
    if (rounds > 0)
        m_navigator.open(PageId::Games);
    if (rounds == 0)
        m_navigator.notify(tr("Nothing was imported."));
    else
        m_navigator.notify(added == 0 ? tr("These games were already imported.")
                                      : tr("Rounds imported: %1").arg(added));
    if (refusals.isEmpty()) {
        askForName();
        return;
    }
    const QString heading =
        rounds > 0 ? tr("Some games could not be imported") : tr("Nothing was imported.");
    auto *card = new Question(&m_stage, heading);
    card->content().addWidget(Kit::paragraph(heading, "heading"));
    for (const QString &refusal : refusals.mid(0, kMostRefusalsShown))
        card->content().addWidget(Kit::paragraph(refusal));
    if (refusals.size() > kMostRefusalsShown)
        card->content().addWidget(
            Kit::paragraph(tr("And %1 more.").arg(refusals.size() - kMostRefusalsShown), "muted"));
    QPushButton *close = card->addWayOut(Question::tr("Close"));
    // However it is closed.
    connect(card, &QObject::destroyed, this, &Importer::askForName, Qt::QueuedConnection);
    card->open(close);
}

/// Only if no file has a name that is known. The names in all the files are the likely ones.
void Importer::askForName()
{
    QStringList names;
    for (const QStringList &inFile : std::exchange(m_names, {})) {
        if (std::ranges::any_of(inFile,
                                [this](const QString &name) { return m_library.isOwnName(name); }))
            continue;
        QStringList shared = names;
        shared.removeIf([&](const QString &name) { return !inFile.contains(name); });
        names = names.isEmpty() ? inFile : shared.isEmpty() ? names : shared;
    }
    if (!names.isEmpty())
        askWhichName(&m_stage, names.mid(0, 2),
                     [this, names](const QString &own) { m_library.claim(names, own); });
}

} // namespace quadwell
