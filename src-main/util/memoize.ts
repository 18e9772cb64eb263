/** Files repeat a few words many times over, so each is worked out once. */
export function memoize<T, Key = string>(compute: (key: Key) => T): (key: Key) => T {
  const results = new Map<Key, T>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined) return known;
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}
