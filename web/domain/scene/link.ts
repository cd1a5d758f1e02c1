// A scene as a link holds it.

import { rowCount } from "../table/dataset.js";
import { mostUnpackedBytes, pack, unpack, versionOf } from "./packing.js";
import { readScene } from "./read-scene.js";
import { type Scene, sceneVersion, writeScene } from "./scene.js";
import { refuseNewer } from "./upgrade.js";

/** Gives undefined for a scene that is too large for `unpackScene` to accept. */
export async function packScene(scene: Scene): Promise<string | undefined> {
  const { dataset } = scene;
  if (2 * rowCount(dataset) * dataset.columns.length > mostUnpackedBytes) return undefined;
  return pack(sceneVersion, writeScene(scene));
}

export async function unpackScene(packed: string): Promise<Scene> {
  refuseNewer(versionOf(packed));
  return readScene(await unpack(packed));
}
