import type { JSX } from "preact";
import { PAGES, pageAt } from "../../protocol/pages.ts";
import { useAddress } from "../ui/address.ts";
import { GUIDE_OF_PAGE, GUIDE_OF_TAB } from "./help.ts";

/** The guide opens in a tab of its own, so that its steps can be followed on the page that was left. */
export function HelpLink({ class: kind }: { readonly class: string }): JSX.Element | null {
  const [tab] = useAddress("tab");
  const page = pageAt(location.pathname)?.name;
  const guide = page && (GUIDE_OF_TAB[page]?.[tab] ?? GUIDE_OF_PAGE[page]);
  if (!guide) return null;
  return (
    <a class={kind} href={`${PAGES.guides}/${guide}`} target="_blank" rel="noopener">
      Help
    </a>
  );
}
