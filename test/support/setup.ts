import * as fc from 'fast-check';
import { beforeEach } from 'vitest';
import { scratchFolder } from './files.ts';

fc.configureGlobal({ seed: 2020 });

// No test sees the developer's own settings, or another test's.
beforeEach(() => {
  process.env.MAGIAH_HOME = scratchFolder();
});
