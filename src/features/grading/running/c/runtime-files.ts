const TEXTS = import.meta.glob<string>('./runtime/**/*.{h,hpp,c,cpp}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/**
 * The recorder and the stand-in headers, by their paths beside a program. Each program is linked with
 * `queenscope/recorder.c`, compiled as C. A C++ program also needs `queenscope/allocation.cpp`.
 */
export const RUNTIME_FILES: Record<string, string> = Object.fromEntries(
  Object.entries(TEXTS).map(([path, text]) => [path.replace('./runtime', 'queenscope'), text]),
);
