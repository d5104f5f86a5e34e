#pragma once

#include <QString>

#include <functional>

class QPixmap;
class QWidget;

/// Dialogs that return at once and answer through a callback, so no event loop ever nests.
namespace quadwell {

struct Answer {
    QString text;
    std::function<void()> act;
};

/// These are drawn in the window. Their text is plain.
/// Offers the answers and Cancel, which is the default. The question's first line is its heading.
void ask(QWidget *parent, const QString &question, const QList<Answer> &answers);
using TextHandler = std::function<void(const QString &text)>;
/// Enter or the button calls `then` with the text as typed, which may be empty.
void askForText(QWidget *parent, const QString &question, const QString &initialText,
                const QString &okText, const TextHandler &then);
/// Calls `then` with one of the names, or with an empty one for none of them.
void askWhichName(QWidget *parent, const QStringList &names, const TextHandler &then);
void tell(QWidget *parent, const QPixmap &picture, const QString &title, const QString &text);

using PathHandler = std::function<void(const QString &path)>;
/// Each starts in the folder that was chosen last.
void askForFileToOpen(QWidget *parent, const QString &filter, const PathHandler &then);
void askForFolder(QWidget *parent, const PathHandler &then);
/// The suggested name gives the suffix.
void askForFileToSave(QWidget *parent, const QString &suggestedName, const QString &filter,
                      const PathHandler &then);

} // namespace quadwell
