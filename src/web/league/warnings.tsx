import type { JSX } from "preact";

export function Warnings({ warnings = [] }: { readonly warnings?: readonly string[] | undefined }): JSX.Element {
  return (
    <>
      {warnings.map((warning) => (
        <p key={warning} class="banner demo">
          {warning}
        </p>
      ))}
    </>
  );
}
