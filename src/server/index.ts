export type { ServerOptions } from "./settings.ts";
export { type RunningServer, startServer } from "./start.ts";
