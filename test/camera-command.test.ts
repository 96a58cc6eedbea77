import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { typedMarks } from "../src/cli/camera/typed-marks.ts";
import { encodeJpeg } from "../src/lane/pictures/pictures.ts";
import { marksOf, renderDeck } from "../src/lane/simulated/deck.ts";
import { pinfall } from "./support/product.ts";
import { scratch } from "./support/scratch.ts";

const pins = marksOf()
  .map(({ x, top, bottom }) => `${x},${top},${bottom}`)
  .join(" ");

function saved(name, bytes) {
  const file = join(scratch(), name);
  writeFileSync(file, bytes);
  return file;
}
const picture = (scene) => saved("deck.jpg", encodeJpeg(renderDeck(scene)));

describe("pinfall camera read", () => {
  it("prints a line for each picture, also for those that it cannot use", () => {
    const files = [
      saved("notes.jpg", "not a picture"),
      picture({ standing: [7, 10] }),
      "missing.jpg",
      picture({ width: 100, height: 300 }),
    ];
    const { status, stdout } = pinfall(["camera", "read", "--rack", picture({}), "--pins", pins, "--json", ...files]);
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toEqual([
      { file: files[0], standing: null, sure: false, error: expect.stringContaining("not a JPEG or PNG") },
      { file: files[1], standing: [7, 10], sure: true },
      { file: files[2], standing: null, sure: false, error: "There is no such file." },
      { file: files[3], standing: null, sure: false, error: expect.stringContaining("is 100 by 300 pixels") },
    ]);
    expect(status).toBe(1);
  });

  it("names a rack that cannot be opened", () => {
    const run = pinfall(["camera", "read", "--rack", "none.jpg", "--pins", pins, "deck.jpg"]);
    expect(run).toMatchObject({
      status: 1,
      stdout: "deck.jpg: It was not read, since the rack could not be used.\n",
      stderr: "none.jpg: There is no such file.\n",
    });
  });
});

describe("typed marks", () => {
  it.each([
    "1,2,3 4,5.5,6",
    " 1, 2, 3;  4, 5.5, 6; ",
    "1,2,3,\r\n4,5.5,6\r\n",
    "1,2,3, 4,5.5,6",
    "1 2 3\t4 5.5 6",
    "(1, 2, 3) (4, 5.5, 6)",
    "[[1, 2, 3], [4, 5.5, 6]]",
    "１，２，３\u00a04,5.5,6",
  ])("are read from %j", (text) => {
    expect(typedMarks(text)).toEqual([
      { x: 1, top: 2, bottom: 3 },
      { x: 4, top: 5.5, bottom: 6 },
    ]);
  });

  it.each([
    ["1,2 3,4,5,6", '"1,2" is not a pin\'s x, top and bottom'],
    ["1,2,3px", '"3px" is not a number'],
    ["1 2 3 4", "Give three numbers for each pin"],
  ])("are refused in %j", (text, reason) => {
    expect(() => typedMarks(text)).toThrow(reason);
  });
});
