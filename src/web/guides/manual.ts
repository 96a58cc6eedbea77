/** A page of the manual, as scripts/manual makes it from Markdown during the build. */
export interface Guide {
  readonly address: string;
  readonly title: string;
  readonly headings: readonly { readonly depth: number; readonly text: string; readonly anchor: string }[];
  readonly html: string;
}

export const GUIDES = Object.values(
  import.meta.glob<Guide>(["../../../docs/*.md", "../../../{README,CHANGELOG,CONTRIBUTING}.md"], {
    eager: true,
    import: "default",
  }),
);
