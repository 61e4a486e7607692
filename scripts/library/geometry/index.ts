export { sortByAngle } from "./angles";
export { closestPair } from "./closest-pair";
export { convexHull } from "./convex-hull";
export { furthestPair } from "./furthest-pair";
export { type Coordinates, squaredDistance, turn } from "./points";
export { doubledArea, locatePoint } from "./polygons";
export { isOnSegment, segmentsCross, segmentsMeet } from "./segments";
