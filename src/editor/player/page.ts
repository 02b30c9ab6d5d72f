import type { Level } from 'tilecast';

const STYLE = `
html, body, canvas { display: block; width: 100%; height: 100%; margin: 0; background: #000; outline: 0; overflow: hidden; }
pre { position: fixed; inset: 0; margin: 0; padding: 2em; overflow: auto; background: #200e; color: #fff; font: 14px/1.5 monospace; white-space: pre-wrap; }
`;

/** A page that plays the first of some levels by itself or, given none, the one that its server has. `script` is main.ts, bundled. */
export function playerPage(script: string, levels?: [path: string, level: Level][]): string {
  // Nothing in a script element may look like the start of a comment or of its end tag.
  const data = JSON.stringify(levels ?? null).replaceAll('<', '\\u003c');
  const code = script.replace(/<(?=!--|\/?script)/gi, '\\x3c');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Tilecast</title>
<style>${STYLE}</style>
<canvas></canvas>
<pre role="alert" hidden></pre>
<script type="application/json" id="level">${data}</script>
<script type="module">${code}</script>
</html>
`;
}
