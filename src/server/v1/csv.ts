import { Readable } from "node:stream";
import { Pacer } from "../../house/pacer.ts";
import { UTF8_MARK } from "../../reports/writers/csv.ts";
import type { Sender } from "./handler.ts";

type Lines = Iterable<string> | AsyncIterable<string>;

const PIECE_LENGTH = 16 * 1024;

/** Sends a spreadsheet as it is written, and no faster than it is read. */
export const asCsv: Sender<{ name: string; lines: Lines }, void> = {
  send(reply, { name, lines }) {
    reply.headers({ "content-disposition": `attachment; filename="${name}.csv"`, "cache-control": "no-store" });
    reply.type("text/csv; charset=utf-8").send(csvDownload(lines));
  },
};

export const csvDownload = (lines: Lines): Readable => Readable.from(inPieces(lines), { objectMode: false });

async function* inPieces(lines: Lines): AsyncGenerator<string> {
  const pacer = new Pacer();
  let piece = UTF8_MARK;
  for await (const line of lines) {
    piece += line;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = "";
    await pacer.letOthersRun();
  }
  yield piece;
}
