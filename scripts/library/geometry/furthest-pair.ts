import { checkArguments } from "../checks";
import { signOf } from "../int64/rough";
import { convexHull } from "./convex-hull";
import { checkPoints, type Coordinates, crossSign } from "./points";

/** Up to so many points, trying every pair is quicker than finding the hull. */
const FEW = 16;

class BestPair {
  /** The best pair so far, and its squared distance: roughly, and its low bits. */
  first = 0;
  second = 1;
  private rough = 0;
  private low = 0;

  constructor(
    private readonly xs: Coordinates,
    private readonly ys: Coordinates,
  ) {}

  tryPair(a: number, b: number): void {
    const x = this.xs[a] - this.xs[b];
    const y = this.ys[a] - this.ys[b];
    const rough = x * x + y * y;
    const low = (Math.imul(x, x) + Math.imul(y, y)) | 0;
    if (signOf(rough - this.rough, low - this.low) <= 0) return;
    this.first = Math.min(a, b);
    this.second = Math.max(a, b);
    this.rough = rough;
    this.low = low;
  }

  /** Rotating calipers: it pairs the start of each side with the corner furthest from that side. */
  tryOpposites(hull: number[]): void {
    const { xs, ys } = this;
    const count = hull.length;
    for (let near = 0, far = 1 % count; near < count; near++) {
      const a = hull[near];
      const b = hull[(near + 1) % count];
      for (; ; far = (far + 1) % count) {
        const c = hull[far];
        const d = hull[(far + 1) % count];
        if (crossSign(xs[b] - xs[a], ys[b] - ys[a], xs[d] - xs[c], ys[d] - ys[c]) <= 0) break;
      }
      this.tryPair(a, hull[far]);
    }
  }
}

/** The indices of two points that are furthest from each other, rising. It needs two points. O(n). */
export function furthestPair(xs: Coordinates, ys: Coordinates): [number, number] {
  checkArguments(arguments.length, 2, "furthestPair");
  checkPoints(xs, ys);
  if (xs.length < 2) throw new RangeError(`a pair needs two points, not ${xs.length}`);
  const best = new BestPair(xs, ys);
  if (xs.length > FEW) best.tryOpposites(convexHull(xs, ys));
  else for (let b = 1; b < xs.length; b++) for (let a = 0; a < b; a++) best.tryPair(a, b);
  return [best.first, best.second];
}
