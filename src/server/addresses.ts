import { networkInterfaces } from "node:os";
import type { Options } from "./options.ts";

export const isLoopback = (address: string): boolean =>
  /^(?:localhost|(?:::ffff:)?127\.\d+\.\d+\.\d+|::1)$/i.test(address);

export const urlOf = (host: string, port: number): string =>
  `http://${host.includes(":") ? `[${host}]` : host}:${port}`;

/** Where the server listens. */
export const hostFor = ({ host }: Pick<Options, "host">, { otherDevices }: { otherDevices: boolean }): string =>
  host ?? (otherDevices ? "0.0.0.0" : "127.0.0.1");

export const isEveryAddress = (host: string): boolean => host === "0.0.0.0" || host === "::";

/** Where other devices on the network reach a server that listens on `host`. */
export function networkUrls(host: string, port: number): string[] {
  if (!isEveryAddress(host)) return isLoopback(host) ? [] : [urlOf(host, port)];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ internal, family }) => !internal && family === "IPv4")
    .map(({ address }) => urlOf(address, port));
}
