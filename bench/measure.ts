// Times workloads side by side. Each round gives every one a turn, so a busy moment slows them all alike.

export interface Workload {
  /** Does the work `count` times. */
  lap: () => unknown;
  count?: number;
}

/** Milliseconds for one piece of work. */
export interface Timing {
  median: number;
  /** Half the range between the quartiles, as a share of the median. */
  spread: number;
  samples: number[];
  /** How many times as fast as another commit. */
  speedUp?: number;
}

export interface Schedule {
  rounds: number;
  /** Counts only the time that this Node process runs for, which a busy machine changes less. */
  cpu?: boolean;
  /** Is told the share that is done, after each turn. It may throw to stop. */
  onTurn?: (done: number) => unknown;
}

/** Long enough for a compiler to finish optimising. */
const WARM_UP_MS = 150;
/** Long enough for a browser's coarse clock. */
const TURN_MS = 50;

export async function race<Name extends string>(
  workloads: Record<Name, Workload>,
  { rounds, cpu, onTurn }: Schedule,
): Promise<Record<Name, Timing>> {
  const entries = Object.entries<Workload>(workloads);
  const now = cpu ? cpuTime : (): number => performance.now();
  const samples = entries.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, [, workload]] of entries.entries()) {
      const sample = await takeTurn(workload, round === 0 ? WARM_UP_MS : TURN_MS, now);
      if (round > 0) samples[index].push(sample);
      await onTurn?.((round + (index + 1) / entries.length) / (rounds + 1));
    }
  }
  const timings = entries.map(([name], index) => [name, summarise(samples[index])]);
  return Object.fromEntries(timings) as Record<Name, Timing>;
}

function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function takeTurn({ lap, count = 1 }: Workload, leastMs: number, now: () => number): Promise<number> {
  const start = now();
  for (let laps = 1; ; laps++) {
    await lap();
    const elapsed = now() - start;
    if (elapsed >= leastMs) return elapsed / (laps * count);
  }
}

export function summarise(samples: number[]): Timing {
  const median = quantile(samples, 0.5);
  return { median, spread: (quantile(samples, 0.75) - quantile(samples, 0.25)) / 2 / median, samples };
}

export function quantile(samples: number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const place = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}
