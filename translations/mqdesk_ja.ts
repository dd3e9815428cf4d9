<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>mqdesk</name>
    <message>
        <source>
… and %L1 more, which mqdesk-cmd list history --json prints.</source>
        <translation>
…ほか%L1件。mqdesk-cmd list history --jsonで出力できます。</translation>
    </message>
    <message>
        <source> %L1</source>
        <comment>messages, after a button's verb</comment>
        <translation>(%L1件)</translation>
    </message>
    <message>
        <source> a second</source>
        <translation> 件/秒</translation>
    </message>
    <message>
        <source> days</source>
        <translation> 日</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ミリ秒</translation>
    </message>
    <message>
        <source># Acks</source>
        <translation>確認応答数</translation>
    </message>
    <message>
        <source># Msgs/# Acks</source>
        <translation>メッセージ数/確認応答数</translation>
    </message>
    <message>
        <source>#%1, %2: %3 by %4</source>
        <translation>#%1、%2: %3 (実行者%4)</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln more time(s))</source>
        <translation><numerusform>%1(残り%Ln回)</numerusform></translation>
    </message>
    <message>
        <source>%1 (at byte %2)</source>
        <translation>%1(バイト位置%2)</translation>
    </message>
    <message>
        <source>%1 (dynamic)</source>
        <translation>%1(動的)</translation>
    </message>
    <message>
        <source>%1 (every time)</source>
        <translation>%1(毎回)</translation>
    </message>
    <message>
        <source>%1 (guessed)</source>
        <translation>%1(推定)</translation>
    </message>
    <message>
        <source>%1 (incomplete)</source>
        <translation>%1(不完全)</translation>
    </message>
    <message>
        <source>%1 (not connected)</source>
        <translation>%1(未接続)</translation>
    </message>
    <message>
        <source>%1 (queue)</source>
        <translation>%1 (Queue)</translation>
    </message>
    <message>
        <source>%1 (queue) on %2</source>
        <translation>%2の%1(Queue)</translation>
    </message>
    <message>
        <source>%1 (static)</source>
        <translation>%1(固定)</translation>
    </message>
    <message>
        <source>%1 (stopped)</source>
        <translation>%1(停止中)</translation>
    </message>
    <message>
        <source>%1 (temporary)</source>
        <translation>%1(一時)</translation>
    </message>
    <message>
        <source>%1 (topic)</source>
        <translation>%1 (Topic)</translation>
    </message>
    <message>
        <source>%1 (topic) on %2</source>
        <translation>%2の%1(Topic)</translation>
    </message>
    <message>
        <source>%1 (unreachable)</source>
        <translation>%1(接続不可)</translation>
    </message>
    <message>
        <source>%1 Trying again.</source>
        <translation>%1再試行します。</translation>
    </message>
    <message>
        <source>%1 Trying again; what you see is stale, from %2.</source>
        <translation>%1再試行しています。表示は%2時点の古い情報です。</translation>
    </message>
    <message>
        <source>%1 adds up to %2.</source>
        <translation>%1の合計は%2です。</translation>
    </message>
    <message>
        <source>%1 after %2</source>
        <translation>%1(%2後)</translation>
    </message>
    <message>
        <source>%1 alerts are waiting already.</source>
        <translation>すでに%1件のアラートが送信を待っています。</translation>
    </message>
    <message>
        <source>%1 appears twice.</source>
        <translation>%1が重複しています。</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <comment>a field, and its type</comment>
        <translation>%1 (型は%2)</translation>
    </message>
    <message>
        <source>%1 as %2:</source>
        <translation>%1(ユーザ%2):</translation>
    </message>
    <message>
        <source>%1 belongs to a real Open MQ.</source>
        <translation>%1は実際のOpen MQのものです。</translation>
    </message>
    <message>
        <source>%1 by %2 (#%3: %4): %5</source>
        <translation>%2が%1を実行 (#%3: %4): %5</translation>
    </message>
    <message>
        <source>%1 can be set only when a destination is created.</source>
        <translation>%1は物理格納先の作成時にだけ設定できます。</translation>
    </message>
    <message>
        <source>%1 cannot be changed in this way.</source>
        <translation>%1はこの方法では変更できません。</translation>
    </message>
    <message>
        <source>%1 cannot be edited. The body, properties and these headers can: %2.</source>
        <translation>%1は編集できません。編集できるのは本文、プロパティと次のヘッダーです: %2。</translation>
    </message>
    <message>
        <source>%1 does not exist</source>
        <translation>%1は存在しません</translation>
    </message>
    <message>
        <source>%1 does not take the flag “%2”.</source>
        <translation>%1にオプション「%2」は指定できません。</translation>
    </message>
    <message>
        <source>%1 evicts messages at its limit and keeps no dead copy of them (useDMQ=false).</source>
        <translation>%1は上限超過時にメッセージを破棄し、デッドメッセージとして退避しません(useDMQ=false)。</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1はすでに存在します。</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%2への%1</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1時間</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %Ln consumer(s).</source>
        <translation><numerusform>%1のコンシューマ数は%Lnです。</numerusform></translation>
    </message>
    <message>
        <source>%1 has a consumer, but its connection is not started, so it gets nothing. Call Connection.start().</source>
        <translation>%1にはコンシューマがありますが、コネクションが開始されていないため、何も受信しません。Connection.start()を呼び出してください。</translation>
    </message>
    <message>
        <source>%1 has been given nothing though messages wait for it, so it has probably not called Connection.start(). Open MQ does not report that.</source>
        <translation>メッセージが待機しているのに%1には何も配信されていないため、Connection.start()を呼び出していないと思われます。Open MQはこれを報告しません。</translation>
    </message>
    <message>
        <source>%1 has been given nothing, probably because no message has matched its selector %2. A topic drops what nobody selects.</source>
        <translation>%1には何も配信されていません。セレクタ%2に一致するメッセージがなかったためと思われます。トピックは、どのセレクタにも一致しないメッセージを破棄します。</translation>
    </message>
    <message>
        <source>%1 has more than %L2 different values, or one of more than %L3 characters. Group by another field.</source>
        <translation>%1の値が%L2種類を超えているか、%L3文字を超える値があります。別のフィールドでグループ化してください。</translation>
    </message>
    <message>
        <source>%1 has no character “%2”.</source>
        <translation>文字「%2」は%1で表現できません。</translation>
    </message>
    <message>
        <source>%1 has no line %2=…</source>
        <translation>%1に%2=…の行がありません</translation>
    </message>
    <message>
        <source>%1 has no use for “%2”.</source>
        <translation>%1に「%2」は指定できません。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has prefetched %Ln message(s), and is not acknowledging. No other consumer gets what it holds. Make it receive and acknowledge, close it, or lower consumerFlowLimit.</source>
        <translation><numerusform>%1は%Ln件のメッセージを先読みしたまま、確認応答していません。保持中のメッセージは他のコンシューマに配信されません。受信と確認応答をさせるか、コンシューマを閉じるか、consumerFlowLimitを下げてください。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1 has sent %Ln message(s) in a transaction that is still open. Nothing is delivered until it calls commit().</source>
        <translation><numerusform>%1は、未完了のトランザクションで%Ln件のメッセージを送信しました。commit()を呼び出すまで配信されません。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln message(s) and has no consumer.</source>
        <translation><numerusform>%1に%Ln件のメッセージがあり、コンシューマがありません。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln message(s), and has received in a transaction that is still open. Nothing leaves until it calls commit().</source>
        <translation><numerusform>%1は%Ln件のメッセージを保持しており、受信したトランザクションが未完了です。commit()を呼び出すまでメッセージは残ります。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln message(s).</source>
        <translation><numerusform>%1に%Ln件のメッセージがあります。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1 holds more than that. With the next message, about %Ln message(s) will be lost for good.</source>
        <translation><numerusform>%1の蓄積メッセージはこの値を超えています。次のメッセージが届くと、約%Ln件のメッセージが完全に失われます。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%1 holds more than that. With the next message, about %Ln message(s) will go to the dead message queue, which has limits of its own.</source>
        <translation><numerusform>%1の蓄積メッセージはこの値を超えています。次のメッセージが届くと、約%Ln件のメッセージがデッドメッセージキューに移動します。デッドメッセージキューにも上限があります。</numerusform></translation>
    </message>
    <message>
        <source>%1 holds no RSA or EC private key in PEM format. If the key is in another file, set %2.</source>
        <translation>%1にPEM形式のRSAまたはECの秘密鍵がありません。鍵が別のファイルにある場合は、%2を設定してください。</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM format. A Java keystore has to be converted first.</source>
        <translation>%1にPEM形式の証明書がありません。Javaのキーストアは先に変換する必要があります。</translation>
    </message>
    <message>
        <source>%1 holds no such message as %2.</source>
        <translation>%1に該当するメッセージ%2はありません。</translation>
    </message>
    <message>
        <source>%1 is an object store already. Replace its objects of the same names?</source>
        <translation>%1はすでにオブジェクトストアです。同じ名前のオブジェクトを置き換えますか?</translation>
    </message>
    <message>
        <source>%1 is damaged, or from a newer mqdesk. Deleting it resets the rules' counters, and resumes stopped rules.</source>
        <translation>%1は破損しているか、より新しいmqdeskで作成されています。削除すると、ルールのカウンタがリセットされ、停止したルールが再開します。</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1は破損しています。</translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <translation>%1は破損しています: %2。</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1は空です</translation>
    </message>
    <message>
        <source>%1 is in use by another program.</source>
        <translation>%1はほかのプログラムが使用しています。</translation>
    </message>
    <message>
        <source>%1 is in use, so nothing was changed.</source>
        <translation>%1は使用中のため、変更しませんでした。</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1がありません</translation>
    </message>
    <message>
        <source>%1 is missing at the end.</source>
        <translation>末尾に%1がありません。</translation>
    </message>
    <message>
        <source>%1 is never a number in these messages.</source>
        <translation>これらのメッセージでは%1は数値ではありません。</translation>
    </message>
    <message>
        <source>%1 is never a single value. Name a field inside it.</source>
        <translation>%1は単一の値ではありません。その中のフィールドを指定してください。</translation>
    </message>
    <message>
        <source>%1 is no longer there.</source>
        <translation>%1は存在しなくなりました。</translation>
    </message>
    <message>
        <source>%1 is not a single value.</source>
        <translation>%1は単一の値ではありません。</translation>
    </message>
    <message>
        <source>%1 is not a store of mqdesk.</source>
        <translation>%1はmqdeskのストアではありません。</translation>
    </message>
    <message>
        <source>%1 is not a valid number.</source>
        <translation>%1は有効な数値ではありません。</translation>
    </message>
    <message>
        <source>%1 is not an archive of mqdesk.</source>
        <translation>%1はmqdeskのアーカイブではありません。</translation>
    </message>
    <message>
        <source>%1 is not text in %2. Name its encoding with --encoding.</source>
        <translation>%1は%2のテキストではありません。--encodingで文字コードを指定してください。</translation>
    </message>
    <message>
        <source>%1 is paused, so no message can be taken from it. Resume it first.</source>
        <translation>%1は一時停止中のため、メッセージを取り出せません。先に再開してください。</translation>
    </message>
    <message>
        <source>%1 is paused.</source>
        <translation>%1は一時停止中です。</translation>
    </message>
    <message>
        <source>%1 is permanent now.</source>
        <translation>%1を常設にしました。</translation>
    </message>
    <message>
        <source>%1 is restarting.</source>
        <translation>%1を再起動しています。</translation>
    </message>
    <message>
        <source>%1 is set, so set %2 too.</source>
        <translation>%1が設定されているため、%2も設定してください。</translation>
    </message>
    <message>
        <source>%1 is shutting down.</source>
        <translation>%1を停止しています。</translation>
    </message>
    <message>
        <source>%1 is the %2 %3</source>
        <translation>%1は%2型の%3です</translation>
    </message>
    <message>
        <source>%1 is too large to be a configuration file.</source>
        <translation>%1は構成ファイルとしては大きすぎます。</translation>
    </message>
    <message>
        <source>%1 keeps no dead messages, so a copy that counts as taken may have died.</source>
        <translation>%1はデッドメッセージを退避しないため、受信済みと数えたコピーがデッドになった可能性があります。</translation>
    </message>
    <message numerus="yes">
        <source>%1 keeps rolling one message back: it has been delivered %Ln time(s), and blocks those behind it. Fix what the listener throws, or move the message to the dead messages.</source>
        <translation><numerusform>%1が同じメッセージのロールバックを繰り返しています。すでに%Ln回配信され、後続のメッセージを止めています。リスナーの例外の原因を直すか、このメッセージをデッドメッセージに移動してください。</numerusform></translation>
    </message>
    <message>
        <source>%1 makes its producers wait: it is full or paused.</source>
        <translation>%1は満杯または一時停止中のため、プロデューサを待機させています。</translation>
    </message>
    <message>
        <source>%1 messages, %2</source>
        <translation>%1件、%2</translation>
    </message>
    <message>
        <source>%1 milliseconds</source>
        <translation>%1ミリ秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1ミリ秒</translation>
    </message>
    <message>
        <source>%1 needs [broker], [queue NAME] or [topic NAME] above it.</source>
        <translation>%1より前に[broker]、[queue NAME]、[topic NAME]のいずれかが必要です。</translation>
    </message>
    <message>
        <source>%1 no longer exists, so a copy that counts as taken may have been deleted with it.</source>
        <translation>%1はもう存在しないため、受信済みと数えたコピーは一緒に削除された可能性があります。</translation>
    </message>
    <message>
        <source>%1 of at most %2</source>
        <translation>%1 / 上限%2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1または%2</translation>
    </message>
    <message>
        <source>%1 probably keeps rolling a message back: it has had %2 more deliveries while no message has left. Open MQ does not say which message. Fix what the listener throws, or stop the consumer and move the first message away.</source>
        <translation>%1がメッセージをロールバックし続けているようです。メッセージが1件も出ていない間に、配信が%2回増えました。Open MQはどのメッセージかを報告しません。リスナーの例外を修正するか、コンシューマを停止して先頭のメッセージを移動してください。</translation>
    </message>
    <message>
        <source>%1 reads the queue %2, but there is also a topic %2, which nobody reads. They are two destinations: make the sender and the consumer use the same type.</source>
        <translation>%1はキュー%2から受信していますが、誰も受信していないトピック%2もあります。これらは別の物理格納先です。送信側とコンシューマで同じタイプを使ってください。</translation>
    </message>
    <message>
        <source>%1 reads the topic %2, but there is also a queue %2, which nobody reads. They are two destinations: make the sender and the consumer use the same type.</source>
        <translation>%1はトピック%2から受信していますが、誰も受信していないキュー%2もあります。これらは別の物理格納先です。送信側とコンシューマで同じタイプを使ってください。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>%1 seconds after 1970</source>
        <translation>1970年から%1秒後</translation>
    </message>
    <message>
        <source>%1 settles none for these; the Exception tab has any candidates.</source>
        <translation>%1からは例外を特定できません。候補があれば [例外] タブに表示されます。</translation>
    </message>
    <message>
        <source>%1 takes %2, not “%3”.</source>
        <translation>%1には%2を指定します。「%3」は使えません。</translation>
    </message>
    <message>
        <source>%1 takes a number, not “%2”.</source>
        <translation>%1には数値を指定します。「%2」は使えません。</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>%1に「%4」は指定できません。%2から%3までの整数を指定してください。</translation>
    </message>
    <message>
        <source>%1 takes connections, but does not answer as a port mapper does.</source>
        <translation>%1は接続を受け付けますが、ポートマッパーとしての応答を返しません。</translation>
    </message>
    <message>
        <source>%1 takes new connections again.</source>
        <translation>%1への新規接続を再開しました。</translation>
    </message>
    <message>
        <source>%1 takes true or false, not “%2”.</source>
        <translation>%1にはtrueかfalseを指定します。「%2」は使えません。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <comment>two times</comment>
        <translation>%1〜%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 was full, and evicted %Ln message(s).</source>
        <translation><numerusform>%1が上限に達し、%Ln件のメッセージが取り除かれました。</numerusform></translation>
    </message>
    <message>
        <source>%1 was not found.</source>
        <translation>%1が見つかりません。</translation>
    </message>
    <message>
        <source>%1 was written by a newer mqdesk.</source>
        <translation>%1は新しいバージョンのmqdeskで作成されています。</translation>
    </message>
    <message>
        <source>%1 was written by a newer mqdesk: it has format %2, and this version reads up to %3.</source>
        <translation>%1は新しいバージョンのmqdeskで作成されています。形式は%2ですが、このバージョンで読み込めるのは%3までです。</translation>
    </message>
    <message>
        <source>%1 with TLS</source>
        <translation>%1 (TLS)</translation>
    </message>
    <message>
        <source>%1 would be full, so messages that die would be lost for good.</source>
        <translation>%1が満杯になるため、デッドメッセージになったメッセージは完全に失われます。</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1% full.</source>
        <translation>使用率は%1%です。</translation>
    </message>
    <message>
        <source>%1, compressed</source>
        <translation>%1、圧縮済み</translation>
    </message>
    <message>
        <source>%1, line %2: expected name:hash:group:active.</source>
        <translation>%1の%2行目: name:hash:group:activeの形式ではありません。</translation>
    </message>
    <message>
        <source>%1, read-only</source>
        <translation>%1、読み取り専用</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1. At most %2.</source>
        <translation>%1。上限は%2です。</translation>
    </message>
    <message>
        <source>%1. Then: %2</source>
        <translation>%1。その後: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln message(s), %2</source>
        <translation><numerusform>%1: %Ln件、%2</numerusform></translation>
    </message>
    <message>
        <source>%1: The encoded value of %2 is damaged.</source>
        <translation>%1: %2のエンコードされた値が壊れています。</translation>
    </message>
    <message>
        <source>%1: changes allowed</source>
        <translation>%1: 変更可能</translation>
    </message>
    <message>
        <source>%1: read-only</source>
        <translation>%1: 読み取り専用</translation>
    </message>
    <message>
        <source>%1; %L3 of %L2 other dead.</source>
        <translation>%1。他のデッドメッセージでは%L2件中%L3件です。</translation>
    </message>
    <message>
        <source>%1; none of %L2 other dead.</source>
        <translation>%1。他のデッドメッセージ%L2件にはありません。</translation>
    </message>
    <message>
        <source>%1; none of %L2 waiting.</source>
        <translation>%1。待機中の%L2件にはありません。</translation>
    </message>
    <message>
        <source>%1; only %L3 of %L2 waiting.</source>
        <translation>%1。待機中では%L2件中%L3件だけです。</translation>
    </message>
    <message>
        <source>%L1 %2</source>
        <comment>a count of messages, and their outcome</comment>
        <translation>%2%L1件</translation>
    </message>
    <message>
        <source>%L1 B</source>
        <translation>%L1 B</translation>
    </message>
    <message>
        <source>%L1 discarded</source>
        <translation>破棄%L1件</translation>
    </message>
    <message>
        <source>%L1 more, uncommitted or delayed</source>
        <translation>ほかに未コミットまたは遅延中が%L1件</translation>
    </message>
    <message>
        <source>%L1 moved</source>
        <translation>移動%L1件</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>%L1 of %L2 connected</source>
        <translation>%L1/%L2接続済み</translation>
    </message>
    <message>
        <source>%L1 of %L2 have %3</source>
        <translation>%L2件中%L1件に%3があります</translation>
    </message>
    <message>
        <source>%L1 of %L2 have a body of less than %3</source>
        <translation>%L2件中%L1件の本文が%3未満です</translation>
    </message>
    <message>
        <source>%L1 of %L2 have a body of more than %3</source>
        <translation>%L2件中%L1件の本文が%3を超えています</translation>
    </message>
    <message>
        <source>%L1 of %L2 have a body that does not parse (%3)</source>
        <translation>%L2件中%L1件の本文を解析できません (%3)</translation>
    </message>
    <message>
        <source>%L1 of %L2 have a negative %3</source>
        <translation>%L2件中%L1件の%3が負の値です</translation>
    </message>
    <message>
        <source>%L1 of %L2 have no %3</source>
        <translation>%L2件中%L1件に%3がありません</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln message(s)</source>
        <translation><numerusform>%Ln件中%L1件</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln message(s) in %2.</source>
        <translation><numerusform>%2のメッセージ%Ln件中%L1件。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln record(s)</source>
        <translation><numerusform>レコード%Ln件中%L1件</numerusform></translation>
    </message>
    <message>
        <source>%L1 on %2</source>
        <translation>%2に%L1件</translation>
    </message>
    <message>
        <source>%L1 resent</source>
        <translation>再送%L1件</translation>
    </message>
    <message>
        <source>%L1 selected</source>
        <translation>%L1件選択</translation>
    </message>
    <message>
        <source>%L1 still to read…</source>
        <translation>残り%L1件を読み込み中…</translation>
    </message>
    <message>
        <source>%L1 to %2</source>
        <translation>%2へ%L1件</translation>
    </message>
    <message>
        <source>%L1 total</source>
        <translation>全%L1件</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln alert(s)</source>
        <translation><numerusform>アラート%Ln件</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s)</source>
        <translation><numerusform>%Ln件の変更</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) cannot be made.</source>
        <translation><numerusform>%Ln件の変更は適用できません。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) failed.</source>
        <translation><numerusform>%Ln件の変更に失敗しました。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) made.</source>
        <translation><numerusform>%Ln件の変更を適用しました。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) through mqdesk on this machine since %1.</source>
        <translation><numerusform>%1以降、このマシンのmqdeskによる変更は%Ln件です。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) to make.</source>
        <translation><numerusform>適用する変更は%Ln件です。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln consumer(s)</source>
        <translation><numerusform>コンシューマ数%Ln</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln dead-message event(s)</source>
        <translation><numerusform>デッドメッセージのイベント%Ln件</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln destination(s)</source>
        <translation><numerusform>%Ln件の物理格納先</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln expired message(s) will expire again, because nobody is consuming from %1. Start a consumer, or send them without a lifetime.</source>
        <translation><numerusform>%1にコンシューマがないため、有効期限切れのメッセージ%Ln件は再び有効期限切れになります。コンシューマを起動するか、生存期間なしで送信してください。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln fault(s) staged. %1</source>
        <translation><numerusform>擬似障害が%Ln件設定されています。%1</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation><numerusform>%Lnファイル</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s)</source>
        <translation><numerusform>%Ln時間</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s)</source>
        <translation><numerusform>%Ln件</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) cannot be edited.</source>
        <translation><numerusform>%Ln件は編集できません。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) died again after an earlier resend. Unless the cause is gone, they will be back.</source>
        <translation><numerusform>メッセージ%Ln件は、以前の再送後に再びデッドメッセージになっています。原因が解消されていなければ、また戻ってきます。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) died since %1.</source>
        <translation><numerusform>%1以降、%Ln件のメッセージがデッドメッセージになりました。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) dropped since the broker started.</source>
        <translation><numerusform>メッセージブローカの起動以降、%Ln件のメッセージが失われました。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) evicted from %1, %2</source>
        <translation><numerusform>%1で%Ln件が上限超過 (%2)</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) evicted since the broker started.</source>
        <translation><numerusform>メッセージブローカの起動以降、%Ln件のメッセージが上限超過になりました。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) expired in %1, %2</source>
        <translation><numerusform>%1で%Ln件が有効期限切れ (%2)</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) expired in %1: nobody consumed them within the lifetime that their sender set.</source>
        <translation><numerusform>%1で%Ln件のメッセージが有効期限切れになりました。送信側が設定した生存期間内に受信されませんでした。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) expired while waiting for a consumer. Start the consumer earlier, or set a longer time to live.</source>
        <translation><numerusform>コンシューマを待つ間に、%Ln件のメッセージの有効期限が切れました。コンシューマを早く起動するか、生存期間を長くしてください。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) for %1 held back. %2</source>
        <translation><numerusform>%1宛ての%Ln件のメッセージを保留します。%2</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) for %1 not held back. %2</source>
        <translation><numerusform>%1宛ての%Ln件のメッセージは保留しません。%2</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) for %3 held back, unless you give --override %1: %2</source>
        <translation><numerusform>%3宛てのメッセージ%Ln件を保留(送信するには--override %1を指定): %2</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) for %3 sent all the same (%1): %2</source>
        <translation><numerusform>%3宛てのメッセージ%Ln件を保留せずに送信(%1): %2</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) from %1 failed in %3, %2</source>
        <translation><numerusform>%1の%Ln件が%3で失敗 (%2)</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) from %1 failed, %2</source>
        <translation><numerusform>%1の%Ln件が失敗 (%2)</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) from %1 on %3 will go to the archive at %2, unless you undo it.</source>
        <translation><numerusform>元に戻さない場合、%3の%1の%Ln件のメッセージは%2にアーカイブに移動します。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) had left the full dead message queue before their turn. Unless another job took them, they are lost.</source>
        <translation><numerusform>メッセージ%Ln件は、処理の順番が来る前に満杯のデッドメッセージキューからなくなりました。別のジョブが取り出していなければ、失われています。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) refused since the broker started.</source>
        <translation><numerusform>メッセージブローカの起動以降、%Ln件のメッセージが拒否されました。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) to %1.</source>
        <translation><numerusform>%1へメッセージ%Ln件。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) waiting, and no threshold is passed.</source>
        <translation><numerusform>蓄積メッセージは%Ln件で、しきい値の超過はありません。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s) would be sent unchanged.</source>
        <translation><numerusform>%Ln件は変更せずに送信します。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln message(s), %1</source>
        <translation><numerusform>%Ln件、%1</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation><numerusform>%Ln分</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln more; point here to see all.</source>
        <translation><numerusform>ほか%Ln件。ポインタを合わせるとすべて表示します。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln producer(s)</source>
        <translation><numerusform>プロデューサ数%Ln</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln queue(s)</source>
        <translation><numerusform>Queue %Ln件</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln record(s)</source>
        <translation><numerusform>レコード%Ln件</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln topic(s)</source>
        <translation><numerusform>Topic %Ln件</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) of %1 in %2.</source>
        <translation><numerusform>%2のうち、%1の値は%Ln種類です。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation><numerusform>警告%Ln件</numerusform></translation>
    </message>
    <message>
        <source>&amp;About mqdesk</source>
        <translation>mqdeskについて(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Add Files…</source>
        <translation>ファイルを追加(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Add an Edit</source>
        <translation>編集を追加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Address:</source>
        <translation>アドレス(&amp;A):</translation>
    </message>
    <message>
        <source>&amp;Admin service port:</source>
        <translation>管理サービスのポート(&amp;A):</translation>
    </message>
    <message>
        <source>&amp;Advance Time…</source>
        <translation>時間を進める(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Alerts</source>
        <translation>アラート(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Allow Changes</source>
        <translation>変更を許可(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>適用(&amp;A)</translation>
    </message>
    <message numerus="yes">
        <source>&amp;Apply %Ln Change(s)</source>
        <translation><numerusform>%Ln件の変更を適用(&amp;A)</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>&amp;Apply to %Ln Destination(s)</source>
        <translation><numerusform>%Ln件の物理格納先に適用(&amp;A)</numerusform></translation>
    </message>
    <message>
        <source>&amp;Archive Every Dead Message</source>
        <translation>すべてのデッドメッセージをアーカイブ(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Archive Instead</source>
        <translation>代わりにアーカイブ(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Body (%1)</source>
        <translation>本文(%1)(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Body:</source>
        <translation>本文(&amp;B):</translation>
    </message>
    <message>
        <source>&amp;Broker</source>
        <translation>ブローカ(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Broker:</source>
        <translation>ブローカ(&amp;B):</translation>
    </message>
    <message>
        <source>&amp;Brokers and Destinations</source>
        <translation>ブローカと物理格納先(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;By:</source>
        <translation>進める時間(&amp;B):</translation>
    </message>
    <message>
        <source>&amp;Clear the Broker…</source>
        <translation>メッセージブローカを初期化(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Close the File</source>
        <translation>ファイルを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close…</source>
        <translation>切断(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Commit…</source>
        <translation>コミット(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Connect to a Broker…</source>
        <translation>ブローカに接続(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>目次(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Copy First to Second…</source>
        <translation>比較元を比較先へコピー(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Correlation id:</source>
        <translation>相関ID(&amp;C):</translation>
    </message>
    <message>
        <source>&amp;Create…</source>
        <translation>作成(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>ダーク(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Data folder:</source>
        <translation>データフォルダ(&amp;D):</translation>
    </message>
    <message>
        <source>&amp;Dead Messages</source>
        <translation>デッドメッセージ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Delete%1…</source>
        <translation>削除%1(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Destination</source>
        <translation>物理格納先(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Destination:</source>
        <translation>物理格納先(&amp;D):</translation>
    </message>
    <message>
        <source>&amp;Destroy…</source>
        <translation>削除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>破棄(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Discard%1</source>
        <translation>破棄%1(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Disconnect</source>
        <translation>切断(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Edit Properties…</source>
        <translation>プロパティを編集(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Edit or Test the Connection…</source>
        <translation>接続設定の編集とテスト(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Edit, Then Resend…</source>
        <translation>編集して再送(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>編集(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Effect:</source>
        <translation>動作(&amp;E):</translation>
    </message>
    <message>
        <source>&amp;Export the Configuration…</source>
        <translation>構成をエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Favourite</source>
        <translation>お気に入り(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Find Everywhere</source>
        <translation>すべての場所から検索(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Find on %1</source>
        <translation>%1で検索(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Forget</source>
        <translation>削除(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Forget the Connection…</source>
        <translation>接続設定を削除(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Formatted</source>
        <translation>整形する(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Getting Started</source>
        <translation>はじめに(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Group and Sum</source>
        <translation>グループ化と合計(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;JMS service port:</source>
        <translation>JMSサービスのポート(&amp;J):</translation>
    </message>
    <message>
        <source>&amp;Keep messages and destinations across restarts</source>
        <translation>再起動後もメッセージと物理格納先を保持(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Keep passwords in the system's keychain</source>
        <translation>パスワードをシステムのキーチェーンに保存(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Length of a delay:</source>
        <translation>遅延の長さ(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Lifetime:</source>
        <translation>生存期間(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>ライト(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>ログ(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Log file:</source>
        <translation>ログファイル(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Make Permanent</source>
        <translation>常設にする(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Maximum size of originals:</source>
        <translation>元のメッセージの最大合計サイズ(&amp;M):</translation>
    </message>
    <message>
        <source>&amp;Maximum threads:</source>
        <translation>最大スレッド数(&amp;M):</translation>
    </message>
    <message>
        <source>&amp;Message</source>
        <translation>メッセージ(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Messages</source>
        <translation>メッセージ(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Move To…</source>
        <translation>移動(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;New Fault…</source>
        <translation>新しい擬似障害(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Next Difference</source>
        <translation>次の差分(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translation>次のタブ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Note on the Cause…</source>
        <translation>原因にメモ(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Note:</source>
        <translation>メモ(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Only differences</source>
        <translation>差分のみ(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Open an Export…</source>
        <translation>エクスポートファイルを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Open the Member in the Tree</source>
        <translation>メンバをツリーで開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>パスワード(&amp;P):</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Pause the Broker…</source>
        <translation>ブローカを一時停止(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Pause…</source>
        <translation>一時停止(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>ポート(&amp;P):</translation>
    </message>
    <message>
        <source>&amp;Priority:</source>
        <translation>優先度(&amp;P):</translation>
    </message>
    <message>
        <source>&amp;Properties</source>
        <translation>プロパティ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Purge</source>
        <translation>全件破棄(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Purge…</source>
        <translation>全件破棄(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Query:</source>
        <translation>クエリ(&amp;Q):</translation>
    </message>
    <message>
        <source>&amp;Quiesce</source>
        <translation>新規接続の停止(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Quiesce the Broker…</source>
        <translation>ブローカへの新規接続の停止(&amp;Q)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Rate:</source>
        <translation>流量制限(&amp;R):</translation>
    </message>
    <message>
        <source>&amp;Read-only</source>
        <translation>読み取り専用(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Read-only: look, and change nothing</source>
        <translation>読み取り専用: 参照のみで変更しない(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>置き換える(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Request:</source>
        <translation>要求(&amp;R):</translation>
    </message>
    <message>
        <source>&amp;Resend%1…</source>
        <translation>再送%1(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Resend…</source>
        <translation>再送(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>再起動(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Restore%1…</source>
        <translation>復元%1(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>再開(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Resume the Broker</source>
        <translation>ブローカを再開(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Revert</source>
        <translation>元に戻す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Roll Back</source>
        <translation>ロールバック(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Roll Back…</source>
        <translation>ロールバック(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Run the Demo</source>
        <translation>デモを実行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Save and Run</source>
        <translation>保存して実行(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Save the Body…</source>
        <translation>本文を保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Search Messages</source>
        <translation>メッセージを検索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Second:</source>
        <translation>比較先(&amp;S):</translation>
    </message>
    <message>
        <source>&amp;Send</source>
        <translation>送信(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>表示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Show the Members</source>
        <translation>メンバを表示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Shut Down</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Start the Built-in Broker</source>
        <translation>内蔵ブローカを起動(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Status:</source>
        <translation>状態(&amp;S):</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;System Default</source>
        <translation>システムの設定に従う(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;TLS certificate:</source>
        <translation>TLS証明書(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>テスト(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Test the Member's Connection…</source>
        <translation>メンバへの接続をテスト(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Times:</source>
        <translation>回数(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>物理格納先(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Type:</source>
        <translation>タイプ(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Undo Discard</source>
        <translation>破棄を元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo This Change…</source>
        <translation>この変更を元に戻す(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Unquiesce the Broker</source>
        <translation>ブローカへの新規接続の再開(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Value:</source>
        <translation>値(&amp;V):</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Write a Report…</source>
        <translation>レポートを作成(&amp;W)…</translation>
    </message>
    <message>
        <source>'Port Number' is not applicable for '%1' service.</source>
        <translation>「%1」サービスに「ポート番号」は指定できません。</translation>
    </message>
    <message>
        <source>(From the server's log.)</source>
        <translation>(サーバログによる)</translation>
    </message>
    <message>
        <source>(The broker dropped the body.)</source>
        <translation>(本文はブローカが破棄しました。)</translation>
    </message>
    <message numerus="yes">
        <source>(and %Ln more)</source>
        <translation><numerusform>(ほか%Ln件)</numerusform></translation>
    </message>
    <message>
        <source>(body dropped by the broker)</source>
        <translation>(ブローカが本文破棄済み)</translation>
    </message>
    <message>
        <source>(custom data %1)</source>
        <translation>(カスタムデータ%1)</translation>
    </message>
    <message>
        <source>(damaged in the archive) %1</source>
        <translation>(アーカイブ内で破損) %1</translation>
    </message>
    <message>
        <source>(doubled by a restart) %1</source>
        <translation>(再起動による重複) %1</translation>
    </message>
    <message>
        <source>(no fields)</source>
        <translation>(フィールドなし)</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(なし)</translation>
    </message>
    <message>
        <source>(refers back to an enclosing object)</source>
        <translation>(外側のオブジェクトへの参照)</translation>
    </message>
    <message>
        <source>(the same object as above)</source>
        <translation>(上記と同じオブジェクト)</translation>
    </message>
    <message>
        <source>(where each came from)</source>
        <translation>(それぞれの元の物理格納先)</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>, %1% full</source>
        <translation>、使用率%1%</translation>
    </message>
    <message>
        <source>, paused</source>
        <translation>、一時停止中</translation>
    </message>
    <message>
        <source>-%1 takes one of %2, not “%3”.</source>
        <translation>-%1に「%3」は指定できません。%2のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>--%1 does not go with --once or --dry-run.</source>
        <translation>--%1は、--onceや--dry-runと同時に指定できません。</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1には%2を指定します。「%3」は使えません。</translation>
    </message>
    <message>
        <source>--%1 takes a time such as 2026-03-31T02:00, not “%2”.</source>
        <translation>--%1に「%2」は指定できません。2026-03-31T02:00のような日時を指定してください。</translation>
    </message>
    <message>
        <source>--all cannot go with a flag that picks some messages.</source>
        <translation>--allは、メッセージを絞り込むオプションと同時に指定できません。</translation>
    </message>
    <message>
        <source>--body-type takes text, bytes, map, stream, object or none.</source>
        <translation>--body-typeにはtext、bytes、map、stream、object、noneのいずれかを指定してください。</translation>
    </message>
    <message>
        <source>--column is for a file whose name ends in .csv.</source>
        <translation>--columnは名前が.csvで終わるファイルにだけ使えます。</translation>
    </message>
    <message>
        <source>--demo works in a throw-away folder, so it cannot go with --data or --connect.</source>
        <translation>--demoは使い捨てのフォルダで動作するため、--dataや--connectと同時に指定できません。</translation>
    </message>
    <message>
        <source>--encoding is for a --file that is read as text.</source>
        <translation>--encodingは、テキストとして読む--fileにのみ指定できます。</translation>
    </message>
    <message>
        <source>--fingerprint takes the 64 hex digits of a SHA-256 fingerprint, not “%1”.</source>
        <translation>--fingerprintに「%1」は指定できません。SHA-256フィンガープリントを16進数64桁で指定してください。</translation>
    </message>
    <message>
        <source>--follow takes one file that exists, and cannot go with --rotated.</source>
        <translation>--followには存在するファイルを1つ指定してください。--rotatedと同時には指定できません。</translation>
    </message>
    <message>
        <source>--ignore takes some of %1, not “%2”.</source>
        <translation>--ignoreに「%2」は指定できません。%1から指定してください。</translation>
    </message>
    <message>
        <source>--lang takes en or ja, not “%1”.</source>
        <translation>--langに「%1」は指定できません。enまたはjaを指定してください。</translation>
    </message>
    <message>
        <source>--originals-size takes a size such as 500M, not “%1”.</source>
        <translation>--originals-sizeには500Mのようなサイズを指定します。「%1」は指定できません。</translation>
    </message>
    <message>
        <source>--override takes some of %1, not “%2”.</source>
        <translation>--overrideに「%2」は指定できません。%1から指定してください。</translation>
    </message>
    <message>
        <source>--property takes name=value or name:type=value, not “%1”.</source>
        <translation>--propertyに「%1」は指定できません。name=valueまたはname:type=valueの形式で指定してください。</translation>
    </message>
    <message>
        <source>--raise-limit sets %1 first.</source>
        <translation>--raise-limitを指定すると、先に%1を設定します。</translation>
    </message>
    <message>
        <source>--search, --selector and --where may not be empty. For every message, give --all.</source>
        <translation>--search、--selector、--whereは空にできません。すべてのメッセージには--allを指定してください。</translation>
    </message>
    <message>
        <source>--to needs a name.</source>
        <translation>--toには名前が必要です。</translation>
    </message>
    <message>
        <source>--zone takes a time zone such as Asia/Shanghai or UTC+08:00, not “%1”.</source>
        <translation>--zoneに「%1」は指定できません。Asia/ShanghaiやUTC+08:00のようなタイムゾーンを指定してください。</translation>
    </message>
    <message>
        <source>-g goes with “user add”, and is admin or user.</source>
        <translation>-gは「user add」で使用し、adminまたはuserを指定します。</translation>
    </message>
    <message>
        <source>-nocheck cannot go with --%1.</source>
        <translation>-nocheckと--%1は同時に指定できません。</translation>
    </message>
    <message>
        <source>-o takes name=value, not “%1”.</source>
        <translation>-oに「%1」は指定できません。name=valueの形式で指定してください。</translation>
    </message>
    <message>
        <source>-startMsgIndex and -maxMsgsRet need -nocheck.</source>
        <translation>-startMsgIndexと-maxMsgsRetには-nocheckが必要です。</translation>
    </message>
    <message>
        <source>-t needs the destination's name in -n.</source>
        <translation>-tを使うには、-nで物理格納先名を指定してください。</translation>
    </message>
    <message>
        <source>-t takes q for a queue or t for a topic.</source>
        <translation>-tには、キューの場合はq、トピックの場合はtを指定してください。</translation>
    </message>
    <message>
        <source>-u needs the name of a user.</source>
        <translation>-uにはユーザ名が必要です。</translation>
    </message>
    <message>
        <source>0 picks a free port.</source>
        <translation>0を指定すると空きポートを使用します。</translation>
    </message>
    <message>
        <source>0x%1 does not start a Java value</source>
        <translation>0x%1はJavaの値の先頭として無効です</translation>
    </message>
    <message>
        <source>&gt; 1 hour</source>
        <translation>1時間超</translation>
    </message>
    <message>
        <source>A JMS selector, with the meaning that Open MQ gives it</source>
        <translation>Open MQと同じ意味で評価するJMSのメッセージセレクタ</translation>
    </message>
    <message>
        <source>A JSON array or object is expected.</source>
        <translation>JSONの配列またはオブジェクトが必要です。</translation>
    </message>
    <message>
        <source>A JSON object is expected.</source>
        <translation>JSONオブジェクトが必要です。</translation>
    </message>
    <message>
        <source>A Java class description is missing</source>
        <translation>Javaのクラス記述子がありません</translation>
    </message>
    <message>
        <source>A Java class has more than %L1 fields</source>
        <translation>Javaクラスのフィールドが%L1個を超えています</translation>
    </message>
    <message>
        <source>A Java class name has more than %L1 characters</source>
        <translation>Javaのクラス名が%L1文字を超えています</translation>
    </message>
    <message>
        <source>A Java field has an unknown type</source>
        <translation>Javaのフィールドの型が不明です</translation>
    </message>
    <message>
        <source>A Java reference points to nothing</source>
        <translation>Javaの参照先が存在しません</translation>
    </message>
    <message>
        <source>A PEM file without a password, unless the key is in the certificate's file.</source>
        <translation>パスワードのないPEMファイルです。鍵が証明書のファイルに含まれている場合は不要です。</translation>
    </message>
    <message>
        <source>A PEM file. With it, ssljms and ssladmin are offered too. Open MQ uses a keystore instead.</source>
        <translation>PEMファイルです。指定するとssljmsとssladminも提供されます。Open MQでは代わりにキーストアを使用します。</translation>
    </message>
    <message>
        <source>A body of more than %1 has no fields.</source>
        <translation>%1を超える本文のフィールドは参照できません。</translation>
    </message>
    <message>
        <source>A broker lists here the ports on which it takes connections.</source>
        <translation>メッセージブローカが接続を受け付けるポートがここに表示されます。</translation>
    </message>
    <message>
        <source>A broker may refuse while the subscription has a consumer.</source>
        <translation>サブスクリプションにコンシューマがある間は、メッセージブローカが拒否する場合があります。</translation>
    </message>
    <message>
        <source>A broker's port mapper names the ports of its services. Where a tunnel or a container gives them other numbers, enter those.</source>
        <translation>各サービスのポートは、メッセージブローカのポートマッパーが通知します。トンネルやコンテナで別のポート番号になる場合は、その番号を入力してください。</translation>
    </message>
    <message>
        <source>A char holds exactly one character.</source>
        <translation>charには1文字だけを指定します。</translation>
    </message>
    <message>
        <source>A check for Nagios or Zabbix: exits with 0 to 3, and prints performance data.</source>
        <translation>NagiosやZabbix用のチェック(終了ステータスは0から3、パフォーマンスデータを出力)</translation>
    </message>
    <message numerus="yes">
        <source>A client, probably %1, has sent %Ln message(s) in a transaction that is still open. Nothing is delivered until it calls commit().</source>
        <translation><numerusform>クライアント(おそらく%1)が、未完了のトランザクションで%Ln件のメッセージを送信しました。commit()を呼び出すまで配信されません。</numerusform></translation>
    </message>
    <message>
        <source>A closing quote is missing. Write a line break as \n.</source>
        <translation>閉じる引用符がありません。改行は「\」に続けて「n」と記述してください。</translation>
    </message>
    <message>
        <source>A comment needs a line of its own. If this is part of the value, put double quotes around all that follows %1=.</source>
        <translation>コメントは独立した行に書いてください。値の一部である場合は、%1=に続く全体を二重引用符で囲んでください。</translation>
    </message>
    <message>
        <source>A connection needs a name.</source>
        <translation>接続設定には名前が必要です。</translation>
    </message>
    <message>
        <source>A consumer of %1 gave it up at %2.</source>
        <translation>%1のコンシューマが%2に処理を断念しました。</translation>
    </message>
    <message>
        <source>A consumer of %1 rolled it back too often, the last time at %2.</source>
        <translation>%1のコンシューマによるロールバックの回数が上限を超えました。最後のロールバックは%2です。</translation>
    </message>
    <message numerus="yes">
        <source>A delivery delay, set by the sender, holds back %Ln message(s).</source>
        <translation><numerusform>送信側が設定した配信遅延により、%Ln件のメッセージが保留されています。</numerusform></translation>
    </message>
    <message>
        <source>A destination on any connected broker</source>
        <translation>接続中のブローカの物理格納先</translation>
    </message>
    <message>
        <source>A destination, a broker or a command</source>
        <translation>物理格納先、ブローカ、コマンド</translation>
    </message>
    <message>
        <source>A dynamic port changes at each start and each resume</source>
        <translation>動的ポートは起動や再開のたびに変わります</translation>
    </message>
    <message>
        <source>A fault at connect is for all destinations.</source>
        <translation>接続時の擬似障害には、物理格納先を指定できません。</translation>
    </message>
    <message>
        <source>A fault makes a login, send, acknowledgement or commit fail, so that you can see how your application copes.</source>
        <translation>擬似障害は、ログイン、送信、確認応答、またはコミットを失敗させます。アプリケーションの対処を確認できます。</translation>
    </message>
    <message>
        <source>A field</source>
        <translation>フィールド</translation>
    </message>
    <message>
        <source>A file holds at most %1 rules.</source>
        <translation>1つのファイルに書けるルールは%1個までです。</translation>
    </message>
    <message numerus="yes">
        <source>A file of this log was emptied or removed, and its %Ln record(s) left the list.</source>
        <translation><numerusform>このログのファイルの1つが空になったか削除されたため、その%Ln件のレコードを一覧から除きました。</numerusform></translation>
    </message>
    <message>
        <source>A file with the line imq.imqcmd.password=…, plain or encoded.</source>
        <translation>imq.imqcmd.password=…の行を含むファイル(平文またはエンコード済み)。</translation>
    </message>
    <message>
        <source>A frame has more than %L1 headers.</source>
        <translation>フレームのヘッダーが%L1個を超えています。</translation>
    </message>
    <message>
        <source>A frame's body does not end where content-length says.</source>
        <translation>フレームの本文がcontent-lengthの示す位置で終わっていません。</translation>
    </message>
    <message>
        <source>A frame's body exceeds %L1 bytes.</source>
        <translation>フレームの本文が%L1バイトを超えています。</translation>
    </message>
    <message>
        <source>A frame's headers exceed %L1 bytes.</source>
        <translation>フレームのヘッダーが%L1バイトを超えています。</translation>
    </message>
    <message>
        <source>A header has a backslash that starts no valid escape.</source>
        <translation>ヘッダーに、有効なエスケープではないバックスラッシュがあります。</translation>
    </message>
    <message>
        <source>A header holds at most %L1 bytes.</source>
        <translation>ヘッダーは最大%L1バイトです。</translation>
    </message>
    <message>
        <source>A header is not of the form name:value.</source>
        <translation>ヘッダーがname:valueの形式ではありません。</translation>
    </message>
    <message>
        <source>A hex digit is missing: each byte takes two.</source>
        <translation>16進数が1桁足りません。1バイトにつき2桁必要です。</translation>
    </message>
    <message>
        <source>A map takes one name=value a line, not “%1”.</source>
        <translation>マップは1行に1つずつname=valueの形式で指定します。「%1」は使用できません。</translation>
    </message>
    <message>
        <source>A member's dead messages appear here once it does.</source>
        <translation>メンバが応答すると、そのデッドメッセージがここに表示されます。</translation>
    </message>
    <message>
        <source>A message comes here when it expires, is evicted from a full destination, or cannot be delivered. To see one, send a message with a lifetime of 1 ms.</source>
        <translation>有効期限切れ、物理格納先の上限超過、配信失敗のメッセージがここに移動します。試すには、生存期間が1ミリ秒のメッセージを送信してください。</translation>
    </message>
    <message>
        <source>A message dies when this many deliveries have failed. Open MQ has no such property.</source>
        <translation>この回数だけ配信に失敗すると、デッドメッセージになります。Open MQにはないプロパティです。</translation>
    </message>
    <message>
        <source>A message has no such field.</source>
        <translation>メッセージにこのフィールドはありません。</translation>
    </message>
    <message>
        <source>A message may have %1, but the dead message queue holds only %2: one large dead message can push all others out (maxTotalMsgBytes).</source>
        <translation>メッセージは1件あたり%1まで許可されていますが、デッドメッセージキューの容量は%2しかありません。大きなデッドメッセージ1件で、ほかのすべてが押し出される可能性があります(maxTotalMsgBytes)。</translation>
    </message>
    <message>
        <source>A message starts with “{”, but this is “%1”.</source>
        <translation>メッセージは「{」で始まる必要がありますが、「%1」になっています。</translation>
    </message>
    <message>
        <source>A message that a bean gives up carries no exception. mqdesk finds it in the server.log of GlassFish or Payara. Give one path on each line, for each server that consumes from this broker.</source>
        <translation>Beanが処理を断念したメッセージには例外が付きません。mqdeskはGlassFishやPayaraのserver.logから例外を探します。このメッセージブローカから受信するサーバごとに、パスを1行に1つ入力してください。</translation>
    </message>
    <message>
        <source>A message that an application server rolls back more often than this dies. It does not end the loop of a plain or a Spring listener.</source>
        <translation>アプリケーションサーバがこの回数を超えてロールバックしたメッセージは、デッドメッセージになります。通常のリスナーやSpringのリスナーのループは止まりません。</translation>
    </message>
    <message>
        <source>A name holds at most %L1 bytes.</source>
        <translation>名前は%L1バイトまでです。</translation>
    </message>
    <message>
        <source>A name starts with a letter, _ or $, and goes on with those, digits and dots. Hyphens and blanks are not allowed.</source>
        <translation>名前は文字、_、$のいずれかで始め、2文字目以降には数字とドットも使用できます。ハイフンと空白は使用できません。</translation>
    </message>
    <message>
        <source>A note holds at most %L1 characters.</source>
        <translation>メモは%L1文字までです。</translation>
    </message>
    <message>
        <source>A packet claims %1 bytes and has %2</source>
        <translation>パケットが示すサイズは%1バイトですが、実際は%2バイトです</translation>
    </message>
    <message>
        <source>A packet of %1 bytes cannot hold %2 bytes of properties at byte %3</source>
        <translation>%1バイトのパケットには、バイト位置%3から%2バイトのプロパティは収まりません</translation>
    </message>
    <message>
        <source>A password is needed, and standard input has none.</source>
        <translation>パスワードが必要ですが、標準入力にありません。</translation>
    </message>
    <message>
        <source>A password may not be empty.</source>
        <translation>パスワードは空にできません。</translation>
    </message>
    <message>
        <source>A pipe cannot be read twice. Save it to a file first.</source>
        <translation>パイプは2回読み込めません。先にファイルに保存してください。</translation>
    </message>
    <message>
        <source>A property has the unknown type %1</source>
        <translation>プロパティのタイプ%1は不明です</translation>
    </message>
    <message>
        <source>A property, such as region=eu or total:int=5. May be repeated.</source>
        <translation>プロパティ(例: region=eu、total:int=5)。複数指定できます。</translation>
    </message>
    <message>
        <source>A queue gives each message to one consumer only. Connected now: %1.</source>
        <translation>キューは各メッセージを1つのコンシューマだけに渡します。現在接続中: %1。</translation>
    </message>
    <message>
        <source>A queue's name, or T:NAME for a topic</source>
        <translation>キューの名前(トピックはT:NAME)</translation>
    </message>
    <message>
        <source>A record appears here when a message dies or is dropped, or a destination reaches its limit. The log is %1.</source>
        <translation>メッセージがデッドメッセージになるか失われたとき、または物理格納先が上限に達したときに、レコードがここに表示されます。ログは%1です。</translation>
    </message>
    <message>
        <source>A regular expression. In the replacement, \1 stands for its first group.</source>
        <translation>正規表現です。置換後の文字列では \1が最初のグループを表します。</translation>
    </message>
    <message>
        <source>A replay goes from another broker to the built-in one, and %1 is not that.</source>
        <translation>再現は他のメッセージブローカから内蔵ブローカへ行います。%1はこれに当たりません。</translation>
    </message>
    <message>
        <source>A restart can put a dead message back in its queue, if it was resent or sent in a transaction. Start the broker with %1=false to prevent that.</source>
        <translation>再送またはトランザクションで送信されたデッドメッセージは、再起動によって元のキューに戻ることがあります。%1=falseでメッセージブローカを起動すると防げます。</translation>
    </message>
    <message>
        <source>A restart of Open MQ has doubled it, and its twin is in its queue or was dealt with. Discard it.</source>
        <translation>Open MQの再起動によって重複しました。もう一方は元のキューにあるか、処理済みです。破棄してください。</translation>
    </message>
    <message numerus="yes">
        <source>A rule above it takes %Ln other message(s) that it matches.</source>
        <translation><numerusform>このほかに一致する%Ln件のメッセージは、上位のルールが処理します。</numerusform></translation>
    </message>
    <message>
        <source>A rule file cannot hold a value with a line break, or with a blank at its end.</source>
        <translation>改行を含む値や、末尾に空白がある値は、ルールファイルに保存できません。</translation>
    </message>
    <message>
        <source>A rule has no key “%1”. It has: %2.</source>
        <translation>ルールに「%1」というキーはありません。使用できるキー: %2。</translation>
    </message>
    <message>
        <source>A rule needs attention</source>
        <translation>ルールの確認が必要</translation>
    </message>
    <message>
        <source>A rule resends, moves or discards dead messages without you. To make one, choose a cause among the dead messages, and then Always Do This.</source>
        <translation>ルールは、デッドメッセージを自動的に再送、移動、または破棄します。作成するには、デッドメッセージの原因を選び、[常にこの処理を行う]を選択します。</translation>
    </message>
    <message>
        <source>A rule's name is one word of up to 64 letters, digits, dots and hyphens.</source>
        <translation>ルール名は、文字、数字、ピリオド、ハイフンからなる64文字以内の1語です。</translation>
    </message>
    <message>
        <source>A saved connection, even one whose name looks like an address.</source>
        <translation>接続設定。アドレスのように見える名前も指定できます。</translation>
    </message>
    <message>
        <source>A second window opens on a small shop whose messages die in each way. Nothing of it is kept.</source>
        <translation>別のウィンドウが開き、小さな店舗を例に、さまざまな理由でデッドメッセージが発生します。デモの内容は保存されません。</translation>
    </message>
    <message>
        <source>A selector holds at most %L1 bytes.</source>
        <translation>セレクタは最大%L1バイトです。</translation>
    </message>
    <message>
        <source>A staged fault struck %1</source>
        <translation>%1で擬似障害が発生</translation>
    </message>
    <message>
        <source>A string property holds at most %L1 bytes.</source>
        <translation>文字列のプロパティは最大%L1バイトです。</translation>
    </message>
    <message>
        <source>A test broker that speaks Open MQ's protocol. Like imqbrokerd's, its flags take one dash.</source>
        <translation>Open MQのプロトコルで通信するテスト用メッセージブローカです。imqbrokerdと同様に、オプションのハイフンは1つです。</translation>
    </message>
    <message>
        <source>A topic keeps a message only until its subscribers have it.</source>
        <translation>トピックは、サブスクライバが受け取るまでの間だけメッセージを保持します。</translation>
    </message>
    <message>
        <source>A user name may not be empty, start with # or hold blanks, colons, commas or asterisks.</source>
        <translation>ユーザ名には、空の名前、#で始まる名前、および空白、コロン、カンマ、アスタリスクを含む名前は使用できません。</translation>
    </message>
    <message>
        <source>A value keeps its type. To change that too, add :number, :text or :boolean to the field.</source>
        <translation>値の型は変わりません。型も変えるには、フィールドに :number、:text、:booleanを付けます。</translation>
    </message>
    <message>
        <source>A whole number from %1 to %2 is expected.</source>
        <translation>%1から%2までの整数が必要です。</translation>
    </message>
    <message>
        <source>A&amp;ction:</source>
        <translation>処理(&amp;C):</translation>
    </message>
    <message>
        <source>A&amp;dministrator:</source>
        <translation>管理者(&amp;D):</translation>
    </message>
    <message>
        <source>A&amp;fter:</source>
        <translation>待ち時間(&amp;F):</translation>
    </message>
    <message>
        <source>A&amp;lert Rules…</source>
        <translation>アラートの条件(&amp;L)…</translation>
    </message>
    <message>
        <source>A&amp;lways Do This…</source>
        <translation>常にこの処理を行う(&amp;L)…</translation>
    </message>
    <message>
        <source>About mqdesk</source>
        <translation>mqdeskについて</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <comment>a request</comment>
        <translation>確認応答</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>アクティブ</translation>
    </message>
    <message>
        <source>Active Consumers</source>
        <translation>アクティブコンシューマ</translation>
    </message>
    <message>
        <source>Active bridges</source>
        <translation>アクティブなブリッジ</translation>
    </message>
    <message>
        <source>Activit&amp;y</source>
        <translation>アクティビティ(&amp;Y)</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>アクティビティ</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>実数</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Add a property</source>
        <translation>プロパティを追加</translation>
    </message>
    <message>
        <source>Add an entry</source>
        <translation>エントリを追加</translation>
    </message>
    <message>
        <source>Add as Column</source>
        <translation>列として追加</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Addresses of XML schemas, separated by blanks.</source>
        <translation>XMLスキーマのアドレスです。空白で区切ります。</translation>
    </message>
    <message>
        <source>Adm&amp;inister</source>
        <translation>管理(&amp;I)</translation>
    </message>
    <message>
        <source>Administers an Open MQ broker as imqcmd does, and looks after its messages.</source>
        <translation>imqcmdと同じようにOpen MQのメッセージブローカを管理し、そのメッセージも操作します。</translation>
    </message>
    <message>
        <source>Administrators</source>
        <translation>管理者</translation>
    </message>
    <message>
        <source>Advan&amp;ced</source>
        <translation>詳細設定(&amp;C)</translation>
    </message>
    <message>
        <source>Advance Time on %1</source>
        <translation>%1の時間を進める</translation>
    </message>
    <message>
        <source>Advice: %1</source>
        <translation>推奨事項: %1</translation>
    </message>
    <message>
        <source>After %1 comes one of: %2.</source>
        <translation>%1の後には次のいずれかを指定してください: %2。</translation>
    </message>
    <message>
        <source>After “user” comes add, update, delete or list.</source>
        <translation>「user」の後にはadd、update、delete、listのいずれかを指定してください。</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>その後</translation>
    </message>
    <message>
        <source>Afterwards, wait for up to this long to see what becomes of the copies.</source>
        <translation>送信後、コピーの行方をこの秒数まで待って確認します。</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>アラート</translation>
    </message>
    <message>
        <source>Alert Rules</source>
        <translation>アラートの条件</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>アラート</translation>
    </message>
    <message>
        <source>Alerts and charts are not being saved: %1</source>
        <translation>アラートとグラフを保存できていません: %1</translation>
    </message>
    <message>
        <source>Alerts, rules, archive and history</source>
        <translation>アラート、ルール、アーカイブ、履歴</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>All</source>
        <comment>destinations</comment>
        <translation>すべて</translation>
    </message>
    <message numerus="yes">
        <source>All %Ln message(s) were searched.</source>
        <translation><numerusform>全%Ln件のメッセージを検索しました。</numerusform></translation>
    </message>
    <message>
        <source>All Its Records</source>
        <translation>関連する全レコード</translation>
    </message>
    <message>
        <source>All Properties</source>
        <translation>すべてのプロパティ</translation>
    </message>
    <message>
        <source>All applications are disconnected. Messages that are not persistent, temporary destinations and transactions that are not prepared will be lost.</source>
        <translation>すべてのアプリケーションが切断されます。揮発化メッセージ、一時的な物理格納先、プリペアされていないトランザクションは失われます。</translation>
    </message>
    <message>
        <source>All causes</source>
        <translation>すべての原因</translation>
    </message>
    <message>
        <source>All connected brokers</source>
        <translation>接続中のすべてのメッセージブローカ</translation>
    </message>
    <message>
        <source>All destinations</source>
        <translation>すべての物理格納先</translation>
    </message>
    <message>
        <source>All members</source>
        <translation>すべてのメンバ</translation>
    </message>
    <message>
        <source>All messages are now %1 older.</source>
        <translation>すべてのメッセージの経過時間を%1進めました。</translation>
    </message>
    <message>
        <source>All messages become that much older, so that they expire or become due. Later ones are not affected.</source>
        <translation>すべてのメッセージの経過時間が進み、有効期限切れや配信遅延の終了が起こります。後から送信されるメッセージには影響しません。</translation>
    </message>
    <message>
        <source>All queues, the archive and the kept originals</source>
        <translation>すべてのQueue、アーカイブ、保存されている元のメッセージ</translation>
    </message>
    <message>
        <source>All records</source>
        <translation>すべてのレコード</translation>
    </message>
    <message>
        <source>All words of the filter must occur in a row.</source>
        <translation>絞り込みの語をすべて含む行だけが表示されます。</translation>
    </message>
    <message>
        <source>Allow changes</source>
        <translation>変更を許可</translation>
    </message>
    <message>
        <source>Allow changes on %1?</source>
        <translation>%1の変更を許可しますか?</translation>
    </message>
    <message>
        <source>Allow changes through this connection.</source>
        <translation>この接続設定での変更を許可します。</translation>
    </message>
    <message>
        <source>Also add this field up.</source>
        <translation>このフィールドの合計も求めます。</translation>
    </message>
    <message>
        <source>Also connect to this broker.</source>
        <translation>このブローカにも接続します。</translation>
    </message>
    <message>
        <source>Also list delayed and uncommitted messages, and say who holds each.</source>
        <translation>配信遅延中と未コミットのメッセージも一覧表示し、それぞれの保持者を示します。</translation>
    </message>
    <message>
        <source>Also read the rotated files beside each file.</source>
        <translation>各ファイルと同じ場所にあるローテーション済みファイルも読み込みます。</translation>
    </message>
    <message>
        <source>Also show this field. In a CSV export, only these are written. May be repeated.</source>
        <translation>このフィールドも表示します。CSVへのエクスポートでは指定したものだけを書き出します。複数回指定できます。</translation>
    </message>
    <message>
        <source>Always Do This…</source>
        <translation>常にこの処理を行う…</translation>
    </message>
    <message>
        <source>Ambiguous: the log does not settle it. It may be one of these, or none.</source>
        <translation>不確定: ログからは特定できません。次のいずれかか、どれでもない可能性があります。</translation>
    </message>
    <message>
        <source>An administrator has paused it, so consumers get nothing. Resume it.</source>
        <translation>管理者が一時停止したため、コンシューマには何も配信されません。再開してください。</translation>
    </message>
    <message>
        <source>An administrator has paused its producers, so they wait. Resume it.</source>
        <translation>管理者がプロデューサを一時停止したため、プロデューサは待機しています。再開してください。</translation>
    </message>
    <message>
        <source>An alert did not reach the webhook: %1</source>
        <translation>アラートがWebhookに届きませんでした: %1</translation>
    </message>
    <message>
        <source>An application has just auto-created %1 again. It has its properties, and is not permanent.</source>
        <translation>アプリケーションが%1を再び自動作成しました。プロパティは引き継ぎましたが、常設にはなっていません。</translation>
    </message>
    <message>
        <source>An application makes one to have a topic keep its messages while it is away.</source>
        <translation>アプリケーションが、未接続の間もトピックにメッセージを保持させるために作成します。</translation>
    </message>
    <message>
        <source>An attribute to set. May be repeated.</source>
        <translation>設定する属性。複数指定できます。</translation>
    </message>
    <message numerus="yes">
        <source>An earlier job has already sent %Ln message(s), so consumers get them a second time.</source>
        <translation><numerusform>メッセージ%Ln件は以前のジョブで送信済みのため、コンシューマはもう一度受信します。</numerusform></translation>
    </message>
    <message>
        <source>An edit applies to exactly one message.</source>
        <translation>編集できるメッセージは1件だけです。</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more warning(s).</source>
        <translation><numerusform>ほかに%Ln件の警告があります。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation><numerusform>ほかに%Ln件あります。</numerusform></translation>
    </message>
    <message>
        <source>Another connection is named “%1”.</source>
        <translation>「%1」という名前の接続設定はすでにあります。</translation>
    </message>
    <message>
        <source>Another rule is named %1.</source>
        <translation>%1という名前のルールはすでにあります。</translation>
    </message>
    <message>
        <source>Any of them that expires or is evicted later is lost for good.</source>
        <translation>今後、有効期限切れや押し出しになったメッセージは完全に失われます。</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>全期間</translation>
    </message>
    <message>
        <source>Applications</source>
        <translation>アプリケーション</translation>
    </message>
    <message>
        <source>Applications appear here while they are connected.</source>
        <translation>接続中のアプリケーションがここに表示されます。</translation>
    </message>
    <message>
        <source>Applications that use it will then connect to %1.</source>
        <translation>これを使うアプリケーションは、%1に接続するようになります。</translation>
    </message>
    <message>
        <source>Applied %1.</source>
        <translation>%1を適用しました。</translation>
    </message>
    <message>
        <source>Apply the rules of --file to dead messages, archive and alert, until stopped.</source>
        <translation>停止されるまで、--fileのルールをデッドメッセージに適用し、アーカイブとアラートを行います。</translation>
    </message>
    <message>
        <source>Apply this, although %1 may lose data?</source>
        <translation>%1のデータが失われる可能性があります。適用しますか?</translation>
    </message>
    <message>
        <source>Applying %1…</source>
        <translation>%1を適用中…</translation>
    </message>
    <message>
        <source>Applying…</source>
        <translation>適用中…</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>アーカイブ</translation>
    </message>
    <message>
        <source>Archive &amp;Retention…</source>
        <translation>アーカイブの保存期間(&amp;R)…</translation>
    </message>
    <message>
        <source>Archive Retention</source>
        <translation>アーカイブの保存期間</translation>
    </message>
    <message>
        <source>Archived from another broker, or from this one under another address.</source>
        <translation>別のメッセージブローカから、または別のアドレスでこのメッセージブローカからアーカイブされたものです。</translation>
    </message>
    <message numerus="yes">
        <source>Archiving %Ln message(s) from %1</source>
        <translation><numerusform>%1のメッセージ%Ln件のアーカイブ</numerusform></translation>
    </message>
    <message>
        <source>Archiving instead empties the queue too, and lets you restore them.</source>
        <translation>代わりにアーカイブすれば、同じようにキューが空になり、後から復元もできます。</translation>
    </message>
    <message>
        <source>Are you sure you want to change the cluster master broker?</source>
        <translation>クラスタのマスタブローカを変更しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to checkpoint this broker?</source>
        <translation>このブローカでチェックポイントを実行しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to commit this transaction?</source>
        <translation>このトランザクションをコミットしますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to compact all the destinations?</source>
        <translation>すべての物理格納先を圧縮しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to compact this destination?</source>
        <translation>この物理格納先を圧縮しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to destroy this connection?</source>
        <translation>このコネクションを削除しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to destroy this destination?</source>
        <translation>この物理格納先を削除しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to destroy this durable subscription?</source>
        <translation>この永続サブスクリプションを削除しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to destroy this message?</source>
        <translation>このメッセージを削除しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to migrate this broker's store?</source>
        <translation>このブローカのストアを移行しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to pause all the destinations?</source>
        <translation>すべての物理格納先を一時停止しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to pause this broker?</source>
        <translation>このブローカを一時停止しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to pause this destination?</source>
        <translation>この物理格納先を一時停止しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to pause this service?</source>
        <translation>このサービスを一時停止しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to purge this destination?</source>
        <translation>この物理格納先のメッセージを全件破棄しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to purge this durable subscription?</source>
        <translation>この永続サブスクリプションのメッセージを全件破棄しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to quiesce this broker?</source>
        <translation>このブローカの新規接続を停止しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to reset this broker?</source>
        <translation>このブローカをリセットしますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to restart this broker?</source>
        <translation>このブローカを再起動しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to resume all the destinations?</source>
        <translation>すべての物理格納先を再開しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to resume this broker?</source>
        <translation>このブローカを再開しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to resume this destination?</source>
        <translation>この物理格納先を再開しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to resume this service?</source>
        <translation>このサービスを再開しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to rollback this transaction?</source>
        <translation>このトランザクションをロールバックしますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to shutdown this broker?</source>
        <translation>このブローカを停止しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to takeover the broker?</source>
        <translation>このブローカを引き継ぎますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to unquiesce this broker?</source>
        <translation>このブローカの新規接続を再開しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to update this broker?</source>
        <translation>このブローカを更新しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to update this destination?</source>
        <translation>この物理格納先を更新しますか?</translation>
    </message>
    <message>
        <source>Are you sure you want to update this service?</source>
        <translation>このサービスを更新しますか?</translation>
    </message>
    <message>
        <source>Arguments:</source>
        <translation>引数:</translation>
    </message>
    <message>
        <source>As fast as possible</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>記録どおり</translation>
    </message>
    <message>
        <source>At its next start, this Open MQ can put a copy that has died again back in its queue, as a double. Starting it with %1=false prevents that for later copies.</source>
        <translation>このOpen MQは、再びデッドメッセージになったコピーを、次回の起動時に元のキューに戻して重複させることがあります。%1=falseで起動すると、以降のコピーでは防げます。</translation>
    </message>
    <message numerus="yes">
        <source>At least %Ln dead message(s) came and went before the archive could copy them.</source>
        <translation><numerusform>少なくとも%Ln件のデッドメッセージが、アーカイブにコピーする前になくなりました。</numerusform></translation>
    </message>
    <message>
        <source>At most %L1 records can be copied at once. mqdesk-cmd list log prints any number.</source>
        <translation>一度にコピーできるレコードは%L1件までです。mqdesk-cmd list logでは件数の制限なく出力できます。</translation>
    </message>
    <message>
        <source>At most this many messages a second.</source>
        <translation>1秒あたりの最大メッセージ数。</translation>
    </message>
    <message>
        <source>At most this many messages, such as 10/s, 300/m or 50/h.</source>
        <translation>処理するメッセージ数の上限です(例: 10/s、300/m、50/h)。</translation>
    </message>
    <message>
        <source>Attribute specified is for use at creation time only: %1</source>
        <translation>この属性は作成時にだけ指定できます: %1</translation>
    </message>
    <message>
        <source>Attributes for -o</source>
        <translation>-oの属性</translation>
    </message>
    <message>
        <source>Auto Create Queues</source>
        <translation>Queueの自動作成</translation>
    </message>
    <message>
        <source>Auto Create Topics</source>
        <translation>Topicの自動作成</translation>
    </message>
    <message>
        <source>Auto Created Destination useDMQ</source>
        <translation>自動作成した物理格納先のuseDMQ</translation>
    </message>
    <message>
        <source>Auto Created Queue Max Number of Active Consumers</source>
        <translation>自動作成Queueのアクティブコンシューマの最大数</translation>
    </message>
    <message>
        <source>Auto Created Queue Max Number of Backup Consumers</source>
        <translation>自動作成Queueのバックアップコンシューマの最大数</translation>
    </message>
    <message>
        <source>Auto-created destinations</source>
        <translation>自動作成される物理格納先</translation>
    </message>
    <message>
        <source>Avg</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Avg Size</source>
        <translation>平均サイズ</translation>
    </message>
    <message>
        <source>BETWEEN, IN or LIKE</source>
        <translation>BETWEEN、INまたはLIKE</translation>
    </message>
    <message>
        <source>Backlog</source>
        <translation>蓄積メッセージ</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Backup Consumers</source>
        <translation>バックアップコンシューマ</translation>
    </message>
    <message>
        <source>Before and After</source>
        <translation>前後</translation>
    </message>
    <message>
        <source>Began</source>
        <translation>開始日時</translation>
    </message>
    <message>
        <source>Being taken over</source>
        <translation>引き継ぎ中</translation>
    </message>
    <message>
        <source>Between…</source>
        <translation>期間を指定…</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>送信待機中</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>本文</translation>
    </message>
    <message>
        <source>Body Type</source>
        <translation>本文タイプ</translation>
    </message>
    <message>
        <source>Body type</source>
        <translation>本文タイプ</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>ブリッジ</translation>
    </message>
    <message>
        <source>Broker</source>
        <translation>ブローカ</translation>
    </message>
    <message>
        <source>Broker ID</source>
        <translation>ブローカID</translation>
    </message>
    <message>
        <source>Broker configurations (*.mqconf);;All files (*)</source>
        <translation>ブローカ構成 (*.mqconf);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Broker error</source>
        <translation>処理エラー</translation>
    </message>
    <message>
        <source>Broker is Embedded</source>
        <translation>組み込みブローカ</translation>
    </message>
    <message>
        <source>Broker unreachable</source>
        <translation>ブローカに接続不可</translation>
    </message>
    <message>
        <source>Broker, services and cluster</source>
        <translation>ブローカ、サービス、クラスタ</translation>
    </message>
    <message>
        <source>Brokers and destinations</source>
        <translation>ブローカと物理格納先</translation>
    </message>
    <message>
        <source>Brokers to search</source>
        <translation>検索するメッセージブローカ</translation>
    </message>
    <message>
        <source>Browse a &amp;Queue by Name…</source>
        <translation>名前を指定してキューを参照(&amp;Q)…</translation>
    </message>
    <message>
        <source>Browse a Queue</source>
        <translation>キューの参照</translation>
    </message>
    <message>
        <source>Built-in broker</source>
        <translation>内蔵ブローカ</translation>
    </message>
    <message>
        <source>Built-in broker :%1</source>
        <translation>内蔵ブローカ :%1</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>%1別</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>バイト数</translation>
    </message>
    <message>
        <source>Bytes. Nine older files are kept.</source>
        <translation>バイト単位です。古いファイルは9世代保持されます。</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>初期化(&amp;L)</translation>
    </message>
    <message>
        <source>C&amp;lose It</source>
        <translation>切断(&amp;L)</translation>
    </message>
    <message>
        <source>C&amp;luster</source>
        <translation>クラスタ(&amp;L)</translation>
    </message>
    <message>
        <source>C&amp;ommit</source>
        <translation>コミット(&amp;O)</translation>
    </message>
    <message>
        <source>C&amp;onfigure the Built-in Broker…</source>
        <translation>内蔵ブローカの設定(&amp;O)…</translation>
    </message>
    <message>
        <source>C&amp;ount:</source>
        <translation>件数(&amp;O):</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>CSV for spreadsheets (*.csv)</source>
        <translation>表計算ソフト用CSV (*.csv)</translation>
    </message>
    <message>
        <source>CSV with just the visible columns (*.csv)</source>
        <translation>表示中の列だけのCSV (*.csv)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>Cannot create %1. The disk is full, or the folder is write-protected.</source>
        <translation>%1を作成できません。ディスクが満杯か、フォルダが書き込み禁止です。</translation>
    </message>
    <message>
        <source>Cannot create a temporary folder: %1</source>
        <translation>一時フォルダを作成できません: %1</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>フォルダ%1を作成できません。</translation>
    </message>
    <message>
        <source>Cannot listen on %1 port %2: %3.</source>
        <translation>%1のポート%2で待ち受けできません: %3。</translation>
    </message>
    <message>
        <source>Cannot look up %1, the value of imq.hostname: %2.</source>
        <translation>imq.hostnameの値%1の名前を解決できません: %2。</translation>
    </message>
    <message>
        <source>Cannot look up the name “%1”: %2.</source>
        <translation>名前「%1」を解決できません: %2。</translation>
    </message>
    <message>
        <source>Cannot make a temporary copy in UTF-8: %1</source>
        <translation>UTF-8の一時コピーを作成できません: %1</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <translation>%1に接続できません: %2。</translation>
    </message>
    <message>
        <source>Cannot read %1, the value of %2: %3.</source>
        <translation>%2の値%1を読み込めません: %3。</translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation>%1を読み込めません。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1を読み込めません: %2</translation>
    </message>
    <message>
        <source>Cannot read the log %1: %2</source>
        <translation>ログ%1を読み込めません: %2</translation>
    </message>
    <message>
        <source>Cannot remove %1.</source>
        <translation>%1を削除できません。</translation>
    </message>
    <message>
        <source>Cannot save the connections in %1.</source>
        <translation>接続設定を%1に保存できません。</translation>
    </message>
    <message>
        <source>Cannot start %1.</source>
        <translation>%1を起動できません。</translation>
    </message>
    <message>
        <source>Cannot use %1: %2.</source>
        <translation>%1を使用できません: %2。</translation>
    </message>
    <message>
        <source>Cannot use the certificate in %1 with its key: %2</source>
        <translation>%1の証明書をその鍵と組み合わせて使用できません: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1に書き込めません: %2</translation>
    </message>
    <message>
        <source>Cannot write the log %1: %2</source>
        <translation>ログ%1に書き込めません: %2</translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation>標準出力に書き込めません。</translation>
    </message>
    <message>
        <source>Carry out %1, and lose the reply</source>
        <translation>%1を実行して応答を失う</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Certain: the log names this message, or a value that only it has.</source>
        <translation>確実: このメッセージ、またはこのメッセージだけが持つ値がログにあります。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Change a destination's attributes.</source>
        <translation>物理格納先の属性を変更</translation>
    </message>
    <message>
        <source>Change a service's port or threads.</source>
        <translation>サービスのポートやスレッド数を変更</translation>
    </message>
    <message>
        <source>Change that, and delete what is past it.</source>
        <translation>保存期間を変更し、超過分を削除します。</translation>
    </message>
    <message>
        <source>Change the broker's properties.</source>
        <translation>ブローカのプロパティを変更</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>変更済み</translation>
    </message>
    <message>
        <source>Changed: %L1.</source>
        <translation>変更済み: %L1件。</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Changing cluster master broker failed.</source>
        <translation>クラスタのマスタブローカの変更に失敗しました。</translation>
    </message>
    <message>
        <source>Changing cluster master broker to:</source>
        <translation>クラスタのマスタブローカを次のとおり変更します:</translation>
    </message>
    <message numerus="yes">
        <source>Check Before Sending %Ln Message(s)</source>
        <translation><numerusform>%Ln件のメッセージの送信前の確認</numerusform></translation>
    </message>
    <message>
        <source>Check Before Sending on %3 (Member %1 of %2)</source>
        <translation>%3での送信前の確認(メンバ%1/%2)</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>Checkpointing the broker failed.</source>
        <translation>ブローカのチェックポイントの実行に失敗しました。</translation>
    </message>
    <message>
        <source>Checkpointing the broker specified by:</source>
        <translation>次のブローカでチェックポイントを実行します:</translation>
    </message>
    <message>
        <source>Choose a destination, or type the name of a new queue.</source>
        <translation>物理格納先を選択するか、新しいキューの名前を入力してください。</translation>
    </message>
    <message>
        <source>Choose a destination.</source>
        <translation>物理格納先を選択してください。</translation>
    </message>
    <message>
        <source>Choose the Server Log…</source>
        <translation>サーバログを選択…</translation>
    </message>
    <message>
        <source>Choose the Zone…</source>
        <translation>タイムゾーンを選択…</translation>
    </message>
    <message>
        <source>Choose the second destination.</source>
        <translation>比較先の物理格納先を選択してください。</translation>
    </message>
    <message>
        <source>Clear &amp;Ended Alerts</source>
        <translation>終了したアラートを消去(&amp;E)</translation>
    </message>
    <message>
        <source>Clear the Filter</source>
        <translation>絞り込みを解除</translation>
    </message>
    <message>
        <source>Clear the Filters</source>
        <translation>絞り込みを解除</translation>
    </message>
    <message numerus="yes">
        <source>Cleared. Closed %Ln connection(s) that held messages.</source>
        <translation><numerusform>初期化しました。メッセージを保持していた%Ln件のコネクションを切断しました。</numerusform></translation>
    </message>
    <message>
        <source>Click a bar, or drag over several, to see only that time. Dead-message events are red.</source>
        <translation>棒をクリックするか、複数の棒をドラッグすると、その期間だけが表示されます。デッドメッセージのイベントは赤で示されます。</translation>
    </message>
    <message>
        <source>Click to list only these.</source>
        <translation>クリックすると該当するメッセージだけを表示します。</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>クライアント</translation>
    </message>
    <message>
        <source>Client ID</source>
        <translation>クライアントID</translation>
    </message>
    <message>
        <source>Client Platform</source>
        <translation>クライアントプラットフォーム</translation>
    </message>
    <message>
        <source>Client id</source>
        <translation>クライアントID</translation>
    </message>
    <message>
        <source>Client software</source>
        <translation>クライアントソフト</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>クライアント</translation>
    </message>
    <message>
        <source>Close a client's connection.</source>
        <translation>クライアントのコネクションを切断</translation>
    </message>
    <message>
        <source>Close the connection of %1 from %2 on %3?</source>
        <translation>%3で、%2からのユーザ%1のコネクションを切断しますか?</translation>
    </message>
    <message>
        <source>Closed the connection from %1.</source>
        <translation>%1からのコネクションを切断しました。</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>クラスタ</translation>
    </message>
    <message>
        <source>Cluster Broker List (active)</source>
        <translation>クラスタのブローカ一覧(アクティブ)</translation>
    </message>
    <message>
        <source>Cluster Broker List (configured)</source>
        <translation>クラスタのブローカ一覧(構成済み)</translation>
    </message>
    <message>
        <source>Cluster ID</source>
        <translation>クラスタID</translation>
    </message>
    <message>
        <source>Cluster Master Broker</source>
        <translation>クラスタのマスタブローカ</translation>
    </message>
    <message>
        <source>Cluster URL</source>
        <translation>クラスタURL</translation>
    </message>
    <message>
        <source>Cluster is Highly Available</source>
        <translation>高可用性クラスタ</translation>
    </message>
    <message>
        <source>Cluster master broker is not changed.</source>
        <translation>クラスタのマスタブローカは変更しませんでした。</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>色(&amp;L):</translation>
    </message>
    <message>
        <source>Co&amp;lumns</source>
        <translation>列(&amp;L)</translation>
    </message>
    <message>
        <source>Co&amp;mpare or Copy Properties…</source>
        <translation>プロパティの比較とコピー(&amp;M)…</translation>
    </message>
    <message>
        <source>Com&amp;pare Two Messages</source>
        <translation>2件のメッセージを比較(&amp;P)</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>コマンドライン</translation>
    </message>
    <message>
        <source>Commit</source>
        <comment>a request</comment>
        <translation>コミット</translation>
    </message>
    <message>
        <source>Commit a prepared transaction.</source>
        <translation>準備済みのトランザクションをコミット</translation>
    </message>
    <message>
        <source>Commit transaction %1 on %2?</source>
        <translation>%2のトランザクション%1をコミットしますか?</translation>
    </message>
    <message>
        <source>Committed</source>
        <translation>コミット済み</translation>
    </message>
    <message>
        <source>Committed transaction %1.</source>
        <translation>トランザクション%1をコミットしました。</translation>
    </message>
    <message>
        <source>Committing the transaction failed.</source>
        <translation>トランザクションのコミットに失敗しました。</translation>
    </message>
    <message>
        <source>Committing the transaction where:</source>
        <translation>次のトランザクションをコミットします:</translation>
    </message>
    <message>
        <source>Common</source>
        <translation>基本</translation>
    </message>
    <message>
        <source>Compacting all the destinations on the broker specified by:</source>
        <translation>次のブローカのすべての物理格納先を圧縮します:</translation>
    </message>
    <message>
        <source>Compacting the destination failed.</source>
        <translation>物理格納先の圧縮に失敗しました。</translation>
    </message>
    <message>
        <source>Compacting the destination where:</source>
        <translation>次の物理格納先を圧縮します:</translation>
    </message>
    <message>
        <source>Compacting the destinations failed.</source>
        <translation>物理格納先の圧縮に失敗しました。</translation>
    </message>
    <message>
        <source>Compare %1 with a Configuration</source>
        <translation>%1と構成の比較</translation>
    </message>
    <message>
        <source>Compare A&amp;gain</source>
        <translation>再比較(&amp;G)</translation>
    </message>
    <message>
        <source>Compare Messages</source>
        <translation>メッセージの比較</translation>
    </message>
    <message>
        <source>Compare Properties</source>
        <translation>プロパティの比較</translation>
    </message>
    <message>
        <source>Compare or &amp;Apply a Configuration…</source>
        <translation>構成の比較と適用(&amp;A)…</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>比較中…</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Compressed</source>
        <translation>圧縮</translation>
    </message>
    <message>
        <source>Configuration of %1</source>
        <translation>%1の構成</translation>
    </message>
    <message>
        <source>Configuration, logs and monitoring</source>
        <translation>構成、ログ、監視</translation>
    </message>
    <message>
        <source>Configure the Built-in Broker</source>
        <translation>内蔵ブローカの設定</translation>
    </message>
    <message>
        <source>Configure…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Confirm a send only once it would survive a power failure. Slower.</source>
        <translation>停電でも失われない状態になってから送信の完了を通知します。処理は遅くなります。</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>Connect</source>
        <comment>a request</comment>
        <translation>接続</translation>
    </message>
    <message>
        <source>Connect step by step, and name the step that fails.</source>
        <translation>段階的に接続し、失敗したステップを表示</translation>
    </message>
    <message>
        <source>Connect to a Broker</source>
        <translation>ブローカに接続</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>接続済み</translation>
    </message>
    <message>
        <source>Connected to %1 as %2</source>
        <translation>%1に%2として接続中</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>コネクション</translation>
    </message>
    <message>
        <source>Connection ID</source>
        <translation>コネクションID</translation>
    </message>
    <message>
        <source>Connection ID (created transaction)</source>
        <translation>コネクションID(トランザクション作成元)</translation>
    </message>
    <message>
        <source>Connection id</source>
        <translation>コネクションID</translation>
    </message>
    <message>
        <source>Connection string (created transaction)</source>
        <translation>コネクション文字列(トランザクション作成元)</translation>
    </message>
    <message>
        <source>Connection to the Member %1</source>
        <translation>メンバ%1への接続</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>コネクション</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>接続…</translation>
    </message>
    <message>
        <source>Consumed by %1</source>
        <translation>%1が消費</translation>
    </message>
    <message>
        <source>Consumer</source>
        <translation>コンシューマ</translation>
    </message>
    <message>
        <source>Consumer Flow Limit</source>
        <translation>コンシューマのフロー制限</translation>
    </message>
    <message>
        <source>Consumer ID</source>
        <translation>コンシューマID</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>コンシューマ</translation>
    </message>
    <message>
        <source>Consumers and producers of this destination appear here while they are open.</source>
        <translation>この物理格納先のコンシューマとプロデューサが、開いている間ここに表示されます。</translation>
    </message>
    <message numerus="yes">
        <source>Consumers have taken %Ln message(s), most recently %1.</source>
        <translation><numerusform>コンシューマが%Ln件のメッセージを消費しました。最後に消費したのは%1です。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Consumers of %1 gave up %Ln message(s) without an exception.</source>
        <translation><numerusform>%1のコンシューマが、例外を付けずに%Ln件の処理を断念しました。</numerusform></translation>
    </message>
    <message>
        <source>Consumers of the selected connection</source>
        <translation>選択したコネクションのコンシューマ</translation>
    </message>
    <message>
        <source>Consumers paused</source>
        <translation>コンシューマ一時停止中</translation>
    </message>
    <message numerus="yes">
        <source>Consumers that have gone since took %Ln message(s).</source>
        <translation><numerusform>すでに切断したコンシューマが、%Ln件のメッセージを消費しました。</numerusform></translation>
    </message>
    <message>
        <source>Consumes from</source>
        <translation>受信元</translation>
    </message>
    <message>
        <source>Cop&amp;y</source>
        <translation>コピー(&amp;Y)</translation>
    </message>
    <message>
        <source>Cop&amp;y To…</source>
        <translation>コピー(&amp;Y)…</translation>
    </message>
    <message>
        <source>Cop&amp;y the Destinations to the Built-in Broker</source>
        <translation>物理格納先を内蔵ブローカにコピー(&amp;Y)</translation>
    </message>
    <message>
        <source>Cop&amp;y values from:</source>
        <translation>値のコピー元(&amp;Y):</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln message(s).</source>
        <translation><numerusform>%Ln件のメッセージをコピーしました。</numerusform></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message numerus="yes">
        <source>Copy %Ln Message(s)</source>
        <translation><numerusform>%Ln件をコピー</numerusform></translation>
    </message>
    <message>
        <source>Copy Path</source>
        <translation>パスをコピー</translation>
    </message>
    <message>
        <source>Copy Second to &amp;First…</source>
        <translation>比較先を比較元へコピー(&amp;F)…</translation>
    </message>
    <message>
        <source>Copy a broker's destinations, without messages, to the window's built-in broker.</source>
        <translation>ブローカの物理格納先をウィンドウの内蔵ブローカへコピー(メッセージは除く)</translation>
    </message>
    <message>
        <source>Copy dead messages to the archive as they come, until stopped.</source>
        <translation>停止するまで、デッドメッセージを発生のたびにアーカイブへコピー</translation>
    </message>
    <message>
        <source>Copy messages and their destinations' settings to the window's built-in broker.</source>
        <translation>メッセージと物理格納先の設定を、ウィンドウの内蔵ブローカにコピーします。</translation>
    </message>
    <message>
        <source>Copy the Fix</source>
        <translation>対処コマンドをコピー</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>コマンドをコピー</translation>
    </message>
    <message numerus="yes">
        <source>Copying %Ln message(s)</source>
        <translation><numerusform>メッセージ%Ln件のコピー</numerusform></translation>
    </message>
    <message>
        <source>Correlation ID</source>
        <translation>相関ID</translation>
    </message>
    <message>
        <source>Correlation id</source>
        <translation>相関ID</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>件数</translation>
    </message>
    <message>
        <source>Count the messages for each value of this field. For advance bkr, a time.</source>
        <translation>このフィールドの値ごとにメッセージを数えます。advance bkrでは時間を指定します。</translation>
    </message>
    <message>
        <source>Counted from the latest death. For a resend, each time in the list is one attempt.</source>
        <translation>最後に退避された時点から数えます。再送では、列挙した時間の1つが1回の試行になります。</translation>
    </message>
    <message>
        <source>Counts and sums for each value of a field, largest first.</source>
        <translation>フィールドの値ごとの件数と合計を、多い順に表示します。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Create a Destination on %1</source>
        <translation>%1での物理格納先の作成</translation>
    </message>
    <message>
        <source>Create a queue or topic.</source>
        <translation>QueueまたはTopicを作成</translation>
    </message>
    <message>
        <source>Create and update what --file names. It destroys nothing.</source>
        <translation>--fileの記述に従って作成、更新(削除は行わない)</translation>
    </message>
    <message>
        <source>Create queues on first use</source>
        <translation>初回使用時にキューを作成</translation>
    </message>
    <message>
        <source>Create the instance, and end.</source>
        <translation>インスタンスを作成して終了します。</translation>
    </message>
    <message>
        <source>Create topics on first use</source>
        <translation>初回使用時にトピックを作成</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>作成済み</translation>
    </message>
    <message>
        <source>Created Administratively</source>
        <translation>管理者による作成</translation>
    </message>
    <message>
        <source>Creating a destination with the following attributes:</source>
        <translation>次の属性で物理格納先を作成します:</translation>
    </message>
    <message>
        <source>Creating the destination failed.</source>
        <translation>物理格納先の作成に失敗しました。</translation>
    </message>
    <message>
        <source>Creation time</source>
        <translation>作成日時</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>重大</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>現在</translation>
    </message>
    <message>
        <source>Current Message Bytes</source>
        <translation>現在のメッセージ合計サイズ</translation>
    </message>
    <message>
        <source>Current Number of Active Consumers</source>
        <translation>現在のアクティブコンシューマ数</translation>
    </message>
    <message>
        <source>Current Number of Allocated Threads</source>
        <translation>現在の割り当てスレッド数</translation>
    </message>
    <message>
        <source>Current Number of Backup Consumers</source>
        <translation>現在のバックアップコンシューマ数</translation>
    </message>
    <message>
        <source>Current Number of Connections</source>
        <translation>現在のコネクション数</translation>
    </message>
    <message>
        <source>Current Number of Consumer Wildcards</source>
        <translation>現在のコンシューマのワイルドカード数</translation>
    </message>
    <message>
        <source>Current Number of Consumers</source>
        <translation>現在のコンシューマ数</translation>
    </message>
    <message>
        <source>Current Number of Messages</source>
        <translation>現在のメッセージ数</translation>
    </message>
    <message>
        <source>Current Number of Messages in Dead Message Queue</source>
        <translation>デッドメッセージキュー内の現在のメッセージ数</translation>
    </message>
    <message>
        <source>Current Number of Messages in System</source>
        <translation>システム内の現在のメッセージ数</translation>
    </message>
    <message>
        <source>Current Number of Producer Wildcards</source>
        <translation>現在のプロデューサのワイルドカード数</translation>
    </message>
    <message>
        <source>Current Number of Producers</source>
        <translation>現在のプロデューサ数</translation>
    </message>
    <message>
        <source>Current Total Message Bytes in Dead Message Queue</source>
        <translation>デッドメッセージキュー内の現在のメッセージ合計サイズ</translation>
    </message>
    <message>
        <source>Current Total Message Bytes in System</source>
        <translation>システム内の現在のメッセージ合計サイズ</translation>
    </message>
    <message>
        <source>D&amp;estroy</source>
        <translation>削除(&amp;E)</translation>
    </message>
    <message>
        <source>Damaged in the archive, so the copy would differ from the message.</source>
        <translation>アーカイブ内で破損しているため、コピーは元のメッセージと異なります。</translation>
    </message>
    <message numerus="yes">
        <source>Damaged in the archive: %Ln message(s), marked with the property %1.</source>
        <translation><numerusform>アーカイブ内でメッセージ%Ln件が破損しています。プロパティ%1が付いています。</numerusform></translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>デッドメッセージ</translation>
    </message>
    <message>
        <source>Dead messages</source>
        <translation>デッドメッセージ</translation>
    </message>
    <message>
        <source>Dead messages grouped by origin, reason and exception.</source>
        <translation>デッドメッセージを退避元、退避理由、例外でグループ化して表示</translation>
    </message>
    <message>
        <source>Dead messages lose their bodies, so they cannot be resent (truncateBody=true).</source>
        <translation>デッドメッセージの本文が破棄されるため、再送できません(truncateBody=true)。</translation>
    </message>
    <message>
        <source>Dead messages per minute, by reason</source>
        <translation>退避理由別のデッドメッセージ数(毎分)</translation>
    </message>
    <message>
        <source>Dead messages per second, by reason</source>
        <translation>退避理由別のデッドメッセージ数(毎秒)</translation>
    </message>
    <message>
        <source>Dead messages stay until somebody resends or discards them.</source>
        <translation>デッドメッセージは、再送または破棄されるまで残ります。</translation>
    </message>
    <message>
        <source>Dead messages were not being logged when it died (imq.destination.logDeadMsgs), or that part of the log is gone.</source>
        <translation>デッドメッセージになった時点でロギング(imq.destination.logDeadMsgs)が無効だったか、ログの該当部分が残っていません。</translation>
    </message>
    <message>
        <source>Dead messages, faults and the trace go too, and none is archived. Applications that hold messages are disconnected.</source>
        <translation>デッドメッセージ、擬似障害、トレースも削除され、アーカイブには保存されません。メッセージを保持しているアプリケーションは切断されます。</translation>
    </message>
    <message>
        <source>Dead-message events</source>
        <translation>デッドメッセージのイベント</translation>
    </message>
    <message>
        <source>Deaths are not logged, so a dropped message leaves no trace (logDeadMsgs=false).</source>
        <translation>デッドメッセージのロギングが無効なため、破棄されたメッセージの記録が残りません(logDeadMsgs=false)。</translation>
    </message>
    <message>
        <source>Debugging</source>
        <translation>デバッグ</translation>
    </message>
    <message>
        <source>Default: %1</source>
        <translation>省略値: %1</translation>
    </message>
    <message>
        <source>Delay</source>
        <comment>a fault</comment>
        <translation>遅延</translation>
    </message>
    <message>
        <source>Delay %1 by %2</source>
        <translation>%1を%2遅らせる</translation>
    </message>
    <message>
        <source>Delayed until %1</source>
        <translation>%1まで配信遅延</translation>
    </message>
    <message>
        <source>Delete %1, with all its messages?</source>
        <translation>%1をすべてのメッセージとともに削除しますか?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln message(s) from the archive?</source>
        <translation><numerusform>アーカイブから%Ln件のメッセージを削除しますか?</numerusform></translation>
    </message>
    <message>
        <source>Delete a destination with its messages.</source>
        <translation>物理格納先をメッセージごと削除</translation>
    </message>
    <message>
        <source>Delete a subscription with its backlog.</source>
        <translation>サブスクリプションを蓄積メッセージごと削除</translation>
    </message>
    <message>
        <source>Delete a subscription's backlog for good.</source>
        <translation>サブスクリプションの蓄積メッセージを完全に全件破棄</translation>
    </message>
    <message>
        <source>Delete all its messages for good. To keep a copy, use discard msg.</source>
        <translation>メッセージを完全に全件破棄(コピーを残すにはdiscard msgを使用)</translation>
    </message>
    <message>
        <source>Delete all messages of %1, and undo all changes since it started?</source>
        <translation>%1のメッセージをすべて削除し、起動後の変更をすべて元に戻しますか?</translation>
    </message>
    <message>
        <source>Delete one message for good, also from a topic.</source>
        <translation>メッセージを1件完全に削除(Topicからも可能)</translation>
    </message>
    <message>
        <source>Delete the rule %1?</source>
        <translation>ルール%1を削除しますか?</translation>
    </message>
    <message>
        <source>Delete this first. May be repeated.</source>
        <translation>起動前にこれを削除します。複数回指定できます。</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>削除…</translation>
    </message>
    <message numerus="yes">
        <source>Deleting %Ln message(s) from the archive</source>
        <translation><numerusform>アーカイブのメッセージ%Ln件の削除</numerusform></translation>
    </message>
    <message>
        <source>Deliver only to consumers of this broker.</source>
        <translation>このメッセージブローカのコンシューマだけに配信します。</translation>
    </message>
    <message>
        <source>Deliver the transaction's messages again even if their consumer is still there.</source>
        <translation>コンシューマがまだ存在していても、トランザクションのメッセージを再配信します。</translation>
    </message>
    <message>
        <source>Deliver to other brokers only when this one has no consumers.</source>
        <translation>このメッセージブローカにコンシューマがない場合だけ、ほかのメッセージブローカに配信します。</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>配信済み</translation>
    </message>
    <message>
        <source>Delivered to %1</source>
        <translation>%1に配信</translation>
    </message>
    <message>
        <source>Delivered, and not yet acknowledged</source>
        <translation>配信済みで、確認応答がまだないメッセージ</translation>
    </message>
    <message>
        <source>Delivery Mode</source>
        <translation>配信モード</translation>
    </message>
    <message>
        <source>Delivery time</source>
        <translation>配信日時</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>物理格納先</translation>
    </message>
    <message>
        <source>Destination Name</source>
        <translation>物理格納先名</translation>
    </message>
    <message>
        <source>Destination State</source>
        <translation>物理格納先の状態</translation>
    </message>
    <message>
        <source>Destination Type</source>
        <translation>物理格納先タイプ</translation>
    </message>
    <message>
        <source>Destinations</source>
        <translation>物理格納先</translation>
    </message>
    <message>
        <source>Destinations have no property “%1”.</source>
        <translation>物理格納先にプロパティ「%1」はありません。</translation>
    </message>
    <message numerus="yes">
        <source>Destroy %1 on %2, with its %Ln message(s)?</source>
        <translation><numerusform>%2の%1を、%Ln件のメッセージとともに削除しますか?</numerusform></translation>
    </message>
    <message>
        <source>Destroy the subscription %1 on %2?</source>
        <translation>%2のサブスクリプション%1を削除しますか?</translation>
    </message>
    <message>
        <source>Destroyed %1.</source>
        <translation>%1を削除しました。</translation>
    </message>
    <message>
        <source>Destroying message failed.</source>
        <translation>メッセージの削除に失敗しました。</translation>
    </message>
    <message>
        <source>Destroying message:</source>
        <translation>次のメッセージを削除します:</translation>
    </message>
    <message>
        <source>Destroying the connection failed.</source>
        <translation>コネクションの削除に失敗しました。</translation>
    </message>
    <message>
        <source>Destroying the connection where:</source>
        <translation>次のコネクションを削除します:</translation>
    </message>
    <message>
        <source>Destroying the destination failed.</source>
        <translation>物理格納先の削除に失敗しました。</translation>
    </message>
    <message>
        <source>Destroying the destination where:</source>
        <translation>次の物理格納先を削除します:</translation>
    </message>
    <message>
        <source>Destroying the durable subscription failed.</source>
        <translation>永続サブスクリプションの削除に失敗しました。</translation>
    </message>
    <message>
        <source>Destroying the durable subscription where:</source>
        <translation>次の永続サブスクリプションを削除します:</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Did not expect “%1”. See -help.</source>
        <translation>「%1」は指定できません。-helpを参照してください。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>%1ではありませんか?</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>「%1」の誤りではありませんか?</translation>
    </message>
    <message>
        <source>Died</source>
        <translation>退避日時</translation>
    </message>
    <message>
        <source>Died</source>
        <comment>a count</comment>
        <translation>退避数</translation>
    </message>
    <message>
        <source>Died</source>
        <comment>an event</comment>
        <translation>退避</translation>
    </message>
    <message>
        <source>Died, not kept</source>
        <translation>退避せず破棄</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>相違</translation>
    </message>
    <message>
        <source>Differing headers: %L1. Differing properties: %L2. %3</source>
        <translation>異なるヘッダー: %L1件。異なるプロパティ: %L2件。%3</translation>
    </message>
    <message>
        <source>Disable</source>
        <translation>無効にする</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>無効</translation>
    </message>
    <message numerus="yes">
        <source>Discard all that is listed: %Ln message(s)?</source>
        <translation><numerusform>一覧のメッセージ(%Ln件)をすべて破棄しますか?</numerusform></translation>
    </message>
    <message>
        <source>Discard to the archive</source>
        <translation>アーカイブへ破棄</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Discarded messages, kept on this machine</source>
        <translation>このマシンに保管されている破棄済みメッセージ</translation>
    </message>
    <message numerus="yes">
        <source>Discarding %Ln message(s) to the archive</source>
        <translation><numerusform>メッセージ%Ln件の破棄(アーカイブに移動)</numerusform></translation>
    </message>
    <message>
        <source>Disconnect</source>
        <comment>a fault</comment>
        <translation>切断</translation>
    </message>
    <message>
        <source>Disconnect at %1</source>
        <translation>%1の時点で切断する</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Displaying broker metrics failed.</source>
        <translation>ブローカのメトリックスの表示に失敗しました。</translation>
    </message>
    <message>
        <source>Displaying broker metrics where:</source>
        <translation>次のブローカのメトリックスを表示します:</translation>
    </message>
    <message>
        <source>Displaying destination metrics failed.</source>
        <translation>物理格納先のメトリックスの表示に失敗しました。</translation>
    </message>
    <message>
        <source>Displaying destination metrics where:</source>
        <translation>次の物理格納先のメトリックスを表示します:</translation>
    </message>
    <message>
        <source>Displaying service metrics failed.</source>
        <translation>サービスのメトリックスの表示に失敗しました。</translation>
    </message>
    <message>
        <source>Displaying service metrics where:</source>
        <translation>次のサービスのメトリックスを表示します:</translation>
    </message>
    <message>
        <source>Displays help including Qt specific options.</source>
        <translation>Qtのオプションも含めてヘルプを表示します。</translation>
    </message>
    <message>
        <source>Displays help on commandline options.</source>
        <translation>オプションのヘルプを表示します。</translation>
    </message>
    <message>
        <source>Displays help, including generic Qt options.</source>
        <translation>Qtのオプションも含めてヘルプを表示します。</translation>
    </message>
    <message>
        <source>Displays version information.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Do not ask for confirmation.</source>
        <translation>確認を求めません。</translation>
    </message>
    <message>
        <source>Do not stop when the copies keep dying.</source>
        <translation>コピーが続けてデッドになっても停止しません。</translation>
    </message>
    <message>
        <source>Do this only if its transaction manager cannot finish it, and decide as that did for the other resources, such as a database. It cannot be undone.</source>
        <translation>トランザクションマネージャが完了できない場合にだけ実行し、データベースなどほかのリソースに対するトランザクションマネージャの決定に合わせてください。元に戻すことはできません。</translation>
    </message>
    <message>
        <source>Do what is due now, and end.</source>
        <translation>実行時刻になった処理を行って終了します。</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>完了しました。</translation>
    </message>
    <message>
        <source>Double-click an alert to go to its subject.</source>
        <translation>アラートをダブルクリックすると、その対象を表示します。</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Drop the bodies of dead messages</source>
        <translation>デッドメッセージの本文を破棄</translation>
    </message>
    <message>
        <source>Dropped</source>
        <comment>a message</comment>
        <translation>破棄</translation>
    </message>
    <message>
        <source>Durable</source>
        <translation>永続</translation>
    </message>
    <message>
        <source>Durable Sub. Name</source>
        <translation>永続サブスクリプション識別名</translation>
    </message>
    <message>
        <source>Durable Sub. State</source>
        <translation>永続サブスクリプションの状態</translation>
    </message>
    <message>
        <source>Durable Subscriptions</source>
        <translation>永続サブスクリプション</translation>
    </message>
    <message>
        <source>Durable and shared subscriptions, with their backlog.</source>
        <translation>永続および共有サブスクリプションと、その蓄積メッセージ数を表示</translation>
    </message>
    <message>
        <source>Durable, shared</source>
        <translation>永続、共有</translation>
    </message>
    <message>
        <source>Dynamic</source>
        <translation>動的</translation>
    </message>
    <message>
        <source>E&amp;xport…</source>
        <translation>エクスポート(&amp;X)…</translation>
    </message>
    <message>
        <source>ESCAPE takes exactly one character.</source>
        <translation>ESCAPEには1文字だけを指定してください。</translation>
    </message>
    <message>
        <source>Each member has a dead message queue of its own. A message goes to that of the member to which it was sent.</source>
        <translation>デッドメッセージキューはメンバごとにあります。メッセージは、送信先のメンバのデッドメッセージキューに移動します。</translation>
    </message>
    <message>
        <source>Each needs a “name” of at most %L1 bytes.</source>
        <translation>それぞれに%L1バイト以内の「name」が必要です。</translation>
    </message>
    <message>
        <source>Each resend, discard, purge and change of settings made through mqdesk is listed here.</source>
        <translation>mqdeskで行った再送、破棄、全件破棄、設定の変更がここに表示されます。</translation>
    </message>
    <message>
        <source>Earlier alerts and charts cannot be shown: %1</source>
        <translation>以前のアラートとグラフを表示できません: %1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
    <message numerus="yes">
        <source>Edit %Ln Destination(s) on %1</source>
        <translation><numerusform>%1の%Ln件の物理格納先の編集</numerusform></translation>
    </message>
    <message>
        <source>Edit the Connection…</source>
        <translation>接続設定を編集…</translation>
    </message>
    <message>
        <source>Edit the Limit of %1</source>
        <translation>%1の上限を編集</translation>
    </message>
    <message>
        <source>Edit the bytes as</source>
        <translation>バイト列の編集形式</translation>
    </message>
    <message>
        <source>Edit, Then Resend</source>
        <translation>編集して再送</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Empty the built-in broker, and undo all changes since it started.</source>
        <translation>内蔵ブローカを空にし、起動後の変更をすべて元に戻します。</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>有効にする</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>End the alert after this many quiet seconds</source>
        <translation>解除までの発生なしの秒数</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Ended %1</source>
        <translation>%1に終了</translation>
    </message>
    <message>
        <source>Entries of the map</source>
        <translation>マップのエントリ</translation>
    </message>
    <message>
        <source>Error [%1]: %2</source>
        <translation>エラー [%1]: %2</translation>
    </message>
    <message>
        <source>Error while connecting to the broker on host '%1' and port '%2'.</source>
        <translation>ホスト「%1」、ポート「%2」のブローカへの接続中にエラーが発生しました。</translation>
    </message>
    <message>
        <source>Error while performing this operation on the broker.</source>
        <translation>ブローカでこの操作を実行中にエラーが発生しました。</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Every change made through mqdesk</source>
        <translation>mqdeskで行ったすべての変更</translation>
    </message>
    <message>
        <source>Every change made through mqdesk on this machine.</source>
        <translation>このマシンでmqdeskから行ったすべての変更を表示</translation>
    </message>
    <message>
        <source>Every dead message of %1 is archived</source>
        <translation>%1のすべてのデッドメッセージをアーカイブ中</translation>
    </message>
    <message>
        <source>Every message that is sent to this broker appears here, with what became of it.</source>
        <translation>このメッセージブローカに送信されたすべてのメッセージが、その後の経過とともにここに表示されます。</translation>
    </message>
    <message>
        <source>Every subscriber of the topic would get the copy, also those that got the original.</source>
        <translation>元のメッセージを受信済みのものも含め、トピックのすべてのサブスクライバにコピーが届きます。</translation>
    </message>
    <message>
        <source>Evict the lowest priority</source>
        <translation>優先度の低いものを押し出す</translation>
    </message>
    <message>
        <source>Evict the oldest</source>
        <translation>古いものを押し出す</translation>
    </message>
    <message>
        <source>Evicted</source>
        <translation>上限超過</translation>
    </message>
    <message>
        <source>Evicted from %1 at %2, when that was at its limit of %3.</source>
        <translation>%1が上限(%3)に達していたため、%2に取り除かれました。</translation>
    </message>
    <message>
        <source>Evicted from %1 at %2, when that was full.</source>
        <translation>%1が上限に達していたため、%2に取り除かれました。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Exception</source>
        <translation>例外</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Expected [broker], [queue NAME] or [topic NAME], not “%1”.</source>
        <translation>「%1」ではなく、[broker]、[queue NAME]、[topic NAME]のいずれかが必要です。</translation>
    </message>
    <message>
        <source>Expected [rule NAME], not “%1”.</source>
        <translation>「%1」ではなく、[rule NAME]が必要です。</translation>
    </message>
    <message>
        <source>Expected a DestinationInfo record, not %1.</source>
        <translation>DestinationInfoレコードが必要ですが、%1でした。</translation>
    </message>
    <message>
        <source>Expected name=value, not “%1”.</source>
        <translation>「%1」はname=valueの形式ではありません。</translation>
    </message>
    <message>
        <source>Expiration</source>
        <translation>有効期限</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>有効期限切れ</translation>
    </message>
    <message>
        <source>Expired at %2 in a client that had fetched it from %1 and not read it yet.</source>
        <translation>%1から取得したクライアントが読み取る前に、%2に有効期限が切れました。</translation>
    </message>
    <message>
        <source>Expired before it reached %1, at %2. Its lifetime was too short for the way, or the sender's clock is behind.</source>
        <translation>%1に届く前に有効期限が切れました(%2)。生存期間が到達までの時間より短いか、送信側の時計が遅れています。</translation>
    </message>
    <message>
        <source>Expired in %1, and was removed at %2: nobody consumed it in time.</source>
        <translation>%1で有効期限が切れ、%2に取り除かれました。期限内に受信されませんでした。</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>有効期限</translation>
    </message>
    <message>
        <source>Expiry check interval</source>
        <translation>有効期限切れの確認間隔</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln Message(s)</source>
        <translation><numerusform>%Ln件のメッセージのエクスポート</numerusform></translation>
    </message>
    <message>
        <source>Export Activity</source>
        <translation>アクティビティのエクスポート</translation>
    </message>
    <message>
        <source>Export Activity as &amp;CSV…</source>
        <translation>アクティビティをCSVにエクスポート(&amp;C)…</translation>
    </message>
    <message>
        <source>Export Activity as PNG…</source>
        <translation>アクティビティをPNGにエクスポート…</translation>
    </message>
    <message>
        <source>Export the Configuration of %1</source>
        <translation>%1の構成のエクスポート</translation>
    </message>
    <message>
        <source>Export the History</source>
        <translation>履歴のエクスポート</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln destination(s) and the dead-message settings to %1.</source>
        <translation><numerusform>%Ln件の物理格納先とデッドメッセージの設定を%1にエクスポートしました。</numerusform></translation>
    </message>
    <message>
        <source>Exporting to %1</source>
        <translation>%1へのエクスポート</translation>
    </message>
    <message>
        <source>Exports and logs to open.</source>
        <translation>開くエクスポートファイルとログ。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>FLAGS</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Failed: %L1.</source>
        <translation>失敗: %L1件。</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>擬似障害</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>擬似障害</translation>
    </message>
    <message>
        <source>Favourites</source>
        <translation>お気に入り</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>フィールド</translation>
    </message>
    <message numerus="yes">
        <source>Figures are negative or over a limit for %Ln destination(s). They are shown as the broker reports them, and marked.</source>
        <translation><numerusform>%Ln件の物理格納先で、数値が負か上限を超えています。メッセージブローカが通知した値のまま、印を付けて表示しています。</numerusform></translation>
    </message>
    <message>
        <source>File ▸ Archive Retention says for how long they stay.</source>
        <translation>保存期間は「ファイル ▸ アーカイブの保存期間」で設定します。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>Filter Des&amp;tinations</source>
        <translation>物理格納先を絞り込む(&amp;T)</translation>
    </message>
    <message>
        <source>Filter by text, code or message id</source>
        <translation>テキスト、コード、メッセージIDで絞り込み</translation>
    </message>
    <message>
        <source>Filter destinations</source>
        <translation>物理格納先を絞り込む</translation>
    </message>
    <message>
        <source>Filter the log</source>
        <translation>ログの絞り込み</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>絞り込み: %1</translation>
    </message>
    <message>
        <source>Find everywhere</source>
        <translation>すべての場所から検索</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>このページ内を検索</translation>
    </message>
    <message>
        <source>First</source>
        <translation>最初</translation>
    </message>
    <message>
        <source>First</source>
        <comment>of two</comment>
        <translation>比較元</translation>
    </message>
    <message>
        <source>First message</source>
        <translation>1件目のメッセージ</translation>
    </message>
    <message>
        <source>First:</source>
        <translation>比較元:</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Fixed</source>
        <comment>a cause</comment>
        <translation>解決済み</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Flags of every command</source>
        <translation>全コマンド共通のオプション</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>フロー</translation>
    </message>
    <message numerus="yes">
        <source>For %Ln message(s) the destination asks for XML validation, which mqdesk does not do.</source>
        <translation><numerusform>メッセージ%Ln件の物理格納先はXML検証を要求していますが、mqdeskは検証しません。</numerusform></translation>
    </message>
    <message>
        <source>For each dead message, the first rule that matches decides</source>
        <translation>各デッドメッセージには、最初に一致したルールが適用されます</translation>
    </message>
    <message>
        <source>For how long archived messages and originals are kept.</source>
        <translation>アーカイブのメッセージと元のメッセージの保存期間を表示します。</translation>
    </message>
    <message>
        <source>For no limit, write “unlimited” or -1.</source>
        <translation>無制限にするには「unlimited」または-1を指定してください。</translation>
    </message>
    <message>
        <source>For the exceptions, add: --app-log %1</source>
        <translation>例外を表示するには次を追加します: --app-log %1</translation>
    </message>
    <message>
        <source>Forever</source>
        <translation>無期限</translation>
    </message>
    <message>
        <source>Forget the connection %1?</source>
        <translation>接続設定%1を削除しますか?</translation>
    </message>
    <message>
        <source>Forget the connection “%1”?</source>
        <translation>接続設定「%1」を削除しますか?</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>空き</translation>
    </message>
    <message>
        <source>Free the disk space of one paused destination, or of all.</source>
        <translation>一時停止中の1つまたはすべての物理格納先のディスク領域を解放</translation>
    </message>
    <message>
        <source>From</source>
        <translation>退避元</translation>
    </message>
    <message>
        <source>From</source>
        <comment>a host</comment>
        <translation>接続元</translation>
    </message>
    <message>
        <source>From</source>
        <comment>a value</comment>
        <translation>変更前</translation>
    </message>
    <message>
        <source>From 0 to 9.</source>
        <translation>0から9まで。</translation>
    </message>
    <message>
        <source>From:</source>
        <translation>開始:</translation>
    </message>
    <message>
        <source>From: all that -n holds, delayed and uncommitted messages too, with their states.</source>
        <translation>読み込み元: -nが保持するすべてのメッセージ(配信遅延中と未コミットを含む)と、その状態。</translation>
    </message>
    <message>
        <source>From: the built-in broker's trace.</source>
        <translation>読み込み元: 内蔵ブローカのトレース。</translation>
    </message>
    <message>
        <source>From: the local archive.</source>
        <translation>読み込み元: ローカルのアーカイブ。</translation>
    </message>
    <message>
        <source>From: the originals that a job has kept, by its number in list history.</source>
        <translation>読み取り元: ジョブが保存した元のメッセージ。list historyの番号で指定します。</translation>
    </message>
    <message>
        <source>Full</source>
        <translation>使用率</translation>
    </message>
    <message numerus="yes">
        <source>Full in about %Ln hour(s) at this rate; %1</source>
        <translation><numerusform>このペースでは約%Ln時間で上限に達します。%1</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Full in about %Ln minute(s) at this rate; %1</source>
        <translation><numerusform>このペースでは約%Ln分で上限に達します。%1</numerusform></translation>
    </message>
    <message>
        <source>Full in less than a minute at this rate; %1</source>
        <translation>このペースでは1分以内に上限に達します。%1</translation>
    </message>
    <message>
        <source>Full. Each new message sends another to the dead message queue.</source>
        <translation>上限に達しています。メッセージが届くたびに、別のメッセージがデッドメッセージキューに移動します。</translation>
    </message>
    <message>
        <source>Full. Messages are being dropped: each new dead message is lost.</source>
        <translation>上限に達しています。新しいデッドメッセージはすべて失われています。</translation>
    </message>
    <message>
        <source>Full. Messages are being dropped: each new one pushes out one of the lowest priority for good.</source>
        <translation>上限に達しています。メッセージが届くたびに、優先度が最も低いメッセージが完全に失われています。</translation>
    </message>
    <message>
        <source>Full. Messages are being dropped: each new one pushes the oldest out for good.</source>
        <translation>上限に達しています。メッセージが届くたびに、最も古いメッセージが完全に失われています。</translation>
    </message>
    <message>
        <source>Full. New messages are being refused.</source>
        <translation>上限に達しています。新しいメッセージは拒否されています。</translation>
    </message>
    <message>
        <source>Full. Producers have to wait.</source>
        <translation>上限に達しています。プロデューサは待機させられます。</translation>
    </message>
    <message>
        <source>Further acknowledgements in the same transaction are refused.</source>
        <translation>同じトランザクションでこれを超える確認応答は拒否されます。</translation>
    </message>
    <message>
        <source>Further ones are refused. Open MQ has no such property.</source>
        <translation>これを超えるコネクションは拒否されます。Open MQにはないプロパティです。</translation>
    </message>
    <message>
        <source>Further producers are refused.</source>
        <translation>これを超えるプロデューサは拒否されます。</translation>
    </message>
    <message>
        <source>Further sends in the same transaction are refused.</source>
        <translation>同じトランザクションでこれを超える送信は拒否されます。</translation>
    </message>
    <message>
        <source>G&amp;o to Anything…</source>
        <translation>ジャンプ(&amp;O)…</translation>
    </message>
    <message>
        <source>Give --by a time of up to a year, such as 90s, 2h or 7d.</source>
        <translation>--byには、90s、2h、7dのように1年以内の時間を指定してください。</translation>
    </message>
    <message>
        <source>Give --cause KEY with --status new, known or fixed, or with --note.</source>
        <translation>--cause KEYと、--status (new、known、fixed) または--noteを指定してください。</translation>
    </message>
    <message>
        <source>Give a cause a status and a note.</source>
        <translation>原因に状態とメモを付けます。</translation>
    </message>
    <message>
        <source>Give a command, such as list cause. See --help.</source>
        <translation>list causeなどのコマンドを指定してください。--helpを参照してください。</translation>
    </message>
    <message>
        <source>Give a name without blanks or “=”, such as imq.system.max_count.</source>
        <translation>imq.system.max_countのように、空白や「=」を含まない名前を指定してください。</translation>
    </message>
    <message>
        <source>Give a time of up to a year, such as 90s, 2h or 7d.</source>
        <translation>90s、2h、7dのように1年以内の時間を指定してください。</translation>
    </message>
    <message>
        <source>Give an administrator, a messaging user, or both.</source>
        <translation>管理者とメッセージング用ユーザの一方または両方を指定してください。</translation>
    </message>
    <message>
        <source>Give another with -port, or -port 0 for a free one.</source>
        <translation>-portで別のポートを指定してください。-port 0では空きポートを使用します。</translation>
    </message>
    <message>
        <source>Give either this or “bodyBase64”, not both.</source>
        <translation>これと「bodyBase64」は、どちらか一方だけを指定してください。</translation>
    </message>
    <message>
        <source>Give only one of -n, --archive, --history, --trace and --file as the place to read from.</source>
        <translation>読み込み元には、-n、--archive、--history、--trace、--fileのうち1つだけを指定してください。</translation>
    </message>
    <message>
        <source>Give the copies no lifetime instead of their original one.</source>
        <translation>コピーには元の生存期間を引き継がず、無期限にします。</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>試行終了</translation>
    </message>
    <message>
        <source>Go on printing new events, until stopped.</source>
        <translation>停止するまで、新しいイベントを出力し続けます。</translation>
    </message>
    <message>
        <source>Go on printing what the file gains, until stopped.</source>
        <translation>停止するまで、ファイルに追記された内容を出力し続けます。</translation>
    </message>
    <message>
        <source>Go to Anything</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Go to the Queue</source>
        <translation>キューへ移動</translation>
    </message>
    <message>
        <source>Go to the Topic</source>
        <translation>トピックへ移動</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Group By</source>
        <translation>グループ化</translation>
    </message>
    <message>
        <source>Group Names by Prefi&amp;x</source>
        <translation>接頭辞で名前をまとめる(&amp;X)</translation>
    </message>
    <message>
        <source>Group by:</source>
        <translation>グループ化:</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Guess</source>
        <translation>自動判別</translation>
    </message>
    <message>
        <source>Guess the encoding</source>
        <translation>文字コードを自動判別</translation>
    </message>
    <message>
        <source>HTML (*.html)</source>
        <translation>HTML (*.html)</translation>
    </message>
    <message>
        <source>HTML with sample bodies (*.html)</source>
        <translation>本文の例を含むHTML (*.html)</translation>
    </message>
    <message>
        <source>Hand the store, or one partition, to another member.</source>
        <translation>ストアまたは1つのパーティションを別のメンバへ移行</translation>
    </message>
    <message>
        <source>Have all members read the cluster's configuration again.</source>
        <translation>すべてのメンバでクラスタ構成を再読み込み</translation>
    </message>
    <message>
        <source>Have the broker load stored destinations first, so that all counts are exact.</source>
        <translation>件数が正確になるよう、保存済みの物理格納先を先にブローカにロードさせます。</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>ヘッダー</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>ヘッダー</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>稼働状況</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Held by %1</source>
        <translation>%1が保持中</translation>
    </message>
    <message>
        <source>Held in Transaction</source>
        <translation>トランザクションで保持中</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>16進数</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>ホスト</translation>
    </message>
    <message>
        <source>How %1 differs from %2. Applying creates and changes, and destroys nothing.</source>
        <translation>%1と%2の差分です。適用すると作成と変更を行います。削除は行いません。</translation>
    </message>
    <message>
        <source>How %1 differs from %2. The connection is read-only, so nothing can be applied.</source>
        <translation>%1と%2の差分です。接続設定が読み取り専用のため、適用はできません。</translation>
    </message>
    <message>
        <source>How it fails.</source>
        <translation>失敗のしかた。</translation>
    </message>
    <message>
        <source>How long to wait for an answer at first.</source>
        <translation>最初に応答を待つ時間。</translation>
    </message>
    <message>
        <source>How many bytes it holds, headers included, before it counts as full.</source>
        <translation>上限に達したとみなすバイト数(ヘッダーを含む)です。</translation>
    </message>
    <message>
        <source>How many consumers share the queue's messages.</source>
        <translation>キューのメッセージを分担して受信するコンシューマの数です。</translation>
    </message>
    <message>
        <source>How many messages a consumer gets ahead of what it has read.</source>
        <translation>コンシューマが読み取る前に受け取っておくメッセージ数です。</translation>
    </message>
    <message>
        <source>How many messages it holds before it counts as full.</source>
        <translation>上限に達したとみなすメッセージ数です。</translation>
    </message>
    <message>
        <source>How many more may wait to take over from an active consumer.</source>
        <translation>アクティブコンシューマを引き継ぐために待機できるコンシューマの数です。</translation>
    </message>
    <message>
        <source>How many more times to wait, each time -rtm seconds longer.</source>
        <translation>さらに待つ回数。待ち時間は毎回-rtm秒ずつ長くなります。</translation>
    </message>
    <message>
        <source>How many samples; without end unless given.</source>
        <translation>サンプル数。省略すると無制限です。</translation>
    </message>
    <message>
        <source>How many unacknowledged messages a subscription may hold.</source>
        <translation>1つのサブスクリプションが保持できる確認応答待ちのメッセージ数です。</translation>
    </message>
    <message>
        <source>How many.</source>
        <translation>件数。</translation>
    </message>
    <message>
        <source>How often; until it is destroyed unless given.</source>
        <translation>回数。省略すると、削除されるまで続きます。</translation>
    </message>
    <message>
        <source>I have checked that the bytes are in:</source>
        <translation>バイト列の文字コードを確認しました:</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>ID of broker</source>
        <translation>引き継ぎを行う</translation>
    </message>
    <message>
        <source>INFO, WARNING, ERROR or NONE.</source>
        <translation>INFO、WARNING、ERROR、NONEのいずれか。</translation>
    </message>
    <message>
        <source>Idle, or not started</source>
        <translation>待機中、または未開始</translation>
    </message>
    <message>
        <source>If it is a text, write '%1'.</source>
        <translation>文字列なら '%1' と書いてください。</translation>
    </message>
    <message>
        <source>If it keeps its messages in memory only, all of them will be lost.</source>
        <translation>メッセージをメモリだけに保持している場合は、すべて失われます。</translation>
    </message>
    <message>
        <source>If the broker's administrator confirms its fingerprint, give that with --fingerprint.</source>
        <translation>ブローカの管理者にフィンガープリントを確認できた場合は、それを--fingerprintで指定してください。</translation>
    </message>
    <message>
        <source>If the broker's administrator confirms the change, enter the new fingerprint under Tunnels and More.</source>
        <translation>ブローカの管理者に変更を確認できた場合は、「トンネルとその他」で新しいフィンガープリントを入力してください。</translation>
    </message>
    <message>
        <source>If the dead message queue is full, double its limit first.</source>
        <translation>デッドメッセージキューが満杯の場合、先に上限を2倍にします。</translation>
    </message>
    <message>
        <source>If you change only values, the body keeps its own blanks and line breaks.</source>
        <translation>値だけを変更した場合、本文の空白と改行は元のままです。</translation>
    </message>
    <message>
        <source>Impo&amp;rt%1…</source>
        <translation>インポート%1(&amp;R)…</translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln Message(s)</source>
        <translation><numerusform>%Ln件をインポート</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Importing %Ln message(s)</source>
        <translation><numerusform>メッセージ%Ln件のインポート</numerusform></translation>
    </message>
    <message>
        <source>In</source>
        <translation>流入</translation>
    </message>
    <message>
        <source>In Delay Delivery</source>
        <translation>配信遅延中</translation>
    </message>
    <message>
        <source>In doubt</source>
        <translation>結果不明</translation>
    </message>
    <message>
        <source>In doubt (prepared)</source>
        <translation>未確定(準備済み)</translation>
    </message>
    <message>
        <source>In doubt: %L1.</source>
        <translation>結果不明: %L1件。</translation>
    </message>
    <message>
        <source>In per second</source>
        <translation>流入(毎秒)</translation>
    </message>
    <message>
        <source>In the Lo&amp;g</source>
        <translation>ログ内の操作(&amp;G)</translation>
    </message>
    <message>
        <source>In the destination</source>
        <translation>対象の物理格納先:</translation>
    </message>
    <message>
        <source>In the first, %1. Types and case matter in a selector.</source>
        <translation>最初のメッセージでは、%1。セレクタは型と大文字・小文字を区別します。</translation>
    </message>
    <message>
        <source>In/s</source>
        <translation>流入/秒</translation>
    </message>
    <message>
        <source>InDelay</source>
        <translation>配信遅延中</translation>
    </message>
    <message>
        <source>Include &amp;Rotated Files</source>
        <translation>過去の世代を含める(&amp;R)</translation>
    </message>
    <message>
        <source>Include the text of exceptions, which may quote messages.</source>
        <translation>例外のテキストを含めます。メッセージの内容が含まれることがあります。</translation>
    </message>
    <message>
        <source>Include this many bodies of each cause.</source>
        <translation>原因ごとにこの件数の本文を含めます。</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>未完了</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>インスタンス</translation>
    </message>
    <message>
        <source>Instance Configuration/Data Root Directory</source>
        <translation>インスタンスの構成/データのルートフォルダ</translation>
    </message>
    <message>
        <source>Instance Name</source>
        <translation>インスタンス名</translation>
    </message>
    <message>
        <source>Invalid attribute specified: %1</source>
        <translation>無効な属性が指定されました: %1</translation>
    </message>
    <message>
        <source>Is Local Destination</source>
        <translation>ローカルの物理格納先</translation>
    </message>
    <message numerus="yes">
        <source>It adds a new field to %Ln message(s).</source>
        <translation><numerusform>%Ln件に新しいフィールドを追加します。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>It applies to %Ln dead message(s) now, and to those that die from now on.</source>
        <translation><numerusform>現在の%Ln件のデッドメッセージと、今後のデッドメッセージに適用されます。</numerusform></translation>
    </message>
    <message>
        <source>It cannot be unpacked into a temporary file: %1</source>
        <translation>一時ファイルに展開できません: %1</translation>
    </message>
    <message>
        <source>It comes back only if its launcher, such as imqbrokerd, starts it again.</source>
        <translation>imqbrokerdなどの起動プログラムが起動し直す場合に限り、再び動作します。</translation>
    </message>
    <message numerus="yes">
        <source>It died again after %Ln resend(s).</source>
        <translation><numerusform>%Ln回の再送後、再びデッドメッセージになりました。</numerusform></translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <translation>存在しません。</translation>
    </message>
    <message>
        <source>It gets nothing until Connection.start() is called.</source>
        <translation>Connection.start()を呼び出すまで、何も受信しません。</translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln consumer(s) now.</source>
        <translation><numerusform>現在のコンシューマ数は%Lnです。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>It has %Ln producer(s), of which a broker reports only the number.</source>
        <translation><numerusform>プロデューサ数は%Lnです(メッセージブローカは数だけを通知します)。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>It has given up on %Ln message(s).</source>
        <translation><numerusform>%Ln件のメッセージは試行回数の上限に達しました。</numerusform></translation>
    </message>
    <message>
        <source>It has no record of GlassFish or Payara.</source>
        <translation>GlassFishやPayaraのレコードがありません。</translation>
    </message>
    <message>
        <source>It has no “value”.</source>
        <translation>「value」がありません。</translation>
    </message>
    <message>
        <source>It holds its messages until its transaction manager, or you, commit or roll back.</source>
        <translation>トランザクションマネージャまたは管理者がコミットかロールバックを行うまで、メッセージを保持します。</translation>
    </message>
    <message>
        <source>It holds no message %1.</source>
        <translation>メッセージ%1は含まれていません。</translation>
    </message>
    <message>
        <source>It holds no messages now.</source>
        <translation>現在、メッセージはありません。</translation>
    </message>
    <message>
        <source>It is a device or a pipe, not a file.</source>
        <translation>これはファイルではなく、デバイスまたはパイプです。</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>これはフォルダです。</translation>
    </message>
    <message>
        <source>It is auto-created, so its settings last only while it is in use.</source>
        <translation>自動作成されたものであるため、設定は使用されている間だけ有効です。</translation>
    </message>
    <message>
        <source>It is destroyed and created again with the same properties, unless it is in use by then.</source>
        <translation>いったん削除し、同じプロパティで作成し直します。その時点で使用中の場合は何もしません。</translation>
    </message>
    <message>
        <source>It is issued to %1 by %2, and valid until %3. Trust it only if the fingerprint is the one that keytool -list -v shows for the broker's keystore. From then on mqdesk refuses any other.</source>
        <translation>発行先は%1、発行者は%2で、%3まで有効です。メッセージブローカのキーストアに対してkeytool -list -vで表示されるフィンガープリントと一致する場合にだけ信頼してください。以後、mqdeskはほかの証明書を拒否します。</translation>
    </message>
    <message>
        <source>It is packed with something other than gzip. Unpack it first.</source>
        <translation>gzip以外の形式で圧縮されています。先に展開してください。</translation>
    </message>
    <message>
        <source>It knows of no other member. In a cluster (imq.cluster.brokerlist), this page shows all members and their dead messages together.</source>
        <translation>ほかのメンバは認識されていません。クラスタ(imq.cluster.brokerlist)では、すべてのメンバとそのデッドメッセージがこのページにまとめて表示されます。</translation>
    </message>
    <message>
        <source>It last acted at %1.</source>
        <translation>最後の実行は%1です。</translation>
    </message>
    <message>
        <source>It may take effect only at the next start.</source>
        <translation>次回の起動まで有効にならない場合があります。</translation>
    </message>
    <message>
        <source>It never affects an administrator's connection.</source>
        <translation>管理者のコネクションには影響しません。</translation>
    </message>
    <message>
        <source>It records what happens to each message, with its content, in 64 MiB of the broker's memory.</source>
        <translation>メッセージブローカのメモリを64 MiB使い、各メッセージの経過を内容とともに記録します。</translation>
    </message>
    <message numerus="yes">
        <source>It stopped before %Ln change(s). Applying again is safe.</source>
        <translation><numerusform>%Ln件の変更を残して中断しました。もう一度適用しても問題ありません。</numerusform></translation>
    </message>
    <message>
        <source>It takes effect at once, as would:
%1</source>
        <translation>次のコマンドと同様に、ただちに反映されます。
%1</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 GiB. Unpack it with gunzip first.</source>
        <translation>展開すると%1 GiBを超えます。先にgunzipで展開してください。</translation>
    </message>
    <message numerus="yes">
        <source>It was delivered %Ln time(s).</source>
        <translation><numerusform>配信回数は%Ln回です。</numerusform></translation>
    </message>
    <message>
        <source>It was destroyed, or it was auto-created and is no longer in use.</source>
        <translation>削除されたか、自動作成された後に使用されなくなりました。</translation>
    </message>
    <message>
        <source>It was rotated or emptied meanwhile.</source>
        <translation>この間にローテーションされたか、空にされました。</translation>
    </message>
    <message>
        <source>It will be full, so each new message evicts one.</source>
        <translation>満杯になるため、新しいメッセージが届くたびに1件押し出されます。</translation>
    </message>
    <message>
        <source>It will be full, so messages that die will be lost for good.</source>
        <translation>満杯になるため、今後のデッドメッセージは完全に失われます。</translation>
    </message>
    <message>
        <source>It will be full, so new messages are refused until some are consumed.</source>
        <translation>満杯になるため、受信されて空きができるまで新しいメッセージは拒否されます。</translation>
    </message>
    <message>
        <source>It will be full, so producers wait until some are consumed.</source>
        <translation>満杯になるため、受信されて空きができるまでプロデューサは待機します。</translation>
    </message>
    <message>
        <source>It will no longer be full.</source>
        <translation>満杯ではなくなります。</translation>
    </message>
    <message>
        <source>It would be full, and take no messages until some are consumed.</source>
        <translation>満杯になり、メッセージが受信されて減るまで新しいメッセージを受け付けなくなります。</translation>
    </message>
    <message>
        <source>Its backlog will be gone for good, and it collects nothing more from %1 until the application subscribes again.</source>
        <translation>蓄積メッセージは完全に失われ、アプリケーションが再びサブスクライブするまで%1のメッセージは蓄積されません。</translation>
    </message>
    <message>
        <source>Its clients lose their connections, and all its messages are gone.</source>
        <translation>クライアントのコネクションは切断され、すべてのメッセージが失われます。</translation>
    </message>
    <message>
        <source>Its clients lose their connections, and messages that are not persistent are gone.</source>
        <translation>クライアントのコネクションは切断され、揮発化メッセージは失われます。</translation>
    </message>
    <message>
        <source>Its delivery delay has not ended, and Open MQ 4 would deliver it at once.</source>
        <translation>配信遅延が終わっていませんが、Open MQ 4は直ちに配信します。</translation>
    </message>
    <message>
        <source>Its encoding is only a guess: %1. Confirm the encoding to change it.</source>
        <translation>文字コード%1は推定です。変更するには文字コードを確認してください。</translation>
    </message>
    <message>
        <source>Its gzip data is cut off, so the last records are missing.</source>
        <translation>gzipデータが途中で切れているため、末尾のレコードがありません。</translation>
    </message>
    <message>
        <source>Its gzip data is damaged, so the rest cannot be read.</source>
        <translation>gzipデータが壊れているため、残りを読み込めません。</translation>
    </message>
    <message>
        <source>Its messages that are in the dead message queue now</source>
        <translation>現在デッドメッセージキューにある、この物理格納先のメッセージ</translation>
    </message>
    <message>
        <source>Its reply, in %1</source>
        <translation>その応答%1</translation>
    </message>
    <message>
        <source>Its request, in %1</source>
        <translation>その要求%1</translation>
    </message>
    <message>
        <source>Its selector takes none of them.</source>
        <translation>セレクタはどのメッセージにも一致しません。</translation>
    </message>
    <message>
        <source>Its sender gave it %1 to live.</source>
        <translation>送信側が設定した生存期間は%1です。</translation>
    </message>
    <message>
        <source>Its settings and kept passwords are removed from this machine. The broker and the archive stay as they are.</source>
        <translation>設定と保存済みのパスワードをこのマシンから削除します。メッセージブローカとアーカイブには影響しません。</translation>
    </message>
    <message>
        <source>Its source is under the MIT licence. This program uses Qt Charts, so as a whole it is under the GNU GPL, version 3. It comes with no warranty.</source>
        <translation>ソースコードはMITライセンスです。このプログラムはQt Chartsを使用しているため、全体としてはGNU GPLバージョン3が適用されます。本プログラムは無保証です。</translation>
    </message>
    <message>
        <source>JMS selector</source>
        <translation>JMSセレクタ</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl *.json);;All files (*)</source>
        <translation>JSON Lines (*.jsonl *.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>JSON Lines, which can be imported (*.jsonl)</source>
        <translation>インポート可能なJSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>JVM Heap Bytes</source>
        <translation>JVMヒープ(バイト)</translation>
    </message>
    <message>
        <source>Java code</source>
        <translation>Javaコード</translation>
    </message>
    <message>
        <source>Java objects are nested more than %1 deep</source>
        <translation>Javaオブジェクトの入れ子が%1階層を超えています</translation>
    </message>
    <message>
        <source>Java objects are not edited.</source>
        <translation>Javaオブジェクトは編集できません。</translation>
    </message>
    <message>
        <source>Java system property</source>
        <translation>Javaシステムプロパティ</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>維持</translation>
    </message>
    <message>
        <source>Keep &amp;archived messages:</source>
        <translation>アーカイブのメッセージの保存期間(&amp;A):</translation>
    </message>
    <message>
        <source>Keep Bodies</source>
        <translation>本文を保持</translation>
    </message>
    <message>
        <source>Keep Dead Messages</source>
        <translation>デッドメッセージを退避</translation>
    </message>
    <message>
        <source>Keep archived messages for this long; 0 is for ever.</source>
        <translation>アーカイブのメッセージの保存日数。0は無期限です。</translation>
    </message>
    <message>
        <source>Keep at most this much of them.</source>
        <translation>元のメッセージの最大合計サイズ。</translation>
    </message>
    <message>
        <source>Keep dead messages</source>
        <translation>異常時のメッセージ退避</translation>
    </message>
    <message>
        <source>Keep no store: all is gone when the broker stops.</source>
        <translation>ストアを使用しません。ブローカを停止するとすべて失われます。</translation>
    </message>
    <message>
        <source>Keep none</source>
        <translation>保存しない</translation>
    </message>
    <message>
        <source>Keep only headers and properties in the dead message queue.</source>
        <translation>デッドメッセージキューにはヘッダーとプロパティだけを保持します。</translation>
    </message>
    <message>
        <source>Keep the &amp;originals of sent messages:</source>
        <translation>送信した元のメッセージの保存期間(&amp;O):</translation>
    </message>
    <message>
        <source>Keep the metrics of the broker and the rules in this file.</source>
        <translation>メッセージブローカとルールのメトリックスをこのファイルに書き続けます。</translation>
    </message>
    <message>
        <source>Keep the originals of sent messages for this long; 0 keeps none.</source>
        <translation>送信した元のメッセージの保存日数。0は保存しません。</translation>
    </message>
    <message>
        <source>Keep without alerting</source>
        <translation>アラートなしで残す</translation>
    </message>
    <message>
        <source>Keep, and alert</source>
        <translation>残してアラートを出す</translation>
    </message>
    <message>
        <source>Keeps dead</source>
        <translation>異常時の退避</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Keychain</source>
        <translation>キーチェーン</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Kind of application</source>
        <translation>アプリケーションの種類</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>既知</translation>
    </message>
    <message>
        <source>Lang&amp;uage</source>
        <translation>言語(&amp;U)</translation>
    </message>
    <message>
        <source>Larger messages are refused.</source>
        <translation>これより大きいメッセージは拒否されます。</translation>
    </message>
    <message>
        <source>Larger messages are refused. Enforced only under REJECT_NEWEST.</source>
        <translation>これより大きいメッセージは拒否されます。REJECT_NEWESTの場合だけ適用されます。</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Last</source>
        <translation>最後</translation>
    </message>
    <message>
        <source>Last 15 minutes</source>
        <translation>過去15分</translation>
    </message>
    <message>
        <source>Last 24 hours</source>
        <translation>過去24時間</translation>
    </message>
    <message>
        <source>Last acknowledged</source>
        <translation>最終確認応答</translation>
    </message>
    <message>
        <source>Last event</source>
        <translation>最後のイベント</translation>
    </message>
    <message>
        <source>Last hour</source>
        <translation>過去1時間</translation>
    </message>
    <message>
        <source>Latest cause: %1</source>
        <translation>最新の原因: %1</translation>
    </message>
    <message>
        <source>Leave the originals where they are.</source>
        <translation>元のメッセージをそのまま残します。</translation>
    </message>
    <message>
        <source>Left out, since another object has the name: %1.</source>
        <translation>同じ名前のオブジェクトがあるため省略しました: %1。</translation>
    </message>
    <message>
        <source>Let a paused broker go on.</source>
        <translation>一時停止中のブローカを再開</translation>
    </message>
    <message>
        <source>Let a paused service go on.</source>
        <translation>一時停止中のサービスを再開</translation>
    </message>
    <message>
        <source>Let a rule run again that has stopped because its copies kept dying.</source>
        <translation>コピーが繰り返しデッドメッセージになったために停止したルールを再開します。</translation>
    </message>
    <message>
        <source>Let it flow again. Open MQ resumes its paused services too.</source>
        <translation>流入と流出を再開(Open MQは一時停止中のサービスも再開)</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Likely: it was logged just before this message died, and no other kind of exception fits.</source>
        <translation>有力: このメッセージがデッドになる直前に記録され、他に該当する種類の例外はありません。</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Limit Behavior</source>
        <translation>上限超過時の動作</translation>
    </message>
    <message>
        <source>Limit reached</source>
        <translation>上限到達</translation>
    </message>
    <message>
        <source>Limits and dead messages</source>
        <translation>制限とデッドメッセージ</translation>
    </message>
    <message>
        <source>Limits of the whole broker</source>
        <translation>ブローカ全体の制限</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1行目: %2</translation>
    </message>
    <message>
        <source>Line %1: \u needs four hex digits. Write a backslash as \\.</source>
        <translation>%1行目: \uには16進数4桁が必要です。バックスラッシュは\\と記述してください。</translation>
    </message>
    <message>
        <source>Line %L1</source>
        <translation>%L1行目</translation>
    </message>
    <message>
        <source>Listing JMX Connectors failed.</source>
        <translation>JMXコネクタの一覧表示に失敗しました。</translation>
    </message>
    <message>
        <source>Listing JMX Connectors on the broker specified by:</source>
        <translation>次のブローカのJMXコネクタを一覧表示します:</translation>
    </message>
    <message>
        <source>Listing all subscriptions</source>
        <translation>すべてのサブスクリプションを一覧表示します</translation>
    </message>
    <message>
        <source>Listing all subscriptions on the topic '%1'
on the broker specified by:</source>
        <translation>トピック「%1」のすべてのサブスクリプションを一覧表示します
対象のブローカ:</translation>
    </message>
    <message>
        <source>Listing all the brokers in the cluster that the following broker is a member of:</source>
        <translation>次のブローカが属するクラスタのすべてのブローカを一覧表示します:</translation>
    </message>
    <message>
        <source>Listing all the connections on the broker specified by:</source>
        <translation>次のブローカのすべてのコネクションを一覧表示します:</translation>
    </message>
    <message>
        <source>Listing all the connections on the service where:</source>
        <translation>次のサービスのすべてのコネクションを一覧表示します:</translation>
    </message>
    <message>
        <source>Listing all the destinations on the broker specified by:</source>
        <translation>次のブローカのすべての物理格納先を一覧表示します:</translation>
    </message>
    <message>
        <source>Listing all the queue destinations on the broker specified by:</source>
        <translation>次のブローカのすべての物理格納先(Queue)を一覧表示します:</translation>
    </message>
    <message>
        <source>Listing all the services on the broker specified by:</source>
        <translation>次のブローカのすべてのサービスを一覧表示します:</translation>
    </message>
    <message>
        <source>Listing all the topic destinations on the broker specified by:</source>
        <translation>次のブローカのすべての物理格納先(Topic)を一覧表示します:</translation>
    </message>
    <message>
        <source>Listing all the transactions on the broker specified by:</source>
        <translation>次のブローカのすべてのトランザクションを一覧表示します:</translation>
    </message>
    <message>
        <source>Listing connections failed.</source>
        <translation>コネクションの一覧表示に失敗しました。</translation>
    </message>
    <message>
        <source>Listing destinations failed.</source>
        <translation>物理格納先の一覧表示に失敗しました。</translation>
    </message>
    <message>
        <source>Listing messages failed.</source>
        <translation>メッセージの一覧表示に失敗しました。</translation>
    </message>
    <message>
        <source>Listing messages for the destination</source>
        <translation>次の物理格納先のメッセージを一覧表示します:</translation>
    </message>
    <message>
        <source>Listing services failed.</source>
        <translation>サービスの一覧表示に失敗しました。</translation>
    </message>
    <message>
        <source>Listing subscriptions failed.</source>
        <translation>サブスクリプションの一覧表示に失敗しました。</translation>
    </message>
    <message>
        <source>Listing the brokers in the cluster failed.</source>
        <translation>クラスタのブローカの一覧表示に失敗しました。</translation>
    </message>
    <message>
        <source>Listing transactions failed.</source>
        <translation>トランザクションの一覧表示に失敗しました。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>ローカル</translation>
    </message>
    <message>
        <source>Local Delivery is Preferred</source>
        <translation>ローカル配信を優先</translation>
    </message>
    <message>
        <source>Local only</source>
        <translation>ローカルのみ</translation>
    </message>
    <message>
        <source>Local time</source>
        <translation>ローカル時刻</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Log Dead Messages</source>
        <translation>デッドメッセージのロギング</translation>
    </message>
    <message>
        <source>Log Level</source>
        <translation>ログレベル</translation>
    </message>
    <message>
        <source>Log Rollover Interval (seconds)</source>
        <translation>ログのローテーション間隔(秒)</translation>
    </message>
    <message>
        <source>Log Rollover Size (bytes)</source>
        <translation>ログのローテーションサイズ(バイト)</translation>
    </message>
    <message>
        <source>Log dead messages</source>
        <translation>デッドメッセージのロギング</translation>
    </message>
    <message>
        <source>Log level</source>
        <translation>ログレベル</translation>
    </message>
    <message>
        <source>Log records</source>
        <translation>ログレコード</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>ログイン</translation>
    </message>
    <message>
        <source>Login method</source>
        <translation>ログイン方式</translation>
    </message>
    <message>
        <source>Login timeout</source>
        <translation>ログインの制限時間</translation>
    </message>
    <message>
        <source>Logs (*.log *.log* *.txt *.txt* *.gz);;All files (*)</source>
        <translation>ログ (*.log *.log* *.txt *.txt* *.gz);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Look at your broker</source>
        <translation>お使いのブローカを見る</translation>
    </message>
    <message>
        <source>Look in all queues, the archive and the kept originals.</source>
        <translation>すべてのQueue、アーカイブ、保存されている元のメッセージから検索します。</translation>
    </message>
    <message>
        <source>Looking for patterns…</source>
        <translation>共通点を探しています…</translation>
    </message>
    <message>
        <source>Lose the reply</source>
        <translation>応答を失う</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>完全に消失</translation>
    </message>
    <message>
        <source>Lost or refused</source>
        <translation>消失または拒否</translation>
    </message>
    <message>
        <source>Low priority</source>
        <translation>上限超過(低優先度)</translation>
    </message>
    <message>
        <source>M/d/yy, h:mm:ss AP</source>
        <translation>yyyy/MM/dd H:mm:ss</translation>
    </message>
    <message>
        <source>Make %1 permanent?</source>
        <translation>%1を常設にしますか?</translation>
    </message>
    <message numerus="yes">
        <source>Make %Ln change(s) on %1?</source>
        <translation><numerusform>%1に%Ln件の変更を適用しますか?</numerusform></translation>
    </message>
    <message>
        <source>Make Permanent…</source>
        <translation>常設にする…</translation>
    </message>
    <message>
        <source>Make another member the master broker.</source>
        <translation>マスタブローカを別のメンバに変更</translation>
    </message>
    <message>
        <source>Make it read-only</source>
        <translation>読み取り専用にする</translation>
    </message>
    <message>
        <source>Make its messages older by the time in --by, so that they expire or become due.</source>
        <translation>メッセージの経過時間を--byの時間だけ進め、有効期限切れや配信遅延の終了を起こします。</translation>
    </message>
    <message>
        <source>Make producers wait</source>
        <translation>プロデューサを待機させる</translation>
    </message>
    <message>
        <source>Makes a rule for messages that die in this way.</source>
        <translation>同じ原因のデッドメッセージに対するルールを作成します。</translation>
    </message>
    <message>
        <source>Manage the broker's users instead of running it.</source>
        <translation>ブローカを起動せずに、ユーザを管理します。</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>Markdown with sample bodies (*.md)</source>
        <translation>本文の例を含むMarkdown (*.md)</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>確度</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>Matches now</source>
        <translation>現在の一致数</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Max Bytes per Message</source>
        <translation>単一メッセージの最大サイズ</translation>
    </message>
    <message>
        <source>Max Message Size</source>
        <translation>単一メッセージの最大サイズ</translation>
    </message>
    <message>
        <source>Max Number of Active Consumers</source>
        <translation>アクティブコンシューマの最大数</translation>
    </message>
    <message>
        <source>Max Number of Backup Consumers</source>
        <translation>バックアップコンシューマの最大数</translation>
    </message>
    <message>
        <source>Max Number of Messages</source>
        <translation>メッセージの最大数</translation>
    </message>
    <message>
        <source>Max Number of Messages in System</source>
        <translation>システム内のメッセージの最大数</translation>
    </message>
    <message>
        <source>Max Number of Producers</source>
        <translation>プロデューサの最大数</translation>
    </message>
    <message>
        <source>Max Number of Threads</source>
        <translation>最大スレッド数</translation>
    </message>
    <message>
        <source>Max Total Message Bytes</source>
        <translation>メッセージの最大合計サイズ</translation>
    </message>
    <message>
        <source>Max Total Message Bytes in System</source>
        <translation>システム内のメッセージの最大合計サイズ</translation>
    </message>
    <message>
        <source>Max. threads</source>
        <translation>最大スレッド数</translation>
    </message>
    <message>
        <source>Maximum active consumers</source>
        <translation>アクティブコンシューマの最大数</translation>
    </message>
    <message>
        <source>Maximum backup consumers</source>
        <translation>バックアップコンシューマの最大数</translation>
    </message>
    <message>
        <source>Maximum connections per service</source>
        <translation>サービスごとの最大コネクション数</translation>
    </message>
    <message>
        <source>Maximum consecutive rollbacks</source>
        <translation>連続ロールバックの最大数</translation>
    </message>
    <message>
        <source>Maximum delivery attempts</source>
        <translation>最大配信回数</translation>
    </message>
    <message>
        <source>Maximum log file size</source>
        <translation>ログのローテーションサイズ</translation>
    </message>
    <message>
        <source>Maximum message size</source>
        <translation>単一メッセージの最大サイズ</translation>
    </message>
    <message>
        <source>Maximum messages</source>
        <translation>メッセージの最大数</translation>
    </message>
    <message>
        <source>Maximum producers</source>
        <translation>プロデューサの最大数</translation>
    </message>
    <message>
        <source>Maximum receives per transaction</source>
        <translation>トランザクション内の最大受信数</translation>
    </message>
    <message>
        <source>Maximum sends per transaction</source>
        <translation>トランザクション内の最大送信数</translation>
    </message>
    <message>
        <source>Maximum total size</source>
        <translation>メッセージの最大合計サイズ</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>メンバ</translation>
    </message>
    <message>
        <source>Members appear here once the broker is running and connected.</source>
        <translation>動作中のメッセージブローカに接続すると、メンバがここに表示されます。</translation>
    </message>
    <message>
        <source>Members of the cluster</source>
        <translation>クラスタのメンバ</translation>
    </message>
    <message>
        <source>Memory for bodies</source>
        <translation>本文用のメモリ</translation>
    </message>
    <message>
        <source>Memory for the trace</source>
        <translation>トレース用のメモリ</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Message </source>
        <translation>メッセージ </translation>
    </message>
    <message>
        <source>Message #</source>
        <translation>メッセージ番号</translation>
    </message>
    <message>
        <source>Message %1 has just left %2.</source>
        <translation>メッセージ%1は、たった今%2からなくなりました。</translation>
    </message>
    <message>
        <source>Message %1 names no destination. Choose one.</source>
        <translation>メッセージ%1には物理格納先の指定がありません。物理格納先を選択してください。</translation>
    </message>
    <message>
        <source>Message Body Information</source>
        <translation>メッセージ本文の情報</translation>
    </message>
    <message>
        <source>Message Header Information</source>
        <translation>メッセージのヘッダー情報</translation>
    </message>
    <message>
        <source>Message ID</source>
        <translation>メッセージID</translation>
    </message>
    <message>
        <source>Message IDs</source>
        <translation>メッセージID</translation>
    </message>
    <message>
        <source>Message Properties Information</source>
        <translation>メッセージのプロパティ情報</translation>
    </message>
    <message>
        <source>Message id</source>
        <translation>メッセージID</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Messages appear here as they are published.</source>
        <translation>メッセージは、パブリッシュされるとここに表示されます。</translation>
    </message>
    <message>
        <source>Messages appear here once the broker is running and connected.</source>
        <translation>動作中のメッセージブローカに接続すると、メッセージがここに表示されます。</translation>
    </message>
    <message>
        <source>Messages are being lost</source>
        <translation>メッセージが失われています</translation>
    </message>
    <message>
        <source>Messages beyond this are kept on disk only. Open MQ has no such property.</source>
        <translation>これを超えるメッセージはディスクだけに保持されます。Open MQにはないプロパティです。</translation>
    </message>
    <message>
        <source>Messages can be copied from %1, but not taken: it is a topic or a temporary queue.</source>
        <translation>%1はトピックまたは一時キューのため、メッセージはコピーできますが、取り出せません。</translation>
    </message>
    <message>
        <source>Messages die in a new way: %1</source>
        <translation>新しい原因でデッドメッセージが発生しています: %1</translation>
    </message>
    <message>
        <source>Messages held</source>
        <translation>蓄積メッセージ</translation>
    </message>
    <message>
        <source>Messages held, of at most %L1</source>
        <translation>蓄積メッセージ(上限%L1)</translation>
    </message>
    <message>
        <source>Messages per minute</source>
        <translation>メッセージ数(毎分)</translation>
    </message>
    <message>
        <source>Messages per second</source>
        <translation>メッセージ数(毎秒)</translation>
    </message>
    <message>
        <source>Messages that arrive in a second</source>
        <translation>1秒間に到着するメッセージ数</translation>
    </message>
    <message>
        <source>Messages that expire, are evicted or cannot be delivered will be lost for good.</source>
        <translation>有効期限切れ、上限超過、配信失敗のメッセージは完全に失われます。</translation>
    </message>
    <message>
        <source>Messages that leave in a second, for any reason</source>
        <translation>1秒間に出ていくメッセージ数(理由を問わない)</translation>
    </message>
    <message>
        <source>Messages that wait for this subscriber</source>
        <translation>このサブスクライバへの配信を待っているメッセージ</translation>
    </message>
    <message>
        <source>Messages that you discard are kept here, and can be restored. With Broker ▸ Archive Every Dead Message it also keeps what a full dead message queue drops.</source>
        <translation>破棄したメッセージはここに保管され、復元できます。「ブローカ ▸ すべてのデッドメッセージをアーカイブ」を有効にすると、上限に達したデッドメッセージキューから失われるメッセージも保管されます。</translation>
    </message>
    <message>
        <source>Messages wait here until a consumer takes them.</source>
        <translation>メッセージは、コンシューマが受信するまでここに蓄積されます。</translation>
    </message>
    <message>
        <source>Messaging &amp;user:</source>
        <translation>メッセージング用ユーザ(&amp;U):</translation>
    </message>
    <message>
        <source>Messaging pass&amp;word:</source>
        <translation>メッセージング用パスワード(&amp;W):</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>メトリックス</translation>
    </message>
    <message>
        <source>Metrics interval</source>
        <translation>メトリックスの送信間隔</translation>
    </message>
    <message>
        <source>Mi&amp;nimum threads:</source>
        <translation>最小スレッド数(&amp;N):</translation>
    </message>
    <message>
        <source>Migrating the store failed.</source>
        <translation>ストアの移行に失敗しました。</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Min Number of Threads</source>
        <translation>最小スレッド数</translation>
    </message>
    <message>
        <source>Min. threads</source>
        <translation>最小スレッド数</translation>
    </message>
    <message>
        <source>Minimum number of dead messages</source>
        <translation>通知するデッドメッセージ数</translation>
    </message>
    <message>
        <source>Missing value after '%1'.</source>
        <translation>「%1」の後に値が必要です。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln Message(s)</source>
        <translation><numerusform>%Ln件を移動</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln message(s) from %1 to the dead messages?</source>
        <translation><numerusform>%1の%Ln件のメッセージをデッドメッセージに移動しますか?</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Move %Ln message(s) from %1 to the local archive?</source>
        <translation><numerusform>%Ln件のメッセージを%1からローカルのアーカイブへ移動しますか?</numerusform></translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move a message to the dead messages of the built-in broker, even if a consumer has it.</source>
        <translation>コンシューマが保持中でも、メッセージを内蔵ブローカのデッドメッセージに移動します。</translation>
    </message>
    <message>
        <source>Move expired, evicted and undeliverable messages to the dead message queue.</source>
        <translation>有効期限切れ、上限超過、配信失敗のメッセージをデッドメッセージキューに移動します。</translation>
    </message>
    <message>
        <source>Move messages to the destination given with --to.</source>
        <translation>--toで指定した物理格納先へメッセージを移動</translation>
    </message>
    <message>
        <source>Move messages to the local archive.</source>
        <translation>メッセージをローカルのアーカイブへ移動</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>%1へ移動</translation>
    </message>
    <message>
        <source>Move to Dead Messages</source>
        <translation>デッドメッセージに移動</translation>
    </message>
    <message>
        <source>Move%1…</source>
        <translation>移動%1…</translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln message(s) to the dead messages.</source>
        <translation><numerusform>%Ln件のメッセージをデッドメッセージに移動しました。</numerusform></translation>
    </message>
    <message>
        <source>Moved to the dead message queue</source>
        <translation>デッドメッセージキューに退避</translation>
    </message>
    <message numerus="yes">
        <source>Moving %Ln message(s)</source>
        <translation><numerusform>メッセージ%Ln件の移動</numerusform></translation>
    </message>
    <message>
        <source>Msg (k)</source>
        <translation>メッセージ(k)</translation>
    </message>
    <message>
        <source>Msg Bytes</source>
        <translation>メッセージバイト数</translation>
    </message>
    <message>
        <source>Msg Bytes/sec</source>
        <translation>メッセージバイト数/秒</translation>
    </message>
    <message>
        <source>Msg Count</source>
        <translation>メッセージ数</translation>
    </message>
    <message>
        <source>Msgs</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Msgs Removed</source>
        <translation>除去されたメッセージ</translation>
    </message>
    <message>
        <source>Msgs in store</source>
        <translation>ストア内メッセージ数</translation>
    </message>
    <message>
        <source>Msgs/sec</source>
        <translation>メッセージ数/秒</translation>
    </message>
    <message>
        <source>Must be true for STOMP.</source>
        <translation>STOMPを使用するにはtrueにします。</translation>
    </message>
    <message>
        <source>Must name stomp for STOMP.</source>
        <translation>STOMPを使用するにはstompを含めます。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Name lookup</source>
        <translation>名前解決</translation>
    </message>
    <message>
        <source>Name one message with --id, as find msg prints it.</source>
        <translation>find msgが表示するIDを--idで1つ指定してください。</translation>
    </message>
    <message>
        <source>Name one message with -msgID.</source>
        <translation>-msgIDでメッセージを1件指定してください。</translation>
    </message>
    <message>
        <source>Name the broker with -b or with --connection, not both.</source>
        <translation>ブローカは-bと--connectionのどちらか一方で指定してください。</translation>
    </message>
    <message>
        <source>Name the configuration with --file.</source>
        <translation>--fileで構成ファイルを指定してください。</translation>
    </message>
    <message>
        <source>Name the destination with -n or --to.</source>
        <translation>-nまたは--toで物理格納先を指定してください。</translation>
    </message>
    <message>
        <source>Name the destination with -n or with --to, not both.</source>
        <translation>物理格納先は-nと--toのどちらか一方で指定してください。</translation>
    </message>
    <message>
        <source>Name the destination with -n, and one message with --id.</source>
        <translation>-nで物理格納先を、--idでメッセージを1件指定してください。</translation>
    </message>
    <message>
        <source>Name the field to group by with --by.</source>
        <translation>グループ化するフィールドを--byで指定してください。</translation>
    </message>
    <message>
        <source>Name the field to repair.</source>
        <translation>修正するフィールドを入力してください。</translation>
    </message>
    <message>
        <source>Name the file with --file.</source>
        <translation>--fileでファイルを指定してください。</translation>
    </message>
    <message>
        <source>Name the log files to read, or - for standard input.</source>
        <translation>読み込むログファイルを指定してください。標準入力の場合は-を指定します。</translation>
    </message>
    <message>
        <source>Name the rule with -n.</source>
        <translation>-nでルールを指定してください。</translation>
    </message>
    <message>
        <source>Name the topic with -n.</source>
        <translation>-nでトピックを指定してください。</translation>
    </message>
    <message>
        <source>Name the user with -u.</source>
        <translation>-uでユーザを指定してください。</translation>
    </message>
    <message>
        <source>Names that start with “mq.” belong to the broker.</source>
        <translation>「mq.」で始まる名前はメッセージブローカ用に予約されています。</translation>
    </message>
    <message>
        <source>Nearly full</source>
        <translation>上限に接近</translation>
    </message>
    <message>
        <source>Neither the broker nor the history knows %1.</source>
        <translation>%1はメッセージブローカにも履歴にもありません。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>Never expires</source>
        <translation>無期限</translation>
    </message>
    <message>
        <source>New</source>
        <comment>a cause</comment>
        <translation>新規</translation>
    </message>
    <message>
        <source>New Fault on %1</source>
        <translation>%1の新しい擬似障害</translation>
    </message>
    <message>
        <source>New Rule for %1</source>
        <translation>%1の新しいルール</translation>
    </message>
    <message>
        <source>New Rule…</source>
        <translation>新しいルール…</translation>
    </message>
    <message>
        <source>New cause</source>
        <translation>新しい原因</translation>
    </message>
    <message>
        <source>New dead messages</source>
        <translation>新しいデッドメッセージ</translation>
    </message>
    <message>
        <source>New dead messages, a new cause, a nearly full destination, messages that nobody consumes, a pause and an unreachable broker show here, for every connected broker.</source>
        <translation>新しいデッドメッセージ、新しい原因、上限に近い物理格納先、受信されないメッセージ、一時停止、応答しないメッセージブローカを、接続中のすべてのメッセージブローカについて表示します。</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新しい名前</translation>
    </message>
    <message>
        <source>New password for %1:</source>
        <translation>%1の新しいパスワード:</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>新しい値</translation>
    </message>
    <message>
        <source>Next run</source>
        <translation>次回の実行</translation>
    </message>
    <message>
        <source>No TLS connection to the %1 service at %2: %3.</source>
        <translation>%2の%1サービスにTLSで接続できません: %3。</translation>
    </message>
    <message>
        <source>No alerts</source>
        <translation>アラートはありません</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>応答なし</translation>
    </message>
    <message>
        <source>No broker is connected.</source>
        <translation>メッセージブローカに接続していません。</translation>
    </message>
    <message>
        <source>No change matches</source>
        <translation>一致する変更はありません</translation>
    </message>
    <message>
        <source>No clients</source>
        <translation>クライアントはありません</translation>
    </message>
    <message>
        <source>No connection is saved as “%1”.</source>
        <translation>「%1」という接続設定はありません。</translation>
    </message>
    <message>
        <source>No connections</source>
        <translation>コネクションなし</translation>
    </message>
    <message>
        <source>No consumer</source>
        <translation>コンシューマなし</translation>
    </message>
    <message>
        <source>No dead messages</source>
        <translation>デッドメッセージなし</translation>
    </message>
    <message>
        <source>No dead-message events yet</source>
        <translation>デッドメッセージのイベントはまだありません</translation>
    </message>
    <message>
        <source>No destinations</source>
        <translation>物理格納先なし</translation>
    </message>
    <message>
        <source>No difference: the broker has all of it.</source>
        <translation>差異はありません。すべてブローカに反映されています。</translation>
    </message>
    <message>
        <source>No durable subscriptions</source>
        <translation>永続サブスクリプションなし</translation>
    </message>
    <message>
        <source>No faults</source>
        <translation>擬似障害はありません</translation>
    </message>
    <message>
        <source>No log to read</source>
        <translation>読み込むログがありません</translation>
    </message>
    <message>
        <source>No longer on %1, so a consumer has probably taken it.</source>
        <translation>%1にはもうないため、コンシューマが受信したと考えられます。</translation>
    </message>
    <message>
        <source>No member has answered</source>
        <translation>応答したメンバはありません</translation>
    </message>
    <message>
        <source>No message has the field %1.</source>
        <translation>フィールド%1を持つメッセージはありません。</translation>
    </message>
    <message>
        <source>No message is ready for a consumer</source>
        <translation>配信できるメッセージはありません</translation>
    </message>
    <message>
        <source>No message matches</source>
        <translation>該当するメッセージなし</translation>
    </message>
    <message>
        <source>No message waits in %1</source>
        <translation>%1で待機中のメッセージはありません</translation>
    </message>
    <message>
        <source>No open transactions</source>
        <translation>実行中のトランザクションなし</translation>
    </message>
    <message>
        <source>No originals are kept for %1. See list history, and query retention.</source>
        <translation>%1の元のメッセージは保存されていません。list historyとquery retentionで確認してください。</translation>
    </message>
    <message>
        <source>No originals are kept for this job</source>
        <translation>このジョブの元のメッセージは保存されていません</translation>
    </message>
    <message>
        <source>No other member of a highly available cluster takes over.</source>
        <translation>高可用性クラスタのほかのメンバに引き継ぎません。</translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>問題はありません</translation>
    </message>
    <message>
        <source>No properties</source>
        <translation>プロパティなし</translation>
    </message>
    <message>
        <source>No record matches</source>
        <translation>該当するレコードなし</translation>
    </message>
    <message>
        <source>No records yet</source>
        <translation>レコードはまだありません</translation>
    </message>
    <message>
        <source>No rule named %1 has stopped on %2.</source>
        <translation>%2で停止している%1という名前のルールはありません。</translation>
    </message>
    <message>
        <source>No rules</source>
        <translation>ルールはありません</translation>
    </message>
    <message numerus="yes">
        <source>No selector of %1, such as %2, matches %Ln waiting message(s).</source>
        <translation><numerusform>%1のセレクタ(%2など)は、待機中の%Ln件のメッセージのどれにも一致しません。</numerusform></translation>
    </message>
    <message>
        <source>No services</source>
        <translation>サービスなし</translation>
    </message>
    <message>
        <source>No such message has the cause %1. See list cause.</source>
        <translation>原因%1に該当するメッセージはありません。list causeで確認してください。</translation>
    </message>
    <message>
        <source>Nobody can send to the dead message queue, so it has no producers.</source>
        <translation>デッドメッセージキューには送信できないため、プロデューサはありません。</translation>
    </message>
    <message>
        <source>Nobody can send to the dead message queue.</source>
        <translation>デッドメッセージキューには送信できません。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>None counted</source>
        <translation>発生なし</translation>
    </message>
    <message>
        <source>None: the copies never expire</source>
        <translation>なし: コピーは無期限</translation>
    </message>
    <message>
        <source>Not active</source>
        <translation>非アクティブ</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未接続</translation>
    </message>
    <message>
        <source>Not connected to %1</source>
        <translation>%1に接続していません</translation>
    </message>
    <message>
        <source>Not connected, so nothing is watched</source>
        <translation>接続していないため、監視していません</translation>
    </message>
    <message>
        <source>Not connected.</source>
        <translation>接続していません。</translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation>変更不可</translation>
    </message>
    <message>
        <source>Not running</source>
        <translation>停止中</translation>
    </message>
    <message>
        <source>Not searched: %1. %2</source>
        <translation>検索できませんでした: %1。%2</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>未開始</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>Not tried: %L1.</source>
        <translation>未実行: %L1件。</translation>
    </message>
    <message>
        <source>Not valid JSON at line %1, column %2: %3</source>
        <translation>JSONの%1行%2桁に誤りがあります: %3</translation>
    </message>
    <message>
        <source>Not valid XML at line %1, column %2: %3</source>
        <translation>XMLの%1行%2桁に誤りがあります: %3</translation>
    </message>
    <message>
        <source>Not watched</source>
        <translation>監視していません</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>備考</translation>
    </message>
    <message>
        <source>Note on the Cause</source>
        <translation>原因のメモ</translation>
    </message>
    <message>
        <source>Nothing has been changed yet</source>
        <translation>変更はまだありません</translation>
    </message>
    <message>
        <source>Nothing has been published yet</source>
        <translation>まだ何もパブリッシュされていません</translation>
    </message>
    <message>
        <source>Nothing has happened yet</source>
        <translation>まだイベントはありません</translation>
    </message>
    <message>
        <source>Nothing is lost: the messages that are not done yet stay where they are.</source>
        <translation>メッセージは失われません。未処理のメッセージは元の場所に残ります。</translation>
    </message>
    <message>
        <source>Nothing known yet</source>
        <translation>情報は未取得です</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>該当なし</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>目立つ共通点はありません。</translation>
    </message>
    <message>
        <source>Nothing waits, and no consumer is connected.</source>
        <translation>待機中のメッセージも、接続中のコンシューマもありません。</translation>
    </message>
    <message>
        <source>Nothing waits, and nothing has been consumed since the broker started or its metrics were reset.</source>
        <translation>待機中のメッセージはありません。メッセージブローカの起動またはメトリックスのリセット以降、何も消費されていません。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更していません。</translation>
    </message>
    <message>
        <source>Nothing was changed. To go ahead without this question, give -f.</source>
        <translation>何も変更していません。この確認なしで実行するには-fを指定してください。</translation>
    </message>
    <message>
        <source>Nothing was copied. %1</source>
        <translation>何もコピーされませんでした。%1</translation>
    </message>
    <message>
        <source>Nothing was discarded, because its broker was disconnected first.</source>
        <translation>先にメッセージブローカとの接続が切断されたため、何も破棄されませんでした。</translation>
    </message>
    <message>
        <source>Nothing would be sent.</source>
        <translation>送信されるメッセージはありません。</translation>
    </message>
    <message>
        <source>Now %1</source>
        <translation>新しいID: %1</translation>
    </message>
    <message>
        <source>Now in %1 on %2.</source>
        <translation>現在は%2の%1にあります。</translation>
    </message>
    <message>
        <source>Now in the archive.</source>
        <translation>現在はアーカイブにあります。</translation>
    </message>
    <message>
        <source>Num</source>
        <translation>現在の</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Number of Messages</source>
        <translation>メッセージ数</translation>
    </message>
    <message>
        <source>Number of acknowledgements</source>
        <translation>確認応答数</translation>
    </message>
    <message>
        <source>Number of messages</source>
        <translation>メッセージ数</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>Offer &amp;STOMP on port:</source>
        <translation>STOMPを提供するポート(&amp;S):</translation>
    </message>
    <message>
        <source>Oldest</source>
        <comment>an age</comment>
        <translation>最長滞留</translation>
    </message>
    <message>
        <source>On</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>On %1: %2.</source>
        <translation>%1での送信: %2。</translation>
    </message>
    <message>
        <source>On the broker specified by:</source>
        <translation>対象のブローカ:</translation>
    </message>
    <message>
        <source>One client's connection.</source>
        <translation>クライアントのコネクションを1つ表示</translation>
    </message>
    <message>
        <source>One destination's counts and attributes.</source>
        <translation>1つの物理格納先の件数と属性を表示</translation>
    </message>
    <message>
        <source>One line for each message.</source>
        <translation>メッセージを1件1行で表示</translation>
    </message>
    <message>
        <source>One name=value a line</source>
        <translation>1行に1つのname=value</translation>
    </message>
    <message>
        <source>One service's threads and connections.</source>
        <translation>1つのサービスのスレッドとコネクションを表示</translation>
    </message>
    <message>
        <source>One string a line</source>
        <translation>1行に1つの文字列</translation>
    </message>
    <message>
        <source>One transaction.</source>
        <translation>トランザクションを1つ表示</translation>
    </message>
    <message>
        <source>Only XA transactions have one. To end any other, close its connection.</source>
        <translation>XAトランザクションにだけあります。それ以外を終了するには、そのコネクションを切断してください。</translation>
    </message>
    <message>
        <source>Only a delay has a length.</source>
        <translation>長さを指定できるのは遅延だけです。</translation>
    </message>
    <message>
        <source>Only a topic can be watched: a consumer of a queue would take its messages.</source>
        <translation>監視できるのはトピックだけです。キューのコンシューマはメッセージを取り出してしまいます。</translation>
    </message>
    <message>
        <source>Only an administrator can list a broker's queues. The queue's name:</source>
        <translation>メッセージブローカのキューを一覧表示できるのは管理者だけです。キューの名前:</translation>
    </message>
    <message>
        <source>Only an administrator can see this</source>
        <translation>管理者だけが参照できます</translation>
    </message>
    <message>
        <source>Only bodies of up to %1 can be edited.</source>
        <translation>編集できるのは%1までの本文だけです。</translation>
    </message>
    <message>
        <source>Only dead-message events.</source>
        <translation>デッドメッセージのイベントだけを表示します。</translation>
    </message>
    <message>
        <source>Only in the first</source>
        <translation>1件目のみ</translation>
    </message>
    <message>
        <source>Only in the second</source>
        <translation>2件目のみ</translation>
    </message>
    <message>
        <source>Only mqdesk's built-in broker can be cleared, advance time or stage faults, and this is Open MQ.</source>
        <translation>初期化、時間の操作、擬似障害はmqdeskの内蔵ブローカだけの機能で、これはOpen MQです。</translation>
    </message>
    <message>
        <source>Only mqdesk's built-in broker keeps a trace, and this is Open MQ.</source>
        <translation>トレースを記録するのはmqdeskの内蔵ブローカだけです。接続先はOpen MQです。</translation>
    </message>
    <message>
        <source>Only new messages are checked.</source>
        <translation>検査されるのは新しいメッセージだけです。</translation>
    </message>
    <message>
        <source>Only on the broker.</source>
        <translation>ブローカにだけ存在します。</translation>
    </message>
    <message>
        <source>Only queues can be browsed, and %1 is a topic.</source>
        <translation>%1はトピックです。参照できるのはキューだけです。</translation>
    </message>
    <message>
        <source>Only queues have this property.</source>
        <translation>このプロパティはキューにだけあります。</translation>
    </message>
    <message>
        <source>Only text, bytes and map bodies can be edited.</source>
        <translation>編集できるのは、テキスト、バイト、マップの本文だけです。</translation>
    </message>
    <message>
        <source>Only the class %1 itself can read its data</source>
        <translation>このデータはクラス%1自身にしか読み込めません</translation>
    </message>
    <message>
        <source>Only the first %L1 messages are listed.</source>
        <translation>最初の%L1件のメッセージだけを表示しています。</translation>
    </message>
    <message>
        <source>Only the messages that match: %1</source>
        <translation>次に一致するメッセージだけが対象です: %1</translation>
    </message>
    <message>
        <source>Only those of this service.</source>
        <translation>このサービスのものに絞り込みます。</translation>
    </message>
    <message>
        <source>Only those of this topic.</source>
        <translation>このトピックのものに絞り込みます。</translation>
    </message>
    <message>
        <source>Open MQ lets nobody move a message to its dead messages, or take one from a consumer. Stop the application or close its connection, and then move or discard the message.</source>
        <translation>Open MQでは、メッセージをデッドメッセージに移動することも、コンシューマから取り上げることもできません。アプリケーションを停止するかコネクションを閉じてから、メッセージを移動または破棄してください。</translation>
    </message>
    <message>
        <source>Open MQ needs a restart for it.</source>
        <translation>Open MQでは再起動が必要です。</translation>
    </message>
    <message>
        <source>Open MQ reads %1 at its next start.</source>
        <translation>Open MQは次回の起動時に%1を読み込みます。</translation>
    </message>
    <message>
        <source>Open MQ reports only the number of producers.</source>
        <translation>Open MQはプロデューサの数だけを報告します。</translation>
    </message>
    <message>
        <source>Open MQ's protocol does not carry the log. If this machine can read the file, save its path with the connection. Or open a copy.</source>
        <translation>Open MQのプロトコルではログを取得できません。このマシンからファイルを読み込める場合は、そのパスを接続設定に保存してください。またはログのコピーを開いてください。</translation>
    </message>
    <message>
        <source>Open MQ, alone or inside GlassFish or Payara. The connection is read-only until you allow changes.</source>
        <translation>単独のOpen MQにも、GlassFishやPayara内のOpen MQにも接続できます。変更を許可するまでは読み取り専用です。</translation>
    </message>
    <message>
        <source>Open a &amp;Log…</source>
        <translation>ログを開く(&amp;L)…</translation>
    </message>
    <message>
        <source>Open a Log</source>
        <translation>ログを開く</translation>
    </message>
    <message>
        <source>Open a Log…</source>
        <translation>ログを開く…</translation>
    </message>
    <message>
        <source>Open an Export</source>
        <translation>エクスポートファイルを開く</translation>
    </message>
    <message>
        <source>Open transactions, those in doubt included.</source>
        <translation>未完了のトランザクションを表示(未確定のものを含む)</translation>
    </message>
    <message>
        <source>Operating</source>
        <translation>稼働中</translation>
    </message>
    <message>
        <source>Operation</source>
        <translation>運用</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>オプション:</translation>
    </message>
    <message>
        <source>Or full within this many minutes</source>
        <translation>または満杯までの予測時間(分)</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>Originals</source>
        <translation>元のメッセージ</translation>
    </message>
    <message>
        <source>Originals of #%1</source>
        <translation>#%1の元のメッセージ</translation>
    </message>
    <message>
        <source>Other users can read a password in a command line. Give -passfile FILE.</source>
        <translation>コマンドラインのパスワードは、ほかのユーザに読み取られる可能性があります。-passfile FILEを指定してください。</translation>
    </message>
    <message>
        <source>Otherwise only administrators create them.</source>
        <translation>無効の場合は、管理者だけが作成できます。</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>流出</translation>
    </message>
    <message>
        <source>Out of memory. A message needs several times its size while it is read or sent.</source>
        <translation>メモリが不足しています。メッセージの読み取りや送信には、そのサイズの数倍のメモリが必要です。</translation>
    </message>
    <message>
        <source>Out per second</source>
        <translation>流出(毎秒)</translation>
    </message>
    <message>
        <source>Out/s</source>
        <translation>流出/秒</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Outcome of each message</source>
        <translation>メッセージごとの結果</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>結果の内訳</translation>
    </message>
    <message>
        <source>Over all destinations. Further messages are refused.</source>
        <translation>すべての物理格納先の合計です。これを超えるメッセージは拒否されます。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>P&amp;ersistent</source>
        <translation>不揮発化(&amp;E)</translation>
    </message>
    <message>
        <source>P&amp;urge…</source>
        <translation>全件破棄(&amp;U)…</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>Part </source>
        <translation>パート </translation>
    </message>
    <message>
        <source>Part of the body</source>
        <translation>本文のパート</translation>
    </message>
    <message>
        <source>Partly paused: %1</source>
        <translation>一部が一時停止中: %1</translation>
    </message>
    <message>
        <source>Password for %1:</source>
        <translation>%1のパスワード:</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>共通点</translation>
    </message>
    <message>
        <source>Pause %1?</source>
        <translation>%1を一時停止しますか?</translation>
    </message>
    <message>
        <source>Pause Type</source>
        <translation>一時停止タイプ</translation>
    </message>
    <message>
        <source>Pause the service %1 on %2?</source>
        <translation>%2のサービス%1を一時停止しますか?</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Paused %1.</source>
        <translation>%1を一時停止しました。</translation>
    </message>
    <message>
        <source>Paused for consumers: they get nothing.</source>
        <translation>コンシューマに対して一時停止中: メッセージは配信されません。</translation>
    </message>
    <message>
        <source>Paused for producers: they wait.</source>
        <translation>プロデューサに対して一時停止中: プロデューサは待機します。</translation>
    </message>
    <message>
        <source>Paused: applications wait</source>
        <translation>一時停止中: アプリケーションは待機</translation>
    </message>
    <message>
        <source>Paused: producers wait, and consumers get nothing.</source>
        <translation>一時停止中: プロデューサは待機し、コンシューマには配信されません。</translation>
    </message>
    <message>
        <source>Pause…</source>
        <translation>一時停止…</translation>
    </message>
    <message>
        <source>Pausing all destinations</source>
        <translation>すべての物理格納先を一時停止します</translation>
    </message>
    <message>
        <source>Pausing all destinations failed.</source>
        <translation>すべての物理格納先の一時停止に失敗しました。</translation>
    </message>
    <message>
        <source>Pausing the broker failed.</source>
        <translation>ブローカの一時停止に失敗しました。</translation>
    </message>
    <message>
        <source>Pausing the broker specified by:</source>
        <translation>次のブローカを一時停止します:</translation>
    </message>
    <message>
        <source>Pausing the destination failed.</source>
        <translation>物理格納先の一時停止に失敗しました。</translation>
    </message>
    <message>
        <source>Pausing the destination where:</source>
        <translation>次の物理格納先を一時停止します:</translation>
    </message>
    <message>
        <source>Pausing the service failed.</source>
        <translation>サービスの一時停止に失敗しました。</translation>
    </message>
    <message>
        <source>Pausing the service where:</source>
        <translation>次のサービスを一時停止します:</translation>
    </message>
    <message>
        <source>Payara or GlassFish: domain.xml</source>
        <translation>PayaraまたはGlassFish: domain.xml</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>ピーク</translation>
    </message>
    <message>
        <source>Percent of the limit</source>
        <translation>上限に対する割合(%)</translation>
    </message>
    <message>
        <source>Perhaps sent already: the broker did not confirm it to an earlier run.</source>
        <translation>送信済みの可能性があります。以前の実行で、メッセージブローカからの確認がありませんでした。</translation>
    </message>
    <message>
        <source>Persistent</source>
        <translation>不揮発化</translation>
    </message>
    <message>
        <source>Ping interval</source>
        <translation>無通信クライアントへのping間隔</translation>
    </message>
    <message>
        <source>Pkt Bytes</source>
        <translation>パケットバイト数</translation>
    </message>
    <message>
        <source>Pkt Bytes/sec</source>
        <translation>パケットバイト数/秒</translation>
    </message>
    <message>
        <source>Pkts</source>
        <translation>パケット数</translation>
    </message>
    <message>
        <source>Pkts/sec</source>
        <translation>パケット数/秒</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Point an application here</source>
        <translation>アプリケーションを接続する</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>ポート</translation>
    </message>
    <message>
        <source>Port %1 is taken by another program, perhaps another broker.</source>
        <translation>ポート%1は、別のメッセージブローカなど、ほかのプログラムが使用しています。</translation>
    </message>
    <message>
        <source>Port %1 is taken by another program.</source>
        <translation>ポート%1はほかのプログラムが使用しています。</translation>
    </message>
    <message>
        <source>Port %1 is taken by another program. Set %2 to another.</source>
        <translation>ポート%1はほかのプログラムが使用しています。%2に別のポートを設定してください。</translation>
    </message>
    <message>
        <source>Port Number</source>
        <translation>ポート番号</translation>
    </message>
    <message>
        <source>Port mapper</source>
        <translation>ポートマッパー</translation>
    </message>
    <message>
        <source>Port mapper's port</source>
        <translation>代表ポート番号</translation>
    </message>
    <message>
        <source>Port of the admin service</source>
        <translation>adminサービスのポート</translation>
    </message>
    <message>
        <source>Port of the jms service</source>
        <translation>jmsサービスのポート</translation>
    </message>
    <message>
        <source>Port of the ssladmin service</source>
        <translation>ssladminサービスのポート</translation>
    </message>
    <message>
        <source>Port of the ssljms service</source>
        <translation>ssljmsサービスのポート</translation>
    </message>
    <message>
        <source>Port type</source>
        <translation>ポート種別</translation>
    </message>
    <message>
        <source>Post an Adaptive Card, for a workflow of Teams.</source>
        <translation>Teamsのワークフロー向けにAdaptive Cardを送信します。</translation>
    </message>
    <message>
        <source>Post each alert here as JSON. MQDESK_WEBHOOK does the same, unseen by other users.</source>
        <translation>各アラートをJSONとしてこのURLに送信します。MQDESK_WEBHOOKでも指定でき、その場合は他のユーザから見えません。</translation>
    </message>
    <message>
        <source>Pr&amp;operties</source>
        <translation>プロパティ(&amp;O)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Tab</source>
        <translation>前のタブ(&amp;V)</translation>
    </message>
    <message>
        <source>Prefer local consumers</source>
        <translation>ローカルのコンシューマを優先</translation>
    </message>
    <message>
        <source>Prefetch</source>
        <translation>先読み数</translation>
    </message>
    <message>
        <source>Prefetch from queues</source>
        <translation>キューの先読み数</translation>
    </message>
    <message>
        <source>Prefetch from topics</source>
        <translation>トピックの先読み数</translation>
    </message>
    <message>
        <source>Prefetch full</source>
        <translation>先読み上限</translation>
    </message>
    <message>
        <source>Prefetched or read, and not yet acknowledged</source>
        <translation>先読みまたは受信済みで、確認応答がまだのメッセージ</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Primary Port</source>
        <translation>代表ポート番号</translation>
    </message>
    <message>
        <source>Print deaths, losses and alerts as JSON Lines, until stopped.</source>
        <translation>停止するまで、デッドメッセージの発生、消失、アラートをJSON Lines形式で出力</translation>
    </message>
    <message>
        <source>Print every log record, not only warnings and errors.</source>
        <translation>警告とエラーに限らず、すべてのログレコードを出力します。</translation>
    </message>
    <message>
        <source>Print no log records.</source>
        <translation>ログレコードを出力しません。</translation>
    </message>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>1行に1つのJSONオブジェクトを出力します。</translation>
    </message>
    <message>
        <source>Print one sample of all figures in Prometheus's text format.</source>
        <translation>すべての値の1サンプルをPrometheusのテキスト形式で出力します。</translation>
    </message>
    <message>
        <source>Print what is published to a topic, until stopped.</source>
        <translation>停止するまで、トピックにパブリッシュされたメッセージを出力します。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>優先度</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>プロデューサ</translation>
    </message>
    <message>
        <source>Producers</source>
        <translation>プロデューサ</translation>
    </message>
    <message>
        <source>Producers and consumers</source>
        <translation>プロデューサとコンシューマ</translation>
    </message>
    <message>
        <source>Producers check text bodies against a schema before they send.</source>
        <translation>プロデューサが、送信前にテキストの本文をスキーマで検証します。</translation>
    </message>
    <message>
        <source>Producers paused</source>
        <translation>プロデューサ一時停止中</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Properties (%1)</source>
        <translation>プロパティ(%1)</translation>
    </message>
    <message>
        <source>Properties:</source>
        <translation>プロパティ:</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>プロパティ</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>プロトコル</translation>
    </message>
    <message numerus="yes">
        <source>Purge %Ln message(s) from %1 on %2?</source>
        <translation><numerusform>%2の%1のメッセージ(%Ln件)を全件破棄しますか?</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Purge %Ln message(s) from the subscription %1 on %2?</source>
        <translation><numerusform>%2のサブスクリプション%1のメッセージ(%Ln件)を全件破棄しますか?</numerusform></translation>
    </message>
    <message>
        <source>Purge the backlog of the subscription %1 on %2?</source>
        <translation>%2のサブスクリプション%1の蓄積メッセージを全件破棄しますか?</translation>
    </message>
    <message>
        <source>Purged</source>
        <translation>全件破棄</translation>
    </message>
    <message>
        <source>Purged %1.</source>
        <translation>%1のメッセージを全件破棄しました。</translation>
    </message>
    <message>
        <source>Purged %1. Messages that a consumer has fetched stay.</source>
        <translation>%1のメッセージを全件破棄しました。コンシューマが取得済みのメッセージは残ります。</translation>
    </message>
    <message>
        <source>Purged by an administrator</source>
        <translation>管理者が破棄</translation>
    </message>
    <message>
        <source>Purging the destination failed.</source>
        <translation>物理格納先のメッセージの全件破棄に失敗しました。</translation>
    </message>
    <message>
        <source>Purging the destination where:</source>
        <translation>次の物理格納先のメッセージを全件破棄します:</translation>
    </message>
    <message>
        <source>Purging the durable subscription failed.</source>
        <translation>永続サブスクリプションのメッセージの全件破棄に失敗しました。</translation>
    </message>
    <message>
        <source>Purging the durable subscription where:</source>
        <translation>次の永続サブスクリプションのメッセージを全件破棄します:</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>Put passwords in the broker's passfile. Set from here, they would be saved readably in its configuration.</source>
        <translation>パスワードはメッセージブローカのパスワードファイルに記述してください。ここで設定すると、読み取れる形で構成に保存されます。</translation>
    </message>
    <message>
        <source>Querying message failed.</source>
        <translation>メッセージの照会に失敗しました。</translation>
    </message>
    <message>
        <source>Querying message:</source>
        <translation>次のメッセージを照会します:</translation>
    </message>
    <message>
        <source>Querying the broker failed.</source>
        <translation>ブローカの照会に失敗しました。</translation>
    </message>
    <message>
        <source>Querying the broker specified by:</source>
        <translation>次のブローカを照会します:</translation>
    </message>
    <message>
        <source>Querying the connection failed.</source>
        <translation>コネクションの照会に失敗しました。</translation>
    </message>
    <message>
        <source>Querying the connection where:</source>
        <translation>次のコネクションを照会します:</translation>
    </message>
    <message>
        <source>Querying the destination failed.</source>
        <translation>物理格納先の照会に失敗しました。</translation>
    </message>
    <message>
        <source>Querying the destination where:</source>
        <translation>次の物理格納先を照会します:</translation>
    </message>
    <message>
        <source>Querying the service failed.</source>
        <translation>サービスの照会に失敗しました。</translation>
    </message>
    <message>
        <source>Querying the service where:</source>
        <translation>次のサービスを照会します:</translation>
    </message>
    <message>
        <source>Querying the transaction failed.</source>
        <translation>トランザクションの照会に失敗しました。</translation>
    </message>
    <message>
        <source>Querying the transaction where:</source>
        <translation>次のトランザクションを照会します:</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>Queue %1</source>
        <translation>Queue %1</translation>
    </message>
    <message>
        <source>Queue on %1</source>
        <translation>%1のQueue</translation>
    </message>
    <message>
        <source>Queues</source>
        <translation>Queue</translation>
    </message>
    <message>
        <source>Queues and topics appear here when you create them, or an application uses them.</source>
        <translation>キューやトピックを作成するか、アプリケーションが使用すると、ここに表示されます。</translation>
    </message>
    <message>
        <source>Queues and topics, with their messages and clients.</source>
        <translation>QueueとTopicを、メッセージ数やクライアント数とともに表示</translation>
    </message>
    <message>
        <source>Quiesce %1?</source>
        <translation>%1への新規接続を停止しますか?</translation>
    </message>
    <message>
        <source>Quiesced</source>
        <translation>新規接続の停止中</translation>
    </message>
    <message>
        <source>Quiesced %1.</source>
        <translation>%1への新規接続を停止しました。</translation>
    </message>
    <message>
        <source>Quiesced: no new connections</source>
        <translation>新規接続の停止中</translation>
    </message>
    <message>
        <source>Quiesce…</source>
        <translation>新規接続の停止…</translation>
    </message>
    <message>
        <source>Quiescing</source>
        <translation>新規接続の停止処理中</translation>
    </message>
    <message>
        <source>Quiescing the broker failed.</source>
        <translation>ブローカの新規接続の停止に失敗しました。</translation>
    </message>
    <message>
        <source>Quiescing the broker where:</source>
        <translation>次のブローカの新規接続を停止します:</translation>
    </message>
    <message>
        <source>Quit before the work on messages is done?</source>
        <translation>メッセージの処理が完了していませんが、終了しますか?</translation>
    </message>
    <message>
        <source>Raise no alerts of these kinds: %1.</source>
        <translation>次の種類のアラートを出しません: %1。</translation>
    </message>
    <message>
        <source>Raise the Byte Limit</source>
        <translation>サイズ上限を引き上げ</translation>
    </message>
    <message>
        <source>Raise the Limit</source>
        <translation>上限を引き上げる</translation>
    </message>
    <message>
        <source>Reach the admin service here, without the port mapper.</source>
        <translation>ポートマッパーを使わず、このアドレスでadminサービスに接続します。</translation>
    </message>
    <message>
        <source>Reach the jms service here, without the port mapper.</source>
        <translation>ポートマッパーを使わず、このアドレスでjmsサービスに接続します。</translation>
    </message>
    <message>
        <source>Read the older parts of this log too, such as log_1.txt or log.txt.1.gz.</source>
        <translation>log_1.txtやlog.txt.1.gzなど、このログの過去の世代も読み込みます。</translation>
    </message>
    <message>
        <source>Read the schemas again when a message fails the check.</source>
        <translation>メッセージの検証に失敗したときに、スキーマを再度読み込みます。</translation>
    </message>
    <message>
        <source>Read-only</source>
        <translation>読み取り専用</translation>
    </message>
    <message>
        <source>Reading the body…</source>
        <translation>本文を読み込み中…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message numerus="yes">
        <source>Reading… These are the counts of the first %Ln message(s).</source>
        <translation><numerusform>読み込み中… 最初の%Ln件の集計です。</numerusform></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>準備完了</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>退避理由</translation>
    </message>
    <message>
        <source>Reason</source>
        <comment>of an outcome</comment>
        <translation>理由</translation>
    </message>
    <message>
        <source>Reason unknown</source>
        <translation>退避理由不明</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>受信</translation>
    </message>
    <message>
        <source>Received by %1, not committed</source>
        <translation>%1が受信、未コミット</translation>
    </message>
    <message>
        <source>Recent &amp;Files</source>
        <translation>最近使ったファイル(&amp;F)</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>レコード</translation>
    </message>
    <message>
        <source>Record in %1</source>
        <translation>%1のレコード</translation>
    </message>
    <message>
        <source>Recorded while this window is connected. Point at a chart to read it.</source>
        <translation>接続している間だけ記録します。グラフをポイントすると値を表示します。</translation>
    </message>
    <message>
        <source>Records before and after</source>
        <translation>前後のレコード</translation>
    </message>
    <message>
        <source>Records over time</source>
        <translation>レコード数の推移</translation>
    </message>
    <message>
        <source>Records what happens to each message; 0 is off. Open MQ has no such property.</source>
        <translation>各メッセージの経過を記録します。0は無効です。Open MQにこのプロパティはありません。</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Redelivered</source>
        <translation>再配信</translation>
    </message>
    <message>
        <source>Redelivery loop</source>
        <translation>再配信ループ</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Refuse %1</source>
        <translation>%1を拒否する</translation>
    </message>
    <message>
        <source>Refuse new messages</source>
        <translation>新しいものを拒否する</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Refused from %1</source>
        <translation>%1からの送信を拒否</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正規表現</translation>
    </message>
    <message>
        <source>Reload XML schema on failure</source>
        <translation>失敗時にXMLスキーマを再読み込み</translation>
    </message>
    <message>
        <source>Reload on failure</source>
        <translation>失敗時に再読み込み</translation>
    </message>
    <message>
        <source>Reloading broker cluster configuration failed.</source>
        <translation>クラスタ構成の再読み込みに失敗しました。</translation>
    </message>
    <message>
        <source>Reloading cluster configuration at the broker specified by:</source>
        <translation>次のブローカでクラスタ構成を再読み込みします:</translation>
    </message>
    <message>
        <source>Remaining dead messages</source>
        <translation>残っているメッセージ</translation>
    </message>
    <message>
        <source>Remote</source>
        <translation>リモート</translation>
    </message>
    <message>
        <source>Remote broker</source>
        <translation>リモートブローカ</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Remove a saved connection.</source>
        <translation>接続設定を削除</translation>
    </message>
    <message>
        <source>Remove the entry</source>
        <translation>エントリを削除</translation>
    </message>
    <message>
        <source>Remove the fault --id, or all of them.</source>
        <translation>--idの擬似障害、またはすべての擬似障害を削除します。</translation>
    </message>
    <message>
        <source>Remove the property</source>
        <translation>プロパティを削除</translation>
    </message>
    <message>
        <source>Remove when unused for</source>
        <translation>削除までの未使用時間</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Rename the file, and mqdesk starts a new archive. The command .recover of sqlite3 may save what it holds.</source>
        <translation>ファイル名を変更すると、mqdeskは新しいアーカイブを作成します。内容はsqlite3の.recoverコマンドで取り出せる場合があります。</translation>
    </message>
    <message>
        <source>Rep&amp;air and Resend…</source>
        <translation>一括修正して再送(&amp;A)…</translation>
    </message>
    <message>
        <source>Repair %L1…</source>
        <translation>%L1件を修正…</translation>
    </message>
    <message>
        <source>Repair All with This Value…</source>
        <translation>この値のメッセージをすべて修正…</translation>
    </message>
    <message numerus="yes">
        <source>Repair and Resend %Ln Message(s)</source>
        <translation><numerusform>%Ln件を修正して再送</numerusform></translation>
    </message>
    <message>
        <source>Repair and move to %1</source>
        <translation>修正して%1へ移動</translation>
    </message>
    <message>
        <source>Repair and resend</source>
        <translation>修正して再送</translation>
    </message>
    <message>
        <source>Repair:</source>
        <translation>修正:</translation>
    </message>
    <message>
        <source>Repair: give a field another name.</source>
        <translation>修正: フィールドの名前を変更します。</translation>
    </message>
    <message>
        <source>Repair: give a field this value. FIELD:TYPE also changes its type.</source>
        <translation>修正: フィールドにこの値を設定します。FIELD:TYPEと書くと型も変更します。</translation>
    </message>
    <message>
        <source>Repair: remove a field.</source>
        <translation>修正: フィールドを削除します。</translation>
    </message>
    <message>
        <source>Repair: replace what a regular expression finds in a field.</source>
        <translation>修正: フィールド内の正規表現に一致する部分を置換します。</translation>
    </message>
    <message>
        <source>Repair: the encoding of bytes bodies, where it would be a guess.</source>
        <translation>修正: 推定になる場合の、バイト列の本文の文字コード。</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1を置き換えますか?</translation>
    </message>
    <message>
        <source>Replace in</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Replacement</source>
        <translation>置換後の文字列</translation>
    </message>
    <message>
        <source>Replay on the &amp;Built-in Broker</source>
        <translation>内蔵ブローカで再現(&amp;B)</translation>
    </message>
    <message numerus="yes">
        <source>Replaying %Ln message(s) on the built-in broker</source>
        <translation><numerusform>内蔵ブローカへの%Ln件のコピー</numerusform></translation>
    </message>
    <message>
        <source>Reply to</source>
        <translation>応答先</translation>
    </message>
    <message>
        <source>ReplyTo Destination Name</source>
        <translation>応答先の物理格納先名</translation>
    </message>
    <message>
        <source>ReplyTo Destination Type</source>
        <translation>応答先の物理格納先タイプ</translation>
    </message>
    <message>
        <source>Report on %1</source>
        <translation>%1のレポート</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>レポート…</translation>
    </message>
    <message>
        <source>Request migrate this broker's store:</source>
        <translation>このブローカのストアの移行を要求します:</translation>
    </message>
    <message>
        <source>Res&amp;tart the Broker…</source>
        <translation>ブローカを再起動(&amp;T)…</translation>
    </message>
    <message>
        <source>Resend</source>
        <translation>再送</translation>
    </message>
    <message numerus="yes">
        <source>Resend %Ln Message(s)</source>
        <translation><numerusform>%Ln件を再送</numerusform></translation>
    </message>
    <message>
        <source>Resend Without a Lifetime…</source>
        <translation>有効期限なしで再送…</translation>
    </message>
    <message>
        <source>Resend to the origin</source>
        <translation>元の物理格納先へ再送</translation>
    </message>
    <message numerus="yes">
        <source>Resending %Ln message(s)</source>
        <translation><numerusform>メッセージ%Ln件の再送</numerusform></translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>予約済み</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Reset Type</source>
        <translation>リセットタイプ</translation>
    </message>
    <message>
        <source>Reset “%1” to its default</source>
        <translation>「%1」を省略値に戻す</translation>
    </message>
    <message>
        <source>Resetting the broker failed.</source>
        <translation>ブローカのリセットに失敗しました。</translation>
    </message>
    <message>
        <source>Resetting the broker specified by:</source>
        <translation>次のブローカをリセットします:</translation>
    </message>
    <message>
        <source>Restart %1?</source>
        <translation>%1を再起動しますか?</translation>
    </message>
    <message>
        <source>Restart the broker, and wait until it is back.</source>
        <translation>ブローカを再起動し、起動するまで待機</translation>
    </message>
    <message>
        <source>Restarting disconnects the broker's clients, and drops the messages that are not stored.</source>
        <translation>再起動すると、メッセージブローカのクライアントは切断され、保存されていないメッセージは失われます。</translation>
    </message>
    <message>
        <source>Restarting the broker failed.</source>
        <translation>ブローカの再起動に失敗しました。</translation>
    </message>
    <message>
        <source>Restarting the broker specified by:</source>
        <translation>次のブローカを再起動します:</translation>
    </message>
    <message numerus="yes">
        <source>Restore %Ln Message(s)</source>
        <translation><numerusform>%Ln件を復元</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>Restoring %Ln message(s)</source>
        <translation><numerusform>メッセージ%Ln件の復元</numerusform></translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>実績</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Resume %1, and with it the paused services of %2?</source>
        <translation>%1とともに、%2の一時停止中のサービスも再開しますか?</translation>
    </message>
    <message>
        <source>Resume the broker's paused services first.</source>
        <translation>先に、一時停止中のサービスを再開してください。</translation>
    </message>
    <message>
        <source>Resumed %1.</source>
        <translation>%1を再開しました。</translation>
    </message>
    <message>
        <source>Resuming all destinations failed.</source>
        <translation>すべての物理格納先の再開に失敗しました。</translation>
    </message>
    <message>
        <source>Resuming all the destinations on the broker specified by:</source>
        <translation>次のブローカのすべての物理格納先を再開します:</translation>
    </message>
    <message>
        <source>Resuming the broker failed.</source>
        <translation>ブローカの再開に失敗しました。</translation>
    </message>
    <message>
        <source>Resuming the broker specified by:</source>
        <translation>次のブローカを再開します:</translation>
    </message>
    <message>
        <source>Resuming the destination failed.</source>
        <translation>物理格納先の再開に失敗しました。</translation>
    </message>
    <message>
        <source>Resuming the destination where:</source>
        <translation>次の物理格納先を再開します:</translation>
    </message>
    <message>
        <source>Resuming the service failed.</source>
        <translation>サービスの再開に失敗しました。</translation>
    </message>
    <message>
        <source>Resuming the service where:</source>
        <translation>次のサービスを再開します:</translation>
    </message>
    <message>
        <source>Rights</source>
        <translation>権限</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Roll back an XA transaction.</source>
        <translation>XAトランザクションをロールバック</translation>
    </message>
    <message>
        <source>Roll back transaction %1 on %2?</source>
        <translation>%2のトランザクション%1をロールバックしますか?</translation>
    </message>
    <message>
        <source>Rolled back</source>
        <translation>ロールバック済み</translation>
    </message>
    <message>
        <source>Rolled back by %1</source>
        <translation>%1がロールバック</translation>
    </message>
    <message>
        <source>Rolled back transaction %1.</source>
        <translation>トランザクション%1をロールバックしました。</translation>
    </message>
    <message>
        <source>Rolling back the transaction failed.</source>
        <translation>トランザクションのロールバックに失敗しました。</translation>
    </message>
    <message>
        <source>Rolling back the transaction where:</source>
        <translation>次のトランザクションをロールバックします:</translation>
    </message>
    <message>
        <source>Rotated files</source>
        <translation>過去の世代</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message numerus="yes">
        <source>Rule %1 cannot act on %Ln message(s), and keeps trying. %2</source>
        <translation><numerusform>ルール%1は%Ln件のメッセージを処理できず、再試行を続けています。%2</numerusform></translation>
    </message>
    <message>
        <source>Rule %1 does not resend, so it takes one time in “after”, and no “then”.</source>
        <translation>ルール%1は再送しないため、「after」に指定できる時間は1つだけで、「then」は指定できません。</translation>
    </message>
    <message>
        <source>Rule %1 has a destination, but moves nothing. A resend goes to the origin.</source>
        <translation>ルール%1には移動先がありますが、移動を行いません。再送の送信先は元の物理格納先です。</translation>
    </message>
    <message>
        <source>Rule %1 has no action.</source>
        <translation>ルール%1にactionがありません。</translation>
    </message>
    <message>
        <source>Rule %1 has no query. To match every dead message, write where=TRUE.</source>
        <translation>ルール%1にクエリがありません。すべてのデッドメッセージを対象にするには、where=TRUEと書きます。</translation>
    </message>
    <message>
        <source>Rule %1 has stopped, because its copies keep dying. Remove the cause, then resume it.</source>
        <translation>ルール%1は、コピーが繰り返しデッドメッセージになるため停止しました。原因を取り除いてから再開してください。</translation>
    </message>
    <message>
        <source>Rule %1 moves messages, but does not say where to.</source>
        <translation>ルール%1はメッセージを移動しますが、移動先が指定されていません。</translation>
    </message>
    <message>
        <source>Rule %1 sends nothing, so it cannot repair.</source>
        <translation>ルール%1は何も送信しないため、修正はできません。</translation>
    </message>
    <message>
        <source>Rule for %1</source>
        <translation>%1のルール</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Rules (not running)</source>
        <translation>ルール(停止中)</translation>
    </message>
    <message>
        <source>Rules (running)</source>
        <translation>ルール(実行中)</translation>
    </message>
    <message>
        <source>Run a small workload in which messages die, in a throw-away folder.</source>
        <translation>デッドメッセージが発生する小規模な処理を、使い捨てのフォルダで実行します。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>動作中</translation>
    </message>
    <message>
        <source>S&amp;kip This Member</source>
        <translation>このメンバをスキップ(&amp;K)</translation>
    </message>
    <message>
        <source>S&amp;top the Built-in Broker…</source>
        <translation>内蔵ブローカを停止(&amp;T)…</translation>
    </message>
    <message>
        <source>SHA-256; without it, the system's authorities</source>
        <translation>SHA-256(省略時はシステムの認証局)</translation>
    </message>
    <message>
        <source>STOMP delivery attempts</source>
        <translation>STOMPの配信試行回数</translation>
    </message>
    <message>
        <source>STOMP port</source>
        <translation>STOMPのポート</translation>
    </message>
    <message>
        <source>STOMP prefetch</source>
        <translation>STOMPの先読み数</translation>
    </message>
    <message>
        <source>Sa&amp;ve Only</source>
        <translation>保存のみ(&amp;V)</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Save Body</source>
        <translation>本文の保存</translation>
    </message>
    <message>
        <source>Save and Restart</source>
        <translation>保存して再起動</translation>
    </message>
    <message>
        <source>Save the Report</source>
        <translation>レポートの保存</translation>
    </message>
    <message>
        <source>Save the body</source>
        <translation>本文を保存</translation>
    </message>
    <message>
        <source>Save the broker that the flags name, without its password.</source>
        <translation>オプションで指定したブローカを接続設定として保存(パスワードは除く)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1を保存しました。</translation>
    </message>
    <message>
        <source>Saved connections</source>
        <translation>接続設定</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Say what would happen, and change nothing.</source>
        <translation>実行内容を表示するだけで、何も変更しません。</translation>
    </message>
    <message>
        <source>Say where to with --to NAME.</source>
        <translation>--to NAMEで送信先を指定してください。</translation>
    </message>
    <message>
        <source>Say which messages: --id, --where, --selector, --search, --cause, --since, --until or --all.</source>
        <translation>対象のメッセージを指定してください: --id、--where、--selector、--search、--cause、--since、--until、--all。</translation>
    </message>
    <message>
        <source>Schemas</source>
        <translation>スキーマ</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search Again</source>
        <translation>再検索</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索しています…</translation>
    </message>
    <message>
        <source>Second</source>
        <comment>of two</comment>
        <translation>比較先</translation>
    </message>
    <message>
        <source>Second message</source>
        <translation>2件目のメッセージ</translation>
    </message>
    <message>
        <source>Seconds after which a connection that has not logged in is closed.</source>
        <translation>ログインしていないコネクションを切断するまでの秒数です。</translation>
    </message>
    <message>
        <source>Seconds between checks.</source>
        <translation>確認する間隔(秒)。</translation>
    </message>
    <message>
        <source>Seconds between messages on the mq.metrics topics.</source>
        <translation>mq.metricsのトピックにメッセージを送信する間隔(秒)です。</translation>
    </message>
    <message>
        <source>Seconds between sweeps. An expired message is never delivered, even before the sweep.</source>
        <translation>確認の間隔(秒)です。有効期限切れのメッセージは、確認の前でも配信されません。</translation>
    </message>
    <message>
        <source>Seconds that an auto-created destination may stay empty and without clients.</source>
        <translation>自動作成された物理格納先を、空でクライアントもない状態のまま残す秒数です。</translation>
    </message>
    <message>
        <source>Seconds without an answer</source>
        <translation>応答なしの秒数</translation>
    </message>
    <message>
        <source>Seconds. A client that stays silent for six intervals is dropped. 0 turns it off.</source>
        <translation>秒単位です。この間隔の6倍の間応答がないクライアントは切断されます。0で無効になります。</translation>
    </message>
    <message>
        <source>See --help.</source>
        <translation>--helpを参照してください。</translation>
    </message>
    <message>
        <source>See why messages of Open MQ died, and send them again.</source>
        <translation>Open MQのメッセージがデッドメッセージになった理由を調べ、再送できます。</translation>
    </message>
    <message>
        <source>Select a change to see what became of each of its messages.</source>
        <translation>変更を選択すると、メッセージごとの結果が表示されます。</translation>
    </message>
    <message>
        <source>Select a connection to see its consumers.</source>
        <translation>コネクションを選択すると、そのコンシューマが表示されます。</translation>
    </message>
    <message>
        <source>Select a message to see its body.</source>
        <translation>メッセージを選択すると、本文が表示されます。</translation>
    </message>
    <message>
        <source>Select a record to read it in full.</source>
        <translation>レコードを選択すると、全文が表示されます。</translation>
    </message>
    <message>
        <source>Select one cause to see what happened, and what sets its messages apart.</source>
        <translation>原因を1つ選択すると、何が起きたかとメッセージの共通点を表示します。</translation>
    </message>
    <message>
        <source>Selector</source>
        <translation>セレクタ</translation>
    </message>
    <message>
        <source>Selector, such as region = 'eu' AND total &gt; 100</source>
        <translation>セレクタ(例: region = 'eu' AND total &gt; 100)</translation>
    </message>
    <message>
        <source>Send</source>
        <comment>a request</comment>
        <translation>送信</translation>
    </message>
    <message numerus="yes">
        <source>Send %Ln message(s)?</source>
        <translation><numerusform>%Ln件のメッセージを送信しますか?</numerusform></translation>
    </message>
    <message>
        <source>Send Again%1…</source>
        <translation>もう一度送信%1…</translation>
    </message>
    <message>
        <source>Send a &amp;Test Message…</source>
        <translation>テストメッセージを送信(&amp;T)…</translation>
    </message>
    <message>
        <source>Send a Test Message to %1</source>
        <translation>%1へのテストメッセージの送信</translation>
    </message>
    <message>
        <source>Send a Test Message…</source>
        <translation>テストメッセージを送信…</translation>
    </message>
    <message>
        <source>Send a test message.</source>
        <translation>テストメッセージを送信</translation>
    </message>
    <message>
        <source>Send anyway</source>
        <translation>それでも送信</translation>
    </message>
    <message>
        <source>Send dead messages back to their origin.</source>
        <translation>デッドメッセージを元の物理格納先へ再送</translation>
    </message>
    <message>
        <source>Send it although it does not parse</source>
        <translation>解析できなくても送信する</translation>
    </message>
    <message>
        <source>Send messages from the archive.</source>
        <translation>アーカイブのメッセージを送信</translation>
    </message>
    <message>
        <source>Send the Other %L1</source>
        <translation>残りの%L1件を送信</translation>
    </message>
    <message>
        <source>Send the messages of an export.</source>
        <translation>エクスポートしたメッセージを送信</translation>
    </message>
    <message>
        <source>Send to this queue, or to T:NAME for a topic, instead of the origin.</source>
        <translation>元の物理格納先ではなく、このキュー(トピックの場合はT:NAME)へ送信します。</translation>
    </message>
    <message>
        <source>Send what the check would hold back for: %1.</source>
        <translation>チェックで次の理由により保留されるものも送信します: %1。</translation>
    </message>
    <message numerus="yes">
        <source>Sending %Ln message(s) to %1</source>
        <translation><numerusform>%1へのメッセージ%Ln件の送信</numerusform></translation>
    </message>
    <message>
        <source>Sends one, shows what becomes of it, and then offers to send the rest.</source>
        <translation>1件だけ送信して結果を表示します。その後、残りを送信できます。</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>送信日時</translation>
    </message>
    <message>
        <source>Sent</source>
        <comment>a count</comment>
        <translation>送信数</translation>
    </message>
    <message>
        <source>Sent already, by another run.</source>
        <translation>別の実行で送信済みです。</translation>
    </message>
    <message>
        <source>Sent by %1</source>
        <translation>%1が送信</translation>
    </message>
    <message>
        <source>Sent by %1, not committed</source>
        <translation>%1が送信、未コミット</translation>
    </message>
    <message>
        <source>Sent on to %1. Connect to it to see where the copy is now.</source>
        <translation>%1に送信しました。コピーの現在の場所を見るには接続してください。</translation>
    </message>
    <message>
        <source>Sent to %1 at %2.</source>
        <translation>%2に%1へ送信されました。</translation>
    </message>
    <message>
        <source>Sent to %1.</source>
        <translation>%1に送信されました。</translation>
    </message>
    <message>
        <source>Sent.</source>
        <translation>送信されました。</translation>
    </message>
    <message>
        <source>Ser&amp;ver Logs…</source>
        <translation>サーバログ(&amp;V)…</translation>
    </message>
    <message>
        <source>Server Logs</source>
        <translation>サーバログ</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>サービス</translation>
    </message>
    <message>
        <source>Service Name</source>
        <translation>サービス名</translation>
    </message>
    <message>
        <source>Service State</source>
        <translation>サービスの状態</translation>
    </message>
    <message>
        <source>Service port</source>
        <translation>サービスのポート</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>サービス</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Set %1 first?</source>
        <translation>先に%1を設定しますか?</translation>
    </message>
    <message>
        <source>Set %1 for %2 on %3?</source>
        <translation>%3の%2に%1を設定しますか?</translation>
    </message>
    <message>
        <source>Set %1 on %2?</source>
        <translation>%2に%1を設定しますか?</translation>
    </message>
    <message>
        <source>Set a &amp;Property…</source>
        <translation>プロパティを設定(&amp;P)…</translation>
    </message>
    <message>
        <source>Set a Property of %1</source>
        <translation>%1のプロパティの設定</translation>
    </message>
    <message>
        <source>Set a broker property, as in -Dkey=value. May be repeated.</source>
        <translation>-Dkey=valueの形式でブローカのプロパティを設定します。複数指定できます。</translation>
    </message>
    <message>
        <source>Set a property of the built-in broker, as in -Dkey=value.</source>
        <translation>-Dkey=valueの形式で内蔵ブローカのプロパティを設定します。</translation>
    </message>
    <message>
        <source>Set the broker's metrics to zero.</source>
        <translation>ブローカのメトリックスを0にリセット</translation>
    </message>
    <message>
        <source>Set the retention, and delete for good what is past it?</source>
        <translation>保存期間を設定し、超過分を完全に削除しますか?</translation>
    </message>
    <message>
        <source>Sets properties back to the values that they had before.</source>
        <translation>プロパティを変更前の値に戻します。</translation>
    </message>
    <message>
        <source>Settings for the application</source>
        <translation>アプリケーション用の設定</translation>
    </message>
    <message>
        <source>Shared, not durable</source>
        <translation>共有、非永続</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示</translation>
    </message>
    <message numerus="yes">
        <source>Show %Ln Original(s)</source>
        <translation><numerusform>元のメッセージ%Ln件を表示</numerusform></translation>
    </message>
    <message>
        <source>Show &amp;All Records of the Message</source>
        <translation>メッセージの全レコードを表示(&amp;A)</translation>
    </message>
    <message>
        <source>Show All &amp;Times</source>
        <translation>全期間を表示(&amp;T)</translation>
    </message>
    <message>
        <source>Show All Records</source>
        <translation>すべてのレコードを表示</translation>
    </message>
    <message>
        <source>Show Clients</source>
        <translation>クライアントを表示</translation>
    </message>
    <message>
        <source>Show Dead Messages</source>
        <translation>デッドメッセージを表示</translation>
    </message>
    <message>
        <source>Show Faults</source>
        <translation>擬似障害を表示</translation>
    </message>
    <message>
        <source>Show Its Dead Messages</source>
        <translation>デッドメッセージを表示</translation>
    </message>
    <message>
        <source>Show Matches</source>
        <translation>一致するメッセージを表示</translation>
    </message>
    <message>
        <source>Show More</source>
        <translation>さらに表示</translation>
    </message>
    <message>
        <source>Show Subscriptions</source>
        <translation>サブスクリプションを表示</translation>
    </message>
    <message>
        <source>Show Them</source>
        <translation>メッセージを表示</translation>
    </message>
    <message>
        <source>Show a desktop &amp;notification when an alert begins</source>
        <translation>アラートの発生時にデスクトップに通知する(&amp;N)</translation>
    </message>
    <message>
        <source>Show all times</source>
        <translation>全期間を表示</translation>
    </message>
    <message>
        <source>Show each partition of a partitioned store.</source>
        <translation>パーティション化されたストアの各パーティションを表示します。</translation>
    </message>
    <message>
        <source>Show each subscription's consumers too.</source>
        <translation>各サブスクリプションのコンシューマも表示します。</translation>
    </message>
    <message>
        <source>Show help on every command.</source>
        <translation>すべてのコマンドのヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show help, on one command if one is given.</source>
        <translation>ヘルプを表示します。コマンドを指定すると、そのヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show how the broker differs from --file. Exits with 1 if it does, and 2 on trouble.</source>
        <translation>ブローカと--fileの差異を表示(終了ステータスは差異ありで1、異常時は2)</translation>
    </message>
    <message>
        <source>Show in Log</source>
        <translation>ログで表示</translation>
    </message>
    <message>
        <source>Show temporary destinations too.</source>
        <translation>一時的な物理格納先も表示します。</translation>
    </message>
    <message>
        <source>Show the &amp;Message</source>
        <translation>メッセージを表示(&amp;M)</translation>
    </message>
    <message>
        <source>Show the Consumers</source>
        <translation>コンシューマを表示</translation>
    </message>
    <message>
        <source>Show the Originals</source>
        <translation>元のメッセージを表示</translation>
    </message>
    <message>
        <source>Show the Trace</source>
        <translation>トレースを表示</translation>
    </message>
    <message>
        <source>Show the body as</source>
        <translation>本文の表示形式</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Shown as hex. %1</source>
        <translation>16進数で表示しています。%1</translation>
    </message>
    <message>
        <source>Shows why messages of Open MQ died, and sends them again. Has a test broker built in.</source>
        <translation>Open MQのメッセージがデッドメッセージになった理由を表示し、再送します。テスト用メッセージブローカを内蔵しています。</translation>
    </message>
    <message>
        <source>Shut &amp;Down the Broker…</source>
        <translation>ブローカを停止(&amp;D)…</translation>
    </message>
    <message>
        <source>Shut down %1?</source>
        <translation>%1を停止しますか?</translation>
    </message>
    <message>
        <source>Shut down after this long.</source>
        <translation>この時間の経過後に停止します。</translation>
    </message>
    <message>
        <source>Shut the broker down, and wait until it is gone.</source>
        <translation>ブローカを停止し、終了するまで待機</translation>
    </message>
    <message>
        <source>Shutting down</source>
        <translation>停止処理中</translation>
    </message>
    <message>
        <source>Shutting down the broker failed.</source>
        <translation>ブローカの停止に失敗しました。</translation>
    </message>
    <message>
        <source>Shutting down the broker specified by:</source>
        <translation>次のブローカを停止します:</translation>
    </message>
    <message>
        <source>Silent: the exit status alone tells the outcome.</source>
        <translation>何も出力せず、終了ステータスだけで結果を示します。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Some bytes are not valid %1.</source>
        <translation>%1として無効なバイトがあります。</translation>
    </message>
    <message>
        <source>Stage a failure for applications, at the destination -n or at all.</source>
        <translation>-nの物理格納先、またはすべての物理格納先で、アプリケーションに対する擬似障害を設定します。</translation>
    </message>
    <message>
        <source>Stale, from %1</source>
        <translation>古い情報(%1時点)</translation>
    </message>
    <message>
        <source>Start It</source>
        <translation>起動</translation>
    </message>
    <message>
        <source>Start It on a Free &amp;Port</source>
        <translation>空きポートで起動(&amp;P)</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始済み</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>状態%1</translation>
    </message>
    <message>
        <source>State unknown</source>
        <translation>状態不明</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Still in the queue on the broker, so sending it would make a double.</source>
        <translation>メッセージブローカのキューにまだあるため、送信すると重複します。</translation>
    </message>
    <message>
        <source>Still running, or interrupted.</source>
        <translation>実行中か、中断されています。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>中止</translation>
    </message>
    <message>
        <source>Stop all traffic of applications.</source>
        <translation>アプリケーションの通信をすべて一時停止</translation>
    </message>
    <message>
        <source>Stop all traffic of one service.</source>
        <translation>1つのサービスの通信をすべて一時停止</translation>
    </message>
    <message>
        <source>Stop the built-in broker?</source>
        <translation>内蔵ブローカを停止しますか?</translation>
    </message>
    <message>
        <source>Stop the flow into or out of one destination, or all.</source>
        <translation>1つまたはすべての物理格納先の流入や流出を一時停止</translation>
    </message>
    <message>
        <source>Stop when standard input ends, as it does when the program that started it is killed.</source>
        <translation>標準入力が終わったら停止します。起動元のプログラムが強制終了された場合などに使います。</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止中</translation>
    </message>
    <message>
        <source>Stopped, because %L1 of the first %L2 copies have died again.</source>
        <translation>最初の%L2件のコピーのうち%L1件が再びデッドになったため、停止しました。</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>経緯</translation>
    </message>
    <message>
        <source>Subscribe, and list what is published from now on.</source>
        <translation>サブスクライブして、これからパブリッシュされるメッセージを一覧表示します。</translation>
    </message>
    <message>
        <source>Subscription</source>
        <translation>サブスクリプション</translation>
    </message>
    <message>
        <source>Subscription %1</source>
        <translation>サブスクリプション%1</translation>
    </message>
    <message>
        <source>Subscription Name</source>
        <translation>サブスクリプション識別名</translation>
    </message>
    <message>
        <source>Subscription State</source>
        <translation>サブスクリプションの状態</translation>
    </message>
    <message>
        <source>Subscriptions</source>
        <translation>サブスクリプション</translation>
    </message>
    <message>
        <source>Subscriptions, transactions and clients</source>
        <translation>サブスクリプション、トランザクション、クライアント</translation>
    </message>
    <message>
        <source>Successfully changed cluster master broker.</source>
        <translation>クラスタのマスタブローカを変更しました。</translation>
    </message>
    <message>
        <source>Successfully checkpointed the broker.</source>
        <translation>ブローカのチェックポイントを実行しました。</translation>
    </message>
    <message>
        <source>Successfully committed the transaction.</source>
        <translation>トランザクションをコミットしました。</translation>
    </message>
    <message>
        <source>Successfully compacted the destination.</source>
        <translation>物理格納先を圧縮しました。</translation>
    </message>
    <message>
        <source>Successfully compacted the destinations.</source>
        <translation>物理格納先を圧縮しました。</translation>
    </message>
    <message>
        <source>Successfully created the destination.</source>
        <translation>物理格納先を作成しました。</translation>
    </message>
    <message>
        <source>Successfully destroyed message.</source>
        <translation>メッセージを削除しました。</translation>
    </message>
    <message>
        <source>Successfully destroyed the connection.</source>
        <translation>コネクションを削除しました。</translation>
    </message>
    <message>
        <source>Successfully destroyed the destination.</source>
        <translation>物理格納先を削除しました。</translation>
    </message>
    <message>
        <source>Successfully destroyed the durable subscription.</source>
        <translation>永続サブスクリプションを削除しました。</translation>
    </message>
    <message>
        <source>Successfully displayed broker metrics.</source>
        <translation>ブローカのメトリックスを表示しました。</translation>
    </message>
    <message>
        <source>Successfully displayed destination metrics.</source>
        <translation>物理格納先のメトリックスを表示しました。</translation>
    </message>
    <message>
        <source>Successfully displayed service metrics.</source>
        <translation>サービスのメトリックスを表示しました。</translation>
    </message>
    <message>
        <source>Successfully listed JMX Connectors.</source>
        <translation>JMXコネクタを一覧表示しました。</translation>
    </message>
    <message>
        <source>Successfully listed brokers in the cluster.</source>
        <translation>クラスタのブローカを一覧表示しました。</translation>
    </message>
    <message>
        <source>Successfully listed connections.</source>
        <translation>コネクションを一覧表示しました。</translation>
    </message>
    <message>
        <source>Successfully listed destinations.</source>
        <translation>物理格納先を一覧表示しました。</translation>
    </message>
    <message>
        <source>Successfully listed durable subscriptions.</source>
        <translation>永続サブスクリプションを一覧表示しました。</translation>
    </message>
    <message>
        <source>Successfully listed messages.</source>
        <translation>メッセージを一覧表示しました。</translation>
    </message>
    <message>
        <source>Successfully listed services.</source>
        <translation>サービスを一覧表示しました。</translation>
    </message>
    <message>
        <source>Successfully listed subscriptions.</source>
        <translation>サブスクリプションを一覧表示しました。</translation>
    </message>
    <message>
        <source>Successfully listed transactions.</source>
        <translation>トランザクションを一覧表示しました。</translation>
    </message>
    <message>
        <source>Successfully migrated the store.</source>
        <translation>ストアを移行しました。</translation>
    </message>
    <message>
        <source>Successfully paused all destinations.</source>
        <translation>すべての物理格納先を一時停止しました。</translation>
    </message>
    <message>
        <source>Successfully paused the broker.</source>
        <translation>ブローカを一時停止しました。</translation>
    </message>
    <message>
        <source>Successfully paused the destination.</source>
        <translation>物理格納先を一時停止しました。</translation>
    </message>
    <message>
        <source>Successfully paused the service.</source>
        <translation>サービスを一時停止しました。</translation>
    </message>
    <message>
        <source>Successfully performed broker takeover.</source>
        <translation>ブローカを引き継ぎました。</translation>
    </message>
    <message>
        <source>Successfully purged the destination.</source>
        <translation>物理格納先のメッセージを全件破棄しました。</translation>
    </message>
    <message>
        <source>Successfully purged the durable subscription.</source>
        <translation>永続サブスクリプションのメッセージを全件破棄しました。</translation>
    </message>
    <message>
        <source>Successfully queried message.</source>
        <translation>メッセージを照会しました。</translation>
    </message>
    <message>
        <source>Successfully queried the broker.</source>
        <translation>ブローカを照会しました。</translation>
    </message>
    <message>
        <source>Successfully queried the connection.</source>
        <translation>コネクションを照会しました。</translation>
    </message>
    <message>
        <source>Successfully queried the destination.</source>
        <translation>物理格納先を照会しました。</translation>
    </message>
    <message>
        <source>Successfully queried the service.</source>
        <translation>サービスを照会しました。</translation>
    </message>
    <message>
        <source>Successfully queried the transaction.</source>
        <translation>トランザクションを照会しました。</translation>
    </message>
    <message>
        <source>Successfully quiesced the broker.</source>
        <translation>ブローカの新規接続を停止しました。</translation>
    </message>
    <message>
        <source>Successfully reloaded broker cluster configuration.</source>
        <translation>クラスタ構成を再読み込みしました。</translation>
    </message>
    <message>
        <source>Successfully reset the broker.</source>
        <translation>ブローカをリセットしました。</translation>
    </message>
    <message>
        <source>Successfully restarted the broker.</source>
        <translation>ブローカを再起動しました。</translation>
    </message>
    <message>
        <source>Successfully resumed all destinations.</source>
        <translation>すべての物理格納先を再開しました。</translation>
    </message>
    <message>
        <source>Successfully resumed the broker.</source>
        <translation>ブローカを再開しました。</translation>
    </message>
    <message>
        <source>Successfully resumed the destination.</source>
        <translation>物理格納先を再開しました。</translation>
    </message>
    <message>
        <source>Successfully resumed the service.</source>
        <translation>サービスを再開しました。</translation>
    </message>
    <message>
        <source>Successfully rolled back the transaction.</source>
        <translation>トランザクションをロールバックしました。</translation>
    </message>
    <message>
        <source>Successfully sent command to shutdown the broker.</source>
        <translation>ブローカに停止コマンドを送信しました。</translation>
    </message>
    <message>
        <source>Successfully shutdown the broker.</source>
        <translation>ブローカを停止しました。</translation>
    </message>
    <message>
        <source>Successfully unquiesced the broker.</source>
        <translation>ブローカの新規接続を再開しました。</translation>
    </message>
    <message>
        <source>Successfully updated the broker.</source>
        <translation>ブローカを更新しました。</translation>
    </message>
    <message>
        <source>Successfully updated the destination.</source>
        <translation>物理格納先を更新しました。</translation>
    </message>
    <message>
        <source>Successfully updated the service.</source>
        <translation>サービスを更新しました。</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Sum:</source>
        <translation>合計:</translation>
    </message>
    <message>
        <source>Sync to disk</source>
        <translation>ディスクに同期</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>テーマ(&amp;H)</translation>
    </message>
    <message>
        <source>T&amp;hen:</source>
        <translation>その後(&amp;H):</translation>
    </message>
    <message>
        <source>T&amp;ype:</source>
        <translation>タイプ(&amp;Y):</translation>
    </message>
    <message>
        <source>TLS</source>
        <translation>TLS</translation>
    </message>
    <message>
        <source>TLS certificate</source>
        <translation>TLS証明書</translation>
    </message>
    <message>
        <source>TLS is not available: Qt found no TLS library.</source>
        <translation>TLSは使用できません。QtがTLSライブラリを検出できませんでした。</translation>
    </message>
    <message>
        <source>TLS private key</source>
        <translation>TLS秘密鍵</translation>
    </message>
    <message>
        <source>Take exceptions from this server.log of GlassFish or Payara. May be repeated.</source>
        <translation>GlassFishやPayaraのこのserver.logから例外を取得します。複数回指定できます。</translation>
    </message>
    <message>
        <source>Take new connections again.</source>
        <translation>新規接続を再開</translation>
    </message>
    <message>
        <source>Take no new connections from applications.</source>
        <translation>アプリケーションからの新規接続を停止</translation>
    </message>
    <message>
        <source>Take over the store of a failed member of a highly available cluster.</source>
        <translation>高可用性クラスタで障害が発生したメンバのストアを引き継ぎ</translation>
    </message>
    <message>
        <source>Taken over</source>
        <translation>引き継ぎ済み</translation>
    </message>
    <message>
        <source>Takeover failed</source>
        <translation>引き継ぎ失敗</translation>
    </message>
    <message>
        <source>Taking over another broker failed.</source>
        <translation>ブローカの引き継ぎに失敗しました。</translation>
    </message>
    <message>
        <source>Taking over another broker where:</source>
        <translation>次のブローカを引き継ぎます:</translation>
    </message>
    <message>
        <source>Temporary</source>
        <translation>一時的な物理格納先</translation>
    </message>
    <message>
        <source>Test the Connection…</source>
        <translation>接続をテスト…</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Test…</source>
        <translation>テスト…</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>Text in %1</source>
        <translation>テキスト(%1)</translation>
    </message>
    <message>
        <source>Text in double quotes is expected.</source>
        <translation>二重引用符で囲んだテキストが必要です。</translation>
    </message>
    <message>
        <source>Text, sent as UTF-8</source>
        <translation>テキスト(UTF-8で送信)</translation>
    </message>
    <message>
        <source>Text, sent as a java.lang.String</source>
        <translation>テキスト(java.lang.Stringとして送信)</translation>
    </message>
    <message>
        <source>That message is gone: the broker dropped it, as this record says.</source>
        <translation>そのメッセージは残っていません。このレコードのとおり、メッセージブローカが破棄しました。</translation>
    </message>
    <message>
        <source>That message is no longer in the dead message queue: it was resent, consumed, discarded, purged or dropped.</source>
        <translation>そのメッセージはデッドメッセージキューに残っていません。再送、受信、破棄、全件破棄されたか、上限超過などで失われました。</translation>
    </message>
    <message>
        <source>The %1 service may be full: Open MQ takes one connection for every two of imq.%1.max_threads, so five administrators by default. Close another tool, or raise that.</source>
        <translation>%1サービスの接続数が上限に達している可能性があります。Open MQはimq.%1.max_threadsの2スレッドにつき1つのコネクションを受け付けます(管理者はデフォルトで5つ)。ほかのツールを終了するか、この値を増やしてください。</translation>
    </message>
    <message>
        <source>The %1 service of the broker at %2 is paused or not running.</source>
        <translation>%2のブローカの%1サービスは、一時停止中か、動作していません。</translation>
    </message>
    <message>
        <source>The '%1' service cannot be paused.</source>
        <translation>「%1」サービスは一時停止できません。</translation>
    </message>
    <message>
        <source>The '%1' service cannot be resumed.</source>
        <translation>「%1」サービスは再開できません。</translation>
    </message>
    <message>
        <source>The Java stream holds more than %L1 values</source>
        <translation>Javaストリームの値が%L1個を超えています</translation>
    </message>
    <message>
        <source>The Log's Time &amp;Zone…</source>
        <translation>ログのタイムゾーン(&amp;Z)…</translation>
    </message>
    <message>
        <source>The Log's Time Zone</source>
        <translation>ログのタイムゾーン</translation>
    </message>
    <message>
        <source>The Service %1 on %2</source>
        <translation>%2のサービス%1</translation>
    </message>
    <message>
        <source>The age of the oldest message of the highest priority</source>
        <translation>優先度が最も高いメッセージのうち、最も古いものの経過時間</translation>
    </message>
    <message>
        <source>The application gets an error, and may connect again. Its open transactions are rolled back, its unacknowledged messages are delivered again, and its temporary destinations are lost.</source>
        <translation>アプリケーションにはエラーが返りますが、再接続は可能です。実行中のトランザクションはロールバックされ、確認応答待ちのメッセージは再配信され、一時的な物理格納先は失われます。</translation>
    </message>
    <message>
        <source>The application server's log has the exceptions.</source>
        <translation>例外はアプリケーションサーバのログにあります。</translation>
    </message>
    <message>
        <source>The archive cannot follow the dead message queue just now: %1</source>
        <translation>現在、デッドメッセージキューを自動アーカイブできません: %1</translation>
    </message>
    <message>
        <source>The archive is empty</source>
        <translation>アーカイブは空です</translation>
    </message>
    <message>
        <source>The bodies are the same.</source>
        <translation>本文は同じです。</translation>
    </message>
    <message>
        <source>The bodies cannot be compared, since the broker dropped one or both.</source>
        <translation>一方または両方の本文をブローカが破棄したため、本文を比較できません。</translation>
    </message>
    <message>
        <source>The bodies differ.</source>
        <translation>本文が異なります。</translation>
    </message>
    <message>
        <source>The bodies read the same, but their bytes differ.</source>
        <translation>本文の表示内容は同じですが、バイト列が異なります。</translation>
    </message>
    <message>
        <source>The body cannot be read as text.</source>
        <translation>本文をテキストとして読めません。</translation>
    </message>
    <message>
        <source>The body has no place for %1.</source>
        <translation>本文に%1を置ける場所がありません。</translation>
    </message>
    <message>
        <source>The body holds no map.</source>
        <translation>本文にマップがありません。</translation>
    </message>
    <message>
        <source>The body holds no values.</source>
        <translation>本文に値がありません。</translation>
    </message>
    <message>
        <source>The body holds too many values to look into.</source>
        <translation>本文の値が多すぎるため参照できません。</translation>
    </message>
    <message>
        <source>The body inflates to more than %1.</source>
        <translation>本文を展開すると%1を超えます。</translation>
    </message>
    <message>
        <source>The body is empty.</source>
        <translation>本文は空です。</translation>
    </message>
    <message>
        <source>The body is kept as it is. %1</source>
        <translation>本文はそのまま保持されます。%1</translation>
    </message>
    <message>
        <source>The body is neither JSON nor XML, so it has no fields.</source>
        <translation>本文はJSONでもXMLでもないため、フィールドがありません。</translation>
    </message>
    <message>
        <source>The body is nested more than %1 deep.</source>
        <translation>本文の入れ子が%1段を超えています。</translation>
    </message>
    <message>
        <source>The body is shown as hex, because as text it would not keep all its bytes.</source>
        <translation>テキストではすべてのバイトを保持できないため、本文を16進数で表示しています。</translation>
    </message>
    <message>
        <source>The body is too large to spell out as text.</source>
        <translation>本文が大きすぎるため、テキストとして展開できません。</translation>
    </message>
    <message numerus="yes">
        <source>The body of %Ln message(s) does not parse or is too large, and so has no fields.</source>
        <translation><numerusform>%Ln件のメッセージは、本文を解析できないか大きすぎるため、フィールドがありません。</numerusform></translation>
    </message>
    <message>
        <source>The body of every message that dies from now on will be lost for good, so it cannot be read or resent.</source>
        <translation>今後デッドメッセージになるメッセージの本文はすべて完全に失われ、参照も再送もできなくなります。</translation>
    </message>
    <message>
        <source>The body was saved still compressed. %1</source>
        <translation>本文は圧縮されたまま保存されました。%1</translation>
    </message>
    <message>
        <source>The body would no longer parse.</source>
        <translation>本文を解析できなくなります。</translation>
    </message>
    <message>
        <source>The body.</source>
        <translation>メッセージ本文。</translation>
    </message>
    <message>
        <source>The broker</source>
        <translation>ブローカ</translation>
    </message>
    <message>
        <source>The broker accepted it, but does not list the destination.</source>
        <translation>ブローカは受け付けましたが、この物理格納先が一覧にありません。</translation>
    </message>
    <message>
        <source>The broker accepted it, but reports %1.</source>
        <translation>ブローカは受け付けましたが、報告された値は%1です。</translation>
    </message>
    <message>
        <source>The broker at %1 closed the connection: %2</source>
        <translation>%1のブローカが接続を切断しました: %2</translation>
    </message>
    <message>
        <source>The broker at %1 could not log the user “%2” in. The password is wrong, or its user directory has failed. It says: %3</source>
        <translation>%1のメッセージブローカは、ユーザ「%2」を認証できませんでした。パスワードが誤っているか、ユーザディレクトリに障害があります。応答: %3</translation>
    </message>
    <message>
        <source>The broker at %1 does not accept this password for the user “%2”.</source>
        <translation>%1のブローカは、ユーザ「%2」のこのパスワードを受け付けません。</translation>
    </message>
    <message>
        <source>The broker at %1 does not run the %2 service. Its property imq.service.activelist names those that it starts.</source>
        <translation>%1のブローカでは%2サービスが動作していません。起動するサービスは、プロパティimq.service.activelistで指定します。</translation>
    </message>
    <message>
        <source>The broker at %1 has not answered for %2 seconds.</source>
        <translation>%1のブローカから%2秒間応答がありません。</translation>
    </message>
    <message>
        <source>The broker at %1 speaks no protocol level that mqdesk knows.</source>
        <translation>%1のブローカは、mqdeskが扱えるプロトコルレベルに対応していません。</translation>
    </message>
    <message>
        <source>The broker confirmed a send and did not enter it in the transaction.</source>
        <translation>メッセージブローカは送信を受け付けましたが、トランザクションに含めませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>The broker could not process %Ln message(s) in %1.</source>
        <translation><numerusform>メッセージブローカが%1で%Ln件のメッセージを処理できませんでした。</numerusform></translation>
    </message>
    <message>
        <source>The broker could not process it in %1 at %2. %3</source>
        <translation>%2に、メッセージブローカが%1でこのメッセージを処理できませんでした。%3</translation>
    </message>
    <message numerus="yes">
        <source>The broker counts %Ln more dead message(s) than it lets anyone browse. States lists them. Restarting it while no transaction is open brings them back.</source>
        <translation><numerusform>メッセージブローカが数えているデッドメッセージのうち%Ln件は参照できません。[状態]で一覧表示できます。実行中のトランザクションがないときに再起動すると、再び参照できるようになります。</numerusform></translation>
    </message>
    <message>
        <source>The broker did not answer an admin request.</source>
        <translation>ブローカが管理要求に応答しませんでした。</translation>
    </message>
    <message>
        <source>The broker did not give this list: %1</source>
        <translation>メッセージブローカからこの一覧を取得できませんでした: %1</translation>
    </message>
    <message>
        <source>The broker does not answer</source>
        <translation>メッセージブローカが応答しません</translation>
    </message>
    <message>
        <source>The broker does not support store migration.</source>
        <translation>このブローカはストアの移行をサポートしていません。</translation>
    </message>
    <message>
        <source>The broker does not support takeover operation.</source>
        <translation>このブローカは引き継ぎをサポートしていません。</translation>
    </message>
    <message>
        <source>The broker dropped the body of this message when it died, because imq.destination.DMQ.truncateBody was on or the sender had set JMS_SUN_TRUNCATE_MSG_BODY.</source>
        <translation>imq.destination.DMQ.truncateBodyが有効だったか、送信側がJMS_SUN_TRUNCATE_MSG_BODYを設定していたため、デッドメッセージになったときにメッセージブローカが本文を破棄しました。</translation>
    </message>
    <message>
        <source>The broker dropped the body, so the copy would be empty.</source>
        <translation>メッセージブローカが本文を破棄したため、コピーは空になります。</translation>
    </message>
    <message>
        <source>The broker either did all of it or nothing. Running again is safe.</source>
        <translation>メッセージブローカは、すべてを処理したか、何も処理していないかのどちらかです。再実行しても安全です。</translation>
    </message>
    <message>
        <source>The broker has no connection %1.</source>
        <translation>ブローカにコネクション%1はありません。</translation>
    </message>
    <message>
        <source>The broker has no destination %1.</source>
        <translation>ブローカに物理格納先%1はありません。</translation>
    </message>
    <message>
        <source>The broker has no property of this name yet. It saves even a mistyped one, and cannot remove it again.</source>
        <translation>メッセージブローカにこの名前のプロパティはまだありません。名前が誤っていても保存され、後から削除できません。</translation>
    </message>
    <message>
        <source>The broker has no queue named %1.</source>
        <translation>ブローカに%1という名前のキューはありません。</translation>
    </message>
    <message>
        <source>The broker has no service “%1”.</source>
        <translation>ブローカにサービス「%1」はありません。</translation>
    </message>
    <message>
        <source>The broker has no transaction %1.</source>
        <translation>ブローカにトランザクション%1はありません。</translation>
    </message>
    <message>
        <source>The broker has refused them; the history has its reason.</source>
        <translation>メッセージブローカが拒否しました。理由は履歴にあります。</translation>
    </message>
    <message>
        <source>The broker is not back after two minutes. Open MQ only ends itself, and relies on imqbrokerd or its server to start it again.</source>
        <translation>2分たってもメッセージブローカが起動しません。Open MQは自身を終了するだけで、再起動はimqbrokerdまたは組み込み先のサーバが行います。</translation>
    </message>
    <message>
        <source>The broker is not logging dead messages (imq.destination.logDeadMsgs is off).</source>
        <translation>メッセージブローカはデッドメッセージのロギングを行っていません(imq.destination.logDeadMsgsが無効)。</translation>
    </message>
    <message>
        <source>The broker is partly paused: applications wait on %1.</source>
        <translation>メッセージブローカの一部が一時停止しています。%1を使うアプリケーションは待機します。</translation>
    </message>
    <message>
        <source>The broker is paused: no application can send or receive.</source>
        <translation>メッセージブローカは一時停止しています。アプリケーションは送信も受信もできません。</translation>
    </message>
    <message>
        <source>The broker is quiesced: it takes no new connections from applications.</source>
        <translation>メッセージブローカは休止しています。アプリケーションからの新しい接続を受け付けません。</translation>
    </message>
    <message numerus="yes">
        <source>The broker keeps %Ln other destination(s).</source>
        <translation><numerusform>ブローカにあるほかの%Ln件の物理格納先はそのまま残ります。</numerusform></translation>
    </message>
    <message>
        <source>The broker may or may not have it. Look before you send it again.</source>
        <translation>メッセージブローカに届いたかどうかは不明です。再送する前に確認してください。</translation>
    </message>
    <message>
        <source>The broker need not store it.</source>
        <translation>ブローカでの不揮発化を不要にします。</translation>
    </message>
    <message>
        <source>The broker refused that message, so it never had it.</source>
        <translation>そのメッセージは拒否されたため、メッセージブローカには格納されていません。</translation>
    </message>
    <message>
        <source>The broker refused, with status %1.</source>
        <translation>メッセージブローカがステータス%1で拒否しました。</translation>
    </message>
    <message>
        <source>The broker reports a negative figure, so its bookkeeping is off.</source>
        <translation>メッセージブローカが負の値を通知しています。集計がずれています。</translation>
    </message>
    <message>
        <source>The broker reports more than the limit of %1.</source>
        <translation>メッセージブローカが上限(%1)を超える値を通知しています。</translation>
    </message>
    <message>
        <source>The broker restarted or reset its counters. Dead messages that it dropped around that time are not in the archive.</source>
        <translation>メッセージブローカが再起動したか、カウンタがリセットされました。その前後に失われたデッドメッセージはアーカイブにありません。</translation>
    </message>
    <message>
        <source>The broker specified was not taken over.</source>
        <translation>指定されたブローカは引き継ぎませんでした。</translation>
    </message>
    <message>
        <source>The broker still differs from the configuration.</source>
        <translation>ブローカと構成の間にまだ差異があります。</translation>
    </message>
    <message>
        <source>The broker stopped in the middle of sending messages.</source>
        <translation>ブローカからのメッセージの送信が途中で止まりました。</translation>
    </message>
    <message>
        <source>The broker took the request, but is still there after two minutes.</source>
        <translation>ブローカは要求を受け付けましたが、2分たっても停止していません。</translation>
    </message>
    <message>
        <source>The broker was not checkpointed.</source>
        <translation>ブローカのチェックポイントは実行しませんでした。</translation>
    </message>
    <message>
        <source>The broker was not paused.</source>
        <translation>ブローカは一時停止しませんでした。</translation>
    </message>
    <message>
        <source>The broker was not quiesced.</source>
        <translation>ブローカの新規接続は停止しませんでした。</translation>
    </message>
    <message>
        <source>The broker was not reset.</source>
        <translation>ブローカはリセットしませんでした。</translation>
    </message>
    <message>
        <source>The broker was not restarted.</source>
        <translation>ブローカは再起動しませんでした。</translation>
    </message>
    <message>
        <source>The broker was not resumed.</source>
        <translation>ブローカは再開しませんでした。</translation>
    </message>
    <message>
        <source>The broker was not shutdown.</source>
        <translation>ブローカは停止しませんでした。</translation>
    </message>
    <message>
        <source>The broker was not unquiesced.</source>
        <translation>ブローカの新規接続は再開しませんでした。</translation>
    </message>
    <message>
        <source>The broker was not updated.</source>
        <translation>ブローカは更新しませんでした。</translation>
    </message>
    <message>
        <source>The broker's JMX connectors.</source>
        <translation>ブローカのJMXコネクタを表示</translation>
    </message>
    <message>
        <source>The broker's access control denies this to the user “%1”. Its accesscontrol.properties needs %2.allow.user=%1, and no rule that denies it.</source>
        <translation>メッセージブローカのアクセス制御により、ユーザ「%1」はこの操作を拒否されました。accesscontrol.propertiesに%2.allow.user=%1を記述し、拒否する規則がないようにしてください。</translation>
    </message>
    <message>
        <source>The broker's address, or a saved connection; localhost:7676 unless given.</source>
        <translation>ブローカのアドレスまたは接続設定。省略値はlocalhost:7676です。</translation>
    </message>
    <message>
        <source>The broker's reply lacks %1.</source>
        <translation>ブローカの応答に%1がありません。</translation>
    </message>
    <message>
        <source>The broker's traffic, sample by sample.</source>
        <translation>ブローカの通信量をサンプルごとに表示</translation>
    </message>
    <message>
        <source>The broker's version, totals and main properties; with --all, every property.</source>
        <translation>ブローカのバージョン、合計値、主なプロパティを表示(--allで全プロパティ)</translation>
    </message>
    <message>
        <source>The built-in broker cannot start. %1</source>
        <translation>内蔵ブローカを起動できません。%1</translation>
    </message>
    <message>
        <source>The built-in broker is not running</source>
        <translation>内蔵ブローカは停止中</translation>
    </message>
    <message>
        <source>The built-in broker is not running.</source>
        <translation>内蔵ブローカは動作していません。</translation>
    </message>
    <message>
        <source>The built-in broker listens on %1</source>
        <translation>内蔵ブローカは%1で待ち受け中</translation>
    </message>
    <message>
        <source>The built-in broker never joins a cluster. Connect to any member of an Open MQ cluster to see all members and their dead messages together.</source>
        <translation>内蔵ブローカはクラスタに参加しません。Open MQクラスタのいずれかのメンバに接続すると、すべてのメンバとそのデッドメッセージをまとめて参照できます。</translation>
    </message>
    <message>
        <source>The built-in broker runs while the window is open. %1</source>
        <translation>内蔵ブローカはウィンドウを開いている間だけ動作します。%1</translation>
    </message>
    <message>
        <source>The built-in broker speaks Open MQ's protocol, so an application needs no other library. It logs in as guest with the password guest.</source>
        <translation>内蔵ブローカはOpen MQのプロトコルに対応しているため、アプリケーションに別のライブラリは不要です。ユーザ名guest、パスワードguestでログインします。</translation>
    </message>
    <message>
        <source>The built-in broker's data folder.</source>
        <translation>内蔵ブローカのデータフォルダ。</translation>
    </message>
    <message>
        <source>The built-in broker's port; 0 picks a free one.</source>
        <translation>内蔵ブローカのポート。0は空きポートを使用します。</translation>
    </message>
    <message>
        <source>The cause's status.</source>
        <translation>原因の状態。</translation>
    </message>
    <message>
        <source>The certificate of the broker at %1 has changed, so no password was sent. Its SHA-256 fingerprint is %2, and the trusted one is %3.</source>
        <translation>%1のブローカの証明書が変更されているため、パスワードは送信していません。SHA-256フィンガープリントは%2ですが、信頼済みのものは%3です。</translation>
    </message>
    <message>
        <source>The certificate of the broker at %1 is not trusted: %2. Its SHA-256 fingerprint is %3.</source>
        <translation>%1のブローカの証明書は信頼されていません: %2。SHA-256フィンガープリントは%3です。</translation>
    </message>
    <message>
        <source>The changes to the broker may lose messages.</source>
        <translation>ブローカへの変更により、メッセージが失われる可能性があります。</translation>
    </message>
    <message>
        <source>The changes to this destination may lose messages.</source>
        <translation>この物理格納先への変更により、メッセージが失われる可能性があります。</translation>
    </message>
    <message>
        <source>The clients that are connected.</source>
        <translation>接続中のクライアントを表示</translation>
    </message>
    <message>
        <source>The closing “]” is missing: the file is cut off.</source>
        <translation>末尾の「]」がありません。ファイルが途中で切れています。</translation>
    </message>
    <message>
        <source>The cluster reports an address that cannot be read.</source>
        <translation>クラスタから通知されたアドレスを解釈できません。</translation>
    </message>
    <message>
        <source>The compressed body is damaged or cut short.</source>
        <translation>圧縮された本文が壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>The connection is read-only.</source>
        <translation>この接続は読み取り専用です。</translation>
    </message>
    <message>
        <source>The connection to %1 is read-only, so nothing was changed.</source>
        <translation>%1への接続は読み取り専用のため、何も変更していません。</translation>
    </message>
    <message>
        <source>The connection to %1 is read-only. To change its messages, switch that off in the Broker menu.</source>
        <translation>%1への接続は読み取り専用です。メッセージを変更するには、「ブローカ」メニューで読み取り専用を解除してください。</translation>
    </message>
    <message>
        <source>The connection to the broker at %1 was lost.</source>
        <translation>%1のブローカとの接続が切れました。</translation>
    </message>
    <message>
        <source>The connection was not destroyed.</source>
        <translation>コネクションは削除しませんでした。</translation>
    </message>
    <message>
        <source>The connection works. The broker's version is %1.</source>
        <translation>接続できました。メッセージブローカのバージョンは%1です。</translation>
    </message>
    <message>
        <source>The connections that -b takes by name. For a broker's clients, see list cxn.</source>
        <translation>-bに名前で指定できる接続設定を表示(ブローカのクライアントはlist cxnを参照)</translation>
    </message>
    <message>
        <source>The copies: %1, of: %2.</source>
        <translation>コピー: %1 (原因: %2)。</translation>
    </message>
    <message>
        <source>The copies: %1.</source>
        <translation>コピー: %1。</translation>
    </message>
    <message>
        <source>The copy was sent just as its last subscriber left, so it may have reached nobody.</source>
        <translation>最後のサブスクライバが終了した時点で送信されたため、誰にも届いていない可能性があります。</translation>
    </message>
    <message>
        <source>The data ends too early: %1 bytes are needed and %2 remain</source>
        <translation>データが途中で終わっています: %1バイト必要ですが、残りは%2バイトです</translation>
    </message>
    <message>
        <source>The dead message queue cannot pass its messages on to itself.</source>
        <translation>デッドメッセージキューのメッセージを、そのキュー自身に退避することはできません。</translation>
    </message>
    <message>
        <source>The dead message queue cannot use FLOW_CONTROL: it has no producers to slow down.</source>
        <translation>デッドメッセージキューには待機させるプロデューサがないため、FLOW_CONTROLは使用できません。</translation>
    </message>
    <message numerus="yes">
        <source>The dead message queue has dropped %Ln message(s) since the broker started.</source>
        <translation><numerusform>メッセージブローカの起動以降、デッドメッセージキューで%Ln件のメッセージが失われました。</numerusform></translation>
    </message>
    <message>
        <source>The dead message queue has no room for what the destination would evict, so messages would be lost.</source>
        <translation>物理格納先から押し出されるメッセージを入れる空きがデッドメッセージキューにないため、メッセージが失われます。</translation>
    </message>
    <message>
        <source>The dead message queue has these messages too, though this job took them. Resending them would double them: %1</source>
        <translation>このジョブが取り出した次のメッセージは、デッドメッセージキューにもあります。再送すると重複します: %1</translation>
    </message>
    <message numerus="yes">
        <source>The dead message queue holds %Ln message(s).</source>
        <translation><numerusform>デッドメッセージキューに%Ln件のメッセージがあります。</numerusform></translation>
    </message>
    <message>
        <source>The dead message queue is at its limit, or nearly. Until it has room, further deaths lose messages.</source>
        <translation>デッドメッセージキューが上限に達しているか、その直前です。空きができるまで、新たなデッドメッセージのたびにメッセージが失われます。</translation>
    </message>
    <message>
        <source>The dead message queue is full, so a copy that counts as taken may have died and been dropped.</source>
        <translation>デッドメッセージキューが満杯のため、受信済みと数えたコピーがデッドになって破棄された可能性があります。</translation>
    </message>
    <message>
        <source>The dead message queue may hold %L1 messages, but at their present size its %2 are full at about %L3 (maxTotalMsgBytes).</source>
        <translation>デッドメッセージキューの上限は%L1件ですが、現在のメッセージサイズでは約%L3件で容量%2が満杯になります(maxTotalMsgBytes)。</translation>
    </message>
    <message>
        <source>The dead message queue was full when following began. What it dropped before is not in the archive.</source>
        <translation>自動アーカイブの開始時に、デッドメッセージキューは上限に達していました。それ以前に失われたメッセージはアーカイブにありません。</translation>
    </message>
    <message>
        <source>The dead message queue was full, and may have dropped it.</source>
        <translation>デッドメッセージキューが満杯だったため、破棄された可能性があります。</translation>
    </message>
    <message>
        <source>The dead messages of %1 are missing here. %2</source>
        <translation>%1のデッドメッセージはここに含まれていません。%2</translation>
    </message>
    <message>
        <source>The demo has stopped: %1</source>
        <translation>デモが停止しました: %1</translation>
    </message>
    <message>
        <source>The demo's archive is deleted at the end, so it connects to no other broker. Start mqdesk without --demo for that.</source>
        <translation>デモのアーカイブは終了時に削除されるため、ほかのメッセージブローカには接続できません。接続するには、--demoを付けずにmqdeskを起動してください。</translation>
    </message>
    <message>
        <source>The destination '%1' does not exist or its type is not topic.</source>
        <translation>物理格納先「%1」は存在しないか、タイプがTopicではありません。</translation>
    </message>
    <message>
        <source>The destination cannot be checked without an administrator's account.</source>
        <translation>管理者のアカウントがないため、物理格納先を確認できません。</translation>
    </message>
    <message>
        <source>The destination does not exist. Sending would create it, if the broker allows that.</source>
        <translation>物理格納先が存在しません。メッセージブローカが許可していれば、送信時に作成されます。</translation>
    </message>
    <message>
        <source>The destination has its producers validate XML, which mqdesk does not do.</source>
        <translation>この物理格納先はプロデューサにXML検証を要求していますが、mqdeskは検証しません。</translation>
    </message>
    <message>
        <source>The destination has no room: other messages would die, or the copy would be refused.</source>
        <translation>物理格納先に空きがありません。ほかのメッセージがデッドメッセージになるか、コピーが拒否されます。</translation>
    </message>
    <message>
        <source>The destination is a wildcard, so every matching topic would get a copy.</source>
        <translation>物理格納先がワイルドカードのため、一致するすべてのトピックにコピーが届きます。</translation>
    </message>
    <message>
        <source>The destination is paused, so it takes no messages until it is resumed.</source>
        <translation>物理格納先が一時停止中のため、再開するまでメッセージを受け付けません。</translation>
    </message>
    <message>
        <source>The destination is temporary, and may have ended with its connection.</source>
        <translation>一時的な物理格納先のため、コネクションとともになくなっている可能性があります。</translation>
    </message>
    <message>
        <source>The destination type needs to be specified with the -t option.</source>
        <translation>-tオプションで物理格納先タイプを指定してください。</translation>
    </message>
    <message>
        <source>The destination was not compacted.</source>
        <translation>物理格納先は圧縮しませんでした。</translation>
    </message>
    <message>
        <source>The destination was not destroyed.</source>
        <translation>物理格納先は削除しませんでした。</translation>
    </message>
    <message>
        <source>The destination was not paused.</source>
        <translation>物理格納先は一時停止しませんでした。</translation>
    </message>
    <message>
        <source>The destination was not purged.</source>
        <translation>物理格納先のメッセージは破棄しませんでした。</translation>
    </message>
    <message>
        <source>The destination was not resumed.</source>
        <translation>物理格納先は再開しませんでした。</translation>
    </message>
    <message>
        <source>The destination was not updated.</source>
        <translation>物理格納先は更新しませんでした。</translation>
    </message>
    <message>
        <source>The destination's type: queue or topic.</source>
        <translation>物理格納先タイプ: キューまたはトピック。</translation>
    </message>
    <message>
        <source>The destinations were not compacted.</source>
        <translation>物理格納先は圧縮しませんでした。</translation>
    </message>
    <message>
        <source>The destinations were not paused.</source>
        <translation>物理格納先は一時停止しませんでした。</translation>
    </message>
    <message>
        <source>The destinations were not resumed.</source>
        <translation>物理格納先は再開しませんでした。</translation>
    </message>
    <message>
        <source>The differences have changed since you last saw them, so nothing was applied. Look at them again.</source>
        <translation>前回の表示から差分が変わったため、何も適用しませんでした。もう一度確認してください。</translation>
    </message>
    <message>
        <source>The durable subscription %1 of %2 has no consumer, so the topic keeps messages for it. Start that subscriber, or purge or destroy the subscription.</source>
        <translation>%2の永続サブスクリプション%1にコンシューマがないため、トピックがメッセージを保持しています。そのサブスクライバを起動するか、サブスクリプションを全件破棄または削除してください。</translation>
    </message>
    <message>
        <source>The durable subscription was not destroyed.</source>
        <translation>永続サブスクリプションは削除しませんでした。</translation>
    </message>
    <message>
        <source>The durable subscription was not purged.</source>
        <translation>永続サブスクリプションのメッセージは破棄しませんでした。</translation>
    </message>
    <message>
        <source>The encoding in which the bytes are read as text</source>
        <translation>バイト列をテキストとして読むときの文字コード</translation>
    </message>
    <message>
        <source>The encoding of --file, instead of a guess.</source>
        <translation>自動判別の代わりに使う--fileの文字コード。</translation>
    </message>
    <message>
        <source>The encoding was guessed to be %1. Give --encoding if that is wrong.</source>
        <translation>文字コードを%1と推定しました。違う場合は--encodingを指定してください。</translation>
    </message>
    <message>
        <source>The exception: %1</source>
        <translation>例外: %1</translation>
    </message>
    <message>
        <source>The exception: %1, at %2.</source>
        <translation>例外: %1 (%2)。</translation>
    </message>
    <message>
        <source>The exception: %1.</source>
        <translation>例外: %1。</translation>
    </message>
    <message>
        <source>The export has format version %1, and this mqdesk reads up to %2. Use a newer mqdesk.</source>
        <translation>エクスポートファイルの形式はバージョン%1ですが、このmqdeskが読み込めるのは%2までです。新しいmqdeskを使用してください。</translation>
    </message>
    <message>
        <source>The export is cut off: its end mark is missing. To use what is left, remove its first line.</source>
        <translation>エクスポートファイルが途中で切れており、終了マークがありません。残っている内容を使うには、先頭行を削除してください。</translation>
    </message>
    <message>
        <source>The faults that are still active.</source>
        <translation>有効な擬似障害を表示します。</translation>
    </message>
    <message>
        <source>The field has a mistake at position %1: %2</source>
        <translation>フィールドの%1文字目に誤りがあります: %2</translation>
    </message>
    <message>
        <source>The file has changed since it was opened.</source>
        <translation>ファイルは開いた後に変更されています。</translation>
    </message>
    <message>
        <source>The file has version “%2”, and this mqdesk reads version %1.</source>
        <translation>ファイルのバージョンは「%2」ですが、このmqdeskが読み込めるのはバージョン%1です。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>ファイルは空です。</translation>
    </message>
    <message>
        <source>The file to read or write; for send msg, the body.</source>
        <translation>読み込みまたは書き込みを行うファイル。send msgでは本文になります。</translation>
    </message>
    <message>
        <source>The files' encoding, instead of a guess.</source>
        <translation>自動判別の代わりに使うファイルの文字コード。</translation>
    </message>
    <message>
        <source>The first is due at %1.</source>
        <translation>最初の配信予定は%1です。</translation>
    </message>
    <message>
        <source>The flag -%1 is for clusters, and this broker stands alone.</source>
        <translation>フラグ-%1はクラスタ用ですが、このメッセージブローカは単独で動作します。</translation>
    </message>
    <message>
        <source>The flag “%1” may be given only once.</source>
        <translation>オプション「%1」は1回しか指定できません。</translation>
    </message>
    <message>
        <source>The folder that holds instances/NAME.</source>
        <translation>instances/NAMEを置くフォルダ。</translation>
    </message>
    <message>
        <source>The former password may still be in the keychain.</source>
        <translation>以前のパスワードがキーチェーンに残っている可能性があります。</translation>
    </message>
    <message>
        <source>The full dead message queue dropped it, and it was not sent. It is in the archive.</source>
        <translation>満杯のデッドメッセージキューから破棄され、送信されていません。アーカイブに保存してあります。</translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>履歴を読み込めません</translation>
    </message>
    <message>
        <source>The instance is in %1.</source>
        <translation>インスタンスは%1にあります。</translation>
    </message>
    <message>
        <source>The instance's name.</source>
        <translation>インスタンス名。</translation>
    </message>
    <message>
        <source>The keychain does not answer.</source>
        <translation>キーチェーンが応答しません。</translation>
    </message>
    <message>
        <source>The keychain says: %1</source>
        <translation>キーチェーンからの応答: %1</translation>
    </message>
    <message>
        <source>The language changes when mqdesk is started again.</source>
        <translation>言語はmqdeskの次回起動時に切り替わります。</translation>
    </message>
    <message>
        <source>The language, if not that of the locale or of the window's setting.</source>
        <translation>言語。省略するとロケールまたはウィンドウの設定に従います。</translation>
    </message>
    <message>
        <source>The larger share of the limits on messages and on bytes</source>
        <translation>メッセージ数とバイト数の上限に対する割合のうち、大きい方</translation>
    </message>
    <message>
        <source>The largest %L1 of %L2.</source>
        <translation>%L2件のうち多い順に%L1件です。</translation>
    </message>
    <message>
        <source>The least important records that are logged.</source>
        <translation>ログに出力するレコードの最も低い重要度です。</translation>
    </message>
    <message>
        <source>The length of a delay, such as 200ms; 1s unless given.</source>
        <translation>遅延の長さ(例: 200ms)。省略値は1sです。</translation>
    </message>
    <message>
        <source>The lifetime in milliseconds.</source>
        <translation>生存期間(ミリ秒)。</translation>
    </message>
    <message>
        <source>The likely exception: %1</source>
        <translation>有力な例外: %1</translation>
    </message>
    <message>
        <source>The log does not mention this message</source>
        <translation>このメッセージはログに記録されていません</translation>
    </message>
    <message>
        <source>The log has changed meanwhile.</source>
        <translation>この間にログが変更されました。</translation>
    </message>
    <message>
        <source>The log is %1.</source>
        <translation>ログは%1です。</translation>
    </message>
    <message>
        <source>The log is not there</source>
        <translation>ログが見つかりません</translation>
    </message>
    <message numerus="yes">
        <source>The log settles no exception for %Ln undeliverable message(s).</source>
        <translation><numerusform>配信失敗の%Ln件は、ログから例外を特定できません。</numerusform></translation>
    </message>
    <message>
        <source>The log's time zone is not certain, and was taken as %1.</source>
        <translation>ログのタイムゾーンを特定できないため、%1とみなしました。</translation>
    </message>
    <message>
        <source>The log's time zone is not certain, and was taken as %1. Give --zone if that is wrong.</source>
        <translation>ログのタイムゾーンを特定できないため、%1とみなしました。異なる場合は--zoneを指定してください。</translation>
    </message>
    <message>
        <source>The log's zone name, such as CST or EST, stands for:</source>
        <translation>CSTやESTなど、ログのタイムゾーン名が指すタイムゾーン:</translation>
    </message>
    <message>
        <source>The map holds a value that JMS does not allow.</source>
        <translation>マップにJMSで使用できない値があります。</translation>
    </message>
    <message>
        <source>The map is too large to edit.</source>
        <translation>マップが大きすぎるため編集できません。</translation>
    </message>
    <message>
        <source>The members cannot be read</source>
        <translation>メンバを取得できません</translation>
    </message>
    <message>
        <source>The members of the broker's cluster.</source>
        <translation>ブローカが属するクラスタのメンバを表示</translation>
    </message>
    <message>
        <source>The message carries no exception. The server's log has it, at that time.</source>
        <translation>メッセージに例外は付いていません。サーバログの同じ時刻に記録されています。</translation>
    </message>
    <message>
        <source>The message does not end: a “}” is missing, or the file is cut off.</source>
        <translation>メッセージが終わっていません。「}」がないか、ファイルが途中で切れています。</translation>
    </message>
    <message>
        <source>The message has %L1 properties, and the broker takes at most %L2.</source>
        <translation>メッセージのプロパティは%L1個ですが、ブローカが受け付けるのは%L2個までです。</translation>
    </message>
    <message>
        <source>The message has no fields. Give it at least a “body”.</source>
        <translation>メッセージにフィールドがありません。少なくとも「body」を指定してください。</translation>
    </message>
    <message>
        <source>The message is larger than %1.</source>
        <translation>メッセージが%1を超えています。</translation>
    </message>
    <message>
        <source>The message to show</source>
        <translation>表示するメッセージ</translation>
    </message>
    <message>
        <source>The message was not destroyed.</source>
        <translation>メッセージは削除しませんでした。</translation>
    </message>
    <message>
        <source>The message with the lowest priority had to make room (REMOVE_LOW_PRIORITY).</source>
        <translation>空きを作るため、優先度が最も低いメッセージが取り除かれました(REMOVE_LOW_PRIORITY)。</translation>
    </message>
    <message>
        <source>The messages are in %1 already. Choose another destination.</source>
        <translation>メッセージはすでに%1にあります。別の物理格納先を選択してください。</translation>
    </message>
    <message>
        <source>The messages as they were before that job sent them on</source>
        <translation>そのジョブが送信する前のメッセージ</translation>
    </message>
    <message>
        <source>The messages cannot be read</source>
        <translation>メッセージを読み込めません</translation>
    </message>
    <message>
        <source>The messages of this change</source>
        <translation>この変更の対象メッセージ</translation>
    </message>
    <message>
        <source>The minimum cannot be above the maximum.</source>
        <translation>最小スレッド数は最大スレッド数以下にしてください。</translation>
    </message>
    <message>
        <source>The most that it may hold. Open MQ does not report this.</source>
        <translation>保持できる最大数。Open MQはこれを報告しません。</translation>
    </message>
    <message>
        <source>The name %1 is reserved for Open MQ.</source>
        <translation>名前%1はOpen MQ用に予約されています。</translation>
    </message>
    <message>
        <source>The name is missing.</source>
        <translation>名前がありません。</translation>
    </message>
    <message>
        <source>The name of a report ends in .html or .md.</source>
        <translation>レポートの名前は.htmlか.mdで終わる必要があります。</translation>
    </message>
    <message>
        <source>The name or id of what is meant. Messages come from mq.sys.dmq unless it is given.</source>
        <translation>対象の名前またはID。省略すると、メッセージはmq.sys.dmqから読み込みます。</translation>
    </message>
    <message>
        <source>The name starts or ends with a blank.</source>
        <translation>名前の先頭または末尾に空白があります。</translation>
    </message>
    <message>
        <source>The new name is missing.</source>
        <translation>新しい名前がありません。</translation>
    </message>
    <message>
        <source>The number of properties is negative</source>
        <translation>プロパティの数が負の値です</translation>
    </message>
    <message>
        <source>The old rules stay in force. %1</source>
        <translation>以前のルールを引き続き使用します。%1</translation>
    </message>
    <message>
        <source>The oldest message had to make room (REMOVE_OLDEST).</source>
        <translation>空きを作るため、最も古いメッセージが取り除かれました(REMOVE_OLDEST)。</translation>
    </message>
    <message>
        <source>The one partition to hand over</source>
        <translation>引き渡すパーティション(1つ)</translation>
    </message>
    <message>
        <source>The original lifetime, counted anew</source>
        <translation>元の生存期間(送信時から起算)</translation>
    </message>
    <message>
        <source>The packet has version %1 instead of %2</source>
        <translation>パケットのバージョンが%2ではなく%1です</translation>
    </message>
    <message>
        <source>The password was not kept, so mqdesk will ask for it next time.</source>
        <translation>パスワードは保存されなかったため、次回は入力が必要です。</translation>
    </message>
    <message>
        <source>The password, for old scripts. Other users can read it.</source>
        <translation>パスワード(古いスクリプト用)。他のユーザに見られるおそれがあります。</translation>
    </message>
    <message>
        <source>The pattern is missing.</source>
        <translation>正規表現がありません。</translation>
    </message>
    <message>
        <source>The pattern or its replacement has a mistake: %1</source>
        <translation>正規表現か置換後の文字列に誤りがあります: %1</translation>
    </message>
    <message>
        <source>The port mapper answers, and names port %1 for the %2 service. If the service is not paused, a container, tunnel or firewall is in the way: fix the port with the broker property %3, and open or forward it too.</source>
        <translation>ポートマッパーは応答しており、%2サービスのポートとして%1を返しています。サービスが一時停止中でなければ、コンテナ、トンネル、またはファイアウォールが通信を妨げています。ブローカのプロパティ%3でポートを固定し、そのポートも開放または転送してください。</translation>
    </message>
    <message>
        <source>The port mapper's port: 7676 unless given; 0 picks a free one.</source>
        <translation>代表ポート番号。省略値は7676で、0は空きポートを使用します。</translation>
    </message>
    <message>
        <source>The private key in %1 has a password. Save it without one, as “openssl pkey” does.</source>
        <translation>%1の秘密鍵にはパスワードが設定されています。「openssl pkey」などで、パスワードなしで保存してください。</translation>
    </message>
    <message>
        <source>The program on this port is not an Open MQ port mapper.</source>
        <translation>このポートのプログラムはOpen MQのポートマッパーではありません。</translation>
    </message>
    <message>
        <source>The properties are in an unknown format</source>
        <translation>プロパティの形式が不明です</translation>
    </message>
    <message>
        <source>The query has a mistake at position %1: %2</source>
        <translation>クエリの%1文字目に誤りがあります: %2</translation>
    </message>
    <message>
        <source>The queue did not hand it out: another consumer has it, or the queue is paused.</source>
        <translation>キューから受信できませんでした。別のコンシューマが保持しているか、キューが一時停止しています。</translation>
    </message>
    <message numerus="yes">
        <source>The queue holds %Ln uncommitted, delayed or expired message(s).</source>
        <translation><numerusform>キューには、未コミット、配信遅延中、または有効期限切れのメッセージが%Ln件あります。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The queue holds %Ln waiting message(s), and no consumer is connected. Start one, or check the name that it reads from.</source>
        <translation><numerusform>キューで%Ln件のメッセージが待機していますが、接続中のコンシューマがありません。コンシューマを起動するか、受信先の名前を確認してください。</numerusform></translation>
    </message>
    <message>
        <source>The queue, its settings and its messages will be gone for good.</source>
        <translation>キューとその設定、メッセージは完全に失われます。</translation>
    </message>
    <message>
        <source>The records of a broker's log files, one a line, in the order of time.</source>
        <translation>ブローカのログファイルのレコードを時刻順に1件1行で表示</translation>
    </message>
    <message>
        <source>The repair cannot be made.</source>
        <translation>修正できません。</translation>
    </message>
    <message numerus="yes">
        <source>The repair changes %Ln message(s).</source>
        <translation><numerusform>%Ln件を修正します。</numerusform></translation>
    </message>
    <message>
        <source>The replacement would make the text too long.</source>
        <translation>置換するとテキストが長くなりすぎます。</translation>
    </message>
    <message>
        <source>The request that fails.</source>
        <translation>失敗させる要求。</translation>
    </message>
    <message>
        <source>The retention is set.</source>
        <translation>保存期間を設定しました。</translation>
    </message>
    <message>
        <source>The rules cannot run. %1</source>
        <translation>ルールを実行できません。%1</translation>
    </message>
    <message>
        <source>The rules have left something undone.</source>
        <translation>ルールで処理できなかったメッセージがあります。</translation>
    </message>
    <message>
        <source>The rules of %1 are not running. %2</source>
        <translation>%1のルールは実行されていません。%2</translation>
    </message>
    <message>
        <source>The rules of %1 are running, for as long as this window is open.</source>
        <translation>%1のルールは、このウィンドウを開いている間、実行されます。</translation>
    </message>
    <message>
        <source>The same as a command</source>
        <translation>同じ処理を行うコマンド</translation>
    </message>
    <message>
        <source>The same for one destination.</source>
        <translation>1つの物理格納先の通信量をサンプルごとに表示</translation>
    </message>
    <message>
        <source>The same for one service.</source>
        <translation>1つのサービスの通信量をサンプルごとに表示</translation>
    </message>
    <message numerus="yes">
        <source>The same goes for %Ln more destination(s).</source>
        <translation><numerusform>ほかの%Ln件の物理格納先も同様です。</numerusform></translation>
    </message>
    <message>
        <source>The search was stopped, so messages may be missing.</source>
        <translation>検索を停止したため、表示されていないメッセージがある可能性があります。</translation>
    </message>
    <message>
        <source>The selector compares a number with something else, or divides by 0.</source>
        <translation>セレクタが数値を数値以外と比較しているか、0で除算しています。</translation>
    </message>
    <message>
        <source>The selector compares the properties %1 and %2, and picks messages because they lack them. If %2 is a text, write '%2'. If it is a property, add AND %2 IS NOT NULL.</source>
        <translation>このセレクタはプロパティ%1と%2を比較しており、それらを持たないメッセージが選択されます。%2が文字列の場合は'%2'と書いてください。プロパティの場合はAND %2 IS NOT NULLを追加してください。</translation>
    </message>
    <message>
        <source>The selector has a mistake at position %1: %2</source>
        <translation>セレクタの位置%1に誤りがあります: %2</translation>
    </message>
    <message numerus="yes">
        <source>The selector of %1, %2, does not match %Ln waiting message(s).</source>
        <translation><numerusform>%1のセレクタ%2は、待機中の%Ln件のメッセージに一致しません。</numerusform></translation>
    </message>
    <message>
        <source>The server's log does not settle which exception it was.</source>
        <translation>サーバログからはどの例外かを特定できません。</translation>
    </message>
    <message>
        <source>The service moves to the new port at once. Firewalls, tunnels and clients that name the old port must follow.</source>
        <translation>サービスはすぐに新しいポートに切り替わります。以前のポートを指定しているファイアウォール、トンネル、クライアントも変更が必要です。</translation>
    </message>
    <message>
        <source>The service was not paused.</source>
        <translation>サービスは一時停止しませんでした。</translation>
    </message>
    <message>
        <source>The service was not resumed.</source>
        <translation>サービスは再開しませんでした。</translation>
    </message>
    <message>
        <source>The service was not updated.</source>
        <translation>サービスは更新しませんでした。</translation>
    </message>
    <message>
        <source>The services, with their ports and states.</source>
        <translation>サービスとそのポート、状態を表示</translation>
    </message>
    <message>
        <source>The settings of %1 are not known, and were not copied.</source>
        <translation>%1の設定は不明なため、コピーしていません。</translation>
    </message>
    <message>
        <source>The state of this transaction is %1.</source>
        <translation>このトランザクションの状態は%1です。</translation>
    </message>
    <message numerus="yes">
        <source>The subscription %1 of %2 has no consumer, and the topic holds %Ln message(s).</source>
        <translation><numerusform>%2のサブスクリプション%1にはコンシューマがなく、トピックに%Ln件のメッセージがあります。</numerusform></translation>
    </message>
    <message numerus="yes">
        <source>The subscription %1 of %2 holds %Ln message(s) and has no consumer.</source>
        <translation><numerusform>%2のサブスクリプション%1には%Ln件のメッセージがあり、コンシューマがありません。</numerusform></translation>
    </message>
    <message>
        <source>The subscription's client id.</source>
        <translation>サブスクリプションのクライアントID。</translation>
    </message>
    <message>
        <source>The target attributes need to be specified with the -o option.</source>
        <translation>-oオプションで対象の属性を指定してください。</translation>
    </message>
    <message>
        <source>The target name must be specified with the -n option.</source>
        <translation>-nオプションで対象の名前を指定してください。</translation>
    </message>
    <message>
        <source>The text is in an encoding that cannot be read. Save the file as UTF-8.</source>
        <translation>読み込めない文字コードです。ファイルをUTF-8で保存してください。</translation>
    </message>
    <message>
        <source>The text is not UTF-8. Save the file as UTF-8.</source>
        <translation>テキストがUTF-8ではありません。ファイルをUTF-8で保存してください。</translation>
    </message>
    <message>
        <source>The text is not valid UTF-8.</source>
        <translation>テキストが有効なUTF-8ではありません。</translation>
    </message>
    <message>
        <source>The time between samples.</source>
        <translation>サンプリング間隔。</translation>
    </message>
    <message>
        <source>The topic has no subscriber that would take it, so the copy would be lost.</source>
        <translation>このメッセージを受信するサブスクライバがトピックにないため、コピーは失われます。</translation>
    </message>
    <message>
        <source>The topic has no subscriber, so whatever is published to it is dropped at once. Subscribe before publishing, or use a durable subscription.</source>
        <translation>トピックにサブスクライバがないため、パブリッシュされたメッセージはすぐに破棄されます。先にサブスクライブするか、永続サブスクリプションを使ってください。</translation>
    </message>
    <message>
        <source>The topic, its settings, its messages and its durable subscriptions will be gone for good.</source>
        <translation>トピックとその設定、メッセージ、永続サブスクリプションは完全に失われます。</translation>
    </message>
    <message>
        <source>The trace is full, and has dropped its oldest events: %L1 so far. mqdesk.trace.size sets its size.</source>
        <translation>トレースが満杯のため、古いイベントをこれまでに%L1件破棄しました。サイズはmqdesk.trace.sizeで設定します。</translation>
    </message>
    <message>
        <source>The trace is off</source>
        <translation>トレースは無効です</translation>
    </message>
    <message>
        <source>The transaction was not committed.</source>
        <translation>トランザクションはコミットしませんでした。</translation>
    </message>
    <message>
        <source>The transaction was not rolled back.</source>
        <translation>トランザクションはロールバックしませんでした。</translation>
    </message>
    <message>
        <source>The trusted fingerprint must be SHA-256, which has 64 hexadecimal digits.</source>
        <translation>信頼するフィンガープリントは、SHA-256(16進数64桁)で指定してください。</translation>
    </message>
    <message>
        <source>The two messages side by side</source>
        <translation>2件のメッセージの並列表示</translation>
    </message>
    <message>
        <source>The type null takes no value.</source>
        <translation>null型には値を指定できません。</translation>
    </message>
    <message>
        <source>The type of the body.</source>
        <translation>本文のタイプ。</translation>
    </message>
    <message>
        <source>The user “%1” exists already.</source>
        <translation>ユーザ「%1」はすでに存在します。</translation>
    </message>
    <message>
        <source>The user “%2” lacks the rights for this on the broker at %1.</source>
        <translation>ユーザ「%2」には、%1のブローカでこの操作を行う権限がありません。</translation>
    </message>
    <message>
        <source>The user; admin unless given.</source>
        <translation>ユーザ。省略値はadminです。</translation>
    </message>
    <message>
        <source>The valid attributes for this operation are:</source>
        <translation>この操作で有効な属性は次のとおりです:</translation>
    </message>
    <message>
        <source>The value '%1' for the attribute '%2' is invalid.</source>
        <translation>属性「%2」の値「%1」は無効です。</translation>
    </message>
    <message>
        <source>The value holds a password, so it is not shown. Type it in full.</source>
        <translation>値にパスワードが含まれるため表示しません。値全体を入力してください。</translation>
    </message>
    <message>
        <source>The value is not valid Unicode.</source>
        <translation>値が正しいUnicodeではありません。</translation>
    </message>
    <message>
        <source>The watch is full, and has let go of its oldest messages: %L1 so far.</source>
        <translation>監視の保持数が上限に達したため、古いメッセージをこれまでに%L1件破棄しました。</translation>
    </message>
    <message>
        <source>The webhook is not an address that starts with https:// or http://.</source>
        <translation>Webhookのアドレスがhttps://またはhttp://で始まっていません。</translation>
    </message>
    <message>
        <source>The window shows no more than %L1 records. Leave out the rotated files, or use mqdesk-cmd list log.</source>
        <translation>ウィンドウに表示できるレコードは%L1件までです。ローテーション済みファイルを除外するか、mqdesk-cmd list logを使用してください。</translation>
    </message>
    <message>
        <source>The window's broker cannot be forgotten.</source>
        <translation>内蔵ブローカの接続設定は削除できません。</translation>
    </message>
    <message>
        <source>Their properties are the same.</source>
        <translation>プロパティは同じです。</translation>
    </message>
    <message>
        <source>There are no JMX Connectors on the broker.</source>
        <translation>ブローカにJMXコネクタはありません。</translation>
    </message>
    <message>
        <source>There are no connections to list.</source>
        <translation>表示するコネクションはありません。</translation>
    </message>
    <message>
        <source>There are no messages.</source>
        <translation>メッセージはありません。</translation>
    </message>
    <message>
        <source>There are no transactions to list.</source>
        <translation>表示するトランザクションはありません。</translation>
    </message>
    <message>
        <source>There is a field %1 already.</source>
        <translation>フィールド%1はすでにあります。</translation>
    </message>
    <message>
        <source>There is no %1, but one of the other type has that name. See -t.</source>
        <translation>%1はありませんが、もう一方のタイプに同名の物理格納先があります。-tを確認してください。</translation>
    </message>
    <message>
        <source>There is no %1.</source>
        <translation>%1はありません。</translation>
    </message>
    <message>
        <source>There is no display. Without a window, use mqdesk-broker and mqdesk-cmd.</source>
        <translation>ディスプレイがありません。ウィンドウなしで使うには、mqdesk-brokerとmqdesk-cmdを使用してください。</translation>
    </message>
    <message>
        <source>There is no flag “%1”.</source>
        <translation>「%1」というオプションはありません。</translation>
    </message>
    <message numerus="yes">
        <source>There is no number to add in %Ln message(s).</source>
        <translation><numerusform>%Ln件には合計できる数値がありません。</numerusform></translation>
    </message>
    <message>
        <source>There is no terminal to ask for the password. Give -passfile FILE, with the line %1=…</source>
        <translation>パスワードを入力する端末がありません。-passfile FILEで、次の行を含むファイルを指定してください: %1=…</translation>
    </message>
    <message>
        <source>There is no user “%1”.</source>
        <translation>ユーザ「%1」は存在しません。</translation>
    </message>
    <message>
        <source>These bytes are not text in %1.</source>
        <translation>このバイト列は%1のテキストではありません。</translation>
    </message>
    <message>
        <source>These bytes do not look like text.</source>
        <translation>このバイト列はテキストではないようです。</translation>
    </message>
    <message>
        <source>These may be the last copies. They will be gone for good.</source>
        <translation>ほかにコピーが残っていない可能性があります。削除すると完全に失われます。</translation>
    </message>
    <message>
        <source>They appear here while they run. One that is in doubt can be committed or rolled back.</source>
        <translation>実行中のトランザクションがここに表示されます。未確定のものはコミットまたはロールバックできます。</translation>
    </message>
    <message numerus="yes">
        <source>They differ in %Ln value(s).</source>
        <translation><numerusform>%Ln個の値が異なります。</numerusform></translation>
    </message>
    <message>
        <source>They go to the archive, from which you can restore them.</source>
        <translation>メッセージはアーカイブに移動し、そこから復元できます。</translation>
    </message>
    <message>
        <source>They show here as they are written to %1.</source>
        <translation>%1に書き込まれると、ここに表示されます。</translation>
    </message>
    <message>
        <source>They will be gone for good, along with any that arrive before you confirm.</source>
        <translation>確定するまでに届くものも含め、完全に失われます。</translation>
    </message>
    <message>
        <source>This broker cannot count the messages of a topic's subscriptions while one is active.</source>
        <translation>このブローカでは、アクティブなサブスクリプションがある間、そのトピックのサブスクリプションのメッセージ数を取得できません。</translation>
    </message>
    <message>
        <source>This broker fails to list a topic's subscriptions while one of them is active, as Open MQ does when its cluster service is off. Those come from the topic's consumers instead, without their backlog; Destinations shows what the topic holds in all.</source>
        <translation>このメッセージブローカは、アクティブなサブスクリプションがあるトピックについて、サブスクリプションを一覧表示できません(クラスタサービスが無効なOpen MQの動作です)。該当するものは代わりにトピックのコンシューマから取得しているため、蓄積メッセージ数は表示されません。トピック全体のメッセージ数は「物理格納先」で確認できます。</translation>
    </message>
    <message>
        <source>This broker is not in a cluster</source>
        <translation>このブローカは単独で動作しています</translation>
    </message>
    <message>
        <source>This broker runs inside an application server, which may have to be restarted to bring it back.</source>
        <translation>このメッセージブローカはアプリケーションサーバ内で動作しています。再び起動するには、アプリケーションサーバの再起動が必要な場合があります。</translation>
    </message>
    <message>
        <source>This broker's store was not migrated to another broker.</source>
        <translation>このブローカのストアは、ほかのブローカへ移行しませんでした。</translation>
    </message>
    <message>
        <source>This can be set only when a destination is created, and applying destroys none.</source>
        <translation>これは物理格納先の作成時にしか設定できません。適用時に物理格納先を削除することはありません。</translation>
    </message>
    <message>
        <source>This change is not entered in the history. %1</source>
        <translation>この変更は履歴に記録されません。%1</translation>
    </message>
    <message numerus="yes">
        <source>This change keeps its %Ln message(s).</source>
        <translation><numerusform>この変更で、現在の%Ln件のメッセージが削除されることはありません。</numerusform></translation>
    </message>
    <message>
        <source>This change names no single messages.</source>
        <translation>この変更には個々のメッセージの記録がありません。</translation>
    </message>
    <message>
        <source>This connection</source>
        <translation>現在の接続先</translation>
    </message>
    <message>
        <source>This connection has only a messaging account. To see and change how the broker runs, add an administrator's account under Broker ▸ Edit or Test the Connection.</source>
        <translation>この接続設定にはメッセージング用のアカウントしかありません。メッセージブローカの動作を参照、変更するには、「ブローカ ▸ 接続設定の編集とテスト」で管理者のアカウントを追加してください。</translation>
    </message>
    <message>
        <source>This connection is read-only, so nothing here can be changed. Broker ▸ Read-only turns that off.</source>
        <translation>この接続設定は読み取り専用のため、ここでは何も変更できません。「ブローカ ▸ 読み取り専用」で解除できます。</translation>
    </message>
    <message>
        <source>This connection is read-only, so the rule will not run.</source>
        <translation>この接続は読み取り専用のため、ルールは実行されません。</translation>
    </message>
    <message>
        <source>This connection is read-only. Copied: %1</source>
        <translation>この接続は読み取り専用です。コピーしました: %1</translation>
    </message>
    <message>
        <source>This destination is auto-created. After %1 without messages and clients the broker removes it, and your changes with it.</source>
        <translation>この物理格納先は自動作成されたものです。メッセージもクライアントもない状態が%1続くと、変更内容ごとブローカに削除されます。</translation>
    </message>
    <message>
        <source>This entry is damaged.</source>
        <translation>この項目は破損しています。</translation>
    </message>
    <message>
        <source>This export holds no messages</source>
        <translation>このエクスポートファイルにメッセージはありません</translation>
    </message>
    <message>
        <source>This is CSV, which does not keep messages whole and cannot be read back. Export as JSON Lines.</source>
        <translation>これはCSVです。CSVはメッセージを完全には保持しないため、読み込めません。JSON Lines形式でエクスポートしてください。</translation>
    </message>
    <message>
        <source>This is XML, and mqdesk imports only its own exports, which are JSON Lines. To send it as a body, use send msg --file.</source>
        <translation>これはXMLです。mqdeskがインポートできるのは、JSON Lines形式の自身のエクスポートだけです。メッセージ本文として送信するには、send msg --fileを使用してください。</translation>
    </message>
    <message>
        <source>This is fixed when a destination is created.</source>
        <translation>物理格納先の作成時に決まり、変更できません。</translation>
    </message>
    <message>
        <source>This is not Base64.</source>
        <translation>Base64ではありません。</translation>
    </message>
    <message>
        <source>This is not a Java serialization stream</source>
        <translation>Javaのシリアライズストリームではありません</translation>
    </message>
    <message>
        <source>This is not a configuration of mqdesk, which starts with the line %1=%2.</source>
        <translation>mqdeskの構成ファイルではありません。構成ファイルは%1=%2の行で始まります。</translation>
    </message>
    <message>
        <source>This is not a rule file of mqdesk, which starts with the line %1=%2.</source>
        <translation>mqdeskのルールファイルではありません。ルールファイルは%1=%2という行で始まります。</translation>
    </message>
    <message>
        <source>This is not an Open MQ message id. Leave it out to get a new one.</source>
        <translation>Open MQのメッセージIDではありません。省略すると新しいIDが割り当てられます。</translation>
    </message>
    <message>
        <source>This is not an Open MQ packet: the magic number is wrong</source>
        <translation>Open MQのパケットではありません: マジックナンバーが正しくありません</translation>
    </message>
    <message>
        <source>This is not an export of mqdesk.</source>
        <translation>mqdeskのエクスポートファイルではありません。</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1).</source>
        <translation>有効なJSONではありません(%1)。</translation>
    </message>
    <message>
        <source>This is part %L1 of %L2; the body has %3.</source>
        <translation>全%L2パート中の%L1番目です。本文のサイズは%3です。</translation>
    </message>
    <message>
        <source>This list fills when the broker answers.</source>
        <translation>メッセージブローカが応答すると、一覧が表示されます。</translation>
    </message>
    <message>
        <source>This machine has no file %1. It shows here once it exists.</source>
        <translation>このマシンにファイル%1がありません。作成されると、ここに表示されます。</translation>
    </message>
    <message>
        <source>This message has just left the queue.</source>
        <translation>このメッセージは、たった今キューからなくなりました。</translation>
    </message>
    <message>
        <source>This message has no body.</source>
        <translation>このメッセージに本文はありません。</translation>
    </message>
    <message>
        <source>This name is used twice.</source>
        <translation>この名前は重複しています。</translation>
    </message>
    <message>
        <source>This needs an administrator's account, and the connection has none.</source>
        <translation>この操作には管理者のアカウントが必要ですが、この接続には設定されていません。</translation>
    </message>
    <message>
        <source>This port speaks STOMP over plain TCP, not HTTP or WebSocket.</source>
        <translation>このポートはTCP上のSTOMP用で、HTTPやWebSocketには対応していません。</translation>
    </message>
    <message>
        <source>This subscriber will never get them, nor any that arrive before you confirm. They do not go to the dead message queue. Other subscriptions keep theirs.</source>
        <translation>確定するまでに届くものも含め、このサブスクライバには配信されなくなります。デッドメッセージキューには移動しません。ほかのサブスクリプションのメッセージは残ります。</translation>
    </message>
    <message numerus="yes">
        <source>This temporary queue holds %Ln message(s), and its owner, %1, has no consumer on it. Only that connection can read it, and it goes when that closes.</source>
        <translation><numerusform>この一時キューには%Ln件のメッセージがありますが、所有者の%1はコンシューマを作成していません。受信できるのはそのコネクションだけで、閉じると一時キューもなくなります。</numerusform></translation>
    </message>
    <message>
        <source>This type of body cannot be entered.</source>
        <translation>このタイプの本文は入力できません。</translation>
    </message>
    <message>
        <source>This type of body needs “bodyBase64”.</source>
        <translation>このタイプの本文には「bodyBase64」が必要です。</translation>
    </message>
    <message>
        <source>Those on temporary and internal destinations are not listed.</source>
        <translation>一時的な物理格納先と内部の物理格納先のコンシューマは表示されません。</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>スレッド</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Time (%1)</source>
        <translation>日時(%1)</translation>
    </message>
    <message>
        <source>Time as written</source>
        <translation>日時(記録どおり)</translation>
    </message>
    <message>
        <source>Time ran&amp;ge:</source>
        <translation>期間(&amp;G):</translation>
    </message>
    <message>
        <source>Time range</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>Time since last</source>
        <translation>最終状態更新からの</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>タイムゾーン</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>タイムアウト</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>時間の推移</translation>
    </message>
    <message>
        <source>Timestamp</source>
        <translation>タイムスタンプ</translation>
    </message>
    <message>
        <source>To</source>
        <translation>送信先</translation>
    </message>
    <message>
        <source>To</source>
        <comment>a value</comment>
        <translation>変更後</translation>
    </message>
    <message>
        <source>To change this broker all the same, name it with -b HOST:PORT.</source>
        <translation>それでもこのブローカを変更するには、-b HOST:PORTで指定してください。</translation>
    </message>
    <message>
        <source>To confirm the encoding, give --encoding %1.</source>
        <translation>文字コードを確定するには--encoding %1を指定してください。</translation>
    </message>
    <message>
        <source>To look for that message, connect to the broker that wrote this log.</source>
        <translation>そのメッセージを探すには、このログを出力したメッセージブローカに接続してください。</translation>
    </message>
    <message>
        <source>To point an application or Open MQ's own tools at this broker:</source>
        <translation>アプリケーションやOpen MQ付属のツールからこのメッセージブローカに接続するには:</translation>
    </message>
    <message>
        <source>To replay these messages, export them first.</source>
        <translation>これらのメッセージを再現するには、先にエクスポートしてください。</translation>
    </message>
    <message>
        <source>To undo this change, connect to %1 as an administrator.</source>
        <translation>この変更を元に戻すには、管理者として%1に接続してください。</translation>
    </message>
    <message>
        <source>Today it has no limit.</source>
        <translation>現在、上限はありません。</translation>
    </message>
    <message>
        <source>Today its limit is %1, which may not be the one that applied.</source>
        <translation>現在の上限は%1ですが、当時の上限とは異なる可能性があります。</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Topic</translation>
    </message>
    <message>
        <source>Topic %1</source>
        <translation>Topic %1</translation>
    </message>
    <message>
        <source>Topic on %1</source>
        <translation>%1のTopic</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Topic</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Total Msg Bytes (k)</source>
        <translation>メッセージ合計サイズ(k)</translation>
    </message>
    <message>
        <source>Total, as the broker counts</source>
        <translation>合計(ブローカの集計)</translation>
    </message>
    <message>
        <source>Totals, rates, connections (broker, service), or consumers, disk and removals (destination).</source>
        <translation>合計、レート、コネクション(ブローカ、サービス)、またはコンシューマ、ディスク、除去件数(物理格納先)。</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>トレース</translation>
    </message>
    <message>
        <source>Transaction ID</source>
        <translation>トランザクションID</translation>
    </message>
    <message>
        <source>Transaction id</source>
        <translation>トランザクションID</translation>
    </message>
    <message>
        <source>Transactions</source>
        <translation>トランザクション</translation>
    </message>
    <message>
        <source>Transactions that are owned by a remote broker</source>
        <translation>リモートブローカが所有するトランザクション</translation>
    </message>
    <message>
        <source>Transactions that are owned by this broker</source>
        <translation>このブローカが所有するトランザクション</translation>
    </message>
    <message>
        <source>Transactions that involve remote brokers</source>
        <translation>リモートブローカが関与するトランザクション</translation>
    </message>
    <message>
        <source>Truncate Message Body in Dead Message Queue</source>
        <translation>デッドメッセージキューでメッセージ本文を破棄</translation>
    </message>
    <message>
        <source>Trust This Cert&amp;ificate</source>
        <translation>この証明書を信頼(&amp;I)</translation>
    </message>
    <message>
        <source>Trusted &amp;fingerprint:</source>
        <translation>信頼するフィンガープリント(&amp;F):</translation>
    </message>
    <message>
        <source>Try &amp;One First</source>
        <translation>まず1件で試す(&amp;O)</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>試してみる</translation>
    </message>
    <message>
        <source>Trying the connection…</source>
        <translation>接続をテスト中…</translation>
    </message>
    <message>
        <source>Turn It On</source>
        <translation>有効にする</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>Type words or a query above, such as an order's number.</source>
        <translation>注文番号などの語句かクエリを上に入力してください。</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>UnAck</source>
        <translation>確認応答待ち</translation>
    </message>
    <message>
        <source>Unacked</source>
        <translation>確認応答待ち</translation>
    </message>
    <message>
        <source>Unacknowledged and uncommitted ones included</source>
        <translation>確認応答待ちと未コミットのメッセージを含む</translation>
    </message>
    <message>
        <source>Undeliverable</source>
        <translation>配信失敗</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Unexpected value after '%1'.</source>
        <translation>「%1」には値を指定できません。</translation>
    </message>
    <message>
        <source>Unknown (%1)</source>
        <translation>不明(%1)</translation>
    </message>
    <message>
        <source>Unknown option '%1'.</source>
        <translation>「%1」というオプションはありません。</translation>
    </message>
    <message>
        <source>Unknown options: %1.</source>
        <translation>次のオプションはありません: %1</translation>
    </message>
    <message>
        <source>Unless the application or the messages change, they will die again.</source>
        <translation>アプリケーションかメッセージを変更しない限り、再びデッドになります。</translation>
    </message>
    <message>
        <source>Unquiesce</source>
        <translation>新規接続の再開</translation>
    </message>
    <message>
        <source>Unquiescing the broker failed.</source>
        <translation>ブローカの新規接続の再開に失敗しました。</translation>
    </message>
    <message>
        <source>Unquiescing the broker where:</source>
        <translation>次のブローカの新規接続を再開します:</translation>
    </message>
    <message>
        <source>Unrecognized response: %1.</source>
        <translation>認識できない応答です: %1。</translation>
    </message>
    <message>
        <source>Until it is removed</source>
        <translation>削除されるまで</translation>
    </message>
    <message>
        <source>Until you resume it, its applications can neither send nor receive, and no new ones can connect. No message is lost, but messages go on expiring.</source>
        <translation>再開するまで、このサービスのアプリケーションは送信も受信もできず、新たな接続もできません。メッセージは失われませんが、有効期限切れは引き続き発生します。</translation>
    </message>
    <message>
        <source>Until you resume it, no application can send, receive or connect, and mqdesk cannot show messages. No message is lost, but messages go on expiring.</source>
        <translation>再開するまで、アプリケーションは送信、受信、接続ができず、mqdeskもメッセージを表示できません。メッセージは失われませんが、有効期限切れは引き続き発生します。</translation>
    </message>
    <message>
        <source>Until you unquiesce it, it takes no new connections from applications. Those that are connected carry on.</source>
        <translation>新規接続を再開するまで、アプリケーションからの新しいコネクションを受け付けません。接続中のアプリケーションはそのまま動作します。</translation>
    </message>
    <message>
        <source>Until:</source>
        <translation>終了:</translation>
    </message>
    <message>
        <source>Updating the %1 destination that has the name:

%2

with the following updated attributes:</source>
        <translation>次の物理格納先(%1)を更新します:

%2

更新する属性:</translation>
    </message>
    <message>
        <source>Updating the broker failed.</source>
        <translation>ブローカの更新に失敗しました。</translation>
    </message>
    <message>
        <source>Updating the destination failed.</source>
        <translation>物理格納先の更新に失敗しました。</translation>
    </message>
    <message>
        <source>Updating the following broker attributes:</source>
        <translation>ブローカの次の属性を更新します:</translation>
    </message>
    <message>
        <source>Updating the service failed.</source>
        <translation>サービスの更新に失敗しました。</translation>
    </message>
    <message>
        <source>Updating the service that has the name:

%1

with the following updated attributes:</source>
        <translation>次のサービスを更新します:

%1

更新する属性:</translation>
    </message>
    <message>
        <source>Upper and lower case differ in a query. Did you mean %1?</source>
        <translation>クエリでは大文字と小文字を区別します。%1ではありませんか?</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>使い方: %1</translation>
    </message>
    <message>
        <source>Use Dead Message Queue</source>
        <translation>異常時のメッセージ退避</translation>
    </message>
    <message>
        <source>Use TL&amp;S (the services ssladmin and ssljms)</source>
        <translation>TLS(ssladminとssljmsサービス)を使用(&amp;S)</translation>
    </message>
    <message>
        <source>Use TLS, and accept only the certificate with this fingerprint.</source>
        <translation>TLSを使用し、このフィンガープリントの証明書だけを受け入れます。</translation>
    </message>
    <message>
        <source>Use TLS: the services ssladmin and ssljms.</source>
        <translation>TLS(ssladminサービスとssljmsサービス)を使用します。</translation>
    </message>
    <message>
        <source>Use a Free Port</source>
        <translation>空きポートを使用</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>次のいずれかを使用してください: %1。</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>User</source>
        <translation>ユーザ</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>ユーザ名</translation>
    </message>
    <message>
        <source>Using the following attribute:</source>
        <translation>次の属性を使用します:</translation>
    </message>
    <message>
        <source>Utilization Ratio</source>
        <translation>使用率</translation>
    </message>
    <message>
        <source>Validate XML</source>
        <translation>XMLを検証</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Values in the body</source>
        <translation>本文内の値</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>バージョン%1</translation>
    </message>
    <message>
        <source>WARNING The flag -%1 is ignored: it concerns only Open MQ's own broker.</source>
        <translation>WARNING オプション-%1はOpen MQ本体のブローカ専用のため、無視します。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>蓄積メッセージ</translation>
    </message>
    <message>
        <source>Waiting</source>
        <comment>a message</comment>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>%1の受信待ち</translation>
    </message>
    <message>
        <source>Waiting for broker at %1 to shutdown...</source>
        <translation>%1のブローカの停止を待っています...</translation>
    </message>
    <message>
        <source>Waiting messages that its selector takes, among the first %L1</source>
        <translation>先頭%L1件のうち、セレクタに一致する待機中のメッセージ</translation>
    </message>
    <message>
        <source>Waiting time in seconds</source>
        <translation>メッセージが待機している秒数</translation>
    </message>
    <message>
        <source>Waiting without consumers</source>
        <translation>コンシューマなしで待機中</translation>
    </message>
    <message>
        <source>Warning [A2011]: 0 means unlimited, so -1 is set for: %1</source>
        <translation>警告 [A2011]: 0は無制限を意味するため、次の属性には-1を設定します: %1</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>Warning: %1 ignores the flag -%2.</source>
        <translation>警告: %1はオプション-%2を無視します。</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>警告とエラー</translation>
    </message>
    <message>
        <source>Watch Live</source>
        <translation>ライブ監視</translation>
    </message>
    <message>
        <source>Watch by mqdesk</source>
        <translation>mqdeskによる監視</translation>
    </message>
    <message>
        <source>Watching %1. Until this ends, it counts as a subscriber.</source>
        <translation>%1を監視しています。終了するまで、サブスクライバとして数えられます。</translation>
    </message>
    <message>
        <source>Watching. Until you stop or leave this topic, mqdesk counts as one of its subscribers.</source>
        <translation>監視中です。停止するかこのトピックを離れるまで、mqdeskはサブスクライバの1つとして数えられます。</translation>
    </message>
    <message>
        <source>Welcome to mqdesk</source>
        <translation>mqdeskへようこそ</translation>
    </message>
    <message>
        <source>What</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>What becomes of each destination</source>
        <translation>物理格納先ごとの結果</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>変更点</translation>
    </message>
    <message>
        <source>What each rule matches now, what it has done, and when it acts next.</source>
        <translation>各ルールの現在の一致数、実績、次回の実行時刻を表示します。</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>What happened to a message, under all its ids.</source>
        <translation>IDの変化をたどって、メッセージの経緯を表示します。</translation>
    </message>
    <message>
        <source>What happened to each message</source>
        <translation>各メッセージの経過</translation>
    </message>
    <message>
        <source>What happened to each message on %1</source>
        <translation>%1での各メッセージの経過</translation>
    </message>
    <message>
        <source>What happened to each message on the built-in broker.</source>
        <translation>内蔵ブローカでの各メッセージの経過。</translation>
    </message>
    <message>
        <source>What happens to a message that dies after the last attempt.</source>
        <translation>最後の試行の後にデッドメッセージになった場合の処理です。</translation>
    </message>
    <message>
        <source>What happens to a new message when a limit is reached.</source>
        <translation>上限に達したときの、新しいメッセージの扱いです。</translation>
    </message>
    <message>
        <source>What happens to dead messages without you</source>
        <translation>デッドメッセージの自動処理</translation>
    </message>
    <message>
        <source>What is past these limits is deleted now, for good. Without its original, an edited or moved message cannot be had back.</source>
        <translation>これらの上限を超えた分は、直ちに完全に削除されます。元のメッセージがないと、編集または移動したメッセージは元に戻せません。</translation>
    </message>
    <message>
        <source>What it has done stays in the history.</source>
        <translation>実績は履歴に残ります。</translation>
    </message>
    <message>
        <source>What it sent (%L1) will be delivered, and what it received (%L2) will be gone for good.</source>
        <translation>送信したメッセージ(%L1件)は配信され、受信したメッセージ(%L2件)は完全になくなります。</translation>
    </message>
    <message>
        <source>What it sent (%L1) will be gone for good, and what it received (%L2) will be delivered again.</source>
        <translation>送信したメッセージ(%L1件)は完全に失われ、受信したメッセージ(%L2件)は再配信されます。</translation>
    </message>
    <message>
        <source>What needs attention, on all brokers</source>
        <translation>すべてのブローカで対処が必要な事項</translation>
    </message>
    <message>
        <source>What sets each cause's messages apart, strongest first.</source>
        <translation>原因ごとのメッセージの共通点を、顕著な順に表示します。</translation>
    </message>
    <message>
        <source>What the broker reports shows no reason for messages to wait.</source>
        <translation>メッセージブローカの報告からは、メッセージが待機している理由は分かりません。</translation>
    </message>
    <message>
        <source>What the log's zone name, such as CST or EST, stands for.</source>
        <translation>CSTやESTなど、ログのタイムゾーン名が指すタイムゾーン。</translation>
    </message>
    <message>
        <source>What the next person should know.</source>
        <translation>次の担当者に伝えること。</translation>
    </message>
    <message>
        <source>What to reset.</source>
        <translation>リセットの対象。</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>実施した対応</translation>
    </message>
    <message>
        <source>When</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>When Open MQ resumes a destination, it also resumes every paused service: %1. Their applications will send and receive again.</source>
        <translation>Open MQは、物理格納先を再開すると、一時停止中のすべてのサービス(%1)も再開します。それらのアプリケーションは送受信を再開します。</translation>
    </message>
    <message>
        <source>When full</source>
        <translation>上限超過時の動作</translation>
    </message>
    <message>
        <source>When it is full, each new message sends another to the dead message queue.</source>
        <translation>上限に達すると、メッセージが届くたびに、別のメッセージがデッドメッセージキューに移動します。</translation>
    </message>
    <message>
        <source>When it is full, new dead messages are lost.</source>
        <translation>上限に達すると、新しいデッドメッセージが失われます。</translation>
    </message>
    <message>
        <source>When it is full, new messages are refused.</source>
        <translation>上限に達すると、新しいメッセージが拒否されます。</translation>
    </message>
    <message>
        <source>When it is full, producers wait.</source>
        <translation>上限に達すると、プロデューサが待機します。</translation>
    </message>
    <message>
        <source>When it is full, the oldest are lost.</source>
        <translation>上限に達すると、最も古いメッセージから失われます。</translation>
    </message>
    <message>
        <source>When it is full, those of the lowest priority are lost.</source>
        <translation>上限に達すると、優先度が最も低いメッセージから失われます。</translation>
    </message>
    <message>
        <source>Where all services listen; * is every address. Other than loopback needs a new admin password.</source>
        <translation>すべてのサービスが待ち受けるアドレスです。*はすべてのアドレスを表します。ループバック以外にするには、adminのパスワードの変更が必要です。</translation>
    </message>
    <message>
        <source>Where is a message?</source>
        <translation>メッセージの場所を調べる</translation>
    </message>
    <message>
        <source>Whether its dead messages go to the dead message queue (useDMQ)</source>
        <translation>デッドメッセージをデッドメッセージキューに退避するかどうか(useDMQ)</translation>
    </message>
    <message>
        <source>Which properties</source>
        <translation>表示するプロパティ</translation>
    </message>
    <message>
        <source>Which: all.</source>
        <translation>対象: すべて。</translation>
    </message>
    <message>
        <source>Which: only the first N of them.</source>
        <translation>対象: 最初のN件だけ。</translation>
    </message>
    <message>
        <source>Which: this message. May be repeated.</source>
        <translation>対象: このメッセージ。複数指定できます。</translation>
    </message>
    <message>
        <source>Which: those of a key from list cause. May be repeated.</source>
        <translation>対象: list causeのキーに該当するもの。複数指定できます。</translation>
    </message>
    <message>
        <source>Which: those that a JMS selector picks.</source>
        <translation>対象: JMSセレクタに一致するもの。</translation>
    </message>
    <message>
        <source>Which: those that a query on fields picks, such as body.customer.id = 4711.</source>
        <translation>対象: body.customer.id = 4711など、フィールドのクエリに一致するもの。</translation>
    </message>
    <message>
        <source>Which: those that died at or after an ISO 8601 time.</source>
        <translation>対象: 退避日時がこの日時(ISO 8601)以降のもの。</translation>
    </message>
    <message>
        <source>Which: those that died at or before it.</source>
        <translation>対象: 退避日時がこの日時以前のもの。</translation>
    </message>
    <message>
        <source>Which: those with these words in headers, properties or body.</source>
        <translation>対象: ヘッダー、プロパティ、本文のいずれかにこれらの語を含むもの。</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>実行者</translation>
    </message>
    <message>
        <source>Whom to pause; all unless given.</source>
        <translation>一時停止の対象。省略するとすべてが対象です。</translation>
    </message>
    <message>
        <source>Why a destination's messages are not moving; without -n, for every destination.</source>
        <translation>物理格納先のメッセージが流れない理由。-nを省略すると、すべての物理格納先が対象です。</translation>
    </message>
    <message>
        <source>Why a message died, its headers, properties and body.</source>
        <translation>メッセージの退避理由、ヘッダー、プロパティ、本文を表示</translation>
    </message>
    <message>
        <source>Wildcard</source>
        <translation>ワイルドカード</translation>
    </message>
    <message>
        <source>Will fail: %1</source>
        <translation>失敗します: %1</translation>
    </message>
    <message>
        <source>With -nocheck: show at most this many.</source>
        <translation>-nocheckと併用: この件数まで表示します。</translation>
    </message>
    <message>
        <source>With -nocheck: skip this many messages.</source>
        <translation>-nocheckと併用: この件数のメッセージを読み飛ばします。</translation>
    </message>
    <message>
        <source>With imq.hostname=%1 other machines could log in as admin with the default password. Change it first: %2</source>
        <translation>imq.hostname=%1では、ほかのマシンからデフォルトのパスワードでadminとしてログインできてしまいます。先にパスワードを変更してください: %2</translation>
    </message>
    <message>
        <source>With port 0 the broker picks a free one at each start. By default a connection to Open MQ takes two threads.</source>
        <translation>ポートが0の場合、メッセージブローカは起動のたびに空きポートを選びます。デフォルトでは、Open MQへの1つのコネクションが2つのスレッドを使用します。</translation>
    </message>
    <message>
        <source>With the default settings.</source>
        <translation>デフォルトの設定を使用します。</translation>
    </message>
    <message>
        <source>With “instance”: delete the instance's folder, and end. It asks, unless -force is given.</source>
        <translation>「instance」を指定すると、インスタンスのフォルダを削除して終了します。-forceがなければ確認します。</translation>
    </message>
    <message>
        <source>With “user add”: admin or user.</source>
        <translation>「user add」で使用: adminまたはuser。</translation>
    </message>
    <message>
        <source>With “user”: the user's name.</source>
        <translation>「user」で使用: ユーザ名。</translation>
    </message>
    <message>
        <source>Words or a query, also in the messages that were kept</source>
        <translation>語句またはクエリ (保存されているメッセージも検索)</translation>
    </message>
    <message>
        <source>Words to find, or a query such as body.customer.id = 4711</source>
        <translation>検索する語句、またはbody.customer.id = 4711などのクエリ</translation>
    </message>
    <message>
        <source>Write a &amp;JNDI Object Store…</source>
        <translation>JNDIオブジェクトストアを作成(&amp;J)…</translation>
    </message>
    <message>
        <source>Write a JNDI Object Store for %1</source>
        <translation>%1のJNDIオブジェクトストアを作成</translation>
    </message>
    <message>
        <source>Write a JNDI object store for any broker into the folder --file.</source>
        <translation>任意のメッセージブローカのJNDIオブジェクトストアを、--fileのフォルダに作成します。</translation>
    </message>
    <message>
        <source>Write a Report</source>
        <translation>レポートの作成</translation>
    </message>
    <message>
        <source>Write a backslash as \\.</source>
        <translation>バックスラッシュは\\と書いてください。</translation>
    </message>
    <message>
        <source>Write a log record when a message dies or is discarded, and when a destination is full.</source>
        <translation>メッセージがデッドメッセージになったとき、破棄されたとき、および物理格納先が上限に達したときにログを出力します。</translation>
    </message>
    <message>
        <source>Write messages to --file, as JSON Lines or, for *.csv, as CSV.</source>
        <translation>メッセージを--fileにJSON Lines形式(*.csvの場合はCSV形式)で出力</translation>
    </message>
    <message>
        <source>Write that to --file, as JSON Lines or, for *.csv, as CSV.</source>
        <translation>履歴をJSON Lines (*.csvならCSV) で--fileに書き出します。</translation>
    </message>
    <message>
        <source>Write the body as text in double quotes, or set “bodyType” to “map”.</source>
        <translation>本文を二重引用符で囲んだテキストで記述するか、「bodyType」を「map」にしてください。</translation>
    </message>
    <message>
        <source>Write the destinations and dead-message settings to --file, or print them.</source>
        <translation>物理格納先とデッドメッセージの設定を--fileまたは標準出力に出力</translation>
    </message>
    <message>
        <source>Write the transaction log into the store.</source>
        <translation>トランザクションログをストアに反映</translation>
    </message>
    <message>
        <source>Write true or false, without quotes.</source>
        <translation>trueまたはfalseを引用符なしで記述してください。</translation>
    </message>
    <message>
        <source>Write what died, what was done and what is left to --file, as HTML or Markdown.</source>
        <translation>デッドメッセージ、実施した対応、残りをHTMLかMarkdownで--fileに書き出します。</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1の作成</translation>
    </message>
    <message>
        <source>Writing the body in %1 would change other bytes too.</source>
        <translation>本文を%1で書き出すと、他のバイトも変わってしまいます。</translation>
    </message>
    <message>
        <source>Written by mqdesk at %1.</source>
        <translation>%1にmqdeskが作成しました。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln object(s) to the object store %1.</source>
        <translation><numerusform>オブジェクトストア%1に%Ln個のオブジェクトを書き込みました。</numerusform></translation>
    </message>
    <message>
        <source>XID</source>
        <translation>XID</translation>
    </message>
    <message>
        <source>XML</source>
        <translation>XML</translation>
    </message>
    <message>
        <source>XML schema URI List</source>
        <translation>XMLスキーマのURI一覧</translation>
    </message>
    <message>
        <source>XML schema validation enabled</source>
        <translation>XMLスキーマ検証</translation>
    </message>
    <message>
        <source>XML that declares entities is not looked into.</source>
        <translation>実体を宣言しているXMLは参照しません。</translation>
    </message>
    <message>
        <source>XML validation</source>
        <translation>XML検証</translation>
    </message>
    <message>
        <source>Xid</source>
        <translation>Xid</translation>
    </message>
    <message>
        <source>You can enter it again here.</source>
        <translation>ここで入力し直すことができます。</translation>
    </message>
    <message>
        <source>You can make it permanent here once it is empty and unused.</source>
        <translation>空で未使用になれば、ここで常設にできます。</translation>
    </message>
    <message>
        <source>You left without applying %1.</source>
        <translation>%1を適用せずに画面を移動しました。</translation>
    </message>
    <message>
        <source>Your changes:</source>
        <translation>変更点:</translation>
    </message>
    <message>
        <source>[Only the first %L1 lines are shown.]</source>
        <translation>[先頭の%L1行だけを表示しています。]</translation>
    </message>
    <message>
        <source>[options]</source>
        <translation>[オプション]</translation>
    </message>
    <message>
        <source>\u needs four hex digits. Write a backslash as \\.</source>
        <translation>\uには16進数4桁が必要です。バックスラッシュは\\と記述してください。</translation>
    </message>
    <message>
        <source>a PEM file with certificate and key, to offer TLS</source>
        <translation>証明書と鍵を含むPEMファイル(TLSを提供する場合)</translation>
    </message>
    <message>
        <source>a client that has gone</source>
        <translation>切断済みのクライアント</translation>
    </message>
    <message>
        <source>a commit</source>
        <translation>コミット</translation>
    </message>
    <message>
        <source>a count from 1</source>
        <translation>1以上の回数</translation>
    </message>
    <message>
        <source>a count such as 10/s, 300/m or 50/h, up to %1/s</source>
        <translation>10/s、300/m、50/hのような件数(%1/sまで)</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>a login</source>
        <translation>ログイン</translation>
    </message>
    <message>
        <source>a message does not match its checksum</source>
        <translation>メッセージがチェックサムと一致しません</translation>
    </message>
    <message>
        <source>a name or a value</source>
        <translation>名前または値</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>a path has at most %1 steps.</source>
        <translation>パスは%1段までです。</translation>
    </message>
    <message>
        <source>a path into the body begins with body, as in body.%1.</source>
        <translation>本文のパスはbody.%1のようにbodyで始めます。</translation>
    </message>
    <message>
        <source>a send</source>
        <translation>送信</translation>
    </message>
    <message>
        <source>a string in single quotes</source>
        <translation>単一引用符で囲んだ文字列</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>a time from 1ms to 5m</source>
        <translation>1msから5mまでの時間</translation>
    </message>
    <message>
        <source>after %1 comes one of: %2.</source>
        <translation>%1の後には次のいずれかを指定します: %2。</translation>
    </message>
    <message>
        <source>an acknowledgement</source>
        <translation>確認応答</translation>
    </message>
    <message>
        <source>an application</source>
        <translation>アプリケーション</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>オブジェクト</translation>
    </message>
    <message>
        <source>an operator such as AND</source>
        <translation>ANDなどの演算子</translation>
    </message>
    <message>
        <source>any client</source>
        <translation>任意のクライアント</translation>
    </message>
    <message>
        <source>any free port</source>
        <translation>任意の空きポート</translation>
    </message>
    <message>
        <source>ask the port mapper</source>
        <translation>ポートマッパーに問い合わせ</translation>
    </message>
    <message>
        <source>basic sends the password readably.</source>
        <translation>basicでは、パスワードが読み取れる形で送信されます。</translation>
    </message>
    <message>
        <source>check bkr: CRITICAL above N %1.</source>
        <translation>check bkr: %1がNを超えるとCRITICAL。</translation>
    </message>
    <message>
        <source>check bkr: WARNING above N %1.</source>
        <translation>check bkr: %1がNを超えるとWARNING。</translation>
    </message>
    <message>
        <source>content-length is not a number of bytes.</source>
        <translation>content-lengthがバイト数ではありません。</translation>
    </message>
    <message>
        <source>dead messages</source>
        <translation>デッドメッセージ数</translation>
    </message>
    <message numerus="yes">
        <source>delivered %Ln time(s)</source>
        <translation><numerusform>%Ln回配信</numerusform></translation>
    </message>
    <message>
        <source>delivery %L1</source>
        <translation>%L1回目の配信</translation>
    </message>
    <message>
        <source>died again</source>
        <translation>再びデッド</translation>
    </message>
    <message>
        <source>done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>dynamic</source>
        <translation>動的</translation>
    </message>
    <message>
        <source>expected %1, not “%2”.</source>
        <translation>「%2」ではなく、%1が必要です。</translation>
    </message>
    <message>
        <source>expected a name such as region, dead.origin or body.customer.id.</source>
        <translation>region、dead.origin、body.customer.idのような名前が必要です。</translation>
    </message>
    <message>
        <source>expected a step such as .name, ."odd name", [0] or [*].</source>
        <translation>.name、."odd name"、[0]、[*] のような指定が必要です。</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>gone already</source>
        <translation>すでに存在しない</translation>
    </message>
    <message>
        <source>held back</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>in doubt</source>
        <translation>結果不明</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep.</source>
        <translation>入れ子が%1階層を超えています。</translation>
    </message>
    <message>
        <source>it is not valid Unicode.</source>
        <translation>有効なUnicodeではありません。</translation>
    </message>
    <message>
        <source>its messages are incomplete</source>
        <translation>メッセージが不完全です</translation>
    </message>
    <message>
        <source>its state before change #%1</source>
        <translation>変更#%1の前の状態</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1行</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1行目: %2</translation>
    </message>
    <message>
        <source>messages in a queue or subscription without consumers</source>
        <translation>コンシューマのないキューまたはサブスクリプションのメッセージ数</translation>
    </message>
    <message>
        <source>messages in one destination</source>
        <translation>1つの物理格納先のメッセージ数</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>複数の値</translation>
    </message>
    <message numerus="yes">
        <source>more to %Ln other destination(s)</source>
        <translation><numerusform>ほか%Ln件の物理格納先へ</numerusform></translation>
    </message>
    <message>
        <source>mq.sys.dmq on %1</source>
        <translation>%1のmq.sys.dmq</translation>
    </message>
    <message>
        <source>mqdesk %1, with Qt %2

Shows why messages of Open MQ died, and sends them again.</source>
        <translation>mqdesk %1 (Qt %2)

Open MQのメッセージがデッドメッセージになった理由を表示し、再送します。</translation>
    </message>
    <message>
        <source>mqdesk Manual</source>
        <translation>mqdeskマニュアル</translation>
    </message>
    <message>
        <source>mqdesk can then resend and discard its messages, and change or stop the broker. This lasts until you quit.</source>
        <translation>mqdeskからメッセージの再送と破棄、メッセージブローカの変更と停止ができるようになります。この設定はmqdeskの終了まで有効です。</translation>
    </message>
    <message>
        <source>mqdesk cannot check this value, and a broker saves almost any. Many properties take effect only at the next start.</source>
        <translation>mqdeskはこの値を検証できず、メッセージブローカはほとんどの値をそのまま保存します。多くのプロパティは次回の起動時に有効になります。</translation>
    </message>
    <message>
        <source>mqdesk cannot start it again: that has to be done on its machine.</source>
        <translation>mqdeskからは起動できません。起動はそのマシン上で行う必要があります。</translation>
    </message>
    <message>
        <source>never</source>
        <translation>無期限</translation>
    </message>
    <message>
        <source>no</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>none: messages only</source>
        <translation>なし: メッセージ操作のみ</translation>
    </message>
    <message>
        <source>not tried</source>
        <translation>未実行</translation>
    </message>
    <message>
        <source>off</source>
        <translation>無効</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>on</source>
        <translation>有効</translation>
    </message>
    <message>
        <source>paused destinations</source>
        <translation>一時停止中の物理格納先の数</translation>
    </message>
    <message>
        <source>percent of any destination's limit</source>
        <translation>いずれかの物理格納先の上限に対する使用率(%)</translation>
    </message>
    <message>
        <source>performing takeover</source>
        <translation>ブローカのID</translation>
    </message>
    <message>
        <source>queue %1</source>
        <translation>キュー%1</translation>
    </message>
    <message>
        <source>reading, %1%</source>
        <translation>読み込み中%1%</translation>
    </message>
    <message>
        <source>sent already</source>
        <translation>送信済み</translation>
    </message>
    <message>
        <source>size %L1</source>
        <translation>サイズ%L1</translation>
    </message>
    <message>
        <source>status timestamp</source>
        <translation>経過時間</translation>
    </message>
    <message>
        <source>still waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>strings go in single quotes.</source>
        <translation>文字列は単一引用符で囲んでください。</translation>
    </message>
    <message>
        <source>subscription %1</source>
        <translation>サブスクリプション%1</translation>
    </message>
    <message>
        <source>taken (inferred)</source>
        <translation>受信済み (推定)</translation>
    </message>
    <message>
        <source>the address</source>
        <translation>アドレスと同じ</translation>
    </message>
    <message>
        <source>the administrator</source>
        <translation>管理者と同じ</translation>
    </message>
    <message>
        <source>the broker's log.txt, as this machine sees it</source>
        <translation>このマシンから見たブローカのlog.txt</translation>
    </message>
    <message>
        <source>the name of a queue or a topic</source>
        <translation>キューまたはトピックの名前</translation>
    </message>
    <message>
        <source>the name of a queue, or T: and that of a topic</source>
        <translation>キュー名、またはT:に続くトピック名</translation>
    </message>
    <message>
        <source>the properties of %1 cannot be read</source>
        <translation>%1のプロパティを読み込めません</translation>
    </message>
    <message>
        <source>the text ends too early</source>
        <translation>テキストが途中で終わっています</translation>
    </message>
    <message>
        <source>then each new message sends another to the dead message queue.</source>
        <translation>その後はメッセージが届くたびに、別のメッセージがデッドメッセージキューに移動します。</translation>
    </message>
    <message>
        <source>then new dead messages are lost.</source>
        <translation>その後は新しいデッドメッセージが失われます。</translation>
    </message>
    <message>
        <source>then new messages are refused.</source>
        <translation>その後は新しいメッセージが拒否されます。</translation>
    </message>
    <message>
        <source>then producers wait.</source>
        <translation>その後はプロデューサが待機します。</translation>
    </message>
    <message>
        <source>then the oldest are lost.</source>
        <translation>その後は最も古いメッセージから失われます。</translation>
    </message>
    <message>
        <source>then those of the lowest priority are lost.</source>
        <translation>その後は優先度が最も低いメッセージから失われます。</translation>
    </message>
    <message>
        <source>this is a value, where a condition such as total &gt; 100 belongs.</source>
        <translation>ここには値ではなく、total &gt; 100のような条件が必要です。</translation>
    </message>
    <message>
        <source>this operator works on numbers only.</source>
        <translation>この演算子は数値にしか使用できません。</translation>
    </message>
    <message>
        <source>this string has no closing quote.</source>
        <translation>この文字列には閉じる引用符がありません。</translation>
    </message>
    <message>
        <source>topic %1</source>
        <translation>トピック%1</translation>
    </message>
    <message>
        <source>transaction %1</source>
        <translation>トランザクション%1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>真偽値</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>unlimited</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>up to %1 times such as 30s,5m,1h,2d</source>
        <translation>30s,5m,1h,2dのような時間(%1個まで)</translation>
    </message>
    <message>
        <source>update bkr: set any property. list msg, query msg: show what imqcmd shows.</source>
        <translation>update bkr: 任意のプロパティを設定します。list msg、query msg: imqcmdと同じ内容を表示します。</translation>
    </message>
    <message>
        <source>with another consumer</source>
        <translation>ほかのコンシューマが保持</translation>
    </message>
    <message>
        <source>write &lt;&gt; for “not equal”.</source>
        <translation>「等しくない」は&lt;&gt;と記述してください。</translation>
    </message>
    <message>
        <source>written in %1</source>
        <translation>%1で記録</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>“%1” has no meaning here.</source>
        <translation>ここでは「%1」を使用できません。</translation>
    </message>
    <message>
        <source>“%1” is neither true nor false.</source>
        <translation>「%1」はtrueでもfalseでもありません。</translation>
    </message>
    <message>
        <source>“%1” is no instance name. Use letters, digits, _, - and dots.</source>
        <translation>「%1」はインスタンス名に使用できません。英字、数字、_、-、ドットを使用してください。</translation>
    </message>
    <message>
        <source>“%1” is not a broker property that a configuration can set.</source>
        <translation>「%1」は、構成ファイルで設定できるブローカのプロパティではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation>「%1」というコマンドはありません。</translation>
    </message>
    <message>
        <source>“%1” is not a message id as list msg prints them.</source>
        <translation>「%1」はlist msgが表示する形式のメッセージIDではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a name that XML allows.</source>
        <translation>「%1」はXMLの名前に使えません。</translation>
    </message>
    <message>
        <source>“%1” is not a number such as 1.5.</source>
        <translation>「%1」は1.5のような形式の数値ではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a size such as 500K or 10M.</source>
        <translation>「%1」は500Kや10Mのようなサイズではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a type. Use one of: %2.</source>
        <translation>「%1」というタイプはありません。次のいずれかを使用してください: %2。</translation>
    </message>
    <message>
        <source>“%1” is not an address such as localhost:7676.</source>
        <translation>「%1」はlocalhost:7676のような形式のアドレスではありません。</translation>
    </message>
    <message>
        <source>“%1” is not an encoding that this Qt knows. The usual ones are %2.</source>
        <translation>「%1」は、このQtが対応している文字コードではありません。一般的なものは%2です。</translation>
    </message>
    <message>
        <source>“%1” is not an identifier as %2 prints them.</source>
        <translation>「%1」は%2が表示する形式のIDではありません。</translation>
    </message>
    <message>
        <source>“%1” is not of the form key=value.</source>
        <translation>「%1」はkey=valueの形式ではありません。</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>「%1」は次のいずれでもありません: %2。</translation>
    </message>
    <message>
        <source>“%1” is one of imqcmd's undocumented commands, which mqdesk-cmd does not have. For single values, use list or query with --json.</source>
        <translation>「%1」はimqcmdの非公開コマンドで、mqdesk-cmdにはありません。個々の値を取得するには、listまたはqueryに--jsonを指定してください。</translation>
    </message>
    <message>
        <source>“%1”: %2</source>
        <translation>「%1」: %2</translation>
    </message>
    <message>
        <source>“%1”: %2 (%3 unless given).</source>
        <translation>「%1」: %2(省略値は%3)。</translation>
    </message>
    <message>
        <source>“%2” on line %1 is not a hex digit.</source>
        <translation>%1行目の「%2」は16進数の数字ではありません。</translation>
    </message>
    <message>
        <source>“%3” is not a whole number from %1 to %2.</source>
        <translation>「%3」は%1から%2までの整数ではありません。</translation>
    </message>
    <message>
        <source>“%3” is not a whole number from %L1 to %L2.</source>
        <translation>「%3」は%L1から%L2までの整数ではありません。</translation>
    </message>
    <message>
        <source>… [cut: %1 characters in all]</source>
        <translation>… [以下省略: 全%1文字]</translation>
    </message>
</context>
</TS>
