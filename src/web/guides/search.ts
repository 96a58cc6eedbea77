import { GUIDES, type Guide } from "./manual.ts";

/** A heading of a guide, with the text down to the next one. */
interface Section {
  readonly guide: Guide;
  readonly address: string;
  readonly heading: string;
  text: string;
}

export interface Found extends Section {
  readonly excerpt: string;
}

const EXCERPT_LENGTH = 180;
const LEAD_IN = 50;

function sectionsOf(guide: Guide): Section[] {
  let section: Section = { guide, address: guide.address, heading: guide.title, text: "" };
  const sections = [section];
  for (const block of new DOMParser().parseFromString(guide.html, "text/html").body.children) {
    const text = block.textContent.replace(/\s+/g, " ").trim();
    if (block instanceof HTMLHeadingElement) {
      section = { guide, address: `${guide.address}#${block.id}`, heading: text, text: "" };
      sections.push(section);
    } else section.text += `${text} `;
  }
  return sections;
}

let everySection: Section[] | undefined;

/** People type whole questions, and these words of them say nothing of what they seek. */
const FILLER = /^(a|an|are|can|do|does|get|how|i|is|my|the|to|what|where|why)$/i;

/** They mention everything, and explain nothing to a user. */
const BACKGROUND = /\/(changelog|architecture|contributing|performance)$/;

/** A word is found at the start of a longer one too, so "book" finds "bookings" and "bin" does not find "plumbing". */
const patternsOf = (sought: string): RegExp[] =>
  (sought.match(/[\p{L}\p{N}][\p{L}\p{N}-]*/gu) ?? [])
    .filter((word) => !FILLER.test(word))
    .map((word) => new RegExp(`\\b${word}`, "i"));

function excerptOf(text: string, words: readonly RegExp[]): string {
  const place = words.map((word) => text.search(word)).find((index) => index >= 0) ?? 0;
  const start = text.lastIndexOf(" ", place - LEAD_IN) + 1;
  const end = text.indexOf(" ", start + EXCERPT_LENGTH);
  return (start > 0 ? "…" : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)}…`);
}

/** The sections that have every word. Words in a heading weigh most, then in the guide's title, then mentions in the text. */
export function search(sought: string): Found[] {
  const words = patternsOf(sought);
  if (words.length === 0) return [];
  const countIn = (text: string): number => words.filter((word) => word.test(text)).length;
  function weightOf({ guide, heading, text }: Section): number {
    const mentions = Math.min(...words.map((word) => text.split(word).length));
    const weight = 2 * countIn(heading) + countIn(guide.title) + (1 - 1 / mentions);
    return BACKGROUND.test(guide.address) ? -1 / (1 + weight) : weight;
  }
  everySection ??= GUIDES.flatMap(sectionsOf);
  return everySection
    .filter(({ guide, heading, text }) => countIn(`${guide.title} ${heading} ${text}`) === words.length)
    .sort((one, other) => weightOf(other) - weightOf(one))
    .map((section) => ({ ...section, excerpt: excerptOf(section.text, words) }));
}
