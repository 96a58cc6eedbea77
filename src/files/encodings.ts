import { isAscii, isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { type Bytes, chunksOf } from "./bytes.ts";
import { FileError, type Notice } from "./errors.ts";

/**
 * What the detector may answer, and the usual name of each. A few names are too little to tell more apart: with
 * Windows-1250 and 1251 among them, Müller is Hungarian and Zoë is Russian. The decoder is the better judge of
 * UTF-16's byte order.
 */
const DETECTED: Readonly<Record<string, string>> = {
  "utf-8": "UTF-8",
  "utf-8-sig": "UTF-8",
  "utf-16": "UTF-16",
  "utf-16-le": "UTF-16",
  "utf-16-be": "UTF-16",
  "windows-1252": "Windows-1252",
  cp932: "Shift-JIS",
  cp949: "EUC-KR",
};
const SAMPLE_BYTES = 64 * 1024;
/** Enough to show the zero halves of UTF-16. */
const FEWEST_BYTES = 4;

export interface TextOptions {
  /** Such as `windows-1250`. It overrules what would have been found. */
  readonly encoding?: string | undefined;
  readonly notice?: Notice | undefined;
}

type Decoder = ReturnType<typeof iconv.getDecoder>;

/** A file's text, a piece at a time. Plain ASCII shows no encoding, so that is settled where the ASCII ends. */
export async function* decodeText(bytes: Bytes, { encoding, notice }: TextOptions): AsyncGenerator<string> {
  let decoder = encoding === undefined ? undefined : decoderOf(encoding);
  let waiting = Buffer.alloc(0);
  for await (const chunk of bytes) {
    waiting = Buffer.concat([waiting, chunk]);
    if (waiting.length >= SAMPLE_BYTES && !isPlain(waiting)) decoder ??= await decoderFor(waiting, notice);
    if (!decoder && (waiting.length < FEWEST_BYTES || !isPlain(waiting))) continue;
    for (const piece of chunksOf(waiting)) yield decoder ? decoder.write(piece) : piece.toString();
    waiting = Buffer.alloc(0);
  }
  if (!isPlain(waiting)) decoder ??= await decoderFor(waiting, notice);
  yield decoder ? decoder.write(waiting) + (decoder.end() ?? "") : waiting.toString();
}

const isPlain = (bytes: Buffer): boolean => isAscii(bytes) && !bytes.includes(0);

async function decoderFor(sample: Buffer, notice: Notice | undefined): Promise<Decoder> {
  // The detector's tables take 50 MB, which is spared where there is nothing to guess.
  const wholeLines = sample.subarray(0, sample.length < SAMPLE_BYTES ? undefined : sample.lastIndexOf("\n"));
  if (isUtf8(wholeLines) && !isAscii(wholeLines) && !sample.includes(0)) return decoderOf("utf-8");
  const { detect } = await import("jschardet");
  const { encoding } = detect(sample.subarray(0, SAMPLE_BYTES), { detectEncodings: Object.keys(DETECTED) });
  const name = DETECTED[encoding?.toLowerCase() ?? ""];
  if (!name) throw new FileError("unreadable-file", "This is not a text file or an xlsx workbook.");
  if (!/^utf/i.test(name))
    notice?.(`Read as ${name}. If names look wrong, say how the text was saved with --encoding.`);
  return decoderOf(name);
}

function decoderOf(encoding: string): Decoder {
  if (iconv.encodingExists(encoding)) return iconv.getDecoder(encoding);
  throw new FileError("unreadable-file", `There is no encoding "${encoding}". Give one such as utf-8 or windows-1250.`);
}
