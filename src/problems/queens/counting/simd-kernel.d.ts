/** This module holds the bytes of kernel.as.ts, as compiled by tools/simd-kernel-plugin.ts. */
declare module 'virtual:simd-kernel' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
