import type { Preferences } from "../generated/ludo";

/** How long each thing takes, in milliseconds. */
export interface Pace {
  readonly roll: number;
  /** For each cell. */
  readonly hop: number;
  /** Out of home. */
  readonly leap: number;
  readonly flyHome: number;
  /** Before a bot's roll, and again before its move. */
  readonly botThinks: number;
  /** Before a roll or a move that is made for a person. */
  readonly personWaits: number;
  readonly botPasses: number;
  readonly personPasses: number;
  readonly leavesTrails: boolean;
}

export const PACES: Record<Preferences["speed"], Pace> = {
  relaxed: {
    roll: 560,
    hop: 200,
    leap: 460,
    flyHome: 760,
    botThinks: 600,
    personWaits: 800,
    botPasses: 1300,
    personPasses: 2400,
    leavesTrails: false,
  },
  normal: {
    roll: 380,
    hop: 125,
    leap: 320,
    flyHome: 560,
    botThinks: 330,
    personWaits: 450,
    botPasses: 750,
    personPasses: 1800,
    leavesTrails: false,
  },
  // Three bots that each move five cells and capture must still fit in a second.
  fast: {
    roll: 40,
    hop: 20,
    leap: 100,
    flyHome: 90,
    botThinks: 15,
    personWaits: 200,
    botPasses: 150,
    personPasses: 900,
    leavesTrails: true,
  },
};
