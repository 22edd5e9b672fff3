package matcha.model;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

public final class Tune {
  public static final Map<String, Float> V = new ConcurrentHashMap<>();

  public static float f(String name, float value) {
    Float v = V.get(name);
    if (v == null) {
      String s = System.getProperty("t." + name);
      v = s == null ? value : Float.parseFloat(s);
      V.put(name, v);
    }
    return v;
  }
}
