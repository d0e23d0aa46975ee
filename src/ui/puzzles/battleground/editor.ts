import { editorWording } from "../../../messages/puzzles/battleground/editor.ts";
import { editable, type Kind, type Lack } from "../../../puzzles/battleground/editable.ts";
import type { Game } from "../../../puzzles/battleground/game.ts";
import type { PuzzleEditor } from "../editor.ts";
import { GUN, tokenSprite } from "./sprites.ts";

export const editor: PuzzleEditor<Game, Kind, Lack> = {
  editable,
  wordings: editorWording,
  sprites: { player: tokenSprite(1, "", 1), gun: GUN },
};
