/** The odd and the even lane of the pair that a lane belongs to. */
export function pairOf(lane: number): [number, number] {
  return lane % 2 === 1 ? [lane, lane + 1] : [lane - 1, lane];
}

export const allLanes = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
