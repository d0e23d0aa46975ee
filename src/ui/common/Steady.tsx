import { useLayoutEffect, useRef, type ReactNode } from "react";

/**
 * A box that grows with its content and does not shrink back until its width changes. What is below it does not
 * jump as the turns go by, and the browser lays out its inside without the rest of the page.
 */
export function Steady({ children }: { readonly children: ReactNode }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let room = { width: 0, height: 0 };
    const observer = new ResizeObserver(([entry]) => {
      if (!entry || !box.current) return;
      const { width, height } = entry.contentRect;
      if (width === room.width && height <= room.height) return;
      room = { width, height };
      box.current.style.height = `${height}px`;
    });
    if (content.current) observer.observe(content.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} className="steady">
      <div ref={content}>{children}</div>
    </div>
  );
}
