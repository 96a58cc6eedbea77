import { type TimingChoices, timingFrom } from "./driver/timing.ts";
import { faultInSource } from "./sources/address.ts";

/** What is connected at one lane, as the command's flags or the Settings page give it. */
export interface Wiring extends TimingChoices {
  readonly board: string | null;
  /** With it the pins come from the board's inputs, and without it from the camera. */
  readonly standingLevel: 0 | 1 | null;
  readonly camera: string | null;
  readonly beamGapMm: number | null;
  /** How many balls the board's pinsetter allows before it sets a new rack. */
  readonly ballsPerRack?: 2 | 3 | undefined;
}

const BEAM_GAP_MM = { least: 100, most: 20_000 } as const;

/** Why a lane cannot be scored with this, as a sentence. */
export function faultInWiring(wiring: Wiring): string | null {
  const { board, standingLevel, camera, beamGapMm } = wiring;
  if (board === null && camera === null) return "A lane needs a board, a camera or both.";
  if (standingLevel === null && camera === null)
    return "Say where the pins come from: a camera, or the board's inputs with the level of a standing pin.";
  if (standingLevel !== null && camera !== null)
    return "The pins come from the board's inputs or from a camera, and not from both.";
  if (beamGapMm !== null && board === null) return "A ball's speed needs a board with two beams.";
  if (beamGapMm !== null && (beamGapMm < BEAM_GAP_MM.least || beamGapMm > BEAM_GAP_MM.most))
    return `The beams must be from ${BEAM_GAP_MM.least} to ${BEAM_GAP_MM.most} millimetres apart.`;
  try {
    timingFrom(wiring, board !== null);
  } catch (error) {
    return (error as RangeError).message;
  }
  return camera === null ? null : faultInSource(camera);
}
