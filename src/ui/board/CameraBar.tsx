import { Scan, ZoomIn, ZoomOut } from "lucide-react";
import { memo, useLayoutEffect, useRef, type ReactNode, type RefObject } from "react";
import { boardMessages } from "../../messages/board.ts";
import { IconButton } from "../common/IconButton.tsx";
import { useMessages } from "../common/use-messages.ts";
import { useShortcuts } from "../common/use-shortcuts.ts";
import type { CameraControls } from "./use-camera.ts";

const ZOOM_STEP = 1.5;
const PAN_STEP_PX = 96;

export function CameraBar({
  camera,
  children,
}: {
  readonly camera: CameraControls;
  readonly children: ReactNode;
}): ReactNode {
  // The controls are new at every seek, and the buttons need not be.
  const latest = useRef(camera);
  useLayoutEffect(() => {
    latest.current = camera;
  });
  return (
    <div className="board-bar">
      {children}
      <ZoomButtons camera={latest} isFitted={camera.shot.isFitted} />
    </div>
  );
}

const ZoomButtons = memo(function ZoomButtons({
  camera,
  isFitted,
}: {
  readonly camera: RefObject<CameraControls>;
  readonly isFitted: boolean;
}) {
  const say = useMessages(boardMessages);
  const zoomIn = (): void => camera.current.zoom(ZOOM_STEP);
  const zoomOut = (): void => camera.current.zoom(1 / ZOOM_STEP);
  const fit = (): void => camera.current.fit();
  useShortcuts({
    Equal: zoomIn,
    "Shift+Equal": zoomIn,
    NumpadAdd: zoomIn,
    Minus: zoomOut,
    NumpadSubtract: zoomOut,
    Digit0: fit,
    KeyW: () => camera.current.pan(0, -PAN_STEP_PX),
    KeyA: () => camera.current.pan(-PAN_STEP_PX, 0),
    KeyS: () => camera.current.pan(0, PAN_STEP_PX),
    KeyD: () => camera.current.pan(PAN_STEP_PX, 0),
  });
  return (
    <>
      <IconButton icon={ZoomOut} label={say.zoomOut} onClick={zoomOut} disabled={isFitted} />
      <IconButton icon={ZoomIn} label={say.zoomIn} onClick={zoomIn} />
      <IconButton icon={Scan} label={say.fit} onClick={fit} disabled={isFitted} />
    </>
  );
});
