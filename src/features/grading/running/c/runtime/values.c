// Turns a program's values into those of the log, and reports how its arrays and objects change.
// A scan starts from the variables and reads all that they lead to. An address from an earlier scan
// is never read, since that memory may have been freed.

// This character comes before each item in `encoded`. JSON has it only as an escape.
#define SEPARATOR "\x1f"

// A fixed array is often far larger than its use, so the start of a large one is recorded.
enum { FIRST_ITEMS = 64, FIRST_ROWS = 24 };

// An array, a container or a struct that is in the log.
typedef struct Object {
  int id;
  const char *address;
  const QsType *type;
  // The object that holds it, and its place there. They identify it after a vector has moved it.
  int parent_id, place;
  // The depth of the outermost call that can reach it, and the last scan that did.
  size_t depth, seen_at;
  // The items that the log has, and their bytes if they are plain numbers.
  Text items, bytes;
  size_t length;
  bool is_declared, has_items;
  struct Object *next, *next_in_bucket;
} Object;

static Object *objects, *buckets[1024];
static int object_count, last_object_id;

// The number of the current scan, and the depth of the call whose variables it is reading.
static size_t scan_number, scan_depth;
// For each depth, the last scan that read the variables of the call there.
static size_t *scanned_at;

// The values that are being encoded. An object's items go at the end, and are then taken off again.
static Text encoded;
// The object whose items are being read.
static struct Reading {
  Object *object;
  int level, child_count;
  bool is_unchanged;
} reading;

QsInt qs_has_string_rows;

static void encode(const char *address, const QsType *type);

static Object **bucket_for(const char *address) {
  return &buckets[hash_address((uintptr_t)address) % 1024];
}

static void link_object(Object *object, const char *address) {
  object->address = address;
  object->next_in_bucket = *bucket_for(address);
  *bucket_for(address) = object;
}

static void unlink_object(Object *object) {
  Object **link = bucket_for(object->address);
  while (*link != object) link = &(*link)->next_in_bucket;
  *link = object->next_in_bucket;
}

static Object *find_object(const char *address, const QsType *type, int parent_id, int place) {
  for (Object *object = *bucket_for(address); object; object = object->next_in_bucket)
    if (object->address == address && object->type == type) return object;
  for (Object *object = parent_id ? objects : NULL; object; object = object->next)
    if (object->parent_id == parent_id && object->place == place && object->type == type &&
        object->seen_at != scan_number) {
      unlink_object(object);
      link_object(object, address);
      return object;
    }
  return NULL;
}

static Object *add_object(const char *address, const QsType *type) {
  Object *object = calloc(1, sizeof *object);
  if (!object) stop("memory", NULL);
  *object = (Object){.id = ++last_object_id, .type = type, .depth = scan_depth, .next = objects};
  link_object(objects = object, address);
  object_count++;
  return object;
}

// Drops the objects of calls that have ended, and those that the last scan should have reached.
static void free_objects(size_t depth) {
  bool has_entry = false;
  for (Object **link = &objects, *object; (object = *link);) {
    bool is_lost = object->seen_at != scan_number && scanned_at[object->depth] == scan_number;
    if (object->depth <= depth && !is_lost) {
      link = &object->next;
      continue;
    }
    if (!has_entry) begin_entry(OP_FREE);
    has_entry = true;
    put_number(object->id);
    *link = object->next;
    unlink_object(object);
    free(object->items.bytes), free(object->bytes.bytes), free(object);
    object_count--;
  }
  if (has_entry) end_entry();
}

// Copies encoded items to the entry that is being written, with a comma before each.
static void put_items(const char *items, size_t length) {
  add_bytes(&page, items, length);
  for (size_t at = page.length - length; at < page.length; at++)
    if (page.bytes[at] == *SEPARATOR) page.bytes[at] = ',';
}

static size_t count_items(const char *items, size_t length) {
  size_t count = 0;
  while (length--) count += *items++ == *SEPARATOR;
  return count;
}

static bool is_boundary(const char *items, size_t length, size_t at) {
  return at == length || items[at] == *SEPARATOR;
}

// Writes the items between the first and the last that differ.
static void write_splice(const Object *object, const char *now, size_t now_length) {
  const char *old = object->items.bytes;
  size_t old_length = object->items.length, start = 0, same = 0;
  size_t shorter = old_length < now_length ? old_length : now_length;
  while (start < shorter && old[start] == now[start]) start++;
  if (start == old_length && start == now_length) return;
  while (!is_boundary(old, old_length, start) || !is_boundary(now, now_length, start)) start--;
  while (same < shorter - start && old[old_length - same - 1] == now[now_length - same - 1]) same++;
  while (!is_boundary(now, now_length, now_length - same)) same--;
  begin_entry(OP_SPLICE);
  put_number(object->id);
  put_number(count_items(old, start));
  put_number(count_items(old + start, old_length - same - start));
  put_items(now + start, now_length - same - start);
  end_entry();
}

// `items` is NULL for a container that is too large. `is_partial` is true if they are only its
// first.
static void write_object(const Object *object, const char *items, size_t length, bool is_partial) {
  QsKind kind = object->type->kind;
  begin_entry(OP_OBJECT);
  put_number(object->id);
  put_string(kind == QS_SET      ? "set"
             : kind == QS_MAP    ? "map"
             : kind == QS_OBJECT ? "object"
                                 : "list");
  put_string(object->type->name);
  if (items) {
    add(&page, ",[");
    if (length) put_items(items + 1, length - 1);
    add(&page, "]");
  }
  if (!items || is_partial) put_number(object->length);
  end_entry();
}

static bool is_scalar(const QsType *type) { return type->kind < QS_POINTER; }

// Reads an object's items, and writes what has changed.
static void update_object(Object *object) {
  const QsType *type = object->type;
  struct Reading outer = reading;
  reading = (struct Reading){object, outer.level + 1, 0, false};
  size_t start = encoded.length, old_length = object->length;
  bool has_items = true, is_partial = false;
  if (type->kind == QS_ARRAY) {
    object->length = type->item->size ? type->size / type->item->size : 0;
    bool is_flat = is_scalar(type->item);
    is_partial = object->length > (is_flat ? limits.items : limits.nested_items);
    size_t first = is_flat ? FIRST_ITEMS : FIRST_ROWS;
    qs_items(object->address, is_partial ? first : object->length, type->item);
  } else {
    object->length = type->count ? type->count(object->address) : 0;
    // A container that has had too many objects in it is read again only once it has shrunk.
    bool was_too_large = object->is_declared && !object->has_items && object->length >= old_length;
    has_items = object->length <= limits.items && !was_too_large;
    if (has_items) type->read(object->address);
    has_items &= reading.child_count <= limits.nested_items;
  }
  const char *items = encoded.bytes + start;
  size_t length = encoded.length - start;
  if (!has_items) {
    if (object->has_items || object->length != old_length) write_object(object, NULL, 0, false);
  } else if (!reading.is_unchanged) {
    if (object->has_items) write_splice(object, items, length);
    else write_object(object, items, length, is_partial);
    object->items.length = 0;
    add_bytes(&object->items, items, length);
  }
  object->is_declared = true;
  object->has_items = has_items;
  encoded.length = start;
  reading = outer;
}

static void encode_text(const char *text) {
  add(&encoded, "{\"text\":");
  add_quoted(&encoded, text);
  add(&encoded, "}");
}

// `is_held` is true for an object that is stored in its parent, and not only pointed to.
static void encode_object(const char *address, const QsType *type, bool is_held) {
  int place = reading.child_count++;
  bool can_move = is_held && reading.object && reading.object->type->kind != QS_MAP &&
                  reading.object->type->kind != QS_SET;
  int parent_id = can_move ? reading.object->id : 0;
  Object *object = find_object(address, type, parent_id, place);
  bool has_room =
      !reading.level || (reading.level < limits.nesting && object_count < limits.objects);
  if (!object && !has_room) return encode_text("…");
  if (!object) object = add_object(address, type);
  if (can_move) object->parent_id = parent_id, object->place = place;
  if (object->seen_at != scan_number) {
    object->seen_at = scan_number;
    if (scan_depth < object->depth || scanned_at[object->depth] == scan_number)
      object->depth = scan_depth;
    update_object(object);
  }
  add(&encoded, "[");
  add_integer(&encoded, object->id);
  add(&encoded, "]");
}

static void encode_string(const char *characters, size_t length) {
  bool is_long = length > limits.text;
  add(&encoded, is_long ? "{\"text\":\"\\\"" : "\"");
  add_escaped(&encoded, characters, is_long ? limits.text : length);
  add(&encoded, is_long ? "\\\"…\"}" : "\"");
}

static void encode_pointer(const char *target, const QsType *item) {
  if (!target) return add(&encoded, "null");
  // An array that this scan has reached may be a row of another, or a field of a struct.
  for (Object *object = *bucket_for(target); object; object = object->next_in_bucket)
    if (object->address == target && object->seen_at == scan_number &&
        (object->type == item ? item->kind == QS_OBJECT : object->type->item == item)) {
      // The first item of an array has the array's address, and a pointer more often means the
      // array.
      const Variable *holder = object->type == item ? find_variable(target) : NULL;
      bool is_first = holder && holder->address == target && holder->type->item == item;
      return encode_object(target, is_first ? holder->type : object->type, false);
    }

  long long count = count_allocated(target, item->size);
  if (count == 1 && item->kind == QS_OBJECT) return encode_object(target, item, false);
  if (count >= 0) return encode_object(target, qs_type(QS_ARRAY, count * item->size, item), false);
  const Block *block = *find_link(target);
  if (block && block->size == item->size)
    return is_scalar(item) ? encode_object(target, qs_type(QS_ARRAY, item->size, item), false)
           : item->read    ? encode_object(target, item, false)
                           : encode_text("…");

  const Variable *variable = find_variable(target);
  const Variable *literal = !variable && item->kind == QS_CHAR ? search(&literals, target) : NULL;
  if (literal) return encode_string(target, strlen(target));
  if (!variable) return encode_text("…");
  size_t offset = target - variable->address, rest = variable->type->size - offset;
  bool is_in_array = variable->type->kind == QS_ARRAY && variable->type->item == item;
  if (is_in_array && !offset) return encode_object(target, variable->type, false);
  if (is_in_array && item->kind == QS_CHAR) return encode_string(target, strnlen(target, rest));
  if (!is_in_array && variable->type != item) return encode_text("…");
  if (item->kind >= QS_LIST) return encode_object(target, item, false);
  char text[100];
  snprintf(text, sizeof text, is_in_array ? "&%s[%d]" : "&%s", variable->name,
           (int)(offset / item->size));
  encode_text(text);
}

static void encode_integer(const char *address, const QsType *type) {
  uint64_t bits = type->size == 1   ? *(const uint8_t *)address
                  : type->size == 2 ? *(const uint16_t *)address
                  : type->size == 4 ? *(const uint32_t *)address
                                    : *(const uint64_t *)address;
  int unused = 64 - 8 * type->size;
  bool is_negative = type->kind != QS_UNSIGNED && (int64_t)(bits << unused) < 0;
  if (is_negative) bits = -(uint64_t)((int64_t)(bits << unused) >> unused);
  // A larger integer would lose digits in JavaScript.
  bool is_large = bits > 1ull << 53;
  add(&encoded, is_large ? "{\"text\":\"" : "");
  add(&encoded, is_negative ? "-" : "");
  add_unsigned(&encoded, bits);
  add(&encoded, is_large ? "\"}" : "");
}

static void encode_float(const char *address, const QsType *type) {
  bool is_single = type->size == sizeof(float);
  double number = is_single ? *(const float *)address : *(const double *)address;
  char text[32];
  snprintf(text, sizeof text, "%.*g", is_single ? 7 : 15, number);
  if (isfinite(number)) add(&encoded, text);
  else encode_text(text);
}

// A tuple, a wrapper or a string is one value, so its parts are not items of the object around it.
static enum { IN_OBJECT, IN_TUPLE, IN_WRAPPER, IN_STRING } context;

static void read_parts(const char *address, const QsType *type, int inner_context) {
  int outer_context = context;
  context = inner_context;
  type->read(address);
  context = outer_context;
}

static void encode(const char *address, const QsType *type) {
  int outer_context = context;
  bool is_in_list = context == IN_OBJECT && reading.object && reading.object->type->kind == QS_LIST;
  context = IN_OBJECT;
  switch (type->kind) {
  case QS_HIDDEN:
    encode_text("…");
    break;
  case QS_BOOL:
    add(&encoded, *address ? "true" : "false");
    break;
  case QS_CHAR:
    if (*address >= ' ' && *address <= '~') encode_string(address, 1);
    else encode_integer(address, type);
    break;
  case QS_SIGNED:
  case QS_UNSIGNED:
    encode_integer(address, type);
    break;
  case QS_FLOAT:
    encode_float(address, type);
    break;
  case QS_POINTER:
    encode_pointer(*(const char *const *)address, type->item);
    break;
  case QS_WRAPPER:
    read_parts(address, type, IN_WRAPPER);
    break;
  case QS_TUPLE: {
    add(&encoded, "{\"tuple\":[");
    size_t first = encoded.length;
    read_parts(address, type, IN_TUPLE);
    // Each part has a comma before it, which the first must not have.
    if (encoded.length > first) encoded.bytes[first] = ' ';
    add(&encoded, "]}");
    break;
  }
  case QS_STRING:
    if (qs_has_string_rows && is_in_list) encode_object(address, type, true);
    else read_parts(address, type, IN_STRING);
    break;
  default:
    encode_object(address, type, outer_context != IN_WRAPPER);
  }
  context = outer_context;
}

void qs_item(QsAddress value, const QsType *type) {
  if (reading.child_count > limits.nested_items) return;
  add(&encoded, context == IN_OBJECT ? SEPARATOR : context == IN_TUPLE ? "," : "");
  encode((const char *)value, type);
}

void qs_items(QsAddress first, QsSize count, const QsType *type) {
  const char *address = (const char *)first;
  if (context == IN_STRING) return encode_string(address, count);
  if (is_scalar(type)) {
    // Most scans find no change, and comparing bytes is much quicker than encoding them.
    Text *bytes = &reading.object->bytes;
    size_t size = count * type->size;
    reading.is_unchanged = reading.object->has_items && bytes->length == size &&
                           (!size || !memcmp(bytes->bytes, address, size));
    if (reading.is_unchanged) return;
    bytes->length = 0;
    if (size) add_bytes(bytes, address, size);
  }
  for (size_t at = 0; at < count; at++) qs_item(address + at * type->size, type);
}

void qs_field(const char *name, QsAddress value, const QsType *type) {
  if (type->kind == QS_HIDDEN) return;
  add(&encoded, SEPARATOR);
  add_quoted(&encoded, name);
  qs_item(value, type);
}

// Encodes the value of a variable, and returns a hash that is never 0. The text is in `encoded`.
static uint64_t encode_root(const char *address, const QsType *type) {
  reading = (struct Reading){0};
  size_t start = encoded.length;
  qs_item(address, type);
  uint64_t hash = 14695981039346656037ull;
  for (size_t at = start; at < encoded.length; at++)
    hash = (hash ^ (unsigned char)encoded.bytes[at]) * 1099511628211ull;
  return hash + !hash;
}
