export const loadReading = () => import("./index.js");
