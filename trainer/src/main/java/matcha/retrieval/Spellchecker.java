package matcha.retrieval;

import java.io.IOException;
import matcha.search.Configset;
import matcha.search.EmbeddedSolr;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.common.SolrDocumentList;

/** Solr's spellchecker with word breaking, and a second search when the first finds nothing. */
final class Spellchecker {
  private static final String FIELD = "spell";

  private Spellchecker() {}

  /** Adds an unstemmed copy of the text, and both checkers on it with their defaults. */
  static void addTo(Configset configset) throws IOException {
    configset.addTwin(FIELD, "");
    configset.edit(
        "schema.xml",
        schema -> schema.select("fieldType[name=spell] filter[name~=(?i)stem|baseform]").remove());
    configset.edit(
        "solrconfig.xml",
        xml -> {
          xml.expectFirst("config")
              .append(
                  """
                  <searchComponent name="spellcheck" class="solr.SpellCheckComponent">
                    <str name="queryAnalyzerFieldType">spell</str>
                    <lst name="spellchecker">
                      <str name="name">direct</str><str name="field">spell</str>
                      <str name="classname">solr.DirectSolrSpellChecker</str>
                    </lst>
                    <lst name="spellchecker">
                      <str name="name">breaks</str><str name="field">spell</str>
                      <str name="classname">solr.WordBreakSolrSpellChecker</str>
                      <str name="combineWords">true</str><str name="breakWords">true</str>
                    </lst>
                  </searchComponent>
                  """);
          xml.expectFirst("requestHandler[name=/select]")
              .append("<arr name=\"last-components\"><str>spellcheck</str></arr>");
        });
  }

  /** The query's hits or, if it has none, those of the best correction that has some. */
  static SolrDocumentList search(EmbeddedSolr solr, SolrQuery query) {
    QueryResponse first =
        solr.search(
            query
                .getCopy()
                .setParam("spellcheck", true)
                .setParam("spellcheck.dictionary", "direct", "breaks")
                .setParam("spellcheck.count", "10")
                .setParam("spellcheck.alternativeTermCount", "5")
                .setParam("spellcheck.maxResultsForSuggest", "0")
                .setParam("spellcheck.collate", true)
                .setParam("spellcheck.maxCollationTries", "10"));
    String corrected =
        first.getSpellCheckResponse() == null
            ? null
            : first.getSpellCheckResponse().getCollatedResult();
    return first.getResults().getNumFound() > 0 || corrected == null
        ? first.getResults()
        : solr.search(query.getCopy().setQuery(corrected)).getResults();
  }
}
