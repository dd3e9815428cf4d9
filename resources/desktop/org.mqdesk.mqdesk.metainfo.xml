<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.mqdesk.mqdesk</id>
  <name>mqdesk</name>
  <summary>See why messages of Open MQ died, and send them again</summary>
  <summary xml:lang="ja">Open MQ のデッドメッセージの原因を調べて復元します</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-only</project_license>
  <description>
    <p>
      mqdesk administers and monitors Open MQ, the JMS broker inside GlassFish and Payara. It groups dead messages by
      cause, leads to the setting behind each, and resends them in broker transactions, with the originals kept. A test broker is built in.
    </p>
  </description>
  <launchable type="desktop-id">mqdesk.desktop</launchable>
  <provides>
    <binary>mqdesk</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
