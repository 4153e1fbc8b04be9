/** What `lazyPages.ts` loads, as one file. */

export { PlayWithFriends } from "../rooms/PlayWithFriends";
export { DicePage } from "./options/DicePage";
export { RecordsPage } from "./options/RecordsPage";
