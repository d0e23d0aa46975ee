import { useLayoutEffect, useRef, type ReactNode } from "react";

interface Props {
  /** When this changes, the box fits its content again. */
  readonly resetKey: unknown;
  readonly children: ReactNode;
}

/**
 * A box that grows with its content and does not shrink back until its width changes. What is below it does not
 * jump as the turns go by, and the browser lays out its inside without the rest of the page.
 */
export function Steady({ resetKey, children }: Props): ReactNode {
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
    if (!box.current || !content.current) return undefined;
    // What has just opened may be scrolled into view before the observer first speaks.
    box.current.style.height ||= `${content.current.offsetHeight}px`;
    observer.observe(content.current);
    return () => observer.disconnect();
  }, [resetKey]);
  return (
    <div ref={box} className="steady">
      <div ref={content}>{children}</div>
    </div>
  );
}
