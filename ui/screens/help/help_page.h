#pragma once

#include "ui/shell/sheet.h"

namespace quadwell {

class HelpPage : public Screen {
    Q_OBJECT

public:
    using Screen::Screen;

protected:
    void build() override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void fill(QVBoxLayout &content);
    QLayout *terms() const;
    bool fitsTwoColumns() const { return width() >= kit().px(740); }

    Sheet m_sheet{*this};
    bool m_twoColumns = true;
};

} // namespace quadwell
