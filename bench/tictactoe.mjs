import { chooseMove, Grid, seededRandom } from "pinfall/tictactoe";
import { alternate, median, milliseconds, report } from "./measure.mjs";

const opening = (shape) => (seed) => milliseconds(() => chooseMove(new Grid(shape), "X", "best", seededRandom(seed)));

report("Solving the empty 4,4,4 board, cold", await opening({ rows: 4 })(0), "ms", { atMost: 1000 });
const [large] = await alternate(5, [opening({ rows: 19 })]);
report("A move on 19 by 19", median(large), "ms");
