/**
 * @typedef {object} NodeInstall
 * @property {string} path
 * @property {string} version Such as `22.14.0`.
 * @property {string} options Its NODE_OPTIONS.
 */

/** @type {NodeInstall} */
export const thisNode = {
  path: process.execPath,
  version: process.versions.node,
  options: process.env.NODE_OPTIONS ?? '',
};

const STRIP_TYPES = '--experimental-strip-types --disable-warning=ExperimentalWarning';

/**
 * What a Node lacks to run Magiah from its source.
 * @param {Omit<NodeInstall, 'path'>} node
 * @returns {{ newerNode: boolean, flags: string }}
 */
export function findNeeds({ version, options }) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  // Below Node-API 10, loading better-sqlite3 is a segfault.
  const hasNodeApi10 = major > 23 || (major === 23 && minor >= 6) || (major === 22 && minor >= 14);
  const stripsTypesQuietly = major > 24 || (major === 24 && minor >= 3) || (major === 22 && minor >= 18);
  return {
    newerNode: !hasNodeApi10,
    flags: stripsTypesQuietly || options.includes(STRIP_TYPES) ? '' : STRIP_TYPES,
  };
}
