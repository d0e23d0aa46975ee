import type { Answer, Question } from "./protocol.ts";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob: data:; worker-src blob: data:";

// Chromium refuses a `blob:` module worker in a frame without an origin, so a `data:` one imports the blob.
const WORKER_SCRIPT = `onmessage = async ({ data, ports }) => {
  onmessage = null;
  const { default: serve } = await import(URL.createObjectURL(new Blob([data], { type: "text/javascript" })));
  serve(ports[0]);
};`;

const FRAME_SCRIPT = `onmessage = ({ source, data, ports: [questions, pings] }) => {
  if (source !== parent) return;
  const script = ${JSON.stringify(`data:text/javascript,${encodeURIComponent(WORKER_SCRIPT)}`)};
  self.worker = new Worker(script, { type: "module" });
  worker.postMessage(data, [questions]);
  pings.onmessage = () => pings.postMessage(null);
};`;

const PING_PATIENCE_MS = 2000;

/** `overdue`: the worker is still busy. `lost`: it is gone, as when the browser ends it for want of memory. */
export type Silence = "overdue" | "lost";

/**
 * A worker inside a frame that has no origin, and so no storage and no page, and a policy that allows no request.
 * This needs no headers from the host.
 */
export class Sandbox {
  static readonly #open = new Set<Sandbox>();
  readonly #frame = document.createElement("iframe");
  readonly #questions = new MessageChannel();
  readonly #pings = new MessageChannel();
  #settle: (outcome: Answer | Silence) => void = () => {};

  /** `code` is a module whose default export takes the port on which questions arrive. */
  constructor(code: string) {
    const [frame, questions, pings] = [this.#frame, this.#questions, this.#pings];
    frame.sandbox.add("allow-scripts");
    frame.hidden = true;
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;
    const connect = (): void => frame.contentWindow?.postMessage(code, "*", [questions.port2, pings.port2]);
    frame.addEventListener("load", connect, { once: true });
    questions.port1.onmessage = ({ data }: MessageEvent<Answer>) => this.#settle(data);
    document.body.append(frame);
    Sandbox.#open.add(this);
  }

  /** False once it has been closed, or found lost. */
  get isOpen(): boolean {
    return Sandbox.#open.has(this);
  }

  /** One question at a time. After a silence, the sandbox is good only for closing. */
  ask(question: Question, patienceMs: number): Promise<Answer | Silence> {
    if (!this.isOpen) return Promise.resolve("lost");
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.#takePulse(() => resolve("overdue")), patienceMs);
      this.#settle = (outcome) => {
        clearTimeout(timer);
        resolve(outcome);
      };
      this.#questions.port1.postMessage(question);
    });
  }

  /** Removing the frame ends its worker. */
  close(): void {
    Sandbox.#open.delete(this);
    this.#frame.remove();
    this.#questions.port1.close();
    this.#pings.port1.close();
    this.#settle("lost");
  }

  /** A frame that does not answer has lost its process, which a browser shares among all the sandboxes. */
  #takePulse(onAlive: () => void): void {
    const port = this.#pings.port1;
    const timer = setTimeout(() => {
      if (this.isOpen) for (const sandbox of Sandbox.#open) sandbox.close();
    }, PING_PATIENCE_MS);
    port.onmessage = () => {
      clearTimeout(timer);
      onAlive();
    };
    port.postMessage(null);
  }
}
