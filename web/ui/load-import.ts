// `host.lazy` knows a module by the function that loads it, so every layer has to share this one.
export const loadImport = () => import("../features/import/index.js");
