#include "engine/storage/badges.h"
#include "tests/support/suite.h"
#include "ui/widgets/badge_art.h"

#include <QApplication>

using namespace quadwell;

class BadgeArtTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyBadgeHasItsOwnArtEarnedAndNot()
    {
        for (const QString &theme : Theme::ids()) {
            const Look look({.themeId = theme});
            QList<QImage> seen{badgeArt(look, "unknown", true, 64, 1).toImage()};
            for (const BadgeProgress &badge : badgeProgress({}, {})) {
                for (const bool earned : {false, true}) {
                    const QImage art = badgeArt(look, badge.id, earned, 64, 1).toImage();
                    QVERIFY2(!seen.contains(art), std::string(badge.id).c_str());
                    seen << art;
                }
            }
        }
    }

    void artIsSharpOnADenseScreen()
    {
        const QPixmap art = badgeArt(Look({.themeId = "dark"}), "first-quad", true, 40, 1.5);
        QCOMPARE(art.size(), QSize(60, 60));
        QCOMPARE(art.deviceIndependentSize(), QSizeF(40, 40));
    }
};

QUADWELL_SUITE_IN(BadgeArtTest, QApplication)
#include "badge_art_test.moc"
