// Starts the editor, on the page of `tilecast edit` or on a static one.
import { render } from 'preact';
import { BROWSER, serverHome } from './files/homes';
import { openUrl } from './files/open';
import { Session } from './files/session';
import { Swatches } from './files/swatches';
import { watchProblems } from './problems/problems';
import './styles/base.css';
import './styles/layout.css';
import './styles/panels.css';
import { App } from './ui/app';
import { pickExit } from './ui/level-picker';
import { WorkspaceContext } from './workspace';

const root = document.querySelector<HTMLElement>('#editor')!;

async function start(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const home = root.dataset.home === 'server' ? serverHome() : BROWSER;
  const session = await Session.start(home, query.get('file') ?? undefined);
  const { editor, images } = session;
  editor.askForExit = pickExit;
  const swatches = await Swatches.follow(editor, images);
  const workspace = {
    editor,
    session,
    swatches,
    problems: watchProblems(session),
    example: root.dataset.example,
  };
  root.replaceChildren();
  render(
    <WorkspaceContext.Provider value={workspace}>
      <App />
    </WorkspaceContext.Provider>,
    root,
  );

  const url = query.get('level');
  if (!url || session.home.hasFile) return;
  // A reload must bring back the work, rather than open the level afresh.
  history.replaceState(null, '', location.pathname);
  await session.open(() => openUrl(url));
}

start().catch((error: Error) =>
  render(
    <p class="fault" role="alert">
      {error.message}
    </p>,
    root,
  ),
);
