export const loadImport = () => import("./index.js");
