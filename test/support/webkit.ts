// WebKitGTK, through its WebDriver server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { vi } from 'vitest';
import { provide } from './launch.ts';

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
  await vi.waitFor(() => send('GET', '/status'), 60_000);
  const session = `/session/${(await send('POST', '/session', { capabilities: {} })).sessionId}`;
  return {
    goto: (url: string) => send('POST', `${session}/url`, { url }),
    evaluate: (expression: string) =>
      send('POST', `${session}/execute/sync`, { script: `return (${expression})`, args: [] }),
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(() => server.kill()),
  };
}
