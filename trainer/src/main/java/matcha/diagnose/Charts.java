package matcha.diagnose;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Rectangle;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jfree.chart.ChartFactory;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.annotations.XYLineAnnotation;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.TextAnchor;
import org.jfree.data.category.DefaultCategoryDataset;
import org.jfree.data.statistics.HistogramDataset;
import org.jfree.data.statistics.HistogramType;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import org.jfree.svg.SVGGraphics2D;

/** Draws with JFreeChart into SVG, whose text the browser renders in its own fonts. */
final class Charts {
  private static final int BINS = 40;

  /** In the order of {@link Tie}, then the baseline. They stay apart for colour-blind readers. */
  private static final List<Color> COLOURS =
      Stream.of(0xD55E00, 0x009E73, 0x0072B2, 0x56B4E9, 0xCC79A7, 0x999999, 0xE69F00, 0x000000)
          .map(Color::new)
          .toList();

  private static final List<String> SERIES =
      Stream.concat(Stream.of(Tie.values()).map(Tie::label), Stream.of(Distributions.BASELINE))
          .toList();

  private Charts() {}

  static String distribution(Distributions distributions, Metric metric) {
    List<double[]> all =
        distributions.values().keySet().stream()
            .map(relation -> distributions.get(relation, metric))
            .toList();
    double low =
        all.stream().mapToDouble(values -> values[values.length / 500]).min().orElseThrow();
    double high =
        Math.max(
            low + 1e-9,
            all.stream()
                .mapToDouble(values -> values[values.length - 1 - values.length / 500])
                .max()
                .orElseThrow());
    HistogramDataset data = new HistogramDataset();
    data.setType(HistogramType.RELATIVE_FREQUENCY);
    distributions
        .values()
        .keySet()
        .forEach(
            relation ->
                data.addSeries(relation, distributions.get(relation, metric), BINS, low, high));
    JFreeChart chart = ChartFactory.createXYLineChart(metric.title, null, "share of pairs", data);
    ((NumberAxis) chart.getXYPlot().getDomainAxis())
        .setNumberFormatOverride(
            new DecimalFormat("0.####", DecimalFormatSymbols.getInstance(Locale.ROOT)));
    for (int i = 0; i < data.getSeriesCount(); i++) {
      chart
          .getXYPlot()
          .getRenderer()
          .setSeriesPaint(i, COLOURS.get(SERIES.indexOf(data.getSeriesKey(i).toString())));
      chart.getXYPlot().getRenderer().setSeriesStroke(i, new BasicStroke(1.6f));
    }
    return image(chart, 440, 330);
  }

  static String ranks(List<Map<String, Object>> rows) {
    DefaultCategoryDataset data = new DefaultCategoryDataset();
    rows.forEach(
        row ->
            Stream.of(Tie.values())
                .forEach(
                    tie ->
                        data.addValue(
                            (Number) row.getOrDefault(tie.label(), 0),
                            tie.label(),
                            String.valueOf(row.get("rank")))));
    JFreeChart chart =
        ChartFactory.createLineChart(
            "Relations among the nearest neighbours", "rank", "share of neighbours", data);
    for (int i = 0; i < data.getRowCount(); i++) {
      chart.getCategoryPlot().getRenderer().setSeriesPaint(i, COLOURS.get(i));
      chart.getCategoryPlot().getRenderer().setSeriesStroke(i, new BasicStroke(2));
    }
    return image(chart, 760, 360);
  }

  /**
   * The labels stand in a column, in the order of their dots' heights, so that none can meet
   * another.
   */
  static String senses(SenseMap map) {
    List<SenseMap.Dot> dots =
        map.dots().stream().sorted(Comparator.comparingDouble(SenseMap.Dot::y)).toList();
    XYSeries series = new XYSeries("senses");
    dots.forEach(dot -> series.add(dot.x(), dot.y()));
    JFreeChart chart =
        ChartFactory.createScatterPlot(
            map.word() + " beside its neighbours", null, null, new XYSeriesCollection(series));
    chart.removeLegend();
    XYPlot plot = chart.getXYPlot();
    plot.getRenderer().setSeriesPaint(0, COLOURS.get(1));
    double width = Math.max(1e-3, series.getMaxX() - series.getMinX());
    double step =
        Math.max(1e-3, series.getMaxY() - series.getMinY()) / Math.max(1, dots.size() - 1);
    double column = series.getMaxX() + width / 8;
    plot.getDomainAxis().setRange(series.getMinX() - width / 20, column + width / 2);
    plot.getRangeAxis().setRange(series.getMinY() - step, series.getMinY() + step * dots.size());
    for (int i = 0; i < dots.size(); i++) {
      SenseMap.Dot dot = dots.get(i);
      double height = series.getMinY() + i * step;
      plot.addAnnotation(
          new XYLineAnnotation(
              dot.x(), dot.y(), column, height, new BasicStroke(0.6f), Color.GRAY));
      XYTextAnnotation label = new XYTextAnnotation("\u00A0" + dot.neighbour(), column, height);
      label.setTextAnchor(TextAnchor.CENTER_LEFT);
      label.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 14));
      plot.addAnnotation(label);
    }
    return image(chart, 520, 90 + 22 * dots.size());
  }

  /** A data URL. As an image, an SVG can run nothing. */
  private static String image(JFreeChart chart, int width, int height) {
    chart.getTitle().setFont(new Font(Font.SANS_SERIF, Font.BOLD, 14));
    chart.getPlot().setBackgroundPaint(Color.WHITE);
    SVGGraphics2D svg = new SVGGraphics2D(width, height);
    svg.setFontFunction(family -> "sans-serif");
    chart.draw(svg, new Rectangle(width, height));
    return "data:image/svg+xml;base64,"
        + Base64.getEncoder().encodeToString(svg.getSVGElement().getBytes(UTF_8));
  }
}
