import { paintPiece, pieceExtent } from "./paint-piece.ts";
import type { Piece } from "./scene.ts";
import type { Sprite } from "./sprite.ts";
import { SMALLEST_CELL_PX } from "./thresholds.ts";

const MOST_KEPT_PIXELS = 4_000_000;

/** Square bitmaps of pieces at one size, drawn when first asked for. */
export class PieceBitmaps {
  readonly side: number;
  readonly #cell: number;
  readonly #density: number;
  readonly #kept = new Map<Sprite | string, ImageBitmap>();
  readonly #easel: OffscreenCanvas;

  constructor(cell: number, density: number) {
    this.side = Math.ceil(pieceExtent(cell) * density);
    this.#cell = cell;
    this.#density = density;
    this.#easel = new OffscreenCanvas(this.side, this.side);
  }

  /** From the bottom up. */
  of({ sprite, layers = [sprite], tone }: Piece): ImageBitmap[] {
    if (this.#cell < SMALLEST_CELL_PX.pieceSprites) return [this.#bitmap(tone, { sprite, tone })];
    return layers.map((layer) => this.#bitmap(layer, { sprite: layer, tone }));
  }

  #bitmap(key: Sprite | string, piece: Pick<Piece, "sprite" | "tone">): ImageBitmap {
    const known = this.#kept.get(key);
    if (known) return known;
    if (this.#kept.size * this.side ** 2 > MOST_KEPT_PIXELS) this.#kept.clear();
    const context = this.#easel.getContext("2d", { willReadFrequently: true });
    const middle = this.side / this.#density / 2;
    context?.setTransform(this.#density, 0, 0, this.#density, 0, 0);
    if (context) paintPiece(context, piece, this.#cell, { x: middle, y: middle, scale: 1 });
    const bitmap = this.#easel.transferToImageBitmap();
    this.#kept.set(key, bitmap);
    return bitmap;
  }
}
