/** The lessons, the puzzles, the Ladder and the daily challenge, which load when one is opened. */

import "./activities.css";
import { addCatalogue } from "../../shell/text";

export { ExercisePanel, Targets } from "./ExercisePanel";
export { FixedArmyCard, FixedArmyResult } from "./FixedArmyGame";
export { Menu } from "./Menu";

addCatalogue(
  import.meta.glob("../../../../src/parlour/text/en/learn/*.ftl", { eager: true, query: "?raw" }),
);
