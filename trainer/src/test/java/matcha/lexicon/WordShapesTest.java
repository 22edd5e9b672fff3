package matcha.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordShapesTest {
  @ParameterizedTest
  @CsvSource({
    "corded,cordless,true",
    "wired,wireless,true",
    "careful,careless,true",
    "sugar,sugar-free,true",
    "sugary,sugarless,true",
    "locked,unlocked,true",
    "stick,nonstick,true",
    "会員,非会員,true",
    "cordless,wireless,false",
    "cord,corded,false",
    "unlock,unlocked,false"
  })
  void aNegationIsSeenInBothDirections(String a, String b, boolean negates) {
    assertThat(List.of(WordShapes.negates(a, b), WordShapes.negates(b, a))).containsOnly(negates);
  }
}
