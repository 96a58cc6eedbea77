import Type from "typebox";
import type { Mapping } from "./columns.ts";

export const Problem = Type.Object(
  {
    type: Type.String(),
    title: Type.String(),
    status: Type.Integer(),
    code: Type.String({ description: "Stable, and meant for programs" }),
    detail: Type.String({ description: "What is wrong, and what would be right" }),
    advice: Type.Optional(
      Type.String({ description: "Where `detail` speaks of the schema, the same for a form's user" }),
    ),
    frame: Type.Optional(Type.Integer()),
    ball: Type.Optional(Type.Integer()),
    line: Type.Optional(Type.Integer()),
    mapping: Type.Optional(
      Type.Unsafe<Mapping>({
        type: "object",
        additionalProperties: true,
        description: "What the columns of a refused table were taken to be",
      }),
    ),
  },
  { title: "Problem", description: "A refusal, as RFC 9457 problem details" },
);
export type Problem = Type.Static<typeof Problem>;
