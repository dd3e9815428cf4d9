// Fields and all that is built on them: queries, groups, patterns, repairs, and exceptions from a server's log.

#include "base/encoding.h"
#include "base/limits.h"
#include "content/document.h"
#include "fields/fieldquery.h"
#include "fields/groups.h"
#include "fields/patterns.h"
#include "fields/repair.h"
#include "fields/textedit.h"
#include "message/body.h"
#include "tests/core/fields/generatedbody.h"
#include "tests/core/fields/serverscene.h"
#include "tests/support/gzipped.h"

#include <QTest>

#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>
#include <vector>

using namespace mqdesk;

// It comes first, since moc loses its way in the raw strings below.
class FieldsTest : public QObject
{
    Q_OBJECT

private slots:
    void findsValuesByPath();
    void namesEachValueByAPathThatFindsIt();
    void refusesAFaultWithItsPosition();
    void evaluatesQueries();
    void excludingKeepsEveryOtherMessage();
    void aBodyThatDoesNotParseHasNoFields();
    void tellsQueriesFromWords();
    void hintsAtWhatMatchesNothing();
    void groupsAndAddsExactly();
    void findsPatterns();
    void ranksPatternsAndFallsBackOnTheOtherDead();
    void findsNoPatternInChanceIdsOrTimes();
    void repairsText();
    void holdsBackWhatCannotBeRepaired();
    void repairsPropertiesHeadersAndMaps();
    void aRepairKeepsCompressionAndEncoding();
    void aPatternCannotRunAway();
    void anEditIsReadBackFromItsFlag();
    void aRepairChangesOneValueAndNoOtherByte();
    void carriesEditedValuesBackToTheOriginal();
    void keepsItsLimits();
    void noTextBecomesMarkupInADocument();
    void neverMisnamesWhatJavaWroteByHand();
    void readsAClassDescriptorAsAValue();
    void whatCanBeSeenCanBeFound();
    void pairsDeathsWithFailures();
    void explainsASingleDeath();
    void showsTheCandidatesOfAnAmbiguousDeath();
    void takesAValueOrAnIdAsEvidence();
    void aSharedValueDoesNotOutweighADeathsOwnFailure();
    void aNeighboursFailureDoesNotStandInForOneThatIsCutOff();
    void anOldExceptionIsNotTakenForALaterDeath();
    void followsALogThroughGrowthAndRotation();
};

namespace {

const QByteArray JsonOrder =
    R"({"id":9007199254740993,"total":0.10,"tax":0.2,"customer":{"id":"4711","name":"O'Neil"},)"
    R"("gift":false,"note":null,"tags":["a","b"],"none":[],"odd name":1,"unit-price":3,)"
    R"("items":[{"sku":"A","price":2,"count":3},{"sku":"B","price":5,"count":1}]})";
const QByteArray XmlOrder = R"(<?xml version="1.0"?><o:order xmlns:o="urn:o" id="7"><o:total> 12.50 </o:total>)"
                            R"(<item sku="A">x &amp; <![CDATA[<y>]]></item><item sku="B"/></o:order>)";

Packet deadOrder()
{
    return samples::text(
        JsonOrder,
        {{"region", QString("eu")}, {"odd.name", 5}, {"rate", 0.1}, {DmqProperty::Reason, QString("EXPIRED")}});
}

QString shown(const Packet& message, const QString& field)
{
    return MessageFields(message).cell(must(Field::parse(field)));
}

bool matches(const Packet& message, const QString& query)
{
    MessageFields fields(message, "shop.Late: by 3 days");
    return must(FieldQuery::parse(query)).matches(fields);
}

/// Each edit is a flag's name, a blank and its argument.
Result<Repair::Repaired> repaired(const Packet& message, const QStringList& edits, const QByteArray& encoding = {})
{
    Repair repair{{}, encoding};
    for (const QString& text : edits) {
        MQ_LET(edit, Edit::parse(Edit::Kind(Edit::kindNames().indexOf(text.section(' ', 0, 0))), text.section(' ', 1)));
        repair.edits.push_back(edit);
    }
    return repair.apply(message);
}

QByteArray bodyAfter(const Packet& message, const QString& edit, const QByteArray& encoding = {})
{
    return must(plainBody(must(repaired(message, {edit}, encoding)).message));
}

/// Makes the body of the message with that number.
using Bodies = std::function<QString(int)>;

FieldProfile profileOf(int count, const Bodies& body)
{
    FieldProfile profile;
    for (int index = 0; index < count; ++index) {
        MessageFields fields(samples::text(body(index).toUtf8()));
        profile.add(fields);
    }
    return profile;
}

QString usualBody(int index)
{
    return QString(R"({"id":%1,"currency":"EUR","total":5,"address":{"city":"C%2"}})").arg(index).arg(index % 4);
}

/// An object of a class whose `writeObject` wrote only these values.
Packet writtenByHand(const QString& fields, std::vector<JavaValue> values)
{
    const JavaClassPtr type = javaClass("shop.Order", 1, JavaClass::Serializable | JavaClass::WritesExtra, fields);
    const JavaObject object{JavaObject::Kind::Instance, type, {{type, {}, std::move(values)}}};
    return samples::message(BodyType::Object, writeJavaStream({std::make_shared<const JavaObject>(object)}));
}

QString allValues(const Packet& message)
{
    QStringList all;
    MessageFields fields(message);
    fields.forEach([&](const QString& path, const FieldValue& value) {
        if (path.startsWith("body") && value.isScalar())
            all += path.sliced(5).replace("\"(custom data ", "#").remove(")\"") + '=' + value.text;
    });
    return all.join(' ') + fields.body().problem();
}

QString verdicts(const std::vector<ExceptionMatch>& matches)
{
    QStringList all;
    for (const ExceptionMatch& match : matches)
        all += (matchName(match.match) + ' ' + match.root()).trimmed();
    return all.join('|');
}

/// Five failures with their deaths, far apart, so that the clocks are known to agree.
struct Settled
{
    Settled()
    {
        for (const int second : {100, 83, 59, 47, 20})
            add(-1000 * second, 1, "a.Early", "{}");
    }
    void log(const std::vector<scene::Record>& more) { records.insert(records.end(), more.begin(), more.end()); }
    void add(qint64 at, int thread, const QString& root, const QByteArray& body)
    {
        log(scene::failure(scene::Start + at, thread, root));
        messages.push_back(scene::dead(scene::Start + at + 20, body));
    }
    /// Of the messages after those five.
    std::vector<ExceptionMatch> rest() const
    {
        const auto all = scene::paired(messages, {scene::logOf(records)});
        return {all.begin() + 5, all.end()};
    }

    std::vector<scene::Record> records;
    std::vector<Packet> messages;
};

} // namespace

void FieldsTest::findsValuesByPath()
{
    const Packet xml = samples::text(XmlOrder);
    const Packet map = samples::map({{"customerId", 4711}, {"paid", true}});
    const std::vector<std::tuple<Packet, QString, QString>> cases{
        {deadOrder(), "region", "eu"},
        {deadOrder(), "property.\"odd.name\"", "5"},
        {deadOrder(), "JMSPriority", "4"},
        {deadOrder(), "dead.origin", "orders"},
        {deadOrder(), "dead.reason", "EXPIRED"},
        {deadOrder(), "message.type", "TextMessage"},
        {deadOrder(), "body.total", "0.10"},
        {deadOrder(), "body.customer.id", "4711"},
        {deadOrder(), "body.items[1].sku", "B"},
        {deadOrder(), "body.items[2].sku", ""},
        {deadOrder(), "body.items[*].sku", "A, B"},
        {deadOrder(), "body.items.sku", "A, B"},
        {deadOrder(), "body..id", "9007199254740993, 4711"},
        {deadOrder(), "body.tags", "a, b"},
        {deadOrder(), "body.\"odd name\"", "1"},
        {deadOrder(), "body.unit-price", "3"},
        {xml, "dead.origin", ""},
        {xml, "body.order.@id", "7"},
        {xml, "body.order.item[0]", "x & <y>"},
        {xml, "body.order.item[1].@sku", "B"},
        {xml, "body..@sku", "A, B"},
        {xml, "body.order.@o", ""},
        {map, "body.customerId", "4711"},
        {map, "body.paid", "true"},
        {samples::text("plain"), "body", "plain"},
        {samples::text("[INFO] plain"), "message.error", ""},
        {samples::compressed(JsonOrder), "body.tax", "0.2"},
        {samples::bytes(JsonOrder), "body.tax", "0.2"},
        {samples::bytes(must(encodeText(QChar(0xfeff) + QString("<a>注文</a>"), "UTF-16LE"))), "body.a", "注文"},
        {samples::bytes("<?xml version='1.0' encoding='ISO-8859-1'?><a>\xe9</a>"), "body.a", "é"},
        {samples::text("<?xml version='1.0' encoding='UTF-16'?><a>é</a>"), "body.a", "é"}};
    for (const auto& [message, field, value] : cases)
        QCOMPARE(field + '=' + shown(message, field), field + '=' + value);
}

void FieldsTest::namesEachValueByAPathThatFindsIt()
{
    for (const Packet& message : {deadOrder(), samples::text(XmlOrder), samples::order(),
                                  samples::text(R"({"":1,"a\"b\"":2,"a-1":3,"@":4,"[0]":[[5]]})",
                                                {{"and", 1}, {"body", 2}, {"x y", -3.5e20}})}) {
        int count = 0;
        MessageFields(message).forEach([&](const QString& path, const FieldValue& value) {
            QVERIFY2(matches(message, valueCondition(path, value)), qPrintable(path));
            QVERIFY2(!matches(message, valueCondition(path, value, true)), qPrintable(path));
            count += path.startsWith("body.") ? 1 : 0;
        });
        QVERIFY(count > 4);
    }
}

void FieldsTest::refusesAFaultWithItsPosition()
{
    const std::vector<std::pair<QString, QString>> cases{
        {"body. = 1", "position 5: expected a step"},
        {"a = 1 AND body.items[x] = 1", "position 21: expected a step"},
        {"body.\"open = 1", "position 5"},
        {"body...a = 1", "position 5"},
        {"body[1234567890] = 1", "position 5"},
        {"customer.id = 1", "position 1: a path into the body begins with body, as in body.customer.id"},
        {"dead.cause = 1", "position 5: after dead comes one of: origin"},
        {"a != 1", "position 3: write <>"},
        {"a = \"x\"", "position 5: strings go in single quotes"},
        {"a = 1 AND", "position 10"},
        {"a IS COLOUR", "position 6"},
        {"a + 'x' > 1", "numbers only"}};
    for (const auto& [query, cause] : cases)
        VERIFY_CONTAINS(causeOf(FieldQuery::parse(query)), cause);
    QVERIFY(!Field::parse(""));
    QVERIFY(!Selector::parse("body.total = 1"));
    QVERIFY(!Selector::parse("a IS NUMBER"));
}

void FieldsTest::evaluatesQueries()
{
    for (const char* query : {"",
                              "region = 'eu' AND JMSPriority = 4",
                              "body.id = 9007199254740993",
                              "body.total + body.tax = 0.3",
                              "body.total = 0.1",
                              "rate = 0.1",
                              "body.tax / 3 * 3 = 0.2",
                              "-body.tax < -1e-1",
                              "body.customer.id = 4711",
                              "body.total = '0.1'",
                              "body.customer.name = 'O''Neil'",
                              "body.customer.name > 'N'",
                              "region <> 5",
                              "body.customer.id LIKE '47_1'",
                              "body.id LIKE '%993'",
                              "body.tax IN (-1, 0.20, 'x')",
                              "body.tags = 'b'",
                              "body.tags <> 'b'",
                              "body.items[*].price * body.items[*].count = 6",
                              "body.items.price BETWEEN 4 AND 6",
                              "NOT body.gift",
                              "NOT body.customer = 1",
                              "body.gift = FALSE",
                              "body.note IS NULL",
                              "body.missing IS NULL",
                              "body.none IS LIST",
                              "body.customer IS OBJECT",
                              "body.customer.id is text",
                              "body.id IS NOT TEXT",
                              "gone = 1 OR region = 'eu'",
                              "NOT (gone = 1 AND region = 'us')",
                              "message CONTAINS 'neil late'",
                              "dead.exception LIKE 'shop.Late%'",
                              "message.size > 100",
                              "message.error IS NULL"})
        QVERIFY2(matches(deadOrder(), query), query);
    for (const char* query :
         {"body.id = 9007199254740992", "body.customer.id = 471", "body.customer.id = '4711.0'", "region = 'EU'",
          "NOT body.tags = 'b'", "body.items.price BETWEEN 3 AND 4", "body.items.price * body.items.count = 15",
          "message CONTAINS 'absent'", "body.customer.id IS NUMBER"})
        QVERIFY2(!matches(deadOrder(), query), query);
    for (const QString unknown :
         {"gone = 1", "gone <> 1", "body.note = 1", "gone NOT IN (1)", "gone NOT LIKE 'a'", "gone", "region > 1",
          "body.tax / 0 = 1", "gone = 1 AND region = 'eu'", "gone = 1 OR region = 'us'"})
        QVERIFY2(!matches(deadOrder(), unknown) && !matches(deadOrder(), "NOT (" + unknown + ')'), qPrintable(unknown));
    QVERIFY(matches(samples::text(XmlOrder), "body.order.total = 12.5 AND body.order.@id IS NUMBER"));
}

void FieldsTest::excludingKeepsEveryOtherMessage()
{
    const QString query = valueCondition("body.a", {FieldType::Number, "1"}, true);
    for (const char* body : {"{}", R"({"a":2})", R"({"a":"x"})", R"({"a":[]})", R"({"a":{}})", "{"})
        QVERIFY2(matches(samples::text(body), query), body);
}

void FieldsTest::aBodyThatDoesNotParseHasNoFields()
{
    VERIFY_CONTAINS(shown(samples::text("{\"a\":1,\n\"b\" 2}"), "message.error"), "JSON at line 2, column 5");
    VERIFY_CONTAINS(shown(samples::text("<r>\n<a>1</b></r>"), "message.error"), "XML at line 2, column 8");
    for (const char* body : {R"({"a":1,})", R"({"a":1}})", R"({"a":1}{})", R"({"a":01})", R"({"a":1,"b":tru})",
                             R"({"a":1,"b":[1 2]})", R"({"a":1,"b":nul})", R"({"a":1,"b":[})", R"({"a":"\x"})",
                             "<a>1</a><a/>", "<a>1", "<a>&x;</a>", "<!DOCTYPE a [<!ENTITY x '1'>]><a>&x;</a>"})
        QVERIFY2(matches(samples::text(body), "body..a IS NULL AND message.error IS NOT NULL"), body);
    QVERIFY(matches(samples::damagedCompressed(), "message.error IS NOT NULL"));
}

void FieldsTest::tellsQueriesFromWords()
{
    for (const char* query : {"total > 5", "region='eu'", "region = eu", "body.total", "(a<5", "NOT a = 1", "a != 1",
                              "a IS NULL", "a like 'x%'", "a in (1)", "JMSPriority=4 AND a=1", "total * 2 > 5"})
        QVERIFY2(FieldQuery::isMeant(query), query);
    for (const char* words : {"", "4711", "customerId=4711", "a=1 b=2", "out of stock", "not in stock", "<order>",
                              "fish and chips", "java.lang.Error", "\"address\" is null", "body"})
        QVERIFY2(!FieldQuery::isMeant(words), words);
    QCOMPARE(narrowedQuery(" ", "a = 1"), "a = 1");
    QCOMPARE(narrowedQuery("it's", "a = 1"), "message CONTAINS 'it''s' AND a = 1");
    QCOMPARE(narrowedQuery("b = 1 OR b = 2", "a = 1"), "(b = 1 OR b = 2) AND a = 1");
}

void FieldsTest::hintsAtWhatMatchesNothing()
{
    const std::vector<std::pair<QString, QString>> cases{
        {"body.total = 77 AND region = 'us'", ""},
        {"Total > 5", "No message has the field Total. Did you mean body.total?"},
        {"region = eu", "No message has the field eu. If it is a text, write 'eu'."},
        {"region = 'EU'", "Upper and lower case differ in a query. Did you mean region = 'eu'?"},
        {"region = 'eu'", ""},
        {"region > 5", "region is never a number in these messages."},
        {"body.customer = 4711", "body.customer is never a single value. Name a field inside it."}};
    for (const auto& [query, hint] : cases) {
        QueryHints hints(must(FieldQuery::parse(query)));
        QCOMPARE(hints.texts({}), QStringList());
        MessageFields fields(deadOrder());
        hints.examine(fields);
        QCOMPARE(hints.texts({"region", "body.total"}).join('|'), hint);
    }
}

void FieldsTest::groupsAndAddsExactly()
{
    GroupCounter counter = must(GroupCounter::create("body.c", "body.t"));
    for (const char* body : {R"({"c":"1","t":0.1})", R"({"c":1.0,"t":"0.2"})", R"({"c":[1,2,2],"t":[1e2,-1]})",
                             R"({"t":9007199254740993})", R"({"c":"x","t":"none"})", "{"}) {
        MessageFields fields(samples::text(body));
        must(counter.add(fields));
    }
    const FieldGroups found = counter.groups();
    QStringList rows;
    for (const FieldGroup& group : found.groups)
        rows += QString("%1:%2:%3").arg(group.value.text).arg(group.count).arg(group.sum);
    QCOMPARE(rows.join(' '), "1:3:99.3 :2:9007199254740993 2:1:99 x:1:0");
    QCOMPARE(found.sum, "9007199254741092.3");
    QCOMPARE(found.unparsed, 1);
    QCOMPARE(found.notNumbers, 1);
    VERIFY_CONTAINS(found.summary("body.c", "body.t"), "of body.c in 6 message");
    QVERIFY(!GroupCounter::create("body.c", "body."));
    QCOMPARE(localDecimal("-0.05"), QString("-0") + QLocale().decimalPoint() + "05");
}

void FieldsTest::findsPatterns()
{
    const std::vector<std::tuple<QString, QString, QString>> faults{
        {"EUR", "EURO", "20 of 40 have currency = \"EURO\"; none of 100 waiting."},
        {"\"address\"", "\"adress\"", "20 of 40 have no address;"},
        {"\"total\":5", "\"total\":\"%1\"", "20 of 40 have total as a text;"},
        {"\"total\":5", "\"total\":-1%1", "20 of 40 have a negative total;"},
        {"EUR\",", "EUR\"," + QString(500, ' '), "20 of 40 have a body of more than"},
        {"\"total\":", "\n\"total\" ", "20 of 40 have a body that does not parse (Not valid JSON at line 2, column 9"}};
    for (const auto& fault : faults) {
        const Bodies faulty = [&](int index) {
            const QString wrong = QString(std::get<1>(fault)).replace("%1", QString::number(index));
            return index < 20 ? usualBody(index).replace(std::get<0>(fault), wrong) : usualBody(index);
        };
        const auto patterns = findPatterns(profileOf(40, faulty), profileOf(100, usualBody), {});
        const auto found = std::ranges::find_if(
            patterns, [&](const Pattern& pattern) { return pattern.text.startsWith(std::get<2>(fault)); });
        QVERIFY2(found != patterns.end(), qPrintable(patterns.empty() ? std::get<2>(fault) : patterns[0].text));
        QCOMPARE(std::ssize(patterns), found->kind == Pattern::Kind::Missing ? 2 : 1);
        for (int index = 0; index < 40; ++index)
            QCOMPARE(matches(samples::text(faulty(index).toUtf8()), found->query), index < 20);
    }
}

void FieldsTest::ranksPatternsAndFallsBackOnTheOtherDead()
{
    const FieldProfile cause =
        profileOf(60, [](int index) { return usualBody(index).replace("EUR", index < 20 ? "€" : "EURO"); });
    const auto patterns = findPatterns(cause, {}, profileOf(80, usualBody));
    QCOMPARE(std::ssize(patterns), 2);
    QCOMPARE(patterns[0].text, "40 of 60 have currency = \"EURO\"; none of 80 other dead.");
    QCOMPARE(patterns[1].query, "body.currency = '€'");
    QVERIFY(findPatterns(cause, {}, {}).empty());
}

void FieldsTest::findsNoPatternInChanceIdsOrTimes()
{
    for (quint32 seed = 1; seed <= 20; ++seed) {
        QRandomGenerator random(seed);
        const auto ofDay = [&](int day) -> Bodies {
            return [&random, day](int) {
                QString body = QString(R"({"day":"2026-03-0%1","at":177000000000%1,"batch":"%2")")
                                   .arg(QString::number(day), QString::number(day).repeated(32));
                for (int field = 1; field < 15; ++field) {
                    if (random.bounded(8) > 0)
                        body += QString(",\"f%1\":%2").arg(field).arg(random.bounded(field * field + 1));
                }
                return body + '}';
            };
        };
        const FieldProfile cause = profileOf(10 * int(seed), ofDay(1));
        const auto patterns = findPatterns(cause, profileOf(100, ofDay(2)), {});
        QVERIFY2(patterns.empty(), qPrintable(patterns.empty() ? "" : patterns[0].text));
    }
}

void FieldsTest::repairsText()
{
    const std::vector<std::tuple<QByteArray, QString, QByteArray>> cases{
        {R"({ "a" : "x", "n":1.50 })", "set body.a=5", R"({ "a" : "5", "n":1.50 })"},
        {R"({"a":"x"})", "set body.a=\",\"b\":\"\\\n", R"({"a":"\",\"b\":\"\\\n"})"},
        {R"({"a":1})", "set body.a=2.50", R"({"a":2.50})"},
        {R"({"a":"1"})", "set body.a:number=1", R"({"a":1})"},
        {R"({"a":1})", "set body.a:text=1", R"({"a":"1"})"},
        {R"({"a":1})", "set body.a:null=", R"({"a":null})"},
        {R"({"a":null})", "set body.a=true", R"({"a":true})"},
        {R"({"a":"\u0078"})", "set body.a=x", R"({"a":"\u0078"})"},
        {R"({"l":[{ },{"a":1},{"b":2} ]})", "set body.l[*].a=3", R"({"l":[{"a":3 },{"a":3},{"b":2,"a":3} ]})"},
        {R"({"a":1, "b":2, "c":3})", "unset body.b", R"({"a":1, "c":3})"},
        {R"({"b":{"a":1, "a":2}, "a":{"a":3} })", "unset body..a", R"({"b":{} })"},
        {"[1, 2, 3]", "unset body[2]", "[1, 2]"},
        {R"({"a" : "x"})", "rename body.a=b c", R"({"b c" : "x"})"},
        {R"({"a":["1,5","2",null]})", R"(replace body.a[*]=/(\d),/\1./)", R"({"a":["1.5","2",null]})"},
        {R"({"a":1,})", "replace body=|,}|}|", R"({"a":1})"},
        {"\xef\xbb\xbfone two", "replace body=/two/2/", "\xef\xbb\xbfone 2"},
        {"<r><a>1</a></r>", "set body.r.a=</a>&\r", "<r><a>&lt;/a&gt;&amp;&#13;</a></r>"},
        {"<r a='1'/>", "set body.r.@a='\"\n", "<r a='&apos;\"&#10;'/>"},
        {"<r><p:a b='1' /></r>", "set body.r.a=2", "<r><p:a b='1' >2</p:a></r>"},
        {"<a><![CDATA[1]]></a>", "set body.a=<", "<a><![CDATA[<]]></a>"},
        {"<a><![CDATA[1]]></a>", "set body.a=]]>", "<a>]]&gt;</a>"},
        {"<p:r><p:a/></p:r>", "set body.r.b=2", "<p:r><p:a/><p:b>2</p:b></p:r>"},
        {"<r/>", "set body.r.@a=2", "<r a=\"2\"/>"},
        {"<r a='1' b='2'><a>1</a><b/></r>", "unset body.r.a", "<r a='1' b='2'><b/></r>"},
        {"<r a='1' b='2'/>", "unset body.r.@a", "<r b='2'/>"},
        {"<r><p:a x='1'>1</p:a ><a/></r>", "rename body.r.a=bb", "<r><p:bb x='1'>1</p:bb ><bb/></r>"},
        {"<r a = '1'/>", "rename body.r.@a=b", "<r b = '1'/>"}};
    for (const auto& [before, edit, after] : cases)
        QCOMPARE(bodyAfter(samples::text(before), edit), after);
    QVERIFY(must(repaired(samples::text("{}"), {"set body.a=1"})).addsField);
    QVERIFY(!must(repaired(deadOrder(), {"set body.tax=1"})).addsField);
    QCOMPARE(must(repaired(deadOrder(), {"unset body.gone", "replace region=/x/y/"})).message.bytes(),
             deadOrder().bytes());
}

void FieldsTest::holdsBackWhatCannotBeRepaired()
{
    const Packet xml = samples::text(XmlOrder);
    const std::vector<std::tuple<Packet, QString, QString>> cases{
        {deadOrder(), "set body.tax=1,\"x\":2", "takes a number"},
        {deadOrder(), "set body.gift=yes", "takes true or false"},
        {deadOrder(), "set body.customer=1", "not a single value"},
        {deadOrder(), "set body.gone.a=1", "no place"},
        {deadOrder(), "rename body.tax=total", "already"},
        {deadOrder(), "rename region=rate", "already"},
        {deadOrder(), "rename region=JMSType", "cannot be"},
        {deadOrder(), "replace body=/:/=/", "no longer parse"},
        {deadOrder(), "replace body=/(/x/", "mistake"},
        {deadOrder(), "replace body=/a/\\1/", "mistake"},
        {deadOrder(), "replace body=a", "FIELD=/PATTERN/REPLACEMENT/"},
        {deadOrder(), "set JMSMessageID=1", "cannot be edited"},
        {deadOrder(), "set dead.origin=a", "cannot be edited"},
        {deadOrder(), "set JMSPriority=10", "0…9"},
        {deadOrder(), "set rate=high", "rate: "},
        {deadOrder(), "unset body", "cannot be changed"},
        {xml, "set body.order.total=\x01", "no longer parse"},
        {xml, "rename body.order.total=a b='1'", "not a name"},
        {xml, "unset body.order", "no longer parse"},
        {samples::text("{"), "set body.a=1", "Not valid JSON"},
        {samples::text("plain"), "set body.a=1", "neither JSON nor XML"},
        {samples::order(), "set body.id=1", "Java objects are not edited"},
        {samples::truncated(), "set body=1", "dropped"},
        {samples::map({{"n", qint8(1)}}), "set body.n=300", "body.n: "}};
    for (const auto& [message, edit, cause] : cases)
        VERIFY_CONTAINS(causeOf(repaired(message, {"set first=1", edit})), cause);
}

void FieldsTest::repairsPropertiesHeadersAndMaps()
{
    const Packet after = must(repaired(deadOrder(), {"set rate=2", "rename region=zone", "unset property.\"odd.name\"",
                                                     "set tries:short=3", "set JMSType=order", "set JMSPriority=9",
                                                     "set JMSDeliveryMode=PERSISTENT"}))
                             .message;
    const Properties expected{
        {"zone", QString("eu")}, {"rate", 2.0}, {DmqProperty::Reason, QString("EXPIRED")}, {"tries", qint16(3)}};
    QVERIFY(after.properties() == expected);
    QVERIFY(matches(after, "JMSType = 'order' AND JMSPriority = 9 AND JMSDeliveryMode = 'PERSISTENT'"));
    QCOMPARE(must(plainBody(after)), JsonOrder);

    const Packet map = samples::map({{"n", qint64(1)}, {"s", QString("EURO")}, {"b", QByteArray("\x01")}, {"x", 1}});
    const Packet edited =
        must(repaired(map, {"set body.n=2", "replace body.s=/O$//", "unset body.x", "set body.new=7"})).message;
    const JavaEntries entries = must(bodyEntries(BodyType::Map, must(plainBody(edited))));
    QVERIFY(std::ranges::is_permutation(
        entries,
        JavaEntries{{"n", qint64(2)}, {"s", QString("EUR")}, {"b", QByteArray("\x01")}, {"new", QString("7")}}));
}

void FieldsTest::aRepairKeepsCompressionAndEncoding()
{
    const Packet packed = must(repaired(samples::compressed("<a>1</a>"), {"set body.a=2"})).message;
    QVERIFY(packed.has(PacketFlag::Compressed));
    QCOMPARE(must(plainBody(packed)), "<a>2</a>");

    const auto wide = [](const QString& text) { return must(encodeText(QChar(0xfeff) + text, "UTF-16BE")); };
    QCOMPARE(bodyAfter(samples::bytes(wide("<a>1</a>")), "set body.a=😀"), wide("<a>😀</a>"));
    const QByteArray declared = "<?xml version='1.0' encoding='ISO-8859-1'?>";
    QCOMPARE(bodyAfter(samples::bytes(declared + "<a>1</a>"), "set body.a=é"), declared + "<a>\xe9</a>");
    VERIFY_CONTAINS(causeOf(repaired(samples::bytes(declared + "<a>1</a>"), {"set body.a=注"})), "注");

    const Packet guessed = samples::bytes("{\"a\":1,\"city\":\"K\xf6ln\"}");
    QCOMPARE(repaired(guessed, {"set body.a=2"}).error().code, ErrorCode::Precondition);
    QCOMPARE(must(repaired(guessed, {"set body.a=1"})).message.bytes(), guessed.bytes());
    QCOMPARE(bodyAfter(guessed, "set body.a=2", "ISO-8859-1"), "{\"a\":2,\"city\":\"K\xf6ln\"}");
}

void FieldsTest::aPatternCannotRunAway()
{
    // A backtracking engine would never finish this.
    const QByteArray letters(10'000, 'a');
    QCOMPARE(bodyAfter(samples::text(letters + '!'), "replace body=/^(a+)+$/x/"), letters + '!');
    VERIFY_CONTAINS(causeOf(repaired(samples::text(letters), {"replace body=/a/" + QString(10'000, 'b') + '/'})),
                    "too long");
}

void FieldsTest::anEditIsReadBackFromItsFlag()
{
    const Edit edit = must(Edit::create(Edit::Kind::Replace, "body.\"a=b\":text", "!/", "/\"="));
    const Edit again = must(Edit::parse(Edit::Kind::Replace, edit.argument()));
    QCOMPARE(again.field().text + again.type(), "body.\"a=b\"text");
    QCOMPARE(must(again.applyTo("1/\"=2")), "1!/2");
    QCOMPARE((Repair{{must(Edit::parse(Edit::Kind::Set, "body.a=$x y"))}, "UTF-8"}.flags()),
             "--set 'body.a=$x y' --encoding UTF-8");
}

void FieldsTest::aRepairChangesOneValueAndNoOtherByte()
{
    int tried = 0;
    for (quint32 seed = 1; seed <= 600; ++seed) {
        const GeneratedBody body(seed, seed % 2 == 0);
        const Packet message = seed % 4 < 2 ? samples::text(body.text) : samples::bytes(body.text);
        QCOMPARE(shown(message, "message.error"), "");
        for (const GeneratedBody::Place& place : body.places) {
            const QByteArray head = body.text.first(place.begin);
            const QByteArray tail = body.text.sliced(place.end);
            QCOMPARE(bodyAfter(message, "set " + place.path + "=new 𝄞"), head + "new 𝄞" + tail);

            const QString awkward = "\"'\\<&>]] --> \t\n";
            const Packet after = must(repaired(message, {"set " + place.path + '=' + awkward})).message;
            QVERIFY(after.rawBody().startsWith(head) && after.rawBody().endsWith(tail));
            const FieldValues values = MessageFields(after).values(must(Field::parse(place.path)));
            QCOMPARE(std::ssize(values), 1);
            QCOMPARE(values.front().text, awkward);

            const QByteArray without = bodyAfter(message, "unset " + place.path);
            QCOMPARE(BodyTree(without).nodes().size() < BodyTree(body.text).nodes().size(), true);
            ++tried;
        }
    }
    QVERIFY(tried > 1000);
}

void FieldsTest::carriesEditedValuesBackToTheOriginal()
{
    const QByteArray original = R"({"a":1.0,"b":["x"]})";
    const QByteArray formatted = "{\n \"a\": 1.0,\n \"b\": [\"x\"]\n}";
    const auto edited = [&](const char* from, const char* to) {
        return withEditedValues(original, formatted, QByteArray(formatted).replace(from, to)).value_or("none");
    };
    QCOMPARE(edited("\"x\"", "null"), R"({"a":1.0,"b":[null]})");
    QCOMPARE(edited("x", "x"), original);
    QCOMPARE(edited("\"a\"", "\"c\""), "none");
    QCOMPARE(edited("]", ",1]"), "none");
    QCOMPARE(edited("]", ""), "none");
    QCOMPARE(withEditedValues("<r><a b='1'>x</a></r>", "<r>\n <a b='1'>x</a>\n</r>", "<r>\n <a b='2'>y</a>\n</r>")
                 .value_or("none"),
             "<r><a b='2'>y</a></r>");
}

void FieldsTest::keepsItsLimits()
{
    const auto problem = [](const QByteArray& body) { return BodyTree(samples::text(body)).problem(); };
    for (const int depth : {limits::FieldDepth, limits::FieldDepth + 1}) {
        const bool isOver = depth > limits::FieldDepth;
        QCOMPARE(problem(QByteArray(depth, '[') + QByteArray(depth, ']')).contains("nested"), isOver);
        QCOMPARE(problem(QByteArray("<a>").repeated(depth) + QByteArray("</a>").repeated(depth)).contains("nested"),
                 isOver);
    }
    VERIFY_CONTAINS(problem(QByteArray(limits::FieldBodyBytes + 1, '{')), "has no fields");
    VERIFY_CONTAINS(problem("{\"a\":[" + QByteArray("1,").repeated(limits::ValuesPerBody) + "1]}"), "too many");
    VERIFY_CONTAINS(problem('[' + QByteArray("1,").repeated(limits::ValuesPerBody) + "1]"), "too many");
    VERIFY_CONTAINS(BodyTree(samples::message(BodyType::Object, samples::sharedArrays())).problem(), "too many");

    const QString path = "body" + QString(".a").repeated(limits::FieldSteps);
    QVERIFY(Field::parse(path));
    VERIFY_CONTAINS(causeOf(Field::parse(path + ".a")), "at most 100 steps");
    QVERIFY(matches(samples::text('[' + QByteArray(limits::NumberDigits, '9') + ']'), "body[0] > 1"));
    QVERIFY(!matches(samples::text('[' + QByteArray(limits::NumberDigits + 1, '9') + ",1e401]"), "body[*] > 1"));

    int visited = 0;
    MessageFields(samples::text('[' + QByteArray("1,").repeated(2 * limits::ProfiledValues) + "1]"))
        .forEach([&](const QString& name, const FieldValue&) { visited += name.startsWith("body") ? 1 : 0; });
    QCOMPARE(visited, limits::ProfiledValues - 1);
    const FieldProfile many = profileOf(limits::PatternMessages + 1, [](int) { return "{\"a\":1}"; });
    QCOMPARE(many.size(), limits::PatternMessages);
    QCOMPARE(std::ssize(findPatterns(many, profileOf(limits::PatternMessages, [](int) { return "{\"a\":2}"; }), {})),
             1);

    MessageFields lengthy(samples::text(QByteArray(limits::TypedValueLength + 1, 'x')));
    VERIFY_CONTAINS(causeOf(must(GroupCounter::create("body", {})).add(lengthy)), "Group by another field");
}

void FieldsTest::noTextBecomesMarkupInADocument()
{
    const auto written = [](Document::Format format, const QString& text) {
        Document document(format, text);
        document.paragraph(text);
        document.list({text});
        document.table({text}, {{text}});
        return document.text();
    };
    const QString html = written(Document::Format::Html, "<script>&\"%1");
    QCOMPARE(html.count("&lt;script&gt;&amp;&quot;%1"), 6);
    QVERIFY(!html.contains("<script"));
    const std::vector<std::pair<QString, QString>> cases{{"![a](http://b)|<i>", "!\\[a\\](http\\://b)\\|\\<i\\>"},
                                                         {"- *a* `b`", R"(\- \*a\* \`b\`)"},
                                                         {"1. Of 95. www.a", R"(1\. Of 95. www\.a)"},
                                                         {"12.", R"(12\.)"}};
    for (const auto& [text, escaped] : cases)
        QCOMPARE(written(Document::Format::Markdown, text),
                 QString("# %1\n\n%1\n\n- %1\n\n| %1 |\n|---|\n| %1 |\n\n").arg(escaped));
    QCOMPARE(written(Document::Format::Markdown, "a\n\nb").count('\n'), 10);
    Document fenced(Document::Format::Markdown, "t");
    fenced.code("```\n# a");
    QCOMPARE(fenced.text(), "# t\n\n``````\n```\n# a\n``````\n\n");
}

void FieldsTest::neverMisnamesWhatJavaWroteByHand()
{
    const QString text = "Ljava/lang/String; ";
    const JavaValue x = QString("x");
    const JavaValue y = QString("y");
    QCOMPARE(allValues(writtenByHand(text + "a, " + text + "b", {y, x})), "#1=y #2=x");
    QCOMPARE(allValues(writtenByHand("Ljava/lang/Integer; a, " + text + "b", {x, 1})), "#1=x #2=1");
    QCOMPARE(allValues(writtenByHand("Ljava/lang/Object; a, " + text + "b", {y, x})), "#1=y #2=x");
    QCOMPARE(allValues(writtenByHand("Ljava/lang/Object; a, " + text + "b", {JavaValue(), x})), "#2=x");
    QCOMPARE(allValues(writtenByHand("I a, " + text + "b", {x, 1})), "#1=x #2=1");
    QCOMPARE(allValues(writtenByHand("J a", {})), "");
    // No other order fits these.
    QCOMPARE(allValues(writtenByHand("Ljava/lang/Integer; a, " + text + "b", {1, x, y})), "a=1 b=x #1=y");

    const JavaClassPtr type = javaClass("shop.Order", 1, JavaClass::Serializable | JavaClass::WritesExtra, "I a");
    // The last two begin with the tags of a string and of the end.
    for (const qint32 number : {5, 0x74400000, 0x78000000}) {
        const QByteArray stream = writeJavaStream({javaInstance(type, {{"a", number}}, {x})});
        QCOMPARE(allValues(samples::message(BodyType::Object, stream)), QString("a=%1 #1=x").arg(number));
    }
}

void FieldsTest::readsAClassDescriptorAsAValue()
{
    const auto values =
        must(readJavaStream(QByteArray::fromHex("aced0005 72 0001 41 0000000000000001 02 0000 7870 71007e0000")));
    QCOMPARE(std::ssize(values), 2);
    for (const JavaValue& value : values)
        QVERIFY(asObject(value)->kind == JavaObject::Kind::Class && asObject(value)->type->name == "A");
}

void FieldsTest::whatCanBeSeenCanBeFound()
{
    const Packet map = samples::map({{"customerId", 4711}, {"total", 9}});
    QVERIFY(SearchQuery("customerId=4711").matches(map));
    QVERIFY(!SearchQuery("total=4711").matches(map));
    QVERIFY(SearchQuery("region=eu").matches(deadOrder()));
    QVERIFY(SearchQuery("\"00 01 ff\"").matches(samples::bytes(QByteArray::fromHex("0001ff"))));
    QVERIFY(SearchQuery("\"a b\"").matches(samples::text("a\n  b")));
    PacketDraft stamped = samples::text("order 12", {{DmqProperty::Timestamp, qint64(1'798'700'015'555)},
                                                     {DmqProperty::Comment, QString("[B0053]: at 1798700015555")}})
                              .draft();
    stamped.id = MessageIdSource(1).next(1'798'700'010'000);
    QVERIFY(!SearchQuery("70001").matches(stamped.encode()));
    for (const QString& words : QStringList{"12", "0053", "1798700010000", "1798700015555", stamped.id.text()})
        QVERIFY2(SearchQuery(words).matches(stamped.encode()), qPrintable(words));
    QVERIFY(SearchQuery("70001").matches(samples::text({}, {{DmqProperty::Comment, QString("No order 70001")}})));
    QVERIFY(SearchQuery("total late").matches(map, "shop.Late"));
    QCOMPARE(bodyPreview(samples::text("<?xml version='1.0'?>\n<!-- > -->\n<o:a xmlns:o=\"u\" xmlns='v' id='1'/>")),
             "<o:a id='1'/>");
}

void FieldsTest::pairsDeathsWithFailures()
{
    using scene::Hour;
    // The least share to explain, in percent. None may be wrong.
    const std::vector<std::tuple<const char*, scene::Conditions, int>> cases{
        {"clean", {}, 90},
        {"uniform format", {.format = scene::Format::Uniform}, 90},
        {"JSON format", {.format = scene::Format::Json}, 90},
        {"a little ahead", {.skews = {120}}, 90},
        {"minutes behind", {.skews = {-Hour / 7}}, 90},
        {"hours ahead, with values", {.namesOrders = true, .skews = {9 * Hour}}, 99},
        {"bursts", {.hasBursts = true}, 55},
        {"bursts, with values", {.hasBursts = true, .namesOrders = true}, 99},
        {"two servers", {.skews = {-700, 40'000}}, 90},
        {"one of two servers", {.skews = {0, 0}, .lacksLastServer = true}, 35},
        {"half the time", {.logged = 0.5}, 40},
        {"most have left", {.left = 0.7}, 85},
        {"left, in bursts", {.hasBursts = true, .left = 0.3}, 55},
        {"lost records", {.hasBursts = true, .lost = 0.1}, 30},
        {"lost and left", {.hasBursts = true, .left = 0.2, .lost = 0.1}, 0},
        {"one of two, and left", {.hasBursts = true, .skews = {0, 0}, .lacksLastServer = true, .left = 0.5}, 0},
        {"another day", {.skews = {-24 * Hour}, .isOfOtherMessages = true}, 0},
        {"another broker", {.hasBursts = true, .isOfOtherMessages = true}, 0},
        {"another broker, few dead", {.meanGapMs = 1000, .left = 0.95, .isOfOtherMessages = true}, 0}};
    constexpr int UsualSeeds = 4;
    const int seeds = std::max(UsualSeeds, qEnvironmentVariableIntValue("SEEDS"));
    QStringList misses;
    for (const auto& [name, conditions, share] : cases) {
        scene::Score score;
        for (int seed = 1; seed <= seeds; ++seed)
            scene::play(conditions, seed, score);
        const QString line =
            QString("%1: %2 right and %3 wrong of %4").arg(name).arg(score.right).arg(score.wrong).arg(score.all);
        if (seeds > UsualSeeds)
            qInfo("%s", qPrintable(line));
        if (score.wrong > 0 || 100 * score.right < share * score.all)
            misses += line;
    }
    QCOMPARE(misses.join("; "), "");
}

void FieldsTest::explainsASingleDeath()
{
    const auto matches = scene::paired({scene::dead(scene::Start + 60)},
                                       {scene::logOf(scene::failure(scene::Start, 1, "a.Late: by 3 days"))});
    QCOMPARE(verdicts(matches), "likely a.Late: by 3 days");
    const LoggedException& exception = *matches.front().exception();
    QCOMPARE(QStringList({exception.masked, exception.bean, exception.location, exception.log}).join('|'),
             "a.Late: by # days|OrderBean|Work.java:8|server.log");
}

void FieldsTest::showsTheCandidatesOfAnAmbiguousDeath()
{
    Settled story;
    story.add(0, 1, "a.One", "{}");
    story.add(5, 2, "a.Two", "{}");
    story.add(9000, 1, "a.Late: by 3", "{}");
    story.add(9005, 2, "a.Late: by 4", "{}");
    QCOMPARE(verdicts(story.rest()), "ambiguous|ambiguous|likely a.Late: by #|likely a.Late: by #");
    const QString text = story.rest().front().text();
    QVERIFY(text.contains("a.One") && text.contains("a.Two"));
}

void FieldsTest::takesAValueOrAnIdAsEvidence()
{
    Settled story;
    story.add(0, 1, "a.One: order 70002", "{\"order\":70001}");
    story.add(5, 2, "a.Two", "{\"order\":70002}");
    QCOMPARE(verdicts(story.rest()), "likely a.Two|certain a.One: order 70002");

    const Packet message = scene::dead(scene::Start + 5 * scene::Hour);
    std::vector<scene::Record> records = scene::failure(scene::Start, 1, "a.One");
    records.push_back({scene::Start - 1, 1,
                       "MQJMSRA_MR1101: run:Exhausted redeliveryAttempts-msg=\ngetJMSMessageID():\t"
                           + message.id().text() + "\ngetJMSPriority():\t4"});
    QCOMPARE(verdicts(scene::paired({message, scene::dead(scene::Start + 20)}, {scene::logOf(records)})),
             "certain a.One|");
}

void FieldsTest::aSharedValueDoesNotOutweighADeathsOwnFailure()
{
    Settled story;
    story.log(scene::failure(scene::Start - 3000, 2, "a.Other: customer 4711"));
    story.add(0, 1, "a.Own", "{\"customer\":4711}");
    QCOMPARE(verdicts(story.rest()), "likely a.Own");
}

void FieldsTest::aNeighboursFailureDoesNotStandInForOneThatIsCutOff()
{
    Settled story;
    story.add(0, 1, "a.Own", "{}");
    story.records.pop_back();
    story.log(scene::failure(scene::Start - 5, 2, "a.Neighbour"));
    QCOMPARE(verdicts(story.rest()), "ambiguous");
}

void FieldsTest::anOldExceptionIsNotTakenForALaterDeath()
{
    Settled story;
    story.log({scene::thrown(scene::Start - 5000, 2, "a.Overcome"), scene::givenUp(scene::Start, 2)});
    story.messages.push_back(scene::dead(scene::Start + 20));
    QCOMPARE(verdicts(story.rest()), "ambiguous");
}

void FieldsTest::followsALogThroughGrowthAndRotation()
{
    const QTemporaryDir folder;
    const QString live = folder.filePath("logs/server.log");
    const auto part = [](int second, const QString& root) {
        return scene::logOf(scene::failure(scene::Start + 1000 * second, 1, root));
    };
    std::vector<Packet> messages;
    for (const int second : {0, 11, 29, 52})
        messages.push_back(scene::dead(scene::Start + 1000 * second + 20));
    writeFile(live + "_2026-01-01T00-00-00.gz", gzipped(part(0, "a.A")));
    writeFile(live + "_2026-01-01T00-00-00", part(0, "a.A"));
    writeFile(live, part(11, "a.B"));
    ServerLogs logs({live, live + "_2026-01-01T00-00-00"});
    QVERIFY(must(logs.readOn({})));
    QCOMPARE(std::ssize(logs.servers()), 1);
    QCOMPARE(std::ssize(logs.servers().front()->failures), 2);
    QVERIFY(!must(logs.readOn({})));

    const QByteArray third = part(29, "a.C");
    writeFile(live, third.chopped(30), QIODevice::Append);
    QVERIFY(!must(logs.readOn({})));
    writeFile(live, third.last(30), QIODevice::Append);
    QVERIFY(QFile::rename(live, live + "_2026-01-02T00-00-00"));
    writeFile(live, part(52, "a.D"));
    QVERIFY(must(logs.readOn({})));
    QCOMPARE(verdicts(scene::paired(messages, logs)), "likely a.A|likely a.B|likely a.C|likely a.D");
    QCOMPARE(logs.problems(), QStringList());
    // A stack trace that comes again is not taken apart again.
    writeFile(live, part(70, "a.D"), QIODevice::Append);
    QVERIFY(must(logs.readOn({})));
    const std::vector<Failure>& failures = logs.servers().front()->failures;
    QCOMPARE(failures.at(4).exception.get(), failures.at(3).exception.get());
    QCOMPARE(serverLogBeside({{"imq.varhome", folder.filePath("imq")}}), live);
    QCOMPARE(serverLogBeside({{"imq.varhome", folder.filePath("var")}}), "");

    writeFile(folder.filePath("notes.log"), "nothing of a server\n");
    ServerLogs unfit({folder.filePath("notes.log"), folder.filePath("gone.log")});
    QVERIFY(!must(unfit.readOn({})));
    VERIFY_CONTAINS(unfit.problems().value(0), "no record of GlassFish or Payara");
    VERIFY_CONTAINS(unfit.problems().value(1), "does not exist");
}

QTEST_GUILESS_MAIN(FieldsTest)
#include "tst_fields.moc"
