#include "ui/screens/home/lobby.h"

#include "engine/network/endpoints.h"
#include "engine/session/game_session.h"
#include "engine/storage/player_settings.h"
#include "ui/screens/home/mode_options.h"
#include "ui/text/formats.h"
#include "ui/text/words.h"
#include "ui/widgets/block_art.h"
#include "ui/widgets/mirroring.h"

namespace quadwell {

using namespace network;

QString Lobby::nameOf(const Identity &other)
{
    return Words::opponentTitle(QString::fromStdString(other.name));
}

QString Lobby::ownName() const
{
    return Words::playerTitle(QString::fromStdString(room.me().name));
}

void Lobby::fill(QVBoxLayout &content, const std::function<void(int)> &setHandicap,
                 const Kit::Handler &removeGuest) const
{
    const Kit &kit = screen.kit();
    const bool met = room.phase() == Room::Phase::Lobby;
    content.addWidget(kit.panel(met ? players() : invitation()));
    if (room.hosting()) {
        const ModeOptions options{screen, networkMode()};
        QVBoxLayout *rows = kit.column(4);
        rows->addLayout(options.buildTerms());
        if (met) {
            options.addHandicap(*rows, {ownName(), nameOf(room.other())}, room.terms().handicap,
                                setHandicap);
        } else {
            rows->addLayout(buildAccessChoice());
        }
        content.addWidget(kit.panel(rows));
    } else {
        content.addWidget(kit.panel(termsAsSet()));
    }
    if (met)
        content.addWidget(readyButton());
    if (met && room.hosting())
        content.addWidget(
            Screen::named(Kit::button(tr("Remove Player"), removeGuest), "remove-guest"));
    if (room.interrupted())
        content.addWidget(Kit::centred(tr("Reconnecting…"), "bad"));
}

QLayout *Lobby::invitation() const
{
    const Kit &kit = screen.kit();
    const QString &code = room.code();
    // A space that keeps the halves in their order in right-to-left text.
    QLabel *figures = Kit::centred(
        code.first(kCodeDigitCount / 2) + u'\u00A0' + code.sliced(kCodeDigitCount / 2), "hero");
    figures->setStyleSheet(QString("font-size: %1px; color: %2")
                               .arg(kit.px(roomy ? 72 : 48))
                               .arg(screen.services().look.theme().accent.name()));
    figures->setAccessibleName(tr("Code") + ": " + code.split("", Qt::SkipEmptyParts).join(' '));
    figures->setFocusPolicy(Qt::TabFocus); // a screen reader says it first
    screen.focusFirst(Screen::named(figures, "code"));

    constexpr qsizetype maxAddressCount = 4;
    const bool includeNonLocal = room.allowsNonLocalPeers();
    QStringList addresses;
    for (const QString &address :
         room.listener()->listAddresses(includeNonLocal).mid(0, maxAddressCount))
        addresses << textOf({address, room.listener()->port()});
    QVBoxLayout *column = kit.column(4);
    column->addWidget(Kit::centred(tr("Code"), "caption"));
    column->addWidget(figures);
    column->addWidget(Kit::centred(
        tr("On the other computer, choose Network, then Join, and enter this code."), "heading"));
    column->addSpacing(kit.px(4));
    column->addWidget(Kit::centred(
        tr("If this game is not in the list there, its address is %1").arg(addresses.join(" · ")),
        "muted"));
    return column;
}

QLayout *Lobby::buildAccessChoice() const
{
    const QString title = tr("Who can join");
    const auto createChip = [&](const QString &text, bool allowed, const char *name) {
        QPushButton *chip =
            Kit::chip(text, room.allowsNonLocalPeers() == allowed,
                      [&target = room, allowed] { target.setAllowsNonLocalPeers(allowed); });
        chip->setAccessibleDescription(title);
        return Screen::named(chip, name);
    };
    QVBoxLayout *column = screen.kit().column(4);
    column->addWidget(Kit::paragraph(title, "caption"));
    column->addLayout(
        screen.kit().flow({createChip(tr("Local network only"), false, "access-local"),
                           createChip(tr("Any network (VPN, internet)"), true, "access-any")},
                          true));
    return column;
}

QLayout *Lobby::players() const
{
    const Kit &kit = screen.kit();
    const Household &household = screen.services().household();
    const Player me = household.current();
    const QString other = GameSession::tallyIdOf(room);
    const int wins = household.wins(me.id, other);
    const int losses = household.wins(other, me.id);
    QVBoxLayout *middle = kit.column(0);
    middle->addStretch();
    if (wins + losses > 0) {
        middle->addWidget(Kit::centred(formatNumber(wins) + " – " + formatNumber(losses), "lead"));
        middle->addWidget(Kit::centred(tr("Matches won"), "caption"));
    } else {
        middle->addWidget(Kit::centred(tr("vs"), "lead"));
    }
    middle->addStretch();
    QHBoxLayout *row = kit.row();
    keepFromLeft(*row); // as the wells will stand
    row->addLayout(player(ownName(), me.colour, room.ready()), 3);
    row->addLayout(middle, 2);
    constexpr int otherColour = int(PieceType::L); // as the second well is drawn
    row->addLayout(player(nameOf(room.other()), otherColour, room.otherReady()), 3);
    return row;
}

QLayout *Lobby::player(const QString &name, int colour, bool ready) const
{
    const Kit &kit = screen.kit();
    QLabel *picture = Kit::centred({});
    picture->setPixmap(playerIcon(screen.services().look, colour, name, kit.px(roomy ? 64 : 36),
                                  screen.devicePixelRatioF()));
    QLabel *title = Kit::centred(name, "heading");
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QVBoxLayout *column = kit.column(4);
    column->addWidget(picture);
    column->addWidget(title);
    column->addWidget(ready ? Kit::centred("✓ " + tr("Ready", "a player's state"), "good")
                            : Kit::centred(tr("Not ready"), "muted"));
    return column;
}

QLayout *Lobby::termsAsSet() const
{
    const MatchSettings &terms = room.terms();
    const RuleSet &ruleSet = *findRuleSet(terms.ruleSet);
    const Handicap::Step step = Handicap::kSteps[std::abs(terms.handicap)];
    QVBoxLayout *column = screen.kit().column(6);
    column->addLayout(screen.kit().figures({{tr("Rules"), Words::ruleSetTitle(ruleSet.id)},
                                            {tr("Rounds to win"), formatNumber(terms.rounds)},
                                            {tr("Handicap"), Words::handicapTitle(step)}},
                                           roomy ? 3 : 2));
    if (ruleSet.parts)
        column->addWidget(Kit::centred(Words::ruleSetDescription(ruleSet), "caption"));
    if (terms.handicap != 0) {
        column->addWidget(Kit::centred((terms.handicap > 0 ? ownName() : nameOf(room.other()))
                                           + " · " + Words::handicapDescription(step),
                                       "caption"));
    }
    column->addWidget(Kit::centred(tr("The host chooses these."), "caption"));
    return column;
}

QWidget *Lobby::readyButton() const
{
    const auto toggle = [&open = room, &preferences = screen.preferences()] {
        open.setReady(!open.ready(), seatHandling(preferences, 0));
    };
    QPushButton *button = room.ready()
                              ? Kit::button(tr("Waiting for %1…").arg(nameOf(room.other())), toggle)
                              : Kit::button(tr("Ready", "button"), toggle, "primary");
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setProperty("large", true);
    screen.focusFirst(button);
    return Screen::named(button, "ready");
}

} // namespace quadwell
