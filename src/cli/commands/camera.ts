import type { Command } from "commander";
import type { ReadFlags } from "../camera/read.ts";
import { typedMarks } from "../camera/typed-marks.ts";

export function addCamera(program: Command): void {
  program
    .command("camera")
    .description("try the pin reader on pictures of a lane")
    .command("read")
    .description("say which pins stand in each picture")
    .argument("<pictures...>", "JPEG or PNG files, taken from the same place as the rack's")
    .requiredOption("--rack <file>", "a picture of the full rack")
    .requiredOption(
      "--pins <marks>",
      'where each pin is in it, in pixels and in the order of their numbers: "x,top,bottom x,top,bottom ..."',
      typedMarks,
    )
    .option("--json", "print a line of JSON for each picture")
    .action(async (pictures: string[], flags: ReadFlags) => {
      const { readPictures } = await import("../camera/read.ts");
      await readPictures(pictures, flags);
    });
}
