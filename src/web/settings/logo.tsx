import type { JSX } from "preact";
import { ActionButton } from "../ui/action-button.tsx";
import { FileField } from "../ui/file-field.tsx";
import { useMutation } from "../ui/mutation.ts";
import { Refusal } from "../ui/notice.tsx";

/** As many as a PNG can have and stay within the server's limit, even if it is a photograph that does not compress. */
const MOST_PIXELS = 120_000;
const LONGEST_SIDE = 800;

export function LogoChooser({ logo }: { readonly logo: string | null }): JSX.Element {
  const upload = useMutation();
  function choose(file: File | undefined): void {
    if (file) upload.run(async (api) => api.settings.change({ logo: await asSmallPng(file) }));
  }
  return (
    <section class="card stack" aria-busy={upload.busy}>
      <h2>Logo</h2>
      {logo && (
        <div class="actions">
          <img class="logo-preview" src={logo} alt="Your logo" />
          <ActionButton label="Remove the logo" onPress={(api) => api.settings.change({ logo: null })} />
        </div>
      )}
      <FileField label="Choose a picture" accept="image/png,image/jpeg,image/webp,image/gif" onChange={choose} />
      <Refusal error={upload.error} />
    </section>
  );
}

/** Redrawing lets an owner choose any photograph, and leaves behind what a camera wrote in it, such as where it stood. */
async function asSmallPng(file: File): Promise<string> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that can be used. Choose a PNG or a JPEG.`);
  });
  const { width, height } = picture;
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)), LONGEST_SIDE / Math.max(width, height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png");
}
