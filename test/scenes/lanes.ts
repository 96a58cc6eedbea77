export const openLane = () => ({ lane: 2 });

export async function nextGame({ games }) {
  await games.abandon(1);
}
