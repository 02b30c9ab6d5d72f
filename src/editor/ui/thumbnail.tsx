import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useWorkspace } from '../workspace';

export function Thumbnail({ name }: { name: string }): JSX.Element {
  const { swatches } = useWorkspace();
  const canvas = useRef<HTMLCanvasElement>(null);
  const version = swatches.version.value;
  useEffect(() => {
    const element = canvas.current!;
    // A level may have thousands of textures, of which few are in sight.
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      const swatch = swatches.get(name);
      Object.assign(element, { width: swatch?.width ?? 1, height: swatch?.height ?? 1 });
      if (swatch) element.getContext('2d')!.drawImage(swatch, 0, 0);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [name, version]);
  return <canvas ref={canvas} class="thumbnail" width={1} height={1} aria-hidden="true" />;
}
