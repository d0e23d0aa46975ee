import type { Answer, Question } from "./protocol.ts";
import type { Sandbox, Silence } from "./sandbox.ts";

type PooledWorker = Pick<Sandbox, "ask" | "close" | "isOpen">;

/** One solution's share of a pool. */
export interface Client {
  readonly source: string;
  usedMs: number;
}

interface Errand {
  readonly client: Client;
  readonly question: Question;
  readonly patienceMs: number;
  resolve(outcome: Answer | Silence): void;
  reject(error: unknown): void;
}

interface Lane {
  readonly worker: PooledWorker;
  readonly compiledFor: WeakSet<Client>;
  errand: Errand | null;
  isBloated: boolean;
}

const MAX_WORKERS = 2;
const COMPILE_PATIENCE_MS = 30_000;
/** An ordinary run ends within this time of a Stop, and its worker stays warm. */
const STOP_GRACE_MS = 300;

/** Warm workers, shared fairly: the next run is always that of the solution that has had the least time. */
export class Pool {
  readonly #clients = new Set<Client>();
  readonly #lanes = new Set<Lane>();
  #waiting: Errand[] = [];
  #isStarting = false;
  readonly #startWorker: () => Promise<PooledWorker | "lost">;
  /** How many workers a solution gets while it is the only one. */
  readonly workersForOne: number;

  constructor(startWorker: () => Promise<PooledWorker | "lost">, workersForOne: number) {
    this.#startWorker = startWorker;
    this.workersForOne = workersForOne;
  }

  join(source: string): Client {
    // A newcomer starts level with the others, or it would have the workers to itself until it caught up.
    const used = [...this.#clients].map(({ usedMs }) => usedMs);
    const client = { source, usedMs: used.length > 0 ? Math.min(...used) : 0 };
    this.#clients.add(client);
    return client;
  }

  has(client: Client): boolean {
    return this.#clients.has(client);
  }

  /** The client's questions are all answered `lost` at once. */
  leave(client: Client): void {
    this.#clients.delete(client);
    for (const errand of this.#waiting) if (errand.client === client) errand.resolve("lost");
    this.#waiting = this.#waiting.filter((errand) => errand.client !== client);
    for (const lane of this.#lanes) {
      const { errand } = lane;
      if (errand?.client !== client) continue;
      errand.resolve("lost");
      setTimeout(() => lane.errand === errand && this.#retire(lane), STOP_GRACE_MS);
    }
    this.#dispatch();
  }

  /** Rejects if no worker can be started. */
  ask(client: Client, question: Question, patienceMs: number): Promise<Answer | Silence> {
    if (!this.has(client)) return Promise.resolve("lost");
    return new Promise((resolve, reject) => {
      this.#waiting.push({ client, question, patienceMs, resolve, reject });
      this.#dispatch();
    });
  }

  compile(client: Client): Promise<Answer | Silence> {
    return this.ask(client, { kind: "compile", source: client.source }, COMPILE_PATIENCE_MS);
  }

  #dispatch(): void {
    for (const lane of this.#lanes) {
      if (!lane.worker.isOpen) this.#lanes.delete(lane);
      if (lane.errand || !lane.worker.isOpen) continue;
      const errand = this.#nextErrand();
      if (errand) void this.#serve(lane, errand);
      else if (lane.isBloated && this.#clients.size === 0) this.#retire(lane);
    }
    const wanted = this.#clients.size > 1 ? MAX_WORKERS : this.workersForOne;
    if (this.#nextErrand() && this.#lanes.size < wanted && !this.#isStarting) void this.#addLane();
  }

  /** In company a solution holds one worker at most, so that one that hangs leaves the other free. */
  #nextErrand(): Errand | undefined {
    const served = new Set([...this.#lanes].map(({ errand }) => errand?.client));
    return this.#waiting
      .filter(({ client }) => this.#clients.size === 1 || !served.has(client))
      .toSorted((a, b) => a.client.usedMs - b.client.usedMs)[0];
  }

  async #addLane(): Promise<void> {
    this.#isStarting = true;
    try {
      const worker = await this.#startWorker();
      if (worker === "lost") for (const errand of this.#waiting.splice(0)) errand.resolve(worker);
      else this.#lanes.add({ worker, compiledFor: new WeakSet(), errand: null, isBloated: false });
    } catch (error) {
      if (this.#lanes.size === 0) for (const errand of this.#waiting.splice(0)) errand.reject(error);
      return;
    } finally {
      this.#isStarting = false;
    }
    this.#dispatch();
  }

  async #serve(lane: Lane, errand: Errand): Promise<void> {
    const { client, question } = errand;
    lane.errand = errand;
    this.#waiting.splice(this.#waiting.indexOf(errand), 1);
    const startedAt = performance.now();
    // Compiling loads the solution's modules, which must not count against its time limit.
    const needsCompiling = question.kind === "run" && !lane.compiledFor.has(client);
    const compiled = needsCompiling
      ? await lane.worker.ask({ kind: "compile", source: client.source }, COMPILE_PATIENCE_MS)
      : {};
    const outcome =
      typeof compiled === "string" ? "lost" : await lane.worker.ask(question, errand.patienceMs);
    lane.compiledFor.add(client);
    client.usedMs += performance.now() - startedAt;
    lane.errand = null;
    if (typeof outcome === "string" || outcome.health === "spent") this.#retire(lane);
    else lane.isBloated ||= outcome.health === "bloated";
    errand.resolve(outcome);
    this.#dispatch();
  }

  #retire(lane: Lane): void {
    this.#lanes.delete(lane);
    lane.worker.close();
  }
}
