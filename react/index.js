"use client";
// The element as a React component. On the bare tag React loses `false`, objects and listeners
// whenever the page is rendered on a server, so this passes each in a way that survives.
import "lsq-playground/element";
import { createElement, forwardRef, useEffect, useImperativeHandle, useRef, useState } from "react";

const isListener = (name) => name.startsWith("onlsq-");

function attributesOf(props) {
  const given = Object.entries(props).filter(([name, value]) => !isListener(name) && value != null);
  return Object.fromEntries(
    given.flatMap(([name, value]) => {
      // HTML's own boolean attributes are on whatever they say.
      if (value === false) return ["hidden", "inert"].includes(name) ? [] : [[name, "false"]];
      // React 18 does not rename this on a custom element.
      return [[name === "className" ? "class" : name, value]];
    }),
  );
}

function useProperty(element, name, value) {
  const latest = useRef(null);
  useEffect(() => {
    // Setting it loads the data afresh, which would discard the reader's edits.
    if (value !== latest.current) element.current[name] = value;
    latest.current = value;
  }, [element, name, value]);
}

export const Playground = forwardRef(function Playground({ data, lesson, ...props }, ref) {
  const element = useRef(null);
  const [isMounted, setMounted] = useState(false);
  const isNamed = typeof lesson === "string";
  useImperativeHandle(ref, () => element.current, []);
  useProperty(element, "data", data ?? null);
  useProperty(element, "lesson", lesson ?? null);
  useEffect(() => {
    const listening = new AbortController();
    for (const [name, listener] of Object.entries(props))
      if (isListener(name) && listener)
        element.current.addEventListener(name.slice(2), listener, { signal: listening.signal });
    setMounted(true);
    return () => listening.abort();
  });
  return createElement("lsq-playground", {
    ...attributesOf(props),
    ...(isNamed && { lesson }),
    ...(!isMounted && { "defer-hydration": "" }),
    ref: element,
  });
});
