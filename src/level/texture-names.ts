import type { Path } from './errors';
import { walk } from './roles';
import { environmentSchema, KINDS, tileSchema } from './schema';

const TEXTURED = {
  entries: { ...environmentSchema.entries, ...KINDS.wall.entries, ...tileSchema.entries },
};

/** Calls `visit` for each texture name in a tile, wall, decal, sprite or environment. */
export function forEachTextureName(spec: object, visit: (name: string, path: Path) => void): void {
  walk(TEXTURED, spec, [], (role, name, path) => role === 'texture' && visit(name as string, [...path]));
}
