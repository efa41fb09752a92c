// A ship's figures and faults, whether it is stored or just grown.

import { figure, percent } from "../format";
import type { Point } from "../server";
import { sql } from "../sql";
import { Icon } from "../ui/icons";

/** The result columns that make a `Survey` of the ship `s`. */
export const SURVEY = sql`
  glb(s) AS glb, blocks(s) AS blocks, size(s) AS size, mass(s) AS mass, pcu(s) AS pcu,
  power(s) AS power, thrust(s, 'forward') AS thrust, symmetry(s) AS symmetry,
  likeness(s) AS likeness, problems(s) AS problems`;

export interface Survey {
  glb: string;
  blocks: number;
  size: Point;
  mass: number;
  pcu: number;
  power: number;
  thrust: number;
  symmetry: number;
  likeness: number;
  problems: string[];
}

export function Properties({ survey, missed = [] }: { survey: Survey; missed?: string[] }) {
  const { blocks, size, mass, pcu, power, thrust, symmetry, likeness, problems } = survey;
  const figures = {
    Blocks: figure(blocks),
    Size: `${size.x} × ${size.y} × ${size.z}`,
    Mass: `${figure(mass / 1000)} t`,
    PCU: figure(pcu),
    Power: `${figure(power)} MW`,
    Acceleration: `${figure(mass > 0 ? thrust / mass : 0)} m/s²`,
    Symmetry: percent(symmetry),
    Likeness: percent(likeness),
  };
  return (
    <>
      <dl class="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <ul class="problems" aria-label="Problems">
        {problems.length === 0 && (
          <li class="good">
            <Icon name="check" /> Ready to fly.
          </li>
        )}
        {[...new Set([...problems, ...missed])].map((problem) => (
          <li key={problem} class="bad">
            <Icon name="alert" /> {problem}
          </li>
        ))}
      </ul>
    </>
  );
}
