import { Zip, ZipDeflate } from "fflate";
import { Pacer } from "../pacer.ts";
import type { SiteFiles } from "./site.ts";

const SLICE_BYTES = 32 * 1024;

export async function zipOf(files: SiteFiles): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  const pacer = new Pacer();
  for (const [name, content] of files) {
    const bytes = typeof content === "string" ? Buffer.from(content) : content;
    const entry = new ZipDeflate(name);
    zip.add(entry);
    for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
      entry.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
      await pacer.letOthersRun();
    }
  }
  zip.end();
  return Buffer.concat(pieces);
}
