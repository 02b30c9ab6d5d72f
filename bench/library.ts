// Races this tree's library against another commit's, through the public API that both have.
import * as tilecast from 'tilecast';
import { race, type Schedule, type Timing, type Workload } from './measure';
import { mapValues } from './table';

export type Library = typeof tilecast;

export interface Rival {
  commit: string;
  /** Its built entry point. */
  url: string;
}

export interface Contest extends Schedule {
  against?: Rival;
}

export type Entrant = (library: Library) => Workload | Promise<Workload>;

export const loadRival = ({ url }: Rival): Promise<Library> => import(/* @vite-ignore */ url);

/** With `against`, each workload runs on that commit too, and its timing says how much faster this tree is. */
export async function raceLibraries<Name extends string>(
  entrants: Record<Name, Entrant>,
  contest: Contest,
): Promise<Record<Name, Timing>> {
  const rival = contest.against && (await loadRival(contest.against));
  const workloads: Record<string, Workload> = {};
  for (const [name, entrant] of Object.entries<Entrant>(entrants)) {
    workloads[name] = await entrant(tilecast);
    const theirs = rival && (await ifAble(entrant, rival));
    if (theirs) workloads[`their ${name}`] = theirs;
  }
  const timings = await race(workloads, contest);
  return mapValues(entrants, (_, name) => {
    const theirs = timings[`their ${name}`];
    return { ...timings[name], speedUp: theirs && theirs.median / timings[name].median };
  }) as Record<string, Timing>;
}

/** An older commit refuses a level or an option that it does not know. */
async function ifAble(entrant: Entrant, library: Library): Promise<Workload | undefined> {
  try {
    const workload = await entrant(library);
    await workload.lap();
    return workload;
  } catch (error) {
    if (error instanceof library.TilecastError) return undefined;
    throw error;
  }
}
