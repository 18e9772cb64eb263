import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { expect, test } from 'vitest';
import '../../../src-main/models/pretrained/index.ts';
import { bundledPath } from '../../../src-main/util/paths.ts';
import { scratchFile } from '../../support/files.ts';

const SCRIPT = `
  import { readFileSync } from 'node:fs';
  import { parentPort, workerData } from 'node:worker_threads';
  import { loadRuntime, openSession, Tensor } from '${pathToFileURL(bundledPath('src-main/models/runtime.ts'))}';
  const session = await openSession(readFileSync(workerData));
  const { N } = await session.run({ input: new Tensor('int32', [20, 21], [1, 2]) });
  parentPort.postMessage({ runtime: (await loadRuntime()).name, dims: N.dims });
`;

async function runWorker(variables) {
  const worker = new Worker(scratchFile('worker.mjs', SCRIPT), {
    workerData: join(import.meta.dirname, 'fixtures/nakdimon/model.onnx'),
    env: { ...process.env, ...variables },
  });
  const [answer] = await once(worker, 'message');
  await worker.terminate();
  return answer;
}

test('importing the list of models forbids telemetry', () => {
  expect(process.env.ORT_DISABLE_TELEMETRY).toBe('1');
});

test('a worker that was not told so keeps away from native code', async () => {
  expect((await runWorker({ ORT_DISABLE_TELEMETRY: '', MAGIAH_RUNTIME: 'native' })).runtime).toBe('wasm');
});

test.runIf(process.platform === 'linux')('native code serves one set of workers after another', async () => {
  for (let job = 0; job < 3; job++) {
    const answer = { runtime: 'native', dims: [1, 2, 16] };
    expect(await Promise.all([runWorker(), runWorker()])).toEqual([answer, answer]);
  }
});
