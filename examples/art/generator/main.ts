import { writeFileSync } from 'node:fs';
import { paintSheet } from './artwork.ts';
import { CATALOGUE } from './catalogue.ts';
import { encodePng } from './png.ts';

const folder = new URL('../', import.meta.url);
const entries: string[] = [];

for (const [name, artwork] of Object.entries(CATALOGUE)) {
  const sheet = paintSheet(name, artwork);
  writeFileSync(new URL(sheet.spec.src, folder), encodePng(sheet));
  entries.push(`  "${name}": ${JSON.stringify(sheet.spec)}`);
}

writeFileSync(new URL('textures.json', folder), `{\n${entries.join(',\n')}\n}\n`);
console.log(`Painted ${entries.length} textures.`);
