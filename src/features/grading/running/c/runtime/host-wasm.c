// Connects the recorder to run-wasm.ts, and adds what WebAssembly's C library lacks.
#include <stdarg.h>

#define IMPORT(name) __attribute__((import_module("queenscope"), import_name(#name)))

IMPORT(report) void js_report(const char *text, size_t length);
IMPORT(countPrinted) size_t js_count_printed(void);
IMPORT(seconds) double js_seconds(void);
IMPORT(exit) _Noreturn void js_exit(void);

static void host_start(void) { setvbuf(stdout, NULL, _IOFBF, 0); }
static void host_report(const char *text, size_t length) { js_report(text, length); }
static size_t host_count_printed(void) { return js_count_printed(); }
static double host_seconds(void) { return js_seconds(); }
static void host_run_guarded(void (*action)(void)) { action(); }
static _Noreturn void host_exit(void) { js_exit(); }

// The page calls this once the program has been interrupted, to get the rest of the log. It returns
// true if the recorder was running at the time.
__attribute__((export_name("finish"))) bool qs_finish(bool has_overflowed) {
  if (has_overflowed) go_to_recursive_call();
  fflush(stdout);
  report_end(NULL, NULL);
  return is_scanning;
}

// Clang's UndefinedBehaviorSanitizer calls the next functions, with data in these forms.
typedef struct {
  const char *file;
  uint32_t line, column;
} Location;

typedef struct {
  uint16_t kind, info;
  char name[];
} TypeDescriptor;

typedef struct {
  Location location;
  const TypeDescriptor *type, *other_type;
} Check;

static _Noreturn void fail_check(const Check *check, const char *cause, const char *error) {
  // Only the main file's lines have the same numbers in the program's whole text.
  if (strstr(check->location.file, "queenscope-program")) current_line = check->location.line;
  stop(cause, error);
}

void __ubsan_handle_out_of_bounds(const Check *check, uintptr_t index) {
  (void)index;
  fail_check(check, "exception", "an index is out of bounds");
}

// Address 0 can be read in WebAssembly, so a null pointer would otherwise go unnoticed.
void __ubsan_handle_type_mismatch_v1(const Check *check, uintptr_t pointer) {
  if (!pointer) fail_check(check, "exception", "it uses a null pointer (segmentation fault)");
}

// A `long` has 64 bits on most computers, so a result that does not fit here is no bug.
static void check_long(const Check *check, const TypeDescriptor *type) {
  if (strstr(type->name, "'long'") || !strcmp(type->name, "'unsigned long'"))
    fail_check(check, "unsupported",
               "a long has only 32 bits in the Lab, and this number needs more. Use long long");
}

#define ON_OVERFLOW(name, field)                                                                   \
  void __ubsan_handle_##name(const Check *check, uintptr_t left, uintptr_t right) {                \
    (void)left, (void)right;                                                                       \
    check_long(check, check->field);                                                               \
  }

ON_OVERFLOW(add_overflow, type)
ON_OVERFLOW(sub_overflow, type)
ON_OVERFLOW(mul_overflow, type)
ON_OVERFLOW(shift_out_of_bounds, type)
ON_OVERFLOW(implicit_conversion, other_type)

void __ubsan_handle_negate_overflow(const Check *check, uintptr_t value) {
  (void)check, (void)value;
}

void __ubsan_handle_divrem_overflow(const Check *check, uintptr_t left, uintptr_t right) {
  (void)check, (void)left, (void)right;
}

// The C++ library is built without exceptions, so a program can only be stopped at a `throw`.
void *__cxa_allocate_exception(size_t size) { return calloc(1, size); }

_Noreturn void __cxa_throw(void *exception, const char *const *type_info, void *destructor) {
  (void)destructor;
  const char *name = type_info[1];
  // A standard exception has its message after the pointer to its virtual functions.
  bool has_message =
      !strncmp(name, "St", 2) && !strstr(name, "bad_") && !strstr(name, "9exception");
  char error[200] = "it throws an exception";
  if (has_message)
    snprintf(error, sizeof error, "it throws %s: %s", name + strspn(name, "St0123456789"),
             ((const char **)exception)[1]);
  stop("exception", error);
}

// The C++ library calls this when one of its own checks fails.
_Noreturn void qs_abort(const char *format, ...) __asm__("_ZNSt3__222__libcpp_verbose_abortEPKcz");
_Noreturn void qs_abort(const char *format, ...) {
  char text[400];
  va_list values;
  va_start(values, format);
  vsnprintf(text, sizeof text, format, values);
  va_end(values);
  text[strcspn(text, "\n")] = 0;
  const char *reason = strstr(text, "failed: ");
  stop("exception", reason ? reason + strlen("failed: ") : text);
}

// Lab manuals call `system` to clear the screen or to pause.
__attribute__((weak)) int system(const char *command) {
  const char *harmless[] = {"cls", "clear", "pause", "color", "title", "chcp"};
  for (size_t at = 0; at < sizeof harmless / sizeof *harmless; at++)
    if (!strncasecmp(command, harmless[at], strlen(harmless[at]))) return 0;
  stop("unsupported", "the Lab cannot start other processes");
}
