export const RIVALS = {
  simd: { title: 'SIMD WebAssembly', about: 'The kernel that pages get.', color: '#ffc857' },
  wasm: { title: 'Scalar WebAssembly', about: 'The same source, without SIMD.', color: '#5fe3f0' },
  js: { title: 'The kernel as JavaScript', about: 'For pages that forbid WebAssembly.', color: '#ff6fb8' },
  baseline: {
    title: 'Classic JavaScript',
    about: 'The usual algorithm, written with care.',
    color: '#b9c6ff',
  },
};
