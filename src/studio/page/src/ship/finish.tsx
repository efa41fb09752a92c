// The paint and the hulls that a ship can be given.

import { cellText } from "../format";
import type { Cell } from "../server";
import { type Sql, sql } from "../sql";
import { Select } from "../ui/controls";

/** The schemes that `paint` knows, each with its base and its accent. */
export const SCHEMES = {
  arctic: ["#d9dee3", "#e06a1f"],
  steel: ["#939eab", "#247ba8"],
  navy: ["#355382", "#e8c54a"],
  olive: ["#66724a", "#ddd5b4"],
  desert: ["#c2a878", "#7a3b24"],
  hazard: ["#e0ac28", "#26282d"],
  crimson: ["#a82c2c", "#e8e2d4"],
  stealth: ["#2b2e35", "#b82f2f"],
};

export const HULLS = { trim: "Trim", close: "Close", convex: "Convex" };

/** The commonest colour of a stored ship's armour. */
export const baseColor = (ship: number): Sql => sql`
  (SELECT color FROM voxels WHERE ship = ${ship} AND category = 'armor'
   GROUP BY color ORDER BY count(*) DESC LIMIT 1)`;

interface SwatchesProps {
  /** A scheme's name or a colour; anything else shows as neither. */
  value: Cell;
  /** Begins the name of each choice, as in "Paint it navy". */
  verb: string;
  /** Offers `'mixed'` too, which gives each ship of a fleet a scheme of its own. */
  canMix?: boolean;
  onChange: (color: string) => unknown;
}

const LOOKS = Object.entries(SCHEMES).map(([name, [base, accent]]) => ({
  name,
  background: `linear-gradient(135deg, ${base} 64%, ${accent} 66%)`,
}));
const MIXED = {
  name: "mixed",
  background: `conic-gradient(${Object.values(SCHEMES).map(([base]) => base)})`,
};

export function Swatches({ value, verb, canMix, onChange }: SwatchesProps) {
  const scheme = Object.entries(SCHEMES).find(([name, [base]]) => value === name || value === base);
  const isColor = typeof value === "string" && /^#[\da-f]{6}$/i.test(value);
  return (
    <div class="swatches">
      {(canMix ? [MIXED, ...LOOKS] : LOOKS).map(({ name, background }) => (
        <button
          key={name}
          type="button"
          title={name}
          aria-label={`${verb} ${name}`}
          aria-pressed={name === (scheme?.[0] ?? value)}
          style={{ background }}
          onClick={() => onChange(name)}
        />
      ))}
      <input
        type="color"
        aria-label={`${verb} any colour`}
        title="Any colour"
        value={isColor ? value : (scheme?.[1][0] ?? "#808080")}
        onChange={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  );
}

interface HullProps {
  /** A style, or a record of options that a script gave, which stays until another is chosen. */
  value: Cell;
  styles?: Record<string, string>;
  onChange: (style: string) => unknown;
}

export function HullSelect({ value, styles = HULLS, onChange }: HullProps) {
  const text = cellText(value);
  const options = text in styles ? styles : { ...styles, [text]: text };
  return <Select label="Hull" value={text} {...{ options, onChange }} />;
}
