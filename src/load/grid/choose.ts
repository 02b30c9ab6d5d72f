// Of all that could be a grid in a file, finds the map: by its name, and by how much it is shaped like a level.
import { didYouMean, TilecastError } from '../../level/errors';
import { type ImportContext, quote, refuse } from '../context';
import { gridOf, type Rows } from './cells';
import { findFloor, type Reading } from './floor';

/** An array, or a run of lines, that may be the map. */
export interface Candidate {
  /** Of its variable, its key or its heading. */
  name?: string;
  line?: number;
  /** About how many cells it has. */
  size: number;
  /** Whether the file holds little else, so that it needs to prove nothing. */
  isWholeFile?: boolean;
  read(context: ImportContext): Rows;
}

interface Attempt {
  candidate: Candidate;
  notes: Set<string>;
  reading?: Reading;
  error?: TilecastError;
  /** From 0 to 1. */
  fitness: number;
}

/** The smallest room with walls around it. */
const LEAST_SIZE = 9;
/** How many of the largest candidates are tried. */
const MOST_TRIED = 200;
/** Less fit than this, a grid needs its name to show that it is a map. */
const LEAST_FITNESS = 0.25;
/** Authors put their main map first, so a later one has to be clearly better. */
const NEARLY = 0.6;

/** How much a name speaks for a map. The first pattern that matches decides. */
const NAME_WEIGHTS: [RegExp, number][] = [
  [/floor|ceil|roof|sprite|object|item|enem|light|height|font|colou?r|palette|bitmap|logo|icon/i, 0.2],
  [/map|level|lvl|maze|world|grid|layout|board|dungeon|lab[yi]r|room|stage|scene|carte|karte|nivel/i, 4],
  [/tex(?:ture)?s?(?![a-z])|texture|pixel|image/i, 0.2],
  [/wall|tiles|cells|rows/i, 4],
];

export function chooseGrid(all: Candidate[], context: ImportContext): Reading {
  const attempts = worthTrying(all).map((each) => attempt(each, context));
  const grids = attempts.filter(({ reading }) => reading && Math.min(reading.width, reading.height) >= 3);
  const chosen =
    context.options.level === undefined ? best(attempts, grids, context) : named(attempts, grids, context);
  if (chosen.error) throw chosen.error;

  const others = grids.filter((other) => other !== chosen && other.fitness > 0);
  const choice = others.length > 0 ? ` The option level picks another: ${listOf(others)}.` : '';
  if (choice || chosen.candidate.name || !chosen.candidate.isWholeFile)
    context.notes.add(`The map is ${describe(chosen)}.${choice}`);
  for (const note of chosen.notes) context.notes.add(note);
  return chosen.reading!;
}

export function worthTrying<Found extends Candidate>(all: Found[]): Found[] {
  const sizeable = all.filter(({ size, isWholeFile }) => size >= LEAST_SIZE || isWholeFile);
  const largest = new Set(sizeable.toSorted((a, b) => b.size - a.size).slice(0, MOST_TRIED));
  return sizeable.filter((each) => largest.has(each));
}

function attempt(candidate: Candidate, context: ImportContext): Attempt {
  const own = { ...context, notes: new Set<string>() };
  try {
    const reading = findFloor(gridOf(candidate.read(own), own), own);
    return { candidate, notes: own.notes, reading, fitness: reading.fitness };
  } catch (error) {
    if (!(error instanceof TilecastError)) throw error;
    return { candidate, notes: own.notes, error, fitness: 0 };
  }
}

function weightOf({ name = '' }: Candidate): number {
  return NAME_WEIGHTS.find(([pattern]) => pattern.test(name))?.[1] ?? 1;
}

function best(attempts: Attempt[], grids: Attempt[], { name }: ImportContext): Attempt {
  const isPlausible = (each: Attempt): boolean => {
    const { candidate, error, fitness } = each;
    if (candidate.isWholeFile || error?.code === 'limit') return true;
    // One of a list may as well be a row whose cells are lists.
    const isVouchedFor = weightOf(candidate) > 1 && !candidate.name!.endsWith(']');
    if (isVouchedFor) return error !== undefined || (fitness > 0 && grids.includes(each));
    return fitness >= LEAST_FITNESS && each.reading!.room.cells.length > 2 && grids.includes(each);
  };
  const plausible = attempts.filter(isPlausible);
  if (plausible.length === 0) {
    const hint = grids.length > 0 ? ` The option level opens one all the same: ${listOf(grids)}.` : '';
    refuse(
      name,
      `this is not a Tilecast level or a map in a known format, and it holds no grid with walls around open cells.${hint}`,
    );
  }
  const scores = plausible.map(
    ({ candidate, fitness }) => weightOf(candidate) * (0.1 + fitness) * candidate.size ** 0.25,
  );
  const top = Math.max(...scores);
  return plausible[scores.findIndex((score) => score >= NEARLY * top)];
}

function named(attempts: Attempt[], grids: Attempt[], { name, options }: ImportContext): Attempt {
  const wanted = `${options.level}`;
  const chosen =
    attempts.find(({ candidate }) => candidate.name?.toLowerCase() === wanted.toLowerCase()) ??
    (/^\d+$/.test(wanted) && (attempts.length === 1 ? attempts : grids)[Number(wanted)]);
  const names = grids.flatMap(({ candidate }) => candidate.name ?? []);
  const hint = didYouMean(wanted, names) || ` There are ${grids.length}, counted from 0: ${listOf(grids)}.`;
  return chosen || refuse(name, `there is no grid ${quote(options.level)}.${hint}`, 'argument');
}

function describe({ candidate: { name, line }, reading }: Attempt): string {
  const size = `${reading!.width}×${reading!.height}`;
  return `${name ? quote(name) : 'the grid'} (${size}${line ? `, line ${line}` : ''})`;
}

function listOf(attempts: Attempt[]): string {
  return `${attempts.slice(0, 8).map(describe).join(', ')}${attempts.length > 8 ? ' and more' : ''}`;
}
