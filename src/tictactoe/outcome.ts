import type { Mark, Square } from "./square.ts";

export type Outcome =
  | { readonly kind: "line"; readonly winner: Mark; readonly line: readonly Square[] }
  | { readonly kind: "resignation"; readonly winner: Mark }
  | { readonly kind: "draw"; readonly winner: null };
