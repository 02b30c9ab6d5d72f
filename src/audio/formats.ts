/** How each format that browsers decode begins, by its media type. */
const SIGNATURES = {
  'audio/wav': /^RIFF[^]{4}WAVE/,
  'audio/ogg': /^OggS/,
  'audio/flac': /^fLaC/,
  'audio/aac': /^\xff[\xf0\xf1\xf8\xf9]/,
  'audio/mpeg': /^(ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/,
  'audio/mp4': /^[^]{4}ftyp(M4A|mp4|iso|dash)/,
  'audio/webm': /^.E\xdf\xa3/,
};

export const NOT_A_SOUND = 'it is not a WAV, MP3, Ogg, FLAC, AAC or WebM sound';

export function soundType(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
}
