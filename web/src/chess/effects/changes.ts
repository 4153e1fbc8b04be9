/** The effects of a piece coming, going or changing. */

import { mdiChevronDoubleUp, mdiCrown, mdiSkull, mdiSnowflake, mdiSpider } from "@mdi/js";
import {
  between,
  burst,
  type Context,
  disc,
  during,
  easeOut,
  line,
  type Point,
  presence,
  stamp,
  starOf,
  TURN,
  toward,
  wave,
} from "../../shell/effects/strokes";
import { formatNumber } from "../../text/intl";
import {
  above,
  BLUE,
  DARK,
  DOT,
  type Drawing,
  GOLD,
  GREEN,
  glow,
  ICE,
  ORANGE,
  RED,
  SHARD,
  SHIELD,
  SPARK,
  STAR,
  shapeOf,
  TWINKLE,
  VIOLET,
  WHITE,
} from "./shapes";

const RAYS = starOf(14, 0.42);
const CROWN = shapeOf(mdiCrown);
const SNOWFLAKE = shapeOf(mdiSnowflake);
const SIGHTS = new Path2D("M0-1.3v.6M0 1.3v-.6M-1.3 0h.6M1.3 0h-.6M1 0A1 1 0 1 1 1-.001");
const COIN = { shape: DOT, count: 10, size: 0.11, colours: [GOLD, "#f0ad14"], halo: DARK };

/** A symbol rises from the piece, in a ring and a spray of its colour. */
function sign(icon: string, colour: string, spray: Path2D): Drawing {
  const shape = shapeOf(icon);
  return {
    milliseconds: 560,
    still: 0.4,
    draw(context, share, { at, size }) {
      const alpha = presence(share);
      glow(context, at, 0.75 * size, colour, 0.7 * (1 - share));
      const radii = [0.35 * size, 0.9 * size] as const;
      const pieces = { shape: spray, count: 10, size: 0.09, colours: [colour], halo: DARK };
      burst(context, at, share, { ...pieces, radii });
      const placing = { ...above(at, 0.5 * easeOut(share)), size: 0.2 + 0.2 * easeOut(share) };
      stamp(context, shape, placing, { fill: colour, halo: DARK, width: 0.03, alpha });
    },
  };
}

const shield: Drawing = {
  milliseconds: 460,
  still: 0.3,
  draw(context, share, { at, from, size }) {
    const arrived = easeOut(during(share, 0, 0.5));
    const swell = 0.22 * Math.sin(Math.PI * during(share, 0.1, 0.8));
    const placing = { ...between(from, at, arrived), size: size * (0.15 + 0.35 * arrived + swell) };
    const ink = { fill: `${BLUE}90`, stroke: ICE, width: 0.06, halo: DARK };
    stamp(context, SHIELD, placing, { ...ink, alpha: presence(share, 0.55) });
  },
};

const stun: Drawing = {
  milliseconds: 600,
  still: 0.4,
  draw(context, share, { at, size }) {
    for (let index = 0; index < 5; index++) {
      const angle = TURN * (index / 5 + 0.8 * easeOut(share));
      const [x, y] = [0.5 * Math.cos(angle), 0.2 * Math.sin(angle) - 0.22];
      const star = { x: at.x + size * x, y: at.y + size * y, size: 0.16 + 0.04 * Math.sin(angle) };
      stamp(context, STAR, star, { fill: GOLD, halo: DARK, alpha: presence(share) });
    }
  },
};

const freeze: Drawing = {
  milliseconds: 560,
  still: 0.35,
  draw(context, share, { at, size }) {
    glow(context, at, 0.8 * size, ICE, 0.6 * (1 - share));
    const flake = { ...at, size: size * (0.15 + 0.3 * easeOut(share)), angle: 0.6 * share };
    stamp(context, SNOWFLAKE, flake, { fill: WHITE, halo: "#2a7fb8", alpha: presence(share, 0.4) });
    const radii = [0.4 * size, 0.85 * size] as const;
    burst(context, at, share, { shape: TWINKLE, count: 8, radii, size: 0.12, colours: [WHITE] });
  },
};

const lock: Drawing = {
  milliseconds: 420,
  still: 0.4,
  draw(context, share, { at, from }) {
    const alpha = presence(share);
    const sights = { ...between(at, from, easeOut(during(share, 0, 0.4))), angle: easeOut(share) };
    const ink = { stroke: ORANGE, width: 0.07, halo: DARK, alpha };
    stamp(context, SIGHTS, { ...sights, size: 0.75 - 0.35 * easeOut(share) }, ink);
  },
};

/** Something digs its way up through the square. */
const arrival: Drawing = {
  milliseconds: 520,
  still: 0.3,
  draw(context, share, { at }) {
    wave(context, at, [0.25, 0.6], share, { stroke: "#4b3421", width: 0.16 });
    const dust = { shape: DOT, count: 9, radii: [0.3, 0.62], size: 0.14 } as const;
    burst(context, at, share, { ...dust, colours: ["#b89b72", "#d8c39f"] });
    const clods = { shape: SHARD, count: 9, radii: [0.25, 0.95], size: 0.08, spin: 1 } as const;
    burst(context, at, share, { ...clods, colours: ["#4b3421"], halo: "#d8c39f" });
  },
};

const purchase: Drawing = {
  milliseconds: 480,
  still: 0.4,
  draw(context, share, { at, size }) {
    wave(context, at, [1.1 * size, 0.42 * size], share, { stroke: GOLD, halo: DARK });
    burst(context, at, share, { ...COIN, radii: [1.1 * size, 0.15 * size] });
  },
};

const sale: Drawing = {
  milliseconds: 640,
  still: 0.4,
  draw(context, share, { at, points }) {
    glow(context, at, 0.8, GOLD, 0.8 * (1 - share));
    burst(context, at, share, { ...COIN, radii: [0.2, 1.1] });
    const gain = `+${formatNumber(points)}`;
    write(context, gain, above(at, 0.65 * easeOut(share)), presence(share, 0.7));
  },
};

const morph: Drawing = {
  milliseconds: 560,
  still: 0.4,
  draw(context, share, { at, size }) {
    const alpha = presence(share, 0.6);
    glow(context, at, 0.7 * size, VIOLET, 1.1 * Math.sin(Math.PI * share));
    for (let arm = 0; arm < 4; arm++) {
      const spiral = Array.from({ length: 12 }, (_, step) => {
        const angle = TURN * (arm / 4 + 0.9 * share + 0.035 * step);
        return toward(at, angle, size * (0.72 - 0.045 * step) * (0.7 + 0.3 * Math.sin(3 * share)));
      });
      line(context, spiral, { stroke: arm % 2 ? WHITE : VIOLET, width: 0.06, halo: DARK, alpha });
    }
  },
};

const promotion: Drawing = {
  milliseconds: 640,
  still: 0.45,
  draw(context, share, { at }) {
    const [grown, alpha] = [easeOut(share), presence(share, 0.6)];
    const rays = { ...at, size: 0.5 + 0.65 * grown, angle: 0.5 * share };
    stamp(context, RAYS, rays, { fill: GOLD, alpha: 0.9 * presence(share, 0.25) });
    glow(context, at, 0.6, WHITE, Math.sin(Math.PI * during(share, 0, 0.7)));
    const twinkles = { shape: TWINKLE, count: 10, radii: [0.4, 1.3], size: 0.14 } as const;
    burst(context, at, share, { ...twinkles, colours: [WHITE, GOLD], halo: DARK });
    const crown = { ...above(at, 0.55 * grown), size: 0.15 + 0.22 * grown };
    stamp(context, CROWN, crown, { fill: GOLD, halo: DARK, width: 0.03, alpha });
  },
};

const check: Drawing = {
  milliseconds: 560,
  still: 0.4,
  draw(context, share, { at, from }) {
    const pulse = during(share, 0, 0.4);
    if (pulse < 1) glow(context, between(from, at, pulse), 0.35, RED, 1);
    glow(context, at, 1, RED, 0.55 * Math.sin(Math.PI * during(share, 0.15, 1)));
    for (const start of [0.2, 0.4]) {
      const ink = { stroke: RED, width: 0.11, halo: DARK };
      wave(context, at, [0.46, 1.1], during(share, start, start + 0.6), ink);
    }
  },
};

/** The board dims around the King, and its crown falls off. */
const mate: Drawing = {
  milliseconds: 1300,
  still: 0.45,
  draw(context, share, { at }) {
    const alpha = Math.min(during(share, 0, 0.15), 1 - during(share, 0.7, 1));
    const dusk = context.createRadialGradient(at.x, at.y, 0.6, at.x, at.y, 2.4);
    dusk.addColorStop(0, `${DARK}00`);
    dusk.addColorStop(1, DARK);
    disc(context, at, 12, { fill: dusk, alpha: 0.62 * alpha });
    wave(context, at, [0.5, 4], during(share, 0, 0.6), { stroke: RED, width: 0.22 });
    const sparks = { shape: SPARK, count: 16, radii: [0.5, 2], size: 0.22 } as const;
    burst(context, at, during(share, 0, 0.55), { ...sparks, colours: [GOLD, RED] });
    const [fall, side] = [during(share, 0.05, 0.6), at.x > 4 ? -1 : 1];
    const rise = (at.y < 1 ? -0.4 : 0.8) * Math.sin(Math.PI * fall);
    const crown = { x: at.x + 0.85 * side * fall, y: at.y - rise, angle: 2 * side * fall };
    const ink = { fill: GOLD, halo: DARK, width: 0.03, alpha };
    stamp(context, CROWN, { ...crown, size: 0.42 }, ink);
  },
};

function write(context: Context, text: string, { x, y }: Point, alpha: number): void {
  // A browser won't set type that is less than a pixel high, whatever the scale.
  context.translate(x, y);
  context.scale(0.01, 0.01);
  context.font = "800 52px system-ui, sans-serif";
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.globalAlpha = alpha;
  context.lineWidth = 11;
  context.strokeStyle = DARK;
  context.fillStyle = GOLD;
  context.strokeText(text, 0, 0);
  context.fillText(text, 0, 0);
}

export const CHANGES = {
  shield,
  stun,
  freeze,
  lock,
  infection: sign(mdiSpider, GREEN, DOT),
  curse: sign(mdiSkull, VIOLET, SHARD),
  growth: sign(mdiChevronDoubleUp, "#9af0bb", TWINKLE),
  arrival,
  purchase,
  sale,
  morph,
  promotion,
  check,
  mate,
};
