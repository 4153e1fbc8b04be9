import { expect, test, vi } from "vitest";
import { Connection } from "../../src/net/connection";
import { FakeSocket, sent, sync, update } from "../helpers";

function connect() {
  const listener = { opened: vi.fn(), received: vi.fn(), closed: vi.fn() };
  const connection = new Connection("/socket", listener).open();
  FakeSocket.last.accept();
  return { connection, listener };
}

/** Drops the socket, and returns how many milliseconds pass until there is another. */
function retryDelay(): number {
  const [start, dropped] = [Date.now(), FakeSocket.last];
  dropped.close();
  while (FakeSocket.last === dropped) vi.advanceTimersToNextTimer();
  return Date.now() - start;
}

test("a ping gets a pong, and keeps the socket alive", () => {
  const { listener } = connect();
  for (let pings = 0; pings < 5; pings++) {
    vi.advanceTimersByTime(3000);
    FakeSocket.last.deliver({ type: "ping" });
  }
  expect(sent("pong")).toHaveLength(5);
  expect(listener.received).not.toHaveBeenCalled();
  expect(listener.closed).not.toHaveBeenCalled();
});

test("a silent socket is replaced, and whatever it says later is ignored", () => {
  const { listener } = connect();
  const silent = FakeSocket.last;
  vi.advanceTimersByTime(7500);
  expect(listener.closed).not.toHaveBeenCalled();
  vi.advanceTimersByTime(750);
  expect(listener.closed).toHaveBeenCalledOnce();
  silent.deliver(update(1));
  FakeSocket.last.accept();
  expect(FakeSocket.all).toHaveLength(2);
  expect(listener.opened).toHaveBeenCalledTimes(2);
  expect(listener.received).not.toHaveBeenCalled();
});

test("the reply to a long message is given longer, and nothing after it is", () => {
  const { connection, listener } = connect();
  connection.send({ type: "ask", id: 1, query: "x".repeat(200_000) });
  FakeSocket.last.deliver({ type: "ping" });
  vi.advanceTimersByTime(50_000);
  expect(listener.closed).not.toHaveBeenCalled();
  FakeSocket.last.deliver({ type: "answer", id: 1 });
  vi.advanceTimersByTime(8000);
  expect(listener.closed).toHaveBeenCalledOnce();
});

test("a phone that has slept notices at once", () => {
  const { listener } = connect();
  vi.setSystemTime(Date.now() + 60_000);
  document.dispatchEvent(new Event("visibilitychange"));
  expect(listener.closed).toHaveBeenCalledOnce();
  expect(FakeSocket.all).toHaveLength(2);
});

test("the wait doubles up to a limit, and starts over only once a socket has worked", () => {
  vi.spyOn(Math, "random").mockReturnValue(1);
  connect();
  expect(Array.from({ length: 6 }, retryDelay)).toEqual([250, 500, 1000, 2000, 4000, 4000]);
  FakeSocket.last.deliver(sync(0));
  expect(retryDelay()).toBe(4000);
  FakeSocket.last.deliver(update(1));
  expect(retryDelay()).toBe(250);
});

test("the network's return cuts the wait short", () => {
  connect();
  FakeSocket.last.close();
  dispatchEvent(new Event("online"));
  expect(FakeSocket.all).toHaveLength(2);
});

test("one that was closed stays closed, and sends nothing", () => {
  const { connection, listener } = connect();
  connection.close();
  connection.send({ type: "pong" });
  vi.advanceTimersByTime(60_000);
  dispatchEvent(new Event("online"));
  expect(FakeSocket.all.map((socket) => socket.sent)).toEqual([[]]);
  expect(listener.closed).not.toHaveBeenCalled();
});

test("half a surrogate pair is replaced, and a whole one is kept", () => {
  const { connection } = connect();
  connection.send({ type: "join", build: "", token: "", name: "🦊\ud83e \\ud83e", handover: null });
  expect(sent("join")[0].name).toBe("🦊\ufffd \\ud83e");
});
