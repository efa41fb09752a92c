// The three.js scene behind the preview. It draws only when something has changed.

import {
  Box3,
  DirectionalLight,
  Group,
  HemisphereLight,
  type Material,
  type Mesh,
  PerspectiveCamera,
  Plane,
  Scene,
  Spherical,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { Section } from "./section";

export type CutAxis = "x" | "y" | "z";

const FIELD_OF_VIEW_DEGREES = 28;
/** The camera holds still through an edit, until the ship has grown or shrunk by this factor. */
const REFRAMING_GROWTH = 1.25;
/** From above the bow's quarter, as the thumbnails are drawn. */
const FIRST_VIEW = new Vector3(-1, 0.62, -1);

export class Stage {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW_DEGREES);
  private readonly controls: OrbitControls;
  private readonly resizes = new ResizeObserver(() => this.resize());
  private readonly bounds = new Box3();
  private readonly section = new Section();
  private model = new Group();
  private framedRadius = 0;
  private loads = 0;
  private frame = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true, stencil: true });
    this.renderer.localClippingEnabled = true;
    this.renderer.setPixelRatio(devicePixelRatio);
    const sun = new DirectionalLight(0xffffff, 2.2);
    sun.position.set(-0.5, 1, 0.6);
    this.camera.add(sun, sun.target).position.copy(FIRST_VIEW);
    this.scene.add(this.section.cap, this.camera, new HemisphereLight(0xeaf1ff, 0x6a655e, 1.9));
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.addEventListener("change", () => this.draw());
    this.resizes.observe(canvas);
  }

  /** Shows a GLB file. With `reframe`, the camera backs off until all of it is in view. */
  async show(glb: ArrayBuffer, reframe: boolean): Promise<void> {
    const load = ++this.loads;
    const { scene: model } = await new GLTFLoader().parseAsync(glb, "");
    if (load !== this.loads) return;
    this.clear();
    for (const mesh of meshes(model)) this.section.include(mesh);
    this.model = model;
    this.scene.add(model);
    this.bounds.setFromObject(model);
    const growth = this.radius() / this.framedRadius;
    if (reframe || Math.max(growth, 1 / growth) > REFRAMING_GROWTH) this.reframe();
    this.draw();
  }

  /** Cuts away `depth`, from 0 to 1, of the ship along an axis, on the side first in view. */
  cut(axis: CutAxis, depth: number): void {
    const { min, max } = this.bounds;
    const towards = Math.sign(FIRST_VIEW[axis]);
    const [near, far] = towards > 0 ? [max[axis], min[axis]] : [min[axis], max[axis]];
    const normal = new Vector3();
    normal[axis] = -towards;
    // The nudge keeps the plane off the faces of blocks, where it would flicker.
    const distance = towards * (near + (far - near) * (depth + 1e-3));
    this.section.place(depth > 0 ? new Plane(normal, distance) : null, this.bounds);
    this.draw();
  }

  showHull(on: boolean): void {
    const hull = this.model.getObjectByName("hull");
    if (hull) hull.visible = on;
    this.draw();
  }

  /** Orbits by radians and moves in or out by a factor. */
  orbit(around: number, up: number, zoom: number): void {
    const { position } = this.camera;
    const view = new Spherical().setFromVector3(position.clone().sub(this.controls.target));
    view.set(view.radius * zoom, view.phi - up, view.theta + around).makeSafe();
    position.setFromSpherical(view).add(this.controls.target);
    this.controls.update();
  }

  dispose(): void {
    cancelAnimationFrame(this.frame);
    this.loads += 1;
    this.clear();
    this.resizes.disconnect();
    this.controls.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  private radius(): number {
    return this.bounds.getSize(new Vector3()).length() / 2;
  }

  private reframe(): void {
    const radius = this.radius();
    this.framedRadius = radius;
    const direction = this.camera.position.clone().sub(this.controls.target).normalize();
    // A ship is long and low, so it may turn to fill the width but never fills the height.
    const halfView =
      Math.tan((FIELD_OF_VIEW_DEGREES * Math.PI) / 360) * Math.min(1.08 * this.camera.aspect, 1.3);
    this.bounds.getCenter(this.controls.target);
    this.camera.position.copy(this.controls.target).addScaledVector(direction, radius / halfView);
    this.camera.near = radius / 20;
    this.camera.far = radius * 40;
    this.controls.maxDistance = radius * 20;
    this.camera.updateProjectionMatrix();
    this.controls.update();
  }

  private clear(): void {
    this.scene.remove(this.model);
    for (const { geometry, material } of meshes(this.model)) {
      geometry.dispose();
      material.dispose();
    }
  }

  private resize(): void {
    const { clientWidth, clientHeight } = this.canvas;
    if (clientWidth === 0 || clientHeight === 0) return;
    this.renderer.setSize(clientWidth, clientHeight, false);
    this.camera.aspect = clientWidth / clientHeight;
    this.camera.updateProjectionMatrix();
    this.draw();
  }

  private draw(): void {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.renderer.render(this.scene, this.camera));
  }
}

type Part = Mesh<Mesh["geometry"], Material>;

function meshes(model: Group): Part[] {
  return model.getObjectsByProperty("isMesh", true) as Part[];
}
