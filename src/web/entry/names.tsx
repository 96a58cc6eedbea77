import type { JSX } from "preact";
import type { Bowler, PlayerChange } from "../../protocol/index.ts";
import { fullNameOf } from "../../protocol/names.ts";
import { useQuery } from "../data/cache.ts";
import { bowlersLikeQuery } from "../data/queries.ts";
import { Checkbox } from "../ui/fields.tsx";

const comparable = (name: string): string => name.normalize("NFKC").replace(/\s/g, "").toLowerCase();

/** Names that differ only in case or spaces are one name. */
export const isSameName = (one: string, other: string): boolean => comparable(one) === comparable(other);

/** Whom a name may mean: the bowler who has or had it, or else all who have it with a note. */
export function meantBy(name: string, bowlers: readonly Bowler[]): Bowler[] {
  const namesOf = (bowler: Bowler): string[] => [fullNameOf(bowler), ...(bowler.merged ?? []).map((old) => old.name)];
  const exact = bowlers.find((bowler) => namesOf(bowler).some((own) => isSameName(own, name)));
  return exact ? [exact] : bowlers.filter((bowler) => isSameName(bowler.name, name));
}

export async function bowlerNamed(name: string): Promise<Bowler | undefined> {
  const meant = meantBy(name, await bowlersLikeQuery(name).read());
  if (meant.length > 1)
    throw new Error(`Several bowlers are named ${name.trim()}. Write ${meant.map(fullNameOf).join(" or ")}.`);
  return meant[0];
}

/** A known bowler's name puts the game into that bowler's history. Any other is a guest's, unless it is remembered. */
export async function whoIs(name: string, remember: boolean): Promise<PlayerChange> {
  const bowler = await bowlerNamed(name);
  return bowler ? { bowlerId: bowler.id } : { name, bowlerId: null, remember };
}

interface RememberProps {
  readonly name: string;
  readonly value: boolean;
  onChange(remember: boolean): void;
}

/** Offers to remember a name. It keeps its room for a known one too, so that the form stays still. */
export function Remember({ name, value, onChange }: RememberProps): JSX.Element {
  const { value: bowlers = [] } = useQuery(bowlersLikeQuery(name));
  const isKnown = meantBy(name, bowlers).length > 0;
  return (
    <Checkbox
      class="remember"
      label="Keep"
      spoken={`Remember ${name.trim() || "this bowler"}`}
      value={isKnown || value}
      disabled={isKnown}
      onChange={onChange}
    />
  );
}

/** One bowler on two lines is allowed, since some bowl two games at once. More often it is a slip. */
export function TwiceWarning({ names }: { readonly names: readonly string[] }): JSX.Element | null {
  const given = names.filter((name) => name.trim());
  const twice = given.find((name, index) => given.slice(index + 1).some((other) => isSameName(name, other)));
  return twice ? (
    <p class="banner demo" role="status">
      {twice.trim()} is on two lines of this game. If they are two people, add an initial.
    </p>
  ) : null;
}
