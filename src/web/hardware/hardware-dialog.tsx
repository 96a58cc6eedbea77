import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { usualTiming } from "../../lane/driver/timing.ts";
import type { Client } from "../../protocol/index.ts";
import type { LaneHardware } from "../../protocol/schemas/lane/hardware.ts";
import { api } from "../app/session.ts";
import { useQuery } from "../data/cache.ts";
import { type Options, Radios, Select } from "../ui/choices.tsx";
import { useDraft } from "../ui/draft.ts";
import { type FieldProps, NumberField, TextField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";

type Kind = "board and camera" | "board" | "camera";

const KINDS: Options<Kind> = [
  ["board and camera", "A camera, at the board's signal"],
  ["camera", "A camera alone"],
  ["board", "The board's ten pin inputs"],
];

const LEVELS: Options<0 | 1> = [
  [1, "High (1)"],
  [0, "Low (0)"],
];

const BALLS: Options<2 | 3> = [
  [2, "Two balls, as in ten-pin"],
  [3, "Three balls, as in candlepin"],
];

interface Values {
  readonly lane: number;
  readonly kind: Kind;
  readonly board: string;
  readonly standingLevel: 0 | 1;
  readonly ballsPerRack: 2 | 3;
  readonly beamGapMm: number | null;
  /** A wait that is null is the usual one for the kind. */
  readonly settleMs: number | null;
  readonly cycleMs: number | null;
}

function valuesOf(saved: LaneHardware): Values {
  const { lane, board, camera, standingLevel, ballsPerRack, beamGapMm, settleMs, cycleMs } = saved;
  const usual = usualTiming(board !== null);
  const kind = board === null ? "camera" : camera === null ? "board" : "board and camera";
  return {
    lane,
    kind,
    board: board ?? "",
    standingLevel: standingLevel ?? 1,
    ballsPerRack,
    beamGapMm,
    settleMs: settleMs === usual.settleMs ? null : settleMs,
    cycleMs: cycleMs === usual.cycleMs ? null : cycleMs,
  };
}

const blankFor = (lane = 1): Values => ({
  lane,
  kind: "board and camera",
  board: "",
  standingLevel: 1,
  ballsPerRack: 2,
  beamGapMm: null,
  settleMs: null,
  cycleMs: null,
});

interface Props {
  readonly saved: LaneHardware | null;
  /** The lanes that have nothing connected. */
  readonly free: readonly number[];
  onClose(): void;
}

export function HardwareDialog({ saved, free, onClose }: Props): JSX.Element {
  const start = saved ? { stored: valuesOf(saved), etag: undefined } : { blank: blankFor(free[0]) };
  const draft = useDraft<Values>({ key: `hardware ${saved?.lane ?? "new"}`, title: "the board and camera", ...start });
  // It may hold a password, so it is no part of the draft.
  const [camera, setCamera] = useState("");
  const { lane, kind, board, standingLevel, ballsPerRack, beamGapMm, settleMs, cycleMs } = draft.values;
  const [hasBoard, hasCamera] = [kind !== "camera", kind !== "board"];
  const usual = usualTiming(hasBoard);

  const save = (api: Client): Promise<void> =>
    api.hardware.set(lane, {
      isOn: saved?.isOn ?? true,
      board: hasBoard ? board.trim() : null,
      standingLevel: hasCamera ? null : standingLevel,
      ballsPerRack,
      beamGapMm: hasBoard ? beamGapMm : null,
      settleMs: settleMs ?? usual.settleMs,
      cycleMs: cycleMs ?? usual.cycleMs,
      ...(hasCamera ? camera.trim() !== "" && { camera: camera.trim() } : { camera: null }),
    });

  return (
    <FormDialog title={`Lane ${lane}'s board and camera`} submit="Save" draft={draft} onSubmit={save} onClose={onClose}>
      {!saved && free.length > 1 && (
        <Select label="Lane" options={free.map((own) => [own, `Lane ${own}`])} {...draft.field("lane")} />
      )}
      <Radios label="The pins are read by" options={KINDS} {...draft.field("kind")} />
      {hasBoard && <PortField {...draft.field("board")} />}
      {hasBoard && (
        <Select label="The pinsetter sets a new rack after" options={BALLS} {...draft.field("ballsPerRack")} />
      )}
      {!hasCamera && (
        <Select label="While a pin stands, its input is" options={LEVELS} {...draft.field("standingLevel")} />
      )}
      {hasCamera && (
        <>
          <TextField
            label="The camera's address or device"
            required={!saved?.camera}
            placeholder={saved?.camera ?? undefined}
            autocapitalize="off"
            spellcheck={false}
            value={camera}
            onChange={setCamera}
          />
          <p class="hint">
            {saved?.camera
              ? "Leave it empty to keep the saved one."
              : "Such as http://user:password@192.168.1.30/snapshot.jpg, an rtsp:// address, or /dev/video0."}
          </p>
        </>
      )}
      <details>
        <summary>{hasBoard ? "Timing and speed" : "Timing"}</summary>
        <div class="stack">
          <NumberField
            label="Milliseconds for the pins to settle"
            placeholder={String(usual.settleMs)}
            {...draft.field("settleMs")}
          />
          <NumberField
            label="Milliseconds from then until the next ball counts"
            placeholder={String(usual.cycleMs)}
            {...draft.field("cycleMs")}
          />
          {hasBoard && (
            <NumberField label="Millimetres between two beams, for the speed" {...draft.field("beamGapMm")} />
          )}
        </div>
      </details>
    </FormDialog>
  );
}

function PortField({ value, onChange }: Pick<FieldProps<string>, "value" | "onChange">): JSX.Element {
  const ports = useQuery({ key: ["serial ports"], read: () => api().hardware.ports() }).value?.ports;
  const found: Options<string> = (ports ?? []).map(({ path, maker }) => [path, maker ? `${maker}: ${path}` : path]);
  const chosen = found.some(([path]) => path === value) ? value : "";
  return (
    <>
      {found.length > 0 && (
        <Select
          label="Ports that were found"
          options={[["", "Choose one"], ...found]}
          value={chosen}
          onChange={onChange}
        />
      )}
      <TextField
        label="The board's port"
        required
        autocapitalize="off"
        spellcheck={false}
        value={value}
        onChange={onChange}
      />
      {ports?.length === 0 && <p class="hint">No port was found. Type its name, such as /dev/ttyACM0 or COM3.</p>}
    </>
  );
}
