import { InvalidArgumentError } from "commander";
import type { PinMark } from "../../lane/camera/picture.ts";

const EXAMPLE = 'Give three numbers for each pin, such as "692,260,433 602,196,354 ...", all in one pair of quotes.';

/** Reads marks as they are typed or pasted: with any spacing, with semicolons, or in brackets as JSON has them. */
export function typedMarks(text: string): PinMark[] {
  const groups = text
    .normalize("NFKC")
    .replace(/[[(]/g, " ")
    .replace(/[\])]\s*,?|[;|]|,\s*\n/g, "\n")
    .replace(/ *, */g, ",")
    .split(/\s+/)
    .map((group) => group.split(",").filter((word) => word !== ""))
    .filter((group) => group.length > 0);
  // Where commas group the numbers, a group that is short would shift every mark after it.
  const odd = groups.some((group) => group.length > 1) ? groups.find((group) => group.length % 3 !== 0) : undefined;
  if (odd) throw new InvalidArgumentError(`"${odd.join(",")}" is not a pin's x, top and bottom. ${EXAMPLE}`);

  const words = groups.flat();
  const wrong = words.find((word) => !/^\d+(\.\d+)?$/.test(word));
  if (wrong !== undefined) throw new InvalidArgumentError(`"${wrong}" is not a number of pixels. ${EXAMPLE}`);
  if (words.length % 3 !== 0) throw new InvalidArgumentError(EXAMPLE);
  return Array.from({ length: words.length / 3 }, (_, pin) => {
    const [x = 0, top = 0, bottom = 0] = words.slice(3 * pin).map(Number);
    return { x, top, bottom };
  });
}
