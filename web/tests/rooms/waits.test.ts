import { describe, expect, test } from "vitest";
import "../../src/rooms/pages";
import type { Person, RoomView } from "../../src/generated/protocol";
import { currentOf, othersWaits, ownWaits } from "../../src/rooms/waits";
import { message, say } from "../../src/shell/text";

const [ANN, BEN, CY] = [1, 2, 3];
const DEADLINE = 300_000;
const AWAITED = { idle_at: DEADLINE };
const AWAY = { away_since: DEADLINE - 30_000 };
const GONE = { ...AWAY, is_gone: true };
const IDLE = { is_idle: true };

type Setting = Partial<RoomView> & { readonly hasBots?: boolean };

const LOBBY: Setting = { phase: "lobby" };
const LUDO: Setting = { phase: "playing", hasBots: true, needs_move: true };
const DRAFT: Setting = { phase: "playing" };
const CHESS: Setting = { phase: "playing", is_binding: true, needs_move: true, claim_at: DEADLINE };

/** What Ann, Ben and Cy read, `left` seconds before the deadline. Ann is host, and Cy watches. */
function told(setting: Setting, states: Partial<Person>[], left = 20): string[] {
  const people = ["Ann", "Ben", "Cy"].map((name, index) => {
    const here = { away_since: null, is_gone: false, is_idle: false, idle_at: null };
    const person = { id: index + 1, name, ...here, ...states[index] };
    return { ...person, is_absent: person.is_idle || (person.is_gone && !setting.days_a_move) };
  });
  const seats = [{ member: ANN }, { member: BEN }];
  const usual = { host: ANN, rematch: [], claim_at: null, idle_limit: 300, days_a_move: null };
  const view = { ...usual, people, seats, ...setting } as unknown as RoomView;
  const patience = { gone: 30_000, claim: 0, handover: 0, lobby: 0, game: 0, results: 0 };
  return [ANN, BEN, CY].map((member) => {
    const situation = {
      view,
      member,
      patience,
      hasBots: !!setting.hasBots,
      keptUntil: "May",
      dateOf: () => "Friday",
    };
    const now = DEADLINE - 1000 * left;
    const wait = currentOf(ownWaits(situation), now) ?? currentOf(othersWaits(situation), now);
    if (!wait) return "";
    const time = `${((wait.until ?? 0) - now) / 1000}s`;
    const text = say(wait.keys.map((key) => message(key, { ...wait.values, time })));
    return wait.action ? `${text} [${wait.action}]` : text;
  });
}

test.each([
  [300, 60],
  [30, 15],
])("of a patience of %i seconds, only the last %i are counted down", (idle_limit, last) => {
  for (const setting of [LOBBY, LUDO, DRAFT, CHESS]) {
    expect(told({ ...setting, idle_limit }, [AWAITED], last + 1)).toEqual(["", "", ""]);
    for (const text of told({ ...setting, idle_limit }, [AWAITED], last)) {
      expect(text).toContain(` ${last}s`);
    }
  }
});

describe("in the lobby", () => {
  test("an idle host is warned, and the next who is there is named", () => {
    expect(told(LOBBY, [AWAITED])).toEqual([
      "Still there? Ben becomes host in 20s. [stay]",
      "Waiting for Ann. You become host in 20s.",
      "Waiting for Ann. Ben becomes host in 20s.",
    ]);
    expect(told(LOBBY, [AWAITED, GONE])[2]).toBe("Waiting for Ann. You become host in 20s.");
    expect(told({ ...LOBBY, host: BEN }, [IDLE])[0]).toBe(
      "You were idle, so Ben is host. [return]",
    );
  });

  test("only the host's absence is counted down", () => {
    expect(told(LOBBY, [AWAY])[1]).toBe("Ann is away. You become host in 20s.");
    expect(told(LOBBY, [{}, AWAY])[0]).toBe("");
  });
});

describe("at Ludo", () => {
  test("only a move ends the wait, and then a bot plays", () => {
    expect(told(LUDO, [AWAITED]).slice(0, 2)).toEqual([
      "Play within 20s, or a bot plays for you.",
      "A bot plays for Ann in 20s.",
    ]);
    expect(told(LUDO, [IDLE]).slice(0, 2)).toEqual([
      "You were idle, so a bot is playing for you. [return]",
      "A bot is playing for Ann, who is idle.",
    ]);
  });

  test("the sooner of two deadlines is shown", () => {
    const awayToo = { ...AWAY, idle_at: DEADLINE + 5000 };
    expect(told(LUDO, [awayToo])[1]).toBe("Ann is away. A bot plays for Ann in 20s.");
    expect(told(LUDO, [{ ...AWAY, idle_at: DEADLINE - 5000 }])[1]).toContain("in 15s");
  });

  test("a pause is foretold and explained", () => {
    expect(told(LUDO, [GONE, AWAY])[2]).toBe("Ben is away. Without Ben, the game pauses in 20s.");
    expect(told({ ...LUDO, is_paused: true }, [GONE, IDLE]).slice(1)).toEqual([
      "You were idle, so the game is paused. [return]",
      "The game is paused until a player is back: all are away or idle.",
    ]);
  });

  test("a watcher's absence or idleness is nobody's concern", () => {
    expect(told(LUDO, [{}, {}, AWAY])).toEqual(["", "", ""]);
    expect(told(LUDO, [{}, {}, IDLE])).toEqual(["", "", ""]);
  });

  test("a rematch waits only so long", () => {
    expect(told({ phase: "over", hasBots: true, rematch: [BEN] }, [AWAITED]).slice(0, 2)).toEqual([
      "Still there? The rematch waits 20s more. [stay]",
      "The rematch stops waiting for Ann in 20s.",
    ]);
  });
});

describe("at chess", () => {
  test("a guest can leave the draft once the host has gone, and a host at once", () => {
    expect(told(DRAFT, [AWAY]).slice(1)).toEqual([
      "Ann is away. You can leave the draft in 20s. [adjourn]",
      "Ann is away. Ben can leave the draft in 20s.",
    ]);
    expect(told({ ...DRAFT, host: BEN }, [IDLE]).slice(0, 2)).toEqual([
      "You were idle, so Ben may leave the draft. [return]",
      "Ann is idle. You can wait, or leave the draft. [adjourn]",
    ]);
    expect(told(DRAFT, [{}, AWAY])[0]).toBe(
      "Ben is away. You can wait, or leave the draft. [adjourn]",
    );
  });

  test("both know of a claim against a player who is connected, before it is due and after", () => {
    expect(told(CHESS, [AWAITED])).toEqual([
      "Move within 20s, or Ben can claim the win.",
      "Ann hasn’t moved. You can claim the win in 20s. [claim]",
      "Ann hasn’t moved. Ben can claim the win in 20s.",
    ]);
    expect(told(CHESS, [AWAITED], 0).slice(0, 2)).toEqual([
      "Ben can now claim the win. Only a move stops that.",
      "Ann hasn’t moved. You can claim the win now. [claim]",
    ]);
  });

  test("a claim against one who is away is shown from the start, and never to the one on turn", () => {
    expect(told(CHESS, [AWAY], 119)[1]).toBe("Ann is away. You can claim the win in 119s. [claim]");
    expect(told(CHESS, [AWAITED, AWAY], 119)[0]).toBe(
      "Ben is away. The game is kept until at least May.",
    );
  });

  test("an unanswered rematch passes the host on", () => {
    expect(told({ phase: "over", rematch: [BEN] }, [AWAITED])[1]).toContain(
      "You become host in 20s",
    );
    expect(told({ phase: "over", rematch: [ANN] }, [{}, AWAITED])[0]).toBe(
      "Ben counts as idle in 20s.",
    );
  });
});

describe("in a slow game", () => {
  const SLOW = { days_a_move: 3 };
  const AWAITED_AND_GONE = { ...AWAITED, ...GONE };

  test.each([LUDO, DRAFT, CHESS])("everyone has the date, and nobody is called away", (game) => {
    expect(told({ ...game, ...SLOW }, [AWAITED_AND_GONE, GONE], 3600)).toEqual([
      "You have until Friday.",
      "Ann has until Friday.",
      "Ann has until Friday.",
    ]);
  });

  test("the win can be claimed once the date has passed", () => {
    expect(told({ ...CHESS, ...SLOW }, [AWAITED_AND_GONE], 0)).toEqual([
      "Ben can now claim the win. Only a move stops that.",
      "Ann hasn’t moved. You can claim the win now. [claim]",
      "Ann hasn’t moved. Ben can claim the win now.",
    ]);
  });

  test("a rematch doesn't count down for someone who has just left", () => {
    const over = { ...LUDO, ...SLOW, phase: "over", rematch: [ANN] } as const;
    expect(told(over, [{}, AWAY])).toEqual(["", "", ""]);
  });
});
