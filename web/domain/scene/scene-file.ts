import { pageError } from "../failure.js";
import { readScene, type Scene, writeScene } from "./scene.js";

export const sceneFileName = "scene.lsq.json";

export function writeSceneFile(scene: Scene): Blob {
  return new Blob([JSON.stringify(writeScene(scene))], { type: "application/json" });
}

/** Not held to the limit for tables, since whatever the page can hold, it can save. */
export async function readSceneFile(file: Blob): Promise<Scene> {
  const scene = await new Response(file).json().catch(() => {
    throw pageError("sceneInvalid", { part: "JSON" });
  });
  return readScene(scene);
}
