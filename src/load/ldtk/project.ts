// Finds the level to read, and the project that defines its layers and tilesets.
import { didYouMean, TilecastError } from '../../level/errors';
import { validate } from '../../level/validate';
import { type ImportContext, quote, refuse } from '../context';
import { parseJson } from '../json';
import { LEVEL_IN_PROJECT, resolve } from '../locate';
import { sourceOf } from '../plan/textures';
import { readText } from '../text';
import { type LdtkLevel, type LdtkProject, levelSchema, projectSchema } from './schema';

export interface Opened {
  project: LdtkProject;
  level: LdtkLevel;
  /** The project's path from the file that was opened. Images' paths start there. */
  file: string;
}

export async function openLevel(document: Record<string, unknown>, context: ImportContext): Promise<Opened> {
  const { name } = context;
  if ('layerInstances' in document) return openLevelFile(document, context);
  if (parseInt(`${document.jsonVersion as string}`) > 1) {
    refuse(
      name,
      `this project is from LDtk ${quote(document.jsonVersion)}, and this Tilecast reads LDtk 1. Upgrade Tilecast.`,
    );
  }
  // Until 0.8, IntGrid values were kept in another field, and would be lost.
  if (/^0\.[0-7]\./.test(`${document.jsonVersion as string}`))
    refuse(name, `this project is from LDtk ${quote(document.jsonVersion)}. Save it again in LDtk 1.`);
  const project = validate(projectSchema, document, name, 'level');
  const chosen = choose(levelsOf(project), context);
  let place = `${name}: level ${quote(chosen.identifier)}`;
  let level = validate(levelSchema, chosen, place, 'level');
  if (!level.layerInstances && level.externalRelPath) {
    const src = sourceOf(level.externalRelPath);
    place = `${place}: ${src}`;
    const external = await readJson(src, place, context);
    if (Object(external).levels || (Object(external).externalRelPath && !Object(external).layerInstances)) {
      refuse(place, 'this refers on to other files; files must not refer to one another in a chain or loop.');
    }
    level = validate(levelSchema, external, place, 'level');
  }
  return { project, level, file: '' };
}

export function levelsOf({ levels, worlds }: LdtkProject): LdtkProject['levels'] {
  return [...levels, ...worlds.flatMap((world) => world.levels)];
}

/** LDtk keeps the level files of `Name.ldtk` in a folder `Name` beside it. */
async function openLevelFile(document: object, context: ImportContext): Promise<Opened> {
  const level = validate(levelSchema, document, context.name, 'level');
  const file = `../${context.files.url.pathname.split('/').at(-2)}.ldtk`;
  try {
    return {
      level,
      file,
      project: validate(projectSchema, await readJson(file, file, context), file, 'level'),
    };
  } catch (error) {
    if (!(error instanceof TilecastError)) throw error;
    context.notes.add(`Its project, ${file}, could not be read, so IntGrid values have no names or colours.`);
    return { level, file, project: validate(projectSchema, {}, file) };
  }
}

async function readJson(src: string, place: string, { files }: ImportContext): Promise<unknown> {
  return parseJson(await readText(files, resolve(src, files.url), place), place);
}

function choose<Level extends { identifier: string; iid: string }>(
  levels: Level[],
  { name, options, notes }: ImportContext,
): Level {
  if (levels.length === 0) refuse(name, 'the project has no levels.');
  const names = levels.map(({ identifier }) => identifier);
  const given = LEVEL_IN_PROJECT.exec(name)?.[1] ?? options.level;
  if (given === undefined) {
    if (levels.length > 1)
      notes.add(
        `This is ${quote(names[0])}, the first of ${levels.length} levels. The option level picks another.`,
      );
    return levels[0];
  }
  const wanted = `${given}`;
  const level =
    levels.find(
      ({ identifier, iid }) => identifier.toLowerCase() === wanted.toLowerCase() || iid === wanted,
    ) ??
    (/^\d+$/.test(wanted) && levels[Number(wanted)]);
  const hint =
    didYouMean(wanted, names) ||
    ` There are ${levels.length}, counted from 0: ${names.slice(0, 20).join(', ')}.`;
  return level || refuse(name, `there is no level ${quote(given)}.${hint}`, 'argument');
}
