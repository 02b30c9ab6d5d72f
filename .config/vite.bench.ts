// The benchmarks are bundled like a user's program, since a development server's module wrappers cost time.
import { defineConfig } from 'vite';
import wasm from 'vite-plugin-wasm';
import { alias, fromRoot } from './shared.ts';

const PROGRAMS = ['bench/main.ts', 'bench/editor.ts', 'bench/workloads/baseline-worker.ts'];

export default defineConfig(({ mode }) => ({
  root: fromRoot('bench'),
  publicDir: mode === 'page' && fromRoot('examples'),
  logLevel: 'error',
  plugins: [wasm()],
  resolve: { alias },
  build: {
    target: 'es2022',
    emptyOutDir: true,
    ...(mode === 'page'
      ? { outDir: fromRoot('build/bench-page') }
      : { outDir: fromRoot('build/bench'), ssr: true, rolldownOptions: { input: PROGRAMS.map(fromRoot) } }),
  },
}));
