import type { Mark } from "./marks.ts";

/** The kind of mark that ends a frame, or null where the balls simply follow one another. */
export type Separator = "pipe" | "comma" | "space" | "dash" | null;

const isGap = ({ kind }: Mark): boolean => kind === "space" || kind === "comma" || kind === "pipe";

/** Finds what stands between the frames. Dashes are not considered, since only a complete game can confirm them. */
export function frameSeparator(marks: readonly Mark[]): Separator {
  if (!marks.some(isGap)) return null;
  if (marks.some(({ kind }) => kind === "pipe")) return "pipe";
  const separator = groupSizes(marks, "comma").length > 1 ? "comma" : "space";
  const sizes = groupSizes(marks, separator);
  const framesApart = sizes.length > 1 && sizes.some((balls) => balls > 1);
  const hasHole = sizes.includes(0);
  return framesApart || hasHole ? separator : null;
}

/** How many balls stand between each pair of separators. A run of spaces is one separator. */
function groupSizes(marks: readonly Mark[], separator: "comma" | "space"): number[] {
  const sizes: number[] = [];
  let balls = 0;
  for (const mark of marks) {
    if (mark.kind === separator) {
      if (balls > 0 || separator === "comma") sizes.push(balls);
      balls = 0;
    } else if (!isGap(mark) && mark.kind !== "split" && mark.kind !== "padding") balls++;
  }
  return balls > 0 ? [...sizes, balls] : sizes;
}
