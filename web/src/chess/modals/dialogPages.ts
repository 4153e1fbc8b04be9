/** The pages of the dialog that the first screen doesn't load. */

import { addCatalogue } from "../../shell/text";

export { Achievements } from "./Achievements";
export { Almanac } from "./Almanac";
export { Armies } from "./Armies";
export { Creator } from "./Creator";
export { LoadFile } from "./Files";
export { Friends } from "./Friends";
export { LocalGames } from "./LocalGames";
export { Options, Upcoming } from "./Options";
export { PastGamesPage, Share } from "./Share";

// Only the Almanac gives advice.
addCatalogue(
  import.meta.glob("../../../../src/parlour/text/en/chess/advice.ftl", {
    eager: true,
    query: "?raw",
  }),
);
