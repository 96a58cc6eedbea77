import { styleText } from "node:util";

type Style = Parameters<typeof styleText>[0];

export type Paint = (style: Style, text: string) => string;

/** Colours text for a terminal that takes colour, and leaves it plain for a pipe or under NO_COLOR. */
export function paintFor(stream: NodeJS.WriteStream): Paint {
  const colour = stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return colour ? (style, text) => styleText(style, text, { validateStream: false }) : (_style, text) => text;
}
