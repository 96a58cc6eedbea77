import pg, { type ClientConfig } from "pg";
import { CHANNEL } from "./queries.ts";

const RECONNECT_MS = 500;

/** Calls `wake` after each commit of any server, and after each reconnection, until the returned function is called. */
export function listen(config: ClientConfig, wake: () => void): () => void {
  let client: pg.Client;
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;

  function connect(): void {
    const own = new pg.Client(config);
    const retry = (): void => {
      if (stopped || own !== client || timer) return;
      void own.end().catch(() => undefined);
      timer = setTimeout(connect, RECONNECT_MS);
    };
    [client, timer] = [own, undefined];
    own.on("notification", wake).on("error", retry).on("end", retry);
    own
      .connect()
      .then(() => own.query(`LISTEN ${CHANNEL}`))
      .then(wake, retry);
  }

  connect();
  return () => {
    stopped = true;
    clearTimeout(timer);
    void client.end().catch(() => undefined);
  };
}
