// The three.js scene behind the preview. It draws only when something has changed.

import {
  BackSide,
  Box3,
  DirectionalLight,
  FrontSide,
  Group,
  HemisphereLight,
  type Material,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Plane,
  Scene,
  Spherical,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

export type CutAxis = "x" | "y" | "z";

const FIELD_OF_VIEW_DEGREES = 28;
/** From above the bow's quarter, as the thumbnails are drawn. */
const FIRST_VIEW = new Vector3(-1, 0.62, -1);
/** A cut solid shows the inside of its far faces; a flat colour makes them read as the cut. */
const CUT_COLOR = 0x3f7fd9;

export class Stage {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW_DEGREES);
  private readonly controls: OrbitControls;
  private readonly resizes = new ResizeObserver(() => this.resize());
  private readonly bounds = new Box3();
  private readonly cutFaces = new MeshBasicMaterial({
    color: CUT_COLOR,
    side: BackSide,
    visible: false,
    // Where blocks touch, an inside and an outside lie in one plane and would flicker.
    polygonOffset: true,
    polygonOffsetFactor: -1,
    polygonOffsetUnits: -1,
  });
  private model = new Group();
  private loads = 0;
  private frame = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.renderer.setPixelRatio(devicePixelRatio);
    const sun = new DirectionalLight(0xffffff, 2.2);
    sun.position.set(-0.5, 1, 0.6);
    this.camera.add(sun, sun.target).position.copy(FIRST_VIEW);
    this.scene.add(this.camera, new HemisphereLight(0xeaf1ff, 0x55504a, 1.5));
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
    for (const mesh of meshes(model)) {
      mesh.material.side = FrontSide;
      if (!mesh.material.transparent) mesh.add(new Mesh(mesh.geometry, this.cutFaces));
    }
    this.model = model;
    this.scene.add(model);
    if (reframe) this.reframe();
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
    const plane = new Plane(normal, towards * (near + (far - near) * (depth + 1e-3)));
    this.renderer.clippingPlanes = depth > 0 ? [plane] : [];
    this.cutFaces.visible = depth > 0;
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

  private reframe(): void {
    const radius = this.bounds.setFromObject(this.model).getSize(new Vector3()).length() / 2;
    const direction = this.camera.position.clone().sub(this.controls.target).normalize();
    const halfView =
      Math.tan((FIELD_OF_VIEW_DEGREES * Math.PI) / 360) * Math.min(this.camera.aspect, 1.15);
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
