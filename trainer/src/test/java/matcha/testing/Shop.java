package matcha.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import matcha.search.EmbeddedSolr;
import matcha.support.Json;
import matcha.text.Language;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.response.QueryResponse;

/** Embedded Solr with a few more field types, and short ways to index and search. */
public final class Shop implements Closeable {
  private static final String EXTRA_SCHEMA =
      """
      <dynamicField name="*_plain" type="plain"/>
      <dynamicField name="*_flat" type="text" omitPositions="true"/>
      <dynamicField name="*_vector" type="text" termVectors="true" termPositions="true" termOffsets="true"/>
      <dynamicField name="*_boolean" type="boolean"/>
      <dynamicField name="*_binary" type="binary"/>
      <dynamicField name="*_classic" type="classic"/>
      <fieldType name="boolean" class="solr.TextField"><similarity class="solr.BooleanSimilarityFactory"/><analyzer><tokenizer name="standard"/></analyzer></fieldType>
      <fieldType name="binary" class="solr.TextField"><similarity class="solr.BM25SimilarityFactory"><float name="k1">0</float></similarity><analyzer><tokenizer name="standard"/></analyzer></fieldType>
      <fieldType name="classic" class="solr.TextField"><similarity class="solr.ClassicSimilarityFactory"/><analyzer><tokenizer name="standard"/></analyzer></fieldType>
      <dynamicField name="*_stop" type="stop"/>
      <fieldType name="stop" class="solr.TextField"><analyzer type="index"><tokenizer name="standard"/></analyzer><analyzer type="query"><tokenizer name="standard"/><filter name="stop"/></analyzer></fieldType>
      <dynamicField name="*_gram" type="gram"/>
      <dynamicField name="*_shingle" type="shingle"/>
      <dynamicField name="*_reading" type="reading"/>
      <dynamicField name="*_compound" type="compound"/>
      <dynamicField name="*_repeat" type="repeat"/>
      <fieldType name="plain" class="solr.TextField"><analyzer><tokenizer name="whitespace"/><filter name="lowercase"/></analyzer></fieldType>
      <fieldType name="gram" class="solr.TextField"><analyzer><tokenizer name="nGram" minGramSize="2" maxGramSize="2"/></analyzer></fieldType>
      <fieldType name="shingle" class="solr.TextField"><analyzer><tokenizer name="standard"/><filter name="shingle"/></analyzer></fieldType>
      <fieldType name="reading" class="solr.TextField"><analyzer><tokenizer name="japanese"/><filter name="japaneseReadingForm"/></analyzer></fieldType>
      <fieldType name="compound" class="solr.TextField"><analyzer><tokenizer name="japanese" mode="search" discardCompoundToken="false"/></analyzer></fieldType>
      <fieldType name="repeat" class="solr.TextField"><analyzer><tokenizer name="standard"/><filter name="keywordRepeat"/><filter name="porterStem"/><filter name="removeDuplicates"/></analyzer></fieldType>
      """;

  private final EmbeddedSolr solr;

  public Shop(Language language, Path model, String rules) throws IOException {
    this(language, model, rules, configset -> {});
  }

  public Shop(Language language, Path model, String rules, EmbeddedSolr.Setup more)
      throws IOException {
    solr =
        new EmbeddedSolr(
            language,
            model,
            configset -> {
              configset.edit(
                  "schema.xml", schema -> schema.expectFirst("schema").append(EXTRA_SCHEMA));
              Files.writeString(configset.rules(), rules);
              more.apply(configset);
            });
  }

  public EmbeddedSolr solr() {
    return solr;
  }

  /** Replaces the index with documents whose id is their text, in each of some fields. */
  public Shop holds(List<String> fields, String... texts) throws IOException {
    clear();
    for (String text : texts) {
      solr.add(
          Stream.concat(
                  Stream.of("id", text), fields.stream().flatMap(field -> Stream.of(field, text)))
              .toArray(String[]::new));
    }
    solr.commit();
    return this;
  }

  public Shop holds(String... texts) throws IOException {
    return holds(List.of("text"), texts);
  }

  public void clear() throws IOException {
    try {
      solr.client().deleteByQuery("*:*");
    } catch (SolrServerException e) {
      throw new IOException(e);
    }
  }

  /** A Matcha request, with further parameters as names and values in turn. */
  public static SolrQuery request(String query, String... params) {
    SolrQuery request =
        new SolrQuery(query)
            .setRows(1000)
            .setFields("id", "score")
            .setParam("defType", "matcha")
            .setParam("qf", "text");
    for (int i = 0; i < params.length; i += 2) {
      request.set(params[i], params[i + 1]);
    }
    return request;
  }

  /** Each hit's score, in the order of the results. */
  public static Map<String, Float> scores(QueryResponse response) {
    Map<String, Float> scores = new LinkedHashMap<>();
    response
        .getResults()
        .forEach(hit -> scores.put((String) hit.get("id"), (Float) hit.get("score")));
    return scores;
  }

  /** What a request is told of its expansion. */
  public JsonNode explain(String query, String... params) {
    return expansion(solr.search(request(query, params).setParam("matcha.explain", true)));
  }

  /** The response's own section, as JSON. */
  public static JsonNode expansion(QueryResponse response) {
    return Json.MAPPER.valueToTree(response.getResponse().get("matcha"));
  }

  /** The substitutes of a typed word, in an expansion. */
  public static List<String> substitutes(JsonNode expansion, String word) {
    return StreamSupport.stream(expansion.get("terms").spliterator(), false)
        .filter(term -> term.get("word").asText().equals(word))
        .findFirst()
        .orElseThrow()
        .get("substitutes")
        .findValuesAsText("word");
  }

  public QueryResponse search(String query, String... params) {
    return solr.search(request(query, params));
  }

  public List<String> hits(String query, String... params) {
    return List.copyOf(scores(search(query, params)).keySet());
  }

  @Override
  public void close() throws IOException {
    solr.close();
  }
}
