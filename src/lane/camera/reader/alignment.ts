import { type Edges, edgesOf, facing, strengthAt } from "./edges.ts";
import { mapOf, type Pose, STILL } from "./pose.ts";
import { meanBrightness, PIN, type View } from "./view.ts";

/** A camera is followed this far. One that was knocked further must be marked again. */
const FURTHEST_SHIFT = PIN;

/** The wide search is made on a view this many times smaller. */
const COARSE = 4;

/** The share of its score that the furthest shift loses, so that a camera is still until the picture shows otherwise. */
const COST_OF_SHIFTING = 0.2;

/** A camera that is held by hand also zooms and turns. Both are sought in these steps, and then in finer ones. */
const TWISTS = [-0.06, -0.04, -0.02, 0, 0.02, 0.04, 0.06];
const FINER_TWISTS = [0.01, 0.004];
const MOST_STEPS = 6;

/** Zooming and turning fit a little better by chance, so they must do this much better than a shift alone. */
const WORTH_TWISTING = 1.04;

/** Weaker edges than this, as a share of a pin's white for each pixel, are wood grain or noise. */
const WEAKEST_LANDMARK = 0.02;

/** An edge of the rack's picture, with the way that it faces. */
export interface Landmark {
  readonly x: number;
  readonly y: number;
  readonly across: number;
  readonly down: number;
  readonly strength: number;
}

/** The strongest edge in each square of the picture that has one. */
export function landmarksOf(edges: Edges, square: number, white: number): Landmark[] {
  const landmarks: Landmark[] = [];
  for (let top = 0; top + square <= edges.height; top += square) {
    for (let left = 0; left + square <= edges.width; left += square) {
      let best: Landmark | undefined;
      for (let y = top; y < top + square; y++) {
        for (let x = left; x < left + square; x++) {
          const pixel = y * edges.width + x;
          const strength = strengthAt(edges, pixel);
          if (strength <= (best?.strength ?? WEAKEST_LANDMARK * white)) continue;
          best = {
            x,
            y,
            strength,
            across: (edges.across[pixel] ?? 0) / strength,
            down: (edges.down[pixel] ?? 0) / strength,
          };
        }
      }
      if (best) landmarks.push(best);
    }
  }
  return landmarks;
}

/** Finds how far the camera has moved since it took the picture of the rack. */
export class Alignment {
  readonly #coarse: readonly Landmark[];
  readonly #fine: readonly Landmark[];
  /** The strength of a faint edge, as a share of the view's mean brightness. */
  readonly #faint: number;

  constructor(rack: View, landmarks: readonly Landmark[], white: number) {
    const isInside = (x: number, y: number): boolean => rack.inside[y * rack.width + x] === 1;
    this.#coarse = landmarksOf(edgesOf(rack, COARSE), 2, 2 * white).filter(({ x, y }) =>
      isInside(x * COARSE, y * COARSE),
    );
    this.#fine = landmarks.filter(({ x, y }) => isInside(x, y));
    this.#faint = (2 * WEAKEST_LANDMARK * white) / meanBrightness(rack);
  }

  poseOf(view: View): Pose {
    const faint = 0.1 + this.#faint * meanBrightness(view);
    const coarse = scorer(this.#coarse, edgesOf(view, COARSE), COARSE, faint);
    const fine = scorer(this.#fine, edgesOf(view), 1, faint);

    const roughlyShifted = bestOf(shiftsAround(STILL, FURTHEST_SHIFT, COARSE), coarse);
    const shifted = bestOf(shiftsAround(roughlyShifted, COARSE - 1, 1), fine);
    const twists = TWISTS.flatMap((zoom) => TWISTS.map((turn) => ({ ...shifted, zoom, turn })));
    const roughlyTwisted = bestOf(
      twists.flatMap((pose) => shiftsAround(pose, COARSE, COARSE)),
      coarse,
    );
    const twisted = climb(bestOf([shifted, ...shiftsAround(roughlyTwisted, 2, 2)], fine), fine);
    return fine(twisted) > WORTH_TWISTING * fine(shifted) ? twisted : shifted;
  }
}

type Scorer = (pose: Pose) => number;

/** Scores a pose by the landmarks that it lays on edges. Both are of a view that is smaller by `factor`. */
function scorer(landmarks: readonly Landmark[], edges: Edges, factor: number, faint: number): Scorer {
  const { width, height } = edges;
  return (pose) => {
    const { left, top, scale, turn } = mapOf(
      { x: pose.x / factor, y: pose.y / factor, zoom: pose.zoom, turn: pose.turn },
      edges,
    );
    let sum = 0;
    for (const { x, y, across, down } of landmarks) {
      const column = Math.floor(left + scale * x - turn * y + 0.5);
      const row = Math.floor(top + turn * x + scale * y + 0.5);
      if (column < 0 || column >= width || row < 0 || row >= height) continue;
      sum += facing(edges, row * width + column, across, down, faint);
    }
    return sum * (1 - (COST_OF_SHIFTING * Math.sqrt(pose.x ** 2 + pose.y ** 2)) / FURTHEST_SHIFT);
  };
}

function shiftsAround(pose: Pose, reach: number, step: number): Pose[] {
  const { zoom, turn } = pose;
  const poses: Pose[] = [];
  for (let y = -reach; y <= reach; y += step) {
    for (let x = -reach; x <= reach; x += step) poses.push({ x: pose.x + x, y: pose.y + y, zoom, turn });
  }
  return poses;
}

function bestOf(poses: readonly Pose[], scoreOf: Scorer): Pose {
  let best = { pose: STILL, score: 0 };
  for (const pose of poses) {
    const score = scoreOf(pose);
    if (score > best.score) best = { pose, score };
  }
  return best.pose;
}

/** Takes small steps from a pose for as long as one improves it. */
function climb(start: Pose, scoreOf: Scorer): Pose {
  let best = start;
  for (const twist of FINER_TWISTS) {
    for (let step = 0; step < MOST_STEPS; step++) {
      const from = best;
      const neighbours = [-1, 1].flatMap((way) => [
        { ...from, x: from.x + way },
        { ...from, y: from.y + way },
        { ...from, zoom: from.zoom + way * twist },
        { ...from, turn: from.turn + way * twist },
      ]);
      best = bestOf([from, ...neighbours], scoreOf);
      if (best === from) break;
    }
  }
  return best;
}
