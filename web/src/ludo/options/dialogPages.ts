/** The pages of the dialog that the first screen doesn't load. */

export { PlayWithFriends } from "../../rooms/PlayWithFriends";
export { DicePage } from "./DicePage";
export { RecordsPage } from "./RecordsPage";
