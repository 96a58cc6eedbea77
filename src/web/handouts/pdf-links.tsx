import type { JSX } from "preact";
import { withQuery } from "../../protocol/transport.ts";
import { PAPER_NAMES } from "../../reports/table.ts";
import { download } from "../app/download.ts";
import { ActionButton } from "../ui/action-button.tsx";

/** A PDF of the API, on either paper. */
export function PdfLinks({ path, query }: { readonly path: string; readonly query: object }): JSX.Element {
  return (
    <>
      {Object.entries(PAPER_NAMES).map(([paper, name]) => (
        <ActionButton
          key={paper}
          label={`PDF, ${name}`}
          onPress={() => download(withQuery(path, { ...query, paper }))}
        />
      ))}
    </>
  );
}
