// The loopback server behind `play` and `edit`. It answers a fixed table of routes, and only to its own pages.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InvalidArgumentError, Option } from 'commander';

export type Route = (request: IncomingMessage, response: ServerResponse, url: URL) => unknown;

/** By method and path, as in `GET /file`. */
export type Routes = Record<string, Route>;

export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const LOOPBACK = '127.0.0.1';
const FIRST_PORT = 20_000;
const PORTS = 10_000;

const HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': "frame-ancestors 'none'; object-src 'none'; base-uri 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

export function send(response: ServerResponse, type: string, body: string | Uint8Array): void {
  response.setHeader('content-type', typeof body === 'string' ? `${type}; charset=utf-8` : type).end(body);
}

export function portOption(): Option {
  return new Option('-p, --port <number>', 'the port; 0 takes any that is free').argParser((text) => {
    if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Expected 0 to 65535.');
    return Number(text);
  });
}

/** A foreign Host is a name that was made to point here; a foreign Origin is another site's page. */
function guard({ headers, method, socket, url }: IncomingMessage): void {
  const port = socket.localPort === 80 ? '' : `:${socket.localPort}`;
  const { host = '', origin = `http://${host}`, 'sec-fetch-site': site = 'none' } = headers;
  if (![LOOPBACK + port, `localhost${port}`].includes(host.toLowerCase()))
    throw new Refusal(403, `This server answers only to ${LOOPBACK}${port}.`);
  const isLinkFollowed = method === 'GET' && url === '/' && headers['sec-fetch-dest'] === 'document';
  const isOwn = origin === `http://${host}` && (site === 'none' || site === 'same-origin' || isLinkFollowed);
  if (!isOwn) throw new Refusal(403, 'This server answers only to its own pages.');
}

async function answer(routes: Routes, request: IncomingMessage, response: ServerResponse): Promise<void> {
  for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
  try {
    guard(request);
    const url = URL.parse(request.url!, `http://${LOOPBACK}`);
    const route = url && routes[`${request.method === 'HEAD' ? 'GET' : request.method} ${url.pathname}`];
    if (!route) throw new Refusal(404, 'There is no such file.');
    await route(request, response, url);
  } catch (error) {
    response.statusCode = error instanceof Refusal ? error.status : 500;
    send(response, 'text/plain', (error as Error).message);
  }
}

/**
 * Serves until the process ends, and returns the address. Without a port, one `subject` always gets the same
 * if it is free: a browser keeps unsaved work by address, and an open page finds its server again.
 */
export async function serve(routes: Routes, subject: string, port?: number): Promise<string> {
  const server = createServer((request, response) => void answer(routes, request, response));
  const listen = async (at: number): Promise<Server> =>
    once(server.listen(at, LOOPBACK), 'listening').then(() => server);
  const usual = FIRST_PORT + (createHash('sha256').update(subject).digest().readUInt32BE() % PORTS);
  await listen(port ?? usual).catch((error: NodeJS.ErrnoException) => {
    if (port === undefined) return listen(0);
    const cause = error.code === 'EADDRINUSE' ? 'it is in use' : error.message;
    throw new Error(`Port ${port} cannot be used: ${cause}. Choose another with --port.`);
  });
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
