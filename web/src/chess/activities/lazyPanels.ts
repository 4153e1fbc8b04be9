import { lazyComponent, NotLoaded, onDemand } from "../../shell/lazy";

const activities = onDemand(() => import("./panels"));

export const Menu = lazyComponent(activities, "Menu", NotLoaded);
export const ExercisePanel = lazyComponent(activities, "ExercisePanel", NotLoaded);
export const Targets = lazyComponent(activities, "Targets");
export const FixedArmyCard = lazyComponent(activities, "FixedArmyCard", NotLoaded);
export const FixedArmyResult = lazyComponent(activities, "FixedArmyResult");
