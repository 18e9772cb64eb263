import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../../errors.ts';
import type { ReportProgress } from '../../progress.ts';
import { say } from '../../wording/say.ts';
import { type Download, downloadBytes, type Entry } from './catalog.ts';
import { sha256Of } from './checksum.ts';
import { download } from './download.ts';
import { prepareEncoder } from './encoder/prepare.ts';
import { prepareNakdimon } from './nakdimon/prepare.ts';
import { fingerprintOf, isInstalled, publish, withdraw, workFolder } from './store.ts';

/** The share of `preparing` that goes to checksums. */
const CHECKING = 0.3;

/** Until its last step nothing is installed, and only downloads outlive a failure. */
export async function install(entry: Entry, from: string | undefined, report: ReportProgress): Promise<void> {
  if (await fingerprintOf(entry.id)) return;
  withdraw(entry.id);
  try {
    await build(entry, from, report);
  } catch (error) {
    // The window and the command line may be installing at once, and the first to finish clears the work away.
    if (!isInstalled(entry.id)) throw error;
  }
}

async function build(entry: Entry, from: string | undefined, report: ReportProgress): Promise<void> {
  const work = workFolder(entry.id);
  const sources = from ?? work;
  const total = downloadBytes(entry);
  const preparing = (share: number) => report('preparing', Math.round(100 * share), 100);

  if (from === undefined) {
    await mkdir(work, { recursive: true });
    await eachFile(entry, (file, before) =>
      download(file, join(work, file.name), (bytes) => report('downloading', before + bytes, total)),
    );
  } else requireFiles(entry, from);

  await eachFile(entry, async (file, before) => {
    const path = join(sources, file.name);
    const sha256 = await sha256Of(path, (bytes) =>
      preparing(CHECKING * Math.min(1, (before + bytes) / total)),
    );
    if (sha256 === file.sha256) return;
    if (from !== undefined)
      throw new UserError(
        say`${path} is damaged, or is not the version of ${entry.title} that Magiah knows.`,
      );
    await rm(path);
    throw new UserError(say`${file.name} arrived damaged, and was deleted. Try again.`);
  });

  const draft = join(work, randomUUID());
  await mkdir(draft, { recursive: true });
  try {
    if (entry.role === 'diacritizer') prepareNakdimon(entry, sources, draft);
    else prepareEncoder(entry, sources, draft, (share) => preparing(CHECKING + (1 - CHECKING) * share));
    preparing(1);
    await publish(entry.id, draft);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

function requireFiles({ title, downloads }: Entry, folder: string): void {
  const missing = downloads.map(({ name }) => name).filter((name) => !existsSync(join(folder, name)));
  if (missing.length > 0)
    throw new UserError(say`${folder} is not a folder of ${title}: it lacks ${missing.join(say` and `)}.`);
}

/** `before` counts the bytes of the earlier files. */
async function eachFile(
  entry: Entry,
  step: (file: Download, before: number) => Promise<void>,
): Promise<void> {
  let before = 0;
  for (const file of entry.downloads) {
    await step(file, before);
    before += file.bytes;
  }
}
