/** The pages of the dialog that the first screen doesn't load. */

export { PlayWithFriends } from "../../rooms/PlayWithFriends";
export { PastGames } from "../../shell/PastGames";
export { DicePage } from "./DicePage";
export { RecordsPage } from "./RecordsPage";
export { SharePage } from "./SharePage";
