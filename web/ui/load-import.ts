// `host.lazy` identifies a module by the function that loads it, so every layer shares this one.
export const loadImport = () => import("../features/import/index.js");
