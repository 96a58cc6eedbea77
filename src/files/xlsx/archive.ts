import { StringDecoder } from "node:string_decoder";
import { crc32 } from "node:zlib";
import { SaxesParser } from "saxes";
import { type Entry, fromBufferPromise, type ZipFile } from "yauzl";
import { type Bytes, chunksOf } from "../bytes.ts";
import { FileError } from "../errors.ts";
import { partAllowance, sizeAllowance } from "./limits.ts";

// The parser holds every open element and the whole of a tag or a text. No spreadsheet comes near these.
const MAX_DEPTH = 100;
const MAX_BYTES_BETWEEN_TAGS = 1024 * 1024;

export type Attributes = Readonly<Record<string, string | undefined>>;

/** Hears a part's XML. Elements are named without their prefixes. */
export interface XmlListener {
  open?(element: string, attributes: Attributes, parent: string | undefined): void;
  text?(text: string, element: string | undefined, parent: string | undefined): void;
  close?(element: string): void;
}

export const damaged = (): FileError =>
  new FileError("unreadable-file", "This is not an xlsx workbook, or it is damaged. Save it as xlsx or CSV.");

function refuse(error: unknown): never {
  throw error instanceof FileError ? error : damaged();
}

/** A zip of XML parts. It is held packed, and a part is unpacked a piece at a time. */
export class Archive {
  readonly #zip: ZipFile;
  readonly #parts: ReadonlyMap<string, Entry>;
  /** Counted as it is read too, since many sheets may name one part. */
  readonly #unpacked = sizeAllowance();
  readonly #skimmed = sizeAllowance();

  private constructor(zip: ZipFile, parts: ReadonlyMap<string, Entry>) {
    this.#zip = zip;
    this.#parts = parts;
  }

  static async open(bytes: Bytes): Promise<Archive> {
    const zip = await fromBufferPromise(await collect(bytes)).catch(refuse);
    return new Archive(zip, await partsOf(zip).catch(refuse));
  }

  has(path: string): boolean {
    return this.#parts.has(path.toLowerCase());
  }

  async read(path: string, listener: XmlListener): Promise<void> {
    for await (const _piece of this.readInPieces(path, listener));
  }

  /** A part's bytes, neither parsed nor checked. */
  async *skim(path: string): AsyncGenerator<Buffer> {
    try {
      for await (const chunk of await this.#zip.openReadStreamPromise(this.#partAt(path))) {
        this.#skimmed.spend(chunk.length);
        yield chunk;
      }
    } catch (error) {
      refuse(error);
    }
  }

  #partAt(path: string): Entry {
    const part = this.#parts.get(path.toLowerCase());
    if (!part) throw damaged();
    return part;
  }

  /** Pauses after each piece, so that the caller can pass on what the listener has gathered. */
  async *readInPieces(path: string, listener: XmlListener): AsyncGenerator<void> {
    const part = this.#partAt(path);
    const xml = new XmlReader(listener);
    let checksum = 0;
    try {
      for await (const chunk of await this.#zip.openReadStreamPromise(part)) {
        this.#unpacked.spend(chunk.length);
        checksum = crc32(chunk, checksum);
        for (const piece of chunksOf(chunk)) {
          xml.write(piece);
          yield;
        }
      }
      xml.end();
    } catch (error) {
      refuse(error);
    }
    if (checksum !== part.crc32) throw damaged();
  }
}

async function collect(bytes: Bytes): Promise<Buffer> {
  const size = sizeAllowance();
  const chunks: Buffer[] = [];
  for await (const chunk of bytes) {
    size.spend(chunk.length);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The declared sizes can be trusted, because yauzl stops at a part that outgrows its own. */
async function partsOf(zip: ZipFile): Promise<Map<string, Entry>> {
  partAllowance().spend(zip.entryCount);
  const size = sizeAllowance();
  const parts = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) {
    size.spend(entry.uncompressedSize);
    parts.set(entry.fileName.toLowerCase(), entry);
  }
  return parts;
}

class XmlReader {
  readonly #parser = new SaxesParser();
  readonly #decoder = new StringDecoder();
  #bytesSinceTag = 0;

  constructor(listener: XmlListener) {
    const path: string[] = [];
    const hearText = (text: string): void => listener.text?.(text, path.at(-1), path.at(-2));
    this.#parser.on("text", hearText);
    this.#parser.on("cdata", hearText);
    this.#parser.on("opentag", ({ name, attributes }) => {
      const element = name.slice(name.indexOf(":") + 1);
      listener.open?.(element, attributes, path.at(-1));
      path.push(element);
      if (path.length > MAX_DEPTH) throw damaged();
      this.#bytesSinceTag = 0;
    });
    this.#parser.on("closetag", () => {
      const element = path.pop() as string;
      listener.close?.(element);
    });
  }

  write(piece: Buffer): void {
    if (this.#bytesSinceTag > MAX_BYTES_BETWEEN_TAGS) throw damaged();
    this.#bytesSinceTag += piece.length;
    this.#parser.write(this.#decoder.write(piece));
  }

  end(): void {
    this.#parser.close();
  }
}
