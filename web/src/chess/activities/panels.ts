/** The lessons, the puzzles, the Ladder and the daily challenge, which load when one is opened. */

import "./activities.css";

export { ExercisePanel, Targets } from "./ExercisePanel";
export { FixedArmyCard, FixedArmyResult } from "./FixedArmyGame";
export { Menu } from "./Menu";
