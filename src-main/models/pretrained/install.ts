import { randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import { removeTree } from '../../util/file-system.ts';
import type { ReportProgress } from '../../util/progress.ts';
import type { CatalogEntry } from './catalog.ts';
import { planEncoder } from './encoder/prepare.ts';
import { describeRepository } from './hub.ts';
import type { SourceFile } from './listing.ts';
import { type Manifest, readManifest, writeManifest } from './manifest.ts';
import { planNakdimon } from './nakdimon/prepare.ts';
import { openDownload, openFolder, type ReadFiles, type ModelSource } from './sources.ts';
import {
  discardWork,
  countDownloadedBytes,
  isIntact,
  modelFolder,
  publish,
  readFingerprint,
  workFolder,
} from './store.ts';
import { UnsuitableModel } from './unsuitable.ts';

/** The share of `preparing` that goes to checksums. */
const CHECKSUM_SHARE = 0.15;

export interface InstallOptions {
  /** A folder, in place of a download. */
  from?: string | undefined;
  /** A branch, a tag or a commit on the hub. */
  revision?: string | undefined;
  /** Whether different files may replace an installed model's. True by default. */
  mayReplace?: boolean;
}

/**
 * Returns whether anything changed. Nothing is installed or replaced until the last step, and a failure leaves only a
 * download that can be resumed.
 */
export async function install(
  entry: CatalogEntry,
  options: InstallOptions,
  report: ReportProgress,
): Promise<boolean> {
  const { id, title, pinned } = entry;
  if (options.revision !== undefined && (pinned || options.from !== undefined))
    throw new UserError(say`A revision can be chosen only for a download by OWNER/NAME.`);
  const earlier = readFingerprint(id);
  const wasIntact = await isIntact(id);
  if (pinned && wasIntact) return false;
  try {
    const source = await openSource(entry, options, () => report('reading', 0, 1));
    const installed = wasIntact ? readManifest(modelFolder(id)) : null;
    // A commit on the hub never changes, but a folder's files may.
    if (options.from === undefined && source.revision === installed?.revision) return false;
    return await buildAndPublish(entry, source, installed, options, report);
  } catch (error) {
    const isUnsuitable = error instanceof UnsuitableModel;
    // The window and the command line may be installing at once, and the first to finish clears the work away.
    if (!(error instanceof UserError) && ![earlier, null].includes(readFingerprint(id))) return true;
    if ((isUnsuitable && options.from === undefined) || countDownloadedBytes(id) === 0) discardWork(id);
    throw isUnsuitable ? new UserError(say`${title} cannot be installed: ${error.message}.`) : error;
  }
}

async function openSource(
  entry: CatalogEntry,
  { from, revision = 'main' }: InstallOptions,
  tick: () => void,
): Promise<ModelSource> {
  const { id, licence, pinned } = entry;
  if (from !== undefined) return openFolder(entry, from);
  if (!pinned) return openDownload(id, await describeRepository(id, revision, tick));
  const files = pinned.files.map((file) => ({ ...file, checksum: file.sha256 }));
  return openDownload(id, { revision: pinned.revision, licence, files });
}

async function buildAndPublish(
  entry: CatalogEntry,
  source: ModelSource,
  installed: Manifest | null,
  { mayReplace = true }: InstallOptions,
  report: ReportProgress,
): Promise<boolean> {
  const { id } = entry;
  const { revision, licence } = source;

  const files: SourceFile[] = [];
  const readFiles: ReadFiles = async (names) => {
    const tick = (): void => report('reading', 0, 1);
    await source.fetch(names, tick);
    files.push(...(await source.verify(names, tick)));
  };
  const plan =
    entry.role === 'encoder'
      ? await planEncoder(source, readFiles, entry.pinned?.config)
      : planNakdimon(source);

  const advance = (share: number): void => report('preparing', Math.round(100 * share), 100);
  await source.fetch(plan.weights, (done, total) => report('downloading', done, total));
  files.push(
    ...(await source.verify(plan.weights, (done, total) => advance((CHECKSUM_SHARE * done) / total))),
  );
  if (isDeepStrictEqual(files, installed?.files) && [null, installed?.revision].includes(revision))
    return false;
  if (installed && !mayReplace) {
    throw new UserError(
      say`Another model is installed as ${id}. Give this one a name, as OWNER/NAME, or give that name to replace it.`,
    );
  }

  const draft = join(workFolder(id), randomUUID());
  mkdirSync(draft, { recursive: true });
  try {
    const encoder = await plan.prepare(draft, (share) =>
      advance(CHECKSUM_SHARE + (1 - CHECKSUM_SHARE) * share),
    );
    writeManifest(draft, { id, revision, licence, files, encoder });
    advance(1);
    await publish(id, draft);
  } finally {
    removeTree(draft);
  }
  return true;
}
