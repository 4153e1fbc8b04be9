import type { ClientMessage, ServerMessage } from "../generated/online";

interface Listener {
  opened(): void;
  received(message: ServerMessage): void;
  closed(): void;
}

/** The server pings every three seconds, so this is two pings missed. */
const SILENCE_MS = 7500;
const WATCH_MS = 500;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 4000;

/** A room's socket. It notices when it has died unannounced, and reconnects until it is closed. */
export class Line {
  private socket: WebSocket | null = null;
  private heardAt = 0;
  private retryMs = FIRST_RETRY_MS;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly code: string,
    private readonly listener: Listener,
  ) {
    // The date, unlike a timer, goes on while a phone sleeps.
    const watch = () => Date.now() - this.heardAt > SILENCE_MS && this.drop();
    const hasten = () => this.retry !== undefined && !document.hidden && this.open();
    setInterval(watch, WATCH_MS);
    addEventListener("online", hasten);
    document.addEventListener("visibilitychange", () => {
      watch();
      hasten();
    });
  }

  open(): void {
    this.close();
    const origin = location.origin.replace(/^http/, "ws");
    this.socket = new WebSocket(`${origin}/api/rooms/${this.code}/socket`);
    this.heardAt = Date.now();
    this.socket.onopen = () => this.listener.opened();
    this.socket.onclose = () => this.drop();
    this.socket.onmessage = (event: MessageEvent<string>) => {
      const message: ServerMessage = JSON.parse(event.data);
      this.heardAt = Date.now();
      if (message.type === "sync") this.retryMs = FIRST_RETRY_MS;
      if (message.type === "ping") this.send({ type: "pong" });
      else this.listener.received(message);
    };
  }

  /** Drops the message if there is no connection. */
  send(message: ClientMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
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
  drop(): void {
    if (this.socket === null) return;
    this.close();
    this.listener.closed();
    // Unevenly, so that a server that comes back isn't met by every page at once.
    this.retry = setTimeout(() => this.open(), this.retryMs * (0.5 + Math.random() / 2));
    this.retryMs = Math.min(LAST_RETRY_MS, 2 * this.retryMs);
  }
}
