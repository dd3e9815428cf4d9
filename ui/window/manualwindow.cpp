#include "ui/window/manualwindow.h"

#include "base/text.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace mqdesk {

namespace {

const QUrl ManualContents(u"qrc:/manual/docs/README.md"_s);

class ManualBrowser : public QTextBrowser
{
public:
    QVariant loadResource(int type, const QUrl& name) override
    {
        QVariant found = QTextBrowser::loadResource(type, name);
        const QImage image = type == QTextDocument::ImageResource ? QImage::fromData(found.toByteArray()) : QImage();
        const int room = viewport()->width() - 60;
        return image.width() > room && room > 0 ? image.scaledToWidth(room, Qt::SmoothTransformation) : found;
    }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override
    {
        static const QRegularExpression punctuation(uR"([^\w -])"_s);
        QTextBrowser::doSetSource(name, type);
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setCellPadding(4);
                format.setBottomMargin(10);
                table->setFormat(format);
            }
        }
        // Qt makes no anchors of Markdown's headings.
        for (QTextBlock block = document()->begin(); name.hasFragment() && block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0
                && block.text().toLower().remove(punctuation).replace(u' ', u'-') == name.fragment())
                verticalScrollBar()->setValue(verticalScrollBar()->value() + cursorRect(QTextCursor(block)).top());
        }
    }
};

} // namespace

void showManual(QWidget* parent)
{
    if (auto* open = parent->findChild<QDialog*>(u"manual"_s)) {
        open->raise();
        return open->activateWindow();
    }
    auto* window = new QDialog(parent);
    window->setObjectName(u"manual"_s);
    window->setWindowTitle(Tr::tr("mqdesk Manual"));
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->resize(QSize(920, 760).boundedTo(parent->size()));
    auto* text = new ManualBrowser;
    text->setObjectName(u"manualText"_s);
    text->setAccessibleName(window->windowTitle());
    text->document()->setDocumentMargin(16);
    text->setOpenLinks(false);
    auto* back = new QPushButton(Tr::tr("&Back"));
    auto* contents = new QPushButton(Tr::tr("&Contents"));
    auto* find = new QLineEdit;
    find->setPlaceholderText(Tr::tr("Find on this page"));
    find->setAccessibleName(find->placeholderText());
    back->setEnabled(false);
    auto* head = new QHBoxLayout;
    for (QPushButton* button : {back, contents}) {
        button->setAutoDefault(false);
        head->addWidget(button);
    }
    head->addWidget(find, 1);
    auto* layout = new QVBoxLayout(window);
    layout->addLayout(head);
    layout->addWidget(text);

    QObject::connect(back, &QPushButton::clicked, text, &QTextBrowser::backward);
    QObject::connect(contents, &QPushButton::clicked, text, &QTextBrowser::home);
    QObject::connect(text, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QObject::connect(text, &QTextBrowser::anchorClicked, text, [text](const QUrl& link) {
        const QUrl target = text->source().resolved(link);
        if (target.scheme() != u"qrc")
            QDesktopServices::openUrl(target);
        else if (QFile::exists(u':' + target.path()))
            text->setSource(target);
    });
    QObject::connect(find, &QLineEdit::returnPressed, text, [text, find] {
        if (!text->find(find->text())) {
            text->moveCursor(QTextCursor::Start);
            text->find(find->text());
        }
    });
    window->show();
    text->setSource(ManualContents);
    text->setFocus();
}

} // namespace mqdesk
