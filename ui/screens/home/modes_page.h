#pragma once

#include "ui/shell/sheet.h"

#include <QPointer>

namespace quadwell {

/// New Game: the modes in their groups, and beside them the one that has the focus.
class ModesPage : public Screen {
    Q_OBJECT

public:
    ModesPage(Services &services, Navigator &navigator);

protected:
    void build() override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void fill(QVBoxLayout &content);
    QLayout *list();
    QWidget *scrolling(QLayout *content);
    std::optional<OwnGame> ownGame() const;
    void go();
    QPushButton *item(const QString &id, const QString &title);
    void followFocus(const QWidget *from, QWidget *to);
    void showDetails();
    QLayout *details();
    QLayout *designDetails();
    QLayout *networkDetails();
    QLayout *summary(const Setup &setup);
    GameRequest request() const;

    QString m_selected; ///< A mode's family, an own game, Network, Watch or the editor.
    bool m_selectedByThisClick = false;
    QList<QPointer<QPushButton>> m_items;
    QPointer<QHBoxLayout> m_columns;
    QPointer<QScrollArea> m_list;
    QPointer<QWidget> m_details;
    Sheet m_sheet{*this};
};

} // namespace quadwell
