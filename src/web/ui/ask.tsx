import { render } from "preact";
import { Dialog } from "./dialog.tsx";

/** Shows what is at stake, and resolves to whether the user goes ahead. */
export function askToGoAhead(atStake: string, goAhead = "Go ahead"): Promise<boolean> {
  const place = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    function answer(goesAhead: boolean): void {
      render(null, place);
      place.remove();
      resolve(goesAhead);
    }
    render(
      <Dialog title="Are you sure?" onClose={() => answer(false)}>
        <div class="stack">
          <p>{atStake}</p>
          <div class="actions">
            <button type="button" data-first onClick={() => answer(false)}>
              Cancel
            </button>
            <button type="button" class="danger" onClick={() => answer(true)}>
              {goAhead}
            </button>
          </div>
        </div>
      </Dialog>,
      place,
    );
  });
}
