import bidiFactory from "bidi-js";
import type { Font } from "fontkit";
import { sum } from "../../competition/numbers.ts";
import { Faces, type Weight } from "./faces.ts";

export interface Style {
  readonly size: number;
  readonly weight: Weight;
}

/** A stretch of a line in one font and one direction. Its width is that at size 1. */
interface Run {
  readonly font: Font;
  readonly text: string;
  readonly width: number;
}

// Its types describe an ES module, while Node loads its CommonJS build.
const bidi = (bidiFactory as unknown as typeof bidiFactory.default)();
const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });

const lettersOf = (text: string): string[] => Array.from(graphemes.segment(text), ({ segment }) => segment);

/** The shaper turns these round by itself, even their digits, which are read from the left. */
const TURNED_BY_SHAPER = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
const UNSEEN = /[^\P{Default_Ignorable_Code_Point}\u200c\u200d]/gu;
const DECORATION = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\p{Emoji_Modifier}|[\u200c\u200d]/u;

/** Measures and draws lines in any mixture of scripts, which the PDF library does for one font at a time. */
export class Typesetter {
  readonly #document: PDFKit.PDFDocument;
  readonly #faces = new Faces();
  readonly #runs = new Map<string, Run[]>();

  constructor(document: PDFKit.PDFDocument) {
    this.#document = document;
  }

  widthOf(text: string, { size, weight }: Style): number {
    return size * sum(this.#runsOf(text, weight).map(({ width }) => width));
  }

  draw(text: string, left: number, baseline: number, { size, weight }: Style): void {
    let x = left;
    for (const run of this.#runsOf(text, weight)) {
      this.#using(run.font, size).text(run.text, x, baseline, { lineBreak: false, baseline: "alphabetic" });
      x += run.width * size;
    }
  }

  /** Breaks between words and after hyphens, and inside a word only if it is longer than a line. */
  wrap(text: string, width: number, style: Style): string[] {
    const fits = (line: string): boolean => this.widthOf(line.trimEnd(), style) <= width + 0.01;
    const lines: string[] = [];
    for (const paragraph of text.split("\n")) {
      const words = fits(paragraph) ? [paragraph] : paragraph.split(/(?<=[ -])/);
      let line = "";
      for (const piece of words.flatMap((word) => (fits(word) ? word : lettersOf(word)))) {
        if (line !== "" && !fits(line + piece)) {
          lines.push(line.trimEnd());
          line = "";
        }
        line += piece;
      }
      lines.push(line.trimEnd());
    }
    return lines;
  }

  /** The library takes an opened font, though its types do not say so. */
  #using(font: Font, size: number): PDFKit.PDFDocument {
    return this.#document.font(font as unknown as Buffer, size);
  }

  #runsOf(text: string, weight: Weight): Run[] {
    const key = `${weight} ${text}`;
    const runs = this.#runs.get(key) ?? this.#cutIntoRuns(drawable(text), weight);
    this.#runs.set(key, runs);
    return runs;
  }

  /** From left to right on the page. */
  #cutIntoRuns(text: string, weight: Weight): Run[] {
    const embedding = bidi.getEmbeddingLevels(text);
    const families = this.#faces.familiesFor(text, weight);
    const stretches = new Map<number, { font: Font; level: number; letters: string[] }>();
    let start = 0;
    for (const { segment, index } of graphemes.segment(text)) {
      const level = embedding.levels[index] as number;
      const letter = (level % 2 === 1 && bidi.getMirroredCharacter(segment)) || segment;
      for (const [font, part] of this.#partsOf(letter, families, weight)) {
        const last = stretches.get(start);
        if (last?.font === font && last.level === level) last.letters.push(part);
        else {
          start = last ? Math.max(index, start + 1) : index;
          stretches.set(start, { font, level, letters: [part] });
        }
      }
    }
    const inOrder = bidi.getReorderedIndices(text, embedding).flatMap((index) => stretches.get(index) ?? []);
    return inOrder.map(({ font, level, letters }) => {
      const isTurned = letters.some((letter) => TURNED_BY_SHAPER.test(letter));
      const given = (isTurned === (level % 2 === 1) ? letters : letters.toReversed()).join("");
      return { font, text: given, width: this.#using(font, 1).widthOfString(given) };
    });
  }

  /** An emoji that no font has is left out. Any other such character is drawn as a box, so that its lack is seen. */
  #partsOf(letter: string, families: readonly string[], weight: Weight): [Font, string][] {
    const font = this.#faces.fontFor(letter, families, weight);
    if (font) return [[font, letter]];
    const characters = [...letter];
    if (characters.length > 1) return characters.flatMap((one) => this.#partsOf(one, families, weight));
    return DECORATION.test(letter) ? [] : [[this.#faces.plain(weight), letter]];
  }
}

const drawable = (text: string): string =>
  text
    .normalize()
    .replace(/[\p{Cc}\p{Z}]/gu, " ")
    .replace(UNSEEN, "");
