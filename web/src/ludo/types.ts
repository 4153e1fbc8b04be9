import type { Answer, Captured, Command, Event, Guide, Query, View } from "../generated/ludo";

export interface Ludo {
  command: Command;
  event: Event;
  view: View;
  guide: Guide;
  query: Query;
  answer: Answer;
}

export type Colour = View["turn"];

export interface Capture extends Captured {
  readonly by: Colour;
}

/** What is on show. During an animation its view lags behind the table's. */
export interface Scene {
  readonly guide: Guide;
  readonly view: View;
}
