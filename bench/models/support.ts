import { execFileSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { bundledPath } from '../../src-main/util/paths.ts';

/** Evenly spaced, so that every run takes the same ones. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  const share = Math.min(1, count / items.length);
  return items.filter((_, index) => Math.floor((index + 1) * share) > Math.floor(index * share));
}

/** Runs a Python peer with training/pretrained/requirements.txt. JSON goes in, and JSON comes out. */
export function askPeer(script: string, question: object): unknown {
  const answer = execFileSync(process.env.MAGIAH_PYTHON ?? 'python3', [join(import.meta.dirname, script)], {
    input: JSON.stringify(question),
    encoding: 'utf8',
    maxBuffer: Infinity,
    env: {
      ...process.env,
      ORT_DISABLE_TELEMETRY: '1',
      PYTHONUTF8: '1',
      PYTHONPATH: [
        bundledPath('training', 'pretrained'),
        bundledPath('training'),
        process.env.PYTHONPATH ?? [],
      ]
        .flat()
        .join(delimiter),
    },
  });
  return JSON.parse(answer);
}
