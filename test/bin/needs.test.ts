import { expect, test } from 'vitest';
import { findNeeds } from '../../bin/launcher/needs.js';

test.each(['18.20.4', '20.20.2', '22.13.1', '23.5.0'])(
  'Node %s, which lacks Node-API 10, is too old',
  (version) => {
    expect(findNeeds({ version, options: '' }).newerNode).toBe(true);
  },
);

test.each(['22.14.0', '22.17.1', '23.6.0', '24.2.0'])('Node %s needs flags, once', (version) => {
  const { newerNode, flags } = findNeeds({ version, options: '' });
  expect(newerNode).toBe(false);
  expect(flags).toContain('--experimental-strip-types');
  expect(findNeeds({ version, options: `--trace-warnings ${flags}` }).flags).toBe('');
});

test.each(['22.18.0', '24.3.0', '25.0.0', '100.0.0'])('Node %s needs nothing', (version) => {
  expect(findNeeds({ version, options: '' })).toEqual({ newerNode: false, flags: '' });
});
