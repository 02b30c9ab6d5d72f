// Runs the suite that the address names. browser.ts asks for the outcome until there is one, since a driver
// will not wait for minutes.
import { BROWSER_SUITES } from './suites';
import type { Settings } from './suites/suite';
import type { Table } from './table';

export interface Outcome {
  tables?: Table | Table[];
  failure?: string;
}

const query = new URLSearchParams(location.search);
const suite = BROWSER_SUITES[query.get('suite')!];
const settings = JSON.parse(query.get('settings')!) as Settings;

const letDriverIn = (): Promise<unknown> => new Promise((resume) => setTimeout(resume));
const report = (outcome: Outcome): unknown => Object.assign(window, { outcome });

suite({ ...settings, onTurn: letDriverIn }).then(
  (tables) => report({ tables }),
  (error: Error) => report({ failure: `${error.message}\n${error.stack}` }),
);
