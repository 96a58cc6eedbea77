import { isUtf8 } from "node:buffer";
import { listIn, parseMultipart, parseUrlEncoded } from "./form.ts";
import { Refusal } from "./refusal.ts";

/** A request's fields. A form can repeat a name; JSON has lists instead. */
export interface Fields {
  one(name: string): unknown;
  list(name: string): unknown;
}

export function readFields(contentType: string, body: Buffer | undefined): Fields | Promise<Fields> {
  if (!body?.length) return formFields(new URLSearchParams());
  const type = contentType.replace(/;.*/, "").trim().toLowerCase();
  if (type === "application/json") return jsonFields(parseJson(body));
  if (type === "application/x-www-form-urlencoded") return formFields(parseUrlEncoded(contentType, body));
  if (type === "multipart/form-data") return parseMultipart(contentType, body).then(formFields);
  throw new Refusal(415, `Unsupported media type "${contentType}" in request.`);
}

function parseJson(body: Buffer): unknown {
  try {
    if (!isUtf8(body)) throw new Error("the body is not UTF-8");
    return JSON.parse(body.toString().replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new Refusal(400, `JSON parse error - ${(error as Error).message}`);
  }
}

function jsonFields(value: unknown): Fields {
  if (value === null) throw new Refusal(400, { non_field_errors: ["No data provided"] });
  if (typeof value !== "object" || Array.isArray(value)) {
    throw new Refusal(400, {
      non_field_errors: [`Invalid data. Expected a dictionary, but got ${pythonType(value)}.`],
    });
  }
  const field = (name: string): unknown => (value as Record<string, unknown>)[name];
  return { one: field, list: field };
}

function formFields(form: URLSearchParams): Fields {
  return { one: (name) => form.getAll(name).at(-1), list: (name) => listIn(form, name) };
}

/** The service's messages name types as Python does. */
export function pythonType(value: unknown): string {
  if (Array.isArray(value)) return "list";
  if (typeof value === "number") return Number.isInteger(value) ? "int" : "float";
  return typeof value === "string" ? "str" : typeof value === "boolean" ? "bool" : "dict";
}
