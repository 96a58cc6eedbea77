/** The odd and the even lane of the pair that a lane belongs to. */
export function pairOf(lane: number): [number, number] {
  return lane % 2 === 1 ? [lane, lane + 1] : [lane - 1, lane];
}
