/** A canvas, with the page's font and colours as they were when it was made. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  readonly #font: string;
  readonly #tokens: Readonly<Record<Token, string>>;

  constructor() {
    const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("The browser gave no canvas");
    const style = getComputedStyle(document.body);
    const tokens = TOKENS.map((token) => [token, style.getPropertyValue(`--${token}`)]);
    this.context = context;
    this.#font = style.fontFamily;
    this.#tokens = Object.fromEntries(tokens) as Record<Token, string>;
  }

  colour(token: Token): string {
    return this.#tokens[token];
  }

  /** Sets the context up to write or measure. */
  font(size: number, weight: number, token: Token, align: CanvasTextAlign): CanvasRenderingContext2D {
    return Object.assign(this.context, {
      font: `${weight} ${size}px ${this.#font}`,
      fillStyle: this.colour(token),
      textAlign: align,
    });
  }

  box(token: Token, x: number, y: number, width: number, height: number, radius: number = 0): void {
    this.context.fillStyle = this.colour(token);
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, radius);
    this.context.fill();
  }
}

const TOKENS = [
  "page",
  "text",
  "muted",
  "accent",
  "changed",
  "changed-fill",
  "wrong",
  "wrong-fill",
  "floor",
  "floor-alternate",
  "board-edge",
] as const;

export type Token = (typeof TOKENS)[number];
