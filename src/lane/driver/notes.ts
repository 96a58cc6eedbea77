import type { SightingOutcome } from "../../protocol/schemas/lane/sightings.ts";

export const LOCKED_OUT = "A trigger came while the pinsetter was cycling, and was ignored.";

export const OUTCOMES: Readonly<Record<SightingOutcome["outcome"], string>> = {
  scored: "The ball is on the sheet.",
  asked: "The console is asking about the ball.",
  waiting: "The ball waits behind a question on the console.",
  "not-scored": "No game is being played, so the ball is shown at the desk and not scored.",
};

/** Tells of each trouble as it begins and as it ends, and not each time that it is found again. */
export class Troubles {
  readonly #note: (sentence: string) => void;
  readonly #told = new Map<string, string | null>();

  constructor(note: (sentence: string) => void) {
    this.#note = note;
  }

  of(subject: string): string | null {
    return this.#told.get(subject) ?? null;
  }

  found(subject: string, trouble: string | null): void {
    if (this.#told.get(subject) === trouble) return;
    this.#told.set(subject, trouble);
    this.#note(trouble ?? `The ${subject} is working.`);
  }
}
