/** The pages of the dialog that the first screen doesn't load. */

export { Achievements } from "./Achievements";
export { Almanac } from "./Almanac";
export { Armies } from "./Armies";
export { Creator } from "./Creator";
export { FairTerms } from "./FairTerms";
export { Copies, LoadFile } from "./Files";
export { Friends } from "./Friends";
export { LocalGames } from "./LocalGames";
export { Options, Upcoming } from "./Options";
export { PastGamesPage } from "./PastGamesPage";
export { Share } from "./Share";
