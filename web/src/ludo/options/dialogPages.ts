/** The pages of the dialog that the first screen doesn't load. */

export { PastGames } from "../../shell/PastGames";
export { DicePage } from "./DicePage";
export { FriendsPage } from "./FriendsPage";
export { RecordsPage } from "./RecordsPage";
export { SharePage } from "./SharePage";
