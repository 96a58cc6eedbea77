import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/dialog.tsx";
import { TextField, TextToCopy } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { NewKey } from "./new-key.tsx";
import { askForCode, replaceOwnersKey, signInWithKey } from "./session.ts";

export function LostKey({ onClose }: { onClose(): void }): JSX.Element {
  const [file, setFile] = useState<string>();
  const [code, setCode] = useState("");
  const [newKey, setNewKey] = useState<string>();
  return (
    <Dialog title="Replace the owner's key" onClose={onClose}>
      {!file && (
        <Form submit="Write the code" onSubmit={() => askForCode().then(setFile)}>
          <p>
            This works only on the computer that runs Pinfall. Pinfall writes a code into a file there, and typing it
            shows that the computer is yours. The old key then stops working. Staff and lanes stay signed in.
          </p>
        </Form>
      )}
      {file && !newKey && (
        <Form submit="Replace the key" onSubmit={() => replaceOwnersKey(code).then(setNewKey)}>
          <TextToCopy label="Open this file" text={file} />
          <TextField label="The code in it" required autocomplete="off" value={code} onChange={setCode} />
        </Form>
      )}
      {newKey && (
        <Form submit="I have kept it: sign in" onSubmit={() => signInWithKey(newKey)}>
          <NewKey secret={newKey} isSignedIn={false} />
        </Form>
      )}
    </Dialog>
  );
}
