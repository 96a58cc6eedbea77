import type { Client } from "../../protocol/index.ts";

/** Sells everybody on a league night or a squad a few brackets, a high game and an eliminator, and makes the draw. */
export async function sellDemoPots(pots: Client["leaguePots"], competition: number, round: number): Promise<void> {
  const { id } = await pots.open(competition, {
    round,
    pots: [
      { kind: "brackets", handicap: true, fee: 500, prizes: [2500, 1000] },
      { kind: "high-game", fee: 300, prizes: [1000, 500] },
      { kind: "eliminator", handicap: true, fee: 500, prizes: [4500, 2500] },
    ],
  });
  const { bowlers } = await pots.books(competition, id);
  const sales = bowlers.flatMap(({ bowlerId }) =>
    [1 + (bowlerId % 5), 1, 1].map((count, index) => ({ bowlerId, pot: index + 1, count })),
  );
  await pots.sell(competition, id, sales);
  await pots.setStatus(competition, id, "closed", { confirm: true });
}
