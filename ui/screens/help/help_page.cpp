#include "ui/screens/help/help_page.h"

#include "ui/shell/key_legend.h"
#include "ui/widgets/block_art.h"
#include "ui/widgets/well_picture.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace quadwell {

void HelpPage::build()
{
    m_twoColumns = fitsTwoColumns();
    m_sheet.build(tr("How to Play"), [this](QVBoxLayout &content) { fill(content); });
}

void HelpPage::resizeEvent(QResizeEvent * /*event*/)
{
    if (m_twoColumns != fitsTwoColumns())
        rebuildSoon();
}

/// All the buttons are at the top, so past the last of them the arrows scroll.
void HelpPage::keyPressEvent(QKeyEvent *event)
{
    QScrollBar *bar = m_sheet.verticalScrollBar();
    const int stride = kit().px(110);
    if (event->key() == Qt::Key_Up && bar->value() > 0) {
        bar->setValue(bar->value() - stride);
        return;
    }
    const QWidget *before = focusWidget();
    Screen::keyPressEvent(event);
    if (event->key() == Qt::Key_Down && focusWidget() == before)
        bar->setValue(bar->value() + stride);
}

void HelpPage::fill(QVBoxLayout &content)
{
    using enum Action;
    const Bindings bindings(preferences(), Profile::Solo);
    const std::vector actions{Left,     Right,    Anticlockwise, Clockwise, SoftDrop,
                              HardDrop, HalfTurn, Hold,          Pause,     Restart};
    content.addWidget(
        named(kit().card(tr("Play the Tutorial"), tr("Learn the keys in half a minute."), {},
                         pieceIcon(services().look, 2, kit().px(48), devicePixelRatioF()),
                         [this] { navigator().tutorial(); }),
              "tutorial"));
    const Gamepads &pads = services().pads;
    content.addWidget(
        kit().panel(keyLegend(kit(), bindings, actions,
                              pads.count() > 0 ? std::optional(pads.family(0)) : std::nullopt)));
    content.addLayout(terms());
    content.addStretch();
}

QLayout *HelpPage::terms() const
{
    struct Term {
        QString title;
        QString meaning;
        QString picture;
    };
    const QList<Term> all{
        {tr("Clear lines"),
         tr("Fill a whole row and it clears: that is one line. The game is over when the stack "
            "reaches the top."),
         "....oo.... ....oo.... .......... .......... J...**..SS JJJL**TSSI"},
        {tr("Hold"), tr("Puts the piece aside for later, once for each piece."),
         ".**....ss. **....ss.. .......... .......... .......... JJJOOIIII."},
        {tr("Quad"), tr("Four rows at once score twice as much as four single rows."),
         ".......... .......... JJZZOOLLLi JSSZOOLTTi JSZZIIIITi SSZLLLJJJi"},
        {tr("T-spin"), tr("Turn a T into a gap that it could not drop into, for a large bonus."),
         ".......... .......... .......... LLZZ....OO LJJtttSSOO LJIItSSZZI"},
        {tr("Back-to-back"),
         tr("Quads and T-spins in a row, with no plain clear between, score half as much again."),
         "JJOOLLtttS JSOOLZZtSS JSSTLIZZO* ZZSTTIJJO* LZZTOIJSS* LLLOOIJLL*"},
        {tr("Combo"), tr("Clear rows with one piece after another for a growing bonus."),
         "JJL....SOO JLL....SOO JZZ....SSI TTZ**..LLI TSS**..JLI OOSiiiiJJI"},
        {tr("Perfect clear"), tr("Empty the whole well for the biggest bonus."),
         ".......... .......... .......... .......... JJJOOlllSS IIJOOlZZSS"},
        {tr("Garbage"),
         tr("Against an opponent, big clears push grey rows into their well and cancel the rows "
            "that wait for yours."),
         ".......... .T......OO TTT..SS.OO xxxxxx.xxx xxxxxx.xxx xx.xxxxxxx"},
        {tr("Finesse"), tr("Placing each piece with the fewest keys. Each extra key is a fault."),
         "...j...... ...jjj.... .......... .......... *......... ***......."},
        {"Fumen",
         tr("A position written as text, which players share. Practice copies and pastes it."),
         ".......... .......... L......... L..ZZ.S.OO LL..ZZSSOO IIII.JJSJJ"},
    };
    QList<QWidget *> cards;
    for (const Term &term : all) {
        QLabel *picture = Kit::label({});
        picture->setObjectName("picture");
        picture->setPixmap(
            wellPicture(services().look, term.picture, kit().px(13), devicePixelRatioF()));
        QVBoxLayout *words = kit().column(1);
        words->addWidget(Kit::paragraph(term.title, "heading"));
        words->addWidget(Kit::paragraph(term.meaning, "caption"));
        words->addStretch();
        QHBoxLayout *entry = kit().row();
        entry->setSpacing(kit().px(12));
        entry->addWidget(picture, 0, Qt::AlignTop);
        entry->addLayout(words, 1);
        cards << kit().panel(entry);
    }
    return kit().grid(cards, m_twoColumns ? 2 : 1);
}

} // namespace quadwell
