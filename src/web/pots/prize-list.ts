import { type Currency, parseAmount, plainAmount } from "../../competition/currency.ts";
import type { Cents } from "../../competition/money.ts";

const BETWEEN_PRIZES = /[/;]|,\s/;
/** These stand inside amounts, as in "12,50" and "1 250", and people also put them between two. */
const DOUBTFUL = /[,\s]+/;

/** Prizes from first place down, such as "25 / 10". What could be one prize or several is refused. */
export function readPrizes(text: string, currency: Currency): Cents[] {
  const parts = text.split(BETWEEN_PRIZES).map((part) => part.trim());
  if (parts.at(-1) === "") parts.pop();
  return parts.map((part) => {
    const amount = parseAmount(part, currency);
    const pieces = part.split(DOUBTFUL);
    if (couldBeSeveral(pieces, currency, parts.length > 1)) {
      const asOne = amount === null ? "" : `, or ${plainAmount(amount, currency)} for one`;
      throw new Error(`"${part}" is not clear. Write ${pieces.join(" / ")} for ${pieces.length} prizes${asOne}.`);
    }
    if (amount === null) throw new Error(`"${text}" is not a list of prizes. Write it like 25 / 10.`);
    return amount;
  });
}

/** No prize begins with a zero, as the end of "5,000" does. In a list that has other separators, "12,50" would be a rising pair. */
function couldBeSeveral(pieces: readonly string[], currency: Currency, isInList: boolean): boolean {
  const amounts = pieces.flatMap((piece) => (/^0\d/.test(piece) ? [] : (parseAmount(piece, currency) ?? [])));
  if (pieces.length < 2 || amounts.length < pieces.length) return false;
  return !isInList || amounts.every((amount, index) => amount <= (amounts[index - 1] ?? amount));
}
