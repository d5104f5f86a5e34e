#include "ui/screens/editor/game_fields.h"

#include "engine/formats/valid_values.h"
#include "engine/modes/rule_sets.h"
#include "ui/text/words.h"

#include <QComboBox>

namespace quadwell {

namespace {

struct Target {
    int usual = 0;
    int least = 0;
    int most = 0;
    int step = 1;
};

/// In the order of OwnGame::Aim.
constexpr auto kTargets = std::to_array<Target>(
    {{}, {120, 10, 3600, 10}, {100, 1, 1000, 5}, {40, 1, 1000, 5}, {5, 1, 100}, {18, 1, 1000}, {}});

struct Base {
    QString title;
    Rules rules;
};

QList<Base> bases()
{
    QList<Base> all;
    for (const RuleSet &set : allRuleSets())
        all.append({Words::ruleSetTitle(set.id), set.parts.value_or(Rules())});
    for (const Mode *mode : modesIn(ModeGroup::Retro))
        all.append({Words::modeTitle(mode->id), mode->rules});
    return all;
}

/// Takes a rule set's parts, and keeps what the other pages of the editor have set.
void adopt(Rules &rules, Rules set)
{
    set.goal = rules.goal;
    set.flood = rules.flood;
    if (rules.flood.every > 0)
        set.exchange.delay = rules.exchange.delay;
    set.shaft = rules.shaft;
    set.sight = rules.sight;
    set.topGrade = rules.topGrade;
    if (set.timing.control == rules.timing.control) {
        if (rules.fallsAtOnce()) {
            set.timing.speed = rules.timing.speed;
            set.timing.levels = rules.timing.levels;
        }
        set.startLevel =
            std::clamp(rules.startLevel, set.lowestStartLevel(), set.highestStartLevel());
        if (set.timing.speed == rules.timing.speed)
            set.speedCap = rules.speedCap;
        set.lockDelay = rules.lockDelay;
        set.gravity = rules.gravity;
        set.levelsByClock = rules.levelsByClock;
        set.delays = rules.delays;
    }
    rules = set;
}

/// Judged by the parts that have no field of their own.
int nearestSet(const Rules &rules, const QList<Base> &sets)
{
    const auto likeness = [&rules](const Base &set) {
        return 2 * int(set.rules.timing.control == rules.timing.control)
               + 2 * int(set.rules.turning.rotation == rules.turning.rotation)
               + int(set.rules.attack == rules.attack)
               + int(set.rules.scoring.bonuses == rules.scoring.bonuses);
    };
    return int(std::ranges::max_element(sets, {}, likeness) - sets.begin());
}

enum class Fall : std::uint8_t { None, Steady, Rising, Ramp, Instant };

Fall fallOf(const Rules &rules)
{
    if (!rules.gravity)
        return Fall::None;
    if (rules.fallsAtOnce())
        return Fall::Instant;
    if (rules.timing.speed == Timing::Speed::Ramp)
        return Fall::Ramp;
    return rules.timing.speed == Timing::Speed::Guideline && rules.speedCap == 1 ? Fall::Steady
                                                                                 : Fall::Rising;
}

void setFall(OwnGame &game, int index)
{
    const auto fall = static_cast<Fall>(index);
    Rules &rules = game.rules;
    rules.gravity = fall != Fall::None;
    rules.timing.speed = fall == Fall::Instant ? Timing::Speed::Instant
                         : fall == Fall::Ramp  ? Timing::Speed::Ramp
                                               : Timing::Speed::Guideline;
    rules.timing.levels = fall == Fall::Ramp ? Timing::Levels::None : Timing::Levels::EveryTenLines;
    rules.timing.rampFrom = fall == Fall::Ramp ? kLeagueRules.timing.rampFrom : 0;
    rules.timing.rampRate = fall == Fall::Ramp ? kLeagueRules.timing.rampRate : 0;
    rules.speedCap = fall == Fall::Steady ? 1 : kTopSpeedLevel;
}

bool byFrames(const Rules &rules)
{
    return rules.timing.control == Timing::Control::Frames;
}

} // namespace

GameFields::GameFields(const Kit &kit, OwnGame &game, Changed changed)
    : m_kit(kit)
    , m_game(game)
    , m_changed(std::move(changed))
    , m_form(kit)
{
}

QLayout *GameFields::goal() const
{
    const OwnGame::Aim aim = m_game.aim().value_or(OwnGame::Aim::Score);
    addAims(aim);
    addTarget(aim);
    if (m_game.ranking == Ranking::Score) {
        addPart("grades", tr("Grades, from 9 to M"), m_game.rules.topGrade, 100'000);
        if (m_game.rules.topGrade > 0)
            addNumber("topGrade", tr("Score for grade M"), m_game.rules.topGrade,
                      {.least = 10, .most = 9'999'999, .step = 5000});
    }
    if (aim == OwnGame::Aim::RaceDig)
        addNote(tr("The rows of the starting board are the first to dig."));
    return m_form.layout();
}

QLayout *GameFields::rules() const
{
    Rules &rules = m_game.rules;
    const QList<Base> sets = bases();
    QStringList titles;
    for (const Base &set : sets)
        titles << set.title;
    addChoice("set", tr("Based on"), titles, nearestSet(rules, sets),
              [sets](OwnGame &game, int index) { adopt(game.rules, sets[index].rules); });
    addChoice("randomizer", tr("Piece order"),
              {tr("7-bag"), tr("Random"), Words::modeTitle("classic")}, int(rules.randomizer),
              [](OwnGame &game, int index) { game.rules.randomizer = Randomizer(index); });
    addChoice("scoring", tr("Points"),
              {Words::ruleSetTitle(kStandardRuleSet), tr("One a line"), Words::modeTitle("classic"),
               Words::ruleSetTitle("league")},
              int(rules.scoring.table), [](OwnGame &game, int index) {
                  Scoring &scoring = game.rules.scoring;
                  scoring.table = Scoring::Table(index);
                  scoring.dropPoints = scoring.table != Scoring::Table::OnePerLine;
              });
    addNumber("previews", tr("Previews"), rules.previews, {0, kMaxPreviews});
    if (!byFrames(rules)) {
        addSwitch("hold", tr("Hold"), rules.hold);
        addChoice("spins", tr("Spins"), {tr("None", "spins"), tr("T only"), tr("Every piece")},
                  rules.scoring.bonuses ? int(std::min(rules.turning.spins, SpinTest::AllPieces))
                                        : 0,
                  [](OwnGame &game, int index) {
                      game.rules.turning.spins = SpinTest(index);
                      game.rules.scoring.bonuses = true;
                  });
        addSwitch("kicks", tr("Wall kicks"), rules.turning.kicks);
    }
    addSwitch("ghost", tr("Ghost piece"), rules.ghost);
    return m_form.layout();
}

QLayout *GameFields::gravity() const
{
    Rules &rules = m_game.rules;
    const Fall fall = fallOf(rules);
    if (!byFrames(rules))
        addChoice("fall", tr("Gravity"),
                  {tr("None", "gravity"), tr("Steady"), tr("Rises with the level"),
                   tr("Rises late, with time"), tr("Instant")},
                  int(fall), setFall);
    addNumber("start", tr("Start level"), rules.startLevel,
              {rules.lowestStartLevel(), rules.highestStartLevel()});
    if (byFrames(rules)) {
        addNote(tr("The console's rules bring their own speeds and delays."));
        return m_form.layout();
    }
    if (fall == Fall::Rising && rules.timing.speed == Timing::Speed::Guideline)
        addNumber("cap", tr("Speed stops rising at level"), rules.speedCap, {2, kTopSpeedLevel});
    if (rules.timing.levels != Timing::Levels::None)
        addSwitch("clock", tr("The level also rises each minute"), rules.levelsByClock);
    addDelays();
    return m_form.layout();
}

QLayout *GameFields::well() const
{
    Rules &rules = m_game.rules;
    if (rules.goal.digRows == 0)
        addNumber("width", tr("Columns"), rules.shaft.width, {Shaft::kNarrowest, kColumns});
    addPart("fades", tr("The stack turns invisible"), rules.sight, 2000);
    if (rules.sight > 0)
        addNumber("sight", tr("A piece can be seen for"), rules.sight,
                  {100, kLongestSight, ' ' + tr("ms"), {}, 250});
    return m_form.layout();
}

QLayout *GameFields::garbage() const
{
    Flood &flood = m_game.rules.flood;
    if (m_game.rules.goal.digRows > 0) {
        addNote(tr("A race to dig brings its own garbage."));
        return m_form.layout();
    }
    addPart("flood", tr("Garbage comes in waves"), flood.every, 8000);
    if (flood.every > 0) {
        addNumber("every", tr("Time between waves"), flood.every,
                  {Flood::kShortest, Flood::kLongest, ' ' + tr("ms"), {}, 500});
        addNumber("rows", tr("Rows in a wave"), flood.rows, {1, Flood::kMostRows});
        addNumber("quicken", tr("Each wave comes sooner by"), flood.quicken,
                  {0, Flood::kMostQuicken, " %"});
        addNumber("warning", tr("Warning before it can enter"), m_game.rules.exchange.delay,
                  {0, Exchange::kMaxDelay, ' ' + tr("ms"), {}, 250});
        addNote(tr(
            "A wave waits until a piece locks without clearing. Until then an attack cancels it."));
    }
    return m_form.layout();
}

void GameFields::addNumber(const char *id, const QString &title, int &value,
                           const Form::Range &range) const
{
    m_form.addNumber(id, title, value, range, [&value, changed = m_changed](int chosen) {
        value = chosen;
        changed(false);
    });
}

void GameFields::addSwitch(const char *id, const QString &title, bool &value) const
{
    m_form.addSwitch(id, title, value, [&value, changed = m_changed](bool on) {
        value = on;
        changed(false);
    });
}

void GameFields::addPart(const char *id, const QString &title, int &value, int whenOn) const
{
    m_form.addSwitch(id, title, value > 0, [&value, whenOn, changed = m_changed](bool on) {
        value = on ? whenOn : 0;
        changed(true);
    });
}

void GameFields::addChoice(const char *id, const QString &title, const QStringList &items,
                           int current, const std::function<void(OwnGame &, int)> &choose) const
{
    m_form.add(id, title,
               Kit::combo({}, items, current,
                          [&game = m_game, current, choose, changed = m_changed](int index) {
                              if (index == current)
                                  return;
                              choose(game, index);
                              changed(true);
                          }));
}

void GameFields::addNote(const QString &text) const
{
    m_form.layout()->addWidget(Kit::paragraph(text, "caption"));
}

void GameFields::addAims(OwnGame::Aim chosen) const
{
    const QStringList titles{tr("High score"),
                             tr("Score in a set time"),
                             tr("Score in set lines"),
                             tr("Race to clear lines"),
                             tr("Race to make quads"),
                             tr("Race to dig"),
                             tr("Survive")};
    QList<QWidget *> chips;
    for (int index = 0; index < titles.size(); ++index) {
        chips << Kit::chip(titles[index], OwnGame::Aim(index) == chosen,
                           [&game = m_game, index, changed = m_changed] {
                               if (game.aim() != OwnGame::Aim(index))
                                   game.setAim(OwnGame::Aim(index), kTargets[index].usual);
                               changed(true);
                           });
        chips.last()->setObjectName(QString("aim%1").arg(index));
    }
    m_form.layout()->addLayout(m_kit.flow(chips, true));
    m_form.layout()->addSpacing(m_kit.px(8));
}

void GameFields::addTarget(OwnGame::Aim aim) const
{
    const Target &target = kTargets[indexOf(aim)];
    if (target.usual == 0)
        return;
    const QStringList titles{{},
                             tr("Seconds"),
                             Words::figureTitle(Figure::Lines),
                             Words::figureTitle(Figure::Lines),
                             tr("Quads"),
                             tr("Rows")};
    m_form.addNumber("target", titles[int(aim)], m_game.target(),
                     {.least = target.least, .most = target.most, .step = target.step},
                     [&game = m_game, aim, changed = m_changed](int chosen) {
                         game.setAim(aim, chosen);
                         changed(false);
                     });
}

void GameFields::addDelays() const
{
    Rules &rules = m_game.rules;
    const QString ms = ' ' + tr("ms");
    if (rules.gravity)
        addNumber("lock", tr("Lock delay"), rules.lockDelay,
                  {kMinLockDelay, kMaxLockDelay, ms, {}, 50});
    addNumber("entry", tr("Pause before each piece"), rules.delays.entry,
              {0, Delays::kLongest, ms, {}, 50});
    addNumber("clear", tr("Extra pause after a clear"), rules.delays.clear,
              {0, Delays::kLongest, ms, {}, 50});
    addNumber("shrink", tr("Each level shortens these by"), rules.delays.shrink,
              {0, Delays::kMostShrink, " %"});
}

} // namespace quadwell
