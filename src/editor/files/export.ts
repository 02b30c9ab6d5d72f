// Makes one HTML file that plays a level.
import { checkLevel, loadLevel } from 'tilecast';
import { stripped } from '../model/tidy';
// oxlint-disable-next-line import/default -- the build turns the module into its URL
import playerUrl from '../player/main.ts?standalone';
import { playerPage } from '../player/page';
import { embedImages } from './embed';
import { offerDownload } from './homes';
import { download } from './images';
import { type Session, stemOf } from './session';

export function exportPage(session: Session): Promise<void> {
  return session.attempt('The level was not exported', async () => {
    const name = session.name.value;
    const level = await embedImages(stripped(session.asSaved()), session.home.readImage);
    // A page that cannot play is no use, so the level must load with nothing but itself.
    const loaded = await loadLevel(level, { read: () => Promise.reject(new Error('it is missing')) });
    const { errors } = await checkLevel(loaded);
    if (errors.length > 0)
      throw new Error(errors.map(({ path, message }) => `${path.join(' › ')}: ${message}`).join('\n'));
    offerDownload(`${stemOf(name)}.html`, playerPage(await (await download(playerUrl)).text(), level));
    session.editor.say('Exported one HTML file that plays anywhere.');
  });
}
