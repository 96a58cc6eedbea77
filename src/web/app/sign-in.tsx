import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { House } from "../../protocol/index.ts";
import { ActionButton } from "../ui/action-button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { LostKey } from "./lost-key.tsx";
import { OwnPassword } from "./own-password.tsx";
import { signInAsStaff, signInWithKey, signOut } from "./session.ts";

type Way = "staff" | "key" | "lost";

export interface Props {
  readonly house: House;
  /** Names the key that the page needs, where being on the staff is not enough. */
  readonly label?: string | undefined;
}

/** Signs this device in or out, where the house has a key. */
export function SignIn({ house, label }: Props): JSX.Element | null {
  const [way, setWay] = useState<Way>();
  if (!house.keyRequired) return null;
  if (house.role === "counter") {
    return (
      <>
        <OwnPassword name={house.signedInAs ?? ""} />
        <ActionButton label={`Sign out ${house.signedInAs}`} onPress={signOut} />
      </>
    );
  }
  if (house.role !== "spectator" && house.role !== "lane") return <ActionButton label="Sign out" onPress={signOut} />;
  const other = (to: Way, name: string): JSX.Element => (
    <button type="button" class="quiet" onClick={() => setWay(to)}>
      {name}
    </button>
  );
  return (
    <>
      <button type="button" class="primary" onClick={() => setWay(house.hasStaff && !label ? "staff" : "key")}>
        Sign in
      </button>
      {way === "lost" && <LostKey onClose={() => setWay(undefined)} />}
      {way && way !== "lost" && (
        <Dialog key={way} title="Sign in" onClose={() => setWay(undefined)}>
          {way === "staff" ? <AsStaff /> : <WithKey label={label ?? "The desk's key"} />}
          <div class="actions small">
            {way === "staff" && other("key", "I am the owner, or have a key")}
            {way === "key" && house.hasStaff && other("staff", "I am on the staff")}
            {way === "key" && other("lost", "The owner's key is lost")}
          </div>
        </Dialog>
      )}
    </>
  );
}

function AsStaff(): JSX.Element {
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  return (
    <Form submit="Sign in" onSubmit={() => signInAsStaff(name, password)}>
      <TextField label="Your name" autocomplete="username" required first value={name} onChange={setName} />
      <TextField
        label="Password"
        autocomplete="current-password"
        required
        type="password"
        value={password}
        onChange={setPassword}
      />
    </Form>
  );
}

function WithKey({ label }: { readonly label: string }): JSX.Element {
  const [key, setKey] = useState("");
  return (
    <Form submit="Sign in" onSubmit={() => signInWithKey(key.trim())}>
      <TextField
        label={label}
        autocomplete="current-password"
        required
        first
        type="password"
        value={key}
        onChange={setKey}
      />
    </Form>
  );
}
