declare module '*.wasm?url&inline' {
  const dataUrl: string;
  export default dataUrl;
}

declare module '*/build/scalar.js' {
  export default function instantiate(imports: object): unknown;
}
