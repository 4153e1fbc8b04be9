/** The oldest browsers supported, as the README states them. Scripts and styles are built for them. */
export const BROWSERS = ["chrome113", "edge113", "firefox121", "safari16.4", "ios16.4"];
