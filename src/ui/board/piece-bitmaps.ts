import { paintPiece, pieceExtent } from "./paint-piece.ts";
import type { Piece } from "./scene.ts";
import type { Context2D, Sprite } from "./sprite.ts";
import { SMALLEST_CELL_PX } from "./thresholds.ts";

const MOST_KEPT_PIXELS = 4_000_000;

interface Drawn {
  readonly bitmap: ImageBitmap;
  /** It with another laid over it. */
  stacks?: Map<Drawn, Drawn>;
}

/** Square bitmaps of pieces at one size, drawn when first asked for. */
export class PieceBitmaps {
  readonly side: number;
  readonly #cell: number;
  readonly #density: number;
  #kept = new Map<Sprite | string, Drawn>();
  #count = 0;
  readonly #easel: OffscreenCanvas;

  constructor(cell: number, density: number) {
    this.side = Math.ceil(pieceExtent(cell) * density);
    this.#cell = cell;
    this.#density = density;
    this.#easel = new OffscreenCanvas(this.side, this.side);
  }

  of({ layers, tone }: Piece): ImageBitmap {
    if (this.#count * this.side ** 2 > MOST_KEPT_PIXELS) [this.#kept, this.#count] = [new Map(), 0];
    if (this.#cell < SMALLEST_CELL_PX.pieceSprites) return this.#layer(tone, { layers, tone }).bitmap;
    return layers
      .map((layer) => this.#layer(layer, { layers: [layer], tone }))
      .reduce((under, over) => this.#stack(under, over)).bitmap;
  }

  #layer(key: Sprite | string, piece: Pick<Piece, "layers" | "tone">): Drawn {
    return this.#keep(this.#kept, key, (context) => {
      const middle = this.side / this.#density / 2;
      context.scale(this.#density, this.#density);
      paintPiece(context, piece, this.#cell, { x: middle, y: middle, scale: 1 });
    });
  }

  /** Two copies make a new stack far sooner than its shapes would, and a seek then copies one. */
  #stack(under: Drawn, over: Drawn): Drawn {
    return this.#keep((under.stacks ??= new Map()), over, (context) => {
      for (const { bitmap } of [under, over]) context.drawImage(bitmap, 0, 0);
    });
  }

  #keep<Key>(kept: Map<Key, Drawn>, key: Key, draw: (context: Context2D) => void): Drawn {
    const known = kept.get(key);
    if (known) return known;
    const context = this.#easel.getContext("2d", { willReadFrequently: true });
    context?.resetTransform();
    if (context) draw(context);
    const drawn = { bitmap: this.#easel.transferToImageBitmap() };
    kept.set(key, drawn);
    this.#count++;
    return drawn;
  }
}
