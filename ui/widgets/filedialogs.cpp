#include "ui/widgets/filedialogs.h"

#include "base/text.h"

#include <QRegularExpression>

namespace mqdesk {

QFileDialog* askToOpen(QWidget* parent, const QString& title, QFileDialog::FileMode mode, const QString& filters)
{
    auto* dialog = new QFileDialog(parent, title, {}, filters);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    dialog->setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
    dialog->open();
    return dialog;
}

QFileDialog* askToSave(QWidget* parent, const QString& title, const QString& name, const QStringList& filters)
{
    auto* dialog = new QFileDialog(parent, title, {}, filters.join(u";;"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const auto takeSuffix = [dialog](const QString& filter) {
        static const QRegularExpression suffix(uR"(\*\.(\w+))"_s);
        dialog->setDefaultSuffix(suffix.match(filter).captured(1));
    };
    takeSuffix(filters.value(0));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, takeSuffix);
    dialog->selectFile(name);
    dialog->open();
    return dialog;
}

} // namespace mqdesk
