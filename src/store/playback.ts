import { create } from "zustand";
import { nextStep, previousStep, stepsDone, type Cursor, type Moment } from "../engine/moment.ts";
import type { Replay } from "../engine/replay.ts";
import { seek, useReplay, withReplay } from "./replay.ts";
import { useSettings } from "./settings.ts";

const TURNS_PER_LEAP = 10;
const FRAME_MS = 1000 / 60;
/** Any faster, and a piece would be sent on before it had arrived. */
const FASTEST_GLIDE = 4;

export const usePlayback = create<{ readonly isPlaying: boolean }>(() => ({ isPlaying: false }));

let timer: ReturnType<typeof setTimeout> | undefined;

useReplay.subscribe(({ replay, preview }, previous) => {
  if (replay !== previous.replay || preview !== previous.preview) pause();
});

export function pause(): void {
  clearTimeout(timer);
  if (usePlayback.getState().isPlaying) usePlayback.setState({ isPlaying: false });
}

/** Plays on to a cursor, or to the end. At the end, starts over. */
export function play(until?: Cursor): void {
  const { replay, moment, preview } = useReplay.getState();
  if (!replay || !moment || preview) return;
  const stop = until ?? { turn: replay.lastTurn, step: null };
  if (!until && moment.turn === replay.lastTurn && moment.step === null) seek({ turn: 0, step: null }, false);

  function tick(): void {
    const now = useReplay.getState().moment;
    const { turnsPerSecond } = useSettings.getState();
    const turns = Math.ceil((turnsPerSecond * FRAME_MS) / 1000);
    const turn = now ? lastWholeTurn(now) + turns : stop.turn;
    seek(turn >= stop.turn ? stop : { turn, step: null }, turnsPerSecond <= FASTEST_GLIDE);
    if (turn >= stop.turn) pause();
    else timer = setTimeout(tick, (1000 * turns) / turnsPerSecond);
  }
  clearTimeout(timer);
  usePlayback.setState({ isPlaying: true });
  timer = setTimeout(tick, FRAME_MS);
}

export function goTo(cursor: Cursor, glides: boolean = false): void {
  pause();
  seek(cursor, glides);
}

export function goToTurn(turn: number): void {
  goTo({ turn, step: null });
}

export function stepTurn(way: 1 | -1): void {
  moveBy(
    (_replay, moment) => ({ turn: way === 1 ? lastWholeTurn(moment) + 1 : moment.turn - 1, step: null }),
    true,
  );
}

export function stepInsideTurn(way: 1 | -1): void {
  moveBy((replay, moment) => (way === 1 ? nextStep(replay, moment) : previousStep(moment)), true);
}

/** A round, or ten turns in a puzzle without rounds. */
export function leap(way: 1 | -1): void {
  moveBy(({ puzzle, game }, { turn }) => {
    return { turn: turn + way * (puzzle.inspect.turnsPerRound(game) ?? TURNS_PER_LEAP), step: null };
  }, false);
}

function moveBy(next: (replay: Replay, moment: Moment) => Cursor, glides: boolean): void {
  withReplay((replay, moment) => goTo(next(replay, moment), glides));
}

function lastWholeTurn(moment: Moment): number {
  return stepsDone(moment) < moment.steps.length ? moment.turn - 1 : moment.turn;
}
