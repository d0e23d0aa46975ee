import { useEffect, useRef, useState, type ReactNode } from "react";
import { useRested } from "../common/use-rested.ts";

/** While it is scrolled out of view, it draws its children anew only once they have stopped changing. */
export function UnhurriedOutOfView({ children }: { readonly children: ReactNode }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const [isInView, setInView] = useState(true);
  const rested = useRested(children);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInView(entries.at(-1)?.isIntersecting ?? true));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return <div ref={ref}>{isInView ? children : rested}</div>;
}
