// Joins the four owners of one element's state. Nothing in this folder touches the DOM.
import type { Connection } from "../engine/connection.js";
import { en, type Strings } from "../locales/en.js";
import { WorkDocument } from "./document.js";
import type { Host } from "./host.js";
import { Loader } from "./loader.js";
import { Playback } from "./playback.js";
import { Results } from "./results.js";
import { View } from "./view.js";

export interface State {
  readonly doc: WorkDocument;
  readonly view: View;
  readonly results: Results;
  readonly playback: Playback;
  readonly loader: Loader;
  readonly host: Host;
  /** The interface text, in the reader's language. */
  t: Strings;
}

/** The parts that a function uses. It can reach no others. */
export type Parts<Name extends keyof State> = Pick<State, Name>;

export function createState(host: Host, connection: Connection): State {
  const changed = () => host.redraw();
  const doc = new WorkDocument((before, released = []) => {
    // Results for other columns must not be drawn over these columns, even briefly.
    if (doc.work.piece !== before.piece || doc.dataset.roles !== before.dataset.roles) {
      results.clear();
      playback.release();
    }
    view.follow(before);
    if (released.length > 0) view.show({ notice: { released } });
    changed();
  });
  const view = new View(doc, host);
  const results = new Results(connection, changed);
  const playback = new Playback(changed);
  const loader = new Loader(changed, (error) => view.report(error));
  return { doc, view, results, playback, loader, host, t: en };
}
