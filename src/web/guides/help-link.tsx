import type { JSX } from "preact";
import { pageAt } from "../../protocol/pages.ts";
import { useAddress } from "../ui/address.ts";

/**
 * The guide opens in a tab of its own, so that its steps can be followed on the page that was left. The server says
 * which guide it is, since the lanes' scripts have no room for the table.
 */
export function HelpLink({ class: kind }: { readonly class: string }): JSX.Element | null {
  const [tab] = useAddress("tab");
  const page = pageAt(location.pathname)?.name;
  if (!page || page.startsWith("guide")) return null;
  return (
    <a class={kind} href={`/help/${page}?${new URLSearchParams({ tab })}`} target="_blank" rel="noopener">
      Help
    </a>
  );
}
