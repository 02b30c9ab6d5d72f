import type { ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Editor } from './editor';
import type { Session } from './files/session';
import type { Swatches } from './files/swatches';
import type { Problem } from './problems/problems';

/** All that the parts of the page share. */
export interface Workspace {
  editor: Editor;
  session: Session;
  swatches: Swatches;
  problems: ReadonlySignal<Problem[]>;
  /** The URL of a level to offer as an example. */
  example?: string;
}

export const WorkspaceContext = createContext<Workspace>(undefined as never);

export const useWorkspace = (): Workspace => useContext(WorkspaceContext);
