import { once } from "node:events";
import type { Server as HttpServer } from "node:http";
import { type AddressInfo, Server, type Socket } from "node:net";
import { isLoopback } from "./addresses.ts";

/** Where a server listens. That can change while it runs, with no connection from this computer lost. */
export class Listener {
  readonly #server: HttpServer;
  readonly #fromOtherDevices = new Set<Socket>();

  constructor(server: HttpServer) {
    this.#server = server;
    server.on("connection", (socket: Socket) => {
      if (isLoopback(socket.remoteAddress ?? "")) return;
      this.#fromOtherDevices.add(socket);
      socket.once("close", () => this.#fromOtherDevices.delete(socket));
    });
  }

  /** If the new address cannot be had, it goes back to the old one, and rejects. */
  async moveTo(host: string): Promise<void> {
    const bound = this.#server.address() as AddressInfo | null;
    if (!bound || bound.address === host) return;
    // HTTP's own `close` would also hang up on connections that are between two requests.
    Server.prototype.close.call(this.#server);
    try {
      await once(this.#server.listen(bound.port, host), "listening");
    } catch (error) {
      await once(this.#server.listen(bound.port, bound.address), "listening");
      throw error;
    }
    if (isLoopback(host)) for (const socket of this.#fromOtherDevices) socket.destroy();
  }
}
