#include "ui/widgets/dialogs.h"

#include "ui/widgets/name_entry.h"
#include "ui/widgets/question.h"

#include <QFileDialog>
#include <QLineEdit>

namespace quadwell {
namespace {

QFileDialog *fileDialog(QWidget *parent, const QString &filter, const PathHandler &then)
{
    static QString folder = QDir::homePath();
    // The window is the parent so that the screens' style sheet does not reach the dialog.
    auto *dialog = new QFileDialog(parent->window(), {}, folder, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [then](const QString &path) {
        folder = QFileInfo(path).path();
        then(path);
    });
    return dialog;
}

} // namespace

void ask(QWidget *parent, const QString &question, const QList<Answer> &answers)
{
    auto *card = new Question(parent, question);
    card->content().addWidget(Kit::paragraph(question.section('\n', 0, 0), "heading"));
    if (question.contains('\n'))
        card->content().addWidget(Kit::paragraph(question.section('\n', 1)));
    for (const Answer &answer : answers)
        card->addAnswer(answer.text, answer.act);
    card->open(card->addWayOut(Question::tr("Cancel")));
}

void askForText(QWidget *parent, const QString &question, const QString &initialText,
                const QString &okText, const TextHandler &then)
{
    auto *card = new Question(parent, question);
    auto *entry = new NameEntry(card->kit(), initialText);
    entry->field().setAccessibleName(question);
    entry->field().selectAll();
    QObject::connect(entry, &NameEntry::accepted, card, [card, then](const QString &text) {
        card->answer([then, text] { then(text); });
    });
    card->content().addWidget(Kit::paragraph(question, "heading"));
    card->content().addWidget(entry);
    card->addButton(Kit::button(okText, [entry] { entry->accept(); }, "primary"));
    card->addWayOut(Question::tr("Cancel"));
    card->open(entry);
}

void askWhichName(QWidget *parent, const QStringList &names, const TextHandler &then)
{
    const QString question = Question::tr("Which name is yours?");
    auto *card = new Question(parent, question);
    card->content().addWidget(Kit::paragraph(question, "heading"));
    card->content().addWidget(
        Kit::paragraph(Question::tr("Imported games with that name count as yours: you sit on the "
                                    "left, and the coach looks at your side.")));
    QList<QPushButton *> answers;
    for (const QString &name : names)
        answers << card->addAnswer(name, [then, name] { then(name); });
    answers << card->addAnswer(Question::tr("I Did Not Play"), [then] { then({}); });
    card->open(answers.front());
}

void tell(QWidget *parent, const QPixmap &picture, const QString &title, const QString &text)
{
    auto *card = new Question(parent, title + '\n' + text);
    QLabel *icon = Kit::centred({});
    icon->setPixmap(picture);
    card->content().addWidget(icon);
    card->content().addWidget(Kit::centred(title, "title"));
    card->content().addWidget(Kit::centred(text));
    card->open(card->addWayOut(Question::tr("Close")));
}

void askForFileToOpen(QWidget *parent, const QString &filter, const PathHandler &then)
{
    QFileDialog *dialog = fileDialog(parent, filter, then);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askForFolder(QWidget *parent, const PathHandler &then)
{
    QFileDialog *dialog = fileDialog(parent, {}, then);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

void askForFileToSave(QWidget *parent, const QString &suggestedName, const QString &filter,
                      const PathHandler &then)
{
    QFileDialog *dialog = fileDialog(parent, filter, then);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog->selectFile(suggestedName);
    dialog->open();
}

} // namespace quadwell
