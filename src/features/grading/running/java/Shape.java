import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;

/** The ways to read an object's items. A map's or an object's are its keys and values in turn. */
enum Shape {
  ARRAY("list"),
  TEXT("list"),
  LIST("list"),
  SET("set"),
  BITS("set"),
  MAP("map"),
  ENTRY("object"),
  ATOMIC("object"),
  FIELDS("object");

  /** Students often declare an array far larger than they need, and use only its start. */
  private static final int FIRST_ITEMS = 64;
  private static final int FIRST_ROWS = 24;

  private static final ClassValue<List<Field>> FIELDS_BY_CLASS = new ClassValue<>() {
    @Override
    protected List<Field> computeValue(Class<?> type) {
      List<Field> fields = new ArrayList<>();
      if (type.getSuperclass() != null) fields.addAll(get(type.getSuperclass()));
      for (Field field : type.getDeclaredFields()) {
        boolean isShown =
          !Modifier.isStatic(field.getModifiers()) &&
          !field.isSynthetic() &&
          !Values.isHidden(field.getType());
        if (isShown && field.trySetAccessible()) fields.add(field);
      }
      return fields;
    }
  };

  final String kind;

  Shape(String kind) {
    this.kind = kind;
  }

  /** Returns null for an object whose content the log does not follow. */
  static Shape of(Object object) {
    Class<?> type = object.getClass();
    if (type.isArray()) return ARRAY;
    if (object instanceof StringBuilder || object instanceof StringBuffer) return TEXT;
    if (object instanceof Set) return SET;
    if (object instanceof Collection) return LIST;
    if (object instanceof Map) return MAP;
    if (object instanceof Enum || object instanceof Throwable || Values.isHidden(type)) return null;
    if (ProgramLoader.isProgramClass(type) || !FIELDS_BY_CLASS.get(type).isEmpty()) return FIELDS;
    if (object instanceof BitSet) return BITS;
    if (object instanceof Map.Entry) return ENTRY;
    boolean isAtomic =
      object instanceof AtomicInteger ||
      object instanceof AtomicLong ||
      object instanceof AtomicBoolean ||
      object instanceof AtomicReference;
    return isAtomic ? ATOMIC : null;
  }

  String nameType(Object object) {
    if (this == TEXT) return "string";
    Class<?> type = object.getClass();
    // The class behind List.of(...) and the like has a name that no student has seen.
    if (type.getEnclosingClass() == null || ProgramLoader.isProgramClass(type)) {
      return Values.nameType(type);
    }
    return switch (this) {
      case LIST -> "List";
      case SET -> "Set";
      case MAP -> "Map";
      default -> "Entry";
    };
  }

  int measure(Object object) {
    return switch (this) {
      case ARRAY -> Array.getLength(object);
      case TEXT -> ((CharSequence) object).length();
      case LIST, SET -> ((Collection<?>) object).size();
      case BITS -> ((BitSet) object).cardinality();
      case MAP -> ((Map<?, ?>) object).size();
      case ENTRY -> 2;
      case ATOMIC -> 1;
      case FIELDS -> FIELDS_BY_CLASS.get(object.getClass()).size();
    };
  }

  /** Of a large array, this returns only the first items. */
  Object[] readItems(Object object) {
    return switch (this) {
      case ARRAY -> readArray(object);
      case TEXT -> readArray(object.toString().toCharArray());
      case LIST, SET -> ((Collection<?>) object).toArray();
      case BITS -> readArray(((BitSet) object).stream().toArray());
      case MAP -> readMap((Map<?, ?>) object);
      case ENTRY -> readEntry((Map.Entry<?, ?>) object);
      case ATOMIC -> new Object[] { "value", readAtomic(object) };
      case FIELDS -> readFields(object);
    };
  }

  /** This is much faster than Array.get for the usual types, and it runs for every line. */
  static Object readElement(Object array, int index) {
    if (array instanceof int[] ints) return ints[index];
    if (array instanceof boolean[] booleans) return booleans[index];
    if (array instanceof char[] chars) return chars[index];
    if (array instanceof long[] longs) return longs[index];
    return array instanceof Object[] objects ? objects[index] : Array.get(array, index);
  }

  private static Object[] readArray(Object array) {
    int count = Array.getLength(array);
    boolean hasRows =
      array instanceof Object[] &&
      !(
        array instanceof String[] ||
        array instanceof Number[] ||
        array instanceof Boolean[] ||
        array instanceof Character[]
      );
    if (count > (hasRows ? Limits.NESTED_ITEMS : Limits.ITEMS)) {
      count = hasRows ? FIRST_ROWS : FIRST_ITEMS;
    }
    Object[] items = new Object[count];
    for (int at = 0; at < count; at++) items[at] = readElement(array, at);
    return items;
  }

  private static Object[] readMap(Map<?, ?> map) {
    List<Object> items = new ArrayList<>(2 * map.size());
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      items.add(entry.getKey());
      items.add(entry.getValue());
    }
    return items.toArray();
  }

  private static Object[] readEntry(Map.Entry<?, ?> entry) {
    return new Object[] { "key", entry.getKey(), "value", entry.getValue() };
  }

  private static Object readAtomic(Object atomic) {
    if (atomic instanceof Number number) return number.longValue();
    return atomic instanceof AtomicBoolean flag ? flag.get() : ((AtomicReference<?>) atomic).get();
  }

  private static Object[] readFields(Object object) {
    List<Field> fields = FIELDS_BY_CLASS.get(object.getClass());
    Object[] items = new Object[2 * fields.size()];
    try {
      for (int at = 0; at < fields.size(); at++) {
        items[2 * at] = fields.get(at).getName();
        items[2 * at + 1] = fields.get(at).get(object);
      }
    } catch (IllegalAccessException impossible) {
      throw new IllegalStateException(impossible);
    }
    return items;
  }
}
