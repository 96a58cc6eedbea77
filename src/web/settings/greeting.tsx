import "./greeting.css";
import type { JSX } from "preact";
import { RestoreFromFile } from "../backups/restore.tsx";
import { PURPOSES } from "./purposes.ts";

/** What a new house asks its owner. It stands above the desk, which works without an answer. */
export function Greeting(): JSX.Element {
  return (
    <section class="card stack greeting">
      <h2>Welcome. What will you use Pinfall for?</h2>
      <nav aria-label="Ways to set up">
        {PURPOSES.map(({ id, name, about }) => (
          <a key={id} href={`/setup?for=${id}`}>
            <strong>{name}</strong>
            {about}
          </a>
        ))}
      </nav>
      <RestoreFromFile onRestored={() => location.assign("/")} />
    </section>
  );
}
