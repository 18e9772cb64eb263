/** Files repeat a few words many times over, so each is worked out once. At `limit` results, all are forgotten. */
export function memoize<T, Key = string>(compute: (key: Key) => T, limit = Infinity): (key: Key) => T {
  const results = new Map<Key, T>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined) return known;
    const result = compute(key);
    if (results.size >= limit) results.clear();
    results.set(key, result);
    return result;
  };
}
