// The HTML snippets that embed a scene in another page.

import { packScene } from "../../domain/scene/link.js";
import type { Scene } from "../../domain/scene/scene.js";
import { writeSettings } from "../../domain/scene/settings.js";
import { isAsSimulated, isSimulated } from "../../domain/scene/simulation.js";
import { isNumeric, numberColumn, rowCount } from "../../domain/table/dataset.js";
import { fetchFile } from "../../state/sources.js";
import { dataUrl } from "../../ui/download.js";

export type Attributes = Record<string, string>;

const mostPointsWritten = 200;

/** Readable attributes if they can describe the whole scene, and otherwise the packed scene. */
export async function sceneAttributes(scene: Scene): Promise<Attributes | undefined> {
  const { dataset, settings } = scene;
  const { columns, roles, excluded, split } = dataset;
  // If points have only been moved, a new split is the same as the stored one.
  const freshSplit =
    !split ||
    (split.size === rowCount(dataset) && split.places.every((place, row) => place === row));
  const [x, y] = [roles.inputs[0], roles.y].map((index) => numberColumn(dataset, index));
  const names = { ...(x.name !== "x" && { x: x.name }), ...(y.name !== "y" && { y: y.name }) };
  if (isSimulated(scene) && isAsSimulated(dataset)) return { ...names, ...writeSettings(settings) };
  const simple =
    !isSimulated(scene) &&
    columns.every(
      (column) =>
        isNumeric(column) &&
        !(column.calendar || column.errorSource || column.formula || column.excluded) &&
        column.values.every(Number.isFinite) &&
        (!column.unit || column.name.includes(column.unit)),
    );
  if (
    columns.length === 2 &&
    simple &&
    excluded.length === 0 &&
    freshSplit &&
    rowCount(dataset) <= mostPointsWritten
  ) {
    const points = Array.from(x.values, (value, i) => `${value},${y.values[i]}`).join(" ");
    return { points, ...names, ...writeSettings(settings) };
  }
  const packed = await packScene({ ...scene, epoch: 0 });
  return packed ? { scene: packed } : undefined;
}

/** Everything but plain characters is written as a number, so that no template language acts on it. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"'`{}$\\\r\n]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function tagOf(attributes: Attributes): string {
  const written = Object.entries(attributes).map(([name, value]) =>
    value === "" && name !== "points" ? name : `${name}="${escapeHtml(value)}"`,
  );
  return `<lsq-playground ${written.join(" ")}></lsq-playground>`;
}

export function tagSnippet(site: string, attributes: Attributes): string {
  return `<script type="module" src="${escapeHtml(new URL("lsq-playground.js", site).href)}"></script>\n${tagOf(attributes)}`;
}

export function iframeSnippet(
  site: string,
  attributes: Attributes,
  title: string,
  height: number,
): string {
  const url = new URL(`embed.html#${new URLSearchParams(attributes)}`, site).href;
  return `<iframe src="${escapeHtml(url).replaceAll("&#38;", "&amp;")}" title="${escapeHtml(title)}" width="100%" height="${height}" style="border:0" loading="lazy" allow="clipboard-write; fullscreen"></iframe>`;
}

/** The single-file build of the element. */
export const fetchClassicScript = async () =>
  new Blob([await fetchFile("lsq-playground.classic.js")], { type: "text/javascript" });

/** The script goes in as a data URL, so that nothing in it can end the script tag. */
export async function offlineFile(attributes: Attributes, title: string): Promise<Blob> {
  const page = offlinePage(await dataUrl(await fetchClassicScript()), attributes, title);
  return new Blob([page], { type: "text/html" });
}

/** `scriptUrl` leads to the single-file build. */
export function offlinePage(scriptUrl: string, attributes: Attributes, title: string): string {
  const scheme = ["light", "dark"].includes(attributes.theme) ? attributes.theme : "light dark";
  return `<!doctype html>
<html lang="${escapeHtml(attributes.lang ?? "en")}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${scheme}">
<title>${escapeHtml(title)}</title>
<body style="max-width:1200px;margin:16px auto;padding:0 8px">
${tagOf(attributes)}
<script src="${scriptUrl}"></script>
</html>
`;
}
