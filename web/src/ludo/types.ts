import type * as Types from "../generated/ludo";

export interface Ludo {
  command: Types.Command;
  query: Types.Query;
  answer: Types.Answer;
  event: Types.Event;
  /** This and the private view are null in a room's lobby. */
  view: Types.View | null;
  private: Types.PrivateView | null;
  guide: Types.Guide;
  local: Types.LocalView;
  options: Types.RoomOptions;
  settings: Pick<Types.LocalView, "preferences">;
}

export type Colour = Types.View["turn"];

export interface Capture extends Types.Captured {
  readonly by: Colour;
}
