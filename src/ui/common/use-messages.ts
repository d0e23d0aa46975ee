import type { Translated } from "../../messages/language.ts";
import { useSettings } from "../../store/settings.ts";

export function useMessages<Messages>(messages: Translated<Messages>): Messages {
  // Settings seldom change, and a selector would cost an effect at every render.
  return messages[useSettings().language];
}
