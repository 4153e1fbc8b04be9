/** The oldest browsers supported, as the README states them. Scripts and styles are built for them. */
export const BROWSERS = ["chrome115", "edge115", "firefox128", "safari16.4", "ios16.4"];
