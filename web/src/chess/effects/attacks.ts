/** The effects of hitting and being hit. */

import { mdiHeartBroken, mdiSword } from "@mdi/js";
import {
  angleFrom,
  between,
  burst,
  disc,
  during,
  easeOut,
  line,
  presence,
  scatter,
  stamp,
  starOf,
  TURN,
  toward,
  wave,
} from "../../shell/effects/strokes";
import {
  above,
  BLUE,
  DARK,
  type Drawing,
  GOLD,
  glow,
  ICE,
  ORANGE,
  RED,
  SHARD,
  SHIELD,
  SPARK,
  shapeOf,
  VIOLET,
  WHITE,
} from "./shapes";

const FLASH = starOf(12, 0.55);
const IMPACT = starOf(8, 0.42);
const JAW = new Path2D(
  "M-1 0Q-1-.8 0-.8T1 0L.8-.3L.6.08L.4-.34L.2.08L0-.34L-.2.08L-.4-.34L-.6.08L-.8-.3z",
);
const CRESCENT = new Path2D("M-.35-1Q1.1 0-.35 1Q.4 0-.35-1z");
const HEART = shapeOf(mdiHeartBroken);
const SWORD = shapeOf(mdiSword);
/** From the outside of a fireball to its heart. */
const FIRE = ["#d9381a", "#ff8a24", GOLD, "#fff7dc"];

const blast: Drawing = {
  milliseconds: 640,
  still: 0.2,
  draw(context, share, { at, squares }) {
    context.globalAlpha = 0.5 * presence(share, 0.3);
    context.fillStyle = share < 0.4 ? "#ff7a1f" : "#5a2a18";
    for (const { x, y } of squares) context.fillRect(x - 0.48, y - 0.48, 0.96, 0.96);
    glow(context, at, 2.3, ORANGE, 0.85 * (1 - during(share, 0, 0.55)));
    const spread = easeOut(during(share, 0, 0.8));
    const puffs = (size: number, reach: number, fill: string, alpha: number) => {
      if (alpha === 1) disc(context, at, Math.min(reach, 2.2 * size), { fill });
      for (let index = 0; index < 9; index++) {
        const centre = toward(at, (TURN * index) / 9 + size, reach * (0.6 + 0.5 * scatter(index)));
        disc(context, centre, size * (0.75 + 0.5 * scatter(index, 1)), { fill, alpha });
      }
    };
    const smoke = during(share, 0.2, 1);
    puffs(0.42 * Math.sin(Math.PI * smoke ** 0.7), 0.5 + 0.75 * smoke, "#2b2733", 0.55);
    for (const [layer, fill] of FIRE.entries()) {
      const left = 1 - during(share, 0.2 - 0.03 * layer, 0.68 - 0.09 * layer);
      const size = (0.3 + 0.36 * spread - 0.075 * layer) * left ** 0.7;
      puffs(size, spread * (1.05 - 0.25 * layer), fill, 1);
    }
    const flash = during(share, 0, 0.18);
    if (flash < 1) {
      stamp(
        context,
        FLASH,
        { ...at, size: 0.7 + flash },
        { fill: WHITE, alpha: 1.6 - 1.6 * flash },
      );
    }
    wave(context, at, [0.5, 2.15], during(share, 0.02, 0.62), { stroke: WHITE, width: 0.17 });
    const colours = [GOLD, WHITE, ORANGE];
    burst(context, at, share, { shape: SPARK, count: 22, radii: [0.5, 2.5], size: 0.2, colours });
  },
};

/** A dead piece that is about to explode. */
const fuse: Drawing = {
  milliseconds: 260,
  still: 0.6,
  draw(context, share, { at, size }) {
    // It glows around the token, which must still be seen for what it is.
    for (const [layer, stroke] of FIRE.entries()) {
      const radius = size * (0.5 + 0.2 * (1 - easeOut(share)) - 0.012 * layer);
      disc(context, at, radius, { stroke, width: 0.2 - 0.052 * layer, alpha: layer ? 1 : 0.6 });
    }
    const sparks = { shape: SPARK, count: 8, radii: [0.4, 0.85], size: 0.15 } as const;
    burst(context, at, (2 * share) % 1, { ...sparks, colours: [WHITE, GOLD] });
  },
};

/** The piece breaks up, and its pieces fly on the way that the blow was going. */
const shatter: Drawing = {
  milliseconds: 420,
  still: 0.3,
  draw(context, share, { at, from, size, colours }) {
    const isPushed = at.x !== from.x || at.y !== from.y;
    const drift = toward({ x: 0, y: 0 }, angleFrom(from, at), isPushed ? 0.42 : 0);
    const radii = [0.28 * size, 0.85 * size] as const;
    const sparks = { shape: SPARK, count: 8, size: 0.16, colours: [WHITE] };
    burst(context, at, during(share, 0, 0.55), { ...sparks, radii: [0.45 * size, 0.95 * size] });
    const shards = { shape: SHARD, count: 10, size: 0.15 * size, spin: 1, halo: DARK };
    burst(context, at, share, { ...shards, radii, colours, drift });
  },
};

const slash: Drawing = {
  milliseconds: 340,
  still: 0.4,
  draw(context, share, { at, from }) {
    const place = between(from, at, 0.45 + 0.6 * easeOut(share));
    const alpha = presence(share, 0.5);
    glow(context, at, 0.6, RED, 0.55 * alpha);
    const ink = { fill: WHITE, stroke: RED, width: 0.04, halo: DARK, alpha };
    stamp(context, CRESCENT, { ...place, size: 0.5, angle: angleFrom(from, at) }, ink);
  },
};

const bite: Drawing = {
  milliseconds: 400,
  still: 0.4,
  draw(context, share, { at, from, size }) {
    const place = between(from, at, easeOut(during(share, 0, 0.35)));
    const gape = 0.3 * size * Math.min(during(share, 0, 0.25), 1 - during(share, 0.45, 0.62) ** 2);
    const ink = { fill: WHITE, stroke: "#b3261a", width: 0.04, alpha: presence(share, 0.8) };
    glow(context, place, 0.7 * size, RED, 0.5 * ink.alpha);
    for (const side of [-1, 1]) {
      const jaw = { x: place.x, y: place.y + side * gape, size: 0.5 * size };
      stamp(context, JAW, { ...jaw, angle: side < 0 ? 0 : Math.PI }, ink);
    }
  },
};

const shot: Drawing = {
  milliseconds: 320,
  still: 0.5,
  draw(context, share, { at, from }) {
    const muzzle = toward(from, angleFrom(from, at), 0.45);
    const [head, tail] = [during(share, 0, 0.52), during(share, 0.25, 0.85)];
    const path = [between(muzzle, at, tail), between(muzzle, at, head)];
    const alpha = 1 - during(share, 0.7, 0.9);
    line(context, path, { stroke: ORANGE, width: 0.13, halo: DARK, alpha });
    line(context, path, { stroke: WHITE, width: 0.05, alpha });
    const ink = { fill: GOLD, halo: DARK };
    stamp(context, IMPACT, { ...muzzle, size: 0.32 * (1 - during(share, 0, 0.6)) }, ink);
    const hit = Math.sin(Math.PI * during(share, 0.45, 1));
    stamp(context, IMPACT, { ...at, size: 0.42 * hit }, ink);
  },
};

const shieldBreak: Drawing = {
  milliseconds: 520,
  still: 0.4,
  draw(context, share, { at, size }) {
    const [apart, alpha] = [easeOut(during(share, 0.1, 1)), presence(share, 0.4)];
    // Each half is the whole shield, cut along a crack.
    for (const side of [-1, 1]) {
      context.save();
      context.translate(at.x + side * 0.3 * apart, at.y + 0.1 * apart);
      context.rotate(side * 0.35 * apart);
      context.scale(size, size);
      context.clip(new Path2D(`M0-1L.08-.25L-.08 0L.08.2L0 1H${side}V-1z`));
      const ink = { fill: `${BLUE}b0`, stroke: ICE, width: 0.06, halo: DARK, alpha };
      stamp(context, SHIELD, { x: 0, y: 0, size: 0.52 }, ink);
      context.restore();
    }
    const radii = [0.3 * size, 1.05 * size] as const;
    const shards = { shape: SHARD, count: 12, size: 0.1, spin: 1, halo: DARK };
    burst(context, at, share, { ...shards, radii, colours: [BLUE, ICE] });
  },
};

const lifeLost: Drawing = {
  milliseconds: 560,
  still: 0.4,
  draw(context, share, { at }) {
    wave(context, at, [0.4, 0.85], share, { stroke: RED });
    const heart = { ...above(at, 0.5 * easeOut(share)), size: 0.25 + 0.2 * easeOut(share) };
    stamp(context, HEART, heart, { fill: RED, halo: WHITE, alpha: presence(share) });
  },
};

const revenge: Drawing = {
  milliseconds: 380,
  still: 0.45,
  draw(context, share, { at, from }) {
    const place = between(from, at, during(share, 0.1, 0.68) ** 2);
    const alpha = presence(share, 0.75);
    line(context, [from, place], { stroke: RED, width: 0.14, alpha: 0.75 * alpha });
    glow(context, place, 0.65, RED, 0.6 * alpha);
    // The icon's blade points up and to the left.
    const sword = { ...place, size: 0.46, angle: angleFrom(from, at) + 0.375 * TURN };
    stamp(context, SWORD, sword, { fill: WHITE, halo: DARK, width: 0.03, alpha });
  },
};

/** A death runs along the tie from a host to its Parasite. */
const link: Drawing = {
  milliseconds: 380,
  still: 0.5,
  draw(context, share, { at, from }) {
    const place = between(from, at, during(share, 0, 0.68));
    const alpha = presence(share, 0.7);
    context.setLineDash([0.05, 0.16]);
    line(context, [place, at], { stroke: VIOLET, width: 0.09, halo: DARK, alpha });
    context.setLineDash([]);
    glow(context, place, 0.5, VIOLET, alpha);
    const spark = { ...place, size: 0.26, angle: 4 * share };
    stamp(context, IMPACT, spark, { fill: WHITE, halo: DARK, alpha });
  },
};

export const ATTACKS = {
  blast,
  fuse,
  shatter,
  slash,
  bite,
  shot,
  revenge,
  link,
  "shield-break": shieldBreak,
  "life-lost": lifeLost,
};
