// Parsers for the values of options.
import { InvalidArgumentError } from 'commander';

export function numberArgument(text: string): number {
  if (text.trim() === '' || !Number.isFinite(Number(text)))
    throw new InvalidArgumentError('Expected a number.');
  return Number(text);
}

export function sizeArgument(text: string): { width: number; height: number } {
  const [, width, height] = /^\s*(\d+)\s*[x×*,]\s*(\d+)\s*$/i.exec(text)?.map(Number) ?? [];
  if (!width || !height) throw new InvalidArgumentError('Expected a width and a height, such as 640x360.');
  return { width, height };
}

export function poseArgument(text: string): { x: number; y: number; angle?: number } {
  const parts = text
    .trim()
    .split(/\s*[,;\s]\s*/)
    .map((part) => (part === '' ? NaN : Number(part)));
  if (parts.length < 2 || parts.length > 3 || !parts.every(Number.isFinite)) {
    throw new InvalidArgumentError('Expected x,y,angle, such as 2.5,1.5,90.');
  }
  const [x, y, angle] = parts;
  return angle === undefined ? { x, y } : { x, y, angle };
}

/** Gathers repeated `NAME=ROLE` options. */
export function layerArgument(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, role] = /^(.+)=(.+)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Expected NAME=ROLE, such as "Tile Layer 2=wall".');
  return { ...earlier, [name.trim()]: role.trim() };
}
