import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "fontkit";

// Each family comes cut into small files, with a list of the characters in each. Only those that a text needs are read.

export type Weight = 400 | 700;

const ALPHABETS = ["", "-hebrew", "-arabic", "-thai", "-armenian", "-georgian", "-bengali", "-tamil"].map(
  (ending) => `noto-sans${ending}`,
);
const KOREAN = "noto-sans-kr";
const EAST_ASIAN = ["noto-sans-jp", "noto-sans-sc", "noto-sans-tc", KOREAN];

const { resolve } = createRequire(import.meta.url);
const fileOf = (family: string, path: string): Buffer =>
  readFileSync(resolve(`@fontsource-variable/${family}/${path}`));

interface Slice {
  readonly name: string;
  readonly ranges: readonly (readonly [first: number, last: number])[];
}

/** A list is written as in CSS: `U+0131,U+0152-0153`. */
function slicesOf(family: string): Slice[] {
  const lists: Record<string, string> = JSON.parse(fileOf(family, "unicode.json").toString());
  function rangeOf(written: string): [number, number] {
    const [first = "", last = first] = written.slice("U+".length).split("-");
    return [Number.parseInt(first, 16), Number.parseInt(last, 16)];
  }
  // The commonest characters are listed last.
  return Object.entries(lists)
    .map(([name, list]) => ({ name: name.replace(/[[\]]/g, ""), ranges: list.split(",").map(rangeOf) }))
    .reverse();
}

/** Finds a font for each character of one document. */
export class Faces {
  readonly #slices = new Map<string, Slice[]>();
  readonly #fonts = new Map<string, Font>();
  readonly #found = new Map<string, Font | undefined>();

  /** Japanese, Chinese and Korean draw some shared characters differently, so a name keeps to one that has all of it. */
  familiesFor(text: string, weight: Weight): string[] {
    const shared = text.match(/\p{Script=Han}/gu);
    if (/\p{Script=Hangul}/u.test(text)) return [...ALPHABETS, KOREAN, ...EAST_ASIAN];
    const whole = shared && EAST_ASIAN.find((family) => shared.every((one) => this.#inFamily(family, one, weight)));
    return [...ALPHABETS, ...(whole ? [whole] : []), ...EAST_ASIAN];
  }

  /** The first font that has all of a letter and its marks. */
  fontFor(letter: string, families: readonly string[], weight: Weight): Font | undefined {
    for (const family of families) {
      const font = this.#inFamily(family, letter, weight);
      if (font) return font;
    }
    return undefined;
  }

  plain(weight: Weight): Font {
    return this.#font("noto-sans", "latin", weight);
  }

  #inFamily(family: string, letter: string, weight: Weight): Font | undefined {
    const key = `${family} ${weight} ${letter}`;
    if (!this.#found.has(key)) this.#found.set(key, this.#search(family, letter, weight));
    return this.#found.get(key);
  }

  #search(family: string, letter: string, weight: Weight): Font | undefined {
    const points = Array.from(letter, (character) => character.codePointAt(0) as number);
    const slices = this.#slices.get(family) ?? slicesOf(family);
    this.#slices.set(family, slices);
    for (const { name, ranges } of slices) {
      if (!points.every((point) => ranges.some(([first, last]) => first <= point && point <= last))) continue;
      const font = this.#font(family, name, weight);
      if (points.every((point) => font.hasGlyphForCodePoint(point))) return font;
    }
    return undefined;
  }

  #font(family: string, slice: string, weight: Weight): Font {
    const name = `${family}-${slice}-${weight}`;
    let font = this.#fonts.get(name);
    if (!font) {
      const variable = create(fileOf(family, `files/${family}-${slice}-wght-normal.woff2`)) as Font;
      // A document tells its fonts apart by name, and every weight of a file has the same one.
      font = Object.defineProperty(variable.getVariation({ wght: weight }), "postscriptName", { value: name });
      this.#fonts.set(name, font);
    }
    return font;
  }
}
