#include "ui/widgets/widgets.h"

#include "base/text.h"
#include "content/csvrow.h"
#include "ui/widgets/style.h"

#include <QAction>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QStyle>
#include <QTableView>
#include <QTextDocument>

namespace mqdesk {

QColor toneColor(Tone tone, const QPalette& palette)
{
    const bool isDark = style::isDark(palette);
    switch (tone) {
    case Tone::Quiet:
        return isDark ? 0xa8adb3 : 0x5c636b;
    case Tone::Info:
        return isDark ? 0x7db7f5 : 0x1c62b0;
    case Tone::Success:
        return isDark ? 0x6fcf8b : 0x1d7a3c;
    case Tone::Warning:
        return isDark ? 0xf0b44c : 0x9a5b00;
    case Tone::Error:
        return isDark ? 0xff8a80 : 0xb3261e;
    default:
        return palette.color(QPalette::Text);
    }
}

namespace {

void applyTone(QLabel* label)
{
    QPalette palette;
    if (const auto tone = Tone(label->property("tone").toInt()); tone != Tone::Normal)
        palette.setColor(QPalette::WindowText, toneColor(tone, palette));
    label->setPalette(palette);
}

/// Keeps its tone readable when the theme changes.
class TonedLabel : public QLabel
{
protected:
    void changeEvent(QEvent* event) override
    {
        QLabel::changeEvent(event);
        const QColor base = palette().color(QPalette::Base);
        if (event->type() == QEvent::PaletteChange && std::exchange(m_base, base) != base && property("tone").toBool())
            applyTone(this);
    }

private:
    QColor m_base = palette().color(QPalette::Base);
};

} // namespace

QLabel* plainLabel(const QString& text, Tone tone)
{
    auto* label = new TonedLabel;
    style::makePlain(label);
    setLabel(label, text, tone);
    return label;
}

void setLabel(QLabel* label, const QString& text, Tone tone)
{
    label->setProperty("tone", int(tone));
    applyTone(label);
    label->setText(text);
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text.left(2000), Qt::WhiteSpaceNormal);
}

QString buttonText(QString text)
{
    return text.replace(u'&', u"&&"_s);
}

QString menuTitle(QString text)
{
    static const QRegularExpression accessKey(uR"( ?\(&\w\)|&(.))"_s);
    return text.replace(accessKey, uR"(\1)"_s);
}

QIcon appIcon(const QString& name)
{
    // Views ask for an icon with every row that they paint. The cache ends with the application, as pixmaps must.
    static QHash<QString, QIcon> made = (qAddPostRoutine([] { made.clear(); }), QHash<QString, QIcon>());
    if (const auto known = made.constFind(name); known != made.cend())
        return *known;
    QIcon icon(u":/icons/%1.svg"_s.arg(name));
    // The SVG engine keeps one added pixmap for a mode, and uses it only at its exact size: that in a row.
    constexpr QSize InARow(16, 16);
    if (QPixmap selected = icon.pixmap(InARow * qGuiApp->devicePixelRatio(), 1.0); !selected.isNull()) {
        QPainter painter(&selected);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(selected.rect(), QGuiApplication::palette().highlightedText());
        painter.end();
        for (const QIcon::State state : {QIcon::Off, QIcon::On}) // On is that of an expanded row.
            icon.addPixmap(selected, QIcon::Selected, state);
    }
    return *made.insert(name, icon);
}

QString typedPath(const QString& text)
{
    QString path = text.trimmed();
    if (path.startsWith(u"~/"))
        path.replace(0, 1, QDir::homePath());
    return path.isEmpty() ? path : QDir(path).absolutePath();
}

void setUpTable(QTableView* table, const QString& objectName, const QString& accessibleName)
{
    table->setObjectName(objectName);
    table->setAccessibleName(accessibleName);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setAlternatingRowColors(true);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->verticalHeader()->setMinimumSectionSize(0);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 7);
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    enableCopy(table);
}

void enableCopy(QAbstractItemView* view)
{
    auto* copy = new QAction(Tr::tr("&Copy"), view);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    view->addAction(copy);
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    QObject::connect(copy, &QAction::triggered, view, [view] {
        QStringList lines;
        for (const QItemSelectionRange& range : view->selectionModel()->selection()) {
            for (int row = range.top(); row <= range.bottom(); ++row) {
                QStringList cells;
                for (int column = range.left(); column <= range.right(); ++column)
                    cells += view->model()->index(row, column, range.parent()).data().toString();
                lines += tabbedRecord(cells);
            }
        }
        QGuiApplication::clipboard()->setText(lines.join(u'\n'));
    });
}

QLabel* elidingLabel(Tone tone)
{
    class Eliding final : public TonedLabel
    {
        void paintEvent(QPaintEvent*) override
        {
            QPainter painter(this);
            style()->drawItemText(&painter, contentsRect(), int(alignment()), palette(), isEnabled(),
                                  fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()),
                                  foregroundRole());
        }
    };
    auto* label = new Eliding;
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLabel(label, {}, tone);
    return label;
}

QMessageBox* confirm(QWidget* parent, const QString& question, const QString& consequence, const QString& verb,
                     const std::function<void()>& proceed)
{
    // The informative text would be taken as markup, so both go into the main text.
    auto* box = new QMessageBox(QMessageBox::Warning, u"mqdesk"_s, question + u"\n\n"_s + consequence,
                                QMessageBox::Cancel, parent);
    box->setObjectName(u"confirmation"_s);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* button = box->addButton(verb, QMessageBox::DestructiveRole);
    button->setObjectName(u"proceedButton"_s);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(button, &QPushButton::clicked, parent, proceed);
    box->open();
    return box;
}

void makeMainAction(QWidget* button)
{
    QPalette colours;
    for (const QPalette::ColorGroup group : {QPalette::Active, QPalette::Inactive}) {
        colours.setColor(group, QPalette::Button, QColor(0x1b5fae));
        colours.setColor(group, QPalette::ButtonText, Qt::white);
    }
    button->setPalette(colours);
}

} // namespace mqdesk
