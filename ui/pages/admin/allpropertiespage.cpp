#include "schema/brokerschema.h"
#include "schema/secretproperties.h"
#include "ui/pages/admin/fieldsdialog.h"
#include "ui/pages/admin/listpages.h"

namespace mqdesk {

namespace {

TableListing allPropertiesListing(const Settings& properties)
{
    TableListing listing;
    for (const auto& [name, value] : properties.asKeyValueRange()) {
        const PropertySpec* spec = findSpec(brokerSpecs(), name);
        listing.rows.push_back(
            {name, {{name}, {propertyWithoutSecrets(name, value)}, {spec ? spec->label : QString()}}, name});
    }
    return listing;
}

Result<Settings> checkedPropertyField(const Settings& typed)
{
    static const QRegularExpression wellFormed(uR"(\A[^\s=]+\z)"_s);
    const QString name = typed.value(u"propertyName"_s).normalized(QString::NormalizationForm_KC).trimmed();
    if (!wellFormed.match(name).hasMatch())
        return Error{ErrorCode::Invalid, Tr::tr("Give a name without blanks or “=”, such as imq.system.max_count.")};
    if (isSecretProperty(name))
        return Error{ErrorCode::Invalid, Tr::tr("Put passwords in the broker's passfile. Set from here, they would be "
                                                "saved readably in its configuration.")};
    return checkBrokerSettings({{name, typed.value(u"propertyValue"_s).trimmed()}});
}

void setAnyBrokerProperty(TablePage& page)
{
    const Settings current = page.session()->properties();
    const auto check = [current](const Settings& typed) -> Result<QString> {
        MQ_LET(change, checkedPropertyField(typed));
        const QString old = current.value(change.firstKey());
        if (change.first().isEmpty() && propertyWithoutSecrets(change.firstKey(), old) != old)
            return Error{ErrorCode::Invalid,
                         Tr::tr("The value holds a password, so it is not shown. Type it in full.")};
        const PropertySpec* spec = findSpec(brokerSpecs(), change.firstKey());
        if (!spec) {
            return current.contains(change.firstKey())
                       ? Tr::tr("mqdesk cannot check this value, and a broker saves almost any. Many properties take "
                                "effect only at the next start.")
                       : Tr::tr("The broker has no property of this name yet. It saves even a mistyped one, and "
                                "cannot remove it again.");
        }
        if (!spec->warning.text.isEmpty() && change.first() == spec->warning.value)
            return Tr::tr("Warning: %1").arg(spec->warning.text);
        return spec->timing == PropertySpec::Timing::Live
                   ? spec->help
                   : spec->help + u' ' + Tr::tr("It may take effect only at the next start.");
    };
    const auto apply = [&page](const Settings& typed) {
        const Settings change = *checkedPropertyField(typed);
        const QString text = propertyWithoutSecrets({}, settingsText(change));
        page.make({u"update bkr"_s, text, Tr::tr("Applied %1.").arg(text),
                   [change](AdminClient& admin) { return admin.updateBroker(change); }});
    };
    const QString name = page.chosen<QString>().value_or(QString());
    const QString value = current.value(name);
    openFieldsDialog(
        {Tr::tr("Set a Property of %1").arg(page.session()->name()),
         {{u"propertyName"_s, Tr::tr("&Name:"), name},
          {u"propertyValue"_s, Tr::tr("&Value:"), propertyWithoutSecrets(name, value) == value ? value : QString()}},
         check,
         apply},
        page.window());
}

} // namespace

TablePage* newAllPropertiesPage(Shell& shell, const QString& subject)
{
    auto* page = new TablePage(shell, {.showAction = "showAllProperties",
                                       .tab = Shell::Tab::Properties,
                                       .subject = subject,
                                       .title = Tr::tr("All Properties"),
                                       .columns = {{Tr::tr("Name")}, {Tr::tr("Value")}, {Tr::tr("Meaning")}},
                                       .emptyTitle = Tr::tr("No properties"),
                                       .emptyText = Tr::tr("This list fills when the broker answers."),
                                       .prepareLoader =
                                           [](const TablePage& shown) {
                                               return [properties = shown.session()->properties()](AdminContext&) {
                                                   return allPropertiesListing(properties);
                                               };
                                           },
                                       .isFromSession = true});
    QAction* set = page->addTableCommand(
        "setProperty", Tr::tr("Set a &Property…"), [] { return true; }, [page] { setAnyBrokerProperty(*page); });
    QObject::connect(&page->table(), &QAbstractItemView::activated, set, &QAction::trigger);
    return page;
}

} // namespace mqdesk
