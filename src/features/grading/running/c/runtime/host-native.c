// Connects the recorder to `queenscope record`, which has made standard output a file.
#include <setjmp.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

static FILE *report_file;
static int output_descriptor;

static void host_report(const char *text, size_t length) {
  fwrite(text, 1, length, report_file);
  fflush(report_file);
}

static size_t host_count_printed(void) { return lseek(output_descriptor, 0, SEEK_CUR); }

// This is processor time, so waiting for input does not count.
static double host_seconds(void) { return (double)clock() / CLOCKS_PER_SEC; }

static _Noreturn void host_exit(void) { _exit(1); }

#ifndef _WIN32
#include <sys/resource.h>

// Recorded calls take more room than plain ones, so they get more than the usual 8 MiB.
enum { STACK_BYTES = 60 << 20 };

static sigjmp_buf before_scan;

// A broken pointer in a variable must not crash a program that never uses it.
static void host_run_guarded(void (*action)(void)) {
  if (!sigsetjmp(before_scan, 0)) return action();
  page.length = whole_length;
  end_log("unreadable");
}

static void leave_scan(void) { siglongjmp(before_scan, 1); }

static void handle(int number, void (*handler)(int)) {
  // The handler has a stack of its own, since the program's may be full.
  static char stack[1 << 17];
  sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  struct sigaction action = {.sa_handler = handler, .sa_flags = SA_ONSTACK | SA_NODEFER};
  sigaction(number, &action, NULL);
}

static void raise_limits(void) {
  struct rlimit stack;
  if (getrlimit(RLIMIT_STACK, &stack) || stack.rlim_cur >= STACK_BYTES) return;
  stack.rlim_cur = STACK_BYTES;
  setrlimit(RLIMIT_STACK, &stack);
}
#else
#define SIGBUS SIGSEGV
static void host_run_guarded(void (*action)(void)) { action(); }
static void leave_scan(void) {}
static void handle(int number, void (*handler)(int)) { signal(number, handler); }
static void raise_limits(void) {}
#endif

static void on_signal(int number) {
  bool is_bad_address = number == SIGSEGV || number == SIGBUS;
  if (is_bad_address && is_scanning) leave_scan();
  const char *error = NULL;
  if (is_bad_address && depth > limits.depth) {
    go_to_recursive_call();
    error = "stack overflow";
  }
  fflush(stdout);
  report_end(error ? "exception" : NULL, error);
  signal(number, SIG_DFL);
  raise(number);
}

static void host_start(void) {
  report_file = fopen(getenv("QUEENSCOPE_REPORT"), "wb");
  // The copy stays with the first file if the program calls `freopen`.
  output_descriptor = dup(STDOUT_FILENO);
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
  raise_limits();
  int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGINT, SIGTERM};
  for (size_t at = 0; at < sizeof signals / sizeof *signals; at++) handle(signals[at], on_signal);
}
