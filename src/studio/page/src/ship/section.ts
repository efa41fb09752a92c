// A plane that cuts closed meshes open, and paints the solid that it passes through.
//
// Looking into a cut solid, the eye meets one more back face than front faces. The stencil buffer
// keeps that count, and a flat cap is drawn wherever it is above zero.

import {
  BackSide,
  type Box3,
  type BufferGeometry,
  DecrementStencilOp,
  DoubleSide,
  FrontSide,
  IncrementStencilOp,
  LessStencilFunc,
  type Material,
  Mesh,
  MeshBasicMaterial,
  type Plane,
  PlaneGeometry,
  type Side,
  type StencilOp,
  Vector3,
} from "three";

const CAP_COLOR = 0x4a6fa8;

export class Section {
  readonly cap = new Mesh(
    new PlaneGeometry(),
    new MeshBasicMaterial({
      color: CAP_COLOR,
      side: DoubleSide,
      stencilWrite: true,
      stencilFunc: LessStencilFunc,
      visible: false,
    }),
  );
  /** The plane, if there is one. Every material holds this very array. */
  private readonly planes: Plane[] = [];
  private readonly counters = [
    this.counter(BackSide, IncrementStencilOp),
    this.counter(FrontSide, DecrementStencilOp),
  ];

  include(mesh: Mesh<BufferGeometry, Material>): void {
    mesh.material.side = FrontSide;
    mesh.material.clippingPlanes = this.planes;
    this.counters.forEach((material, pass) => {
      const copy = new Mesh(mesh.geometry, material);
      copy.renderOrder = pass - this.counters.length;
      mesh.add(copy);
    });
  }

  /** Cuts at `plane` through whatever lies in `bounds`, or nowhere. */
  place(plane: Plane | null, bounds: Box3): void {
    this.planes.length = 0;
    for (const material of [...this.counters, this.cap.material]) material.visible = plane !== null;
    if (!plane) return;
    this.planes.push(plane);
    plane.projectPoint(bounds.getCenter(new Vector3()), this.cap.position);
    this.cap.quaternion.setFromUnitVectors(new Vector3(0, 0, 1), plane.normal);
    this.cap.scale.setScalar(bounds.getSize(new Vector3()).length());
  }

  private counter(side: Side, stencilZPass: StencilOp): Material {
    return new MeshBasicMaterial({
      side,
      stencilZPass,
      stencilWrite: true,
      colorWrite: false,
      depthWrite: false,
      depthTest: false,
      clippingPlanes: this.planes,
      visible: false,
    });
  }
}
