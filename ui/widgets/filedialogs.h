#pragma once

#include <QFileDialog>

/// Each of these opens a dialog that deletes itself, and returns at once: connect to its `fileSelected`.
namespace mqdesk {

QFileDialog* askToOpen(QWidget* parent, const QString& title, QFileDialog::FileMode mode, const QString& filters = {});
/// A name that is typed without a suffix gets that of the chosen filter.
QFileDialog* askToSave(QWidget* parent, const QString& title, const QString& name, const QStringList& filters = {});

} // namespace mqdesk
