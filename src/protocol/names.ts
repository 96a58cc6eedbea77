/** How a bowler is written wherever a name alone must say who is meant: `John Smith (senior)`. */
export const fullNameOf = ({ name, note }: { readonly name: string; readonly note?: string | undefined }): string =>
  note ? `${name} (${note})` : name;
