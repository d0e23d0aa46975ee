import { useEffect, useState } from "react";
import { REST_MS } from "./rest.ts";

/** A value as it was when it last stopped changing. It must not be made anew by the render that this causes. */
export function useRested<Value>(value: Value): Value {
  const [rested, setRested] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setRested(value), REST_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return rested;
}
