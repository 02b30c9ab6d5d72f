import { TilecastError } from '../level/errors';
import type { Files } from './files';
import type { ImportOptions } from './options';

export async function importLevel(
  value: unknown,
  text: string | undefined,
  { name }: { name: string; files: Files; options: ImportOptions },
): Promise<{ level: unknown; format: string; notes: string[] }> {
  if (value === undefined && text !== undefined)
    throw new TilecastError('file', `${name}: this is not JSON.`);
  return { level: value, format: 'tilecast', notes: [] };
}
