import type { JSX } from "preact";
import { isOwner, worksCounter } from "../../protocol/roles.ts";
import { Loading, Notice } from "../ui/notice.tsx";
import { Page } from "./page.tsx";
import { useHouse } from "./session.ts";
import { SignIn } from "./sign-in.tsx";

interface Props {
  readonly title: string;
  readonly counterToo?: boolean;
  readonly children: JSX.Element;
}

/** A page that only the owner may see, or the staff too. Anybody else is asked to sign in. */
export function DeskOnly({ title, counterToo, children }: Props): JSX.Element {
  const { value: house, error } = useHouse();
  if (counterToo ? worksCounter(house) : isOwner(house)) return children;
  const advice = counterToo
    ? "Sign in to see this page."
    : "This page is the owner's. Sign in with the desk's key to see it.";
  return (
    <Page title={title} actions={house && <SignIn house={house} label={counterToo ? undefined : "The desk's key"} />}>
      {house ? <Notice text={advice} /> : <Loading error={error} />}
    </Page>
  );
}
