import type { ComponentChildren, JSX } from "preact";

/** Stands in for content that is not there. */
export function Notice({
  text,
  children,
}: {
  readonly text: string;
  readonly children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="notice">
      <p>{text}</p>
      {children}
    </div>
  );
}

/** Stands in for content that is on its way, or that failed to come. */
export function Loading({ error }: { readonly error?: string | undefined }): JSX.Element {
  return (
    <div class={error ? "notice" : "notice loading"} role={error ? "alert" : "status"}>
      <p>{error ?? "Loading…"}</p>
    </div>
  );
}

export function Refusal({ error }: { readonly error: string | undefined }): JSX.Element | null {
  return error ? (
    <p class="refusal" role="alert">
      {error}
    </p>
  ) : null;
}
