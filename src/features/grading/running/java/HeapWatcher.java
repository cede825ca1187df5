import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns a program's values into those of the log, and reports how its objects change. It finds
 * changes by comparing each watched object with a shallow copy, as javascript/heap.ts does.
 */
final class HeapWatcher {

  /** This many unreachable objects may be watched, besides a share of the reachable ones. */
  private static final int SWEEP_SLACK = 8;

  private static final class Watched {

    int id;
    Object object;
    Shape shape;
    /** How many levels under a variable it was found. */
    int depth;
    /** The items that the log has, or null if it has only their number. */
    Object[] items;
    int length = -1;
  }

  private final LogWriter log;
  private Map<Object, Watched> byObject = new IdentityHashMap<>();
  private List<Watched> inOrder = new ArrayList<>();
  private int lastId;
  private int sweepAt = SWEEP_SLACK;

  HeapWatcher(LogWriter log) {
    this.log = log;
  }

  /** Returns the JSON text of a value. It first declares any new objects in the log. */
  String encode(Object value) {
    return encode(value, 0);
  }

  void reportChanges() {
    // Any objects that are added on the way are up to date already.
    for (int at = 0, count = inOrder.size(); at < count; at++) update(inOrder.get(at));
  }

  boolean needsSweep() {
    return inOrder.size() > sweepAt;
  }

  /** Stops watching the objects that cannot be reached from these values. It empties the list. */
  void sweep(List<Object> pending) {
    int rootCount = pending.size();
    Map<Object, Watched> reached = new IdentityHashMap<>();
    while (!pending.isEmpty()) {
      Object value = pending.remove(pending.size() - 1);
      Watched watched = Values.isPlain(value) ? null : byObject.remove(value);
      if (watched == null) continue;
      reached.put(value, watched);
      if (watched.items == null) continue;
      for (Object item : watched.items) pending.add(item);
    }
    List<Watched> kept = new ArrayList<>();
    List<Integer> freed = new ArrayList<>();
    for (Watched watched : inOrder) {
      if (reached.containsKey(watched.object)) {
        kept.add(watched);
      } else {
        freed.add(watched.id);
      }
    }
    if (!freed.isEmpty()) log.write(Op.FREE, freed);
    byObject = reached;
    inOrder = kept;
    sweepAt = SWEEP_SLACK + (kept.size() * 3) / 2 + rootCount / 8;
  }

  private String encode(Object value, int depth) {
    if (Values.isPlain(value)) return Values.encodePlain(value);
    Watched watched = byObject.get(value);
    if (watched != null) return "[" + watched.id + "]";
    Shape shape = Shape.of(value);
    if (shape == null) return Values.encodeText(Values.describe(value));
    if (depth > 0 && (depth >= Limits.NESTING || inOrder.size() >= Limits.OBJECTS)) {
      return Values.encodeText(shape.nameType(value) + "(\u2026)");
    }
    watched = new Watched();
    watched.id = ++lastId;
    watched.object = value;
    watched.shape = shape;
    watched.depth = depth;
    byObject.put(value, watched);
    inOrder.add(watched);
    if (!update(watched)) {
      // A collection that the program wrote itself is shown by its fields.
      watched.shape = Shape.FIELDS;
      update(watched);
    }
    return "[" + watched.id + "]";
  }

  /** Writes the part of an object that has changed. It returns false if it cannot be read. */
  private boolean update(Watched watched) {
    Shape shape = watched.shape;
    int length;
    Object[] items;
    try {
      length = shape.measure(watched.object);
      if (watched.items == null && length == watched.length) return true;
      boolean isTooLong = length > Limits.ITEMS && shape != Shape.ARRAY;
      items = isTooLong ? null : shape.readItems(watched.object);
    } catch (RuntimeException error) {
      // Reading it would run the program's code, or it is a view such as a stale subList.
      return false;
    }
    Object[] old = watched.items;
    int start = old == null || items == null ? 0 : countSameAtStart(old, items);
    if (old != null && items != null && start == old.length && start == items.length) return true;
    if (items != null && shape != Shape.ARRAY && countObjects(items) > Limits.NESTED_ITEMS) {
      items = null;
    }
    watched.items = items;
    watched.length = length;
    if (old == null || items == null) {
      writeWhole(watched);
    } else {
      writeSplice(watched, old, start);
    }
    return true;
  }

  private void writeWhole(Watched watched) {
    Object[] items = watched.items;
    List<Object> content = new ArrayList<>();
    if (items != null) content.add(Json.array(encodeItems(watched, 0, items.length)));
    if (items == null || items.length < watched.length) content.add(watched.length);
    log.write(
      Op.OBJECT,
      watched.id,
      Json.quote(watched.shape.kind),
      Json.quote(watched.shape.nameType(watched.object)),
      content
    );
  }

  private void writeSplice(Watched watched, Object[] old, int start) {
    int oldEnd = old.length;
    int end = watched.items.length;
    while (
      start < oldEnd && start < end && Values.isSame(old[oldEnd - 1], watched.items[end - 1])
    ) {
      oldEnd--;
      end--;
    }
    log.write(Op.SPLICE, watched.id, start, oldEnd - start, encodeItems(watched, start, end));
  }

  private List<String> encodeItems(Watched watched, int start, int end) {
    List<String> encoded = new ArrayList<>();
    for (int at = start; at < end; at++) encoded.add(encode(watched.items[at], watched.depth + 1));
    return encoded;
  }

  private static int countSameAtStart(Object[] a, Object[] b) {
    int count = 0;
    while (count < a.length && count < b.length && Values.isSame(a[count], b[count])) count++;
    return count;
  }

  private static int countObjects(Object[] items) {
    int count = 0;
    for (Object item : items) {
      if (!Values.isPlain(item) && !(item instanceof Enum)) count++;
    }
    return count;
  }
}
