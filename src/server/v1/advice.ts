import type { TLocalizedValidationError as Mismatch } from "typebox/error";

/** What is wrong with a value, for somebody who filled in a form and has never seen the schema. */
export function adviceOn(mismatch: Mismatch): string {
  const sentence = `${subjectAt(mismatch.instancePath)} ${demandOf(mismatch)}.`;
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

const inWords = (field: string): string => field.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

/** `/players/0/handicap` is "the handicap of player 1". */
function subjectAt(path: string): string {
  const parts: string[] = [];
  for (const [, field = "", index] of path.matchAll(/\/([a-z]\w*)(?:\/(\d+))?/gi)) {
    const words = inWords(field);
    parts.unshift(index === undefined ? `the ${words}` : `${words.replace(/s$/, "")} ${Number(index) + 1}`);
  }
  return parts.join(" of ") || "the form";
}

function demandOf({ keyword, params }: Mismatch): string {
  switch (keyword) {
    case "minimum":
      return `must be ${params.limit} or more`;
    case "maximum":
      return `must be ${params.limit} or less`;
    case "minItems":
      return `must number at least ${params.limit}`;
    case "maxItems":
      return `may number at most ${params.limit}`;
    case "maxLength":
      return `may have at most ${params.limit} characters`;
    case "minLength":
    case "pattern":
      return "cannot be blank";
    case "required":
      return `needs the ${params.requiredProperties.map(inWords).join(" and the ")}`;
    case "format":
      return "must be a date with a year of four digits";
    case "type":
      return params.type === "integer" ? "must be a whole number" : "is missing, or cannot be read";
    default:
      return "cannot be used as it is";
  }
}
