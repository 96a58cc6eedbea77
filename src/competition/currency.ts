import { type Cents, isMoney } from "./money.ts";

// Amounts as people type and read them.

/** An ISO 4217 code, such as "USD". Where none is named, an amount has two decimals and no sign. */
export type Currency = string | null;

export interface Money {
  readonly amount: Cents;
  readonly currency: Currency;
}

// These are ISO 4217's. `Intl` has its own, which change between versions, and a stored amount must keep its meaning.
const NO_DECIMALS = "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF".split(" ");
const THREE_DECIMALS = "BHD IQD JOD KWD LYD OMR TND".split(" ");

function decimalsOf(currency: Currency): number {
  if (currency === null) return 2;
  if (NO_DECIMALS.includes(currency)) return 0;
  return THREE_DECIMALS.includes(currency) ? 3 : 2;
}

export const isCurrency = (code: unknown): code is string =>
  typeof code === "string" && Intl.supportedValuesOf("currency").includes(code);

export const CURRENCY_WANTED = "a currency's code, such as USD, EUR or JPY";

/** Whether amounts that were stored in the one read as the same figures in the other. */
export const countAlike = (one: Currency, other: Currency): boolean => decimalsOf(one) === decimalsOf(other);

/** How many minor units make a whole one. */
export const unitOf = (currency: Currency): Cents => 10 ** decimalsOf(currency);

/** Making one takes far longer than using it. */
const formats = new Map<string, Intl.NumberFormat>();

/** In the reader's way, unless a locale is given: 123456 in USD is "$1,234.56" in the United States. */
export function formatMoney(amount: Cents, currency: Currency, locale?: string): string {
  const key = `${currency} ${locale}`;
  const digits = { minimumFractionDigits: decimalsOf(currency), maximumFractionDigits: decimalsOf(currency) };
  const format =
    formats.get(key) ?? new Intl.NumberFormat(locale, currency ? { style: "currency", currency, ...digits } : digits);
  formats.set(key, format);
  // Adding 0 turns a negative zero, which would show its sign, into 0.
  return format.format(amount / unitOf(currency) + 0);
}

/** For a field or a file: 123456 in USD is "1234.56". */
export const plainAmount = (amount: Cents, currency: Currency): string =>
  (amount / unitOf(currency)).toFixed(decimalsOf(currency));

/** Plain digits, or else groups of three with one separator throughout. Then perhaps a fraction. */
const FIGURE = /^(\d*|[1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)(?:([.,])(\d+))?$/;
const THOUSANDS = /^[1-9]\d{0,2}[.,]\d{3}$/;
/** What comes before the figure, the figure, and what comes after it and any empty fraction, as in "12." or "12,-". */
const SIGNED = /^([^\d.,]*)(.*\d)(?:[.,][-–]?)?(\D*)$/;

/**
 * An amount as people type it, such as "12", "12,50", "$12" or "1.250,00 €". Null if it is not one, has another currency's
 * sign, or could be read in two ways, as "1,250" can. Where no currency is named, any sign will do.
 */
export function parseAmount(text: string, currency: Currency): Cents | null {
  const signed = SIGNED.exec(text.normalize("NFKC").trim());
  if (!signed) return null;
  const [, before, figure = "", after] = signed;
  if (!isSignOf(currency, `${before}${after}`.trim())) return null;

  const decimals = decimalsOf(currency);
  if (decimals === 0 && THOUSANDS.test(figure)) return amountOf(figure);
  const [, units, separator, point, fraction = ""] = FIGURE.exec(figure) ?? [];
  if (units === undefined || fraction.length > decimals) return null;
  if (point && point === separator) return null;
  if (point === "," && fraction.length === 3) return null;
  return amountOf(units + fraction.padEnd(decimals, "0"));
}

function amountOf(minorUnits: string): Cents | null {
  const amount = Number(minorUnits.replace(/\D/g, ""));
  return isMoney(amount) ? amount : null;
}

function isSignOf(currency: Currency, sign: string): boolean {
  if (sign === "") return true;
  if (currency === null) return /^\p{Sc}$/u.test(sign) && sign !== "¢";
  const signs = [currency];
  for (const currencyDisplay of ["symbol", "narrowSymbol"] as const) {
    const parts = new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay }).formatToParts(1);
    for (const { type, value } of parts) if (type === "currency") signs.push(value);
  }
  return signs.some((own) => own.toUpperCase() === sign.toUpperCase());
}
