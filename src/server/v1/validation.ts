import type { FastifySchema, FastifySchemaCompiler, FastifyServerOptions } from "fastify";
import type Type from "typebox";
import { Compile, type Validator } from "typebox/compile";
import type { TLocalizedValidationError as Mismatch } from "typebox/error";
import { HttpError } from "../problems.ts";
import { adviceOn } from "./advice.ts";

/** Checks a request's parts. Nothing in a body is coerced: a null must never score as a gutter ball. */
const compileValidator: FastifySchemaCompiler<Type.TObject> = ({ schema, httpPart }) => {
  // Compiled at its first use, since compiling them all would slow the start.
  let validator: Validator | undefined;
  return (given: Record<string, unknown>) => {
    validator ??= Compile(schema);
    const value = httpPart === "body" ? given : withNumbers(schema, given);
    if (validator.Check(value)) return { value };
    if (httpPart === "params") return { error: refusalOf(validator, value, "path") };
    return { error: refusalOf(validator, value, httpPart === "body" ? "body" : "query") };
  };
};

/** A reply's schema documents it, and the types hold the code to it. */
const compileSerializer = () => JSON.stringify;

/** Given these from the start, Fastify never loads compilers of its own. */
export const schemaController = {
  compilersFactory: { buildValidator: () => compileValidator, buildSerializer: () => compileSerializer },
} as unknown as NonNullable<FastifyServerOptions["schemaController"]>;

/** For a route that does not name its compilers, Fastify copies every shared schema. */
export const COMPILERS = {
  validatorCompiler: compileValidator as FastifySchemaCompiler<FastifySchema>,
  serializerCompiler: compileSerializer,
};

/** For a route whose body is too large to check on the main thread. */
export const compileAllButBody: FastifySchemaCompiler<FastifySchema> = (part) =>
  part.httpPart === "body" ? () => true : compileValidator({ ...part, schema: part.schema as Type.TObject });

/** Checks a body that its route has left unchecked. */
export function checkedBody<Schema extends Type.TSchema>(schema: Schema, value: unknown): Type.Static<Schema> {
  const validator = Compile(schema as Type.TSchema);
  if (!validator.Check(value)) throw refusalOf(validator, value, "body");
  return value as Type.Static<Schema>;
}

/** A path and a query are all text, so there digits stand for a number where one is expected. */
function withNumbers({ properties }: Type.TObject, given: Record<string, unknown>): Record<string, unknown> {
  const value = { ...given };
  for (const name in value) {
    const wanted = (properties[name] as { type?: string } | undefined)?.type;
    if (wanted === "integer" && /^\d+$/.test(String(value[name]))) value[name] = Number(value[name]);
  }
  return value;
}

function refusalOf(validator: Validator, value: unknown, part: "path" | "query" | "body"): HttpError {
  const errors = validator.Errors(value);
  const error = errors.find(({ keyword }) => keyword === "additionalProperties") ?? errors[0];
  const detail = describe(error, part);
  if (part === "path") return new HttpError(404, "not-found", detail, { advice: "Nothing is at this address." });
  return new HttpError(400, "invalid-request", detail, { advice: error && adviceOn(error) });
}

function describe(error: Mismatch | undefined, part: string): string {
  const where = error?.instancePath
    ? `"${error.instancePath.slice(1).replaceAll("/", ".")}" in the ${part}`
    : `The ${part}`;
  if (error?.keyword === "additionalProperties")
    return `${where} has no field "${error.params.additionalProperties[0]}".`;
  if (error?.keyword === "enum") return `${where} must be one of ${error.params.allowedValues.join(", ")}.`;
  return error?.keyword === "pattern" ? `${where} must be text, and not blank.` : `${where} ${error?.message}.`;
}
