/** The odd and the even lane of the pair that a lane belongs to. */
export const pairOf = (lane: number): [number, number] => (lane % 2 === 1 ? [lane, lane + 1] : [lane - 1, lane]);

/** On a pair, the first team starts on the first lane, and both change lanes after every frame. */
export const laneOfFrame = (pair: readonly number[], isFirstTeam: boolean, frame: number): number | undefined =>
  pair[(frame + Number(isFirstTeam)) % 2];
