import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Reads the static fields of the classes that have been initialised. */
final class StaticFields {

  /** The name of the field that the rewriter adds to a class. */
  static final String MARKER = "$isRegistered";

  private final Set<String> ambiguousNames;
  private final List<Field> fields = new ArrayList<>();
  private List<String> names = List.of();

  StaticFields(Set<String> ambiguousNames) {
    this.ambiguousNames = ambiguousNames;
  }

  void add(Class<?> type) {
    names = new ArrayList<>(names);
    for (Field field : type.getDeclaredFields()) {
      String name = field.getName();
      if (
        !Modifier.isStatic(field.getModifiers()) ||
        field.isSynthetic() ||
        name.equals(MARKER) ||
        Values.isHidden(field.getType())
      ) {
        continue;
      }
      field.setAccessible(true);
      fields.add(field);
      names.add(ambiguousNames.contains(name) ? Values.nameType(type) + "." + name : name);
    }
  }

  /** Gives the fields to the top level as its variables. */
  void copyTo(Frame topLevel) {
    Object[] values = new Object[fields.size()];
    for (int at = 0; at < values.length; at++) {
      try {
        values[at] = fields.get(at).get(null);
      } catch (IllegalAccessException | LinkageError error) {
        // The fields of a class whose initialiser has failed cannot be read.
        values[at] = null;
      }
    }
    topLevel.names = names;
    topLevel.values = values;
  }
}
