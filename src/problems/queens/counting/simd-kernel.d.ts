/** kernel.as.ts, compiled by tools/simd-kernel-plugin.ts. */
declare module 'virtual:simd-kernel' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
