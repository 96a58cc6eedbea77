import { MINUTE_MS } from "../../protocol/time.ts";
import { replyOrRefusal } from "../../protocol/transport.ts";
import { credentials } from "./session.ts";

/** Long enough for the browser to have begun saving the file. */
const KEPT_MS = MINUTE_MS;

/** Saves a file of the API under the name that the server gives it. A plain link could not carry the key. */
export async function download(path: string): Promise<void> {
  const response = await replyOrRefusal(await fetch(`/api/v1${path}`, { headers: credentials() }));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = response.headers.get("content-disposition")?.split('"')[1] ?? "pinfall";
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
