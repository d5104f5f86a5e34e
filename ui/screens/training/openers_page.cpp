#include "ui/screens/training/openers_page.h"

#include "engine/training/opener_book.h"
#include "ui/widgets/dialogs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>

namespace quadwell {

OpenersPage::OpenersPage(Services &services, Navigator &navigator)
    : Screen(services, navigator)
{
    m_counter.start(
        [](const Job::Control &control) {
            std::vector<Odds> odds;
            for (const Opener &opener : openerBook())
                odds.push_back(
                    firstBagOdds(opener, {.threads = 1, .stop = control.stop}).value_or(Odds{}));
            return odds;
        },
        [this](const std::vector<Odds> &odds) {
            m_odds = odds;
            rebuild();
        });
}

void OpenersPage::build()
{
    m_sheet.build(tr("Opener Book"), [this](QVBoxLayout &content) { fill(content); });
}

/// Back from a drill, the keyboard is on its card again.
void OpenersPage::entered()
{
    if (m_lastFocus != nullptr)
        m_lastFocus->setFocus();
}

void OpenersPage::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Paste))
        paste();
    else
        Screen::keyPressEvent(event);
}

void OpenersPage::fill(QVBoxLayout &content)
{
    const int columns = m_sheet.roomy() ? 2 : 1;
    content.addWidget(Kit::paragraph(tr("Pieces come in bags of seven, one of each. An opener is a "
                                        "plan for the first bags that ends in a strong attack."),
                                     "muted"));
    content.addLayout(kit().grid(bookCards(), columns));
    content.addWidget(m_cards.card(Drill::whichOpener()));

    content.addWidget(Kit::label(tr("Perfect-Clear Drill"), "heading"));
    QList<QWidget *> levels;
    for (int pieces = Drill::kFewestPieces; pieces <= Drill::kMostPieces; ++pieces)
        levels << m_cards.card(Drill::perfectClear(pieces));
    content.addLayout(kit().grid(levels, columns));

    content.addWidget(Kit::label(tr("Your Own Openers"), "heading"));
    content.addLayout(kit().grid(ownCards(), columns));
}

QList<QWidget *> OpenersPage::bookCards()
{
    QList<QWidget *> cards;
    QWidget *firstOpen = nullptr;
    for (std::size_t i = 0; i < openerBook().size(); ++i) {
        const Drill drill = Drill::ofOpener(QString::fromStdString(openerBook()[i].id));
        cards << m_cards.card(
            drill,
            tr("Fits %1 of bags").arg(m_odds.empty() ? "…" : DrillCards::percent(m_odds[i])));
        if (firstOpen == nullptr && !DrillProgress(preferences()).learnt(drill))
            firstOpen = cards.last();
    }
    focusFirst(firstOpen != nullptr ? firstOpen : cards.first());
    return cards;
}

QList<QWidget *> OpenersPage::ownCards()
{
    QList<QWidget *> cards;
    for (const OwnOpeners::Entry &entry : OwnOpeners(preferences()).entries())
        cards << m_cards.card(Drill::ofOpener(entry.id));
    cards << named(kit().card(tr("Paste a Fumen"),
                              tr("Copy the fumen of any setup, and train it like the others."), {},
                              {}, [this] { paste(); }),
                   "paste");
    return cards;
}

void OpenersPage::paste()
{
    if (std::ssize(OwnOpeners(preferences()).entries()) >= OwnOpeners::kMost) {
        navigator().notify(tr("There is no room for another opener. Remove one first."));
        return;
    }
    m_reader.start(
        [text = QGuiApplication::clipboard()->text()](const Job::Control &control) {
            return OwnOpeners::read(text, control.stop);
        },
        [this](const Result<OwnOpeners::Entry> &entry) {
            if (!entry)
                navigator().notify(entry.error);
            else if (current())
                askForName(*entry);
        });
}

void OpenersPage::askForName(const OwnOpeners::Entry &entry)
{
    const QString fallback = tr("My Opener");
    askForText(this, tr("What is this opener called?"),
               entry.name.isEmpty() ? fallback : entry.name, tr("Start"),
               [this, fumen = entry.fumen, fallback](const QString &typed) {
                   const QString name = typed.simplified();
                   navigator().drill(Drill::ofOpener(
                       OwnOpeners(preferences())
                           .add({.name = name.isEmpty() ? fallback : name, .fumen = fumen})));
               });
}

} // namespace quadwell
