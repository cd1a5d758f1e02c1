/** From the top down. A folder imports only from the lines below its own, types included. */
const layers = [
  ["web/page"],
  ["web/element"],
  ["web/features/teaching"],
  ["web/features/lessons"],
  ["web/features/my-data"],
  ["web/features/export"],
  ["web/features/learn"],
  ["web/features/sheet"],
  ["web/features/import", "web/features/shapes"],
  ["web/report"],
  ["web/ui"],
  ["web/plot"],
  ["web/state"],
  ["web/engine"],
  ["web/locales", "web/format"],
  ["web/domain"],
  ["wasm"],
];

/** Any layer may load a feature's entry with `import()`. These files do so from below the feature. */
const lazyEntries = "^web/ui/load-[a-z-]+\\.ts$";

const under = (folders) => `^(${folders.join("|")})/`;

export default {
  forbidden: [
    ...layers.flatMap((layer, depth) =>
      layer.map((folder) => ({
        name: "imports-run-one-way",
        severity: "error",
        from: { path: under([folder]), pathNot: lazyEntries },
        to: { path: under(layers.slice(0, depth + 1).flat()), pathNot: under([folder]) },
      })),
    ),
    {
      name: "loaders-only-load-an-entry",
      severity: "error",
      from: { path: lazyEntries },
      to: { dynamic: false },
    },
    {
      name: "every-folder-has-a-layer",
      severity: "error",
      from: {},
      to: { path: "^web/", pathNot: under([...layers.flat(), "web/examples"]) },
    },
    {
      name: "state-runs-without-a-browser",
      severity: "error",
      from: { path: under(["web/state", "web/engine", "web/format", "web/domain"]) },
      to: { path: "node_modules/(lit|chart\\.js)" },
    },
    {
      name: "no-circles",
      severity: "error",
      from: {},
      to: { circular: true },
    },
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    doNotFollow: { path: "node_modules|wasm/generated" },
  },
};
