/** The URL of a module bundled with all that it imports. See .config/standalone.ts. */
declare module '*?standalone' {
  const url: string;
  export default url;
}
