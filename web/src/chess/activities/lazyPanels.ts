import { lazyComponent, NotLoaded, onDemand } from "../../shell/lazy";
import { withWords } from "../../text/loading";

const activities = onDemand(() => withWords(import("./panels"), "learn", "ladder"));

export const Menu = lazyComponent(activities, "Menu", NotLoaded);
export const ExercisePanel = lazyComponent(activities, "ExercisePanel", NotLoaded);
export const Targets = lazyComponent(activities, "Targets");
export const FixedArmyCard = lazyComponent(activities, "FixedArmyCard", NotLoaded);
export const FixedArmyResult = lazyComponent(activities, "FixedArmyResult");
