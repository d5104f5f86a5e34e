#include "ui/screens/home/mode_options.h"

#include "engine/bot/level.h"
#include "engine/storage/season.h"
#include "ui/shell/settings.h"
#include "ui/text/formats.h"
#include "ui/text/rival_words.h"
#include "ui/text/words.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/rival_art.h"

#include <QComboBox>
#include <QLineEdit>

#include <set>

namespace quadwell {

namespace {

/// To follow a name; empty before the first match.
QString winsAndLosses(int wins, int losses)
{
    return wins + losses > 0 ? QString("  (%1–%2)").arg(formatNumber(wins), formatNumber(losses))
                             : QString();
}

/// In hundredths of a piece a second.
constexpr std::array kBotSpeeds{kSlowestBot, 50, 75, 100, 125, 150, 200, 250, 300, kFastestBot};

Setting<QString> lengthSetting(const Mode &mode)
{
    return {"game/length-of-" + QString::fromUtf8(mode.family())};
}

} // namespace

Mode chosenLength(const Preferences &preferences, const Mode &mode)
{
    const Mode *chosen = findMode(preferences.get(lengthSetting(mode)).toStdString());
    return chosen != nullptr && chosen->family() == mode.family() ? *chosen : mode;
}

QLayout *ModeOptions::build() const
{
    QVBoxLayout *rows = screen.kit().column(4);
    if (lengthsOf(mode).size() > 1)
        addLengths(*rows);
    if (mode.offersStartLevel)
        addStartLevel(*rows);
    if (mode.opponent && mode.opponent->isComputer())
        addComputers(*rows);
    else if (mode.opponent)
        addSecondPlayer(*rows);
    if (mode.offersRuleSets && !mode.editable)
        rows->addLayout(buildTerms());
    if (mode.takesDifficulty)
        addDifficulties(*rows);
    return rows;
}

QLayout *ModeOptions::buildTerms() const
{
    QHBoxLayout *across = screen.kit().row();
    across->setSpacing(screen.kit().px(16));
    QVBoxLayout *rules = screen.kit().column(4);
    addRuleSets(*rules);
    across->addLayout(rules, 1);
    if (mode.opponent) {
        QVBoxLayout *rounds = screen.kit().column(4);
        addRounds(*rounds);
        across->addLayout(rounds, 1);
    }
    QVBoxLayout *terms = screen.kit().column(0);
    terms->addLayout(across);
    if (const RuleSet &chosen = chosenRuleSet(screen.preferences(), mode); chosen.parts) {
        terms->addWidget(Kit::paragraph(Words::ruleSetDescription(chosen), "caption"));
        terms->addSpacing(screen.kit().px(4));
    }
    return terms;
}

void ModeOptions::addRuleSets(QVBoxLayout &rows) const
{
    const RuleSet &chosen = chosenRuleSet(screen.preferences(), mode);
    QList<QWidget *> chips;
    for (const RuleSet &each : allRuleSets()) {
        chips << Screen::named(Kit::chip(Words::ruleSetTitle(each.id), &each == &chosen,
                                         [&preferences = screen.preferences(), &owner = mode,
                                          &each] { chooseRuleSet(preferences, owner, each); }),
                               "rules-" + QString::fromUtf8(each.id));

        chips.last()->setAccessibleDescription(Words::ruleSetDescription(each));
    }
    addRow(rows, tr("Rules"), screen.kit().flow(chips, true));
    rows.addStretch();
}

void ModeOptions::addRounds(QVBoxLayout &rows) const
{
    const int chosen = chosenRounds(screen.preferences(), mode);
    QList<QWidget *> chips;
    for (const int rounds : kRoundChoices) {
        chips << Screen::named(Kit::chip(formatNumber(rounds), rounds == chosen,
                                         [&preferences = screen.preferences(), &owner = mode,
                                          rounds] { chooseRounds(preferences, owner, rounds); }),
                               QString("rounds-%1").arg(rounds));
        chips.last()->setAccessibleDescription(tr("Rounds to win"));
    }
    addRow(rows, tr("Rounds to win"), screen.kit().flow(chips, true));
    rows.addStretch();
}

void ModeOptions::addRow(QVBoxLayout &rows, const QString &title, QLayout *choices) const
{
    rows.addWidget(Kit::paragraph(title, "caption"));
    rows.addLayout(choices);
    rows.addSpacing(screen.kit().px(2));
}

void ModeOptions::addCombo(QVBoxLayout &rows, const char *name, const QString &title,
                           const QStringList &items, int current,
                           const std::function<void(int)> &onChoice) const
{
    QComboBox *box = Screen::named(Kit::combo(title, items, current, onChoice), name);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addRow(rows, title, screen.kit().row({box}));
}

void ModeOptions::addLengths(QVBoxLayout &rows) const
{
    QList<QWidget *> chips;
    for (const Mode *each : lengthsOf(mode)) {
        const QString id = QString::fromUtf8(each->id);
        chips << Screen::named(Kit::chip(Words::lengthTitle(*each), each == &mode,
                                         [&preferences = screen.preferences(), each, id] {
                                             preferences.set(lengthSetting(*each), id);
                                         }),
                               "length-" + id);
    }
    addRow(rows, tr("Length"), screen.kit().flow(chips, true));
}

void ModeOptions::addDifficulties(QVBoxLayout &rows) const
{
    const Difficulty chosen = chosenDifficulty(screen.preferences());
    QList<QWidget *> chips;
    for (const Difficulty &level : difficulties(screen.preferences())) {
        const QString title = screen.fontMetrics().elidedText(
            Words::difficultyTitle(level.key, level.name), Qt::ElideRight, screen.kit().px(170));
        chips << Screen::named(Kit::chip(title, level.key == chosen.key,
                                         [&preferences = screen.preferences(), level] {
                                             chooseDifficulty(preferences, level);
                                         }),
                               QString::fromStdString(level.key));
    }
    addRow(rows, tr("Difficulty"), screen.kit().flow(chips, true));
    if (chosen.key == "normal" && chosenRuleSet(screen.preferences(), mode).parts)
        return; // the rule set has explained itself
    const QHash<QString, QString> explanations{
        {"gentle", tr("Pieces fall at half speed and wait for you. For a first game.")},
        {"easy", tr("The speed stops rising at level 5, and pieces lock slowly.")},
        {"normal", tr("The standard rules.")},
        {"hard", tr("Starts at level 6.")},
        {"expert", tr("Starts at level 10, with one preview and no ghost piece.")},
    };
    rows.addWidget(
        Kit::paragraph(explanations.value(QString::fromStdString(chosen.key)), "caption"));
}

void ModeOptions::addStartLevel(QVBoxLayout &rows) const
{
    QStringList levels;
    while (settings::kClassicLevel.valid(int(levels.size())))
        levels << formatNumber(levels.size());
    addCombo(rows, "level", tr("Start level"), levels,
             screen.preferences().get(settings::kClassicLevel),
             [&preferences = screen.preferences()](int level) {
                 preferences.set(settings::kClassicLevel, level);
             });
}

void ModeOptions::addComputers(QVBoxLayout &rows) const
{
    Preferences &preferences = screen.preferences();
    const Household &household = screen.services().household();
    const Occupant chosen = chosenOpponent(preferences);
    const int rung = chosen.rung > 0
                         ? chosen.rung
                         : Season::of(household.rowsOf(household.current().id)).suggested();
    const auto chip = [&](const char *name, const QString &title, const Occupant &opponent) {
        return Screen::named(
            Kit::chip(title, opponent == chosen,
                      [&preferences, opponent] { chooseOpponent(preferences, opponent); }),
            name);
    };
    addRow(rows, tr("Versus opponent"),
           screen.kit().flow(
               {chip("ladder", tr("Ladder"), occupantOf(rung)),
                chip("bot", tr("Custom bot"), chosenBot(preferences)),
                chip("program", Words::botTitle(Occupant::program()), Occupant::program())},
               true));
    if (chosen.rung > 0)
        addRival(rows, rung);
    else if (chosen.botLevel)
        addSkillAndSpeed(rows, chosen);
    else
        addCommand(rows);
}

void ModeOptions::addRival(QVBoxLayout &rows, int rung) const
{
    const QPixmap face = rivalFace(screen.services().look.theme(), rung, Mood::Calm,
                                   screen.kit().px(42), screen.devicePixelRatioF());
    QPushButton *card =
        screen.kit().card(RivalWords::name(rung), RivalWords::manner(rung),
                          tr("Rung %1 of %2").arg(rung).arg(kRungs) + "  ›", face,
                          [&navigator = screen.navigator()] { navigator.open(PageId::Ladder); });
    rows.addWidget(Screen::named(card, "rival"));
    rows.addSpacing(screen.kit().px(2));
}

void ModeOptions::addSkillAndSpeed(QVBoxLayout &rows, const Occupant &bot) const
{
    Preferences &preferences = screen.preferences();
    const int level = bot.botLevel.value_or(1);
    const QStringList skills{tr("Beginner"), tr("Casual"), tr("Skilled"), tr("Strong"),
                             tr("Merciless")};
    Totals totals = screen.services().scores().totals(screen.services().household().current().id);
    QStringList titles;
    for (int each = 1; each <= kBotLevels; ++each) {
        const auto [wins, losses] = totals.versus[Occupant::bot(each, bot.botSpeed)];
        titles << formatNumber(each) + " · " + skills[each - 1] + winsAndLosses(wins, losses);
    }
    QVBoxLayout *left = screen.kit().column(4);
    addCombo(*left, "skill", tr("Skill"), titles, level - 1, [&preferences, bot](int index) {
        chooseOpponent(preferences, Occupant::bot(index + 1, bot.botSpeed));
    });

    std::set<int> offered{kBotSpeeds.begin(), kBotSpeeds.end()};
    offered.insert({0, bot.botSpeed}); // the file may hold any
    const std::vector<int> speeds{offered.begin(), offered.end()};
    titles.clear();
    for (const int speed : speeds) {
        titles << (speed > 0
                       ? RivalWords::speed(speed)
                       : tr("Usual: %1").arg(RivalWords::speed(speedOf(botLevel(level).pace))));
    }
    QVBoxLayout *right = screen.kit().column(4);
    addCombo(*right, "speed", tr("Speed"), titles,
             int(std::ranges::find(speeds, bot.botSpeed) - speeds.begin()),
             [&preferences, level, speeds](int index) {
                 chooseOpponent(preferences, Occupant::bot(level, speeds[index]));
             });

    QHBoxLayout *across = screen.kit().row();
    across->setSpacing(screen.kit().px(16));
    across->addLayout(left, 1);
    across->addLayout(right, 1);
    rows.addLayout(across);
}

void ModeOptions::addCommand(QVBoxLayout &rows) const
{
    Preferences &preferences = screen.preferences();
    auto *command = Screen::named(new QLineEdit(preferences.get(settings::kOutsideBot)), "command");
    command->setPlaceholderText(tr("A TBP program and its arguments"));
    command->setAccessibleName(command->placeholderText());
    QObject::connect(command, &QLineEdit::textEdited, command, [&preferences](const QString &text) {
        preferences.set(settings::kOutsideBot, text);
    });
    rows.addWidget(command);
}

void ModeOptions::addSecondPlayer(QVBoxLayout &rows) const
{
    Preferences &preferences = screen.preferences();
    Household &household = screen.services().household();
    const Player first = household.current();
    QList<Player> others = household.players();
    others.removeOne(first);
    others << Player{Household::kGuest, tr("Guest")};
    qsizetype chosen = others.size() - 1;
    QStringList titles;
    for (const Player &other : std::as_const(others)) {
        if (other.id == household.secondPlayer())
            chosen = titles.size();
        const int wins = household.wins(first.id, other.id);
        const int losses = household.wins(other.id, first.id);
        titles << Words::playerTitle(other.name) + winsAndLosses(wins, losses);
    }
    addCombo(rows, "second",
             tr("%1 plays on the left. On the right:").arg(Words::playerTitle(first.name)),
             titles << tr("New Player…"), int(chosen), [&owner = screen, others](int index) {
                 if (index < others.size()) {
                     owner.preferences().set(settings::kSecondPlayer, others[index].id);
                     return;
                 }
                 owner.rebuild(); // in case the question is cancelled
                 askForText(&owner, tr("What is the new player's name?"), {}, tr("Add"),
                            [&owner](const QString &name) {
                                if (!cleanName(name).isEmpty())
                                    owner.preferences().set(
                                        settings::kSecondPlayer,
                                        owner.services().household().add(name).id);
                            });
             });

    addHandicap(rows, {Words::playerTitle(first.name), Words::playerTitle(others[chosen].name)},
                preferences.get(settings::kHandicap),
                [&preferences](int step) { preferences.set(settings::kHandicap, step); });
}

void ModeOptions::addHandicap(QVBoxLayout &rows, const std::array<QString, 2> &names, int step,
                              const std::function<void(int)> &onChoice) const
{
    std::vector<int> steps{0};
    QStringList helps{Words::handicapTitle(Handicap::Step::None)};
    for (const int side : {1, -1}) {
        for (int size = 1; size < std::ssize(Handicap::kSteps); ++size) {
            steps.push_back(side * size);
            helps << Words::handicapTitle(Handicap::kSteps[size]) + " · " + names[side > 0 ? 1 : 0];
        }
    }
    addCombo(rows, "handicap", tr("Handicap"), helps,
             int(std::ranges::find(steps, step) - steps.begin()),
             [onChoice, steps](int index) { onChoice(steps[index]); });
    if (step != 0)
        rows.addWidget(Kit::paragraph(Words::handicapDescription(Handicap::kSteps[std::abs(step)]),
                                      "caption"));
}

} // namespace quadwell
