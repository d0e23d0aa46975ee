import { useMemo } from "react";
import type { Replay } from "../../engine/replay.ts";
import type { Language } from "../../messages/language.ts";
import { wordingFor } from "../../messages/puzzles/index.ts";
import type { Origin, PuzzleWording } from "../../messages/puzzles/wording.ts";
import { useSettings } from "../../store/settings.ts";

/** All that it takes to speak of a puzzle the way this user wants. */
export interface Voice {
  readonly language: Language;
  readonly origin: Origin;
  readonly wording: PuzzleWording;
}

export function useVoice({ puzzle }: Pick<Replay, "puzzle">): Voice {
  const { language, origin } = useSettings();
  return useMemo(
    () => ({ language, origin, wording: wordingFor(puzzle.id, language) }),
    [language, origin, puzzle],
  );
}
