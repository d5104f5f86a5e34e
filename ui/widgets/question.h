#pragma once

#include "ui/widgets/kit.h"

#include <QPointer>

namespace quadwell {

/// A card over the window's central widget. While it is open, all else in the window is disabled.
/// A window has one at most: a new one takes the place of the last.
class Question : public QWidget {
    Q_OBJECT

public:
    /// The central widget's property that holds its Kit::scale.
    static constexpr const char *kScale = "scale";

    /// It goes when `asker` does.
    Question(QWidget *asker, const QString &accessibleName);
    /// The one that is open in this widget's window, if any.
    static Question *over(const QWidget *widget);

    const Kit &kit() const { return m_kit; }
    QVBoxLayout &content() const { return *m_content; }
    /// A button that closes the card and then acts.
    QPushButton *addAnswer(const QString &text, const Kit::Handler &act, const char *role = "");
    /// A button that only closes the card.
    QPushButton *addWayOut(const QString &text);
    void addButton(QPushButton *button);
    void open(QWidget *focus);
    void answer(const Kit::Handler &act);
    void dismiss();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void fit();

    QPointer<QWidget> m_asker;
    Kit m_kit;
    QVBoxLayout *m_content;
    QLayout *m_buttons;
    QFrame *m_card;
    QList<QPointer<QWidget>> m_disabled;
};

} // namespace quadwell
