// tools/clang-files.ts uses these too, since a precompiled header needs the flags of its users.
import type { CLanguage } from './parse.ts';

const SHARED_FLAGS = [
  // Programs from online judges read files unless this is defined.
  '-DONLINE_JUDGE',
  '-D_WASI_EMULATED_PROCESS_CLOCKS',
  '-D_WASI_EMULATED_SIGNAL',
  // The recorder shows a variable before it is set, and should not show what is left on the stack.
  '-ftrivial-auto-var-init=zero',
];

export const CLANG_FLAGS: Record<CLanguage, string[]> = {
  c: ['-std=gnu17', ...SHARED_FLAGS],
  cpp: [
    '-std=gnu++23',
    ...SHARED_FLAGS,
    // GCC lets a function reach its end without returning a value, and many programs rely on that.
    '-fno-strict-return',
    '-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST',
    '-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE',
  ],
};

/** The files that the build makes ahead, with the arguments that make each. */
export const PREBUILT = {
  'recorder.o': ['clang', '-O2', '-c', 'queenscope/recorder.c'],
  'allocation.o': ['clang++', '-O2', '-c', 'queenscope/allocation.cpp'],
  'library.pch': [
    ...[
      'clang++',
      ...CLANG_FLAGS.cpp,
      '-idirafter',
      'queenscope/include',
      '-fpch-instantiate-templates',
    ],
    ...['-Xclang', '-fno-pch-timestamp', '-x', 'c++-header', 'queenscope/library.hpp'],
  ],
};
