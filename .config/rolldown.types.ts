// Joins the declarations that tsc wrote to build/types, leaving only what the public names need.
import { defineConfig } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';

export default defineConfig({
  input: Object.fromEntries(
    ['index', 'element', 'terminal'].map((name) => [name, `build/types/src/${name}.d.ts`]),
  ),
  plugins: [dts({ dtsInput: true, tsconfig: false })],
  checks: { bundlerTimings: false },
  output: { dir: 'dist' },
});
