/** The pages of the dialog that the first screen doesn't load. */

import { later, lazy, NotLoaded } from "../shell/later";

const pages = later(() => import("./laterPages"));

export const DicePage = lazy(pages, "DicePage", NotLoaded);
export const RecordsPage = lazy(pages, "RecordsPage", NotLoaded);
export const PlayWithFriends = lazy(pages, "PlayWithFriends", NotLoaded);
