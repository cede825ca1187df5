// Follows a program's calls and lines, within the limits of the log. javascript/tracer.ts and
// javascript/recorder.ts do the same for JavaScript.

enum { STATEMENTS_PER_LIMIT_CHECK = 4093 };

typedef struct {
  const char *name;
  int first_line, last_line;
  // One more than its number in the log, or 0 if it is not there yet.
  int id;
  int open_calls;
  bool is_recursive, leads_to_recursion, has_returned, is_omitted;
} Function;

typedef struct {
  int function, caller_line;
  // Its number in the log, or 0 if the log leaves it out.
  int id;
  size_t first_variable;
  // The depth of the nearest call around it that is the outermost call of its function.
  size_t enclosing;
  bool is_outermost, is_returning;
  // The encoded value that it returns.
  char *result;
} Frame;

static Function *functions;
// Frame 0 is the top level.
static Frame *frames;
static size_t function_capacity, frame_capacity, depth;
static int current_line, last_logged_line;
static bool is_recording, records_lines, is_out_of_time, has_recursed, has_started;
// True while the recorder is reading the program's memory.
static volatile bool is_scanning;
static const char *log_limit;
static struct {
  int functions, calls, helper_calls, lines, loops;
  unsigned statements;
  size_t printed;
} counts;

void (*qs_flush_streams)(void);

static void end_log(const char *limit) {
  if (is_recording) log_limit = limit;
  is_recording = records_lines = false;
}

static size_t flush_output(void) {
  if (qs_flush_streams) qs_flush_streams();
  fflush(stdout);
  return host_count_printed();
}

static void report_printed(size_t printed) {
  if (printed != counts.printed) write_entry(OP_PRINT, counts.printed = printed);
}

// Reports the rest of the log and where the program is. `cause` is NULL for a normal exit.
static void report_end(const char *cause, const char *error) {
  page.length = whole_length;
  if (is_recording) report_printed(host_count_printed());
  end_log(NULL);
  end_page();
  // The page is used again, since no more memory may be left.
  add(&page, "{\"line\":");
  add_integer(&page, current_line);
  const char *fields[][2] = {{"logLimit", log_limit}, {"cause", cause}, {"error", error}};
  for (size_t at = 0; at < 3; at++) {
    if (!fields[at][1]) continue;
    put_string(fields[at][0]);
    add(&page, ":");
    add_quoted(&page, fields[at][1]);
  }
  add(&page, "}\n");
  host_report(page.bytes, page.length);
  page.length = 0;
}

static _Noreturn void stop(const char *cause, const char *error) {
  flush_output();
  report_end(cause, error);
  host_exit();
}

// The stack can overflow on any line, but the user needs to see the recursive call.
static void go_to_recursive_call(void) {
  end_log("depth");
  for (size_t at = depth; at > 0; at--)
    if (functions[frames[at].function].is_recursive) {
      current_line = frames[at].caller_line;
      return;
    }
}

static void report_exit(void) {
  flush_output();
  report_end(NULL, NULL);
}

// A constructor of the program may run before this one, so `qs_enter` calls it too.
__attribute__((constructor)) static void start(void) {
  if (has_started) return;
  has_started = is_recording = records_lines = true;
  read_limits();
  frames = reserve(NULL, &frame_capacity, 1, sizeof *frames);
  frames[0] = (Frame){.function = -1};
  scanned_at = calloc(limits.depth + 3, sizeof *scanned_at);
  add(&encoded, "");
  host_start();
  atexit(report_exit);
}

static void scan_variables(Variable *first, Variable *end, size_t at_depth) {
  scanned_at[scan_depth = at_depth] = scan_number;
  for (Variable *variable = first; variable < end; variable++) {
    if (variable->type->kind == QS_HIDDEN) continue;
    encoded.length = 0;
    uint64_t hash = encode_root(variable->address, variable->type);
    if (hash == variable->logged) continue;
    variable->logged = hash;
    begin_entry(OP_VARIABLE);
    put_number(frames[at_depth].id);
    put_string(variable->name);
    put_items(encoded.bytes, encoded.length);
    end_entry();
  }
}

// A recursion may be deep, so of each function only the outermost call is read, besides the top
// one.
static void scan_frame(size_t at_depth) {
  if (!at_depth) return scan_variables(globals.all, globals.all + globals.count, 0);
  const Frame *frame = &frames[at_depth];
  scan_frame(frame->enclosing);
  size_t end = at_depth == depth ? locals.count : frame[1].first_variable;
  if (frame->id && !frame->is_returning)
    scan_variables(locals.all + frame->first_variable, locals.all + end, at_depth);
}

// Writes all that has changed since the last entry.
static void report_changes(void) {
  scan_number++;
  scan_frame(depth);
  free_objects(depth);
  report_printed(flush_output());
}

// Runs a part of the recorder that reads the program's memory.
static void scan(void (*action)(void)) {
  int error_number = errno;
  is_scanning = true;
  host_run_guarded(action);
  is_scanning = false;
  errno = error_number;
}

static void count_statement(void) {
  if (++counts.statements % STATEMENTS_PER_LIMIT_CHECK) return;
  double share_of_time = host_seconds() / limits.seconds;
  is_out_of_time = share_of_time > limits.share_of_time;
  if (share_of_time > 1) stop("time", NULL);
}

static void write_omission(const char *what) {
  begin_entry(OP_OMIT);
  put_string(what);
  end_entry();
}

static void write_line(int op) {
  size_t before = entry_count;
  scan(report_changes);
  if (!is_recording) return;
  // Several statements on one line are one moment, unless they change something.
  if (op == OP_LOOP || current_line != last_logged_line || entry_count > before)
    write_entry(op, last_logged_line = current_line);
  if (!records_lines) {
    if (++counts.loops > limits.loops) write_omission("loops");
  } else if (++counts.lines > limits.lines || is_out_of_time) {
    records_lines = false;
    write_omission("lines");
  }
}

QsInt qs_line(QsInt line) {
  if (records_lines) check_literals();
  current_line = line;
  if (records_lines) write_line(OP_LINE);
  count_statement();
  return 0;
}

QsInt qs_loop(QsInt line) {
  current_line = line;
  // A solver with no recursion shows its search only in the turns of its main loop.
  bool is_main_loop = !has_recursed && !functions[frames[depth].function].has_returned;
  if (records_lines || (is_recording && is_main_loop && counts.loops <= limits.loops))
    write_line(OP_LOOP);
  count_statement();
  return 0;
}

// Applies the limits of the log, and returns true if a call of this function goes into it.
static bool admits_call(Function *called) {
  if (called->is_omitted) {
    if (called->leads_to_recursion) end_log("length");
    return false;
  }
  bool is_helper = called->has_returned && !called->leads_to_recursion;
  if (is_helper && ++counts.helper_calls > limits.helper_calls && !records_lines &&
      !called->open_calls) {
    called->is_omitted = true;
    write_entry(OP_OMIT, called->id - 1);
    return false;
  }
  if (depth >= limits.depth) end_log("depth");
  if (counts.calls - counts.helper_calls > limits.calls || log_length > limits.length ||
      is_out_of_time)
    end_log("length");
  return is_recording;
}

QsInt qs_enter(QsInt function, const char *name, QsInt first_line, QsInt last_line) {
  start();
  size_t known = function_capacity;
  functions = reserve(functions, &function_capacity, function + 1, sizeof *functions);
  memset(functions + known, 0, (function_capacity - known) * sizeof *functions);
  Function *called = &functions[function];
  called->name = name, called->first_line = first_line, called->last_line = last_line;
  if (called->open_calls && !called->is_recursive) {
    called->is_recursive = has_recursed = true;
    for (size_t at = 1; at <= depth; at++) functions[frames[at].function].leads_to_recursion = true;
  }
  bool is_logged = is_recording && admits_call(called);
  if (is_logged) scan(report_changes);
  frames = reserve(frames, &frame_capacity, depth + 2, sizeof *frames);
  frames[depth + 1] = (Frame){
      .function = function,
      .caller_line = current_line,
      .id = is_logged ? ++counts.calls : 0,
      .first_variable = locals.count,
      .enclosing = frames[depth].is_outermost ? depth : frames[depth].enclosing,
      .is_outermost = !called->open_calls++,
  };
  depth++;
  count_statement();
  return 0;
}

static void write_call(void) {
  const Frame *frame = &frames[depth];
  Function *called = &functions[frame->function];
  Variable *first = locals.all + frame->first_variable, *end = locals.all + locals.count;
  if (!called->id) {
    called->id = ++counts.functions;
    begin_entry(OP_FUNCTION);
    put_string(called->name);
    add(&page, ",[");
    for (Variable *parameter = first; parameter < end; parameter++) {
      add(&page, parameter == first ? "" : ",");
      add_quoted(&page, parameter->name);
    }
    add(&page, "]");
    put_number(called->first_line);
    put_number(called->last_line);
    end_entry();
  }
  encoded.length = 0;
  scan_depth = depth;
  for (Variable *parameter = first; parameter < end; parameter++)
    parameter->logged = encode_root(parameter->address, parameter->type);
  begin_entry(OP_CALL);
  put_number(frame->caller_line);
  put_number(called->id - 1);
  put_items(encoded.bytes, encoded.length);
  end_entry();
  last_logged_line = 0;
}

static bool is_call_logged(void) { return is_recording && frames[depth].id; }

void qs_parameters_end(void) {
  if (is_call_logged()) scan(write_call);
}

static Variable result;

static void encode_result(void) {
  report_changes();
  if (!result.type || result.type->kind == QS_HIDDEN) return;
  encoded.length = 0;
  encode_root(result.address, result.type);
  add_bytes(&encoded, "", 1);
  frames[depth].result = strdup(encoded.bytes);
}

// C++ destroys a call's variables before `qs_leave` runs, so this reads them for the last time.
void qs_return(QsInt line, QsAddress value, const QsType *type) {
  current_line = line;
  result = (Variable){.address = (const char *)value, .type = type};
  if (is_call_logged()) scan(encode_result);
  frames[depth].is_returning = true;
}

void qs_leave(QsInt is_throwing) {
  Frame *frame = &frames[depth];
  Function *ended = &functions[frame->function];
  is_throwing = is_throwing && !frame->is_returning;
  locals.count = frame->first_variable;
  if (is_call_logged() && !frame->is_returning) {
    frame->is_returning = true;
    scan(report_changes);
  }
  if (is_call_logged()) {
    begin_entry(is_throwing ? OP_THROW : OP_RETURN);
    put_number(current_line);
    if (frame->result) put_items(frame->result, strlen(frame->result));
    end_entry();
    last_logged_line = 0;
    // The program's last moment keeps its objects.
    if (depth > 1 || strcmp(ended->name, "main")) free_objects(depth - 1);
    else end_log(NULL);
  }
  free(frame->result);
  ended->open_calls--;
  ended->has_returned = true;
  if (!is_throwing && depth > 1) current_line = frame->caller_line;
  depth--;
}

void qs_end_scope(QsInt *index) {
  const Variable *ended = &locals.all[locals.count = *index];
  if (!ended->logged || !is_call_logged() || frames[depth].is_returning) return;
  begin_entry(OP_VARIABLE);
  put_number(frames[depth].id);
  put_string(ended->name);
  end_entry();
  // A variable of the same name, which this one was hiding, must go into the log again.
  for (size_t at = frames[depth].first_variable; at < locals.count; at++)
    if (!strcmp(locals.all[at].name, ended->name)) locals.all[at].logged = 0;
}

QsInt qs_before_input(void) {
  static double last_printed = -1;
  char text[40];
  double printed = flush_output();
  if (printed != last_printed)
    host_report(text, snprintf(text, sizeof text, "{\"readsAt\":%.0f}\n", last_printed = printed));
  return 0;
}

// A program that asks again after each failed read would do so for ever.
enum { MAX_FAILED_READS = 1000 };

void qs_after_input(QsInt has_run_out) {
  static int failed_reads;
  if (!has_run_out) return;
  char text[80];
  if (!failed_reads)
    host_report(text, snprintf(text, sizeof text, "{\"lacksInputAt\":%.0f,\"line\":%d}\n",
                               (double)flush_output(), current_line));
  if (++failed_reads > MAX_FAILED_READS) stop("unsupported", NULL);
}

long long qs_check_index(const char *name, long long length, long long index) {
  if (index >= 0 && index < length) return index;
  // An index such as `size() - 1` wraps round to a huge number when it should be negative.
  if (sizeof(size_t) == 4 && index > INT32_MAX && index <= UINT32_MAX) index = (int32_t)index;
  if (is_recording) {
    scan(report_changes);
    begin_entry(OP_OUT_OF_BOUNDS);
    put_number(current_line);
    put_string(name);
    put_number(index);
    put_number(length);
    end_entry();
  }
  Text error = {0};
  add(&error, "index ");
  add_integer(&error, index);
  add(&error, " is out of bounds for ");
  add_bytes(&error, name, strlen(name) + 1);
  stop("exception", error.bytes);
}

long long qs_check_pointer(const char *name, QsAddress pointer, QsSize item_size, long long index) {
  const char *address = (const char *)pointer;
  long long count = item_size ? count_allocated(address, item_size) : -1;
  if (count >= 0) return qs_check_index(name, count, index);
  // A pointer just past one array may also be the start of the next, so a negative index is let be.
  const Variable *variable = index > 0 && item_size ? find_variable(address) : NULL;
  if (!variable || variable->type->kind != QS_ARRAY) return index;
  return qs_check_index(name, (variable->address + variable->type->size - address) / item_size,
                        index);
}
