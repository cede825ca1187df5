import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { simdKernel } from './tools/simd-kernel-plugin.ts';

export default defineConfig({
  plugins: [simdKernel(), svelte({ configFile: false })],
  test: {
    chaiConfig: { truncateThreshold: 0 },
    include: ['test/**/*.test.ts'],
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
});
