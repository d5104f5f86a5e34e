#pragma once

#include "engine/coach/review.h"

#include <QCoreApplication>

namespace quadwell {

/// The coach's voice. It says only what the review's figures prove.
class Reasons {
    Q_DECLARE_TR_FUNCTIONS(Reasons)

public:
    /// How a reason's cells are shown on a board, and so in the words.
    enum class Sign : std::uint8_t { None, Cross, Ring };

    /// All that is said of one move. Any part but the title may be empty.
    struct Remark {
        QString label; ///< What sort of remark it is, such as "Turning point".
        QString title;
        QString happened;
        QString followed;
        QString advice;
    };

    static Sign signOf(Reason::Kind kind);
    static QString title(Reason::Kind kind, bool slip = false);
    /// `sign` is put after the thing that it marks.
    static QString happened(const Reason &reason, PieceType played, Sign sign = Sign::None);
    static QString followed(const Sequel &sequel, Aim aim);
    static QString advice(Reason::Kind kind, bool slip = false);

    static Remark finding(const Review &review, const Review::Moment &moment);
    static Remark praise(const Review &review, const Review::Highlight &highlight);
    /// Of a move that is neither.
    static Remark grade(const Review &review, int index);
    /// The one most useful thing, for where there is no board. The fullest wording comes first.
    static QStringList summaries(const Review &review);

    /// Such as "T-spin double". Empty if nothing was cleared.
    static QString clearTitle(const Clear &clear, PieceType piece);
    static QString nothingToMend();
    /// Sentences as one paragraph. Empty ones are left out.
    static QString joined(const QStringList &sentences);

private:
    static QString wayAround(const Judgement &judgement);
    static QString outcome(const Review::Moment &moment, Aim aim);
    static QString chanceGone(const Sequel &sequel, Aim aim);
    static QString planTitle(const Review &review, Intent intent);
    static QString openerTitle(const Review &review);
    static QString seconds(Millis time);
};

} // namespace quadwell
