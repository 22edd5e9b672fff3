<?xml version="1.0" encoding="UTF-8"?>
<!-- An ordinary schema: Matcha needs nothing in it. -->
<schema name="matcha-en" version="1.7">
  <uniqueKey>id</uniqueKey>
  <field name="id" type="string" required="true"/>
  <field name="_version_" type="long" indexed="false" stored="false"/>
  <field name="title" type="text"/>
  <field name="text" type="text"/>
  <field name="_text_" type="text" stored="false" multiValued="true"/>
  <dynamicField name="*_t" type="text"/>
  <dynamicField name="*_s" type="string"/>
  <dynamicField name="*_l" type="long"/>
  <copyField source="title" dest="_text_"/>
  <copyField source="text" dest="_text_"/>

  <fieldType name="string" class="solr.StrField" sortMissingLast="true"/>
  <fieldType name="long" class="solr.LongPointField"/>
  <fieldType name="text" class="solr.TextField" positionIncrementGap="100">
    <analyzer>
      <tokenizer name="standard"/>
      <filter name="englishPossessive"/>
      <filter name="lowercase"/>
      <filter name="stop"/>
      <filter name="porterStem"/>
    </analyzer>
  </fieldType>
</schema>
