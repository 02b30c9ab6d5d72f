import { checkLevel, type Level } from 'tilecast';

addEventListener('message', ({ data }: MessageEvent<Level>) => {
  checkLevel(data).then(postMessage, (error: Error) =>
    postMessage({ errors: [{ path: [], message: error.message }], warnings: [] }),
  );
});
