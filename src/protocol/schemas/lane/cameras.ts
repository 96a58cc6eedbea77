import Type from "typebox";
import { DOUBTS } from "../../../bowling/deck-reading.ts";
import { Exactly, Id, OrNull } from "../common.ts";

const GREY_JPEG =
  "/9j/4AAQSkZJRgABAgAAAQABAAD/2wBDAAg+Pkk+SVVVVVVVVWRdZGhoaGRkZGRoaGhwcHCDg4NwcHBoaHBwfHyDg4+Tj4eHg4eTk5ubm7q6srLZ2eD/////xABKAAEAAAAAAAAAAAAAAAAAAAAAAQEAAAAAAAAAAAAAAAAAAAAAEAEAAAAAAAAAAAAAAAAAAAAAEQEAAAAAAAAAAAAAAAAAAAAA/8AAEQgAMABAAwEiAAIRAAMRAP/aAAwDAQACEQMRAD8AAAAAAAAAAAAAAAAAAAAAAAAA/9k=";

const Jpeg = Type.String({ pattern: "^[A-Za-z0-9+/]*={0,2}$", description: "A JPEG in base64" });
const Pixels = Type.Number({ minimum: 0 });

const Marks = Type.Array(Exactly({ x: Pixels, top: Pixels, bottom: Pixels }), {
  maxItems: 10,
  description: "Each pin's middle, head and foot in the picture, in the order of their numbers: ten, or five",
});

export const NewCameraSetUp = Exactly(
  { marks: Marks, rack: Jpeg },
  { examples: [{ marks: [12, 22, 32, 42, 52].map((x) => ({ x, top: 10, bottom: 40 })), rack: GREY_JPEG }] },
);
export type NewCameraSetUp = Type.Static<typeof NewCameraSetUp>;

export const LaneCamera = Type.Object(
  { setUp: OrNull(Type.Object({ id: Id, marks: Marks, rack: Jpeg })) },
  { title: "LaneCamera", description: "A picture of a lane's full rack, and where its pins stand in it" },
);
export type LaneCamera = Type.Static<typeof LaneCamera>;

const Kind = Type.Enum(["browser", "driver"], { description: "A page with a webcam, or a lane's driver" });
const Reading = Exactly({
  standing: OrNull(Type.Immutable(Type.Array(Type.Integer({ minimum: 1, maximum: 10 }), { maxItems: 10 }))),
  sure: Type.Boolean(),
  doubt: Type.Optional(Type.Enum([...DOUBTS])),
});
const Trouble = OrNull(Type.String({ maxLength: 500 }));

export const CameraReport = Exactly(
  {
    source: Type.String({ minLength: 1, maxLength: 64, description: "Tells this camera from any other" }),
    kind: Kind,
    trouble: Trouble,
    view: Type.Optional(Exactly({ frame: Jpeg, reading: OrNull(Reading) })),
  },
  { examples: [{ source: "4f1c9a", kind: "driver", trouble: null, view: { frame: GREY_JPEG, reading: null } }] },
);
export type CameraReport = Type.Static<typeof CameraReport>;

export const CameraOrders = Type.Object(
  {
    setUpId: OrNull(Id),
    isInCharge: Type.Boolean({
      description: "False while another scores the lane, when this camera must tell no ball",
    }),
    isWatched: Type.Boolean({ description: "Somebody has the camera's page open, and wants frames often" }),
  },
  { title: "CameraOrders", description: "What the house asks of a camera that has reported" },
);
export type CameraOrders = Type.Static<typeof CameraOrders>;

export const CameraFeed = Type.Object(
  {
    setUpId: OrNull(Id),
    feed: OrNull(
      Type.Object({
        kind: Kind,
        trouble: Trouble,
        view: OrNull(Type.Object({ frame: Jpeg, reading: OrNull(Reading) })),
      }),
    ),
  },
  { title: "CameraFeed", description: "The latest from the camera that scores a lane, if one is running" },
);
export type CameraFeed = Type.Static<typeof CameraFeed>;
