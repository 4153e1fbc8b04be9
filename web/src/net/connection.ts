import type { BackendMessage, PageMessage } from "../generated/protocol";
import { type Backend, encode, type Listener } from "./backend";

/** The server pings every three seconds, so this is two pings missed. */
const SILENCE_MS = 7500;
/** The server sends no ping while it works through a long message, such as a file. */
const LONG_MESSAGE = 100_000;
const LONG_SILENCE_MS = 60_000;
const WATCH_MS = 500;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;

/** A socket to the server. It notices when it has gone silent, and reconnects until it is closed. */
export class Connection implements Backend {
  private socket: WebSocket | null = null;
  private heardAt = 0;
  private silenceMs = SILENCE_MS;
  private retryMs = FIRST_RETRY_MS;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly path: string,
    private readonly listener: Listener,
  ) {
    // The date, unlike a timer, goes on while a phone sleeps.
    const watch = () => Date.now() - this.heardAt > this.silenceMs && this.reconnect();
    const retryNow = () => this.retry !== undefined && !document.hidden && this.open();
    setInterval(watch, WATCH_MS);
    addEventListener("online", retryNow);
    document.addEventListener("visibilitychange", () => {
      watch();
      retryNow();
    });
  }

  open(): this {
    this.close();
    this.socket = new WebSocket(location.origin.replace(/^http/, "ws") + this.path);
    this.heardAt = Date.now();
    this.silenceMs = SILENCE_MS;
    this.socket.onopen = () => this.listener.opened();
    this.socket.onclose = () => this.reconnect();
    this.socket.onmessage = (event: MessageEvent<string>) => {
      const message: BackendMessage = JSON.parse(event.data);
      this.heardAt = Date.now();
      // A sync doesn't count, or a server that fails right after each would get no rest.
      if (message.type === "update" || message.type === "ping") this.retryMs = FIRST_RETRY_MS;
      if (message.type === "ping") return this.send({ type: "pong" });
      this.silenceMs = SILENCE_MS;
      this.listener.received(message);
    };
    return this;
  }

  send(message: PageMessage): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    const text = encode(message);
    if (text.length > LONG_MESSAGE) this.silenceMs = LONG_SILENCE_MS;
    this.socket.send(text);
  }

  close(): void {
    clearTimeout(this.retry);
    this.retry = undefined;
    if (this.socket === null) return;
    // A dead socket can take a minute to finish closing, and nothing waits for that.
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  /** Gives up this socket, and opens another soon. */
  reconnect(): void {
    if (this.socket === null) return;
    this.close();
    this.listener.closed();
    // The wait varies, so that a server that comes back isn't met by every page at once.
    this.retry = setTimeout(() => this.open(), this.retryMs * (0.5 + Math.random() / 2));
    this.retryMs = Math.min(LAST_RETRY_MS, 2 * this.retryMs);
  }
}
