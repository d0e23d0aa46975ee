import { useMemo } from "react";
import type { Moment } from "../../engine/moment.ts";
import type { Replay } from "../../engine/replay.ts";
import { useReplay } from "../../store/replay.ts";
import { useVoice } from "../common/use-voice.ts";
import { sceneMaker } from "./replay-scene.ts";
import type { Scene } from "./scene.ts";

export function useReplayScene(replay: Replay, moment: Moment): Scene {
  const voice = useVoice(replay);
  const { selection, evidence, wrongCells } = useReplay();
  const sceneAt = useMemo(
    () => sceneMaker(replay, voice, { selection, evidence, wrongCells }),
    [replay, voice, selection, evidence, wrongCells],
  );
  return sceneAt(moment);
}
