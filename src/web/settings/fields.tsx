import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Rules } from "../../bowling/index.ts";
import type { Currency } from "../../competition/currency.ts";
import { RulesSelect } from "../app/rules-select.tsx";
import { Select } from "../ui/choices.tsx";
import type { FieldProps } from "../ui/fields.tsx";

// The fields that the first set-up shares with the Settings page.

type Props<Value> = Omit<FieldProps<Value>, "label">;

export const browsersZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone;

/** An old browser has no such lists, and offers only what is chosen and what it uses itself. */
const known = (kind: "timeZone" | "currency"): string[] => Intl.supportedValuesOf?.(kind) ?? [];

export function ZoneSelect(props: Props<string>): JSX.Element {
  const zones = [...new Set([props.value, browsersZone(), "UTC", ...known("timeZone")])].sort();
  const options = zones.map((zone) => [zone, zone.replaceAll("_", " ").replaceAll("/", " / ")] as const);
  return <Select label="Time zone" options={options} {...props} />;
}

/** Those of the countries that bowl most come first, since the whole list has some three hundred. */
const COMMON_CURRENCIES = ["USD", "CAD", "EUR", "GBP", "AUD", "JPY"];

export function CurrencySelect(props: Props<Currency>): JSX.Element {
  const options = useMemo(() => {
    const names = new Intl.DisplayNames("en", { type: "currency" });
    const codes = new Set([...COMMON_CURRENCIES, ...known("currency"), ...(props.value ? [props.value] : [])]);
    return Array.from(codes, (code) => [code, `${code} · ${names.of(code)}`] as const);
  }, [props.value]);
  return <Select<Currency> label="Currency" options={[[null, "Not chosen"], ...options]} {...props} />;
}

export function DisciplineSelect(props: Props<Rules>): JSX.Element {
  return <RulesSelect label="What is usually bowled" {...props} />;
}

/** Says why a setting cannot be changed here. */
export function Overruled({ by }: { readonly by: string | undefined }): JSX.Element | null {
  if (!by) return null;
  return (
    <p class="hint overruled">
      Pinfall was started with <code>{by}</code>, which overrules this setting. Start it without that to choose here.
    </p>
  );
}
