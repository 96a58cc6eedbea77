import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { House } from "../../protocol/index.ts";
import { TextField } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import { signIn, signOut } from "./session.ts";

/** Signs this device in or out, where the house has a key. */
export function SignIn({
  house,
  label = "The desk's key",
}: {
  readonly house: House;
  readonly label?: string;
}): JSX.Element | null {
  const [asking, setAsking] = useState(false);
  const [key, setKey] = useState("");
  if (!house.keyRequired) return null;
  if (house.role === "desk" || house.role === "official") {
    return (
      <button type="button" onClick={signOut}>
        Sign out
      </button>
    );
  }
  return (
    <>
      <button type="button" class="primary" onClick={() => setAsking(true)}>
        Sign in
      </button>
      {asking && (
        <FormDialog
          title="Sign in"
          onClose={() => setAsking(false)}
          submit="Sign in"
          onSubmit={() => signIn(key.trim())}
        >
          <TextField
            label={label}
            autocomplete="current-password"
            required
            first
            type="password"
            value={key}
            onChange={setKey}
          />
          <p class="muted">
            Pinfall showed the desk's key once, when other devices were first let in. If it is lost, the command
            “pinfall key” makes a new one.
          </p>
        </FormDialog>
      )}
    </>
  );
}
