import * as material from "@mdi/js";

/** A path on a grid of 24, scaled and then shifted. */
export interface Layer {
  readonly path: string;
  readonly scale: number;
  readonly x: number;
  readonly y: number;
}

function layer(path: string, scale = 1, x = 0, y = 0): Layer {
  return { path, scale, x, y };
}

function disc(x: number, y: number, radius: number, isHole = false): string {
  const arc = `a${radius} ${radius} 0 1 ${isHole ? 0 : 1}`;
  return `M${x - radius} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0z`;
}

function starred(path: string): Layer[] {
  return [layer(material.mdiStar, 0.86, -1.6, -2.2), layer(path, 0.5, 12.2, 12.2)];
}

const JESTER = `M12 9C10 4 7 1.5 3.5 2.5C2 3 1.2 5 1.2 7C4 5 6 7 6 12h12c0-5 2-7 4.8-5c0-2-.8-4-2.3-4.5C17 1.5 14 4 12 9zM6 13h12v3.5a6 6 0 0 1-12 0zM8.8 18a3.3 3.3 0 0 0 6.4 0z${disc(1.6, 9, 1.8)}${disc(22.4, 9, 1.8)}${disc(9.6, 15.3, 1.1, true)}${disc(14.4, 15.3, 1.1, true)}`;
const GIRAFFE = `M12.5 3.5V1h1.300v2h1V1h1.300v2.400L21 6v2h-4.5L15 15v8h-2v-5H8v5H6v-7l-2 2-1-1 3.5-3.5L11 12z${disc(13, 11.5, 0.8, true)}${disc(10, 15, 1, true)}${disc(13.2, 15, 0.8, true)}`;
const SLIME = `M12 3c1 3 8 4.5 8 12 0 2 2.5 2 2.5 4 0 2.5-3 2-4.5 1.5-2 1.5-4 1-6 .5-2 1-4.5.5-6-.5-1.5.5-4.5 1-4.5-1.5 0-2 2.5-2 2.5-4C4 9 10 7 12 3z${disc(9, 14, 1.7, true)}${disc(15, 14, 1.7, true)}`;
const CHECKER = `${disc(12, 12, 10)}${disc(12, 12, 7.8, true)}${disc(12, 12, 5.8)}${disc(12, 12, 2.4, true)}`;
const BEAR = `${disc(5, 5.5, 3.2)}${disc(19, 5.5, 3.2)}${disc(12, 13, 9)}${disc(8.3, 10.6, 1.3, true)}${disc(15.7, 10.6, 1.3, true)}${disc(12, 16.2, 3.7, true)}${disc(12, 15.2, 1.7)}`;

/** By the key of a kind or a power. Paths named mdi are Pictogrammers' Material Design Icons. */
export const ICONS: Readonly<Record<string, readonly Layer[]>> = {
  king: [layer(material.mdiChessKing)],
  queen: [layer(material.mdiChessQueen)],
  rook: [layer(material.mdiChessRook)],
  bishop: [layer(material.mdiChessBishop)],
  knight: [layer(material.mdiChessKnight)],
  pawn: [layer(material.mdiChessPawn)],
  bomber: [layer(material.mdiBomb)],
  giant: [layer(material.mdiWeightLifter)],
  cannibal: [layer(material.mdiSilverwareForkKnife)],
  jester: [layer(JESTER)],
  kamikaze: [layer(material.mdiRocketLaunch)],
  medic: [layer(material.mdiHospital, 1.3, -3.6, -3.6)],
  ninja: [layer(material.mdiNinja)],
  parasite: [layer(material.mdiSpider)],
  peacekeeper: [layer(material.mdiPeace)],
  witch: [layer(material.mdiWizardHat, 1, 0, -1)],
  rat: [layer(material.mdiRodent)],
  assassin: [layer(material.mdiKnifeMilitary)],
  prankster: [layer(material.mdiEmoticonTongue)],
  taser: [layer(material.mdiFlash)],
  hunter: [layer(material.mdiCrosshairs), layer(disc(12, 12, 2.5))],
  shapeshifter: [layer(material.mdiDramaMasks)],
  guard: [layer(material.mdiWall)],
  imitater: [layer(material.mdiCrownOutline, 1.1, -1.2, -1.2)],
  chainer: [layer(material.mdiLinkVariant)],
  mutant: [layer(material.mdiDna)],
  checker: [layer(CHECKER)],
  smasher: [layer(material.mdiHammer)],
  scientist: [layer(material.mdiFlask)],
  slime: [layer(SLIME)],
  archbishop: [
    layer(material.mdiChessBishop, 0.88, -4.6, 1.2),
    layer(material.mdiChessKnight, 0.88, 7.6, 1.2),
  ],
  "knighted-pawn": [
    layer(material.mdiChessPawn, 0.9, -3.4, 2),
    layer(material.mdiChessKnight, 0.62, 10.4, -0.5),
  ],
  giraffe: [layer(GIRAFFE)],
  bear: [layer(BEAR)],
  trader: [layer(material.mdiStore, 1.1, -1.2, -1.2)],
  "pawn-promoter": starred(material.mdiChevronDoubleUp),
  blaster: starred(material.mdiRadioactive),
  transmuter: starred(material.mdiAutorenew),
  "wizard-swap": starred(material.mdiSwapHorizontalBold),
  "shield-totem": starred(material.mdiShield),
  "gravity-well": starred(material.mdiMagnet),
  "curse-dealer": starred(material.mdiSkull),
};
