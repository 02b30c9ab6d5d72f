import { watchFile } from 'node:fs';
import type { ServerResponse } from 'node:http';
import type { Changed } from '../../editor/files/protocol';
import type { Route } from './server';

/** Polling sees a file that is replaced, or that does not exist yet, on every file system. */
const POLL_MILLISECONDS = 200;
const SETTLE_MILLISECONDS = 50;

/** A file URL with an escaped slash or a null in it stands for no file. */
const isPath = (url: URL): boolean => url.protocol === 'file:' && !/%(?:2f|00)/i.test(url.pathname);

/** Tells pages, by server-sent events, when any of some files changes, and once as they connect. */
export class Changes {
  private readonly pages = new Set<ServerResponse>();
  private readonly watched = new Set<string>();
  private readonly timers: Partial<Record<Changed, NodeJS.Timeout>> = {};

  readonly route: Route = (_, response) => {
    response.setHeader('content-type', 'text/event-stream').write('retry: 1000\ndata: level\n\n');
    this.pages.add(response);
    response.on('close', () => this.pages.delete(response));
  };

  watch(url: URL, what: Changed = 'level'): void {
    if (!isPath(url) || this.watched.has(url.href)) return;
    this.watched.add(url.href);
    watchFile(url, { interval: POLL_MILLISECONDS, persistent: false }, (now, before) => {
      if (now.ctimeMs === before.ctimeMs && now.size === before.size) return;
      clearTimeout(this.timers[what]);
      this.timers[what] = setTimeout(
        () => this.pages.forEach((page) => page.write(`data: ${what}\n\n`)),
        SETTLE_MILLISECONDS,
      );
    });
  }
}
