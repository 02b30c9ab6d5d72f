// The builds for browsers leave this module out, and with it every branch that asks for Node.

const { process } = globalThis as { process?: Partial<NodeJS.Process> };

/** Undefined in pages and workers. */
export const nodeProcess = process?.getBuiltinModule && (process as NodeJS.Process);
