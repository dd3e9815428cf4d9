#include "ui/pages/admin/fieldsdialog.h"

#include "base/text.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace mqdesk {

void openFieldsDialog(const FieldsForm& form, QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(form.title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setMinimumWidth(80 * dialog->fontMetrics().averageCharWidth());
    QLabel* verdict = plainLabel();
    verdict->setObjectName(u"verdict"_s);
    verdict->setAlignment(Qt::AlignTop);
    verdict->setMinimumHeight(4 * dialog->fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* apply = buttons->button(QDialogButtonBox::Ok);
    apply->setObjectName(u"applyButton"_s);
    apply->setText(Tr::tr("&Apply"));

    const auto typed = [dialog] {
        Settings texts;
        for (const QLineEdit* line : dialog->findChildren<QLineEdit*>())
            texts.insert(line->objectName(), line->text());
        for (const QComboBox* box : dialog->findChildren<QComboBox*>())
            texts.insert(box->objectName(), box->currentData().toString());
        return texts;
    };
    const auto validate = [typed, verdict, apply, check = form.check] {
        const Result<QString> outcome = check(typed());
        setLabel(verdict, outcome ? *outcome : outcome.error().message, outcome ? Tone::Normal : Tone::Error);
        apply->setEnabled(outcome.ok());
    };
    auto* layout = new QFormLayout(dialog);
    for (const FieldsForm::Field& field : form.fields) {
        if (!field.values.isEmpty()) {
            auto* box = new QComboBox;
            box->setObjectName(field.name);
            for (qsizetype index = 0; index < field.values.size(); ++index)
                box->addItem(field.valueLabels.at(index), field.values[index]);
            box->setCurrentIndex(box->findData(field.text));
            layout->addRow(field.label, box);
            QObject::connect(box, &QComboBox::currentIndexChanged, dialog, validate);
            continue;
        }
        auto* line = new QLineEdit(field.text);
        line->setPlaceholderText(field.placeholder);
        line->setObjectName(field.name);
        layout->addRow(field.label, line);
        QObject::connect(line, &QLineEdit::textChanged, dialog, validate);
    }
    layout->addRow(verdict);
    layout->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, parent, [typed, take = form.apply] { take(typed()); });
    validate();
    dialog->open();
}

} // namespace mqdesk
