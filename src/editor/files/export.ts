// Makes one HTML file that plays a level, and all that it leads to.
import { checkLevel, type Level, loadLevel } from 'tilecast';
import { fileOf } from '../model/sources';
// oxlint-disable-next-line import/default -- the build turns the module into its URL
import playerUrl from '../player/main.ts?standalone';
import { playerPage } from '../player/page';
import { offerDownload } from './homes';
import { linksOf, wholeLevel, packed } from './linked';
import { download } from './media';
import { type Session, stemOf } from './session';

/** A page that cannot play is no use, so a level must load with nothing but itself. */
async function expectPlayable(level: Level, name: string): Promise<void> {
  const loaded = await loadLevel(level, { read: () => Promise.reject(new Error('it is missing')) }).catch(
    (error: Error) => {
      throw new Error(error.message.replaceAll(/^level: /gm, `${name}: `));
    },
  );
  const faults = (await checkLevel(loaded)).errors.map(
    ({ path, message }) => `${path.join(' › ')}: ${message}`,
  );
  for (const src of Object.values(level.sounds ?? {}).map(fileOf))
    if (!src?.startsWith('data:')) faults.push(`the sound ${src} cannot be read.`);
  if (faults.length > 0) throw new Error(faults.map((fault) => `${name}: ${fault}`).join('\n'));
}

export function exportPage(session: Session): Promise<void> {
  return session.attempt('The level was not exported', async () => {
    const paths = new Set([session.name.value]);
    const levels: [string, Level][] = [];
    for (const path of paths) {
      const level = await wholeLevel(session, path);
      await expectPlayable(level, path);
      for (const link of linksOf(level)) paths.add(link);
      levels.push([path, packed(level, path)]);
    }
    const script = await (await download(playerUrl)).text();
    offerDownload(`${stemOf(session.name.value)}.html`, playerPage(script, levels));
    session.editor.say(
      `Exported one HTML file${levels.length > 1 ? ` with ${levels.length} levels` : ''}. It plays anywhere.`,
    );
  });
}
