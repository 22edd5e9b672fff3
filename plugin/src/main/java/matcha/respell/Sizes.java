package matcha.respell;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import matcha.judge.Signal;
import matcha.model.ModelFormat;
import matcha.model.ModelView;
import matcha.model.Relation;

/** Proposes the corpus's ways to write a typed number and its unit. The value never changes. */
final class Sizes {
  /** The names of one unit. Which of them a corpus uses, and whether with a space, is learned. */
  private static final List<List<String>> UNITS =
      Stream.of(
              "in,inch,inches,\"",
              "ft,foot,feet,'",
              "yd,yard,yards",
              "mi,mile,miles",
              "mm,millimeter,millimeters,millimetre,millimetres",
              "cm,centimeter,centimeters,centimetre,centimetres",
              "m,meter,meters,metre,metres",
              "km,kilometer,kilometers,kilometre,kilometres",
              "lb,lbs,pound,pounds",
              "oz,ounce,ounces",
              "g,gram,grams",
              "kg,kilo,kilos,kilogram,kilograms",
              "mg,milligram,milligrams",
              "gal,gallon,gallons",
              "qt,quart,quarts",
              "l,liter,liters,litre,litres",
              "ml,milliliter,milliliters,millilitre,millilitres",
              "cu ft,cubic ft,cubic foot,cubic feet,cuft",
              "sq ft,square ft,square foot,square feet,sqft",
              "kb,kilobyte,kilobytes",
              "mb,meg,megs,megabyte,megabytes",
              "gb,gig,gigs,gigabyte,gigabytes",
              "tb,terabyte,terabytes",
              "w,watt,watts",
              "kw,kilowatt,kilowatts",
              "v,volt,volts",
              "a,amp,amps,ampere,amperes",
              "hp,horsepower",
              "hz,hertz",
              "mhz,megahertz",
              "ghz,gigahertz",
              "mp,megapixel,megapixels",
              "ga,gauge",
              "h,hr,hrs,hour,hours",
              "min,minute,minutes",
              "pc,pcs,piece,pieces",
              "pk,pack",
              "%,percent")
          .map(names -> List.of(names.split(",")))
          .toList();

  private static final List<String> NUMERALS =
      List.of(
          "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
          "eleven", "twelve");

  private static final String NUMBER = "(\\d{1,6}(?:[./]\\d{1,3})?)";
  private static final Pattern SIZE =
      Pattern.compile(
          "(?:"
              + NUMBER
              + "[ -]?|("
              + String.join("|", NUMERALS)
              + ")[ -])([a-z]{1,12}(?:\\.? [a-z]{2,4})?|[\"'%])");
  private static final Pattern AREA = Pattern.compile(NUMBER + " ?(?:x|by|×) ?" + NUMBER);

  private Sizes() {}

  static List<Proposal> of(ModelView model, String typed) {
    List<Proposal> found = new ArrayList<>();
    if (NUMERALS.contains(typed)) {
      found.add(
          Proposal.of(
              String.valueOf(NUMERALS.indexOf(typed)),
              model.lemma("0"),
              Relation.FORM,
              Signal.DIGITS));
    } else if (typed.matches("[1-9]|1[0-2]")
        && model.lemma(NUMERALS.get(Integer.parseInt(typed))) != ModelFormat.NONE) {
      String numeral = NUMERALS.get(Integer.parseInt(typed));
      found.add(Proposal.of(numeral, model.lemma(numeral), Relation.FORM, Signal.NUMERAL));
    }
    Map<String, Integer> spellings = new LinkedHashMap<>();
    Matcher area = AREA.matcher(typed);
    Matcher size = SIZE.matcher(typed);
    if (area.matches()) {
      spellings.put(area.group(1) + "x" + area.group(2), count(model, "0 x") + 1);
      for (String unit : List.of("", " in", " ft", " cm", " mm")) {
        spellings.put(
            area.group(1) + unit + " x " + area.group(2),
            Math.min(count(model, "0 x"), count(model, "0" + (unit.isEmpty() ? " x" : unit))));
      }
    } else if (size.matches()) {
      String number =
          size.group(1) != null ? size.group(1) : String.valueOf(NUMERALS.indexOf(size.group(2)));
      String unit = size.group(3).replace(".", "");
      for (String name :
          UNITS.stream()
              .filter(names -> names.contains(unit))
              .findFirst()
              .orElse(unit.contains(" ") ? List.of() : List.of(unit))) {
        String first = name.split(" ", -1)[0];
        spellings.put(number + name, first.equals(name) ? count(model, "0" + name) : 0);
        spellings.put(number + " " + name, count(model, "0 " + first));
      }
    }
    double all = spellings.values().stream().mapToInt(count -> count).sum();
    // A word that merely follows numbers now and then is no unit.
    boolean named =
        area.matches()
            || (size.matches()
                && UNITS.stream()
                    .anyMatch(names -> names.contains(size.group(3).replace(".", ""))));
    spellings.forEach(
        (text, count) -> {
          if (count > 0 && !text.equals(typed.replace('-', ' '))) {
            found.add(
                Proposal.of(text, ModelFormat.NONE, Relation.FORM, Signal.UNIT)
                    .with(Signal.ADJACENT, Math.log1p(count) / 10)
                    .with(Signal.USUAL, count / all)
                    .with(Signal.SAME_WORD, named));
          }
        });
    return found;
  }

  private static int count(ModelView model, String spelling) {
    return IntStream.of(model.lookUp(ModelFormat.Section.UNITS, spelling)).sum();
  }
}
