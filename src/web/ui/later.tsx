import type { FunctionComponent, JSX } from "preact";
import { useQuery } from "../data/cache.ts";

/** A component whose code is fetched when it is first shown. Until then it shows nothing. */
export function later<Props extends object>(
  name: string,
  read: () => Promise<FunctionComponent<Props>>,
): (props: Props) => JSX.Element | null {
  return (props) => {
    const { value } = useQuery({ key: ["code", name], read: async () => ({ Part: await read() }), isSettled: true });
    return value ? <value.Part {...props} /> : null;
  };
}
