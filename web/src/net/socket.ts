import type { ClientMessage, HostMessage } from "../generated/protocol";

export interface Listener {
  /** Called again after every reconnection: the host has forgotten the table by then. */
  opened(): void;
  received(message: HostMessage): void;
  closed(): void;
}

/** Somewhere that runs the Python tables. */
export interface Host {
  /** Drops the message if there is no connection. */
  send(message: ClientMessage): void;
}

const FIRST_RETRY_MS = 200;
const LAST_RETRY_MS = 2000;

/** The server's host, over a socket that reconnects for as long as the page is open. */
export function connect(listener: Listener): Host {
  let socket: WebSocket;
  let retry = FIRST_RETRY_MS;

  const open = () => {
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/socket`);
    socket.onopen = () => listener.opened();
    socket.onmessage = (event: MessageEvent<string>) => {
      const message: HostMessage = JSON.parse(event.data);
      if (message.type === "update") retry = FIRST_RETRY_MS;
      listener.received(message);
    };
    socket.onclose = () => {
      listener.closed();
      setTimeout(open, retry);
      retry = Math.min(LAST_RETRY_MS, retry * 2);
    };
  };
  open();

  return {
    send(message) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
    },
  };
}
