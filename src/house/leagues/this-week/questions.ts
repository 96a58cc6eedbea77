import type { NameAnswer, NameQuestion } from "../../../protocol/schemas/this-week.ts";
import { spellingOf } from "./memory.ts";

export type Subject = Omit<NameQuestion, "candidates">;

const keyOf = (subject: Subject): string => `${subject.ask} ${spellingOf(subject)}`;

/** What an import has to ask, and the answers that it has used. */
export class Questions {
  readonly #given: ReadonlyMap<string, string | null>;
  readonly #open = new Map<string, NameQuestion>();
  readonly #settled = new Map<string, NameAnswer>();

  constructor(answers: readonly NameAnswer[] = []) {
    this.#given = new Map(answers.map((answer) => [keyOf(answer), answer.is]));
  }

  /** Today's answer comes before a remembered one, and can set that aside. */
  answerTo(subject: Subject, remembered?: string): string | undefined {
    const key = keyOf(subject);
    const is = this.#given.has(key) ? this.#given.get(key) : remembered;
    if (is) this.#settled.set(key, { ...subject, is });
    return is ?? undefined;
  }

  ask(subject: Subject, candidates: readonly string[]): void {
    this.#open.set(keyOf(subject), { ...subject, candidates });
  }

  get open(): NameQuestion[] {
    return [...this.#open.values()];
  }

  get settled(): NameAnswer[] {
    return [...this.#settled.values()];
  }
}

export function questionInWords({ ask, name }: Subject): string {
  if (ask === "bowler") return `who "${name}" is`;
  return ask === "team" ? `which team "${name}" is` : `for which team ${name} bowled`;
}
