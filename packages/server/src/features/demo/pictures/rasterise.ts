/**
 * Draws the front-facing triangles into a square z-buffer. `points` holds x, y and a positive nearness for
 * each vertex. `owners`, if given, receives the index plus one of the triangle seen at each sample.
 */
export function rasterise(
  points: Float32Array,
  triangles: Uint32Array,
  size: number,
  owners?: Uint32Array,
): Float32Array {
  const nearness = new Float32Array(size * size);
  for (let corner = 0; corner < triangles.length; corner += 3) {
    const a = (triangles[corner] ?? 0) * 3;
    const b = (triangles[corner + 1] ?? 0) * 3;
    const c = (triangles[corner + 2] ?? 0) * 3;
    const ay = points[a + 1] ?? 0;
    const by = points[b + 1] ?? 0;
    const cy = points[c + 1] ?? 0;
    const ax = points[a] ?? 0;
    const bx = points[b] ?? 0;
    const cx = points[c] ?? 0;
    const area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay);
    if (area > -1e-6) continue;
    const firstRow = Math.max(0, Math.ceil(ay < by ? (ay < cy ? ay : cy) : by < cy ? by : cy)) | 0;
    const endRow = Math.min(size, Math.ceil(ay > by ? (ay > cy ? ay : cy) : by > cy ? by : cy)) | 0;
    if (firstRow >= endRow) continue;

    const az = points[a + 2] ?? 0;
    const riseB = (points[b + 2] ?? 0) - az;
    const riseC = (points[c + 2] ?? 0) - az;
    const slopeX = (riseB * (cy - ay) - riseC * (by - ay)) / area;
    const slopeY = (riseC * (bx - ax) - riseB * (cx - ax)) / area;
    for (let y = firstRow; y < endRow; y++) {
      // With this winding, the edge that runs down the row is the left one.
      const left =
        ay <= y && y < by
          ? crossing(ax, ay, bx, by, y)
          : by <= y && y < cy
            ? crossing(bx, by, cx, cy, y)
            : crossing(cx, cy, ax, ay, y);
      const right =
        by <= y && y < ay
          ? crossing(bx, by, ax, ay, y)
          : cy <= y && y < by
            ? crossing(cx, cy, bx, by, y)
            : crossing(ax, ay, cx, cy, y);
      const start = Math.max(0, Math.ceil(left)) | 0;
      const end = y * size + (Math.min(size, Math.ceil(right)) | 0);
      let z = az + slopeX * (start - ax) + slopeY * (y - ay);
      for (let sample = y * size + start; sample < end; sample++, z += slopeX) {
        if (z <= (nearness[sample] ?? 0)) continue;
        nearness[sample] = z;
        if (owners) owners[sample] = corner / 3 + 1;
      }
    }
  }
  return nearness;
}

function crossing(topX: number, topY: number, bottomX: number, bottomY: number, y: number): number {
  return topX + ((bottomX - topX) * (y - topY)) / (bottomY - topY);
}
