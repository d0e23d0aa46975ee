import { create } from "zustand";
import type { Evidence } from "../checker/evidence.ts";
import { isInside, type Position } from "../engine/grid.ts";
import { momentAt, type Cursor, type Moment } from "../engine/moment.ts";
import type { Replay } from "../engine/replay.ts";
import type { Selection } from "../engine/selection.ts";

export interface ReplayState {
  /** Null only until the first input has been read; after that the last good one stays. */
  readonly replay: Replay | null;
  readonly moment: Moment | null;
  /** The start of the next game, which the board shows while the rest of it is being played. */
  readonly preview: { readonly replay: Replay; readonly moment: Moment } | null;
  /** Whether the cursor came here from next door, so that pieces glide and do not jump. */
  readonly glides: boolean;
  readonly selection: Selection | null;
  /** What a solution did on this game. */
  readonly evidence: Evidence | null;
  /** The cells that its output has wrong, which the board marks at the last turn. */
  readonly wrongCells: readonly Position[];
}

/** Where a new replay opens. */
export interface Opening {
  readonly turn?: number | null;
  readonly step?: number | null;
  readonly selection?: Selection | null;
  readonly evidence?: Evidence | null;
}

export const useReplay = create<ReplayState>(() => ({
  replay: null,
  moment: null,
  preview: null,
  glides: false,
  selection: null,
  evidence: null,
  wrongCells: [],
}));

export function showReplay(replay: Replay, { turn, step, selection, evidence }: Opening): void {
  useReplay.setState({
    replay,
    moment: momentAt(replay, { turn: turn ?? 0, step: step ?? null }),
    preview: null,
    glides: false,
    selection: selection && exists(replay, selection) ? selection : null,
    evidence: evidence ?? null,
    wrongCells: [],
  });
}

/** Until the next replay is shown, the cursor and the selection of the last one stay as they are. */
export function showPreview(replay: Replay): void {
  const preview = { replay, moment: momentAt(replay, { turn: 0, step: null }) };
  useReplay.setState({ preview, glides: false });
}

export function dropPreview(): void {
  if (useReplay.getState().preview) useReplay.setState({ preview: null });
}

/** Moves the cursor and leaves playback alone. Controls use `goTo`, which also pauses. */
export function seek(cursor: Cursor, glides: boolean): void {
  const { replay, preview } = useReplay.getState();
  if (replay && !preview) useReplay.setState({ moment: momentAt(replay, cursor), glides });
}

/** Does nothing until there is a replay, or during a preview. */
export function withReplay(act: (replay: Replay, moment: Moment) => void): void {
  const { replay, moment, preview } = useReplay.getState();
  if (replay && moment && !preview) act(replay, moment);
}

export function select(selection: Selection | null): void {
  if (!useReplay.getState().preview) useReplay.setState({ selection });
}

export function showEvidence(evidence: Evidence | null): void {
  useReplay.setState({ evidence });
}

export function selectedEntity(selection: Selection | null): number | undefined {
  return selection && "entity" in selection ? selection.entity : undefined;
}

export function selectedCell(selection: Selection | null): Position | undefined {
  return selection && "cell" in selection ? selection.cell : undefined;
}

function exists({ puzzle: { inspect }, game }: Replay, selection: Selection): boolean {
  if ("cell" in selection) return isInside(inspect.size(game), selection.cell);
  return selection.entity >= 1 && selection.entity <= inspect.entityCount(game);
}
