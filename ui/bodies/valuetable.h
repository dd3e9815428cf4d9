#pragma once

#include "ui/bodies/valueeditmodel.h"

#include <QWidget>

class QTableView;

namespace mqdesk {

/// An editable table of name, type and value, with buttons to add and remove rows.
class ValueTable : public QWidget
{
    Q_OBJECT

public:
    explicit ValueTable(ValueKind kind, QWidget* parent = nullptr);

    void setValues(const JavaEntries& values);
    Result<JavaEntries> values() const { return m_model->values(); }
    bool isModified() const { return m_model->isModified(); }

signals:
    /// With every keystroke, so that `values` is never behind what the user sees.
    void changed();

private:
    ValueEditModel* m_model;
    QTableView* m_view;
};

} // namespace mqdesk
