import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildMatrix } from '../../src-main/models/linear/feature-matrix.ts';
import { computeFold } from '../../src-main/models/linear/folds.ts';
import { removeTree } from '../../src-main/util/file-system.ts';
import type { ChallengeHomograph } from '../data.ts';
import type { Seconds } from './measures.ts';

export function runPython(script: URL, argument: string): unknown {
  const output = execFileSync(process.env.MAGIAH_PYTHON ?? 'python3', [fileURLToPath(script), argument], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return JSON.parse(output);
}

export interface PeerRun extends Seconds {
  macroF1: number;
  /** For each example; the higher, the earlier cleanlab would show it. */
  suspicions: number[];
}

/** scikit-learn gets Magiah's own features and folds ready made, and only its fitting is timed. */
export function classifyWithScikitLearn(homographs: readonly ChallengeHomograph[]): PeerRun[] {
  const root = mkdtempSync(join(tmpdir(), 'magiah-bench-'));
  try {
    homographs.forEach(({ examples }, index) => {
      const folder = join(root, String(index).padStart(4, '0'));
      const { starts, columns, values } = buildMatrix(examples, null);
      const labels = Int32Array.from(examples, ({ label }) => label - 1);
      const folds = Int32Array.from(examples, ({ context }) => computeFold(context));
      mkdirSync(folder);
      for (const [name, array] of Object.entries({ starts, columns, values, labels, folds })) {
        writeFileSync(join(folder, name), array);
      }
    });
    return runPython(new URL('sklearn_peer.py', import.meta.url), root) as PeerRun[];
  } finally {
    removeTree(root);
  }
}

/** How many items each method gets right. */
export function aggregateWithCrowdKit(path: string): Record<string, number> {
  return runPython(new URL('crowd_peer.py', import.meta.url), path) as Record<string, number>;
}
