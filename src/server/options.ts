export interface ServerOptions {
  /** 8000 by default. With 0, the system picks a free one. */
  readonly port?: number | undefined;
  /** In place of the stored choice, which is `127.0.0.1` until other devices are let in. */
  readonly host?: string | undefined;
  /** A SQLite file, `./pinfall.db` by default, or a `postgres://` address. */
  readonly db?: string | undefined;
  /** The folder of backups. By default it is `pinfall-backups`, beside a SQLite file or else in the current folder. */
  readonly backups?: string | undefined;
  /** How many lanes the house has, in place of the stored number, which begins as 12. */
  readonly lanes?: number | undefined;
  /** The desk's key, in place of a stored one. */
  readonly key?: string | undefined;
  /** Lets the four classic routes make and score their own games without a key. It has no effect with `key`. */
  readonly open?: boolean | undefined;
  /** The server is behind one reverse proxy, whose X-Forwarded headers it believes. */
  readonly trustProxy?: boolean | undefined;
  /** The origins of other sites whose pages may use the API. */
  readonly cors?: readonly string[] | undefined;
  /** The host names that a server without a key answers to. */
  readonly allowHosts?: readonly string[] | undefined;
  /** For the JSON lines on standard error. `debug` adds one for each request. */
  readonly logLevel?: "debug" | "info" | "warn" | "error" | "silent" | undefined;
}

/** How the server was started. `host` and `lanes` are set only where they overrule the house's settings. */
export type Options = {
  readonly [Name in Exclude<keyof ServerOptions, "key" | "backups" | "host" | "lanes">]-?: NonNullable<
    ServerOptions[Name]
  >;
} & {
  readonly host: string | undefined;
  readonly lanes: number | undefined;
  readonly key: string | undefined;
  readonly backups: string | undefined;
  readonly demo: boolean;
};

export function optionsFrom(options: ServerOptions): Options {
  const { port = 8000, host, db = "pinfall.db", lanes, open = false, trustProxy = false } = options;
  const { cors = [], allowHosts = [], logLevel = "info" } = options;
  return {
    port,
    host,
    db,
    backups: options.backups,
    lanes,
    key: options.key?.trim() || undefined,
    open,
    trustProxy,
    cors,
    allowHosts,
    logLevel,
    demo: false,
  };
}
