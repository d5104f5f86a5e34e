#include "ui/screens/scores/badges_page.h"

#include "engine/session/achievements.h"
#include "ui/screens/scores/parts.h"
#include "ui/text/badge_words.h"
#include "ui/text/formats.h"
#include "ui/widgets/badge_art.h"

#include <QEvent>
#include <QProgressBar>

namespace quadwell {
namespace {

constexpr int kBadgesInARow = 8;

QProgressBar *progressBar()
{
    auto *bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setAttribute(Qt::WA_TransparentForMouseEvents);
    bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return bar;
}

void showProgress(QProgressBar &bar, const BadgeProgress &badge)
{
    bar.setRange(0, int(badge.need));
    bar.setValue(int(badge.have));
}

} // namespace

BadgesPage::BadgesPage(Services &services, Navigator &navigator)
    : Screen(services, navigator)
{
    connect(&services.achievements, &Achievements::changed, this, &BadgesPage::rebuildSoon);
    connect(&services.household(), &Household::changed, this, &BadgesPage::rebuildSoon);
}

void BadgesPage::build()
{
    m_badges = services().achievements.progress();
    if (m_badges.empty())
        m_badges = badgeProgress({}, {});
    m_next = int(std::ranges::find_if_not(m_badges, &BadgeProgress::earned) - m_badges.begin());
    m_tiles.clear();
    m_sheet.build(tr("Badges"), [this](QVBoxLayout &content) { fill(content); });
}

void BadgesPage::fill(QVBoxLayout &content)
{
    const int all = int(m_badges.size());
    const auto earned = std::ranges::count_if(m_badges, &BadgeProgress::earned);
    content.addLayout(areaChips(*this, PageId::Badges));
    content.addLayout(
        playerLine(*this, tr("%1 of %2 earned").arg(formatNumber(earned), formatNumber(all))));
    content.addWidget(card());
    QList<QWidget *> tiles;
    for (int index = 0; index < all; ++index)
        tiles << tile(index);
    QGridLayout *grid = kit().grid(tiles, kBadgesInARow);
    grid->setSpacing(kit().px(6));
    content.addLayout(grid, 1);
    const int first = std::min(m_next, all - 1);
    focusFirst(tiles[first]);
    tellOf(first);
}

QWidget *BadgesPage::card()
{
    m_card = {Kit::label({}),
              Kit::paragraph({}, "good"),
              named(Kit::paragraph({}, "title"), "badge"),
              Kit::paragraph({}, "muted"),
              progressBar(),
              Kit::label({}, "caption")};
    QHBoxLayout *progress = kit().row();
    progress->addWidget(m_card.bar, 1);
    progress->addWidget(m_card.count);
    QVBoxLayout *words = kit().column(2);
    words->addWidget(m_card.standing);
    words->addWidget(m_card.title);
    words->addWidget(m_card.description);
    words->addStretch();
    words->addLayout(progress);
    QHBoxLayout *content = kit().row({m_card.art});
    content->setSpacing(kit().px(18));
    content->addLayout(words, 1);
    return kit().panel(content);
}

QPushButton *BadgesPage::tile(int index)
{
    const BadgeProgress &badge = m_badges[index];
    QPushButton *button = Kit::button({}, [this, index] { tellOf(index); }, "card");
    button->setObjectName(QString::fromUtf8(badge.id));
    button->setAccessibleName(BadgeWords::title(badge.id));
    button->setAccessibleDescription(
        standing(index) + ". " + BadgeWords::description(badge.id) + ' '
        + tr("%1 of %2").arg(formatNumber(badge.have), formatNumber(badge.need)));
    button->setToolTip(BadgeWords::title(badge.id));
    button->setProperty("aim", index == m_next);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    button->setMaximumHeight(kit().px(110));
    button->installEventFilter(this);
    m_tiles << button;

    QLabel *art = Kit::label({});
    art->setPixmap(badgeArt(services().look, badge.id, badge.earned(),
                            kit().px(width() >= kit().px(760) ? 66 : 52), devicePixelRatioF()));
    art->setAlignment(Qt::AlignCenter);
    QVBoxLayout *column = kit().column(4);
    column->setContentsMargins(kit().px(5), kit().px(6), kit().px(5), kit().px(8));
    column->addWidget(art, 1);
    if (!badge.earned()) {
        QProgressBar *bar = progressBar();
        showProgress(*bar, badge);
        QHBoxLayout *inset = kit().row({bar});
        inset->setContentsMargins(kit().px(8), 0, kit().px(8), 0);
        column->addLayout(inset);
    }
    button->setLayout(column);
    return button;
}

bool BadgesPage::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::FocusIn && m_tiles.contains(watched))
        tellOf(int(m_tiles.indexOf(watched)));
    return Screen::eventFilter(watched, event);
}

QString BadgesPage::standing(int index) const
{
    if (m_badges[index].earned())
        return tr("Earned");
    return index == m_next ? tr("Next to aim for") : tr("Still to earn");
}

void BadgesPage::tellOf(int index)
{
    const BadgeProgress &badge = m_badges[index];
    // The one to aim for shows its colours early.
    m_card.art->setPixmap(badgeArt(services().look, badge.id, badge.earned() || index == m_next,
                                   kit().px(116), devicePixelRatioF()));
    m_card.standing->setText(standing(index));
    m_card.title->setText(BadgeWords::title(badge.id));
    m_card.description->setText(BadgeWords::description(badge.id));
    showProgress(*m_card.bar, badge);
    m_card.count->setText(tr("%1 of %2").arg(formatNumber(badge.have), formatNumber(badge.need)));
}

} // namespace quadwell
