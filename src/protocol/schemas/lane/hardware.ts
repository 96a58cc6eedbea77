import Type from "typebox";
import { Exactly, LaneNumber, List, Moment, OrNull } from "../common.ts";

const Line = Type.String({ minLength: 1, maxLength: 1000, pattern: "^[^\\u0000-\\u001f]*$" });
const Milliseconds = Type.Integer({ minimum: 0 });
const BallsPerRack = Type.Enum([2, 3], {
  description: "How many balls the board's pinsetter allows before it sets a new rack. It is 2 if it is left out.",
});

const choices = {
  isOn: Type.Boolean({ description: "The driver runs now, and whenever the server starts" }),
  board: OrNull(Line, { description: "The board's serial port" }),
  standingLevel: OrNull(Type.Enum([0, 1]), {
    description: "What the board's inputs say of a standing pin. It is null where the camera reads the pins.",
  }),
  beamGapMm: OrNull(Type.Integer(), { description: "The distance between the board's two beams, if it has two" }),
  settleMs: Milliseconds,
  cycleMs: Milliseconds,
};

export const NewLaneHardware = Exactly(
  {
    ...choices,
    ballsPerRack: Type.Optional(BallsPerRack),
    camera: Type.Optional(
      OrNull(Line, { description: "An address, a device or a file. If it is left out, the saved one stays." }),
    ),
  },
  {
    examples: [
      {
        isOn: false,
        board: "/dev/ttyACM0",
        standingLevel: 1,
        beamGapMm: null,
        settleMs: 2000,
        cycleMs: 10_000,
        camera: null,
      },
    ],
  },
);
export type NewLaneHardware = Type.Static<typeof NewLaneHardware>;

export const LaneHardware = Type.Object({
  lane: LaneNumber,
  ...choices,
  ballsPerRack: BallsPerRack,
  camera: OrNull(Type.String(), {
    description: "Of an address only the host is told, since the rest may hold a password",
  }),
  trouble: OrNull(Type.String(), { description: "Why the driver does not run, though it is on" }),
  notes: List(Type.Object({ at: Moment, text: Type.String() }), { description: "What it said last, the newest first" }),
});
export type LaneHardware = Type.Static<typeof LaneHardware>;

export const HardwareList = Type.Object(
  { lanes: List(LaneHardware) },
  { title: "HardwareList", description: "The lanes whose drivers this server runs" },
);

export const SerialPorts = Type.Object(
  { ports: List(Type.Object({ path: Type.String(), maker: OrNull(Type.String()) })) },
  { title: "SerialPorts", description: "The serial ports that were found on the server's computer" },
);
export type SerialPorts = Type.Static<typeof SerialPorts>;
