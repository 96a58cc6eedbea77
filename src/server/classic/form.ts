import type { Readable } from "node:stream";
import { Busboy } from "@fastify/busboy";
import iconv from "iconv-lite";
import { MAX_FORM_FIELDS } from "../../protocol/limits.ts";
import { Refusal } from "./refusal.ts";

/** The charset that a Content-Type names. Like Django, this takes UTF-8 in place of one that it does not know. */
function charsetOf(contentType: string): string {
  const named = /;\s*charset\s*=\s*"?([^";\s]+)/i.exec(contentType)?.[1];
  return named && iconv.encodingExists(named) ? named : "utf-8";
}

const tooManyFields = (): Refusal => new Refusal(400, `A form has at most ${MAX_FORM_FIELDS} fields.`);

/** `URLSearchParams` cannot read this, since it takes every escape as UTF-8. */
export function parseUrlEncoded(contentType: string, body: Buffer): URLSearchParams {
  const charset = charsetOf(contentType);
  function decoded(escaped: string): string {
    const bytes = escaped
      .replaceAll("+", " ")
      .replace(/%[\da-f]{2}/gi, (code) => String.fromCharCode(Number.parseInt(code.slice(1), 16)));
    return iconv.decode(Buffer.from(bytes, "latin1"), charset);
  }

  const fields = body.toString("latin1").split("&", MAX_FORM_FIELDS + 1);
  if (fields.length > MAX_FORM_FIELDS) throw tooManyFields();
  const form = new URLSearchParams();
  for (const field of fields) {
    const [name = ""] = field.split("=", 1);
    form.append(decoded(name), decoded(field.slice(name.length + 1)));
  }
  return form;
}

/** Busboy decodes few charsets, so it is asked for each field's bytes, as if the field were a file. */
export function parseMultipart(contentType: string, body: Buffer): Promise<URLSearchParams> {
  const charset = charsetOf(contentType);
  const form = new URLSearchParams();
  function readPart(name: string, part: Readable, fileName: string | undefined): void {
    const chunks: Buffer[] = [];
    part.on("data", (chunk: Buffer) => chunks.push(chunk));
    if (fileName === undefined) part.on("end", () => form.append(name, iconv.decode(Buffer.concat(chunks), charset)));
  }

  const options = { isPartAFile: () => true, limits: { parts: MAX_FORM_FIELDS } };
  return new Promise<URLSearchParams>((resolve, reject) => {
    new Busboy({ headers: { "content-type": contentType }, ...options })
      .on("file", (name, part, fileName) => readPart(name, part.on("error", reject), fileName))
      .on("partsLimit", () => reject(tooManyFields()))
      .on("error", reject)
      .on("finish", () => resolve(form))
      .end(body);
  }).catch((error: Error) => {
    throw error instanceof Refusal ? error : new Refusal(400, `Multipart form parse error - ${error.message}`);
  });
}

/** A list is a repeated name, or failing that `name[0]`, `name[1]` and so on, in the order of the indices. */
export function listIn(form: URLSearchParams, name: string): unknown[] | undefined {
  if (form.has(name)) return form.getAll(name);
  const items = new Map<number, unknown>();
  for (const [field, value] of form) {
    const [, list, index, key] = /^(\w+)\[(\d+)\](.*)$/.exec(field) ?? [];
    if (list === name) items.set(Number(index), key ? { [key]: value } : value);
  }
  if (items.size === 0) return undefined;
  return [...items].sort(([a], [b]) => a - b).map(([, item]) => item);
}
