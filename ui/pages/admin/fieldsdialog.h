#pragma once

#include "base/propertiesfile.h"
#include "base/result.h"

#include <functional>
#include <vector>

class QWidget;

namespace mqdesk {

/// A few lines of text, checked as the user types.
struct FieldsForm
{
    struct Field
    {
        QString name;
        QString label;
        QString text;
        QStringList values; ///< If any, it is a choice among them.
        QStringList valueLabels;
        QString placeholder;
    };

    QString title;
    std::vector<Field> fields;
    /// What applying would do, or what is wrong.
    std::function<Result<QString>(const Settings& typed)> check;
    /// Gets only what `check` has passed.
    std::function<void(const Settings& typed)> apply;
};

void openFieldsDialog(const FieldsForm& form, QWidget* parent);

} // namespace mqdesk
