// A thread's loaded encoders. Another thread or process may replace or remove a model at any moment.
import type { Context } from '../../hebrew/sentence.ts';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import type { Encoder } from './encoder/encoder.ts';
import { readEncoderFingerprint, loadEncoder } from './index.ts';
import { modelFolder } from './store.ts';

interface Version {
  model: string;
  fingerprint: string;
}

/** By the model's folder. */
const loaded = new Map<string, { fingerprint: string; encoder: Promise<Encoder> }>();

/** Encodes with the model that has this fingerprint. Throws if it was removed or replaced. */
export function encode({ contexts, ...version }: Version & { contexts: Context[] }): Promise<Float32Array[]> {
  return guardAgainstReplacement(version, async () => (await loadOnce(version)).encode(contexts));
}

function loadOnce(version: Version): Promise<Encoder> {
  const { model, fingerprint } = version;
  const folder = modelFolder(model);
  const earlier = loaded.get(folder);
  if (earlier?.fingerprint === fingerprint) return earlier.encoder;
  const released = earlier?.encoder.then((encoder) => encoder.release());
  const encoder = Promise.allSettled([released]).then(() =>
    guardAgainstReplacement(version, () => loadEncoder(model)),
  );
  loaded.set(folder, { fingerprint, encoder });
  // Installing again mends a damaged model, and leaves its fingerprint as it was.
  encoder.catch(() => loaded.delete(folder));
  return encoder;
}

/** `read` opens the model's files by their paths, so its result or its error counts only if the model stayed. */
async function guardAgainstReplacement<Result>(
  { model, fingerprint }: Version,
  read: () => Promise<Result>,
): Promise<Result> {
  const refuseIfReplaced = (): void => {
    if (readEncoderFingerprint(model) !== fingerprint)
      throw new UserError(say`${model} was replaced while it was running. Run it again.`);
  };
  refuseIfReplaced();
  return read().finally(refuseIfReplaced);
}
