import type { GameName } from "../net/backend";
import { type Call, type Reply, RUNTIME, type Runtime, scriptUrl } from "./calls";
import { part, textOf } from "./parts";

const BOOT_SECONDS = 120;

/** One Python, in a worker of its own. After any failure it is gone, and every call is rejected. */
export class Python {
  private worker: Worker | null = null;
  private latest: Promise<unknown> = Promise.resolve();
  private readonly death = new AbortController();

  constructor(private readonly onDeath?: (cause: unknown) => void) {}

  /** `onBooted` is called between the two halves of the wait: Python's, and then the game's. */
  async start(game: GameName, onBooted?: () => void): Promise<this> {
    const parts = await Promise.all(RUNTIME.map(async (name) => [name, await part(name)]));
    // From file://, a module worker can't be started from a blob.
    const url = scriptUrl("worker.js", await textOf("worker.js"));
    this.worker = new Worker(url, { type: "module" });
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.stop(new Error(event.message || "The browser stopped its worker."));
    };
    await this.call(["boot", Object.fromEntries(parts) as Runtime], BOOT_SECONDS);
    onBooted?.();
    await this.call(["open", game], BOOT_SECONDS);
    return this;
  }

  /** Calls take turns. A worker can die without a word, so each has only `seconds` to answer. */
  call(call: Call, seconds: number): Promise<string> {
    const result = this.latest.then(() => this.exchange(call, seconds));
    this.latest = result.catch((error) => this.stop(error));
    return result;
  }

  private stop(cause: unknown): void {
    if (this.death.signal.aborted) return;
    this.worker?.terminate();
    this.death.abort(cause);
    this.onDeath?.(cause);
  }

  private exchange(call: Call, seconds: number): Promise<string> {
    const { worker } = this;
    const { signal } = this.death;
    return new Promise((resolve, reject) => {
      if (signal.aborted || worker === null) return reject(signal.reason);
      signal.onabort = () => reject(signal.reason);
      // Unlike a timer, this doesn't count the time for which the page is suspended.
      const deadline = AbortSignal.timeout(seconds * 1000);
      const giveUp = () => reject(new Error(`Python didn’t answer within ${seconds} seconds.`));
      deadline.addEventListener("abort", giveUp);
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        deadline.removeEventListener("abort", giveUp);
        if ("result" in data) return resolve(data.result);
        console.warn(data.error);
        // Of a traceback, only the end says what went wrong.
        reject(new Error(data.error.replace(/^Traceback.*\n( .*\n)*/, "")));
      };
      worker.postMessage(call);
    });
  }
}
