// A fast 32-bit hash. Folds, seeded draws and the weights in exported classifiers all depend on its exact values.
/** Mixes a number into a hash. */
export function mixHash(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ Math.imul(value + 1, 0xcc9e2d51), 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

export function hashText(text: string, start = 0, end = text.length): number {
  let hash = 0x2545f491;
  for (let i = start; i < end; i++) hash = mixHash(hash, text.charCodeAt(i));
  return hash;
}
