import { isAscii, isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { type Bytes, chunksOf } from "./bytes.ts";
import { FileError, type Notice } from "./errors.ts";

/** What the detector may answer, and the usual name of each. The decoder is the better judge of UTF-16's byte order. */
const DETECTED: Readonly<Record<string, string>> = {
  "utf-8": "UTF-8",
  "utf-8-sig": "UTF-8",
  "utf-16": "UTF-16",
  "utf-16-le": "UTF-16",
  "utf-16-be": "UTF-16",
  "windows-1252": "Windows-1252",
  "windows-1250": "Windows-1250",
  "windows-1251": "Windows-1251",
  gb18030: "GB18030",
  cp932: "Shift-JIS",
  cp949: "EUC-KR",
};
const OF_ANY_SCRIPT = ["windows-1252", "windows-1251", "cp932", "cp949", "gb18030"];
/** Polish, Czech and Slovak letters that Windows-1252 would show as a sign within a word, or as `øí` for `ří`. */
const CENTRAL =
  /[a-z][\x8d\x9d\x9f\xb3\xb9\xbe\xbf]|[\x8d\x8f\xa3\xaf\xbc][a-z]{2}|[\xd8\xf8][\xe1\xed]|[a-z]\xec[a-z]/;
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

export const notText = (): FileError =>
  new FileError("unreadable-file", "This is not a text file or an xlsx workbook.");

const isPlain = (bytes: Buffer): boolean => isAscii(bytes) && !bytes.includes(0);

async function decoderFor(sample: Buffer, notice: Notice | undefined): Promise<Decoder> {
  // The detector's tables take 50 MB, which is spared where there is nothing to guess.
  const wholeLines = sample.subarray(0, sample.length < SAMPLE_BYTES ? undefined : sample.lastIndexOf("\n"));
  if (isUtf8(wholeLines) && !isAscii(wholeLines) && !sample.includes(0)) return decoderOf("utf-8");
  const { detect } = await import("jschardet");
  const { encoding } = detect(sample.subarray(0, SAMPLE_BYTES), {
    detectEncodings: candidatesFor(sample.subarray(0, SAMPLE_BYTES)),
  });
  const name = DETECTED[encoding?.toLowerCase() ?? ""];
  if (!name) throw notText();
  if (!/^utf/i.test(name))
    notice?.(`Read as ${name}. If names look wrong, say how the text was saved with --encoding.`);
  return decoderOf(name);
}

/** A few names are too little for the detector: left to itself, it takes Müller for Hungarian and Hélène for Japanese. */
function candidatesFor(sample: Buffer): string[] {
  const text = sample.toString("latin1");
  const words = text.split(/[^a-zA-Z\x80-\xff]+/).filter((word) => word.length > 1 && /[\x80-\xff]/.test(word));
  const letters = words.join("");
  const isLatin = letters === "" || letters.replace(/[\x80-\xff]/g, "").length > letters.length / 2;
  const others = isLatin ? [CENTRAL.test(text) ? "windows-1250" : "windows-1252"] : OF_ANY_SCRIPT;
  return [...Object.keys(DETECTED).filter((name) => name.startsWith("utf")), ...others];
}

function decoderOf(encoding: string): Decoder {
  if (iconv.encodingExists(encoding)) return iconv.getDecoder(encoding);
  throw new FileError("unreadable-file", `There is no encoding "${encoding}". Give one such as utf-8 or windows-1250.`);
}
