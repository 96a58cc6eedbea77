/**
 * One round's pairs among an even number of sides, numbered from 1, by the circle method: the last side stays put while
 * the others turn around it. With an odd number of sides, add one as the bye.
 */
export function roundRobin(size: number, round: number): number[][] {
  const circle = size - 1;
  const at = (step: number): number => ((round + step + circle) % circle) + 1;
  const cycle = Math.floor(round / circle);
  return Array.from({ length: size / 2 }, (_, step) => {
    const pair = step === 0 ? [at(0), size] : [at(step), at(-step)];
    // Each side starts on the odd lane about every other round.
    return ((step === 0 ? round % circle : step) + cycle) % 2 === 0 ? pair : pair.reverse();
  });
}

/** A position round: first meets second, third meets fourth, and an odd one out is alone. */
export function pairedByPlace<Side>(sides: readonly Side[]): Side[][] {
  return Array.from({ length: Math.ceil(sides.length / 2) }, (_, pair) => sides.slice(2 * pair, 2 * pair + 2));
}
