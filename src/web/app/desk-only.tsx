import type { JSX } from "preact";
import { Loading, Notice } from "../ui/notice.tsx";
import { Page } from "./page.tsx";
import { useHouse } from "./session.ts";
import { SignIn } from "./sign-in.tsx";

/** A page that only the desk may see. Anybody else is asked to sign in. */
export function DeskOnly({ title, children }: { readonly title: string; readonly children: JSX.Element }): JSX.Element {
  const { value: house, error } = useHouse();
  if (house?.role === "desk") return children;
  return (
    <Page title={title} actions={house && <SignIn house={house} />}>
      {house ? <Notice text="Sign in with the desk's key to see this page." /> : <Loading error={error} />}
    </Page>
  );
}
