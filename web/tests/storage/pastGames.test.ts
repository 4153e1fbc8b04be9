import { expect, test } from "vitest";
import { addPastGames, pastGames } from "../../src/storage/pastGames";

const summary = [
  { key: "ending-in-short", values: { reason: { key: "ending-checkmate", values: {} } } },
];
const game = (at: number, more = {}) => ({
  id: `${at}`,
  at,
  summary,
  fragment: `game=${at}`,
  ...more,
});

test("the latest 50 of each game are kept, in whatever order they come", async () => {
  for (const at of [70, ...Array(60).keys()]) await addPastGames("chess", [game(at)]);
  const times = (await pastGames("chess")).map(({ at }) => at);
  expect([times.length, times[0], times[1], times.at(-1)]).toEqual([50, 70, 59, 11]);
  expect(await pastGames("ludo")).toEqual([]);
});

test("a game is kept once: with its first date, or as it was last finished", async () => {
  await addPastGames("chess", [game(1)]);
  await addPastGames("chess", [game(1, { at: 2 })]);
  expect(await pastGames("chess")).toEqual([game(1)]);
  await addPastGames("chess", [game(3, { id: "1" })]);
  await addPastGames("chess", [game(1)]);
  expect(await pastGames("chess")).toEqual([game(3, { id: "1" })]);
});

test("only what can be listed is taken from a backup", async () => {
  const broken = [
    { at: "1" },
    { at: 1e300 },
    { summary: [null] },
    { summary: [{ key: "a", values: { b: {} } }] },
  ];
  await addPastGames("chess", [null, 7, ...broken.map((each) => game(5, each)), game(1)]);
  await addPastGames("chess", "nothing");
  expect(await pastGames("chess")).toEqual([game(1)]);
});
