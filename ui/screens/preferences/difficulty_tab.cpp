#include "ui/screens/preferences/difficulty_tab.h"

#include "ui/text/words.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/form.h"

#include <QComboBox>
#include <QLineEdit>

namespace quadwell {

DifficultyTab::DifficultyTab(Services &services, QObject *parent)
    : PreferencesTab(services, parent)
    , m_draft(chosenDifficulty(services.preferences()))
{
}

void DifficultyTab::fill(const Kit &kit, QVBoxLayout &content)
{
    const std::vector<Difficulty> levels = difficulties(preferences());
    QStringList titles;
    for (const Difficulty &level : levels)
        titles << Words::difficultyTitle(level.key, level.name);
    const auto current = std::ranges::find(levels, m_draft.key, &Difficulty::key) - levels.begin();
    QComboBox *picker = Kit::combo(title(), titles, int(current),
                                   [this, levels](int index) { select(levels[index]); });
    picker->setObjectName("level");
    picker->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    QList<QWidget *> buttons{Kit::button(
        m_draft.custom() ? tr("Save") : tr("Save as New"), [this] { save(); }, "primary")};
    buttons.last()->setObjectName("save");
    if (m_draft.custom())
        buttons << Kit::button(tr("Delete"), [this] { askToDelete(); });
    m_status = Kit::label({}, "muted");
    buttons << m_status;
    showStatus();
    content.addWidget(picker);
    content.addWidget(kit.panel(fields(kit)));
    content.addWidget(Kit::paragraph(tr("Each set of values has its own high scores. Editing or "
                                        "deleting a difficulty keeps its old ones."),
                                     "caption"));
    content.addLayout(kit.flow(buttons));
    content.addStretch();
}

QLayout *DifficultyTab::fields(const Kit &kit)
{
    const auto setter = [this](auto Difficulty::*member) {
        return [this, member](const auto &value) {
            m_draft.*member = value;
            showStatus();
        };
    };
    auto *name = new QLineEdit(QString::fromStdString(m_draft.name));
    name->setMaxLength(kLongestName);
    name->setPlaceholderText(tr("My difficulty"));
    connect(name, &QLineEdit::textEdited, this,
            [set = setter(&Difficulty::name)](const QString &text) { set(text.toStdString()); });

    const Form form(kit);
    form.add("levelName", tr("Name"), name);
    form.addNumber("start", tr("Start level"), m_draft.startLevel, {1, kTopSpeedLevel},
                   setter(&Difficulty::startLevel));
    form.addNumber("cap", tr("Speed stops rising at level"), m_draft.speedCap, {1, kTopSpeedLevel},
                   setter(&Difficulty::speedCap));
    form.addNumber("lock", tr("Lock delay"), m_draft.lockDelay,
                   {kMinLockDelay, kMaxLockDelay, ' ' + tr("ms")}, setter(&Difficulty::lockDelay));
    form.addNumber("previews", tr("Previews"), m_draft.previews, {0, kMaxPreviews},
                   setter(&Difficulty::previews));
    form.add(
        "randomizer", tr("Piece order"),
        Kit::combo({}, {tr("7-bag"), tr("Random"), Words::modeTitle("classic")},
                   int(m_draft.randomizer),
                   [set = setter(&Difficulty::randomizer)](int index) { set(Randomizer(index)); }));
    form.addSwitch("slow", tr("Pieces fall at half speed, as in Gentle"), m_draft.slowdown > 1,
                   [set = setter(&Difficulty::slowdown)](bool on) { set(on ? 2 : 1); });
    form.addSwitch("hold", tr("Hold"), m_draft.hold, setter(&Difficulty::hold));
    form.addSwitch("ghost", tr("Ghost piece"), m_draft.ghost, setter(&Difficulty::ghost));
    form.addSwitch("kicks", tr("Wall kicks"), m_draft.kicks, setter(&Difficulty::kicks));
    return form.layout();
}

void DifficultyTab::select(const Difficulty &difficulty)
{
    m_draft = difficulty;
    Q_EMIT changed();
}

void DifficultyTab::showStatus()
{
    const std::vector<Difficulty> levels = difficulties(preferences());
    const bool saved = std::ranges::count(levels, m_draft) > 0;
    m_status->setText(!saved ? tr("Not saved yet") : m_draft.custom() ? tr("Saved") : QString());
}

/// The draft's name, with a number if another level has it.
QString DifficultyTab::unusedName() const
{
    QStringList taken;
    for (const Difficulty &level : difficulties(preferences())) {
        if (!level.custom() || level.key != m_draft.key)
            taken << Words::difficultyTitle(level.key, level.name);
    }
    const QString typed = cleanName(QString::fromStdString(m_draft.name));
    return unusedNameLike(typed.isEmpty() ? tr("My difficulty") : typed, taken);
}

void DifficultyTab::askToDelete()
{
    const auto remove = [this] {
        deleteDifficulty(preferences(), m_draft);
        select(chosenDifficulty(preferences()));
    };
    ask(qobject_cast<QWidget *>(parent()), tr("Delete this difficulty? Its scores are kept."),
        {{tr("Delete"), remove}});
}

void DifficultyTab::save()
{
    m_draft.name = unusedName().toStdString();
    const Difficulty saved = saveDifficulty(preferences(), m_draft);
    chooseDifficulty(preferences(), saved);
    select(saved);
}

} // namespace quadwell
