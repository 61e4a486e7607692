export { sortByAngle } from "./angles";
export {
  circleIntersections,
  lineCircleIntersections,
  segmentCircleIntersections,
} from "./circles";
export { closestPair } from "./closest-pair";
export { convexHull } from "./convex-hull";
export {
  distanceBetweenSegments,
  distanceToLine,
  distanceToSegment,
  footOnLine,
} from "./distances";
export { furthestPair } from "./furthest-pair";
export { lineIntersection, segmentIntersections } from "./intersections";
export { type Coordinates, squaredDistance, turn } from "./points";
export { doubledArea, locatePoint } from "./polygons";
export type { Point } from "./reals";
export { isOnSegment, segmentsCross, segmentsMeet } from "./segments";
