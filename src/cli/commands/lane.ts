import { join } from "node:path";
import { type Command, Option } from "commander";
import { DEFAULT_TIMING, usualTiming } from "../../lane/driver/timing.ts";
import { faultInWiring, type Wiring } from "../../lane/wiring.ts";
import { MAX_LANES } from "../../protocol/limits.ts";
import { printable } from "../../reports/writers/text.ts";
import { dataFolder } from "../data-folder.ts";
import { notEmpty, wholeNumber } from "../options.ts";

const SECRETS = `
PINFALL_LANE_KEY is the lane's key, from Pair on its card at the desk. Other users can see a command line, so
give the key in that variable, and a camera's address in PINFALL_CAMERA if it has a password.`;

const milliseconds = wholeNumber(0, 1_000_000);

export function addLane(program: Command): void {
  program
    .command("lane")
    .description("score a lane from its board or its camera")
    .argument("<lane>", "the lane's number", wholeNumber(1, MAX_LANES))
    .addOption(new Option("--server <url>", "the house's server").env("PINFALL_SERVER").makeOptionMandatory())
    .addOption(new Option("--key <key>", "the lane's key, if the house has keys").env("PINFALL_LANE_KEY"))
    .option("--board <path>", "the serial port of a ScoreMore board, such as /dev/ttyACM0", notEmpty)
    .addOption(
      new Option(
        "--standing-level <level>",
        "read the pins from the board, whose input has this level while a pin stands",
      ).choices(["0", "1"]),
    )
    .addOption(
      new Option("--camera <source>", "read the pins from a snapshot or MJPEG address, or whatever ffmpeg opens").env(
        "PINFALL_CAMERA",
      ),
    )
    .addOption(
      new Option("--balls-per-rack <balls>", "how many balls the board's pinsetter allows before it sets a new rack")
        .choices(["2", "3"])
        .default("2"),
    )
    .option("--settle-ms <ms>", "the wait from the ball to the reading", milliseconds, DEFAULT_TIMING.settleMs)
    .option(
      "--cycle-ms <ms>",
      `the wait from the reading until a ball counts again (default: ${DEFAULT_TIMING.cycleMs}, or ${usualTiming(false).cycleMs} with no board)`,
      milliseconds,
    )
    .option("--beam-gap-mm <mm>", "the distance between two beams, for the ball's speed", wholeNumber(0, 1_000_000))
    .addOption(
      new Option("--outbox <folder>", "where balls wait for the server (default: outbox, in your data folder)")
        .env("PINFALL_OUTBOX")
        .argParser(notEmpty),
    )
    .addHelpText("after", SECRETS)
    .action(drive);
}

interface Flags {
  readonly server: string;
  readonly key?: string;
  readonly board?: string;
  readonly standingLevel?: "0" | "1";
  readonly camera?: string;
  readonly ballsPerRack: "2" | "3";
  readonly settleMs: number;
  readonly cycleMs?: number;
  readonly beamGapMm?: number;
  readonly outbox?: string;
}

async function drive(lane: number, flags: Flags, command: Command): Promise<void> {
  const wiring = wiringOf(flags);
  // These are checked here, since Commander's own refusal would repeat a password.
  const key = flags.key?.trim() || undefined;
  const fault = faultInServer(flags.server) ?? faultInKey(key) ?? faultInWiring(wiring);
  if (fault) command.error(`error: ${fault}`);
  const url = new URL(flags.server).href.replace(/\/+$/, "");
  const outbox = { folder: flags.outbox ?? join(dataFolder(), "outbox"), house: url };

  const interrupted = new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, resolve);
  });
  const { runLane } = await import("../../lane/run.ts");
  const driver = await runLane({ lane, url, key, wiring, outbox, onNote: print });
  await interrupted;
  await driver.stop();
}

function print(sentence: string): void {
  console.log(`${new Date().toTimeString().slice(0, 8)} ${printable(sentence)}`);
}

function wiringOf({ board, standingLevel, camera, beamGapMm, ballsPerRack, settleMs, cycleMs }: Flags): Wiring {
  return {
    board: board ?? null,
    standingLevel: standingLevel === undefined ? null : standingLevel === "1" ? 1 : 0,
    camera: camera || null,
    beamGapMm: beamGapMm ?? null,
    ballsPerRack: ballsPerRack === "3" ? 3 : 2,
    settleMs,
    cycleMs,
  };
}

function faultInKey(key = ""): string | null {
  return /[^ -~]/.test(key) ? "The key has a character that no key has. Copy it again, without quotation marks." : null;
}

function faultInServer(address: string): string | null {
  if (/\/(api\/v1|lanes\/\d+)(\/|$)/.test(address))
    return "Give the server's own address, with no /api/v1 or page after it.";
  const isPlain = /^https?:\/\/[^@?#]+$/i.test(address) && URL.canParse(address);
  return isPlain ? null : "Write the server's address like http://192.168.1.20:8000, with no key in it.";
}
