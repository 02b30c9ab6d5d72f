// dist/level.schema.json, for editors' completion and checks.
import { writeFileSync } from 'node:fs';
import { levelJsonSchema } from '../src/level/json-schema.ts';
import { fromRoot } from './shared.ts';

writeFileSync(fromRoot('dist/level.schema.json'), JSON.stringify(levelJsonSchema()));
