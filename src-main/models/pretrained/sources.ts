// Where a model's files come from: a download, or a folder that is only read.
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { sum } from 'd3-array';
import { say } from '../../i18n/say.ts';
import { UserError } from '../../util/errors.ts';
import { removeFile, removeTree } from '../../util/file-system.ts';
import type { CatalogEntry } from './catalog.ts';
import { HASH, matchesChecksum, hashFile } from './checksum.ts';
import { download } from './download.ts';
import { CONFIG } from './encoder/files.ts';
import type { PublishedRevision } from './hub.ts';
import type { SourceFile } from './listing.ts';
import { type Manifest, readManifest, writeManifest } from './manifest.ts';
import { workFolder } from './store.ts';
import { UnsuitableModel } from './unsuitable.ts';

const POINTER_BYTES = 1024;

type Progress = (done: number, total: number) => void;

export interface ModelSource {
  folder: string;
  revision: string | null;
  licence: string | null;
  /** The files that the source offers. */
  names: string[];
  /** Brings the named files into the folder, unless they are there. */
  fetch(names: readonly string[], progress: Progress): Promise<void>;
  /** Refuses a file that is not the one that its makers published. */
  verify(names: readonly string[], progress: Progress): Promise<SourceFile[]>;
}

/** Made from a model's small files: which large files it needs, and how to build the installed model from them. */
export interface InstallPlan {
  weights: string[];
  prepare(draft: string, progress: (share: number) => void): Promise<Manifest['encoder']>;
}

/** Fetches and verifies small files, for a plan to read. */
export type ReadFiles = (names: readonly string[]) => Promise<void>;

export function openDownload(id: string, { revision, licence, files }: PublishedRevision): ModelSource {
  const folder = workFolder(id);
  // A partial download of another revision cannot be resumed.
  const earlier = readManifest(folder);
  if (earlier && earlier.revision !== revision) removeTree(folder);
  const findPublished = (name: string) => files.find((file) => file.name === name)!;
  return {
    folder,
    revision,
    licence,
    names: files.map(({ name }) => name),
    async fetch(names, progress) {
      const wanted = names.map(findPublished);
      mkdirSync(folder, { recursive: true });
      writeManifest(folder, { id, revision, licence, files: [] });
      await mapWithProgress(wanted, progress, (file, read) => download(file, join(folder, file.name), read));
    },
    verify: (names, progress) =>
      hashFiles(folder, names, progress, (path, { name, sha256 }) => {
        if (matchesChecksum(path, sha256, findPublished(name).checksum)) return;
        removeFile(path);
        throw new UserError(say`${name} arrived damaged, and was deleted. Try again.`);
      }),
  };
}

export function openFolder({ title, licence, pinned }: CatalogEntry, given: string): ModelSource {
  const folder = findSnapshot(given);
  // Following the links drops a snapshot's file whose content was not copied along.
  const names = readdirSync(folder).filter((name) =>
    statSync(join(folder, name), { throwIfNoEntry: false })?.isFile(),
  );
  const offered = pinned?.files.map(({ name }) => name) ?? names;
  const missing = offered.filter((name) => !names.includes(name));
  if (missing.length > 0)
    throw new UserError(say`${folder} is not a folder of ${title}: it lacks ${missing.join(say` and `)}.`);
  if (!pinned && !names.includes(CONFIG)) {
    const inner = readdirSync(folder).find((name) => existsSync(join(folder, name, CONFIG)));
    if (inner !== undefined)
      throw new UserError(
        say`${folder} has no ${CONFIG}. Choose the model's own folder, such as ${join(folder, inner)}.`,
      );
  }

  return {
    folder,
    revision: pinned ? pinned.revision : findCacheKey(folder, 'snapshots'),
    licence,
    names: offered,
    fetch: () => Promise.resolve(),
    verify: (wanted, progress) =>
      hashFiles(folder, wanted, progress, (path, { name, sha256 }) => {
        if (pinned && pinned.files.find((file) => file.name === name)?.sha256 !== sha256)
          throw new UserError(say`${path} is damaged, or is not the version of ${title} that Magiah knows.`);
        const stated = findCacheKey(path, 'blobs');
        if (stated !== null && !matchesChecksum(path, sha256, stated))
          throw new UnsuitableModel(say`${name} is damaged or cut short`);
      }),
  };
}

/** The hub's cache keeps a model's files in a snapshot, two levels below the folder that bears its name. */
function findSnapshot(folder: string): string {
  const snapshots = join(folder, 'snapshots');
  const commits = existsSync(snapshots) ? readdirSync(snapshots).filter((name) => HASH.test(name)) : [];
  if (commits.length === 0) return folder;
  // A model that was fetched by a tag or a commit has no `main`.
  const main = join(folder, 'refs', 'main');
  const commit = commits.length === 1 ? commits[0] : existsSync(main) && readFileSync(main, 'utf8').trim();
  if (commit && commits.includes(commit)) return join(snapshots, commit);
  throw new UserError(say`${snapshots} holds several revisions. Choose the folder of one of them.`);
}

/** The hub's cache names a snapshot by its commit, and a file's content by its checksum. Null outside that cache. */
function findCacheKey(path: string, kind: 'snapshots' | 'blobs'): string | null {
  const real = realpathSync(path);
  return basename(dirname(real)) === kind && HASH.test(basename(real)) ? basename(real) : null;
}

async function hashFiles(
  folder: string,
  names: readonly string[],
  progress: Progress,
  check: (path: string, file: SourceFile) => void,
): Promise<SourceFile[]> {
  const sized = names.map((name) => ({ name, bytes: statSync(join(folder, name)).size }));
  return mapWithProgress(sized, progress, async ({ name, bytes }, read) => {
    const path = join(folder, name);
    if (bytes < POINTER_BYTES && readFileSync(path, 'utf8').startsWith('version https://git-lfs'))
      throw new UnsuitableModel(
        say`${name} is only a Git LFS pointer. Fetch the file itself, with "git lfs pull"`,
      );
    const file = { name, bytes, sha256: await hashFile(path, read) };
    check(path, file);
    return file;
  });
}

/** Runs `step` on each file in turn. A step passes `read` the number of its own file's bytes that are done. */
async function mapWithProgress<File extends { bytes: number }, Result>(
  files: readonly File[],
  progress: Progress,
  step: (file: File, read: (bytes: number) => void) => Promise<Result>,
): Promise<Result[]> {
  const total = sum(files, ({ bytes }) => bytes);
  const results: Result[] = [];
  let before = 0;
  for (const file of files) {
    results.push(await step(file, (bytes) => progress(before + bytes, total)));
    before += file.bytes;
  }
  return results;
}
