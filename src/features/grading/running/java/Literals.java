import java.lang.reflect.Array;
import java.util.Collection;

/** Writes lists and plain values as text, such as ["a", [1, 2]]. */
final class Literals {

  /** This also ends a list that contains itself. */
  private static final int MAX_DEPTH = 4;
  private static final int MAX_LENGTH = 1 << 20;

  private Literals() {}

  static boolean isList(Object value) {
    return value instanceof Collection || (value != null && value.getClass().isArray());
  }

  static String format(Object value) {
    StringBuilder text = new StringBuilder();
    append(text, value, 0);
    return text.toString();
  }

  private static void append(StringBuilder text, Object value, int depth) {
    if (value instanceof String || value instanceof Character) {
      text.append(Json.quote(value.toString()));
    } else if (Values.isPlain(value)) {
      text.append(value);
    } else if (!isList(value) || depth > MAX_DEPTH) {
      text.append('\u2026');
    } else {
      Object array = value instanceof Collection<?> items ? items.toArray() : value;
      text.append('[');
      for (int at = 0; at < Array.getLength(array) && text.length() < MAX_LENGTH; at++) {
        if (at > 0) text.append(", ");
        append(text, Shape.readElement(array, at), depth + 1);
      }
      text.append(']');
    }
  }
}
