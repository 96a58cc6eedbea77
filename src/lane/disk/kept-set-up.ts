import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { SetUpStore } from "../driver/camera-link.ts";
import { writeWhole } from "./whole-file.ts";

/** A copy of the camera's set-up, beside the lane's unsent balls. */
export function setUpKeptIn(folder: string): SetUpStore {
  const path = join(folder, "camera");
  return {
    load: () => readFile(path, "utf8").then(JSON.parse),
    save: (setUp) => writeWhole(path, JSON.stringify(setUp)),
  };
}
