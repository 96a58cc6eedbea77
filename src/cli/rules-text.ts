import { fileBytes } from "../files/bytes.ts";
import { readLines } from "../files/lines.ts";

const MAX_RULES_LINES = 200_000;

/** The text of a rules file, in whatever encoding it was saved. One that is too long is cut, and so is no JSON. */
export async function rulesText(path: string): Promise<string> {
  const text: string[] = [];
  for await (const lines of readLines(fileBytes(path))) {
    if (text.push(...lines.map((line) => line.text)) > MAX_RULES_LINES) break;
  }
  return text.join("\n");
}
