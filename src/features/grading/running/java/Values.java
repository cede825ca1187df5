import java.io.Closeable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.StringTokenizer;
import java.util.concurrent.Executor;
import java.util.stream.BaseStream;

/** Describes the values that have no items. It never runs the program's own code. */
final class Values {

  /** JavaScript would round a larger integer. */
  private static final long MAX_EXACT_INTEGER = (1L << 53) - 1;
  private static final List<Class<?>> TOOLS = List.of(
    Closeable.class,
    Random.class,
    StringTokenizer.class,
    Iterator.class,
    Comparator.class,
    Runnable.class,
    Executor.class,
    BaseStream.class
  );

  private Values() {}

  /** Returns true for scanners, streams, lambdas and the like, which hold nothing to look at. */
  static boolean isHidden(Class<?> type) {
    if (type.isSynthetic()) return true;
    if (ProgramLoader.isProgramClass(type)) return false;
    for (Class<?> tool : TOOLS) {
      if (tool.isAssignableFrom(type)) return true;
    }
    return type.getName().startsWith("java.util.function.");
  }

  static boolean isPlain(Object value) {
    return (
      value == null ||
      value instanceof Integer ||
      value instanceof Boolean ||
      value instanceof Character ||
      value instanceof String ||
      value instanceof Long ||
      value instanceof Double ||
      value instanceof Float ||
      value instanceof Short ||
      value instanceof Byte
    );
  }

  /** Plain values are compared by content, since each boxing may make a new object. */
  static boolean isSame(Object a, Object b) {
    return a == b || (a != null && isPlain(a) && a.equals(b));
  }

  static String encodePlain(Object value) {
    String text = String.valueOf(value);
    if (value instanceof String || value instanceof Character) {
      if (text.length() <= Limits.TEXT) return Json.quote(text);
      return encodeText("'" + text.substring(0, Limits.TEXT) + "'\u2026");
    }
    boolean isRounded =
      value instanceof Long number && (number > MAX_EXACT_INTEGER || number < -MAX_EXACT_INTEGER);
    boolean isFinite = !(value instanceof Number number) || Double.isFinite(number.doubleValue());
    return isRounded || !isFinite ? encodeText(text) : text;
  }

  static String encodeText(String text) {
    return "{\"text\":" + Json.quote(text) + "}";
  }

  /** Describes an object whose content the log does not follow. */
  static String describe(Object value) {
    if (value instanceof Enum<?> constant) return constant.name();
    if (value instanceof Throwable error) return describeError(error);
    Class<?> type = value.getClass();
    if (type == BigInteger.class || type == BigDecimal.class) return shorten(value.toString());
    return nameType(type);
  }

  static String describeError(Throwable error) {
    String message = readMessage(error);
    return nameType(error.getClass()) + (message == null ? "" : ": " + shorten(message));
  }

  /** Returns null if the program has its own way to make the message. */
  static String readMessage(Throwable error) {
    try {
      Class<?> owner = error.getClass().getMethod("getMessage").getDeclaringClass();
      return ProgramLoader.isProgramClass(owner) ? null : error.getMessage();
    } catch (NoSuchMethodException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  static String nameType(Class<?> type) {
    if (type.isSynthetic()) return "lambda";
    if (!type.isAnonymousClass()) return type.getSimpleName();
    Class<?>[] interfaces = type.getInterfaces();
    return nameType(interfaces.length > 0 ? interfaces[0] : type.getSuperclass());
  }

  private static String shorten(String text) {
    return text.length() > Limits.TEXT ? text.substring(0, Limits.TEXT) + "\u2026" : text;
  }
}
