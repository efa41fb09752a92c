// The three.js scene behind the sandbox, and the ways between the screen and the world's points.

import {
  Box3,
  GridHelper,
  Group,
  Matrix4,
  type Object3D,
  OrthographicCamera,
  Plane,
  type Ray,
  Raycaster,
  Vector2,
  Vector3,
} from "three";
import type { Point } from "../server";
import { cornersOf, empty, Viewport, vectorOf } from "../ui/viewport";
import { type Dot, dots } from "./dots";
import type { Terrain } from "./terrain";
import { builtIn, type World } from "./world";

/** In pixels from the canvas's top left corner. */
export interface Pixel {
  x: number;
  y: number;
}

export const ANGLES = { tilted: new Vector3(0.1, 1, 0.7), above: new Vector3(0, 1, 1e-4) };

/** How near a click must come to a dot, and how far a dot is drawn in front of its place, in pixels. */
const REACH = 12;
const LEAD = 5;
/** The share of the canvas that the world fills at first. */
const FILL = 0.88;

const GRID_COLOR = "#8b95a5";

/** Takes a world's points to the scene's, where y is up. A map's rows run down the screen. */
function standing(world: World | undefined): Matrix4 {
  if (world?.up === "y") return new Matrix4();
  const turned = new Matrix4().makeRotationX(-Math.PI / 2);
  return world?.form === "map" ? turned.scale(new Vector3(1, -1, 1)) : turned;
}

export class Diorama extends Viewport<OrthographicCamera> {
  private readonly root = new Group();
  private readonly ground = new Group();
  private readonly overlay = new Group();
  private readonly points = new Group();
  private readonly grid = new Group();
  private readonly lead = { value: 0 };
  private world: World | undefined;
  private terrain: Terrain | undefined;
  /** Half the width and height that must be in view, before any zoom. */
  private readonly needed = new Vector2(1, 1);

  /** `onDrawn` hears of each new picture, so that what is laid over it can keep up. */
  constructor(
    canvas: HTMLCanvasElement,
    private readonly onDrawn: () => void,
  ) {
    super(canvas, new OrthographicCamera());
    this.root.matrixAutoUpdate = false;
    this.scene.add(this.root.add(this.ground, this.overlay, this.points), this.grid);
    Object.assign(this.controls, { zoomToCursor: true, minZoom: 0.2, maxZoom: 200 });
  }

  setTerrain(world: World | undefined, terrain: Terrain | undefined): void {
    [this.world, this.terrain] = [world, terrain];
    this.root.matrix.copy(standing(world));
    this.root.matrixWorldNeedsUpdate = true;
    empty(this.ground);
    if (terrain) this.ground.add(terrain.model());
    this.draw();
  }

  setOverlay(overlay: Object3D | undefined): void {
    empty(this.overlay);
    if (overlay) this.overlay.add(overlay);
    this.draw();
  }

  setDots(candidates: Dot[], chosen: Dot[]): void {
    empty(this.points);
    this.points.add(dots([...candidates, ...chosen], this.lead), dots(chosen, this.lead, true));
    this.draw();
  }

  /** Looks from `angle` at all of the terrain, or without any at `points`, which get a grid. */
  lookAt(points: Point[], angle: Vector3): void {
    const { camera, controls } = this;
    const own = this.terrain?.outline() ?? [];
    const given = (own.length > 0 ? own : points.map(vectorOf)).map((point) =>
      point.clone().applyMatrix4(this.root.matrix),
    );
    empty(this.grid);
    const wanted = own.length > 0 ? given : this.layGrid(given);

    const turn = new Matrix4().lookAt(angle, new Vector3(), camera.up);
    const back = turn.clone().invert();
    const seen = new Box3().setFromPoints(wanted.map((point) => point.applyMatrix4(back)));
    const size = seen.getSize(new Vector3());
    seen.getCenter(controls.target).applyMatrix4(turn);
    camera.position.copy(angle).setLength(2 * size.length());
    camera.position.add(controls.target);
    Object.assign(camera, { zoom: 1, near: 0, far: 4 * size.length() });
    controls.update();
    camera.updateMatrixWorld();
    this.needed.set(size.x, size.y).divideScalar(2 * FILL);
    this.fit(this.canvas.clientWidth / this.canvas.clientHeight || 1);
    camera.updateProjectionMatrix();
    this.draw();
  }

  onScreen(point: Point): Pixel {
    const { x, y } = vectorOf(point).applyMatrix4(this.root.matrix).project(this.camera);
    return {
      x: ((1 + x) / 2) * this.canvas.clientWidth,
      y: ((1 - y) / 2) * this.canvas.clientHeight,
    };
  }

  /** The point of the terrain that shows at `pixel`, or else the one that is as high as `level`. */
  under(pixel: Pixel, level: Point): Point {
    const ray = this.rayAt(pixel);
    const up = new Vector3();
    up[this.world?.up ?? "z"] = 1;
    const flat = new Plane().setFromNormalAndCoplanarPoint(up, vectorOf(level));
    // Stepping back along the ray leaves a wall's cell on the side that was clicked.
    const hit = this.terrain?.firstHit(ray)?.addScaledVector(ray.direction, -0.01 * this.cell());
    const { x, y, z } = hit ?? ray.intersectPlane(flat, new Vector3()) ?? level;
    return { x, y, z };
  }

  /** The nearest to `pixel` of those `points` that are in sight. */
  pick(pixel: Pixel, points: Point[]): Point | undefined {
    const isInSight = (point: Point) => {
      const ray = this.rayAt(this.onScreen(point));
      const hit = this.terrain?.firstHit(ray);
      return !hit || vectorOf(point).sub(hit).dot(ray.direction) <= this.lead.value;
    };
    return points
      .map((point) => ({ point, away: new Vector2().copy(this.onScreen(point)).distanceTo(pixel) }))
      .filter(({ away }) => away < REACH)
      .sort((a, b) => a.away - b.away)
      .find(({ point }) => isInSight(point))?.point;
  }

  /** The width of a pixel, in the world's units. */
  pixelSize(): number {
    return (2 * this.camera.top) / this.camera.zoom / (this.canvas.clientHeight || 1);
  }

  protected fit(aspect: number): void {
    const top = Math.max(this.needed.y, this.needed.x / aspect);
    Object.assign(this.camera, { top, bottom: -top, right: top * aspect, left: -top * aspect });
  }

  protected override render(): void {
    this.lead.value = LEAD * this.pixelSize() + this.cell();
    super.render();
    this.onDrawn();
  }

  private cell(): number {
    return builtIn(this.world)?.cell ?? 0;
  }

  private rayAt({ x, y }: Pixel): Ray {
    const { clientWidth, clientHeight } = this.canvas;
    const caster = new Raycaster();
    caster.setFromCamera(
      new Vector2((2 * x) / clientWidth - 1, 1 - (2 * y) / clientHeight),
      this.camera,
    );
    return caster.ray.applyMatrix4(this.root.matrix.clone().invert());
  }

  /** Lays a grid of round spacing under `points`, and gives the corners of them and a margin. */
  private layGrid(points: Vector3[]): Vector3[] {
    const bounds = new Box3().setFromPoints(points.length > 0 ? points : [new Vector3()]);
    const { x, z } = bounds.getSize(new Vector3());
    const width = Math.max(x, z) || 10;
    const spacing = 10 ** Math.round(Math.log10(width / 12));
    const count = 2 * Math.ceil(width / spacing);
    const grid = new GridHelper(count * spacing, count, GRID_COLOR, GRID_COLOR);
    grid.material.setValues({ transparent: true, opacity: 0.25, depthWrite: false });
    bounds.getCenter(grid.position).divideScalar(spacing).round().multiplyScalar(spacing);
    grid.position.y = bounds.min.y;
    this.grid.add(grid);
    const margin = x + z > 0 ? width / 12 : width;
    return cornersOf(bounds.expandByVector(new Vector3(margin, 0, margin)));
  }
}
