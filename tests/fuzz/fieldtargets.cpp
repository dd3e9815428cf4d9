// Queries, the fields of bodies, repairs, and exceptions from a server's log.

#include "fields/fieldquery.h"
#include "fields/groups.h"
#include "fields/patterns.h"
#include "fields/repair.h"
#include "fields/textedit.h"
#include "serverlog/pairing.h"
#include "serverlog/serverlogs.h"
#include "tests/fuzz/targets.h"
#include "tests/support/messages.h"
#include "tests/support/must.h"

#include <algorithm>
#include <array>
#include <vector>

namespace mqdesk::fuzz {

namespace {

constexpr std::array EditKinds{Edit::Kind::Set, Edit::Kind::Unset, Edit::Kind::Rename, Edit::Kind::Replace};

/// The same text as a path, a query and each kind of edit.
bool typedOverFields(const QByteArray& input)
{
    static const std::array messages{
        samples::text(R"({"a":1.5,"b":[{"a":"x"},{"a":null},[true]],"c":{}})", samples::awkwardProperties()),
        samples::text("<p:a b='1'><c/><c>x<!-- y --></c><b><![CDATA[2]]></b></p:a>"),
        samples::map({{"a", 1}, {"b", QString("x")}, {"c", JavaValue()}})};
    const QString text = QString::fromUtf8(input);
    const auto query = FieldQuery::parse(text);
    bool isAccepted = bool(query);
    if (const QString narrowed = narrowedQuery(text, "a = 1"); !FieldQuery::isMeant(text.trimmed()))
        PROMISE(input.size() > 8000 || FieldQuery::parse(narrowed));
    for (const Packet& message : messages) {
        MessageFields fields(message);
        fields.cell(Field::lenient(text));
        if (query) {
            query->matches(fields);
            QueryHints hints(*query);
            hints.examine(fields);
            hints.texts({"body.a"});
        }
        for (const Edit::Kind kind : EditKinds) {
            const auto edit = Edit::parse(kind, text);
            if (!edit)
                continue;
            isAccepted = isAccepted || kind == Edit::Kind::Replace;
            PROMISE(must(Edit::parse(kind, edit->argument())).value() == edit->value());
            const auto repaired = Repair{{*edit}}.apply(message);
            PROMISE(!repaired || edit->field().steps.empty() || !BodyTree(repaired->message).nodes().empty());
        }
    }
    return isAccepted;
}

void checkEditsOf(const BodyTree& tree, qint32 node)
{
    const QString path = tree.pathOf(node);
    const auto field = Field::parse(path);
    if (!field)
        return; // It has too many steps.
    PROMISE(std::ranges::count(tree.find(field->steps), node) == 1);
    for (const Edit::Kind kind : EditKinds) {
        const QString value = kind == Edit::Kind::Rename ? "n" : "\"'<&]]>";
        const auto edit = Edit::create(kind, path, value, ".");
        bool adds = false;
        const auto text = edit ? editedText(tree, *edit, adds) : edit.error();
        if (!text || kind != Edit::Kind::Set || field->steps.empty())
            continue;
        const BodyTree after(*text);
        PROMISE(adds || after.nodes().size() == tree.nodes().size());
        for (const qint32 changed : after.find(field->steps))
            PROMISE(after.valueOf(changed).text == value);
    }
}

bool bodyFields(const QByteArray& input)
{
    FieldProfile profile;
    for (const BodyType type : {BodyType::Bytes, BodyType::Map, BodyType::Object}) {
        MessageFields fields(samples::message(type, input));
        profile.add(fields);
        static_cast<void>(must(GroupCounter::create("body..a", "body..b")).add(fields));
    }
    findPatterns(profile, {}, {});

    const BodyTree tree(samples::text(input));
    for (const BodyNode& node : tree.nodes())
        PROMISE(0 <= node.member.begin && node.member.begin <= node.content.begin
                && node.content.begin <= node.content.end && node.content.end <= node.member.end
                && node.member.end <= input.size());
    const auto count = qint32(tree.nodes().size());
    for (qint32 node = count - 1; node > 0; node -= count / 3 + 1)
        checkEditsOf(tree, node);
    PROMISE(count == 0 || withEditedValues(input, input, input) == input);
    return count > 0;
}

/// The first line has a word for each death: its time after the log's first failure, and then any text for its body.
bool deathsBesideLog(const QByteArray& input)
{
    const qsizetype lineEnd = input.indexOf('\n');
    ServerLogs logs({inputFile(input.sliced(lineEnd + 1))});
    must(logs.readOn({}));
    const std::vector<Failure>& failures = logs.servers().front()->failures;
    PROMISE(std::ranges::is_sorted(failures, {}, &Failure::time));

    const QByteArrayList words = input.left(lineEnd).split(' ').mid(0, 200);
    std::vector<UnexplainedDeath> deaths;
    std::vector<const UnexplainedDeath*> pointers;
    deaths.reserve(words.size());
    pointers.reserve(words.size());
    for (const QByteArray& word : words) {
        const EpochMs time = (failures.empty() ? 0 : failures.front().time) + word.split(',').front().toInt();
        deaths.push_back({time, word.endsWith('b') ? "billing" : "orders", "ID:" + QString::number(deaths.size())});
        addMarks(deaths.back().marks, QString::fromUtf8(word));
        pointers.push_back(&deaths.back());
    }
    const std::vector<ExceptionMatch> matches = pairWithFailures(pointers, logs.servers());
    PROMISE(matches.size() == deaths.size());
    for (const ExceptionMatch& match : matches) {
        PROMISE(match.candidates.empty() == (match.match == Match::None));
        for (const LoggedExceptionPtr& candidate : match.candidates)
            PROMISE(candidate && (!match.exception() || candidate->masked == match.exception()->masked));
    }
    return std::ranges::any_of(matches, [](const ExceptionMatch& match) { return match.exception() != nullptr; });
}

} // namespace

Targets fieldTargets()
{
    return {{"fields", bodyFields}, {"pairing", deathsBesideLog}, {"query", typedOverFields}};
}

} // namespace mqdesk::fuzz
