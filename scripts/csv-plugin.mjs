import { readFileSync } from "node:fs";
import Papa from "papaparse";

const sketchPoints = 45;

/**
 * Imports an example's CSV file as its columns or, with `?x=a&y=b&sketch`, as a few rounded points
 * for a thumbnail. The page then needs no parser to open an example.
 * @returns {import("vite").Plugin}
 */
export function csvPlugin() {
  return {
    name: "csv",
    enforce: "pre",
    load(id) {
      const [path, query] = id.split("?");
      if (!path.endsWith(".csv")) return;
      /** @type {Papa.ParseResult<Record<string, number>>} */
      const { data, meta } = Papa.parse(readFileSync(path, "utf8"), {
        header: true,
        dynamicTyping: true,
        skipEmptyLines: true,
      });
      const columns = Object.fromEntries(
        (meta.fields ?? []).map((name) => [name, data.map((row) => row[name])]),
      );
      const wanted = new URLSearchParams(query);
      const sketch = () =>
        ["x", "y"].map((axis) =>
          columns[wanted.get(axis) ?? ""]
            .slice(0, sketchPoints)
            .map((value) => Number(value.toPrecision(2))),
        );
      return {
        code: `export default ${JSON.stringify(wanted.has("sketch") ? sketch() : columns)}`,
        moduleType: "js",
      };
    },
  };
}
