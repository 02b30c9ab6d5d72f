import { StrictMode, useEffect, useRef } from 'react';
import { createRoot } from 'react-dom/client';
import { mount } from 'tilecast';

function Level({ src }) {
  const canvas = useRef(null);
  useEffect(() => {
    const life = new AbortController();
    void mount(canvas.current, { level: src, signal: life.signal });
    return () => life.abort();
  }, [src]);
  return <canvas ref={canvas} width={640} height={360} />;
}

createRoot(document.querySelector('#root')).render(
  <StrictMode>
    <Level src="level.json" />
  </StrictMode>,
);
