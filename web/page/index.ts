// The first script of the site's own page. It is small, so that it runs while the rest is still
// downloading, and can start the downloads that depend on the address.
import "../element/lsq-playground.js";
import { type FirstScreen, preload } from "../element/preload.js";
import { isSupported } from "../element/support.js";

const fragment = new URLSearchParams(location.hash.slice(1));

/** Importing ui/web-storage.ts, which embeds share, would make this script wait for a second file. */
function preference(key: "mode" | "lang"): string | null {
  try {
    return localStorage.getItem(`lsq.${key}`);
  } catch {
    return null;
  }
}

/** The mode that `Address` is going to choose. A wrong guess would only cost a download. */
function likelyMode(): FirstScreen["mode"] {
  if (fragment.has("lesson") || fragment.has("learn")) return "learn";
  if (fragment.has("scene")) return undefined;
  if (fragment.has("fit")) return "fit";
  return !history.state && preference("mode") === "fit" ? "fit" : "learn";
}

import("./main.js");
if (isSupported()) {
  preload({
    mode: likelyMode(),
    hasTopics: !fragment.has("lesson"),
    lesson: fragment.get("lesson"),
    // Stored work is a scene too, and a reader who has chosen a mode is likely to have some.
    hasScene: fragment.has("scene") || Boolean(history.state?.id || preference("mode")),
    language: preference("lang") ?? navigator.language,
  }).catch(() => {
    // The element reports this when it asks for the view.
  });
}
