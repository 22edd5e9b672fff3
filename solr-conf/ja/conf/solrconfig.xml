<?xml version="1.0" encoding="UTF-8"?>
<!-- Works on Solr 9 and 10. Needs matcha-plugin.jar in the Solr home's lib folder. -->
<config>
  <luceneMatchVersion>9.12</luceneMatchVersion>
  <schemaFactory class="ClassicIndexSchemaFactory"/>

  <updateHandler class="solr.DirectUpdateHandler2">
    <updateLog enable="${matcha.updateLog:true}"/>
    <autoCommit>
      <maxTime>15000</maxTime>
      <openSearcher>false</openSearcher>
    </autoCommit>
  </updateHandler>

  <query>
    <filterCache size="512" enabled="${matcha.caches:true}"/>
    <queryResultCache size="512" enabled="${matcha.caches:true}"/>
  </query>

  <!-- With exact statistics, several shards rank as one does. -->
  <statsCache class="org.apache.solr.search.stats.ExactStatsCache"/>

  <queryParser name="matcha" class="matcha.solr.MatchaQParserPlugin">
    <str name="model">${matcha.model:matcha/site.matcha}</str>
    <str name="rules">matcha-rules.txt</str>
  </queryParser>
  <requestHandler name="/matcha/reload" class="matcha.solr.MatchaReloadHandler"/>

  <requestHandler name="/select" class="solr.SearchHandler">
    <lst name="defaults">
      <str name="qf">_text_</str>
      <str name="df">_text_</str>
    </lst>
  </requestHandler>
</config>
