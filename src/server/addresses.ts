import { networkInterfaces } from "node:os";
import { isLoopback } from "./access/policy.ts";

export const urlOf = (host: string, port: number): string =>
  `http://${host.includes(":") ? `[${host}]` : host}:${port}`;

export const isEveryAddress = (host: string): boolean => host === "0.0.0.0" || host === "::";

/** Where other devices on the network reach a server that listens on `host`. */
export function networkUrls(host: string, port: number): string[] {
  if (!isEveryAddress(host)) return isLoopback(host) ? [] : [urlOf(host, port)];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ internal, family }) => !internal && family === "IPv4")
    .map(({ address }) => urlOf(address, port));
}
