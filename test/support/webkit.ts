// WebKitGTK, through its WebDriver server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { provide } from './launch.ts';

const START_SECONDS = 60;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function launchWebKit(env: NodeJS.ProcessEnv) {
  const port = await freePort();
  const server = spawn(await provide('webkit'), [`--port=${port}`], { env, stdio: 'ignore' });
  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  async function startSession(deadline: number) {
    while (Date.now() < deadline && !(await send('GET', '/status').catch(() => false))) await sleep(100);
    return send('POST', '/session', { capabilities: {} });
  }
  const { sessionId, capabilities } = await startSession(Date.now() + 1000 * START_SECONDS).catch((error) => {
    server.kill();
    throw error;
  });
  const session = `/session/${sessionId}`;
  return {
    version: capabilities.browserVersion as string,
    goto: (url: string) => send('POST', `${session}/url`, { url }),
    evaluate: (expression: string) =>
      send('POST', `${session}/execute/sync`, { script: `return (${expression})`, args: [] }),
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(() => server.kill()),
  };
}
