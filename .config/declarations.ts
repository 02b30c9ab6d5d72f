import { execSync } from 'node:child_process';
import { build, type OutputChunk } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import { ENTRIES, fromRoot, isDependency } from './shared.ts';

/** Joins the declarations that tsc writes, leaving only what the public names need. */
export async function publicDeclarations(): Promise<OutputChunk[]> {
  execSync('tsc -p .config/tsconfig.types.json', { cwd: fromRoot(''), stdio: 'inherit' });
  const { output } = await build({
    input: Object.fromEntries(ENTRIES.map((name) => [name, fromRoot(`build/types/src/${name}.d.ts`)])),
    external: isDependency,
    plugins: [dts({ dtsInput: true, tsconfig: false })],
    checks: { bundlerTimings: false },
    write: false,
  });
  return output.filter((file) => file.type === 'chunk');
}
