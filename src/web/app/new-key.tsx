import type { JSX } from "preact";
import { TextToCopy } from "../ui/fields.tsx";

export function NewKey({
  secret,
  isSignedIn = true,
}: {
  readonly secret: string;
  readonly isSignedIn?: boolean;
}): JSX.Element {
  const file = `data:text/plain,${encodeURIComponent(`The key to Pinfall's desk:\n\n${secret}\n`)}`;
  return (
    <section class="card stack new-key">
      <h2>Keep your key</h2>
      <p>
        It is the password for changing anything, and <strong>it is shown only now</strong>.
        {isSignedIn && " This browser is already signed in with it. You will need it to sign in anywhere else."}
      </p>
      <TextToCopy label="The desk's key" text={secret} />
      <div class="actions">
        <a class="button" href={file} download="Pinfall key.txt">
          Save it as a file
        </a>
      </div>
    </section>
  );
}
