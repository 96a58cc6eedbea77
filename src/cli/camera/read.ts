import { readFile, stat } from "node:fs/promises";
import type { DeckReading, Doubt } from "../../bowling/deck-reading.ts";
import { CameraError } from "../../lane/camera/camera-error.ts";
import { DeckReader } from "../../lane/camera/deck-reader.ts";
import type { Picture, PinMark } from "../../lane/camera/picture.ts";
import { decodePicture } from "../../lane/pictures/pictures.ts";
import { printable } from "../../reports/writers/text.ts";
import { print } from "../terminal/output.ts";

export interface ReadFlags {
  readonly rack: string;
  readonly pins: readonly PinMark[];
  readonly json?: boolean;
}

interface Line extends DeckReading {
  readonly file: string;
  readonly error?: string;
}

/** More than any picture that can be decoded, so that a video is refused before it is read. */
const MAX_MEGABYTES = 100;

const WHY_BLIND: Partial<Record<Doubt, string>> = {
  dark: "it is too dark",
  blocked: "something is in the way",
  moved: "the camera has moved, or is covered",
};

/** Prints a line for each picture, even if it or the rack cannot be used. The status is then 1. */
export async function readPictures(files: readonly string[], { rack, pins, json }: ReadFlags): Promise<void> {
  const report = (line: Line): Promise<void> =>
    print(`${json ? JSON.stringify(line) : printable(`${line.file}: ${inWords(line)}`)}\n`);
  const { full, reader } = await learn(rack, pins).catch(async (error: unknown) => {
    for (const file of files) await report(unread(file, "It was not read, since the rack could not be used."));
    throw error;
  });
  for (const file of files) {
    const line: Line = await open(file)
      .then((picture) => ({ file, ...readOne(reader, picture, full) }))
      .catch((error: unknown) => unread(file, reasonOf(error)));
    if (line.error) process.exitCode = 1;
    await report(line);
  }
}

const unread = (file: string, error: string): Line => ({ file, standing: null, sure: false, error });

async function learn(rack: string, pins: readonly PinMark[]): Promise<{ full: Picture; reader: DeckReader }> {
  const full = await open(rack).catch((error: unknown) => {
    throw new CameraError(`${rack}: ${reasonOf(error)}`);
  });
  return { full, reader: new DeckReader(full, pins) };
}

function readOne(reader: DeckReader, picture: Picture, rack: Picture): DeckReading {
  const reading = reader.read([picture]);
  if (reading.doubt !== "moved" || picture.width * rack.height === picture.height * rack.width) return reading;
  const sizeOf = ({ width, height }: Picture): string => `${width} by ${height}`;
  throw new CameraError(
    `This picture is ${sizeOf(picture)} pixels and the rack's is ${sizeOf(rack)}. Take both in the same way.`,
  );
}

async function open(file: string): Promise<Picture> {
  const stats = await stat(file);
  if (stats.isDirectory()) throw new CameraError("This is a folder. Name the pictures in it.");
  if (stats.size > MAX_MEGABYTES * 1e6)
    throw new CameraError(`This file is over ${MAX_MEGABYTES} MB, which is too large for a picture.`);
  return decodePicture(await readFile(file));
}

function reasonOf(error: unknown): string {
  if (error instanceof CameraError) return error.message;
  if (!(error instanceof Error && "syscall" in error)) throw error;
  return "code" in error && error.code === "ENOENT" ? "There is no such file." : error.message;
}

function inWords({ standing, sure, doubt, error }: Line): string {
  if (error) return error;
  if (!standing) return `cannot see the deck: ${(doubt && WHY_BLIND[doubt]) ?? "there is too little to know it by"}`;
  const pins = standing.length === 0 ? "no pins standing" : `${standing.join(" ")} standing`;
  return sure ? pins : `not sure, perhaps ${pins}`;
}
