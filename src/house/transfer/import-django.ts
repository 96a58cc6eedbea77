import { type Delivery, deliver, positionAfter } from "../../bowling/delivery.ts";
import { Fault } from "../../bowling/errors.ts";
import { disciplineOf, FRAMES } from "../../bowling/rules.ts";
import type { Notice } from "../../files/errors.ts";
import { MAX_NAME_LENGTH } from "../../protocol/limits.ts";
import { DjangoDatabase, type DjangoGame, type DjangoPlayer, type DjangoRoll } from "../../store/sqlite/django.ts";
import { dayOf } from "../calendar.ts";
import { HouseError } from "../errors.ts";
import type { NewLine, Roll } from "../games/events.ts";
import { gameLog } from "../games/game-log.ts";
import type { Bulk } from "../ledger/bulk.ts";
import type { Draft } from "../ledger/draft.ts";
import type { ImportReport } from "./report.ts";

/** Brings in the Django service's games with their ids. It kept no dates, so they get today's. */
export async function importDjango(bulk: Bulk, path: string, notice: Notice): Promise<ImportReport> {
  const django = new DjangoDatabase(path);
  try {
    if (!bulk.wasEmpty)
      throw new HouseError(
        "import-refused",
        "The Django service's games keep their ids, so they need an empty database.",
      );
    let added = 0;
    for (const games of django.games()) {
      await bulk.step((draft) => {
        for (const game of games) if (restore(draft, game, notice)) added++;
      });
    }
    const { game, player, frame, roll } = django.lastIds();
    // A new player's frame ids follow from the player's id, so that must be past the last frame's.
    await bulk.step((draft) => draft.useUp({ game, roll, player: Math.max(player, Math.ceil(frame / FRAMES)) }));
    return { added, alreadyThere: 0 };
  } finally {
    await django.close();
  }
}

function restore(draft: Draft, { id, players }: DjangoGame, notice: Notice): boolean {
  if (players.length === 0) {
    notice(`Game ${id} has no players, and was left out.`);
    return false;
  }
  const started = {
    type: "started",
    rules: "tenpin",
    date: dayOf(draft.now),
    lanes: [],
    players: players.map(lineOf),
    classic: true,
  } as const;
  let game = draft.create(gameLog, started, id);
  const bowled = players.flatMap((player) =>
    legalRolls(id, player, notice).map((roll) => ({ playerId: player.id, roll })),
  );
  for (const ball of bowled.sort((a, b) => a.roll.id - b.roll.id))
    game = draft.append(gameLog, game, { type: "bowled", ...ball });
  return true;
}

function lineOf({ id, name, frameIds }: DjangoPlayer): NewLine {
  const usual = frameIds.every((frameId, index) => frameId === (id - 1) * FRAMES + index + 1);
  return { id, name: [...name].slice(0, MAX_NAME_LENGTH).join("").trim() || "Guest", ...(!usual && { frameIds }) };
}

/** A player's rolls up to the last legal one. */
function legalRolls(gameId: number, { name, rolls }: DjangoPlayer, notice: Notice): Roll[] {
  const deliveries: Delivery[] = [];
  const legal: Roll[] = [];
  for (const roll of rolls) {
    const previous = legal.at(-1);
    const isTooEarly = previous !== undefined && roll.id < previous.id;
    const delivery = isTooEarly ? "was stored before the one ahead of it" : check(deliveries, roll);
    if (typeof delivery === "string") {
      const rest = rolls.slice(legal.length).map(({ id }) => id);
      const leftOut = `${rest.length === 1 ? "roll" : "rolls"} ${rest.join(", ")}`;
      notice(`Game ${gameId}, ${name}: roll ${roll.id} in frame ${roll.frame} ${delivery}. Left out: ${leftOut}.`);
      break;
    }
    deliveries.push(delivery);
    legal.push({ id: roll.id, ball: delivery.ball });
  }
  return legal;
}

function check(deliveries: readonly Delivery[], { frame, number, pins }: DjangoRoll): Delivery | string {
  const tenpin = disciplineOf("tenpin");
  const at = positionAfter(tenpin, deliveries);
  if (at?.frame !== frame || at.ball !== number) return "is a duplicate, or out of its place";
  const delivery = deliver(tenpin, at, pins);
  return delivery instanceof Fault ? `is illegal (${delivery.reason})` : delivery;
}
