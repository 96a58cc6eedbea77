import { Worker } from "node:worker_threads";
import { type Bytes, wholeOf } from "../bytes.ts";
import { FileError } from "../errors.ts";
import type { HeadedTable, OpenOptions } from "../table.ts";
import { checkLength, fromReport } from "./open.ts";
import { linesOfPages } from "./pdf-lines.ts";
import type { PdfJob, PdfOutcome } from "./pdf-thread.ts";

const MAX_MIB = 20;
const MAX_PAGES = 100;
const MAX_PIECES = 200_000;
const MAX_SECONDS = 30;
const MAX_GROWTH_MIB = 400;
const MIB = 1024 * 1024;

/** The build's, also when this file is run from its source. */
const THREAD = new URL("../../../dist/files/printed/pdf-thread.js", import.meta.url);

const REFUSALS = {
  damaged: () => new FileError("unreadable-file", "This PDF is damaged, and its text cannot be read."),
  locked: () => new FileError("unreadable-file", "This PDF has a password. Save a copy without one."),
  long: () => new FileError("file-too-large", `A PDF has at most ${MAX_PAGES} pages. Save only those that you need.`),
  heavy: () => new FileError("file-too-large", "This PDF takes too much work to read. Copy its text into a file."),
};

export async function fromPdf(bytes: Bytes, options: OpenOptions): Promise<HeadedTable> {
  const file = await wholeOf(bytes, MAX_MIB, "A PDF");
  const outcome = await onThread({ file, maxPages: MAX_PAGES, maxPieces: MAX_PIECES });
  if (typeof outcome === "string") throw REFUSALS[outcome]();
  const lines = linesOfPages(outcome);
  if (lines.length === 0) {
    const advice = "Print the report to a PDF from its program, or type its figures";
    throw new FileError("unreadable-file", `This PDF has no text, as a scan or a photograph has none. ${advice}.`);
  }
  const blank = outcome.findIndex((page) => page.length === 0);
  if (blank >= 0) options.notice(`Page ${blank + 1} has no text, so nothing was read from it.`);
  checkLength(lines.length);
  return fromReport(lines, options);
}

/** A few bytes of PDF can unpack or loop without end, and only a thread can be stopped in the middle of that. */
async function onThread(job: PdfJob): Promise<PdfOutcome> {
  const deadline = performance.now() + MAX_SECONDS * 1000;
  // A thread's own limits do not cover its buffers.
  const mostMemory = process.memoryUsage.rss() + MAX_GROWTH_MIB * MIB;
  const thread = new Worker(THREAD, { workerData: job, execArgv: [] });
  let watch: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      thread
        .once("message", resolve)
        .on("error", reject)
        .once("exit", () => resolve("damaged"));
      watch = setInterval(() => {
        if (performance.now() > deadline || process.memoryUsage.rss() > mostMemory) resolve("heavy");
      }, 50);
    });
  } finally {
    clearInterval(watch);
    await thread.terminate();
  }
}
