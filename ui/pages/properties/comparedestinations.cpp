#include "ui/pages/properties/comparedestinations.h"

#include "ui/pages/properties/bulkeditdialog.h"
#include "ui/pages/properties/otherdestinationbox.h"
#include "ui/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTableView>

namespace mqdesk {

namespace {

/// Those that differ come first, in bold and with a mark. Returns how many do.
int fillComparison(QStandardItemModel& model, const DestinationStatus* first, const DestinationStatus* second)
{
    model.setRowCount(0);
    int differing = 0;
    for (const PropertySpec& spec : destinationSpecs()) {
        const auto has = [&](const DestinationStatus* status) {
            return status && status->settings.contains(spec.name);
        };
        const auto shown = [&](const DestinationStatus* status) {
            return has(status) ? choiceLabel(spec.shown(status->settings[spec.name])) : u"–"_s;
        };
        const bool differs = has(first) && has(second) && shown(first) != shown(second);
        QList<QStandardItem*> cells;
        for (const QString& text : {(differs ? u"≠ "_s : QString()) + spec.label, shown(first), shown(second)}) {
            QFont font;
            font.setBold(differs);
            cells += new QStandardItem(oneLine(text, 200));
            cells.last()->setFont(font);
            cells.last()->setToolTip(plainToolTip(cells.size() == 1 ? spec.name : text));
        }
        model.insertRow(differs ? differing++ : model.rowCount(), cells);
    }
    return differing;
}

} // namespace

void compareDestinations(Shell& shell, const Place& first)
{
    auto* dialog = new QDialog(shell.window());
    dialog->setWindowTitle(Tr::tr("Compare Properties"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->resize(900, 560);
    auto* other = new OtherDestinationBox(shell);
    auto* model = new QStandardItemModel(dialog);
    model->setHorizontalHeaderLabels({Tr::tr("Property"), Tr::tr("First", "of two"), Tr::tr("Second", "of two")});
    auto* table = new QTableView;
    table->setModel(model);
    setUpTable(table, u"comparedProperties"_s, dialog->windowTitle());
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    QLabel* verdict = plainLabel();
    verdict->setObjectName(u"verdict"_s);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* toSecond = buttons->addButton(Tr::tr("&Copy First to Second…"), QDialogButtonBox::ActionRole);
    QPushButton* toFirst = buttons->addButton(Tr::tr("Copy Second to &First…"), QDialogButtonBox::ActionRole);
    toSecond->setObjectName(u"copyToSecondButton"_s);
    auto* form = new QFormLayout(dialog);
    form->addRow(Tr::tr("First:"), plainLabel(destinationOnBroker(first)));
    form->addRow(Tr::tr("&Second:"), other);
    for (QWidget* part : std::initializer_list<QWidget*>{verdict, table, buttons})
        form->addRow(part);

    const auto refresh = [=, shown = std::make_shared<std::optional<std::array<Settings, 2>>>()] {
        const Place chosen = other->chosen();
        const bool hasBoth = first.status() && chosen.status();
        const std::array both{first.status() ? first.status()->settings : Settings(),
                              hasBoth ? chosen.status()->settings : Settings()};
        if (std::exchange(*shown, both) != both) {
            const int differing = fillComparison(*model, first.status(), chosen.status());
            verdict->setText(!hasBoth         ? Tr::tr("Choose the second destination.")
                             : differing == 0 ? Tr::tr("Their properties are the same.")
                                              : Tr::tr("They differ in %Ln value(s).", nullptr, differing));
        }
        toSecond->setEnabled(hasBoth && both[0] != both[1] && chosen.session->mayAdminister());
        toFirst->setEnabled(hasBoth && both[0] != both[1] && first.session->mayAdminister());
    };
    const auto copy = [&shell, dialog](const Place& from, const Place& to) {
        auto* edit = new BulkEditDialog(shell, *to.session, {to.destination}, dialog);
        edit->copyFrom(from);
        edit->open();
    };
    QObject::connect(toSecond, &QPushButton::clicked, dialog, [=] { copy(first, other->chosen()); });
    QObject::connect(toFirst, &QPushButton::clicked, dialog, [=] { copy(other->chosen(), first); });
    QObject::connect(other, &QComboBox::currentIndexChanged, dialog, refresh);
    QObject::connect(&shell, &Shell::changed, dialog, refresh);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    for (QAbstractButton* button : buttons->buttons())
        static_cast<QPushButton*>(button)->setAutoDefault(false);
    refresh();
    dialog->open();
}

} // namespace mqdesk
