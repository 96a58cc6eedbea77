import { parentPort, workerData } from "node:worker_threads";
import { getDocumentProxy } from "unpdf";
import type { Piece } from "./pdf-lines.ts";

export interface PdfJob {
  readonly file: Uint8Array;
  readonly maxPages: number;
  readonly maxPieces: number;
}

/** Each page's text, or why there is none. */
export type PdfOutcome = Piece[][] | "damaged" | "locked" | "long" | "heavy";

const LONGEST_PIECE = 1000;

async function pagesOf({ file, maxPages, maxPieces }: PdfJob): Promise<PdfOutcome> {
  // Without `stopAtErrors`, a damaged page would quietly give only some of its rows.
  const pdf = await getDocumentProxy(new Uint8Array(file), { verbosity: 0, stopAtErrors: true });
  if (pdf.numPages > maxPages) return "long";
  const pages: Piece[][] = [];
  let count = 0;
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const view = page.getViewport({ scale: 1 });
    const pieces: Piece[] = [];
    for (const item of (await page.getTextContent()).items) {
      if (!("str" in item) || item.str.trim() === "") continue;
      count += item.str.split(" ").length;
      if (count > maxPieces || item.str.length > LONGEST_PIECE) return "heavy";
      const [alongX, alongY, , , left, base] = item.transform;
      const [x, y] = view.convertToViewportPoint(left, base);
      const [nextX, nextY] = view.convertToViewportPoint(left + alongX, base + alongY);
      // Slanted and upright text is a watermark or a margin's note.
      const isLevel = Math.abs(nextY - y) < (nextX - x) / 10;
      if (isLevel) pieces.push({ text: item.str, x, y, width: item.width, size: item.height });
    }
    pages.push(pieces);
  }
  return pages;
}

// The library fetches ahead, and leaves the failures of what it never needed unheard.
process.on("unhandledRejection", () => {});

const outcome = await pagesOf(workerData).catch(({ name }: Error) =>
  name === "PasswordException" ? "locked" : "damaged",
);
parentPort?.postMessage(outcome);
