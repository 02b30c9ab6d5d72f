// Runs suites for browser.ts, which asks for the outcome until there is one: a driver will not wait for minutes.
import { BROWSER_SUITES } from './suites';
import type { Settings } from './suites/suite';
import type { Table } from './table';

export interface Outcome {
  tables?: Table | Table[];
  failure?: string;
}

const outcome: Outcome = {};

const letDriverIn = (): Promise<unknown> => new Promise((resume) => setTimeout(resume));

function start(suite: string, settings: Settings): void {
  outcome.tables = undefined;
  letDriverIn()
    .then(() => BROWSER_SUITES[suite]({ ...settings, onTurn: letDriverIn }))
    .then(
      (tables) => (outcome.tables = tables),
      (error: Error) => (outcome.failure = `${error.message}\n${error.stack}`),
    );
}

Object.assign(window, { start, outcome });
